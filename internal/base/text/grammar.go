package text

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Pronoun is how a creature is referred to.
type Pronoun string

// The pronouns. You is for the reader alone.
const (
	It   Pronoun = "it"
	He   Pronoun = "he"
	She  Pronoun = "she"
	They Pronoun = "they"
	You  Pronoun = "you"
)

// Choices lists the pronouns that a creature can have.
func (Pronoun) Choices() []string { return []string{"it", "he", "she", "they"} }

func (p Pronoun) forms() (them, their, self string) {
	switch p {
	case You:
		return "you", "your", "yourself"
	case He:
		return "him", "his", "himself"
	case She:
		return "her", "her", "herself"
	case It:
		return "it", "its", "itself"
	default:
		return "them", "their", "themselves"
	}
}

// Capitalise puts the first letter of s in upper case, looking past any styles.
func Capitalise(s string) string {
	start := 0
	for start+1 < len(s) && s[start] == spanOpen {
		start += 2
	}
	r, size := utf8.DecodeRuneInString(s[start:])
	if !unicode.IsLower(r) {
		return s
	}
	return s[:start] + string(unicode.ToUpper(r)) + s[start+size:]
}

// ThirdPerson conjugates a verb, or the first word of a phrase: "parry" gives "parries".
func ThirdPerson(verb string) string {
	first, rest, isPhrase := strings.Cut(verb, " ")
	switch {
	case isPhrase:
		return ThirdPerson(first) + " " + rest
	case verb == "are":
		return "is"
	case verb == "were":
		return "was"
	case verb == "have":
		return "has"
	case verb == "do", verb == "go", verb == "echo":
		return verb + "es"
	default:
		return addS(verb)
	}
}

func addS(word string) string {
	n := len(word)
	switch {
	case n > 1 && word[n-1] == 'y' && !strings.ContainsRune("aeiou", rune(word[n-2])):
		return word[:n-1] + "ies"
	case n > 0 && strings.ContainsRune("sxz", rune(word[n-1])), strings.HasSuffix(word, "sh"), strings.HasSuffix(word, "ch"):
		return word + "es"
	default:
		return word + "s"
	}
}

// Count writes a number of a regular noun: "1 coin", "3 coins".
func Count(n int, noun string) string {
	if n != 1 {
		noun = addS(noun)
	}
	return strconv.Itoa(n) + " " + noun
}

// Plural is that of a regular noun.
func Plural(noun string) string { return addS(noun) }

// A puts "a" or "an" before a phrase.
func A(phrase string) string {
	if phrase != "" && strings.ContainsRune("aeiou", rune(phrase[0])) && !strings.HasPrefix(phrase, "uni") {
		return "an " + phrase
	}
	return "a " + phrase
}

// Bare is a name without its article: "a grey wolf" gives "grey wolf".
func Bare(name string) string {
	first, rest, _ := strings.Cut(name, " ")
	switch strings.ToLower(first) {
	case "a", "an", "the", "some":
		if rest != "" {
			return rest
		}
	}
	return name
}

// The makes a name definite: "a grey wolf" gives "the grey wolf". A proper name stays as it is.
func The(name string) string {
	if bare := Bare(name); bare != name {
		return "the " + bare
	}
	return name
}

// List joins items as a sentence would, with conjunction before the last.
func List(items []string, conjunction string) string {
	if len(items) < 2 {
		return strings.Join(items, "")
	}
	return strings.Join(items[:len(items)-1], ", ") + " " + conjunction + " " + items[len(items)-1]
}
