package config

import (
	"os"

	"cragwood/internal/content"
	"cragwood/internal/model/def"
)

// Source is the game's world: the folder's files laid over the built-in ones.
func (s Settings) Source(builtIn content.Source) content.Source {
	source := builtIn
	source.Dir, source.Path, source.Warnings = os.DirFS(s.Dir), s.Dir, s.warnings
	source.Bare = s.Bare
	for _, id := range s.LeaveOut {
		source.LeaveOut = append(source.LeaveOut, def.AreaID(id))
	}
	return source
}
