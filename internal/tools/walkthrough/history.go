package walkthrough

import (
	"cmp"
	"maps"
	"slices"
	"time"

	"cragwood/internal/base/lists"
	"cragwood/internal/model/def"
	"cragwood/internal/model/record"
)

// past is the store's destroyed items and payments. It keeps the database's quotas, but forgets nothing for its age.
type past struct {
	lost map[record.Serial]record.LostItem
	// lostBy has the latest first.
	lostBy   map[lostKind][]record.Serial
	payments []record.Payment
}

type lostKind struct {
	keeper record.CharacterID
	def    def.ItemID
}

// latestFirst orders as the database does, by the text of the times.
func latestFirst(a, b time.Time, first, second record.Serial) int {
	return cmp.Or(cmp.Compare(b.UTC().Format(time.RFC3339Nano), a.UTC().Format(time.RFC3339Nano)), cmp.Compare(second, first))
}

func (s *Store) lose(it record.LostItem) {
	it.When = it.When.UTC()
	s.lost[it.Serial] = it
	keepers := map[record.CharacterID]bool{it.State.Keeper: true}
	for _, e := range s.History {
		if e.Serial == it.Serial && e.Keeper != 0 {
			keepers[e.Keeper] = true
		}
	}
	var pushedOut []record.Serial
	for keeper := range keepers {
		key := lostKind{keeper, it.Def}
		kept := append([]record.Serial{it.Serial}, s.lostBy[key]...)
		slices.SortFunc(kept, func(a, b record.Serial) int { return latestFirst(s.lost[a].When, s.lost[b].When, a, b) })
		s.lostBy[key] = first(kept, record.LostPerKind)
		pushedOut = append(pushedOut, kept[len(s.lostBy[key]):]...)
	}
	for _, serial := range pushedOut {
		if !slices.Contains(slices.Concat(slices.Collect(maps.Values(s.lostBy))...), serial) {
			delete(s.lost, serial)
		}
	}
}

func (s *Store) recovered(serial record.Serial) {
	delete(s.lost, serial)
	for key, kept := range s.lostBy {
		s.lostBy[key] = lists.Filter(kept, func(other record.Serial) bool { return other != serial })
	}
}

func (s *Store) pay(p record.Payment) {
	p.At = p.At.UTC()
	s.payments = append(s.payments, p)
	alike := func(other record.Payment) bool {
		return other.Character == p.Character && other.Other == p.Other && other.Coin > 0 == (p.Coin > 0)
	}
	if len(lists.Filter(s.payments, alike)) > record.PaymentsPerPair {
		oldest := slices.IndexFunc(s.payments, alike)
		s.payments = slices.Delete(s.payments, oldest, oldest+1)
	}
}

func (s *Store) findLost(q record.FindLost) []record.LostItem {
	wanted, ok := s.lost[q.Serial]
	if !ok {
		return nil
	}
	return append([]record.LostItem{wanted}, lists.Filter(byKey(s.lost), func(it record.LostItem) bool {
		for it.At.Container != 0 && it.At.Container != q.Serial {
			it = s.lost[it.At.Container]
		}
		return it.At.Container != 0
	})...)
}

func (s *Store) lostOfKinds(q record.LostOfKinds) []record.LostItem {
	found := lists.Filter(byKey(s.lost), func(it record.LostItem) bool { return slices.Contains(q.Defs, it.Def) })
	slices.SortFunc(found, func(a, b record.LostItem) int {
		return cmp.Or(cmp.Compare(a.Def, b.Def), latestFirst(a.When, b.When, a.Serial, b.Serial))
	})
	return first(found, q.Limit)
}

func (s *Store) partedWith(q record.PartedWith) []record.Parting {
	last := map[record.Serial]record.Parting{}
	for _, e := range lists.Filter(s.History, func(e record.ItemEvent) bool { return e.Keeper == q.Character }) {
		it, exists := s.items[e.Serial]
		kind := cmp.Or(it.Def, s.lost[e.Serial].Def)
		if kind != "" && s.outermost(it).Character != q.Character && (q.Defs == nil || slices.Contains(q.Defs, kind)) {
			last[e.Serial] = record.Parting{Serial: e.Serial, Def: kind, At: e.At.UTC(), What: e.What, Lost: !exists}
		}
	}
	return first(slices.SortedFunc(maps.Values(last), func(a, b record.Parting) int { return latestFirst(a.At, b.At, a.Serial, b.Serial) }), q.Limit)
}

func (s *Store) ledger(q record.Ledger) (lines []record.LedgerLine) {
	for _, p := range slices.Backward(s.payments) {
		if q.Character == 0 || q.Character == p.Character || q.Character == p.Other {
			lines = append(lines, record.LedgerLine{Payment: p, Name: s.characters[p.Character].Name, OtherName: s.characters[p.Other].Name})
		}
	}
	return first(lines, q.Limit)
}
