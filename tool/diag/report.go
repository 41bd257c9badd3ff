package diag

import (
	"fmt"
	"slices"
)

// Severity says whether a diagnostic fails the run.
type Severity uint8

// The severities. Only Error fails a run.
const (
	Error Severity = iota
	Warning
	Remark
)

func (s Severity) String() string {
	return [...]string{Error: "error", Warning: "warning", Remark: "note"}[s]
}

// Diagnostic is one message about the input.
type Diagnostic struct {
	Severity Severity
	Pos      Pos
	Message  string
	Notes    []Note
}

// Note points at something that explains a diagnostic.
type Note struct {
	Pos     Pos
	Message string
}

// Notef adds a note and returns d.
func (d *Diagnostic) Notef(pos Pos, format string, args ...any) *Diagnostic {
	d.Notes = append(d.Notes, Note{pos, fmt.Sprintf(format, args...)})
	return d
}

// Report collects diagnostics. The zero value is ready. It is not safe for
// concurrent use: give each goroutine its own and Merge them.
type Report struct {
	diagnostics []*Diagnostic
	errors      int
}

// Errorf adds an error.
func (r *Report) Errorf(pos Pos, format string, args ...any) *Diagnostic {
	r.errors++
	return r.add(Error, pos, fmt.Sprintf(format, args...))
}

// Warningf adds a warning.
func (r *Report) Warningf(pos Pos, format string, args ...any) *Diagnostic {
	return r.add(Warning, pos, fmt.Sprintf(format, args...))
}

// Remarkf adds a message that the input asked for and that marks no fault.
func (r *Report) Remarkf(pos Pos, format string, args ...any) *Diagnostic {
	return r.add(Remark, pos, fmt.Sprintf(format, args...))
}

func (r *Report) add(severity Severity, pos Pos, message string) *Diagnostic {
	d := &Diagnostic{Severity: severity, Pos: pos, Message: message}
	r.diagnostics = append(r.diagnostics, d)
	return d
}

// HasErrors reports whether any error was added.
func (r *Report) HasErrors() bool { return r.errors > 0 }

// ErrorCount returns how many errors were added, repeats included.
func (r *Report) ErrorCount() int { return r.errors }

// Len returns how many diagnostics were added, repeats included.
func (r *Report) Len() int { return len(r.diagnostics) }

// Since returns the diagnostics that were added after Len returned mark.
func (r *Report) Since(mark int) []*Diagnostic { return r.diagnostics[mark:] }

// Merge appends other's diagnostics.
func (r *Report) Merge(other *Report) {
	r.diagnostics = append(r.diagnostics, other.diagnostics...)
	r.errors += other.errors
}

// Diagnostics returns the diagnostics in the order they were added, without
// repeated errors and warnings.
func (r *Report) Diagnostics() []*Diagnostic {
	type key struct {
		severity Severity
		pos      Pos
		message  string
	}
	seen := map[key]bool{}
	return slices.DeleteFunc(slices.Clone(r.diagnostics), func(d *Diagnostic) bool {
		k := key{d.Severity, d.Pos, d.Message}
		repeated := seen[k] && d.Severity != Remark
		seen[k] = true
		return repeated
	})
}
