package main

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/netip"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"time"

	"cragwood/internal/tools/bots"
)

// startTime is how long a server has to get ready.
const startTime = 2 * time.Minute

// server is a process of the benchmark's own, with any that it starts.
type server struct {
	cmd             *exec.Cmd
	log             string
	telnet, metrics string
	ended           chan struct{}
}

// launch runs a program in dir, with its output in a file, and waits until ready reports, from that output, that it has started.
func launch(ctx context.Context, dir string, cmd *exec.Cmd, ready func(s *server, output string) bool) (*server, error) {
	s := &server{cmd: cmd, log: filepath.Join(dir, "output.log"), ended: make(chan struct{})}
	log, err := os.Create(s.log)
	if err != nil {
		return nil, err
	}
	defer log.Close()
	cmd.Dir, cmd.Stdout, cmd.Stderr, cmd.SysProcAttr = dir, log, log, &syscall.SysProcAttr{Setpgid: true}
	if err := cmd.Start(); err != nil {
		return nil, err
	}
	go func() {
		_ = cmd.Wait() // it is always killed
		close(s.ended)
	}()
	ctx, cancel := context.WithTimeout(ctx, startTime)
	defer cancel()
	for !ready(s, s.output()) {
		select {
		case <-time.After(2 * time.Millisecond):
		case <-s.ended:
			return nil, fmt.Errorf("%s stopped, saying:\n%s", cmd.Path, s.output())
		case <-ctx.Done():
			s.stop()
			return nil, fmt.Errorf("waiting for %s: %w", cmd.Path, ctx.Err())
		}
	}
	return s, nil
}

func (s *server) output() string {
	output, _ := os.ReadFile(s.log) // launch has just made it
	return string(output)
}

// stop does not let it save, since its database is to be thrown away.
func (s *server) stop() {
	_ = syscall.Kill(-s.cmd.Process.Pid, syscall.SIGKILL) // it fails only if all have ended
	<-s.ended
}

func (o *options) startCragwood(ctx context.Context, dir string, t trial) (*server, error) {
	if t.worldFor > 0 {
		if _, err := bots.WriteWorld(dir, t.worldFor); err != nil {
			return nil, err
		}
	}
	program := o.Mud
	if t.baseline {
		program = o.Baseline
	}
	cmd := exec.Command(program, "--telnet", "127.0.0.1:0", "--metrics", "127.0.0.1:0", "--web", "off", "--max-per-ip", "0")
	if t.pest == "" {
		cmd.Args = append(cmd.Args, "--max-rate", "0")
	}
	if t.rush == 0 {
		cmd.Args = append(cmd.Args, "--fast-hash")
	}
	if t.pace.idle() {
		cmd.Args = append(cmd.Args, "--tick", "5ms") // for more ticks to take the mean of
	}
	// A setting meant for a real game could point this one at its database, or open a public port.
	cmd.Env = slices.DeleteFunc(os.Environ(), func(v string) bool { return strings.HasPrefix(v, "MUD_") })
	return launch(ctx, dir, cmd, func(s *server, output string) bool {
		s.telnet, s.metrics = listeningOn(output, "telnet"), listeningOn(output, "metrics")
		return s.telnet != "" && s.metrics != ""
	})
}

func listeningOn(output, service string) string {
	_, rest, _ := strings.Cut(output, service+" listening on ")
	if addr, _, whole := strings.Cut(rest, "\n"); whole {
		return addr
	}
	return ""
}

// tinyMUXSettings lift all that would hold TinyMUX back: name look-ups, the
// command quota, the limits on new players and on output, and dumps during a trial.
const tinyMUXSettings = `ip_address 127.0.0.1
port %d
hostnames no
command_quota_max 100000000
command_quota_increment 100000000
pcreate_per_hour 1000000
output_limit 16777216
dump_interval 86400
dump_offset 86400
check_interval 86400
check_offset 86400
input_database netmux.db
output_database netmux.db.new
crash_database netmux.db.crash
game_dir_file netmux.dir
game_pag_file netmux.pag
`

// startTinyMUX gives it the minimal database, which has no softcode to slow it, and digs the crowd's second room.
func (o *options) startTinyMUX(ctx context.Context, dir string, _ trial) (*server, error) {
	program := filepath.Join(o.TinyMUX, "netmux")
	if _, err := os.Stat(program); err != nil {
		return nil, fmt.Errorf("%w: install Debian's tinymux, or name its folder with --tinymux", err)
	}
	addr, err := freePort()
	if err != nil {
		return nil, err
	}
	err = errors.Join(
		os.Symlink(o.TinyMUX, filepath.Join(dir, "bin")),
		os.WriteFile(filepath.Join(dir, "netmux.conf"), fmt.Appendf(nil, tinyMUXSettings, addr.Port()), 0o600),
	)
	if err != nil {
		return nil, err
	}
	cmd := exec.Command(program, "-s", "-c", "netmux.conf", "-p", "netmux.pid", "-e", "-")
	cmd.Env = append(os.Environ(), "LD_LIBRARY_PATH="+o.TinyMUX)
	// It starts its helper just after it begins to listen.
	s, err := launch(ctx, dir, cmd, func(_ *server, output string) bool { return strings.Contains(output, "NET/SLAVE") })
	if err != nil {
		return nil, err
	}
	s.telnet = addr.String()
	if err := digSecondRoom(s.telnet); err != nil {
		s.stop()
		return nil, fmt.Errorf("setting TinyMUX up: %w\n%s", err, s.output())
	}
	return s, nil
}

// freePort is for TinyMUX, which cannot pick its own.
func freePort() (netip.AddrPort, error) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return netip.AddrPort{}, err
	}
	defer listener.Close()
	return listener.Addr().(*net.TCPAddr).AddrPort(), nil
}

// digSecondRoom logs in with the password that every new TinyMUX database has.
func digSecondRoom(addr string) error {
	conn, err := net.Dial("tcp", addr)
	if err != nil {
		return err
	}
	defer conn.Close()
	if err := conn.SetDeadline(time.Now().Add(startTime)); err != nil {
		return err
	}
	if _, err := io.WriteString(conn, "connect wizard potrzebie\r\n@dig Yard=north,south\r\n"); err != nil {
		return err
	}
	lines := bufio.NewScanner(conn)
	for lines.Scan() {
		if lines.Text() == "Linked." {
			return nil
		}
	}
	return errors.Join(errors.New("the room was not dug"), lines.Err())
}
