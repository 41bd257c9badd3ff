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
)

type output struct {
	path string
	text []byte
}

// A stagedOutput is ready to be put in place. It has no temporary file if its
// target is a stream or a device, which cannot be replaced.
type stagedOutput struct {
	output
	temporary, target string
}

// writeOutputs writes each file beside its target, and renames them only when
// all are complete: a failure or a kill leaves no partial output.
func writeOutputs(outputs []output, onlyIfChanged bool, stdout io.Writer, report *diag.Report) {
	check := func(out output, err error) {
		if err != nil {
			report.Errorf(0, "cannot write '%s': %v", out.path, cause(err))
		}
	}
	var files, streams []stagedOutput
	for _, out := range outputs {
		if onlyIfChanged && out.isOnDisk() {
			continue
		}
		staged, err := out.stage()
		check(out, err)
		if staged.temporary != "" {
			files = append(files, staged)
		} else {
			streams = append(streams, staged)
		}
	}
	for _, stream := range streams {
		if !report.HasErrors() {
			check(stream.output, stream.writeThrough(stdout))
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

func (out output) isOnDisk() bool {
	info, err := os.Stat(out.path)
	if out.path == standardStream || err != nil || !info.Mode().IsRegular() || info.Size() != int64(len(out.text)) {
		return false
	}
	text, err := os.ReadFile(out.path)
	return err == nil && bytes.Equal(text, out.text)
}

func (out output) stage() (stagedOutput, error) {
	staged := stagedOutput{output: out, target: out.path}
	if out.path == standardStream {
		return staged, nil
	}
	mode := fs.FileMode(0o666)
	if info, err := os.Stat(out.path); err == nil {
		if info.IsDir() {
			return staged, errors.New("is a directory")
		}
		// /dev/stdout may lead to a regular file that the caller holds open.
		if !info.Mode().IsRegular() || strings.HasPrefix(out.path, "/dev/std") || strings.HasPrefix(out.path, "/dev/fd/") {
			return staged, nil
		}
		mode = info.Mode().Perm()
		if staged.target, err = filepath.EvalSymlinks(out.path); err != nil {
			return staged, err
		}
	}
	dir, _ := filepath.Split(staged.target)
	// os.CreateTemp would not apply the umask to a mode of our choice.
	file, err := os.OpenFile(fmt.Sprintf("%s.odsgen-%x", dir, rand.Uint64()), os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
	if err != nil {
		return staged, err
	}
	staged.temporary = file.Name()
	_, err = file.Write(out.text)
	return staged, errors.Join(err, file.Close())
}

func (out output) writeThrough(stdout io.Writer) error {
	if out.path != standardStream {
		return os.WriteFile(out.path, out.text, 0o666)
	}
	_, err := stdout.Write(out.text)
	return err
}

// cause drops the operation and the path, which may be a temporary file's.
func cause(err error) error {
	var pathErr *fs.PathError
	if errors.As(err, &pathErr) {
		return pathErr.Err
	}
	return err
}
