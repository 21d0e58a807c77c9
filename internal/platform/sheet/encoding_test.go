package sheet_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/korean"

	"github.com/pabal-dev/pabal/internal/platform/sheet"
)

func TestTextIsReadInTheEncodingThatIsNamedOrElseRefused(t *testing.T) {
	for name, encodingName := range map[string]string{
		"Men’s coat Größe": "cp1252", "Hermès": "latin1", "똠양 가방": "CP949", "블랙": "euc-kr",
		"男士外套": "gbk", "女士皮包": "gbk", "コート": "shift_jis", "Пальто": "windows-1251", "bag": "utf-16le",
	} {
		named, err := sheet.ParseEncoding(encodingName)
		require.NoError(t, err)
		for _, rows := range []int{1, 40} {
			content := encoded(t, named, "sku,name,price\n"+strings.Repeat("1,"+name+",500\n", rows))
			if items, err := read(t.Context(), content); err == nil {
				assert.Equal(t, name, items[0].Name, "%d rows of %s", rows, encodingName)
			} else {
				assert.ErrorContains(t, err, "--encoding ")
			}

			file := fileOf(content)
			file.Encoding = named
			_, err = sheet.Read(t.Context(), file, itemColumns(), func(r *sheet.Row) { assert.Equal(t, name, r.Text("name")) })
			assert.NoError(t, err, encodingName)
		}
	}
}

func TestASheetThatIsCertainlyKoreanNeedsNoName(t *testing.T) {
	content := encoded(t, korean.EUCKR, "상품코드,상품명,가격\n1,가죽 지갑,500\n2,여성 구두,500\n")
	assert.Equal(t, []item{{"1", "가죽 지갑", 500}, {"2", "여성 구두", 500}}, mustRead(t, content))
	assert.Contains(t, refusalOf(t, content+"3,\xb0,500\n").Message, "does not decode")
}

func TestUndecodableTextIsRefusedAtItsLine(t *testing.T) {
	assert.Contains(t, refusalOf(t, cleanFile+"3,\xe9,500\n").Message, "at line 4")
	assert.Contains(t, refusalOf(t, "\ufeff"+cleanFile+"3,\xe9,500\n").Message, "at line 4", "whatever its BOM claims")
}
