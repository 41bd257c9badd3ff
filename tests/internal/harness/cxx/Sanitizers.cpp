// MLIR's libraries are not instrumented, so they would not undo the poisoning
// that its inline allocators do here. The driver's children end without
// unwinding, so leaks cannot be told.
extern "C" const char *__asan_default_options() {
  return "allow_user_poisoning=0:detect_leaks=0";
}
