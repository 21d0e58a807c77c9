package toss

import (
	"errors"
	"fmt"
	"net/http"

	"github.com/pabal-dev/pabal/internal/shop/event"
)

// codeNoSecretKey is ours, not Toss's: no request was made.
const codeNoSecretKey = "NO_SECRET_KEY"

func errNoSecretKey() error {
	return &Error{Code: codeNoSecretKey, Message: "no secret key is configured"}
}

// Error is an answer of Toss that is not a Payment.
type Error struct {
	// HTTPStatus is 0 if no request was made, for want of a secret key.
	HTTPStatus int
	// Code and Message are empty if the body was not Toss's {code, message}.
	Code, Message string
}

func (e *Error) Error() string {
	switch {
	case e.HTTPStatus == 0:
		return "toss: " + e.Message
	case e.Code == "":
		return fmt.Sprintf("toss: HTTP %d with no error code", e.HTTPStatus)
	default:
		return fmt.Sprintf("toss: HTTP %d %s: %s", e.HTTPStatus, e.Code, e.Message)
	}
}

// Verdict is what a failed call proves.
type Verdict int

// The verdicts.
const (
	// Unknown proves nothing: money may have moved.
	Unknown Verdict = iota
	// Declined means that the charge was refused; ReasonOf says why.
	Declined
	// LookItUp means that an earlier call has done the work, and only a look-up shows its result.
	LookItUp
	// OurFault means that the secret key is wrong or missing, which says nothing of the customer.
	OurFault
	// NeedsPerson means that the refund is refused for good, so no retry will help.
	NeedsPerson
)

// VerdictOf judges an error of the Client. Whatever it does not recognise is Unknown.
func VerdictOf(err error) Verdict {
	code := definiteCode(err)
	if _, ok := decline(code); ok {
		return Declined
	}
	switch code {
	case "ALREADY_PROCESSED_PAYMENT", "ALREADY_CANCELED_PAYMENT", "ALREADY_REFUND_PAYMENT":
		return LookItUp
	case "UNAUTHORIZED_KEY", "INVALID_API_KEY", "INCORRECT_BASIC_AUTH_FORMAT", codeNoSecretKey:
		return OurFault
	case "NOT_CANCELABLE_PAYMENT", "NOT_CANCELABLE_AMOUNT", "EXCEED_MAX_REFUND_DUE", "REFUND_REJECTED",
		"NOT_CANCELABLE_PAYMENT_FOR_DORMANT_USER", "FORBIDDEN_BANK_REFUND_REQUEST",
		"NOT_ALLOWED_PARTIAL_REFUND", "NOT_ALLOWED_PARTIAL_REFUND_WAITING_DEPOSIT", "EXCEED_CANCEL_AMOUNT_DISCOUNT_AMOUNT",
		// A virtual account that was paid into: only the customer knows where to send it back.
		"INVALID_REFUND_ACCOUNT_INFO", "INVALID_REFUND_ACCOUNT_NUMBER", "INVALID_BANK":
		return NeedsPerson
	default:
		// Also PROVIDER_ERROR and CARD_PROCESSING_ERROR: they come as 400, yet the card may be charged.
		return Unknown
	}
}

// IsNotFound reports whether Toss itself said that it has no such payment. A proxy's bare 404
// is not that.
func IsNotFound(err error) bool { return definiteCode(err) == "NOT_FOUND_PAYMENT" }

// IsUnreadable reports whether Toss answered with something that is no payment in whole won.
func IsUnreadable(err error) bool { return errors.Is(err, errUnreadable) }

// IsRateLimited reports whether Toss asks for fewer calls.
func IsRateLimited(err error) bool {
	e, ok := errors.AsType[*Error](err)
	return ok && (e.HTTPStatus == http.StatusTooManyRequests || e.Code == "FORBIDDEN_CONSECUTIVE_REQUEST")
}

// IsFinalRefusal reports whether sending the same confirm again would only be refused again. Unlike
// a decline, such a refusal has several causes, which a look-up tells apart.
func IsFinalRefusal(err error) bool {
	switch definiteCode(err) {
	case "FORBIDDEN_REQUEST", "INVALID_REQUEST", "UNAPPROVED_ORDER_ID", "NOT_FOUND_PAYMENT":
		return true
	default:
		return false
	}
}

// definiteCode is empty for a 409, where the first request is still running, and for a 5xx, where
// Toss may not know the outcome itself.
func definiteCode(err error) string {
	e, ok := errors.AsType[*Error](err)
	if !ok || e.HTTPStatus == http.StatusConflict || e.HTTPStatus >= http.StatusInternalServerError {
		return ""
	}
	return e.Code
}

// ReasonOf turns the code of a decline into our reason; one that it does not know is event.Declined.
func ReasonOf(code string) event.FailureReason {
	reason, _ := decline(code)
	return reason
}

func decline(code string) (reason event.FailureReason, known bool) {
	switch code {
	case "REJECT_ACCOUNT_PAYMENT", "REJECT_CARD_PAYMENT":
		return event.InsufficientFunds, true
	case "EXCEED_MAX_AMOUNT", "EXCEED_MAX_PAYMENT_AMOUNT", "EXCEED_MAX_DAILY_PAYMENT_COUNT",
		"EXCEED_MAX_MONTHLY_PAYMENT_AMOUNT", "EXCEED_MAX_ONE_DAY_AMOUNT",
		"EXCEED_MAX_ONE_DAY_WITHDRAW_AMOUNT", "EXCEED_MAX_ONE_TIME_WITHDRAW_AMOUNT":
		return event.CardLimitExceeded, true
	case "INVALID_CARD_NUMBER", "INVALID_STOPPED_CARD", "INVALID_CARD_LOST_OR_STOLEN",
		"INVALID_REJECT_CARD":
		return event.InvalidCard, true
	case "INVALID_CARD_EXPIRATION":
		return event.ExpiredCard, true
	case "NOT_FOUND_PAYMENT_SESSION":
		return event.SessionExpired, true
	case "NOT_FOUND_TERMINAL_ID", "NOT_REGISTERED_BUSINESS", "INVALID_UNREGISTERED_SUBMALL":
		return event.MerchantError, true
	case "FDS_ERROR", "REJECT_CARD_COMPANY", "INVALID_PASSWORD", "EXCEED_MAX_AUTH_COUNT", "INVALID_AUTHORIZE_AUTH",
		"NOT_AVAILABLE_BANK", "NOT_AVAILABLE_PAYMENT",
		"BELOW_MINIMUM_AMOUNT", "NOT_ALLOWED_POINT_USE",
		"EXCEED_MAX_CARD_INSTALLMENT_PLAN", "INVALID_CARD_INSTALLMENT_PLAN",
		"NOT_SUPPORTED_MONTHLY_INSTALLMENT_PLAN", "NOT_SUPPORTED_INSTALLMENT_PLAN_CARD_OR_MERCHANT",
		"RESTRICTED_TRANSFER_ACCOUNT", "INVALID_ACCOUNT_INFO_RE_REGISTER", "REJECT_TOSSPAY_INVALID_ACCOUNT":
		return event.Declined, true
	default:
		return event.Declined, false
	}
}
