package account

import (
	"context"
	"crypto/rand"
	"crypto/subtle"
	"encoding/base64"
	"errors"
	"fmt"
	"strings"

	"golang.org/x/crypto/argon2"
)

// cost is how hard Argon2id works: its memory in KiB, passes and lanes.
type cost struct {
	memory, passes uint32
	lanes          uint8
}

const (
	costFormat = "m=%d,t=%d,p=%d"
	hashPrefix = "$argon2id$v=19$"
	saltSize   = 16
	keySize    = 32
)

var errDamagedHash = errors.New("the stored password hash is damaged: reset the password")

// Hasher hashes passwords with Argon2id, only a few at a time so that a rush
// of logins cannot starve the game. Callers are served in order.
type Hasher struct {
	cost    cost
	workers chan struct{}
}

// NewHasher returns a Hasher with at least one worker. A fast one makes hashes
// that protect nothing, for load tests. Either kind verifies the other's.
func NewHasher(fast bool, workers int) *Hasher {
	h := &Hasher{cost: cost{memory: 19 << 10, passes: 2, lanes: 1}, workers: make(chan struct{}, max(workers, 1))}
	if fast {
		h.cost = cost{memory: 8, passes: 1, lanes: 1}
	}
	return h
}

// Hash returns a salted hash in the PHC string format.
func (h *Hasher) Hash(ctx context.Context, password string) (string, error) {
	salt := make([]byte, saltSize)
	rand.Read(salt)
	key, err := h.derive(ctx, password, salt, h.cost)
	if err != nil {
		return "", err
	}
	encode := base64.RawStdEncoding.EncodeToString
	return fmt.Sprintf(hashPrefix+costFormat+"$%s$%s", h.cost.memory, h.cost.passes, h.cost.lanes, encode(salt), encode(key)), nil
}

// Verify reports whether hash was made from password.
func (h *Hasher) Verify(ctx context.Context, hash, password string) (bool, error) {
	c, salt, want, err := parseHash(hash)
	if err != nil {
		return false, err
	}
	got, err := h.derive(ctx, password, salt, c)
	return subtle.ConstantTimeCompare(got, want) == 1, err
}

func (h *Hasher) derive(ctx context.Context, password string, salt []byte, c cost) ([]byte, error) {
	select {
	case h.workers <- struct{}{}:
		defer func() { <-h.workers }()
		return argon2.IDKey([]byte(password), salt, c.passes, c.memory, c.lanes, keySize), nil
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}

func parseHash(hash string) (c cost, salt, key []byte, err error) {
	const maxMemory, maxPasses = 1 << 20, 64
	rest, ok := strings.CutPrefix(hash, hashPrefix)
	fields := strings.Split(rest, "$")
	if !ok || len(fields) != 3 {
		return c, nil, nil, errDamagedHash
	}
	_, costErr := fmt.Sscanf(fields[0], costFormat, &c.memory, &c.passes, &c.lanes)
	salt, saltErr := base64.RawStdEncoding.DecodeString(fields[1])
	key, keyErr := base64.RawStdEncoding.DecodeString(fields[2])
	if errors.Join(costErr, saltErr, keyErr) != nil || len(key) != keySize ||
		c.memory > maxMemory || c.passes < 1 || c.passes > maxPasses || c.lanes < 1 {
		return c, nil, nil, errDamagedHash
	}
	return c, salt, key, nil
}
