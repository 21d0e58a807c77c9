package collector

import (
	"io"
	"strings"
	"time"

	"github.com/pabal-dev/pabal/internal/news/regions"
	"github.com/pabal-dev/pabal/internal/platform/sheet"
)

// SheetArticle is a row of CSV or xlsx, where a cell of JSON could not be read or filtered. Regions and Kinds hide the
// lists of those names, and take their columns.
type SheetArticle struct {
	Article
	Regions     string `json:"regions"`
	Kinds       string `json:"kinds"`
	RegionCodes string `json:"regionCodes"`
}

// SheetText is SheetArticle for an emergency text.
type SheetText struct {
	ShownText
	Regions     string `json:"regions"`
	Kinds       string `json:"kinds"`
	RegionCodes string `json:"regionCodes"`
}

// Row returns the article for a spreadsheet.
func (a Article) Row() SheetArticle {
	names, codes := listRegions(a.Regions)
	return SheetArticle{a, names, strings.Join(a.Kinds, ", "), codes}
}

// Row returns the text for a spreadsheet.
func (t ShownText) Row() SheetText {
	names, codes := listRegions(t.Regions)
	return SheetText{t, names, strings.Join(t.Kinds, ", "), codes}
}

func listRegions(all []regions.Region) (names, codes string) {
	eachName, eachCode := make([]string, len(all)), make([]string, len(all))
	for i, region := range all {
		eachName[i], eachCode[i] = region.Name, string(region.Code)
	}
	return strings.Join(eachName, ", "), strings.Join(eachCode, ", ")
}

// Export writes and counts the reports that walk yields: JSON Lines as the API has them, and other formats as rows.
func Export[T interface{ Row() R }, R any](w io.Writer, format sheet.Format, zone *time.Location,
	walk func(visit func([]T) error) error) (int, error) {
	if format == sheet.JSONL {
		return sheet.Export(w, format, zone, walk)
	}
	return sheet.Export(w, format, zone, func(visit func([]R) error) error {
		return walk(func(some []T) error {
			rows := make([]R, len(some))
			for i, report := range some {
				rows[i] = report.Row()
			}
			return visit(rows)
		})
	})
}
