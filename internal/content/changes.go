package content

import (
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"

	"cragwood/internal/base/text"
	"cragwood/internal/content/structtag"
	"cragwood/internal/model/def"
)

// NoChanges is what Changes says of two worlds that are alike.
const NoChanges = "Nothing changed."

// Changes tells a builder how two worlds differ: a line for the rules, and one for each area.
func Changes(before, after *def.Content) string {
	var lines []string
	if keys := changedRules(before.Rules, after.Rules); len(keys) > 0 {
		lines = append(lines, "Rules: changed "+listFew(keys)+".")
	}
	areaShape := structtag.Of[def.Area]()
	for _, id := range ChangedAreas(before, after) {
		switch was, is := before.Areas[id], after.Areas[id]; {
		case was == nil:
			lines = append(lines, fmt.Sprintf("Area %s: new, with %s.", id, text.Count(len(is.Rooms), "room")))
		case is == nil:
			lines = append(lines, fmt.Sprintf("Area %s: removed.", id))
		default:
			lines = append(lines, fmt.Sprintf("Area %s: %s.", id, strings.Join(changedArea(areaShape, was, is), "; ")))
		}
	}
	if len(lines) == 0 {
		return NoChanges
	}
	return strings.Join(lines, "\n")
}

// ChangedAreas lists the areas that differ between two worlds, or that only one has.
func ChangedAreas(before, after *def.Content) []def.AreaID {
	areaShape := structtag.Of[def.Area]()
	ids := slices.AppendSeq(slices.Collect(maps.Keys(before.Areas)), maps.Keys(after.Areas))
	slices.Sort(ids)
	return slices.DeleteFunc(slices.Compact(ids), func(id def.AreaID) bool {
		return before.Areas[id] == after.Areas[id] || same(areaShape, reflect.ValueOf(before.Areas[id]), reflect.ValueOf(after.Areas[id]))
	})
}

// SameDefinition reports whether two loads of an area agree on the entry of a
// section that has this name. With no section, it compares the area's own keys and help.
func SameDefinition(before, after *def.Area, section, name string) bool {
	if before == nil || after == nil {
		return before == after
	}
	if section == "" {
		return before.Name == after.Name && before.About == after.About && before.PvP == after.PvP &&
			before.CarryOut == after.CarryOut && maps.Equal(before.Help, after.Help) && sameExtras(before.Extra, after.Extra) &&
			same(structtag.Of[[]def.Trigger](), reflect.ValueOf(before.Triggers), reflect.ValueOf(after.Triggers))
	}
	f := structtag.Of[def.Area]().Field(section)
	was, is := fieldOf(before, f).MapIndex(reflect.ValueOf(name)), fieldOf(after, f).MapIndex(reflect.ValueOf(name))
	return was.IsValid() == is.IsValid() && (!was.IsValid() || same(f.Elem, was, is))
}

func changedRules(before, after *def.Rules) (keys []string) {
	for _, part := range structtag.Of[def.Rules]().Fields {
		was, is := fieldOf(before, part), fieldOf(after, part)
		var names []string
		if part.Kind == structtag.Map {
			added, changed, removed := compareMaps(part.Elem, was, is)
			names = slices.Concat(added, changed, removed)
		}
		if part.Kind == structtag.List && !same(part.Shape, was, is) {
			keys = append(keys, part.Name)
		}
		for _, f := range part.Fields {
			if !same(f.Shape, was.FieldByIndex(f.Index), is.FieldByIndex(f.Index)) {
				names = append(names, f.Name)
			}
		}
		for _, name := range names {
			keys = append(keys, part.Name+"."+name)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(after.Extra)) {
		if !sameExtra(before.Extra[name], after.Extra[name]) {
			keys = append(keys, name)
		}
	}
	return keys
}

func changedArea(s *structtag.Shape, before, after *def.Area) (parts []string) {
	for _, f := range s.Fields {
		was, is := fieldOf(before, f), fieldOf(after, f)
		if f.Kind != structtag.Map {
			if !same(f.Shape, was, is) {
				parts = append(parts, "changed "+f.Name)
			}
			continue
		}
		noun := f.Name + " topic"
		if f.Elem.Kind == structtag.Struct {
			noun = f.Elem.Noun()
		}
		note := func(verb string, names []string) {
			if len(names) == 1 {
				parts = append(parts, fmt.Sprintf("%s %s %s", verb, noun, names[0]))
			} else if len(names) > 1 {
				parts = append(parts, fmt.Sprintf("%s %ss %s", verb, noun, listFew(names)))
			}
		}
		added, changed, removed := compareMaps(f.Elem, was, is)
		note("added", added)
		note("changed", changed)
		note("removed", removed)
	}
	either := def.Extra{}
	maps.Copy(either, before.Extra)
	maps.Copy(either, after.Extra)
	for _, name := range slices.Sorted(maps.Keys(either)) {
		if !sameExtra(before.Extra[name], after.Extra[name]) {
			parts = append(parts, "changed "+name)
		}
	}
	return parts
}

func fieldOf[T any](definition *T, f *structtag.Field) reflect.Value {
	return reflect.ValueOf(definition).Elem().FieldByIndex(f.Index)
}

func compareMaps(elem *structtag.Shape, before, after reflect.Value) (added, changed, removed []string) {
	for key, is := range after.Seq2() {
		if was := before.MapIndex(key); !was.IsValid() {
			added = append(added, key.String())
		} else if !same(elem, was, is) {
			changed = append(changed, key.String())
		}
	}
	for key := range before.Seq() {
		if !after.MapIndex(key).IsValid() {
			removed = append(removed, key.String())
		}
	}
	slices.Sort(added)
	slices.Sort(changed)
	slices.Sort(removed)
	return added, changed, removed
}

// same compares only the fields that are read from files, so it does not follow a room's pointer to its area.
func same(s *structtag.Shape, a, b reflect.Value) bool {
	if a.Kind() == reflect.Pointer {
		if a.IsNil() || b.IsNil() {
			return a.IsNil() == b.IsNil()
		}
		a, b = a.Elem(), b.Elem()
	}
	switch s.Kind {
	case structtag.Struct:
		if s.Extra != nil && !sameExtras(a.FieldByIndex(s.Extra).Interface(), b.FieldByIndex(s.Extra).Interface()) {
			return false
		}
		if s.Type == reflect.TypeFor[def.Exit]() && !a.FieldByName("Name").Equal(b.FieldByName("Name")) {
			return false // its key in the file
		}
		return !slices.ContainsFunc(s.Fields, func(f *structtag.Field) bool {
			return !same(f.Shape, a.FieldByIndex(f.Index), b.FieldByIndex(f.Index))
		})
	case structtag.Map:
		added, changed, removed := compareMaps(s.Elem, a, b)
		return len(added)+len(changed)+len(removed) == 0
	case structtag.List:
		for i := range min(a.Len(), b.Len()) {
			if !same(s.Elem, a.Index(i), b.Index(i)) {
				return false
			}
		}
		return a.Len() == b.Len()
	case structtag.Formula, structtag.Condition, structtag.Expression:
		return fmt.Sprint(a) == fmt.Sprint(b)
	default:
		return a.Equal(b)
	}
}

// sameExtras compares what two definitions say under extensions' keys, or two extensions' actions.
func sameExtras(a, b any) bool {
	if extra, ok := a.(def.Extra); ok {
		return maps.EqualFunc(extra, b.(def.Extra), sameExtra)
	}
	return reflect.DeepEqual(a, b)
}

// sameExtra tries the quick way first, which fails for any value with a condition in it.
func sameExtra(a, b any) bool {
	if equal := reflect.DeepEqual(a, b); equal || reflect.TypeOf(a) != reflect.TypeOf(b) {
		return equal
	}
	was, is := reflect.ValueOf(a).Elem(), reflect.ValueOf(b).Elem()
	return same(structtag.OfValue(was), was, is)
}

// listFew lists the first few names, and counts the rest.
func listFew(names []string) string {
	const few = 5
	if len(names) > few+1 {
		names = append(names[:few:few], fmt.Sprintf("%d more", len(names)-few))
	}
	return text.List(names, "and")
}
