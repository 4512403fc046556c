package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"time"

	"cragwood/internal/base/text"
	"cragwood/internal/model/record"
	"cragwood/internal/server/config"
	"cragwood/internal/server/privacy"
)

type pruneCmd struct {
	config.Folder
	Idle   idleTime `required:"" placeholder:"TIME" help:"How long since a character's last login: 90d, 18months or 2y. At least 30d."`
	Yes    bool     `xor:"mode" help:"Delete them."`
	DryRun bool     `xor:"mode" help:"Only list them. This is the default."`
}

type idleTime time.Duration

func (t *idleTime) UnmarshalText(typed []byte) error {
	// Without a floor, 6m for six months would delete nearly everyone.
	const shortest = 30 * 24 * time.Hour
	span, rest, _ := text.CutDuration(string(typed))
	if span < shortest || rest != "" {
		return errors.New("write a time of at least 30 days, such as 90d, 18months or 2y")
	}
	*t = idleTime(span)
	return nil
}

func (c pruneCmd) Run(ctx context.Context, con console) error {
	since := time.Now().Add(-time.Duration(c.Idle))
	idle, err := privacy.Idle(c.Database(), since)
	if err != nil {
		return err
	}
	which := "not logged in since " + since.UTC().Format(time.DateOnly)
	if !c.Yes {
		listLogins(con.Out, idle)
		_, err = fmt.Fprintf(con.Out, "Would delete %s, %s. Nothing has been changed. To go ahead, add --yes.\n", text.Count(len(idle), "character"), which)
		return err
	}
	fmt.Fprintf(con.Err, "Pruning %s. It is safe to interrupt.\n", text.Count(len(idle), "character"))
	gone, err := privacy.Prune(ctx, c.Database(), idle, since)
	listLogins(con.Out, gone)
	fmt.Fprintf(con.Out, "Deleted %s, %s.\n", text.Count(len(gone), "character"), which)
	if spared := len(idle) - len(gone); spared > 0 && err == nil {
		fmt.Fprintf(con.Out, "Spared %d whom the game is using.\n", spared)
	}
	return err
}

func listLogins(out io.Writer, characters []record.Summary) {
	for _, who := range characters {
		fmt.Fprintf(out, "%-16s %s\n", who.Name, who.Standing.LastLogin.UTC().Format(time.DateOnly))
	}
}
