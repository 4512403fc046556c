package text

import (
	"slices"
	"strings"
)

const commandOpen = string(rune(spanOpen)) + string(rune(Command))

// Prune takes out of s each span in the Command style that is dead. One that is listed among other
// commands goes alone. Any other takes its sentence with it, and a line that is left blank goes too.
func Prune(s string, dead func(command string) bool) string {
	if !strings.Contains(s, commandOpen) {
		return s
	}
	var kept []string
	for line := range strings.SplitSeq(s, "\n") {
		if pruned := pruneLine(line, dead); pruned == line || strings.TrimSpace(Plain(pruned)) != "" {
			kept = append(kept, pruned)
		} else if marks := unpaired(line); marks != "" {
			kept = append(kept, marks)
		}
	}
	return strings.Join(kept, "\n")
}

func pruneLine(line string, dead func(command string) bool) string {
	for from := 0; ; {
		at := strings.Index(line[from:], commandOpen)
		if at < 0 {
			return line
		}
		at += from
		command, after, closed := strings.Cut(line[at+len(commandOpen):], string(rune(spanClose)))
		if !closed || !dead(command) {
			from = at + len(commandOpen)
			continue
		}
		before, after, listed := leaveList(line[:at], after)
		if !listed {
			before, after = leaveSentence(before, after)
		}
		line, from = before+after, len(before)
	}
}

// leaveList closes the gap that one of a list of commands has left between before and after.
func leaveList(before, after string) (_, _ string, listed bool) {
	const end = string(rune(spanClose))
	for _, joint := range []string{", ", " and ", " or "} {
		if rest, ok := strings.CutSuffix(before, end+joint); ok {
			if comma := strings.LastIndex(rest, end+", "+commandOpen); joint != ", " && comma >= 0 && strings.Count(rest[comma:], end) == 1 {
				rest = rest[:comma] + end + joint + rest[comma+len(end+", "):]
			}
			return rest + end, after, true
		}
	}
	for _, joint := range []string{", ", " and ", " or "} {
		if strings.HasPrefix(after, joint+commandOpen) {
			return before, after[len(joint):], true
		}
	}
	return before, after, false
}

// leaveSentence drops the two halves of the sentence that ends before and begins after.
func leaveSentence(before, after string) (_, _ string) {
	start, end := len(before)-len(strings.TrimLeft(before, " ")), len(after)
	for _, stop := range []string{". ", "! ", "? "} {
		if at := strings.LastIndex(before, stop); at >= 0 {
			start = max(start, at+len(stop))
		}
		if at := strings.Index(after, stop); at >= 0 {
			end = min(end, at+len(stop))
		}
	}
	marks, kept := unpaired(before[start:]+after[:end]), before[:start]
	if end == len(after) {
		kept = strings.TrimRight(kept, " ")
	}
	return kept + marks, after[end:]
}

// unpaired is the marks of the spans that begin or end in s, but not both. They must stay when s goes.
func unpaired(s string) string {
	var marks []byte
	for i := range len(s) {
		switch {
		case s[i] == spanOpen && i+1 < len(s):
			marks = append(marks, s[i], s[i+1])
		case s[i] == spanClose && slices.Contains(marks, spanOpen):
			marks = marks[:len(marks)-2]
		case s[i] == spanClose:
			marks = append(marks, spanClose)
		}
	}
	return string(marks)
}
