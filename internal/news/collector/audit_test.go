package collector

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/pabal-dev/pabal/internal/backbone/audit"
)

func (w *world) findings() []string {
	return mapped(w.audit(), func(f audit.Finding) string { return f.Check + ": " + f.Row })
}

func TestEachAuditCheckFindsPlantedDamage(t *testing.T) {
	const once = "news.article-is-stored-and-announced-once: articles "
	each(t, func(t *testing.T, w *world) {
		w.damaged = true
		w.publish(8)
		w.add(8, noon.Add(-oneDay), "같은 번호", "본문")
		w.collect()
		w.retitle(1, "고친 제목")
		w.collect()
		assert.Empty(t, w.findings())

		var want []string
		for _, c := range []struct{ damage, finding string }{
			{"DELETE FROM news_revisions", "news.article-has-its-revisions: articles 1"},
			{"DELETE FROM news_versions WHERE article_id = '2'", "news.article-has-its-revisions: articles 2"},
			{"DELETE FROM articles WHERE article_id = '3'", "news.no-article-is-lost: articles 3"},
			{"UPDATE bus_events SET subject = '4' WHERE subject = '3'", once + "4"},
			{"UPDATE articles SET title = ' ' WHERE article_id = '5'", once + "5"},
			{"UPDATE articles SET content = '' WHERE article_id = '6'", once + "6"},
			{"UPDATE articles SET written_at = created_at WHERE article_id = '8'", once + "8-20260112"},
			{"UPDATE news_versions SET in_index = TRUE WHERE article_id = '7'", "news.article-is-indexed-once: articles 7"},
		} {
			w.exec(c.damage)
			want = append(want, c.finding)
			assert.ElementsMatch(t, want, w.findings(), c.damage)
		}
	})
}

func TestTheAuditFindsADamagedIndex(t *testing.T) {
	each(t, func(t *testing.T, w *world) {
		w.damaged = true
		w.publish(minSegment)
		w.collect()
		assert.Empty(t, w.findings())

		w.exec("UPDATE news_versions SET in_index = FALSE WHERE article_id = '7'")
		assert.Equal(t, []string{"news.article-is-indexed-once: articles 7"}, w.findings())
		w.exec("UPDATE news_index_segments SET documents = ?", []byte{0xff})
		assert.Equal(t, []string{"news.article-is-indexed-once: news_index_segments"}, w.findings())
	}, pageSize(1000), unannounced)
}
