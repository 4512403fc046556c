package def

import (
	"cragwood/internal/base/formula"
	"cragwood/internal/base/text"
)

// Topic is one answer that an NPC can give. The first that fits is given.
type Topic struct {
	About []string          `yaml:"about" text:"words" doc:"The words that it answers. Left out, it is the greeting that talk gets."`
	If    formula.Condition `yaml:"if" doc:"A condition that must hold."`
	Say   text.Template     `yaml:"say" values:"true" doc:"The answer."`
	Do    []Action          `yaml:"do" doc:"Actions that follow the answer."`
}

// Quest is a task of several steps.
type Quest struct {
	ID      QuestID           `yaml:"-"`
	Name    string            `yaml:"name" text:"line" required:"true" doc:"Its title."`
	Summary string            `yaml:"summary" doc:"What it is about."`
	Needs   formula.Condition `yaml:"needs" doc:"What must hold for it to start, such as a skill or another quest."`
	Unready string            `yaml:"unready" values:"true" doc:"What a player who does not meet needs is told."`
	Repeat  Ticks             `yaml:"repeat" doc:"How long after it is finished it can be started again. Left out, each character does it once."`
	Steps   []QuestStep       `yaml:"steps" required:"true" doc:"What must be done, in order."`
	Reward  Reward            `yaml:"reward" doc:"What finishing it pays."`
	Was     []string          `yaml:"was" inherit:"false" text:"words" doc:"The ids that it has had. What was saved under them is now its own, and they still work wherever an id does."`
}

// QuestStep is one goal. With none of kill, visit, get, give, talk and deed,
// only a trigger's advance completes it.
type QuestStep struct {
	Goal  string   `yaml:"goal" values:"true" required:"true" doc:"What the player is told to do."`
	Kill  NPCID    `yaml:"kill" doc:"Have a real part in killing this NPC: see loot.part."`
	Visit RoomID   `yaml:"visit" doc:"Reach this room."`
	Get   ItemID   `yaml:"get" doc:"Carry this item."`
	Give  ItemID   `yaml:"give" doc:"Give this item to the NPC named by to."`
	To    NPCID    `yaml:"to" doc:"Who takes the item of give."`
	Talk  NPCID    `yaml:"talk" doc:"Talk to this NPC."`
	Deed  Deed     `yaml:"deed" doc:"Do this, anywhere."`
	Count int      `yaml:"count" default:"1" min:"1" max:"1000" doc:"How many times, or how many items."`
	Do    []Action `yaml:"do" doc:"Actions when the step is done."`

	Already formula.Condition `yaml:"already" doc:"If this holds when the step is reached, it is done at once. So is a visit to the top of a route that the player has climbed, the first time that they do the quest."`
}

// Reward is what a quest pays.
type Reward struct {
	Coin  int      `yaml:"coin" min:"0" max:"1000000000" charter:"coin" doc:"Coin."`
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
