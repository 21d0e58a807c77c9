package tossbox

import (
	"html/template"
	"net/http"
)

// The form has no action, so that it works wherever the site is mounted.
var windowPage = template.Must(template.New("window").Parse(`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Sandbox payment</title>
<h1>Sandbox payment</h1>
<p>No real money moves here. Pass the paymentKey that you get to the shop.</p>
<form method="post">
<p><label>Order id <input name="orderId" value="{{.OrderID}}" size="40" required></label></p>
<p><label>Order name <input name="orderName" value="{{.OrderName}}" size="40"></label></p>
<p><label>Amount in won <input name="amount" value="{{.Amount}}" type="number" min="100" required></label></p>
<p><label>Card <select name="card">
<option value="">Good</option>
<option value="REJECT_CARD_PAYMENT">Insufficient funds</option>
<option value="EXCEED_MAX_AMOUNT">Over its limit</option>
<option value="INVALID_STOPPED_CARD">Stopped</option>
<option value="INVALID_CARD_EXPIRATION">Expired</option>
<option value="FDS_ERROR">Suspected of fraud</option>
<option value="VIRTUAL_ACCOUNT">A virtual account instead</option>
</select></label></p>
<p><label>The first confirmation <select name="fault">
<option value="">Works</option>
<option value="drop">Goes through, but its answer is lost</option>
<option value="hang">Hangs and does nothing</option>
<option value="error">Fails with HTTP 500</option>
</select></label></p>
<button>Pay</button>
</form>
</html>
`))

func showWindow(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	_ = windowPage.Execute(w, formOf(r.URL.Query()))
}
