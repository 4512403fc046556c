package content

import (
	"reflect"
	"slices"

	"go.yaml.in/yaml/v4"

	"cragwood/internal/content/structtag"
	"cragwood/internal/model/def"
)

// hasPassage tells passages from text that starts with a bracket, and so wanted quotes.
func (n *node) hasPassage() bool {
	if n.kind == yaml.SequenceNode {
		return slices.ContainsFunc(n.items, func(item *node) bool { return item.kind == yaml.MappingNode })
	}
	return n.get("if").key != nil || n.get("text").key != nil
}

// decodePassages reads a description that depends on conditions.
func (d *decoder) decodePassages(v reflect.Value, f *structtag.Field, n *node) {
	var passages []def.Passage
	d.decodeList(reflect.ValueOf(&passages).Elem(), f.Passages, f, n)
	v.SetString(def.JoinPassages(passages))
}
