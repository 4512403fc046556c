package cli

import (
	"fmt"
	"os"
	"path/filepath"

	"cragwood/internal/base/text"
	"cragwood/internal/content/lint"
	"cragwood/internal/server/config"
)

type checkCmd struct {
	Dir    string `arg:"" optional:"" env:"MUD_DIR" default:"." help:"The folder that holds areas/ and rules/ (default: the current one)."`
	Strict bool   `help:"Exit 1 on warnings too."`
}

func (c checkCmd) Run(p *Program, con console) error {
	if err := findWorld(c.Dir, con); err != nil {
		return err
	}
	settings, settingsErr := config.Load(c.Dir)
	if settingsErr != nil {
		fmt.Fprintln(con.Out, settingsErr)
	}
	world, problems := lint.Load(settings.Source(p.builtIn))
	for _, problem := range problems {
		fmt.Fprintln(con.Out, problem)
	}
	warnings := len(problems.Warnings())
	switch {
	case world == nil:
		fmt.Fprintf(con.Out, "%s in the areas and rules. Whether they can be played is checked once they load.\n",
			text.Count(len(problems)-warnings, "error"))
	case settingsErr == nil:
		reportIncome(con, world)
		verdict := "no problems"
		if warnings > 0 {
			verdict = text.Count(warnings, "warning")
		}
		fmt.Fprintf(con.Out, "Checked %s, %s, %s, %s and %s: %s.\n", text.Count(len(world.Areas), "area"), text.Count(len(world.Rooms), "room"),
			text.Count(len(world.NPCs), "NPC"), text.Count(len(world.Items), "item"), text.Count(len(world.Quests), "quest"), verdict)
	}
	if world == nil || settingsErr != nil || c.Strict && warnings > 0 {
		return errReported
	}
	return nil
}

// findWorld keeps a mistaken path from passing for a sound world, since the built-in one always loads.
func findWorld(dir string, con console) error {
	const wanted = "name the folder that holds areas/ and rules/"
	isFolder := func(path string) bool {
		info, err := os.Stat(path)
		return err == nil && info.IsDir()
	}
	absolute, err := filepath.Abs(dir)
	switch name := filepath.Base(absolute); {
	case err != nil:
		return err
	case !isFolder(dir):
		return fmt.Errorf("%q is not a folder; %s", dir, wanted)
	case isFolder(filepath.Join(dir, "areas")), isFolder(filepath.Join(dir, "rules")):
	case name == "areas", name == "rules":
		return fmt.Errorf("%s, which is %q", wanted, filepath.Join(dir, ".."))
	default:
		fmt.Fprintf(con.Err, "There is no areas/ or rules/ in %q, so this checks only the built-in world.\n", dir)
	}
	return nil
}
