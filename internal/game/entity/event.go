package entity

import (
	"fmt"
	"strings"

	"cragwood/internal/model/def"
)

// Event is a fact that other systems may react to. Reactions run after the
// action that raised it, so its creatures may have moved or died since.
type Event interface{ isEvent() }

// Entered is raised when a creature comes to rest in a room. From is nil for
// one that has just come into the world.
type Entered struct {
	Who        *Creature
	From, Room *Room
}

// Departed is raised when a character has left the world.
type Departed struct {
	Who  *Creature
	From *Room
}

// Subscribed is raised when a character's client needs all of its GMCP afresh.
type Subscribed struct{ Who *Creature }

// Walked is raised, before Entered, when a creature has left on foot.
type Walked struct {
	Who  *Creature
	Exit *Exit
}

// Attacked is raised for each attempt to harm, whether or not it did. By may be nil or far away.
type Attacked struct{ By, Victim *Creature }

// Wounded is raised when a creature loses health, before any death. By may be nil.
type Wounded struct {
	By, Victim *Creature
	Lost, Left int
}

// Fought is raised for each blow or arrow of a fight. Foe is nil for an arrow that is aimed at nobody.
type Fought struct{ Who, Foe *Creature }

// Spawned is raised when an NPC or an item that has a trigger on spawn is made. One field is set.
type Spawned struct {
	NPC  *Creature
	Item *Item
}

// Invoked is raised when an ability or a consumable that has actions takes effect in a room. By may be nil.
type Invoked struct {
	// Owner names it in a report: its id, or that of its NPC.
	Owner   string
	Actions []def.Action
	By      *Creature
	On      []*Creature
	Room    *Room
	// Way is where a steered ability sends them.
	Way def.Way
}

// Struck is raised when a blow, an arrow or a blast lands and its victim lives. By may be nil.
type Struck struct{ By, Victim *Creature }

// LetGo is raised when a creature gives up its hold on a face.
type LetGo struct{ Who *Creature }

// Died is raised once the loot has been shared. Killers are the characters
// whose credit stood, and Corpse is nil if none was left.
type Died struct {
	Who     *Creature
	Room    *Room
	Killers []*Creature
	Corpse  *Item
	// Shares is each killer's part of the damage, from 0 to 1.
	Shares []float64
	// Earners are the characters who had a real part in an NPC's death, and Tokens those who had too little.
	Earners []*Creature
	Tokens  []Token
}

// Token is a part in a kill that does not earn it. Why is fit to show, and follows "because".
type Token struct {
	Who *Creature
	Why string
}

// Did is raised when a character does something that a quest can ask for.
type Did struct {
	Who  *Creature
	Deed def.Deed
}

// Received is raised when an item comes into a character's hands.
type Received struct {
	Who  *Creature
	Item *Item
}

// Paid is raised when an extension, or a sum that a trigger worked out, has given a character new coin, or with a negative sum taken some.
// Who is nil for coin that was destroyed in a vault.
type Paid struct {
	Who    *Creature
	Coin   int
	Reason string
}

// Said is raised when a character speaks aloud.
type Said struct {
	Who   *Creature
	Words string
}

// Endangered is raised when a room catches fire or is about to.
type Endangered struct{ Room *Room }

// Started is raised once by each game, whether new, resumed or rebuilt.
type Started struct{ World *World }

// Reloaded is raised when new definitions have been swapped in.
type Reloaded struct{ World *World }

// LoggedIn is raised when a link has been admitted to a character.
type LoggedIn struct{ Who *Creature }

// Missed is raised when the staff do something to a character who has no link to read the news on.
type Missed struct {
	Who  *Creature
	News string
}

func (Started) isEvent()    {}
func (Reloaded) isEvent()   {}
func (LoggedIn) isEvent()   {}
func (Missed) isEvent()     {}
func (Entered) isEvent()    {}
func (Departed) isEvent()   {}
func (Subscribed) isEvent() {}
func (Walked) isEvent()     {}
func (Attacked) isEvent()   {}
func (Wounded) isEvent()    {}
func (Fought) isEvent()     {}
func (Spawned) isEvent()    {}
func (Invoked) isEvent()    {}
func (Struck) isEvent()     {}
func (LetGo) isEvent()      {}
func (Died) isEvent()       {}
func (Did) isEvent()        {}
func (Received) isEvent()   {}
func (Paid) isEvent()       {}
func (Said) isEvent()       {}
func (Endangered) isEvent() {}

// Raise queues an event.
func (w *World) Raise(e Event) { w.events = append(w.events, e) }

// Did raises the event of that name, if c is a character.
func (c *Creature) Did(deed def.Deed) {
	if c.Player != nil {
		c.World.Raise(Did{Who: c, Deed: deed})
	}
}

// A chain of reactions may raise this many events, and more for each player, whose triggers have a budget of their own.
const (
	maxEvents          = 20_000
	maxEventsPerPlayer = 2_000
)

// RunEvents hands each queued event to Hooks.React, in order, until reactions raise no
// more. Called from within a reaction, it leaves the work to the outer call.
//
// A chain that does not end is a bug, so RunEvents panics before it can use up the
// memory. The server then discards the step.
func (w *World) RunEvents() {
	if w.runningEvents {
		return
	}
	w.runningEvents = true
	for i := 0; i < len(w.events); i++ { //nolint:intrange // reactions append
		if len(w.events) > maxEvents+maxEventsPerPlayer*len(w.Online) {
			panic(endlessChain(w.events))
		}
		w.Hooks.React(w.events[i])
	}
	w.events, w.runningEvents, w.budgetSpent = emptied(w.events), false, nil
}

// endlessChain describes a chain by its latest events, which show what is going round.
func endlessChain(events []Event) string {
	const shown = 8
	var latest []string
	for _, event := range events[len(events)-shown:] {
		if e, ok := event.(Entered); ok {
			latest = append(latest, fmt.Sprintf("%s entered %s", e.Who.Name, e.Room.ID))
		} else {
			latest = append(latest, fmt.Sprintf("%T", event))
		}
	}
	return fmt.Sprintf("a chain of reactions had not ended after %d events; the latest: %s", len(events), strings.Join(latest, ", "))
}
