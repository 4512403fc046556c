// Package engine is the one game goroutine's whole job: it turns each input
// into writes, output and requests. It does no I/O and reads no clock.
package engine

import (
	"cmp"
	"fmt"
	"time"

	"cragwood/combat"
	"cragwood/commands"
	"cragwood/internal/base/text"
	"cragwood/internal/feature"
	"cragwood/internal/game/auto"
	"cragwood/internal/game/entity"
	"cragwood/internal/game/interp"
	"cragwood/internal/game/npc"
	"cragwood/internal/game/plugin"
	"cragwood/internal/game/social"
	"cragwood/internal/game/staff"
	"cragwood/internal/game/trigger"
	"cragwood/internal/model/def"
	"cragwood/internal/model/gameio"
	"cragwood/internal/model/link"
	"cragwood/internal/model/record"
)

// Options are what a game needs besides its definitions and its saved rows.
type Options struct {
	// Name is the game's. Empty, it is the stock game's.
	Name string
	Seed uint64
	// ClaimCode makes an admin of whoever types it, while there is none. Empty, nobody can claim.
	ClaimCode string
	// Wall is the time until the first tick says otherwise.
	Wall time.Time
	// Extensions are the stock features if nil.
	Extensions *plugin.Set
	// Trace, if set, is told all that triggers do.
	Trace func(line string)
}

// Engine is a running game.
type Engine struct {
	world      *entity.World
	verbs      *interp.Interpreter
	extensions *plugin.Set
	seats      map[link.ID]*seat
	// invisible is the seats whose staff are invisible.
	invisible map[*seat]bool
	// held is the onlookers whose text waits for the next tick.
	held []*entity.Creature
	// sweep is the seats that have GMCP, in the order of their next turn.
	sweep []*seat

	// These last for one step.
	result  gameio.Result
	replyTo link.ID
	// unfinished is the link whose line has more to do. Its text leaves with the rest of the reply.
	unfinished    link.ID
	holdOnlookers bool
}

// New starts a game from what was saved.
func New(defs *def.Content, saved record.Saved, opts Options) *Engine {
	w := entity.NewWorld(defs, saved, opts.Seed, opts.Wall)
	trigger.Restart(w)
	return start(w, opts)
}

// Resume carries a game on from a snapshot, with its links still seated.
func Resume(defs *def.Content, saved record.Saved, snapshot []byte, opts Options) (*Engine, error) {
	w, err := entity.ResumeWorld(defs, saved, snapshot, opts.Wall)
	if err != nil {
		return nil, err
	}
	e := start(w, opts)
	for _, c := range w.Online {
		if id := c.Player.Link; id != 0 {
			e.seats[id] = &seat{link: id, character: c}
			e.seats[id].openFeed()
		}
	}
	npc.Resume(w)
	return e, nil
}

func start(w *entity.World, opts Options) *Engine {
	if opts.Extensions == nil {
		opts.Extensions = feature.Stock()
	}
	e := &Engine{world: w, extensions: opts.Extensions, seats: map[link.ID]*seat{}, invisible: map[*seat]bool{}}
	w.Name = cmp.Or(text.Clean(opts.Name), "Cragwood")
	e.verbs = interp.New(commands.Table(e.extensions), opts.ClaimCode)
	w.Hooks = entity.Hooks{
		React: e.react, PartingBlows: combat.Withdraw, Welcomes: social.Welcomes, Group: social.Group,
		Leaving: trigger.Leaving, Handling: trigger.Handling, Offering: trigger.Offering, Paying: trigger.Paying,
		Putting: trigger.Putting, Casting: trigger.Casting, Facts: trigger.Facts, RoomFacts: trigger.RoomFacts, Force: e.verbs.Force,
		TurnedOff: e.verbs.TurnedOff,
	}
	w.Hooks.Trace = opts.Trace
	w.Scripting = e.extensions.Scripting
	w.Raise(entity.Started{World: w})
	return e
}

// Snapshot writes out what the database does not hold. Take it after a gameio.Stop.
func (e *Engine) Snapshot() ([]byte, error) { return e.world.Snapshot() }

// World is the game's state, for simulations and tests. Changes to it are saved by the next step.
func (e *Engine) World() *entity.World { return e.world }

// Command has a character with no link run one command, for simulations. The next step saves what it changes.
func (e *Engine) Command(c *entity.Creature, line link.Line) {
	e.verbs.Run(c, line)
	e.world.RunEvents()
}

// Players counts the links that are in the game. The count is public, so it leaves out invisible staff.
func (e *Engine) Players() int { return len(e.seats) - len(e.invisible) }

// Step plays one input.
func (e *Engine) Step(input gameio.Input) gameio.Result {
	r := &e.result
	clear(r.Writes)
	clear(r.Outputs)
	clear(r.Requests)
	clear(r.Next)
	r.Writes, r.Outputs, r.Requests, r.Next = r.Writes[:0], r.Outputs[:0], r.Requests[:0], r.Next[:0]
	e.replyTo, e.unfinished, e.holdOnlookers = 0, 0, false

	e.world.RunEvents() // Started, in the first step
	e.play(input)
	e.world.RunEvents()
	e.world.Flush(r, e.send)
	return *r
}

func (e *Engine) play(input gameio.Input) {
	switch in := input.(type) {
	case gameio.Tick:
		e.tick(in.Wall)
	case gameio.Command:
		e.answerLine(in.Link, func(c *entity.Creature) bool {
			auto.Typed(c)
			return e.verbs.Start(c, in.Line)
		})
	case gameio.Continue:
		e.answerLine(in.Link, func(c *entity.Creature) bool { return e.verbs.Continue(c, in) })
	case gameio.RunQueue:
		e.resumeQueue(e.world.Creature(entity.ID(in.Character)))
	case gameio.Answered:
		e.world.Answer(in.Answers)
		e.play(in.Then)
		e.world.ForgetAnswers()
	case gameio.Create:
		e.create(in)
		e.readFor(in.Link, in)
	case gameio.Join:
		e.join(in)
		e.readFor(in.Link, in)
	case gameio.Rejoin:
		e.rejoin(in)
	case gameio.ClientChanged:
		if s := e.seats[in.Link]; s != nil {
			s.character.Player.Client = in.Client
			s.openFeed()
		}
	case gameio.Dropped:
		if s := e.seats[in.Link]; s != nil {
			e.drop(s)
		}
	case gameio.Stop:
		e.releaseHeld()
		e.world.SaveAll()
	case gameio.Notice:
		e.notify(in)
	case gameio.Reloaded:
		e.reload(in)
	case gameio.Built:
		e.built(in)
	case gameio.PasswordHashed:
		e.setPassword(in)
		e.readFor(0, in)
	case gameio.ShellChange:
		e.applyShellChange(in)
		e.readFor(0, in)
	case gameio.Erase:
		staff.Erase(e.world, in)
		e.readFor(0, in)
	case gameio.Prune:
		staff.Prune(e.world, in)
		e.readFor(0, in)
	default:
		panic(fmt.Sprintf("the engine has no case for the input %T", input))
	}
}

// answerLine has a link's character run a line, or the rest of one. Run reports whether it has more to do.
func (e *Engine) answerLine(id link.ID, run func(*entity.Creature) (unfinished bool)) {
	s := e.seats[id]
	if s == nil {
		return // the link was closed while its line was on the way
	}
	s.character.Touch()
	unfinished := run(s.character)
	if unfinished {
		e.unfinished = id
	} else {
		e.replyTo = id
	}
	e.holdOnlookers = e.world.Touched() > crowdSize
}

// readFor has an input played again, if it has stopped for want of an answer from the database.
func (e *Engine) readFor(id link.ID, input gameio.Input) {
	if e.world.Wants() {
		e.world.Read(id, input)
	}
}
