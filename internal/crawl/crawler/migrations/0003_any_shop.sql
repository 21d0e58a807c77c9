-- A shop that is known by its address has an empty login, and a digest of the address as folded_login.
ALTER TABLE crawl_sellers ADD COLUMN source {{key 16}}; -- NULL until a run has found out
ALTER TABLE crawl_sellers ADD COLUMN url {{text}};
ALTER TABLE crawl_sellers ADD COLUMN host {{key}} NOT NULL DEFAULT 'MustIt'; -- whose pace it shares
ALTER TABLE crawl_sellers ADD COLUMN one_page BOOLEAN NOT NULL DEFAULT FALSE;
ALTER TABLE crawl_sellers ADD COLUMN status {{key 16}} NOT NULL DEFAULT 'ACTIVE';
ALTER TABLE crawl_sellers ADD COLUMN own BOOLEAN NOT NULL DEFAULT FALSE;
ALTER TABLE crawl_sellers ADD COLUMN price_selector {{text}};
ALTER TABLE crawl_sellers ADD COLUMN sold_out_selector {{text}};
ALTER TABLE crawl_sellers ADD COLUMN pricing {{text}}; -- JSON
ALTER TABLE crawl_sellers ADD COLUMN listed_at {{time}}; -- the start of the latest run that read the list to its end
ALTER TABLE crawl_sellers ADD COLUMN prices_read_at {{time}};
ALTER TABLE crawl_sellers ADD COLUMN stock_read_at {{time}};
UPDATE crawl_sellers SET source = 'MUSTIT', listed_at = last_success_at, prices_read_at = last_success_at;

ALTER TABLE crawl_products ADD COLUMN url {{text}};
ALTER TABLE crawl_products ADD COLUMN external_id {{text}};
ALTER TABLE crawl_products ADD COLUMN currency {{key 3}};
ALTER TABLE crawl_products ADD COLUMN rate {{text}}; -- by which the shop had converted the stored prices
ALTER TABLE crawl_products ADD COLUMN selectors {{text}}; -- that the stored values were read with
ALTER TABLE crawl_products ADD COLUMN price_in_stock BIGINT; -- of the cheapest variant that is not sold out
ALTER TABLE crawl_products ADD COLUMN gtin {{text}};
ALTER TABLE crawl_products ADD COLUMN sku {{text}};
ALTER TABLE crawl_products ADD COLUMN model_code {{text}};
ALTER TABLE crawl_products ADD COLUMN catalog_id BIGINT;
ALTER TABLE crawl_products ADD COLUMN brand_key {{key 100}};
ALTER TABLE crawl_products ADD COLUMN match_keys {{text}}; -- JSON: its rows in crawl_match_keys
ALTER TABLE crawl_products ADD COLUMN read_at {{time}}; -- when its own detail or page was last read
ALTER TABLE crawl_products ADD COLUMN rebased_at {{time}}; -- when a price last moved with no change of its own

-- Prices become millionths of the currency's unit. The currency marks the rows that are converted already.
UPDATE crawl_products SET currency = 'KRW', external_id = CONCAT('', item_no), read_at = detail_checked_at,
    brand_key = LOWER(SUBSTR(brand_name, 1, 100)),
    price = CASE WHEN price < 9000000000000 THEN price * 1000000 END,
    normal_price = CASE WHEN normal_price < 9000000000000 THEN normal_price * 1000000 END,
    selling_price = CASE WHEN selling_price < 9000000000000 THEN selling_price * 1000000 END
WHERE currency IS NULL;

-- All that drops and undercuts filter by, so that they read none of the wide rows.
CREATE INDEX crawl_products_offer ON crawl_products (item_no, seller_id, status, sold_out, currency, price, brand_key);
CREATE INDEX crawl_products_brand ON crawl_products (brand_key, item_no);

-- Gives an item number to a product of a shop that has no numbers of Pabal's. It is 10^12 + id.
CREATE TABLE crawl_item_numbers (
    id           {{id}},
    seller_id    BIGINT NOT NULL,
    external_key {{key}} NOT NULL,
    UNIQUE (seller_id, external_key)
) {{table}};

-- Products that share a key are the same item.
CREATE TABLE crawl_match_keys (
    match_key {{key 100}} NOT NULL,
    item_no   BIGINT NOT NULL,
    PRIMARY KEY (match_key, item_no)
) {{clustered}};

CREATE INDEX crawl_match_keys_item ON crawl_match_keys (item_no, match_key);

CREATE TABLE crawl_brands (
    brand_key  {{key 100}} NOT NULL,
    korean_key {{key 100}} NOT NULL,
    PRIMARY KEY (brand_key, korean_key)
) {{clustered}};

ALTER TABLE crawl_changes ADD COLUMN currency {{key 3}}; -- of a PRICE change
ALTER TABLE crawl_changes ADD COLUMN drop_ppm BIGINT; -- how far a price fell, in millionths of the old; negative if it rose
ALTER TABLE crawl_changes ADD COLUMN first_crawl BOOLEAN NOT NULL DEFAULT FALSE; -- a NEW that was there all along
-- These four are set only for a price that a buyer pays: the product's (series 0), or a variant's.
ALTER TABLE crawl_changes ADD COLUMN price_moved_at {{time}};
ALTER TABLE crawl_changes ADD COLUMN series BIGINT;
ALTER TABLE crawl_changes ADD COLUMN old_price BIGINT;
ALTER TABLE crawl_changes ADD COLUMN new_price BIGINT;

UPDATE crawl_changes SET currency = 'KRW',
    old_price = CASE WHEN old_value <> 'null' AND LENGTH(old_value) < 13 THEN CAST(old_value AS DECIMAL(19)) END,
    new_price = CASE WHEN new_value <> 'null' AND LENGTH(new_value) < 13 THEN CAST(new_value AS DECIMAL(19)) END
WHERE change_type = 'PRICE' AND currency IS NULL;
-- Subtracting the remainder makes the division exact, and so the same on every database.
UPDATE crawl_changes
SET drop_ppm = ((old_price - new_price) * 1000000 - ((old_price - new_price) * 1000000) % old_price) / old_price
WHERE old_price > 0 AND new_price IS NOT NULL AND series IS NULL;
UPDATE crawl_changes SET old_price = NULL, new_price = NULL WHERE change_type = 'PRICE' AND field <> 'price';
UPDATE crawl_changes
SET price_moved_at = detected_at, series = 0, old_price = old_price * 1000000, new_price = new_price * 1000000
WHERE field = 'price' AND series IS NULL;
UPDATE crawl_changes SET first_crawl = TRUE WHERE change_type = 'NEW'
    AND run_id IN (SELECT run_id FROM (SELECT MIN(run_id) AS run_id FROM crawl_changes GROUP BY seller_id) first_runs);

CREATE INDEX crawl_changes_moves ON crawl_changes (price_moved_at, id, item_no, series, old_price, new_price)
    {{only price_moved_at IS NOT NULL}};
CREATE INDEX crawl_changes_drop ON crawl_changes (drop_ppm, id, detected_at) {{only drop_ppm IS NOT NULL}};

-- What the sitemaps of a shop have named, and what each page last held.
CREATE TABLE crawl_pages (
    id            {{id}},
    seller_id     BIGINT NOT NULL,
    url_key       {{key 32}} NOT NULL,
    url           {{text}} NOT NULL,
    state         {{key 16}} NOT NULL,
    item_no       BIGINT,
    first_crawl   BOOLEAN NOT NULL,
    lastmod       {{key 64}} NOT NULL,
    changed       BOOLEAN NOT NULL, -- by its lastmod, since it was read
    etag          {{text}},
    last_modified {{text}},
    read_at       {{time}},
    UNIQUE (seller_id, url_key)
) {{table}};

CREATE INDEX crawl_pages_item ON crawl_pages (item_no);

-- The details, options and pages that an unfinished run has yet to queue, most urgent first.
CREATE TABLE crawl_fetches (
    run_id        {{key 36}} NOT NULL,
    urgency       INTEGER NOT NULL,
    last_read     BIGINT NOT NULL, -- seconds since 1970; 0 for never
    target        BIGINT NOT NULL, -- an item's number, or a page's id
    needs_detail  BOOLEAN NOT NULL,
    needs_options BOOLEAN NOT NULL,
    PRIMARY KEY (run_id, urgency, last_read, target)
) {{clustered}};

ALTER TABLE crawl_tasks ADD COLUMN page_id BIGINT;
ALTER TABLE crawl_tasks ADD COLUMN booked BOOLEAN NOT NULL DEFAULT FALSE; -- it has a place in its host's line

-- The rate limit of each host, which all workers share.
CREATE TABLE crawl_hosts (
    host           {{key}} PRIMARY KEY,
    last_turn_at   {{time}},
    lists_booked   {{time}}, -- the last place in line that was given to a list
    details_booked {{time}},
    paused_until   {{time}},
    halvings       INTEGER NOT NULL DEFAULT 0,
    limit_steps    INTEGER NOT NULL DEFAULT 0,
    refusals       INTEGER NOT NULL DEFAULT 0
) {{clustered}};

DELETE FROM crawl_hosts;
INSERT INTO crawl_hosts (host, last_turn_at, paused_until, halvings, limit_steps, refusals)
SELECT 'MustIt', last_turn_at, paused_until, halvings, limit_steps, refusals FROM crawl_pace;

-- One row: how long the sweeps have seen unfinished runs and no task finish.
CREATE TABLE crawl_standstill (
    id       INTEGER PRIMARY KEY,
    idle_ns  BIGINT NOT NULL,
    swept_at {{time}}
) {{table}};

DELETE FROM crawl_standstill;
INSERT INTO crawl_standstill (id, idle_ns, swept_at) SELECT id, idle_ns, swept_at FROM crawl_pace;
