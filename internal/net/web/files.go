package web

import (
	"bytes"
	"crypto/sha256"
	"embed"
	"fmt"
	"html/template"
	"io/fs"
	"net/http"
	"strings"
	"time"
)

//go:embed index.html static
var embedded embed.FS

// addFiles serves the page, with the game's name in it, and all that it loads.
func addFiles(mux *http.ServeMux, name string, secretWords []string) error {
	index, err := template.ParseFS(embedded, "index.html")
	if err != nil {
		return err
	}
	var page bytes.Buffer
	fields := struct{ Name, SecretWords string }{name, strings.Join(secretWords, "|")}
	if err := index.Execute(&page, fields); err != nil {
		return err
	}
	mux.Handle("GET /{$}", file("index.html", page.Bytes()))
	return fs.WalkDir(embedded, "static", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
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
