package mustit

import (
	"encoding/json"
	"errors"
	"fmt"
	"strconv"

	"github.com/pabal-dev/pabal/internal/crawl/catalog"
	"github.com/pabal-dev/pabal/internal/crawl/site"
	"github.com/pabal-dev/pabal/internal/crawl/source"
	"github.com/pabal-dev/pabal/internal/platform/text"
)

const (
	// maxCount is far above any real shop. A count decides how many pages get fetched, so an
	// absurd one must not be believed.
	maxCount        = 1_000_000
	rowExcerptBytes = 300
)

// ParseList reads the first page of a list. A bad row costs only itself, but a reply that could pass for
// an empty shop without being one is an error. Of an item's rows, the first readable one wins.
func ParseList(body []byte) (source.Page, error) { return parseList(body, 0) }

// ParsePage is ParseList for the page that starts at an offset. It also refuses rows under a count of 0.
func ParsePage(body []byte, offset int) (source.Page, error) {
	page, err := parseList(body, offset)
	if err == nil && page.Count == 0 && page.Rows > 0 {
		err = errors.New("the list counts no items, but shows some")
	}
	return page, err
}

func parseList(body []byte, offset int) (source.Page, error) {
	count, rows, err := readRows(body, offset)
	if err != nil {
		return source.Page{}, fmt.Errorf("parse list: %w", err)
	}

	page := source.Page{Count: count, Rows: len(rows)}
	seen := make(map[int64]bool, len(rows))
	for _, row := range rows {
		item, err := readItem(row)
		if err == nil && seen[item.ItemNo] {
			err = errors.New("the item is listed twice")
		}
		if err != nil {
			page.Rejects = append(page.Rejects, source.Reject{
				ItemNo: item.ItemNo, Reason: err.Error(), Excerpt: text.Excerpt(string(row), rowExcerptBytes),
			})
			continue
		}
		seen[item.ItemNo] = true
		page.Items = append(page.Items, item)
	}
	return page, nil
}

func readRows(body []byte, offset int) (int, []json.RawMessage, error) {
	list, err := readObjectDocument(body)
	if err != nil {
		return 0, nil, err
	}
	count, rows := list.amount("count"), list.array("items")
	switch {
	case list.err != nil:
		return 0, nil, list.err
	case count == nil:
		return 0, nil, errors.New("count is missing")
	case *count > maxCount:
		return 0, nil, fmt.Errorf("count is %d, over the limit of %d", *count, maxCount)
	case rows == nil && (string(list.fields["items"]) != "null" || int64(offset) < *count):
		// Only a page past the count may have null items. Even an empty shop has the key, unlike an error
		// that happens to carry a count of 0.
		return 0, nil, fmt.Errorf("items is missing, and count is %d", *count)
	}
	return int(*count), rows, nil
}

// readItem returns the item's number, if that is readable, even with an error.
func readItem(value json.RawMessage) (catalog.Item, error) {
	row := readObject(value)
	if row.err != nil {
		return catalog.Item{}, fmt.Errorf("the row is %w", row.err)
	}
	item := catalog.Item{
		ItemNo:      row.itemNo(),
		Currency:    "KRW",
		Name:        row.text("name"),
		BrandName:   row.text("brandName"),
		Images:      row.texts("imageUrlList"),
		Price:       row.price("price"),
		NormalPrice: row.price("normalPrice"),
	}
	item.ExternalID = strconv.FormatInt(item.ItemNo, 10)
	// An odd link must not cost the row its price.
	item.URL = site.WebLink(optional(row).text("landingUrl"))
	if row.err == nil && item.Name == "" {
		return item, errors.New("name is blank")
	}
	return item, row.err
}
