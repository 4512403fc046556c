package content_test

import (
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"cragwood/internal/content"
)

func TestFilesAsPeopleSaveThemLoadAlike(t *testing.T) {
	t.Parallel()
	clean := strings.Replace(string(provingGround(t)), "The Proving Ground", "Café “Épée”", 1)
	want := mustLoad(t, files{"areas/a.yaml": clean})
	expect(t, "the name", want.Areas["proving"].Name, "Café “Épée”")

	encoded := func(e encoding.Encoding, text string) string {
		out, err := e.NewEncoder().String(text)
		if err != nil {
			t.Fatal(err)
		}
		return out
	}
	crlf := strings.ReplaceAll(clean, "\n", "\r\n")
	for name, f := range map[string]files{
		"a mark":            {"areas/a.yaml": "\ufeff" + clean},
		"CRLF":              {"areas/a.yaml": crlf},
		"CR":                {"areas/a.yaml": strings.ReplaceAll(clean, "\n", "\r")},
		"no last line end":  {"areas/a.yaml": strings.TrimSpace(clean)},
		"UTF-16LE":          {"areas/a.yaml": encoded(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), crlf)},
		"UTF-16BE":          {"areas/a.yaml": encoded(unicode.UTF16(unicode.BigEndian, unicode.UseBOM), clean)},
		"UTF-16, no mark":   {"areas/a.yaml": encoded(unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM), clean)},
		"UTF-16, added to":  {"areas/a.yaml": encoded(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), clean) + "\n"},
		"Windows-1252":      {"areas/a.yaml": encoded(charmap.Windows1252, crlf)},
		"pasted into UTF-8": {"areas/a.yaml": strings.Replace(clean, "é", "\xe9", 1)},
		"accents apart":     {"areas/a.yaml": strings.ReplaceAll(clean, "é", "e\u0301")},
		"document marks":    {"areas/a.yml": "%YAML 1.2\n---\n" + clean + "...\n---\n"},
		"typed loosely": {"areas/a.yaml": strings.NewReplacer(
			"north: m", "N: M", "east:", "East:", "3d6+2", "3D6 + 2", "true", "Yes", "30s", "30 s", "[crab]", "crab", "coin: 100", `coin: "100"`,
		).Replace(clean)},
		"clutter": {
			"areas/a.yaml": clean, "areas/a.yaml~": "[", "areas/a.yaml.bak": "[", "areas/.a.yaml.swp": "[", "areas/#a.yaml#": "[",
			"areas/.#a.yaml": "[", "areas/._a.yaml": "[", "areas/.old/a.yaml": "[", "areas/a.walk": "[", "areas/README.md": "[",
		},
	} {
		expect(t, name, content.Changes(want, mustLoad(t, f)), "Nothing changed.")
	}
}
