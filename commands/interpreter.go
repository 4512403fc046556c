package commands

import (
	"errors"
	"fmt"
	"strings"

	"cragwood/internal/base/text"
	"cragwood/internal/game/entity"
	"cragwood/internal/game/staff"
	"cragwood/internal/model/link"
	"cragwood/rooms"
)

const (
	// mostQueued limits the actions that one player can have waiting.
	mostQueued = 100
	// longestReply keeps a line of many commands well short of the unread output for which a link is dropped.
	longestReply = 256 << 10
	// bytesPerCommand is how much text, sent to one other player, counts as a command against the sender's rate.
	bytesPerCommand = 128

	tooMuchText = "That is all the text that one line can bring, so the rest of it was not done."
)

// Interpreter runs parsed lines on the game goroutine.
type Interpreter struct {
	// verbs is in the order that help lists them. It is parted into ranked and unranked for abbreviations.
	verbs, ranked, unranked []*verb
	byName                  map[string]*verb
	claimCode               string
}

// New makes an interpreter of verbs that pass Check. While the game has no admin, whoever types claim and the code becomes one.
func New(verbs []verb, claimCode string) *Interpreter {
	in := &Interpreter{byName: map[string]*verb{}, claimCode: claimCode}
	for _, v := range verbs {
		in.verbs = append(in.verbs, &v)
		for _, word := range v.words() {
			in.byName[word] = &v
		}
	}
	in.ranked, in.unranked = byAbbreviation(in.verbs)
	return in
}

// Check says which word two verbs both answer to, if any.
func Check(verbs []verb) error {
	taken := map[string]string{}
	for _, v := range verbs {
		for _, word := range v.words() {
			if owner, ok := taken[word]; ok {
				return fmt.Errorf("the verb %s cannot answer to %q, because %s already does", v.name, word, owner)
			}
			taken[word] = v.name
		}
	}
	return nil
}

// Run does, or queues, each command of a line that a player typed. Once one of them waits, so do those after it.
func (in *Interpreter) Run(me *entity.Creature, line link.Line) {
	session := &me.Player.Session
	session.ActiveAt = me.World.Now
	typed := len(line.Commands)
	if line.Text == "!" {
		line = session.LastLine
	} else if len(line.Commands) > 0 {
		session.LastLine = line
	}
	commands, err := in.expand(me, line, typed)
	if err != nil {
		session.LastLine = link.Line{} // what is not run is never checked for a password
		me.Tell(err.Error())
		return
	}
	in.showSnoopers(me, commands)
	me.Player.Outbox.Unpaid += max(0, len(commands)-typed)
	ahead := len(me.Player.Queue)
	for _, command := range commands {
		if me.Room == nil {
			return // they have quit
		}
		if len(me.Player.Outbox.Text) > longestReply {
			session.LastLine = link.Line{}
			me.Tell(tooMuchText)
			return
		}
		waiting := len(me.Player.Queue)
		ahead = min(ahead, waiting) // the line may have emptied the queue
		in.dispatch(me, command, waiting > ahead)
	}
}

// RunQueued does a player's waiting actions, until one leaves them recovering.
func (in *Interpreter) RunQueued(me *entity.Creature) {
	for queue := &me.Player.Queue; len(*queue) > 0; {
		if len(me.Player.Outbox.Text) > longestReply {
			me.Tell(tooMuchText)
			*queue = nil
			return
		}
		command := (*queue)[0]
		v := in.verbFor(me, command)
		if v != nil && v.pace == recovered && !me.Ready() && !v.isReadOnly(lower(command.Args)) {
			return
		}
		*queue = (*queue)[1:]
		if v == nil {
			in.refuseUnknown(me, command)
			continue
		}
		c := in.newCall(me, v, command)
		c.queued = true
		c.perform()
	}
}

// dispatch does or queues one command. Behind is whether an earlier one of its line is waiting.
func (in *Interpreter) dispatch(me *entity.Creature, command link.Command, behind bool) {
	v := in.verbFor(me, command)
	if comeBack(me) && v != nil && v.name == "afk" && command.Rest == "" {
		return // afk a second time only ends it
	}
	switch waiting := len(me.Player.Queue); {
	case waiting > 0 && waiting < mostQueued && (v == nil || in.claimedAhead(me, v, command)):
		enqueue(me, command) // it may mean something in the room ahead
	case v == nil:
		in.refuseUnknown(me, command)
	case behind && !v.is(interrupts) && !in.newCall(me, v, command).holdsSecret(): // a copyover writes the queue to a file
		enqueue(me, command)
	default:
		in.submit(me, v, command)
	}
}

func (in *Interpreter) refuseUnknown(me *entity.Creature, command link.Command) {
	// It may be a password, typed at the wrong moment.
	staff.HideFromSnoopers(me)
	me.Player.LastLine = link.Line{}
	me.Tellf("There is no command %q. %s", text.Shorten(command.Verb, 30), in.unknownHint(me, command.Verb))
}

// knows is the one place where roles are checked. To those who may not use it, a verb does not exist.
func knows(me *entity.Creature, v *verb) bool { return me.Role() >= v.role }

// submit does a command now, or queues it behind what its verb waits for.
func (in *Interpreter) submit(me *entity.Creature, v *verb, command link.Command) {
	waits := v.pace == recovered && !me.Ready() || v.pace != atOnce && len(me.Player.Queue) > 0
	if waits && !v.isReadOnly(lower(command.Args)) {
		enqueue(me, command)
	} else {
		in.newCall(me, v, command).perform()
	}
}

func enqueue(me *entity.Creature, command link.Command) {
	queue := &me.Player.Queue
	if len(*queue) >= mostQueued {
		me.Tellf("You already have %d actions waiting. %s", mostQueued, text.Try("stop"))
		return
	}
	if len(*queue) == 0 {
		me.Tell(text.Faint.Paint("(Queued until you recover.)"))
	}
	command.Tail = command.Rest // the rest of its line may hold a password
	*queue = append(*queue, command)
	me.ScheduleTurn(me.ReadyAt)
}

// forgetQueue drops the actions that were typed before c and still wait, and counts them.
func (c *call) forgetQueue() int {
	if c.queued {
		return 0 // all that waits was typed after it
	}
	forgotten := len(c.me.Player.Queue)
	c.me.Player.Queue = nil
	return forgotten
}

func (c *call) perform() {
	sent := c.me.Meter(func() {
		if err := c.attempt(); err != nil {
			c.me.Tell(err.Error())
		}
	})
	c.me.Player.Outbox.Unpaid += sent / bytesPerCommand
}

func (in *Interpreter) newCall(me *entity.Creature, v *verb, command link.Command) *call {
	return &call{me: me, world: me.World, verbs: in, verb: v, args: lower(command.Args), rest: command.Rest}
}

// attempt is the one way that a verb is run, whether typed, queued or forced. Its error is fit to show.
func (c *call) attempt() error {
	if c.holdsSecret() {
		c.me.Player.LastLine = link.Line{}
	}
	row := c.auditRow()
	err := c.precondition()
	if err == nil {
		err = c.verb.run(c)
	}
	c.audit(row, err)
	c.world.RunEvents()
	if _, refused := errors.AsType[entity.Refusal](err); refused || err == nil {
		return err
	}
	return entity.Refusal(text.Capitalise(text.Clean(err.Error())))
}

func (c *call) precondition() error {
	switch standing := &c.me.Player.Standing; {
	case standing.Frozen && c.verb.name != "quit":
		return entity.Refusal(staff.Frozen)
	case standing.Muted && c.verb.is(speech) && !c.verb.isReadOnly(c.args):
		return entity.Refusal(staff.Muted)
	case c.verbs.swallowsSecret(c.me, c.rest):
		return entity.Refuse("%s takes the rest of its line, so the password would be shown. Type each command on a line of its own.", text.Command.Paint(c.verb.name))
	case c.verb.is(needsSight) && !rooms.Sighted(c.me):
		return entity.Refusal("You can't see a thing.")
	case c.verb.wouldIgnore(c.args):
		return entity.Refuse("%s takes nothing after it. %s", text.Capitalise(c.verb.name), c.usage())
	default:
		return nil
	}
}

func lower(args []string) []string {
	if len(args) == 0 {
		return nil
	}
	lowered := make([]string, len(args))
	for i, arg := range args {
		lowered[i] = strings.ToLower(arg)
	}
	return lowered
}

// comeBack ends an afk. It reports whether there was one.
func comeBack(me *entity.Creature) bool {
	if me.Player.Away == "" {
		return false
	}
	me.Player.Away = ""
	me.Tell("You are back.")
	return true
}
