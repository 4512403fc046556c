package menus

import (
	"slices"
	"strconv"
	"strings"

	"cragwood/combat"
	"cragwood/internal/base/lists"
	"cragwood/internal/base/text"
	"cragwood/internal/game/entity"
	"cragwood/internal/game/gear"
	"cragwood/internal/game/interp"
	"cragwood/internal/game/shop"
	"cragwood/internal/game/view/gmcp"
	"cragwood/internal/model/def"
	"cragwood/rooms"
)

type things struct {
	Self       thing   `json:"self"`
	Creatures  []thing `json:"creatures,omitempty"`
	Lying      []thing `json:"lying,omitempty"`
	Pack       []thing `json:"pack,omitempty"`
	Worn       []thing `json:"worn,omitempty"`
	Wares      []thing `json:"wares,omitempty"`
	Techniques []thing `json:"techniques,omitempty"`
	Moves      []move  `json:"moves,omitempty"`
}

type thing struct {
	Name string `json:"name"`
	Kind kind   `json:"kind"`
	// Note is where a creature is if not here, where a piece is worn, or what a ware costs.
	Note string `json:"note,omitempty"`
	// About is what an item does.
	About string `json:"about,omitempty"`
	// Target is what to call a creature when aiming at it.
	Target  string   `json:"target,omitempty"`
	Choices []choice `json:"choices"`
}

type kind string

const (
	selfKind      kind = "self"
	foeKind       kind = "foe"
	monsterKind   kind = "monster"
	friendKind    kind = "friend"
	playerKind    kind = "player"
	itemKind      kind = "item"
	techniqueKind kind = "technique"
)

type choice struct {
	Label   string `json:"label"`
	Command string `json:"command"`
	// Needs is what the player must add to the command, if anything.
	Needs need `json:"needs,omitempty"`
}

type need string

const (
	needsWay need = "way"
	// needsPlace is a room or a creature, and needsLanding may also be at one's own feet.
	needsPlace   need = "place"
	needsLanding need = "landing"
	needsWords   need = "words"
)

// writer makes the menus of one scene.
type writer struct {
	me    *entity.Creature
	verbs *interp.Interpreter
	scene
}

// menu is a list of choices that leaves out those which do not apply, or whose verb the game has turned off.
type menu struct {
	writer
	choices []choice
}

func (m *menu) add(applies bool, label string, command ...string) {
	m.addNeeding("", applies, label, command...)
}

func (m *menu) addNeeding(needs need, applies bool, label string, command ...string) {
	if applies && m.verbs.ResolveExact(m.me, command[0]) != nil {
		m.choices = append(m.choices, choice{label, strings.Join(command, " "), needs})
	}
}

func (w writer) things() things {
	lying := rooms.VisibleItems(w.me)
	withinReach := slices.Concat(w.me.Pack, w.me.Worn, lying)
	each := func(items []noticed, describe func(noticed, string) thing) []thing {
		return lists.Map(items, func(n noticed) thing { return describe(n, itemPhrase(n.item, withinReach, lying)) })
	}
	return things{
		Self: w.self(), Creatures: lists.Map(w.creatures, w.creature), Wares: w.wares(),
		Lying: each(w.lying, w.lyingItem), Pack: each(w.pack, w.packedItem), Worn: each(w.worn, w.wornItem),
		Techniques: lists.Map(w.techniques, w.technique), Moves: lists.Map(w.moves, w.move),
	}
}

func (w writer) self() thing {
	m := menu{writer: w}
	m.add(true, "Look", "look")
	m.add(true, "Scan", "scan")
	m.add(w.fighting, "Flee", "flee")
	m.add(w.fighting, "Stop", "stop")
	m.add(!w.fighting && !w.resting, "Rest", "rest")
	m.add(w.resting, "Stand", "stand")
	m.add(!w.fighting, "Search", "search")
	m.add(!w.fighting, "Recall", "recall")
	m.add(true, "Score", "score")
	return thing{Name: w.me.Name, Kind: selfKind, Choices: m.choices}
}

func (w writer) creature(seen sighted) thing {
	who, here := seen.who, seen.line.Distance == 0
	attackable := func(c *entity.Creature) bool { return gmcp.IsMonster(c) || combat.MayAttack(w.me, c) == nil }
	named, target := w.creaturePhrase(who, func(*entity.Creature) bool { return true }), w.creaturePhrase(who, attackable)
	hostile, player := combat.MayAttack(w.me, who) == nil, who.Player != nil
	hasBow := slices.ContainsFunc(w.worn, func(n noticed) bool { return n.item.Traits.Slot == def.BowSlot })

	m := menu{writer: w}
	m.add(here && !player && (!hostile || len(who.NPC.Topics) > 0), "Talk", "talk", w.creaturePhrase(who, interp.IsNPC))
	m.add(slices.Contains(w.keepers, who), "Wares", "list")
	m.add(slices.Contains(w.keepers, who) && hasBow, "Refill", "refill")
	m.add(here && !player && len(who.NPC.Teaches) > 0, "Lessons", "learn")
	m.addNeeding(needsWords, player, "Tell", "tell", who.Name)
	m.add(here && player, "Follow", "follow", w.creaturePhrase(who, interp.IsPlayer))
	m.add(here && player, "Group", "group", who.Name)
	m.add(player, "Assist", "assist", w.creaturePhrase(who, interp.IsPlayer))
	m.add(here && hostile, "Attack", "kill", target)
	m.add(hostile && hasBow, "Shoot", "shoot", "at", target)
	for _, u := range w.moves {
		m.add(u.ability.Aim == def.AtFoe && needOf(u.ability) == "" && hostile, text.Capitalise(u.word), u.word, target)
		m.add(u.ability.Aim == def.AtFriend && here && player, text.Capitalise(u.word), u.word, w.creaturePhrase(who, interp.IsPlayer))
	}
	m.add(here && seen.foe, "Parry", "parry", target)
	m.add(here && seen.foe, "Flee", "flee")
	m.add(hostile && !player, "Consider", "consider", target)
	m.add(true, "Look", "look", named)

	t := thing{Name: who.Name, Kind: kindOf(seen), Target: target, Choices: m.choices}
	if !here {
		t.Note = interp.Whereabouts(seen.line)
	}
	return t
}

func kindOf(seen sighted) kind {
	switch {
	case seen.foe:
		return foeKind
	case seen.who.Player != nil:
		return playerKind
	case gmcp.IsMonster(seen.who):
		return monsterKind
	default:
		return friendKind
	}
}

func (w writer) lyingItem(n noticed, phrase string) thing {
	d, corpse := n.item.Def, n.item.Def.ID == entity.CorpseItem
	m := menu{writer: w}
	m.add(corpse, "Loot", "loot", phrase)
	m.add(!corpse && !d.Fixed, "Get", "get", phrase)
	m.add(n.closed, "Open", "open", phrase)
	m.add(!corpse && n.full, "Empty", "get", "all", "from", phrase)
	m.add(d.Text != "", "Read", "read", phrase)
	m.add(true, "Examine", "examine", phrase)
	return thing{Name: n.name, Kind: itemKind, Choices: m.choices}
}

func (w writer) packedItem(n noticed, phrase string) thing {
	d, wearable := n.item.Def, n.item.Traits.Slot != ""
	m := menu{writer: w}
	m.addNeeding(needsLanding, d.Bomb != nil, "Throw", "throw", phrase)
	m.add(d.Bomb == nil && d.Container == nil && !wearable, "Use", "use", phrase)
	m.add(wearable, "Equip", "wear", phrase)
	m.add(wearable, "Compare", "compare", phrase)
	m.add(n.closed, "Open", "open", phrase)
	m.add(n.full, "Empty", "get", "all", "from", phrase)
	m.add(d.Text != "", "Read", "read", phrase)
	m.add(true, "Examine", "examine", phrase)
	m.add(len(w.keepers) > 0, "Value", "value", phrase)
	m.add(len(w.keepers) > 0, "Sell", "sell", phrase)
	m.add(true, "Drop", "drop", phrase)
	return thing{Name: n.name, Kind: itemKind, About: powers(n.item), Choices: m.choices}
}

func (w writer) wornItem(n noticed, phrase string) thing {
	m := menu{writer: w}
	m.add(true, "Examine", "examine", phrase)
	m.add(true, "Remove", "remove", phrase)
	return thing{Name: n.name, Kind: itemKind, Note: w.me.World.Rules.SlotName(n.item.Traits.Slot), About: powers(n.item), Choices: m.choices}
}

// wares go by their numbers in the shop's list.
func (w writer) wares() (wares []thing) {
	world := w.me.World
	for _, keeper := range w.keepers {
		for _, id := range keeper.NPC.Shop.Sells {
			if len(wares) == maxWares {
				return wares
			}
			sample, number := world.NewItem(world.Defs.Items[id]), strconv.Itoa(len(wares)+1)
			m := menu{writer: w}
			m.add(true, "Buy", "buy", number)
			m.add(sample.Traits.Slot != "", "Compare", "compare", number)
			m.add(true, "Examine", "examine", number)
			price := world.Money(shop.Price(keeper.NPC.Shop, sample.Def))
			wares = append(wares, thing{Name: sample.Name(), Kind: itemKind, Note: price, About: powers(sample), Choices: m.choices})
		}
	}
	return wares
}

func powers(it *entity.Item) string { return text.Plain(strings.Join(gear.Powers(it), "; ")) }
