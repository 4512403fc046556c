package server

import (
	"cmp"
	"context"
	"crypto/rand"
	"fmt"
	mathrand "math/rand/v2"
	"slices"
	"strings"
	"time"

	"cragwood/internal/base/text"
	"cragwood/internal/content"
	"cragwood/internal/model/def"
	"cragwood/internal/model/gameio"
	"cragwood/internal/model/link"
	"cragwood/internal/model/record"
	"cragwood/internal/net/account"
	"cragwood/internal/net/session"
	"cragwood/internal/net/transport"
	"cragwood/internal/server/runner"
	"cragwood/persistence"
)

// GameConfig holds what Options.NewGame needs to build a game.
type GameConfig struct {
	Name    string
	Content *def.Content
	Saved   record.Saved
	// Snapshot is nil unless the game carries on from a copyover.
	Snapshot []byte
	Seed     uint64
	// ClaimCode is "" once there is an admin.
	ClaimCode string
}

// claimLength gives a claim code 60 bits.
const claimLength = 12

func (s *server) loadContent() (*def.Content, error) {
	source := s.Settings.Source(s.BuiltIn)
	source.Dir = s.Handover.Folder(s.Settings.Dir)
	world, problems := content.Load(source)
	if world == nil {
		return nil, fmt.Errorf("the world's files have %s:\n%w", text.Count(len(problems.Errors()), "error"), problems.Err())
	}
	for _, warning := range problems {
		s.log.Warn(warning.String())
	}
	return world, nil
}

// gameConfig loads the saved state that a game starts from, with some characters who are in it already.
func (s *server) gameConfig(world *def.Content, residents []record.CharacterID) (GameConfig, error) {
	saved, err := s.store.LoadStart(residents)
	cfg := GameConfig{Name: s.Settings.Name, Content: world, Saved: saved, Seed: mathrand.Uint64()}
	if s.Settings.Seed != nil {
		// The same dice would lead a rebuilt game into the same fault.
		cfg.Seed = *s.Settings.Seed + s.rebuilds
	}
	if !slices.ContainsFunc(saved.Characters, func(c record.Character) bool { return c.Role == def.Admin }) {
		cfg.ClaimCode = s.claimCode
	}
	return cfg, err
}

// residents lists the characters that the last program had in memory.
func (s *server) residents(inherited *Handover) (ids []record.CharacterID) {
	if inherited == nil {
		return nil
	}
	// The seats are needed even if the snapshot cannot be read.
	for _, seat := range inherited.Seats {
		ids = append(ids, seat.Character)
	}
	return append(ids, s.Residents(inherited.Snapshot)...)
}

// answer runs one of the game's queries.
func (s *server) answer(query record.Query) any {
	answer, err := s.store.Answer(query)
	if err != nil {
		s.log.Error("a query failed", "query", fmt.Sprintf("%T", query), "error", err)
	}
	return answer
}

func (s *server) rebuild(world *def.Content, seats []gameio.Rejoin) (runner.Game, error) {
	s.rebuilds++
	ids := make([]record.CharacterID, len(seats))
	for i, seat := range seats {
		ids[i] = seat.Character
	}
	cfg, err := s.gameConfig(world, ids)
	if err != nil {
		return nil, err
	}
	s.hub.SetBans(cfg.Saved.Bans)
	return s.NewGame(cfg)
}

// assemble makes the game, its runner and the hub. It returns the inputs that must be played first.
func (s *server) assemble(ctx context.Context, world *def.Content, inherited *Handover) ([]gameio.Input, error) {
	s.claimCode = strings.ToLower(rand.Text()[:claimLength])
	if inherited != nil {
		s.started, s.claimCode = inherited.Started, cmp.Or(inherited.ClaimCode, s.claimCode)
	}
	cfg, err := s.gameConfig(world, s.residents(inherited))
	if err != nil {
		return nil, err
	}
	s.claimCode = cfg.ClaimCode
	game, first, err := s.makeGame(cfg, inherited)
	if err != nil {
		return nil, err
	}

	s.game = runner.New(runner.Config{
		Game:    game,
		Content: world,
		Rebuild: s.rebuild,
		Commit:  s.commit,
		Answer:  s.answer,
		Send:    func(outputs []link.Output) { s.hub.Deliver(outputs) },
		Start:   func(request gameio.Request) { s.start(ctx, request) },
		Ration:  s.Settings.MaxRate > 0,
		Tick:    time.Duration(s.Settings.Tick),
		Log:     s.log,
		Metrics: s.metrics,
	})
	s.hub = session.New(hubGame{s.game, s.store}, session.Config{
		Name:        s.Settings.Name,
		Started:     s.started,
		Tick:        time.Duration(s.Settings.Tick),
		KeepAlive:   time.Duration(s.Settings.KeepAlive),
		MaxPerIP:    int(s.Settings.MaxPerIP),
		MaxRate:     int(s.Settings.MaxRate),
		SecretWords: s.SecretWords,
		Hasher:      s.hasher,
		Log:         s.log,
	})
	s.hub.SetBans(cfg.Saved.Bans)
	s.transports = transport.New(s.hub, transport.Config{
		Proxies: s.proxies(), Facts: s.listingFacts, MSSP: s.Settings.MSSPVariables(), PackageSite: s.packageSite, Log: s.log,
	})
	s.registerMetrics()
	if inherited == nil {
		return first, nil
	}
	dropped, err := s.attach(inherited)
	return append(first, dropped...), err
}

func (s *server) makeGame(cfg GameConfig, inherited *Handover) (game runner.Game, first []gameio.Input, err error) {
	if inherited != nil {
		resumed := cfg
		resumed.Snapshot = inherited.Snapshot
		if game, err = s.NewGame(resumed); err == nil {
			return game, nil, nil
		}
		// It is too late to go back to the old program, and the database has all that matters.
		s.log.Error("cannot resume the game, so its fights and timers start afresh", "error", err)
		for _, seat := range inherited.Seats {
			first = append(first, gameio.Rejoin(seat))
		}
	}
	game, err = s.NewGame(cfg)
	return game, first, err
}

// hubGame implements session.Game.
type hubGame struct {
	*runner.Runner
	store *persistence.Store
}

func (g hubGame) Rules() *def.Rules { return g.Content().Rules }

// Credentials reads the database, to stay off the game goroutine. That is never stale: a password is committed before anyone is told of it.
func (g hubGame) Credentials(_ context.Context, name string) (account.Credentials, bool, error) {
	character, profile, err := g.store.Character(name)
	return account.Credentials{
		Name: character.Name, Role: character.Role, PasswordHash: character.PasswordHash, SSHKeys: profile.SSHKeys, TicketEpoch: profile.TicketEpoch,
	}, character.ID != 0, err
}
