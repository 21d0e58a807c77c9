package sitemap

import (
	"bytes"
	"compress/gzip"
	"runtime"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/crawl/source"
)

const urlset = "\uFEFF\n" + `<?xml version="1.0" encoding="EUC-KR"?><urlset>
	<url><lastmod>2026-01-02</lastmod><loc> /a?x=1&amp;y=2&z=3 </loc>
		<image:image><image:loc>/a.jpg</image:loc></image:image><xhtml:link href="/ko/a"/></url>
	<url><loc><![CDATA[/b]]></loc></url></urlset>`

func entriesOf(body []byte) (entries []entry, err error) {
	err = parse(bytes.NewReader(body), func(e entry) bool {
		entries = append(entries, e)
		return true
	})
	return entries, err
}

func packed(text string) []byte {
	var buffer bytes.Buffer
	writer, _ := gzip.NewWriterLevel(&buffer, gzip.BestSpeed)
	_, _ = writer.Write([]byte(text))
	_ = writer.Close()
	return buffer.Bytes()
}

func TestTheFormsOfASitemap(t *testing.T) {
	for body, want := range map[string][]entry{
		urlset:      {{loc: "/a?x=1&y=2&z=3", lastMod: "2026-01-02"}, {loc: "/b"}},
		"<urlset/>": nil,
		"<s:sitemapindex><s:sitemap><s:loc>/1.xml</s:loc></s:sitemap></s:sitemapindex>": {{loc: "/1.xml", isSitemap: true}},
		"https://a.example/1\r\n\r\nhttps://a.example/2": {
			{loc: "https://a.example/1"}, {loc: "https://a.example/2"},
		},
	} {
		for _, form := range [][]byte{[]byte(body), packed(body)} {
			entries, err := entriesOf(form)
			require.NoError(t, err, body)
			assert.Equal(t, want, entries)
		}
	}
}

func TestNothingElsePassesForAShortSitemap(t *testing.T) {
	for _, body := range []string{
		"", "Not found", "{}", "<!doctype html><html>", strings.TrimSuffix(urlset, "</urlset>"), "<urlset><url></urlset>",
		string(packed(urlset)[:60]),
	} {
		_, err := entriesOf([]byte(body))
		assert.Error(t, err, body)
	}
}

func TestAGzipBombIsRefusedInLittleMemory(t *testing.T) {
	for _, tt := range []struct{ start, filler string }{
		{"", "\x00"}, {"", " "}, {"<urlset>", " "}, {"<urlset><!--", "x"}, {"<urlset>", "<a>"}, {"https://a.example\n", "\n"},
		{"<urlset><url><loc>", "xxxxxxxx<!---->"},
	} {
		// Members of a gzip file follow one another, so this holds a gigabyte or more.
		bomb := append(packed(tt.start), bytes.Repeat(packed(strings.Repeat(tt.filler, 1<<20)), 1<<10)...)
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		_, err := entriesOf(bomb)
		runtime.ReadMemStats(&after)
		assert.ErrorIs(t, err, source.ErrUnreadable, tt)
		assert.Less(t, after.TotalAlloc-before.TotalAlloc, uint64(8<<20), tt)
	}
	small := packed("<a>" + strings.Repeat(" ", maxTokenBytes/2) + "</a>")
	_, err := entriesOf(append(packed("<urlset>"), bytes.Repeat(small, 1000)...))
	assert.ErrorIs(t, err, errTooLarge)
}

func FuzzParse(f *testing.F) {
	f.Add([]byte(urlset))
	f.Add(packed("https://a.example/1\n"))
	f.Fuzz(func(t *testing.T, body []byte) {
		entries, _ := entriesOf(body)
		for _, e := range entries {
			require.NotEmpty(t, e.loc)
		}
	})
}
