package randomplay

import (
	"maps"
	"slices"

	"cragwood/combat"
	"cragwood/commands"
	"cragwood/internal/game/entity"
	"cragwood/internal/game/interp"
	"cragwood/internal/model/def"
	"cragwood/internal/model/gameio"
	"cragwood/internal/model/link"
)

const (
	// admin is the one of the troop who is kept an admin.
	admin = "Zed"
	// namesake is a player with a monster's name.
	namesake = "Rat"
)

func troopNames() []string { return []string{admin, "Ann", "Bob", "Cyd", namesake} }

// troop is several players and the luck of the server that they play on.
type troop struct {
	*typist
	game *game
	Options
	names []string
	// playerForms and adminForms are every form of every verb.
	playerForms, adminForms []string
	favouredForms           []string
}

func newTroop(o Options) *troop {
	verbs := commands.Table(o.Extensions)
	favoured := slices.DeleteFunc(slices.Clone(verbs), func(v interp.Verb) bool { return !slices.Contains(o.FavouredVerbs, v.Name) })
	return &troop{
		typist: newTypist(o.Seed), game: newGame(o), Options: o, names: troopNames(),
		playerForms: interp.Forms(verbs, def.Player), adminForms: interp.Forms(verbs, def.Admin), favouredForms: interp.Forms(favoured, def.Admin),
	}
}

// habits are typed far more often than their share of the verbs, so that things happen.
func habits() []string {
	return []string{
		"<direction>", "<direction>", "<direction>", "kill <foe>", "kill <foe>", "shoot <kind> at <foe>", "shoot fire <direction>",
		"climb <direction>", "climb <direction>", "get all", "get all from <container>", "open <container>", "put <item> in <container>",
		"drop <item>", "drop <number> coins", "give <item> to <someone>", "give <number> coins to <someone>", "buy <ware>", "sell <item>",
		"use <item>", "use <item>", "wear <item>", "deposit <number>", "deposit <item>", "throw bomb [direction]", "set trap",
		"use rope <direction>", "<ability> [foe]", "<ability> <foe> [direction]", "<ability> <direction>", "dash <direction>", "stop", "look", "pray", "say hello", "ask <someone> about work",
		"alias x <command>;<command> $1", "x <item>", "search", "buy invisibility;use invisibility", "open <direction>",
		"autoloot on", "autoloot on", "wimpy 60", "follow <player>",
		"market sell <item> for <number>", "market buy <lot>", "clan deposit <number>", "clan withdraw <number>", "gather", "salvage <item>",
	}
}

func adminHabits() []string {
	return []string{
		"goto <area:room>", "goto <player>", "transfer <player>", "transfer <player>", "transfer <player>", "load <area:id>",
		"load <area:id>;give all to <someone>", "load <area:id>;drop all", "setstat <player> coin 2000", "setstat <player> rock 80", "restore <player>",
		"setstat <player> <technique> 1", "setstat <player> <technique> 1", "setstat <player> <technique> 0", "setstat <player> archery 80",
	}
}

// move makes one thing happen.
func (tr *troop) move() {
	g, name := tr.game, pick(tr.typist, tr.names)
	me := g.world().Resident(name)
	switch luck := tr.IntN(1000); {
	case me == nil || me.Player.Link == 0:
		if _, exists := g.store.Character(name); !exists || luck < 200 {
			tr.logIn(name)
		}
	case luck >= 1000-tr.Dealings:
		tr.deal()
	case luck < 2:
		g.crash(tr.oneIn(2))
	case luck < 12:
		g.copyover()
	case luck < 16:
		g.note("* reload")
		g.step(gameio.Reloaded{Content: pick(tr.typist, tr.Worlds), Report: "Reloaded."})
	case luck < 24:
		g.drop(me.Player.Link)
	case luck < 28:
		tr.logIn(name)
	case luck < 30:
		g.wait(def.Ticks(tr.IntN(400)))
	case luck < 32:
		tr.dealWithAbsent(name)
	case luck < 38:
		tr.ring()
	case luck < 44:
		tr.attackNamesake(me)
	case luck < 54:
		tr.deal()
	case luck < 90:
		tr.nameSomething(me)
	case luck < 270:
		g.wait(def.Ticks(1 + tr.IntN(15)))
	case luck < 290 && len(tr.FavouredRooms) > 0:
		tr.gather(g.world().Room(pick(tr.typist, tr.FavouredRooms)))
	case luck < 420 && len(tr.favouredForms) > 0:
		g.send(me.Player.Link, tr.line(me, pick(tr.typist, tr.favouredForms)))
	case luck >= 850 && len(cues(me)) > 0:
		g.send(me.Player.Link, tr.line(me, pick(tr.typist, cues(me))))
	default:
		g.send(me.Player.Link, tr.line(me, tr.form(me)))
	}
}

func (tr *troop) form(me *entity.Creature) string {
	switch luck := tr.IntN(100); {
	case me.Role() == def.Admin && luck < 50:
		return pick(tr.typist, adminHabits())
	case me.Role() == def.Admin && luck < 80, luck < 2:
		return pick(tr.typist, tr.adminForms)
	case luck < 45:
		return pick(tr.typist, tr.playerForms)
	default:
		return pick(tr.typist, habits())
	}
}

func (tr *troop) logIn(name string) {
	g := tr.game
	g.note("* %s logs in", name)
	client := link.Client{Transport: link.Telnet, GMCP: tr.oneIn(2), ScreenReader: tr.oneIn(5), Width: pick(tr.typist, []int{0, 20, 80})}
	if c, ok := g.store.Character(name); ok {
		g.step(gameio.Join{Link: g.newLink(name), Client: client, Name: name, PasswordHash: c.PasswordHash})
	} else {
		class := pick(tr.typist, slices.Sorted(maps.Keys(g.world().Rules.Classes)))
		g.step(gameio.Create{Link: g.newLink(name), Client: client, Name: name, Class: class})
	}
	if name == admin {
		g.step(gameio.ShellChange{Name: name, Role: new(def.Admin)})
	}
}

// calmDown drops every link and waits. Whatever was going on must then end by itself.
func (tr *troop) calmDown() {
	g := tr.game
	for _, id := range slices.Sorted(maps.Keys(g.names)) {
		g.drop(id)
	}
	g.wait(g.world().Rules.World.LinkDead + 30*def.Second)
	for _, c := range g.world().Online {
		if !combat.InDanger(c) {
			g.fail(c.Name + " is link-dead and safe, and has not left")
		}
	}
	g.crash(false)
}
