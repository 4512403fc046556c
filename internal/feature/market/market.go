// Package market is a stock feature.
package market

import "cragwood/ext"

// Extension is the feature.
func Extension() ext.Extension { return ext.Extension{Name: "market"} }
