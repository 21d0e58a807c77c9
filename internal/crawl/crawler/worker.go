package crawler

import (
	"context"
	"errors"
	"fmt"
	"strconv"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/crawl/source"
	"github.com/pabal-dev/pabal/internal/crawl/sources"
)

var (
	errWorkerDied   = errors.New("its worker died or lost its lease")
	errStaleMessage = errors.New("the task is finished, gone or queued by another message")
)

// fullHostWait is how long a task waits while its host keeps all the requests that this process may make to it.
const fullHostWait = 2 * time.Second

// work makes one attempt at a task. A failure of the site uses the task's own retries. Only a fault of ours or of the
// database goes back to the bus as an error.
func (s *Service) work(ctx context.Context, lease *bus.Lease, message taskMessage) (db.Work, error) {
	a, claim := &attempt{}, &taskClaim{lease: lease, taskID: message.TaskID}
	defer func() { a.leaveHost() }()
	err := s.beginnings.For(strconv.FormatInt(claim.taskID, 10), claim).Write(ctx, func(ctx context.Context, tx *db.Tx) error {
		a.leaveHost() // the transaction may run again
		a = &attempt{service: s, lease: lease}
		return a.begin(ctx, tx, claim.found, lease.EventID())
	})
	switch {
	case errors.Is(err, errStaleMessage):
		return nil, nil
	case err != nil:
		return nil, err
	case a.wait != nil:
		return nil, bus.Snooze(a.wait.until, *a.wait)
	case a.task.deaths >= s.options.MaxDeaths:
		a.failure = fmt.Errorf("its worker died %d times", a.task.deaths)
		return a.commit(a.giveUp), nil
	}
	if s.options.SlowAfter > 0 {
		defer time.AfterFunc(s.options.SlowAfter, func() { bus.FreeWorker(ctx) }).Stop()
	}
	a.read(ctx)
	a.leaveHost()
	if s.db.Dialect() == db.SQLite {
		a.storeAhead(ctx)
	}
	if a.storeInGroup(ctx) {
		return nil, nil
	}
	return a.outcome(ctx)
}

// begin marks a task RUNNING, unless it has to wait. It does not lock the run, so workers do not queue for that.
func (a *attempt) begin(ctx context.Context, tx *db.Tx, found *taskToBegin, eventID string) (err error) {
	if found == nil || found.task.finished() || found.task.eventID != eventID {
		return errStaleMessage
	}
	s, task := a.service, &a.task
	*task, a.seller = found.task, found.seller
	tx.QueueExecs()
	if err = a.askForTurn(ctx, tx, found.pausedUntil); err != nil || a.wait != nil {
		return err
	}
	if task.Status == TaskRunning {
		if err := noteDeath(ctx, tx, task); err != nil {
			return err
		}
	}
	if task.pageID != nil {
		if a.known, err = validatorsOf(ctx, tx, task); err != nil {
			return err
		}
	}
	task.setURL(s.sources, a.seller)
	if err := task.moveTo(TaskRunning); err != nil {
		return err
	}
	if err := openAttempt(ctx, tx, task); err != nil {
		return err
	}
	task.booked = false
	return saveTask(ctx, tx, task)
}

// askForTurn sets either the turn or the wait.
func (a *attempt) askForTurn(ctx context.Context, tx *db.Tx, pausedUntil time.Time) (err error) {
	s := a.service
	if a.leave = s.inWork.enter(a.seller.Host, s.options.Concurrency); a.leave == nil {
		a.wait = &waitError{until: tx.Now().Add(fullHostWait)}
		return nil
	}
	asking := applicant{readsList: a.task.Type.readsList(), booked: a.task.booked}
	a.turn, a.wait, err = s.pacer.firstTurn(ctx, tx, a.seller.Host, pausedUntil, asking,
		s.sources.CrawlDelay(a.seller.Kind(), a.seller.Shop()))
	if err != nil || a.wait == nil || a.wait.booked == a.task.booked {
		return err
	}
	return tx.Exec(ctx, "UPDATE crawl_tasks SET booked = ? WHERE id = ?", a.wait.booked, a.task.ID)
}

func (a *attempt) leaveHost() {
	if a.leave != nil {
		a.leave()
		a.leave = nil
	}
}

// read calls the site. A seller's first task also finds out what kind of shop it is.
func (a *attempt) read(ctx context.Context) {
	s, shop, request := a.service, a.seller.Shop(), a.task.request()
	visit := s.pacer.visit(a.seller.Host, a.turn, true)
	a.detected, request.Known = sources.Detection{Kind: a.seller.Kind(), OnePage: shop.OnePage}, a.known
	if a.detected.Kind == "" {
		a.detected, a.failure = s.sources.Detect(ctx, visit, shop)
		shop.OnePage = a.detected.OnePage
	}
	if a.failure == nil {
		a.result, a.failure = s.sources.Of(a.detected.Kind).Read(ctx, visit, shop, request)
	}
	a.reply = visit.Reply
}

// noteDeath ends the attempt of a task that was found RUNNING with nobody at work on it.
func noteDeath(ctx context.Context, tx *db.Tx, task *Task) error {
	task.deaths++
	if err := task.moveTo(TaskPublished); err != nil {
		return err
	}
	return closeAttempt(ctx, tx, task, AttemptInterrupted, source.Reply{}, errWorkerDied)
}
