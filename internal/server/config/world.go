package config

import (
	"os"

	"cragwood"
	"cragwood/internal/content"
	"cragwood/internal/model/def"
)

// Source is the game's world: the folder's files laid over the built-in ones.
func (s Settings) Source() content.Source {
	source := content.Source{Stock: cragwood.Stock(), Dir: os.DirFS(s.Dir), Path: s.Dir, Warnings: s.warnings}
	for _, id := range s.LeaveOut {
		source.LeaveOut = append(source.LeaveOut, def.AreaID(id))
	}
	return source
}
