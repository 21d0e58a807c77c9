package collector

import "github.com/pabal-dev/pabal/internal/backbone/db"

const contendedRowsPerWrite, loneRowsPerWrite = 64, 512

// rowsPerWrite is how many rows share a transaction. On SQLite every other writer waits for it, so it is short while
// there are any. On a server it is a whole page, unless the source sends more than was asked for.
func rowsPerWrite(d *db.DB) int {
	switch {
	case d.Dialect() != db.SQLite:
		return lookupBatch
	case d.Contended():
		return contendedRowsPerWrite
	}
	return loneRowsPerWrite
}

// split divides a page into at least one part, each with about that many valid rows. The last also holds the rest.
func (p sortedPage) split(size int) []sortedPage {
	valid := partition(p.valid, size, func(r sourceRow) string { return r.number })
	texts := partition(p.texts, size, func(t textRow) int64 { return t.id })
	parts := make([]sortedPage, max(len(valid), len(texts), 1))
	for i := range parts {
		parts[i].totalCount, parts[i].length = p.totalCount, p.length
		if i < len(valid) {
			parts[i].valid = valid[i]
		}
		if i < len(texts) {
			parts[i].texts = texts[i]
		}
	}
	last := &parts[len(parts)-1]
	last.rejects, last.withheld = p.rejects, p.withheld
	return parts
}

// partition gives each part that many numbers. Rows with one number may be one report, so they stay together, in order.
func partition[R any, N comparable](rows []R, size int, numberOf func(R) N) (parts [][]R) {
	partOf := make(map[N]int, len(rows))
	for _, row := range rows {
		i, met := partOf[numberOf(row)]
		if !met {
			i = len(partOf) / size
			partOf[numberOf(row)] = i
		}
		if i == len(parts) {
			parts = append(parts, make([]R, 0, min(size, len(rows))))
		}
		parts[i] = append(parts[i], row)
	}
	return parts
}

// isOneOfMany reports whether the run reads other pages too, even before this one has been stored whole.
func (p sortedPage) isOneOfMany(run *Run) bool {
	return run.progress.pages() > 1 || run.progress.Total > p.length
}
