package shop_test

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"os"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
	"github.com/pabal-dev/pabal/internal/backbone/fetch"
	"github.com/pabal-dev/pabal/internal/backbone/token"
	"github.com/pabal-dev/pabal/internal/backbone/web/webtest"
	"github.com/pabal-dev/pabal/internal/shop/shoptest"
)

func TestAResetTokenWorksOnceAndEndsEverySignIn(t *testing.T) {
	shoptest.Databases.Each(t, func(t *testing.T, url string) {
		o := newPostOffice(t, url)
		kim := newPerson(o.World, token.Customer)
		older, newer := o.resetToken(kim), o.resetToken(kim)
		resetWith(o.World, o.tokens(kim, "verify")[0], secondPassword).Refused(http.StatusBadRequest, "INVALID_LINK_TOKEN")
		resetWith(o.World, older, "12345678").Refused(http.StatusBadRequest, "VALIDATION_FAILED")

		password := func(i int) string { return fmt.Sprint(secondPassword, i) }
		answers := shoptest.CallAtOnce(3, func(i int) webtest.Answer { return resetWith(o.World, older, password(i)) })
		require.Equal(t, map[int]int{http.StatusNoContent: 1, http.StatusBadRequest: 2}, shoptest.CountCodes(answers))
		for i, answer := range answers {
			if answer.Code == http.StatusNoContent {
				assert.Equal(t, http.StatusOK, kim.signedIn(password(i)).call("GET", "/orders", "").Code)
			}
		}
		resetWith(o.World, newer, secondPassword).Refused(http.StatusBadRequest, "INVALID_LINK_TOKEN")
		kim.logIn(firstPassword).Refused(http.StatusUnauthorized, "INVALID_CREDENTIALS")
		kim.requireSignedOut()
		assert.True(t, kim.account().EmailVerified, "the link came by mail")

		late := o.resetToken(kim)
		o.Pass(time.Hour)
		resetWith(o.World, late, secondPassword).Refused(http.StatusBadRequest, "INVALID_LINK_TOKEN")
		o.RunJob("user-prune")
		assert.Zero(t, dbtest.Count(t, o.DB, "user_link_tokens WHERE purpose = 'reset'"))
	})
}

func TestForgotAnswersAlikeAndIsLimited(t *testing.T) {
	o := postOfficeOnSQLite(t)
	kim := newPerson(o.World, token.Customer)
	for _, status := range []int{202, 202, 202, 429} {
		known, unknown := forgot(o.World, strings.ToUpper(kim.email)), forgot(o.World, "nobody@example.com")
		assert.Equal(t, []int{status, status}, []int{known.Code, unknown.Code})
		assert.Equal(t, known.Body.Len(), unknown.Body.Len())
	}
	assert.Len(t, o.tokens(kim, "reset"), 3)
	o.Pass(time.Minute)
	for range 3 {
		assert.Equal(t, http.StatusAccepted, forgot(o.World, kim.email).Code)
	}
	assert.Len(t, o.tokens(kim, "reset"), 5, "in an hour")
	assert.Len(t, o.smtp.Mails(), 6, "the sixth verifies the address")

	o.Pass(time.Minute)
	for i := range 20 {
		assert.Equal(t, http.StatusAccepted, forgot(o.World, fmt.Sprint(i, "@example.com")).Code)
	}
	forgot(o.World, kim.email).Refused(http.StatusTooManyRequests, "TOO_MANY_MAILS")
	forgot(o.World, "kim").Refused(http.StatusBadRequest, "VALIDATION_FAILED")

	noMail := o.Beside(func(c *shoptest.Config) { c.SMTPURL = "" })
	assert.Contains(t, forgot(noMail, kim.email).Refused(http.StatusServiceUnavailable, "MAIL_NOT_SET_UP").Detail, "smtp.url")
}

func TestAChangeOfPasswordEndsTheOtherSignIns(t *testing.T) {
	o := postOfficeOnSQLite(t)
	laptop := newPerson(o.World, token.Customer)
	phone, pending := laptop.signedIn(firstPassword), o.resetToken(laptop)
	change := func(current, password string) webtest.Answer {
		return laptop.call("POST", "/auth/password/change", fields(o.World, "currentPassword", current, "password", password))
	}
	change("a wrong guess", secondPassword).Refused(http.StatusForbidden, "WRONG_PASSWORD")
	change(firstPassword, "short").Refused(http.StatusBadRequest, "VALIDATION_FAILED")
	require.Equal(t, http.StatusNoContent, change(firstPassword, secondPassword).Code)

	phone.requireSignedOut()
	assert.Equal(t, http.StatusOK, laptop.call("GET", "/orders", "").Code)
	assert.Equal(t, http.StatusOK, laptop.refresh().Code)
	assert.Equal(t, http.StatusOK, laptop.logIn(secondPassword).Code)
	resetWith(o.World, pending, firstPassword).Refused(http.StatusBadRequest, "INVALID_LINK_TOKEN")

	laptop.w = o.Beside(func(c *shoptest.Config) { c.Shop.User.MaxFailedLogins = 1 })
	change("a wrong guess", firstPassword).Refused(http.StatusForbidden, "WRONG_PASSWORD")
	change("another guess", firstPassword).Refused(http.StatusTooManyRequests, "TOO_MANY_FAILED_LOGINS")
}

func TestAUserIsToldOfEachNewPassword(t *testing.T) {
	o := postOfficeOnSQLite(t)
	kim := newPerson(o.World, token.Customer)
	told := func() (mails int) {
		o.Settle()
		for _, m := range o.smtp.Mails() {
			if m.Subject == "비밀번호가 변경되었습니다" && m.To == kim.email && strings.Contains(m.Body, "https://shop.example/shop/forgot") {
				mails++
			}
		}
		return mails
	}
	for sent, current := range []string{"a wrong guess", firstPassword} {
		kim.call("POST", "/auth/password/change", fields(o.World, "currentPassword", current, "password", secondPassword))
		assert.Equal(t, sent, told())
	}
	resetWith(o.World, o.resetToken(kim), firstPassword)
	assert.Equal(t, 2, told())
}

func TestAnAddressIsVerifiedByMail(t *testing.T) {
	o := postOfficeOnSQLite(t)
	kim := newPerson(o.World, token.Customer)
	verify := func(token string) webtest.Answer { return anonymously(o.World, "verify", "token", token) }
	resend := func() webtest.Answer { return kim.call("POST", "/auth/verify/resend", "") }
	first := o.tokens(kim, "verify")[0]
	assert.Equal(t, "이메일 주소를 인증해 주세요", o.smtp.Mails()[0].Subject)
	assert.Contains(t, strings.Fields(o.smtp.Mails()[0].Body), first, "the bare token, for other apps")
	assert.False(t, kim.account().EmailVerified)

	kim.patch(`{"language": "en"}`)
	for range 4 {
		require.Equal(t, http.StatusAccepted, resend().Code)
		o.Pass(time.Minute)
	}
	resend().Refused(http.StatusTooManyRequests, "TOO_MANY_MAILS")
	assert.Equal(t, "Confirm your email address", o.smtp.Mails()[1].Subject)
	verify(o.resetToken(kim)).Refused(http.StatusBadRequest, "INVALID_LINK_TOKEN")
	require.Equal(t, http.StatusNoContent, verify(" "+first+"\n").Code)
	verify(first).Refused(http.StatusBadRequest, "INVALID_LINK_TOKEN")
	assert.True(t, kim.account().EmailVerified)
	resend().Refused(http.StatusConflict, "EMAIL_ALREADY_VERIFIED")
}

// record collects what several goroutines write.
type record struct {
	mu   sync.Mutex
	kept strings.Builder
}

func (r *record) Write(p []byte) (int, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.kept.Write(p)
}

func TestALinksTokenIsOnlyInItsMail(t *testing.T) {
	o := postOfficeOnSQLite(t)
	var (
		logs, spans record
		secrets     []string
		traces      string
	)
	collector := o.Listen(func(_ http.ResponseWriter, r *http.Request) { _, _ = io.Copy(&spans, r.Body) })
	o.Watched(&logs, collector, func(w *shoptest.World) {
		o := postOffice{w, o.smtp}
		kim := newPerson(w, token.Customer)
		secrets = o.tokens(kim, "verify")
		o.smtp.Answer("RCPT", "451 4.7.1 greylisted: "+kim.email)
		forgot(w, kim.email)
		o.Settle()
		for _, delay := range w.Config.Shop.Notification.RetryDelays[:4] {
			o.Pass(delay)
		}
		o.smtp.Answer("RCPT", "")
		o.Pass(time.Hour / 2)
		secrets = append(secrets, o.tokens(kim, "reset")...)
		require.Len(t, secrets, 2, "five failed tries do not count as mails")
		assert.Empty(t, w.Holding(secrets...))
		assert.NotContains(t, w.Holding(kim.email), "bus_attempts.message")

		resetWith(w, secrets[1], "short").Refused(http.StatusBadRequest, "VALIDATION_FAILED")
		assert.Equal(t, http.StatusNoContent, anonymously(w, "verify", "token", secrets[0]).Code)
		assert.Equal(t, http.StatusNoContent, resetWith(w, secrets[1], secondPassword).Code)
		o.Settle()
		traces = w.Admin.Do("GET /api/v1/ops/traces/"+kim.UserID, "").Body.String()
	})
	assert.Empty(t, o.Holding(append(secrets, secondPassword)...))
	for _, written := range []string{logs.kept.String(), spans.kept.String(), traces} {
		assert.Contains(t, written, "user.mail.reset")
		assert.NotContains(t, written, secrets[0])
		assert.NotContains(t, written, secrets[1])
	}
}

func TestAPasswordIsResetThroughARealMailServer(t *testing.T) {
	smtp, mailpit := os.Getenv("PABAL_TEST_SMTP_URL"), os.Getenv("PABAL_TEST_MAILPIT_URL")
	if smtp == "" || mailpit == "" {
		t.Skip("PABAL_TEST_SMTP_URL and PABAL_TEST_MAILPIT_URL are not set")
	}
	t.Parallel()
	w := shoptest.New(t, shoptest.Databases.NewURL(t, db.SQLite), mailingThrough(smtp))
	kim := newPerson(w, token.Customer)
	w.Lose("user.mail.verify")
	forgot(w, kim.email)
	w.Settle()

	client := fetch.New(fetch.Options{Timeout: time.Minute})
	defer client.Close()
	var got struct {
		Messages      []struct{ ID string }
		Subject, Text string
	}
	read := func(path string) {
		reply, err := client.Get(t.Context(), mailpit+"/api/v1/"+path, nil)
		require.NoError(t, err)
		require.NoError(t, json.Unmarshal(reply.Body, &got))
	}
	read("search?query=to:" + kim.email)
	require.Len(t, got.Messages, 1)
	read("message/" + got.Messages[0].ID)
	assert.Equal(t, "비밀번호 재설정 안내", got.Subject)
	link := linkPattern("reset").FindStringSubmatch(got.Text)
	require.NotNil(t, link, got.Text)
	require.Equal(t, http.StatusNoContent, resetWith(w, link[1], secondPassword).Code)
	assert.Equal(t, http.StatusOK, kim.logIn(secondPassword).Code)
}
