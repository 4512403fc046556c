package entity

import (
	"maps"
	"strings"

	"cragwood/internal/base/text"
	"cragwood/internal/model/def"
	"cragwood/internal/model/record"
)

// Items that the game makes by itself. No area can have their ids.
const (
	CorpseItem            = record.CorpseItem
	CoinsItem  def.ItemID = ":coins"
)

// Item is one thing. What a room places, or an NPC carries, is not
// saved until it is minted, which gives it a serial number.
type Item struct {
	World *World
	// Serial is 0 until the item is minted.
	Serial record.Serial
	Def    *def.Item
	Traits def.Traits
	// Contents is in order of arrival.
	Contents []*Item

	// These are saved, and so are changed only by the setters in saved.go.
	state record.ItemState
	coin  int

	at     Location
	spawn  *Spawn
	listed bool
}

// NewItem makes an item that is nowhere and not yet minted.
func (w *World) NewItem(d *def.Item) *Item {
	it := &Item{World: w, Def: d, Traits: d.Traits}
	it.state.Arrows = d.Capacity
	it.resetLid()
	return it
}

// resetLid closes and locks a container as its definition says.
func (it *Item) resetLid() {
	if box := it.Def.Container; box != nil {
		it.state.Locked = box.Key != ""
		it.state.Closed = box.Closed || it.state.Locked
	}
}

// ItemDef finds a definition. For one that is gone it gives a stand-in, so
// that the item is kept until its definition returns.
func (w *World) ItemDef(id def.ItemID) *def.Item {
	if d := w.Defs.Items[id]; d != nil {
		return d
	}
	if d := w.builtIn[id]; d != nil {
		return d
	}
	_, name := def.Split(id)
	words := strings.Split(name, "-")
	return &def.Item{
		ID: id, Name: "a faded " + strings.Join(words, " "), Keywords: append(words, "faded"), Quest: true,
		Description: w.Rules.Lines.Forgotten,
	}
}

// builtInItems defines the kinds that no file does.
func builtInItems(rules *def.Rules) map[def.ItemID]*def.Item {
	return map[def.ItemID]*def.Item{
		CorpseItem: {ID: CorpseItem, Name: "a corpse", Keywords: []string{"corpse"}, Fixed: true, Container: &def.Container{}},
		CoinsItem:  {ID: CoinsItem, Name: "some " + rules.Currency.Many, Keywords: append(rules.Currency.Keywords(), "pile")},
	}
}

// Name is the item as it reads in a sentence.
func (it *Item) Name() string {
	switch {
	case it.state.Name != "":
		return it.state.Name
	case it.Def.ID == CoinsItem:
		return it.World.Money(it.coin)
	default:
		return it.Def.Name
	}
}

// The is the item's name in the middle of a story.
func (it *Item) The() string { return text.The(it.Name()) }

// Keywords are the words that pick the item out. A quiver answers to its kind.
func (it *Item) Keywords() []string {
	switch {
	case it.state.Name != "":
		return strings.Fields(strings.ToLower(it.state.Name))
	case it.Traits.Arrows != "":
		return append([]string{string(it.Traits.Arrows), "quiver"}, it.Def.Keywords...)
	default:
		return it.Def.Keywords
	}
}

// Weight is the item's kg, with its contents.
func (it *Item) Weight() float64 { return it.Def.Weight + weigh(it.Contents) }

func weigh(items []*Item) (kg float64) {
	for _, it := range items {
		kg += it.Weight()
	}
	return kg
}

// Exists reports whether the item is anywhere.
func (it *Item) Exists() bool { return it.at.Place != "" }

// IsTrap reports whether the item is a trap that has been set.
func (it *Item) IsTrap() bool { return it.state.SetBy != 0 && it.Def.Trap != nil }

// Mint gives the item and its contents serial numbers, starts saving them, and fixes their
// traits. If a room placed it, its spawn is marked as taken in the same step.
// The caller must leave it somewhere before the step ends.
func (it *Item) Mint(origin string) *Item {
	if it.Serial != 0 {
		return it
	}
	w := it.World
	w.counters.LastSerial++
	it.Serial = w.counters.LastSerial
	w.items[it.Serial] = it
	it.rollBonus()
	if it.spawn != nil {
		it.spawn.Take()
	}
	if it.Def.Lasts > 0 {
		it.state.LastsUntil = w.Now + it.Def.Lasts
		it.ScheduleEnd()
	}
	if def.Awaits(it.Def.Triggers, def.OnSpawn) {
		w.Raise(Spawned{Item: it})
	}
	it.Note("minted: " + it.Name() + ", " + origin)
	for _, inside := range it.Contents {
		inside.Mint(origin)
	}
	return it
}

func (it *Item) rollBonus() {
	if len(it.Def.Bonus) == 0 {
		return
	}
	stats := def.Stats{}
	maps.Copy(stats, it.Traits.Stats)
	for _, stat := range it.World.Rules.AllStats() {
		if bonus, ok := it.Def.Bonus[stat]; ok {
			stats[stat] += it.World.Dice.Roll(bonus)
		}
	}
	it.Traits.Stats = stats
}

// hasHistory reports whether the item's past is recorded.
func (it *Item) hasHistory() bool {
	return it.Serial != 0 && it.Def.ID != CorpseItem && it.Def.ID != CoinsItem
}

// Note adds a line to a minted item's history, and saves the item.
func (it *Item) Note(what string) {
	it.mark()
	if !it.hasHistory() {
		return
	}
	it.World.Write(record.ItemEvent{Serial: it.Serial, Index: it.state.Events, At: it.World.Wall, What: what, Keeper: it.state.Keeper})
	it.state.Events++
}

// Destroy ends the item and its contents, and their histories say why.
func (it *Item) Destroy(why string) { it.destroy(nil, why) }

// destroy is Destroy for an item that may be going with its container.
func (it *Item) destroy(with *Item, why string) {
	for len(it.Contents) > 0 {
		it.Contents[0].destroy(it, why)
	}
	it.Note("destroyed: " + why)
	if it.hasHistory() {
		it.keepAsLost(with, why)
	}
	it.noteLostCoin(why)
	if it.spawn != nil {
		it.spawn.Take()
	}
	it.cancelExpiry()
	it.detach()
	delete(it.World.items, it.Serial)
}

// ExpireIn gives a minted item a lifetime. Moving the item cancels it.
func (it *Item) ExpireIn(span def.Ticks) {
	it.cancelExpiry()
	it.state.Expires = it.World.Now + span
	it.World.Schedule(it.state.Expires, Timer{Kind: ExpiryTimer, Item: it.Serial})
	it.mark()
}

// cancelExpiry removes the item's timer. Left to lapse, one for each drop would fill memory for half an hour.
func (it *Item) cancelExpiry() {
	it.World.unschedule(it.state.Expires, Timer{Kind: ExpiryTimer, Item: it.Serial})
}
