package trigger

import (
	"slices"
	"strings"

	"cragwood/internal/base/formula"
	"cragwood/internal/base/lists"
	"cragwood/internal/base/text"
	"cragwood/internal/game/entity"
	"cragwood/internal/model/def"
	"cragwood/internal/model/record"
	"cragwood/rooms"
)

// speaker is the owner, if it is in the actions' room.
func (r *run) speaker() *entity.Creature {
	if c := r.owner(); c != nil && (c.Room == r.room() || r.Source.Kind == def.DoScript) {
		return c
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
	case reader == speaker:
		return text.Reader()
	case d == nil && speaker == nil:
		return text.Party{Name: "a voice", Pronoun: text.It}
	case d != nil && r.Dying && rooms.Sighted(reader):
		return text.Party{Name: text.The(d.Name), Pronoun: d.Pronoun}
	default:
		return party(reader, speaker)
	}
}

// message is a builder's template, with the values that it shows worked out once for all its readers.
type message struct {
	template text.Template
	values   []string
}

func (r *run) message(template text.Template) message {
	numbered, shown := def.Placeholders(template)
	m := message{template: numbered.Backticks()}
	if len(shown) > 0 {
		known := r.facts(&luck{})
		m.values = lists.Map(shown, func(e formula.Expression) string { return e.Value(known.answer).String() })
	}
	return m
}

// render fills the message in. Its actor is the player, and its target the NPC.
func (m message) render(actor, target text.Party) string {
	return strings.TrimSpace(m.template.Render(actor, target, m.values...))
}

// plain fills in a template that nobody reads as a sentence, such as a flag's text or a command.
func (r *run) plain(template text.Template) string {
	named := func(c *entity.Creature) text.Party {
		if c == nil {
			return text.Party{Name: "someone", Pronoun: text.They}
		}
		return text.Party{Name: c.Name, Pronoun: c.Pronoun()}
	}
	// The space keeps its first letter as it is.
	return text.Plain(r.message(" "+template).render(named(r.who), named(r.owner())))
}

func (r *run) tell(template text.Template) {
	if r.who.Connected() {
		r.who.Tell(r.message(template).render(text.Reader(), r.voice(r.who, r.speaker())))
	}
}

// viewpoint is all that the wording of a line depends on. A crowd has only a few, so each is worded once.
type viewpoint struct{ isPlayer, isSpeaker, seesPlayer, seesSpeaker, sighted bool }

// tellEach tells each of the readers what word gives for them.
func (r *run) tellEach(readers []*entity.Creature, speaker *entity.Creature, word func(reader *entity.Creature) string) {
	lines := map[viewpoint]string{}
	for _, reader := range readers {
		if !reader.Connected() {
			continue
		}
		view := viewpoint{reader == r.who, reader == speaker, sees(reader, r.who), sees(reader, speaker), r.Dying && rooms.Sighted(reader)}
		line, worded := lines[view]
		if !worded {
			line = word(reader)
			lines[view] = line
		}
		reader.Tell(line)
	}
}

func (r *run) echo(template text.Template, readers []*entity.Creature) {
	m, speaker := r.message(template), r.speaker()
	r.tellEach(readers, speaker, func(reader *entity.Creature) string {
		actor := text.Reader()
		if reader != r.who {
			actor = party(reader, r.who)
		}
		return m.render(actor, r.voice(reader, speaker))
	})
}

// tellOthers runs for each player, since it is about them.
func (r *run) tellOthers(a *def.Action) {
	if room := r.room(); room != nil && (r.who != nil || !r.Repeat) {
		r.echo(a.Others, lists.Filter(room.Creatures, func(c *entity.Creature) bool { return c != r.who }))
	}
}

// tellNearby reaches each room once, through doors too, as far as the charter does.
func (r *run) tellNearby(a *def.Action) {
	var readers []*entity.Creature
	reached := []*entity.Room{r.room()}
	for exit := range r.room().Ways() {
		if to := exit.To; !slices.Contains(reached, to) && r.charter().Covers(to.ID) {
			reached, readers = append(reached, to), append(readers, to.Creatures...)
		}
	}
	r.echo(a.Nearby, readers)
}

func (r *run) announce(a *def.Action) { r.echo(a.Announce, r.playersInArea()) }

func (r *run) playersInArea() []*entity.Creature {
	area := r.room().Area
	return lists.Filter(r.world.Online, func(c *entity.Creature) bool { return c.Room.Area == area })
}

func (r *run) say(template text.Template, room *entity.Room) {
	speaker := r.speaker()
	if speaker == nil && r.NPC != "" && !r.Dying {
		return
	}
	m, readers := r.message(template), room.Creatures
	if r.Audience == record.Privately {
		readers = lists.Filter(readers, func(c *entity.Creature) bool { return c == r.who })
	}
	r.tellEach(readers, speaker, func(reader *entity.Creature) string {
		voice, player, to := r.voice(reader, speaker), party(reader, r.who), ""
		if reader == speaker {
			voice = text.Party{Name: speaker.Name, Pronoun: speaker.Pronoun()}
		}
		if r.who != nil && reader != r.who && r.Audience == record.Aloud {
			to = " to " + player.Name
		}
		return text.Speech.Paint(text.Capitalise(voice.Name) + " says" + to + `, "` + m.render(player, voice) + `"`)
	})
}
