package cli

import (
	"context"
	"os/signal"
	"syscall"
	"time"

	"github.com/alecthomas/kong"

	"cragwood/commands"
	"cragwood/internal/game/engine"
	"cragwood/internal/game/entity"
	"cragwood/internal/game/interp"
	"cragwood/internal/server"
	"cragwood/internal/server/config"
	"cragwood/internal/server/runner"
)

type serveCmd struct {
	config.Settings
	Rehearse string `hidden:"" help:"Try taking over a copy of a running game, whose database this is. A copyover uses it."`
}

func (c *serveCmd) Run(ctx context.Context, p *Program, parsed *kong.Context, con console) error {
	handover, err := c.handover(con)
	if err != nil {
		return err
	}
	if err := c.ReadFile(handover.Folder(c.Dir), parsed); err != nil {
		return err
	}
	options := server.Options{
		Settings: c.Settings, BuiltIn: p.builtIn, NewGame: p.newGame, Residents: entity.ResidentsOf, Version: version(),
		SecretWords: interp.SecretWords(commands.Table(p.extensions)), Handover: handover, Out: con.Out, Err: con.Err,
	}
	if c.Rehearse != "" {
		return server.Rehearse(options, c.Rehearse)
	}
	// Ctrl-\ stops the game as Ctrl-C does. A second one dumps the goroutines, as in any Go program.
	ctx, stop := signal.NotifyContext(ctx, syscall.SIGQUIT)
	defer stop()
	context.AfterFunc(ctx, stop)
	return server.Run(ctx, options)
}

// handover is nil unless this is a copyover, or the rehearsal of one.
func (c *serveCmd) handover(con console) (*server.Handover, error) {
	if c.Rehearse != "" {
		return server.ReadHandover(con.In)
	}
	return server.Inherit()
}

func (p *Program) newGame(cfg server.GameConfig) (runner.Game, error) {
	options := engine.Options{Name: cfg.Name, Seed: cfg.Seed, ClaimCode: cfg.ClaimCode, Wall: time.Now(), Extensions: p.extensions}
	if cfg.Snapshot == nil {
		return engine.New(cfg.Content, cfg.Saved, options), nil
	}
	return engine.Resume(cfg.Content, cfg.Saved, cfg.Snapshot, options)
}
