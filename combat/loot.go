package combat

import (
	"slices"

	"cragwood/internal/base/lists"
	"cragwood/internal/base/text"
	"cragwood/internal/game/entity"
	"cragwood/internal/model/def"
	"cragwood/rooms"
)

// payShares pays the characters among credits, and returns the coin that they did not get.
func payShares(victim *entity.Creature, coin int, credits []entity.Credit) (rest int) {
	rest = coin
	for i, share := range shares(coin, credits) {
		if credits[i].Who < 0 || share == 0 {
			continue
		}
		earner := victim.World.Creature(credits[i].Who)
		share = earner.Draw(victim.Charter(), entity.Earnings(), share)
		if share > 0 {
			payShare(victim, earner, share)
			rest -= share
		}
	}
	return rest
}

func payShare(victim, earner *entity.Creature, share int) {
	whose, sum := "the kill", text.Coin.Paint(earner.World.Money(share))
	if rooms.Sees(earner, victim) {
		whose = victim.The()
	}
	if mustFetch(victim, earner) {
		corpse := leaveCoin(victim, earner, share)
		earner.Tellf("Your share from %s is %s. It must be carried out, so it waits in the corpse in %s.", whose, sum, rooms.Title(earner, corpse.At().Room))
		return
	}
	earner.PayWith(victim.CharacterID(), share, "a share of a kill in "+string(victim.Room.ID))
	earner.Tellf("You get %s as your share from %s.", sum, whose)
}

// mustFetch reports whether paying earner at once would get a dead player's coin out of a carry_out area, or nearer the way out.
func mustFetch(victim, earner *entity.Creature) bool {
	if victim.Player == nil || !victim.Room.CarriesOut() {
		return false
	}
	if !earner.Room.CarriesOut() {
		return true
	}
	line, inSight := rooms.SightOf(earner.Room, victim.Room)
	return !inSight || line.Distance > victim.World.Rules.Loot.ShareReach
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
	return victim.World.NewItem(kind).Mint("left by " + victim.PlainName()).MadeUnder(victim.Charter())
}

// award leaves an item in a corpse for its winner.
func award(item, corpse *entity.Item, winner *entity.Creature) {
	item.MoveTo(entity.Inside(corpse))
	item.Edit().Claim = winner.CharacterID()
	winner.Tellf("You win %s. It waits in the corpse: %s.", text.Item.Paint(item.Name()), text.Command.Paint("get all from corpse"))
}

// lootPlayer takes the coin that a character had not banked, and the takings that they had not
// carried out. What other players did not earn waits in a corpse; with nothing to keep, there is none.
func lootPlayer(victim *entity.Creature, credits []entity.Credit) *entity.Item {
	w, coin := victim.World, victim.Player.Coin()
	victim.Player.EditTally().Deaths++
	victim.Pay(-coin, "died in "+string(victim.Room.ID))
	rest := payShares(victim, coin, credits)
	if taken := coin - rest; taken > 0 {
		victim.Tellf("Your killers take %s.", w.Money(taken))
	}
	var kept []string
	if rest > 0 {
		leaveCoin(victim, victim, rest)
		kept = append(kept, w.Money(rest))
	}
	if victim.Room.CarriesOut() {
		kept = append(kept, leaveTakings(victim)...)
	}
	if len(kept) == 0 {
		return nil
	}
	corpse := playerCorpse(victim)
	victim.Tellf("Your corpse in %s will keep %s for you for %s.", rooms.Title(victim, corpse.At().Room), text.List(kept, "and"), w.Rules.Loot.PlayerCorpse)
	return corpse
}

// leaveCoin puts coin in a character's corpse, for claimant alone. Each has one pile there, however often its owner dies.
func leaveCoin(victim, claimant *entity.Creature, coin int) (corpse *entity.Item) {
	corpse, pile := playerCorpse(victim), victim.NewCoins(coin)
	pile.Gather(lists.Filter(corpse.Contents, func(it *entity.Item) bool { return it.Claim() == claimant.CharacterID() }))
	pile.MoveTo(entity.Inside(corpse))
	pile.Edit().Claim = claimant.CharacterID()
	return corpse
}

// leaveTakings moves a character's takings to their corpse, and names them.
func leaveTakings(victim *entity.Creature) (names []string) {
	for _, it := range victim.Takings() {
		if it.Holder() == victim { // or else it has gone with its bag
			it.MoveTo(entity.Inside(playerCorpse(victim)))
			it.Edit().Claim = victim.CharacterID()
			names = append(names, it.Name())
		}
	}
	return names
}

// playerCorpse makes a character's corpse, or renews the one that they have here: one for each owner is a room's cap.
func playerCorpse(victim *entity.Creature) *entity.Item {
	floor, lasts := rooms.Floor(victim.Room), victim.World.Rules.Loot.PlayerCorpse
	if i := slices.IndexFunc(floor.Items, func(it *entity.Item) bool { return it.Claim() == victim.CharacterID() }); i >= 0 {
		floor.Items[i].ExpireIn(lasts)
		return floor.Items[i]
	}
	corpse := leaveCorpse(victim, lasts)
	corpse.Edit().Claim = victim.CharacterID()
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
	corpse.Edit().Name = "the corpse of " + victim.PlainName()
	rooms.Litter(corpse.Mint("a death"), victim.Room, lasts)
	return corpse
}
