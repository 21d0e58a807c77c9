package tagger

import (
	"strings"
	"unicode/utf8"
)

// maxText bounds the work for one text, in bytes. What an article is about is settled long before.
const maxText = 32 << 10

// text is an article, cut into sentences, with the lexicon's words found in it.
type text struct {
	s         string
	dateline  string // "의정부" of "(의정부=연합뉴스)"
	sender    string // of an emergency text
	notice    bool   // whether it is an emergency text
	sentences []sentence
	lead      int // the index of the first sentence after the headings
	hits      [classes][]hit
}

type sentence struct {
	start, end int
	cues       cue
}

type hit struct {
	*entry
	start, end, sentence int
}

func read(title, content string) *text {
	t := &text{}
	title, content = clean(title), clean(content)
	heading, body := t.cutDateline(content)
	if t.dateline == "" {
		body = t.cutSender(body)
	}
	if heading = strings.TrimSpace(title + "\n" + heading); heading != "" {
		heading += "\n"
	}
	t.s = heading + strings.TrimSpace(body)
	t.split(len(heading))
	t.scan()
	t.dropSettings()
	return t
}

func clean(s string) string {
	s = s[:min(len(s), maxText)]
	if !utf8.ValidString(s) {
		s = strings.ToValidUTF8(s, " ")
	}
	return strings.TrimSpace(strings.ReplaceAll(s, "\u00a0", " "))
}

// cutDateline takes out each "(의정부=연합뉴스) 홍길동 기자 =". What comes before the first is headings and captions.
func (t *text) cutDateline(s string) (heading, body string) {
	before, place, after, ok := splitAtDateline(s)
	if !ok {
		return "", s
	}
	t.dateline = place
	if strings.Contains(before, "다.") { // the dateline of a caption further down
		body = before + "\n"
	} else {
		heading = before
	}
	var story, captions strings.Builder
	for ok {
		before, place, after, ok = splitAtDateline(after)
		if ok && story.Len() == 0 && isCaption(before) {
			captions.WriteString(before + "\n")
			t.dateline = place
		} else {
			story.WriteString(before + "\n")
		}
	}
	return heading, body + story.String() + captions.String()
}

// isCaption reports whether the text under a dateline only describes a photograph.
func isCaption(s string) bool {
	return strings.Count(s, "다.") <= 2 && containsAny(s, "@yna", "재판매", "고 있다. 20")
}

func splitAtDateline(s string) (before, place, after string, ok bool) {
	at := strings.Index(s, "=연합뉴스")
	if at < 0 {
		return s, "", "", false
	}
	before, after = s[:at], strings.TrimLeft(s[at+len("=연합뉴스"):], ")] ")
	if open := strings.LastIndexAny(before, "(\n"); open >= 0 && at-open < 80 {
		before, place = s[:open], s[open+1:at]
	}
	if byline, rest, found := strings.Cut(after, "="); found && len(byline) < 120 && !strings.Contains(byline, "(") {
		after = rest
	}
	return before, place, after, true
}

// cutSender recognises an emergency text, and takes out the sender in square brackets at either end.
func (t *text) cutSender(s string) string {
	if len(s) > 200*syllable {
		return s
	}
	t.notice = containsAny(s, "바랍니다", "세요", "십시오", "니다.", "주의 바람", "유의 바람", "▲")
	if open := strings.LastIndexByte(s, '['); open >= 0 && strings.HasSuffix(s, "]") && isSender(s[open+1:len(s)-1]) {
		t.sender, t.notice = s[open+1:len(s)-1], true
		return s[:open]
	}
	if name, rest, ok := strings.Cut(s, "]"); ok && strings.HasPrefix(name, "[") && isSender(name[1:]) {
		t.sender, t.notice = name[1:], true
		return rest
	}
	return s
}

func isSender(name string) bool {
	for _, ending := range senderEndings {
		if strings.HasSuffix(name, ending) && len(name) >= 2*syllable && !containsAny(name, "증시", "속보", "제공") {
			return true
		}
	}
	return false
}

var senderEndings = strings.Fields("시 군 구 도 청 부 공사 통제소 상황실 소방서 중대본")

// split cuts at line ends and after "다.". The body starts at offset body.
func (t *text) split(body int) {
	start := 0
	for i := 0; i <= len(t.s); i++ {
		if i < len(t.s) && (t.notice && i >= body || t.s[i] != '\n' && t.s[i] != '.') {
			continue
		}
		if i < len(t.s) && t.s[i] == '.' && !strings.HasSuffix(t.s[:i], "다") {
			continue
		}
		if strings.TrimSpace(t.s[start:i]) != "" {
			t.sentences = append(t.sentences, sentence{start: start, end: i})
			if start < body {
				t.lead++
			}
		}
		start = i + 1
	}
	t.lead = max(0, min(t.lead, len(t.sentences)-1))
}

// scan finds the lexicon's words in one pass.
func (t *text) scan() {
	words := lexicon()
	for n := range t.sentences {
		sen := &t.sentences[n]
		var free [classes]int
		for i, r := range t.s[sen.start:sen.end] {
			if words.next(0, r) == 0 {
				continue
			}
			for c, h := range t.longest(words, sen.start+i, sen.end) {
				if h.entry != nil && h.start >= free[c] {
					h.sentence, free[c] = n, h.end
					t.hits[c] = append(t.hits[c], h)
					sen.cues |= h.cues
				}
			}
		}
	}
}

// longest returns the longest word of each class that begins at offset start.
func (t *text) longest(words *trie, start, limit int) (found [classes]hit) {
	var at int32
	for i, r := range t.s[start:limit] {
		if at = words.next(at, r); at == 0 {
			break
		}
		end := start + i + utf8.RuneLen(r)
		for c, e := range &words.nodes[at].entries {
			if e != nil && (!e.atStart || startsWord(t.s, start)) && (!e.atEnd || isParticle(restOfWord(t.s, end))) {
				found[c] = hit{entry: e, start: start, end: end}
			}
		}
		if words.nodes[at].leaf {
			break
		}
	}
	return found
}

// cuesThrough returns the cues of the sentences up to and including the nth.
func (t *text) cuesThrough(n int) (all cue) {
	for _, sen := range t.sentences[:min(n+1, len(t.sentences))] {
		all |= sen.cues
	}
	return all
}

// cuesBetween returns the cues of the words that begin between two offsets.
func (t *text) cuesBetween(start, end int) (all cue) {
	for _, h := range t.hits[cueClass] {
		if h.start >= end {
			break
		}
		if h.start >= start {
			all |= h.cues
		}
	}
	return all
}
