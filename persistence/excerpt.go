package persistence

import (
	"context"
	"errors"

	"cragwood/internal/model/record"
)

// Excerpt holds on to the present moment until ctx ends, which costs nothing and does not delay Commit.
// The function that it returns makes a new database, of only what LoadStart would have read at that moment.
func (s *Store) Excerpt(ctx context.Context) (write func(file string, others []record.CharacterID) error, err error) {
	tx, err := s.readers.BeginTx(ctx, nil)
	if err != nil {
		return nil, err
	}
	// A transaction's moment is that of its first read.
	if _, err := tx.Exec(`SELECT 1 FROM counters`); err != nil {
		return nil, err
	}
	return func(file string, others []record.CharacterID) error {
		saved, err := loadStart(tx, others)
		if err != nil {
			return explain(s.path, err)
		}
		excerpt, err := Open(file)
		if err != nil {
			return err
		}
		return errors.Join(excerpt.Commit(saved.Writes()), excerpt.Close())
	}, nil
}
