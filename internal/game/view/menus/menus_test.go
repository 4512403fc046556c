package menus_test

import (
	"encoding/json"
	"strings"
	"testing"

	"cragwood/internal/game/entity"
	"cragwood/internal/model/def"
	"cragwood/internal/model/gameio"
	"cragwood/internal/model/link"
	"cragwood/internal/tools/walkthrough"
	"cragwood/internal/tools/walkthrough/walktest"
)

const heath = `area: heath
name: The Heath
rooms:
  gate: {name: A gate, exits: {north: field}}
  field: {name: A field, npcs: [wolf, dire, wolf, beetle, wind, sly]}
  cave: {name: A cave, dark: true, npcs: [wolf], items: [stone]}
  heap: {name: A heap, items: [stone, stone, odd]}
npcs:
  wolf: {name: a wolf, behaviour: passive, stats: {health: 500}}
  dire: {name: a dire wolf, extends: wolf}
  beetle: {name: a fire beetle, extends: wolf}
  wind: {name: the North, extends: wolf}
  sly: {name: "a fox;quit", extends: wolf}
items:
  stone: {name: a stone}
  odd: {name: all}
`

type thing struct {
	Name    string
	Choices []struct{ Label, Command string }
}

func (t thing) command(label string) string {
	for _, choice := range t.Choices {
		if choice.Label == label {
			return choice.Command
		}
	}
	return ""
}

// rig is a game in which Ann, an admin, plays in a browser.
type rig struct {
	*walkthrough.Game
	ann    *entity.Creature
	body   string
	sent   int
	things struct{ Creatures, Lying []thing }
}

func newRig(t *testing.T, rules string) *rig {
	t.Helper()
	r := &rig{Game: walkthrough.NewGame(walktest.Load(t, walktest.Files{"areas/heath.yaml": heath, "rules/own.yaml": rules}), 1)}
	r.Watch = func(result gameio.Result) {
		for _, out := range result.Outputs {
			for _, packet := range out.Packets {
				if packet.Name != "Web.Things" {
					continue
				}
				r.body, r.sent, r.things.Creatures, r.things.Lying = string(packet.Body), r.sent+1, nil, nil
				if err := json.Unmarshal(packet.Body, &r.things); err != nil {
					t.Error(err)
				}
			}
		}
	}
	r.ann = r.Create("ann", "ranger")
	r.Step(gameio.ClientChanged{Link: r.Link("ann"), Client: link.Client{Transport: link.Web, GMCP: true}})
	return r
}

func (r *rig) do(name string, lines ...string) {
	for _, line := range lines {
		r.TypeAsAdmin(name, line)
	}
	r.Wait(3 * def.Tick)
}

func TestEachCommandPicksItsOwnCreature(t *testing.T) {
	t.Parallel()
	for label, room := range map[string]string{"Attack": "field", "Shoot": "gate"} {
		r := newRig(t, "{}")
		// A player with a monster's name, who cannot be attacked, must not put the count out.
		r.Create("wolf", "ranger")
		r.do("wolf", "goto heath:gate")
		r.do("ann", "goto heath:"+room)
		monsters := r.World().Room("heath:field").Creatures[:6]
		var commands []string
		for _, creature := range r.things.Creatures {
			if command := creature.command(label); command != "" {
				commands = append(commands, command)
			}
		}
		if len(commands) != len(monsters) {
			t.Fatalf("the commands to %s are %q", label, commands)
		}
		for i, command := range commands {
			r.do("ann", "stop")
			r.Wait(5 * def.Second)
			r.do("ann", command)
			if strings.Contains(command, ";") || r.ann.Foe() != monsters[i] {
				t.Errorf("%q does not pick monster %d, %s", command, i, monsters[i].Name)
			}
		}
	}
}

func TestEachCommandPicksItsOwnItem(t *testing.T) {
	t.Parallel()
	for i := range 3 {
		r := newRig(t, "{}")
		r.do("ann", "goto heath:heap")
		wanted, command := r.ann.Room.Items[i], r.things.Lying[i].command("Get")
		r.do("ann", command)
		if wanted.Holder() != r.ann || len(r.things.Lying) != 2 {
			t.Errorf("%q does not take item %d alone", command, i)
		}
	}
}

func TestNothingUnseenIsOffered(t *testing.T) {
	t.Parallel()
	r := newRig(t, "{}")
	r.do("ann", "goto heath:cave")
	if len(r.things.Creatures)+len(r.things.Lying) > 0 {
		t.Errorf("in the dark: %s", r.body)
	}
	r.Create("bob", "ranger")
	r.do("ann", "goto heath:heap")
	r.do("bob", "goto heath:heap")
	if !strings.Contains(r.body, "Bob") {
		t.Errorf("Bob is missing: %s", r.body)
	}

	r.do("bob", "load gear:invisibility-potion", "use invisibility")
	if strings.Contains(r.body, "Bob") {
		t.Errorf("Bob is invisible: %s", r.body)
	}
}

func TestAVerbThatIsOffIsNotOfferedAndNoChangeSendsNothing(t *testing.T) {
	t.Parallel()
	r := newRig(t, "turn_off: [consider]")
	r.do("ann", "goto heath:field")
	if wolf := r.things.Creatures[0]; wolf.command("Consider") != "" || wolf.command("Attack") == "" {
		t.Errorf("the wolf's menu is %+v", wolf)
	}
	before := r.sent
	r.do("ann", "look", "score")
	if r.sent != before {
		t.Errorf("it was sent again: %s", r.body)
	}
}
