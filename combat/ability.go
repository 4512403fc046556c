package combat

import (
	"cmp"
	"slices"
	"strings"

	"cragwood/internal/base/lists"
	"cragwood/internal/base/text"
	"cragwood/internal/game/entity"
	"cragwood/internal/model/def"
	"cragwood/rooms"
	"cragwood/skills"
)

// Invoke uses an ability on target, which is ignored by one that is aimed at the room.
func Invoke(c *entity.Creature, ability *def.Ability, target *entity.Creature) error {
	w := c.World
	if ready := c.Cooldowns[ability.Name]; ready > w.Now {
		return entity.Refuse("You can use %s again in %s.", ability.Name, rooms.Wait(c, ready))
	}
	able := func() error { return cmp.Or(checkSap(c, ability.Name, ability.Sap), checkReach(c, ability, target)) }
	if err := able(); err != nil {
		return err
	}
	then, allowed := w.Hooks.Casting(c, ability)
	if !allowed {
		return nil
	}
	// A trigger that might have refused has run already, and may have changed things.
	if then != nil {
		if err := able(); err != nil {
			return err
		}
	}
	spendSap(c, ability.Sap)
	if c.Cooldowns == nil {
		c.Cooldowns = map[string]def.Ticks{}
	}
	c.Cooldowns[ability.Name] = w.Now + ability.Cooldown
	begin(c, ability, target)
	then.Run()
	return nil
}

// Grant is Invoke at a trigger's word: it takes no sap and has no cooldown.
func Grant(c *entity.Creature, ability *def.Ability, target *entity.Creature) error {
	err := checkReach(c, ability, target)
	if err == nil {
		begin(c, ability, target)
	}
	return err
}

// begin lets an ability off, or starts its windup.
func begin(c *entity.Creature, ability *def.Ability, target *entity.Creature) {
	w := c.World
	if ability.Aim != def.AtFriend {
		reveal(c)
		lowerGuard(c)
	}
	if ability.Aim == def.AtFoe && !busy(c) {
		pickFight(c, target)
	}
	if ability.Aim != def.AtFriend || c.InCombat() {
		c.Recover(ability.Windup + attackTime(c))
	}
	if ability.Windup == 0 {
		applyAbility(c, ability, target)
		return
	}
	c.Windup = entity.Windup{Ability: ability.Name, At: w.Now + ability.Windup}
	if target != nil {
		c.Windup.Target = target.ID
	}
	w.Schedule(c.Windup.At, entity.Timer{Kind: entity.WindupTimer, Creature: c.ID})
	warning := cmp.Or(ability.Warning, "{actor} [gather] {actor.self} for {1}!")
	rooms.Scene{Actor: c, Target: target, Text: warning, Words: []string{ability.Name}, Style: text.Warning, Heard: true}.Play()
}

// pickFight makes the target of an idle creature's ability its foe.
func pickFight(c, foe *entity.Creature) {
	if foe.Room == c.Room {
		engage(c, foe, entity.Swinging)
		drawWeapon(c)
	} else {
		c.Fight = entity.Fight{Foe: foe.ID, LastAttacker: c.Fight.LastAttacker}
	}
}

func checkReach(c *entity.Creature, ability *def.Ability, target *entity.Creature) error {
	switch {
	case ability.Aim == def.AtRoom && c.Room.Def.Haven:
		return errInHaven(c)
	case ability.Aim == def.AtRoom:
		return nil
	case target == nil || target.Room == nil:
		return entity.Refuse("Use %s on whom?", ability.Name)
	case ability.Aim == def.AtFriend && c.Player != nil && target.Mind.Target != 0 && !target.IsPet():
		return entity.Refuse("%s is in a fight, and is no friend of yours.", rooms.NameFor(c, target))
	case ability.Aim == def.AtFoe:
		if err := MayAttack(c, target); err != nil {
			return err
		}
	}
	if c.Room.Def.Cling && target.Room != c.Room {
		return errClinging
	}
	if line, ok := rooms.SightOf(c.Room, target.Room); !ok || line.Distance > ability.Range {
		return entity.Refuse("%s is too far away for %s.", rooms.NameFor(c, target), ability.Name)
	}
	return nil
}

func finishWindup(c *entity.Creature) {
	windup := c.Windup
	c.Windup = entity.Windup{}
	ability, target := FindAbility(c, windup.Ability), c.World.Creature(windup.Target)
	if ability == nil {
		return // a reload took it away
	}
	if checkReach(c, ability, target) != nil || ability.Aim == def.AtFoe && !CanFight(c, target) {
		rooms.Narrate(c, "{actor's} {1} finds nothing but air.", ability.Name)
		return
	}
	applyAbility(c, ability, target)
}

// FindAbility finds one of c's own abilities by its name, or else one of the rules' by its id or name. It is nil if there is none.
func FindAbility(c *entity.Creature, name string) *def.Ability {
	rules := c.World.Rules.Abilities
	known := Abilities(c)
	for _, id := range lists.SortedKeys(rules) {
		known = append(known, rules[id])
	}
	if i := slices.IndexFunc(known, func(a *def.Ability) bool { return strings.EqualFold(a.Name, name) }); i >= 0 {
		return known[i]
	}
	return rules[def.AbilityID(strings.ToLower(name))]
}

// Abilities lists what c can invoke.
func Abilities(c *entity.Creature) (known []*def.Ability) {
	if c.NPC != nil {
		for i := range c.NPC.Abilities {
			known = append(known, &c.NPC.Abilities[i])
		}
		return known
	}
	for _, id := range c.Class().Abilities {
		known = append(known, c.World.Rules.Abilities[id])
	}
	return known
}

func applyAbility(c *entity.Creature, ability *def.Ability, target *entity.Creature) {
	message := cmp.Or(ability.Message, "{actor} [unleash] {1}!")
	rooms.Scene{Actor: c, Target: target, Text: message, Words: []string{ability.Name}, Style: text.Magic, Silent: ability.Aim == def.AtFriend}.Play()
	var reached []*entity.Creature
	reach := func(victim *entity.Creature, kind damageKind) {
		side, placed := rooms.SideOf(c, victim)
		behind := placed && !rooms.InFront(victim, side)
		if placed {
			turnToAttacker(victim, c, side)
		}
		victim.Fight.LastAttacker = c.ID
		if landAbility(c, ability, victim) {
			reached = append(reached, victim)
			applyHarm(c, ability, victim, kind, behind)
		}
	}
	room, owner := c.Room, ability.Name
	if ability.Aim != def.AtRoom {
		room = target.Room
	}
	if c.NPC != nil {
		owner = string(c.NPC.ID)
	}
	switch ability.Aim {
	case def.AtFriend:
		reached = append(reached, target)
		if !ability.Heal.IsZero() {
			before := target.Health()
			Heal(target, c.World.Dice.Roll(ability.Heal))
			creditHealing(c, target, target.Health()-before)
		}
		if ability.Effect != "" {
			Afflict(c, target, ability.Effect)
		}
	case def.AtRoom:
		for _, victim := range slices.Clone(c.Room.Creatures) {
			// Monsters spare each other, or a boss would clear its own guard.
			if (c.Player != nil || victim.Player != nil) && MayAttack(c, victim) == nil && !spares(c, victim) {
				reach(victim, area)
			}
		}
	default:
		reach(target, direct)
	}
	if ability.Boon != "" {
		Afflict(c, c, ability.Boon)
	}
	raiseActions(owner, ability.Do, c, room, reached...)
}

// landAbility reports whether an ability gets past a victim's skill and shield.
func landAbility(by *entity.Creature, ability *def.Ability, victim *entity.Creature) bool {
	rules := by.World.Rules
	switch {
	case by.Player != nil && !skills.NewCheck("hit", by.Rule(&rules.Melee.Ability, victim), prowess(by), prowess(victim)).Roll(by, victim):
		rooms.Scene{Actor: by, Target: victim, Text: "{actor's} {1} misses {target}.", Words: []string{ability.Name}}.Play()
	case victim.Has(def.Shielded):
		deflected(victim, victim, rules.Lines.ShieldStopsAbility)
	default:
		return true
	}
	recordAttack(by, victim)
	return false
}

// applyHarm is the harm of an ability that has landed.
func applyHarm(by *entity.Creature, ability *def.Ability, victim *entity.Creature, kind damageKind, behind bool) {
	room := victim.Room
	if !ability.Damage.IsZero() {
		d := newDamage(kind, by, victim, float64(by.World.Dice.Roll(ability.Damage)))
		d.means = byAbility
		if behind && ability.Behind != 100 {
			d.scale("from behind", ability.Behind)
		}
		d.applyAttack()
		if ability.Resist != "" {
			d.applyResistance(ability.Resist)
		} else {
			d.applyArmour()
		}
		if kind == direct {
			d.applyCarapace()
		}
		scene := areaScene(by, victim, "{target} <reel> from the {1}.", ability.Name)
		if kind == direct {
			scene.Actor, scene.Skip = by, nil
		}
		leech(by, d.deal(scene), ability.Drain)
	}
	if ability.Effect != "" && victim.Room == room {
		Afflict(by, victim, ability.Effect)
	}
}
