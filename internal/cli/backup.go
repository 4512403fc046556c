package cli

import (
	"fmt"

	"cragwood/internal/server/config"
	"cragwood/persistence"
)

type backupCmd struct {
	config.Folder
	File string `arg:"" help:"Where to write the copy. An earlier backup of that name is replaced."`
}

func (c backupCmd) Run(con console) error {
	if err := persistence.Backup(c.Database(), c.File); err != nil {
		return err
	}
	_, err := fmt.Fprintf(con.Out, "Backed up %s to %s, and verified the copy.\n", c.Database(), c.File)
	return err
}
