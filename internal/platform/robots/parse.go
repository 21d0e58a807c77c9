package mustit

import (
	"bytes"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
)

const (
	maxRobotsBytes = 500 << 10 // the least that RFC 9309 lets a crawler read
	maxCrawlDelay  = 24 * time.Hour
)

var (
	htmlPage = regexp.MustCompile(`(?is)^\s*(<.*)?<(!doctype html|html|body)`)
	// robotsLine forgives a missing colon or hyphen. Were a misspelt User-agent line skipped, the
	// rules under it would fall to the group above.
	robotsLine = regexp.MustCompile(`(?i)^(?:(user[- ]?agent)|(allow|disallow)|(crawl-?delay))\s*[:\s]\s*(.*)$`)
)

// robotsGroup is a run of User-agent lines and what follows it.
type robotsGroup struct {
	agents     []string
	rules      []robotsRule
	crawlDelay time.Duration
}

// parseRobots returns the rules of every group that names this crawler, or else of those for "*".
//
// It finds the groups itself because robotstxt refuses a whole file for one odd line, keeps a
// comment that touches a path, and takes a group for "pa" as one for "pabal".
func parseRobots(body []byte, userAgent string) robotsRules {
	if len(body) > maxRobotsBytes {
		// Half a rule could forbid far more than the whole.
		body = body[:bytes.LastIndexAny(body[:maxRobotsBytes], "\r\n")+1]
	}
	file := strings.TrimPrefix(string(body), byteOrderMark)
	if htmlPage.MatchString(file) {
		return robotsRules{}
	}
	groups := readGroups(file)
	ours := groupsFor(groups, productNames(userAgent))
	if len(ours) == 0 {
		ours = groupsFor(groups, []string{"*"})
	}
	return mergeGroups(ours)
}

// readGroups lets no Crawl-delay end a group, as RFC 9309 demands of the records that it does not
// define. A delay is still meant only for the agents right above it, so it becomes a group of its own.
func readGroups(file string) []*robotsGroup {
	var (
		groups []*robotsGroup
		group  = &robotsGroup{} // takes, and loses, what comes before any User-agent
		closed = true           // a further User-agent line starts another group
		delay  = &robotsGroup{} // of the latest unbroken run of User-agent lines
		inRun  bool
	)
	for line := range strings.FieldsFuncSeq(file, func(r rune) bool { return r == '\n' || r == '\r' }) {
		line, _, _ = strings.Cut(line, "#")
		match := robotsLine.FindStringSubmatch(strings.TrimSpace(line))
		if match == nil {
			continue
		}
		agentKey, ruleKey, value := match[1], match[2], match[4]
		switch {
		case agentKey != "":
			if closed {
				group, closed = &robotsGroup{}, false
				groups = append(groups, group)
			}
			if !inRun {
				delay = &robotsGroup{}
				groups = append(groups, delay)
			}
			agent := productName(value)
			group.agents, delay.agents = append(group.agents, agent), append(delay.agents, agent)
		case ruleKey != "":
			closed = true
			if value != "" {
				group.rules = append(group.rules, newRobotsRule(strings.EqualFold(ruleKey, "allow"), value))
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

func groupsFor(groups []*robotsGroup, names []string) []*robotsGroup {
	var matching []*robotsGroup
	for _, group := range groups {
		if slices.ContainsFunc(group.agents, func(agent string) bool { return slices.Contains(names, agent) }) {
			matching = append(matching, group)
		}
	}
	return matching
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
