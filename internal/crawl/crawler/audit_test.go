package crawler

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/audit"
)

func TestEachAuditCheckNamesTheDamagedRow(t *testing.T) {
	each(t, func(t *testing.T, w *world) {
		w.damaged = true
		s := w.knownShop("shop", 4)
		s.update(0, cutPrice)
		var ended [4]string
		for i := range ended {
			ended[i] = s.crawl().ID
		}
		w.stop()
		stranded := w.openShop("stranded", 0).trigger()
		require.Empty(t, w.audit())

		// The damage adds up, so each step expects the findings of those before it too.
		var want []string
		tested := map[string]bool{}
		expect := func(check, table string, id any) {
			tested[check], want = true, append(want, fmt.Sprint(check, ": ", table, " ", id))
		}
		verify := func() {
			t.Helper()
			require.ElementsMatch(t, want, mapped(w.audit(), func(f audit.Finding) string { return f.Check + ": " + f.Row }))
		}

		w.loseMessages()
		expect("crawl.unfinished-task-is-queued", "crawl_tasks", stranded.ID)
		verify()

		w.exec("UPDATE crawl_runs SET tasks_succeeded = tasks_succeeded + 1 WHERE id = ?", ended[0])
		expect("crawl.run-counters-equal-tasks", "crawl_runs", ended[0])
		verify()

		w.exec("UPDATE crawl_runs SET status = 'RUNNING', seller_id = ? WHERE id = ?", stranded.SellerID, ended[1])
		expect("crawl.one-unfinished-run-per-seller", "crawl_runs", ended[1])
		expect("crawl.one-unfinished-run-per-seller", "crawl_runs", stranded.RunID)
		expect("crawl.run-counters-equal-tasks", "crawl_runs", ended[1])
		verify()

		w.exec("UPDATE crawl_runs SET busy_seller_id = seller_id WHERE id = ?", ended[2])
		expect("crawl.one-unfinished-run-per-seller", "crawl_runs", ended[2])
		verify()

		w.exec("DELETE FROM crawl_runs WHERE id = ?", ended[3])
		for _, task := range w.tasks(TaskFilter{RunID: ended[3]}) {
			expect("crawl.task-has-run", "crawl_tasks", task.ID)
		}
		verify()

		w.exec("UPDATE crawl_products SET price = price + 1 WHERE item_no = ?", s.itemNo(0))
		w.exec("UPDATE crawl_products SET status = 'DELISTED' WHERE item_no = ?", s.itemNo(1))
		w.exec("DELETE FROM crawl_changes WHERE item_no = ?", s.itemNo(2))
		for i := range 3 {
			expect("crawl.latest-change-equals-product", "crawl_products", s.itemNo(i))
		}
		verify()

		w.exec("DELETE FROM crawl_products WHERE item_no = ?", s.itemNo(3))
		expect("crawl.change-has-product", "crawl_changes", w.value("SELECT id FROM crawl_changes WHERE item_no = ?", s.itemNo(3)))
		verify()

		for _, check := range Checks() {
			assert.True(t, tested[check.Name], "no damage was planted for %s", check.Name)
		}
	})
}
