// Package sitetest visits the storefront, the seller's desk and the console inside a test, as a browser without
// scripts would.
package sitetest

import (
	"bytes"
	"errors"
	"io"
	"maps"
	"mime/multipart"
	"net/http"
	"net/http/cookiejar"
	"net/http/httptest"
	"net/url"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"golang.org/x/net/html"

	"github.com/pabal-dev/pabal/internal/backbone/token"
	"github.com/pabal-dev/pabal/internal/shop/event"
	"github.com/pabal-dev/pabal/internal/shop/shoptest"
	"github.com/pabal-dev/pabal/internal/shop/user"
)

const (
	// Origin is where a Browser believes the server to be. No request leaves the process.
	Origin = "http://shop.test"
	// Password is that of every user whom NewUser makes.
	Password = "a long enough password"
)

// Browser keeps cookies and follows redirects. Its copies share the cookies, as tabs do.
type Browser struct {
	t       testing.TB
	handler http.Handler
	jar     http.CookieJar
	header  http.Header
	address string
	stays   bool
}

// Guest returns a new browser that asks for English.
func Guest(w *shoptest.World) Browser {
	jar, err := cookiejar.New(nil)
	require.NoError(w.T, err)
	header := http.Header{"Accept-Language": {"en"}}
	return Browser{t: w.T, handler: w.Admin.Handler(), jar: jar, header: header, address: "192.0.2.1"}
}

// User is an account that can sign in. The World's methods take its User.
type User struct {
	token.User
	Email string
}

// NewUser makes an account, in a world that runs User.
func NewUser(w *shoptest.World, role token.Role) User {
	w.T.Helper()
	draft := user.Draft{Email: event.NewID() + "@example.com", Role: role, Password: new(Password)}
	created, err := w.Shop.User.Create(w.T.Context(), draft)
	require.NoError(w.T, err)
	return User{token.User{ID: created.ID, Role: role}, draft.Email}
}

// SignIn signs in to both sites.
func (b Browser) SignIn(who User) Browser {
	b.t.Helper()
	b.stays = false
	p := b.See("/shop/sign-in").Submit("/shop/sign-in", "email", who.Email, "password", Password)
	require.NotEqual(b.t, "/shop/sign-in", p.URL.Path, p.Alerts())
	return b
}

// With returns a tab that sends a header.
func (b Browser) With(name, value string) Browser {
	b.header = b.header.Clone()
	b.header.Set(name, value)
	return b
}

// Korean returns a tab that asks for Korean.
func (b Browser) Korean() Browser { return b.With("Accept-Language", "ko") }

// From returns a tab at another IPv4 address.
func (b Browser) From(address string) Browser {
	b.address = address
	return b
}

// Staying returns a tab that follows no redirect.
func (b Browser) Staying() Browser {
	b.stays = true
	return b
}

// Twin returns a browser with a copy of the cookies as they are now.
func (b Browser) Twin() Browser {
	jar, err := cookiejar.New(nil)
	require.NoError(b.t, err)
	root := &url.URL{Scheme: "http", Host: strings.TrimPrefix(Origin, "http://"), Path: "/"}
	jar.SetCookies(root, b.jar.Cookies(root))
	b.jar = jar
	return b
}

// RoundTrip implements http.RoundTripper.
func (b Browser) RoundTrip(sent *http.Request) (*http.Response, error) {
	if sent.URL.Scheme+"://"+sent.URL.Host != Origin {
		return nil, errors.New("the browser was led to another server: " + sent.URL.Host)
	}
	arrived := httptest.NewRequestWithContext(sent.Context(), sent.Method, sent.URL.RequestURI(), sent.Body)
	arrived.Header, arrived.Host, arrived.ContentLength = sent.Header.Clone(), sent.URL.Host, sent.ContentLength
	arrived.RemoteAddr = b.address + ":1234"
	recorder := httptest.NewRecorder()
	b.handler.ServeHTTP(recorder, arrived)
	response := recorder.Result()
	response.Request = sent
	return response, nil
}

func (b Browser) send(method, path string, body io.Reader, header http.Header) Page {
	b.t.Helper()
	request, err := http.NewRequestWithContext(b.t.Context(), method, Origin+path, body)
	require.NoError(b.t, err)
	maps.Copy(request.Header, header)
	maps.Copy(request.Header, b.header)
	client := http.Client{Transport: b, Jar: b.jar}
	if b.stays {
		client.CheckRedirect = func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }
	}
	response, err := client.Do(request)
	require.NoError(b.t, err)
	defer response.Body.Close()
	content, err := io.ReadAll(response.Body)
	require.NoError(b.t, err)
	root, err := html.Parse(bytes.NewReader(content))
	require.NoError(b.t, err)
	return Page{Element{root}, b, response.Request.URL, response.StatusCode, response.Header, string(content)}
}

// Get opens a path, whatever it answers.
func (b Browser) Get(path string) Page {
	b.t.Helper()
	return b.send(http.MethodGet, path, nil, nil)
}

// See opens a page that must be there.
func (b Browser) See(path string) Page {
	b.t.Helper()
	return b.Get(path).OK()
}

// File is one that a form sends under the name of an Input.
type File struct{ Input, Name, Content string }

// Post sends a form that no page has offered to this browser, as if from the page at from.
func (b Browser) Post(from, action string, values url.Values, files ...File) Page {
	b.t.Helper()
	referer, err := url.Parse(Origin + from)
	require.NoError(b.t, err)
	return b.post(referer, action, values, len(files) > 0, files)
}

// post sends values as a form on the page at referer does.
func (b Browser) post(referer *url.URL, action string, values url.Values, withFiles bool, files []File) Page {
	b.t.Helper()
	header := http.Header{"Referer": {referer.String()}, "Origin": {Origin}, "Sec-Fetch-Site": {"same-origin"}}
	if !withFiles {
		header.Set("Content-Type", "application/x-www-form-urlencoded")
		return b.send(http.MethodPost, action, strings.NewReader(values.Encode()), header)
	}
	var body bytes.Buffer
	form := multipart.NewWriter(&body)
	for name, all := range values {
		for _, value := range all {
			require.NoError(b.t, form.WriteField(name, value))
		}
	}
	for _, file := range files {
		part, err := form.CreateFormFile(file.Input, file.Name)
		require.NoError(b.t, err)
		_, err = io.WriteString(part, file.Content)
		require.NoError(b.t, err)
	}
	require.NoError(b.t, form.Close())
	header.Set("Content-Type", form.FormDataContentType())
	return b.send(http.MethodPost, action, &body, header)
}

var idOrValue = regexp.MustCompile(`/[^/?]*\d[^/?]*|=[^&]*`)

// Walk follows the links below a site's path, but to no more than two pages that differ only in an id or a value.
// It leaves out downloads, and the links that choose a language or a theme.
func (b Browser) Walk(site string, look func(Page)) {
	b.t.Helper()
	queue, seen, shapes := []string{site}, map[string]bool{site: true}, map[string]int{}
	for ; len(queue) > 0; queue = queue[1:] {
		p := b.See(queue[0])
		look(p)
		for _, link := range p.All("a") {
			to, err := p.URL.Parse(link.Attr("href"))
			require.NoError(b.t, err)
			path, shape := to.RequestURI(), idOrValue.ReplaceAllString(to.RequestURI(), "*")
			isPage := !to.Query().Has("lang") && !to.Query().Has("theme") && !strings.HasPrefix(path, site+"exports/")
			if isPage && strings.HasPrefix(to.String(), Origin+site) && !seen[path] && shapes[shape] < 2 {
				seen[path], queue = true, append(queue, path)
				shapes[shape]++
			}
		}
	}
}

// At returns a tab whose requests reach another process of the same shop.
func (b Browser) At(w *shoptest.World) Browser {
	b.handler = w.Admin.Handler()
	return b
}
