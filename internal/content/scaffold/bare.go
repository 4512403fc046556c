package scaffold

import (
	"bytes"
	"embed"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"cragwood/internal/base/text"
	"cragwood/internal/base/textfile"
	"cragwood/internal/content"
	"cragwood/internal/server/config"
)

//go:embed bare
var bare embed.FS

// smallestGame is what a bare game starts from. Once the folder has areas or rules, adding to them would change the game.
func smallestGame(source content.Source) ([]file, error) {
	for _, entry := range slices.Concat(textfile.Walk(source.Dir, "areas"), textfile.Walk(source.Dir, "rules")) {
		if content.IsSource(entry.Path) {
			return nil, nil
		}
	}
	files, err := fs.Sub(bare, "bare")
	if err != nil {
		return nil, err
	}
	return stockFiles(files)
}

// bareSettings is the template of mud.yaml, for a bare game that is named after its folder.
func bareSettings(dir string) []byte {
	whole, _ := filepath.Abs(dir) // without it, the name is a poorer one
	words := strings.FieldsFunc(text.Clean(filepath.Base(whole)), func(r rune) bool { return strings.ContainsRune("-_ ./", r) })
	for i, word := range words {
		words[i] = text.Capitalise(word)
	}
	if len(words) == 0 {
		words = []string{"My Game"}
	}
	var settings []byte
	for line := range bytes.Lines(config.Template()) {
		switch key, _, _ := strings.Cut(string(line), ":"); key {
		case "#name":
			settings = fmt.Appendf(settings, "name: %s\n", strconv.Quote(strings.Join(words, " ")))
		case "#bare":
			settings = append(settings, "bare: true\n"...)
		default:
			settings = append(settings, line...)
		}
	}
	return settings
}
