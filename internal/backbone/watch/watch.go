package watch

import (
	netmail "net/mail"
	"strings"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/bus/webhook/post"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
	"github.com/pabal-dev/pabal/internal/platform/lang"
	"github.com/pabal-dev/pabal/internal/platform/text"
)

// Status says whether a watch is switched on.
type Status string

// The statuses. An inactive watch records nothing, and holds back what it has yet to tell.
const (
	Active   Status = "ACTIVE"
	Inactive Status = "INACTIVE"
)

// Watch is a saved filter and the places to tell. All of it is safe to show.
type Watch[F any] struct {
	ID         int64      `json:"watchId"`
	Name       string     `json:"name"`
	Filter     F          `json:"filter"`
	Language   lang.Code  `json:"language" enum:"ko,en"`
	DigestCron *string    `json:"digestCron" doc:"Null if matches are told as they come."`
	Status     Status     `json:"status" enum:"ACTIVE,INACTIVE"`
	SlackURL   *string    `json:"slackUrl" doc:"With *** for each part that may be secret."`
	Email      *string    `json:"email" doc:"With *** for most of the name."`
	WebhookURL *string    `json:"webhookUrl" doc:"With *** for each part that may be secret."`
	Pending    int64      `json:"pending" doc:"Matches that some channel has yet to be told."`
	LastError  *string    `json:"lastError" doc:"Null unless a channel's latest attempt failed."`
	LastSentAt *time.Time `json:"lastSentAt"`
	CreatedAt  time.Time  `json:"createdAt"`
}

// Preview is what a watch would have told in the last week.
type Preview struct {
	Count int
	// AtLeast says that counting stopped early.
	AtLeast bool
	// First holds the first few matches, as a message would.
	First []Match
}

// Created is a new watch with its signing secret, which is never shown again.
type Created[F any] struct {
	Watch[F]
	Secret string `json:"secret" doc:"Verifies what is posted to webhookUrl. It is shown only here."`
}

// Draft is a watch to be created. It needs at least one address.
type Draft[F any] struct {
	Name       string    `json:"name"`
	Filter     F         `json:"filter" required:"false"`
	SlackURL   string    `json:"slackUrl,omitempty" doc:"An incoming webhook of Slack."`
	Email      string    `json:"email,omitempty" doc:"One address. It needs the setting smtp.url."`
	WebhookURL string    `json:"webhookUrl,omitempty" doc:"Gets signed JSON."`
	Language   lang.Code `json:"language,omitempty" enum:"ko,en" doc:"By default, the setting language."`
	DigestCron string    `json:"digestCron,omitempty" doc:"Sends one summary at these times, and nothing between them."`
}

// Change is an edit of a watch. A nil field stays as it is, and "" removes an address or the digest.
type Change[F any] struct {
	Name       *string    `json:"name,omitempty"`
	Filter     *F         `json:"filter,omitempty" doc:"Replaces the whole filter."`
	SlackURL   *string    `json:"slackUrl,omitempty" doc:"An empty one removes it."`
	Email      *string    `json:"email,omitempty" doc:"An empty one removes it."`
	WebhookURL *string    `json:"webhookUrl,omitempty" doc:"An empty one removes it."`
	Language   *lang.Code `json:"language,omitempty" enum:"ko,en"`
	DigestCron *string    `json:"digestCron,omitempty" doc:"An empty one removes it."`
	Status     *Status    `json:"status,omitempty" enum:"ACTIVE,INACTIVE"`
}

func (c Change[F]) address(of Channel) *string {
	return map[Channel]*string{Slack: c.SlackURL, Email: c.Email, Webhook: c.WebhookURL}[of]
}

// Sent is a message that a channel has accepted.
type Sent struct {
	ID      string    `json:"messageId" doc:"The webhook-id, or the start of the Message-ID."`
	SentAt  time.Time `json:"sentAt"`
	Channel Channel   `json:"channel" enum:"SLACK,EMAIL,WEBHOOK"`
	Count   int64     `json:"count" doc:"The matches that it stands for. The text lists only the largest."`
	Text    string    `json:"text"`
}

// Channel is a way of telling.
type Channel string

// The channels.
const (
	Slack   Channel = "SLACK"
	Email   Channel = "EMAIL"
	Webhook Channel = "WEBHOOK"
)

var allChannels = []Channel{Slack, Email, Webhook}

func (c Channel) word() string { return strings.ToLower(string(c)) }

// field names the channel's address in the API.
func (c Channel) field() string {
	if c == Email {
		return c.word()
	}
	return c.word() + "Url"
}

const (
	hidden        = "***"
	maxEmailBytes = 254 // what SMTP carries
)

// shown returns an address as it may be shown.
func (c Channel) shown(address string) string {
	if c != Email {
		return post.ShownURL(address)
	}
	at := strings.LastIndex(address, "@")
	if at <= 1 {
		return hidden + address[max(at, 0):]
	}
	return text.Excerpt(address, 1) + hidden + address[at:]
}

func (s *Service) checkAddress(c Channel, address string) error {
	if strings.Contains(address, hidden) {
		return apperr.InvalidField(c.field(), "WATCH_ADDRESS_IS_HIDDEN", "has *** for a hidden part; give all of it")
	}
	if c != Email {
		return post.CheckURL(c.field(), address)
	}
	parsed, err := netmail.ParseAddress(address)
	if err != nil || parsed.Address != address || address != text.Line(address) || len(address) > maxEmailBytes {
		return apperr.InvalidField(c.field(), "WATCH_NOT_AN_EMAIL", "must be one address, such as name@example.com")
	}
	if s.options.Mail == nil {
		return mailIsOff()
	}
	return nil
}

func mailIsOff() error {
	return apperr.InvalidField("email", "WATCH_MAIL_IS_OFF", "no mail can be sent, because smtp.url is not set")
}

func notFound(id int64) error {
	return apperr.New(apperr.NotFound, "WATCH_NOT_FOUND", "there is no watch %d", id)
}
