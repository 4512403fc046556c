package content

import (
	"slices"

	"cragwood/internal/model/def"
)

// optional reports whether f is an area that a game can do without.
func (f *file) optional() bool {
	return f.root != nil && fold(f.root.get("optional").value.text()) == "true"
}

// unfitAreas lists the optional areas that kept the world from loading: those that name what the owner has
// taken away, and built-in ones that clash with the owner's own, since an upgrade must not break a game.
func (l *loader) unfitAreas() (unfit []def.AreaID) {
	errs := l.problems.Errors()
	for id, area := range l.names.areas {
		if len(errs) == 0 || !area.optional() {
			continue
		}
		clashes := area.BuiltIn && l.source.Dir != nil && slices.ContainsFunc(errs, func(p Problem) bool { return p.File == area.label })
		if clashes || slices.Contains(l.needy, id) {
			unfit = append(unfit, id)
		}
	}
	return unfit
}
