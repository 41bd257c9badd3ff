package op

import (
	"io"

	"github.com/rules-ods/rules_ods/tool/emit/cxx"
)

const pieceSize = 64 << 10

// An output passes its text on in pieces, so that two small buffers serve a
// dialect of any size. One is written while the other fills.
type output struct {
	cxx.Writer
	to      io.Writer
	spare   cxx.Writer
	writing chan error // nil until the first piece
	err     error
}

func newOutput(to io.Writer) *output {
	o := &output{to: to}
	o.Grow(2 * pieceSize)
	return o
}

// flushIfFull may be called wherever the text is not indented.
func (o *output) flushIfFull() {
	if len(o.Bytes()) < pieceSize {
		return
	}
	if o.writing == nil {
		o.writing = make(chan error, 1)
		o.spare.Grow(2 * pieceSize)
	} else {
		o.err = <-o.writing
	}
	o.Writer, o.spare = o.spare, o.Writer
	o.Reset()
	go func(piece []byte, err error) { o.writing <- o.write(piece, err) }(o.spare.Bytes(), o.err)
}

// write keeps an earlier error, and then writes nothing.
func (o *output) write(piece []byte, err error) error {
	if err == nil {
		_, err = o.to.Write(piece)
	}
	return err
}

func (o *output) close() error {
	if o.writing != nil {
		o.err = <-o.writing
	}
	return o.write(o.Bytes(), o.err)
}
