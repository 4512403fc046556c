package cli

import (
	"fmt"
	"io"
	"io/fs"
	"maps"
	"testing/fstest"

	"cragwood/commands"
	"cragwood/ext"
	"cragwood/internal/base/textfile"
	"cragwood/internal/content"
	"cragwood/internal/feature"
	"cragwood/internal/game/interp"
	"cragwood/internal/game/plugin"
	"cragwood/internal/model/def"
	"cragwood/internal/tools/randomplay"
	"cragwood/internal/tools/walkthrough"
)

// Program is one build of mud: the stock game, and what its owner has added.
type Program struct {
	stock fs.FS
	added []ext.Extension

	// extensions and builtIn have the stock game's part and the owner's together.
	extensions *plugin.Set
	builtIn    content.Source
}

// NewProgram checks the extensions, and joins them to the stock game.
func NewProgram(stock fs.FS, added ...ext.Extension) (*Program, error) {
	extensions, err := feature.With(added...)
	if err != nil {
		return nil, err
	}
	builtIn, err := builtInFiles(stock, added)
	if err != nil {
		return nil, err
	}
	builtIn.Vocabulary, builtIn.Verbs = extensions.Vocabulary, interp.Names(commands.Table(extensions))
	return &Program{stock: stock, added: added, extensions: extensions, builtIn: builtIn}, nil
}

// Play plays a walk-through in the built-in world.
func (p *Program) Play(source string, transcript io.Writer) error {
	script, err := walkthrough.Read([]byte(source), "script")
	if err != nil {
		return err
	}
	world, problems := content.Load(p.builtIn)
	if world == nil {
		return problems.Err()
	}
	script.SkipGreetings = true
	_, err = script.Run(world, p.extensions, transcript)
	return err
}

// PlayAtRandom plays one random game in the built-in world.
func (p *Program) PlayAtRandom(seed uint64) error {
	world, places, problems := content.Trace(p.builtIn)
	if world == nil {
		return problems.Err()
	}
	return p.playAtRandom(world, places, seed)
}

// playAtRandom favours what is the owner's: their verbs, and the rooms of areas that the stock game lacks.
func (p *Program) playAtRandom(world *def.Content, places content.Places, seed uint64) error {
	options := randomplay.Options{Worlds: []*def.Content{world}, Extensions: p.extensions, Seed: seed, Moves: randomplay.Moves}
	for _, e := range p.added {
		for _, v := range e.Verbs {
			options.FavouredVerbs = append(options.FavouredVerbs, v.Name)
		}
	}
	for _, room := range world.RoomOrder {
		file, _ := places.File(room.Area.ID)
		if _, err := fs.Stat(p.stock, file.Path); err != nil {
			options.FavouredRooms = append(options.FavouredRooms, room.ID)
		}
	}
	_, err := randomplay.Play(options)
	return err
}

// builtInFiles lays the extensions' files over the stock ones.
func builtInFiles(stock fs.FS, added []ext.Extension) (content.Source, error) {
	all, err := worldFiles(stock)
	if err != nil {
		return content.Source{}, err
	}
	shippedBy := map[string]string{}
	for _, e := range added {
		if e.Files == nil {
			continue
		}
		files, err := worldFiles(e.Files)
		if err != nil {
			return content.Source{}, fmt.Errorf("the extension %q: its Files: %w", e.Name, err)
		}
		if len(files) == 0 {
			return content.Source{}, fmt.Errorf("the extension %q: its Files have nothing in areas/ or rules/; if those are inside another folder, use fs.Sub", e.Name)
		}
		for path := range files {
			if other := shippedBy[path]; other != "" {
				return content.Source{}, fmt.Errorf("the extensions %q and %q both have the file %s", other, e.Name, path)
			}
			shippedBy[path] = e.Name
		}
		maps.Copy(all, files)
	}
	return content.Source{Stock: all, ShippedBy: shippedBy}, nil
}

// worldFiles copies the folders "areas" and "rules" into memory.
func worldFiles(fsys fs.FS) (fstest.MapFS, error) {
	files := fstest.MapFS{}
	for _, folder := range []string{"areas", "rules"} {
		for _, entry := range textfile.Walk(fsys, folder) {
			if entry.Err != nil {
				return nil, entry.Err
			}
			if entry.Folder {
				continue
			}
			data, err := fs.ReadFile(fsys, entry.Path)
			if err != nil {
				return nil, err
			}
			files[entry.Path] = &fstest.MapFile{Data: data}
		}
	}
	return files, nil
}
