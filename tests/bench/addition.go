package main

import (
	"bufio"
	"fmt"
	"os/exec"
	"regexp"
	"strings"
	"time"

	"github.com/rules-ods/rules_ods/tests/internal/harness"
)

// An addition is text at the end of a file. What comes before it takes far longer to compile, and varies
// by more than the addition costs. So the clock starts when the compiler says that it has reached the text.
type addition struct {
	compiler     string
	flags        []string
	before, text string
}

// A compiler reports #warning when it makes tokens and #pragma message when it parses.
// clang does both as it goes; g++ makes all the tokens first.
const (
	startMarks = "#warning benchStart\n#pragma message \"benchParse\"\n"
	endMark    = "#warning benchEnd\n"
)

var markPattern = regexp.MustCompile(`: (?:warning|note): .*bench(Start|Parse|End)`)

// measure gives each side's milliseconds with the text, less those without it.
func (a addition) measure(s *session, outputs ...harness.Output) ([2]float64, error) {
	sources := harness.Files{"with.cpp": a.before + startMarks + a.text + endMark, "without.cpp": a.before + startMarks + endMark}
	figures, err := s.least(func(side int) ([]float64, error) {
		dir, err := s.prepare(side, sources, outputs...)
		if err != nil {
			return nil, err
		}
		with, err := a.timeFromMarks(s, dir, "with.cpp")
		if err != nil {
			return nil, err
		}
		without, err := a.timeFromMarks(s, dir, "without.cpp")
		return []float64{with, without}, err
	})
	if err != nil {
		return [2]float64{}, err
	}
	with, without := figures[0], figures[1]
	return [2]float64{with[0] - without[0], with[1] - without[1]}, nil
}

// timeFromMarks includes what the compiler leaves to the end of the file, such as instantiating functions.
func (a addition) timeFromMarks(s *session, dir, source string) (milliseconds float64, _ error) {
	cmd := exec.Command(s.compiler(a.compiler), append(s.cxxFlags(a.flags...), source)...)
	cmd.Dir = dir
	stderr, err := cmd.StderrPipe()
	if err != nil {
		return 0, err
	}
	if err := cmd.Start(); err != nil {
		return 0, err
	}
	var messages strings.Builder
	marks := map[string]time.Time{}
	for lines := bufio.NewScanner(stderr); lines.Scan(); {
		if match := markPattern.FindStringSubmatch(lines.Text()); match != nil {
			marks[match[1]] = time.Now()
		}
		fmt.Fprintln(&messages, lines.Text())
	}
	if err := cmd.Wait(); err != nil {
		return 0, fmt.Errorf("%s: %w\n%.4000s", cmd, err, &messages)
	}
	if len(marks) != 3 {
		return 0, fmt.Errorf("%s did not report all three marks:\n%.4000s", cmd, &messages)
	}
	parsingEarlierText := max(0, marks["Parse"].Sub(marks["End"]))
	return 1000 * (time.Since(marks["Start"]) - parsingEarlierText).Seconds(), nil
}
