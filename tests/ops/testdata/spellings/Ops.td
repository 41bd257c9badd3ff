// Ops whose constructors, builders and property functions come from templates.
include "Base.td"

def BareOp : TestOp<"bare"> {
  let arguments = (ins AnyType:$input);
}

def SizedOp : TestOp<"sized"> {
  let arguments = (ins AnyType:$input, I32Attr:$size);
  let results = (outs AnyType:$output);
}

// It shares its collective builders with SizedOp, and adds overloads of its own.
def TwinOp : TestOp<"twin"> {
  let arguments = (ins AnyType:$input, I32Attr:$size);
  let results = (outs AnyType:$output);
  let extraClassDeclaration = [{
    static int build(int number) { return number + 1; }
    static bool isLike(::outer::t::SizedOp other);
    static int create(int number) { return number + 2; }
  }];
}
