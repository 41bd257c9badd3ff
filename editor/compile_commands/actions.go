package main

import (
	"fmt"
	"maps"
	"path"
	"path/filepath"
	"slices"
	"strings"
)

// actionGraph is the part of `bazel aquery --output=jsonproto` that is needed.
type actionGraph struct {
	Actions []struct {
		Arguments       []string
		InputDepSetIDs  []int
		PrimaryOutputID int
	}
	Artifacts     []struct{ ID, PathFragmentID int }
	DepSetOfFiles []fileSet
	PathFragments []fragment
}

type fileSet struct {
	ID                                     int
	DirectArtifactIDs, TransitiveDepSetIDs []int
}

type fragment struct {
	ID, ParentID int
	Label        string
}

// paths returns each artifact's path from the execution root.
func (g *actionGraph) paths() map[int]string {
	fragments := map[int]fragment{}
	for _, f := range g.PathFragments {
		fragments[f.ID] = f
	}
	paths := map[int]string{}
	for _, artifact := range g.Artifacts {
		for id := artifact.PathFragmentID; id != 0; id = fragments[id].ParentID {
			paths[artifact.ID] = path.Join(fragments[id].Label, paths[artifact.ID])
		}
	}
	return paths
}

// entries maps a file to its include directories.
type entries map[string][]string

// entries gives a generator's source that action's directories, and any other
// file of the workspace those of the first action that may include it.
func (g *actionGraph) entries(r roots) entries {
	paths, unvisited := g.paths(), map[int]fileSet{}
	for _, set := range g.DepSetOfFiles {
		unvisited[set.ID] = set
	}
	all := entries{}
	for _, action := range g.Actions {
		output := paths[action.PrimaryOutputID]
		var dirs []string
		var source string
		for i, arg := range action.Arguments[1:] {
			if flag := action.Arguments[i]; flag == "-I" {
				if dir := r.locate(arg, output); !slices.Contains(dirs, dir) {
					dirs = append(dirs, dir)
				}
			} else if path.Ext(arg) == ".td" && flag != "-o" {
				source = arg // the last: odsgen's list of declared inputs comes before it
			}
		}
		if source != "" {
			all[r.locate(source, output)] = dirs
		}
		for queue := slices.Clone(action.InputDepSetIDs); len(queue) > 0; queue = queue[1:] {
			set := unvisited[queue[0]]
			delete(unvisited, queue[0])
			queue = append(queue, set.TransitiveDepSetIDs...)
			for _, id := range set.DirectArtifactIDs {
				if file := r.locate(paths[id], output); path.Ext(file) == ".td" && isInWorkspace(paths[id]) && all[file] == nil {
					all[file] = dirs
				}
			}
		}
	}
	return all
}

func (e entries) yaml() []byte {
	var text []byte
	for _, file := range slices.Sorted(maps.Keys(e)) {
		text = fmt.Appendf(text, "--- !FileInfo:\n  filepath: %q\n  includes: %q\n", file, strings.Join(e[file], ";"))
	}
	return text
}

type roots struct{ workspace, execRoot string }

func isInWorkspace(file string) bool {
	first, _, _ := strings.Cut(file, "/")
	return first != "external" && first != "bazel-out"
}

// locate returns a lasting place for a path of the action with this output.
// The execution root's links to sources change with each build, and an action
// may name its outputs' directory without the configuration.
func (r roots) locate(file, output string) string {
	switch parts := strings.Split(file, "/"); {
	case isInWorkspace(file):
		return filepath.Join(r.workspace, file)
	case parts[0] == "external":
		return filepath.Join(r.execRoot, "../..", file)
	default:
		return filepath.Join(r.execRoot, path.Join(strings.Split(output, "/")[:2]...), path.Join(parts[2:]...))
	}
}
