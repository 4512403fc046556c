package entity

import (
	"cmp"
	"slices"

	"cragwood/internal/model/record"
)

// Redact takes a deleted character out of the items and rows that are in memory.
func (w *World) Redact(r record.Redaction) {
	var items []*Item
	for _, it := range w.items {
		if _, changed := r.Item(it.state); changed {
			items = append(items, it)
		}
	}
	slices.SortFunc(items, func(a, b *Item) int { return cmp.Compare(a.Serial, b.Serial) })
	for _, it := range items {
		*it.Edit(), _ = r.Item(it.state)
	}

	for _, flag := range r.Flags(w.flags) {
		w.SetFlag(flag.ID, flag.Value)
	}

	var rows []record.Row
	w.eachRow(func(row *Row) bool {
		value := r.JSON(row.row.Value)
		if value != row.row.Value || r.Wrote(row.row) {
			row.row.Value = value
			rows = append(rows, row.row)
		}
		return !r.Wrote(row.row)
	})
	slices.SortFunc(rows, record.CompareRows)
	for _, row := range rows {
		if r.Wrote(row) {
			w.Write(record.DeleteRow{RowKey: row.RowKey})
		} else {
			w.Write(row)
		}
	}
}

// Deleted is raised when a character has been deleted, in any way.
type Deleted struct {
	World *World
	ID    record.CharacterID
}

func (Deleted) isEvent() {}

// Purge deletes some characters, none of whom is in memory, without loading them.
func (w *World) Purge(ids []record.CharacterID) {
	for _, id := range ids {
		w.Write(record.Purge{ID: id})
	}
	w.eachRow(func(r *Row) bool {
		if slices.Contains(ids, r.row.Author) {
			r.row.Author = 0
		}
		return true
	})
}
