# Makes a project's mlir_tablegen calls run odsgen, with no edit to the project:
#
#   cmake -DCMAKE_PROJECT_INCLUDE=/path/to/odsgen.cmake ...
#
# docs/command-line.md describes it.
include_guard(GLOBAL)

find_program(ODSGEN odsgen NO_CMAKE_FIND_ROOT_PATH DOC "The odsgen program")
set(ODSGEN_MLIR_PROFILE "" CACHE STRING "odsgen's -mlir-profile. If it is set, odsgen runs on any LLVM")

# Asks odsgen what it has, so that this file serves any version of it.
function(_odsgen_ask)
  execute_process(COMMAND "${ODSGEN}" -version OUTPUT_VARIABLE version)
  if(NOT version MATCHES "^odsgen .* for MLIR (.*)")
    message(FATAL_ERROR "Cannot run odsgen (${ODSGEN}). Put it on the PATH, or pass -DODSGEN=/path/to/odsgen.")
  endif()
  string(REGEX MATCHALL "[0-9]+" majors "${CMAKE_MATCH_1}")
  execute_process(COMMAND "${ODSGEN}" -help OUTPUT_VARIABLE help)
  string(REGEX MATCHALL "\n  -gen-[a-z-]+" generators "${help}")
  list(TRANSFORM generators STRIP)
  set_property(GLOBAL PROPERTY ODSGEN_MAJORS ${majors})
  set_property(GLOBAL PROPERTY ODSGEN_GENERATORS ${generators})
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${ODSGEN}")
endfunction()

function(_odsgen_say_once mode text)
  get_property(said GLOBAL PROPERTY "ODSGEN_SAID ${text}")
  if(NOT said)
    set_property(GLOBAL PROPERTY "ODSGEN_SAID ${text}" TRUE)
    message(${mode} "odsgen: ${text}")
  endif()
endfunction()

# Runs within LLVM's function tablegen, and sets variables for that one call.
function(_odsgen_choose variable access value)
  if(NOT access MATCHES "READ_ACCESS" OR NOT "${value}" STREQUAL "" OR NOT DEFINED ARG_UNPARSED_ARGUMENTS)
    return()
  endif()

  # A project's own program may give any flag another meaning.
  get_filename_component(program "${MLIR_TABLEGEN_EXE}" NAME)
  if(NOT program MATCHES "mlir-tblgen|^odsgen")
    _odsgen_say_once(STATUS "not used where MLIR_TABLEGEN_EXE is '${MLIR_TABLEGEN_EXE}'")
    return()
  endif()

  # A project that adds LLVM as a subdirectory does not see its version. odsgen's own checks remain.
  get_property(majors GLOBAL PROPERTY ODSGEN_MAJORS)
  list(FIND majors "${LLVM_VERSION_MAJOR}" known)
  if(LLVM_VERSION_MAJOR AND NOT ODSGEN_MLIR_PROFILE AND (known EQUAL -1 OR "${LLVM_VERSION_SUFFIX}" MATCHES "git"))
    _odsgen_say_once(WARNING
      "not tested on LLVM ${LLVM_VERSION_MAJOR}${LLVM_VERSION_SUFFIX}, so the build uses mlir-tblgen. ODSGEN_MLIR_PROFILE overrides this.")
    return()
  endif()

  set(generator ${ARG_UNPARSED_ARGUMENTS})
  list(TRANSFORM generator REPLACE "^--" "-")
  list(FILTER generator INCLUDE REGEX "^-gen-")
  get_property(generators GLOBAL PROPERTY ODSGEN_GENERATORS)
  list(FIND generators "${generator}" known)
  if(known EQUAL -1)
    _odsgen_say_once(STATUS "mlir-tblgen makes ${ofn}")
    return()
  endif()

  _odsgen_say_once(STATUS "using ${ODSGEN}")
  set(MLIR_TABLEGEN_PROJECT ODSGEN PARENT_SCOPE)
  set(ODSGEN_TABLEGEN_EXE "${ODSGEN}" PARENT_SCOPE)
  if(ODSGEN_MLIR_PROFILE)
    set(LLVM_TABLEGEN_FLAGS ${LLVM_TABLEGEN_FLAGS} "-mlir-profile=${ODSGEN_MLIR_PROFILE}" PARENT_SCOPE)
  endif()
endfunction()

_odsgen_ask()

# find_package(MLIR) overwrites MLIR_TABLEGEN_EXE, but tablegen first reads this variable to see whether
# another project's program should run. A watch lets the answer depend on the generator.
variable_watch(MLIR_TABLEGEN_PROJECT _odsgen_choose)
