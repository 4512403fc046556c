// Package mudlet makes the package of gauges, keys, chat and map that Mudlet is offered.
package mudlet

import (
	"archive/zip"
	"bytes"
	"crypto/sha256"
	"embed"
	"encoding/json"
	"encoding/xml"
	"fmt"
	"net/url"
	"strings"

	"cragwood/internal/model/def"
	"cragwood/internal/model/link"
)

// FileName is the package's, from which Mudlet takes its name.
const (
	FileName = name + ".mpackage"
	name     = "game-ui"
)

//go:embed lua
var sources embed.FS

type script struct {
	Active string `xml:"isActive,attr"`
	Folder string `xml:"isFolder,attr"`
	Name   string `xml:"name"`
	Source string `xml:"script"`
}

// scripts are in the order that Mudlet runs them. The first has the game's own words.
func scripts(rules *def.Rules) []script {
	words := &rules.Words
	all := []script{{"yes", "no", "words", fmt.Sprintf("gameUI = gameUI or {}\ngameUI.name = %s\ngameUI.words = {hp = %s, mp = %s, mv = %s}\n",
		quote(name), quote(words.Health.Title()), quote(words.Sap.Title()), quote(words.GP.Title()))}}
	for _, part := range []string{"core", "gauges", "status", "chat", "map", "keys", "layout"} {
		source, _ := sources.ReadFile("lua/" + part + ".lua") // it is built in
		all = append(all, script{"yes", "no", part, string(source)})
	}
	return all
}

// quote writes a Lua string. The rules' words hold no control characters.
func quote(s string) string {
	return `"` + strings.NewReplacer(`\`, `\\`, `"`, `\"`).Replace(s) + `"`
}

// version changes when the package does, which makes Mudlet fetch it again.
func version(rules *def.Rules) string {
	sum := sha256.New()
	for _, s := range scripts(rules) {
		sum.Write([]byte(s.Source))
	}
	return fmt.Sprintf("%x", sum.Sum(nil)[:6])
}

// Offer tells Mudlet where the package is, given the address of the browser client.
func Offer(site *url.URL, rules *def.Rules) link.Packet {
	body, _ := json.Marshal(map[string]string{"version": version(rules), "url": site.JoinPath(FileName).String()})
	return link.Packet{Name: "Client.GUI", Body: body}
}

// Package returns the file. It is written to memory, so nothing can fail.
func Package(rules *def.Rules) []byte {
	contents, _ := xml.MarshalIndent(struct {
		XMLName xml.Name `xml:"MudletPackage"`
		Version string   `xml:"version,attr"`
		Scripts []script `xml:"ScriptPackage>Script"`
	}{Version: "1.001", Scripts: scripts(rules)}, "", "\t")
	var file bytes.Buffer
	archive := zip.NewWriter(&file)
	config, _ := archive.Create("config.lua")
	fmt.Fprintf(config, "mpackage = %s\ntitle = %s\nversion = %s\n", quote(name), quote("Gauges, keys, chat and a map. Type gameui for help."), quote(version(rules)))
	definitions, _ := archive.Create(name + ".xml")
	fmt.Fprintf(definitions, "%s<!DOCTYPE MudletPackage>\n%s\n", xml.Header, contents)
	archive.Close()
	return file.Bytes()
}
