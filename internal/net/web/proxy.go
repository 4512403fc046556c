package web

import (
	"fmt"
	"net/http"
	"net/netip"
	"net/url"
	"slices"
	"strings"

	"cragwood/internal/base/text"
	"cragwood/internal/model/link"
	"cragwood/internal/net/session"
)

const (
	noSocket       session.Warning = "WebSocket refused"
	proxyIsSilent  session.Warning = "a trusted proxy gave no address"
	proxyUntrusted session.Warning = "an address was given by no trusted proxy"
)

func (s *server) trusts(addr netip.Addr) bool {
	return slices.ContainsFunc(s.Proxies, func(proxies netip.Prefix) bool { return proxies.Contains(addr) })
}

// callerAddr goes back along X-Forwarded-For only through trusted proxies. What
// lies beyond the first address that is not one could have been forged by the caller.
func (s *server) callerAddr(r *http.Request) netip.Addr {
	addr := parseAddr(r.RemoteAddr)
	hops := strings.Split(strings.Join(r.Header.Values("X-Forwarded-For"), ","), ",")
	for _, hop := range slices.Backward(hops) {
		before := parseAddr(strings.TrimSpace(hop))
		if !s.trusts(addr) || !before.IsValid() {
			break
		}
		addr = before
	}
	return addr
}

// parseAddr reads an address with or without a port. For anything else, the result is not valid.
func parseAddr(s string) netip.Addr {
	addr, _ := netip.ParseAddr(s)
	if withPort, err := netip.ParseAddrPort(s); err == nil {
		addr = withPort.Addr()
	}
	return addr.Unmap().WithZone("")
}

// warnOfProxy logs the mistakes in a proxy's settings that let a player in under the wrong address.
func (s *server) warnOfProxy(r *http.Request) {
	peer := parseAddr(r.RemoteAddr)
	switch forwarded := r.Header.Get("X-Forwarded-For") != ""; {
	case s.trusts(peer) && !forwarded:
		s.hub.Warn(proxyIsSilent, link.Web, peer, "it does not set X-Forwarded-For, so a player can choose their own address by sending one")
	case !s.trusts(peer) && forwarded:
		s.hub.Warn(proxyUntrusted, link.Web, peer, "X-Forwarded-For is ignored; if this is your proxy, add it to web_proxies")
	}
}

// checkSocket says why a request for the WebSocket will not do. No other site's page may play.
func (s *server) checkSocket(r *http.Request) (status int, cause string) {
	switch origin := r.Header.Get("Origin"); {
	case r.Header.Get("Upgrade") == "" || !r.ProtoAtLeast(1, 1):
		return http.StatusUpgradeRequired, "the request is no upgrade; a proxy must use HTTP/1.1, and pass on the Upgrade and Connection headers"
	case origin != "" && !s.isOwnOrigin(origin, r):
		return http.StatusForbidden, fmt.Sprintf("the page is from %s, but the Host is %s; have the proxy pass on the Host header, or set web_url",
			text.Shorten(origin, 100), text.Shorten(r.Host, 100))
	default:
		return http.StatusOK, ""
	}
}

func (s *server) isOwnOrigin(origin string, r *http.Request) bool {
	page, err := url.Parse(origin)
	if err != nil || page.Host == "" {
		return false
	}
	// nginx's $host has no port.
	portless := s.trusts(parseAddr(r.RemoteAddr)) && strings.EqualFold(page.Hostname(), strings.Trim(r.Host, "[]"))
	return strings.EqualFold(page.Host, r.Host) || portless || s.URL != nil && strings.EqualFold(page.Host, s.URL.Host)
}
