package cxxsrc

import (
	"strings"
	"testing"
)

func TestOriginsStayWithTheirText(t *testing.T) {
	from := func(record, text string) Snippet { return Snippet{text, []Origin{{Record: record}}} }
	s := Join("(", ") && (", ")", Plain("$_self"), from("first", "first($_self)"), from("second", "second($$, $_self)")).Expand("_self", "subject")
	if want := "(subject) && (first(subject)) && (second($, subject))"; s.Text != want || len(s.Origins) != 2 {
		t.Fatalf("got %+v, want %q with two origins", s, want)
	}
	for _, origin := range s.Origins {
		if !strings.HasPrefix(s.Text[origin.Offset:], origin.Record) {
			t.Errorf("%s starts at %q", origin.Record, s.Text[origin.Offset:])
		}
	}
}
