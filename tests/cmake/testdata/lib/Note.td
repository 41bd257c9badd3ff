include "Base.td"

def Note_PlayOp : Op<Note_Dialect, "play"> {
  let arguments = (ins I32Attr:$pitch);
  let assemblyFormat = "`at` $pitch attr-dict";
}
