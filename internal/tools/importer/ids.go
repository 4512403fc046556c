package importer

import (
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"cragwood/internal/base/text"
	"cragwood/internal/tools/importer/diku"
)

const maxIDLength = 40

// slug makes an id of a name: "The Miller's Café" gives "millers-cafe".
func slug(name string) string {
	name = strings.NewReplacer("ß", "ss", "æ", "ae", "ø", "o", "'", "", "’", "").Replace(strings.ToLower(text.Bare(diku.OneLine(name))))
	words := strings.Fields(strings.Map(func(r rune) rune {
		switch {
		case 'a' <= r && r <= 'z', '0' <= r && r <= '9':
			return r
		case unicode.Is(unicode.Mn, r):
			return -1
		default:
			return ' '
		}
	}, norm.NFD.String(name)))
	id := strings.Join(words, "-")
	if len(id) > maxIDLength {
		id = id[:maxIDLength]
		if end := strings.LastIndexByte(id, '-'); end > 0 {
			id = id[:end]
		}
	}
	return id
}

// namer hands out ids, each once. It counts the uses of each.
type namer map[string]int

// id is the name's slug, numbered if that is taken. A name with no Latin letters gives way to otherwise.
func (n namer) id(name, otherwise string) string {
	base := slug(name)
	if !strings.ContainsFunc(base, unicode.IsLetter) {
		base = otherwise
	}
	return n.unique(base)
}

func (n namer) unique(base string) string {
	id := base
	for n[id] > 0 {
		n[base]++
		id = base + "-" + strconv.Itoa(n[base])
	}
	n[id] = 1
	return id
}
