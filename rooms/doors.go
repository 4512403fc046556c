package rooms

import (
	"cragwood/internal/base/text"
	"cragwood/internal/game/entity"
)

// SetExit changes an exit, and the far side of its door, until it resets.
func SetExit(exit *entity.Exit, state entity.ExitState) {
	w := exit.From.World
	state.ResetsAt = w.Now + w.Rules.World.DoorReset
	exit.ExitState = state
	w.Schedule(state.ResetsAt, entity.Timer{Kind: entity.ExitTimer, Room: exit.From.ID})
	if back := exit.Back(); back != nil && back.Def.Door != nil && exit.Def.Door != nil {
		back.Closed, back.Locked, back.ResetsAt = state.Closed, state.Locked, state.ResetsAt
		w.Schedule(state.ResetsAt, entity.Timer{Kind: entity.ExitTimer, Room: back.From.ID})
	}
}

// ResetExits puts back the exits of a room whose time has come.
func ResetExits(room *entity.Room) {
	for exit := range room.Ways() {
		if exit.ResetsAt == 0 || exit.ResetsAt > room.World.Now {
			continue
		}
		was := exit.ExitState
		exit.ExitState = entity.InitialState(exit.Def)
		switch {
		case exit.Concealed && !was.Concealed:
			Show(room, "The way "+exit.Heading()+" is lost from sight.")
		case exit.Closed && !was.Closed:
			Show(room, text.Capitalise(DoorName(exit))+" swings shut.")
		case was.Closed && !exit.Closed:
			Show(room, text.Capitalise(DoorName(exit))+" swings open.")
		}
	}
}

// DoorName is "the iron gate to the east", "the hatch" or "the door that leads inside".
func DoorName(exit *entity.Exit) string {
	switch door := "the " + exit.Def.Door.Name; {
	case !exit.Named():
		return door + " " + exit.Way.Toward()
	case exit.Def.Name.Thing():
		return door
	default:
		return door + " that leads " + exit.Heading()
	}
}
