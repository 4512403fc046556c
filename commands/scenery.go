package commands

import (
	"maps"
	"regexp"
	"slices"
	"strings"

	"cragwood/internal/base/text"
	"cragwood/internal/game/entity"
	"cragwood/internal/game/interp"
	"cragwood/internal/model/def"
	"cragwood/rooms"
)

// detail is what a builder wrote about one of the things that a room's prose mentions.
func detail(c *interp.Call, s interp.Selector, least interp.Fit) (seen string, ok bool) {
	details := c.Me.Room.Def.Details
	for _, words := range slices.Sorted(maps.Keys(details)) {
		if s.Fit("", words, nil) < least {
			continue
		}
		if seen, there := detailNow(c, details[words]); there {
			return seen, true
		}
	}
	return "", false
}

// detailNow reports false for a detail that is not there just now, since none of its passages applies.
func detailNow(c *interp.Call, prose string) (seen string, there bool) {
	seen = c.Me.Prose(prose, entity.Owner{})
	return seen, seen != "" || prose == ""
}

var sentence = regexp.MustCompile(`\S.*?(?:[.!?]["'”’)]*(?: |$)|$)`)

// sentenceAbout is the first sentence of the room that has all the words of s. It searches
// only what look has shown, so it can give nothing away.
func sentenceAbout(c *interp.Call, s interp.Selector) (seen string, ok bool) {
	if len(s.Terms) == 0 || s.Nth > 1 {
		return "", false
	}
	title, view, _ := strings.Cut(text.Plain(rooms.Describe(c.Me, false)), "\n")
	for line := range strings.SplitSeq(view, "\n") {
		for _, said := range sentence.FindAllString(line, -1) {
			if mentionsAll(s, said) {
				return strings.TrimSpace(said), true
			}
		}
	}
	return rooms.Describe(c.Me, false), mentionsAll(s, title)
}

// mentionsAll reports whether prose has each word of s, in the singular or the plural.
func mentionsAll(s interp.Selector, prose string) bool {
	words := interp.Terms(prose)
	return !slices.ContainsFunc(s.Terms, func(term string) bool {
		return !slices.ContainsFunc(words, func(word string) bool { return interp.IsWord(term, word) || interp.IsWord(word, term) })
	})
}

// fitWay knows an exit by its name, its door, its climb, the room beyond if that is in plain view, and any detail that has its direction among its words.
func fitWay(c *interp.Call) interp.FitFunc[*entity.Exit] {
	return func(s interp.Selector, exit *entity.Exit) interp.Fit { return fitExit(c, s, exit) }
}

func fitExit(c *interp.Call, s interp.Selector, exit *entity.Exit) interp.Fit {
	best := s.FitDoor(exit)
	if exit.Named() {
		best = max(best, s.Fit(exit.Name(), exit.Name(), nil))
	}
	if !exit.Closed && !exit.To.Smoky() && c.Me.SeesIn(exit.To) {
		best = max(best, s.Fit("", exit.To.Def.Name, nil))
	}
	if !exit.Closed && exit.IsClimb() {
		best = max(best, s.Fit("", "a "+string(exit.Def.Climb)+" climb", nil))
	}
	details := exit.From.Def.Details
	for _, words := range slices.Sorted(maps.Keys(details)) {
		if !slices.Contains(interp.Terms(words), exit.Name()) || s.Fit("", words, nil) < interp.KeywordFit {
			continue
		}
		if _, there := detailNow(c, details[words]); there {
			best = max(best, interp.KeywordFit)
		}
	}
	return best
}

// visibleWays lists the exits that me can see.
func visibleWays(c *interp.Call) (ways []*entity.Exit) {
	for exit := range c.Me.Room.Ways() {
		if !exit.Concealed && rooms.Sighted(c.Me) {
			ways = append(ways, exit)
		}
	}
	return ways
}

// parseExit reads a direction, or the whole name of an exit here. Neither needs sight.
func parseExit(c *interp.Call, args []string) (def.Direction, bool) {
	for _, words := range [][]string{args, interp.SkipWord(interp.SkipWord(args, "to", "into", "in", "through", "out"), "the")} {
		if exit := interp.NamedExit(c.Me.Room, words); exit != nil {
			return exit.Way, true
		}
	}
	return interp.ParseWay(args)
}

// wayNamed reads a direction, or anything that an exit is known by. With no words it is the only way out.
func wayNamed(c *interp.Call, args []string) (def.Direction, error) {
	if way, ok := parseExit(c, args); ok {
		return way, nil
	}
	ways := visibleWays(c)
	s := c.SelectorKeepingIt(interp.SkipWord(args, "to", "into", "in", "through", "out"))
	if len(s.Words) > 0 {
		ways = interp.Pick(s, ways, fitWay(c))
	}
	if len(ways) == 1 {
		return ways[0].Way, nil
	}
	const ask = "Which way? Name a direction; `exits` lists them."
	if seen, ok := sentenceAbout(c, s); ok && !strings.Contains(seen, "\n") {
		return 0, entity.Refusal(seen + " " + text.Backticks(ask))
	}
	return 0, entity.Refusal(text.Backticks(ask))
}
