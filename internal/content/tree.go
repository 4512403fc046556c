package content

import (
	"strings"
	"sync"

	"go.yaml.in/yaml/v4"
	"golang.org/x/text/unicode/norm"

	"cragwood/internal/content/yamlfile"
)

// node is a YAML value with its aliases and merge keys resolved. It knows its
// file, so a value that another area inherits keeps its own area's ids.
type node struct {
	file         *file
	line, column int
	kind         yaml.Kind
	value        string
	// plain is set for a scalar with no quotes.
	plain    bool
	anchored bool
	// afterComma is set for an item in square brackets that follows a key and its value.
	afterComma bool
	// cutAtHash is the warning to give if the value is text, which a # seems to have cut short.
	cutAtHash string
	// keysInText are the lines of a block of text that look like keys.
	keysInText []*node
	items      []*node
	pairs      []pair
}

// pair is a key and its value.
type pair struct {
	key, value *node
	// merged is set if it came through "<<", and so gives way to a key of the mapping's own.
	merged bool
	// layer is the index of the layer that gave it. A repeat within one layer is an error, and across two an override.
	layer int
}

func (n *node) position() Position { return Position{n.file.label, n.line, n.column} }

// blank reports whether n is the empty value of a bare "key:", which counts as no key at all.
func (n *node) blank() bool { return n.plain && n.value == "" }

// null reports whether n is YAML's null, which clears what a parent or an earlier rule file gave.
func (n *node) null() bool { return n.plain && (n.value == "~" || n.value == "null") }

// get finds a key's pair, or returns the zero pair. n may be nil.
func (n *node) get(key string) pair {
	for _, p := range n.entries() {
		if strings.EqualFold(p.key.value, key) {
			return p
		}
	}
	return pair{}
}

func (n *node) entries() []pair {
	if n == nil {
		return nil
	}
	return n.pairs
}

// text is a scalar's value, or "" for anything else.
func (n *node) text() string {
	if n == nil || n.null() {
		return ""
	}
	return n.value
}

// describe names what n is, for a message about what it should have been.
func (n *node) describe() string {
	switch n.kind {
	case yaml.MappingNode:
		return "keys and values"
	case yaml.SequenceNode:
		return "a list"
	default:
		return `"` + n.value + `"`
	}
}

// mappingHint says why text that should have been a mapping was not read as one. It ends a message, and may be empty.
func (n *node) mappingHint() string {
	switch key, rest, hasColon := strings.Cut(n.value, ":"); {
	case n.plain && strings.HasPrefix(rest, "\u00a0"):
		return "; the colon is followed by a no-break space, so type a plain one"
	case n.plain && hasColon && !strings.Contains(key, " "):
		return "; put a space after the colon"
	case n.plain && n.afterComma:
		return "; between [ and ], text with a comma needs quotes"
	default:
		return ""
	}
}

type treeBuilder struct {
	file    *file
	anchors map[*yaml.Node]*node
	lines   func() []string
}

func newTree(f *file, root *yaml.Node, source string) *node {
	lines := sync.OnceValue(func() []string { return splitLines(source) })
	return treeBuilder{f, map[*yaml.Node]*node{}, lines}.convert(root)
}

func (b treeBuilder) convert(y *yaml.Node) *node {
	if y.Kind == yaml.AliasNode {
		return b.anchors[y.Alias]
	}
	// An accent may be stored apart from its letter, which is not how players type it.
	n := &node{file: b.file, line: y.Line, column: y.Column, kind: y.Kind, value: norm.NFC.String(y.Value), anchored: y.Anchor != ""}
	// A lone ! would be dropped, and turn a condition into its opposite.
	if y.Tag == "!" || y.Style&yaml.TaggedStyle != 0 && !strings.HasPrefix(y.Tag, "!!") {
		b.file.problems.Errorf(n.position(), "YAML reads %s as a tag; %s", y.Tag, yamlfile.BangAdvice)
	}
	switch y.Kind {
	case yaml.ScalarNode:
		n.plain, n.cutAtHash, n.keysInText = y.Style == 0, yamlfile.CutAtHash(nil, y), b.keysInText(y)
	case yaml.SequenceNode:
		n.items = make([]*node, len(y.Content))
		for i, item := range y.Content {
			n.items[i] = b.convert(item)
			n.items[i].afterComma = i > 0 && y.Style&yaml.FlowStyle != 0 && (n.items[i-1].kind == yaml.MappingNode || n.items[i-1].afterComma)
		}
	case yaml.MappingNode:
		n.pairs = b.pairs(y.Content)
		for _, cut := range yamlfile.CutAtComma(y) {
			b.file.warnings.Warnf(Position{b.file.label, cut.Line, cut.Column}, "%s", cut.Message)
		}
	}
	if n.anchored {
		b.anchors[y] = n
	}
	return n
}

func (b treeBuilder) pairs(content []*yaml.Node) []pair {
	pairs := make([]pair, 0, len(content)/2)
	var merged []*node
	for i := 0; i+1 < len(content); i += 2 {
		key, value := b.convert(content[i]), b.convert(content[i+1])
		if yamlfile.Blank(content[i+1]) {
			value.cutAtHash = yamlfile.CutAtHash(content[i], content[i+1])
		}
		switch {
		case key.kind != yaml.ScalarNode:
			b.file.problems.Errorf(key.position(), "a key must be plain text; put quotes round text that starts with { or [")
		case !key.plain || key.value != "<<":
			pairs = append(pairs, pair{key: key, value: value})
		case value.kind == yaml.SequenceNode:
			merged = append(merged, value.items...)
		default:
			merged = append(merged, value)
		}
	}
	if merged == nil {
		return pairs
	}
	return b.merge(pairs, merged)
}

// merge adds the keys that pairs lacks. The first source to give a key wins.
func (b treeBuilder) merge(pairs []pair, sources []*node) []pair {
	given := map[string]bool{}
	for _, p := range pairs {
		given[p.key.value] = true
	}
	for _, source := range sources {
		if source.kind != yaml.MappingNode {
			b.file.problems.Errorf(source.position(), "<< merges keys and values, not %s", source.describe())
		}
		for _, p := range source.pairs {
			if !given[p.key.value] {
				given[p.key.value] = true
				pairs = append(pairs, pair{key: p.key, value: p.value, merged: true})
			}
		}
	}
	return pairs
}
