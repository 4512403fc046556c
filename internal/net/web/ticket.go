package web

import (
	"context"
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"fmt"
	"net/netip"
	"time"

	"cragwood/internal/model/link"
	"cragwood/internal/net/keyfile"
	"cragwood/internal/net/login"
)

const (
	// ticketLife is how long a page can be away and still come back without a password.
	ticketLife = 12 * time.Hour
	keySize    = 32
)

// Tickets let a page that was cut off come back, without its keeping the
// password. The server remembers none of them, so they outlast a restart. Each
// is signed over a link.Pass, so the game voids them all by raising the character's epoch.
type Tickets struct{ key []byte }

// LoadTickets reads the signing key at path, first making one if there is none.
func LoadTickets(path string) (Tickets, error) {
	key, err := keyfile.Load(path, func() ([]byte, error) {
		key := make([]byte, keySize)
		_, err := rand.Read(key)
		return key, err
	})
	if err != nil {
		return Tickets{}, fmt.Errorf("the key for reconnecting: %w", err)
	}
	if len(key) != keySize {
		return Tickets{}, fmt.Errorf("%s is damaged: delete it to have a new one made", path)
	}
	return Tickets{key}, nil
}

// issue writes a ticket as "NAME LINK EXPIRY SIGNATURE".
func (t Tickets) issue(pass link.Pass, expires time.Time) string {
	terms := fmt.Sprintf("%s %d %d", pass.Name, pass.Link, expires.Unix())
	signature := hmac.New(sha256.New, t.key)
	fmt.Fprintln(signature, terms, pass.PasswordHash)
	// An epoch of 0 adds nothing, so that tabs come back through an upgrade from a program that had none.
	if pass.TicketEpoch != 0 {
		fmt.Fprintln(signature, pass.TicketEpoch)
	}
	return fmt.Sprintf("%s %x", terms, signature.Sum(nil))
}

// redeem returns what a ticket proves. One that proves nothing leads to the usual login.
func (t Tickets) redeem(ctx context.Context, logins *login.Service, ticket string, addr netip.Addr) login.Identity {
	var (
		name    string
		id      link.ID
		expires int64
	)
	if _, err := fmt.Sscan(ticket, &name, &id, &expires); err != nil || expires < time.Now().Unix() {
		return login.Identity{}
	}
	who, known, err := logins.Find(ctx, name, addr)
	pass := link.Pass{Link: id, Name: who.Name, PasswordHash: who.PasswordHash, TicketEpoch: who.TicketEpoch}
	if err != nil || !known || !hmac.Equal([]byte(ticket), []byte(t.issue(pass, time.Unix(expires, 0)))) {
		return login.Identity{}
	}
	return login.Identity{Proven: &who, Replaces: id}
}
