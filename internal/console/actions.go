package console

import (
	"cmp"
	"crypto/subtle"
	"errors"
	"maps"
	"net/http"
	"net/url"
	"strings"

	"github.com/pabal-dev/pabal/internal/platform/apperr"
)

const (
	maxFormBytes = 1 << 20
	noticeCookie = "pabal_notice"
	// scriptHeader marks the requests of the console's scripts, which follow a redirect by themselves.
	scriptHeader = "Pabal-Script"
)

// Action changes something. It answers through goTo, goBack or sendPart, or returns why it did not.
type Action func(*Visit) error

// Act serves a form that only an admin may send.
func (c *Console) Act(path, service string, do Action) {
	c.signedIn("POST "+Path+path, adminsOnly(c.whereHeld(service, func(v *Visit) error {
		if err := v.readForm(); err != nil {
			return err
		}
		if question := v.Posted("question"); question != "" && !v.byScript() { // a script has asked already
			fields := maps.Clone(v.r.PostForm)
			fields.Del("question")
			fields.Set("back", v.Back())
			return sendPart(c, v, http.StatusOK, "confirmation", confirmation{question, v.r.URL.RequestURI(), fields})
		}
		return do(v)
	})))
}

// confirmation is a form again, with the question that its button asks.
type confirmation struct {
	Question, URL string
	Fields        url.Values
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

// checkProof refuses a form that no page of this session holds.
func (v *Visit) checkProof() error {
	if subtle.ConstantTimeCompare([]byte(v.Posted("proof")), []byte(v.Proof)) != 1 {
		return apperr.New(apperr.Forbidden, "STALE_FORM", "this form is from another session; reload the page and send it again")
	}
	return nil
}

// GoTo ends an action that has succeeded, unless err says that it has not.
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

// GoBack is goTo the page that the form was on.
func (v *Visit) GoBack(err error, notice string) error { return v.GoTo(err, v.Back(), notice) }

// Back returns the page that led here.
func (v *Visit) Back() string { return ownPage(v.origin()) }

// origin returns the address of the page that led here, or "" if the browser does not say.
func (v *Visit) origin() string { return cmp.Or(v.r.PostForm.Get("back"), v.r.Referer()) }

// ownPage returns the path and query of an address if that is one of the console's, and else the first page.
func ownPage(address string) string {
	parsed, err := url.Parse(address)
	if err != nil || !strings.HasPrefix(parsed.Path, Path) {
		return Path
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
