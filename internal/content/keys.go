package content

import (
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"

	"cragwood/internal/base/text"
	"cragwood/internal/content/structtag"
)

// subject names a struct in a message: "this room", "the melee rules".
func subject(s *structtag.Shape) string {
	if strings.HasSuffix(s.Noun(), "rules") {
		return "the " + s.Noun()
	}
	return "this " + s.Noun()
}

// keysOf lists the keys that n gives a struct. A plain value is short for the key tagged "short".
func (d *decoder) keysOf(s *structtag.Shape, n *node) (pairs []pair, ok bool) {
	switch {
	case n.kind == yaml.MappingNode, n.blank():
		return n.pairs, true
	case isSwitch(s, n):
		return nil, true
	case s.Bare():
		d.problems.Errorf(n.position(), "this takes true or false, not %s", n.describe())
		return nil, false
	case n.kind != yaml.ScalarNode, s.Short == nil:
		d.problems.Errorf(n.position(), "%s must be keys and values, such as %s, not %s%s", subject(s), example(s), n.describe(), n.mappingHint())
		return nil, false
	default:
		key := *n
		key.value = s.Short.Name
		return []pair{{key: &key, value: n}}, true
	}
}

// isSwitch reports whether n only says that a struct is there or not, as "door: true" does.
func isSwitch(s *structtag.Shape, n *node) bool {
	if !s.Switch() || !n.plain || len(n.value) > len("false") {
		return false
	}
	_, err := parseBool(n.value)
	return err == nil
}

func example(s *structtag.Shape) string {
	first := s.Fields[max(0, slices.IndexFunc(s.Fields, func(f *structtag.Field) bool { return f.Required }))]
	return `"` + first.Name + `: ..."`
}

// unknownKey reports p, and returns the key that was probably meant.
func (d *decoder) unknownKey(s *structtag.Shape, p pair, parent *node) string {
	key := p.key.value
	near, ok := text.Nearest(key, s.Names())
	if i := slices.IndexFunc(s.Names(), func(name string) bool { return len(key) > 2 && strings.HasPrefix(name, key) }); !ok && i >= 0 {
		near, ok = s.Names()[i], true
	}
	home := s.ParentKey(key)
	holdsAnchors := p.value.anchored || slices.ContainsFunc(p.value.pairs, func(inner pair) bool { return inner.value.anchored })
	switch {
	case parent == parent.file.root && (strings.HasPrefix(key, "x-") || !ok && holdsAnchors):
	case home != "":
		d.problems.Errorf(p.key.position(), "unknown key %q in %s; it belongs under %q", key, subject(s), home)
	case ok:
		d.problems.Errorf(p.key.position(), "unknown key %q in %s; did you mean %q?", key, subject(s), near)
	case p.value.blank() && (strings.Contains(key, " ") || slices.ContainsFunc(parent.pairs, p.follows)):
		d.problems.Errorf(p.key.position(), "unknown key %q in %s; between { and }, text with a comma needs quotes", key, subject(s))
	case s.Bare():
		d.problems.Errorf(p.key.position(), "unknown key %q; this takes true or false", key)
	case s.Extra != nil:
		d.problems.Errorf(p.key.position(), "unknown key %q in %s; the keys are %s. An extension's key needs a program that has the extension",
			key, subject(s), text.List(s.Names(), "and"))
	default:
		d.problems.Errorf(p.key.position(), "unknown key %q in %s; the keys are %s", key, subject(s), text.List(s.Names(), "and"))
	}
	return near
}

// follows reports whether p comes after other on the same line.
func (p pair) follows(other pair) bool {
	return other.key.line == p.key.line && other.key.column < p.key.column
}

// addLayer appends p to the layers of its key, and reports a key that one layer gives twice.
func (d *decoder) addLayer(layers []pair, p pair, layer int, name string) []pair {
	if top := len(layers) - 1; top >= 0 && layers[top].layer == layer {
		if !p.merged {
			d.problems.Errorf(p.key.position(), "the key %q is given twice; it is also on line %d", name, layers[top].key.line)
		}
		return layers
	}
	p.layer = layer
	return append(layers, p)
}

// effectiveLayers drops the blank layers, and all up to the last null or false, which clears the key.
func effectiveLayers(layers []pair, s *structtag.Shape) []pair {
	for i, layer := range slices.Backward(layers) {
		removes := layer.value.null()
		if isSwitch(s, layer.value) {
			on, _ := parseBool(layer.value.value)
			removes = !on
		}
		if removes {
			layers = layers[i+1:]
			break
		}
	}
	isBlank := func(p pair) bool { return p.value.blank() }
	if slices.ContainsFunc(layers, isBlank) {
		return slices.DeleteFunc(slices.Clone(layers), isBlank)
	}
	return layers
}
