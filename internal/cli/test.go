package cli

import (
	"context"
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
	Transcript bool     `short:"v" help:"Print all that is typed and read."`
}

// verdict is how one walk-through went.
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
	world, problems := content.Load(source)
	if world == nil {
		fmt.Fprintf(con.Out, "%s\nNothing was played, because the areas and rules do not load.\n", problems.Errors())
		return errReported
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
	failures := 0
	for _, pending := range c.playAll(p, world, files, folder, names) {
		select {
		case <-ctx.Done():
			return ctx.Err()
		case v := <-pending:
			if fmt.Fprint(con.Out, v.report); v.failed {
				failures++
			}
		}
	}
	fmt.Fprintf(con.Out, "Played %s: %d passed, %d failed.\n", text.Count(len(names), "walk-through"), len(names)-failures, failures)
	if failures > 0 {
		return errReported
	}
	return nil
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

// playAll plays on every core, and gives the verdicts in the order of the names.
func (c testCmd) playAll(p *Program, world *def.Content, files fs.FS, folder string, names []string) []chan verdict {
	verdicts, jobs := make([]chan verdict, len(names)), make(chan int, len(names))
	for i := range names {
		verdicts[i] = make(chan verdict, 1)
		jobs <- i
	}
	close(jobs)
	for range runtime.GOMAXPROCS(0) {
		go func() {
			for i := range jobs {
				verdicts[i] <- c.play(p, world, files, names[i], text.Clean(filepath.Join(folder, filepath.FromSlash(names[i]))))
			}
		}()
	}
	return verdicts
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
		played, err = script.Run(world, p.extensions, transcript)
	}
	if err != nil {
		fmt.Fprintf(&report, "FAIL  %s\n%v\n", label, err)
	} else {
		fmt.Fprintf(&report, "ok    %s (%s of play)\n", label, played)
	}
	return verdict{report.String(), err != nil}
}
