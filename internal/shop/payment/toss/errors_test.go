package toss

import (
	"fmt"
	"io"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/pabal-dev/pabal/internal/shop/event"
)

func TestEachCodeHasItsVerdictAndReason(t *testing.T) {
	for _, c := range []struct {
		verdict Verdict
		reason  event.FailureReason
		codes   string
	}{
		{Declined, event.InsufficientFunds, "REJECT_ACCOUNT_PAYMENT REJECT_CARD_PAYMENT"},
		{Declined, event.CardLimitExceeded, `EXCEED_MAX_AMOUNT EXCEED_MAX_PAYMENT_AMOUNT EXCEED_MAX_DAILY_PAYMENT_COUNT
			EXCEED_MAX_MONTHLY_PAYMENT_AMOUNT EXCEED_MAX_ONE_DAY_AMOUNT EXCEED_MAX_ONE_DAY_WITHDRAW_AMOUNT
			EXCEED_MAX_ONE_TIME_WITHDRAW_AMOUNT`},
		{Declined, event.InvalidCard, "INVALID_CARD_NUMBER INVALID_STOPPED_CARD INVALID_CARD_LOST_OR_STOLEN INVALID_REJECT_CARD"},
		{Declined, event.SessionExpired, "NOT_FOUND_PAYMENT_SESSION"},
		{Declined, event.MerchantError, "NOT_FOUND_TERMINAL_ID NOT_REGISTERED_BUSINESS INVALID_UNREGISTERED_SUBMALL"},
		{Declined, event.ExpiredCard, "INVALID_CARD_EXPIRATION"},
		{Declined, event.Declined, `FDS_ERROR REJECT_CARD_COMPANY INVALID_PASSWORD EXCEED_MAX_AUTH_COUNT BELOW_MINIMUM_AMOUNT
			NOT_ALLOWED_POINT_USE EXCEED_MAX_CARD_INSTALLMENT_PLAN INVALID_CARD_INSTALLMENT_PLAN NOT_SUPPORTED_MONTHLY_INSTALLMENT_PLAN
			NOT_SUPPORTED_INSTALLMENT_PLAN_CARD_OR_MERCHANT RESTRICTED_TRANSFER_ACCOUNT INVALID_ACCOUNT_INFO_RE_REGISTER
			REJECT_TOSSPAY_INVALID_ACCOUNT NOT_AVAILABLE_BANK NOT_AVAILABLE_PAYMENT INVALID_AUTHORIZE_AUTH`},
		{LookItUp, event.Declined, "ALREADY_PROCESSED_PAYMENT ALREADY_CANCELED_PAYMENT ALREADY_REFUND_PAYMENT"},
		{Unknown, event.Declined, "PROVIDER_ERROR CARD_PROCESSING_ERROR NOT_FOUND_PAYMENT EXCEED_CANCEL_LIMIT NEW_NEXT_YEAR"},
		{OurFault, event.Declined, "UNAUTHORIZED_KEY INVALID_API_KEY INCORRECT_BASIC_AUTH_FORMAT"},
		{NeedsPerson, event.Declined, `NOT_CANCELABLE_PAYMENT NOT_CANCELABLE_AMOUNT EXCEED_MAX_REFUND_DUE REFUND_REJECTED
			NOT_CANCELABLE_PAYMENT_FOR_DORMANT_USER FORBIDDEN_BANK_REFUND_REQUEST
			INVALID_REFUND_ACCOUNT_INFO INVALID_REFUND_ACCOUNT_NUMBER INVALID_BANK`},
	} {
		for code := range strings.FieldsSeq(c.codes) {
			assert.Equal(t, c.reason, ReasonOf(code), code)
			assert.Equal(t, c.verdict, VerdictOf(fmt.Errorf("wrapped: %w", &Error{HTTPStatus: 400, Code: code})), code)
			for _, status := range []int{409, 500, 503} {
				assert.Equal(t, Unknown, VerdictOf(&Error{HTTPStatus: status, Code: code}), code)
			}
		}
	}
	assert.Equal(t, Unknown, VerdictOf(io.ErrUnexpectedEOF))
	assert.Equal(t, Unknown, VerdictOf(&Error{HTTPStatus: 401}))
}

func TestOnlyTossCanSayNotFound(t *testing.T) {
	assert.True(t, IsNotFound(&Error{HTTPStatus: 404, Code: "NOT_FOUND_PAYMENT"}))
	for _, err := range []error{nil, io.EOF, &Error{HTTPStatus: 404}, &Error{HTTPStatus: 404, Code: "NOT_FOUND"}, &Error{HTTPStatus: 500, Code: "NOT_FOUND_PAYMENT"}} {
		assert.False(t, IsNotFound(err), err)
	}
}
