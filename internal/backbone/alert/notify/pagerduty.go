package notify

import (
	"cmp"
	"encoding/json"
	"net/http"
	"strings"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/alert"
	"github.com/pabal-dev/pabal/internal/platform/text"
)

func (p PagerDuty) endpoint() endpoint {
	return endpoint{name: "pagerduty", url: p.BaseURL + "/v2/enqueue", success: http.StatusAccepted}
}

// plan pages nobody for an alert that is resolved already. A trigger that seemed to fail may have arrived, so it is
// resolved all the same: PagerDuty drops a resolve that matches nothing.
func (p PagerDuty) plan(cause []notice, _ time.Time) (due *notice, skipped []int64) {
	for _, n := range cause {
		switch {
		case n.resolved && n.triedAt.IsZero():
			skipped = append(skipped, n.alertID)
		case n.resolved, n.worstRank > n.toldRank && n.worstRank >= p.MinSeverity.Rank():
			return &n, skipped
		}
	}
	return nil, skipped
}

type pagerDutyEvent struct {
	RoutingKey string           `json:"routing_key"`
	Action     string           `json:"event_action"`
	DedupKey   string           `json:"dedup_key"`
	Payload    pagerDutyPayload `json:"payload,omitzero"`
}

type pagerDutyPayload struct {
	Summary   string           `json:"summary"`
	Source    string           `json:"source"`
	Severity  string           `json:"severity"`
	Timestamp string           `json:"timestamp"`
	Class     string           `json:"class"`
	Details   pagerDutyDetails `json:"custom_details"`
}

type pagerDutyDetails struct {
	AlertID int64 `json:"alertId"`
	Count   int64 `json:"count"`
}

// maxSummary is PagerDuty's limit in characters, taken as bytes so that it holds however they are counted.
const maxSummary = 1024

var severityNames = map[alert.Severity]string{alert.Warning: "warning", alert.High: "error", alert.Critical: "critical"}

func (p PagerDuty) encode(n notice) ([]byte, error) {
	event := pagerDutyEvent{RoutingKey: p.RoutingKey.Reveal(), Action: "resolve", DedupKey: n.dedupKey}
	if !n.resolved {
		event.Action, event.Payload = "trigger", pagerDutyPayload{
			Summary: text.Excerpt(cmp.Or(strings.TrimSpace(text.Line(n.summary)), n.cause), maxSummary),
			Source:  p.Source, Severity: severityNames[n.severity()], Timestamp: n.firstAt.Format(time.RFC3339),
			Class: n.cause, Details: pagerDutyDetails{AlertID: n.alertID, Count: n.count},
		}
	}
	return json.Marshal(event)
}
