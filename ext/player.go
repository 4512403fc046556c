package ext

import (
	"encoding/json"
	"fmt"
	"slices"
	"time"

	"cragwood/internal/base/lists"
	"cragwood/internal/base/text"
	"cragwood/internal/game/entity"
	"cragwood/internal/game/gear"
	"cragwood/internal/game/staff"
	"cragwood/internal/model/def"
	"cragwood/internal/model/link"
	"cragwood/internal/model/record"
	"cragwood/rooms"
	"cragwood/skills"
)

// Player is a character, in the game or not. Two are equal if they are the same character.
type Player struct{ c *entity.Creature }

// PlayerID is a character's for life, through renames, so it is what saved state should hold. 0 is nobody.
type PlayerID int64

// ID is the character's.
func (p Player) ID() PlayerID { return PlayerID(p.c.ID) }

// Name is the character's, with its capital.
func (p Player) Name() string { return p.c.Name }

// Role is how far the character is trusted.
func (p Player) Role() Role { return Role(p.c.Role()) }

// Game is the game that the character is in.
func (p Player) Game() Game { return Game{p.c.World} }

// Room is where the character is, or will be on coming back.
func (p Player) Room() Room { return Room{p.c.LastRoom()} }

// Builds reports whether the character may change the area that an id such as "wood:oak" belongs to.
func (p Player) Builds(id string) bool {
	area, _ := def.Split(id)
	return p.c.Builds(area)
}

// Ignores reports whether the player wants nothing from another.
func (p Player) Ignores(other PlayerID) bool {
	return slices.Contains(p.c.Player.Profile().Ignored, record.CharacterID(other))
}

// MaySpeak refuses a player whom the staff have muted. Ask before passing their words to anyone else.
func (p Player) MaySpeak() error { return staff.MaySpeak(p.c) }

// Message is some lines that a player was sent together, without their styles.
type Message struct {
	Text string
	// Own is set if it answered a command of the player's, who may therefore have chosen its words.
	Own bool
}

// Seen is the latest 4 KiB that the server sent the player, oldest first. It starts afresh with each stay, and at a copyover.
func (p Player) Seen() []Message {
	return lists.Map(p.c.Player.Seen.Messages(), func(m entity.Message) Message { return Message(m) })
}

// Tell sends the player a line, if they are connected. It formats as fmt.Sprintf does, and starts with a capital.
func (p Player) Tell(format string, args ...any) { p.c.Tellf(format, args...) }

// Page sends text as it is, a screenful at a time.
func (p Player) Page(lines string) { p.c.Page(lines) }

// Send gives the player's client a GMCP message, such as "Char.Contracts", if it takes them. The body is sent as JSON.
func (p Player) Send(name string, body any) {
	if !p.c.Connected() || !p.c.Player.Client.GMCP {
		return
	}
	data, err := json.Marshal(body)
	if err != nil {
		panic(fmt.Sprintf("Player.Send: the body of %s: %v", name, err))
	}
	p.c.SendPacket(link.Packet{Name: name, Body: data})
	p.c.Touch()
}

// Narrate tells the player, and all who can see them, of something that they do. Each reads it in their
// own grammar: "{actor} [land] {1}." is "You land a trout." and "Ann lands a trout." Put what players
// typed in words, which stand for {1}, {2} and so on, and never in the template.
func (p Player) Narrate(template string, words ...string) {
	if p.c.Room != nil {
		rooms.Narrate(p.c, text.Template(template), words...)
	}
}

// Recover keeps the player from their next action for a while.
func (p Player) Recover(span time.Duration) { p.c.Recover(def.TicksOf(span)) }

// Check rolls a skill, such as "tactics" or "climbing.rope", against a difficulty on the same scale of 0 to 100.
// The player learns from it, and sees the arithmetic if they have rolls on. It panics if there is no such skill.
func (p Player) Check(skill string, difficulty float64) (pass bool) {
	return skills.Try(p.c, p.skill("Check", skill), difficulty)
}

// Skill is the character's level in a skill, stock or added by the rules. It panics if there is no such skill.
func (p Player) Skill(skill string) int { return int(p.c.Level(p.skill("Skill", skill))) }

func (p Player) skill(method, name string) def.SkillID {
	id, ok := p.c.World.Rules.FindSkill(name)
	if !ok {
		panic(fmt.Sprintf("Player.%s: unknown skill %q", method, name))
	}
	return id
}

// Stat is the character's value of a stat, with equipment and effects. It panics if there is no such stat.
func (p Player) Stat(stat string) int {
	id, ok := p.c.World.Rules.FindStat(stat)
	if !ok {
		panic(fmt.Sprintf("Player.Stat: unknown stat %q", stat))
	}
	return p.c.StatOf(id)
}

// Coin is what the character carries.
func (p Player) Coin() int { return p.c.Player.Coin() }

// Pay gives the character new coin, or with a negative sum takes it. It refuses to take more than they carry.
// The reason says what for, in the staff's ledger: "sold a trout".
func (p Player) Pay(coin int, reason string) error {
	if -coin > p.Coin() {
		return Refuse("You need %s for that, and have %d.%s", p.c.World.Money(-coin), p.Coin(), p.c.BankHint())
	}
	p.c.Pay(coin, reason)
	p.c.World.Raise(entity.Paid{Who: p.c, Coin: coin, Reason: reason})
	return nil
}

// Give puts a new item in the character's pack, by its id in the area files: "gear:rope". It refuses
// one that they cannot carry. The origin starts the item's history: "caught in the mill pond".
func (p Player) Give(id ItemID, origin string) (Item, error) {
	d := p.c.World.Defs.Items[id]
	if d == nil {
		return Item{}, fmt.Errorf("no area defines the item %q", id)
	}
	it, err := gear.Receive(p.c, d, origin)
	return Item{it}, err
}
