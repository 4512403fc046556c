package ext

import (
	"cmp"
	"slices"

	"cragwood/internal/game/entity"
)

// Find gives the row of the owner's table that has an ID. It is quick however long the table is.
func (t Table[T]) Find(owner Owner, id int64) (row Row[T], found bool) {
	rows := tablesOf(owner).Rows(string(t))
	i, found := slices.BinarySearchFunc(rows, id, func(r *entity.Row, id int64) int { return cmp.Compare(int64(r.Record().ID), id) })
	if !found {
		return row, false
	}
	return rowOf[T](rows[i]), true
}
