package catalog

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/pabal-dev/pabal/internal/crawl/money"
)

// A value that the site stops giving may have been removed by the seller, dropped from one reply, or
// renamed in a new format. Only the first should erase it, so it becomes null when it is absent in
// two successive runs in which most other items gave theirs.
const runsToConfirmAbsence = 2

// removable is a field whose value can become null again.
type removable struct {
	name  string
	known func(*Product) bool
	erase func(*Product)
}

func pointerField[T any](name string, of func(*Product) **T) removable {
	return removable{name, func(p *Product) bool { return *of(p) != nil }, func(p *Product) { *of(p) = nil }}
}

func imagesField(name string, of func(*Product) *[]string) removable {
	return removable{name, func(p *Product) bool { return len(*of(p)) > 0 }, func(p *Product) { *of(p) = []string{} }}
}

var (
	listFields = []removable{
		pointerField("price", func(p *Product) **money.Amount { return &p.Price }),
		pointerField("normalPrice", func(p *Product) **money.Amount { return &p.NormalPrice }),
		pointerField("brandName", func(p *Product) **string { return &p.BrandName }),
		imagesField("images", func(p *Product) *[]string { return &p.Images }),
	}
	detailFields = []removable{
		pointerField("sellingPrice", func(p *Product) **money.Amount { return &p.SellingPrice }),
		pointerField("stock", func(p *Product) **int64 { return &p.Stock }),
		pointerField("soldOut", func(p *Product) **bool { return &p.SoldOut }),
		pointerField("category", func(p *Product) **string { return &p.Category }),
		pointerField("condition", func(p *Product) **string { return &p.Condition }),
		pointerField("origin", func(p *Product) **string { return &p.Origin }),
		pointerField("description", func(p *Product) **string { return &p.Description }),
		pointerField("shipping", func(p *Product) **Shipping { return &p.Shipping }),
		imagesField("detailImages", func(p *Product) *[]string { return &p.DetailImages }),
	}
)

// absence is a known value that the latest reply left out.
type absence struct {
	// RunID is the latest run that found it absent. Runs counts the runs whose evidence was accepted.
	RunID string `json:"runId"`
	Runs  int    `json:"runs"`
}

// fieldTally counts the items of one run that gave a field, and those that left out a known value of it.
type fieldTally struct {
	Given  int `json:"given"`
	Absent int `json:"absent"`
	// Ended counts those of Given that say that there is no such value any more.
	Ended int `json:"ended,omitempty"`
}

// Tally is what one run has counted so far. It is stored with the run, between its transactions.
type Tally struct {
	// Details counts the details stored. Fields is by field name, for both the list and the details.
	Details int                   `json:"details"`
	Fields  map[string]fieldTally `json:"fields,omitempty"`
	// Adopted counts the products that came over from other sellers, by the seller's id.
	Adopted map[int64]int `json:"adopted,omitempty"`
}

// Coverage says how far a run can be trusted about values that it did not see.
type Coverage struct {
	// Items is how many distinct items the shop's list showed.
	Items int
	// Unreadable means that most of the list gave no price, as when the site changes its format.
	Unreadable bool
}

// noteAbsences compares a product with given, which holds only what one reply gave, and counts the outcome.
func (w Writer) noteAbsences(p, given *Product, fields []removable) {
	if w.Tally.Fields == nil {
		w.Tally.Fields = map[string]fieldTally{}
	}
	absences := map[string]absence{}
	maps.Copy(absences, p.absences)
	for _, field := range fields {
		tally := w.Tally.Fields[field.name]
		switch {
		case field.known(given):
			tally.Given++
			delete(absences, field.name)
		case field.known(p) && field.name == "normalPrice" && given.Options != nil && given.Price != nil:
			// A shop that gives the whole item at once has a list price only during a sale, and sales end together.
			absences[field.name] = absence{RunID: w.RunID, Runs: absences[field.name].Runs}
			tally.Given++
			tally.Ended++
		case field.known(p):
			tally.Absent++
			absences[field.name] = absence{RunID: w.RunID, Runs: absences[field.name].Runs}
		}
		w.Tally.Fields[field.name] = tally
	}
	p.absences = absences
}

// LacksKnownDetail reports whether the last detail left out a known value. Such a detail is fetched in every run.
// Otherwise it might never be read in the same run as the other details, which it must be compared with.
func (p *Product) LacksKnownDetail() bool {
	return slices.ContainsFunc(detailFields, func(f removable) bool { _, absent := p.absences[f.name]; return absent })
}

// LacksKnownValue reports whether the last reply left out any known value, so that the next must be read whole.
func (p *Product) LacksKnownValue() bool { return len(p.absences) > 0 }

// judgeAbsences compares one product's absent values with the rest of the run, erases those that are now confirmed
// gone, and returns their changes.
func (w Writer) judgeAbsences(p *Product, seen Coverage) []Change {
	before := p.allValues()
	w.judgeFields(p, before, listFields, true, seen.Unreadable)
	w.judgeFields(p, before, detailFields, w.Tally.Details >= seen.Items, seen.Unreadable)
	found := changesBetween(p.ItemNo, before, p.allValues())
	if p.hasVariants() && len(found) > 0 { // the product's own prices have no changes to agree with
		found = slices.DeleteFunc(found, func(c Change) bool { return p.isEcho(c, p, "") })
	}
	return w.about(p, found)
}

func (w Writer) judgeFields(p *Product, before watchedValues, fields []removable, readWholeShop, unreadable bool) {
	for _, field := range fields {
		absent := p.absences[field.name]
		if absent.RunID != w.RunID {
			continue
		}
		tally := w.Tally.Fields[field.name]
		othersAbsent := tally.Absent - 1
		switch {
		case othersAbsent > 0 && othersAbsent >= tally.Given, unreadable:
			delete(p.absences, field.name) // the site is at fault, so the count begins again
		case tally.Given == 0 && !readWholeShop:
			// No other item was read, so this run tells nothing either way.
		case absent.Runs+1 < runsToConfirmAbsence:
			p.absences[field.name] = absence{RunID: w.RunID, Runs: absent.Runs + 1}
		default:
			delete(p.absences, field.name)
			field.erase(p)
			if was, watched := before[field.name]; watched {
				if p.lastKnown == nil {
					p.lastKnown = map[string]json.RawMessage{}
				}
				p.lastKnown[field.name] = was.value
			}
		}
	}
}

// changesSince returns what moved between two sets of the product's values. A value that returns after
// it became null is compared with the last known one.
func (p *Product) changesSince(before, after watchedValues) []Change {
	for name, lastKnown := range p.lastKnown {
		if was, is := before[name], after[name]; string(was.value) != string(is.value) {
			was.value = lastKnown
			before[name] = was
			delete(p.lastKnown, name)
		}
	}
	return changesBetween(p.ItemNo, before, after)
}

// MissingFields names the known values that most items left out, as when the site renames a key, or returns "". That is
// severe if moves in price or stock are being missed.
func (t *Tally) MissingFields() (message string, severe bool) {
	var names []string
	for name, tally := range t.Fields {
		if tally.Absent >= 2 && tally.Absent > tally.Given {
			names = append(names, name)
			severe = severe || name == "price" || name == "sellingPrice" || name == "stock"
		}
	}
	if len(names) == 0 {
		return "", false
	}
	slices.Sort(names)
	return fmt.Sprintf("most items no longer give %s, so the known values were kept", strings.Join(names, ", ")), severe
}
