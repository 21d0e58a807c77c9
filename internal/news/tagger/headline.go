package tagger

import (
	"slices"
	"strings"
)

// settings are the cues that may be only the circumstances of an accident.
const settings = agenda | staged | pastime

// dropSettings forgets the cues that say only where or when something happened: 배구골, "훈련 중이던 전투기 추락".
func (t *text) dropSettings() {
	t.hits[cueClass] = slices.DeleteFunc(t.hits[cueClass], func(h hit) bool {
		if h.cues&settings == 0 || t.notice || h.sentence > t.lead+2 {
			return false
		}
		if before := wordBefore(t.s, h.start); t.s[h.start:h.end] == "강화" && (before == "" || before == "인천") {
			return !t.endsClause(h) // nothing is strengthened: it is the county
		}
		rest := restOfWord(t.s, h.end)
		return h.cues == pastime && nameEndings.hasNoun(rest) || t.isCircumstance(h, rest) && t.accidentFollows(h)
	})
	for i := range t.sentences {
		t.sentences[i].cues = 0
	}
	for _, h := range t.hits[cueClass] {
		t.sentences[h.sentence].cues |= h.cues
	}
}

// isCircumstance reports whether a cue, whose word goes on with rest, gives a time or a venue.
func (t *text) isCircumstance(h hit, rest string) bool {
	next, end := wordAfter(t.s, h.end+len(rest))
	after := t.s[h.end:min(t.sentences[h.sentence].end, h.end+8*syllable)]
	second, _ := wordAfter(t.s, end)
	return meanwhile[rest] || meanwhile[next] || venues.hasNoun(rest) || venues.hasNoun(next) ||
		second == "만에" || strings.Contains(after, " 만에")
}

// accidentFollows reports whether the rest of a cue's sentence tells outright of an accident.
func (t *text) accidentFollows(c hit) bool {
	sen := t.sentences[c.sentence]
	after := t.cuesBetween(c.end, sen.end)
	if after&(settings|forecast) != 0 {
		return false
	}
	return slices.ContainsFunc(t.hits[kindClass], func(h hit) bool {
		if h.start < c.end || h.start >= sen.end || h.weight != sureWeight || weather[kinds[h.kind].name] && after&harm == 0 {
			return false
		}
		real := h.sense == literal || after&harm != 0 || sen.cues&site != 0 && c.cues != pastime || t.s[h.start:h.end] == "불"
		return real && (after&casualty != 0 || t.endsClause(h))
	})
}

// endsClause reports whether a word is the last of its clause.
func (t *text) endsClause(h hit) bool {
	after := t.s[h.end:t.sentences[h.sentence].end]
	return after == "" || !strings.HasPrefix(after, " ") && restOfWord(t.s, h.end) == ""
}

// followsWeather reports whether the weather is given as the cause of h: "강풍에 파주시 정전".
func (t *text) followsWeather(h hit) bool {
	return slices.ContainsFunc(t.hits[kindClass], func(w hit) bool {
		if w.sentence != h.sentence || w.end > h.start || w.weight == 0 || !weather[kinds[w.kind].name] {
			return false
		}
		rest := restOfWord(t.s, w.end)
		return rest == "에" || rest == "로" || rest == "으로"
	})
}

// headsAccident reports whether an ordinary word opens a headline as its place: "음성 플라스틱 공장서 불".
func (t *text) headsAccident(m mention, incident bool) bool {
	sen := t.sentences[m.sentence]
	word := t.s[m.start:m.end]
	if t.notice || m.sentence > t.lead || restOfWord(t.s, m.end) != "" {
		return false
	}
	if next, _ := wordAfter(t.s, m.end); stretches.hasNoun(next) && !modifiers[word] {
		before := wordBefore(t.s, m.start)
		return strings.HasSuffix(before, "선") || strings.HasSuffix(before, "도로") || before == "국도"
	}
	before := strings.TrimSpace(t.s[sen.start:m.start])
	if modifiers[word] || before != "" && !strings.HasSuffix(before, "]") && !strings.HasSuffix(before, "…") ||
		!incident && (sen.cues&settings != 0 || sen.cues&aftermath == 0 || len(t.hits[kindClass]) == 0) {
		return false
	}
	at := m.end
	for range 3 {
		next, end := wordAfter(t.s, at)
		if next == "" || companions.hasNoun(next) {
			return false
		}
		if t.cuesBetween(at, end)&site != 0 || slices.ContainsFunc(t.hits[kindClass], func(h hit) bool {
			return h.start == at+1 && h.weight == sureWeight
		}) {
			return true
		}
		if clauseEndings[next[len(next)-syllable:]] {
			return false
		}
		at = end
	}
	return false
}

var (
	// nameEndings make the name of a place out of a word.
	nameEndings = setOf("골 리 동 마을 산 봉 천 재 고개 길 교 저수지")
	meanwhile   = setOf("중 중에 중이던 도중 하던 받던 받은 마친 마치고 앞두고 앞둔 직후 끝난 가던")
	venues      = setOf("장 경기장 연습장 체육관 행사장 공연장 촬영장 세트장 숙소")
	// stretches follow a place on a road or a railway: "경부선 청도 구간".
	stretches = setOf("구간 부근 나들목 분기점 휴게소 요금소 터널 철로 선로")
	// modifiers are the ordinary names that commonly qualify a site or its people: 고령 농가, 구리 제련 공장.
	modifiers = setOf("고령 경기 동작 사상 수정 기장 수영 연수 구리 영양 동안 중원 단원 동남 서북 상당 청원 만세 수지 오산 양주 광산")
	// companions show that the ordinary name before them is used as a word.
	companions = setOf(`유리 플라스틱제 인식 안내 판정 확진 메시지 통화 경보 부족 낭비 삭감 탐사 탐사선 탐사차 로켓 인력 직원 관리인
		차량 전기차 배터리 모델 설비 라인 기업 식당 노인 사진 버스 택시`)
	// clauseEndings end a word that is no bare noun.
	clauseEndings = setOf("에 는 은 된 한 던 고 며 을 를 의 로 서")
)
