package sheet_test

import (
	"archive/zip"
	"bytes"
	"errors"
	"hash/crc32"
	"io"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/xuri/excelize/v2"

	"github.com/pabal-dev/pabal/internal/platform/apperr"
	"github.com/pabal-dev/pabal/internal/platform/sheet"
)

// book is a workbook that another library writes, with a title and then the header in row 3.
type book struct {
	*excelize.File
	t *testing.T
}

func newBook(t *testing.T) book {
	b := book{File: excelize.NewFile(), t: t}
	b.fill("Sheet1")
	return b
}

func (b book) fill(name string) {
	_, err := b.NewSheet(name)
	require.NoError(b.t, errors.Join(err, b.SetCellStr(name, "A1", "봄 신상품"), b.SetSheetRow(name, "B3", &[]string{"상품코드", "상품명", "가격"}),
		b.SetSheetRow(name, "B4", &[]any{"007", "똠양 가방", 1047600}), b.SetSheetRow(name, "B6", &[]any{"A-2", "지갑", "500원"})))
}

func (b book) set(place string, value any, format string) book {
	require.NoError(b.t, b.SetCellValue("Sheet1", place, value))
	if format != "" {
		style, err := b.NewStyle(&excelize.Style{CustomNumFmt: &format})
		require.NoError(b.t, errors.Join(err, b.SetCellStyle("Sheet1", place, place, style)))
	}
	return b
}

func (b book) saved(options ...excelize.Options) string {
	var out strings.Builder
	require.NoError(b.t, b.Write(&out, options...))
	return out.String()
}

func TestAWorkbookReadsAsTheCleanFile(t *testing.T) {
	assert.Equal(t, cleanItems(), mustRead(t, newBook(t).saved()))
	assert.Equal(t, cleanItems(), mustRead(t, newBook(t).set("B4", 7, "000").set("B6", 2, `"A-"0`).
		set("D4", 1047600.0000000002, `[$₩-412]#,##0;[Red]\-#,##0`).set("D6", 500, `#,##0"원"`).set("F4", "a note", "").saved()))
	for _, format := range []string{"", "General", "#,##0_ ", "@"} {
		assert.Equal(t, "8801234567890", mustRead(t, newBook(t).set("B4", 8801234567890, format).saved())[0].SKU, format)
	}
}

func TestWhatExcelHasSpoiltIsRefused(t *testing.T) {
	const sku, price = "row 4, column B (상품코드)", "row 4, column D (가격)"
	assertOneFault(t, newBook(t).set("B4", 1234567890123450, "").saved(), sku, "more than 15 digits")
	assertOneFault(t, newBook(t).set("B4", 8800000000000, "0.00E+00").saved(), sku, "Excel has shortened")
	assertOneFault(t, newBook(t).set("B4", 46024, `mm"월" dd"일"`).saved(), sku, "as a date")
	assertOneFault(t, newBook(t).set("D4", time.Date(2026, 1, 2, 0, 0, 0, 0, time.UTC), "").saved(), price, "as a date")
	assertOneFault(t, newBook(t).set("D4", 999.5, "#,##0").saved(), price, "not a whole number")
	assert.Contains(t, refusalOf(t, newBook(t).saved(excelize.Options{Password: "secret"})).Message, "encrypted")
}

func TestTheOneSheetWithTheColumnsIsRead(t *testing.T) {
	b := book{File: excelize.NewFile(), t: t}.set("A1", "가격", "")
	b.fill("봄")
	assert.Equal(t, cleanItems(), mustRead(t, b.saved()))
	b.fill("여름")
	assert.Contains(t, refusalOf(t, b.saved()).Message, `more than one sheet, "봄" and "여름"`)
	require.NoError(t, b.SetSheetVisible("여름", false))
	assert.Equal(t, cleanItems(), mustRead(t, b.saved()))
}

// withSheet returns a workbook around a sheet's XML, which declares that size if it is not 0.
func withSheet(t testing.TB, content string, declared uint64) string {
	var out strings.Builder
	archive := zip.NewWriter(&out)
	for name, part := range map[string]string{
		"xl/workbook.xml":            `<workbook xmlns:r="r"><sheets><sheet name="S" r:id="1"/></sheets></workbook>`,
		"xl/_rels/workbook.xml.rels": `<Relationships><Relationship Id="1" Type="x/worksheet" Target="/xl/s.xml"/></Relationships>`,
		"xl/s.xml":                   content,
	} {
		header := &zip.FileHeader{Name: name, CRC32: crc32.ChecksumIEEE([]byte(part)), CompressedSize64: uint64(len(part)), UncompressedSize64: uint64(len(part))}
		if name == "xl/s.xml" && declared > 0 {
			header.UncompressedSize64 = declared
		}
		w, err := archive.CreateRaw(header)
		require.NoError(t, err)
		_, err = io.WriteString(w, part)
		require.NoError(t, err)
	}
	require.NoError(t, archive.Close())
	return out.String()
}

const bareSheet = `<x:worksheet><x:sheetData><x:row><x:c t="str"><x:v>sku</x:v></x:c><x:c t="inlineStr"><x:is><x:t>price</x:t></x:is></x:c></x:row>` +
	`<x:row><x:c t="inlineStr"><x:is><x:r><x:t>A</x:t></x:r><x:r><x:t>_xD83D__xDE00_</x:t></x:r><x:rPh><x:t>guide</x:t></x:rPh></x:is></x:c>` +
	`<x:c><x:f>5*100</x:f><x:v>5E2</x:v></x:c></x:row></x:sheetData></x:worksheet>`

func TestASheetIsReadWholeOrRefused(t *testing.T) {
	whole := withSheet(t, bareSheet, 0)
	assert.Equal(t, []item{{SKU: "A😀", Price: 500}}, mustRead(t, whole))

	cut, _, _ := strings.Cut(bareSheet, "<x:c><x:f>")
	assert.Contains(t, refusalOf(t, withSheet(t, cut, 0)).Message, "damaged workbook")
	assert.Contains(t, refusalOf(t, strings.Replace(whole, "5E2", "6E2", 1)).Message, "checksum")
	for _, declared := range []uint64{1<<30 + 1, 1<<64 - 1, 10} {
		refusal := refusalOf(t, withSheet(t, bareSheet, declared))
		assert.Equal(t, apperr.TooLarge, refusal.Kind, declared)
		assert.Contains(t, refusal.Message, "the limit of")
	}
}

func TestASheetOfTooManyRowsIsRefusedUnread(t *testing.T) {
	start, _, _ := strings.Cut(strings.ReplaceAll(bareSheet, "x:", ""), "</row>")
	content := withSheet(t, start+"</row>"+strings.Repeat("<row><c><v>1</v></c></row>", 1_000_001), 0)
	_, err := sheet.Read(t.Context(), fileOf(content), itemColumns(), func(*sheet.Row) { t.Fatal("a row was read") })
	assert.True(t, apperr.Is(err, apperr.TooLarge))
	assert.ErrorContains(t, err, "1,000,000 rows")
}

// Any bytes, as a file or as a workbook's sheet, are refused in words, or give rows that survive an export.
func FuzzRead(f *testing.F) {
	for _, seed := range []string{cleanFile, "sep=;\r가격;sku\r\"1,000\";=\"007\"", "\xff\xfes\x00", "sku,price\n\xb0\xa1,\\500", bareSheet} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, content string) {
		for _, file := range []string{content, withSheet(t, content, 0)} {
			items, err := read(t.Context(), file)
			if err != nil {
				require.True(t, apperr.Is(err, apperr.Invalid) || apperr.Is(err, apperr.TooLarge), err)
				continue
			}
			var out bytes.Buffer
			_, err = sheet.Export(&out, sheet.CSV, time.UTC, func(visit func([]item) error) error { return visit(items) })
			require.NoError(t, err)
			// Text that looks like Excel's damage passes only inside a guard, which an export does not add.
			if again, err := read(t.Context(), out.String()); err == nil {
				require.Equal(t, items, again)
			}
		}
	})
}
