package entity

import (
	"time"

	"cragwood/internal/model/def"
	"cragwood/internal/model/record"
)

// This file is the only way for other packages to reach what is saved. A getter gives a copy. A setter,
// or a method that begins with Edit, marks the row, which is written when the step ends. A pointer from
// Edit must not be kept past the step.

// ClassID is the class that the character chose.
func (p *Player) ClassID() def.ClassID { return p.classID }

// Role is how far the character is trusted.
func (p *Player) Role() def.Role { return p.role }

// SetRole changes the role and nothing else. staff.SetRole applies the rules.
func (p *Player) SetRole(role def.Role) {
	p.role = role
	p.body.markRow()
}

// PasswordHash is changed by Creature.ChangePassword.
func (p *Player) PasswordHash() string { return p.passwordHash }

// Created is when the character was made.
func (p *Player) Created() time.Time { return p.created }

// Coin is what the character carries. It is changed in coin.go.
func (p *Player) Coin() int { return p.coin }

// Bank is the coin that the bank holds for the character.
func (p *Player) Bank() int { return p.bank }

// Tally is what the leaderboards rank.
func (p *Player) Tally() record.Tally { return p.tally }

// EditTally is Tally, to change.
func (p *Player) EditTally() *record.Tally {
	p.body.markRow()
	return &p.tally
}

// Profile is the part of the character that seldom changes. Its maps and slices are not copies, and must only be read.
func (p *Player) Profile() record.Profile { return p.profile }

// Settings is part of Profile.
func (p *Player) Settings() record.Settings { return p.profile.Settings }

// Standing is part of Profile.
func (p *Player) Standing() record.Standing { return p.profile.Standing }

// Wizinvis is part of Standing, for the loops that ask it of a whole crowd.
func (p *Player) Wizinvis() bool { return p.profile.Standing.Wizinvis }

// EditProfile is Profile, to change. If it ends the step as it began, nothing is written.
func (p *Player) EditProfile() *record.Profile {
	p.body.markVitals()
	if p.pending.profile == nil {
		p.pending.profile = new(p.profile.Clone())
	}
	return &p.profile
}

// Skill is c's level in a skill. Only whole levels count.
func (c *Creature) Skill(s def.Skill) float64 { return float64(int(c.skills[s])) }

// ExactSkill is Skill, with what has been learnt towards the next level.
func (c *Creature) ExactSkill(s def.Skill) float64 { return c.skills[s] }

// Skills is ExactSkill for them all.
func (c *Creature) Skills() [def.SkillCount]float64 { return c.skills }

// SetSkill changes a skill. The gain of a fraction of a level waits for the row's next write.
func (c *Creature) SetSkill(s def.Skill, level float64) {
	newLevel := int(level) != int(c.skills[s]) || level < c.skills[s]
	c.skills[s] = level
	if !newLevel {
		return
	}
	c.markRow()
	if s == def.Points {
		c.JoinHeartbeat() // the pool has changed its size
	} else {
		c.resizePool()
	}
}

// State is what has been done to the item.
func (it *Item) State() record.ItemState { return it.state }

// Edit is State, to change.
func (it *Item) Edit() *record.ItemState {
	it.mark()
	return &it.state
}

// Arrows is what is left in a quiver.
func (it *Item) Arrows() int { return it.state.Arrows }

// Quickslot is where a consumable is carried, counted from 1, or 0.
func (it *Item) Quickslot() int { return it.state.Quickslot }

// Closed reports whether a container's lid is down.
func (it *Item) Closed() bool { return it.state.Closed }

// Locked reports whether a container needs its key.
func (it *Item) Locked() bool { return it.state.Locked }

// Claim is the only character who may take the item, or 0.
func (it *Item) Claim() record.CharacterID { return it.state.Claim }

// SetBy is who set this trap, rope or piton, or 0.
func (it *Item) SetBy() record.CharacterID { return it.state.SetBy }

// Coin is what a pile holds.
func (it *Item) Coin() int { return it.coin }
