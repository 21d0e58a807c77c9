package catalog

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/pabal-dev/pabal/internal/platform/text"
)

const (
	optionsPrefix       = "options."
	maxOptionLabelBytes = 300
)

func optionField(o Option, part string) string {
	return fmt.Sprintf("%s%d.%s", optionsPrefix, o.OptionNo, part)
}

// optionLabel is what a shopper knows an option by, such as "Black / M". It may be "".
func optionLabel(o Option) string {
	parts := slices.DeleteFunc([]string{o.Color, o.Size}, func(part string) bool { return part == "" })
	return text.Excerpt(strings.Join(parts, " / "), maxOptionLabelBytes)
}

func inStock(o Option) bool { return o.Stock != nil && *o.Stock > 0 }

// applyOptions copies the options and returns what moved. The first options are no change. If the whole item was sold
// out, its return counts as one restock of the item, and not as one for each option too.
func (p *Product) applyOptions(given []Option, itemWasSoldOut bool, now time.Time) []Change {
	known, options := slices.Clone(p.Options), append([]Option{}, given...)
	wholeItemReturns := itemWasSoldOut && !slices.ContainsFunc(known, inStock)
	var restocks []Change
	for i, k := range matchOptions(given, known) {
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
				Old: encode(true), New: encode(false), Option: optionLabel(options[i]),
			})
		}
	}
	first := p.Options == nil
	if p.Options = options; first {
		return nil
	}
	return append(changesBetween(p.ItemNo, optionValues(known), optionValues(options)), restocks...)
}

// matchOptions returns, for each given option, the index of the known one that it is, or -1. A seller who
// saves an item may get new numbers for the same sizes, and may relabel a size under its old number.
func matchOptions(given, known []Option) []int {
	number := func(a, b Option) bool { return a.OptionNo == b.OptionNo }
	label := func(a, b Option) bool { return a.Color == b.Color && a.Size == b.Size }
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
		label := optionLabel(o)
		values[optionField(o, "stock")] = watched{value: encode(o.Stock), kind: StockChange, option: label}
		for part, s := range map[string]string{"color": o.Color, "size": o.Size} {
			if s != "" {
				values[optionField(o, part)] = watched{value: encode(s), kind: InfoChange, option: label, isLabel: true}
			}
		}
	}
	return values
}
