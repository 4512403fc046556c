package rooms

import (
	"strings"

	"cragwood/internal/base/text"
	"cragwood/internal/game/entity"
	"cragwood/internal/model/def"
)

// ErrTooDark is the refusal for what takes light.
const ErrTooDark = entity.Refusal("It is too dark to see.")

// CheckSight says why c is not Sighted, if it is not.
func CheckSight(c *entity.Creature) error {
	switch {
	case !HasEyes(c):
		return entity.Refusal("You can't see a thing.")
	case !c.SeesIn(c.Room):
		return ErrTooDark
	default:
		return nil
	}
}

// Groping reports whether c is blind or in the dark, and so knows a foe beside it only by touch.
func Groping(c *entity.Creature) bool { return c.Has(def.Blind) || c.Room != nil && !c.SeesIn(c.Room) }

// SawLeave reports whether c saw which way another has just gone, who may have taken the only light along.
func SawLeave(c, other *entity.Creature) bool {
	return HasEyes(c) && !Hidden(c, other) && (c.SeesIn(c.Room) || other.Light() != nil)
}

// Title is a room's name, or "the dark" if there is too little light there for viewer to know it.
func Title(viewer *entity.Creature, room *entity.Room) string {
	if !viewer.SeesIn(room) {
		return "the dark"
	}
	return room.Def.Name
}

// KnownExits lists the exits that c can tell are there. In the dark, they are those that light shows through.
func KnownExits(c *entity.Creature) (exits []*entity.Exit) {
	if c.Has(def.Blind) {
		return nil
	}
	lit := c.SeesIn(c.Room)
	for exit := range c.Room.Ways() {
		if !exit.Concealed && (lit || HasEyes(c) && exit.Open() && !exit.Named() && !exit.To.Dark()) {
			exits = append(exits, exit)
		}
	}
	return exits
}

func knownExitNames(c *entity.Creature) (names []string) {
	for _, exit := range KnownExits(c) {
		names = append(names, exit.Name())
	}
	return names
}

// describeDarkness is Describe for a room that viewer cannot see.
func describeDarkness(viewer *entity.Creature) string {
	lines := appendGround([]string{text.Heading.Paint("Darkness"), "It is too dark to see anything here."}, viewer.Room, false)
	exits := "none that you can see"
	if names := knownExitNames(viewer); len(names) > 0 {
		exits = text.Exit.Paint(strings.Join(names, ", "))
	}
	return strings.Join(append(lines, "Exits: "+exits), "\n")
}
