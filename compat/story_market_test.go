package compat_test

import (
	"fmt"
	"image"
	"image/png"
	"strings"

	"github.com/stretchr/testify/require"
)

// shipAndPayOut leaves a seller who applied, a product with a picture, and orders at each step after payment.
func (s *story) shipAndPayOut() {
	const (
		login   = `{"email": "knitter@example.com", "password": "an invented password"}`
		address = `{"recipient": "한가을", "phone": "010-5550-0142", "postcode": "63122", "address": "제주 제주시 지어낸길 7"}`
	)
	s.ok("", "POST auth/signup", login)
	applicationID := s.field(s.ok(s.field(s.ok("", "POST auth/login", login), "accessToken"), "POST store-applications", `{"name": "솔바람 공방",
		"shipping": {"fee": 3000, "remoteFee": 4000, "returnFee": 2500}, "profile": {"tradeName": "솔바람", "representative": "한솔",
		"address": "서울 중구 지어낸길 1", "phone": "021234567", "email": "knitter@example.com", "businessNumber": "123-45-67891"}}`), "applicationId")
	storeID := s.field(s.ok(s.admin, "POST store-applications/"+applicationID+"/approve", `{"commissionPercent": 3.3}`), "storeId")
	s.settle()
	seller := s.field(s.ok("", "POST auth/login", login), "accessToken")
	productID := s.field(s.ok(seller, "POST products", fmt.Sprintf(`{"storeId": %q, "name": "울 니트", "price": 12000, "stock": 20,
		"description": "첫 줄\n둘째 줄", "category": "의류", "group": "울 니트", "options": {"사이즈": "M"}, "maxPerCustomer": 15}`, storeID)), "productId")
	var picture strings.Builder
	require.NoError(s.t, png.Encode(&picture, image.NewGray(image.Rect(0, 0, 8, 8))))
	s.ok(seller, "POST products/"+productID+"/pictures", picture.String())
	s.ok(s.AccessToken, "POST users/me/addresses", address)

	units := fmt.Sprintf(`"items": [{"productId": %q, "qty": %%d}]`, productID)
	var orders [3]string
	for i := range orders {
		orders[i] = s.field(s.ok(s.AccessToken, "POST orders", fmt.Sprintf(`{"storeId": %q, "shipping": %s, `+units+`}`, storeID, address, 3)), "orderId")
		s.settle()
		s.pay(s.AccessToken, orders[i])
	}
	for _, id := range orders[:2] {
		s.ok(seller, "POST orders/"+id+"/ship", `{"carrier": "지어낸택배", "trackingNumber": "0012"}`)
		returnID := s.field(s.ok(s.AccessToken, "POST orders/"+id+"/returns", fmt.Sprintf(`{"reason": "CHANGED_MIND", `+units+`}`, 1)), "returnId")
		if id == orders[0] {
			s.ok(seller, "POST returns/"+returnID+"/accept", `{"restock": true}`)
			s.settle()
			s.ok(s.AccessToken, "POST orders/"+id+"/close", "")
		}
	}
	s.ok(s.admin, "PATCH stores/"+storeID,
		`{"bankAccount": {"bank": "지어낸은행", "number": "110-123-456789", "holder": "한봄"}}`)
	s.ok(s.admin, "POST stores/"+storeID+"/payouts", `{"amount": 10000, "reference": "지어낸 이체 1"}`)
	_, err := s.shop.User.ResetLink(s.t.Context(), "knitter@example.com")
	require.NoError(s.t, err)
	s.HasLedger = true
	s.paths = append(s.paths, "orders/"+orders[0], "orders/"+orders[1], "returns", "store-applications", "stores/"+storeID, "products/"+productID,
		"stores/"+storeID+"/balance", "stores/"+storeID+"/statement")
}
