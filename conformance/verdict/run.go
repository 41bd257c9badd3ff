package verdict

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"regexp"
	"strconv"
	"strings"
	"time"
)

// An input is a case, or a case with a token left out.
type input struct {
	title, text string
	isMutant    bool
}

var token = regexp.MustCompile(`"[^"]*"|[%^#!@]?[\w.]+|->|\S`)

// inputs has the cases first.
func inputs(file string) []input {
	var cases, mutants []input
	for _, chunk := range strings.Split(strings.ReplaceAll(file, "\r\n", "\n"), "\n// ----- ")[1:] {
		title, text, _ := strings.Cut(chunk, "\n")
		text = strings.TrimSpace(text) + "\n"
		cases = append(cases, input{title, text, false})
		for _, at := range token.FindAllStringIndex(text, -1) {
			mutants = append(mutants, input{title, text[:at[0]] + " " + text[at[1]:], true})
		}
	}
	return append(cases, mutants...)
}

// A result is what a probe program saw in one of its steps, or of one input.
type result struct {
	step, text string
	crashed    bool
}

// results runs a probe program, and runs it again after each crash.
func results(program string, all []input) ([]result, error) {
	file, err := os.CreateTemp("", "inputs")
	if err != nil {
		return nil, err
	}
	defer os.Remove(file.Name())
	var text []byte
	for _, in := range all {
		text = append(append(text, in.text...), 0)
	}
	if _, err := file.Write(text); errors.Join(err, file.Close()) != nil {
		return nil, fmt.Errorf("cannot write %s", file.Name())
	}
	var seen []result
	for {
		var stderr bytes.Buffer
		ctx, cancel := context.WithTimeout(context.Background(), 2*time.Minute)
		cmd := exec.CommandContext(ctx, program, file.Name(), strconv.Itoa(len(seen)))
		cmd.Stderr = &stderr
		out, err := cmd.Output()
		cancel()
		parts := strings.Split(strings.ReplaceAll(string(out), "\r\n", "\n"), "\n=====")[1:]
		for _, part := range parts {
			step, text, _ := strings.Cut(part, "\n")
			seen = append(seen, result{step: step, text: text})
		}
		if err == nil {
			return seen, nil
		} else if len(parts) == 0 {
			return nil, fmt.Errorf("%s: %w\n%s", program, err, &stderr)
		}
		last := &seen[len(seen)-1]
		last.text, last.crashed = fmt.Sprintf("%s\ncrash: %v\n%s", last.text, err, &stderr), true
	}
}
