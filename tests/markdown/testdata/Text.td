// Text that means something in Markdown or HTML.
include "mlir/IR/AttrTypeBase.td"
include "mlir/IR/EnumAttr.td"
include "mlir/IR/OpBase.td"
include "mlir/Pass/PassBase.td"

def D : Dialect {
  let name = "d";
  let summary = [{
    a summary
    of two lines

    It goes on.
  }];
  let description = [{
    A description with

        indented code

    and a block that it leaves open:
    ```mlir
    # no heading
  }];
}

def Signs : I32Enum<"Signs", "signs of tensor<f32>", [
  I32EnumCase<"either_or", 0, "a|b">, I32EnumCase<"_stars_", 1, "*x* <b> `c` \\ &amp;">]>;

def Box : TypeDef<D, "Box"> {
  let mnemonic = "box";
  let assemblyFormat = "`<` $bits `>`";
  let parameters = (ins TypeParameter<"Bits<A | B>", "first line\n  second | line">:$bits);
}

def Group : OpDocGroup { let summary = "A\ngroup"; let description = ""; }

def D_AOp : Op<D, "a", [HasParent<"`quoted`">]> {
  let opDocGroup = Group;
  let description = [{
    ### A heading

    ```mlir
    #map = affine_map<(i) -> (i)>
    # no heading
    ```
  }];
  let arguments = (ins
    AnyTypeOf<[I32, F32], "i32 | f32">:$pipe,
    AnyTypeOf<[I32], "escaped \\| by hand">:$escaped,
    AnyTypeOf<[I32], "complex<f32>, `complex<f64> | x`,<br>1 < 2">:$tags,
    Attr<CPred<"true">, "array<i32> &\n\n</table>">:$attribute);
  let assemblyFormat = "$pipe `` ``` attr-dict";
}

def Methods : OpInterface<"WithMethods"> {
  let methods = [
    InterfaceMethod<"", "void", "needed", (ins CArg<"int", "3">:$count)>,
    InterfaceMethod<"", "void", "defaulted", (ins), "", [{ return; }]>,
    InterfaceMethod<"", "void", "shared", (ins), [{ return; }]>,
  ];
}

def Tidy : Pass<"tidy"> {
  let options = [
    Option<"a", "a", "int", "", [{
      two
      lines
    }]>,
    Option<"fence", "fence", "int", "", "code in\n```">,
  ];
}
