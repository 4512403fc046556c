package record

import (
	"cragwood/internal/base/formula"
	"cragwood/internal/model/def"
)

// Wait is the rest of a trigger that has paused. It holds the actions
// themselves, so it ends as it began whatever is reloaded meanwhile.
type Wait struct {
	Until   def.Ticks    `json:"until"`
	Actions []def.Action `json:"actions"`
	// Outer is what follows Actions, with the innermost block last.
	Outer  []Block `json:"outer,omitempty"`
	Stage  Stage   `json:"stage"`
	Locals Locals  `json:"locals,omitempty"`
	// BudgetSpent is how much of the trigger budget had been used before the wait.
	BudgetSpent int `json:"strain"`
}

// Locals are a running trigger's own values. A Locals is never changed once it is in use, so runs can share one.
type Locals map[string]formula.Value

// Block is a list of actions that goes on when one inside it ends.
type Block struct {
	Actions []def.Action `json:"actions,omitempty"`
	// Rounds makes it a loop, which has done Round of them.
	Rounds int `json:"rounds,omitempty"`
	Round  int `json:"round,omitempty"`
	// Caller is set if what is inside it is a routine. Locals are then all its own, and otherwise those that a loop has hidden, to be put back.
	Caller bool   `json:"caller,omitempty"`
	Locals Locals `json:"locals,omitempty"`
	// Routine is a caller's Stage.Routine.
	Routine def.RoutineID `json:"routine,omitempty"`
	// Repeat and Luck are those of its Stage.
	Repeat bool   `json:"repeat,omitempty"`
	Luck   uint64 `json:"luck,omitempty"`
}

// Stage is the setting in which a list of actions runs.
type Stage struct {
	// Source says where the actions were written, for a report to their builder.
	Source def.Script `json:"source"`
	// Routine is the one that they are inside, if any.
	Routine def.RoutineID `json:"routine,omitempty"`
	// Room is where they happen. Stands is where their player is, unless the player has walked off.
	Room   def.RoomID `json:"room"`
	Stands def.RoomID `json:"stands"`
	// NPC is who speaks, which it can do while dying.
	NPC   def.NPCID `json:"npc,omitempty"`
	Dying bool      `json:"dying,omitempty"`
	// Self is the id of that NPC, or of a character who has used an ability. Roams is set once it has been told to move, and the actions go with it.
	Self  int64 `json:"self,omitempty"`
	Roams bool  `json:"roams,omitempty"`
	// Item is the kind of item that has the trigger. Serial is 0 until it is minted.
	Item   def.ItemID `json:"item,omitempty"`
	Serial Serial     `json:"serial,omitempty"`
	// Handled is the item that the event was about.
	Handled Serial `json:"handled,omitempty"`
	// Actor is the id of an NPC that is in the player's place, and ActorKind is its kind.
	Actor     int64     `json:"actor,omitempty"`
	ActorKind def.NPCID `json:"actor_kind,omitempty"`
	// Cause is the character who answers for the harm that an item's actions do to others.
	Cause CharacterID `json:"cause,omitempty"`
	// Unprompted is set if the player did nothing to set the actions off.
	Unprompted bool `json:"unprompted,omitempty"`
	// Luck seeds the chances of actions that run for several players, so that all get the same. At 0 the game's dice are used.
	Luck uint64 `json:"luck,omitempty"`
	// Pursues keeps Stands up with the player.
	Pursues bool `json:"pursues,omitempty"`
	// Turn is set for a trigger that runs one at a time, and names it with its owner.
	Turn string `json:"turn,omitempty"`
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
