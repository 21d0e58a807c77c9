package tagger

import (
	"slices"
	"strings"
)

var (
	wilds   = setOf("산 야산 뒷산 앞산 임야 산림 국유림 사유림 중턱 산중턱 산자락 산기슭 능선 산속 숲 소나무숲 등산로")
	floods  = []string{"침수", "잠", "수해", "물난리"}
	vessels = []string{"어선", "선박", "보트", "낚싯배", "여객선", "화물선", "예인선", "바지선", "요트"}
)

func kindIndex(name string) int {
	return slices.IndexFunc(kinds, func(k struct{ name, english string }) bool { return k.name == name })
}

// inContext gives a word the kind that its surroundings call for: a fire on a hill is 산불, and a leaking boat no 호우.
func (t *text) inContext(h hit) hit {
	if t.notice || h.weight != sureWeight {
		return h
	}
	name := kinds[h.kind].name
	before := t.s[max(t.sentences[h.sentence].start, h.start-20*syllable):h.start]
	switch {
	case name == "화재" && isInTheWild(before):
		name = "산불"
	case t.isFlooding(h) && !t.hasRain():
		if containsAny(before, vessels...) {
			name = other
		} else if containsAny(before, "수도관", "상수관", "송수관") {
			name = "수도"
		}
	}
	if name != kinds[h.kind].name {
		e := *h.entry
		e.kind = kindIndex(name)
		h.entry = &e
	}
	return h
}

// isInTheWild reports whether the scene that s ends with is a hill or a wood.
func isInTheWild(s string) bool {
	for i, word := range slices.Backward(strings.Fields(s)) {
		if strings.HasSuffix(word, "서") || i == 0 {
			return strings.HasSuffix(word, "서") && wilds.hasNoun(word)
		}
		if containsAny(word, "차", "주택", "막", "사찰", "창고", "컨테이너", "헬기", "트럭", "…") { // what burnt there is named
			return false
		}
	}
	return false
}

func (t *text) isFlooding(h hit) bool {
	return h.weight == sureWeight && kinds[h.kind].name == "호우" && containsAny(t.s[h.start:h.end], floods...)
}

func (t *text) hasRain() bool {
	return containsAny(t.s[:t.sentences[t.lead].end], "호우", "폭우", "태풍", "장마", "장맛비", "비에", "비로", "비가")
}

// withFlood puts 홍수 after 호우 where water stands, and before it where a river has burst its banks.
func (t *text) withFlood(scores []kindScore, words []hit) []kindScore {
	index := func(name string) int {
		return slices.IndexFunc(scores, func(s kindScore) bool { return s.name == name })
	}
	rain, flood := index("호우"), index("홍수")
	if t.notice || rain < 0 {
		return scores
	}
	for _, h := range words {
		if h.sentence > t.lead+2 {
			break
		}
		if flood > rain && h.sentence <= t.lead && t.s[h.start:h.end] == "범람" && !t.isAdvice(h) {
			scores[rain], scores[flood] = scores[flood], scores[rain]
			break
		}
		if flood < 0 && t.isFlooding(h) && !t.isAdvice(h) && t.sentences[h.sentence].cues&forecast == 0 {
			scores = slices.Insert(scores, rain+1, kindScore{name: "홍수", first: h})
			break
		}
	}
	return scores[:min(len(scores), maxKinds)]
}

// isQuake reports whether the 강진 at h is an earthquake and not the county: "규모 7.6 강진", "대만 강진".
func (t *text) isQuake(h hit) bool {
	before := strings.TrimSuffix(strings.TrimRight(t.s[t.sentences[h.sentence].start:h.start], " "), "의")
	if n := len(before); n > 2 && isDigit(rune(before[n-1])) && (before[n-2] == '.' || strings.Contains(before, "규모")) {
		return true
	}
	return strings.HasSuffix(before, " 규모") || slices.ContainsFunc(t.hits[placeClass], func(p hit) bool {
		return p.foreign && p.end <= h.start && h.start-p.end <= 4*syllable && t.isAbroad(p)
	})
}
