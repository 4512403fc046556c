package commands

import (
	"cragwood/internal/base/text"
	"cragwood/internal/game/entity"
	"cragwood/internal/game/interp"
	"cragwood/internal/game/npc"
	"cragwood/internal/model/def"
	"cragwood/rooms"
)

func runPets(c *interp.Call) error {
	pets := npc.Pets(c.Me)
	switch {
	case len(pets) == 0:
		return entity.Refusal("You have no pet.")
	case len(c.Args) == 0:
		for _, pet := range pets {
			c.Me.Tellf("%s: health %d/%d.", text.Monster.Paint(text.Capitalise(pet.Name)), pet.Health(), pet.Stat(def.Health))
		}
		return nil
	case c.Args[0] != "release" || len(c.Args) == 1:
		return c.Usage()
	}
	s := c.Selector(c.Args[1:])
	pet := s.Creature(pets)
	if pet == nil {
		return entity.Refuse("You have no pet %s. %s", s, text.Try("pets"))
	}
	c.Me.Tellf("You let %s go.", pet.The())
	rooms.Scene{Actor: pet, Text: "{actor} [slip] away.", Onlookers: true}.Play()
	npc.Release(pet)
	return nil
}
