// Command gazelle is Gazelle with this project's extension alone: a release's
// @rules_ods//gazelle:binary, which Bazel otherwise makes with gazelle_binary.
package main

import (
	"cmp"
	"context"
	"errors"
	"flag"
	"log"
	"os"

	"github.com/bazel-contrib/bazel-gazelle/v2/cmd/gazelle/update"
	"github.com/bazelbuild/bazel-gazelle/language"

	"github.com/rules-ods/rules_ods/gazelle"
)

func main() {
	log.SetPrefix("gazelle: ")
	log.SetFlags(0)
	cwd, err := os.Getwd()
	if err == nil {
		dir := cmp.Or(os.Getenv("BUILD_WORKSPACE_DIRECTORY"), cwd)
		err = update.Run(context.Background(), []language.Language{gazelle.NewLanguage()}, dir, os.Args[1:])
	}
	if errors.Is(err, update.ErrDiff) {
		os.Exit(1)
	} else if err != nil && !errors.Is(err, flag.ErrHelp) {
		log.Fatal(err)
	}
}
