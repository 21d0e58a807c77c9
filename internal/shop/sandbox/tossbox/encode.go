package tossbox

import (
	"cmp"
	"fmt"
	"time"
)

// null is a field that the sandbox never fills.
type null = *struct{}

type paymentJSON struct {
	MID                string       `json:"mId"`
	Version            string       `json:"version"`
	PaymentKey         string       `json:"paymentKey"`
	Type               string       `json:"type"`
	OrderID            string       `json:"orderId"`
	OrderName          string       `json:"orderName"`
	Status             string       `json:"status"`
	Country            string       `json:"country"`
	Currency           string       `json:"currency"`
	Method             string       `json:"method"`
	TotalAmount        int64        `json:"totalAmount"`
	BalanceAmount      *int64       `json:"balanceAmount,omitempty"`
	SuppliedAmount     int64        `json:"suppliedAmount"`
	VAT                int64        `json:"vat"`
	TaxFreeAmount      int64        `json:"taxFreeAmount"`
	TaxExemptionAmount int64        `json:"taxExemptionAmount"`
	RequestedAt        string       `json:"requestedAt"`
	ApprovedAt         *string      `json:"approvedAt"`
	LastTransactionKey *string      `json:"lastTransactionKey"`
	UseEscrow          bool         `json:"useEscrow"`
	CultureExpense     bool         `json:"cultureExpense"`
	PartialCancelable  bool         `json:"isPartialCancelable"`
	Card               *cardJSON    `json:"card"`
	VirtualAccount     *accountJSON `json:"virtualAccount"`
	Cancels            []cancelJSON `json:"cancels"`
	Failure            *failureJSON `json:"failure"`
	Secret             null         `json:"secret"`
	Transfer           null         `json:"transfer"`
	MobilePhone        null         `json:"mobilePhone"`
	GiftCertificate    null         `json:"giftCertificate"`
	EasyPay            null         `json:"easyPay"`
	CashReceipt        null         `json:"cashReceipt"`
	CashReceipts       null         `json:"cashReceipts"`
	Discount           null         `json:"discount"`
	Receipt            null         `json:"receipt"`
	Checkout           null         `json:"checkout"`
	Metadata           null         `json:"metadata"`
}

type cardJSON struct {
	Amount                int64  `json:"amount"`
	Number                string `json:"number"`
	InstallmentPlanMonths int    `json:"installmentPlanMonths"`
	InterestPayer         null   `json:"interestPayer"`
}

type accountJSON struct {
	AccountNumber        string `json:"accountNumber"`
	DueDate              string `json:"dueDate"`
	RefundReceiveAccount null   `json:"refundReceiveAccount"`
}

type cancelJSON struct {
	TransactionKey   string `json:"transactionKey"`
	CancelAmount     int64  `json:"cancelAmount"`
	CancelReason     string `json:"cancelReason"`
	CancelStatus     string `json:"cancelStatus"`
	CanceledAt       string `json:"canceledAt"`
	RefundableAmount int64  `json:"refundableAmount"`
	ReceiptKey       null   `json:"receiptKey"`
}

func (p *payment) encode(quirks Quirks) paymentJSON {
	balance := p.balance()
	vat := (balance + 5) / 11
	j := paymentJSON{
		MID: "tossbox", Version: "2022-11-16", Type: "NORMAL", Country: "KR", Currency: "KRW", Method: "카드",
		PaymentKey: p.PaymentKey, OrderID: p.OrderID, OrderName: cmp.Or(p.orderName, "주문"), Status: p.Status,
		TotalAmount: p.total, BalanceAmount: &balance, SuppliedAmount: balance - vat, VAT: vat,
		RequestedAt: stamp(p.openedAt), PartialCancelable: !quirks.WholeRefundsOnly,
	}
	if p.card == VirtualAccount {
		j.Method = "가상계좌"
	}
	if p.Charges > 0 {
		j.ApprovedAt = new(stamp(p.approvedAt))
	}
	if p.accepted {
		j.LastTransactionKey = new(p.transactionKey(len(p.cancels)))
	}
	switch {
	case p.Status == aborted:
		j.Failure = failure(string(p.card))
	case p.Status == expired:
		j.Failure = failure("EXPIRED_PAYMENT")
	case p.accepted && p.card == VirtualAccount:
		j.VirtualAccount = &accountJSON{AccountNumber: "X0000000000000", DueDate: stamp(p.openedAt.AddDate(0, 0, 7))}
	case p.accepted:
		j.Card = &cardJSON{Amount: p.total, Number: "00000000****000*"}
	}
	left := p.total
	for i, c := range p.cancels {
		left -= c.amount
		j.Cancels = append(j.Cancels, cancelJSON{
			TransactionKey: p.transactionKey(i + 1), CancelAmount: c.amount, CancelReason: c.reason,
			CancelStatus: done, CanceledAt: stamp(c.at), RefundableAmount: left,
		})
	}
	if quirks.NoBalance {
		j.BalanceAmount = nil
	}
	if quirks.NoCancels {
		j.Cancels = nil
	}
	return j
}

func (p *payment) transactionKey(n int) string { return fmt.Sprintf("%s_%d", p.PaymentKey, n) }

func stamp(t time.Time) string { return inKorea(t).Format(time.RFC3339) }

func inKorea(t time.Time) time.Time { return t.In(time.FixedZone("KST", 9*60*60)) }
