inline int currentLevel = 1;

inline int nextSerial() {
  static int serial = 0;
  return serial += 100;
}
