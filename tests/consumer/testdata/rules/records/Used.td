def Used;
