package def

import (
	"cragwood/internal/base/formula"
	"cragwood/internal/base/text"
)

// Room is one place, and one cell of the battlefield.
type Room struct {
	ID          RoomID              `yaml:"-"`
	Area        *Area               `yaml:"-"`
	Extends     RoomID              `yaml:"extends" doc:"A room to copy, all but its exits. Keys given here win."`
	Name        string              `yaml:"name" text:"line" required:"true" doc:"The title line."`
	Description string              `yaml:"description" values:"true" doc:"What look shows."`
	Ground      Ground              `yaml:"ground" default:"dirt" doc:"Grass, brush and wood burn; water puts a creature out."`
	Haven       bool                `yaml:"haven" charter:"allow" doc:"No harm is done here or from here, and equipment can be changed."`
	Bank        bool                `yaml:"bank" charter:"allow" doc:"Players can reach their account and locker here."`
	Board       bool                `yaml:"board" charter:"allow" doc:"The notice board can be read and written here."`
	NoNPCs      bool                `yaml:"no_npcs" doc:"No NPC comes in, whether it wanders, hunts or flees. Pets do, and so do those that the room places."`
	Cling       bool                `yaml:"cling" doc:"There is no footing: a fall from here goes on down."`
	Dark        bool                `yaml:"dark" doc:"Nothing in it can be seen without a light or a fire."`
	DarkIf      formula.Condition   `yaml:"dark_if" doc:"It is dark while this holds. It can ask about rooms, the world and the time."`
	Sheltered   bool                `yaml:"sheltered" doc:"In an area with weather, no wind, rain or night reaches it."`
	LeastWind   int                 `yaml:"least_wind" min:"0" max:"20" doc:"In an area with weather, the wind here never drops below this force. In a calm it comes from the north."`
	FloodsTo    RoomID              `yaml:"floods_to" charter:"reach" doc:"In an area with weather, high tide closes it to players, and washes those in it to this room."`
	FallTo      RoomID              `yaml:"fall_to" doc:"Where a fall lands when no climb leads down, as on a traverse."`
	FallHeight  float64             `yaml:"fall_height" min:"0" max:"10000" doc:"Metres down to fall_to. Left out, it is the height of the room's highest climb."`
	Route       *Route              `yaml:"route" inherit:"false" doc:"A named route that begins here, and keeps a summit book."`
	Exits       map[Direction]*Exit `yaml:"exits" inherit:"false" doc:"Ways out, by direction, or by a name such as portal."`
	Details     map[string]string   `yaml:"details" values:"true" doc:"Things to look at: the words that name each, and what is seen."`
	NPCs        []NPCSpawn          `yaml:"npcs" doc:"NPCs that live here."`
	Items       []ItemSpawn         `yaml:"items" doc:"Items that lie here, and come back when taken."`
	Triggers    []Trigger           `yaml:"triggers" doc:"What the room does when something happens in it."`
	Was         []string            `yaml:"was" inherit:"false" text:"words" doc:"The ids that it has had. What was saved under them is now its own, and they still work wherever an id does."`
	Number      *int                `yaml:"number" inherit:"false" min:"0" doc:"The number that it had in the game it came from, which goto, load and find take in place of its id."`

	Extra Extra `yaml:",extra"`
}

// MayBeDark reports whether the room ever needs a light.
func (r *Room) MayBeDark() bool { return r.Dark || !r.DarkIf.IsZero() }

// Exit leads from one room to another.
type Exit struct {
	// Name is empty for an exit in a direction.
	Name       Way     `yaml:"-"`
	To         RoomID  `yaml:"to" short:"true" required:"true" doc:"The room it leads to."`
	OneWay     bool    `yaml:"one_way" doc:"Do not add the way back."`
	Back       Way     `yaml:"back" doc:"For an exit with a name: the name of its way back. Left out, it is the same, or the other of a pair such as in and out."`
	Hidden     bool    `yaml:"hidden" doc:"Not listed or usable until it is found with search or opened by a trigger. The way back is not hidden."`
	Secret     bool    `yaml:"secret" doc:"Hidden, and from search too: only a trigger opens it."`
	Door       *Door   `yaml:"door" doc:"A door, shared with the way back."`
	Climb      Terrain `yaml:"climb" doc:"Makes the exit a climb, and picks its skill."`
	Difficulty int     `yaml:"difficulty" min:"0" max:"10000" doc:"How hard the climb is, from about 20 to 500."`
	Varies     int     `yaml:"varies" min:"0" max:"10000" doc:"Each week, the difficulty is set again, by up to this much either way."`
	Height     float64 `yaml:"height" min:"0" max:"10000" doc:"Metres that the climb rises."`
	Descends   bool    `yaml:"descends" doc:"A climb in a compass direction leads down, not up. Its way back is the reverse."`
	Exposed    bool    `yaml:"exposed" doc:"In an area with weather, wind makes this climb harder."`
	NoFloat    bool    `yaml:"no_float" doc:"Floating does not soften a fall from this climb."`
	NoAids     bool    `yaml:"no_aids" doc:"No rope or piton can be fixed to this climb."`

	Departure text.Template `yaml:"departure" doc:"The message when someone walks out by it, which they read too."`
	Arrival   text.Template `yaml:"arrival" doc:"What those on the far side read when someone walks in by it."`
}

// Door closes an exit.
type Door struct {
	Name   string `yaml:"name" text:"line" short:"true" default:"door" doc:"What it is called, with no article: iron gate."`
	Open   bool   `yaml:"open" doc:"It starts open."`
	Locked bool   `yaml:"locked" doc:"It starts locked."`
	Key    ItemID `yaml:"key" doc:"The item that locks and unlocks it."`
}

// NPCSpawn places NPCs in a room.
type NPCSpawn struct {
	NPC   NPCID `yaml:"npc" short:"true" required:"true" doc:"Which NPC."`
	Count int   `yaml:"count" default:"1" min:"1" max:"100" doc:"How many."`
}

// ItemSpawn places items in a room or a container.
type ItemSpawn struct {
	Item    ItemID `yaml:"item" short:"true" required:"true" doc:"Which item."`
	Count   int    `yaml:"count" default:"1" min:"1" max:"100" doc:"How many."`
	Respawn Ticks  `yaml:"respawn" default:"10m" doc:"How long after one is taken the next appears."`
}

// Grid draws many rooms at once. The cell in column x and row y of the grid
// "field", both counted from 1, becomes the room "field-x-y".
type Grid struct {
	Map       string           `yaml:"map" required:"true" doc:"One character for each room. A space is no room."`
	Legend    map[string]*Room `yaml:"legend" keys:"exact" required:"true" doc:"The room that each character stands for."`
	Diagonals bool             `yaml:"diagonals" default:"true" doc:"Join cells corner to corner as well."`
	Was       []string         `yaml:"was" inherit:"false" text:"words" doc:"The ids that it has had. What was saved under them is now its own, and they still work wherever an id does."`
}

// Ground is what a room's floor is made of.
type Ground string

// The grounds.
const (
	Dirt  Ground = "dirt"
	Stone Ground = "stone"
	Water Ground = "water"
	Grass Ground = "grass"
	Brush Ground = "brush"
	Wood  Ground = "wood"
)

// Choices lists the grounds.
func (Ground) Choices() []string { return []string{"dirt", "stone", "water", "grass", "brush", "wood"} }

// Terrain is what a climb is made of.
type Terrain string

// The terrains. Cliffs and walls are rock by another name.
const (
	Tree  Terrain = "tree"
	Rock  Terrain = "rock"
	Cliff Terrain = "cliff"
	Wall  Terrain = "wall"
	Rope  Terrain = "rope"
)

// Choices lists the terrains.
func (Terrain) Choices() []string { return []string{"tree", "rock", "cliff", "wall", "rope"} }

// Skill is the skill that climbs t.
func (t Terrain) Skill() Skill {
	switch t {
	case Tree:
		return TreeClimbing
	case Rope:
		return RopeClimbing
	default:
		return RockClimbing
	}
}
