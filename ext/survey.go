package ext

import (
	"fmt"

	"cragwood/internal/base/lists"
	"cragwood/internal/game/entity"
	"cragwood/internal/game/plugin"
	"cragwood/internal/model/def"
)

// Survey is a world that has loaded and is not being played. An extension's Check is given one by
// "mud check", by a start and by a reload, on any goroutine, unless the extension is off.
type Survey struct {
	w        *entity.World
	findings *def.Findings
}

// Exchange is something that an extension lets players do again and again, such as a recipe. See [Survey.Allow].
type Exchange = def.Exchange

// Game is for reading keys and kinds. It has nobody in it, and only the rooms that have an extension's key.
func (s Survey) Game() Game { return Game{s.w} }

// Items lists every kind of item, in order.
func (s Survey) Items() []ItemID { return lists.SortedKeys(s.w.Defs.Items) }

// Warn reports a problem at the file, line and column of a struct within a key's value, given a pointer to it.
// So keep such structs in a slice, or as pointers in a map. It formats as fmt.Sprintf does.
func (s Survey) Warn(at any, format string, args ...any) {
	s.findings.Warnings = append(s.findings.Warnings, def.Finding{At: at, Message: fmt.Sprintf(format, args...)})
}

// Allow adds an exchange to what the check knows that players can do. What it gives can then be had, for quests, doors and
// other exchanges. There is a warning if nobody can do it, or if with shops and other exchanges it makes coin from nothing.
func (s Survey) Allow(exchange Exchange) {
	s.findings.Exchanges = append(s.findings.Exchanges, exchange)
}

// addCheck puts the check in the vocabulary, which is all of an extension that the loader is given.
func (e Extension) addCheck(set *plugin.Set) {
	if e.Check == nil {
		return
	}
	survey := func(world *def.Content) (findings def.Findings) {
		// A builder's value must not be able to end the program.
		defer func() {
			if cause := recover(); cause != nil {
				Survey{findings: &findings}.Warn(world.Rules, "the Check of the extension %s failed: %v", e.Name, cause)
			}
		}()
		e.Check(Survey{entity.Sketch(world), &findings})
		return findings
	}
	set.Vocabulary = append(set.Vocabulary, def.Term{Extension: e.Name, Kind: def.CheckTerm, Name: e.Name, Survey: survey})
}
