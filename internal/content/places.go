package content

import (
	"slices"

	"cragwood/internal/def"
)

// Places knows where in the files each definition of one load was written.
type Places struct {
	origins map[any]*origin
	files   map[def.AreaID]File
}

// origin is the layers that a struct was decoded from.
type origin struct {
	// key is where it is named, and value holds its own keys.
	key, value *node
	beneath    []pair
}

// Of finds a definition, given a pointer to any struct in the world, such as a
// *def.Room or &room.Triggers[0]. An added way back is where its exit is.
func (p Places) Of(definition any) Position {
	if o := p.origins[definition]; o != nil {
		return o.key.position()
	}
	return Position{}
}

// OfKey finds one key of a definition, or else the definition.
func (p Places) OfKey(definition any, key string) Position {
	o := p.origins[definition]
	if o == nil {
		return Position{}
	}
	for _, layer := range slices.Backward(append(slices.Clip(o.beneath), pair{value: o.value})) {
		if found := layer.value.get(key).key; found != nil {
			return found.position()
		}
	}
	return o.key.position()
}

// File says which file defines an area.
func (p Places) File(area def.AreaID) (File, bool) {
	f, ok := p.files[area]
	return f, ok
}
