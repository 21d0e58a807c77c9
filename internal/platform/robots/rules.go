package mustit

import (
	"fmt"
	"net/url"
	"regexp"
	"strings"
	"time"

	"github.com/temoto/robotstxt"
)

// anchor starts both pattern and path, because robotstxt lets a pattern with a wildcard match in
// the middle of a path. canonicalPath escapes "^", so the anchor occurs nowhere else.
const anchor = "/^"

// respelt matches what has more than one spelling in a path: an escape, or a character that is
// neither unreserved nor a delimiter in a URL. "*" and "$" are among these, as patterns reserve them.
// So are "!", "'", "(" and ")", which net/url escapes in some paths and not in others.
var respelt = regexp.MustCompile(`%[0-9A-Fa-f]{2}|[^-\w.~:/?@&+,;=%]+|%`)

// robotsRules are those of a robots.txt that bind this crawler. The zero value allows all.
type robotsRules struct {
	rules      []robotsRule
	crawlDelay time.Duration
}

type robotsRule struct {
	allow   bool
	pattern string
	matcher *robotstxt.RobotsData // forbids just what the pattern matches
}

func newRobotsRule(allow bool, pattern string) robotsRule {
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
	return robotsRule{allow: allow, pattern: pattern}
}

// mergeGroups gives each rule a matcher of its own, because robotstxt ranks rules otherwise than
// RFC 9309 does: it overstates the length of a wildcard pattern, and gives a tie to the first rule.
func mergeGroups(groups []*robotsGroup) robotsRules {
	var merged robotsRules
	for _, group := range groups {
		merged.crawlDelay = max(merged.crawlDelay, group.crawlDelay)
		for _, rule := range group.rules {
			var err error
			if rule.matcher, err = robotstxt.FromString("User-agent: *\nDisallow: " + anchor + rule.pattern + "\n"); err == nil {
				merged.rules = append(merged.rules, rule)
			}
		}
	}
	return merged
}

// check applies the longest rule that matches the path and query. Allow wins a tie.
func (r robotsRules) check(address *url.URL) error {
	path := anchor + canonicalPath(address.RequestURI())
	best := robotsRule{allow: true}
	for _, rule := range r.rules {
		outranks := len(rule.pattern) > len(best.pattern) || len(rule.pattern) == len(best.pattern) && rule.allow
		if outranks && !rule.matcher.TestAgent(path, "*") {
			best = rule
		}
	}
	if !best.allow {
		return fmt.Errorf("%s is %w (crawl.obey_robots=false is for those who have the site's permission)",
			address.RequestURI(), ErrDisallowed)
	}
	return nil
}

// canonicalPath gives "/%7e/가" and "/~/%ea%b0%80" the same spelling.
func canonicalPath(path string) string {
	return respelt.ReplaceAllStringFunc(path, func(s string) string {
		if decoded, err := url.PathUnescape(s); err == nil {
			s = decoded
		}
		return strings.ReplaceAll(url.QueryEscape(s), "+", "%20")
	})
}
