package collector

import (
	"encoding/json"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// pageSource answers a call with a page's rows and the count, or with a count of -1 for a failure.
type pageSource func(page, size int) (rows []int, total int)

func pagesOf(all []int, total int) pageSource {
	return func(page, size int) ([]int, int) {
		return all[min((page-1)*size, len(all)):min(page*size, len(all))], total
	}
}

func upTo(n int) (rows []int) {
	for row := range n {
		rows = append(rows, row)
	}
	return rows
}

// readAll drives a reading as a sweeper does, through its stored form, with pages of 10.
func readAll(t *testing.T, source pageSource) (r progress, calls int) {
	lastPass := map[int]int{}
	for pages := r.next(2, 4); len(pages) > 0; pages = r.next(2, 4) {
		size := r.Pass.PageSize
		if size == 0 {
			size = 10
		}
		for _, page := range pages {
			calls++
			rows, total := source(page, size)
			if total < 0 {
				r.noteFailure(page, "broken")
				continue
			}
			var seen rowCounts
			for _, row := range rows {
				seen.add(lastPass[row], r.passNumber())
				lastPass[row] = r.passNumber()
			}
			r.noteRows(total, seen)
			r.notePage(page, len(rows), seen.distinct)
		}
		require.Less(t, calls, 1000, "it does not end")
		stored, err := json.Marshal(r)
		require.NoError(t, err)
		r = progress{}
		require.NoError(t, json.Unmarshal(stored, &r))
	}
	return r, calls
}

func TestAReadingEndsAsItsSourceDeserves(t *testing.T) {
	honest := pagesOf(upTo(25), 25)
	failing := func(pages ...int) pageSource {
		return func(page, size int) ([]int, int) {
			if slices.Contains(pages, page) {
				return nil, -1
			}
			return honest(page, size)
		}
	}
	for name, c := range map[string]struct {
		source pageSource
		status RunStatus
		calls  int
		failed []int
	}{
		"empty":                         {pagesOf(nil, 0), RunSuccess, 1, nil},
		"one full page":                 {pagesOf(upTo(10), 10), RunSuccess, 1, nil},
		"full pages need no extra call": {pagesOf(upTo(30), 30), RunSuccess, 3, nil},
		"capped":                        {func(page, size int) ([]int, int) { return honest(page, min(size, 4)) }, RunSuccess, 7, nil},
		"capped, with offsets as asked": {func(page, size int) ([]int, int) {
			rows, total := honest(page, size)
			return rows[:min(4, len(rows))], total
		}, RunSuccess, 7, nil},
		"a repeat on one page":            {pagesOf([]int{1, 1, 2}, 3), RunSuccess, 1, nil},
		"a repeat on several":             {pagesOf(append(upTo(24), 0), 25), RunSuccess, 6, nil},
		"a repeat that it does not count": {pagesOf(append([]int{0}, upTo(20)...), 20), RunSuccess, 3, nil},
		"fewer rows than it counts":       {pagesOf(upTo(24), 25), RunPartial, 6, nil},
		"always the first page":           {func(_, size int) ([]int, int) { return honest(1, size) }, RunPartial, 8, nil},
		"the first page fails":            {failing(1), RunFailed, 2, []int{1}},
		"later pages fail":                {failing(3, 2), RunFailed, 5, []int{2, 3}},
	} {
		r, calls := readAll(t, c.source)
		status, message := r.verdict()
		assert.Equal(t, c.status, status, name)
		assert.Equal(t, c.calls, calls, name)
		assert.Equal(t, append([]int{}, c.failed...), r.failedPages(), name)
		assert.Equal(t, r.Distinct >= r.Total && status == RunSuccess, message == "", name)
	}
}

func TestAShuffledReadingSucceedsOnlyWithEveryRow(t *testing.T) {
	random, outcomes := rand.New(rand.NewPCG(1, 2)), map[RunStatus]int{}
	for range 300 {
		total := 20 + random.IntN(20)
		r, calls := readAll(t, func(page, size int) ([]int, int) { return pagesOf(random.Perm(total), total)(page, size) })
		status, _ := r.verdict()
		outcomes[status]++
		assert.Equal(t, r.Distinct == total, status == RunSuccess)
		assert.LessOrEqual(t, calls, 4*5)
	}
	assert.Positive(t, outcomes[RunSuccess])
	assert.Positive(t, outcomes[RunPartial])
}

func TestAHugeCountOnTinyPagesIsBounded(t *testing.T) {
	var r progress
	r.noteRows(2_000_000_000, rowCounts{distinct: 1, fresh: 1})
	r.notePage(1, 1, 1)
	assert.Equal(t, []int{1}, r.next(2, 4))
	r.noteRows(2_000_000_000, rowCounts{distinct: 1, again: 1})
	r.notePage(1, 1, 1)
	assert.Len(t, r.next(2, 4), maxPages-1)
}
