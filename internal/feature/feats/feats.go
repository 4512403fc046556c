// Package feats is things for a character to reach for, which builders write as conditions, and the titles that they give.
package feats

import (
	"fmt"
	"iter"
	"slices"
	"strings"

	"cragwood/ext"
)

// ID names a feat. It is the whole game's, with no area, so that any area can ask about one that may have been left out.
type ID string

// Won is a character's feats, in the order that they were won. One that leaves the files stays here.
const Won = ext.Saved[[]ID]("feats.won")

const (
	lists = ext.AreaKey[list]("feats")
	rules = ext.RuleKey[settings]("feats")
)

type settings struct {
	Deeds  []string `yaml:"deeds" doc:"The deeds that are counted for the fact deeds. Each is saved as it happens, so leave out those of every blow."`
	Listed int      `yaml:"listed" default:"8" min:"1" max:"100" doc:"How many of those within reach are shown by feats alone."`
}

type feat struct {
	ID    ID            `yaml:"id" required:"true" doc:"What conditions call it, and what is saved. It has no area."`
	Name  string        `yaml:"name" text:"line" required:"true" doc:"What players call it."`
	Goal  string        `yaml:"goal" text:"line" required:"true" doc:"What it takes, in words."`
	If    ext.Condition `yaml:"if" required:"true" doc:"What it takes. Progress is shown for x >= 10, and for terms joined by and."`
	After ID            `yaml:"after" doc:"A feat earlier in this list. Until that is won, this one is neither shown nor tested."`
	Text  string        `yaml:"text" doc:"What the winner reads."`
	Title string        `yaml:"title" text:"line" doc:"What may then follow their name, such as the Sure-footed."`
}

type list []feat

func (l list) Check() error {
	earlier := map[ID]bool{}
	for _, f := range l {
		switch {
		case earlier[f.ID]:
			return fmt.Errorf("two feats have the id %q", f.ID)
		case f.After != "" && !earlier[f.After]:
			return fmt.Errorf("the feat %q comes after %q, which is not earlier in this list", f.ID, f.After)
		}
		earlier[f.ID] = true
	}
	return nil
}

// Extension is the feature.
func Extension() ext.Extension {
	return ext.Extension{
		Name:  "feats",
		Needs: rules,
		Keys:  []ext.Key{rules, lists},
		Verbs: []ext.Verb{featsVerb()},
		Check: check,
		Facts: facts(),
		Hooks: []ext.Hook{
			ext.On(countKill), ext.On(countDeed), ext.On(showTitle),
			ext.On(func(e ext.Progressed) { award(e.Player) }),
			// This finds what was earned before the feat was written, or while the character was away.
			ext.On(func(e ext.LoggedIn) { award(e.Player) }),
		},
	}
}

func all(game ext.Game) iter.Seq[*feat] {
	return func(yield func(*feat) bool) {
		for _, feats := range lists.All(game) {
			for i := range feats {
				if !yield(&feats[i]) {
					return
				}
			}
		}
	}
}

// find is nil for a feat that has left the files.
func find(game ext.Game, id ID) *feat {
	for f := range all(game) {
		if f.ID == id {
			return f
		}
	}
	return nil
}

// open reports whether the feat is still to be won, and is the next of its series.
func (f *feat) open(won []ID) bool {
	return !slices.Contains(won, f.ID) && (f.After == "" || slices.Contains(won, f.After))
}

// award gives a player each feat that they now meet. One who is away gets them on coming back, and so reads of them.
func award(me ext.Player) {
	if !me.Connected() {
		return
	}
	var gained []*feat
	won := Won.Of(me)
	// One feat can be what another asks for.
	for before := -1; before < len(gained); {
		before = len(gained)
		for f := range all(me.Game()) {
			if f.open(*won) && me.Meets(f.If) {
				*won, gained = append(*won, f.ID), append(gained, f)
			}
		}
	}
	celebrate(me, gained)
}

func celebrate(me ext.Player, gained []*feat) {
	const mostInFull = 3
	if len(gained) > mostInFull {
		me.Tell("%s Type %s.", ext.Good.Paint("Your record has won you "+ext.Count(len(gained), "feat")+"."), ext.Command.Paint("feats"))
		return
	}
	for _, f := range gained {
		me.Narrate("{actor} [have] won a feat: {1}.", ext.Good.Paint(f.Name))
		if f.Text != "" {
			me.Tell("%s", ext.Backticks(strings.TrimSpace(f.Text)))
		}
		if f.Title != "" {
			me.Tell("To be known as %s, type %s.", titled(me, f), ext.Command.Paint("feats title "+plain(f.Title)))
		}
	}
}
