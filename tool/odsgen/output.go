package main

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"

	"github.com/rules-ods/rules_ods/tool/diag"
	"github.com/rules-ods/rules_ods/tool/emit/cxx"
)

type output struct {
	path string
	text text
}

// A text writes the content of an output. Large ones do so in pieces.
type text func(io.Writer) error

// whole is the text of an emitter that works in memory.
func whole(emit func() []byte) text {
	return func(to io.Writer) error {
		_, err := to.Write(emit())
		return err
	}
}

// after returns t with a start before it.
func (t text) after(start string) text {
	return func(to io.Writer) error {
		if _, err := io.WriteString(to, start); err != nil {
			return err
		}
		return t(to)
	}
}

// including starts the text with includes. With sections, they are only for the includer that asks for one of those.
func (t text) including(headers []string, sections ...string) text {
	return t.after(cxx.Includes(headers, sections))
}

// emitted is whole for an emitter that takes one argument.
func emitted[T any](emit func(T) []byte, model T) text {
	return whole(func() []byte { return emit(model) })
}

// A stagedOutput is ready to be put in place. It has no temporary file if its
// target is a stream or a device, which cannot be replaced.
type stagedOutput struct {
	output
	temporary, target string
	unchanged         bool
}

// writeOutputs writes each file beside its target, and renames them only when
// all are complete: a failure or a kill leaves no partial output.
func writeOutputs(outputs []output, onlyIfChanged bool, stdout io.Writer, report *diag.Report) {
	check := func(out output, err error) {
		if err != nil {
			report.Errorf(0, "cannot write '%s': %v", out.path, cause(err))
		}
	}
	var files, streams []*stagedOutput
	// Threads would save about as much time as they add in CPU time, for which a build has other uses.
	for _, out := range outputs {
		staged := &stagedOutput{output: out, target: out.path}
		catchPanic(report, func() { check(out, staged.stage(onlyIfChanged)) })
		if staged.temporary != "" {
			files = append(files, staged)
		} else if !staged.unchanged {
			streams = append(streams, staged)
		}
	}
	for _, stream := range streams {
		if !report.HasErrors() {
			catchPanic(report, func() { check(stream.output, stream.writeThrough(stdout)) })
		}
	}
	for _, file := range files {
		if !report.HasErrors() {
			check(file.output, os.Rename(file.temporary, file.target))
		}
		if report.HasErrors() {
			os.Remove(file.temporary)
		}
	}
}

func (s *stagedOutput) stage(onlyIfChanged bool) error {
	if s.path == standardStream {
		return nil
	}
	write, mode := s.text, fs.FileMode(0o666)
	if info, err := os.Stat(s.path); err == nil {
		if info.IsDir() {
			return errors.New("is a directory")
		}
		// /dev/stdout may lead to a regular file that the caller holds open.
		if !info.Mode().IsRegular() || strings.HasPrefix(s.path, "/dev/std") || strings.HasPrefix(s.path, "/dev/fd/") {
			return nil
		}
		if onlyIfChanged {
			var content bytes.Buffer
			err := s.text(&content)
			old, _ := os.ReadFile(s.path) // what cannot be read is replaced
			if s.unchanged = old != nil && bytes.Equal(old, content.Bytes()); s.unchanged || err != nil {
				return err
			}
			write = whole(content.Bytes)
		}
		mode = info.Mode().Perm()
		if s.target, err = filepath.EvalSymlinks(s.path); err != nil {
			return err
		}
	}
	dir, _ := filepath.Split(s.target)
	// os.CreateTemp would not apply the umask to a mode of our choice.
	file, err := os.OpenFile(fmt.Sprintf("%s.odsgen-%x", dir, rand.Uint64()), os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
	if err != nil {
		return err
	}
	s.temporary = file.Name()
	return errors.Join(write(file), file.Close())
}

func (s *stagedOutput) writeThrough(stdout io.Writer) error {
	if s.path == standardStream {
		return s.text(stdout)
	}
	file, err := os.OpenFile(s.path, os.O_WRONLY|os.O_TRUNC, 0)
	if err != nil {
		return err
	}
	return errors.Join(s.text(file), file.Close())
}

// cause drops the operation and the path, which may be a temporary file's.
func cause(err error) error {
	var pathErr *fs.PathError
	if errors.As(err, &pathErr) {
		return pathErr.Err
	}
	return err
}
