package oak

import (
	"fmt"
	"time"

	"cragwood/ext"
)

const (
	goals = ext.AreaKey[goal]("goal")
	rules = ext.RuleKey[settings]("oak")
)

type settings struct {
	Roll       int           `yaml:"roll" default:"50" min:"1" max:"200" doc:"How many of a season's givers are on its roll."`
	LeastSkill int           `yaml:"least_skill" default:"30" min:"0" max:"100" doc:"The weapon skill below which a player neither adds to a raid nor is paid for it."`
	Quorum     int           `yaml:"quorum" default:"3" min:"1" max:"100" doc:"How many players a raid waits for. While fewer are on the walls, one who stays away adds to it too."`
	Patience   time.Duration `yaml:"patience" default:"1h" min:"0" doc:"How long it waits for so many. After that, one will do."`
	Most       int           `yaml:"most" default:"12" min:"1" max:"30" doc:"The most players that add to it."`
	Warning    time.Duration `yaml:"warning" default:"10m" min:"1" doc:"How long ahead it is announced."`
	Lull       time.Duration `yaml:"lull" default:"30s" min:"0" doc:"The time between one wave's defeat and the next wave."`
	Rest       time.Duration `yaml:"rest" default:"12h" min:"0" doc:"The least time from one raid to the next."`
	Growth     float64       `yaml:"growth" default:"2" min:"0" max:"5" doc:"Pay goes as skill over the raid's level, to this power."`
}

// goal is what the whole game works toward.
type goal struct {
	Name   string     `yaml:"name" text:"line" required:"true" doc:"As it reads in a sentence: the oak."`
	About  string     `yaml:"about" required:"true" doc:"What it is, and how to give to it."`
	Item   ext.ItemID `yaml:"item" required:"true" doc:"What players bring."`
	Unit   string     `yaml:"unit" text:"line" required:"true" doc:"One of those, as it is counted: gill."`
	Room   ext.RoomID `yaml:"room" required:"true" doc:"Where they bring it."`
	Where  string     `yaml:"where" text:"line" required:"true" doc:"What one who tries elsewhere is told."`
	Thanks string     `yaml:"thanks" text:"line" doc:"What a giver reads."`
	Stages []stage    `yaml:"stages" required:"true" doc:"What the gifts bring about, in order. The last draws the raid."`
	Raid   raid       `yaml:"raid" required:"true" doc:"What then comes."`
}

type stage struct {
	Name  string `yaml:"name" text:"line" required:"true" doc:"How it stands, after its name and is: in bud."`
	Needs int    `yaml:"needs" min:"0" max:"1000000" doc:"How many gifts it takes, in all. The first stage takes none."`
	Text  string `yaml:"text" doc:"What has changed. It is announced, and shown by the verb."`
}

type raid struct {
	Level     int     `yaml:"level" default:"50" min:"1" max:"100" doc:"The skill that its NPCs and coin are written for. Each NPC is fitted to a player's."`
	Defence   string  `yaml:"defence" text:"line" required:"true" doc:"What the raiders must break: the gate."`
	Fall      float64 `yaml:"fall" min:"0" max:"100" doc:"The percentage of that which a lone defender's death in this area costs."`
	Warning   string  `yaml:"warning" required:"true" doc:"The announcement. Say where to go."`
	Withdrawn string  `yaml:"withdrawn" required:"true" doc:"The announcement when it is called off or put off."`
	Waves     []wave  `yaml:"waves" required:"true" doc:"What comes, in order."`
	Won       outcome `yaml:"won" required:"true" doc:"If the last wave is beaten or outlasted."`
	Lost      outcome `yaml:"lost" required:"true" doc:"If the defence breaks."`
}

type wave struct {
	News    string        `yaml:"news" required:"true" doc:"What is announced as it comes."`
	Lasts   time.Duration `yaml:"lasts" default:"2m" min:"10" max:"1800" doc:"If it is not beaten in this time, the next comes as well."`
	Raiders []band        `yaml:"raiders" required:"true" doc:"Who is in it."`
}

// band is the raiders of one kind in a wave.
type band struct {
	NPC    ext.NPCID    `yaml:"npc" required:"true" doc:"Which NPC. Give it no coin or loot, or idlers would share in it."`
	Each   int          `yaml:"each" default:"1" min:"1" max:"5" doc:"How many come for each player."`
	Leader bool         `yaml:"leader" doc:"Only one comes, at the players' average skill. Give it per_foe."`
	From   []ext.RoomID `yaml:"from" required:"true" doc:"The rooms where they appear, in turn."`
	To     ext.RoomID   `yaml:"to" required:"true" doc:"The room that they make for."`
	Harm   float64      `yaml:"harm" default:"1" min:"0" max:"100" doc:"The percentage of a lone defender's defence that each breaks in a second there, while no player is in the room."`
	Coin   int          `yaml:"coin" min:"0" max:"1000000" doc:"What killing one is worth when the raid is over. A leader is worth this for each player."`
}

type outcome struct {
	News  string      `yaml:"news" required:"true" doc:"The announcement."`
	Keeps int         `yaml:"keeps" min:"0" max:"1000000" doc:"How many gifts the next season starts with, besides any that were over."`
	Pays  float64     `yaml:"pays" default:"100" min:"0" max:"100" doc:"The percentage of the raiders' coin that is paid."`
	Do    ext.Actions `yaml:"do" doc:"Actions for each who had a real part in a kill."`
}

func (g goal) Check() error {
	if len(g.Stages) < 2 || g.Stages[0].Needs != 0 {
		return fmt.Errorf("%s must have a first stage that needs 0, and at least one more", g.Name)
	}
	for i, s := range g.Stages[1:] {
		if s.Needs <= g.Stages[i].Needs {
			return fmt.Errorf("the stage %q must need more than the one before", s.Name)
		}
	}
	if max(g.Raid.Won.Keeps, g.Raid.Lost.Keeps) >= g.full() {
		return fmt.Errorf("a raid must keep fewer than the %d that draw the next", g.full())
	}
	return nil
}

func (r raid) Check() error {
	if len(r.Waves) == 0 {
		return fmt.Errorf("the raid on %s has no waves", r.Defence)
	}
	return nil
}

func (b band) Check() error {
	if len(b.From) == 0 {
		return fmt.Errorf("%s has no room to come from", b.NPC)
	}
	return nil
}

// full is the gifts that draw a raid.
func (g goal) full() int { return g.Stages[len(g.Stages)-1].Needs }

// stageAt is an index of Stages.
func (g goal) stageAt(given int) (stage int) {
	for stage+1 < len(g.Stages) && g.Stages[stage+1].Needs <= given {
		stage++
	}
	return stage
}
