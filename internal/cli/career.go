package cli

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"os"
	"strings"

	"cragwood/internal/base/text"
	"cragwood/internal/model/def"
	"cragwood/internal/tools/career"
)

type simCareerCmd struct {
	Styles []string `arg:"" optional:"" default:"plain" help:"One style to describe, or several to compare with the first, or all."`

	Dir     string       `default:"." type:"existingdir" env:"MUD_DIR" help:"The folder that holds areas/ and rules/."`
	Hours   float64      `default:"5" help:"How many hours of game time."`
	Seeds   int          `default:"3" help:"How many times to play each style."`
	Seed    uint64       `default:"1" help:"The first seed. The same seeds give the same report."`
	Class   string       `help:"The class. Left out, it is fighter, or the first of a game that has none."`
	Level   int          `placeholder:"N" help:"Start with every skill at this level."`
	Coin    int          `placeholder:"N" help:"Start with this much to spend."`
	Arrow   def.ArrowID  `placeholder:"KIND" help:"Use this kind of arrow in place of the style's own."`
	Victims int          `default:"3" help:"How many plain players hunt the area that an ambusher watches."`
	Only    []def.AreaID `placeholder:"AREA" help:"Hunt only in these areas."`
	Without []def.AreaID `placeholder:"AREA" help:"Do not hunt in these areas."`

	JSON       bool   `xor:"output" help:"Write the report as JSON."`
	Transcript bool   `xor:"output" help:"In place of a report, write all that is typed and read, for one style and the first seed."`
	Chart      string `placeholder:"FILE" type:"path" help:"Also draw a chart, as SVG."`
}

// Help lists the styles in mud sim career --help.
func (simCareerCmd) Help() string {
	var help strings.Builder
	help.WriteString("The styles are:\n\n")
	for _, style := range career.Styles() {
		about := style.About
		if style.Shortcut {
			about = "a shortcut: " + about
		}
		fmt.Fprintf(&help, "    %-10s %s\n", style.Name, about)
	}
	return help.String()
}

func (c simCareerCmd) Run(ctx context.Context, p *Program, con console) error {
	const mostHours, mostSeeds = 1000, 100
	if !(c.Hours >= 0.1 && c.Hours <= mostHours) {
		return fmt.Errorf("--hours must be from 0.1 to %d", mostHours)
	}
	if c.Seeds < 1 || c.Seeds > mostSeeds {
		return fmt.Errorf("--seeds must be from 1 to %d", mostSeeds)
	}
	styles, err := career.FindStyles(c.Styles...)
	if err != nil {
		return err
	}
	world, err := loadWorld(p, c.Dir)
	if err != nil {
		return err
	}
	plan := career.Career{
		Extensions: p.extensions, Class: cmp.Or(def.ClassID(strings.ToLower(c.Class)), usualClass(world.Rules)),
		Level: c.Level, Coin: c.Coin, Arrow: c.Arrow, Victims: c.Victims,
		Only: c.Only, Without: c.Without, Length: def.Seconds(c.Hours * 3600),
	}
	progress := newProgress(con.Err)
	plan.Progress = progress.show
	if c.Transcript {
		plan.Transcript, plan.Progress, c.Seeds = con.Out, nil, 1
	}
	seeds := make([]uint64, c.Seeds)
	for i := range seeds {
		seeds[i] = c.Seed + uint64(i)
	}
	reports, err := plan.Run(ctx, world, styles, seeds)
	if err := progress.end(err); err != nil {
		return err
	}
	return c.write(con, plan, reports)
}

func (c simCareerCmd) write(con console, plan career.Career, reports []career.Report) (err error) {
	title := fmt.Sprintf("%s from creation", text.Capitalise(text.A(string(plan.Class))))
	if c.Level > 0 {
		title = fmt.Sprintf("%s from skill %d", text.Capitalise(text.A(string(plan.Class))), c.Level)
	}
	title += fmt.Sprintf(", over %s of game time and %s", plan.Length, text.Count(c.Seeds, "seed"))
	switch {
	case c.JSON:
		err = writeJSON(con, reports)
	case !c.Transcript:
		fmt.Fprint(con.Out, title, "\n\n")
		err = career.WriteText(con.Out, reports)
	}
	if err != nil || c.Chart == "" {
		return err
	}
	var chart bytes.Buffer
	if err := career.WriteChart(&chart, title, reports); err != nil {
		return err
	}
	return os.WriteFile(c.Chart, chart.Bytes(), 0o644)
}
