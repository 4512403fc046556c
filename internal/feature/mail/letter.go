// Package mail is letters between players, and the notice board.
package mail

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"cragwood/ext"
)

// Extension is the feature.
func Extension() ext.Extension {
	return ext.Extension{
		Name:  "mail",
		Verbs: slices.Concat([]ext.Verb{mailVerb()}, boardVerbs(), []ext.Verb{unpostVerb()}),
		Hooks: []ext.Hook{ext.On(func(e ext.LoggedIn) { announce(e.Player) }), ext.On(writeFromStaff)},
	}
}

const longestLetter = 1000

// letter is a piece of mail or a notice.
type letter struct {
	// Room is where it was written.
	Room ext.RoomID `json:"room"`
	Text string     `json:"text"`
	Read bool       `json:"read"`
}

type row = ext.Row[letter]

func newLetter(author ext.Player, words string) (letter, error) {
	if n := utf8.RuneCountInString(words); n > longestLetter {
		return letter{}, ext.Refuse("That is %d characters, and the most is %d.", n, longestLetter)
	}
	return letter{Room: author.Room().ID(), Text: words}, nil
}

func sender(r row) string { return cmp.Or(r.From, "the staff") }

// list gives each a line, with a note after its date.
func list(heading string, rows []row, note func(row) string) string {
	lines := []string{ext.Heading.Paint(heading) + ":"}
	for i, r := range rows {
		from := ext.Name.Paint(sender(r)) + r.Written.UTC().Format(", 2 Jan") + note(r)
		lines = append(lines, fmt.Sprintf("%3d. %s: %s", i+1, from, ext.Shorten(r.Value().Text, 40)))
	}
	return strings.Join(lines, "\n")
}

func texts(rows []row) string {
	pages := make([]string, len(rows))
	for i, r := range rows {
		pages[i] = ext.Heading.Paint("From "+sender(r)+r.Written.UTC().Format(", 2 January 2006, 15:04 UTC")) + "\n" + r.Value().Text
	}
	return strings.Join(pages, "\n\n")
}

// answer mails a letter's author the words that follow "reply NUMBER".
func answer(c *ext.Call, r row) error {
	if r.Author == 0 {
		return ext.Refuse("That is from %s, who can't be written to.", sender(r))
	}
	_, afterReply := addressed(c.Text)
	_, words, _ := strings.Cut(afterReply, " ")
	return c.Instead("mail", "to", r.From, strings.TrimSpace(words))
}

// addressed splits "to Bob, hello" into a name in lower case and the words as typed.
func addressed(text string) (name, words string) {
	name, words, _ = strings.Cut(text, " ")
	words = strings.TrimSpace(words)
	if strings.EqualFold(name, "to") && words != "" {
		name, words, _ = strings.Cut(words, " ")
	}
	return strings.ToLower(strings.TrimRight(name, ",:")), strings.TrimSpace(words)
}
