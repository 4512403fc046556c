package text

// Unpad takes out the indents and the runs of spaces that line things up for the eye. It works in place.
func Unpad(lines []byte) []byte {
	kept, last := lines[:0], byte('\n')
	for _, b := range lines {
		if b != ' ' || last != ' ' && last != '\n' {
			kept, last = append(kept, b), b
		}
	}
	return kept
}
