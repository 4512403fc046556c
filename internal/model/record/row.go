package record

import (
	"cmp"
	"time"
)

// RowID numbers the rows of every extension's tables, and payments. It is never reused.
type RowID int64

// RowKey names a Row.
type RowKey struct {
	// Owner is 0 for a row of the whole game.
	Owner CharacterID
	// Name is the table's or the value's: "mail.letters".
	Name string
	// ID is 0 for a single value, which is in no table.
	ID RowID
}

// Row is something that an extension has saved. The engine does not look inside it, so it is kept while its extension is away.
type Row struct {
	RowKey
	// Author is 0 for a row that no character wrote, or whose author has been deleted.
	Author     CharacterID
	AuthorName string
	Written    time.Time
	// Value is JSON.
	Value string
}

// DeleteRow removes a Row.
type DeleteRow struct{ RowKey }

// DeleteRowsBy removes all that RowsBy would find.
type DeleteRowsBy RowsBy

// Reattribute changes the author of every row that From wrote, after a rename or a deletion.
type Reattribute struct {
	From, To CharacterID
	Name     string
}

func (Row) isWrite()          {}
func (DeleteRow) isWrite()    {}
func (DeleteRowsBy) isWrite() {}
func (Reattribute) isWrite()  {}

// CompareRows orders rows by their keys.
func CompareRows(a, b Row) int {
	return cmp.Or(cmp.Compare(a.Owner, b.Owner), cmp.Compare(a.Name, b.Name), cmp.Compare(a.ID, b.ID))
}
