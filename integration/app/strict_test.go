package app_test

import (
	"encoding/json"
	"net/http"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/app"
	"github.com/pabal-dev/pabal/internal/backbone/web"
	"github.com/pabal-dev/pabal/internal/backbone/web/webtest"
)

type documentedSchema struct {
	Ref                  string `json:"$ref"`
	AdditionalProperties json.RawMessage
}

type document struct {
	Info  struct{ Description string }
	Paths map[string]map[string]struct {
		OperationID string
		RequestBody struct {
			Content map[string]struct{ Schema documentedSchema }
		}
	}
	Components struct{ Schemas map[string]documentedSchema }
}

func names(problem web.Problem) (fields []string) {
	for _, field := range problem.Fields {
		fields = append(fields, field.Name)
	}
	return fields
}

func TestNoRouteIgnoresWhatItIsSent(t *testing.T) {
	t.Parallel()
	a := mustOpen(t, app.Open, settingsOf(t, "all"))
	admin := webtest.NewClient(t, a.API(), a.DB)
	service, err := a.Signer.SignForService()
	require.NoError(t, err)
	described := webtest.Get[document](admin, "/openapi.json")
	assert.Contains(t, described.Info.Description, "VALIDATION_FAILED")

	anyBody := map[string]bool{
		"tossWebhook": true, "triggerCrawl": true, "closeGate": true,
		"closeOwner": true, "closeCustomer": true, "followStore": true, // from a service that may be newer
	}
	takesAFile := map[string]bool{"importProducts": true, "importShipments": true, "addProductPicture": true}
	anyQuery := map[string]bool{"tossWebhook": true, "alive": true, "ready": true, "getProductPicture": true}
	pathParameter := regexp.MustCompile(`\{\w+\}`)
	require.Greater(t, len(described.Paths), 50)
	for path, operations := range described.Paths {
		for method, operation := range operations {
			t.Run(operation.OperationID, func(t *testing.T) {
				client, route := admin.In(t), strings.ToUpper(method)+" "+pathParameter.ReplaceAllString(path, "987654321")
				if strings.Contains(path, "/internal/") {
					client = client.With(service)
				}
				refusesColour := func(answer webtest.Answer) bool {
					return answer.Code == http.StatusBadRequest && strings.Contains(answer.Body.String(), `"field":"colour"`)
				}
				assert.Equal(t, !anyQuery[operation.OperationID], refusesColour(client.Do(route+"?colour=red", "")), "in the query")
				answer := client.Do(route, `{"colour": "red"}`)
				if takesAFile[operation.OperationID] {
					assert.GreaterOrEqual(t, answer.Code, http.StatusBadRequest, "in place of a file")
					return
				}
				assert.Equal(t, !anyBody[operation.OperationID], refusesColour(answer), "in the body")
				if body, takesOne := operation.RequestBody.Content["application/json"]; takesOne {
					schema := described.Components.Schemas[strings.TrimPrefix(body.Schema.Ref, "#/components/schemas/")]
					assert.Equal(t, !anyBody[operation.OperationID], string(schema.AdditionalProperties) == "false", "in the document")
				}
			})
		}
	}

	const id = "00000000-0000-7000-8000-000000000001"
	for _, c := range []struct{ route, body, field, says string }{
		{"POST /api/v1/orders/" + id + "/cancel", `{"amount": 29000}`, "amount", "takes no fields"},
		{"POST /api/v1/orders/" + id + "/cancel", `amount=29000`, "body", "takes no body"},
		{"PATCH /api/v1/users/me", `{"password": "another long one"}`, "password", "name"},
		{"POST /api/v1/ops/webhooks", `{"url": "http://127.0.0.1:1/", "topics": ["order.created"], "filter": {}}`, "filter", "topics"},
		{"GET /api/v1/crawl/changes?colour=red", "", "colour", "sellerId"},
		{"GET /api/v1/crawl/changes?seller_id=1", "", "seller_id", "did you mean sellerId?"},
		{"POST /api/v1/orders", `{"storeId": "` + id + `", "items": [{"productId": "` + id + `", "qty": 1, "price": 1}]}`, "items[0].price", "productId"},
		{"POST /api/v1/products", `{"storeId": "` + id + `", "name": "가방", "price": 900, "stocks": 5}`, "stocks", "did you mean stock?"},
	} {
		problem := admin.Do(c.route, c.body).Refused(http.StatusBadRequest, "VALIDATION_FAILED")
		if assert.Equal(t, []string{c.field}, names(problem), c) {
			assert.Contains(t, problem.Fields[0].Message, c.says, c)
		}
	}
	for _, nothing := range []string{"", "{}", " null\n"} {
		admin.Do("POST /api/v1/orders/"+id+"/cancel", nothing).Refused(http.StatusNotFound, "ORDER_NOT_FOUND")
	}
}
