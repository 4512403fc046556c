package randomplay

import (
	"fmt"
	"regexp"
	"slices"

	"cragwood/combat"
	"cragwood/internal/base/text"
	"cragwood/internal/game/entity"
	"cragwood/internal/model/def"
	"cragwood/rooms"
)

// This file sets up what chance alone would seldom bring about.

// gather has the admin bring everyone to a room, and returns those who came.
func (tr *troop) gather(room *entity.Room) (party []*entity.Creature) {
	g := tr.game
	for _, name := range tr.names {
		wizard, c := g.world().Resident(admin), g.world().Resident(name)
		if !wizard.Connected() || !c.Connected() {
			continue
		}
		g.send(wizard.Player.Link, "goto "+string(room.ID)+";transfer "+name)
		party = append(party, c)
	}
	return slices.DeleteFunc(party, func(c *entity.Creature) bool { return c.Room != room || !c.Connected() })
}

// ring has each player follow the next, and one of them take an exit, by choice one that leads back to its own room.
func (tr *troop) ring() {
	g := tr.game
	var exits, loops []*entity.Exit
	for _, d := range g.world().Defs.RoomOrder {
		exits = slices.AppendSeq(exits, g.world().Room(d.ID).Ways())
	}
	for _, exit := range exits {
		if exit.To == exit.From {
			loops = append(loops, exit)
		}
	}
	if len(loops) > 0 && !tr.oneIn(4) {
		exits = loops
	}
	exit := pick(tr.typist, exits)
	if exit == nil {
		return
	}
	party := tr.gather(exit.From)
	for i, c := range party {
		g.send(c.Player.Link, "follow "+party[(i+1)%len(party)].Name)
	}
	if len(party) == 0 || !tr.free(party[0], exit.Name()) {
		return
	}
	g.send(party[0].Player.Link, exit.Name())
	walked := map[*entity.Creature]bool{}
	for _, event := range g.events {
		if e, ok := event.(entity.Walked); ok {
			if walked[e.Who] && !scripted(g.world().Defs, func(a *def.Action) bool { return a.Force != "" }) {
				g.fail(e.Who.Name + " took two steps for one")
			}
			walked[e.Who] = true
		}
	}
}

// dealWithAbsent has a player stay away until they may have left memory, and then has the admin do something to them.
func (tr *troop) dealWithAbsent(name string) {
	g := tr.game
	g.send(g.world().Resident(name).Player.Link, "quit")
	g.wait(75 * def.Second)
	if wizard := g.world().Resident(admin); wizard.Connected() {
		line := tr.oneOf("mail %s hello", "setstat %s coin 70", "finger %s;top", "stat %s", "find %s;find bow", "last %s", "force %s drop all", "transfer %s", "ignore %s;ignore")
		g.send(wizard.Player.Link, fmt.Sprintf(line, name))
	}
}

// free reports whether a verb that c types would be run at once, and as the stock verb.
func (tr *troop) free(c *entity.Creature, verb string) bool {
	_, aliased := c.Player.Profile().Aliases[verb]
	return c.Connected() && !aliased && !slices.Contains(tr.FavouredVerbs, verb) && c.Ready() && len(c.Player.Queue) == 0 && rooms.Sighted(c) && !c.Player.Standing().Frozen
}

// notFound matches the refusals that quote a phrase which named nothing.
var notFound = regexp.MustCompile(`\b(no|any) "`)

// nameSomething types a thing's name just as the game shows it, in a verb that can reach it.
func (tr *troop) nameSomething(me *entity.Creature) {
	var lines [][2]string
	add := func(verb, rest string) { lines = append(lines, [2]string{verb, rest}) }
	others := rooms.Visible(me, me.Room)
	for _, it := range me.Pack {
		add(tr.oneOf("drop", "examine"), it.Name())
		if len(others) > 0 {
			add("give", it.Name()+" to "+pick(tr.typist, others).Name)
		}
	}
	for _, it := range rooms.VisibleItems(me) {
		add("get", it.Name())
		if inside := pick(tr.typist, it.Contents); inside != nil && it.Def.Container != nil && !it.Closed() && it.Def.ID != entity.CorpseItem {
			add("get", inside.Name()+" from "+it.Name())
		}
	}
	if line := pick(tr.typist, lines); line[0] != "" && tr.free(me, line[0]) {
		if reply := tr.game.send(me.Player.Link, line[0]+" "+line[1]); notFound.MatchString(reply) {
			tr.game.fail("a name that the game shows was not understood")
		}
	}
}

// attackNamesake has me attack a monster by a name that a player beside it has too.
func (tr *troop) attackNamesake(me *entity.Creature) {
	g := tr.game
	monster := pick(tr.typist, slices.DeleteFunc(g.world().NPCs(), func(c *entity.Creature) bool {
		return text.Capitalise(text.Bare(c.Name)) != namesake || c.Room.PvP()
	}))
	if monster == nil {
		return
	}
	tr.gather(monster.Room)
	if !tr.free(me, "kill") || me.Room != monster.Room || !rooms.Sees(me, monster) || combat.MayAttack(me, monster) != nil {
		return
	}
	g.send(me.Player.Link, "kill "+namesake)
	attacked := slices.ContainsFunc(g.events, func(event entity.Event) bool {
		e, ok := event.(entity.Attacked)
		return ok && e.By == me && e.Victim.NPC != nil
	})
	if !attacked && me.Fight.Foe >= 0 {
		g.fail("the player was taken for the monster of the same name")
	}
}
