def RootOfOther;
