package web

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"embed"
	"fmt"
	"html/template"
	"io/fs"
	"net/http"
	"strings"
	"time"

	"cragwood/internal/model/def"
)

//go:embed index.html static
var embedded embed.FS

// addFiles serves the page, in the words of the rules in force, and all that it loads.
func (s *server) addFiles(mux *http.ServeMux) error {
	index, err := template.ParseFS(embedded, "index.html")
	if err != nil {
		return err
	}
	mux.HandleFunc("GET /{$}", func(w http.ResponseWriter, r *http.Request) {
		rules := s.hub.Rules()
		fields := struct {
			Name, SecretWords string
			Background        def.Colour
			*def.Rules
		}{cmp.Or(rules.Web.Title, s.Name), strings.Join(s.SecretWords, "|"), rules.Web.Colours["background"], rules}
		var page bytes.Buffer
		if err := index.Execute(&page, fields); err != nil {
			s.Log.Error("cannot make the page", "err", err)
		}
		file("index.html", page.Bytes())(w, r)
	})
	mux.HandleFunc("GET /css/game.css", s.serveColours)
	mux.Handle("GET /scene.svg", s.servePicture("scene.svg", func(web def.Web) def.Picture { return web.Picture }))
	mux.Handle("GET /icon.svg", s.servePicture("icon.svg", func(web def.Web) def.Picture { return web.Icon }))
	return fs.WalkDir(embedded, "static", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || path == "static/scene.svg" || path == "static/icon.svg" {
			return err
		}
		content, err := embedded.ReadFile(path)
		mux.Handle("GET "+strings.TrimPrefix(path, "static"), file(path, content))
		return err
	})
}

// file has browsers check their copy at each visit, so that an upgrade never mixes old modules with new.
func file(name string, content []byte) http.HandlerFunc {
	sum := sha256.Sum256(content)
	tag := fmt.Sprintf(`"%x"`, sum[:8])
	return func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Cache-Control", "no-cache")
		w.Header().Set("ETag", tag)
		http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(content))
	}
}
