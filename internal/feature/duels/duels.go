// Package duels is a stock feature.
package duels

import "cragwood/ext"

// Extension is the feature.
func Extension() ext.Extension { return ext.Extension{Name: "duels"} }
