package sheet_test

import (
	"archive/zip"
	"encoding/xml"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/platform/sheet"
)

// openpyxl, and so pandas, takes a cell's text from the XML as it is, and does not undo Excel's _x000D_.
func TestAWorkbooksTextNeedsNoUnescaping(t *testing.T) {
	content := export(t, sheet.XLSX, cell[string]{"불이\r\n났다\x0b끝"})
	archive, err := zip.NewReader(strings.NewReader(content), int64(len(content)))
	require.NoError(t, err)
	part, err := archive.Open("xl/worksheets/sheet1.xml")
	require.NoError(t, err)
	defer part.Close()
	var written struct {
		Texts []string `xml:"sheetData>row>c>is>t"`
	}
	require.NoError(t, xml.NewDecoder(part).Decode(&written))
	assert.Equal(t, []string{"v", "불이\r\n났다 끝"}, written.Texts)
}
