package tagger

import (
	"slices"
	"strconv"
	"strings"
)

// weather holds the kinds that are an incident only when they do harm. The others are one by occurring.
var weather = setOf("호우 태풍 강풍 풍랑 대설 한파 폭염 가뭄 건조 안개 황사 미세먼지 전염병 민방공")

// incident reports whether the text tells of something that has just happened, and the word that shows it.
func (t *text) incident(words []hit) (hit, bool) {
	if len(t.sentences) == 0 {
		return hit{}, false
	}
	head := t.cuesThrough(t.lead)
	for _, h := range words {
		if h.sentence > t.lead+2 {
			break
		}
		if h.weight == sureWeight && t.reports(h, head) || t.notice && t.announces(h) {
			return h, true
		}
	}
	return t.mishap(head)
}

// mishap finds an accident that no kind's word names, such as a fall or a sting: casualties at a scene.
func (t *text) mishap(head cue) (hit, bool) {
	if t.notice || head&(agenda|staged|aftermath|pastime|crime|forecast) != 0 {
		return hit{}, false
	}
	for _, h := range t.hits[cueClass] {
		if h.sentence > t.lead {
			break
		}
		sen := t.sentences[h.sentence]
		if h.cues&casualty == 0 || t.isDated(sen) || t.isDated(t.sentences[t.lead]) {
			continue
		}
		if head&site != 0 || containsAny(t.s[sen.start:h.start], "서 ") &&
			containsAny(t.s[sen.start:sen.end], "명", "0대", "객") {
			return h, true
		}
	}
	return hit{}, false
}

// reports decides for one word of a kind in an article. head has the cues of the headings and the lead.
func (t *text) reports(h hit, head cue) bool {
	sen := t.sentences[h.sentence]
	s := t.s[sen.start:sen.end]
	told := sen.cues&(happened|harm) != 0
	if t.notice || t.isDated(sen) || h.sentence < t.lead && t.isDated(t.sentences[t.lead]) && head&harm == 0 {
		return false
	}
	isWeather := weather[kinds[h.kind].name]
	// "3일 오전 2시께 ... 불이 났다" is a report even if it happened during an inspection or a match.
	if told && hasClock(s) && head&aftermath == 0 && !isSupposed(s) && (!isWeather || sen.cues&forecast == 0) &&
		(h.sentence <= t.lead || head&(agenda|staged) == 0 || head&harm != 0) &&
		(sen.cues&(agenda|staged) == 0 || t.endsAsReport(sen)) {
		return true
	}
	if head&(staged|aftermath|pastime|agenda) != 0 || isAnniversary(t.s[h.end:sen.end]) {
		return h.sentence == t.lead && head&aftermath == 0 && !isSupposed(s) && t.endsAsReport(sen) &&
			sen.cues&harm != 0 && sen.cues&site != 0 && !containsAny(s, "년간", "건수", "통계", "분석")
	}
	if h.sentence > t.lead || t.isDated(t.sentences[t.lead]) {
		return false
	}
	if h.sentence < t.lead && !t.bodyTells() {
		return false
	}
	if isWeather {
		return told && (sen.cues&forecast == 0 || sen.cues&harm != 0 && sen.cues&happened != 0)
	}
	if sen.cues&forecast != 0 && sen.cues&(happened|harm) != happened|harm {
		return sen.cues&harm != 0 && sen.cues&site != 0
	}
	// A headline has no verb: "청주 아파트서 불", "경주서 규모 3.1 지진".
	headline := !strings.HasSuffix(s, "다") && sen.cues&issued == 0
	return told || headline && t.isHeadlineEvent(h, sen)
}

// bodyTells reports whether the start of the body bears out a headline.
func (t *text) bodyTells() bool {
	return slices.ContainsFunc(t.sentences[t.lead:min(t.lead+3, len(t.sentences))], func(sen sentence) bool {
		return sen.cues&(happened|harm) != 0 || hasClock(t.s[sen.start:sen.end])
	})
}

func (t *text) isHeadlineEvent(h hit, sen sentence) bool {
	before := t.s[sen.start:h.end]
	after := t.s[h.end:sen.end]
	return containsAny(before, "서 ", "규모 ") || t.endsClause(h) && (sen.cues&site != 0 || t.followsWeather(h)) ||
		containsAny(after, "가구", "세대", "시간째", "시간 만", "분 만", "이틀째", "사흘째", "확산", "불편", "정체", "통제")
}

// announces decides for one word of a kind in an emergency text.
func (t *text) announces(h hit) bool {
	cues := t.sentences[h.sentence].cues
	name := kinds[h.kind].name
	if h.weight != sureWeight || cues&staged != 0 || t.isAdvice(h) || containsAny(t.s, "오인", "예정입니다") {
		return false
	}
	if weather[name] || name == "교통통제" {
		return cues&happened != 0 && cues&harm != 0 && cues&(forecast|issued|agenda) == 0
	}
	after := t.s[h.end:min(len(t.s), h.end+14*syllable)]
	if gap, rest, ok := strings.Cut(after, "발생"); ok && len(gap) <= 6*syllable && !containsAny(gap, "보", "위험", ",") {
		rest = strings.TrimLeft(rest, "이에 ")
		return !slices.ContainsFunc(unrealised, func(word string) bool { return strings.HasPrefix(rest, word) })
	}
	if t.cuesBetween(h.start, h.end+8*syllable)&(forecast|issued) != 0 {
		return false
	}
	return t.cuesBetween(h.start, h.end+6*syllable)&happened != 0 || t.isCause(h) ||
		containsAny(after, "진화", "수습", "복구")
}

// unrealised follow 발생 when nothing has occurred yet.
var unrealised = strings.Fields("시 위험 우려 가능 예상 예방 방지 할 하지 하면 되지 될 대비 주의 유의 상황 확률 없 증가 빈번 잦")

// isCause reports whether a kind's word is given as the reason for something: "교통사고로 정체".
func (t *text) isCause(h hit) bool {
	rest := strings.TrimPrefix(restOfWord(t.s, h.end), "사고")
	return (rest == "로" || rest == "으로") && t.sentences[h.sentence].cues&agenda == 0
}

// endsAsReport reports whether the last cue of a sentence is an occurrence or harm, not a plan or a drill.
func (t *text) endsAsReport(sen sentence) bool {
	var last cue
	for _, h := range t.hits[cueClass] {
		if h.start >= sen.start && h.start < sen.end && h.cues&^site != 0 {
			last = h.cues
		}
	}
	return last&(happened|harm) != 0
}

// isAnniversary reports whether what follows a kind's word counts the years since, as in "산불 1년".
func isAnniversary(after string) bool {
	after = strings.TrimPrefix(strings.TrimPrefix(after, " 참사"), " 사고")
	unit := strings.TrimLeft(after, " 0123456789")
	return len(after)-len(unit) > 1 && (strings.HasPrefix(unit, "년") || strings.HasPrefix(unit, "개월"))
}

func isSupposed(s string) bool {
	return containsAny(s, "가정해", "가정한", "가정하", "가정 아래", "가정으로", "가상", "시나리오", "상황을 설정")
}

// hasClock reports whether s gives a time of day, as in "오전 3시" or "5분께".
func hasClock(s string) bool {
	for i := 1; i < len(s); i++ {
		if !isDigit(rune(s[i-1])) || isDigit(rune(s[i])) {
			continue
		}
		switch restOfWord(s, i) {
		case "시께", "분께", "시쯤", "분쯤", "시경", "분경":
			return true
		case "시":
			if word := strings.TrimPrefix(s[i+syllable:], " "); word != "" && isDigit(rune(word[0])) {
				return true
			}
		}
	}
	return false
}

// isDated reports whether a sentence is set long ago: 지난해, 2017년, 지난 3월. A date after the sentence's first
// occurrence is background, as in "불이 나 지난해 지은 창고가 탔다".
func (t *text) isDated(sen sentence) bool {
	end := sen.end
	for _, h := range t.hits[cueClass] {
		if h.start >= sen.start && h.start < end && h.cues&(happened|harm) != 0 {
			end = h.start
		}
	}
	s := t.s[sen.start:end]
	if t.cuesBetween(sen.start, end)&old != 0 {
		return true
	}
	for i := 0; i < len(s); i++ {
		digits := i
		for i < len(s) && isDigit(rune(s[i])) {
			i++
		}
		n, _ := strconv.Atoi(s[digits:i])
		if n >= 1900 && n < 2100 && strings.HasPrefix(s[i:], "년") && !strings.Contains(s, "시 ") ||
			n > 0 && strings.HasPrefix(s[i:], "월") && strings.HasSuffix(s[:digits], "지난 ") {
			return true
		}
	}
	return false
}
