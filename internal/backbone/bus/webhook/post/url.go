package post

import (
	"net/netip"
	"net/url"
	"regexp"
	"strconv"
	"strings"

	"github.com/pabal-dev/pabal/internal/platform/apperr"
	"github.com/pabal-dev/pabal/internal/platform/text"
)

const maxURLBytes = 2048

// CheckURL refuses a field whose address cannot be posted to. It never quotes the address, which may hold a secret.
func CheckURL(field, address string) error {
	if len(address) > maxURLBytes {
		return apperr.InvalidField(field, "URL_TOO_LONG", "must be at most %d bytes", maxURLBytes)
	}
	u, err := url.Parse(address)
	if err != nil || u.Scheme != "http" && u.Scheme != "https" || u.Hostname() == "" ||
		address != text.Line(address) || strings.Contains(address, " ") {
		return apperr.InvalidField(field, "NOT_A_URL",
			"must be like https://HOST/PATH or http://HOST:PORT/PATH, with no spaces")
	}
	if port, err := strconv.ParseUint(u.Port(), 10, 16); u.Port() != "" && (err != nil || port == 0) {
		return apperr.InvalidField(field, "BAD_PORT", "must have a port from 1 to 65535, or none")
	}
	if literal, err := netip.ParseAddr(u.Hostname()); err == nil && CheckAddress(literal) != nil {
		return apperr.InvalidField(field, "METADATA_ADDRESS", "link-local and cloud metadata addresses are refused")
	}
	return nil
}

const hidden = "***"

var plainWord = regexp.MustCompile(`^([a-z][a-z._-]{0,14}|v?[0-9]{0,2})$`)

// ShownURL hides the user, the password and the query. Many services put their token in the path,
// so of that it keeps only short plain words.
func ShownURL(address string) string {
	u, err := url.Parse(address)
	if err != nil {
		return hidden
	}
	segments := strings.Split(u.EscapedPath(), "/")
	for i, segment := range segments {
		if !plainWord.MatchString(segment) {
			segments[i] = hidden
		}
	}
	shown := u.Scheme + "://" + u.Host + strings.Join(segments, "/")
	if u.RawQuery != "" {
		shown += "?" + hidden
	}
	return shown
}
