package analytics

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
)

// ProbeSearch checks the settings, and returns a probe of the search server. The probe looks up a document that does
// not exist, which needs the login and creates no index. Call it only if there is a search URL.
func ProbeSearch(options Options) (func(context.Context) error, error) {
	index, err := newSearchIndex(options)
	return index.probe, err
}

func (i *searchIndex) probe(ctx context.Context) error {
	defer i.http.Close()
	reply, err := i.http.Send(ctx, http.MethodGet, i.url+"/_doc/pabal-doctor", i.header, nil)
	if err != nil {
		return err
	}
	var answer struct {
		Found *bool
		Error struct{ Type string }
	}
	_ = json.Unmarshal(reply.Body, &answer) // another server's page leaves it empty
	// A write-only user passes the login and is then refused the read, which is good enough.
	writeOnly := reply.Status == http.StatusForbidden && answer.Error.Type == "security_exception"
	if answer.Found != nil || answer.Error.Type == "index_not_found_exception" || writeOnly {
		return nil
	}
	if reply.Status == http.StatusUnauthorized {
		return fmt.Errorf("the search server refuses the user and password (HTTP %d)", reply.Status)
	}
	return fmt.Errorf("the answer, HTTP %d, is not that of a working Elasticsearch or OpenSearch", reply.Status)
}
