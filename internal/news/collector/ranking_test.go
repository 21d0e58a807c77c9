package collector

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/pabal-dev/pabal/internal/news/textindex"
)

func TestARankingKeepsTheLatestOfManyAndCountsAll(t *testing.T) {
	found := ranking{needed: 3}
	for _, micros := range rand.New(rand.NewPCG(1, 2)).Perm(5000) {
		found.add(textindex.Document{Micros: int64(micros)})
	}
	assert.Less(t, len(found.kept), 2000)
	assert.Equal(t, []textindex.Document{{Micros: 4999}, {Micros: 4998}, {Micros: 4997}}, found.latest())
	assert.EqualValues(t, 5000, found.total)
}
