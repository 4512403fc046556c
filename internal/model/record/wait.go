package record

import "cragwood/internal/model/def"

// Wait is the rest of a trigger that has paused. It holds the actions
// themselves, so it ends as it began whatever is reloaded meanwhile.
type Wait struct {
	Until   def.Ticks    `json:"until"`
	Actions []def.Action `json:"actions"`
	Stage   Stage        `json:"stage"`
	// BudgetSpent is how much of the trigger budget had been used before the wait.
	BudgetSpent int `json:"strain"`
}

// Stage is the setting in which a list of actions runs.
type Stage struct {
	// Source says where the actions were written, for a report to their builder.
	Source def.Script `json:"source"`
	// Room is where they happen. Stands is where their player is, unless the player has walked off.
	Room   def.RoomID `json:"room"`
	Stands def.RoomID `json:"stands"`
	// NPC is who speaks, which it can do while dying.
	NPC   def.NPCID `json:"npc,omitempty"`
	Dying bool      `json:"dying,omitempty"`
	// Audience is who hears it.
	Audience Audience `json:"audience,omitempty"`
	// Repeat leaves out what has been done to the room already, for another player.
	Repeat bool `json:"repeat,omitempty"`
}

// Audience is whom an NPC speaks to.
type Audience string

// The audiences.
const (
	Aloud     Audience = ""        // the player, in the hearing of the room
	Privately Audience = "private" // the player alone
	Everyone  Audience = "everyone"
)
