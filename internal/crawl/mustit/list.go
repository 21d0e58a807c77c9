package mustit

import (
	"encoding/json"
	"errors"
	"fmt"

	"github.com/pabal-dev/pabal/internal/crawl/catalog"
	"github.com/pabal-dev/pabal/internal/crawl/source"
)

const (
	// maxCount is far above any real shop. A count decides how many pages get fetched, so an
	// absurd one must not be believed.
	maxCount        = 1_000_000
	rowExcerptBytes = 300
)

// NullItems is the error of a page whose items are null though the shop counts some. That is a fault
// unless the page lies past the count, which only the caller knows.
type NullItems struct{ Count int }

func (e *NullItems) Error() string { return fmt.Sprintf("items is missing, and count is %d", e.Count) }

// ParseList reads a page of the list. A bad row costs only itself, but a reply that could pass for
// an empty shop without being one is an error. Of an item's rows, the first readable one wins.
func ParseList(body []byte) (source.Page, error) {
	count, rows, err := readRows(body)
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
				ItemNo: item.ItemNo, Reason: err.Error(), Excerpt: excerpt(row, rowExcerptBytes),
			})
			continue
		}
		seen[item.ItemNo] = true
		page.Items = append(page.Items, item)
	}
	return page, nil
}

// ParsePage is ParseList for the page that starts at an offset in the list. Past the shop's count, the site may
// leave the items out.
func ParsePage(body []byte, offset int) (source.Page, error) {
	page, err := ParseList(body)
	if none, is := errors.AsType[*NullItems](err); is && offset >= none.Count {
		return source.Page{Count: none.Count}, nil
	}
	if err == nil && page.Count == 0 && page.Rows > 0 {
		err = errors.New("the list counts no items, but shows some")
	}
	return page, err
}

func readRows(body []byte) (int, []json.RawMessage, error) {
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
	case rows == nil && *count > 0 && string(list.fields["items"]) == "null":
		return 0, nil, &NullItems{Count: int(*count)}
	case rows == nil && string(list.fields["items"]) != "null":
		// An empty shop has the key; an error that happens to carry a count of 0 does not.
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
		ItemNo:      row.id("itemNo"),
		Name:        row.text("name"),
		BrandName:   row.text("brandName"),
		Images:      row.texts("imageUrlList"),
		Price:       row.price("price"),
		NormalPrice: row.price("normalPrice"),
	}
	if row.err == nil && item.Name == "" {
		return item, errors.New("name is blank")
	}
	return item, row.err
}
