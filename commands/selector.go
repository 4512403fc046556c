package commands

import (
	"slices"
	"strconv"
	"strings"

	"cragwood/internal/def"
	"cragwood/internal/entity"
	"cragwood/internal/text"
)

// selector is a phrase that picks things out: "wolf", "2.wolf", "second wolf",
// "wolf 2", "all", "all.acorn", "2 acorns", "#41".
type selector struct {
	words []string
	// nth is 0 unless one was asked for by its place; count is 0 unless several were.
	nth, count int
	all        bool
}

// selector reads a phrase, and remembers it as what "it" means.
func (c *call) selector(args []string) selector {
	phrase := strings.Join(args, " ")
	switch phrase {
	case "it", "him", "her", "them":
		phrase = c.me.Player.It
	case "", "all", "me", "self", "myself":
	default:
		c.me.Player.It = phrase
	}
	return parseSelector(phrase)
}

// aside is selector for a phrase that leaves "it" as it was: the bag in "get it from bag".
func (c *call) aside(args []string) selector {
	defer func(it string) { c.me.Player.It = it }(c.me.Player.It)
	return c.selector(args)
}

func parseSelector(phrase string) (s selector) {
	words := slices.DeleteFunc(strings.Fields(phrase), func(word string) bool {
		return slices.Contains([]string{"the", "a", "an", "my", "some", "of"}, word)
	})
	if len(words) == 0 {
		return s
	}
	if before, after, dotted := strings.Cut(words[0], "."); dotted && after != "" {
		if n, ok := positive(before); ok {
			s.nth, words[0] = n, after
		} else if before == "all" {
			s.all, words[0] = true, after
		}
	}
	first, last := words[0], len(words)-1
	switch n, counted := positive(first); {
	case first == "all" || first == "everything":
		s.all, words = true, words[1:]
	case last > 0 && counted:
		s.count, words = n, words[1:]
	case last > 0 && ordinal(first) > 0:
		s.nth, words = ordinal(first), words[1:]
	case last > 0:
		if n, ok := positive(words[last]); ok {
			s.nth, words = n, words[:last]
		}
	}
	s.words = words
	return s
}

func positive(word string) (int, bool) {
	n, err := strconv.Atoi(word)
	return n, err == nil && n > 0
}

func ordinal(word string) int {
	if i := slices.Index([]string{"first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth"}, word); i >= 0 {
		return i + 1
	}
	if n, ok := positive(strings.TrimRight(word, "stndrh")); ok {
		return n
	}
	return 0
}

// String is the phrase, to quote back at the player.
func (s selector) String() string {
	phrase := text.Shorten(strings.Join(s.words, " "), 40)
	if s.nth > 1 {
		phrase = strconv.Itoa(s.nth) + "." + phrase
	}
	return `"` + phrase + `"`
}

// lastWord is the phrase's noun, for a hint. The phrase must have one.
func (s selector) lastWord() string { return s.words[len(s.words)-1] }

func (s selector) isMe() bool {
	return len(s.words) == 1 && slices.Contains([]string{"me", "self", "myself"}, s.words[0])
}

// fit is how well a phrase names something.
type fit uint8

const (
	noFit      fit = iota
	beginnings     // each word begins one of its keywords
	wholeWords     // each word is one of its keywords
	ownName        // the phrase is its name or its id
)

func (s selector) fit(id, name string, keywords []string) fit {
	if len(s.words) == 0 {
		return noFit
	}
	name = strings.ToLower(text.Bare(name))
	if phrase := strings.Join(s.words, " "); isWord(phrase, name) || isWord(strings.ReplaceAll(phrase, " ", "-"), id) {
		return ownName
	}
	keywords = append(strings.Fields(name), keywords...)
	result := wholeWords
	for _, word := range s.words {
		switch {
		case slices.ContainsFunc(keywords, func(k string) bool { return isWord(word, k) }):
		case slices.ContainsFunc(keywords, func(k string) bool { return strings.HasPrefix(k, word) }):
			result = beginnings
		default:
			return noFit
		}
	}
	return result
}

// isWord accepts a keyword's plural too.
func isWord(word, keyword string) bool {
	ending, ok := strings.CutPrefix(word, keyword)
	return ok && keyword != "" && (ending == "" || ending == "s" || ending == "es")
}

func (s selector) fitItem(it *entity.Item) fit {
	if len(s.words) == 1 && it.Serial != 0 && s.words[0] == "#"+strconv.FormatInt(int64(it.Serial), 10) {
		return ownName
	}
	_, id := def.Split(it.Def.ID)
	return s.fit(id, it.Name(), it.Keywords())
}

func (s selector) fitCreature(c *entity.Creature) fit {
	keywords := c.Keywords()
	if c.NPC != nil && c.NPC.Shop != nil {
		keywords = append([]string{"shopkeeper", "keeper"}, keywords...)
	}
	return s.fit("", c.Name, keywords)
}

// pick returns what s selects from candidates, in their order.
func pick[T any](s selector, candidates []T, fitOf func(T) fit) []T {
	if s.all && len(s.words) == 0 {
		return slices.Clone(candidates)
	}
	best := beginnings
	fits := make([]fit, len(candidates))
	for i, candidate := range candidates {
		fits[i] = fitOf(candidate)
		best = max(best, fits[i])
	}
	// "bomb" is the bomb before the smoke bomb, but "2.wolf" counts the dire wolf too.
	if s.all || s.nth > 0 {
		best = min(best, wholeWords)
	}
	var found []T
	for i, candidate := range candidates {
		if fits[i] >= best {
			found = append(found, candidate)
		}
	}
	switch first := max(s.nth, 1) - 1; {
	case s.all:
		return found
	case first >= len(found):
		return nil
	default:
		return found[first:min(len(found), first+min(max(s.count, 1), len(found)))]
	}
}

func (s selector) items(candidates []*entity.Item) []*entity.Item {
	return pick(s, candidates, s.fitItem)
}

// item is the first item that s selects, or nil.
func (s selector) item(candidates []*entity.Item) *entity.Item {
	if found := s.items(candidates); len(found) > 0 {
		return found[0]
	}
	return nil
}

// creature is the first creature that s selects, or nil.
func (s selector) creature(candidates []*entity.Creature) *entity.Creature {
	if found := pick(s, candidates, s.fitCreature); len(found) > 0 {
		return found[0]
	}
	return nil
}

// cut splits args at the first of some words: "to" in "give cap to bob".
func cut(args []string, at ...string) (before, after []string, found bool) {
	if i := slices.IndexFunc(args, func(arg string) bool { return slices.Contains(at, arg) }); i >= 0 {
		return args[:i], args[i+1:], true
	}
	return args, nil, false
}

// skip drops the first of args if it is one of some filler words.
func skip(args []string, fillers ...string) []string {
	if len(args) > 0 && slices.Contains(fillers, args[0]) {
		return args[1:]
	}
	return args
}

// particle takes a word from either end of args: "up" from "pick up cap" or "pick cap up".
func particle(args []string, word string) (rest []string, found bool) {
	switch last := len(args) - 1; {
	case last > 0 && args[0] == word:
		return args[1:], true
	case last > 0 && args[last] == word:
		return args[:last], true
	default:
		return args, false
	}
}
