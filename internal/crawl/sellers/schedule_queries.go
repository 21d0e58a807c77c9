package sellers

import (
	"cmp"
	"context"
	"errors"
	"strconv"
	"strings"

	"github.com/pabal-dev/pabal/internal/backbone/cron"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/platform/dates"
	"github.com/pabal-dev/pabal/internal/platform/text"
)

var schedules = db.Source[Schedule]{
	From:    "crawl_schedules",
	Columns: "id, seller_id, name, cron_expression, timezone, refresh_after_ns, status, created_at, updated_at",
	Fields: func(s *Schedule) []any {
		return []any{&s.ID, &s.SellerID, &s.Name, &s.CronExpression, &s.Timezone, &s.ownRefreshAfter,
			&s.Status, &s.CreatedAt, &s.UpdatedAt}
	},
}

func cronName(scheduleID int64) string { return "crawl-schedule-" + strconv.FormatInt(scheduleID, 10) }

// FindSchedule returns a schedule as it is stored.
func FindSchedule(ctx context.Context, q db.Querier, id int64) (Schedule, error) {
	schedule, err := schedules.One(ctx, q, "WHERE id = ?", id)
	return schedule, db.IfMissing(err, scheduleNotFound(id))
}

// describeSchedules fills in what is not stored with them.
func (s *Service) describeSchedules(ctx context.Context, q db.Querier, found []Schedule) error {
	names := make([]string, len(found))
	for i := range found {
		names[i] = cronName(found[i].ID)
	}
	next, err := cron.NextRuns(ctx, q, names...)
	for i := range found {
		found[i].NextRunAt = next[names[i]]
		found[i].RefreshAfter = dates.FormatDuration(found[i].RefreshAfterOr(s.refreshAfter))
	}
	return err
}

// DescribeSchedule returns a schedule with its next run, and the refresh age that applies to it.
func (s *Service) DescribeSchedule(ctx context.Context, q db.Querier, id int64) (Schedule, error) {
	schedule, err := FindSchedule(ctx, q, id)
	if err != nil {
		return schedule, err
	}
	found := []Schedule{schedule}
	err = s.describeSchedules(ctx, q, found)
	return found[0], err
}

// ListSchedules returns a page of schedules, newest first. A zero seller or status matches all.
func (s *Service) ListSchedules(ctx context.Context, sellerID int64, status ScheduleStatus, paging db.Paging,
) (db.Page[Schedule], error) {
	filter := db.Filter{}.AndIf(sellerID != 0, "seller_id = ?", sellerID).AndIf(status != "", "status = ?", status)
	page, err := schedules.Page(ctx, s.db, filter, "id DESC", paging)
	if err != nil {
		return page, err
	}
	return page, s.describeSchedules(ctx, s.db, page.Content)
}

func (s *Service) applyEdit(ctx context.Context, tx *db.Tx, schedule *Schedule, edit ScheduleEdit) error {
	seller, err := Find(ctx, tx, schedule.SellerID)
	if err != nil {
		return err
	}
	if seller.Status == Deleting {
		return seller.Refusal()
	}
	return schedule.apply(edit, cmp.Or(seller.Login, seller.Name), s.zone, tx.Now())
}

// AddSchedule gives a seller an active schedule.
func (s *Service) AddSchedule(ctx context.Context, tx *db.Tx, sellerID int64, edit ScheduleEdit) (Schedule, error) {
	schedule := Schedule{SellerID: sellerID, Status: Active}
	err := s.applyEdit(ctx, tx, &schedule, edit)
	if err != nil {
		return schedule, err
	}
	schedule.ID, err = tx.InsertID(ctx, `INSERT INTO crawl_schedules
		(seller_id, name, cron_expression, timezone, refresh_after_ns, status, created_at, updated_at)
		VALUES (?, ?, ?, ?, ?, ?, ?, ?)`, sellerID, schedule.Name, schedule.CronExpression, schedule.Timezone,
		schedule.ownRefreshAfter, schedule.Status, tx.Now(), tx.Now())
	if err != nil {
		return schedule, err
	}
	return s.syncCron(ctx, tx, schedule)
}

// EditSchedule changes a schedule. A run under way goes on.
func (s *Service) EditSchedule(ctx context.Context, id int64, edit ScheduleEdit) (Schedule, error) {
	return db.Returning(ctx, s.db, func(ctx context.Context, tx *db.Tx) (Schedule, error) {
		schedule, err := schedules.One(ctx, tx, "WHERE id = ? FOR UPDATE", id)
		if err != nil {
			return schedule, db.IfMissing(err, scheduleNotFound(id))
		}
		if err := s.applyEdit(ctx, tx, &schedule, edit); err != nil {
			return schedule, err
		}
		return s.saveSchedule(ctx, tx, schedule)
	})
}

// saveSchedule stores a schedule that tx has locked.
func (s *Service) saveSchedule(ctx context.Context, tx *db.Tx, edited Schedule) (Schedule, error) {
	err := tx.Exec(ctx, `UPDATE crawl_schedules
		SET name = ?, cron_expression = ?, timezone = ?, refresh_after_ns = ?, status = ?, updated_at = ? WHERE id = ?`,
		edited.Name, edited.CronExpression, edited.Timezone, edited.ownRefreshAfter, edited.Status, tx.Now(), edited.ID)
	if err != nil {
		return edited, err
	}
	return s.syncCron(ctx, tx, edited)
}

// syncCron makes the scheduler agree with a schedule that was just stored, and reads it back.
func (s *Service) syncCron(ctx context.Context, tx *db.Tx, schedule Schedule) (_ Schedule, err error) {
	if schedule.Status == Active && schedule.CronExpression != nil {
		err = cron.Put(ctx, tx, cron.Schedule{
			Name: cronName(schedule.ID), Job: TriggerJob, Argument: strconv.FormatInt(schedule.ID, 10),
			Expression: *schedule.CronExpression, Timezone: schedule.Timezone,
		})
	} else {
		err = cron.Remove(ctx, tx, cronName(schedule.ID))
	}
	if err != nil {
		return schedule, err
	}
	return s.DescribeSchedule(ctx, tx, schedule.ID)
}

// DeleteSchedule removes a schedule. Its runs and the seller's products stay.
func (s *Service) DeleteSchedule(ctx context.Context, id int64) error {
	return s.db.Write(ctx, func(ctx context.Context, tx *db.Tx) error {
		deleted, err := tx.Affect(ctx, "DELETE FROM crawl_schedules WHERE id = ?", id)
		if err != nil {
			return err
		}
		if deleted == 0 {
			return scheduleNotFound(id)
		}
		return cron.Remove(ctx, tx, cronName(id))
	})
}

// Ensure returns the seller with a login or an address, and registers it if it is new.
func (s *Service) Ensure(ctx context.Context, typed string) (Seller, error) {
	return db.Returning(ctx, s.db, func(ctx context.Context, tx *db.Tx) (Seller, error) {
		// A login that is registered stays one, even if it looks like an address.
		named := Naming(typed)
		known, err := db.Value[bool](ctx, tx, "SELECT EXISTS (SELECT 1 FROM crawl_sellers WHERE folded_login = ?)",
			text.Fold(strings.TrimSpace(typed)))
		if err != nil {
			return Seller{}, err
		}
		if known {
			named = Edit{Login: &typed}
		}
		seller, _, err := s.ensureSeller(ctx, tx, named)
		if err == nil && named.Login != nil {
			err = updateLoginCase(ctx, tx, seller, typed)
		}
		return seller, err
	})
}

// EnsureSchedule returns an active schedule of a seller. One that has none gets one that never fires by itself.
func (s *Service) EnsureSchedule(ctx context.Context, tx *db.Tx, sellerID int64) (Schedule, error) {
	if _, err := Lock(ctx, tx, sellerID); err != nil {
		return Schedule{}, err
	}
	schedule, err := schedules.One(ctx, tx, "WHERE seller_id = ? AND status = ? ORDER BY id LIMIT 1", sellerID, Active)
	if errors.Is(err, db.ErrNotFound) {
		return s.AddSchedule(ctx, tx, sellerID, ScheduleEdit{Name: new("manual")})
	}
	return schedule, err
}

// DeleteSchedules removes all of a seller's schedules.
func DeleteSchedules(ctx context.Context, tx *db.Tx, sellerID int64) error {
	ids, err := db.Values[int64](ctx, tx, "SELECT id FROM crawl_schedules WHERE seller_id = ? FOR UPDATE", sellerID)
	for _, id := range ids {
		err = errors.Join(err, cron.Remove(ctx, tx, cronName(id)))
	}
	return errors.Join(err, tx.Exec(ctx, "DELETE FROM crawl_schedules WHERE seller_id = ?", sellerID))
}
