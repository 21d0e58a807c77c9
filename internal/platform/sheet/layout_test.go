package sheet_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/platform/sheet"
)

func TestANumberThatACommaHasSplitIsRefused(t *testing.T) {
	const price = "row 2, column B (가격)"
	assertOneFault(t, "sku,가격,비고\n1,520,000원,\n", price, "more cells than the header, and the number 520,000원 looks split")
	assertOneFault(t, "sku,가격\n1,1,047,600\n", price, "more cells than the header")
	assertOneFault(t, "sku,가격,,\n1,129,500\n", price, "looks split")
	assertOneFault(t, "sku,가격,분류\n1,₩129,500\n", price, "looks split")
	assertOneFault(t, "sku,가격,상품명\n1,520,000\n", price, "looks split")
	for _, content := range []string{
		"sku,가격,원가\n1,\"500\",300\n", "sku,가격,원가\n1,500원,300\n", "sku;가격;원가\n1;500;300\n", "가격,sku\n500,007\n", "sku,가격\n1,500,\n",
	} {
		assert.EqualValues(t, 500, mustRead(t, content)[0].Price, content)
	}
}

func TestAnotherUnitIsRefusedByName(t *testing.T) {
	for note, unit := range map[string]string{
		"단위: 천원": "천원", ",,(단위:만 원)": "만 원", "단위,백만원": "백만원", "가격표 (천원)": "천원", "※ 금액은 천원 단위입니다": "천원",
		"Prices in USD": "USD", `"Unit: 1,000 KRW"`: "1,000 KRW", "Price list (in thousands)": "thousands", "통화: €": "€",
	} {
		assertOneFault(t, note+"\n"+cleanFile, "row 1", unit)
	}
	assertOneFault(t, cleanFile+"※ 단위: 천원\n", "row 4", "천원")
	assertOneFault(t, "sku,price,,(단위: 천원)\n1,500\n", "row 1, column D ((단위: 천원))", "천원")
	assertOneFault(t, "sku,price,currency\n1,500,KRW\n2,500,USD\n", "row 3, column C (currency)", "USD")
	for title, unit := range map[string]string{"가격(천원)": `"천원"`, "Price ($)": `"$"`} {
		assert.Contains(t, refusalOf(t, "sku,"+title+"\n1,500\n").Fields[1].Message, unit)
	}
	for format, unit := range map[string]string{`#,##0"천원"`: "천원", `[$$-409]#,##0`: "$", `#,##0\ [$€-407]`: "€"} {
		assertOneFault(t, newBook(t).set("D4", 1047, format).saved(), "row 4, column D (가격)", unit)
	}

	for _, title := range []string{"단위: 원", "만원의 행복", "단위: 원. 5만원 이상 무료 배송", "봄 상품 (천연 가죽)", "Deals ($5 off)"} {
		assert.Equal(t, cleanItems(), mustRead(t, title+"\n"+cleanFile), title)
	}
	assert.Len(t, mustRead(t, "sku,price,원가($),단위\n1,5000,3,개\n"), 1)
	assert.Equal(t, cleanItems(), mustRead(t, newBook(t).set("D4", 1047600, `#,##0,"천원"`).saved()))
}

func TestTotalsAndNotesBelowTheTableAreSkippedAndListed(t *testing.T) {
	for row, text := range map[string]string{
		"합계,2종,1048100": "합계", ",총 합계,1048100": "총 합계", "Total,,1048100": "Total", "총 2건": "총 2건",
		"※메모": "※메모", "* VAT 포함, 배송비 별도": "* VAT 포함", "#end": "#end", "```": "```", "출처: 창고": "출처: 창고",
	} {
		visited := 0
		table, err := sheet.Read(t.Context(), fileOf(cleanFile+"\n"+row), itemColumns(), func(*sheet.Row) { visited++ })
		require.NoError(t, err, row)
		assert.Equal(t, 2, visited, row)
		assert.Equal(t, []sheet.SkippedRow{{Row: 5, Text: text}}, table.SkippedRows)
	}
	assertOneFault(t, cleanFile+"소계,2종,1048100\n3,모자,500\n", "row 4", "inside the table")
	assertOneFault(t, cleanFile+"#1001,모자,\n", "row 4, column C (price)", "is empty")
	assert.Len(t, mustRead(t, "name,sku,price\n※특가※ 모자,1,500\nTotal,2,500\n"), 2)
	assert.Len(t, mustRead(t, "sku,price\n# 1,500\nTOTAL-1,500\n"), 2)
}

func TestOneColumnMayBeABareList(t *testing.T) {
	listed := func(content string) (logins []string, err error) {
		columns := []sheet.Column{{Name: "login", ListTitles: []string{"id"}}, {Name: "name", Optional: true}}
		_, err = sheet.Read(t.Context(), fileOf(content), columns, func(r *sheet.Row) { logins = append(logins, r.Text("login")) })
		return logins, err
	}
	for _, content := range []string{"a\nb", "ID\na\nb\n", "```\na\n\nb\n```\n", "a,\nb,\n합계,2곳\n", "\ufeffa\r\nb\r\n"} {
		logins, err := listed(content)
		require.NoError(t, err, content)
		assert.Equal(t, []string{"a", "b"}, logins, content)
	}
	for _, content := range []string{"", "a,b\n", "a\nb;c\n", "name\na\nb\n", "id,owner\n1,a\n"} {
		_, err := listed(content)
		assert.Error(t, err, content)
	}
}
