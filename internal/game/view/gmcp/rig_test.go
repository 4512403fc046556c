package gmcp_test

import (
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
pvp: true
rooms:
  gate:
    name: A gate
    description: A gate.
    exits:
      north: meadow
      east: {to: hut, door: door}
      west: {to: hoard, hidden: true}
      up: {to: perch, climb: tree, difficulty: 20, height: 3}
  meadow: {name: A meadow, description: Grass., ground: grass, exits: {north: far}}
  far: {name: A far field, description: Grass., ground: grass, exits: {east: corner}, npcs: [dummy]}
  corner: {name: A corner, description: Out of sight., ground: grass, items: [gem]}
  nook: {name: A nook, description: Round a bend., exits: {east: bend, west: {to: shed, door: door}, south: {to: pit, hidden: true}}}
  shed: {name: A shed, description: Shut.}
  pit: {name: A pit, description: Hidden.}
  bend: {name: A bend, description: Sharp., exits: {north: lane}}
  lane: {name: A lane, description: Long.}
  porch: {name: A porch, exits: {north: cave, portal: {to: shed, door: true}}}
  cave: {name: A cave, dark: true, ground: wood, npcs: [dummy], exits: {east: pit}}
  loop-a: {name: A loop, exits: {north: loop-b, east: {to: loop-secret, hidden: true}}}
  loop-b: {name: A loop, exits: {east: loop-c}}
  loop-c: {name: A loop, exits: {south: loop-d}}
  loop-d: {name: A loop, exits: {west: {to: loop-e, one_way: true}}}
  loop-e: {name: A loop}
  loop-secret: {name: A loop}
  hut: {name: A hut, description: Dark.}
  hoard: {name: A hoard, description: Secret.}
  perch: {name: A perch, description: High.}
grids:
  field:
    map: ".........\n.........\n.........\n.........\n.........\n.........\n.........\n.........\n.........\n"
    legend: {".": {name: A field, description: Open., ground: grass}}
items:
  chest: {name: a chest, fixed: true, container: {closed: true}}
  gem: {name: a gem}
npcs:
  dummy: {name: a dummy, description: Straw., behaviour: passive, stats: {health: 500}}
`

// settle is long enough for any change that comes with no text to be found.
const settle = 3 * def.Tick

// rig is a game in which Ann has GMCP and the map, and Bob has neither. Both are admins, at the gate.
type rig struct {
	*walkthrough.Game
	t        testing.TB
	ann, bob *entity.Creature
	// latest is Ann's last body of each package, and sent names those since the last call of news.
	latest map[string]string
	sent   []string
}

func newRig(tb testing.TB) *rig {
	tb.Helper()
	r := &rig{Game: walkthrough.NewGame(walktest.Load(tb, walktest.Files{"areas/heath.yaml": heath}), 1), t: tb, latest: map[string]string{}}
	r.Watch = func(result gameio.Result) {
		for _, out := range result.Outputs {
			for _, packet := range out.Packets {
				if out.Link != r.Link("ann") {
					tb.Errorf("link %d has no GMCP, and was sent %s", out.Link, packet.Name)
				}
				r.latest[keyOf(packet)], r.sent = string(packet.Body), append(r.sent, packet.Name)
			}
		}
	}
	r.ann, r.bob = r.Create("ann", "ranger"), r.Create("bob", "ranger")
	r.do("ann", "goto heath:gate")
	r.do("bob", "goto heath:gate")
	r.setClient(link.Client{GMCP: true, Maps: true})
	return r
}

// keyOf keeps the two lists of items apart.
func keyOf(packet link.Packet) string {
	if strings.HasPrefix(string(packet.Body), `{"location":"room"`) {
		return "room items"
	}
	return packet.Name
}

func (r *rig) setClient(client link.Client) {
	r.Step(gameio.ClientChanged{Link: r.Link("ann"), Client: client})
}

func (r *rig) do(name string, lines ...string) {
	for _, line := range lines {
		r.TypeAsAdmin(name, line)
	}
	r.Wait(settle)
}

func (r *rig) room(name string) *entity.Room { return r.World().Room(def.RoomID("heath:" + name)) }

// news lists the packages sent since it was last called.
func (r *rig) news() string {
	defer func() { r.sent = nil }()
	return strings.Join(r.sent, " ")
}

func (r *rig) expectNews(want string) {
	r.t.Helper()
	if got := r.news(); got != want {
		r.t.Errorf("sent %q, want %q", got, want)
	}
}

func (r *rig) has(name, part string) {
	r.t.Helper()
	if !strings.Contains(r.latest[name], part) {
		r.t.Errorf("%s lacks %s: %s", name, part, r.latest[name])
	}
}

// hides checks every package.
func (r *rig) hides(parts ...string) {
	r.t.Helper()
	for name, body := range r.latest {
		for _, part := range parts {
			if strings.Contains(body, part) {
				r.t.Errorf("%s gives away %s: %s", name, part, body)
			}
		}
	}
}
