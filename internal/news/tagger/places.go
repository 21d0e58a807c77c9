package tagger

import (
	"slices"
	"strings"

	"github.com/pabal-dev/pabal/internal/news/regions"
)

const (
	maxRegions = 5
	// maxMentions bounds the comparisons between a text's places.
	maxMentions = 100
)

// place is a mention whose division is settled.
type place struct {
	mention
	code regions.Code
}

// places returns where the text is set, the main place first, and whether that is abroad instead.
func (t *text) places(incident bool) (found []place, abroad bool) {
	mentions, foreign := t.mentions()
	mentions = mentions[:min(len(mentions), maxMentions)]
	desk := t.desk()
	var all []place
	for i, m := range mentions {
		if m.role == passing || m.doubted && !t.isConfirmed(i, mentions, desk, incident) {
			continue
		}
		if code := t.settle(m, mentions, desk); code != "" && !t.isNamesake(m, code, desk) {
			all = append(all, place{m, code})
		}
	}
	if t.isSetAbroad(all, foreign, desk) {
		return nil, true
	}
	if t.cuesThrough(t.lead)&pastime != 0 && !incident { // teams and companies are named for places
		all = slices.DeleteFunc(all, func(p place) bool {
			return p.role != scene && p.end-p.start <= 3*syllable && p.names[0].Form != regions.Formal
		})
	}
	if t.sender != "" && len(desk) == 1 {
		all = append(all, place{mention{role: responder, hit: hit{sentence: t.lead}}, desk[0]})
	}
	return t.rank(all, incident), false
}

// isNamesake reports whether a bare name in an emergency text lies outside the sender's province. It is then more
// likely a stream, a road or a 면 of the same name.
func (t *text) isNamesake(m mention, code regions.Code, desk []regions.Code) bool {
	lone := t.s[m.start:m.end] == m.names[0].Text && m.names[0].Form == regions.Bare
	return t.sender != "" && len(desk) == 1 && lone && code[:2] != desk[0][:2]
}

// desk returns the divisions of the dateline or the sender.
func (t *text) desk() (codes []regions.Code) {
	name := t.dateline
	if t.sender != "" {
		name = strings.TrimSuffix(strings.TrimSpace(strings.TrimSuffix(t.sender, "재난상황실")), "청")
	}
	for part := range strings.SplitSeq(name, "·") {
		if part == "광주" { // Yonhap writes the other one as "경기 광주"
			part = "광주광역시"
		}
		for _, r := range regions.Find(part) {
			codes = append(codes, r.Code)
		}
	}
	return codes
}

func (t *text) isSetAbroad(all []place, foreign *hit, desk []regions.Code) bool {
	domestic := slices.IndexFunc(all, func(p place) bool { return p.sentence <= t.lead })
	if foreign == nil || foreign.sentence > t.lead {
		return domestic < 0 && t.dateline != "" && len(desk) == 0 && (foreign != nil || len(all) == 0) &&
			!containsAny(t.dateline, "전국", "종합")
	}
	if domestic < 0 {
		return true
	}
	if all[domestic].start < foreign.start || t.sender != "" {
		return false
	}
	if t.dateline != "" && len(desk) == 0 || restOfWord(t.s, foreign.end) == "서" {
		return true
	}
	// "중국 산둥성 청도에서" and "일본 지진에 부산도 흔들" begin abroad; "중국 어선, 신안군 해상에서 전복" does not.
	return !slices.ContainsFunc(all, func(p place) bool {
		return p.sentence <= t.lead && !p.doubted && (p.role == scene || p.names[0].Form == regions.Formal)
	})
}

// isConfirmed reports whether the ith mention, an ordinary word, is shown to be a place.
func (t *text) isConfirmed(i int, mentions []mention, desk []regions.Code, incident bool) bool {
	m := mentions[i]
	if t.isAmount(m.hit) || t.s[m.start:m.end] == "강진" && t.isQuake(m.hit) {
		return false
	}
	rest := restOfWord(t.s, m.end)
	next, _ := wordAfter(t.s, m.end+len(rest))
	if m.role == responder || rest == "" && isTownship(next) {
		return true
	}
	for j, other := range mentions {
		if other.doubted || other.role == passing {
			continue
		}
		if len(other.choices) == 1 && slices.ContainsFunc(m.choices, func(c regions.Code) bool {
			return c.Contains(other.choices[0])
		}) {
			return true
		}
		if t.isListed(mentions, min(i, j), max(i, j)) {
			return true
		}
	}
	cues := t.sentences[m.sentence].cues
	if cues&pastime != 0 {
		return false
	}
	word := t.s[m.start:m.end]
	if word == "동해" || word == "남해" || word == "서해" { // the seas
		return (rest == "서" || rest == "" && t.cuesBetween(m.end, m.end+2)&site != 0) && word != "서해" && incident &&
			!containsAny(t.s, "해상", "어선", "선박", "해역", "앞바다", "고속도로")
	}
	if word == "영동" && !strings.HasPrefix(rest, "서") { // the east of 강원
		return false
	}
	if slices.ContainsFunc(m.choices, func(c regions.Code) bool { return len(c) > 2 && slices.Contains(desk, c) }) {
		return true
	}
	if (rest == "서" || rest == "에서") && !everyday[word] && !locatives[word] {
		return true
	}
	area := areas.hasNoun(rest) && rest != "권" || rest == "" && areas.hasNoun(next)
	if area && (incident || cues&issued != 0 || len(t.hits[kindClass]) > 0 && word != "고령" && word != "강화") {
		return true
	}
	if t.headsAccident(m, incident) {
		return true
	}
	at := m.end + len(rest) + 1
	atSite := (rest == "" || rest == "의") && (next == "한" || t.cuesBetween(at, at+max(1, len(next)))&site != 0)
	opens := m.start == t.sentences[m.sentence].start
	// 고령 운전자, 경기 버스 and 음성 확진 are commoner than the places.
	if everyday[word] && rest == "" && next != "한" {
		return incident && atSite && strings.HasSuffix(next, "서")
	}
	return incident && (rest == "서" || rest == "에서" || atSite || opens && rest == "" && m.role == scene) ||
		cues&issued != 0 && opens && (rest == "에" || rest == "")
}

// isListed reports whether the ith to the jth mentions are one list: "공주·부여·청양".
func (t *text) isListed(mentions []mention, i, j int) bool {
	for ; i < j; i++ {
		if gap := t.s[mentions[i].end:mentions[i+1].start]; gap != "·" && gap != "," && gap != ", " && gap != "ㆍ" ||
			gap == ", " && !strings.Contains(t.s[mentions[j].end:min(len(t.s), mentions[j].end+1)], ",") &&
				!areas.hasNoun(restOfWord(t.s, mentions[j].end)) && mentions[j].doubted {
			return false
		}
	}
	return true
}

// isTownship reports whether word looks like an 읍 or a 면.
func isTownship(word string) bool {
	word = strings.TrimSuffix(strings.TrimSuffix(strings.TrimSuffix(word, "의"), "서"), "에")
	if len(word) < 3*syllable {
		return false
	}
	return strings.HasSuffix(word, "읍") ||
		len(word) == 3*syllable && strings.HasSuffix(word, "면") && !notTownships[word[syllable:]]
}

// settle chooses among the divisions that share a name: by the text's other places, then by the dateline.
func (t *text) settle(m mention, mentions []mention, desk []regions.Code) regions.Code {
	if len(m.choices) == 1 {
		return m.choices[0]
	}
	// Only the 광주 in 경기 has 읍 and 면.
	if next, _ := wordAfter(t.s, m.end); slices.Contains(m.choices, "41610") && isTownship(next) {
		return "41610"
	}
	var sure []regions.Code
	for _, other := range mentions {
		if len(other.choices) == 1 && !other.doubted && other.role != passing {
			sure = append(sure, other.choices[0])
		}
	}
	same := func(c, known regions.Code) bool { return c.Contains(known) && (len(c) > 2 || c == "12") }
	within := func(c, known regions.Code) bool { return known.Contains(c) }
	nearby := func(c, known regions.Code) bool { return c[:2] == known[:2] && len(c.Ancestors()) < 2 }
	for _, step := range []struct {
		known []regions.Code
		fits  func(c, known regions.Code) bool
	}{{sure, same}, {sure, within}, {desk, within}, {sure, nearby}, {desk, nearby}} {
		fitting := slices.DeleteFunc(slices.Clone(m.choices), func(c regions.Code) bool {
			return !slices.ContainsFunc(step.known, func(known regions.Code) bool { return step.fits(c, known) })
		})
		if len(fitting) == 1 {
			return fitting[0]
		}
	}
	return ""
}
