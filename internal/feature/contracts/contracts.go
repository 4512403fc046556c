// Package contracts is a stock feature.
package contracts

import "cragwood/ext"

// Extension is the feature.
func Extension() ext.Extension { return ext.Extension{Name: "contracts"} }
