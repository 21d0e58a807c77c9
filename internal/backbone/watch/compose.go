package watch

import (
	"cmp"
	"encoding/json"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"time"

	"github.com/pabal-dev/pabal/internal/platform/lang"
)

// words are the frame of a message. The matches bring their own.
type words struct {
	one, many, digest, test, period, more, noAttachment string
	sampleTitle, sampleDetail                           string
}

func wordsOf(language lang.Code) words {
	if language == lang.English {
		return words{
			one: "%s: %s match", many: "%s: %s matches", digest: "[Summary] ", test: "[Test] ",
			period: "From %s to %s", more: "and %s more",
			noAttachment: "The file for this period is not attached: it was too large, or could not be made.",
			sampleTitle:  "A sample from Pabal", sampleDetail: "This watch's matches will arrive here.",
		}
	}
	return words{
		one: "%s: 새 소식 %s건", many: "%s: 새 소식 %s건", digest: "[요약] ", test: "[테스트] ",
		period: "기간: %s ~ %s", more: "외 %s건",
		noAttachment: "이 기간의 파일은 너무 크거나 만들 수 없어 첨부하지 못했습니다.",
		sampleTitle:  "Pabal이 보낸 예시", sampleDetail: "조건에 맞는 소식이 생기면 이곳으로 알려 드립니다.",
	}
}

func (r report) compose(c Channel, zone *time.Location) (message, error) {
	m := message{
		id: r.id, lastBatch: r.watch.lastBatch, count: r.count, from: r.from, to: r.to, createdAt: r.now,
		content: r.text(zone, func(s string) string { return s }, plainItem), attachmentName: new(""),
	}
	var body any
	switch c {
	case Email:
		return m, nil
	case Slack:
		body = slackBody{Text: r.text(zone, slackText, slackItem), Parse: "none"}
	case Webhook:
		body = r.webhookBody()
	}
	payload, err := json.Marshal(body)
	m.payload = string(payload)
	return m, err
}

// text returns the message for people. Its first line can stand alone, as a subject.
func (r report) text(zone *time.Location, escape func(string) string, item func(Match) string) string {
	say := wordsOf(r.watch.language)
	format := say.many
	if r.count == 1 {
		format = say.one
	}
	lines := []string{fmt.Sprintf(format, escape(r.watch.name), grouped(r.count))}
	if r.isTest {
		lines[0] = say.test + lines[0]
	} else if r.watch.digestCron != nil {
		const minute = "2006-01-02 15:04"
		lines = []string{
			say.digest + lines[0],
			fmt.Sprintf(say.period, r.from.In(zone).Format(minute), r.to.In(zone).Format(minute+" MST")),
		}
	}
	listed := r.largest[:min(len(r.largest), listedForPeople)]
	for _, m := range listed {
		lines = append(lines, item(m))
	}
	if rest := r.count - int64(len(listed)); rest > 0 {
		lines = append(lines, fmt.Sprintf(say.more, grouped(rest)))
	}
	return strings.Join(lines, "\n")
}

func grouped(count int64) string {
	digits := strconv.FormatInt(count, 10)
	for i := len(digits) - 3; i > 0; i -= 3 {
		digits = digits[:i] + "," + digits[i:]
	}
	return digits
}

func plainItem(m Match) string {
	item := "• " + m.Title
	for _, line := range []string{m.Detail, m.URL} {
		if line != "" {
			item += "\n  " + line
		}
	}
	return item
}

// slackBody turns off link previews, and the making of links and mentions from bare text.
type slackBody struct {
	Text        string `json:"text"`
	Parse       string `json:"parse"`
	LinkNames   bool   `json:"link_names"`
	UnfurlLinks bool   `json:"unfurl_links"`
	UnfurlMedia bool   `json:"unfurl_media"`
}

var (
	slackEscapes = strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;")
	// Slack has no escape for the marks of bold, italic, struck and code text. So those that could open such a span,
	// at the start of a word, become characters that look like them.
	slackMarks = regexp.MustCompile("(^|[^\\pL\\pN])[*_~`]+[^\\s]")
	lookAlikes = strings.NewReplacer("*", "∗", "_", "＿", "~", "∼", "`", "ˋ")
)

func slackText(s string) string {
	return slackEscapes.Replace(slackMarks.ReplaceAllStringFunc(s, lookAlikes.Replace))
}

func slackItem(m Match) string {
	item := slackText(m.Title)
	if m.URL != "" {
		item = "<" + slackEscapes.Replace(m.URL) + "|" + cmp.Or(item, slackEscapes.Replace(m.URL)) + ">"
	}
	if m.Detail != "" {
		item += " — " + slackText(m.Detail)
	}
	return "• " + item
}

type webhookBody struct {
	Type      string      `json:"type"`
	Timestamp time.Time   `json:"timestamp"`
	Data      webhookData `json:"data"`
}

type webhookData struct {
	WatchID int64          `json:"watchId"`
	Kind    string         `json:"kind"`
	Name    string         `json:"name"`
	Count   int64          `json:"count"`
	From    time.Time      `json:"from,omitzero"`
	To      time.Time      `json:"to,omitzero"`
	Matches []webhookMatch `json:"matches"`
}

type webhookMatch struct {
	Key    string          `json:"key"`
	Title  string          `json:"title"`
	Detail string          `json:"detail"`
	URL    string          `json:"url,omitempty"`
	Data   json.RawMessage `json:"data"`
}

func (r report) webhookBody() webhookBody {
	body := webhookBody{Type: "watch.matched", Timestamp: r.now,
		Data: webhookData{WatchID: r.watch.id, Kind: r.watch.kind, Name: r.watch.name, Count: r.count}}
	if r.isTest {
		body.Type = "watch.test"
	} else if r.watch.digestCron != nil {
		body.Type, body.Data.From, body.Data.To = "watch.digest", r.from, r.to
	}
	for _, m := range r.largest {
		body.Data.Matches = append(body.Data.Matches,
			webhookMatch{Key: m.Key, Title: m.Title, Detail: m.Detail, URL: m.URL, Data: m.Data})
	}
	return body
}
