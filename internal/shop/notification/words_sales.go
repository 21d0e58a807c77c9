package notification

import (
	"fmt"
	"strings"

	"github.com/pabal-dev/pabal/internal/platform/lang"
	"github.com/pabal-dev/pabal/internal/shop/event"
)

// afterPayment returns the words that a buyer gets for a paid order, or none for another kind.
func (v translator) afterPayment(kind Kind, f facts) (title, body string) {
	switch kind {
	case OrderShipped:
		title = v.say("상품이 발송되었습니다", "Your order has shipped")
		if f.Corrected {
			title = v.say("상품이 발송되었습니다 (송장 정정)", "Your order has shipped (corrected tracking)")
		}
		return title, v.tracking(f.Parcel)
	case OrderDelivered:
		return v.say("상품이 배송 완료되었습니다", "Your order was delivered"), v.say(
			"8일 뒤 자동으로 구매가 확정됩니다. 단순 변심은 받은 날부터 7일, 하자나 오배송은 3개월 안에 반품을 신청할 수 있습니다.",
			"It closes by itself in 8 days. You can ask for a return within 7 days of delivery if you change your mind, "+
				"or within 3 months if it is faulty or not as described.")
	case OrderClosed:
		return v.say("구매가 확정되었습니다", "Your order is complete"), v.say("구매해 주셔서 감사합니다.", "Thank you for your purchase.")
	case ReturnAccepted:
		body = fmt.Sprintf(v.say("환불 금액은 %s입니다.", "Your refund is %s."), v.won(f.Amount))
		if f.Amount == 0 {
			body = v.say("반품 배송비와 이미 환불된 금액을 빼면 환불할 금액이 없습니다.",
				"After the return fee and any earlier refunds, nothing is left to refund.")
		}
		if f.ReturnFee > 0 {
			body += "\n" + v.say("차감된 반품 배송비: ", "Return fee kept: ") + v.won(f.ReturnFee)
		}
		return v.say("반품이 승인되었습니다", "Your return was accepted"), body
	case ReturnRejected:
		return v.say("반품이 거절되었습니다", "Your return was rejected"), v.say(
			"자세한 내용은 주문 내역에서 확인해 주세요. 이의가 있으시면 관리자에게 문의해 주세요.",
			"See your order for details. If you disagree, ask an administrator.")
	case PartiallyRefunded:
		return v.say("환불 처리가 끝났습니다", "A refund was made"),
			fmt.Sprintf(v.say("%s이 환불되었습니다.", "%s has been refunded."), v.won(f.Amount))
	default:
		return "", ""
	}
}

func (v translator) tracking(p parcel) string {
	var lines []string
	if p.Carrier != "" {
		lines = append(lines, v.say("택배사: ", "Carrier: ")+p.Carrier)
	}
	if p.TrackingNumber != "" {
		lines = append(lines, v.say("송장 번호: ", "Tracking number: ")+p.TrackingNumber)
	}
	return strings.Join(lines, "\n")
}

// selling returns the words about a store and its sales, or none for another kind.
func (v translator) selling(kind Kind, f facts) (title, body string) {
	named := func(korean, english string, more ...any) string {
		return fmt.Sprintf(v.say(korean, english), append([]any{f.Name}, more...)...)
	}
	switch kind {
	case DispatchRequested:
		return v.say("새 주문이 들어왔습니다", "You have a new order to send"), named(
			"‘%s’ 상점에서 %s 주문이 결제되었습니다. 3영업일 안에 발송해 주세요.",
			"An order at “%s” was paid, %s in all. Please send it within 3 business days.", v.won(f.Amount))
	case DispatchLate:
		return v.say("발송이 늦어지고 있습니다", "An order is overdue for dispatch"), named(
			"‘%s’ 상점의 주문이 아직 발송되지 않았습니다. 지금 발송하거나, 보낼 수 없다면 취소해 주세요.",
			"An order at “%s” has not been sent. Send it now, or cancel it if you cannot.")
	case DispatchCancelled:
		return v.say("주문이 취소되었으니 발송하지 마세요", "An order was cancelled: do not send it"), named(
			"‘%s’ 상점에서 발송을 기다리던 주문이 취소되었습니다. 사유: %s",
			"An order at “%s” was cancelled before it was sent. Reason: %s", f.CancelReason.Words(lang.Code(v)))
	case ReturnRequested:
		return v.say("반품 요청이 들어왔습니다", "A buyer asks for a return"), named(
			"‘%s’ 상점의 반품 요청을 승인하거나 거절해 주세요. 사유: %s",
			"Please accept or reject a return at “%s”. Reason: %s", v.returnReason(f.ReturnReason))
	case ReturnWithdrawn:
		return v.say("반품 요청이 철회되었습니다", "A return was withdrawn"), named(
			"구매자가 ‘%s’ 상점에 낸 반품 요청을 철회했습니다.", "The buyer has withdrawn their return at “%s”.")
	case ReturnOverruled:
		return v.say("관리자가 반품을 승인했습니다", "An administrator accepted a return"), named(
			"‘%s’ 상점에서 거절한 반품을 관리자가 승인했습니다. 환불 금액은 정산에서 빠집니다.",
			"An administrator accepted a return that “%s” had rejected. Its refund comes out of your sales.")
	case RefundedByAdmin:
		return v.say("관리자가 주문을 환불했습니다", "An administrator made a refund"), named(
			"‘%s’ 상점의 주문에서 %s이 환불되었습니다. 이 금액은 정산에서 빠집니다.",
			"A buyer at “%s” was refunded %s. It comes out of your sales.", v.won(f.Amount))
	case PayoutRecorded:
		return v.say("정산금이 지급되었습니다", "A payout was recorded"), named(
			"‘%s’ 상점의 정산금 %s 지급이 기록되었습니다.", "A payout to “%s” of %s was recorded.", v.won(f.Amount))
	case RepaymentRecorded:
		return v.say("정산금 반환이 확인되었습니다", "Your repayment was recorded"), named(
			"‘%s’ 상점이 돌려준 %s이 기록되었습니다.", "A repayment by “%s” of %s was recorded.", v.won(f.Amount))
	case StoreSuspended:
		return v.say("상점 판매가 정지되었습니다", "Your store was suspended"), named(
			"관리자가 ‘%s’ 상점을 정지하여 새 주문을 받을 수 없습니다. 자세한 내용은 상점 정보를 보거나 관리자에게 문의해 주세요.",
			"An administrator suspended “%s”, so it takes no new orders. See the store's details, or ask an administrator.")
	case StoreReleased:
		return v.say("상점 정지가 해제되었습니다", "Your store's suspension has ended"), named(
			"‘%s’ 상점이 다시 주문을 받습니다.", "“%s” takes orders again.")
	case ApplicationReceived:
		return v.say("입점 신청이 들어왔습니다", "Somebody has applied to sell"), named(
			"‘%s’ 상점의 입점 신청을 승인하거나 거절해 주세요.", "Please approve or reject the application for “%s”.")
	case ApplicationApproved:
		return v.say("입점 신청이 승인되었습니다", "Your application was approved"), named(
			"‘%s’ 상점이 열렸습니다. 이제 상품을 등록할 수 있습니다.", "“%s” is open, and you can add products now.")
	case ApplicationRejected:
		return v.say("입점 신청이 거절되었습니다", "Your application was rejected"), named(
			"‘%s’ 상점의 입점 신청이 거절되었습니다. 신청 내역을 확인한 뒤 다시 신청할 수 있습니다.",
			"Your application for “%s” was rejected. See it for details; you can apply again.")
	default:
		return "", ""
	}
}

func (v translator) returnReason(reason event.ReturnReason) string {
	switch reason {
	case event.ChangedMind:
		return v.say("단순 변심", "A change of mind")
	case event.Defective:
		return v.say("상품 하자", "Faulty or not as described")
	default:
		return string(reason)
	}
}
