load("@llvm-project//mlir:tblgen.bzl", "gentbl_cc_library", "gentbl_filegroup", "td_library")

def my_gentbl(includes = [], **kwargs):
    gentbl_cc_library(includes = includes + ["/macro/include"], **kwargs)

def my_docs(**kwargs):
    gentbl_filegroup(includes = ["/macro/include", "../.."], **kwargs)

def my_library(**kwargs):
    td_library(includes = ["../.."], **kwargs)
