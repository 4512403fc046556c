package ext

import (
	"time"

	"cragwood/internal/game/entity"
	"cragwood/internal/game/npc"
	"cragwood/internal/model/def"
	"cragwood/rooms"
)

// NPC is a creature that is no player's.
type NPC struct{ c *entity.Creature }

// NPCHandle picks out one NPC in a later step. It passes through a copyover, in a [Timer]. Do not
// save it: no NPC outlives a restart, and its handle may then be another's.
type NPCHandle int64

// ID is that of its kind in the area files: "wood:wolf".
func (n NPC) ID() NPCID { return n.c.NPC.ID }

// Name is as it reads in a sentence: "a grey wolf".
func (n NPC) Name() string { return n.c.Name }

// Handle is the NPC's, and still is once it has died.
func (n NPC) Handle() NPCHandle { return NPCHandle(n.c.ID) }

// Room is where the NPC is, unless it has died or gone.
func (n NPC) Room() (room Room, present bool) { return Room{n.c.Room}, n.c.Room != nil }

// Remove takes the NPC away, with no corpse and no loot.
func (n NPC) Remove() {
	if n.c.Room != nil {
		rooms.Scene{Actor: n.c, Text: "{actor} [are] gone.", Onlookers: true}.Play()
		n.c.Remove()
	}
}

// NPC finds one that is still in the world.
func (g Game) NPC(handle NPCHandle) (found NPC, present bool) {
	c := g.w.Creature(entity.ID(handle))
	return NPC{c}, c != nil && c.NPC != nil
}

// Spawn makes an NPC in the room, as a trigger's spawn does. It does not respawn, and goes by itself once it has
// stayed that long and is in no fight. It reports false if there is no such kind.
func (r Room) Spawn(id NPCID, stays time.Duration) (spawned NPC, ok bool) {
	d := r.r.World.Defs.NPCs[id]
	if d == nil {
		return NPC{}, false
	}
	return NPC{npc.Summon(d, r.r, def.TicksOf(stays))}, true
}
