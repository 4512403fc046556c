package commands

import (
	"fmt"
	"slices"
	"strings"

	"golang.org/x/crypto/ssh"

	"cragwood/internal/base/text"
	"cragwood/internal/game/entity"
	"cragwood/internal/model/gameio"
	"cragwood/internal/model/link"
)

const mostSSHKeys = 5

func credentialVerbs() []verb {
	return []verb{{
		name:     "password",
		synonyms: []string{"passwd"},
		syntax:   []string{"password <old> <new>"},
		help:     `Change your password, which also removes your SSH keys. Put one that has spaces in "double quotes". Your own screen may show what you type.`,
		flags:    secret | wholeWord | freeText,
		run:      runPassword,
	}, {
		name:     "sshkey",
		synonyms: []string{"sshkeys"},
		syntax:   []string{"sshkey", "sshkey add <public key>", "sshkey remove <number>"},
		help:     "List, add or remove the public keys that log you in over SSH with no password. Paste the one line of a .pub file.",
		flags:    wholeWord | freeText,
		run:      runSSHKey,
	}}
}

func runPassword(c *call) error {
	passwords := strings.Fields(c.rest)
	if len(passwords) > 2 {
		passwords = link.SplitArgs(c.rest)
	}
	if len(passwords) != 2 {
		return c.usage()
	}
	id := c.me.CharacterID()
	c.world.Request(gameio.HashPassword{By: id, For: id, Asker: c.asker(), Current: c.me.Player.PasswordHash, Old: passwords[0], New: passwords[1]})
	return nil
}

func runSSHKey(c *call) error {
	keys := &c.me.Player.SSHKeys
	switch action, rest := addressed(c.rest); action {
	case "", "list":
	case "add":
		if err := c.addSSHKey(rest); err != nil {
			return err
		}
	case "remove", "delete":
		n, ok := positive(rest)
		if !ok || n > len(*keys) {
			return entity.Refuse("You have no key of that number. %s", text.Try("sshkey"))
		}
		*keys = slices.Delete(*keys, n-1, n)
		c.me.SaveProfile()
		c.me.Tell("The key is removed.")
	default:
		return c.usage()
	}
	if len(*keys) == 0 {
		c.me.Tell("You have no SSH keys. " + text.Try("sshkey add <public key>"))
	}
	for i, line := range *keys {
		if key, comment, _, _, err := ssh.ParseAuthorizedKey([]byte(line)); err == nil {
			c.me.Tell(strings.TrimSpace(fmt.Sprintf("%d. %s %s %s", i+1, key.Type(), ssh.FingerprintSHA256(key), comment)))
		}
	}
	return nil
}

func (c *call) addSSHKey(typed string) error {
	keys := &c.me.Player.SSHKeys
	key, comment, options, _, err := ssh.ParseAuthorizedKey([]byte(typed))
	switch {
	case c.forcedBy != nil:
		// It would be a way in that outlasts the role of whoever forced it.
		return entity.Refusal("A key can be added only by the character's own player.")
	case strings.Contains(typed, "PRIVATE KEY"):
		return entity.Refusal("That is a private key, which you should show nobody. Paste the .pub file beside it.")
	case err != nil:
		return entity.Refusal("That is not a public key. Paste the one line of a .pub file, which starts like ssh-ed25519 AAAA.")
	case len(options) > 0:
		return entity.Refusal("Options before a key would not be obeyed here. Paste the key without them.")
	}
	line := strings.TrimSpace(string(ssh.MarshalAuthorizedKey(key)))
	switch {
	case slices.ContainsFunc(*keys, func(have string) bool { return strings.HasPrefix(have, line) }):
		return entity.Refusal("You have that key already.")
	case len(*keys) >= mostSSHKeys:
		return entity.Refuse("You have %d keys, which is the most. %s", mostSSHKeys, text.Try("sshkey remove <number>"))
	}
	*keys = append(*keys, strings.TrimSpace(line+" "+text.Shorten(comment, 60)))
	c.me.SaveProfile()
	c.me.Tell("The key is added.")
	return nil
}
