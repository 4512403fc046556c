package commands

import (
	"cmp"
	"strings"

	"cragwood/internal/base/text"
	"cragwood/internal/game/entity"
	"cragwood/internal/game/interp"
)

// fullName is a character's name with their prefixes and their title, or with their class if they have no title that me would read.
func fullName(me *entity.Creature, caption *entity.Caption) string {
	who := caption.Who
	chosen := who.Player.Settings().Title
	if me.Ignores(who) {
		chosen = ""
	}
	title := cmp.Or(chosen, caption.Title, "the "+string(who.Player.ClassID()))
	if title[0] != ',' {
		title = " " + title
	}
	return strings.Join(append(caption.Prefixes, who.Name), " ") + title
}

// heading is a character's full name, and below it what extensions say of them.
func heading(c *interp.Call, of *entity.Creature, style text.Style) string {
	caption := of.Caption()
	return text.JoinLines(style.Paint(fullName(c.Me, caption)), text.JoinLines(caption.Lines...))
}
