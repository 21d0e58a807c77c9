package tagger

import "slices"

// rank puts the main place first, as narrow as the text allows, and keeps the others that the story is about.
func (t *text) rank(all []place, incident bool) []place {
	if len(all) == 0 {
		return nil
	}
	for i := range all {
		if all[i].code == "36" { // 세종 has one district
			all[i].code = "36110"
		}
	}
	main := slices.MaxFunc(all, func(a, b place) int { return t.prominence(a, incident) - t.prominence(b, incident) })
	if main.sentence > t.lead+3 && !incident {
		return nil
	}
	kept := []place{t.narrowest(main, all, incident)}
	for _, p := range all {
		if p.role == responder || p.sentence > t.lead && (p.role != scene || !incident) || len(kept) == maxRegions {
			continue
		}
		if incident && p.sentence > t.lead && (t.sentences[p.sentence].cues&(happened|harm) == 0 ||
			t.isDated(t.sentences[p.sentence])) {
			continue
		}
		if !slices.ContainsFunc(kept, func(k place) bool { return p.code.Contains(k.code) }) {
			kept = append(kept, p)
		}
	}
	return kept
}

// prominence is higher for a place that is likelier to be the main one. Of equals, the first wins.
func (t *text) prominence(p place, incident bool) int {
	switch {
	case p.role == responder:
		return 0
	case p.role == scene && incident && p.sentence == t.lead:
		return 5
	case p.sentence <= t.lead && (p.role == scene && incident || p.sentence < t.lead):
		return 4
	case p.sentence <= t.lead:
		return 3
	case p.role == scene && incident:
		return 2
	}
	return 1
}

// narrowest returns the division within main that the story is set in. A story of several stays with main.
func (t *text) narrowest(main place, all []place, incident bool) place {
	for !t.isWide(main) {
		var inner []place
		for _, p := range all {
			if p.code == main.code || !main.code.Contains(p.code) {
				continue
			}
			if p.sentence <= t.lead && (p.role != responder || t.sender != "") ||
				incident && p.sentence <= t.lead+3 && (p.role != named || t.sentences[p.sentence].cues&happened != 0) {
				inner = append(inner, p)
			}
		}
		if slices.ContainsFunc(inner, func(p place) bool { return p.role != responder }) {
			inner = slices.DeleteFunc(inner, func(p place) bool { return p.role == responder })
		}
		if len(inner) == 0 || slices.ContainsFunc(inner, func(p place) bool {
			return !p.code.Contains(inner[0].code) && !inner[0].code.Contains(p.code)
		}) {
			return main
		}
		main = inner[0]
	}
	return main
}

// isWide reports whether the whole of a place is meant, as in "경북 전역".
func (t *text) isWide(p place) bool {
	rest := restOfWord(t.s, p.end)
	next, _ := wordAfter(t.s, p.end+len(rest))
	return containsAny(rest+" "+next, "전역", "곳곳", "대부분", "도내", "전체")
}
