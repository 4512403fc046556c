package entity

import (
	"cmp"
	"slices"

	"cragwood/internal/model/record"
)

// keepAsLost saves an item that is being destroyed, so that the staff can bring it back.
func (it *Item) keepAsLost(with *Item, why string) {
	row := record.Item{Serial: it.Serial, Def: it.Def.ID, Traits: it.Traits, State: it.state}
	row.State.Owners, row.State.Stored = slices.Clone(row.State.Owners), record.Stored{}
	if with != nil {
		row.At.Container = with.Serial
	}
	it.World.Write(record.LostItem{Item: row, When: it.World.Wall, Why: why})
}

// Recover brings a destroyed item back as it was, with what was destroyed inside it. The rows are
// the answer to a record.FindLost, and the caller must move the item somewhere before the step ends.
func (w *World) Recover(rows []record.LostItem) *Item {
	*epoch.Of(w)++ // an answer that is on its way may still call these lost
	for _, row := range rows {
		w.items[row.Serial] = &Item{World: w, Serial: row.Serial, Def: w.ItemDef(row.Def), Traits: row.Traits, state: row.State}
		w.Write(record.Recovered{Serial: row.Serial})
	}
	byArrival := func(a, b record.LostItem) int { return cmp.Compare(a.State.Order, b.State.Order) }
	for _, row := range slices.SortedFunc(slices.Values(rows[1:]), byArrival) {
		inside := w.items[row.Serial]
		inside.MoveTo(Inside(w.items[row.At.Container]))
		inside.Note("brought back with its container")
	}
	return w.items[rows[0].Serial]
}
