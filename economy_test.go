package cragwood_test

import (
	"io/fs"
	"slices"
	"strings"
	"sync"
	"testing"

	"cragwood"
	"cragwood/internal/content"
	"cragwood/internal/content/contenttest"
	"cragwood/internal/content/lint"
	"cragwood/internal/game/entity"
	"cragwood/internal/model/def"
	"cragwood/internal/tools/walkthrough"
)

var loadStock = sync.OnceValues(func() (*def.Content, error) {
	world, problems := content.Load(content.Source{Stock: cragwood.Stock(), Vocabulary: contenttest.Vocabulary()})
	return world, problems.Err()
})

// stockWorld is shared among the tests, which must not change it.
func stockWorld(t *testing.T) *def.Content {
	t.Helper()
	world, err := loadStock()
	if err != nil {
		t.Fatal(err)
	}
	return world
}

func TestStockWorldHasNoWarnings(t *testing.T) {
	t.Parallel()
	if _, problems := lint.Load(content.Source{Stock: cragwood.Stock(), Vocabulary: contenttest.Vocabulary()}); len(problems) > 0 {
		t.Fatal(problems)
	}
}

func TestEveryQuestHasAWalkThrough(t *testing.T) {
	t.Parallel()
	for id := range stockWorld(t).Quests {
		name := "areas/walks/" + strings.Replace(string(id), ":", "-", 1) + ".walk"
		if _, err := fs.Stat(cragwood.Stock(), name); err != nil {
			t.Error(err)
		}
	}
}

func TestHavenSellsAllCommonGear(t *testing.T) {
	t.Parallel()
	world := stockWorld(t)
	var wares []def.ItemID
	for _, room := range world.Areas["haven"].Rooms {
		for _, spawn := range room.NPCs {
			if shop := world.NPCs[spawn.NPC].Shop; shop != nil {
				wares = append(wares, shop.Sells...)
			}
		}
	}
	for id, item := range world.Items {
		// A quiver of normal arrows does nothing, so it would be a trap for a newcomer's coin.
		if strings.HasPrefix(string(id), "gear:") && item.Arrows != def.NormalArrow && !slices.Contains(wares, id) {
			t.Errorf("no shop sells %s", id)
		}
	}
}

// beginner plays as someone fresh from the practice yard would: slowly, with the
// blade alone, resting when hurt, and doing no quests.
type beginner struct {
	game *walkthrough.Game
	me   *entity.Creature
}

func (b beginner) do(commands ...string) {
	const readingTime = 3 * def.Second
	for _, command := range commands {
		b.game.Type(b.me.Name, command)
		b.game.Wait(readingTime)
		b.game.Read(b.me.Name)
	}
}

// hunt kills every beast in the room that the verderer's notice recommends.
func (b beginner) hunt() {
	for _, beast := range slices.Clone(b.me.Room.Creatures) {
		if beast.NPC == nil || beast.Room != b.me.Room || !slices.Contains([]def.NPCID{"forest:rat", "forest:hog", "forest:adder"}, beast.NPC.ID) {
			continue
		}
		b.do("kill " + strings.TrimPrefix(string(beast.NPC.ID), "forest:"))
		for b.me.Foe() != nil {
			b.game.Wait(def.Second)
		}
		b.do("get all from corpse")
		if b.me.Health() < 70 {
			for b.do("rest"); b.me.Health() < 95; {
				b.game.Wait(def.Second)
			}
			b.do("stand")
		}
	}
}

func TestFirstBetterBowTakesAboutHalfAnHour(t *testing.T) {
	t.Parallel()
	world := stockWorld(t)
	for _, class := range []def.ClassID{"mage", "knight", "ranger"} {
		game := walkthrough.NewGame(world, 1)
		b := beginner{game, game.Create("Ann", class)}
		b.do("4n")
		// A lap of the forest's edge, and back to the market to sell.
		for b.me.Player.Coin() < world.Items["haven:yew-bow"].Value && game.World().Now < 60*def.Minute {
			for range 2 {
				for way := range strings.FieldsSeq("w e e e w n w w n e s s") {
					b.do(way)
					b.hunt()
				}
			}
			b.do("5s", "sell all.bristles", "sell all.antidote", "5n")
		}
		minutes, coin := float64(game.World().Now)/float64(def.Minute), b.me.Player.Coin()
		needed := minutes * float64(world.Items["haven:yew-bow"].Value) / float64(coin)
		t.Logf("%s: %d coins in %.0f minutes, so a yew bow in %.0f", class, coin, minutes, needed)
		if needed < 20 || needed > 40 {
			t.Errorf("a %s needs %.0f minutes to earn a yew bow; want 20 to 40", class, needed)
		}
	}
}

// A veteran can lead a new character through any quest, and then be given its reward.
func TestRichQuestsAskForSkill(t *testing.T) {
	t.Parallel()
	const rich = 300
	world := stockWorld(t)
	for id, q := range world.Quests {
		if q.Reward.Coin >= rich && q.Needs.IsZero() {
			t.Errorf("%s pays %d, and any new character can take it on", id, q.Reward.Coin)
		}
	}
}
