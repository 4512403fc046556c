package content

import (
	"embed"
	"slices"

	"cragwood/internal/model/def"
)

// plainRules are laid over the stock rules of a bare game, and put plain words where those have a flavour.
//
//go:embed plain.yaml
var plainRules embed.FS

// flavoured are the sections of the stock rules that a bare game does without. It keeps the numbers and formulas.
var flavoured = []string{"classes", "abilities", "techniques", "arrows", "effects", "help", "text", "web", "mssp"}

// bared takes the stock areas out of a list of files, and puts the plain rules after the stock ones. What extensions ship stays.
func (s Source) bared(folder string, files []*file) []*file {
	if !s.Bare || s.Stock == nil {
		return files
	}
	var stock, rest []*file
	for _, f := range files {
		if !f.fromEngine {
			rest = append(rest, f)
		} else if folder == "rules" {
			f.without = s.withoutFlavour()
			stock = append(stock, f)
		}
	}
	if folder == "rules" {
		stock = append(stock, &file{File: File{"plain.yaml", true}, fsys: plainRules, fromEngine: true, label: "built-in/plain.yaml"})
	}
	return slices.Concat(stock, rest)
}

// withoutFlavour adds the stock features' sections to the flavoured ones, so that each is off until a bare game's own rules have it.
func (s Source) withoutFlavour() []string {
	sections := slices.Clone(flavoured)
	for _, term := range s.Vocabulary {
		if term.Kind == def.RuleKey && term.Stock {
			sections = append(sections, term.Name)
		}
	}
	return sections
}
