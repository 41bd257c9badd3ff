// Stands in for the sources of mlir-tblgen.
