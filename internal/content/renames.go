package content

import (
	"maps"
	"slices"
	"strings"

	"cragwood/internal/base/lists"
	"cragwood/internal/model/def"
)

// This file reads "was". A former id still works wherever an id does, so a rename is whole once the file that defines the id is saved.

// Reference is a place in the operator's files where a former id is written.
type Reference struct {
	Path         string
	Line, Column int
	// Area is that of the file, and is empty for a rule file.
	Area def.AreaID
	Kind def.IDKind
	// Was is the id as it is written, and Now is what to write instead.
	Was, Now string
	// InExpression is set if the id is only a part of the value.
	InExpression bool
}

// formerIDs lists what a definition's own "was" gives.
func formerIDs(definition *node) []*node {
	switch was := definition.get("was"); {
	case was.value == nil, was.merged, was.value.null(), was.value.blank():
		return nil
	case was.value.items != nil:
		return was.value.items
	default:
		return []*node{was.value}
	}
}

// declareRenamedAreas comes before any other name is declared. An area takes the place of a built-in one that it was.
func (l *loader) declareRenamedAreas() {
	for _, id := range lists.SortedKeys(l.names.areas) {
		area := l.names.areas[id]
		if area == nil || area.broken {
			continue
		}
		for _, n := range formerIDs(area.root) {
			former := def.AreaID(fold(n.value))
			if other := l.names.areas[former]; other != nil && other.BuiltIn && !area.BuiltIn {
				delete(l.names.areas, former)
				l.names.displaced[id] = true
			}
			l.declareRename(n, def.Former{Kind: def.AreaKind, ID: string(former)}, string(id), l.names.areas[former] != nil)
		}
	}
}

func (l *loader) declareRenames() {
	for _, id := range lists.SortedKeys(l.names.areas) {
		area := l.names.areas[id]
		if area.broken {
			continue
		}
		for _, kind := range kindsInAnArea() {
			for _, p := range area.root.get(string(kind)).value.entries() {
				for _, n := range formerIDs(p.value) {
					l.declareFormerID(area, kind, fold(p.key.value), n)
				}
			}
		}
	}
}

func (l *loader) declareFormerID(area *areaFile, kind def.IDKind, name string, n *node) {
	former := fold(n.value)
	if !strings.Contains(former, ":") {
		former = string(area.area) + ":" + former
	}
	formerArea, formerName := def.Split(former)
	formerArea = def.Current(l.names.renames, formerArea)
	declare := func(kind def.IDKind, suffix string) {
		var taken bool
		if home := l.names.areas[formerArea]; home != nil && kind == def.FlagKind {
			taken = home.root.get("flags").value.get(formerName).key != nil
		} else if home != nil {
			_, taken = home.names[string(kind)][formerName+suffix]
		}
		l.declareRename(n, def.Former{Kind: kind, ID: string(formerArea) + ":" + formerName + suffix}, string(area.area)+":"+name+suffix, taken)
	}
	declare(kind, "")
	for _, c := range area.cells {
		if kind == def.GridKind && c.grid == name {
			declare(def.RoomKind, strings.TrimPrefix(c.name(), name))
		}
	}
}

func (l *loader) declareRename(n *node, former def.Former, now string, stillDefined bool) {
	names := strings.SplitN(former.ID, ":", 2)
	if former.Kind == def.AreaKind {
		names = []string{former.ID}
	}
	other, bad := l.names.renames[former], slices.IndexFunc(names, func(name string) bool { return checkName(name) != nil })
	switch {
	case bad >= 0:
		l.problems.Errorf(n.position(), "%v", checkName(names[bad]))
	case stillDefined:
		l.problems.Errorf(n.position(), "%s was %s, so no other %s can have that id: what is saved under it would be taken for both", now, former.ID, former.Kind.Noun())
	case other != "" && other != now:
		l.problems.Errorf(n.position(), "%s and %s cannot both have been %s", other, now, former.ID)
	default:
		l.names.renames[former] = now
	}
}

// present is the present form of a whole id that was written in n. It notes one that is not written so.
func (d *decoder) present(kind def.IDKind, id, written string, n *node) string {
	now := d.names.renames.Now(kind, id)
	if kind == def.FlagKind {
		d.flags[def.FlagID(now)] = true
	}
	if now == id || n.file.BuiltIn || n.line == 0 {
		return now
	}
	instead := now
	if !strings.Contains(written, ":") {
		instead = strings.TrimPrefix(now, string(n.file.area)+":")
	}
	d.warn(n, "the %s %s is now called %s", kind.Noun(), written, instead)
	d.outdated[Reference{n.file.Path, n.line, n.column, n.file.area, kind, written, instead, fold(n.value) != written}] = true
	return now
}

// Outdated lists where former ids are written, in no order.
func (p Places) Outdated() []Reference { return slices.Collect(maps.Keys(p.outdated)) }

// HasFlag reports whether any file sets or reads a flag.
func (l Layout) HasFlag(id def.FlagID) bool { return l.flags[id] }

// followRenames puts present ids in a charter's lists. Those do not say what kind of thing an id is, so it stays too while anything has it.
func (l *loader) followRenames(terms *def.Terms) {
	if len(l.names.renames) == 0 {
		return
	}
	for _, list := range []*[]string{&terms.Uses, &terms.Joins, &terms.Reach} {
		var followed []string
		for _, word := range *list {
			word = l.names.renames.Now(def.AreaKind, word)
			before := len(followed)
			for _, kind := range kindsInAnArea() {
				if now := l.names.renames.Now(kind, word); now != word && !slices.Contains(followed[before:], now) {
					followed = append(followed, now)
				}
			}
			if len(followed) == before || l.defines(word) {
				followed = append(followed, word)
			}
		}
		*list = followed
	}
}

func (l *loader) defines(id string) bool {
	area, name := def.Split(id)
	return l.places.flags[def.FlagID(id)] || l.names.areas[area] != nil && slices.ContainsFunc(kindsInAnArea(), func(kind def.IDKind) bool {
		_, defined := l.names.areas[area].names[string(kind)][name]
		return defined
	})
}

func kindsInAnArea() []def.IDKind {
	return []def.IDKind{def.RoomKind, def.GridKind, def.NPCKind, def.ItemKind, def.QuestKind, def.RoutineKind, def.FlagKind}
}
