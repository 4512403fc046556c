package e2e

import (
	"context"
	"strings"
	"testing"
	"time"

	"cragwood/internal/content"
	"cragwood/internal/content/contenttest"
	"cragwood/internal/game/engine"
	"cragwood/internal/game/entity"
	serving "cragwood/internal/server"
	"cragwood/internal/server/config"
	"cragwood/internal/server/runner"
	"cragwood/rooms"
)

// newBrittleGame is the real game with a bug: it pays and then panics, in the middle of a step, when someone says "abracadabra".
func newBrittleGame(b serving.GameConfig) (runner.Game, error) {
	game := engine.New(b.Content, b.Saved, engine.Options{Seed: b.Seed, ClaimCode: b.ClaimCode, Wall: time.Now()})
	react := game.World().Hooks.React
	game.World().Hooks.React = func(event entity.Event) {
		if said, ok := event.(entity.Said); ok && strings.HasPrefix(said.Words, "abracadabra") {
			said.Who.Pay(50, "a trick")
			rooms.Echo(said.Who.Room, "50 coins fall out of a hat.")
			panic("a rabbit")
		}
		react(event)
	}
	return game, nil
}

// The binary has no known way to panic, so this one server runs inside the test.
func TestAPanicIsLoggedAndNotSavedAndPlayGoesOn(t *testing.T) {
	t.Parallel()
	s := &server{t: t, dir: newFolder(t), out: newStream(t, "the server"), log: newStream(t, "the log")}
	writeFile(t, s.dir+"/mud.yaml", "telnet: 0\nweb: off\nfast_hash: true\n")
	settings, err := config.Load(s.dir)
	must(t, err)
	ctx, stop := context.WithCancel(t.Context())
	ended := make(chan error, 1)
	go func() {
		ended <- serving.Run(ctx, serving.Options{Settings: settings, BuiltIn: content.Source{Stock: contenttest.Stock(), Vocabulary: contenttest.Vocabulary()}, NewGame: newBrittleGame, Out: s.out, Err: s.log})
	}()
	defer func() {
		stop()
		must(t, <-ended)
	}()
	s.claimCode, s.telnet = s.out.expect(`claim (\w+)\n`)[1], s.listener("telnet")

	ann, bob := s.admin("Ann"), s.create("Bob")
	ann.ask("transfer bob; setstat me coin 100; give 10 coins to bob", "10 coins")
	ann.send("score; say abracadabra " + password)
	s.log.expect(`(?s)the game panicked.*a rabbit`)
	for _, p := range []*player{ann, bob} {
		p.expect("set back to its last save")
	}
	equal(t, "Ann's coin", ann.coin(), 90)
	equal(t, "Bob's coin", bob.coin(), 10)
	equal(t, "Bob heard of the lost step", strings.Contains(bob.String(), "50 coins"), false)
	equal(t, "the log has a command's arguments", strings.Contains(s.log.String(), password), false)
	ann.send("give 5 coins to bob")
	bob.expect("5 coins")
}
