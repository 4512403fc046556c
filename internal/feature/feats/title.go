package feats

import (
	"slices"
	"strings"

	"cragwood/ext"
)

// worn is the feat whose title a character has picked. It is apart from Won, since `who` reads it for everyone.
const worn = ext.Saved[ID]("feats.title")

func showTitle(s ext.Shown) {
	id := worn.Get(s.Player)
	if id == "" {
		return
	}
	if f := find(s.Player.Game(), id); f != nil && f.Title != "" {
		s.Title(f.Title)
		s.Line("Known as " + titled(s.Player, f) + ", for the feat " + f.Name + ".")
	}
}

func titled(me ext.Player, f *feat) string {
	if strings.HasPrefix(f.Title, ",") {
		return me.Name() + f.Title
	}
	return me.Name() + " " + f.Title
}

// plain is a title as it is typed: "the Sure-footed" is "sure-footed".
func plain(title string) string {
	return strings.TrimPrefix(strings.TrimLeft(strings.ToLower(title), ", "), "the ")
}

func pickTitle(me ext.Player, words string) error {
	if words == "none" {
		*worn.Of(me) = ""
		me.Tell("You put your title away.")
		return nil
	}
	words = plain(words)
	fits := slices.DeleteFunc(wonBy(me), func(f *feat) bool { return f.Title == "" || !strings.Contains(plain(f.Title), words) })
	if i := slices.IndexFunc(fits, func(f *feat) bool { return plain(f.Title) == words }); i >= 0 {
		fits = fits[i : i+1]
	}
	switch len(fits) {
	case 0:
		return ext.Refuse("You have won no such title. %s lists yours.", ext.Command.Paint("feats title"))
	case 1:
		*worn.Of(me) = fits[0].ID
		me.Tell("You are now %s, unless you have written a %s of your own.", ext.Name.Paint(titled(me, fits[0])), ext.Command.Paint("title"))
		return nil
	default:
		return ext.Refuse("That fits %s. Type more of the one that you mean.", ext.Count(len(fits), "title"))
	}
}

func listTitles(me ext.Player) error {
	var lines []string
	for _, f := range wonBy(me) {
		switch {
		case f.Title == "":
		case f.ID == *worn.Of(me):
			lines = append(lines, "  "+titled(me, f)+ext.Good.Paint(" (in use)"))
		default:
			lines = append(lines, "  "+titled(me, f))
		}
	}
	if len(lines) == 0 {
		return ext.Refuse("You have won no title yet. %s shows what is within reach.", ext.Command.Paint("feats"))
	}
	me.Page(ext.Heading.Paint("You could be known as:") + "\n" + strings.Join(lines, "\n") + "\nType " + ext.Command.Paint("feats title <words>") + " to pick one.")
	return nil
}
