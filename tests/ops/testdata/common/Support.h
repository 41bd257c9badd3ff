// A family replaces this file if its declarations need more than the dialect.
