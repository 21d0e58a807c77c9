package mail

import (
	"cmp"
	"crypto/tls"
	"net"
	netmail "net/mail"
	"net/netip"
	"net/url"
	"strconv"
	"strings"
	"time"

	"github.com/pabal-dev/pabal/internal/platform/apperr"
)

// Options configure a Sender.
type Options struct {
	// URL is smtp://[user:password@]host[:port], or smtps://... for TLS from the first byte.
	URL string
	// From is an address, with or without a name.
	From string
	// Timeout covers one mail, from connecting to the server's acceptance.
	Timeout time.Duration
}

// IsAddress reports whether text is one mail address.
func IsAddress(text string) bool {
	_, err := netmail.ParseAddress(text)
	return err == nil
}

// NewSender checks the options, and calls nobody. No error shows the password.
func NewSender(options Options) (*Sender, error) {
	server, err := url.Parse(options.URL)
	if err != nil || !isServer(server) {
		return nil, apperr.InvalidField("smtp.url", "NOT_AN_SMTP_URL", "must be smtp://[user:password@]host[:port] "+
			"or smtps://..., with any of @ : / ? # %% in the user and password percent-encoded")
	}
	from, err := netmail.ParseAddress(options.From)
	if err != nil {
		return nil, apperr.InvalidField("smtp.from", "NOT_A_SENDER",
			"must be one address, such as shop@example.com or My Shop <shop@example.com>")
	}

	s := &Sender{from: from, timeout: options.Timeout, user: server.User.Username(), implicitTLS: server.Scheme == "smtps"}
	s.password, _ = server.User.Password()
	s.address = net.JoinHostPort(server.Hostname(), cmp.Or(server.Port(), s.usualPort()))
	s.loopback = isLoopback(server.Hostname())
	// A relay on this machine may be used without TLS anyway, so its certificate, which is seldom issued for localhost,
	// is not verified.
	s.tls = &tls.Config{ServerName: server.Hostname(), InsecureSkipVerify: s.loopback && !s.implicitTLS}
	return s, nil
}

func isServer(u *url.URL) bool {
	password, _ := u.User.Password()
	_, portErr := strconv.ParseUint(cmp.Or(u.Port(), "25"), 10, 16)
	return (u.Scheme == "smtp" || u.Scheme == "smtps") && u.Hostname() != "" && portErr == nil &&
		(u.User.Username() == "") == (password == "") &&
		// Anything after the host is most likely the rest of a password that was not encoded.
		strings.Trim(u.Path, "/")+u.RawQuery+u.Fragment == ""
}

func isLoopback(host string) bool {
	address, err := netip.ParseAddr(host)
	return strings.EqualFold(host, "localhost") || err == nil && address.IsLoopback()
}

func (s *Sender) usualPort() string {
	switch {
	case s.implicitTLS:
		return "465"
	case s.password != "":
		return "587"
	}
	return "25"
}
