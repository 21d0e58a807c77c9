package shopbox

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"unicode"

	"github.com/pabal-dev/pabal/internal/crawl/money"
)

var (
	// The brands are those of mustitbox, so that the demo's shops overlap.
	brands = []string{
		"Maison Orvelle", "TARNWICK", "Belcastra", "Noir Haneul", "Quillon & Fenn", "VESPRINI", "Atelier Dalmuri",
		"Okkervane",
	}
	styles   = []string{"Quilted", "Men's Wool", "Women's Cashmere", "Cotton & Silk", "Cropped", "Bouclé", "Linen"}
	garments = []string{"Jacket", "Coat", "Cardigan", "Shirt", "Trousers", "Hoodie", "Vest", "Blazer", "Parka"}
	colours  = []string{"Black", "Navy Blue", "Off White", "Camel"}
	sizes    = []string{"S", "M", "L"}
)

func seeded(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 0x73686f70)) }

// invent makes the nth product, from 0, which is the same in every shop. Odd ones have variants, and every third
// has a GTIN.
func invent(n int) Product {
	random := seeded(uint64(n) + 100)
	brand := brands[n%len(brands)]
	dollars := 90 + 5*random.Int64N(300)
	p := Product{
		ID:    firstProductID + int64(n),
		Name:  styles[n%len(styles)] + " " + garments[n%len(garments)],
		Brand: brand,
		SKU:   fmt.Sprintf("%s%05d-%03d", strings.ToUpper(brand[:2]), 10_000+n, random.IntN(1000)),
		Price: money.Whole(dollars),
	}
	p.NormalPrice = p.Price
	if n%4 == 2 {
		cent, _ := money.Parse("0.01") // It is a number.
		p.Price = p.Price.Minus(cent)
		p.NormalPrice = p.Price
	}
	if n%5 < 2 {
		p.NormalPrice = money.Whole(dollars + 100)
	}
	if n%3 == 0 {
		p.GTIN = gtin(n)
	}
	if n%2 == 1 {
		colour := colours[n/2%len(colours)]
		for i, size := range sizes[:2+n/2%2] {
			price := money.Whole(dollars + 10*int64(i))
			p.Variants = append(p.Variants, Variant{Label: colour + " / " + size, Price: price})
		}
	}
	return p
}

// gtin returns 13 digits with a right check digit. The prefix 952 is the one that GS1 keeps for examples.
func gtin(n int) string {
	digits := fmt.Sprintf("952%09d", n+1)
	sum := 0
	for i, digit := range digits {
		sum += int(digit-'0') * (1 + i%2*2)
	}
	return fmt.Sprintf("%s%d", digits, (10-sum%10)%10)
}

func slug(text string) string {
	text = strings.NewReplacer("'", "", "é", "e").Replace(strings.ToLower(text))
	separates := func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }
	return strings.Join(strings.FieldsFunc(text, separates), "-")
}

// optionNames names the parts of a label.
var optionNames = []string{"Color", "Size", "Material"}

func (v Variant) values() []string { return strings.SplitN(v.Label, " / ", len(optionNames)) }

// optionValues returns the different values that each part of the labels takes.
func optionValues(variants []Variant) [][]string {
	var options [][]string
	for _, v := range variants {
		for i, value := range v.values() {
			if i == len(options) {
				options = append(options, nil)
			}
			if !slices.Contains(options[i], value) {
				options[i] = append(options[i], value)
			}
		}
	}
	return options
}
