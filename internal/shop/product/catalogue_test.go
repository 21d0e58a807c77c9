package product_test

import (
	"fmt"
	"net/http"
	"net/url"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/alert"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
	"github.com/pabal-dev/pabal/internal/backbone/web/webtest"
	"github.com/pabal-dev/pabal/internal/shop/event"
	"github.com/pabal-dev/pabal/internal/shop/product"
	"github.com/pabal-dev/pabal/internal/shop/shoptest"
)

func TestCatalogue(t *testing.T) {
	shoptest.Databases.Each(t, func(t *testing.T, url string) {
		s := newShelf(t, url)
		s.run(t, "search", search)
		s.run(t, "a sku is unique in its store", skus)
		s.run(t, "PATCH never changes stock", patch)
		s.run(t, "the ledger has every movement", ledgerRows)
		s.run(t, "adjustments at once lose nothing", concurrentAdjustments)
		s.run(t, "an Idempotency-Key creates and adjusts once", idempotency)
		s.run(t, "bad numbers are refused", badNumbers)
		assert.Empty(t, s.Audit())
		s.run(t, "stock-sync without a cache reports a ledger that differs", ledgerDiffers)
	})
}

const plain = `"name": "코트", "price": 1000, "stock": 5`

func search(t *testing.T, s shelf) {
	for _, fields := range []string{`"name": "Wool Coat", "sku": "007-A"`, `"name": "울 100% 코트"`, `"name": "a_b\\c", "status": "DISCONTINUED"`} {
		require.Equal(t, http.StatusCreated, s.create(fields+`, "price": 100, "stock": 0`).Code)
	}
	otherStore, _ := s.AnnounceStore()
	s.AddProduct(otherStore, 1000, 1)
	names := func(query string) (found []string) {
		for _, p := range webtest.Get[db.Page[product.Product]](s.Admin, "/api/v1/products?storeId="+s.storeID+"&"+query).Content {
			found = append(found, p.Name)
		}
		return found
	}
	for words, want := range map[string][]string{
		"": {`a_b\c`, "울 100% 코트", "Wool Coat"}, "coat WOOL": {"Wool Coat"}, "007-a": {"Wool Coat"}, "코트": {"울 100% 코트"},
		"%": {"울 100% 코트"}, "_": {`a_b\c`}, `\`: {`a_b\c`}, "wool 코트": nil, "' OR 1=1": nil,
	} {
		assert.Equal(t, want, names("q="+url.QueryEscape(words)), words)
	}
	assert.Equal(t, []string{`a_b\c`}, names("status=DISCONTINUED"))
	assert.Equal(t, []string{"Wool Coat"}, names("size=2&page=1"))
	s.Admin.Do("GET /api/v1/products?storeId=7", "").Refused(http.StatusBadRequest, "VALIDATION_FAILED")
	s.Admin.Do("GET /api/v1/products/7", "").Refused(http.StatusNotFound, "PRODUCT_NOT_FOUND")
}

func skus(t *testing.T, s shelf) {
	create := func(sku string) product.Product {
		return webtest.Decode[product.Product](s.create(plain+`, "sku": `+sku), http.StatusCreated)
	}
	first, blank := create(`" 007 "`), create(`""`)
	assert.Equal(t, []*string{new("007"), nil, nil}, []*string{first.SKU, blank.SKU, create("null").SKU})
	s.create(plain+`, "sku": "007"`).Refused(http.StatusConflict, "SKU_TAKEN")
	s.create(plain+`, "sku": "007"`, "Idempotency-Key", "taken").Refused(http.StatusConflict, "SKU_TAKEN")
	s.edit(blank.ID, `{"sku": "007"}`).Refused(http.StatusConflict, "SKU_TAKEN")
	assert.Nil(t, webtest.Decode[product.Product](s.edit(first.ID, `{"sku": null}`), http.StatusOK).SKU)
	assert.Equal(t, http.StatusOK, s.edit(blank.ID, `{"sku": "007"}`).Code)
	s.storeID, s.owner = s.AnnounceStore()
	assert.Equal(t, new("007"), create(`"007"`).SKU)
}

func patch(t *testing.T, s shelf) {
	want := webtest.Decode[product.Product](s.create(plain+`, "sku": "A"`), http.StatusCreated)
	longest := strings.Repeat("🧥", 200)
	s.edit(want.ID, fmt.Sprintf(`{"name": "모자", "stock": 99, "storeId": %q}`, event.NewID())).Refused(http.StatusBadRequest, "VALIDATION_FAILED")
	for range 2 {
		require.Equal(t, http.StatusOK, s.edit(want.ID, fmt.Sprintf(`{"name": %q}`, longest)).Code)
	}
	want.Name, want.Version = longest, 2
	assert.Equal(t, want, s.Product(want.ID))
	assert.Equal(t, []string{"product.created", "product.updated"}, s.TopicsAbout(want.ID), "a repeat changes nothing")
}

func ledgerRows(t *testing.T, s shelf) {
	id, o := webtest.Decode[product.Product](s.create(plain), http.StatusCreated).ID, newOrder()
	c := claim{s, o, id}
	c.created()
	s.adjust(id, `{"delta": -4}`).Refused(http.StatusConflict, "INSUFFICIENT_STOCK")
	s.adjust(id, `{"delta": -3, "reason": "파손"}`)
	c.cancelled()
	now := s.Clock.Now()
	assert.Equal(t, []product.Movement{
		{ProductID: id, Sequence: 4, Kind: product.Release, Delta: 2, StockAfter: 2, OrderID: &o.OrderID, CreatedAt: now},
		{ProductID: id, Sequence: 3, Kind: product.Adjustment, Delta: -3, StockAfter: 0, UserID: &s.owner.ID, Reason: new("파손"), CreatedAt: now},
		{ProductID: id, Sequence: 2, Kind: product.Reserve, Delta: -2, StockAfter: 3, OrderID: &o.OrderID, CreatedAt: now},
		{ProductID: id, Sequence: 1, Kind: product.Opening, Delta: 5, StockAfter: 5, UserID: &s.owner.ID, CreatedAt: now},
	}, s.ledger(id))
}

func concurrentAdjustments(t *testing.T, s shelf) {
	id := s.AddProduct(s.storeID, 1000, 10)
	answers := shoptest.CallAtOnce(16, func(int) webtest.Answer { return s.adjust(id, `{"delta": -1}`) })
	assert.Equal(t, map[int]int{http.StatusOK: 10, http.StatusConflict: 6}, shoptest.CountCodes(answers))
	assert.Zero(t, s.Product(id).Stock)
}

func idempotency(t *testing.T, s shelf) {
	first := s.create(plain, "Idempotency-Key", "coat")
	assert.JSONEq(t, first.Body.String(), s.create(plain, "Idempotency-Key", "coat").Body.String())
	id := webtest.Decode[product.Product](first, http.StatusCreated).ID
	for range 2 {
		assert.Equal(t, http.StatusOK, s.adjust(id, `{"delta": 3}`, "Idempotency-Key", "delivery").Code)
	}
	s.adjust(s.AddProduct(s.storeID, 1000, 1), `{"delta": 3}`, "Idempotency-Key", "delivery").Refused(http.StatusConflict, "IDEMPOTENCY_KEY_REUSED")
	assert.EqualValues(t, 8, s.Product(id).Stock)
}

// badNumbers also names fields twice, since the schema sees one spelling and the decoder another.
func badNumbers(t *testing.T, s shelf) {
	before := webtest.Decode[product.Product](s.create(plain), http.StatusCreated)
	refused := func(answer webtest.Answer, fields string) {
		t.Helper()
		assert.Equal(t, http.StatusBadRequest, answer.Code, fields)
	}
	for _, fields := range []string{
		`"price": 0`, `"price": 99`, `"price": 10000000001`, `"price": 100.5`, `"name": " "`, `"status": "SOLD"`,
		`"price": 100, "PRICE": 1`, `"price": 100, "PRICE": 10000000001`, `"status": "SELLING", "STATUS": "SOLD"`,
	} {
		refused(s.create(plainBut(fields)), fields)
		refused(s.edit(before.ID, "{"+fields+"}"), fields)
	}
	for _, fields := range []string{`"stock": -1`, `"stock": 1000000001`, `"STOCK": -1`, `"STOCK": 9223372036854775807`} {
		refused(s.create(plainBut(fields)), fields)
	}
	assert.Equal(t, http.StatusBadRequest, s.create(plainBut(`"stock": null`)).Code)
	for _, fields := range []string{`"delta": 0`, `"delta": 0.5`, `"delta": 1000000000`, `"reason": "none"`, `"delta": 1, "DELTA": 9223372036854775807`} {
		refused(s.adjust(before.ID, "{"+fields+"}"), fields)
	}
	assert.Equal(t, before, s.Product(before.ID))
	assert.Equal(t, 1, dbtest.Count(t, s.DB, "products WHERE store_id = ?", s.storeID))
}

func ledgerDiffers(t *testing.T, s shelf) {
	id := s.AddProduct(s.storeID, 1000, 5)
	dbtest.Exec(t, s.DB, "UPDATE products SET stock = 7 WHERE id = ?", id)
	s.RunJob("stock-sync")
	alerts := shoptest.Published(s.World, event.StockSyncAlert, id)
	require.Len(t, alerts, 1)
	assert.Equal(t, event.StockMismatch{
		StockSync: event.StockSync{RunID: alerts[0].RunID, Mismatches: 1, LedgerMismatches: 1},
		ProductID: id, DBStock: 7, LedgerStock: 5, Action: event.NothingDone, Severity: alert.High,
	}, alerts[0])
	assert.EqualValues(t, 7, s.Product(id).Stock)
	assert.Len(t, s.ledger(id), 1)
}

// plainBut returns plain with some fields in place of its own: a repeated one is refused whatever it holds.
func plainBut(fields string) string {
	for own := range strings.SplitSeq(plain, ", ") {
		if name, _, _ := strings.Cut(own, ":"); !strings.Contains(strings.ToLower(fields), name) {
			fields += ", " + own
		}
	}
	return fields
}
