package main

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"time"

	"github.com/pabal-dev/pabal/internal/shop/sandbox/tossbox"
)

const (
	shoppers     = 32
	accounts     = 8
	products     = 20
	unitPrice    = 12_000
	shippingFee  = 3_000
	openingStock = 1_000_000
	tossKey      = "test_sk_THE_TOSS_KEY_OF_THE_BENCHMARK"
)

// sale is a store, its customers and the gateway that they pay through.
type sale struct {
	database  database
	settings  []string
	admin     server
	toss      *tossbox.Site
	storeID   string
	products  []string
	customers []server
	// shipping is what an order's body ends with: an address, or nothing.
	shipping string
}

func (t *trial) openSale(ctx context.Context, on engine, customers int, settings ...string) (s *sale, err error) {
	toss := tossbox.New(tossKey, time.Now)
	t.atEnd(func() error { toss.Close(); return nil })
	s = &sale{toss: toss}
	if s.database, err = t.newDatabase(ctx, on); err != nil {
		return nil, err
	}
	// A few accounts stand for all customers. Their limit on unpaid orders is still checked, but never reached.
	s.settings = slices.Concat(settings, []string{
		"PABAL_SHOP_TOSS_BASE_URL=" + t.serveOnLoopback(s.toss), "PABAL_SHOP_TOSS_SECRET_KEY=" + tossKey,
		"PABAL_SHOP_MAX_UNPAID_ORDERS=1000000",
	})
	s.admin, err = t.serve(ctx, s.database, s.settings...)
	if err != nil {
		return nil, err
	}
	return s, s.open(ctx, s.admin, customers)
}

func (s *sale) paid(ctx context.Context) (int, error) {
	return s.database.count(ctx, "orders WHERE status = 'PAYMENT_COMPLETED'")
}

func (s *sale) awaitPaid(ctx context.Context, orders int) error {
	return until(ctx, "every order is paid", func() (bool, error) {
		paid, err := s.paid(ctx)
		return paid >= orders, err
	})
}

// check fails unless that many orders, and no others, end up paid and in the books.
func (s *sale) check(ctx context.Context, t *trial, orders int) error {
	if err := s.awaitPaid(ctx, orders); err != nil {
		return err
	}
	return errors.Join(
		checkCharges(s.toss.Books(), orders),
		s.database.expect(ctx, orders, "orders", "orders"),
		s.checkStock(ctx, s.admin, orders),
		succeed(t.pabal(ctx, s.database, nil, "audit")))
}

type account struct{ UserID, AccessToken string }

func signUp(ctx context.Context, s server, login string) (account, error) {
	credentials := fmt.Sprintf(`{"email": "%s@example.com", "password": "a benchmark's password 1"}`, login)
	if _, err := call[struct{}](ctx, s.as(""), http.MethodPost, "/auth/signup", credentials); err != nil {
		return account{}, err
	}
	return call[account](ctx, s.as(""), http.MethodPost, "/auth/login", credentials)
}

func (s *sale) open(ctx context.Context, admin server, customers int) error {
	owner, err := signUp(ctx, admin, "owner")
	if err != nil {
		return err
	}
	if _, err := call[struct{}](ctx, admin, http.MethodPatch, "/users/"+owner.UserID, `{"role": "OWNER"}`); err != nil {
		return err
	}
	store, err := call[struct{ StoreID string }](ctx, admin.as(owner.AccessToken), http.MethodPost, "/stores", `{"name": "봄날 상회"}`)
	if err != nil {
		return err
	}
	s.storeID = store.StoreID
	for range products {
		added, err := call[struct{ ProductID string }](ctx, admin.as(owner.AccessToken), http.MethodPost, "/products",
			fmt.Sprintf(`{"storeId": %q, "name": "모직 목도리", "price": %d, "stock": %d}`, s.storeID, unitPrice, openingStock))
		if err != nil {
			return err
		}
		s.products = append(s.products, added.ProductID)
	}
	for nth := range customers {
		customer, err := signUp(ctx, admin, fmt.Sprint("customer-", nth))
		if err != nil {
			return err
		}
		s.customers = append(s.customers, admin.as(customer.AccessToken))
	}
	return nil
}

// setTerms takes the shipping fee out of the prices, so that an order still comes to unitPrice.
func (s *sale) setTerms(ctx context.Context) error {
	s.shipping = `, "shipping": {"recipient": "한가을", "phone": "010-0000-0142", "postcode": "04524", "address": "서울 중구 지어낸길 77"}`
	_, err := call[struct{}](ctx, s.admin, http.MethodPatch, "/stores/"+s.storeID,
		fmt.Sprintf(`{"shipping": {"fee": %d}, "commissionPercent": 10}`, shippingFee))
	for i := 0; i < len(s.products) && err == nil; i++ {
		_, err = call[struct{}](ctx, s.admin, http.MethodPatch, "/products/"+s.products[i], fmt.Sprintf(`{"price": %d}`, unitPrice-shippingFee))
	}
	return err
}

// buy orders one unit, waits until the order can be paid, and pays. If the order is refused, it tries again when told to.
func (s *sale) buy(ctx context.Context, nth int) (orderID string, err error) {
	for {
		o, err := s.order(ctx, nth)
		if err == nil {
			return o.OrderID, s.pay(ctx, nth, o)
		}
		refusal, refused := errors.AsType[tooManyOrders](err)
		if !refused {
			return "", err
		}
		if err := pause(ctx, refusal.retryAfter); err != nil {
			return "", err
		}
	}
}

type order struct {
	OrderID, PaymentID, Status string
	TotalAmount                int64
}

// order returns an order of one unit once it can be paid.
func (s *sale) order(ctx context.Context, nth int) (order, error) {
	customer := s.customers[nth%len(s.customers)]
	o, err := call[order](ctx, customer, http.MethodPost, "/orders",
		fmt.Sprintf(`{"storeId": %q, "items": [{"productId": %q, "qty": 1}]%s}`, s.storeID, s.products[nth%products], s.shipping))
	if err != nil {
		return o, err
	}
	if o, err = call[order](ctx, customer, http.MethodGet, "/orders/"+o.OrderID+"?wait=25s", ""); err == nil && o.Status != "PAYMENT_WAIT" {
		err = fmt.Errorf("order %s is %s, and cannot be paid", o.OrderID, o.Status)
	}
	return o, err
}

func (s *sale) pay(ctx context.Context, nth int, o order) error {
	_, err := call[struct{}](ctx, s.customers[nth%len(s.customers)], http.MethodPost, "/payments/request", fmt.Sprintf(
		`{"paymentId": %q, "orderId": %q, "method": "CARD", "paymentKey": %q}`, o.PaymentID, o.OrderID, s.toss.Open(o.OrderID, o.TotalAmount, tossbox.Good)))
	return err
}

// checkCharges fails unless the gateway holds the price of each order, charged once.
func checkCharges(books []tossbox.Entry, orders int) error {
	charged := map[string]bool{}
	for _, e := range books {
		if charged[e.OrderID] || e.Charges != 1 || e.Charged != unitPrice || e.Refunded != 0 {
			return fmt.Errorf("an order was not charged its price once: %+v", e)
		}
		charged[e.OrderID] = true
	}
	if len(charged) != orders {
		return fmt.Errorf("%d of %d orders were charged", len(charged), orders)
	}
	return nil
}

func (s *sale) checkStock(ctx context.Context, admin server, orders int) error {
	sold := 0
	for _, id := range s.products {
		p, err := call[struct{ Stock int }](ctx, admin, http.MethodGet, "/products/"+id, "")
		if err != nil {
			return err
		}
		sold += openingStock - p.Stock
	}
	if sold != orders {
		return fmt.Errorf("%d orders took %d units", orders, sold)
	}
	return nil
}
