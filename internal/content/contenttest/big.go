package contenttest

import (
	"fmt"
	"strings"
)

// BigWorld is one long road. For every 13 rooms it has 4 kinds of NPC and 5 of item.
func BigWorld(areas, roomsEach int) map[string]string {
	const prose = "      The track runs on between dry-stone walls, and the wind combs the grass flat.\n"
	world := map[string]string{}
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
