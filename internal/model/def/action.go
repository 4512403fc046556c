package def

import (
	"iter"
	"maps"
	"slices"

	"cragwood/internal/base/formula"
	"cragwood/internal/base/text"
)

// Action is one thing that a trigger does. One field is set, along with any of the last five that go with it.
type Action struct {
	Say      text.Template `yaml:"say" json:"say,omitzero" values:"true" doc:"The NPC says this."`
	Echo     text.Template `yaml:"echo" json:"echo,omitzero" values:"true" doc:"Everyone in the room reads this."`
	Tell     text.Template `yaml:"tell" json:"tell,omitzero" values:"true" doc:"Only the player reads this."`
	Others   text.Template `yaml:"others" json:"others,omitzero" values:"true" doc:"Everyone in the room but the player reads this."`
	Nearby   text.Template `yaml:"nearby" json:"nearby,omitzero" values:"true" doc:"Everyone one exit away reads this."`
	Announce text.Template `yaml:"announce" json:"announce,omitzero" values:"true" doc:"Everyone in the area reads this."`

	Move    RoomID             `yaml:"move" json:"move,omitzero" doc:"Moves the player to this room."`
	MoveTo  formula.Expression `yaml:"move_to" json:"move_to,omitzero" doc:"Moves the player to the room whose id is this value."`
	Give    ItemID             `yaml:"give" json:"give,omitzero" doc:"Gives the player this item."`
	Take    ItemID             `yaml:"take" json:"take,omitzero" charter:"reach" doc:"Takes this item from the player, or stops the trigger."`
	Pay     formula.Expression `yaml:"pay" json:"pay,omitzero" min:"0" max:"1000000000" charter:"coin" doc:"Gives the player this much coin."`
	Charge  formula.Expression `yaml:"charge" json:"charge,omitzero" min:"0" max:"1000000000" charter:"toll" doc:"Takes this much coin from the player, or stops the trigger."`
	Damage  formula.Expression `yaml:"damage" json:"damage,omitzero" min:"0" max:"1000000000" doc:"Takes this much health from the player, whatever their armour. It can kill, and does nothing in a haven."`
	Heal    formula.Expression `yaml:"heal" json:"heal,omitzero" min:"0" max:"1000000000" doc:"Gives the player this much health."`
	Sap     formula.Expression `yaml:"sap" json:"sap,omitzero" doc:"Gives the player this much sap, or takes it if it is below 0."`
	Effect  EffectID           `yaml:"effect" json:"effect,omitzero" doc:"Puts this effect on the player."`
	Cure    EffectID           `yaml:"cure" json:"cure,omitzero" doc:"Ends this effect on the player."`
	Lag     Ticks              `yaml:"lag" json:"lag,omitzero" max:"60" doc:"The player must recover for this long, up to a minute."`
	Turn    Bearing            `yaml:"turn" json:"turn,omitzero" doc:"Turns the player toward the NPC or away from it, until they next attack."`
	Push    text.Template      `yaml:"push" json:"push,omitzero" values:"true" text:"line" doc:"Drives the player through the exit in this direction, or away from the NPC. Down a climb, they fall."`
	Leap    *Leap              `yaml:"leap" json:"leap,omitzero" doc:"The player tries two pitches of a climb with one test, and falls if it fails."`
	Abseil  text.Template      `yaml:"abseil" json:"abseil,omitzero" values:"true" text:"line" doc:"The player slides down a rope in this direction, to the next footing. A word that is no direction means the only way down."`
	Force   text.Template      `yaml:"force" json:"force,omitzero" values:"true" text:"line" doc:"Makes the player use one of the verbs that can be forced."`
	Train   *Training          `yaml:"train" json:"train,omitzero" charter:"allow" doc:"Raises one of the player's skills."`
	Adopt   NPCID              `yaml:"adopt" json:"adopt,omitzero" charter:"allow" doc:"Gives the player one of these as a pet, or stops the trigger. With a price before it, they pay only if they can keep it."`
	Start   QuestID            `yaml:"start" json:"start,omitzero" charter:"reach" doc:"Starts this quest for the player."`
	Advance QuestID            `yaml:"advance" json:"advance,omitzero" charter:"reach" doc:"Completes the player's current step of this quest."`

	Act     text.Template `yaml:"act" json:"act,omitzero" values:"true" text:"line" doc:"Makes the NPC use one of the verbs that NPCs have."`
	Go      RoomID        `yaml:"go" json:"go,omitzero" charter:"reach" doc:"Sends the NPC walking to this room, where it stays."`
	Ability string        `yaml:"ability" json:"ability,omitzero" text:"line" doc:"The NPC uses this ability, its own or one from the rules, on the player. With no NPC, the player uses it."`

	Spawn  NPCID    `yaml:"spawn" json:"spawn,omitzero" doc:"Makes this NPC appear here."`
	Place  ItemID   `yaml:"place" json:"place,omitzero" doc:"Makes this item appear here."`
	Ignite bool     `yaml:"ignite" json:"ignite,omitzero" doc:"Sets the ground here alight, if it will burn. The fire is the NPC's, or else the player's."`
	Rig    bool     `yaml:"rig" json:"rig,omitzero" doc:"In a player's ability: fixes a rope that they carry on the climb that ends here."`
	Purge  *Purge   `yaml:"purge" json:"purge,omitzero" doc:"Removes an NPC or an item, and prints nothing."`
	Open   *ExitRef `yaml:"open" json:"open,omitzero" doc:"Reveals, unlocks and opens an exit."`
	Reveal *ExitRef `yaml:"reveal" json:"reveal,omitzero" doc:"Reveals an exit, and leaves its door as it is."`
	Close  *ExitRef `yaml:"close" json:"close,omitzero" doc:"Puts an exit back as it started."`
	Shut   *ExitRef `yaml:"shut" json:"shut,omitzero" doc:"Closes an exit's door and leaves it unlocked, until it resets."`
	Lock   *ExitRef `yaml:"lock" json:"lock,omitzero" doc:"Closes and locks an exit's door, until it resets."`

	Set      *FlagChange `yaml:"set" json:"set,omitzero" doc:"Sets one of the player's flags."`
	SetWorld *FlagChange `yaml:"set_world" json:"set_world,omitzero" doc:"Sets a flag that everyone shares."`
	SetRoom  *FlagChange `yaml:"set_room" json:"set_room,omitzero" doc:"Sets one of the room's flags."`
	SetOwn   *FlagChange `yaml:"set_own" json:"set_own,omitzero" doc:"Sets a flag of the NPC, item or room that has the trigger."`
	Let      Bindings    `yaml:"let" json:"let,omitzero" doc:"Names some values until the trigger ends. They are read as $name."`

	If      formula.Condition  `yaml:"if" json:"if,omitzero" doc:"Does then if this holds, and otherwise else."`
	Check   *Check             `yaml:"check" json:"check,omitzero" doc:"Rolls one of the player's skills or stats. Does then on a pass, and otherwise else."`
	OneOf   [][]Action         `yaml:"one_of" json:"one_of,omitzero" doc:"Does one of these lists, at random."`
	Repeat  formula.Expression `yaml:"repeat" json:"repeat,omitzero" min:"0" max:"1000" doc:"Runs do this many times, counting in $n from 1."`
	For     *Crowd             `yaml:"for" json:"for,omitzero" doc:"Runs do for each of these, as the player."`
	In      RoomID             `yaml:"in" json:"in,omitzero" charter:"reach" doc:"Runs do with this as the room."`
	InRoom  formula.Expression `yaml:"in_room" json:"in_room,omitzero" doc:"Runs do in the room whose id is this value."`
	As      NPCID              `yaml:"as" json:"as,omitzero" doc:"Runs do with one of these, if it is here, as the NPC."`
	Call    RoutineID          `yaml:"call" json:"call,omitzero" doc:"Does the actions of this routine."`
	Wait    Ticks              `yaml:"wait" json:"wait,omitzero" doc:"Pauses before the next action."`
	Stop    bool               `yaml:"stop" json:"stop,omitzero" doc:"Ends the trigger."`
	Proceed bool               `yaml:"proceed" json:"proceed,omitzero" doc:"In a trigger on verb, lets the game's own verb run afterwards."`
	Prevent bool               `yaml:"prevent" json:"prevent,omitzero" doc:"Stops what the player was about to do, with no message. The actions go on."`
	Refuse  text.Template      `yaml:"refuse" json:"refuse,omitzero" values:"true" doc:"Ends the trigger, stops what the player was about to do, and tells them this."`

	Then  []Action `yaml:"then" json:"then,omitzero" doc:"For if and check: the actions when it holds."`
	Else  []Action `yaml:"else" json:"else,omitzero" doc:"For if and check: the actions when it does not."`
	Do    []Action `yaml:"do" json:"do,omitzero" doc:"For repeat, for, in, in_room and as: the actions."`
	With  Bindings `yaml:"with" json:"with,omitzero" doc:"For call: a value for each of the routine's args."`
	Quiet bool     `yaml:"quiet" json:"quiet,omitzero" doc:"For take and charge: the player is not told."`

	Extension *ExtensionAction `yaml:",extra" json:"extension,omitzero"`
}

// Blocks lists the lists of actions that are inside a.
func (a *Action) Blocks() [][]Action {
	if a.Then == nil && a.Else == nil && a.Do == nil {
		return a.OneOf
	}
	return [][]Action{a.Then, a.Else, a.Do}
}

// AllActions yields some actions and all that are inside them, in the order that they are written. It does not follow calls.
func AllActions(actions []Action) iter.Seq[*Action] {
	return func(yield func(*Action) bool) { yieldActions(actions, yield) }
}

func yieldActions(actions []Action, yield func(*Action) bool) bool {
	for i := range actions {
		if !yield(&actions[i]) {
			return false
		}
		for _, block := range actions[i].Blocks() {
			if !yieldActions(block, yield) {
				return false
			}
		}
	}
	return true
}

// FlagChange is the change that a makes to a flag, if any, and the fact that reads that flag.
func (a *Action) FlagChange() (*FlagChange, formula.Fact) {
	switch {
	case a.SetWorld != nil:
		return a.SetWorld, formula.World
	case a.SetRoom != nil:
		return a.SetRoom, formula.Room
	case a.SetOwn != nil:
		return a.SetOwn, formula.Own
	default:
		return a.Set, formula.Flag
	}
}

// Expressions lists those that a has itself, in its messages too.
func (a *Action) Expressions() []formula.Expression {
	all := []formula.Expression{a.If.Expression, a.Pay, a.Charge, a.Damage, a.Heal, a.Sap, a.Repeat, a.MoveTo, a.InRoom}
	messages := []text.Template{a.Say, a.Echo, a.Tell, a.Others, a.Nearby, a.Announce, a.Force, a.Act, a.Refuse, a.Push, a.Abseil}
	if a.Leap != nil {
		messages = append(messages, a.Leap.Way)
	}
	if change, _ := a.FlagChange(); change != nil {
		all, messages = append(all, change.To, change.Add), append(messages, change.Text)
	}
	if a.Check != nil {
		all = append(all, a.Check.Difficulty)
	}
	for _, bindings := range []Bindings{a.Let, a.With} {
		for _, name := range slices.Sorted(maps.Keys(bindings)) {
			all = append(all, bindings[name])
		}
	}
	for _, message := range messages {
		_, shown := Placeholders(message)
		all = append(all, shown...)
	}
	return slices.DeleteFunc(all, formula.Expression.IsZero)
}

// Bearing is how one creature stands to another.
type Bearing string

// The bearings.
const (
	Toward Bearing = "toward"
	Away   Bearing = "away"
)

// Choices lists the bearings.
func (Bearing) Choices() []string { return []string{"toward", "away"} }

// Bindings gives names to values.
type Bindings map[string]formula.Expression

// Check is a test of a skill, which the player learns from, or of a stat. The rules' creatures.check gives its chance.
type Check struct {
	Skill      SkillID            `yaml:"skill" json:"skill,omitzero" short:"true" doc:"The skill to test."`
	Stat       StatID             `yaml:"stat" json:"stat,omitzero" doc:"A stat to test, in place of a skill."`
	Difficulty formula.Expression `yaml:"difficulty" json:"difficulty,omitzero" doc:"The level at which the chance is even."`
}

// Training is a lesson. It is measured in time, so that it is worth as much at any level.
type Training struct {
	Skill    SkillID `yaml:"skill" json:"skill" required:"true" doc:"The skill to raise."`
	Practice Ticks   `yaml:"practice" json:"practice" required:"true" max:"3600" doc:"It rises as this much of the best practice would raise it, up to an hour."`
}

// ExitRef names an exit.
type ExitRef struct {
	Way  Way    `yaml:"direction" json:"direction" short:"true" required:"true" doc:"Which way it leads, or its name."`
	Room RoomID `yaml:"room" json:"room,omitzero" charter:"reach" doc:"The room that it leads from. Left out, the trigger's own."`
}

// FlagChange gives a flag a value, which is a whole number or a text. A flag that was never set is 0.
type FlagChange struct {
	Flag FlagID             `yaml:"flag" json:"flag,omitzero" short:"true" required:"true" charter:"reach" doc:"The flag's name."`
	To   formula.Expression `yaml:"to" json:"to,omitzero" default:"1" doc:"Its new value."`
	Add  formula.Expression `yaml:"add" json:"add,omitzero" doc:"A change to its value, in place of to."`
	Text text.Template      `yaml:"text" json:"text,omitzero" values:"true" text:"line" doc:"Its new value as text, in place of to."`
}

// Purge names what an action removes. One field is set.
type Purge struct {
	Who  Purged `yaml:"who" json:"who,omitzero" short:"true" doc:"Self is the NPC or item that has the trigger. Actor is the NPC that for has put in the player's place. Handled is the item that the event is about. Contents is all that is in the item that has the trigger, and floor all that could be picked up in the room."`
	NPC  NPCID  `yaml:"npc" json:"npc,omitzero" doc:"Every NPC of this kind in the room."`
	Item ItemID `yaml:"item" json:"item,omitzero" charter:"reach" doc:"Every item of this kind that lies in the room."`
}

// Purged is a purge's target, by its part in the trigger.
type Purged string

// The targets.
const (
	PurgeSelf     Purged = "self"
	PurgeActor    Purged = "actor"
	PurgeHandled  Purged = "handled"
	PurgeContents Purged = "contents"
	PurgeFloor    Purged = "floor"
)

// Choices lists the targets.
func (Purged) Choices() []string { return []string{"self", "actor", "handled", "contents", "floor"} }

// Crowd names whom a for is for. One field is set.
type Crowd struct {
	Who Company `yaml:"who" json:"who,omitzero" short:"true" doc:"Those in the room: others are the players but this one, anyone is one player at random, and group is the player's. Foe is whom the player is fighting, attackers are in a melee with the player, and self is the NPC. Area is the players in all of the room's area."`
	NPC NPCID   `yaml:"npc" json:"npc,omitzero" doc:"Every NPC of this kind in the room."`
}

// Company is a crowd, by its part in the trigger.
type Company string

// The companies.
const (
	ForPlayers   Company = "players"
	ForOthers    Company = "others"
	ForAnyone    Company = "anyone"
	ForGroup     Company = "group"
	ForNPCs      Company = "npcs"
	ForEveryone  Company = "everyone"
	ForFoe       Company = "foe"
	ForAttackers Company = "attackers"
	ForSelf      Company = "self"
	ForArea      Company = "area"
)

// Choices lists the companies.
func (Company) Choices() []string {
	return []string{"players", "others", "anyone", "group", "npcs", "everyone", "foe", "attackers", "self", "area"}
}

// NPCVerbs lists what act takes, besides directions and socials.
func NPCVerbs() []string {
	return []string{"kill", "assist", "flee", "stop", "follow", "unfollow", "open", "close", "sleep", "wake", "home"}
}

// ForcibleVerbs lists what force takes, besides directions and socials. None of them speaks, gives or spends for the player.
func ForcibleVerbs() []string {
	return []string{"look", "examine", "climb", "let", "rest", "stand", "kill", "flee", "stop", "get", "drop", "wear", "remove", "draw", "stow", "open", "close", "search"}
}

// MayForce reports whether force takes a verb.
func (r *Rules) MayForce(verb string) bool {
	return r.isMoveOrSocial(verb) || slices.Contains(ForcibleVerbs(), verb)
}

// MayAct reports whether act takes a verb.
func (r *Rules) MayAct(verb string) bool {
	return r.isMoveOrSocial(verb) || slices.Contains(NPCVerbs(), verb)
}

func (r *Rules) isMoveOrSocial(verb string) bool {
	_, isWay := ParseDirection(verb)
	return isWay || r.Socials[verb] != nil
}
