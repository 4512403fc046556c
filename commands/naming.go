package commands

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

// fit is how well a phrase names something.
type fit uint8

const (
	noFit      fit = iota
	beginnings     // each word begins one of its keywords
	wholeWords     // each word is one of its keywords
	ownName        // the phrase is its id, or its name but for accents, punctuation and number
	asShown        // the phrase is its name, letter for letter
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

// terms are the words of a name in the form that they are compared in: "Zoë's half-pike" gives zoes, half and pike.
func terms(name string) []string {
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

// isWord accepts a keyword's plural too.
func isWord(word, keyword string) bool {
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

func (s selector) fit(id, name string, keywords []string) fit {
	if len(s.words) == 0 {
		return noFit
	}
	name = strings.ToLower(withoutNotes(name))
	if s.name == name || s.name == text.Bare(name) || s.name == text.The(name) {
		return asShown
	}
	if len(s.terms) == 0 {
		return noFit
	}
	known := terms(name)
	if run := strings.Join(s.terms, ""); isWord(run, strings.Join(known, "")) || isWord(strings.Join(s.terms, "-"), id) {
		return ownName
	}
	known = append(known, terms(strings.Join(keywords, " "))...)
	result := wholeWords
	for _, term := range s.terms {
		switch {
		case slices.ContainsFunc(known, func(k string) bool { return isWord(term, k) }):
		case slices.ContainsFunc(known, func(k string) bool { return strings.HasPrefix(k, term) }):
			result = beginnings
		default:
			return noFit
		}
	}
	return result
}

func (s selector) fitItem(it *entity.Item) fit {
	if it.Serial != 0 && s.serial == it.Serial {
		return asShown
	}
	_, id := def.Split(it.Def.ID)
	keywords := it.Keywords()
	if rarity := string(it.Traits.Rarity); len(s.terms) > 1 && s.terms[0] == rarity {
		keywords = append([]string{rarity}, keywords...)
	}
	return s.fit(id, it.Name(), keywords)
}

func (s selector) fitCreature(c *entity.Creature) fit {
	keywords := c.Keywords()
	if c.NPC != nil && c.NPC.Shop != nil {
		keywords = append([]string{"shopkeeper", "keeper"}, keywords...)
	}
	return s.fit("", c.Name, keywords)
}

// fitDoor knows a door by its name, and as look and exits show it.
func (s selector) fitDoor(exit *entity.Exit) fit {
	door := exit.Def.Door
	if door == nil || exit.Concealed {
		return noFit
	}
	for _, shown := range []string{rooms.DoorName(exit), "a closed " + door.Name, "an open " + door.Name} {
		if f := s.fit("", shown, nil); f >= ownName {
			return f
		}
	}
	return s.fit("", "the "+door.Name, []string{"door"})
}
