// Package backup makes, prunes and restores backups of a whole game.
//
// A whole backup is a copy of the database with one more table, sqlar, which holds
// the owner's files in SQLite's archive format. So whatever can use a backup of the
// database alone can use a whole one, and "sqlite3 FILE -Ax" unpacks it.
package backup

import (
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"cragwood/internal/base/textfile"
	"cragwood/internal/content"
	"cragwood/internal/server/config"
)

// Files holds the contents of an owner's files, by their slash-separated paths in the game's folder.
type Files map[string][]byte

// isOwners reports whether a backup holds the file of this name. It is never a key: those would
// let whoever reads a backup pose as the server, or as any player in a browser.
func isOwners(name string) bool {
	if name == config.FileName {
		return true
	}
	parts := strings.Split(name, "/")
	return fs.ValidPath(name) && (parts[0] == "areas" || parts[0] == "rules") && !slices.ContainsFunc(parts, textfile.Hidden) &&
		(content.IsSource(name) || strings.EqualFold(path.Ext(name), ".walk"))
}

// ReadFiles reads the settings, areas, rules and walk-throughs in a game's folder.
func ReadFiles(dir string) (Files, error) {
	folder, files := os.DirFS(dir), Files{}
	for _, entry := range slices.Concat(textfile.Walk(folder, config.FileName), textfile.Walk(folder, "areas"), textfile.Walk(folder, "rules")) {
		// The loader too passes over a link that it cannot follow.
		if entry.Err != nil && !entry.Link {
			return nil, entry.Err
		}
		if entry.Err != nil || entry.Folder || !isOwners(entry.Path) {
			continue
		}
		if info, err := fs.Stat(folder, entry.Path); err == nil && !info.Mode().IsRegular() {
			return nil, fmt.Errorf("%s is not a plain file", entry.Path)
		}
		data, err := fs.ReadFile(folder, entry.Path)
		if err != nil {
			return nil, err
		}
		files[entry.Path] = data
	}
	return files, nil
}

// filesIn reads the files in a backup. They are nil if it is of the database alone.
func filesIn(backup string) (Files, error) {
	db, err := openReadOnly(backup)
	if err != nil {
		return nil, err
	}
	defer db.Close()
	var whole bool
	err = db.QueryRow(`SELECT count(*) FROM sqlite_schema WHERE type = 'table' AND name = 'sqlar'`).Scan(&whole)
	if err != nil || !whole {
		return nil, err
	}
	rows, err := db.Query(`SELECT name, sz, data FROM sqlar`)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	files := Files{}
	for rows.Next() {
		var (
			name string
			size int
			data []byte
		)
		switch err := rows.Scan(&name, &size, &data); {
		case err != nil:
			return nil, err
		case !isOwners(name):
			return nil, fmt.Errorf("it holds %q, which is not among a game's settings, areas or rules", name)
		case size != len(data):
			return nil, fmt.Errorf("its copy of %q is cut short or compressed", name)
		}
		files[name] = data
	}
	return files, rows.Err()
}

// openReadOnly has one connection, so that what is attached stays so.
func openReadOnly(backup string) (*sql.DB, error) {
	absolute, err := filepath.Abs(backup)
	if err != nil {
		return nil, err
	}
	name := url.URL{Scheme: "file", Path: absolute, RawQuery: "mode=ro"}
	db, err := sql.Open("sqlite3", name.String())
	if err != nil {
		return nil, errors.Join(errors.New("this program was built without SQLite; build it with CGO_ENABLED=1"), err)
	}
	db.SetMaxOpenConns(1)
	return db, nil
}
