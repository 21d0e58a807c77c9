package bus

import (
	"context"

	"github.com/pabal-dev/pabal/internal/db"
)

// DeadLettersAmong is DeadLetters as if only the events of some topics existed; nil means all.
func (b *Bus) DeadLettersAmong(ctx context.Context, topics *db.Patterns, filter DeadLetterFilter, paging db.Paging) (db.Page[DeadLetter], error) {
	return deadLetters.Page(ctx, b.db, filter.sql().AndAmong("e.topic", topics), "l.id DESC", paging)
}
