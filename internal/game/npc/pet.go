package npc

import (
	"slices"

	"cragwood/combat"
	"cragwood/internal/base/lists"
	"cragwood/internal/base/text"
	"cragwood/internal/game/entity"
	"cragwood/internal/model/def"
	"cragwood/rooms"
)

// A pet is saved as its kind, in its master's profile. It is in the world only while they are.

// petsState lists the pets that are in the world, by master.
const petsState = entity.RunState[map[entity.ID][]entity.ID]("pets")

// Pets lists those of a character's pets that are in the world.
func Pets(master *entity.Creature) (pets []*entity.Creature) {
	for _, id := range (*petsState.Of(master.World))[master.ID] {
		if pet := master.World.Creature(id); pet != nil {
			pets = append(pets, pet)
		}
	}
	return pets
}

func setPets(master *entity.Creature, pets []*entity.Creature) {
	all := petsState.Of(master.World)
	if *all == nil {
		*all = map[entity.ID][]entity.ID{}
	}
	(*all)[master.ID] = lists.Map(pets, func(pet *entity.Creature) entity.ID { return pet.ID })
	if len(pets) == 0 {
		delete(*all, master.ID)
	}
}

// MayAdopt says why a character cannot have another pet, if there is a reason. One whose kind is gone is kept for when it returns, and does not count.
func MayAdopt(master *entity.Creature) error {
	w := master.World
	kept := lists.Filter(master.Player.Profile().Pets, func(id def.NPCID) bool { return w.Defs.NPCs[id] != nil })
	if len(kept) >= w.Rules.Monsters.Pets {
		return entity.Refuse("You can't keep more than %s. %s", text.Count(w.Rules.Monsters.Pets, "pet"), text.Try("pets"))
	}
	return nil
}

// Adopt gives a character who is in the world a new pet.
func Adopt(master *entity.Creature, d *def.NPC) error {
	if err := MayAdopt(master); err != nil {
		return err
	}
	profile := master.Player.EditProfile()
	profile.Pets = append(profile.Pets, d.ID)
	call(master, d, "{actor} [come] to heel.")
	return nil
}

// Release takes an NPC out of the world. If it is a pet, that is for good.
func Release(pet *entity.Creature) {
	disown(pet)
	combat.Dismiss(pet)
}

func disown(pet *entity.Creature) {
	master := pet.Master()
	if master == nil {
		return
	}
	if i := slices.Index(master.Player.Profile().Pets, pet.NPC.ID); i >= 0 {
		profile := master.Player.EditProfile()
		profile.Pets = slices.Delete(profile.Pets, i, i+1)
	}
}

// call brings a pet into the world, at its master's side or on the ground below them.
func call(master *entity.Creature, d *def.NPC, arrival text.Template) {
	pet := master.World.NewNPC(d, rooms.Floor(master.Room))
	pet.Mind.Master, pet.Mind.Asleep = master.ID, false
	setPets(master, append(Pets(master), pet))
	rooms.Announce(pet, nil, arrival)
}

// bringPets follows a character's coming into a room. Their pets catch up by any means, but wait while they cling to a face.
func bringPets(master *entity.Creature, loggedIn bool) {
	kinds := master.Player.Profile().Pets
	if len(kinds) == 0 {
		return
	}
	if loggedIn {
		stablePets(master)
		for _, id := range kinds {
			if d := master.World.Defs.NPCs[id]; d != nil {
				call(master, d, "{actor} [arrive].")
			}
		}
	}
	for _, pet := range Pets(master) {
		catchUp(pet)
	}
}

func catchUp(pet *entity.Creature) {
	master := pet.Master()
	if pet.Room == master.Room || master.Room.Def.Cling || master.Player.Wizinvis() || pet.Has(def.Rooted) {
		return
	}
	Calm(pet)
	rooms.Scene{Actor: pet, Text: "{actor} [hurry] off.", Onlookers: true}.Play()
	rooms.Enter(pet, master.Room, "{actor} [follow].")
}

// stablePets takes a character's pets out of the world, until they come back to it.
func stablePets(master *entity.Creature) {
	for _, pet := range Pets(master) {
		combat.Dismiss(pet)
	}
	setPets(master, nil)
}

// heel is a pet's turn. It fights beside its master, and does nothing by itself.
func heel(pet *entity.Creature) {
	master, foe := pet.Master(), targetOf(pet)
	switch {
	case master == nil || master.Room == nil:
		combat.Dismiss(pet)
		return
	case foe != nil && foe.Room == pet.Room && perceives(pet, foe) && !pet.Mind.Asleep:
		fightInRoom(pet, foe)
	case pet.Room != master.Room && !master.Room.Def.Cling && !master.Player.Wizinvis():
		catchUp(pet)
	default:
		Calm(pet)
		return
	}
	if pet.Room != nil && pet.Ready() {
		scheduleReaction(pet)
	}
}

// defend sets a character's pets on whoever they are fighting.
func defend(master, foe *entity.Creature) {
	if master == nil || master.Player == nil || len(master.Player.Profile().Pets) == 0 || foe == nil || foe.Room == nil {
		return
	}
	for _, pet := range Pets(master) {
		if pet.Mind.Target == 0 && pet.Room == foe.Room && pet != foe {
			turnOn(pet, foe)
		}
	}
}

// mourn follows a death, which for a pet is the end.
func mourn(dead *entity.Creature) {
	if master := dead.Master(); master != nil {
		disown(dead)
		master.Tell(text.Harm.Paint("You have lost " + dead.The() + "."))
	}
}
