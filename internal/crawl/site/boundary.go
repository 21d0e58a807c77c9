package site

import (
	"cmp"
	"errors"
	"fmt"
	"net/netip"
	"net/url"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/net/idna"
	"golang.org/x/net/publicsuffix"

	"github.com/pabal-dev/pabal/internal/backbone/bus/webhook/post"
	"github.com/pabal-dev/pabal/internal/crawl/source"
)

// MaxAddressBytes bounds every address that is followed or stored.
const MaxAddressBytes = 2000

var (
	defaultPorts = map[string]string{"http": "80", "https": "443"}
	// Unlike idna.Lookup, this lets through the underscores that real hosts have.
	hostNames = idna.New(idna.MapForLookup(), idna.StrictDomainName(false), idna.CheckHyphens(false), idna.BidiRule())
	// notPublic adds to what netip knows: "this network", carriers' NAT, protocol and reserved ranges, and the forms
	// of IPv6 that may stand for any IPv4 address.
	notPublic = []netip.Prefix{
		netip.MustParsePrefix("0.0.0.0/8"), netip.MustParsePrefix("100.64.0.0/10"), netip.MustParsePrefix("192.0.0.0/24"),
		netip.MustParsePrefix("198.18.0.0/15"), netip.MustParsePrefix("240.0.0.0/4"), netip.MustParsePrefix("::/96"),
		netip.MustParsePrefix("64:ff9b:1::/48"), netip.MustParsePrefix("2002::/16"), netip.MustParsePrefix("fec0::/10"),
	}
	nat64 = netip.MustParsePrefix("64:ff9b::/96")
)

// Normalize gives an address the spelling in which it is asked for and compared: an ASCII host in lower case, no
// default port, a path, and no fragment.
func Normalize(address *url.URL) (*url.URL, error) {
	switch {
	case defaultPorts[address.Scheme] == "" || address.Hostname() == "":
		return nil, errors.New("it is no http or https address")
	case address.User != nil:
		return nil, errors.New("it holds a login")
	}
	host, err := asciiHost(address.Hostname())
	if err != nil {
		return nil, err
	}
	if port := address.Port(); port != "" && port != defaultPorts[address.Scheme] {
		host += ":" + port
	}
	normal := &url.URL{
		Scheme: address.Scheme, Host: host, Path: cmp.Or(address.Path, "/"), RawPath: address.RawPath,
		RawQuery: escapeQuery(address.RawQuery),
	}
	if len(normal.String()) > MaxAddressBytes {
		return nil, fmt.Errorf("it is over %d bytes long", MaxAddressBytes)
	}
	return normal, nil
}

func asciiHost(name string) (string, error) {
	if literal, err := netip.ParseAddr(name); err == nil && literal.Zone() == "" {
		if literal = literal.Unmap(); literal.Is6() {
			return "[" + literal.String() + "]", nil
		}
		return literal.String(), nil
	}
	ascii, err := hostNames.ToASCII(name)
	ascii = strings.TrimSuffix(ascii, ".")
	if err != nil || !utf8.ValidString(name) || slices.Contains(strings.Split(ascii, "."), "") ||
		strings.Trim(ascii, "abcdefghijklmnopqrstuvwxyz0123456789.-_") != "" {
		return "", errors.New("its host is malformed")
	}
	return ascii, nil
}

// escapeQuery does for spaces and Korean what net/url does only in a path.
func escapeQuery(query string) string {
	var escaped strings.Builder
	for _, b := range []byte(query) {
		if b <= ' ' || b > '~' {
			fmt.Fprintf(&escaped, "%%%02X", b)
		} else {
			escaped.WriteByte(b)
		}
	}
	return escaped.String()
}

// WebLink returns text if it is an http or https address, and else "". It is for links that people will click.
func WebLink(text string) string {
	address, err := url.Parse(text)
	if err != nil || defaultPorts[address.Scheme] == "" || address.Host == "" || len(text) > MaxAddressBytes {
		return ""
	}
	return text
}

// BareHost drops a leading www. or m., unless what is left is shared by strangers, as co.kr is.
func BareHost(host string) string {
	for _, prefix := range []string{"www.", "m."} {
		if rest, found := strings.CutPrefix(host, prefix); found {
			name, _, _ := strings.Cut(rest, ":")
			if suffix, _ := publicsuffix.PublicSuffix(name); suffix != name {
				return rest
			}
		}
	}
	return host
}

// IsMachine reports whether a host's name is an IP address or localhost, and so names one machine and no domain.
func IsMachine(name string) bool {
	_, err := netip.ParseAddr(name)
	return err == nil || name == "localhost" || strings.HasSuffix(name, ".localhost")
}

// within reports whether an address belongs to the site at home. Both are normalized.
func within(home, address *url.URL) bool {
	port := func(u *url.URL) string { return cmp.Or(u.Port(), defaultPorts[u.Scheme]) }
	if IsMachine(home.Hostname()) {
		return address.Hostname() == home.Hostname() && port(address) == port(home)
	}
	domain := BareHost(home.Hostname())
	return (address.Hostname() == domain || strings.HasSuffix(address.Hostname(), "."+domain)) &&
		slices.Contains([]string{port(home), "80", "443"}, port(address))
}

// RefuseMetadata is the guard of a shop whose operator typed the machine's own address.
func RefuseMetadata(address netip.Addr) error {
	if err := post.CheckAddress(address); err != nil {
		return fmt.Errorf("%w: %w", source.ErrOffSite, err)
	}
	return nil
}

// refusePrivate is the guard of every other shop, since whoever owns a name decides where it leads.
func refusePrivate(address netip.Addr) error {
	if err := RefuseMetadata(address); err != nil {
		return err
	}
	if address = address.WithZone("").Unmap(); nat64.Contains(address) {
		address = netip.AddrFrom4([4]byte(address.AsSlice()[12:]))
	}
	if !address.IsGlobalUnicast() || address.IsPrivate() ||
		slices.ContainsFunc(notPublic, func(p netip.Prefix) bool { return p.Contains(address) }) {
		return fmt.Errorf("%w: the name leads to the private address %s, which is read only if it is typed as the "+
			"shop's address", source.ErrOffSite, address)
	}
	return nil
}
