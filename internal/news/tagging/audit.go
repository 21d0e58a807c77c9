package tagging

import "github.com/pabal-dev/pabal/internal/backbone/audit"

// Checks returns the invariants of tags and incidents.
func Checks() []audit.Check {
	return []audit.Check{
		audit.Query("news.incident-counts-its-reports", "news_incidents", "it counts other reports than name it",
			"SELECT id FROM news_incidents i WHERE reports <> (SELECT COUNT(*) FROM news_reports r WHERE r.incident_id = i.id)"),
		audit.Query("news.report-has-its-incident", "news_reports", "its incident is missing",
			`SELECT report_id FROM news_reports r
			WHERE incident_id IS NOT NULL AND NOT EXISTS (SELECT 1 FROM news_incidents i WHERE i.id = r.incident_id)`),
		audit.Query("news.counts-add-up", "news_counts", "its sums differ from the reports and incidents that are stored",
			`SELECT id FROM news_tagging_lock
			WHERE (SELECT COALESCE(SUM(articles + texts), 0) FROM news_counts) <> (SELECT COUNT(*) FROM news_reports)
			OR (SELECT COALESCE(SUM(incidents), 0) FROM news_counts) <> (SELECT COUNT(*) FROM news_incidents)`),
	}
}
