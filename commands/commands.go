package commands

import "cragwood/internal/model/link"

// NewInterpreter makes an interpreter of the engine's own verbs. While the game has no admin, whoever types claim and the code becomes one.
func NewInterpreter(claimCode string) *Interpreter { return New(table(), claimCode) }

// Parse splits a typed line into commands.
func Parse(typed string) link.Line { return link.Parse(typed) }

// SecretWords lists the verbs whose arguments a client should neither show nor keep.
func SecretWords() (words []string) {
	for _, v := range table() {
		if v.is(secret) {
			words = append(words, v.words()...)
		}
	}
	return words
}
