package watch

import (
	"context"
	"encoding/json"
	"fmt"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/platform/text"
)

// Match is one thing that a watch is to tell.
type Match struct {
	// Key has at most 128 bytes. A watch records one key once, for as long as the match is kept.
	Key string
	// Recurs is how long the key may still come again. The match's retention counts from the end of that.
	Recurs time.Duration
	// Rank orders a message's matches, the largest first.
	Rank int64
	// Title, Detail and URL are in the watch's language, and may come from outside. Long text is cut, and a URL that is
	// no http or https link is dropped.
	Title, Detail, URL string
	// Data is for webhooks. They get null in place of more than 8 KiB, or of what is not JSON.
	Data json.RawMessage
}

const (
	maxKeyBytes    = 128
	maxTitleBytes  = 300
	maxDetailBytes = 600
	maxLinkBytes   = 2048
	maxDataBytes   = 8 << 10
	// keysPerQuery bounds the lists in a statement.
	keysPerQuery = 500
)

// Record stores matches in the caller's transaction, to be told once it commits. It does nothing for a watch that is
// deleted or switched off. It only appends and takes no lock, so callers may record in any order.
func (ws *Watches[F]) Record(ctx context.Context, tx *db.Tx, watchID int64, matches []Match) error {
	if len(matches) == 0 {
		return nil
	}
	for _, m := range matches {
		if m.Key == "" || len(m.Key) > maxKeyBytes || m.Key != text.Clean(m.Key) {
			return fmt.Errorf("the key of a match must be text of 1 to %d bytes", maxKeyBytes)
		}
	}
	active, err := db.Values[int](ctx, tx, "SELECT 1 FROM watches WHERE id = ? AND kind = ? AND status = ?",
		watchID, ws.kind.Name, Active)
	if err != nil || len(active) == 0 {
		return err
	}
	var rows [][]any
	seen := make(map[string]bool, len(matches))
	for some := range slices.Chunk(matches, keysPerQuery) {
		keys := make(db.List[string], len(some))
		for i, m := range some {
			keys[i] = m.Key
		}
		known, err := db.Values[string](ctx, tx,
			"SELECT match_key FROM watch_matches WHERE watch_id = ? AND match_key IN (?)", watchID, keys)
		if err != nil {
			return err
		}
		for _, key := range known {
			seen[key] = true
		}
		for _, m := range some {
			if !seen[m.Key] {
				seen[m.Key] = true
				rows = append(rows, []any{watchID, m.Key, 0, m.Rank, shortLine(m.Title, maxTitleBytes),
					shortLine(m.Detail, maxDetailBytes), safeLink(m.URL), boundedData(m.Data), tx.Now().Add(m.Recurs)})
			}
		}
	}
	const into = "watch_matches (watch_id, match_key, batch, match_rank, title, detail, url, data_json, recorded_at)"
	if err := tx.InsertRows(ctx, into, rows); err != nil || len(rows) == 0 {
		return err
	}
	// A digest gets the event too, since the watch may cease to be one, or be deleted, before tx commits.
	return matchedTopic(ws.kind.Name).Publish(ctx, ws.service.bus, tx, event{WatchID: watchID},
		bus.Meta{Subject: subject(watchID), Delay: gatherFor})
}

// subject is the id under which a watch's events are traced.
func subject(watchID int64) string { return "watch-" + strconv.FormatInt(watchID, 10) }

func shortLine(s string, maxBytes int) string {
	if s = strings.TrimSpace(text.Line(text.Clean(s))); len(s) > maxBytes {
		return text.Excerpt(s, maxBytes-len("…")) + "…"
	}
	return s
}

// linkEscapes encodes what would end a link in Slack or in a mail.
var linkEscapes = strings.NewReplacer(" ", "%20", "<", "%3C", ">", "%3E", "|", "%7C", `"`, "%22", "`", "%60")

// safeLink returns "" for anything but a link to a web page. One with a user in it could pass for another host's.
func safeLink(link string) string {
	u, err := url.Parse(link)
	if err != nil || u.Scheme != "http" && u.Scheme != "https" || u.Hostname() == "" || u.User != nil ||
		link != text.Line(text.Clean(link)) || len(link) > maxLinkBytes {
		return ""
	}
	return linkEscapes.Replace(link)
}

func boundedData(data json.RawMessage) string {
	if len(data) > maxDataBytes || !utf8.Valid(data) || !json.Valid(data) {
		return "null"
	}
	return string(data)
}
