package textindex

import (
	"maps"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func search(s Segment, words ...string) (found []Document, err error) {
	err = s.Search(words, func(holds []bool) bool { return !slices.Contains(holds, false) }, func(d Document) { found = append(found, d) })
	return found, err
}

func TestSearchAgreesWithStringsContains(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	// Few characters make words overlap, repeat and nearly match.
	invent := func(alphabet string, length int) string {
		characters, text := []rune(alphabet), make([]rune, length)
		for i := range text {
			text[i] = characters[random.IntN(1+random.IntN(len(characters)))]
		}
		return string(text)
	}
	hits, misses := 0, 0
	for range 100 {
		var builder Builder
		documents, texts := make([]Document, random.IntN(20)), map[string]string{}
		for i := range documents {
			documents[i] = Document{ID: strconv.Itoa(i), Version: random.IntN(300), Micros: random.Int64() - 1<<62}
			texts[documents[i].ID] = invent("화재a \n\u3000%🔥", random.IntN(1+random.IntN(200)))
			builder.Add(documents[i], texts[documents[i].ID])
		}
		segment := builder.Segment()
		for range 50 {
			words := make([]string, random.IntN(4))
			for i := range words {
				words[i] = invent("화재a%🔥없", 1+random.IntN(5))
			}
			var want []Document
			for _, d := range documents {
				if !slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(texts[d.ID], word) }) {
					want = append(want, d)
				}
			}
			found, err := search(segment, words...)
			require.NoError(t, err)
			require.Equal(t, want, found, "%q in %q", words, texts)
			hits, misses = hits+len(want), misses+len(documents)-len(want)
		}
	}
	assert.Greater(t, min(hits, misses), 10_000)
}

func segmentOf(texts ...string) Segment {
	var builder Builder
	for i, text := range texts {
		builder.Add(Document{ID: "id" + strconv.Itoa(i), Version: i, Micros: -1}, text)
	}
	return builder.Segment()
}

func TestNoWordRunsOnIntoTheNextDocument(t *testing.T) {
	found, err := search(segmentOf("불이 난 화", "재난"), "화재")
	require.NoError(t, err)
	assert.Empty(t, found)
}

// Segments outlive releases, so a change here needs a migration.
func TestTheStoredFormat(t *testing.T) {
	assert.Equal(t, Segment{
		Documents: []byte("\x05\x00\x03\x01id0" + "\x02\x01\x03\x01id1"),
		Postings:  map[rune][]byte{'화': {0, 3}, '재': {1, 4}, ' ': {2}},
	}, segmentOf("화재 화", "재"))
}

func TestMalformedBytesAreReportedAsDamage(t *testing.T) {
	for name, damage := range map[string]func(*Segment){
		"a cut id":           func(s *Segment) { s.Documents = s.Documents[:len(s.Documents)-1] },
		"a cut header":       func(s *Segment) { s.Documents = s.Documents[:2] },
		"a lost document":    func(s *Segment) { s.Documents = s.Documents[:len(s.Documents)/2] },
		"an overlong number": func(s *Segment) { s.Documents = slices.Repeat([]byte{0xff}, 20) },
		"a negative length": func(s *Segment) {
			s.Documents = slices.Concat([]byte{1, 1}, slices.Repeat([]byte{0xff}, 9), []byte{1, 0})
		},
		"the rarest's positions": func(s *Segment) { s.Postings['화'] = []byte{0x80} },
		"the others' positions":  func(s *Segment) { s.Postings['재'] = []byte{0x80, 0x80, 0x80} },
	} {
		segment := segmentOf("화재", "화재")
		damage(&segment)
		_, err := search(segment, "화재")
		assert.ErrorIs(t, err, ErrDamaged, name)
	}
}

func TestRandomDamageNeverPanics(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for range 3000 {
		segment := segmentOf("공장 화재", strings.Repeat("재난 ", 60)+"화재", "화")
		parts := [][]byte{segment.Documents}
		for _, character := range slices.Sorted(maps.Keys(segment.Postings)) {
			parts = append(parts, segment.Postings[character])
		}
		for range 1 + random.IntN(6) {
			part := parts[random.IntN(len(parts))]
			part[random.IntN(len(part))] = byte(random.Uint32())
		}
		if _, err := search(segment, "화재", "재"); err != nil {
			require.ErrorIs(t, err, ErrDamaged)
		}
	}
}
