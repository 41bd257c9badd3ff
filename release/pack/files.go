package pack

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"slices"
)

// Files maps paths to contents.
type Files map[string][]byte

// readCommit returns the files of HEAD, so that nothing uncommitted gets into a release.
func readCommit(checkout string) (Files, error) {
	cmd := exec.Command("git", "-c", "core.autocrlf=false", "archive", "HEAD")
	cmd.Dir, cmd.Stderr = checkout, os.Stderr
	data, err := cmd.Output()
	if err != nil {
		return nil, fmt.Errorf("git archive: %w", err)
	}
	files, archive := Files{}, tar.NewReader(bytes.NewReader(data))
	for {
		header, err := archive.Next()
		if err == nil && header.Typeflag == tar.TypeReg {
			files[header.Name], err = io.ReadAll(archive)
		}
		if errors.Is(err, io.EOF) {
			return files, nil
		} else if err != nil {
			return nil, err
		}
	}
}

func (f Files) where(keep func(name string) bool) Files {
	kept := maps.Clone(f)
	maps.DeleteFunc(kept, func(name string, _ []byte) bool { return !keep(name) })
	return kept
}

func (f Files) write(dir string, mode os.FileMode) error {
	for name, data := range f {
		file := filepath.Join(dir, name)
		if err := errors.Join(os.MkdirAll(filepath.Dir(file), 0o777), os.WriteFile(file, data, mode)); err != nil {
			return err
		}
	}
	return nil
}

// archive returns a .tar.gz with no times or owners in it.
func (f Files) archive(prefix string) ([]byte, error) {
	var out bytes.Buffer
	compressor := gzip.NewWriter(&out)
	archive := tar.NewWriter(compressor)
	for _, name := range slices.Sorted(maps.Keys(f)) {
		if err := archive.WriteHeader(&tar.Header{Name: path.Join(prefix, name), Mode: 0o644, Size: int64(len(f[name]))}); err != nil {
			return nil, err
		}
		if _, err := archive.Write(f[name]); err != nil {
			return nil, err
		}
	}
	err := errors.Join(archive.Close(), compressor.Close())
	return out.Bytes(), err
}
