package order

import (
	"cmp"
	"context"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/token"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
	"github.com/pabal-dev/pabal/internal/platform/dates"
)

// Statement is a page of one month of a store's ledger, oldest first, with the month's sums.
type Statement struct {
	db.Page[Entry]
	Month       string  `json:"month" doc:"Such as 2026-01."`
	OpeningOwed int64   `json:"openingOwed"`
	Totals      Balance `json:"totals" doc:"Of the whole month."`
	ClosingOwed int64   `json:"closingOwed"`
}

// StatementRow is a row of an exported statement.
type StatementRow struct {
	Entry
	Owed int64 `json:"owed"`
}

// month selects the rows of a store's ledger in one month, and those before it.
type month struct {
	name           string
	storeID        string
	before, during db.Filter
	end            time.Time
}

// monthOf reads a month as typed; "" is the current one.
func (s *Service) monthOf(ctx context.Context, viewer token.User, storeID, typed string) (m month, err error) {
	store, err := s.managedStore(ctx, viewer, storeID)
	if err != nil {
		return m, err
	}
	start, end, err := dates.ParseMonth(cmp.Or(typed, s.dateOf(s.db.Now())[:len("2006-01")]), s.options.Zone)
	if err != nil {
		return m, apperr.InField("month", err)
	}
	return month{
		name: start.Format("2006-01"), storeID: store.id, end: end, before: ofStore(store.id).And("created_at < ?", start),
		during: ofStore(store.id).And("created_at >= ? AND created_at < ?", start, end),
	}, nil
}

const byAge = "created_at, id"

// Statement returns a page of a month's statement to whoever manages the store.
func (s *Service) Statement(ctx context.Context, viewer token.User, storeID, typedMonth string,
	paging db.Paging) (statement Statement, err error) {
	m, err := s.monthOf(ctx, viewer, storeID, typedMonth)
	if err != nil {
		return statement, err
	}
	err = s.db.Snapshot(ctx, func(ctx context.Context, tx *db.Tx) error {
		before, badBefore := balancesOf(ctx, tx, m.before)
		during, badDuring := balancesOf(ctx, tx, m.during)
		page, badPage := ledger.Page(ctx, tx, m.during, byAge, paging)
		statement = Statement{Page: page, Month: m.name, OpeningOwed: before[m.storeID].Owed, Totals: during[m.storeID]}
		return cmp.Or(badBefore, badDuring, badPage)
	})
	statement.ClosingOwed = statement.OpeningOwed + statement.Totals.Owed
	for i, e := range statement.Content {
		statement.Content[i] = e.seenBy(viewer)
	}
	return statement, err
}

func (e Entry) seenBy(viewer token.User) Entry {
	if !viewer.IsAdmin() {
		e.RecordedBy = nil
	}
	return e
}

const entriesAtOnce = 1000

// WalkStatement visits a month's rows, a few at a time, each with the sum owed after it.
func (s *Service) WalkStatement(ctx context.Context, viewer token.User, storeID, typedMonth string,
	visit func([]StatementRow) error) error {
	m, err := s.monthOf(ctx, viewer, storeID, typedMonth)
	if err != nil {
		return err
	}
	before, err := balancesOf(ctx, s.db, m.before)
	if err != nil {
		return err
	}
	for rest, owed := m.during, before[m.storeID].Owed; ; {
		entries, err := ledger.All(ctx, s.db, rest.Where()+" ORDER BY "+byAge+" LIMIT ?", rest.Args(entriesAtOnce)...)
		if err != nil || len(entries) == 0 {
			return err
		}
		rows := make([]StatementRow, len(entries))
		for i, e := range entries {
			owed += e.Amount
			rows[i] = StatementRow{Entry: e.seenBy(viewer), Owed: owed}
		}
		if err := visit(rows); err != nil {
			return err
		}
		last := entries[len(entries)-1]
		rest = ofStore(m.storeID).And("created_at >= ? AND created_at < ? AND (created_at > ? OR id > ?)",
			last.CreatedAt, m.end, last.CreatedAt, last.ID)
	}
}
