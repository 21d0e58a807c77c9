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

func (l *language) templateFuncs() template.FuncMap {
	return template.FuncMap{
		"number": orBlank(func(v reflect.Value) string { return l.InUnits(v.Int()) }),
		"won":    orBlank(func(v reflect.Value) string { return l.InWon(v.Int()) }),
		"word":   orBlank(func(v reflect.Value) string { return l.wordFor(v.String()) }),
		"badge":  orBlank(func(v reflect.Value) template.HTML { return l.badge(v.String()) }),
		"when":   orBlank(func(v reflect.Value) template.HTML { return l.timeElement(v, l.clock) }),
		"ago":    orBlank(func(v reflect.Value) template.HTML { return l.timeElement(v, l.ago) }),

		"t": l.Say, "explain": l.refusalOf, "lasting": l.lasting, "optional": l.optionalTemplate,
		"asset": l.asset, "short": ShortID, "indent": indentJSON, "segment": pathSegment, "lead": lead,
		"highlight": highlight, "snippet": snippet, "holds": func(truth *bool) bool { return truth != nil && *truth },
	}
}

// orBlank lets a template pass a value or a pointer. nil shows as nothing, which the style sheet draws as a dash.
func orBlank[T ~string](format func(reflect.Value) T) func(reflect.Value) T {
	return func(value reflect.Value) T {
		if value = reflect.Indirect(value); !value.IsValid() {
			return ""
		}
		return format(value)
	}
}

func (l *language) ago(at time.Time) string {
	if ahead := at.Sub(l.now()); ahead > time.Second {
		return l.Say("in %s", l.lasting(ahead.Seconds()))
	}
	return l.Say("%s ago", l.lasting(l.now().Sub(at).Seconds()))
}

func (l *language) clock(at time.Time) string { return at.In(l.zone).Format(time.DateTime) }

func (l *language) timeElement(value reflect.Value, words func(time.Time) string) template.HTML {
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

// pathSegment escapes dots too, or a browser would take the id ".." for the parent path.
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

// InUnits formats a count.
func (l *language) InUnits(count int64) string { return l.printer.Sprint(count) }

// InWon formats an amount of money.
func (l *language) InWon(amount int64) string {
	if amount < 0 {
		return "-" + l.Say("₩%d", -amount)
	}
	return l.Say("₩%d", amount)
}

// Word returns the word for a status or a kind.
func (l *language) Word(code string) string { return l.wordFor(code) }
