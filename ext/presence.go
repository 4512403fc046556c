package ext

import (
	"cragwood/internal/base/text"
	"cragwood/internal/game/entity"
	"cragwood/rooms"
)

// Notices reports whether the player may know that another is in the game: the other is not invisible to them.
// Ask before a list or a message gives anyone away.
func (p Player) Notices(other Player) bool { return !rooms.Hidden(p.c, other.c) }

// Arrived is a character who has come into the world. Unlike [LoggedIn], it does not come when a lost link is taken up again.
type Arrived struct{ Player Player }

func (Arrived) from(event entity.Event) []Arrived {
	if e, ok := event.(entity.Entered); ok && e.From == nil && e.Who.Player != nil {
		return []Arrived{{Player{e.Who}}}
	}
	return nil
}

// Departed is a character who has left the world, in any way.
type Departed struct{ Player Player }

func (Departed) from(event entity.Event) []Departed {
	if e, ok := event.(entity.Departed); ok {
		return []Departed{{Player{e.Who}}}
	}
	return nil
}

// NarrateAt is [Player.Narrate] for something done to another player: "{actor} [bow] to {target}." A verb of the target's is written "<nod>".
func (p Player) NarrateAt(target Player, template string, words ...string) {
	if p.c.Room != nil && target.c.Room != nil {
		rooms.Scene{Actor: p.c, Target: target.c, Text: text.Template(template), Words: words}.Play()
	}
}

// Subscribed is a player whose client needs all of its GMCP afresh: on entering the game, on asking for it, and after a copyover.
// Its hook should [Player.Send] the extension's state, and change nothing.
type Subscribed struct{ Player Player }

func (Subscribed) from(event entity.Event) []Subscribed {
	if e, ok := event.(entity.Subscribed); ok {
		return []Subscribed{{Player{e.Who}}}
	}
	return nil
}
