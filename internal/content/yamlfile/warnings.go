package yamlfile

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"go.yaml.in/yaml/v4"
)

// CutAtComma finds the keys of a mapping that are really the rest of the text before them, as in {wall: It is red, cracked and damp.}
func CutAtComma(n *yaml.Node) (warnings []Error) {
	if n.Kind != yaml.MappingNode || n.Style&yaml.FlowStyle == 0 {
		return nil
	}
	for i := 2; i+1 < len(n.Content); i += 2 {
		before, key, value := n.Content[i-1], n.Content[i], n.Content[i+1]
		if !isPlain(before) || Blank(before) || !Blank(value) {
			continue
		}
		// The missing value is placed where the key ends, unless there is a colon or a space.
		noColon := value.Line == key.Line && value.Column == key.Column+utf8.RuneCountInString(key.Value)
		if noColon || strings.Contains(key.Value, " ") || endsSentence(key.Value) {
			warnings = append(warnings, Error{key.Line, key.Column,
				fmt.Sprintf("the text stops at %q, and %q is read as another key; between { and }, text with a comma needs quotes", before.Value, key.Value)})
		}
	}
	return warnings
}

// CutAtHash returns a warning if the comment after a key's text looks like more of the text, as in "Cell #9 is damp." The key may be nil.
func CutAtHash(key, value *yaml.Node) (message string) {
	comment := value.LineComment
	if Blank(value) && key != nil && comment == "" {
		comment = key.LineComment
	}
	words := strings.TrimLeft(comment, "# \t")
	if !isPlain(value) || words == "" {
		return ""
	}
	first, _ := utf8.DecodeRuneInString(words)
	touching := strings.HasSuffix(comment, "#"+words)
	continues := !Blank(value) && !endsSentence(value.Value) && !unicode.IsUpper(first) && endsSentence(words)
	if !touching && !continues {
		return ""
	}
	return fmt.Sprintf("%q is read as a comment; put quotes round text with a # in it, or start a comment with \"# \" and a capital", comment)
}

func isPlain(n *yaml.Node) bool { return n.Kind == yaml.ScalarNode && n.Style == 0 }

func endsSentence(s string) bool {
	last, _ := utf8.DecodeLastRuneInString(strings.TrimSpace(s))
	return strings.ContainsRune(".!?", last)
}
