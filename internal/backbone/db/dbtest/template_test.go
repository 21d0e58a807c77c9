package dbtest

import (
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"

	"github.com/pabal-dev/pabal/internal/backbone/db"
)

func TestATemplatesDatabaseShowsNothingOfAnEarlierTest(t *testing.T) {
	template := NewTemplate(db.Schema{Name: "notes", Files: fstest.MapFS{"migrations/0001_notes.sql": {Data: []byte(`
		CREATE TABLE notes (id {{id}}, words {{text}}) {{table}};
		CREATE TABLE dial (setting INTEGER) {{table}};
		INSERT INTO dial (setting) VALUES (7);`)}}})
	template.use(t)
	for _, dialect := range Dialects() {
		for _, damage := range []string{"UPDATE dial SET setting = 8", "DELETE FROM notes", "DROP TABLE notes", "DELETE FROM dial"} {
			t.Run(string(dialect), func(t *testing.T) {
				d := Open(t, template.NewURL(t, dialect), db.Options{})
				Exec(t, d, "INSERT INTO notes (words) VALUES ('first')")
				assert.Equal(t, []int{1, 1}, []int{Count(t, d, "notes"), Count(t, d, "notes WHERE id = 1")})
				assert.Equal(t, []int{1, 1}, []int{Count(t, d, "dial"), Count(t, d, "dial WHERE setting = 7")})
				Exec(t, d, damage)
			})
		}
	}
}
