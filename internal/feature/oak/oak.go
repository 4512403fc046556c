// Package oak is a stock feature.
package oak

import "cragwood/ext"

// Extension is the feature.
func Extension() ext.Extension { return ext.Extension{Name: "oak"} }
