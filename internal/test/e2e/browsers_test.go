package e2e

import (
	"flag"
	"path/filepath"
	"testing"

	"cragwood/internal/test/clienttest"
)

var browsers = flag.Bool("browsers", false, "try every part of the browser client in Chromium, and its main path in Firefox")

func needBrowsers(t *testing.T) {
	t.Helper()
	if !*browsers {
		t.Skip("it needs -browsers")
	}
}

// village has a road that bends and then runs out of sight, a door, a climb, a shop and a teacher.
const village = `area: village
name: The village
rooms:
  green: {name: The green, description: Open., haven: true, exits: {north: lane, west: store}, npcs: [reeve]}
  store: {name: The store, description: Full., haven: true, npcs: [grocer]}
  lane: {name: A lane, description: Narrow., exits: {east: bend, northwest: sty}}
  sty: {name: A sty, description: Muddy., exits: {northeast: orchard}}
  orchard: {name: An orchard, description: Old., npcs: [hog]}
  bend: {name: A bend, description: Sharp., exits: {east: {to: barn, door: gate}}}
  barn: {name: A barn, description: Dry., exits: {east: field}}
  field: {name: A field, description: Wide., exits: {east: mill, up: {to: loft, climb: tree, difficulty: 1, height: 1}}}
  loft: {name: A loft, description: High.}
  mill: {name: A mill, description: Still.}
  pit: {name: A pit, description: Deep., exits: {north: gallery}}
  gallery: {name: A gallery, description: Long., exits: {north: end}}
  end: {name: A dead end, description: Short.}
npcs:
  reeve:
    name: the reeve
    behaviour: peaceful
    teaches: [volley]
    topics: [{say: Find my hog., do: [start: hog]}]
  grocer: {name: the grocer, behaviour: peaceful, shop: {sells: [gear:acorn, apple]}}
  hog: {name: a hog, behaviour: passive, stats: {health: 9000}}
  ram:
    name: a ram
    behaviour: passive
    triggers: [{on: say, do: [ability: stamp]}]
    abilities: [{name: stamp, aim: room, windup: 10s, damage: 1}]
  rat: {name: a rat, behaviour: defensive, damage: 1d2, stats: {health: 30}, loot: [apple]}
items:
  apple: {name: a red apple, value: 2}
  nettle: {name: a nettle, use: {do: [damage: 8000]}}
quests:
  hog: {name: The Lost Hog, steps: [{goal: Look about for the hog., deed: scan}, {goal: Tell the reeve., talk: reeve}]}
`

func browserFolder(t *testing.T) string {
	t.Helper()
	dir := newFolder(t)
	writeFile(t, filepath.Join(dir, "areas", "village.yaml"), village)
	return dir
}

// guest is a ranger who plays in a tab, and Ann, an admin on telnet.
type guest struct {
	tab
	ann  *player
	name string
}

func (g guest) moveTo(room, title string) {
	g.t.Helper()
	g.ann.send("goto "+room, "transfer "+g.name)
	g.shows("#room", title)
}

// give puts a stock item in the pack.
func (g guest) give(id string) { g.ann.send("load gear:"+id, "give "+id+" to "+g.name) }

func (g guest) toughen() {
	g.t.Helper()
	g.ann.send("setstat "+g.name+" health 9000", "restore "+g.name)
	g.until(`$("#health").ariaValueMax == "9000"`)
}

// wound leaves little health. It needs Ann to be here, and not in a haven.
func (g guest) wound() {
	g.t.Helper()
	g.toughen()
	g.ann.send("load village:nettle", "give nettle to "+g.name)
	g.clickOn("#quickslots button", "Nettle")
	g.until(`$("#health").ariaValueNow < 9000`)
}

// sync waits until all that the tab has sent so far has been answered.
func (g guest) sync() {
	g.t.Helper()
	g.until(`!$("#log .pending")`)
}

func TestBrowsersChromium(t *testing.T) {
	needBrowsers(t)
	chromium := startChromium(t, clienttest.Find(t, "chromium"))
	// Each part has a game of its own, and with its port, storage of its own.
	begin := func(t *testing.T) (guest, *relay) {
		t.Helper()
		s := start(t, browserFolder(t), "--web=127.0.0.1:0", "--tick=20ms")
		network := startRelay(t, s.listener("web"))
		g := guest{chromium.open(t, network.addr()), s.admin("Ann"), "Bob"}
		g.enter("create bob " + password + " ranger")
		g.linkIs("playing")
		g.moveTo("village:green", "The green")
		return g, network
	}
	for name, part := range map[string]func(guest){
		"a bomb is aimed": bombIsAimed, "buttons never move": buttonsNeverMove, "short windows": shortWindowsReachAll,
		"a dash lapses": dashLapses, "focus is kept": focusIsKept, "screen reader": screenReaderIsTold,
		"marks and figures": marksAndFiguresAgree, "reload": reloadKeepsTheText,
		"chat": chatIsMarkedUnread, "a fight by tapping": fightByTapping, "shopping": shopByTapping, "map": mapRemembersAndWalks,
		"completion": tabCompletes, "panels": panelsFollowTheGame, "own keys": ownKeysAreKept, "search and save": logIsSearchedAndSaved,
		"players' text": playersTextIsInert, "storage": storageIsBounded, "a trap on the way": walkStopsBeforeATrap, "a threat": threatIsShown,
	} {
		t.Run(name, func(t *testing.T) {
			g, _ := begin(t)
			part(g)
		})
	}
	t.Run("silence", func(t *testing.T) { silenceLosesNothing(begin(t)) })
	for order, reason := range map[string]string{
		"rename bob robert": "renamed or deleted", "ban bob 1h for cheek": "for cheek",
		"setpassword bob another": "Your password was changed", "kick bob": "You were logged out",
	} {
		t.Run(order, func(t *testing.T) {
			g, network := begin(t)
			returnHasAReason(g, network, order, reason)
		})
	}
	t.Run("a game of one's own", func(t *testing.T) {
		s := start(t, halfway(t), "--web=127.0.0.1:0")
		ownGameKeepsItsWords(chromium.open(t, s.listener("web")))
	})
}
