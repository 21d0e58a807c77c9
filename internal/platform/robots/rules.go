package robots

import (
	"net/url"
	"regexp"
	"strings"
	"time"
)

// variantSpelling matches what has more than one spelling in a path: an escape, or a character that is
// neither unreserved nor a delimiter in a URL. "*" and "$" are among these, as patterns reserve them.
// So are "!", "'", "(" and ")", which net/url escapes in some paths and not in others.
var variantSpelling = regexp.MustCompile(`%[0-9A-Fa-f]{2}|[^-\w.~:/?@&+,;=%]+|%`)

// Rules are those of a robots.txt that bind this crawler. The zero value allows all.
type Rules struct {
	rules []rule
	// CrawlDelay is the least time between two requests, or 0.
	CrawlDelay time.Duration
}

type rule struct {
	allow   bool
	pattern string
}

func newRule(allow bool, pattern string) rule {
	if !strings.HasPrefix(pattern, "/") && !strings.HasPrefix(pattern, "*") {
		pattern = "/" + pattern
	}
	pattern, toEnd := strings.CutSuffix(pattern, "$")
	literals := strings.Split(pattern, "*")
	for i, literal := range literals {
		literals[i] = canonicalPath(literal)
	}
	pattern = strings.Join(literals, "*")
	if toEnd {
		pattern += "$"
	}
	return rule{allow: allow, pattern: pattern}
}

// matches reports whether a path starts with the pattern, in which * is any text and a last $ is the path's end.
func (r rule) matches(path string) bool {
	pattern, toEnd := strings.CutSuffix(r.pattern, "$")
	literals := strings.Split(pattern, "*")
	rest, found := strings.CutPrefix(path, literals[0])
	for i := 1; found && i < len(literals); i++ {
		if toEnd && i == len(literals)-1 {
			return strings.HasSuffix(rest, literals[i])
		}
		_, rest, found = strings.Cut(rest, literals[i])
	}
	return found && (!toEnd || rest == "")
}

// Allows applies the longest rule that matches an address's path and query. Allow wins a tie.
func (r Rules) Allows(address *url.URL) bool {
	path, best := canonicalPath(address.RequestURI()), rule{allow: true}
	for _, next := range r.rules {
		outranks := len(next.pattern) > len(best.pattern) || len(next.pattern) == len(best.pattern) && next.allow
		if outranks && next.matches(path) {
			best = next
		}
	}
	return best.allow
}

// canonicalPath gives "/%7e/가" and "/~/%ea%b0%80" the same spelling.
func canonicalPath(path string) string {
	return variantSpelling.ReplaceAllStringFunc(path, func(s string) string {
		if decoded, err := url.PathUnescape(s); err == nil {
			s = decoded
		}
		return strings.ReplaceAll(url.QueryEscape(s), "+", "%20")
	})
}
