package telnet

import (
	"bytes"
	"cmp"
	"encoding/json"
	"strings"

	"cragwood/internal/base/text"
	"cragwood/internal/model/link"
)

// maxModules bounds how many GMCP modules are remembered for a client.
const maxModules = 64

// Modules that mean something to the link itself.
const (
	loginModule = "char.login"
	// mapsByGMCP is added by a client that draws its map from Room.Info, and needs no help in the text.
	mapsByGMCP = "room.mapper"
)

// readPacket obeys Core and Char.Login. Anything else, and any body that is not the JSON expected, is ignored.
func (m *Machine) readPacket(dst, packet []byte) ([]byte, Event) {
	if !m.enabled(optGMCP) {
		return dst, Event{}
	}
	name, body, _ := bytes.Cut(bytes.TrimSpace(packet), []byte(" "))
	switch name := strings.ToLower(string(name)); name {
	case "core.ping":
		dst = m.sendSub(dst, optGMCP, []byte("Core.Ping"))
	case "core.hello":
		return dst, m.readHello(body)
	case "core.supports.set", "core.supports.add", "core.supports.remove":
		var modules []string
		if json.Unmarshal(body, &modules) != nil {
			break
		}
		if name == "core.supports.set" {
			m.Modules = nil
		}
		m.subscribe(modules, name != "core.supports.remove")
		dst = m.offerLogin(dst)
	case "char.items.inv", "char.items.room", "char.skills.get":
		m.Subscriptions++
	case loginModule, "char.login.credentials":
		return dst, readCredentials(body)
	}
	return dst, Event{}
}

func (m *Machine) readHello(body []byte) Event {
	var hello struct{ Client string }
	if json.Unmarshal(body, &hello) == nil && hello.Client != "" {
		m.Name = text.Label(hello.Client)
	}
	if m.Greeted || !m.isMudlet() {
		return Event{}
	}
	m.Greeted = true
	return Event{Kind: Greeted}
}

func (m *Machine) isMudlet() bool { return strings.EqualFold(m.Name, "Mudlet") }

func (m *Machine) hasTextMapper() bool { return m.isMudlet() && !m.Modules[mapsByGMCP] }

func (m *Machine) offerLogin(dst []byte) []byte {
	if m.AskedLogin || !m.Modules[loginModule] {
		return dst
	}
	m.AskedLogin = true
	return m.sendSub(dst, optGMCP, []byte(`Char.Login.Default {"type":["password-credentials"]}`))
}

// readCredentials takes the older form too, which says "name" for "account". A client that has none saved sends {}.
func readCredentials(body []byte) Event {
	var given struct{ Account, Name, Password string }
	if json.Unmarshal(body, &given) != nil || given.Password == "" {
		return Event{}
	}
	return Event{Kind: Credentials, Name: cmp.Or(given.Account, given.Name), Line: given.Password}
}

// SendPacket sends a GMCP message that is no part of any module which a client lists.
func (m *Machine) SendPacket(dst []byte, packet link.Packet) []byte {
	return m.sendSub(dst, optGMCP, append([]byte(packet.Name+" "), packet.Body...))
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
