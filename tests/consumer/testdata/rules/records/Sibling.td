def Sibling;
