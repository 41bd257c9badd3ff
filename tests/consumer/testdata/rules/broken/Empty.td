// No records.
