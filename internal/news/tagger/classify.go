package tagger

import (
	"slices"
	"strings"
)

const (
	maxKinds = 3
	// other is the kind of an incident that has none of the rest.
	other = "기타"
)

// kindScore is the evidence for one kind.
type kindScore struct {
	name   string
	points int
	sure   int // how many of its words were more than hints
	first  hit // the first of those, or else the first hint
}

// literalKinds returns the words of kinds that are meant as they are said.
func (t *text) literalKinds() []hit {
	head := t.cuesThrough(t.lead)
	var kept []hit
	for _, h := range t.hits[kindClass] {
		cues := t.sentences[h.sentence].cues
		if h.sentence <= t.lead {
			cues |= head & (pastime | harm)
		}
		switch {
		case h.weight == 0, t.s[h.start:h.end] == "강진" && !t.isQuake(h):
			continue
		case h.sense == literal || t.notice:
		case abstractions.hasNoun(wordBefore(t.s, h.start)) && cues&harm == 0:
			continue
		case (cues|head)&pastime != 0 && cues&(site|harm) != site|harm && cues&issued == 0:
			continue
		case h.sense == physical && cues&(site|harm) == 0 && !t.burning(h):
			continue
		}
		kept = append(kept, t.inContext(h))
	}
	return kept
}

// burning reports whether a word says outright that a fire broke out, as in "불이 났다" and "청주서 불".
func (t *text) burning(h hit) bool {
	word := t.s[h.start:h.end]
	return containsAny(word, "불이 나", "불이 났", "큰불") ||
		word == "불" && strings.HasSuffix(wordBefore(t.s, h.start), "서")
}

// rankKinds returns the text's kinds, the main one first.
func (t *text) rankKinds(words []hit, incident bool) []kindScore {
	var scores []kindScore
	for _, h := range words {
		name := kinds[h.kind].name
		i := slices.IndexFunc(scores, func(s kindScore) bool { return s.name == name })
		if i < 0 {
			i, scores = len(scores), append(scores, kindScore{name: name, first: h})
		}
		s, points := &scores[i], h.weight
		if h.sentence <= t.lead {
			points *= 3
		}
		if t.notice && t.isAdvice(h) {
			points /= 3
		}
		s.points += points
		if h.weight == sureWeight {
			if s.sure++; s.sure == 1 {
				s.first = h
			}
		}
	}
	scores = slices.DeleteFunc(scores, func(s kindScore) bool {
		aside := s.sure == 1 && s.first.sentence > t.lead+2 ||
			s.sure == 1 && incident && s.first.sentence > t.lead &&
				t.sentences[s.first.sentence].cues&(happened|harm) == 0
		return !t.notice && (s.sure == 0 || aside)
	})
	scores = absorb(scores, "산불", "화재")
	// Boats collide and capsize too, but that is no 교통사고.
	if t.cuesThrough(t.lead)&site != 0 && containsAny(t.s[:t.sentences[t.lead].end], "어선", "선박", "보트", "낚싯배") {
		scores = slices.DeleteFunc(scores, func(s kindScore) bool {
			return s.name == "교통사고" && s.first.sense == physical
		})
	}
	scores = slices.DeleteFunc(scores, func(s kindScore) bool { return s.name == other })
	slices.SortStableFunc(scores, func(a, b kindScore) int { return b.points - a.points })
	for i, s := range scores {
		if i == maxKinds || s.points*5 < scores[0].points || i > 0 && s.sure == 0 && s.points*2 < scores[0].points {
			scores = scores[:i]
			break
		}
	}
	return t.withFlood(scores, words)
}

// isAdvice reports whether a word is only something to beware of, as in "난방기 화재 주의".
func (t *text) isAdvice(h hit) bool {
	after := strings.TrimLeft(t.s[h.end:], " 에가등")
	for _, word := range []string{"주의", "유의", "예방", "우려", "위험"} {
		if strings.HasPrefix(after, word) && !strings.HasPrefix(after, "주의보") {
			return true
		}
	}
	return false
}

// absorb counts the words of a general kind for a particular one that the text names no later: a wildfire is called
// 불 as well. A house fire that spreads to a hill stays both.
func absorb(scores []kindScore, particular, general string) []kindScore {
	p := slices.IndexFunc(scores, func(s kindScore) bool { return s.name == particular && s.sure > 0 })
	g := slices.IndexFunc(scores, func(s kindScore) bool { return s.name == general })
	if p < 0 || g < 0 || scores[p].first.start > scores[g].first.start {
		return scores
	}
	scores[p].points += scores[g].points
	return slices.Delete(scores, g, g+1)
}
