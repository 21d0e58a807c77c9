package tossbox

import (
	"bytes"
	"encoding/json"
	"net/http"
	"sync"
	"time"
)

const (
	maxWebhooksInFlight = 256
	webhookTimeout      = 10 * time.Second
)

// SetWebhook has every later change of status posted to url; "" turns that off. A post is tried
// once, in no order, and skipped if too many are on their way. An expiry is posted only when a
// call of the API comes upon it.
func (s *Site) SetWebhook(url string) {
	s.webhooks.mu.Lock()
	defer s.webhooks.mu.Unlock()
	s.webhooks.url = url
}

// LoseWebhooks drops that many of the next posts.
func (s *Site) LoseWebhooks(count int) {
	s.webhooks.mu.Lock()
	defer s.webhooks.mu.Unlock()
	s.webhooks.toLose = count
}

type webhooks struct {
	client  *http.Client
	slots   chan struct{}
	sending sync.WaitGroup

	mu      sync.Mutex
	url     string
	toLose  int
	stopped bool
}

type webhookJSON struct {
	EventType string      `json:"eventType"`
	CreatedAt string      `json:"createdAt"`
	Data      paymentJSON `json:"data"`
}

func newWebhooks() *webhooks {
	return &webhooks{
		client: &http.Client{Transport: &http.Transport{MaxIdleConnsPerHost: 16}, Timeout: webhookTimeout},
		slots:  make(chan struct{}, maxWebhooksInFlight),
	}
}

// post never waits: the receiver is likely to call back, and the caller holds the site's lock.
func (h *webhooks) post(p payment, at time.Time) {
	h.mu.Lock()
	defer h.mu.Unlock()
	url := h.url
	if url == "" || h.stopped {
		return
	}
	if h.toLose > 0 {
		h.toLose--
		return
	}
	select {
	case h.slots <- struct{}{}:
		h.sending.Go(func() {
			createdAt := inKorea(at).Format("2006-01-02T15:04:05.000000")
			h.send(url, webhookJSON{"PAYMENT_STATUS_CHANGED", createdAt, p.encode(Quirks{})})
			<-h.slots
		})
	default:
	}
}

func (h *webhooks) send(url string, event webhookJSON) {
	body, err := json.Marshal(event)
	if err != nil {
		return
	}
	if response, err := h.client.Post(url, "application/json", bytes.NewReader(body)); err == nil {
		_ = response.Body.Close()
	}
}

func (h *webhooks) stop() {
	h.mu.Lock()
	h.stopped = true
	h.mu.Unlock()
	h.sending.Wait()
	h.client.CloseIdleConnections()
}
