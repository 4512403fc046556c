package cli

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"

	"cragwood/internal/content"
	"cragwood/internal/model/def"
	"cragwood/internal/server/config"
	"cragwood/internal/tools/svgmap"
)

type mapCmd struct {
	Area   string `arg:"" help:"The area's id."`
	Dir    string `default:"." type:"existingdir" env:"MUD_DIR" help:"The folder that holds areas/ and rules/."`
	Output string `short:"o" placeholder:"FILE" help:"Write the SVG to this file, not to standard output."`
}

func (c mapCmd) Run(p *Program, con console) error {
	settings, err := config.Load(c.Dir)
	if err != nil {
		return err
	}
	world, problems := content.Load(settings.Source(p.builtIn))
	if world == nil {
		return problems.Err()
	}
	// A shell completes the file's name more readily than the id.
	id := strings.ToLower(c.Area)
	if content.IsSource(id) {
		id = strings.TrimSuffix(filepath.Base(id), filepath.Ext(id))
	}
	var svg bytes.Buffer
	if err := svgmap.Draw(&svg, world, def.AreaID(id)); err != nil {
		return err
	}
	if c.Output != "" && c.Output != "-" {
		return os.WriteFile(c.Output, svg.Bytes(), 0o644)
	}
	_, err = svg.WriteTo(con.Out)
	return err
}
