package toss

import (
	"encoding/base64"
	"errors"
	"strings"

	"github.com/pabal-dev/pabal/internal/platform/text"
)

// scrubber holds each encoding of the secret key, to redact it from what a server echoes.
type scrubber []string

func newScrubber(secretKey string) scrubber {
	if secretKey == "" {
		return nil
	}
	encode := base64.RawStdEncoding.EncodeToString
	return scrubber{encode([]byte(secretKey + ":")), encode([]byte(secretKey)), secretKey}
}

// text redacts outside text. It cleans first, since that may rejoin a key that was split, and truncates last, since
// that could leave half of a key.
func (s scrubber) text(outside string, maxBytes int) string {
	outside = text.Line(outside)
	for _, secret := range s {
		outside = strings.ReplaceAll(outside, secret, "***")
	}
	return text.Excerpt(outside, maxBytes)
}

// error redacts an error of net/http, which may quote a reply that is not HTTP.
func (s scrubber) error(err error) error {
	if safe := s.text(err.Error(), maxMessage); safe != err.Error() {
		return errors.New(safe)
	}
	return err
}

func bounded(outside string, maxBytes int) string {
	return text.Excerpt(text.Line(outside), maxBytes)
}
