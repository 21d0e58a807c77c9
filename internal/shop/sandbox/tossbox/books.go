package tossbox

import (
	"errors"
	"fmt"
)

var errNoPayment = errors.New("tossbox: no such payment")

// Entry is what really happened to a payment, whatever its callers were told.
type Entry struct {
	PaymentKey, OrderID, Status string
	Charged, Refunded           int64
	Charges, Refunds            int
}

// Books returns the latest payments, oldest first.
func (s *Site) Books() []Entry {
	s.mu.Lock()
	defer s.mu.Unlock()
	entries := make([]Entry, len(s.payments.order))
	for i, key := range s.payments.order {
		entries[i] = s.entry(key)
	}
	return entries
}

// Entry returns one payment's line in the books, or the zero Entry for an unknown key.
func (s *Site) Entry(paymentKey string) Entry {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.entry(paymentKey)
}

// entry changes nothing, so that reading the books sends no webhook.
func (s *Site) entry(paymentKey string) Entry {
	p := s.payments.values[paymentKey]
	if p == nil {
		return Entry{}
	}
	entry := p.Entry
	if p.overdue(s.now()) {
		entry.Status = expired
	}
	return entry
}

// Held returns the money that is charged and not refunded, by order. It leaves zeros out.
func (s *Site) Held() map[string]int64 {
	held := map[string]int64{}
	for _, e := range s.Books() {
		if e.Charged != e.Refunded {
			held[e.OrderID] += e.Charged - e.Refunded
		}
	}
	return held
}

// Refund gives back all or part of a charge, as a person does in Toss's dashboard.
func (s *Site) Refund(paymentKey string, amount int64) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	p := s.payments.values[paymentKey]
	if p == nil {
		return errNoPayment
	}
	if held := p.Charged - p.Refunded; amount <= 0 || amount > held || (s.quirks.WholeRefundsOnly && amount < held) {
		return fmt.Errorf("tossbox: cannot refund %d won of the %d held", amount, held)
	}
	s.giveBack(p, amount, "관리자 취소")
	return nil
}

// Deposit pays a virtual account that is waiting for it.
func (s *Site) Deposit(paymentKey string) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	p := s.payments.values[paymentKey]
	if p == nil {
		return errNoPayment
	}
	if p.Status != waitingForDeposit {
		return fmt.Errorf("tossbox: a payment that is %s takes no deposit", p.Status)
	}
	s.charge(p)
	return nil
}

// Tamper has a payment accept the amount that it was opened for, but charge and report this one.
// It panics if the payment is unknown or already charged, which is a mistake in the test.
func (s *Site) Tamper(paymentKey string, amount int64) {
	s.mu.Lock()
	defer s.mu.Unlock()
	p := s.payments.values[paymentKey]
	if p == nil || p.Charges > 0 {
		panic("tossbox: Tamper needs a payment that is not yet charged")
	}
	p.total = amount
}
