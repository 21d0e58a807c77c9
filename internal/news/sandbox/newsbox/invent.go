package newsbox

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"time"
)

// contentBytes is the length at which a story ends. A row then averages 1.6 KB.
const contentBytes = 1220

// Invent makes up an article that was written and registered at that time, cut to the second.
// Its text depends on its number alone. Every article holds its Place and the words 기자 and 피해.
func Invent(number int64, at time.Time) Article {
	at = at.Truncate(time.Second)
	s := story{rng: seeded(uint64(number)), place: Place(number)}
	s.city = inventName(s.rng) + pick(s.rng, "시", "군")
	s.incident = pick(s.rng, incidents...)
	s.text.Grow(contentBytes + 512)
	writer := inventPerson(s.rng)

	s.write(pick(s.rng, "", "", "", "", "", "[속보] ", "<종합> ", "<현장> "))
	s.write(s.incident.title)
	s.write(pick(s.rng, "…{n}명 대피", "…{n}명 부상", "…인명 피해 없어", "…{n}시간 만에 수습", "…원인 조사 중"))
	titleBytes := s.text.Len()

	s.write("({c}=가상통신) " + writer + " 기자 = {t}께 {c} {p}")
	s.write(s.incident.lead)
	for left := details(); s.text.Len()-titleBytes < contentBytes; {
		s.write(pick(s.rng, " ", "\n"))
		i := s.rng.IntN(len(left))
		s.write(left[i])
		left = slices.Delete(left, i, i+1)
	}
	s.write("\n당국은 정확한 원인과 피해 규모를 조사하고 있다.")

	text := s.text.String()
	return Article{
		Number: number, Title: text[:titleBytes], Content: text[titleBytes:], Writer: writer,
		Written: at, Registered: at,
	}
}

type story struct {
	rng         *rand.Rand
	city, place string
	incident    incident
	text        strings.Builder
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
		return s.city
	case 'p':
		return s.place
	case 'i':
		return s.incident.noun
	case 'w':
		return inventPerson(s.rng)
	case 'n':
		return strconv.Itoa(2 + s.rng.IntN(28))
	case 't':
		return pick(s.rng, "오전 ", "오후 ") + strconv.Itoa(1+s.rng.IntN(11)) + "시"
	default:
		panic("newsbox: a template has the unknown blank " + string(rune(blank)))
	}
}

func pick[T any](rng *rand.Rand, choices ...T) T {
	return choices[rng.IntN(len(choices))]
}
