#include "mlir/Tools/mlir-opt/MlirOptMain.h"
#include "toy/ToyOps.h"
#include "toy/ToyPasses.h"

int main(int argc, char **argv) {
  toy::registerToyPasses();
  mlir::DialectRegistry registry;
  registry.insert<toy::ToyDialect>();
  return mlir::asMainReturnCode(
      mlir::MlirOptMain(argc, argv, "Toy optimizer\n", registry));
}
