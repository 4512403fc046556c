package walkthrough

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"cragwood/internal/model/def"
	"cragwood/internal/model/record"
)

// Store stands in for the database: it keeps what steps have written.
type Store struct {
	counters   record.Counters
	characters map[record.CharacterID]record.Character
	profiles   map[record.CharacterID]record.Profile
	vitals     map[record.CharacterID]record.Vitals
	items      map[record.Serial]record.Item
	spawns     map[record.SpawnKey]record.Spawn
	flags      map[def.FlagID]record.Flag
	rows       map[record.RowKey]record.Row
	bans       map[string]record.Ban
	rooms      map[int]record.RoomNumber
	// scores is keyed by a score with no value.
	scores map[record.Score]record.Score
	past

	// History and Audit are in the order written.
	History []record.ItemEvent
	Audit   []record.Audit
}

// NewStore makes an empty store.
func NewStore() *Store {
	return &Store{
		characters: map[record.CharacterID]record.Character{},
		profiles:   map[record.CharacterID]record.Profile{},
		vitals:     map[record.CharacterID]record.Vitals{},
		items:      map[record.Serial]record.Item{},
		spawns:     map[record.SpawnKey]record.Spawn{},
		flags:      map[def.FlagID]record.Flag{},
		rows:       map[record.RowKey]record.Row{},
		bans:       map[string]record.Ban{},
		rooms:      map[int]record.RoomNumber{},
		scores:     map[record.Score]record.Score{},
		past:       past{lost: map[record.Serial]record.LostItem{}, lostBy: map[lostKind][]record.Serial{}},
	}
}

// Commit applies one step's writes.
func (s *Store) Commit(writes []record.Write) {
	for _, write := range writes {
		switch row := write.(type) {
		case record.Counters:
			s.counters = row
		case record.Character:
			s.characters[row.ID] = row
		case record.Profile:
			row.Aliases = s.profiles[row.ID].Aliases
			s.profiles[row.ID] = row
		case record.Alias:
			s.setAlias(row)
		case record.LostItem:
			s.lose(row)
		case record.Recovered:
			s.recovered(row.Serial)
		case record.Payment:
			s.pay(row)
		case record.Vitals:
			s.vitals[row.ID] = row
		case record.DeleteCharacter:
			delete(s.characters, row.ID)
			delete(s.profiles, row.ID)
			delete(s.vitals, row.ID)
			maps.DeleteFunc(s.rows, func(key record.RowKey, _ record.Row) bool { return key.Owner == row.ID })
		case record.Score:
			s.scores[record.Score{Character: row.Character, Board: row.Board}] = row
		case record.Item:
			s.items[row.Serial] = row
		case record.ItemKind:
			// The Item that goes with it has the kind too.
		case record.DeleteItem:
			delete(s.items, row.Serial)
		case record.ItemEvent:
			s.History = append(s.History, row)
		case record.Spawn:
			s.spawns[row.SpawnKey] = row
		case record.Flag:
			s.flags[row.ID] = row
		case record.RoomNumber:
			s.rooms[row.Number] = row
		case record.Row:
			s.rows[row.RowKey] = row
		case record.DeleteRow:
			delete(s.rows, row.RowKey)
		case record.DeleteRowsBy:
			maps.DeleteFunc(s.rows, func(_ record.RowKey, r record.Row) bool { return r.Author == row.Author && r.Name == row.Name })
		case record.Reattribute:
			s.reattribute(row)
		case record.Ban:
			s.bans[row.Target] = row
		case record.DeleteBan:
			delete(s.bans, row.Target)
		case record.Audit:
			s.Audit = append(s.Audit, row)
		default:
			panic(fmt.Sprintf("the store has no table for a %T", row))
		}
	}
}

func (s *Store) setAlias(alias record.Alias) {
	p := s.profiles[alias.Character]
	aliases := map[string]string{}
	maps.Copy(aliases, p.Aliases)
	aliases[alias.Name] = alias.Body
	maps.DeleteFunc(aliases, func(_, body string) bool { return body == "" })
	p.Aliases = aliases
	s.profiles[alias.Character] = p
}

func (s *Store) reattribute(change record.Reattribute) {
	for key, row := range s.rows {
		if row.Author == change.From {
			row.Author, row.AuthorName = change.To, change.Name
			s.rows[key] = row
		}
	}
}

// Coin is all that there is: carried, banked and lying about.
func (s *Store) Coin() (coin int) {
	for _, c := range s.characters {
		coin += c.Coin + c.Bank
	}
	for _, it := range s.items {
		coin += it.Coin
	}
	return coin
}

// Saved is all that has been saved.
func (s *Store) Saved() record.Saved {
	return record.Saved{
		Counters:   s.counters,
		Characters: byKey(s.characters), Profiles: byKey(s.profiles), Vitals: byKey(s.vitals), Items: byKey(s.items),
		Spawns: slices.Collect(maps.Values(s.spawns)), Flags: byKey(s.flags), Tables: slices.SortedFunc(maps.Values(s.rows), record.CompareRows), Bans: byKey(s.bans),
		Rooms: byKey(s.rooms),
	}
}

func byKey[K cmp.Ordered, V any](m map[K]V) (rows []V) {
	for _, key := range slices.Sorted(maps.Keys(m)) {
		rows = append(rows, m[key])
	}
	return rows
}

// Durable is the part of what is saved that must be committed before players are told of it.
func Durable(saved record.Saved) record.Saved {
	durable := record.Saved{Profiles: saved.Profiles, Items: saved.Items, Tables: saved.Tables}
	for _, character := range saved.Characters {
		for skill, level := range character.Skills {
			character.Skills[skill] = float64(int(level))
		}
		learnt := character.AddedSkills
		character.AddedSkills = map[def.SkillID]float64{}
		for id, level := range learnt {
			if level >= 1 {
				character.AddedSkills[id] = float64(int(level))
			}
		}
		durable.Characters = append(durable.Characters, character)
	}
	return durable
}
