package cli_test

import (
	"encoding/csv"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/xuri/excelize/v2"

	"github.com/pabal-dev/pabal/internal/shop/event"
	"github.com/pabal-dev/pabal/internal/shop/order"
	"github.com/pabal-dev/pabal/internal/shop/shoptest"
)

// fillIn types a tracking number into the last column of each row of exported parcels, and returns the rows.
func (s *shell) fillIn(name string, numbers ...string) (rows [][]string) {
	if strings.HasSuffix(name, ".csv") {
		rows, err := csv.NewReader(strings.NewReader(strings.TrimPrefix(s.read(name), byteOrderMark))).ReadAll()
		require.NoError(s.t, err)
		for i, number := range numbers {
			rows[i+1][len(rows[0])-1] = number
		}
		var file strings.Builder
		require.NoError(s.t, csv.NewWriter(&file).WriteAll(rows))
		require.NoError(s.t, os.WriteFile(s.path(name), []byte(file.String()), 0o600))
		return rows
	}
	book, err := excelize.OpenFile(s.path(name))
	require.NoError(s.t, err)
	defer book.Close()
	rows, err = book.GetRows("Sheet1")
	require.NoError(s.t, err)
	for i, number := range numbers {
		cell, err := excelize.CoordinatesToCellName(len(rows[0]), i+2)
		require.NoError(s.t, err)
		require.NoError(s.t, book.SetCellStr("Sheet1", cell, number))
	}
	require.NoError(s.t, book.Save())
	return rows
}

func (m market) parcelOf(orderID string) string {
	if o := m.Order(orderID); o.Carrier != nil {
		return *o.Carrier + " " + *o.TrackingNumber
	}
	return ""
}

func TestExportedParcelsAreFilledInAndShipped(t *testing.T) {
	for _, name := range []string{"parcels.xlsx", "parcels.csv"} {
		t.Run(name, func(t *testing.T) {
			s := newShell(t)
			m := openMarket(shoptest.New(t, s.env["PABAL_DATABASE_URL"]))
			sent, kept, cancelled := m.sell(), m.sell(), m.sell()
			ship := []string{"shop", "orders", "ship", s.path(name), "--carrier", "지어낸택배"}

			s.run("shop", "export", "parcels", "-o", s.path(name))
			rows, to := s.fillIn(name, "0012345678901", "", "555"), shoptest.Address()
			require.Len(t, rows, 4)
			assert.Equal(t, []string{sent, to.Recipient, to.Phone, to.Postcode, to.Address}, rows[1][:5])
			assert.Equal(t, "모직 코트 × 1 / 모직 코트 × 2", rows[1][7])

			assert.Contains(t, s.exits(1, ship[:4]...).stderr, "names no carrier")
			assert.Regexp(t, `(?s)2 tracking numbers.*dry run.*not shipped: 1 row`, s.run(append(ship, "--dry-run")...))
			m.change(m.buyer, cancelled, "cancel", "")
			assert.Regexp(t, `(?i)row 4.*this order is cancelled`, s.exits(1, ship...).stderr)
			require.Empty(t, m.parcelOf(sent), "neither a dry run nor a refused file ships anything")

			s.fillIn(name, "0012345678901", "", "")
			summary := decode[order.ShipmentSummary](t, s.run(append(ship, "--json")...))
			assert.Equal(t, []int{1, 2}, []int{summary.Shipped, summary.Blank})
			assert.Equal(t, "지어낸택배 0012345678901", m.parcelOf(sent))
			assert.Equal(t, event.Shipped, *m.Order(sent).Fulfilment)
			assert.Equal(t, 1, decode[order.ShipmentSummary](t, s.run(append(ship, "--json")...)).Unchanged)
			assert.Equal(t, kept, decode[order.ExportedParcel](t, s.run("shop", "export", "parcels")).OrderID)
		})
	}
}

func TestACouriersFileIsShipped(t *testing.T) {
	s := newShell(t)
	m := openMarket(shoptest.New(t, s.env["PABAL_DATABASE_URL"]))
	first, second := m.sell(), m.sell()
	ship := func(status int, content string) result {
		require.NoError(t, os.WriteFile(s.path("송장.csv"), fmt.Appendf(nil, content, first, second), 0o600))
		return s.exits(status, "shop", "orders", "ship", s.path("송장.csv"), "--carrier", "지어낸택배")
	}

	for content, message := range map[string]string{
		"주문번호,받는분\n%s,가\n%s,나\n":                           "lacks the column trackingNumber",
		"주문번호,송장번호\n%[1]s,1\n%[2]s,2\n%[1]s,3\n":           "has another tracking number in row 2",
		"주문번호,송장번호\n%s,1\n%s,2\n" + event.NewID() + ",3\n": "is not an order of your stores",
	} {
		assert.Contains(t, ship(1, content).stderr, message)
	}
	require.Empty(t, m.parcelOf(first))

	r := ship(0, "운송장 번호,받는분,택배사,주문번호\r\n\r\n1111-2222,가,우체국,%s\r\n,,,\r\n3333,나,,%s\r\n")
	assert.Contains(t, r.stdout, "Columns that were not read: 받는분")
	assert.NotContains(t, r.stdout, "not shipped", "an empty row is no order")
	assert.Equal(t, []string{"우체국 1111-2222", "지어낸택배 3333"}, []string{m.parcelOf(first), m.parcelOf(second)})

	assert.Contains(t, ship(0, "주문번호,송장번호\n%s,\n%s,4444\n").stdout, "1 updated")
	assert.Equal(t, []string{"우체국 1111-2222", "지어낸택배 4444"}, []string{m.parcelOf(first), m.parcelOf(second)})
}

func TestTrackingNumbersSurviveASpreadsheet(t *testing.T) {
	s := newShell(t)
	m := openMarket(shoptest.New(t, s.env["PABAL_DATABASE_URL"]))
	id := m.sell()
	ship := func(status int, cell string) result {
		require.NoError(t, os.WriteFile(s.path("a.csv"), []byte("orderId,trackingNumber\n"+id+`,"`+cell+`"`), 0o600))
		return s.exits(status, "shop", "orders", "ship", s.path("a.csv"), "--carrier", "우체국")
	}

	for cell, message := range map[string]string{"-": "has no digit", "미정": "has no digit", "6.12346E+11": "Excel"} {
		assert.Contains(t, ship(1, cell).stderr, message, cell)
	}
	for cell, number := range map[string]string{
		"612,345,678,901": "612345678901", "612.345.678.902": "612345678902", "612 345 678 903": "612345678903",
		"612345678904.0": "612345678904", "６１２３４５": "612345", "0123-4567-8901": "0123-4567-8901", "EE123456789KR": "EE123456789KR",
	} {
		ship(0, cell)
		assert.Equal(t, "우체국 "+number, m.parcelOf(id), cell)
	}
}
