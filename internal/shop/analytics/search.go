package analytics

import (
	"cmp"
	"context"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"net/http"
	"net/url"
	"regexp"
	"strings"

	"github.com/pabal-dev/pabal/internal/backbone/fetch"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
	"github.com/pabal-dev/pabal/internal/platform/text"
	"github.com/pabal-dev/pabal/internal/shop/event"
)

// searchIndex is an index of Elasticsearch or OpenSearch, which agree on the one call made here.
type searchIndex struct {
	http *fetch.Client
	// url is without the user and password, which are in header.
	url     string
	header  http.Header
	secrets []string
}

var indexName = regexp.MustCompile(`^[a-z0-9][a-z0-9._-]{0,254}$`)

func newSearchIndex(options Options) (*searchIndex, error) {
	server, err := url.Parse(options.SearchURL.Reveal())
	// A query, a fragment or an @ after the host is most likely the rest of a password that was not encoded.
	if err != nil || (server.Scheme != "http" && server.Scheme != "https") || server.Hostname() == "" ||
		server.RawQuery+server.Fragment != "" || strings.Contains(server.Path, "@") {
		return nil, apperr.InvalidField("search.url", "NOT_A_SEARCH_URL", "must be http[s]://[user:password@]host[:port], "+
			"with any of @ : / ? # %% in the user and password percent-encoded")
	}
	if !indexName.MatchString(options.SearchIndex) {
		return nil, apperr.InvalidField("search.index", "NOT_AN_INDEX_NAME", "must be at most 255 lower-case letters, "+
			"digits, dots, hyphens and underscores, and start with a letter or digit")
	}

	index := &searchIndex{http: fetch.New(fetch.Options{UserAgent: "Pabal", Timeout: options.Timeout})}
	if server.User != nil {
		password, _ := server.User.Password()
		login := base64.StdEncoding.EncodeToString([]byte(server.User.Username() + ":" + password))
		index.header = http.Header{"Authorization": {"Basic " + login}}
		index.secrets = []string{login, cmp.Or(password, login)}
		server.User = nil
	}
	index.url = server.JoinPath(options.SearchIndex).String()
	return index, nil
}

// put stores a day under its date. Its revision is the document's version, so the server itself
// refuses to go back to older figures.
func (i *searchIndex) put(ctx context.Context, day event.Day) error {
	document, err := json.Marshal(day)
	if err != nil {
		return err
	}
	target := fmt.Sprintf("%s/_doc/%s?version=%d&version_type=external_gte", i.url, day.Date, day.Revision)
	reply, err := i.http.Send(ctx, http.MethodPut, target, i.header, document)
	if err != nil {
		return fmt.Errorf("index %s: %w", day.Date, err)
	}
	if reply.Status == http.StatusOK || reply.Status == http.StatusCreated {
		return nil
	}

	var refusal struct {
		Error struct{ Type, Reason string }
	}
	_ = json.Unmarshal(reply.Body, &refusal) // a proxy's page leaves it empty
	if reply.Status == http.StatusConflict && refusal.Error.Type == "version_conflict_engine_exception" {
		return nil
	}
	said := refusal.Error.Type + " " + refusal.Error.Reason
	for _, secret := range i.secrets {
		said = strings.ReplaceAll(said, secret, "[password]")
	}
	return fmt.Errorf("index %s: the search server answered %d: %s",
		day.Date, reply.Status, cmp.Or(text.Name(text.Excerpt(said, 300)), http.StatusText(reply.Status)))
}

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
