package def

import (
	"fmt"

	"cragwood/internal/base/formula"
	"cragwood/internal/base/text"
)

// Trigger says: on this event, if this holds, do these things.
type Trigger struct {
	On    TriggerEvent      `yaml:"on" required:"true" doc:"The event."`
	Words []string          `yaml:"words" text:"words" doc:"For say: any one of these words or phrases. Left out, any speech."`
	Verb  []string          `yaml:"verb" text:"words" doc:"For verb: what the player types, such as pull lever."`
	Item  ItemID            `yaml:"item" doc:"For give, get and use: only this item."`
	Way   *Direction        `yaml:"direction" doc:"For leave: only this way."`
	Every Ticks             `yaml:"every" doc:"For timer: how often, while a player is in the room."`
	If    formula.Condition `yaml:"if" doc:"A condition that must hold."`
	Do    []Action          `yaml:"do" required:"true" doc:"The actions, in order."`
	Else  []Action          `yaml:"else" doc:"The actions when the condition does not hold."`
}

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
)

// TriggerEvent is an event that a trigger can wait for.
type TriggerEvent string

// The cues.
const (
	OnEnter TriggerEvent = "enter"
	OnLeave TriggerEvent = "leave"
	OnSay   TriggerEvent = "say"
	OnGive  TriggerEvent = "give"
	OnGet   TriggerEvent = "get"
	OnUse   TriggerEvent = "use"
	OnVerb  TriggerEvent = "verb"
	OnDeath TriggerEvent = "death"
	OnTimer TriggerEvent = "timer"
)

// Choices lists the cues.
func (TriggerEvent) Choices() []string {
	return []string{"enter", "leave", "say", "give", "get", "use", "verb", "death", "timer"}
}

// Action is one thing that a trigger does. Exactly one field is set.
type Action struct {
	Say      text.Template `yaml:"say" json:"say,omitzero" doc:"The NPC says this."`
	Echo     text.Template `yaml:"echo" json:"echo,omitzero" doc:"Everyone in the room reads this."`
	Tell     text.Template `yaml:"tell" json:"tell,omitzero" doc:"Only the player reads this."`
	Move     RoomID        `yaml:"move" json:"move,omitzero" doc:"Moves the player to this room."`
	Spawn    NPCID         `yaml:"spawn" json:"spawn,omitzero" doc:"Makes this NPC appear here."`
	Place    ItemID        `yaml:"place" json:"place,omitzero" doc:"Makes this item appear here."`
	Open     *ExitRef      `yaml:"open" json:"open,omitzero" doc:"Reveals, unlocks and opens an exit."`
	Close    *ExitRef      `yaml:"close" json:"close,omitzero" doc:"Puts an exit back as it started."`
	Give     ItemID        `yaml:"give" json:"give,omitzero" doc:"Gives the player this item."`
	Take     ItemID        `yaml:"take" json:"take,omitzero" doc:"Takes this item from the player, or stops the trigger."`
	Pay      int           `yaml:"pay" json:"pay,omitzero" min:"0" max:"1000000000" doc:"Gives the player this much coin."`
	Charge   int           `yaml:"charge" json:"charge,omitzero" min:"0" max:"1000000000" doc:"Takes this much coin from the player, or stops the trigger."`
	Effect   EffectID      `yaml:"effect" json:"effect,omitzero" doc:"Puts this effect on the player."`
	Set      *FlagChange   `yaml:"set" json:"set,omitzero" doc:"Sets one of the player's flags."`
	SetWorld *FlagChange   `yaml:"set_world" json:"set_world,omitzero" doc:"Sets a flag that everyone shares."`
	Start    QuestID       `yaml:"start" json:"start,omitzero" doc:"Starts this quest for the player."`
	Advance  QuestID       `yaml:"advance" json:"advance,omitzero" doc:"Completes the player's current step of this quest."`
	Wait     Ticks         `yaml:"wait" json:"wait,omitzero" doc:"Pauses before the next action."`
	Refuse   text.Template `yaml:"refuse" json:"refuse,omitzero" doc:"Stops the leave, give, get or use, and tells the player this."`

	Extension *ExtensionAction `yaml:",extra" json:"extension,omitzero"`
}

// ExitRef names an exit.
type ExitRef struct {
	Way  Direction `yaml:"direction" json:"direction" short:"true" required:"true" doc:"Which way it leads."`
	Room RoomID    `yaml:"room" json:"room,omitzero" doc:"The room that it leads from. Left out, the trigger's own."`
}

// FlagChange gives a flag a value. A flag that was never set is 0.
type FlagChange struct {
	Flag FlagID `yaml:"flag" json:"flag,omitzero" short:"true" required:"true" doc:"The flag's name."`
	To   int    `yaml:"to" json:"to,omitzero" default:"1" doc:"Its new value."`
	Add  int    `yaml:"add" json:"add,omitzero" doc:"A change to its value, in place of to."`
}

// Topic is one answer that an NPC can give. The first that fits is given.
type Topic struct {
	About []string          `yaml:"about" text:"words" doc:"The words that it answers. Left out, it is the greeting that talk gets."`
	If    formula.Condition `yaml:"if" doc:"A condition that must hold."`
	Say   text.Template     `yaml:"say" doc:"The answer."`
	Do    []Action          `yaml:"do" doc:"Actions that follow the answer."`
}

// Quest is a task of several steps, which each character can finish once.
type Quest struct {
	ID      QuestID     `yaml:"-"`
	Name    string      `yaml:"name" text:"line" required:"true" doc:"Its title."`
	Summary string      `yaml:"summary" doc:"What it is about."`
	Steps   []QuestStep `yaml:"steps" required:"true" doc:"What must be done, in order."`
	Reward  Reward      `yaml:"reward" doc:"What finishing it pays."`
}

// QuestStep is one goal. With none of kill, visit, get, give, talk and deed,
// only a trigger's advance completes it.
type QuestStep struct {
	Goal  string   `yaml:"goal" required:"true" doc:"What the player is told to do."`
	Kill  NPCID    `yaml:"kill" doc:"Have a share in killing this NPC."`
	Visit RoomID   `yaml:"visit" doc:"Reach this room."`
	Get   ItemID   `yaml:"get" doc:"Carry this item."`
	Give  ItemID   `yaml:"give" doc:"Give this item to the NPC named by to."`
	To    NPCID    `yaml:"to" doc:"Who takes the item of give."`
	Talk  NPCID    `yaml:"talk" doc:"Talk to this NPC."`
	Deed  Deed     `yaml:"deed" doc:"Do this, anywhere."`
	Count int      `yaml:"count" default:"1" min:"1" max:"1000" doc:"How many times, or how many items."`
	Do    []Action `yaml:"do" doc:"Actions when the step is done."`
}

// Reward is what a quest pays.
type Reward struct {
	Coin  int      `yaml:"coin" min:"0" max:"1000000000" doc:"Coin."`
	Items []ItemID `yaml:"items" doc:"Items. What the player cannot carry goes to their locker."`
}

// Deed is something that a player can be asked to try.
type Deed string

// The deeds.
const (
	Strike Deed = "strike"
	Parry  Deed = "parry"
	Shoot  Deed = "shoot"
	Ignite Deed = "ignite"
	Assess Deed = "assess"
	Climb  Deed = "climb"
	Shield Deed = "shield"
	Dash   Deed = "dash"
	Scan   Deed = "scan"
)

// Choices lists the deeds.
func (Deed) Choices() []string {
	return []string{"strike", "parry", "shoot", "ignite", "assess", "climb", "shield", "dash", "scan"}
}
