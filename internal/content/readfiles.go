package content

import (
	"slices"
)

// ReadFiles returns the operator's files that a load would read, by their paths within Dir.
func (s Source) ReadFiles() (map[string][]byte, error) {
	var problems Problems
	s.Stock = nil
	files := map[string][]byte{}
	for _, f := range slices.Concat(s.list("rules", &problems), s.list("areas", &problems)) {
		data, err := f.read()
		if err != nil {
			problems.Errorf(f.start(), "cannot read this file: %v", withoutPath(err))
		}
		files[f.Path] = data
	}
	return files, problems.Err()
}
