package notification

import (
	"cmp"
	"fmt"
	"strings"

	"golang.org/x/text/language"
	"golang.org/x/text/message"

	"github.com/pabal-dev/pabal/internal/platform/lang"
	"github.com/pabal-dev/pabal/internal/shop/event"
)

// translator picks the Korean or the English of a text.
type translator lang.Code

func (v translator) say(korean, english string) string {
	if lang.Code(v) == lang.English {
		return english
	}
	return korean
}

func (v translator) won(amount int64) string {
	return fmt.Sprintf(v.say("%s원", "₩%s"), grouped(amount))
}

func grouped(n int64) string { return message.NewPrinter(language.English).Sprint(n) }

// words returns a notice's title and body. A title becomes a mail's header, so it holds no outside text.
func (n notice) words(in lang.Code) (title, body string) {
	v, f := translator(in), n.facts
	switch n.kind {
	case OrderConfirmed:
		return v.say("주문이 확인되었습니다", "Your order is confirmed"),
			fmt.Sprintf(v.say("%s, 합계 %s", "%s, %s in all"),
				cmp.Or(event.OrderNameIn(f.Name, in), v.say("주문 상품", "Your items")), v.won(f.Amount))
	case PaymentRequested:
		return v.say("결제를 진행해 주세요", "Please pay for your order"),
			fmt.Sprintf(v.say("%s을 결제하시면 주문이 완료됩니다.", "Pay %s to complete your order."), v.won(f.Amount))
	case PaymentCompleted:
		return v.say("결제가 완료되었습니다", "Your payment is complete"),
			fmt.Sprintf(v.say("%s이 결제되었습니다.", "You have paid %s."), v.won(f.Amount))
	case PaymentFailed:
		return v.say("결제에 실패했습니다", "Your payment failed"), v.say("사유: ", "Reason: ") + f.FailureReason.Words(in)
	case OrderCancelled:
		return v.say("주문이 취소되었습니다", "Your order was cancelled"), v.say("사유: ", "Reason: ") + f.CancelReason.Words(in)
	case OrderExpired:
		return v.say("주문이 만료되었습니다", "Your order has expired"),
			v.say("결제 기한이 지났습니다. 구매를 원하시면 다시 주문해 주세요.", "It was not paid in time. If you still want it, please order again.")
	case Refunded:
		return v.say("환불이 완료되었습니다", "Your payment was refunded"),
			fmt.Sprintf(v.say("%s이 환불되었습니다.", "%s has been refunded."), v.won(f.Amount))
	case StoreDeleted:
		return v.say("상점이 삭제되었습니다", "Your store was deleted"),
			fmt.Sprintf(v.say("‘%s’ 상점이 삭제되어 상품 판매가 중단되었습니다. 복구하려면 관리자에게 문의해 주세요.",
				"“%s” was deleted, and its products are off sale. To restore it, ask an administrator."), f.Name)
	case DailyReport:
		return v.say("일일 매출 보고 ", "Daily report for ") + n.about, v.report(f.Day)
	}
	if title, body = v.afterPayment(n.kind, f); title == "" {
		title, body = v.selling(n.kind, f)
	}
	if f.Returned != "" {
		body += "\n" + v.say("반품 상품: ", "Goods to return: ") + f.Returned
	}
	// An unknown kind was written by a newer release that runs beside this one.
	return cmp.Or(title, string(n.kind)), body
}

func (v translator) report(day event.Day) string {
	lines := []string{
		v.say("결제된 주문: ", "Paid orders: ") + grouped(day.TotalOrders) + v.say("건", ""),
		v.say("매출: ", "Sales: ") + v.won(day.TotalSales),
		v.say("평균 주문 금액: ", "Average order: ") + v.won(day.AvgOrder),
	}
	if len(day.TopProducts) > 0 {
		lines = append(lines, "", v.say("많이 팔린 상품", "Top products"))
	}
	for i, product := range day.TopProducts {
		lines = append(lines, fmt.Sprintf(v.say("%d. %s: %s개, %s", "%d. %s: %s sold, %s"),
			i+1, plainName(product.Name), grouped(product.Qty), v.won(product.Sales)))
	}
	return strings.Join(lines, "\n")
}
