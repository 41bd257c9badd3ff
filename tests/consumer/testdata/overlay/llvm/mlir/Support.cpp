int support() { return 1; }
