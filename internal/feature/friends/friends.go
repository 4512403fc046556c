// Package friends is a stock feature.
package friends

import "cragwood/ext"

// Extension is the feature.
func Extension() ext.Extension { return ext.Extension{Name: "friends"} }
