package commands

import (
	"cragwood/internal/game/interp"
	"cragwood/internal/model/link"
)

// Interpreter runs parsed lines on the game goroutine.
type Interpreter = interp.Interpreter

// NewInterpreter makes an interpreter of the engine's own verbs. While the game has no admin, whoever types claim and the code becomes one.
func NewInterpreter(claimCode string) *Interpreter { return interp.New(Table(), claimCode) }

// Parse splits a typed line into commands.
func Parse(typed string) link.Line { return link.Parse(typed) }

// SecretWords lists the verbs whose arguments a client should neither show nor keep.
func SecretWords() (words []string) {
	for _, v := range Table() {
		if v.Is(interp.Secret) {
			words = append(words, v.Words()...)
		}
	}
	return words
}
