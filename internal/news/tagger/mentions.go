package tagger

import (
	"slices"
	"strings"

	"github.com/pabal-dev/pabal/internal/news/regions"
)

// role is what a place is to the story.
type role int

const (
	passing   role = iota // a direction, a hospital or a part of another name
	responder             // the name of a police or fire station
	named
	scene // followed by 에서 or the like
)

// mention is a run of names that narrow each other, such as "경기 수원시 팔달구".
type mention struct {
	hit
	choices []regions.Code
	role    role
	doubted bool // a lone ordinary word
}

// mentions returns the places that the text names, and the first place abroad.
func (t *text) mentions() (found []mention, abroad *hit) {
	hits := t.hits[placeClass]
	for i := 0; i < len(hits); i++ {
		h := hits[i]
		if h.foreign && abroad == nil && t.isAbroad(h) {
			abroad = &hits[i]
		}
		if len(h.names) == 0 || !startsWord(t.s, h.start) {
			continue
		}
		m, last := mention{hit: h}, h
		for _, n := range h.names {
			if n.Form != regions.Local || strings.HasSuffix(n.Text, "구") {
				m.choices = appendNew(m.choices, n.Code)
			}
		}
		word := t.s[h.start:h.end]
		m.doubted = h.ordinary && !wellKnown[word] ||
			word == "경기도" && (ofGames[wordBefore(t.s, h.start)] || t.sentences[h.sentence].cues&pastime != 0)
		for i+1 < len(hits) {
			inner := t.narrowed(m, hits[i+1])
			if inner == nil {
				break
			}
			i++
			last = hits[i]
			m.choices, m.end, m.doubted = inner, last.end, false
		}
		if len(m.choices) > 0 {
			m.role = t.roleOf(m, last)
			found = append(found, m)
		}
	}
	// "여주·용인 소방대": a list shares the role of its last name.
	for i := len(found) - 2; i >= 0; i-- {
		if t.s[found[i].end:found[i+1].start] == "·" && found[i+1].role != passing {
			found[i].role = found[i+1].role
		}
	}
	return found, abroad
}

// narrowed returns what m means if the name next continues it, and nil if it does not.
func (t *text) narrowed(m mention, next hit) (inner []regions.Code) {
	if gap := t.s[m.end:next.start]; gap != "" && gap != " " {
		return nil
	}
	rest := restOfWord(t.s, next.end)
	for _, n := range next.names {
		if !isParticle(rest) && !areas.hasNoun(rest) && !responders.hasNoun(rest) && n.Form != regions.Formal {
			continue
		}
		// "강원 영동" and "경기 남동부" are not divisions; nor is "충남 예산 3조원".
		if next.ordinary && t.isAmount(next) {
			continue
		}
		if slices.ContainsFunc(m.choices, n.Follows) {
			inner = appendNew(inner, n.Code)
		}
	}
	return inner
}

// isAmount reports whether a word is followed by a sum or a figure, as 예산 and 진도 are.
func (t *text) isAmount(h hit) bool {
	word := t.s[h.start:h.end]
	if word != "예산" && word != "진도" {
		return false
	}
	after := strings.TrimLeft(t.s[h.end:], " 은을이")
	next, _ := wordAfter(t.s, h.end)
	return after != "" && isDigit(rune(after[0])) || containsAny(next, "편성", "확보", "삭감", "증액", "투입", "심사")
}

func (t *text) roleOf(m mention, last hit) role {
	rest := restOfWord(t.s, m.end)
	next, nextEnd := wordAfter(t.s, m.end+len(rest))
	formal := last.names[0].Form == regions.Formal
	switch {
	case responders.hasNoun(rest), rest == "" && (responders.hasNoun(next) || isStation(next)):
		return responder
	case !isParticle(rest) && !areas.hasNoun(rest) && (!formal || !offices.hasNoun(rest)):
		return passing
	case elsewhere.hasNoun(next), elsewhere[next], t.isDestination(m.end + len(rest)):
		return passing
	case rest == "에서" && t.isBearing(nextEnd, next):
		return passing
	case !formal && (rest == "로" || rest == "으로"):
		return passing
	case strings.HasPrefix(t.s[m.end:], "FC"), strings.HasSuffix(t.s[:m.start], "FC"), isRoute(t.s, m):
		return passing
	case strings.Contains(rest, "서") || strings.HasSuffix(rest, "선"):
		return scene
	case rest != "" && rest != "의" && isParticle(rest):
		return named
	}
	// "양주시 은현면의 한 공장에서": a few more words of the address may come first.
	for range 5 {
		if strings.HasSuffix(next, "서") && !isStation(next) && !strings.HasSuffix(next, "면서") {
			return scene
		}
		if nextEnd >= len(t.s) || t.s[nextEnd] != ' ' && (t.s[nextEnd] < '0' || t.s[nextEnd] > '9') {
			break
		}
		for nextEnd+1 < len(t.s) && isDigit(rune(t.s[nextEnd+1])) {
			nextEnd++
		}
		if next, nextEnd = wordAfter(t.s, nextEnd); next == "" && nextEnd+1 < len(t.s) && t.s[nextEnd] < 0x80 {
			next = restOfWord(t.s, nextEnd+1)
			nextEnd += 1 + len(next)
		}
	}
	return named
}

func isStation(word string) bool {
	return containsAny(word, "경찰서", "소방서", "경찰청", "소방본부", "소방재난")
}

// isBearing reports whether next, which ends at offset end, is where a road leads: "전주에서 정읍 방향".
func (t *text) isBearing(end int, next string) bool {
	after, _ := wordAfter(t.s, end)
	return containsAny(next+" "+after, "방향", "방면")
}

// isRoute reports whether m is an end of a road or a line, as in "서울∼양양".
func isRoute(s string, m mention) bool {
	for _, dash := range []string{"~", "∼", "→"} {
		if strings.HasPrefix(s[m.end:], dash) || strings.HasSuffix(s[:m.start], dash) {
			return true
		}
	}
	return false
}

// isDestination reports whether the next words are a hospital that someone was taken to, or died in.
func (t *text) isDestination(at int) bool {
	for range 4 {
		var word string
		if word, at = wordAfter(t.s, at); word == "" {
			return false
		}
		if containsAny(word, "병원", "의료원", "외상센터") {
			next, _ := wordAfter(t.s, at)
			return strings.HasSuffix(word, "로") || containsAny(next, "이송", "옮겨", "치료", "입원")
		}
		if strings.HasSuffix(word, "서") {
			return false
		}
	}
	return false
}

// isAbroad reports whether a foreign name is used as a place.
func (t *text) isAbroad(h hit) bool {
	rest := restOfWord(t.s, h.end)
	next, _ := wordAfter(t.s, h.end+len(rest))
	return rest != "인" && (isParticle(rest) || rest == "주" || rest == "성" || rest == "현") && !notLocal.hasNoun(next)
}

func appendNew(codes []regions.Code, c regions.Code) []regions.Code {
	if slices.Contains(codes, c) {
		return codes
	}
	return append(codes, c)
}
