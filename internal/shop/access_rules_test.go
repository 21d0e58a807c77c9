package shop_test

// accessRules names those whom each route admits, and what it then answers.
func accessRules() map[string]accessRule {
	const (
		users   = "customer, owner, another customer, another owner, applicant, admin, admin token, service"
		anyone  = users + ", anonymous, read token, trigger token"
		admins  = "admin, admin token, service"
		keepers = admins + ", owner"
		parties = keepers + ", customer"
		buyers  = admins + ", customer"
		sellers = keepers + ", another owner"

		leaver  = `{"userId": "{new}", "version": 1}`
		tooMany = `"items": [{"productId": "{productId}", "qty": 9}]`
	)
	return map[string]accessRule{
		"POST /auth/signup":  {anyone, 400, `{"email": "no address", "password": "a long enough password"}`},
		"POST /auth/login":   {anyone, 400, `{}`},
		"POST /auth/refresh": {anyone, 400, `{}`},
		"POST /auth/logout":  {anyone, 204, `{"refreshToken": "unknown"}`},

		"POST /auth/password/forgot": {anyone, 400, `{}`},
		"POST /auth/password/reset":  {anyone, 400, `{"token": "unknown", "password": "a long enough password"}`},
		"POST /auth/verify":          {anyone, 400, `{"token": "unknown"}`},
		"POST /auth/password/change": {users, 400, `{}`},
		"POST /auth/verify/resend":   {users, 503, ""},

		"DELETE /users/me":                       {users, 400, `{}`},
		"GET /users/me/addresses":                {users, 0, ""},
		"POST /users/me/addresses":               {users, 400, `{}`},
		"PATCH /users/me/addresses/{addressId}":  {users, 400, `{}`},
		"DELETE /users/me/addresses/{addressId}": {users, 404, ""},

		"GET /users":            {admins, 200, ""},
		"GET /users/me":         {users, 0, ""},
		"GET /users/{userId}":   {keepers, 200, ""},
		"PATCH /users/{userId}": {keepers, 200, `{"name": "봄"}`},

		"POST /stores":                   {keepers, 201, `{"name": "가게", "ownerUserId": "{userId}"}`},
		"GET /stores":                    {users, 200, ""},
		"GET /stores/{storeId}":          {keepers, 200, ""},
		"PATCH /stores/{storeId}":        {keepers, 200, `{"name": "가게"}`},
		"DELETE /stores/{storeId}":       {keepers, 204, ""},
		"POST /stores/{storeId}/restore": {admins, 200, ""},
		"POST /internal/close-gate":      {"service", 204, `{"storeId": "{new}", "ownerId": "{userId}", "name": "가게", "version": 1}`},

		"POST /internal/follow-store":   {"service", 204, `{"storeId": "{new}", "ownerId": "{userId}", "name": "가게", "version": 1}`},
		"POST /internal/close-owner":    {"service", 204, leaver},
		"POST /internal/close-customer": {"service", 204, leaver},

		"GET /stores/directory":                            {anyone, 200, ""},
		"GET /stores/{storeId}/profile":                    {anyone, 200, ""},
		"POST /store-applications":                         {users, 400, `{}`},
		"GET /store-applications":                          {users, 200, ""},
		"GET /store-applications/{applicationId}":          {admins + ", applicant", 200, ""},
		"POST /store-applications/{applicationId}/approve": {admins, 200, `{"commissionPercent": 10}`},
		"POST /store-applications/{applicationId}/reject":  {admins, 200, `{"note": "서류 미비"}`},

		"GET /stores/{storeId}/balance":          {keepers, 200, ""},
		"GET /stores/{storeId}/statement":        {keepers, 200, "?format=csv"},
		"GET /stores/{storeId}/sales":            {keepers, 200, ""},
		"POST /stores/{storeId}/payouts":         {admins, 409, `{"amount": 1, "reference": "1"}`},
		"POST /stores/{storeId}/forgotten-sales": {admins, 409, `{"amount": 1, "commission": 0, "reference": "1"}`},
		"POST /stores/{storeId}/repayments":      {admins, 409, `{"amount": 1, "reference": "1"}`},
		"GET /balances":                          {admins, 200, ""},
		"GET /books":                             {admins, 200, ""},
		"POST /books/hold":                       {admins, 400, "?not=now"},
		"POST /books/confirm":                    {admins, 200, ""},

		"GET /catalogue":                                    {anyone, 200, ""},
		"GET /catalogue/categories":                         {anyone, 200, ""},
		"GET /catalogue/ids":                                {anyone, 200, ""},
		"GET /pictures/{pictureId}":                         {anyone, 200, ""},
		"POST /products/{productId}/pictures":               {keepers, 400, ""},
		"PATCH /products/{productId}/pictures":              {keepers, 200, `{"pictureIds": ["{pictureId}"]}`},
		"DELETE /products/{productId}/pictures/{pictureId}": {keepers, 0, ""},
		"POST /products/import":                             {keepers, 400, "?storeId={storeId}"},
		"GET /products/export":                              {keepers, 200, "?storeId={storeId}"},

		"POST /products":                   {keepers, 201, `{"storeId": "{storeId}", "name": "코트", "price": 100, "stock": 1}`},
		"GET /products":                    {anyone, 200, ""},
		"GET /products/{productId}":        {anyone, 200, ""},
		"PATCH /products/{productId}":      {keepers, 200, `{"price": 100}`},
		"POST /products/{productId}/stock": {keepers, 200, `{"delta": 1}`},
		"GET /products/{productId}/ledger": {keepers, 200, ""},

		"POST /orders":                  {users, 201, `{"storeId": "{storeId}", "items": [{"productId": "{productId}", "qty": 1}]}`},
		"GET /orders":                   {users, 200, ""},
		"GET /orders/{orderId}":         {parties, 200, ""},
		"POST /orders/{orderId}/cancel": {parties, 200, ""},

		"POST /orders/{orderId}/ship":    {keepers, 200, `{"carrier": "지어낸택배", "trackingNumber": "2"}`},
		"POST /orders/{orderId}/deliver": {parties, 200, ""},
		"POST /orders/{orderId}/close":   {buyers, 200, ""},
		"POST /orders/{orderId}/refunds": {keepers, 201, `{"amount": 100}`},
		"POST /orders/{orderId}/returns": {buyers, 409, `{"reason": "DEFECTIVE", ` + tooMany + `}`},

		"POST /orders/{orderId}/returns/quote": {buyers, 409, `{"reason": "DEFECTIVE", ` + tooMany + `}`},
		"POST /orders/shipments":               {sellers, 400, ""},
		"GET /orders/export":                   {keepers, 200, "?storeId={storeId}"},
		"GET /orders/export/lines":             {keepers, 200, "?storeId={storeId}"},
		"GET /orders/export/parcels":           {keepers, 200, "?storeId={storeId}"},

		"GET /returns":                      {users, 200, ""},
		"GET /returns/{returnId}":           {parties, 200, ""},
		"POST /returns/{returnId}/accept":   {keepers, 200, ""},
		"POST /returns/{returnId}/reject":   {keepers, 200, `{"note": "착용 흔적"}`},
		"POST /returns/{returnId}/withdraw": {buyers, 200, ""},

		"GET /payments/export":      {admins, 200, ""},
		"POST /payments/request":    {"customer", 202, `{"paymentId": "{paymentId}", "orderId": "{orderId}", "method": "CARD", "paymentKey": "{key}"}`},
		"POST /payments/complete":   {"customer", 202, `{"paymentId": "{paymentId}", "pgApprovalNumber": "{key}"}`},
		"GET /payments":             {admins, 200, ""},
		"GET /payments/{paymentId}": {parties, 200, ""},
		"GET /payments/window":      {users, 200, ""},
		"POST /payments/webhook":    {anyone, 200, `{"data": {"orderId": "{orderId}"}}`},

		"POST /payments/{paymentId}/outside-refund":        {admins, 409, `{"note": "wired"}`},
		"POST /payments/{paymentId}/accept-partial-refund": {admins, 409, `{"refundedAmount": 100}`},
		"GET /payments/reconciliation":                     {admins, 200, ""},
		"GET /payments/unknown-charges":                    {admins, 200, ""},

		"GET /notifications":      {users, 200, ""},
		"POST /devices":           {users, 201, `{"token": "{token}"}`},
		"DELETE /devices/{token}": {users, 204, ""},
		"GET /statistics/daily":   {admins, 200, ""},
	}
}

type accessRule struct {
	admits string
	// status is 0 where it depends on whether the caller has an account, or comes first.
	status int
	// body is the query if it starts with ?.
	body string
}
