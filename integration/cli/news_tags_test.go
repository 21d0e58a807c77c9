package cli_test

import (
	"encoding/csv"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/xuri/excelize/v2"

	"github.com/pabal-dev/pabal/internal/news/collector"
	"github.com/pabal-dev/pabal/internal/news/regions"
	"github.com/pabal-dev/pabal/internal/news/sandbox/newsbox"
)

const fireInCheongju = "청주서 아파트 불, 주민 20명 대피"

// feed replaces the standard input of the process, so its test must not be parallel.
func (s *shell) feed(input string) *shell {
	require.NoError(s.t, os.WriteFile(s.path("input"), []byte(input), 0o600))
	file, err := os.Open(s.path("input"))
	require.NoError(s.t, err)
	before := os.Stdin
	os.Stdin = file
	s.t.Cleanup(func() {
		os.Stdin = before
		assert.NoError(s.t, file.Close())
	})
	return s
}

func TestNewsTagAnswersEachLineWithoutADatabase(t *testing.T) {
	const (
		fire    = `{"regions":[{"code":"43110","name":"충청북도 청주시"}],"kinds":["화재"],"incident":true}` + "\n"
		nothing = `{"regions":[],"kinds":[],"incident":false}` + "\n"
	)
	s := shellOn(t, "")
	lines := []string{fireInCheongju, "", "삼성화재, 배구 3연승", " ", fireInCheongju}
	for name, input := range map[string]string{
		"LF":           strings.Join(lines, "\n") + "\n",
		"no last LF":   strings.Join(lines, "\n"),
		"BOM and CRLF": "\ufeff" + strings.Join(lines, "\r\n") + "\r\n",
	} {
		assert.Equal(t, fire+strings.Repeat(nothing, 3)+fire, s.feed(input).run("news", "tag", "--json"), name)
		const plain = "충청북도 청주시\t화재\tincident\n"
		assert.Equal(t, plain+strings.Repeat("-\t-\t-\n", 3)+plain, s.feed(input).run("news", "tag"), name)
	}
	assert.Empty(t, s.feed("").run("news", "tag", "--json"))
	assert.Contains(t, s.feed("ok\n\xc3\xbb\xc1\xd6\n").exits(2, "news", "tag").stderr, "line 2 is not UTF-8")

	for _, roles := range []string{"crawl", "order", "news"} {
		s.env["PABAL_ROLES"] = roles
		assert.Equal(t, fire, s.feed(fireInCheongju).run("news", "tag", "--json"), roles)
	}
	assert.NoFileExists(t, s.path("pabal.db"))
}

// withReports has collected a fire, a flood, an article with no tags, and a text to two districts.
func withReports(t *testing.T) *shell {
	s := newCollector(t)
	s.env["PABAL_NEWS_TEXTS_API_KEY"] = newsbox.TextsKey(newsKey)
	s.publish(1, "2025-01-10 09:00:00", fireInCheongju)
	s.publish(2, "2025-02-11 09:00:00", "남양주시 호우로 주택 침수, 대피 주민 5명")
	s.publish(3, "2025-02-12 09:00:00", "삼성화재, 배구 3연승")
	s.news.Edit(1, func(a *newsbox.Article) {
		a.Content = "10일 오전 8시께 청주시의 한 아파트에서 불이 났다."
	})
	s.news.Edit(2, func(a *newsbox.Article) {
		a.Content = "11일 오전 8시께 남양주시에서 호우로 주택이 침수됐다."
	})
	sent := time.Date(2025, 2, 13, 9, 0, 0, 0, regions.Korea())
	s.news.Texts.Add(newsbox.Text{
		Number: 7, Content: "강풍주의보 발효 중", Recipients: "충청북도 청주시 ,경기도 양주시 ", Level: "안전안내", Kind: "강풍", Sent: sent, Registered: sent,
	})
	assert.Contains(t, s.run("news", "collect", "--since", "2025-01-01"), "Emergency texts from 2025-01-01: SUCCESS. 1 new")
	return s
}

func TestNewsIsSearchedByPhrasePlaceAndKind(t *testing.T) {
	s := withReports(t)
	found := func(args ...string) (ids string) {
		for _, a := range decode[[]collector.Article](t, s.run(append([]string{"news", "search", "--json"}, args...)...)) {
			ids += a.ID
		}
		return ids
	}
	assert.Equal(t, "21", found("대피", "주민"))
	assert.Equal(t, "2", found(`"대피 주민"`))
	assert.Equal(t, "31", found("(아파트 OR 배구) -침수"))
	assert.Equal(t, "1", found("--region", "충북"))
	assert.Equal(t, "1", found("--region", "43110", "대피"))
	assert.Empty(t, found("--region", "양주시"), "남양주시 is another city")
	assert.Equal(t, "1", found("--kind", "화재"), "삼성화재 is no fire")
	assert.Equal(t, "21", found("--kind", "화재", "--kind", "호우"))
	assert.Equal(t, "21", found("--incidents"))

	assert.Contains(t, s.run("news", "search", "--texts", "--region", "양주시"), "2025-02-13 09:00:00 KST  강풍주의보 발효 중\nFound 1 text.")
	assert.JSONEq(t, "[]", s.run("news", "search", "--texts", "대피", "--json"))
	assert.Contains(t, s.exits(0, "news", "search", "대피", "--from", "2024-01-01").stderr, "nothing from before 2025-01-10")

	refused := s.exits(2, "news", "search", "--region", "고성군")
	assert.Regexp(t, "강원.* 고성군", refused.stderr)
	assert.Contains(t, refused.stderr, "경상남도 고성군")
	assert.Empty(t, refused.stdout)
	assert.Contains(t, s.exits(2, "news", "search", "--kind", "불장난").stderr, "화재")
	s.exits(2, "news", "search", `"대피 주민`)
}

// exported returns the wanted columns of an export, with | between them. It checks that CSV and xlsx agree.
func (s *shell) exported(columns []string, args ...string) []string {
	pick := func(table [][]string) (rows []string) {
		for _, row := range table[1:] {
			cells := map[string]string{}
			for i, cell := range row {
				cells[table[0][i]] = cell
			}
			var picked []string
			for _, column := range columns {
				require.Contains(s.t, table[0], column)
				picked = append(picked, cells[column])
			}
			rows = append(rows, strings.Join(picked, "|"))
		}
		return rows
	}
	args = append([]string{"news", "export"}, args...)
	table, err := csv.NewReader(strings.NewReader(strings.TrimPrefix(s.run(append(args, "--format", "csv")...), "\ufeff"))).ReadAll()
	require.NoError(s.t, err)

	s.run(append(args, "-o", s.path("out.xlsx"))...)
	book, err := excelize.OpenFile(s.path("out.xlsx"))
	require.NoError(s.t, err)
	sheet, err := book.GetRows("Sheet1")
	require.NoError(s.t, err)
	require.NoError(s.t, book.Close())
	assert.Equal(s.t, table[0], sheet[0])
	assert.Equal(s.t, pick(table), pick(sheet))
	return pick(table)
}

func TestNewsExportsTagsTextsAndCounts(t *testing.T) {
	s := withReports(t)

	assert.Equal(t, []string{"1|충청북도 청주시|43110|화재|1", "3||||"},
		s.exported([]string{"articleId", "regions", "regionCodes", "kinds", "incidentId"}, "-q", "아파트 OR 배구"))
	assert.Contains(t, s.run("news", "export", "--region", "청주시"),
		`"regions":[{"code":"43110","name":"충청북도 청주시"}],"kinds":["화재"],"incidentId":1}`)
	assert.Contains(t, s.run("news", "export", "-q", "배구"), `"regions":[],"kinds":[],"incidentId":null}`)

	assert.Equal(t, []string{"7|강풍주의보 발효 중|안전안내|충청북도 청주시, 경기도 양주시|43110, 41630|강풍"},
		s.exported([]string{"textId", "content", "level", "regions", "regionCodes", "kinds"}, "--texts"))
	texts := decodeLines[collector.ShownText](t, s.run("news", "export", "--texts"))
	require.Len(t, texts, 1)
	assert.Len(t, texts[0].Regions, 2)
	assert.Empty(t, s.exported([]string{"textId"}, "--texts", "--region", "부산"))

	assert.Equal(t, []string{"41360|경기도 남양주시|호우|2025-02|1|1|0", "43110|충청북도 청주시|화재|2025-01|1|1|0"},
		s.exported([]string{"regionCode", "region", "kind", "month", "incidents", "articles", "texts"},
			"--counts", "region,kind,month", "--kind", "화재,호우"))
	assert.JSONEq(t, `{"regionCode": null, "region": null, "kind": null, "month": "2025-01", "incidents": 1, "articles": 1, "texts": 0}`,
		s.run("news", "export", "--counts", "month", "--to", "2025-01-31"))
	assert.Contains(t, s.exits(2, "news", "export", "--counts", "week").stderr, "month")
	s.exits(2, "news", "export", "--counts", "kind", "--texts")
	s.exits(2, "news", "export", "--region", "중구", "-o", s.path("refused.csv"))
	assert.NoFileExists(t, s.path("refused.csv"))
}
