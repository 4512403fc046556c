package server

import (
	"net"
	"net/netip"
	"net/url"
	"slices"
	"strconv"

	"cragwood/internal/model/link"
	"cragwood/internal/server/config"
)

// proxies lists those that are trusted on each port.
func (s *server) proxies() map[link.Transport][]netip.Prefix {
	trusted := map[link.Transport][]netip.Prefix{}
	for transport, own := range map[link.Transport][]config.Range{
		link.Telnet: s.Settings.TelnetProxies, link.TLS: s.Settings.TLSProxies, link.SSH: s.Settings.SSHProxies, link.Web: s.Settings.WebProxies,
	} {
		for _, proxy := range slices.Concat(s.Settings.TrustedProxies, own) {
			trusted[transport] = append(trusted[transport], proxy.Prefix)
		}
	}
	return trusted
}

// publicAddr is where players reach a listener. It is not known for one that only a proxy can reach.
func (s *server) publicAddr(transport link.Transport) (addr netip.AddrPort, known bool) {
	listener := s.listeners[string(transport)]
	if listener == nil {
		return addr, false
	}
	addr = listener.Addr().(*net.TCPAddr).AddrPort()
	addr = netip.AddrPortFrom(addr.Addr().Unmap(), addr.Port())
	return addr, !addr.Addr().IsLoopback() || len(s.proxies()[transport]) == 0
}

// listingFacts is the MSSP variables that the server can work out.
func (s *server) listingFacts() map[string]string {
	world := s.game.Content()
	facts := map[string]string{
		"HOSTNAME": s.Settings.Hostname, "WEBSITE": s.Settings.WebURL.String(),
		"AREAS": strconv.Itoa(len(world.Areas)), "ROOMS": strconv.Itoa(len(world.Rooms)), "MOBILES": strconv.Itoa(len(world.NPCs)),
		"OBJECTS": strconv.Itoa(len(world.Items)), "CLASSES": strconv.Itoa(len(world.Rules.Classes)),
	}
	for name, transport := range map[string]link.Transport{"PORT": link.Telnet, "TLS": link.TLS} {
		if addr, known := s.publicAddr(transport); known {
			facts[name] = strconv.Itoa(int(addr.Port()))
		}
	}
	return facts
}

// packageSite is where a player who has reached this machine at local can fetch the package for Mudlet, or nil.
func (s *server) packageSite(client link.Client, local netip.Addr) *url.URL {
	web, known := s.publicAddr(link.Web)
	switch {
	case s.Settings.NoMudletPackage || s.listeners[string(link.Web)] == nil:
		return nil
	case s.Settings.WebURL.URL != nil:
		return s.Settings.WebURL.URL
	case client.Transport != link.Telnet: // a secure link must not bring code by an insecure one
		return nil
	case !known || !web.Addr().IsUnspecified() && web.Addr() != local:
		return nil
	case s.Settings.Hostname != "" && web.Addr().IsUnspecified():
		return &url.URL{Scheme: "http", Host: net.JoinHostPort(s.Settings.Hostname, strconv.Itoa(int(web.Port())))}
	case local.IsLoopback() != client.Addr.IsLoopback() || local.IsPrivate() != client.Addr.IsPrivate():
		return nil // a proxy or a router stands between, and the address would mean another machine to the player
	default:
		return &url.URL{Scheme: "http", Host: netip.AddrPortFrom(local, web.Port()).String()}
	}
}
