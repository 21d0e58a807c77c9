package watch_test

import (
	"encoding/base64"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"os"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/mail"
	"github.com/pabal-dev/pabal/internal/backbone/mail/mailtest"
	"github.com/pabal-dev/pabal/internal/backbone/watch"
	"github.com/pabal-dev/pabal/internal/platform/lang"
)

func eachWithMail(t *testing.T, test func(*testing.T, *world, *mailtest.Server)) {
	databases.Each(t, func(t *testing.T, url string) {
		smtp := mailtest.Start(t, mailtest.Options{})
		test(t, newWorld(t, url, "smtp://"+smtp.Address), smtp)
	})
}

func TestADigestIsOneSummaryForEachPeriodWithMatches(t *testing.T) {
	eachWithMail(t, func(t *testing.T, w *world, smtp *mailtest.Server) {
		var periods [][2]time.Time
		w.attach = func(from, to time.Time) (mail.Attachment, error) {
			periods = append(periods, [2]time.Time{from, to})
			return mail.Attachment{Name: "drops.xlsx", Content: []byte("workbook")}, nil
		}
		slack := newReceiver(t)
		id := w.create(draft{Name: "Drops", Email: "analyst@shop.example", SlackURL: slack.url, DigestCron: "@daily"}).ID
		w.pass(day)
		w.record(id, drops(0, 2)...)
		w.pass(day / 2)
		w.record(id, drops(2, 3)...)
		assert.Empty(t, slack.got())
		assert.Empty(t, w.findings())

		smtp.Answer("RCPT", "550 5.1.1 <Analyst@shop.example> is unknown")
		w.pass(day / 2)
		assert.Len(t, slack.got(), 1)
		require.NotNil(t, w.get(id).LastError)
		assert.NotContains(t, *w.get(id).LastError, "nalyst")
		smtp.Answer("RCPT", "")
		w.pass(day)
		assert.Equal(t, [][2]time.Time{{start.Add(day), start.Add(2 * day)}}, periods, "a retry has the same file")
		require.Len(t, smtp.Mails(), 1)
		got := smtp.Mails()[0]
		assert.Equal(t, "[Summary] Drops: 3 matches", got.Subject)
		assert.Equal(t, "<"+w.sent(id)[0].ID+"@pabal.example>", got.Header.Get("Message-ID"))
		assert.Contains(t, got.Body, "From 2027-01-05 00:00 to 2027-01-06 00:00 UTC")
		assert.Contains(t, got.Body, base64.StdEncoding.EncodeToString([]byte("workbook"))[:10])

		w.record(id, drops(3, 4)...)
		w.pass(time.Hour)
		w.edit(id, change{DigestCron: new("")})
		w.pass(0)
		assert.Equal(t, []int64{3, 1}, counts(w.sent(id), watch.Email))
		assert.Zero(t, w.count("cron_schedules"))
	})
}

func TestADigestGoesWithoutAFileThatCannotBeMade(t *testing.T) {
	eachWithMail(t, func(t *testing.T, w *world, smtp *mailtest.Server) {
		w.attach = func(_, _ time.Time) (mail.Attachment, error) { return mail.Attachment{}, errors.New("broken") }
		id := w.create(draft{Name: "Drops", Email: "analyst@shop.example", DigestCron: "@daily"}).ID
		w.record(id, drops(0, 1)...)
		w.pass(day)
		w.pass(time.Minute)
		assert.Empty(t, smtp.Mails())
		w.pass(time.Minute)
		require.Len(t, smtp.Mails(), 1)
		assert.Contains(t, smtp.Mails()[0].Body, "is not attached")
	})
}

func TestARealServerReadsADigest(t *testing.T) {
	smtp, mailpit := os.Getenv("PABAL_TEST_SMTP_URL"), os.Getenv("PABAL_TEST_MAILPIT_URL")
	if smtp == "" || mailpit == "" {
		t.Skip("PABAL_TEST_SMTP_URL or PABAL_TEST_MAILPIT_URL is not set")
	}
	t.Parallel()
	w := newWorld(t, databases.NewURL(t, db.SQLite), smtp)
	file := mail.Attachment{Name: "가격 인하.xlsx", ContentType: "application/zip", Content: []byte("PK\x00\xff\r\n.\r\n")}
	w.attach = func(_, _ time.Time) (mail.Attachment, error) { return file, nil }
	to := bus.NewEventID() + "@shop.example"
	id := w.create(draft{Name: "몽클레르", Email: to, Language: lang.Korean, DigestCron: "@daily"}).ID
	w.record(id, drops(0, 2)...)
	w.pass(day)

	get := func(path string) []byte {
		request, err := http.NewRequestWithContext(t.Context(), http.MethodGet, mailpit+"/api/v1/"+path, nil)
		require.NoError(t, err)
		reply, err := http.DefaultClient.Do(request)
		require.NoError(t, err)
		defer func() { _ = reply.Body.Close() }()
		body, err := io.ReadAll(reply.Body)
		require.NoError(t, err)
		return body
	}
	var found struct{ Messages []struct{ ID string } }
	require.NoError(t, json.Unmarshal(get("search?query=to:"+to), &found))
	require.Len(t, found.Messages, 1)
	var got struct {
		MessageID, Subject, Text string
		Attachments              []struct{ PartID, FileName, ContentType string }
	}
	require.NoError(t, json.Unmarshal(get("message/"+found.Messages[0].ID), &got))
	assert.Equal(t, w.sent(id)[0].ID+"@pabal.example", got.MessageID)
	assert.Equal(t, "[요약] 몽클레르: 새 소식 2건", got.Subject)
	assert.Contains(t, got.Text, "• Coat 1\r\n  100 → 90")
	require.Len(t, got.Attachments, 1)
	part := got.Attachments[0]
	assert.Equal(t, file, mail.Attachment{Name: part.FileName, ContentType: part.ContentType,
		Content: get("message/" + found.Messages[0].ID + "/part/" + part.PartID)})
}
