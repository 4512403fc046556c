package account

import (
	"context"
	"errors"
	"net/netip"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"cragwood/internal/model/def"
	"cragwood/internal/model/record"
)

func home() netip.Addr { return netip.MustParseAddr("192.0.2.1") }

func TestCheckPassword(t *testing.T) {
	t.Parallel()
	for password, want := range map[string]bool{"abc": false, "日本語": false, "pass": true, strings.Repeat("é", 256): true, strings.Repeat("x", 257): false} {
		if err := CheckPassword(password); (err == nil) != want {
			t.Errorf("CheckPassword(%q) = %v", password, err)
		}
	}
}

func TestHashesAreSaltedAndCarryTheirCost(t *testing.T) {
	t.Parallel()
	slow, fast := NewHasher(false, 0), NewHasher(true, 1)
	hash, err := slow.Hash(t.Context(), "secret")
	if err != nil || !strings.HasPrefix(hash, "$argon2id$v=19$m=19456,t=2,p=1$") {
		t.Fatalf("got %q, %v", hash, err)
	}
	for password, want := range map[string]bool{"secret": true, "Secret": false} {
		if got, err := fast.Verify(t.Context(), hash, password); got != want || err != nil {
			t.Errorf("Verify(%q) = %v, %v", password, got, err)
		}
	}
	first, _ := fast.Hash(t.Context(), "secret")
	if second, _ := fast.Hash(t.Context(), "secret"); first == second {
		t.Error("two hashes are the same")
	}
	for _, damaged := range []string{
		"", "secret", first[:len(first)-4], strings.Replace(first, "t=1", "t=0", 1),
		strings.Replace(first, "p=1", "p=0", 1), strings.Replace(first, "m=8", "m=4000000000", 1),
	} {
		if right, err := fast.Verify(t.Context(), damaged, "secret"); right || !errors.Is(err, errDamagedHash) {
			t.Errorf("Verify against %q = %v, %v", damaged, right, err)
		}
	}
}

func TestHashingWaitsForAWorker(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		hasher := NewHasher(true, 1)
		hasher.workers <- struct{}{}
		ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
		defer cancel()
		if _, err := hasher.Hash(ctx, "secret"); !errors.Is(err, context.DeadlineExceeded) {
			t.Errorf("got %v", err)
		}
	})
}

// guess returns how long an attempt took.
func guess(g *Guesses, name string, addr netip.Addr, right bool) time.Duration {
	start := time.Now()
	_, _ = g.Try(context.Background(), name, addr, func(time.Duration) {}, func() (bool, error) { return right, nil })
	return time.Since(start)
}

func TestGuessesSlowDown(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		var g Guesses
		var waits []int
		for range 13 {
			waits = append(waits, int(guess(&g, "Ann", home(), false).Seconds()))
		}
		if want := []int{0, 0, 0, 0, 0, 1, 2, 4, 8, 16, 32, 60, 60}; !slices.Equal(waits, want) {
			t.Errorf("waited %v seconds, want %v", waits, want)
		}
		if guess(&g, "Bob", home(), false)+guess(&g, "Ann", home().Next(), false) != 0 {
			t.Error("another name or address was slowed")
		}
		if guess(&g, "Ann", home(), true) != time.Minute || guess(&g, "Ann", home(), false) != 0 {
			t.Error("the right password must wait its turn, and then clear the record")
		}
	})
}

func TestGuessingAtOnceIsNoFaster(t *testing.T) {
	t.Parallel()
	for right, want := range map[bool]time.Duration{true: 0, false: 63*time.Second + 89*time.Minute} {
		synctest.Test(t, func(t *testing.T) {
			var g Guesses
			var all sync.WaitGroup
			start := time.Now()
			for range 100 {
				all.Go(func() { guess(&g, "Ann", home(), right) })
			}
			all.Wait()
			if time.Since(start) != want {
				t.Errorf("100 tries, right: %v, took %v, want %v", right, time.Since(start), want)
			}
		})
	}
}

func TestCreationsInAnyHour(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		var c Creations
		for n := range 60 {
			if c.Take(home()) != (n < 10) {
				t.Errorf("wrong answer in minute %d", n)
			}
			time.Sleep(time.Minute)
		}
		if !c.Take(home()) || c.Take(home()) {
			t.Error("after an hour, exactly one place is free")
		}
		c.Refund(home())
		if !c.Take(home()) {
			t.Error("a refund freed nothing")
		}
	})
}

func TestTablesAreBounded(t *testing.T) {
	t.Parallel()
	var g Guesses
	var c Creations
	for n, addr := 0, home(); n < 3*maxTableRows; n, addr = n+1, addr.Next() {
		guess(&g, strconv.Itoa(n), addr, false)
		c.Take(addr)
	}
	if g.records.rows.Len() != maxTableRows || c.made.rows.Len() != maxTableRows {
		t.Errorf("the tables hold %d and %d", g.records.rows.Len(), c.made.rows.Len())
	}
}

func TestBans(t *testing.T) {
	t.Parallel()
	var bans Bans
	bans.Set([]record.Ban{
		{Target: "mallory"}, {Target: "10.1.0.0/16"}, {Target: "192.0.2.7"}, {Target: "2001:db8::/32"}, {Target: "::ffff:172.16.0.0/112"},
		{Target: "served", Until: time.Now().Add(-time.Hour)}, {Target: "serving", Until: time.Now().Add(time.Hour)}, {Target: ""},
	})
	for who, want := range map[string]bool{
		"Mallory 192.0.2.1": true, "Mallor 192.0.2.1": false, "Served 192.0.2.1": false, "Serving 192.0.2.1": true,
		" 192.0.2.1": false, " 192.0.2.7": true, "Ann 10.1.255.1": true, " 10.2.0.1": false,
		" ::ffff:10.1.0.1": true, " 2001:db8::1%eth0": true, " 172.16.3.4": true,
	} {
		name, addr, _ := strings.Cut(who, " ")
		if err := bans.Check(name, def.Player, netip.MustParseAddr(addr)); (err != nil) != want {
			t.Errorf("Check(%s) = %v", who, err)
		}
	}
}
