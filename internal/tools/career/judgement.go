package career

import (
	"math"

	"cragwood/combat"
	"cragwood/internal/base/lists"
	"cragwood/internal/game/entity"
	"cragwood/internal/model/def"
)

// cost is what a fight takes.
type cost struct{ seconds, health float64 }

// judgement says what fights will cost. It starts from the odds of a plain melee, as consider
// does, and corrects them for each kind of monster by how its fights have really gone.
type judgement struct {
	// nerve is the share of a plain melee's wounds that the style expects from a monster which it has not fought yet.
	nerve  float64
	record map[def.NPCID]experience
}

// experience adds up the fights with one kind of monster. Older ones count for less.
type experience struct{ forecast, actual cost }

// gang is a monster, and all who would join its fight.
func gang(monster *entity.Creature) []*entity.Creature {
	return lists.Filter(monster.Room.NPCs, func(c *entity.Creature) bool {
		return c == monster || isMonster(c) && (c.Is(def.Aggressive) || c.NPC.Pack && monster.NPC.Pack)
	})
}

// forecast is the cost of killing foes one after another with the blade, while the rest attack.
func (p *player) forecast(foes []*entity.Creature) (total cost) {
	me := p.me
	for _, foe := range foes {
		total.seconds += float64(foe.Health()) / max(combat.Forecast(me, foe), 0.01)
		if !foe.Is(def.Passive) {
			total.health += menace(foe, me, total.seconds)
		}
	}
	for _, sniper := range p.atlas.snipers(foes[0].Room) {
		total.health += menace(sniper, me, total.seconds)
	}
	return total
}

// menace is the damage to expect from a monster in a fight of some length.
func menace(monster, me *entity.Creature, seconds float64) float64 {
	const arrowLandsEvery = 4 // seconds
	rate, unstopped := combat.Forecast(monster, me), 1-me.Statf(def.Defense)/100
	if bow := monster.Wearing(def.BowSlot); bow != nil {
		rate = max(rate, bow.Traits.Damage.Mean()*(1+monster.Statf(def.Attack)/100)*unstopped/arrowLandsEvery)
	}
	damage := rate * seconds
	for _, ability := range monster.NPC.Abilities {
		uses := seconds / (ability.Cooldown + 2*def.Second).Duration().Seconds()
		if ability.Sap > 0 {
			uses = min(uses, (monster.Statf(def.Sap)+seconds*monster.Statf(def.SapRegen))/float64(ability.Sap))
		}
		damage += uses * ability.Damage.Mean() * unstopped
	}
	return damage
}

// correct applies what is known of a kind of monster to a forecast.
func (j *judgement) correct(kind def.NPCID, forecast cost) cost {
	const weight = 80 // the seconds, and the health, that the bare forecast counts for
	past := j.record[kind]
	return cost{
		seconds: forecast.seconds * (weight + past.actual.seconds) / (weight + past.forecast.seconds),
		health:  forecast.health * (weight*j.nerve + past.actual.health) / (weight + past.forecast.health),
	}
}

// forget lets old fights count for less, so that a monster which once went badly gets another try.
func (j *judgement) forget(span def.Ticks) {
	const halfLife = 30 * def.Minute
	kept := math.Exp2(-float64(span) / float64(halfLife))
	for kind, past := range j.record {
		j.record[kind] = experience{past.forecast.plus(cost{}, kept), past.actual.plus(cost{}, kept)}
	}
}

// plus adds the latest cost to a share of c.
func (c cost) plus(latest cost, kept float64) cost {
	return cost{kept*c.seconds + latest.seconds, kept*c.health + latest.health}
}

func (j *judgement) learn(kind def.NPCID, forecast, actual cost) {
	const kept = 0.9
	past := j.record[kind]
	j.record[kind] = experience{past.forecast.plus(forecast, kept), past.actual.plus(actual, kept)}
}
