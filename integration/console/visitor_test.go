package console_test

import (
	"bytes"
	"errors"
	"io"
	"mime/multipart"
	"net/http"
	"net/http/cookiejar"
	"net/url"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"golang.org/x/net/html"

	"github.com/pabal-dev/pabal/internal/backbone/token"
	"github.com/pabal-dev/pabal/internal/backbone/web/webtest"
	"github.com/pabal-dev/pabal/internal/console"
)

// visitor is a browser without scripts. It keeps cookies, and follows a redirect only when told to.
type visitor struct {
	t      testing.TB
	url    string
	client *http.Client
	header http.Header
	proof  string
}

func (w *world) stranger() visitor {
	jar, err := cookiejar.New(nil)
	require.NoError(w.T, err)
	return visitor{t: w.T, url: w.server.URL, header: http.Header{"Accept-Language": {"en"}}, client: &http.Client{
		Jar: jar, Transport: w.server.Client().Transport, CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}}
}

func (w *world) signIn(secret string) visitor {
	w.T.Helper()
	v := w.stranger()
	v.proof = attribute(v.follow(v.post("sign-in", "token", secret)).all("input", "name", "proof")[0], "value")
	return v
}

func (w *world) admin() visitor  { return w.signIn(webtest.AdminToken) }
func (w *world) reader() visitor { return w.signIn(w.Admin.NewToken(token.Read)) }

func (v visitor) with(header, value string) visitor {
	v.header = v.header.Clone()
	v.header.Set(header, value)
	return v
}

func (v visitor) proving(proof string) visitor {
	v.proof = proof
	return v
}

// send takes a path from the root, or one below the console's.
func (v visitor) send(method, path string, body io.Reader) (page, error) {
	if !strings.HasPrefix(path, "/") {
		path = console.Path + path
	}
	request, err := http.NewRequestWithContext(v.t.Context(), method, v.url+path, body)
	require.NoError(v.t, err)
	request.Header = v.header.Clone()
	response, err := v.client.Do(request)
	if err != nil {
		return page{}, err
	}
	defer response.Body.Close()
	content, err := io.ReadAll(response.Body)
	p := page{path: path, status: response.StatusCode, header: response.Header, body: string(content)}
	if err == nil {
		p.Node, err = html.Parse(bytes.NewReader(content))
	}
	return p, err
}

func (v visitor) must(p page, err error) page {
	v.t.Helper()
	require.NoError(v.t, err)
	return p
}

func (v visitor) get(path string) page { return v.must(v.send(http.MethodGet, path, nil)) }

// see is get for a page that must be there.
func (v visitor) see(path string) page {
	v.t.Helper()
	p := v.get(path)
	require.Equal(v.t, http.StatusOK, p.status, "%s: %s", path, p.alerts())
	return p
}

// post sends the proof, and fields that are given as a name and its value in turn.
func (v visitor) post(path string, fields ...string) page {
	form := url.Values{"proof": {v.proof}}
	for i := 0; i < len(fields); i += 2 {
		form.Add(fields[i], fields[i+1])
	}
	return v.must(v.with("Content-Type", "application/x-www-form-urlencoded").send(http.MethodPost, path, strings.NewReader(form.Encode())))
}

// upload is post with a file.
func (v visitor) upload(path, content string, fields ...string) page {
	var body bytes.Buffer
	form := multipart.NewWriter(&body)
	fields = append(fields, "proof", v.proof)
	for i := 0; i < len(fields); i += 2 {
		require.NoError(v.t, form.WriteField(fields[i], fields[i+1]))
	}
	file, err := form.CreateFormFile("file", "list.csv")
	require.NoError(v.t, err)
	_, err = io.WriteString(file, content)
	require.NoError(v.t, errors.Join(err, form.Close()))
	return v.must(v.with("Content-Type", form.FormDataContentType()).send(http.MethodPost, path, &body))
}

func (v visitor) follow(p page) page {
	v.t.Helper()
	require.Equal(v.t, http.StatusSeeOther, p.status, "%s: %s", p.path, p.alerts())
	return v.see(p.header.Get("Location"))
}

// do sends a form that must succeed, and returns the page that follows.
func (v visitor) do(path string, fields ...string) page {
	v.t.Helper()
	return v.follow(v.post(path, fields...))
}
