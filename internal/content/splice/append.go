package splice

import (
	"errors"
	"slices"
	"strconv"

	"go.yaml.in/yaml/v4"
)

// Append returns file with v at the end of the list at path. A value that stands alone for a list becomes one.
func (f Format) Append(file []byte, v Value, path ...string) ([]byte, error) {
	old, err := f.Get(file, path...)
	switch {
	case errors.Is(err, ErrMissing), err == nil && old.empty():
		return f.Set(file, List(v), path...)
	case err != nil:
		return nil, err
	case old.kind == yaml.SequenceNode, old.kind == yaml.AliasNode:
		return f.Set(file, v, append(slices.Clip(path), strconv.Itoa(len(old.entries)))...)
	default:
		return f.Set(file, List(old, v), path...)
	}
}

// Len is how many keys or items v has.
func (v Value) Len() int { return len(v.entries) }
