package compat_test

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

// document is as much of OpenAPI as programs depend on.
type document struct {
	Paths      map[string]map[string]operation
	Components struct{ Schemas map[string]*schema }
}

type operation struct {
	OperationID string
	Parameters  []struct {
		Name, In string
		Required bool
		Schema   *schema
	}
	RequestBody *struct {
		Required bool
		Content  content
	}
	Responses map[string]struct {
		Headers map[string]json.RawMessage
		Content content
	}
}

type content map[string]struct{ Schema *schema }

type schema struct {
	Ref                                                        string `json:"$ref"`
	Type, Default, AdditionalProperties                        json.RawMessage
	Format, Pattern                                            string
	Enum                                                       []json.RawMessage
	Required                                                   []string
	Properties                                                 map[string]*schema
	Items                                                      *schema
	AnyOf, OneOf, AllOf                                        []*schema
	Minimum, Maximum, MinLength, MaxLength, MinItems, MaxItems json.Number
}

// direction says who writes a value, which decides what is a promise and what a caveat.
type direction bool

const (
	toPabal   direction = true
	fromPabal direction = false
)

// reader turns schemas into lines. It names fields by their path, since the names of schemas are Go's.
type reader struct {
	t       *testing.T
	surface surface
	schemas map[string]*schema
}

func (r reader) addOperation(route string, o operation) {
	r.surface.promise(route, "operation "+o.OperationID)
	for _, p := range o.Parameters {
		subject := route + " " + p.In + " " + p.Name
		if r.add(subject, p.Schema, toPabal); p.Required {
			r.surface.caveat(route, subject, "required")
		}
	}
	if body := o.RequestBody; body != nil {
		if r.addContent(route+" body", body.Content, toPabal); body.Required {
			r.surface.caveat(route, route+" body", "required")
		}
	}
	for status, response := range o.Responses {
		subject := route + " " + status
		if status == "default" {
			subject = "problem" // the same for every route
		} else {
			r.surface.promise(subject, "success")
		}
		for header := range response.Headers {
			r.surface.promise(subject, "header "+header)
		}
		r.addContent(subject, response.Content, fromPabal)
	}
}

func (r reader) addContent(subject string, c content, way direction) {
	for mediaType, media := range c {
		r.surface.promise(subject, "as "+mediaType)
		r.add(subject, media.Schema, way)
	}
}

func (r reader) add(subject string, s *schema, way direction, within ...string) {
	if s == nil {
		return
	}
	if s.Ref != "" {
		require.Contains(r.t, r.schemas, path.Base(s.Ref))
		if !slices.Contains(within, s.Ref) {
			r.add(subject, r.schemas[path.Base(s.Ref)], way, append(slices.Clip(within), s.Ref)...)
		}
		return
	}
	choices := slices.Concat(s.AnyOf, s.OneOf, s.AllOf)
	for _, choice := range choices {
		r.add(subject, choice, way, within...)
	}
	if s.Type == nil && len(choices) == 0 {
		r.surface.promise(subject, "any JSON")
	}
	for _, kind := range strings.FieldsFunc(string(s.Type), func(c rune) bool { return c < 'a' || c > 'z' }) {
		switch {
		case kind != "null":
			r.surface.promise(subject, strings.TrimSpace(kind+" "+s.Format))
		case way == toPabal:
			r.surface.promise(subject, "may be null")
		default:
			r.surface.caveat(subject, subject, "may be null")
		}
	}
	for _, value := range s.Enum {
		r.surface.promise(subject, "value "+string(value))
	}
	if way == toPabal {
		r.addLimits(subject, s)
	}
	r.add(subject+"[]", s.Items, way, within...)
	if values := new(schema); json.Unmarshal(s.AdditionalProperties, values) == nil {
		r.add(subject+".*", values, way, within...)
	}
	for _, name := range slices.Sorted(maps.Keys(s.Properties)) {
		field := subject + "." + name
		r.add(field, s.Properties[name], way, within...)
		if required := slices.Contains(s.Required, name); required && way == toPabal {
			r.surface.caveat(subject, field, "required")
		} else if !required && way == fromPabal {
			r.surface.caveat(field, field, "may be absent")
		}
	}
}

func (r reader) addLimits(subject string, s *schema) {
	if s.Default != nil {
		r.surface.promise(subject, "default "+string(s.Default))
	}
	if string(s.AdditionalProperties) == "false" {
		r.surface.caveat(subject, subject, "only the listed fields")
	}
	if len(s.Enum) > 0 {
		r.surface.caveat(subject, subject, "only the listed values")
	}
	for limit, value := range map[string]string{
		"at least": s.Minimum.String(), "length at least": cmp.Or(s.MinLength, s.MinItems).String(),
		"at most": s.Maximum.String(), "length at most": cmp.Or(s.MaxLength, s.MaxItems).String(), "matching": s.Pattern,
	} {
		if value != "" {
			r.surface.caveat(subject, subject, fmt.Sprint(limit, " ", value))
		}
	}
}

// readerOf returns a reader of an OpenAPI document, and its operations by method and path.
func (s surface) readerOf(t *testing.T, openAPI []byte) (reader, map[string]operation) {
	d, operations := decode[document](t, openAPI), map[string]operation{}
	for route, methods := range d.Paths {
		for method, o := range methods {
			operations[strings.ToUpper(method)+" "+route] = o
		}
	}
	return reader{t, s, d.Components.Schemas}, operations
}
