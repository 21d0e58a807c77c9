package newsbox

import (
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestTheTextsHaveTheirOwnKeyQuotaAndForm(t *testing.T) {
	site := New("k")
	site.PublishText(midnight().Add(-time.Second))
	site.AddTextArchive(10, midnight(), midnight().Add(time.Hour))
	site.SetQuota(0)
	site.Texts.SetQuota(2)
	day := midnight().UTC().Add(koreanOffset).Format("20060102")
	call := func(query string) (code string, rows []map[string]any) {
		var reply struct {
			Header struct{ ResultCode string }
			Body   []map[string]any
		}
		w := httptest.NewRecorder()
		url := textsPath + "?pageNo=1&numOfRows=20&" + query
		site.ServeHTTP(w, httptest.NewRequestWithContext(t.Context(), http.MethodGet, url, nil))
		require.NoError(t, json.Unmarshal(w.Body.Bytes(), &reply))
		return reply.Header.ResultCode, reply.Body
	}
	_, rows := call("serviceKey=texts-k&crtDt=" + day)
	require.Len(t, rows, 10)
	assert.Regexp(t, `^\d{4}/\d\d/\d\d 00:00:00$`, rows[0]["CRT_DT"])
	assert.Regexp(t, `:06\.0{9}$`, rows[0]["REG_YMD"])
	assert.Regexp(t, `^\d{4}-\d\d-\d\d$`, rows[5]["REG_YMD"])
	assert.Regexp(t, `\S $`, rows[2]["RCPTN_RGN_NM"])

	for _, c := range [][2]string{{"k&crtDt=", "20"}, {"texts-k&inqDt=", "11"}, {"texts-k&crtDt=", "22"}} {
		code, _ := call("serviceKey=" + c[0] + day)
		assert.Equal(t, c[1], code, c[0])
	}
	assert.Zero(t, site.RequestCount())
}

func TestInventedReportsShareTheirEventsAndSayThatTheyAreInvented(t *testing.T) {
	notices := 0
	for number := int64(1); number <= 100; number++ {
		article, text := Invent(number, midnight()), InventText(number, midnight())
		assert.Contains(t, article.Content, "지어낸")
		assert.Contains(t, text.Content, "지어낸")
		if text.Person != "" {
			notices++
			assert.Contains(t, text.Content, text.Person)
		}
		block, position := locate(number)
		e := eventOf(block, position >= 3)
		if position < 4 {
			assert.Contains(t, article.Title, e.district.name+" "+e.place)
		}
		if position%3 == 0 {
			assert.Contains(t, text.Content, e.district.name+" "+e.place)
		}
	}
	assert.Equal(t, 30, notices)
}
