package persistence

import (
	"database/sql"
	"database/sql/driver"
	"strings"

	"cragwood/internal/model/def"
	"cragwood/internal/model/record"
)

// banAuthor keeps a ban's By and Rank in one column, as "Meg moderator". A name alone has no rank.
type banAuthor struct{ ban *record.Ban }

func (a banAuthor) Value() (driver.Value, error) {
	if a.ban.Rank == def.Player {
		return a.ban.By, nil
	}
	return a.ban.By + " " + a.ban.Rank.String(), nil
}

func (a banAuthor) Scan(column any) error {
	var stored sql.NullString
	if err := stored.Scan(column); err != nil {
		return err
	}
	name, rank, ranked := strings.Cut(stored.String, " ")
	a.ban.By = name
	if !ranked {
		return nil
	}
	return a.ban.Rank.UnmarshalText([]byte(rank))
}
