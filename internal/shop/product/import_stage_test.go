package product_test

import (
	"context"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
	"github.com/pabal-dev/pabal/internal/platform/sheet"
	"github.com/pabal-dev/pabal/internal/shop/event"
	"github.com/pabal-dev/pabal/internal/shop/product"
	"github.com/pabal-dev/pabal/internal/shop/shoptest"
)

const (
	stagedRows   = 700
	stagedHeader = "sku,name,price,stock,description,category,group,options\n"
)

func manyRows() string {
	var rows strings.Builder
	for i := range stagedRows {
		fmt.Fprintf(&rows, "new-%d,가방,1000,5,설명,잡화,가방,번호=%[1]d\n", i)
	}
	return rows.String()
}

// importUntil ends an import as a kill would, once a stage has committed some of its rows.
func (s shelf) importUntil(stage, content string) error {
	ctx, kill := context.WithCancel(s.T.Context())
	defer kill()
	file, steps := fileOf(content), 0
	file.OnProgress = func(p sheet.Progress) {
		if p.Stage == stage {
			if steps++; steps == 2 {
				kill()
			}
		}
	}
	_, err := s.Shop.Product.Import(ctx, s.storeID, file, product.ImportOptions{})
	return err
}

// seen is what each way of finding products answers.
func (s shelf) seen() (answers []string) {
	for _, path := range []string{"/products", "/products?q=가방", "/catalogue", "/catalogue/categories", "/catalogue/ids"} {
		answer := s.Call(s.owner, "GET", path, "")
		require.Equal(s.T, 200, answer.Code, path)
		answers = append(answers, answer.Body.String())
	}
	offered, hidden, err := product.CountOffered(s.T.Context(), s.DB, s.storeID)
	require.NoError(s.T, err)
	return append(answers, fmt.Sprint(offered, hidden, len(s.stored(""))))
}

func (s shelf) rows(from string) int { return dbtest.Count(s.T, s.DB, from) }

func TestALargeImportOnSQLite(t *testing.T) {
	const created = "bus_events WHERE topic = 'product.created'"
	const old = "old,가방,1000,5,,,가방,번호=0\n"
	// The old product gives up its options to a new one, and so the file is sound only as a whole.
	file := stagedHeader + manyRows() + "old,가방,900,5,,,가방,번호=옛것\n"
	run := func(name string, test func(t *testing.T, s shelf)) {
		t.Run(name, func(t *testing.T) {
			s := newShelf(t, shoptest.Databases.NewURL(t, db.SQLite))
			s.storeID, s.owner = s.AnnounceStore()
			s.imports(stagedHeader+old, false)
			test(t, s)
			s.Pass(time.Minute)
			s.Pass(time.Minute)
			assert.Zero(t, s.rows("staged_imports"))
			assert.Equal(t, len(s.stored("")), s.rows("products"))
			assert.Equal(t, s.rows("products"), s.rows("stock_ledger"))
			assert.Equal(t, s.rows("products")-1, s.rows("product_descriptions"))
			assert.Equal(t, s.rows("products"), s.rows("products WHERE variant_key IS NOT NULL"))
			assert.Equal(t, s.rows("products"), s.rows(created))
			assert.Empty(t, s.Audit())
		})
	}

	run("killed before its commit, it shows nothing, and its rows are deleted", func(t *testing.T, s shelf) {
		before := s.seen()
		require.ErrorIs(t, s.importUntil("saving", file), context.Canceled)
		require.Greater(t, s.rows("products"), 1)
		assert.Equal(t, before, s.seen())
		assert.Equal(t, product.ImportCounts{Added: stagedRows, Updated: 1}, s.imports(file, true))
		assert.Empty(t, s.Audit())

		s.Pass(time.Minute)
		assert.Greater(t, s.rows("products"), 1, "it has made steps since it began, so it may be alive")
		s.Pass(time.Minute)
		assert.Equal(t, 1, s.rows("products"))
	})
	run("it can be run again at once", func(t *testing.T, s shelf) {
		require.ErrorIs(t, s.importUntil("saving", file), context.Canceled)
		assert.Equal(t, product.ImportCounts{Added: stagedRows, Updated: 1}, s.imports(file, false))
		assert.Equal(t, stagedRows+1, s.rows(created))
		assert.Equal(t, product.ImportCounts{Unchanged: stagedRows + 1}, s.imports(file, false))
	})
	run("killed after its commit, it shows all, and its events follow", func(t *testing.T, s shelf) {
		require.NoError(t, s.importUntil("announcing", file))
		assert.Len(t, s.stored(""), stagedRows+1)
		assert.EqualValues(t, 900, s.stored("old")[0].Price)
		assert.Less(t, s.rows(created), stagedRows)
	})
	run("a fault in its last transaction takes the staged products back", func(t *testing.T, s shelf) {
		overtaken, id := fileOf(file), s.stored("")[0].ID
		overtaken.OnProgress = func(p sheet.Progress) {
			if p.Stage == "comparing" && p.Done == p.Total {
				s.edit(id, `{"sku": "other"}`)
			}
		}
		assert.Equal(t, "IMPORT_OVERTAKEN", s.refusesImport(overtaken).Code)
		assert.Equal(t, 1, s.rows("products"))
	})
	run("the deletion of its store announces no staged product", func(t *testing.T, s shelf) {
		require.ErrorIs(t, s.importUntil("saving", file), context.Canceled)
		shoptest.Publish(s.World, event.StoreDeleted,
			event.Store{StoreID: s.storeID, OwnerID: s.owner.ID, Version: 2, DeletedAt: new(s.DB.Now())})
		s.Settle()
		assert.Equal(t, 1, s.rows("bus_events WHERE topic = 'product.updated'"))
	})
}
