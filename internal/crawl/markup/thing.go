package markup

import (
	"slices"
	"strings"

	"golang.org/x/net/html"
)

// thing is a schema.org item, whether JSON-LD or microdata gave it. Types and keys are bare and in lower case.
type thing struct {
	types  []string
	keys   []string // In the order of the page, so that results never depend on a map's.
	values map[string][]value
	node   *html.Node // Nil in JSON-LD.
}

type value struct {
	text    string
	thing   *thing
	written notation
	node    *html.Node
}

func (t *thing) add(key string, v value) {
	if t.values == nil {
		t.values = map[string][]value{}
	}
	if t.values[key] == nil {
		t.keys = append(t.keys, key)
	}
	t.values[key] = append(t.values[key], v)
}

func (t *thing) is(types ...string) bool {
	return slices.ContainsFunc(t.types, func(name string) bool { return slices.Contains(types, name) })
}

// maxRepeats is how many values are tried of a key that should have one.
const maxRepeats = 10

func (t *thing) first(key string, n int) []value { return t.values[key][:min(len(t.values[key]), n)] }

// text returns the first text of any of the keys. A thing, such as a brand, stands for its name.
func (t *thing) text(keys ...string) string {
	for _, key := range keys {
		for _, v := range t.first(key, maxRepeats) {
			if v.thing != nil && len(v.thing.values["name"]) > 0 {
				v = v.thing.values["name"][0]
			}
			if s := line(v.text); s != "" {
				return s
			}
		}
	}
	return ""
}

// raw is text for an address, which decoding entities would spoil.
func (t *thing) raw(keys ...string) string {
	for _, key := range keys {
		if values := t.values[key]; len(values) > 0 && values[0].text != "" {
			return values[0].text
		}
	}
	return ""
}

// things returns the things under a key, following references by @id.
func (d *document) things(t *thing, key string) []*thing {
	var found []*thing
	for _, v := range t.first(key, maxVariants) {
		id := v.text
		if v.thing != nil && len(v.thing.keys) == 1 {
			id = v.thing.raw("@id")
		}
		if target := d.ids[id]; target != nil {
			found = append(found, target)
		} else if v.thing != nil {
			found = append(found, v.thing)
		}
	}
	return found
}

// term turns "https://schema.org/InStock" and "schema:InStock" into "instock".
func term(s string) string {
	s = strings.TrimRight(strings.TrimSpace(s), "/")
	return strings.ToLower(s[strings.LastIndexAny(s, "/:#")+1:])
}
