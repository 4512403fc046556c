package server

import (
	"fmt"
	"net"
	"net/netip"
	"testing"

	"cragwood/internal/model/link"
	"cragwood/internal/server/config"
)

func TestThePackageIsOfferedOnlyWhereItCanBeFetched(t *testing.T) {
	t.Parallel()
	web, err := net.ListenTCP("tcp4", &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1)})
	if err != nil {
		t.Fatal(err)
	}
	defer web.Close()
	var site config.Site
	if err := site.UnmarshalText([]byte("https://mud.test/play/")); err != nil {
		t.Fatal(err)
	}
	const none, local = "<nil>", "127.0.0.1"
	proxy := []config.Range{{Prefix: netip.MustParsePrefix("127.0.0.1/32")}}
	for name, c := range map[string]struct {
		settings            config.Settings
		transport           link.Transport
		from, reached, want string
	}{
		"on one machine":          {config.Settings{}, link.Telnet, local, local, "http://" + web.Addr().String()},
		"by TLS":                  {config.Settings{}, link.TLS, local, local, none},
		"web on loopback":         {config.Settings{Hostname: "mud.test"}, link.Telnet, "192.0.2.7", "192.0.2.1", none},
		"telnet through a proxy":  {config.Settings{}, link.Telnet, "192.0.2.7", local, none},
		"web through a proxy":     {config.Settings{WebProxies: proxy}, link.Telnet, local, local, none},
		"with the site's address": {config.Settings{WebURL: site}, link.TLS, "192.0.2.7", local, "https://mud.test/play/"},
		"turned off":              {config.Settings{WebURL: site, NoMudletPackage: true}, link.Telnet, local, local, none},
	} {
		s := &server{Options: Options{Settings: c.settings}, listeners: map[string]*net.TCPListener{"web": web}}
		if got := s.packageSite(link.Client{Transport: c.transport, Addr: netip.MustParseAddr(c.from)}, netip.MustParseAddr(c.reached)); fmt.Sprint(got) != c.want {
			t.Errorf("%s: got %v, want %s", name, got, c.want)
		}
	}
}
