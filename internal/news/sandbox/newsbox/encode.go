package newsbox

import (
	"fmt"
	"net/http"
	"strconv"
	"time"
)

const (
	typeJSON = "application/json;charset=UTF-8"
	typeXML  = "application/xml;charset=UTF-8"
	typeHTML = "text/html;charset=UTF-8"

	successHeader = `{"header":{"resultMsg":"NORMAL SERVICE","resultCode":"00","errorMsg":null},`
)

// encode does without encoding/json, whose cost would show in a benchmark of the collector.
func (l listing) encode() []byte {
	const roomPerRow = 1800
	b := make([]byte, 0, (1+len(l.rows))*roomPerRow)
	b = fmt.Appendf(b, successHeader+`"numOfRows":%d,"pageNo":%d,"totalCount":%d,"body":`, l.size, l.page, l.total)
	if len(l.rows) == 0 {
		return append(b, "null}"...)
	}
	separator := byte('[')
	for _, row := range l.rows {
		b = appendRow(append(b, separator), row.article())
		separator = ','
	}
	return append(b, "]}"...)
}

func appendRow(b []byte, a Article) []byte {
	if a.JSON != "" {
		return append(b, a.JSON...)
	}
	b = strconv.AppendInt(append(b, `{"YNA_NO":`...), a.Number, 10)
	b = appendString(append(b, `,"YNA_TTL":`...), a.Title)
	b = appendString(append(b, `,"YNA_CN":`...), a.Content)
	b = appendString(append(b, `,"YNA_WRTR_NM":`...), a.Writer)
	b = appendTime(append(b, `,"YNA_YMD":`...), a.Written, `"2006-01-02 15:04:05"`)
	b = appendTime(append(b, `,"CRT_DT":`...), a.Registered, `"2006/01/02 15:04:05.000000000"`)
	return append(b, '}')
}

func appendTime(b []byte, t time.Time, layout string) []byte {
	if t.IsZero() {
		return append(b, "null"...)
	}
	return t.UTC().Add(koreanOffset).AppendFormat(b, layout)
}

// appendString escapes only what JSON requires, so that a test can send invalid UTF-8.
func appendString(b []byte, s string) []byte {
	b = append(b, '"')
	start := 0
	for i := range len(s) {
		c := s[i]
		if c >= ' ' && c != '"' && c != '\\' {
			continue
		}
		b, start = append(b, s[start:i]...), i+1
		switch {
		case c == '\n':
			b = append(b, `\n`...)
		case c < ' ':
			b = fmt.Appendf(b, `\u%04x`, c)
		default:
			b = append(b, '\\', c)
		}
	}
	return append(append(b, s[start:]...), '"')
}

func write(w http.ResponseWriter, status int, contentType string, body []byte) {
	w.Header().Set("Content-Type", contentType)
	w.Header().Set("Content-Length", strconv.Itoa(len(body)))
	w.WriteHeader(status)
	_, _ = w.Write(body) // A client that has left needs no answer.
}
