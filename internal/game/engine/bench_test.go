package engine_test

import (
	"fmt"
	"testing"

	"cragwood"
	"cragwood/internal/content"
	"cragwood/internal/content/contenttest"
	"cragwood/internal/game/engine"
	"cragwood/internal/model/gameio"
	"cragwood/internal/model/link"
	"cragwood/internal/model/record"
)

// gather starts a game with that many in the haven, on links from 1 up.
func gather(tb testing.TB, players int) *engine.Engine {
	tb.Helper()
	world, problems := content.Load(content.Source{Stock: cragwood.Stock(), Vocabulary: contenttest.Vocabulary()})
	if world == nil {
		tb.Fatal(problems)
	}
	game := engine.New(world, record.Saved{}, engine.Options{Seed: 1})
	for n := range players {
		name := fmt.Sprintf("Bot%c%c%c", 'a'+n%26, 'a'+n/26%26, 'a'+n/676)
		read := game.Step(gameio.Create{Link: link.ID(n + 1), Name: name, Class: "ranger"}).Requests[0].(gameio.Read)
		game.Step(read.With(record.Saved{}))
		if n%50 == 0 {
			game.Step(gameio.Tick{})
		}
	}
	game.Step(gameio.Tick{})
	game.Step(gameio.Tick{})
	return game
}

func typed(id int, line string) gameio.Input {
	return gameio.Command{Link: link.ID(id), Line: link.Parse(line)}
}

func BenchmarkCommand(b *testing.B) {
	for _, players := range []int{4, 1000} {
		game := gather(b, players)
		for _, line := range []string{"score", "inventory", "look", "say hello", "north;south", "who"} {
			b.Run(fmt.Sprintf("%s/%d in the room", line, players), func(b *testing.B) {
				b.ReportAllocs()
				input := typed(1, line)
				for n := 1; b.Loop(); n++ {
					for rest := game.Step(input).Next; len(rest) > 0; {
						rest = game.Step(rest[0]).Next
					}
					if n%20 == 0 {
						game.Step(gameio.Tick{})
					}
				}
			})
		}
	}
}

// BenchmarkCrowdedTick is a tenth of a second of 1,000 players in two rooms: 100 commands and a tick.
func BenchmarkCrowdedTick(b *testing.B) {
	const players = 1000
	game := gather(b, players)
	rota := []string{"score", "inventory", "look", "north", "south"}
	turns := make([]int, players)
	for n := range turns {
		turns[n] = n % len(rota)
		if turns[n] == len(rota)-1 {
			game.Step(typed(n+1, "north"))
		}
	}
	b.ReportAllocs()
	for n := 0; b.Loop(); {
		for range players / 10 {
			game.Step(typed(n+1, rota[turns[n]]))
			turns[n], n = (turns[n]+1)%len(rota), (n+1)%players
		}
		game.Step(gameio.Tick{})
	}
}

func BenchmarkIdleTick(b *testing.B) {
	for _, players := range []int{4, 1000} {
		game := gather(b, players)
		b.Run(fmt.Sprint(players, " players"), func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				game.Step(gameio.Tick{})
			}
		})
	}
}
