package sheet_test

import (
	"encoding/json"
	"io"
	"math"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/platform/sheet"
)

type identity struct {
	ID   int64  `json:"id"`
	Name string `json:"name"`
}

type product struct {
	identity
	Price   *int64          `json:"price"`
	Seen    time.Time       `json:"seenAt,omitzero"`
	Tags    []string        `json:"tags,omitempty"`
	Before  json.RawMessage `json:"before"`
	Sold    bool
	Private string `json:"-"`
}

type cell[T any] struct {
	Value T `json:"v"`
}

func products() []product {
	return []product{
		{
			identity: identity{math.MaxInt64, `가방 <A&B>, "새것"`}, Price: new(int64(-500)), Tags: []string{"a&b"},
			Seen: time.Date(2026, time.January, 10, 9, 30, 0, 0, time.UTC), Before: json.RawMessage(`"old"`), Sold: true,
		},
		{Private: "hidden"},
	}
}

func export[T any](t *testing.T, format sheet.Format, rows ...T) string {
	t.Helper()
	var out strings.Builder
	w := sheet.NewWriter[T](&out, format, time.UTC)
	for _, row := range rows {
		require.NoError(t, w.Write(row))
	}
	require.NoError(t, w.Close())
	return out.String()
}

const productHeader = "\ufeffid,name,price,seenAt,tags,before,Sold\r\n"

func TestCSV(t *testing.T) {
	assert.Equal(t, productHeader+
		`9223372036854775807,"가방 <A&B>, ""새것""",-500,2026-01-10T09:30:00Z,"[""a&b""]",old,true`+"\r\n"+
		"0,,,,,,false\r\n", export(t, sheet.CSV, products()...))
}

func TestJSONLines(t *testing.T) {
	assert.Equal(t, `{"id":9223372036854775807,"name":"가방 <A&B>, \"새것\"","price":-500,"seenAt":"2026-01-10T09:30:00Z","tags":["a&b"],"before":"old","Sold":true}
{"id":0,"name":"","price":null,"before":null,"Sold":false}
`, export(t, sheet.JSONL, products()...))
}

func TestNoRows(t *testing.T) {
	assert.Equal(t, productHeader, export[product](t, sheet.CSV))
	assert.Equal(t, productHeader, export[*product](t, sheet.CSV))
	assert.Empty(t, export[product](t, sheet.JSONL))
}

func TestColumnsFollowJSONsRulesForEmbedding(t *testing.T) {
	type Link struct {
		*Link
		*identity
		cell[int] `json:"nested"`
		Name      string `json:"name"`
	}
	assert.Equal(t, "\ufeffid,name,nested\r\n"+`,outer,"{""v"":0}"`+"\r\n", export(t, sheet.CSV, Link{Name: "outer"}))
}

func TestTextStaysText(t *testing.T) {
	for text, want := range map[string]string{
		"=1+1": "'=1+1", "+82 10": "'+82 10", "-5": "'-5", "@SUM(A1)": "'@SUM(A1)",
		"＝1": "'＝1", "＋1": "'＋1", "－1": "'－1", "＠a": "'＠a",
		"  =1": "'  =1", "\t=1": "\"'\t=1\"", "\r=1": "\"'\r=1\"", "\u3000\u200b=1": "'\u3000\u200b=1",
		"a=1": "a=1", "a;=1": `"a;=1"`, "a\nb\r\nc\rd": "\"a\nb\r\nc\rd\"", "": `""`, "null": "null",
	} {
		want = "\ufeffv\r\n" + want + "\r\n"
		assert.Equal(t, want, export(t, sheet.CSV, cell[string]{text}))
		raw, err := json.Marshal(text)
		require.NoError(t, err)
		assert.Equal(t, want, export(t, sheet.CSV, cell[json.RawMessage]{raw}))
	}
}

func TestNumbersStayNumbers(t *testing.T) {
	assert.Equal(t, "\ufeffv\r\n-1.5\r\n", export(t, sheet.CSV, cell[float64]{-1.5}))
	assert.Equal(t, "\ufeffv\r\n-7\r\n", export(t, sheet.CSV, cell[json.RawMessage]{json.RawMessage("-7")}))
}

func TestRowsAreStreamed(t *testing.T) {
	for _, format := range []sheet.Format{sheet.CSV, sheet.JSONL} {
		var out strings.Builder
		w := sheet.NewWriter[cell[string]](&out, format, time.UTC)
		for range 1000 {
			require.NoError(t, w.Write(cell[string]{strings.Repeat("x", 1000)}))
		}
		beforeClose := out.Len()
		require.NoError(t, w.Close())
		assert.LessOrEqual(t, out.Len()-beforeClose, 64<<10, format)
	}
}

func TestARowThatCannotBeEncodedLeavesNoTrace(t *testing.T) {
	var out strings.Builder
	w := sheet.NewWriter[cell[float64]](&out, sheet.CSV, time.UTC)
	require.ErrorContains(t, w.Write(cell[float64]{math.NaN()}), "encode row")
	require.NoError(t, w.Write(cell[float64]{1}))
	require.NoError(t, w.Close())
	assert.Equal(t, "\ufeffv\r\n1\r\n", out.String())

	require.NoError(t, w.Close())
	assert.ErrorContains(t, w.Write(cell[float64]{2}), "closed")
}

func TestFailuresAreReported(t *testing.T) {
	reader, broken := io.Pipe()
	require.NoError(t, reader.Close())
	assert.ErrorIs(t, sheet.NewWriter[product](broken, sheet.CSV, time.UTC).Close(), io.ErrClosedPipe)
	assert.ErrorContains(t, sheet.NewWriter[product](io.Discard, "pdf", time.UTC).Write(product{}), `unknown format "pdf"`)
	assert.ErrorContains(t, sheet.NewWriter[int](io.Discard, sheet.CSV, time.UTC).Close(), "must be a struct")
}

func TestFormats(t *testing.T) {
	for filename, want := range map[string]sheet.Format{
		"a.csv": sheet.CSV, "상품.CSV": sheet.CSV, "a.b.jsonl": sheet.JSONL, "a.ndjson": sheet.JSONL,
		"csv": "", "a.csv/b": "", "a.json": "",
	} {
		got, ok := sheet.FormatOf(filename)
		assert.Equal(t, want, got, filename)
		assert.Equal(t, want != "", ok, filename)
	}
	_, err := sheet.ParseFormat("xml")
	assert.ErrorContains(t, err, "use csv")
}
