package rooms

import (
	"cragwood/internal/base/text"
	"cragwood/internal/game/entity"
)

// Scene is something that happens, told once. Its actor and target always read
// it. Others in their rooms read it if they can see the one who is there, and
// whoever a reader cannot see is "someone".
type Scene struct {
	Actor, Target *entity.Creature
	// Also is a room that it is aimed at, where everyone reads it.
	Also  *entity.Room
	Text  text.Template
	Words []string
	// Style colours it for everyone.
	Style text.Style
	// Blow colours it as good for the actor and bad for the target.
	Blow bool
	// Aside is added for the actor and the target alone, as the damage of a blow is.
	Aside string
	// Cue goes before it, for those with screen readers whom Cued is true of.
	Cue  string
	Cued func(reader *entity.Creature) bool
	// Heard makes it reach those who see nobody in it.
	Heard bool
	// Silent keeps it from all who cannot see the actor, even from its target.
	Silent bool
	// Newcomer names the actor as a stranger: "a wolf", not "the wolf".
	Newcomer bool
	// Onlookers leaves the actor out.
	Onlookers bool
	// Noise is how much of it a reader who asked for brief fights is spared.
	Noise Noise
	// Skip, if set, leaves out the readers that it is true of.
	Skip func(reader *entity.Creature) bool
}

// Noise grades a message of a fight.
type Noise uint8

// The grades. The zero value is always told.
const (
	OthersBusiness Noise = iota + 1 // brief readers get it only if they are in it
	NoConsequence                   // brief readers never get it
)

// Narrate plays a scene with one creature in it.
func Narrate(actor *entity.Creature, template text.Template, words ...string) {
	Scene{Actor: actor, Text: template, Words: words}.Play()
}

// Echo tells everyone in the room.
func Echo(room *entity.Room, line string) {
	for _, c := range room.Creatures {
		c.Tell(line)
	}
}

// Show tells everyone in the room who can see.
func Show(room *entity.Room, line string) {
	for _, c := range room.Creatures {
		if Sighted(c) {
			c.Tell(line)
		}
	}
}

// Play tells the scene to each witness.
func (s Scene) Play() {
	here := s.Actor.Room
	if here != nil {
		s.playIn(here)
	}
	if s.Target != nil && s.Target.Room != nil && s.Target.Room != here {
		s.playIn(s.Target.Room)
	}
	if s.Also != nil && s.Also != here && (s.Target == nil || s.Also != s.Target.Room) {
		s.playIn(s.Also)
	}
}

func (s *Scene) playIn(room *entity.Room) {
	var (
		// A crowd shares a few wordings: one for each choice of who can be seen.
		wordings            [2][2]string
		actorIn, targetIn   bool
		linesOfSightChecked bool
	)
	for _, reader := range room.Creatures {
		party := reader == s.Actor || reader == s.Target
		if !reader.Connected() || s.skips(reader, party) {
			continue
		}
		if !linesOfSightChecked {
			actorIn, targetIn, linesOfSightChecked = inSight(room, s.Actor), inSight(room, s.Target), true
		}
		seesActor, seesTarget := actorIn && Discerns(reader, s.Actor), targetIn && Discerns(reader, s.Target)
		switch {
		case s.Silent && !seesActor:
		case party:
			reader.Tell(s.cueFor(reader) + s.wording(reader, seesActor, seesTarget))
		case s.Heard, room == s.Also, seesActor && s.Actor.Room == room, seesTarget && s.Target.Room == room:
			wording := &wordings[index(seesActor)][index(seesTarget)]
			if *wording == "" {
				*wording = s.wording(reader, seesActor, seesTarget)
			}
			reader.Tell(s.cueFor(reader) + *wording)
		}
	}
}

func (s *Scene) cueFor(reader *entity.Creature) string {
	if s.Cue == "" || !reader.ScreenReader() || !s.Cued(reader) {
		return ""
	}
	return s.Cue + " "
}

func (s *Scene) skips(reader *entity.Creature, party bool) bool {
	if s.Onlookers && reader == s.Actor || s.Skip != nil && s.Skip(reader) {
		return true
	}
	if s.Noise == 0 || !reader.Player.Settings().BriefCombat && !reader.ScreenReader() {
		return false
	}
	return s.Noise == NoConsequence || !party
}

func (s *Scene) wording(reader *entity.Creature, seesActor, seesTarget bool) string {
	actor, target := partyFor(reader, s.Actor, seesActor), partyFor(reader, s.Target, seesTarget)
	if s.Newcomer && seesActor && reader != s.Actor {
		actor.Name = s.Actor.Name
	}
	line := s.Text.Render(actor, target, s.Words...)
	switch {
	case s.Blow && reader == s.Target:
		line = text.Harm.Paint(line)
	case s.Blow && reader == s.Actor:
		line = text.Good.Paint(line)
	case s.Style != 0:
		line = s.Style.Paint(line)
	}
	if s.Aside != "" && (reader == s.Actor || reader == s.Target) {
		line += " " + text.Faint.Paint(s.Aside)
	}
	return line
}

func partyFor(reader, c *entity.Creature, seen bool) text.Party {
	switch {
	case c == reader:
		return text.Reader()
	case seen:
		return text.Party{Name: c.The(), Pronoun: c.Pronoun()}
	default:
		return text.Party{Name: "someone", Pronoun: text.They}
	}
}

// NameFor is what reader would call c in the middle of a story.
func NameFor(reader, c *entity.Creature) string { return partyFor(reader, c, Sees(reader, c)).Name }

func inSight(from *entity.Room, c *entity.Creature) bool {
	if c == nil || c.Room == nil {
		return false
	}
	_, ok := SightOf(from, c.Room)
	return ok
}

func index(b bool) int {
	if b {
		return 1
	}
	return 0
}
