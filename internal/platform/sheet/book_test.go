package sheet

import (
	"bytes"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/shopspring/decimal"
	"github.com/stretchr/testify/require"
	"github.com/xuri/excelize/v2"
)

func reopenedBook(t *testing.T, b *Book, rows ...[]Cell) *excelize.File {
	defer b.Release()
	tab, err := b.AddTable("Items", Heading{Title: "Name", Width: 40})
	require.NoError(t, err)
	for _, row := range rows {
		require.NoError(t, tab.Add(row...))
	}
	var written bytes.Buffer
	require.NoError(t, b.Finish(&written))
	file, err := excelize.OpenReader(&written)
	require.NoError(t, err)
	t.Cleanup(func() { _ = file.Close() })
	return file
}

func addressAt(t *testing.T, file *excelize.File, sheet, cell string) string {
	_, address, err := file.GetCellHyperLink(sheet, cell)
	require.NoError(t, err)
	return address
}

func TestABooksCellsKeepTheirTypes(t *testing.T) {
	file := reopenedBook(t, NewBook(time.FixedZone("KST", 9*60*60)), []Cell{
		Text("=1+1\x00"), Price(decimal.New(1999, -2)), Percent(-12.35), Identifier(1_000_000_000_001), Time(time.Time{}),
		Time(time.Date(2026, 1, 1, 3, 0, 0, 0, time.UTC)),
	})
	rows, err := file.GetRows("Items", excelize.Options{RawCellValue: true})
	require.NoError(t, err)
	require.Equal(t, []string{"=1+1 ", "19.99", "-0.1235", "1000000000001", "", "46023.5"}, rows[1])
	formula, err := file.GetCellFormula("Items", "A2")
	require.NoError(t, err)
	require.Empty(t, formula)
	kind, err := file.GetCellType("Items", "B2")
	require.NoError(t, err)
	require.Equal(t, excelize.CellTypeUnset, kind, "a cell with no type is a number")
	panes, err := file.GetPanes("Items")
	require.NoError(t, err)
	require.True(t, panes.Freeze)
}

func TestABookLinksOnlyToWebPages(t *testing.T) {
	for given, want := range map[string]string{
		`https://shop.example/a b?c=1&d="2"`: `https://shop.example/a%20b?c=1&d="2"`,
		"HTTP://shop.example/":               "http://shop.example/",
		"javascript:void(0)":                 "", "file://shop.example/a": "", "/product/1": "", "": "",
		"https://shop.example/" + strings.Repeat("a", maxAddressBytes): "",
	} {
		file := reopenedBook(t, NewBook(time.UTC), []Cell{Link("Coat", given)})
		require.Equal(t, want, addressAt(t, file, "Items", "A2"), given)
	}
}

func TestABookGoesOnPastASheetsLimits(t *testing.T) {
	b := NewBook(time.UTC)
	b.maxRows, b.maxLinks = 3, 1
	var rows [][]Cell
	for n := range 3 {
		rows = append(rows, []Cell{Link(fmt.Sprint("Coat ", n), fmt.Sprint("https://shop.example/", n))})
	}
	file := reopenedBook(t, b, rows...)
	for sheet, want := range map[string][][]string{
		"Items":     {{"Name"}, {"Coat 0"}, {"Coat 1", "https://shop.example/1"}},
		"Items (2)": {{"Name"}, {"Coat 2"}},
	} {
		found, err := file.GetRows(sheet)
		require.NoError(t, err)
		require.Equal(t, want, found)
	}
	require.Equal(t, "https://shop.example/0", addressAt(t, file, "Items", "A2"))
	require.Empty(t, addressAt(t, file, "Items", "A3"))
	require.Equal(t, "https://shop.example/2", addressAt(t, file, "Items (2)", "A2"))
}
