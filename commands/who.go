package commands

import (
	"cmp"
	"fmt"
	"strings"

	"cragwood/internal/base/lists"
	"cragwood/internal/base/text"
	"cragwood/internal/game/entity"
	"cragwood/internal/game/interp"
	"cragwood/internal/game/social"
	"cragwood/internal/model/def"
	"cragwood/internal/model/record"
)

func whoVerbs() []interp.Verb {
	return []interp.Verb{{
		Name:   "who",
		Syntax: []string{"who", "who <name|class|role>"},
		Help:   "List who is playing, or only some of them: `who ${words.class}`, `who staff`.",
		Run:    runWho,
	}, {
		Name:     "finger",
		Synonyms: []string{"whois"},
		Syntax:   []string{"finger <player>"},
		Help:     "Show what is known of a character, whether or not they are in the game.",
		Run:      runFinger,
	}, {
		Name:     "top",
		Synonyms: []string{"leaderboard", "rankings"},
		Syntax:   []string{"top", "top <board>"},
		Help:     "Show who leads in kills, duels, climbing, quests, skills and wealth, or the first ten of one of those. The staff are not ranked.",
		Run:      runTop,
	}}
}

func runWho(c *interp.Call) error {
	const maxListed = 200
	filter := strings.Join(c.Args, " ")
	var lines []string
	seen := 0
	for _, other := range c.World.Online {
		if !social.Present(c.Me, other) || !answersTo(other, filter) {
			continue
		}
		seen++
		if seen <= maxListed {
			caption := other.Caption()
			lines = append(lines, "  "+text.Player.Paint(fullName(c.Me, caption))+whoNotes(other, caption.Title != ""))
		}
	}
	total := text.Count(seen, "player") + " in the game."
	if filter != "" {
		total = text.Count(seen, "player") + " like that in the game."
	}
	if seen > maxListed {
		total += " To narrow it down, type " + text.Command.Paint("who <name|class|role>") + "."
	}
	c.Me.Page(strings.Join(append(lines, total), "\n"))
	return nil
}

func answersTo(who *entity.Creature, filter string) bool {
	return strings.HasPrefix(who.Keywords()[0], filter) || interp.IsWord(filter, string(who.Player.ClassID())) ||
		interp.IsWord(filter, who.Role().String()) || filter == "staff" && who.Role() > def.Player
}

// whoNotes gives the class if a title has taken its place.
func whoNotes(who *entity.Creature, titled bool) string {
	const idleAfter = 5 * 60 * def.Second
	var notes []string
	if titled || who.Player.Settings().Title != "" {
		notes = append(notes, string(who.Player.ClassID()))
	}
	switch idle := who.World.Now - who.Player.ActiveAt; {
	case who.Player.Link == 0:
		notes = append(notes, "link-dead")
	case social.IsAway(who):
		notes = append(notes, "away")
	case idle >= idleAfter:
		notes = append(notes, "idle "+roughly(idle.Duration()))
	}
	if who.Role() > def.Player {
		notes = append(notes, who.Role().String())
	}
	if len(notes) == 0 {
		return ""
	}
	return text.Faint.Paint(" (" + strings.Join(notes, ", ") + ")")
}

func runFinger(c *interp.Call) error {
	if len(c.Args) != 1 {
		return c.Usage()
	}
	who, err := c.CharacterNamed(c.Args[0])
	if err != nil {
		return err
	}
	p, presence := who.Player, "Not in the game."
	if social.Present(c.Me, who) {
		presence = "In the game" + whoNotes(who, false) + "."
	}
	c.Me.Tell(text.JoinLines(heading(c, who, text.Player), description(c, who),
		fmt.Sprintf("%s since %s. %s", text.Capitalise(text.A(string(p.ClassID()))), p.Created().UTC().Format("2 January 2006"), presence),
		tallyLine(who)))
	return nil
}

func tallyLine(who *entity.Creature) string {
	t := who.Player.Tally()
	line := fmt.Sprintf("Kills %d, players killed %d, deaths %d", t.Kills, t.Duels, t.Deaths)
	if who.World.Rules.Off("climb") {
		return line
	}
	return fmt.Sprintf("%s, metres climbed %.0f", line, t.Climbed)
}

// leaderboard ranks characters by one figure.
type leaderboard struct {
	name  record.Board
	about string
}

func leaderboards(currency def.Currency) []leaderboard {
	return []leaderboard{
		{record.KillsBoard, "monsters killed"},
		{record.DuelsBoard, "players killed"},
		{record.ClimbingBoard, "metres climbed"},
		{record.QuestsBoard, "quests finished"},
		{record.SkillsBoard, "all skills added up"},
		{record.WealthBoard, currency.String() + " in the bank"},
	}
}

func runTop(c *interp.Call) error {
	const inSummary, inFull = 3, 10
	leaders, err := entity.Ask(c.World, record.Leaders{Limit: inFull})
	if err != nil {
		return err
	}
	var lines, names []string
	for _, b := range leaderboards(c.World.Rules.Currency) {
		if b.name == record.ClimbingBoard && c.World.Rules.Off("climb") {
			continue
		}
		name, first := string(b.name), leaders[b.name]
		heading := text.Heading.Paint(text.Capitalise(name)) + " (" + b.about + "):"
		names = append(names, text.Command.Paint("top "+name))
		switch {
		case len(c.Args) == 0:
			few := lists.Map(first[:min(inSummary, len(first))], func(p record.Placing) string { return fmt.Sprintf("%s %d", text.Player.Paint(p.Name), p.Value) })
			lines = append(lines, text.Labelled(31, heading, cmp.Or(strings.Join(few, ", "), "nobody yet")))
		case strings.HasPrefix(name, c.Args[0]):
			lines = append(lines, heading)
			for i, p := range first {
				lines = append(lines, fmt.Sprintf("%3d. %s", i+1, text.Labelled(18, text.Player.Paint(p.Name), fmt.Sprint(p.Value))))
			}
			lines = append(lines, fmt.Sprintf("You have %d.", c.Me.Scores().On(b.name)))
		}
	}
	if len(lines) == 0 {
		return entity.Refuse("Try %s.", text.List(names, "or"))
	}
	c.Me.Tell(strings.Join(lines, "\n"))
	return nil
}
