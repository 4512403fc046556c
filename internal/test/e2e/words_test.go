package e2e

import (
	"net/http"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// site returns a function that fetches from the browser client's listener.
func (s *server) site() func(path string) string {
	root := "http://" + s.listener("web")
	return func(path string) string {
		s.t.Helper()
		status, body := get(s.t, root+path)
		equal(s.t, "status of "+path, status, http.StatusOK)
		return body
	}
}

func TestAGamesWordsFollowAReload(t *testing.T) {
	t.Parallel()
	s := start(t, newFolder(t), "--web=127.0.0.1:0")
	fetch := s.site()
	ann := s.admin("Ann")
	rules := filepath.Join(s.dir, "rules", "mine.yaml")
	for mistake, why := range map[string]string{
		"web: {picture: data/mud.db}":         "is not an image",
		"web: {picture: ../other/secret.png}": "not a path within",
		`web: {colours: {text: "red; x: y"}}`: "is not a colour",
		`lines: {dashes: "{actor} went {2}"}`: "unknown placeholder",
		`lines: {recal: Home.}`:               `did you mean "recall"`,
		`currency: {one: ""}`:                 "cannot be empty",
		`mssp: {players: 900}`:                "the server reports",
		`world: {wake: proving:nowhere}`:      "no room",
	} {
		writeFile(t, rules, mistake)
		ann.ask("reload", `(?s)nothing was changed.*mine.yaml:1:\d+: .*`+why)
	}
	writeFile(t, filepath.Join(s.dir, "sea.svg"), "<svg>the sea</svg>")
	writeFile(t, rules, `
text: {banner: "{@blue All aboard <{game}>.}", motd: "Calm today, {name}."}
currency: {one: piece of eight, many: pieces of eight}
words: {sap: grog, hp: hull}
lines: {recall: You row home.}
world: {start: proving:yard}
web: {title: The <Main>, picture: sea.svg, colours: {accent: "#0af"}}
`)
	ann.ask("reload", "(?i)rules")
	ann.ask("setstat me coin 3", `hull \d+/\d+grog`)
	ann.ask("drop 2 pieces of eight", "You drop 2 pieces of eight")
	ann.ask("drop 2 pieces", "You have only 1 piece of eight")
	ann.ask("help autoloot", "Pieces of eight are always paid")
	ann.ask("recall", "(?s)You row home.*Haven square")

	bob := s.create("Bob")
	if shown := bob.String(); !regexp.MustCompile(`(?s)All aboard <Cragwood>.*Calm today, Bob.*A practice yard`).MatchString(shown) || strings.Contains(shown, "Climb high") {
		t.Errorf("a newcomer read:\n%s", shown)
	}
	for path, want := range map[string]string{"/": "<title>The &lt;Main&gt;</title>", "/scene.svg": "the sea", "/css/game.css": "--game-accent: #0af;"} {
		equal(t, path+" has "+want, strings.Contains(fetch(path), want), true)
	}
}
