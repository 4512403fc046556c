package web

import (
	"encoding/json"
	"io"
	"io/fs"
	"net/http"
	"net/netip"
	"regexp"
	"strings"
	"testing"

	"github.com/coder/websocket"

	"cragwood/internal/base/text"
	"cragwood/internal/model/link"
	"cragwood/internal/model/record"
	"cragwood/internal/net/session"
)

func TestFiles(t *testing.T) {
	t.Parallel()
	s := newSite(t, session.Config{})
	for _, c := range []struct {
		path, kind, has string
		status          int
	}{
		{"/", "text/html", "<title>Oak &lt;&amp;&gt; Ash</title>", http.StatusOK},
		{"/js/main.js", "text/javascript", "import", http.StatusOK},
		{"/css/theme.css", "text/css", ":root", http.StatusOK},
		{"/scene.svg", "image/svg+xml", "<svg", http.StatusOK},
		{"/js/", "text/plain", "not found", http.StatusNotFound},
	} {
		response, err := s.Client().Get(s.URL + c.path)
		must(t, err)
		body, err := io.ReadAll(response.Body)
		response.Body.Close()
		must(t, err)
		header := response.Header
		if response.StatusCode != c.status || !strings.HasPrefix(header.Get("Content-Type"), c.kind) || !strings.Contains(string(body), c.has) ||
			!strings.Contains(header.Get("Content-Security-Policy"), "default-src 'none'") {
			t.Errorf("%s: %s, %v, %.100q", c.path, response.Status, header, body)
		}
	}
}

func TestNoFileNamesAnotherSite(t *testing.T) {
	t.Parallel()
	address := regexp.MustCompile(`https?://[^"' ]+`)
	must(t, fs.WalkDir(embedded, ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		content, err := embedded.ReadFile(path)
		for _, found := range address.FindAllString(string(content), -1) {
			if found != "http://www.w3.org/2000/svg" {
				t.Errorf("%s names %s", path, found)
			}
		}
		return err
	}))
}

func TestEveryStyleHasAColour(t *testing.T) {
	t.Parallel()
	theme, err := embedded.ReadFile("static/css/theme.css")
	must(t, err)
	for style := text.Heading; style.String() != ""; style++ {
		if !strings.Contains(string(theme), "\n."+style.String()+" {") {
			t.Errorf("theme.css has no rule for %s", style)
		}
	}
	for _, colour := range text.ColourNames() {
		if !strings.Contains(string(theme), "\n."+colour+" {") {
			t.Errorf("theme.css has no rule for %s", colour)
		}
	}
}

func TestOnlyTheGamesOwnPageMayConnect(t *testing.T) {
	t.Parallel()
	s := newSite(t, session.Config{})
	for origin, welcome := range map[string]bool{s.URL: true, "http://other.test": false, "http://127.0.0.1:1": false, "null": false} {
		if _, err := s.dial(http.Header{"Origin": {origin}}); (err == nil) != welcome {
			t.Errorf("from %s: %v", origin, err)
		}
	}
}

func TestFramesBecomeSpans(t *testing.T) {
	t.Parallel()
	styled := text.Harm.Paint("one two\nthree") + " <b>\n\n"
	for want, frame := range map[string]session.Frame{
		`{"lines":[[{"text":"one two","style":"harm"}],[{"text":"three","style":"harm"},{"text":" \u003cb\u003e"}],[]]}`: {Text: styled},
		`{"lines":[[{"text":"one two"}],[{"text":"three \u003cb\u003e"}],[]],"end":"goodbye"}`:                           {Text: styled, Colour: link.Off, End: session.Goodbye},
		`{"prompt":[{"text":"Password: "}],"secret":true}`:                                                               {Prompt: "Password: ", Secret: true},
	} {
		got, err := json.Marshal(updateOf(frame))
		must(t, err)
		if string(got) != want {
			t.Errorf("got  %s\nwant %s", got, want)
		}
	}
}

func TestBadInput(t *testing.T) {
	t.Parallel()
	ann, _ := newSite(t, session.Config{}).logIn(nil)
	for _, size := range []int{session.MaxLine + 1, 1 << 20} {
		ann.ask(strings.Repeat("x", size), "That line is too long")
	}
	ann.ask(strings.Repeat("<", session.MaxLine), "Heard: <<<")
	ann.ask("a\x01l\x1b[31m\nb", "Heard: al[31m b")
	ann.write(request{Width: 1 << 30})
	ann.expect("500x0")
	must(t, ann.socket.Write(t.Context(), websocket.MessageText, []byte("not JSON")))
	ann.expectEnd()
}

func TestLimitsAndBansAreTheHubs(t *testing.T) {
	t.Parallel()
	s := newSite(t, session.Config{MaxPerIP: 1}, netip.MustParsePrefix("127.0.0.1/32"))
	s.Hub.SetBans([]record.Ban{{Target: "192.0.2.9/32", Reason: "spite"}})
	from := func(addr string) http.Header { return http.Header{"X-Forwarded-For": {addr}} }
	ann, _ := s.logIn(from("192.0.2.1"))
	ann.ask("client", "web from 192.0.2.1")
	for addr, why := range map[string]string{"192.0.2.1": "Too many connections", "192.0.2.9": "banned"} {
		if u := s.visit(request{}, from(addr)).expect(why); u.End != goodbye {
			t.Errorf("%s was told %q", addr, u.End)
		}
	}
}

func TestCallerAddr(t *testing.T) {
	t.Parallel()
	s := server{Config: Config{Proxies: []netip.Prefix{netip.MustParsePrefix("10.0.0.0/8")}}}
	for _, c := range []struct {
		peer, want string
		forwarded  []string
	}{
		{"192.0.2.1:5", "192.0.2.1", []string{"192.0.2.2"}},
		{"10.0.0.1:5", "10.0.0.1", nil},
		{"10.0.0.1:5", "10.0.0.1", []string{"192.0.2.2, unknown"}},
		{"10.0.0.1:5", "192.0.2.2", []string{"192.0.2.66, 192.0.2.2, 10.0.0.2"}},
		{"[::ffff:10.0.0.1]:5", "2001:db8::1", []string{"192.0.2.66", "[2001:db8::1]:80"}},
	} {
		if got := s.callerAddr(&http.Request{RemoteAddr: c.peer, Header: http.Header{"X-Forwarded-For": c.forwarded}}); got.String() != c.want {
			t.Errorf("%+v: got %s", c, got)
		}
	}
}
