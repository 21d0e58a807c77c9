package console

import (
	"net"
	"net/http"
	"slices"
	"strings"
	"time"
)

const (
	policyHeader = "Content-Security-Policy"
	// contentPolicy keeps injected markup from running, loading or sending anything.
	contentPolicy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; " +
		"form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
)

func setSecurityHeaders(header http.Header) {
	header.Set(policyHeader, contentPolicy)
	header.Set("Cross-Origin-Opener-Policy", "same-origin")
	header.Set("Referrer-Policy", "same-origin")
	header.Set("Cache-Control", "no-store")
}

// Admit adds sources to one directive of this page's content policy, such as script-src.
func (v *Visit) Admit(directive string, sources ...string) {
	rules := strings.Split(v.w.Header().Get(policyHeader), "; ")
	i := slices.IndexFunc(rules, func(rule string) bool { return strings.HasPrefix(rule, directive+" ") })
	if i < 0 {
		i, rules = len(rules), append(rules, directive)
	}
	rules[i] += " " + strings.Join(sources, " ")
	v.w.Header().Set(policyHeader, strings.Join(rules, "; "))
}

// AdmitPopups lets this page talk to the windows that it opens.
func (v *Visit) AdmitPopups() {
	v.w.Header().Set("Cross-Origin-Opener-Policy", "same-origin-allow-popups")
}

// Cookie returns what SetCookie has stored under a name, or "".
func (v *Visit) Cookie(name string) string { return v.cookie(v.ownCookie(name)) }

// SetCookie stores a value that no script can read, or deletes it if lifetime is 0. The value must be ASCII, without
// quotes, semicolons or backslashes.
func (v *Visit) SetCookie(name, value string, lifetime time.Duration) {
	seconds := int(lifetime.Seconds())
	if lifetime == 0 {
		seconds = -1
	}
	v.setCookie(v.ownCookie(name), value, seconds)
}

// ownCookie returns a name with the port in it, since browsers share cookies between all ports of a host.
func (v *Visit) ownCookie(name string) string {
	if _, port, err := net.SplitHostPort(v.r.Host); err == nil {
		return "pabal_" + name + "_" + port
	}
	return "pabal_" + name
}

func (v *Visit) cookie(name string) string {
	cookie, err := v.r.Cookie(name)
	if err != nil {
		return ""
	}
	return cookie.Value
}

// setCookie marks a cookie Secure whenever the browser came over TLS. On plain HTTP, as on
// loopback, a browser might drop it. A false claim of TLS harms only its sender.
func (v *Visit) setCookie(name, value string, seconds int) {
	overTLS := v.site.secure || v.r.TLS != nil || strings.HasPrefix(v.r.Header.Get("Origin"), "https://") ||
		strings.HasPrefix(v.r.Header.Get("X-Forwarded-Proto"), "https")
	http.SetCookie(v.w, &http.Cookie{
		Name: name, Value: value, Path: v.site.cookiePath, MaxAge: seconds,
		Secure: overTLS, HttpOnly: true, SameSite: http.SameSiteLaxMode,
	})
}
