package telnet

import (
	"bytes"
	"encoding/json"
	"strings"

	"cragwood/internal/base/text"
)

// maxModules bounds how many GMCP modules are remembered for a client.
const maxModules = 64

// readPacket obeys the Core module. Anything else, and any body that is not the JSON expected, is ignored.
func (m *Machine) readPacket(dst, packet []byte) []byte {
	if !m.enabled(optGMCP) {
		return dst
	}
	name, body, _ := bytes.Cut(bytes.TrimSpace(packet), []byte(" "))
	switch name := strings.ToLower(string(name)); name {
	case "core.ping":
		return m.sendSub(dst, optGMCP, []byte("Core.Ping"))
	case "core.hello":
		var hello struct{ Client string }
		if json.Unmarshal(body, &hello) == nil && hello.Client != "" {
			m.Name = text.Label(hello.Client)
		}
	case "core.supports.set", "core.supports.add", "core.supports.remove":
		var modules []string
		if json.Unmarshal(body, &modules) != nil {
			break
		}
		if name == "core.supports.set" {
			m.Modules = nil
		}
		m.subscribe(modules, name != "core.supports.remove")
	}
	return dst
}

// subscribe takes modules as "Char.Vitals 1". Their versions are not told apart.
func (m *Machine) subscribe(modules []string, wanted bool) {
	if m.Modules == nil {
		m.Modules = map[string]bool{}
	}
	for _, entry := range modules {
		module, _, _ := strings.Cut(strings.ToLower(text.Label(entry)), " ")
		if _, known := m.Modules[module]; known || len(m.Modules) < maxModules {
			m.Modules[module] = wanted
		}
	}
	if wanted {
		m.Listed = true
		m.Subscriptions++
	}
}

// wants reports whether the client is subscribed to a packet. The longest module that prefixes its name decides.
func (m *Machine) wants(packet string) bool {
	if !m.enabled(optGMCP) {
		return false
	}
	if m.Modules == nil && !m.Listed {
		return true
	}
	for module := strings.ToLower(packet); ; {
		if wanted, known := m.Modules[module]; known {
			return wanted
		}
		dot := strings.LastIndexByte(module, '.')
		if dot < 0 {
			return !m.Listed || module == "core"
		}
		module = module[:dot]
	}
}
