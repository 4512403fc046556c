// Package splice edits an area file in place. Every line and comment outside
// the edited value stays byte for byte, in the file's own encoding, and no edit
// is returned until the result has been read back and found to be what was meant.
//
// A path is keys from the top of the file, such as rooms, yard, exits, north. A
// key matches any spelling that loads alike, and a list's items are numbered from 0.
package splice

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v4"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"

	"cragwood/internal/base/textfile"
	"cragwood/internal/content/structtag"
	"cragwood/internal/content/yamlfile"
)

// The reasons for which an edit to a sound file is refused.
var (
	ErrShared  = errors.New("that part of the file is shared, so change it in a text editor")
	ErrMissing = errors.New("the file does not have that key")
	ErrLayout  = errors.New("that part of the file is laid out in a way that cannot be edited safely, so change it in a text editor")
)

var errMixedEncodings = errors.New("the file mixes encodings, or has bytes that are not text; save it as UTF-8")

// Format edits the files that have one shape.
type Format struct{ Area *structtag.Shape }

// Get returns the value that file has at path. It does not look through aliases or extends.
func (f Format) Get(file []byte, path ...string) (Value, error) {
	d, err := open(file)
	if err != nil {
		return Value{}, err
	}
	t := f.follow(d.root, path)
	if short := t.short(); len(t.rest) == 0 || len(t.rest) == 1 && short != nil && short == t.slot.shape.Field(t.rest[0]) {
		return valueOf(t.last()), nil
	}
	return Value{}, ErrMissing
}

// Set returns file with v at path. It makes any parents that are missing, and
// writes out a short form such as "north: meadow" when it needs a second key.
// The number after a list's last item adds one.
func (f Format) Set(file []byte, v Value, path ...string) ([]byte, error) {
	d, err := open(file)
	if err != nil {
		return nil, err
	}
	if len(path) == 0 {
		return nil, ErrMissing
	}
	t := f.follow(d.root, path)
	last := t.last()
	adding := len(t.rest) > 0 && last.Kind != yaml.ScalarNode
	if err := t.shared(!adding); err != nil {
		return nil, err
	}
	want := valueOf(d.root)
	target := t.within(&want, len(t.indexes))
	if !adding {
		if *target, err = t.grow(v); err != nil {
			return nil, err
		}
		return d.apply(want, func(e editor) change { return e.replace(t.parent(), members(t.parent())[t.index()], *target) })
	}

	entry := Entry{t.rest[0], nest(t.rest[1:], v)}
	switch {
	case last.Kind == yaml.SequenceNode && entry.Key != strconv.Itoa(len(last.Content)):
		return nil, fmt.Errorf("%w: the list on line %d has no item %q", ErrMissing, last.Line, entry.Key)
	case last.Kind == yaml.SequenceNode:
		entry.Key = ""
	case len(t.rest) > 1 && t.slot.merged(last, entry.Key) != nil:
		return nil, mergedError(last, entry.Key)
	}
	target.entries = append(target.entries, entry)
	return d.apply(want, func(e editor) change { return e.add(last, entry.Key, entry.Value) })
}

// grow is what the trail's last node must become to hold v at the rest of the path.
func (t trail) grow(v Value) (Value, error) {
	old := valueOf(t.last())
	switch short := t.short(); {
	case len(t.rest) == 0, old.null():
		return nest(t.rest, v), nil
	case short == nil:
		return v, fmt.Errorf("%w: line %d has a single value where %q would go", ErrMissing, t.last().Line, t.rest[0])
	case short == t.slot.shape.Field(t.rest[0]):
		return nest(t.rest[1:], v), nil
	case !short.Required && old.bare && slices.Contains([]string{"true", "yes", "false", "no"}, strings.ToLower(old.text)):
		// "door: true" names no door.
		return nest(t.rest, v).Inline(), nil
	default:
		return Map(Entry{short.Name, old}, Entry{t.rest[0], nest(t.rest[1:], v)}).Inline(), nil
	}
}

// Delete returns file without the key or the item at path. Comments on its lines go with it.
func (f Format) Delete(file []byte, path ...string) ([]byte, error) {
	d, err := open(file)
	if err != nil {
		return nil, err
	}
	t := f.follow(d.root, path)
	switch missing := len(t.rest) > 0; {
	case missing && t.slot.merged(t.last(), t.rest[0]) != nil:
		return nil, mergedError(t.last(), t.rest[0])
	case missing && t.last().Kind != yaml.AliasNode, len(path) == 0:
		return nil, ErrMissing
	}
	if err := t.shared(true); err != nil {
		return nil, err
	}
	want := valueOf(d.root)
	parent := t.within(&want, len(t.indexes)-1)
	parent.entries = slices.Delete(parent.entries, t.index(), t.index()+1)
	return d.apply(want, func(e editor) change { return e.remove(t.parent(), t.index()) })
}

func mergedError(parent *yaml.Node, key string) error {
	return fmt.Errorf("%w: the keys at line %d get %q through <<", ErrShared, parent.Line, key)
}

// document is a parsed file.
type document struct {
	file     []byte
	text     string
	encoding encoding.Encoding
	root     *yaml.Node
}

func open(file []byte) (d document, err error) {
	d.file = file
	d.text, d.encoding = textfile.Decode(file)
	if d.root, err = yamlfile.Parse(d.text); err != nil {
		return d, fmt.Errorf("the file has an error at %w", err)
	}
	if d.root == nil || d.root.Kind != yaml.MappingNode {
		return d, errors.New("the file is not an area")
	}
	return d, nil
}

// apply makes the planned change, in the first style that reads back as want.
func (d document) apply(want Value, plan func(editor) change) ([]byte, error) {
	if again, err := d.encoding.NewEncoder().String(d.text); err != nil || again != string(d.file) {
		return nil, errMixedEncodings
	}
	e := editor{newSource(d.text), writer{windows1252: d.encoding == charmap.Windows1252, newline: d.newline(), step: d.step()}}
	for _, e.quoteAll = range []bool{false, true} {
		c := plan(e)
		if c.from > c.to || c.to > len(d.text) {
			break
		}
		file, err := d.encoding.NewEncoder().Bytes([]byte(d.text[:c.from] + c.text + d.text[c.to:]))
		if err != nil {
			return nil, errors.New("the file's encoding lacks a character of that text; save it as UTF-8")
		}
		if edited, err := open(file); err == nil && want.matches(valueOf(edited.root)) {
			return file, nil
		}
	}
	return nil, ErrLayout
}

func (d document) newline() string {
	switch i := strings.IndexAny(d.text, "\r\n"); {
	case i < 0:
		return "\n"
	case strings.HasPrefix(d.text[i:], "\r\n"):
		return "\r\n"
	default:
		return d.text[i : i+1]
	}
}

// step is how far the file indents a level.
func (d document) step() int {
	for _, m := range members(d.root) {
		if m.value.Kind == yaml.MappingNode && !isFlow(m.value) {
			return max(m.value.Content[0].Column-m.key.Column, 1)
		}
	}
	return 2
}
