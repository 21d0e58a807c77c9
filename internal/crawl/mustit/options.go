package mustit

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"

	"github.com/pabal-dev/pabal/internal/crawl/catalog"
)

// ParseOptions reads the options of that item, sorted by number and never nil. Identical repeats
// are dropped. Any other flaw fails them all, because an option that was skipped would look like
// one that the seller withdrew.
func ParseOptions(body []byte, itemNo int64) ([]catalog.Option, error) {
	options, err := readOptions(body, itemNo)
	if err != nil {
		return nil, fmt.Errorf("parse options: %w", err)
	}
	slices.SortFunc(options, func(a, b catalog.Option) int { return cmp.Compare(a.OptionNo, b.OptionNo) })
	options = slices.CompactFunc(options, func(a, b catalog.Option) bool { return reflect.DeepEqual(a, b) })
	for i := 1; i < len(options); i++ {
		if options[i].OptionNo == options[i-1].OptionNo {
			return nil, fmt.Errorf("parse options: option %d comes twice, with different data", options[i].OptionNo)
		}
	}
	return options, nil
}

func readOptions(body []byte, itemNo int64) ([]catalog.Option, error) {
	document, err := readDocument(body)
	if err != nil {
		return nil, err
	}
	rows := elementsOf(document)
	if rows == nil {
		return nil, fmt.Errorf("the reply is %s, not an array", shapeOf(document))
	}

	options := make([]catalog.Option, len(rows))
	for i, value := range rows {
		row := readObject(value)
		options[i] = catalog.Option{
			OptionNo: row.id("optionNo"), Color: row.label("color"), Size: row.label("size"), Stock: row.amount("stock"),
		}
		if row.has("itemNo") {
			row.requireItem(itemNo)
		}
		if row.err != nil {
			return nil, fmt.Errorf("row %d: %w", i+1, row.err)
		}
	}
	return options, nil
}
