package e2e

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"

	"cragwood/internal/test/clienttest"
)

func TestBrowsersFirefox(t *testing.T) {
	needBrowsers(t)
	program := clienttest.Find(t, "firefox-esr")
	s := start(t, browserFolder(t), "--web=127.0.0.1:0", "--tick=20ms")
	ann, bob := s.admin("Ann"), openFirefox(t, program, s.listener("web"))

	firstVisit(bob, ann)
	s.copyover(ann, "copyover is complete")
	bob.shows("#log", "You take up where you left off.")
	g := guest{bob, ann, "Bob"}
	for _, part := range []func(guest){fightByTapping, reloadKeepsTheText, chatIsMarkedUnread, tabCompletes, mapRemembersAndWalks} {
		g.moveTo("village:green", "The green")
		part(g)
	}
	bob.click("#line")
	bob.enter("quit")
	bob.linkIs("ended")
}

// firefoxPrefs leave it no way to look up a name, and so nothing to reach but the game.
const firefoxPrefs = `user_pref("network.dns.disabled", true);
user_pref("network.proxy.type", 0);
user_pref("network.trr.mode", 5);
user_pref("network.connectivity-service.enabled", false);
`

// firefoxTab is a driver that speaks WebDriver BiDi, which Firefox serves by itself.
type firefoxTab struct {
	t       *testing.T
	socket  *websocket.Conn
	context string
	lastID  int
}

// object is a JSON object of the protocol's.
type object map[string]any

// openFirefox waits for the login prompt. Any error on the page fails the test.
func openFirefox(t *testing.T, program, addr string) tab {
	t.Helper()
	home := t.TempDir()
	writeFile(t, filepath.Join(home, "user.js"), firefoxPrefs)
	process, said := exec.Command(program, "--headless", "--no-remote", "--profile", home, "--remote-debugging-port", "0"), newStream(t, "Firefox")
	process.Env, process.Stderr = append(os.Environ(), "HOME="+home), said
	must(t, process.Start())
	t.Cleanup(func() {
		// Wait also waits for Firefox's own children, which share its output and use the profile.
		_ = process.Process.Kill()
		_ = process.Wait()
	})
	socket, _, err := websocket.Dial(t.Context(), said.expect(`BiDi listening on (ws://\S+)\s`)[1]+"/session", nil) //nolint:bodyclose // Dial closes it
	must(t, err)
	t.Cleanup(func() { _ = socket.CloseNow() })
	socket.SetReadLimit(-1)

	f := &firefoxTab{t: t, socket: socket}
	must(t, f.do("session.new", object{"capabilities": object{}}))
	must(t, f.do("session.subscribe", object{"events": []string{"log.entryAdded"}}))
	created, err := f.call("browsingContext.create", object{"type": "tab"})
	must(t, err)
	f.context = created.Context
	must(t, f.resize(1280, 800))
	must(t, f.do("browsingContext.navigate", object{"context": f.context, "url": "http://" + addr, "wait": "complete"}))
	page := tab{t, f}
	page.shows("#prompt", "Name:")
	return page
}

// bidiResult has the fields of every result that is read.
type bidiResult struct {
	Context          string
	Result           struct{ Value string }
	ExceptionDetails *struct{ Text string }
}

func (f *firefoxTab) call(method string, params object) (result bidiResult, err error) {
	ctx, cancel := context.WithTimeout(f.t.Context(), patience)
	defer cancel()
	f.lastID++
	if err := wsjson.Write(ctx, f.socket, object{"id": f.lastID, "method": method, "params": params}); err != nil {
		return result, err
	}
	for {
		var reply struct {
			ID             int
			Error, Message string
			Result         json.RawMessage
			Params         struct{ Level, Text string }
		}
		switch err := wsjson.Read(ctx, f.socket, &reply); {
		case err != nil:
			return result, err
		case reply.Params.Level == "error":
			f.t.Errorf("the page's console says: %s", reply.Params.Text)
		case reply.Error != "":
			return result, fmt.Errorf("%s: %s: %s", method, reply.Error, reply.Message)
		case reply.ID == f.lastID:
			err = json.Unmarshal(reply.Result, &result)
			return result, err
		}
	}
}

func (f *firefoxTab) do(method string, params object) error {
	_, err := f.call(method, params)
	return err
}

func (f *firefoxTab) evaluate(script string) (string, error) {
	result, err := f.call("script.evaluate", object{"expression": script, "target": object{"context": f.context}, "awaitPromise": false})
	if result.ExceptionDetails != nil {
		err = fmt.Errorf("the script threw %s", result.ExceptionDetails.Text)
	}
	return result.Result.Value, err
}

func (f *firefoxTab) perform(device string, actions []object) error {
	return f.do("input.performActions", object{"context": f.context, "actions": []object{{"type": device, "id": device, "actions": actions}}})
}

func stroke(key string, within ...object) []object {
	return append(append([]object{{"type": "keyDown", "value": key}}, within...), object{"type": "keyUp", "value": key})
}

func (f *firefoxTab) insert(text string) error {
	actions := []object{}
	for _, r := range text {
		actions = append(actions, stroke(string(r))...)
	}
	return f.perform("key", actions)
}

func (f *firefoxTab) key(name string, alt bool) error {
	named := map[string]string{"Enter": "\uE006", "Escape": "\uE00C", "Tab": "\uE004", "ArrowUp": "\uE013", "Alt": "\uE00A"}
	actions := stroke(cmp.Or(named[name], name))
	if alt {
		actions = stroke(named["Alt"], actions...)
	}
	return f.perform("key", actions)
}

func (f *firefoxTab) point(x, y float64) error {
	return f.perform("pointer", []object{{"type": "pointerMove", "x": x, "y": y}, {"type": "pointerDown", "button": 0}, {"type": "pointerUp", "button": 0}})
}

func (f *firefoxTab) reload() error {
	return f.do("browsingContext.reload", object{"context": f.context, "wait": "complete"})
}

func (f *firefoxTab) resize(width, height int) error {
	return f.do("browsingContext.setViewport", object{"context": f.context, "viewport": object{"width": width, "height": height}})
}
