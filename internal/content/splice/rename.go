package splice

import (
	"cmp"
	"errors"
	"slices"

	"go.yaml.in/yaml/v4"
)

// RenameKey returns file with another name for the last key of path.
func (f Format) RenameKey(file []byte, name string, path ...string) ([]byte, error) {
	d, err := open(file)
	if err != nil {
		return nil, err
	}
	t := f.follow(d.root, path)
	if len(t.rest) > 0 || len(path) == 0 {
		return nil, ErrMissing
	}
	want, key := valueOf(d.root), members(t.parent())[t.index()].key
	t.within(&want, len(t.indexes)-1).entries[t.index()].Key = name
	return d.apply(want, func(e editor) change {
		_, from := e.properties(key)
		return change{from, e.end(member{value: key}), e.key(name)}
	})
}

// Rewrite changes the plain value or key that starts at a line and column. Change is given it as it is in the file, quotes and all.
type Rewrite struct {
	Line, Column int
	Change       func(written string) string
}

// RewriteAll makes many small changes at once. Unlike the other edits, it leaves the caller to check what the result means.
func RewriteAll(file []byte, rewrites []Rewrite) ([]byte, error) {
	d, err := open(file)
	if err != nil {
		return nil, err
	}
	if again, err := d.encoding.NewEncoder().String(d.text); err != nil || again != string(file) {
		return nil, errMixedEncodings
	}
	wanted := map[[2]int][]Rewrite{}
	for _, r := range rewrites {
		wanted[[2]int{r.Line, r.Column}] = append(wanted[[2]int{r.Line, r.Column}], r)
	}
	var changes []change
	s := newSource(d.text)
	contains(d.root, func(n *yaml.Node) bool {
		if here := wanted[[2]int{n.Line, n.Column}]; n.Kind == yaml.ScalarNode && here != nil {
			_, from := s.properties(n)
			c := change{from: from, to: s.end(member{value: n})}
			c.text = d.text[c.from:c.to]
			for _, r := range here {
				c.text = r.Change(c.text)
			}
			changes = append(changes, c)
		}
		return false
	})
	slices.SortFunc(changes, func(a, b change) int { return cmp.Compare(a.from, b.from) })
	var out []byte
	done := 0
	for _, c := range changes {
		out, done = append(append(out, d.text[done:c.from]...), c.text...), c.to
	}
	if out, err = d.encoding.NewEncoder().Bytes(append(out, d.text[done:]...)); err != nil {
		return nil, errors.New("the file's encoding lacks a character of that id; save it as UTF-8")
	}
	return out, nil
}
