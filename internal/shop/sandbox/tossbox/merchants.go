package tossbox

import "slices"

// merchant numbers a shop at Toss. Its secret key sees its own payments and no others.
type merchant int

// firstMerchant is the one that New is given the key of, and that the payment window serves.
const firstMerchant merchant = 0

// merchantOrder names an order. Each merchant has order ids of its own.
type merchantOrder struct {
	merchant merchant
	orderID  string
}

func (p *payment) order() merchantOrder { return merchantOrder{p.merchant, p.OrderID} }

// merchantOf returns -1 for a key that is nobody's. It needs s.mu.
func (s *Site) merchantOf(secretKey string) merchant {
	return merchant(slices.Index(s.secretKeys, secretKey))
}

// SetSecretKey replaces the first merchant's key. Its payments stay.
func (s *Site) SetSecretKey(secretKey string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.secretKeys[firstMerchant] = secretKey
}

// AddMerchant makes a key valid, as that of another merchant.
func (s *Site) AddMerchant(secretKey string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.secretKeys = append(s.secretKeys, secretKey)
}

// Charge opens and confirms a payment, as another system that holds the secret key does. It panics
// if the key is nobody's or the order has been paid, which is a mistake in the test.
func (s *Site) Charge(secretKey, orderID string, amount int64) (paymentKey string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	p := &payment{Entry: Entry{OrderID: orderID}, merchant: s.merchantOf(secretKey), asked: amount}
	if p.merchant < 0 || s.orderUsed(p.order()) {
		panic("tossbox: Charge needs a merchant's key, and an order that has not been paid")
	}
	s.add(p)
	p.accepted = true
	s.charge(p)
	return p.PaymentKey
}
