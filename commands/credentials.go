package commands

import (
	"fmt"
	"slices"
	"strings"

	"golang.org/x/crypto/ssh"

	"cragwood/internal/base/text"
	"cragwood/internal/game/entity"
	"cragwood/internal/game/interp"
	"cragwood/internal/model/gameio"
	"cragwood/internal/model/link"
)

const maxSSHKeys = 5

func credentialVerbs() []interp.Verb {
	return []interp.Verb{{
		Name:     "password",
		Synonyms: []string{"passwd"},
		Syntax:   []string{"password <old> <new>"},
		Help:     `Change your password, which also removes your SSH keys. Put one that has spaces in "double quotes". Your own screen may show what you type.`,
		Flags:    interp.Secret | interp.NoAbbreviation | interp.FreeText,
		Run:      runPassword,
	}, {
		Name:     "sshkey",
		Synonyms: []string{"sshkeys"},
		Syntax:   []string{"sshkey", "sshkey add <public key>", "sshkey remove <number>"},
		Help:     "List, add or remove the public keys that log you in over SSH with no password. Paste the one line of a .pub file.",
		Flags:    interp.NoAbbreviation | interp.FreeText,
		Run:      runSSHKey,
	}}
}

func runPassword(c *interp.Call) error {
	passwords := strings.Fields(c.Rest)
	if len(passwords) > 2 {
		passwords = link.SplitArgs(c.Rest)
	}
	if len(passwords) != 2 {
		return c.Usage()
	}
	id := c.Me.CharacterID()
	c.World.Request(gameio.HashPassword{By: id, For: id, Asker: c.Asker(), Current: c.Me.Player.PasswordHash(), Old: passwords[0], New: passwords[1]})
	return nil
}

func runSSHKey(c *interp.Call) error {
	keys := &c.Me.Player.EditProfile().SSHKeys
	switch action, rest := cutName(c.Rest); action {
	case "", "list":
	case "add":
		if err := addSSHKey(c, rest); err != nil {
			return err
		}
	case "remove", "delete":
		n, ok := interp.ParsePositive(rest)
		if !ok || n > len(*keys) {
			return entity.Refuse("You have no key of that number. %s", text.Try("sshkey"))
		}
		*keys = slices.Delete(*keys, n-1, n)
		c.Me.Tell("The key is removed.")
	default:
		return c.Usage()
	}
	if len(*keys) == 0 {
		c.Me.Tell("You have no SSH keys. " + text.Try("sshkey add <public key>"))
	}
	for i, line := range *keys {
		if key, comment, _, _, err := ssh.ParseAuthorizedKey([]byte(line)); err == nil {
			c.Me.Tell(strings.TrimSpace(fmt.Sprintf("%d. %s %s %s", i+1, key.Type(), ssh.FingerprintSHA256(key), comment)))
		}
	}
	return nil
}

func addSSHKey(c *interp.Call, typed string) error {
	keys := &c.Me.Player.EditProfile().SSHKeys
	key, comment, options, _, err := ssh.ParseAuthorizedKey([]byte(typed))
	switch {
	case c.ForcedBy != nil:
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
	case len(*keys) >= maxSSHKeys:
		return entity.Refuse("You have %d keys, which is the most. %s", maxSSHKeys, text.Try("sshkey remove <number>"))
	}
	*keys = append(*keys, strings.TrimSpace(line+" "+text.Shorten(comment, 60)))
	c.Me.Tell("The key is added.")
	return nil
}
