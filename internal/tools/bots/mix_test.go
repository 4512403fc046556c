package bots

import (
	"bytes"
	"os"
	"testing"

	"cragwood/internal/base/text"
	"cragwood/internal/content"
	"cragwood/internal/content/contenttest"
	"cragwood/internal/game/engine"
	"cragwood/internal/model/def"
	"cragwood/internal/model/gameio"
	"cragwood/internal/model/link"
	"cragwood/internal/model/record"
)

// BenchmarkMix is the game's own share of a command while 10,000 play the mix: no sockets, no disk and no waiting.
func BenchmarkMix(b *testing.B) {
	const players, ticksASecond, warmupSeconds = 10_000, 10, 20
	dir := b.TempDir()
	if _, err := WriteWorld(dir, players); err != nil {
		b.Fatal(err)
	}
	world, problems := content.Load(content.Source{Stock: contenttest.Stock(), Dir: os.DirFS(dir)})
	if world == nil {
		b.Fatal(problems)
	}
	game := engine.New(world, record.Saved{}, engine.Options{Seed: 1})
	adventurers, routines := make([]*adventurer, players), routines()
	var screen []byte
	step := func(input gameio.Input) {
		for _, out := range game.Step(input).Outputs {
			screen = text.Terminal{}.Append(screen[:0], out.Text)
			for line := range bytes.Lines(screen) {
				adventurers[out.Link-1].see(bytes.TrimSpace(line))
			}
		}
	}
	typed := 0
	do := func(number int, a *action) {
		step(gameio.Command{Link: link.ID(number + 1), Line: link.Parse(a.line)})
		typed++
		if typed%(players/ticksASecond) == 0 {
			step(gameio.Tick{})
		}
	}
	for number := range adventurers {
		adventurers[number] = newAdventurer(number, 1, routines)
		step(gameio.Create{Link: link.ID(number + 1), Name: "Bot" + letters(number, 5), Class: def.ClassID(classes()[number%classCount])})
		for _, a := range adventurers[number].approach() {
			do(number, a)
		}
	}
	// A stride keeps those who share a camp from following each other, as chance does on a server.
	next := func() {
		number := typed * 7919 % players
		do(number, adventurers[number].next())
	}
	for range warmupSeconds * players {
		next()
	}
	b.ReportAllocs()
	for b.Loop() {
		next()
	}
}
