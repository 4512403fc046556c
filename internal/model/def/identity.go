package def

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"cragwood/internal/base/text"
)

// Identity is the rules that say how a game reads and looks. None of them decides anything in play.
type Identity struct {
	Text     Texts             `yaml:"text" doc:"What greets a player."`
	Currency Currency          `yaml:"currency" doc:"What money is called, as it is shown and as it is typed."`
	Words    Words             `yaml:"words" doc:"The game's names for the engine's ideas."`
	Lines    Lines             `yaml:"lines" doc:"The engine's lines that have a flavour."`
	Web      Web               `yaml:"web" doc:"How the browser client looks."`
	MSSP     map[string]string `yaml:"mssp" text:"line" doc:"What listing sites are told, by MSSP variable: {genre: Science Fiction}."`
}

// Texts are what greets a player.
type Texts struct {
	Banner   string `yaml:"banner" doc:"What is shown before login. {game} is the game's name, and a line with it is a heading."`
	MOTD     string `yaml:"motd" doc:"The message of the day, shown at each login and by help motd. {game} and {name} are filled in."`
	Newcomer string `yaml:"newcomer" doc:"What a new character reads first. {game} and {name} are filled in."`
}

// Currency is the name of money.
type Currency struct {
	One      string   `yaml:"one" text:"line" required:"true" doc:"After the number 1: credit."`
	Many     string   `yaml:"many" text:"line" required:"true" doc:"After any other number: credits."`
	Mass     string   `yaml:"mass" text:"line" doc:"With no number, where that is a singular: money. Without it, many is used."`
	Synonyms []string `yaml:"synonyms" text:"words" doc:"Other words that players can type for it."`
}

// Sum writes an amount: "1 credit", "3 credits".
func (c *Currency) Sum(n int) string {
	if n == 1 {
		return "1 " + c.One
	}
	return strconv.Itoa(n) + " " + c.Many
}

// String is the name with no number: "You have no credits".
func (c Currency) String() string {
	if c.One == "coin" {
		// English makes a mass noun of it. Were the stock rules to say so, their mass would outlast an owner's one and many.
		return cmp.Or(c.Mass, c.One)
	}
	return cmp.Or(c.Mass, c.Many)
}

// plural reports whether String takes a plural verb.
func (c *Currency) plural() bool { return c.String() == c.Many && c.Many != c.One }

// IsCalled reports whether what a player typed is one of its names, or a word of one.
func (c *Currency) IsCalled(typed string) bool {
	return strings.EqualFold(typed, c.One) || strings.EqualFold(typed, c.Many) || slices.Contains(c.Keywords(), typed)
}

// Keywords are the single words that name it.
func (c *Currency) Keywords() []string {
	return append(strings.Fields(strings.ToLower(c.Many+" "+c.One+" "+c.Mass)), c.Synonyms...)
}

// Noun is a game's name for something, as it reads in the middle of a sentence.
type Noun string

// A puts "a" or "an" before n.
func (n Noun) A() string { return text.A(string(n)) }

// Title is n at the start of a sentence.
func (n Noun) Title() string { return text.Capitalise(string(n)) }

// Words are a game's names for the engine's ideas. The files and GMCP keep the engine's.
type Words struct {
	Health      Noun `yaml:"health" text:"line" required:"true" doc:"What wounds take away."`
	HP          Noun `yaml:"hp" text:"line" required:"true" doc:"Health, in the prompt."`
	Sap         Noun `yaml:"sap" text:"line" required:"true" doc:"What abilities cost."`
	GuildPoints Noun `yaml:"guild_points" text:"line" required:"true" doc:"What climbing costs, in full."`
	GP          Noun `yaml:"gp" text:"line" required:"true" doc:"The same, for short. The prompt has it in lower case."`
	Haven       Noun `yaml:"haven" text:"line" required:"true" doc:"A room where no harm can be done."`
	Foe         Noun `yaml:"foe" text:"words" required:"true" doc:"A monster, for the examples in help."`
	Thing       Noun `yaml:"thing" text:"words" required:"true" doc:"An item, for the examples in help."`
	Class       Noun `yaml:"class" text:"words" required:"true" doc:"A class, for the examples in help."`
	Title       Noun `yaml:"title" text:"line" required:"true" doc:"A player's title, for the examples in help."`

	Unlisted []string `yaml:"unlisted" text:"words" doc:"Verbs' other names that help leaves out, though they still work: spells."`
}

// stat is a stat's name as it reads in a sentence.
func (w *Words) stat(id StatID) string {
	switch id {
	case "health":
		return string(w.Health)
	case "sap":
		return string(w.Sap)
	case "sap_regen":
		return string(w.Sap) + " regen"
	default:
		return spaced(id)
	}
}

// Lines are what the engine says, where a game in another genre would say it otherwise. A string goes to one
// player or to a room as it stands, and a template is worded for each witness.
type Lines struct {
	Enters        text.Template `yaml:"enters" required:"true" doc:"A character logs in."`
	Fades         text.Template `yaml:"fades" required:"true" doc:"A character is taken out of the world, as after a lost link."`
	Vanishes      text.Template `yaml:"vanishes" required:"true" doc:"Someone is teleported away."`
	Appears       text.Template `yaml:"appears" required:"true" doc:"Someone is teleported in."`
	Recall        string        `yaml:"recall" required:"true" doc:"To a player who recalls."`
	RecallTooSoon string        `yaml:"recall_too_soon" required:"true" doc:"To a player who recalls just after a fight. The time to wait follows."`
	Dies          text.Template `yaml:"dies" required:"true" doc:"Someone dies."`
	Waking        string        `yaml:"waking" required:"true" doc:"To a player who comes back from death."`
	Wakes         text.Template `yaml:"wakes" required:"true" doc:"To those who see them come back."`
	Panic         string        `yaml:"panic" required:"true" doc:"To a player whom wimpy makes flee."`
	HeldFast      string        `yaml:"held_fast" required:"true" doc:"To a player who is rooted, and tries to move."`

	ShieldStopsBlow    text.Template `yaml:"shield_stops_blow" required:"true" doc:"The target's shield stops the actor's blow."`
	ShieldStopsArrow   text.Template `yaml:"shield_stops_arrow" words:"1" required:"true" doc:"The target's shield stops the actor's arrow, which is {1}."`
	ShieldStopsAbility text.Template `yaml:"shield_stops_ability" required:"true" doc:"The actor's shield stops an ability."`
	ShieldStopsBlast   text.Template `yaml:"shield_stops_blast" required:"true" doc:"The actor's shield stops a blast."`
	Dashes             text.Template `yaml:"dashes" words:"1" required:"true" doc:"Someone dashes off. {1} is the direction."`
	DashesIn           text.Template `yaml:"dashes_in" words:"1" required:"true" doc:"Someone ends a dash. {1} is where from."`
	ReadiesBow         text.Template `yaml:"readies_bow" words:"1" required:"true" doc:"Someone takes their bow, which is {1}, in hand."`
	CriticalArrow      text.Template `yaml:"critical_arrow" words:"1" required:"true" doc:"An arrow, which is {1}, makes a critical hit."`
	Carapace           string        `yaml:"carapace" required:"true" doc:"To a player who looks at an NPC with a carapace."`
	CarapaceWarning    string        `yaml:"carapace_warning" required:"true" doc:"The same for consider, where it follows It."`
	CarapaceStopsArrow text.Template `yaml:"carapace_stops_arrow" words:"1" required:"true" doc:"The target's carapace stops the actor's arrow, which is {1}."`

	Floating   string        `yaml:"floating" required:"true" doc:"To a player who floats down from a fall."`
	FloatsIn   text.Template `yaml:"floats_in" required:"true" doc:"To those who see them land."`
	NoFloating string        `yaml:"no_floating" required:"true" doc:"To a player who falls where floating does not work."`
	BurntOut   string        `yaml:"burnt_out" required:"true" doc:"A room's fire ends."`
	Regrown    string        `yaml:"regrown" required:"true" doc:"Scorched ground recovers."`
	Decays     string        `yaml:"decays" required:"true" doc:"What follows the name of an item whose time is up."`
	Forgotten  string        `yaml:"forgotten" required:"true" doc:"The description of an item whose definition is gone."`
	Stranded   string        `yaml:"stranded" required:"true" doc:"To a player whose room a reload takes away."`
	Rebuilt    string        `yaml:"rebuilt" required:"true" doc:"To every player, when the game has recovered from a fault."`
}
