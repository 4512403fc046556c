package content

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"cragwood/internal/base/text"
)

// Position is a place in a file. Lines and columns count from 1.
type Position struct {
	File         string
	Line, Column int
}

func (p Position) String() string {
	return fmt.Sprintf("%s:%d:%d", text.Clean(p.File), p.Line, p.Column)
}

// Problem is one thing wrong with the files. A warning does not stop them loading.
type Problem struct {
	Position
	Message string
	Warning bool
}

func (p Problem) String() string {
	if p.Warning {
		return fmt.Sprintf("%s: warning: %s", p.Position, p.Message)
	}
	return fmt.Sprintf("%s: %s", p.Position, p.Message)
}

// Problems is a list of problems.
type Problems []Problem

// Errorf adds an error.
func (ps *Problems) Errorf(at Position, format string, args ...any) {
	*ps = append(*ps, Problem{Position: at, Message: message(format, args...)})
}

// Warnf adds a warning.
func (ps *Problems) Warnf(at Position, format string, args ...any) {
	*ps = append(*ps, Problem{Position: at, Message: message(format, args...), Warning: true})
}

// message keeps what it quotes from a file from flooding or controlling a terminal.
func message(format string, args ...any) string {
	const keep = 200
	s := fmt.Sprintf(format, args...)
	if len(s) > 3*keep {
		s = strings.ToValidUTF8(s[:keep]+" ... "+s[len(s)-keep:], "")
	}
	return text.Clean(s)
}

// Errors are the problems that stop a load.
func (ps Problems) Errors() Problems {
	return slices.DeleteFunc(slices.Clone(ps), func(p Problem) bool { return p.Warning })
}

// Warnings are the problems that do not.
func (ps Problems) Warnings() Problems {
	return slices.DeleteFunc(slices.Clone(ps), func(p Problem) bool { return !p.Warning })
}

// Err lists the errors, one to a line. It is nil if there are only warnings.
func (ps Problems) Err() error {
	if failures := ps.Errors(); len(failures) > 0 {
		return errors.New(failures.String())
	}
	return nil
}

// Sorted is the problems in the order of their files, with none repeated.
func (ps Problems) Sorted() Problems {
	return slices.Compact(slices.SortedFunc(slices.Values(ps), func(a, b Problem) int {
		return cmp.Or(cmp.Compare(a.File, b.File), a.Line-b.Line, a.Column-b.Column, cmp.Compare(a.Message, b.Message))
	}))
}

func (ps Problems) String() string {
	lines := make([]string, len(ps))
	for i, p := range ps {
		lines[i] = p.String()
	}
	return strings.Join(lines, "\n")
}

// First lists at most n problems, and counts the rest.
func (ps Problems) First(n int) string {
	if more := len(ps) - n; more > 0 {
		return fmt.Sprintf("%s\n... and %d more, which \"mud check\" lists.", ps[:n], more)
	}
	return ps.String()
}
