package words

import "github.com/pabal-dev/pabal/internal/shop/order"

// Settlement reads the inputs that every form for refunding items has.
func Settlement(posted func(input string) string) order.Settlement {
	how := order.Settlement{Restock: posted("restock") != ""}
	if answer := posted("paidAtToss"); answer != "" {
		how.PaidAtToss = new(answer == "true")
	}
	return how
}
