package newsbox

import (
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestShapeOfAPage(t *testing.T) {
	site := New(key)
	const header = `"header":{"resultMsg":"NORMAL SERVICE","resultCode":"00","errorMsg":null},"numOfRows":10,"pageNo":1`
	assert.JSONEq(t, `{`+header+`,"totalCount":0,"body":null}`, get(site, queryOf(1, 10)).Body.String())

	site.Add(Article{Number: 7, Title: `<불> "a\b"`, Content: "1\n2\x00", Writer: "가", Written: midnight().Add(-time.Second), Registered: midnight()})
	site.Add(Article{Number: 7})
	site.Add(Article{JSON: `"odd"`})
	assert.JSONEq(t, `{`+header+`,"totalCount":3,"body":[
		{"YNA_NO":7,"YNA_TTL":"<불> \"a\\b\"","YNA_CN":"1\n2\u0000","YNA_WRTR_NM":"가",
		 "YNA_YMD":"2026-01-11 23:59:59","CRT_DT":"2026/01/12 00:00:00.000000000"},
		{"YNA_NO":7,"YNA_TTL":"","YNA_CN":"","YNA_WRTR_NM":"","YNA_YMD":null,"CRT_DT":null},
		"odd"]}`, get(site, queryOf(1, 10)).Body.String())
}

func TestBadCalls(t *testing.T) {
	site := New(key)
	for _, tc := range []struct{ good, bad, code string }{
		{key, "other", "30"},
		{"serviceKey", "x", "33"},
		{"returnType", "serviceKey", "34"},
		{"inqDt", "x", "11"},
		{"20260112", "2026-01-12", "10"},
		{"pageNo=1", "pageNo=0", "10"},
		{"numOfRows=5", "numOfRows=all", "10"},
	} {
		query := strings.Replace(queryOf(1, 5), tc.good, tc.bad, 1)
		assert.Equal(t, tc.code, ask(t, site, query).Header.ResultCode, query)
	}
	assert.Regexp(t, `^\{"header":\{[^}]+\},"body":null\}$`, get(site, "").Body.String())
}

func TestStartDateGoesByRegistrationInKorea(t *testing.T) {
	site := New(key)
	site.AddArchive(4, midnight().Add(-2*time.Hour), midnight().Add(2*time.Hour))
	site.Add(Article{Number: 5, Written: midnight(), Registered: midnight().Add(-time.Second)})
	site.Publish(midnight())
	site.Publish(midnight().AddDate(0, 1, 0))
	site.AddArchive(2, midnight().Add(-time.Hour), midnight())
	assert.Equal(t, []int64{3, 4, 6, 7}, ask(t, site, queryOf(1, 10)).numbers())
}

func TestPaging(t *testing.T) {
	site := New(key)
	site.AddArchive(500_000, midnight(), midnight().AddDate(3, 0, 0))
	site.Publish(midnight())
	assert.Len(t, ask(t, site, queryOf(1, 5000)).Body, maxPageSize)
	assert.Equal(t, []int64{499_999, 500_000, 500_001}, ask(t, site, queryOf(166_667, 3)).numbers())
	pastTheEnd := ask(t, site, queryOf(502, 1000))
	assert.Equal(t, 500_001, pastTheEnd.TotalCount)
	assert.Nil(t, pastTheEnd.Body)
	assert.Len(t, site.Articles(), 1)
}

func TestEdit(t *testing.T) {
	site := New(key)
	site.AddArchive(2, midnight(), midnight())
	published := site.Publish(midnight())
	site.Add(published)
	for _, number := range []int64{1, 1, 3} {
		site.Edit(number, func(a *Article) { a.Title += "!" })
	}
	var titles []string
	for _, row := range ask(t, site, queryOf(1, 10)).Body {
		titles = append(titles, row.Title)
	}
	assert.Equal(t, []string{Invent(1, midnight()).Title + "!!", Invent(2, midnight()).Title, published.Title + "!", published.Title + "!"}, titles)
	assert.Panics(t, func() { site.Edit(4, func(*Article) {}) })
}

func TestConcurrentUse(t *testing.T) {
	const workers = 16
	site := New(key)
	site.SetShuffled(true)
	var wg sync.WaitGroup
	for range workers {
		wg.Go(func() {
			site.Edit(site.Publish(midnight()).Number, func(a *Article) { a.Title = "edited" })
			site.AddArchive(1, midnight(), midnight())
			get(site, queryOf(1, 10))
		})
	}
	wg.Wait()
	require.Equal(t, workers, site.RequestCount())
	assert.EqualValues(t, 2*workers+1, site.Publish(midnight()).Number)
}

func BenchmarkServeFullPage(b *testing.B) {
	site := New(key)
	site.AddArchive(500_000, midnight(), midnight().AddDate(3, 0, 0))
	b.ReportAllocs()
	for b.Loop() {
		b.SetBytes(int64(len(site.list(midnight(), 250, maxPageSize).encode())))
	}
}
