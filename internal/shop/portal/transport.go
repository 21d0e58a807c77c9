package portal

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"maps"
	"net"
	"net/http"

	"github.com/pabal-dev/pabal/internal/backbone/web"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
)

// maxAnswerBytes bounds an answer that is not streamed.
const maxAnswerBytes = 32 << 20

type request struct {
	Call
	method string
	// body is nil for none. It can be read again, for a second try with a renewed token.
	body *io.SectionReader
	// through, if set, gets a successful answer as it arrives.
	through http.ResponseWriter
}

// send makes one call, with an access token or as a guest, and returns the body of a success.
func (p *Portal) send(ctx context.Context, r request, accessToken string) ([]byte, error) {
	url := p.options.URLOf(string(r.service))
	if url == "" && !p.options.Runs(string(r.service)) {
		return nil, apperr.New(apperr.Unavailable, "SERVICE_MISCONFIGURED",
			"the %[1]s service runs elsewhere, and the setting shop.%[1]s_url is empty", string(r.service))
	}
	out, err := p.newRequest(ctx, url, r, accessToken)
	if err != nil {
		return nil, err
	}
	answer := &reply{header: http.Header{}, through: r.through}
	if url == "" {
		defer web.Yield(ctx)() // the call takes a slot of http.max_in_flight in the page's place
		p.api.ServeHTTP(answer, out)
	} else if err := p.sendAway(r, out, answer); err != nil {
		return nil, err
	}
	if answer.status < http.StatusMultipleChoices {
		return answer.body.Bytes(), nil
	}
	return nil, p.refusal(r, answer, url != "", accessToken != "")
}

func (p *Portal) newRequest(ctx context.Context, url string, r request, accessToken string) (*http.Request, error) {
	out, err := http.NewRequestWithContext(ctx, r.method, url+r.path+"?"+r.query.Encode(), http.NoBody)
	if err != nil {
		return nil, err
	}
	if r.body != nil && r.body.Size() > 0 {
		open := func() io.ReadCloser { return io.NopCloser(io.NewSectionReader(r.body, 0, r.body.Size())) }
		out.Body, out.ContentLength = open(), r.body.Size()
		out.GetBody = func() (io.ReadCloser, error) { return open(), nil }
	}
	out.Header, err = p.api.OnBehalf(ctx)
	if accessToken != "" {
		out.Header.Set("Authorization", "Bearer "+accessToken)
	}
	if r.key != "" {
		out.Header.Set("Idempotency-Key", r.key)
	}
	return out, err
}

// sendAway calls another process. The page's own deadline bounds it, since some routes wait by design.
func (p *Portal) sendAway(r request, out *http.Request, answer *reply) error {
	leave, err := p.callers[r.service].Enter(out.Context())
	if err != nil {
		return err
	}
	defer leave()
	response, err := p.transport.RoundTrip(out)
	if err != nil {
		return p.unanswered(r, err)
	}
	defer response.Body.Close()
	maps.Copy(answer.header, response.Header)
	answer.WriteHeader(response.StatusCode)
	if _, err = io.Copy(answer, response.Body); err == nil {
		return nil
	}
	if answer.streams() {
		panic(http.ErrAbortHandler) // the server then cuts the connection, so that half a file does not look whole
	}
	return p.unanswered(r, err)
}

// unanswered says no more than is known: a change that may have arrived may have been made.
func (p *Portal) unanswered(r request, cause error) error {
	if !errors.Is(cause, context.Canceled) {
		p.options.Log.Warn("a page's call to a service failed", "service", r.service, "error", cause)
	}
	if failed, ok := errors.AsType[*net.OpError](cause); r.method == http.MethodGet || ok && failed.Op == "dial" {
		return apperr.New(apperr.Unavailable, "SERVICE_UNAVAILABLE",
			"the %s service is unavailable; try again", string(r.service))
	}
	return apperr.New(apperr.Unavailable, "OUTCOME_UNKNOWN",
		"the %s service did not answer, so this may or may not have taken effect; check before you try again",
		string(r.service))
}

func (p *Portal) refusal(r request, answer *reply, remote, withToken bool) error {
	refusal := web.ReadRefusal(answer.header, answer.body.Bytes())
	// This process has verified the token, so a service that calls it invalid has another auth_secret.
	foreign := refusal == nil || refusal.Code == "ROUTE_NOT_FOUND" ||
		(withToken && refusal.Code == codeUnauthorized && !isStale(refusal))
	if !foreign {
		return refusal
	}
	failure := fmt.Errorf("the %s service answered a page's %s with %d", r.service, r.method, answer.status)
	switch {
	case !remote:
		return failure
	case answer.status >= http.StatusInternalServerError:
		return p.unanswered(r, failure)
	}
	return apperr.Because(apperr.Unavailable, "SERVICE_MISCONFIGURED", apperr.Say("SERVICE_IS_A_STRANGER",
		"the %[1]s service answered %[2]d; check that shop.%[1]s_url names a process with that role "+
			"and the same auth_secret", string(r.service), answer.status))
}

// reply collects an answer, or passes a successful one through.
type reply struct {
	header  http.Header
	status  int
	body    bytes.Buffer
	through http.ResponseWriter
}

func (r *reply) streams() bool { return r.through != nil && r.status == http.StatusOK }

func (r *reply) Header() http.Header { return r.header }

func (r *reply) WriteHeader(status int) {
	if r.status != 0 {
		return
	}
	if r.status = status; !r.streams() {
		return
	}
	for _, name := range []string{
		"Content-Type", "Content-Length", "Content-Disposition", "Cache-Control", "Content-Security-Policy",
	} {
		if value := r.header.Get(name); value != "" {
			r.through.Header().Set(name, value)
		}
	}
	r.through.WriteHeader(status)
}

func (r *reply) Write(content []byte) (int, error) {
	r.WriteHeader(http.StatusOK)
	switch {
	case r.streams():
		return r.through.Write(content)
	case r.body.Len()+len(content) > maxAnswerBytes:
		return 0, errors.New("the answer is over the limit of 32 MiB")
	}
	return r.body.Write(content)
}
