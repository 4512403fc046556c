package ext

import (
	"cragwood/combat"
	"cragwood/internal/game/entity"
)

// StartBout lets two players in one room fight each other, even outside a pvp area. Have the consent of both.
// It refuses, in words for p, as [Player.MayStartBout] would for either.
//
// While it lasts, neither can harm anyone else, set the ground alight or push the other out of the room, and they
// learn nothing. Nobody dies of it: when it ends, each has the health that they began with, and is rid of its harmful effects.
// For a few seconds they then cannot harm each other. It passes through a copyover, but not a restart.
func (p Player) StartBout(rival Player) error { return combat.StartBout(p.c, rival.c) }

// MayStartBout refuses a player who is in a haven, clinging to a face, or in a fight or its aftermath.
func (p Player) MayStartBout() error {
	if p.c.Room == nil {
		return Refuse("%s is not in the game.", p.Name())
	}
	return combat.MayStartBout(p.c)
}

// Rival is whom the player is fighting in a bout.
func (p Player) Rival() (rival Player, fighting bool) {
	if !p.c.InBout() {
		return Player{}, false
	}
	other := p.c.World.Creature(p.c.Bout.Rival)
	return Player{other}, other != nil
}

// StopBout ends the player's bout for both sides, if there is one. No [BoutEnded] follows.
func (p Player) StopBout() { combat.StopBout(p.c) }

// Prowess is the best skill that the character has the means to fight with, from 0 to 100.
func (p Player) Prowess() int { return combat.Prowess(p.c) }

// BoutEnded is a bout that has ended because of what happened to Player. Nobody has been told.
type BoutEnded struct {
	Player, Rival Player
	How           BoutEnd
}

// BoutEnd is what happened.
type BoutEnd uint8

// The ends of a bout.
const (
	// Beaten is a blow that would have killed.
	Beaten = BoutEnd(entity.Beaten)
	// Withdrew is leaving the room or the game.
	Withdrew = BoutEnd(entity.Withdrew)
	// Interrupted is an attack or a hurt from outside, which lands once the bout's wounds have gone.
	Interrupted = BoutEnd(entity.Interrupted)
)

func (BoutEnded) from(event entity.Event) []BoutEnded {
	if e, ok := event.(entity.BoutEnded); ok {
		return []BoutEnded{{Player{e.Who}, Player{e.Rival}, BoutEnd(e.How)}}
	}
	return nil
}
