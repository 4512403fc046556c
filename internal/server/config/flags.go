package config

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/alecthomas/kong"
)

// fileFlags picks the flags that are also keys of mud.yaml.
func fileFlags(all []*kong.Flag) []*kong.Flag {
	return slices.DeleteFunc(slices.Clone(all), func(f *kong.Flag) bool { return len(f.Envs) == 0 || f.Name == "dir" })
}

// newValue makes somewhere to parse a flag's value without setting the flag.
func newValue(flag *kong.Flag) reflect.Value { return reflect.New(flag.Target.Type()).Elem() }

// parseValue reads a value from the file as its flag would, and adds to target if that is a list.
func parseValue(flag *kong.Flag, value string, target reflect.Value) error {
	value = strings.TrimSpace(value)
	if flag.IsBool() {
		// YAML has long spelt them this way too, and the addresses take "off".
		switch strings.ToLower(value) {
		case "on":
			value = "true"
		case "off":
			value = "false"
		}
	}
	scanner := kong.ScanFromTokens(kong.Token{Type: kong.FlagValueToken, Value: value})
	switch err := flag.Mapper.Decode(&kong.DecodeContext{Value: flag.Value, Scan: scanner}, target); {
	case err != nil && flag.IsBool():
		return fmt.Errorf("%q is neither true nor false", value)
	case err != nil && target.Type() == reflect.TypeFor[*uint64]():
		return fmt.Errorf("%q is not a whole number, 0 or more, in digits alone", value)
	default:
		return err
	}
}

// Template returns a mud.yaml that explains every setting and changes none.
func Template() []byte {
	template := []byte("# Settings for this game. Each is shown with its default; remove the # to change it.\n" +
		"# A flag (--max-rate) outranks a variable (MUD_MAX_RATE), which outranks this file.\n" +
		"# Changes take effect at the next start or copyover.\n")
	for _, flag := range fileFlags(kong.Must(&Settings{}).Model.Flags) {
		line := keyOf(flag.Name) + ": " + cmp.Or(flag.Default, emptyValue(flag))
		template = fmt.Appendf(template, "\n# %s\n#%s\n", flag.Help, strings.TrimSpace(line))
	}
	return template
}

func emptyValue(flag *kong.Flag) string {
	switch {
	case flag.IsBool():
		return "false"
	case flag.IsSlice():
		return "[]"
	default:
		return ""
	}
}
