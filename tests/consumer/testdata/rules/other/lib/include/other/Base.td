def BaseOfOther;
