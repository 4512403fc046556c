// Package scaffold fills a game's folder with files to start from.
package scaffold

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"cragwood/internal/base/textfile"
	"cragwood/internal/content"
	"cragwood/internal/content/schema"
	"cragwood/internal/content/structtag"
	"cragwood/internal/content/yamlfile"
	"cragwood/internal/server/config"
)

const editorSettings = `{
  "yaml.schemas": {
    "./schema/areas.json": ["areas/**/*.yaml", "areas/**/*.yml"],
    "./schema/rules.json": ["rules/**/*.yaml", "rules/**/*.yml"]
  }
}
`

const gitIgnore = "# The database holds players' passwords and mail.\n/data/\n"

// Outcome lists files by their paths within the folder.
type Outcome struct {
	// Kept are the files that were there already.
	Written, Kept []string
	// Withheld are the stock files that would have undone or clashed with the folder's own.
	Withheld []string
}

type file struct {
	path string
	data []byte
}

// Write adds to the source's folder what it lacks. It changes no file, and nothing about the world that loads there.
func Write(source content.Source) (out Outcome, err error) {
	var files []file
	settings := config.Template()
	if source.Bare {
		settings = bareSettings(source.Path)
		files, err = smallestGame(source)
	} else {
		files, err = stockFiles(source.Stock)
	}
	if err != nil {
		return out, err
	}
	files = append(files,
		file{config.FileName, settings},
		file{"schema/areas.json", schema.Area(source.Vocabulary)},
		file{"schema/rules.json", schema.Rules(source.Vocabulary)},
		file{".vscode/settings.json", []byte(editorSettings)},
		file{".gitignore", []byte(gitIgnore)})
	own := ownDefinitions(source, files)
	for _, f := range files {
		target := filepath.Join(source.Path, filepath.FromSlash(f.path))
		if _, err := os.Lstat(target); err == nil {
			out.Kept = append(out.Kept, f.path)
		} else if own.clashes(f) {
			out.Withheld = append(out.Withheld, f.path)
		} else if err := create(target, f.data); err != nil {
			return out, err
		} else {
			out.Written = append(out.Written, f.path)
		}
	}
	return out, nil
}

// stockFiles are the built-in files, each with a first line that tells editors where its schema is.
func stockFiles(stock fs.FS) (files []file, err error) {
	err = fs.WalkDir(stock, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := fs.ReadFile(stock, name)
		if folder, _, _ := strings.Cut(name, "/"); content.IsSource(name) {
			up := strings.Repeat("../", strings.Count(name, "/"))
			data = fmt.Appendf(nil, "# yaml-language-server: $schema=%sschema/%s.json\n%s", up, folder, data)
		}
		files = append(files, file{name, data})
		return err
	})
	return files, err
}

func create(target string, data []byte) error {
	if err := os.MkdirAll(filepath.Dir(target), 0o755); err != nil {
		return err
	}
	f, err := os.OpenFile(target, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
	if err != nil {
		return err
	}
	_, err = f.Write(data)
	if err = errors.Join(err, f.Close()); err != nil {
		// A second run would keep half a file.
		return errors.Join(err, os.Remove(target))
	}
	return nil
}

// claims is the set of what the folder defines for itself: "areas/ID" for an
// area that it defines or leaves out, and "rules/KEY" for a top-level rule key.
type claims map[string]bool

func ownDefinitions(source content.Source, stock []file) claims {
	own := claims{}
	for _, id := range source.LeaveOut {
		own["areas/"+string(id)] = true
	}
	for _, f := range structtag.Rules(source.Vocabulary).Fields {
		// In the folder, the stock section would be read as the extension's.
		if f.Hides != nil {
			own["rules/"+f.Name] = true
		}
	}
	for _, folder := range []string{"areas", "rules"} {
		for _, entry := range textfile.Walk(source.Dir, folder) {
			isStock := slices.ContainsFunc(stock, func(f file) bool { return f.path == entry.Path })
			// What cannot be read claims nothing; mud check reports it.
			if info, err := fs.Stat(source.Dir, entry.Path); err != nil || !info.Mode().IsRegular() || isStock {
				continue
			}
			data, _ := fs.ReadFile(source.Dir, entry.Path)
			for _, subject := range subjects(file{entry.Path, data}) {
				own[subject] = true
			}
		}
	}
	return own
}

func (c claims) clashes(f file) bool {
	if name, ok := strings.CutPrefix(f.path, "areas/"); ok && path.Ext(name) == ".walk" {
		// A walk-through goes with the area that its name starts with.
		name = path.Base(name)
		return c["areas/"+name[:strings.IndexAny(name, "-.")]]
	}
	return slices.ContainsFunc(subjects(f), func(subject string) bool { return c[subject] })
}

func subjects(f file) (all []string) {
	if !content.IsSource(f.path) {
		return nil
	}
	text, _ := textfile.Decode(f.data)
	root, _ := yamlfile.Parse(text)
	for i := 0; root != nil && i+1 < len(root.Content); i += 2 {
		switch key := strings.ToLower(root.Content[i].Value); {
		case strings.HasPrefix(f.path, "rules/"):
			all = append(all, "rules/"+key)
		case key == "area":
			all = append(all, "areas/"+strings.ToLower(root.Content[i+1].Value))
		}
	}
	return all
}
