package ext

import "cragwood/internal/base/text"

// Backticks shows what a builder has put in `backticks` as a command.
func Backticks(s string) string { return text.Backticks(s) }
