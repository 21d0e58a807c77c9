package markup

import (
	"strings"

	"github.com/tidwall/gjson"
	"golang.org/x/net/html"
)

const (
	maxJSONDepth  = 32
	maxJSONValues = 200_000
)

// readJSONLD returns the things at the top of each script.
func (d *document) readJSONLD() []*thing {
	d.ids = map[string]*thing{}
	var top thing
	budget := maxJSONValues
	for _, script := range d.jsonLD {
		if !strings.Contains(script, `"`) {
			script = html.UnescapeString(script) // A template escaped all of it.
		}
		for _, source := range repairJSON(script) {
			if gjson.Valid(source) {
				d.addJSON(&top, "", gjson.Parse(source), &budget)
			}
		}
	}
	if budget < 0 {
		return nil // What was left out may be the lowest price.
	}
	var found []*thing
	for _, v := range top.values[""] {
		if v.thing != nil {
			found = append(found, v.thing)
		}
	}
	return found
}

func (d *document) addJSON(to *thing, key string, json gjson.Result, budget *int) {
	if *budget--; *budget < 0 {
		return
	}
	switch {
	case json.IsArray():
		json.ForEach(func(_, element gjson.Result) bool {
			d.addJSON(to, key, element, budget)
			return true
		})
	case json.IsObject() && json.Get(`\@value`).Exists():
		d.addJSON(to, key, json.Get(`\@value`), budget)
	case json.IsObject():
		t := &thing{}
		json.ForEach(func(name, element gjson.Result) bool {
			d.addJSON(t, term(name.Str), element, budget)
			return true
		})
		if id := t.raw("@id"); id != "" && len(t.keys) > 1 && d.ids[id] == nil {
			d.ids[id] = t
		}
		to.add(key, value{thing: t})
	case key == "@type":
		to.types = append(to.types, term(json.Str))
	case json.Type == gjson.Number:
		to.add(key, value{text: json.Raw, written: asNumber})
	case json.Type == gjson.False:
		to.add(key, value{text: json.Raw})
	case json.Type == gjson.String:
		to.add(key, value{text: json.Str, written: forMachines})
	}
}

// repairJSON returns each outermost value of a script without the comments, control characters and stray commas that
// templates leave in it. It returns nothing for a script that is nested too deeply.
func repairJSON(s string) []string {
	var values []string
	out := make([]byte, 0, len(s))
	depth := 0
	for i := 0; i < len(s); i++ {
		switch c := s[i]; {
		case strings.HasPrefix(s[i:], "/*"):
			i = endOf(s, i+2, "*/")
		case depth == 0 && strings.HasPrefix(s[i:], "<![CDATA["):
			i += len("<![CDATA[") - 1
		case depth > 0 && strings.HasPrefix(s[i:], "//"):
			i = endOf(s, i, "\n")
		case depth > 0 && strings.HasPrefix(s[i:], "<!--"):
			i = endOf(s, i, "-->")
		case c == '{' || c == '[':
			if depth++; depth > maxJSONDepth {
				return nil
			}
			out = append(out, c)
		case depth == 0 || c <= ' ':
		case c == '"':
			out, i = appendString(out, s, i)
		case c == '}' || c == ']':
			if out[len(out)-1] == ',' {
				out = out[:len(out)-1]
			}
			out = append(out, c)
			if depth--; depth == 0 {
				values, out = append(values, string(out)), out[:0]
			}
		default:
			out = append(out, c)
		}
	}
	return values
}

// endOf returns the index of the last byte of the next mark, or the end.
func endOf(s string, from int, mark string) int {
	if at := strings.Index(s[from:], mark); at >= 0 {
		return from + at + len(mark) - 1
	}
	return len(s)
}

// appendString copies the string that starts at s[i], and returns the index of its closing quote.
func appendString(out []byte, s string, i int) ([]byte, int) {
	out = append(out, '"')
	for i++; i < len(s); i++ {
		switch c := s[i]; {
		case c == '"':
			rest := strings.TrimLeftFunc(s[i+1:], func(r rune) bool { return r <= ' ' })
			if rest == "" || strings.IndexByte(`,:}]/<`, rest[0]) >= 0 {
				return append(out, c), i
			}
			out = append(out, `\"`...) // An inch mark that nobody escaped.
		case c < ' ':
			out = append(out, ' ')
		case c != '\\':
			out = append(out, c)
		case i+1 < len(s) && strings.IndexByte(`"\/bfnrtu`, s[i+1]) >= 0:
			i++
			out = append(out, c, s[i])
		}
	}
	return out, i
}
