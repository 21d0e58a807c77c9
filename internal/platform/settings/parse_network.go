package config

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

func listenAddress(text string) (string, error) {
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

func brokerAddress(text string) (string, error) {
	if host, _, _ := net.SplitHostPort(text); host != "" {
		if _, err := listenAddress(text); err == nil {
			return text, nil
		}
	}
	return "", errors.New("write HOST:PORT with no scheme, such as kafka-1:9092")
}

func network(text string) (netip.Prefix, error) {
	if address, err := netip.ParseAddr(text); err == nil {
		return netip.PrefixFrom(address.Unmap(), address.Unmap().BitLen()), nil
	}
	prefix, err := netip.ParsePrefix(text)
	if err != nil {
		return prefix, errors.New("write an address or a range, such as 10.0.0.5 or 10.0.0.0/8")
	}
	return prefix, nil
}

// databaseURL checks only the scheme; the rest is the driver's to judge.
func databaseURL(text string) (Secret, error) {
	for _, scheme := range []string{"sqlite:", "postgres:", "postgresql:", "mysql:"} {
		if strings.HasPrefix(text, scheme) {
			return Secret(text), nil
		}
	}
	return "", errors.New("write sqlite:FILE, postgres://USER:PASSWORD@HOST/DATABASE or mysql://USER:PASSWORD@HOST/DATABASE")
}

// httpURL refuses credentials, since a setting that is not a Secret may be logged or shown.
func httpURL(text string) (string, error) {
	u, err := url.Parse(text)
	switch {
	case err != nil, u.Scheme != "http" && u.Scheme != "https", u.Hostname() == "", u.Port() != "" && !isPort(u.Port()):
		return "", errors.New("write a URL such as https://HOST or http://HOST:PORT/PATH")
	case u.User != nil, strings.ContainsAny(text, "?#"):
		return "", errors.New("write the URL without a user, password, query or fragment")
	}
	return strings.TrimRight(text, "/"), nil
}

func urlPath(text string) (string, error) {
	_, err := url.ParseRequestURI(text)
	if err != nil || !strings.HasPrefix(text, "/") || strings.HasPrefix(text, "//") || strings.ContainsAny(text, " ?#") {
		return "", errors.New("write a path that starts with one /, with no host, query or spaces")
	}
	return text, nil
}

func itemPath(text string) (string, error) {
	if !strings.Contains(text, "{itemNo}") {
		return "", errors.New("put {itemNo} where the item's number goes, as in /item/{itemNo}/detail")
	}
	return urlPath(text)
}

func parameterName(text string) (string, error) {
	if text == "" || strings.ContainsAny(text, "?&=#") || strings.ContainsFunc(text, unicode.IsSpace) {
		return "", errors.New("write only the parameter's name, such as pageNo")
	}
	return text, nil
}

func headerValue(text string) (string, error) {
	if text == "" || strings.ContainsFunc(text, unicode.IsControl) {
		return "", errors.New("write one line of text")
	}
	return text, nil
}

var kafkaTopic = regexp.MustCompile(`^[a-zA-Z0-9._-]{1,249}$`)

// topicName holds a topic to Kafka's rules even where no broker is set, as one may be later.
func topicName(text string) (string, error) {
	if !kafkaTopic.MatchString(text) || text == "." || text == ".." {
		return "", errors.New("write a Kafka topic name: up to 249 of a-z, A-Z, 0-9, '.', '_' and '-', such as article-events")
	}
	return text, nil
}

// secretURL takes an address that is itself a credential, or none.
func secretURL(text string) (Secret, error) {
	address, _ := pastedKey(text)
	u, err := url.Parse(address.Reveal())
	if address != "" && (err != nil || u.Scheme != "http" && u.Scheme != "https" || u.Hostname() == "") {
		return "", errors.New("write the whole URL, such as https://HOST/PATH")
	}
	return address, nil
}
