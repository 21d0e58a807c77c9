-- Each store's gate: Order's own copy of what it needs of the store.
CREATE TABLE order_stores (
    id       {{key 36}} PRIMARY KEY,
    owner_id {{key 36}} NOT NULL,
    closed   BOOLEAN NOT NULL,
    version  BIGINT NOT NULL
) {{clustered}};

-- The read model of the catalogue. It names things; prices come from Product at reservation.
CREATE TABLE order_products (
    id       {{key 36}} PRIMARY KEY,
    store_id {{key 36}} NOT NULL,
    name     {{text}} NOT NULL,
    price    BIGINT NOT NULL,
    status   {{key 16}} NOT NULL,
    version  BIGINT NOT NULL
) {{table}};

-- Locked while a customer's unpaid orders are counted.
CREATE TABLE order_customers (
    id            {{key 36}} PRIMARY KEY,
    last_order_at {{time}} NOT NULL
) {{clustered}};

CREATE TABLE orders (
    id               {{key 36}} PRIMARY KEY,
    user_id          {{key 36}} NOT NULL,
    store_id         {{key 36}} NOT NULL,
    store_owner_id   {{key 36}} NOT NULL,
    status           {{key 32}} NOT NULL,
    unpaid           BOOLEAN NOT NULL, -- follows from the status
    refunding        BOOLEAN NOT NULL,
    items            {{text}} NOT NULL, -- as asked for
    total_amount     BIGINT,
    payment_id       {{key 36}},
    cancelled_reason {{key 32}},
    history          {{text}} NOT NULL,
    created_at       {{time}} NOT NULL,
    updated_at       {{time}} NOT NULL
) {{table}};
CREATE INDEX orders_created ON orders (created_at, id);
CREATE INDEX orders_user ON orders (user_id, created_at);
CREATE INDEX orders_store_owner ON orders (store_owner_id, created_at);
CREATE INDEX orders_unpaid ON orders (unpaid, created_at) {{only unpaid = TRUE}};
CREATE INDEX orders_unpaid_user ON orders (user_id, unpaid) {{only unpaid = TRUE}};

-- As Product reserved and priced them.
CREATE TABLE order_lines (
    order_id   {{key 36}} NOT NULL,
    line_no    INTEGER NOT NULL,
    product_id {{key 36}} NOT NULL,
    qty        BIGINT NOT NULL,
    price      BIGINT NOT NULL,
    name       {{text}} NOT NULL,
    PRIMARY KEY (order_id, line_no)
) {{clustered}};

-- What has been published of each day's figures.
CREATE TABLE order_days (
    day       {{key 10}} PRIMARY KEY,
    stale     BOOLEAN NOT NULL, -- a correction is queued
    readings  BIGINT NOT NULL, -- begun so far
    published BIGINT NOT NULL, -- the latest reading that has ended
    figures   {{text}} -- NULL until the day is first reported
) {{table}};
