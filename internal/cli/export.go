package cli

import (
	"encoding/json"

	"cragwood/internal/server/config"
	"cragwood/internal/server/privacy"
)

type exportCmd struct {
	config.Folder
	Name string `arg:"" help:"The character."`
}

func (c exportCmd) Run(con console) error {
	export, err := privacy.ExportOf(c.Database(), c.Name)
	if err != nil {
		return err
	}
	encoder := json.NewEncoder(con.Out)
	encoder.SetIndent("", "  ")
	return encoder.Encode(export)
}
