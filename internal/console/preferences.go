package console

import (
	"cmp"
	"net/http"
	"net/url"
	"slices"

	tags "golang.org/x/text/language"

	"github.com/pabal-dev/pabal/internal/platform/lang"
)

const preferenceSeconds = 365 * 24 * 60 * 60

// readPreferences picks the visit's language and theme. An address with ?lang= or ?theme= stores
// that choice and leads to the same page without it, in which case the request is answered.
func (c *Console) readPreferences(v *Visit) (answered bool) {
	v.language = c.languages[c.languageOf(v)]()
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

func (c *Console) languageOf(v *Visit) lang.Code {
	asked, _, _ := tags.ParseAcceptLanguage(v.r.Header.Get("Accept-Language")) // a garbled one asks for none
	codes := Map(asked, func(tag tags.Tag) lang.Code {
		base, _ := tag.Base()
		return lang.Code(base.String())
	})
	for _, code := range slices.Insert(codes, 0, lang.Code(v.cookie("pabal_lang"))) {
		if c.languages[code] != nil {
			return code
		}
	}
	return cmp.Or(c.Language, lang.English)
}

// Preferring returns the address that stores a preference and comes back to this page.
func (v *Visit) Preferring(name, value string) string {
	if v.r.Method == http.MethodGet || v.r.URL.Path == signInPath {
		return v.With(name, value)
	}
	return Path + "?" + url.Values{name: {value}}.Encode()
}
