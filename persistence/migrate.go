package persistence

import (
	"database/sql"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"strings"
	"time"
)

//go:embed migrations/*.sql
var migrationFiles embed.FS

// applicationID marks a SQLite file as ours. It spells "Crag".
const applicationID = 0x43726167

// migrations returns the scripts in order: the one at index n takes a database
// from version n to version n+1. A released script is never changed.
func migrations() []string {
	var scripts []string
	// What is embedded can always be read.
	names, _ := fs.Glob(migrationFiles, "migrations/*.sql")
	for _, name := range names {
		script, _ := migrationFiles.ReadFile(name)
		scripts = append(scripts, string(script))
	}
	return scripts
}

// schemaVersion is 0 for an empty database. It refuses one that this release cannot use.
func schemaVersion(db *sql.DB) (int, error) {
	var application, version, tables int
	err := db.QueryRow(`SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema)
		FROM pragma_application_id, pragma_user_version`).Scan(&application, &version, &tables)
	switch newest := len(migrations()); {
	case err != nil:
		return 0, err
	case tables == 0 && version == 0:
		return 0, nil
	case application != applicationID || version < 1:
		return 0, errors.New("it belongs to some other program; check the path")
	case version > newest:
		return 0, fmt.Errorf("it comes from a newer release (schema version %d; this release knows up to %d); "+
			"run that release, or restore a backup from before the upgrade", version, newest)
	default:
		return version, nil
	}
}

// migrate brings a database from version to the last of scripts. It backs up one that holds a game first.
func migrate(db *sql.DB, path string, version int, scripts []string, o Options) error {
	if version == len(scripts) {
		return nil
	}
	began, log := time.Now(), o.Log
	if log == nil || version == 0 {
		log = slog.New(slog.DiscardHandler)
	}
	progress := func(message string, args ...any) {
		log.Info(message, append(args, "elapsed", time.Since(began).Round(time.Millisecond))...)
	}
	if version > 0 && !o.Scratch {
		backup, err := unusedName(path, fmt.Sprintf("before-schema-%d", version+1))
		if err == nil {
			progress("backing up the database before its upgrade", "file", backup)
			// Players may be waiting, and a row that cannot be read is no worse for being copied.
			err = publishDraft(backup, verifyPages, copyOf(path, nil))
		}
		if err != nil {
			return fmt.Errorf("backing up before the upgrade to schema version %d: %w", version+1, err)
		}
	}
	for ; version < len(scripts); version++ {
		err := applyMigration(db, scripts[version], version+1, func(step, steps int) {
			progress("upgrading the database", "schema", version+1, "step", fmt.Sprintf("%d/%d", step, steps))
		})
		if err != nil {
			return fmt.Errorf("upgrading to schema version %d: %w", version+1, err)
		}
	}
	progress("the database is upgraded", "schema", version)
	// The log has held all that changed, and would stay that large.
	_, err := db.Exec(`PRAGMA wal_checkpoint(TRUNCATE)`)
	return err
}

// applyMigration runs a script as one transaction. Each of its paragraphs is a step, so no statement may hold a blank line.
func applyMigration(db *sql.DB, script string, version int, starting func(step, steps int)) error {
	tx, err := db.Begin()
	if err != nil {
		return err
	}
	stamp := fmt.Sprintf("PRAGMA application_id = %d; PRAGMA user_version = %d;\n", applicationID, version)
	steps := strings.Split(stamp+script, "\n\n")
	for i, step := range steps {
		starting(i+1, len(steps))
		if _, err := tx.Exec(step); err != nil {
			return errors.Join(err, tx.Rollback())
		}
	}
	return tx.Commit()
}

// checkSchema reports whether this release could open the database at path.
func checkSchema(path string) error {
	db, err := openReadOnly(path)
	if err != nil {
		return err
	}
	defer db.Close()
	_, err = schemaVersion(db)
	return err
}
