package ext

import (
	"time"

	"cragwood/internal/game/entity"
	"cragwood/internal/model/record"
)

// Owner is a Player or the Game. What a character owns is deleted with them.
type Owner interface {
	// parts has a nil creature for the game.
	parts() (*entity.World, *entity.Creature)
}

func (p Player) parts() (*entity.World, *entity.Creature) { return p.c.World, p.c }
func (g Game) parts() (*entity.World, *entity.Creature)   { return g.w, nil }

func tablesOf(owner Owner) *entity.Tables {
	w, c := owner.parts()
	if c == nil {
		return w.Tables()
	}
	return c.Player.Tables()
}

// Saved names a value that is kept in the database, one for each owner:
//
//	const best = ext.Saved[Catch]("fishing.best")
type Saved[T any] string

// Of is the owner's value, which starts as the zero T. A change to it is saved with the step, with no call to make.
func (s Saved[T]) Of(owner Owner) *T { return entity.ValueOf[T](tablesOf(owner).Single(string(s))) }

// Get is the owner's value, for reading only. It is cheaper than Of, which matters in a hook on a frequent event.
func (s Saved[T]) Get(owner Owner) T { return entity.Peek[T](tablesOf(owner), string(s)) }

// Table names a list that is kept in the database, one for each owner. Bound its length: an owner's rows are all in memory with them.
type Table[T any] string

// Row is one entry of a Table.
type Row[T any] struct {
	// ID is never given to another row, in any table.
	ID int64
	// Author is 0 if the row had none, or they have been deleted. From is their name, which follows a rename.
	Author  PlayerID
	From    string
	Written time.Time

	row *entity.Row
}

func rowOf[T any](row *entity.Row) Row[T] {
	r := row.Record()
	return Row[T]{ID: int64(r.ID), Author: PlayerID(r.Author), From: r.AuthorName, Written: r.Written, row: row}
}

// Value is what the row holds. A change to it is saved with the step.
func (r Row[T]) Value() *T { return entity.ValueOf[T](r.row) }

// Delete takes the row out of its table.
func (r Row[T]) Delete() { r.row.Delete() }

// Rows lists the owner's table, oldest first.
func (t Table[T]) Rows(owner Owner) (rows []Row[T]) {
	for _, row := range tablesOf(owner).Rows(string(t)) {
		rows = append(rows, rowOf[T](row))
	}
	return rows
}

// Add appends a value to the owner's table. The author may be the zero Player.
// Name one for whatever a player wrote, so that it can be exported and erased with their data.
func (t Table[T]) Add(owner Owner, author Player, value T) {
	*entity.ValueOf[T](tablesOf(owner).Add(string(t), author.c)) = value
}

// WrittenBy gives copies of what a character has added to this table of any owner, present or not.
// It reads the database, so return its error as it is.
func (t Table[T]) WrittenBy(c *Call, author Player) (values []T, err error) {
	w := c.call.World
	rows, err := entity.Ask(w, record.RowsBy{Author: record.CharacterID(author.ID()), Name: string(t)})
	for _, row := range rows {
		values = append(values, *entity.Decode[T](w, row.Name, row.Value))
	}
	return values, err
}

// DeleteWrittenBy removes all that a character has added to this table of any owner, present or not.
func (t Table[T]) DeleteWrittenBy(author Player) { author.c.World.DeleteRowsBy(author.c, string(t)) }
