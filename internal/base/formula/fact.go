package formula

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/expr-lang/expr/ast"

	"cragwood/internal/base/lists"
	"cragwood/internal/base/text"
)

// Fact is something that an expression can ask about the game. docs/area-reference.md says what each one means.
type Fact string

// The facts about a creature: the player who set the trigger off or, after "self.", the trigger's owner.
const (
	Flag      Fact = "flag"
	Has       Fact = "has"
	Wearing   Fact = "wearing"
	Step      Fact = "step"
	Done      Fact = "done"
	Skill     Fact = "skill"
	Stat      Fact = "stat"
	Class     Fact = "class"
	Choice    Fact = "choice"
	Under     Fact = "under"
	Is        Fact = "is"
	At        Fact = "at"
	Coin      Fact = "coin"
	Health    Fact = "health"
	MaxHealth Fact = "max_health"
	Sap       Fact = "sap"
	GP        Fact = "gp"
	Fighting  Fact = "fighting"
	Guarding  Fact = "guarding"
	Facing    Fact = "facing"
	Above     Fact = "above"
	Attackers Fact = "attackers"
	Knows     Fact = "knows"
	Resting   Fact = "resting"
	Asleep    Fact = "asleep"
	Pets      Fact = "pets"
	CanStart  Fact = "can_start"
	Player    Fact = "player"
	Name      Fact = "name"
	Holding   Fact = "holding"
	Light     Fact = "light"
	Slot      Fact = "slot"
	Staff     Fact = "staff"
	Pronoun   Fact = "pronoun"
	Leader    Fact = "leader"
	Where     Fact = "where"
)

// The other facts.
const (
	World     Fact = "world"
	Own       Fact = "own"
	Room      Fact = "room"
	Worn      Fact = "worn"
	Carried   Fact = "carried"
	Inside    Fact = "inside"
	Contents  Fact = "contents"
	Here      Fact = "here"
	Lying     Fact = "lying"
	Players   Fact = "players"
	Exit      Fact = "exit"
	Closed    Fact = "closed"
	Burning   Fact = "burning"
	Dark      Fact = "dark"
	RouteWeek Fact = "route_week"
	AnyRoom   Fact = "any_room"
	Chance    Fact = "chance"
	Roll      Fact = "roll"
)

// The facts about the weather that reaches a room.
const (
	Wind     Fact = "wind"
	WindFrom Fact = "wind_from"
	WindTo   Fact = "wind_to"
	Raining  Fact = "raining"
	HighTide Fact = "high_tide"
)

// OfWeather reports whether the fact is about the weather.
func (f Fact) OfWeather() bool {
	return f == Wind || f == WindFrom || f == WindTo || f == Raining || f == HighTide
}

// The facts about the calendar.
const (
	During  Fact = "during"
	Clock   Fact = "clock"
	Hour    Fact = "hour"
	Minute  Fact = "minute"
	Period  Fact = "period"
	Day     Fact = "day"
	Today   Fact = "today"
	Weekday Fact = "weekday"
	Month   Fact = "month"
	Season  Fact = "season"
	Year    Fact = "year"
)

// TimeFacts lists the facts about the calendar.
func TimeFacts() []Fact {
	return []Fact{During, Clock, Hour, Minute, Period, Day, Today, Weekday, Month, Season, Year}
}

// OfTime reports whether the fact is about the calendar.
func (f Fact) OfTime() bool { return slices.Contains(TimeFacts(), f) }

// These are asked, but not by name.
const (
	// Added stands for every fact that an extension adds.
	Added Fact = "added"
	// Local is a value of the running trigger's, such as $colour.
	Local Fact = "$"
	// Luck is a fraction from 0 up to 1, of which random is made.
	Luck Fact = "luck"
)

// AllFacts lists the facts that an expression can name, apart from those that are added.
func AllFacts() []Fact {
	return append([]Fact{
		Flag, World, Own, Room, Has, Wearing, Holding, Slot, Step, Done, Skill, Stat, Class, Choice, Under, Is, At, Coin, Health, MaxHealth, Sap, GP,
		Fighting, Guarding, Facing, Above, Attackers, Knows, Resting, Asleep, Pets, CanStart, Player, Staff, Name, Pronoun, Leader, Where, Light, Worn, Carried, Inside, Contents, Here, Lying, Players, Exit, Closed, Burning, Dark, AnyRoom, Chance, Roll,
		Wind, WindFrom, WindTo, Raining, HighTide, RouteWeek,
	}, TimeFacts()...)
}

// Personal reports whether the fact is about a creature.
func (f Fact) Personal() bool {
	switch f {
	case World, Own, Room, Worn, Carried, Inside, Contents, Here, Lying, Players, Exit, Closed, Burning, Dark, AnyRoom, Chance, Roll, RouteWeek, Local, Luck:
		return false
	default:
		return !f.OfTime() && !f.OfWeather()
	}
}

// takesName reports whether the fact's first argument is a name in quotes.
func (f Fact) takesName() bool {
	return slices.Contains([]Fact{Flag, World, Own, Room, Has, Wearing, Slot, Step, Done, CanStart, Skill, Stat, Class, Choice, Knows, Under, Is, At, Inside, Here, Lying, Exit, Closed, Roll, During}, f)
}

// takesRoom reports whether a last argument can name a room to ask about, in place of the trigger's.
func (f Fact) takesRoom() bool {
	return slices.Contains([]Fact{Room, Here, Lying, Players, Exit, Closed, Burning, Dark}, f) || f.OfWeather()
}

// Query is a fact with its arguments.
type Query struct {
	Fact Fact
	// Self asks a personal fact of the trigger's owner.
	Self bool
	Name string
	// Room is the id of the room that it asks about, if that is not the trigger's.
	Room string
	// Percent is for Chance.
	Percent float64
	// Term is the name of an Added fact. Its argument, of whatever type, is in Name.
	Term string
}

// Resolver checks a query's name while an expression is compiled, and returns it with its area.
type Resolver func(Query) (name string, err error)

func (c *compiler) fact(name string, args []ast.Node) (*node, error) {
	if local, ok := strings.CutPrefix(name, "$"); ok && local != "" && len(args) == 0 {
		return ask(Query{Fact: Local, Name: strings.ToLower(local)}), nil
	}
	bare, self := strings.CutPrefix(name, "self.")
	query := Query{Fact: Fact(bare), Self: self}
	switch {
	case c.canonical && query.Fact == Luck:
		return ask(query), nil
	case c.canonical && query.Fact == Added && len(args) == 2:
		query.Term, _ = literal(args[0])
		query.Name, _ = literal(args[1])
		return ask(query), nil
	case !slices.Contains(AllFacts(), query.Fact):
		return nil, c.unknownFact(bare)
	case self && !query.Fact.Personal():
		return nil, fmt.Errorf("%s is not about a creature, so write it without self", bare)
	case query.Fact == Chance:
		return chance(args)
	}
	if err := c.arguments(&query, args); err != nil {
		return nil, err
	}
	return ask(query), nil
}

// arguments fills in a query's name and room.
func (c *compiler) arguments(q *Query, args []ast.Node) (err error) {
	var quoted []string
	for _, arg := range args {
		if s, ok := arg.(*ast.StringNode); ok {
			quoted = append(quoted, s.Value)
		}
	}
	least, most := int(Truth(q.Fact.takesName())), int(Truth(q.Fact.takesName())+Truth(q.Fact.takesRoom()))
	switch wrong := len(quoted) != len(args) || len(args) < least || len(args) > most; {
	case wrong && least > 0:
		return fmt.Errorf(`%s takes one name in quotes, as in %[1]s("name")`, q.Fact)
	case wrong && most > 0:
		return fmt.Errorf("%s takes nothing in brackets, or a room in quotes", q.Fact)
	case wrong:
		return fmt.Errorf("%s takes nothing in brackets", q.Fact)
	}
	if least > 0 {
		q.Name, err = c.resolve(Query{Fact: q.Fact, Name: quoted[0]})
	}
	if err == nil && len(quoted) > least {
		q.Room, err = c.resolve(Query{Fact: At, Name: quoted[least]})
	}
	return err
}

func chance(args []ast.Node) (*node, error) {
	if len(args) == 1 {
		switch arg := args[0].(type) {
		case *ast.IntegerNode:
			return ask(Query{Fact: Chance, Percent: float64(arg.Value)}), nil
		case *ast.FloatNode:
			return ask(Query{Fact: Chance, Percent: arg.Value}), nil
		}
	}
	return nil, errors.New("chance takes one number, as in chance(30)")
}

// addedFact leaves it to the resolver to say whether the argument is of the right type.
func (c *compiler) addedFact(name string, args []ast.Node) (*node, error) {
	query := Query{Fact: Added, Term: name}
	for i, arg := range args {
		written, plain := literal(arg)
		if i > 0 || !plain {
			return nil, fmt.Errorf("%s takes at most one number, or one name in quotes", name)
		}
		query.Name = written
	}
	var err error
	if query.Name, err = c.resolve(query); err != nil {
		return nil, err
	}
	return ask(query), nil
}

func literal(n ast.Node) (written string, ok bool) {
	switch n := n.(type) {
	case *ast.StringNode:
		return n.Value, true
	case *ast.IntegerNode, *ast.FloatNode, *ast.BoolNode:
		return n.String(), true
	case *ast.UnaryNode:
		written, ok = literal(n.Node)
		return "-" + written, ok && n.Operator == "-"
	default:
		return "", false
	}
}

func ask(query Query) *node { return &node{op: opFact, query: query} }

func (c *compiler) unknownFact(name string) error {
	known := slices.Concat(lists.Map(AllFacts(), func(f Fact) string { return string(f) }), c.added)
	return fmt.Errorf("unknown name %q%s", name, cmp.Or(text.DidYouMean(name, known), "; a condition can use "+text.List(known, "and")+`, and text in "quotes"`))
}

// CanAdd reports whether a condition could name a fact so. The syntax keeps some words, such as "not", to itself.
func CanAdd(name string) bool {
	c, err := CompileCondition(name+` + `+name+`("x")`, func(Query) (string, error) { return "", nil }, name)
	return err == nil && len(c.Queries()) == 2
}
