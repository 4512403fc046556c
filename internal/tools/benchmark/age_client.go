package main

import (
	"bufio"
	"fmt"
	"net"
	"strings"
	"time"
)

const (
	endOfReply = "=end of reply="
)

// client is a player who waits for each reply.
type client struct {
	net.Conn
	lines *bufio.Reader
}

func logIn(addr, name string) (*client, error) {
	conn, err := net.Dial("tcp", addr)
	if err != nil {
		return nil, err
	}
	c := &client{conn, bufio.NewReader(conn)}
	_, err = c.send(fmt.Sprintf("connect %s %s", name, agedPassword), "Exits:")
	if err == nil {
		_, err = c.ask("OUTPUTSUFFIX " + endOfReply)
	}
	if err != nil {
		conn.Close()
		return nil, fmt.Errorf("logging in as %s: %w", name, err)
	}
	return c, nil
}

// ask returns all that comes until the end of the reply.
func (c *client) ask(line string) (string, error) { return c.send(line, endOfReply) }

func (c *client) send(line, until string) (string, error) {
	if err := c.SetDeadline(time.Now().Add(patience)); err != nil {
		return "", err
	}
	if _, err := fmt.Fprintf(c, "%s\r\n", line); err != nil {
		return "", err
	}
	var reply strings.Builder
	for {
		got, err := c.lines.ReadString('\n')
		reply.WriteString(got)
		if err != nil || strings.Contains(got, until) {
			return reply.String(), err
		}
	}
}

// longestWait asks for a score every millisecond, until done reports true of a reply.
func (c *client) longestWait(done func(reply string) bool) (longest time.Duration, err error) {
	for deadline := time.Now().Add(patience); time.Now().Before(deadline); time.Sleep(time.Millisecond) {
		asked := time.Now()
		reply, err := c.ask("score")
		longest = max(longest, time.Since(asked))
		if err != nil || done(reply) {
			return longest, err
		}
	}
	return 0, fmt.Errorf("it had not ended after %v", patience)
}
