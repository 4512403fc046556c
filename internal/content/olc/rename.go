package olc

import (
	"errors"
	"fmt"
	"io/fs"
	"regexp"
	"slices"
	"strings"

	"cragwood/internal/base/formula"
	"cragwood/internal/base/lists"
	"cragwood/internal/content"
	"cragwood/internal/content/splice"
	"cragwood/internal/model/def"
	"cragwood/internal/model/gameio"
)

// rename changes an id and adds the old one to "was". That file is written first, and is enough by itself: whatever
// names the old id goes on working. So a crash between two files, or a file that is not the builder's, breaks nothing.
func (j *job) rename(o gameio.Rename, request gameio.Build) (string, error) {
	o.Area = def.Current(j.saved.Renames, o.Area)
	was, now, keys := label(o.Area, o.Name), label(o.Area, o.To), []string{string(o.Kind), o.To}
	j.reverse = &gameio.Rename{Kind: o.Kind, Area: o.Area, Name: o.To, To: o.Name}
	if o.Kind == def.AreaKind {
		o.Name, was, now, keys = string(o.Area), string(o.Area), o.To, nil
		j.reverse = &gameio.Rename{Kind: o.Kind, Area: def.AreaID(o.To), To: o.Name}
	}
	if err := j.mayRename(o, request); err != nil {
		return "", err
	}
	d, err := j.open(o.Area)
	if err != nil {
		return "", err
	}
	switch {
	case o.Kind == def.AreaKind:
		err = d.set(splice.Text(o.To), "area")
	case d.has(string(o.Kind), o.Name):
		err = d.keep(d.format.RenameKey(d.after, o.To, string(o.Kind), o.Name))
	}
	if err != nil {
		return "", err
	}
	former := slices.DeleteFunc(append(j.formerIDs(o), o.Name), func(id string) bool { return id == o.To || id == now })
	if err := d.set(splice.List(lists.Map(former, splice.Text)...), append(keys, "was")...); err != nil {
		return "", err
	}
	return fmt.Sprintf("Renamed the %s %s to %s.", o.Kind.Noun(), was, now), j.updateReferences(request)
}

func (j *job) mayRename(o gameio.Rename, request gameio.Build) error {
	if err := permit(request, []def.AreaID{o.Area}); err != nil {
		return err
	}
	room := j.saved.Rooms[def.RoomID(label(o.Area, o.Name))]
	switch {
	case o.Kind == def.AreaKind && !request.Anywhere:
		return errors.New("only a moderator or an admin can rename an area")
	case o.Kind == def.AreaKind && !def.CanStartArea(def.AreaID(o.To)), strings.Contains(o.To, ":"):
		return fmt.Errorf("%q cannot be the new id: use letters, digits and hyphens", o.To)
	case !j.defines(o, o.Name):
		return fmt.Errorf("there is no %s %s", o.Kind.Noun(), o.Name)
	case j.defines(o, o.To):
		return fmt.Errorf("the %s %s exists already", o.Kind.Noun(), o.To)
	case o.Kind == def.RoomKind && j.gridOf(room) != "":
		return fmt.Errorf("%s is a cell of the grid %s, so rename the grid", room.ID, j.gridOf(room))
	default:
		return nil
	}
}

// defines reports whether a name is in use for the kind of thing that is being renamed.
func (j *job) defines(o gameio.Rename, name string) bool {
	if o.Kind == def.AreaKind {
		return j.saved.Areas[def.AreaID(name)] != nil
	}
	return j.definition(gameio.Edit{Area: o.Area, Section: string(o.Kind), Name: name}).IsValid() ||
		o.Kind == def.FlagKind && j.layout.HasFlag(def.FlagID(label(o.Area, name)))
}

// formerIDs is the "was" that a definition has so far.
func (j *job) formerIDs(o gameio.Rename) []string {
	if o.Kind == def.AreaKind {
		return slices.Clone(j.saved.Areas[o.Area].Was)
	}
	if definition := j.definition(gameio.Edit{Area: o.Area, Section: string(o.Kind), Name: o.Name}); definition.IsValid() {
		return slices.Clone(definition.Elem().FieldByName("Was").Interface().([]string))
	}
	return nil
}

// updateReferences writes present ids in place of former ones, in the files that the builder may change.
func (j *job) updateReferences(request gameio.Build) error {
	source := j.source
	source.Drafts = map[string][]byte{j.drafts[0].path: j.drafts[0].after}
	world, places, problems := content.Trace(source)
	if world == nil {
		return draftError(problems.Errors())
	}
	byFile := map[string][]content.Reference{}
	for _, ref := range places.Outdated() {
		if permit(request, []def.AreaID{ref.Area}) == nil {
			byFile[ref.Path] = append(byFile[ref.Path], ref)
		}
	}
	for _, path := range lists.SortedKeys(byFile) {
		d := j.drafts[0]
		if path != d.path {
			before, err := fs.ReadFile(j.source.Dir, path)
			if err != nil {
				return err
			}
			d = &draft{area: byFile[path][0].Area, path: path, before: before, start: before, after: before}
			j.drafts = append(j.drafts, d)
		}
		if err := d.keep(splice.RewriteAll(d.after, lists.Map(byFile[path], rewriteOf))); err != nil {
			return err
		}
	}
	return nil
}

func rewriteOf(ref content.Reference) splice.Rewrite {
	const quote = `\\?['"“”‘’]+`
	pattern := `()` + regexp.QuoteMeta(ref.Was) + `()`
	if ref.InExpression {
		// A flag and an item can have the same name, so it goes by the fact that asks.
		facts := lists.Filter(formula.AllFacts(), func(f formula.Fact) bool { return def.KindOfFact(f) == ref.Kind })
		lead := `\b(?:` + strings.Join(lists.Map(facts, func(f formula.Fact) string { return string(f) }), "|") + `)\s*\(`
		if ref.Kind == def.RoomKind {
			lead = `(?:` + lead + `|\b(?:players|burning|dark)\s*\(|\w\s*\([^(),]*,)`
		}
		pattern = `(` + lead + `\s*` + quote + `)` + regexp.QuoteMeta(ref.Was) + `(` + quote + `)`
	}
	was := regexp.MustCompile(`(?i)` + pattern)
	return splice.Rewrite{Line: ref.Line, Column: ref.Column, Change: func(written string) string {
		return was.ReplaceAllString(written, "${1}"+ref.Now+"${2}")
	}}
}

// affected lists the areas that a change shows in. A way back, or a definition that extends this one, can be in
// another area, and so can what a "was" lays claim to. A rename leaves the areas that name the id as they were.
func (j *job) affected(world *def.Content) (areas []def.AreaID) {
	if j.reverse != nil {
		return nil
	}
	for former, now := range world.Renames {
		if area, _ := def.Split(former.ID); j.saved.Renames[former] != now {
			areas = append(areas, area)
		}
	}
	slices.Sort(areas)
	return append(content.ChangedAreas(j.saved, world), areas...)
}
