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
CREATE TABLE news_counts (
    month_of  TEXT NOT NULL,
    region    TEXT NOT NULL,
    kind      TEXT NOT NULL,
    articles  INTEGER NOT NULL,
    texts     INTEGER NOT NULL,
    reporting INTEGER NOT NULL, 
    warning   INTEGER NOT NULL, 
    incidents INTEGER NOT NULL,
    PRIMARY KEY (month_of, region, kind)
) WITHOUT ROWID;
CREATE TABLE news_coverage (
    id              INTEGER PRIMARY KEY,
    mark            TEXT NOT NULL, 
    owed_from       TEXT NOT NULL, 
    first_run_at    INTEGER NOT NULL,
    last_success_at INTEGER
);
CREATE TABLE news_facets (
    facet       TEXT NOT NULL,
    reported_at INTEGER NOT NULL,
    report_id   TEXT NOT NULL,
    is_text     BOOLEAN NOT NULL,
    kinds       TEXT NOT NULL, 
    incident_id BIGINT,
    PRIMARY KEY (facet, is_text, reported_at, report_id)
) WITHOUT ROWID;
CREATE TABLE news_former_texts (
    text_id BIGINT NOT NULL,
    digest  TEXT NOT NULL,
    PRIMARY KEY (text_id, digest)
);
CREATE TABLE news_incidents (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    province   TEXT NOT NULL,
    region     TEXT NOT NULL,
    kind       TEXT NOT NULL,
    started_at INTEGER NOT NULL,
    latest_at  INTEGER NOT NULL,
    reports    INTEGER NOT NULL,
    clues      TEXT NOT NULL 
);
CREATE INDEX news_incidents_counted ON news_incidents (started_at, region, kind);
CREATE INDEX news_incidents_latest ON news_incidents (latest_at, id);
CREATE INDEX news_incidents_near ON news_incidents (province, latest_at);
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
, data_set TEXT NOT NULL DEFAULT 'ARTICLES');
CREATE TABLE news_reports (
    report_id   TEXT PRIMARY KEY,
    reported_at INTEGER NOT NULL,
    region      TEXT NOT NULL, 
    kind        TEXT NOT NULL,
    incident_id BIGINT,
    tags        TEXT NOT NULL 
);
CREATE INDEX news_reports_counted ON news_reports (reported_at, region, kind, incident_id, report_id);
CREATE INDEX news_reports_incident ON news_reports (incident_id, reported_at, report_id) WHERE incident_id IS NOT NULL;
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
, data_set TEXT NOT NULL DEFAULT 'ARTICLES', withheld INTEGER NOT NULL DEFAULT 0);
CREATE TABLE news_sightings (
    run_id  TEXT NOT NULL,
    row_key TEXT NOT NULL,
    pass    INTEGER NOT NULL,
    PRIMARY KEY (run_id, row_key)
) WITHOUT ROWID;
CREATE TABLE news_tagging_lock (id INTEGER PRIMARY KEY);
CREATE TABLE news_texts (
    text_id     BIGINT PRIMARY KEY,
    sent_at     INTEGER NOT NULL,
    content     TEXT NOT NULL,
    level       TEXT NOT NULL,
    recipients  TEXT NOT NULL, 
    kind        TEXT NOT NULL,
    created_at  INTEGER NOT NULL,
    tag_version INTEGER NOT NULL DEFAULT 0 
);
CREATE INDEX news_texts_sent ON news_texts (sent_at, text_id);
CREATE INDEX news_texts_untagged ON news_texts (tag_version, text_id);
CREATE TABLE news_versions (
    article_id    TEXT PRIMARY KEY,
    revisions     INTEGER NOT NULL,
    registered_at INTEGER NOT NULL,
    in_index      BOOLEAN NOT NULL
, tag_version INTEGER NOT NULL DEFAULT -1) WITHOUT ROWID;
CREATE INDEX news_versions_revised ON news_versions (revisions) WHERE revisions > 0;
CREATE INDEX news_versions_unindexed ON news_versions (in_index, article_id) WHERE in_index = FALSE;
CREATE INDEX news_versions_untagged ON news_versions (tag_version, article_id);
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
(1,'slack','pabal-COGNQQF7R2G5RWK3VKU6A3GCD7',1741654800123456,1741654800123456,2,1,0),
(2,'slack','pabal-X6A3JAWC5THAIUOXNJPUGQFJGS',1741741200123456,1741741200123456,2,1,1),
(3,'slack','pabal-4T4BTOWL5Q5AOFXU67HHXE7OMM',NULL,NULL,0,0,0),
(4,'slack','pabal-WC77M3MVXO7NDPCIPWKSZJ34AE',1741741261123456,1741741261123456,2,1,1),
(5,'slack','pabal-KH5DNMERMZTFIUWLL4XWVH5QER',1741741201123456,1741741201123456,3,1,1),
(6,'slack','pabal-BLCVJYRKI5PDTVTEDBAYXH3CRY',1741741321123456,1741741321123456,2,1,0),
(7,'slack','pabal-JXC4OFYRGF57ZETATIXC73HGIW',1741741322123456,1741741322123456,2,1,0),
(8,'slack','pabal-AJTNFMJOLZH4EAAN3URYPRUFYR',1741741323123456,1741741323123456,2,1,0);
INSERT INTO alerts (id, cause, open_cause, severity, worst_rank, summary, occurrences, first_at, last_at, resolved_at) VALUES
(1,'news-stale',NULL,'HIGH',2,'No news sweep has succeeded for 8d, so articles from 2025-03-02 on may be missing. /api/collector/runs says why.',1,1741654800123456,1741654800123456,1741654800123456),
(2,'news-texts-stale',NULL,'HIGH',2,'No emergency text sweep has succeeded for 8d, so texts from 2025-03-02 on may be missing. /api/collector/runs says why.',1,1741654800123456,1741654800123456,1741654800123456),
(3,'news-stale',NULL,'HIGH',2,'No news sweep has succeeded for 1d, so articles from 2025-03-11 on may be missing. /api/collector/runs says why.',1,1741741200123456,1741741200123456,1741741200123456),
(4,'news-texts-stale',NULL,'HIGH',2,'No emergency text sweep has succeeded for 1d, so texts from 2025-03-02 on may be missing. /api/collector/runs says why.',1,1741741200123456,1741741200123456,1741741200123456),
(5,'payment-partly-refunded',NULL,'CRITICAL',3,'Payment 01a2c578-77f7-7d25-89b0-e45d069f8e4a of order 01a2c578-77f3-768d-8ed0-123923e8b2ca (36000 won) needs a person: it was refunded in part at Toss. /api/v1/payments?needsPerson=true lists all that do.',1,1741741200123456,1741741200123456,1741741200123456),
(6,'payment-unknown-charge','payment-unknown-charge','HIGH',2,'Toss has charges that belong to no payment here: 1 in all, the latest for the orders an-order-of-another-system (5000 won). Pabal does not refund them. /api/v1/payments/unknown-charges lists them; resolve this alert to dismiss them.',1,1741741200123456,1741741200123456,NULL),
(7,'dead-letter:webhook.1','dead-letter:webhook.1','HIGH',2,'A message for webhook.1 is a dead letter (pabal dead show 1): the answer was HTTP 500 Internal Server Error',1,1741741321123456,1741741321123456,NULL),
(8,'invented:2025-03-12T01:02:01Z','invented:2025-03-12T01:02:01Z','HIGH',2,'An invented alert.',1,1741741321123456,1741741321123456,NULL),
(9,'news-quota','news-quota','WARNING',1,'The news API''s daily quota is used up. Run 01a2c578-7ab3-7c3b-998f-34abcff58e58 goes on at midnight in Korea.',1,1741741323123456,1741741323123456,NULL);
INSERT INTO analytics_days (day_date, total_orders, total_sales, avg_order, top_products, revision, indexed_revision, indexed_in) VALUES
('2025-03-10',0,0,0,'[]',1,NULL,NULL),
('2025-03-11',1,36000,36000,'[{"productId":"01a2c578-7368-7923-9e3b-f8c3ccb32a70","name":"보성 녹차","qty":2,"sales":36000}]',1,NULL,NULL);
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
('251','251','yonhapnews',1741669261000000,1741669261000000,'청주서 아파트 불, 주민 20명 대피','청주시의 한 아파트에서 불이 나 주민 20명이 대피했다. 지어낸 기사다.',NULL,1741741261123456,1741741261123456),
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
('news.counts-add-up',1741741200123456,0,'[]'),
('news.incident-counts-its-reports',1741741200123456,0,'[]'),
('news.no-article-is-lost',1741741200123456,0,'[]'),
('news.report-has-its-incident',1741741200123456,0,'[]'),
('news.text-is-no-missing-person-notice',1741741200123456,0,'[]'),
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
(1,'NC6EK3QCNKQDUBGSEDZFMLXF67EKUOTRTNT4HF74HGDH4IEXVNGR');
INSERT INTO bus_attempts (event_id, subscription, attempt, outcome, message, ended_at) VALUES
('01a2c578-708e-761a-b94e-1fcd85a7d652','job.crawl-sweep',1,'SUCCESS',NULL,1741654800123456),
('01a2c578-7095-775b-9705-663709056739','job.crawl-prune',1,'SUCCESS',NULL,1741654800123456),
('01a2c578-7096-7337-8556-4cd78ca14edd','job.news-collect',1,'SUCCESS',NULL,1741654800123456),
('01a2c578-7097-7544-89e4-280caa28b0d1','job.news-prune',1,'SUCCESS',NULL,1741654800123456),
('01a2c578-7098-7537-8c80-9615b2b33e99','job.notification-prune',1,'SUCCESS',NULL,1741654800123456),
('01a2c578-7099-7497-957e-b3a7903db9e3','job.order-expiry',1,'SUCCESS',NULL,1741654800123456),
('01a2c578-7099-7a5b-b6e0-c78ec642b9b4','job.prune',1,'SUCCESS',NULL,1741654800123456),
('01a2c578-709a-7587-865c-64ad38f601bc','news-sweeper',1,'SUCCESS',NULL,1741654800123456),
('01a2c578-709a-7685-910f-a98aabe8c379','news-texts-sweeper',1,'SUCCESS',NULL,1741654800123456),
('01a2c578-709f-76fc-bca3-f64f777b5fd8','job.user-prune',1,'SUCCESS',NULL,1741654800123456),
('01a2c578-70a0-7350-a176-32bab5f5b523','job.payment-reconcile',1,'SUCCESS',NULL,1741654800123456),
('01a2c578-70a0-7e8f-a066-e0026782f3dc','job.dead-letter-replay',1,'SUCCESS',NULL,1741654800123456),
('01a2c578-70b6-76f3-968a-a90343474645','job.daily-statistics',1,'SUCCESS',NULL,1741654800123456),
('01a2c578-70bb-7658-a8b5-a12f8a625250','job.stock-sync',1,'SUCCESS',NULL,1741654800123456),
('01a2c578-70c2-7166-8758-3d7b7f0f53cf','notification.stock.sync.finished',1,'SUCCESS',NULL,1741654800123456),
('01a2c578-70c3-7207-b7f5-b741bfd41fd5','job.store-purge',1,'SUCCESS',NULL,1741654800123456),
('01a2c578-70c5-7ce5-b0f5-354be85a3468','analytics.analytics.daily.statistics',1,'SUCCESS',NULL,1741654800123456),
('01a2c578-70c5-7ce5-b0f5-354be85a3468','notification.analytics.daily.statistics',1,'SUCCESS',NULL,1741654800123456),
('01a2c578-70c8-728a-ac89-021f34809195','job.audit',1,'SUCCESS',NULL,1741654800123456),
('01a2c578-70e1-71b6-ac66-a1c30efc9c16','news-sweeper',1,'SUCCESS',NULL,1741654800123456),
('01a2c578-70e1-72db-a673-96a081a2a9de','news-texts-sweeper',1,'SUCCESS',NULL,1741654800123456),
('01a2c578-70f1-7bfd-9a4a-6aa5044ffa68','news-tagger',1,'SUCCESS',NULL,1741654800123456),
('01a2c578-710e-7c74-9156-22c03f9b7e5e','crawl-worker',1,'SUCCESS',NULL,1741654800123456),
('01a2c578-7119-7a31-b1f8-d49728e649ef','crawl-worker',1,'SUCCESS',NULL,1741654800123456),
('01a2c578-7123-73a0-b311-9fed20cc292c','crawl-worker',1,'SUCCESS',NULL,1741654800123456),
('01a2c578-7123-73ad-9bd2-2b4ef631f867','crawl-worker',1,'SUCCESS',NULL,1741654800123456),
('01a2c578-7123-73b2-bbc8-ef99094c6dd1','crawl-worker',1,'SUCCESS',NULL,1741654800123456),
('01a2c578-7123-73b9-87ae-4e3f46ab2a41','crawl-worker',1,'SUCCESS',NULL,1741654800123456),
('01a2c578-7123-73bd-9f2f-a12ec9aad396','crawl-worker',1,'SUCCESS',NULL,1741654800123456),
('01a2c578-7123-73c2-8a11-a9449f64495f','crawl-worker',1,'SUCCESS',NULL,1741654800123456),
('01a2c578-715c-78db-8da3-d4d8a1125fdf','crawl-worker',1,'SUCCESS',NULL,1741654800123456),
('01a2c578-715e-7622-9670-3bd3d736c047','crawl-worker',1,'SUCCESS',NULL,1741654800123456),
('01a2c578-7162-7500-9b0d-52e0583fc7de','crawl-worker',1,'SUCCESS',NULL,1741654800123456),
('01a2c578-7162-750c-a59e-fa0877a0addb','crawl-worker',1,'SUCCESS',NULL,1741654800123456),
('01a2c578-7272-767f-8f7a-8169d9eb263f','notification.user.created',1,'SUCCESS',NULL,1741654800123456),
('01a2c578-7278-7057-9a62-b5cac1da3cb0','notification.user.updated',1,'SUCCESS',NULL,1741654800123456),
('01a2c578-735e-7cb7-babd-2cd42c509ba7','order.store.created',1,'SUCCESS',NULL,1741654800123456),
('01a2c578-735e-7cb7-babd-2cd42c509ba7','product.store.created',1,'SUCCESS',NULL,1741654800123456),
('01a2c578-7369-7a33-bbcc-4f7824d99b32','order.product.created',1,'SUCCESS',NULL,1741654800123456),
('01a2c578-7485-7d7f-8b92-97c0002e3be8','notification.user.created',1,'SUCCESS',NULL,1741654800123456),
('01a2c578-7538-762b-a93f-e151c696760d','product.order.created',1,'SUCCESS',NULL,1741654800123456),
('01a2c578-753b-729e-b976-be4efd188642','order.stock.reserved',1,'SUCCESS',NULL,1741654800123456),
('01a2c578-753b-7ebe-a80f-dab0d109be7f','notification.order.confirmed',1,'SUCCESS',NULL,1741654800123456),
('01a2c578-753b-7ebe-a80f-dab0d109be7f','payment.order.confirmed',1,'SUCCESS',NULL,1741654800123456),
('01a2c578-753c-7aca-a68c-387b544e2bba','notification.payment.created',1,'SUCCESS',NULL,1741654800123456),
('01a2c578-753c-7aca-a68c-387b544e2bba','order.payment.created',1,'SUCCESS',NULL,1741654800123456),
('01a2c578-754b-7b1d-a624-c5549582f219','product.order.created',1,'SUCCESS',NULL,1741654800123456),
('01a2c578-754c-73af-8f64-80e947a8254a','order.stock.reserved',1,'SUCCESS',NULL,1741654800123456),
('01a2c578-754c-7844-a6ef-82d6ea8fe5d3','notification.order.confirmed',1,'SUCCESS',NULL,1741654800123456),
('01a2c578-754c-7844-a6ef-82d6ea8fe5d3','payment.order.confirmed',1,'SUCCESS',NULL,1741654800123456),
('01a2c578-754c-7caf-b437-d70279d1fbe9','notification.payment.created',1,'SUCCESS',NULL,1741654800123456),
('01a2c578-754c-7caf-b437-d70279d1fbe9','order.payment.created',1,'SUCCESS',NULL,1741654800123456),
('01a2c578-755f-7b85-abc5-6faffa8868c4','payment.payment.check.requested',1,'SUCCESS',NULL,1741654800123456),
('01a2c578-7570-7dc5-b36a-f4484fd9cf2c','notification.payment.completed',1,'SUCCESS',NULL,1741654800123456),
('01a2c578-7570-7dc5-b36a-f4484fd9cf2c','order.payment.completed',1,'SUCCESS',NULL,1741654800123456),
('01a2c578-7571-7a61-9b98-a1014e9dfdea','payment.order.stock.confirmed',1,'SUCCESS',NULL,1741654800123456),
('01a2c578-7571-7a61-9b98-a1014e9dfdea','product.order.stock.confirmed',1,'SUCCESS',NULL,1741654800123456),
('01a2c578-7588-7903-aed9-ded8f701f1fb','payment.payment.check.requested',1,'SUCCESS',NULL,1741654800123456),
('01a2c578-758a-71bd-b576-e0882497ff08','notification.payment.completed',1,'SUCCESS',NULL,1741654800123456),
('01a2c578-758a-71bd-b576-e0882497ff08','order.payment.completed',1,'SUCCESS',NULL,1741654800123456),
('01a2c578-758a-7c2f-af63-e9faf5b57642','payment.order.stock.confirmed',1,'SUCCESS',NULL,1741654800123456),
('01a2c578-758a-7c2f-af63-e9faf5b57642','product.order.stock.confirmed',1,'SUCCESS',NULL,1741654800123456),
('01a2c578-75a5-7aa4-b672-d5204ec16224','notification.order.cancelled',1,'SUCCESS',NULL,1741654800123456),
('01a2c578-75a5-7aa4-b672-d5204ec16224','payment.order.cancelled',1,'SUCCESS',NULL,1741654800123456),
('01a2c578-75a5-7aa4-b672-d5204ec16224','product.order.cancelled',1,'SUCCESS',NULL,1741654800123456),
('01a2c578-75a6-7ddb-beb0-66d1e26fbbbc','payment.payment.check.requested',1,'SUCCESS',NULL,1741654800123456),
('01a2c578-75a6-7e4d-bccd-8baa28ab9fa4','order.payment.balance.changed',1,'SUCCESS',NULL,1741654800123456),
('01a2c578-75b8-78e8-b5f8-b025c789c430','order.payment.balance.changed',1,'SUCCESS',NULL,1741654800123456),
('01a2c578-75b8-7a57-8aa9-7874eb66a94b','notification.payment.cancelled',1,'SUCCESS',NULL,1741654800123456),
('01a2c578-75b8-7a57-8aa9-7874eb66a94b','order.payment.cancelled',1,'SUCCESS',NULL,1741654800123456),
('01a2c578-75ca-74a4-8875-ad0c1536197a','job.crawl-sweep',1,'SUCCESS',NULL,1741741200123456),
('01a2c578-75ca-7891-b88b-de1c2e2cd40b','job.crawl-prune',1,'SUCCESS',NULL,1741741200123456),
('01a2c578-75ca-7e47-b3cd-5d99afd9afd5','job.news-collect',1,'SUCCESS',NULL,1741741200123456),
('01a2c578-75cb-712c-82e0-fc043954e903','job.news-prune',1,'SUCCESS',NULL,1741741200123456),
('01a2c578-75e2-7767-af0f-81f14feb08b7','job.notification-prune',1,'SUCCESS',NULL,1741741200123456),
('01a2c578-75e3-7680-a0fb-7504b108c88a','job.order-expiry',1,'SUCCESS',NULL,1741741200123456),
('01a2c578-75f5-7865-aa4a-ca7d277f29fa','news-sweeper',1,'SUCCESS',NULL,1741741200123456),
('01a2c578-75f5-794a-93b7-35ae2568342f','news-texts-sweeper',1,'SUCCESS',NULL,1741741200123456),
('01a2c578-7604-7df4-b793-54045b0b271e','job.prune',1,'SUCCESS',NULL,1741741200123456),
('01a2c578-7617-7b95-9b65-52222a36eb76','job.user-prune',1,'SUCCESS',NULL,1741741200123456),
('01a2c578-7628-74c4-a06f-1490d16db796','job.payment-reconcile',1,'SUCCESS',NULL,1741741200123456),
('01a2c578-763c-72cd-a36d-965716d835b3','job.dead-letter-replay',1,'SUCCESS',NULL,1741741200123456),
('01a2c578-763e-7604-b7b5-50614abf0954','job.daily-statistics',1,'SUCCESS',NULL,1741741200123456),
('01a2c578-763f-7444-a7ea-c8459f5a72ea','job.stock-sync',1,'SUCCESS',NULL,1741741200123456),
('01a2c578-7646-7418-995f-da266791b238','notification.stock.sync.finished',1,'SUCCESS',NULL,1741741200123456),
('01a2c578-764d-7a48-be38-518a78ae133f','job.store-purge',1,'SUCCESS',NULL,1741741200123456),
('01a2c578-764e-76c7-8b0d-b6c06353fdf2','analytics.analytics.daily.statistics',1,'SUCCESS',NULL,1741741200123456),
('01a2c578-764e-76c7-8b0d-b6c06353fdf2','notification.analytics.daily.statistics',1,'SUCCESS',NULL,1741741200123456),
('01a2c578-7661-763a-b6dc-edf8da0d0428','job.audit',1,'SUCCESS',NULL,1741741200123456),
('01a2c578-7670-742c-a956-68aa517b06d0','job.news-watch-digest',1,'SUCCESS',NULL,1741741200123456),
('01a2c578-77f3-78ee-b6fa-afccef63d6e7','product.order.created',1,'SUCCESS',NULL,1741741200123456),
('01a2c578-77f7-7288-bfd2-dbc063bfa8f9','order.stock.reserved',1,'SUCCESS',NULL,1741741200123456),
('01a2c578-77f7-77bd-8a30-3fcf6f627b28','notification.order.confirmed',1,'SUCCESS',NULL,1741741200123456),
('01a2c578-77f7-77bd-8a30-3fcf6f627b28','payment.order.confirmed',1,'SUCCESS',NULL,1741741200123456),
('01a2c578-77f7-7da3-8750-967645f5975e','notification.payment.created',1,'SUCCESS',NULL,1741741200123456),
('01a2c578-77f7-7da3-8750-967645f5975e','order.payment.created',1,'SUCCESS',NULL,1741741200123456),
('01a2c578-77f9-75be-992e-ec38cf6889bd','payment.payment.check.requested',1,'SUCCESS',NULL,1741741200123456),
('01a2c578-77fa-7659-9439-4c639f517367','notification.payment.completed',1,'SUCCESS',NULL,1741741200123456),
('01a2c578-77fa-7659-9439-4c639f517367','order.payment.completed',1,'SUCCESS',NULL,1741741200123456),
('01a2c578-77fa-7dfa-926e-130db9d8faa1','payment.order.stock.confirmed',1,'SUCCESS',NULL,1741741200123456),
('01a2c578-77fa-7dfa-926e-130db9d8faa1','product.order.stock.confirmed',1,'SUCCESS',NULL,1741741200123456),
('01a2c578-77fd-71ac-a95f-e67938bad01d','job.payment-reconcile',1,'SUCCESS',NULL,1741741200123456),
('01a2c578-77fe-77ac-b9a7-f40be2f2353c','order.payment.balance.changed',1,'SUCCESS',NULL,1741741200123456),
('01a2c578-780c-7dfe-9211-f14ce80b1443','analytics.user.access.revoked',1,'SUCCESS',NULL,1741741200123456),
('01a2c578-780c-7dfe-9211-f14ce80b1443','notification.user.access.revoked',1,'SUCCESS',NULL,1741741200123456),
('01a2c578-780c-7dfe-9211-f14ce80b1443','order.user.access.revoked',1,'SUCCESS',NULL,1741741200123456),
('01a2c578-780c-7dfe-9211-f14ce80b1443','payment.user.access.revoked',1,'SUCCESS',NULL,1741741200123456),
('01a2c578-780c-7dfe-9211-f14ce80b1443','product.user.access.revoked',1,'SUCCESS',NULL,1741741200123456),
('01a2c578-780c-7dfe-9211-f14ce80b1443','store.user.access.revoked',1,'SUCCESS',NULL,1741741200123456),
('01a2c578-7855-7bf8-8cff-98427d6d10da','crawl-worker',1,'SUCCESS',NULL,1741741200123456),
('01a2c578-7865-7b7c-bc2f-5a3fad88044b','crawl-worker',1,'SUCCESS',NULL,1741741200123456),
('01a2c578-786d-79a9-9f50-5eb8c509fad0','crawl-worker',1,'SUCCESS',NULL,1741741200123456),
('01a2c578-787f-7e15-a51c-540941b3b541','crawl-worker',1,'SUCCESS',NULL,1741741200123456),
('01a2c578-7894-76bb-9845-26452f389396','crawl-worker',1,'SUCCESS',NULL,1741741200123456),
('01a2c578-789e-7a69-be07-b137e2cd5aa0','crawl-worker',1,'SUCCESS',NULL,1741741200123456),
('01a2c578-789e-7a75-8d14-b452073dbd0b','crawl-worker',1,'SUCCESS',NULL,1741741200123456),
('01a2c578-789e-7a7b-83d0-815adbbdba06','crawl-worker',1,'SUCCESS',NULL,1741741200123456),
('01a2c578-78ad-74a2-a24e-4f6dca948e03','crawl-worker',1,'SUCCESS',NULL,1741741200123456),
('01a2c578-78ad-74ae-90fc-5ac56522633b','crawl-worker',1,'SUCCESS',NULL,1741741200123456),
('01a2c578-78ad-74b4-a7ca-71d20922f769','crawl-worker',1,'SUCCESS',NULL,1741741200123456),
('01a2c578-78ad-74be-8e2a-e794aaf7f930','crawl-worker',1,'SUCCESS',NULL,1741741200123456),
('01a2c578-78ad-74c2-83d0-5ac34f2fd2e7','crawl-worker',1,'SUCCESS',NULL,1741741200123456),
('01a2c578-790c-7dd9-b20f-6e101211e216','crawl-worker',1,'SUCCESS',NULL,1741741201123456),
('01a2c578-7919-7746-bc38-01687a587fe9','crawl-worker',1,'SUCCESS',NULL,1741741201123456),
('01a2c578-791c-775f-a8be-64343bddb972','crawl-worker',1,'SUCCESS',NULL,1741741201123456),
('01a2c578-791f-7db9-a753-052ffc1cb087','watch.crawl.matched',1,'SUCCESS',NULL,1741741261123456),
('01a2c578-7920-7010-bcab-f87c463ee395','watch.crawl.matched',1,'SUCCESS',NULL,1741741261123456),
('01a2c578-7928-7bd9-9d93-3652a0dd29b3','job.crawl-sweep',1,'SUCCESS',NULL,1741741261123456),
('01a2c578-7935-75b6-bcf4-47e1b7c8c083','watch.crawl.slack',1,'SUCCESS',NULL,1741741261123456),
('01a2c578-7952-7a59-aa89-e6ed274a55fe','news-sweeper',1,'SUCCESS',NULL,1741741261123456),
('01a2c578-7952-7b61-a446-ba3a0b2b9dec','news-texts-sweeper',1,'SUCCESS',NULL,1741741261123456),
('01a2c578-795a-7490-aa5c-03273a8a3c9e','news-tagger',1,'SUCCESS',NULL,1741741261123456),
('01a2c578-7961-71bf-aa14-ab343564bd17','watch.news.matched',1,'SUCCESS',NULL,1741741321123456),
('01a2c578-7978-7d8c-a3a5-fed5974ac836','news-sweeper',1,'SUCCESS',NULL,1741741261123456),
('01a2c578-7978-7edb-992f-df44c51573bb','news-texts-sweeper',1,'SUCCESS',NULL,1741741261123456),
('01a2c578-7982-72b8-81d5-045208df540c','news-tagger',1,'SUCCESS',NULL,1741741261123456),
('01a2c578-798e-74ae-8ee1-95a80c2d2d4c','product.order.created',1,'SUCCESS',NULL,1741741261123456),
('01a2c578-798e-74ae-8ee1-95a80c2d2d4c','webhook.1',1,'FAILED','the answer was HTTP 500 Internal Server Error',1741741261123456),
('01a2c578-798e-74ae-8ee1-95a80c2d2d4c','webhook.1',2,'DEAD_LETTER','the answer was HTTP 500 Internal Server Error',1741741321123456),
('01a2c578-798e-7ce0-bfa3-60646798cef9','order.stock.reserved',1,'SUCCESS',NULL,1741741261123456),
('01a2c578-798f-720b-943c-75b894f46e8e','notification.order.confirmed',1,'SUCCESS',NULL,1741741261123456),
('01a2c578-798f-720b-943c-75b894f46e8e','payment.order.confirmed',1,'SUCCESS',NULL,1741741261123456),
('01a2c578-798f-7632-a041-474a55b0b5cc','notification.payment.created',1,'SUCCESS',NULL,1741741261123456),
('01a2c578-798f-7632-a041-474a55b0b5cc','order.payment.created',1,'SUCCESS',NULL,1741741261123456),
('01a2c578-79f5-77b8-a7a1-45e441f23153','job.crawl-sweep',1,'SUCCESS',NULL,1741741321123456),
('01a2c578-7a5c-7711-a6e8-c9c393811c5f','product.order.created',1,'SUCCESS',NULL,1741741323123456),
('01a2c578-7a5c-7711-a6e8-c9c393811c5f','webhook.1',1,'FAILED','the answer was HTTP 500 Internal Server Error',1741741323123456),
('01a2c578-7a5d-709d-b546-2a0cd6f6f521','order.stock.reserved',1,'SUCCESS',NULL,1741741323123456),
('01a2c578-7a5d-74f4-8615-c7c2ab98e471','notification.order.confirmed',1,'SUCCESS',NULL,1741741323123456),
('01a2c578-7a5d-74f4-8615-c7c2ab98e471','payment.order.confirmed',1,'SUCCESS',NULL,1741741323123456),
('01a2c578-7a5d-7b8f-9e66-b5070aac2e26','notification.payment.created',1,'SUCCESS',NULL,1741741323123456),
('01a2c578-7a5d-7b8f-9e66-b5070aac2e26','order.payment.created',1,'SUCCESS',NULL,1741741323123456),
('01a2c578-7a74-7086-a70d-ab61d07d465d','product.order.created',1,'SUCCESS',NULL,1741741323123456),
('01a2c578-7a74-7086-a70d-ab61d07d465d','webhook.1',1,'FAILED','the answer was HTTP 500 Internal Server Error',1741741323123456),
('01a2c578-7a74-7803-a6f7-5c5637f76627','order.stock.reserved',1,'SUCCESS',NULL,1741741323123456),
('01a2c578-7a74-7bb0-8705-247f6c665be9','notification.order.confirmed',1,'SUCCESS',NULL,1741741323123456),
('01a2c578-7a74-7bb0-8705-247f6c665be9','payment.order.confirmed',1,'SUCCESS',NULL,1741741323123456),
('01a2c578-7a75-7041-9c41-7826722eaf06','notification.payment.created',1,'SUCCESS',NULL,1741741323123456),
('01a2c578-7a75-7041-9c41-7826722eaf06','order.payment.created',1,'SUCCESS',NULL,1741741323123456),
('01a2c578-7a8f-72a5-a627-250402d40905','payment.payment.check.requested',1,'SUCCESS',NULL,1741741323123456),
('01a2c578-7ab3-7cb7-87a6-5a8b79e57f26','news-sweeper',1,'POSTPONED','the API''s daily quota is used up (code 22); it resets at midnight, Korean time',1741741323123456),
('01a2c578-7ab5-76ab-b63e-19204cc96cb3','news-texts-sweeper',1,'SUCCESS',NULL,1741741323123456),
('01a2c578-7ad7-7971-9423-87b0c7462b47','news-tagger',1,'SUCCESS',NULL,1741741323123456),
('01a2c578-7b9f-7351-8057-331f3eeef137','crawl-worker',1,'SUCCESS',NULL,1741741323123456),
('01a2c578-7ba2-73a5-b263-c5d6dc132792','crawl-worker',1,'SUCCESS',NULL,1741741323123456);
INSERT INTO bus_backlog (minute_at, backlog) VALUES
(1741741320000000,7);
INSERT INTO bus_dead_letters (id, event_id, subscription, attempts, replays, replaying, permanent, last_error, created_at, updated_at) VALUES
(1,'01a2c578-798e-74ae-8ee1-95a80c2d2d4c','webhook.1',2,0,0,0,'the answer was HTTP 500 Internal Server Error',1741741321123456,1741741321123456);
INSERT INTO bus_deliveries (event_id, subscription, slot, due_at, lease_until, lease_token, attempts, failures, deaths, replay) VALUES
('01a2c578-7a5c-7711-a6e8-c9c393811c5f','webhook.1','webhook.1 01a2c578-7a5c-7581-855e-adab82f3f827 1',1741741383123456,NULL,NULL,1,1,0,0),
('01a2c578-7a74-7086-a70d-ab61d07d465d','webhook.1','webhook.1 01a2c578-7a73-7dd4-ace2-8914c2acda0b 1',1741741383123456,NULL,NULL,1,1,0,0),
('01a2c578-7a9a-7ba0-98f0-fc02a323922b','payment.payment.check.due',NULL,1741741324123456,NULL,NULL,0,0,0,0),
('01a2c578-7ab3-7cb7-87a6-5a8b79e57f26','news-sweeper','news-sweeper news 1',1741791600000000,NULL,NULL,1,0,0,0),
('01a2c578-7ba2-73ac-b20e-df2327bbd8e2','crawl-worker','crawl-worker 01a2c578-7b9f-7172-9e78-935cd4702474/2/list 1',1741741323123456,NULL,NULL,0,0,0,0),
('01a2c578-7bbb-7109-861d-2f5f17a98bdd','product.order.created',NULL,1741741323123456,NULL,NULL,0,0,0,0),
('01a2c578-7bbb-7109-861d-2f5f17a98bdd','webhook.1','webhook.1 01a2c578-7bb7-7c89-bbc3-cce8feef0d3f 1',1741741323123456,NULL,NULL,0,0,0,0);
INSERT INTO bus_events (event_id, topic, event_key, subject, cause_id, trace_id, span_id, created_at, received, payload) VALUES
('01a2c578-708e-761a-b94e-1fcd85a7d652','cron.crawl-sweep','crawl-sweep',NULL,NULL,NULL,NULL,1741654800123456,NULL,'{"eventId":"01a2c578-708e-761a-b94e-1fcd85a7d652","eventTimestamp":1741654800123,"schedule":"crawl-sweep","argument":"","slotTime":"2025-03-11T01:00:00Z"}'),
('01a2c578-7095-775b-9705-663709056739','cron.crawl-prune','crawl-prune',NULL,NULL,NULL,NULL,1741654800123456,NULL,'{"eventId":"01a2c578-7095-775b-9705-663709056739","eventTimestamp":1741654800123,"schedule":"crawl-prune","argument":"","slotTime":"2025-03-11T01:00:00Z"}'),
('01a2c578-7096-7337-8556-4cd78ca14edd','cron.news-collect','news-collect',NULL,NULL,NULL,NULL,1741654800123456,NULL,'{"eventId":"01a2c578-7096-7337-8556-4cd78ca14edd","eventTimestamp":1741654800123,"schedule":"news-collect","argument":"","slotTime":"2025-03-11T01:00:00Z"}'),
('01a2c578-7097-7544-89e4-280caa28b0d1','cron.news-prune','news-prune',NULL,NULL,NULL,NULL,1741654800123456,NULL,'{"eventId":"01a2c578-7097-7544-89e4-280caa28b0d1","eventTimestamp":1741654800123,"schedule":"news-prune","argument":"","slotTime":"2025-03-11T01:00:00Z"}'),
('01a2c578-7098-7537-8c80-9615b2b33e99','cron.notification-prune','notification-prune',NULL,NULL,NULL,NULL,1741654800123456,NULL,'{"eventId":"01a2c578-7098-7537-8c80-9615b2b33e99","eventTimestamp":1741654800123,"schedule":"notification-prune","argument":"","slotTime":"2025-03-11T01:00:00Z"}'),
('01a2c578-7099-7497-957e-b3a7903db9e3','cron.order-expiry','order-expiry',NULL,NULL,NULL,NULL,1741654800123456,NULL,'{"eventId":"01a2c578-7099-7497-957e-b3a7903db9e3","eventTimestamp":1741654800123,"schedule":"order-expiry","argument":"","slotTime":"2025-03-11T01:00:00Z"}'),
('01a2c578-7099-7a5b-b6e0-c78ec642b9b4','cron.prune','prune',NULL,NULL,NULL,NULL,1741654800123456,NULL,'{"eventId":"01a2c578-7099-7a5b-b6e0-c78ec642b9b4","eventTimestamp":1741654800123,"schedule":"prune","argument":"","slotTime":"2025-03-11T01:00:00Z"}'),
('01a2c578-709a-7587-865c-64ad38f601bc','news.sweep.requested','news','01a2c578-709a-748f-be14-94acce4ac913','01a2c578-7096-7337-8556-4cd78ca14edd','01a2c5787096733785564cd78ca14edd','85564cd78ca14edd',1741654800123456,NULL,'{"eventId":"01a2c578-709a-7587-865c-64ad38f601bc","eventTimestamp":1741654800123,"runId":"01a2c578-709a-748f-be14-94acce4ac913","startDate":"2025-03-02"}'),
('01a2c578-709a-7685-910f-a98aabe8c379','news.texts-sweep.requested','news-texts','01a2c578-709a-761f-b493-d86ffaadd657','01a2c578-7096-7337-8556-4cd78ca14edd','01a2c5787096733785564cd78ca14edd','85564cd78ca14edd',1741654800123456,NULL,'{"eventId":"01a2c578-709a-7685-910f-a98aabe8c379","eventTimestamp":1741654800123,"runId":"01a2c578-709a-761f-b493-d86ffaadd657","startDate":"2025-03-02"}'),
('01a2c578-709f-76fc-bca3-f64f777b5fd8','cron.user-prune','user-prune',NULL,NULL,NULL,NULL,1741654800123456,NULL,'{"eventId":"01a2c578-709f-76fc-bca3-f64f777b5fd8","eventTimestamp":1741654800123,"schedule":"user-prune","argument":"","slotTime":"2025-03-11T01:00:00Z"}'),
('01a2c578-70a0-7350-a176-32bab5f5b523','cron.payment-reconcile','payment-reconcile',NULL,NULL,NULL,NULL,1741654800123456,NULL,'{"eventId":"01a2c578-70a0-7350-a176-32bab5f5b523","eventTimestamp":1741654800123,"schedule":"payment-reconcile","argument":"","slotTime":"2025-03-11T00:17:00Z"}'),
('01a2c578-70a0-7e8f-a066-e0026782f3dc','cron.dead-letter-replay','dead-letter-replay',NULL,NULL,NULL,NULL,1741654800123456,NULL,'{"eventId":"01a2c578-70a0-7e8f-a066-e0026782f3dc","eventTimestamp":1741654800123,"schedule":"dead-letter-replay","argument":"","slotTime":"2025-03-11T01:00:00Z"}'),
('01a2c578-70b6-76f3-968a-a90343474645','cron.daily-statistics','daily-statistics',NULL,NULL,NULL,NULL,1741654800123456,NULL,'{"eventId":"01a2c578-70b6-76f3-968a-a90343474645","eventTimestamp":1741654800123,"schedule":"daily-statistics","argument":"","slotTime":"2025-03-10T15:00:00Z"}'),
('01a2c578-70bb-7658-a8b5-a12f8a625250','cron.stock-sync','stock-sync',NULL,NULL,NULL,NULL,1741654800123456,NULL,'{"eventId":"01a2c578-70bb-7658-a8b5-a12f8a625250","eventTimestamp":1741654800123,"schedule":"stock-sync","argument":"","slotTime":"2025-03-10T17:00:00Z"}'),
('01a2c578-70c2-7166-8758-3d7b7f0f53cf','stock.sync.finished','01a2c578-70c2-7079-97a2-87e29d0efbf4','01a2c578-70c2-7079-97a2-87e29d0efbf4','01a2c578-70bb-7658-a8b5-a12f8a625250','01a2c57870bb7658a8b5a12f8a625250','a8b5a12f8a625250',1741654800123456,NULL,'{"eventId":"01a2c578-70c2-7166-8758-3d7b7f0f53cf","eventTimestamp":1741654800123,"runId":"01a2c578-70c2-7079-97a2-87e29d0efbf4","mismatches":0,"ledgerMismatches":0}'),
('01a2c578-70c3-7207-b7f5-b741bfd41fd5','cron.store-purge','store-purge',NULL,NULL,NULL,NULL,1741654800123456,NULL,'{"eventId":"01a2c578-70c3-7207-b7f5-b741bfd41fd5","eventTimestamp":1741654800123,"schedule":"store-purge","argument":"","slotTime":"2025-03-10T18:00:00Z"}'),
('01a2c578-70c5-7ce5-b0f5-354be85a3468','analytics.daily.statistics','2025-03-10','2025-03-10','01a2c578-70b6-76f3-968a-a90343474645','01a2c57870b676f3968aa90343474645','968aa90343474645',1741654800123456,NULL,'{"eventId":"01a2c578-70c5-7ce5-b0f5-354be85a3468","eventTimestamp":1741654800123,"date":"2025-03-10","totalOrders":0,"totalSales":0,"avgOrder":0,"topProducts":[],"revision":1}'),
('01a2c578-70c8-728a-ac89-021f34809195','cron.audit','audit',NULL,NULL,NULL,NULL,1741654800123456,NULL,'{"eventId":"01a2c578-70c8-728a-ac89-021f34809195","eventTimestamp":1741654800123,"schedule":"audit","argument":"","slotTime":"2025-03-10T20:00:00Z"}'),
('01a2c578-70e1-71b6-ac66-a1c30efc9c16','news.sweep.requested','news','01a2c578-70e1-7151-ac39-217d51ba2bcc',NULL,'18f5f1a9085e37e6854419dec45323c7','c70e1c8fbc68f0bd',1741654800123456,NULL,'{"eventId":"01a2c578-70e1-71b6-ac66-a1c30efc9c16","eventTimestamp":1741654800123,"runId":"01a2c578-70e1-7151-ac39-217d51ba2bcc","startDate":"2025-03-03"}'),
('01a2c578-70e1-72db-a673-96a081a2a9de','news.texts-sweep.requested','news-texts','01a2c578-70e1-72af-a0d6-733673f97471',NULL,'18f5f1a9085e37e6854419dec45323c7','c70e1c8fbc68f0bd',1741654800123456,NULL,'{"eventId":"01a2c578-70e1-72db-a673-96a081a2a9de","eventTimestamp":1741654800123,"runId":"01a2c578-70e1-72af-a0d6-733673f97471","startDate":"2025-03-03"}'),
('01a2c578-70f0-79df-8b9e-ab3252902793','article-events','{"article_id":"1"}','1','01a2c578-70e1-71b6-ac66-a1c30efc9c16','01a2c57870e17151ac39217d51ba2bcc','ac39217d51ba2bcc',1741654800123456,NULL,'{"before":{"article_id":"1","origin_id":"1","source_id":"yonhapnews","written_at":"2025-03-03T01:00:00.000000Z","modified_at":"2025-03-03T01:00:00.000000Z","title":"산불","content":"1보","source_url":null,"created_at":"2025-03-03T01:00:00.123456Z","updated_at":"2025-03-03T01:00:00.123456Z"},"after":{"article_id":"1","origin_id":"1","source_id":"yonhapnews","written_at":"2025-03-03T01:00:00.000000Z","modified_at":"2025-03-11T01:00:00.123456Z","title":"산불(종합)","content":"''불길''이 잡혔다; \"완진\" \\ 100% 🔥?","source_url":null,"created_at":"2025-03-03T01:00:00.123456Z","updated_at":"2025-03-11T01:00:00.123456Z"},"source":{"connector":"pabal","name":"pabal","table":"articles","snapshot":"false","ts_ms":1741654800123},"transaction":null,"op":"u","ts_ms":1741654800123}'),
('01a2c578-70f1-7bfd-9a4a-6aa5044ffa68','news.tags.requested','news','01a2c578-70e1-7151-ac39-217d51ba2bcc','01a2c578-70e1-71b6-ac66-a1c30efc9c16','18f5f1a9085e37e6854419dec45323c7','c70e1c8fbc68f0bd',1741654800123456,NULL,'{"eventId":"01a2c578-70f1-7bfd-9a4a-6aa5044ffa68","eventTimestamp":1741654800123}'),
('01a2c578-710e-7c74-9156-22c03f9b7e5e','crawl.task.queued','01a2c578-710e-7920-8c66-5eabefa4417b/0/list','01a2c578-710e-7920-8c66-5eabefa4417b',NULL,'18f5f1a90b127e2c5581799d3c8115de','40c7002f18b03e61',1741654800123456,NULL,'{"eventId":"01a2c578-710e-7c74-9156-22c03f9b7e5e","eventTimestamp":1741654800123,"crawlTaskId":1,"crawlScheduleId":1,"sellerId":1,"taskType":"META","requestUrl":"http://outside.invalid/mustit-api/facade-api/v1/search/mini-shop-search?sellerId=hanul\u0026pageNo=0\u0026pageSize=1\u0026order=LATEST","idempotencyKey":"01a2c578-710e-7920-8c66-5eabefa4417b/1"}'),
('01a2c578-7119-7a31-b1f8-d49728e649ef','crawl.task.queued','01a2c578-710e-7920-8c66-5eabefa4417b/1/list','01a2c578-710e-7920-8c66-5eabefa4417b','01a2c578-710e-7c74-9156-22c03f9b7e5e','18f5f1a90b127e2c5581799d3c8115de','40c7002f18b03e61',1741654800123456,NULL,'{"eventId":"01a2c578-7119-7a31-b1f8-d49728e649ef","eventTimestamp":1741654800123,"crawlTaskId":2,"crawlScheduleId":1,"sellerId":1,"taskType":"MINI_SHOP","requestUrl":"http://outside.invalid/mustit-api/facade-api/v1/search/mini-shop-search?sellerId=hanul\u0026pageNo=0\u0026pageSize=500\u0026order=LATEST","idempotencyKey":"01a2c578-710e-7920-8c66-5eabefa4417b/2"}'),
('01a2c578-7121-7435-b319-ce9b101c8412','crawl.product.changed','900000005','01a2c578-710e-7920-8c66-5eabefa4417b','01a2c578-7119-7a31-b1f8-d49728e649ef','18f5f1a90b127e2c5581799d3c8115de','40c7002f18b03e61',1741654800123456,NULL,'{"eventId":"01a2c578-7121-7435-b319-ce9b101c8412","eventTimestamp":1741654800123,"itemNo":900000005,"sellerId":1,"type":"NEW","field":"status","old":null,"new":"LISTED","runId":"01a2c578-710e-7920-8c66-5eabefa4417b","detectedAt":"2025-03-11T01:00:00.123456Z","productName":"퀼런앤펜 남성 Signature 레더 토트백(카멜) PB000005","brandName":"Quillon \u0026 Fenn","sellerName":"지어낸 가게","url":"https://market.example/product/900000005","currency":null,"percent":null}'),
('01a2c578-7122-72ab-a446-443275f18b9c','crawl.product.changed','900000004','01a2c578-710e-7920-8c66-5eabefa4417b','01a2c578-7119-7a31-b1f8-d49728e649ef','18f5f1a90b127e2c5581799d3c8115de','40c7002f18b03e61',1741654800123456,NULL,'{"eventId":"01a2c578-7122-72ab-a446-443275f18b9c","eventTimestamp":1741654800123,"itemNo":900000004,"sellerId":1,"type":"NEW","field":"status","old":null,"new":"LISTED","runId":"01a2c578-710e-7920-8c66-5eabefa4417b","detectedAt":"2025-03-11T01:00:00.123456Z","productName":"누아르 하늘 남성 Signature 캐시미어 더블 코트(버건디) PB000004","brandName":"Noir Haneul","sellerName":"지어낸 가게","url":"https://market.example/product/900000004","currency":null,"percent":null}'),
('01a2c578-7122-7301-845c-a49561974cee','crawl.product.changed','900000003','01a2c578-710e-7920-8c66-5eabefa4417b','01a2c578-7119-7a31-b1f8-d49728e649ef','18f5f1a90b127e2c5581799d3c8115de','40c7002f18b03e61',1741654800123456,NULL,'{"eventId":"01a2c578-7122-7301-845c-a49561974cee","eventTimestamp":1741654800123,"itemNo":900000003,"sellerId":1,"type":"NEW","field":"status","old":null,"new":"LISTED","runId":"01a2c578-710e-7920-8c66-5eabefa4417b","detectedAt":"2025-03-11T01:00:00.123456Z","productName":"아틀리에 달무리 여성 새벽 메리노 카디건(카멜) PB000003","brandName":"Atelier Dalmuri","sellerName":"지어낸 가게","url":"https://market.example/product/900000003","currency":null,"percent":null}'),
('01a2c578-7123-73a0-b311-9fed20cc292c','crawl.task.queued','01a2c578-710e-7920-8c66-5eabefa4417b/2','01a2c578-710e-7920-8c66-5eabefa4417b','01a2c578-7119-7a31-b1f8-d49728e649ef','18f5f1a90b127e2c5581799d3c8115de','40c7002f18b03e61',1741654800123456,NULL,'{"eventId":"01a2c578-7123-73a0-b311-9fed20cc292c","eventTimestamp":1741654800123,"crawlTaskId":3,"crawlScheduleId":1,"sellerId":1,"taskType":"DETAIL","requestUrl":"http://outside.invalid/mustit-api/facade-api/v1/item/900000003/detail/top","idempotencyKey":"01a2c578-710e-7920-8c66-5eabefa4417b/3"}'),
('01a2c578-7123-73ad-9bd2-2b4ef631f867','crawl.task.queued','01a2c578-710e-7920-8c66-5eabefa4417b/3','01a2c578-710e-7920-8c66-5eabefa4417b','01a2c578-7119-7a31-b1f8-d49728e649ef','18f5f1a90b127e2c5581799d3c8115de','40c7002f18b03e61',1741654800123456,NULL,'{"eventId":"01a2c578-7123-73ad-9bd2-2b4ef631f867","eventTimestamp":1741654800123,"crawlTaskId":4,"crawlScheduleId":1,"sellerId":1,"taskType":"OPTION","requestUrl":"http://outside.invalid/mustit-api/legacy-api/v1/auction_products/900000003/options","idempotencyKey":"01a2c578-710e-7920-8c66-5eabefa4417b/4"}'),
('01a2c578-7123-73b2-bbc8-ef99094c6dd1','crawl.task.queued','01a2c578-710e-7920-8c66-5eabefa4417b/4','01a2c578-710e-7920-8c66-5eabefa4417b','01a2c578-7119-7a31-b1f8-d49728e649ef','18f5f1a90b127e2c5581799d3c8115de','40c7002f18b03e61',1741654800123456,NULL,'{"eventId":"01a2c578-7123-73b2-bbc8-ef99094c6dd1","eventTimestamp":1741654800123,"crawlTaskId":5,"crawlScheduleId":1,"sellerId":1,"taskType":"DETAIL","requestUrl":"http://outside.invalid/mustit-api/facade-api/v1/item/900000004/detail/top","idempotencyKey":"01a2c578-710e-7920-8c66-5eabefa4417b/5"}'),
('01a2c578-7123-73b9-87ae-4e3f46ab2a41','crawl.task.queued','01a2c578-710e-7920-8c66-5eabefa4417b/5','01a2c578-710e-7920-8c66-5eabefa4417b','01a2c578-7119-7a31-b1f8-d49728e649ef','18f5f1a90b127e2c5581799d3c8115de','40c7002f18b03e61',1741654800123456,NULL,'{"eventId":"01a2c578-7123-73b9-87ae-4e3f46ab2a41","eventTimestamp":1741654800123,"crawlTaskId":6,"crawlScheduleId":1,"sellerId":1,"taskType":"OPTION","requestUrl":"http://outside.invalid/mustit-api/legacy-api/v1/auction_products/900000004/options","idempotencyKey":"01a2c578-710e-7920-8c66-5eabefa4417b/6"}'),
('01a2c578-7123-73bd-9f2f-a12ec9aad396','crawl.task.queued','01a2c578-710e-7920-8c66-5eabefa4417b/6','01a2c578-710e-7920-8c66-5eabefa4417b','01a2c578-7119-7a31-b1f8-d49728e649ef','18f5f1a90b127e2c5581799d3c8115de','40c7002f18b03e61',1741654800123456,NULL,'{"eventId":"01a2c578-7123-73bd-9f2f-a12ec9aad396","eventTimestamp":1741654800123,"crawlTaskId":7,"crawlScheduleId":1,"sellerId":1,"taskType":"DETAIL","requestUrl":"http://outside.invalid/mustit-api/facade-api/v1/item/900000005/detail/top","idempotencyKey":"01a2c578-710e-7920-8c66-5eabefa4417b/7"}'),
('01a2c578-7123-73c2-8a11-a9449f64495f','crawl.task.queued','01a2c578-710e-7920-8c66-5eabefa4417b/7','01a2c578-710e-7920-8c66-5eabefa4417b','01a2c578-7119-7a31-b1f8-d49728e649ef','18f5f1a90b127e2c5581799d3c8115de','40c7002f18b03e61',1741654800123456,NULL,'{"eventId":"01a2c578-7123-73c2-8a11-a9449f64495f","eventTimestamp":1741654800123,"crawlTaskId":8,"crawlScheduleId":1,"sellerId":1,"taskType":"OPTION","requestUrl":"http://outside.invalid/mustit-api/legacy-api/v1/auction_products/900000005/options","idempotencyKey":"01a2c578-710e-7920-8c66-5eabefa4417b/8"}'),
('01a2c578-7157-7de0-ac9d-c0c53d7b794d','crawl.run.finished','1','01a2c578-710e-7920-8c66-5eabefa4417b','01a2c578-7123-73bd-9f2f-a12ec9aad396','18f5f1a90b127e2c5581799d3c8115de','40c7002f18b03e61',1741654800123456,NULL,'{"eventId":"01a2c578-7157-7de0-ac9d-c0c53d7b794d","eventTimestamp":1741654800123,"runId":"01a2c578-710e-7920-8c66-5eabefa4417b","crawlScheduleId":1,"sellerId":1,"status":"SUCCESS","message":null,"full":false,"retryOfTaskId":null,"progress":{"total":8,"succeeded":8,"failed":0,"cancelled":0},"requests":10,"changes":3,"rejected":1,"notFound":0,"createdAt":"2025-03-11T01:00:00.123456Z","finishedAt":"2025-03-11T01:00:00.123456Z"}'),
('01a2c578-715c-78db-8da3-d4d8a1125fdf','crawl.task.queued','01a2c578-715c-77e7-acef-6924d3f4b4ce/0/list','01a2c578-715c-77e7-acef-6924d3f4b4ce',NULL,'18f5f1a90fbbb0b1da742f021eb17486','027e090c931b0605',1741654800123456,NULL,'{"eventId":"01a2c578-715c-78db-8da3-d4d8a1125fdf","eventTimestamp":1741654800123,"crawlTaskId":9,"crawlScheduleId":1,"sellerId":1,"taskType":"META","requestUrl":"http://outside.invalid/mustit-api/facade-api/v1/search/mini-shop-search?sellerId=hanul\u0026pageNo=0\u0026pageSize=1\u0026order=LATEST","idempotencyKey":"01a2c578-715c-77e7-acef-6924d3f4b4ce/9"}'),
('01a2c578-715e-7622-9670-3bd3d736c047','crawl.task.queued','01a2c578-715c-77e7-acef-6924d3f4b4ce/1/list','01a2c578-715c-77e7-acef-6924d3f4b4ce','01a2c578-715c-78db-8da3-d4d8a1125fdf','18f5f1a90fbbb0b1da742f021eb17486','027e090c931b0605',1741654800123456,NULL,'{"eventId":"01a2c578-715e-7622-9670-3bd3d736c047","eventTimestamp":1741654800123,"crawlTaskId":10,"crawlScheduleId":1,"sellerId":1,"taskType":"MINI_SHOP","requestUrl":"http://outside.invalid/mustit-api/facade-api/v1/search/mini-shop-search?sellerId=hanul\u0026pageNo=0\u0026pageSize=500\u0026order=LATEST","idempotencyKey":"01a2c578-715c-77e7-acef-6924d3f4b4ce/10"}'),
('01a2c578-7161-7e3a-9aa8-cad4a89cdd04','crawl.product.changed','900000005','01a2c578-715c-77e7-acef-6924d3f4b4ce','01a2c578-715e-7622-9670-3bd3d736c047','18f5f1a90fbbb0b1da742f021eb17486','027e090c931b0605',1741654800123456,NULL,'{"eventId":"01a2c578-7161-7e3a-9aa8-cad4a89cdd04","eventTimestamp":1741654800123,"itemNo":900000005,"sellerId":1,"type":"PRICE","field":"price","old":327700,"new":326700,"runId":"01a2c578-715c-77e7-acef-6924d3f4b4ce","detectedAt":"2025-03-11T01:00:00.123456Z","productName":"퀼런앤펜 남성 Signature 레더 토트백(카멜) PB000005","brandName":"Quillon \u0026 Fenn","sellerName":"지어낸 가게","url":"https://market.example/product/900000005","currency":"KRW","percent":-0.31}'),
('01a2c578-7162-7500-9b0d-52e0583fc7de','crawl.task.queued','01a2c578-715c-77e7-acef-6924d3f4b4ce/2','01a2c578-715c-77e7-acef-6924d3f4b4ce','01a2c578-715e-7622-9670-3bd3d736c047','18f5f1a90fbbb0b1da742f021eb17486','027e090c931b0605',1741654800123456,NULL,'{"eventId":"01a2c578-7162-7500-9b0d-52e0583fc7de","eventTimestamp":1741654800123,"crawlTaskId":11,"crawlScheduleId":1,"sellerId":1,"taskType":"DETAIL","requestUrl":"http://outside.invalid/mustit-api/facade-api/v1/item/900000005/detail/top","idempotencyKey":"01a2c578-715c-77e7-acef-6924d3f4b4ce/11"}'),
('01a2c578-7162-750c-a59e-fa0877a0addb','crawl.task.queued','01a2c578-715c-77e7-acef-6924d3f4b4ce/3','01a2c578-715c-77e7-acef-6924d3f4b4ce','01a2c578-715e-7622-9670-3bd3d736c047','18f5f1a90fbbb0b1da742f021eb17486','027e090c931b0605',1741654800123456,NULL,'{"eventId":"01a2c578-7162-750c-a59e-fa0877a0addb","eventTimestamp":1741654800123,"crawlTaskId":12,"crawlScheduleId":1,"sellerId":1,"taskType":"OPTION","requestUrl":"http://outside.invalid/mustit-api/legacy-api/v1/auction_products/900000005/options","idempotencyKey":"01a2c578-715c-77e7-acef-6924d3f4b4ce/12"}'),
('01a2c578-716a-753c-9538-33b48fea5235','crawl.run.finished','1','01a2c578-715c-77e7-acef-6924d3f4b4ce','01a2c578-7162-7500-9b0d-52e0583fc7de','18f5f1a90fbbb0b1da742f021eb17486','027e090c931b0605',1741654800123456,NULL,'{"eventId":"01a2c578-716a-753c-9538-33b48fea5235","eventTimestamp":1741654800123,"runId":"01a2c578-715c-77e7-acef-6924d3f4b4ce","crawlScheduleId":1,"sellerId":1,"status":"SUCCESS","message":null,"full":false,"retryOfTaskId":null,"progress":{"total":4,"succeeded":4,"failed":0,"cancelled":0},"requests":4,"changes":1,"rejected":1,"notFound":0,"createdAt":"2025-03-11T01:00:00.123456Z","finishedAt":"2025-03-11T01:00:00.123456Z"}'),
('01a2c578-7272-767f-8f7a-8169d9eb263f','user.created','01a2c578-716d-7c59-bf2b-654c261274c0','01a2c578-716d-7c59-bf2b-654c261274c0',NULL,'01a2c578716d7c59bf2b654c261274c0','bf2b654c261274c0',1741654800123456,NULL,'{"eventId":"01a2c578-7272-767f-8f7a-8169d9eb263f","eventTimestamp":1741654800123,"userId":"01a2c578-716d-7c59-bf2b-654c261274c0","email":"seller@example.com","name":"","language":"","role":"CUSTOMER","version":1}'),
('01a2c578-7278-7057-9a62-b5cac1da3cb0','user.updated','01a2c578-716d-7c59-bf2b-654c261274c0','01a2c578-716d-7c59-bf2b-654c261274c0',NULL,'01a2c578716d7c59bf2b654c261274c0','bf2b654c261274c0',1741654800123456,NULL,'{"eventId":"01a2c578-7278-7057-9a62-b5cac1da3cb0","eventTimestamp":1741654800123,"userId":"01a2c578-716d-7c59-bf2b-654c261274c0","email":"seller@example.com","name":"박지우","language":"","role":"OWNER","version":2}'),
('01a2c578-735e-7cb7-babd-2cd42c509ba7','store.created','01a2c578-735e-7b6e-ab27-2bb73b1f343b','01a2c578-735e-7b6e-ab27-2bb73b1f343b',NULL,'01a2c578735e7b6eab272bb73b1f343b','ab272bb73b1f343b',1741654800123456,NULL,'{"eventId":"01a2c578-735e-7cb7-babd-2cd42c509ba7","eventTimestamp":1741654800123,"storeId":"01a2c578-735e-7b6e-ab27-2bb73b1f343b","ownerId":"01a2c578-716d-7c59-bf2b-654c261274c0","name":"달빛 찻집","version":1}'),
('01a2c578-7369-7a33-bbcc-4f7824d99b32','product.created','01a2c578-7368-7923-9e3b-f8c3ccb32a70','01a2c578-7368-7923-9e3b-f8c3ccb32a70',NULL,'01a2c578736879239e3bf8c3ccb32a70','9e3bf8c3ccb32a70',1741654800123456,NULL,'{"eventId":"01a2c578-7369-7a33-bbcc-4f7824d99b32","eventTimestamp":1741654800123,"productId":"01a2c578-7368-7923-9e3b-f8c3ccb32a70","storeId":"01a2c578-735e-7b6e-ab27-2bb73b1f343b","name":"보성 녹차","price":18000,"status":"SELLING","version":1}'),
('01a2c578-7485-7d7f-8b92-97c0002e3be8','user.created','01a2c578-7371-7f1e-9b0e-b2095f8a1e75','01a2c578-7371-7f1e-9b0e-b2095f8a1e75',NULL,'01a2c57873717f1e9b0eb2095f8a1e75','9b0eb2095f8a1e75',1741654800123456,NULL,'{"eventId":"01a2c578-7485-7d7f-8b92-97c0002e3be8","eventTimestamp":1741654800123,"userId":"01a2c578-7371-7f1e-9b0e-b2095f8a1e75","email":"buyer@example.com","name":"","language":"","role":"CUSTOMER","version":1}'),
('01a2c578-7538-762b-a93f-e151c696760d','order.created','01a2c578-7538-71b4-a6e2-45955cd3c479','01a2c578-7538-71b4-a6e2-45955cd3c479',NULL,'01a2c578753871b4a6e245955cd3c479','a6e245955cd3c479',1741654800123456,NULL,'{"eventId":"01a2c578-7538-762b-a93f-e151c696760d","eventTimestamp":1741654800123,"orderId":"01a2c578-7538-71b4-a6e2-45955cd3c479","userId":"01a2c578-7371-7f1e-9b0e-b2095f8a1e75","storeId":"01a2c578-735e-7b6e-ab27-2bb73b1f343b","items":[{"productId":"01a2c578-7368-7923-9e3b-f8c3ccb32a70","qty":2}]}'),
('01a2c578-753b-729e-b976-be4efd188642','stock.reserved','01a2c578-7538-71b4-a6e2-45955cd3c479','01a2c578-7538-71b4-a6e2-45955cd3c479','01a2c578-7538-762b-a93f-e151c696760d','01a2c578753871b4a6e245955cd3c479','a6e245955cd3c479',1741654800123456,NULL,'{"eventId":"01a2c578-753b-729e-b976-be4efd188642","eventTimestamp":1741654800123,"orderId":"01a2c578-7538-71b4-a6e2-45955cd3c479","userId":"01a2c578-7371-7f1e-9b0e-b2095f8a1e75","reservedItems":[{"productId":"01a2c578-7368-7923-9e3b-f8c3ccb32a70","qty":2,"name":"보성 녹차","price":18000}]}'),
('01a2c578-753b-7ebe-a80f-dab0d109be7f','order.confirmed','01a2c578-7538-71b4-a6e2-45955cd3c479','01a2c578-7538-71b4-a6e2-45955cd3c479','01a2c578-753b-729e-b976-be4efd188642','01a2c578753871b4a6e245955cd3c479','a6e245955cd3c479',1741654800123456,NULL,'{"eventId":"01a2c578-753b-7ebe-a80f-dab0d109be7f","eventTimestamp":1741654800123,"orderId":"01a2c578-7538-71b4-a6e2-45955cd3c479","userId":"01a2c578-7371-7f1e-9b0e-b2095f8a1e75","totalAmount":36000,"orderName":"보성 녹차","storeOwnerId":"01a2c578-716d-7c59-bf2b-654c261274c0","orderedAt":"2025-03-11T01:00:00.123456Z"}'),
('01a2c578-753c-7aca-a68c-387b544e2bba','payment.created','01a2c578-7538-71b4-a6e2-45955cd3c479','01a2c578-7538-71b4-a6e2-45955cd3c479','01a2c578-753b-7ebe-a80f-dab0d109be7f','01a2c578753871b4a6e245955cd3c479','a6e245955cd3c479',1741654800123456,NULL,'{"eventId":"01a2c578-753c-7aca-a68c-387b544e2bba","eventTimestamp":1741654800123,"orderId":"01a2c578-7538-71b4-a6e2-45955cd3c479","userId":"01a2c578-7371-7f1e-9b0e-b2095f8a1e75","paymentId":"01a2c578-753c-78dd-8af9-b1a0c8dfd6a4","totalAmount":36000}'),
('01a2c578-754b-7b1d-a624-c5549582f219','order.created','01a2c578-754b-789c-953d-cfaa4fc640de','01a2c578-754b-789c-953d-cfaa4fc640de',NULL,'01a2c578754b789c953dcfaa4fc640de','953dcfaa4fc640de',1741654800123456,NULL,'{"eventId":"01a2c578-754b-7b1d-a624-c5549582f219","eventTimestamp":1741654800123,"orderId":"01a2c578-754b-789c-953d-cfaa4fc640de","userId":"01a2c578-7371-7f1e-9b0e-b2095f8a1e75","storeId":"01a2c578-735e-7b6e-ab27-2bb73b1f343b","items":[{"productId":"01a2c578-7368-7923-9e3b-f8c3ccb32a70","qty":2}]}'),
('01a2c578-754c-73af-8f64-80e947a8254a','stock.reserved','01a2c578-754b-789c-953d-cfaa4fc640de','01a2c578-754b-789c-953d-cfaa4fc640de','01a2c578-754b-7b1d-a624-c5549582f219','01a2c578754b789c953dcfaa4fc640de','953dcfaa4fc640de',1741654800123456,NULL,'{"eventId":"01a2c578-754c-73af-8f64-80e947a8254a","eventTimestamp":1741654800123,"orderId":"01a2c578-754b-789c-953d-cfaa4fc640de","userId":"01a2c578-7371-7f1e-9b0e-b2095f8a1e75","reservedItems":[{"productId":"01a2c578-7368-7923-9e3b-f8c3ccb32a70","qty":2,"name":"보성 녹차","price":18000}]}'),
('01a2c578-754c-7844-a6ef-82d6ea8fe5d3','order.confirmed','01a2c578-754b-789c-953d-cfaa4fc640de','01a2c578-754b-789c-953d-cfaa4fc640de','01a2c578-754c-73af-8f64-80e947a8254a','01a2c578754b789c953dcfaa4fc640de','953dcfaa4fc640de',1741654800123456,NULL,'{"eventId":"01a2c578-754c-7844-a6ef-82d6ea8fe5d3","eventTimestamp":1741654800123,"orderId":"01a2c578-754b-789c-953d-cfaa4fc640de","userId":"01a2c578-7371-7f1e-9b0e-b2095f8a1e75","totalAmount":36000,"orderName":"보성 녹차","storeOwnerId":"01a2c578-716d-7c59-bf2b-654c261274c0","orderedAt":"2025-03-11T01:00:00.123456Z"}'),
('01a2c578-754c-7caf-b437-d70279d1fbe9','payment.created','01a2c578-754b-789c-953d-cfaa4fc640de','01a2c578-754b-789c-953d-cfaa4fc640de','01a2c578-754c-7844-a6ef-82d6ea8fe5d3','01a2c578754b789c953dcfaa4fc640de','953dcfaa4fc640de',1741654800123456,NULL,'{"eventId":"01a2c578-754c-7caf-b437-d70279d1fbe9","eventTimestamp":1741654800123,"orderId":"01a2c578-754b-789c-953d-cfaa4fc640de","userId":"01a2c578-7371-7f1e-9b0e-b2095f8a1e75","paymentId":"01a2c578-754c-7c3b-aeac-64729e6ed5a7","totalAmount":36000}'),
('01a2c578-755f-7b85-abc5-6faffa8868c4','payment.check.requested','01a2c578-7538-71b4-a6e2-45955cd3c479','01a2c578-7538-71b4-a6e2-45955cd3c479',NULL,'01a2c578753871b4a6e245955cd3c479','a6e245955cd3c479',1741654800123456,NULL,'{"eventId":"01a2c578-755f-7b85-abc5-6faffa8868c4","eventTimestamp":1741654800123,"orderId":"01a2c578-7538-71b4-a6e2-45955cd3c479","userId":"01a2c578-7371-7f1e-9b0e-b2095f8a1e75","paymentId":"01a2c578-753c-78dd-8af9-b1a0c8dfd6a4"}'),
('01a2c578-7570-7dc5-b36a-f4484fd9cf2c','payment.completed','01a2c578-7538-71b4-a6e2-45955cd3c479','01a2c578-7538-71b4-a6e2-45955cd3c479','01a2c578-755f-7b85-abc5-6faffa8868c4','01a2c578753871b4a6e245955cd3c479','a6e245955cd3c479',1741654800123456,NULL,'{"eventId":"01a2c578-7570-7dc5-b36a-f4484fd9cf2c","eventTimestamp":1741654800123,"orderId":"01a2c578-7538-71b4-a6e2-45955cd3c479","userId":"01a2c578-7371-7f1e-9b0e-b2095f8a1e75","paymentId":"01a2c578-753c-78dd-8af9-b1a0c8dfd6a4","totalAmount":36000}'),
('01a2c578-7571-7a61-9b98-a1014e9dfdea','order.stock.confirmed','01a2c578-7538-71b4-a6e2-45955cd3c479','01a2c578-7538-71b4-a6e2-45955cd3c479','01a2c578-7570-7dc5-b36a-f4484fd9cf2c','01a2c578753871b4a6e245955cd3c479','a6e245955cd3c479',1741654800123456,NULL,'{"eventId":"01a2c578-7571-7a61-9b98-a1014e9dfdea","eventTimestamp":1741654800123,"orderId":"01a2c578-7538-71b4-a6e2-45955cd3c479","userId":"01a2c578-7371-7f1e-9b0e-b2095f8a1e75","paymentId":"01a2c578-753c-78dd-8af9-b1a0c8dfd6a4","confirmedItems":[{"productId":"01a2c578-7368-7923-9e3b-f8c3ccb32a70","qty":2,"name":"보성 녹차","price":18000}]}'),
('01a2c578-7588-7903-aed9-ded8f701f1fb','payment.check.requested','01a2c578-754b-789c-953d-cfaa4fc640de','01a2c578-754b-789c-953d-cfaa4fc640de',NULL,'01a2c578754b789c953dcfaa4fc640de','953dcfaa4fc640de',1741654800123456,NULL,'{"eventId":"01a2c578-7588-7903-aed9-ded8f701f1fb","eventTimestamp":1741654800123,"orderId":"01a2c578-754b-789c-953d-cfaa4fc640de","userId":"01a2c578-7371-7f1e-9b0e-b2095f8a1e75","paymentId":"01a2c578-754c-7c3b-aeac-64729e6ed5a7"}'),
('01a2c578-758a-71bd-b576-e0882497ff08','payment.completed','01a2c578-754b-789c-953d-cfaa4fc640de','01a2c578-754b-789c-953d-cfaa4fc640de','01a2c578-7588-7903-aed9-ded8f701f1fb','01a2c578754b789c953dcfaa4fc640de','953dcfaa4fc640de',1741654800123456,NULL,'{"eventId":"01a2c578-758a-71bd-b576-e0882497ff08","eventTimestamp":1741654800123,"orderId":"01a2c578-754b-789c-953d-cfaa4fc640de","userId":"01a2c578-7371-7f1e-9b0e-b2095f8a1e75","paymentId":"01a2c578-754c-7c3b-aeac-64729e6ed5a7","totalAmount":36000}'),
('01a2c578-758a-7c2f-af63-e9faf5b57642','order.stock.confirmed','01a2c578-754b-789c-953d-cfaa4fc640de','01a2c578-754b-789c-953d-cfaa4fc640de','01a2c578-758a-71bd-b576-e0882497ff08','01a2c578754b789c953dcfaa4fc640de','953dcfaa4fc640de',1741654800123456,NULL,'{"eventId":"01a2c578-758a-7c2f-af63-e9faf5b57642","eventTimestamp":1741654800123,"orderId":"01a2c578-754b-789c-953d-cfaa4fc640de","userId":"01a2c578-7371-7f1e-9b0e-b2095f8a1e75","paymentId":"01a2c578-754c-7c3b-aeac-64729e6ed5a7","confirmedItems":[{"productId":"01a2c578-7368-7923-9e3b-f8c3ccb32a70","qty":2,"name":"보성 녹차","price":18000}]}'),
('01a2c578-75a5-7aa4-b672-d5204ec16224','order.cancelled','01a2c578-754b-789c-953d-cfaa4fc640de','01a2c578-754b-789c-953d-cfaa4fc640de',NULL,'01a2c578754b789c953dcfaa4fc640de','953dcfaa4fc640de',1741654800123456,NULL,'{"eventId":"01a2c578-75a5-7aa4-b672-d5204ec16224","eventTimestamp":1741654800123,"orderId":"01a2c578-754b-789c-953d-cfaa4fc640de","userId":"01a2c578-7371-7f1e-9b0e-b2095f8a1e75","items":[{"productId":"01a2c578-7368-7923-9e3b-f8c3ccb32a70","qty":2}],"reason":"REQUESTED"}'),
('01a2c578-75a6-7ddb-beb0-66d1e26fbbbc','payment.check.requested','01a2c578-754b-789c-953d-cfaa4fc640de','01a2c578-754b-789c-953d-cfaa4fc640de','01a2c578-75a5-7aa4-b672-d5204ec16224','01a2c578754b789c953dcfaa4fc640de','953dcfaa4fc640de',1741654800123456,NULL,'{"eventId":"01a2c578-75a6-7ddb-beb0-66d1e26fbbbc","eventTimestamp":1741654800123,"orderId":"01a2c578-754b-789c-953d-cfaa4fc640de","userId":"01a2c578-7371-7f1e-9b0e-b2095f8a1e75","paymentId":"01a2c578-754c-7c3b-aeac-64729e6ed5a7"}'),
('01a2c578-75a6-7e4d-bccd-8baa28ab9fa4','payment.balance.changed','01a2c578-754b-789c-953d-cfaa4fc640de','01a2c578-754b-789c-953d-cfaa4fc640de','01a2c578-75a5-7aa4-b672-d5204ec16224','01a2c578754b789c953dcfaa4fc640de','953dcfaa4fc640de',1741654800123456,NULL,'{"eventId":"01a2c578-75a6-7e4d-bccd-8baa28ab9fa4","eventTimestamp":1741654800123,"orderId":"01a2c578-754b-789c-953d-cfaa4fc640de","userId":"01a2c578-7371-7f1e-9b0e-b2095f8a1e75","paymentId":"01a2c578-754c-7c3b-aeac-64729e6ed5a7","totalAmount":36000,"chargedAmount":36000,"refundedAmount":0}'),
('01a2c578-75b8-78e8-b5f8-b025c789c430','payment.balance.changed','01a2c578-754b-789c-953d-cfaa4fc640de','01a2c578-754b-789c-953d-cfaa4fc640de','01a2c578-75a6-7ddb-beb0-66d1e26fbbbc','01a2c578754b789c953dcfaa4fc640de','953dcfaa4fc640de',1741654800123456,NULL,'{"eventId":"01a2c578-75b8-78e8-b5f8-b025c789c430","eventTimestamp":1741654800123,"orderId":"01a2c578-754b-789c-953d-cfaa4fc640de","userId":"01a2c578-7371-7f1e-9b0e-b2095f8a1e75","paymentId":"01a2c578-754c-7c3b-aeac-64729e6ed5a7","totalAmount":36000,"chargedAmount":36000,"refundedAmount":36000}'),
('01a2c578-75b8-7a57-8aa9-7874eb66a94b','payment.cancelled','01a2c578-754b-789c-953d-cfaa4fc640de','01a2c578-754b-789c-953d-cfaa4fc640de','01a2c578-75a6-7ddb-beb0-66d1e26fbbbc','01a2c578754b789c953dcfaa4fc640de','953dcfaa4fc640de',1741654800123456,NULL,'{"eventId":"01a2c578-75b8-7a57-8aa9-7874eb66a94b","eventTimestamp":1741654800123,"orderId":"01a2c578-754b-789c-953d-cfaa4fc640de","userId":"01a2c578-7371-7f1e-9b0e-b2095f8a1e75","paymentId":"01a2c578-754c-7c3b-aeac-64729e6ed5a7","totalAmount":36000,"reason":"REQUESTED","refunded":true}'),
('01a2c578-75ca-74a4-8875-ad0c1536197a','cron.crawl-sweep','crawl-sweep',NULL,NULL,NULL,NULL,1741741200123456,NULL,'{"eventId":"01a2c578-75ca-74a4-8875-ad0c1536197a","eventTimestamp":1741741200123,"schedule":"crawl-sweep","argument":"","slotTime":"2025-03-12T01:00:00Z"}'),
('01a2c578-75ca-7891-b88b-de1c2e2cd40b','cron.crawl-prune','crawl-prune',NULL,NULL,NULL,NULL,1741741200123456,NULL,'{"eventId":"01a2c578-75ca-7891-b88b-de1c2e2cd40b","eventTimestamp":1741741200123,"schedule":"crawl-prune","argument":"","slotTime":"2025-03-12T01:00:00Z"}'),
('01a2c578-75ca-7e47-b3cd-5d99afd9afd5','cron.news-collect','news-collect',NULL,NULL,NULL,NULL,1741741200123456,NULL,'{"eventId":"01a2c578-75ca-7e47-b3cd-5d99afd9afd5","eventTimestamp":1741741200123,"schedule":"news-collect","argument":"","slotTime":"2025-03-12T01:00:00Z"}'),
('01a2c578-75cb-712c-82e0-fc043954e903','cron.news-prune','news-prune',NULL,NULL,NULL,NULL,1741741200123456,NULL,'{"eventId":"01a2c578-75cb-712c-82e0-fc043954e903","eventTimestamp":1741741200123,"schedule":"news-prune","argument":"","slotTime":"2025-03-12T01:00:00Z"}'),
('01a2c578-75e2-7767-af0f-81f14feb08b7','cron.notification-prune','notification-prune',NULL,NULL,NULL,NULL,1741741200123456,NULL,'{"eventId":"01a2c578-75e2-7767-af0f-81f14feb08b7","eventTimestamp":1741741200123,"schedule":"notification-prune","argument":"","slotTime":"2025-03-12T01:00:00Z"}'),
('01a2c578-75e3-7680-a0fb-7504b108c88a','cron.order-expiry','order-expiry',NULL,NULL,NULL,NULL,1741741200123456,NULL,'{"eventId":"01a2c578-75e3-7680-a0fb-7504b108c88a","eventTimestamp":1741741200123,"schedule":"order-expiry","argument":"","slotTime":"2025-03-12T01:00:00Z"}'),
('01a2c578-75f5-7865-aa4a-ca7d277f29fa','news.sweep.requested','news','01a2c578-75f5-77af-8d0b-cae0e03917ae','01a2c578-75ca-7e47-b3cd-5d99afd9afd5','01a2c57875ca7e47b3cd5d99afd9afd5','b3cd5d99afd9afd5',1741741200123456,NULL,'{"eventId":"01a2c578-75f5-7865-aa4a-ca7d277f29fa","eventTimestamp":1741741200123,"runId":"01a2c578-75f5-77af-8d0b-cae0e03917ae","startDate":"2025-03-05"}'),
('01a2c578-75f5-794a-93b7-35ae2568342f','news.texts-sweep.requested','news-texts','01a2c578-75f5-78fb-8cf1-3f47f92f60f9','01a2c578-75ca-7e47-b3cd-5d99afd9afd5','01a2c57875ca7e47b3cd5d99afd9afd5','b3cd5d99afd9afd5',1741741200123456,NULL,'{"eventId":"01a2c578-75f5-794a-93b7-35ae2568342f","eventTimestamp":1741741200123,"runId":"01a2c578-75f5-78fb-8cf1-3f47f92f60f9","startDate":"2025-03-02"}'),
('01a2c578-7604-7df4-b793-54045b0b271e','cron.prune','prune',NULL,NULL,NULL,NULL,1741741200123456,NULL,'{"eventId":"01a2c578-7604-7df4-b793-54045b0b271e","eventTimestamp":1741741200123,"schedule":"prune","argument":"","slotTime":"2025-03-12T01:00:00Z"}'),
('01a2c578-7617-7b95-9b65-52222a36eb76','cron.user-prune','user-prune',NULL,NULL,NULL,NULL,1741741200123456,NULL,'{"eventId":"01a2c578-7617-7b95-9b65-52222a36eb76","eventTimestamp":1741741200123,"schedule":"user-prune","argument":"","slotTime":"2025-03-12T01:00:00Z"}'),
('01a2c578-7628-74c4-a06f-1490d16db796','cron.payment-reconcile','payment-reconcile',NULL,NULL,NULL,NULL,1741741200123456,NULL,'{"eventId":"01a2c578-7628-74c4-a06f-1490d16db796","eventTimestamp":1741741200123,"schedule":"payment-reconcile","argument":"","slotTime":"2025-03-12T00:17:00Z"}'),
('01a2c578-763c-72cd-a36d-965716d835b3','cron.dead-letter-replay','dead-letter-replay',NULL,NULL,NULL,NULL,1741741200123456,NULL,'{"eventId":"01a2c578-763c-72cd-a36d-965716d835b3","eventTimestamp":1741741200123,"schedule":"dead-letter-replay","argument":"","slotTime":"2025-03-12T01:00:00Z"}'),
('01a2c578-763e-7604-b7b5-50614abf0954','cron.daily-statistics','daily-statistics',NULL,NULL,NULL,NULL,1741741200123456,NULL,'{"eventId":"01a2c578-763e-7604-b7b5-50614abf0954","eventTimestamp":1741741200123,"schedule":"daily-statistics","argument":"","slotTime":"2025-03-11T15:00:00Z"}'),
('01a2c578-763f-7444-a7ea-c8459f5a72ea','cron.stock-sync','stock-sync',NULL,NULL,NULL,NULL,1741741200123456,NULL,'{"eventId":"01a2c578-763f-7444-a7ea-c8459f5a72ea","eventTimestamp":1741741200123,"schedule":"stock-sync","argument":"","slotTime":"2025-03-11T17:00:00Z"}'),
('01a2c578-7646-7418-995f-da266791b238','stock.sync.finished','01a2c578-7646-7393-ae35-55d18211abd5','01a2c578-7646-7393-ae35-55d18211abd5','01a2c578-763f-7444-a7ea-c8459f5a72ea','01a2c578763f7444a7eac8459f5a72ea','a7eac8459f5a72ea',1741741200123456,NULL,'{"eventId":"01a2c578-7646-7418-995f-da266791b238","eventTimestamp":1741741200123,"runId":"01a2c578-7646-7393-ae35-55d18211abd5","mismatches":0,"ledgerMismatches":0}'),
('01a2c578-764d-7a48-be38-518a78ae133f','cron.store-purge','store-purge',NULL,NULL,NULL,NULL,1741741200123456,NULL,'{"eventId":"01a2c578-764d-7a48-be38-518a78ae133f","eventTimestamp":1741741200123,"schedule":"store-purge","argument":"","slotTime":"2025-03-11T18:00:00Z"}'),
('01a2c578-764e-76c7-8b0d-b6c06353fdf2','analytics.daily.statistics','2025-03-11','2025-03-11','01a2c578-763e-7604-b7b5-50614abf0954','01a2c578763e7604b7b550614abf0954','b7b550614abf0954',1741741200123456,NULL,'{"eventId":"01a2c578-764e-76c7-8b0d-b6c06353fdf2","eventTimestamp":1741741200123,"date":"2025-03-11","totalOrders":1,"totalSales":36000,"avgOrder":36000,"topProducts":[{"productId":"01a2c578-7368-7923-9e3b-f8c3ccb32a70","name":"보성 녹차","qty":2,"sales":36000}],"revision":1}'),
('01a2c578-7661-763a-b6dc-edf8da0d0428','cron.audit','audit',NULL,NULL,NULL,NULL,1741741200123456,NULL,'{"eventId":"01a2c578-7661-763a-b6dc-edf8da0d0428","eventTimestamp":1741741200123,"schedule":"audit","argument":"","slotTime":"2025-03-11T20:00:00Z"}'),
('01a2c578-7670-742c-a956-68aa517b06d0','cron.news-watch-digest','news-watch-digest-1',NULL,NULL,NULL,NULL,1741741200123456,NULL,'{"eventId":"01a2c578-7670-742c-a956-68aa517b06d0","eventTimestamp":1741741200123,"schedule":"news-watch-digest-1","argument":"1","slotTime":"2025-03-12T00:00:00Z"}'),
('01a2c578-77f3-78ee-b6fa-afccef63d6e7','order.created','01a2c578-77f3-768d-8ed0-123923e8b2ca','01a2c578-77f3-768d-8ed0-123923e8b2ca',NULL,'01a2c57877f3768d8ed0123923e8b2ca','8ed0123923e8b2ca',1741741200123456,NULL,'{"eventId":"01a2c578-77f3-78ee-b6fa-afccef63d6e7","eventTimestamp":1741741200123,"orderId":"01a2c578-77f3-768d-8ed0-123923e8b2ca","userId":"01a2c578-7371-7f1e-9b0e-b2095f8a1e75","storeId":"01a2c578-735e-7b6e-ab27-2bb73b1f343b","items":[{"productId":"01a2c578-7368-7923-9e3b-f8c3ccb32a70","qty":2}]}'),
('01a2c578-77f7-7288-bfd2-dbc063bfa8f9','stock.reserved','01a2c578-77f3-768d-8ed0-123923e8b2ca','01a2c578-77f3-768d-8ed0-123923e8b2ca','01a2c578-77f3-78ee-b6fa-afccef63d6e7','01a2c57877f3768d8ed0123923e8b2ca','8ed0123923e8b2ca',1741741200123456,NULL,'{"eventId":"01a2c578-77f7-7288-bfd2-dbc063bfa8f9","eventTimestamp":1741741200123,"orderId":"01a2c578-77f3-768d-8ed0-123923e8b2ca","userId":"01a2c578-7371-7f1e-9b0e-b2095f8a1e75","reservedItems":[{"productId":"01a2c578-7368-7923-9e3b-f8c3ccb32a70","qty":2,"name":"보성 녹차","price":18000}]}'),
('01a2c578-77f7-77bd-8a30-3fcf6f627b28','order.confirmed','01a2c578-77f3-768d-8ed0-123923e8b2ca','01a2c578-77f3-768d-8ed0-123923e8b2ca','01a2c578-77f7-7288-bfd2-dbc063bfa8f9','01a2c57877f3768d8ed0123923e8b2ca','8ed0123923e8b2ca',1741741200123456,NULL,'{"eventId":"01a2c578-77f7-77bd-8a30-3fcf6f627b28","eventTimestamp":1741741200123,"orderId":"01a2c578-77f3-768d-8ed0-123923e8b2ca","userId":"01a2c578-7371-7f1e-9b0e-b2095f8a1e75","totalAmount":36000,"orderName":"보성 녹차","storeOwnerId":"01a2c578-716d-7c59-bf2b-654c261274c0","orderedAt":"2025-03-12T01:00:00.123456Z"}'),
('01a2c578-77f7-7da3-8750-967645f5975e','payment.created','01a2c578-77f3-768d-8ed0-123923e8b2ca','01a2c578-77f3-768d-8ed0-123923e8b2ca','01a2c578-77f7-77bd-8a30-3fcf6f627b28','01a2c57877f3768d8ed0123923e8b2ca','8ed0123923e8b2ca',1741741200123456,NULL,'{"eventId":"01a2c578-77f7-7da3-8750-967645f5975e","eventTimestamp":1741741200123,"orderId":"01a2c578-77f3-768d-8ed0-123923e8b2ca","userId":"01a2c578-7371-7f1e-9b0e-b2095f8a1e75","paymentId":"01a2c578-77f7-7d25-89b0-e45d069f8e4a","totalAmount":36000}'),
('01a2c578-77f9-75be-992e-ec38cf6889bd','payment.check.requested','01a2c578-77f3-768d-8ed0-123923e8b2ca','01a2c578-77f3-768d-8ed0-123923e8b2ca',NULL,'01a2c57877f3768d8ed0123923e8b2ca','8ed0123923e8b2ca',1741741200123456,NULL,'{"eventId":"01a2c578-77f9-75be-992e-ec38cf6889bd","eventTimestamp":1741741200123,"orderId":"01a2c578-77f3-768d-8ed0-123923e8b2ca","userId":"01a2c578-7371-7f1e-9b0e-b2095f8a1e75","paymentId":"01a2c578-77f7-7d25-89b0-e45d069f8e4a"}'),
('01a2c578-77fa-7659-9439-4c639f517367','payment.completed','01a2c578-77f3-768d-8ed0-123923e8b2ca','01a2c578-77f3-768d-8ed0-123923e8b2ca','01a2c578-77f9-75be-992e-ec38cf6889bd','01a2c57877f3768d8ed0123923e8b2ca','8ed0123923e8b2ca',1741741200123456,NULL,'{"eventId":"01a2c578-77fa-7659-9439-4c639f517367","eventTimestamp":1741741200123,"orderId":"01a2c578-77f3-768d-8ed0-123923e8b2ca","userId":"01a2c578-7371-7f1e-9b0e-b2095f8a1e75","paymentId":"01a2c578-77f7-7d25-89b0-e45d069f8e4a","totalAmount":36000}'),
('01a2c578-77fa-7dfa-926e-130db9d8faa1','order.stock.confirmed','01a2c578-77f3-768d-8ed0-123923e8b2ca','01a2c578-77f3-768d-8ed0-123923e8b2ca','01a2c578-77fa-7659-9439-4c639f517367','01a2c57877f3768d8ed0123923e8b2ca','8ed0123923e8b2ca',1741741200123456,NULL,'{"eventId":"01a2c578-77fa-7dfa-926e-130db9d8faa1","eventTimestamp":1741741200123,"orderId":"01a2c578-77f3-768d-8ed0-123923e8b2ca","userId":"01a2c578-7371-7f1e-9b0e-b2095f8a1e75","paymentId":"01a2c578-77f7-7d25-89b0-e45d069f8e4a","confirmedItems":[{"productId":"01a2c578-7368-7923-9e3b-f8c3ccb32a70","qty":2,"name":"보성 녹차","price":18000}]}'),
('01a2c578-77fd-71ac-a95f-e67938bad01d','cron.payment-reconcile','payment-reconcile',NULL,NULL,'18f5f1a974df23ac625b623b9f5c01d6','57810007a36639af',1741741200123456,NULL,'{"eventId":"01a2c578-77fd-71ac-a95f-e67938bad01d","eventTimestamp":1741741200123,"schedule":"payment-reconcile","argument":"","slotTime":"2025-03-12T01:00:00.123456Z"}'),
('01a2c578-77fe-77ac-b9a7-f40be2f2353c','payment.balance.changed','01a2c578-77f3-768d-8ed0-123923e8b2ca','01a2c578-77f3-768d-8ed0-123923e8b2ca','01a2c578-77fd-71ac-a95f-e67938bad01d','18f5f1a974df23ac625b623b9f5c01d6','57810007a36639af',1741741200123456,NULL,'{"eventId":"01a2c578-77fe-77ac-b9a7-f40be2f2353c","eventTimestamp":1741741200123,"orderId":"01a2c578-77f3-768d-8ed0-123923e8b2ca","userId":"01a2c578-7371-7f1e-9b0e-b2095f8a1e75","paymentId":"01a2c578-77f7-7d25-89b0-e45d069f8e4a","totalAmount":36000,"chargedAmount":36000,"refundedAmount":2000}'),
('01a2c578-780c-7dfe-9211-f14ce80b1443','user.access.revoked','01a2c578-7371-7f1e-9b0e-b2095f8a1e75','01a2c578-7371-7f1e-9b0e-b2095f8a1e75',NULL,'01a2c57873717f1e9b0eb2095f8a1e75','9b0eb2095f8a1e75',1741741200123456,NULL,'{"eventId":"01a2c578-780c-7dfe-9211-f14ce80b1443","eventTimestamp":1741741200123,"userId":"01a2c578-7371-7f1e-9b0e-b2095f8a1e75","version":1,"signIn":"9421a52c6db8f83d2da002690c70d5508161448fa8fce27ec35f9807b01a9646","until":"2025-03-13T01:15:00.123456Z"}'),
('01a2c578-7855-7bf8-8cff-98427d6d10da','crawl.task.queued','01a2c578-7855-7b71-8a5b-1566a1a500f2/0/list','01a2c578-7855-7b71-8a5b-1566a1a500f2',NULL,'18f5f1a97a2849be9e16993caf4c69d6','c7d4407f3da6d99d',1741741200123456,NULL,'{"eventId":"01a2c578-7855-7bf8-8cff-98427d6d10da","eventTimestamp":1741741200123,"crawlTaskId":13,"crawlScheduleId":3,"sellerId":3,"taskType":"META","requestUrl":"http://shopify.invalid","idempotencyKey":"01a2c578-7855-7b71-8a5b-1566a1a500f2/13"}'),
('01a2c578-7865-7b7c-bc2f-5a3fad88044b','crawl.task.queued','01a2c578-7855-7b71-8a5b-1566a1a500f2/1/list','01a2c578-7855-7b71-8a5b-1566a1a500f2','01a2c578-7855-7bf8-8cff-98427d6d10da','18f5f1a97a2849be9e16993caf4c69d6','c7d4407f3da6d99d',1741741200123456,NULL,'{"eventId":"01a2c578-7865-7b7c-bc2f-5a3fad88044b","eventTimestamp":1741741200123,"crawlTaskId":14,"crawlScheduleId":3,"sellerId":3,"taskType":"MINI_SHOP","requestUrl":"http://shopify.invalid/products.json?limit=250\u0026page=1","idempotencyKey":"01a2c578-7855-7b71-8a5b-1566a1a500f2/14"}'),
('01a2c578-786b-79a9-aca1-df91fd0bf0a2','crawl.product.changed','1000000000002','01a2c578-7855-7b71-8a5b-1566a1a500f2','01a2c578-7865-7b7c-bc2f-5a3fad88044b','18f5f1a97a2849be9e16993caf4c69d6','c7d4407f3da6d99d',1741741200123456,NULL,'{"eventId":"01a2c578-786b-79a9-aca1-df91fd0bf0a2","eventTimestamp":1741741200123,"itemNo":1000000000002,"sellerId":3,"type":"NEW","field":"status","old":null,"new":"LISTED","runId":"01a2c578-7855-7b71-8a5b-1566a1a500f2","detectedAt":"2025-03-12T01:00:00.123456Z","productName":"Men''s Wool Coat","brandName":"TARNWICK","sellerName":"Invented shop 3","url":"http://shopify.invalid/products/mens-wool-coat-7100000002","currency":null,"percent":null}'),
('01a2c578-786b-79c3-b714-523ac8305d8e','crawl.product.changed','1000000000001','01a2c578-7855-7b71-8a5b-1566a1a500f2','01a2c578-7865-7b7c-bc2f-5a3fad88044b','18f5f1a97a2849be9e16993caf4c69d6','c7d4407f3da6d99d',1741741200123456,NULL,'{"eventId":"01a2c578-786b-79c3-b714-523ac8305d8e","eventTimestamp":1741741200123,"itemNo":1000000000001,"sellerId":3,"type":"NEW","field":"status","old":null,"new":"LISTED","runId":"01a2c578-7855-7b71-8a5b-1566a1a500f2","detectedAt":"2025-03-12T01:00:00.123456Z","productName":"Quilted Jacket","brandName":"Maison Orvelle","sellerName":"Invented shop 3","url":"http://shopify.invalid/products/quilted-jacket-7100000001","currency":null,"percent":null}'),
('01a2c578-786d-79a9-9f50-5eb8c509fad0','crawl.task.queued','01a2c578-7855-7b71-8a5b-1566a1a500f2/2/list','01a2c578-7855-7b71-8a5b-1566a1a500f2','01a2c578-7865-7b7c-bc2f-5a3fad88044b','18f5f1a97a2849be9e16993caf4c69d6','c7d4407f3da6d99d',1741741200123456,NULL,'{"eventId":"01a2c578-786d-79a9-9f50-5eb8c509fad0","eventTimestamp":1741741200123,"crawlTaskId":15,"crawlScheduleId":3,"sellerId":3,"taskType":"MINI_SHOP","requestUrl":"http://shopify.invalid/products.json?limit=250\u0026page=2","idempotencyKey":"01a2c578-7855-7b71-8a5b-1566a1a500f2/15"}'),
('01a2c578-7874-7b63-bd61-3327699df7d9','crawl.run.finished','3','01a2c578-7855-7b71-8a5b-1566a1a500f2','01a2c578-786d-79a9-9f50-5eb8c509fad0','18f5f1a97a2849be9e16993caf4c69d6','c7d4407f3da6d99d',1741741200123456,NULL,'{"eventId":"01a2c578-7874-7b63-bd61-3327699df7d9","eventTimestamp":1741741200123,"runId":"01a2c578-7855-7b71-8a5b-1566a1a500f2","crawlScheduleId":3,"sellerId":3,"status":"SUCCESS","message":null,"full":false,"retryOfTaskId":null,"progress":{"total":3,"succeeded":3,"failed":0,"cancelled":0},"requests":5,"changes":2,"rejected":0,"notFound":0,"createdAt":"2025-03-12T01:00:00.123456Z","finishedAt":"2025-03-12T01:00:00.123456Z"}'),
('01a2c578-787f-7e15-a51c-540941b3b541','crawl.task.queued','01a2c578-787f-7d61-93f4-aa9eb3aa73eb/0/list','01a2c578-787f-7d61-93f4-aa9eb3aa73eb',NULL,'18f5f1a97ca485ba182f389876dc7263','a70eb87e5ff5bc8d',1741741200123456,NULL,'{"eventId":"01a2c578-787f-7e15-a51c-540941b3b541","eventTimestamp":1741741200123,"crawlTaskId":16,"crawlScheduleId":4,"sellerId":4,"taskType":"META","requestUrl":"http://pages.invalid","idempotencyKey":"01a2c578-787f-7d61-93f4-aa9eb3aa73eb/16"}'),
('01a2c578-7894-76bb-9845-26452f389396','crawl.task.queued','01a2c578-787f-7d61-93f4-aa9eb3aa73eb/1/list','01a2c578-787f-7d61-93f4-aa9eb3aa73eb','01a2c578-787f-7e15-a51c-540941b3b541','18f5f1a97ca485ba182f389876dc7263','a70eb87e5ff5bc8d',1741741200123456,NULL,'{"eventId":"01a2c578-7894-76bb-9845-26452f389396","eventTimestamp":1741741200123,"crawlTaskId":17,"crawlScheduleId":4,"sellerId":4,"taskType":"MINI_SHOP","requestUrl":"http://pages.invalid/sitemap.xml","idempotencyKey":"01a2c578-787f-7d61-93f4-aa9eb3aa73eb/17"}'),
('01a2c578-789e-7a69-be07-b137e2cd5aa0','crawl.task.queued','01a2c578-787f-7d61-93f4-aa9eb3aa73eb/2/list','01a2c578-787f-7d61-93f4-aa9eb3aa73eb','01a2c578-7894-76bb-9845-26452f389396','18f5f1a97ca485ba182f389876dc7263','a70eb87e5ff5bc8d',1741741200123456,NULL,'{"eventId":"01a2c578-789e-7a69-be07-b137e2cd5aa0","eventTimestamp":1741741200123,"crawlTaskId":18,"crawlScheduleId":4,"sellerId":4,"taskType":"MINI_SHOP","requestUrl":"http://pages.invalid/sitemap-pages.xml","idempotencyKey":"01a2c578-787f-7d61-93f4-aa9eb3aa73eb/18"}'),
('01a2c578-789e-7a75-8d14-b452073dbd0b','crawl.task.queued','01a2c578-787f-7d61-93f4-aa9eb3aa73eb/3/list','01a2c578-787f-7d61-93f4-aa9eb3aa73eb','01a2c578-7894-76bb-9845-26452f389396','18f5f1a97ca485ba182f389876dc7263','a70eb87e5ff5bc8d',1741741200123456,NULL,'{"eventId":"01a2c578-789e-7a75-8d14-b452073dbd0b","eventTimestamp":1741741200123,"crawlTaskId":19,"crawlScheduleId":4,"sellerId":4,"taskType":"MINI_SHOP","requestUrl":"http://pages.invalid/sitemap-products-1.xml","idempotencyKey":"01a2c578-787f-7d61-93f4-aa9eb3aa73eb/19"}'),
('01a2c578-789e-7a7b-83d0-815adbbdba06','crawl.task.queued','01a2c578-787f-7d61-93f4-aa9eb3aa73eb/4/list','01a2c578-787f-7d61-93f4-aa9eb3aa73eb','01a2c578-7894-76bb-9845-26452f389396','18f5f1a97ca485ba182f389876dc7263','a70eb87e5ff5bc8d',1741741200123456,NULL,'{"eventId":"01a2c578-789e-7a7b-83d0-815adbbdba06","eventTimestamp":1741741200123,"crawlTaskId":20,"crawlScheduleId":4,"sellerId":4,"taskType":"MINI_SHOP","requestUrl":"http://pages.invalid/sitemap-products-2.xml.gz","idempotencyKey":"01a2c578-787f-7d61-93f4-aa9eb3aa73eb/20"}'),
('01a2c578-78ad-74a2-a24e-4f6dca948e03','crawl.task.queued','01a2c578-787f-7d61-93f4-aa9eb3aa73eb/5','01a2c578-787f-7d61-93f4-aa9eb3aa73eb','01a2c578-789e-7a75-8d14-b452073dbd0b','18f5f1a97ca485ba182f389876dc7263','a70eb87e5ff5bc8d',1741741200123456,NULL,'{"eventId":"01a2c578-78ad-74a2-a24e-4f6dca948e03","eventTimestamp":1741741200123,"crawlTaskId":21,"crawlScheduleId":4,"sellerId":4,"taskType":"DETAIL","requestUrl":"http://pages.invalid/","idempotencyKey":"01a2c578-787f-7d61-93f4-aa9eb3aa73eb/21"}'),
('01a2c578-78ad-74ae-90fc-5ac56522633b','crawl.task.queued','01a2c578-787f-7d61-93f4-aa9eb3aa73eb/6','01a2c578-787f-7d61-93f4-aa9eb3aa73eb','01a2c578-789e-7a75-8d14-b452073dbd0b','18f5f1a97ca485ba182f389876dc7263','a70eb87e5ff5bc8d',1741741200123456,NULL,'{"eventId":"01a2c578-78ad-74ae-90fc-5ac56522633b","eventTimestamp":1741741200123,"crawlTaskId":22,"crawlScheduleId":4,"sellerId":4,"taskType":"DETAIL","requestUrl":"http://pages.invalid/collections/clothing","idempotencyKey":"01a2c578-787f-7d61-93f4-aa9eb3aa73eb/22"}'),
('01a2c578-78ad-74b4-a7ca-71d20922f769','crawl.task.queued','01a2c578-787f-7d61-93f4-aa9eb3aa73eb/7','01a2c578-787f-7d61-93f4-aa9eb3aa73eb','01a2c578-789e-7a75-8d14-b452073dbd0b','18f5f1a97ca485ba182f389876dc7263','a70eb87e5ff5bc8d',1741741200123456,NULL,'{"eventId":"01a2c578-78ad-74b4-a7ca-71d20922f769","eventTimestamp":1741741200123,"crawlTaskId":23,"crawlScheduleId":4,"sellerId":4,"taskType":"DETAIL","requestUrl":"http://pages.invalid/pages/about","idempotencyKey":"01a2c578-787f-7d61-93f4-aa9eb3aa73eb/23"}'),
('01a2c578-78ad-74be-8e2a-e794aaf7f930','crawl.task.queued','01a2c578-787f-7d61-93f4-aa9eb3aa73eb/8','01a2c578-787f-7d61-93f4-aa9eb3aa73eb','01a2c578-789e-7a75-8d14-b452073dbd0b','18f5f1a97ca485ba182f389876dc7263','a70eb87e5ff5bc8d',1741741200123456,NULL,'{"eventId":"01a2c578-78ad-74be-8e2a-e794aaf7f930","eventTimestamp":1741741200123,"crawlTaskId":24,"crawlScheduleId":4,"sellerId":4,"taskType":"DETAIL","requestUrl":"http://pages.invalid/products/mens-wool-coat-7100000002","idempotencyKey":"01a2c578-787f-7d61-93f4-aa9eb3aa73eb/24"}'),
('01a2c578-78ad-74c2-83d0-5ac34f2fd2e7','crawl.task.queued','01a2c578-787f-7d61-93f4-aa9eb3aa73eb/9','01a2c578-787f-7d61-93f4-aa9eb3aa73eb','01a2c578-789e-7a75-8d14-b452073dbd0b','18f5f1a97ca485ba182f389876dc7263','a70eb87e5ff5bc8d',1741741200123456,NULL,'{"eventId":"01a2c578-78ad-74c2-83d0-5ac34f2fd2e7","eventTimestamp":1741741200123,"crawlTaskId":25,"crawlScheduleId":4,"sellerId":4,"taskType":"DETAIL","requestUrl":"http://pages.invalid/products/quilted-jacket-7100000001","idempotencyKey":"01a2c578-787f-7d61-93f4-aa9eb3aa73eb/25"}'),
('01a2c578-78ba-7c0f-84cc-3426547f792f','crawl.product.changed','1000000000003','01a2c578-787f-7d61-93f4-aa9eb3aa73eb','01a2c578-78ad-74be-8e2a-e794aaf7f930','18f5f1a97ca485ba182f389876dc7263','a70eb87e5ff5bc8d',1741741200123456,NULL,'{"eventId":"01a2c578-78ba-7c0f-84cc-3426547f792f","eventTimestamp":1741741200123,"itemNo":1000000000003,"sellerId":4,"type":"NEW","field":"status","old":null,"new":"LISTED","runId":"01a2c578-787f-7d61-93f4-aa9eb3aa73eb","detectedAt":"2025-03-12T01:00:00.123456Z","productName":"Men''s Wool Coat","brandName":"TARNWICK","sellerName":"Invented shop 4","url":"http://pages.invalid/products/mens-wool-coat-7100000002","currency":null,"percent":null}'),
('01a2c578-78e9-758e-a2f1-da5ab136bed4','crawl.product.changed','1000000000004','01a2c578-787f-7d61-93f4-aa9eb3aa73eb','01a2c578-78ad-74c2-83d0-5ac34f2fd2e7','18f5f1a97ca485ba182f389876dc7263','a70eb87e5ff5bc8d',1741741200123456,NULL,'{"eventId":"01a2c578-78e9-758e-a2f1-da5ab136bed4","eventTimestamp":1741741200123,"itemNo":1000000000004,"sellerId":4,"type":"NEW","field":"status","old":null,"new":"LISTED","runId":"01a2c578-787f-7d61-93f4-aa9eb3aa73eb","detectedAt":"2025-03-12T01:00:00.123456Z","productName":"Quilted Jacket","brandName":"Maison Orvelle","sellerName":"Invented shop 4","url":"http://pages.invalid/products/quilted-jacket-7100000001","currency":null,"percent":null}'),
('01a2c578-78ea-70bf-90f1-3bbacab10bf9','crawl.run.finished','4','01a2c578-787f-7d61-93f4-aa9eb3aa73eb','01a2c578-78ad-74c2-83d0-5ac34f2fd2e7','18f5f1a97ca485ba182f389876dc7263','a70eb87e5ff5bc8d',1741741200123456,NULL,'{"eventId":"01a2c578-78ea-70bf-90f1-3bbacab10bf9","eventTimestamp":1741741200123,"runId":"01a2c578-787f-7d61-93f4-aa9eb3aa73eb","crawlScheduleId":4,"sellerId":4,"status":"SUCCESS","message":null,"full":false,"retryOfTaskId":null,"progress":{"total":10,"succeeded":10,"failed":0,"cancelled":0},"requests":12,"changes":2,"rejected":0,"notFound":0,"createdAt":"2025-03-12T01:00:00.123456Z","finishedAt":"2025-03-12T01:00:00.123456Z"}'),
('01a2c578-790c-7dd9-b20f-6e101211e216','crawl.task.queued','01a2c578-790c-7c33-b6da-e94a1c41e8e6/0/list','01a2c578-790c-7c33-b6da-e94a1c41e8e6',NULL,'18f5f1a98508a555b9ebbf8d0de90171','322044ff0d97aaa7',1741741201123456,NULL,'{"eventId":"01a2c578-790c-7dd9-b20f-6e101211e216","eventTimestamp":1741741201123,"crawlTaskId":26,"crawlScheduleId":3,"sellerId":3,"taskType":"META","requestUrl":"http://shopify.invalid/","idempotencyKey":"01a2c578-790c-7c33-b6da-e94a1c41e8e6/26"}'),
('01a2c578-7919-7746-bc38-01687a587fe9','crawl.task.queued','01a2c578-790c-7c33-b6da-e94a1c41e8e6/1/list','01a2c578-790c-7c33-b6da-e94a1c41e8e6','01a2c578-790c-7dd9-b20f-6e101211e216','18f5f1a98508a555b9ebbf8d0de90171','322044ff0d97aaa7',1741741201123456,NULL,'{"eventId":"01a2c578-7919-7746-bc38-01687a587fe9","eventTimestamp":1741741201123,"crawlTaskId":27,"crawlScheduleId":3,"sellerId":3,"taskType":"MINI_SHOP","requestUrl":"http://shopify.invalid/products.json?limit=250\u0026page=1","idempotencyKey":"01a2c578-790c-7c33-b6da-e94a1c41e8e6/27"}'),
('01a2c578-791c-7639-8aec-f01752216c90','crawl.product.changed','1000000000001','01a2c578-790c-7c33-b6da-e94a1c41e8e6','01a2c578-7919-7746-bc38-01687a587fe9','18f5f1a98508a555b9ebbf8d0de90171','322044ff0d97aaa7',1741741201123456,NULL,'{"eventId":"01a2c578-791c-7639-8aec-f01752216c90","eventTimestamp":1741741201123,"itemNo":1000000000001,"sellerId":3,"type":"PRICE","field":"price","old":260,"new":19.99,"runId":"01a2c578-790c-7c33-b6da-e94a1c41e8e6","detectedAt":"2025-03-12T01:00:01.123456Z","productName":"Quilted Jacket","brandName":"Maison Orvelle","sellerName":"Invented shop 3","url":"http://shopify.invalid/products/quilted-jacket-7100000001","currency":"USD","percent":-92.31}'),
('01a2c578-791c-775f-a8be-64343bddb972','crawl.task.queued','01a2c578-790c-7c33-b6da-e94a1c41e8e6/2/list','01a2c578-790c-7c33-b6da-e94a1c41e8e6','01a2c578-7919-7746-bc38-01687a587fe9','18f5f1a98508a555b9ebbf8d0de90171','322044ff0d97aaa7',1741741201123456,NULL,'{"eventId":"01a2c578-791c-775f-a8be-64343bddb972","eventTimestamp":1741741201123,"crawlTaskId":28,"crawlScheduleId":3,"sellerId":3,"taskType":"MINI_SHOP","requestUrl":"http://shopify.invalid/products.json?limit=250\u0026page=2","idempotencyKey":"01a2c578-790c-7c33-b6da-e94a1c41e8e6/28"}'),
('01a2c578-791f-7db9-a753-052ffc1cb087','watch.crawl.matched','','watch-2','01a2c578-7919-7746-bc38-01687a587fe9','18f5f1a98508a555b9ebbf8d0de90171','322044ff0d97aaa7',1741741201123456,NULL,'{"eventId":"01a2c578-791f-7db9-a753-052ffc1cb087","eventTimestamp":1741741201123,"watchId":2}'),
('01a2c578-7920-7010-bcab-f87c463ee395','watch.crawl.matched','','watch-3','01a2c578-7919-7746-bc38-01687a587fe9','18f5f1a98508a555b9ebbf8d0de90171','322044ff0d97aaa7',1741741201123456,NULL,'{"eventId":"01a2c578-7920-7010-bcab-f87c463ee395","eventTimestamp":1741741201123,"watchId":3}'),
('01a2c578-7927-7ea1-80b7-69bb342eef82','crawl.run.finished','3','01a2c578-790c-7c33-b6da-e94a1c41e8e6','01a2c578-791c-775f-a8be-64343bddb972','18f5f1a98508a555b9ebbf8d0de90171','322044ff0d97aaa7',1741741201123456,NULL,'{"eventId":"01a2c578-7927-7ea1-80b7-69bb342eef82","eventTimestamp":1741741201123,"runId":"01a2c578-790c-7c33-b6da-e94a1c41e8e6","crawlScheduleId":3,"sellerId":3,"status":"SUCCESS","message":null,"full":false,"retryOfTaskId":null,"progress":{"total":3,"succeeded":3,"failed":0,"cancelled":0},"requests":3,"changes":1,"rejected":0,"notFound":0,"createdAt":"2025-03-12T01:00:01.123456Z","finishedAt":"2025-03-12T01:00:01.123456Z"}'),
('01a2c578-7928-7bd9-9d93-3652a0dd29b3','cron.crawl-sweep','crawl-sweep',NULL,NULL,NULL,NULL,1741741261123456,NULL,'{"eventId":"01a2c578-7928-7bd9-9d93-3652a0dd29b3","eventTimestamp":1741741261123,"schedule":"crawl-sweep","argument":"","slotTime":"2025-03-12T01:01:00Z"}'),
('01a2c578-7935-75b6-bcf4-47e1b7c8c083','watch.crawl.slack','','watch-2','01a2c578-791f-7db9-a753-052ffc1cb087','18f5f1a98508a555b9ebbf8d0de90171','322044ff0d97aaa7',1741741261123456,NULL,'{"eventId":"01a2c578-7935-75b6-bcf4-47e1b7c8c083","eventTimestamp":1741741261123,"watchId":2}'),
('01a2c578-7952-7a59-aa89-e6ed274a55fe','news.sweep.requested','news','01a2c578-7952-79c8-ab78-59012371b39c',NULL,'18f5f1a98938b1cc61c63fc0145f38a3','602f340500554971',1741741261123456,NULL,'{"eventId":"01a2c578-7952-7a59-aa89-e6ed274a55fe","eventTimestamp":1741741261123,"runId":"01a2c578-7952-79c8-ab78-59012371b39c","startDate":"2025-03-11"}'),
('01a2c578-7952-7b61-a446-ba3a0b2b9dec','news.texts-sweep.requested','news-texts','01a2c578-7952-7b32-9364-80a9ab35c640',NULL,'18f5f1a98938b1cc61c63fc0145f38a3','602f340500554971',1741741261123456,NULL,'{"eventId":"01a2c578-7952-7b61-a446-ba3a0b2b9dec","eventTimestamp":1741741261123,"runId":"01a2c578-7952-7b32-9364-80a9ab35c640","startDate":"2025-03-11"}'),
('01a2c578-7959-7d50-b7ba-98f636f918fc','article-events','{"article_id":"251"}','251','01a2c578-7952-7a59-aa89-e6ed274a55fe','01a2c578795279c8ab7859012371b39c','ab7859012371b39c',1741741261123456,NULL,'{"before":null,"after":{"article_id":"251","origin_id":"251","source_id":"yonhapnews","written_at":"2025-03-11T05:01:01.000000Z","modified_at":"2025-03-11T05:01:01.000000Z","title":"청주서 아파트 불, 주민 20명 대피","content":"청주시의 한 아파트에서 불이 나 주민 20명이 대피했다. 지어낸 기사다.","source_url":null,"created_at":"2025-03-12T01:01:01.123456Z","updated_at":"2025-03-12T01:01:01.123456Z"},"source":{"connector":"pabal","name":"pabal","table":"articles","snapshot":"false","ts_ms":1741741261123},"transaction":null,"op":"c","ts_ms":1741741261123}'),
('01a2c578-795a-7490-aa5c-03273a8a3c9e','news.tags.requested','news','01a2c578-7952-79c8-ab78-59012371b39c','01a2c578-7952-7a59-aa89-e6ed274a55fe','18f5f1a98938b1cc61c63fc0145f38a3','602f340500554971',1741741261123456,NULL,'{"eventId":"01a2c578-795a-7490-aa5c-03273a8a3c9e","eventTimestamp":1741741261123}'),
('01a2c578-7961-71bf-aa14-ab343564bd17','watch.news.matched','','watch-1','01a2c578-795a-7490-aa5c-03273a8a3c9e','18f5f1a98938b1cc61c63fc0145f38a3','602f340500554971',1741741261123456,NULL,'{"eventId":"01a2c578-7961-71bf-aa14-ab343564bd17","eventTimestamp":1741741261123,"watchId":1}'),
('01a2c578-7961-7761-a2e2-ed8b63c60610','emergency-text-events','1','text-1','01a2c578-7952-7b61-a446-ba3a0b2b9dec','01a2c57879527b32936480a9ab35c640','936480a9ab35c640',1741741261123456,NULL,'{"eventId":"01a2c578-7961-7761-a2e2-ed8b63c60610","eventTimestamp":1741741261123,"textId":1,"sentAt":"2025-03-11T05:01:01Z","content":"강풍주의보 발효 중. (지어낸 문자)","level":"안전안내","regions":[{"code":"51150","name":"강원특별자치도 강릉시"}],"kinds":["강풍"]}'),
('01a2c578-7978-7d8c-a3a5-fed5974ac836','news.sweep.requested','news','01a2c578-7978-7cfd-a04d-46bd5f56be90',NULL,'18f5f1a98b7f1bc2f66755ea299cf51a','409afae35c43096f',1741741261123456,NULL,'{"eventId":"01a2c578-7978-7d8c-a3a5-fed5974ac836","eventTimestamp":1741741261123,"runId":"01a2c578-7978-7cfd-a04d-46bd5f56be90","startDate":"2025-03-11"}'),
('01a2c578-7978-7edb-992f-df44c51573bb','news.texts-sweep.requested','news-texts','01a2c578-7978-7ec1-bfc6-d2c909c545c5',NULL,'18f5f1a98b7f1bc2f66755ea299cf51a','409afae35c43096f',1741741261123456,NULL,'{"eventId":"01a2c578-7978-7edb-992f-df44c51573bb","eventTimestamp":1741741261123,"runId":"01a2c578-7978-7ec1-bfc6-d2c909c545c5","startDate":"2025-03-11"}'),
('01a2c578-7981-74e4-97d4-66a14a9256d7','emergency-text-events','1','text-1','01a2c578-7978-7edb-992f-df44c51573bb','01a2c57879787ec1bfc6d2c909c545c5','bfc6d2c909c545c5',1741741261123456,NULL,'{"eventId":"01a2c578-7981-74e4-97d4-66a14a9256d7","eventTimestamp":1741741261123,"textId":1,"sentAt":"2025-03-11T05:01:01Z","content":"강풍경보 발효 중. (지어낸 문자)","level":"안전안내","regions":[{"code":"51150","name":"강원특별자치도 강릉시"}],"kinds":["강풍"]}'),
('01a2c578-7982-72b8-81d5-045208df540c','news.tags.requested','news','01a2c578-7978-7ec1-bfc6-d2c909c545c5','01a2c578-7978-7edb-992f-df44c51573bb','18f5f1a98b7f1bc2f66755ea299cf51a','409afae35c43096f',1741741261123456,NULL,'{"eventId":"01a2c578-7982-72b8-81d5-045208df540c","eventTimestamp":1741741261123}'),
('01a2c578-798e-74ae-8ee1-95a80c2d2d4c','order.created','01a2c578-798e-7302-a6c9-7b9a45c7a267','01a2c578-798e-7302-a6c9-7b9a45c7a267',NULL,'01a2c578798e7302a6c97b9a45c7a267','a6c97b9a45c7a267',1741741261123456,NULL,'{"eventId":"01a2c578-798e-74ae-8ee1-95a80c2d2d4c","eventTimestamp":1741741261123,"orderId":"01a2c578-798e-7302-a6c9-7b9a45c7a267","userId":"01a2c578-7371-7f1e-9b0e-b2095f8a1e75","storeId":"01a2c578-735e-7b6e-ab27-2bb73b1f343b","items":[{"productId":"01a2c578-7368-7923-9e3b-f8c3ccb32a70","qty":2}]}'),
('01a2c578-798e-7ce0-bfa3-60646798cef9','stock.reserved','01a2c578-798e-7302-a6c9-7b9a45c7a267','01a2c578-798e-7302-a6c9-7b9a45c7a267','01a2c578-798e-74ae-8ee1-95a80c2d2d4c','01a2c578798e7302a6c97b9a45c7a267','a6c97b9a45c7a267',1741741261123456,NULL,'{"eventId":"01a2c578-798e-7ce0-bfa3-60646798cef9","eventTimestamp":1741741261123,"orderId":"01a2c578-798e-7302-a6c9-7b9a45c7a267","userId":"01a2c578-7371-7f1e-9b0e-b2095f8a1e75","reservedItems":[{"productId":"01a2c578-7368-7923-9e3b-f8c3ccb32a70","qty":2,"name":"보성 녹차","price":18000}]}'),
('01a2c578-798f-720b-943c-75b894f46e8e','order.confirmed','01a2c578-798e-7302-a6c9-7b9a45c7a267','01a2c578-798e-7302-a6c9-7b9a45c7a267','01a2c578-798e-7ce0-bfa3-60646798cef9','01a2c578798e7302a6c97b9a45c7a267','a6c97b9a45c7a267',1741741261123456,NULL,'{"eventId":"01a2c578-798f-720b-943c-75b894f46e8e","eventTimestamp":1741741261123,"orderId":"01a2c578-798e-7302-a6c9-7b9a45c7a267","userId":"01a2c578-7371-7f1e-9b0e-b2095f8a1e75","totalAmount":36000,"orderName":"보성 녹차","storeOwnerId":"01a2c578-716d-7c59-bf2b-654c261274c0","orderedAt":"2025-03-12T01:01:01.123456Z"}'),
('01a2c578-798f-7632-a041-474a55b0b5cc','payment.created','01a2c578-798e-7302-a6c9-7b9a45c7a267','01a2c578-798e-7302-a6c9-7b9a45c7a267','01a2c578-798f-720b-943c-75b894f46e8e','01a2c578798e7302a6c97b9a45c7a267','a6c97b9a45c7a267',1741741261123456,NULL,'{"eventId":"01a2c578-798f-7632-a041-474a55b0b5cc","eventTimestamp":1741741261123,"orderId":"01a2c578-798e-7302-a6c9-7b9a45c7a267","userId":"01a2c578-7371-7f1e-9b0e-b2095f8a1e75","paymentId":"01a2c578-798f-75ce-96a7-7007585f0dc6","totalAmount":36000}'),
('01a2c578-79f5-77b8-a7a1-45e441f23153','cron.crawl-sweep','crawl-sweep',NULL,NULL,NULL,NULL,1741741321123456,NULL,'{"eventId":"01a2c578-79f5-77b8-a7a1-45e441f23153","eventTimestamp":1741741321123,"schedule":"crawl-sweep","argument":"","slotTime":"2025-03-12T01:02:00Z"}'),
('01a2c578-7a5c-7711-a6e8-c9c393811c5f','order.created','01a2c578-7a5c-7581-855e-adab82f3f827','01a2c578-7a5c-7581-855e-adab82f3f827',NULL,'01a2c5787a5c7581855eadab82f3f827','855eadab82f3f827',1741741323123456,NULL,'{"eventId":"01a2c578-7a5c-7711-a6e8-c9c393811c5f","eventTimestamp":1741741323123,"orderId":"01a2c578-7a5c-7581-855e-adab82f3f827","userId":"01a2c578-7371-7f1e-9b0e-b2095f8a1e75","storeId":"01a2c578-735e-7b6e-ab27-2bb73b1f343b","items":[{"productId":"01a2c578-7368-7923-9e3b-f8c3ccb32a70","qty":2}]}'),
('01a2c578-7a5d-709d-b546-2a0cd6f6f521','stock.reserved','01a2c578-7a5c-7581-855e-adab82f3f827','01a2c578-7a5c-7581-855e-adab82f3f827','01a2c578-7a5c-7711-a6e8-c9c393811c5f','01a2c5787a5c7581855eadab82f3f827','855eadab82f3f827',1741741323123456,NULL,'{"eventId":"01a2c578-7a5d-709d-b546-2a0cd6f6f521","eventTimestamp":1741741323123,"orderId":"01a2c578-7a5c-7581-855e-adab82f3f827","userId":"01a2c578-7371-7f1e-9b0e-b2095f8a1e75","reservedItems":[{"productId":"01a2c578-7368-7923-9e3b-f8c3ccb32a70","qty":2,"name":"보성 녹차","price":18000}]}'),
('01a2c578-7a5d-74f4-8615-c7c2ab98e471','order.confirmed','01a2c578-7a5c-7581-855e-adab82f3f827','01a2c578-7a5c-7581-855e-adab82f3f827','01a2c578-7a5d-709d-b546-2a0cd6f6f521','01a2c5787a5c7581855eadab82f3f827','855eadab82f3f827',1741741323123456,NULL,'{"eventId":"01a2c578-7a5d-74f4-8615-c7c2ab98e471","eventTimestamp":1741741323123,"orderId":"01a2c578-7a5c-7581-855e-adab82f3f827","userId":"01a2c578-7371-7f1e-9b0e-b2095f8a1e75","totalAmount":36000,"orderName":"보성 녹차","storeOwnerId":"01a2c578-716d-7c59-bf2b-654c261274c0","orderedAt":"2025-03-12T01:02:03.123456Z"}'),
('01a2c578-7a5d-7b8f-9e66-b5070aac2e26','payment.created','01a2c578-7a5c-7581-855e-adab82f3f827','01a2c578-7a5c-7581-855e-adab82f3f827','01a2c578-7a5d-74f4-8615-c7c2ab98e471','01a2c5787a5c7581855eadab82f3f827','855eadab82f3f827',1741741323123456,NULL,'{"eventId":"01a2c578-7a5d-7b8f-9e66-b5070aac2e26","eventTimestamp":1741741323123,"orderId":"01a2c578-7a5c-7581-855e-adab82f3f827","userId":"01a2c578-7371-7f1e-9b0e-b2095f8a1e75","paymentId":"01a2c578-7a5d-7b03-8391-24a967c0c7f6","totalAmount":36000}'),
('01a2c578-7a74-7086-a70d-ab61d07d465d','order.created','01a2c578-7a73-7dd4-ace2-8914c2acda0b','01a2c578-7a73-7dd4-ace2-8914c2acda0b',NULL,'01a2c5787a737dd4ace28914c2acda0b','ace28914c2acda0b',1741741323123456,NULL,'{"eventId":"01a2c578-7a74-7086-a70d-ab61d07d465d","eventTimestamp":1741741323123,"orderId":"01a2c578-7a73-7dd4-ace2-8914c2acda0b","userId":"01a2c578-7371-7f1e-9b0e-b2095f8a1e75","storeId":"01a2c578-735e-7b6e-ab27-2bb73b1f343b","items":[{"productId":"01a2c578-7368-7923-9e3b-f8c3ccb32a70","qty":2}]}'),
('01a2c578-7a74-7803-a6f7-5c5637f76627','stock.reserved','01a2c578-7a73-7dd4-ace2-8914c2acda0b','01a2c578-7a73-7dd4-ace2-8914c2acda0b','01a2c578-7a74-7086-a70d-ab61d07d465d','01a2c5787a737dd4ace28914c2acda0b','ace28914c2acda0b',1741741323123456,NULL,'{"eventId":"01a2c578-7a74-7803-a6f7-5c5637f76627","eventTimestamp":1741741323123,"orderId":"01a2c578-7a73-7dd4-ace2-8914c2acda0b","userId":"01a2c578-7371-7f1e-9b0e-b2095f8a1e75","reservedItems":[{"productId":"01a2c578-7368-7923-9e3b-f8c3ccb32a70","qty":2,"name":"보성 녹차","price":18000}]}'),
('01a2c578-7a74-7bb0-8705-247f6c665be9','order.confirmed','01a2c578-7a73-7dd4-ace2-8914c2acda0b','01a2c578-7a73-7dd4-ace2-8914c2acda0b','01a2c578-7a74-7803-a6f7-5c5637f76627','01a2c5787a737dd4ace28914c2acda0b','ace28914c2acda0b',1741741323123456,NULL,'{"eventId":"01a2c578-7a74-7bb0-8705-247f6c665be9","eventTimestamp":1741741323123,"orderId":"01a2c578-7a73-7dd4-ace2-8914c2acda0b","userId":"01a2c578-7371-7f1e-9b0e-b2095f8a1e75","totalAmount":36000,"orderName":"보성 녹차","storeOwnerId":"01a2c578-716d-7c59-bf2b-654c261274c0","orderedAt":"2025-03-12T01:02:03.123456Z"}'),
('01a2c578-7a75-7041-9c41-7826722eaf06','payment.created','01a2c578-7a73-7dd4-ace2-8914c2acda0b','01a2c578-7a73-7dd4-ace2-8914c2acda0b','01a2c578-7a74-7bb0-8705-247f6c665be9','01a2c5787a737dd4ace28914c2acda0b','ace28914c2acda0b',1741741323123456,NULL,'{"eventId":"01a2c578-7a75-7041-9c41-7826722eaf06","eventTimestamp":1741741323123,"orderId":"01a2c578-7a73-7dd4-ace2-8914c2acda0b","userId":"01a2c578-7371-7f1e-9b0e-b2095f8a1e75","paymentId":"01a2c578-7a74-7f13-91a9-fa6eea9d4eaf","totalAmount":36000}'),
('01a2c578-7a8f-72a5-a627-250402d40905','payment.check.requested','01a2c578-7a73-7dd4-ace2-8914c2acda0b','01a2c578-7a73-7dd4-ace2-8914c2acda0b',NULL,'01a2c5787a737dd4ace28914c2acda0b','ace28914c2acda0b',1741741323123456,NULL,'{"eventId":"01a2c578-7a8f-72a5-a627-250402d40905","eventTimestamp":1741741323123,"orderId":"01a2c578-7a73-7dd4-ace2-8914c2acda0b","userId":"01a2c578-7371-7f1e-9b0e-b2095f8a1e75","paymentId":"01a2c578-7a74-7f13-91a9-fa6eea9d4eaf"}'),
('01a2c578-7a9a-7ba0-98f0-fc02a323922b','payment.check.due','','01a2c578-7a73-7dd4-ace2-8914c2acda0b','01a2c578-7a8f-72a5-a627-250402d40905','01a2c5787a737dd4ace28914c2acda0b','ace28914c2acda0b',1741741323123456,NULL,'{"eventId":"01a2c578-7a9a-7ba0-98f0-fc02a323922b","eventTimestamp":1741741323123,"orderId":"01a2c578-7a73-7dd4-ace2-8914c2acda0b","userId":"01a2c578-7371-7f1e-9b0e-b2095f8a1e75","paymentId":"01a2c578-7a74-7f13-91a9-fa6eea9d4eaf"}'),
('01a2c578-7ab3-7cb7-87a6-5a8b79e57f26','news.sweep.requested','news','01a2c578-7ab3-7c3b-998f-34abcff58e58',NULL,'18f5f1a99e439ac19adcf3754610c11d','342e5b1bb97e21c3',1741741323123456,NULL,'{"eventId":"01a2c578-7ab3-7cb7-87a6-5a8b79e57f26","eventTimestamp":1741741323123,"runId":"01a2c578-7ab3-7c3b-998f-34abcff58e58","startDate":"2025-03-12"}'),
('01a2c578-7ab5-76ab-b63e-19204cc96cb3','news.texts-sweep.requested','news-texts','01a2c578-7ab5-761b-8927-0b3c07b27190',NULL,'18f5f1a99e439ac19adcf3754610c11d','342e5b1bb97e21c3',1741741323123456,NULL,'{"eventId":"01a2c578-7ab5-76ab-b63e-19204cc96cb3","eventTimestamp":1741741323123,"runId":"01a2c578-7ab5-761b-8927-0b3c07b27190","startDate":"2025-03-12"}'),
('01a2c578-7ab7-7949-8b40-9b8ad3d04921','article-events','{"article_id":"301"}','301','01a2c578-7ab3-7cb7-87a6-5a8b79e57f26','01a2c5787ab37c3b998f34abcff58e58','998f34abcff58e58',1741741323123456,NULL,'{"before":null,"after":{"article_id":"301","origin_id":"301","source_id":"yonhapnews","written_at":"2025-03-12T01:02:03.000000Z","modified_at":"2025-03-12T01:02:03.000000Z","title":"대설","content":"첫 줄\n둘째 줄","source_url":null,"created_at":"2025-03-12T01:02:03.123456Z","updated_at":"2025-03-12T01:02:03.123456Z"},"source":{"connector":"pabal","name":"pabal","table":"articles","snapshot":"false","ts_ms":1741741323123},"transaction":null,"op":"c","ts_ms":1741741323123}'),
('01a2c578-7ab7-7956-a8d8-65cc9bcf13ce','article-events','{"article_id":"302"}','302','01a2c578-7ab3-7cb7-87a6-5a8b79e57f26','01a2c5787ab37c3b998f34abcff58e58','998f34abcff58e58',1741741323123456,NULL,'{"before":null,"after":{"article_id":"302","origin_id":"302","source_id":"yonhapnews","written_at":"2025-03-12T01:02:03.000000Z","modified_at":"2025-03-12T01:02:03.000000Z","title":"대설","content":"첫 줄\n둘째 줄","source_url":null,"created_at":"2025-03-12T01:02:03.123456Z","updated_at":"2025-03-12T01:02:03.123456Z"},"source":{"connector":"pabal","name":"pabal","table":"articles","snapshot":"false","ts_ms":1741741323123},"transaction":null,"op":"c","ts_ms":1741741323123}'),
('01a2c578-7ad7-7971-9423-87b0c7462b47','news.tags.requested','news','01a2c578-7ab5-761b-8927-0b3c07b27190','01a2c578-7ab5-76ab-b63e-19204cc96cb3','18f5f1a99e439ac19adcf3754610c11d','342e5b1bb97e21c3',1741741323123456,NULL,'{"eventId":"01a2c578-7ad7-7971-9423-87b0c7462b47","eventTimestamp":1741741323123}'),
('01a2c578-7b9f-7351-8057-331f3eeef137','crawl.task.queued','01a2c578-7b9f-7172-9e78-935cd4702474/0/list','01a2c578-7b9f-7172-9e78-935cd4702474',NULL,'18f5f1a9abf40bc2a3e0a80c84eeb5b8','c7b5d2b93307f011',1741741323123456,NULL,'{"eventId":"01a2c578-7b9f-7351-8057-331f3eeef137","eventTimestamp":1741741323123,"crawlTaskId":29,"crawlScheduleId":2,"sellerId":2,"taskType":"META","requestUrl":"http://outside.invalid/mustit-api/facade-api/v1/search/mini-shop-search?sellerId=dal\u0026pageNo=0\u0026pageSize=1\u0026order=LATEST","idempotencyKey":"01a2c578-7b9f-7172-9e78-935cd4702474/29"}'),
('01a2c578-7ba2-73a5-b263-c5d6dc132792','crawl.task.queued','01a2c578-7b9f-7172-9e78-935cd4702474/1/list','01a2c578-7b9f-7172-9e78-935cd4702474','01a2c578-7b9f-7351-8057-331f3eeef137','18f5f1a9abf40bc2a3e0a80c84eeb5b8','c7b5d2b93307f011',1741741323123456,NULL,'{"eventId":"01a2c578-7ba2-73a5-b263-c5d6dc132792","eventTimestamp":1741741323123,"crawlTaskId":30,"crawlScheduleId":2,"sellerId":2,"taskType":"MINI_SHOP","requestUrl":"http://outside.invalid/mustit-api/facade-api/v1/search/mini-shop-search?sellerId=dal\u0026pageNo=0\u0026pageSize=1\u0026order=LATEST","idempotencyKey":"01a2c578-7b9f-7172-9e78-935cd4702474/30"}'),
('01a2c578-7ba2-73ac-b20e-df2327bbd8e2','crawl.task.queued','01a2c578-7b9f-7172-9e78-935cd4702474/2/list','01a2c578-7b9f-7172-9e78-935cd4702474','01a2c578-7b9f-7351-8057-331f3eeef137','18f5f1a9abf40bc2a3e0a80c84eeb5b8','c7b5d2b93307f011',1741741323123456,NULL,'{"eventId":"01a2c578-7ba2-73ac-b20e-df2327bbd8e2","eventTimestamp":1741741323123,"crawlTaskId":31,"crawlScheduleId":2,"sellerId":2,"taskType":"MINI_SHOP","requestUrl":"http://outside.invalid/mustit-api/facade-api/v1/search/mini-shop-search?sellerId=dal\u0026pageNo=1\u0026pageSize=1\u0026order=LATEST","idempotencyKey":"01a2c578-7b9f-7172-9e78-935cd4702474/31"}'),
('01a2c578-7bb4-799e-9851-a74b3a00d8aa','crawl.product.changed','900000002','01a2c578-7b9f-7172-9e78-935cd4702474','01a2c578-7ba2-73a5-b263-c5d6dc132792','18f5f1a9abf40bc2a3e0a80c84eeb5b8','c7b5d2b93307f011',1741741323123456,NULL,'{"eventId":"01a2c578-7bb4-799e-9851-a74b3a00d8aa","eventTimestamp":1741741323123,"itemNo":900000002,"sellerId":2,"type":"NEW","field":"status","old":null,"new":"LISTED","runId":"01a2c578-7b9f-7172-9e78-935cd4702474","detectedAt":"2025-03-12T01:02:03.123456Z","productName":"베스프리니 여성 Harbor 레더 토트백(올리브) PB000002","brandName":"VESPRINI","sellerName":"지어낸 가게","url":"https://market.example/product/900000002","currency":null,"percent":null}'),
('01a2c578-7bbb-7109-861d-2f5f17a98bdd','order.created','01a2c578-7bb7-7c89-bbc3-cce8feef0d3f','01a2c578-7bb7-7c89-bbc3-cce8feef0d3f',NULL,'01a2c5787bb77c89bbc3cce8feef0d3f','bbc3cce8feef0d3f',1741741323123456,NULL,'{"eventId":"01a2c578-7bbb-7109-861d-2f5f17a98bdd","eventTimestamp":1741741323123,"orderId":"01a2c578-7bb7-7c89-bbc3-cce8feef0d3f","userId":"01a2c578-7371-7f1e-9b0e-b2095f8a1e75","storeId":"01a2c578-735e-7b6e-ab27-2bb73b1f343b","items":[{"productId":"01a2c578-7368-7923-9e3b-f8c3ccb32a70","qty":2}]}');
INSERT INTO bus_lanes (lane, joined, finished) VALUES
('crawl-worker 01a2c578-7b9f-7172-9e78-935cd4702474/2/list',1,0),
('news-sweeper news',1,0),
('webhook.1 01a2c578-7a5c-7581-855e-adab82f3f827',1,0),
('webhook.1 01a2c578-7a73-7dd4-ace2-8914c2acda0b',1,0),
('webhook.1 01a2c578-7bb7-7c89-bbc3-cce8feef0d3f',1,0);
INSERT INTO bus_pruned_ids (event_id, pruned_at) VALUES
('01a2c578-7bbd-7432-ba91-c1e1eb597ec4',1741741323123456);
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
('job.news-watch-digest','cron.news-watch-digest',1,0),
('job.notification-prune','cron.notification-prune',1,0),
('job.order-expiry','cron.order-expiry',1,0),
('job.payment-reconcile','cron.payment-reconcile',1,0),
('job.prune','cron.prune',1,0),
('job.stock-sync','cron.stock-sync',1,0),
('job.store-purge','cron.store-purge',1,0),
('job.user-prune','cron.user-prune',1,0),
('news-indexer','news.index.requested',1,0),
('news-sweeper','news.sweep.requested',1,0),
('news-tagger','news.tags.requested',1,0),
('news-texts-sweeper','news.texts-sweep.requested',1,0),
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
('watch.news.email','watch.news.email',0,0),
('watch.news.matched','watch.news.matched',0,0),
('watch.news.slack','watch.news.slack',0,0),
('watch.news.webhook','watch.news.webhook',0,0),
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
(1741741320000000,'job.news-watch-digest',1),
(1741741320000000,'job.notification-prune',2),
(1741741320000000,'job.order-expiry',2),
(1741741320000000,'job.payment-reconcile',4),
(1741741320000000,'job.prune',2),
(1741741320000000,'job.stock-sync',2),
(1741741320000000,'job.store-purge',2),
(1741741320000000,'job.user-prune',2),
(1741741320000000,'news-indexer',1),
(1741741320000000,'news-sweeper',7),
(1741741320000000,'news-tagger',6),
(1741741320000000,'news-texts-sweeper',7),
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
(1741741320000000,'watch.crawl.slack',1),
(1741741320000000,'watch.news.matched',1);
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
(1,900000005,1,'NEW','status','null','"LISTED"','01a2c578-710e-7920-8c66-5eabefa4417b',1741654800123456,NULL,NULL,NULL,1,NULL,NULL,NULL,NULL),
(10,900000002,2,'NEW','status','null','"LISTED"','01a2c578-7b9f-7172-9e78-935cd4702474',1741741323123456,NULL,NULL,NULL,1,NULL,NULL,NULL,NULL),
(2,900000004,1,'NEW','status','null','"LISTED"','01a2c578-710e-7920-8c66-5eabefa4417b',1741654800123456,NULL,NULL,NULL,1,NULL,NULL,NULL,NULL),
(3,900000003,1,'NEW','status','null','"LISTED"','01a2c578-710e-7920-8c66-5eabefa4417b',1741654800123456,NULL,NULL,NULL,1,NULL,NULL,NULL,NULL),
(4,900000005,1,'PRICE','price','327700','326700','01a2c578-715c-77e7-acef-6924d3f4b4ce',1741654800123456,NULL,'KRW',3051,0,1741654800123456,0,327700000000,326700000000),
(5,1000000000002,3,'NEW','status','null','"LISTED"','01a2c578-7855-7b71-8a5b-1566a1a500f2',1741741200123456,NULL,NULL,NULL,1,NULL,NULL,NULL,NULL),
(6,1000000000001,3,'NEW','status','null','"LISTED"','01a2c578-7855-7b71-8a5b-1566a1a500f2',1741741200123456,NULL,NULL,NULL,1,NULL,NULL,NULL,NULL),
(7,1000000000003,4,'NEW','status','null','"LISTED"','01a2c578-787f-7d61-93f4-aa9eb3aa73eb',1741741200123456,NULL,NULL,NULL,1,NULL,NULL,NULL,NULL),
(8,1000000000004,4,'NEW','status','null','"LISTED"','01a2c578-787f-7d61-93f4-aa9eb3aa73eb',1741741200123456,NULL,NULL,NULL,1,NULL,NULL,NULL,NULL),
(9,1000000000001,3,'PRICE','price','260','19.99','01a2c578-790c-7c33-b6da-e94a1c41e8e6',1741741201123456,NULL,'USD',923115,0,1741741201123456,0,260000000,19990000);
INSERT INTO crawl_fetches (run_id, urgency, last_read, target, needs_detail, needs_options) VALUES
('01a2c578-7b9f-7172-9e78-935cd4702474',2,0,900000002,1,1);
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
(1,4,'d9e6a528b39ebc0924c178dfb377ad57','http://pages.invalid/','BARREN',NULL,1,'2025-03-03T09:00:00Z',0,'"9325321de7d1485f"',NULL,1741741200123456),
(2,4,'5576b808be1e139cba0599746c8b272b','http://pages.invalid/collections/clothing','BARREN',NULL,1,'2025-03-03T09:00:00Z',0,'"17e0fd47b72d54a2"',NULL,1741741200123456),
(3,4,'3f36fff38f6dce8b237b1ffb529e7480','http://pages.invalid/pages/about','BARREN',NULL,1,'2025-03-03T09:00:00Z',0,'"bfefd5db6fdf7809"',NULL,1741741200123456),
(4,4,'de1fe76eae7b5d7efbaa43655d63ea34','http://pages.invalid/products/mens-wool-coat-7100000002','PRODUCT',1000000000003,1,'2025-03-03T09:00:00Z',0,'"ce475bf0087d455a"','Mon, 03 Mar 2025 09:00:00 GMT',1741741200123456),
(5,4,'fcf22d944585fe7f6a25a1df2465f115','http://pages.invalid/products/quilted-jacket-7100000001','PRODUCT',1000000000004,1,'2025-03-03T09:00:00Z',0,'"1c7608cbc47e6e28"','Mon, 03 Mar 2025 09:00:00 GMT',1741741200123456);
INSERT INTO crawl_products (item_no, seller_id, status, created_at, updated_at, detail_checked_at, options_checked_at, name, brand_name, price, normal_price, search_text, images, options, selling_price, stock, sold_out, category, shipping, item_condition, origin, detail_images, offers, description, missed, absences, last_known, options_renumbered_at, long_search_text, url, external_id, currency, rate, selectors, price_in_stock, gtin, sku, model_code, catalog_id, brand_key, match_keys, read_at, rebased_at) VALUES
(1000000000001,3,'LISTED',1741741200123456,1741741201123456,NULL,NULL,'Quilted Jacket','Maison Orvelle',19990000,360000000,'1000000000001 maison orvelle quilted jacket','["http://shopify.invalid/images/7100000001.jpg"]','[]',NULL,NULL,0,'Clothing',NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,'http://shopify.invalid/products/quilted-jacket-7100000001','7100000001','USD','1',NULL,NULL,NULL,'MA10000-559',NULL,NULL,'maisonorvelle','["model:MA10000559"]',NULL,NULL),
(1000000000002,3,'LISTED',1741741200123456,1741741200123456,NULL,NULL,'Men''s Wool Coat','TARNWICK',650000000,750000000,'1000000000002 tarnwick men''s wool coat','["http://shopify.invalid/images/7100000002.jpg"]','[{"optionNo":41000000000001,"color":"","size":"","stock":null,"label":"Black / S","price":650,"soldOut":false},{"optionNo":41000000000002,"color":"","size":"","stock":null,"label":"Black / M","price":660,"soldOut":false}]',NULL,NULL,0,'Clothing',NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,'http://shopify.invalid/products/mens-wool-coat-7100000002','7100000002','USD','1',NULL,650000000,NULL,'TA10001-752',NULL,NULL,'tarnwick','["model:TA10001752"]',NULL,NULL),
(1000000000003,4,'LISTED',1741741200123456,1741741200123456,NULL,NULL,'Men''s Wool Coat','TARNWICK',650000000,750000000,'1000000000003 tarnwick men''s wool coat','["http://pages.invalid/images/7100000002.jpg"]','[{"optionNo":6883577493480297,"color":"","size":"","stock":null,"label":"Black / M","price":660,"soldOut":false},{"optionNo":738938498461137,"color":"","size":"","stock":null,"label":"Black / S","price":650,"soldOut":false}]',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,'http://pages.invalid/products/mens-wool-coat-7100000002','7100000002','USD',NULL,NULL,650000000,NULL,'TA10001-752',NULL,NULL,'tarnwick','["model:TA10001752"]',1741741200123456,NULL),
(1000000000004,4,'LISTED',1741741200123456,1741741200123456,NULL,NULL,'Quilted Jacket','Maison Orvelle',260000000,360000000,'1000000000004 maison orvelle quilted jacket','["http://pages.invalid/images/7100000001.jpg"]','[]',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,'http://pages.invalid/products/quilted-jacket-7100000001','7100000001','USD',NULL,NULL,NULL,'9520000000011','MA10000-559',NULL,NULL,'maisonorvelle','["gtin:9520000000011","model:MA10000559"]',1741741200123456,NULL),
(900000002,2,'LISTED',1741741323123456,1741741323123456,NULL,NULL,'베스프리니 여성 Harbor 레더 토트백(올리브) PB000002','VESPRINI',1717600000000,2870000000000,'900000002 vesprini 베스프리니 여성 harbor 레더 토트백(올리브) pb000002','["https://images.example/items/900000002/1.jpeg","https://images.example/items/900000002/2.jpeg"]','null',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,'https://market.example/product/900000002','900000002','KRW',NULL,NULL,NULL,NULL,NULL,NULL,NULL,'vesprini','["model:PB000002"]',NULL,NULL),
(900000003,1,'LISTED',1741654800123456,1741654800123456,1741654800123456,1741654800123456,'아틀리에 달무리 여성 새벽 메리노 카디건(카멜) PB000003','Atelier Dalmuri',781800000000,1253000000000,'900000003 atelier dalmuri 아틀리에 달무리 여성 새벽 메리노 카디건(카멜) pb000003','["https://images.example/items/900000003/1.jpeg"]','[{"optionNo":5000000020,"color":"카멜","size":"S","stock":1,"label":"카멜 / S","price":null,"soldOut":false},{"optionNo":5000000021,"color":"카멜","size":"M","stock":1,"label":"카멜 / M","price":null,"soldOut":false},{"optionNo":5000000022,"color":"카멜","size":"L","stock":1,"label":"카멜 / L","price":null,"soldOut":false}]',814400000000,3,0,'여성 > 의류 > 니트','{"type":"DOMESTIC","fee":0,"feeType":"FREE"}','새상품','포르투갈','["https://images.example/items/900000003/1.jpeg"]','[{"itemNo":1200000003,"mustItSellerName":"second-moon","price":469000,"condition":"USED","shippingType":"국내배송","shippingFee":"무료"},{"itemNo":1000000003,"mustItSellerName":"velvet-attic","price":773900,"condition":"NEW","shippingType":"국내배송","shippingFee":"무료"},{"itemNo":1100000003,"mustItSellerName":"harbor-lux","price":899000,"condition":"NEW","shippingType":"국내배송","shippingFee":"무료"}]','<p>아틀리에 달무리의 새벽 메리노 카디건입니다.</p>
<p>Comes with a dust bag.</p>',0,NULL,NULL,NULL,NULL,'https://market.example/product/900000003','900000003','KRW',NULL,NULL,NULL,NULL,NULL,NULL,NULL,'atelierdalmuri','["model:PB000003"]',1741654800123456,NULL),
(900000004,1,'LISTED',1741654800123456,1741654800123456,1741654800123456,1741654800123456,'누아르 하늘 남성 Signature 캐시미어 더블 코트(버건디) PB000004','Noir Haneul',270000000000,363000000000,'900000004 noir haneul 누아르 하늘 남성 signature 캐시미어 더블 코트(버건디) pb000004','["https://images.example/items/900000004/1.jpeg","https://images.example/items/900000004/2.jpeg"]','[{"optionNo":5000000030,"color":"","size":"44","stock":3,"label":"44","price":null,"soldOut":false},{"optionNo":5000000031,"color":"","size":"46","stock":2,"label":"46","price":null,"soldOut":false},{"optionNo":5000000032,"color":"","size":"48","stock":3,"label":"48","price":null,"soldOut":false},{"optionNo":5000000033,"color":"","size":"50","stock":2,"label":"50","price":null,"soldOut":false}]',290400000000,10,0,'남성 > 의류 > 코트','{"type":"DOMESTIC","fee":3000,"feeType":"PREPAID"}','새상품','포르투갈','["https://images.example/items/900000004/1.jpeg","https://images.example/items/900000004/2.jpeg"]','[{"itemNo":1200000004,"mustItSellerName":"second-moon","price":162000,"condition":"USED","shippingType":"국내배송","shippingFee":"무료"},{"itemNo":1000000004,"mustItSellerName":"velvet-attic","price":270000,"condition":"NEW","shippingType":"국내배송","shippingFee":"무료"},{"itemNo":1100000004,"mustItSellerName":"harbor-lux","price":310500,"condition":"NEW","shippingType":"국내배송","shippingFee":"무료"}]','<p>누아르 하늘의 Signature 캐시미어 더블 코트입니다.</p>
<p>Comes with a dust bag.</p>',0,NULL,NULL,NULL,NULL,'https://market.example/product/900000004','900000004','KRW',NULL,NULL,NULL,NULL,NULL,NULL,NULL,'noirhaneul','["model:PB000004"]',1741654800123456,NULL),
(900000005,1,'LISTED',1741654800123456,1741654800123456,1741654800123456,1741654800123456,'퀼런앤펜 남성 Signature 레더 토트백(카멜) PB000005','Quillon & Fenn',326700000000,569000000000,'900000005 quillon & fenn 퀼런앤펜 남성 signature 레더 토트백(카멜) pb000005','["https://images.example/items/900000005/1.jpeg"]','[{"optionNo":5000000040,"color":"","size":"MINI","stock":2,"label":"MINI","price":null,"soldOut":false},{"optionNo":5000000041,"color":"","size":"MEDIUM","stock":4,"label":"MEDIUM","price":null,"soldOut":false},{"optionNo":5000000042,"color":"","size":"LARGE","stock":1,"label":"LARGE","price":null,"soldOut":false}]',341400000000,7,0,'남성 > 가방 > 토트백','{"type":"DOMESTIC","fee":0,"feeType":"FREE"}','새상품','프랑스','["https://images.example/items/900000005/1.jpeg"]','[{"itemNo":1200000005,"mustItSellerName":"second-moon","price":196600,"condition":"USED","shippingType":"국내배송","shippingFee":"무료"},{"itemNo":1000000005,"mustItSellerName":"velvet-attic","price":330900,"condition":"NEW","shippingType":"국내배송","shippingFee":"무료"},{"itemNo":1100000005,"mustItSellerName":"harbor-lux","price":376800,"condition":"NEW","shippingType":"국내배송","shippingFee":"무료"}]','<p>퀼런앤펜의 Signature 레더 토트백입니다.</p>
<p>Comes with a dust bag.</p>',0,NULL,NULL,NULL,NULL,'https://market.example/product/900000005','900000005','KRW',NULL,NULL,NULL,NULL,NULL,NULL,NULL,'quillonfenn','["model:PB000005"]',1741654800123456,NULL);
INSERT INTO crawl_rejects (id, run_id, task_id, item_no, reason, excerpt) VALUES
(1,'01a2c578-710e-7920-8c66-5eabefa4417b',2,900000004,'the item is listed twice','{"itemNo":900000004,"imageUrlList":["https://images.example/items/900000004/1.jpeg","https://images.example/items/900000004/2.jpeg"],"brandName":"Noir Haneul","landingUrl":"https://market.example/product/900000004","name":"누아르 하늘 남성 Signature 캐시미어 더블 코트(버건디) PB000'),
(2,'01a2c578-715c-77e7-acef-6924d3f4b4ce',10,900000004,'the item is listed twice','{"itemNo":900000004,"imageUrlList":["https://images.example/items/900000004/1.jpeg","https://images.example/items/900000004/2.jpeg"],"brandName":"Noir Haneul","landingUrl":"https://market.example/product/900000004","name":"누아르 하늘 남성 Signature 캐시미어 더블 코트(버건디) PB000');
INSERT INTO crawl_runs (id, seller_id, schedule_id, busy_seller_id, status, message, full_refresh, refresh_after_ns, retry_of_task_id, tasks_total, tasks_succeeded, tasks_failed, tasks_cancelled, requests, changes, rejected, not_found, listing, pruning, created_at, progress_at, finished_at) VALUES
('01a2c578-710e-7920-8c66-5eabefa4417b',1,1,NULL,'SUCCESS',NULL,0,21600000000000,NULL,8,8,0,0,10,3,1,0,'{"open":0,"failed":0,"count":3,"countMoved":false,"seen":3,"priced":3,"unnumbered":0,"malformed":0,"foreign":0,"details":3,"fields":{"brandName":{"given":3,"absent":0},"category":{"given":3,"absent":0},"condition":{"given":3,"absent":0},"description":{"given":3,"absent":0},"detailImages":{"given":3,"absent":0},"images":{"given":3,"absent":0},"normalPrice":{"given":3,"absent":0},"origin":{"given":3,"absent":0},"price":{"given":3,"absent":0},"sellingPrice":{"given":3,"absent":0},"shipping":{"given":3,"absent":0},"soldOut":{"given":3,"absent":0},"stock":{"given":3,"absent":0}},"known":0,"doubted":false,"missing":0,"wrongLogin":false,"rereading":false,"distinct":3,"pass":1,"pageSize":500,"pages":1,"longestPage":4,"unnumberedInPass":0,"beforePass":0,"beforeRound":0,"lastRows":4,"extent":4}',0,1741654800123456,1741654800123456,1741654800123456),
('01a2c578-715c-77e7-acef-6924d3f4b4ce',1,1,NULL,'SUCCESS',NULL,0,21600000000000,NULL,4,4,0,0,4,1,1,0,'{"open":0,"failed":0,"count":3,"countMoved":false,"seen":3,"priced":3,"unnumbered":0,"malformed":0,"foreign":0,"details":1,"fields":{"brandName":{"given":3,"absent":0},"category":{"given":1,"absent":0},"condition":{"given":1,"absent":0},"description":{"given":1,"absent":0},"detailImages":{"given":1,"absent":0},"images":{"given":3,"absent":0},"normalPrice":{"given":3,"absent":0},"origin":{"given":1,"absent":0},"price":{"given":3,"absent":0},"sellingPrice":{"given":1,"absent":0},"shipping":{"given":1,"absent":0},"soldOut":{"given":1,"absent":0},"stock":{"given":1,"absent":0}},"known":3,"doubted":false,"missing":0,"wrongLogin":false,"rereading":false,"distinct":3,"pass":1,"pageSize":500,"pages":1,"longestPage":4,"unnumberedInPass":0,"beforePass":0,"beforeRound":0,"lastRows":4,"extent":4}',0,1741654800123456,1741654800123456,1741654800123456),
('01a2c578-7855-7b71-8a5b-1566a1a500f2',3,3,NULL,'SUCCESS',NULL,0,21600000000000,NULL,3,3,0,0,5,2,0,0,'{"open":0,"failed":0,"count":2,"countMoved":false,"seen":2,"priced":2,"unnumbered":0,"malformed":0,"foreign":0,"details":0,"fields":{"brandName":{"given":2,"absent":0},"images":{"given":2,"absent":0},"normalPrice":{"given":2,"absent":0},"price":{"given":2,"absent":0}},"known":0,"doubted":false,"missing":0,"wrongLogin":false,"byAddress":true,"uncounted":true,"rereading":false,"distinct":2,"pass":1,"pageSize":250,"pages":2,"longestPage":2,"unnumberedInPass":0,"beforePass":0,"beforeRound":2,"lastRows":0,"extent":2}',0,1741741200123456,1741741200123456,1741741200123456),
('01a2c578-787f-7d61-93f4-aa9eb3aa73eb',4,4,NULL,'SUCCESS',NULL,0,21600000000000,NULL,10,10,0,0,12,2,0,0,'{"open":0,"failed":0,"count":2,"countMoved":false,"seen":2,"priced":2,"unnumbered":0,"malformed":0,"foreign":0,"details":0,"fields":{"brandName":{"given":2,"absent":0},"images":{"given":2,"absent":0},"normalPrice":{"given":2,"absent":0},"price":{"given":2,"absent":0}},"known":0,"doubted":false,"missing":0,"wrongLogin":false,"sitemaps":{"files":4,"links":5,"ended":true,"skipped":0,"capped":false,"why":"The page lists products, but is not the page of any one of them.","priced":true},"rereading":false,"distinct":0,"pass":0,"pageSize":0,"pages":0,"longestPage":0,"unnumberedInPass":0,"beforePass":0,"beforeRound":0,"lastRows":0,"extent":0}',0,1741741200123456,1741741200123456,1741741200123456),
('01a2c578-790c-7c33-b6da-e94a1c41e8e6',3,3,NULL,'SUCCESS',NULL,0,21600000000000,NULL,3,3,0,0,3,1,0,0,'{"open":0,"failed":0,"count":2,"countMoved":false,"seen":2,"priced":2,"unnumbered":0,"malformed":0,"foreign":0,"details":0,"fields":{"brandName":{"given":2,"absent":0},"images":{"given":2,"absent":0},"normalPrice":{"given":2,"absent":0},"price":{"given":2,"absent":0}},"known":2,"doubted":false,"missing":0,"wrongLogin":false,"byAddress":true,"uncounted":true,"rereading":false,"distinct":2,"pass":1,"pageSize":250,"pages":2,"longestPage":2,"unnumberedInPass":0,"beforePass":0,"beforeRound":2,"lastRows":0,"extent":2}',0,1741741201123456,1741741201123456,1741741201123456),
('01a2c578-7b9f-7172-9e78-935cd4702474',2,2,2,'RUNNING',NULL,0,21600000000000,NULL,3,2,0,0,4,1,0,0,'{"open":1,"failed":0,"count":2,"countMoved":false,"seen":1,"priced":1,"unnumbered":0,"malformed":0,"foreign":0,"details":0,"fields":{"brandName":{"given":1,"absent":0},"images":{"given":1,"absent":0},"normalPrice":{"given":1,"absent":0},"price":{"given":1,"absent":0}},"known":0,"doubted":false,"missing":0,"wrongLogin":false,"unqueued":2,"rereading":false,"distinct":1,"pass":1,"pageSize":1,"pages":2,"longestPage":1,"unnumberedInPass":0,"beforePass":0,"beforeRound":0,"lastRows":0,"extent":1}',0,1741741323123456,1741741323123456,NULL);
INSERT INTO crawl_schedules (id, seller_id, name, cron_expression, timezone, refresh_after_ns, status, created_at, updated_at) VALUES
(1,1,'hanul','0 4 1 1 *','Asia/Seoul',NULL,'ACTIVE',1741654800123456,1741654800123456),
(2,2,'dal','0 4 1 1 *','Asia/Seoul',NULL,'ACTIVE',1741654800123456,1741654800123456),
(3,3,'Invented shop 3','0 4 1 1 *','Asia/Seoul',NULL,'ACTIVE',1741741200123456,1741741200123456),
(4,4,'Invented shop 4','0 4 1 1 *','Asia/Seoul',NULL,'ACTIVE',1741741200123456,1741741200123456);
INSERT INTO crawl_sellers (id, login, folded_login, name, consecutive_failures, listed_nothing, last_success_at, created_at, updated_at, login_changed_at, source, url, host, one_page, status, own, price_selector, sold_out_selector, pricing, listed_at, prices_read_at, stock_read_at) VALUES
(1,'hanul','hanul','지어낸 가게',0,0,1741654800123456,1741654800123456,1741654800123456,NULL,'MUSTIT',NULL,'MustIt',0,'ACTIVE',0,NULL,NULL,NULL,1741654800123456,1741654800123456,1741654800123456),
(2,'dal','dal','지어낸 가게',0,0,NULL,1741654800123456,1741654800123456,NULL,'MUSTIT',NULL,'MustIt',0,'ACTIVE',0,NULL,NULL,NULL,NULL,NULL,NULL),
(3,'','url 1560d43dc1b4ef98ebf9911c70388a06db2ff4a41ff06f5f11ff0aa0c38c3e74','Invented shop 3',0,0,1741741201123456,1741741200123456,1741741200123456,NULL,'SHOPIFY','http://shopify.invalid','shopify.invalid',0,'ACTIVE',0,NULL,NULL,'{"currency":"USD","rate":"1"}',1741741201123456,1741741201123456,1741741201123456),
(4,'','url 4f8f7a0a108f143174c787fe06075e02c591c60aacee16f8f93c24c34d367be1','Invented shop 4',0,0,1741741200123456,1741741200123456,1741741200123456,NULL,'PAGES','http://pages.invalid','pages.invalid',0,'ACTIVE',1,NULL,NULL,'{}',1741741200123456,1741741200123456,1741741200123456);
INSERT INTO crawl_sightings (run_id, item_no, readable, reread, claim) VALUES
('01a2c578-7b9f-7172-9e78-935cd4702474',900000002,1,0,NULL);
INSERT INTO crawl_standstill (id, idle_ns, swept_at) VALUES
(1,0,1741741321123456);
INSERT INTO crawl_tasks (id, run_id, schedule_id, seller_id, task_type, status, item_no, page_no, page_size, request_url, event_id, attempts, retry_count, manual_retries, deaths, created_at, updated_at, page_id, booked) VALUES
(1,'01a2c578-710e-7920-8c66-5eabefa4417b',1,1,'META','SUCCESS',NULL,0,1,'http://outside.invalid/mustit-api/facade-api/v1/search/mini-shop-search?sellerId=hanul&pageNo=0&pageSize=1&order=LATEST','01a2c578-710e-7c74-9156-22c03f9b7e5e',1,0,0,0,1741654800123456,1741654800123456,NULL,0),
(10,'01a2c578-715c-77e7-acef-6924d3f4b4ce',1,1,'MINI_SHOP','SUCCESS',NULL,0,500,'http://outside.invalid/mustit-api/facade-api/v1/search/mini-shop-search?sellerId=hanul&pageNo=0&pageSize=500&order=LATEST','01a2c578-715e-7622-9670-3bd3d736c047',1,0,0,0,1741654800123456,1741654800123456,NULL,0),
(11,'01a2c578-715c-77e7-acef-6924d3f4b4ce',1,1,'DETAIL','SUCCESS',900000005,0,0,'http://outside.invalid/mustit-api/facade-api/v1/item/900000005/detail/top','01a2c578-7162-7500-9b0d-52e0583fc7de',1,0,0,0,1741654800123456,1741654800123456,NULL,0),
(12,'01a2c578-715c-77e7-acef-6924d3f4b4ce',1,1,'OPTION','SUCCESS',900000005,0,0,'http://outside.invalid/mustit-api/legacy-api/v1/auction_products/900000005/options','01a2c578-7162-750c-a59e-fa0877a0addb',1,0,0,0,1741654800123456,1741654800123456,NULL,0),
(13,'01a2c578-7855-7b71-8a5b-1566a1a500f2',3,3,'META','SUCCESS',NULL,0,1,'http://shopify.invalid','01a2c578-7855-7bf8-8cff-98427d6d10da',1,0,0,0,1741741200123456,1741741200123456,NULL,0),
(14,'01a2c578-7855-7b71-8a5b-1566a1a500f2',3,3,'MINI_SHOP','SUCCESS',NULL,0,250,'http://shopify.invalid/products.json?limit=250&page=1','01a2c578-7865-7b7c-bc2f-5a3fad88044b',1,0,0,0,1741741200123456,1741741200123456,NULL,0),
(15,'01a2c578-7855-7b71-8a5b-1566a1a500f2',3,3,'MINI_SHOP','SUCCESS',NULL,1,250,'http://shopify.invalid/products.json?limit=250&page=2','01a2c578-786d-79a9-9f50-5eb8c509fad0',1,0,0,0,1741741200123456,1741741200123456,NULL,0),
(16,'01a2c578-787f-7d61-93f4-aa9eb3aa73eb',4,4,'META','SUCCESS',NULL,0,1,'http://pages.invalid','01a2c578-787f-7e15-a51c-540941b3b541',1,0,0,0,1741741200123456,1741741200123456,NULL,0),
(17,'01a2c578-787f-7d61-93f4-aa9eb3aa73eb',4,4,'MINI_SHOP','SUCCESS',NULL,0,0,'http://pages.invalid/sitemap.xml','01a2c578-7894-76bb-9845-26452f389396',1,0,0,0,1741741200123456,1741741200123456,NULL,0),
(18,'01a2c578-787f-7d61-93f4-aa9eb3aa73eb',4,4,'MINI_SHOP','SUCCESS',NULL,0,0,'http://pages.invalid/sitemap-pages.xml','01a2c578-789e-7a69-be07-b137e2cd5aa0',1,0,0,0,1741741200123456,1741741200123456,NULL,0),
(19,'01a2c578-787f-7d61-93f4-aa9eb3aa73eb',4,4,'MINI_SHOP','SUCCESS',NULL,0,0,'http://pages.invalid/sitemap-products-1.xml','01a2c578-789e-7a75-8d14-b452073dbd0b',1,0,0,0,1741741200123456,1741741200123456,NULL,0),
(2,'01a2c578-710e-7920-8c66-5eabefa4417b',1,1,'MINI_SHOP','SUCCESS',NULL,0,500,'http://outside.invalid/mustit-api/facade-api/v1/search/mini-shop-search?sellerId=hanul&pageNo=0&pageSize=500&order=LATEST','01a2c578-7119-7a31-b1f8-d49728e649ef',1,0,0,0,1741654800123456,1741654800123456,NULL,0),
(20,'01a2c578-787f-7d61-93f4-aa9eb3aa73eb',4,4,'MINI_SHOP','SUCCESS',NULL,0,0,'http://pages.invalid/sitemap-products-2.xml.gz','01a2c578-789e-7a7b-83d0-815adbbdba06',1,0,0,0,1741741200123456,1741741200123456,NULL,0),
(21,'01a2c578-787f-7d61-93f4-aa9eb3aa73eb',4,4,'DETAIL','SUCCESS',NULL,0,0,'http://pages.invalid/','01a2c578-78ad-74a2-a24e-4f6dca948e03',1,0,0,0,1741741200123456,1741741200123456,1,0),
(22,'01a2c578-787f-7d61-93f4-aa9eb3aa73eb',4,4,'DETAIL','SUCCESS',NULL,0,0,'http://pages.invalid/collections/clothing','01a2c578-78ad-74ae-90fc-5ac56522633b',1,0,0,0,1741741200123456,1741741200123456,2,0),
(23,'01a2c578-787f-7d61-93f4-aa9eb3aa73eb',4,4,'DETAIL','SUCCESS',NULL,0,0,'http://pages.invalid/pages/about','01a2c578-78ad-74b4-a7ca-71d20922f769',1,0,0,0,1741741200123456,1741741200123456,3,0),
(24,'01a2c578-787f-7d61-93f4-aa9eb3aa73eb',4,4,'DETAIL','SUCCESS',NULL,0,0,'http://pages.invalid/products/mens-wool-coat-7100000002','01a2c578-78ad-74be-8e2a-e794aaf7f930',1,0,0,0,1741741200123456,1741741200123456,4,0),
(25,'01a2c578-787f-7d61-93f4-aa9eb3aa73eb',4,4,'DETAIL','SUCCESS',NULL,0,0,'http://pages.invalid/products/quilted-jacket-7100000001','01a2c578-78ad-74c2-83d0-5ac34f2fd2e7',1,0,0,0,1741741200123456,1741741200123456,5,0),
(26,'01a2c578-790c-7c33-b6da-e94a1c41e8e6',3,3,'META','SUCCESS',NULL,0,1,'http://shopify.invalid/','01a2c578-790c-7dd9-b20f-6e101211e216',1,0,0,0,1741741201123456,1741741201123456,NULL,0),
(27,'01a2c578-790c-7c33-b6da-e94a1c41e8e6',3,3,'MINI_SHOP','SUCCESS',NULL,0,250,'http://shopify.invalid/products.json?limit=250&page=1','01a2c578-7919-7746-bc38-01687a587fe9',1,0,0,0,1741741201123456,1741741201123456,NULL,0),
(28,'01a2c578-790c-7c33-b6da-e94a1c41e8e6',3,3,'MINI_SHOP','SUCCESS',NULL,1,250,'http://shopify.invalid/products.json?limit=250&page=2','01a2c578-791c-775f-a8be-64343bddb972',1,0,0,0,1741741201123456,1741741201123456,NULL,0),
(29,'01a2c578-7b9f-7172-9e78-935cd4702474',2,2,'META','SUCCESS',NULL,0,1,'http://outside.invalid/mustit-api/facade-api/v1/search/mini-shop-search?sellerId=dal&pageNo=0&pageSize=1&order=LATEST','01a2c578-7b9f-7351-8057-331f3eeef137',1,0,0,0,1741741323123456,1741741323123456,NULL,0),
(3,'01a2c578-710e-7920-8c66-5eabefa4417b',1,1,'DETAIL','SUCCESS',900000003,0,0,'http://outside.invalid/mustit-api/facade-api/v1/item/900000003/detail/top','01a2c578-7123-73a0-b311-9fed20cc292c',1,0,0,0,1741654800123456,1741654800123456,NULL,0),
(30,'01a2c578-7b9f-7172-9e78-935cd4702474',2,2,'MINI_SHOP','SUCCESS',NULL,0,1,'http://outside.invalid/mustit-api/facade-api/v1/search/mini-shop-search?sellerId=dal&pageNo=0&pageSize=1&order=LATEST','01a2c578-7ba2-73a5-b263-c5d6dc132792',1,0,0,0,1741741323123456,1741741323123456,NULL,0),
(31,'01a2c578-7b9f-7172-9e78-935cd4702474',2,2,'MINI_SHOP','PUBLISHED',NULL,1,1,'http://outside.invalid/mustit-api/facade-api/v1/search/mini-shop-search?sellerId=dal&pageNo=1&pageSize=1&order=LATEST','01a2c578-7ba2-73ac-b20e-df2327bbd8e2',0,0,0,0,1741741323123456,1741741323123456,NULL,0),
(4,'01a2c578-710e-7920-8c66-5eabefa4417b',1,1,'OPTION','SUCCESS',900000003,0,0,'http://outside.invalid/mustit-api/legacy-api/v1/auction_products/900000003/options','01a2c578-7123-73ad-9bd2-2b4ef631f867',1,0,0,0,1741654800123456,1741654800123456,NULL,0),
(5,'01a2c578-710e-7920-8c66-5eabefa4417b',1,1,'DETAIL','SUCCESS',900000004,0,0,'http://outside.invalid/mustit-api/facade-api/v1/item/900000004/detail/top','01a2c578-7123-73b2-bbc8-ef99094c6dd1',1,0,0,0,1741654800123456,1741654800123456,NULL,0),
(6,'01a2c578-710e-7920-8c66-5eabefa4417b',1,1,'OPTION','SUCCESS',900000004,0,0,'http://outside.invalid/mustit-api/legacy-api/v1/auction_products/900000004/options','01a2c578-7123-73b9-87ae-4e3f46ab2a41',1,0,0,0,1741654800123456,1741654800123456,NULL,0),
(7,'01a2c578-710e-7920-8c66-5eabefa4417b',1,1,'DETAIL','SUCCESS',900000005,0,0,'http://outside.invalid/mustit-api/facade-api/v1/item/900000005/detail/top','01a2c578-7123-73bd-9f2f-a12ec9aad396',1,0,0,0,1741654800123456,1741654800123456,NULL,0),
(8,'01a2c578-710e-7920-8c66-5eabefa4417b',1,1,'OPTION','SUCCESS',900000005,0,0,'http://outside.invalid/mustit-api/legacy-api/v1/auction_products/900000005/options','01a2c578-7123-73c2-8a11-a9449f64495f',1,0,0,0,1741654800123456,1741654800123456,NULL,0),
(9,'01a2c578-715c-77e7-acef-6924d3f4b4ce',1,1,'META','SUCCESS',NULL,0,1,'http://outside.invalid/mustit-api/facade-api/v1/search/mini-shop-search?sellerId=hanul&pageNo=0&pageSize=1&order=LATEST','01a2c578-715c-78db-8da3-d4d8a1125fdf',1,0,0,0,1741654800123456,1741654800123456,NULL,0);
INSERT INTO cron_schedules (name, job, argument, expression, timezone, next_at, last_slot_at, last_event_id) VALUES
('audit','audit','','0 5 * * *','Asia/Seoul',1741809600000000,1741723200000000,'01a2c578-7661-763a-b6dc-edf8da0d0428'),
('cache-warm','cache-warm','','0 4 * * *','Asia/Seoul',1741806000000000,NULL,NULL),
('crawl-prune','crawl-prune','','*/10 * * * *','Asia/Seoul',1741741800000000,1741741200000000,'01a2c578-75ca-7891-b88b-de1c2e2cd40b'),
('crawl-schedule-1','crawl-trigger','1','0 4 1 1 *','Asia/Seoul',1767207600000000,NULL,NULL),
('crawl-schedule-2','crawl-trigger','2','0 4 1 1 *','Asia/Seoul',1767207600000000,NULL,NULL),
('crawl-schedule-3','crawl-trigger','3','0 4 1 1 *','Asia/Seoul',1767207600000000,NULL,NULL),
('crawl-schedule-4','crawl-trigger','4','0 4 1 1 *','Asia/Seoul',1767207600000000,NULL,NULL),
('crawl-sweep','crawl-sweep','','* * * * *','Asia/Seoul',1741741380000000,1741741320000000,'01a2c578-79f5-77b8-a7a1-45e441f23153'),
('crawl-watch-digest-3','crawl-watch-digest','3','0 9 * * *','Asia/Seoul',1741824000000000,NULL,NULL),
('daily-statistics','daily-statistics','','0 0 * * *','Asia/Seoul',1741791600000000,1741705200000000,'01a2c578-763e-7604-b7b5-50614abf0954'),
('dead-letter-replay','dead-letter-replay','','0 * * * *','Asia/Seoul',1741744800000000,1741741200000000,'01a2c578-763c-72cd-a36d-965716d835b3'),
('news-collect','news-collect','','*/10 * * * *','Asia/Seoul',1741741800000000,1741741200000000,'01a2c578-75ca-7e47-b3cd-5d99afd9afd5'),
('news-prune','news-prune','','*/10 * * * *','Asia/Seoul',1741741800000000,1741741200000000,'01a2c578-75cb-712c-82e0-fc043954e903'),
('news-watch-digest-1','news-watch-digest','1','0 9 * * *','Asia/Seoul',1741824000000000,1741737600000000,'01a2c578-7670-742c-a956-68aa517b06d0'),
('notification-prune','notification-prune','','*/10 * * * *','Asia/Seoul',1741741800000000,1741741200000000,'01a2c578-75e2-7767-af0f-81f14feb08b7'),
('order-expiry','order-expiry','','*/10 * * * *','Asia/Seoul',1741741800000000,1741741200000000,'01a2c578-75e3-7680-a0fb-7504b108c88a'),
('payment-reconcile','payment-reconcile','','17 * * * *','Asia/Seoul',1741742220000000,1741741200123456,'01a2c578-77fd-71ac-a95f-e67938bad01d'),
('prune','prune','','*/10 * * * *','Asia/Seoul',1741741800000000,1741741200000000,'01a2c578-7604-7df4-b793-54045b0b271e'),
('stock-sync','stock-sync','','0 2 * * *','Asia/Seoul',1741798800000000,1741712400000000,'01a2c578-763f-7444-a7ea-c8459f5a72ea'),
('store-purge','store-purge','','0 3 * * *','Asia/Seoul',1741802400000000,1741716000000000,'01a2c578-764d-7a48-be38-518a78ae133f'),
('user-prune','user-prune','','*/10 * * * *','Asia/Seoul',1741741800000000,1741741200000000,'01a2c578-7617-7b95-9b65-52222a36eb76');
INSERT INTO idempotency_keys (key_hash, fingerprint, answer, created_at) VALUES
('7981df529fe3ef6532a2b92e4572e3e4253b67146f5ead16943d90216df77b67','b085117b7f4c4a345d3e9b832fb665c9c31cce0d9c4e4bd1f07fc31da7559d09','{"value":{"orderId":"01a2c578-7a5c-7581-855e-adab82f3f827","userId":"01a2c578-7371-7f1e-9b0e-b2095f8a1e75","storeId":"01a2c578-735e-7b6e-ab27-2bb73b1f343b","status":"ORDER_CREATED","refunding":false,"totalAmount":null,"paymentId":null,"cancelledReason":null,"history":[{"status":"ORDER_CREATED","cause":"customer","at":"2025-03-12T01:02:03.123456Z"}],"createdAt":"2025-03-12T01:02:03.123456Z","updatedAt":"2025-03-12T01:02:03.123456Z","items":[{"productId":"01a2c578-7368-7923-9e3b-f8c3ccb32a70","qty":2,"name":null,"price":null}],"cancelledReasonText":null,"expiresAt":"2025-03-12T01:32:03.123456Z","refundedAmount":0,"refundPending":false}}',1741741323123456);
INSERT INTO imported_stock_edits (export_id, product_id, difference, applied) VALUES
('QBQHN5BKT6HM','01a2c578-7368-7923-9e3b-f8c3ccb32a70',14,14);
INSERT INTO news_counts (month_of, region, kind, articles, texts, reporting, warning, incidents) VALUES
('2025-03','','대설',2,0,0,0,0),
('2025-03','','산불',67,0,1,0,1),
('2025-03','','지진',66,0,0,0,0),
('2025-03','','호우',66,0,0,0,0),
('2025-03','43110','화재',1,0,1,0,1),
('2025-03','51150','강풍',0,1,0,0,0),
('2025-03','51210','호우',1,0,1,0,1);
INSERT INTO news_coverage (id, mark, owed_from, first_run_at, last_success_at) VALUES
(1,'2025-03-12','',1740963600123456,1741741261123456),
(2,'2025-03-02','',1740963600123456,1741741200123456);
INSERT INTO news_facets (facet, reported_at, report_id, is_text, kinds, incident_id) VALUES
('43',1741669261000000,'a251',0,',화재,',2),
('43110',1741669261000000,'a251',0,',화재,',2),
('51',1740963600000000,'a2',0,',호우,',3),
('51',1741669261000000,'t1',1,',강풍,',NULL),
('51150',1741669261000000,'t1',1,',강풍,',NULL),
('51210',1740963600000000,'a2',0,',호우,',3),
('all 51150',1741669261000000,'t1',1,',강풍,',NULL),
('incident',1740963600000000,'a1',0,',산불,',1),
('incident',1740963600000000,'a2',0,',호우,',3),
('incident',1741669261000000,'a251',0,',화재,',2),
('kind 강풍',1741669261000000,'t1',1,',강풍,',NULL),
('kind 대설',1741741323000000,'a301',0,',대설,',NULL),
('kind 대설',1741741323000000,'a302',0,',대설,',NULL),
('kind 산불',1740963600000000,'a1',0,',산불,',1),
('kind 산불',1740963600000000,'a10',0,',산불,',NULL),
('kind 산불',1740963600000000,'a100',0,',산불,',NULL),
('kind 산불',1740963600000000,'a103',0,',산불,',NULL),
('kind 산불',1740963600000000,'a106',0,',산불,',NULL),
('kind 산불',1740963600000000,'a109',0,',산불,',NULL),
('kind 산불',1740963600000000,'a112',0,',산불,',NULL),
('kind 산불',1740963600000000,'a115',0,',산불,',NULL),
('kind 산불',1740963600000000,'a118',0,',산불,',NULL),
('kind 산불',1740963600000000,'a121',0,',산불,',NULL),
('kind 산불',1740963600000000,'a124',0,',산불,',NULL),
('kind 산불',1740963600000000,'a127',0,',산불,',NULL),
('kind 산불',1740963600000000,'a13',0,',산불,',NULL),
('kind 산불',1740963600000000,'a130',0,',산불,',NULL),
('kind 산불',1740963600000000,'a133',0,',산불,',NULL),
('kind 산불',1740963600000000,'a136',0,',산불,',NULL),
('kind 산불',1740963600000000,'a139',0,',산불,',NULL),
('kind 산불',1740963600000000,'a142',0,',산불,',NULL),
('kind 산불',1740963600000000,'a145',0,',산불,',NULL),
('kind 산불',1740963600000000,'a148',0,',산불,',NULL),
('kind 산불',1740963600000000,'a151',0,',산불,',NULL),
('kind 산불',1740963600000000,'a154',0,',산불,',NULL),
('kind 산불',1740963600000000,'a157',0,',산불,',NULL),
('kind 산불',1740963600000000,'a16',0,',산불,',NULL),
('kind 산불',1740963600000000,'a160',0,',산불,',NULL),
('kind 산불',1740963600000000,'a163',0,',산불,',NULL),
('kind 산불',1740963600000000,'a166',0,',산불,',NULL),
('kind 산불',1740963600000000,'a169',0,',산불,',NULL),
('kind 산불',1740963600000000,'a172',0,',산불,',NULL),
('kind 산불',1740963600000000,'a175',0,',산불,',NULL),
('kind 산불',1740963600000000,'a178',0,',산불,',NULL),
('kind 산불',1740963600000000,'a181',0,',산불,',NULL),
('kind 산불',1740963600000000,'a184',0,',산불,',NULL),
('kind 산불',1740963600000000,'a187',0,',산불,',NULL),
('kind 산불',1740963600000000,'a19',0,',산불,',NULL),
('kind 산불',1740963600000000,'a190',0,',산불,',NULL),
('kind 산불',1740963600000000,'a193',0,',산불,',NULL),
('kind 산불',1740963600000000,'a196',0,',산불,',NULL),
('kind 산불',1740963600000000,'a199',0,',산불,',NULL),
('kind 산불',1740963600000000,'a22',0,',산불,',NULL),
('kind 산불',1740963600000000,'a25',0,',산불,',NULL),
('kind 산불',1740963600000000,'a28',0,',산불,',NULL),
('kind 산불',1740963600000000,'a31',0,',산불,',NULL),
('kind 산불',1740963600000000,'a34',0,',산불,',NULL),
('kind 산불',1740963600000000,'a37',0,',산불,',NULL),
('kind 산불',1740963600000000,'a4',0,',산불,',NULL),
('kind 산불',1740963600000000,'a40',0,',산불,',NULL),
('kind 산불',1740963600000000,'a43',0,',산불,',NULL),
('kind 산불',1740963600000000,'a46',0,',산불,',NULL),
('kind 산불',1740963600000000,'a49',0,',산불,',NULL),
('kind 산불',1740963600000000,'a52',0,',산불,',NULL),
('kind 산불',1740963600000000,'a55',0,',산불,',NULL),
('kind 산불',1740963600000000,'a58',0,',산불,',NULL),
('kind 산불',1740963600000000,'a61',0,',산불,',NULL),
('kind 산불',1740963600000000,'a64',0,',산불,',NULL),
('kind 산불',1740963600000000,'a67',0,',산불,',NULL),
('kind 산불',1740963600000000,'a7',0,',산불,',NULL),
('kind 산불',1740963600000000,'a70',0,',산불,',NULL),
('kind 산불',1740963600000000,'a73',0,',산불,',NULL),
('kind 산불',1740963600000000,'a76',0,',산불,',NULL),
('kind 산불',1740963600000000,'a79',0,',산불,',NULL),
('kind 산불',1740963600000000,'a82',0,',산불,',NULL),
('kind 산불',1740963600000000,'a85',0,',산불,',NULL),
('kind 산불',1740963600000000,'a88',0,',산불,',NULL),
('kind 산불',1740963600000000,'a91',0,',산불,',NULL),
('kind 산불',1740963600000000,'a94',0,',산불,',NULL),
('kind 산불',1740963600000000,'a97',0,',산불,',NULL),
('kind 지진',1740963600000000,'a102',0,',지진,',NULL),
('kind 지진',1740963600000000,'a105',0,',지진,',NULL),
('kind 지진',1740963600000000,'a108',0,',지진,',NULL),
('kind 지진',1740963600000000,'a111',0,',지진,',NULL),
('kind 지진',1740963600000000,'a114',0,',지진,',NULL),
('kind 지진',1740963600000000,'a117',0,',지진,',NULL),
('kind 지진',1740963600000000,'a12',0,',지진,',NULL),
('kind 지진',1740963600000000,'a120',0,',지진,',NULL),
('kind 지진',1740963600000000,'a123',0,',지진,',NULL),
('kind 지진',1740963600000000,'a126',0,',지진,',NULL),
('kind 지진',1740963600000000,'a129',0,',지진,',NULL),
('kind 지진',1740963600000000,'a132',0,',지진,',NULL),
('kind 지진',1740963600000000,'a135',0,',지진,',NULL),
('kind 지진',1740963600000000,'a138',0,',지진,',NULL),
('kind 지진',1740963600000000,'a141',0,',지진,',NULL),
('kind 지진',1740963600000000,'a144',0,',지진,',NULL),
('kind 지진',1740963600000000,'a147',0,',지진,',NULL),
('kind 지진',1740963600000000,'a15',0,',지진,',NULL),
('kind 지진',1740963600000000,'a150',0,',지진,',NULL),
('kind 지진',1740963600000000,'a153',0,',지진,',NULL),
('kind 지진',1740963600000000,'a156',0,',지진,',NULL),
('kind 지진',1740963600000000,'a159',0,',지진,',NULL),
('kind 지진',1740963600000000,'a162',0,',지진,',NULL),
('kind 지진',1740963600000000,'a165',0,',지진,',NULL),
('kind 지진',1740963600000000,'a168',0,',지진,',NULL),
('kind 지진',1740963600000000,'a171',0,',지진,',NULL),
('kind 지진',1740963600000000,'a174',0,',지진,',NULL),
('kind 지진',1740963600000000,'a177',0,',지진,',NULL),
('kind 지진',1740963600000000,'a18',0,',지진,',NULL),
('kind 지진',1740963600000000,'a180',0,',지진,',NULL),
('kind 지진',1740963600000000,'a183',0,',지진,',NULL),
('kind 지진',1740963600000000,'a186',0,',지진,',NULL),
('kind 지진',1740963600000000,'a189',0,',지진,',NULL),
('kind 지진',1740963600000000,'a192',0,',지진,',NULL),
('kind 지진',1740963600000000,'a195',0,',지진,',NULL),
('kind 지진',1740963600000000,'a198',0,',지진,',NULL),
('kind 지진',1740963600000000,'a21',0,',지진,',NULL),
('kind 지진',1740963600000000,'a24',0,',지진,',NULL),
('kind 지진',1740963600000000,'a27',0,',지진,',NULL),
('kind 지진',1740963600000000,'a3',0,',지진,',NULL),
('kind 지진',1740963600000000,'a30',0,',지진,',NULL),
('kind 지진',1740963600000000,'a33',0,',지진,',NULL),
('kind 지진',1740963600000000,'a36',0,',지진,',NULL),
('kind 지진',1740963600000000,'a39',0,',지진,',NULL),
('kind 지진',1740963600000000,'a42',0,',지진,',NULL),
('kind 지진',1740963600000000,'a45',0,',지진,',NULL),
('kind 지진',1740963600000000,'a48',0,',지진,',NULL),
('kind 지진',1740963600000000,'a51',0,',지진,',NULL),
('kind 지진',1740963600000000,'a54',0,',지진,',NULL),
('kind 지진',1740963600000000,'a57',0,',지진,',NULL),
('kind 지진',1740963600000000,'a6',0,',지진,',NULL),
('kind 지진',1740963600000000,'a60',0,',지진,',NULL),
('kind 지진',1740963600000000,'a63',0,',지진,',NULL),
('kind 지진',1740963600000000,'a66',0,',지진,',NULL),
('kind 지진',1740963600000000,'a69',0,',지진,',NULL),
('kind 지진',1740963600000000,'a72',0,',지진,',NULL),
('kind 지진',1740963600000000,'a75',0,',지진,',NULL),
('kind 지진',1740963600000000,'a78',0,',지진,',NULL),
('kind 지진',1740963600000000,'a81',0,',지진,',NULL),
('kind 지진',1740963600000000,'a84',0,',지진,',NULL),
('kind 지진',1740963600000000,'a87',0,',지진,',NULL),
('kind 지진',1740963600000000,'a9',0,',지진,',NULL),
('kind 지진',1740963600000000,'a90',0,',지진,',NULL),
('kind 지진',1740963600000000,'a93',0,',지진,',NULL),
('kind 지진',1740963600000000,'a96',0,',지진,',NULL),
('kind 지진',1740963600000000,'a99',0,',지진,',NULL),
('kind 호우',1740963600000000,'a101',0,',호우,',NULL),
('kind 호우',1740963600000000,'a104',0,',호우,',NULL),
('kind 호우',1740963600000000,'a107',0,',호우,',NULL),
('kind 호우',1740963600000000,'a11',0,',호우,',NULL),
('kind 호우',1740963600000000,'a110',0,',호우,',NULL),
('kind 호우',1740963600000000,'a113',0,',호우,',NULL),
('kind 호우',1740963600000000,'a116',0,',호우,',NULL),
('kind 호우',1740963600000000,'a119',0,',호우,',NULL),
('kind 호우',1740963600000000,'a122',0,',호우,',NULL),
('kind 호우',1740963600000000,'a125',0,',호우,',NULL),
('kind 호우',1740963600000000,'a128',0,',호우,',NULL),
('kind 호우',1740963600000000,'a131',0,',호우,',NULL),
('kind 호우',1740963600000000,'a134',0,',호우,',NULL),
('kind 호우',1740963600000000,'a137',0,',호우,',NULL),
('kind 호우',1740963600000000,'a14',0,',호우,',NULL),
('kind 호우',1740963600000000,'a140',0,',호우,',NULL),
('kind 호우',1740963600000000,'a143',0,',호우,',NULL),
('kind 호우',1740963600000000,'a146',0,',호우,',NULL),
('kind 호우',1740963600000000,'a149',0,',호우,',NULL),
('kind 호우',1740963600000000,'a152',0,',호우,',NULL),
('kind 호우',1740963600000000,'a155',0,',호우,',NULL),
('kind 호우',1740963600000000,'a158',0,',호우,',NULL),
('kind 호우',1740963600000000,'a161',0,',호우,',NULL),
('kind 호우',1740963600000000,'a164',0,',호우,',NULL),
('kind 호우',1740963600000000,'a167',0,',호우,',NULL),
('kind 호우',1740963600000000,'a17',0,',호우,',NULL),
('kind 호우',1740963600000000,'a170',0,',호우,',NULL),
('kind 호우',1740963600000000,'a173',0,',호우,',NULL),
('kind 호우',1740963600000000,'a176',0,',호우,',NULL),
('kind 호우',1740963600000000,'a179',0,',호우,',NULL),
('kind 호우',1740963600000000,'a182',0,',호우,',NULL),
('kind 호우',1740963600000000,'a185',0,',호우,',NULL),
('kind 호우',1740963600000000,'a188',0,',호우,',NULL),
('kind 호우',1740963600000000,'a191',0,',호우,',NULL),
('kind 호우',1740963600000000,'a194',0,',호우,',NULL),
('kind 호우',1740963600000000,'a197',0,',호우,',NULL),
('kind 호우',1740963600000000,'a2',0,',호우,',3),
('kind 호우',1740963600000000,'a20',0,',호우,',NULL),
('kind 호우',1740963600000000,'a200',0,',호우,',NULL),
('kind 호우',1740963600000000,'a23',0,',호우,',NULL),
('kind 호우',1740963600000000,'a26',0,',호우,',NULL),
('kind 호우',1740963600000000,'a29',0,',호우,',NULL),
('kind 호우',1740963600000000,'a32',0,',호우,',NULL),
('kind 호우',1740963600000000,'a35',0,',호우,',NULL),
('kind 호우',1740963600000000,'a38',0,',호우,',NULL),
('kind 호우',1740963600000000,'a41',0,',호우,',NULL),
('kind 호우',1740963600000000,'a44',0,',호우,',NULL),
('kind 호우',1740963600000000,'a47',0,',호우,',NULL),
('kind 호우',1740963600000000,'a5',0,',호우,',NULL),
('kind 호우',1740963600000000,'a50',0,',호우,',NULL),
('kind 호우',1740963600000000,'a53',0,',호우,',NULL),
('kind 호우',1740963600000000,'a56',0,',호우,',NULL),
('kind 호우',1740963600000000,'a59',0,',호우,',NULL),
('kind 호우',1740963600000000,'a62',0,',호우,',NULL),
('kind 호우',1740963600000000,'a65',0,',호우,',NULL),
('kind 호우',1740963600000000,'a68',0,',호우,',NULL),
('kind 호우',1740963600000000,'a71',0,',호우,',NULL),
('kind 호우',1740963600000000,'a74',0,',호우,',NULL),
('kind 호우',1740963600000000,'a77',0,',호우,',NULL),
('kind 호우',1740963600000000,'a8',0,',호우,',NULL),
('kind 호우',1740963600000000,'a80',0,',호우,',NULL),
('kind 호우',1740963600000000,'a83',0,',호우,',NULL),
('kind 호우',1740963600000000,'a86',0,',호우,',NULL),
('kind 호우',1740963600000000,'a89',0,',호우,',NULL),
('kind 호우',1740963600000000,'a92',0,',호우,',NULL),
('kind 호우',1740963600000000,'a95',0,',호우,',NULL),
('kind 호우',1740963600000000,'a98',0,',호우,',NULL),
('kind 화재',1741669261000000,'a251',0,',화재,',2);
INSERT INTO news_former_texts (text_id, digest) VALUES
(1,'ef3680241aa9045c5a59df2f77531975896d1a47f4935c9ff359bf6e32f778fd');
INSERT INTO news_incidents (id, province, region, kind, started_at, latest_at, reports, clues) VALUES
(1,'','','산불',1740963600000000,1740963600000000,1,'{"words":["산불"]}'),
(2,'43','43110','화재',1741669261000000,1741669261000000,1,'{"sites":["아파트"],"words":["아파"]}'),
(3,'51','51210','호우',1740963600000000,1740963600000000,1,'{"words":["호우"]}');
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
INSERT INTO news_rejects (id, digest, origin_id, reason, run_id, created_at, raw, data_set) VALUES
(1,'1d92aa486563b13cc14e278d5be116ebe873804ad94189e9219695a763fe4ee5','201','the content (YNA_CN) is blank','01a2c578-70e1-7151-ac39-217d51ba2bcc',1741654800123456,'{"YNA_NO":201,"YNA_TTL":"본문 없음","YNA_CN":"","YNA_WRTR_NM":"","YNA_YMD":"2025-03-03 10:00:00","CRT_DT":"2025/03/03 10:00:00.123456000"}','ARTICLES');
INSERT INTO news_reports (report_id, reported_at, region, kind, incident_id, tags) VALUES
('a1',1740963600000000,'','산불',1,'{"kinds":["산불"],"incident":true,"causes":[{"tag":"산불","words":"산불(종합)"},{"tag":"incident","words":"''불길''이 잡혔다;"}]}'),
('a10',1740963600000000,'','산불',NULL,'{"kinds":["산불"],"causes":[{"tag":"산불","words":"산불"}]}'),
('a100',1740963600000000,'','산불',NULL,'{"kinds":["산불"],"causes":[{"tag":"산불","words":"산불"}]}'),
('a101',1740963600000000,'','호우',NULL,'{"kinds":["호우"],"causes":[{"tag":"호우","words":"호우"}]}'),
('a102',1740963600000000,'','지진',NULL,'{"kinds":["지진"],"causes":[{"tag":"지진","words":"지진"}]}'),
('a103',1740963600000000,'','산불',NULL,'{"kinds":["산불"],"causes":[{"tag":"산불","words":"산불"}]}'),
('a104',1740963600000000,'','호우',NULL,'{"kinds":["호우"],"causes":[{"tag":"호우","words":"호우"}]}'),
('a105',1740963600000000,'','지진',NULL,'{"kinds":["지진"],"causes":[{"tag":"지진","words":"지진"}]}'),
('a106',1740963600000000,'','산불',NULL,'{"kinds":["산불"],"causes":[{"tag":"산불","words":"산불"}]}'),
('a107',1740963600000000,'','호우',NULL,'{"kinds":["호우"],"causes":[{"tag":"호우","words":"호우"}]}'),
('a108',1740963600000000,'','지진',NULL,'{"kinds":["지진"],"causes":[{"tag":"지진","words":"지진"}]}'),
('a109',1740963600000000,'','산불',NULL,'{"kinds":["산불"],"causes":[{"tag":"산불","words":"산불"}]}'),
('a11',1740963600000000,'','호우',NULL,'{"kinds":["호우"],"causes":[{"tag":"호우","words":"호우"}]}'),
('a110',1740963600000000,'','호우',NULL,'{"kinds":["호우"],"causes":[{"tag":"호우","words":"호우"}]}'),
('a111',1740963600000000,'','지진',NULL,'{"kinds":["지진"],"causes":[{"tag":"지진","words":"지진"}]}'),
('a112',1740963600000000,'','산불',NULL,'{"kinds":["산불"],"causes":[{"tag":"산불","words":"산불"}]}'),
('a113',1740963600000000,'','호우',NULL,'{"kinds":["호우"],"causes":[{"tag":"호우","words":"호우"}]}'),
('a114',1740963600000000,'','지진',NULL,'{"kinds":["지진"],"causes":[{"tag":"지진","words":"지진"}]}'),
('a115',1740963600000000,'','산불',NULL,'{"kinds":["산불"],"causes":[{"tag":"산불","words":"산불"}]}'),
('a116',1740963600000000,'','호우',NULL,'{"kinds":["호우"],"causes":[{"tag":"호우","words":"호우"}]}'),
('a117',1740963600000000,'','지진',NULL,'{"kinds":["지진"],"causes":[{"tag":"지진","words":"지진"}]}'),
('a118',1740963600000000,'','산불',NULL,'{"kinds":["산불"],"causes":[{"tag":"산불","words":"산불"}]}'),
('a119',1740963600000000,'','호우',NULL,'{"kinds":["호우"],"causes":[{"tag":"호우","words":"호우"}]}'),
('a12',1740963600000000,'','지진',NULL,'{"kinds":["지진"],"causes":[{"tag":"지진","words":"지진"}]}'),
('a120',1740963600000000,'','지진',NULL,'{"kinds":["지진"],"causes":[{"tag":"지진","words":"지진"}]}'),
('a121',1740963600000000,'','산불',NULL,'{"kinds":["산불"],"causes":[{"tag":"산불","words":"산불"}]}'),
('a122',1740963600000000,'','호우',NULL,'{"kinds":["호우"],"causes":[{"tag":"호우","words":"호우"}]}'),
('a123',1740963600000000,'','지진',NULL,'{"kinds":["지진"],"causes":[{"tag":"지진","words":"지진"}]}'),
('a124',1740963600000000,'','산불',NULL,'{"kinds":["산불"],"causes":[{"tag":"산불","words":"산불"}]}'),
('a125',1740963600000000,'','호우',NULL,'{"kinds":["호우"],"causes":[{"tag":"호우","words":"호우"}]}'),
('a126',1740963600000000,'','지진',NULL,'{"kinds":["지진"],"causes":[{"tag":"지진","words":"지진"}]}'),
('a127',1740963600000000,'','산불',NULL,'{"kinds":["산불"],"causes":[{"tag":"산불","words":"산불"}]}'),
('a128',1740963600000000,'','호우',NULL,'{"kinds":["호우"],"causes":[{"tag":"호우","words":"호우"}]}'),
('a129',1740963600000000,'','지진',NULL,'{"kinds":["지진"],"causes":[{"tag":"지진","words":"지진"}]}'),
('a13',1740963600000000,'','산불',NULL,'{"kinds":["산불"],"causes":[{"tag":"산불","words":"산불"}]}'),
('a130',1740963600000000,'','산불',NULL,'{"kinds":["산불"],"causes":[{"tag":"산불","words":"산불"}]}'),
('a131',1740963600000000,'','호우',NULL,'{"kinds":["호우"],"causes":[{"tag":"호우","words":"호우"}]}'),
('a132',1740963600000000,'','지진',NULL,'{"kinds":["지진"],"causes":[{"tag":"지진","words":"지진"}]}'),
('a133',1740963600000000,'','산불',NULL,'{"kinds":["산불"],"causes":[{"tag":"산불","words":"산불"}]}'),
('a134',1740963600000000,'','호우',NULL,'{"kinds":["호우"],"causes":[{"tag":"호우","words":"호우"}]}'),
('a135',1740963600000000,'','지진',NULL,'{"kinds":["지진"],"causes":[{"tag":"지진","words":"지진"}]}'),
('a136',1740963600000000,'','산불',NULL,'{"kinds":["산불"],"causes":[{"tag":"산불","words":"산불"}]}'),
('a137',1740963600000000,'','호우',NULL,'{"kinds":["호우"],"causes":[{"tag":"호우","words":"호우"}]}'),
('a138',1740963600000000,'','지진',NULL,'{"kinds":["지진"],"causes":[{"tag":"지진","words":"지진"}]}'),
('a139',1740963600000000,'','산불',NULL,'{"kinds":["산불"],"causes":[{"tag":"산불","words":"산불"}]}'),
('a14',1740963600000000,'','호우',NULL,'{"kinds":["호우"],"causes":[{"tag":"호우","words":"호우"}]}'),
('a140',1740963600000000,'','호우',NULL,'{"kinds":["호우"],"causes":[{"tag":"호우","words":"호우"}]}'),
('a141',1740963600000000,'','지진',NULL,'{"kinds":["지진"],"causes":[{"tag":"지진","words":"지진"}]}'),
('a142',1740963600000000,'','산불',NULL,'{"kinds":["산불"],"causes":[{"tag":"산불","words":"산불"}]}'),
('a143',1740963600000000,'','호우',NULL,'{"kinds":["호우"],"causes":[{"tag":"호우","words":"호우"}]}'),
('a144',1740963600000000,'','지진',NULL,'{"kinds":["지진"],"causes":[{"tag":"지진","words":"지진"}]}'),
('a145',1740963600000000,'','산불',NULL,'{"kinds":["산불"],"causes":[{"tag":"산불","words":"산불"}]}'),
('a146',1740963600000000,'','호우',NULL,'{"kinds":["호우"],"causes":[{"tag":"호우","words":"호우"}]}'),
('a147',1740963600000000,'','지진',NULL,'{"kinds":["지진"],"causes":[{"tag":"지진","words":"지진"}]}'),
('a148',1740963600000000,'','산불',NULL,'{"kinds":["산불"],"causes":[{"tag":"산불","words":"산불"}]}'),
('a149',1740963600000000,'','호우',NULL,'{"kinds":["호우"],"causes":[{"tag":"호우","words":"호우"}]}'),
('a15',1740963600000000,'','지진',NULL,'{"kinds":["지진"],"causes":[{"tag":"지진","words":"지진"}]}'),
('a150',1740963600000000,'','지진',NULL,'{"kinds":["지진"],"causes":[{"tag":"지진","words":"지진"}]}'),
('a151',1740963600000000,'','산불',NULL,'{"kinds":["산불"],"causes":[{"tag":"산불","words":"산불"}]}'),
('a152',1740963600000000,'','호우',NULL,'{"kinds":["호우"],"causes":[{"tag":"호우","words":"호우"}]}'),
('a153',1740963600000000,'','지진',NULL,'{"kinds":["지진"],"causes":[{"tag":"지진","words":"지진"}]}'),
('a154',1740963600000000,'','산불',NULL,'{"kinds":["산불"],"causes":[{"tag":"산불","words":"산불"}]}'),
('a155',1740963600000000,'','호우',NULL,'{"kinds":["호우"],"causes":[{"tag":"호우","words":"호우"}]}'),
('a156',1740963600000000,'','지진',NULL,'{"kinds":["지진"],"causes":[{"tag":"지진","words":"지진"}]}'),
('a157',1740963600000000,'','산불',NULL,'{"kinds":["산불"],"causes":[{"tag":"산불","words":"산불"}]}'),
('a158',1740963600000000,'','호우',NULL,'{"kinds":["호우"],"causes":[{"tag":"호우","words":"호우"}]}'),
('a159',1740963600000000,'','지진',NULL,'{"kinds":["지진"],"causes":[{"tag":"지진","words":"지진"}]}'),
('a16',1740963600000000,'','산불',NULL,'{"kinds":["산불"],"causes":[{"tag":"산불","words":"산불"}]}'),
('a160',1740963600000000,'','산불',NULL,'{"kinds":["산불"],"causes":[{"tag":"산불","words":"산불"}]}'),
('a161',1740963600000000,'','호우',NULL,'{"kinds":["호우"],"causes":[{"tag":"호우","words":"호우"}]}'),
('a162',1740963600000000,'','지진',NULL,'{"kinds":["지진"],"causes":[{"tag":"지진","words":"지진"}]}'),
('a163',1740963600000000,'','산불',NULL,'{"kinds":["산불"],"causes":[{"tag":"산불","words":"산불"}]}'),
('a164',1740963600000000,'','호우',NULL,'{"kinds":["호우"],"causes":[{"tag":"호우","words":"호우"}]}'),
('a165',1740963600000000,'','지진',NULL,'{"kinds":["지진"],"causes":[{"tag":"지진","words":"지진"}]}'),
('a166',1740963600000000,'','산불',NULL,'{"kinds":["산불"],"causes":[{"tag":"산불","words":"산불"}]}'),
('a167',1740963600000000,'','호우',NULL,'{"kinds":["호우"],"causes":[{"tag":"호우","words":"호우"}]}'),
('a168',1740963600000000,'','지진',NULL,'{"kinds":["지진"],"causes":[{"tag":"지진","words":"지진"}]}'),
('a169',1740963600000000,'','산불',NULL,'{"kinds":["산불"],"causes":[{"tag":"산불","words":"산불"}]}'),
('a17',1740963600000000,'','호우',NULL,'{"kinds":["호우"],"causes":[{"tag":"호우","words":"호우"}]}'),
('a170',1740963600000000,'','호우',NULL,'{"kinds":["호우"],"causes":[{"tag":"호우","words":"호우"}]}'),
('a171',1740963600000000,'','지진',NULL,'{"kinds":["지진"],"causes":[{"tag":"지진","words":"지진"}]}'),
('a172',1740963600000000,'','산불',NULL,'{"kinds":["산불"],"causes":[{"tag":"산불","words":"산불"}]}'),
('a173',1740963600000000,'','호우',NULL,'{"kinds":["호우"],"causes":[{"tag":"호우","words":"호우"}]}'),
('a174',1740963600000000,'','지진',NULL,'{"kinds":["지진"],"causes":[{"tag":"지진","words":"지진"}]}'),
('a175',1740963600000000,'','산불',NULL,'{"kinds":["산불"],"causes":[{"tag":"산불","words":"산불"}]}'),
('a176',1740963600000000,'','호우',NULL,'{"kinds":["호우"],"causes":[{"tag":"호우","words":"호우"}]}'),
('a177',1740963600000000,'','지진',NULL,'{"kinds":["지진"],"causes":[{"tag":"지진","words":"지진"}]}'),
('a178',1740963600000000,'','산불',NULL,'{"kinds":["산불"],"causes":[{"tag":"산불","words":"산불"}]}'),
('a179',1740963600000000,'','호우',NULL,'{"kinds":["호우"],"causes":[{"tag":"호우","words":"호우"}]}'),
('a18',1740963600000000,'','지진',NULL,'{"kinds":["지진"],"causes":[{"tag":"지진","words":"지진"}]}'),
('a180',1740963600000000,'','지진',NULL,'{"kinds":["지진"],"causes":[{"tag":"지진","words":"지진"}]}'),
('a181',1740963600000000,'','산불',NULL,'{"kinds":["산불"],"causes":[{"tag":"산불","words":"산불"}]}'),
('a182',1740963600000000,'','호우',NULL,'{"kinds":["호우"],"causes":[{"tag":"호우","words":"호우"}]}'),
('a183',1740963600000000,'','지진',NULL,'{"kinds":["지진"],"causes":[{"tag":"지진","words":"지진"}]}'),
('a184',1740963600000000,'','산불',NULL,'{"kinds":["산불"],"causes":[{"tag":"산불","words":"산불"}]}'),
('a185',1740963600000000,'','호우',NULL,'{"kinds":["호우"],"causes":[{"tag":"호우","words":"호우"}]}'),
('a186',1740963600000000,'','지진',NULL,'{"kinds":["지진"],"causes":[{"tag":"지진","words":"지진"}]}'),
('a187',1740963600000000,'','산불',NULL,'{"kinds":["산불"],"causes":[{"tag":"산불","words":"산불"}]}'),
('a188',1740963600000000,'','호우',NULL,'{"kinds":["호우"],"causes":[{"tag":"호우","words":"호우"}]}'),
('a189',1740963600000000,'','지진',NULL,'{"kinds":["지진"],"causes":[{"tag":"지진","words":"지진"}]}'),
('a19',1740963600000000,'','산불',NULL,'{"kinds":["산불"],"causes":[{"tag":"산불","words":"산불"}]}'),
('a190',1740963600000000,'','산불',NULL,'{"kinds":["산불"],"causes":[{"tag":"산불","words":"산불"}]}'),
('a191',1740963600000000,'','호우',NULL,'{"kinds":["호우"],"causes":[{"tag":"호우","words":"호우"}]}'),
('a192',1740963600000000,'','지진',NULL,'{"kinds":["지진"],"causes":[{"tag":"지진","words":"지진"}]}'),
('a193',1740963600000000,'','산불',NULL,'{"kinds":["산불"],"causes":[{"tag":"산불","words":"산불"}]}'),
('a194',1740963600000000,'','호우',NULL,'{"kinds":["호우"],"causes":[{"tag":"호우","words":"호우"}]}'),
('a195',1740963600000000,'','지진',NULL,'{"kinds":["지진"],"causes":[{"tag":"지진","words":"지진"}]}'),
('a196',1740963600000000,'','산불',NULL,'{"kinds":["산불"],"causes":[{"tag":"산불","words":"산불"}]}'),
('a197',1740963600000000,'','호우',NULL,'{"kinds":["호우"],"causes":[{"tag":"호우","words":"호우"}]}'),
('a198',1740963600000000,'','지진',NULL,'{"kinds":["지진"],"causes":[{"tag":"지진","words":"지진"}]}'),
('a199',1740963600000000,'','산불',NULL,'{"kinds":["산불"],"causes":[{"tag":"산불","words":"산불"}]}'),
('a2',1740963600000000,'51210','호우',3,'{"regions":["51210"],"kinds":["호우"],"incident":true,"causes":[{"tag":"호우","words":"호우"}],"correction":{"regions":["51210"],"kinds":["호우"],"incident":true}}'),
('a20',1740963600000000,'','호우',NULL,'{"kinds":["호우"],"causes":[{"tag":"호우","words":"호우"}]}'),
('a200',1740963600000000,'','호우',NULL,'{"kinds":["호우"],"causes":[{"tag":"호우","words":"호우"}]}'),
('a21',1740963600000000,'','지진',NULL,'{"kinds":["지진"],"causes":[{"tag":"지진","words":"지진"}]}'),
('a22',1740963600000000,'','산불',NULL,'{"kinds":["산불"],"causes":[{"tag":"산불","words":"산불"}]}'),
('a23',1740963600000000,'','호우',NULL,'{"kinds":["호우"],"causes":[{"tag":"호우","words":"호우"}]}'),
('a24',1740963600000000,'','지진',NULL,'{"kinds":["지진"],"causes":[{"tag":"지진","words":"지진"}]}'),
('a25',1740963600000000,'','산불',NULL,'{"kinds":["산불"],"causes":[{"tag":"산불","words":"산불"}]}'),
('a251',1741669261000000,'43110','화재',2,'{"regions":["43110"],"kinds":["화재"],"incident":true,"causes":[{"tag":"43110","words":"청주시의 한 아파트에"},{"tag":"화재","words":"청주서 아파트 불, 주민 20명"},{"tag":"incident","words":"청주서 아파트 불, 주민 20명"}]}'),
('a26',1740963600000000,'','호우',NULL,'{"kinds":["호우"],"causes":[{"tag":"호우","words":"호우"}]}'),
('a27',1740963600000000,'','지진',NULL,'{"kinds":["지진"],"causes":[{"tag":"지진","words":"지진"}]}'),
('a28',1740963600000000,'','산불',NULL,'{"kinds":["산불"],"causes":[{"tag":"산불","words":"산불"}]}'),
('a29',1740963600000000,'','호우',NULL,'{"kinds":["호우"],"causes":[{"tag":"호우","words":"호우"}]}'),
('a3',1740963600000000,'','지진',NULL,'{"kinds":["지진"],"causes":[{"tag":"지진","words":"지진"}]}'),
('a30',1740963600000000,'','지진',NULL,'{"kinds":["지진"],"causes":[{"tag":"지진","words":"지진"}]}'),
('a301',1741741323000000,'','대설',NULL,'{"kinds":["대설"],"causes":[{"tag":"대설","words":"대설"}]}'),
('a302',1741741323000000,'','대설',NULL,'{"kinds":["대설"],"causes":[{"tag":"대설","words":"대설"}]}'),
('a31',1740963600000000,'','산불',NULL,'{"kinds":["산불"],"causes":[{"tag":"산불","words":"산불"}]}'),
('a32',1740963600000000,'','호우',NULL,'{"kinds":["호우"],"causes":[{"tag":"호우","words":"호우"}]}'),
('a33',1740963600000000,'','지진',NULL,'{"kinds":["지진"],"causes":[{"tag":"지진","words":"지진"}]}'),
('a34',1740963600000000,'','산불',NULL,'{"kinds":["산불"],"causes":[{"tag":"산불","words":"산불"}]}'),
('a35',1740963600000000,'','호우',NULL,'{"kinds":["호우"],"causes":[{"tag":"호우","words":"호우"}]}'),
('a36',1740963600000000,'','지진',NULL,'{"kinds":["지진"],"causes":[{"tag":"지진","words":"지진"}]}'),
('a37',1740963600000000,'','산불',NULL,'{"kinds":["산불"],"causes":[{"tag":"산불","words":"산불"}]}'),
('a38',1740963600000000,'','호우',NULL,'{"kinds":["호우"],"causes":[{"tag":"호우","words":"호우"}]}'),
('a39',1740963600000000,'','지진',NULL,'{"kinds":["지진"],"causes":[{"tag":"지진","words":"지진"}]}'),
('a4',1740963600000000,'','산불',NULL,'{"kinds":["산불"],"causes":[{"tag":"산불","words":"산불"}]}'),
('a40',1740963600000000,'','산불',NULL,'{"kinds":["산불"],"causes":[{"tag":"산불","words":"산불"}]}'),
('a41',1740963600000000,'','호우',NULL,'{"kinds":["호우"],"causes":[{"tag":"호우","words":"호우"}]}'),
('a42',1740963600000000,'','지진',NULL,'{"kinds":["지진"],"causes":[{"tag":"지진","words":"지진"}]}'),
('a43',1740963600000000,'','산불',NULL,'{"kinds":["산불"],"causes":[{"tag":"산불","words":"산불"}]}'),
('a44',1740963600000000,'','호우',NULL,'{"kinds":["호우"],"causes":[{"tag":"호우","words":"호우"}]}'),
('a45',1740963600000000,'','지진',NULL,'{"kinds":["지진"],"causes":[{"tag":"지진","words":"지진"}]}'),
('a46',1740963600000000,'','산불',NULL,'{"kinds":["산불"],"causes":[{"tag":"산불","words":"산불"}]}'),
('a47',1740963600000000,'','호우',NULL,'{"kinds":["호우"],"causes":[{"tag":"호우","words":"호우"}]}'),
('a48',1740963600000000,'','지진',NULL,'{"kinds":["지진"],"causes":[{"tag":"지진","words":"지진"}]}'),
('a49',1740963600000000,'','산불',NULL,'{"kinds":["산불"],"causes":[{"tag":"산불","words":"산불"}]}'),
('a5',1740963600000000,'','호우',NULL,'{"kinds":["호우"],"causes":[{"tag":"호우","words":"호우"}]}'),
('a50',1740963600000000,'','호우',NULL,'{"kinds":["호우"],"causes":[{"tag":"호우","words":"호우"}]}'),
('a51',1740963600000000,'','지진',NULL,'{"kinds":["지진"],"causes":[{"tag":"지진","words":"지진"}]}'),
('a52',1740963600000000,'','산불',NULL,'{"kinds":["산불"],"causes":[{"tag":"산불","words":"산불"}]}'),
('a53',1740963600000000,'','호우',NULL,'{"kinds":["호우"],"causes":[{"tag":"호우","words":"호우"}]}'),
('a54',1740963600000000,'','지진',NULL,'{"kinds":["지진"],"causes":[{"tag":"지진","words":"지진"}]}'),
('a55',1740963600000000,'','산불',NULL,'{"kinds":["산불"],"causes":[{"tag":"산불","words":"산불"}]}'),
('a56',1740963600000000,'','호우',NULL,'{"kinds":["호우"],"causes":[{"tag":"호우","words":"호우"}]}'),
('a57',1740963600000000,'','지진',NULL,'{"kinds":["지진"],"causes":[{"tag":"지진","words":"지진"}]}'),
('a58',1740963600000000,'','산불',NULL,'{"kinds":["산불"],"causes":[{"tag":"산불","words":"산불"}]}'),
('a59',1740963600000000,'','호우',NULL,'{"kinds":["호우"],"causes":[{"tag":"호우","words":"호우"}]}'),
('a6',1740963600000000,'','지진',NULL,'{"kinds":["지진"],"causes":[{"tag":"지진","words":"지진"}]}'),
('a60',1740963600000000,'','지진',NULL,'{"kinds":["지진"],"causes":[{"tag":"지진","words":"지진"}]}'),
('a61',1740963600000000,'','산불',NULL,'{"kinds":["산불"],"causes":[{"tag":"산불","words":"산불"}]}'),
('a62',1740963600000000,'','호우',NULL,'{"kinds":["호우"],"causes":[{"tag":"호우","words":"호우"}]}'),
('a63',1740963600000000,'','지진',NULL,'{"kinds":["지진"],"causes":[{"tag":"지진","words":"지진"}]}'),
('a64',1740963600000000,'','산불',NULL,'{"kinds":["산불"],"causes":[{"tag":"산불","words":"산불"}]}'),
('a65',1740963600000000,'','호우',NULL,'{"kinds":["호우"],"causes":[{"tag":"호우","words":"호우"}]}'),
('a66',1740963600000000,'','지진',NULL,'{"kinds":["지진"],"causes":[{"tag":"지진","words":"지진"}]}'),
('a67',1740963600000000,'','산불',NULL,'{"kinds":["산불"],"causes":[{"tag":"산불","words":"산불"}]}'),
('a68',1740963600000000,'','호우',NULL,'{"kinds":["호우"],"causes":[{"tag":"호우","words":"호우"}]}'),
('a69',1740963600000000,'','지진',NULL,'{"kinds":["지진"],"causes":[{"tag":"지진","words":"지진"}]}'),
('a7',1740963600000000,'','산불',NULL,'{"kinds":["산불"],"causes":[{"tag":"산불","words":"산불"}]}'),
('a70',1740963600000000,'','산불',NULL,'{"kinds":["산불"],"causes":[{"tag":"산불","words":"산불"}]}'),
('a71',1740963600000000,'','호우',NULL,'{"kinds":["호우"],"causes":[{"tag":"호우","words":"호우"}]}'),
('a72',1740963600000000,'','지진',NULL,'{"kinds":["지진"],"causes":[{"tag":"지진","words":"지진"}]}'),
('a73',1740963600000000,'','산불',NULL,'{"kinds":["산불"],"causes":[{"tag":"산불","words":"산불"}]}'),
('a74',1740963600000000,'','호우',NULL,'{"kinds":["호우"],"causes":[{"tag":"호우","words":"호우"}]}'),
('a75',1740963600000000,'','지진',NULL,'{"kinds":["지진"],"causes":[{"tag":"지진","words":"지진"}]}'),
('a76',1740963600000000,'','산불',NULL,'{"kinds":["산불"],"causes":[{"tag":"산불","words":"산불"}]}'),
('a77',1740963600000000,'','호우',NULL,'{"kinds":["호우"],"causes":[{"tag":"호우","words":"호우"}]}'),
('a78',1740963600000000,'','지진',NULL,'{"kinds":["지진"],"causes":[{"tag":"지진","words":"지진"}]}'),
('a79',1740963600000000,'','산불',NULL,'{"kinds":["산불"],"causes":[{"tag":"산불","words":"산불"}]}'),
('a8',1740963600000000,'','호우',NULL,'{"kinds":["호우"],"causes":[{"tag":"호우","words":"호우"}]}'),
('a80',1740963600000000,'','호우',NULL,'{"kinds":["호우"],"causes":[{"tag":"호우","words":"호우"}]}'),
('a81',1740963600000000,'','지진',NULL,'{"kinds":["지진"],"causes":[{"tag":"지진","words":"지진"}]}'),
('a82',1740963600000000,'','산불',NULL,'{"kinds":["산불"],"causes":[{"tag":"산불","words":"산불"}]}'),
('a83',1740963600000000,'','호우',NULL,'{"kinds":["호우"],"causes":[{"tag":"호우","words":"호우"}]}'),
('a84',1740963600000000,'','지진',NULL,'{"kinds":["지진"],"causes":[{"tag":"지진","words":"지진"}]}'),
('a85',1740963600000000,'','산불',NULL,'{"kinds":["산불"],"causes":[{"tag":"산불","words":"산불"}]}'),
('a86',1740963600000000,'','호우',NULL,'{"kinds":["호우"],"causes":[{"tag":"호우","words":"호우"}]}'),
('a87',1740963600000000,'','지진',NULL,'{"kinds":["지진"],"causes":[{"tag":"지진","words":"지진"}]}'),
('a88',1740963600000000,'','산불',NULL,'{"kinds":["산불"],"causes":[{"tag":"산불","words":"산불"}]}'),
('a89',1740963600000000,'','호우',NULL,'{"kinds":["호우"],"causes":[{"tag":"호우","words":"호우"}]}'),
('a9',1740963600000000,'','지진',NULL,'{"kinds":["지진"],"causes":[{"tag":"지진","words":"지진"}]}'),
('a90',1740963600000000,'','지진',NULL,'{"kinds":["지진"],"causes":[{"tag":"지진","words":"지진"}]}'),
('a91',1740963600000000,'','산불',NULL,'{"kinds":["산불"],"causes":[{"tag":"산불","words":"산불"}]}'),
('a92',1740963600000000,'','호우',NULL,'{"kinds":["호우"],"causes":[{"tag":"호우","words":"호우"}]}'),
('a93',1740963600000000,'','지진',NULL,'{"kinds":["지진"],"causes":[{"tag":"지진","words":"지진"}]}'),
('a94',1740963600000000,'','산불',NULL,'{"kinds":["산불"],"causes":[{"tag":"산불","words":"산불"}]}'),
('a95',1740963600000000,'','호우',NULL,'{"kinds":["호우"],"causes":[{"tag":"호우","words":"호우"}]}'),
('a96',1740963600000000,'','지진',NULL,'{"kinds":["지진"],"causes":[{"tag":"지진","words":"지진"}]}'),
('a97',1740963600000000,'','산불',NULL,'{"kinds":["산불"],"causes":[{"tag":"산불","words":"산불"}]}'),
('a98',1740963600000000,'','호우',NULL,'{"kinds":["호우"],"causes":[{"tag":"호우","words":"호우"}]}'),
('a99',1740963600000000,'','지진',NULL,'{"kinds":["지진"],"causes":[{"tag":"지진","words":"지진"}]}'),
('t1',1741669261000000,'51150','강풍',NULL,'{"regions":["51150"],"kinds":["강풍"]}');
INSERT INTO news_revisions (article_id, revision, modified_at, replaced_at, title, content) VALUES
('1',1,1740963600000000,1741654800123456,'산불','1보');
INSERT INTO news_runs (id, kind, start_date, open_name, event_id, status, message, added, updated, unchanged, rejected, calls, reading, paused_until, created_at, finished_at, data_set, withheld) VALUES
('01a2c578-709a-748f-be14-94acce4ac913','REGULAR','2025-03-02',NULL,'01a2c578-709a-7587-865c-64ad38f601bc','SUCCESS',NULL,0,0,200,0,1,'{"total":200,"distinct":200,"passes":0,"lastFull":0,"doubtedCap":0,"pass":{"pageSize":200,"done":[1],"failed":null,"error":"","rounds":0,"extra":0,"overflows":true,"rows":200,"distinct":200,"fresh":200,"again":0}}',NULL,1741654800123456,1741654800123456,'ARTICLES',0),
('01a2c578-709a-761f-b493-d86ffaadd657','REGULAR','2025-03-02',NULL,'01a2c578-709a-7685-910f-a98aabe8c379','SUCCESS',NULL,0,0,0,0,1,'{"total":0,"distinct":0,"passes":0,"lastFull":0,"doubtedCap":0,"pass":{"pageSize":1,"done":[1],"failed":null,"error":"","rounds":0,"extra":0,"overflows":false,"rows":0,"distinct":0,"fresh":0,"again":0}}',NULL,1741654800123456,1741654800123456,'TEXTS',0),
('01a2c578-70e1-7151-ac39-217d51ba2bcc','BACKFILL','2025-03-03',NULL,'01a2c578-70e1-71b6-ac66-a1c30efc9c16','SUCCESS',NULL,0,1,199,1,1,'{"total":201,"distinct":201,"passes":0,"lastFull":0,"doubtedCap":0,"pass":{"pageSize":201,"done":[1],"failed":null,"error":"","rounds":0,"extra":0,"overflows":true,"rows":201,"distinct":201,"fresh":201,"again":0}}',NULL,1741654800123456,1741654800123456,'ARTICLES',0),
('01a2c578-70e1-72af-a0d6-733673f97471','BACKFILL','2025-03-03',NULL,'01a2c578-70e1-72db-a673-96a081a2a9de','SUCCESS',NULL,0,0,0,0,1,'{"total":0,"distinct":0,"passes":0,"lastFull":0,"doubtedCap":0,"pass":{"pageSize":1,"done":[1],"failed":null,"error":"","rounds":0,"extra":0,"overflows":false,"rows":0,"distinct":0,"fresh":0,"again":0}}',NULL,1741654800123456,1741654800123456,'TEXTS',0),
('01a2c578-75f5-77af-8d0b-cae0e03917ae','REGULAR','2025-03-05',NULL,'01a2c578-75f5-7865-aa4a-ca7d277f29fa','SUCCESS',NULL,0,0,0,0,1,'{"total":0,"distinct":0,"passes":0,"lastFull":0,"doubtedCap":0,"pass":{"pageSize":1,"done":[1],"failed":null,"error":"","rounds":0,"extra":0,"overflows":false,"rows":0,"distinct":0,"fresh":0,"again":0}}',NULL,1741741200123456,1741741200123456,'ARTICLES',0),
('01a2c578-75f5-78fb-8cf1-3f47f92f60f9','REGULAR','2025-03-02',NULL,'01a2c578-75f5-794a-93b7-35ae2568342f','SUCCESS',NULL,0,0,0,0,1,'{"total":0,"distinct":0,"passes":0,"lastFull":0,"doubtedCap":0,"pass":{"pageSize":1,"done":[1],"failed":null,"error":"","rounds":0,"extra":0,"overflows":false,"rows":0,"distinct":0,"fresh":0,"again":0}}',NULL,1741741200123456,1741741200123456,'TEXTS',0),
('01a2c578-7952-79c8-ab78-59012371b39c','BACKFILL','2025-03-11',NULL,'01a2c578-7952-7a59-aa89-e6ed274a55fe','SUCCESS',NULL,1,0,0,0,1,'{"total":1,"distinct":1,"passes":0,"lastFull":0,"doubtedCap":0,"pass":{"pageSize":1,"done":[1],"failed":null,"error":"","rounds":0,"extra":0,"overflows":true,"rows":1,"distinct":1,"fresh":1,"again":0}}',NULL,1741741261123456,1741741261123456,'ARTICLES',0),
('01a2c578-7952-7b32-9364-80a9ab35c640','BACKFILL','2025-03-11',NULL,'01a2c578-7952-7b61-a446-ba3a0b2b9dec','SUCCESS',NULL,1,0,0,0,1,'{"total":2,"distinct":2,"passes":0,"lastFull":0,"doubtedCap":0,"pass":{"pageSize":2,"done":[1],"failed":null,"error":"","rounds":0,"extra":0,"overflows":true,"rows":2,"distinct":2,"fresh":2,"again":0}}',NULL,1741741261123456,1741741261123456,'TEXTS',1),
('01a2c578-7978-7cfd-a04d-46bd5f56be90','BACKFILL','2025-03-11',NULL,'01a2c578-7978-7d8c-a3a5-fed5974ac836','SUCCESS',NULL,0,0,1,0,1,'{"total":1,"distinct":1,"passes":0,"lastFull":0,"doubtedCap":0,"pass":{"pageSize":1,"done":[1],"failed":null,"error":"","rounds":0,"extra":0,"overflows":true,"rows":1,"distinct":1,"fresh":1,"again":0}}',NULL,1741741261123456,1741741261123456,'ARTICLES',0),
('01a2c578-7978-7ec1-bfc6-d2c909c545c5','BACKFILL','2025-03-11',NULL,'01a2c578-7978-7edb-992f-df44c51573bb','SUCCESS',NULL,0,1,0,0,1,'{"total":2,"distinct":2,"passes":0,"lastFull":0,"doubtedCap":0,"pass":{"pageSize":2,"done":[1],"failed":null,"error":"","rounds":0,"extra":0,"overflows":true,"rows":2,"distinct":2,"fresh":2,"again":0}}',NULL,1741741261123456,1741741261123456,'TEXTS',1),
('01a2c578-7ab3-7c3b-998f-34abcff58e58','BACKFILL','2025-03-12','2025-03-12','01a2c578-7ab3-7cb7-87a6-5a8b79e57f26','RUNNING','the API''s quota for today is used up; the sweep goes on at midnight in Korea',2,0,0,0,2,'{"total":4,"distinct":2,"passes":0,"lastFull":0,"doubtedCap":0,"pass":{"pageSize":2,"done":[1],"failed":null,"error":"","rounds":0,"extra":0,"overflows":false,"rows":2,"distinct":2,"fresh":2,"again":0}}',1741791600000000,1741741323123456,NULL,'ARTICLES',0),
('01a2c578-7ab5-761b-8927-0b3c07b27190','BACKFILL','2025-03-12',NULL,'01a2c578-7ab5-76ab-b63e-19204cc96cb3','SUCCESS',NULL,0,0,0,0,1,'{"total":0,"distinct":0,"passes":0,"lastFull":0,"doubtedCap":0,"pass":{"pageSize":1,"done":[1],"failed":null,"error":"","rounds":0,"extra":0,"overflows":false,"rows":0,"distinct":0,"fresh":0,"again":0}}',NULL,1741741323123456,1741741323123456,'TEXTS',0);
INSERT INTO news_sightings (run_id, row_key, pass) VALUES
('01a2c578-7ab3-7c3b-998f-34abcff58e58','301 2025-03-12',1),
('01a2c578-7ab3-7c3b-998f-34abcff58e58','302 2025-03-12',1);
INSERT INTO news_tagging_lock (id) VALUES
(1);
INSERT INTO news_texts (text_id, sent_at, content, level, recipients, kind, created_at, tag_version) VALUES
(1,1741669261000000,'강풍경보 발효 중. (지어낸 문자)','안전안내','강원특별자치도 강릉시 ','강풍',1741741261123456,1);
INSERT INTO news_versions (article_id, revisions, registered_at, in_index, tag_version) VALUES
('1',1,1740963600123456,0,1),
('10',0,1740963600123456,1,1),
('100',0,1740963600123456,1,1),
('101',0,1740963600123456,1,1),
('102',0,1740963600123456,1,1),
('103',0,1740963600123456,1,1),
('104',0,1740963600123456,1,1),
('105',0,1740963600123456,1,1),
('106',0,1740963600123456,1,1),
('107',0,1740963600123456,1,1),
('108',0,1740963600123456,1,1),
('109',0,1740963600123456,1,1),
('11',0,1740963600123456,1,1),
('110',0,1740963600123456,1,1),
('111',0,1740963600123456,1,1),
('112',0,1740963600123456,1,1),
('113',0,1740963600123456,1,1),
('114',0,1740963600123456,1,1),
('115',0,1740963600123456,1,1),
('116',0,1740963600123456,1,1),
('117',0,1740963600123456,1,1),
('118',0,1740963600123456,1,1),
('119',0,1740963600123456,1,1),
('12',0,1740963600123456,1,1),
('120',0,1740963600123456,1,1),
('121',0,1740963600123456,1,1),
('122',0,1740963600123456,1,1),
('123',0,1740963600123456,1,1),
('124',0,1740963600123456,1,1),
('125',0,1740963600123456,1,1),
('126',0,1740963600123456,1,1),
('127',0,1740963600123456,1,1),
('128',0,1740963600123456,1,1),
('129',0,1740963600123456,1,1),
('13',0,1740963600123456,1,1),
('130',0,1740963600123456,1,1),
('131',0,1740963600123456,1,1),
('132',0,1740963600123456,1,1),
('133',0,1740963600123456,1,1),
('134',0,1740963600123456,1,1),
('135',0,1740963600123456,1,1),
('136',0,1740963600123456,1,1),
('137',0,1740963600123456,1,1),
('138',0,1740963600123456,1,1),
('139',0,1740963600123456,1,1),
('14',0,1740963600123456,1,1),
('140',0,1740963600123456,1,1),
('141',0,1740963600123456,1,1),
('142',0,1740963600123456,1,1),
('143',0,1740963600123456,1,1),
('144',0,1740963600123456,1,1),
('145',0,1740963600123456,1,1),
('146',0,1740963600123456,1,1),
('147',0,1740963600123456,1,1),
('148',0,1740963600123456,1,1),
('149',0,1740963600123456,1,1),
('15',0,1740963600123456,1,1),
('150',0,1740963600123456,1,1),
('151',0,1740963600123456,1,1),
('152',0,1740963600123456,1,1),
('153',0,1740963600123456,1,1),
('154',0,1740963600123456,1,1),
('155',0,1740963600123456,1,1),
('156',0,1740963600123456,1,1),
('157',0,1740963600123456,1,1),
('158',0,1740963600123456,1,1),
('159',0,1740963600123456,1,1),
('16',0,1740963600123456,1,1),
('160',0,1740963600123456,1,1),
('161',0,1740963600123456,1,1),
('162',0,1740963600123456,1,1),
('163',0,1740963600123456,1,1),
('164',0,1740963600123456,1,1),
('165',0,1740963600123456,1,1),
('166',0,1740963600123456,1,1),
('167',0,1740963600123456,1,1),
('168',0,1740963600123456,1,1),
('169',0,1740963600123456,1,1),
('17',0,1740963600123456,1,1),
('170',0,1740963600123456,1,1),
('171',0,1740963600123456,1,1),
('172',0,1740963600123456,1,1),
('173',0,1740963600123456,1,1),
('174',0,1740963600123456,1,1),
('175',0,1740963600123456,1,1),
('176',0,1740963600123456,1,1),
('177',0,1740963600123456,1,1),
('178',0,1740963600123456,1,1),
('179',0,1740963600123456,1,1),
('18',0,1740963600123456,1,1),
('180',0,1740963600123456,1,1),
('181',0,1740963600123456,1,1),
('182',0,1740963600123456,1,1),
('183',0,1740963600123456,1,1),
('184',0,1740963600123456,1,1),
('185',0,1740963600123456,1,1),
('186',0,1740963600123456,1,1),
('187',0,1740963600123456,1,1),
('188',0,1740963600123456,1,1),
('189',0,1740963600123456,1,1),
('19',0,1740963600123456,1,1),
('190',0,1740963600123456,1,1),
('191',0,1740963600123456,1,1),
('192',0,1740963600123456,1,1),
('193',0,1740963600123456,1,1),
('194',0,1740963600123456,1,1),
('195',0,1740963600123456,1,1),
('196',0,1740963600123456,1,1),
('197',0,1740963600123456,1,1),
('198',0,1740963600123456,1,1),
('199',0,1740963600123456,1,1),
('2',0,1740963600123456,1,1),
('20',0,1740963600123456,1,1),
('200',0,1740963600123456,1,1),
('21',0,1740963600123456,1,1),
('22',0,1740963600123456,1,1),
('23',0,1740963600123456,1,1),
('24',0,1740963600123456,1,1),
('25',0,1740963600123456,1,1),
('251',0,1741669261123456,0,1),
('26',0,1740963600123456,1,1),
('27',0,1740963600123456,1,1),
('28',0,1740963600123456,1,1),
('29',0,1740963600123456,1,1),
('3',0,1740963600123456,1,1),
('30',0,1740963600123456,1,1),
('301',0,1741741323123456,0,1),
('302',0,1741741323123456,0,1),
('31',0,1740963600123456,1,1),
('32',0,1740963600123456,1,1),
('33',0,1740963600123456,1,1),
('34',0,1740963600123456,1,1),
('35',0,1740963600123456,1,1),
('36',0,1740963600123456,1,1),
('37',0,1740963600123456,1,1),
('38',0,1740963600123456,1,1),
('39',0,1740963600123456,1,1),
('4',0,1740963600123456,1,1),
('40',0,1740963600123456,1,1),
('41',0,1740963600123456,1,1),
('42',0,1740963600123456,1,1),
('43',0,1740963600123456,1,1),
('44',0,1740963600123456,1,1),
('45',0,1740963600123456,1,1),
('46',0,1740963600123456,1,1),
('47',0,1740963600123456,1,1),
('48',0,1740963600123456,1,1),
('49',0,1740963600123456,1,1),
('5',0,1740963600123456,1,1),
('50',0,1740963600123456,1,1),
('51',0,1740963600123456,1,1),
('52',0,1740963600123456,1,1),
('53',0,1740963600123456,1,1),
('54',0,1740963600123456,1,1),
('55',0,1740963600123456,1,1),
('56',0,1740963600123456,1,1),
('57',0,1740963600123456,1,1),
('58',0,1740963600123456,1,1),
('59',0,1740963600123456,1,1),
('6',0,1740963600123456,1,1),
('60',0,1740963600123456,1,1),
('61',0,1740963600123456,1,1),
('62',0,1740963600123456,1,1),
('63',0,1740963600123456,1,1),
('64',0,1740963600123456,1,1),
('65',0,1740963600123456,1,1),
('66',0,1740963600123456,1,1),
('67',0,1740963600123456,1,1),
('68',0,1740963600123456,1,1),
('69',0,1740963600123456,1,1),
('7',0,1740963600123456,1,1),
('70',0,1740963600123456,1,1),
('71',0,1740963600123456,1,1),
('72',0,1740963600123456,1,1),
('73',0,1740963600123456,1,1),
('74',0,1740963600123456,1,1),
('75',0,1740963600123456,1,1),
('76',0,1740963600123456,1,1),
('77',0,1740963600123456,1,1),
('78',0,1740963600123456,1,1),
('79',0,1740963600123456,1,1),
('8',0,1740963600123456,1,1),
('80',0,1740963600123456,1,1),
('81',0,1740963600123456,1,1),
('82',0,1740963600123456,1,1),
('83',0,1740963600123456,1,1),
('84',0,1740963600123456,1,1),
('85',0,1740963600123456,1,1),
('86',0,1740963600123456,1,1),
('87',0,1740963600123456,1,1),
('88',0,1740963600123456,1,1),
('89',0,1740963600123456,1,1),
('9',0,1740963600123456,1,1),
('90',0,1740963600123456,1,1),
('91',0,1740963600123456,1,1),
('92',0,1740963600123456,1,1),
('93',0,1740963600123456,1,1),
('94',0,1740963600123456,1,1),
('95',0,1740963600123456,1,1),
('96',0,1740963600123456,1,1),
('97',0,1740963600123456,1,1),
('98',0,1740963600123456,1,1),
('99',0,1740963600123456,1,1);
INSERT INTO notification_devices (id, user_id, token, registration) VALUES
('1d481b898e30132246172e3f569f47fb','01a2c578-7371-7f1e-9b0e-b2095f8a1e75','an-invented-device','01a2c578-7531-7c9e-bccf-84794ef7c3bc');
INSERT INTO notification_notices (id, reader, kind, about, facts, revision, created_at) VALUES
('01a2c578-70c7-7680-adba-fd489594c278','admins','DAILY_REPORT','2025-03-10','{"day":{"date":"2025-03-10","totalOrders":0,"totalSales":0,"avgOrder":0,"topProducts":[],"revision":1}}',1,1741654800123456),
('01a2c578-753c-76d6-879e-afacd347a578','01a2c578-7371-7f1e-9b0e-b2095f8a1e75','ORDER_CONFIRMED','01a2c578-7538-71b4-a6e2-45955cd3c479','{"name":"보성 녹차","amount":36000}',0,1741654800123456),
('01a2c578-753c-7e75-bf0c-c4b938c35692','01a2c578-7371-7f1e-9b0e-b2095f8a1e75','PAYMENT_REQUESTED','01a2c578-7538-71b4-a6e2-45955cd3c479','{"amount":36000}',0,1741654800123456),
('01a2c578-754c-7b27-bb17-9012ada3b580','01a2c578-7371-7f1e-9b0e-b2095f8a1e75','ORDER_CONFIRMED','01a2c578-754b-789c-953d-cfaa4fc640de','{"name":"보성 녹차","amount":36000}',0,1741654800123456),
('01a2c578-754d-7097-b543-d31989cc291d','01a2c578-7371-7f1e-9b0e-b2095f8a1e75','PAYMENT_REQUESTED','01a2c578-754b-789c-953d-cfaa4fc640de','{"amount":36000}',0,1741654800123456),
('01a2c578-7571-73f3-b8cb-2374f41ccc29','01a2c578-7371-7f1e-9b0e-b2095f8a1e75','PAYMENT_COMPLETED','01a2c578-7538-71b4-a6e2-45955cd3c479','{"amount":36000}',0,1741654800123456),
('01a2c578-758a-7859-8124-a8129d85804a','01a2c578-7371-7f1e-9b0e-b2095f8a1e75','PAYMENT_COMPLETED','01a2c578-754b-789c-953d-cfaa4fc640de','{"amount":36000}',0,1741654800123456),
('01a2c578-75a6-777b-a1de-2b38328b26e7','01a2c578-7371-7f1e-9b0e-b2095f8a1e75','ORDER_CANCELLED','01a2c578-754b-789c-953d-cfaa4fc640de','{"cancelReason":"REQUESTED"}',0,1741654800123456),
('01a2c578-75b9-75b2-87b3-391ee31459a1','01a2c578-7371-7f1e-9b0e-b2095f8a1e75','REFUNDED','01a2c578-754b-789c-953d-cfaa4fc640de','{"amount":36000}',0,1741654800123456),
('01a2c578-7660-707c-a1a2-cc8dd99d34a3','admins','DAILY_REPORT','2025-03-11','{"day":{"date":"2025-03-11","totalOrders":1,"totalSales":36000,"avgOrder":36000,"topProducts":[{"productId":"01a2c578-7368-7923-9e3b-f8c3ccb32a70","name":"보성 녹차","qty":2,"sales":36000}],"revision":1}}',1,1741741200123456),
('01a2c578-77f7-7c05-81df-9f512fbf3e97','01a2c578-7371-7f1e-9b0e-b2095f8a1e75','ORDER_CONFIRMED','01a2c578-77f3-768d-8ed0-123923e8b2ca','{"name":"보성 녹차","amount":36000}',0,1741741200123456),
('01a2c578-77f8-71ca-a5d9-42974b2e7061','01a2c578-7371-7f1e-9b0e-b2095f8a1e75','PAYMENT_REQUESTED','01a2c578-77f3-768d-8ed0-123923e8b2ca','{"amount":36000}',0,1741741200123456),
('01a2c578-77fa-7c27-a55a-cc554b01bdec','01a2c578-7371-7f1e-9b0e-b2095f8a1e75','PAYMENT_COMPLETED','01a2c578-77f3-768d-8ed0-123923e8b2ca','{"amount":36000}',0,1741741200123456),
('01a2c578-798f-74d3-8d39-fef48918fba6','01a2c578-7371-7f1e-9b0e-b2095f8a1e75','ORDER_CONFIRMED','01a2c578-798e-7302-a6c9-7b9a45c7a267','{"name":"보성 녹차","amount":36000}',0,1741741261123456),
('01a2c578-798f-7937-9cc6-f5ebf65d3783','01a2c578-7371-7f1e-9b0e-b2095f8a1e75','PAYMENT_REQUESTED','01a2c578-798e-7302-a6c9-7b9a45c7a267','{"amount":36000}',0,1741741261123456),
('01a2c578-7a5d-79e2-9d0d-c76d232d0dea','01a2c578-7371-7f1e-9b0e-b2095f8a1e75','ORDER_CONFIRMED','01a2c578-7a5c-7581-855e-adab82f3f827','{"name":"보성 녹차","amount":36000}',0,1741741323123456),
('01a2c578-7a5e-711d-a52e-682f9bc91375','01a2c578-7371-7f1e-9b0e-b2095f8a1e75','PAYMENT_REQUESTED','01a2c578-7a5c-7581-855e-adab82f3f827','{"amount":36000}',0,1741741323123456),
('01a2c578-7a74-7e09-bf46-f0b8138a9925','01a2c578-7371-7f1e-9b0e-b2095f8a1e75','ORDER_CONFIRMED','01a2c578-7a73-7dd4-ace2-8914c2acda0b','{"name":"보성 녹차","amount":36000}',0,1741741323123456),
('01a2c578-7a75-727e-9ada-b9ac846f6fcf','01a2c578-7371-7f1e-9b0e-b2095f8a1e75','PAYMENT_REQUESTED','01a2c578-7a73-7dd4-ace2-8914c2acda0b','{"amount":36000}',0,1741741323123456);
INSERT INTO notification_orders (id, stage, created_at) VALUES
('01a2c578-7538-71b4-a6e2-45955cd3c479',1,1741654800123456),
('01a2c578-754b-789c-953d-cfaa4fc640de',2,1741654800123456),
('01a2c578-77f3-768d-8ed0-123923e8b2ca',1,1741741200123456),
('01a2c578-798e-7302-a6c9-7b9a45c7a267',0,1741741261123456),
('01a2c578-7a5c-7581-855e-adab82f3f827',0,1741741323123456),
('01a2c578-7a73-7dd4-ace2-8914c2acda0b',0,1741741323123456);
INSERT INTO notification_users (id, email, language, version) VALUES
('01a2c578-716d-7c59-bf2b-654c261274c0','seller@example.com','',2),
('01a2c578-7371-7f1e-9b0e-b2095f8a1e75','buyer@example.com','',1);
INSERT INTO operator_sessions (secret_hash, token_hash, expires_at) VALUES
('768b0c7adf6580f7c9625056ebbedbda452265f9b2a9765698703bcdb4a29836','4576e3c75b4c8c8a10501286837c73b79957ff2326556aa1a86dee03a5958646',1741744923123456);
INSERT INTO operator_tokens (id, name, scope, secret_hash, first_admin, created_at, revoked_at) VALUES
(1,'invented read','read','d174c9fd3a5dcb95d251598b8afaa908375191a631781eb3b5a0d28758bc39dd',NULL,1740963600123456,NULL),
(2,'invented trigger','trigger','feccf1de45251d11ac491110e514d465d59247e503a2f1cec825d31fc90b3f57',NULL,1740963600123456,NULL),
(3,'invented feed','feed','f8b18849f8dcf78d8a614f6f9915bc4d581c564a58096759bd2706767804dc2e',NULL,1740963600123456,NULL),
(4,'invented metrics','metrics','1b1191bd3adbde4a436183933dbe4e2c85bbf3b21dde25d3d8b2f276703148d8',NULL,1740963600123456,NULL),
(5,'revoked','read','c96a0d975d74e966106437add0da07995fbeecc11f6606e2d8e50ce6ccb3f003',NULL,1740963600123456,1740963600123456),
(6,'invented admin','admin','4576e3c75b4c8c8a10501286837c73b79957ff2326556aa1a86dee03a5958646',NULL,1740963600123456,NULL);
INSERT INTO order_customers (id, last_order_at) VALUES
('01a2c578-7371-7f1e-9b0e-b2095f8a1e75',1741741323123456);
INSERT INTO order_days (day, stale, readings, published, figures) VALUES
('2025-03-10',0,1,1,'{"date":"2025-03-10","totalOrders":0,"totalSales":0,"avgOrder":0,"topProducts":[],"revision":1}'),
('2025-03-11',0,1,1,'{"date":"2025-03-11","totalOrders":1,"totalSales":36000,"avgOrder":36000,"topProducts":[{"productId":"01a2c578-7368-7923-9e3b-f8c3ccb32a70","name":"보성 녹차","qty":2,"sales":36000}],"revision":1}');
INSERT INTO order_lines (order_id, line_no, product_id, qty, price, name) VALUES
('01a2c578-7538-71b4-a6e2-45955cd3c479',0,'01a2c578-7368-7923-9e3b-f8c3ccb32a70',2,18000,'보성 녹차'),
('01a2c578-754b-789c-953d-cfaa4fc640de',0,'01a2c578-7368-7923-9e3b-f8c3ccb32a70',2,18000,'보성 녹차'),
('01a2c578-77f3-768d-8ed0-123923e8b2ca',0,'01a2c578-7368-7923-9e3b-f8c3ccb32a70',2,18000,'보성 녹차'),
('01a2c578-798e-7302-a6c9-7b9a45c7a267',0,'01a2c578-7368-7923-9e3b-f8c3ccb32a70',2,18000,'보성 녹차'),
('01a2c578-7a5c-7581-855e-adab82f3f827',0,'01a2c578-7368-7923-9e3b-f8c3ccb32a70',2,18000,'보성 녹차'),
('01a2c578-7a73-7dd4-ace2-8914c2acda0b',0,'01a2c578-7368-7923-9e3b-f8c3ccb32a70',2,18000,'보성 녹차');
INSERT INTO order_products (id, store_id, name, price, status, version) VALUES
('01a2c578-7368-7923-9e3b-f8c3ccb32a70','01a2c578-735e-7b6e-ab27-2bb73b1f343b','보성 녹차',18000,'SELLING',1);
INSERT INTO order_stores (id, owner_id, closed, version) VALUES
('01a2c578-735e-7b6e-ab27-2bb73b1f343b','01a2c578-716d-7c59-bf2b-654c261274c0',0,1);
INSERT INTO orders (id, user_id, store_id, store_owner_id, status, unpaid, refunding, items, total_amount, payment_id, cancelled_reason, history, created_at, updated_at, charged_amount, refunded_amount, refund_pending) VALUES
('01a2c578-7538-71b4-a6e2-45955cd3c479','01a2c578-7371-7f1e-9b0e-b2095f8a1e75','01a2c578-735e-7b6e-ab27-2bb73b1f343b','01a2c578-716d-7c59-bf2b-654c261274c0','PAYMENT_COMPLETED',0,0,'[{"productId":"01a2c578-7368-7923-9e3b-f8c3ccb32a70","qty":2}]',36000,'01a2c578-753c-78dd-8af9-b1a0c8dfd6a4',NULL,'[{"status":"ORDER_CREATED","cause":"customer","at":"2025-03-11T01:00:00.123456Z"},{"status":"ORDER_CONFIRMED","cause":"stock.reserved","at":"2025-03-11T01:00:00.123456Z"},{"status":"PAYMENT_WAIT","cause":"payment.created","at":"2025-03-11T01:00:00.123456Z"},{"status":"PAYMENT_COMPLETED","cause":"payment.completed","at":"2025-03-11T01:00:00.123456Z"}]',1741654800123456,1741654800123456,0,0,0),
('01a2c578-754b-789c-953d-cfaa4fc640de','01a2c578-7371-7f1e-9b0e-b2095f8a1e75','01a2c578-735e-7b6e-ab27-2bb73b1f343b','01a2c578-716d-7c59-bf2b-654c261274c0','ORDER_CANCELLED',0,0,'[{"productId":"01a2c578-7368-7923-9e3b-f8c3ccb32a70","qty":2}]',36000,'01a2c578-754c-7c3b-aeac-64729e6ed5a7','REQUESTED','[{"status":"ORDER_CREATED","cause":"customer","at":"2025-03-11T01:00:00.123456Z"},{"status":"ORDER_CONFIRMED","cause":"stock.reserved","at":"2025-03-11T01:00:00.123456Z"},{"status":"PAYMENT_WAIT","cause":"payment.created","at":"2025-03-11T01:00:00.123456Z"},{"status":"PAYMENT_COMPLETED","cause":"payment.completed","at":"2025-03-11T01:00:00.123456Z"},{"status":"ORDER_CANCELLED","cause":"store","by":"user 01a2c578-716d-7c59-bf2b-654c261274c0","at":"2025-03-11T01:00:00.123456Z"}]',1741654800123456,1741654800123456,36000,36000,0),
('01a2c578-77f3-768d-8ed0-123923e8b2ca','01a2c578-7371-7f1e-9b0e-b2095f8a1e75','01a2c578-735e-7b6e-ab27-2bb73b1f343b','01a2c578-716d-7c59-bf2b-654c261274c0','PAYMENT_COMPLETED',0,0,'[{"productId":"01a2c578-7368-7923-9e3b-f8c3ccb32a70","qty":2}]',36000,'01a2c578-77f7-7d25-89b0-e45d069f8e4a',NULL,'[{"status":"ORDER_CREATED","cause":"customer","at":"2025-03-12T01:00:00.123456Z"},{"status":"ORDER_CONFIRMED","cause":"stock.reserved","at":"2025-03-12T01:00:00.123456Z"},{"status":"PAYMENT_WAIT","cause":"payment.created","at":"2025-03-12T01:00:00.123456Z"},{"status":"PAYMENT_COMPLETED","cause":"payment.completed","at":"2025-03-12T01:00:00.123456Z"}]',1741741200123456,1741741200123456,36000,2000,0),
('01a2c578-798e-7302-a6c9-7b9a45c7a267','01a2c578-7371-7f1e-9b0e-b2095f8a1e75','01a2c578-735e-7b6e-ab27-2bb73b1f343b','01a2c578-716d-7c59-bf2b-654c261274c0','PAYMENT_WAIT',1,0,'[{"productId":"01a2c578-7368-7923-9e3b-f8c3ccb32a70","qty":2}]',36000,'01a2c578-798f-75ce-96a7-7007585f0dc6',NULL,'[{"status":"ORDER_CREATED","cause":"customer","at":"2025-03-12T01:01:01.123456Z"},{"status":"ORDER_CONFIRMED","cause":"stock.reserved","at":"2025-03-12T01:01:01.123456Z"},{"status":"PAYMENT_WAIT","cause":"payment.created","at":"2025-03-12T01:01:01.123456Z"}]',1741741261123456,1741741261123456,0,0,0),
('01a2c578-7a5c-7581-855e-adab82f3f827','01a2c578-7371-7f1e-9b0e-b2095f8a1e75','01a2c578-735e-7b6e-ab27-2bb73b1f343b','01a2c578-716d-7c59-bf2b-654c261274c0','PAYMENT_WAIT',1,0,'[{"productId":"01a2c578-7368-7923-9e3b-f8c3ccb32a70","qty":2}]',36000,'01a2c578-7a5d-7b03-8391-24a967c0c7f6',NULL,'[{"status":"ORDER_CREATED","cause":"customer","at":"2025-03-12T01:02:03.123456Z"},{"status":"ORDER_CONFIRMED","cause":"stock.reserved","at":"2025-03-12T01:02:03.123456Z"},{"status":"PAYMENT_WAIT","cause":"payment.created","at":"2025-03-12T01:02:03.123456Z"}]',1741741323123456,1741741323123456,0,0,0),
('01a2c578-7a73-7dd4-ace2-8914c2acda0b','01a2c578-7371-7f1e-9b0e-b2095f8a1e75','01a2c578-735e-7b6e-ab27-2bb73b1f343b','01a2c578-716d-7c59-bf2b-654c261274c0','PAYMENT_WAIT',1,0,'[{"productId":"01a2c578-7368-7923-9e3b-f8c3ccb32a70","qty":2}]',36000,'01a2c578-7a74-7f13-91a9-fa6eea9d4eaf',NULL,'[{"status":"ORDER_CREATED","cause":"customer","at":"2025-03-12T01:02:03.123456Z"},{"status":"ORDER_CONFIRMED","cause":"stock.reserved","at":"2025-03-12T01:02:03.123456Z"},{"status":"PAYMENT_WAIT","cause":"payment.created","at":"2025-03-12T01:02:03.123456Z"}]',1741741323123456,1741741323123456,0,0,0),
('01a2c578-7bb7-7c89-bbc3-cce8feef0d3f','01a2c578-7371-7f1e-9b0e-b2095f8a1e75','01a2c578-735e-7b6e-ab27-2bb73b1f343b','01a2c578-716d-7c59-bf2b-654c261274c0','ORDER_CREATED',1,0,'[{"productId":"01a2c578-7368-7923-9e3b-f8c3ccb32a70","qty":2}]',NULL,NULL,NULL,'[{"status":"ORDER_CREATED","cause":"customer","at":"2025-03-12T01:02:03.123456Z"}]',1741741323123456,1741741323123456,0,0,0);
INSERT INTO payment_reconciliations (key_fingerprint, began_at, read_up_to, compared_at, agreed_at) VALUES
('b1734f5df2b6deb6fb1ee99474cc53ba',1740963600123456,1741741200123456,1741741200123456,1741741200123456);
INSERT INTO payment_unknown_charges (payment_key, order_id, held_amount, transactions, alert_id, found_at) VALUES
('tbox_RMLSRQPYZQKJXVGFAMIIUW6ZFF','an-order-of-another-system',5000,'tbox_RMLSRQPYZQKJXVGFAMIIUW6ZFF_0
',6,1741741200123456);
INSERT INTO payments (id, order_id, user_id, store_owner_id, order_name, amount, status, presented_key, payment_key, method, cancel_reason, unsettled, failure_reason, toss_code, toss_message, approved_amount, approved_at, refunded_at, refund_note, stock_confirmed_at, problem, pursuit, check_at, ordered_at, created_at, updated_at, refunded_amount, accepted_refund, recorded_by, refund_late_at) VALUES
('01a2c578-753c-78dd-8af9-b1a0c8dfd6a4','01a2c578-7538-71b4-a6e2-45955cd3c479','01a2c578-7371-7f1e-9b0e-b2095f8a1e75','01a2c578-716d-7c59-bf2b-654c261274c0','보성 녹차',36000,'PAYMENT_COMPLETED','tbox_EBGLSSNP5W5LRQU3RBCD77O7QX','tbox_EBGLSSNP5W5LRQU3RBCD77O7QX','카드',NULL,0,NULL,NULL,NULL,36000,1741654800000000,NULL,NULL,1741654800123456,NULL,'{"asked":1,"begun":1,"ended":1,"confirms":{"sent":true},"since":"2025-03-11T01:00:00.123456Z","lastConfirmAt":"2025-03-11T01:00:00.123456Z","giveUpAt":"2025-03-11T01:02:00.123456Z","transactions":"tbox_EBGLSSNP5W5LRQU3RBCD77O7QX_0\n"}',NULL,1741654800123456,1741654800123456,1741654800123456,0,0,NULL,NULL),
('01a2c578-754c-7c3b-aeac-64729e6ed5a7','01a2c578-754b-789c-953d-cfaa4fc640de','01a2c578-7371-7f1e-9b0e-b2095f8a1e75','01a2c578-716d-7c59-bf2b-654c261274c0','보성 녹차',36000,'PAYMENT_CANCELLED','tbox_XOPG2G4SL6O3VK24MXX6EKEQPJ','tbox_XOPG2G4SL6O3VK24MXX6EKEQPJ','카드','REQUESTED',0,NULL,NULL,NULL,36000,1741654800000000,1741654800123456,NULL,1741654800123456,NULL,'{"asked":2,"begun":2,"ended":2,"confirms":{"sent":true},"refunds":{"sent":true},"since":"2025-03-11T01:00:00.123456Z","lastConfirmAt":"2025-03-11T01:00:00.123456Z","giveUpAt":"2025-03-11T01:02:00.123456Z","transactions":"tbox_XOPG2G4SL6O3VK24MXX6EKEQPJ_0\ntbox_XOPG2G4SL6O3VK24MXX6EKEQPJ_1\n","published":{"charged":36000,"refunded":36000}}',NULL,1741654800123456,1741654800123456,1741654800123456,36000,0,NULL,NULL),
('01a2c578-77f7-7d25-89b0-e45d069f8e4a','01a2c578-77f3-768d-8ed0-123923e8b2ca','01a2c578-7371-7f1e-9b0e-b2095f8a1e75','01a2c578-716d-7c59-bf2b-654c261274c0','보성 녹차',36000,'PAYMENT_COMPLETED','tbox_22Q67DMUTRFUTGNAT2WTFOGI45','tbox_22Q67DMUTRFUTGNAT2WTFOGI45','카드',NULL,0,NULL,NULL,NULL,36000,1741741200000000,NULL,NULL,1741741200123456,NULL,'{"asked":1,"begun":1,"ended":1,"confirms":{"sent":true},"since":"2025-03-12T01:00:00.123456Z","lastConfirmAt":"2025-03-12T01:00:00.123456Z","giveUpAt":"2025-03-12T01:02:00.123456Z","transactions":"tbox_22Q67DMUTRFUTGNAT2WTFOGI45_0\ntbox_22Q67DMUTRFUTGNAT2WTFOGI45_1\n","published":{"charged":36000,"refunded":2000}}',NULL,1741741200123456,1741741200123456,1741741200123456,2000,2000,'token 6 (invented admin)',NULL),
('01a2c578-798f-75ce-96a7-7007585f0dc6','01a2c578-798e-7302-a6c9-7b9a45c7a267','01a2c578-7371-7f1e-9b0e-b2095f8a1e75','01a2c578-716d-7c59-bf2b-654c261274c0','보성 녹차',36000,'PAYMENT_WAIT',NULL,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{}',NULL,1741741261123456,1741741261123456,1741741261123456,0,0,NULL,NULL),
('01a2c578-7a5d-7b03-8391-24a967c0c7f6','01a2c578-7a5c-7581-855e-adab82f3f827','01a2c578-7371-7f1e-9b0e-b2095f8a1e75','01a2c578-716d-7c59-bf2b-654c261274c0','보성 녹차',36000,'PAYMENT_WAIT',NULL,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{}',NULL,1741741323123456,1741741323123456,1741741323123456,0,0,NULL,NULL),
('01a2c578-7a74-7f13-91a9-fa6eea9d4eaf','01a2c578-7a73-7dd4-ace2-8914c2acda0b','01a2c578-7371-7f1e-9b0e-b2095f8a1e75','01a2c578-716d-7c59-bf2b-654c261274c0','보성 녹차',36000,'PAYMENT_REQUEST','tbox_HEKIKUDXJJ7U3A37E24YECRNBI',NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"asked":1,"begun":1,"ended":1,"confirms":{"sent":true},"since":"2025-03-12T01:02:03.123456Z","lastConfirmAt":"2025-03-12T01:02:03.123456Z","giveUpAt":"2025-03-12T01:04:03.123456Z","stuckSince":"2025-03-12T01:02:03.123456Z"}',1741741324123456,1741741323123456,1741741323123456,1741741323123456,0,0,NULL,NULL);
INSERT INTO product_stores (id, owner_id, deleted, version) VALUES
('01a2c578-735e-7b6e-ab27-2bb73b1f343b','01a2c578-716d-7c59-bf2b-654c261274c0',0,1);
INSERT INTO products (id, store_id, owner_id, sku, name, search_text, price, stock, movements, status, hidden, retired, version, created_at, updated_at) VALUES
('01a2c578-7368-7923-9e3b-f8c3ccb32a70','01a2c578-735e-7b6e-ab27-2bb73b1f343b','01a2c578-716d-7c59-bf2b-654c261274c0','001','보성 녹차','보성 녹차
001',18000,54,9,'SELLING',0,0,1,1741654800123456,1741741323123456);
INSERT INTO reservations (order_id, status, items, created_at, updated_at) VALUES
('01a2c578-7538-71b4-a6e2-45955cd3c479','CONFIRMED','[{"productId":"01a2c578-7368-7923-9e3b-f8c3ccb32a70","qty":2,"name":"보성 녹차","price":18000}]',1741654800123456,1741654800123456),
('01a2c578-754b-789c-953d-cfaa4fc640de','RELEASED','[{"productId":"01a2c578-7368-7923-9e3b-f8c3ccb32a70","qty":2,"name":"보성 녹차","price":18000}]',1741654800123456,1741654800123456),
('01a2c578-77f3-768d-8ed0-123923e8b2ca','CONFIRMED','[{"productId":"01a2c578-7368-7923-9e3b-f8c3ccb32a70","qty":2,"name":"보성 녹차","price":18000}]',1741741200123456,1741741200123456),
('01a2c578-798e-7302-a6c9-7b9a45c7a267','RESERVED','[{"productId":"01a2c578-7368-7923-9e3b-f8c3ccb32a70","qty":2,"name":"보성 녹차","price":18000}]',1741741261123456,1741741261123456),
('01a2c578-7a5c-7581-855e-adab82f3f827','RESERVED','[{"productId":"01a2c578-7368-7923-9e3b-f8c3ccb32a70","qty":2,"name":"보성 녹차","price":18000}]',1741741323123456,1741741323123456),
('01a2c578-7a73-7dd4-ace2-8914c2acda0b','RESERVED','[{"productId":"01a2c578-7368-7923-9e3b-f8c3ccb32a70","qty":2,"name":"보성 녹차","price":18000}]',1741741323123456,1741741323123456);
INSERT INTO schema_alert (id, version_id, is_applied, tstamp) VALUES
(1,0,1,'2026-12-30 05:42:13'),
(2,1,1,'2026-12-30 05:42:13');
INSERT INTO schema_analytics (id, version_id, is_applied, tstamp) VALUES
(1,0,1,'2026-12-30 05:42:13'),
(2,1,1,'2026-12-30 05:42:14');
INSERT INTO schema_audit (id, version_id, is_applied, tstamp) VALUES
(1,0,1,'2026-12-30 05:42:13'),
(2,1,1,'2026-12-30 05:42:13');
INSERT INTO schema_bus (id, version_id, is_applied, tstamp) VALUES
(1,0,1,'2026-12-30 05:42:13'),
(2,1,1,'2026-12-30 05:42:13');
INSERT INTO schema_crawl (id, version_id, is_applied, tstamp) VALUES
(1,0,1,'2026-12-30 05:42:13'),
(2,1,1,'2026-12-30 05:42:13'),
(3,2,1,'2026-12-30 05:42:13'),
(4,3,1,'2026-12-30 05:42:14'),
(5,4,1,'2026-12-30 05:42:14');
INSERT INTO schema_cron (id, version_id, is_applied, tstamp) VALUES
(1,0,1,'2026-12-30 05:42:13'),
(2,1,1,'2026-12-30 05:42:13');
INSERT INTO schema_news (id, version_id, is_applied, tstamp) VALUES
(1,0,1,'2026-12-30 05:42:13'),
(2,1,1,'2026-12-30 05:42:14'),
(3,2,1,'2026-12-30 05:42:14'),
(4,3,1,'2026-12-30 05:42:14');
INSERT INTO schema_notification (id, version_id, is_applied, tstamp) VALUES
(1,0,1,'2026-12-30 05:42:13'),
(2,1,1,'2026-12-30 05:42:14');
INSERT INTO schema_once (id, version_id, is_applied, tstamp) VALUES
(1,0,1,'2026-12-30 05:42:13'),
(2,1,1,'2026-12-30 05:42:13');
INSERT INTO schema_order (id, version_id, is_applied, tstamp) VALUES
(1,0,1,'2026-12-30 05:42:13'),
(2,1,1,'2026-12-30 05:42:14'),
(3,2,1,'2026-12-30 05:42:14');
INSERT INTO schema_payment (id, version_id, is_applied, tstamp) VALUES
(1,0,1,'2026-12-30 05:42:13'),
(2,1,1,'2026-12-30 05:42:14'),
(3,2,1,'2026-12-30 05:42:14');
INSERT INTO schema_product (id, version_id, is_applied, tstamp) VALUES
(1,0,1,'2026-12-30 05:42:13'),
(2,1,1,'2026-12-30 05:42:14'),
(3,2,1,'2026-12-30 05:42:14');
INSERT INTO schema_store (id, version_id, is_applied, tstamp) VALUES
(1,0,1,'2026-12-30 05:42:13'),
(2,1,1,'2026-12-30 05:42:14');
INSERT INTO schema_token (id, version_id, is_applied, tstamp) VALUES
(1,0,1,'2026-12-30 05:42:13'),
(2,1,1,'2026-12-30 05:42:13'),
(3,2,1,'2026-12-30 05:42:13');
INSERT INTO schema_user (id, version_id, is_applied, tstamp) VALUES
(1,0,1,'2026-12-30 05:42:13'),
(2,1,1,'2026-12-30 05:42:14'),
(3,2,1,'2026-12-30 05:42:14');
INSERT INTO schema_watch (id, version_id, is_applied, tstamp) VALUES
(1,0,1,'2026-12-30 05:42:13'),
(2,1,1,'2026-12-30 05:42:13');
INSERT INTO schema_webhook (id, version_id, is_applied, tstamp) VALUES
(1,0,1,'2026-12-30 05:42:13'),
(2,1,1,'2026-12-30 05:42:13'),
(3,2,1,'2026-12-30 05:42:13');
INSERT INTO stock_ledger (product_id, seq, kind, delta, stock_after, order_id, user_id, reason, created_at) VALUES
('01a2c578-7368-7923-9e3b-f8c3ccb32a70',1,'OPENING',50,50,NULL,'01a2c578-716d-7c59-bf2b-654c261274c0',NULL,1741654800123456),
('01a2c578-7368-7923-9e3b-f8c3ccb32a70',2,'RESERVE',-2,48,'01a2c578-7538-71b4-a6e2-45955cd3c479',NULL,NULL,1741654800123456),
('01a2c578-7368-7923-9e3b-f8c3ccb32a70',3,'RESERVE',-2,46,'01a2c578-754b-789c-953d-cfaa4fc640de',NULL,NULL,1741654800123456),
('01a2c578-7368-7923-9e3b-f8c3ccb32a70',4,'RELEASE',2,48,'01a2c578-754b-789c-953d-cfaa4fc640de',NULL,NULL,1741654800123456),
('01a2c578-7368-7923-9e3b-f8c3ccb32a70',5,'RESERVE',-2,46,'01a2c578-77f3-768d-8ed0-123923e8b2ca',NULL,NULL,1741741200123456),
('01a2c578-7368-7923-9e3b-f8c3ccb32a70',6,'ADJUSTMENT',14,60,NULL,'00000000-0000-0000-0000-000000000000','import',1741741200123456),
('01a2c578-7368-7923-9e3b-f8c3ccb32a70',7,'RESERVE',-2,58,'01a2c578-798e-7302-a6c9-7b9a45c7a267',NULL,NULL,1741741261123456),
('01a2c578-7368-7923-9e3b-f8c3ccb32a70',8,'RESERVE',-2,56,'01a2c578-7a5c-7581-855e-adab82f3f827',NULL,NULL,1741741323123456),
('01a2c578-7368-7923-9e3b-f8c3ccb32a70',9,'RESERVE',-2,54,'01a2c578-7a73-7dd4-ace2-8914c2acda0b',NULL,NULL,1741741323123456);
INSERT INTO stores (id, owner_id, name, status, version, created_at, deleted_at) VALUES
('01a2c578-735e-7b6e-ab27-2bb73b1f343b','01a2c578-716d-7c59-bf2b-654c261274c0','달빛 찻집','ACTIVE',1,1741654800123456,NULL);
INSERT INTO token_revocations (subject, version, expires_at) VALUES
('01a2c578-7371-7f1e-9b0e-b2095f8a1e75',1,1741828500123456),
('9421a52c6db8f83d2da002690c70d5508161448fa8fce27ec35f9807b01a9646',9223372036854775807,1741828500123456);
INSERT INTO user_refresh_tokens (token_hash, user_id, expires_at, sign_in) VALUES
('267dc7c2e683a785c5425943cd5e1bfd42a4f77eabe14a2ae3bda91ebaa0198c','01a2c578-716d-7c59-bf2b-654c261274c0',1744246800123456,'1cdfbbe1282b36b05fee0b8772d4e273b803425758820f5ec1a9e101a061f049'),
('9466b83cdce6c9998e5ddb856898321d2e98ff1eca120bae9cfc9ebcf3ba8725','01a2c578-7371-7f1e-9b0e-b2095f8a1e75',1744246800123456,'d9b8de2275a3498e8923751ee4943d6b9bbe98b09b1a9d073db729c3070a198d'),
('c48b9c60071f6fb02e31734a759422156c83c065731950aeab0feff4ee6f24a3','01a2c578-7371-7f1e-9b0e-b2095f8a1e75',1744333200123456,'5abb11705d0a79ff663da4a39bd4f2f5cdc98a1eb2b5e0e7e80919de0b846026');
INSERT INTO users (id, email, password_hash, name, language, role, version, created_at, demoted) VALUES
('01a2c578-716d-7c59-bf2b-654c261274c0','seller@example.com','$argon2id$v=19$m=19456,t=2,p=1$A6DJSCYvVHLYJ38qvzpyuA$8KzBu3aYSGPFuetaWYvw1Y3EdPYxZNWDN0jZ62VlXCA','박지우','','OWNER',2,1741654800123456,0),
('01a2c578-7371-7f1e-9b0e-b2095f8a1e75','buyer@example.com','$argon2id$v=19$m=19456,t=2,p=1$yYpk3vrIyTf9THnw7Sd/2w$uy71mmvjYZVixVUaXuRHQmN/gEp1OLA09E0yNJEJbvM','','','CUSTOMER',1,1741654800123456,0);
INSERT INTO watch_channels (watch_id, channel, address, told_batch, told_until, streak, next_at, event_id, message_id, failures, last_error, last_sent_at) VALUES
(1,'SLACK','http://outside.invalid/news-watch',0,1741741200123456,0,1741741200123456,NULL,NULL,0,NULL,NULL),
(2,'SLACK','http://outside.invalid/watch',1,1741741261123456,1,1741741276123456,NULL,NULL,0,NULL,1741741261123456),
(3,'SLACK','http://outside.invalid/watch',0,1741741200123456,0,1741741200123456,NULL,NULL,0,NULL,NULL);
INSERT INTO watch_matches (id, watch_id, match_key, batch, match_rank, title, detail, url, data_json, recorded_at) VALUES
(1,2,'01a2c578-790c-7c33-b6da-e94a1c41e8e6 1000000000001 moved -1',1,2923115,'Maison Orvelle Quilted Jacket','USD 260 → USD 19.99 (-92.3%) · Invented shop 3','http://shopify.invalid/products/quilted-jacket-7100000001','{"itemNo":1000000000001,"sellerId":3,"type":"PRICE","field":"price","old":260,"new":19.99,"runId":"01a2c578-790c-7c33-b6da-e94a1c41e8e6","detectedAt":"2025-03-12T01:00:01.123456Z","productName":"Quilted Jacket","brandName":"Maison Orvelle","sellerName":"Invented shop 3","url":"http://shopify.invalid/products/quilted-jacket-7100000001","currency":"USD","percent":-92.31}',1741741201123456),
(2,3,'01a2c578-790c-7c33-b6da-e94a1c41e8e6 1000000000001 moved -1',0,2923115,'Maison Orvelle Quilted Jacket','USD 260 → USD 19.99 (-92.3%) · Invented shop 3','http://shopify.invalid/products/quilted-jacket-7100000001','{"itemNo":1000000000001,"sellerId":3,"type":"PRICE","field":"price","old":260,"new":19.99,"runId":"01a2c578-790c-7c33-b6da-e94a1c41e8e6","detectedAt":"2025-03-12T01:00:01.123456Z","productName":"Quilted Jacket","brandName":"Maison Orvelle","sellerName":"Invented shop 3","url":"http://shopify.invalid/products/quilted-jacket-7100000001","currency":"USD","percent":-92.31}',1741741201123456),
(3,1,'incident 2',0,1741669261,'청주서 아파트 불, 주민 20명 대피','화재 · 충청북도 청주시 · 03-11 14:01','https://pabal.invalid/console/news/incidents/2','{"articleId":"251","textId":null,"title":"청주서 아파트 불, 주민 20명 대피","reportedAt":"2025-03-11T05:01:01Z","regions":[{"code":"43110","name":"충청북도 청주시"}],"kinds":["화재"],"incidentId":2}',1742950861123456);
INSERT INTO watch_messages (id, watch_id, channel, last_batch, match_count, period_start, period_end, content, payload, attachment_name, attachment_type, attachment, created_at, sent_at) VALUES
('01a2c578-7939-759d-8271-aebe8a39afb9',2,'SLACK',1,1,1741741200123456,1741741261123456,'At once: 새 소식 1건
• Maison Orvelle Quilted Jacket
  USD 260 → USD 19.99 (-92.3%) · Invented shop 3
  http://shopify.invalid/products/quilted-jacket-7100000001','','','',NULL,1741741261123456,1741741261123456);
INSERT INTO watches (id, kind, name, filter_json, language, digest_cron, status, secret, last_batch, gathered_at, created_at) VALUES
(1,'news','청주의 불','{"region":"청주시","kind":["화재"]}','ko','0 9 * * *','ACTIVE','whsec_hiSpYVPBOZIZzAQm6GMgh70Ja0ONVlhgqU4rQggJd8s=',0,1741654800123456,1741654800123456),
(2,'crawl','At once','{"minDropPercent":10}','ko',NULL,'ACTIVE','whsec_zt4nNlTqZDSqQGUTJSI6fvg2Jh+nBND4pQJBVVMI8uo=',1,1741741261123456,1741741200123456),
(3,'crawl','Daily','{"minDropPercent":10}','ko','0 9 * * *','ACTIVE','whsec_t+ccxdmmOuHS8pCUZPN0Ag3QFS7VsRwHy4iRQYcbi/g=',0,1741741200123456,1741741200123456);
INSERT INTO webhooks (id, url, secret, topics, status, paused_until, last_error, last_success_at, created_at, name) VALUES
(1,'http://outside.invalid/hook','whsec_p5ZtJJJKyWeBYcmcdVZE24qg/Pup/VAF84Cwe8f4ZAw=','["order.created"]','ACTIVE',NULL,'the answer was HTTP 500 Internal Server Error',NULL,1741741261123456,NULL);
DELETE FROM sqlite_sequence;
INSERT INTO sqlite_sequence (name, seq) VALUES
('alerts',9),
('bus_dead_letters',1),
('crawl_changes',10),
('crawl_item_numbers',4),
('crawl_pages',5),
('crawl_rejects',2),
('crawl_schedules',4),
('crawl_sellers',4),
('crawl_tasks',31),
('news_incidents',3),
('news_index_segments',1),
('news_rejects',1),
('operator_tokens',6),
('schema_alert',2),
('schema_analytics',2),
('schema_audit',2),
('schema_bus',2),
('schema_crawl',5),
('schema_cron',2),
('schema_news',4),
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
('watch_matches',3),
('watches',3),
('webhooks',1);
