package entity

import (
	"slices"
	"strings"

	"cragwood/internal/model/record"
)

// Rename gives a character a name that is free.
func (c *Creature) Rename(name string) {
	w := c.World
	delete(w.characters, c.Player.key)
	c.Name, c.Player.key = name, strings.ToLower(name)
	w.characters[c.Player.key] = c
	w.journal.names = append(w.journal.names, c.characterRow())
	c.markRow()
	w.reattribute(record.Reattribute{From: c.CharacterID(), To: c.CharacterID(), Name: name})
}

// ChangePassword gives a character a new password, and leaves their link to the caller.
func (c *Creature) ChangePassword(hash string) {
	row := c.characterRow()
	record.ChangePassword(&row, c.Player.EditProfile(), hash)
	c.Player.passwordHash = row.PasswordHash
	c.markRow()
}

// Delete deletes a character who is absent and has nothing left.
func (c *Creature) Delete() {
	w := c.World
	w.forget(c)
	w.journal.names = append(w.journal.names, record.DeleteCharacter{ID: c.CharacterID()})
	w.reattribute(record.Reattribute{From: c.CharacterID(), Name: c.Name})
	w.Raise(Deleted{World: w, ID: c.CharacterID()})
}

// Belongings lists all that a character wears, carries or has in their locker, with what is inside it.
func (c *Creature) Belongings() []*Item {
	return withContents(slices.Concat(c.Worn, c.Pack, c.Player.Locker))
}

// withContents appends to items all that is inside them.
func withContents(items []*Item) []*Item {
	for i := 0; i < len(items); i++ { //nolint:intrange // the list grows
		items = append(items, items[i].Contents...)
	}
	return items
}
