package commands_test

import (
	"fmt"
	"strings"
	"testing"

	"cragwood/internal/model/def"
)

const recovering = "player ann ranger\nann>> goto farm:yard\nann> search"

func TestALineOfItsOwnDoesNotWaitBehindAnother(t *testing.T) {
	t.Parallel()
	g := farmGame(t, recovering)
	g.Type("ann", "n;look")
	for _, c := range [][2]string{{"look", "The farmyard"}, {"say hi", "You say"}, {"shield;look", "The farmyard"}} {
		if got := answer(g, "ann", c[0]); !strings.Contains(got, c[1]) {
			t.Errorf("%s gave %q, and should give %q at once", c[0], got, c[1])
		}
	}
	if err := g.Copyover(); err != nil {
		t.Fatal(err)
	}
	g.Wait(5 * def.Second)
	if got := strings.Join(g.Read("ann"), "\n"); strings.Count(got, "A barley field") != 2 {
		t.Errorf("after a copyover, the step and the look gave:\n%s", got)
	}
}

func TestAPasswordNeverWaitsInTheQueue(t *testing.T) {
	t.Parallel()
	g := farmGame(t, recovering)
	g.Type("ann", "n;look;password swordfish1 swordfish2")
	if queue := g.World().Resident("ann").Player.Queue; len(queue) != 2 || strings.Contains(fmt.Sprint(queue), "swordfish") {
		t.Errorf("the queue is %v", queue)
	}
}
