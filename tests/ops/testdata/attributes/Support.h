#include "mlir/Interfaces/DerivedAttributeOpInterface.h"
