package bots

import (
	"bytes"
	"os"
	"path/filepath"
	"testing"

	"cragwood/internal/base/text"
	"cragwood/internal/content"
	"cragwood/internal/content/contenttest"
	"cragwood/internal/game/engine"
	"cragwood/internal/model/def"
	"cragwood/internal/model/gameio"
	"cragwood/internal/model/link"
	"cragwood/internal/model/record"
	"cragwood/persistence"
)

const (
	mixPlayers = 10_000
	// Each player types once a second, and a busy server commits about 80 times in it.
	commandsATick   = mixPlayers / 10
	commandsACommit = mixPlayers / 80
)

// offline plays the mix on a game and its database, with no sockets and no waiting.
type offline struct {
	*testing.B
	game    *engine.Engine
	store   *persistence.Store
	players []*adventurer
	unsaved []record.Write
	typed   int
	screen  []byte
}

func (o *offline) check(err error) {
	if err != nil {
		o.Fatal(err)
	}
}

func (o *offline) step(input gameio.Input) {
	result := o.game.Step(input)
	o.unsaved = append(o.unsaved, result.Writes...)
	for _, out := range result.Outputs {
		o.screen = text.Terminal{}.Append(o.screen[:0], out.Text)
		for line := range bytes.Lines(o.screen) {
			o.players[out.Link-1].see(bytes.TrimSpace(line))
		}
	}
	for _, request := range result.Requests {
		if read, ok := request.(gameio.Read); ok {
			answer, err := o.store.Answer(read.Query)
			o.check(err)
			defer o.step(read.With(answer)) // the next step reuses the result's memory
		}
	}
}

func (o *offline) do(number int, a *action) {
	o.step(gameio.Command{Link: link.ID(number + 1), Line: link.Parse(a.line)})
	o.typed++
	if o.typed%commandsATick == 0 {
		o.step(gameio.Tick{})
	}
	if o.typed%commandsACommit == 0 {
		o.check(o.store.Commit(o.unsaved))
		o.unsaved = o.unsaved[:0]
	}
}

// playNext strides through the players, so that those who share a camp do not follow each other.
func (o *offline) playNext() {
	const stride = 7919
	number := o.typed * stride % mixPlayers
	o.do(number, o.players[number].next())
}

// BenchmarkMix is what a command costs the game and the database while 10,000 play the mix.
func BenchmarkMix(b *testing.B) {
	const warmupSeconds = 20
	o, dir := &offline{B: b}, b.TempDir()
	_, err := WriteWorld(dir, mixPlayers)
	o.check(err)
	world, problems := content.Load(content.Source{Stock: contenttest.Stock(), Vocabulary: contenttest.Vocabulary(), Dir: os.DirFS(dir)})
	if world == nil {
		b.Fatal(problems)
	}
	o.game = engine.New(world, record.Saved{}, engine.Options{Seed: 1})
	o.store, err = persistence.Open(filepath.Join(b.TempDir(), "mud.db"))
	o.check(err)
	defer o.store.Close()
	routines := routines()
	for number := range mixPlayers {
		o.players = append(o.players, newAdventurer(number, 1, routines))
		o.step(gameio.Create{Link: link.ID(number + 1), Name: "Bot" + letters(number, 5), Class: def.ClassID(classes()[number%classCount])})
		for _, a := range o.players[number].approach() {
			o.do(number, a)
		}
	}
	if in := o.game.Players(); in != mixPlayers {
		b.Fatalf("only %d got in", in)
	}
	for range warmupSeconds * mixPlayers {
		o.playNext()
	}
	b.ReportAllocs()
	before := cpuTime()
	for b.Loop() {
		o.playNext()
	}
	b.ReportMetric(float64(cpuTime()-before)/float64(b.N), "cpu-ns/op")
}
