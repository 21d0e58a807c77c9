package collector

import (
	"strings"

	"github.com/pabal-dev/pabal/internal/news/regions"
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

// AsRows turns a visitor of rows into a visitor of the reports that they are made of.
func AsRows[T interface{ Row() R }, R any](visit func([]R) error) func([]T) error {
	return func(some []T) error {
		rows := make([]R, len(some))
		for i, report := range some {
			rows[i] = report.Row()
		}
		return visit(rows)
	}
}
