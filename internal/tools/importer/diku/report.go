package diku

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"cragwood/internal/base/text"
)

// Loss is a kind of thing that does not carry over, and what was done about it.
type Loss string

// What the readers lose.
const (
	duplicate    Loss = "numbers used twice: the first record is kept"
	unfinished   Loss = "files with no closing $: they may have been cut short"
	afterEnd     Loss = "files with records after the closing $: those are not read"
	unlisted     Loss = "files that the index does not list: not read"
	absent       Loss = "files that the index lists but that are not there"
	unknownLines Loss = "lines and blocks that stock servers lack: skipped"
	otherSection Loss = "sections such as helps and socials: skipped"
	unreadable   Loss = "scripts and quests in a format that stock servers lack: skipped"
	oddDirection Loss = "exits in an unknown or repeated direction: dropped"
	roomFlags    Loss = "private, soundproof, no-magic and such rooms: now ordinary"
	shuffled     Loss = "mazes whose exits were shuffled at each reset: now they stay as written"
	roomRules    Loss = "rooms' owners, clans and rates of healing: dropped"
	zoneFlags    Loss = "zones' flags, such as closed: dropped"
	unknownSpec  Loss = "mob E-specs with no counterpart: dropped"
	mobFlags     Loss = "mobs' habits such as scavenging, memory and staying in their zone: dropped"
	mobAffects   Loss = "mobs' spell effects other than sanctuary: dropped"
	mobBody      Loss = "mobs' races, sizes, mana, resistances and fighting tricks: dropped"
	mobWorth     Loss = "mobs' alignment and experience: dropped"
	mobPosition  Loss = "mobs' positions other than standing and asleep: now they stand still"
	alignment    Loss = "mobs that attack by alignment: now they only fight back"
	itemFlags    Loss = "items' flags such as glowing, cursed, or barred to a class: dropped"
	itemLevel    Loss = "items' level limits: dropped"
	itemGrants   Loss = "items' permanent affects: dropped"
	itemUpkeep   Loss = "items' rent, condition and material: dropped"
	weaponFlags  Loss = "weapons' flags such as flaming and two-handed: dropped"
	shopRules    Loss = "shops' hours and choice of customers: dropped"
	shopManners  Loss = "shops' messages and choice of goods: now one that buys, buys anything"
	questRules   Loss = "quests' level limits, time limits, points and experience: dropped"
	missing      Loss = "special procedures for records that do not exist: dropped"
)

// Report is everything that could not be carried over.
type Report struct {
	notes map[Loss][]string
}

// Note counts one case of a loss.
func (r *Report) Note(kind Loss, at Position, format string, args ...any) {
	r.add(kind, at.String()+": "+text.Clean(Plain(fmt.Sprintf(format, args...))))
}

func (r *Report) add(kind Loss, cases ...string) {
	if r.notes == nil {
		r.notes = map[Loss][]string{}
	}
	r.notes[kind] = append(r.notes[kind], cases...)
}

func (r *Report) merge(other Report) {
	for kind, cases := range other.notes {
		r.add(kind, cases...)
	}
}

// Tally is how often one loss happened.
type Tally struct {
	What  Loss `json:"what"`
	Count int  `json:"count"`
}

// Tallies lists the losses, commonest first.
func (r *Report) Tallies() []Tally {
	tallies := []Tally{}
	for kind, cases := range r.notes {
		tallies = append(tallies, Tally{kind, len(cases)})
	}
	slices.SortFunc(tallies, func(a, b Tally) int { return cmp.Or(b.Count-a.Count, cmp.Compare(a.What, b.What)) })
	return tallies
}

// Summary lists each kind of loss with its first case, or else with all of them.
func (r *Report) Summary(all bool) string {
	if len(r.notes) == 0 {
		return ""
	}
	var out strings.Builder
	out.WriteString("Not carried over:\n")
	for _, tally := range r.Tallies() {
		fmt.Fprintf(&out, "%7d  %s\n", tally.Count, tally.What)
		cases := r.notes[tally.What]
		if !all {
			cases = cases[:1]
		}
		for _, c := range cases {
			fmt.Fprintf(&out, "           %s\n", c)
		}
	}
	return out.String()
}
