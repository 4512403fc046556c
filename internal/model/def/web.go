package def

import (
	"fmt"
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strings"
)

// Web is how the browser client looks.
type Web struct {
	Title   string              `yaml:"title" text:"line" doc:"The page's title and heading. Without it, they are the game's name."`
	Picture Picture             `yaml:"picture" text:"line" doc:"What is behind the page: an image in the game's folder, or stock."`
	Icon    Picture             `yaml:"icon" text:"line" doc:"The tab's icon: an image in the game's folder, or stock."`
	Colours map[PagePart]Colour `yaml:"colours" doc:"Colours for parts of the page, each in quotes: '#0c1517'."`
}

// Picture is the path of an image within the game's folder. Empty, there is none.
type Picture string

// StockPicture is the one that is built in.
const StockPicture Picture = "stock"

// UnmarshalText takes only images, since the file is served to anyone who asks.
func (p *Picture) UnmarshalText(b []byte) error {
	name := strings.TrimPrefix(string(b), "./")
	switch *p = Picture(name); {
	case *p == StockPicture:
	case !fs.ValidPath(name):
		return fmt.Errorf("%q is not a path within the game's folder, such as web/picture.png", b)
	case !slices.Contains([]string{".svg", ".png", ".jpg", ".jpeg", ".gif", ".webp", ".avif"}, strings.ToLower(path.Ext(name))):
		return fmt.Errorf("%q is not an image: use an svg, png, jpg, gif, webp or avif file", b)
	}
	return nil
}

// PagePart is something in the browser client that has a colour.
type PagePart string

// Choices lists the parts.
func (PagePart) Choices() []string {
	return []string{"background", "panel", "button", "edge", "text", "faint", "accent", "good", "harm", "fire", "magic", "speech", "health", "sap", "gp"}
}

// Colour is written as in CSS: #rgb or #rrggbb.
type Colour string

var hexColour = regexp.MustCompile(`^#([0-9a-fA-F]{3}){1,2}$`)

// UnmarshalText takes nothing else, since a colour goes into a style sheet.
func (c *Colour) UnmarshalText(b []byte) error {
	if !hexColour.Match(b) {
		return fmt.Errorf(`%q is not a colour: write one in quotes, as "#0c1517"`, b)
	}
	*c = Colour(b)
	return nil
}
