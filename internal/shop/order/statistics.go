package order

import (
	"context"
	"errors"
	"reflect"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/backbone/cron"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/shop/event"
)

// dayChanged corrects the figures of a day that has ended.
const dayChanged bus.Topic[changedDay] = "order.day.changed"

type changedDay struct {
	Date string `json:"date"`
}

const (
	topProducts = 10
	// lateMargin counts a change as late a little early: its commit may land after midnight.
	lateMargin = time.Minute
)

// dayRecord is what has been published of one day. A reading is one summing of its orders: readings counts those begun,
// and published is the number of the last one stored. stale means that a correction is queued.
type dayRecord struct {
	stale               bool
	readings, published int64
	figures             *event.Day
}

func (s *Service) dateOf(moment time.Time) string {
	return moment.In(s.options.Zone).Format(time.DateOnly)
}

func lockDay(ctx context.Context, tx *db.Tx, date string) (dayRecord, error) {
	err := tx.UpsertRows(ctx, "order_days (day, stale, readings, published)", [][]any{{date, false, 0, 0}},
		db.Upsert{Key: "day", Set: "stale = order_days.stale"})
	if err != nil {
		return dayRecord{}, err
	}
	fields := func(r *dayRecord) []any { return []any{&r.stale, &r.readings, &r.published, db.JSON(&r.figures)} }
	return db.One(ctx, tx, fields, "SELECT stale, readings, published, figures FROM order_days WHERE day = ?", date)
}

// noteLateChange queues a correction when an order of an earlier day is paid or refunded. It holds
// the day's lock until the commit, so a reading that begins later sees the change.
func (s *Service) noteLateChange(ctx context.Context, tx *db.Tx, o Order) error {
	date := s.dateOf(o.CreatedAt)
	if date >= s.dateOf(tx.Now().Add(lateMargin)) {
		return nil
	}
	day, err := lockDay(ctx, tx, date)
	if err != nil || day.stale || day.readings == 0 {
		return err
	}
	if err := tx.Exec(ctx, "UPDATE order_days SET stale = TRUE WHERE day = ?", date); err != nil {
		return err
	}
	return dayChanged.Publish(ctx, s.bus, tx, changedDay{Date: date},
		bus.Meta{Subject: date, Delay: s.options.CorrectionDelay})
}

// reportPastDays reports yesterday and every earlier day that was missed.
func (s *Service) reportPastDays(ctx context.Context, slot cron.Slot) error {
	today, _ := time.Parse(time.DateOnly, s.dateOf(slot.Time))
	day := today.AddDate(0, 0, -1)
	first, err := s.firstUnreportedDay(ctx)
	if err != nil && !errors.Is(err, db.ErrNotFound) {
		return err
	}
	if err == nil && first.Before(day) {
		day = first
	}
	for ; day.Before(today); day = day.AddDate(0, 0, 1) {
		if err := s.reportDay(ctx, day.Format(time.DateOnly)); err != nil {
			return err
		}
	}
	return nil
}

func (s *Service) firstUnreportedDay(ctx context.Context) (time.Time, error) {
	last, err := db.Value[string](ctx, s.db,
		"SELECT day FROM order_days WHERE figures IS NOT NULL ORDER BY day DESC LIMIT 1")
	if err == nil {
		reported, err := time.Parse(time.DateOnly, last)
		return reported.AddDate(0, 0, 1), err
	}
	if !errors.Is(err, db.ErrNotFound) {
		return time.Time{}, err
	}
	oldest, err := db.Value[time.Time](ctx, s.db, "SELECT created_at FROM orders ORDER BY created_at LIMIT 1")
	if err != nil {
		return time.Time{}, err
	}
	return time.Parse(time.DateOnly, s.dateOf(oldest))
}

// reportDay publishes a day's figures if they are new. The sums are read outside any write, so
// they hold up no order; readings are numbered, so a slow one cannot overwrite a later one.
func (s *Service) reportDay(ctx context.Context, date string) error {
	reading, err := db.Returning(ctx, s.db, func(ctx context.Context, tx *db.Tx) (int64, error) {
		day, err := lockDay(ctx, tx, date)
		if err != nil {
			return 0, err
		}
		return day.readings + 1,
			tx.Exec(ctx, "UPDATE order_days SET stale = FALSE, readings = readings + 1 WHERE day = ?", date)
	})
	if err != nil {
		return err
	}
	figures, err := s.sumUp(ctx, date)
	if err != nil {
		return err
	}
	return s.db.Write(ctx, func(ctx context.Context, tx *db.Tx) error { return s.publishDay(ctx, tx, figures, reading) })
}

func (s *Service) publishDay(ctx context.Context, tx *db.Tx, figures event.Day, reading int64) error {
	day, err := lockDay(ctx, tx, figures.Date)
	if err != nil || day.published > reading {
		return err
	}
	if day.figures != nil {
		figures.Revision = day.figures.Revision
	}
	if !reflect.DeepEqual(day.figures, &figures) {
		figures.Revision++
		if err := event.Publish(ctx, s.bus, tx, event.DailyStatistics, figures); err != nil {
			return err
		}
	}
	return tx.Exec(ctx, "UPDATE order_days SET published = ?, figures = ? WHERE day = ?",
		reading, db.JSON(&figures), figures.Date)
}
