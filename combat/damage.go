package combat

import (
	"fmt"
	"strconv"
	"strings"

	"cragwood/internal/base/formula"
	"cragwood/internal/base/lists"
	"cragwood/internal/base/text"
	"cragwood/internal/game/entity"
	"cragwood/internal/model/def"
	"cragwood/rooms"
)

type damageKind string

const (
	direct   damageKind = "direct"
	overTime damageKind = "dot"
	area     damageKind = "area"
	terrain  damageKind = "terrain"
	falling  damageKind = "fall"
)

// damage is a value that is worked out, then told, then applied. It stays a
// real number through its steps, and is rounded once.
type damage struct {
	kind   damageKind
	by, to *entity.Creature // by may be nil
	amount float64
	means  means
	arrow  def.ArrowID
	// aimed is set for an ability's stroke, whose user reads the working even if they cannot see it land.
	aimed bool
	// working is kept only while somebody is watching the rolls.
	watched bool
	working []string
}

func newDamage(kind damageKind, by, to *entity.Creature, rolled float64) damage {
	d := damage{kind: kind, by: by, to: to, amount: rolled, watched: by.WatchesRolls() || to.WatchesRolls()}
	d.note("", rolled, " rolled")
	return d
}

func (d *damage) note(before string, value float64, after string) {
	if d.watched {
		d.working = append(d.working, before+formula.Number(value)+after)
	}
}

// scale takes a percentage of the damage.
func (d *damage) scale(reason string, percent float64) {
	d.amount *= percent / 100
	if d.watched {
		d.note(reason+" ", percent, "%")
	}
}

// noteStat notes a stat that counted, unless it is hidden and so has no name.
func (d *damage) noteStat(name string, value float64) {
	if name != "" {
		d.note(name+" ", value, "")
	}
}

func (d *damage) applyAttack() {
	rules := d.to.World.Rules
	if attack := d.by.Statf(def.Attack); attack != 0 || rules.Melee.Attack.UsesSheet() {
		d.amount = d.by.Rule(&rules.Melee.Attack, d.to).Eval(d.amount, attack)
		if d.watched {
			d.noteStat(rules.StatName(def.Attack.ID()), attack)
		}
	}
}

func (d *damage) applyArmour() {
	rules, ar := d.to.World.Rules, d.to.Statf(def.Defense)
	d.amount = d.to.Rule(&rules.Melee.Armour, d.by).Eval(d.amount, ar)
	if d.watched {
		d.noteStat(rules.ArmourName(), ar)
	}
}

func (d *damage) applyCarapace() {
	if hasCarapace(d.to) {
		d.scale("carapace", d.to.World.Rules.Melee.Carapace)
	}
}

// applyOdds lessens the damage to a boss that rises to the number of its foes. One who strikes it once and leaves soon stops counting.
func (d *damage) applyOdds() {
	const lately = 20 * def.Second
	if d.to.NPC == nil || d.to.NPC.PerFoe == 0 {
		return
	}
	w := d.to.World
	recent := lists.Filter(d.to.Credits, func(c entity.Credit) bool { return c.Until-w.Rules.Loot.Credit+lately > w.Now })
	if foes := len(parts(w, recent, nil)); foes > 1 {
		d.scale(text.Count(foes, "foe"), 100/(1+d.to.NPC.PerFoe/100*float64(foes-1)))
	}
}

func (d *damage) applyResistance(stat def.StatID) {
	rules := d.to.World.Rules
	if resistance := float64(d.to.StatOf(stat)); resistance != 0 || rules.Creatures.Resisted.UsesSheet() {
		d.amount = d.to.Rule(&rules.Creatures.Resisted, nil).Eval(d.amount, resistance)
		if d.watched {
			d.noteStat(rules.StatName(stat), resistance)
		}
	}
}

// carryFraction is for damage that comes a little at a time. Rounded on each
// heartbeat alone, a resistance would take off all of it or nothing.
func (d *damage) carryFraction() {
	if carried := d.to.HurtFraction; carried != 0 {
		d.amount += carried
		d.note("", carried, " carried over")
	}
	d.to.HurtFraction = max(d.amount, -0.5) - float64(d.points())
}

func (d *damage) points() int { return max(0, formula.Round(d.amount)) }

// deal shows the arithmetic, plays the scene with the figure beside it, and
// takes the health. It returns how much was really lost.
func (d *damage) deal(scene rooms.Scene) (lost int) {
	if friendly(d.by, d.to) && !d.to.InBout() {
		return 0 // the rest of a stroke that has ended a bout
	}
	if d.harmless() {
		d.shrugOff()
		return 0
	}
	d.applyOdds()
	points := d.points()
	if d.watched {
		d.explain(points)
	}
	if scene.Text != "" {
		if d.kind == direct && d.amount <= 0 && scene.Actor == d.by {
			scene.Text = "{actor's} attack glances off {target}, and does nothing."
		}
		scene.Aside = "(" + strconv.Itoa(points) + ")"
		scene.Play()
	}
	if d.partOfBout() {
		return d.takeInBout(points)
	}
	endBout(d.to, entity.Interrupted)
	lost = min(points, d.to.Health())
	wound(d.by, d.to, lost)
	recordAttack(d.by, d.to)
	switch {
	case d.to.Health() == 0:
		die(d.to)
	case d.kind == direct || d.kind == area:
		d.to.World.Raise(entity.Struck{By: d.by, Victim: d.to})
	}
	return lost
}

func (d *damage) explain(points int) {
	readers := []*entity.Creature{d.to}
	if d.aimed {
		readers = append(readers, d.by)
	} else if d.by != d.to {
		readers = append(readers, ifWitness(d.by, d.to))
	}
	for _, reader := range readers {
		if !reader.WatchesRolls() {
			continue
		}
		name := d.to.Name
		if !rooms.Sees(reader, d.to) {
			name = "someone"
		}
		reader.Tell(text.Faint.Paint(fmt.Sprintf("[damage] %d %s to %s (%s)", points, d.kind, name, strings.Join(d.working, ", "))))
	}
}

// wound takes health, and writes it in the victim's ledger.
func wound(by, victim *entity.Creature, lost int) {
	if lost == 0 {
		return
	}
	w := victim.World
	victim.SetHealth(victim.Health() - lost)
	victim.HealsAt, victim.HealFraction = w.Now+healingWait(victim), 0
	victim.CombatEndsAt = w.Now + w.Rules.World.Heat
	w.Raise(entity.Wounded{By: by, Victim: victim, Lost: lost, Left: victim.Health()})
	if by != nil && by != victim {
		by.CombatEndsAt = victim.CombatEndsAt
		credit(&victim.Credits, by, lost)
	}
}

// harmScene is the scene for damage with no attacker in the picture.
func harmScene(victim *entity.Creature, template text.Template, words ...string) rooms.Scene {
	return rooms.Scene{Actor: victim, Target: victim, Text: template, Words: words, Blow: true, Noise: rooms.OthersBusiness}
}

func hasCarapace(c *entity.Creature) bool { return c.HasCarapace() }

// Impact deals the damage of a fall of some metres. It counts for cause, who may be nil.
func Impact(faller, cause *entity.Creature, metres float64) {
	if mayHarm(nil, faller) != nil {
		return
	}
	rule := faller.Rule(&faller.World.Rules.Climbing.Damage, nil)
	values := []float64{metres, faller.Load(), faller.Statf(def.Blunt)}
	d := newDamage(falling, cause, faller, rule.Eval(values...))
	d.working = []string{rule.Explain(values...)}
	scene := harmScene(faller, "{actor} [hit] the ground hard.")
	scene.Noise = 0
	d.deal(scene)
}

// Slay kills outright, wherever the victim is. Credit that stands is paid as usual.
func Slay(victim *entity.Creature) {
	endBout(victim, entity.Interrupted)
	victim.SetHealth(0)
	die(victim)
}
