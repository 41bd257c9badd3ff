// Command overlay_labels prints the table that the ods_labels directive reads,
// from the td_library targets in the Bazel overlay of LLVM checkouts.
package main

import (
	"fmt"
	"log"
	"os"
	"path/filepath"
	"strings"
)

const usage = `usage: overlay_labels DIRECTORY... >labels.tsv
DIRECTORY is a checkout of llvm-project, or Bazel's copy of @llvm-project. With several, the table suits
them all. A later one may be an installation, which is taken to have the overlay of the one before it.`

func main() {
	log.SetFlags(0)
	log.SetPrefix("overlay_labels: ")
	if len(os.Args) < 2 || strings.HasPrefix(os.Args[1], "-") {
		log.Fatal(usage)
	}
	var overlays []*overlay
	var last *overlay
	for _, root := range os.Args[1:] {
		if !filepath.IsAbs(root) {
			root = filepath.Join(os.Getenv("BUILD_WORKING_DIRECTORY"), root)
		}
		var err error
		if last, err = readOverlay(os.DirFS(root), last); err != nil {
			log.Fatalf("%s: %v", root, err)
		}
		overlays = append(overlays, last)
	}
	labels, warnings := tabulate(overlays)
	for _, warning := range warnings {
		log.Print("warning: ", warning)
	}
	if _, err := fmt.Print(labels); err != nil {
		log.Fatal(err)
	}
}
