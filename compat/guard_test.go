package compat_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const sampleAPI = `{"paths": {"/teas": {"post": {"operationId": "addTea",
	"parameters": [{"name": "dry", "in": "query", "required": false, "schema": {"type": "boolean"}}],
	"requestBody": {"content": {"application/json": {"schema": {"type": "object", "required": ["name"],
		"properties": {"name": {"type": "string", "maxLength": 64}, "note": {"type": "string"}}}}}},
	"responses": {"201": {"content": {"application/json": {"schema": {"$ref": "#/components/schemas/Tea"}}}}}}}},
"components": {"schemas": {"Tea": {"type": "object", "required": ["price", "kind"],
	"properties": {"price": {"type": "integer"}, "kind": {"type": "string", "enum": ["GREEN", "BLACK"]}}}}}}`

// sample is the surface of sampleAPI after some replacements.
func sample(t *testing.T, oldNew ...string) surface {
	s := surface{}
	r, operations := s.readerOf(t, []byte(strings.NewReplacer(oldNew...).Replace(sampleAPI)))
	for route, o := range operations {
		r.addOperation(route, o)
	}
	return s
}

func recordOf(t *testing.T, s surface, recorded []string) []string {
	broken, additions := s.compare(recorded)
	require.Empty(t, broken)
	return slices.Sorted(slices.Values(slices.Concat(recorded, additions)))
}

func TestBreaksAreCaught(t *testing.T) {
	recorded := recordOf(t, sample(t), nil)
	for name, c := range map[string]struct {
		edit []string
		want string
	}{
		"removed route":          {[]string{"/teas", "/drinks"}, "POST /teas: operation addTea"},
		"removed field":          {[]string{`"price": {"type": "integer"},`, ""}, "201.price: integer"},
		"removed value":          {[]string{`, "BLACK"`, ""}, `201.kind: value "BLACK"`},
		"changed type":           {[]string{"integer", "string"}, "201.price: integer"},
		"changed status":         {[]string{"201", "200"}, "201: success"},
		"new required field":     {[]string{`["name"]`, `["name", "size"]`, `"note":`, `"size": {"type": "string"}, "note":`}, "body.size: but required"},
		"field now required":     {[]string{`["name"]`, `["name", "note"]`}, "body.note: but required"},
		"parameter now required": {[]string{"false", "true"}, "query dry: but required"},
		"answer now null":        {[]string{`"integer"`, `["integer", "null"]`}, "201.price: but may be null"},
		"answer now absent":      {[]string{`["price", `, "["}, "201.price: but may be absent"},
		"body now closed":        {[]string{`"required": ["name"]`, `"additionalProperties": false, "required": ["name"]`}, "body: but only the listed fields"},
		"tighter limit":          {[]string{"64", "32"}, "body.name: but length at most 32"},
	} {
		t.Run(name, func(t *testing.T) {
			broken, _ := sample(t, c.edit...).compare(recorded)
			assert.ErrorContains(t, checkBreaks(broken, nil, ""), c.want)
		})
	}
}

func TestANameMayGoOnlyWithItsUpgradeStep(t *testing.T) {
	const changelog = "## Upgrading\n\n### Read cost\n\n`price` is now `cost`.\n\n### Nothing said\n\n### The end\n"
	recorded, declared := recordOf(t, sample(t), nil), parseBreaks("### Read cost\nPOST /teas 201.price: *\n")

	renamed, _ := sample(t, "price", "cost").compare(recorded)
	assert.NoError(t, checkBreaks(renamed, declared, changelog))
	assert.ErrorContains(t, checkBreaks(renamed, declared, ""), `no upgrade step headed "Read cost"`)
	assert.ErrorContains(t, checkBreaks(renamed, parseBreaks("### Nothing said\n*"), changelog), `no upgrade step headed "Nothing said"`)

	more, _ := sample(t, "price", "cost", `, "BLACK"`, "").compare(recorded)
	assert.ErrorContains(t, checkBreaks(more, declared, changelog), `value "BLACK"`)

	both, _ := sample(t, `"kind": {`, `"cost": {"type": "integer"}, "kind": {`).compare(recorded)
	assert.ErrorContains(t, checkBreaks(both, declared, changelog), "delete the old name")
}

func TestOnlyDocumentedCodesAndMetricsArePromised(t *testing.T) {
	const manual = "`TEA_COLD`, `pabal_brew_seconds_count`"
	for line, want := range map[string]bool{
		"error TEA_COLD: Conflict": true, "error TEA: Conflict": false, "route GET /teas: admits anyone": true,
		"metric pabal_brew_seconds: histogram": true, "metric pabal_cups: gauge": false,
	} {
		assert.Equal(t, want, isDocumented(line, manual), line)
	}
}

func TestAdditionsPassOnceRecordedAndThenBind(t *testing.T) {
	recorded := recordOf(t, sample(t), nil)
	for name, edit := range map[string][]string{
		"new value":           {`"BLACK"`, `"BLACK", "WHITE"`},
		"new optional object": {`"note":`, `"box": {"type": "object", "required": ["size"], "properties": {"size": {"type": "string"}}}, "note":`},
		"field now optional":  {`["name"]`, "[]"},
		"wider limit":         {"64", "100"},
	} {
		t.Run(name, func(t *testing.T) {
			today := sample(t, edit...)
			_, additions := today.compare(recorded)
			assert.NotEmpty(t, additions)

			next := recordOf(t, today, recorded)
			assert.Subset(t, next, recorded)
			assert.Equal(t, next, recordOf(t, today, next))

			broken, _ := sample(t).compare(next)
			assert.NotEmpty(t, broken, "taking it back")
		})
	}
}

func TestAnswersMayOnlyGrow(t *testing.T) {
	const recorded = `{"id": 9007199254740993, "lines": [{"qty": 2}], "note": null}`
	for today, want := range map[string][]string{
		`{"id": 9007199254740993, "lines": [{"qty": 2, "new": 1}], "note": null, "new": 1}`: nil,
		`{"id": 9007199254740992, "lines": [{"qty": 2}], "note": null}`:                     {".id was 9007199254740993, and is 9007199254740992"},
		`{"id": 9007199254740993, "lines": [{"qty": "2"}]}`:                                 {`.lines[0].qty was 2, and is "2"`, ".note is gone"},
		`{"id": 9007199254740993, "lines": [], "note": null}`:                               {`.lines was [{"qty": 2}], and is []`},
	} {
		assert.Equal(t, want, losses("", []byte(recorded), []byte(today)))
	}
}
