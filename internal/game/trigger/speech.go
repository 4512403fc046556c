package trigger

import (
	"strings"

	"cragwood/internal/base/lists"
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

func sees(reader, c *entity.Creature) bool { return c != nil && rooms.Sees(reader, c) }

// party is c as reader knows it, in the third person.
func party(reader, c *entity.Creature) text.Party {
	if !sees(reader, c) {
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

// viewpoint is all that the wording of a line depends on. A crowd has only a few, so each is worded once.
type viewpoint struct{ isPlayer, seesPlayer, seesSpeaker, sighted bool }

// tellEach tells each of the readers what word gives for them.
func (r *run) tellEach(readers []*entity.Creature, speaker *entity.Creature, word func(reader *entity.Creature) string) {
	lines := map[viewpoint]string{}
	for _, reader := range readers {
		if !reader.Connected() {
			continue
		}
		view := viewpoint{reader == r.who, sees(reader, r.who), sees(reader, speaker), r.Dying && rooms.Sighted(reader)}
		line, worded := lines[view]
		if !worded {
			line = word(reader)
			lines[view] = line
		}
		reader.Tell(line)
	}
}

func (r *run) echo(template text.Template, room *entity.Room) {
	speaker := r.speaker()
	r.tellEach(room.Creatures, speaker, func(reader *entity.Creature) string {
		actor := text.Reader()
		if reader != r.who {
			actor = party(reader, r.who)
		}
		return render(template, actor, r.voice(reader, speaker))
	})
}

func (r *run) say(template text.Template, room *entity.Room) {
	speaker := r.speaker()
	if speaker == nil && r.NPC != "" && !r.Dying {
		return
	}
	readers := room.Creatures
	if r.Audience == record.Privately {
		readers = lists.Filter(readers, func(c *entity.Creature) bool { return c == r.who })
	}
	r.tellEach(readers, speaker, func(reader *entity.Creature) string {
		voice, player, to := r.voice(reader, speaker), party(reader, r.who), ""
		if reader != r.who && r.Audience == record.Aloud {
			to = " to " + player.Name
		}
		return text.Speech.Paint(text.Capitalise(voice.Name) + " says" + to + `, "` + render(template, player, voice) + `"`)
	})
}
