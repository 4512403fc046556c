package career

import (
	"context"
	"errors"
	"fmt"
	"iter"

	"cragwood/internal/game/entity"
	"cragwood/internal/model/def"
	"cragwood/internal/tools/walkthrough"
)

// game is one run: a world, and the scripts that play in it.
type game struct {
	Career
	engine *walkthrough.Game
	world  *entity.World
	atlas  *atlas
	ledger *ledger
	// players is those who are logged in, and joined counts all who ever were.
	players []*player
	joined  int

	scripts []*script
	running *script
}

// script is a coroutine that yields how long it wants to wait.
type script struct {
	resume  func() (wait def.Ticks, more bool)
	stop    func()
	yield   func(wait def.Ticks) bool
	wakesAt def.Ticks
	done    bool
}

// timeUp unwinds a script whose game has ended, so that none has to check for that.
type timeUp struct{}

func (c Career) play(ctx context.Context, defs *def.Content, style Style, seed uint64, advance func(def.Ticks)) (Run, error) {
	g := &game{Career: c, engine: walkthrough.NewGameWith(defs, c.Extensions, seed)}
	g.world = g.engine.World()
	g.atlas = newAtlas(g.world)
	defer g.stopScripts()

	hero := g.veteran()
	if hero == nil {
		return Run{}, errors.New("the game refuses to create a character")
	}
	g.ledger = newLedger(hero, seed)
	g.start(func() { g.ledger.run.NoChance = string(style.play(hero)) })
	for played := def.Ticks(0); played < c.Length; played += def.Minute {
		if err := ctx.Err(); err != nil {
			return Run{}, err
		}
		span := min(def.Minute, c.Length-played)
		if g.ledger.run.NoChance == "" {
			g.pass(span)
			g.ledger.record(c.Length)
		}
		advance(span)
	}
	if len(g.engine.Faults) > 0 {
		return Run{}, fmt.Errorf("the style %s with seed %d met a fault in the game: %s", style.Name, seed, g.engine.Faults[0])
	}
	return g.ledger.close(), nil
}

// pass moves the clock on, and runs each script when it is due.
func (g *game) pass(span def.Ticks) {
	for range span {
		for i := 0; i < len(g.scripts); i++ { //nolint:intrange // scripts start others
			if s := g.scripts[i]; !s.done && s.wakesAt <= g.world.Now {
				g.running = s
				wait, more := s.resume()
				s.wakesAt, s.done = g.world.Now+wait, !more
			}
		}
		g.engine.Wait(def.Tick)
		if g.Transcript != nil || g.world.Now%def.Second == 0 {
			g.read()
		}
	}
	running := g.scripts[:0]
	for _, s := range g.scripts {
		if !s.done {
			running = append(running, s)
		}
	}
	g.scripts = running
}

// start runs a script beside the others.
func (g *game) start(play func()) *script {
	s := &script{}
	s.resume, s.stop = iter.Pull(func(yield func(def.Ticks) bool) {
		defer func() {
			if cause := recover(); cause != nil && cause != (timeUp{}) {
				panic(cause)
			}
		}()
		s.yield = yield
		play()
	})
	g.scripts = append(g.scripts, s)
	return s
}

func (g *game) stopScripts() {
	for _, s := range g.scripts {
		s.stop()
	}
}

// wait pauses the script that calls it.
func (g *game) wait(span def.Ticks) {
	if !g.running.yield(span) {
		panic(timeUp{})
	}
}

// until waits for something to be true, and reports whether it came true in time.
func (g *game) until(limit def.Ticks, holds func() bool) bool {
	for deadline := g.world.Now + limit; !holds(); g.wait(def.Tick) {
		if g.world.Now >= deadline {
			return false
		}
	}
	return true
}

// together has several players do something at once, and waits for the last of them.
func (g *game) together(players []*player, act func(*player)) {
	var scripts []*script
	for _, p := range players {
		scripts = append(scripts, g.start(func() { act(p) }))
	}
	for _, s := range scripts {
		for !s.done {
			g.wait(def.Tick)
		}
	}
}

// read takes what the players have been sent.
func (g *game) read() {
	for _, p := range g.players {
		for _, line := range g.engine.Read(p.me.Name) {
			g.transcribe(p, " ", line)
		}
	}
}

func (g *game) transcribe(p *player, mark, line string) {
	if g.Transcript != nil {
		fmt.Fprintf(g.Transcript, "%9s %s%s %s\n", g.world.Now, p.me.Name, mark, line)
	}
}
