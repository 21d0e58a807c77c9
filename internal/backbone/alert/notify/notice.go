package notify

import (
	"cmp"
	"slices"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/alert"
)

// notice is an alert, with what one channel knows of it.
type notice struct {
	alertID         int64
	cause, summary  string
	worstRank       int
	count           int64
	firstAt, lastAt time.Time
	resolved        bool

	dedupKey        string
	triedAt, toldAt time.Time // zero if never
	toldRank        int
	toldCount       int64

	// folded are earlier alerts of the cause that this one's message covers too.
	folded      []int64
	foldedCount int64
}

func (n notice) severity() alert.Severity { return alert.OfRank(n.worstRank) }

func (n notice) told() bool { return !n.toldAt.IsZero() }

// choose returns the one notice to send next. What has just been tried goes last, so a message that
// the channel refuses holds up no other cause.
func choose(c Channel, pending []notice, now time.Time) (next *notice, skipped []int64) {
	causes := map[string][]notice{}
	for _, n := range pending {
		causes[n.cause] = append(causes[n.cause], n)
	}
	var candidates []*notice
	for _, cause := range causes {
		due, skip := c.plan(cause, now)
		if skipped = append(skipped, skip...); due != nil {
			candidates = append(candidates, due)
		}
	}
	if len(candidates) == 0 {
		return nil, skipped
	}
	return slices.MinFunc(candidates, func(a, b *notice) int {
		return cmp.Or(a.triedAt.Compare(b.triedAt), cmp.Compare(b.worstRank, a.worstRank), cmp.Compare(a.alertID, b.alertID))
	}), skipped
}
