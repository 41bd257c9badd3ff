package tablegen

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"

	"github.com/rules-ods/rules_ods/tool/diag"
	"github.com/rules-ods/rules_ods/tool/tablegen/syntax"
)

// sourceText is a file that has been read.
type sourceText struct{ path, text string }

// sources finds and reads files.
type sources struct {
	included  map[string]sourceText // by the path in the directive
	seen      map[string]bool       // the paths of the files read
	bytesRead int
	readings  int
}

var errTooLarge = fmt.Errorf("the input is larger than the limit of %d MiB", maxSourceBytes>>20)

// ReadAll reads a stream, but only until it passes the limit on input size.
func ReadAll(r io.Reader) ([]byte, error) { return io.ReadAll(io.LimitReader(r, maxSourceBytes+1)) }

// ReadFile is the default of Options.ReadFile. It goes to the system directly:
// os.Open makes five more calls for each file, and starts the network poller.
func ReadFile(path string) ([]byte, error) {
	fd, err := syscall.Open(path, syscall.O_RDONLY|syscall.O_CLOEXEC, 0)
	if err != nil {
		return nil, err
	}
	defer syscall.Close(fd) //nolint:errcheck // it was only read
	// A pipe has no size, and a directory's is not that of any text.
	size, err := syscall.Seek(fd, 0, io.SeekEnd)
	if err == nil {
		_, err = syscall.Seek(fd, 0, io.SeekStart)
	}
	if err != nil || size > maxSourceBytes {
		size = 0
	}
	data := make([]byte, 0, size+1)
	for len(data) <= maxSourceBytes {
		data = slices.Grow(data, 1)
		n, err := syscall.Read(fd, data[len(data):cap(data)])
		if n == 0 || err != nil && !errors.Is(err, syscall.EINTR) {
			return data, err
		}
		data = data[:len(data)+max(n, 0)]
	}
	return nil, errTooLarge
}

func (e *evaluator) read(path string) (sourceText, error) {
	data, err := e.options.ReadFile(path)
	if err != nil {
		var pathError *fs.PathError
		if errors.As(err, &pathError) {
			err = pathError.Err
		}
		return sourceText{}, err
	}
	if !e.seen[path] {
		e.seen[path], e.paths = true, append(e.paths, path)
		e.fundSource(len(data))
	}
	return sourceText{path, syntax.Decode(freeze(data))}, nil
}

// enter registers one reading of a file, or returns nil if that passes a limit.
func (e *evaluator) enter(source sourceText, includedFrom diag.Pos) *diag.File {
	if e.bytesRead > maxSourceBytes || e.readings > maxIncludes {
		return nil // it has been reported
	}
	e.bytesRead += len(source.text)
	e.readings++
	switch {
	case e.bytesRead > maxSourceBytes:
		e.report.Errorf(includedFrom, "%v", errTooLarge)
	case e.readings > maxIncludes:
		e.report.Errorf(includedFrom, "files are included more often than the limit of %d times", maxIncludes)
	default:
		return e.files.AddFile(source.path, source.text, includedFrom)
	}
	return nil
}

func (e *evaluator) openMain(path string) *diag.File {
	source, err := e.read(path)
	if err != nil {
		e.report.Errorf(0, "cannot read '%s': %v", path, err)
		return nil
	}
	if path == "-" {
		source.path = "<stdin>"
	}
	return e.enter(source, 0)
}

// candidates yields the places where an included file may be.
func (e *evaluator) candidates(path string, yield func(string) bool) {
	if !yield(path) || filepath.IsAbs(path) {
		return
	}
	for _, dir := range e.options.IncludeDirs {
		if dir != "" && !yield(strings.TrimSuffix(dir, "/")+"/"+path) {
			return
		}
	}
}

func (e *evaluator) openInclude(include syntax.Include) *diag.File {
	source, found := e.included[include.Path]
	if !found {
		var failure error
		e.candidates(include.Path, func(path string) bool {
			var err error
			source, err = e.read(path)
			found = err == nil
			if !found && failure == nil && !isAbsent(err) {
				failure = fmt.Errorf("cannot read the included file '%s': %w", path, err)
			}
			return !found
		})
		if !found {
			e.reportMissingInclude(include, failure)
			return nil
		}
		e.included[include.Path] = source
	}
	return e.enter(source, include.Pos)
}

func isAbsent(err error) bool {
	return errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENOTDIR)
}

func (e *evaluator) reportMissingInclude(include syntax.Include, failure error) {
	if failure != nil {
		e.report.Errorf(include.Pos, "%v", failure)
		return
	}
	d := e.report.Errorf(include.Pos, "could not find include file '%s'%s", include.Path, e.suggestInclude(include.Path))
	beside := filepath.Dir(e.files.File(include.Pos).Name)
	if _, err := e.options.ReadFile(filepath.Join(beside, include.Path)); err == nil {
		d.Notef(0, "it is beside the including file, but only the current directory and the -I directories are searched; add -I %s", beside)
	}
	if e.options.MissingIncludeNote != "" {
		d.Notef(0, "%s", e.options.MissingIncludeNote)
	}
}

// suggestInclude looks for a path that differs from the given one in one component.
func (e *evaluator) suggestInclude(path string) string {
	components := strings.Split(path, "/")
	var suggestion string
	for i := len(components) - 1; i >= 0 && suggestion == ""; i-- {
		parent, rest := strings.Join(components[:i], "/"), components[i+1:]
		var names []string
		e.candidates(filepath.Clean(parent), func(dir string) bool {
			entries, _ := os.ReadDir(dir) // a directory that cannot be read suggests nothing
			for _, entry := range entries {
				if _, err := os.Stat(filepath.Join(dir, entry.Name(), filepath.Join(rest...))); err == nil {
					names = append(names, entry.Name())
				}
			}
			return true
		})
		if nearest, ok := diag.Nearest(components[i], names); ok {
			suggestion = "; did you mean '" + filepath.Join(parent, nearest, filepath.Join(rest...)) + "'?"
		}
	}
	return suggestion
}
