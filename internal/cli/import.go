package cli

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"golang.org/x/term"

	"cragwood/internal/base/text"
	"cragwood/internal/content"
	"cragwood/internal/model/def"
	"cragwood/internal/tools/circle"
)

type importCmd struct {
	Circle importCircleCmd `cmd:"" help:"Turn a CircleMUD or tbaMUD world folder into area files."`
}

type importCircleCmd struct {
	Src        string `arg:"" type:"existingdir" help:"The world folder, which holds wld, mob, obj, zon and shp."`
	Dir        string `arg:"" help:"The game's folder. Each zone becomes a file in its areas/."`
	Join       string `placeholder:"AREA:ROOM" help:"Add an exit between this room of the game and the imported world."`
	Force      bool   `help:"Replace area files of the same names."`
	SkipBroken bool   `help:"Leave out the records that cannot be read, and import the rest."`
	Verbose    bool   `short:"v" help:"List everything that is not carried over, not one case of each kind."`
}

func (c importCircleCmd) Run(ctx context.Context, p *Program, con console) error {
	stock, problems := content.Load(p.builtIn)
	if stock == nil {
		return problems.Err()
	}
	source := p.builtIn
	source.Dir, source.Path = os.DirFS(c.Dir), c.Dir
	game, places, problems := content.Trace(source)
	options := circle.Options{Reserved: slices.Collect(maps.Keys(stock.Areas))}
	if c.Join != "" {
		if game == nil {
			return fmt.Errorf("--join needs a game that loads:\n%w", problems.Err())
		}
		options.Join = game.Rooms[def.RoomID(c.Join)]
		if options.Join == nil {
			return fmt.Errorf("--join: there is no room %q; name one as AREA:ROOM, such as %s", c.Join, game.Rules.World.Haven)
		}
	}

	world, err := c.read(con)
	if err != nil {
		return err
	}
	progress := newProgressLine(con.Err, "Converting")
	result, err := world.Convert(options, progress.step)
	progress.end()
	if err != nil {
		return err
	}
	if err := errors.Join(ctx.Err(), c.checkClashes(result.Files, places)); err != nil {
		return fmt.Errorf("nothing was written:\n%w", err)
	}
	if err := c.write(result.Files); err != nil {
		return err
	}
	return c.summarise(con.Out, world, result)
}

func (c importCircleCmd) read(con console) (*circle.World, error) {
	progress := newProgressLine(con.Err, "Reading")
	world, err := circle.Read(os.DirFS(c.Src), progress.step)
	progress.end()
	if err != nil {
		return nil, fmt.Errorf("%s: %w", c.Src, err)
	}
	for _, broken := range world.Broken {
		fmt.Fprintf(con.Err, "%s%c%v\n", filepath.Clean(c.Src), filepath.Separator, broken)
	}
	if len(world.Broken) > 0 && !c.SkipBroken {
		return nil, fmt.Errorf("%s could not be read, so nothing was written; mend the files, or add --skip-broken to import the rest",
			text.Count(len(world.Broken), "record"))
	}
	return world, nil
}

func (c importCircleCmd) path(f circle.File) string {
	return filepath.Join(c.Dir, "areas", string(f.Area)+".yaml")
}

// checkClashes refuses to replace a file that says something else, or to define an area twice.
func (c importCircleCmd) checkClashes(files []circle.File, places content.Places) error {
	var clashes []error
	for _, f := range files {
		if other, defined := places.File(f.Area); defined && filepath.Join(c.Dir, other.Path) != c.path(f) {
			clashes = append(clashes, fmt.Errorf("%s already defines the area %s: move it away, or rename the zone", filepath.Join(c.Dir, other.Path), f.Area))
		}
		switch old, err := os.ReadFile(c.path(f)); {
		case errors.Is(err, fs.ErrNotExist):
		case err != nil:
			clashes = append(clashes, err)
		case !c.Force && !bytes.Equal(old, f.YAML):
			clashes = append(clashes, fmt.Errorf("%s exists and differs: add --force to replace it", c.path(f)))
		}
	}
	return errors.Join(clashes...)
}

// write stages every file before it moves any into place, since the areas refer to one another.
func (c importCircleCmd) write(files []circle.File) error {
	areas := filepath.Join(c.Dir, "areas")
	if err := os.MkdirAll(areas, 0o755); err != nil {
		return err
	}
	stage, err := os.MkdirTemp(areas, ".import-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(stage)
	for _, f := range files {
		if err := os.WriteFile(filepath.Join(stage, string(f.Area)), f.YAML, 0o644); err != nil {
			return err
		}
	}
	for _, f := range files {
		if err := os.Rename(filepath.Join(stage, string(f.Area)), c.path(f)); err != nil {
			return err
		}
	}
	return nil
}

func (c importCircleCmd) summarise(w io.Writer, world *circle.World, r *circle.Result) error {
	var out bytes.Buffer
	if report := world.Report.Summary(c.Verbose); report != "" {
		out.WriteString(report)
		if !c.Verbose {
			out.WriteString("Add --verbose to list every case.\n")
		}
		out.WriteByte('\n')
	}
	fmt.Fprintf(&out, "Wrote %s to %s: %s, %s, %s and %s.\n", text.Count(len(r.Files), "area"), filepath.Join(c.Dir, "areas"),
		text.Count(r.Rooms, "room"), text.Count(r.NPCs, "NPC"), text.Count(r.Items, "item"), text.Count(r.Shops, "shop"))
	if len(world.Broken) > 0 {
		fmt.Fprintf(&out, "Left out %s that could not be read.\n", text.Count(len(world.Broken), "record"))
	}
	fmt.Fprintf(&out, "Check with \"mud check %s\", and play with \"mud serve --dir %[1]s\".\n", c.Dir)
	if c.Join != "" {
		fmt.Fprintf(&out, "Players reach %s by going %s from %s.\n", r.Start, r.Way, c.Join)
	} else {
		fmt.Fprintf(&out, "No exit leads there yet. An admin can type \"goto %s\".\n"+
			"To let players walk in, import again with --force --join AREA:ROOM.\n", r.Start)
	}
	_, err := out.WriteTo(w)
	return err
}

// progressLine rewrites one line of a terminal. Anywhere else it writes the line once.
type progressLine struct {
	out           io.Writer
	doing         string
	live, started bool
}

func newProgressLine(out io.Writer, doing string) *progressLine {
	file, isFile := out.(*os.File)
	return &progressLine{out: out, doing: doing, live: isFile && term.IsTerminal(int(file.Fd()))}
}

func (p *progressLine) step(done, total int, name string) {
	if p.live {
		fmt.Fprintf(p.out, "\r%s %d of %d: %.48s\x1b[K", p.doing, done+1, total, text.Clean(name))
	} else if !p.started {
		fmt.Fprintf(p.out, "%s %s...\n", p.doing, text.Count(total, "file"))
	}
	p.started = true
}

func (p *progressLine) end() {
	if p.live && p.started {
		fmt.Fprint(p.out, "\r\x1b[K")
	}
}
