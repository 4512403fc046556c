package cragwood_test

import (
	"fmt"
	"os"

	"cragwood"
	"cragwood/ext"
)

func whistling() cragwood.Extension {
	return cragwood.Extension{
		Name: "whistling",
		Verbs: []ext.Verb{{Name: "whistle", Help: "Whistle a tune.", Run: func(c *ext.Call) error {
			c.Player.Narrate("{actor} [whistle] a tune.")
			return nil
		}}},
	}
}

// This is the whole of a main: the server and every tool, with one more verb.
func ExampleMain() {
	cragwood.Main(whistling())
}

func ExamplePlay() {
	const script = `
		player ann ranger
		player bob knight
		ann> whistle
		bob: Ann whistles`
	if err := cragwood.Play(script, os.Stdout, whistling()); err != nil {
		fmt.Println(err)
	}
	// Output:
	// ann> whistle
	// ann: You whistle a tune.
	// bob: Ann whistles a tune.
}

func ExamplePlayAtRandom() {
	const seed = 1
	fmt.Println(cragwood.PlayAtRandom(seed, whistling()))
	// Output: <nil>
}
