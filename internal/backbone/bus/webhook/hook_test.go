package webhook

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/bus/webhook/post"
)

func TestAURLIsShownWithoutWhatMayBeSecret(t *testing.T) {
	for address, shown := range map[string]string{
		"http://receiver.example:8080":                       "http://receiver.example:8080",
		"https://receiver.example/api/v1/price-drops/":       "https://receiver.example/api/v1/price-drops/",
		"https://token@receiver.example/in#token":            "https://receiver.example/in",
		"https://me:token@receiver.example/in?token&a=token": "https://receiver.example/in?***",
		"https://receiver.example/services/T01/B02/x9Yz":     "https://receiver.example/services/***/***/***",
		"https://receiver.example/abcdefghijklmnopqrst/1234": "https://receiver.example/***/***",
	} {
		require.NoError(t, post.CheckURL("url", address))
		assert.Equal(t, shown, post.ShownURL(address))
	}
}

func TestAnUnusableURLIsRefusedAndNotQuoted(t *testing.T) {
	for address, says := range map[string]string{
		"": "https://HOST/PATH", "receiver.example/SECRET": "https://HOST/PATH", "ftp://receiver.example/SECRET": "https://HOST/PATH",
		"http:///SECRET": "https://HOST/PATH", "http://receiver.example/%zzSECRET": "https://HOST/PATH",
		"http://receiver.example/?SECRET x": "no spaces", "http://receiver.example/#SECRET\x00": "https://HOST/PATH",
		"http://receiver.example:65536/SECRET": "port", "http://receiver.example/" + strings.Repeat("SECRET", 400): "2048 bytes",
		"http://169.254.0.1/SECRET": "link-local", "http://[fe80::1]/SECRET": "link-local",
	} {
		err := post.CheckURL("url", address)
		require.ErrorContains(t, err, says, address)
		assert.NotContains(t, err.Error(), "SECRET")
	}
}
