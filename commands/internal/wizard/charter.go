package wizard

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"cragwood/internal/base/lists"
	"cragwood/internal/base/text"
	"cragwood/internal/game/entity"
	"cragwood/internal/game/interp"
	"cragwood/internal/model/def"
	"cragwood/internal/model/gameio"
)

func charterVerb() interp.Verb {
	return interp.Verb{
		Name: "charter",
		Syntax: []string{
			"charter [area]", "charter <area> draft|open|free|fit",
			"charter <area> uses|joins|reach <area or id> [unset]", "charter <area> allow <privilege> [unset]", "charter <area> limits <name> <number>|unset",
		},
		Help: "Show what an area can reach and pay, or as an admin, change that. A draft is closed to players, an open area is played within its charter, and a free one has no bounds. " +
			"Fit gives an area the narrowest charter that its file meets.",
		Role:  def.Builder,
		Pace:  interp.AfterRecovery,
		Flags: interp.NoAbbreviation,
		Run:   runCharter,
	}
}

func runCharter(c *interp.Call) error {
	rules := c.World.Rules
	if len(c.Args) == 0 {
		lines := []string{text.Heading.Paint("Charters")}
		for _, area := range lists.Filter(lists.SortedKeys(rules.Charters), c.Me.Builds) {
			lines = append(lines, fmt.Sprintf("  %s: %s.", area, rules.Charters[area]))
		}
		c.Me.Page(strings.Join(append(lines, "An area with none has no bounds, until a builder changes it."), "\n"))
		return nil
	}
	area := def.AreaID(c.Args[0])
	switch {
	case c.World.Defs.Areas[area] == nil && rules.Charters[area] == nil:
		return entity.Refuse("There is no area %q.", text.Shorten(c.Args[0], 40))
	case !worksIn(c, area):
		return entity.Refuse("The area %s is not yours. You have %s.", area, areasOf(c.Me))
	case len(c.Args) == 1:
		c.Me.Page(charterPage(rules, area))
		return nil
	case c.Me.Role() < def.Admin:
		return entity.Refusal("Only an admin can change a charter.")
	}
	order, err := parseAmendment(c, c.Args[1:])
	if err != nil {
		return err
	}
	order.Area = area
	return build(c, order)
}

func charterPage(rules *def.Rules, area def.AreaID) string {
	charter := rules.Charters[area]
	if charter == nil {
		return fmt.Sprintf("The area %s has no charter, and so no bounds. It gets the one that fits it when a builder changes it, or with %s.", area, text.Command.Paint("charter "+string(area)+" fit"))
	}
	sheet := factSheet{text.Heading.Paint("The charter of " + string(area))}
	sheet.add("State", string(charter.State))
	if charter.State != def.FreeArea {
		for _, clause := range def.ListClauses() {
			sheet.add(text.Capitalise(string(clause)), slices.Concat(*charter.Base.List(clause), *charter.List(clause))...)
		}
		sheet.add("Limits", lists.Map(lists.SortedKeys(charter.Base.Limits), func(name string) string { return fmt.Sprint(name, " ", charter.Limit(name)) })...)
	}
	return strings.Join(sheet, "\n")
}

var charterWord = regexp.MustCompile(`^[\pL\pN\pM._-]+(:[\pL\pN\pM._-]+)?$`)

// isCharterWord reports whether a word could be an area, an id or a privilege.
func isCharterWord(word string) bool {
	const longest = 201 // a counted repeat of all Unicode's letters would compile to megabytes
	return utf8.RuneCountInString(word) <= longest && charterWord.MatchString(word)
}

func parseAmendment(c *interp.Call, args []string) (order gameio.Amend, err error) {
	if len(args) == 1 {
		if order.Fit = args[0] == "fit"; order.Fit {
			return order, nil
		}
		if order.State = def.CharterState(args[0]); slices.Contains(order.State.Choices(), args[0]) {
			return order, nil
		}
		return order, c.Usage()
	}
	order.Need, order.Revoke = def.Need{Clause: def.Clause(args[0]), What: args[1]}, len(args) == 3 && args[2] == "unset"
	limits := c.World.Rules.Builders.Limits
	_, isLimit := limits[args[1]]
	switch need := &order.Need; {
	case need.Clause == def.LimitsClause && !isLimit:
		return order, entity.Refuse("There is no limit %q. There are %s.", text.Shorten(need.What, 40), text.List(lists.SortedKeys(limits), "and"))
	case need.Clause == def.LimitsClause && len(args) == 3:
		if need.Amount, err = strconv.Atoi(args[2]); !order.Revoke && (err != nil || need.Amount < 0 || need.Amount > 1e9) {
			return order, entity.Refusal("A limit is a whole number, from 0 to 1000000000.")
		}
	case !slices.Contains(def.ListClauses(), need.Clause), len(args) > 2 && !order.Revoke, !isCharterWord(need.What):
		return order, c.Usage()
	case need.Clause != def.AllowClause && !order.Revoke:
		if other, _ := def.Split(need.What); c.World.Defs.Areas[other] == nil {
			return order, entity.Refuse("There is no area %q.", other)
		}
	}
	return order, nil
}

// mayKnow reports whether the caller may see a definition: one of their own, or one that an area of theirs can use.
func mayKnow[ID ~string](c *interp.Call, id ID) bool {
	if area, _ := def.Split(id); worksIn(c, area) {
		return true
	}
	rules := c.World.Rules
	return slices.ContainsFunc(c.Me.Player.Standing().Areas, func(area def.AreaID) bool {
		charter := rules.Charters[area]
		if charter == nil {
			charter = &def.Charter{Area: area, Base: &rules.Builders}
		}
		return charter.Grants(def.Need{Clause: def.UsesClause, What: string(id)})
	})
}
