package catalog

import (
	"cmp"
	"encoding/json"
	"reflect"
	"slices"
	"strings"
)

// The site drops a key now and then. So what it leaves out never erases what is known, and what
// it adds is news to us, not a change at the seller's. These are the values made of parts.

// mergeImages keeps the known images, in their order, unless others are told.
func mergeImages(told, known []string) []string {
	set := func(images []string) []string { return slices.Compact(slices.Sorted(slices.Values(images))) }
	if len(told) == 0 || slices.Equal(set(told), set(known)) {
		return known
	}
	return told
}

func mergeShipping(told, known *Shipping) *Shipping {
	if told == nil || known == nil {
		return cmp.Or(told, known)
	}
	return &Shipping{Type: cmp.Or(told.Type, known.Type), Fee: cmp.Or(told.Fee, known.Fee), FeeType: cmp.Or(told.FeeType, known.FeeType)}
}

// mergeCategory keeps the known category if the one told is only that with levels missing.
func mergeCategory(told, known *string) *string {
	if told == nil || known == nil {
		return cmp.Or(told, known)
	}
	levels := strings.Split(*known, CategorySeparator)
	for level := range strings.SplitSeq(*told, CategorySeparator) {
		i := slices.Index(levels, level)
		if i < 0 {
			return told
		}
		levels = levels[i+1:]
	}
	return known
}

func mergeOption(told, known Option) Option {
	told.Color, told.Size, told.Stock = cmp.Or(told.Color, known.Color), cmp.Or(told.Size, known.Size), cmp.Or(told.Stock, known.Stock)
	return told
}

// containedIn returns a test of whether some JSON tells nothing that value does not hold.
func containedIn[T any](value *T, merge func(told, known *T) *T) func(json.RawMessage) bool {
	return func(encoded json.RawMessage) bool {
		var part *T
		return json.Unmarshal(encoded, &part) == nil && reflect.DeepEqual(merge(part, value), value)
	}
}
