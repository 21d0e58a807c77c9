ALTER TABLE products ADD COLUMN category {{key 100}};
ALTER TABLE products ADD COLUMN group_name {{key 200}};
ALTER TABLE products ADD COLUMN options {{text}}; -- a JSON object, in the seller's order
ALTER TABLE products ADD COLUMN variant_key {{key 32}}; -- a digest of its store, group and options
ALTER TABLE products ADD COLUMN max_per_customer BIGINT;
ALTER TABLE products ADD COLUMN suspended BOOLEAN NOT NULL DEFAULT FALSE;
ALTER TABLE products ADD COLUMN store_suspended BOOLEAN NOT NULL DEFAULT FALSE;
CREATE UNIQUE INDEX products_variant ON products (variant_key) {{only variant_key IS NOT NULL}};
CREATE INDEX products_group ON products (group_name, store_id) {{only group_name IS NOT NULL}};

-- Apart from products, whose rows every sale rewrites and every search reads.
CREATE TABLE product_descriptions (
    product_id  {{key 36}} PRIMARY KEY,
    description {{text}} NOT NULL
) {{table}};

ALTER TABLE product_stores ADD COLUMN suspended BOOLEAN NOT NULL DEFAULT FALSE;

ALTER TABLE reservations ADD COLUMN user_id {{key 36}}; -- NULL if placed before this column, or its buyer has left
ALTER TABLE reservations ADD COLUMN refunds {{text}}; -- JSON; NULL unless part of the order was refunded
CREATE INDEX reservations_user ON reservations (user_id);

-- A row is locked while a purchase limit is checked across a group.
CREATE TABLE product_group_locks (
    store_id   {{key 36}} NOT NULL,
    group_name {{key 200}} NOT NULL,
    PRIMARY KEY (store_id, group_name)
) {{clustered}};
