-- Product's own copy of what it needs of each store.
CREATE TABLE product_stores (
    id       {{key 36}} PRIMARY KEY,
    owner_id {{key 36}} NOT NULL,
    deleted  BOOLEAN NOT NULL,
    version  BIGINT NOT NULL
) {{clustered}};

CREATE TABLE products (
    id          {{key 36}} PRIMARY KEY,
    store_id    {{key 36}} NOT NULL,
    owner_id    {{key 36}} NOT NULL,
    sku         {{key 64}},
    name        {{key}} NOT NULL,
    search_text {{text}} NOT NULL, -- name and sku, folded
    price       BIGINT NOT NULL,
    stock       BIGINT NOT NULL CHECK (stock >= 0),
    movements   BIGINT NOT NULL, -- its rows in the ledger
    status      {{key 16}} NOT NULL,
    hidden      BOOLEAN NOT NULL, -- its store is deleted
    retired     BOOLEAN NOT NULL, -- it was that deletion which discontinued it
    version     BIGINT NOT NULL, -- of all but the stock
    created_at  {{time}} NOT NULL,
    updated_at  {{time}} NOT NULL,
    UNIQUE (store_id, sku)
) {{table}};
CREATE INDEX products_store ON products (store_id, id);

CREATE TABLE stock_ledger (
    product_id  {{key 36}} NOT NULL,
    seq         BIGINT NOT NULL,
    kind        {{key 16}} NOT NULL,
    delta       BIGINT NOT NULL,
    stock_after BIGINT NOT NULL,
    order_id    {{key 36}},
    user_id     {{key 36}},
    reason      {{key}},
    created_at  {{time}} NOT NULL,
    PRIMARY KEY (product_id, seq)
) {{clustered}};
CREATE INDEX stock_ledger_order ON stock_ledger (order_id) {{only order_id IS NOT NULL}};

-- Never deleted: a row is what makes a repeated or late order.created harmless.
CREATE TABLE reservations (
    order_id   {{key 36}} PRIMARY KEY,
    status     {{key 16}} NOT NULL,
    items      {{text}} NOT NULL,
    created_at {{time}} NOT NULL,
    updated_at {{time}} NOT NULL
) {{table}};
