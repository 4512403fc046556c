package web

import (
	"context"
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"errors"
	"fmt"
	"net/netip"
	"time"

	"cragwood/internal/model/link"
	"cragwood/internal/model/record"
	"cragwood/internal/net/keyfile"
	"cragwood/internal/net/login"
)

const (
	// ticketLife is how long a page can be away and still come back without a password.
	ticketLife = 12 * time.Hour
	keySize    = 32
	// epochsTried is how many logins ago a void ticket can still be told from one for an old password.
	epochsTried = 100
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

var (
	errDamaged     = errors.New("this tab could not be logged in again")
	errExpired     = errors.New("this tab was away for more than 12 hours, so log in again")
	errLoggedOut   = errors.New("you were logged out while this tab was away: by quitting, by a login somewhere else, or by the staff")
	errNewPassword = errors.New("your password was changed while this tab was away, or the game has had everyone log in again")
)

// redeem returns what a ticket proves, or a reason that is fit to show. It tells nothing that the login prompt would not,
// but to one who holds a ticket that was once good.
func (t Tickets) redeem(ctx context.Context, logins *login.Service, ticket string, addr netip.Addr) (login.Identity, error) {
	var (
		typed   string
		id      link.ID
		expires int64
	)
	_, unreadable := fmt.Sscan(ticket, &typed, &id, &expires)
	name, misnamed := record.CheckName(typed)
	if unreadable != nil || misnamed != nil {
		return login.Identity{}, errDamaged
	}
	if expires < time.Now().Unix() {
		return login.Identity{}, errExpired
	}
	who, known, err := logins.Find(ctx, name, addr)
	signedAt := func(epoch int) bool {
		pass := link.Pass{Link: id, Name: who.Name, PasswordHash: who.PasswordHash, TicketEpoch: epoch}
		return hmac.Equal([]byte(ticket), []byte(t.issue(pass, time.Unix(expires, 0))))
	}
	switch {
	case err != nil:
		return login.Identity{}, err
	case !known:
		return login.Identity{}, fmt.Errorf("nobody is called %s any more: the character was renamed or deleted while this tab was away", name)
	case signedAt(who.TicketEpoch):
		return login.Identity{Proven: &who, Replaces: id}, nil
	}
	for epoch := max(who.TicketEpoch-epochsTried, 0); epoch < who.TicketEpoch; epoch++ {
		if signedAt(epoch) {
			return login.Identity{}, errLoggedOut
		}
	}
	return login.Identity{}, errNewPassword
}
