package ext

import "cragwood/internal/base/text"

// Explain shows some arithmetic to a player who has `rolls on`: "[renown] 0.5 for your share of the kill".
func (p Player) Explain(what, working string) {
	if p.c.WatchesRolls() {
		p.c.Tell(text.Faint.Paint("[" + what + "] " + working))
	}
}
