package event

import (
	"fmt"
	"math"
	"slices"
	"strconv"
)

// Terms are what a store charges, and what it is charged. An order keeps those under which it was placed.
type Terms struct {
	// Shipping is nil for a store that sends nothing, or needs no address.
	Shipping          *ShippingTerms `json:"shipping,omitempty"`
	CommissionPercent float64        `json:"commissionPercent,omitempty"`
}

// MaxFee bounds each of a store's fees.
const MaxFee = 10_000_000

// ShippingTerms are a store's charges for carriage, in won.
type ShippingTerms struct {
	Fee       int64 `json:"fee" minimum:"0" maximum:"10000000" doc:"For each order."`
	FreeAbove int64 `json:"freeAbove,omitempty" minimum:"0" maximum:"10000000000" doc:"The fee is waived when the goods cost this much or more. 0 for never."`
	RemoteFee int64 `json:"remoteFee,omitempty" minimum:"0" maximum:"10000000" doc:"Added for Jeju and other islands, even when the fee is waived."`
	ReturnFee int64 `json:"returnFee,omitempty" minimum:"0" maximum:"10000000" doc:"Kept from the refund of a return for a change of mind."`
}

// Validate checks the bounds.
func (t Terms) Validate() error {
	if t.CommissionPercent < 0 || t.CommissionPercent > 100 {
		return fmt.Errorf("commissionPercent cannot be %v", t.CommissionPercent)
	}
	if s := t.Shipping; s != nil &&
		(min(s.Fee, s.FreeAbove, s.RemoteFee, s.ReturnFee) < 0 || max(s.Fee, s.RemoteFee, s.ReturnFee) > MaxFee) {
		return fmt.Errorf("a shipping fee must be from 0 to %d", MaxFee)
	}
	return nil
}

// ShippingFee returns the carriage for goods of that price to an address; see IsRemote.
func (t Terms) ShippingFee(goods int64, remote bool) (fee int64) {
	if t.Shipping == nil {
		return 0
	}
	if t.Shipping.FreeAbove == 0 || goods < t.Shipping.FreeAbove {
		fee = t.Shipping.Fee
	}
	if remote {
		fee += t.Shipping.RemoteFee
	}
	return fee
}

// ReturnFee returns what a buyer pays for a change of mind.
func (t Terms) ReturnFee() int64 {
	if t.Shipping == nil {
		return 0
	}
	return t.Shipping.ReturnFee
}

// Commission returns the marketplace's share of a sum, rounded down. A rate has at most two decimals.
func (t Terms) Commission(won int64) int64 {
	const whole = 10_000 // hundredths of a percent
	rate := int64(math.Round(t.CommissionPercent * 100))
	return won/whole*rate + won%whole*rate/whole // won * rate could pass 64 bits
}

// IsRemote reports whether a postcode is on Jeju, or on another island for which Korean carriers usually charge more.
func IsRemote(postcode string) bool {
	number, _ := strconv.Atoi(postcode) // what is no number is in no range
	return slices.ContainsFunc([][2]int{
		{22386, 22388}, {23004, 23010}, {23100, 23116}, {23124, 23136}, // Incheon
		{31708, 31708}, {32133, 32133}, {33411, 33411}, // South Chungcheong
		{40200, 40240},                                                 // Ulleung
		{46768, 46771}, {52570, 52571}, {53031, 53033}, {53089, 53104}, // Busan and South Gyeongsang
		{54000, 54000}, {56347, 56349}, // Jeonbuk
		{57068, 57069}, {58760, 58762}, {58800, 58810}, {58816, 58818}, {58826, 58826}, {58828, 58866}, // South Jeolla
		{58953, 58958}, {59102, 59103}, {59106, 59106}, {59127, 59127}, {59129, 59129}, {59137, 59166},
		{59421, 59421}, {59531, 59531}, {59551, 59551}, {59563, 59563}, {59568, 59568}, {59650, 59650},
		{59766, 59766}, {59781, 59790},
		{63000, 63644}, // Jeju
	}, func(span [2]int) bool { return span[0] <= number && number <= span[1] })
}
