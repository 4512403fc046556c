package trigger

import (
	"cmp"
	"strings"

	"cragwood/combat"
	"cragwood/internal/base/text"
	"cragwood/internal/game/door"
	"cragwood/internal/game/entity"
	"cragwood/internal/game/npc"
	"cragwood/internal/game/social"
	"cragwood/internal/model/def"
	"cragwood/internal/model/record"
)

// This file is the actions on a creature's body, and those that make one act.

// owner is the NPC that the actions belong to, or the character whose ability they are. It is nil once that is gone.
// If an NPC has left the room by itself, another of its kind stands in.
func (r *run) owner() *entity.Creature {
	if self := r.self; self != nil && self.Room != nil && (r.Roams || self.Player != nil || self.Room.ID == r.Room || r.Source.Kind == def.DoScript) {
		return self
	}
	if r.NPC == "" || r.Dying {
		return nil
	}
	if other := firstOfKind(r.world.Room(r.Room), r.NPC); other != nil {
		return other
	}
	if r.self != nil && r.self.Room != nil {
		return r.self
	}
	return nil
}

// culprit is who answers for harm to the player, or nil.
func (r *run) culprit() *entity.Creature {
	by := cmp.Or(r.owner(), r.world.Creature(entity.ID(max(r.Self, 0))), r.world.Creature(entity.ID(r.Cause)))
	if by == r.who {
		return nil
	}
	return by
}

// behind is the character whose ability or item the actions are, or 0.
func (r *run) behind() record.CharacterID { return cmp.Or(record.CharacterID(max(r.Self, 0)), r.Cause) }

// mayHinder is false where one player's ability or item would act against another, outside pvp.
func (r *run) mayHinder() bool { return r.mayAimAt(r.who) }

// mayCompel is mayHinder for moving, charging or commanding a player, which a rival in a bout may not do.
func (r *run) mayCompel() bool {
	return r.mayHinder() && (r.who == nil || !combat.Rivals(r.world.Creature(entity.ID(r.behind())), r.who))
}

// mayAimAt is mayHinder for any creature, or nil.
func (r *run) mayAimAt(c *entity.Creature) bool {
	behind := r.behind()
	if c == nil || c.Player == nil || behind == 0 || behind == c.CharacterID() {
		return true
	}
	by := r.world.Creature(entity.ID(behind))
	return by != nil && combat.MayHinder(by, c)
}

func (r *run) damage(a *def.Action) {
	if r.mayHinder() {
		combat.Hurt(r.culprit(), r.who, r.value(a.Damage).Int())
	}
}

func (r *run) heal(a *def.Action) { combat.Heal(r.who, max(0, r.value(a.Heal).Int())) }

func (r *run) changeSap(a *def.Action) {
	if change := r.value(a.Sap).Int(); change > 0 || r.mayHinder() {
		r.who.GainSap(max(change, -r.who.Sap()))
	}
}

func (r *run) afflict(a *def.Action) {
	effect := r.world.Rules.Effects[a.Effect]
	if effect == nil || effect.Harmful && !r.mayHinder() {
		return
	}
	// An NPC's effect is put on by nobody, so that it starts no fight.
	by := r.culprit()
	if by != nil && by.NPC != nil {
		by = nil
	}
	combat.Afflict(by, r.who, a.Effect)
}

func (r *run) cure(a *def.Action) {
	if effect := r.world.Rules.Effects[a.Cure]; effect != nil && (effect.Harmful || r.mayHinder()) {
		combat.Cure(r.who, a.Cure)
	}
}

func (r *run) lag(a *def.Action) {
	if r.mayHinder() {
		r.who.Recover(a.Lag)
	}
}

func (r *run) force(a *def.Action) {
	who := r.who
	switch {
	case who.NPC != nil:
		r.act(who, r.owner(), a.Force)
	case r.mayCompel():
		r.world.Hooks.Force(who, r.plain(a.Force))
	}
	if who.Room != nil {
		r.Stands = who.Room.ID
	}
}

// act has an NPC use a verb. One that needs a target is used on other, who may be nil.
func (r *run) act(c, other *entity.Creature, line text.Template) {
	words := strings.ToLower(r.plain(line))
	verb, rest, _ := strings.Cut(words, " ")
	if other == c || other != nil && other.Room == nil {
		other = nil
	}
	r.Roams = r.Roams || c == r.owner()
	if r.Roams {
		r.self = r.owner()
	}
	if verb != "sleep" && c.Mind.Asleep {
		npc.Wake(c)
	}
	if exit := cmp.Or(c.Room.Find(def.WayOf(words)), c.Room.Find(def.WayOf(verb))); exit != nil {
		npc.Step(c, exit.Way)
		return
	}
	// Where the rules refuse, the NPC does nothing, as it would by itself.
	switch verb {
	case "kill":
		r.setOn(c, other)
	case "assist":
		if other != nil {
			r.setOn(c, other.Opponent())
		}
	case "flee":
		if way, err := combat.Escape(c); err == nil {
			_ = combat.Flee(c, way)
		}
	case "stop":
		npc.Calm(c)
	case "follow":
		if other != nil {
			c.Mind.Leader = other.ID
		}
	case "unfollow":
		c.Mind.Leader = 0
	case "sleep":
		npc.Sleep(c)
	case "wake":
		npc.Wake(c)
	case "home":
		npc.Send(c, nil)
	case "open", "close":
		workDoor(c, verb, rest)
	default:
		if rest == "alone" {
			other = nil
		}
		gesture(c, other, verb)
	}
}

// setOn has an NPC attack a foe, who may be nil.
func (r *run) setOn(c, foe *entity.Creature) {
	if r.mayAimAt(foe) {
		npc.SetOn(c, foe)
	}
}

func workDoor(c *entity.Creature, verb, direction string) {
	exit := c.Room.Find(def.WayOf(direction))
	switch {
	case exit == nil || exit.Def.Door == nil:
	case verb == "open":
		_ = door.Open(c, door.Door{Exit: exit})
	default:
		_ = door.Close(c, door.Door{Exit: exit})
	}
}

// gesture performs a social: at other, if they are here and it can be aimed.
func gesture(c, other *entity.Creature, name string) {
	s := c.World.Rules.Socials[name]
	if s == nil {
		return
	}
	if other == nil || other.Room != c.Room || s.At == "" {
		other = nil
	}
	social.Gesture(c, other, s)
}

func (r *run) send(a *def.Action) {
	if to := r.world.Room(a.Go); to != nil {
		r.self, r.Roams = r.owner(), true
		npc.Send(r.self, to)
	}
}

// useAbility has the NPC use an ability on the player or, if it is a helpful one and they are its foe, on itself.
// With no NPC the player uses it, on their foe or on themselves.
func (r *run) useAbility(a *def.Action) {
	user, target := r.owner(), r.who
	if user == nil && r.NPC == "" && r.present() {
		user, target = r.who, nil
	}
	if user == nil || r.Repeat && user != r.who {
		return
	}
	ability := combat.FindAbility(user, a.Ability)
	switch {
	case ability == nil:
		return
	case ability.Aim == def.AtSelf, ability.Aim == def.AtFriend && (target == nil || target == user.Opponent()):
		target = user
	case target == nil:
		target = user.Opponent()
	}
	if !ability.Aim.Hostile() || r.mayAimAt(target) {
		_ = combat.Grant(user, ability, combat.Mark{Who: target}) // what is out of reach, or safe, is left alone
	}
}
