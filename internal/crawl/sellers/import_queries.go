package sellers

import (
	"cmp"
	"context"
	"slices"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/platform/sheet"
	"github.com/pabal-dev/pabal/internal/platform/text"
)

// planSellers looks up the rows' sellers and schedules. lock ends both queries.
func planSellers(ctx context.Context, q db.Querier, rows []sellerRow, lock string) ([]sellerStep, error) {
	steps, logins := make([]sellerStep, len(rows)), make(db.List[string], len(rows))
	byLogin, byID := map[string]*sellerStep{}, map[int64]*sellerStep{}
	for i, row := range rows {
		steps[i].sellerRow, logins[i], byLogin[row.folded] = row, row.folded, &steps[i]
	}
	found, err := sellerRows.All(ctx, q, "WHERE folded_login IN (?)"+lock, logins)
	if err != nil || len(found) == 0 {
		return steps, err
	}
	ids := make(db.List[int64], len(found))
	for i, seller := range found {
		step := byLogin[text.Fold(seller.Login)]
		step.seller, ids[i], byID[seller.ID] = seller, seller.ID, step
	}
	theirs, err := schedules.All(ctx, q, "WHERE seller_id IN (?) ORDER BY id"+lock, ids)
	for _, schedule := range theirs {
		step := byID[schedule.SellerID]
		step.schedules = append(step.schedules, schedule)
	}
	return steps, err
}

// saveSellers looks again under locks, so an import that runs beside another makes nothing twice.
func (s *Service) saveSellers(ctx context.Context, tx *db.Tx, file sheet.File, rows []sellerRow) error {
	done := 0
	for some := range slices.Chunk(rows, importedAtOnce) {
		values := make([][]any, len(some))
		for i, row := range some {
			values[i] = []any{row.login, row.folded, cmp.Or(row.name, row.login), tx.Now(), tx.Now()}
		}
		err := tx.UpsertRows(ctx, "crawl_sellers (login, folded_login, name, created_at, updated_at)", values,
			db.Upsert{Key: "folded_login", Set: "name = crawl_sellers.name"})
		if err != nil {
			return err
		}
		steps, err := planSellers(ctx, tx, some, " FOR UPDATE")
		if err != nil {
			return err
		}
		for _, step := range steps {
			if err := s.saveStep(ctx, tx, step); err != nil {
				return err
			}
		}
		done += len(some)
		file.Report("saving", done, len(rows))
	}
	return nil
}

func (s *Service) saveStep(ctx context.Context, tx *db.Tx, step sellerStep) error {
	if step.renames() {
		step.seller.Name = step.name
		if err := saveSeller(ctx, tx, &step.seller); err != nil {
			return err
		}
	}
	if !step.retimes() {
		return nil
	}
	schedule, exists := step.target()
	if !exists {
		_, err := s.AddSchedule(ctx, tx, step.seller.ID, ScheduleEdit{CronExpression: &step.cron})
		return err
	}
	schedule.CronExpression = &step.cron
	if err := tx.Exec(ctx, "UPDATE crawl_schedules SET cron_expression = ?, updated_at = ? WHERE id = ?", step.cron, tx.Now(), schedule.ID); err != nil {
		return err
	}
	_, err := s.retime(ctx, tx, schedule)
	return err
}
