// Package robots reads robots.txt as RFC 9309 defines it, and Crawl-delay too.
package robots

import (
	"bytes"
	"net/url"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
)

const (
	maxBytes      = 500 << 10 // the least that RFC 9309 lets a crawler read
	maxCrawlDelay = 24 * time.Hour
)

var (
	htmlPage = regexp.MustCompile(`(?is)^\s*(<.*)?<(!doctype html|html|body)`)
	// record forgives a missing colon or hyphen. Were a misspelt User-agent line skipped, the
	// rules under it would fall to the group above.
	record      = regexp.MustCompile(`(?i)^(?:(user[- ]?agent)|(allow|disallow)|(crawl-?delay))\s*[:\s]\s*(.*)$`)
	sitemapLine = regexp.MustCompile(`(?im)(?:^|\r)[ \t]*site-?map[ \t]*:[ \t]*([^\s#]+)`)
)

// agentGroup is a run of User-agent lines and what follows it.
type agentGroup struct {
	agents     []string
	rules      []rule
	crawlDelay time.Duration
}

// Parse returns the rules of every group that names this crawler, or else of those for "*".
// It skips a line that it cannot read, where common libraries refuse the whole file.
func Parse(body []byte, userAgent string) Rules {
	if len(body) > maxBytes {
		// Half a rule could forbid far more than the whole.
		body = body[:bytes.LastIndexAny(body[:maxBytes], "\r\n")+1]
	}
	file := strings.TrimPrefix(string(body), "\uFEFF")
	if htmlPage.MatchString(file) {
		return Rules{}
	}
	groups := readGroups(file)
	ours := groupsFor(groups, productNames(userAgent))
	if len(ours) == 0 {
		ours = groupsFor(groups, []string{"*"})
	}
	merged := Rules{Sitemaps: readSitemaps(file)}
	for _, group := range ours {
		merged.rules, merged.CrawlDelay = append(merged.rules, group.rules...), max(merged.CrawlDelay, group.crawlDelay)
	}
	return merged
}

// readSitemaps looks at the whole file, since a Sitemap line belongs to no group.
func readSitemaps(file string) []string {
	var addresses []string
	for _, match := range sitemapLine.FindAllStringSubmatch(file, -1) {
		addresses = append(addresses, strings.Clone(match[1]))
	}
	return addresses
}

// readGroups does not let Crawl-delay end a group, as RFC 9309 demands of records that it does not define. But a delay
// applies only to the agents right above it, so it gets a group of its own.
func readGroups(file string) []*agentGroup {
	var (
		groups []*agentGroup
		group  = &agentGroup{} // discards the rules before the first User-agent
		closed = true          // a further User-agent line starts another group
		delay  = &agentGroup{} // of the latest unbroken run of User-agent lines
		inRun  bool
	)
	for line := range strings.FieldsFuncSeq(file, func(r rune) bool { return r == '\n' || r == '\r' }) {
		line, _, _ = strings.Cut(line, "#")
		match := record.FindStringSubmatch(strings.TrimSpace(line))
		if match == nil {
			continue
		}
		agentKey, ruleKey, value := match[1], match[2], match[4]
		switch {
		case agentKey != "":
			if closed {
				group, closed = &agentGroup{}, false
				groups = append(groups, group)
			}
			if !inRun {
				delay = &agentGroup{}
				groups = append(groups, delay)
			}
			agent := productName(value)
			group.agents, delay.agents = append(group.agents, agent), append(delay.agents, agent)
		case ruleKey != "":
			closed = true
			if value != "" {
				group.rules = append(group.rules, newRule(strings.EqualFold(ruleKey, "allow"), value))
			}
		default:
			delay.crawlDelay = max(delay.crawlDelay, parseCrawlDelay(value))
		}
		inRun = agentKey != ""
	}
	return groups
}

func parseCrawlDelay(value string) time.Duration {
	if seconds, err := strconv.ParseFloat(value, 64); err == nil && seconds > 0 {
		return time.Duration(min(seconds, maxCrawlDelay.Seconds()) * float64(time.Second))
	}
	return 0
}

func groupsFor(groups []*agentGroup, names []string) []*agentGroup {
	return slices.DeleteFunc(slices.Clone(groups), func(group *agentGroup) bool {
		return !slices.ContainsFunc(group.agents, func(agent string) bool { return slices.Contains(names, agent) })
	})
}

// productNames returns the names that a User-Agent goes by: its first word, and any with a version,
// as in "Mozilla/5.0 (compatible; pabal/1.0)".
func productNames(userAgent string) []string {
	var names []string
	for i, word := range strings.FieldsFunc(userAgent, func(r rune) bool { return strings.ContainsRune(" ();,", r) }) {
		if i == 0 || strings.Contains(word, "/") {
			names = append(names, productName(word))
		}
	}
	return names
}

func productName(s string) string {
	if end := strings.IndexAny(s, "/ \t"); end >= 0 {
		s = s[:end]
	}
	return strings.ToLower(s)
}

// variantSpelling matches what has more than one spelling in a path: an escape, or a character that is
// neither unreserved nor a delimiter in a URL. "*" and "$" are among these, as patterns reserve them.
// So are "!", "'", "(" and ")", which net/url escapes in some paths and not in others.
var variantSpelling = regexp.MustCompile(`%[0-9A-Fa-f]{2}|[^-\w.~:/?@&+,;=%]+|%`)

// Rules are those of a robots.txt that bind this crawler. The zero value allows all.
type Rules struct {
	rules []rule
	// CrawlDelay is the least time between two requests, or 0.
	CrawlDelay time.Duration
	// Sitemaps are the addresses that the file names, unchecked.
	Sitemaps []string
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
