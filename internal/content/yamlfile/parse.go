// Package yamlfile reads YAML within fixed limits, and with errors that name their cause.
package yamlfile

import (
	"errors"
	"fmt"
	"io"
	"strings"
	"unicode"

	"go.yaml.in/yaml/v4"
)

// The limits of one file.
const (
	MaxBytes = 32 << 20
	MaxDepth = 64
	MaxNodes = 1_000_000

	maxExpandedBytes = 128 << 20
)

const (
	tooDeep = "this is nested more than 64 levels deep, which is the limit"
	tooLong = "this file has more than 128 MiB of text once its aliases are expanded, which is the limit"
	tooMany = "this file has more than 1,000,000 nodes once its aliases are expanded, which is the limit; split it up"
)

// Error says why a file cannot be read, and where.
type Error struct {
	Line, Column int
	Message      string
}

func (e *Error) Error() string { return fmt.Sprintf("%d:%d: %s", e.Line, e.Column, e.Message) }

// Parse returns the root of the one document in text, or nil if there is none.
// The tree has no cycles and is within the limits. Any error is an *Error.
func Parse(text string) (*yaml.Node, error) {
	if err := checkCharacters(text); err != nil {
		return nil, err
	}
	// The parser refuses the directive of the current version. Types come from the format here, so the two read alike.
	if rest, ok := strings.CutPrefix(text, "%YAML 1.2"); ok {
		text = "%YAML 1.1" + rest
	}
	loader, err := yaml.NewLoader(strings.NewReader(text))
	if err != nil {
		return nil, explain(err, text)
	}
	var root *yaml.Node
	for {
		var document yaml.Node
		if err := loader.Load(&document); errors.Is(err, io.EOF) {
			return root, nil
		} else if err != nil {
			return nil, explain(err, text)
		}
		if len(document.Content) == 0 || Blank(document.Content[0]) {
			continue
		}
		if root != nil {
			return nil, &Error{document.Line, document.Column, "a second document starts here; remove the --- or give it a file of its own"}
		}
		root = document.Content[0]
		if _, err := (extents{}).measure(root, 1); err != nil {
			return nil, err
		}
	}
}

// Blank reports whether n is the empty value of a bare "key:".
func Blank(n *yaml.Node) bool { return n.Kind == yaml.ScalarNode && n.Value == "" && n.Style == 0 }

// checkCharacters finds what YAML forbids, for which the parser gives no position.
//
// It also counts the marks that can start a node. The parser cannot be stopped
// at MaxNodes, and 32 MiB of "a,a,a" would take it gigabytes. The allowance
// above MaxNodes is for the commas of a file that is all prose.
func checkCharacters(text string) error {
	const maxMarks = MaxNodes * 3 / 2
	line, column, marks := 1, 0, 0
	var previous rune
	for _, r := range text {
		column++
		if r == ',' || r == '[' || r == '{' || (previous == '-' || previous == ':' || previous == '?') && unicode.IsSpace(r) {
			marks++
			if marks > maxMarks {
				return &Error{line, column, tooMany}
			}
		}
		if previous == '[' && r == ']' || previous == '{' && r == '}' {
			// These brackets start no node but their own.
			marks--
		}
		previous = r
		switch {
		case r >= ' ' && r <= '~', r == '\t', r == '\r', r == '\u0085':
		case r == '\n':
			line, column = line+1, 0
		case unicode.IsControl(r), r == 0xFFFE, r == 0xFFFF:
			return &Error{line, column, fmt.Sprintf("the control character %U is not allowed; remove it, or save the file as plain text", r)}
		}
	}
	return nil
}

// extent is the size of a tree once its aliases are expanded.
type extent struct{ nodes, levels, bytes int }

// extents remembers anchored trees, so that an alias bomb is measured without being expanded.
type extents map[*yaml.Node]extent

func (known extents) measure(n *yaml.Node, level int) (extent, error) {
	size := extent{nodes: 1, bytes: len(n.Value)}
	switch n.Kind {
	case yaml.AliasNode:
		var closed bool
		if size, closed = known[n.Alias]; !closed {
			return size, &Error{n.Line, n.Column, fmt.Sprintf("the alias *%s is inside its own anchor", n.Value)}
		}
	case yaml.MappingNode, yaml.SequenceNode:
		size.levels = 1
	}
	if level+size.levels-1 > MaxDepth {
		return size, &Error{n.Line, n.Column, tooDeep}
	}
	for _, child := range n.Content {
		inner, err := known.measure(child, level+1)
		if err != nil {
			return size, err
		}
		size = extent{size.nodes + inner.nodes, max(size.levels, 1+inner.levels), size.bytes + inner.bytes}
		if size.nodes > MaxNodes {
			return size, &Error{child.Line, child.Column, tooMany}
		}
		if size.bytes > maxExpandedBytes {
			return size, &Error{child.Line, child.Column, tooLong}
		}
	}
	if n.Anchor != "" {
		known[n] = size
	}
	return size, nil
}
