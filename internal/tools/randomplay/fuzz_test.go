package randomplay

import (
	"slices"
	"strings"
	"testing"

	"cragwood/commands"
	"cragwood/internal/feature"
	"cragwood/internal/model/def"
	"cragwood/internal/net/session"
)

// FuzzTyping has an admin and a player take turns to type a script's lines, with every step checked.
func FuzzTyping(f *testing.F) {
	f.Add("load gear:bomb\nnorth;kill rat\nnorth;throw bomb\nflee\nget all from corpse")
	f.Add("setstat ann coin 500\nbuy 2 satchel;put all in 2.satchel\nforce ann drop all\nalias x get $1;!\nx all")
	for forms := range slices.Chunk(commands.Forms(def.Admin), 12) {
		f.Add(strings.Join(forms, "\n"))
	}
	world := denseWorlds(f)[0]
	f.Fuzz(func(t *testing.T, script string) {
		tr := newTroop(Options{Extensions: feature.Stock(), Seed: 1})
		err := tr.game.try(func() {
			tr.game.start(world)
			tr.takeTurns(script)
		})
		if err != nil {
			t.Fatal(err)
		}
	})
}

func (tr *troop) takeTurns(script string) {
	typists := []string{admin, "Ann"}
	for i, line := range strings.Split(script, "\n") {
		name := typists[i%len(typists)]
		if c := tr.game.world().Resident(name); c == nil || c.Player.Link == 0 {
			tr.logIn(name)
		}
		if c := tr.game.world().Resident(name); c != nil && len(line) <= session.MaxLine {
			tr.game.send(c.Player.Link, line)
			tr.game.wait(def.Second)
		}
	}
	tr.game.copyover()
}
