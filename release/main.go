// Command release writes a release of the commit that is checked out. ./dev release runs it.
package main

import (
	"log"
	"os"

	"github.com/rules-ods/rules_ods/release/pack"
)

func main() {
	log.SetFlags(0)
	log.SetPrefix("release: ")
	if len(os.Args) != 3 {
		log.Fatal("usage: ./dev release DIR BASE_URL")
	}
	err := pack.Write(".", os.Args[1], os.Args[2], func(source string, p pack.Platform) (pack.Files, error) {
		log.Printf("building for %s", p)
		return pack.Build(source, p)
	})
	if err != nil {
		log.Fatal(err)
	}
}
