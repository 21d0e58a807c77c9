package cron_test

import (
	"context"
	"errors"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/sync/errgroup"

	"github.com/pabal-dev/pabal/internal/backbone/alert"
	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/backbone/bus/bustest"
	"github.com/pabal-dev/pabal/internal/backbone/cron"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
)

var databases = dbtest.NewTemplate(alert.Schema(), bus.Schema(), cron.Schema())

var start = time.Date(2026, 1, 12, 0, 0, 30, 0, time.UTC)

func minute(n int) time.Time { return start.Truncate(time.Minute).Add(time.Duration(n) * time.Minute) }

// process is one scheduler with its own connections, and its bus running.
type process struct {
	*cron.Scheduler
	t    *testing.T
	db   *db.DB
	stop func()
}

func startProcess(t *testing.T, url string, clock *dbtest.Clock, jobs ...cron.Job) process {
	d := dbtest.Open(t, url, db.Options{Now: clock.Now})
	options := bustest.Options(t)
	options.RetryDelays, options.Lease = []time.Duration{}, 1000*24*time.Hour // no jump of the clock lapses a lease
	b := bus.New(d, options)
	seoul, err := time.LoadLocation("Asia/Seoul")
	require.NoError(t, err)
	scheduler := cron.New(d, b, cron.Options{Zone: seoul, PollInterval: options.PollInterval, Grace: 10 * time.Second, Log: options.Log})
	for _, job := range jobs {
		scheduler.Add(job)
	}
	require.NoError(t, scheduler.Register(t.Context(), true))
	return process{Scheduler: scheduler, t: t, db: d, stop: bustest.Run(t, b)}
}

func (p process) awaitRuns() {
	dbtest.Until(p.t, "the fired slots have run", func() bool { return dbtest.Count(p.t, p.db, "bus_deliveries") == 0 })
}

func (p process) fire() {
	require.NoError(p.t, p.FireDue(p.t.Context()))
	p.awaitRuns()
}

func (p process) state() cron.State {
	page, err := p.List(p.t.Context(), cron.Filter{}, db.Paging{Size: 10})
	require.NoError(p.t, err)
	require.Len(p.t, page.Content, 1)
	return page.Content[0]
}

func (p process) runNow(name string) error {
	_, err := db.Returning(p.t.Context(), p.db, func(ctx context.Context, tx *db.Tx) (cron.Started, error) { return p.RunNow(ctx, tx, name) })
	return err
}

type recorder struct {
	mu    sync.Mutex
	slots []time.Time
}

func (r *recorder) run(_ context.Context, slot cron.Slot) error {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.slots = append(r.slots, slot.Time)
	return nil
}

func (r *recorder) seen() []time.Time {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.slots
}

func TestG9CompetingSchedulersFireEachSlotOnce(t *testing.T) {
	databases.Each(t, func(t *testing.T, url string) {
		clock, ran := dbtest.NewClock(start), &recorder{}
		job := cron.Job{Name: "tick", Expression: "* * * * *", Missed: cron.RunOnce, Run: ran.run}
		processes := []process{startProcess(t, url, clock, job), startProcess(t, url, clock, job)}

		var want []time.Time
		for n := 1; n <= 10; n++ {
			clock.Advance(time.Minute)
			var racing errgroup.Group
			for i := range 8 {
				racing.Go(func() error { return processes[i%2].FireDue(t.Context()) })
			}
			require.NoError(t, racing.Wait())
			processes[0].awaitRuns()
			want = append(want, minute(n))
		}
		assert.Equal(t, want, ran.seen())
	})
}

func TestG9MissedSlotsFollowThePolicyAfterARestart(t *testing.T) {
	const year = 365 * 24 * 60
	cases := []struct {
		job  cron.Job
		want []time.Time
	}{
		{cron.Job{Name: "skip", Expression: "* * * * *", Missed: cron.SkipMissed}, nil},
		{cron.Job{Name: "once", Expression: "* * * * * *", Missed: cron.RunOnce}, []time.Time{minute(year).Add(30 * time.Second)}},
		{cron.Job{Name: "bounded", Expression: "*/10 * * * *", Missed: cron.RunUpTo(3)}, []time.Time{minute(year - 20), minute(year - 10), minute(year)}},
		{cron.Job{Name: "all", Expression: "cron(0 9 1 2,3 ? 2026)", Missed: cron.RunUpTo(9)}, []time.Time{
			time.Date(2026, 2, 1, 0, 0, 0, 0, time.UTC), time.Date(2026, 3, 1, 0, 0, 0, 0, time.UTC), // 09:00 in Seoul
		}},
		{cron.Job{Name: "rate", Expression: "rate(7 minutes)", Missed: cron.RunOnce}, []time.Time{start.Add(year / 7 * 7 * time.Minute)}},
	}
	databases.Each(t, func(t *testing.T, url string) {
		clock := dbtest.NewClock(start)
		jobs, ran := make([]cron.Job, len(cases)), make([]recorder, len(cases))
		for i, c := range cases {
			jobs[i] = c.job
			jobs[i].Run = ran[i].run
		}
		startProcess(t, url, clock, jobs...).stop()

		clock.Advance(year * time.Minute)
		restarted := startProcess(t, url, clock, jobs...)
		restarted.fire()
		restarted.fire()
		for i, c := range cases {
			assert.Equal(t, c.want, ran[i].seen(), c.job.Name)
		}

		clock.Advance(35 * time.Second)
		restarted.fire()
		assert.Equal(t, []time.Time{minute(year + 1)}, ran[0].seen(), "a slot within the grace period is not missed")
	})
}

func TestG9AJobNeverOverlapsItself(t *testing.T) {
	databases.Each(t, func(t *testing.T, url string) {
		clock, ran := dbtest.NewClock(start), &recorder{}
		started := make(chan struct{}, 10)
		held, release := context.WithCancel(t.Context())
		defer release()
		job := cron.Job{Name: "slow", Expression: "* * * * *", Missed: cron.RunOnce, Run: func(ctx context.Context, slot cron.Slot) error {
			started <- struct{}{}
			<-held.Done()
			return ran.run(ctx, slot)
		}}
		first, second := startProcess(t, url, clock, job), startProcess(t, url, clock, job)
		clock.Advance(time.Minute)
		require.NoError(t, first.FireDue(t.Context()))
		dbtest.Until(t, "the job runs", func() bool { return len(started) == 1 })

		for range 3 {
			clock.Advance(time.Minute)
			require.NoError(t, second.FireDue(t.Context()))
		}
		assert.Equal(t, 1, dbtest.Count(t, first.db, "bus_deliveries"), "slots do not pile up behind a slow run")
		require.NoError(t, second.runNow("slow"))
		assert.Equal(t, 1, dbtest.Count(t, first.db, "bus_deliveries WHERE due_at IS NULL AND lease_until IS NULL"), "a run by hand waits its turn")
		assert.Equal(t, new("RUNNING"), first.state().LastStatus)

		release()
		first.awaitRuns()
		first.fire()
		assert.Equal(t, []time.Time{minute(1), clock.Now(), minute(4)}, ran.seen())
	})
}

func TestOnlyAChangedScheduleIsRetimed(t *testing.T) {
	databases.Each(t, func(t *testing.T, url string) {
		clock := dbtest.NewClock(start)
		var got cron.Slot
		p := startProcess(t, url, clock, cron.Job{Name: "visit", Missed: cron.RunOnce, Commit: func(_ context.Context, _ *db.Tx, slot cron.Slot) error {
			got = slot
			return nil
		}})
		put := func(expression, zone string) error {
			return p.db.Write(t.Context(), func(ctx context.Context, tx *db.Tx) error {
				return cron.Put(ctx, tx, cron.Schedule{Name: "visit-7", Job: "visit", Argument: "7", Expression: expression, Timezone: zone})
			})
		}
		require.NoError(t, put("rate(10 minutes)", "UTC"))
		clock.Advance(5 * time.Minute)
		require.NoError(t, put("rate(10 minutes)", "UTC"))
		assert.Equal(t, new(start.Add(10*time.Minute)), p.state().NextRunAt)

		require.NoError(t, put("0 9 * * *", "America/New_York"))
		assert.Equal(t, new(minute(14*60)), p.state().NextRunAt)
		require.Error(t, put("0 25 * * *", "UTC"))

		clock.Advance(14 * time.Hour)
		p.fire()
		p.stop()
		assert.Equal(t, cron.Slot{Schedule: "visit-7", Argument: "7", Time: minute(14 * 60)}, got)
		assert.Equal(t, new("SUCCESS"), p.state().LastStatus)
	})
}

func TestAFailedRunIsShownAndBlocksNoLaterSlot(t *testing.T) {
	databases.Each(t, func(t *testing.T, url string) {
		clock := dbtest.NewClock(start)
		p := startProcess(t, url, clock, cron.Job{Name: "flaky", Expression: "* * * * *", Missed: cron.RunOnce,
			Run: func(_ context.Context, slot cron.Slot) error {
				if slot.Time.Equal(minute(1)) {
					return errors.New("out of ink")
				}
				return nil
			}})
		clock.Advance(time.Minute)
		p.fire()
		assert.Equal(t, new("FAILED"), p.state().LastStatus)
		assert.Equal(t, new("out of ink"), p.state().LastError)
		assert.Equal(t, 1, dbtest.Count(t, p.db, "bus_dead_letters"))

		clock.Advance(time.Minute)
		bustest.Background(t, p.Run)
		dbtest.Until(t, "the next slot has succeeded", func() bool { return *p.state().LastStatus == "SUCCESS" })
		assert.Equal(t, new(minute(2)), p.state().LastRunAt)

		var refusal *apperr.Error
		require.ErrorAs(t, p.runNow("unknown"), &refusal)
		assert.Equal(t, "JOB_NOT_FOUND", refusal.Code)
	})
}
