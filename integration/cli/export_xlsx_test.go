package cli_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/xuri/excelize/v2"
)

func TestCrawlAndNewsExportWorkbooks(t *testing.T) {
	s := newCollector(t)
	s.crawled("hanul", 2)
	s.news.Publish(time.Now())
	s.news.Publish(time.Now())
	s.run("news", "collect")

	for column, command := range map[string][]string{
		"brandName": {"crawl", "export", "products"}, "detectedAt": {"crawl", "export", "changes"}, "articleId": {"news", "export"},
	} {
		s.run(append(command, "-o", s.path("out.xlsx"))...)
		book, err := excelize.OpenFile(s.path("out.xlsx"))
		require.NoError(t, err)
		rows, err := book.GetRows("Sheet1")
		require.NoError(t, err)
		require.NoError(t, book.Close())
		require.Len(t, rows, 3, command)
		assert.Contains(t, rows[0], column)
	}
}
