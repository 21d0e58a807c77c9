package collector

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/news/safetydata"
)

type rawRow = safetydata.Row

func sentRow(changes ...func(*rawRow)) rawRow {
	row := rawRow{Number: "3845", Title: "제목", Content: "본문", Written: "2026-01-12 08:09:54", Registered: "2026/01/12 09:11:01.000000000"}
	for _, change := range changes {
		change(&row)
	}
	return row
}

func TestNormaliseKeepsTextAsSentButForNULs(t *testing.T) {
	row, err := normalise(sentRow(func(r *rawRow) {
		r.Number, r.Title, r.Content = " 3845\x00 ", " <속보>\x00 &amp; ", "본\x00문\xff\n"
	}))
	require.NoError(t, err)
	assert.Equal(t, sourceRow{
		number: "3845", title: " <속보> &amp; ", content: "본문\uFFFD\n", day: "2026-01-12",
		writtenAt: time.Date(2026, 1, 11, 23, 9, 54, 0, time.UTC), registeredAt: time.Date(2026, 1, 12, 0, 11, 1, 0, time.UTC),
	}, row)
}

func TestAnUnreadableRegistrationTimeIsTakenToBeTheWrittenOne(t *testing.T) {
	for _, sent := range []string{"", "soon", "9999-12-31"} {
		row, err := normalise(sentRow(func(r *rawRow) { r.Registered = sent }))
		require.NoError(t, err)
		assert.Equal(t, row.writtenAt, row.registeredAt)
	}
}

func TestNormaliseSaysWhyARowIsInvalid(t *testing.T) {
	for _, c := range []struct {
		says   string
		change func(*rawRow)
	}{
		{"is no object", func(r *rawRow) { r.Unreadable = "it is no object" }},
		{`YNA_NO ""`, func(r *rawRow) { r.Number = "" }},
		{`YNA_NO "7-20260112"`, func(r *rawRow) { r.Number = "7-20260112" }},
		{"YNA_NO", func(r *rawRow) { r.Number = `7"` }},
		{"YNA_NO", func(r *rawRow) { r.Number = strings.Repeat("7", 41) }},
		{`YNA_YMD ""`, func(r *rawRow) { r.Written = "" }},
		{`YNA_YMD "2026-02-30 09:00:00"`, func(r *rawRow) { r.Written = "2026-02-30 09:00:00" }},
		{"YNA_YMD", func(r *rawRow) { r.Written = "0001-01-01 00:00:00" }},
		{"YNA_YMD", func(r *rawRow) { r.Written = "9999-12-31 23:59:59" }},
		{"title", func(r *rawRow) { r.Title = "" }},
		{"title", func(r *rawRow) { r.Title = " \t\n\x00\u00a0\u3000\u200b\ufeff" }},
		{"content", func(r *rawRow) { r.Content = "\r\n" }},
		{"500 KiB", func(r *rawRow) { r.Content = strings.Repeat("a", maxArticleBytes) }},
		{"500 KiB", func(r *rawRow) { r.Content = strings.Repeat("<", maxArticleBytes/6) }},
	} {
		_, err := normalise(sentRow(c.change))
		assert.ErrorContains(t, err, c.says)
	}
	_, err := normalise(sentRow(func(r *rawRow) { r.Content = strings.Repeat("a", maxArticleBytes-100) }))
	assert.NoError(t, err)
}

func TestTheSourcesTimesAreKorean(t *testing.T) {
	for sent, want := range map[string]string{
		"2026-01-12 09:09:54": "2026-01-12T00:09:54Z", "2026/01/12 09:09:54.123456789": "2026-01-12T00:09:54.123456Z",
		"2026-01-12T09:09:54": "2026-01-12T00:09:54Z", "2026-01-12T09:09:54Z": "2026-01-12T09:09:54Z",
		" 2026-01-12 09:09\x00 ": "2026-01-12T00:09:00Z", "20260112090954": "2026-01-12T00:09:54Z",
		"2026-01-12": "2026-01-11T15:00:00Z", "20260112": "2026-01-11T15:00:00Z",
	} {
		moment, readable := parseTime(sent)
		assert.True(t, readable, sent)
		assert.Equal(t, want, moment.Format(time.RFC3339Nano), sent)
	}
}

func TestARejectIsKnownByItsFields(t *testing.T) {
	digest := func(change func(*rawRow)) string { return newReject(sentRow(change), assert.AnError).digest }
	plain := digest(func(*rawRow) {})
	assert.Equal(t, plain, digest(func(r *rawRow) { r.Raw, r.Registered = []byte("in another order"), "" }))
	assert.NotEqual(t, plain, digest(func(r *rawRow) { r.Title, r.Content = "제목본", "문" }))
	assert.NotEqual(t, digest(func(r *rawRow) { r.Unreadable, r.Raw = "odd", []byte("1") }), digest(func(r *rawRow) { r.Unreadable, r.Raw = "odd", []byte("2") }))

	reject := newReject(rawRow{Raw: []byte(strings.Repeat("화", maxRawBytes))}, assert.AnError)
	assert.Nil(t, reject.OriginID)
	assert.Equal(t, strings.Repeat("화", maxRawBytes/3), reject.Raw)
}

func TestASortedPageDoesNotDependOnTheSourcesOrder(t *testing.T) {
	rows := []rawRow{
		sentRow(), sentRow(),
		sentRow(func(r *rawRow) { r.Title, r.Registered = "후속 나", "2026/01/12 10:00:00" }),
		sentRow(func(r *rawRow) { r.Title, r.Registered = "후속 가", "2026/01/12 10:00:00" }),
		sentRow(func(r *rawRow) { r.Title, r.Written = "어제", "2026-01-11 09:00:00" }),
		sentRow(func(r *rawRow) { r.Title = "" }), sentRow(func(r *rawRow) { r.Title = "" }), sentRow(func(r *rawRow) { r.Content = "" }),
	}
	hide := safetydata.NewClient(safetydata.Options{Key: "the key"}).Redact
	page := sortPage(safetydata.Page{TotalCount: 20, Rows: rows}, hide)
	assert.Equal(t, []string{"어제", "후속 가"}, mapped(page.valid, func(r sourceRow) string { return r.title }))
	assert.Equal(t, []int{20, 8, 2, 4}, []int{page.totalCount, page.length, len(page.rejects), len(page.keys())})
	slices.Reverse(rows)
	assert.Equal(t, page, sortPage(safetydata.Page{TotalCount: 20, Rows: rows}, hide))
}
