package settings

import (
	"fmt"
	"io"
	"log/slog"
)

const redacted = "[redacted]"

// Secret is text that prints, logs and marshals as [redacted]. Keep it in exported fields only:
// fmt cannot call the methods of an unexported one, and would print it.
type Secret string

// Reveal returns the text itself.
func (s Secret) Reveal() string { return string(s) }

// String returns [redacted].
func (Secret) String() string { return redacted }

// Format writes [redacted] for every verb, where String alone would miss %#v and %d.
func (Secret) Format(f fmt.State, _ rune) { _, _ = io.WriteString(f, redacted) }

// LogValue returns [redacted].
func (Secret) LogValue() slog.Value { return slog.StringValue(redacted) }

// MarshalText returns [redacted]; JSON and TOML encoders use it too.
func (Secret) MarshalText() ([]byte, error) { return []byte(redacted), nil }
