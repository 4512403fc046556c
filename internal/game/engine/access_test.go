package engine_test

import (
	"slices"
	"strings"
	"testing"

	"cragwood/internal/game/engine"
	"cragwood/internal/game/entity"
	"cragwood/internal/model/def"
	"cragwood/internal/model/gameio"
	"cragwood/internal/model/link"
	"cragwood/internal/model/record"
	"cragwood/internal/tools/walkthrough"
	"cragwood/internal/tools/walkthrough/walktest"
)

const (
	bobsKey         = "ssh-ed25519 AAAA"
	bobsTab link.ID = 100
)

// accessGame has an admin, Ann, and a player, Bob, who has an SSH key and is playing in a browser.
type accessGame struct {
	*walkthrough.Game
	// pass is the latest that Bob's tab was given.
	pass link.Pass
}

func newAccessGame(defs *def.Content) *accessGame {
	g := &accessGame{Game: walkthrough.NewGame(defs, 1)}
	g.Watch = func(r gameio.Result) {
		for _, out := range r.Outputs {
			if out.Link == bobsTab && out.Pass != nil {
				g.pass = *out.Pass
			}
		}
	}
	g.Create("ann", "ranger")
	g.Type("ann", "claim "+walkthrough.ClaimCode)
	g.Step(gameio.Create{Link: bobsTab, Client: link.Client{Transport: link.Web}, Name: "Bob", Class: "ranger", PasswordHash: "old"})
	g.bob().Player.EditProfile().SSHKeys = []string{bobsKey}
	return g
}

func (g *accessGame) bob() *entity.Creature { return g.World().Creature(2) }

func (g *accessGame) inTab(line string) {
	g.Step(gameio.Command{Link: bobsTab, Line: link.Parse(line)})
}

// hashed answers the latest request, which is for a change of password, when it is called.
func (g *accessGame) hashed(hash string) func() {
	r := g.Requests[len(g.Requests)-1].(gameio.HashPassword)
	return func() { g.Step(gameio.PasswordHashed{By: r.By, For: r.For, Asker: r.Asker, Hash: hash}) }
}

func (g *accessGame) admits(join gameio.Join) bool {
	join.Link = 200
	g.Step(join)
	return g.bob() != nil && g.bob().Player.Link == join.Link
}

func (g *accessGame) takes(pass link.Pass) bool {
	return g.admits(gameio.Join{Name: pass.Name, PasswordHash: pass.PasswordHash, Replaces: pass.Link, TicketEpoch: pass.TicketEpoch})
}

func TestWhatEachWayOutEnds(t *testing.T) {
	t.Parallel()
	defs := walktest.Load(t, nil)
	byAnn := func(line string) func(*accessGame) { return func(g *accessGame) { g.Type("ann", line) } }
	away := func(then func(*accessGame)) func(*accessGame) {
		return func(g *accessGame) {
			g.Step(gameio.Dropped{Link: bobsTab})
			g.Wait(defs.Rules.World.LinkDead + def.Second)
			then(g)
		}
	}
	type kept struct{ link, key, ticket bool }
	for name, way := range map[string]struct {
		do   func(*accessGame)
		want kept
	}{
		"a lost link":     {away(byAnn("force bob look")), kept{key: true, ticket: true}},
		"quit":            {func(g *accessGame) { g.inTab("quit") }, kept{key: true}},
		"login elsewhere": {func(g *accessGame) { g.Connect("bob"); g.Drop("bob") }, kept{key: true}},
		"kick":            {byAnn("kick bob"), kept{key: true}},
		"kick, away":      {away(byAnn("kick bob")), kept{key: true}},
		"ban":             {byAnn("ban bob"), kept{key: true}},
		"ban, away":       {away(byAnn("ban bob")), kept{key: true}},
		"rename":          {byAnn("rename bob rob"), kept{link: true, key: true}},
		"delete":          {byAnn("delete bob confirm"), kept{}},
		"setpassword":     {func(g *accessGame) { g.Type("ann", "setpassword bob secret"); g.hashed("new")() }, kept{}},
		"mud password":    {func(g *accessGame) { g.Step(gameio.ShellChange{Name: "bob", PasswordHash: "new"}) }, kept{}},
		"password":        {func(g *accessGame) { g.inTab("password old secret"); g.hashed("new")() }, kept{link: true}},
		"password, then a login elsewhere": {func(g *accessGame) {
			g.inTab("password old secret")
			answer := g.hashed("new")
			g.Connect("bob")
			answer()
		}, kept{}},
	} {
		g := newAccessGame(defs)
		pass := g.pass
		way.do(g)
		g.Type("ann", "unban bob")
		var got kept
		got.link = g.bob().Connected()
		g.Crash()
		got.key = slices.ContainsFunc(g.Store.Saved().Profiles, func(p record.Profile) bool { return len(p.SSHKeys) > 0 })
		got.ticket = g.takes(pass)
		if got != way.want {
			t.Errorf("%s kept %+v, want %+v", name, got, way.want)
		}
		if got.link && !g.takes(g.pass) {
			t.Errorf("%s kept the tab, but gave it no ticket that works", name)
		}
	}
}

func TestAChangeUnderWayNeedsItsAskersRight(t *testing.T) {
	t.Parallel()
	defs := walktest.Load(t, nil)
	for name, meanwhile := range map[string]gameio.Input{
		"a reset": gameio.ShellChange{Name: "bob", PasswordHash: "reset"},
		"a ban":   gameio.Command{Link: 1, Line: link.Parse("ban bob")},
	} {
		g := newAccessGame(defs)
		g.inTab("password old stolen")
		answer := g.hashed("stolen")
		g.Step(meanwhile)
		answer()
		if g.bob().Player.PasswordHash() == "stolen" {
			t.Errorf("Bob's own change outlasted %s", name)
		}
	}

	g := newAccessGame(defs)
	g.Type("ann", "setpassword bob stolen")
	answer := g.hashed("stolen")
	g.Step(gameio.ShellChange{Name: "ann", Role: new(def.Moderator)})
	answer()
	if g.bob().Player.PasswordHash() != "old" {
		t.Error("a reset outlasted its admin's role")
	}
}

func TestALoginUnderWayNeedsItsProof(t *testing.T) {
	t.Parallel()
	g := newAccessGame(walktest.Load(t, nil))
	byKey := gameio.Join{Name: "Bob", PasswordHash: "old", SSHKey: bobsKey}
	g.inTab("sshkey remove 1")
	if g.admits(byKey) {
		t.Error("a key that was removed let Bob in")
	}
	g.Step(gameio.ShellChange{Name: "bob", PasswordHash: "new"})
	if g.admits(gameio.Join{Name: "Bob", PasswordHash: "old"}) {
		t.Error("the old password let Bob in")
	}
}

func TestALoginDropsWhatTheLastLinkQueued(t *testing.T) {
	t.Parallel()
	g := newAccessGame(walktest.Load(t, nil))
	g.bob().Recover(def.Second)
	g.inTab("north;quit")
	queued := len(g.bob().Player.Queue)
	g.Connect("bob")
	if left := g.bob().Player.Queue; queued != 2 || len(left) > 0 {
		t.Errorf("of %d commands, %v still wait", queued, left)
	}
}

func TestTheGreetingHasTheGamesName(t *testing.T) {
	t.Parallel()
	game := engine.New(walktest.Load(t, nil), record.Saved{}, engine.Options{Name: "Starfall"})
	read := game.Step(gameio.Create{Link: 1, Name: "Ann", Class: "ranger"}).Requests[0].(gameio.Read)
	if said := game.Step(read.With(record.Saved{})).Outputs[0].Text; !strings.HasPrefix(said, "Welcome to Starfall, Ann.") {
		t.Errorf("got %q", said)
	}
}
