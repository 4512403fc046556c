package staff

import (
	"net/netip"
	"slices"
	"strings"

	"cragwood/internal/base/formula"
	"cragwood/internal/game/entity"
	"cragwood/internal/model/def"
	"cragwood/internal/model/gameio"
	"cragwood/internal/model/record"
)

// Lock is how far the game is closed.
type Lock int

// The locks, loosest first.
const (
	Open Lock = iota
	NoNewcomers
	StaffOnly
)

// lockFlag saves the lock, so that a restart does not open the game. No area can have its id.
const lockFlag def.FlagID = ":wizlock"

func (l Lock) String() string {
	switch l {
	case Open:
		return "open to all"
	case NoNewcomers:
		return "closed to new characters"
	default:
		return "closed to all but the staff"
	}
}

// LockOf is how far the game is closed now.
func LockOf(w *entity.World) Lock { return Lock(w.Flag(lockFlag).Int()) }

// SetLock closes or opens the game. Those who are in it stay.
func SetLock(w *entity.World, lock Lock) { w.SetFlag(lockFlag, formula.NumberValue(lock)) }

// Admit says why someone cannot come in under that name, new or old. The login
// has checked the bans too, but one may have been made since. The caller has
// looked for the name with FindCharacter.
func Admit(w *entity.World, name string, addr netip.Addr) error {
	if ban, banned := BanOn(w, name, addr); banned {
		return entity.Refusal(banMessage(ban))
	}
	switch c, lock := w.Resident(name), LockOf(w); {
	case c == nil && lock != Open, lock == StaffOnly && c.Role() == def.Player && c.Room == nil:
		return entity.Refuse("The game is %s for now. Please try again later.", lock)
	default:
		return nil
	}
}

// BanOn finds a ban that is in force on a name or an address.
func BanOn(w *entity.World, name string, addr netip.Addr) (record.Ban, bool) {
	for _, ban := range w.Bans {
		if keepsOut(w, ban, name, addr) {
			return ban, true
		}
	}
	return record.Ban{}, false
}

func keepsOut(w *entity.World, ban record.Ban, name string, addr netip.Addr) bool {
	if !ban.InForce(w.Wall) || !ban.Covers(name, addr) {
		return false
	}
	c := w.Resident(name) // only the staff are spared, and they are always resident
	return c == nil || !ban.Spares(c.Role())
}

// Address is where a character is playing from, or last did.
func Address(c *entity.Creature) netip.Addr {
	// With none on record it is invalid, and no ban covers it.
	addr, _ := netip.ParseAddr(c.Player.Standing().LastAddr)
	return addr
}

// Ban replaces any ban with the same target, and returns those whom it puts out of the game.
func Ban(w *entity.World, ban record.Ban) (expelled []*entity.Creature) {
	Unban(w, ban.Target)
	w.Bans = append(w.Bans, ban)
	slices.SortFunc(w.Bans, func(a, b record.Ban) int { return strings.Compare(a.Target, b.Target) })
	w.Write(ban)
	w.Request(gameio.SetBans{Bans: slices.Clone(w.Bans)})
	for _, c := range w.Residents() {
		if !keepsOut(w, ban, c.Name, Address(c)) {
			continue
		}
		if c.Room != nil {
			expelled = append(expelled, c)
		}
		Expel(c, banMessage(ban))
	}
	return expelled
}

// Unban lifts the ban with that target, and forgets those that have run out.
func Unban(w *entity.World, target string) {
	before := len(w.Bans)
	w.Bans = slices.DeleteFunc(w.Bans, func(ban record.Ban) bool {
		over := ban.Target == target || !ban.InForce(w.Wall)
		if over {
			w.Write(record.DeleteBan{Target: ban.Target})
		}
		return over
	})
	if len(w.Bans) < before {
		w.Request(gameio.SetBans{Bans: slices.Clone(w.Bans)})
	}
}

func banMessage(ban record.Ban) string { return "You are banned from this game" + ban.Terms() + "." }
