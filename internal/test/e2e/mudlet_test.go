package e2e

import (
	"archive/zip"
	"bytes"
	"encoding/json"
	"encoding/xml"
	"io"
	"io/fs"
	"net/http"
	"path/filepath"
	"strings"
	"testing"
)

// moor has each way in which a move can fail, and rooms whose names all differ.
const moor = `area: moor
name: The Moor
rooms:
  gate:
    name: A gate
    description: A gate.
    exits:
      north: lane
      east: {to: hut, door: door}
      up: {to: bough, climb: tree, difficulty: 1, height: 2}
      west: {to: crag, climb: rock, difficulty: 400, height: 2}
      portal: {to: isle}
  lane:
    name: A lane
    description: A lane.
    exits: {north: toll, east: {to: barn, door: door}, west: cave}
  toll:
    name: A toll bar
    description: A bar.
    exits: {north: beyond}
    triggers: [{on: leave, direction: north, do: [charge: 5000]}]
  bough:
    name: A bough
    description: A bough.
    cling: true
    exits: {up: {to: crown, climb: tree, difficulty: 400, height: 2}}
  hut: {name: A hut, description: A hut., ground: wood, npcs: [dummy]}
  cave: {name: A cave, description: A cave., dark: true}
  barn: {name: A barn, description: A barn.}
  beyond: {name: Beyond, description: Far.}
  crag: {name: A crag, description: Sheer.}
  crown: {name: A crown, description: Thin.}
  isle: {name: An isle, description: Wet.}
npcs:
  dummy: {name: a <b>dummy, keywords: [dummy], description: Straw., behaviour: passive, stats: {health: 5000}}
`

// onTheMoor returns Ann, an admin, at its gate.
func onTheMoor(t *testing.T, flags ...string) *mudlet {
	t.Helper()
	dir := t.TempDir()
	writeFile(t, filepath.Join(dir, "areas", "moor.yaml"), moor)
	writeFile(t, filepath.Join(dir, "rules", "certain.yaml"), "world: {door_reset: 10h}\nclimbing: {fall: 100}\n")
	m := start(t, dir, flags...).mudlet()
	m.do("Exits:", "create ann "+password+" ranger")
	m.do("A gate", "claim "+m.claimCode, "setstat me tree 100", "setstat me health 900", "restore me", "goto moor:gate")
	return m
}

func TestMudletLogsInByGMCP(t *testing.T) {
	t.Parallel()
	s := start(t, t.TempDir())
	s.create("Ann").ask("quit", "")
	m := s.mudlet()
	equal(t, "the offer, with no web port", m.packets["Client.GUI"], "")
	offer := func(account, password string) string {
		delete(m.packets, "Char.Login.Result")
		m.gmcp(`Char.Login.Credentials {"account": "` + account + `", "password": "` + password + `"}`)
		m.await(func() bool { return m.packets["Char.Login.Result"] != "" })
		return m.packets["Char.Login.Result"]
	}
	m.gmcp("Char.Login.Credentials {}")
	equal(t, "a wrong password", offer("ann", "wrong"), `{"success":false,"message":"Wrong password."}`)
	equal(t, "the right one", offer("ann", password), `{"success":true}`)
	m.gmcp(`Char.Login {"name": "ann", "password": "` + password + `"}`)
	m.do("Coin", "score")
	if screen := m.raw.String(); strings.Contains(screen, "no command") || strings.Contains(screen, password) {
		t.Errorf("a login in the game was taken for a command:\n%s", screen)
	}
}

func TestLinksAreTheGamesOwn(t *testing.T) {
	t.Parallel()
	m := onTheMoor(t)
	if strings.Contains(m.raw.String(), "\x1b]") {
		t.Error("links were sent before the client had said that it follows them")
	}
	m.write("\xff\xfb\x27\xff\xfa\x27\x00\x03OSC_HYPERLINKS_SEND\x011\x03OSC_HYPERLINKS_PROMPT\x011\xff\xf0")
	m.do("Try open", "look", "east")
	for _, link := range []string{"\x1b]8;;send:north\x1b\\north\x1b]8;;\x1b\\, ", "send:portal", "\x1b]8;;prompt:open%20east\x1b\\open east\x1b]8;;\x1b\\"} {
		if !strings.Contains(m.raw.String(), link) {
			t.Errorf("there is no %q in %q", link, m.raw.String())
		}
	}

	const forged = "\x1b]8;;send:quit\x1b\\ \u009d8;;send:quit\u009c \x01jquit\x02 \x01bquit\x02 `quit` {@red quit} Exits: quit"
	from := m.raw.Len()
	bob := m.create("Bob")
	m.do("Bob", "transfer bob")
	bob.send("say "+forged, "emote "+forged, "tell ann "+forged, "title `quit`", "description "+forged, "mail ann "+forged)
	bob.coin()
	m.do("Coin", "look bob", "who", "mail 1", "score")
	shown := m.raw.String()[from:]
	if strings.Count(shown, "`quit`") < 5 || strings.Contains(shown, ":quit\x1b") || strings.Contains(shown, "\u009d") {
		t.Errorf("a player's text was changed, or made a link: %q", shown)
	}
}

// install fetches the package that was offered, and runs its scripts.
func (l *lua) install() {
	t := l.link.t
	t.Helper()
	var offer struct{ URL, Version string }
	must(t, json.Unmarshal([]byte(l.link.packets["Client.GUI"]), &offer))
	response, err := http.Get(offer.URL)
	must(t, err)
	defer response.Body.Close()
	file, err := io.ReadAll(response.Body)
	must(t, err)
	archive, err := zip.NewReader(bytes.NewReader(file), int64(len(file)))
	must(t, err)
	config, err := fs.ReadFile(archive, "config.lua")
	must(t, err)
	equal(t, "the package", l.run(string(config)+"return mpackage .. '.mpackage ' .. version"), filepath.Base(offer.URL)+" "+offer.Version)
	definitions, err := fs.ReadFile(archive, "game-ui.xml")
	must(t, err)
	var contents struct {
		Scripts []string `xml:"ScriptPackage>Script>script"`
	}
	must(t, xml.Unmarshal(definitions, &contents))
	for _, script := range contents.Scripts {
		l.run(script)
	}
	l.run(`raiseEvent("sysInstall", "game-ui")`)
}

func TestTheMudletPackage(t *testing.T) {
	t.Parallel()
	m := onTheMoor(t, "--web=0", "--tick=20ms")
	l := m.lua()
	l.install()
	l.await(`mock.here and mock.shows("hp.text", "Health 900/900") and mock.shows("status", "*normal, fire 20/20")`)
	cued := len(m.screen)

	l.run(`mock.press("Keypad", "6")`)
	l.await(`mock.here.name == "A hut"`)
	m.do("gate", "west")
	l.run(`mock.press("Keypad", "Minus")`)
	l.await(`mock.here.name == "A bough"`)
	m.do("gate", "goto moor:gate")
	m.do("isle", "portal")
	equal(t, "the map", l.run(`local gate, hut, bough, isle = mock.room("A gate"), mock.room("A hut"), mock.room("A bough"), mock.room("An isle")
		return table.concat({#mock.rooms, table.concat(hut.at, ","), table.concat(bough.at, ","), tostring(gate.stubs.n), gate.doors.e, mock.areas[isle.area].name:sub(1, 10)}, " ")`),
		"4 1,0,0 0,0,1 true 1 The Moor (")
	m.do("bough", "goto moor:gate", "close east", "goto moor:bough")
	l.run(`mock.walk("down", "e")`)
	l.await(`mock.here.name == "A hut"`)

	m.do("bomb", "load gear:bomb")
	equal(t, "the input line", l.run(`mock.press("None", "F5") return mock.input`), "throw a bomb ")
	l.run(`mock.press("None", "F4") mock.press("None", "F1")`)
	l.await(`mock.shows("status", "*fire") and mock.shows("status", "shielded 3s")`)
	equal(t, "the countdown", l.run(`mock.wait(1) return not not mock.shows("status", "shielded 2s")`), "true")
	l.run(`mock.windows["gameUI.status"].links.normal()`)
	l.await(`mock.shows("status", "*normal")`)

	m.send("say <red>hello", "kill dummy")
	l.await(`mock.shows("chat", 'You say, "<red>hello"') and mock.shows("foe.text", "a &lt;b&gt;dummy: scratched") and mock.shows("status", "Foe: a <b>dummy")`)
	equal(t, "the foe's bar", l.run(`return mock.windows["gameUI.foe.bar"].width == math.floor(mock.windows["gameUI.foe.back"].width * 0.87)`), "true")
	m.do("You (throw|hurl|lob|toss)", l.run(`return mock.input`)+"west")
	m.send("slay dummy")
	l.await(`not mock.windows["gameUI.foe.back"].shown`)
	if screen := strings.Join(m.screen[cued:], "\n"); strings.Contains(screen, "your bearings") {
		t.Errorf("the text is still worded for the bundled mapper:\n%s", screen)
	}

	equal(t, "what is left after removal", l.run(`raiseEvent("sysUninstall", "game-ui")
		local left = mock.mapWidth + mock.borders.Right + mock.borders.Bottom
		for _, window in pairs(mock.windows) do left = left + (window.shown and 1 or 0) end
		return next(mock.keys) or next(mock.aliases) or next(mock.handlers) or next(mock.timers) or doSpeedWalk or left`), "0")
}
