package persistence

import (
	"testing"

	"cragwood/internal/model/record"
)

func answered[A any](t *testing.T, store *Store, query record.QueryFor[A]) A {
	t.Helper()
	answer, err := store.Answer(query)
	must(t, err)
	return answer.(A)
}

func TestAMigrationFillsTheListsAndTheBoards(t *testing.T) {
	t.Parallel()
	store := opened(t, fromSQL(t, fixture(t, 1)+`
		UPDATE characters SET role = 'player';
		UPDATE profiles SET profile = json_set(profile, '$.quests."wood:rats".done', json('true'), '$.standing.muted', json('true'));`))
	saved := loaded(t, store)
	want := map[record.Board][]record.Placing{}
	skills := 0
	for _, level := range saved.Characters[0].Skills {
		skills += int(level)
	}
	for _, score := range record.ScoresOf(&saved.Characters[0], &saved.Profiles[0], skills) {
		if score.Value > 0 {
			want[score.Board] = []record.Placing{{Name: "Ann", Value: score.Value}}
		}
	}
	same(t, len(want), 5)
	same(t, answered(t, store, record.Leaders{Limit: 3}), want)
	same(t, len(answered(t, store, record.Roster{Limit: 5})), 2)
	same(t, answered(t, store, record.Roster{Words: []string{"2026-03-01 12:00", "muted", "192.0.2"}, Limit: 5}), []record.Summary{
		{ID: 1, Name: "Ann", Room: "wood:oak", Standing: saved.Profiles[0].Standing},
	})
}
