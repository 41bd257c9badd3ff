# A project that knows nothing of odsgen.
cmake_minimum_required(VERSION 3.20)
project(note C CXX)
set(CMAKE_CXX_STANDARD 17)

find_package(MLIR REQUIRED CONFIG)
list(APPEND CMAKE_MODULE_PATH ${MLIR_CMAKE_DIR} ${LLVM_CMAKE_DIR})
include(TableGen)
include(AddLLVM)
include(AddMLIR)
include_directories(SYSTEM ${LLVM_INCLUDE_DIRS} ${MLIR_INCLUDE_DIRS})
set(MLIR_BINARY_DIR ${CMAKE_BINARY_DIR})

# The test stands in for other projects and versions here.
cmake_language(EVAL CODE "${VARIATION}")

add_subdirectory(lib)
