const int hidden = 10;
