package op

import (
	"strconv"

	"github.com/rules-ods/rules_ods/tool/emit/cxx"
	"github.com/rules-ods/rules_ods/tool/ods/opdef"
)

func (e *emitter) writeEffects(c *class) {
	for _, set := range e.Effects {
		effects := param("::llvm::SmallVectorImpl<::mlir::SideEffects::EffectInstance<"+set.BaseEffect+">> &", "effects")
		c.define(member("void", "getEffects", effects), func() {
			for _, effect := range set.Effects {
				on, index := "Op", 0
				if v := effect.On; v != nil {
					on, index = [...]string{opdef.OperandVar: "Operand", opdef.ResultVar: "Result", opdef.AttrVar: "Symbol"}[v.Kind], e.Storage.Index(v)
				}
				add := "addEffect<" + effect.Class + ", " + effect.Resource + ", " + e.prefix + "EffectOn::" + on + ">"
				args := []string{"effects", self, e.shape, itoa(index), itoa(int(effect.Stage)), strconv.FormatBool(effect.OnFullRegion)}
				if !effect.Parameters.IsEmpty() {
					args = append(args, cxx.Code(effect.Parameters))
				}
				c.Line(e.call("effects.h", add, args...), ";")
			}
		})
	}
}
