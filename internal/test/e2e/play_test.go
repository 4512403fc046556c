package e2e

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

func TestANewPlayerInAnEmptyFolder(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	s := start(t, dir)
	ann := s.dial("Ann")
	ann.ask("ann", "Class: ")
	ann.ask("knight", "Choose a password: ")
	ann.ask(password, "Repeat the password: ")
	ann.ask(password, "Exits:")
	ann.ask("say hello", "hello")
	s.signal(syscall.SIGINT)
	ann.expect("shutting down")
	ann.expectEnd()
	equal(t, "exit status", s.wait(), 0)

	_, err := os.Stat(filepath.Join(dir, "data", "mud.db"))
	must(t, err)
	start(t, dir).connect("ANN").ask("who", "Ann")
}

func TestFightClimbShootAndSurviveAKill(t *testing.T) {
	t.Parallel()
	s := start(t, newFolder(t))
	ann, bob := s.admin("Ann"), s.create("Bob")
	ann.send("transfer bob")
	bob.expect("A practice yard")

	bob.send("rolls on")
	bob.ask("kill dummy", `\[damage\] \d+ direct to a straw dummy`)
	bob.send("stop")
	bob.ask("shoot fire arrow at dummy", `\[damage\] \d+ dot to a straw dummy`)
	bob.send("stop", "get cap")
	bob.expect("padded cap")

	ann.send("setstat me rock 100", "setstat me coin 90")
	ann.ask("climb up assess", `difficulty \d+`)
	ann.ask("give 40 coins to bob", "40 coins")
	ann.ask("climb up", "On the quarry wall")
	ann.ask("goto proving:yard", "A practice yard")
	ann.send("load proving:practice-sword", "give practice to bob")
	bob.expect("a practice sword")
	s.kill()

	s = start(t, s.dir)
	equal(t, "the claim code once there is an admin", s.claimCode, "")
	ann, bob = s.connect("Ann"), s.connect("Bob")
	equal(t, "Ann's coin", ann.coin(), 50)
	equal(t, "Bob's coin", bob.coin(), 40)
	equal(t, "Ann has the sword", ann.carries("practice sword"), false)
	equal(t, "Bob has the sword", bob.carries("practice sword"), true)
	equal(t, "Bob has the cap", bob.carries("padded cap"), true)
	yard := bob.ask("look", `(?s)A practice yard.*?> `)[0]
	equal(t, "the cap is in the yard as well", strings.Contains(yard, "padded cap"), false)
}

func TestAKillInTheMiddleOfGiving(t *testing.T) {
	t.Parallel()
	const purse = 100_000
	s := start(t, newFolder(t))
	ann := s.admin("Ann")
	s.create("Bob")
	ann.send("transfer bob", fmt.Sprint("setstat me coin ", purse))
	had := 0
	for range 3 {
		ann.send(strings.Repeat("give 2 coins to bob\r\n", 500))
		ann.expect(`(?s)(2 coins.*?){20}`)
		s.kill()
		ann.expectEnd()
		told := 2 * strings.Count(ann.String(), "2 coins")

		s = start(t, s.dir)
		ann = s.connect("Ann")
		has := s.connect("Bob").coin()
		if has < had+told {
			t.Errorf("Bob had %d and Ann was told that she gave %d, but he has %d", had, told, has)
		}
		equal(t, "all the coin", ann.coin()+has, purse)
		had = has
	}
}

func TestReconnecting(t *testing.T) {
	t.Parallel()
	s := start(t, newFolder(t))
	first := s.admin("Ann")
	first.ask("get cap", "padded cap")
	must(t, first.conn.Close())

	second := s.dial("Ann again")
	second.ask("connect ann not-the-password", `(?i)wrong password`)
	second.ask("connect ann "+password, "A practice yard")
	third := s.connect("Ann")
	second.expectEnd()
	equal(t, "Ann has the cap", third.carries("padded cap"), true)
}

func TestRacingForOneName(t *testing.T) {
	t.Parallel()
	s := start(t, t.TempDir())
	racers := make([]*player, 8)
	for i := range racers {
		racers[i] = s.dial(fmt.Sprint("racer ", i))
	}
	for i, racer := range racers {
		racer.send(fmt.Sprintf("create %s %s-%d ranger", []string{"ann", "ANN"}[i%2], password, i))
	}
	var winners []int
	for i, racer := range racers {
		if racer.expect(`Exits:|Name: `)[0] == "Exits:" {
			winners = append(winners, i)
		}
	}
	if len(winners) != 1 {
		t.Fatalf("racers %v got in, want one", winners)
	}
	s.kill()
	start(t, s.dir).dial("the winner").ask(fmt.Sprintf("connect ann %s-%d", password, winners[0]), "Exits:")
}
