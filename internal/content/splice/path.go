package splice

import (
	"encoding"
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v4"
	"golang.org/x/text/unicode/norm"

	"cragwood/internal/content/structtag"
)

// slot is what the area format expects at some path. It is zero where the format does not say.
type slot struct {
	shape *structtag.Shape
	field *structtag.Field
}

func (s slot) is(kind structtag.Kind) bool { return s.shape != nil && s.shape.Kind == kind }

func (s slot) within(key string) slot {
	if s.is(structtag.Map) || s.is(structtag.List) {
		return slot{s.shape.Elem, s.field}
	}
	if s.is(structtag.Struct) {
		if f := s.shape.Field(key); f != nil {
			return slot{f.Shape, f}
		}
	}
	return slot{}
}

// canonical is the same for all the spellings of a key that load alike: "n" and "North".
func (s slot) canonical(key string) string {
	switch {
	case s.is(structtag.Struct):
		if f := s.shape.Field(key); f != nil {
			return f.Name
		}
	case s.is(structtag.Map) && !s.field.ExactKey:
		if u, ok := reflect.TypeAssert[encoding.TextUnmarshaler](reflect.New(s.shape.Key.Type)); ok && u.UnmarshalText([]byte(key)) == nil {
			return fmt.Sprint(reflect.ValueOf(u).Elem())
		}
		return strings.ToLower(strings.Join(strings.Fields(norm.NFC.String(key)), " "))
	}
	return key
}

// find is the index of the member of n that key names, or -1.
func (s slot) find(n *yaml.Node, key string) int {
	all := members(n)
	if n.Kind == yaml.SequenceNode {
		if i, err := strconv.Atoi(key); err == nil && i >= 0 && i < len(all) {
			return i
		}
		return -1
	}
	key = s.canonical(key)
	return slices.IndexFunc(all, func(m member) bool { return s.canonical(m.key.Value) == key })
}

// merged finds what n gets for key through its merge keys, or nil.
func (s slot) merged(n *yaml.Node, key string) *yaml.Node {
	for _, m := range members(n) {
		if m.key == nil || m.key.Value != "<<" {
			continue
		}
		sources := []*yaml.Node{m.value}
		if m.value.Kind == yaml.SequenceNode {
			sources = m.value.Content
		}
		for _, source := range sources {
			if source.Kind == yaml.AliasNode {
				source = source.Alias
			}
			if i := s.find(source, key); i >= 0 {
				return members(source)[i].value
			}
			if found := s.merged(source, key); found != nil {
				return found
			}
		}
	}
	return nil
}

// trail is the part of a path that exists in a file.
type trail struct {
	// nodes runs from the root to the last node found, and indexes says which member each is of the one before.
	nodes   []*yaml.Node
	indexes []int
	// slot is that of the last node, and rest is the part of the path below it.
	slot slot
	rest []string
}

func (f Format) follow(root *yaml.Node, path []string) trail {
	t := trail{nodes: []*yaml.Node{root}, slot: slot{shape: f.Area}, rest: path}
	for len(t.rest) > 0 {
		i := t.slot.find(t.last(), t.rest[0])
		if i < 0 {
			break
		}
		t.nodes, t.indexes = append(t.nodes, members(t.last())[i].value), append(t.indexes, i)
		t.slot, t.rest = t.slot.within(t.rest[0]), t.rest[1:]
	}
	return t
}

func (t trail) last() *yaml.Node { return t.nodes[len(t.nodes)-1] }

func (t trail) parent() *yaml.Node { return t.nodes[len(t.nodes)-2] }

func (t trail) index() int { return t.indexes[len(t.indexes)-1] }

// short is the key that the last node stands for, if it is a plain value in place of a struct.
func (t trail) short() *structtag.Field {
	if t.last().Kind != yaml.ScalarNode || !t.slot.is(structtag.Struct) || valueOf(t.last()).null() {
		return nil
	}
	return t.slot.shape.Short
}

// shared refuses an edit that would show in other places too. If whole is set, the last node is to go.
func (t trail) shared(whole bool) error {
	if last := t.last(); last.Kind == yaml.AliasNode && len(t.rest) > 0 {
		return fmt.Errorf("%w: line %d uses the alias *%s", ErrShared, last.Line, last.Value)
	}
	var alias *yaml.Node
	contains(t.nodes[0], func(n *yaml.Node) bool {
		if n.Kind == yaml.AliasNode && (slices.Contains(t.nodes, n.Alias) ||
			whole && contains(t.last(), func(inner *yaml.Node) bool { return inner == n.Alias })) {
			alias = n
		}
		return alias != nil
	})
	if alias != nil {
		return fmt.Errorf("%w: line %d uses the anchor &%s on line %d", ErrShared, alias.Line, alias.Value, alias.Alias.Line)
	}
	return nil
}

// within finds the value that the trail's first depth steps lead to.
func (t trail) within(root *Value, depth int) *Value {
	for _, i := range t.indexes[:depth] {
		root = &root.entries[i].Value
	}
	return root
}
