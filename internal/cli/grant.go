package cli

import (
	"context"
	"fmt"

	"cragwood/internal/model/def"
	"cragwood/internal/model/gameio"
	"cragwood/internal/server"
	"cragwood/internal/server/config"
)

type grantCmd struct {
	config.Folder
	Name string   `arg:"" help:"The character."`
	Role def.Role `arg:"" help:"player, builder, moderator or admin."`
}

func (c grantCmd) Run(ctx context.Context, con console) error {
	if err := server.ChangeCharacter(ctx, c.Folder, gameio.ShellChange{Name: c.Name, Role: &c.Role}); err != nil {
		return err
	}
	_, err := fmt.Fprintf(con.Out, "%s now has the role of %s.\n", c.Name, c.Role)
	return err
}
