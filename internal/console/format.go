package console

import (
	"bytes"
	"encoding/json"
	"fmt"
	"html/template"
	"net/url"
	"reflect"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"
)

// The functions that take a reflect.Value serve the templates for a value and a pointer alike.
// They show nothing for nil, which the style sheet draws as a dash.

func (l *language) number(value reflect.Value) string {
	if value = reflect.Indirect(value); !value.IsValid() {
		return ""
	}
	return l.InUnits(value.Int())
}

func (l *language) won(value reflect.Value) string {
	if value = reflect.Indirect(value); !value.IsValid() {
		return ""
	}
	return l.InWon(value.Int())
}

func (l *language) when(value reflect.Value) template.HTML {
	return l.moment(value, l.clock)
}

func (l *language) ago(value reflect.Value) template.HTML {
	return l.moment(value, func(at time.Time) string {
		if ahead := at.Sub(l.now()); ahead > time.Second {
			return l.Say("in %s", l.lasting(ahead.Seconds()))
		}
		return l.Say("%s ago", l.lasting(l.now().Sub(at).Seconds()))
	})
}

func (l *language) clock(at time.Time) string { return at.In(l.zone).Format(time.DateTime) }

func (l *language) moment(value reflect.Value, words func(time.Time) string) template.HTML {
	if value = reflect.Indirect(value); !value.IsValid() {
		return ""
	}
	at, _ := reflect.TypeAssert[time.Time](value)
	return template.HTML(fmt.Sprintf(`<time datetime="%s" title="%s">%s</time>`,
		at.UTC().Format(time.RFC3339), l.clock(at), template.HTMLEscapeString(words(at))))
}

// lasting gives a length of time in its largest unit.
func (l *language) lasting(seconds float64) string {
	switch whole := int64(max(seconds, 0)); {
	case whole < 60:
		return l.Say("%d s", whole)
	case whole < 60*60:
		return l.Say("%d min", whole/60)
	case whole < 48*60*60:
		return l.Say("%d h", whole/(60*60))
	default:
		return l.Say("%d days", whole/(24*60*60))
	}
}

// ShortID returns the end of a UUID. Its start is the time, and so the same for its neighbours.
func ShortID(id string) string { return id[max(len(id)-8, 0):] }

// pathSegment escapes dots too, since ".." is an id and not a step up.
func pathSegment(id string) string { return strings.ReplaceAll(url.PathEscape(id), ".", "%2E") }

func indentJSON(document []byte) string {
	var indented bytes.Buffer
	if json.Indent(&indented, document, "", "  ") != nil {
		return string(document)
	}
	// Events are stored with these escaped, which no person wants to read.
	return strings.NewReplacer(`\\`, `\\`, `\u003c`, "<", `\u003e`, ">", `\u0026`, "&").Replace(indented.String())
}

// lead returns an error's first line as a sentence. Its other lines repeat its fields.
func lead(message string) string {
	line, _, _ := strings.Cut(message, "\n")
	first, size := utf8.DecodeRuneInString(line)
	if word, _, _ := strings.Cut(line, " "); line == "" || strings.ContainsAny(word, "._") { // a name keeps its case
		return line
	}
	return string(unicode.ToUpper(first)) + line[size:]
}

// Difference says how far one price lies from another.
func (l *language) Difference(price, from *int64) string {
	if price == nil || from == nil {
		return ""
	}
	return l.Say("%+d", *price-*from)
}

// InUnits formats a count.
func (l *language) InUnits(count int64) string { return l.printer.Sprint(count) }

// InWon formats an amount of money.
func (l *language) InWon(amount int64) string { return l.Say("₩%d", amount) }
