//go:build unix

package e2e

import (
	"slices"
	"strings"

	"github.com/pabal-dev/pabal/internal/crawl/money"
)

// toldMatch is one of the matches that a watch's message lists.
type toldMatch struct {
	Key  string
	Data struct {
		change
		TextID int64
	}
}

func (c change) isDrop() bool {
	was, _ := money.Parse(string(c.Old)) // only prices are compared
	is, _ := money.Parse(string(c.New))
	return strings.HasSuffix(c.Field, "price") && is.Compare(was) < 0
}

func (e evidence) expectWatches(must ledger) {
	for _, run := range e.told.Crawls {
		for _, c := range run.Changes {
			if run.First { // a shop's first crawl tells nothing
				break
			}
			if must.add("watch of "+watchChanges, c); c.isDrop() {
				must.add("watch of "+watchDrops, c)
			}
		}
	}
	for _, t := range e.texts {
		if strings.Contains(t.Content, watchedWord) {
			must.add("watch of "+watchWarnings, t.Number)
		}
	}
	// Which reports make one incident is Pabal's own judgement, but it must tell of each that it has.
	for _, id := range e.incidents {
		must.add("watch of "+watchIncidents, "incident", id)
	}
}

// observeWatches notes what each watch told. A message lists 100 matches at most and only counts the others, so each
// of those stands for one that must be told and is listed nowhere.
func (e evidence) observeWatches(must, may, did ledger) {
	unlisted, incidents := map[string]int{}, map[string]bool{}
	for _, event := range e.received {
		if !strings.HasPrefix(event.Type, "watch.") {
			continue
		}
		subject := "watch of " + event.Data.Name
		unlisted[subject] += event.Data.Count - len(event.Data.Matches)
		for _, m := range event.Data.Matches {
			switch event.Data.Name {
			case watchWarnings:
				did.add(subject, m.Data.TextID)
			case watchIncidents:
				did.add(subject, m.Key)
				incidents[m.Key] = true
			default:
				did.add(subject, m.Data.change)
			}
		}
	}
	for key := range incidents {
		if subject := "watch of " + watchIncidents; !slices.Contains(must[subject], key) { // it has joined another since
			may.add(subject, key)
		}
	}
	for subject, count := range unlisted {
		for _, f := range must[subject] {
			if count > 0 && !slices.Contains(did[subject], f) {
				did[subject], count = append(did[subject], f), count-1
			}
		}
		if count != 0 && subject != "watch of "+watchIncidents {
			did.add(subject, count, "that are only counted")
		}
	}
}
