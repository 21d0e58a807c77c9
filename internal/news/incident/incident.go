// Package incident decides whether a report is of an incident that is known already.
//
// Reports of any two fires read much alike, so the likeness of their wording settles little. What tells them apart is
// what burnt, in which neighbourhood, and at what hour. Those are a report's clues.
package incident

import (
	"cmp"
	"slices"
	"time"

	"github.com/pabal-dev/pabal/internal/news/regions"
)

const (
	// Gap is the longest silence within one incident.
	Gap = 36 * time.Hour
	// Span is the longest that one lasts. A heat wave of three weeks is three incidents.
	Span = 7 * 24 * time.Hour
)

// Incident is what is known of one. A report by itself is an incident of one moment.
type Incident struct {
	Region          regions.Code
	Kind            string
	Started, Latest time.Time
	Clues           Clues
}

// Clues are bounded, however many reports they come from.
type Clues struct {
	// Localities are 읍, 면 and 동, and Sites such things as a factory or a ship.
	Localities []string `json:"localities,omitempty"`
	Sites      []string `json:"sites,omitempty"`
	// At is when it is said to have happened, in minutes from midnight.
	At *int `json:"at,omitempty"`
	// Day is the day of the month on which it is said to have happened, or 0.
	Day int `json:"day,omitempty"`
	// Words are the stems of the headlines, without those that every report has.
	Words []string `json:"words,omitempty"`
}

// families holds the kinds that one event is reported under. Weather covers a whole area, so needs no further clue.
var families = []struct {
	kinds     []string
	isWeather bool
}{
	{[]string{"호우", "홍수", "태풍", "침수"}, true}, {[]string{"대설", "한파"}, true}, {[]string{"강풍", "풍랑"}, true},
	{[]string{"폭염"}, true}, {[]string{"지진", "지진해일"}, true}, {[]string{"황사", "미세먼지"}, true},
	{[]string{"가뭄", "건조"}, true}, {[]string{"안개"}, true},
	{[]string{"화재", "폭발"}, false}, {[]string{"산사태", "붕괴"}, false},
}

func familyOf(kind string) (kinds []string, isWeather bool) {
	for _, family := range families {
		if slices.Contains(family.kinds, kind) {
			return family.kinds, family.isWeather
		}
	}
	return []string{kind}, false
}

// Likeness is 0 unless the report is of the known incident. Of several, the highest is meant.
func Likeness(known, report Incident) float64 {
	related, isWeather := familyOf(known.Kind)
	samePlace := known.Region == report.Region
	nested := known.Region != "" && report.Region != "" &&
		(known.Region.Contains(report.Region) || report.Region.Contains(known.Region))
	if !samePlace && !nested || !closeInTime(known, report) {
		return 0
	}
	a, b := known.Clues, report.Clues
	sameLocality, otherLocality := compare(a.Localities, b.Localities)
	sameSite, otherSite := compare(a.Sites, b.Sites)
	wording := overlap(a.Words, b.Words)
	sameHour := a.At != nil && b.At != nil && max(*a.At-*b.At, *b.At-*a.At) <= 45
	otherMoment := a.At != nil && b.At != nil && (!sameHour || a.Day != b.Day && a.Day*b.Day != 0)
	score := 0.01 + wording + count(sameLocality, sameSite, sameHour, samePlace)
	switch {
	case !slices.Contains(related, report.Kind): // a power cut in a typhoon may be told as either
		return score * count(sameLocality && !otherSite && !otherMoment && (sameHour || sameSite))
	case isWeather && samePlace && known.Region != "":
		return score
	case isWeather && !sameLocality, otherLocality:
		return 0
	case otherSite && (!sameLocality || !sameHour):
		return 0
	// A later report may give the hour at which the fire was put out, so the hour alone does not part them.
	case otherMoment && (!sameLocality || !sameSite):
		return 0
	case sameLocality, sameHour, samePlace && sameSite && known.Region != "", wording >= 0.5:
		return score
	case samePlace && len(known.Region) > 2 && (len(a.Sites) == 0 || len(b.Sites) == 0) && wording >= 0.2:
		return score
	case samePlace && len(known.Region) > 2 && known.Kind == "산불": // they are rare, and have no site
		return score
	}
	return 0
}

func closeInTime(known, report Incident) bool {
	at := report.Started
	return !at.Before(known.Started.Add(-Gap)) && !at.After(known.Latest.Add(Gap)) &&
		at.Sub(known.Started) <= Span && known.Latest.Sub(at) <= Span
}

// compare reports whether two lists agree in something, and whether both say something but agree in nothing.
func compare(a, b []string) (same, other bool) {
	same = slices.ContainsFunc(a, func(clue string) bool { return slices.Contains(b, clue) })
	return same, !same && len(a) > 0 && len(b) > 0
}

// overlap is the share of the shorter list that the longer has too.
func overlap(a, b []string) float64 {
	shared := 0
	for _, word := range b {
		if slices.Contains(a, word) {
			shared++
		}
	}
	return float64(shared) / float64(max(min(len(a), len(b)), 2))
}

func count(truths ...bool) (n float64) {
	for _, truth := range truths {
		if truth {
			n++
		}
	}
	return n
}

// Add takes in one more report. The incident's place becomes the narrower of the two.
func (i *Incident) Add(report Incident) {
	if i.Region.Contains(report.Region) {
		i.Region = report.Region
	}
	if report.Started.Before(i.Started) {
		i.Started = report.Started
	}
	if report.Latest.After(i.Latest) {
		i.Latest = report.Latest
	}
	c, more := &i.Clues, report.Clues
	c.Localities, c.Sites = union(c.Localities, more.Localities, 8), union(c.Sites, more.Sites, 4)
	c.Words, c.At, c.Day = union(c.Words, more.Words, 40), cmp.Or(c.At, more.At), cmp.Or(c.Day, more.Day)
}

func union(known, more []string, limit int) []string {
	for _, clue := range more {
		if len(known) < limit && !slices.Contains(known, clue) {
			known = append(known, clue)
		}
	}
	return known
}
