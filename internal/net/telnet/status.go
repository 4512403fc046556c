package telnet

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"cragwood/internal/base/text"
)

// statusRequest is the line by which a crawler that speaks no telnet asks for MSSP.
const statusRequest = "MSSP-REQUEST"

type variable struct{ name, value string }

// status starts with the three variables that every crawler needs.
func (h *Host) status() []variable {
	name, players, started, more := h.Status()
	variables := []variable{{"NAME", text.Clean(name)}, {"PLAYERS", strconv.Itoa(players)}, {"UPTIME", strconv.FormatInt(started.Unix(), 10)}}
	rest := map[string]string{"ANSI": "1", "UTF-8": "1", "XTERM 256 COLORS": "1", "XTERM TRUE COLORS": "1", "GMCP": "1", "MCCP": "1"}
	var facts map[string]string
	if h.Facts != nil {
		facts = h.Facts()
	}
	for _, given := range []map[string]string{facts, more, h.Settings} {
		for key, value := range given {
			rest[strings.ToUpper(strings.ReplaceAll(text.Clean(key), "_", " "))] = text.Clean(value)
		}
	}
	for _, own := range variables {
		delete(rest, own.name)
	}
	// Older crawlers know the secure port by another name.
	rest["SSL"] = cmp.Or(rest["SSL"], rest["TLS"])
	for _, key := range slices.Sorted(maps.Keys(rest)) {
		if rest[key] != "" {
			variables = append(variables, variable{key, rest[key]})
		}
	}
	return variables
}

func (m *Machine) sendStatus(dst []byte) []byte {
	const msspVar, msspVal = 1, 2
	var body []byte
	for _, v := range m.host.status() {
		body = fmt.Appendf(body, "%c%s%c%s", msspVar, v.name, msspVal, v.value)
	}
	return m.sendSub(dst, optMSSP, body)
}

func (m *Machine) sendPlainStatus(dst []byte) []byte {
	reply := []byte("\r\nMSSP-REPLY-START\r\n")
	for _, v := range m.host.status() {
		reply = fmt.Appendf(reply, "%s\t%s\r\n", v.name, v.value)
	}
	return m.send(dst, append(reply, "MSSP-REPLY-END\r\n"...)...)
}
