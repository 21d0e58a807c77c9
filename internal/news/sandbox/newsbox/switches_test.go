package newsbox

import (
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
)

func TestPageCap(t *testing.T) {
	site := New(key)
	site.AddArchive(5, midnight(), midnight())
	site.SetPageCap(2)
	assert.Equal(t, []int64{3, 4}, ask(t, site, queryOf(2, 1000)).numbers())
}

func TestEveryCallHasANewSeededOrder(t *testing.T) {
	orders := func() (first, second []int64) {
		site := New(key)
		site.AddArchive(8, midnight(), midnight())
		site.Publish(midnight())
		site.SetShuffled(true)
		return ask(t, site, queryOf(1, 10)).numbers(), ask(t, site, queryOf(1, 10)).numbers()
	}
	first, second := orders()
	assert.NotEqual(t, first, second)
	assert.ElementsMatch(t, []int64{1, 2, 3, 4, 5, 6, 7, 8, 9}, first)
	assert.ElementsMatch(t, first, second)
	again, _ := orders()
	assert.Equal(t, first, again)
}

func TestQuota(t *testing.T) {
	site := New(key)
	site.SetQuota(2)
	assert.Equal(t, []string{"00", "00", "22", "22"}, nextCodes(t, site, 4))
	site.SetQuota(-1)
	assert.Equal(t, []string{"00"}, nextCodes(t, site, 1))
}

func TestLatency(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		site := New(key)
		site.SetLatency(time.Hour)
		start := time.Now()
		get(site, queryOf(1, 1))
		assert.Equal(t, time.Hour, time.Since(start), "on the bubble's fake clock")
	})
}
