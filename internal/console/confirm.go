package console

import (
	"errors"
	"maps"
	"net/url"
)

// confirmedField marks a form that was sent again after a yes.
const confirmedField = "confirmed"

// unconfirmed is the question that a form has yet to be asked.
type unconfirmed string

func (unconfirmed) Error() string { return "the visitor has not confirmed" }

// confirmation asks a question, and sends the same form again on a yes.
type confirmation struct {
	Question, URL string
	Fields        url.Values
}

// Confirm returns nil once the visitor has said yes to a question. Until then it returns an error, which the action
// must return before it changes anything. A question that is known when the page is drawn goes into its button instead.
func (v *Visit) Confirm(question string) error {
	if v.Posted(confirmedField) != "" {
		return nil
	}
	return unconfirmed(question)
}

// onceConfirmed runs an action, unless it or the button that was pressed has a question to ask first.
func (v *Visit) onceConfirmed(do Action) error {
	var err error = unconfirmed(v.Posted("question"))
	if v.Posted("question") == "" || v.byScript() { // a script has asked the button's question already
		err = do(v)
	}
	question, asks := errors.AsType[unconfirmed](err)
	if !asks {
		return err
	}
	fields := maps.Clone(v.r.PostForm)
	fields.Del("question")
	fields.Set(confirmedField, "1")
	fields.Set("back", v.Back())
	return Answer(v, "confirmation", confirmation{string(question), v.r.URL.RequestURI(), fields})
}
