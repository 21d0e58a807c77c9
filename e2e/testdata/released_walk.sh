# The walk of the first release's manual. It is a program that follows released docs, so never edit it.
call() {    # TOKEN METHOD PATH [BODY]
  curl -sS -X "$2" "$API$3" -H "Authorization: Bearer $1" -H 'Content-Type: application/json' -d "${4-}"
}
enrol() {   # EMAIL: signs up, logs in and prints the access token
  local login='{"email": "'$1'", "password": "a long password"}'
  call '' POST /auth/signup "$login" >/dev/null
  call '' POST /auth/login "$login" | jq -r .accessToken
}
SELLER=$(enrol seller@example.com)
BUYER=$(enrol buyer@example.com)
SELLER_ID=$(call "$SELLER" GET /users/me | jq -r .userId)
call "$ADMIN" PATCH "/users/$SELLER_ID" '{"role": "OWNER"}' | jq -r .role
#> OWNER
STORE=$(call "$SELLER" POST /stores '{"name": "봄날 상회"}' | jq -r .storeId)
PRODUCT=$(call "$SELLER" POST /products '{"storeId": "'$STORE'", "name": "모직 목도리", "price": 29000, "stock": 10}' | jq -r .productId)
ORDER=$(call "$BUYER" POST /orders '{"storeId": "'$STORE'", "items": [{"productId": "'$PRODUCT'", "qty": 2}]}' | jq -r .orderId)
PAYMENT=$(call "$BUYER" GET "/orders/$ORDER?wait=25s" | jq -r .paymentId)
call "$BUYER" GET "/payments/$PAYMENT" | jq -c '{status, orderName, amount}'
#> {"status":"PAYMENT_WAIT","orderName":"모직 목도리","amount":58000}
KEY=$(curl -sS "$TOSS/window" -d "orderId=$ORDER&amount=58000" | jq -r .paymentKey)
call "$BUYER" POST /payments/request '{"paymentId": "'$PAYMENT'", "orderId": "'$ORDER'", "paymentKey": "'$KEY'"}' | jq -r .status
#> COMPLETED
while [ "$(call "$BUYER" GET "/orders/$ORDER" | jq -r .status)" = PAYMENT_WAIT ]; do sleep 0.1; done
call "$BUYER" GET "/orders/$ORDER" | jq -r '[.history[].status] | join(" > ")'
#> ORDER_CREATED > ORDER_CONFIRMED > PAYMENT_WAIT > PAYMENT_COMPLETED
call '' GET "/products/$PRODUCT" | jq .stock
#> 8
