package main

import (
	"context"
	"time"

	"github.com/alecthomas/kong"

	"cragwood/internal/config"
	"cragwood/internal/engine"
	"cragwood/internal/loop"
	"cragwood/internal/server"
)

type serveCmd struct {
	config.Settings
	Rehearse string `hidden:"" help:"Try taking over a copy of a running game, whose database this is. A copyover uses it."`
}

func (c *serveCmd) Run(ctx context.Context, parsed *kong.Context, con console) error {
	if err := c.ReadFile(parsed); err != nil {
		return err
	}
	options := server.Options{Settings: c.Settings, NewGame: newGame, Version: version(), Out: con.Out, Err: con.Err}
	if c.Rehearse != "" {
		return server.Rehearse(options, c.Rehearse, con.In)
	}
	return server.Run(ctx, options)
}

func newGame(b server.Beginning) (loop.Game, error) {
	options := engine.Options{Name: b.Name, Seed: b.Seed, ClaimCode: b.ClaimCode, Wall: time.Now()}
	if b.Snapshot == nil {
		return engine.New(b.World, b.Saved, options), nil
	}
	return engine.Resume(b.World, b.Saved, b.Snapshot, options)
}
