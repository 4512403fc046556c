// Package feats is a stock feature.
package feats

import "cragwood/ext"

// Extension is the feature.
func Extension() ext.Extension { return ext.Extension{Name: "feats"} }
