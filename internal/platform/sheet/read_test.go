package sheet_test

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/unicode/norm"

	"github.com/pabal-dev/pabal/internal/platform/apperr"
	"github.com/pabal-dev/pabal/internal/platform/sheet"
)

type item struct {
	SKU   string `json:"sku"`
	Name  string `json:"name"`
	Price int64  `json:"price"`
}

func itemColumns() []sheet.Column {
	return []sheet.Column{
		{Name: "sku", Aliases: []string{"상품코드"}}, {Name: "name", Aliases: []string{"상품명"}, Optional: true}, {Name: "price", Aliases: []string{"가격"}, Unit: sheet.Won},
	}
}

func fileOf(content string) sheet.File {
	return sheet.File{Name: "items.csv", Content: strings.NewReader(content), Size: int64(len(content))}
}

func read(ctx context.Context, content string) (items []item, err error) {
	_, err = sheet.Read(ctx, fileOf(content), itemColumns(), func(r *sheet.Row) {
		next := item{SKU: r.Text("sku"), Name: r.Text("name")}
		next.Price, _ = r.Whole("price")
		items = append(items, next)
	})
	return items, err
}

func mustRead(t *testing.T, content string) []item {
	t.Helper()
	items, err := read(t.Context(), content)
	if refusal, refused := errors.AsType[*apperr.Error](err); refused {
		t.Log(refusal.Fields)
	}
	require.NoError(t, err)
	return items
}

func refusalOf(t *testing.T, content string) *apperr.Error {
	t.Helper()
	_, err := read(t.Context(), content)
	refusal, refused := errors.AsType[*apperr.Error](err)
	require.True(t, refused, "%.200q gave %v", content, err)
	return refusal
}

func assertOneFault(t *testing.T, content, place, cause string) {
	t.Helper()
	refusal := refusalOf(t, content)
	assert.Equal(t, apperr.Invalid, refusal.Kind)
	if assert.Len(t, refusal.Fields, 1, "%.200q", content) {
		assert.Equal(t, place, refusal.Fields[0].Name)
		assert.Contains(t, refusal.Fields[0].Message, cause)
	}
}

func encoded(t *testing.T, as encoding.Encoding, text string) string {
	t.Helper()
	content, err := as.NewEncoder().String(text)
	require.NoError(t, err)
	return content
}

const cleanFile = "sku,name,price\n007,똠양 가방,1047600\nA-2,지갑,500\n"

func cleanItems() []item { return []item{{"007", "똠양 가방", 1047600}, {"A-2", "지갑", 500}} }

func TestEveryFormOfTextReadsAsTheCleanFile(t *testing.T) {
	with := func(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(cleanFile) }
	for name, content := range map[string]string{
		"clean":               cleanFile,
		"BOM":                 "\ufeff" + cleanFile,
		"a note on VAT":       with("price", "\"가격\n(VAT 포함)\""),
		"a backslash for won": with("500", `\500 `),
		"UTF-16 LE":           encoded(t, unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), with(",", "\t", "\n", "\r\n")),
		"UTF-16 BE":           encoded(t, unicode.UTF16(unicode.BigEndian, unicode.UseBOM), cleanFile),
		"decomposed Hangul":   norm.NFD.String(with("price", "가격", "500", "500원")),
		"semicolons":          with(",", ";", "1047600", "1.047.600,00", "500", "500,00"),
		"sep line":            "sep=|\r\n" + with(",", "|"),
		"bare CR":             with("\n", "\r"),
		"no last line end":    strings.TrimSpace(cleanFile),
		"title":               "\"봄\" 신상품; 가격,,\n\n,,\n" + cleanFile,
		"empty rows":          with("\n", "\n\n, ,\n"),
		"empty columns":       "," + with("\n", ",,\n,"),
		"quotes and spaces":   with("007", ` "007" `, ",", " , "),
		"guarded sku":         with("007", `="007"`, "A-2", `"=""A-2"""`),
		"odd spaces":          with(" ", "\u00a0", "007", "\u00a0007\u200b", "지갑", "\u3000지갑", "1047600", "1\u00a0047\u202f600"),
		"full width":          with("sku", "ＳＫＵ", "1047600", "￦１，０４７，６００"),
		"other headers":       "가격 (원),메모, 상품 코드*,NAME\n\"₩1,047,600\",\"a\nb\",007,똠양 가방\n500.00,,A-2,지갑\n",
	} {
		t.Run(name, func(t *testing.T) { assert.Equal(t, cleanItems(), mustRead(t, content)) })
	}
}

func TestAFaultNamesItsRowAsExcelCountsThem(t *testing.T) {
	const start = "sep=,\n봄 신상품\n\nsku,상품명,가격\n1,\"two\nlines\",500\n\n"
	for row, want := range map[string][2]string{
		"2,a,abc":               {"row 6, column C (가격)", `"abc" is not a number`},
		"2,a":                   {"row 6, column C (가격)", "is empty"},
		",a,500":                {"row 6, column A (sku)", "is empty"},
		"8.80E+12,a,500":        {"row 6, column A (sku)", "Excel has shortened"},
		"2,\x1b[32mbag,500":     {"row 6, column B (상품명)", "control character U+001B"},
		"2,#N/A,500":            {"row 6, column B (상품명)", "Excel's error #N/A"},
		"2,a,b,500":             {"row 6, column D", "more cells than the header"},
		"2,\"a,500\n3,b,500":    {"row 6, column B (상품명)", "none closes it"},
		"2,\"a,500\n3,\"b\",50": {"row 6, column B (상품명)", "none closes it"},
		"sku,상품명,가격":            {"row 6", "repeats the header"},
	} {
		assertOneFault(t, start+row, want[0], want[1])
	}
	assertOneFault(t, "title\nsku,name,cost\n", "row 2", "lacks the column price (가격)")
	assertOneFault(t, "sku,price,가격\n", "row 1, column C (가격)", "column B is the price too")
	assertOneFault(t, "sku,price\n"+strings.Repeat(",", 20_000), "row 2, column XFE", "16,384 columns")
}

func TestFilesThatHoldNoTable(t *testing.T) {
	for content, cause := range map[string]string{
		"": "has no header", "007,bag,500\n": "must name sku (상품코드), price (가격)",
		"\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1": "old .xls workbook, or is encrypted", "PK\x03\x04 cut off": "damaged workbook", `{"sku":"A"}`: "is JSON",
		"<html><table></table></html>": "is HTML or XML", "s\x00k\x00u\x00": "--encoding", cleanFile + "\xff\xff": "CSV UTF-8",
	} {
		assert.Contains(t, refusalOf(t, content).Message, cause)
	}
}

func TestTheListOfFaultsIsBounded(t *testing.T) {
	refusal := refusalOf(t, "sku,price\n"+strings.Repeat("a,"+strings.Repeat("x", 1000)+"\n", 250))
	assert.Equal(t, "items.csv has 250 faults, of which the first 100 are listed; nothing was imported", refusal.Message)
	require.Len(t, refusal.Fields, 100)
	assert.Less(t, len(refusal.Fields[99].Message), 200)
}

func TestLimitsOfBytesAndRows(t *testing.T) {
	_, err := sheet.Read(t.Context(), sheet.File{Size: sheet.MaxFileBytes + 1}, itemColumns(), nil) // with no content to read
	assert.True(t, apperr.Is(err, apperr.TooLarge))
	assert.ErrorContains(t, err, "100 MiB")

	visited, reports := 0, 0
	file := fileOf("sku\n" + strings.Repeat("a\n", 1_000_001))
	file.OnProgress = func(sheet.Progress) { reports++ }
	_, err = sheet.Read(t.Context(), file, itemColumns()[:1], func(*sheet.Row) { visited++ })
	assert.True(t, apperr.Is(err, apperr.TooLarge))
	assert.ErrorContains(t, err, "1,000,000 rows")
	assert.Zero(t, visited, "it is refused before any row is decoded")

	file.Size -= int64(len("a\n"))
	_, err = sheet.Read(t.Context(), file, itemColumns()[:1], func(*sheet.Row) { visited++ })
	require.NoError(t, err)
	assert.Equal(t, 1_000_000, visited)
	assert.NotZero(t, reports)
}

func TestAnExportReadsBackAsItWas(t *testing.T) {
	var items []item
	for i, name := range []string{
		"=1+1", "'=1+1", "''-", "'plain", "＠a", `="007"`, `"Best" bag, 27"; <b>&`, "a\r\nb\tc", "_x0041_ _x0041😀", "1,000", "",
	} {
		items = append(items, item{fmt.Sprintf("%03d", i), name, int64(i) - 1})
	}
	items = append(items, item{"-1", "12345678901234567890", 1<<63 - 1})
	for _, format := range []sheet.Format{sheet.CSV, sheet.XLSX} {
		var out bytes.Buffer
		rows, err := sheet.Export(&out, format, time.UTC, func(visit func([]item) error) error { return errors.Join(visit(items[:2]), visit(items[2:])) })
		require.NoError(t, err)
		assert.Len(t, items, rows)
		assert.Equal(t, items, mustRead(t, out.String()), format)
	}
}
