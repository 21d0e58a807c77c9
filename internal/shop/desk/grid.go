package desk

import (
	"regexp"
	"slices"
	"strings"

	"github.com/pabal-dev/pabal/internal/platform/apperr"
	"github.com/pabal-dev/pabal/internal/platform/text"
	"github.com/pabal-dev/pabal/internal/shop/product"
)

// maxCombinations bounds the calls that one form makes.
const maxCombinations = 100

// axis is one option's name with its values, such as the sizes.
type axis struct {
	name   string
	values []string
}

// grid stands for every combination of its axes' values.
type grid []axis

var (
	// nextAxis finds a × that a name follows, so that a size such as 30×40 stays whole.
	nextAxis = regexp.MustCompile(`×([^×,，:：\n]+[:：])`)
	// thousands finds the comma of a value such as 1,000ml, but not that of 90,100.
	thousands = regexp.MustCompile(`(^|\D)(\d),(\d{3})`)
)

// parseGrid reads lines such as "사이즈: S, M, L".
func parseGrid(typed string) (g grid, _ error) {
	unreadable := apperr.InvalidField("options", "GRID_UNREADABLE",
		"must have a line for each option, with its name and its values, such as Size: S, M, L")
	typed = strings.NewReplacer("：", ":", "，", ",").Replace(nextAxis.ReplaceAllString(typed, "\n$1"))
	for line := range strings.Lines(typed) {
		if strings.TrimSpace(line) == "" {
			continue
		}
		name, values, _ := strings.Cut(line, ":")
		before := len(g)
		for value := range strings.SplitSeq(thousands.ReplaceAllString(values, "$1$2，$3"), ",") {
			g = g.with(text.Name(name), text.Name(strings.ReplaceAll(value, "，", ",")))
		}
		if len(g) == before && g.indexOf(name) < 0 {
			return nil, unreadable
		}
	}
	if len(g) == 0 {
		return nil, unreadable
	}
	return g, nil
}

func gridOf(group []product.Product) (g grid) {
	for _, p := range group {
		for _, option := range p.Options {
			g = g.with(option.Name, option.Value)
		}
	}
	return g
}

func (g grid) indexOf(name string) int {
	return slices.IndexFunc(g, func(a axis) bool { return strings.EqualFold(a.name, text.Name(name)) })
}

// with adds a value, unless it is blank or there already.
func (g grid) with(name, value string) grid {
	switch i := g.indexOf(name); {
	case name == "" || value == "":
	case i < 0:
		return append(g, axis{name, []string{value}})
	case len(g[i].values) <= maxCombinations && !slices.Contains(g[i].values, value):
		g[i].values = append(g[i].values, value)
	}
	return g
}

// within lays g out as an item's known grid is, and takes from that the axes which g leaves out. So one new size
// comes in every colour.
func (g grid) within(known grid) (grid, error) {
	if len(known) == 0 {
		return g, nil
	}
	whole := slices.Clone(known)
	for _, a := range g {
		i := known.indexOf(a.name)
		if i < 0 {
			return nil, apperr.InvalidField("options", "UNKNOWN_OPTION_NAME",
				"this item has no option %q; to give all its variants one, edit the products in a sheet", a.name)
		}
		whole[i].values = a.values
	}
	return whole, nil
}

func (g grid) combinations() ([]product.Variant, error) {
	all := []product.Variant{nil}
	for _, a := range g {
		if len(all)*len(a.values) > maxCombinations {
			return nil, apperr.InvalidField("options", "GRID_TOO_LARGE",
				"makes more than %d combinations; add them in parts", maxCombinations)
		}
		var longer []product.Variant
		for _, start := range all {
			for _, value := range a.values {
				longer = append(longer, append(slices.Clone(start), product.Option{Name: a.name, Value: value}))
			}
		}
		all = longer
	}
	return all, nil
}
