package notify

import (
	"encoding/json"
	"fmt"
	"net/http"
	"strings"
	"time"

	"github.com/pabal-dev/pabal/internal/platform/text"
)

func (s Slack) endpoint() endpoint {
	return endpoint{name: "slack", url: s.WebhookURL.Reveal(), success: http.StatusOK, interval: s.Interval}
}

func (s Slack) plan(cause []notice, now time.Time) (due *notice, skipped []int64) {
	n := cause[0]
	isDue := n.resolved || n.worstRank > n.toldRank || n.count > n.toldCount && now.Sub(n.toldAt) >= s.RemindAfter
	if !n.told() {
		n = fold(cause)
		isDue = now.Sub(n.lastAt) >= s.Gather || now.Sub(n.firstAt) >= s.MaxGather
	}
	if !isDue {
		return nil, nil
	}
	return &n, nil
}

// fold merges into one message the alerts of a cause that opened and cleared several times before Slack was told.
func fold(cause []notice) notice {
	latest := cause[len(cause)-1]
	latest.firstAt = cause[0].firstAt
	for _, earlier := range cause[:len(cause)-1] {
		latest.folded = append(latest.folded, earlier.alertID)
		latest.foldedCount += earlier.count
		latest.worstRank = max(latest.worstRank, earlier.worstRank)
	}
	return latest
}

// slackMessage turns off Markdown and link previews, because a summary may quote untrusted text.
type slackMessage struct {
	Text        string `json:"text"`
	Markdown    bool   `json:"mrkdwn"`
	UnfurlLinks bool   `json:"unfurl_links"`
	UnfurlMedia bool   `json:"unfurl_media"`
}

var slackEscapes = strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;")

func (s Slack) encode(n notice) ([]byte, error) {
	times := "Once, at"
	if count := n.count + n.foldedCount; count > 1 {
		times = fmt.Sprintf("%d times since", count)
	}
	firstAt := n.firstAt.In(s.Zone).Format("2006-01-02 15:04:05 MST")
	message := fmt.Sprintf("[%s] %s on %s\n%s\n%s %s (alert %d)",
		headline(n), text.Line(n.cause), s.Source, text.Line(n.summary), times, firstAt, n.alertID)
	return json.Marshal(slackMessage{Text: slackEscapes.Replace(message)})
}

func headline(n notice) string {
	severity := string(n.severity())
	switch {
	case n.resolved:
		return "RESOLVED, was " + severity
	case !n.told():
		return severity
	case n.worstRank > n.toldRank:
		return "NOW " + severity
	}
	return "STILL " + severity
}
