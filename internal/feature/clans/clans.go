// Package clans is a stock feature.
package clans

import "cragwood/ext"

// Extension is the feature.
func Extension() ext.Extension { return ext.Extension{Name: "clans"} }
