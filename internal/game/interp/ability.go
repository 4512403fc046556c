package interp

import (
	"cmp"
	"fmt"
	"slices"

	"cragwood/combat"
	"cragwood/internal/base/text"
	"cragwood/internal/game/entity"
	"cragwood/internal/model/def"
	"cragwood/rooms"
)

// This file makes verbs of abilities and techniques.

// abilityVerb makes a verb of one of me's abilities, or returns nil.
func abilityVerb(me *entity.Creature, typed string) *Verb {
	for word, ability := range me.Moves() {
		if word != typed && !slices.Contains(ability.Synonyms, typed) {
			continue
		}
		return &Verb{
			Name:     word,
			Synonyms: ability.Synonyms,
			Syntax:   abilitySyntax(word, ability),
			Help:     AbilityHelp(me.World.Rules, ability),
			Pace:     AfterRecovery,
			Run:      func(c *Call) error { return c.Invoke(ability, c.Args) },
		}
	}
	return nil
}

func abilitySyntax(word string, a *def.Ability) []string {
	switch {
	case a.Aim == def.AtSelf && a.Steered:
		return []string{word + " [direction]"}
	case a.Aim == def.AtSelf, a.Aim == def.AtFront:
		return []string{word}
	case a.Hold > 0:
		return []string{word + " <direction>"}
	case a.Aim == def.AtPlace:
		return []string{word + " <direction> [rooms]", word + " [someone]"}
	case a.Steered:
		return []string{word + " [someone] [direction]"}
	default:
		return []string{word + " [someone]"}
	}
}

// MoveWords lists the words for the abilities and techniques that me can use.
func MoveWords(me *entity.Creature) (words []string) {
	for word := range me.Moves() {
		words = append(words, word)
	}
	return words
}

// AbilityHelp is the help of an ability, with its cost and cooldown.
func AbilityHelp(rules *def.Rules, a *def.Ability) string {
	cost := fmt.Sprintf("%d %s", a.Sap, rules.Words.Sap)
	switch {
	case a.GP == 0 && a.Sap == 0 && a.Cooldown == 0:
		return a.Help
	case a.GP > 0 && a.Sap > 0:
		cost += fmt.Sprintf(" and %d %s", a.GP, rules.Words.GP)
	case a.GP > 0:
		cost = fmt.Sprintf("%d %s", a.GP, rules.Words.GP)
	}
	return fmt.Sprintf("%s It costs %s, and can be used every %s.", a.Help, cost, a.Cooldown)
}

// MoveHelp is AbilityHelp for a word that may be a passive technique's, which has no cost.
func MoveHelp(rules *def.Rules, word string, a *def.Ability) string {
	if t := rules.Techniques[def.TechniqueID(word)]; t != nil && t.Passive() {
		return t.Help
	}
	return AbilityHelp(rules, a)
}

// WhyNotUsable says what stands between me and the ability or technique that a word is for.
func WhyNotUsable(me *entity.Creature, word string) string {
	id, profile := def.TechniqueID(word), me.Player.Profile()
	for _, gain := range me.Class().Gains {
		if string(gain.Ability) == word {
			return fmt.Sprintf("You gain it when a weapon skill reaches %d.", gain.Level)
		}
	}
	switch {
	case me.World.Rules.Techniques[id] == nil:
		return "Your class does not have it. " + text.Try("abilities")
	case slices.Contains(profile.Readied, id):
		return "You have it readied, and it works by itself."
	case slices.Contains(profile.Techniques, id):
		return "You have learnt it, but not readied it. " + text.Try("ready "+word)
	default:
		return "It is a technique that you have not learnt. " + text.Try("techniques "+word)
	}
}

// Invoke uses an ability on the target that args name.
func (c *Call) Invoke(ability *def.Ability, args []string) error {
	at, err := c.mark(ability, c.DropFiller(args, nil, "on", "at"))
	if err != nil {
		return err
	}
	return combat.InvokeAt(c.Me, ability, at)
}

func (c *Call) mark(ability *def.Ability, args []string) (at combat.Mark, err error) {
	if last := len(args) - 1; ability.Steered && last >= 0 {
		if way, ok := def.ParseDirection(args[last]); ok {
			at.Way, args = def.WayOf(way.String()), args[:last]
		}
	}
	way, distance, byDirection := ParseAim(args)
	switch {
	case ability.Aim == def.AtPlace && byDirection:
		at.Room, err = c.roomToward(way, distance, ability)
	case ability.Hold > 0:
		err = c.Usage()
	case ability.Indirect && c.hiddenFoe(args) != nil:
		at.Who = c.hiddenFoe(args)
	case ability.Aim == def.AtFoe, ability.Aim == def.AtPlace:
		at.Who, err = c.FoeInSight(args)
	case ability.Aim == def.AtFriend && len(args) > 0:
		at.Who, err = c.SomeoneFor(args, IsPlayer)
	case ability.Aim == def.AtFriend:
		at.Who = c.Me
	}
	return at, err
}

// roomToward is the room that far in a direction. With a distance of 0 it is the nearest with a foe in sight, else the next.
func (c *Call) roomToward(way def.Direction, distance int, ability *def.Ability) (*entity.Room, error) {
	path := rooms.Straight(c.Me.Room, way, cmp.Or(distance, c.World.Rules.Archery.Range))
	switch {
	case len(path) == 0:
		return nil, entity.Refuse("There is no open way %s. %s", way, text.Try("exits"))
	case distance > len(path):
		return nil, entity.Refuse("You can see only %s %s.", text.Count(len(path), "room"), way)
	case distance > 0:
		return path[distance-1].Room, nil
	}
	for _, line := range path {
		if ability.Hold == 0 && slices.ContainsFunc(rooms.Visible(c.Me, line.Room), c.isFoe) {
			return line.Room, nil
		}
	}
	return path[0].Room, nil
}

// hiddenFoe is the foe that me had and has lost sight of, if args name them or nobody. It is otherwise nil.
func (c *Call) hiddenFoe(args []string) *entity.Creature {
	foe := c.World.Creature(cmp.Or(c.Me.Fight.Foe, c.Me.Fight.LostFoe))
	if foe == nil || foe.Room == nil || rooms.Hidden(c.Me, foe) || len(args) > 0 && c.Selector(args).Creature([]*entity.Creature{foe}) == nil {
		return nil
	}
	return foe
}
