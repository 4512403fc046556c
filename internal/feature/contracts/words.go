package contracts

import (
	"fmt"
	"strings"

	"cragwood/ext"
)

// beast is "Old Scrag the feral hog".
func (c Contract) beast(game ext.Game) string {
	return strings.TrimSpace(c.Name + " " + ext.The(game.NPCName(c.NPC)))
}

func (c Contract) place(game ext.Game) string {
	room, found := game.Room(c.At)
	if !found {
		return "the notice board"
	}
	return room.Name() + " (" + room.AreaName() + ")"
}

// goal says what must be done, in a sentence.
func (c Contract) goal(game ext.Game) string {
	// Names have plurals that no rule could guess, such as "gills of sap".
	times := ""
	if c.Count > 1 {
		times = fmt.Sprintf(", %d in all", c.Count)
	}
	switch {
	case !c.possible(game):
		return "This can no longer be done."
	case c.Kind == Slay:
		return fmt.Sprintf("Slay %s, at %s.", c.beast(game), c.place(game))
	case c.Kind == Cull:
		return fmt.Sprintf("Cull %s%s, about %s.", ext.The(game.NPCName(c.NPC)), times, c.place(game))
	case c.Kind == Bring:
		return fmt.Sprintf("Bring %s%s, to %s.", game.Kind(c.Item).Name, times, c.place(game))
	default:
		return fmt.Sprintf("Burn %s of ground, about %s.", ext.Count(c.Count, "stretch"), c.place(game))
	}
}

// entry is a contract in a list.
func (c Contract) entry(p ext.Player, label string) string {
	game := p.Game()
	rules := rulesKey.Of(game)
	terms := rules.grade(c.Grade).Name + ", " + game.Money(c.Pay)
	if done := c.progress(p); done > 0 {
		terms += fmt.Sprintf(", %d of %d", done, c.Count)
	}
	line := fmt.Sprintf("%s %s %s", ext.Command.Paint(label+"."), c.goal(game), ext.Good.Paint("("+terms+")"))
	if note := strings.TrimSpace(c.Says + " " + rules.Twists[c.Twist].Says); note != "" {
		line += "\n   " + note
	}
	return line
}

func (c Contract) progress(p ext.Player) int {
	if c.Kind == Bring {
		return min(len(c.goods(p)), c.Count)
	}
	return c.Done
}

// packet is a contract in Char.Contracts.
type packet struct {
	Goal  string     `json:"goal"`
	Grade string     `json:"grade"`
	Room  ext.RoomID `json:"room,omitempty"`
	Done  int        `json:"done"`
	Count int        `json:"count"`
	Pay   int        `json:"pay"`
}

// publish sends a player's client the contracts that they hold.
func publish(p ext.Player) {
	game, packets := p.Game(), []packet{}
	for _, c := range held(p) {
		packets = append(packets, packet{c.goal(game), rulesKey.Of(game).grade(c.Grade).Name, c.At, c.Done, c.Count, c.Pay})
	}
	p.Send("Char.Contracts", packets)
}
