package cli

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"golang.org/x/term"

	"cragwood/internal/model/gameio"
	"cragwood/internal/net/account"
	"cragwood/internal/server"
	"cragwood/internal/server/config"
)

// passwordCmd takes the password from standard input, because arguments show in ps and in the shell's history.
type passwordCmd struct {
	config.Folder
	Name string `arg:"" help:"The character."`
}

func (c passwordCmd) Run(ctx context.Context, con console) error {
	password, err := readPassword(con)
	if err != nil {
		return err
	}
	if err := account.CheckPassword(password); err != nil {
		return fmt.Errorf("the password is not changed: %w", err)
	}
	hash, err := account.NewHasher(false, 1).Hash(ctx, password)
	if err != nil {
		return err
	}
	if err := server.ChangeCharacter(ctx, c.Folder, gameio.ShellChange{Name: c.Name, PasswordHash: hash}); err != nil {
		return err
	}
	_, err = fmt.Fprintf(con.Out, "%s has a new password.\n", c.Name)
	return err
}

// readPassword asks twice at a terminal, and otherwise takes one line.
func readPassword(con console) (string, error) {
	if in, ok := con.In.(*os.File); ok && term.IsTerminal(int(in.Fd())) {
		return askPassword(in, con.Err)
	}
	lines := bufio.NewScanner(con.In)
	if !lines.Scan() {
		return "", errors.Join(errors.New("give the new password on standard input"), lines.Err())
	}
	return strings.TrimSpace(lines.Text()), nil
}

// askPassword reads in raw mode, where Ctrl-C is a key, so the terminal is always put back as it was.
func askPassword(in *os.File, out io.Writer) (string, error) {
	state, err := term.MakeRaw(int(in.Fd()))
	if err != nil {
		return "", err
	}
	defer func() { _ = term.Restore(int(in.Fd()), state) }()
	terminal := term.NewTerminal(struct {
		io.Reader
		io.Writer
	}{in, out}, "")
	var typed [2]string
	for i, prompt := range []string{"New password: ", "Again: "} {
		if typed[i], err = terminal.ReadPassword(prompt); err != nil {
			return "", errors.New("the password is not changed")
		}
	}
	if typed[0] != typed[1] {
		return "", errors.New("the two differ, so the password is not changed")
	}
	return strings.TrimSpace(typed[0]), nil
}
