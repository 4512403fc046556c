package entity

import (
	"cmp"
	"maps"
	"slices"

	"cragwood/internal/model/record"
)

func (w *World) countersRow() record.Counters {
	w.counters.Now = w.Now
	return w.counters
}

func (c *Creature) characterRow() record.Character {
	p := c.Player
	return record.Character{
		ID: c.CharacterID(), Name: c.Name, Class: p.classID, Role: p.role, PasswordHash: p.passwordHash,
		Created: p.created, Coin: p.coin, Bank: p.bank, Skills: c.skills, AddedSkills: maps.Clone(c.addedSkills), Tally: p.tally,
	}
}

func (c *Creature) vitalsRow() record.Vitals {
	row := record.Vitals{
		ID: c.CharacterID(), Room: c.Player.lastRoom,
		Health: c.LastingHealth(), Sap: c.sap, GP: c.gp, Held: c.held, Arrow: c.arrow,
	}
	clock := c.World.Now
	if c.Room == nil {
		clock = c.Player.leftAt
	}
	for _, e := range c.effects {
		row.Effects = append(row.Effects, record.Effect{ID: e.ID, Left: e.Until - clock, By: record.CharacterID(max(e.By, 0))})
	}
	return row
}

// row shares the item's traits with the writer, which is safe because they never change.
func (it *Item) row() record.Item {
	row := record.Item{Serial: it.Serial, Def: it.Def.ID, Coin: it.coin, Traits: it.Traits, State: it.state}
	row.State.Owners, row.State.Flags = slices.Clone(row.State.Owners), maps.Clone(row.State.Flags)
	row.At = record.Location{Place: it.at.Place, Character: it.at.Creature.CharacterID()}
	switch box := it.at.Container; {
	case it.at.Room != nil:
		row.At.Room = it.at.Room.ID
	case box != nil && box.Serial == 0:
		row.At = record.Location{Place: record.InFixture, Room: box.at.Room.ID, Fixture: box.Def.ID}
	case box != nil:
		row.At.Container = box.Serial
	}
	return row
}

// Rows is every character and item in memory as it would be saved now, for comparing memory with a database.
func (w *World) Rows() record.Saved {
	rows := record.Saved{Counters: w.countersRow(), Tables: w.tables.appendRecords(nil), Bans: slices.Clone(w.Bans)}
	for _, c := range w.Residents() {
		rows.Characters = append(rows.Characters, c.characterRow())
		rows.Profiles = append(rows.Profiles, c.Player.profile.Clone())
		rows.Vitals = append(rows.Vitals, c.vitalsRow())
		rows.Tables = c.Player.tables.appendRecords(rows.Tables)
	}
	slices.SortFunc(rows.Tables, record.CompareRows)
	for _, it := range w.Items() {
		rows.Items = append(rows.Items, it.row())
	}
	return rows
}

// Items lists every minted item in memory, by serial.
func (w *World) Items() []*Item {
	return slices.SortedFunc(maps.Values(w.items), func(a, b *Item) int { return cmp.Compare(a.Serial, b.Serial) })
}

// Scores is a character's figure on each leaderboard.
func (c *Creature) Scores() record.Scores {
	return record.ScoresOf(new(c.characterRow()), &c.Player.profile, c.skillTotal())
}

// Summary is what a list shows of a character.
func (c *Creature) Summary() record.Summary {
	p := c.Player
	return record.Summary{ID: c.CharacterID(), Name: c.Name, Role: p.role, Room: p.lastRoom, Standing: p.profile.Standing}
}
