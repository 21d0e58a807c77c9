package e2e

import (
	"fmt"
	"net/http"
)

// The names of the load's watches.
const (
	watchChanges, watchDrops      = "changes", "drops"
	watchWarnings, watchIncidents = "warnings", "incidents"
)

// loadWatches are a digest for each application, and a watch that tells as matches come.
var loadWatches = []struct{ api, name, filter, digestCron string }{
	{crawlAPI, watchChanges, `{}`, "*/3 * * * * *"},
	{crawlAPI, watchDrops, `{"direction": "down"}`, ""},
	{newsAPI, watchWarnings, `{"q": "` + watchedWord + `", "incidents": false}`, "*/3 * * * * *"},
	{newsAPI, watchIncidents, `{}`, ""},
}

func (l *load) addWatches(receiver string) {
	for _, w := range loadWatches {
		body := fmt.Sprintf(`{"name": %q, "filter": %s, "digestCron": %q, "webhookUrl": %q}`, w.name, w.filter, w.digestCron, receiver)
		made := must[struct {
			WatchID int64
			Data    struct{ WatchID int64 }
		}](l.api, l.api.send(http.MethodPost, w.api+"/watches", body), http.StatusCreated)
		l.watches = append(l.watches, fmt.Sprint(w.api, "/watches/", made.WatchID+made.Data.WatchID))
	}
}

// hurryWatches makes each a digest of every second, since one that has told of a burst waits for up to an hour.
func (l *load) hurryWatches() error {
	for _, path := range l.watches {
		if _, err := answered[object](l.api.send(http.MethodPatch, path, `{"digestCron": "* * * * * *"}`), http.StatusOK); err != nil {
			return fmt.Errorf("%s: %w", path, err)
		}
	}
	return nil
}
