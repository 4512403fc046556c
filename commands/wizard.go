package commands

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"cragwood/internal/base/text"
	"cragwood/internal/game/entity"
	"cragwood/internal/model/def"
)

func wizardVerbs() []verb {
	wizhelp := verb{
		name:   "wizhelp",
		syntax: []string{"wizhelp", "wizhelp <command>"},
		help:   "List your staff commands, or explain one. Every use of them goes into the audit log.",
		role:   def.Builder,
		run:    runWizhelp,
	}
	return slices.Concat([]verb{wizhelp}, travelVerbs(), inspectVerbs(), rosterVerbs(), changeVerbs(), setstatVerbs(),
		proxyVerbs(), moderateVerbs(), banVerbs(), accountVerbs(), operateVerbs())
}

func runWizhelp(c *call) error {
	if len(c.args) > 0 {
		return c.instead("help", c.args...)
	}
	verbs := slices.Clone(c.verbs.verbs)
	for _, channel := range channelNames(c.me) {
		verbs = append(verbs, channelVerb(c.me, func(name string) bool { return name == channel }))
	}
	var list []string
	for role := def.Builder; role <= c.me.Role(); role++ {
		list = append(list, text.Heading.Paint(text.Capitalise(role.String())+"s' commands"))
		for _, v := range verbs {
			if v.role == role {
				summary, _, _ := strings.Cut(v.help, ". ")
				list = append(list, "  "+row(12, text.Command.Paint(v.name), strings.TrimSuffix(summary, ".")+"."))
			}
		}
	}
	if c.me.Role() == def.Builder {
		list = append(list, "They work in your own areas: "+areasOf(c.me)+".")
	}
	c.me.Page(strings.Join(list, "\n") + "\nType " + text.Command.Paint("wizhelp <command>") + " for more.")
	return nil
}

// lookUp finds a definition by its whole id, by its name in me's area, or by a name that only one area has.
func lookUp[ID ~string, Def any](c *call, defs map[ID]*Def, word string) *Def {
	for _, id := range []string{word, string(c.me.Room.Def.Area.ID) + ":" + word} {
		if d := defs[ID(id)]; d != nil {
			return d
		}
	}
	var only *Def
	for id, d := range defs {
		if _, name := def.Split(id); name == word {
			if only != nil {
				return nil
			}
			only = d
		}
	}
	return only
}

func idsOf[ID ~string, Def any](defs map[ID]Def) []string {
	var ids []string
	for _, id := range slices.Sorted(maps.Keys(defs)) {
		ids = append(ids, string(id))
	}
	return ids
}

func unknownID(what, word string, ids []string) error {
	return entity.Refuse("There is no %s %q%s", what, text.Shorten(word, 60), cmp.Or(text.DidYouMean(word, ids), "; write it as area:name."))
}
