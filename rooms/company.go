package rooms

import (
	"strings"

	"cragwood/internal/base/text"
	"cragwood/internal/game/entity"
	"cragwood/internal/model/def"
)

// maxNamed is how many players a room names before it counts the rest.
const maxNamed = 12

// appendCreatures describes who else is in viewer's room.
func appendCreatures(view []string, viewer *entity.Creature) []string {
	var (
		lines      = make([]string, 0, usualLines)
		bystanders = make([]string, 0, maxNamed+1)
		named      int
		unnamed    int
	)
	for _, c := range viewer.Room.Creatures {
		if c == viewer || !Discerns(viewer, c) {
			continue
		}
		if c.NPC != nil {
			lines = append(lines, text.Monster.Paint(presence(viewer, c, activity(viewer, c), stateNotes(c))))
			continue
		}
		named++
		if named > maxNamed && c.Fight.Foe != viewer.ID {
			unnamed++
		} else if doing, notes := activity(viewer, c), stateNotes(c); doing == "" && len(notes) == 0 {
			bystanders = append(bystanders, c.Name)
		} else {
			lines = append(lines, text.Player.Paint(presence(viewer, c, doing, notes)))
		}
	}
	if unnamed > 0 {
		bystanders = append(bystanders, text.Count(unnamed, "other"))
	}
	switch {
	case len(bystanders) > 1 || unnamed > 1:
		lines = append(lines, text.Player.Paint(text.List(bystanders, "and")+" are here."))
	case len(bystanders) == 1:
		lines = append(lines, text.Player.Paint(bystanders[0]+" is here."))
	}
	return append(view, text.Fold(lines)...)
}

// presence is one creature's line: what it is doing, where it stands, and how it is.
func presence(viewer, c *entity.Creature, doing string, notes []string) (line string) {
	switch {
	case doing != "":
		line = text.Capitalise(c.Name) + " is here, " + doing + "."
	case c.NPC != nil && c.NPC.Presence != "" && c.Room.ID == c.Mind.Home && c.Mind.Asleep == c.NPC.Asleep && !c.IsPet() && c.Mind.Called == "":
		line = viewer.Prose(c.NPC.Presence, entity.Owner{NPC: c})
	}
	if line == "" {
		line = text.Capitalise(c.Name) + " is here."
	}
	if len(notes) > 0 {
		line += " (" + strings.Join(notes, ", ") + ")"
	}
	return line
}

func activity(viewer, c *entity.Creature) string {
	var parts []string
	if foe := c.Foe(); foe != nil && Sees(viewer, foe) {
		switch c.Fight.Stance {
		case entity.Swinging:
			parts = append(parts, "fighting "+NameFor(viewer, foe))
		case entity.Shooting:
			parts = append(parts, "shooting at "+NameFor(viewer, foe))
		case entity.Guarding:
			parts = append(parts, "on guard against "+NameFor(viewer, foe))
		}
	}
	if side, ok := SideOf(c, viewer); ok {
		where := "behind you"
		if InFront(viewer, side) {
			where = "in front of you"
		}
		parts = append(parts, where+" "+side.Toward())
		if !InFront(c, side.Opposite()) {
			parts = append(parts, "facing away")
		}
	}
	if c.IsPet() && c.Master() != nil && Sees(viewer, c.Master()) {
		parts = append(parts, "following "+NameFor(viewer, c.Master()))
	}
	if c.Mind.Asleep && (!c.NPC.Asleep || c.NPC.Presence == "") {
		parts = append(parts, "asleep")
	}
	if c.Resting {
		parts = append(parts, "resting")
	}
	return strings.Join(parts, ", ")
}

// SideOf is the side of other on which c stands, if either has closed with the other.
func SideOf(c, other *entity.Creature) (def.Direction, bool) {
	switch {
	case c.Fight.Close && c.Fight.Foe == other.ID:
		return c.Fight.Side, true
	case other.Fight.Close && other.Fight.Foe == c.ID:
		return other.Fight.Side.Opposite(), true
	default:
		return 0, false
	}
}

func stateNotes(c *entity.Creature) (notes []string) {
	if c.Health() < c.Stat(def.Health) {
		notes = append(notes, c.Condition())
	}
	for _, effect := range c.Effects() {
		if d := c.World.Rules.Effects[effect.ID]; d.Harmful || len(d.Grants) > 0 {
			notes = append(notes, d.Name)
		}
	}
	if c.Player != nil && c.Player.Link == 0 {
		notes = append(notes, "link-dead")
	}
	return notes
}
