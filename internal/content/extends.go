package content

import (
	"slices"
	"strings"

	"cragwood/internal/content/structtag"
	"cragwood/internal/model/def"
)

const maxAncestors = 32

// ancestors lists what a definition extends, the remotest first. If complete
// is false the chain is broken, so a key that seems to be missing might have been inherited.
func (d *decoder) ancestors(s *structtag.Shape, own pair) (chain []pair, complete bool) {
	extends := s.Extends()
	if extends == nil {
		return nil, true
	}
	key, _ := section(extends.Type)
	var ids []string
	for link := own.value.get("extends").value; link.text() != ""; {
		if !d.spend(link) {
			return chain, false
		}
		id, err := d.resolve(extends.Shape, link.value, link)
		if err != nil {
			// Decoding the key itself reports it.
			return chain, false
		}
		area, name := def.Split(id)
		parent := d.names.areas[area].names[key][name]
		ids = append(ids, id)
		at := own.value.get("extends").value.position()
		switch {
		case parent.value == nil, slices.ContainsFunc(chain, func(p pair) bool { return p.value == parent.value }):
			// A broken file, or a circle further up, is reported where it is.
			return chain, false
		case parent.value == own.value:
			d.problems.Errorf(at, "this %s extends itself: %s extends %s", s.Noun(), id, strings.Join(ids, ", which extends "))
			return chain, false
		case len(chain) == maxAncestors:
			d.problems.Errorf(at, "this %s extends a chain of more than %d others, which is the limit", s.Noun(), maxAncestors)
			return chain, false
		}
		chain = slices.Insert(chain, 0, parent)
		link = parent.value.get("extends").value
	}
	return chain, true
}
