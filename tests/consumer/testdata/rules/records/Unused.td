def Unused;
