package mistakes

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"cragwood/internal/game/entity"
	"cragwood/internal/model/record"
)

// lifetimes says how long each field of the game's state lasts. docs/architecture.md explains them.
type lifetimes struct {
	of reflect.Type
	// saved is in the database, and copyover is in the snapshot.
	saved, copyover string
	// derived is worked out again from the rest, or lasts for one step.
	derived string
}

func TestEveryFieldHasALifetime(t *testing.T) {
	t.Parallel()
	for _, l := range []lifetimes{{
		of:       reflect.TypeFor[entity.Player](),
		saved:    "classID role passwordHash created coin bank tally profile tables Locker lastRoom",
		copyover: "Session leftAt keepUntil",
		derived:  "Outbox QueueWaits body key placed pending",
	}, {
		of:       reflect.TypeFor[entity.Creature](),
		saved:    "ID Name Pack Worn skills addedSkills vitals",
		copyover: "Room NPC Mind Body onHeartbeat",
		derived:  "World Player stats addedStats qualities hadTriggers hadLight",
	}, {
		of:      reflect.TypeFor[entity.Item](),
		saved:   "Serial Def Traits state coin at",
		derived: "World Contents spawn listed",
	}, {
		of:       reflect.TypeFor[entity.Room](),
		saved:    "Items",
		copyover: "Exits Named Creatures Spawns Ground",
		derived:  "World ID Def Area Gone NPCs bearers",
	}, {
		of:       reflect.TypeFor[entity.World](),
		saved:    "Now Bans characters items flags numbers taken counters tables",
		copyover: "Dice Flavour Online areas rooms creatures absent lastOrder run timers heartbeat",
		derived: "Name Defs Rules Wall Hooks Scripting claimed asking population savable events runningEvents budgetSpent journal meter " +
			"builtIn spareTimers spareHeartbeat spareText",
	}} {
		known := strings.Fields(l.saved + " " + l.copyover + " " + l.derived)
		for field := range l.of.Fields() {
			if !slices.Contains(known, field.Name) {
				t.Errorf("%s.%s would be lost at a restart and at a copyover. To save it, put it in record.Profile, record.ItemState or "+
					"an ext.Saved; to keep it through a copyover only, in Body, Ground, a SessionState or a RunState. If it may be lost, list it here.", l.of, field.Name)
			}
		}
	}
}

func TestWhatIsWrittenAsJSONComesBackWhole(t *testing.T) {
	t.Parallel()
	for _, whole := range []any{record.Profile{}, record.Tally{}, record.ItemState{}, record.Effect{}, entity.Body{}, entity.Mind{}, entity.Session{}, entity.Ground{}} {
		if err := record.CheckJSON(reflect.TypeOf(whole)); err != nil {
			t.Error(err)
		}
	}
}
