package e2e

import (
	"io"
	"net"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/creack/pty"

	"cragwood/internal/test/clienttest"
)

// tintinScript shows some fields of the packets, and follows Room.Info with TinTin++'s own mapper.
const tintinScript = `#config {charset} {UTF-8}
#config {debug telnet} {on}
#event {IAC WILL GMCP} {#send {\xFF\xFD\xC9\}}
#event {IAC SB GMCP Char.Vitals IAC SE} {#var vitals {%0}; #showme {gauge $vitals[hp] of $vitals[maxhp]}}
#event {IAC SB GMCP Comm.Channel.Text IAC SE} {#var heard {%0}; #showme {$heard[talker] spoke on $heard[channel]}}
#event {IAC SB GMCP Room.Info IAC SE} {
	#var room {%0};
	#map goto {$room[num]} {dig};
	#map set {roomname} {$room[name]};
	#foreach {*room[exits][]} {way} {#map dig {$way} {$room[exits][$way]}};
	#map get {roomexits} {ways};
	#map get {roomname} {mapped};
	#showme {mapped $mapped with &ways[] exits}
}
`

func TestTinTinMapsTheGameThroughCompression(t *testing.T) {
	t.Parallel()
	program := clienttest.Find(t, "tt++")
	s := start(t, newFolder(t))
	host, port, err := net.SplitHostPort(s.telnet)
	must(t, err)
	home := t.TempDir()
	script := filepath.Join(home, "cragwood.tin")
	writeFile(t, script, tintinScript+"#session game "+host+" "+port+"\n#map create\n#map flag nofollow on\n")
	process := exec.CommandContext(t.Context(), program, "-G", script)
	process.Env = []string{"TERM=xterm", "LANG=C.UTF-8", "HOME=" + home}
	terminal, err := pty.StartWithSize(process, &pty.Winsize{Cols: 120, Rows: 40})
	must(t, err)
	t.Cleanup(func() {
		_ = process.Wait() // the test's context has killed it
		terminal.Close()
	})
	screen := newStream(t, "TinTin++")
	go func() {
		defer screen.end()
		_, _ = io.Copy(screen, terminal) // it ends with an error when the program does
	}()

	ann := s.admin("Ann")
	screen.expect("MCCP2 INITIALIZED")
	_, err = io.WriteString(terminal, "create bob "+password+" ranger\r")
	must(t, err)
	screen.expect(`gauge \d+ of \d+`)
	ann.send("transfer bob")
	screen.expect("mapped A practice yard with 3 exits")
	ann.send("setstat bob health 77")
	screen.expect(`gauge \d+ of 77`)
	ann.send("say hello")
	screen.expect("Ann spoke on say")

	s.copyover(ann, "copyover is complete")
	const compressed, mapped = "MCCP2 INITIALIZED", "mapped A practice yard with 3 exits"
	screen.expect("(?s)" + compressed + ".*" + mapped + "|" + mapped + ".*" + compressed)
}
