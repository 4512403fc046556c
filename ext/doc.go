// Package ext is how a game's owner adds to it in Go. A feature is an [Extension]: a value with
// verbs and hooks, which a main of a few lines hands to cragwood.Main.
//
//	func main() {
//		cragwood.Main(ext.Extension{
//			Name:  "dice",
//			Verbs: []ext.Verb{{Name: "roll", Help: "Roll a die.", Run: roll}},
//		})
//	}
//
// The stock game's mail, board and reports are written with this package alone.
//
// # Steps
//
// The game takes one input at a time, such as a command or a tick, and all that follows from it is a
// step. Verbs and hooks run inside steps, on the one game goroutine, so they need no locks. All that a
// step changes is saved in one transaction before anyone is told of it. If a step panics, none of it is
// saved, and the game is rebuilt around its players.
//
// A step must not block, and should depend on nothing but the game: use [Game.Dice] and [Game.Now], and
// do no I/O. Then a walk-through plays the same every time.
//
// # State
//
// A [Player], a [Room], an [Item] and any pointer to saved state are good only for the step that gave
// them. Keep nothing in variables of your own, which a crash or a copyover would lose. There are three
// places to keep things, each named by a typed constant:
//
//   - [Saved] is one value for a character or for the game, in the database.
//   - [Table] is a list of such values, each with its author and date.
//   - [Timer] carries a value to a later step. It passes through a copyover, but not a restart.
//
// Real items and coin are kept in a [Vault].
//
// Begin each name with the extension's: "fishing.record". Values are stored as JSON, so fields
// can be added freely and must be exported. What is saved stays while its extension is away.
//
// # Absent characters
//
// Only the characters who are in use are in memory. A method that may have to read the database
// first, such as [Call.Named], returns an error that is not a refusal. Return it, and the verb is run
// again from the top once the answer has come. So find all that a verb needs before it changes anything.
package ext
