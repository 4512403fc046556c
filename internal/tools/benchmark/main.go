// Command benchmark measures Cragwood against its targets, with Debian's
// TinyMUX beside it. It starts every server itself, on loopback.
//
//	go run ./internal/tools/benchmark [--rounds N] [--duration D] [--baseline FILE] [ROW...]
package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"syscall"
	"time"

	"github.com/alecthomas/kong"

	"cragwood/internal/tools/bots"
)

type options struct {
	Rows     []string      `arg:"" optional:"" enum:"${rows}" help:"The rows to measure, of ${rows}. With none named, all."`
	Rounds   int           `default:"5" help:"How many times to run each trial."`
	Duration time.Duration `default:"15s" help:"How long each trial is measured for."`
	Mud      string        `type:"existingfile" placeholder:"FILE" help:"The program to measure. Without one, this source tree is built."`
	Baseline string        `type:"existingfile" placeholder:"FILE" help:"An earlier build of the program, for the row many to compare with."`
	TinyMUX  string        `name:"tinymux" default:"/usr/lib/tinymux/game/bin" help:"The folder that holds TinyMUX's netmux."`
	Scratch  string        `type:"existingdir" placeholder:"DIR" help:"Where to keep the databases, if the temporary folder is not on a real disk."`
}

func (o *options) Validate() error {
	if o.Rounds < 1 || o.Duration <= 0 {
		return errors.New("--rounds and --duration must be above 0")
	}
	return nil
}

func main() {
	var o options
	var names []string
	for _, r := range rows() {
		names = append(names, r.name)
	}
	parsed := kong.Parse(&o, kong.Name("benchmark"), kong.Description("Measure Cragwood against its targets, beside TinyMUX."),
		kong.Vars{"rows": strings.Join(names, ", ")})
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	defer stop()
	parsed.FatalIfErrorf(o.run(ctx, os.Stdout, os.Stderr))
}

func (o *options) run(ctx context.Context, out, progress io.Writer) error {
	scratch, err := os.MkdirTemp(o.Scratch, "cragwood-benchmark-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(scratch)
	o.Scratch = scratch
	if o.Mud == "" {
		o.Mud = filepath.Join(scratch, "mud")
		if said, err := exec.CommandContext(ctx, "go", "build", "-o", o.Mud, "cragwood/cmd/mud").CombinedOutput(); err != nil {
			return fmt.Errorf("building mud: %w\n%s", err, said)
		}
	}
	// As in mud bots, the driver keeps to one thread.
	runtime.GOMAXPROCS(1)

	chosen := slices.DeleteFunc(rows(), func(r row) bool { return len(o.Rows) > 0 && !slices.Contains(o.Rows, r.name) })
	trials := slices.DeleteFunc(trialsOf(chosen), func(t trial) bool { return t.baseline && o.Baseline == "" })
	found, err := o.measure(ctx, trials, progress)
	if err != nil {
		return err
	}
	if i := slices.IndexFunc(chosen, func(r row) bool { return r.name == ageRow }); i >= 0 {
		verdicts, err := o.measureAge(ctx, progress)
		if err != nil {
			return err
		}
		chosen[i].judge = func(results) []verdict { return verdicts }
	}
	fmt.Fprintf(out, "Medians of %d rounds of %v, on %d cores, with %s.\n\n", o.Rounds, o.Duration, runtime.NumCPU(), runtime.Version())
	if !printTable(out, chosen, found) {
		return errors.New("a target was missed")
	}
	return nil
}

// measure runs every trial once in each round. Every other round is backward, so that drift favours nobody.
func (o *options) measure(ctx context.Context, trials []trial, progress io.Writer) (results, error) {
	found := results{}
	for round := 1; round <= o.Rounds; round++ {
		for _, t := range trials {
			report, err := o.runTrial(ctx, t, round)
			if err := errors.Join(err, ctx.Err()); err != nil {
				return nil, fmt.Errorf("%v: %w", t, err)
			}
			found[t] = append(found[t], report)
			fmt.Fprintf(progress, "round %d of %d: %v: %s\n", round, o.Rounds, t, summary(report))
		}
		slices.Reverse(trials)
	}
	return found, nil
}

func summary(r bots.Report) string {
	line := fmt.Sprintf("%.0f a second, of %.0f bytes, p50 %.2f ms, p99 %.2f ms, bots at %.0f%% of a core, server at %.0f%%, %.1f µs a command",
		r.Rate, r.ReplyBytes, r.P50, r.P99, r.OwnCPU, r.ServerCPU, processCPUEach(r))
	if s := r.Server; s != nil {
		line += fmt.Sprintf(", %.1f µs a tick, %.1f KiB a player", s.TickTime, s.MemoryPerPlayer)
	}
	if r.Errors > 0 {
		line += fmt.Sprintf(", errors: %v", r.Faults)
	}
	return line
}
