package olc_test

import (
	"fmt"
	"path"
	"strings"
	"testing"

	"cragwood/internal/content/contenttest"
	"cragwood/internal/model/def"
	"cragwood/internal/model/gameio"
)

// BenchmarkBuild describes one room after another in a world of 13,000.
func BenchmarkBuild(b *testing.B) {
	r := newFolder(b, contenttest.Source(b, nil).Stock)
	for name, contents := range contenttest.BigWorld(200, 65) {
		r.save(strings.TrimSuffix(path.Base(name), ".yaml"), contents)
	}
	live := r.load()
	area, room := def.Split(live.RoomOrder[len(live.RoomOrder)/2].ID)
	for i := 0; b.Loop(); i++ {
		order := gameio.Edit{Area: area, Section: "rooms", Name: room, Key: "description", Value: fmt.Sprint("Take ", i)}
		answer, done := r.editor.Build(r.source, live, gameio.Build{Anywhere: true, Order: order})
		if done.Failed {
			b.Fatal(answer)
		}
		live = answer.(gameio.Reloaded).Content
	}
}
