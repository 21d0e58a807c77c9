-- The gate also holds what an order keeps of its store. The name of an earlier store is asked for with its next order.
ALTER TABLE order_stores ADD COLUMN name {{key}} NOT NULL DEFAULT '';
ALTER TABLE order_stores ADD COLUMN suspended BOOLEAN NOT NULL DEFAULT FALSE;
ALTER TABLE order_stores ADD COLUMN terms {{text}};

-- A customer who is leaving is closed to new orders, at one version of their account.
ALTER TABLE order_customers ADD COLUMN closed BOOLEAN NOT NULL DEFAULT FALSE;
ALTER TABLE order_customers ADD COLUMN version BIGINT NOT NULL DEFAULT 0;

ALTER TABLE order_products ADD COLUMN sku {{key 64}} NOT NULL DEFAULT '';
ALTER TABLE order_lines ADD COLUMN sku {{key 64}} NOT NULL DEFAULT '';
ALTER TABLE order_lines ADD COLUMN variant {{text}};

ALTER TABLE orders ADD COLUMN placement {{text}}; -- the store's name and terms when it was placed
ALTER TABLE orders ADD COLUMN sale {{text}}; -- once it is paid: its parcel, its refunds and what the ledger has of it
ALTER TABLE orders ADD COLUMN fulfilment {{key 16}};
ALTER TABLE orders ADD COLUMN fulfilling BOOLEAN NOT NULL DEFAULT FALSE; -- it is paid, and not closed yet
ALTER TABLE orders ADD COLUMN due_at {{time}}; -- when its seller is reminded, or it closes by itself
CREATE INDEX orders_fulfilling ON orders (fulfilling, store_id, created_at) {{only fulfilling = TRUE}};
-- Earlier orders had no address. They stay outside the ledger.
UPDATE orders SET fulfilment = 'CLOSED' WHERE status = 'PAYMENT_COMPLETED';

-- Apart from the orders, so that only those who need an address ever read one.
CREATE TABLE order_addresses (
    order_id       {{key 36}} PRIMARY KEY,
    recipient      {{key}} NOT NULL,
    phone          {{key 16}} NOT NULL,
    postcode       {{key 8}} NOT NULL,
    address        {{key}} NOT NULL,
    address_detail {{key}} NOT NULL,
    memo           {{key}} NOT NULL
) {{clustered}};

CREATE TABLE order_returns (
    id             {{key 36}} PRIMARY KEY,
    order_id       {{key 36}} NOT NULL,
    user_id        {{key 36}} NOT NULL,
    store_id       {{key 36}} NOT NULL,
    store_owner_id {{key 36}} NOT NULL,
    status         {{key 16}} NOT NULL,
    reason         {{key 16}} NOT NULL,
    items          {{text}} NOT NULL,
    note           {{text}} NOT NULL,
    rejection_note {{text}} NOT NULL,
    refund_id      {{key 36}},
    refund_amount  BIGINT NOT NULL,
    created_at     {{time}} NOT NULL,
    decided_at     {{time}}
) {{table}};
CREATE INDEX order_returns_order ON order_returns (order_id);
CREATE INDEX order_returns_user ON order_returns (user_id, id);
CREATE INDEX order_returns_owner ON order_returns (store_owner_id, id);

-- Each store's ledger. Rows are only added, and their amounts add up to what the store is owed.
CREATE TABLE order_ledger (
    store_id    {{key 36}} NOT NULL,
    created_at  {{time}} NOT NULL,
    id          {{key 36}} NOT NULL,
    kind        {{key 16}} NOT NULL,
    amount      BIGINT NOT NULL,
    order_id    {{key 36}},
    reference   {{key}}, -- of a transfer
    recorded_by {{text}},
    PRIMARY KEY (store_id, created_at, id)
) {{clustered}};
CREATE UNIQUE INDEX order_ledger_reference ON order_ledger (reference, store_id) {{only reference IS NOT NULL}};

-- It has a row from a restore until an admin confirms the books. Restoring an earlier backup creates it too.
CREATE TABLE IF NOT EXISTS order_holds (
    id            INTEGER PRIMARY KEY,
    held_at       {{time}} NOT NULL,
    reconciled_at {{time}}
) {{table}};
