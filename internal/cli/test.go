package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"cragwood/internal/base/text"
	"cragwood/internal/content"
	"cragwood/internal/model/def"
	"cragwood/internal/server/config"
	"cragwood/internal/tools/walkthrough"
)

type testCmd struct {
	Dir        string   `arg:"" optional:"" env:"MUD_DIR" default:"." help:"The folder that holds areas/ and rules/ (default: the current one)."`
	Only       []string `short:"o" placeholder:"NAME" help:"Play only the walk-throughs with one of these in their path."`
	Transcript bool     `short:"v" help:"Print all that is typed and read, and what triggers do."`
	Random     uint     `placeholder:"N" help:"In place of the walk-throughs, play N games at random, and check every step."`
	Seed       uint64   `default:"1" help:"The seed of the first random game."`
}

func (c testCmd) Validate() error {
	const mostGames = 1_000_000
	switch {
	case c.Random > mostGames:
		return fmt.Errorf("--random must be at most %d", mostGames)
	case c.Random > 0 && (c.Transcript || len(c.Only) > 0):
		return errors.New("--only and --transcript are for walk-throughs, and do not go with --random")
	default:
		return nil
	}
}

// verdict is how one game went.
type verdict struct {
	report string
	failed bool
}

func (c testCmd) Run(ctx context.Context, p *Program, con console) error {
	if err := findWorld(c.Dir, con); err != nil {
		return err
	}
	settings, err := config.Load(c.Dir)
	if err != nil {
		return err
	}
	source := settings.Source(p.builtIn)
	world, places, problems := content.Trace(source)
	if world == nil {
		fmt.Fprintf(con.Out, "%s\nNothing was played, because the areas and rules do not load.\n", problems.Errors())
		return errReported
	}
	if c.Random > 0 {
		return playAll(ctx, con, "random game", int(c.Random), func(i int) verdict { return c.playAtRandom(p, world, places, c.Seed+uint64(i)) })
	}
	files, folder := source.Dir, c.Dir
	if _, err := fs.Stat(files, "areas"); err != nil {
		files, folder = source.Stock, "built-in"
	}
	names, err := c.choose(files)
	if err != nil {
		return err
	}
	if len(names) == 0 {
		fmt.Fprintf(con.Out, "There are no walk-throughs in %s. Their names end in .walk.\n", filepath.Join(folder, "areas"))
		return nil
	}
	return playAll(ctx, con, "walk-through", len(names), func(i int) verdict {
		return c.play(p, world, files, names[i], text.Clean(filepath.Join(folder, filepath.FromSlash(names[i]))))
	})
}

func (c testCmd) choose(files fs.FS) ([]string, error) {
	all, err := walkthrough.Find(files)
	if err != nil || len(c.Only) == 0 {
		return all, err
	}
	var chosen []string
	for _, part := range c.Only {
		matching := slices.DeleteFunc(slices.Clone(all), func(name string) bool {
			return !strings.Contains(strings.ToLower(name), strings.ToLower(filepath.ToSlash(part)))
		})
		if len(matching) == 0 {
			return nil, fmt.Errorf("no walk-through has %q in its path; leave out --only to see them all", part)
		}
		chosen = append(chosen, matching...)
	}
	slices.Sort(chosen)
	return slices.Compact(chosen), nil
}

// playAll plays n games on every core, and reports them in order.
func playAll(ctx context.Context, con console, noun string, n int, play func(i int) verdict) error {
	verdicts, jobs := make([]chan verdict, n), make(chan int, n)
	for i := range n {
		verdicts[i] = make(chan verdict, 1)
		jobs <- i
	}
	close(jobs)
	for range runtime.GOMAXPROCS(0) {
		go func() {
			for i := range jobs {
				verdicts[i] <- play(i)
			}
		}()
	}
	failures := 0
	for _, pending := range verdicts {
		select {
		case <-ctx.Done():
			return ctx.Err()
		case v := <-pending:
			fmt.Fprint(con.Out, v.report)
			if v.failed {
				failures++
			}
		}
	}
	fmt.Fprintf(con.Out, "Played %s: %d passed, %d failed.\n", text.Count(n, noun), n-failures, failures)
	if failures > 0 {
		return errReported
	}
	return nil
}

func (c testCmd) playAtRandom(p *Program, world *def.Content, places content.Places, seed uint64) verdict {
	if err := p.playAtRandom(world, places, seed); err != nil {
		return verdict{fmt.Sprintf("FAIL  seed %d\n%v\nTo repeat it: mud test %[3]q --random 1 --seed %[1]d\n", seed, err, c.Dir), true}
	}
	return verdict{report: fmt.Sprintf("ok    seed %d\n", seed)}
}

func (c testCmd) play(p *Program, world *def.Content, files fs.FS, name, label string) verdict {
	var (
		report     strings.Builder
		transcript = io.Discard
		played     def.Ticks
	)
	if c.Transcript {
		transcript = &report
	}
	script, err := walkthrough.Open(files, name, label)
	if err == nil {
		script.Trace = c.Transcript
		played, err = script.Run(world, p.extensions, transcript)
	}
	if err != nil {
		fmt.Fprintf(&report, "FAIL  %s\n%v\n", label, err)
	} else {
		fmt.Fprintf(&report, "ok    %s (%s of play)\n", label, played)
	}
	return verdict{report.String(), err != nil}
}
