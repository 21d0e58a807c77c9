package commands

import (
	"strings"

	"github.com/pabal-dev/pabal/internal/app"
	"github.com/pabal-dev/pabal/internal/cli"
	"github.com/pabal-dev/pabal/internal/news/collector"
	"github.com/pabal-dev/pabal/internal/news/regions"
	"github.com/pabal-dev/pabal/internal/platform/sheet"
)

// articleRow and textRow are rows of CSV and xlsx, where a cell of JSON could not be read or filtered. Regions and Kinds
// hide the lists of those names, and take their columns.
type articleRow struct {
	collector.Article
	Regions     string `json:"regions"`
	Kinds       string `json:"kinds"`
	RegionCodes string `json:"regionCodes"`
}

type textRow struct {
	collector.ShownText
	Regions     string `json:"regions"`
	Kinds       string `json:"kinds"`
	RegionCodes string `json:"regionCodes"`
}

func newArticleRow(a collector.Article) articleRow {
	names, codes := listRegions(a.Regions)
	return articleRow{a, names, strings.Join(a.Kinds, ", "), codes}
}

func newTextRow(t collector.ShownText) textRow {
	names, codes := listRegions(t.Regions)
	return textRow{t, names, strings.Join(t.Kinds, ", "), codes}
}

func listRegions(all []regions.Region) (names, codes string) {
	eachName, eachCode := make([]string, len(all)), make([]string, len(all))
	for i, region := range all {
		eachName[i], eachCode[i] = region.Name, string(region.Code)
	}
	return strings.Join(eachName, ", "), strings.Join(eachCode, ", ")
}

// exportReports writes JSON Lines as the API has them, and the other formats through asRow.
func exportReports[T, R any](c commands, a *app.App, flags cli.ExportFlags, asRow func(T) R, walk func(func([]T) error) error,
) error {
	if format, err := flags.Format(); err != nil || format == sheet.JSONL {
		return cli.Export(c.Invocation, a, flags, walk)
	}
	return cli.Export(c.Invocation, a, flags, func(visit func([]R) error) error {
		return walk(func(some []T) error {
			rows := make([]R, len(some))
			for i, report := range some {
				rows[i] = asRow(report)
			}
			return visit(rows)
		})
	})
}
