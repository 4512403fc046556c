package main

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"cragwood/persistence"
)

func TestAnAgedGameOfTheFirstSchemaUpgradesWhole(t *testing.T) {
	t.Parallel()
	const characters = 30
	schema, err := os.ReadFile("../../../persistence/migrations/001-create.sql")
	file := filepath.Join(t.TempDir(), "mud.db")
	if err := cmp.Or(err, generate(t.Context(), file, string(schema), characters)); err != nil {
		t.Fatal(err)
	}
	store, err := persistence.Open(file)
	if err != nil {
		t.Fatal(err)
	}
	defer store.Close()
	saved, err := store.Load()
	events := 0
	for _, it := range saved.Items {
		history, historyErr := store.History(it.Serial, 10)
		events, err = events+len(history), cmp.Or(err, historyErr)
	}
	got, want := []int{len(saved.Characters), len(saved.Items), events, len(saved.Tables)}, []int{characters, 20 * characters, 40 * characters, 3 * characters}
	if err != nil || !slices.Equal(got, want) {
		t.Errorf("characters, items, events and letters: got %v, %v, want %v", got, err, want)
	}
}

func TestAgeIsJudgedByMediansAndEachGamesSlowestVerb(t *testing.T) {
	t.Parallel()
	first, second := agedVerbs()[0], agedVerbs()[1]
	young := ageRounds{{startFigure: 100, memoryFigure: 50, pauseFigure: 100, first.holdFigure(): 3, second.holdFigure(): 1}}
	round := func(start float64) ageFigures {
		return ageFigures{startFigure: start, memoryFigure: 101, pauseFigure: 200, first.holdFigure(): 1, second.holdFigure(): 7}
	}
	var passed []bool
	for _, v := range judgeAge(ageRounds{round(110), round(900), round(120)}, young)[:4] {
		passed = append(passed, v.pass)
	}
	if want := []bool{true, false, true, false}; !slices.Equal(passed, want) {
		t.Errorf("start, memory, pause and hold passed %v, want %v", passed, want)
	}
}
