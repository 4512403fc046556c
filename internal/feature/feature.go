// Package feature lists the parts of the stock game that are extensions. Each is in a folder of its own, and imports only package ext.
package feature

import (
	"slices"

	"cragwood/ext"
	"cragwood/internal/feature/clans"
	"cragwood/internal/feature/contracts"
	"cragwood/internal/feature/crafts"
	"cragwood/internal/feature/duels"
	"cragwood/internal/feature/feats"
	"cragwood/internal/feature/friends"
	"cragwood/internal/feature/mail"
	"cragwood/internal/feature/market"
	"cragwood/internal/feature/oak"
	"cragwood/internal/feature/reports"
	"cragwood/internal/game/plugin"
)

func stock() []ext.Extension {
	return []ext.Extension{
		mail.Extension(), reports.Extension(), contracts.Extension(), crafts.Extension(), market.Extension(), oak.Extension(),
		clans.Extension(), friends.Extension(), duels.Extension(), feats.Extension(),
	}
}

// With compiles the stock features and an owner's extensions. A feature gives way to an extension that
// has its name, or that of one of its keys, actions or facts. The stock files that use it still load.
func With(extensions ...ext.Extension) (*plugin.Set, error) {
	added, err := ext.Compile(extensions...)
	if err != nil {
		return nil, err
	}
	all := plugin.NewSet()
	for _, feature := range stock() {
		set, err := ext.Compile(feature)
		if err != nil {
			return nil, err
		}
		replaced := slices.ContainsFunc(extensions, func(e ext.Extension) bool { return e.Name == feature.Name })
		for i, term := range set.Vocabulary {
			_, taken := added.Vocabulary.Find(term.Kind, term.Name)
			set.Vocabulary[i].Stock, replaced = true, replaced || taken
		}
		if replaced {
			set.Retire()
		}
		all = all.With(set)
	}
	return all.With(added), nil
}

// Stock is the stock features alone.
func Stock() *plugin.Set { return stockSet }

// stockSet is compiled once, since that costs more than starting a game, and a simulation starts thousands.
var stockSet = func() *plugin.Set {
	set, err := With()
	if err != nil {
		panic(err) // every test would fail
	}
	return set
}()
