package console

import (
	"cmp"
	"errors"
	"html/template"
	"io/fs"
	"maps"
	"strings"
	"time"

	"github.com/pelletier/go-toml/v2"
	tags "golang.org/x/text/language"
	"golang.org/x/text/message"

	"github.com/pabal-dev/pabal/internal/platform/lang"
)

// Phrase is English, with printf's verbs. It is also the key of its translation in ko.toml,
// where %[2]s and the like reorder its arguments.
type Phrase string

// language says things, and holds the templates that say them that way.
type language struct {
	Code         lang.Code
	translations translations
	statuses     map[string]Meaning
	labels       map[string]Phrase
	inputAtFault map[string]string
	printer      *message.Printer
	templates    *template.Template
	zone         *time.Location
	now          func() time.Time
}

type translations struct {
	Phrases map[Phrase]string
	// Refusals are the formats of apperr.Sentence, by its code.
	Refusals map[string]string
}

// newLanguage gathers the words and templates of every section. It panics on a flaw in their embedded files, which any
// test of a page would meet.
func (c *Console) newLanguage(code lang.Code) *language {
	l := &language{
		Code: code, printer: message.NewPrinter(tags.Make(string(code))), zone: c.Zone, now: c.DB.Now,
		statuses: map[string]Meaning{}, labels: map[string]Phrase{}, inputAtFault: map[string]string{},
	}
	l.templates = template.New("").Funcs(template.FuncMap{
		"t": l.Say, "explain": l.refusalOf, "word": l.word, "badge": l.badge, "number": l.number, "won": l.won,
		"when": l.when, "ago": l.ago, "lasting": l.lasting, "optional": l.optionalTemplate,
		"asset": assetPath, "short": ShortID, "indent": indentJSON, "segment": pathSegment, "lead": lead,
		"highlight": highlight, "snippet": snippet, "holds": func(truth *bool) bool { return truth != nil && *truth },
	})
	for _, section := range c.sections {
		maps.Copy(l.statuses, section.Statuses)
		maps.Copy(l.labels, section.Labels)
		maps.Copy(l.inputAtFault, section.InputAtFault)
		if section.Files == nil {
			continue
		}
		template.Must(l.templates.Funcs(section.Funcs).ParseFS(section.Files, "templates/*.html"))
		if code != lang.English {
			content, err := fs.ReadFile(section.Files, string(code)+".toml")
			if err = errors.Join(err, toml.Unmarshal(content, &l.translations)); err != nil {
				panic(err)
			}
		}
	}
	return l
}

// optionalTemplate renders a template that an application may define, or nothing if none does.
func (l *language) optionalTemplate(name string, data any) (template.HTML, error) {
	var out strings.Builder
	if l.templates.Lookup(name) == nil {
		return "", nil
	}
	err := l.templates.ExecuteTemplate(&out, name, data)
	return template.HTML(out.String()), err
}

// Say returns a phrase in the visitor's language.
func (l *language) Say(p Phrase, args ...any) string {
	return l.printer.Sprintf(cmp.Or(l.translations.Phrases[p], string(p)), args...)
}

// Now is the time, in the zone that times are shown in.
func (l *language) Now() time.Time { return l.now().In(l.zone) }

// Zone names the zone that times are shown in.
func (l *language) Zone() string { return l.zone.String() }

// sharedLabels are what the forms call the backbone's fields, and those that several applications have.
var sharedLabels = map[string]Phrase{
	"name": Phrase("Name"), "url": Phrase("Address"), "topics": Phrase("Topics"), "file": Phrase("File"),
	"q": Phrase("Search"), "since": Phrase("Since"), "from": Phrase("From"), "to": Phrase("To"),
	"page": Phrase("Page"), "peer": Phrase("Peer"), "status": Phrase("Status"), "format": Phrase("File format"),
	"form": Phrase("Form"), "encoding": Phrase("Encoding of a CSV"),
}

// fieldName returns the label that the forms give a field of the API.
func (l *language) fieldName(field string) string {
	if label, known := l.labels[field]; known {
		return l.Say(label)
	}
	return field
}
