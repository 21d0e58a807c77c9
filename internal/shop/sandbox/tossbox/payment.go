package tossbox

import (
	"crypto/rand"
	"time"
)

// sessionLife is how long a payment waits for its confirmation.
const sessionLife = 10 * time.Minute

const (
	inProgress        = "IN_PROGRESS"
	waitingForDeposit = "WAITING_FOR_DEPOSIT"
	done              = "DONE"
	canceled          = "CANCELED"
	partialCanceled   = "PARTIAL_CANCELED"
	aborted           = "ABORTED"
	expired           = "EXPIRED"
)

// Card is how a payment will end: one of these, or any error code of Toss to be declined with.
type Card string

// The cards that are not declined.
const (
	Good           Card = ""
	VirtualAccount Card = "VIRTUAL_ACCOUNT"
)

type payment struct {
	Entry
	merchant             merchant
	card                 Card
	orderName            string
	asked, total         int64 // differ only after Tamper
	accepted             bool  // a confirmation succeeded, which uses the order id up
	openedAt, approvedAt time.Time
	cancels              []cancellation
	windowFault          Effect
}

type cancellation struct {
	amount int64
	reason string
	at     time.Time
}

// Open does what the payment window does: the payment then waits ten minutes to be confirmed.
func (s *Site) Open(orderID string, amount int64, card Card) (paymentKey string) {
	return s.open(&payment{Entry: Entry{OrderID: orderID}, asked: amount, card: card})
}

func (s *Site) open(p *payment) (paymentKey string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.add(p)
	return p.PaymentKey
}

// add needs s.mu.
func (s *Site) add(p *payment) {
	// Random, because the demo's database outlives this site and holds each key once.
	p.PaymentKey = "tbox_" + rand.Text()
	p.Status, p.total, p.openedAt = inProgress, p.asked, s.now()
	if old := s.payments.put(p.PaymentKey, p); old != nil && s.byOrder[old.order()] == old {
		delete(s.byOrder, old.order())
	}
	if !s.orderUsed(p.order()) {
		s.byOrder[p.order()] = p
	}
}

func (s *Site) orderUsed(order merchantOrder) bool {
	p := s.byOrder[order]
	return p != nil && p.accepted
}

func (p *payment) overdue(now time.Time) bool {
	return p.Status == inProgress && now.Sub(p.openedAt) >= sessionLife
}

func (p *payment) balance() int64 {
	left := p.total
	for _, c := range p.cancels {
		left -= c.amount
	}
	return left
}

// charge, giveBack and become are the only changes to a payment's books. They need s.mu.
func (s *Site) charge(p *payment) {
	p.Charged += p.total
	p.Charges++
	p.approvedAt = s.now()
	s.become(p, done)
}

func (s *Site) giveBack(p *payment, amount int64, reason string) {
	if p.Charges > 0 { // an unpaid virtual account is only closed
		p.Refunded += amount
		p.Refunds++
	}
	p.cancels = append(p.cancels, cancellation{amount: amount, reason: reason, at: s.now()})
	switch {
	case p.Status == partialCanceled: // for good, even when nothing is left
		if !s.quirks.OnlyFirstPartialPosted {
			s.become(p, partialCanceled)
		}
	case p.balance() > 0:
		s.become(p, partialCanceled)
	default:
		s.become(p, canceled)
	}
}

func (s *Site) become(p *payment, status string) {
	p.Status = status
	if p.merchant == firstMerchant {
		s.webhooks.post(*p, s.now())
	}
}
