package collector

import (
	"math/rand/v2"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"github.com/pabal-dev/pabal/internal/news/tagging"
)

func TestARankingKeepsTheLatestOfManyAndCountsAll(t *testing.T) {
	found := ranking{needed: 3}
	for _, micros := range rand.New(rand.NewPCG(1, 2)).Perm(5000) {
		found.add(tagging.Hit{At: time.UnixMicro(int64(micros))})
	}
	assert.Less(t, len(found.kept), 2000)
	assert.Equal(t, []int64{4999, 4998, 4997}, mapped(found.latest(), func(h tagging.Hit) int64 { return h.At.UnixMicro() }))
	assert.EqualValues(t, 5000, found.total)
}
