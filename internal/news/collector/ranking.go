package collector

import (
	"cmp"
	"slices"

	"github.com/pabal-dev/pabal/internal/news/textindex"
)

// ranking counts a search's matches, and keeps only as many of the latest as its page needs.
type ranking struct {
	needed int
	total  int64
	kept   []textindex.Document
}

func (r *ranking) add(d textindex.Document) {
	r.total++
	if r.kept = append(r.kept, d); len(r.kept)/2 > max(r.needed, 512) {
		r.latest()
	}
}

// latest returns the matches that are needed, the latest written first.
func (r *ranking) latest() []textindex.Document {
	slices.SortFunc(r.kept, func(a, b textindex.Document) int {
		if a.Micros != b.Micros {
			return cmp.Compare(b.Micros, a.Micros)
		}
		return cmp.Compare(b.ID, a.ID)
	})
	r.kept = r.kept[:min(len(r.kept), r.needed)]
	return r.kept
}
