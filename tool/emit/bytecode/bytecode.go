// Package bytecode emits the functions that read and write a dialect's attributes
// and types in bytecode. The output is included inside the user's namespace, after
// the helpers that its snippets call.
package bytecode

import (
	"cmp"
	"strconv"

	"github.com/rules-ods/rules_ods/tool/emit/cxx"
	"github.com/rules-ods/rules_ods/tool/ods/encoding"
)

const (
	// A dialect with no types of its own has no use for their functions.
	static      = "[[maybe_unused]] static "
	readParams  = "(::mlir::MLIRContext *context, ::mlir::DialectBytecodeReader &reader)"
	writerParam = "::mlir::DialectBytecodeWriter &writer"
)

// Definitions is the output of -gen-bytecode.
func Definitions(tables []encoding.Table) []byte {
	var w cxx.Writer
	for _, table := range tables {
		e := emitter{&w, table, "::mlir::" + table.Kind}
		for _, class := range table.Classes {
			for _, enc := range class.Encodings {
				w.Block(static+e.handle+" read"+enc.Name+readParams, func() {
					e.readVars(enc.Reader)
					w.Line("return ", cxx.Code(enc.Reader.Build), ";")
				})
			}
			e.defineWriter(class)
		}
		w.Block(static+e.handle+" read"+table.Kind+readParams, e.readAny)
		w.Block(static+"::llvm::LogicalResult write"+table.Kind+e.writeParams(e.handle), e.writeAny)
	}
	return w.Bytes()
}

type emitter struct {
	*cxx.Writer
	encoding.Table
	// handle is the class of any attribute, or of any type.
	handle string
}

func (e emitter) writeParams(cppType string) string {
	return "(" + cxx.Declare(cppType, e.Value) + ", " + writerParam + ")"
}

// The messages speak of attributes for types too.
func (e emitter) readAny() {
	if e.IsEmpty {
		e.Line(`reader.emitError() << "unknown attribute";`)
		e.Line("return {};")
		return
	}
	e.readVarInt("odsCode")
	for _, class := range e.Classes {
		for _, enc := range class.Encodings {
			e.Line("if (odsCode == ", strconv.Itoa(enc.Code), ") return read", enc.Name, "(context, reader);")
		}
	}
	e.Line(`reader.emitError() << "unknown attribute code: " << odsCode;`)
	e.Line("return {};")
}

func (e emitter) readVarInt(name string) {
	e.Line("uint64_t ", name, ";")
	e.Line("if (::llvm::failed(reader.readVarInt(", name, "))) return {};")
}

// readVars declares all variables first, since one's parser may fill in a later one.
// Only one that is made from parts, and so may have no default constructor, waits.
func (e emitter) readVars(r *encoding.Reader) {
	for _, v := range r.Vars {
		if v.Parts == nil {
			e.Line("[[maybe_unused]] ", cxx.Declare(v.CppType, v.Name), "{};")
		}
	}
	for _, v := range r.Vars {
		switch {
		case !v.Condition.IsEmpty():
			e.Line("if (!(", cxx.Code(v.Condition), ")) return {};")
		case v.Element != nil:
			e.Block("", func() { e.readList(v) })
		case v.Parts != nil:
			parts := "odsParts_" + v.Name
			e.Line("::llvm::FailureOr<", v.CppType, "> ", parts, ";")
			e.Block("", func() {
				e.readVars(v.Parts)
				e.Line(parts, " = ", cxx.Code(v.Parts.Build), ";")
			})
			e.Line("if (::llvm::failed(", parts, ")) return {};")
			e.Line("[[maybe_unused]] auto &", v.Name, " = *", parts, ";")
		}
	}
}

// readList reserves nothing: the count comes from the input, and may be anything.
func (e emitter) readList(list encoding.Var) {
	element := list.Element
	e.Line("auto &odsList = ", list.Name, ";") // a member of the element may have the list's name
	if list.Count == "" {
		e.readVarInt("odsCount")
	} else {
		e.Line("uint64_t odsCount = ", list.Count, ";")
	}
	e.Block("for (; odsCount; --odsCount)", func() {
		e.readVars(element)
		if len(element.Vars) == 1 && element.Build.Text == element.Vars[0].Name && element.CppType == element.Vars[0].CppType {
			e.Line("odsList.push_back(::std::move(", element.Build.Text, "));")
			return
		}
		e.Line("::llvm::FailureOr<", element.CppType, "> odsElement = ", cxx.Code(element.Build), ";")
		e.Line("if (::llvm::failed(odsElement)) return {};")
		e.Line("odsList.push_back(::std::move(*odsElement));")
	})
}

func isConditional(class encoding.Class) bool { return !class.Encodings[0].Predicate.IsEmpty() }

func (e emitter) defineWriter(class encoding.Class) {
	write := func(enc encoding.Encoding) {
		e.Line("writer.writeVarInt(", strconv.Itoa(enc.Code), "); // ", enc.Name)
		e.writeAll(enc.Writes)
	}
	if e.WriteCanFail {
		e.Block(static+"::llvm::LogicalResult write"+e.writeParams(class.CppType), func() {
			for _, enc := range class.Encodings {
				e.Block("if ("+cmp.Or(cxx.Code(enc.Predicate), "true")+")", func() {
					write(enc)
					e.Line("return ::llvm::success();")
				})
			}
			e.Line("return ::llvm::failure();")
		})
		return
	}
	head := static + "void write" + e.writeParams(class.CppType)
	if !isConditional(class) {
		e.Block(head, func() { write(class.Encodings[0]) })
		return
	}
	e.Block("static bool odsTryWrite"+e.writeParams(class.CppType), func() {
		for _, enc := range class.Encodings {
			e.Block("if ("+cxx.Code(enc.Predicate)+")", func() {
				write(enc)
				e.Line("return true;")
			})
		}
		e.Line("return false;")
	})
	e.Line(head, " { odsTryWrite(", e.Value, ", writer); }")
}

func (e emitter) writeAll(writes []encoding.Write) {
	for _, write := range writes {
		lambda := "[&](" + cxx.Declare(write.CppType, e.Value) + ")"
		body := func() { e.writeAll(write.Body) }
		switch {
		case !write.Statement.IsEmpty():
			e.Line(cxx.Code(write.Statement), ";")
		case write.OmitsCount:
			e.Enclose("writer.writeListWithKnownSize("+cxx.Code(write.Nested)+", "+lambda, "});", body)
		case write.IsList:
			e.Enclose("writer.writeList("+cxx.Code(write.Nested)+", "+lambda, "});", body)
		default:
			e.Enclose(lambda, "}("+cxx.Code(write.Nested)+");", body)
		}
	}
}

// writeAny fails for a value that no encoding fits, which MLIR then writes as text.
func (e emitter) writeAny() {
	for _, class := range e.Classes {
		cast := "if (auto odsValue = ::llvm::dyn_cast<" + class.CppType + ">(" + e.Value + ")"
		if e.WriteCanFail {
			e.Line(cast, ") return write(odsValue, writer);")
			continue
		}
		if isConditional(class) {
			e.Line(cast, "; odsValue && odsTryWrite(odsValue, writer))")
			e.Line("  return ::llvm::success();")
			continue
		}
		e.Block(cast+")", func() {
			e.Line("write(odsValue, writer);")
			e.Line("return ::llvm::success();")
		})
	}
	e.Line("return ::llvm::failure();")
}
