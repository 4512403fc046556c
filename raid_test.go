package cragwood_test

import (
	"flag"
	"fmt"
	"slices"
	"strings"
	"testing"

	"cragwood/combat"
	"cragwood/internal/game/entity"
	"cragwood/internal/model/def"
	"cragwood/internal/tools/tactics"
	"cragwood/internal/tools/walkthrough"
)

var raids = flag.Int("raids", 2, "how often each garrison meets the raid; above 2, more garrisons do")

// garrison is who is in the game when the stock raid comes.
type garrison struct {
	name string
	// levels has the skill of each defender. Elsewhere is how many more players stay busy in town.
	levels    []int
	elsewhere int
	plan      tactics.Plan
	// least and most are the percentage of raids to be won.
	least, most int
}

// gearFor is what the shops would have sold a player by that skill.
func gearFor(level int) []string {
	switch {
	case level < 45:
		return []string{"haven:steel-sword", "haven:quilted-jack", "haven:felt-hat", "haven:hide-gloves"}
	case level < 70:
		return []string{"haven:watered-sword", "haven:yew-bow", "haven:scale-coat", "haven:kettle-hat", "haven:hide-gloves", "haven:hobnails"}
	default:
		return []string{"arena:ring-sword", "mine:amber-bow", "mine:deputys-helmet", "mine:silk-shirt", "mine:slater-boots", "cliffs:cats-paws"}
	}
}

// nearestRaider prefers the one that is being fought. It is me if there is none to be seen.
func nearestRaider(me *entity.Creature) *entity.Creature {
	if foe := me.Foe(); foe != nil && foe.Room == me.Room {
		return foe
	}
	rooms := []*entity.Room{me.Room}
	for id := range strings.FieldsSeq("bastion north-hoarding south-hoarding north-ivy south-ivy north-ditch south-ditch north-furze south-furze track door") {
		rooms = append(rooms, me.World.Room(def.RoomID("walls:"+id)))
	}
	for _, room := range rooms {
		for _, c := range room.NPCs {
			if c.Is(def.Aggressive) && (room == me.Room || !c.NPC.Carapace) {
				return c
			}
		}
	}
	return me
}

// manWindlass goes to the bastion, from the wall or from the square.
func manWindlass(me, _ *entity.Creature) (string, bool) {
	way, inTown := map[def.RoomID]string{"haven:square": "3e", "haven:east-gate": "north", "walls:guardroom": "up"}[me.Room.ID]
	if inTown && tactics.Due(me) {
		return way, true
	}
	bastion := me.World.Room("walls:bastion")
	if slices.ContainsFunc(bastion.Area.Rooms, func(room *entity.Room) bool {
		return slices.ContainsFunc(room.NPCs, func(c *entity.Creature) bool { return combat.Pending(c) != nil && c.Windup.Room == bastion.ID })
	}) {
		return "", false
	}
	return tactics.GoTo(me, bastion)
}

// tipPitch tries every two seconds while a sapper is below.
func tipPitch(me, _ *entity.Creature) (string, bool) {
	return "tip pitch", me.Room.ID == "walls:bastion" && me.World.Now%(2*def.Second) == 0 && len(me.World.Room("walls:door").NPCs) > 0
}

// against keeps a move for when there is a raider.
func against(move tactics.Move) tactics.Move {
	return func(me, foe *entity.Creature) (string, bool) {
		if foe == me {
			return "", false
		}
		return move(me, foe)
	}
}

func restInLulls(me, foe *entity.Creature) (string, bool) {
	return "rest", foe == me && !me.Resting && !me.InCombat() && me.Health() < me.Stat(def.Health) && tactics.Due(me)
}

type raidResult struct {
	won                   bool
	seconds, coin, deaths int
}

func (g garrison) play(t *testing.T, world *def.Content, seed uint64) (r raidResult) {
	t.Helper()
	game := walkthrough.NewGame(world, seed)
	var defenders []*entity.Creature
	for i, level := range slices.Concat(g.levels, slices.Repeat([]int{50}, g.elsewhere)) {
		name := "bot" + string(rune('a'+i))
		c := game.Create(name, []def.ClassID{"fighter", "paladin", "ranger"}[i%3])
		for skill := range strings.FieldsSeq("sword archery unarmed tactics parrying anatomy") {
			game.TypeAsAdmin(name, fmt.Sprint("setstat me ", skill, " ", level))
		}
		for _, id := range append(gearFor(level), "gear:acorn", "gear:acorn") {
			game.TypeAsAdmin(name, "load "+id)
			game.Type(name, "wear "+strings.TrimPrefix(strings.TrimPrefix(world.Items[def.ItemID(id)].Name, "a "), "an "))
			game.Wait(3 * def.Second)
		}
		game.TypeAsAdmin(name, "setstat me coin 0")
		if i < len(g.levels) {
			game.TypeAsAdmin(name, "goto walls:bastion")
			defenders = append(defenders, c)
		}
	}
	game.TypeAsAdmin("bota", "raid now")
	for start := game.World().Now; game.World().Now-start < 15*def.Minute; game.Wait(def.Tick) {
		if g.elsewhere > 0 && game.World().Now%def.Minute == 0 {
			for i := range g.elsewhere {
				game.Type("bot"+string(rune('a'+len(g.levels)+i)), "north;south")
			}
		}
		for _, c := range defenders {
			if line := g.plan.Next(c, nearestRaider(c)); line != "" {
				game.Type(c.Name, line)
			}
		}
		news := strings.Join(game.Read("bota"), "\n")
		if r.won = strings.Contains(news, "The wall has held!"); r.won || strings.Contains(news, "The cask door is down!") {
			r.seconds = int((game.World().Now - start) / def.Second)
			for _, c := range defenders {
				r.coin, r.deaths = r.coin+c.Player.Coin(), r.deaths+c.Player.Tally().Deaths
			}
			return r
		}
	}
	t.Fatal("the raid did not end")
	return r
}

func TestTheWallIsHeldByThoseWhoReadTheFight(t *testing.T) {
	t.Parallel()
	world := stockWorld(t)
	fight := tactics.Plan{against(tactics.Ability), against(tactics.Swing), manWindlass, against(tactics.ShootFromAfar), restInLulls}
	reader := slices.Concat(tactics.Plan{tactics.Heal, tactics.Answer, tactics.LeaveFire, tipPitch}, fight)
	heedless := slices.Concat(tactics.Plan{tactics.Heal, tactics.LeaveFire, tipPitch}, fight)
	garrisons := []garrison{
		{"three readers at 50", []int{50, 50, 50}, 0, reader, 85, 100},
		{"one reader at 50", []int{50}, 0, reader, 50, 100},
		{"three heedless at 50", []int{50, 50, 50}, 0, heedless, 0, 50},
		{"nobody", nil, 3, nil, 0, 0},
	}
	if *raids > 2 {
		garrisons = append(garrisons,
			garrison{"two readers at 50", []int{50, 50}, 0, reader, 50, 100},
			garrison{"two readers at 50 and one who stays away", []int{50, 50}, 1, reader, 0, 100},
			garrison{"one reader at 50 and two who stay away", []int{50}, 2, reader, 0, 100},
			garrison{"three readers at 50 and five who stay away", []int{50, 50, 50}, 5, reader, 85, 100},
			garrison{"three readers at 30", []int{30, 30, 30}, 0, reader, 50, 100},
			garrison{"three readers at 90", []int{90, 90, 90}, 0, reader, 50, 100},
			garrison{"readers at 35, 55 and 85", []int{35, 55, 85}, 0, reader, 50, 100},
			garrison{"eight readers at 50", slices.Repeat([]int{50}, 8), 0, reader, 50, 100},
		)
	}
	for _, g := range garrisons {
		t.Run(g.name, func(t *testing.T) {
			t.Parallel()
			var won int
			var sum raidResult
			for seed := range uint64(*raids) {
				r := g.play(t, world, seed+1)
				sum.seconds, sum.coin, sum.deaths = sum.seconds+r.seconds, sum.coin+r.coin, sum.deaths+r.deaths
				if r.won {
					won++
				}
			}
			each := max(1, len(g.levels)) * *raids
			won = 100 * won / *raids
			t.Logf("%s: won %d%%, in %d s, with %.1f deaths and %d coins each", g.name, won, sum.seconds / *raids, float64(sum.deaths)/float64(each), sum.coin/each)
			if won < g.least || won > g.most {
				t.Errorf("want %d%% to %d%% won", g.least, g.most)
			}
		})
	}
}
