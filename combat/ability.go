package combat

import (
	"cmp"
	"slices"
	"strings"

	"cragwood/internal/base/text"
	"cragwood/internal/game/entity"
	"cragwood/internal/model/def"
	"cragwood/rooms"
)

// Mark is what an ability is aimed at. Its aim decides which parts are read.
type Mark struct {
	Who *entity.Creature
	// Room is for the aim place. Left out, it is where Who is.
	Room *entity.Room
	// Way is for a steered ability, and can be left out.
	Way def.Way
}

// settled fills in what an ability's aim implies.
func (m Mark) settled(c *entity.Creature, ability *def.Ability) Mark {
	switch {
	case ability.Aim == def.AtSelf:
		m.Who = c
	case ability.Aim == def.AtPlace && m.Room == nil && m.Who != nil:
		m.Room = m.Who.Room
	}
	if ability.Steered {
		m.Way = cmp.Or(m.Way, def.Way(def.Away))
	}
	return m
}

// Invoke uses an ability on target, which is ignored by one that picks its own.
func Invoke(c *entity.Creature, ability *def.Ability, target *entity.Creature) error {
	return InvokeAt(c, ability, Mark{Who: target})
}

// InvokeAt is Invoke for any mark.
func InvokeAt(c *entity.Creature, ability *def.Ability, at Mark) error {
	w, at := c.World, at.settled(c, ability)
	if ready := c.Cooldowns[ability.Name]; ready > w.Now {
		return entity.Refuse("You can use %s again in %s.", ability.Name, rooms.Wait(c, ready))
	}
	able := func() error {
		if err := cmp.Or(checkSap(c, ability.Name, ability.Sap), checkGP(c, ability), checkStart(c, ability, at)); err != nil {
			return err
		}
		return checkNeeds(c, ability, at)
	}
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
	c.SetGP(c.GP() - ability.GP)
	if c.Cooldowns == nil {
		c.Cooldowns = map[string]def.Ticks{}
	}
	c.Cooldowns[ability.Name] = w.Now + ability.Cooldown
	begin(c, ability, at)
	then.Run()
	return nil
}

// Grant is InvokeAt at a trigger's word: it costs nothing, needs nothing and has no cooldown.
func Grant(c *entity.Creature, ability *def.Ability, at Mark) error {
	at = at.settled(c, ability)
	err := checkStart(c, ability, at)
	if err == nil {
		begin(c, ability, at)
	}
	return err
}

func checkGP(c *entity.Creature, ability *def.Ability) error {
	if c.GP() < ability.GP {
		return entity.Refuse("You are too tired: %s takes %d %s, and you have %d.", ability.Name, ability.GP, c.World.Rules.Words.GP, c.GP())
	}
	return nil
}

func checkNeeds(c *entity.Creature, ability *def.Ability, at Mark) error {
	if !ability.Needs.IsZero() && !ability.Needs.Holds(c.World.Hooks.Facts(cmp.Or(at.Who, c), entity.Owner{NPC: c})) {
		return entity.Refusal(cmp.Or(ability.Unready, "You can't use "+ability.Name+" just now."))
	}
	return nil
}

// checkStart says why c cannot begin an ability: it lacks the arm, the room or the reach.
func checkStart(c *entity.Creature, ability *def.Ability, at Mark) error {
	if err := checkReach(c, ability, at); err != nil {
		return err
	}
	switch {
	case ability.Hold > 0 && !slices.ContainsFunc(c.Room.Exits[:], func(e *entity.Exit) bool { return e != nil && e.To == at.Room }):
		return entity.Refusal("You can only watch a way into this room.")
	case ability.Rush && (c.Has(def.Rooted) || c.InBout() || runUp(c, at.Room) == nil && len(rushPath(c, at.Room)) == 0):
		return entity.Refuse("You have no room for %s.", ability.Name)
	case ability.Steered && ability.Aim.Hostile() && at.Way != def.Way(def.Away):
		_, err := rooms.PushedThrough(at.Who, at.Way)
		return err
	default:
		return nil
	}
}

// checkArm says why c cannot make an ability's stroke with what it has.
func checkArm(c *entity.Creature, ability *def.Ability) error {
	if ability.Shoots() {
		return CanShoot(c, def.NormalArrow)
	}
	skill := def.Unarmed.ID()
	if weapon := c.Wearing(def.WeaponSlot); weapon != nil {
		skill = weapon.Traits.WeaponSkill()
	}
	if ability.Strike != nil && c.Player != nil && isBladework(c, ability) && !slices.Contains(techniqueOf(c, ability).Skills, skill) {
		return entity.Refuse("That takes %s skill, and so a weapon to suit it.", c.World.Rules.SkillName(techniqueOf(c, ability).Skills[0]))
	}
	return nil
}

// techniqueOf is the technique of c's that an ability is, or nil.
func techniqueOf(c *entity.Creature, ability *def.Ability) *def.Technique {
	for _, t := range c.Techniques() {
		if &t.Ability == ability {
			return t
		}
	}
	return nil
}

// isBladework reports whether an ability is one of c's melee techniques. The blows that follow one go where it went.
func isBladework(c *entity.Creature, ability *def.Ability) bool {
	t := techniqueOf(c, ability)
	return t != nil && slices.ContainsFunc(t.Skills, def.SkillID.Melee)
}

func checkReach(c *entity.Creature, ability *def.Ability, at Mark) error {
	if err := checkArm(c, ability); err != nil {
		return err
	}
	target := at.Who
	switch {
	case ability.Aim.Hostile() && ability.Aim != def.AtFoe && c.Room.Def.Haven:
		return errInHaven(c)
	case ability.Aim == def.AtRoom:
		return nil
	case ability.Aim == def.AtFront && len(inFront(c)) == 0:
		return entity.Refusal("There is no foe in front of you.")
	case ability.Aim == def.AtFront:
		return nil
	case ability.Aim == def.AtPlace && at.Room == nil:
		return entity.Refuse("Use %s where?", ability.Name)
	case ability.Aim == def.AtPlace && at.Room.Def.Haven:
		return errInHaven(c)
	case ability.Aim == def.AtPlace:
		_, err := lineTo(c, ability, at.Room, "That")
		return err
	case target == nil || target.Room == nil:
		return entity.Refuse("Use %s on whom?", ability.Name)
	case ability.Aim == def.AtFriend && c.Player != nil && target.Mind.Target != 0 && !target.IsPet():
		return entity.Refuse("%s is in a fight, and is no friend of yours.", rooms.NameFor(c, target))
	case ability.Aim == def.AtFoe:
		if err := MayAttack(c, target); err != nil {
			return err
		}
	}
	if ability.Pounce && ability.Aim == def.AtFoe {
		return checkPounce(c, target)
	}
	_, err := lineTo(c, ability, target.Room, rooms.NameFor(c, target))
	return err
}

// lineTo is the line along which an ability reaches a room. What is there is named in the refusal.
func lineTo(c *entity.Creature, ability *def.Ability, room *entity.Room, what string) (rooms.Sighting, error) {
	line, ok := rooms.SightOf(c.Room, room)
	if !ok && ability.Indirect {
		line, ok = rooms.RoundCorners(c.Room, room, ability.Range)
	}
	switch {
	case c.Room.Def.Cling && room != c.Room:
		return line, errClinging
	case ok && ability.Shoots():
		return line, inRange(c, line)
	case !ok || line.Distance > ability.Range:
		return line, entity.Refuse("%s is too far away for %s.", what, ability.Name)
	default:
		return line, nil
	}
}

// begin lets an ability off, or starts its windup.
func begin(c *entity.Creature, ability *def.Ability, at Mark) {
	if ability.Aim.Hostile() {
		lowerGuard(c)
	}
	if ability.Aim == def.AtFoe && (!busy(c) || isBladework(c, ability)) {
		pickFight(c, ability, at.Who)
	}
	if ability.Rush {
		backOff(c, at.Room)
	}
	if ability.Aim.Hostile() || c.InCombat() || ability.Windup > 0 {
		repeats := def.Ticks(max(ability.Times, 1)-1) * ability.Every
		c.Recover(ability.Windup + repeats + cmp.Or(ability.Recovery, attackTime(c)))
	}
	if ability.Windup == 0 && ability.Hold == 0 {
		goOff(c, ability, at, 0)
		return
	}
	if ability.Aim.Hostile() {
		reveal(c)
	}
	await(c, ability, at, cmp.Or(ability.Hold, ability.Windup))
	c.Windup.Held = ability.Hold > 0
	if c.NPC != nil && !c.Helpless() {
		// Time that its foes spend in answering it is no rest.
		c.HealsAt = max(c.HealsAt, c.Windup.At+healingWait(c))
	}
	warn(c, ability, at, nil)
}

// pickFight makes the target of an idle creature's ability its foe.
func pickFight(c *entity.Creature, ability *def.Ability, foe *entity.Creature) {
	stance := entity.Idle
	if ability.Shoots() && !ability.Indirect {
		stance = entity.Shooting
	}
	switch {
	case foe.Room != c.Room:
		c.Fight = entity.Fight{Foe: foe.ID, Stance: stance, LastAttacker: c.Fight.LastAttacker}
	case ability.Shoots():
		engage(c, foe, entity.Shooting)
	default:
		engage(c, foe, entity.Swinging)
		drawWeapon(c)
	}
}

// abilityScene plays one of an ability's messages, in which {1} is its name and {2} the way to its mark.
func abilityScene(c *entity.Creature, ability *def.Ability, at Mark, message text.Template, dress func(*rooms.Scene)) {
	where := "here"
	if at.Room != nil && at.Room != c.Room {
		if line, seen := rooms.SightOf(c.Room, at.Room); seen {
			where = line.Way.Toward()
		}
	}
	scene := rooms.Scene{Actor: c, Target: at.Who, Also: at.Room, Text: message, Words: []string{ability.Name, where}}
	if ability.Windup > 0 && !ability.Aim.Hostile() {
		scene.Also = quarryRoom(c)
	}
	dress(&scene)
	scene.Play()
}

// Abilities lists what c can invoke.
func Abilities(c *entity.Creature) (known []*def.Ability) {
	for _, ability := range c.Moves() {
		known = append(known, ability)
	}
	return known
}

// FindAbility finds one of c's own abilities by its name, or else one of the rules' by its word or name. It is nil if there is none.
func FindAbility(c *entity.Creature, name string) *def.Ability {
	for _, ability := range c.Moves() {
		if strings.EqualFold(ability.Name, name) {
			return ability
		}
	}
	var byWord *def.Ability
	for word, ability := range c.World.Rules.AllAbilities() {
		if strings.EqualFold(ability.Name, name) {
			return ability
		}
		if byWord == nil && strings.EqualFold(word, name) {
			byWord = ability
		}
	}
	return byWord
}
