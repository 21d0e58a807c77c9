package console

import (
	"fmt"
	"html/template"
	"net/url"
	"reflect"
	"slices"
	"strings"
)

// originalPrefix starts the names of the hidden fields that hold what an edit form first showed.
const originalPrefix = "original."

// refusedForm is a form that was sent without scripts and refused. Its page is drawn again around it.
type refusedForm struct {
	path   string
	values url.Values
	// unplaced holds the errors not yet shown beside an input. Any that remain go at the top of the page.
	unplaced Refusal
}

// Form fills the inputs of one form: with what is stored or, after a refusal, with what was typed.
type Form struct {
	// refused is nil unless this is the form that was refused.
	refused *refusedForm
	// Originals are the hidden fields that let Visit.Edited tell which inputs were changed.
	Originals url.Values
}

// Form returns the form that posts to a path of the site.
func (v *Visit) Form(path string) Form {
	f := Form{Originals: url.Values{}}
	if v.refusedForm != nil && v.refusedForm.path == v.site.path+path {
		f.refused = v.refusedForm
	}
	return f
}

// ReturnTo returns this page's address after a refused form, when the browser shows the form's address. Else it is "".
func (v *Visit) ReturnTo() string {
	if v.refusedForm == nil {
		return ""
	}
	return v.r.URL.RequestURI()
}

// Refused reports whether the form has just been refused, and so must be in sight.
func (f Form) Refused() bool { return f.refused != nil }

// Value returns what was sent under a name, or else initial.
func (f Form) Value(name, initial string) string {
	if f.Refused() && f.refused.values.Has(name) {
		return f.refused.values.Get(name)
	}
	return initial
}

// Ticked reports whether a box was ticked when the form was sent, or else returns initial.
func (f Form) Ticked(name, value string, initial bool) bool {
	if f.Refused() {
		return slices.Contains(f.refused.values[name], value)
	}
	return initial
}

// Input returns an input's attributes. stored is a string, a number or a pointer to one.
func (f Form) Input(name string, stored reflect.Value) template.HTMLAttr {
	var initial string
	if stored = reflect.Indirect(stored); stored.Kind() == reflect.String {
		initial = stored.String()
	} else if stored.IsValid() {
		initial = fmt.Sprint(stored)
	}
	// The original outlasts a refusal, or the second try would undo what others have saved meanwhile.
	f.Originals.Set(originalPrefix+name, f.Value(originalPrefix+name, initial))
	return f.control(name, ` value="`+template.HTMLEscapeString(f.Value(name, initial))+`"`)
}

// Control is Input without the value: for a select, a textarea, a file, and a password, which is never sent back.
func (f Form) Control(name string) template.HTMLAttr { return f.control(name, "") }

func (f Form) control(name, value string) template.HTMLAttr {
	attributes := `name="` + template.HTMLEscapeString(name) + `"` + value
	if f.indexOfFault(name) >= 0 {
		attributes += ` aria-invalid="true" autofocus`
	}
	return template.HTMLAttr(attributes)
}

// Fault returns what is wrong with an input, or nil. Call it after Input, and show what it returns.
func (f Form) Fault(name string) *fieldFault {
	i := f.indexOfFault(name)
	if i < 0 {
		return nil
	}
	found := f.refused.unplaced.Fields[i]
	f.refused.unplaced.Fields = slices.Delete(f.refused.unplaced.Fields, i, i+1)
	return &found
}

func (f Form) indexOfFault(name string) int {
	if !f.Refused() {
		return -1
	}
	return slices.IndexFunc(f.refused.unplaced.Fields, func(field fieldFault) bool { return field.Name == name })
}

// Edited returns a field of the form, or nil if the form lacks it or it is still what the page
// showed. Saving only those keeps a page that was opened earlier from undoing a later change.
func (v *Visit) Edited(name string) *string {
	sent, original := v.r.PostForm, originalPrefix+name
	if !sent.Has(name) || sent.Has(original) && strings.TrimSpace(v.Posted(name)) == v.Posted(original) {
		return nil
	}
	return new(v.Posted(name))
}
