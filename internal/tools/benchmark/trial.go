package main

import (
	"context"
	"fmt"
	"os"
	"slices"
	"time"

	"cragwood/internal/tools/bots"
)

// trial is one load on a new server with an empty database.
type trial struct {
	server  bots.Dialect
	play    bots.Play
	pace    pace
	players int
	// rush is how many more log in at once, with real hashing.
	rush int
	// worldFor is how many players the generated world is made for. At 0, the world is the stock one.
	worldFor int
	// recite has TinyMUX send Cragwood's replies.
	recite bool
	// baseline has the program of --baseline run in place of the one that is measured.
	baseline bool
	pest     pest
}

// pace is how often each bot sends.
type pace struct {
	every time.Duration
	ahead int
}

func (p pace) idle() bool { return p.every > time.Second }

func (p pace) String() string {
	if p.ahead > 0 {
		return fmt.Sprintf("flat out, %d at a time", p.ahead)
	}
	return fmt.Sprint("every ", p.every)
}

func (t trial) String() string {
	name := fmt.Sprintf("%s, %d %s, %s", t.server, t.players, t.play, t.pace)
	if t.worldFor > t.players {
		name += fmt.Sprintf(", world for %d", t.worldFor)
	}
	if t.rush > 0 {
		name += fmt.Sprintf(", %d logins", t.rush)
	}
	if t.pest != "" {
		name += ", pestered by " + string(t.pest)
	}
	if t.recite {
		name += ", with Cragwood's replies"
	}
	if t.baseline {
		name += ", baseline"
	}
	return name
}

// onTinyMUX is the same load for the other server.
func (t trial) onTinyMUX() trial {
	t.server = bots.TinyMUX
	return t
}

// recited is the same load for the other server, with the same replies too.
func (t trial) recited() trial {
	t.server, t.recite = bots.TinyMUX, true
	return t
}

// onBaseline is the same load for an earlier Cragwood.
func (t trial) onBaseline() trial {
	t.baseline = true
	return t
}

// patience is how long a login or a reply may take.
const patience = 2 * time.Minute

func (o *options) runTrial(ctx context.Context, t trial, round int) (bots.Report, error) {
	dir, err := os.MkdirTemp(o.Scratch, "")
	if err != nil {
		return bots.Report{}, err
	}
	defer os.RemoveAll(dir)
	var transcript *bots.Transcript
	if t.recite {
		if transcript, err = o.transcribe(ctx); err != nil {
			return bots.Report{}, fmt.Errorf("recording Cragwood's replies: %w", err)
		}
	}
	start := o.startCragwood
	if t.server == bots.TinyMUX {
		start = o.startTinyMUX
	}
	s, err := start(ctx, dir, t)
	if err != nil {
		return bots.Report{}, err
	}
	defer s.stop()

	warmup := 3 * time.Second
	if t.play == bots.Mix {
		// Everyone starts in a market with no coin, and takes this long to spread out and earn some.
		warmup = 20 * time.Second
	}
	config := bots.Config{
		Addr: s.telnet, Metrics: s.metrics, PID: s.cmd.Process.Pid, Dialect: t.server, Play: t.play, Players: t.players, Rush: t.rush, Recite: transcript,
		Every: t.pace.every, Ahead: t.pace.ahead, Warmup: warmup, Duration: o.Duration, Patience: patience, Seed: uint64(round),
	}
	if t.pest != "" {
		return t.pest.playBeside(ctx, s, config)
	}
	return bots.Run(ctx, config)
}

func (o *options) transcribe(ctx context.Context) (*bots.Transcript, error) {
	dir, err := os.MkdirTemp(o.Scratch, "")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir)
	s, err := o.startCragwood(ctx, dir, trial{})
	if err != nil {
		return nil, err
	}
	defer s.stop()
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	return bots.Transcribe(ctx, bots.Config{Addr: s.telnet, Patience: patience})
}

// results has a report for each round of each trial.
type results map[trial][]bots.Report

// sorted is a figure from each round, lowest first.
func (r results) sorted(t trial, figure func(bots.Report) float64) (values []float64) {
	for _, report := range r[t] {
		values = append(values, figure(report))
	}
	slices.Sort(values)
	return values
}

func (r results) median(t trial, figure func(bots.Report) float64) float64 {
	values := r.sorted(t, figure)
	return (values[(len(values)-1)/2] + values[len(values)/2]) / 2
}

func (r results) highest(t trial, figure func(bots.Report) float64) float64 {
	return slices.Max(r.sorted(t, figure))
}

// errors adds up all rounds, since a median would hide a bad one.
func (r results) errors(trials ...trial) (sum int) {
	for _, t := range trials {
		for _, report := range r[t] {
			sum += report.Errors
		}
	}
	return sum
}
