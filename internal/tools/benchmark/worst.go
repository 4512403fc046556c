package main

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"strings"
	"sync"
	"time"

	"cragwood/internal/net/session"
	"cragwood/internal/tools/bots"
)

// pest is someone who does their worst among the bots. A trial that has one runs at the default --max-rate.
type pest string

const (
	idlePest    pest = "nobody"
	playerPest  pest = "a player"
	builderPest pest = "a builder"
)

const (
	pestPassword = "a-long-password"
	// pestVisit is how long a pest keeps to one line, before coming back with the next.
	pestVisit = 500 * time.Millisecond
	// pestPaste is how many times the line is sent at once.
	pestPaste = 8
)

func worstRow() row {
	calm := trial{server: bots.Cragwood, play: bots.Quiet, pace: pace{every: time.Second}, players: 1000, worldFor: 10_000, pest: idlePest}
	player, builder := calm, calm
	player.pest, builder.pest = playerPest, builderPest
	return row{"worst", "1,000 beside a pest", []trial{calm, player, builder}, func(r results) []verdict {
		beside := func(t trial) verdict {
			v := under("p99, "+string(t.pest)+" at their worst", r.median(t, p99), tickMS)
			v.other = "left alone " + show(r.median(calm, p99), " ms")
			return v
		}
		return []verdict{beside(player), beside(builder)}
	}}
}

// pestName gives each line a character of its own, or the debt that one runs up would keep the next from being read.
func pestName(line int) string { return fmt.Sprintf("Pest%c", 'a'+line) }

// filled is as many of some commands as one line can hold.
func filled(commands string) string {
	return strings.Repeat(commands+";", session.MaxLine/(len(commands)+1))
}

// lines are the dearest that are known, for the game goroutine, the writer, the sockets and the readers.
func (p pest) lines() []string {
	switch p {
	case playerPest:
		return []string{
			filled("drop all;get all"),
			filled("look b in b in b in b in b in b in"),
			"say " + strings.Repeat("la ", 1300),
			filled("who"),
			"examine " + strings.Repeat("b ", 2000),
			filled("n;s"),
			filled("save;top;finger nobody"),
			filled("help search e;map;where b"),
		}
	case builderPest:
		return []string{
			filled("find e"),
			filled("goto camps-1:thickit-77"),
			filled("load bots:whistle;purge whistle"),
			"describe " + strings.Repeat("So it goes. ", 300),
			filled("reload"),
			filled("load bots:crow;slay crow;purge corpse"),
			"edit npc bots:hare stats.health 15\r\nundo",
			filled("reset area;stat b"),
		}
	default:
		return nil
	}
}

// script is what an admin types to get things ready: a full pack, a littered floor, and for a builder, triggers that spend all that they may.
func (p pest) script() []string {
	load := strings.Repeat("load bots:whistle;", 100)
	script := []string{load + "drop all", load + "give all to " + pestName(0)}
	if p != builderPest {
		return script
	}
	for n := range p.lines() {
		script = append(script, "grant "+pestName(n)+" builder", "grant "+pestName(n)+" area bots")
	}
	for _, action := range []string{"echo: Drip.", "pay: 1", "wait: 0.1s, tell: Drop."} {
		script = append(script, "edit here triggers add {on: timer, every: 1s, do: ["+strings.Repeat(action+", ", 3900/(len(action)+2))+"]}")
	}
	return script
}

// playBeside runs the bots, with the pest at work from when the measurement begins.
func (p pest) playBeside(ctx context.Context, s *server, config bots.Config) (bots.Report, error) {
	err := p.prepare(s)
	if err != nil {
		return bots.Report{}, fmt.Errorf("getting the pest ready: %w", err)
	}
	pestering, stop := context.WithCancel(ctx)
	var playing sync.WaitGroup
	var failure error
	config.Begun = func() {
		playing.Go(func() {
			for n, lines := 0, p.lines(); len(lines) > 0 && pestering.Err() == nil && failure == nil; n++ {
				failure = visit(s.telnet, pestName(n%len(lines)), lines[n%len(lines)])
			}
		})
	}
	report, err := bots.Run(ctx, config)
	stop()
	playing.Wait()
	return report, errors.Join(err, failure)
}

func (p pest) prepare(s *server) error {
	_, rest, _ := strings.Cut(s.output(), "type: claim ")
	code, _, _ := strings.Cut(rest, "\n")
	for n := range p.lines() {
		err := converse(s.telnet, "create "+pestName(n)+" "+pestPassword+" fighter", "")
		if err != nil {
			return err
		}
	}
	// The last line waits behind the edits, and is not understood if the claim has failed.
	script := append([]string{"create Keeper " + pestPassword + " fighter", "claim " + code}, p.script()...)
	return converse(s.telnet, strings.Join(append(script, "edit here name"), "\r\n"), "bots:gate has")
}

// converse sends lines, and reads until the game has shown a room and then the text until.
func converse(addr, lines, until string) error {
	conn, err := net.Dial("tcp", addr)
	if err != nil {
		return err
	}
	defer conn.Close()
	_, err = io.WriteString(conn, lines+"\r\n")
	if err := errors.Join(err, conn.SetDeadline(time.Now().Add(patience))); err != nil {
		return err
	}
	heard := bufio.NewScanner(conn)
	for entered := false; heard.Scan(); {
		entered = entered || strings.Contains(heard.Text(), "Exits:")
		if entered && strings.Contains(heard.Text(), until) {
			return nil
		}
	}
	return errors.Join(fmt.Errorf("the game never said %q", until), heard.Err())
}

// visit logs the pest in, pastes a line, and reads what comes.
func visit(addr, name, line string) error {
	conn, err := net.Dial("tcp", addr)
	if err != nil {
		return err
	}
	defer conn.Close()
	_, err = io.WriteString(conn, "connect "+name+" "+pestPassword+"\r\n"+strings.Repeat(line+"\r\n", pestPaste))
	if err := errors.Join(err, conn.SetDeadline(time.Now().Add(pestVisit))); err != nil {
		return err
	}
	_, _ = io.Copy(io.Discard, conn) // it ends at the deadline, or when the pest is dropped for not keeping up
	return nil
}
