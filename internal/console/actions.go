package console

import (
	"cmp"
	"context"
	"crypto/rand"
	"crypto/subtle"
	"errors"
	"net/http"
	"net/url"
	"slices"
	"strings"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/idempotency"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
)

const (
	maxFormBytes = 1 << 20
	noticeCookie = "pabal_notice"
	// scriptHeader marks the requests of the console's scripts, which follow a redirect by themselves.
	scriptHeader = "Pabal-Script"
)

// Action changes something. It answers with GoTo, GoBack or a page, or else returns an error.
type Action func(*Visit) error

// Act serves a form that only an admin may send.
func (c *Console) Act(path, service string, do Action) {
	c.signedIn("POST "+Path+path, adminsOnly(c.hereOrAtPeer(service, func(v *Visit) error {
		if err := v.readForm(); err != nil {
			return err
		}
		return v.onceConfirmed(func(v *Visit) error { return c.logged(v, do(v)) })
	})))
}

// logged records who has changed something, since few of the services' own records have a place for that.
func (c *Console) logged(v *Visit, err error) error {
	if err == nil {
		c.Log.Info("a form of the console took effect", "by", v.Actor, "form", v.r.URL.Path)
	}
	return err
}

func adminsOnly(do Action) Action {
	return func(v *Visit) error {
		if !v.Admin() {
			return apperr.New(apperr.Forbidden, "READ_ONLY", "this token may only read; sign in with one of scope `admin`")
		}
		return do(v)
	}
}

func (v *Visit) readForm() error {
	v.r.Body = http.MaxBytesReader(v.w, v.r.Body, maxFormBytes)
	err := v.r.ParseForm()
	if _, over := errors.AsType[*http.MaxBytesError](err); over {
		return apperr.New(apperr.TooLarge, "BODY_TOO_LARGE", "the form is over the limit of 1 MiB")
	}
	if err != nil {
		return apperr.InvalidField("form", "CUT_SHORT", "did not arrive whole")
	}
	return v.checkProof()
}

// checkProof refuses a form without this session's CSRF token.
func (v *Visit) checkProof() error {
	sent, want := v.Posted("proof"), v.Proof
	if salt, _, _ := strings.Cut(sent, "."); v.browser != "" {
		want = v.saltedProof(salt)
	}
	if subtle.ConstantTimeCompare([]byte(sent), []byte(want)) != 1 {
		return apperr.New(apperr.Forbidden, "STALE_FORM",
			"this form is from another session; reload the page and send it again")
	}
	return nil
}

// GoTo redirects to location, which then shows the notice. If err is not nil, it returns that instead.
func (v *Visit) GoTo(err error, location, notice string) error {
	if err != nil {
		return err
	}
	if notice != "" {
		v.setCookie(noticeCookie, url.QueryEscape(notice), 60)
	}
	status := http.StatusSeeOther
	if v.byScript() {
		status = http.StatusNoContent
	}
	v.w.Header().Set("Location", location)
	v.w.WriteHeader(status)
	return nil
}

// Detour is GoTo as an error, with which the loading of a page can lead elsewhere.
type Detour struct{ Location, Notice string }

func (Detour) Error() string { return "the visitor is led elsewhere" }

// GoBack is GoTo for the page that the form was on.
func (v *Visit) GoBack(err error, notice string) error { return v.GoTo(err, v.Back(), notice) }

// Back returns the page that led here.
func (v *Visit) Back() string { return PageUnder(v.origin(), v.site.path) }

// origin returns the address of the page that led here, or "" if the browser does not say.
func (v *Visit) origin() string { return cmp.Or(v.r.PostForm.Get("back"), v.r.Referer()) }

// PageUnder returns the path and query of an address if it lies under one of the paths, and else the first of them.
// So a redirect to it never leaves this server.
func PageUnder(address string, paths ...string) string {
	parsed, err := url.Parse(address)
	if err != nil || !slices.ContainsFunc(paths, func(path string) bool { return strings.HasPrefix(parsed.Path, path) }) {
		return paths[0]
	}
	return (&url.URL{Path: parsed.Path, RawPath: parsed.RawPath, RawQuery: parsed.RawQuery}).String()
}

func (v *Visit) byScript() bool { return v.r.Header.Get(scriptHeader) != "" }

// takeNotice returns, once, what the last action has to say.
func (v *Visit) takeNotice() string {
	notice, _ := url.QueryUnescape(v.cookie(noticeCookie)) // one that is garbled is none
	if notice == "" || v.byScript() {
		return ""
	}
	v.setCookie(noticeCookie, "", -1)
	return notice
}

// FormKey returns a new idempotency key for a form. Keep it out of a [data-live] part, which would then differ at
// every refresh.
func (v *Visit) FormKey() string { return rand.Text() }

// errRefused rolls a form's key back with its work.
var errRefused = errors.New("the form was refused")

// OnceForForm is AnswerOnce for work that returns nothing.
func (c *Console) OnceForForm(v *Visit, work db.Work) (repeated bool, err error) {
	_, repeated, err = AnswerOnce(c, v, func(ctx context.Context, tx *db.Tx) (struct{}, error) {
		return struct{}{}, work(ctx, tx)
	})
	return repeated, err
}

// AnswerOnce runs a form's work in a transaction. If the form was sent before with the same key and values, it
// returns the first answer instead, which a browser drops at a double click. A refusal is not remembered, since the
// form stays on the page to be sent again.
func AnswerOnce[T any](c *Console, v *Visit, work func(context.Context, *db.Tx) (T, error)) (_ T, repeated bool, _ error) {
	if v.Posted("key") == "" {
		answer, err := db.Returning(v.Context(), c.DB, work)
		return answer, false, err
	}
	var conflict error
	keys := []idempotency.Key{{Scope: "console form", Name: v.r.URL.Path + "?" + v.r.PostForm.Encode()}}
	repeated = true
	answer, err := idempotency.Do(v.Context(), c.DB, keys, func(ctx context.Context, tx *db.Tx) (T, error) {
		repeated = false
		answer, err := work(ctx, tx)
		if apperr.Is(err, apperr.Conflict) { // idempotency.Do would store it as the answer
			conflict, err = err, errRefused
		}
		return answer, err
	})
	if errors.Is(err, errRefused) {
		err = conflict
	}
	return answer, repeated, err
}
