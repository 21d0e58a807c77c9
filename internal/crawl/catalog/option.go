package catalog

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/pabal-dev/pabal/internal/platform/text"
)

const (
	optionsPrefix       = "options."
	maxOptionLabelBytes = 300
	// LabelSeparator stands between the parts of an option's label.
	LabelSeparator = " / "
)

func optionField(o Option, part string) string {
	return fmt.Sprintf("%s%d.%s", optionsPrefix, o.OptionNo, part)
}

// completed fills in the label and SoldOut where they follow from the colour, size and quantity.
func (o Option) completed() Option {
	if parts := slices.DeleteFunc([]string{o.Color, o.Size}, func(part string) bool { return part == "" }); len(parts) > 0 {
		o.Label = strings.Join(parts, LabelSeparator)
	}
	if o.Label = text.Excerpt(o.Label, maxOptionLabelBytes); o.Stock != nil {
		o.SoldOut = new(*o.Stock == 0)
	}
	return o
}

// UnmarshalJSON completes the options that format version 1 stored without a label.
func (o *Option) UnmarshalJSON(encoded []byte) error {
	type plain Option
	err := json.Unmarshal(encoded, (*plain)(o))
	*o = o.completed()
	return err
}

func inStock(o Option) bool { return o.Stock != nil && *o.Stock > 0 }

// applyOptions copies the options and returns what moved. The first options are no change. If the whole item was sold
// out, its return counts as one restock of the item, and not as one for each option too.
func (p *Product) applyOptions(given []Option, itemWasSoldOut bool, now time.Time) []Change {
	known, options := slices.Clone(p.Options), completeAll(given)
	wholeItemReturns := itemWasSoldOut && !slices.ContainsFunc(known, inStock)
	var restocks []Change
	for i, k := range matchOptions(options, known) {
		if k < 0 {
			continue
		}
		options[i] = mergeOption(given[i], known[k])
		if known[k].OptionNo != given[i].OptionNo {
			known[k].OptionNo, p.optionsRenumberedAt = given[i].OptionNo, &now
		}
		if known[k].Stock != nil && *known[k].Stock == 0 && inStock(options[i]) && !wholeItemReturns {
			restocks = append(restocks, Change{
				ItemNo: p.ItemNo, Type: Restocked, Field: optionField(options[i], "soldOut"),
				Old: encode(true), New: encode(false), Option: options[i].Label,
			})
		}
	}
	first := p.Options == nil
	if p.Options = options; first {
		return nil
	}
	return append(changesBetween(p.ItemNo, optionValues(known), optionValues(options)), restocks...)
}

func completeAll(given []Option) []Option {
	options := make([]Option, len(given))
	for i, o := range given {
		options[i] = o.completed()
	}
	return options
}

// matchOptions returns, for each given option, the index of the known one that it is, or -1. A seller who
// saves an item may get new numbers for the same sizes, and may relabel a size under its old number.
func matchOptions(given, known []Option) []int {
	number := func(a, b Option) bool { return a.OptionNo == b.OptionNo }
	label := func(a, b Option) bool { return a.Color == b.Color && a.Size == b.Size && a.Label == b.Label }
	both := func(a, b Option) bool { return number(a, b) && label(a, b) }
	labelAndStock := func(a, b Option) bool {
		return label(a, b) && a.Stock != nil && b.Stock != nil && *a.Stock == *b.Stock
	}
	match := func(inOrder ...func(a, b Option) bool) []int {
		matches, taken := slices.Repeat([]int{-1}, len(given)), make([]bool, len(known))
		for _, alike := range inOrder {
			for i := range given {
				for k := 0; k < len(known) && matches[i] < 0; k++ {
					if !taken[k] && alike(given[i], known[k]) {
						matches[i], taken[k] = k, true
					}
				}
			}
		}
		return matches
	}
	// With the very same labels on offer, the numbers tell nothing, even if old ones are used again.
	if byLabel := match(both, labelAndStock, label); len(given) == len(known) && !slices.Contains(byLabel, -1) {
		return byLabel
	}
	return match(number, labelAndStock, label)
}

func optionValues(options []Option) watchedValues {
	values := watchedValues{}
	for _, o := range options {
		label := o.Label
		values[optionField(o, "stock")] = watched{value: encode(o.Stock), kind: StockChange, option: label}
		values[optionField(o, "price")] = watched{value: encode(o.Price), kind: PriceChange, option: label}
		if o.Stock == nil { // or else the quantity reports it
			values[optionField(o, "soldOut")] = watched{
				value: encode(o.SoldOut), kind: availability(o.SoldOut), option: label, quietIfAdded: true,
			}
		}
		for part, s := range map[string]string{"color": o.Color, "size": o.Size} {
			if s != "" {
				values[optionField(o, part)] = watched{value: encode(s), kind: InfoChange, option: label, quietIfAdded: true}
			}
		}
	}
	return values
}
