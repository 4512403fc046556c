// Package feature lists the parts of the stock game that are extensions. Each is in a folder of its own, and imports only package ext.
package feature

import (
	"slices"

	"cragwood/ext"
	"cragwood/internal/feature/mail"
	"cragwood/internal/feature/reports"
	"cragwood/internal/game/plugin"
)

// With compiles the stock features and an owner's extensions, which replace any of the same name.
func With(extensions ...ext.Extension) (*plugin.Set, error) {
	added, err := ext.Compile(extensions...)
	if err != nil {
		return nil, err
	}
	kept := slices.DeleteFunc([]ext.Extension{mail.Extension(), reports.Extension()}, func(stock ext.Extension) bool {
		return slices.ContainsFunc(extensions, func(e ext.Extension) bool { return e.Name == stock.Name })
	})
	stock, err := ext.Compile(kept...)
	if err != nil {
		return nil, err
	}
	return stock.With(added), nil
}

// Stock is the stock features alone.
func Stock() *plugin.Set {
	set, err := With()
	if err != nil {
		panic(err) // every test would fail
	}
	return set
}
