package newsbox

import (
	"cmp"
	"fmt"
	"html"
	"net/http"
)

// Code answers 200 with that result code, a null body and no counts, as the API's errors come.
func Code(code string) http.HandlerFunc {
	b := appendString([]byte(`{"header":{"resultMsg":"SERVICE ERROR","resultCode":`), code)
	b = appendString(append(b, `,"errorMsg":`...), errorMessage(code))
	return reply(typeJSON, append(b, `},"body":null}`...))
}

// XMLCode answers 200 with that result code in XML.
func XMLCode(code string) http.HandlerFunc {
	return reply(typeXML, fmt.Appendf(nil, `<?xml version="1.0" encoding="UTF-8"?>
<response><header><resultMsg>SERVICE ERROR</resultMsg>`+
		`<resultCode>%s</resultCode><errorMsg>%s</errorMsg></header></response>`,
		html.EscapeString(code), errorMessage(code)))
}

// Status answers with that status and a page that echoes the request's URL, key and all.
func Status(code int) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		write(w, code, typeHTML, fmt.Appendf(nil, "<html><body><h1>%d %s</h1><p>%s</p></body></html>\n",
			code, http.StatusText(code), html.EscapeString(r.URL.String())))
	}
}

// Body answers 200 with that text, labelled as JSON.
func Body(text string) http.HandlerFunc { return reply(typeJSON, []byte(text)) }

// Hang sends the start of a reply, then nothing until the client leaves.
func Hang() http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		beginReply(w)
		<-r.Context().Done()
	}
}

// Reset drops the connection after the start of a reply. Were it dropped before the first byte,
// Go's HTTP client might repeat the request by itself, and its caller would see no fault.
func Reset() http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		beginReply(w)
		panic(http.ErrAbortHandler)
	}
}

func reply(contentType string, body []byte) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) { write(w, http.StatusOK, contentType, body) }
}

// beginReply can ignore errors: if the bytes do not arrive, the reply is unfinished all the same.
func beginReply(w http.ResponseWriter) {
	w.Header().Set("Content-Type", typeJSON)
	_, _ = w.Write([]byte(successHeader))
	_ = http.NewResponseController(w).Flush()
}

func errorMessage(code string) string {
	return cmp.Or(errorMessages[code], "요청을 처리할 수 없습니다")
}

var errorMessages = map[string]string{
	"10": "요청 변수가 올바르지 않습니다",
	"11": "필수 요청 변수가 없습니다",
	"20": "서비스 접근이 거부되었습니다",
	"22": "하루 호출 한도를 넘었습니다",
	"30": "알 수 없는 서비스키입니다",
	"31": "서비스키의 기한이 지났습니다",
	"32": "허용되지 않은 주소입니다",
	"33": "서비스키가 없습니다",
}
