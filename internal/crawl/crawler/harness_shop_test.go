package crawler

import (
	"context"
	"fmt"
	"net/http"
	"slices"
	"sync"

	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/alert"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
	"github.com/pabal-dev/pabal/internal/crawl/catalog"
	"github.com/pabal-dev/pabal/internal/crawl/money"
	"github.com/pabal-dev/pabal/internal/crawl/sandbox/mustitbox"
	"github.com/pabal-dev/pabal/internal/crawl/sellers"
)

var everything = db.Paging{Size: 10_000}

// shop is a shop of the sandbox, registered as a seller with a schedule that has no cron expression.
type shop struct {
	w                    *world
	login                string
	sellerID, scheduleID int64
	// items are as the shop opened with them, in the order of its list.
	items []mustitbox.Item
}

func (w *world) openShop(login string, items int) *shop {
	w.t.Helper()
	w.site.AddShop(login, items)
	s := &shop{w: w, login: login, items: w.site.Items(login)}
	s.sellerID = data[sellers.Seller](w.post("/sellers", object{"mustItSellerName": login}), http.StatusCreated).ID
	s.scheduleID = data[sellers.Schedule](w.post("/schedules", object{"sellerId": s.sellerID}), http.StatusCreated).ID
	return s
}

// knownShop is a shop that has been crawled once.
func (w *world) knownShop(login string, items int) *shop {
	w.t.Helper()
	s := w.openShop(login, items)
	require.Equal(w.t, RunSuccess, s.crawl().Status)
	return s
}

// emptiedShop is a shop whose only item is known to be gone, so that a run is one request, and succeeds.
func (w *world) emptiedShop(login string) *shop {
	w.t.Helper()
	s := w.openShop(login, 0)
	now := w.clock.Now()
	w.exec(`INSERT INTO crawl_products (item_no, seller_id, status, name, search_text, images, created_at, updated_at)
		VALUES (?, ?, 'DELISTED', 'Gone', '', '[]', ?, ?)`, s.sellerID, s.sellerID, now, now)
	w.exec(`INSERT INTO crawl_changes (item_no, seller_id, change_type, field, old_value, new_value, run_id, detected_at)
		VALUES (?, ?, 'DELISTED', 'status', '"LISTED"', '"DELISTED"', '', ?)`, s.sellerID, s.sellerID, now)
	return s
}

func (s *shop) tryTrigger(full bool) answer {
	return s.w.post("/tasks/trigger", object{"crawlScheduleId": s.scheduleID, "full": full})
}

func (s *shop) trigger() Task { return data[Task](s.tryTrigger(false), http.StatusCreated) }

func (s *shop) crawl() WholeRun { return s.w.finish(s.trigger().RunID) }

func (s *shop) crawlFully() WholeRun {
	return s.w.finish(data[Task](s.tryTrigger(true), http.StatusCreated).RunID)
}

func (s *shop) itemNo(i int) int64 { return s.items[i].ItemNo }

func (s *shop) update(i int, change func(*mustitbox.Item)) { s.w.site.Update(s.itemNo(i), change) }

func hide(item *mustitbox.Item) { item.Hidden = true }

func show(item *mustitbox.Item) { item.Hidden = false }

func cutPrice(item *mustitbox.Item) { item.Price -= 1000 }

func (s *shop) product(i int) catalog.Product {
	return data[catalog.Product](s.w.get("/products/%d", s.itemNo(i)), http.StatusOK)
}

func (s *shop) products() []catalog.Product {
	page, err := s.w.Catalog.ListProducts(s.w.t.Context(), catalog.ProductFilter{SellerID: s.sellerID}, everything)
	require.NoError(s.w.t, err)
	return page.Content
}

func (s *shop) listed() int {
	return s.w.count("crawl_products WHERE seller_id = ? AND status = ?", s.sellerID, catalog.Listed)
}

func (s *shop) seller() sellers.Seller {
	return data[sellers.Seller](s.w.get("/sellers/%d", s.sellerID), http.StatusOK)
}

func (s *shop) cause(prefix string) string { return fmt.Sprint(prefix, s.sellerID) }

func (w *world) run(id string) WholeRun { return data[WholeRun](w.get("/runs/%s", id), http.StatusOK) }

func (w *world) cancel(runID string) answer { return w.post("/runs/"+runID+"/cancel", nil) }

func (w *world) task(id int64) WholeTask {
	return data[WholeTask](w.get("/tasks/%d", id), http.StatusOK)
}

func (w *world) retry(taskID int64) answer {
	return w.post(fmt.Sprintf("/tasks/%d/retry", taskID), nil)
}

func (w *world) tasks(filter TaskFilter) []Task {
	page, err := w.ListTasks(w.t.Context(), filter, everything)
	require.NoError(w.t, err)
	return page.Content
}

func (w *world) onlyTask(filter TaskFilter) WholeTask {
	w.t.Helper()
	found := w.tasks(filter)
	require.Len(w.t, found, 1)
	return w.task(found[0].ID)
}

func attemptStatuses(task WholeTask) []AttemptStatus {
	return mapped(task.Attempts, func(a TaskAttempt) AttemptStatus { return a.Status })
}

// changes returns every change, oldest first.
func (w *world) changes() (all []catalog.Change) {
	require.NoError(w.t, w.Catalog.WalkChanges(w.t.Context(), catalog.ChangeFilter{}, func(some []catalog.Change) error {
		all = append(all, some...)
		return nil
	}))
	return all
}

// changesOf returns a run's changes in the form of moved.
func (w *world) changesOf(run WholeRun) (found []string) {
	for _, c := range w.changes() {
		if c.RunID == run.ID {
			found = append(found, moved(c.ItemNo, c.Type, c.Field, string(c.Old), string(c.New)))
		}
	}
	return found
}

// moved writes a change on one line. A value is its JSON.
func moved(itemNo int64, kind catalog.ChangeType, field string, was, is any) string {
	return fmt.Sprintf("%d %s %s: %v -> %v", itemNo, kind, field, was, is)
}

func delisted(itemNo int64) string {
	return moved(itemNo, "DELISTED", "status", `"LISTED"`, `"DELISTED"`)
}

// alerts returns the open alerts by cause.
func (w *world) alerts() map[string]alert.Alert {
	page, err := alert.List(w.t.Context(), w.db, alert.Open, everything)
	require.NoError(w.t, err)
	open := map[string]alert.Alert{}
	for _, a := range page.Content {
		open[a.Cause] = a
	}
	return open
}

// asked returns the site's requests of one kind.
func (w *world) asked(kind mustitbox.Kind) []mustitbox.Request {
	return slices.DeleteFunc(w.site.Requests(), func(r mustitbox.Request) bool { return r.Kind != kind })
}

// fetched returns the items for which a run had a task of that type.
func (w *world) fetched(run WholeRun, kind TaskType) []int64 {
	return mapped(w.tasks(TaskFilter{RunID: run.ID, Type: kind}), func(t Task) int64 { return *t.ItemNo })
}

// fail makes the site answer so to every request of a kind.
func (w *world) fail(kind mustitbox.Kind, status int) {
	w.site.Inject(mustitbox.Fault{Kind: kind, Reply: mustitbox.Status(status)})
}

// hold keeps the next request of a kind unanswered. await returns once it has arrived, and
// release lets the site answer it as it then would.
func (w *world) hold(kind mustitbox.Kind) (await, release func()) {
	arrived, markArrived := context.WithCancel(context.Background())
	released, release := context.WithCancel(w.t.Context())
	var first sync.Once
	w.site.OnRequest(func(r mustitbox.Request) {
		held := false
		if r.Kind == kind {
			first.Do(func() { held = true })
		}
		if held {
			markArrived()
			<-released.Done()
		}
	})
	return func() { dbtest.Until(w.t, "the request arrives", func() bool { return arrived.Err() != nil }) }, release
}

func isPage(number int) func(mustitbox.Request) bool {
	return func(r mustitbox.Request) bool { return r.Kind == mustitbox.List && r.Size > 1 && r.Page == number }
}

func mapped[T, U any](values []T, f func(T) U) []U {
	results := make([]U, len(values))
	for i, value := range values {
		results[i] = f(value)
	}
	return results
}

// The documented limits of a seller's fields.
const maxLoginLength, maxNameLength = 100, 200

func itemNo(p catalog.Product) int64 { return p.ItemNo }

func won(price int64) *money.Amount { return new(money.Whole(price)) }

// startOrJoin does as `pabal crawl run` does with what was typed.
func (w *world) startOrJoin(typed string, full bool) (runID string, joined bool, err error) {
	seller, err := w.Sellers.Ensure(w.t.Context(), typed)
	if err != nil {
		return "", false, err
	}
	return w.StartOrJoin(w.t.Context(), seller.ID, full)
}
