package commands_test

import (
	"fmt"
	"net/netip"
	"reflect"
	"slices"
	"strings"
	"testing"

	"cragwood/commands"
	"cragwood/internal/feature"
	"cragwood/internal/game/entity"
	"cragwood/internal/game/interp"
	"cragwood/internal/game/social"
	"cragwood/internal/game/staff"
	"cragwood/internal/model/def"
	"cragwood/internal/model/gameio"
	"cragwood/internal/model/link"
	"cragwood/internal/model/record"
	"cragwood/internal/tools/walkthrough"
	"cragwood/internal/tools/walkthrough/walktest"
)

func TestWizardWalkThroughs(t *testing.T) {
	t.Parallel()
	walktest.Dir(t, "testdata/wizard")
}

// staffedGame has one character of each role at a workbench, which is in the builder's area.
type staffedGame struct {
	*walkthrough.Game
	t     *testing.T
	verbs *commands.Interpreter
}

// nameFor is the name of the character who has a role.
func nameFor(role def.Role) string { return []string{"pip", "bea", "meg", "ann"}[role] }

func staffVerbs() []interp.Verb {
	return slices.DeleteFunc(commands.Table(feature.Stock()), func(v interp.Verb) bool { return v.Role == def.Player })
}

func wizardWorld(t *testing.T) *def.Content {
	t.Helper()
	return walktest.Load(t, walktest.SharedFiles(t, "testdata/wizard"))
}

func newStaffedGame(t *testing.T, defs *def.Content) staffedGame {
	t.Helper()
	g := staffedGame{walkthrough.NewGame(defs, 1), t, commands.NewInterpreter("")}
	for role := range def.Admin + 1 {
		g.Create(nameFor(role), "ranger")
	}
	g.Type("ann", "claim "+walkthrough.ClaimCode+"; goto shed:bench; grant meg moderator; grant bea area shed; transfer pip; transfer bea; transfer meg")
	g.Store.Audit = nil
	return g
}

// ask types a line, and returns the answer.
func (g staffedGame) ask(name, line string) string {
	g.Read(name)
	g.Type(name, line)
	return strings.Join(g.Read(name), "\n")
}

func (g staffedGame) expect(name, line, want string) {
	g.t.Helper()
	if got := g.ask(name, line); !strings.Contains(got, want) {
		g.t.Errorf("%s> %s\ngot:  %s\nwant: %s", name, line, got, want)
	}
}

func (g staffedGame) audited() (lines []string) {
	for _, row := range g.Store.Audit {
		lines = append(lines, row.By+": "+row.Command)
	}
	return lines
}

func TestNoTwoVerbsShareAWord(t *testing.T) {
	t.Parallel()
	taken := map[string]bool{}
	for _, v := range commands.Table(feature.Stock()) {
		for _, word := range v.Words() {
			if taken[word] {
				t.Errorf("two verbs answer to %q", word)
			}
			taken[word] = true
		}
	}
}

func TestEveryVerbAgainstEveryRole(t *testing.T) {
	t.Parallel()
	defs := wizardWorld(t)
	for role := range def.Admin + 1 {
		g, name := newStaffedGame(t, defs), nameFor(role)
		me := g.World().Resident(name)
		for _, v := range commands.Table(feature.Stock()) {
			for _, word := range v.Words() {
				if got := resolve(g.verbs, me, word); (got == v.Name) != (role >= v.Role) {
					t.Errorf("to a %s, %q means %q; it is for a %s", role, word, got, v.Role)
				}
				if role < v.Role {
					g.checkUnknown(me, v, word)
				}
			}
		}
	}
}

// checkUnknown tries every way in which me might reach a verb, or learn of it.
func (g staffedGame) checkUnknown(me *entity.Creature, v interp.Verb, word string) {
	g.t.Helper()
	verb := v.Name
	for n := range len(word) {
		if resolve(g.verbs, me, word[:n+1]) == verb {
			g.t.Errorf("%s reaches %s as %q", me.Name, verb, word[:n+1])
		}
	}
	if resolve(g.verbs, me, word) != "" {
		return // it begins a verb of their own
	}
	g.Store.Audit = nil
	me.Player.EditProfile().Aliases = map[string]string{"zz": word}
	g.expect(me.Name, word+" me", "There is no command")
	g.expect(me.Name, "zz me", "There is no command")
	g.expect("ann", "force "+me.Name+" "+word+" me", "has no such command")
	if me.Role() >= def.Builder {
		g.expect(me.Name, "at shed:store "+word+" me", "There is no such command")
	}
	for _, row := range g.Store.Audit {
		if !strings.HasSuffix(row.Command, "[refused]") {
			g.t.Errorf("%s got as far as %q", me.Name, row.Command)
		}
	}

	for _, line := range []string{word + "x", "help " + word + "x"} {
		if _, hint, _ := strings.Cut(strings.ToLower(g.ask(me.Name, line)), "you mean "); strings.Trim(hint, `"?`) == verb {
			g.t.Errorf("%s typed %q, and was offered %s", me.Name, line, verb)
		}
	}
	for _, line := range []string{"help " + word, "wizhelp " + word, "wizhelp"} {
		if summary, _, _ := strings.Cut(v.Help, ". "); strings.Contains(g.ask(me.Name, line), summary) {
			g.t.Errorf("%s typed %q, and read about %s", me.Name, line, verb)
		}
	}
}

// TestNobodyActsOnAHigherRole aims every wizard verb at a superior, in each way that one takes a target.
func TestNobodyActsOnAHigherRole(t *testing.T) {
	t.Parallel()
	defs := wizardWorld(t)
	for _, role := range []def.Role{def.Builder, def.Moderator} {
		g := newStaffedGame(t, defs)
		superior := g.World().Resident(nameFor(role + 1))
		g.Type("ann", "transfer "+superior.Name+" to shed:store")
		superior.SetHealth(5)
		standing := &superior.Player.EditProfile().Standing
		standing.Muted, standing.LastAddr = true, "192.0.2.77"
		state := func() string {
			return fmt.Sprint(superior.Name, superior.Room.ID, superior.Health(), superior.Role(), superior.Player.Standing(), superior.Player.Coin(),
				superior.Connected(), len(superior.Belongings()), staff.CanAct(superior), superior.Player.Profile().TicketEpoch, len(staff.Snoopers(superior)))
		}
		before := state()
		for _, v := range commands.Table(feature.Stock()) {
			if v.Role == def.Player || v.Role > role {
				continue
			}
			for _, target := range []string{superior.Name, "192.0.2.0/24", fmt.Sprint("#", superior.Worn[0].Serial)} {
				for _, tail := range []string{"", "confirm", "player", "coin 5", "to moor:heath", "score"} {
					for _, way := range []string{"", "at shed:store "} {
						line := way + v.Name + " " + target + " " + tail
						if answer := g.ask(nameFor(role), line); state() != before || strings.Contains(answer, "192.0.2.77") {
							t.Fatalf("a %s typed %q\nanswer: %s\nbefore: %s\nafter:  %s", role, line, answer, before, state())
						}
					}
				}
			}
		}
	}
}

// TestInvisibleStaffSeemAbsent has a player try every verb in two games. In one an invisible admin is in the room, and in the other she has left.
func TestInvisibleStaffSeemAbsent(t *testing.T) {
	t.Parallel()
	defs := wizardWorld(t)
	for _, v := range commands.Table(feature.Stock()) {
		if v.Role > def.Moderator {
			continue
		}
		present, absent := newStaffedGame(t, defs), newStaffedGame(t, defs)
		present.Type("ann", "invis on")
		absent.Type("ann", "invis on; quit")
		if got, want := present.Engine.Players(), absent.Engine.Players(); got != want {
			t.Fatalf("%d players are counted, want %d", got, want)
		}
		for _, args := range []string{"", "ann", "ann hello", "sword to ann", "invite ann"} {
			name, line := nameFor(v.Role), v.Name+" "+args
			if got, want := present.ask(name, line), absent.ask(name, line); got != want {
				t.Errorf("%s> %s\npresent: %s\nabsent:  %s", name, line, got, want)
			}
		}
	}
}

// TestAnyWizardCommandIsSavedWhole aims every wizard verb at every kind of target: absent, fighting, fixed and senseless.
func TestAnyWizardCommandIsSavedWhole(t *testing.T) {
	t.Parallel()
	defs := wizardWorld(t)
	for _, v := range staffVerbs() {
		g := newStaffedGame(t, defs)
		g.Type("bea", "quit")
		g.Type("pip", "kill rat")
		for _, target := range []string{"bea", "pip", "rat", "chest", "#1", "shed:store", `"`, "-1", "me"} {
			for _, tail := range []string{"", " confirm", " health 5", " quit"} {
				line := v.Name + " " + target + tail
				g.Type("ann", line)
				g.Wait(def.Tick)
				walktest.CheckSaved(t, g.Game)
				if t.Failed() {
					t.Fatalf("after %q", line)
				}
			}
		}
	}
}

func TestEveryWizardVerbIsAudited(t *testing.T) {
	t.Parallel()
	defs := wizardWorld(t)
	for _, v := range staffVerbs() {
		g := newStaffedGame(t, defs)
		g.Type("ann", v.Name)
		if got := g.audited(); len(got) != 1 || !strings.HasPrefix(got[0], "Ann: "+v.Name) {
			t.Errorf("%s was audited as %q", v.Name, got)
		}
	}
}

func TestTheAuditLogFollowsAtAndForce(t *testing.T) {
	t.Parallel()
	g := newStaffedGame(t, wizardWorld(t))
	g.Type("ann", "force meg at moor:heath look")
	g.Type("ann", "force meg at moor:heath slay boar")
	g.Type("meg", "mute ann")
	g.Type("bea", "wiznet hello")
	want := []string{
		"Meg: look [forced by Ann]",
		"Meg: at moor:heath look [forced by Ann]",
		"Ann: force meg at moor:heath look",
		"Meg: slay boar [forced by Ann]",
		"Meg: at moor:heath slay boar [forced by Ann]",
		"Ann: force meg at moor:heath slay boar",
		"Meg: mute ann [refused]",
		"Bea: wiznet hello",
	}
	if got := g.audited(); !slices.Equal(got, want) {
		t.Errorf("got %q\nwant %q", got, want)
	}
}

func TestAQueuedCommandIsLostWithTheRole(t *testing.T) {
	t.Parallel()
	g := newStaffedGame(t, wizardWorld(t))
	meg := g.World().Resident("meg")
	meg.Recover(def.Second)
	meg.Player.Queue = link.Parse("goto moor:heath").Commands
	g.Step(gameio.ShellChange{Name: "meg", Role: new(def.Player)})
	g.Wait(2 * def.Second)
	if meg.Room.ID != "shed:bench" || len(meg.Player.Queue) > 0 {
		t.Errorf("Meg is in %s, with %v waiting", meg.Room.ID, meg.Player.Queue)
	}
}

func TestAPasswordIsKeptNowhere(t *testing.T) {
	t.Parallel()
	const password = "hunter2"
	g := newStaffedGame(t, wizardWorld(t))
	g.Type("ann", "grant meg admin")
	g.Type("meg", "snoop ann")
	for _, v := range commands.Table(feature.Stock()) {
		if !v.Is(interp.Secret) {
			continue
		}
		verb := v.Name
		for _, way := range []string{"", "score; ", "at pip ", "force pip ", "force meg ", "force meg at pip ", "alias zz ", "force pip alias zz ",
			"alias zz at pip ", "alias zz alias yy ", "alias zz look;force pip at pip ", "200n;"} {
			for _, args := range []string{" ", " pip ", " " + password + " "} {
				line := way + verb + args + password
				g.Type("ann", line)
				snapshot, err := g.Engine.Snapshot()
				if err != nil {
					t.Fatal(err)
				}
				for place, kept := range map[string]any{
					"a snoop": g.Read("meg"), "another's screen": g.Read("pip"), "the audit log": g.Store.Audit,
					"a profile": g.Store.Saved().Profiles, "the snapshot": string(snapshot),
				} {
					if strings.Contains(fmt.Sprint(kept), password) {
						t.Fatalf("%q left the password in %s", line, place)
					}
				}
			}
		}
	}
	if want := (gameio.HashPassword{By: 4, For: 1, Asker: gameio.Asker{Link: g.Link("ann")}, New: password}); !slices.ContainsFunc(g.Requests, func(r gameio.Request) bool { return reflect.DeepEqual(r, want) }) {
		t.Errorf("no reset among %v", g.Requests)
	}
}

func TestBanningAddresses(t *testing.T) {
	t.Parallel()
	g := newStaffedGame(t, wizardWorld(t))
	for name, addr := range map[string]string{"pip": "192.0.2.7", "bea": "2001:db8::1", "meg": "192.0.2.200", "ann": "198.51.100.1"} {
		g.World().Resident(name).Player.EditProfile().Standing.LastAddr = addr
	}
	g.expect("meg", "ban 192.0.2.0/24", "That would ban you too.")
	g.expect("meg", "ban 0.0.0.0/0", "That would ban you too.")
	g.expect("meg", "ban 192.0.2.9/25 for 1w bots", "192.0.2.0/25 is banned until 8 June 2030, 12:00 UTC (bots).\nThat puts 1 player out")
	g.expect("meg", "ban 2001:DB8::/64 forever", "2001:db8::/64 is banned.")
	if g.Connected("pip") || g.Connected("bea") || !g.Connected("meg") {
		t.Error("the wrong players were put out")
	}
	if last := g.Requests[len(g.Requests)-1]; !reflect.DeepEqual(last, gameio.SetBans{Bans: g.Store.Saved().Bans}) {
		t.Errorf("the server was told %v, and the store has %v", last, g.Store.Saved().Bans)
	}
	// This login was checked before the ban was made.
	g.Step(gameio.Create{Link: 99, Name: "Eve", Class: "mage", Client: link.Client{Addr: netip.MustParseAddr("192.0.2.8")}})
	if g.World().Resident("eve") != nil {
		t.Error("a banned address made a character")
	}
	g.expect("meg", "unban 192.0.2.7", "There is no ban on 192.0.2.7.")
	g.expect("meg", "unban 192.0.2.0/25", "is lifted")
}

func TestDeletingLeavesNothingDangling(t *testing.T) {
	t.Parallel()
	g := newStaffedGame(t, wizardWorld(t))
	w := g.World()
	pip, bea := w.Resident("pip"), w.Resident("bea")
	id, kit := pip.CharacterID(), pip.Belongings()
	g.Type("bea", "mail pip Hello.")
	g.Type("pip", "bug It leaks.")
	g.Type("ann", "setstat pip coin 5; slay pip; transfer pip; snoop pip")
	g.Type("bea", "follow pip")
	g.Type("pip", "group bea; tell bea hello")
	g.Type("pip", "chat hello")
	g.Type("meg", "ignore pip")
	g.Type("pip", "kill rat")

	g.expect("ann", "delete pip", "cannot be undone")
	g.expect("ann", "delete pip confirm", "Pip is deleted.")
	g.Wait(3 * def.Second)
	for _, line := range []string{"reply hello", "group", "gtell hello", "chat", "follow", "ignore", "top"} {
		g.Type("bea", line)
	}
	walktest.CheckSaved(t, g.Game)
	saved := g.Store.Saved()
	if g.Connected("pip") || len(saved.Characters) != 3 || len(saved.Vitals) != 3 || len(w.Resident("meg").Player.Profile().Ignored)+len(staff.Snoopers(pip))+len(social.Group(pip))+len(social.Group(bea)) > 0 || social.Follows(bea, pip) {
		t.Errorf("Pip lingers\nBea's group: %v\nsaved: %+v", social.Group(bea), saved.Profiles)
	}
	for _, it := range saved.Items {
		if it.At.Character == id || it.State.Claim == id {
			t.Errorf("an item is still Pip's: %+v", it)
		}
	}
	for _, it := range kit {
		if !slices.ContainsFunc(g.Store.History, func(e record.ItemEvent) bool {
			return e.Serial == it.Serial && e.What == "destroyed: its owner Pip was deleted by Ann"
		}) {
			t.Errorf("the history of %s does not say where it went", it.Name())
		}
	}

	g.expect("bea", "reports", "Bug from Pip in shed:bench")
	g.expect("bea", "reports typos", "0 open reports")
	g.expect("bea", "reports close 2", "Report 2 is closed.")
	if left := g.Store.Saved().Tables; len(left) > 0 {
		t.Errorf("letters are left: %v", left)
	}
}

func TestAShutdownCountsDownAndCanBeCancelled(t *testing.T) {
	t.Parallel()
	g := newStaffedGame(t, wizardWorld(t))
	g.expect("ann", "shutdown soon", "Write the time as")
	g.expect("ann", "shutdown", "in 30 seconds.")
	g.expect("ann", "shutdown cancel", "called off")
	g.Read("pip")
	g.Type("ann", "shutdown 2 minutes New disks")
	if err := g.Copyover(); err != nil {
		t.Fatal(err)
	}
	g.Wait(2*def.Minute - def.Tick)
	if len(g.Requests) > 0 {
		t.Fatalf("too early: %v", g.Requests)
	}
	g.Wait(def.Second)
	if !slices.Equal(g.Requests, []gameio.Request{gameio.Shutdown{}}) {
		t.Errorf("got %v, want a shutdown", g.Requests)
	}
	var want []string
	for _, when := range []string{"in 2 minutes", "in 1 minute", "in 30 seconds", "in 10 seconds", "now"} {
		want = append(want, "The game will shut down "+when+" (New disks).")
	}
	if got := g.Read("pip"); !slices.Equal(got, want) {
		t.Errorf("got %q\nwant %q", got, want)
	}
}

// TestAnyVerbCanBeForcedOnTheAbsent leaves the character absent and saved whole, whatever they were made to do.
func TestAnyVerbCanBeForcedOnTheAbsent(t *testing.T) {
	t.Parallel()
	defs := wizardWorld(t)
	for _, v := range commands.Table(feature.Stock()) {
		g := newStaffedGame(t, defs)
		g.Type("ann", "grant pip admin")
		g.Type("pip", "quit")
		for _, args := range []string{"", "rat", "bea", "north", "all", "ann delete pip confirm"} {
			line := "force pip " + v.Name + " " + args
			g.Type("ann", line)
			g.Wait(3 * def.Second)
			if pip := g.World().Resident("pip"); pip != nil && pip.Room != nil {
				t.Errorf("Pip is left in %s", pip.Room.ID)
			}
			walktest.CheckSaved(t, g.Game)
			if t.Failed() {
				t.Fatalf("after %q", line)
			}
		}
	}
}
