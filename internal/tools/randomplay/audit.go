package randomplay

import (
	"cmp"
	"fmt"
	"iter"
	"slices"
	"strings"

	"cragwood/internal/base/text"
	"cragwood/internal/game/entity"
	"cragwood/internal/game/shop"
	"cragwood/internal/model/def"
	"cragwood/internal/model/gameio"
	"cragwood/internal/model/link"
	"cragwood/internal/model/record"
	"cragwood/internal/tools/walkthrough"
	"cragwood/rooms"
)

// stock is the coin, items and health that there were before a step.
type stock struct {
	coin    int
	vaulted vaulted
	purses  map[*entity.Creature]int
	items   []stocked
	health  map[*entity.Creature]int // of those in havens
	// hidden is each character who is invisible to another, by the link of the other.
	hidden map[link.ID][]*entity.Creature
}

type stocked struct {
	*entity.Item
	arrows  int
	expires def.Ticks
}

// takeStock counts the coin in the store, which has that of the absent too.
func takeStock(w *entity.World, store *walkthrough.Store) stock {
	s := stock{
		coin: store.Coin(), vaulted: inVaults(w), purses: map[*entity.Creature]int{},
		health: map[*entity.Creature]int{}, hidden: map[link.ID][]*entity.Creature{},
	}
	for _, c := range w.Residents() {
		s.purses[c] = c.Player.Coin()
		if c.Room != nil && c.Room.Def.Haven && len(c.Player.Queue) == 0 {
			s.health[c] = c.Health()
		}
		for _, viewer := range w.Online {
			if c.Room != nil && rooms.Hidden(viewer, c) {
				s.hidden[viewer.Player.Link] = append(s.hidden[viewer.Player.Link], c)
			}
		}
	}
	for _, it := range w.Items() {
		s.items = append(s.items, stocked{it, it.Arrows(), cmp.Or(it.State().Expires, it.Outermost().State().Expires)})
	}
	return s
}

// audit accounts for one step's changes to the stock.
type audit struct {
	stock
	after  stock
	world  *entity.World
	input  gameio.Input
	result gameio.Result
	events []entity.Event
}

func (a audit) check() error {
	// A wizard's word is reason enough for anything.
	if slices.ContainsFunc(a.result.Writes, isWizardCommand) {
		return nil
	}
	return cmp.Or(a.checkItems(), a.checkCoin(), a.checkDealings(), a.checkCrafts(), a.checkHarm(), a.checkSecrets(), a.checkBelts())
}

func isWizardCommand(write record.Write) bool {
	_, ok := write.(record.Audit)
	return ok
}

// history is the lines that the step added to the histories of items.
func (a audit) history() (lines []record.ItemEvent) {
	for _, write := range a.result.Writes {
		if line, ok := write.(record.ItemEvent); ok {
			lines = append(lines, line)
		}
	}
	return lines
}

// checkItems checks that nothing went without a reason in its history, or crumbled early.
func (a audit) checkItems() error {
	for _, it := range a.items {
		if it.Exists() || it.Def.ID == entity.CorpseItem || it.Def.ID == entity.CoinsItem {
			continue
		}
		history := a.history()
		i := slices.IndexFunc(history, func(e record.ItemEvent) bool {
			return e.Serial == it.Serial && strings.HasPrefix(e.What, "destroyed: ")
		})
		switch {
		case i < 0:
			return fmt.Errorf("%s is gone, and its history does not say why", it.Name())
		case strings.Contains(history[i].What, "left lying") && (it.expires == 0 || it.expires > a.world.Now || it.Claim() != 0):
			return fmt.Errorf("%s crumbled before its time, or while it was someone's due", it.Name())
		}
	}
	return nil
}

// checkCoin checks that all the coin in the world changed by what its sources and sinks can explain.
func (a audit) checkCoin() error {
	traded, known := a.trade()
	if !known {
		return nil
	}
	change := a.after.coin - a.coin - traded
	var least, most int
	for _, event := range a.events {
		if death, ok := event.(entity.Died); ok && death.Who.NPC != nil && len(death.Killers) > 0 {
			least, most = least+death.Who.NPC.Coin.Min(), most+death.Who.NPC.Coin.Max()
		}
		if paid, ok := event.(entity.Paid); ok {
			least, most = least+paid.Coin, most+paid.Coin
		}
		if got, ok := event.(entity.Received); ok {
			most += finderFee(got.Item.Def)
		}
	}
	for _, it := range a.items {
		expired := it.expires != 0 && it.expires <= a.world.Now
		if !it.Exists() && it.Coin() > 0 && (expired || scripted(a.world.Defs, sweeps)) {
			least -= it.Coin()
		}
	}
	if change >= least && change <= most {
		return nil
	}
	if a.onlyDealt() {
		return fmt.Errorf("in a dealing with a vault, the world's coin changed by %d, and only %d to %d is explained", change, least, most)
	}
	// Triggers and quests leave no trace of their own, so any two of their sums will do.
	// One can come many times, as when a handful of tails is given at once.
	sums := scriptedSums(a.world.Defs)
	for _, first := range sums {
		for _, second := range sums {
			for times := range 20 {
				if rest := change - times*first - second; rest >= least && rest <= most {
					return nil
				}
			}
		}
	}
	return fmt.Errorf("apart from trade, the world's coin changed by %d, and only %d to %d is explained", change, least, most)
}

// sweeps reports whether an action removes items by where they are, which can take loose coin.
func sweeps(a *def.Action) bool {
	return a.Purge != nil && slices.Contains([]def.Purged{def.PurgeFloor, def.PurgeHandled, def.PurgeContents}, a.Purge.Who)
}

// trade is the coin that shops paid out, less what they took. It is not known if a keeper's name does not say which shop.
func (a audit) trade() (coin int, known bool) {
	defs, rules := map[record.Serial]*def.Item{}, a.world.Rules
	for _, it := range a.items {
		defs[it.Serial] = it.Def
		if bought := it.Arrows() - it.arrows; bought > 0 {
			coin -= bought * cmp.Or(rules.Arrows[it.Traits.Arrows].Price, rules.Archery.Refill)
		}
	}
	for _, line := range a.history() {
		name, keeper, bought := strings.Cut(strings.TrimPrefix(line.What, "minted: "), ", sold by ")
		if bought {
			s := a.shopOf(keeper)
			if s == nil {
				return 0, false
			}
			ware := s.Sells[slices.IndexFunc(s.Sells, func(id def.ItemID) bool { return a.world.Defs.Items[id].Name == name })]
			defs[line.Serial] = a.world.Defs.Items[ware]
			coin -= shop.Price(s, defs[line.Serial])
		} else if sale, sold := strings.CutPrefix(line.What, "destroyed: sold by "); sold {
			_, keeper, _ = strings.Cut(sale, " to ")
			s := a.shopOf(keeper)
			if s == nil {
				return 0, false
			}
			coin += int(float64(defs[line.Serial].Value) * s.Pays / 100)
		}
	}
	return coin, true
}

// shopOf is nil unless just one keeper has the name.
func (a audit) shopOf(keeper string) (found *def.Shop) {
	for _, npc := range a.world.Defs.NPCs {
		if npc.Name != keeper || npc.Shop == nil {
			continue
		}
		if found != nil {
			return nil
		}
		found = npc.Shop
	}
	return found
}

// finderFee is what an item's own triggers pay whoever gets it. It is due once each time, whether typed or by reflex.
func finderFee(item *def.Item) (coin int) {
	for _, trigger := range item.Triggers {
		for _, action := range trigger.Do {
			if trigger.On == def.OnGet {
				fee, _ := action.Pay.Constant()
				coin += fee
			}
		}
	}
	return coin
}

// scriptedActions yields the actions of a world's triggers and quests, but for those that pay a finder's fee.
func scriptedActions(defs *def.Content) iter.Seq[*def.Action] {
	var actions []def.Action
	add := func(triggers []def.Trigger) {
		for _, trigger := range triggers {
			actions = slices.Concat(actions, trigger.Do, trigger.Else)
		}
	}
	for _, room := range defs.Rooms {
		add(room.Triggers)
	}
	for _, item := range defs.Items {
		if finderFee(item) == 0 {
			add(item.Triggers)
		}
	}
	for _, npc := range defs.NPCs {
		add(npc.Triggers)
		for _, topic := range npc.Topics {
			actions = append(actions, topic.Do...)
		}
	}
	for _, quest := range defs.Quests {
		for _, goal := range quest.Steps {
			actions = append(actions, goal.Do...)
		}
	}
	for _, area := range defs.Areas {
		add(area.Triggers)
	}
	for _, routine := range defs.Routines {
		actions = append(actions, routine.Do...)
	}
	for _, item := range defs.Items {
		if item.Use != nil {
			actions = append(actions, item.Use.Do...)
		}
	}
	return def.AllActions(actions)
}

// scripted reports whether any of a world's actions fits.
func scripted(defs *def.Content, fits func(*def.Action) bool) bool {
	return slices.ContainsFunc(slices.Collect(scriptedActions(defs)), fits)
}

// scriptedSums is 0, and each other amount that a trigger or a quest pays or charges.
func scriptedSums(defs *def.Content) []int {
	sums := []int{0}
	for _, quest := range defs.Quests {
		sums = append(sums, quest.Reward.Coin)
	}
	for action := range scriptedActions(defs) {
		// Any other sum is told of by an event.
		pay, _ := action.Pay.Constant()
		charge, _ := action.Charge.Constant()
		sums = append(sums, pay-charge)
	}
	slices.Sort(sums)
	return slices.Compact(sums)
}

// checkHarm checks that time hurts nobody in a haven, and that players hurt each other only where they may.
func (a audit) checkHarm() error {
	if _, isTick := a.input.(gameio.Tick); isTick {
		for c, health := range a.health {
			if c.Room != nil && c.Room.Def.Haven && c.Health() < min(health, c.Stat(def.Health)) {
				return fmt.Errorf("%s went from %d health to %d in a haven", c.Name, health, c.Health())
			}
		}
	}
	for _, event := range a.events {
		wound, ok := event.(entity.Wounded)
		if !ok || wound.Victim.Room == nil || a.moved(wound.Victim) {
			continue
		}
		if npc := wound.Victim.NPC; npc != nil && (npc.Shop != nil || npc.Behaviour == def.Peaceful) {
			return fmt.Errorf("%s, whom nobody can harm, was hurt", npc.Name)
		}
		if by := wound.By; by.CharacterID() != 0 && by != wound.Victim && wound.Victim.Player != nil && !wound.Victim.Room.PvP() && wound.Victim.Bout.Rival != by.ID {
			return fmt.Errorf("%s hurt %s outside a pvp area or a duel", by.Name, wound.Victim.Name)
		}
	}
	return nil
}

// checkBelts checks that nobody was handed a consumable with no quickslot for it.
func (a audit) checkBelts() error {
	for _, event := range a.events {
		if got, ok := event.(entity.Received); ok && got.Item.Quickslot() > got.Who.Quickslots() {
			return fmt.Errorf("%s has %s in quickslot %d of %d", got.Who.Name, got.Item.Name(), got.Item.Quickslot(), got.Who.Quickslots())
		}
	}
	return nil
}

func (a audit) moved(c *entity.Creature) bool {
	return slices.ContainsFunc(a.events, func(event entity.Event) bool { e, ok := event.(entity.Entered); return ok && e.Who == c })
}

// checkSecrets checks that nothing that happens in a tick names someone invisible as its doer.
func (a audit) checkSecrets() error {
	if _, isTick := a.input.(gameio.Tick); !isTick {
		return nil
	}
	for _, out := range a.result.Outputs {
		for _, c := range a.hidden[out.Link] {
			if slices.Contains(a.after.hidden[out.Link], c) && strings.Contains("\n"+text.Plain(out.Text), "\n"+c.Name+" ") {
				return fmt.Errorf("%q gives away %s, who is invisible", text.Plain(out.Text), c.Name)
			}
		}
	}
	return nil
}

// litter counts what rooms have placed and nobody has taken, by room and kind.
func litter(w *entity.World) map[string]int {
	counts := map[string]int{}
	for _, d := range w.Defs.RoomOrder {
		for _, it := range w.Room(d.ID).Items {
			for _, thing := range append([]*entity.Item{it}, it.Contents...) {
				if thing.Serial == 0 {
					counts[fmt.Sprint(thing.Def.ID, " in ", d.ID)]++
				}
			}
		}
	}
	return counts
}

// nothingCameBack checks that a crash did not put back what had been picked up.
func nothingCameBack(before, after map[string]int) error {
	for what, count := range after {
		if count > before[what] {
			return fmt.Errorf("there were %d of %s before the crash, and there are %d after it", before[what], what, count)
		}
	}
	return nil
}
