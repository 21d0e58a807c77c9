package tossbox

import (
	"encoding/json"
	"net/http"
)

// answer is a payment as it once stood, a list, or else an error. It is kept unencoded, which is smaller.
type answer struct {
	status       int
	code         string
	payment      *payment
	quirks       Quirks
	transactions []transactionJSON
}

// report needs s.mu.
func (s *Site) report(p *payment) answer {
	return answer{status: http.StatusOK, payment: new(*p), quirks: s.quirks}
}

func refusal(status int, code string) answer { return answer{status: status, code: code} }

func (a answer) write(w http.ResponseWriter) {
	switch {
	case a.payment != nil:
		_ = respond(w, a.status).Encode(a.payment.encode(a.quirks))
	case a.transactions != nil:
		_ = respond(w, a.status).Encode(a.transactions)
	default:
		_ = respond(w, a.status).Encode(failure(a.code))
	}
}

func respond(w http.ResponseWriter, status int) *json.Encoder {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	return json.NewEncoder(w)
}

type failureJSON struct {
	Code    string `json:"code"`
	Message string `json:"message"`
}

// failure has Toss's code and words of our own, in Korean as Toss's are.
func failure(code string) *failureJSON {
	return &failureJSON{Code: code, Message: "샌드박스가 요청을 거절했습니다: " + code}
}
