package entity

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"time"

	"cragwood/internal/base/text"
	"cragwood/internal/model/def"
	"cragwood/internal/model/link"
	"cragwood/internal/model/record"
)

// Player is what a character has that an NPC does not.
type Player struct {
	// These are saved, and so are changed only by the setters in saved.go.
	classID      def.ClassID
	role         def.Role
	passwordHash string
	created      time.Time
	coin, bank   int
	tally        record.Tally
	profile      record.Profile
	tables       Tables

	Locker []*Item
	Session
	Outbox Outbox
	// QueueWaits is set while a gameio.RunQueue is on its way.
	QueueWaits bool

	body     *Creature
	key      string
	lastRoom def.RoomID
	// leftAt is when an absent character's clock stopped.
	leftAt def.Ticks
	// keepUntil is the earliest tick at which an absent character may leave memory.
	keepUntil def.Ticks
	// placed may still hold what has since been sprung or taken up.
	placed  []*Item
	pending pending
}

// Session is what lasts for one stay in the world. A copyover writes out all of it but Seen.
type Session struct {
	// Link is 0 while the character is link-dead or absent.
	Link      link.ID     `json:"link,omitempty"`
	Client    link.Client `json:"client"`
	DroppedAt def.Ticks   `json:"dropped_at,omitempty"`
	// ActiveAt is when the player last typed anything.
	ActiveAt def.Ticks `json:"active_at,omitempty"`
	// ActedAt is when the character last moved, or did something that waits for recovery. A client's timed "look" is neither.
	ActedAt def.Ticks `json:"acted_at,omitempty"`
	// Queue is the actions that wait for recovery.
	Queue []link.Command `json:"queue,omitempty"`
	// LastLine is what "!" repeats, and It is what "it" means.
	LastLine link.Line `json:"last_line,omitzero"`
	It       string    `json:"it,omitempty"`
	Seen     Seen      `json:"-"`
	// States is reached through SessionState.
	States States `json:"states,omitempty"`
}

// CharacterID is c's id as the records have it, or 0 for an NPC or a nil c.
func (c *Creature) CharacterID() record.CharacterID {
	if c == nil || c.Player == nil {
		return 0
	}
	return record.CharacterID(c.ID)
}

// NewCharacter makes an absent character with its class's skills and nothing else. The name must be free.
func (w *World) NewCharacter(name string, class def.ClassID, passwordHash string) *Creature {
	w.counters.LastCharacter++
	row := record.Character{ID: w.counters.LastCharacter, Name: name, Class: class, PasswordHash: passwordHash, Created: w.Wall}
	c := w.addCharacter(row)
	for skill, level := range w.Rules.Classes[class].Skills {
		c.putLevel(skill, float64(level))
	}
	c.RecalculateStats()
	c.Restore()
	c.markRow()
	c.Player.pending.profile = new(record.Profile) // unlike any that has an id
	return c
}

func (w *World) addCharacter(row record.Character) *Creature {
	c := &Creature{
		World: w, ID: ID(row.ID), Name: row.Name, skills: row.Skills, addedSkills: maps.Clone(row.AddedSkills),
		vitals: vitals{arrow: def.NormalArrow},
		Player: &Player{
			classID: row.Class, role: row.Role, passwordHash: row.PasswordHash, created: row.Created,
			coin: row.Coin, bank: row.Bank, tally: row.Tally,
			profile: record.Profile{ID: row.ID},
			tables:  Tables{world: w, owner: row.ID},
			key:     strings.ToLower(row.Name), leftAt: w.Now,
		},
	}
	c.Player.body = c
	c.KeepUntil(w.Now)
	w.absent[c] = true
	w.creatures[c.ID], w.characters[c.Player.key] = c, c
	return c
}

// Class is a character's class. One that the rules have lost gives a plain stand-in.
func (c *Creature) Class() *def.Class {
	if class := c.World.Rules.Classes[c.Player.classID]; class != nil {
		return class
	}
	base := c.World.Rules.Creatures.Base
	return &def.Class{Strength: base[def.Strength.ID()], Dexterity: base[def.Dexterity.ID()]}
}

// BankHint is a sentence to append where a character is short of coin. It is empty if they have none banked.
func (c *Creature) BankHint() string {
	if c.Player.bank == 0 {
		return ""
	}
	return " The bank holds " + c.World.Money(c.Player.bank) + " of yours, which you can " + text.Command.Paint("withdraw") + " there."
}

// Inattentive reports whether c is a character who has done nothing for a while. An attack that is under
// way counts as doing something, unless it draws no blood and so would never end.
func (c *Creature) Inattentive() bool {
	since := c.World.Now - c.World.Rules.World.Attention
	if c.Player == nil || c.Player.ActedAt >= since {
		return false
	}
	foe := c.Foe()
	return foe == nil || !c.Fight.Stance.Attacks() || foe.HealsAt < since
}

// Ignores reports whether c is a character who has shut another out.
func (c *Creature) Ignores(other *Creature) bool {
	return c.Player != nil && slices.Contains(c.Player.profile.Ignored, other.CharacterID())
}

// Greeting fills in one of the rules' texts for c.
func (c *Creature) Greeting(template string) string {
	return strings.NewReplacer("{game}", c.World.Name, "{name}", c.Name).Replace(template)
}

// LastRoom is where a character is, or will be on coming back: the haven if their room is gone.
func (c *Creature) LastRoom() *Room {
	return c.World.RoomOrHaven(cmp.Or(c.Player.lastRoom, c.World.Rules.World.Start))
}

// SetLastRoom chooses where an absent character will come back.
func (c *Creature) SetLastRoom(room *Room) {
	c.Player.lastRoom = room.ID
	c.markRow()
}

// Arrive brings an absent character into the world, with their effects where they left off.
func (c *Creature) Arrive() {
	w := c.World
	for i := range c.effects {
		c.effects[i].Until += w.Now - c.Player.leftAt
		w.Schedule(c.effects[i].Until, Timer{Kind: EffectTimer, Creature: c.ID})
		w.creatures[c.effects[i].By].KeepUntil(c.effects[i].Until)
	}
	w.Online = append(w.Online, c)
	c.Place(c.LastRoom())
	c.fitSlots()
	c.fixQuickslots()
	c.JoinHeartbeat()
}

// Depart takes a character out of the world, saves them, and closes their link if they have one.
func (c *Creature) Depart() {
	w := c.World
	w.Raise(Departed{Who: c, From: c.Room})
	w.Online = without(w.Online, c)
	c.Place(nil)
	c.Fight, c.Windup = Fight{}, Windup{}
	c.Player.Session = Session{Link: c.Player.Link}
	c.Player.Outbox.Close = c.Connected()
	c.Player.leftAt = w.Now
	c.markRow()
}
