package e2e

import (
	"io"
	"net"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
)

// relay is the network between a browser and the game.
type relay struct {
	listener net.Listener
	mu       sync.Mutex
	down     bool
	links    []*relayed
}

// relayed is one connection. Once it is silent it swallows everything, and tells neither end of the other's closing.
type relayed struct {
	page, game net.Conn
	silent     atomic.Bool
}

func startRelay(t *testing.T, game string) *relay {
	t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	r := &relay{listener: listener}
	go func() {
		for page, err := listener.Accept(); err == nil; page, err = listener.Accept() {
			r.join(page, game)
		}
	}()
	t.Cleanup(func() {
		listener.Close()
		r.mu.Lock()
		defer r.mu.Unlock()
		for _, l := range r.links {
			l.page.Close()
			l.game.Close()
		}
	})
	return r
}

func (r *relay) addr() string { return r.listener.Addr().String() }

func (r *relay) join(page net.Conn, addr string) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.down {
		page.Close()
		return
	}
	game, err := net.Dial("tcp", addr)
	if err != nil {
		page.Close()
		return
	}
	l := &relayed{page: page, game: game}
	r.links = append(r.links, l)
	go l.carry(page, game)
	go l.carry(game, page)
}

func (l *relayed) carry(from io.Reader, to io.WriteCloser) {
	buffer := make([]byte, 32<<10)
	for n, err := from.Read(buffer); err == nil; n, err = from.Read(buffer) {
		if !l.silent.Load() {
			_, _ = to.Write(buffer[:n]) // the other way's read finds that it has closed
		}
	}
	if !l.silent.Load() {
		to.Close()
	}
}

// silence ends the traffic on every connection, and lets no new one through until restore.
func (r *relay) silence() {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.down = true
	for _, l := range r.links {
		l.silent.Store(true)
	}
}

// cut is silence that the page finds out about at once.
func (r *relay) cut() {
	r.silence()
	r.mu.Lock()
	defer r.mu.Unlock()
	for _, l := range r.links {
		l.page.Close()
	}
}

func (r *relay) restore() {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.down = false
}

func silenceLosesNothing(g guest, network *relay) {
	g.enter("tell ann before")
	g.ann.ask("tell bob heard", "You tell Bob")
	g.shows("#log", "heard")
	g.sync()
	network.silence()
	g.enter("tell ann swallowed")
	g.ann.ask("tell bob missed", "You tell Bob")
	g.shows("#log .pending", "tell ann swallowed")
	g.linkIs("lost")
	network.restore()
	g.linkIs("playing")

	g.shows("#log", `Ann tells you, "missed"`)
	g.shows("#log .unsent", "tell ann swallowed (not sent)")
	g.shows("#spoken", "not sent")
	g.holds(`$$("#log .unsent").length == 1 && $("#log").textContent.split('"heard"').length == 2`)
	g.lacks("#log", "somewhere else")
	g.alt("c")
	g.shows("#talk", "missed")
	g.clickOn("#log button", "Send again")
	g.enter("tell ann after")
	g.ann.expect(`"after"`)
	equal(g.t, "the times that Ann was told", strings.Count(g.ann.String(), `"swallowed"`), 1)
}

func reloadKeepsTheText(g guest) {
	g.enter("say kept through a reload")
	g.enter("password wrong hushed")
	g.ann.send("tell bob also kept")
	g.shows("#log", "also kept")
	g.sync()
	g.reload()
	g.linkIs("playing")
	g.holds(`$("#log").textContent.split('You say, "kept through a reload"').length == 2 && !$("#log :is(.unsent, .unknown)")`)
	g.holds(`!JSON.stringify([sessionStorage, localStorage]).includes("hushed")`)
	g.press("ArrowUp")
	g.lineIs("say kept through a reload")
	g.press("Escape")
	g.click("#open-chat")
	g.shows("#talk", "also kept")
	g.click("#shut")
}

func returnHasAReason(g guest, network *relay, order, reason string) {
	g.enter("say private")
	g.shows("#log", `"private"`)
	g.reload()
	g.linkIs("playing")
	network.cut()
	g.linkIs("lost")
	g.ann.send(order)
	g.ann.coin()
	network.restore()
	g.linkIs("login")
	g.shows("#link", reason)
	g.holds(`!(document.body.textContent + JSON.stringify(sessionStorage)).includes("private")`)
}

func storageIsBounded(g guest) {
	g.until(`(clipboardData => {
		clipboardData.setData("text", Array.from({length: 400}, (_, n) => n + "x".repeat(4000) + "\n").join(""));
		return !$("#line").dispatchEvent(new ClipboardEvent("paste", {clipboardData, cancelable: true}));
	})(new DataTransfer())`)
	g.sync()
	g.holds(`$("#log").textContent.length > 1.6e6`)
	g.reload()
	g.linkIs("playing")
	g.holds(`sessionStorage.visit.length > 9e5 && sessionStorage.visit.length < 1.3e6`)
	g.enter("quit")
	g.linkIs("ended")
	g.reload()
	g.linkIs("login")
	g.holds(`sessionStorage.visit == "{}"`)

	// Walking so far would take too long, so the rooms are given straight to the page's own atlas.
	g.until(`import("./js/atlas.js").then(({Atlas}) => {
		const atlas = new Atlas();
		for (const name of ["Ann", "Cat", "Dan", "Eve", "Fay"]) {
			atlas.belongTo(name);
			for (let num = 1; num <= 3100; num++) atlas.visit({num, name: "A cell", exits: {}, passages: {}});
		}
	})`)
	g.until(`JSON.parse(localStorage["atlas /"]).map(([name, rooms]) => name + " " + rooms.length + " " + rooms[0].num).join() ==
		"Dan 3000 101,Eve 3000 101,Fay 3000 101"`)
}
