package tossbox

import "time"

// Quirks switch the behaviours that Toss does not document, so that a test can show that a client copes either way. The
// zero value is the likelier behaviour.
type Quirks struct {
	// ListInUTC reads the times of a request for transactions as UTC, and not as Korean.
	ListInUTC bool
	// NewestFirst and NegativeRefunds change the order of the list, and the sign of a refund in it.
	NewestFirst, NegativeRefunds bool
	// PageSize cuts a page of the list short of the limit that was asked for.
	PageSize int
	// NoBalance leaves balanceAmount out of a payment, and NoCancels its list of refunds.
	NoBalance, NoCancels bool
	// WholeRefundsOnly makes every payment one whose isPartialCancelable is false.
	WholeRefundsOnly bool
	// OnlyFirstPartialPosted sends no webhook for a partial refund that follows another.
	OnlyFirstPartialPosted bool
}

// SetQuirks replaces the site's quirks.
func (s *Site) SetQuirks(quirks Quirks) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.quirks = quirks
}

// readTime reads a time that has no zone. A bare date is its first moment.
func (q Quirks) readTime(text string) (moment time.Time, ok bool) {
	zone := inKorea(moment).Location()
	if q.ListInUTC {
		zone = time.UTC
	}
	moment, err := time.ParseInLocation("2006-01-02T15:04:05", text, zone)
	if err != nil {
		moment, err = time.ParseInLocation(time.DateOnly, text, zone)
	}
	return moment, err == nil
}
