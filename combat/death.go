package combat

import (
	"slices"

	"cragwood/internal/base/text"
	"cragwood/internal/game/entity"
	"cragwood/internal/model/def"
	"cragwood/rooms"
)

// die settles a death in one step: the loot is shared, and the body goes or wakes.
func die(victim *entity.Creature) {
	w, room := victim.World, victim.Room
	credits := liveCredits(w, victim.Credits)
	victim.Credits = nil
	death := entity.Died{Who: victim, Room: room}
	for _, c := range credits {
		if c.Who > 0 && !victim.IsPet() {
			death.Killers = append(death.Killers, w.Creature(c.Who))
		}
	}
	if victim.NPC != nil && !victim.IsPet() {
		death.Earners, death.Tokens = judgeParts(victim, credits)
	}
	tellOfDeath(victim, death.Killers)
	countKill(death)
	for _, c := range slices.Concat(room.Creatures, death.Killers) {
		if c.Fight.Foe == victim.ID {
			c.Fight = entity.Fight{}
		}
	}
	if victim.NPC != nil {
		death.Corpse = lootMonster(victim, slices.DeleteFunc(credits, func(c entity.Credit) bool { return c.Who < 0 }), death.Earners)
		if spawn := victim.Spawn(); spawn != nil {
			spawn.Take()
		}
		victim.Remove()
	} else {
		death.Corpse = lootPlayer(victim, credits)
		revive(victim)
	}
	w.Raise(death)
}

func tellOfDeath(victim *entity.Creature, killers []*entity.Creature) {
	rooms.Scene{Actor: victim, Text: victim.World.Rules.Lines.Dies, Style: text.Warning}.Play()
	for _, killer := range killers {
		if (killer.Room != victim.Room || rooms.Groping(killer)) && ifWitness(killer, victim) != nil {
			killer.Tell(text.Warning.Paint(text.Capitalise(rooms.NameFor(killer, victim)) + " is dead!"))
		}
	}
}

// countKill keeps the totals that the leaderboards rank.
func countKill(death entity.Died) {
	if death.Room.Charter().Draft() {
		return
	}
	for _, earner := range death.Earners {
		earner.Player.EditTally().Kills++
	}
	if death.Who.Player != nil {
		for _, killer := range death.Killers {
			killer.Player.EditTally().Duels++
		}
	}
}

// payShares pays the characters among credits, and returns the coin that they did not get.
func payShares(victim *entity.Creature, coin int, credits []entity.Credit) (rest int) {
	rest = coin
	for i, share := range shares(coin, credits) {
		if credits[i].Who < 0 || share == 0 {
			continue
		}
		earner := victim.World.Creature(credits[i].Who)
		share = earner.Draw(victim.Charter(), entity.Earnings(), share)
		if share == 0 {
			continue
		}
		earner.PayWith(victim.CharacterID(), share, "a share of a kill in "+string(victim.Room.ID))
		rest -= share
		whose := "the kill"
		if rooms.Sees(earner, victim) {
			whose = victim.The()
		}
		earner.Tellf("You get %s as your share from %s.", text.Coin.Paint(earner.World.Money(share)), whose)
	}
	return rest
}

func lootMonster(victim *entity.Creature, credits []entity.Credit, earners []*entity.Creature) *entity.Item {
	w := victim.World
	corpse := leaveCorpse(victim, w.Rules.Loot.Corpse)
	if len(credits) == 0 || victim.Mind.ForTesting || victim.IsPet() {
		return corpse
	}
	payShares(victim, w.Dice.Roll(victim.NPC.Coin), credits)
	for _, loot := range victim.NPC.Loot {
		if !w.Dice.Chance(loot.Chance) {
			continue
		}
		kind := w.Defs.Items[loot.Item]
		if !kind.Quest || len(earners) == 0 {
			award(mintLoot(victim, kind), corpse, drawLot(w, credits))
			continue
		}
		// By lot, a key could go to one who has no use for it.
		for _, earner := range earners {
			award(mintLoot(victim, kind), corpse, earner)
		}
	}
	return corpse
}

func mintLoot(victim *entity.Creature, kind *def.Item) *entity.Item {
	return victim.World.NewItem(kind).Mint("left by " + victim.Name).MadeUnder(victim.Charter())
}

// award leaves an item in a corpse for its winner.
func award(item, corpse *entity.Item, winner *entity.Creature) {
	item.MoveTo(entity.Inside(corpse))
	item.Edit().Claim = winner.CharacterID()
	winner.Tellf("You win %s. It waits in the corpse: %s.", text.Item.Paint(item.Name()), text.Command.Paint("get all from corpse"))
}

// lootPlayer takes the coin that a character had not banked. What other players
// did not earn waits in a corpse; with none to keep, there is no corpse.
func lootPlayer(victim *entity.Creature, credits []entity.Credit) *entity.Item {
	w, coin := victim.World, victim.Player.Coin()
	victim.Player.EditTally().Deaths++
	victim.Pay(-coin, "died in "+string(victim.Room.ID))
	rest := payShares(victim, coin, credits)
	if taken := coin - rest; taken > 0 {
		victim.Tellf("Your killers take %s.", victim.World.Money(taken))
	}
	if rest == 0 {
		return nil
	}
	floor, lasts := rooms.Floor(victim.Room), w.Rules.Loot.PlayerCorpse
	var corpse *entity.Item
	// One corpse for each owner is a room's cap.
	if i := slices.IndexFunc(floor.Items, func(it *entity.Item) bool { return it.Claim() == victim.CharacterID() }); i >= 0 {
		corpse = floor.Items[i]
		corpse.ExpireIn(lasts)
	} else {
		corpse = leaveCorpse(victim, lasts)
		corpse.Edit().Claim = victim.CharacterID()
	}
	// One pile is a corpse's cap, however often its owner dies there.
	pile := victim.NewCoins(rest)
	pile.Gather(corpse.Contents)
	pile.MoveTo(entity.Inside(corpse))
	pile.Edit().Claim = victim.CharacterID()
	victim.Tellf("Your corpse in %s will keep %s for you for %s.", rooms.Title(victim, floor), victim.World.Money(rest), lasts)
	return corpse
}

func leaveCorpse(victim *entity.Creature, lasts def.Ticks) *entity.Item {
	w := victim.World
	var older []*entity.Item
	for _, it := range rooms.Floor(victim.Room).Items {
		if it.Def.ID == entity.CorpseItem && it.Claim() == 0 {
			older = append(older, it)
		}
	}
	if len(older) >= w.Rules.Loot.Corpses {
		rooms.Expire(older[0])
	}
	corpse := w.NewItem(w.ItemDef(entity.CorpseItem))
	corpse.Edit().Name = "the corpse of " + victim.Name
	rooms.Litter(corpse.Mint("a death"), victim.Room, lasts)
	return corpse
}

// revive wakes a character in the haven, healed and cured, with their equipment.
func revive(c *entity.Creature) {
	c.Body = entity.Body{LastLearnt: c.LastLearnt, LastLearntAdded: c.LastLearntAdded, Cooldowns: c.Cooldowns}
	c.Player.Queue = nil
	c.ClearEffects()
	c.Restore()
	c.Tell(c.World.Rules.Lines.Waking + "\n")
	rooms.Enter(c, c.World.RoomOrHaven(c.World.Rules.World.Wake), c.World.Rules.Lines.Wakes)
}
