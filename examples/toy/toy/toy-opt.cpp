#include "mlir/Tools/mlir-opt/MlirOptMain.h"
#include "toy/ToyOps.h"

int main(int argc, char **argv) {
  mlir::DialectRegistry registry;
  registry.insert<toy::ToyDialect>();
  return mlir::asMainReturnCode(
      mlir::MlirOptMain(argc, argv, "Toy optimizer\n", registry));
}
