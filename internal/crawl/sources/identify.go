package sources

import (
	"cmp"
	"net/netip"
	"net/url"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/net/idna"

	"github.com/pabal-dev/pabal/internal/crawl/mustit"
	"github.com/pabal-dev/pabal/internal/crawl/site"
	"github.com/pabal-dev/pabal/internal/crawl/source"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
	"github.com/pabal-dev/pabal/internal/platform/text"
)

const (
	mustItDomain = "mustit.co.kr"
	maxHostBytes = 255
	maxNameBytes = 100
)

var (
	// A host and its port look like a scheme too, but for the digits.
	hasScheme = regexp.MustCompile(`(?i)^[a-z][a-z0-9+.-]*:(\D|$)`)
	// Resolvers read a name that ends in a number, such as 0x7f.1, as an IP address.
	endsInNumber = regexp.MustCompile(`\.(\d+|0x[0-9a-f]*)$`)
	miniShopPath = regexp.MustCompile(`(?i)/mini[-_]?shop/(?:[^/]+/)*?([^/]+)/?$`)
)

// Address is a shop as its address alone tells.
type Address struct {
	// Kind is source.MustIt, or "" until it is detected.
	Kind source.Kind
	// Login is set for MustIt only. URL is what was typed, in full and tidied.
	Login, URL string
	// Key is equal for the spellings of one shop. Name is a short default name.
	Key, Name string
	// Host is what the pace is kept by.
	Host string
}

// Identify reads what a person pasted as a shop's address. It makes no request. Its errors are apperr.Sentences.
func Identify(typed string, mustIt mustit.Endpoints) (Address, error) {
	address, err := parseTyped(strings.TrimSpace(typed))
	if err != nil {
		return Address{}, err
	}
	host, name := site.BareHost(address.Host), address.Hostname()
	isMustIt := name == mustItDomain || strings.HasSuffix(name, "."+mustItDomain)
	switch login, mustItHost := loginIn(address, mustIt), HostOf(mustIt.BaseURL); {
	case login != "" && (isMustIt || host == mustItHost):
		return Address{
			Kind: source.MustIt, Login: login, URL: address.String(), Key: "mustit:" + login, Name: login, Host: mustItHost,
		}, nil
	case isMustIt:
		return Address{}, apperr.Say("SHOP_URL_MUSTIT_PAGE",
			"this page of MustIt names no seller; give the seller's login, or the address of the seller's own page")
	}
	path := strings.TrimRight(address.Path, "/")
	key := host + (&url.URL{Path: path}).EscapedPath()
	if address.RawQuery != "" {
		key += "?" + address.RawQuery
	}
	shown, _ := idna.Punycode.ToUnicode(host)
	shown = text.Excerpt(text.Name(cmp.Or(shown, host)+path), maxNameBytes)
	return Address{URL: strings.TrimSuffix(address.String(), onlySlash(address)), Key: key, Name: shown, Host: host}, nil
}

// onlySlash returns the slash that ends the address of a home page, which people do not write.
func onlySlash(address *url.URL) string {
	if address.RequestURI() == "/" {
		return "/"
	}
	return ""
}

// HostOf returns the Host of an address, such as MustIt's base URL, or "" if it is malformed.
func HostOf(address string) string {
	parsed, err := url.Parse(address)
	if err != nil {
		return ""
	}
	parsed.User = nil
	if parsed, err = site.Normalize(parsed); err != nil {
		return ""
	}
	return site.BareHost(parsed.Host)
}

func parseTyped(typed string) (*url.URL, error) {
	malformed := apperr.Say("SHOP_URL_MALFORMED", "write the shop's address, such as https://shop.example")
	tooLong := apperr.Say("SHOP_URL_TOO_LONG", "the address is over %d bytes long", site.MaxAddressBytes)
	if len(typed) > site.MaxAddressBytes {
		return nil, tooLong
	}
	typed, _, _ = strings.Cut(typed, "#")
	schemeless := !hasScheme.MatchString(typed)
	if schemeless {
		typed = "https://" + strings.TrimPrefix(typed, "//")
	}
	address, err := url.Parse(typed)
	switch {
	case err != nil:
		return nil, malformed
	case address.Scheme != "http" && address.Scheme != "https":
		return nil, apperr.Say("SHOP_URL_SCHEME", "only an http or https address can be read")
	case address.User != nil:
		return nil, apperr.Say("SHOP_URL_CREDENTIALS", "leave the login and password out of the address")
	}
	if schemeless && site.IsMachine(strings.ToLower(address.Hostname())) && address.Port() != "443" {
		address.Scheme = "http" // A bare machine seldom has a certificate.
	}
	address.RawQuery = withoutTracking(address.RawQuery)
	origin, err := site.Normalize(&url.URL{Scheme: address.Scheme, Host: address.Host})
	if err != nil || !isShopHost(origin) {
		return nil, malformed
	}
	if isMetadata(origin.Hostname()) {
		return nil, apperr.Say("SHOP_URL_METADATA", "link-local and cloud metadata addresses are refused")
	}
	if address, err = site.Normalize(address); err != nil { // Escapes have made it longer.
		return nil, tooLong
	}
	return address, nil
}

func isShopHost(address *url.URL) bool {
	name := address.Hostname()
	port, err := strconv.ParseUint(cmp.Or(address.Port(), "80"), 10, 16)
	return err == nil && port > 0 && len(address.Host) <= maxHostBytes &&
		(site.IsMachine(name) || strings.Contains(name, ".") && !endsInNumber.MatchString(name))
}

func isMetadata(name string) bool {
	literal, err := netip.ParseAddr(name)
	return name == "metadata.google.internal" || err == nil && site.RefuseMetadata(literal) != nil
}

// withoutTracking keeps the other parameters as they were written, since some shops depend on their order.
func withoutTracking(query string) string {
	return strings.Join(slices.DeleteFunc(strings.Split(query, "&"), func(parameter string) bool {
		return parameter == "" || strings.HasPrefix(strings.ToLower(parameter), "utm_")
	}), "&")
}

// loginIn returns the seller that an address names in MustIt's manner, or "".
func loginIn(address *url.URL, mustIt mustit.Endpoints) string {
	login := cmp.Or(address.Query().Get("sellerId"), address.Query().Get(cmp.Or(mustIt.SellerParam, "sellerId")))
	if match := miniShopPath.FindStringSubmatch(address.Path); login == "" && match != nil {
		login = match[1]
	}
	if login = text.Name(login); strings.ContainsFunc(login, unicode.IsSpace) {
		return ""
	}
	return login
}
