// Package crafts is a stock feature.
package crafts

import "cragwood/ext"

// Extension is the feature.
func Extension() ext.Extension { return ext.Extension{Name: "crafts"} }
