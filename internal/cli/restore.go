package cli

import (
	"fmt"

	"cragwood/internal/server/config"
	"cragwood/persistence"
)

type restoreCmd struct {
	config.Folder
	File string `arg:"" help:"The backup to put back."`
}

func (c restoreCmd) Run(con console) error {
	kept, err := persistence.Restore(c.Database(), c.File)
	if kept != "" {
		fmt.Fprintf(con.Out, "The database as it was is kept in %s.\n", kept)
	}
	if err != nil {
		return err
	}
	_, err = fmt.Fprintf(con.Out, "Restored %s from %s.\n", c.Database(), c.File)
	return err
}
