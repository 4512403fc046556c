package cli

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"runtime"
	"time"

	"cragwood/internal/tools/bots"
)

type botsCmd struct {
	Addr       string        `arg:"" optional:"" help:"The telnet address of a server of your own, such as 127.0.0.1:4000. The bots' characters stay in its database."`
	Play       bots.Play     `enum:"quiet,crowd,mix" default:"quiet" help:"What they do: quiet (score and inventory), crowd (also look and walk, all in two rooms) or mix (all that players do, in the world of --write-world)."`
	Players    int           `default:"20" help:"How many play."`
	Every      time.Duration `default:"1s" help:"The time between one bot's commands."`
	FlatOut    bool          `help:"Send each command as soon as the last is answered, to find the most commands a second."`
	Paste      int           `default:"1" help:"With --flat-out, how many commands to send at a time."`
	Duration   time.Duration `default:"20s" help:"How long to measure for."`
	Warmup     time.Duration `default:"3s" help:"How long to play before measuring."`
	Rush       int           `placeholder:"N" help:"Have N more log in all at once, and measure for as long as that takes."`
	Patience   time.Duration `default:"1m" help:"How long to wait for a login, and for the last replies."`
	Metrics    string        `placeholder:"ADDR" help:"The server's --metrics address, to report its CPU, memory, saving and ticks too."`
	Server     bots.Dialect  `enum:"cragwood,tinymux" default:"cragwood" help:"The kind of server: cragwood or tinymux."`
	Seed       uint64        `default:"1" help:"The seed of the bots' choices."`
	JSON       bool          `help:"Print the report as JSON."`
	WriteWorld string        `placeholder:"DIR" help:"Write a world for --players to play the mix in, into a new folder, and stop."`
}

func (c *botsCmd) Validate() error {
	const mostPlayers = 1_000_000
	switch {
	case (c.Addr == "") == (c.WriteWorld == ""):
		return errors.New("give either a server's address, such as 127.0.0.1:4000, or --write-world DIR")
	case c.Players < 1 || c.Rush < 0 || c.Players > mostPlayers || c.Rush > mostPlayers:
		return errors.New("--players must be from 1 to 1000000, and --rush from 0")
	case c.Every < time.Millisecond || c.Every > time.Hour:
		return errors.New("--every must be from 1ms to 1h; for no wait at all, use --flat-out")
	case c.Paste < 1 || c.Paste > 100:
		return errors.New("--paste must be from 1 to 100")
	case c.Duration <= 0 || c.Patience <= 0 || c.Warmup < 0:
		return errors.New("--duration and --patience must be above 0, and --warmup not below it")
	default:
		return nil
	}
}

func (c *botsCmd) Run(ctx context.Context, con console) error {
	if c.WriteWorld != "" {
		return c.writeWorld(con)
	}
	config := bots.Config{
		Addr: c.Addr, Dialect: c.Server, Play: c.Play, Players: c.Players, Every: c.Every, Warmup: c.Warmup, Duration: c.Duration,
		Rush: c.Rush, Patience: c.Patience, Metrics: c.Metrics, Seed: c.Seed, Progress: con.Err,
	}
	if c.FlatOut {
		config.Ahead = c.Paste
	}
	// On one thread the bots spend nothing on waking each other, and leave the other cores to the server.
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	report, err := bots.Run(ctx, config)
	if err != nil {
		return err
	}
	if c.JSON {
		err = json.NewEncoder(con.Out).Encode(report)
	} else {
		_, err = fmt.Fprint(con.Out, report)
	}
	if err == nil && report.Errors > 0 {
		return errReported
	}
	return err
}

func (c *botsCmd) writeWorld(con console) error {
	rooms, err := bots.WriteWorld(c.WriteWorld, c.Players+c.Rush)
	if err != nil {
		return err
	}
	fmt.Fprintf(con.Out, "Wrote %d rooms. Serve them, and then play the mix:\n\n"+
		"  mud --dir %s --max-per-ip 0 --fast-hash\n  mud bots 127.0.0.1:4000 --play mix --players %d\n", rooms, c.WriteWorld, c.Players)
	return nil
}
