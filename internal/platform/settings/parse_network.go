package settings

import (
	"errors"
	"net"
	"net/netip"
	"net/url"
	"regexp"
	"strconv"
	"strings"
	"unicode"
)

// ListenAddress reads HOST:PORT, where the host may be empty.
func ListenAddress(text string) (string, error) {
	host, port, err := net.SplitHostPort(text)
	if err != nil || !isPort(port) || strings.ContainsAny(host, "/@ ") {
		return "", errors.New("write HOST:PORT, such as 127.0.0.1:8080, or :8080 for every interface")
	}
	return text, nil
}

func isPort(text string) bool {
	_, err := strconv.ParseUint(text, 10, 16)
	return err == nil
}

// BrokerAddress reads HOST:PORT.
func BrokerAddress(text string) (string, error) {
	if host, _, _ := net.SplitHostPort(text); host != "" {
		if _, err := ListenAddress(text); err == nil {
			return text, nil
		}
	}
	return "", errors.New("write HOST:PORT with no scheme, such as kafka-1:9092")
}

// Network reads an IP address or a CIDR range.
func Network(text string) (netip.Prefix, error) {
	if address, err := netip.ParseAddr(text); err == nil {
		return netip.PrefixFrom(address.Unmap(), address.Unmap().BitLen()), nil
	}
	prefix, err := netip.ParsePrefix(text)
	if err != nil {
		return prefix, errors.New("write an address or a range, such as 10.0.0.5 or 10.0.0.0/8")
	}
	return prefix, nil
}

// HTTPURL reads a URL, and drops a final slash. It refuses credentials, since only a Secret is kept out of logs.
func HTTPURL(text string) (string, error) {
	u, err := url.Parse(text)
	switch {
	case err != nil, u.Scheme != "http" && u.Scheme != "https", u.Hostname() == "", u.Port() != "" && !isPort(u.Port()):
		return "", errors.New("write a URL such as https://HOST or http://HOST:PORT/PATH")
	case u.User != nil, strings.ContainsAny(text, "?#"):
		return "", errors.New("write the URL without a user, password, query or fragment")
	}
	return strings.TrimRight(text, "/"), nil
}

// Line reads one line of text, which is safe in a header.
func Line(text string) (string, error) {
	if text == "" || strings.ContainsFunc(text, unicode.IsControl) {
		return "", errors.New("write one line of text")
	}
	return text, nil
}

var kafkaTopic = regexp.MustCompile(`^[a-zA-Z0-9._-]{1,249}$`)

// TopicName holds a topic to Kafka's rules even where no broker is set, since one may be set later.
func TopicName(text string) (string, error) {
	if !kafkaTopic.MatchString(text) || text == "." || text == ".." {
		return "", errors.New("write a Kafka topic name: " +
			"up to 249 of a-z, A-Z, 0-9, '.', '_' and '-', such as article-events")
	}
	return text, nil
}

// SecretURL reads an address that is itself a credential. It may be empty.
func SecretURL(text string) (Secret, error) {
	address, _ := PastedKey(text)
	u, err := url.Parse(address.Reveal())
	if address != "" && (err != nil || u.Scheme != "http" && u.Scheme != "https" || u.Hostname() == "") {
		return "", errors.New("write the whole URL, such as https://HOST/PATH")
	}
	return address, nil
}
