package trigger

import (
	"strings"

	"cragwood/internal/base/text"
	"cragwood/internal/game/entity"
	"cragwood/internal/model/record"
	"cragwood/rooms"
)

// speaker is the NPC that the actions belong to, or nil if it is not in their room.
func (r *run) speaker() *entity.Creature {
	if room := r.room(); room != nil && r.NPC != "" {
		for _, c := range room.Creatures {
			if c.NPC != nil && c.NPC.ID == r.NPC {
				return c
			}
		}
	}
	return nil
}

// party is c as reader knows it, in the third person.
func party(reader, c *entity.Creature) text.Party {
	if c == nil || !rooms.Sees(reader, c) {
		return text.Party{Name: "someone", Pronoun: text.They}
	}
	return text.Party{Name: c.The(), Pronoun: c.Pronoun()}
}

// voice is the speaker as reader knows it.
func (r *run) voice(reader, speaker *entity.Creature) text.Party {
	switch d := r.world.Defs.NPCs[r.NPC]; {
	case d == nil:
		return text.Party{Name: "a voice", Pronoun: text.It}
	case r.Dying && rooms.Sighted(reader):
		return text.Party{Name: text.The(d.Name), Pronoun: d.Pronoun}
	default:
		return party(reader, speaker)
	}
}

// render fills a builder's template in. Its actor is the player, and its target the NPC.
func render(template text.Template, actor, target text.Party) string {
	return strings.TrimSpace(template.Backticks().Render(actor, target))
}

func (r *run) tell(template text.Template) {
	if r.who.Connected() {
		r.who.Tell(render(template, text.Reader(), r.voice(r.who, r.speaker())))
	}
}

func (r *run) echo(template text.Template, room *entity.Room) {
	speaker := r.speaker()
	for _, reader := range room.Creatures {
		if !reader.Connected() {
			continue
		}
		actor := text.Reader()
		if reader != r.who {
			actor = party(reader, r.who)
		}
		reader.Tell(render(template, actor, r.voice(reader, speaker)))
	}
}

func (r *run) say(template text.Template, room *entity.Room) {
	speaker := r.speaker()
	if speaker == nil && r.NPC != "" && !r.Dying {
		return
	}
	for _, reader := range room.Creatures {
		if !reader.Connected() || r.Audience == record.Privately && reader != r.who {
			continue
		}
		voice, player, to := r.voice(reader, speaker), party(reader, r.who), ""
		if reader != r.who && r.Audience == record.Aloud {
			to = " to " + player.Name
		}
		reader.Tell(text.Speech.Paint(text.Capitalise(voice.Name) + " says" + to + `, "` + render(template, player, voice) + `"`))
	}
}
