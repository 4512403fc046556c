package door

import (
	"cragwood/combat"
	"cragwood/internal/base/text"
	"cragwood/internal/game/entity"
	"cragwood/internal/model/def"
	"cragwood/rooms"
)

// Search uncovers the hidden exits of c's room, for everyone, until they reset.
func Search(c *entity.Creature) error {
	if len(combat.Assailants(c)) > 0 {
		return entity.Refuse("You can't search in the middle of a fight. %s", text.Try("flee"))
	}
	found := false
	for exit := range c.Room.Ways() {
		if !exit.Concealed || exit.Def.Secret {
			continue
		}
		found = true
		rooms.SetExit(exit, entity.ExitState{Closed: exit.Closed, Locked: exit.Locked})
		what := "way " + exit.Heading()
		if exit.Def.Door != nil {
			what = text.Bare(rooms.DoorName(exit))
		} else if exit.Named() && exit.Def.Name.Thing() {
			what = exit.Name()
		}
		rooms.Scene{Actor: c, Text: "{actor} [search], and [find] a hidden {1}!", Words: []string{what}, Style: text.Good}.Play()
	}
	if !found {
		rooms.Narrate(c, "{actor} [search], and [find] no hidden way.")
	}
	c.Recover(def.Second)
	return nil
}
