// Package settings reads settings from flags, the environment and pabal.toml, in that order of precedence.
//
// A package declares each of its settings once, with New, beside the field that holds it. The flag, the variable
// and the row in docs/settings.md all follow from that declaration.
package settings

import (
	"fmt"
	"io"
	"log/slog"
	"reflect"
	"slices"
	"strings"
)

// Setting binds a key to a field. Every source yields text, so one parser reads a value wherever it was written.
type Setting struct {
	key, help                    string
	fallback                     string // the default, as a user would write it
	alias                        string // a variable that counts when the setting's own are unset
	choices                      []string
	secret, list, inHelp, common bool
	field                        reflect.Value
	set                          func(text string) error
}

// List is the settings of a package, or of the whole program.
type List []Setting

// A Parser reads a value. Its error says what to write instead, and never quotes the text, which may be secret.
type Parser[T any] func(text string) (T, error)

// New declares a setting. A slice is written with commas, or as an array in the file. A Secret is never shown, and
// may also come from a file of its own.
func New[T any](key, fallback string, field *T, parse Parser[T], help string) Setting {
	kind := reflect.TypeFor[T]()
	return Setting{
		key: key, fallback: fallback, help: help, field: reflect.ValueOf(field),
		secret: kind == reflect.TypeFor[Secret](), list: kind.Kind() == reflect.Slice,
		set: func(text string) error {
			value, err := parse(strings.TrimSpace(text))
			if err == nil {
				*field = value
			}
			return err
		},
	}
}

// Choice declares a setting that is one of a few words. With no default it may also be empty.
func Choice[T ~string](key, fallback string, field *T, choices []string, help string) Setting {
	parse := OneOf(choices...)
	if fallback == "" {
		parse = Optional(parse)
	}
	return New(key, fallback, field, func(text string) (T, error) {
		word, err := parse(text)
		return T(word), err
	}, help).Completing(choices...)
}

// Completing gives the values that a shell offers for the setting's flag.
func (s Setting) Completing(choices ...string) Setting {
	s.choices = choices
	return s
}

// ShownInHelp marks the few settings that --help lists. The rest would hide a command's own flags.
func (s Setting) ShownInHelp() Setting {
	s.inHelp = true
	return s
}

// Common marks a setting that most people set, which docs/settings.md lists first.
func (s Setting) Common() Setting {
	s.common = true
	return s
}

// AlsoFrom accepts a variable that users have set already, for other programs.
func (s Setting) AlsoFrom(variable string) Setting {
	s.alias = variable
	return s
}

// Reset gives every field its default. It panics on a mistake in the declarations, which any test then shows.
func (l List) Reset() {
	bound := map[uintptr]string{}
	for _, s := range l {
		if other, taken := bound[s.field.Pointer()]; taken {
			panic("settings: " + other + " and " + s.key + " share a field")
		}
		bound[s.field.Pointer()] = s.key
		if err := s.set(s.fallback); err != nil {
			panic("settings: the default of " + s.key + " is invalid: " + err.Error())
		}
	}
}

func (s Setting) variable() string {
	return variablePrefix + strings.ToUpper(strings.ReplaceAll(s.key, ".", "_"))
}

func (s Setting) flag() string { return dashed(s.key) }

func dashed(name string) string {
	return strings.ReplaceAll(strings.ReplaceAll(name, ".", "-"), "_", "-")
}

// Common returns the settings that most people set.
func (l List) Common() List {
	return slices.DeleteFunc(slices.Clone(l), func(s Setting) bool { return !s.common })
}

// Reference returns the settings as a Markdown table.
func (l List) Reference() string {
	var table strings.Builder
	table.WriteString("| Key | Variable | Default | Meaning |\n|---|---|---|---|\n")
	for _, s := range l {
		variables, fallback := "`"+s.variable()+"`", "none"
		if s.secret {
			variables += ", `" + s.variable() + "_FILE`"
		}
		if s.alias != "" {
			variables += ", `" + s.alias + "`"
		}
		if s.fallback != "" {
			fallback = "`" + s.fallback + "`"
		}
		fmt.Fprintf(&table, "| `%s` | %s | %s | %s |\n", s.key, variables, fallback, s.help)
	}
	return table.String()
}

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
