add_mlir_dialect(Note note)
add_mlir_doc(Note Note ./ -gen-op-doc)

set(LLVM_TARGET_DEFINITIONS Note.td)
mlir_tablegen(Enums.h.inc --gen-enum-decls)
mlir_tablegen(Availability.h.inc -gen-spirv-enum-avail-decls)
add_public_tablegen_target(NoteEnumsIncGen)

add_executable(note Main.cpp)
add_dependencies(note MLIRNoteIncGen NoteEnumsIncGen NoteDocGen)
target_include_directories(note PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(note MLIR LLVM)
