package ext

import (
	"cragwood/internal/game/entity"
	"cragwood/internal/model/record"
)

// Character finds a character by their ID, in the game or not. It refuses one who has been deleted. It may have to read
// the database, so call it before you change anything, and return its error as it is. One call of a verb can read 16 times.
func (c *Call) Character(id PlayerID) (Player, error) {
	who, err := c.call.World.FindCharacterByID(record.CharacterID(id))
	if who == nil && err == nil {
		err = Refuse("That character has been deleted.")
	}
	return Player{who}, err
}

// Deleted is a character who has just been deleted, erased or pruned. All that they owned has gone, and
// the rows that they added to others' tables have the Author 0.
//
// It does not come while the extension is off, nor for what `mud erase` and `mud prune` do to a stopped game. So record who belongs to
// something as the Author of a row of the game's, and look for rows whose Author is 0 on [Started] too. `mud erase` deletes such rows.
type Deleted struct {
	Game Game
	ID   PlayerID
}

func (Deleted) from(event entity.Event) []Deleted {
	if e, ok := event.(entity.Deleted); ok {
		return []Deleted{{Game{e.World}, PlayerID(e.ID)}}
	}
	return nil
}

// Connected reports whether the player would read what they were told now.
func (p Player) Connected() bool { return p.c.Connected() }
