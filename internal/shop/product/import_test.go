package product_test

import (
	"errors"
	"fmt"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/cache/cachetest"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
	"github.com/pabal-dev/pabal/internal/backbone/token"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
	"github.com/pabal-dev/pabal/internal/platform/settings"
	"github.com/pabal-dev/pabal/internal/platform/sheet"
	"github.com/pabal-dev/pabal/internal/shop/event"
	"github.com/pabal-dev/pabal/internal/shop/product"
	"github.com/pabal-dev/pabal/internal/shop/shoptest"
)

const importHeader = "sku,name,price,stock\n"

func fileOf(content string) sheet.File {
	return sheet.File{Content: strings.NewReader(content), Size: int64(len(content))}
}

func (s shelf) imports(content string, dryRun bool) product.ImportCounts {
	s.T.Helper()
	summary, err := s.Shop.Product.Import(s.T.Context(), s.storeID, fileOf(content), product.ImportOptions{DryRun: dryRun})
	require.NoError(s.T, err)
	assert.Equal(s.T, dryRun, summary.DryRun)
	return summary.ImportCounts
}

func (s shelf) refusesImport(file sheet.File) *apperr.Error {
	s.T.Helper()
	_, err := s.Shop.Product.Import(s.T.Context(), s.storeID, file, product.ImportOptions{})
	refusal, refused := errors.AsType[*apperr.Error](err)
	require.True(s.T, refused, err)
	return refusal
}

func faultsOf(refusal *apperr.Error) (faults []string) {
	for _, field := range refusal.Fields {
		faults = append(faults, field.Name+": "+field.Message)
	}
	return faults
}

func (s shelf) stored(words string) (all []product.Product) {
	require.NoError(s.T, s.Shop.Product.WalkProducts(s.T.Context(), product.Filter{StoreID: s.storeID, Words: words}, func(some []product.Product) error {
		all = append(all, some...)
		return nil
	}))
	return all
}

func TestImport(t *testing.T) {
	shoptest.Databases.Each(t, func(t *testing.T, url string) {
		s := newShelf(t, url)
		s.run(t, "it leaves what the API leaves", importLeavesWhatTheAPILeaves)
		s.run(t, "an edited export erases no sale", anEditedExportErasesNoSale)
		s.run(t, "an export undoes no later change", anExportUndoesNoLaterChange)
		s.run(t, "what Excel spoils is not stored", whatExcelSpoilsIsNotStored)
		s.run(t, "an export's status can be edited", anExportsStatusCanBeEdited)
		s.run(t, "stock stops at 0", stockStopsAtZero)
		s.run(t, "an edit is decided under the lock", anEditIsDecidedUnderTheLock)
		s.run(t, "another file's stock needs a rule", anotherFilesStockNeedsARule)
		s.run(t, "a rule holds for an export too", aRuleHoldsForAnExportToo)
		s.run(t, "an exported row finds its product", anExportedRowFindsItsProduct)
		s.run(t, "lost zeros add no product", lostZerosAddNoProduct)
		s.run(t, "a fault imports nothing", aFaultImportsNothing)
		s.run(t, "a change meanwhile imports nothing", aChangeMeanwhileImportsNothing)
		assert.Empty(t, s.Audit())
	})
}

func importLeavesWhatTheAPILeaves(t *testing.T, s shelf) {
	s.create(`"sku": "api", "name": "가방", "price": 1000, "stock": 5`)
	assert.Equal(t, product.ImportCounts{Added: 1}, s.imports(importHeader+"007,가방,1000,5", true))
	require.Len(t, s.stored(""), 1)
	assert.Equal(t, product.ImportCounts{Added: 1}, s.imports(importHeader+"007,가방,1000,5", false))
	s.edit(s.stored("api")[0].ID, `{"name": "지갑", "price": 2000}`)
	assert.Equal(t, product.ImportCounts{Updated: 1}, s.imports("상품코드,상품명,가격\n007,지갑,2000", false))
	assert.Equal(t, product.ImportCounts{Unchanged: 1}, s.imports(importHeader+"007,지갑,2000,5", false))

	both := s.stored("지갑")
	require.Len(t, both, 2)
	want, got := both[0], both[1]
	opening := s.ledger(want.ID)[0]
	opening.ProductID, opening.UserID = got.ID, new(token.OperatorUserID)
	assert.Equal(t, []product.Movement{opening}, s.ledger(got.ID))
	assert.Equal(t, s.TopicsAbout(want.ID), s.TopicsAbout(got.ID))
	updated := shoptest.Published(s.World, event.ProductUpdated, want.ID)[0]
	updated.ProductID, updated.SKU = got.ID, "007"
	assert.Equal(t, []event.Product{updated}, shoptest.Published(s.World, event.ProductUpdated, got.ID))
	want.ID, want.SKU = got.ID, new("007")
	assert.Equal(t, want, got)
}

func aFaultImportsNothing(t *testing.T, s shelf) {
	assert.Equal(t, []string{
		"row 3, column C (price): must be 100 to 10,000,000,000 won",
		"row 3, column D (stock): must be 0 to 1,000,000,000",
		"row 4, column B (name): must be 1 to 200 characters, and not blank",
		`row 4, column A (sku): "a" is in row 2 too`,
	}, faultsOf(s.refusesImport(fileOf(importHeader+"a,가방,1000,5\nb,지갑,99,-1\na,"+strings.Repeat("가", 201)+",1000,5"))))
	assert.Equal(t, "row 3, column D (stock)", s.refusesImport(fileOf(importHeader + "a,가방,1000,5\nb,지갑,1000,")).Fields[0].Name)
	assert.Empty(t, s.stored(""))
}

func aChangeMeanwhileImportsNothing(t *testing.T, s shelf) {
	s.imports(importHeader+"old,가방,1000,5", false)
	afterComparing := func(rows string, change func()) sheet.File {
		file, once := fileOf(importHeader+rows), sync.OnceFunc(change)
		file.OnProgress = func(sheet.Progress) { once() }
		return file
	}
	id := s.stored("")[0].ID
	assert.Equal(t, "IMPORT_OVERTAKEN", s.refusesImport(afterComparing("new,지갑,1000,5\nold,가방,900,5", func() { s.edit(id, `{"sku": "other"}`) })).Code)
	assert.Equal(t, "IMPORT_OVERTAKEN", s.refusesImport(afterComparing("new,지갑,1000,5", func() { s.edit(id, `{"sku": "new"}`) })).Code)
	assert.Equal(t, "STORE_DELETED", s.refusesImport(afterComparing("newer,지갑,1000,5", func() {
		shoptest.Publish(s.World, event.StoreDeleted, event.Store{StoreID: s.storeID, OwnerID: s.owner.ID, Version: 2, DeletedAt: new(s.DB.Now())})
		s.Settle()
	})).Code)
	require.Len(t, s.stored(""), 1)
	assert.EqualValues(t, 1000, s.stored("")[0].Price)
}

func TestALongImportFillsTheCache(t *testing.T) {
	cachetest.Each(t, func(t *testing.T, redis *cachetest.Server) {
		s := shelf{World: shoptest.New(t, shoptest.Databases.NewURL(t, db.SQLite), shoptest.OnlyRoles(product.Name), func(c *shoptest.Config) { c.Shop.RedisURL = settings.Secret(redis.URL) })}
		s.storeID, _ = s.AnnounceStore()
		content := []byte(importHeader)
		for i := range 600 {
			content = fmt.Appendf(content, "%d,가방,1000,%d\n", i, i)
		}
		assert.Equal(t, 600, s.imports(string(content), false).Added)
		key := "stock:" + s.stored("")[599].ID
		dbtest.Until(t, "the cache has the stock", func() bool { return redis.Get(key) == "599" })
	})
}
