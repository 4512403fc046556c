package ext

import "cragwood/internal/game/entity"

// Shown is a character who is about to be named in full, by `who`, `look`, `finger` or `score`:
//
//	[OAK] Ann the Sure-footed
//	An officer of the Oak Wardens.
//
// Its hook adds to that, and must change nothing else. `who` calls it for up to 200 players, so keep it cheap.
type Shown struct {
	Player  Player
	caption *entity.Caption
}

func (Shown) from(event entity.Event) []Shown {
	if e, ok := event.(*entity.Caption); ok {
		return []Shown{{Player{e.Who}, e}}
	}
	return nil
}

// Prefix puts words before the name, after those of earlier hooks. No player can write there, so it cannot be forged.
func (s Shown) Prefix(words string) { s.caption.Prefixes = append(s.caption.Prefixes, words) }

// Title puts words after the name, in place of the class: "the Sure-footed", or ", friend of the oak".
// What the player has chosen with `title` comes first, and could say the same, so vouch for it with a Line.
func (s Shown) Title(words string) { s.caption.Title = words }

// Line adds a sentence below the name, everywhere but in `who`. It cannot be forged.
func (s Shown) Line(sentence string) { s.caption.Lines = append(s.caption.Lines, sentence) }
