package svgmap

import (
	"bytes"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"cragwood/internal/content"
	"cragwood/internal/content/contenttest"
	"cragwood/internal/model/def"
)

func sample(t *testing.T) *def.Content {
	t.Helper()
	world, problems := content.Load(content.Source{Stock: contenttest.Stock(), Vocabulary: contenttest.Vocabulary(), Dir: os.DirFS("testdata")})
	if world == nil {
		t.Fatal(problems)
	}
	return world
}

// words draws an area, checks that the result is sound XML, and gives the text in it.
func words(t *testing.T, world *def.Content, area def.AreaID) (found []string) {
	t.Helper()
	var svg bytes.Buffer
	if err := Draw(&svg, world, area); err != nil {
		t.Fatal(err)
	}
	ours := strings.Fields("svg title style defs marker g use rect circle path text")
	for decoder := xml.NewDecoder(&svg); ; {
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			return found
		} else if err != nil {
			t.Fatal(err)
		}
		switch token := token.(type) {
		case xml.StartElement:
			if !slices.Contains(ours, token.Name.Local) {
				t.Errorf("the map has an element <%s>", token.Name.Local)
			}
		case xml.CharData:
			found = append(found, strings.Split(string(token), "\n")...)
		}
	}
}

func TestTheMapSaysWhatIsThere(t *testing.T) {
	t.Parallel()
	world := sample(t)
	for area, wanted := range map[def.AreaID][]string{
		"scar": {
			"Raven Scar", "cliff 480", "9.5 m", "+41 m", "floor -1", "haven · bank", "3 × grey wolf", "in The Gate and the Heath",
			"southeast to tower, locked door, key scar:key", "down to sump, one way", "A fall lands in scar:foot",
			"hatch", "ladder", "dark", "hatch to crawl, closed hatch", "portal to camp, one way",
		},
		"gate": {"heath, 16 × 7", "heath 16, 4", "5, 2: up to crag, rock 90, 12 m", "A wolves' den · NPCs: 2 × grey wolf", "A woodpile"},
	} {
		found := words(t, world, area)
		for _, want := range wanted {
			if !slices.Contains(found, want) {
				t.Errorf("the map of %s does not say %q", area, want)
			}
		}
	}
}

func TestAreaTextStaysText(t *testing.T) {
	t.Parallel()
	const markup = `</text><script>x</script>&"`
	world := sample(t)
	for _, room := range world.RoomOrder {
		room.Name, room.Area.Name, room.Area.About = markup, markup+"\x1b\uffff", markup
	}
	world.NPCs["scar:wolf"].Name = markup
	world.Rooms["scar:bank"].Exits[def.Southeast].Door.Name = markup
	for _, area := range []def.AreaID{"scar", "gate"} {
		if !slices.Contains(words(t, world, area), markup) {
			t.Errorf("the map of %s lost the rooms' name", area)
		}
	}
}

func TestAreasThatCannotBeDrawn(t *testing.T) {
	t.Parallel()
	world := sample(t)
	for area, want := range map[def.AreaID]string{"scra": `did you mean "scar"`, "zzzzzzzz": "the areas include", "gear": "no rooms"} {
		if err := Draw(io.Discard, world, area); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", area, err, want)
		}
	}
}

func TestUnevenLoopsAndCliffsComeOutStraight(t *testing.T) {
	t.Parallel()
	world := sample(t)
	c := newChart(world, world.Areas["scar"])
	c.layOut()
	for _, l := range c.links {
		onCliff := l.exit.Climb != "" && l.exit.Climb != def.Tree
		if (onCliff || l.way.Level() && l.firm()) && !c.straight(l) {
			t.Errorf("%s from %s is bent", l.way, l.from.room.ID)
		}
	}
}

// maze joins rooms at random, with no regard for geometry.
func maze(seed uint64, size int) *def.Content {
	random := rand.New(rand.NewPCG(seed, 0))
	area := &def.Area{ID: "maze"}
	world := &def.Content{Areas: map[def.AreaID]*def.Area{"maze": area}, Rooms: map[def.RoomID]*def.Room{}}
	for i := range size {
		room := &def.Room{ID: def.RoomID(fmt.Sprint("maze:", i)), Area: area, Name: "A maze", Ground: def.Stone, Exits: map[def.Direction]*def.Exit{}}
		world.Rooms[room.ID], world.RoomOrder = room, append(world.RoomOrder, room)
	}
	for range size * 3 / 2 {
		from, to := world.RoomOrder[random.IntN(size)], world.RoomOrder[random.IntN(size)]
		way := def.Direction(random.IntN(int(def.Directions)))
		from.Exits[way] = (&def.Exit{To: to.ID})
		if random.IntN(4) > 0 {
			to.Exits[way.Opposite()] = &def.Exit{To: from.ID}
		}
	}
	return world
}

func TestNothingLiesOnABoxInAnyMaze(t *testing.T) {
	t.Parallel()
	for seed := range uint64(100) {
		world := maze(seed, 1+int(seed)%40)
		c := newChart(world, world.Areas["maze"])
		c.layOut()
		if len(c.taken) != len(c.nodes) {
			t.Fatalf("seed %d: %d boxes share %d cells", seed, len(c.nodes), len(c.taken))
		}
		lanes := router{}
		for _, l := range c.links {
			from, to := c.ends(l)
			path := lanes.route(from, to)
			for i, b := range path[1:] {
				a := path[i]
				for at := range c.taken {
					p := at.centre()
					if max(a.x, b.x) > p.x-boxWidth/2 && min(a.x, b.x) < p.x+boxWidth/2 && max(a.y, b.y) > p.y-boxHeight/2 && min(a.y, b.y) < p.y+boxHeight/2 {
						t.Fatalf("seed %d: the path %v crosses the box at %v", seed, path, p)
					}
				}
			}
		}
		if !slices.Equal(words(t, world, "maze"), words(t, world, "maze")) {
			t.Fatalf("seed %d: two drawings differ", seed)
		}
	}
}

func TestClimbsAndStairsDoNotRunTogether(t *testing.T) {
	t.Parallel()
	world := sample(t)
	for id, area := range world.Areas {
		if len(area.Rooms) == 0 {
			continue
		}
		c := newChart(world, area)
		c.layOut()
		users := map[point]*link{} // by where each enters the gap between two rows
		for _, l := range c.links {
			if l.way.Level() {
				continue
			}
			from, to := c.ends(l)
			for _, p := range []port{from, to} {
				entry := point{p.x, p.gutter().middle()}
				if other := users[entry]; other != nil && other != l {
					t.Errorf("%s: the links from %s and %s meet", id, l.from.room.ID, other.from.room.ID)
				}
				users[entry] = l
			}
		}
	}
}

func BenchmarkDrawMaze(b *testing.B) {
	for _, size := range []int{100, 1000, 10000} {
		world := maze(1, size)
		b.Run(fmt.Sprint(size), func(b *testing.B) {
			for b.Loop() {
				if err := Draw(io.Discard, world, "maze"); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
