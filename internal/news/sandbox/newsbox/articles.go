package newsbox

import (
	"strconv"
	"time"
)

// Article is one row of the news. A zero time is sent as null.
type Article struct {
	Number                 int64
	Title, Content, Writer string
	Written                time.Time
	// Registered decides which start dates list the article. If it is zero, all do.
	Registered time.Time
	// JSON, if set, is sent as the row, unchecked.
	JSON string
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
