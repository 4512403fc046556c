package olc

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"cragwood/internal/base/text"
	"cragwood/internal/content/splice"
	"cragwood/internal/content/structtag"
)

// show says what a file has at a spot, and what could go there.
func show(d *draft, at spot, name string) string {
	const longest = 400
	lines := []string{"In " + d.path + ", " + name + " has:"}
	if d.before == nil {
		lines[0] = "As it is built in, " + name + " has:"
	}
	get := func(key ...string) (splice.Value, bool) {
		v, err := d.format.Get(d.after, slices.Concat(at.keys, key)...)
		return v, err == nil
	}
	switch v, written := get(); {
	case at.shape.Kind == structtag.Struct:
		var unset []string
		for _, key := range at.shape.Names() {
			f := at.shape.Field(key)
			if v, ok := get(f.Name); len(at.keys) == 0 && f.Kind == structtag.Map && f.Name != "help" {
				continue
			} else if ok {
				lines = append(lines, "  "+f.Name+": "+text.Shorten(v.String(), longest))
			} else {
				unset = append(unset, f.Name)
			}
		}
		if len(unset) > 0 {
			lines = append(lines, "Not set: "+strings.Join(unset, ", ")+".")
		}
	case !written:
		lines = append(lines, "  (not set)")
	case at.shape.Kind == structtag.List && strings.HasPrefix(v.String(), "["):
		for i := range min(v.Len(), 100) {
			item, _ := get(strconv.Itoa(i))
			lines = append(lines, fmt.Sprintf("  %d: %s", i+1, item))
		}
	default:
		lines = append(lines, "  "+v.String())
	}
	if f := at.field; f != nil {
		lines = append(lines, f.Name+": "+f.Doc)
	}
	if at.shape.Open() {
		lines = append(lines, "It can be "+strings.Join(at.shape.Choices, ", ")+", or one that the rules add.")
	} else if len(at.shape.Choices) > 0 {
		lines = append(lines, "It can be "+text.List(at.shape.Choices, "or")+".")
	}
	return strings.Join(lines, "\n")
}
