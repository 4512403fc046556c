package walkthrough

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"cragwood/internal/base/lists"
	"cragwood/internal/game/entity"
	"cragwood/internal/model/def"
	"cragwood/internal/model/record"
)

// Answer runs one of the game's queries, as the database would.
func (s *Store) Answer(query record.Query) any {
	switch q := query.(type) {
	case record.FindCharacter:
		return s.findCharacter(q)
	case record.CountCharacters:
		return len(s.characters)
	case record.NamesNear:
		return s.namesNear(q)
	case record.Summaries:
		return lists.Filter(s.summaries(), func(who record.Summary) bool { return slices.Contains(q.IDs, who.ID) })
	case record.Roster:
		return q.Among(s.summaries())
	case record.RowsBy:
		return lists.Filter(s.Saved().Tables, func(row record.Row) bool { return row.Author == q.Author && row.Name == q.Name })
	case record.HeldItems:
		return s.heldItems(q)
	case record.FindLost:
		return s.findLost(q)
	case record.LostOfKinds:
		return s.lostOfKinds(q)
	case record.PartedWith:
		return s.partedWith(q)
	case record.Ledger:
		return s.ledger(q)
	case record.Leaders:
		return s.leaders(q)
	default:
		panic(fmt.Sprintf("the store has no answer to a %T", q))
	}
}

func first[T any](all []T, n int) []T { return all[:min(n, len(all))] }

// outermost is an item's location, or that of the container that holds it and is in no other.
func (s *Store) outermost(it record.Item) record.Location {
	for it.At.Container != 0 {
		it = s.items[it.At.Container]
	}
	return it.At
}

// Start is what a game starts from: the world, the characters whom it needs, and some others.
func (s *Store) Start(others ...record.CharacterID) record.Saved {
	wanted := map[record.CharacterID]bool{0: true}
	for _, id := range others {
		wanted[id] = true
	}
	for id, c := range s.characters {
		wanted[id] = wanted[id] || c.Role > def.Player || len(s.profiles[id].Waits) > 0
	}
	for _, it := range s.items {
		wanted[it.State.Claim], wanted[it.State.SetBy] = true, true
	}
	return s.only(s.Saved(), wanted)
}

// Mirror is the rows that should be in a world's memory.
func (s *Store) Mirror(w *entity.World) record.Saved {
	return s.Start(lists.Map(w.Residents(), (*entity.Creature).CharacterID)...)
}

// Character finds a character's row by name, in any letter case.
func (s *Store) Character(name string) (record.Character, bool) {
	for _, c := range s.characters {
		if strings.EqualFold(c.Name, name) {
			return c, true
		}
	}
	return record.Character{}, false
}

// only keeps the rows of some owners. The world is the owner 0.
func (s *Store) only(all record.Saved, wanted map[record.CharacterID]bool) record.Saved {
	all.Characters = lists.Filter(all.Characters, func(c record.Character) bool { return wanted[c.ID] })
	all.Profiles = lists.Filter(all.Profiles, func(p record.Profile) bool { return wanted[p.ID] })
	all.Vitals = lists.Filter(all.Vitals, func(v record.Vitals) bool { return wanted[v.ID] })
	all.Items = lists.Filter(all.Items, func(it record.Item) bool { return wanted[s.outermost(it).Character] })
	all.Tables = lists.Filter(all.Tables, func(row record.Row) bool { return wanted[row.Owner] })
	return all
}

func (s *Store) findCharacter(q record.FindCharacter) record.Saved {
	holder := s.outermost(s.items[q.Holding]).Character
	for id, c := range s.characters {
		if id == q.ID || id == holder || strings.EqualFold(c.Name, q.Name) {
			all := s.Saved()
			rows := record.Saved{Characters: all.Characters, Profiles: all.Profiles, Vitals: all.Vitals, Items: all.Items, Tables: all.Tables}
			return s.only(rows, map[record.CharacterID]bool{id: true})
		}
	}
	return record.Saved{}
}

func (s *Store) namesNear(q record.NamesNear) (names []string) {
	for _, c := range s.characters {
		names = append(names, c.Name)
	}
	compare := func(a, b string) int { return strings.Compare(strings.ToLower(a), strings.ToLower(b)) }
	slices.SortFunc(names, compare)
	at, _ := slices.BinarySearchFunc(names, q.Name, compare)
	return names[max(0, at-q.Limit):min(at+q.Limit, len(names))]
}

func (s *Store) summaries() (all []record.Summary) {
	for _, c := range byKey(s.characters) {
		all = append(all, record.Summary{ID: c.ID, Name: c.Name, Role: c.Role, Room: s.vitals[c.ID].Room, Standing: s.profiles[c.ID].Standing})
	}
	return all
}

func (s *Store) heldItems(q record.HeldItems) (held []record.Holding) {
	items := lists.Filter(byKey(s.items), func(it record.Item) bool {
		return slices.Contains(q.Defs, it.Def) && (it.At.Character != 0 || it.At.Container != 0)
	})
	slices.SortStableFunc(items, func(a, b record.Item) int { return cmp.Compare(a.Def, b.Def) })
	for _, it := range first(items, q.Limit) {
		if at := s.outermost(it); at.Character != 0 {
			held = append(held, record.Holding{
				Serial: it.Serial, Def: it.Def, Bag: s.items[it.At.Container].Def,
				Place: at.Place, Holder: at.Character, HolderName: s.characters[at.Character].Name,
			})
		}
	}
	return held
}

func (s *Store) leaders(q record.Leaders) map[record.Board][]record.Placing {
	scores := slices.SortedFunc(maps.Values(s.scores), func(a, b record.Score) int {
		return cmp.Or(cmp.Compare(b.Value, a.Value), cmp.Compare(a.Character, b.Character))
	})
	leaders := map[record.Board][]record.Placing{}
	for _, score := range scores {
		c, exists := s.characters[score.Character]
		if exists && c.Role == def.Player && score.Value > 0 && len(leaders[score.Board]) < q.Limit {
			leaders[score.Board] = append(leaders[score.Board], record.Placing{Name: c.Name, Value: score.Value})
		}
	}
	return leaders
}
