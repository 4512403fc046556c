package main

import (
	"context"
	"crypto/sha256"
	"database/sql"
	_ "embed"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"cragwood/internal/net/account"
	"cragwood/persistence"
)

//go:embed age.sql
var agedRows string

const agedPassword = "old-habits"

// agedName is the name of the character with an id.
func agedName(id int) string {
	name := []byte("Old")
	for range 4 {
		name, id = append(name, byte('a'+id%26)), id/26
	}
	return string(name)
}

// agedDatabase returns the path of a game with that many characters, in today's schema.
// It is made as the first release would have stored it, upgraded, and kept in cache for the next run.
func agedDatabase(ctx context.Context, cache string, characters int, progress io.Writer) (string, error) {
	migrations, err := readMigrations(ctx)
	if err != nil {
		return "", err
	}
	recipe := sha256.Sum256([]byte(strings.Join(append(migrations, agedRows), "")))
	file := filepath.Join(cache, fmt.Sprintf("age-%d-%x.db", characters, recipe[:4]))
	if _, err := os.Stat(file); err == nil {
		return file, nil
	}
	stale, _ := filepath.Glob(filepath.Join(cache, fmt.Sprintf("age-%d-*", characters)))
	for _, name := range stale {
		if err := os.RemoveAll(name); err != nil {
			return "", err
		}
	}
	folder := file + ".making"
	if err := os.MkdirAll(folder, 0o700); err != nil {
		return "", err
	}
	defer os.RemoveAll(folder)
	fmt.Fprintf(progress, "making %s\n", file)
	draft := filepath.Join(folder, "mud.db")
	if err := generate(ctx, draft, migrations[0], characters); err != nil {
		return "", err
	}
	store, err := persistence.OpenWith(draft, persistence.Options{Log: slog.New(slog.NewTextHandler(progress, nil))})
	if err != nil {
		return "", err
	}
	if err := store.Close(); err != nil {
		return "", err
	}
	return file, os.Rename(draft, file)
}

// readMigrations reads the scripts in this source tree.
func readMigrations(ctx context.Context) (scripts []string, err error) {
	dir, err := exec.CommandContext(ctx, "go", "list", "-f", "{{.Dir}}", "cragwood/persistence").Output()
	if err != nil {
		return nil, fmt.Errorf("finding the source tree: %w", err)
	}
	folder := filepath.Join(strings.TrimSpace(string(dir)), "migrations")
	entries, err := os.ReadDir(folder)
	for _, entry := range entries {
		script, err := os.ReadFile(filepath.Join(folder, entry.Name()))
		if err != nil {
			return nil, err
		}
		scripts = append(scripts, string(script))
	}
	return scripts, err
}

func generate(ctx context.Context, file, schema string, characters int) error {
	hash, err := account.NewHasher(true, 1).Hash(ctx, agedPassword)
	if err != nil {
		return err
	}
	db, err := sql.Open("sqlite3", file)
	if err != nil {
		return err
	}
	defer db.Close()
	db.SetMaxOpenConns(1)
	_, err = db.ExecContext(ctx, `PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; BEGIN;
		CREATE TEMP TABLE who (id INTEGER PRIMARY KEY, name, hash, at);`+schema)
	// Their last logins are spread over ten years.
	first, gap := time.Date(2016, 1, 1, 0, 0, 0, 0, time.UTC), 10*365*24*time.Hour/time.Duration(characters)
	for id := 1; id <= characters && err == nil; id++ {
		_, err = db.Exec(`INSERT INTO who VALUES (?, ?, ?, ?)`, id, agedName(id), hash, first.Add(time.Duration(id)*gap).Format(time.RFC3339Nano))
	}
	if err == nil {
		_, err = db.ExecContext(ctx, agedRows+`COMMIT`)
	}
	return err
}

// copyDurably syncs the copy, so that the disk is idle again before anything is measured.
func copyDurably(from, to string) (size int64, err error) {
	source, err := os.Open(from)
	if err != nil {
		return 0, err
	}
	defer source.Close()
	if err := os.MkdirAll(filepath.Dir(to), 0o700); err != nil {
		return 0, err
	}
	target, err := os.Create(to)
	if err != nil {
		return 0, err
	}
	size, err = target.ReadFrom(source)
	return size, errors.Join(err, target.Sync(), target.Close())
}
