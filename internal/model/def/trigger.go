package def

import (
	"fmt"
	"slices"

	"cragwood/internal/base/formula"
)

// Trigger says: on this event, if this holds, do these things.
type Trigger struct {
	On         TriggerEvent      `yaml:"on" required:"true" doc:"The event."`
	Words      []string          `yaml:"words" text:"words" doc:"For say: any one of these words or phrases. Left out, any speech."`
	Verb       []string          `yaml:"verb" text:"words" doc:"For verb: what the player types, such as pull lever. A word such as $colour takes any one word, as a value of that name."`
	Item       ItemID            `yaml:"item" doc:"For give, get, use, drop, put, wear and remove: only this item."`
	Way        Way               `yaml:"direction" doc:"For leave: only this way. For enter: only from this side."`
	By         Mover             `yaml:"by" doc:"For enter and leave: whose moves set it off. Left out, players'. An NPC takes the player's place."`
	Every      Ticks             `yaml:"every" doc:"For timer and pulse: how often."`
	Below      int               `yaml:"below" min:"1" max:"100" doc:"For hurt: only the wound that takes health under this percentage."`
	OneAtATime bool              `yaml:"one_at_a_time" doc:"It does not fire while its owner is still in a wait from the last time."`
	Pursues    bool              `yaml:"pursues" doc:"After a wait, it still acts on a player who has walked off."`
	If         formula.Condition `yaml:"if" doc:"A condition that must hold."`
	Do         []Action          `yaml:"do" required:"true" doc:"The actions, in order."`
	Else       []Action          `yaml:"else" doc:"The actions when the condition does not hold."`
}

// Mover is whose moves a trigger watches.
type Mover string

// The movers.
const (
	ByPlayers Mover = "players"
	ByNPCs    Mover = "npcs"
	ByAnyone  Mover = "anyone"
)

// Choices lists the movers.
func (Mover) Choices() []string { return []string{"players", "npcs", "anyone"} }

// Includes reports whether it takes in an NPC, or else a player.
func (m Mover) Includes(npc bool) bool { return m == ByAnyone || npc == (m == ByNPCs) }

// Script names a trigger, a topic or a quest's step: the trigger with Number 2, from 1, of Owner "haven:square".
type Script struct {
	Kind   ScriptKind `json:"kind"`
	Number int        `json:"number"`
	Owner  string     `json:"owner"`
}

func (s Script) String() string { return fmt.Sprintf("%s %d of %s", s.Kind, s.Number, s.Owner) }

// ScriptKind is what a list of actions is part of.
type ScriptKind string

// The kinds of script.
const (
	TriggerScript ScriptKind = "trigger"
	TopicScript   ScriptKind = "topic"
	StepScript    ScriptKind = "step"
	// DoScript is the do of an ability, or of a consumable.
	DoScript ScriptKind = "action list"
)

// TriggerEvent is an event that a trigger can wait for.
type TriggerEvent string

// The events. docs/triggers.md says when each happens.
const (
	OnEnter  TriggerEvent = "enter"
	OnLogin  TriggerEvent = "login"
	OnLeave  TriggerEvent = "leave"
	OnSay    TriggerEvent = "say"
	OnGive   TriggerEvent = "give"
	OnGet    TriggerEvent = "get"
	OnUse    TriggerEvent = "use"
	OnDrop   TriggerEvent = "drop"
	OnPut    TriggerEvent = "put"
	OnWear   TriggerEvent = "wear"
	OnRemove TriggerEvent = "remove"
	OnPay    TriggerEvent = "pay"
	OnCast   TriggerEvent = "cast"
	OnVerb   TriggerEvent = "verb"
	OnFight  TriggerEvent = "fight"
	OnHurt   TriggerEvent = "hurt"
	OnDeath  TriggerEvent = "death"
	OnSpawn  TriggerEvent = "spawn"
	OnArrive TriggerEvent = "arrive"
	OnExpire TriggerEvent = "expire"
	OnTimer  TriggerEvent = "timer"
	OnPulse  TriggerEvent = "pulse"
)

// Choices lists the events.
func (TriggerEvent) Choices() []string {
	return []string{
		"enter", "login", "leave", "say", "give", "get", "use", "drop", "put", "wear", "remove", "pay", "cast", "verb",
		"fight", "hurt", "death", "spawn", "arrive", "expire", "timer", "pulse",
	}
}

// HandlesItem reports whether the event is a player's doing something with an item.
func (e TriggerEvent) HandlesItem() bool {
	return slices.Contains([]TriggerEvent{OnGive, OnGet, OnUse, OnDrop, OnPut, OnWear, OnRemove}, e)
}

// Gives names the values that the event gives its trigger.
func (e TriggerEvent) Gives() []string {
	switch {
	case e == OnEnter, e == OnLeave:
		return []string{"direction"}
	case e == OnSay, e == OnVerb:
		return []string{"words"}
	case e == OnPay:
		return []string{"coins"}
	case e == OnCast:
		return []string{"ability"}
	case e == OnHurt:
		return []string{"damage"}
	case e.HandlesItem():
		return []string{"item", "worth", "slot"}
	default:
		return nil
	}
}

// Awaits reports whether any of some triggers waits for an event.
func Awaits(triggers []Trigger, event TriggerEvent) bool {
	for i := range triggers {
		if triggers[i].On == event {
			return true
		}
	}
	return false
}

// Routine is a list of actions with a name, for triggers to call.
type Routine struct {
	ID   RoutineID `yaml:"-"`
	Args []string  `yaml:"args" text:"words" doc:"The names of the values that a call must give. Its actions read them as $name."`
	Do   []Action  `yaml:"do" required:"true" doc:"The actions, in order."`
	Was  []string  `yaml:"was" inherit:"false" text:"words" doc:"The ids that it has had. What was saved under them is now its own, and they still work wherever an id does."`
}
