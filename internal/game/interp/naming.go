package interp

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"cragwood/internal/base/text"
	"cragwood/internal/game/entity"
	"cragwood/internal/model/def"
	"cragwood/rooms"
)

// Fit is how well a phrase names something.
type Fit uint8

// The fits, worst first.
const (
	NoFit      Fit = iota
	PrefixFit      // each word begins one of its keywords
	KeywordFit     // each word is one of its keywords
	NameFit        // the phrase is its id, or its name but for accents, punctuation and number
	ExactFit       // the phrase is its name, letter for letter
)

// listNotes are what lists add after a name.
var listNotes = regexp.MustCompile(`( \((x\d+|\d+/\d+|in hand)\))+$`)

func withoutNotes(name string) string {
	if !strings.HasSuffix(name, ")") {
		return name
	}
	return listNotes.ReplaceAllString(name, "")
}

func isArticle(word string) bool {
	return slices.Contains([]string{"the", "a", "an", "my", "some", "of"}, word)
}

// withoutArticles deletes the words that tell nothing apart, unless they are all that there is.
func withoutArticles(words []string) []string {
	if !slices.ContainsFunc(words, func(word string) bool { return !isArticle(word) }) {
		return words
	}
	return slices.DeleteFunc(words, isArticle)
}

// Terms are the words of a name in the form that they are compared in: "Zoë's half-pike" gives zoes, half and pike.
func Terms(name string) []string {
	var plain strings.Builder
	plain.Grow(len(name))
	for _, r := range name {
		switch {
		case r == '\'' || r == '’':
		case r <= unicode.MaxASCII || text.ASCII(string(r)) == "?":
			plain.WriteRune(r)
		default:
			plain.WriteString(text.ASCII(string(r)))
		}
	}
	return withoutArticles(strings.FieldsFunc(strings.ToLower(plain.String()), func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsNumber(r) && !unicode.IsMark(r)
	}))
}

// IsWord reports whether word is keyword or its plural.
func IsWord(word, keyword string) bool {
	if word == "" || keyword == "" || word[0] != keyword[0] {
		return false
	}
	for _, change := range [][2]string{{"", ""}, {"", "s"}, {"", "es"}, {"y", "ies"}, {"f", "ves"}, {"fe", "ves"}, {"man", "men"}} {
		stem, singular := strings.CutSuffix(keyword, change[0])
		if ending, ok := strings.CutPrefix(word, stem); ok && singular && ending == change[1] {
			return true
		}
	}
	return false
}

// Fit is how well s names something with that id, name and keywords.
func (s Selector) Fit(id, name string, keywords []string) Fit {
	if len(s.Words) == 0 {
		return NoFit
	}
	if !s.mayFit(id, name, keywords) {
		return NoFit
	}
	name = strings.ToLower(withoutNotes(name))
	if s.name == name || s.name == text.Bare(name) || s.name == text.The(name) {
		return ExactFit
	}
	if len(s.Terms) == 0 {
		return NoFit
	}
	known := Terms(name)
	if IsWord(s.run, strings.Join(known, "")) || IsWord(s.asID, id) {
		return NameFit
	}
	known = append(known, Terms(strings.Join(keywords, " "))...)
	result := KeywordFit
	for _, term := range s.distinct {
		switch {
		case slices.ContainsFunc(known, func(k string) bool { return IsWord(term, k) }):
		case slices.ContainsFunc(known, func(k string) bool { return strings.HasPrefix(k, term) }):
			result = PrefixFit
		default:
			return NoFit
		}
	}
	return result
}

// mayFit rules out most of a crowded room without allocating: in any fit, the first term starts as some word of the thing does.
func (s Selector) mayFit(id, name string, keywords []string) bool {
	if len(s.Terms) == 0 || isArticle(s.Terms[0]) {
		return true
	}
	starts := func(words string) bool { return mayStartWord(s.Terms[0][0], words) }
	return starts(name) || starts(id) || slices.ContainsFunc(keywords, starts)
}

// mayStartWord is false only if none of Terms(words) starts with initial.
func mayStartWord(initial byte, words string) bool {
	inWord := false
	for i := range len(words) {
		r := unicode.ToLower(rune(words[i]))
		if words[i] > unicode.MaxASCII || !inWord && r == rune(initial) {
			return true
		}
		inWord = 'a' <= r && r <= 'z'
	}
	return false
}

// FitItem is Fit for an item, which also answers to its serial and its rarity.
func (s Selector) FitItem(it *entity.Item) Fit {
	if it.Serial != 0 && s.Serial == it.Serial {
		return ExactFit
	}
	_, id := def.Split(it.Def.ID)
	keywords := it.Keywords()
	if rarity := string(it.Traits.Rarity); len(s.Terms) > 1 && s.Terms[0] == rarity {
		keywords = append([]string{rarity}, keywords...)
	}
	return s.Fit(id, it.Name(), keywords)
}

// FitCreature is Fit for a creature. One with a shop also answers to "shopkeeper".
func (s Selector) FitCreature(c *entity.Creature) Fit {
	keywords := c.Keywords()
	if c.NPC != nil && c.NPC.Shop != nil {
		keywords = append([]string{"shopkeeper", "keeper"}, keywords...)
	}
	fit := s.Fit("", c.PlainName(), keywords)
	if epithet := c.Mind.Epithet; epithet != "" {
		fit = max(fit, s.Fit("", c.Name, append([]string{epithet}, keywords...)))
	}
	return fit
}

// FitDoor is Fit for the door of an exit, by its name or as look and exits show it.
func (s Selector) FitDoor(exit *entity.Exit) Fit {
	door := exit.Def.Door
	if door == nil || exit.Concealed {
		return NoFit
	}
	for _, shown := range []string{rooms.DoorName(exit), "a closed " + door.Name, "an open " + door.Name} {
		if f := s.Fit("", shown, nil); f >= NameFit {
			return f
		}
	}
	return s.Fit("", "the "+door.Name, []string{"door"})
}
