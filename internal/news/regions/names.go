package regions

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"sync"
	"unicode/utf8"
)

// Form says how much a name proves when it stands alone.
type Form int

// The forms of a name.
const (
	Formal Form = iota // with its ending: 청주시, 중구, 강원도
	Bare               // without one: 청주, 강원, 여의도
	Local              // means this division only after Within: 운서동, or 인천's former 중구
)

// Name is one word for a division.
type Name struct {
	Text   string
	Code   Code // today's division
	Within Code // the division whose name may stand before it; empty for a 시도
	Form   Form
}

// Names returns every full, short and former name. Several may have the same text.
func Names() []Name {
	var all []Name
	add := func(texts string, code, within Code, form Form) {
		for text := range strings.FieldsSeq(texts) {
			all = append(all, Name{text, code, within, form})
		}
	}
	for _, code := range slices.Sorted(maps.Keys(divisions())) {
		d := divisions()[code]
		if d.parent == "" {
			for text := range strings.FieldsSeq(d.Name + " " + d.short + " " + d.province.aliases) {
				if strings.HasSuffix(text, "시") || strings.HasSuffix(text, "도") {
					add(text, code, "", Formal)
				} else {
					add(text, code, "", Bare)
				}
			}
			continue
		}
		if d.Name == d.province.name {
			continue
		}
		add(d.short, code, d.parent, Formal)
		if stem := withoutEnding(d.short); stem != "" && stem != d.province.short {
			add(stem, code, d.parent, Bare)
			if len(d.children) > 0 {
				add(stem+"특례시", code, d.parent, Formal)
			}
		}
		add(nicknames[code], code, d.parent, Bare)
		add(parts[code], code, d.parent, Local)
	}
	add(nicknames["36110"], "36110", "36", Bare)
	add("군위", "27720", "47", Bare)
	for _, f := range former {
		if f.within == "28" {
			add(f.names, f.now, f.within, Local)
		} else {
			add(f.names, f.now, f.within, Formal)
		}
	}
	return all
}

// withoutEnding drops 시, 군 or 구, unless a single syllable would be left.
func withoutEnding(name string) string {
	if utf8.RuneCountInString(name) < 3 {
		return ""
	}
	return name[:len(name)-len("시")]
}

// Follows reports whether n, written after the name of outer, is a place in it.
func (n Name) Follows(outer Code) bool {
	if n.Within == "" {
		return false
	}
	return outer.Contains(n.Within) || outer != n.Code && outer.Contains(n.Code)
}

var byText = sync.OnceValue(func() map[string][]Name {
	index := map[string][]Name{}
	for _, n := range Names() {
		index[n.Text] = append(index[n.Text], n)
	}
	return index
})

// Find returns what a code or a full, short or former name means, with or without its province: one division if it
// is clear, the choices if it is not, and none if it is unknown.
func Find(typed string) []Region {
	words := strings.Fields(typed)
	if len(words) == 0 || len(typed) > 200 {
		return nil
	}
	if r, ok := Of(Code(words[0])); ok && len(words) == 1 {
		return []Region{r}
	}
	var found []Region
	for _, code := range read(words, "") {
		found = append(found, divisions()[code].Region)
	}
	slices.SortFunc(found, func(a, b Region) int { return cmp.Compare(a.Code, b.Code) })
	return slices.Compact(found)
}

// read returns each division that all the words lead to from outer. Names may be run together, as in 서울중구.
func read(words []string, outer Code) []Code {
	if len(words) == 0 {
		return []Code{outer}
	}
	word := words[0]
	var codes []Code
	for end := len(word); end > 0 && len(codes) == 0; end-- {
		for _, n := range byText()[word[:end]] {
			if outer == "" && n.Form == Local || outer != "" && !n.Follows(outer) {
				continue
			}
			rest := words[1:]
			if end < len(word) {
				rest = append([]string{word[end:]}, rest...)
			}
			codes = append(codes, read(rest, n.Code)...)
		}
	}
	return codes
}

// Recipients reads an emergency text's RCPTN_RGN_NM. It returns today's divisions without repeats, and the values
// that name none.
func Recipients(field string) (found []Region, unknown []string) {
	for _, value := range splitOutsideBrackets(field) {
		value = strings.TrimSpace(value)
		r, ok := recipient(value)
		switch {
		case ok && !slices.Contains(found, r):
			found = append(found, r)
		case !ok && value != "" && !slices.Contains(unknown, value):
			unknown = append(unknown, value)
		}
	}
	return found, unknown
}

// recipient resolves the longest start of a value that names one division, which drops 전체 and any 읍, 면 or 동.
func recipient(value string) (Region, bool) {
	value, _, _ = strings.Cut(value, "(")
	words := strings.Fields(strings.TrimSuffix(value, "전체"))
	for n := min(len(words), 4); n > 0; n-- {
		found := Find(strings.Join(words[:n], " "))
		if len(found) != 1 {
			continue
		}
		if found[0].Code == "36" {
			return Of("36110")
		}
		// A district that the table lacks must not widen to its whole province.
		if n == 1 && len(words) > 1 && len(found[0].Code) == 2 {
			break
		}
		return found[0], true
	}
	return Region{}, false
}

func splitOutsideBrackets(field string) []string {
	var values []string
	depth, start := 0, 0
	for i, r := range field {
		switch {
		case r == '(':
			depth++
		case r == ')' && depth > 0:
			depth--
		case r == ',' && depth == 0:
			values = append(values, field[start:i])
			start = i + 1
		}
	}
	return append(values, field[start:])
}
