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
			restocks = append(restocks, restockOf(p.ItemNo, options[i]))
		}
	}
	first := p.Options == nil
	if p.Options = options; first {
		return nil
	}
	return slices.Concat(changesBetween(p.ItemNo, optionValues(known), optionValues(options)), restocks, p.returns(known))
}

func (o Option) isSoldOut() bool { return o.SoldOut != nil && *o.SoldOut }

// maxWithdrawn bounds how many withdrawn variants a product remembers.
const maxWithdrawn = 200

// returns remembers the variants that have been withdrawn, and reports those that are back as restocked. Many shops
// hide a size while it is sold out.
func (p *Product) returns(earlier []Option) (restocks []Change) {
	key := func(o Option) string { return "withdrawn " + o.Label }
	offered := map[string]bool{}
	for _, o := range p.Options {
		if _, wasWithdrawn := p.lastKnown[key(o)]; wasWithdrawn && !o.isSoldOut() {
			restocks = append(restocks, restockOf(p.ItemNo, o))
		}
		offered[key(o)] = true
		delete(p.lastKnown, key(o))
	}
	for _, o := range earlier {
		if !offered[key(o)] && o.Price != nil && o.Label != "" && len(p.lastKnown) < maxWithdrawn {
			if p.lastKnown == nil {
				p.lastKnown = map[string]json.RawMessage{}
			}
			p.lastKnown[key(o)] = encode(true)
		}
	}
	return restocks
}

func restockOf(itemNo int64, o Option) Change {
	return Change{
		ItemNo: itemNo, Type: Restocked, Field: optionField(o, "soldOut"), Old: encode(true), New: encode(false), Option: o.Label,
	}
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
