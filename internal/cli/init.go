package cli

import (
	"fmt"
	"os"
	"path/filepath"

	"cragwood/internal/base/text"
	"cragwood/internal/content/scaffold"
	"cragwood/internal/server/config"
)

type initCmd struct {
	Dir  string `arg:"" help:"The folder to fill. It is made if need be, and nothing in it is overwritten."`
	Bare bool   `help:"Write the smallest game of your own, in place of the stock game."`
}

func (c initCmd) Run(p *Program, con console) error {
	// A faulty mud.yaml is no reason to withhold the other files, and mud check reports it.
	settings, _ := config.Load(c.Dir)
	settings.Dir = c.Dir
	if c.Bare && !settings.Bare {
		for _, name := range []string{config.FileName, "areas", "rules"} {
			if _, err := os.Lstat(filepath.Join(c.Dir, name)); err == nil {
				return fmt.Errorf(`%s has a game already; choose a new folder, or put "bare: true" in its %s`, c.Dir, config.FileName)
			}
		}
		settings.Bare = true
	}
	outcome, err := scaffold.Write(settings.Source(p.builtIn))
	if err != nil {
		return fmt.Errorf("cannot fill %q: %w; choose a folder that you can write to", c.Dir, err)
	}
	for _, path := range outcome.Withheld {
		fmt.Fprintf(con.Out, "Did not write %s, since your own files replace it, change it or leave it out.\n", filepath.Join(c.Dir, path))
	}
	fmt.Fprintf(con.Out, "Wrote %s in %s", text.Count(len(outcome.Written), "file"), c.Dir)
	if len(outcome.Kept) > 0 {
		fmt.Fprintf(con.Out, ", and kept the %d already there", len(outcome.Kept))
	}
	fmt.Fprintf(con.Out, ".\nIn that folder, \"mud check\" checks the areas and rules, and \"mud\" runs the game.\n")
	return nil
}
