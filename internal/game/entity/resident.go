package entity

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"cragwood/internal/model/def"
	"cragwood/internal/model/record"
)

// This file decides which characters are resident, that is, in memory. Those in the world are, and so
// are the staff. Anyone else is loaded when they are asked for, and let go once nothing needs them.

const (
	// linger is how long an absent character stays after their last use. A read that took
	// longer is done again, since its character could have come and gone meanwhile.
	linger = def.Minute
	// unloadEvery is how often the absent are looked over.
	unloadEvery = 10 * def.Second
)

// Resident finds a character who is in memory, by name in any case. To find any character, use FindCharacter.
func (w *World) Resident(name string) *Creature { return w.characters[strings.ToLower(name)] }

// Residents lists the characters who are in memory, oldest first.
func (w *World) Residents() []*Creature {
	return slices.SortedFunc(maps.Values(w.characters), func(a, b *Creature) int { return cmp.Compare(a.ID, b.ID) })
}

// FindCharacter finds a character, present or not, by name in any case. It is nil if there is none. It may return ErrPending.
func (w *World) FindCharacter(name string) (*Creature, error) {
	if _, err := record.CheckName(name); err != nil {
		return w.Resident(name), nil //nolint:nilerr // no such name is stored, so there is no need to ask
	}
	return w.find(w.Resident(name), record.FindCharacter{Name: strings.ToLower(name)})
}

// FindCharacterByID is FindCharacter for an id.
func (w *World) FindCharacterByID(id record.CharacterID) (*Creature, error) {
	if id == 0 {
		return nil, nil
	}
	return w.find(w.creatures[ID(id)], record.FindCharacter{ID: id})
}

// FindItem finds a minted item, even one of an absent character's. It is nil if there is none. It may return ErrPending.
func (w *World) FindItem(serial record.Serial) (*Item, error) {
	if it := w.items[serial]; it != nil || serial == 0 {
		return it, nil
	}
	_, err := Ask(w, record.FindCharacter{Holding: serial})
	return nil, err
}

// find asks for a character who is not resident. Answer would have brought them in, so one that has come means that there is none.
func (w *World) find(resident *Creature, query record.FindCharacter) (*Creature, error) {
	if resident != nil {
		resident.KeepUntil(w.Now)
		return resident, nil
	}
	_, err := Ask(w, query)
	return nil, err
}

// KeepUntil keeps a character in memory until a little after a tick, for whatever holds their ID. For nil or an NPC it does nothing.
func (c *Creature) KeepUntil(at def.Ticks) {
	if c != nil && c.Player != nil {
		c.Player.keepUntil = max(c.Player.keepUntil, at+linger)
	}
}

// bringIn adds the rows of a character, unless the character is resident already and so newer than they are.
func (w *World) bringIn(rows record.Saved) {
	if len(rows.Characters) == 0 || w.creatures[ID(rows.Characters[0].ID)] != nil {
		return
	}
	w.furnish(w.loadCharacters(rows), rows)
}

// Unload lets go of the absent characters whom nothing needs, if it is time to look.
func (w *World) Unload() {
	if w.Now%unloadEvery != 0 {
		return
	}
	var idle []*Creature
	for c := range w.absent {
		if c.idle() {
			idle = append(idle, c)
		}
	}
	if len(idle) == 0 {
		return
	}
	named := map[record.CharacterID]bool{}
	for it := range w.claimed {
		named[it.state.Claim], named[it.state.SetBy] = true, true
	}
	for _, c := range idle {
		if named[c.CharacterID()] {
			continue
		}
		for _, it := range c.Belongings() {
			delete(w.items, it.Serial)
		}
		w.forget(c)
	}
}

// idle reports whether an absent character has nothing that the database lacks, and nothing still to happen.
func (c *Creature) idle() bool {
	p := c.Player
	busyUntil := max(p.keepUntil, c.ReadyAt, c.HealsAt, c.CombatEndsAt, c.HavenBarEndsAt, c.ShieldAt)
	for _, until := range c.Cooldowns {
		busyUntil = max(busyUntil, until)
	}
	for _, credit := range c.Credits {
		busyUntil = max(busyUntil, credit.Until)
	}
	return busyUntil <= c.World.Now && p.role == def.Player && len(p.profile.Waits) == 0 && !p.pending.listed && !p.pending.lagging
}

func (w *World) forget(c *Creature) {
	delete(w.characters, c.Player.key)
	delete(w.creatures, c.ID)
	delete(w.absent, c)
}

// noteClaim keeps w.claimed up to date with an item that has been loaded or changed.
func (it *Item) noteClaim() {
	if it.Exists() && (it.state.Claim != 0 || it.state.SetBy != 0) {
		it.World.claimed[it] = true
	} else {
		delete(it.World.claimed, it)
	}
}
