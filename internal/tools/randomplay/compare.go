package randomplay

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"cragwood/internal/base/text"
	"cragwood/internal/game/entity"
	"cragwood/internal/model/def"
	"cragwood/internal/model/gameio"
	"cragwood/internal/model/link"
	"cragwood/internal/model/record"
	"cragwood/internal/tools/walkthrough"
)

// sameRows reports the first difference. A map or list that is empty is the same as none.
func sameRows[Row any](what string, want, got []Row) error {
	for i := range min(len(want), len(got)) {
		if reflect.DeepEqual(want[i], got[i]) {
			continue
		}
		if a, b := show(want[i]), show(got[i]); a != b {
			return fmt.Errorf("%s\nwant %s\ngot  %s", what, a, b)
		}
	}
	if n := min(len(want), len(got)); len(want) != len(got) {
		return fmt.Errorf("%s\nwant also %+v\ngot also  %+v", what, want[n:], got[n:])
	}
	return nil
}

// show prints a row for comparing. The actions of a wait hold pointers, so their addresses give way to the row's JSON.
func show[Row any](row Row) string {
	printed := fmt.Sprintf("%+v", row)
	bare := regexp.MustCompile(`0x[0-9a-f]{8,}`).ReplaceAllString(printed, "&")
	if bare == printed {
		return printed
	}
	behind, err := json.Marshal(row)
	if err != nil {
		return printed
	}
	return bare + " " + strings.NewReplacer("[]", "null", "{}", "null").Replace(string(behind))
}

func sameDurable(what string, want, got record.Saved) error {
	return cmp.Or(
		sameRows(what, want.Characters, got.Characters), sameRows(what, want.Profiles, got.Profiles),
		sameRows(what, want.Items, got.Items), sameRows(what, want.Tables, got.Tables),
	)
}

// checkSaved checks that the store has all that memory does, apart from what may lag.
func checkSaved(w *entity.World, store *walkthrough.Store) error {
	const what = "a change was not saved"
	memory, stored := w.Rows(), store.Mirror(w)
	for _, flag := range stored.Flags {
		if w.Flag(flag.ID) != flag.Value {
			return fmt.Errorf("%s: the flag %s", what, flag.ID)
		}
	}
	byTarget := func(a, b record.Ban) int { return cmp.Compare(a.Target, b.Target) }
	return cmp.Or(
		sameDurable(what, walkthrough.Durable(memory), walkthrough.Durable(stored)),
		sameRows(what, slices.SortedFunc(slices.Values(memory.Bans), byTarget), stored.Bans),
	)
}

// lag follows how far each character's saved vitals are behind.
type lag map[entity.ID]lagging

type lagging struct {
	saved record.Vitals
	// since is when memory was first seen to differ, or 0.
	since def.Ticks
}

// check allows two seconds, and none at all in a step that saved the character's row.
func (l lag) check(w *entity.World, writes []record.Write) error {
	urgent := map[entity.ID]bool{}
	for _, write := range writes {
		switch row := write.(type) {
		case record.Vitals:
			l[entity.ID(row.ID)] = lagging{saved: row}
		case record.Character:
			urgent[entity.ID(row.ID)] = true
		}
	}
	for _, c := range w.Online {
		entry, known := l[c.ID]
		saved := entry.saved
		if !known || saved.Room == c.Room.ID && saved.Health == c.LastingHealth() && saved.Sap == c.Sap() && saved.GP == c.GP() &&
			saved.Held == c.Held() && saved.Arrow == c.Arrow() && len(saved.Effects) == len(c.Effects()) {
			entry.since = 0
		} else {
			entry.since = cmp.Or(entry.since, w.Now)
			if urgent[c.ID] || w.Now-entry.since > 2*def.Second {
				return fmt.Errorf("%s has been unsaved since tick %d\nmemory: %s %+v\nstored: %+v", c.Name, entry.since, c.Room.ID, c.Body, saved)
			}
		}
		if known {
			l[c.ID] = entry
		}
	}
	return nil
}

// sameSaved checks that SQLite gave back what it was given.
func sameSaved(want, got record.Saved) error {
	const what = "the database differs from what was written"
	return cmp.Or(
		sameDurable(what, want, got), sameRows(what, want.Vitals, got.Vitals), sameRows(what, want.Bans, got.Bans),
		sameRows(what, []record.Counters{want.Counters}, []record.Counters{got.Counters}),
	)
}

// twinDiffers starts the report of a game that does not repeat, for an owner who has never heard of the twin.
const twinDiffers = "a second game was given the same inputs, and the two differ; is state kept in a variable, or is the clock, map order or other dice used? "

// sameResult checks that two games told and saved the same. A copyover sends
// settings and packets afresh, and may change when vitals are written.
func sameResult(want, got gameio.Result) error {
	told := func(result gameio.Result) (texts []string) {
		lines, prompts := map[link.ID]string{}, map[link.ID]string{}
		for _, out := range result.Outputs {
			if out.Text != "" || out.Reply {
				lines[out.Link], prompts[out.Link] = lines[out.Link]+out.Text, out.Prompt
			}
		}
		for _, id := range slices.Sorted(maps.Keys(lines)) {
			texts = append(texts, fmt.Sprintf("to %d: %q", id, text.Plain(lines[id]+prompts[id])))
		}
		return texts
	}
	saved := func(result gameio.Result) []record.Write {
		return slices.DeleteFunc(slices.Clone(result.Writes), record.MayLag)
	}
	return cmp.Or(sameRows(twinDiffers+"it told something else", told(want), told(got)), sameRows(twinDiffers+"it saved something else", saved(want), saved(got)))
}

// checkText looks for what must never reach a terminal, and for the marks of a message gone wrong.
func checkText(out link.Output) error {
	plain := text.Plain(out.Text + out.Prompt)
	if !utf8.ValidString(plain) || strings.ContainsFunc(plain, func(r rune) bool { return r != '\n' && unicode.IsControl(r) }) {
		return fmt.Errorf("%q is not clean", plain)
	}
	if out.Text != "" && !strings.HasSuffix(out.Text, "\n") {
		return fmt.Errorf("%q is not whole lines", out.Text)
	}
	// A builder's trace quotes templates as they were written.
	plain = strings.Join(slices.DeleteFunc(strings.Split(plain, "\n"), func(line string) bool { return strings.Contains(line, "[debug] ") }), "\n")
	for _, mark := range []string{"%!s(", "%!d(", "%!v(", "%!(", "{actor", "{target", "{1}", "<nil>", "+Inf"} {
		if strings.Contains(plain, mark) {
			return fmt.Errorf("%q has %q in it", plain, mark)
		}
	}
	return nil
}
