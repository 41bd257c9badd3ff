def Ours;
