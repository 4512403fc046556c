package persistence

import (
	"testing"

	"cragwood/internal/model/def"
	"cragwood/internal/model/record"
)

func TestABanKeepsItsAuthorsRank(t *testing.T) {
	t.Parallel()
	for stored, ban := range map[string]record.Ban{"Ann": {By: "Ann"}, "Meg moderator": {By: "Meg", Rank: def.Moderator}} {
		if got, err := (banAuthor{&ban}).Value(); got != stored || err != nil {
			t.Errorf("%+v is stored as %q, %v", ban, got, err)
		}
		var read record.Ban
		if err := (banAuthor{&read}).Scan(stored); read != ban || err != nil {
			t.Errorf("%q is read as %+v, %v", stored, read, err)
		}
	}
}
