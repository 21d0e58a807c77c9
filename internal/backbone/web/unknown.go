package web

import (
	"bytes"
	"fmt"
	"maps"
	"net/url"
	"slices"
	"strings"

	"github.com/danielgtaylor/huma/v2"
	"github.com/tidwall/gjson"

	"github.com/pabal-dev/pabal/internal/platform/apperr"
	"github.com/pabal-dev/pabal/internal/platform/text"
)

const aboutUnknownNames = "A field or a query parameter that an operation does not list is refused with " +
	"400 `VALIDATION_FAILED`, unless the operation says otherwise. Answers may gain fields in a later release."

// WithForeignBody returns the route for a body that another system writes, which may add fields at any time.
func (r Route) WithForeignBody() Route {
	r.foreignBody = true
	return r
}

// WithAnyQuery returns the route for callers that add parameters of their own, and would never read a refusal.
func (r Route) WithAnyQuery() Route {
	r.anyQuery = true
	return r
}

func (r Route) describeLeniency() (description string) {
	if r.foreignBody {
		description += " Unknown fields in the body are ignored."
	}
	if r.anyQuery {
		description += " Unknown query parameters are ignored."
	}
	return description
}

// knownNames are the parameters and fields of one route. Any other is refused, because ignoring it would do
// something else than the caller meant: {"amount": 29000} on a cancellation would refund the whole order.
type knownNames struct {
	route      Route
	parameters []string
	// lists are the parameters that may be repeated.
	lists []string
	// body is nil if the route takes none.
	body *shape
}

// shape is what a value may hold: an object's fields, or an array's elements. It is nil for any other value.
type shape struct {
	names    []string
	fields   []*shape
	elements *shape
}

// knownNamesOf reads a registered route's names from the OpenAPI document, and sets additionalProperties: false there.
func knownNamesOf(document *huma.OpenAPI, operation *huma.Operation, route Route) knownNames {
	known := knownNames{route: route}
	for _, parameter := range operation.Parameters {
		if parameter.In == "query" {
			known.parameters = append(known.parameters, parameter.Name)
			if parameter.Explode != nil && *parameter.Explode {
				known.lists = append(known.lists, parameter.Name)
			}
		}
	}
	if operation.RequestBody != nil && !route.foreignBody {
		known.body = closeSchema(document.Components.Schemas, operation.RequestBody.Content["application/json"].Schema)
	}
	return known
}

func closeSchema(registry huma.Registry, schema *huma.Schema) *shape {
	if schema.Ref != "" {
		schema = registry.SchemaFromRef(schema.Ref)
	}
	if schema.Items != nil {
		return &shape{elements: closeSchema(registry, schema.Items)}
	}
	if len(schema.Properties) == 0 {
		return nil
	}
	schema.AdditionalProperties = false
	object := &shape{names: slices.Sorted(maps.Keys(schema.Properties))}
	for _, name := range object.names {
		object.fields = append(object.fields, closeSchema(registry, schema.Properties[name]))
	}
	return object
}

// check leaves malformed JSON and values of the wrong type to the schema.
func (k knownNames) check(query url.Values, body []byte) error {
	var unknown unknownNames
	for _, name := range slices.Sorted(maps.Keys(query)) {
		if !k.route.anyQuery && !slices.Contains(k.parameters, name) {
			unknown.add("", name, "parameter", k.parameters)
		}
	}
	switch body = bytes.TrimSpace(body); {
	case k.route.foreignBody || len(body) == 0:
	case k.body != nil:
		if gjson.ValidBytes(body) {
			unknown.find("", k.body, gjson.ParseBytes(body))
		}
	case body[0] == '{' && gjson.ValidBytes(body):
		unknown.find("", &shape{}, gjson.ParseBytes(body))
	case string(body) != "null":
		return apperr.InvalidField("body", "BODY_NOT_TAKEN", "must be empty: this route takes no body")
	}
	return unknown.refusal()
}

type unknownNames []apperr.Field

func (u *unknownNames) find(path string, allowed *shape, value gjson.Result) {
	if allowed == nil || (!value.IsArray() && !value.IsObject()) || value.IsArray() != (allowed.elements != nil) {
		return
	}
	value.ForEach(func(key, inner gjson.Result) bool {
		if allowed.elements != nil {
			u.find(fmt.Sprintf("%s[%d]", path, key.Int()), allowed.elements, inner)
			return len(*u) < maxListedFields
		}
		prefix := strings.TrimPrefix(path+".", ".")
		// The decoder takes a name in any case.
		if i := slices.IndexFunc(allowed.names, func(name string) bool { return strings.EqualFold(name, key.Str) }); i >= 0 {
			u.find(prefix+allowed.names[i], allowed.fields[i], inner)
		} else {
			u.add(prefix, key.Str, "field", allowed.names)
		}
		return len(*u) < maxListedFields
	})
}

func (u *unknownNames) add(prefix, name, noun string, known []string) {
	if len(*u) == maxListedFields {
		return
	}
	name = text.Excerpt(name, 64)
	message := fmt.Sprintf("is not known: this route takes no %ss", noun)
	switch nearest, edits := text.Nearest(name, known); {
	case len(known) == 0:
	case edits <= len(nearest)/2:
		message = fmt.Sprintf("is not a known %s: did you mean %s?", noun, nearest)
	default:
		message = fmt.Sprintf("is not a known %s; those are %s", noun, strings.Join(known, ", "))
	}
	*u = append(*u, apperr.Field{Name: prefix + name, Message: message})
}

func (u unknownNames) refusal() error {
	if len(u) == 0 {
		return nil
	}
	sentences := make([]string, len(u))
	for i, field := range u {
		sentences[i] = field.Name + ": " + field.Message
	}
	return &apperr.Error{Kind: apperr.Invalid, Code: apperr.ValidationFailed,
		Message: strings.Join(sentences, "; "), Fields: u}
}
