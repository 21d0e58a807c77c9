package console

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/pabal-dev/pabal/internal/platform/apperr"
	"github.com/pabal-dev/pabal/internal/platform/text"
)

// Suggestions is how many options a Picker offers at a time.
const Suggestions = 20

// Picker chooses one of any number of things by typing. It suggests as one types, and works without scripts too.
type Picker struct {
	name, url string
	find      func(v *Visit, typed string) ([]Option, error)
}

// NewPicker returns the picker of a parameter, and serves its suggestions at a path. find returns up to Suggestions
// options for some words, for an id, or for an option's own text, which must tell it from all others.
func (c *Console) NewPicker(name, path, service string, find func(v *Visit, typed string) ([]Option, error)) Picker {
	c.Page(path, Show(service, "suggestions", func(v *Visit) ([]Option, error) { return find(v, v.Words()) }))
	return Picker{name, Path + path, find}
}

// Resolve returns the one option that was meant in a field, or the zero one if nothing was typed.
func (p Picker) Resolve(v *Visit, field, typed string) (Option, error) {
	if typed = text.Name(typed); typed == "" {
		return Option{}, nil
	}
	if utf8.RuneCountInString(typed) > maxPickedRunes {
		return Option{}, apperr.InvalidField(field, "TOO_MANY_CHARACTERS", "is over the limit of %d characters", maxPickedRunes)
	}
	found, err := p.find(v, typed)
	switch exact := slices.IndexFunc(found, func(o Option) bool { return o.Value == typed || o.Text == typed }); {
	case err != nil:
		return Option{}, err
	case exact >= 0:
		return found[exact], nil
	case len(found) == 1:
		return found[0], nil
	case len(found) == 0:
		return Option{}, apperr.InvalidField(field, "NONE_MATCHES", "matches none; type a part of the name")
	}
	texts := Map(found[:min(len(found), 3)], func(o Option) string { return o.Text })
	return Option{}, apperr.InvalidField(field, "SEVERAL_MATCH", "matches several, such as %s; choose one",
		strings.Join(texts, ", "))
}

// maxPickedRunes leaves room for the text of an option with a long name.
const maxPickedRunes = 1000

// Picked returns the id that the picker's parameter means, or "".
func (v *Visit) Picked(p Picker) string {
	chosen, err := p.Resolve(v, p.name, v.Query(p.name))
	v.noteParamErr(err)
	return chosen.Value
}

// Pick is the state of a picker, for Visit.Picking.
type Pick struct {
	field
	URL    string
	Chosen Option
}

// Load returns what the picker holds, and its first suggestions.
func (p Picker) Load(v *Visit) (pick Pick, err error) {
	pick = Pick{field: field{Name: p.name}, URL: p.url}
	if pick.Chosen, err = p.Resolve(v, p.name, v.Query(p.name)); err != nil {
		return pick, err
	}
	if pick.Options, err = p.find(v, ""); pick.Chosen.Value != "" && !slices.Contains(pick.Options, pick.Chosen) {
		pick.Options = append(pick.Options, pick.Chosen)
	}
	return pick, err
}

// Picking returns a filter for the template "picker".
func (v *Visit) Picking(pick Pick, label string) Pick {
	typed := v.Among(pick.Name, label, nil)
	pick.Label, pick.Value, pick.Refused = label, typed.Value, typed.Refused
	if pick.Chosen.Text != "" {
		pick.Value = pick.Chosen.Text
	}
	return pick
}

// Tagged returns an option's text: a name, and the tag that tells it from its namesakes.
func Tagged(name, tag string) string { return strings.TrimSpace(name + " #" + tag) }

// TagOf returns what follows the last # of a text, or "".
func TagOf(typed string) string {
	if i := strings.LastIndex(typed, "#"); i >= 0 {
		return typed[i+1:]
	}
	return ""
}
