package ext_test

import (
	"fmt"
	"os"
	"time"

	"cragwood"
	"cragwood/ext"
)

// show plays a walk-through, and prints what is typed and read.
func show(e ext.Extension, script string) {
	if err := cragwood.Play(script, os.Stdout, e); err != nil {
		fmt.Println(err)
	}
}

func ExampleVerb() {
	juggle := ext.Verb{
		Name:   "juggle",
		Syntax: []string{"juggle <item>"},
		Help:   "Juggle something from your pack.",
		Run: func(c *ext.Call) error {
			if len(c.Args) == 0 {
				return c.Usage()
			}
			item, err := c.Carried(c.Args...)
			if err != nil {
				return err
			}
			c.Player.Narrate("{actor} [juggle] {1}.", item.Name())
			return nil
		},
	}
	show(ext.Extension{Name: "circus", Verbs: []ext.Verb{juggle}}, `
		player ann ranger
		ann>> load gear:rope
		ann> juggle
		ann> juggle anvil
		ann> juggle rope`)
	// Output:
	// ann>> load gear:rope
	// ann: You make a rope and grapple.
	// ann> juggle
	// ann: Try juggle <item>.
	// ann> juggle anvil
	// ann: You are not carrying any "anvil". Try inventory.
	// ann> juggle rope
	// ann: You juggle a rope and grapple.
}

func ExampleSaved() {
	const pushUps = ext.Saved[int]("gym.push-ups")
	train := ext.Verb{Name: "push-up", Help: "Do one more.", Run: func(c *ext.Call) error {
		done := pushUps.Of(c.Player)
		*done++
		c.Player.Tell("That makes %d.", *done)
		return nil
	}}
	show(ext.Extension{Name: "gym", Verbs: []ext.Verb{train}}, `
		player ann ranger
		ann> push-up
		crash
		ann> push-up`)
	// Output:
	// ann> push-up
	// ann: That makes 1.
	// ann> push-up
	// ann: That makes 2.
}

func ExampleTable() {
	const (
		wall = ext.Table[string]("graffiti.wall")
		most = 2
	)
	scrawl := ext.Verb{
		Name: "scrawl", Syntax: []string{"scrawl [words]"}, Help: "Read the wall, or write on it.", FreeText: true,
		Run: func(c *ext.Call) error {
			game := c.Player.Game()
			rows := wall.Rows(game)
			if c.Text == "" {
				for _, row := range rows {
					c.Player.Tell("%s wrote: %s", row.From, *row.Value())
				}
				return nil
			}
			if len(rows) == most {
				rows[0].Delete()
			}
			wall.Add(game, c.Player, c.Text)
			return nil
		},
	}
	show(ext.Extension{Name: "graffiti", Verbs: []ext.Verb{scrawl}}, `
		player ann ranger
		ann> scrawl One.
		ann> scrawl Two.
		ann> scrawl Three.
		crash
		ann> scrawl`)
	// Output:
	// ann> scrawl One.
	// ann> scrawl Two.
	// ann> scrawl Three.
	// ann> scrawl
	// ann: Ann wrote: Two.
	// ann: Ann wrote: Three.
}

func ExampleTimer() {
	const brewed = ext.Timer[ext.Player, string]("tea.brewed")
	brew := ext.Verb{Name: "brew", Syntax: []string{"brew <leaf>"}, Help: "Make tea.", Run: func(c *ext.Call) error {
		if leaf, running := brewed.Running(c.Player); running {
			return ext.Refuse("Your %s is still brewing.", leaf)
		}
		brewed.Set(c.Player, 3*time.Second, c.Text)
		return nil
	}}
	ready := brewed.Handle(func(p ext.Player, leaf string) { p.Tell("Your %s is ready.", leaf) })
	show(ext.Extension{Name: "tea", Verbs: []ext.Verb{brew}, Hooks: []ext.Hook{ready}}, `
		player ann ranger
		ann> brew nettle
		copyover
		ann> brew mint
		wait 3s`)
	// Output:
	// ann> brew nettle
	// ann> brew mint
	// ann: Your nettle is still brewing.
	// wait 3s
	// ann: Your nettle is ready.
}

func ExampleOn() {
	const visits = ext.Saved[int]("guestbook.visits")
	count := ext.On(func(e ext.LoggedIn) { *visits.Of(e.Player.Game())++ })
	ask := ext.Verb{Name: "visits", Help: "Count the logins.", Run: func(c *ext.Call) error {
		c.Player.Tell("The game has had %s.", ext.Count(*visits.Of(c.Player.Game()), "visit"))
		return nil
	}}
	show(ext.Extension{Name: "guestbook", Verbs: []ext.Verb{ask}, Hooks: []ext.Hook{count}}, `
		player ann ranger
		player bob knight
		ann> visits`)
	// Output:
	// ann> visits
	// ann: The game has had 2 visits.
}
