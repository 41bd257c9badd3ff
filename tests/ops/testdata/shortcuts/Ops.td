// Ops that show whether one op leaves a trace in the next.
include "Base.td"

// Each attribute that this makes differs from the last.
def SerialAttr : TypedSignlessIntegerAttrBase<I32, "uint32_t", "a serial number"> {
  let constBuilderCall = "$_builder.getI32IntegerAttr($0 + nextSerial())";
}

def NumbersOp : TestOp<"numbers"> {
  let arguments = (ins I8Attr:$tiny, I16Attr:$small, SI32Attr:$medium, I64Attr:$large, SpeedAttr:$speed, Color:$color);
}

def DefaultsOp : TestOp<"defaults"> {
  let arguments = (ins DefaultValuedAttr<I32Attr, "3">:$three,
                       DefaultValuedAttr<I64Attr, "3">:$wide,
                       DefaultValuedStrAttr<StrAttr, "text">:$text,
                       DefaultValuedAttr<SpeedAttr, "::outer::t::Speed::Fast">:$speed,
                       DefaultValuedAttr<I32Attr, "currentLevel">:$level);
  let assemblyFormat = "attr-dict";
}

def SerialOp : TestOp<"serial"> {
  let arguments = (ins SerialAttr:$serial);
}

// Its parser reads another op while its own properties are half done.
def OuterOp : TestOp<"outer"> {
  let arguments = (ins I32Attr:$first, StrAttr:$inner, I32Attr:$last);
  let assemblyFormat = "$first custom<Inner>($inner) $last attr-dict";
}
