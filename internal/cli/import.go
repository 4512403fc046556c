package cli

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/term"

	"cragwood/internal/base/text"
	"cragwood/internal/content"
	"cragwood/internal/model/def"
	"cragwood/internal/server/config"
	"cragwood/internal/tools/importer"
	"cragwood/internal/tools/importer/diku"
)

type importCmd struct {
	Circle importCircleCmd `cmd:"" help:"Turn a CircleMUD or tbaMUD world folder into area files."`
	ROM    importROMCmd    `cmd:"" name:"rom" help:"Turn ROM or Merc .are files into area files."`
}

type importCircleCmd struct {
	Src         string `arg:"" type:"existingdir" help:"The world folder, which holds wld, mob, obj, zon and shp."`
	importFlags `embed:""`
}

type importROMCmd struct {
	Src         string `arg:"" type:"path" help:"One .are file, or a folder of them with its area.lst."`
	importFlags `embed:""`
}

// importFlags are what both families share.
type importFlags struct {
	Dir        string `arg:"" help:"The game's folder. Each zone becomes a file in its areas/."`
	Join       string `placeholder:"AREA:ROOM" help:"Add an exit between this room of the game and the imported world."`
	Habits     bool   `help:"Put the rule file for the old game's habits in force: changing gear anywhere, carrying any amount of food, and starting in its temple."`
	Force      bool   `help:"Replace files of the same names."`
	SkipBroken bool   `help:"Leave out the records that cannot be read, and import the rest."`
	Verbose    bool   `short:"v" help:"List everything that is not carried over, not one case of each kind."`
	JSON       bool   `help:"Print only a summary, as JSON."`
}

// worldReader reads one family's files.
type worldReader func(diku.Progress) (*diku.World, error)

func (c importCircleCmd) Run(ctx context.Context, p *Program, con console) error {
	var assignments string
	for _, top := range []string{".", "..", "../.."} {
		data, _ := os.ReadFile(filepath.Join(c.Src, top, "src", "spec_assign.c")) // few worlds come with their server
		assignments = cmp.Or(assignments, string(data))
	}
	return c.run(ctx, p, con, c.Src, func(progress diku.Progress) (*diku.World, error) {
		return diku.ReadCircle(os.DirFS(c.Src), assignments, progress)
	})
}

func (c importROMCmd) Run(ctx context.Context, p *Program, con console) error {
	info, err := os.Stat(c.Src)
	if err != nil {
		return err
	}
	folder, name := c.Src, "."
	if !info.IsDir() {
		folder, name = filepath.Split(c.Src)
	}
	return c.run(ctx, p, con, folder, func(progress diku.Progress) (*diku.World, error) {
		return diku.ReadROM(os.DirFS(folder), name, progress)
	})
}

func (c importFlags) run(ctx context.Context, p *Program, con console, folder string, read worldReader) error {
	options, places, err := c.options(p)
	if err != nil {
		return err
	}
	steps := con.Err
	if c.JSON {
		steps = io.Discard
	}
	progress := newProgressLine(steps, "Reading")
	world, err := read(progress.step)
	progress.end()
	if err != nil {
		return fmt.Errorf("%s: %w", folder, err)
	}
	for _, broken := range world.Broken {
		fmt.Fprintf(con.Err, "%s%c%v\n", filepath.Clean(folder), filepath.Separator, broken)
	}
	if len(world.Broken) > 0 && !c.SkipBroken {
		return fmt.Errorf("%s could not be read, so nothing was written; mend the files, or add --skip-broken to import the rest",
			text.Count(len(world.Broken), "record"))
	}
	progress = newProgressLine(steps, "Converting")
	result, err := importer.Convert(world, options, progress.step)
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
	if c.JSON {
		return writeJSON(con, result.Summary)
	}
	return c.summarise(con.Out, world, result)
}

// options fits the import to the game that is in the folder already, if that loads.
func (c importFlags) options(p *Program) (importer.Options, content.Places, error) {
	stock, problems := content.Load(p.builtIn)
	if stock == nil {
		return importer.Options{}, content.Places{}, problems.Err()
	}
	settings, _ := config.Load(c.Dir) // mud check reports what is wrong with them
	game, places, problems := content.Trace(settings.Source(p.builtIn))
	options := importer.Options{Rules: cmp.Or(game, stock).Rules, Reserved: slices.Collect(maps.Keys(stock.Areas)), Habits: c.Habits}
	switch {
	case c.Join == "":
		return options, places, nil
	case game == nil:
		return options, places, fmt.Errorf("--join needs a game that loads:\n%w", problems.Err())
	}
	if options.Join = game.Rooms[def.RoomID(c.Join)]; options.Join == nil {
		return options, places, fmt.Errorf("--join: there is no room %q; name one as AREA:ROOM, such as %s", c.Join, game.Rules.World.Haven)
	}
	return options, places, nil
}

func (c importFlags) path(f importer.File) string {
	return filepath.Join(c.Dir, filepath.FromSlash(f.Path))
}

// checkClashes refuses to replace a file that says something else, or to define an area twice.
func (c importFlags) checkClashes(files []importer.File, places content.Places) error {
	var clashes []error
	for _, f := range files {
		if other, defined := places.File(f.Area); defined && f.Area != "" && filepath.Join(c.Dir, other.Path) != c.path(f) {
			clashes = append(clashes, fmt.Errorf("%s already defines the area %s: move it away, or rename the zone", filepath.Join(c.Dir, other.Path), f.Area))
		}
		switch old, err := os.ReadFile(c.path(f)); {
		case errors.Is(err, fs.ErrNotExist):
		case err != nil:
			clashes = append(clashes, err)
		case !c.Force && !strings.HasSuffix(f.Path, importer.OffSuffix) && !bytes.Equal(old, f.YAML):
			clashes = append(clashes, fmt.Errorf("%s exists and differs: add --force to replace it", c.path(f)))
		}
	}
	return errors.Join(clashes...)
}

// write stages every file before it moves any into place, since the areas refer to one another.
func (c importFlags) write(files []importer.File) error {
	areas := filepath.Join(c.Dir, "areas")
	if err := errors.Join(os.MkdirAll(areas, 0o755), os.MkdirAll(filepath.Join(c.Dir, "rules"), 0o755)); err != nil {
		return err
	}
	stage, err := os.MkdirTemp(areas, ".import-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(stage)
	for i, f := range files {
		if err := os.WriteFile(filepath.Join(stage, strconv.Itoa(i)), f.YAML, 0o644); err != nil {
			return err
		}
	}
	for i, f := range files {
		if err := os.Rename(filepath.Join(stage, strconv.Itoa(i)), c.path(f)); err != nil {
			return err
		}
	}
	return nil
}

func (c importFlags) summarise(w io.Writer, world *diku.World, r *importer.Result) error {
	var out bytes.Buffer
	if report := world.Report.Summary(c.Verbose); report != "" {
		out.WriteString(report)
		if !c.Verbose {
			out.WriteString("Add --verbose to list every case.\n")
		}
		out.WriteByte('\n')
	}
	fmt.Fprintf(&out, "Wrote %s to %s: %s, %s, %s and %s.\n", text.Count(r.Areas, "area"), filepath.Join(c.Dir, "areas"),
		text.Count(r.Rooms, "room"), text.Count(r.NPCs, "NPC"), text.Count(r.Items, "item"), text.Count(r.Shops, "shop"))
	if r.Broken > 0 {
		fmt.Fprintf(&out, "Left out %s that could not be read.\n", text.Count(r.Broken, "record"))
	}
	if r.Scripts > 0 {
		fmt.Fprintf(&out, "Translated %d of %s whole.\n", r.Translated, text.Count(r.Scripts, "attached script"))
	}
	fmt.Fprintf(&out, "From %s, %s can be reached and %d cannot.\n", r.Start, text.Count(r.Reachable, "room"), r.Rooms-r.Reachable)
	if r.Hub != "" {
		out.WriteString("The exit \"crossroads\" there leads to the zones that nothing else does.\n")
	}
	fmt.Fprintf(&out, "Check with \"mud check %s\", and play with \"mud serve --dir %[1]s\".\n", c.Dir)
	switch {
	case c.Join != "":
		fmt.Fprintf(&out, "Players reach %s by going %s from %s.\n", r.Start, r.Way, c.Join)
	case c.Habits:
		fmt.Fprintf(&out, "New characters start in %s.\n", r.Start)
	default:
		fmt.Fprintf(&out, "No exit leads there yet. An admin can type \"goto %s\".\n"+
			"To let players walk in, import again with --force --join AREA:ROOM.\n", r.Start)
	}
	if habits := filepath.Join(c.Dir, importer.HabitsFile); !c.Habits {
		fmt.Fprintf(&out, "For the old game's habits, such as changing gear anywhere, rename %s%s to %s.\n", habits, importer.OffSuffix, filepath.Base(habits))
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
