package console

import (
	"cmp"
	"errors"
	"html/template"
	"io/fs"
	"maps"
	"net/http"
	"net/url"
	"slices"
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

// language holds the translations, the formats and the parsed templates of one language.
type language struct {
	Code         lang.Code
	translations translations
	statuses     map[string]Meaning
	labels       map[string]Phrase
	inputAtFault map[string]string
	printer      *message.Printer
	templates    *template.Template
	asset        func(name string) string
	zone         *time.Location
	now          func() time.Time
}

type translations struct {
	Phrases map[Phrase]string
	// Refusals are the formats of apperr.Sentence, by its code.
	Refusals map[string]string
}

// newLanguage gathers the words and templates of every kit. It panics on a flaw in their embedded files, which any
// test of a page would meet.
func (s *site) newLanguage(code lang.Code) *language {
	l := &language{
		Code: code, printer: message.NewPrinter(tags.Make(string(code))), zone: s.Zone, now: s.DB.Now, asset: s.assetPath,
		statuses: map[string]Meaning{}, labels: map[string]Phrase{}, inputAtFault: map[string]string{},
	}
	l.templates = template.New("").Funcs(l.templateFuncs())
	for _, kit := range s.kits {
		maps.Copy(l.statuses, kit.Statuses)
		maps.Copy(l.labels, kit.Labels)
		maps.Copy(l.inputAtFault, kit.InputAtFault)
		if kit.Files == nil {
			continue
		}
		l.templates.Funcs(kit.Funcs)
		if names := kit.templateFiles(); len(names) > 0 {
			template.Must(l.templates.ParseFS(kit.Files, names...))
		}
		if code != lang.English {
			content, err := fs.ReadFile(kit.Files, string(code)+".toml")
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
	"form": Phrase("Form"), "encoding": Phrase("Encoding of a CSV"), "slackUrl": Phrase("Slack webhook"),
	"email": Phrase("Email"), "webhookUrl": Phrase("Your own webhook"), "digestCron": Phrase("Summary times"),
}

// fieldName returns the label that the forms give a field of the API. A nested one may go by its last name.
func (l *language) fieldName(field string) string {
	if label := cmp.Or(l.labels[field], l.labels[field[strings.LastIndex(field, ".")+1:]]); label != "" {
		return l.Say(label)
	}
	return field
}

const preferenceSeconds = 365 * 24 * 60 * 60

// readPreferences picks the visit's language and theme. An address with ?lang= or ?theme= stores
// that choice and leads to the same page without it, in which case the request is answered.
func (s *site) readPreferences(v *Visit) (answered bool) {
	v.language = s.languages[s.languageOf(v)]()
	if theme := v.cookie("pabal_theme"); theme == "light" || theme == "dark" {
		v.Theme = theme
	}
	query := v.r.URL.Query()
	for _, name := range []string{"lang", "theme"} {
		if query.Has(name) && v.r.Method == http.MethodGet {
			v.setCookie("pabal_"+name, query.Get(name), preferenceSeconds)
			query.Del(name)
			answered = true
		}
	}
	if answered {
		http.Redirect(v.w, v.r, v.addressWith(query), http.StatusSeeOther)
	}
	return answered
}

func (s *site) languageOf(v *Visit) lang.Code {
	asked, _, _ := tags.ParseAcceptLanguage(v.r.Header.Get("Accept-Language")) // a garbled one asks for none
	codes := Map(asked, func(tag tags.Tag) lang.Code {
		base, _ := tag.Base()
		return lang.Code(base.String())
	})
	for _, code := range slices.Insert(codes, 0, lang.Code(v.cookie("pabal_lang"))) {
		if s.languages[code] != nil {
			return code
		}
	}
	return cmp.Or(s.Language, lang.English)
}

// Preferring returns the address that stores a preference and comes back to this page.
func (v *Visit) Preferring(name, value string) string {
	if v.r.Method == http.MethodGet || v.r.URL.Path == v.site.path+"sign-in" {
		return v.With(name, value)
	}
	return v.site.path + "?" + url.Values{name: {value}}.Encode()
}
