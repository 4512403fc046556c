package cli

import (
	"fmt"

	"cragwood/internal/base/text"
	"cragwood/internal/server/backup"
	"cragwood/internal/server/config"
	"cragwood/persistence"
)

type backupCmd struct {
	config.Folder
	File  string `arg:"" help:"Where to write the copy. An earlier backup of that name is replaced."`
	Whole bool   `help:"Put the areas, rules and settings in the copy too, as the game's own backups do."`
}

func (c backupCmd) Run(con console) (err error) {
	var files backup.Files
	what := c.Database()
	if c.Whole {
		if files, err = backup.ReadFiles(c.Dir); err != nil {
			return fmt.Errorf("cannot back up the files in %s: %w", c.Dir, err)
		}
		what += " and " + text.Count(len(files), "file")
	}
	if err := persistence.BackupWith(c.Database(), c.File, files); err != nil {
		return err
	}
	_, err = fmt.Fprintf(con.Out, "Backed up %s to %s, and verified the copy.\n", what, c.File)
	return err
}
