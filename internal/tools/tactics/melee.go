package tactics

import (
	"cragwood/internal/game/entity"
	"cragwood/rooms"
)

// Swing uses the blade on a foe who is within reach.
func Swing(me, foe *entity.Creature) (string, bool) {
	if foe.Room != me.Room {
		return "", false
	}
	return keepUp(me, entity.Swinging, "kill", foe)
}

// Guard stands on guard while the foe is swinging at me, and leaves the harm to ripostes.
func Guard(me, foe *entity.Creature) (string, bool) {
	if !swingsAt(foe, me) || me.World.Rules.Off("parry") {
		return "", false
	}
	return keepUp(me, entity.Guarding, "parry", foe)
}

// Weave goes on guard after each swing, in the hope of having both.
func Weave(me, foe *entity.Creature) (string, bool) {
	return "parry", me.Fight.Stance == entity.Swinging && len(me.Player.Queue) == 0 && !Due(me) && swingsAt(foe, me)
}

// Flank gets behind a foe who is fighting someone else, or cannot see.
func Flank(me, foe *entity.Creature) (string, bool) {
	distracted := rooms.Groping(foe) || foe.Opponent() != nil && foe.Opponent() != me && foe.Fight.Stance != entity.Holding
	if foe.Room != me.Room || !distracted || me.World.Rules.Off("flank") {
		return "", false
	}
	if side, placed := rooms.SideOf(me, foe); placed && !rooms.InFront(foe, side) {
		return "", false
	}
	return act(me, "flank", foe)
}

func swingsAt(by, at *entity.Creature) bool {
	return by.Room == at.Room && by.Fight.Foe == at.ID && by.Fight.Stance == entity.Swinging
}
