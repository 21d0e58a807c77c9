package site

import (
	"net/netip"
	"net/url"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/crawl/source"
)

// These tests only judge addresses. They make no request.

func TestTheBoundaryOfASite(t *testing.T) {
	tests := []struct{ home, inside, outside string }{
		{
			"https://www.shop.example/a",
			"/b //shop.example http://M.Shop.Example./ https://a.b.shop.example:443",
			"//evilshop.example //shop.example.evil.example //shop.example:22 //me@shop.example ftp://shop.example " +
				"javascript:x /" + strings.Repeat("x", MaxAddressBytes),
		},
		{"http://shop.example:8080", "/b https://shop.example", "//shop.example:8081"},
		{"https://m.co.kr", "//www.m.co.kr", "//other.co.kr"},
		{"https://one.myshopify.com", "/b", "//two.myshopify.com"},
		{"https://한글.example", "//xn--bj0bj06e.example", "//example"},
		{"http://127.0.0.1:8080", "/b", "//127.0.0.1 //127.0.0.2:8080 //localhost:8080 //a.127.0.0.1:8080"},
		{"http://localhost:8080", "/b", "//localhost //a.localhost:8080"},
	}
	for _, tt := range tests {
		session, err := New(source.ClientOptions{}).Open(nil, tt.home)
		require.NoError(t, err)
		for reference := range strings.FieldsSeq(tt.inside) {
			_, err := session.Resolve(session.Home, reference)
			assert.NoError(t, err, reference)
		}
		for reference := range strings.FieldsSeq(tt.outside) {
			_, err := session.Resolve(session.Home, reference)
			assert.ErrorIs(t, err, source.ErrOffSite, reference)
		}
	}
}

func TestWhichAddressesArePrivate(t *testing.T) {
	const private = "127.0.0.1 ::1 0.0.0.0 :: 10.0.0.1 192.168.0.1 100.64.0.1 fc00::1 ::ffff:10.0.0.1 64:ff9b::10.0.0.1"
	for text := range strings.FieldsSeq(private) {
		assert.ErrorIs(t, refusePrivate(netip.MustParseAddr(text)), source.ErrOffSite, text)
		assert.NoError(t, RefuseMetadata(netip.MustParseAddr(text)), text)
	}
	for _, text := range []string{"169.254.0.1", "fe80::1"} {
		assert.ErrorIs(t, RefuseMetadata(netip.MustParseAddr(text)), source.ErrOffSite, text)
	}
	for _, text := range []string{"203.0.113.1", "2001:db8::1", "64:ff9b::203.0.113.1"} {
		assert.NoError(t, refusePrivate(netip.MustParseAddr(text)), text)
	}
}

func TestACacheDropsWhatWasUsedLongestAgo(t *testing.T) {
	var cache recent[int]
	for i := range maxRecent + 1 {
		*cache.at(strconv.Itoa(i)) = i
		cache.at("0")
	}
	assert.Len(t, cache.byKey, maxRecent)
	assert.NotNil(t, cache.peek("0"))
	assert.Nil(t, cache.peek("1"))
}

// An address that was checked must mean the same when it is read back from the database.
func FuzzResolve(f *testing.F) {
	f.Add("//WWW.shop.example:443/가 b?c=나 d#e")
	f.Add("http://shop.example%2f.other.example/../a")
	session, err := New(source.ClientOptions{}).Open(nil, "https://shop.example")
	require.NoError(f, err)
	f.Fuzz(func(t *testing.T, reference string) {
		if address, err := session.Resolve(session.Home, reference); err == nil {
			again, err := url.Parse(address.String())
			require.NoError(t, err)
			require.Regexp(t, `(^|\.)shop\.example$`, again.Hostname())
			require.Regexp(t, `^[!-~]+$`, address.String())
		}
	})
}
