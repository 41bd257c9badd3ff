def Grouped;
