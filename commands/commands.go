package commands

import (
	"cragwood/ext"
	"cragwood/internal/feature"
	"cragwood/internal/game/interp"
	"cragwood/internal/model/def"
	"cragwood/internal/model/link"
)

// Verb is what an extension adds to the game.
type Verb = ext.Verb

// Call is one use of a Verb.
type Call = ext.Call

// Interpreter runs parsed lines on the game goroutine.
type Interpreter = interp.Interpreter

// NewInterpreter makes an interpreter of the stock game's verbs. While the game has no admin, whoever types claim and the code becomes one.
func NewInterpreter(claimCode string) *Interpreter {
	return interp.New(Table(feature.Stock()), claimCode)
}

// Parse splits a typed line into commands.
func Parse(typed string) link.Line { return link.Parse(typed) }

// Forms lists the ways to type each verb of the stock game that a role knows: "give <item> to <someone>".
func Forms(role def.Role) []string { return interp.Forms(Table(feature.Stock()), role) }
