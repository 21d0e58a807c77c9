package web

import (
	"context"
	"net/http"

	"github.com/pabal-dev/pabal/internal/backbone/token"
	"github.com/pabal-dev/pabal/internal/platform/trace"
)

// A page that calls the API names its visitor's address. That is believed only beside a token that a service has signed
// for itself with the auth_secret. The token gives the request no rights.
const (
	visitorHeader = "Pabal-Visitor"
	voucherHeader = "Pabal-Voucher"
)

// OnBehalf returns the headers with which a page calls the API, here or in another process, for the visitor whose
// request ctx belongs to. Rate limits then count that visitor, and ReadRefusal gets all of a refusal.
func (a *API) OnBehalf(ctx context.Context) (http.Header, error) {
	signed, err := a.options.Users.SignForService()
	header := http.Header{visitorHeader: {a.ClientAddress(ctx)}, voucherHeader: {signed}, "X-Request-Id": {RequestID(ctx)}}
	trace.Inject(ctx, header)
	return header, err
}

func (a *API) visitorOf(header http.Header) string {
	if header.Get(visitorHeader) == "" || a.options.Users == nil {
		return ""
	}
	if sender, err := a.options.Users.Verify(header.Get(voucherHeader)); err != nil || sender.ID != token.OperatorUserID {
		return ""
	}
	return header.Get(visitorHeader)
}
