package interp

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"cragwood/internal/base/text"
	"cragwood/internal/game/entity"
	"cragwood/internal/game/social"
	"cragwood/internal/game/staff"
	"cragwood/internal/model/gameio"
	"cragwood/internal/model/link"
	"cragwood/rooms"
)

const (
	// maxQueued limits the actions that one player can have waiting.
	maxQueued = 100
	// longestReply keeps a line of many commands well short of the unread output for which a link is dropped.
	longestReply = 256 << 10
	// bytesPerCommand is how much text, sent to one other player, counts as a command against the sender's rate.
	bytesPerCommand = 128
	// commandsPerRead is what a query of the database counts against the asker's rate.
	commandsPerRead = 1

	tooMuchText = "That is all the text that one line can bring, so the rest of it was not done."
)

// Interpreter runs parsed lines on the game goroutine.
type Interpreter struct {
	// Verbs is in the order that help lists them. Ranked and unranked are the same verbs, split by byAbbreviation.
	Verbs, ranked, unranked []*Verb
	ByName                  map[string]*Verb
	ClaimCode               string
}

// New makes an interpreter of verbs that pass Check. While the game has no admin, whoever types claim and the code becomes one.
func New(verbs []Verb, claimCode string) *Interpreter {
	in := &Interpreter{ByName: map[string]*Verb{}, ClaimCode: claimCode}
	for _, v := range verbs {
		in.Verbs = append(in.Verbs, &v)
		for _, word := range v.Words() {
			in.ByName[word] = &v
		}
	}
	in.ranked, in.unranked = byAbbreviation(in.Verbs)
	return in
}

// Run is Start, for a caller that need not know whether the line is finished.
func (in *Interpreter) Run(me *entity.Creature, line link.Line) { in.Start(me, line) }

// Start starts a line that a player typed. It reports whether the line has more to do, and so will come back to Continue.
func (in *Interpreter) Start(me *entity.Creature, line link.Line) (unfinished bool) {
	me.CueLine(line.Text, func() { unfinished = in.start(me, line) })
	return unfinished
}

func (in *Interpreter) start(me *entity.Creature, line link.Line) (unfinished bool) {
	session := &me.Player.Session
	session.ActiveAt = me.World.Now
	if staff.Composes(me) {
		return in.Continue(me, gameio.Continue{Link: me.Player.Link, Commands: []link.Command{staff.ComposeCommand(line)}})
	}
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
		return false
	}
	in.showSnoopers(me, commands)
	me.Player.Outbox.Unpaid += max(0, len(commands)-typed)
	return in.Continue(me, gameio.Continue{Link: me.Player.Link, Commands: commands})
}

// Continue does, or queues, the first command of what is left of a line. Once one of them waits, so do those after it.
func (in *Interpreter) Continue(me *entity.Creature, line gameio.Continue) (unfinished bool) {
	if len(line.Commands) == 0 || me.Room == nil {
		return false
	}
	p, w := me.Player, me.World
	if line.Told > longestReply {
		p.LastLine = link.Line{}
		me.Tell(tooMuchText)
		return false
	}
	queued, told := len(p.Queue), len(p.Outbox.Text)
	command := line.Commands[0]
	room, blocked := me.Room, len(line.Commands) > 1 && obstructed(me, command)
	in.dispatch(me, command, line.Behind && queued > 0)
	if w.Wants() {
		p.Outbox.Unpaid += commandsPerRead
		w.Read(line.Link, line)
		return true
	}
	w.ForgetAnswers()
	line.Commands = line.Commands[1:]
	if blocked && me.Room == room && len(p.Queue) == 0 {
		line.Commands = stopWalk(me, command, line.Commands)
	}
	if len(line.Commands) == 0 || me.Room == nil {
		return false
	}
	line.Behind = len(p.Queue) > queued || line.Behind && len(p.Queue) > 0
	line.Told += len(p.Outbox.Text) - told
	w.GiveWay(line)
	return true
}

// RunQueued does the first of a player's waiting actions, unless it must wait for their recovery.
// If the next need not wait either, it comes back as a gameio.RunQueue.
func (in *Interpreter) RunQueued(me *entity.Creature) {
	p, w := me.Player, me.World
	if !in.queueCanRun(me) {
		return
	}
	if len(p.Outbox.Text) > longestReply {
		me.Tell(tooMuchText)
		p.Queue = nil
		return
	}
	command, again := p.Queue[0], gameio.RunQueue{Link: p.Link, Character: me.CharacterID()}
	p.Queue = p.Queue[1:]
	if v := in.verbFor(me, command); v == nil {
		in.refuseUnknown(me, command)
	} else {
		room, blocked := me.Room, obstructed(me, command)
		c := in.NewCall(me, v, command)
		c.queued = true
		c.perform()
		if blocked && me.Room == room {
			p.Queue = stopWalk(me, command, p.Queue)
		}
	}
	switch {
	case w.Wants():
		p.Queue, p.QueueWaits = slices.Insert(p.Queue, 0, command), true
		p.Outbox.Unpaid += commandsPerRead
		w.Read(0, again)
	case in.queueCanRun(me):
		p.QueueWaits = true
		w.GiveWay(again)
	}
	w.ForgetAnswers()
}

func (in *Interpreter) queueCanRun(me *entity.Creature) bool {
	if len(me.Player.Queue) == 0 || me.Player.QueueWaits {
		return false
	}
	command := me.Player.Queue[0]
	v := in.verbFor(me, command)
	return v == nil || v.Pace != AfterRecovery || me.Ready() || v.isReadOnly(lower(command.Args))
}

// dispatch does or queues one command. Behind is whether an earlier one of its line is waiting.
func (in *Interpreter) dispatch(me *entity.Creature, command link.Command, behind bool) {
	v := in.verbFor(me, command)
	wasAway := social.ComeBack(me)
	if wasAway && v != nil && v.Name == "afk" && command.Rest == "" {
		return // afk a second time only ends it
	}
	switch waiting := len(me.Player.Queue); {
	case waiting > 0 && waiting < maxQueued && (v == nil || in.claimedAhead(me, v, command)):
		enqueue(me, command) // it may mean something in the room ahead
	case v == nil:
		in.refuseUnknown(me, command)
	case behind && !v.Is(Interrupts) && !in.NewCall(me, v, command).holdsSecret(): // a copyover writes the queue to a file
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

// MayUse is the one place where roles, and what the rules turn off, are checked. To those who may not use it, a verb does not exist.
func MayUse(me *entity.Creature, v *Verb) bool { return me.Role() >= v.Role && !isOff(me, v) }

// submit does a command now, or queues it behind what its verb waits for.
func (in *Interpreter) submit(me *entity.Creature, v *Verb, command link.Command) {
	waits := v.Pace == AfterRecovery && !me.Ready() || v.Pace != atOnce && len(me.Player.Queue) > 0
	if waits && !v.isReadOnly(lower(command.Args)) {
		enqueue(me, command)
	} else {
		in.NewCall(me, v, command).perform()
	}
}

func enqueue(me *entity.Creature, command link.Command) {
	queue := &me.Player.Queue
	if len(*queue) >= maxQueued {
		me.Tellf("You already have %d actions waiting. %s", maxQueued, text.Try("stop"))
		return
	}
	if len(*queue) == 0 {
		me.Tell(text.Faint.Paint("(Queued until you recover.)"))
	}
	command.Tail = command.Rest // the rest of its line may hold a password
	*queue = append(*queue, command)
	me.ScheduleTurn(me.ReadyAt)
}

// ForgetQueue drops the actions that were typed before c and still wait, and counts them.
func (c *Call) ForgetQueue() int {
	if c.queued {
		return 0 // all that waits was typed after it
	}
	forgotten := len(c.Me.Player.Queue)
	c.Me.Player.Queue = nil
	return forgotten
}

func (c *Call) perform() {
	sent := c.Me.Meter(func() {
		if err := c.Attempt(); err != nil && !errors.Is(err, entity.ErrPending) {
			c.Me.Tell(cmp.Or(c.Me.WithoutDeadHints(err.Error()), entity.CannotDo.Error()))
		}
	})
	c.Me.Player.Outbox.Unpaid += sent / bytesPerCommand
}

// NewCall prepares a use of v by me, for Attempt to run.
func (in *Interpreter) NewCall(me *entity.Creature, v *Verb, command link.Command) *Call {
	return &Call{Me: me, World: me.World, Verbs: in, Verb: v, Args: lower(command.Args), Rest: command.Rest}
}

// Attempt is the one way that a verb is run, whether typed, queued or forced. Its error is entity.ErrPending, or fit to show.
func (c *Call) Attempt() error {
	if c.holdsSecret() {
		c.Me.Player.LastLine = link.Line{}
	}
	c.Me.Player.Outbox.Own = true
	row := c.auditRow()
	err := c.precondition()
	if err == nil {
		err = c.Verb.Run(c)
	}
	if c.World.Wants() && err != nil {
		return entity.ErrPending
	}
	if c.World.Wants() {
		// Running it again could do twice what it has done.
		c.World.Fault("the verb %s went on without waiting for the database: it must return the error that it was given", c.Verb.Name)
		c.World.ForgetAnswers()
	}
	if err == nil && c.Verb.Pace == AfterRecovery && !c.Verb.isReadOnly(c.Args) {
		c.Me.Player.ActedAt = c.World.Now
	}
	c.audit(row, err)
	c.World.RunEvents()
	if _, refused := errors.AsType[entity.Refusal](err); refused || err == nil {
		return err
	}
	c.World.Fault("the verb %s failed: %v", c.Verb.Name, err)
	return entity.Refusal("Something went wrong with that. It has been noted for the staff.")
}

func (c *Call) precondition() error {
	switch standing := c.Me.Player.Standing(); {
	case standing.Frozen && c.Verb.Name != "quit":
		return entity.Refusal(staff.Frozen)
	case standing.MutedAt(c.World.Wall) && c.Verb.Is(Speech) && !c.Verb.isReadOnly(c.Args):
		return staff.MaySpeak(c.Me)
	case c.Verbs.swallowsSecret(c.Me, c.Rest):
		return entity.Refuse("%s takes the rest of its line, so the password would be shown. Type each command on a line of its own.", text.Command.Paint(c.Verb.Name))
	case c.Verb.Is(NeedsSight) && !rooms.Sighted(c.Me):
		return rooms.CheckSight(c.Me)
	case c.Verb.wouldIgnore(c.Args):
		return entity.Refuse("%s takes nothing after it. %s", text.Capitalise(c.Verb.Name), c.Usage())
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
