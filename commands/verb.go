// Package interp runs what players type. It expands aliases, finds the verb that a word
// means, queues it if it must wait, and gives it the means to find its targets by name.
// The verbs themselves are in package commands, and in extensions.
package commands

import (
	"slices"
	"strings"

	"cragwood/internal/base/text"
	"cragwood/internal/game/entity"
	"cragwood/internal/model/def"
	"cragwood/internal/model/gameio"
	"cragwood/internal/model/link"
)

// verb is one thing that can be typed. What it needs is checked in one place,
// call.attempt, so run never has to ask.
type verb struct {
	name string
	// Any beginning of a name or a synonym will do, if no verb before it in abbreviationOrder wants it.
	synonyms []string
	syntax   []string
	// help gives no figure of the rules itself, but quotes it: see def.Rules.Quote.
	help string
	// topic is the heading that help lists it under.
	topic string
	// role is the least that may know of it.
	role  def.Role
	pace  pace
	flags verbFlags
	// readOnly, if set, picks out the forms that only look, and so never wait and are not speech.
	readOnly func(args []string) bool
	// run returns an entity.Refusal if nothing was done.
	run func(*call) error
}

// pace is what a verb waits for.
type pace uint8

const (
	atOnce    pace = iota // nothing
	inOrder               // the actions that were typed before it
	recovered             // those, and recovery from the last
)

type verbFlags uint8

const (
	// freeText takes the rest of the line as typed, semicolons and all.
	freeText verbFlags = 1 << iota
	// speech reaches other players, so the muted cannot use it.
	speech
	// wholeWord is too drastic to abbreviate.
	wholeWord
	// secret has a password in it, which must be kept nowhere.
	secret
	// needsSight cannot be done blind or in smoke.
	needsSight
	// nesting has another command after its first argument.
	nesting
	// interrupts does not wait even for the earlier commands of its own line.
	interrupts
	// anyWords has no arguments, but does what was meant whatever follows it: "sit on bench", "scan north".
	anyWords
)

// words is the name, and then the synonyms.
func (v *verb) words() []string { return append([]string{v.name}, v.synonyms...) }

func (v *verb) is(flag verbFlags) bool { return v.flags&flag != 0 }

func (v *verb) isReadOnly(args []string) bool { return v.readOnly != nil && v.readOnly(args) }

// wouldIgnore reports whether v has no arguments, and args may ask for something other than what it does.
func (v *verb) wouldIgnore(args []string) bool {
	if len(v.syntax) != 1 || v.syntax[0] != v.name || v.is(anyWords) {
		return false
	}
	padding := []string{"me", "my", "self", "myself", "all", "up", "on", "here", "now", "please", "the", "game", "room", "home"}
	return slices.ContainsFunc(args, func(arg string) bool { return !slices.Contains(padding, arg) })
}

// call is one use of a verb.
type call struct {
	me    *entity.Creature
	world *entity.World
	verbs *Interpreter
	verb  *verb
	// args is split and in lower case; rest is as typed.
	args []string
	rest string
	// queued is set if it has waited its turn.
	queued bool
	// depth counts the uses of at and force that it is inside.
	depth    int
	forcedBy *entity.Creature
}

// usage is the refusal for arguments that make no sense.
func (c *call) usage() error {
	forms := make([]string, len(c.verb.syntax))
	for i, form := range c.verb.syntax {
		forms[i] = text.Command.Paint(form)
	}
	return entity.Refusal("Try " + text.List(forms, "or") + ".")
}

// instead hands the call on to another verb, which waits as it would if it had been typed.
func (c *call) instead(name string, args ...string) error {
	rest := strings.Join(args, " ")
	command := link.Command{Verb: name, Args: args, Rest: rest, Tail: rest}
	if c.queued {
		c.me.Player.Queue = slices.Insert(c.me.Player.Queue, 0, command) // it keeps c's place
	} else {
		c.verbs.submit(c.me, c.verbs.byName[name], command)
	}
	return nil
}

func (c *call) asker() gameio.Asker {
	return gameio.Asker{Link: c.me.Player.Link, PasswordHash: c.me.Player.PasswordHash}
}
