// Package interp runs what players type. It expands aliases, finds the verb that a word
// means, queues it if it must wait, and gives it the means to find its targets by name.
// The verbs themselves are in package commands, and in extensions.
package interp

import (
	"slices"
	"strings"

	"cragwood/internal/base/lists"
	"cragwood/internal/base/text"
	"cragwood/internal/game/entity"
	"cragwood/internal/model/def"
	"cragwood/internal/model/gameio"
	"cragwood/internal/model/link"
)

// Verb is one thing that can be typed. What it needs is checked in one place,
// Call.Attempt, so Run never has to ask.
type Verb struct {
	Name string
	// Any beginning of a name or a synonym will do, if no verb before it in abbreviationOrder wants it.
	Synonyms []string
	Syntax   []string
	// Help gives no figure of the rules itself, but quotes it: see def.Rules.Quote.
	Help string
	// Topic is the heading that help lists it under.
	Topic string
	// Role is the least that may know of it.
	Role  def.Role
	Pace  pace
	Flags verbFlags
	// ReadOnly, if set, picks out the forms that only look, and so never wait and are not speech.
	ReadOnly func(args []string) bool
	// FreeTextAfter has the words that make a form of it FreeText: "motto", for "clan motto <words>".
	FreeTextAfter []string
	// Run returns an entity.Refusal if nothing was done.
	Run func(*Call) error
}

// pace is what a verb waits for.
type pace uint8

// What a verb can wait for.
const (
	atOnce        pace = iota // nothing
	AfterQueue                // the actions that were typed before it
	AfterRecovery             // those, and recovery from the last
)

type verbFlags uint16

const (
	// FreeText takes the rest of the line as typed, semicolons and all.
	FreeText verbFlags = 1 << iota
	// Speech reaches other players, so the muted cannot use it.
	Speech
	// NoAbbreviation is too drastic to abbreviate.
	NoAbbreviation
	// Secret has a password in it, which must be kept nowhere.
	Secret
	// NeedsSight cannot be done blind, in smoke or in the dark.
	NeedsSight
	// Nesting has another command after its first argument.
	Nesting
	// Interrupts does not wait even for the earlier commands of its own line.
	Interrupts
	// IgnoresArgs has no arguments, but does what was meant whatever follows it: "sit on bench", "scan north".
	IgnoresArgs
	// OncePerLine starts slow work, so its repeats on a line are dropped.
	OncePerLine
	// Yields is newer than some games, and so gives way to a trigger, an ability, a channel or a social that has its word.
	Yields
)

// Words is the name, and then the synonyms.
func (v *Verb) Words() []string { return append([]string{v.Name}, v.Synonyms...) }

// Is reports whether v has any of the flags.
func (v *Verb) Is(flag verbFlags) bool { return v.Flags&flag != 0 }

// takesLine reports whether a use of v, which may be nil, has the rest of its line.
func (v *Verb) takesLine(args []string) bool {
	return v != nil && (v.Is(FreeText) || slices.ContainsFunc(v.FreeTextAfter, func(word string) bool { return slices.Contains(args, word) }))
}

func (v *Verb) isReadOnly(args []string) bool { return v.ReadOnly != nil && v.ReadOnly(args) }

// wouldIgnore reports whether v takes no arguments, and args are more than filler words.
func (v *Verb) wouldIgnore(args []string) bool {
	return len(v.Syntax) == 1 && v.Syntax[0] == v.Name && !v.Is(IgnoresArgs) && !IsPadding(args)
}

// IsPadding reports whether args, if there are any, add nothing to a verb: "stand up now".
func IsPadding(args []string) bool {
	padding := []string{"me", "my", "self", "myself", "all", "up", "on", "here", "now", "please", "the", "game", "room", "home"}
	return !slices.ContainsFunc(args, func(arg string) bool { return !slices.Contains(padding, arg) })
}

// Call is one use of a verb.
type Call struct {
	Me    *entity.Creature
	World *entity.World
	Verbs *Interpreter
	Verb  *Verb
	// Args is split and in lower case; Rest is as typed.
	Args []string
	Rest string
	// queued is set if it has waited its turn.
	queued bool
	// Depth counts the uses of at and force that it is inside.
	Depth int
	// ForcedBy is the admin who forced it, or nil.
	ForcedBy *entity.Creature
}

// Quote is help with the words and figures of the rules in force. The rules' own texts were filled in as they loaded.
func (c *Call) Quote(help string) string {
	filled, _ := c.World.Rules.Quote(help)
	return filled
}

// Syntax is a verb's, in the game's own words.
func (c *Call) Syntax(v *Verb) []string {
	rules := c.World.Rules
	return lists.Map(v.Syntax, strings.NewReplacer("<number> coins", "<number> "+rules.Currency.Many, "<health>", "<"+string(rules.Words.Health)+">").Replace)
}

// Usage is the refusal for arguments that make no sense.
func (c *Call) Usage() error {
	forms := lists.Map(c.Syntax(c.Verb), text.Command.Paint)
	return entity.Refusal("Try " + text.List(forms, "or") + ".")
}

// Redirect hands the call on to another verb, which waits as it would if it had been typed.
func (c *Call) Redirect(name string, args ...string) error {
	rest := strings.Join(args, " ")
	command := link.Command{Verb: name, Args: args, Rest: rest, Tail: rest}
	switch v := c.Verbs.ByName[name]; {
	case v != nil && isOff(c.Me, v):
		return entity.CannotDo
	case v == nil || !MayUse(c.Me, v):
		c.Verbs.refuseUnknown(c.Me, command)
	case c.queued:
		c.Me.Player.Queue = slices.Insert(c.Me.Player.Queue, 0, command) // it keeps c's place
	default:
		c.Verbs.submit(c.Me, v, command)
	}
	if c.World.Wants() {
		return entity.ErrPending
	}
	return nil
}

// Asker identifies the player to slow work, whose answer is dropped if they have lost their access since.
func (c *Call) Asker() gameio.Asker {
	return gameio.Asker{Link: c.Me.Player.Link, PasswordHash: c.Me.Player.PasswordHash()}
}
