package combat

import (
	"cmp"
	"slices"

	"cragwood/internal/base/text"
	"cragwood/internal/game/entity"
	"cragwood/internal/model/def"
	"cragwood/rooms"
)

// This file is an announced ability as its witnesses know it: what is coming, and what to do about it.

// windingState lists those who have announced an ability lately, so that nobody need search the rooms around for them.
const windingState = entity.RunState[[]entity.ID]("winding")

// coachedState lists the answers that a player has been told of in this stay.
const coachedState = entity.SessionState[[]def.Answer]("coached")

// Threat is an ability that has been announced, and is still to go off.
type Threat struct {
	By      *entity.Creature
	Ability *def.Ability
}

// Threats lists what others have announced in c's hearing, and that c has cause to answer.
func Threats(c *entity.Creature) (threats []Threat) {
	for _, id := range *windingState.Of(c.World) {
		by := c.World.Creature(id)
		if by == nil || by == c || by.Room == nil || by.Windup.At == 0 || by.Windup.Held {
			continue
		}
		if ability := Pending(by); ability != nil && concerns(c, by, ability) {
			threats = append(threats, Threat{by, ability})
		}
	}
	return threats
}

func concerns(c, by *entity.Creature, ability *def.Ability) bool {
	switch ability.Aim {
	case def.AtFoe:
		return by.Windup.Target == c.ID
	case def.AtPlace:
		return by.Windup.Room == c.Room.ID && isEnemy(by, c)
	case def.AtRoom, def.AtFront:
		return by.Room == c.Room && isEnemy(by, c)
	default:
		return (by.Room == c.Room || quarryRoom(by) == c.Room) && isEnemy(by, c)
	}
}

// quarryRoom is where the one whom a monster hunts is, or nil. A chant carries that far.
func quarryRoom(c *entity.Creature) *entity.Room {
	if quarry := c.World.Creature(c.Mind.Target); quarry != nil {
		return quarry.Room
	}
	return nil
}

// warn plays an ability's warning: to one reader, or with nil to all.
func warn(c *entity.Creature, ability *def.Ability, at Mark, only *entity.Creature) {
	abilityScene(c, ability, at, cmp.Or(ability.Warning, "{actor} [gather] {actor.self} for {1}!"), func(s *rooms.Scene) {
		s.Style, s.Heard, s.Cue = text.Warning, true, adviceFor(c, ability).cue
		s.Cued = func(reader *entity.Creature) bool { return concerns(reader, c, ability) }
		s.Skip = func(reader *entity.Creature) bool { return only != nil && reader != only }
	})
}

// warnComer repeats to a player what was announced for a room before they came into it.
func warnComer(c *entity.Creature) {
	if !c.Connected() {
		return
	}
	for _, t := range Threats(c) {
		if aim := t.Ability.Aim; aim == def.AtPlace || aim == def.AtRoom {
			warn(t.By, t.Ability, Mark{Who: c.World.Creature(t.By.Windup.Target), Room: c.Room}, c)
		}
	}
}

func noteWinding(c *entity.Creature) {
	winding := windingState.Of(c.World)
	*winding = append(slices.DeleteFunc(*winding, func(id entity.ID) bool {
		other := c.World.Creature(id)
		return other == nil || other == c || other.Windup.At == 0
	}), c.ID)
}

// advice is what players are told of an answer.
type advice struct {
	// verb must be in the game for the advice to hold.
	verb string
	// cue goes before a warning that is listened to, since the sentence may take longer to hear than the windup lasts.
	cue string
	// lesson follows the first one that goes unanswered.
	lesson string
}

func adviceFor(c *entity.Creature, ability *def.Ability) advice {
	var a advice
	switch ability.AnsweredBy() {
	case def.ByShield:
		a = advice{"shield", "Shield!", "A `shield` would have stopped that."}
	case def.ByGuard:
		a = advice{"parry", "Parry!", "A guard would have met that: `parry`, and then attack again."}
	case def.ByLeaving:
		a = advice{"look", "Move!", "That was aimed at the ground. Next time, be in another room."}
	case def.BySidestep:
		a = advice{"look", "Step aside!", "A charge cannot turn. Next time, leave the room while it takes its run."}
	case def.ByInterrupt:
		a = advice{"abilities", "Interrupt!", "That could have been broken off, by blinding it or by landing one of your `abilities`."}
	case def.ByTurning:
		a = advice{"face", "Face away!", "That only hurts those who look at it: `face away` until it is over."}
	}
	if c.NPC == nil || c.World.Rules.Off(a.verb) {
		return advice{}
	}
	return a
}

// coach tells a player what would have answered a monster's ability, once a stay for each answer.
func coach(pupil, by *entity.Creature, ability *def.Ability) {
	lesson := adviceFor(by, ability).lesson
	if lesson == "" || pupil == nil || pupil.Player == nil {
		return
	}
	if told := coachedState.Of(pupil); !slices.Contains(*told, ability.AnsweredBy()) {
		*told = append(*told, ability.AnsweredBy())
		pupil.Tell(text.Backticks(lesson))
	}
}
