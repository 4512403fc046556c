package combat

import (
	"fmt"

	"cragwood/internal/base/dice"
	"cragwood/internal/base/formula"
	"cragwood/internal/base/text"
	"cragwood/internal/game/entity"
	"cragwood/internal/model/def"
	"cragwood/rooms"
)

// arrow is one arrow in flight.
type arrow struct {
	*def.Arrow
	kind          def.ArrowID
	name          string
	by            *entity.Creature
	line          rooms.Sighting
	aimedAtGround bool
	special       *special
}

// flyAt reports whether the arrow got through.
func (a arrow) flyAt(victim *entity.Creature) (through bool) {
	w, room := a.by.World, victim.Room
	pressed := false
	for _, foe := range Assailants(a.by) {
		pressed = pressed || foe.Fight.Stance == entity.Swinging
	}
	aim := a.by.Rule(&w.Rules.Archery.Aim, victim).Eval(a.by.Statf(def.Accuracy), float64(a.line.Distance), formula.Truth(pressed))
	a.alert(victim)
	b := blow{by: a.by, at: victim, edge: aim, edgeName: "aim", wind: crosswind(a.line), special: a.special}
	result := b.resolve()
	switch {
	case !result.landed():
		recordAttack(a.by, victim)
		arrowScene(b, result, a.name).Play()
		if stray := a.stray(room); stray != room {
			a.land(stray, true)
			return false
		}
	case victim.Has(def.Shielded) && !a.Piercing:
		recordAttack(a.by, victim)
		deflected(a.by, victim, victim.World.Rules.Lines.ShieldStopsArrow, a.name)
	case hasCarapace(victim) && !a.Piercing:
		recordAttack(a.by, victim)
		deflected(a.by, victim, victim.World.Rules.Lines.CarapaceStopsArrow, a.name)
	default:
		a.hit(b, result)
		through = true
	}
	a.land(room, false)
	return through
}

// alert gives a victim with no foe its shooter as one, and says which way to look.
func (a arrow) alert(victim *entity.Creature) {
	if victim.Fight.LastAttacker != a.by.ID && a.line.Distance > 0 {
		shooter := text.Capitalise(rooms.NameFor(victim, a.by))
		victim.Tell(text.Warning.Paint(shooter + " is shooting at you from " + a.line.Last.Opposite().Place() + "!"))
	}
	victim.Fight.LastAttacker = a.by.ID
	side, near := rooms.SideOf(a.by, victim)
	switch {
	case near:
		turnToAttacker(victim, a.by, side)
	case !busy(victim):
		victim.Fight.Foe, victim.Fight.Close = a.by.ID, false
		if a.line.Distance > 0 && a.line.Last.Level() {
			victim.Facing = a.line.Last.Opposite()
		}
	}
}

func (a arrow) hit(b blow, result outcome) {
	victim, room := b.at, b.at.Room
	rolled := a.by.World.Dice.Roll(weaponDice(a.by))
	if a.Saps > 0 {
		a.stealSap(b, result, rolled)
	} else {
		d := b.damage(result, rolled)
		d.arrow = a.kind
		lost := d.deal(arrowScene(b, result, a.name))
		leech(a.by, lost, a.Heals)
	}
	if a.Effect != "" && victim.Room == room {
		Afflict(a.by, victim, a.Effect)
	}
}

func (a arrow) stealSap(b blow, result outcome, rolled int) {
	victim := b.at
	taken := min(victim.Sap(), formula.Round(float64(rolled)*a.Saps/100))
	victim.SetSap(victim.Sap() - taken)
	scene := arrowScene(b, result, a.name)
	scene.Aside = fmt.Sprintf("(%d %s)", taken, a.by.World.Rules.Words.Sap)
	scene.Play()
	if gained := a.by.GainSap(formula.Round(float64(taken) * a.Keeps / 100)); gained > 0 {
		a.by.Tell(text.Magic.Paint(fmt.Sprintf("You gain %d %s.", gained, a.by.World.Rules.Words.Sap)))
	}
	recordAttack(a.by, victim)
	victim.World.Raise(entity.Struck{By: a.by, Victim: victim})
}

// leech heals c by a percentage of the health that its victim lost.
func leech(c *entity.Creature, lost int, percent float64) {
	if healed := c.Heal(formula.Round(float64(lost) * percent / 100)); healed > 0 {
		c.Tell(text.Good.Paint(fmt.Sprintf("You gain %d %s.", healed, c.World.Rules.Words.Health)))
	}
}

// stray is where a miss comes down: in the target's room, or beside it.
func (a arrow) stray(room *entity.Room) *entity.Room {
	w := room.World
	if a.aimedAtGround || !w.Dice.Chance(w.Rules.Archery.Stray) {
		return room
	}
	var beside []*entity.Room
	for exit := range room.Sides() {
		// An arrow does not turn round and come back to its shooter.
		if exit.Open() && exit.Way != def.Up && exit.To != a.by.Room {
			beside = append(beside, exit.To)
		}
	}
	if len(beside) == 0 {
		return room
	}
	return dice.Pick(w.Dice, beside)
}

func (a arrow) land(room *entity.Room, announce bool) {
	if announce {
		rooms.Show(room, text.Capitalise(text.A(a.name))+" whistles in and falls spent.")
	}
	if a.Ignites == 0 || !a.aimedAtGround && !room.World.Dice.Chance(a.Ignites) {
		return
	}
	caught := startFire(room, a.by)
	switch {
	case caught:
		a.by.Did(def.Ignite)
	case a.aimedAtGround && room.Weather().Rain:
		a.by.Tell("Nothing there catches, in this rain.")
	case a.aimedAtGround:
		a.by.Tell("Nothing there catches.")
	}
}
