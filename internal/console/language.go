package console

import (
	"cmp"
	"errors"
	"html/template"
	"io/fs"
	"time"

	"github.com/pelletier/go-toml/v2"
	tags "golang.org/x/text/language"
	"golang.org/x/text/message"

	"github.com/pabal-dev/pabal/internal/shop/event"
)

// phrase is English, with printf's verbs. It is also the key of its translation in the folder ko,
// where %[2]s and the like reorder its arguments.
type phrase string

// language says things, and holds the templates that say them that way.
type language struct {
	Code         event.Language
	translations translations
	printer      *message.Printer
	templates    *template.Template
	zone         *time.Location
	now          func() time.Time
}

type translations struct {
	Phrases map[phrase]string
	// Refusals are the formats of apperr.Sentence, by its code.
	Refusals map[string]string
}

// newLanguage panics on a flaw in the embedded files, which any test of a page would meet.
func newLanguage(code event.Language, zone *time.Location, now func() time.Time) *language {
	l := &language{Code: code, printer: message.NewPrinter(tags.Make(string(code))), zone: zone, now: now}
	files, _ := fs.Glob(embedded, string(code)+"/*.toml") // the pattern is well formed
	for _, name := range files {
		content, err := embedded.ReadFile(name)
		if err = errors.Join(err, toml.Unmarshal(content, &l.translations)); err != nil {
			panic(err)
		}
	}
	l.templates = template.Must(template.New("").Funcs(template.FuncMap{
		"t": l.say, "explain": l.refusalOf,
		"word": l.word, "badge": l.badge, "number": l.number, "won": l.won, "when": l.when, "ago": l.ago, "lasting": l.lasting,
		"asset": assetPath, "short": shortID, "indent": indentJSON, "segment": pathSegment, "highlight": highlight, "snippet": snippet,
		"diff": diff, "lead": lead, "holds": func(truth *bool) bool { return truth != nil && *truth },
	}).ParseFS(embedded, "templates/*.html"))
	return l
}

func (l *language) say(p phrase, args ...any) string {
	return l.printer.Sprintf(cmp.Or(l.translations.Phrases[p], string(p)), args...)
}

// Zone names the zone that times are shown in.
func (l *language) Zone() string { return l.zone.String() }

// fieldName returns the label that the forms give a field of the API.
func (l *language) fieldName(field string) string {
	label, known := map[string]phrase{
		"mustItSellerName": phrase("Login on MustIt"), "sellerName": phrase("Name"), "name": phrase("Name"), "cronExpression": phrase("Schedule"),
		"timezone": phrase("Time zone"), "refreshAfter": phrase("Refresh details after"), "startDate": phrase("First day"),
		"delta": phrase("Units to add or take"), "reason": phrase("Reason"), "note": phrase("How the money went back"), "storeId": phrase("Store"),
		"url": phrase("Address"), "topics": phrase("Topics"), "file": phrase("File"), "q": phrase("Search"),
		"since": phrase("Since"), "from": phrase("From"), "to": phrase("To"), "page": phrase("Page"), "peer": phrase("Peer"),
		"seller": phrase("Seller"), "status": phrase("Status"), "format": phrase("File format"), "form": phrase("Form"),
		"encoding": phrase("Encoding of a CSV"), "stock": phrase("Stock of known products"), "refundedAmount": phrase("Amount"),
	}[field]
	if !known {
		return field
	}
	return l.say(label)
}
