package contracts

import (
	"cmp"
	"maps"
	"math"
	"slices"
	"strings"

	"cragwood/ext"
)

// Board is one player's offers.
type Board struct {
	Offers []Contract `json:"offers,omitempty"`
	// Taken is the likeness of their latest contracts, oldest first, and Passed that of the latest offers that they let lapse.
	Taken  []string `json:"taken,omitempty"`
	Passed []string `json:"passed,omitempty"`
}

// Likeness is the same for two contracts that ask for the same thing. A different name, twist or lair does not make a new job.
func (c Contract) Likeness() string {
	what := string(c.NPC) + string(c.Item)
	if c.Kind == Bring || c.Kind == Burn {
		what += "@" + string(c.At)
	}
	return string(c.Kind) + " " + what
}

// remember adds a contract to a list of the latest so many.
func remember(latest []string, c Contract, most int) []string {
	latest = append(slices.DeleteFunc(latest, func(likeness string) bool { return likeness == c.Likeness() }), c.Likeness())
	return latest[max(0, len(latest)-most):]
}

// candidate is a contract that has yet to be given its particulars.
type candidate struct {
	Contract
	from *template
}

// stock takes down the offers that have lapsed or cannot be done, and fills the board.
func stock(p ext.Player, grade int) *Board {
	game, board := p.Game(), Offers.Of(p)
	r := rulesKey.Of(game)
	board.Offers = slices.DeleteFunc(board.Offers, func(c Contract) bool {
		lapsed := game.Now().Sub(c.Offered) >= r.Lapse
		if lapsed && !c.isGap() {
			board.Passed = remember(board.Passed, c, r.Fresh/2)
		}
		return lapsed || !c.possible(game)
	})
	board.Offers = append(board.Offers, board.draw(p, grade, r.Offers-len(board.Offers))...)
	return board
}

// draw makes up to n offers that are unlike those on the board or in hand, and as unlike those taken lately as it can.
// What has been passed over comes next, or the board would fill with what the player does not want.
// Among equals it takes the kind that the board has least of.
func (b *Board) draw(p ext.Player, grade, n int) (drawn []Contract) {
	if n <= 0 {
		return nil
	}
	const inUse = math.MaxInt
	staleness := map[string]int{}
	for i, likeness := range slices.Concat(b.Passed, b.Taken) {
		staleness[likeness] = i + 1
	}
	for _, c := range slices.Concat(b.Offers, held(p)) {
		staleness[c.Likeness()] = inUse
	}
	pool := candidates(p, grade)
	p.Game().Dice().Shuffle(len(pool), func(i, j int) { pool[i], pool[j] = pool[j], pool[i] })
	up := map[Kind]int{}
	for _, c := range b.Offers {
		up[c.Kind]++
	}
	for len(drawn) < n && len(pool) > 0 {
		c := slices.MinFunc(pool, func(a, b candidate) int {
			return cmp.Or(cmp.Compare(staleness[a.Likeness()], staleness[b.Likeness()]), up[a.Kind]-up[b.Kind])
		})
		if staleness[c.Likeness()] == inUse {
			break
		}
		drawn, staleness[c.Likeness()] = append(drawn, c.finish(p.Game())), inUse
		up[c.Kind]++
	}
	return drawn
}

// replace puts a new offer in the place of one that has been taken, so that the others keep their numbers.
// If there is none to draw, it leaves a gap, which the next reading of the board closes.
func (b *Board) replace(p ext.Player, grade, place int) {
	b.Offers[place] = Contract{}
	copy(b.Offers[place:], b.draw(p, grade, 1))
}

// putBack puts a contract in a gap or, on a full board, in place of the latest offer. So taking and dropping draws nothing new.
func (b *Board) putBack(c Contract, size int) {
	place := slices.IndexFunc(b.Offers, Contract.isGap)
	if place < 0 && len(b.Offers) < size {
		b.Offers = append(b.Offers, c)
		return
	} else if place < 0 {
		latest := slices.MaxFunc(b.Offers, func(a, b Contract) int { return a.Offered.Compare(b.Offered) })
		place = slices.IndexFunc(b.Offers, func(o Contract) bool { return o.Offered.Equal(latest.Offered) })
	}
	b.Offers[place] = c
}

func (c Contract) isGap() bool { return c.Kind == "" }

// candidates lists every different job that the templates have for a player.
func candidates(p ext.Player, grade int) (pool []candidate) {
	for _, templates := range templatesKey.All(p.Game()) {
		for i := range templates {
			t := &templates[i]
			if highest := max(t.Grade, t.UpTo); grade >= t.Grade && grade <= highest+1 && p.Meets(t.If) {
				for _, job := range t.jobs() {
					job.Grade, job.Count = min(grade, highest), t.Count
					pool = append(pool, candidate{job, t})
				}
			}
		}
	}
	return pool
}

func (t *template) jobs() (jobs []Contract) {
	for _, id := range t.Slay {
		jobs = append(jobs, Contract{Kind: Slay, NPC: id})
	}
	for _, id := range t.Cull {
		jobs = append(jobs, Contract{Kind: Cull, NPC: id})
	}
	for _, id := range t.Bring {
		for _, room := range t.At {
			jobs = append(jobs, Contract{Kind: Bring, Item: id, At: room})
		}
		if len(t.At) == 0 {
			jobs = append(jobs, Contract{Kind: Bring, Item: id})
		}
	}
	if len(t.Burn) > 0 {
		jobs = append(jobs, Contract{Kind: Burn, Field: slices.Clone(t.Burn), At: t.Burn[0]})
	}
	return jobs
}

// finish draws a candidate's particulars, and prices it.
func (c candidate) finish(game ext.Game) Contract {
	r, worth := rulesKey.Of(game), c.from.Worth
	c.Says, c.Offered = strings.TrimSpace(oneOf(game, c.from.Says)), game.Now()
	if c.NPC != "" {
		c.At = oneOf(game, c.from.At)
	}
	if c.Kind == Burn {
		c.Count = min(c.Count, len(c.Field))
	}
	if c.Kind == Slay {
		twists := slices.DeleteFunc(slices.Sorted(maps.Keys(r.Twists)), func(id string) bool { return r.Twists[id].Grade > c.Grade })
		c.Name, c.Twist = oneOf(game, r.Names), oneOf(game, twists)
		if c.Twist != "" {
			worth *= r.Twists[c.Twist].Worth
		}
	}
	c.Pay = max(1, int(math.Round(float64(r.grade(c.Grade).Pay*c.Count)*worth)))
	return c.Contract
}

// oneOf is the zero T for an empty list.
func oneOf[T any](game ext.Game, list []T) (drawn T) {
	if len(list) > 0 {
		drawn = list[game.Dice().IntN(len(list))]
	}
	return drawn
}

// possible is false once a reload has taken away what the contract is about.
func (c Contract) possible(game ext.Game) bool {
	_, placed := game.Room(c.At)
	return (placed || c.At == "") && (c.NPC == "" || game.NPCName(c.NPC) != "")
}

func held(p ext.Player) (contracts []Contract) {
	for _, row := range Held.Rows(p) {
		contracts = append(contracts, *row.Value())
	}
	return contracts
}
