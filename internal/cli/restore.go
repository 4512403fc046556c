package cli

import (
	"fmt"

	"cragwood/internal/server/backup"
	"cragwood/internal/server/config"
)

type restoreCmd struct {
	config.Folder
	File         string `arg:"" help:"The backup to put back."`
	DatabaseOnly bool   `help:"Leave the areas, rules and settings as they are, even if the backup holds them."`
}

func (c restoreCmd) Run(con console) error {
	restored, err := backup.Restore(c.Folder, c.File, !c.DatabaseOnly)
	if restored.KeptDatabase != "" {
		fmt.Fprintf(con.Out, "The database as it was is kept in %s.\n", restored.KeptDatabase)
	}
	if restored.KeptFiles != "" {
		fmt.Fprintf(con.Out, "The files that were replaced or removed are kept in %s.\n", restored.KeptFiles)
	}
	if err != nil {
		return err
	}
	for _, name := range restored.Written {
		fmt.Fprintf(con.Out, "Put back %q.\n", name)
	}
	for _, name := range restored.Removed {
		fmt.Fprintf(con.Out, "Removed %q, which is not in the backup.\n", name)
	}
	_, err = fmt.Fprintf(con.Out, "Restored %s from %s.\n", c.Database(), c.File)
	return err
}
