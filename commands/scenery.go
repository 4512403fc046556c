package commands

import (
	"maps"
	"regexp"
	"slices"
	"strings"

	"cragwood/internal/base/text"
	"cragwood/internal/game/entity"
	"cragwood/internal/model/def"
	"cragwood/rooms"
)

// detail is what a builder wrote about one of the things that a room's prose mentions.
func (c *call) detail(s selector, least fit) (seen string, ok bool) {
	details := c.me.Room.Def.Details
	for _, words := range slices.Sorted(maps.Keys(details)) {
		if s.fit("", words, nil) >= least {
			return text.Backticks(details[words]), true
		}
	}
	return "", false
}

var sentence = regexp.MustCompile(`\S.*?(?:[.!?]["'”’)]*(?: |$)|$)`)

// mention is the first sentence of the room that has all the words of s. It searches
// only what look has shown, so it can give nothing away.
func (c *call) mention(s selector) (seen string, ok bool) {
	if len(s.terms) == 0 || s.nth > 1 {
		return "", false
	}
	title, view, _ := strings.Cut(text.Plain(rooms.Describe(c.me, false)), "\n")
	for line := range strings.SplitSeq(view, "\n") {
		for _, said := range sentence.FindAllString(line, -1) {
			if s.within(said) {
				return strings.TrimSpace(said), true
			}
		}
	}
	return rooms.Describe(c.me, false), s.within(title)
}

// within reports whether prose has each word of s, in the singular or the plural.
func (s selector) within(prose string) bool {
	words := terms(prose)
	return !slices.ContainsFunc(s.terms, func(term string) bool {
		return !slices.ContainsFunc(words, func(word string) bool { return isWord(term, word) || isWord(word, term) })
	})
}

// fitWay knows an exit by its door, its climb, the room beyond if that is in plain view, and any detail that has its direction among its words.
func (s selector) fitWay(exit *entity.Exit) fit {
	best := s.fitDoor(exit)
	if !exit.Closed && !exit.To.Smoky() {
		best = max(best, s.fit("", exit.To.Def.Name, nil))
	}
	if !exit.Closed && exit.IsClimb() {
		best = max(best, s.fit("", "a "+string(exit.Def.Climb)+" climb", nil))
	}
	for words := range exit.From.Def.Details {
		if slices.Contains(terms(words), exit.Way.String()) && s.fit("", words, nil) >= wholeWords {
			best = max(best, wholeWords)
		}
	}
	return best
}

// visibleWays lists the exits that me can see.
func (c *call) visibleWays() (ways []*entity.Exit) {
	for exit := range c.me.Room.Ways() {
		if !exit.Concealed && rooms.Sighted(c.me) {
			ways = append(ways, exit)
		}
	}
	return ways
}

// wayNamed reads a direction, or anything that an exit is known by. With no words it is the only way out.
func (c *call) wayNamed(args []string) (def.Direction, error) {
	if way, ok := direction(args); ok {
		return way, nil
	}
	ways := c.visibleWays()
	s := c.selectorKeepingIt(skip(args, "to", "into", "in", "through", "out"))
	if len(s.words) > 0 {
		ways = pick(s, ways, selector.fitWay)
	}
	if len(ways) == 1 {
		return ways[0].Way, nil
	}
	const ask = "Which way? Name a direction; `exits` lists them."
	if seen, ok := c.mention(s); ok && !strings.Contains(seen, "\n") {
		return 0, entity.Refusal(seen + " " + text.Backticks(ask))
	}
	return 0, entity.Refusal(text.Backticks(ask))
}
