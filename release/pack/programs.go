package pack

import (
	"fmt"
	"os"
	"os/exec"
	"path"
	"path/filepath"
)

// Platform is a system and a processor, as Go names them.
type Platform struct{ OS, Arch string }

func (p Platform) String() string { return p.OS + "_" + p.Arch }

// Platforms are those that a release has programs for.
var Platforms = []Platform{
	{"darwin", "amd64"}, {"darwin", "arm64"},
	{"linux", "amd64"}, {"linux", "arm64"},
	{"windows", "amd64"}, {"windows", "arm64"},
}

// Constraints returns the platform as Bazel names it.
func (p Platform) Constraints() []string {
	names := map[string]string{"darwin": "os:osx", "linux": "os:linux", "windows": "os:windows", "amd64": "cpu:x86_64", "arm64": "cpu:aarch64"}
	return []string{"@platforms//" + names[p.OS], "@platforms//" + names[p.Arch]}
}

func (p Platform) suffix() string {
	if p.OS == "windows" {
		return ".exe"
	}
	return ""
}

// Program is a Go command, and the target that gives it from source and from a release.
type Program struct{ Main, Package, Target string }

// Programs are those of a release.
var Programs = []Program{
	{"tool/odsgen", "tool/odsgen", "odsgen"},
	{"cc/odscc", "cc/odscc", "odscc"},
	{"release/gazelle", "gazelle", "binary"},
	{"gazelle/overlay_labels", "gazelle/overlay_labels", "overlay_labels"},
	{"conformance/compare", "conformance/compare", "compare"},
	{"editor/compile_commands", "editor/compile_commands", "compile_commands"},
}

func (g Program) name() string { return path.Base(g.Main) }

// File returns the program's name in a release.
func (g Program) File(p Platform) string { return g.name() + "_" + p.String() + p.suffix() }

// Repo returns the name of the Bazel repository that downloads it.
func (g Program) Repo(p Platform) string { return "rules_ods_" + g.name() + "_" + p.String() }

// Build compiles the programs. The same source and version of Go give the same bytes on any machine.
func Build(source string, p Platform) (Files, error) {
	out, err := os.MkdirTemp("", "programs")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(out)
	cmd := exec.Command("go", "build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-o", out)
	for _, program := range Programs {
		cmd.Args = append(cmd.Args, "./"+program.Main)
	}
	cmd.Dir, cmd.Stderr = source, os.Stderr
	cmd.Env = append(cmd.Environ(), "GOOS="+p.OS, "GOARCH="+p.Arch, "CGO_ENABLED=0", "GOAMD64=v1", "GOARM64=v8.0", "GOWORK=off", "GOFLAGS=-mod=readonly")
	if err := cmd.Run(); err != nil {
		return nil, fmt.Errorf("building for %s: %w", p, err)
	}
	files := Files{}
	for _, program := range Programs {
		if files[program.File(p)], err = os.ReadFile(filepath.Join(out, program.name()+p.suffix())); err != nil {
			return nil, err
		}
	}
	return files, nil
}
