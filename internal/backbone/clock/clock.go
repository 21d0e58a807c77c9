// Package clock repairs stored times after a clock that ran ahead has been corrected.
//
// Whatever was scheduled under the wrong clock would otherwise wait for as long as that clock was
// ahead. Each package therefore declares Repairs, which recompute the times that lie further ahead
// than they could have been set. They change the times that work waits for, and leave history alone.
package clock

import (
	"context"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/db"
)

// tolerance leaves room for the clocks of two machines to differ. A smaller error is waited out.
const tolerance = 5 * time.Minute

// Horizon returns the latest moment that any correct clock can show now.
func Horizon(d *db.DB) time.Time { return d.Now().Add(tolerance) }

// Repair recomputes one kind of stored time.
type Repair struct {
	// Of names the kind, for people: "schedules".
	Of string
	// Run returns how many it has recomputed. It runs every minute, so unless it finds one it must
	// read little and write nothing.
	Run func(ctx context.Context, d *db.DB) (recomputed int64, err error)
}

// Column is a stored time with a known limit.
type Column struct {
	Table, Name string
	// Among, if set, is a condition that lets an index find the rows.
	Among string
	// Furthest is how far ahead a correct clock can set the time. A later one is reset to now plus Becomes.
	Furthest, Becomes time.Duration
}

// Repair resets the column's times that lie too far ahead. Use it as the Run of a Repair.
func (c Column) Repair(ctx context.Context, d *db.DB) (int64, error) {
	ahead := db.Filter{}.AndIf(c.Among != "", c.Among).And(c.Name+" > ?", Horizon(d).Add(c.Furthest))
	found, err := db.Values[int](ctx, d, "SELECT 1 FROM "+c.Table+ahead.Where()+" LIMIT 1", ahead.Args()...)
	if err != nil || len(found) == 0 {
		return 0, err
	}
	return db.Returning(ctx, d, func(ctx context.Context, tx *db.Tx) (int64, error) {
		args := append([]any{tx.Now().Add(c.Becomes)}, ahead.Args()...)
		return tx.Affect(ctx, "UPDATE "+c.Table+" SET "+c.Name+" = ?"+ahead.Where(), args...)
	})
}
