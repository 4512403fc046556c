package combat

import (
	"cragwood/internal/base/text"
	"cragwood/internal/game/entity"
	"cragwood/internal/model/def"
	"cragwood/rooms"
)

func checkSap(c *entity.Creature, what string, sap int) error {
	if c.Sap() < sap {
		return entity.Refuse("You have too little %s: %s takes %d, and you have %d.", c.World.Rules.Words.Sap, what, sap, c.Sap())
	}
	return nil
}

func spendSap(c *entity.Creature, sap int) {
	c.SetSap(c.Sap() - sap)
	c.Resting = false
}

// Shield raises c's shield.
func Shield(c *entity.Creature) error {
	w, rules := c.World, &c.World.Rules.Shield
	switch {
	case w.Rules.Off("shield"):
		return entity.CannotDo
	case c.Under(rules.Effect):
		return entity.Refusal("Your shield is already up.")
	case c.ShieldAt > w.Now:
		return entity.Refuse("Your shield needs %s more to gather.", rooms.Wait(c, c.ShieldAt))
	}
	if err := checkSap(c, "a shield", rules.Sap); err != nil {
		return err
	}
	spendSap(c, rules.Sap)
	c.ShieldAt = w.Now + w.Rules.Effects[rules.Effect].Duration + rules.Rest
	Afflict(c, c, rules.Effect)
	c.Did(def.Shield)
	return nil
}

// Dash takes c up to distance rooms one way at once; 0 is as far as a dash goes.
// Only the room where it lands is entered, so only that ground can hurt.
func Dash(c *entity.Creature, way def.Direction, distance int) error {
	rules := &c.World.Rules.Dash
	if distance > rules.Rooms {
		return entity.Refuse("A dash covers at most %s.", text.Count(rules.Rooms, "room"))
	}
	if distance == 0 {
		distance = rules.Rooms
	}
	if err := checkSap(c, "a dash", rules.Sap); err != nil {
		return err
	}
	path := dashPath(c, way, distance)
	if len(path) == 0 && !c.Room.Def.Cling {
		if _, err := rooms.Passage(c, way); err != nil {
			return err
		}
		return entity.Refuse("The way %s is a climb, and no dash will take you along it. %s", way, text.Try("climb "+way.String()))
	}
	if len(path) > 0 && !c.RunLeaveTriggers(path[0]) {
		return nil
	}
	spendSap(c, rules.Sap)
	c.Did(def.Dash)
	if rules.Effect != "" && len(Assailants(c)) > 0 {
		Afflict(c, c, rules.Effect)
	}
	if len(path) == 0 {
		rooms.Narrate(c, "{actor} [dash] out into empty air!")
		c.World.Raise(entity.LetGo{Who: c})
		return nil
	}
	rooms.Scene{Actor: c, Text: c.World.Rules.Lines.Dashes, Words: []string{way.String()}, Style: text.Magic}.Play()
	for _, exit := range path[:len(path)-1] {
		for _, onlooker := range exit.To.Creatures {
			if rooms.Discerns(onlooker, c) {
				onlooker.Tellf("%s streaks past, heading %s.", c.Name, way)
			}
		}
	}
	rooms.Cross(c, path[len(path)-1], c.World.Rules.Lines.DashesIn)
	return nil
}

func dashPath(c *entity.Creature, way def.Direction, distance int) (path []*entity.Exit) {
	for room := c.Room; len(path) < distance; {
		exit := room.Exits[way]
		if exit == nil || !exit.Open() || exit.IsClimb() || exit.To.Flooded() || exit.To.Def.Haven && !room.Def.Haven && c.BarredFromHavens() {
			break
		}
		// Nobody streaks past a trigger that guards the way on.
		if len(path) > 0 && exit.Guarded() {
			break
		}
		path, room = append(path, exit), exit.To
	}
	return path
}
