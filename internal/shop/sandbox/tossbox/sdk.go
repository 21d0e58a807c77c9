package tossbox

import (
	"embed"
	"net/http"
	"net/url"
	"strconv"
	"strings"
)

//go:embed sdk
var sdkFiles embed.FS

// declinedInWindow is the card that never reaches a confirmation: the window itself leads to failUrl.
const declinedInWindow = "DECLINED_IN_WINDOW"

// addSDK serves a stand-in for Toss's browser SDK, at the same path as the real one.
func (s *Site) addSDK() {
	for path, file := range map[string]string{"standard": "standard.js", "window.css": "window.css", "window": "window.html"} {
		s.mux.HandleFunc("GET /v2/"+path, func(w http.ResponseWriter, r *http.Request) {
			http.ServeFileFS(w, r, sdkFiles, "sdk/"+file)
		})
	}
	s.mux.HandleFunc("POST /v2/window", s.leaveWindow)
}

// leaveWindow ends the SDK's window with a redirect to the shop.
func (s *Site) leaveWindow(w http.ResponseWriter, r *http.Request) {
	r.Body = http.MaxBytesReader(w, r.Body, maxBodyBytes)
	if err := r.ParseForm(); err != nil {
		http.Error(w, "the body must be a form", http.StatusBadRequest)
		return
	}
	p, err := formOf(r.PostForm).payment()
	if err != nil {
		http.Error(w, err.Error(), http.StatusBadRequest)
		return
	}
	success, failure := webAddress(r.PostForm.Get("successUrl")), webAddress(r.PostForm.Get("failUrl"))
	switch {
	case success == nil || failure == nil:
		http.Error(w, "successUrl and failUrl must be whole http or https addresses", http.StatusBadRequest)
	case r.PostForm.Has("close"): // Toss gives no orderId then
		leadTo(w, r, failure, url.Values{"code": {"PAY_PROCESS_CANCELED"}, "message": {"사용자에 의해 결제가 취소되었습니다."}})
	case p.card == declinedInWindow:
		leadTo(w, r, failure, url.Values{
			"code": {"REJECT_CARD_COMPANY"}, "message": {"결제 승인이 거절되었습니다."}, "orderId": {p.OrderID},
		})
	default:
		leadTo(w, r, success, url.Values{
			"paymentKey": {s.open(p)}, "orderId": {p.OrderID}, "amount": {strconv.FormatInt(p.asked, 10)},
		})
	}
}

func webAddress(text string) *url.URL {
	address, err := url.Parse(text)
	if err != nil || address.Host == "" || address.Scheme != "http" && address.Scheme != "https" {
		return nil
	}
	return address
}

func leadTo(w http.ResponseWriter, r *http.Request, address *url.URL, added url.Values) {
	address.RawQuery = strings.TrimPrefix(address.RawQuery+"&"+added.Encode(), "&")
	http.Redirect(w, r, address.String(), http.StatusSeeOther)
}
