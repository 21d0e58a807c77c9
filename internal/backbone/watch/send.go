package watch

import (
	"context"
	"errors"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/backbone/bus/webhook/post"
	"github.com/pabal-dev/pabal/internal/backbone/mail"
)

// send makes one attempt, and returns any wait that the receiver asks for. Its errors hold no secret.
func (s *Service) send(ctx context.Context, t turn, m message) (pause time.Duration, err error) {
	if t.outlet.channel == Email {
		return 0, s.mail(ctx, t.outlet.address, m)
	}
	var header http.Header
	if t.outlet.channel == Webhook {
		if header, err = post.Sign(t.watch.secret, m.id, s.db.Now(), []byte(m.payload)); err != nil {
			return 0, err
		}
	}
	reply, err := s.client.JSON(ctx, t.outlet.address, header, []byte(m.payload))
	if err != nil || reply.Status/100 == 2 {
		return 0, err
	}
	return reply.RetryAfter(s.db.Now(), maxRetryAfter), reply.Refusal()
}

func (s *Service) mail(ctx context.Context, to string, m message) error {
	if s.options.Mail == nil {
		return mailIsOff()
	}
	subject, _, _ := strings.Cut(m.content, "\n")
	letter := mail.Message{ID: m.id, To: to, Subject: subject, Body: m.content}
	if len(m.attachment) > 0 {
		letter.Attachments = []mail.Attachment{
			{Name: *m.attachmentName, ContentType: m.attachmentType, Content: m.attachment},
		}
	}
	err := s.options.Mail.Send(ctx, letter)
	if err == nil {
		return nil
	}
	// Servers quote the recipient, in any case, and some only the name before the @.
	name := regexp.MustCompile(`(?i)(^|[^\pL\pN])` + regexp.QuoteMeta(to[:strings.LastIndex(to, "@")]) + `($|[^\pL\pN])`)
	return errors.New(name.ReplaceAllString(err.Error(), "${1}"+hidden+"${2}"))
}

// Tested is the outcome of sending a sample.
type Tested struct {
	Delivered bool            `json:"delivered" doc:"Whether every channel accepted it."`
	Channels  []TestedChannel `json:"channels" nullable:"false"`
}

// TestedChannel is the outcome on one channel.
type TestedChannel struct {
	Channel   Channel `json:"channel" enum:"SLACK,EMAIL,WEBHOOK"`
	Delivered bool    `json:"delivered"`
	Error     *string `json:"error"`
}

// Test sends a sample to each of a watch's channels now, even if it is switched off. It tries once and stores nothing.
// A channel's failure is part of the outcome, and no error.
func (ws *Watches[F]) Test(ctx context.Context, id int64) (Tested, error) {
	w, err := ws.find(ctx, ws.db, id)
	if err != nil {
		return Tested{}, err
	}
	all, err := outletsOf(ctx, ws.db, id)
	if err != nil {
		return Tested{}, err
	}
	ctx, cancel := context.WithTimeout(ctx, postTimeout+time.Second) // a mail would be given longer than a person waits
	defer cancel()
	say := wordsOf(w.language)
	sample := []Match{{Key: "sample", Title: say.sampleTitle, Detail: say.sampleDetail}}
	outcomes := make([]TestedChannel, len(all))
	var sending sync.WaitGroup
	for i, o := range all {
		sending.Go(func() {
			r := report{id: bus.NewEventID(), watch: w, count: 1, largest: sample, now: ws.db.Now(), isTest: true}
			m, err := r.compose(o.channel, ws.service.options.Zone)
			if err == nil {
				_, err = ws.service.send(ctx, turn{watch: w, outlet: o}, m)
			}
			if outcomes[i] = (TestedChannel{Channel: o.channel, Delivered: err == nil}); err != nil {
				outcomes[i].Error = new(err.Error())
			}
		})
	}
	sending.Wait()
	failed := slices.ContainsFunc(outcomes, func(c TestedChannel) bool { return !c.Delivered })
	return Tested{Delivered: !failed, Channels: outcomes}, nil
}
