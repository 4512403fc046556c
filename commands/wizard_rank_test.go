package commands_test

import (
	"fmt"
	"strings"
	"testing"

	"cragwood/internal/model/record"
)

// TestAModeratorCannotFindAnAdminsAddress plays two games that differ only in where the admin is.
func TestAModeratorCannotFindAnAdminsAddress(t *testing.T) {
	t.Parallel()
	defs := wizardWorld(t)
	inside, outside := newStaffedGame(t, defs), newStaffedGame(t, defs)
	inside.World().Resident("ann").Player.EditProfile().Standing.LastAddr = "198.51.100.1"
	outside.World().Resident("ann").Player.EditProfile().Standing.LastAddr = "203.0.113.1"
	for _, line := range []string{
		"ban 198.51.100.0/24", "ban ::ffff:198.51.100.1", "bans", "users", "last", "last 198.51", "users banned", "stat ann", "who", "unban 198.51.100.1",
	} {
		if got, want := inside.ask("meg", line), outside.ask("meg", line); got != want {
			t.Errorf("meg> %s\ninside:  %s\noutside: %s", line, got, want)
		}
	}
	if !inside.Connected("ann") {
		t.Error("a moderator's ban put an admin out")
	}
}

func TestABanWithNoRankGoesByItsAuthor(t *testing.T) {
	t.Parallel()
	g := newStaffedGame(t, wizardWorld(t))
	g.World().Bans = []record.Ban{{Target: "xan", By: "Ann"}, {Target: "yan", By: "Meg"}, {Target: "zan", By: "Gone"}}
	g.expect("meg", "unban xan", "outranks you")
	g.expect("meg", "unban yan", "is lifted")
	g.expect("meg", "unban zan", "outranks you")
	g.expect("ann", "unban zan", "is lifted")
}

func TestAReasonDoesNotSwallowAPassword(t *testing.T) {
	t.Parallel()
	g := newStaffedGame(t, wizardWorld(t))
	for _, first := range []string{"kick pip spam", "ban pip 1h", "say done", "at pip mute pip spam", "force pip say hello", "setpassword bea other"} {
		g.expect("ann", first+"; setpassword pip hunter2", "on a line of its own")
		if kept := fmt.Sprint(g.Read("pip"), g.audited(), g.World().Resident("ann").Player.LastLine); strings.Contains(kept, "hunter2") {
			t.Errorf("after %q: %s", first, kept)
		}
	}
}
