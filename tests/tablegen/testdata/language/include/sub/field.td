int fromInclude = 3;
