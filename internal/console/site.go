package console

import (
	"cmp"
	"crypto/rand"
	"html/template"
	"net/http"
	"sync"
	"time"

	"github.com/pabal-dev/pabal/internal/platform/apperr"
)

const (
	// browserCookie holds the secret behind a Site's CSRF token. Guests have one too, so signing in spoils no open form.
	browserCookie   = "browser"
	browserLifetime = 365 * 24 * time.Hour
	// One account gets only a few of a Site's transfers, so that nobody can keep the others out.
	maxSiteTransfers, maxAccountTransfers = 32, 4
)

// Account is who visits a Site.
type Account interface {
	// ID is "" for a guest.
	ID() string
}

// SiteOptions describe a Site.
type SiteOptions struct {
	// Path starts and ends with a slash. The site should have a page sign-in.
	Path string
	// Kits follow the frame's own widgets, words and assets. One of them defines the template "layout".
	Kits   []Kit
	Layout Part
	// Identify says who is visiting. It never returns nil.
	Identify func(*Visit) Account
	// Secure marks cookies Secure, even where a proxy does not say that the browser came over TLS.
	Secure bool
}

// Site is a set of pages beside the console, with a path, a layout and a sign-in of its own. All Sites share their
// cookies. Its routes are open to everybody unless they are added through Guarded.
type Site struct {
	site         *site
	guard        Action
	transferring *transferring
}

// NewSite mounts a site.
func (c *Console) NewSite(options SiteOptions) Site {
	s := newSite(c.api, c.Options, options.Path, maxSiteTransfers)
	widgets := Kit{
		Files: embedded, Statuses: sharedStatuses, Labels: sharedLabels,
		templates: []string{"templates/widgets.html", "templates/refusals.html", "templates/files.html"},
	}
	s.kits, s.layout = append([]Kit{widgets}, options.Kits...), options.Layout
	s.cookiePath, s.secure = "/", options.Secure
	s.draw = func(v *Visit, p Part) (template.HTML, error) { return p.render(v) }
	s.identify = func(v *Visit) {
		v.browser = v.browserSecret()
		v.Proof, v.Account = v.saltedProof(rand.Text()), options.Identify(v)
	}
	mounted := Site{s, func(*Visit) error { return nil }, &transferring{byAccount: map[string]int{}}}
	mounted.Page("{unknown...}", noPage)
	return mounted
}

func (v *Visit) browserSecret() string {
	secret := v.Cookie(browserCookie)
	if secret == "" {
		secret = rand.Text()
		// A form from another site arrives without cookies, and must not replace the one that the browser has.
		if v.r.Method == http.MethodGet {
			v.SetCookie(browserCookie, secret, browserLifetime)
		}
	}
	return secret
}

// saltedProof differs on every page, so that the sizes of compressed pages cannot give it away (BREACH).
func (v *Visit) saltedProof(salt string) string { return salt + "." + proofOf(salt+"."+v.browser) }

// Compress has a Site's page sent with gzip. It is only for a page that shows nothing private, since the size of
// compressed text tells an eavesdropper something of it.
func (v *Visit) Compress() { v.document.compressed = true }

// Home returns the path of the site that is being visited.
func (v *Visit) Home() string { return v.site.path }

// Guarded returns the same site, for routes that do their work only if guard returns nil.
func (s Site) Guarded(guard Action) Site {
	s.guard = guard
	return s
}

func (s Site) guarded(do Action) Action {
	return func(v *Visit) error {
		if err := s.guard(v); err != nil {
			return err
		}
		return do(v)
	}
}

// Page serves parts one below the other. The path "" is the site's first page.
func (s Site) Page(path string, parts ...Part) {
	pattern := s.site.path + cmp.Or(path, "{$}")
	// The guard is a part, since a page is also drawn around a refused form.
	guard := func(v *Visit) (template.HTML, error) {
		if err := s.guard(v); err != nil {
			return "", err
		}
		return parts[0].render(v)
	}
	guarded := append([]Part{{render: guard}}, parts[1:]...)
	s.site.pages.Handle(pattern, pageParts(guarded))
	s.site.public("GET "+pattern, func(v *Visit) error { return v.show(guarded) })
}

// Act serves a form.
func (s Site) Act(path string, do Action) {
	s.site.public("POST "+s.site.path+path, func(v *Visit) error {
		if err := v.readForm(); err != nil {
			return err
		}
		return s.guarded(func(v *Visit) error { return v.onceConfirmed(do) })(v)
	})
}

// Serve answers a GET with whatever do writes. Its path is from the root, such as /robots.txt.
func (s Site) Serve(path string, do Action) { s.site.public("GET "+path, s.guarded(do)) }

// Download serves a file under exports/, with more time than a page has.
func (s Site) Download(name string, do Action) { s.Serve(s.site.path+"exports/"+name, s.transfer(do)) }

// Upload serves a multipart form whose files may have maxBytes in all. do finds them with Visit.Files.
func (s Site) Upload(path string, maxBytes int64, do Action) {
	s.site.public("POST "+s.site.path+path, s.guarded(s.transfer(func(v *Visit) error {
		tooLarge := apperr.Because(apperr.TooLarge, "FILE_TOO_LARGE",
			apperr.Say("UPLOAD_TOO_LARGE", "the file is over the limit of %d MiB", maxBytes>>20))
		defer v.dropFiles()
		if err := v.readFormWithFiles(maxBytes, tooLarge); err != nil {
			return err
		}
		return aboutFile(do(v))
	})))
}

type transferring struct {
	mu        sync.Mutex
	byAccount map[string]int
}

// add changes an account's count, and returns the new one.
func (t *transferring) add(account string, delta int) int {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.byAccount[account] += delta; t.byAccount[account] == 0 {
		delete(t.byAccount, account)
	}
	return t.byAccount[account]
}

func (s Site) transfer(do Action) Action {
	return func(v *Visit) error {
		account := v.Account.ID()
		defer s.transferring.add(account, -1)
		if s.transferring.add(account, 1) > maxAccountTransfers {
			return tooManyTransfers(maxAccountTransfers)
		}
		return s.site.withTransferLimit(do)(v)
	}
}
