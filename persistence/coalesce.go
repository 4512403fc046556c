package persistence

import "cragwood/internal/model/record"

// rowKey names a row in one of the tables that are written over and over.
type rowKey struct {
	table table
	id    int64
}

type table uint8

const (
	countersTable table = iota
	charactersTable
	profilesTable
	vitalsTable
	itemsTable
)

// coalesce returns fewer writes that have the same effect: a row's last value
// takes the place of its first.
func coalesce(writes []record.Write) []record.Write {
	kept := make([]record.Write, 0, len(writes))
	places := make(map[rowKey]int, len(writes))
	for _, w := range writes {
		if key, ok := keyOf(w); ok {
			if at, seen := places[key]; seen && !renames(kept[at], w) {
				kept[at] = w
				continue
			}
			places[key] = len(kept)
		}
		kept = append(kept, w)
	}
	return kept
}

func keyOf(w record.Write) (rowKey, bool) {
	switch w := w.(type) {
	case record.Counters:
		return rowKey{table: countersTable}, true
	case record.Character:
		return rowKey{charactersTable, int64(w.ID)}, true
	case record.Profile:
		return rowKey{profilesTable, int64(w.ID)}, true
	case record.Vitals:
		return rowKey{vitalsTable, int64(w.ID)}, true
	case record.Item:
		return rowKey{itemsTable, int64(w.Serial)}, true
	case record.DeleteItem:
		return rowKey{itemsTable, int64(w.Serial)}, true
	default:
		return rowKey{}, false
	}
}

// renames reports whether a character's name differs between two writes. A
// rename must keep its place, since the name may have been someone else's until then.
func renames(earlier, later record.Write) bool {
	before, ok := earlier.(record.Character)
	return ok && before.Name != later.(record.Character).Name
}
