package op

import (
	"io"

	"github.com/rules-ods/rules_ods/tool/emit/cxx"
)

const pieceSize = 64 << 10

// An output passes its text on in pieces, so that one small buffer serves a dialect of any size.
type output struct {
	cxx.Writer
	to  io.Writer
	err error
}

func newOutput(to io.Writer) *output {
	o := &output{to: to}
	o.Grow(2 * pieceSize)
	return o
}

// flushIfFull may be called wherever the text is not indented.
func (o *output) flushIfFull() {
	if len(o.Bytes()) >= pieceSize {
		o.flush()
	}
}

// flush keeps an earlier error, and then writes nothing.
func (o *output) flush() {
	if o.err == nil {
		_, o.err = o.to.Write(o.Bytes())
	}
	o.Reset()
}

func (o *output) close() error {
	o.flush()
	return o.err
}
