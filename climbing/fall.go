package climbing

import (
	"slices"

	"cragwood/combat"
	"cragwood/internal/base/formula"
	"cragwood/internal/base/text"
	"cragwood/internal/game/entity"
	"cragwood/internal/model/def"
	"cragwood/rooms"
)

// firstDrop is where a slip on this pitch would begin to take the climber. Someone who starts up from footing has none.
func (p pitch) firstDrop() (rooms.Drop, bool) {
	room := p.exit.From
	switch {
	case room.Def.Cling && room.Def.FallTo != "", room.Def.FallTo != "" && p.exit.Way.Level():
		return rooms.DropFrom(room)
	case p.exit.Descends():
		return rooms.DropAlong(p.exit), true
	case room.Def.Cling:
		return rooms.DropFrom(room)
	default:
		return rooms.Drop{}, false
	}
}

// fall is a whole fall, worked out before it happens.
type fall struct {
	past    []*entity.Room
	landing *entity.Room
	metres  float64
	noFloat bool
}

// planFall follows a first drop to the ground, or to the first piton on the way.
func planFall(first rooms.Drop) fall {
	var f fall
	for _, drop := range rooms.Plunge(first) {
		if f.landing != nil {
			f.past = append(f.past, f.landing)
		}
		f.landing, f.metres, f.noFloat = drop.To, f.metres+drop.Metres, f.noFloat || drop.NoFloat
		if drop.To.Piton() != nil {
			break
		}
	}
	return f
}

// slip rolls whether a climber who has lost their hold falls. The fall counts for cause, who may be nil.
func (p pitch) slip(cause *entity.Creature) {
	c := p.climber
	first, canFall := p.firstDrop()
	switch {
	case !canFall:
		rooms.Narrate(c, "{actor} [scrabble] at the start of the climb, and [get] nowhere.")
	case !p.fallCheck().Roll(c, ifWatching(cause, c)):
		rooms.Scene{Actor: c, Text: "{actor} [slip], and [catch] {actor.self} by the fingertips!", Style: text.Warning}.Play()
	case c.Room.Piton() != nil:
		moveAscent(c, c.Room)
		rooms.Scene{Actor: c, Text: "{actor} [fall], but the piton holds {actor.them}.", Style: text.Warning}.Play()
	default:
		first.NoFloat = first.NoFloat || p.exit.Def.NoFloat
		moveAscent(c, c.Room)
		if f := planFall(first); !p.belay().catches(c, f) {
			f.apply(c, cause, "{actor} [lose] {actor.their} grip and [fall] {1}.")
		}
	}
}

// apply makes the fall happen to c. In the opening message, {1} is the height.
func (f fall) apply(c, cause *entity.Creature, opening text.Template) {
	height := formula.Number(f.metres) + " metres"
	if f.metres == 1 {
		height = "1 metre"
	}
	rooms.Scene{Actor: c, Text: opening, Words: []string{height}, Style: text.Warning}.Play()
	if c.Player != nil {
		c.Player.Queue = nil // what was planned up there makes no sense down here
	}
	from := c.Room
	floats := !f.noFloat && catchFloat(c)
	if c.Room != from {
		return // a trigger on the feather has carried c off
	}
	for _, room := range f.past {
		for _, onlooker := range room.Creatures {
			if rooms.Discerns(onlooker, c) {
				onlooker.Tellf("%s falls past you.", c.Name)
			}
		}
	}
	moveAscent(c, f.landing)
	if floats {
		c.Tell(text.Magic.Paint(c.World.Rules.Lines.Floating))
		rooms.Enter(c, f.landing, c.World.Rules.Lines.FloatsIn)
		return
	}
	if c.Has(def.Floating) {
		c.Tell(text.Warning.Paint(c.World.Rules.Lines.NoFloating))
	}
	rooms.Enter(c, f.landing, "{actor} [drop] from above.")
	combat.Impact(c, cause, f.metres)
}

// cushioned reports whether c would float down.
func (f fall) cushioned(c *entity.Creature) bool {
	return !f.noFloat && (c.Has(def.Floating) || floatCharm(c) != nil)
}

// catchFloat reports whether c floats, spending a carried feather if it must.
func catchFloat(c *entity.Creature) bool {
	if c.Has(def.Floating) {
		return true
	}
	if feather := floatCharm(c); feather != nil {
		combat.Consume(c, feather)
	}
	return c.Has(def.Floating)
}

// floatCharm is an item in c's pack whose use would make it float, or nil.
func floatCharm(c *entity.Creature) *entity.Item {
	floats := func(id def.EffectID) bool { return c.World.Rules.Effects[id].Makes(def.Floating) }
	for _, it := range c.Pack {
		if use := it.Def.Use; use != nil && use.NoQuickslot && slices.ContainsFunc(use.Effects, floats) {
			return it
		}
	}
	return nil
}

// LetGo drops c from the face that it is clinging to.
func LetGo(c *entity.Creature) error {
	if !c.Room.Def.Cling {
		return entity.Refusal("You are on firm footing, with nothing to let go of.")
	}
	first, ok := rooms.DropFrom(c.Room)
	if !ok {
		return entity.Refusal("There is nowhere to fall from here.")
	}
	planFall(first).apply(c, nil, "{actor} [let] go and [fall] {1}.")
	return nil
}

// React is climbing's answer to an event.
func React(event entity.Event) {
	switch e := event.(type) {
	case entity.Struck:
		testHold(e.Victim, e.By)
	case entity.Entered:
		if e.From != nil && Belayed(e.Who) != nil {
			_ = Unbelay(e.Who) // it has a belay to end
		}
	case entity.LetGo:
		if e.Who.Room != nil {
			_ = LetGo(e.Who) // with nowhere to fall, it stays where it is
		}
	}
}

// testHold forces a hold test on a creature that is clinging, against the pitch that it hangs on.
func testHold(c, cause *entity.Creature) {
	if c.Room == nil || !c.Room.Def.Cling || handsFull(c) == 1 && c.Has(def.OneHanded) {
		return
	}
	var hanging *entity.Exit
	for exit := range c.Room.Ways() {
		if exit.IsClimb() && (hanging == nil || exit.Descends()) {
			hanging = exit
		}
	}
	if hanging == nil {
		return
	}
	p := newPitch(c, hanging)
	p.difficulty = p.difficultyWith(handsFull(c), false)
	if p.holds(ifWatching(cause, c)) {
		rooms.Scene{Actor: c, Text: "{actor} [sway], but [hold] on.", Noise: rooms.OthersBusiness}.Play()
	} else {
		p.slip(cause)
	}
}

// ifWatching returns cause if it can see the climber, and otherwise nil: to show it the rolls would give the climber away.
func ifWatching(cause, climber *entity.Creature) *entity.Creature {
	if cause != nil && rooms.Sees(cause, climber) {
		return cause
	}
	return nil
}
