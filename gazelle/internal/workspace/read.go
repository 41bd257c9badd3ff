package workspace

import (
	"bytes"
	"os"
	"runtime"
	"sync"
	"sync/atomic"

	"github.com/rules-ods/rules_ods/tool/tablegen/syntax"
)

// OnDisk reports whether a file or directory exists, even if Gazelle excludes it.
func (w *Workspace) OnDisk(file string) bool {
	_, err := os.Stat(w.Abs(file))
	return err == nil
}

// ReadText returns a file's text without any byte order mark.
func (w *Workspace) ReadText(file string) (string, error) {
	return w.ReadPart(file, func(data []byte) []byte { return data })
}

var buffers = sync.Pool{New: func() any { return new(bytes.Buffer) }}

// ReadPart is ReadText for the part of a file that a function picks. It allocates nothing for the rest.
func (w *Workspace) ReadPart(file string, part func([]byte) []byte) (string, error) {
	opened, err := os.Open(w.Abs(file))
	if err != nil {
		return "", err
	}
	defer opened.Close()
	buffer := buffers.Get().(*bytes.Buffer)
	defer buffers.Put(buffer)
	buffer.Reset()
	if _, err := buffer.ReadFrom(opened); err != nil {
		return "", err
	}
	return syntax.Decode(string(part(buffer.Bytes()))), nil
}

// Parallel calls do with each number below n, on all processors.
func Parallel(n int, do func(i int)) {
	var next atomic.Int64
	var workers sync.WaitGroup
	for range runtime.GOMAXPROCS(0) {
		workers.Add(1)
		go func() {
			defer workers.Done()
			for i := next.Add(1) - 1; i < int64(n); i = next.Add(1) - 1 {
				do(int(i))
			}
		}()
	}
	workers.Wait()
}
