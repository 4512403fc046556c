package formula

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/expr-lang/expr/ast"

	"cragwood/internal/base/text"
)

// Fact is something that a condition can ask about the game.
type Fact string

// The facts. All are about the player who set the trigger off, except World, Here, Exit and Chance.
const (
	Flag   Fact = "flag"   // flag("met-hob"): the value of the player's flag
	World  Fact = "world"  // world("bell-rung"): the value of a shared flag
	Has    Fact = "has"    // has("gear:rope"): how many are carried
	Step   Fact = "step"   // step("rats"): the current step from 1, or 0 if not under way
	Done   Fact = "done"   // done("rats"): the quest is finished
	Skill  Fact = "skill"  // skill("rock"): its level
	Class  Fact = "class"  // class("mage"): the player is one
	Under  Fact = "under"  // under("poison"): the effect is on the player
	Here   Fact = "here"   // here("wolf"): how many of the NPC are in the room
	Exit   Fact = "exit"   // exit("north"): the room has an exit that way, and it is not hidden
	Chance Fact = "chance" // chance(30): true that many times in a hundred
	Coin   Fact = "coin"   // coin: what the player carries

	// Added stands for every fact that an extension adds.
	Added Fact = "added"
)

// AllFacts lists the facts that a condition can name, apart from those that are added.
func AllFacts() []Fact {
	return []Fact{Flag, World, Has, Step, Done, Skill, Class, Under, Here, Exit, Chance, Coin}
}

// Query is a fact with its argument: Percent for Chance, none for Coin, otherwise Name.
type Query struct {
	Fact    Fact
	Name    string
	Percent float64
	// Term is the name of an Added fact. Its argument, of whatever type, is in Name.
	Term string
}

// Facts answers a condition's queries.
type Facts func(Query) float64

// Ranges gives the least and the most that the answer to a query can be. Either may be infinite.
type Ranges func(Query) (low, high float64)

// Resolver checks a query's name while a condition is compiled, and returns it with its area.
type Resolver func(Query) (name string, err error)

// Condition is a test on the game. The zero Condition always holds.
type Condition struct {
	source  string
	root    *node
	queries []Query
}

// CompileCondition reads source, such as `has("key") and not done("cellar")`.
// The added names are facts too, in place of any fact or function that has the same name.
func CompileCondition(source string, resolve Resolver, added ...string) (Condition, error) {
	c := compiler{resolve: resolve, added: added}
	root, err := c.parse(source)
	if err != nil {
		return Condition{}, err
	}
	if _, err := root.bounds(nil, nil); err != nil {
		return Condition{}, err
	}
	return Condition{source: source, root: root, queries: c.queries}, nil
}

// Holds reports whether the condition is true of facts.
func (c Condition) Holds(facts Facts) bool { return c.root == nil || c.root.eval(nil, facts) != 0 }

// MayHold is false only if no facts within their ranges make the condition true.
func (c Condition) MayHold(facts Ranges) bool {
	if c.root == nil {
		return true
	}
	result, err := c.root.bounds(nil, facts)
	return err != nil || result != interval{}
}

// Queries lists all that the condition can ask.
func (c Condition) Queries() []Query { return c.queries }

func (c Condition) String() string { return c.source }

func (c *compiler) fact(name string, args []ast.Node) (*node, error) {
	query := Query{Fact: Fact(name)}
	if !slices.Contains(AllFacts(), query.Fact) {
		return nil, c.unknownFact(name)
	}
	var arg ast.Node
	if len(args) == 1 {
		arg = args[0]
	}
	switch query.Fact {
	case Coin:
		if len(args) > 0 {
			return nil, fmt.Errorf("%s takes nothing in brackets", name)
		}
	case Chance:
		switch arg := arg.(type) {
		case *ast.IntegerNode:
			query.Percent = float64(arg.Value)
		case *ast.FloatNode:
			query.Percent = arg.Value
		default:
			return nil, fmt.Errorf("%s takes one number, as in chance(30)", name)
		}
	default:
		quoted, ok := arg.(*ast.StringNode)
		if !ok {
			return nil, fmt.Errorf(`%s takes one name in quotes, as in %s("name")`, name, name)
		}
		var err error
		if query.Name, err = c.resolve(Query{Fact: query.Fact, Name: quoted.Value}); err != nil {
			return nil, err
		}
	}
	return c.ask(query), nil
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
	return c.ask(query), nil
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

func (c *compiler) ask(query Query) *node {
	c.queries = append(c.queries, query)
	return &node{op: opFact, query: query}
}

func (c *compiler) unknownFact(name string) error {
	var known []string
	for _, fact := range AllFacts() {
		known = append(known, string(fact))
	}
	known = append(known, c.added...)
	return fmt.Errorf("unknown name %q%s", name, cmp.Or(text.DidYouMean(name, known), "; a condition can use "+text.List(known, "and")))
}

// CanAdd reports whether a condition could name a fact so. The syntax keeps some words, such as "not", to itself.
func CanAdd(name string) bool {
	c, err := CompileCondition(name+` + `+name+`("x")`, func(Query) (string, error) { return "", nil }, name)
	return err == nil && len(c.queries) == 2
}
