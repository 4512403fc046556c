package climbing

import (
	"slices"

	"cragwood/combat"
	"cragwood/internal/base/text"
	"cragwood/internal/game/entity"
	"cragwood/internal/model/def"
	"cragwood/rooms"
)

// FixRope hangs a rope on the climb that leads that way, for everyone.
func FixRope(c *entity.Creature, rope *entity.Item, way def.Direction) error {
	p, err := Route{Way: way}.pitch(c)
	switch {
	case err != nil:
		return err
	case p.exit.Def.NoAids:
		return entity.Refusal("There is nothing on that climb for a grapple to bite on.")
	case p.exit.Def.Climb == def.Rope || p.exit.Rope() != nil:
		return entity.Refusal("That is a rope climb already.")
	}
	if err := fix(c, rope); err != nil {
		return err
	}
	rope.Edit().Way = way
	rooms.Narrate(c, "{actor} [swing] a grapple {1}. It bites, and the rope hangs ready.", way.String())
	rooms.Show(p.exit.To, "A grapple clatters in from "+way.Opposite().Place()+" and bites.")
	return nil
}

// SetPiton drives a piton in where c is clinging.
func SetPiton(c *entity.Creature, piton *entity.Item) error {
	room := c.Room
	switch {
	case !room.Def.Cling:
		return entity.Refusal("A piton is for when you are clinging to a face. You have footing here.")
	case room.Piton() != nil:
		return entity.Refusal("There is a piton here already.")
	}
	for exit := range room.Ways() {
		if exit.Def.NoAids {
			return entity.Refusal("There is no crack here that would take a piton.")
		}
	}
	if err := fix(c, piton); err != nil {
		return err
	}
	rooms.Narrate(c, "{actor} [hammer] in {1}. A fall will end here.", piton.Name())
	return nil
}

func fix(c *entity.Creature, anchor *entity.Item) error {
	rules := &c.World.Rules.Climbing
	if len(slices.DeleteFunc(c.Placed(), (*entity.Item).IsTrap)) >= rules.Anchors {
		return entity.Refuse("You can have only %d ropes and pitons fixed at once. %s one back first.", rules.Anchors, text.Command.Paint("Get"))
	}
	c.SetDown(anchor, rules.AnchorTime)
	c.Recover(rules.Recovery)
	return nil
}

// Unfix lets c take up a fixed rope or piton. Taking one that others hang from
// is harm: it is allowed only where c could attack them, and they must hold on.
func Unfix(c *entity.Creature, anchor *entity.Item) error {
	ends := []*entity.Room{anchor.At().Room}
	if exit := ends[0].Exits[anchor.State().Way]; exit != nil && anchor.Def.Anchor == def.RopeAnchor {
		ends = append(ends, exit.To)
	}
	if anchor.Def.Anchor == def.PitonAnchor && guardsStranger(c, ends[0]) {
		return entity.Refusal("Someone above is trusting to it.")
	}
	var hanging []*entity.Creature
	for _, room := range ends {
		for _, other := range room.Creatures {
			if !room.Def.Cling || other == c || other.Player == nil {
				continue
			}
			if combat.MayAttack(c, other) != nil {
				return entity.Refusal("It is pulled taut, and will not come free.")
			}
			hanging = append(hanging, other)
		}
	}
	for _, other := range hanging {
		other.Tell(text.Warning.Paint(text.Capitalise(anchor.The()) + " comes away!"))
		combat.Jolt(c, other)
	}
	return nil
}

// guardsStranger reports whether a piton in a room would end the fall of a climber whom c must leave alone.
func guardsStranger(c *entity.Creature, piton *entity.Room) bool {
	face := []*entity.Room{piton}
	for i := 0; i < len(face); i++ { //nolint:intrange // the list grows
		for exit := range face[i].Ways() {
			above := exit.To
			if first, falls := rooms.DropFrom(above); !above.Def.Cling || !falls || slices.Contains(face, above) || planFall(first).landing != piton {
				continue
			}
			if slices.ContainsFunc(above.Creatures, func(other *entity.Creature) bool { return combat.Stranger(c, other) }) {
				return true
			}
			face = append(face, above)
		}
	}
	return false
}
