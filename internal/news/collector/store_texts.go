package collector

import (
	"context"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/pabal-dev/pabal/internal/backbone/db"
)

// storeTexts writes what is new or changed, and nothing else. Only the holder of the one sweep's lease writes these
// columns, so it needs no lock.
func (s *Service) storeTexts(ctx context.Context, tx *db.Tx, run *Run, page sortedPage, lastPass map[string]int) error {
	// A row that this run has met is settled. Of two wordings under one key, a run so keeps the one that it saw first.
	rows := slices.DeleteFunc(slices.Clone(page.texts), func(t textRow) bool { return lastPass[t.key()] > 0 })
	known, err := findTexts(ctx, tx, rows)
	if err != nil {
		return err
	}
	var added [][]any
	for _, row := range rows {
		stored, isKnown := known[row.id]
		switch {
		case !isKnown:
			known[row.id] = row
			added = append(added, []any{row.id, row.sentAt, row.content, row.level, row.recipients, row.kind, tx.Now()})
			err = row.event.Publish(ctx, s.bus, tx)
		case stored.key() == row.key():
			err = s.updateText(ctx, tx, run, page, stored, row)
		case stored.content == row.content: // only its day differs
			run.Unchanged++
		default:
			// The source's counter has restarted. Taking this for a change would destroy the earlier text.
			err = storeReject(ctx, tx, run, row.asReject("SN is the number of another text, of "+string(dayOf(stored.sentAt))))
		}
		if err != nil {
			return err
		}
	}
	run.New += len(added)
	return tx.InsertRows(ctx, "news_texts (text_id, sent_at, content, level, recipients, kind, created_at)", added)
}

func findTexts(ctx context.Context, tx *db.Tx, rows []textRow) (map[int64]textRow, error) {
	ids := make(db.List[int64], len(rows))
	for i, row := range rows {
		ids[i] = row.id
	}
	stored, err := textRows.All(ctx, tx, "WHERE text_id IN (?)", ids)
	byID := make(map[int64]textRow, len(rows))
	for _, t := range stored {
		byID[t.id] = t
	}
	return byID, err
}

// updateText stores and announces a row if it changes the stored text.
func (s *Service) updateText(ctx context.Context, tx *db.Tx, run *Run, page sortedPage, stored, row textRow,
) (err error) {
	changes := s.options.TrackUpdates && stored.wording() != row.wording()
	repairs := strings.ContainsRune(stored.content, utf8.RuneError) && !strings.ContainsRune(row.content, utf8.RuneError)
	// Across pages, two wordings can come in either order, and would keep replacing each other.
	if changes && page.isOneOfMany(run) && !repairs {
		changes, err = db.Value[bool](ctx, tx,
			"SELECT NOT EXISTS (SELECT 1 FROM news_former_texts WHERE text_id = ? AND digest = ?)", row.id, row.digest())
	}
	if err != nil || !changes {
		run.Unchanged++
		return err
	}
	run.Updated++
	_, err = tx.InsertIfNew(ctx, "INSERT INTO news_former_texts (text_id, digest) VALUES (?, ?)", row.id, stored.digest())
	if err != nil {
		return err
	}
	err = tx.Exec(ctx, "UPDATE news_texts SET sent_at = ?, content = ?, level = ?, recipients = ?, kind = ?, "+
		"tag_version = 0 WHERE text_id = ?", row.sentAt, row.content, row.level, row.recipients, row.kind, row.id)
	if err != nil {
		return err
	}
	return row.event.Publish(ctx, s.bus, tx)
}
