package pack

import (
	"reflect"
	"strings"
	"testing"
)

func TestTemplatesWithCRLF(t *testing.T) {
	r := release{BaseURL: "https://example.com", Version: "1.2.3", Programs: Programs, Platforms: Platforms}
	for _, text := range []string{archiveTemplate, registryTemplate} {
		want, err := r.expand(strings.ReplaceAll(text, "\r", ""))
		if err != nil || len(want) == 0 {
			t.Fatalf("the template gives no files: %v", err)
		}
		if got, err := r.expand(strings.NewReplacer("\r", "", "\n", "\r\n").Replace(text)); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("got %q, %v\nwant %q", got, err, want)
		}
	}
}
