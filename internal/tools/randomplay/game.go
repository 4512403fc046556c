package randomplay

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"time"

	"cragwood/internal/base/lists"
	"cragwood/internal/base/text"
	"cragwood/internal/game/engine"
	"cragwood/internal/game/entity"
	"cragwood/internal/model/def"
	"cragwood/internal/model/gameio"
	"cragwood/internal/model/link"
	"cragwood/internal/model/record"
	"cragwood/internal/tools/walkthrough"
	"cragwood/persistence"
)

// game is an engine whose every step is checked.
type game struct {
	options engine.Options
	engine  *engine.Engine
	// twin gets the same inputs and must give the same results, though it alone goes through copyovers.
	twin *engine.Engine

	// store gets each step's writes. The database gets them in batches, as it does in a server.
	store    *walkthrough.Store
	database *persistence.Store
	unsaved  []record.Write
	stock    stock
	lag      lag

	// names has each open link.
	names    map[link.ID]string
	lastLink link.ID
	// events are those of the current step, and facts counts those of the whole game.
	events     []entity.Event
	facts      map[string]int
	transcript []string
}

// newGame makes a game that has yet to start.
func newGame(o Options) *game {
	return &game{
		options: engine.Options{Seed: o.Seed, Wall: time.Date(2030, time.June, 1, 12, 0, 0, 0, time.UTC), Extensions: o.Extensions},
		store:   walkthrough.NewStore(), database: o.Database, facts: map[string]int{},
	}
}

func (g *game) world() *entity.World { return g.engine.World() }

// start begins afresh from what has been committed, with some characters in memory besides those who must be.
func (g *game) start(world *def.Content, residents ...record.CharacterID) {
	g.engine, g.twin = engine.New(world, g.load(residents), g.options), engine.New(world, g.load(residents), g.options)
	g.names, g.lag, g.stock = map[link.ID]string{}, lag{}, takeStock(g.world(), g.store)
	react := g.world().Hooks.React
	g.world().Hooks.React = func(event entity.Event) {
		g.events = append(g.events, event)
		g.facts[reflect.TypeOf(event).Name()]++
		if did, ok := event.(entity.Did); ok {
			g.facts[string(did.Deed)]++
		}
		react(event)
	}
}

// load reads what a game starts from. It first checks that the database has changed nothing that it was given.
func (g *game) load(residents []record.CharacterID) record.Saved {
	if g.database == nil {
		return g.store.Start(residents...)
	}
	g.commit()
	all, err := g.database.Load()
	g.must(err)
	g.must(sameSaved(g.store.Saved(), all))
	saved, err := g.database.LoadStart(residents)
	g.must(err)
	g.must(sameSaved(g.store.Start(residents...), saved))
	return saved
}

func (g *game) commit() {
	g.must(g.database.Commit(g.unsaved))
	g.unsaved = nil
}

// answer runs a query, and checks that the database agrees with the store.
func (g *game) answer(query record.Query) any {
	answer := g.store.Answer(query)
	if g.database != nil {
		g.commit()
		got, err := g.database.Answer(query)
		g.must(err)
		g.must(sameRows(fmt.Sprintf("the database's answer to %T%+[1]v is wrong", query), []any{answer}, []any{got}))
	}
	return answer
}

// crash is a kill -9, or with the links kept, the rebuilding that follows a panic.
func (g *game) crash(keepLinks bool) {
	g.note("* crash")
	before, seats, names := litter(g.world()), g.engine.Seats(), g.names
	if !keepLinks {
		seats, names = nil, map[link.ID]string{}
	}
	g.start(g.world().Defs, lists.Map(seats, func(seat gameio.Rejoin) record.CharacterID { return seat.Character })...)
	g.must(nothingCameBack(before, litter(g.world())))
	g.must(checkWorld(g.world()))
	g.must(checkSaved(g.world(), g.store))
	g.names = names
	for _, seat := range seats {
		g.step(seat)
	}
}

func (g *game) copyover() {
	g.note("* copyover")
	g.step(gameio.Stop{})
	snapshot, err := g.twin.Snapshot()
	g.must(err)
	g.twin, err = engine.Resume(g.world().Defs, g.load(entity.ResidentsOf(snapshot)), snapshot, g.options)
	g.must(err)
	g.must(checkWorld(g.twin.World()))
	// A copyover forgets what players have seen, so the first game must too, or their reports would differ.
	for _, c := range g.world().Online {
		c.Player.Seen = entity.Seen{}
	}
}

func (g *game) newLink(name string) link.ID {
	g.lastLink++
	g.names[g.lastLink] = name
	return g.lastLink
}

func (g *game) drop(id link.ID) {
	g.note("* %s drops", g.names[id])
	g.step(gameio.Dropped{Link: id})
	delete(g.names, id)
}

// send types a line, and returns what its sender read.
func (g *game) send(id link.ID, typed string) (reply string) {
	g.note("%s> %s", g.names[id], text.Shorten(typed, 200))
	for _, out := range g.step(gameio.Command{Link: id, Line: link.Parse(typed)}) {
		if out.Link == id {
			reply += text.Plain(out.Text)
		}
	}
	return reply
}

func (g *game) wait(span def.Ticks) {
	g.note("* wait %v from tick %d", span, g.world().Now)
	for range span {
		g.options.Wall = g.options.Wall.Add(def.Tick.Duration())
		g.step(gameio.Tick{Wall: g.options.Wall})
	}
}

// race has several players type a line at the same moment, so that none is answered by the database until all have asked it.
func (g *game) race(typed string, players ...*entity.Creature) {
	g.step(lists.Map(players, func(c *entity.Creature) gameio.Input {
		g.note("%s> %s", c.Name, typed)
		return gameio.Command{Link: c.Player.Link, Line: link.Parse(typed)}
	})...)
}

// step plays some inputs, then what they leave for later steps, and the answers to what they ask the database. It returns all that was sent.
func (g *game) step(inputs ...gameio.Input) (outputs []link.Output) {
	var lines []gameio.Command
	for _, input := range inputs {
		if command, isLine := input.(gameio.Command); isLine && g.names[command.Link] != "" {
			lines = append(lines, command)
		}
	}
	for ; len(inputs) > 0; inputs = inputs[1:] {
		result := g.checkedStep(inputs[0])
		outputs = append(outputs, result.Outputs...)
		inputs = append(inputs, result.Next...)
		for _, request := range result.Requests {
			if read, ok := request.(gameio.Read); ok {
				inputs = append(inputs, read.With(g.answer(read.Query)))
			}
		}
	}
	for _, command := range lines {
		if !slices.ContainsFunc(outputs, func(out link.Output) bool { return out.Link == command.Link && (out.Reply || out.Close) }) {
			g.fail(fmt.Sprintf("%q got no reply", command.Line.Text))
		}
	}
	for _, c := range g.world().Residents() {
		if unsent := c.Player.Outbox.Text; len(unsent) > 0 {
			g.fail(fmt.Sprintf("%s has %q left unsent", c.Name, unsent))
		}
	}
	return outputs
}

// checkedStep plays one input, and checks all that it did.
func (g *game) checkedStep(input gameio.Input) gameio.Result {
	w := g.world()
	g.events = g.events[:0]
	result := g.engine.Step(input)
	g.store.Commit(result.Writes)
	g.unsaved = append(g.unsaved, result.Writes...)
	for _, out := range result.Outputs {
		for line := range strings.Lines(text.Plain(out.Text)) {
			g.note("  %s: %s", g.names[out.Link], strings.TrimSpace(line))
		}
	}

	for _, request := range result.Requests {
		if fault, ok := request.(gameio.Fault); ok {
			g.fail(fault.Cause)
		}
	}
	g.must(g.checkOutputs(result.Outputs))
	g.must(g.lag.check(w, result.Writes))
	// A tick that showed no sign of life is checked along with the next step that does.
	if _, isTick := input.(gameio.Tick); !isTick || len(result.Outputs)+len(result.Writes)+len(g.events) > 0 {
		g.must(checkWorld(w))
		g.must(checkSaved(w, g.store))
		g.must(checkVaults(w, g.store))
		after := takeStock(w, g.store)
		g.must(audit{stock: g.stock, after: after, world: w, input: input, result: result, events: g.events}.check())
		g.facts["clan coin in"] += max(0, after.vaulted.coin()-g.stock.vaulted.coin())
		g.facts["clan coin out"] += max(0, g.stock.vaulted.coin()-after.vaulted.coin())
		g.stock = after
	}
	g.must(sameResult(result, g.twin.Step(input)))
	if g.world().Dice.Uint64() != g.twin.World().Dice.Uint64() {
		g.fail(twinDiffers + "it rolled the dice more or less often")
	}
	return result
}

// checkOutputs also forgets the links that the game has closed.
func (g *game) checkOutputs(outputs []link.Output) error {
	for _, out := range outputs {
		if g.names[out.Link] == "" {
			return fmt.Errorf("%q was sent to a closed link", out.Text)
		}
		if err := checkText(out); err != nil {
			return err
		}
		if out.Close || out.Entry == link.Refused {
			delete(g.names, out.Link)
		}
	}
	return nil
}

func (g *game) note(format string, args ...any) {
	const kept = 60
	if len(g.transcript) >= 2*kept {
		g.transcript = slices.Delete(g.transcript, 0, kept)
	}
	g.transcript = append(g.transcript, fmt.Sprintf(format, args...))
}

func (g *game) must(err error) {
	if err != nil {
		g.fail(err.Error())
	}
}

// failure is the panic that ends a game at its first fault.
type failure string

func (g *game) fail(why string) { panic(failure(why)) }

// try runs play. A fault or a panic in it becomes an error, with what led up to it.
func (g *game) try(play func()) (err error) {
	defer func() {
		cause := recover()
		if cause == nil {
			return
		}
		if _, found := cause.(failure); !found {
			cause = walkthrough.Panicked(cause)
		}
		err = fmt.Errorf("    %s\nFAULT: %v", strings.Join(g.transcript, "\n    "), cause)
	}()
	play()
	return nil
}
