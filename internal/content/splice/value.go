package splice

import (
	"errors"
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"

	"cragwood/internal/content/yamlfile"
)

// Value is something to write in a file. The zero Value is not one.
type Value struct {
	kind yaml.Kind
	text string
	// bare is set for a scalar that is meant as YAML reads it with no quotes: 12, true, null.
	bare bool
	// inline keeps a map or a list on one line.
	inline bool
	// loose is set for a block scalar, whose last line break depends on what follows it.
	loose bool
	// entries have no keys in a list.
	entries []Entry
	// lines are what ParseSource read it from.
	lines []string
}

// Entry is one key of a map.
type Entry struct {
	Key   string
	Value Value
}

// Text is a value that reads back as exactly s, whatever s holds.
func Text(s string) Value { return Value{kind: yaml.ScalarNode, text: s} }

// Map is keys and values, in the order given.
func Map(entries ...Entry) Value { return Value{kind: yaml.MappingNode, entries: entries} }

// List is values in order.
func List(items ...Value) Value {
	list := Value{kind: yaml.SequenceNode}
	for _, item := range items {
		list.entries = append(list.entries, Entry{Value: item})
	}
	return list
}

// Inline is v, to be written on one line.
func (v Value) Inline() Value {
	v.inline = true
	return v
}

// Parse reads a value as a builder would type it in a file: 12, true, [wolf, crab] or {defense: 2}.
func Parse(source string) (Value, error) {
	root, err := yamlfile.Parse(source)
	if failure, ok := errors.AsType[*yamlfile.Error](err); ok {
		return Value{}, errors.New(failure.Message)
	}
	if root != nil && contains(root, func(n *yaml.Node) bool { return n.LineComment != "" }) {
		return Value{}, errors.New("what follows # would be lost as a comment; put quotes round the text")
	}
	if err := checkTyped(root); err != nil {
		return Value{}, err
	}
	return valueOf(root), nil
}

// checkTyped refuses YAML that would not mean in a file what its builder meant.
func checkTyped(root *yaml.Node) error {
	switch {
	case root == nil:
		return errors.New("there is no value")
	case contains(root, func(n *yaml.Node) bool { return n.Anchor != "" || n.Style&yaml.TaggedStyle != 0 }):
		return errors.New("anchors and tags cannot be used here; put quotes round text that starts with & or ! to keep it")
	case contains(root, func(n *yaml.Node) bool { return len(yamlfile.CutAtComma(n)) > 0 }):
		return errors.New("among keys and values, text with a comma needs quotes")
	}
	return nil
}

// String is v as one line of YAML, which Parse reads.
func (v Value) String() string { return writer{}.inline(v, false) }

func valueOf(n *yaml.Node) Value {
	v := Value{
		kind: n.Kind, text: n.Value, inline: n.Style&yaml.FlowStyle != 0,
		bare: n.Kind == yaml.ScalarNode && n.Style == 0, loose: isBlockScalar(n),
	}
	for _, m := range members(n) {
		entry := Entry{Value: valueOf(m.value)}
		if m.key != nil {
			entry.Key = m.key.Value
		}
		v.entries = append(v.entries, entry)
	}
	return v
}

// null reports whether v is YAML's null, and not the text "null".
func (v Value) null() bool { return v.bare && (v.text == "" || v.text == "~" || v.text == "null") }

// empty covers {}, [] and the blank that is left when a block loses its last entry.
func (v Value) empty() bool {
	return v.null() || v.kind != yaml.ScalarNode && v.text == "" && len(v.entries) == 0
}

// matches reports whether got, read from an edited file, is what v meant.
func (v Value) matches(got Value) bool {
	switch {
	case v.empty(), got.empty():
		return v.empty() == got.empty()
	case v.loose:
		return strings.TrimRight(v.text, "\n") == strings.TrimRight(got.text, "\n")
	default:
		return v.kind == got.kind && v.text == got.text && slices.EqualFunc(v.entries, got.entries, func(a, b Entry) bool {
			return a.Key == b.Key && a.Value.matches(b.Value)
		})
	}
}

// nest puts v under the keys of path.
func nest(path []string, v Value) Value {
	for _, key := range slices.Backward(path) {
		v = Map(Entry{key, v})
	}
	return v
}
