package ext

import (
	"cmp"
	"errors"
	"fmt"

	"cragwood/internal/base/text"
	"cragwood/internal/game/entity"
	"cragwood/internal/game/interp"
	"cragwood/internal/model/def"
	"cragwood/internal/model/record"
)

// Verb is something that players can type. It gets only the abbreviations that nothing else wants.
// If the engine has a verb of the same name, this one takes its place.
type Verb struct {
	Name     string
	Synonyms []string
	// Syntax lists its forms, for help, Call.Usage and random play: "feed <item> to <someone>".
	Syntax []string
	// Help is its page. What is in `backticks` is shown as a command.
	Help string
	// Topic is the heading that lists it. Empty, it is the extension's name.
	Topic string
	// Role is the least that may use it. To anyone else it does not exist. Each use of a staff verb is audited.
	Role Role
	// Waits makes it an action, which is queued until the player has recovered from the last.
	Waits bool
	// FreeText gives it the rest of its line, semicolons and all.
	FreeText bool
	// FreeTextAfter does so only for the forms that have one of these words: "motto", for "clan motto <words>".
	FreeTextAfter []string
	// WholeWord keeps it from being abbreviated.
	WholeWord bool
	// NeedsSight refuses it to those who are blind, in smoke or in the dark.
	NeedsSight bool
	// Yields makes it give way to a trigger, an ability, a channel or a social that has its word.
	Yields bool
	// Run does it. A refusal is shown to the player; any other error is logged.
	Run func(*Call) error
}

// Role is how far a character is trusted. Each can do all that those before it can.
type Role uint8

// The roles.
const (
	Anyone    = Role(def.Player)
	Builder   = Role(def.Builder)
	Moderator = Role(def.Moderator)
	Admin     = Role(def.Admin)
)

func (v Verb) compile(extension string) (interp.Verb, error) {
	compiled := interp.Verb{
		Name: v.Name, Synonyms: v.Synonyms, Syntax: v.Syntax, Help: v.Help, FreeTextAfter: v.FreeTextAfter,
		Topic: cmp.Or(v.Topic, text.Capitalise(extension)), Role: def.Role(v.Role),
		Run: func(c *interp.Call) error {
			return v.Run(&Call{Player: Player{c.Me}, Args: c.Args, Text: c.Rest, call: c})
		},
	}
	if v.Waits {
		compiled.Pace = interp.AfterRecovery
	}
	if v.FreeText {
		compiled.Flags |= interp.FreeText
	}
	if v.WholeWord {
		compiled.Flags |= interp.NoAbbreviation
	}
	if v.NeedsSight {
		compiled.Flags |= interp.NeedsSight
	}
	if v.Yields {
		compiled.Flags |= interp.Yields
	}
	if len(v.Syntax) == 0 {
		compiled.Syntax = []string{v.Name}
		compiled.Flags |= interp.IgnoresArgs
	}
	for _, word := range compiled.Words() {
		if !plainWord.MatchString(word) {
			return compiled, fmt.Errorf("%q is not one word of lower-case letters, digits and hyphens", word)
		}
	}
	switch {
	case v.Help == "":
		return compiled, errors.New("it has no Help")
	case v.Run == nil:
		return compiled, errors.New("it has no Run")
	case v.Role > Admin:
		return compiled, errors.New("it has a Role that does not exist")
	default:
		return compiled, nil
	}
}

// Call is one use of a verb.
type Call struct {
	// Player typed it.
	Player Player
	// Args is what followed the verb, in lower case, split at spaces outside double quotes. Text is the same as it was typed.
	Args []string
	Text string

	call *interp.Call
}

// Refuse makes the error that tells a player why nothing was done. It formats as fmt.Sprintf does.
func Refuse(format string, args ...any) error { return entity.Refuse(format, args...) }

// IsRefusal reports whether an error is in words for the player.
func IsRefusal(err error) bool {
	_, ok := errors.AsType[entity.Refusal](err)
	return ok
}

// Usage is the refusal that shows the verb's Syntax.
func (c *Call) Usage() error { return c.call.Usage() }

// Instead hands the call on to another verb, as if the player had typed that.
func (c *Call) Instead(verb string, args ...string) error { return c.call.Redirect(verb, args...) }

// Carried finds one thing in the player's pack. Like the other finders, it understands
// what the stock verbs do ("2.trout", "it"), and words its own refusals.
func (c *Call) Carried(words ...string) (Item, error) {
	found, err := c.call.InPack(words)
	if err != nil {
		return Item{}, err
	}
	it, err := interp.AtMostOne(c.call.Selector(words), found)
	return Item{it}, err
}

// PlayerHere finds a player who can be seen in the room.
func (c *Call) PlayerHere(words ...string) (Player, error) {
	who, err := c.someoneHere(words, interp.IsPlayer, "%s is not a player.")
	return Player{who}, err
}

// NPCHere finds an NPC that can be seen in the room.
func (c *Call) NPCHere(words ...string) (NPC, error) {
	who, err := c.someoneHere(words, interp.IsNPC, "%s is a player.")
	return NPC{who}, err
}

func (c *Call) someoneHere(words []string, suits func(*entity.Creature) bool, refusal string) (*entity.Creature, error) {
	who, err := c.call.SomeoneFor(words, suits)
	if err == nil && !suits(who) {
		return nil, Refuse(refusal, who.The())
	}
	return who, err
}

// Named finds a character by their whole name, in the game or not. It may have to read
// the database, so call it before you change anything, and return its error as it is.
func (c *Call) Named(name string) (Player, error) {
	who, err := c.call.CharacterNamed(name)
	return Player{who}, err
}

// Audit adds a line to the staff's audit log, in the player's name.
func (c *Call) Audit(what string) {
	me, w := c.call.Me, c.call.World
	w.Write(record.Audit{At: w.Wall, By: me.Name, Room: me.LastRoom().ID, Command: what})
}
