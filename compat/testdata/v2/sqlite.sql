CREATE TABLE alert_channels (
    name     TEXT PRIMARY KEY,
    free_at  INTEGER NOT NULL, 
    holder   TEXT,
    failures INTEGER NOT NULL DEFAULT 0 
) WITHOUT ROWID;
CREATE TABLE alert_notices (
    alert_id   BIGINT NOT NULL,
    channel    TEXT NOT NULL,
    dedup_key  TEXT NOT NULL, 
    tried_at   INTEGER, 
    told_at    INTEGER,
    told_rank  INTEGER NOT NULL DEFAULT 0,
    told_count BIGINT NOT NULL DEFAULT 0,
    done       BOOLEAN NOT NULL DEFAULT FALSE, 
    PRIMARY KEY (alert_id, channel)
) WITHOUT ROWID;
CREATE TABLE alerts (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    cause       TEXT NOT NULL,
    open_cause  TEXT UNIQUE, 
    severity    TEXT NOT NULL,
    worst_rank  INTEGER NOT NULL, 
    summary     TEXT NOT NULL,
    occurrences BIGINT NOT NULL,
    first_at    INTEGER NOT NULL,
    last_at     INTEGER NOT NULL,
    resolved_at INTEGER
);
CREATE TABLE analytics_days (
    day_date         TEXT PRIMARY KEY,
    total_orders     BIGINT NOT NULL,
    total_sales      BIGINT NOT NULL,
    avg_order        BIGINT NOT NULL,
    top_products     TEXT NOT NULL,
    revision         BIGINT NOT NULL,
    
    indexed_revision BIGINT,
    indexed_in       TEXT
);
CREATE TABLE articles (
    article_id  TEXT PRIMARY KEY,
    origin_id   TEXT NOT NULL,
    source_id   TEXT NOT NULL,
    written_at  INTEGER NOT NULL,
    modified_at INTEGER NOT NULL,
    title       TEXT NOT NULL,
    content     TEXT NOT NULL,
    source_url  TEXT,
    created_at  INTEGER NOT NULL,
    updated_at  INTEGER NOT NULL
);
CREATE INDEX articles_origin ON articles (origin_id);
CREATE INDEX articles_written ON articles (written_at, article_id);
CREATE TABLE audit_outcomes (
    name       TEXT PRIMARY KEY,
    checked_at INTEGER NOT NULL,
    total      BIGINT NOT NULL,
    findings   TEXT NOT NULL
);
CREATE TABLE auth_secrets (
    id     INTEGER PRIMARY KEY,
    secret TEXT NOT NULL
);
CREATE TABLE bus_attempts (
    event_id     TEXT NOT NULL,
    subscription TEXT NOT NULL,
    attempt      INTEGER NOT NULL,
    outcome      TEXT NOT NULL,
    message      TEXT,
    ended_at     INTEGER NOT NULL,
    PRIMARY KEY (event_id, subscription, attempt)
) WITHOUT ROWID;
CREATE TABLE bus_backlog (
    minute_at INTEGER PRIMARY KEY,
    backlog   BIGINT NOT NULL
) WITHOUT ROWID;
CREATE TABLE bus_dead_letters (
    id           INTEGER PRIMARY KEY AUTOINCREMENT,
    event_id     TEXT NOT NULL,
    subscription TEXT NOT NULL,
    attempts     INTEGER NOT NULL,
    replays      INTEGER NOT NULL,
    replaying    BOOLEAN NOT NULL,
    permanent    BOOLEAN NOT NULL,
    last_error   TEXT NOT NULL,
    created_at   INTEGER NOT NULL,
    updated_at   INTEGER NOT NULL,
    UNIQUE (event_id, subscription)
);
CREATE INDEX bus_dead_letters_subscription ON bus_dead_letters (subscription, permanent, id);
CREATE TABLE bus_deliveries (
    event_id     TEXT NOT NULL,
    subscription TEXT NOT NULL,
    slot         TEXT, 
    due_at       INTEGER,
    lease_until  INTEGER,
    lease_token  TEXT,
    attempts     INTEGER NOT NULL DEFAULT 0,
    failures     INTEGER NOT NULL DEFAULT 0,
    deaths       INTEGER NOT NULL DEFAULT 0,
    replay       BOOLEAN NOT NULL DEFAULT FALSE,
    PRIMARY KEY (event_id, subscription)
) WITHOUT ROWID;
CREATE INDEX bus_deliveries_due ON bus_deliveries (subscription, due_at, event_id) WHERE due_at IS NOT NULL;
CREATE INDEX bus_deliveries_leased ON bus_deliveries (subscription, lease_until, event_id) WHERE lease_until IS NOT NULL;
CREATE INDEX bus_deliveries_slot ON bus_deliveries (slot) WHERE slot IS NOT NULL;
CREATE TABLE bus_events (
    event_id   TEXT PRIMARY KEY,
    topic      TEXT NOT NULL,
    event_key  TEXT NOT NULL,
    subject    TEXT,
    cause_id   TEXT,
    trace_id   TEXT, 
    span_id    TEXT,
    created_at INTEGER NOT NULL,
    received   BOOLEAN, 
    payload    TEXT NOT NULL
);
CREATE INDEX bus_events_received ON bus_events (received, created_at) WHERE received = TRUE;
CREATE INDEX bus_events_subject ON bus_events (subject) WHERE subject IS NOT NULL;
CREATE INDEX bus_events_trace ON bus_events (trace_id) WHERE trace_id IS NOT NULL;
CREATE TABLE bus_lanes (
    lane     TEXT PRIMARY KEY,
    joined   BIGINT NOT NULL,
    finished BIGINT NOT NULL
) WITHOUT ROWID;
CREATE TABLE bus_pruned_ids (
    event_id  TEXT PRIMARY KEY,
    pruned_at INTEGER NOT NULL
) WITHOUT ROWID;
CREATE INDEX bus_pruned_ids_age ON bus_pruned_ids (pruned_at);
CREATE TABLE bus_subscriptions (
    name    TEXT NOT NULL,
    topic   TEXT NOT NULL,
    ordered BOOLEAN NOT NULL,
    remote  BOOLEAN NOT NULL DEFAULT FALSE, 
    PRIMARY KEY (topic, name)
) WITHOUT ROWID;
CREATE TABLE bus_throughput (
    minute_at    INTEGER NOT NULL,
    subscription TEXT NOT NULL,
    handled      BIGINT NOT NULL,
    PRIMARY KEY (minute_at, subscription)
) WITHOUT ROWID;
CREATE TABLE crawl_attempts (
    task_id     BIGINT NOT NULL,
    attempt     INTEGER NOT NULL,
    status      TEXT NOT NULL,
    http_status INTEGER,
    message     TEXT,
    reply       TEXT,
    started_at  INTEGER NOT NULL,
    ended_at    INTEGER,
    PRIMARY KEY (task_id, attempt)
) WITHOUT ROWID;
CREATE TABLE crawl_brands (
    brand_key  TEXT NOT NULL,
    korean_key TEXT NOT NULL,
    PRIMARY KEY (brand_key, korean_key)
) WITHOUT ROWID;
CREATE TABLE crawl_changes (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    item_no     BIGINT NOT NULL,
    seller_id   BIGINT NOT NULL,
    change_type TEXT NOT NULL,
    field       TEXT NOT NULL,
    old_value   TEXT NOT NULL, 
    new_value   TEXT NOT NULL,
    run_id      TEXT NOT NULL,
    detected_at INTEGER NOT NULL
, option_label TEXT, currency TEXT, drop_ppm BIGINT, first_crawl BOOLEAN NOT NULL DEFAULT FALSE, price_moved_at INTEGER, series BIGINT, old_price BIGINT, new_price BIGINT);
CREATE INDEX crawl_changes_detected ON crawl_changes (detected_at);
CREATE INDEX crawl_changes_drop ON crawl_changes (drop_ppm, id, detected_at) WHERE drop_ppm IS NOT NULL;
CREATE INDEX crawl_changes_item ON crawl_changes (item_no, id);
CREATE INDEX crawl_changes_item_detected ON crawl_changes (item_no, detected_at);
CREATE INDEX crawl_changes_moves ON crawl_changes (price_moved_at, id, item_no, series, old_price, new_price)
    WHERE price_moved_at IS NOT NULL;
CREATE INDEX crawl_changes_seller ON crawl_changes (seller_id, id);
CREATE TABLE crawl_fetches (
    run_id        TEXT NOT NULL,
    urgency       INTEGER NOT NULL,
    last_read     BIGINT NOT NULL, 
    target        BIGINT NOT NULL, 
    needs_detail  BOOLEAN NOT NULL,
    needs_options BOOLEAN NOT NULL,
    PRIMARY KEY (run_id, urgency, last_read, target)
) WITHOUT ROWID;
CREATE TABLE crawl_hosts (
    host           TEXT PRIMARY KEY,
    last_turn_at   INTEGER,
    lists_booked   INTEGER, 
    details_booked INTEGER,
    paused_until   INTEGER,
    halvings       INTEGER NOT NULL DEFAULT 0,
    limit_steps    INTEGER NOT NULL DEFAULT 0,
    refusals       INTEGER NOT NULL DEFAULT 0
) WITHOUT ROWID;
CREATE TABLE crawl_item_numbers (
    id           INTEGER PRIMARY KEY AUTOINCREMENT,
    seller_id    BIGINT NOT NULL,
    external_key TEXT NOT NULL,
    UNIQUE (seller_id, external_key)
);
CREATE TABLE crawl_match_keys (
    match_key TEXT NOT NULL,
    item_no   BIGINT NOT NULL,
    PRIMARY KEY (match_key, item_no)
) WITHOUT ROWID;
CREATE INDEX crawl_match_keys_item ON crawl_match_keys (item_no, match_key);
CREATE TABLE crawl_pages (
    id            INTEGER PRIMARY KEY AUTOINCREMENT,
    seller_id     BIGINT NOT NULL,
    url_key       TEXT NOT NULL,
    url           TEXT NOT NULL,
    state         TEXT NOT NULL,
    item_no       BIGINT,
    first_crawl   BOOLEAN NOT NULL,
    lastmod       TEXT NOT NULL,
    changed       BOOLEAN NOT NULL, 
    etag          TEXT,
    last_modified TEXT,
    read_at       INTEGER,
    UNIQUE (seller_id, url_key)
);
CREATE INDEX crawl_pages_item ON crawl_pages (item_no);
CREATE TABLE crawl_products (
    item_no            BIGINT PRIMARY KEY,
    seller_id          BIGINT NOT NULL,
    status             TEXT NOT NULL,
    created_at         INTEGER NOT NULL,
    updated_at         INTEGER NOT NULL,
    detail_checked_at  INTEGER, 
    options_checked_at INTEGER,
    
    name               TEXT NOT NULL,
    brand_name         TEXT,
    price              BIGINT,
    normal_price       BIGINT,
    search_text        TEXT NOT NULL,
    images             TEXT NOT NULL,
    
    options            TEXT,
    
    selling_price      BIGINT,
    stock              BIGINT,
    sold_out           BOOLEAN,
    category           TEXT,
    shipping           TEXT,
    item_condition     TEXT,
    origin             TEXT,
    detail_images      TEXT,
    offers             TEXT,
    description        TEXT
, missed BOOLEAN NOT NULL DEFAULT FALSE, absences TEXT, last_known TEXT, options_renumbered_at INTEGER, long_search_text TEXT, url TEXT, external_id TEXT, currency TEXT, rate TEXT, selectors TEXT, price_in_stock BIGINT, gtin TEXT, sku TEXT, model_code TEXT, catalog_id BIGINT, brand_key TEXT, match_keys TEXT, read_at INTEGER, rebased_at INTEGER);
CREATE INDEX crawl_products_brand ON crawl_products (brand_key, item_no);
CREATE INDEX crawl_products_offer ON crawl_products (item_no, seller_id, status, sold_out, currency, price, brand_key);
CREATE INDEX crawl_products_search ON crawl_products (item_no, seller_id, status, updated_at, search_text);
CREATE INDEX crawl_products_seller ON crawl_products (seller_id, item_no);
CREATE TABLE crawl_rejects (
    id      INTEGER PRIMARY KEY AUTOINCREMENT,
    run_id  TEXT NOT NULL,
    task_id BIGINT NOT NULL,
    item_no BIGINT,
    reason  TEXT NOT NULL,
    excerpt TEXT NOT NULL
);
CREATE INDEX crawl_rejects_run ON crawl_rejects (run_id, id);
CREATE TABLE crawl_runs (
    id               TEXT PRIMARY KEY,
    seller_id        BIGINT NOT NULL,
    schedule_id      BIGINT NOT NULL,
    busy_seller_id   BIGINT UNIQUE, 
    status           TEXT NOT NULL,
    message          TEXT,
    full_refresh     BOOLEAN NOT NULL,
    refresh_after_ns BIGINT NOT NULL,
    retry_of_task_id BIGINT,
    tasks_total      INTEGER NOT NULL DEFAULT 0,
    tasks_succeeded  INTEGER NOT NULL DEFAULT 0,
    tasks_failed     INTEGER NOT NULL DEFAULT 0,
    tasks_cancelled  INTEGER NOT NULL DEFAULT 0,
    requests         INTEGER NOT NULL DEFAULT 0,
    changes          INTEGER NOT NULL DEFAULT 0,
    rejected         INTEGER NOT NULL DEFAULT 0,
    not_found        INTEGER NOT NULL DEFAULT 0,
    listing          TEXT NOT NULL,
    pruning          BOOLEAN NOT NULL DEFAULT FALSE,
    created_at       INTEGER NOT NULL,
    progress_at      INTEGER NOT NULL,
    finished_at      INTEGER
);
CREATE INDEX crawl_runs_finished ON crawl_runs (finished_at);
CREATE INDEX crawl_runs_schedule ON crawl_runs (schedule_id, id);
CREATE INDEX crawl_runs_seller ON crawl_runs (seller_id, id);
CREATE TABLE crawl_schedules (
    id               INTEGER PRIMARY KEY AUTOINCREMENT,
    seller_id        BIGINT NOT NULL,
    name             TEXT NOT NULL,
    cron_expression  TEXT,
    timezone         TEXT NOT NULL,
    refresh_after_ns BIGINT, 
    status           TEXT NOT NULL,
    created_at       INTEGER NOT NULL,
    updated_at       INTEGER NOT NULL
);
CREATE INDEX crawl_schedules_seller ON crawl_schedules (seller_id, id);
CREATE TABLE crawl_sellers (
    id                   INTEGER PRIMARY KEY AUTOINCREMENT,
    login                TEXT NOT NULL,
    folded_login         TEXT NOT NULL UNIQUE,
    name                 TEXT NOT NULL,
    consecutive_failures INTEGER NOT NULL DEFAULT 0,
    listed_nothing       BOOLEAN NOT NULL DEFAULT FALSE, 
    last_success_at      INTEGER,
    created_at           INTEGER NOT NULL,
    updated_at           INTEGER NOT NULL
, login_changed_at INTEGER, source TEXT, url TEXT, host TEXT NOT NULL DEFAULT 'MustIt', one_page BOOLEAN NOT NULL DEFAULT FALSE, status TEXT NOT NULL DEFAULT 'ACTIVE', own BOOLEAN NOT NULL DEFAULT FALSE, price_selector TEXT, sold_out_selector TEXT, pricing TEXT, listed_at INTEGER, prices_read_at INTEGER, stock_read_at INTEGER);
CREATE TABLE crawl_sightings (
    run_id   TEXT NOT NULL,
    item_no  BIGINT NOT NULL,
    readable BOOLEAN NOT NULL,
    reread   BOOLEAN NOT NULL, claim TEXT, 
    PRIMARY KEY (run_id, item_no)
) WITHOUT ROWID;
CREATE TABLE crawl_standstill (
    id       INTEGER PRIMARY KEY,
    idle_ns  BIGINT NOT NULL,
    swept_at INTEGER
);
CREATE TABLE crawl_tasks (
    id             INTEGER PRIMARY KEY AUTOINCREMENT,
    run_id         TEXT NOT NULL,
    schedule_id    BIGINT NOT NULL,
    seller_id      BIGINT NOT NULL,
    task_type      TEXT NOT NULL,
    status         TEXT NOT NULL,
    item_no        BIGINT,
    page_no        INTEGER NOT NULL,
    page_size      INTEGER NOT NULL,
    request_url    TEXT NOT NULL,
    event_id       TEXT NOT NULL, 
    attempts       INTEGER NOT NULL DEFAULT 0,
    retry_count    INTEGER NOT NULL DEFAULT 0,
    manual_retries INTEGER NOT NULL,
    deaths         INTEGER NOT NULL DEFAULT 0,
    created_at     INTEGER NOT NULL,
    updated_at     INTEGER NOT NULL
, page_id BIGINT, booked BOOLEAN NOT NULL DEFAULT FALSE);
CREATE INDEX crawl_tasks_item ON crawl_tasks (item_no, id);
CREATE INDEX crawl_tasks_run ON crawl_tasks (run_id, id);
CREATE INDEX crawl_tasks_schedule ON crawl_tasks (schedule_id, id);
CREATE INDEX crawl_tasks_status ON crawl_tasks (status, id);
CREATE INDEX crawl_tasks_type ON crawl_tasks (task_type, id);
CREATE TABLE cron_schedules (
    name          TEXT PRIMARY KEY,
    job           TEXT NOT NULL,
    argument      TEXT NOT NULL,
    expression    TEXT NOT NULL,
    timezone      TEXT NOT NULL,
    next_at       INTEGER, 
    last_slot_at  INTEGER,
    last_event_id TEXT
);
CREATE INDEX cron_schedules_next ON cron_schedules (next_at);
CREATE TABLE idempotency_keys (
    key_hash    TEXT PRIMARY KEY,
    fingerprint TEXT NOT NULL,
    answer      TEXT NOT NULL,
    created_at  INTEGER NOT NULL
) WITHOUT ROWID;
CREATE INDEX idempotency_keys_age ON idempotency_keys (created_at);
CREATE TABLE imported_stock_edits (
    export_id  TEXT NOT NULL,
    product_id TEXT NOT NULL,
    difference BIGINT NOT NULL, 
    applied    BIGINT NOT NULL, 
    PRIMARY KEY (export_id, product_id)
) WITHOUT ROWID;
CREATE TABLE news_coverage (
    id              INTEGER PRIMARY KEY,
    mark            TEXT NOT NULL, 
    owed_from       TEXT NOT NULL, 
    first_run_at    INTEGER NOT NULL,
    last_success_at INTEGER
);
CREATE TABLE news_index_postings (
    code_point INTEGER NOT NULL,
    segment_id BIGINT NOT NULL,
    positions  BLOB NOT NULL,
    PRIMARY KEY (code_point, segment_id)
);
CREATE TABLE news_index_segments (
    id        INTEGER PRIMARY KEY AUTOINCREMENT,
    documents BLOB NOT NULL
);
CREATE TABLE news_rejects (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    digest     TEXT NOT NULL UNIQUE,
    origin_id  TEXT,
    reason     TEXT NOT NULL,
    run_id     TEXT NOT NULL,
    created_at INTEGER NOT NULL,
    raw        TEXT NOT NULL
);
CREATE TABLE news_revisions (
    article_id  TEXT NOT NULL,
    revision    INTEGER NOT NULL,
    modified_at INTEGER NOT NULL,
    replaced_at INTEGER NOT NULL,
    title       TEXT NOT NULL,
    content     TEXT NOT NULL,
    PRIMARY KEY (article_id, revision)
);
CREATE TABLE news_runs (
    id           TEXT PRIMARY KEY,
    kind         TEXT NOT NULL,
    start_date   TEXT NOT NULL,
    open_name    TEXT UNIQUE, 
    event_id     TEXT NOT NULL,
    status       TEXT NOT NULL,
    message      TEXT,
    added        INTEGER NOT NULL DEFAULT 0,
    updated      INTEGER NOT NULL DEFAULT 0,
    unchanged    INTEGER NOT NULL DEFAULT 0,
    rejected     INTEGER NOT NULL DEFAULT 0,
    calls        INTEGER NOT NULL DEFAULT 0,
    reading      TEXT NOT NULL,
    paused_until INTEGER,
    created_at   INTEGER NOT NULL,
    finished_at  INTEGER
);
CREATE TABLE news_sightings (
    run_id  TEXT NOT NULL,
    row_key TEXT NOT NULL,
    pass    INTEGER NOT NULL,
    PRIMARY KEY (run_id, row_key)
) WITHOUT ROWID;
CREATE TABLE news_versions (
    article_id    TEXT PRIMARY KEY,
    revisions     INTEGER NOT NULL,
    registered_at INTEGER NOT NULL,
    in_index      BOOLEAN NOT NULL
) WITHOUT ROWID;
CREATE INDEX news_versions_revised ON news_versions (revisions) WHERE revisions > 0;
CREATE INDEX news_versions_unindexed ON news_versions (in_index, article_id) WHERE in_index = FALSE;
CREATE TABLE notification_devices (
    id           TEXT PRIMARY KEY, 
    user_id      TEXT NOT NULL,
    token        TEXT NOT NULL,
    registration TEXT NOT NULL 
);
CREATE INDEX notification_devices_user ON notification_devices (user_id, registration);
CREATE TABLE notification_notices (
    id         TEXT PRIMARY KEY,
    reader     TEXT NOT NULL, 
    kind       TEXT NOT NULL,
    about      TEXT NOT NULL, 
    facts      TEXT NOT NULL,
    revision   BIGINT NOT NULL DEFAULT 0, 
    created_at INTEGER NOT NULL,
    UNIQUE (about, kind)
);
CREATE INDEX notification_notices_created ON notification_notices (created_at);
CREATE INDEX notification_notices_reader ON notification_notices (reader, id);
CREATE TABLE notification_orders (
    id         TEXT PRIMARY KEY,
    stage      INTEGER NOT NULL,
    created_at INTEGER NOT NULL
) WITHOUT ROWID;
CREATE INDEX notification_orders_created ON notification_orders (created_at);
CREATE TABLE notification_users (
    id       TEXT PRIMARY KEY,
    email    TEXT NOT NULL,
    language TEXT NOT NULL,
    version  BIGINT NOT NULL
) WITHOUT ROWID;
CREATE TABLE operator_sessions (
    secret_hash TEXT PRIMARY KEY,
    token_hash  TEXT NOT NULL,
    expires_at  INTEGER NOT NULL
) WITHOUT ROWID;
CREATE TABLE operator_tokens (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    name        TEXT NOT NULL,
    scope       TEXT NOT NULL,
    secret_hash TEXT NOT NULL UNIQUE,
    first_admin BOOLEAN UNIQUE, 
    created_at  INTEGER NOT NULL,
    revoked_at  INTEGER
);
CREATE TABLE order_customers (
    id            TEXT PRIMARY KEY,
    last_order_at INTEGER NOT NULL
) WITHOUT ROWID;
CREATE TABLE order_days (
    day       TEXT PRIMARY KEY,
    stale     BOOLEAN NOT NULL, 
    readings  BIGINT NOT NULL, 
    published BIGINT NOT NULL, 
    figures   TEXT 
);
CREATE TABLE order_lines (
    order_id   TEXT NOT NULL,
    line_no    INTEGER NOT NULL,
    product_id TEXT NOT NULL,
    qty        BIGINT NOT NULL,
    price      BIGINT NOT NULL,
    name       TEXT NOT NULL,
    PRIMARY KEY (order_id, line_no)
) WITHOUT ROWID;
CREATE TABLE order_products (
    id       TEXT PRIMARY KEY,
    store_id TEXT NOT NULL,
    name     TEXT NOT NULL,
    price    BIGINT NOT NULL,
    status   TEXT NOT NULL,
    version  BIGINT NOT NULL
);
CREATE TABLE order_stores (
    id       TEXT PRIMARY KEY,
    owner_id TEXT NOT NULL,
    closed   BOOLEAN NOT NULL,
    version  BIGINT NOT NULL
) WITHOUT ROWID;
CREATE TABLE orders (
    id               TEXT PRIMARY KEY,
    user_id          TEXT NOT NULL,
    store_id         TEXT NOT NULL,
    store_owner_id   TEXT NOT NULL,
    status           TEXT NOT NULL,
    unpaid           BOOLEAN NOT NULL, 
    refunding        BOOLEAN NOT NULL,
    items            TEXT NOT NULL, 
    total_amount     BIGINT,
    payment_id       TEXT,
    cancelled_reason TEXT,
    history          TEXT NOT NULL,
    created_at       INTEGER NOT NULL,
    updated_at       INTEGER NOT NULL
, charged_amount BIGINT NOT NULL DEFAULT 0, refunded_amount BIGINT NOT NULL DEFAULT 0, refund_pending BOOLEAN NOT NULL DEFAULT FALSE);
CREATE INDEX orders_created ON orders (created_at, id);
CREATE INDEX orders_refund_pending ON orders (refund_pending, created_at) WHERE refund_pending = TRUE;
CREATE INDEX orders_store_owner ON orders (store_owner_id, created_at);
CREATE INDEX orders_unpaid ON orders (unpaid, created_at) WHERE unpaid = TRUE;
CREATE INDEX orders_unpaid_user ON orders (user_id, unpaid) WHERE unpaid = TRUE;
CREATE INDEX orders_user ON orders (user_id, created_at);
CREATE TABLE payment_reconciliations (
    key_fingerprint TEXT PRIMARY KEY,
    began_at        INTEGER NOT NULL, 
    read_up_to      INTEGER NOT NULL,
    compared_at     INTEGER, 
    agreed_at       INTEGER 
);
CREATE TABLE payment_unknown_charges (
    payment_key  TEXT PRIMARY KEY,
    order_id     TEXT NOT NULL,
    held_amount  BIGINT, 
    transactions TEXT NOT NULL, 
    alert_id     BIGINT, 
    found_at     INTEGER NOT NULL
);
CREATE INDEX payment_unknown_charges_alert ON payment_unknown_charges (alert_id);
CREATE INDEX payment_unknown_charges_found ON payment_unknown_charges (found_at);
CREATE TABLE payments (
    id                 TEXT PRIMARY KEY,
    order_id           TEXT NOT NULL UNIQUE,
    user_id            TEXT NOT NULL,
    store_owner_id     TEXT NOT NULL,
    order_name         TEXT NOT NULL,
    amount             BIGINT NOT NULL,
    status             TEXT NOT NULL,
    
    
    presented_key      TEXT,
    payment_key        TEXT UNIQUE,
    method             TEXT,
    cancel_reason      TEXT, 
    unsettled          BOOLEAN NOT NULL,
    failure_reason     TEXT,
    toss_code          TEXT,
    toss_message       TEXT,
    approved_amount    BIGINT,
    approved_at        INTEGER,
    refunded_at        INTEGER,
    refund_note        TEXT, 
    stock_confirmed_at INTEGER,
    problem            TEXT, 
    pursuit            TEXT NOT NULL, 
    check_at           INTEGER,
    ordered_at         INTEGER NOT NULL,
    created_at         INTEGER NOT NULL,
    updated_at         INTEGER NOT NULL
, refunded_amount BIGINT NOT NULL DEFAULT 0, accepted_refund BIGINT NOT NULL DEFAULT 0, recorded_by TEXT, refund_late_at INTEGER);
CREATE INDEX payments_check ON payments (check_at) WHERE check_at IS NOT NULL;
CREATE INDEX payments_presented ON payments (presented_key) WHERE presented_key IS NOT NULL;
CREATE INDEX payments_problem ON payments (problem) WHERE problem IS NOT NULL;
CREATE INDEX payments_refund_late ON payments (refund_late_at) WHERE refund_late_at IS NOT NULL;
CREATE TABLE product_stores (
    id       TEXT PRIMARY KEY,
    owner_id TEXT NOT NULL,
    deleted  BOOLEAN NOT NULL,
    version  BIGINT NOT NULL
) WITHOUT ROWID;
CREATE TABLE products (
    id          TEXT PRIMARY KEY,
    store_id    TEXT NOT NULL,
    owner_id    TEXT NOT NULL,
    sku         TEXT,
    name        TEXT NOT NULL,
    search_text TEXT NOT NULL, 
    price       BIGINT NOT NULL,
    stock       BIGINT NOT NULL CHECK (stock >= 0),
    movements   BIGINT NOT NULL, 
    status      TEXT NOT NULL,
    hidden      BOOLEAN NOT NULL, 
    retired     BOOLEAN NOT NULL, 
    version     BIGINT NOT NULL, 
    created_at  INTEGER NOT NULL,
    updated_at  INTEGER NOT NULL,
    UNIQUE (store_id, sku)
);
CREATE INDEX products_store ON products (store_id, id);
CREATE TABLE reservations (
    order_id   TEXT PRIMARY KEY,
    status     TEXT NOT NULL,
    items      TEXT NOT NULL,
    created_at INTEGER NOT NULL,
    updated_at INTEGER NOT NULL
);
CREATE TABLE schema_alert (
		id INTEGER PRIMARY KEY AUTOINCREMENT,
		version_id INTEGER NOT NULL,
		is_applied INTEGER NOT NULL,
		tstamp TIMESTAMP DEFAULT (datetime('now'))
	);
CREATE TABLE schema_analytics (
		id INTEGER PRIMARY KEY AUTOINCREMENT,
		version_id INTEGER NOT NULL,
		is_applied INTEGER NOT NULL,
		tstamp TIMESTAMP DEFAULT (datetime('now'))
	);
CREATE TABLE schema_audit (
		id INTEGER PRIMARY KEY AUTOINCREMENT,
		version_id INTEGER NOT NULL,
		is_applied INTEGER NOT NULL,
		tstamp TIMESTAMP DEFAULT (datetime('now'))
	);
CREATE TABLE schema_bus (
		id INTEGER PRIMARY KEY AUTOINCREMENT,
		version_id INTEGER NOT NULL,
		is_applied INTEGER NOT NULL,
		tstamp TIMESTAMP DEFAULT (datetime('now'))
	);
CREATE TABLE schema_crawl (
		id INTEGER PRIMARY KEY AUTOINCREMENT,
		version_id INTEGER NOT NULL,
		is_applied INTEGER NOT NULL,
		tstamp TIMESTAMP DEFAULT (datetime('now'))
	);
CREATE TABLE schema_cron (
		id INTEGER PRIMARY KEY AUTOINCREMENT,
		version_id INTEGER NOT NULL,
		is_applied INTEGER NOT NULL,
		tstamp TIMESTAMP DEFAULT (datetime('now'))
	);
CREATE TABLE schema_news (
		id INTEGER PRIMARY KEY AUTOINCREMENT,
		version_id INTEGER NOT NULL,
		is_applied INTEGER NOT NULL,
		tstamp TIMESTAMP DEFAULT (datetime('now'))
	);
CREATE TABLE schema_notification (
		id INTEGER PRIMARY KEY AUTOINCREMENT,
		version_id INTEGER NOT NULL,
		is_applied INTEGER NOT NULL,
		tstamp TIMESTAMP DEFAULT (datetime('now'))
	);
CREATE TABLE schema_once (
		id INTEGER PRIMARY KEY AUTOINCREMENT,
		version_id INTEGER NOT NULL,
		is_applied INTEGER NOT NULL,
		tstamp TIMESTAMP DEFAULT (datetime('now'))
	);
CREATE TABLE schema_order (
		id INTEGER PRIMARY KEY AUTOINCREMENT,
		version_id INTEGER NOT NULL,
		is_applied INTEGER NOT NULL,
		tstamp TIMESTAMP DEFAULT (datetime('now'))
	);
CREATE TABLE schema_payment (
		id INTEGER PRIMARY KEY AUTOINCREMENT,
		version_id INTEGER NOT NULL,
		is_applied INTEGER NOT NULL,
		tstamp TIMESTAMP DEFAULT (datetime('now'))
	);
CREATE TABLE schema_product (
		id INTEGER PRIMARY KEY AUTOINCREMENT,
		version_id INTEGER NOT NULL,
		is_applied INTEGER NOT NULL,
		tstamp TIMESTAMP DEFAULT (datetime('now'))
	);
CREATE TABLE schema_store (
		id INTEGER PRIMARY KEY AUTOINCREMENT,
		version_id INTEGER NOT NULL,
		is_applied INTEGER NOT NULL,
		tstamp TIMESTAMP DEFAULT (datetime('now'))
	);
CREATE TABLE schema_token (
		id INTEGER PRIMARY KEY AUTOINCREMENT,
		version_id INTEGER NOT NULL,
		is_applied INTEGER NOT NULL,
		tstamp TIMESTAMP DEFAULT (datetime('now'))
	);
CREATE TABLE schema_user (
		id INTEGER PRIMARY KEY AUTOINCREMENT,
		version_id INTEGER NOT NULL,
		is_applied INTEGER NOT NULL,
		tstamp TIMESTAMP DEFAULT (datetime('now'))
	);
CREATE TABLE schema_watch (
		id INTEGER PRIMARY KEY AUTOINCREMENT,
		version_id INTEGER NOT NULL,
		is_applied INTEGER NOT NULL,
		tstamp TIMESTAMP DEFAULT (datetime('now'))
	);
CREATE TABLE schema_webhook (
		id INTEGER PRIMARY KEY AUTOINCREMENT,
		version_id INTEGER NOT NULL,
		is_applied INTEGER NOT NULL,
		tstamp TIMESTAMP DEFAULT (datetime('now'))
	);
CREATE TABLE stock_ledger (
    product_id  TEXT NOT NULL,
    seq         BIGINT NOT NULL,
    kind        TEXT NOT NULL,
    delta       BIGINT NOT NULL,
    stock_after BIGINT NOT NULL,
    order_id    TEXT,
    user_id     TEXT,
    reason      TEXT,
    created_at  INTEGER NOT NULL,
    PRIMARY KEY (product_id, seq)
) WITHOUT ROWID;
CREATE INDEX stock_ledger_order ON stock_ledger (order_id) WHERE order_id IS NOT NULL;
CREATE TABLE stores (
    id         TEXT PRIMARY KEY,
    owner_id   TEXT NOT NULL,
    name       TEXT NOT NULL,
    status     TEXT NOT NULL,
    version    BIGINT NOT NULL, 
    created_at INTEGER NOT NULL,
    deleted_at INTEGER
);
CREATE INDEX stores_deleted ON stores (deleted_at) WHERE deleted_at IS NOT NULL;
CREATE INDEX stores_owner ON stores (owner_id, id);
CREATE TABLE token_revocations (
    subject    TEXT PRIMARY KEY, 
    version    BIGINT NOT NULL, 
    expires_at INTEGER NOT NULL 
) WITHOUT ROWID;
CREATE INDEX token_revocations_expiry ON token_revocations (expires_at);
CREATE TABLE user_refresh_tokens (
    token_hash TEXT PRIMARY KEY,
    user_id    TEXT NOT NULL,
    expires_at INTEGER NOT NULL
, sign_in TEXT) WITHOUT ROWID;
CREATE INDEX user_refresh_tokens_expiry ON user_refresh_tokens (expires_at);
CREATE INDEX user_refresh_tokens_sign_in ON user_refresh_tokens (sign_in);
CREATE TABLE users (
    id            TEXT PRIMARY KEY,
    email         TEXT NOT NULL UNIQUE, 
    password_hash TEXT NOT NULL,
    name          TEXT NOT NULL,
    language      TEXT NOT NULL,
    role          TEXT NOT NULL,
    version       BIGINT NOT NULL,
    created_at    INTEGER NOT NULL
, demoted BOOLEAN NOT NULL DEFAULT FALSE);
CREATE TABLE watch_channels (
    watch_id     BIGINT NOT NULL,
    channel      TEXT NOT NULL,
    address      TEXT NOT NULL,
    told_batch   BIGINT NOT NULL,
    told_until   INTEGER NOT NULL, 
    streak       INTEGER NOT NULL, 
    next_at      INTEGER NOT NULL, 
    event_id     TEXT, 
    message_id   TEXT, 
    failures     INTEGER NOT NULL,
    last_error   TEXT,
    last_sent_at INTEGER,
    PRIMARY KEY (watch_id, channel)
) WITHOUT ROWID;
CREATE TABLE watch_matches (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    watch_id    BIGINT NOT NULL,
    match_key   TEXT NOT NULL,
    batch       BIGINT NOT NULL, 
    match_rank  BIGINT NOT NULL,
    title       TEXT NOT NULL,
    detail      TEXT NOT NULL,
    url         TEXT NOT NULL,
    data_json   TEXT NOT NULL,
    recorded_at INTEGER NOT NULL
);
CREATE INDEX watch_matches_by_batch ON watch_matches (watch_id, batch, id);
CREATE INDEX watch_matches_by_key ON watch_matches (watch_id, match_key);
CREATE TABLE watch_messages (
    id              TEXT NOT NULL PRIMARY KEY,
    watch_id        BIGINT NOT NULL,
    channel         TEXT NOT NULL,
    last_batch      BIGINT NOT NULL,
    match_count     BIGINT NOT NULL,
    period_start    INTEGER NOT NULL,
    period_end      INTEGER NOT NULL,
    content         TEXT NOT NULL, 
    payload         TEXT NOT NULL, 
    attachment_name TEXT, 
    attachment_type TEXT NOT NULL,
    attachment      BLOB,
    created_at      INTEGER NOT NULL,
    sent_at         INTEGER
);
CREATE INDEX watch_messages_by_watch ON watch_messages (watch_id, sent_at);
CREATE TABLE watches (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    kind        TEXT NOT NULL,
    name        TEXT NOT NULL,
    filter_json TEXT NOT NULL,
    language    TEXT NOT NULL,
    digest_cron TEXT,
    status      TEXT NOT NULL,
    secret      TEXT NOT NULL,
    last_batch  BIGINT NOT NULL,
    gathered_at INTEGER NOT NULL, 
    created_at  INTEGER NOT NULL
);
CREATE TABLE webhooks (
    id              INTEGER PRIMARY KEY AUTOINCREMENT,
    url             TEXT NOT NULL,
    secret          TEXT NOT NULL,
    topics          TEXT NOT NULL, 
    status          TEXT NOT NULL,
    paused_until    INTEGER, 
    last_error      TEXT, 
    last_success_at INTEGER,
    created_at      INTEGER NOT NULL
, name TEXT);
INSERT INTO alert_channels (name, free_at, holder, failures) VALUES
('slack',1741741324123456,NULL,0);
INSERT INTO alert_notices (alert_id, channel, dedup_key, tried_at, told_at, told_rank, told_count, done) VALUES
(1,'slack','pabal-3ZVQDCC6CPJ3447QUR4YOOFW37',1741741200123456,1741741200123456,2,1,1),
(2,'slack','pabal-C2NWKDDD5N2VNESCLMNYWQ2DJR',1741741261123456,1741741261123456,2,1,1),
(3,'slack','pabal-IEZ7HYKPTD6G2W4G4GMZHKNOPQ',1741741201123456,1741741201123456,3,1,1),
(4,'slack','pabal-PN6UHMV4OOHGX2BBNCD4OJJIRJ',1741741321123456,1741741321123456,2,1,0),
(5,'slack','pabal-5JCAGHYOKOGJ4VYVUGZFI4PKDN',1741741322123456,1741741322123456,2,1,0),
(6,'slack','pabal-PEP5ESBF36I7KLNAIY57UQURVF',1741741323123456,1741741323123456,2,1,0);
INSERT INTO alerts (id, cause, open_cause, severity, worst_rank, summary, occurrences, first_at, last_at, resolved_at) VALUES
(1,'news-stale',NULL,'HIGH',2,'No news sweep has succeeded for 8d, so articles from 2025-03-02 on may be missing. /api/collector/runs says why.',1,1741654800123456,1741654800123456,1741654800123456),
(2,'news-stale',NULL,'HIGH',2,'No news sweep has succeeded for 1d, so articles from 2025-03-11 on may be missing. /api/collector/runs says why.',1,1741741200123456,1741741200123456,1741741200123456),
(3,'payment-partly-refunded',NULL,'CRITICAL',3,'Payment 01a2c55b-6358-70c2-8b3e-e2146d9e186c of order 01a2c55b-6356-7c92-b271-dcbcfd7086dc (36000 won) needs a person: it was refunded in part at Toss. /api/v1/payments?needsPerson=true lists all that do.',1,1741741200123456,1741741200123456,1741741200123456),
(4,'payment-unknown-charge','payment-unknown-charge','HIGH',2,'Toss has charges that belong to no payment here: 1 in all, the latest for the orders an-order-of-another-system (5000 won). Pabal does not refund them. /api/v1/payments/unknown-charges lists them; resolve this alert to dismiss them.',1,1741741200123456,1741741200123456,NULL),
(5,'dead-letter:webhook.1','dead-letter:webhook.1','HIGH',2,'A message for webhook.1 is a dead letter (pabal dead show 1): the answer was HTTP 500 Internal Server Error',1,1741741321123456,1741741321123456,NULL),
(6,'invented:2025-03-12T01:02:01Z','invented:2025-03-12T01:02:01Z','HIGH',2,'An invented alert.',1,1741741321123456,1741741321123456,NULL),
(7,'news-quota','news-quota','WARNING',1,'The news API''s daily quota is used up. Run 01a2c55b-6471-720d-9390-cde83ca76baf goes on at midnight in Korea.',1,1741741323123456,1741741323123456,NULL);
INSERT INTO analytics_days (day_date, total_orders, total_sales, avg_order, top_products, revision, indexed_revision, indexed_in) VALUES
('2025-03-10',0,0,0,'[]',1,NULL,NULL),
('2025-03-11',1,36000,36000,'[{"productId":"01a2c55b-625e-7e5a-8e16-e6dc52365056","name":"보성 녹차","qty":2,"sales":36000}]',1,NULL,NULL);
INSERT INTO articles (article_id, origin_id, source_id, written_at, modified_at, title, content, source_url, created_at, updated_at) VALUES
('1','1','yonhapnews',1740963600000000,1741654800123456,'산불(종합)','''불길''이 잡혔다; "완진" \ 100% 🔥?',NULL,1740963600123456,1741654800123456),
('10','10','yonhapnews',1740963600000000,1740963600000000,'산불','10보',NULL,1740963600123456,1740963600123456),
('100','100','yonhapnews',1740963600000000,1740963600000000,'산불','100보',NULL,1740963600123456,1740963600123456),
('101','101','yonhapnews',1740963600000000,1740963600000000,'호우','101보',NULL,1740963600123456,1740963600123456),
('102','102','yonhapnews',1740963600000000,1740963600000000,'지진','102보',NULL,1740963600123456,1740963600123456),
('103','103','yonhapnews',1740963600000000,1740963600000000,'산불','103보',NULL,1740963600123456,1740963600123456),
('104','104','yonhapnews',1740963600000000,1740963600000000,'호우','104보',NULL,1740963600123456,1740963600123456),
('105','105','yonhapnews',1740963600000000,1740963600000000,'지진','105보',NULL,1740963600123456,1740963600123456),
('106','106','yonhapnews',1740963600000000,1740963600000000,'산불','106보',NULL,1740963600123456,1740963600123456),
('107','107','yonhapnews',1740963600000000,1740963600000000,'호우','107보',NULL,1740963600123456,1740963600123456),
('108','108','yonhapnews',1740963600000000,1740963600000000,'지진','108보',NULL,1740963600123456,1740963600123456),
('109','109','yonhapnews',1740963600000000,1740963600000000,'산불','109보',NULL,1740963600123456,1740963600123456),
('11','11','yonhapnews',1740963600000000,1740963600000000,'호우','11보',NULL,1740963600123456,1740963600123456),
('110','110','yonhapnews',1740963600000000,1740963600000000,'호우','110보',NULL,1740963600123456,1740963600123456),
('111','111','yonhapnews',1740963600000000,1740963600000000,'지진','111보',NULL,1740963600123456,1740963600123456),
('112','112','yonhapnews',1740963600000000,1740963600000000,'산불','112보',NULL,1740963600123456,1740963600123456),
('113','113','yonhapnews',1740963600000000,1740963600000000,'호우','113보',NULL,1740963600123456,1740963600123456),
('114','114','yonhapnews',1740963600000000,1740963600000000,'지진','114보',NULL,1740963600123456,1740963600123456),
('115','115','yonhapnews',1740963600000000,1740963600000000,'산불','115보',NULL,1740963600123456,1740963600123456),
('116','116','yonhapnews',1740963600000000,1740963600000000,'호우','116보',NULL,1740963600123456,1740963600123456),
('117','117','yonhapnews',1740963600000000,1740963600000000,'지진','117보',NULL,1740963600123456,1740963600123456),
('118','118','yonhapnews',1740963600000000,1740963600000000,'산불','118보',NULL,1740963600123456,1740963600123456),
('119','119','yonhapnews',1740963600000000,1740963600000000,'호우','119보',NULL,1740963600123456,1740963600123456),
('12','12','yonhapnews',1740963600000000,1740963600000000,'지진','12보',NULL,1740963600123456,1740963600123456),
('120','120','yonhapnews',1740963600000000,1740963600000000,'지진','120보',NULL,1740963600123456,1740963600123456),
('121','121','yonhapnews',1740963600000000,1740963600000000,'산불','121보',NULL,1740963600123456,1740963600123456),
('122','122','yonhapnews',1740963600000000,1740963600000000,'호우','122보',NULL,1740963600123456,1740963600123456),
('123','123','yonhapnews',1740963600000000,1740963600000000,'지진','123보',NULL,1740963600123456,1740963600123456),
('124','124','yonhapnews',1740963600000000,1740963600000000,'산불','124보',NULL,1740963600123456,1740963600123456),
('125','125','yonhapnews',1740963600000000,1740963600000000,'호우','125보',NULL,1740963600123456,1740963600123456),
('126','126','yonhapnews',1740963600000000,1740963600000000,'지진','126보',NULL,1740963600123456,1740963600123456),
('127','127','yonhapnews',1740963600000000,1740963600000000,'산불','127보',NULL,1740963600123456,1740963600123456),
('128','128','yonhapnews',1740963600000000,1740963600000000,'호우','128보',NULL,1740963600123456,1740963600123456),
('129','129','yonhapnews',1740963600000000,1740963600000000,'지진','129보',NULL,1740963600123456,1740963600123456),
('13','13','yonhapnews',1740963600000000,1740963600000000,'산불','13보',NULL,1740963600123456,1740963600123456),
('130','130','yonhapnews',1740963600000000,1740963600000000,'산불','130보',NULL,1740963600123456,1740963600123456),
('131','131','yonhapnews',1740963600000000,1740963600000000,'호우','131보',NULL,1740963600123456,1740963600123456),
('132','132','yonhapnews',1740963600000000,1740963600000000,'지진','132보',NULL,1740963600123456,1740963600123456),
('133','133','yonhapnews',1740963600000000,1740963600000000,'산불','133보',NULL,1740963600123456,1740963600123456),
('134','134','yonhapnews',1740963600000000,1740963600000000,'호우','134보',NULL,1740963600123456,1740963600123456),
('135','135','yonhapnews',1740963600000000,1740963600000000,'지진','135보',NULL,1740963600123456,1740963600123456),
('136','136','yonhapnews',1740963600000000,1740963600000000,'산불','136보',NULL,1740963600123456,1740963600123456),
('137','137','yonhapnews',1740963600000000,1740963600000000,'호우','137보',NULL,1740963600123456,1740963600123456),
('138','138','yonhapnews',1740963600000000,1740963600000000,'지진','138보',NULL,1740963600123456,1740963600123456),
('139','139','yonhapnews',1740963600000000,1740963600000000,'산불','139보',NULL,1740963600123456,1740963600123456),
('14','14','yonhapnews',1740963600000000,1740963600000000,'호우','14보',NULL,1740963600123456,1740963600123456),
('140','140','yonhapnews',1740963600000000,1740963600000000,'호우','140보',NULL,1740963600123456,1740963600123456),
('141','141','yonhapnews',1740963600000000,1740963600000000,'지진','141보',NULL,1740963600123456,1740963600123456),
('142','142','yonhapnews',1740963600000000,1740963600000000,'산불','142보',NULL,1740963600123456,1740963600123456),
('143','143','yonhapnews',1740963600000000,1740963600000000,'호우','143보',NULL,1740963600123456,1740963600123456),
('144','144','yonhapnews',1740963600000000,1740963600000000,'지진','144보',NULL,1740963600123456,1740963600123456),
('145','145','yonhapnews',1740963600000000,1740963600000000,'산불','145보',NULL,1740963600123456,1740963600123456),
('146','146','yonhapnews',1740963600000000,1740963600000000,'호우','146보',NULL,1740963600123456,1740963600123456),
('147','147','yonhapnews',1740963600000000,1740963600000000,'지진','147보',NULL,1740963600123456,1740963600123456),
('148','148','yonhapnews',1740963600000000,1740963600000000,'산불','148보',NULL,1740963600123456,1740963600123456),
('149','149','yonhapnews',1740963600000000,1740963600000000,'호우','149보',NULL,1740963600123456,1740963600123456),
('15','15','yonhapnews',1740963600000000,1740963600000000,'지진','15보',NULL,1740963600123456,1740963600123456),
('150','150','yonhapnews',1740963600000000,1740963600000000,'지진','150보',NULL,1740963600123456,1740963600123456),
('151','151','yonhapnews',1740963600000000,1740963600000000,'산불','151보',NULL,1740963600123456,1740963600123456),
('152','152','yonhapnews',1740963600000000,1740963600000000,'호우','152보',NULL,1740963600123456,1740963600123456),
('153','153','yonhapnews',1740963600000000,1740963600000000,'지진','153보',NULL,1740963600123456,1740963600123456),
('154','154','yonhapnews',1740963600000000,1740963600000000,'산불','154보',NULL,1740963600123456,1740963600123456),
('155','155','yonhapnews',1740963600000000,1740963600000000,'호우','155보',NULL,1740963600123456,1740963600123456),
('156','156','yonhapnews',1740963600000000,1740963600000000,'지진','156보',NULL,1740963600123456,1740963600123456),
('157','157','yonhapnews',1740963600000000,1740963600000000,'산불','157보',NULL,1740963600123456,1740963600123456),
('158','158','yonhapnews',1740963600000000,1740963600000000,'호우','158보',NULL,1740963600123456,1740963600123456),
('159','159','yonhapnews',1740963600000000,1740963600000000,'지진','159보',NULL,1740963600123456,1740963600123456),
('16','16','yonhapnews',1740963600000000,1740963600000000,'산불','16보',NULL,1740963600123456,1740963600123456),
('160','160','yonhapnews',1740963600000000,1740963600000000,'산불','160보',NULL,1740963600123456,1740963600123456),
('161','161','yonhapnews',1740963600000000,1740963600000000,'호우','161보',NULL,1740963600123456,1740963600123456),
('162','162','yonhapnews',1740963600000000,1740963600000000,'지진','162보',NULL,1740963600123456,1740963600123456),
('163','163','yonhapnews',1740963600000000,1740963600000000,'산불','163보',NULL,1740963600123456,1740963600123456),
('164','164','yonhapnews',1740963600000000,1740963600000000,'호우','164보',NULL,1740963600123456,1740963600123456),
('165','165','yonhapnews',1740963600000000,1740963600000000,'지진','165보',NULL,1740963600123456,1740963600123456),
('166','166','yonhapnews',1740963600000000,1740963600000000,'산불','166보',NULL,1740963600123456,1740963600123456),
('167','167','yonhapnews',1740963600000000,1740963600000000,'호우','167보',NULL,1740963600123456,1740963600123456),
('168','168','yonhapnews',1740963600000000,1740963600000000,'지진','168보',NULL,1740963600123456,1740963600123456),
('169','169','yonhapnews',1740963600000000,1740963600000000,'산불','169보',NULL,1740963600123456,1740963600123456),
('17','17','yonhapnews',1740963600000000,1740963600000000,'호우','17보',NULL,1740963600123456,1740963600123456),
('170','170','yonhapnews',1740963600000000,1740963600000000,'호우','170보',NULL,1740963600123456,1740963600123456),
('171','171','yonhapnews',1740963600000000,1740963600000000,'지진','171보',NULL,1740963600123456,1740963600123456),
('172','172','yonhapnews',1740963600000000,1740963600000000,'산불','172보',NULL,1740963600123456,1740963600123456),
('173','173','yonhapnews',1740963600000000,1740963600000000,'호우','173보',NULL,1740963600123456,1740963600123456),
('174','174','yonhapnews',1740963600000000,1740963600000000,'지진','174보',NULL,1740963600123456,1740963600123456),
('175','175','yonhapnews',1740963600000000,1740963600000000,'산불','175보',NULL,1740963600123456,1740963600123456),
('176','176','yonhapnews',1740963600000000,1740963600000000,'호우','176보',NULL,1740963600123456,1740963600123456),
('177','177','yonhapnews',1740963600000000,1740963600000000,'지진','177보',NULL,1740963600123456,1740963600123456),
('178','178','yonhapnews',1740963600000000,1740963600000000,'산불','178보',NULL,1740963600123456,1740963600123456),
('179','179','yonhapnews',1740963600000000,1740963600000000,'호우','179보',NULL,1740963600123456,1740963600123456),
('18','18','yonhapnews',1740963600000000,1740963600000000,'지진','18보',NULL,1740963600123456,1740963600123456),
('180','180','yonhapnews',1740963600000000,1740963600000000,'지진','180보',NULL,1740963600123456,1740963600123456),
('181','181','yonhapnews',1740963600000000,1740963600000000,'산불','181보',NULL,1740963600123456,1740963600123456),
('182','182','yonhapnews',1740963600000000,1740963600000000,'호우','182보',NULL,1740963600123456,1740963600123456),
('183','183','yonhapnews',1740963600000000,1740963600000000,'지진','183보',NULL,1740963600123456,1740963600123456),
('184','184','yonhapnews',1740963600000000,1740963600000000,'산불','184보',NULL,1740963600123456,1740963600123456),
('185','185','yonhapnews',1740963600000000,1740963600000000,'호우','185보',NULL,1740963600123456,1740963600123456),
('186','186','yonhapnews',1740963600000000,1740963600000000,'지진','186보',NULL,1740963600123456,1740963600123456),
('187','187','yonhapnews',1740963600000000,1740963600000000,'산불','187보',NULL,1740963600123456,1740963600123456),
('188','188','yonhapnews',1740963600000000,1740963600000000,'호우','188보',NULL,1740963600123456,1740963600123456),
('189','189','yonhapnews',1740963600000000,1740963600000000,'지진','189보',NULL,1740963600123456,1740963600123456),
('19','19','yonhapnews',1740963600000000,1740963600000000,'산불','19보',NULL,1740963600123456,1740963600123456),
('190','190','yonhapnews',1740963600000000,1740963600000000,'산불','190보',NULL,1740963600123456,1740963600123456),
('191','191','yonhapnews',1740963600000000,1740963600000000,'호우','191보',NULL,1740963600123456,1740963600123456),
('192','192','yonhapnews',1740963600000000,1740963600000000,'지진','192보',NULL,1740963600123456,1740963600123456),
('193','193','yonhapnews',1740963600000000,1740963600000000,'산불','193보',NULL,1740963600123456,1740963600123456),
('194','194','yonhapnews',1740963600000000,1740963600000000,'호우','194보',NULL,1740963600123456,1740963600123456),
('195','195','yonhapnews',1740963600000000,1740963600000000,'지진','195보',NULL,1740963600123456,1740963600123456),
('196','196','yonhapnews',1740963600000000,1740963600000000,'산불','196보',NULL,1740963600123456,1740963600123456),
('197','197','yonhapnews',1740963600000000,1740963600000000,'호우','197보',NULL,1740963600123456,1740963600123456),
('198','198','yonhapnews',1740963600000000,1740963600000000,'지진','198보',NULL,1740963600123456,1740963600123456),
('199','199','yonhapnews',1740963600000000,1740963600000000,'산불','199보',NULL,1740963600123456,1740963600123456),
('2','2','yonhapnews',1740963600000000,1740963600000000,'호우','2보',NULL,1740963600123456,1740963600123456),
('20','20','yonhapnews',1740963600000000,1740963600000000,'호우','20보',NULL,1740963600123456,1740963600123456),
('200','200','yonhapnews',1740963600000000,1740963600000000,'호우','200보',NULL,1740963600123456,1740963600123456),
('21','21','yonhapnews',1740963600000000,1740963600000000,'지진','21보',NULL,1740963600123456,1740963600123456),
('22','22','yonhapnews',1740963600000000,1740963600000000,'산불','22보',NULL,1740963600123456,1740963600123456),
('23','23','yonhapnews',1740963600000000,1740963600000000,'호우','23보',NULL,1740963600123456,1740963600123456),
('24','24','yonhapnews',1740963600000000,1740963600000000,'지진','24보',NULL,1740963600123456,1740963600123456),
('25','25','yonhapnews',1740963600000000,1740963600000000,'산불','25보',NULL,1740963600123456,1740963600123456),
('26','26','yonhapnews',1740963600000000,1740963600000000,'호우','26보',NULL,1740963600123456,1740963600123456),
('27','27','yonhapnews',1740963600000000,1740963600000000,'지진','27보',NULL,1740963600123456,1740963600123456),
('28','28','yonhapnews',1740963600000000,1740963600000000,'산불','28보',NULL,1740963600123456,1740963600123456),
('29','29','yonhapnews',1740963600000000,1740963600000000,'호우','29보',NULL,1740963600123456,1740963600123456),
('3','3','yonhapnews',1740963600000000,1740963600000000,'지진','3보',NULL,1740963600123456,1740963600123456),
('30','30','yonhapnews',1740963600000000,1740963600000000,'지진','30보',NULL,1740963600123456,1740963600123456),
('301','301','yonhapnews',1741741323000000,1741741323000000,'대설','첫 줄
둘째 줄',NULL,1741741323123456,1741741323123456),
('302','302','yonhapnews',1741741323000000,1741741323000000,'대설','첫 줄
둘째 줄',NULL,1741741323123456,1741741323123456),
('31','31','yonhapnews',1740963600000000,1740963600000000,'산불','31보',NULL,1740963600123456,1740963600123456),
('32','32','yonhapnews',1740963600000000,1740963600000000,'호우','32보',NULL,1740963600123456,1740963600123456),
('33','33','yonhapnews',1740963600000000,1740963600000000,'지진','33보',NULL,1740963600123456,1740963600123456),
('34','34','yonhapnews',1740963600000000,1740963600000000,'산불','34보',NULL,1740963600123456,1740963600123456),
('35','35','yonhapnews',1740963600000000,1740963600000000,'호우','35보',NULL,1740963600123456,1740963600123456),
('36','36','yonhapnews',1740963600000000,1740963600000000,'지진','36보',NULL,1740963600123456,1740963600123456),
('37','37','yonhapnews',1740963600000000,1740963600000000,'산불','37보',NULL,1740963600123456,1740963600123456),
('38','38','yonhapnews',1740963600000000,1740963600000000,'호우','38보',NULL,1740963600123456,1740963600123456),
('39','39','yonhapnews',1740963600000000,1740963600000000,'지진','39보',NULL,1740963600123456,1740963600123456),
('4','4','yonhapnews',1740963600000000,1740963600000000,'산불','4보',NULL,1740963600123456,1740963600123456),
('40','40','yonhapnews',1740963600000000,1740963600000000,'산불','40보',NULL,1740963600123456,1740963600123456),
('41','41','yonhapnews',1740963600000000,1740963600000000,'호우','41보',NULL,1740963600123456,1740963600123456),
('42','42','yonhapnews',1740963600000000,1740963600000000,'지진','42보',NULL,1740963600123456,1740963600123456),
('43','43','yonhapnews',1740963600000000,1740963600000000,'산불','43보',NULL,1740963600123456,1740963600123456),
('44','44','yonhapnews',1740963600000000,1740963600000000,'호우','44보',NULL,1740963600123456,1740963600123456),
('45','45','yonhapnews',1740963600000000,1740963600000000,'지진','45보',NULL,1740963600123456,1740963600123456),
('46','46','yonhapnews',1740963600000000,1740963600000000,'산불','46보',NULL,1740963600123456,1740963600123456),
('47','47','yonhapnews',1740963600000000,1740963600000000,'호우','47보',NULL,1740963600123456,1740963600123456),
('48','48','yonhapnews',1740963600000000,1740963600000000,'지진','48보',NULL,1740963600123456,1740963600123456),
('49','49','yonhapnews',1740963600000000,1740963600000000,'산불','49보',NULL,1740963600123456,1740963600123456),
('5','5','yonhapnews',1740963600000000,1740963600000000,'호우','5보',NULL,1740963600123456,1740963600123456),
('50','50','yonhapnews',1740963600000000,1740963600000000,'호우','50보',NULL,1740963600123456,1740963600123456),
('51','51','yonhapnews',1740963600000000,1740963600000000,'지진','51보',NULL,1740963600123456,1740963600123456),
('52','52','yonhapnews',1740963600000000,1740963600000000,'산불','52보',NULL,1740963600123456,1740963600123456),
('53','53','yonhapnews',1740963600000000,1740963600000000,'호우','53보',NULL,1740963600123456,1740963600123456),
('54','54','yonhapnews',1740963600000000,1740963600000000,'지진','54보',NULL,1740963600123456,1740963600123456),
('55','55','yonhapnews',1740963600000000,1740963600000000,'산불','55보',NULL,1740963600123456,1740963600123456),
('56','56','yonhapnews',1740963600000000,1740963600000000,'호우','56보',NULL,1740963600123456,1740963600123456),
('57','57','yonhapnews',1740963600000000,1740963600000000,'지진','57보',NULL,1740963600123456,1740963600123456),
('58','58','yonhapnews',1740963600000000,1740963600000000,'산불','58보',NULL,1740963600123456,1740963600123456),
('59','59','yonhapnews',1740963600000000,1740963600000000,'호우','59보',NULL,1740963600123456,1740963600123456),
('6','6','yonhapnews',1740963600000000,1740963600000000,'지진','6보',NULL,1740963600123456,1740963600123456),
('60','60','yonhapnews',1740963600000000,1740963600000000,'지진','60보',NULL,1740963600123456,1740963600123456),
('61','61','yonhapnews',1740963600000000,1740963600000000,'산불','61보',NULL,1740963600123456,1740963600123456),
('62','62','yonhapnews',1740963600000000,1740963600000000,'호우','62보',NULL,1740963600123456,1740963600123456),
('63','63','yonhapnews',1740963600000000,1740963600000000,'지진','63보',NULL,1740963600123456,1740963600123456),
('64','64','yonhapnews',1740963600000000,1740963600000000,'산불','64보',NULL,1740963600123456,1740963600123456),
('65','65','yonhapnews',1740963600000000,1740963600000000,'호우','65보',NULL,1740963600123456,1740963600123456),
('66','66','yonhapnews',1740963600000000,1740963600000000,'지진','66보',NULL,1740963600123456,1740963600123456),
('67','67','yonhapnews',1740963600000000,1740963600000000,'산불','67보',NULL,1740963600123456,1740963600123456),
('68','68','yonhapnews',1740963600000000,1740963600000000,'호우','68보',NULL,1740963600123456,1740963600123456),
('69','69','yonhapnews',1740963600000000,1740963600000000,'지진','69보',NULL,1740963600123456,1740963600123456),
('7','7','yonhapnews',1740963600000000,1740963600000000,'산불','7보',NULL,1740963600123456,1740963600123456),
('70','70','yonhapnews',1740963600000000,1740963600000000,'산불','70보',NULL,1740963600123456,1740963600123456),
('71','71','yonhapnews',1740963600000000,1740963600000000,'호우','71보',NULL,1740963600123456,1740963600123456),
('72','72','yonhapnews',1740963600000000,1740963600000000,'지진','72보',NULL,1740963600123456,1740963600123456),
('73','73','yonhapnews',1740963600000000,1740963600000000,'산불','73보',NULL,1740963600123456,1740963600123456),
('74','74','yonhapnews',1740963600000000,1740963600000000,'호우','74보',NULL,1740963600123456,1740963600123456),
('75','75','yonhapnews',1740963600000000,1740963600000000,'지진','75보',NULL,1740963600123456,1740963600123456),
('76','76','yonhapnews',1740963600000000,1740963600000000,'산불','76보',NULL,1740963600123456,1740963600123456),
('77','77','yonhapnews',1740963600000000,1740963600000000,'호우','77보',NULL,1740963600123456,1740963600123456),
('78','78','yonhapnews',1740963600000000,1740963600000000,'지진','78보',NULL,1740963600123456,1740963600123456),
('79','79','yonhapnews',1740963600000000,1740963600000000,'산불','79보',NULL,1740963600123456,1740963600123456),
('8','8','yonhapnews',1740963600000000,1740963600000000,'호우','8보',NULL,1740963600123456,1740963600123456),
('80','80','yonhapnews',1740963600000000,1740963600000000,'호우','80보',NULL,1740963600123456,1740963600123456),
('81','81','yonhapnews',1740963600000000,1740963600000000,'지진','81보',NULL,1740963600123456,1740963600123456),
('82','82','yonhapnews',1740963600000000,1740963600000000,'산불','82보',NULL,1740963600123456,1740963600123456),
('83','83','yonhapnews',1740963600000000,1740963600000000,'호우','83보',NULL,1740963600123456,1740963600123456),
('84','84','yonhapnews',1740963600000000,1740963600000000,'지진','84보',NULL,1740963600123456,1740963600123456),
('85','85','yonhapnews',1740963600000000,1740963600000000,'산불','85보',NULL,1740963600123456,1740963600123456),
('86','86','yonhapnews',1740963600000000,1740963600000000,'호우','86보',NULL,1740963600123456,1740963600123456),
('87','87','yonhapnews',1740963600000000,1740963600000000,'지진','87보',NULL,1740963600123456,1740963600123456),
('88','88','yonhapnews',1740963600000000,1740963600000000,'산불','88보',NULL,1740963600123456,1740963600123456),
('89','89','yonhapnews',1740963600000000,1740963600000000,'호우','89보',NULL,1740963600123456,1740963600123456),
('9','9','yonhapnews',1740963600000000,1740963600000000,'지진','9보',NULL,1740963600123456,1740963600123456),
('90','90','yonhapnews',1740963600000000,1740963600000000,'지진','90보',NULL,1740963600123456,1740963600123456),
('91','91','yonhapnews',1740963600000000,1740963600000000,'산불','91보',NULL,1740963600123456,1740963600123456),
('92','92','yonhapnews',1740963600000000,1740963600000000,'호우','92보',NULL,1740963600123456,1740963600123456),
('93','93','yonhapnews',1740963600000000,1740963600000000,'지진','93보',NULL,1740963600123456,1740963600123456),
('94','94','yonhapnews',1740963600000000,1740963600000000,'산불','94보',NULL,1740963600123456,1740963600123456),
('95','95','yonhapnews',1740963600000000,1740963600000000,'호우','95보',NULL,1740963600123456,1740963600123456),
('96','96','yonhapnews',1740963600000000,1740963600000000,'지진','96보',NULL,1740963600123456,1740963600123456),
('97','97','yonhapnews',1740963600000000,1740963600000000,'산불','97보',NULL,1740963600123456,1740963600123456),
('98','98','yonhapnews',1740963600000000,1740963600000000,'호우','98보',NULL,1740963600123456,1740963600123456),
('99','99','yonhapnews',1740963600000000,1740963600000000,'지진','99보',NULL,1740963600123456,1740963600123456);
INSERT INTO audit_outcomes (name, checked_at, total, findings) VALUES
('bus.dead-letter-is-whole',1741741200123456,0,'[]'),
('bus.delivery-has-event',1741741200123456,0,'[]'),
('bus.delivery-has-lane',1741741200123456,0,'[]'),
('bus.nothing-is-stuck',1741741200123456,0,'[]'),
('crawl.change-has-product',1741741200123456,0,'[]'),
('crawl.latest-change-equals-product',1741741200123456,0,'[]'),
('crawl.one-unfinished-run-per-seller',1741741200123456,0,'[]'),
('crawl.run-counters-equal-tasks',1741741200123456,0,'[]'),
('crawl.task-has-run',1741741200123456,0,'[]'),
('crawl.unfinished-task-is-queued',1741741200123456,0,'[]'),
('news.article-has-its-revisions',1741741200123456,0,'[]'),
('news.article-is-indexed-once',1741741200123456,0,'[]'),
('news.article-is-stored-and-announced-once',1741741200123456,0,'[]'),
('news.no-article-is-lost',1741741200123456,0,'[]'),
('news.unfinished-run-is-queued',1741741200123456,0,'[]'),
('shop.completed-payment-has-proof',1741741200123456,0,'[]'),
('shop.deleted-store-is-shut',1741741200123456,0,'[]'),
('shop.ended-payment-holds-no-money',1741741200123456,0,'[]'),
('shop.ledger-has-its-reservation',1741741200123456,0,'[]'),
('shop.no-order-is-overdue',1741741200123456,0,'[]'),
('shop.no-payment-is-overdue',1741741200123456,0,'[]'),
('shop.nothing-lacks-its-order',1741741200123456,0,'[]'),
('shop.order-payment-and-stock-agree',1741741200123456,0,'[]'),
('shop.order-total-equals-its-lines',1741741200123456,0,'[]'),
('shop.reservation-equals-its-ledger',1741741200123456,0,'[]'),
('shop.stock-equals-its-ledger',1741741200123456,0,'[]'),
('shop.unpaid-order-can-expire',1741741200123456,0,'[]'),
('watch.key-is-gathered-once',1741741200123456,0,'[]'),
('watch.untold-has-event',1741741200123456,0,'[]');
INSERT INTO auth_secrets (id, secret) VALUES
(1,'MC4SEOIYOBMJN37LTVH3RMVQJMKZLALWYOAUF7F5LJEWZBV4HMV5');
INSERT INTO bus_attempts (event_id, subscription, attempt, outcome, message, ended_at) VALUES
('01a2c55b-612e-75d9-882e-bc2b2bd7d7c8','job.crawl-sweep',1,'SUCCESS',NULL,1741654800123456),
('01a2c55b-612e-7b52-9788-492af279bd01','job.crawl-prune',1,'SUCCESS',NULL,1741654800123456),
('01a2c55b-612f-7948-af64-5069e76365ed','job.news-collect',1,'SUCCESS',NULL,1741654800123456),
('01a2c55b-6130-72a8-a116-364032be494e','job.news-prune',1,'SUCCESS',NULL,1741654800123456),
('01a2c55b-6132-748c-8456-9affebb0dd4f','job.notification-prune',1,'SUCCESS',NULL,1741654800123456),
('01a2c55b-6133-782e-bb48-a5c4a5df7b2e','job.order-expiry',1,'SUCCESS',NULL,1741654800123456),
('01a2c55b-6133-79c2-8db7-762c4f953f94','news-sweeper',1,'SUCCESS',NULL,1741654800123456),
('01a2c55b-6134-7a62-8a05-8878d290777e','job.prune',1,'SUCCESS',NULL,1741654800123456),
('01a2c55b-6135-74fd-9e12-f42be69aa8f0','job.user-prune',1,'SUCCESS',NULL,1741654800123456),
('01a2c55b-6136-7cdb-ac7a-39761ee65301','job.payment-reconcile',1,'SUCCESS',NULL,1741654800123456),
('01a2c55b-613c-7b9b-b2b1-116c60e097e1','job.dead-letter-replay',1,'SUCCESS',NULL,1741654800123456),
('01a2c55b-6140-7393-af5f-43628bf1a98a','job.daily-statistics',1,'SUCCESS',NULL,1741654800123456),
('01a2c55b-6147-744b-b07d-4e3595c5f5c6','job.stock-sync',1,'SUCCESS',NULL,1741654800123456),
('01a2c55b-614b-7b80-98ca-763aa27ab986','job.store-purge',1,'SUCCESS',NULL,1741654800123456),
('01a2c55b-614c-799b-8ad4-badde286549a','notification.stock.sync.finished',1,'SUCCESS',NULL,1741654800123456),
('01a2c55b-614d-7b0a-aa97-3696d550ab67','analytics.analytics.daily.statistics',1,'SUCCESS',NULL,1741654800123456),
('01a2c55b-614d-7b0a-aa97-3696d550ab67','notification.analytics.daily.statistics',1,'SUCCESS',NULL,1741654800123456),
('01a2c55b-614d-7d9e-9dc6-298f7f47c9c8','job.audit',1,'SUCCESS',NULL,1741654800123456),
('01a2c55b-6163-707c-9cb7-6f7586a32857','news-sweeper',1,'SUCCESS',NULL,1741654800123456),
('01a2c55b-6176-75da-9d48-6c381f411457','crawl-worker',1,'SUCCESS',NULL,1741654800123456),
('01a2c55b-617a-796a-b3fc-34a234a3a085','crawl-worker',1,'SUCCESS',NULL,1741654800123456),
('01a2c55b-6180-7da2-aa6e-48ec61662d28','crawl-worker',1,'SUCCESS',NULL,1741654800123456),
('01a2c55b-6180-7db1-b257-cb61190dca58','crawl-worker',1,'SUCCESS',NULL,1741654800123456),
('01a2c55b-6180-7dba-8880-6c5909464caf','crawl-worker',1,'SUCCESS',NULL,1741654800123456),
('01a2c55b-6180-7dc2-9ac8-ea143009cccd','crawl-worker',1,'SUCCESS',NULL,1741654800123456),
('01a2c55b-6180-7dc9-9ac4-fdd31c4d03e8','crawl-worker',1,'SUCCESS',NULL,1741654800123456),
('01a2c55b-6180-7dd0-b287-da2a05ff4bbc','crawl-worker',1,'SUCCESS',NULL,1741654800123456),
('01a2c55b-619b-76e2-8534-a6ead5569423','crawl-worker',1,'SUCCESS',NULL,1741654800123456),
('01a2c55b-61a1-7a08-9472-66c9001addc5','crawl-worker',1,'SUCCESS',NULL,1741654800123456),
('01a2c55b-61a8-7960-9003-ce3e28a471ac','crawl-worker',1,'SUCCESS',NULL,1741654800123456),
('01a2c55b-61a8-796f-8381-932db71bb1e7','crawl-worker',1,'SUCCESS',NULL,1741654800123456),
('01a2c55b-61fe-787a-bc85-58db8e5d3416','notification.user.created',1,'SUCCESS',NULL,1741654800123456),
('01a2c55b-6200-7294-8a3e-a5cfec0cb83c','notification.user.updated',1,'SUCCESS',NULL,1741654800123456),
('01a2c55b-625c-75bc-a9e7-98a35c21b9fe','order.store.created',1,'SUCCESS',NULL,1741654800123456),
('01a2c55b-625c-75bc-a9e7-98a35c21b9fe','product.store.created',1,'SUCCESS',NULL,1741654800123456),
('01a2c55b-625f-73d6-a185-815d833be022','order.product.created',1,'SUCCESS',NULL,1741654800123456),
('01a2c55b-62bb-773a-8e9f-d81ec672ea9d','notification.user.created',1,'SUCCESS',NULL,1741654800123456),
('01a2c55b-62ed-7aa9-836a-bbf9d3da0a79','product.order.created',1,'SUCCESS',NULL,1741654800123456),
('01a2c55b-62ee-79a1-af67-eb2db8a1c830','order.stock.reserved',1,'SUCCESS',NULL,1741654800123456),
('01a2c55b-62ef-76cc-bde1-475a03da4178','notification.order.confirmed',1,'SUCCESS',NULL,1741654800123456),
('01a2c55b-62ef-76cc-bde1-475a03da4178','payment.order.confirmed',1,'SUCCESS',NULL,1741654800123456),
('01a2c55b-62f1-758e-9aeb-d05b4c1cf4ef','notification.payment.created',1,'SUCCESS',NULL,1741654800123456),
('01a2c55b-62f1-758e-9aeb-d05b4c1cf4ef','order.payment.created',1,'SUCCESS',NULL,1741654800123456),
('01a2c55b-62f4-7ccb-9238-a0f9bc96b69c','product.order.created',1,'SUCCESS',NULL,1741654800123456),
('01a2c55b-62f5-7722-974b-16558772c4c4','order.stock.reserved',1,'SUCCESS',NULL,1741654800123456),
('01a2c55b-62f5-7d7f-9226-d6597de82dab','notification.order.confirmed',1,'SUCCESS',NULL,1741654800123456),
('01a2c55b-62f5-7d7f-9226-d6597de82dab','payment.order.confirmed',1,'SUCCESS',NULL,1741654800123456),
('01a2c55b-62f6-74e5-ab0e-2bb5e5c97a95','notification.payment.created',1,'SUCCESS',NULL,1741654800123456),
('01a2c55b-62f6-74e5-ab0e-2bb5e5c97a95','order.payment.created',1,'SUCCESS',NULL,1741654800123456),
('01a2c55b-62fa-790f-9c7b-9e5bfbb90550','payment.payment.check.requested',1,'SUCCESS',NULL,1741654800123456),
('01a2c55b-62fd-7bb4-b9ad-a90df5d23a89','notification.payment.completed',1,'SUCCESS',NULL,1741654800123456),
('01a2c55b-62fd-7bb4-b9ad-a90df5d23a89','order.payment.completed',1,'SUCCESS',NULL,1741654800123456),
('01a2c55b-62ff-7018-920e-85c0855b4eb5','payment.order.stock.confirmed',1,'SUCCESS',NULL,1741654800123456),
('01a2c55b-62ff-7018-920e-85c0855b4eb5','product.order.stock.confirmed',1,'SUCCESS',NULL,1741654800123456),
('01a2c55b-6302-748d-949a-886bedc4d519','payment.payment.check.requested',1,'SUCCESS',NULL,1741654800123456),
('01a2c55b-6305-7930-90e6-7109d267741c','notification.payment.completed',1,'SUCCESS',NULL,1741654800123456),
('01a2c55b-6305-7930-90e6-7109d267741c','order.payment.completed',1,'SUCCESS',NULL,1741654800123456),
('01a2c55b-6306-7708-9ae2-d703d3dd101b','payment.order.stock.confirmed',1,'SUCCESS',NULL,1741654800123456),
('01a2c55b-6306-7708-9ae2-d703d3dd101b','product.order.stock.confirmed',1,'SUCCESS',NULL,1741654800123456),
('01a2c55b-6308-70e2-88e2-9d6d6b0f7414','notification.order.cancelled',1,'SUCCESS',NULL,1741654800123456),
('01a2c55b-6308-70e2-88e2-9d6d6b0f7414','payment.order.cancelled',1,'SUCCESS',NULL,1741654800123456),
('01a2c55b-6308-70e2-88e2-9d6d6b0f7414','product.order.cancelled',1,'SUCCESS',NULL,1741654800123456),
('01a2c55b-6309-71b0-af44-e2f466f5f005','payment.payment.check.requested',1,'SUCCESS',NULL,1741654800123456),
('01a2c55b-6309-724f-9371-10b7f73b28c2','order.payment.balance.changed',1,'SUCCESS',NULL,1741654800123456),
('01a2c55b-630b-74c3-a037-2c9b206049ef','order.payment.balance.changed',1,'SUCCESS',NULL,1741654800123456),
('01a2c55b-630b-7616-a0ea-a59fdd6dc4de','notification.payment.cancelled',1,'SUCCESS',NULL,1741654800123456),
('01a2c55b-630b-7616-a0ea-a59fdd6dc4de','order.payment.cancelled',1,'SUCCESS',NULL,1741654800123456),
('01a2c55b-630f-71d1-8b5c-257e0f868fe5','job.crawl-sweep',1,'SUCCESS',NULL,1741741200123456),
('01a2c55b-630f-76d1-b597-265371d71d04','job.crawl-prune',1,'SUCCESS',NULL,1741741200123456),
('01a2c55b-6310-7199-a10f-e2e075d6f3db','job.news-collect',1,'SUCCESS',NULL,1741741200123456),
('01a2c55b-6310-755e-83c7-60fe61b29ebf','job.news-prune',1,'SUCCESS',NULL,1741741200123456),
('01a2c55b-6311-7cde-9a93-621560487c78','job.notification-prune',1,'SUCCESS',NULL,1741741200123456),
('01a2c55b-6312-7d2b-a52f-0535332f483b','job.order-expiry',1,'SUCCESS',NULL,1741741200123456),
('01a2c55b-6313-72a8-93f8-7b567b9aaf02','news-sweeper',1,'SUCCESS',NULL,1741741200123456),
('01a2c55b-6313-7ba5-a7e2-0439f9b86d67','job.prune',1,'SUCCESS',NULL,1741741200123456),
('01a2c55b-6314-72cb-9b73-1e919cfda7b2','job.user-prune',1,'SUCCESS',NULL,1741741200123456),
('01a2c55b-6315-70e9-930e-18096ff1e081','job.payment-reconcile',1,'SUCCESS',NULL,1741741200123456),
('01a2c55b-6315-7e4f-a096-9d64ad497cca','job.dead-letter-replay',1,'SUCCESS',NULL,1741741200123456),
('01a2c55b-6316-75e4-899f-8b0c5d8c9afd','job.daily-statistics',1,'SUCCESS',NULL,1741741200123456),
('01a2c55b-6316-7db2-b616-ef18fe244383','job.stock-sync',1,'SUCCESS',NULL,1741741200123456),
('01a2c55b-6317-74c9-bf79-4e2ccd3682ae','job.store-purge',1,'SUCCESS',NULL,1741741200123456),
('01a2c55b-6317-7d8c-9b65-bb0cc43aab19','notification.stock.sync.finished',1,'SUCCESS',NULL,1741741200123456),
('01a2c55b-6318-7568-9d1e-ed123b824a36','analytics.analytics.daily.statistics',1,'SUCCESS',NULL,1741741200123456),
('01a2c55b-6318-7568-9d1e-ed123b824a36','notification.analytics.daily.statistics',1,'SUCCESS',NULL,1741741200123456),
('01a2c55b-6318-7a95-abc4-ca1364bf342c','job.audit',1,'SUCCESS',NULL,1741741200123456),
('01a2c55b-6356-7e5d-8179-75679651f92e','product.order.created',1,'SUCCESS',NULL,1741741200123456),
('01a2c55b-6357-7642-8a2c-75fe2d2d2f8d','order.stock.reserved',1,'SUCCESS',NULL,1741741200123456),
('01a2c55b-6357-7b74-b4a8-51586ca45a8b','notification.order.confirmed',1,'SUCCESS',NULL,1741741200123456),
('01a2c55b-6357-7b74-b4a8-51586ca45a8b','payment.order.confirmed',1,'SUCCESS',NULL,1741741200123456),
('01a2c55b-6358-7138-903c-a69f51600ece','notification.payment.created',1,'SUCCESS',NULL,1741741200123456),
('01a2c55b-6358-7138-903c-a69f51600ece','order.payment.created',1,'SUCCESS',NULL,1741741200123456),
('01a2c55b-635c-71b2-a1e8-438b1857e8e3','payment.payment.check.requested',1,'SUCCESS',NULL,1741741200123456),
('01a2c55b-6362-740a-b017-e554a2405458','notification.payment.completed',1,'SUCCESS',NULL,1741741200123456),
('01a2c55b-6362-740a-b017-e554a2405458','order.payment.completed',1,'SUCCESS',NULL,1741741200123456),
('01a2c55b-6363-7238-96de-621aedc935cb','payment.order.stock.confirmed',1,'SUCCESS',NULL,1741741200123456),
('01a2c55b-6363-7238-96de-621aedc935cb','product.order.stock.confirmed',1,'SUCCESS',NULL,1741741200123456),
('01a2c55b-6366-764b-be60-6938d395f14c','job.payment-reconcile',1,'SUCCESS',NULL,1741741200123456),
('01a2c55b-6368-7cec-9600-ed3a3cc2228a','order.payment.balance.changed',1,'SUCCESS',NULL,1741741200123456),
('01a2c55b-6373-7e65-bc9b-8fdb897d83e3','analytics.user.access.revoked',1,'SUCCESS',NULL,1741741200123456),
('01a2c55b-6373-7e65-bc9b-8fdb897d83e3','notification.user.access.revoked',1,'SUCCESS',NULL,1741741200123456),
('01a2c55b-6373-7e65-bc9b-8fdb897d83e3','order.user.access.revoked',1,'SUCCESS',NULL,1741741200123456),
('01a2c55b-6373-7e65-bc9b-8fdb897d83e3','payment.user.access.revoked',1,'SUCCESS',NULL,1741741200123456),
('01a2c55b-6373-7e65-bc9b-8fdb897d83e3','product.user.access.revoked',1,'SUCCESS',NULL,1741741200123456),
('01a2c55b-6373-7e65-bc9b-8fdb897d83e3','store.user.access.revoked',1,'SUCCESS',NULL,1741741200123456),
('01a2c55b-639e-77b0-aa51-b5228776bcd1','crawl-worker',1,'SUCCESS',NULL,1741741200123456),
('01a2c55b-63a1-7d32-baa8-f64c1ba81016','crawl-worker',1,'SUCCESS',NULL,1741741200123456),
('01a2c55b-63a6-7143-aa7a-51c327853ebd','crawl-worker',1,'SUCCESS',NULL,1741741200123456),
('01a2c55b-63b2-76da-9d24-d948fa84ee1f','crawl-worker',1,'SUCCESS',NULL,1741741200123456),
('01a2c55b-63b5-78ae-9c9a-6d12a2388963','crawl-worker',1,'SUCCESS',NULL,1741741200123456),
('01a2c55b-63b8-704e-aee2-fcfb8a1391c0','crawl-worker',1,'SUCCESS',NULL,1741741200123456),
('01a2c55b-63b8-705b-97bc-a991c54cf80f','crawl-worker',1,'SUCCESS',NULL,1741741200123456),
('01a2c55b-63b8-7064-a7c2-2c2fea14f881','crawl-worker',1,'SUCCESS',NULL,1741741200123456),
('01a2c55b-63bd-7471-a793-d45757b4e988','crawl-worker',1,'SUCCESS',NULL,1741741200123456),
('01a2c55b-63bd-7482-8195-e507d00325b4','crawl-worker',1,'SUCCESS',NULL,1741741200123456),
('01a2c55b-63bd-748d-bc29-6020a22da4e0','crawl-worker',1,'SUCCESS',NULL,1741741200123456),
('01a2c55b-63bd-749e-99e9-980dbbf1a244','crawl-worker',1,'SUCCESS',NULL,1741741200123456),
('01a2c55b-63bd-74ad-a35f-b4fd07b6ac7e','crawl-worker',1,'SUCCESS',NULL,1741741200123456),
('01a2c55b-63d9-7747-bc51-246c5877528e','crawl-worker',1,'SUCCESS',NULL,1741741201123456),
('01a2c55b-63dd-7bd3-8720-2e959c298631','crawl-worker',1,'SUCCESS',NULL,1741741201123456),
('01a2c55b-63e5-7062-97e6-18a23002de9e','crawl-worker',1,'SUCCESS',NULL,1741741201123456),
('01a2c55b-63e5-7ad4-ad04-e05e77c218b6','watch.crawl.matched',1,'SUCCESS',NULL,1741741261123456),
('01a2c55b-63e5-7de0-806f-b86e5c47d5bd','watch.crawl.matched',1,'SUCCESS',NULL,1741741261123456),
('01a2c55b-63ec-780e-ac08-b3f051ccae9e','job.crawl-sweep',1,'SUCCESS',NULL,1741741261123456),
('01a2c55b-63f2-7930-a393-dd98c46272be','watch.crawl.slack',1,'SUCCESS',NULL,1741741261123456),
('01a2c55b-63f7-7de2-bb8d-b7b78acfbba5','product.order.created',1,'SUCCESS',NULL,1741741261123456),
('01a2c55b-63f7-7de2-bb8d-b7b78acfbba5','webhook.1',1,'FAILED','the answer was HTTP 500 Internal Server Error',1741741261123456),
('01a2c55b-63f7-7de2-bb8d-b7b78acfbba5','webhook.1',2,'DEAD_LETTER','the answer was HTTP 500 Internal Server Error',1741741321123456),
('01a2c55b-63f8-79fb-96dd-fae0062f70ee','order.stock.reserved',1,'SUCCESS',NULL,1741741261123456),
('01a2c55b-63f9-7534-be75-a36a9c3a439e','notification.order.confirmed',1,'SUCCESS',NULL,1741741261123456),
('01a2c55b-63f9-7534-be75-a36a9c3a439e','payment.order.confirmed',1,'SUCCESS',NULL,1741741261123456),
('01a2c55b-63f9-7ea4-adfd-f684b7ce9425','notification.payment.created',1,'SUCCESS',NULL,1741741261123456),
('01a2c55b-63f9-7ea4-adfd-f684b7ce9425','order.payment.created',1,'SUCCESS',NULL,1741741261123456),
('01a2c55b-641b-7558-86f1-4b4d4ff3a0f0','job.crawl-sweep',1,'SUCCESS',NULL,1741741321123456),
('01a2c55b-6452-767b-9fed-d3325fa91abd','product.order.created',1,'SUCCESS',NULL,1741741323123456),
('01a2c55b-6452-767b-9fed-d3325fa91abd','webhook.1',1,'FAILED','the answer was HTTP 500 Internal Server Error',1741741323123456),
('01a2c55b-6453-74f5-b5c9-e26ecb8ae726','order.stock.reserved',1,'SUCCESS',NULL,1741741323123456),
('01a2c55b-6453-7c2b-9e29-05ca43e06d3a','notification.order.confirmed',1,'SUCCESS',NULL,1741741323123456),
('01a2c55b-6453-7c2b-9e29-05ca43e06d3a','payment.order.confirmed',1,'SUCCESS',NULL,1741741323123456),
('01a2c55b-6454-73a7-9766-0bfe192df9b6','notification.payment.created',1,'SUCCESS',NULL,1741741323123456),
('01a2c55b-6454-73a7-9766-0bfe192df9b6','order.payment.created',1,'SUCCESS',NULL,1741741323123456),
('01a2c55b-645e-744a-b865-f8e0d6dcafc1','product.order.created',1,'SUCCESS',NULL,1741741323123456),
('01a2c55b-645e-744a-b865-f8e0d6dcafc1','webhook.1',1,'FAILED','the answer was HTTP 500 Internal Server Error',1741741323123456),
('01a2c55b-645e-7dd6-91ad-1f1e2603e428','order.stock.reserved',1,'SUCCESS',NULL,1741741323123456),
('01a2c55b-645f-78c6-9cd3-292c88ca10ba','notification.order.confirmed',1,'SUCCESS',NULL,1741741323123456),
('01a2c55b-645f-78c6-9cd3-292c88ca10ba','payment.order.confirmed',1,'SUCCESS',NULL,1741741323123456),
('01a2c55b-6460-7c29-852e-736b7dcce103','notification.payment.created',1,'SUCCESS',NULL,1741741323123456),
('01a2c55b-6460-7c29-852e-736b7dcce103','order.payment.created',1,'SUCCESS',NULL,1741741323123456),
('01a2c55b-646d-7123-9425-31c2ff694fc2','payment.payment.check.requested',1,'SUCCESS',NULL,1741741323123456),
('01a2c55b-6471-7267-9b68-eea0b7f0922d','news-sweeper',1,'POSTPONED','the news API''s daily quota is used up (code 22); it resets at midnight, Korean time',1741741323123456),
('01a2c55b-64b6-7053-99b4-beb8e66b8f0e','crawl-worker',1,'SUCCESS',NULL,1741741323123456),
('01a2c55b-64bc-755b-be43-b2826732cbcb','crawl-worker',1,'SUCCESS',NULL,1741741323123456);
INSERT INTO bus_backlog (minute_at, backlog) VALUES
(1741741320000000,7);
INSERT INTO bus_dead_letters (id, event_id, subscription, attempts, replays, replaying, permanent, last_error, created_at, updated_at) VALUES
(1,'01a2c55b-63f7-7de2-bb8d-b7b78acfbba5','webhook.1',2,0,0,0,'the answer was HTTP 500 Internal Server Error',1741741321123456,1741741321123456);
INSERT INTO bus_deliveries (event_id, subscription, slot, due_at, lease_until, lease_token, attempts, failures, deaths, replay) VALUES
('01a2c55b-6452-767b-9fed-d3325fa91abd','webhook.1','webhook.1 01a2c55b-6452-740f-8cf8-d0fc7cb38782 1',1741741383123456,NULL,NULL,1,1,0,0),
('01a2c55b-645e-744a-b865-f8e0d6dcafc1','webhook.1','webhook.1 01a2c55b-645e-71d7-a7bb-5b0fc41134e9 1',1741741383123456,NULL,NULL,1,1,0,0),
('01a2c55b-646e-7daf-9ec0-317f5f01d854','payment.payment.check.due',NULL,1741741324123456,NULL,NULL,0,0,0,0),
('01a2c55b-6471-7267-9b68-eea0b7f0922d','news-sweeper','news-sweeper news 1',1741791600000000,NULL,NULL,1,0,0,0),
('01a2c55b-64bc-756a-970a-89e2a29f444c','crawl-worker','crawl-worker 01a2c55b-64b5-7d32-ab60-7ca7a3e1df0e/2/list 1',1741741323123456,NULL,NULL,0,0,0,0),
('01a2c55b-64c2-77cf-ae33-b965cb4247db','product.order.created',NULL,1741741323123456,NULL,NULL,0,0,0,0),
('01a2c55b-64c2-77cf-ae33-b965cb4247db','webhook.1','webhook.1 01a2c55b-64c2-7335-9564-f070a847d9ca 1',1741741323123456,NULL,NULL,0,0,0,0);
INSERT INTO bus_events (event_id, topic, event_key, subject, cause_id, trace_id, span_id, created_at, received, payload) VALUES
('01a2c55b-612e-75d9-882e-bc2b2bd7d7c8','cron.crawl-sweep','crawl-sweep',NULL,NULL,NULL,NULL,1741654800123456,NULL,'{"eventId":"01a2c55b-612e-75d9-882e-bc2b2bd7d7c8","eventTimestamp":1741654800123,"schedule":"crawl-sweep","argument":"","slotTime":"2025-03-11T01:00:00Z"}'),
('01a2c55b-612e-7b52-9788-492af279bd01','cron.crawl-prune','crawl-prune',NULL,NULL,NULL,NULL,1741654800123456,NULL,'{"eventId":"01a2c55b-612e-7b52-9788-492af279bd01","eventTimestamp":1741654800123,"schedule":"crawl-prune","argument":"","slotTime":"2025-03-11T01:00:00Z"}'),
('01a2c55b-612f-7948-af64-5069e76365ed','cron.news-collect','news-collect',NULL,NULL,NULL,NULL,1741654800123456,NULL,'{"eventId":"01a2c55b-612f-7948-af64-5069e76365ed","eventTimestamp":1741654800123,"schedule":"news-collect","argument":"","slotTime":"2025-03-11T01:00:00Z"}'),
('01a2c55b-6130-72a8-a116-364032be494e','cron.news-prune','news-prune',NULL,NULL,NULL,NULL,1741654800123456,NULL,'{"eventId":"01a2c55b-6130-72a8-a116-364032be494e","eventTimestamp":1741654800123,"schedule":"news-prune","argument":"","slotTime":"2025-03-11T01:00:00Z"}'),
('01a2c55b-6132-748c-8456-9affebb0dd4f','cron.notification-prune','notification-prune',NULL,NULL,NULL,NULL,1741654800123456,NULL,'{"eventId":"01a2c55b-6132-748c-8456-9affebb0dd4f","eventTimestamp":1741654800123,"schedule":"notification-prune","argument":"","slotTime":"2025-03-11T01:00:00Z"}'),
('01a2c55b-6133-782e-bb48-a5c4a5df7b2e','cron.order-expiry','order-expiry',NULL,NULL,NULL,NULL,1741654800123456,NULL,'{"eventId":"01a2c55b-6133-782e-bb48-a5c4a5df7b2e","eventTimestamp":1741654800123,"schedule":"order-expiry","argument":"","slotTime":"2025-03-11T01:00:00Z"}'),
('01a2c55b-6133-79c2-8db7-762c4f953f94','news.sweep.requested','news','01a2c55b-6133-790b-af64-d411b258d710','01a2c55b-612f-7948-af64-5069e76365ed','01a2c55b612f7948af645069e76365ed','af645069e76365ed',1741654800123456,NULL,'{"eventId":"01a2c55b-6133-79c2-8db7-762c4f953f94","eventTimestamp":1741654800123,"runId":"01a2c55b-6133-790b-af64-d411b258d710","startDate":"2025-03-02"}'),
('01a2c55b-6134-7a62-8a05-8878d290777e','cron.prune','prune',NULL,NULL,NULL,NULL,1741654800123456,NULL,'{"eventId":"01a2c55b-6134-7a62-8a05-8878d290777e","eventTimestamp":1741654800123,"schedule":"prune","argument":"","slotTime":"2025-03-11T01:00:00Z"}'),
('01a2c55b-6135-74fd-9e12-f42be69aa8f0','cron.user-prune','user-prune',NULL,NULL,NULL,NULL,1741654800123456,NULL,'{"eventId":"01a2c55b-6135-74fd-9e12-f42be69aa8f0","eventTimestamp":1741654800123,"schedule":"user-prune","argument":"","slotTime":"2025-03-11T01:00:00Z"}'),
('01a2c55b-6136-7cdb-ac7a-39761ee65301','cron.payment-reconcile','payment-reconcile',NULL,NULL,NULL,NULL,1741654800123456,NULL,'{"eventId":"01a2c55b-6136-7cdb-ac7a-39761ee65301","eventTimestamp":1741654800123,"schedule":"payment-reconcile","argument":"","slotTime":"2025-03-11T00:17:00Z"}'),
('01a2c55b-613c-7b9b-b2b1-116c60e097e1','cron.dead-letter-replay','dead-letter-replay',NULL,NULL,NULL,NULL,1741654800123456,NULL,'{"eventId":"01a2c55b-613c-7b9b-b2b1-116c60e097e1","eventTimestamp":1741654800123,"schedule":"dead-letter-replay","argument":"","slotTime":"2025-03-11T01:00:00Z"}'),
('01a2c55b-6140-7393-af5f-43628bf1a98a','cron.daily-statistics','daily-statistics',NULL,NULL,NULL,NULL,1741654800123456,NULL,'{"eventId":"01a2c55b-6140-7393-af5f-43628bf1a98a","eventTimestamp":1741654800123,"schedule":"daily-statistics","argument":"","slotTime":"2025-03-10T15:00:00Z"}'),
('01a2c55b-6147-744b-b07d-4e3595c5f5c6','cron.stock-sync','stock-sync',NULL,NULL,NULL,NULL,1741654800123456,NULL,'{"eventId":"01a2c55b-6147-744b-b07d-4e3595c5f5c6","eventTimestamp":1741654800123,"schedule":"stock-sync","argument":"","slotTime":"2025-03-10T17:00:00Z"}'),
('01a2c55b-614b-7b80-98ca-763aa27ab986','cron.store-purge','store-purge',NULL,NULL,NULL,NULL,1741654800123456,NULL,'{"eventId":"01a2c55b-614b-7b80-98ca-763aa27ab986","eventTimestamp":1741654800123,"schedule":"store-purge","argument":"","slotTime":"2025-03-10T18:00:00Z"}'),
('01a2c55b-614c-799b-8ad4-badde286549a','stock.sync.finished','01a2c55b-614c-787a-a7bb-d95fb10689b8','01a2c55b-614c-787a-a7bb-d95fb10689b8','01a2c55b-6147-744b-b07d-4e3595c5f5c6','01a2c55b6147744bb07d4e3595c5f5c6','b07d4e3595c5f5c6',1741654800123456,NULL,'{"eventId":"01a2c55b-614c-799b-8ad4-badde286549a","eventTimestamp":1741654800123,"runId":"01a2c55b-614c-787a-a7bb-d95fb10689b8","mismatches":0,"ledgerMismatches":0}'),
('01a2c55b-614d-7b0a-aa97-3696d550ab67','analytics.daily.statistics','2025-03-10','2025-03-10','01a2c55b-6140-7393-af5f-43628bf1a98a','01a2c55b61407393af5f43628bf1a98a','af5f43628bf1a98a',1741654800123456,NULL,'{"eventId":"01a2c55b-614d-7b0a-aa97-3696d550ab67","eventTimestamp":1741654800123,"date":"2025-03-10","totalOrders":0,"totalSales":0,"avgOrder":0,"topProducts":[],"revision":1}'),
('01a2c55b-614d-7d9e-9dc6-298f7f47c9c8','cron.audit','audit',NULL,NULL,NULL,NULL,1741654800123456,NULL,'{"eventId":"01a2c55b-614d-7d9e-9dc6-298f7f47c9c8","eventTimestamp":1741654800123,"schedule":"audit","argument":"","slotTime":"2025-03-10T20:00:00Z"}'),
('01a2c55b-6163-707c-9cb7-6f7586a32857','news.sweep.requested','news','01a2c55b-6162-7e41-aabd-bb294fa51a33',NULL,'18f5efed9ab6f341d766cdcf0d9631ea','89221b3095a38ad9',1741654800123456,NULL,'{"eventId":"01a2c55b-6163-707c-9cb7-6f7586a32857","eventTimestamp":1741654800123,"runId":"01a2c55b-6162-7e41-aabd-bb294fa51a33","startDate":"2025-03-03"}'),
('01a2c55b-6169-776e-978d-55648fcc02df','article-events','{"article_id":"1"}','1','01a2c55b-6163-707c-9cb7-6f7586a32857','01a2c55b61627e41aabdbb294fa51a33','aabdbb294fa51a33',1741654800123456,NULL,'{"before":{"article_id":"1","origin_id":"1","source_id":"yonhapnews","written_at":"2025-03-03T01:00:00.000000Z","modified_at":"2025-03-03T01:00:00.000000Z","title":"산불","content":"1보","source_url":null,"created_at":"2025-03-03T01:00:00.123456Z","updated_at":"2025-03-03T01:00:00.123456Z"},"after":{"article_id":"1","origin_id":"1","source_id":"yonhapnews","written_at":"2025-03-03T01:00:00.000000Z","modified_at":"2025-03-11T01:00:00.123456Z","title":"산불(종합)","content":"''불길''이 잡혔다; \"완진\" \\ 100% 🔥?","source_url":null,"created_at":"2025-03-03T01:00:00.123456Z","updated_at":"2025-03-11T01:00:00.123456Z"},"source":{"connector":"pabal","name":"pabal","table":"articles","snapshot":"false","ts_ms":1741654800123},"transaction":null,"op":"u","ts_ms":1741654800123}'),
('01a2c55b-6176-75da-9d48-6c381f411457','crawl.task.queued','01a2c55b-6176-739b-bc77-501cc3d86628/0/list','01a2c55b-6176-739b-bc77-501cc3d86628',NULL,'18f5efed9be0d756e0fb29633c857e30','d2a2a13931a039cd',1741654800123456,NULL,'{"eventId":"01a2c55b-6176-75da-9d48-6c381f411457","eventTimestamp":1741654800123,"crawlTaskId":1,"crawlScheduleId":1,"sellerId":1,"taskType":"META","requestUrl":"http://outside.invalid/mustit-api/facade-api/v1/search/mini-shop-search?sellerId=hanul\u0026pageNo=0\u0026pageSize=1\u0026order=LATEST","idempotencyKey":"01a2c55b-6176-739b-bc77-501cc3d86628/1"}'),
('01a2c55b-617a-796a-b3fc-34a234a3a085','crawl.task.queued','01a2c55b-6176-739b-bc77-501cc3d86628/1/list','01a2c55b-6176-739b-bc77-501cc3d86628','01a2c55b-6176-75da-9d48-6c381f411457','18f5efed9be0d756e0fb29633c857e30','d2a2a13931a039cd',1741654800123456,NULL,'{"eventId":"01a2c55b-617a-796a-b3fc-34a234a3a085","eventTimestamp":1741654800123,"crawlTaskId":2,"crawlScheduleId":1,"sellerId":1,"taskType":"MINI_SHOP","requestUrl":"http://outside.invalid/mustit-api/facade-api/v1/search/mini-shop-search?sellerId=hanul\u0026pageNo=0\u0026pageSize=500\u0026order=LATEST","idempotencyKey":"01a2c55b-6176-739b-bc77-501cc3d86628/2"}'),
('01a2c55b-617f-7b29-a6f5-a0ea580d0dc1','crawl.product.changed','900000005','01a2c55b-6176-739b-bc77-501cc3d86628','01a2c55b-617a-796a-b3fc-34a234a3a085','18f5efed9be0d756e0fb29633c857e30','d2a2a13931a039cd',1741654800123456,NULL,'{"eventId":"01a2c55b-617f-7b29-a6f5-a0ea580d0dc1","eventTimestamp":1741654800123,"itemNo":900000005,"sellerId":1,"type":"NEW","field":"status","old":null,"new":"LISTED","runId":"01a2c55b-6176-739b-bc77-501cc3d86628","detectedAt":"2025-03-11T01:00:00.123456Z","productName":"퀼런앤펜 남성 Signature 레더 토트백(카멜) PB000005","brandName":"Quillon \u0026 Fenn","sellerName":"지어낸 가게","url":"https://market.example/product/900000005","currency":null,"percent":null}'),
('01a2c55b-617f-7b7e-b524-f3a27eae3e3a','crawl.product.changed','900000004','01a2c55b-6176-739b-bc77-501cc3d86628','01a2c55b-617a-796a-b3fc-34a234a3a085','18f5efed9be0d756e0fb29633c857e30','d2a2a13931a039cd',1741654800123456,NULL,'{"eventId":"01a2c55b-617f-7b7e-b524-f3a27eae3e3a","eventTimestamp":1741654800123,"itemNo":900000004,"sellerId":1,"type":"NEW","field":"status","old":null,"new":"LISTED","runId":"01a2c55b-6176-739b-bc77-501cc3d86628","detectedAt":"2025-03-11T01:00:00.123456Z","productName":"누아르 하늘 남성 Signature 캐시미어 더블 코트(버건디) PB000004","brandName":"Noir Haneul","sellerName":"지어낸 가게","url":"https://market.example/product/900000004","currency":null,"percent":null}'),
('01a2c55b-617f-7b9e-b89f-7c5c23b8ca68','crawl.product.changed','900000003','01a2c55b-6176-739b-bc77-501cc3d86628','01a2c55b-617a-796a-b3fc-34a234a3a085','18f5efed9be0d756e0fb29633c857e30','d2a2a13931a039cd',1741654800123456,NULL,'{"eventId":"01a2c55b-617f-7b9e-b89f-7c5c23b8ca68","eventTimestamp":1741654800123,"itemNo":900000003,"sellerId":1,"type":"NEW","field":"status","old":null,"new":"LISTED","runId":"01a2c55b-6176-739b-bc77-501cc3d86628","detectedAt":"2025-03-11T01:00:00.123456Z","productName":"아틀리에 달무리 여성 새벽 메리노 카디건(카멜) PB000003","brandName":"Atelier Dalmuri","sellerName":"지어낸 가게","url":"https://market.example/product/900000003","currency":null,"percent":null}'),
('01a2c55b-6180-7da2-aa6e-48ec61662d28','crawl.task.queued','01a2c55b-6176-739b-bc77-501cc3d86628/2','01a2c55b-6176-739b-bc77-501cc3d86628','01a2c55b-617a-796a-b3fc-34a234a3a085','18f5efed9be0d756e0fb29633c857e30','d2a2a13931a039cd',1741654800123456,NULL,'{"eventId":"01a2c55b-6180-7da2-aa6e-48ec61662d28","eventTimestamp":1741654800123,"crawlTaskId":3,"crawlScheduleId":1,"sellerId":1,"taskType":"DETAIL","requestUrl":"http://outside.invalid/mustit-api/facade-api/v1/item/900000003/detail/top","idempotencyKey":"01a2c55b-6176-739b-bc77-501cc3d86628/3"}'),
('01a2c55b-6180-7db1-b257-cb61190dca58','crawl.task.queued','01a2c55b-6176-739b-bc77-501cc3d86628/3','01a2c55b-6176-739b-bc77-501cc3d86628','01a2c55b-617a-796a-b3fc-34a234a3a085','18f5efed9be0d756e0fb29633c857e30','d2a2a13931a039cd',1741654800123456,NULL,'{"eventId":"01a2c55b-6180-7db1-b257-cb61190dca58","eventTimestamp":1741654800123,"crawlTaskId":4,"crawlScheduleId":1,"sellerId":1,"taskType":"OPTION","requestUrl":"http://outside.invalid/mustit-api/legacy-api/v1/auction_products/900000003/options","idempotencyKey":"01a2c55b-6176-739b-bc77-501cc3d86628/4"}'),
('01a2c55b-6180-7dba-8880-6c5909464caf','crawl.task.queued','01a2c55b-6176-739b-bc77-501cc3d86628/4','01a2c55b-6176-739b-bc77-501cc3d86628','01a2c55b-617a-796a-b3fc-34a234a3a085','18f5efed9be0d756e0fb29633c857e30','d2a2a13931a039cd',1741654800123456,NULL,'{"eventId":"01a2c55b-6180-7dba-8880-6c5909464caf","eventTimestamp":1741654800123,"crawlTaskId":5,"crawlScheduleId":1,"sellerId":1,"taskType":"DETAIL","requestUrl":"http://outside.invalid/mustit-api/facade-api/v1/item/900000004/detail/top","idempotencyKey":"01a2c55b-6176-739b-bc77-501cc3d86628/5"}'),
('01a2c55b-6180-7dc2-9ac8-ea143009cccd','crawl.task.queued','01a2c55b-6176-739b-bc77-501cc3d86628/5','01a2c55b-6176-739b-bc77-501cc3d86628','01a2c55b-617a-796a-b3fc-34a234a3a085','18f5efed9be0d756e0fb29633c857e30','d2a2a13931a039cd',1741654800123456,NULL,'{"eventId":"01a2c55b-6180-7dc2-9ac8-ea143009cccd","eventTimestamp":1741654800123,"crawlTaskId":6,"crawlScheduleId":1,"sellerId":1,"taskType":"OPTION","requestUrl":"http://outside.invalid/mustit-api/legacy-api/v1/auction_products/900000004/options","idempotencyKey":"01a2c55b-6176-739b-bc77-501cc3d86628/6"}'),
('01a2c55b-6180-7dc9-9ac4-fdd31c4d03e8','crawl.task.queued','01a2c55b-6176-739b-bc77-501cc3d86628/6','01a2c55b-6176-739b-bc77-501cc3d86628','01a2c55b-617a-796a-b3fc-34a234a3a085','18f5efed9be0d756e0fb29633c857e30','d2a2a13931a039cd',1741654800123456,NULL,'{"eventId":"01a2c55b-6180-7dc9-9ac4-fdd31c4d03e8","eventTimestamp":1741654800123,"crawlTaskId":7,"crawlScheduleId":1,"sellerId":1,"taskType":"DETAIL","requestUrl":"http://outside.invalid/mustit-api/facade-api/v1/item/900000005/detail/top","idempotencyKey":"01a2c55b-6176-739b-bc77-501cc3d86628/7"}'),
('01a2c55b-6180-7dd0-b287-da2a05ff4bbc','crawl.task.queued','01a2c55b-6176-739b-bc77-501cc3d86628/7','01a2c55b-6176-739b-bc77-501cc3d86628','01a2c55b-617a-796a-b3fc-34a234a3a085','18f5efed9be0d756e0fb29633c857e30','d2a2a13931a039cd',1741654800123456,NULL,'{"eventId":"01a2c55b-6180-7dd0-b287-da2a05ff4bbc","eventTimestamp":1741654800123,"crawlTaskId":8,"crawlScheduleId":1,"sellerId":1,"taskType":"OPTION","requestUrl":"http://outside.invalid/mustit-api/legacy-api/v1/auction_products/900000005/options","idempotencyKey":"01a2c55b-6176-739b-bc77-501cc3d86628/8"}'),
('01a2c55b-618c-7ea2-b8f7-461f48de15b9','crawl.run.finished','1','01a2c55b-6176-739b-bc77-501cc3d86628','01a2c55b-6180-7dd0-b287-da2a05ff4bbc','18f5efed9be0d756e0fb29633c857e30','d2a2a13931a039cd',1741654800123456,NULL,'{"eventId":"01a2c55b-618c-7ea2-b8f7-461f48de15b9","eventTimestamp":1741654800123,"runId":"01a2c55b-6176-739b-bc77-501cc3d86628","crawlScheduleId":1,"sellerId":1,"status":"SUCCESS","message":null,"full":false,"retryOfTaskId":null,"progress":{"total":8,"succeeded":8,"failed":0,"cancelled":0},"requests":10,"changes":3,"rejected":1,"notFound":0,"createdAt":"2025-03-11T01:00:00.123456Z","finishedAt":"2025-03-11T01:00:00.123456Z"}'),
('01a2c55b-619b-76e2-8534-a6ead5569423','crawl.task.queued','01a2c55b-619b-75be-8afd-646f8d5a446b/0/list','01a2c55b-619b-75be-8afd-646f8d5a446b',NULL,'18f5efed9e14224334e9b489e7e4744c','bc75870050b451c3',1741654800123456,NULL,'{"eventId":"01a2c55b-619b-76e2-8534-a6ead5569423","eventTimestamp":1741654800123,"crawlTaskId":9,"crawlScheduleId":1,"sellerId":1,"taskType":"META","requestUrl":"http://outside.invalid/mustit-api/facade-api/v1/search/mini-shop-search?sellerId=hanul\u0026pageNo=0\u0026pageSize=1\u0026order=LATEST","idempotencyKey":"01a2c55b-619b-75be-8afd-646f8d5a446b/9"}'),
('01a2c55b-61a1-7a08-9472-66c9001addc5','crawl.task.queued','01a2c55b-619b-75be-8afd-646f8d5a446b/1/list','01a2c55b-619b-75be-8afd-646f8d5a446b','01a2c55b-619b-76e2-8534-a6ead5569423','18f5efed9e14224334e9b489e7e4744c','bc75870050b451c3',1741654800123456,NULL,'{"eventId":"01a2c55b-61a1-7a08-9472-66c9001addc5","eventTimestamp":1741654800123,"crawlTaskId":10,"crawlScheduleId":1,"sellerId":1,"taskType":"MINI_SHOP","requestUrl":"http://outside.invalid/mustit-api/facade-api/v1/search/mini-shop-search?sellerId=hanul\u0026pageNo=0\u0026pageSize=500\u0026order=LATEST","idempotencyKey":"01a2c55b-619b-75be-8afd-646f8d5a446b/10"}'),
('01a2c55b-61a7-7b39-be5a-2e8b07bd4c51','crawl.product.changed','900000005','01a2c55b-619b-75be-8afd-646f8d5a446b','01a2c55b-61a1-7a08-9472-66c9001addc5','18f5efed9e14224334e9b489e7e4744c','bc75870050b451c3',1741654800123456,NULL,'{"eventId":"01a2c55b-61a7-7b39-be5a-2e8b07bd4c51","eventTimestamp":1741654800123,"itemNo":900000005,"sellerId":1,"type":"PRICE","field":"price","old":327700,"new":326700,"runId":"01a2c55b-619b-75be-8afd-646f8d5a446b","detectedAt":"2025-03-11T01:00:00.123456Z","productName":"퀼런앤펜 남성 Signature 레더 토트백(카멜) PB000005","brandName":"Quillon \u0026 Fenn","sellerName":"지어낸 가게","url":"https://market.example/product/900000005","currency":"KRW","percent":-0.31}'),
('01a2c55b-61a8-7960-9003-ce3e28a471ac','crawl.task.queued','01a2c55b-619b-75be-8afd-646f8d5a446b/2','01a2c55b-619b-75be-8afd-646f8d5a446b','01a2c55b-61a1-7a08-9472-66c9001addc5','18f5efed9e14224334e9b489e7e4744c','bc75870050b451c3',1741654800123456,NULL,'{"eventId":"01a2c55b-61a8-7960-9003-ce3e28a471ac","eventTimestamp":1741654800123,"crawlTaskId":11,"crawlScheduleId":1,"sellerId":1,"taskType":"DETAIL","requestUrl":"http://outside.invalid/mustit-api/facade-api/v1/item/900000005/detail/top","idempotencyKey":"01a2c55b-619b-75be-8afd-646f8d5a446b/11"}'),
('01a2c55b-61a8-796f-8381-932db71bb1e7','crawl.task.queued','01a2c55b-619b-75be-8afd-646f8d5a446b/3','01a2c55b-619b-75be-8afd-646f8d5a446b','01a2c55b-61a1-7a08-9472-66c9001addc5','18f5efed9e14224334e9b489e7e4744c','bc75870050b451c3',1741654800123456,NULL,'{"eventId":"01a2c55b-61a8-796f-8381-932db71bb1e7","eventTimestamp":1741654800123,"crawlTaskId":12,"crawlScheduleId":1,"sellerId":1,"taskType":"OPTION","requestUrl":"http://outside.invalid/mustit-api/legacy-api/v1/auction_products/900000005/options","idempotencyKey":"01a2c55b-619b-75be-8afd-646f8d5a446b/12"}'),
('01a2c55b-61af-7932-b654-dcf9a93ae659','crawl.run.finished','1','01a2c55b-619b-75be-8afd-646f8d5a446b','01a2c55b-61a8-7960-9003-ce3e28a471ac','18f5efed9e14224334e9b489e7e4744c','bc75870050b451c3',1741654800123456,NULL,'{"eventId":"01a2c55b-61af-7932-b654-dcf9a93ae659","eventTimestamp":1741654800123,"runId":"01a2c55b-619b-75be-8afd-646f8d5a446b","crawlScheduleId":1,"sellerId":1,"status":"SUCCESS","message":null,"full":false,"retryOfTaskId":null,"progress":{"total":4,"succeeded":4,"failed":0,"cancelled":0},"requests":4,"changes":1,"rejected":1,"notFound":0,"createdAt":"2025-03-11T01:00:00.123456Z","finishedAt":"2025-03-11T01:00:00.123456Z"}'),
('01a2c55b-61fe-787a-bc85-58db8e5d3416','user.created','01a2c55b-61c1-77ea-ac92-a5272caa6d41','01a2c55b-61c1-77ea-ac92-a5272caa6d41',NULL,'01a2c55b61c177eaac92a5272caa6d41','ac92a5272caa6d41',1741654800123456,NULL,'{"eventId":"01a2c55b-61fe-787a-bc85-58db8e5d3416","eventTimestamp":1741654800123,"userId":"01a2c55b-61c1-77ea-ac92-a5272caa6d41","email":"seller@example.com","name":"","language":"","role":"CUSTOMER","version":1}'),
('01a2c55b-6200-7294-8a3e-a5cfec0cb83c','user.updated','01a2c55b-61c1-77ea-ac92-a5272caa6d41','01a2c55b-61c1-77ea-ac92-a5272caa6d41',NULL,'01a2c55b61c177eaac92a5272caa6d41','ac92a5272caa6d41',1741654800123456,NULL,'{"eventId":"01a2c55b-6200-7294-8a3e-a5cfec0cb83c","eventTimestamp":1741654800123,"userId":"01a2c55b-61c1-77ea-ac92-a5272caa6d41","email":"seller@example.com","name":"박지우","language":"","role":"OWNER","version":2}'),
('01a2c55b-625c-75bc-a9e7-98a35c21b9fe','store.created','01a2c55b-625c-72e9-8a58-6fe130c58576','01a2c55b-625c-72e9-8a58-6fe130c58576',NULL,'01a2c55b625c72e98a586fe130c58576','8a586fe130c58576',1741654800123456,NULL,'{"eventId":"01a2c55b-625c-75bc-a9e7-98a35c21b9fe","eventTimestamp":1741654800123,"storeId":"01a2c55b-625c-72e9-8a58-6fe130c58576","ownerId":"01a2c55b-61c1-77ea-ac92-a5272caa6d41","name":"달빛 찻집","version":1}'),
('01a2c55b-625f-73d6-a185-815d833be022','product.created','01a2c55b-625e-7e5a-8e16-e6dc52365056','01a2c55b-625e-7e5a-8e16-e6dc52365056',NULL,'01a2c55b625e7e5a8e16e6dc52365056','8e16e6dc52365056',1741654800123456,NULL,'{"eventId":"01a2c55b-625f-73d6-a185-815d833be022","eventTimestamp":1741654800123,"productId":"01a2c55b-625e-7e5a-8e16-e6dc52365056","storeId":"01a2c55b-625c-72e9-8a58-6fe130c58576","name":"보성 녹차","price":18000,"status":"SELLING","version":1}'),
('01a2c55b-62bb-773a-8e9f-d81ec672ea9d','user.created','01a2c55b-6260-79ea-a55a-361785003ed9','01a2c55b-6260-79ea-a55a-361785003ed9',NULL,'01a2c55b626079eaa55a361785003ed9','a55a361785003ed9',1741654800123456,NULL,'{"eventId":"01a2c55b-62bb-773a-8e9f-d81ec672ea9d","eventTimestamp":1741654800123,"userId":"01a2c55b-6260-79ea-a55a-361785003ed9","email":"buyer@example.com","name":"","language":"","role":"CUSTOMER","version":1}'),
('01a2c55b-62ed-7aa9-836a-bbf9d3da0a79','order.created','01a2c55b-62ed-743f-bb3d-37335d75dbe5','01a2c55b-62ed-743f-bb3d-37335d75dbe5',NULL,'01a2c55b62ed743fbb3d37335d75dbe5','bb3d37335d75dbe5',1741654800123456,NULL,'{"eventId":"01a2c55b-62ed-7aa9-836a-bbf9d3da0a79","eventTimestamp":1741654800123,"orderId":"01a2c55b-62ed-743f-bb3d-37335d75dbe5","userId":"01a2c55b-6260-79ea-a55a-361785003ed9","storeId":"01a2c55b-625c-72e9-8a58-6fe130c58576","items":[{"productId":"01a2c55b-625e-7e5a-8e16-e6dc52365056","qty":2}]}'),
('01a2c55b-62ee-79a1-af67-eb2db8a1c830','stock.reserved','01a2c55b-62ed-743f-bb3d-37335d75dbe5','01a2c55b-62ed-743f-bb3d-37335d75dbe5','01a2c55b-62ed-7aa9-836a-bbf9d3da0a79','01a2c55b62ed743fbb3d37335d75dbe5','bb3d37335d75dbe5',1741654800123456,NULL,'{"eventId":"01a2c55b-62ee-79a1-af67-eb2db8a1c830","eventTimestamp":1741654800123,"orderId":"01a2c55b-62ed-743f-bb3d-37335d75dbe5","userId":"01a2c55b-6260-79ea-a55a-361785003ed9","reservedItems":[{"productId":"01a2c55b-625e-7e5a-8e16-e6dc52365056","qty":2,"name":"보성 녹차","price":18000}]}'),
('01a2c55b-62ef-76cc-bde1-475a03da4178','order.confirmed','01a2c55b-62ed-743f-bb3d-37335d75dbe5','01a2c55b-62ed-743f-bb3d-37335d75dbe5','01a2c55b-62ee-79a1-af67-eb2db8a1c830','01a2c55b62ed743fbb3d37335d75dbe5','bb3d37335d75dbe5',1741654800123456,NULL,'{"eventId":"01a2c55b-62ef-76cc-bde1-475a03da4178","eventTimestamp":1741654800123,"orderId":"01a2c55b-62ed-743f-bb3d-37335d75dbe5","userId":"01a2c55b-6260-79ea-a55a-361785003ed9","totalAmount":36000,"orderName":"보성 녹차","storeOwnerId":"01a2c55b-61c1-77ea-ac92-a5272caa6d41","orderedAt":"2025-03-11T01:00:00.123456Z"}'),
('01a2c55b-62f1-758e-9aeb-d05b4c1cf4ef','payment.created','01a2c55b-62ed-743f-bb3d-37335d75dbe5','01a2c55b-62ed-743f-bb3d-37335d75dbe5','01a2c55b-62ef-76cc-bde1-475a03da4178','01a2c55b62ed743fbb3d37335d75dbe5','bb3d37335d75dbe5',1741654800123456,NULL,'{"eventId":"01a2c55b-62f1-758e-9aeb-d05b4c1cf4ef","eventTimestamp":1741654800123,"orderId":"01a2c55b-62ed-743f-bb3d-37335d75dbe5","userId":"01a2c55b-6260-79ea-a55a-361785003ed9","paymentId":"01a2c55b-62f1-71e5-b535-407439f13475","totalAmount":36000}'),
('01a2c55b-62f4-7ccb-9238-a0f9bc96b69c','order.created','01a2c55b-62f4-7a9d-9457-3bb1164ba6d3','01a2c55b-62f4-7a9d-9457-3bb1164ba6d3',NULL,'01a2c55b62f47a9d94573bb1164ba6d3','94573bb1164ba6d3',1741654800123456,NULL,'{"eventId":"01a2c55b-62f4-7ccb-9238-a0f9bc96b69c","eventTimestamp":1741654800123,"orderId":"01a2c55b-62f4-7a9d-9457-3bb1164ba6d3","userId":"01a2c55b-6260-79ea-a55a-361785003ed9","storeId":"01a2c55b-625c-72e9-8a58-6fe130c58576","items":[{"productId":"01a2c55b-625e-7e5a-8e16-e6dc52365056","qty":2}]}'),
('01a2c55b-62f5-7722-974b-16558772c4c4','stock.reserved','01a2c55b-62f4-7a9d-9457-3bb1164ba6d3','01a2c55b-62f4-7a9d-9457-3bb1164ba6d3','01a2c55b-62f4-7ccb-9238-a0f9bc96b69c','01a2c55b62f47a9d94573bb1164ba6d3','94573bb1164ba6d3',1741654800123456,NULL,'{"eventId":"01a2c55b-62f5-7722-974b-16558772c4c4","eventTimestamp":1741654800123,"orderId":"01a2c55b-62f4-7a9d-9457-3bb1164ba6d3","userId":"01a2c55b-6260-79ea-a55a-361785003ed9","reservedItems":[{"productId":"01a2c55b-625e-7e5a-8e16-e6dc52365056","qty":2,"name":"보성 녹차","price":18000}]}'),
('01a2c55b-62f5-7d7f-9226-d6597de82dab','order.confirmed','01a2c55b-62f4-7a9d-9457-3bb1164ba6d3','01a2c55b-62f4-7a9d-9457-3bb1164ba6d3','01a2c55b-62f5-7722-974b-16558772c4c4','01a2c55b62f47a9d94573bb1164ba6d3','94573bb1164ba6d3',1741654800123456,NULL,'{"eventId":"01a2c55b-62f5-7d7f-9226-d6597de82dab","eventTimestamp":1741654800123,"orderId":"01a2c55b-62f4-7a9d-9457-3bb1164ba6d3","userId":"01a2c55b-6260-79ea-a55a-361785003ed9","totalAmount":36000,"orderName":"보성 녹차","storeOwnerId":"01a2c55b-61c1-77ea-ac92-a5272caa6d41","orderedAt":"2025-03-11T01:00:00.123456Z"}'),
('01a2c55b-62f6-74e5-ab0e-2bb5e5c97a95','payment.created','01a2c55b-62f4-7a9d-9457-3bb1164ba6d3','01a2c55b-62f4-7a9d-9457-3bb1164ba6d3','01a2c55b-62f5-7d7f-9226-d6597de82dab','01a2c55b62f47a9d94573bb1164ba6d3','94573bb1164ba6d3',1741654800123456,NULL,'{"eventId":"01a2c55b-62f6-74e5-ab0e-2bb5e5c97a95","eventTimestamp":1741654800123,"orderId":"01a2c55b-62f4-7a9d-9457-3bb1164ba6d3","userId":"01a2c55b-6260-79ea-a55a-361785003ed9","paymentId":"01a2c55b-62f6-745c-81ea-8a05f41a4c5f","totalAmount":36000}'),
('01a2c55b-62fa-790f-9c7b-9e5bfbb90550','payment.check.requested','01a2c55b-62ed-743f-bb3d-37335d75dbe5','01a2c55b-62ed-743f-bb3d-37335d75dbe5',NULL,'01a2c55b62ed743fbb3d37335d75dbe5','bb3d37335d75dbe5',1741654800123456,NULL,'{"eventId":"01a2c55b-62fa-790f-9c7b-9e5bfbb90550","eventTimestamp":1741654800123,"orderId":"01a2c55b-62ed-743f-bb3d-37335d75dbe5","userId":"01a2c55b-6260-79ea-a55a-361785003ed9","paymentId":"01a2c55b-62f1-71e5-b535-407439f13475"}'),
('01a2c55b-62fd-7bb4-b9ad-a90df5d23a89','payment.completed','01a2c55b-62ed-743f-bb3d-37335d75dbe5','01a2c55b-62ed-743f-bb3d-37335d75dbe5','01a2c55b-62fa-790f-9c7b-9e5bfbb90550','01a2c55b62ed743fbb3d37335d75dbe5','bb3d37335d75dbe5',1741654800123456,NULL,'{"eventId":"01a2c55b-62fd-7bb4-b9ad-a90df5d23a89","eventTimestamp":1741654800123,"orderId":"01a2c55b-62ed-743f-bb3d-37335d75dbe5","userId":"01a2c55b-6260-79ea-a55a-361785003ed9","paymentId":"01a2c55b-62f1-71e5-b535-407439f13475","totalAmount":36000}'),
('01a2c55b-62ff-7018-920e-85c0855b4eb5','order.stock.confirmed','01a2c55b-62ed-743f-bb3d-37335d75dbe5','01a2c55b-62ed-743f-bb3d-37335d75dbe5','01a2c55b-62fd-7bb4-b9ad-a90df5d23a89','01a2c55b62ed743fbb3d37335d75dbe5','bb3d37335d75dbe5',1741654800123456,NULL,'{"eventId":"01a2c55b-62ff-7018-920e-85c0855b4eb5","eventTimestamp":1741654800123,"orderId":"01a2c55b-62ed-743f-bb3d-37335d75dbe5","userId":"01a2c55b-6260-79ea-a55a-361785003ed9","paymentId":"01a2c55b-62f1-71e5-b535-407439f13475","confirmedItems":[{"productId":"01a2c55b-625e-7e5a-8e16-e6dc52365056","qty":2,"name":"보성 녹차","price":18000}]}'),
('01a2c55b-6302-748d-949a-886bedc4d519','payment.check.requested','01a2c55b-62f4-7a9d-9457-3bb1164ba6d3','01a2c55b-62f4-7a9d-9457-3bb1164ba6d3',NULL,'01a2c55b62f47a9d94573bb1164ba6d3','94573bb1164ba6d3',1741654800123456,NULL,'{"eventId":"01a2c55b-6302-748d-949a-886bedc4d519","eventTimestamp":1741654800123,"orderId":"01a2c55b-62f4-7a9d-9457-3bb1164ba6d3","userId":"01a2c55b-6260-79ea-a55a-361785003ed9","paymentId":"01a2c55b-62f6-745c-81ea-8a05f41a4c5f"}'),
('01a2c55b-6305-7930-90e6-7109d267741c','payment.completed','01a2c55b-62f4-7a9d-9457-3bb1164ba6d3','01a2c55b-62f4-7a9d-9457-3bb1164ba6d3','01a2c55b-6302-748d-949a-886bedc4d519','01a2c55b62f47a9d94573bb1164ba6d3','94573bb1164ba6d3',1741654800123456,NULL,'{"eventId":"01a2c55b-6305-7930-90e6-7109d267741c","eventTimestamp":1741654800123,"orderId":"01a2c55b-62f4-7a9d-9457-3bb1164ba6d3","userId":"01a2c55b-6260-79ea-a55a-361785003ed9","paymentId":"01a2c55b-62f6-745c-81ea-8a05f41a4c5f","totalAmount":36000}'),
('01a2c55b-6306-7708-9ae2-d703d3dd101b','order.stock.confirmed','01a2c55b-62f4-7a9d-9457-3bb1164ba6d3','01a2c55b-62f4-7a9d-9457-3bb1164ba6d3','01a2c55b-6305-7930-90e6-7109d267741c','01a2c55b62f47a9d94573bb1164ba6d3','94573bb1164ba6d3',1741654800123456,NULL,'{"eventId":"01a2c55b-6306-7708-9ae2-d703d3dd101b","eventTimestamp":1741654800123,"orderId":"01a2c55b-62f4-7a9d-9457-3bb1164ba6d3","userId":"01a2c55b-6260-79ea-a55a-361785003ed9","paymentId":"01a2c55b-62f6-745c-81ea-8a05f41a4c5f","confirmedItems":[{"productId":"01a2c55b-625e-7e5a-8e16-e6dc52365056","qty":2,"name":"보성 녹차","price":18000}]}'),
('01a2c55b-6308-70e2-88e2-9d6d6b0f7414','order.cancelled','01a2c55b-62f4-7a9d-9457-3bb1164ba6d3','01a2c55b-62f4-7a9d-9457-3bb1164ba6d3',NULL,'01a2c55b62f47a9d94573bb1164ba6d3','94573bb1164ba6d3',1741654800123456,NULL,'{"eventId":"01a2c55b-6308-70e2-88e2-9d6d6b0f7414","eventTimestamp":1741654800123,"orderId":"01a2c55b-62f4-7a9d-9457-3bb1164ba6d3","userId":"01a2c55b-6260-79ea-a55a-361785003ed9","items":[{"productId":"01a2c55b-625e-7e5a-8e16-e6dc52365056","qty":2}],"reason":"REQUESTED"}'),
('01a2c55b-6309-71b0-af44-e2f466f5f005','payment.check.requested','01a2c55b-62f4-7a9d-9457-3bb1164ba6d3','01a2c55b-62f4-7a9d-9457-3bb1164ba6d3','01a2c55b-6308-70e2-88e2-9d6d6b0f7414','01a2c55b62f47a9d94573bb1164ba6d3','94573bb1164ba6d3',1741654800123456,NULL,'{"eventId":"01a2c55b-6309-71b0-af44-e2f466f5f005","eventTimestamp":1741654800123,"orderId":"01a2c55b-62f4-7a9d-9457-3bb1164ba6d3","userId":"01a2c55b-6260-79ea-a55a-361785003ed9","paymentId":"01a2c55b-62f6-745c-81ea-8a05f41a4c5f"}'),
('01a2c55b-6309-724f-9371-10b7f73b28c2','payment.balance.changed','01a2c55b-62f4-7a9d-9457-3bb1164ba6d3','01a2c55b-62f4-7a9d-9457-3bb1164ba6d3','01a2c55b-6308-70e2-88e2-9d6d6b0f7414','01a2c55b62f47a9d94573bb1164ba6d3','94573bb1164ba6d3',1741654800123456,NULL,'{"eventId":"01a2c55b-6309-724f-9371-10b7f73b28c2","eventTimestamp":1741654800123,"orderId":"01a2c55b-62f4-7a9d-9457-3bb1164ba6d3","userId":"01a2c55b-6260-79ea-a55a-361785003ed9","paymentId":"01a2c55b-62f6-745c-81ea-8a05f41a4c5f","totalAmount":36000,"chargedAmount":36000,"refundedAmount":0}'),
('01a2c55b-630b-74c3-a037-2c9b206049ef','payment.balance.changed','01a2c55b-62f4-7a9d-9457-3bb1164ba6d3','01a2c55b-62f4-7a9d-9457-3bb1164ba6d3','01a2c55b-6309-71b0-af44-e2f466f5f005','01a2c55b62f47a9d94573bb1164ba6d3','94573bb1164ba6d3',1741654800123456,NULL,'{"eventId":"01a2c55b-630b-74c3-a037-2c9b206049ef","eventTimestamp":1741654800123,"orderId":"01a2c55b-62f4-7a9d-9457-3bb1164ba6d3","userId":"01a2c55b-6260-79ea-a55a-361785003ed9","paymentId":"01a2c55b-62f6-745c-81ea-8a05f41a4c5f","totalAmount":36000,"chargedAmount":36000,"refundedAmount":36000}'),
('01a2c55b-630b-7616-a0ea-a59fdd6dc4de','payment.cancelled','01a2c55b-62f4-7a9d-9457-3bb1164ba6d3','01a2c55b-62f4-7a9d-9457-3bb1164ba6d3','01a2c55b-6309-71b0-af44-e2f466f5f005','01a2c55b62f47a9d94573bb1164ba6d3','94573bb1164ba6d3',1741654800123456,NULL,'{"eventId":"01a2c55b-630b-7616-a0ea-a59fdd6dc4de","eventTimestamp":1741654800123,"orderId":"01a2c55b-62f4-7a9d-9457-3bb1164ba6d3","userId":"01a2c55b-6260-79ea-a55a-361785003ed9","paymentId":"01a2c55b-62f6-745c-81ea-8a05f41a4c5f","totalAmount":36000,"reason":"REQUESTED","refunded":true}'),
('01a2c55b-630f-71d1-8b5c-257e0f868fe5','cron.crawl-sweep','crawl-sweep',NULL,NULL,NULL,NULL,1741741200123456,NULL,'{"eventId":"01a2c55b-630f-71d1-8b5c-257e0f868fe5","eventTimestamp":1741741200123,"schedule":"crawl-sweep","argument":"","slotTime":"2025-03-12T01:00:00Z"}'),
('01a2c55b-630f-76d1-b597-265371d71d04','cron.crawl-prune','crawl-prune',NULL,NULL,NULL,NULL,1741741200123456,NULL,'{"eventId":"01a2c55b-630f-76d1-b597-265371d71d04","eventTimestamp":1741741200123,"schedule":"crawl-prune","argument":"","slotTime":"2025-03-12T01:00:00Z"}'),
('01a2c55b-6310-7199-a10f-e2e075d6f3db','cron.news-collect','news-collect',NULL,NULL,NULL,NULL,1741741200123456,NULL,'{"eventId":"01a2c55b-6310-7199-a10f-e2e075d6f3db","eventTimestamp":1741741200123,"schedule":"news-collect","argument":"","slotTime":"2025-03-12T01:00:00Z"}'),
('01a2c55b-6310-755e-83c7-60fe61b29ebf','cron.news-prune','news-prune',NULL,NULL,NULL,NULL,1741741200123456,NULL,'{"eventId":"01a2c55b-6310-755e-83c7-60fe61b29ebf","eventTimestamp":1741741200123,"schedule":"news-prune","argument":"","slotTime":"2025-03-12T01:00:00Z"}'),
('01a2c55b-6311-7cde-9a93-621560487c78','cron.notification-prune','notification-prune',NULL,NULL,NULL,NULL,1741741200123456,NULL,'{"eventId":"01a2c55b-6311-7cde-9a93-621560487c78","eventTimestamp":1741741200123,"schedule":"notification-prune","argument":"","slotTime":"2025-03-12T01:00:00Z"}'),
('01a2c55b-6312-7d2b-a52f-0535332f483b','cron.order-expiry','order-expiry',NULL,NULL,NULL,NULL,1741741200123456,NULL,'{"eventId":"01a2c55b-6312-7d2b-a52f-0535332f483b","eventTimestamp":1741741200123,"schedule":"order-expiry","argument":"","slotTime":"2025-03-12T01:00:00Z"}'),
('01a2c55b-6313-72a8-93f8-7b567b9aaf02','news.sweep.requested','news','01a2c55b-6313-7065-8250-f3be0e12c830','01a2c55b-6310-7199-a10f-e2e075d6f3db','01a2c55b63107199a10fe2e075d6f3db','a10fe2e075d6f3db',1741741200123456,NULL,'{"eventId":"01a2c55b-6313-72a8-93f8-7b567b9aaf02","eventTimestamp":1741741200123,"runId":"01a2c55b-6313-7065-8250-f3be0e12c830","startDate":"2025-03-05"}'),
('01a2c55b-6313-7ba5-a7e2-0439f9b86d67','cron.prune','prune',NULL,NULL,NULL,NULL,1741741200123456,NULL,'{"eventId":"01a2c55b-6313-7ba5-a7e2-0439f9b86d67","eventTimestamp":1741741200123,"schedule":"prune","argument":"","slotTime":"2025-03-12T01:00:00Z"}'),
('01a2c55b-6314-72cb-9b73-1e919cfda7b2','cron.user-prune','user-prune',NULL,NULL,NULL,NULL,1741741200123456,NULL,'{"eventId":"01a2c55b-6314-72cb-9b73-1e919cfda7b2","eventTimestamp":1741741200123,"schedule":"user-prune","argument":"","slotTime":"2025-03-12T01:00:00Z"}'),
('01a2c55b-6315-70e9-930e-18096ff1e081','cron.payment-reconcile','payment-reconcile',NULL,NULL,NULL,NULL,1741741200123456,NULL,'{"eventId":"01a2c55b-6315-70e9-930e-18096ff1e081","eventTimestamp":1741741200123,"schedule":"payment-reconcile","argument":"","slotTime":"2025-03-12T00:17:00Z"}'),
('01a2c55b-6315-7e4f-a096-9d64ad497cca','cron.dead-letter-replay','dead-letter-replay',NULL,NULL,NULL,NULL,1741741200123456,NULL,'{"eventId":"01a2c55b-6315-7e4f-a096-9d64ad497cca","eventTimestamp":1741741200123,"schedule":"dead-letter-replay","argument":"","slotTime":"2025-03-12T01:00:00Z"}'),
('01a2c55b-6316-75e4-899f-8b0c5d8c9afd','cron.daily-statistics','daily-statistics',NULL,NULL,NULL,NULL,1741741200123456,NULL,'{"eventId":"01a2c55b-6316-75e4-899f-8b0c5d8c9afd","eventTimestamp":1741741200123,"schedule":"daily-statistics","argument":"","slotTime":"2025-03-11T15:00:00Z"}'),
('01a2c55b-6316-7db2-b616-ef18fe244383','cron.stock-sync','stock-sync',NULL,NULL,NULL,NULL,1741741200123456,NULL,'{"eventId":"01a2c55b-6316-7db2-b616-ef18fe244383","eventTimestamp":1741741200123,"schedule":"stock-sync","argument":"","slotTime":"2025-03-11T17:00:00Z"}'),
('01a2c55b-6317-74c9-bf79-4e2ccd3682ae','cron.store-purge','store-purge',NULL,NULL,NULL,NULL,1741741200123456,NULL,'{"eventId":"01a2c55b-6317-74c9-bf79-4e2ccd3682ae","eventTimestamp":1741741200123,"schedule":"store-purge","argument":"","slotTime":"2025-03-11T18:00:00Z"}'),
('01a2c55b-6317-7d8c-9b65-bb0cc43aab19','stock.sync.finished','01a2c55b-6317-7943-aa32-cea84568b26e','01a2c55b-6317-7943-aa32-cea84568b26e','01a2c55b-6316-7db2-b616-ef18fe244383','01a2c55b63167db2b616ef18fe244383','b616ef18fe244383',1741741200123456,NULL,'{"eventId":"01a2c55b-6317-7d8c-9b65-bb0cc43aab19","eventTimestamp":1741741200123,"runId":"01a2c55b-6317-7943-aa32-cea84568b26e","mismatches":0,"ledgerMismatches":0}'),
('01a2c55b-6318-7568-9d1e-ed123b824a36','analytics.daily.statistics','2025-03-11','2025-03-11','01a2c55b-6316-75e4-899f-8b0c5d8c9afd','01a2c55b631675e4899f8b0c5d8c9afd','899f8b0c5d8c9afd',1741741200123456,NULL,'{"eventId":"01a2c55b-6318-7568-9d1e-ed123b824a36","eventTimestamp":1741741200123,"date":"2025-03-11","totalOrders":1,"totalSales":36000,"avgOrder":36000,"topProducts":[{"productId":"01a2c55b-625e-7e5a-8e16-e6dc52365056","name":"보성 녹차","qty":2,"sales":36000}],"revision":1}'),
('01a2c55b-6318-7a95-abc4-ca1364bf342c','cron.audit','audit',NULL,NULL,NULL,NULL,1741741200123456,NULL,'{"eventId":"01a2c55b-6318-7a95-abc4-ca1364bf342c","eventTimestamp":1741741200123,"schedule":"audit","argument":"","slotTime":"2025-03-11T20:00:00Z"}'),
('01a2c55b-6356-7e5d-8179-75679651f92e','order.created','01a2c55b-6356-7c92-b271-dcbcfd7086dc','01a2c55b-6356-7c92-b271-dcbcfd7086dc',NULL,'01a2c55b63567c92b271dcbcfd7086dc','b271dcbcfd7086dc',1741741200123456,NULL,'{"eventId":"01a2c55b-6356-7e5d-8179-75679651f92e","eventTimestamp":1741741200123,"orderId":"01a2c55b-6356-7c92-b271-dcbcfd7086dc","userId":"01a2c55b-6260-79ea-a55a-361785003ed9","storeId":"01a2c55b-625c-72e9-8a58-6fe130c58576","items":[{"productId":"01a2c55b-625e-7e5a-8e16-e6dc52365056","qty":2}]}'),
('01a2c55b-6357-7642-8a2c-75fe2d2d2f8d','stock.reserved','01a2c55b-6356-7c92-b271-dcbcfd7086dc','01a2c55b-6356-7c92-b271-dcbcfd7086dc','01a2c55b-6356-7e5d-8179-75679651f92e','01a2c55b63567c92b271dcbcfd7086dc','b271dcbcfd7086dc',1741741200123456,NULL,'{"eventId":"01a2c55b-6357-7642-8a2c-75fe2d2d2f8d","eventTimestamp":1741741200123,"orderId":"01a2c55b-6356-7c92-b271-dcbcfd7086dc","userId":"01a2c55b-6260-79ea-a55a-361785003ed9","reservedItems":[{"productId":"01a2c55b-625e-7e5a-8e16-e6dc52365056","qty":2,"name":"보성 녹차","price":18000}]}'),
('01a2c55b-6357-7b74-b4a8-51586ca45a8b','order.confirmed','01a2c55b-6356-7c92-b271-dcbcfd7086dc','01a2c55b-6356-7c92-b271-dcbcfd7086dc','01a2c55b-6357-7642-8a2c-75fe2d2d2f8d','01a2c55b63567c92b271dcbcfd7086dc','b271dcbcfd7086dc',1741741200123456,NULL,'{"eventId":"01a2c55b-6357-7b74-b4a8-51586ca45a8b","eventTimestamp":1741741200123,"orderId":"01a2c55b-6356-7c92-b271-dcbcfd7086dc","userId":"01a2c55b-6260-79ea-a55a-361785003ed9","totalAmount":36000,"orderName":"보성 녹차","storeOwnerId":"01a2c55b-61c1-77ea-ac92-a5272caa6d41","orderedAt":"2025-03-12T01:00:00.123456Z"}'),
('01a2c55b-6358-7138-903c-a69f51600ece','payment.created','01a2c55b-6356-7c92-b271-dcbcfd7086dc','01a2c55b-6356-7c92-b271-dcbcfd7086dc','01a2c55b-6357-7b74-b4a8-51586ca45a8b','01a2c55b63567c92b271dcbcfd7086dc','b271dcbcfd7086dc',1741741200123456,NULL,'{"eventId":"01a2c55b-6358-7138-903c-a69f51600ece","eventTimestamp":1741741200123,"orderId":"01a2c55b-6356-7c92-b271-dcbcfd7086dc","userId":"01a2c55b-6260-79ea-a55a-361785003ed9","paymentId":"01a2c55b-6358-70c2-8b3e-e2146d9e186c","totalAmount":36000}'),
('01a2c55b-635c-71b2-a1e8-438b1857e8e3','payment.check.requested','01a2c55b-6356-7c92-b271-dcbcfd7086dc','01a2c55b-6356-7c92-b271-dcbcfd7086dc',NULL,'01a2c55b63567c92b271dcbcfd7086dc','b271dcbcfd7086dc',1741741200123456,NULL,'{"eventId":"01a2c55b-635c-71b2-a1e8-438b1857e8e3","eventTimestamp":1741741200123,"orderId":"01a2c55b-6356-7c92-b271-dcbcfd7086dc","userId":"01a2c55b-6260-79ea-a55a-361785003ed9","paymentId":"01a2c55b-6358-70c2-8b3e-e2146d9e186c"}'),
('01a2c55b-6362-740a-b017-e554a2405458','payment.completed','01a2c55b-6356-7c92-b271-dcbcfd7086dc','01a2c55b-6356-7c92-b271-dcbcfd7086dc','01a2c55b-635c-71b2-a1e8-438b1857e8e3','01a2c55b63567c92b271dcbcfd7086dc','b271dcbcfd7086dc',1741741200123456,NULL,'{"eventId":"01a2c55b-6362-740a-b017-e554a2405458","eventTimestamp":1741741200123,"orderId":"01a2c55b-6356-7c92-b271-dcbcfd7086dc","userId":"01a2c55b-6260-79ea-a55a-361785003ed9","paymentId":"01a2c55b-6358-70c2-8b3e-e2146d9e186c","totalAmount":36000}'),
('01a2c55b-6363-7238-96de-621aedc935cb','order.stock.confirmed','01a2c55b-6356-7c92-b271-dcbcfd7086dc','01a2c55b-6356-7c92-b271-dcbcfd7086dc','01a2c55b-6362-740a-b017-e554a2405458','01a2c55b63567c92b271dcbcfd7086dc','b271dcbcfd7086dc',1741741200123456,NULL,'{"eventId":"01a2c55b-6363-7238-96de-621aedc935cb","eventTimestamp":1741741200123,"orderId":"01a2c55b-6356-7c92-b271-dcbcfd7086dc","userId":"01a2c55b-6260-79ea-a55a-361785003ed9","paymentId":"01a2c55b-6358-70c2-8b3e-e2146d9e186c","confirmedItems":[{"productId":"01a2c55b-625e-7e5a-8e16-e6dc52365056","qty":2,"name":"보성 녹차","price":18000}]}'),
('01a2c55b-6366-764b-be60-6938d395f14c','cron.payment-reconcile','payment-reconcile',NULL,NULL,'18f5efedb97548256730d758734a29cc','9cd480eac309c9ef',1741741200123456,NULL,'{"eventId":"01a2c55b-6366-764b-be60-6938d395f14c","eventTimestamp":1741741200123,"schedule":"payment-reconcile","argument":"","slotTime":"2025-03-12T01:00:00.123456Z"}'),
('01a2c55b-6368-7cec-9600-ed3a3cc2228a','payment.balance.changed','01a2c55b-6356-7c92-b271-dcbcfd7086dc','01a2c55b-6356-7c92-b271-dcbcfd7086dc','01a2c55b-6366-764b-be60-6938d395f14c','18f5efedb97548256730d758734a29cc','9cd480eac309c9ef',1741741200123456,NULL,'{"eventId":"01a2c55b-6368-7cec-9600-ed3a3cc2228a","eventTimestamp":1741741200123,"orderId":"01a2c55b-6356-7c92-b271-dcbcfd7086dc","userId":"01a2c55b-6260-79ea-a55a-361785003ed9","paymentId":"01a2c55b-6358-70c2-8b3e-e2146d9e186c","totalAmount":36000,"chargedAmount":36000,"refundedAmount":2000}'),
('01a2c55b-6373-7e65-bc9b-8fdb897d83e3','user.access.revoked','01a2c55b-6260-79ea-a55a-361785003ed9','01a2c55b-6260-79ea-a55a-361785003ed9',NULL,'01a2c55b626079eaa55a361785003ed9','a55a361785003ed9',1741741200123456,NULL,'{"eventId":"01a2c55b-6373-7e65-bc9b-8fdb897d83e3","eventTimestamp":1741741200123,"userId":"01a2c55b-6260-79ea-a55a-361785003ed9","version":1,"signIn":"c3ca806821199aa5c4b719f541c697612bdb39d6fa585696e9dae478a13dc170","until":"2025-03-13T01:15:00.123456Z"}'),
('01a2c55b-639e-77b0-aa51-b5228776bcd1','crawl.task.queued','01a2c55b-639e-76c1-ab21-0c0e3def31a8/0/list','01a2c55b-639e-76c1-ab21-0c0e3def31a8',NULL,'18f5efedbcc9014df6e0fb7700f3cba9','3024dc8f40a4f265',1741741200123456,NULL,'{"eventId":"01a2c55b-639e-77b0-aa51-b5228776bcd1","eventTimestamp":1741741200123,"crawlTaskId":13,"crawlScheduleId":3,"sellerId":3,"taskType":"META","requestUrl":"http://shopify.invalid","idempotencyKey":"01a2c55b-639e-76c1-ab21-0c0e3def31a8/13"}'),
('01a2c55b-63a1-7d32-baa8-f64c1ba81016','crawl.task.queued','01a2c55b-639e-76c1-ab21-0c0e3def31a8/1/list','01a2c55b-639e-76c1-ab21-0c0e3def31a8','01a2c55b-639e-77b0-aa51-b5228776bcd1','18f5efedbcc9014df6e0fb7700f3cba9','3024dc8f40a4f265',1741741200123456,NULL,'{"eventId":"01a2c55b-63a1-7d32-baa8-f64c1ba81016","eventTimestamp":1741741200123,"crawlTaskId":14,"crawlScheduleId":3,"sellerId":3,"taskType":"MINI_SHOP","requestUrl":"http://shopify.invalid/products.json?limit=250\u0026page=1","idempotencyKey":"01a2c55b-639e-76c1-ab21-0c0e3def31a8/14"}'),
('01a2c55b-63a5-7e4c-b9c0-dd5100fa1bc1','crawl.product.changed','1000000000002','01a2c55b-639e-76c1-ab21-0c0e3def31a8','01a2c55b-63a1-7d32-baa8-f64c1ba81016','18f5efedbcc9014df6e0fb7700f3cba9','3024dc8f40a4f265',1741741200123456,NULL,'{"eventId":"01a2c55b-63a5-7e4c-b9c0-dd5100fa1bc1","eventTimestamp":1741741200123,"itemNo":1000000000002,"sellerId":3,"type":"NEW","field":"status","old":null,"new":"LISTED","runId":"01a2c55b-639e-76c1-ab21-0c0e3def31a8","detectedAt":"2025-03-12T01:00:00.123456Z","productName":"Men''s Wool Coat","brandName":"TARNWICK","sellerName":"Invented shop 3","url":"http://shopify.invalid/products/mens-wool-coat-7100000002","currency":null,"percent":null}'),
('01a2c55b-63a5-7ea4-96fc-23be546a6ab0','crawl.product.changed','1000000000001','01a2c55b-639e-76c1-ab21-0c0e3def31a8','01a2c55b-63a1-7d32-baa8-f64c1ba81016','18f5efedbcc9014df6e0fb7700f3cba9','3024dc8f40a4f265',1741741200123456,NULL,'{"eventId":"01a2c55b-63a5-7ea4-96fc-23be546a6ab0","eventTimestamp":1741741200123,"itemNo":1000000000001,"sellerId":3,"type":"NEW","field":"status","old":null,"new":"LISTED","runId":"01a2c55b-639e-76c1-ab21-0c0e3def31a8","detectedAt":"2025-03-12T01:00:00.123456Z","productName":"Quilted Jacket","brandName":"Maison Orvelle","sellerName":"Invented shop 3","url":"http://shopify.invalid/products/quilted-jacket-7100000001","currency":null,"percent":null}'),
('01a2c55b-63a6-7143-aa7a-51c327853ebd','crawl.task.queued','01a2c55b-639e-76c1-ab21-0c0e3def31a8/2/list','01a2c55b-639e-76c1-ab21-0c0e3def31a8','01a2c55b-63a1-7d32-baa8-f64c1ba81016','18f5efedbcc9014df6e0fb7700f3cba9','3024dc8f40a4f265',1741741200123456,NULL,'{"eventId":"01a2c55b-63a6-7143-aa7a-51c327853ebd","eventTimestamp":1741741200123,"crawlTaskId":15,"crawlScheduleId":3,"sellerId":3,"taskType":"MINI_SHOP","requestUrl":"http://shopify.invalid/products.json?limit=250\u0026page=2","idempotencyKey":"01a2c55b-639e-76c1-ab21-0c0e3def31a8/15"}'),
('01a2c55b-63a9-72fb-b2cc-3b378aeb1e26','crawl.run.finished','3','01a2c55b-639e-76c1-ab21-0c0e3def31a8','01a2c55b-63a6-7143-aa7a-51c327853ebd','18f5efedbcc9014df6e0fb7700f3cba9','3024dc8f40a4f265',1741741200123456,NULL,'{"eventId":"01a2c55b-63a9-72fb-b2cc-3b378aeb1e26","eventTimestamp":1741741200123,"runId":"01a2c55b-639e-76c1-ab21-0c0e3def31a8","crawlScheduleId":3,"sellerId":3,"status":"SUCCESS","message":null,"full":false,"retryOfTaskId":null,"progress":{"total":3,"succeeded":3,"failed":0,"cancelled":0},"requests":5,"changes":2,"rejected":0,"notFound":0,"createdAt":"2025-03-12T01:00:00.123456Z","finishedAt":"2025-03-12T01:00:00.123456Z"}'),
('01a2c55b-63b2-76da-9d24-d948fa84ee1f','crawl.task.queued','01a2c55b-63b2-75f2-b52d-abc308a81db5/0/list','01a2c55b-63b2-75f2-b52d-abc308a81db5',NULL,'18f5efedbdf91e237b2c13309c9d547b','5cf895cae0852611',1741741200123456,NULL,'{"eventId":"01a2c55b-63b2-76da-9d24-d948fa84ee1f","eventTimestamp":1741741200123,"crawlTaskId":16,"crawlScheduleId":4,"sellerId":4,"taskType":"META","requestUrl":"http://pages.invalid","idempotencyKey":"01a2c55b-63b2-75f2-b52d-abc308a81db5/16"}'),
('01a2c55b-63b5-78ae-9c9a-6d12a2388963','crawl.task.queued','01a2c55b-63b2-75f2-b52d-abc308a81db5/1/list','01a2c55b-63b2-75f2-b52d-abc308a81db5','01a2c55b-63b2-76da-9d24-d948fa84ee1f','18f5efedbdf91e237b2c13309c9d547b','5cf895cae0852611',1741741200123456,NULL,'{"eventId":"01a2c55b-63b5-78ae-9c9a-6d12a2388963","eventTimestamp":1741741200123,"crawlTaskId":17,"crawlScheduleId":4,"sellerId":4,"taskType":"MINI_SHOP","requestUrl":"http://pages.invalid/sitemap.xml","idempotencyKey":"01a2c55b-63b2-75f2-b52d-abc308a81db5/17"}'),
('01a2c55b-63b8-704e-aee2-fcfb8a1391c0','crawl.task.queued','01a2c55b-63b2-75f2-b52d-abc308a81db5/2/list','01a2c55b-63b2-75f2-b52d-abc308a81db5','01a2c55b-63b5-78ae-9c9a-6d12a2388963','18f5efedbdf91e237b2c13309c9d547b','5cf895cae0852611',1741741200123456,NULL,'{"eventId":"01a2c55b-63b8-704e-aee2-fcfb8a1391c0","eventTimestamp":1741741200123,"crawlTaskId":18,"crawlScheduleId":4,"sellerId":4,"taskType":"MINI_SHOP","requestUrl":"http://pages.invalid/sitemap-pages.xml","idempotencyKey":"01a2c55b-63b2-75f2-b52d-abc308a81db5/18"}'),
('01a2c55b-63b8-705b-97bc-a991c54cf80f','crawl.task.queued','01a2c55b-63b2-75f2-b52d-abc308a81db5/3/list','01a2c55b-63b2-75f2-b52d-abc308a81db5','01a2c55b-63b5-78ae-9c9a-6d12a2388963','18f5efedbdf91e237b2c13309c9d547b','5cf895cae0852611',1741741200123456,NULL,'{"eventId":"01a2c55b-63b8-705b-97bc-a991c54cf80f","eventTimestamp":1741741200123,"crawlTaskId":19,"crawlScheduleId":4,"sellerId":4,"taskType":"MINI_SHOP","requestUrl":"http://pages.invalid/sitemap-products-1.xml","idempotencyKey":"01a2c55b-63b2-75f2-b52d-abc308a81db5/19"}'),
('01a2c55b-63b8-7064-a7c2-2c2fea14f881','crawl.task.queued','01a2c55b-63b2-75f2-b52d-abc308a81db5/4/list','01a2c55b-63b2-75f2-b52d-abc308a81db5','01a2c55b-63b5-78ae-9c9a-6d12a2388963','18f5efedbdf91e237b2c13309c9d547b','5cf895cae0852611',1741741200123456,NULL,'{"eventId":"01a2c55b-63b8-7064-a7c2-2c2fea14f881","eventTimestamp":1741741200123,"crawlTaskId":20,"crawlScheduleId":4,"sellerId":4,"taskType":"MINI_SHOP","requestUrl":"http://pages.invalid/sitemap-products-2.xml.gz","idempotencyKey":"01a2c55b-63b2-75f2-b52d-abc308a81db5/20"}'),
('01a2c55b-63bd-7471-a793-d45757b4e988','crawl.task.queued','01a2c55b-63b2-75f2-b52d-abc308a81db5/5','01a2c55b-63b2-75f2-b52d-abc308a81db5','01a2c55b-63b8-704e-aee2-fcfb8a1391c0','18f5efedbdf91e237b2c13309c9d547b','5cf895cae0852611',1741741200123456,NULL,'{"eventId":"01a2c55b-63bd-7471-a793-d45757b4e988","eventTimestamp":1741741200123,"crawlTaskId":21,"crawlScheduleId":4,"sellerId":4,"taskType":"DETAIL","requestUrl":"http://pages.invalid/products/quilted-jacket-7100000001","idempotencyKey":"01a2c55b-63b2-75f2-b52d-abc308a81db5/21"}'),
('01a2c55b-63bd-7482-8195-e507d00325b4','crawl.task.queued','01a2c55b-63b2-75f2-b52d-abc308a81db5/6','01a2c55b-63b2-75f2-b52d-abc308a81db5','01a2c55b-63b8-704e-aee2-fcfb8a1391c0','18f5efedbdf91e237b2c13309c9d547b','5cf895cae0852611',1741741200123456,NULL,'{"eventId":"01a2c55b-63bd-7482-8195-e507d00325b4","eventTimestamp":1741741200123,"crawlTaskId":22,"crawlScheduleId":4,"sellerId":4,"taskType":"DETAIL","requestUrl":"http://pages.invalid/products/mens-wool-coat-7100000002","idempotencyKey":"01a2c55b-63b2-75f2-b52d-abc308a81db5/22"}'),
('01a2c55b-63bd-748d-bc29-6020a22da4e0','crawl.task.queued','01a2c55b-63b2-75f2-b52d-abc308a81db5/7','01a2c55b-63b2-75f2-b52d-abc308a81db5','01a2c55b-63b8-704e-aee2-fcfb8a1391c0','18f5efedbdf91e237b2c13309c9d547b','5cf895cae0852611',1741741200123456,NULL,'{"eventId":"01a2c55b-63bd-748d-bc29-6020a22da4e0","eventTimestamp":1741741200123,"crawlTaskId":23,"crawlScheduleId":4,"sellerId":4,"taskType":"DETAIL","requestUrl":"http://pages.invalid/","idempotencyKey":"01a2c55b-63b2-75f2-b52d-abc308a81db5/23"}'),
('01a2c55b-63bd-749e-99e9-980dbbf1a244','crawl.task.queued','01a2c55b-63b2-75f2-b52d-abc308a81db5/8','01a2c55b-63b2-75f2-b52d-abc308a81db5','01a2c55b-63b8-704e-aee2-fcfb8a1391c0','18f5efedbdf91e237b2c13309c9d547b','5cf895cae0852611',1741741200123456,NULL,'{"eventId":"01a2c55b-63bd-749e-99e9-980dbbf1a244","eventTimestamp":1741741200123,"crawlTaskId":24,"crawlScheduleId":4,"sellerId":4,"taskType":"DETAIL","requestUrl":"http://pages.invalid/collections/clothing","idempotencyKey":"01a2c55b-63b2-75f2-b52d-abc308a81db5/24"}'),
('01a2c55b-63bd-74ad-a35f-b4fd07b6ac7e','crawl.task.queued','01a2c55b-63b2-75f2-b52d-abc308a81db5/9','01a2c55b-63b2-75f2-b52d-abc308a81db5','01a2c55b-63b8-704e-aee2-fcfb8a1391c0','18f5efedbdf91e237b2c13309c9d547b','5cf895cae0852611',1741741200123456,NULL,'{"eventId":"01a2c55b-63bd-74ad-a35f-b4fd07b6ac7e","eventTimestamp":1741741200123,"crawlTaskId":25,"crawlScheduleId":4,"sellerId":4,"taskType":"DETAIL","requestUrl":"http://pages.invalid/pages/about","idempotencyKey":"01a2c55b-63b2-75f2-b52d-abc308a81db5/25"}'),
('01a2c55b-63c2-7cc1-ac24-ab1fa6770eb3','crawl.product.changed','1000000000003','01a2c55b-63b2-75f2-b52d-abc308a81db5','01a2c55b-63bd-7482-8195-e507d00325b4','18f5efedbdf91e237b2c13309c9d547b','5cf895cae0852611',1741741200123456,NULL,'{"eventId":"01a2c55b-63c2-7cc1-ac24-ab1fa6770eb3","eventTimestamp":1741741200123,"itemNo":1000000000003,"sellerId":4,"type":"NEW","field":"status","old":null,"new":"LISTED","runId":"01a2c55b-63b2-75f2-b52d-abc308a81db5","detectedAt":"2025-03-12T01:00:00.123456Z","productName":"Men''s Wool Coat","brandName":"TARNWICK","sellerName":"Invented shop 4","url":"http://pages.invalid/products/mens-wool-coat-7100000002","currency":null,"percent":null}'),
('01a2c55b-63c7-75f5-a32e-9222bc5b0443','crawl.product.changed','1000000000004','01a2c55b-63b2-75f2-b52d-abc308a81db5','01a2c55b-63bd-7471-a793-d45757b4e988','18f5efedbdf91e237b2c13309c9d547b','5cf895cae0852611',1741741200123456,NULL,'{"eventId":"01a2c55b-63c7-75f5-a32e-9222bc5b0443","eventTimestamp":1741741200123,"itemNo":1000000000004,"sellerId":4,"type":"NEW","field":"status","old":null,"new":"LISTED","runId":"01a2c55b-63b2-75f2-b52d-abc308a81db5","detectedAt":"2025-03-12T01:00:00.123456Z","productName":"Quilted Jacket","brandName":"Maison Orvelle","sellerName":"Invented shop 4","url":"http://pages.invalid/products/quilted-jacket-7100000001","currency":null,"percent":null}'),
('01a2c55b-63ca-7d59-a901-16a10073f3c7','crawl.run.finished','4','01a2c55b-63b2-75f2-b52d-abc308a81db5','01a2c55b-63bd-749e-99e9-980dbbf1a244','18f5efedbdf91e237b2c13309c9d547b','5cf895cae0852611',1741741200123456,NULL,'{"eventId":"01a2c55b-63ca-7d59-a901-16a10073f3c7","eventTimestamp":1741741200123,"runId":"01a2c55b-63b2-75f2-b52d-abc308a81db5","crawlScheduleId":4,"sellerId":4,"status":"SUCCESS","message":null,"full":false,"retryOfTaskId":null,"progress":{"total":10,"succeeded":10,"failed":0,"cancelled":0},"requests":12,"changes":2,"rejected":0,"notFound":0,"createdAt":"2025-03-12T01:00:00.123456Z","finishedAt":"2025-03-12T01:00:00.123456Z"}'),
('01a2c55b-63d9-7747-bc51-246c5877528e','crawl.task.queued','01a2c55b-63d9-7614-993c-22386b830e6f/0/list','01a2c55b-63d9-7614-993c-22386b830e6f',NULL,'18f5efedc04fcb1600250daa1e3c85dc','571701d6569e5963',1741741201123456,NULL,'{"eventId":"01a2c55b-63d9-7747-bc51-246c5877528e","eventTimestamp":1741741201123,"crawlTaskId":26,"crawlScheduleId":3,"sellerId":3,"taskType":"META","requestUrl":"http://shopify.invalid/","idempotencyKey":"01a2c55b-63d9-7614-993c-22386b830e6f/26"}'),
('01a2c55b-63dd-7bd3-8720-2e959c298631','crawl.task.queued','01a2c55b-63d9-7614-993c-22386b830e6f/1/list','01a2c55b-63d9-7614-993c-22386b830e6f','01a2c55b-63d9-7747-bc51-246c5877528e','18f5efedc04fcb1600250daa1e3c85dc','571701d6569e5963',1741741201123456,NULL,'{"eventId":"01a2c55b-63dd-7bd3-8720-2e959c298631","eventTimestamp":1741741201123,"crawlTaskId":27,"crawlScheduleId":3,"sellerId":3,"taskType":"MINI_SHOP","requestUrl":"http://shopify.invalid/products.json?limit=250\u0026page=1","idempotencyKey":"01a2c55b-63d9-7614-993c-22386b830e6f/27"}'),
('01a2c55b-63e4-7dab-84cc-da74956293ad','crawl.product.changed','1000000000001','01a2c55b-63d9-7614-993c-22386b830e6f','01a2c55b-63dd-7bd3-8720-2e959c298631','18f5efedc04fcb1600250daa1e3c85dc','571701d6569e5963',1741741201123456,NULL,'{"eventId":"01a2c55b-63e4-7dab-84cc-da74956293ad","eventTimestamp":1741741201123,"itemNo":1000000000001,"sellerId":3,"type":"PRICE","field":"price","old":260,"new":19.99,"runId":"01a2c55b-63d9-7614-993c-22386b830e6f","detectedAt":"2025-03-12T01:00:01.123456Z","productName":"Quilted Jacket","brandName":"Maison Orvelle","sellerName":"Invented shop 3","url":"http://shopify.invalid/products/quilted-jacket-7100000001","currency":"USD","percent":-92.31}'),
('01a2c55b-63e5-7062-97e6-18a23002de9e','crawl.task.queued','01a2c55b-63d9-7614-993c-22386b830e6f/2/list','01a2c55b-63d9-7614-993c-22386b830e6f','01a2c55b-63dd-7bd3-8720-2e959c298631','18f5efedc04fcb1600250daa1e3c85dc','571701d6569e5963',1741741201123456,NULL,'{"eventId":"01a2c55b-63e5-7062-97e6-18a23002de9e","eventTimestamp":1741741201123,"crawlTaskId":28,"crawlScheduleId":3,"sellerId":3,"taskType":"MINI_SHOP","requestUrl":"http://shopify.invalid/products.json?limit=250\u0026page=2","idempotencyKey":"01a2c55b-63d9-7614-993c-22386b830e6f/28"}'),
('01a2c55b-63e5-7ad4-ad04-e05e77c218b6','watch.crawl.matched','','watch-1','01a2c55b-63dd-7bd3-8720-2e959c298631','18f5efedc04fcb1600250daa1e3c85dc','571701d6569e5963',1741741201123456,NULL,'{"eventId":"01a2c55b-63e5-7ad4-ad04-e05e77c218b6","eventTimestamp":1741741201123,"watchId":1}'),
('01a2c55b-63e5-7de0-806f-b86e5c47d5bd','watch.crawl.matched','','watch-2','01a2c55b-63dd-7bd3-8720-2e959c298631','18f5efedc04fcb1600250daa1e3c85dc','571701d6569e5963',1741741201123456,NULL,'{"eventId":"01a2c55b-63e5-7de0-806f-b86e5c47d5bd","eventTimestamp":1741741201123,"watchId":2}'),
('01a2c55b-63e9-727c-8eec-ae82480a5286','crawl.run.finished','3','01a2c55b-63d9-7614-993c-22386b830e6f','01a2c55b-63e5-7062-97e6-18a23002de9e','18f5efedc04fcb1600250daa1e3c85dc','571701d6569e5963',1741741201123456,NULL,'{"eventId":"01a2c55b-63e9-727c-8eec-ae82480a5286","eventTimestamp":1741741201123,"runId":"01a2c55b-63d9-7614-993c-22386b830e6f","crawlScheduleId":3,"sellerId":3,"status":"SUCCESS","message":null,"full":false,"retryOfTaskId":null,"progress":{"total":3,"succeeded":3,"failed":0,"cancelled":0},"requests":3,"changes":1,"rejected":0,"notFound":0,"createdAt":"2025-03-12T01:00:01.123456Z","finishedAt":"2025-03-12T01:00:01.123456Z"}'),
('01a2c55b-63ec-780e-ac08-b3f051ccae9e','cron.crawl-sweep','crawl-sweep',NULL,NULL,NULL,NULL,1741741261123456,NULL,'{"eventId":"01a2c55b-63ec-780e-ac08-b3f051ccae9e","eventTimestamp":1741741261123,"schedule":"crawl-sweep","argument":"","slotTime":"2025-03-12T01:01:00Z"}'),
('01a2c55b-63f2-7930-a393-dd98c46272be','watch.crawl.slack','','watch-1','01a2c55b-63e5-7ad4-ad04-e05e77c218b6','18f5efedc04fcb1600250daa1e3c85dc','571701d6569e5963',1741741261123456,NULL,'{"eventId":"01a2c55b-63f2-7930-a393-dd98c46272be","eventTimestamp":1741741261123,"watchId":1}'),
('01a2c55b-63f7-7de2-bb8d-b7b78acfbba5','order.created','01a2c55b-63f7-7978-ab17-acffab6ca1c7','01a2c55b-63f7-7978-ab17-acffab6ca1c7',NULL,'01a2c55b63f77978ab17acffab6ca1c7','ab17acffab6ca1c7',1741741261123456,NULL,'{"eventId":"01a2c55b-63f7-7de2-bb8d-b7b78acfbba5","eventTimestamp":1741741261123,"orderId":"01a2c55b-63f7-7978-ab17-acffab6ca1c7","userId":"01a2c55b-6260-79ea-a55a-361785003ed9","storeId":"01a2c55b-625c-72e9-8a58-6fe130c58576","items":[{"productId":"01a2c55b-625e-7e5a-8e16-e6dc52365056","qty":2}]}'),
('01a2c55b-63f8-79fb-96dd-fae0062f70ee','stock.reserved','01a2c55b-63f7-7978-ab17-acffab6ca1c7','01a2c55b-63f7-7978-ab17-acffab6ca1c7','01a2c55b-63f7-7de2-bb8d-b7b78acfbba5','01a2c55b63f77978ab17acffab6ca1c7','ab17acffab6ca1c7',1741741261123456,NULL,'{"eventId":"01a2c55b-63f8-79fb-96dd-fae0062f70ee","eventTimestamp":1741741261123,"orderId":"01a2c55b-63f7-7978-ab17-acffab6ca1c7","userId":"01a2c55b-6260-79ea-a55a-361785003ed9","reservedItems":[{"productId":"01a2c55b-625e-7e5a-8e16-e6dc52365056","qty":2,"name":"보성 녹차","price":18000}]}'),
('01a2c55b-63f9-7534-be75-a36a9c3a439e','order.confirmed','01a2c55b-63f7-7978-ab17-acffab6ca1c7','01a2c55b-63f7-7978-ab17-acffab6ca1c7','01a2c55b-63f8-79fb-96dd-fae0062f70ee','01a2c55b63f77978ab17acffab6ca1c7','ab17acffab6ca1c7',1741741261123456,NULL,'{"eventId":"01a2c55b-63f9-7534-be75-a36a9c3a439e","eventTimestamp":1741741261123,"orderId":"01a2c55b-63f7-7978-ab17-acffab6ca1c7","userId":"01a2c55b-6260-79ea-a55a-361785003ed9","totalAmount":36000,"orderName":"보성 녹차","storeOwnerId":"01a2c55b-61c1-77ea-ac92-a5272caa6d41","orderedAt":"2025-03-12T01:01:01.123456Z"}'),
('01a2c55b-63f9-7ea4-adfd-f684b7ce9425','payment.created','01a2c55b-63f7-7978-ab17-acffab6ca1c7','01a2c55b-63f7-7978-ab17-acffab6ca1c7','01a2c55b-63f9-7534-be75-a36a9c3a439e','01a2c55b63f77978ab17acffab6ca1c7','ab17acffab6ca1c7',1741741261123456,NULL,'{"eventId":"01a2c55b-63f9-7ea4-adfd-f684b7ce9425","eventTimestamp":1741741261123,"orderId":"01a2c55b-63f7-7978-ab17-acffab6ca1c7","userId":"01a2c55b-6260-79ea-a55a-361785003ed9","paymentId":"01a2c55b-63f9-7e1c-82e7-1b8a855cb0ae","totalAmount":36000}'),
('01a2c55b-641b-7558-86f1-4b4d4ff3a0f0','cron.crawl-sweep','crawl-sweep',NULL,NULL,NULL,NULL,1741741321123456,NULL,'{"eventId":"01a2c55b-641b-7558-86f1-4b4d4ff3a0f0","eventTimestamp":1741741321123,"schedule":"crawl-sweep","argument":"","slotTime":"2025-03-12T01:02:00Z"}'),
('01a2c55b-6452-767b-9fed-d3325fa91abd','order.created','01a2c55b-6452-740f-8cf8-d0fc7cb38782','01a2c55b-6452-740f-8cf8-d0fc7cb38782',NULL,'01a2c55b6452740f8cf8d0fc7cb38782','8cf8d0fc7cb38782',1741741323123456,NULL,'{"eventId":"01a2c55b-6452-767b-9fed-d3325fa91abd","eventTimestamp":1741741323123,"orderId":"01a2c55b-6452-740f-8cf8-d0fc7cb38782","userId":"01a2c55b-6260-79ea-a55a-361785003ed9","storeId":"01a2c55b-625c-72e9-8a58-6fe130c58576","items":[{"productId":"01a2c55b-625e-7e5a-8e16-e6dc52365056","qty":2}]}'),
('01a2c55b-6453-74f5-b5c9-e26ecb8ae726','stock.reserved','01a2c55b-6452-740f-8cf8-d0fc7cb38782','01a2c55b-6452-740f-8cf8-d0fc7cb38782','01a2c55b-6452-767b-9fed-d3325fa91abd','01a2c55b6452740f8cf8d0fc7cb38782','8cf8d0fc7cb38782',1741741323123456,NULL,'{"eventId":"01a2c55b-6453-74f5-b5c9-e26ecb8ae726","eventTimestamp":1741741323123,"orderId":"01a2c55b-6452-740f-8cf8-d0fc7cb38782","userId":"01a2c55b-6260-79ea-a55a-361785003ed9","reservedItems":[{"productId":"01a2c55b-625e-7e5a-8e16-e6dc52365056","qty":2,"name":"보성 녹차","price":18000}]}'),
('01a2c55b-6453-7c2b-9e29-05ca43e06d3a','order.confirmed','01a2c55b-6452-740f-8cf8-d0fc7cb38782','01a2c55b-6452-740f-8cf8-d0fc7cb38782','01a2c55b-6453-74f5-b5c9-e26ecb8ae726','01a2c55b6452740f8cf8d0fc7cb38782','8cf8d0fc7cb38782',1741741323123456,NULL,'{"eventId":"01a2c55b-6453-7c2b-9e29-05ca43e06d3a","eventTimestamp":1741741323123,"orderId":"01a2c55b-6452-740f-8cf8-d0fc7cb38782","userId":"01a2c55b-6260-79ea-a55a-361785003ed9","totalAmount":36000,"orderName":"보성 녹차","storeOwnerId":"01a2c55b-61c1-77ea-ac92-a5272caa6d41","orderedAt":"2025-03-12T01:02:03.123456Z"}'),
('01a2c55b-6454-73a7-9766-0bfe192df9b6','payment.created','01a2c55b-6452-740f-8cf8-d0fc7cb38782','01a2c55b-6452-740f-8cf8-d0fc7cb38782','01a2c55b-6453-7c2b-9e29-05ca43e06d3a','01a2c55b6452740f8cf8d0fc7cb38782','8cf8d0fc7cb38782',1741741323123456,NULL,'{"eventId":"01a2c55b-6454-73a7-9766-0bfe192df9b6","eventTimestamp":1741741323123,"orderId":"01a2c55b-6452-740f-8cf8-d0fc7cb38782","userId":"01a2c55b-6260-79ea-a55a-361785003ed9","paymentId":"01a2c55b-6454-7312-924f-f790472f4c2d","totalAmount":36000}'),
('01a2c55b-645e-744a-b865-f8e0d6dcafc1','order.created','01a2c55b-645e-71d7-a7bb-5b0fc41134e9','01a2c55b-645e-71d7-a7bb-5b0fc41134e9',NULL,'01a2c55b645e71d7a7bb5b0fc41134e9','a7bb5b0fc41134e9',1741741323123456,NULL,'{"eventId":"01a2c55b-645e-744a-b865-f8e0d6dcafc1","eventTimestamp":1741741323123,"orderId":"01a2c55b-645e-71d7-a7bb-5b0fc41134e9","userId":"01a2c55b-6260-79ea-a55a-361785003ed9","storeId":"01a2c55b-625c-72e9-8a58-6fe130c58576","items":[{"productId":"01a2c55b-625e-7e5a-8e16-e6dc52365056","qty":2}]}'),
('01a2c55b-645e-7dd6-91ad-1f1e2603e428','stock.reserved','01a2c55b-645e-71d7-a7bb-5b0fc41134e9','01a2c55b-645e-71d7-a7bb-5b0fc41134e9','01a2c55b-645e-744a-b865-f8e0d6dcafc1','01a2c55b645e71d7a7bb5b0fc41134e9','a7bb5b0fc41134e9',1741741323123456,NULL,'{"eventId":"01a2c55b-645e-7dd6-91ad-1f1e2603e428","eventTimestamp":1741741323123,"orderId":"01a2c55b-645e-71d7-a7bb-5b0fc41134e9","userId":"01a2c55b-6260-79ea-a55a-361785003ed9","reservedItems":[{"productId":"01a2c55b-625e-7e5a-8e16-e6dc52365056","qty":2,"name":"보성 녹차","price":18000}]}'),
('01a2c55b-645f-78c6-9cd3-292c88ca10ba','order.confirmed','01a2c55b-645e-71d7-a7bb-5b0fc41134e9','01a2c55b-645e-71d7-a7bb-5b0fc41134e9','01a2c55b-645e-7dd6-91ad-1f1e2603e428','01a2c55b645e71d7a7bb5b0fc41134e9','a7bb5b0fc41134e9',1741741323123456,NULL,'{"eventId":"01a2c55b-645f-78c6-9cd3-292c88ca10ba","eventTimestamp":1741741323123,"orderId":"01a2c55b-645e-71d7-a7bb-5b0fc41134e9","userId":"01a2c55b-6260-79ea-a55a-361785003ed9","totalAmount":36000,"orderName":"보성 녹차","storeOwnerId":"01a2c55b-61c1-77ea-ac92-a5272caa6d41","orderedAt":"2025-03-12T01:02:03.123456Z"}'),
('01a2c55b-6460-7c29-852e-736b7dcce103','payment.created','01a2c55b-645e-71d7-a7bb-5b0fc41134e9','01a2c55b-645e-71d7-a7bb-5b0fc41134e9','01a2c55b-645f-78c6-9cd3-292c88ca10ba','01a2c55b645e71d7a7bb5b0fc41134e9','a7bb5b0fc41134e9',1741741323123456,NULL,'{"eventId":"01a2c55b-6460-7c29-852e-736b7dcce103","eventTimestamp":1741741323123,"orderId":"01a2c55b-645e-71d7-a7bb-5b0fc41134e9","userId":"01a2c55b-6260-79ea-a55a-361785003ed9","paymentId":"01a2c55b-6460-7b6e-937c-9905e61312a3","totalAmount":36000}'),
('01a2c55b-646d-7123-9425-31c2ff694fc2','payment.check.requested','01a2c55b-645e-71d7-a7bb-5b0fc41134e9','01a2c55b-645e-71d7-a7bb-5b0fc41134e9',NULL,'01a2c55b645e71d7a7bb5b0fc41134e9','a7bb5b0fc41134e9',1741741323123456,NULL,'{"eventId":"01a2c55b-646d-7123-9425-31c2ff694fc2","eventTimestamp":1741741323123,"orderId":"01a2c55b-645e-71d7-a7bb-5b0fc41134e9","userId":"01a2c55b-6260-79ea-a55a-361785003ed9","paymentId":"01a2c55b-6460-7b6e-937c-9905e61312a3"}'),
('01a2c55b-646e-7daf-9ec0-317f5f01d854','payment.check.due','','01a2c55b-645e-71d7-a7bb-5b0fc41134e9','01a2c55b-646d-7123-9425-31c2ff694fc2','01a2c55b645e71d7a7bb5b0fc41134e9','a7bb5b0fc41134e9',1741741323123456,NULL,'{"eventId":"01a2c55b-646e-7daf-9ec0-317f5f01d854","eventTimestamp":1741741323123,"orderId":"01a2c55b-645e-71d7-a7bb-5b0fc41134e9","userId":"01a2c55b-6260-79ea-a55a-361785003ed9","paymentId":"01a2c55b-6460-7b6e-937c-9905e61312a3"}'),
('01a2c55b-6471-7267-9b68-eea0b7f0922d','news.sweep.requested','news','01a2c55b-6471-720d-9390-cde83ca76baf',NULL,'18f5efedc95ab4c5b65da2108f5da1a9','9330802df3b7ee81',1741741323123456,NULL,'{"eventId":"01a2c55b-6471-7267-9b68-eea0b7f0922d","eventTimestamp":1741741323123,"runId":"01a2c55b-6471-720d-9390-cde83ca76baf","startDate":"2025-03-12"}'),
('01a2c55b-6472-7c86-a618-6b453432e569','article-events','{"article_id":"301"}','301','01a2c55b-6471-7267-9b68-eea0b7f0922d','01a2c55b6471720d9390cde83ca76baf','9390cde83ca76baf',1741741323123456,NULL,'{"before":null,"after":{"article_id":"301","origin_id":"301","source_id":"yonhapnews","written_at":"2025-03-12T01:02:03.000000Z","modified_at":"2025-03-12T01:02:03.000000Z","title":"대설","content":"첫 줄\n둘째 줄","source_url":null,"created_at":"2025-03-12T01:02:03.123456Z","updated_at":"2025-03-12T01:02:03.123456Z"},"source":{"connector":"pabal","name":"pabal","table":"articles","snapshot":"false","ts_ms":1741741323123},"transaction":null,"op":"c","ts_ms":1741741323123}'),
('01a2c55b-6472-7c95-a7f8-ad40c487192d','article-events','{"article_id":"302"}','302','01a2c55b-6471-7267-9b68-eea0b7f0922d','01a2c55b6471720d9390cde83ca76baf','9390cde83ca76baf',1741741323123456,NULL,'{"before":null,"after":{"article_id":"302","origin_id":"302","source_id":"yonhapnews","written_at":"2025-03-12T01:02:03.000000Z","modified_at":"2025-03-12T01:02:03.000000Z","title":"대설","content":"첫 줄\n둘째 줄","source_url":null,"created_at":"2025-03-12T01:02:03.123456Z","updated_at":"2025-03-12T01:02:03.123456Z"},"source":{"connector":"pabal","name":"pabal","table":"articles","snapshot":"false","ts_ms":1741741323123},"transaction":null,"op":"c","ts_ms":1741741323123}'),
('01a2c55b-64b6-7053-99b4-beb8e66b8f0e','crawl.task.queued','01a2c55b-64b5-7d32-ab60-7ca7a3e1df0e/0/list','01a2c55b-64b5-7d32-ab60-7ca7a3e1df0e',NULL,'18f5efedcd68342e40e536f4cd32abf3','b9fde8beab559f3b',1741741323123456,NULL,'{"eventId":"01a2c55b-64b6-7053-99b4-beb8e66b8f0e","eventTimestamp":1741741323123,"crawlTaskId":29,"crawlScheduleId":2,"sellerId":2,"taskType":"META","requestUrl":"http://outside.invalid/mustit-api/facade-api/v1/search/mini-shop-search?sellerId=dal\u0026pageNo=0\u0026pageSize=1\u0026order=LATEST","idempotencyKey":"01a2c55b-64b5-7d32-ab60-7ca7a3e1df0e/29"}'),
('01a2c55b-64bc-755b-be43-b2826732cbcb','crawl.task.queued','01a2c55b-64b5-7d32-ab60-7ca7a3e1df0e/1/list','01a2c55b-64b5-7d32-ab60-7ca7a3e1df0e','01a2c55b-64b6-7053-99b4-beb8e66b8f0e','18f5efedcd68342e40e536f4cd32abf3','b9fde8beab559f3b',1741741323123456,NULL,'{"eventId":"01a2c55b-64bc-755b-be43-b2826732cbcb","eventTimestamp":1741741323123,"crawlTaskId":30,"crawlScheduleId":2,"sellerId":2,"taskType":"MINI_SHOP","requestUrl":"http://outside.invalid/mustit-api/facade-api/v1/search/mini-shop-search?sellerId=dal\u0026pageNo=0\u0026pageSize=1\u0026order=LATEST","idempotencyKey":"01a2c55b-64b5-7d32-ab60-7ca7a3e1df0e/30"}'),
('01a2c55b-64bc-756a-970a-89e2a29f444c','crawl.task.queued','01a2c55b-64b5-7d32-ab60-7ca7a3e1df0e/2/list','01a2c55b-64b5-7d32-ab60-7ca7a3e1df0e','01a2c55b-64b6-7053-99b4-beb8e66b8f0e','18f5efedcd68342e40e536f4cd32abf3','b9fde8beab559f3b',1741741323123456,NULL,'{"eventId":"01a2c55b-64bc-756a-970a-89e2a29f444c","eventTimestamp":1741741323123,"crawlTaskId":31,"crawlScheduleId":2,"sellerId":2,"taskType":"MINI_SHOP","requestUrl":"http://outside.invalid/mustit-api/facade-api/v1/search/mini-shop-search?sellerId=dal\u0026pageNo=1\u0026pageSize=1\u0026order=LATEST","idempotencyKey":"01a2c55b-64b5-7d32-ab60-7ca7a3e1df0e/31"}'),
('01a2c55b-64c0-70f2-9ec1-19580729f152','crawl.product.changed','900000002','01a2c55b-64b5-7d32-ab60-7ca7a3e1df0e','01a2c55b-64bc-755b-be43-b2826732cbcb','18f5efedcd68342e40e536f4cd32abf3','b9fde8beab559f3b',1741741323123456,NULL,'{"eventId":"01a2c55b-64c0-70f2-9ec1-19580729f152","eventTimestamp":1741741323123,"itemNo":900000002,"sellerId":2,"type":"NEW","field":"status","old":null,"new":"LISTED","runId":"01a2c55b-64b5-7d32-ab60-7ca7a3e1df0e","detectedAt":"2025-03-12T01:02:03.123456Z","productName":"베스프리니 여성 Harbor 레더 토트백(올리브) PB000002","brandName":"VESPRINI","sellerName":"지어낸 가게","url":"https://market.example/product/900000002","currency":null,"percent":null}'),
('01a2c55b-64c2-77cf-ae33-b965cb4247db','order.created','01a2c55b-64c2-7335-9564-f070a847d9ca','01a2c55b-64c2-7335-9564-f070a847d9ca',NULL,'01a2c55b64c273359564f070a847d9ca','9564f070a847d9ca',1741741323123456,NULL,'{"eventId":"01a2c55b-64c2-77cf-ae33-b965cb4247db","eventTimestamp":1741741323123,"orderId":"01a2c55b-64c2-7335-9564-f070a847d9ca","userId":"01a2c55b-6260-79ea-a55a-361785003ed9","storeId":"01a2c55b-625c-72e9-8a58-6fe130c58576","items":[{"productId":"01a2c55b-625e-7e5a-8e16-e6dc52365056","qty":2}]}');
INSERT INTO bus_lanes (lane, joined, finished) VALUES
('crawl-worker 01a2c55b-64b5-7d32-ab60-7ca7a3e1df0e/2/list',1,0),
('news-sweeper news',1,0),
('webhook.1 01a2c55b-6452-740f-8cf8-d0fc7cb38782',1,0),
('webhook.1 01a2c55b-645e-71d7-a7bb-5b0fc41134e9',1,0),
('webhook.1 01a2c55b-64c2-7335-9564-f070a847d9ca',1,0);
INSERT INTO bus_pruned_ids (event_id, pruned_at) VALUES
('01a2c55b-64c3-718c-9b5c-f8ec8ec82fc5',1741741323123456);
INSERT INTO bus_subscriptions (name, topic, ordered, remote) VALUES
('analytics.analytics.daily.statistics','analytics.daily.statistics',0,0),
('analytics.user.access.revoked','user.access.revoked',0,0),
('crawl-deleter','crawl.seller.deleting',0,0),
('crawl-worker','crawl.task.queued',1,0),
('job.audit','cron.audit',1,0),
('job.cache-warm','cron.cache-warm',1,0),
('job.crawl-prune','cron.crawl-prune',1,0),
('job.crawl-sweep','cron.crawl-sweep',1,0),
('job.crawl-trigger','cron.crawl-trigger',1,0),
('job.crawl-watch-digest','cron.crawl-watch-digest',1,0),
('job.daily-statistics','cron.daily-statistics',1,0),
('job.dead-letter-replay','cron.dead-letter-replay',1,0),
('job.news-collect','cron.news-collect',1,0),
('job.news-prune','cron.news-prune',1,0),
('job.notification-prune','cron.notification-prune',1,0),
('job.order-expiry','cron.order-expiry',1,0),
('job.payment-reconcile','cron.payment-reconcile',1,0),
('job.prune','cron.prune',1,0),
('job.stock-sync','cron.stock-sync',1,0),
('job.store-purge','cron.store-purge',1,0),
('job.user-prune','cron.user-prune',1,0),
('news-indexer','news.index.requested',1,0),
('news-sweeper','news.sweep.requested',1,0),
('notification.analytics.daily.statistics','analytics.daily.statistics',0,0),
('notification.order.cancelled','order.cancelled',0,0),
('notification.order.confirmed','order.confirmed',0,0),
('notification.order.expiration.notification','order.expiration.notification',0,0),
('notification.payment.cancelled','payment.cancelled',0,0),
('notification.payment.completed','payment.completed',0,0),
('notification.payment.created','payment.created',0,0),
('notification.payment.failed','payment.failed',0,0),
('notification.payment.refunded','payment.refunded',0,0),
('notification.stock.sync.alert','stock.sync.alert',0,0),
('notification.stock.sync.finished','stock.sync.finished',0,0),
('notification.store.deleted','store.deleted',0,0),
('notification.user.access.revoked','user.access.revoked',0,0),
('notification.user.created','user.created',0,0),
('notification.user.updated','user.updated',0,0),
('order.order.day.changed','order.day.changed',0,0),
('order.payment.balance.changed','payment.balance.changed',0,0),
('order.payment.cancelled','payment.cancelled',0,0),
('order.payment.completed','payment.completed',0,0),
('order.payment.created','payment.created',0,0),
('order.payment.failed','payment.failed',0,0),
('order.product.created','product.created',0,0),
('order.product.updated','product.updated',0,0),
('order.stock.reservation.failed','stock.reservation.failed',0,0),
('order.stock.reserved','stock.reserved',0,0),
('order.store.created','store.created',0,0),
('order.store.deletion.undone','store.deletion.undone',0,0),
('order.store.restored','store.restored',0,0),
('order.user.access.revoked','user.access.revoked',0,0),
('payment.order.cancelled','order.cancelled',0,0),
('payment.order.confirmed','order.confirmed',0,0),
('payment.order.stock.confirm.failed','order.stock.confirm.failed',0,0),
('payment.order.stock.confirmed','order.stock.confirmed',0,0),
('payment.payment.check.due','payment.check.due',0,0),
('payment.payment.check.hinted','payment.check.hinted',0,0),
('payment.payment.check.requested','payment.check.requested',1,0),
('payment.payment.check.search','payment.check.search',0,0),
('payment.user.access.revoked','user.access.revoked',0,0),
('product.order.cancelled','order.cancelled',0,0),
('product.order.created','order.created',0,0),
('product.order.stock.confirmed','order.stock.confirmed',0,0),
('product.product.announcement.due','product.announcement.due',0,0),
('product.store.created','store.created',0,0),
('product.store.deleted','store.deleted',0,0),
('product.store.restored','store.restored',0,0),
('product.user.access.revoked','user.access.revoked',0,0),
('store.store.deletion.lapsed','store.deletion.lapsed',0,0),
('store.user.access.revoked','user.access.revoked',0,0),
('watch.crawl.email','watch.crawl.email',0,0),
('watch.crawl.matched','watch.crawl.matched',0,0),
('watch.crawl.slack','watch.crawl.slack',0,0),
('watch.crawl.webhook','watch.crawl.webhook',0,0),
('webhook.1','order.created',1,0);
INSERT INTO bus_throughput (minute_at, subscription, handled) VALUES
(1741741320000000,'analytics.analytics.daily.statistics',2),
(1741741320000000,'analytics.user.access.revoked',1),
(1741741320000000,'crawl-worker',28),
(1741741320000000,'job.audit',2),
(1741741320000000,'job.crawl-prune',2),
(1741741320000000,'job.crawl-sweep',4),
(1741741320000000,'job.daily-statistics',2),
(1741741320000000,'job.dead-letter-replay',2),
(1741741320000000,'job.news-collect',2),
(1741741320000000,'job.news-prune',2),
(1741741320000000,'job.notification-prune',2),
(1741741320000000,'job.order-expiry',2),
(1741741320000000,'job.payment-reconcile',4),
(1741741320000000,'job.prune',2),
(1741741320000000,'job.stock-sync',2),
(1741741320000000,'job.store-purge',2),
(1741741320000000,'job.user-prune',2),
(1741741320000000,'news-indexer',1),
(1741741320000000,'news-sweeper',5),
(1741741320000000,'notification.analytics.daily.statistics',2),
(1741741320000000,'notification.order.cancelled',1),
(1741741320000000,'notification.order.confirmed',6),
(1741741320000000,'notification.payment.cancelled',1),
(1741741320000000,'notification.payment.completed',3),
(1741741320000000,'notification.payment.created',6),
(1741741320000000,'notification.stock.sync.finished',2),
(1741741320000000,'notification.user.access.revoked',1),
(1741741320000000,'notification.user.created',2),
(1741741320000000,'notification.user.updated',1),
(1741741320000000,'order.payment.balance.changed',3),
(1741741320000000,'order.payment.cancelled',1),
(1741741320000000,'order.payment.completed',3),
(1741741320000000,'order.payment.created',6),
(1741741320000000,'order.product.created',1),
(1741741320000000,'order.stock.reserved',6),
(1741741320000000,'order.store.created',1),
(1741741320000000,'order.user.access.revoked',1),
(1741741320000000,'payment.order.cancelled',1),
(1741741320000000,'payment.order.confirmed',6),
(1741741320000000,'payment.order.stock.confirmed',3),
(1741741320000000,'payment.payment.check.requested',5),
(1741741320000000,'payment.user.access.revoked',1),
(1741741320000000,'product.order.cancelled',1),
(1741741320000000,'product.order.created',6),
(1741741320000000,'product.order.stock.confirmed',3),
(1741741320000000,'product.store.created',1),
(1741741320000000,'product.user.access.revoked',1),
(1741741320000000,'store.user.access.revoked',1),
(1741741320000000,'watch.crawl.matched',2),
(1741741320000000,'watch.crawl.slack',1);
INSERT INTO crawl_attempts (task_id, attempt, status, http_status, message, reply, started_at, ended_at) VALUES
(1,1,'SUCCESS',200,NULL,NULL,1741654800123456,1741654800123456),
(10,1,'SUCCESS',200,NULL,NULL,1741654800123456,1741654800123456),
(11,1,'SUCCESS',200,NULL,NULL,1741654800123456,1741654800123456),
(12,1,'SUCCESS',200,NULL,NULL,1741654800123456,1741654800123456),
(13,1,'SUCCESS',200,NULL,NULL,1741741200123456,1741741200123456),
(14,1,'SUCCESS',200,NULL,NULL,1741741200123456,1741741200123456),
(15,1,'SUCCESS',200,NULL,NULL,1741741200123456,1741741200123456),
(16,1,'SUCCESS',NULL,NULL,NULL,1741741200123456,1741741200123456),
(17,1,'SUCCESS',200,NULL,NULL,1741741200123456,1741741200123456),
(18,1,'SUCCESS',200,NULL,NULL,1741741200123456,1741741200123456),
(19,1,'SUCCESS',200,NULL,NULL,1741741200123456,1741741200123456),
(2,1,'SUCCESS',200,NULL,NULL,1741654800123456,1741654800123456),
(20,1,'SUCCESS',200,NULL,NULL,1741741200123456,1741741200123456),
(21,1,'SUCCESS',200,NULL,NULL,1741741200123456,1741741200123456),
(22,1,'SUCCESS',200,NULL,NULL,1741741200123456,1741741200123456),
(23,1,'SUCCESS',200,NULL,NULL,1741741200123456,1741741200123456),
(24,1,'SUCCESS',200,NULL,NULL,1741741200123456,1741741200123456),
(25,1,'SUCCESS',200,NULL,NULL,1741741200123456,1741741200123456),
(26,1,'SUCCESS',200,NULL,NULL,1741741201123456,1741741201123456),
(27,1,'SUCCESS',200,NULL,NULL,1741741201123456,1741741201123456),
(28,1,'SUCCESS',200,NULL,NULL,1741741201123456,1741741201123456),
(29,1,'SUCCESS',200,NULL,NULL,1741741323123456,1741741323123456),
(3,1,'SUCCESS',200,NULL,NULL,1741654800123456,1741654800123456),
(30,1,'SUCCESS',200,NULL,NULL,1741741323123456,1741741323123456),
(4,1,'SUCCESS',200,NULL,NULL,1741654800123456,1741654800123456),
(5,1,'SUCCESS',200,NULL,NULL,1741654800123456,1741654800123456),
(6,1,'SUCCESS',200,NULL,NULL,1741654800123456,1741654800123456),
(7,1,'SUCCESS',200,NULL,NULL,1741654800123456,1741654800123456),
(8,1,'SUCCESS',200,NULL,NULL,1741654800123456,1741654800123456),
(9,1,'SUCCESS',200,NULL,NULL,1741654800123456,1741654800123456);
INSERT INTO crawl_brands (brand_key, korean_key) VALUES
('atelierdalmuri','아틀리에달무리'),
('noirhaneul','누아르하늘'),
('quillonfenn','퀼런앤펜');
INSERT INTO crawl_changes (id, item_no, seller_id, change_type, field, old_value, new_value, run_id, detected_at, option_label, currency, drop_ppm, first_crawl, price_moved_at, series, old_price, new_price) VALUES
(1,900000005,1,'NEW','status','null','"LISTED"','01a2c55b-6176-739b-bc77-501cc3d86628',1741654800123456,NULL,NULL,NULL,1,NULL,NULL,NULL,NULL),
(10,900000002,2,'NEW','status','null','"LISTED"','01a2c55b-64b5-7d32-ab60-7ca7a3e1df0e',1741741323123456,NULL,NULL,NULL,1,NULL,NULL,NULL,NULL),
(2,900000004,1,'NEW','status','null','"LISTED"','01a2c55b-6176-739b-bc77-501cc3d86628',1741654800123456,NULL,NULL,NULL,1,NULL,NULL,NULL,NULL),
(3,900000003,1,'NEW','status','null','"LISTED"','01a2c55b-6176-739b-bc77-501cc3d86628',1741654800123456,NULL,NULL,NULL,1,NULL,NULL,NULL,NULL),
(4,900000005,1,'PRICE','price','327700','326700','01a2c55b-619b-75be-8afd-646f8d5a446b',1741654800123456,NULL,'KRW',3051,0,1741654800123456,0,327700000000,326700000000),
(5,1000000000002,3,'NEW','status','null','"LISTED"','01a2c55b-639e-76c1-ab21-0c0e3def31a8',1741741200123456,NULL,NULL,NULL,1,NULL,NULL,NULL,NULL),
(6,1000000000001,3,'NEW','status','null','"LISTED"','01a2c55b-639e-76c1-ab21-0c0e3def31a8',1741741200123456,NULL,NULL,NULL,1,NULL,NULL,NULL,NULL),
(7,1000000000003,4,'NEW','status','null','"LISTED"','01a2c55b-63b2-75f2-b52d-abc308a81db5',1741741200123456,NULL,NULL,NULL,1,NULL,NULL,NULL,NULL),
(8,1000000000004,4,'NEW','status','null','"LISTED"','01a2c55b-63b2-75f2-b52d-abc308a81db5',1741741200123456,NULL,NULL,NULL,1,NULL,NULL,NULL,NULL),
(9,1000000000001,3,'PRICE','price','260','19.99','01a2c55b-63d9-7614-993c-22386b830e6f',1741741201123456,NULL,'USD',923115,0,1741741201123456,0,260000000,19990000);
INSERT INTO crawl_fetches (run_id, urgency, last_read, target, needs_detail, needs_options) VALUES
('01a2c55b-64b5-7d32-ab60-7ca7a3e1df0e',2,0,900000002,1,1);
INSERT INTO crawl_hosts (host, last_turn_at, lists_booked, details_booked, paused_until, halvings, limit_steps, refusals) VALUES
('MustIt',NULL,NULL,NULL,NULL,0,0,0);
INSERT INTO crawl_item_numbers (id, seller_id, external_key) VALUES
(1,3,'7100000001'),
(2,3,'7100000002'),
(3,4,'7100000002'),
(4,4,'7100000001');
INSERT INTO crawl_match_keys (match_key, item_no) VALUES
('gtin:9520000000011',1000000000004),
('model:MA10000559',1000000000001),
('model:MA10000559',1000000000004),
('model:PB000002',900000002),
('model:PB000003',900000003),
('model:PB000004',900000004),
('model:PB000005',900000005),
('model:TA10001752',1000000000002),
('model:TA10001752',1000000000003);
INSERT INTO crawl_pages (id, seller_id, url_key, url, state, item_no, first_crawl, lastmod, changed, etag, last_modified, read_at) VALUES
(1,4,'d08574aa9ca40f9b9dc874b78bbbd234','http://pages.invalid/products/quilted-jacket-7100000001','PRODUCT',1000000000004,1,'2025-03-03T09:00:00Z',0,'"2247d2c214321673"','Mon, 03 Mar 2025 09:00:00 GMT',1741741200123456),
(2,4,'30ee5c8b96ff3decf90c6642401a1a69','http://pages.invalid/products/mens-wool-coat-7100000002','PRODUCT',1000000000003,1,'2025-03-03T09:00:00Z',0,'"9063b334b117a02a"','Mon, 03 Mar 2025 09:00:00 GMT',1741741200123456),
(3,4,'1c52b4a1a8d7d8bcdd6b587ebac5d664','http://pages.invalid/','BARREN',NULL,1,'2025-03-03T09:00:00Z',0,'"ee19cc73bfa31385"',NULL,1741741200123456),
(4,4,'14aac0a6402bcfc776e12e61cbf730d9','http://pages.invalid/collections/clothing','BARREN',NULL,1,'2025-03-03T09:00:00Z',0,'"8e91dea1f8c73468"',NULL,1741741200123456),
(5,4,'8327d33a305910e46eac050578e21e0c','http://pages.invalid/pages/about','BARREN',NULL,1,'2025-03-03T09:00:00Z',0,'"bfefd5db6fdf7809"',NULL,1741741200123456);
INSERT INTO crawl_products (item_no, seller_id, status, created_at, updated_at, detail_checked_at, options_checked_at, name, brand_name, price, normal_price, search_text, images, options, selling_price, stock, sold_out, category, shipping, item_condition, origin, detail_images, offers, description, missed, absences, last_known, options_renumbered_at, long_search_text, url, external_id, currency, rate, selectors, price_in_stock, gtin, sku, model_code, catalog_id, brand_key, match_keys, read_at, rebased_at) VALUES
(1000000000001,3,'LISTED',1741741200123456,1741741201123456,NULL,NULL,'Quilted Jacket','Maison Orvelle',19990000,360000000,'1000000000001 maison orvelle quilted jacket','["http://shopify.invalid/images/7100000001.jpg"]','[]',NULL,NULL,0,'Clothing',NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,'http://shopify.invalid/products/quilted-jacket-7100000001','7100000001','USD','1',NULL,NULL,NULL,'MA10000-559',NULL,NULL,'maisonorvelle','["model:MA10000559"]',NULL,NULL),
(1000000000002,3,'LISTED',1741741200123456,1741741200123456,NULL,NULL,'Men''s Wool Coat','TARNWICK',650000000,750000000,'1000000000002 tarnwick men''s wool coat','["http://shopify.invalid/images/7100000002.jpg"]','[{"optionNo":41000000000001,"color":"","size":"","stock":null,"label":"Black / S","price":650,"soldOut":false},{"optionNo":41000000000002,"color":"","size":"","stock":null,"label":"Black / M","price":660,"soldOut":false}]',NULL,NULL,0,'Clothing',NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,'http://shopify.invalid/products/mens-wool-coat-7100000002','7100000002','USD','1',NULL,650000000,NULL,'TA10001-752',NULL,NULL,'tarnwick','["model:TA10001752"]',NULL,NULL),
(1000000000003,4,'LISTED',1741741200123456,1741741200123456,NULL,NULL,'Men''s Wool Coat','TARNWICK',650000000,750000000,'1000000000003 tarnwick men''s wool coat','["http://pages.invalid/images/7100000002.jpg"]','[{"optionNo":738938498461137,"color":"","size":"","stock":null,"label":"Black / S","price":650,"soldOut":false},{"optionNo":6883577493480297,"color":"","size":"","stock":null,"label":"Black / M","price":660,"soldOut":false}]',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,'http://pages.invalid/products/mens-wool-coat-7100000002','7100000002','USD',NULL,NULL,650000000,NULL,'TA10001-752',NULL,NULL,'tarnwick','["model:TA10001752"]',1741741200123456,NULL),
(1000000000004,4,'LISTED',1741741200123456,1741741200123456,NULL,NULL,'Quilted Jacket','Maison Orvelle',260000000,360000000,'1000000000004 maison orvelle quilted jacket','["http://pages.invalid/images/7100000001.jpg"]','[]',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,'http://pages.invalid/products/quilted-jacket-7100000001','7100000001','USD',NULL,NULL,NULL,'9520000000011','MA10000-559',NULL,NULL,'maisonorvelle','["gtin:9520000000011","model:MA10000559"]',1741741200123456,NULL),
(900000002,2,'LISTED',1741741323123456,1741741323123456,NULL,NULL,'베스프리니 여성 Harbor 레더 토트백(올리브) PB000002','VESPRINI',1717600000000,2870000000000,'900000002 vesprini 베스프리니 여성 harbor 레더 토트백(올리브) pb000002','["https://images.example/items/900000002/1.jpeg","https://images.example/items/900000002/2.jpeg"]','null',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,'https://market.example/product/900000002','900000002','KRW',NULL,NULL,NULL,NULL,NULL,NULL,NULL,'vesprini','["model:PB000002"]',NULL,NULL),
(900000003,1,'LISTED',1741654800123456,1741654800123456,1741654800123456,1741654800123456,'아틀리에 달무리 여성 새벽 메리노 카디건(카멜) PB000003','Atelier Dalmuri',781800000000,1253000000000,'900000003 atelier dalmuri 아틀리에 달무리 여성 새벽 메리노 카디건(카멜) pb000003','["https://images.example/items/900000003/1.jpeg"]','[{"optionNo":5000000020,"color":"카멜","size":"S","stock":1,"label":"카멜 / S","price":null,"soldOut":false},{"optionNo":5000000021,"color":"카멜","size":"M","stock":1,"label":"카멜 / M","price":null,"soldOut":false},{"optionNo":5000000022,"color":"카멜","size":"L","stock":1,"label":"카멜 / L","price":null,"soldOut":false}]',814400000000,3,0,'여성 > 의류 > 니트','{"type":"DOMESTIC","fee":0,"feeType":"FREE"}','새상품','포르투갈','["https://images.example/items/900000003/1.jpeg"]','[{"itemNo":1200000003,"mustItSellerName":"second-moon","price":469000,"condition":"USED","shippingType":"국내배송","shippingFee":"무료"},{"itemNo":1000000003,"mustItSellerName":"velvet-attic","price":773900,"condition":"NEW","shippingType":"국내배송","shippingFee":"무료"},{"itemNo":1100000003,"mustItSellerName":"harbor-lux","price":899000,"condition":"NEW","shippingType":"국내배송","shippingFee":"무료"}]','<p>아틀리에 달무리의 새벽 메리노 카디건입니다.</p>
<p>Comes with a dust bag.</p>',0,NULL,NULL,NULL,NULL,'https://market.example/product/900000003','900000003','KRW',NULL,NULL,NULL,NULL,NULL,NULL,NULL,'atelierdalmuri','["model:PB000003"]',1741654800123456,NULL),
(900000004,1,'LISTED',1741654800123456,1741654800123456,1741654800123456,1741654800123456,'누아르 하늘 남성 Signature 캐시미어 더블 코트(버건디) PB000004','Noir Haneul',270000000000,363000000000,'900000004 noir haneul 누아르 하늘 남성 signature 캐시미어 더블 코트(버건디) pb000004','["https://images.example/items/900000004/1.jpeg","https://images.example/items/900000004/2.jpeg"]','[{"optionNo":5000000030,"color":"","size":"44","stock":3,"label":"44","price":null,"soldOut":false},{"optionNo":5000000031,"color":"","size":"46","stock":2,"label":"46","price":null,"soldOut":false},{"optionNo":5000000032,"color":"","size":"48","stock":3,"label":"48","price":null,"soldOut":false},{"optionNo":5000000033,"color":"","size":"50","stock":2,"label":"50","price":null,"soldOut":false}]',290400000000,10,0,'남성 > 의류 > 코트','{"type":"DOMESTIC","fee":3000,"feeType":"PREPAID"}','새상품','포르투갈','["https://images.example/items/900000004/1.jpeg","https://images.example/items/900000004/2.jpeg"]','[{"itemNo":1200000004,"mustItSellerName":"second-moon","price":162000,"condition":"USED","shippingType":"국내배송","shippingFee":"무료"},{"itemNo":1000000004,"mustItSellerName":"velvet-attic","price":270000,"condition":"NEW","shippingType":"국내배송","shippingFee":"무료"},{"itemNo":1100000004,"mustItSellerName":"harbor-lux","price":310500,"condition":"NEW","shippingType":"국내배송","shippingFee":"무료"}]','<p>누아르 하늘의 Signature 캐시미어 더블 코트입니다.</p>
<p>Comes with a dust bag.</p>',0,NULL,NULL,NULL,NULL,'https://market.example/product/900000004','900000004','KRW',NULL,NULL,NULL,NULL,NULL,NULL,NULL,'noirhaneul','["model:PB000004"]',1741654800123456,NULL),
(900000005,1,'LISTED',1741654800123456,1741654800123456,1741654800123456,1741654800123456,'퀼런앤펜 남성 Signature 레더 토트백(카멜) PB000005','Quillon & Fenn',326700000000,569000000000,'900000005 quillon & fenn 퀼런앤펜 남성 signature 레더 토트백(카멜) pb000005','["https://images.example/items/900000005/1.jpeg"]','[{"optionNo":5000000040,"color":"","size":"MINI","stock":2,"label":"MINI","price":null,"soldOut":false},{"optionNo":5000000041,"color":"","size":"MEDIUM","stock":4,"label":"MEDIUM","price":null,"soldOut":false},{"optionNo":5000000042,"color":"","size":"LARGE","stock":1,"label":"LARGE","price":null,"soldOut":false}]',341400000000,7,0,'남성 > 가방 > 토트백','{"type":"DOMESTIC","fee":0,"feeType":"FREE"}','새상품','프랑스','["https://images.example/items/900000005/1.jpeg"]','[{"itemNo":1200000005,"mustItSellerName":"second-moon","price":196600,"condition":"USED","shippingType":"국내배송","shippingFee":"무료"},{"itemNo":1000000005,"mustItSellerName":"velvet-attic","price":330900,"condition":"NEW","shippingType":"국내배송","shippingFee":"무료"},{"itemNo":1100000005,"mustItSellerName":"harbor-lux","price":376800,"condition":"NEW","shippingType":"국내배송","shippingFee":"무료"}]','<p>퀼런앤펜의 Signature 레더 토트백입니다.</p>
<p>Comes with a dust bag.</p>',0,NULL,NULL,NULL,NULL,'https://market.example/product/900000005','900000005','KRW',NULL,NULL,NULL,NULL,NULL,NULL,NULL,'quillonfenn','["model:PB000005"]',1741654800123456,NULL);
INSERT INTO crawl_rejects (id, run_id, task_id, item_no, reason, excerpt) VALUES
(1,'01a2c55b-6176-739b-bc77-501cc3d86628',2,900000004,'the item is listed twice','{"itemNo":900000004,"imageUrlList":["https://images.example/items/900000004/1.jpeg","https://images.example/items/900000004/2.jpeg"],"brandName":"Noir Haneul","landingUrl":"https://market.example/product/900000004","name":"누아르 하늘 남성 Signature 캐시미어 더블 코트(버건디) PB000'),
(2,'01a2c55b-619b-75be-8afd-646f8d5a446b',10,900000004,'the item is listed twice','{"itemNo":900000004,"imageUrlList":["https://images.example/items/900000004/1.jpeg","https://images.example/items/900000004/2.jpeg"],"brandName":"Noir Haneul","landingUrl":"https://market.example/product/900000004","name":"누아르 하늘 남성 Signature 캐시미어 더블 코트(버건디) PB000');
INSERT INTO crawl_runs (id, seller_id, schedule_id, busy_seller_id, status, message, full_refresh, refresh_after_ns, retry_of_task_id, tasks_total, tasks_succeeded, tasks_failed, tasks_cancelled, requests, changes, rejected, not_found, listing, pruning, created_at, progress_at, finished_at) VALUES
('01a2c55b-6176-739b-bc77-501cc3d86628',1,1,NULL,'SUCCESS',NULL,0,21600000000000,NULL,8,8,0,0,10,3,1,0,'{"open":0,"failed":0,"count":3,"countMoved":false,"seen":3,"priced":3,"unnumbered":0,"malformed":0,"foreign":0,"details":3,"fields":{"brandName":{"given":3,"absent":0},"category":{"given":3,"absent":0},"condition":{"given":3,"absent":0},"description":{"given":3,"absent":0},"detailImages":{"given":3,"absent":0},"images":{"given":3,"absent":0},"normalPrice":{"given":3,"absent":0},"origin":{"given":3,"absent":0},"price":{"given":3,"absent":0},"sellingPrice":{"given":3,"absent":0},"shipping":{"given":3,"absent":0},"soldOut":{"given":3,"absent":0},"stock":{"given":3,"absent":0}},"known":0,"doubted":false,"missing":0,"wrongLogin":false,"rereading":false,"distinct":3,"pass":1,"pageSize":500,"pages":1,"longestPage":4,"unnumberedInPass":0,"beforePass":0,"beforeRound":0,"lastRows":4,"extent":4}',0,1741654800123456,1741654800123456,1741654800123456),
('01a2c55b-619b-75be-8afd-646f8d5a446b',1,1,NULL,'SUCCESS',NULL,0,21600000000000,NULL,4,4,0,0,4,1,1,0,'{"open":0,"failed":0,"count":3,"countMoved":false,"seen":3,"priced":3,"unnumbered":0,"malformed":0,"foreign":0,"details":1,"fields":{"brandName":{"given":3,"absent":0},"category":{"given":1,"absent":0},"condition":{"given":1,"absent":0},"description":{"given":1,"absent":0},"detailImages":{"given":1,"absent":0},"images":{"given":3,"absent":0},"normalPrice":{"given":3,"absent":0},"origin":{"given":1,"absent":0},"price":{"given":3,"absent":0},"sellingPrice":{"given":1,"absent":0},"shipping":{"given":1,"absent":0},"soldOut":{"given":1,"absent":0},"stock":{"given":1,"absent":0}},"known":3,"doubted":false,"missing":0,"wrongLogin":false,"rereading":false,"distinct":3,"pass":1,"pageSize":500,"pages":1,"longestPage":4,"unnumberedInPass":0,"beforePass":0,"beforeRound":0,"lastRows":4,"extent":4}',0,1741654800123456,1741654800123456,1741654800123456),
('01a2c55b-639e-76c1-ab21-0c0e3def31a8',3,3,NULL,'SUCCESS',NULL,0,21600000000000,NULL,3,3,0,0,5,2,0,0,'{"open":0,"failed":0,"count":2,"countMoved":false,"seen":2,"priced":2,"unnumbered":0,"malformed":0,"foreign":0,"details":0,"fields":{"brandName":{"given":2,"absent":0},"images":{"given":2,"absent":0},"normalPrice":{"given":2,"absent":0},"price":{"given":2,"absent":0}},"known":0,"doubted":false,"missing":0,"wrongLogin":false,"byAddress":true,"uncounted":true,"rereading":false,"distinct":2,"pass":1,"pageSize":250,"pages":2,"longestPage":2,"unnumberedInPass":0,"beforePass":0,"beforeRound":2,"lastRows":0,"extent":2}',0,1741741200123456,1741741200123456,1741741200123456),
('01a2c55b-63b2-75f2-b52d-abc308a81db5',4,4,NULL,'SUCCESS',NULL,0,21600000000000,NULL,10,10,0,0,12,2,0,0,'{"open":0,"failed":0,"count":2,"countMoved":false,"seen":2,"priced":2,"unnumbered":0,"malformed":0,"foreign":0,"details":0,"fields":{"brandName":{"given":2,"absent":0},"images":{"given":2,"absent":0},"normalPrice":{"given":2,"absent":0},"price":{"given":2,"absent":0}},"known":0,"doubted":false,"missing":0,"wrongLogin":false,"sitemaps":{"files":4,"links":5,"ended":true,"skipped":0,"capped":false,"why":"The page lists products, but is not the page of any one of them.","priced":true},"rereading":false,"distinct":0,"pass":0,"pageSize":0,"pages":0,"longestPage":0,"unnumberedInPass":0,"beforePass":0,"beforeRound":0,"lastRows":0,"extent":0}',0,1741741200123456,1741741200123456,1741741200123456),
('01a2c55b-63d9-7614-993c-22386b830e6f',3,3,NULL,'SUCCESS',NULL,0,21600000000000,NULL,3,3,0,0,3,1,0,0,'{"open":0,"failed":0,"count":2,"countMoved":false,"seen":2,"priced":2,"unnumbered":0,"malformed":0,"foreign":0,"details":0,"fields":{"brandName":{"given":2,"absent":0},"images":{"given":2,"absent":0},"normalPrice":{"given":2,"absent":0},"price":{"given":2,"absent":0}},"known":2,"doubted":false,"missing":0,"wrongLogin":false,"byAddress":true,"uncounted":true,"rereading":false,"distinct":2,"pass":1,"pageSize":250,"pages":2,"longestPage":2,"unnumberedInPass":0,"beforePass":0,"beforeRound":2,"lastRows":0,"extent":2}',0,1741741201123456,1741741201123456,1741741201123456),
('01a2c55b-64b5-7d32-ab60-7ca7a3e1df0e',2,2,2,'RUNNING',NULL,0,21600000000000,NULL,3,2,0,0,4,1,0,0,'{"open":1,"failed":0,"count":2,"countMoved":false,"seen":1,"priced":1,"unnumbered":0,"malformed":0,"foreign":0,"details":0,"fields":{"brandName":{"given":1,"absent":0},"images":{"given":1,"absent":0},"normalPrice":{"given":1,"absent":0},"price":{"given":1,"absent":0}},"known":0,"doubted":false,"missing":0,"wrongLogin":false,"unqueued":2,"rereading":false,"distinct":1,"pass":1,"pageSize":1,"pages":2,"longestPage":1,"unnumberedInPass":0,"beforePass":0,"beforeRound":0,"lastRows":0,"extent":1}',0,1741741323123456,1741741323123456,NULL);
INSERT INTO crawl_schedules (id, seller_id, name, cron_expression, timezone, refresh_after_ns, status, created_at, updated_at) VALUES
(1,1,'hanul','0 4 1 1 *','Asia/Seoul',NULL,'ACTIVE',1741654800123456,1741654800123456),
(2,2,'dal','0 4 1 1 *','Asia/Seoul',NULL,'ACTIVE',1741654800123456,1741654800123456),
(3,3,'Invented shop 3','0 4 1 1 *','Asia/Seoul',NULL,'ACTIVE',1741741200123456,1741741200123456),
(4,4,'Invented shop 4','0 4 1 1 *','Asia/Seoul',NULL,'ACTIVE',1741741200123456,1741741200123456);
INSERT INTO crawl_sellers (id, login, folded_login, name, consecutive_failures, listed_nothing, last_success_at, created_at, updated_at, login_changed_at, source, url, host, one_page, status, own, price_selector, sold_out_selector, pricing, listed_at, prices_read_at, stock_read_at) VALUES
(1,'hanul','hanul','지어낸 가게',0,0,1741654800123456,1741654800123456,1741654800123456,NULL,'MUSTIT',NULL,'MustIt',0,'ACTIVE',0,NULL,NULL,NULL,1741654800123456,1741654800123456,1741654800123456),
(2,'dal','dal','지어낸 가게',0,0,NULL,1741654800123456,1741654800123456,NULL,'MUSTIT',NULL,'MustIt',0,'ACTIVE',0,NULL,NULL,NULL,NULL,NULL,NULL),
(3,'','url 0e3d29eb87a4810e162a1e9355123818b2bf17d85490dcddc35e4b5e7d9f62fd','Invented shop 3',0,0,1741741201123456,1741741200123456,1741741200123456,NULL,'SHOPIFY','http://shopify.invalid','shopify.invalid',0,'ACTIVE',0,NULL,NULL,'{"currency":"USD","rate":"1"}',1741741201123456,1741741201123456,1741741201123456),
(4,'','url c77fef89889a2565f46e03ff3d91eff3d43ed3ea2325a6070b393fc3dae25ed4','Invented shop 4',0,0,1741741200123456,1741741200123456,1741741200123456,NULL,'PAGES','http://pages.invalid','pages.invalid',0,'ACTIVE',1,NULL,NULL,'{}',1741741200123456,1741741200123456,1741741200123456);
INSERT INTO crawl_sightings (run_id, item_no, readable, reread, claim) VALUES
('01a2c55b-64b5-7d32-ab60-7ca7a3e1df0e',900000002,1,0,NULL);
INSERT INTO crawl_standstill (id, idle_ns, swept_at) VALUES
(1,0,1741741321123456);
INSERT INTO crawl_tasks (id, run_id, schedule_id, seller_id, task_type, status, item_no, page_no, page_size, request_url, event_id, attempts, retry_count, manual_retries, deaths, created_at, updated_at, page_id, booked) VALUES
(1,'01a2c55b-6176-739b-bc77-501cc3d86628',1,1,'META','SUCCESS',NULL,0,1,'http://outside.invalid/mustit-api/facade-api/v1/search/mini-shop-search?sellerId=hanul&pageNo=0&pageSize=1&order=LATEST','01a2c55b-6176-75da-9d48-6c381f411457',1,0,0,0,1741654800123456,1741654800123456,NULL,0),
(10,'01a2c55b-619b-75be-8afd-646f8d5a446b',1,1,'MINI_SHOP','SUCCESS',NULL,0,500,'http://outside.invalid/mustit-api/facade-api/v1/search/mini-shop-search?sellerId=hanul&pageNo=0&pageSize=500&order=LATEST','01a2c55b-61a1-7a08-9472-66c9001addc5',1,0,0,0,1741654800123456,1741654800123456,NULL,0),
(11,'01a2c55b-619b-75be-8afd-646f8d5a446b',1,1,'DETAIL','SUCCESS',900000005,0,0,'http://outside.invalid/mustit-api/facade-api/v1/item/900000005/detail/top','01a2c55b-61a8-7960-9003-ce3e28a471ac',1,0,0,0,1741654800123456,1741654800123456,NULL,0),
(12,'01a2c55b-619b-75be-8afd-646f8d5a446b',1,1,'OPTION','SUCCESS',900000005,0,0,'http://outside.invalid/mustit-api/legacy-api/v1/auction_products/900000005/options','01a2c55b-61a8-796f-8381-932db71bb1e7',1,0,0,0,1741654800123456,1741654800123456,NULL,0),
(13,'01a2c55b-639e-76c1-ab21-0c0e3def31a8',3,3,'META','SUCCESS',NULL,0,1,'http://shopify.invalid','01a2c55b-639e-77b0-aa51-b5228776bcd1',1,0,0,0,1741741200123456,1741741200123456,NULL,0),
(14,'01a2c55b-639e-76c1-ab21-0c0e3def31a8',3,3,'MINI_SHOP','SUCCESS',NULL,0,250,'http://shopify.invalid/products.json?limit=250&page=1','01a2c55b-63a1-7d32-baa8-f64c1ba81016',1,0,0,0,1741741200123456,1741741200123456,NULL,0),
(15,'01a2c55b-639e-76c1-ab21-0c0e3def31a8',3,3,'MINI_SHOP','SUCCESS',NULL,1,250,'http://shopify.invalid/products.json?limit=250&page=2','01a2c55b-63a6-7143-aa7a-51c327853ebd',1,0,0,0,1741741200123456,1741741200123456,NULL,0),
(16,'01a2c55b-63b2-75f2-b52d-abc308a81db5',4,4,'META','SUCCESS',NULL,0,1,'http://pages.invalid','01a2c55b-63b2-76da-9d24-d948fa84ee1f',1,0,0,0,1741741200123456,1741741200123456,NULL,0),
(17,'01a2c55b-63b2-75f2-b52d-abc308a81db5',4,4,'MINI_SHOP','SUCCESS',NULL,0,0,'http://pages.invalid/sitemap.xml','01a2c55b-63b5-78ae-9c9a-6d12a2388963',1,0,0,0,1741741200123456,1741741200123456,NULL,0),
(18,'01a2c55b-63b2-75f2-b52d-abc308a81db5',4,4,'MINI_SHOP','SUCCESS',NULL,0,0,'http://pages.invalid/sitemap-pages.xml','01a2c55b-63b8-704e-aee2-fcfb8a1391c0',1,0,0,0,1741741200123456,1741741200123456,NULL,0),
(19,'01a2c55b-63b2-75f2-b52d-abc308a81db5',4,4,'MINI_SHOP','SUCCESS',NULL,0,0,'http://pages.invalid/sitemap-products-1.xml','01a2c55b-63b8-705b-97bc-a991c54cf80f',1,0,0,0,1741741200123456,1741741200123456,NULL,0),
(2,'01a2c55b-6176-739b-bc77-501cc3d86628',1,1,'MINI_SHOP','SUCCESS',NULL,0,500,'http://outside.invalid/mustit-api/facade-api/v1/search/mini-shop-search?sellerId=hanul&pageNo=0&pageSize=500&order=LATEST','01a2c55b-617a-796a-b3fc-34a234a3a085',1,0,0,0,1741654800123456,1741654800123456,NULL,0),
(20,'01a2c55b-63b2-75f2-b52d-abc308a81db5',4,4,'MINI_SHOP','SUCCESS',NULL,0,0,'http://pages.invalid/sitemap-products-2.xml.gz','01a2c55b-63b8-7064-a7c2-2c2fea14f881',1,0,0,0,1741741200123456,1741741200123456,NULL,0),
(21,'01a2c55b-63b2-75f2-b52d-abc308a81db5',4,4,'DETAIL','SUCCESS',NULL,0,0,'http://pages.invalid/products/quilted-jacket-7100000001','01a2c55b-63bd-7471-a793-d45757b4e988',1,0,0,0,1741741200123456,1741741200123456,1,0),
(22,'01a2c55b-63b2-75f2-b52d-abc308a81db5',4,4,'DETAIL','SUCCESS',NULL,0,0,'http://pages.invalid/products/mens-wool-coat-7100000002','01a2c55b-63bd-7482-8195-e507d00325b4',1,0,0,0,1741741200123456,1741741200123456,2,0),
(23,'01a2c55b-63b2-75f2-b52d-abc308a81db5',4,4,'DETAIL','SUCCESS',NULL,0,0,'http://pages.invalid/','01a2c55b-63bd-748d-bc29-6020a22da4e0',1,0,0,0,1741741200123456,1741741200123456,3,0),
(24,'01a2c55b-63b2-75f2-b52d-abc308a81db5',4,4,'DETAIL','SUCCESS',NULL,0,0,'http://pages.invalid/collections/clothing','01a2c55b-63bd-749e-99e9-980dbbf1a244',1,0,0,0,1741741200123456,1741741200123456,4,0),
(25,'01a2c55b-63b2-75f2-b52d-abc308a81db5',4,4,'DETAIL','SUCCESS',NULL,0,0,'http://pages.invalid/pages/about','01a2c55b-63bd-74ad-a35f-b4fd07b6ac7e',1,0,0,0,1741741200123456,1741741200123456,5,0),
(26,'01a2c55b-63d9-7614-993c-22386b830e6f',3,3,'META','SUCCESS',NULL,0,1,'http://shopify.invalid/','01a2c55b-63d9-7747-bc51-246c5877528e',1,0,0,0,1741741201123456,1741741201123456,NULL,0),
(27,'01a2c55b-63d9-7614-993c-22386b830e6f',3,3,'MINI_SHOP','SUCCESS',NULL,0,250,'http://shopify.invalid/products.json?limit=250&page=1','01a2c55b-63dd-7bd3-8720-2e959c298631',1,0,0,0,1741741201123456,1741741201123456,NULL,0),
(28,'01a2c55b-63d9-7614-993c-22386b830e6f',3,3,'MINI_SHOP','SUCCESS',NULL,1,250,'http://shopify.invalid/products.json?limit=250&page=2','01a2c55b-63e5-7062-97e6-18a23002de9e',1,0,0,0,1741741201123456,1741741201123456,NULL,0),
(29,'01a2c55b-64b5-7d32-ab60-7ca7a3e1df0e',2,2,'META','SUCCESS',NULL,0,1,'http://outside.invalid/mustit-api/facade-api/v1/search/mini-shop-search?sellerId=dal&pageNo=0&pageSize=1&order=LATEST','01a2c55b-64b6-7053-99b4-beb8e66b8f0e',1,0,0,0,1741741323123456,1741741323123456,NULL,0),
(3,'01a2c55b-6176-739b-bc77-501cc3d86628',1,1,'DETAIL','SUCCESS',900000003,0,0,'http://outside.invalid/mustit-api/facade-api/v1/item/900000003/detail/top','01a2c55b-6180-7da2-aa6e-48ec61662d28',1,0,0,0,1741654800123456,1741654800123456,NULL,0),
(30,'01a2c55b-64b5-7d32-ab60-7ca7a3e1df0e',2,2,'MINI_SHOP','SUCCESS',NULL,0,1,'http://outside.invalid/mustit-api/facade-api/v1/search/mini-shop-search?sellerId=dal&pageNo=0&pageSize=1&order=LATEST','01a2c55b-64bc-755b-be43-b2826732cbcb',1,0,0,0,1741741323123456,1741741323123456,NULL,0),
(31,'01a2c55b-64b5-7d32-ab60-7ca7a3e1df0e',2,2,'MINI_SHOP','PUBLISHED',NULL,1,1,'http://outside.invalid/mustit-api/facade-api/v1/search/mini-shop-search?sellerId=dal&pageNo=1&pageSize=1&order=LATEST','01a2c55b-64bc-756a-970a-89e2a29f444c',0,0,0,0,1741741323123456,1741741323123456,NULL,0),
(4,'01a2c55b-6176-739b-bc77-501cc3d86628',1,1,'OPTION','SUCCESS',900000003,0,0,'http://outside.invalid/mustit-api/legacy-api/v1/auction_products/900000003/options','01a2c55b-6180-7db1-b257-cb61190dca58',1,0,0,0,1741654800123456,1741654800123456,NULL,0),
(5,'01a2c55b-6176-739b-bc77-501cc3d86628',1,1,'DETAIL','SUCCESS',900000004,0,0,'http://outside.invalid/mustit-api/facade-api/v1/item/900000004/detail/top','01a2c55b-6180-7dba-8880-6c5909464caf',1,0,0,0,1741654800123456,1741654800123456,NULL,0),
(6,'01a2c55b-6176-739b-bc77-501cc3d86628',1,1,'OPTION','SUCCESS',900000004,0,0,'http://outside.invalid/mustit-api/legacy-api/v1/auction_products/900000004/options','01a2c55b-6180-7dc2-9ac8-ea143009cccd',1,0,0,0,1741654800123456,1741654800123456,NULL,0),
(7,'01a2c55b-6176-739b-bc77-501cc3d86628',1,1,'DETAIL','SUCCESS',900000005,0,0,'http://outside.invalid/mustit-api/facade-api/v1/item/900000005/detail/top','01a2c55b-6180-7dc9-9ac4-fdd31c4d03e8',1,0,0,0,1741654800123456,1741654800123456,NULL,0),
(8,'01a2c55b-6176-739b-bc77-501cc3d86628',1,1,'OPTION','SUCCESS',900000005,0,0,'http://outside.invalid/mustit-api/legacy-api/v1/auction_products/900000005/options','01a2c55b-6180-7dd0-b287-da2a05ff4bbc',1,0,0,0,1741654800123456,1741654800123456,NULL,0),
(9,'01a2c55b-619b-75be-8afd-646f8d5a446b',1,1,'META','SUCCESS',NULL,0,1,'http://outside.invalid/mustit-api/facade-api/v1/search/mini-shop-search?sellerId=hanul&pageNo=0&pageSize=1&order=LATEST','01a2c55b-619b-76e2-8534-a6ead5569423',1,0,0,0,1741654800123456,1741654800123456,NULL,0);
INSERT INTO cron_schedules (name, job, argument, expression, timezone, next_at, last_slot_at, last_event_id) VALUES
('audit','audit','','0 5 * * *','Asia/Seoul',1741809600000000,1741723200000000,'01a2c55b-6318-7a95-abc4-ca1364bf342c'),
('cache-warm','cache-warm','','0 4 * * *','Asia/Seoul',1741806000000000,NULL,NULL),
('crawl-prune','crawl-prune','','*/10 * * * *','Asia/Seoul',1741741800000000,1741741200000000,'01a2c55b-630f-76d1-b597-265371d71d04'),
('crawl-schedule-1','crawl-trigger','1','0 4 1 1 *','Asia/Seoul',1767207600000000,NULL,NULL),
('crawl-schedule-2','crawl-trigger','2','0 4 1 1 *','Asia/Seoul',1767207600000000,NULL,NULL),
('crawl-schedule-3','crawl-trigger','3','0 4 1 1 *','Asia/Seoul',1767207600000000,NULL,NULL),
('crawl-schedule-4','crawl-trigger','4','0 4 1 1 *','Asia/Seoul',1767207600000000,NULL,NULL),
('crawl-sweep','crawl-sweep','','* * * * *','Asia/Seoul',1741741380000000,1741741320000000,'01a2c55b-641b-7558-86f1-4b4d4ff3a0f0'),
('crawl-watch-digest-2','crawl-watch-digest','2','0 9 * * *','Asia/Seoul',1741824000000000,NULL,NULL),
('daily-statistics','daily-statistics','','0 0 * * *','Asia/Seoul',1741791600000000,1741705200000000,'01a2c55b-6316-75e4-899f-8b0c5d8c9afd'),
('dead-letter-replay','dead-letter-replay','','0 * * * *','Asia/Seoul',1741744800000000,1741741200000000,'01a2c55b-6315-7e4f-a096-9d64ad497cca'),
('news-collect','news-collect','','*/10 * * * *','Asia/Seoul',1741741800000000,1741741200000000,'01a2c55b-6310-7199-a10f-e2e075d6f3db'),
('news-prune','news-prune','','*/10 * * * *','Asia/Seoul',1741741800000000,1741741200000000,'01a2c55b-6310-755e-83c7-60fe61b29ebf'),
('notification-prune','notification-prune','','*/10 * * * *','Asia/Seoul',1741741800000000,1741741200000000,'01a2c55b-6311-7cde-9a93-621560487c78'),
('order-expiry','order-expiry','','*/10 * * * *','Asia/Seoul',1741741800000000,1741741200000000,'01a2c55b-6312-7d2b-a52f-0535332f483b'),
('payment-reconcile','payment-reconcile','','17 * * * *','Asia/Seoul',1741742220000000,1741741200123456,'01a2c55b-6366-764b-be60-6938d395f14c'),
('prune','prune','','*/10 * * * *','Asia/Seoul',1741741800000000,1741741200000000,'01a2c55b-6313-7ba5-a7e2-0439f9b86d67'),
('stock-sync','stock-sync','','0 2 * * *','Asia/Seoul',1741798800000000,1741712400000000,'01a2c55b-6316-7db2-b616-ef18fe244383'),
('store-purge','store-purge','','0 3 * * *','Asia/Seoul',1741802400000000,1741716000000000,'01a2c55b-6317-74c9-bf79-4e2ccd3682ae'),
('user-prune','user-prune','','*/10 * * * *','Asia/Seoul',1741741800000000,1741741200000000,'01a2c55b-6314-72cb-9b73-1e919cfda7b2');
INSERT INTO idempotency_keys (key_hash, fingerprint, answer, created_at) VALUES
('422d313ec59942974eb37c13f4b69d3a9e425b3d83d9786ac4eb73dacdb9178c','af19ebe937bb179a1b49ca64c917aca13d34e409e14723923c88ada2babe5394','{"value":{"orderId":"01a2c55b-6452-740f-8cf8-d0fc7cb38782","userId":"01a2c55b-6260-79ea-a55a-361785003ed9","storeId":"01a2c55b-625c-72e9-8a58-6fe130c58576","status":"ORDER_CREATED","refunding":false,"totalAmount":null,"paymentId":null,"cancelledReason":null,"history":[{"status":"ORDER_CREATED","cause":"customer","at":"2025-03-12T01:02:03.123456Z"}],"createdAt":"2025-03-12T01:02:03.123456Z","updatedAt":"2025-03-12T01:02:03.123456Z","items":[{"productId":"01a2c55b-625e-7e5a-8e16-e6dc52365056","qty":2,"name":null,"price":null}],"cancelledReasonText":null,"expiresAt":"2025-03-12T01:32:03.123456Z","refundedAmount":0,"refundPending":false}}',1741741323123456);
INSERT INTO imported_stock_edits (export_id, product_id, difference, applied) VALUES
('7AUMP4RRNMCQ','01a2c55b-625e-7e5a-8e16-e6dc52365056',14,14);
INSERT INTO news_coverage (id, mark, owed_from, first_run_at, last_success_at) VALUES
(1,'2025-03-11','',1740963600123456,1741741200123456);
INSERT INTO news_index_postings (code_point, segment_id, positions) VALUES
(48,1,X'0A07010708080808080808081057575757575757575507014C4C4C4C4C4C4C'),
(48372,1,X'0407080808080808080808080708080808080808080808070808080808080808080807080808080808080808080708080808080808080808070808080808080808080807080808080808080808080708080808080808080808070808080808080808080807080808080808080808080607080707070707070707070607070707070707070707060707070707070707070706070707070707070707070607070707070707070707060707070707070707070706070707070707070707070607070707070707070707'),
(48520,1,X'0106071818181F18181F181818071818181F18181F181818071818181F18181F181818071818182415151B151515061515151B15151B151515061515151B15151B1515'),
(49,1,X'0306070802060808080808080808010601070101060107010701070107010701070107010707080206080808080808080807080206080808080808080807080206080808080808080807080206080808080808080807080206080808080808080807080206080808080808080807080206080808080808080807080206080808080808081E4C4C4C4C4C4C4C'),
(49328,1,X'0006071818181F18181F181818071818181F18181F181818071818181F18181F181818071818182415151B151515061515151B15151B151515061515151B15151B1515'),
(50,1,X'22573F0708080107080808080808205757575757573E0607080701060707070707071C4C4C4C4C4C4C'),
(50864,1,X'16181818071818181F18181F181818071818181F18181F181818071818181F18181F18181806071615151B15151B151515061515151B15151B151515061515151B1515'),
(51,1,X'2A57573707080808010708080808082857575757575A300607070701060707070707234C4C4C4C4C'),
(51648,1,X'1D18181F181818071818181F18181F181818071818181F18181F181818071818181F181825151515061515151B15151B151515061515151B15151B15151506151515'),
(51652,1,X'1E18181F181818071818181F18181F181818071818181F18181F181818071818181F181825151515061515151B15151B151515061515151B15151B15151506151515'),
(52,1,X'325757572F07080808080107080808083057575757594C2906070707070106070707072A4C4C4C4C'),
(53,1,X'3A5757575727070808080808010708080838575757584C4C220607070707070106070707314C4C4C'),
(54,1,X'4257575757571F0708080808080801070808405757574C4C4C1B0607070707070701060707384C4C'),
(54840,1,X'15181818071818181F18181F181818071818181F18181F181818071818181F18181F18181806071615151B15151B151515061515151B15151B151515061515151B1515'),
(55,1,X'4A5757575757571707080808080808080107084857564C4C4C4C1406070707070707070106073F4C'),
(56,1,X'52575757575757570F070808080808080808010750554C4C4C4C4C0D060707070707070707010646'),
(57,1,X'5A5757575757575757070708080808080808080801544C4C4C4C4C4C060607070707070707070701');
INSERT INTO news_index_segments (id, documents) VALUES
(1,X'06000180908FCFB5D997063107000280908FCFB5D99706313008000380908FCFB5D9970631303008000380908FCFB5D9970631303108000380908FCFB5D9970631303208000380908FCFB5D9970631303308000380908FCFB5D9970631303408000380908FCFB5D9970631303508000380908FCFB5D9970631303608000380908FCFB5D9970631303708000380908FCFB5D9970631303808000380908FCFB5D9970631303907000280908FCFB5D99706313108000380908FCFB5D9970631313008000380908FCFB5D9970631313108000380908FCFB5D9970631313208000380908FCFB5D9970631313308000380908FCFB5D9970631313408000380908FCFB5D9970631313508000380908FCFB5D9970631313608000380908FCFB5D9970631313708000380908FCFB5D9970631313808000380908FCFB5D9970631313907000280908FCFB5D99706313208000380908FCFB5D9970631323008000380908FCFB5D9970631323108000380908FCFB5D9970631323208000380908FCFB5D9970631323308000380908FCFB5D9970631323408000380908FCFB5D9970631323508000380908FCFB5D9970631323608000380908FCFB5D9970631323708000380908FCFB5D9970631323808000380908FCFB5D9970631323907000280908FCFB5D99706313308000380908FCFB5D9970631333008000380908FCFB5D9970631333108000380908FCFB5D9970631333208000380908FCFB5D9970631333308000380908FCFB5D9970631333408000380908FCFB5D9970631333508000380908FCFB5D9970631333608000380908FCFB5D9970631333708000380908FCFB5D9970631333808000380908FCFB5D9970631333907000280908FCFB5D99706313408000380908FCFB5D9970631343008000380908FCFB5D9970631343108000380908FCFB5D9970631343208000380908FCFB5D9970631343308000380908FCFB5D9970631343408000380908FCFB5D9970631343508000380908FCFB5D9970631343608000380908FCFB5D9970631343708000380908FCFB5D9970631343808000380908FCFB5D9970631343907000280908FCFB5D99706313508000380908FCFB5D9970631353008000380908FCFB5D9970631353108000380908FCFB5D9970631353208000380908FCFB5D9970631353308000380908FCFB5D9970631353408000380908FCFB5D9970631353508000380908FCFB5D9970631353608000380908FCFB5D9970631353708000380908FCFB5D9970631353808000380908FCFB5D9970631353907000280908FCFB5D99706313608000380908FCFB5D9970631363008000380908FCFB5D9970631363108000380908FCFB5D9970631363208000380908FCFB5D9970631363308000380908FCFB5D9970631363408000380908FCFB5D9970631363508000380908FCFB5D9970631363608000380908FCFB5D9970631363708000380908FCFB5D9970631363808000380908FCFB5D9970631363907000280908FCFB5D99706313708000380908FCFB5D9970631373008000380908FCFB5D9970631373108000380908FCFB5D9970631373208000380908FCFB5D9970631373308000380908FCFB5D9970631373408000380908FCFB5D9970631373508000380908FCFB5D9970631373608000380908FCFB5D9970631373708000380908FCFB5D9970631373808000380908FCFB5D9970631373907000280908FCFB5D99706313808000380908FCFB5D9970631383008000380908FCFB5D9970631383108000380908FCFB5D9970631383208000380908FCFB5D9970631383308000380908FCFB5D9970631383408000380908FCFB5D9970631383508000380908FCFB5D9970631383608000380908FCFB5D9970631383708000380908FCFB5D9970631383808000380908FCFB5D9970631383907000280908FCFB5D99706313908000380908FCFB5D9970631393008000380908FCFB5D9970631393108000380908FCFB5D9970631393208000380908FCFB5D9970631393308000380908FCFB5D9970631393408000380908FCFB5D9970631393508000380908FCFB5D9970631393608000380908FCFB5D9970631393708000380908FCFB5D9970631393808000380908FCFB5D9970631393906000180908FCFB5D997063207000280908FCFB5D99706323008000380908FCFB5D9970632303007000280908FCFB5D99706323107000280908FCFB5D99706323207000280908FCFB5D99706323307000280908FCFB5D99706323407000280908FCFB5D99706323507000280908FCFB5D99706323607000280908FCFB5D99706323707000280908FCFB5D99706323807000280908FCFB5D99706323906000180908FCFB5D997063307000280908FCFB5D99706333007000280908FCFB5D99706333107000280908FCFB5D99706333207000280908FCFB5D99706333307000280908FCFB5D99706333407000280908FCFB5D99706333507000280908FCFB5D99706333607000280908FCFB5D99706333707000280908FCFB5D99706333807000280908FCFB5D99706333906000180908FCFB5D997063407000280908FCFB5D99706343007000280908FCFB5D99706343107000280908FCFB5D99706343207000280908FCFB5D99706343307000280908FCFB5D99706343407000280908FCFB5D99706343507000280908FCFB5D99706343607000280908FCFB5D99706343707000280908FCFB5D99706343807000280908FCFB5D99706343906000180908FCFB5D997063507000280908FCFB5D99706353007000280908FCFB5D99706353107000280908FCFB5D99706353207000280908FCFB5D99706353307000280908FCFB5D99706353407000280908FCFB5D99706353507000280908FCFB5D99706353607000280908FCFB5D99706353707000280908FCFB5D99706353807000280908FCFB5D99706353906000180908FCFB5D997063607000280908FCFB5D99706363007000280908FCFB5D99706363107000280908FCFB5D99706363207000280908FCFB5D99706363307000280908FCFB5D99706363407000280908FCFB5D99706363507000280908FCFB5D99706363607000280908FCFB5D99706363707000280908FCFB5D99706363807000280908FCFB5D99706363906000180908FCFB5D997063707000280908FCFB5D99706373007000280908FCFB5D99706373107000280908FCFB5D99706373207000280908FCFB5D99706373307000280908FCFB5D99706373407000280908FCFB5D99706373507000280908FCFB5D99706373607000280908FCFB5D99706373707000280908FCFB5D99706373807000280908FCFB5D99706373906000180908FCFB5D997063807000280908FCFB5D99706383007000280908FCFB5D99706383107000280908FCFB5D99706383207000280908FCFB5D99706383307000280908FCFB5D99706383407000280908FCFB5D99706383507000280908FCFB5D99706383607000280908FCFB5D99706383707000280908FCFB5D99706383807000280908FCFB5D99706383906000180908FCFB5D997063907000280908FCFB5D99706393007000280908FCFB5D99706393107000280908FCFB5D99706393207000280908FCFB5D99706393307000280908FCFB5D99706393407000280908FCFB5D99706393507000280908FCFB5D99706393607000280908FCFB5D99706393707000280908FCFB5D99706393807000280908FCFB5D997063939');
INSERT INTO news_rejects (id, digest, origin_id, reason, run_id, created_at, raw) VALUES
(1,'1d92aa486563b13cc14e278d5be116ebe873804ad94189e9219695a763fe4ee5','201','the content (YNA_CN) is blank','01a2c55b-6162-7e41-aabd-bb294fa51a33',1741654800123456,'{"YNA_NO":201,"YNA_TTL":"본문 없음","YNA_CN":"","YNA_WRTR_NM":"","YNA_YMD":"2025-03-03 10:00:00","CRT_DT":"2025/03/03 10:00:00.123456000"}');
INSERT INTO news_revisions (article_id, revision, modified_at, replaced_at, title, content) VALUES
('1',1,1740963600000000,1741654800123456,'산불','1보');
INSERT INTO news_runs (id, kind, start_date, open_name, event_id, status, message, added, updated, unchanged, rejected, calls, reading, paused_until, created_at, finished_at) VALUES
('01a2c55b-6133-790b-af64-d411b258d710','REGULAR','2025-03-02',NULL,'01a2c55b-6133-79c2-8db7-762c4f953f94','SUCCESS',NULL,0,0,200,0,1,'{"total":200,"distinct":200,"passes":0,"lastFull":0,"doubtedCap":0,"pass":{"pageSize":200,"done":[1],"failed":null,"error":"","rounds":0,"extra":0,"overflows":true,"rows":200,"distinct":200,"fresh":200,"again":0}}',NULL,1741654800123456,1741654800123456),
('01a2c55b-6162-7e41-aabd-bb294fa51a33','BACKFILL','2025-03-03',NULL,'01a2c55b-6163-707c-9cb7-6f7586a32857','SUCCESS',NULL,0,1,199,1,1,'{"total":201,"distinct":201,"passes":0,"lastFull":0,"doubtedCap":0,"pass":{"pageSize":201,"done":[1],"failed":null,"error":"","rounds":0,"extra":0,"overflows":true,"rows":201,"distinct":201,"fresh":201,"again":0}}',NULL,1741654800123456,1741654800123456),
('01a2c55b-6313-7065-8250-f3be0e12c830','REGULAR','2025-03-05',NULL,'01a2c55b-6313-72a8-93f8-7b567b9aaf02','SUCCESS',NULL,0,0,0,0,1,'{"total":0,"distinct":0,"passes":0,"lastFull":0,"doubtedCap":0,"pass":{"pageSize":1,"done":[1],"failed":null,"error":"","rounds":0,"extra":0,"overflows":false,"rows":0,"distinct":0,"fresh":0,"again":0}}',NULL,1741741200123456,1741741200123456),
('01a2c55b-6471-720d-9390-cde83ca76baf','BACKFILL','2025-03-12','2025-03-12','01a2c55b-6471-7267-9b68-eea0b7f0922d','RUNNING','the API''s quota for today is used up; the sweep goes on at midnight in Korea',2,0,0,0,2,'{"total":4,"distinct":2,"passes":0,"lastFull":0,"doubtedCap":0,"pass":{"pageSize":2,"done":[1],"failed":null,"error":"","rounds":0,"extra":0,"overflows":false,"rows":2,"distinct":2,"fresh":2,"again":0}}',1741791600000000,1741741323123456,NULL);
INSERT INTO news_sightings (run_id, row_key, pass) VALUES
('01a2c55b-6471-720d-9390-cde83ca76baf','301 2025-03-12',1),
('01a2c55b-6471-720d-9390-cde83ca76baf','302 2025-03-12',1);
INSERT INTO news_versions (article_id, revisions, registered_at, in_index) VALUES
('1',1,1740963600123456,0),
('10',0,1740963600123456,1),
('100',0,1740963600123456,1),
('101',0,1740963600123456,1),
('102',0,1740963600123456,1),
('103',0,1740963600123456,1),
('104',0,1740963600123456,1),
('105',0,1740963600123456,1),
('106',0,1740963600123456,1),
('107',0,1740963600123456,1),
('108',0,1740963600123456,1),
('109',0,1740963600123456,1),
('11',0,1740963600123456,1),
('110',0,1740963600123456,1),
('111',0,1740963600123456,1),
('112',0,1740963600123456,1),
('113',0,1740963600123456,1),
('114',0,1740963600123456,1),
('115',0,1740963600123456,1),
('116',0,1740963600123456,1),
('117',0,1740963600123456,1),
('118',0,1740963600123456,1),
('119',0,1740963600123456,1),
('12',0,1740963600123456,1),
('120',0,1740963600123456,1),
('121',0,1740963600123456,1),
('122',0,1740963600123456,1),
('123',0,1740963600123456,1),
('124',0,1740963600123456,1),
('125',0,1740963600123456,1),
('126',0,1740963600123456,1),
('127',0,1740963600123456,1),
('128',0,1740963600123456,1),
('129',0,1740963600123456,1),
('13',0,1740963600123456,1),
('130',0,1740963600123456,1),
('131',0,1740963600123456,1),
('132',0,1740963600123456,1),
('133',0,1740963600123456,1),
('134',0,1740963600123456,1),
('135',0,1740963600123456,1),
('136',0,1740963600123456,1),
('137',0,1740963600123456,1),
('138',0,1740963600123456,1),
('139',0,1740963600123456,1),
('14',0,1740963600123456,1),
('140',0,1740963600123456,1),
('141',0,1740963600123456,1),
('142',0,1740963600123456,1),
('143',0,1740963600123456,1),
('144',0,1740963600123456,1),
('145',0,1740963600123456,1),
('146',0,1740963600123456,1),
('147',0,1740963600123456,1),
('148',0,1740963600123456,1),
('149',0,1740963600123456,1),
('15',0,1740963600123456,1),
('150',0,1740963600123456,1),
('151',0,1740963600123456,1),
('152',0,1740963600123456,1),
('153',0,1740963600123456,1),
('154',0,1740963600123456,1),
('155',0,1740963600123456,1),
('156',0,1740963600123456,1),
('157',0,1740963600123456,1),
('158',0,1740963600123456,1),
('159',0,1740963600123456,1),
('16',0,1740963600123456,1),
('160',0,1740963600123456,1),
('161',0,1740963600123456,1),
('162',0,1740963600123456,1),
('163',0,1740963600123456,1),
('164',0,1740963600123456,1),
('165',0,1740963600123456,1),
('166',0,1740963600123456,1),
('167',0,1740963600123456,1),
('168',0,1740963600123456,1),
('169',0,1740963600123456,1),
('17',0,1740963600123456,1),
('170',0,1740963600123456,1),
('171',0,1740963600123456,1),
('172',0,1740963600123456,1),
('173',0,1740963600123456,1),
('174',0,1740963600123456,1),
('175',0,1740963600123456,1),
('176',0,1740963600123456,1),
('177',0,1740963600123456,1),
('178',0,1740963600123456,1),
('179',0,1740963600123456,1),
('18',0,1740963600123456,1),
('180',0,1740963600123456,1),
('181',0,1740963600123456,1),
('182',0,1740963600123456,1),
('183',0,1740963600123456,1),
('184',0,1740963600123456,1),
('185',0,1740963600123456,1),
('186',0,1740963600123456,1),
('187',0,1740963600123456,1),
('188',0,1740963600123456,1),
('189',0,1740963600123456,1),
('19',0,1740963600123456,1),
('190',0,1740963600123456,1),
('191',0,1740963600123456,1),
('192',0,1740963600123456,1),
('193',0,1740963600123456,1),
('194',0,1740963600123456,1),
('195',0,1740963600123456,1),
('196',0,1740963600123456,1),
('197',0,1740963600123456,1),
('198',0,1740963600123456,1),
('199',0,1740963600123456,1),
('2',0,1740963600123456,1),
('20',0,1740963600123456,1),
('200',0,1740963600123456,1),
('21',0,1740963600123456,1),
('22',0,1740963600123456,1),
('23',0,1740963600123456,1),
('24',0,1740963600123456,1),
('25',0,1740963600123456,1),
('26',0,1740963600123456,1),
('27',0,1740963600123456,1),
('28',0,1740963600123456,1),
('29',0,1740963600123456,1),
('3',0,1740963600123456,1),
('30',0,1740963600123456,1),
('301',0,1741741323123456,0),
('302',0,1741741323123456,0),
('31',0,1740963600123456,1),
('32',0,1740963600123456,1),
('33',0,1740963600123456,1),
('34',0,1740963600123456,1),
('35',0,1740963600123456,1),
('36',0,1740963600123456,1),
('37',0,1740963600123456,1),
('38',0,1740963600123456,1),
('39',0,1740963600123456,1),
('4',0,1740963600123456,1),
('40',0,1740963600123456,1),
('41',0,1740963600123456,1),
('42',0,1740963600123456,1),
('43',0,1740963600123456,1),
('44',0,1740963600123456,1),
('45',0,1740963600123456,1),
('46',0,1740963600123456,1),
('47',0,1740963600123456,1),
('48',0,1740963600123456,1),
('49',0,1740963600123456,1),
('5',0,1740963600123456,1),
('50',0,1740963600123456,1),
('51',0,1740963600123456,1),
('52',0,1740963600123456,1),
('53',0,1740963600123456,1),
('54',0,1740963600123456,1),
('55',0,1740963600123456,1),
('56',0,1740963600123456,1),
('57',0,1740963600123456,1),
('58',0,1740963600123456,1),
('59',0,1740963600123456,1),
('6',0,1740963600123456,1),
('60',0,1740963600123456,1),
('61',0,1740963600123456,1),
('62',0,1740963600123456,1),
('63',0,1740963600123456,1),
('64',0,1740963600123456,1),
('65',0,1740963600123456,1),
('66',0,1740963600123456,1),
('67',0,1740963600123456,1),
('68',0,1740963600123456,1),
('69',0,1740963600123456,1),
('7',0,1740963600123456,1),
('70',0,1740963600123456,1),
('71',0,1740963600123456,1),
('72',0,1740963600123456,1),
('73',0,1740963600123456,1),
('74',0,1740963600123456,1),
('75',0,1740963600123456,1),
('76',0,1740963600123456,1),
('77',0,1740963600123456,1),
('78',0,1740963600123456,1),
('79',0,1740963600123456,1),
('8',0,1740963600123456,1),
('80',0,1740963600123456,1),
('81',0,1740963600123456,1),
('82',0,1740963600123456,1),
('83',0,1740963600123456,1),
('84',0,1740963600123456,1),
('85',0,1740963600123456,1),
('86',0,1740963600123456,1),
('87',0,1740963600123456,1),
('88',0,1740963600123456,1),
('89',0,1740963600123456,1),
('9',0,1740963600123456,1),
('90',0,1740963600123456,1),
('91',0,1740963600123456,1),
('92',0,1740963600123456,1),
('93',0,1740963600123456,1),
('94',0,1740963600123456,1),
('95',0,1740963600123456,1),
('96',0,1740963600123456,1),
('97',0,1740963600123456,1),
('98',0,1740963600123456,1),
('99',0,1740963600123456,1);
INSERT INTO notification_devices (id, user_id, token, registration) VALUES
('1d481b898e30132246172e3f569f47fb','01a2c55b-6260-79ea-a55a-361785003ed9','an-invented-device','01a2c55b-62eb-7b31-8ed5-fbae31966cbe');
INSERT INTO notification_notices (id, reader, kind, about, facts, revision, created_at) VALUES
('01a2c55b-614e-7c92-89fe-71cf1fde11c9','admins','DAILY_REPORT','2025-03-10','{"day":{"date":"2025-03-10","totalOrders":0,"totalSales":0,"avgOrder":0,"topProducts":[],"revision":1}}',1,1741654800123456),
('01a2c55b-62f0-72c6-8d3e-c96b7af454fd','01a2c55b-6260-79ea-a55a-361785003ed9','ORDER_CONFIRMED','01a2c55b-62ed-743f-bb3d-37335d75dbe5','{"name":"보성 녹차","amount":36000}',0,1741654800123456),
('01a2c55b-62f1-7df4-ba59-9944158e59ca','01a2c55b-6260-79ea-a55a-361785003ed9','PAYMENT_REQUESTED','01a2c55b-62ed-743f-bb3d-37335d75dbe5','{"amount":36000}',0,1741654800123456),
('01a2c55b-62f6-72d4-b143-56df074e65db','01a2c55b-6260-79ea-a55a-361785003ed9','ORDER_CONFIRMED','01a2c55b-62f4-7a9d-9457-3bb1164ba6d3','{"name":"보성 녹차","amount":36000}',0,1741654800123456),
('01a2c55b-62f6-7b94-90df-5c599b8149de','01a2c55b-6260-79ea-a55a-361785003ed9','PAYMENT_REQUESTED','01a2c55b-62f4-7a9d-9457-3bb1164ba6d3','{"amount":36000}',0,1741654800123456),
('01a2c55b-62fe-76a9-b25c-58ec4297457a','01a2c55b-6260-79ea-a55a-361785003ed9','PAYMENT_COMPLETED','01a2c55b-62ed-743f-bb3d-37335d75dbe5','{"amount":36000}',0,1741654800123456),
('01a2c55b-6306-71c1-b8bf-3f170542bc8d','01a2c55b-6260-79ea-a55a-361785003ed9','PAYMENT_COMPLETED','01a2c55b-62f4-7a9d-9457-3bb1164ba6d3','{"amount":36000}',0,1741654800123456),
('01a2c55b-6308-7955-b9e1-3e8f535cfd81','01a2c55b-6260-79ea-a55a-361785003ed9','ORDER_CANCELLED','01a2c55b-62f4-7a9d-9457-3bb1164ba6d3','{"cancelReason":"REQUESTED"}',0,1741654800123456),
('01a2c55b-630c-733a-a6d4-eae3cf094b14','01a2c55b-6260-79ea-a55a-361785003ed9','REFUNDED','01a2c55b-62f4-7a9d-9457-3bb1164ba6d3','{"amount":36000}',0,1741654800123456),
('01a2c55b-6319-7655-8c22-c53b52f41bf0','admins','DAILY_REPORT','2025-03-11','{"day":{"date":"2025-03-11","totalOrders":1,"totalSales":36000,"avgOrder":36000,"topProducts":[{"productId":"01a2c55b-625e-7e5a-8e16-e6dc52365056","name":"보성 녹차","qty":2,"sales":36000}],"revision":1}}',1,1741741200123456),
('01a2c55b-6357-7eed-815d-7d2ae3b51746','01a2c55b-6260-79ea-a55a-361785003ed9','ORDER_CONFIRMED','01a2c55b-6356-7c92-b271-dcbcfd7086dc','{"name":"보성 녹차","amount":36000}',0,1741741200123456),
('01a2c55b-6358-7a8a-8f42-de2f7bc56271','01a2c55b-6260-79ea-a55a-361785003ed9','PAYMENT_REQUESTED','01a2c55b-6356-7c92-b271-dcbcfd7086dc','{"amount":36000}',0,1741741200123456),
('01a2c55b-6362-7ce7-bd8f-83b887be9475','01a2c55b-6260-79ea-a55a-361785003ed9','PAYMENT_COMPLETED','01a2c55b-6356-7c92-b271-dcbcfd7086dc','{"amount":36000}',0,1741741200123456),
('01a2c55b-63f9-7c20-979c-c5785cd86754','01a2c55b-6260-79ea-a55a-361785003ed9','ORDER_CONFIRMED','01a2c55b-63f7-7978-ab17-acffab6ca1c7','{"name":"보성 녹차","amount":36000}',0,1741741261123456),
('01a2c55b-63fa-7304-8b81-c0a0cd5245ce','01a2c55b-6260-79ea-a55a-361785003ed9','PAYMENT_REQUESTED','01a2c55b-63f7-7978-ab17-acffab6ca1c7','{"amount":36000}',0,1741741261123456),
('01a2c55b-6454-716a-9b92-4eb6c56ac017','01a2c55b-6260-79ea-a55a-361785003ed9','ORDER_CONFIRMED','01a2c55b-6452-740f-8cf8-d0fc7cb38782','{"name":"보성 녹차","amount":36000}',0,1741741323123456),
('01a2c55b-6454-77d8-a794-c91d300d0f18','01a2c55b-6260-79ea-a55a-361785003ed9','PAYMENT_REQUESTED','01a2c55b-6452-740f-8cf8-d0fc7cb38782','{"amount":36000}',0,1741741323123456),
('01a2c55b-6460-77c9-86a1-60d2b351e563','01a2c55b-6260-79ea-a55a-361785003ed9','ORDER_CONFIRMED','01a2c55b-645e-71d7-a7bb-5b0fc41134e9','{"name":"보성 녹차","amount":36000}',0,1741741323123456),
('01a2c55b-6461-7641-b5e9-abf519d7fc84','01a2c55b-6260-79ea-a55a-361785003ed9','PAYMENT_REQUESTED','01a2c55b-645e-71d7-a7bb-5b0fc41134e9','{"amount":36000}',0,1741741323123456);
INSERT INTO notification_orders (id, stage, created_at) VALUES
('01a2c55b-62ed-743f-bb3d-37335d75dbe5',1,1741654800123456),
('01a2c55b-62f4-7a9d-9457-3bb1164ba6d3',2,1741654800123456),
('01a2c55b-6356-7c92-b271-dcbcfd7086dc',1,1741741200123456),
('01a2c55b-63f7-7978-ab17-acffab6ca1c7',0,1741741261123456),
('01a2c55b-6452-740f-8cf8-d0fc7cb38782',0,1741741323123456),
('01a2c55b-645e-71d7-a7bb-5b0fc41134e9',0,1741741323123456);
INSERT INTO notification_users (id, email, language, version) VALUES
('01a2c55b-61c1-77ea-ac92-a5272caa6d41','seller@example.com','',2),
('01a2c55b-6260-79ea-a55a-361785003ed9','buyer@example.com','',1);
INSERT INTO operator_sessions (secret_hash, token_hash, expires_at) VALUES
('4b8baea785c410f05cefc50fb2a45f1e0a5642ea01f4db66c37fb272b3c90111','60e8adcd8c7ee65b0b700bac3dd2691a57d05f3ef98584143262d0509c243690',1741744923123456);
INSERT INTO operator_tokens (id, name, scope, secret_hash, first_admin, created_at, revoked_at) VALUES
(1,'invented read','read','6b434205b6f406e7bc49f0dcf85ec5019841174659332680c0936decc509d8f9',NULL,1740963600123456,NULL),
(2,'invented trigger','trigger','9b813fed040038a8bad2da8b3167264b2705ff88c79492036440b1015287d862',NULL,1740963600123456,NULL),
(3,'invented feed','feed','3193615b85bf3ee77a9c74e9237f2db2ab77436f75c26763843fb80cb0292f2b',NULL,1740963600123456,NULL),
(4,'invented metrics','metrics','e13f89527a29f00b755528ec2ad574590fbec1a65d87204ba4a4e8e0a4de4c1a',NULL,1740963600123456,NULL),
(5,'revoked','read','7e8e159426497ffa4d0dc01ba585580cada9a55660d2a77afc280e6201c69d5a',NULL,1740963600123456,1740963600123456),
(6,'invented admin','admin','60e8adcd8c7ee65b0b700bac3dd2691a57d05f3ef98584143262d0509c243690',NULL,1740963600123456,NULL);
INSERT INTO order_customers (id, last_order_at) VALUES
('01a2c55b-6260-79ea-a55a-361785003ed9',1741741323123456);
INSERT INTO order_days (day, stale, readings, published, figures) VALUES
('2025-03-10',0,1,1,'{"date":"2025-03-10","totalOrders":0,"totalSales":0,"avgOrder":0,"topProducts":[],"revision":1}'),
('2025-03-11',0,1,1,'{"date":"2025-03-11","totalOrders":1,"totalSales":36000,"avgOrder":36000,"topProducts":[{"productId":"01a2c55b-625e-7e5a-8e16-e6dc52365056","name":"보성 녹차","qty":2,"sales":36000}],"revision":1}');
INSERT INTO order_lines (order_id, line_no, product_id, qty, price, name) VALUES
('01a2c55b-62ed-743f-bb3d-37335d75dbe5',0,'01a2c55b-625e-7e5a-8e16-e6dc52365056',2,18000,'보성 녹차'),
('01a2c55b-62f4-7a9d-9457-3bb1164ba6d3',0,'01a2c55b-625e-7e5a-8e16-e6dc52365056',2,18000,'보성 녹차'),
('01a2c55b-6356-7c92-b271-dcbcfd7086dc',0,'01a2c55b-625e-7e5a-8e16-e6dc52365056',2,18000,'보성 녹차'),
('01a2c55b-63f7-7978-ab17-acffab6ca1c7',0,'01a2c55b-625e-7e5a-8e16-e6dc52365056',2,18000,'보성 녹차'),
('01a2c55b-6452-740f-8cf8-d0fc7cb38782',0,'01a2c55b-625e-7e5a-8e16-e6dc52365056',2,18000,'보성 녹차'),
('01a2c55b-645e-71d7-a7bb-5b0fc41134e9',0,'01a2c55b-625e-7e5a-8e16-e6dc52365056',2,18000,'보성 녹차');
INSERT INTO order_products (id, store_id, name, price, status, version) VALUES
('01a2c55b-625e-7e5a-8e16-e6dc52365056','01a2c55b-625c-72e9-8a58-6fe130c58576','보성 녹차',18000,'SELLING',1);
INSERT INTO order_stores (id, owner_id, closed, version) VALUES
('01a2c55b-625c-72e9-8a58-6fe130c58576','01a2c55b-61c1-77ea-ac92-a5272caa6d41',0,1);
INSERT INTO orders (id, user_id, store_id, store_owner_id, status, unpaid, refunding, items, total_amount, payment_id, cancelled_reason, history, created_at, updated_at, charged_amount, refunded_amount, refund_pending) VALUES
('01a2c55b-62ed-743f-bb3d-37335d75dbe5','01a2c55b-6260-79ea-a55a-361785003ed9','01a2c55b-625c-72e9-8a58-6fe130c58576','01a2c55b-61c1-77ea-ac92-a5272caa6d41','PAYMENT_COMPLETED',0,0,'[{"productId":"01a2c55b-625e-7e5a-8e16-e6dc52365056","qty":2}]',36000,'01a2c55b-62f1-71e5-b535-407439f13475',NULL,'[{"status":"ORDER_CREATED","cause":"customer","at":"2025-03-11T01:00:00.123456Z"},{"status":"ORDER_CONFIRMED","cause":"stock.reserved","at":"2025-03-11T01:00:00.123456Z"},{"status":"PAYMENT_WAIT","cause":"payment.created","at":"2025-03-11T01:00:00.123456Z"},{"status":"PAYMENT_COMPLETED","cause":"payment.completed","at":"2025-03-11T01:00:00.123456Z"}]',1741654800123456,1741654800123456,0,0,0),
('01a2c55b-62f4-7a9d-9457-3bb1164ba6d3','01a2c55b-6260-79ea-a55a-361785003ed9','01a2c55b-625c-72e9-8a58-6fe130c58576','01a2c55b-61c1-77ea-ac92-a5272caa6d41','ORDER_CANCELLED',0,0,'[{"productId":"01a2c55b-625e-7e5a-8e16-e6dc52365056","qty":2}]',36000,'01a2c55b-62f6-745c-81ea-8a05f41a4c5f','REQUESTED','[{"status":"ORDER_CREATED","cause":"customer","at":"2025-03-11T01:00:00.123456Z"},{"status":"ORDER_CONFIRMED","cause":"stock.reserved","at":"2025-03-11T01:00:00.123456Z"},{"status":"PAYMENT_WAIT","cause":"payment.created","at":"2025-03-11T01:00:00.123456Z"},{"status":"PAYMENT_COMPLETED","cause":"payment.completed","at":"2025-03-11T01:00:00.123456Z"},{"status":"ORDER_CANCELLED","cause":"store","by":"user 01a2c55b-61c1-77ea-ac92-a5272caa6d41","at":"2025-03-11T01:00:00.123456Z"}]',1741654800123456,1741654800123456,36000,36000,0),
('01a2c55b-6356-7c92-b271-dcbcfd7086dc','01a2c55b-6260-79ea-a55a-361785003ed9','01a2c55b-625c-72e9-8a58-6fe130c58576','01a2c55b-61c1-77ea-ac92-a5272caa6d41','PAYMENT_COMPLETED',0,0,'[{"productId":"01a2c55b-625e-7e5a-8e16-e6dc52365056","qty":2}]',36000,'01a2c55b-6358-70c2-8b3e-e2146d9e186c',NULL,'[{"status":"ORDER_CREATED","cause":"customer","at":"2025-03-12T01:00:00.123456Z"},{"status":"ORDER_CONFIRMED","cause":"stock.reserved","at":"2025-03-12T01:00:00.123456Z"},{"status":"PAYMENT_WAIT","cause":"payment.created","at":"2025-03-12T01:00:00.123456Z"},{"status":"PAYMENT_COMPLETED","cause":"payment.completed","at":"2025-03-12T01:00:00.123456Z"}]',1741741200123456,1741741200123456,36000,2000,0),
('01a2c55b-63f7-7978-ab17-acffab6ca1c7','01a2c55b-6260-79ea-a55a-361785003ed9','01a2c55b-625c-72e9-8a58-6fe130c58576','01a2c55b-61c1-77ea-ac92-a5272caa6d41','PAYMENT_WAIT',1,0,'[{"productId":"01a2c55b-625e-7e5a-8e16-e6dc52365056","qty":2}]',36000,'01a2c55b-63f9-7e1c-82e7-1b8a855cb0ae',NULL,'[{"status":"ORDER_CREATED","cause":"customer","at":"2025-03-12T01:01:01.123456Z"},{"status":"ORDER_CONFIRMED","cause":"stock.reserved","at":"2025-03-12T01:01:01.123456Z"},{"status":"PAYMENT_WAIT","cause":"payment.created","at":"2025-03-12T01:01:01.123456Z"}]',1741741261123456,1741741261123456,0,0,0),
('01a2c55b-6452-740f-8cf8-d0fc7cb38782','01a2c55b-6260-79ea-a55a-361785003ed9','01a2c55b-625c-72e9-8a58-6fe130c58576','01a2c55b-61c1-77ea-ac92-a5272caa6d41','PAYMENT_WAIT',1,0,'[{"productId":"01a2c55b-625e-7e5a-8e16-e6dc52365056","qty":2}]',36000,'01a2c55b-6454-7312-924f-f790472f4c2d',NULL,'[{"status":"ORDER_CREATED","cause":"customer","at":"2025-03-12T01:02:03.123456Z"},{"status":"ORDER_CONFIRMED","cause":"stock.reserved","at":"2025-03-12T01:02:03.123456Z"},{"status":"PAYMENT_WAIT","cause":"payment.created","at":"2025-03-12T01:02:03.123456Z"}]',1741741323123456,1741741323123456,0,0,0),
('01a2c55b-645e-71d7-a7bb-5b0fc41134e9','01a2c55b-6260-79ea-a55a-361785003ed9','01a2c55b-625c-72e9-8a58-6fe130c58576','01a2c55b-61c1-77ea-ac92-a5272caa6d41','PAYMENT_WAIT',1,0,'[{"productId":"01a2c55b-625e-7e5a-8e16-e6dc52365056","qty":2}]',36000,'01a2c55b-6460-7b6e-937c-9905e61312a3',NULL,'[{"status":"ORDER_CREATED","cause":"customer","at":"2025-03-12T01:02:03.123456Z"},{"status":"ORDER_CONFIRMED","cause":"stock.reserved","at":"2025-03-12T01:02:03.123456Z"},{"status":"PAYMENT_WAIT","cause":"payment.created","at":"2025-03-12T01:02:03.123456Z"}]',1741741323123456,1741741323123456,0,0,0),
('01a2c55b-64c2-7335-9564-f070a847d9ca','01a2c55b-6260-79ea-a55a-361785003ed9','01a2c55b-625c-72e9-8a58-6fe130c58576','01a2c55b-61c1-77ea-ac92-a5272caa6d41','ORDER_CREATED',1,0,'[{"productId":"01a2c55b-625e-7e5a-8e16-e6dc52365056","qty":2}]',NULL,NULL,NULL,'[{"status":"ORDER_CREATED","cause":"customer","at":"2025-03-12T01:02:03.123456Z"}]',1741741323123456,1741741323123456,0,0,0);
INSERT INTO payment_reconciliations (key_fingerprint, began_at, read_up_to, compared_at, agreed_at) VALUES
('b1734f5df2b6deb6fb1ee99474cc53ba',1740963600123456,1741741200123456,1741741200123456,1741741200123456);
INSERT INTO payment_unknown_charges (payment_key, order_id, held_amount, transactions, alert_id, found_at) VALUES
('tbox_ZMZTVYH7F7GZFMDVOUM2C3PXMB','an-order-of-another-system',5000,'tbox_ZMZTVYH7F7GZFMDVOUM2C3PXMB_0
',4,1741741200123456);
INSERT INTO payments (id, order_id, user_id, store_owner_id, order_name, amount, status, presented_key, payment_key, method, cancel_reason, unsettled, failure_reason, toss_code, toss_message, approved_amount, approved_at, refunded_at, refund_note, stock_confirmed_at, problem, pursuit, check_at, ordered_at, created_at, updated_at, refunded_amount, accepted_refund, recorded_by, refund_late_at) VALUES
('01a2c55b-62f1-71e5-b535-407439f13475','01a2c55b-62ed-743f-bb3d-37335d75dbe5','01a2c55b-6260-79ea-a55a-361785003ed9','01a2c55b-61c1-77ea-ac92-a5272caa6d41','보성 녹차',36000,'PAYMENT_COMPLETED','tbox_SD4VUNTAE56PX2GWCQ3ARLHEUB','tbox_SD4VUNTAE56PX2GWCQ3ARLHEUB','카드',NULL,0,NULL,NULL,NULL,36000,1741654800000000,NULL,NULL,1741654800123456,NULL,'{"asked":1,"begun":1,"ended":1,"confirms":{"sent":true},"since":"2025-03-11T01:00:00.123456Z","lastConfirmAt":"2025-03-11T01:00:00.123456Z","giveUpAt":"2025-03-11T01:02:00.123456Z","transactions":"tbox_SD4VUNTAE56PX2GWCQ3ARLHEUB_0\n"}',NULL,1741654800123456,1741654800123456,1741654800123456,0,0,NULL,NULL),
('01a2c55b-62f6-745c-81ea-8a05f41a4c5f','01a2c55b-62f4-7a9d-9457-3bb1164ba6d3','01a2c55b-6260-79ea-a55a-361785003ed9','01a2c55b-61c1-77ea-ac92-a5272caa6d41','보성 녹차',36000,'PAYMENT_CANCELLED','tbox_L7KCKOLCPRKWWWBVFOS3TDW4PQ','tbox_L7KCKOLCPRKWWWBVFOS3TDW4PQ','카드','REQUESTED',0,NULL,NULL,NULL,36000,1741654800000000,1741654800123456,NULL,1741654800123456,NULL,'{"asked":2,"begun":2,"ended":2,"confirms":{"sent":true},"refunds":{"sent":true},"since":"2025-03-11T01:00:00.123456Z","lastConfirmAt":"2025-03-11T01:00:00.123456Z","giveUpAt":"2025-03-11T01:02:00.123456Z","transactions":"tbox_L7KCKOLCPRKWWWBVFOS3TDW4PQ_0\ntbox_L7KCKOLCPRKWWWBVFOS3TDW4PQ_1\n","published":{"charged":36000,"refunded":36000}}',NULL,1741654800123456,1741654800123456,1741654800123456,36000,0,NULL,NULL),
('01a2c55b-6358-70c2-8b3e-e2146d9e186c','01a2c55b-6356-7c92-b271-dcbcfd7086dc','01a2c55b-6260-79ea-a55a-361785003ed9','01a2c55b-61c1-77ea-ac92-a5272caa6d41','보성 녹차',36000,'PAYMENT_COMPLETED','tbox_5ZMUHI6A7OQ3R24SGWUBX5XGYD','tbox_5ZMUHI6A7OQ3R24SGWUBX5XGYD','카드',NULL,0,NULL,NULL,NULL,36000,1741741200000000,NULL,NULL,1741741200123456,NULL,'{"asked":1,"begun":1,"ended":1,"confirms":{"sent":true},"since":"2025-03-12T01:00:00.123456Z","lastConfirmAt":"2025-03-12T01:00:00.123456Z","giveUpAt":"2025-03-12T01:02:00.123456Z","transactions":"tbox_5ZMUHI6A7OQ3R24SGWUBX5XGYD_0\ntbox_5ZMUHI6A7OQ3R24SGWUBX5XGYD_1\n","published":{"charged":36000,"refunded":2000}}',NULL,1741741200123456,1741741200123456,1741741200123456,2000,2000,'token 6 (invented admin)',NULL),
('01a2c55b-63f9-7e1c-82e7-1b8a855cb0ae','01a2c55b-63f7-7978-ab17-acffab6ca1c7','01a2c55b-6260-79ea-a55a-361785003ed9','01a2c55b-61c1-77ea-ac92-a5272caa6d41','보성 녹차',36000,'PAYMENT_WAIT',NULL,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{}',NULL,1741741261123456,1741741261123456,1741741261123456,0,0,NULL,NULL),
('01a2c55b-6454-7312-924f-f790472f4c2d','01a2c55b-6452-740f-8cf8-d0fc7cb38782','01a2c55b-6260-79ea-a55a-361785003ed9','01a2c55b-61c1-77ea-ac92-a5272caa6d41','보성 녹차',36000,'PAYMENT_WAIT',NULL,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{}',NULL,1741741323123456,1741741323123456,1741741323123456,0,0,NULL,NULL),
('01a2c55b-6460-7b6e-937c-9905e61312a3','01a2c55b-645e-71d7-a7bb-5b0fc41134e9','01a2c55b-6260-79ea-a55a-361785003ed9','01a2c55b-61c1-77ea-ac92-a5272caa6d41','보성 녹차',36000,'PAYMENT_REQUEST','tbox_3G726LGZWCAUEH2MA2SIN6AFAA',NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"asked":1,"begun":1,"ended":1,"confirms":{"sent":true},"since":"2025-03-12T01:02:03.123456Z","lastConfirmAt":"2025-03-12T01:02:03.123456Z","giveUpAt":"2025-03-12T01:04:03.123456Z","stuckSince":"2025-03-12T01:02:03.123456Z"}',1741741324123456,1741741323123456,1741741323123456,1741741323123456,0,0,NULL,NULL);
INSERT INTO product_stores (id, owner_id, deleted, version) VALUES
('01a2c55b-625c-72e9-8a58-6fe130c58576','01a2c55b-61c1-77ea-ac92-a5272caa6d41',0,1);
INSERT INTO products (id, store_id, owner_id, sku, name, search_text, price, stock, movements, status, hidden, retired, version, created_at, updated_at) VALUES
('01a2c55b-625e-7e5a-8e16-e6dc52365056','01a2c55b-625c-72e9-8a58-6fe130c58576','01a2c55b-61c1-77ea-ac92-a5272caa6d41','001','보성 녹차','보성 녹차
001',18000,54,9,'SELLING',0,0,1,1741654800123456,1741741323123456);
INSERT INTO reservations (order_id, status, items, created_at, updated_at) VALUES
('01a2c55b-62ed-743f-bb3d-37335d75dbe5','CONFIRMED','[{"productId":"01a2c55b-625e-7e5a-8e16-e6dc52365056","qty":2,"name":"보성 녹차","price":18000}]',1741654800123456,1741654800123456),
('01a2c55b-62f4-7a9d-9457-3bb1164ba6d3','RELEASED','[{"productId":"01a2c55b-625e-7e5a-8e16-e6dc52365056","qty":2,"name":"보성 녹차","price":18000}]',1741654800123456,1741654800123456),
('01a2c55b-6356-7c92-b271-dcbcfd7086dc','CONFIRMED','[{"productId":"01a2c55b-625e-7e5a-8e16-e6dc52365056","qty":2,"name":"보성 녹차","price":18000}]',1741741200123456,1741741200123456),
('01a2c55b-63f7-7978-ab17-acffab6ca1c7','RESERVED','[{"productId":"01a2c55b-625e-7e5a-8e16-e6dc52365056","qty":2,"name":"보성 녹차","price":18000}]',1741741261123456,1741741261123456),
('01a2c55b-6452-740f-8cf8-d0fc7cb38782','RESERVED','[{"productId":"01a2c55b-625e-7e5a-8e16-e6dc52365056","qty":2,"name":"보성 녹차","price":18000}]',1741741323123456,1741741323123456),
('01a2c55b-645e-71d7-a7bb-5b0fc41134e9','RESERVED','[{"productId":"01a2c55b-625e-7e5a-8e16-e6dc52365056","qty":2,"name":"보성 녹차","price":18000}]',1741741323123456,1741741323123456);
INSERT INTO schema_alert (id, version_id, is_applied, tstamp) VALUES
(1,0,1,'2026-12-30 05:10:29'),
(2,1,1,'2026-12-30 05:10:29');
INSERT INTO schema_analytics (id, version_id, is_applied, tstamp) VALUES
(1,0,1,'2026-12-30 05:10:29'),
(2,1,1,'2026-12-30 05:10:29');
INSERT INTO schema_audit (id, version_id, is_applied, tstamp) VALUES
(1,0,1,'2026-12-30 05:10:29'),
(2,1,1,'2026-12-30 05:10:29');
INSERT INTO schema_bus (id, version_id, is_applied, tstamp) VALUES
(1,0,1,'2026-12-30 05:10:29'),
(2,1,1,'2026-12-30 05:10:29');
INSERT INTO schema_crawl (id, version_id, is_applied, tstamp) VALUES
(1,0,1,'2026-12-30 05:10:29'),
(2,1,1,'2026-12-30 05:10:29'),
(3,2,1,'2026-12-30 05:10:29'),
(4,3,1,'2026-12-30 05:10:29'),
(5,4,1,'2026-12-30 05:10:29');
INSERT INTO schema_cron (id, version_id, is_applied, tstamp) VALUES
(1,0,1,'2026-12-30 05:10:29'),
(2,1,1,'2026-12-30 05:10:29');
INSERT INTO schema_news (id, version_id, is_applied, tstamp) VALUES
(1,0,1,'2026-12-30 05:10:29'),
(2,1,1,'2026-12-30 05:10:29');
INSERT INTO schema_notification (id, version_id, is_applied, tstamp) VALUES
(1,0,1,'2026-12-30 05:10:29'),
(2,1,1,'2026-12-30 05:10:29');
INSERT INTO schema_once (id, version_id, is_applied, tstamp) VALUES
(1,0,1,'2026-12-30 05:10:29'),
(2,1,1,'2026-12-30 05:10:29');
INSERT INTO schema_order (id, version_id, is_applied, tstamp) VALUES
(1,0,1,'2026-12-30 05:10:29'),
(2,1,1,'2026-12-30 05:10:29'),
(3,2,1,'2026-12-30 05:10:29');
INSERT INTO schema_payment (id, version_id, is_applied, tstamp) VALUES
(1,0,1,'2026-12-30 05:10:29'),
(2,1,1,'2026-12-30 05:10:29'),
(3,2,1,'2026-12-30 05:10:29');
INSERT INTO schema_product (id, version_id, is_applied, tstamp) VALUES
(1,0,1,'2026-12-30 05:10:29'),
(2,1,1,'2026-12-30 05:10:29'),
(3,2,1,'2026-12-30 05:10:29');
INSERT INTO schema_store (id, version_id, is_applied, tstamp) VALUES
(1,0,1,'2026-12-30 05:10:29'),
(2,1,1,'2026-12-30 05:10:29');
INSERT INTO schema_token (id, version_id, is_applied, tstamp) VALUES
(1,0,1,'2026-12-30 05:10:29'),
(2,1,1,'2026-12-30 05:10:29'),
(3,2,1,'2026-12-30 05:10:29');
INSERT INTO schema_user (id, version_id, is_applied, tstamp) VALUES
(1,0,1,'2026-12-30 05:10:29'),
(2,1,1,'2026-12-30 05:10:29'),
(3,2,1,'2026-12-30 05:10:29');
INSERT INTO schema_watch (id, version_id, is_applied, tstamp) VALUES
(1,0,1,'2026-12-30 05:10:29'),
(2,1,1,'2026-12-30 05:10:29');
INSERT INTO schema_webhook (id, version_id, is_applied, tstamp) VALUES
(1,0,1,'2026-12-30 05:10:29'),
(2,1,1,'2026-12-30 05:10:29'),
(3,2,1,'2026-12-30 05:10:29');
INSERT INTO stock_ledger (product_id, seq, kind, delta, stock_after, order_id, user_id, reason, created_at) VALUES
('01a2c55b-625e-7e5a-8e16-e6dc52365056',1,'OPENING',50,50,NULL,'01a2c55b-61c1-77ea-ac92-a5272caa6d41',NULL,1741654800123456),
('01a2c55b-625e-7e5a-8e16-e6dc52365056',2,'RESERVE',-2,48,'01a2c55b-62ed-743f-bb3d-37335d75dbe5',NULL,NULL,1741654800123456),
('01a2c55b-625e-7e5a-8e16-e6dc52365056',3,'RESERVE',-2,46,'01a2c55b-62f4-7a9d-9457-3bb1164ba6d3',NULL,NULL,1741654800123456),
('01a2c55b-625e-7e5a-8e16-e6dc52365056',4,'RELEASE',2,48,'01a2c55b-62f4-7a9d-9457-3bb1164ba6d3',NULL,NULL,1741654800123456),
('01a2c55b-625e-7e5a-8e16-e6dc52365056',5,'RESERVE',-2,46,'01a2c55b-6356-7c92-b271-dcbcfd7086dc',NULL,NULL,1741741200123456),
('01a2c55b-625e-7e5a-8e16-e6dc52365056',6,'ADJUSTMENT',14,60,NULL,'00000000-0000-0000-0000-000000000000','import',1741741200123456),
('01a2c55b-625e-7e5a-8e16-e6dc52365056',7,'RESERVE',-2,58,'01a2c55b-63f7-7978-ab17-acffab6ca1c7',NULL,NULL,1741741261123456),
('01a2c55b-625e-7e5a-8e16-e6dc52365056',8,'RESERVE',-2,56,'01a2c55b-6452-740f-8cf8-d0fc7cb38782',NULL,NULL,1741741323123456),
('01a2c55b-625e-7e5a-8e16-e6dc52365056',9,'RESERVE',-2,54,'01a2c55b-645e-71d7-a7bb-5b0fc41134e9',NULL,NULL,1741741323123456);
INSERT INTO stores (id, owner_id, name, status, version, created_at, deleted_at) VALUES
('01a2c55b-625c-72e9-8a58-6fe130c58576','01a2c55b-61c1-77ea-ac92-a5272caa6d41','달빛 찻집','ACTIVE',1,1741654800123456,NULL);
INSERT INTO token_revocations (subject, version, expires_at) VALUES
('01a2c55b-6260-79ea-a55a-361785003ed9',1,1741828500123456),
('c3ca806821199aa5c4b719f541c697612bdb39d6fa585696e9dae478a13dc170',9223372036854775807,1741828500123456);
INSERT INTO user_refresh_tokens (token_hash, user_id, expires_at, sign_in) VALUES
('14f34911a55e5ff116791265d4ae0bf516e68d5dccc4d05b01e8be6c99c2a90a','01a2c55b-6260-79ea-a55a-361785003ed9',1744333200123456,'ee1e116c3547a44d7cf6db8b179d536223d11330f808f49ba7d1ba8b46c059a3'),
('562efeebfbc13b73eaec7b8a9a06cefd35ab1b01b2e87296275adc757ce451f7','01a2c55b-61c1-77ea-ac92-a5272caa6d41',1744246800123456,'3850c1411d01149acc055bbaf489d08ffa68354ad88a276b2470bf8daa0818cd'),
('763b1d193c58bf4678c1a2f7f15ac3daea7352ae9257fe9e4476467c0c5dab6f','01a2c55b-6260-79ea-a55a-361785003ed9',1744246800123456,'1e6c343d7567e6f4397573ba1943a7dfb799a2379a53c0f8be6b62c3e3d68c28');
INSERT INTO users (id, email, password_hash, name, language, role, version, created_at, demoted) VALUES
('01a2c55b-61c1-77ea-ac92-a5272caa6d41','seller@example.com','$argon2id$v=19$m=19456,t=2,p=1$rSiJmAB8dK9VMt75KVwsKg$R2YG/gXdVUWu5pM0TQOgk7TGTCmVW5WHeq3nmYbWmc4','박지우','','OWNER',2,1741654800123456,0),
('01a2c55b-6260-79ea-a55a-361785003ed9','buyer@example.com','$argon2id$v=19$m=19456,t=2,p=1$pdkFRoDUsp2Wttx3/MIcmw$wXsf3/D2u4qO4BLmFpQVACS6LfrebmRyzsNKhfBCo1A','','','CUSTOMER',1,1741654800123456,0);
INSERT INTO watch_channels (watch_id, channel, address, told_batch, told_until, streak, next_at, event_id, message_id, failures, last_error, last_sent_at) VALUES
(1,'SLACK','http://outside.invalid/watch',1,1741741261123456,1,1741741276123456,NULL,NULL,0,NULL,1741741261123456),
(2,'SLACK','http://outside.invalid/watch',0,1741741200123456,0,1741741200123456,NULL,NULL,0,NULL,NULL);
INSERT INTO watch_matches (id, watch_id, match_key, batch, match_rank, title, detail, url, data_json, recorded_at) VALUES
(1,1,'01a2c55b-63d9-7614-993c-22386b830e6f 1000000000001 moved -1',1,2923115,'Maison Orvelle Quilted Jacket','USD 260 → USD 19.99 (-92.3%) · Invented shop 3','http://shopify.invalid/products/quilted-jacket-7100000001','{"itemNo":1000000000001,"sellerId":3,"type":"PRICE","field":"price","old":260,"new":19.99,"runId":"01a2c55b-63d9-7614-993c-22386b830e6f","detectedAt":"2025-03-12T01:00:01.123456Z","productName":"Quilted Jacket","brandName":"Maison Orvelle","sellerName":"Invented shop 3","url":"http://shopify.invalid/products/quilted-jacket-7100000001","currency":"USD","percent":-92.31}',1741741201123456),
(2,2,'01a2c55b-63d9-7614-993c-22386b830e6f 1000000000001 moved -1',0,2923115,'Maison Orvelle Quilted Jacket','USD 260 → USD 19.99 (-92.3%) · Invented shop 3','http://shopify.invalid/products/quilted-jacket-7100000001','{"itemNo":1000000000001,"sellerId":3,"type":"PRICE","field":"price","old":260,"new":19.99,"runId":"01a2c55b-63d9-7614-993c-22386b830e6f","detectedAt":"2025-03-12T01:00:01.123456Z","productName":"Quilted Jacket","brandName":"Maison Orvelle","sellerName":"Invented shop 3","url":"http://shopify.invalid/products/quilted-jacket-7100000001","currency":"USD","percent":-92.31}',1741741201123456);
INSERT INTO watch_messages (id, watch_id, channel, last_batch, match_count, period_start, period_end, content, payload, attachment_name, attachment_type, attachment, created_at, sent_at) VALUES
('01a2c55b-63f3-789f-b828-d6c8908add6c',1,'SLACK',1,1,1741741200123456,1741741261123456,'At once: 새 소식 1건
• Maison Orvelle Quilted Jacket
  USD 260 → USD 19.99 (-92.3%) · Invented shop 3
  http://shopify.invalid/products/quilted-jacket-7100000001','','','',NULL,1741741261123456,1741741261123456);
INSERT INTO watches (id, kind, name, filter_json, language, digest_cron, status, secret, last_batch, gathered_at, created_at) VALUES
(1,'crawl','At once','{"minDropPercent":10}','ko',NULL,'ACTIVE','whsec_98kSApBMblTok+VokKXMuYy4m1st4SmRLY4u0Xl2mco=',1,1741741261123456,1741741200123456),
(2,'crawl','Daily','{"minDropPercent":10}','ko','0 9 * * *','ACTIVE','whsec_Ke08CLTa9AtKsxx80pKz0a1dGwDEIL7CchZZUrM7gi8=',0,1741741200123456,1741741200123456);
INSERT INTO webhooks (id, url, secret, topics, status, paused_until, last_error, last_success_at, created_at, name) VALUES
(1,'http://outside.invalid/hook','whsec_L+gOMU0ZmNCbG0QbGEkSCutRYsCrQHiZhC81vTK5QKk=','["order.created"]','ACTIVE',NULL,'the answer was HTTP 500 Internal Server Error',NULL,1741741261123456,NULL);
DELETE FROM sqlite_sequence;
INSERT INTO sqlite_sequence (name, seq) VALUES
('alerts',7),
('bus_dead_letters',1),
('crawl_changes',10),
('crawl_item_numbers',4),
('crawl_pages',5),
('crawl_rejects',2),
('crawl_schedules',4),
('crawl_sellers',4),
('crawl_tasks',31),
('news_index_segments',1),
('news_rejects',1),
('operator_tokens',6),
('schema_alert',2),
('schema_analytics',2),
('schema_audit',2),
('schema_bus',2),
('schema_crawl',5),
('schema_cron',2),
('schema_news',2),
('schema_notification',2),
('schema_once',2),
('schema_order',3),
('schema_payment',3),
('schema_product',3),
('schema_store',2),
('schema_token',3),
('schema_user',3),
('schema_watch',2),
('schema_webhook',3),
('watch_matches',2),
('watches',2),
('webhooks',1);
