package web

import (
	"fmt"
	"io/fs"
	"net/http"

	"cragwood/internal/base/lists"
	"cragwood/internal/model/def"
)

// noPicture stands in where the rules name none, so that the page asks for nothing that is missing.
const noPicture = `<svg xmlns="http://www.w3.org/2000/svg"/>`

// servePicture serves whichever image the rules name now, in place of the built-in one called name.
func (s *server) servePicture(name string, chosen func(def.Web) def.Picture) http.HandlerFunc {
	stock, _ := embedded.ReadFile("static/" + name) // a test asks for each
	serveStock, serveNone := file(name, stock), file(name, []byte(noPicture))
	return func(w http.ResponseWriter, r *http.Request) {
		switch picture := chosen(s.hub.Rules().Web); {
		case picture == def.StockPicture:
			serveStock(w, r)
		case s.hasFile(string(picture)):
			w.Header().Set("Cache-Control", "no-store") // the rules may next name an older file
			http.ServeFileFS(w, r, s.Folder, string(picture))
		default:
			serveNone(w, r)
		}
	}
}

func (s *server) hasFile(name string) bool {
	if s.Folder == nil || name == "" {
		return false
	}
	info, err := fs.Stat(s.Folder, name)
	return err == nil && info.Mode().IsRegular()
}

// serveColours sets the variables that theme.css takes its palette from.
func (s *server) serveColours(w http.ResponseWriter, r *http.Request) {
	colours := s.hub.Rules().Web.Colours
	sheet := []byte(":root {\n")
	for _, part := range lists.SortedKeys(colours) {
		sheet = fmt.Appendf(sheet, "  --game-%s: %s;\n", part, colours[part])
	}
	file("game.css", append(sheet, "}\n"...))(w, r)
}
