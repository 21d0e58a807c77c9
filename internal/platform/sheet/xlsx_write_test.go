package sheet

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"os"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/xuri/excelize/v2"
)

type record struct {
	Value json.RawMessage `json:"value"`
	Text  string          `json:"text"`
	At    *time.Time      `json:"at"`
}

func openInExcelize(t *testing.T, content io.Reader) *excelize.File {
	book, err := excelize.OpenReader(content)
	require.NoError(t, err)
	t.Cleanup(func() { require.NoError(t, book.Close()) })
	return book
}

func workbookOf(t *testing.T, rows ...record) *excelize.File {
	var out bytes.Buffer
	_, err := Export(&out, XLSX, time.UTC, func(visit func([]record) error) error { return visit(rows) })
	require.NoError(t, err)
	return openInExcelize(t, &out)
}

func assertCell(t *testing.T, book *excelize.File, place, shown string, kind excelize.CellType) {
	t.Helper()
	value, valueErr := book.GetCellValue("Sheet1", place)
	stored, kindErr := book.GetCellType("Sheet1", place)
	formula, formulaErr := book.GetCellFormula("Sheet1", place)
	require.NoError(t, errors.Join(valueErr, kindErr, formulaErr))
	assert.Equal(t, shown, value)
	assert.Equal(t, kind, stored, shown)
	assert.Empty(t, formula)
}

func TestCellsHaveTheirValuesTypes(t *testing.T) {
	const number, text = excelize.CellTypeUnset, excelize.CellTypeInlineString
	for value, want := range map[string]struct {
		shown string
		kind  excelize.CellType
	}{
		`-500`: {"-500", number}, `999999999999999`: {"999999999999999", number}, `1.5`: {"1.5", number},
		`1000000000000001`: {"1000000000000001", text}, `true`: {"TRUE", excelize.CellTypeBool}, `["a"]`: {`["a"]`, text},
		`"=1+1"`: {"=1+1", text}, `"007"`: {"007", text}, `"2026-01-10T09:30:00Z"`: {"2026-01-10T09:30:00Z", text},
		`" <a>&\r\n\u0001_x0041_ "`: {" <a>&\r\n _x0041_ ", text},
	} {
		assertCell(t, workbookOf(t, record{Value: json.RawMessage(value)}), "A2", want.shown, want.kind)
	}

	book := workbookOf(t, record{At: new(time.Date(2026, 1, 10, 18, 30, 5, 0, time.FixedZone("KST", 9*60*60)))}, record{At: &time.Time{}})
	assertCell(t, book, "C1", "at", text)
	assertCell(t, book, "C2", "2026-01-10 09:30:05 UTC", number)
	assertCell(t, book, "C3", "0001-01-01T00:00:00Z", text)
}

func TestLongTextGoesOnBesideTheRow(t *testing.T) {
	parts := []string{strings.Repeat("가", maxCellLength-1), "😀" + strings.Repeat("a", maxCellLength-2), "end"}
	rows, err := workbookOf(t, record{Text: strings.Join(parts, "")}).GetRows("Sheet1")
	require.NoError(t, err)
	assert.Equal(t, []string{"", parts[0], "", "text, part 2:", parts[1], "text, part 3:", parts[2]}, rows[1])
}

func TestRowsGoOnInAnotherSheet(t *testing.T) {
	var out bytes.Buffer
	w := NewWriter[record](&out, XLSX, time.UTC)
	w.table.(*xlsxWriter).rows = excelize.TotalRows - 1
	require.NoError(t, errors.Join(w.Write(record{Text: "last"}), w.Write(record{Text: "next"}), w.Close()))

	var rows []string
	grids, err := File{Content: bytes.NewReader(out.Bytes()), Size: int64(out.Len())}.open(t.Context(), nil)
	require.NoError(t, err)
	for _, g := range grids {
		require.NoError(t, g.scan(func(row int, cells []cell) error {
			rows = append(rows, g.sheet+" "+strconv.Itoa(row)+" "+cells[1].text)
			return nil
		}))
	}
	assert.Equal(t, []string{"Sheet1 1 text", "Sheet1 1048576 last", "Sheet2 1 text", "Sheet2 2 next"}, rows)
	assert.Equal(t, []string{"Sheet1", "Sheet2"}, openInExcelize(t, &out).GetSheetList())
}

func TestAWorkbookThatIsCutShortLeavesNothingBehind(t *testing.T) {
	temporary := t.TempDir()
	t.Setenv("TMPDIR", temporary)
	files := func() int {
		entries, err := os.ReadDir(temporary)
		require.NoError(t, err)
		return len(entries)
	}
	var out bytes.Buffer
	_, err := Export(&out, XLSX, time.UTC, func(visit func([]record) error) error {
		long := []record{{Text: strings.Repeat("x", 1<<20)}}
		for range excelize.StreamChunkSize>>20 + 1 {
			require.NoError(t, visit(long))
		}
		assert.Equal(t, 1, files(), "the rows are not in memory")
		return io.ErrUnexpectedEOF
	})
	require.ErrorIs(t, err, io.ErrUnexpectedEOF)
	assert.Zero(t, out.Len())
	assert.Zero(t, files())
}

func TestATimeShowsTheOffsetThatItsZoneHadThen(t *testing.T) {
	zone, err := time.LoadLocation("America/New_York")
	require.NoError(t, err)
	var out bytes.Buffer
	w := NewWriter[record](&out, XLSX, zone)
	for _, hour := range []int{5, 6} {
		require.NoError(t, w.Write(record{At: new(time.Date(2026, 11, 1, hour, 30, 0, 0, time.UTC))}))
	}
	require.NoError(t, w.Close())
	book := openInExcelize(t, &out)
	assertCell(t, book, "C2", "2026-11-01 01:30:00 EDT", excelize.CellTypeUnset)
	assertCell(t, book, "C3", "2026-11-01 01:30:00 EST", excelize.CellTypeUnset)
}
