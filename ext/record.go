package ext

import (
	"cragwood/climbing"
	"cragwood/internal/game/entity"
	"cragwood/internal/game/trigger"
)

// Record is the totals that the game keeps of a character.
type Record struct {
	// Kills is of NPCs, and counts those in which they had a real part.
	Kills int
	// Metres is how far they have climbed.
	Metres int
	// Quests is how many different ones they have finished, and Techniques how many they have learnt.
	Quests, Techniques int
}

// Record is the character's.
func (p Player) Record() Record {
	tally, profile := p.c.Player.Tally(), p.c.Player.Profile()
	record := Record{Kills: tally.Kills, Metres: int(tally.Climbed), Techniques: len(profile.Techniques)}
	for _, progress := range profile.Quests {
		record.Quests += min(progress.Finished(), 1)
	}
	return record
}

// Climbed reports whether the character has an ascent in their log of a route that ends in this room.
func (p Player) Climbed(top RoomID) bool { return climbing.Topped(p.c, top) }

// Progress is how near the player is to meeting a condition. For `x >= 10` it is x out of 10, for
// terms joined by "and" it is how many hold, and for anything else it is 0 or 1 out of 1.
func (p Player) Progress(condition Condition) (have, need int) {
	return condition.Progress(trigger.Facts(p.c, entity.Owner{}))
}

// Progressed is a character who has gained a level in a skill, learnt a technique, finished a quest or a route, or had a flag changed.
type Progressed struct{ Player Player }

func (Progressed) from(event entity.Event) []Progressed {
	if e, ok := event.(entity.Progressed); ok {
		return []Progressed{{Player{e.Who}}}
	}
	return nil
}
