package record

import (
	"cmp"
	"encoding/json"
	"regexp"
	"slices"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"cragwood/internal/base/formula"
	"cragwood/internal/model/def"
)

// Erased stands where a name or an address was.
const Erased = "[erased]"

// Redaction takes one person out of what others have left. The game applies it to what
// is in memory and the database to its rows, so that neither can put back what the other took out.
type Redaction struct {
	// Name has its capital.
	Name string
	// Also is their addresses and earlier names.
	Also []string
	// ExactCase leaves "will" alone when Will is erased.
	ExactCase bool
}

// Words is all that is taken out.
func (r Redaction) Words() []string { return append([]string{r.Name}, r.Also...) }

// find returns where the first of the words is in s, or -1.
func (r Redaction) find(s string) (start, end int) {
	for i := range len(s) {
		if r.isAt(s, i, r.Name) {
			return i, i + len(r.Name)
		}
		for _, word := range r.Also {
			if r.isAt(s, i, word) {
				return i, i + len(word)
			}
		}
	}
	return -1, -1
}

// isAt reports whether word is at s[i:], and is not part of a longer word or of an id such as "wood:wolf".
func (r Redaction) isAt(s string, i int, word string) bool {
	end := i + len(word)
	if word == "" || end > len(s) || s[i]|' ' != word[0]|' ' {
		return false
	}
	if s[i:end] != word && (r.ExactCase || !strings.EqualFold(s[i:end], word)) {
		return false
	}
	before, after := s[:i], s[end:]
	if !strings.ContainsFunc(s[i:end], func(c rune) bool { return !unicode.IsLower(c) }) {
		before, after = strings.TrimSuffix(before, ":"), strings.TrimPrefix(after, ":")
	}
	last, _ := utf8.DecodeLastRuneInString(before)
	next, _ := utf8.DecodeRuneInString(after)
	return !inWord(last) && !inWord(next)
}

func inWord(c rune) bool { return unicode.IsLetter(c) || unicode.IsDigit(c) || c == '_' }

// Mentions reports whether s has any of the words.
func (r Redaction) Mentions(s string) bool {
	start, _ := r.find(s)
	return start >= 0
}

// Text replaces each of the words in s.
func (r Redaction) Text(s string) string {
	var done strings.Builder
	for start, end := r.find(s); start >= 0; start, end = r.find(s) {
		done.WriteString(s[:start] + Erased)
		s = s[end:]
	}
	if done.Len() == 0 {
		return s
	}
	return done.String() + s
}

// Command cuts a line of the audit log short at the first of the words, since what follows may quote the person.
func (r Redaction) Command(line string) string {
	const refused = " [refused]"
	switch start, _ := r.find(line); {
	case start < 0:
		return line
	case strings.HasSuffix(line, refused):
		return line[:start] + Erased + refused
	default:
		return line[:start] + Erased
	}
}

// Item redacts an item's state, and reports whether that changed it.
func (r Redaction) Item(state ItemState) (ItemState, bool) {
	flags, stored := r.Flags(state.Flags), r.JSON(state.Stored.Value)
	if !slices.ContainsFunc(state.Owners, r.Mentions) && !r.Mentions(state.Name) && len(flags) == 0 && stored == state.Stored.Value {
		return state, false
	}
	for _, flag := range flags {
		state.Flags = state.Flags.With(flag.ID, flag.Value)
	}
	state.Name, state.Owners, state.Stored.Value = r.Text(state.Name), slices.Clone(state.Owners), stored
	for i, owner := range state.Owners {
		state.Owners[i] = r.Text(owner)
	}
	return state, true
}

// Flags gives the new value of each flag that a trigger has put the person's name in, in the order of their ids.
func (r Redaction) Flags(flags Flags) (changed []Flag) {
	for id, value := range flags {
		if r.Mentions(value.String()) {
			changed = append(changed, Flag{ID: id, Value: formula.TextValue(r.Text(value.String()))})
		}
	}
	slices.SortFunc(changed, func(a, b Flag) int { return cmp.Compare(a.ID, b.ID) })
	return changed
}

// Bans returns the writes that redact some bans. One on the name is lifted. One on the address stays while it is in force.
func (r Redaction) Bans(bans []Ban, now time.Time) (writes []Write) {
	for _, ban := range bans {
		switch {
		case strings.EqualFold(ban.Target, r.Name), !ban.InForce(now):
			writes = append(writes, DeleteBan{Target: ban.Target})
		case r.Mentions(ban.By), r.Mentions(ban.Reason):
			ban.By, ban.Reason = r.Text(ban.By), r.Text(ban.Reason)
			writes = append(writes, ban)
		}
	}
	return writes
}

// Wrote reports whether the person, who has been deleted, wrote a row. It is then deleted, and not redacted.
func (r Redaction) Wrote(row Row) bool { return row.Author == 0 && row.AuthorName == r.Name }

// keyword is a string that an extension more likely switches on than shows.
var keyword = regexp.MustCompile(`^[a-z_]+$`)

// JSON redacts the strings in an extension's value. One in a list is replaced whole: it may be a line that the person said.
func (r Redaction) JSON(data string) string {
	lowered := strings.ToLower(data)
	if !slices.ContainsFunc(r.Words(), func(word string) bool { return strings.Contains(lowered, strings.ToLower(word)) }) {
		return data
	}
	decoder := json.NewDecoder(strings.NewReader(data))
	decoder.UseNumber()
	var value any
	if decoder.Decode(&value) != nil {
		return r.Text(data)
	}
	before, _ := json.Marshal(value) // what was decoded can be encoded
	after, _ := json.Marshal(r.value(value, ""))
	if slices.Equal(before, after) {
		return data
	}
	return string(after)
}

func (r Redaction) value(value any, key string) any {
	switch v := value.(type) {
	case string:
		if key == "text" || !keyword.MatchString(v) {
			return r.Text(v)
		}
	case map[string]any:
		for key, field := range v {
			v[key] = r.value(field, key)
		}
	case []any:
		for i, element := range v {
			v[i] = r.value(element, "")
			if line, isString := element.(string); isString && v[i] != line {
				v[i] = Erased
			}
		}
	}
	return value
}

// Redact applies a Redaction to some rows of a table, as they stand when it is written.
type Redact struct {
	Redaction
	Table string
	// Keys has each row's key as a JSON array.
	Keys []string
}

// Purge deletes a character who is not in memory, with all that they own. It does to the
// database what the game's own deletion does, but that their items go with no trace.
type Purge struct{ ID CharacterID }

func (Redact) isWrite() {}
func (Purge) isWrite()  {}

// IdleSince reports whether a character may be pruned for not having logged in since a moment.
func (s Summary) IdleSince(moment time.Time) bool {
	return s.Role == def.Player && s.Standing.LastLogin.Before(moment)
}
