package cli_test

import (
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/shop/event"
	"github.com/pabal-dev/pabal/internal/shop/order"
	"github.com/pabal-dev/pabal/internal/shop/shoptest"
)

func TestShopExportsSelectDaysAndMonthsInTheSettingsTimeZone(t *testing.T) {
	s := newShell(t)
	m := openMarket(shoptest.New(t, s.env["PABAL_DATABASE_URL"]))
	m.Pass(21*24*time.Hour + 11*time.Hour + 59*time.Minute) // a minute before April, in Seoul
	closedInMarch, march := m.sellAndClose(), m.sell()
	m.Pass(time.Minute)
	closedInApril, april := m.sellAndClose(), m.sell()
	ids := func(flags string) (ids []string) {
		for _, row := range decodeLines[struct{ OrderID string }](t, s.run(strings.Fields("shop export "+flags)...)) {
			ids = append(ids, row.OrderID)
		}
		return ids
	}

	for flags, want := range map[string][]string{
		"orders":                 {closedInMarch, march, closedInApril, april},
		"orders --to 2026-03-31": {closedInMarch, march},
		"orders --from 2026-04-01 --to 2026-04-01": {closedInApril, april},
		"orders --from 2026-04-01 --timezone UTC":  nil,
		"lines --from 2026-04-01":                  {closedInApril, closedInApril, april, april},
		"parcels --store " + m.storeID:             {march, april},
		"parcels --to 2026-03-31":                  {march},
		"payments --to 2026-03-31":                 {closedInMarch, march},
		"payments --from 2026-04-01":               {closedInApril, april},
	} {
		assert.ElementsMatch(t, want, ids(flags), flags)
	}

	var goods, shipping, total int64
	for _, line := range decodeLines[struct{ Amount, ShippingFee, TotalAmount int64 }](t, s.run("shop", "export", "lines")) {
		goods, shipping, total = goods+line.Amount, shipping+line.ShippingFee, total+line.TotalAmount
	}
	assert.Equal(t, []int64{80_000, 12_000, 92_000}, []int64{goods, shipping, total}, "each column can be summed")
	for _, kind := range []string{"orders", "lines", "payments"} {
		assert.NotContains(t, s.run("shop", "export", kind), shoptest.Address().Phone, kind)
	}

	rows := decodeLines[order.StatementRow](t, s.run("shop", "export", "statement", "--store", m.storeID, "--month", "2026-04"))
	require.Len(t, rows, 2)
	assert.Equal(t, closedInApril, *rows[0].OrderID)
	assert.Equal(t, []int64{23_000, 44_000, -2_000, 42_000}, []int64{rows[0].Amount, rows[0].Owed, rows[1].Amount, rows[1].Owed},
		"what is owed carries over from March")

	for flags, message := range map[string]string{
		"orders --month 2026-03":                         "--month does not go with orders",
		"parcels --month 2026-03":                        "--month does not go with parcels",
		"payments --store " + m.storeID:                  "--store does not go with payments",
		"products --to 2026-03-31":                       "--to does not go with products",
		"statement --from 2026-03-01":                    "--from does not go with statement",
		"statement --month 2026-03":                      "a statement needs --store",
		"statement --month 2026-13 --store " + m.storeID: "month",
		"lines --from yesterday-ish":                     "from",
		"orders --from 2026-04-01 --to 2026-03-01":       "from",
		"payments --from 2026-04-01 --to 2026-03-01":     "from",
	} {
		r := s.exits(2, strings.Fields("shop export "+flags+" -o "+s.path("refused.csv"))...)
		assert.Contains(t, r.stderr, message, flags)
		assert.NoFileExists(t, s.path("refused.csv"), flags)
	}
	assert.Contains(t, s.exits(1, "shop", "export", "statement", "--store", event.NewID()).stderr, "store")
}
