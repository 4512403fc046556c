package content_test

import (
	"fmt"
	"strings"
	"testing"

	"cragwood"
	"cragwood/internal/content"
	"cragwood/internal/content/contenttest"
	"cragwood/internal/lint"
)

// bigWorld is one long road. For every 13 rooms it has 4 kinds of NPC and 5 of item.
func bigWorld(areas, roomsEach int) files {
	const prose = "      The track runs on between dry-stone walls, and the wind combs the grass flat.\n"
	world := files{}
	for a := range areas {
		var out strings.Builder
		fmt.Fprintf(&out, "area: z%d\nrooms:\n", a)
		npcs, items := roomsEach*4/13, roomsEach*5/13
		for r := range roomsEach {
			west := fmt.Sprint("r", r-1)
			if r == 0 && a == 0 {
				west = "haven:square"
			} else if r == 0 {
				west = fmt.Sprintf("z%d:r%d", a-1, roomsEach-1)
			}
			fmt.Fprintf(&out, "  r%d:\n    name: Mile %[1]d\n    description: >\n%s    ground: grass\n    exits:\n      west: %s\n    npcs: [n%d]\n    items: [i%d]\n",
				r, strings.Repeat(prose, 4), west, r%npcs, r%items)
		}
		out.WriteString("npcs:\n")
		for n := range npcs {
			fmt.Fprintf(&out, "  n%d:\n    name: a wolf\n    description: >\n%s    damage: 2d6+1\n    stats: {health: 60, defense: 5}\n    loot: [i%[1]d]\n", n, prose)
		}
		out.WriteString("items:\n")
		for i := range items {
			fmt.Fprintf(&out, "  i%d:\n    name: a pelt\n    description: >\n%s    weight: 1.5\n    value: 10\n", i, prose)
		}
		world[fmt.Sprintf("areas/z%d.yaml", a)] = out.String()
	}
	return world
}

func BenchmarkLoadStock(b *testing.B) {
	for b.Loop() {
		if _, problems := content.Load(content.Source{Stock: cragwood.Stock()}); len(problems) > 0 {
			b.Fatal(problems)
		}
	}
}

// BenchmarkCheck loads a world and proves it playable, as mud check does.
func BenchmarkCheck(b *testing.B) {
	for _, size := range [][2]int{{20, 65}, {200, 65}, {2000, 65}, {1, 13_000}} {
		b.Run(fmt.Sprintf("rooms=%d/files=%d", size[0]*size[1], size[0]), func(b *testing.B) {
			source := contenttest.Source(b, bigWorld(size[0], size[1]))
			for b.Loop() {
				if _, problems := lint.Load(source); len(problems) > 0 {
					b.Fatalf("%.1000s", problems)
				}
			}
		})
	}
}
