package walkthrough

import (
	"fmt"
	"io"
	"io/fs"
	"path"
	"strings"

	"cragwood/internal/base/textfile"
	"cragwood/internal/content/yamlfile"
	"cragwood/internal/game/plugin"
	"cragwood/internal/model/def"
)

// Find lists the walk-throughs in the folder "areas" and below it. What editors leave beside a file is passed over.
func Find(fsys fs.FS) (names []string, err error) {
	for _, entry := range textfile.Walk(fsys, "areas") {
		if entry.Folder && entry.Err != nil {
			return nil, entry.Err
		}
		if !entry.Folder && strings.EqualFold(path.Ext(entry.Path), ".walk") {
			names = append(names, entry.Path)
		}
	}
	return names, nil
}

// Open reads a script from a file, in any encoding that an area file may have. The label names it in messages.
func Open(fsys fs.FS, name, label string) (*Script, error) {
	// Opening a pipe would wait for ever.
	if info, err := fs.Stat(fsys, name); err == nil && (!info.Mode().IsRegular() || info.Size() > yamlfile.MaxBytes) {
		return nil, fmt.Errorf("%s:1: a walk-through must be an ordinary file of at most 32 MiB", label)
	}
	data, err := fs.ReadFile(fsys, name)
	if err != nil {
		return nil, fmt.Errorf("%s:1: %w", label, err)
	}
	return Read(data, label)
}

// Read is Open for a script that is in memory.
func Read(data []byte, label string) (*Script, error) {
	source, _ := textfile.Decode(data)
	script, err := Parse(label, strings.NewReplacer("\r\n", "\n", "\r", "\n", "\u00a0", " ").Replace(source))
	if err == nil && len(script.lines) == 0 {
		return nil, fmt.Errorf(`%s:1: there is nothing to play; start with "player NAME CLASS"`, label)
	}
	return script, err
}

// Run plays the script in a game of its own, and says how much game time it took.
func (s *Script) Run(defs *def.Content, extensions *plugin.Set, transcript io.Writer) (def.Ticks, error) {
	game := NewGameWith(defs, extensions, s.seed)
	if s.Trace {
		game.options.Trace = func(line string) { fmt.Fprintln(transcript, "#", line) }
		game.World().Hooks.Trace = game.options.Trace
	}
	err := s.Play(game, transcript)
	return game.World().Now, err
}
