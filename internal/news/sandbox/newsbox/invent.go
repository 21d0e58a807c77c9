package newsbox

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"time"
)

// contentBytes is the length at which a story ends. A row then averages 1.6 KB.
const contentBytes = 1130

// invented ends every article.
const invented = "※ 실제 소식이 아닌, 지어낸 기사입니다."

// Invent makes up an article that was written and registered at that time, cut to the second.
// Its text depends on its number alone. Every article holds its Place and the words 기자 and 피해.
//
// Of each five numbers, the first three report one event, the fourth reports another, and the fifth is policy news.
func Invent(number int64, at time.Time) Article {
	at = at.Truncate(time.Second)
	block, position := locate(number)
	s := story{rng: seeded(uint64(number)), event: eventOf(block, position >= 3)}
	s.text.Grow(contentBytes + 512)
	writer := inventPerson(s.rng)

	title, lead, left := s.incident.title, "{h}께 {v} {c} {p}"+s.incident.lead, details()
	last := Place(number) + "에서도 신고가 들어왔으며, 당국은 정확한 원인과 피해 규모를 조사하고 있다."
	if position == 4 {
		chosen := pick(s.rng, policies...)
		title, lead, left = chosen.title, chosen.lead, policyDetails()
		last = "피해 예방을 위한 주민 설명회는 다음 달 " + Place(number) + "에서 열린다."
	} else {
		title = pick(s.rng, "", "", "", "", "", "[속보] ", "<종합> ", "<현장> ") + title +
			pick(s.rng, "…{m}명 대피", "…주민 {m}명 긴급 대피", "…{n}시간 만에 수습", "…원인 조사 중")
	}
	s.write(title)
	titleBytes := s.text.Len()

	s.write("({d}=가상통신) " + writer + " 기자 = ")
	s.writeFacts(lead)
	for len(left) > 0 && s.text.Len()-titleBytes < contentBytes {
		s.write(pick(s.rng, " ", "\n"))
		i := s.rng.IntN(len(left))
		s.write(left[i])
		left = slices.Delete(left, i, i+1)
	}
	s.write("\n" + last + "\n" + invented)

	text := s.text.String()
	return Article{
		Number: number, Title: text[:titleBytes], Content: text[titleBytes:], Writer: writer,
		Written: at, Registered: at,
	}
}

type story struct {
	event
	rng  *rand.Rand
	text strings.Builder
}

// writeFacts is write with the event's own numbers, on which all its reports agree.
func (s *story) writeFacts(template string) {
	own := s.rng
	s.rng = seeded(s.seed + 1)
	s.write(template)
	s.rng = own
}

// write writes a template, in which a letter in braces is a placeholder.
func (s *story) write(template string) {
	for {
		i := strings.IndexByte(template, '{')
		if i < 0 {
			s.text.WriteString(template)
			return
		}
		s.text.WriteString(template[:i])
		s.text.WriteString(s.fill(template[i+1]))
		template = template[i+len("{x}"):]
	}
}

func (s *story) fill(blank byte) string {
	switch blank {
	case 'c':
		return s.district.name
	case 'v':
		return s.district.short
	case 'd':
		return s.district.dateline
	case 'h':
		return s.hour
	case 'm':
		return strconv.Itoa(s.evacuated)
	case 'p':
		return s.place
	case 'i':
		return s.incident.noun
	case 'w':
		return inventPerson(s.rng)
	case 'n':
		return strconv.Itoa(2 + s.rng.IntN(28))
	case 't':
		return inventHour(s.rng)
	default:
		panic("newsbox: a template has the unknown blank " + string(rune(blank)))
	}
}

func pick[T any](rng *rand.Rand, choices ...T) T {
	return choices[rng.IntN(len(choices))]
}

const (
	syllables = "가간갈감강개거검겨결고곡골곰교구귀금기꽃나날남내너노녹누눈늘다단달담대덕도돌두둔들라락람래려로록루류" +
		"름린마막매머명모목무문물미바박밤방배백버벌별보봉부비빛사산삼새샘서석선섬성소솔송수숲슬시신아안암양어여연" +
		"오옥온용우운울원월유은이자잠재절정조죽지진차천철초춘치탄태토파평포풍하한해향호홍화황효흥희"
	syllableBytes = 3
	syllableCount = len(syllables) / syllableBytes
)

// Place returns the invented village of the article with that number. No two of the first two
// million articles share one, so it is a search term that finds a single article.
func Place(number int64) string {
	// Multiplying by a prime permutes the names, so that neighbours do not sound alike.
	const prime, count = 1_000_003, uint64(syllableCount)
	const names = count * count * count
	n := uint64(number) % names * prime % names
	return syllable(int(n%count)) + syllable(int(n/count%count)) + syllable(int(n/count/count)) + "마을"
}

func inventHour(rng *rand.Rand) string {
	return pick(rng, "오전 ", "오후 ") + strconv.Itoa(1+rng.IntN(11)) + "시"
}

func inventPerson(rng *rand.Rand) string {
	return pick(rng, "김", "이", "박", "최", "정", "강", "조", "윤", "장", "임") + inventName(rng)
}

func inventName(rng *rand.Rand) string {
	return syllable(rng.IntN(syllableCount)) + syllable(rng.IntN(syllableCount))
}

func syllable(i int) string { return syllables[i*syllableBytes:][:syllableBytes] }
