package console

import (
	"fmt"
	"html/template"
	"reflect"
)

// tone is the colour of a badge. The words beside it carry the same meaning.
type tone string

const (
	plain   tone = "plain"
	good    tone = "good"
	busy    tone = "busy"
	warning tone = "warning"
	bad     tone = "bad"
)

type meaning struct {
	words phrase
	tone  tone
}

// meanings holds the statuses and kinds of every service. One that is missing shows as its code.
var meanings = map[string]meaning{
	"ACTIVE": {"Active", good}, "INACTIVE": {"Paused", plain}, "DISABLED": {"Switched off", warning}, "DELETED": {"Deleted", plain},
	"RUNNING": {"Running", busy}, "SUCCESS": {"Succeeded", good}, "PARTIAL": {"Incomplete", warning}, "FAILED": {"Failed", bad}, "CANCELLED": {"Cancelled", plain},

	"HEALTHY": {"Healthy", good}, "AILING": {"Needs attention", bad}, "IDLE": {"Not in use", plain}, "UNREACHABLE": {"Unreachable", bad}, "CLEAN": {"Clean", good},
	"OPEN": {"Open", bad}, "RESOLVED": {"Resolved", good}, "WARNING": {"Warning", warning}, "HIGH": {"High", bad}, "CRITICAL": {"Critical", bad},

	"DEAD": {"Awaiting replay", warning}, "RETRYING": {"Retrying", busy}, "PERMANENT_FAILURE": {"Failed for good", bad},
	"POSTPONED": {"Postponed", plain}, "INTERRUPTED": {"Interrupted", warning}, "DEAD_LETTER": {"Dead letter", bad},
	"PENDING": {"Pending", busy}, "HANDLED": {"Handled", plain},

	"WAITING": {"Waiting", plain}, "PUBLISHED": {"Queued", plain}, "TIMEOUT": {"Timed out", bad}, "RETRY": {"To be retried", warning}, "THROTTLED": {"Throttled", warning},
	"META": {"Item count", plain}, "MINI_SHOP": {"List page", plain}, "DETAIL": {"Detail", plain}, "OPTION": {"Options", plain},
	"LISTED": {"Listed", good}, "DELISTED": {"Delisted", plain}, "RELISTED": {"Relisted", good}, "NEW": {"New", busy}, "USED": {"Used", plain},
	"PRICE": {"Price", warning}, "STOCK": {"Stock", plain}, "SOLD_OUT": {"Sold out", bad}, "RESTOCKED": {"Restocked", good}, "INFO": {"Information", plain},

	"FAILING": {"Failing", bad}, "PAUSED": {"Paused", warning}, "DEAD_LETTERS": {"Has dead letters", bad}, "SKIPPED": {"Skipped", warning},

	"REGULAR": {"Regular", plain}, "BACKFILL": {"Backfill", plain},

	"ORDER_CREATED": {"Placed", busy}, "ORDER_CONFIRMED": {"Stock reserved", busy}, "PAYMENT_WAIT": {"Awaiting payment", warning},
	"PAYMENT_COMPLETED": {"Paid", good}, "ORDER_CANCELLED": {"Cancelled", plain},
	"PAYMENT_REQUEST": {"With Toss", busy}, "PAYMENT_FAILED": {"Payment failed", bad}, "PAYMENT_CANCELLED": {"Payment cancelled", plain},
	"REFUND_PENDING": {"Refund pending", warning}, "REFUNDED": {"Refunded", plain}, "DISMISSED": {"Dismissed", plain},
	"REFUND_REFUSED": {"Refund refused", bad}, "PARTLY_REFUNDED": {"Partly refunded", bad}, "UNRESOLVED": {"No final answer", bad},
	"SELLING": {"On sale", good}, "DISCONTINUED": {"Discontinued", plain},
	"OPENING": {"Opening stock", plain}, "ADJUSTMENT": {"Adjustment", warning}, "RESERVE": {"Reserved", busy}, "RELEASE": {"Released", plain},
}

func (l *language) word(code reflect.Value) string {
	if code = reflect.Indirect(code); !code.IsValid() {
		return ""
	}
	return l.wordFor(code.String())
}

func (l *language) wordFor(code string) string {
	if known, ok := meanings[code]; ok {
		return l.say(known.words)
	}
	return code
}

// badge keeps the code as its title, since that is what the API and the manual call it.
func (l *language) badge(value reflect.Value) template.HTML {
	if value = reflect.Indirect(value); !value.IsValid() {
		return ""
	}
	code := value.String()
	return template.HTML(fmt.Sprintf(`<span class="badge %s" title="%s">%s</span>`,
		meanings[code].tone, template.HTMLEscapeString(code), template.HTMLEscapeString(l.wordFor(code))))
}
