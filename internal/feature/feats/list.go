package feats

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"cragwood/ext"
)

func featsVerb() ext.Verb {
	return ext.Verb{
		Name:   "feats",
		Syntax: []string{"feats", "feats all", "feats title", "feats title <words>", "feats title none"},
		Help: "List the feats that you are nearest to, and those that you have won. `feats all` has every one that is within reach, and what each of yours was for. " +
			"Most give a title, which others see in `who` and when they look at you: `feats title` lists yours. A `title` of your own is shown in its place. Feats pay nothing, but people notice.",
		Topic:  "Yourself",
		Yields: true,
		Run:    runFeats,
	}
}

func runFeats(c *ext.Call) error {
	me := c.Player
	award(me) // a condition may ask about what raises no event, such as coin
	switch words := strings.Join(c.Args, " "); {
	case words == "" || words == "all":
		me.Page(overview(me, words == "all"))
		return nil
	case c.Args[0] != "title" && c.Args[0] != "titles":
		return c.Usage()
	case len(c.Args) == 1:
		return listTitles(me)
	default:
		return pickTitle(me, strings.Join(c.Args[1:], " "))
	}
}

// wonBy is a player's feats that are still in the files, latest first.
func wonBy(me ext.Player) (feats []*feat) {
	for _, id := range slices.Backward(*Won.Of(me)) {
		if f := find(me.Game(), id); f != nil {
			feats = append(feats, f)
		}
	}
	return feats
}

// attempt is a feat that is within reach.
type attempt struct {
	*feat
	have, need int
}

func (a attempt) String() string {
	if a.need == 1 {
		return a.feat.String()
	}
	return fmt.Sprintf("%s (%d of %d)", a.feat, a.have, a.need)
}

func (f *feat) String() string { return "  " + ext.Good.Paint(f.Name) + ": " + ext.Backticks(f.Goal) }

// attempts is nearest first.
func attempts(me ext.Player) (open []attempt) {
	for f := range all(me.Game()) {
		if f.open(*Won.Of(me)) {
			have, need := me.Progress(f.If)
			open = append(open, attempt{f, have, need})
		}
	}
	slices.SortStableFunc(open, func(a, b attempt) int { return cmp.Compare(b.have*a.need, a.have*b.need) })
	return open
}

func overview(me ext.Player, inFull bool) string {
	var lines, names []string
	open, won := attempts(me), wonBy(me)
	shown := open
	if !inFull {
		shown = open[:min(len(open), rules.Of(me.Game()).Listed)]
	}
	if len(shown) > 0 {
		lines = append(lines, ext.Heading.Paint("Within reach:"))
	}
	for _, a := range shown {
		lines = append(lines, a.String())
	}
	if more := len(open) - len(shown); more > 0 {
		lines = append(lines, fmt.Sprintf("  %s has %d more.", ext.Command.Paint("feats all"), more))
	}
	if len(won) == 0 {
		return strings.Join(append(lines, "You have won no feat yet."), "\n")
	}
	lines = append(lines, ext.Heading.Paint("You have won "+ext.Count(len(won), "feat")+":"))
	for _, f := range won {
		if inFull {
			lines = append(lines, f.String())
		} else {
			names = append(names, f.Name)
		}
	}
	if !inFull {
		lines = append(lines, "  "+strings.Join(names, "; ")+".")
	}
	return strings.Join(lines, "\n")
}
