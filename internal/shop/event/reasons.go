package event

import (
	"cmp"

	"github.com/pabal-dev/pabal/internal/platform/lang"
)

type words struct{ korean, english string }

func (w words) in(language lang.Code) string {
	if language == lang.English {
		return w.english
	}
	return w.korean
}

// CancelReason says why an order was cancelled.
type CancelReason string

// The reasons for cancelling.
const (
	OutOfStock         CancelReason = "OUT_OF_STOCK"
	ProductUnavailable CancelReason = "PRODUCT_UNAVAILABLE"
	FailedToPay        CancelReason = "PAYMENT_FAILED"
	PaymentExpired     CancelReason = "PAYMENT_EXPIRED"
	PaymentWithdrawn   CancelReason = "PAYMENT_CANCELLED"
	Requested          CancelReason = "REQUESTED"
	PriceChanged       CancelReason = "PRICE_CHANGED"
	OverPurchaseLimit  CancelReason = "PURCHASE_LIMIT"
)

// OrRequested returns Requested in place of an unknown reason. Another team's event may carry any reason, or none.
func (r CancelReason) OrRequested() CancelReason {
	if r.words() == (words{}) {
		return Requested
	}
	return r
}

// Words returns the reason as text for a person.
func (r CancelReason) Words(language lang.Code) string {
	return cmp.Or(r.words().in(language), string(r))
}

func (r CancelReason) words() words {
	return map[CancelReason]words{
		OutOfStock:         {"재고 부족", "Out of stock"},
		ProductUnavailable: {"판매하지 않는 상품", "The product is not on sale"},
		FailedToPay:        {"결제 실패", "The payment failed"},
		PaymentExpired:     {"결제 시간 초과", "Not paid in time"},
		PaymentWithdrawn:   {"결제 취소", "The payment was cancelled"},
		Requested:          {"취소 요청", "Cancelled on request"},
		PriceChanged:       {"가격 변경", "The price has changed"},
		OverPurchaseLimit:  {"1인당 구매 수량 초과", "More than one customer may buy"},
	}[r]
}

// FailureReason says why a payment failed.
type FailureReason string

// The reasons for a failed payment.
const (
	InsufficientFunds FailureReason = "INSUFFICIENT_FUNDS"
	CardLimitExceeded FailureReason = "CARD_LIMIT_EXCEEDED"
	InvalidCard       FailureReason = "INVALID_CARD"
	ExpiredCard       FailureReason = "EXPIRED_CARD"
	Declined          FailureReason = "DECLINED"
	GatewayTimeout    FailureReason = "PG_TIMEOUT"
	SessionExpired    FailureReason = "PG_SESSION_EXPIRED"
	MerchantError     FailureReason = "MERCHANT_ERROR"
	ForeignPaymentKey FailureReason = "FOREIGN_PAYMENT_KEY"
	AmountMismatch    FailureReason = "AMOUNT_MISMATCH"
	VirtualAccount    FailureReason = "VIRTUAL_ACCOUNT_NOT_ACCEPTED"
)

// Words returns the reason as text for a person.
func (r FailureReason) Words(language lang.Code) string {
	return cmp.Or(map[FailureReason]words{
		InsufficientFunds: {"잔액 부족", "Insufficient funds"},
		CardLimitExceeded: {"한도 초과", "The card's limit was exceeded"},
		InvalidCard:       {"사용할 수 없는 카드", "The card cannot be used"},
		ExpiredCard:       {"유효기간이 지난 카드", "The card has expired"},
		Declined:          {"승인 거절", "The payment was declined"},
		GatewayTimeout:    {"결제사 응답 없음", "The payment gateway did not answer"},
		SessionExpired:    {"결제 승인 시간 초과", "The payment was not confirmed in time"},
		MerchantError:     {"상점의 결제 설정 오류", "The shop's payment setup is at fault"},
		ForeignPaymentKey: {"다른 주문의 결제", "The payment belongs to another order"},
		AmountMismatch:    {"결제 금액 불일치", "The amount differs from the order's"},
		VirtualAccount:    {"가상계좌 결제 불가", "Virtual accounts are not accepted"},
	}[r].in(language), string(r))
}
