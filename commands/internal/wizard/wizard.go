// Package wizard has the staff's verbs, and says whom and where each role can reach with them.
package wizard

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"cragwood/internal/base/lists"
	"cragwood/internal/base/text"
	"cragwood/internal/game/entity"
	"cragwood/internal/game/interp"
	"cragwood/internal/model/def"
)

// Verbs are the staff's verbs, other than BuildingVerbs.
func Verbs() []interp.Verb {
	wizhelp := interp.Verb{
		Name:   "wizhelp",
		Syntax: []string{"wizhelp", "wizhelp <command>"},
		Help:   "List your staff commands, or explain one. Every use of them goes into the audit log.",
		Role:   def.Builder,
		Run:    runWizhelp,
	}
	return slices.Concat([]interp.Verb{wizhelp, charterVerb()}, travelVerbs(), inspectVerbs(), rosterVerbs(), changeVerbs(), setstatVerbs(),
		proxyVerbs(), moderateVerbs(), banVerbs(), accountVerbs(), operateVerbs(), reimburseVerbs(), retestVerbs())
}

func runWizhelp(c *interp.Call) error {
	if len(c.Args) > 0 {
		return c.Redirect("help", c.Args...)
	}
	verbs := slices.Clone(c.Verbs.Verbs)
	for _, channel := range interp.ChannelNames(c.Me) {
		verbs = append(verbs, interp.ChannelVerb(c.Me, func(name string) bool { return name == channel }))
	}
	var list []string
	for role := def.Builder; role <= c.Me.Role(); role++ {
		list = append(list, text.Heading.Paint(text.Capitalise(role.String())+"s' commands"))
		for _, v := range verbs {
			if v.Role == role && interp.MayUse(c.Me, v) {
				summary, _, _ := strings.Cut(c.Quote(v.Help), ". ")
				list = append(list, "  "+text.Labelled(12, text.Command.Paint(v.Name), strings.TrimSuffix(summary, ".")+"."))
			}
		}
	}
	if c.Me.Role() == def.Builder {
		list = append(list, "They work in your own areas: "+areasOf(c.Me)+".")
	}
	c.Me.Page(strings.Join(list, "\n") + "\nType " + text.Command.Paint("wizhelp <command>") + " for more.")
	return nil
}

// lookUp finds a definition by its whole id, by its name in me's area, or by a name that only one area has.
func lookUp[ID ~string, Def any](c *interp.Call, defs map[ID]*Def, word string) *Def {
	for _, id := range []string{word, string(c.Me.Room.Def.Area.ID) + ":" + word} {
		if d := defs[def.Current(c.World.Defs.Renames, ID(id))]; d != nil {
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

// lookUpNumbered is lookUp for what can also be named by its number.
func lookUpNumbered[ID ~string, Def any, N hasNumber[Def]](c *interp.Call, defs map[ID]*Def, word string) *Def {
	if d := lookUp(c, defs, word); d != nil {
		return d
	}
	return lists.First(lists.Map(numbered[ID, Def, N](defs, word), func(id ID) *Def { return defs[id] }))
}

type hasNumber[Def any] interface {
	*Def
	HasNumber(n int) bool
}

// numbered lists the ids whose number is word. There can be several, if two worlds have been imported.
func numbered[ID ~string, Def any, N hasNumber[Def]](defs map[ID]*Def, word string) (ids []ID) {
	number, err := strconv.Atoi(word)
	if err != nil {
		return nil
	}
	for id, d := range defs {
		if N(d).HasNumber(number) {
			ids = append(ids, id)
		}
	}
	slices.Sort(ids)
	return ids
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
