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
, store_name TEXT, order_name TEXT, progress TEXT) WITHOUT ROWID;
CREATE INDEX notification_orders_created ON notification_orders (created_at);
CREATE TABLE notification_stores (
    id        TEXT PRIMARY KEY,
    suspended BOOLEAN NOT NULL,
    since     BIGINT NOT NULL, 
    version   BIGINT NOT NULL
) WITHOUT ROWID;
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
CREATE TABLE order_addresses (
    order_id       TEXT PRIMARY KEY,
    recipient      TEXT NOT NULL,
    phone          TEXT NOT NULL,
    postcode       TEXT NOT NULL,
    address        TEXT NOT NULL,
    address_detail TEXT NOT NULL,
    memo           TEXT NOT NULL
) WITHOUT ROWID;
CREATE TABLE order_customers (
    id            TEXT PRIMARY KEY,
    last_order_at INTEGER NOT NULL
, closed BOOLEAN NOT NULL DEFAULT FALSE, version BIGINT NOT NULL DEFAULT 0) WITHOUT ROWID;
CREATE TABLE order_days (
    day       TEXT PRIMARY KEY,
    stale     BOOLEAN NOT NULL, 
    readings  BIGINT NOT NULL, 
    published BIGINT NOT NULL, 
    figures   TEXT 
);
CREATE TABLE order_holds (
    id            INTEGER PRIMARY KEY,
    held_at       INTEGER NOT NULL,
    reconciled_at INTEGER
);
CREATE TABLE order_ledger (
    store_id    TEXT NOT NULL,
    created_at  INTEGER NOT NULL,
    id          TEXT NOT NULL,
    kind        TEXT NOT NULL,
    amount      BIGINT NOT NULL,
    order_id    TEXT,
    reference   TEXT, 
    recorded_by TEXT,
    PRIMARY KEY (store_id, created_at, id)
) WITHOUT ROWID;
CREATE UNIQUE INDEX order_ledger_reference ON order_ledger (reference, store_id) WHERE reference IS NOT NULL;
CREATE TABLE order_lines (
    order_id   TEXT NOT NULL,
    line_no    INTEGER NOT NULL,
    product_id TEXT NOT NULL,
    qty        BIGINT NOT NULL,
    price      BIGINT NOT NULL,
    name       TEXT NOT NULL, sku TEXT NOT NULL DEFAULT '', variant TEXT,
    PRIMARY KEY (order_id, line_no)
) WITHOUT ROWID;
CREATE TABLE order_products (
    id       TEXT PRIMARY KEY,
    store_id TEXT NOT NULL,
    name     TEXT NOT NULL,
    price    BIGINT NOT NULL,
    status   TEXT NOT NULL,
    version  BIGINT NOT NULL
, sku TEXT NOT NULL DEFAULT '');
CREATE TABLE order_returns (
    id             TEXT PRIMARY KEY,
    order_id       TEXT NOT NULL,
    user_id        TEXT NOT NULL,
    store_id       TEXT NOT NULL,
    store_owner_id TEXT NOT NULL,
    status         TEXT NOT NULL,
    reason         TEXT NOT NULL,
    items          TEXT NOT NULL,
    note           TEXT NOT NULL,
    rejection_note TEXT NOT NULL,
    refund_id      TEXT,
    refund_amount  BIGINT NOT NULL,
    created_at     INTEGER NOT NULL,
    decided_at     INTEGER
);
CREATE INDEX order_returns_order ON order_returns (order_id);
CREATE INDEX order_returns_owner ON order_returns (store_owner_id, id);
CREATE INDEX order_returns_user ON order_returns (user_id, id);
CREATE TABLE order_stores (
    id       TEXT PRIMARY KEY,
    owner_id TEXT NOT NULL,
    closed   BOOLEAN NOT NULL,
    version  BIGINT NOT NULL
, name TEXT NOT NULL DEFAULT '', suspended BOOLEAN NOT NULL DEFAULT FALSE, terms TEXT) WITHOUT ROWID;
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
, charged_amount BIGINT NOT NULL DEFAULT 0, refunded_amount BIGINT NOT NULL DEFAULT 0, refund_pending BOOLEAN NOT NULL DEFAULT FALSE, placement TEXT, sale TEXT, fulfilment TEXT, fulfilling BOOLEAN NOT NULL DEFAULT FALSE, due_at INTEGER);
CREATE INDEX orders_created ON orders (created_at, id);
CREATE INDEX orders_fulfilling ON orders (fulfilling, store_id, created_at) WHERE fulfilling = TRUE;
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
, refunded_amount BIGINT NOT NULL DEFAULT 0, accepted_refund BIGINT NOT NULL DEFAULT 0, recorded_by TEXT, refund_late_at INTEGER, partial_refunds TEXT);
CREATE INDEX payments_check ON payments (check_at) WHERE check_at IS NOT NULL;
CREATE INDEX payments_presented ON payments (presented_key) WHERE presented_key IS NOT NULL;
CREATE INDEX payments_problem ON payments (problem) WHERE problem IS NOT NULL;
CREATE INDEX payments_refund_late ON payments (refund_late_at) WHERE refund_late_at IS NOT NULL;
CREATE TABLE product_descriptions (
    product_id  TEXT PRIMARY KEY,
    description TEXT NOT NULL
);
CREATE TABLE product_group_locks (
    store_id   TEXT NOT NULL,
    group_name TEXT NOT NULL,
    PRIMARY KEY (store_id, group_name)
) WITHOUT ROWID;
CREATE TABLE product_picture_files (
    picture_id TEXT NOT NULL,
    size_name  TEXT NOT NULL,
    jpeg       BLOB NOT NULL,
    PRIMARY KEY (picture_id, size_name)
);
CREATE TABLE product_pictures (
    id         TEXT PRIMARY KEY,
    product_id TEXT NOT NULL,
    place      BIGINT NOT NULL, 
    width      BIGINT NOT NULL, 
    height     BIGINT NOT NULL,
    created_at INTEGER NOT NULL
) WITHOUT ROWID;
CREATE INDEX product_pictures_product ON product_pictures (product_id, place);
CREATE TABLE product_stores (
    id       TEXT PRIMARY KEY,
    owner_id TEXT NOT NULL,
    deleted  BOOLEAN NOT NULL,
    version  BIGINT NOT NULL
, suspended BOOLEAN NOT NULL DEFAULT FALSE) WITHOUT ROWID;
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
    updated_at  INTEGER NOT NULL, category TEXT, group_name TEXT, options TEXT, variant_key TEXT, max_per_customer BIGINT, suspended BOOLEAN NOT NULL DEFAULT FALSE, store_suspended BOOLEAN NOT NULL DEFAULT FALSE, sold_out BOOLEAN NOT NULL DEFAULT FALSE,
    UNIQUE (store_id, sku)
);
CREATE INDEX products_group ON products (group_name, store_id) WHERE group_name IS NOT NULL;
CREATE INDEX products_on_sale ON products
    (store_id, group_name, id, price, sold_out, category, name, status, hidden, suspended, store_suspended)
    WHERE status = 'SELLING' AND NOT hidden AND NOT suspended AND NOT store_suspended;
CREATE INDEX products_store ON products (store_id, id);
CREATE UNIQUE INDEX products_variant ON products (variant_key) WHERE variant_key IS NOT NULL;
CREATE TABLE reservations (
    order_id   TEXT PRIMARY KEY,
    status     TEXT NOT NULL,
    items      TEXT NOT NULL,
    created_at INTEGER NOT NULL,
    updated_at INTEGER NOT NULL
, user_id TEXT, refunds TEXT);
CREATE INDEX reservations_user ON reservations (user_id);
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
CREATE TABLE store_accounts (
    id      TEXT PRIMARY KEY,
    state   TEXT NOT NULL,
    version BIGINT NOT NULL 
) WITHOUT ROWID;
CREATE TABLE store_applications (
    id          TEXT PRIMARY KEY,
    user_id     TEXT NOT NULL,
    status      TEXT NOT NULL,
    proposal    TEXT NOT NULL, 
    note        TEXT NOT NULL,
    store_id    TEXT,
    created_at  INTEGER NOT NULL,
    answered_at INTEGER
);
CREATE INDEX store_applications_status ON store_applications (status, id);
CREATE INDEX store_applications_user ON store_applications (user_id, id);
CREATE TABLE stores (
    id         TEXT PRIMARY KEY,
    owner_id   TEXT NOT NULL,
    name       TEXT NOT NULL,
    status     TEXT NOT NULL,
    version    BIGINT NOT NULL, 
    created_at INTEGER NOT NULL,
    deleted_at INTEGER
, description TEXT, profile TEXT, shipping TEXT, commission TEXT NOT NULL DEFAULT '0', suspended BOOLEAN NOT NULL DEFAULT FALSE, suspension_reason TEXT);
CREATE INDEX stores_deleted ON stores (deleted_at) WHERE deleted_at IS NOT NULL;
CREATE INDEX stores_owner ON stores (owner_id, id);
CREATE TABLE token_revocations (
    subject    TEXT PRIMARY KEY, 
    version    BIGINT NOT NULL, 
    expires_at INTEGER NOT NULL 
) WITHOUT ROWID;
CREATE INDEX token_revocations_expiry ON token_revocations (expires_at);
CREATE TABLE user_addresses (
    id      TEXT PRIMARY KEY,
    user_id TEXT NOT NULL,
    address TEXT NOT NULL, 
    turn    BIGINT NOT NULL 
);
CREATE INDEX user_addresses_user ON user_addresses (user_id, turn);
CREATE TABLE user_approvals (
    user_id        TEXT NOT NULL,
    application_id TEXT NOT NULL,
    PRIMARY KEY (user_id, application_id)
) WITHOUT ROWID;
CREATE TABLE user_link_tokens (
    token_hash TEXT PRIMARY KEY,
    user_id    TEXT NOT NULL,
    purpose    TEXT NOT NULL,
    mailed     BOOLEAN NOT NULL, 
    expires_at INTEGER NOT NULL
) WITHOUT ROWID;
CREATE INDEX user_link_tokens_expiry ON user_link_tokens (expires_at);
CREATE INDEX user_link_tokens_user ON user_link_tokens (user_id, purpose);
CREATE TABLE user_refresh_tokens (
    token_hash TEXT PRIMARY KEY,
    user_id    TEXT NOT NULL,
    expires_at INTEGER NOT NULL
, sign_in TEXT) WITHOUT ROWID;
CREATE INDEX user_refresh_tokens_expiry ON user_refresh_tokens (expires_at);
CREATE INDEX user_refresh_tokens_sign_in ON user_refresh_tokens (sign_in);
CREATE INDEX user_refresh_tokens_user ON user_refresh_tokens (user_id);
CREATE TABLE users (
    id            TEXT PRIMARY KEY,
    email         TEXT NOT NULL UNIQUE, 
    password_hash TEXT NOT NULL,
    name          TEXT NOT NULL,
    language      TEXT NOT NULL,
    role          TEXT NOT NULL,
    version       BIGINT NOT NULL,
    created_at    INTEGER NOT NULL
, demoted BOOLEAN NOT NULL DEFAULT FALSE, email_verified BOOLEAN NOT NULL DEFAULT FALSE, suspended BOOLEAN NOT NULL DEFAULT FALSE, undone_version BIGINT NOT NULL DEFAULT 0);
CREATE INDEX users_role ON users (role, id);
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
(1,'slack','pabal-545NBZGMRMGKJF3CTA4UYMMR53',1741654800123456,1741654800123456,2,1,0),
(2,'slack','pabal-L2C3YDVEFLN5M6TJZJJUKWGJKC',1741741200123456,1741741200123456,2,1,1),
(3,'slack','pabal-ZTN44XRZPLYRU46Y4BEOJBUUID',NULL,NULL,0,0,0),
(4,'slack','pabal-N7JXDGUWLA22ZOO3ZPMD5WTFSD',1741741261123456,1741741261123456,2,1,1),
(5,'slack','pabal-S4CKQGFQS3TZOHAQIGM7NFXGPY',1741741201123456,1741741201123456,3,1,1),
(6,'slack','pabal-XIOX2MYJFPH3MYTG5N4ERGUBJ4',1741741321123456,1741741321123456,2,1,0),
(7,'slack','pabal-2SPRMIQE2ODW7W3PMLZAPPP37W',1741741322123456,1741741322123456,2,1,0),
(8,'slack','pabal-BDF4T267GZW77WONCPLHQ5VIWJ',1741741323123456,1741741323123456,2,1,0);
INSERT INTO alerts (id, cause, open_cause, severity, worst_rank, summary, occurrences, first_at, last_at, resolved_at) VALUES
(1,'news-stale',NULL,'HIGH',2,'No news sweep has succeeded for 8d, so articles from 2025-03-02 on may be missing. /api/collector/runs says why.',1,1741654800123456,1741654800123456,1741654800123456),
(2,'news-texts-stale',NULL,'HIGH',2,'No emergency text sweep has succeeded for 8d, so texts from 2025-03-02 on may be missing. /api/collector/runs says why.',1,1741654800123456,1741654800123456,1741654800123456),
(3,'news-stale',NULL,'HIGH',2,'No news sweep has succeeded for 1d, so articles from 2025-03-11 on may be missing. /api/collector/runs says why.',1,1741741200123456,1741741200123456,1741741200123456),
(4,'news-texts-stale',NULL,'HIGH',2,'No emergency text sweep has succeeded for 1d, so texts from 2025-03-02 on may be missing. /api/collector/runs says why.',1,1741741200123456,1741741200123456,1741741200123456),
(5,'payment-partly-refunded',NULL,'CRITICAL',3,'Payment 01a2c642-1632-752f-957a-26de3f0bda67 of order 01a2c642-1630-75a6-b658-cb8b4b7c5187 (36000 won) needs a person: it was refunded in part at Toss. /api/v1/payments?needsPerson=true lists all that do.',1,1741741200123456,1741741200123456,1741741200123456),
(6,'payment-unknown-charge','payment-unknown-charge','HIGH',2,'Toss has charges that belong to no payment here: 1 in all, the latest for the orders an-order-of-another-system (5000 won). Pabal does not refund them. /api/v1/payments/unknown-charges lists them; resolve this alert to dismiss them.',1,1741741200123456,1741741200123456,NULL),
(7,'dead-letter:webhook.1','dead-letter:webhook.1','HIGH',2,'A message for webhook.1 is a dead letter (pabal dead show 1): the answer was HTTP 500 Internal Server Error',1,1741741321123456,1741741321123456,NULL),
(8,'invented:2025-03-12T01:02:01Z','invented:2025-03-12T01:02:01Z','HIGH',2,'An invented alert.',1,1741741321123456,1741741321123456,NULL),
(9,'news-quota','news-quota','WARNING',1,'The news API''s daily quota is used up. Run 01a2c642-1843-78fb-a96d-7971c434e5da goes on at midnight in Korea.',1,1741741323123456,1741741323123456,NULL);
INSERT INTO analytics_days (day_date, total_orders, total_sales, avg_order, top_products, revision, indexed_revision, indexed_in) VALUES
('2025-03-10',0,0,0,'[]',1,NULL,NULL),
('2025-03-11',1,36000,36000,'[{"productId":"01a2c642-136f-7033-9dfb-3d41cf2667e3","name":"보성 녹차","qty":2,"sales":36000}]',1,NULL,NULL);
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
('shop.open-return-has-an-open-order',1741741200123456,0,'[]'),
('shop.order-payment-and-stock-agree',1741741200123456,0,'[]'),
('shop.order-total-equals-its-lines',1741741200123456,0,'[]'),
('shop.paid-order-has-fulfilment',1741741200123456,0,'[]'),
('shop.refunds-stay-within-their-order',1741741200123456,0,'[]'),
('shop.reservation-equals-its-ledger',1741741200123456,0,'[]'),
('shop.stock-equals-its-ledger',1741741200123456,0,'[]'),
('shop.store-ledger-equals-its-orders',1741741200123456,0,'[]'),
('shop.unpaid-order-can-expire',1741741200123456,0,'[]'),
('watch.key-is-gathered-once',1741741200123456,0,'[]'),
('watch.untold-has-event',1741741200123456,0,'[]');
INSERT INTO auth_secrets (id, secret) VALUES
(1,'6BICOGNUNKIDBT4ITP6DHEA6O2RGQWDWR7X5KRXPV737ZLMTWGAQ');
INSERT INTO bus_attempts (event_id, subscription, attempt, outcome, message, ended_at) VALUES
('01a2c642-11dc-7859-a449-97dce5efe843','job.crawl-sweep',1,'SUCCESS',NULL,1741654800123456),
('01a2c642-11dd-729f-965b-e11d5cfca223','job.order-follow-up',1,'SUCCESS',NULL,1741654800123456),
('01a2c642-11df-7d1b-ad98-ccf1e1f02a21','job.crawl-prune',1,'SUCCESS',NULL,1741654800123456),
('01a2c642-11e1-70da-86e6-20fe0e0c12e1','job.news-collect',1,'SUCCESS',NULL,1741654800123456),
('01a2c642-11e2-7c4b-be5b-7d032b98cad8','job.news-prune',1,'SUCCESS',NULL,1741654800123456),
('01a2c642-11e4-70ee-a3fc-ea9b6f503b16','job.notification-prune',1,'SUCCESS',NULL,1741654800123456),
('01a2c642-11e4-77c2-82b8-dad9fcfeb179','job.order-expiry',1,'SUCCESS',NULL,1741654800123456),
('01a2c642-11e5-7a5e-8ffb-3fb844c9d31d','news-sweeper',1,'SUCCESS',NULL,1741654800123456),
('01a2c642-11e5-7bb7-ac20-0ee81ed46cc6','news-texts-sweeper',1,'SUCCESS',NULL,1741654800123456),
('01a2c642-11e7-7133-97f2-d8d123e4683c','job.prune',1,'SUCCESS',NULL,1741654800123456),
('01a2c642-11ea-714d-aa01-989d1cbce49b','job.user-prune',1,'SUCCESS',NULL,1741654800123456),
('01a2c642-11ec-72ac-b081-9dfb5c6f7a30','job.payment-reconcile',1,'SUCCESS',NULL,1741654800123456),
('01a2c642-11f1-7d27-96e8-b65c8b940454','job.dead-letter-replay',1,'SUCCESS',NULL,1741654800123456),
('01a2c642-11f6-7221-b39f-da4b6c3e1022','job.daily-statistics',1,'SUCCESS',NULL,1741654800123456),
('01a2c642-11f8-7202-9c2a-04fd6d30b312','job.stock-sync',1,'SUCCESS',NULL,1741654800123456),
('01a2c642-11fb-70f9-b18b-8708f3c99ec4','job.store-purge',1,'SUCCESS',NULL,1741654800123456),
('01a2c642-11fc-732f-b281-73e7ded2498b','notification.stock.sync.finished',1,'SUCCESS',NULL,1741654800123456),
('01a2c642-11fc-749b-81a7-34f722f408fe','job.order-prune',1,'SUCCESS',NULL,1741654800123456),
('01a2c642-11fe-76fc-a892-4262489751b7','analytics.analytics.daily.statistics',1,'SUCCESS',NULL,1741654800123456),
('01a2c642-11fe-76fc-a892-4262489751b7','notification.analytics.daily.statistics',1,'SUCCESS',NULL,1741654800123456),
('01a2c642-1201-72d9-b9b3-42a6dba1a98b','job.audit',1,'SUCCESS',NULL,1741654800123456),
('01a2c642-1204-7530-844f-91bfd37200ca','order.payment.reconciled',1,'SUCCESS',NULL,1741654800123456),
('01a2c642-1218-73eb-b84d-eb6d88f335f8','news-sweeper',1,'SUCCESS',NULL,1741654800123456),
('01a2c642-1218-7593-beeb-e7608b07a78a','news-texts-sweeper',1,'SUCCESS',NULL,1741654800123456),
('01a2c642-1221-7c9f-aa57-8dfd7ad633b4','news-tagger',1,'SUCCESS',NULL,1741654800123456),
('01a2c642-123d-7264-acb7-c70509b51d0b','crawl-worker',1,'SUCCESS',NULL,1741654800123456),
('01a2c642-1243-785d-ae3f-d15ba0a3a1f5','crawl-worker',1,'SUCCESS',NULL,1741654800123456),
('01a2c642-1249-74bd-a4e2-e47a1050c5b8','crawl-worker',1,'SUCCESS',NULL,1741654800123456),
('01a2c642-1249-74d1-ba25-69ee626b287b','crawl-worker',1,'SUCCESS',NULL,1741654800123456),
('01a2c642-1249-74d9-ba39-a8d2aea551a5','crawl-worker',1,'SUCCESS',NULL,1741654800123456),
('01a2c642-1249-74df-9796-c038e1691ee9','crawl-worker',1,'SUCCESS',NULL,1741654800123456),
('01a2c642-1249-74e3-bab5-a9b6889007ae','crawl-worker',1,'SUCCESS',NULL,1741654800123456),
('01a2c642-1249-74e9-bdb8-7d8bc5308867','crawl-worker',1,'SUCCESS',NULL,1741654800123456),
('01a2c642-127e-78b5-a646-5bb6e43fb7e9','crawl-worker',1,'SUCCESS',NULL,1741654800123456),
('01a2c642-1282-720c-8ab3-a5c50ce10981','crawl-worker',1,'SUCCESS',NULL,1741654800123456),
('01a2c642-1285-79e9-82d4-b65cff9071d8','crawl-worker',1,'SUCCESS',NULL,1741654800123456),
('01a2c642-1285-79f5-94fc-848863b82fbe','crawl-worker',1,'SUCCESS',NULL,1741654800123456),
('01a2c642-1307-7c72-b529-dd6487208a63','notification.user.created',1,'SUCCESS',NULL,1741654800123456),
('01a2c642-130a-7ac1-8d54-1de40b25568d','notification.user.updated',1,'SUCCESS',NULL,1741654800123456),
('01a2c642-136c-78f1-9f52-02d9931be74b','notification.store.created',1,'SUCCESS',NULL,1741654800123456),
('01a2c642-136c-78f1-9f52-02d9931be74b','order.store.created',1,'SUCCESS',NULL,1741654800123456),
('01a2c642-136c-78f1-9f52-02d9931be74b','product.store.created',1,'SUCCESS',NULL,1741654800123456),
('01a2c642-136f-7802-89cd-825cc252201d','order.product.created',1,'SUCCESS',NULL,1741654800123456),
('01a2c642-13e1-7c78-90da-2412b1d922b3','notification.user.created',1,'SUCCESS',NULL,1741654800123456),
('01a2c642-1425-7d2c-91ad-bd5b9119a62b','product.order.created',1,'SUCCESS',NULL,1741654800123456),
('01a2c642-1428-70fe-8bd8-c94406275f8c','order.stock.reserved',1,'SUCCESS',NULL,1741654800123456),
('01a2c642-142b-770f-a173-d116e92256d9','notification.order.confirmed',1,'SUCCESS',NULL,1741654800123456),
('01a2c642-142b-770f-a173-d116e92256d9','payment.order.confirmed',1,'SUCCESS',NULL,1741654800123456),
('01a2c642-1431-758a-97e1-44c828f85484','notification.payment.created',1,'SUCCESS',NULL,1741654800123456),
('01a2c642-1431-758a-97e1-44c828f85484','order.payment.created',1,'SUCCESS',NULL,1741654800123456),
('01a2c642-143a-7851-8d31-483adc125692','product.order.created',1,'SUCCESS',NULL,1741654800123456),
('01a2c642-143b-76d0-9220-20602ca3591b','order.stock.reserved',1,'SUCCESS',NULL,1741654800123456),
('01a2c642-143c-7b34-96fc-89550d4a6580','notification.order.confirmed',1,'SUCCESS',NULL,1741654800123456),
('01a2c642-143c-7b34-96fc-89550d4a6580','payment.order.confirmed',1,'SUCCESS',NULL,1741654800123456),
('01a2c642-143d-7bd4-854a-157535c60877','notification.payment.created',1,'SUCCESS',NULL,1741654800123456),
('01a2c642-143d-7bd4-854a-157535c60877','order.payment.created',1,'SUCCESS',NULL,1741654800123456),
('01a2c642-1443-720c-8d72-315bc9beb968','payment.payment.check.requested',1,'SUCCESS',NULL,1741654800123456),
('01a2c642-1446-7ede-9c0f-10cc49bb3151','notification.payment.completed',1,'SUCCESS',NULL,1741654800123456),
('01a2c642-1446-7ede-9c0f-10cc49bb3151','order.payment.completed',1,'SUCCESS',NULL,1741654800123456),
('01a2c642-1449-7003-aefb-c1a1c6e9f0cb','payment.order.stock.confirmed',1,'SUCCESS',NULL,1741654800123456),
('01a2c642-1449-7003-aefb-c1a1c6e9f0cb','product.order.stock.confirmed',1,'SUCCESS',NULL,1741654800123456),
('01a2c642-1450-725c-bde7-f27732cd403c','payment.payment.check.requested',1,'SUCCESS',NULL,1741654800123456),
('01a2c642-1457-722d-b0a0-cf22143683c0','notification.payment.completed',1,'SUCCESS',NULL,1741654800123456),
('01a2c642-1457-722d-b0a0-cf22143683c0','order.payment.completed',1,'SUCCESS',NULL,1741654800123456),
('01a2c642-145a-726e-86a7-4de4b70e1ee6','payment.order.stock.confirmed',1,'SUCCESS',NULL,1741654800123456),
('01a2c642-145a-726e-86a7-4de4b70e1ee6','product.order.stock.confirmed',1,'SUCCESS',NULL,1741654800123456),
('01a2c642-1464-7491-a98b-dda379db7319','notification.order.cancelled',1,'SUCCESS',NULL,1741654800123456),
('01a2c642-1464-7491-a98b-dda379db7319','payment.order.cancelled',1,'SUCCESS',NULL,1741654800123456),
('01a2c642-1464-7491-a98b-dda379db7319','product.order.cancelled',1,'SUCCESS',NULL,1741654800123456),
('01a2c642-1468-7810-881b-2176fc802e17','payment.payment.check.requested',1,'SUCCESS',NULL,1741654800123456),
('01a2c642-1468-7990-b63d-e94d261f948b','order.payment.balance.changed',1,'SUCCESS',NULL,1741654800123456),
('01a2c642-146c-761a-a12c-a7d2984a7e20','order.payment.balance.changed',1,'SUCCESS',NULL,1741654800123456),
('01a2c642-146c-785f-bd2f-d8e02fd702d6','notification.payment.cancelled',1,'SUCCESS',NULL,1741654800123456),
('01a2c642-146c-785f-bd2f-d8e02fd702d6','order.payment.cancelled',1,'SUCCESS',NULL,1741654800123456),
('01a2c642-146e-7e89-bb0c-89612592486d','job.crawl-sweep',1,'SUCCESS',NULL,1741741200123456),
('01a2c642-146f-75c6-a3c2-ecf2cbf27140','job.order-follow-up',1,'SUCCESS',NULL,1741741200123456),
('01a2c642-1471-7735-bf72-be4aab173b9d','job.crawl-prune',1,'SUCCESS',NULL,1741741200123456),
('01a2c642-1471-7c84-af46-63e898178934','job.news-collect',1,'SUCCESS',NULL,1741741200123456),
('01a2c642-1472-7ba5-ad7f-29b6576cb466','job.news-prune',1,'SUCCESS',NULL,1741741200123456),
('01a2c642-1474-76a9-859a-f4a406cfc826','job.notification-prune',1,'SUCCESS',NULL,1741741200123456),
('01a2c642-1477-71d7-af81-463d13b33959','job.order-expiry',1,'SUCCESS',NULL,1741741200123456),
('01a2c642-1479-7c57-bf77-f486da8d3209','news-sweeper',1,'SUCCESS',NULL,1741741200123456),
('01a2c642-1479-7e06-bdda-5eb3131092ae','news-texts-sweeper',1,'SUCCESS',NULL,1741741200123456),
('01a2c642-147a-7443-bfd2-7d69ead47bc0','job.prune',1,'SUCCESS',NULL,1741741200123456),
('01a2c642-147b-7dee-a131-bcf79cb9b200','job.user-prune',1,'SUCCESS',NULL,1741741200123456),
('01a2c642-147d-717f-acea-369625138726','job.payment-reconcile',1,'SUCCESS',NULL,1741741200123456),
('01a2c642-147d-7909-b8ad-829d281f0406','job.dead-letter-replay',1,'SUCCESS',NULL,1741741200123456),
('01a2c642-147f-72e6-b838-54525304c80d','job.daily-statistics',1,'SUCCESS',NULL,1741741200123456),
('01a2c642-1481-71dc-a229-78cbb29dce0a','job.stock-sync',1,'SUCCESS',NULL,1741741200123456),
('01a2c642-1481-7c1d-852c-c6c47822aba4','job.store-purge',1,'SUCCESS',NULL,1741741200123456),
('01a2c642-1483-784a-8e58-0242d298172c','job.order-prune',1,'SUCCESS',NULL,1741741200123456),
('01a2c642-1483-78e7-b8ca-94c3c9c47432','notification.stock.sync.finished',1,'SUCCESS',NULL,1741741200123456),
('01a2c642-1485-72e0-8763-71b4dac8a67c','analytics.analytics.daily.statistics',1,'SUCCESS',NULL,1741741200123456),
('01a2c642-1485-72e0-8763-71b4dac8a67c','notification.analytics.daily.statistics',1,'SUCCESS',NULL,1741741200123456),
('01a2c642-1487-72ce-b2f7-23172f84e0c8','job.audit',1,'SUCCESS',NULL,1741741200123456),
('01a2c642-1488-7889-8cce-5f19fe554820','job.news-watch-digest',1,'SUCCESS',NULL,1741741200123456),
('01a2c642-148c-72d7-a329-6303e0bb348f','order.payment.reconciled',1,'SUCCESS',NULL,1741741200123456),
('01a2c642-1532-7c90-a2eb-244027b8e58a','notification.user.created',1,'SUCCESS',NULL,1741741200123456),
('01a2c642-1579-7d1f-b293-a6278f54d28b','notification.store.application.changed',1,'SUCCESS',NULL,1741741200123456),
('01a2c642-1579-7d1f-b293-a6278f54d28b','user.store.application.changed',1,'SUCCESS',NULL,1741741200123456),
('01a2c642-157b-7717-b226-5f23e7ed127a','notification.store.created',1,'SUCCESS',NULL,1741741200123456),
('01a2c642-157b-7717-b226-5f23e7ed127a','order.store.created',1,'SUCCESS',NULL,1741741200123456),
('01a2c642-157b-7717-b226-5f23e7ed127a','product.store.created',1,'SUCCESS',NULL,1741741200123456),
('01a2c642-157b-785a-b16f-0fe54060b526','notification.store.application.changed',1,'SUCCESS',NULL,1741741200123456),
('01a2c642-157b-785a-b16f-0fe54060b526','user.store.application.changed',1,'SUCCESS',NULL,1741741200123456),
('01a2c642-157d-730b-b256-d5636f970ce5','notification.user.updated',1,'SUCCESS',NULL,1741741200123456),
('01a2c642-15c6-71f3-ace0-7c24a79286fa','order.product.created',1,'SUCCESS',NULL,1741741200123456),
('01a2c642-15ce-7a1c-8aed-28711cf71525','product.order.created',1,'SUCCESS',NULL,1741741200123456),
('01a2c642-15d0-7337-a16e-e014fc22a7c5','order.stock.reserved',1,'SUCCESS',NULL,1741741200123456),
('01a2c642-15d1-704d-91a4-95c1b36b0e53','notification.order.confirmed',1,'SUCCESS',NULL,1741741200123456),
('01a2c642-15d1-704d-91a4-95c1b36b0e53','payment.order.confirmed',1,'SUCCESS',NULL,1741741200123456),
('01a2c642-15d2-779c-9712-3873782e2978','notification.payment.created',1,'SUCCESS',NULL,1741741200123456),
('01a2c642-15d2-779c-9712-3873782e2978','order.payment.created',1,'SUCCESS',NULL,1741741200123456),
('01a2c642-15da-796c-8fb9-f9b8a13155ef','payment.payment.check.requested',1,'SUCCESS',NULL,1741741200123456),
('01a2c642-15de-70a5-b7ca-72ca8417b4f6','notification.payment.completed',1,'SUCCESS',NULL,1741741200123456),
('01a2c642-15de-70a5-b7ca-72ca8417b4f6','order.payment.completed',1,'SUCCESS',NULL,1741741200123456),
('01a2c642-15df-72cc-9cf0-ffed2057eeb7','notification.order.fulfilment.changed',1,'SUCCESS',NULL,1741741200123456),
('01a2c642-15df-7319-a453-029ae6f39e3c','payment.order.stock.confirmed',1,'SUCCESS',NULL,1741741200123456),
('01a2c642-15df-7319-a453-029ae6f39e3c','product.order.stock.confirmed',1,'SUCCESS',NULL,1741741200123456),
('01a2c642-15e6-768d-9e36-8b7e4031e963','product.order.created',1,'SUCCESS',NULL,1741741200123456),
('01a2c642-15e7-775f-a0c4-897c18b0bb06','order.stock.reserved',1,'SUCCESS',NULL,1741741200123456),
('01a2c642-15e9-746e-bc4b-f444f2173d26','notification.order.confirmed',1,'SUCCESS',NULL,1741741200123456),
('01a2c642-15e9-746e-bc4b-f444f2173d26','payment.order.confirmed',1,'SUCCESS',NULL,1741741200123456),
('01a2c642-15ea-7506-9f31-1014d1375bac','notification.payment.created',1,'SUCCESS',NULL,1741741200123456),
('01a2c642-15ea-7506-9f31-1014d1375bac','order.payment.created',1,'SUCCESS',NULL,1741741200123456),
('01a2c642-15f0-7c15-bb17-e53234e1ab99','payment.payment.check.requested',1,'SUCCESS',NULL,1741741200123456),
('01a2c642-15f3-72b9-9019-078a3d015bfa','notification.payment.completed',1,'SUCCESS',NULL,1741741200123456),
('01a2c642-15f3-72b9-9019-078a3d015bfa','order.payment.completed',1,'SUCCESS',NULL,1741741200123456),
('01a2c642-15f4-7ca8-9fdb-801e56466773','notification.order.fulfilment.changed',1,'SUCCESS',NULL,1741741200123456),
('01a2c642-15f4-7cf2-a95c-8623be5306cf','payment.order.stock.confirmed',1,'SUCCESS',NULL,1741741200123456),
('01a2c642-15f4-7cf2-a95c-8623be5306cf','product.order.stock.confirmed',1,'SUCCESS',NULL,1741741200123456),
('01a2c642-15f9-7381-af9e-91d5af756f44','product.order.created',1,'SUCCESS',NULL,1741741200123456),
('01a2c642-15fa-77e0-a6cf-de0d96e61c48','order.stock.reserved',1,'SUCCESS',NULL,1741741200123456),
('01a2c642-15fb-75ab-b04c-5acb64951721','notification.order.confirmed',1,'SUCCESS',NULL,1741741200123456),
('01a2c642-15fb-75ab-b04c-5acb64951721','payment.order.confirmed',1,'SUCCESS',NULL,1741741200123456),
('01a2c642-1600-717e-a058-bcb7a6858ca1','notification.payment.created',1,'SUCCESS',NULL,1741741200123456),
('01a2c642-1600-717e-a058-bcb7a6858ca1','order.payment.created',1,'SUCCESS',NULL,1741741200123456),
('01a2c642-1603-7523-bf31-9a8d3bed3ac0','payment.payment.check.requested',1,'SUCCESS',NULL,1741741200123456),
('01a2c642-1606-75fe-a41a-3d328c3dac59','notification.payment.completed',1,'SUCCESS',NULL,1741741200123456),
('01a2c642-1606-75fe-a41a-3d328c3dac59','order.payment.completed',1,'SUCCESS',NULL,1741741200123456),
('01a2c642-1607-78db-9c5d-351ad2bc04df','notification.order.fulfilment.changed',1,'SUCCESS',NULL,1741741200123456),
('01a2c642-1607-792a-a3a8-bf99e9ed8cf5','payment.order.stock.confirmed',1,'SUCCESS',NULL,1741741200123456),
('01a2c642-1607-792a-a3a8-bf99e9ed8cf5','product.order.stock.confirmed',1,'SUCCESS',NULL,1741741200123456),
('01a2c642-1610-72d2-b757-06301336806d','notification.order.fulfilment.changed',1,'SUCCESS',NULL,1741741200123456),
('01a2c642-1613-7ecb-8904-3675e816f103','notification.order.return.changed',1,'SUCCESS',NULL,1741741200123456),
('01a2c642-1618-7a7b-a6b8-61dc41797014','product.order.stock.returned',1,'SUCCESS',NULL,1741741200123456),
('01a2c642-1618-7b00-8d38-a830a353d441','payment.order.refund.requested',1,'SUCCESS',NULL,1741741200123456),
('01a2c642-1618-7bfb-b791-7faefd3c30e0','notification.order.return.changed',1,'SUCCESS',NULL,1741741200123456),
('01a2c642-161a-7d79-8ccb-477157ac8079','payment.payment.check.requested',1,'SUCCESS',NULL,1741741200123456),
('01a2c642-1620-7539-850c-abd5df222681','order.payment.balance.changed',1,'SUCCESS',NULL,1741741200123456),
('01a2c642-1621-79fd-898d-2a2068cab06d','notification.order.refund.made',1,'SUCCESS',NULL,1741741200123456),
('01a2c642-1625-783b-b2a5-fd3d71b6583e','notification.order.fulfilment.changed',1,'SUCCESS',NULL,1741741200123456),
('01a2c642-1629-7839-b409-88f5f66eb2cd','notification.order.fulfilment.changed',1,'SUCCESS',NULL,1741741200123456),
('01a2c642-162c-7927-a7b7-124c1dcdcd28','notification.order.return.changed',1,'SUCCESS',NULL,1741741200123456),
('01a2c642-162e-76d2-8965-752b4077daea','notification.order.payout.recorded',1,'SUCCESS',NULL,1741741200123456),
('01a2c642-1630-7884-a8f9-3def819628f7','product.order.created',1,'SUCCESS',NULL,1741741200123456),
('01a2c642-1631-7379-92ce-291852005be1','order.stock.reserved',1,'SUCCESS',NULL,1741741200123456),
('01a2c642-1631-7b95-a85a-b07e9a2b861e','notification.order.confirmed',1,'SUCCESS',NULL,1741741200123456),
('01a2c642-1631-7b95-a85a-b07e9a2b861e','payment.order.confirmed',1,'SUCCESS',NULL,1741741200123456),
('01a2c642-1632-75ed-a05b-035c9f931653','notification.payment.created',1,'SUCCESS',NULL,1741741200123456),
('01a2c642-1632-75ed-a05b-035c9f931653','order.payment.created',1,'SUCCESS',NULL,1741741200123456),
('01a2c642-1639-7528-ad45-f9898feb8edc','payment.payment.check.requested',1,'SUCCESS',NULL,1741741200123456),
('01a2c642-163c-71d4-b2f8-add8c6543a10','notification.payment.completed',1,'SUCCESS',NULL,1741741200123456),
('01a2c642-163c-71d4-b2f8-add8c6543a10','order.payment.completed',1,'SUCCESS',NULL,1741741200123456),
('01a2c642-163d-7326-9480-6fd01417fd23','payment.order.stock.confirmed',1,'SUCCESS',NULL,1741741200123456),
('01a2c642-163d-7326-9480-6fd01417fd23','product.order.stock.confirmed',1,'SUCCESS',NULL,1741741200123456),
('01a2c642-163f-77eb-9c0d-23dfeccf64f8','job.payment-reconcile',1,'SUCCESS',NULL,1741741200123456),
('01a2c642-1643-73ae-be93-9bc42bc0705d','order.payment.balance.changed',1,'SUCCESS',NULL,1741741200123456),
('01a2c642-1644-7d34-a339-63be714e8021','notification.order.refund.made',1,'SUCCESS',NULL,1741741200123456),
('01a2c642-1648-7d7f-9896-bff1ab6439e0','order.payment.reconciled',1,'SUCCESS',NULL,1741741200123456),
('01a2c642-1657-7122-9f95-75b3b1db3a0f','analytics.user.access.revoked',1,'SUCCESS',NULL,1741741200123456),
('01a2c642-1657-7122-9f95-75b3b1db3a0f','notification.user.access.revoked',1,'SUCCESS',NULL,1741741200123456),
('01a2c642-1657-7122-9f95-75b3b1db3a0f','order.user.access.revoked',1,'SUCCESS',NULL,1741741200123456),
('01a2c642-1657-7122-9f95-75b3b1db3a0f','payment.user.access.revoked',1,'SUCCESS',NULL,1741741200123456),
('01a2c642-1657-7122-9f95-75b3b1db3a0f','product.user.access.revoked',1,'SUCCESS',NULL,1741741200123456),
('01a2c642-1657-7122-9f95-75b3b1db3a0f','store.user.access.revoked',1,'SUCCESS',NULL,1741741200123456),
('01a2c642-16d3-72a5-bbc1-e7668b605e2b','crawl-worker',1,'SUCCESS',NULL,1741741200123456),
('01a2c642-16db-70a2-8d55-e6f7b0d93361','crawl-worker',1,'SUCCESS',NULL,1741741200123456),
('01a2c642-16e2-7c29-8bf6-de3d7096c5fb','crawl-worker',1,'SUCCESS',NULL,1741741200123456),
('01a2c642-16ea-7549-a3a0-009e31ec97a0','crawl-worker',1,'SUCCESS',NULL,1741741200123456),
('01a2c642-16ed-796e-8542-1e89e25fcf80','crawl-worker',1,'SUCCESS',NULL,1741741200123456),
('01a2c642-16f1-7981-a8e1-7ce63d3a3d06','crawl-worker',1,'SUCCESS',NULL,1741741200123456),
('01a2c642-16f1-7993-8d54-53a854aec9ab','crawl-worker',1,'SUCCESS',NULL,1741741200123456),
('01a2c642-16f1-799e-8c74-99ace0223e6d','crawl-worker',1,'SUCCESS',NULL,1741741200123456),
('01a2c642-16fa-70bc-a8dd-3cb7356ab764','crawl-worker',1,'SUCCESS',NULL,1741741200123456),
('01a2c642-16fa-70d3-9436-c2e2066f4a91','crawl-worker',1,'SUCCESS',NULL,1741741200123456),
('01a2c642-16fa-70df-a8e6-89324ef0cbbe','crawl-worker',1,'SUCCESS',NULL,1741741200123456),
('01a2c642-16fa-70e9-95a4-437833943e18','crawl-worker',1,'SUCCESS',NULL,1741741200123456),
('01a2c642-16fa-70f5-956f-35953f4669dd','crawl-worker',1,'SUCCESS',NULL,1741741200123456),
('01a2c642-171a-7414-a40b-bf420572fd56','crawl-worker',1,'SUCCESS',NULL,1741741201123456),
('01a2c642-171e-727d-a131-a19b699407d4','crawl-worker',1,'SUCCESS',NULL,1741741201123456),
('01a2c642-1722-783e-b4c5-eb4f9941b27b','crawl-worker',1,'SUCCESS',NULL,1741741201123456),
('01a2c642-1723-75f4-b959-d53f4645090d','watch.crawl.matched',1,'SUCCESS',NULL,1741741261123456),
('01a2c642-1724-736e-bb74-c94c911b253b','watch.crawl.matched',1,'SUCCESS',NULL,1741741261123456),
('01a2c642-172c-79e1-aaf6-60ec14b3c4da','job.crawl-sweep',1,'SUCCESS',NULL,1741741261123456),
('01a2c642-172e-7e1a-a87d-2d0a167e3a7e','watch.crawl.slack',1,'SUCCESS',NULL,1741741261123456),
('01a2c642-1738-7e68-8e90-0b37f24eba1e','news-sweeper',1,'SUCCESS',NULL,1741741261123456),
('01a2c642-1739-70b1-be4a-9474b4703065','news-texts-sweeper',1,'SUCCESS',NULL,1741741261123456),
('01a2c642-173e-7707-9b26-6877a0bc1317','news-tagger',1,'SUCCESS',NULL,1741741261123456),
('01a2c642-173e-7b0e-b5e3-2102f988556c','news-tagger',1,'SUCCESS',NULL,1741741261123456),
('01a2c642-1746-75ed-9631-2dd29376dcb0','watch.news.matched',1,'SUCCESS',NULL,1741741321123456),
('01a2c642-174d-707d-88df-2946846b0124','news-sweeper',1,'SUCCESS',NULL,1741741261123456),
('01a2c642-174d-7200-9301-5fad7668501c','news-texts-sweeper',1,'SUCCESS',NULL,1741741261123456),
('01a2c642-1755-74b3-b2fd-dc551376b0e0','news-tagger',1,'SUCCESS',NULL,1741741261123456),
('01a2c642-1762-7a45-b1c0-0da10fec1eab','product.order.created',1,'SUCCESS',NULL,1741741261123456),
('01a2c642-1762-7a45-b1c0-0da10fec1eab','webhook.1',1,'FAILED','the answer was HTTP 500 Internal Server Error',1741741261123456),
('01a2c642-1762-7a45-b1c0-0da10fec1eab','webhook.1',2,'DEAD_LETTER','the answer was HTTP 500 Internal Server Error',1741741321123456),
('01a2c642-1763-74eb-9c79-255908849d74','order.stock.reserved',1,'SUCCESS',NULL,1741741261123456),
('01a2c642-1764-7296-99b1-accdc9dcb5cc','notification.order.confirmed',1,'SUCCESS',NULL,1741741261123456),
('01a2c642-1764-7296-99b1-accdc9dcb5cc','payment.order.confirmed',1,'SUCCESS',NULL,1741741261123456),
('01a2c642-1764-7d4a-ba77-0339156515b1','notification.payment.created',1,'SUCCESS',NULL,1741741261123456),
('01a2c642-1764-7d4a-ba77-0339156515b1','order.payment.created',1,'SUCCESS',NULL,1741741261123456),
('01a2c642-17d6-715b-bc00-9436a23b6c6d','job.crawl-sweep',1,'SUCCESS',NULL,1741741321123456),
('01a2c642-1826-717e-a4d6-e7d35e216c9e','product.order.created',1,'SUCCESS',NULL,1741741323123456),
('01a2c642-1826-717e-a4d6-e7d35e216c9e','webhook.1',1,'FAILED','the answer was HTTP 500 Internal Server Error',1741741323123456),
('01a2c642-1827-7228-9369-17a1fe1eb4e9','order.stock.reserved',1,'SUCCESS',NULL,1741741323123456),
('01a2c642-1827-79de-aec1-62d548ab3c3c','notification.order.confirmed',1,'SUCCESS',NULL,1741741323123456),
('01a2c642-1827-79de-aec1-62d548ab3c3c','payment.order.confirmed',1,'SUCCESS',NULL,1741741323123456),
('01a2c642-182b-71e1-9d8b-f0a389feca84','notification.payment.created',1,'SUCCESS',NULL,1741741323123456),
('01a2c642-182b-71e1-9d8b-f0a389feca84','order.payment.created',1,'SUCCESS',NULL,1741741323123456),
('01a2c642-1834-7f20-b8ea-a36db96ad792','product.order.created',1,'SUCCESS',NULL,1741741323123456),
('01a2c642-1834-7f20-b8ea-a36db96ad792','webhook.1',1,'FAILED','the answer was HTTP 500 Internal Server Error',1741741323123456),
('01a2c642-1836-70dc-890a-ae5b9c82aa85','order.stock.reserved',1,'SUCCESS',NULL,1741741323123456),
('01a2c642-1837-701e-b5bc-f65df2f74ad8','notification.order.confirmed',1,'SUCCESS',NULL,1741741323123456),
('01a2c642-1837-701e-b5bc-f65df2f74ad8','payment.order.confirmed',1,'SUCCESS',NULL,1741741323123456),
('01a2c642-1837-790a-aece-774354252125','notification.payment.created',1,'SUCCESS',NULL,1741741323123456),
('01a2c642-1837-790a-aece-774354252125','order.payment.created',1,'SUCCESS',NULL,1741741323123456),
('01a2c642-183d-78c0-b50c-3c23b02fb2fa','payment.payment.check.requested',1,'SUCCESS',NULL,1741741323123456),
('01a2c642-1844-77e6-8994-dea5e1352ce2','news-sweeper',1,'POSTPONED','the API''s daily quota is used up (code 22); it resets at midnight, Korean time',1741741323123456),
('01a2c642-1844-7a45-a61e-80b4e245ddd6','news-texts-sweeper',1,'SUCCESS',NULL,1741741323123456),
('01a2c642-184b-79e6-8c5e-7d0a65b4027b','news-tagger',1,'SUCCESS',NULL,1741741323123456),
('01a2c642-189f-75d1-8796-d258f3652434','crawl-worker',1,'SUCCESS',NULL,1741741323123456),
('01a2c642-18a9-77a8-9482-28a938ac0473','crawl-worker',1,'SUCCESS',NULL,1741741323123456);
INSERT INTO bus_backlog (minute_at, backlog) VALUES
(1741741320000000,7);
INSERT INTO bus_dead_letters (id, event_id, subscription, attempts, replays, replaying, permanent, last_error, created_at, updated_at) VALUES
(1,'01a2c642-1762-7a45-b1c0-0da10fec1eab','webhook.1',2,0,0,0,'the answer was HTTP 500 Internal Server Error',1741741321123456,1741741321123456);
INSERT INTO bus_deliveries (event_id, subscription, slot, due_at, lease_until, lease_token, attempts, failures, deaths, replay) VALUES
('01a2c642-1826-717e-a4d6-e7d35e216c9e','webhook.1','webhook.1 01a2c642-1825-7db6-8e12-6decdd62ec85 1',1741741383123456,NULL,NULL,1,1,0,0),
('01a2c642-1834-7f20-b8ea-a36db96ad792','webhook.1','webhook.1 01a2c642-1834-7bad-b2c4-156b508e568c 1',1741741383123456,NULL,NULL,1,1,0,0),
('01a2c642-183f-7e16-a0b2-03b5156b623e','payment.payment.check.due',NULL,1741741324123456,NULL,NULL,0,0,0,0),
('01a2c642-1844-77e6-8994-dea5e1352ce2','news-sweeper','news-sweeper news 1',1741791600000000,NULL,NULL,1,0,0,0),
('01a2c642-18a9-77bf-a8df-ecad21ead8da','crawl-worker','crawl-worker 01a2c642-189f-717d-9f23-fb84869478c0/2/list 1',1741741323123456,NULL,NULL,0,0,0,0),
('01a2c642-18ba-7b46-92df-4c959303e94c','product.order.created',NULL,1741741323123456,NULL,NULL,0,0,0,0),
('01a2c642-18ba-7b46-92df-4c959303e94c','webhook.1','webhook.1 01a2c642-18ba-73c3-abb2-3d0d2ed13857 1',1741741323123456,NULL,NULL,0,0,0,0);
INSERT INTO bus_events (event_id, topic, event_key, subject, cause_id, trace_id, span_id, created_at, received, payload) VALUES
('01a2c642-11dc-7859-a449-97dce5efe843','cron.crawl-sweep','crawl-sweep',NULL,NULL,NULL,NULL,1741654800123456,NULL,'{"eventId":"01a2c642-11dc-7859-a449-97dce5efe843","eventTimestamp":1741654800123,"schedule":"crawl-sweep","argument":"","slotTime":"2025-03-11T01:00:00Z"}'),
('01a2c642-11dd-729f-965b-e11d5cfca223','cron.order-follow-up','order-follow-up',NULL,NULL,NULL,NULL,1741654800123456,NULL,'{"eventId":"01a2c642-11dd-729f-965b-e11d5cfca223","eventTimestamp":1741654800123,"schedule":"order-follow-up","argument":"","slotTime":"2025-03-11T00:07:00Z"}'),
('01a2c642-11df-7d1b-ad98-ccf1e1f02a21','cron.crawl-prune','crawl-prune',NULL,NULL,NULL,NULL,1741654800123456,NULL,'{"eventId":"01a2c642-11df-7d1b-ad98-ccf1e1f02a21","eventTimestamp":1741654800123,"schedule":"crawl-prune","argument":"","slotTime":"2025-03-11T01:00:00Z"}'),
('01a2c642-11e1-70da-86e6-20fe0e0c12e1','cron.news-collect','news-collect',NULL,NULL,NULL,NULL,1741654800123456,NULL,'{"eventId":"01a2c642-11e1-70da-86e6-20fe0e0c12e1","eventTimestamp":1741654800123,"schedule":"news-collect","argument":"","slotTime":"2025-03-11T01:00:00Z"}'),
('01a2c642-11e2-7c4b-be5b-7d032b98cad8','cron.news-prune','news-prune',NULL,NULL,NULL,NULL,1741654800123456,NULL,'{"eventId":"01a2c642-11e2-7c4b-be5b-7d032b98cad8","eventTimestamp":1741654800123,"schedule":"news-prune","argument":"","slotTime":"2025-03-11T01:00:00Z"}'),
('01a2c642-11e4-70ee-a3fc-ea9b6f503b16','cron.notification-prune','notification-prune',NULL,NULL,NULL,NULL,1741654800123456,NULL,'{"eventId":"01a2c642-11e4-70ee-a3fc-ea9b6f503b16","eventTimestamp":1741654800123,"schedule":"notification-prune","argument":"","slotTime":"2025-03-11T01:00:00Z"}'),
('01a2c642-11e4-77c2-82b8-dad9fcfeb179','cron.order-expiry','order-expiry',NULL,NULL,NULL,NULL,1741654800123456,NULL,'{"eventId":"01a2c642-11e4-77c2-82b8-dad9fcfeb179","eventTimestamp":1741654800123,"schedule":"order-expiry","argument":"","slotTime":"2025-03-11T01:00:00Z"}'),
('01a2c642-11e5-7a5e-8ffb-3fb844c9d31d','news.sweep.requested','news','01a2c642-11e5-795c-9459-ddd3ef6c38bd','01a2c642-11e1-70da-86e6-20fe0e0c12e1','01a2c64211e170da86e620fe0e0c12e1','86e620fe0e0c12e1',1741654800123456,NULL,'{"eventId":"01a2c642-11e5-7a5e-8ffb-3fb844c9d31d","eventTimestamp":1741654800123,"runId":"01a2c642-11e5-795c-9459-ddd3ef6c38bd","startDate":"2025-03-02"}'),
('01a2c642-11e5-7bb7-ac20-0ee81ed46cc6','news.texts-sweep.requested','news-texts','01a2c642-11e5-7b29-8161-f4570a34e86b','01a2c642-11e1-70da-86e6-20fe0e0c12e1','01a2c64211e170da86e620fe0e0c12e1','86e620fe0e0c12e1',1741654800123456,NULL,'{"eventId":"01a2c642-11e5-7bb7-ac20-0ee81ed46cc6","eventTimestamp":1741654800123,"runId":"01a2c642-11e5-7b29-8161-f4570a34e86b","startDate":"2025-03-02"}'),
('01a2c642-11e7-7133-97f2-d8d123e4683c','cron.prune','prune',NULL,NULL,NULL,NULL,1741654800123456,NULL,'{"eventId":"01a2c642-11e7-7133-97f2-d8d123e4683c","eventTimestamp":1741654800123,"schedule":"prune","argument":"","slotTime":"2025-03-11T01:00:00Z"}'),
('01a2c642-11ea-714d-aa01-989d1cbce49b','cron.user-prune','user-prune',NULL,NULL,NULL,NULL,1741654800123456,NULL,'{"eventId":"01a2c642-11ea-714d-aa01-989d1cbce49b","eventTimestamp":1741654800123,"schedule":"user-prune","argument":"","slotTime":"2025-03-11T01:00:00Z"}'),
('01a2c642-11ec-72ac-b081-9dfb5c6f7a30','cron.payment-reconcile','payment-reconcile',NULL,NULL,NULL,NULL,1741654800123456,NULL,'{"eventId":"01a2c642-11ec-72ac-b081-9dfb5c6f7a30","eventTimestamp":1741654800123,"schedule":"payment-reconcile","argument":"","slotTime":"2025-03-11T00:17:00Z"}'),
('01a2c642-11f1-7d27-96e8-b65c8b940454','cron.dead-letter-replay','dead-letter-replay',NULL,NULL,NULL,NULL,1741654800123456,NULL,'{"eventId":"01a2c642-11f1-7d27-96e8-b65c8b940454","eventTimestamp":1741654800123,"schedule":"dead-letter-replay","argument":"","slotTime":"2025-03-11T01:00:00Z"}'),
('01a2c642-11f6-7221-b39f-da4b6c3e1022','cron.daily-statistics','daily-statistics',NULL,NULL,NULL,NULL,1741654800123456,NULL,'{"eventId":"01a2c642-11f6-7221-b39f-da4b6c3e1022","eventTimestamp":1741654800123,"schedule":"daily-statistics","argument":"","slotTime":"2025-03-10T15:00:00Z"}'),
('01a2c642-11f8-7202-9c2a-04fd6d30b312','cron.stock-sync','stock-sync',NULL,NULL,NULL,NULL,1741654800123456,NULL,'{"eventId":"01a2c642-11f8-7202-9c2a-04fd6d30b312","eventTimestamp":1741654800123,"schedule":"stock-sync","argument":"","slotTime":"2025-03-10T17:00:00Z"}'),
('01a2c642-11fb-70f9-b18b-8708f3c99ec4','cron.store-purge','store-purge',NULL,NULL,NULL,NULL,1741654800123456,NULL,'{"eventId":"01a2c642-11fb-70f9-b18b-8708f3c99ec4","eventTimestamp":1741654800123,"schedule":"store-purge","argument":"","slotTime":"2025-03-10T18:00:00Z"}'),
('01a2c642-11fc-732f-b281-73e7ded2498b','stock.sync.finished','01a2c642-11fc-7250-9539-7cf2c5651797','01a2c642-11fc-7250-9539-7cf2c5651797','01a2c642-11f8-7202-9c2a-04fd6d30b312','01a2c64211f872029c2a04fd6d30b312','9c2a04fd6d30b312',1741654800123456,NULL,'{"eventId":"01a2c642-11fc-732f-b281-73e7ded2498b","eventTimestamp":1741654800123,"runId":"01a2c642-11fc-7250-9539-7cf2c5651797","mismatches":0,"ledgerMismatches":0}'),
('01a2c642-11fc-749b-81a7-34f722f408fe','cron.order-prune','order-prune',NULL,NULL,NULL,NULL,1741654800123456,NULL,'{"eventId":"01a2c642-11fc-749b-81a7-34f722f408fe","eventTimestamp":1741654800123,"schedule":"order-prune","argument":"","slotTime":"2025-03-10T18:30:00Z"}'),
('01a2c642-11fe-76fc-a892-4262489751b7','analytics.daily.statistics','2025-03-10','2025-03-10','01a2c642-11f6-7221-b39f-da4b6c3e1022','01a2c64211f67221b39fda4b6c3e1022','b39fda4b6c3e1022',1741654800123456,NULL,'{"eventId":"01a2c642-11fe-76fc-a892-4262489751b7","eventTimestamp":1741654800123,"date":"2025-03-10","totalOrders":0,"totalSales":0,"avgOrder":0,"topProducts":[],"revision":1}'),
('01a2c642-1201-72d9-b9b3-42a6dba1a98b','cron.audit','audit',NULL,NULL,NULL,NULL,1741654800123456,NULL,'{"eventId":"01a2c642-1201-72d9-b9b3-42a6dba1a98b","eventTimestamp":1741654800123,"schedule":"audit","argument":"","slotTime":"2025-03-10T20:00:00Z"}'),
('01a2c642-1204-7530-844f-91bfd37200ca','payment.reconciled','reconciliation','reconciliation','01a2c642-11ec-72ac-b081-9dfb5c6f7a30','01a2c64211ec72acb0819dfb5c6f7a30','b0819dfb5c6f7a30',1741654800123456,NULL,'{"eventId":"01a2c642-1204-7530-844f-91bfd37200ca","eventTimestamp":1741654800123,"comparedAt":"2025-03-11T01:00:00.123456Z"}'),
('01a2c642-1218-73eb-b84d-eb6d88f335f8','news.sweep.requested','news','01a2c642-1218-7371-8711-07d41c6b2c63',NULL,'18f5fdada88d67a4fe55806d12d95abb','aaa966310f90a3d7',1741654800123456,NULL,'{"eventId":"01a2c642-1218-73eb-b84d-eb6d88f335f8","eventTimestamp":1741654800123,"runId":"01a2c642-1218-7371-8711-07d41c6b2c63","startDate":"2025-03-03"}'),
('01a2c642-1218-7593-beeb-e7608b07a78a','news.texts-sweep.requested','news-texts','01a2c642-1218-751a-84cc-19899dd3f8d4',NULL,'18f5fdada88d67a4fe55806d12d95abb','aaa966310f90a3d7',1741654800123456,NULL,'{"eventId":"01a2c642-1218-7593-beeb-e7608b07a78a","eventTimestamp":1741654800123,"runId":"01a2c642-1218-751a-84cc-19899dd3f8d4","startDate":"2025-03-03"}'),
('01a2c642-121f-75f4-8cc9-779fadcba4d7','article-events','{"article_id":"1"}','1','01a2c642-1218-73eb-b84d-eb6d88f335f8','01a2c64212187371871107d41c6b2c63','871107d41c6b2c63',1741654800123456,NULL,'{"before":{"article_id":"1","origin_id":"1","source_id":"yonhapnews","written_at":"2025-03-03T01:00:00.000000Z","modified_at":"2025-03-03T01:00:00.000000Z","title":"산불","content":"1보","source_url":null,"created_at":"2025-03-03T01:00:00.123456Z","updated_at":"2025-03-03T01:00:00.123456Z"},"after":{"article_id":"1","origin_id":"1","source_id":"yonhapnews","written_at":"2025-03-03T01:00:00.000000Z","modified_at":"2025-03-11T01:00:00.123456Z","title":"산불(종합)","content":"''불길''이 잡혔다; \"완진\" \\ 100% 🔥?","source_url":null,"created_at":"2025-03-03T01:00:00.123456Z","updated_at":"2025-03-11T01:00:00.123456Z"},"source":{"connector":"pabal","name":"pabal","table":"articles","snapshot":"false","ts_ms":1741654800123},"transaction":null,"op":"u","ts_ms":1741654800123}'),
('01a2c642-1221-7c9f-aa57-8dfd7ad633b4','news.tags.requested','news','01a2c642-1218-7371-8711-07d41c6b2c63','01a2c642-1218-73eb-b84d-eb6d88f335f8','18f5fdada88d67a4fe55806d12d95abb','aaa966310f90a3d7',1741654800123456,NULL,'{"eventId":"01a2c642-1221-7c9f-aa57-8dfd7ad633b4","eventTimestamp":1741654800123}'),
('01a2c642-123d-7264-acb7-c70509b51d0b','crawl.task.queued','01a2c642-123c-7e1e-b8b5-cdd86ecdda80/0/list','01a2c642-123c-7e1e-b8b5-cdd86ecdda80',NULL,'18f5fdadaabca5a58160dd90eaf8abff','73acefe68540b931',1741654800123456,NULL,'{"eventId":"01a2c642-123d-7264-acb7-c70509b51d0b","eventTimestamp":1741654800123,"crawlTaskId":1,"crawlScheduleId":1,"sellerId":1,"taskType":"META","requestUrl":"http://outside.invalid/mustit-api/facade-api/v1/search/mini-shop-search?sellerId=hanul\u0026pageNo=0\u0026pageSize=1\u0026order=LATEST","idempotencyKey":"01a2c642-123c-7e1e-b8b5-cdd86ecdda80/1"}'),
('01a2c642-1243-785d-ae3f-d15ba0a3a1f5','crawl.task.queued','01a2c642-123c-7e1e-b8b5-cdd86ecdda80/1/list','01a2c642-123c-7e1e-b8b5-cdd86ecdda80','01a2c642-123d-7264-acb7-c70509b51d0b','18f5fdadaabca5a58160dd90eaf8abff','73acefe68540b931',1741654800123456,NULL,'{"eventId":"01a2c642-1243-785d-ae3f-d15ba0a3a1f5","eventTimestamp":1741654800123,"crawlTaskId":2,"crawlScheduleId":1,"sellerId":1,"taskType":"MINI_SHOP","requestUrl":"http://outside.invalid/mustit-api/facade-api/v1/search/mini-shop-search?sellerId=hanul\u0026pageNo=0\u0026pageSize=500\u0026order=LATEST","idempotencyKey":"01a2c642-123c-7e1e-b8b5-cdd86ecdda80/2"}'),
('01a2c642-1248-7399-b112-f6a14319cb72','crawl.product.changed','900000005','01a2c642-123c-7e1e-b8b5-cdd86ecdda80','01a2c642-1243-785d-ae3f-d15ba0a3a1f5','18f5fdadaabca5a58160dd90eaf8abff','73acefe68540b931',1741654800123456,NULL,'{"eventId":"01a2c642-1248-7399-b112-f6a14319cb72","eventTimestamp":1741654800123,"itemNo":900000005,"sellerId":1,"type":"NEW","field":"status","old":null,"new":"LISTED","runId":"01a2c642-123c-7e1e-b8b5-cdd86ecdda80","detectedAt":"2025-03-11T01:00:00.123456Z","productName":"퀼런앤펜 남성 Signature 레더 토트백(카멜) PB000005","brandName":"Quillon \u0026 Fenn","sellerName":"지어낸 가게","url":"https://market.example/product/900000005","currency":null,"percent":null}'),
('01a2c642-1248-73c8-92f3-25719c5e978a','crawl.product.changed','900000004','01a2c642-123c-7e1e-b8b5-cdd86ecdda80','01a2c642-1243-785d-ae3f-d15ba0a3a1f5','18f5fdadaabca5a58160dd90eaf8abff','73acefe68540b931',1741654800123456,NULL,'{"eventId":"01a2c642-1248-73c8-92f3-25719c5e978a","eventTimestamp":1741654800123,"itemNo":900000004,"sellerId":1,"type":"NEW","field":"status","old":null,"new":"LISTED","runId":"01a2c642-123c-7e1e-b8b5-cdd86ecdda80","detectedAt":"2025-03-11T01:00:00.123456Z","productName":"누아르 하늘 남성 Signature 캐시미어 더블 코트(버건디) PB000004","brandName":"Noir Haneul","sellerName":"지어낸 가게","url":"https://market.example/product/900000004","currency":null,"percent":null}'),
('01a2c642-1248-73e7-be1e-533ca845ba36','crawl.product.changed','900000003','01a2c642-123c-7e1e-b8b5-cdd86ecdda80','01a2c642-1243-785d-ae3f-d15ba0a3a1f5','18f5fdadaabca5a58160dd90eaf8abff','73acefe68540b931',1741654800123456,NULL,'{"eventId":"01a2c642-1248-73e7-be1e-533ca845ba36","eventTimestamp":1741654800123,"itemNo":900000003,"sellerId":1,"type":"NEW","field":"status","old":null,"new":"LISTED","runId":"01a2c642-123c-7e1e-b8b5-cdd86ecdda80","detectedAt":"2025-03-11T01:00:00.123456Z","productName":"아틀리에 달무리 여성 새벽 메리노 카디건(카멜) PB000003","brandName":"Atelier Dalmuri","sellerName":"지어낸 가게","url":"https://market.example/product/900000003","currency":null,"percent":null}'),
('01a2c642-1249-74bd-a4e2-e47a1050c5b8','crawl.task.queued','01a2c642-123c-7e1e-b8b5-cdd86ecdda80/2','01a2c642-123c-7e1e-b8b5-cdd86ecdda80','01a2c642-1243-785d-ae3f-d15ba0a3a1f5','18f5fdadaabca5a58160dd90eaf8abff','73acefe68540b931',1741654800123456,NULL,'{"eventId":"01a2c642-1249-74bd-a4e2-e47a1050c5b8","eventTimestamp":1741654800123,"crawlTaskId":3,"crawlScheduleId":1,"sellerId":1,"taskType":"DETAIL","requestUrl":"http://outside.invalid/mustit-api/facade-api/v1/item/900000003/detail/top","idempotencyKey":"01a2c642-123c-7e1e-b8b5-cdd86ecdda80/3"}'),
('01a2c642-1249-74d1-ba25-69ee626b287b','crawl.task.queued','01a2c642-123c-7e1e-b8b5-cdd86ecdda80/3','01a2c642-123c-7e1e-b8b5-cdd86ecdda80','01a2c642-1243-785d-ae3f-d15ba0a3a1f5','18f5fdadaabca5a58160dd90eaf8abff','73acefe68540b931',1741654800123456,NULL,'{"eventId":"01a2c642-1249-74d1-ba25-69ee626b287b","eventTimestamp":1741654800123,"crawlTaskId":4,"crawlScheduleId":1,"sellerId":1,"taskType":"OPTION","requestUrl":"http://outside.invalid/mustit-api/legacy-api/v1/auction_products/900000003/options","idempotencyKey":"01a2c642-123c-7e1e-b8b5-cdd86ecdda80/4"}'),
('01a2c642-1249-74d9-ba39-a8d2aea551a5','crawl.task.queued','01a2c642-123c-7e1e-b8b5-cdd86ecdda80/4','01a2c642-123c-7e1e-b8b5-cdd86ecdda80','01a2c642-1243-785d-ae3f-d15ba0a3a1f5','18f5fdadaabca5a58160dd90eaf8abff','73acefe68540b931',1741654800123456,NULL,'{"eventId":"01a2c642-1249-74d9-ba39-a8d2aea551a5","eventTimestamp":1741654800123,"crawlTaskId":5,"crawlScheduleId":1,"sellerId":1,"taskType":"DETAIL","requestUrl":"http://outside.invalid/mustit-api/facade-api/v1/item/900000004/detail/top","idempotencyKey":"01a2c642-123c-7e1e-b8b5-cdd86ecdda80/5"}'),
('01a2c642-1249-74df-9796-c038e1691ee9','crawl.task.queued','01a2c642-123c-7e1e-b8b5-cdd86ecdda80/5','01a2c642-123c-7e1e-b8b5-cdd86ecdda80','01a2c642-1243-785d-ae3f-d15ba0a3a1f5','18f5fdadaabca5a58160dd90eaf8abff','73acefe68540b931',1741654800123456,NULL,'{"eventId":"01a2c642-1249-74df-9796-c038e1691ee9","eventTimestamp":1741654800123,"crawlTaskId":6,"crawlScheduleId":1,"sellerId":1,"taskType":"OPTION","requestUrl":"http://outside.invalid/mustit-api/legacy-api/v1/auction_products/900000004/options","idempotencyKey":"01a2c642-123c-7e1e-b8b5-cdd86ecdda80/6"}'),
('01a2c642-1249-74e3-bab5-a9b6889007ae','crawl.task.queued','01a2c642-123c-7e1e-b8b5-cdd86ecdda80/6','01a2c642-123c-7e1e-b8b5-cdd86ecdda80','01a2c642-1243-785d-ae3f-d15ba0a3a1f5','18f5fdadaabca5a58160dd90eaf8abff','73acefe68540b931',1741654800123456,NULL,'{"eventId":"01a2c642-1249-74e3-bab5-a9b6889007ae","eventTimestamp":1741654800123,"crawlTaskId":7,"crawlScheduleId":1,"sellerId":1,"taskType":"DETAIL","requestUrl":"http://outside.invalid/mustit-api/facade-api/v1/item/900000005/detail/top","idempotencyKey":"01a2c642-123c-7e1e-b8b5-cdd86ecdda80/7"}'),
('01a2c642-1249-74e9-bdb8-7d8bc5308867','crawl.task.queued','01a2c642-123c-7e1e-b8b5-cdd86ecdda80/7','01a2c642-123c-7e1e-b8b5-cdd86ecdda80','01a2c642-1243-785d-ae3f-d15ba0a3a1f5','18f5fdadaabca5a58160dd90eaf8abff','73acefe68540b931',1741654800123456,NULL,'{"eventId":"01a2c642-1249-74e9-bdb8-7d8bc5308867","eventTimestamp":1741654800123,"crawlTaskId":8,"crawlScheduleId":1,"sellerId":1,"taskType":"OPTION","requestUrl":"http://outside.invalid/mustit-api/legacy-api/v1/auction_products/900000005/options","idempotencyKey":"01a2c642-123c-7e1e-b8b5-cdd86ecdda80/8"}'),
('01a2c642-1267-7148-927a-6fe97b6d0b1d','crawl.run.finished','1','01a2c642-123c-7e1e-b8b5-cdd86ecdda80','01a2c642-1249-74e9-bdb8-7d8bc5308867','18f5fdadaabca5a58160dd90eaf8abff','73acefe68540b931',1741654800123456,NULL,'{"eventId":"01a2c642-1267-7148-927a-6fe97b6d0b1d","eventTimestamp":1741654800123,"runId":"01a2c642-123c-7e1e-b8b5-cdd86ecdda80","crawlScheduleId":1,"sellerId":1,"status":"SUCCESS","message":null,"full":false,"retryOfTaskId":null,"progress":{"total":8,"succeeded":8,"failed":0,"cancelled":0},"requests":10,"changes":3,"rejected":1,"notFound":0,"createdAt":"2025-03-11T01:00:00.123456Z","finishedAt":"2025-03-11T01:00:00.123456Z"}'),
('01a2c642-127e-78b5-a646-5bb6e43fb7e9','crawl.task.queued','01a2c642-127e-779a-ac6f-c05a7aa0255e/0/list','01a2c642-127e-779a-ac6f-c05a7aa0255e',NULL,'18f5fdadaeaa67415c0d92860c4a1445','3779f9986ceaadff',1741654800123456,NULL,'{"eventId":"01a2c642-127e-78b5-a646-5bb6e43fb7e9","eventTimestamp":1741654800123,"crawlTaskId":9,"crawlScheduleId":1,"sellerId":1,"taskType":"META","requestUrl":"http://outside.invalid/mustit-api/facade-api/v1/search/mini-shop-search?sellerId=hanul\u0026pageNo=0\u0026pageSize=1\u0026order=LATEST","idempotencyKey":"01a2c642-127e-779a-ac6f-c05a7aa0255e/9"}'),
('01a2c642-1282-720c-8ab3-a5c50ce10981','crawl.task.queued','01a2c642-127e-779a-ac6f-c05a7aa0255e/1/list','01a2c642-127e-779a-ac6f-c05a7aa0255e','01a2c642-127e-78b5-a646-5bb6e43fb7e9','18f5fdadaeaa67415c0d92860c4a1445','3779f9986ceaadff',1741654800123456,NULL,'{"eventId":"01a2c642-1282-720c-8ab3-a5c50ce10981","eventTimestamp":1741654800123,"crawlTaskId":10,"crawlScheduleId":1,"sellerId":1,"taskType":"MINI_SHOP","requestUrl":"http://outside.invalid/mustit-api/facade-api/v1/search/mini-shop-search?sellerId=hanul\u0026pageNo=0\u0026pageSize=500\u0026order=LATEST","idempotencyKey":"01a2c642-127e-779a-ac6f-c05a7aa0255e/10"}'),
('01a2c642-1285-7434-ab7c-1dda51ce3dbb','crawl.product.changed','900000005','01a2c642-127e-779a-ac6f-c05a7aa0255e','01a2c642-1282-720c-8ab3-a5c50ce10981','18f5fdadaeaa67415c0d92860c4a1445','3779f9986ceaadff',1741654800123456,NULL,'{"eventId":"01a2c642-1285-7434-ab7c-1dda51ce3dbb","eventTimestamp":1741654800123,"itemNo":900000005,"sellerId":1,"type":"PRICE","field":"price","old":327700,"new":326700,"runId":"01a2c642-127e-779a-ac6f-c05a7aa0255e","detectedAt":"2025-03-11T01:00:00.123456Z","productName":"퀼런앤펜 남성 Signature 레더 토트백(카멜) PB000005","brandName":"Quillon \u0026 Fenn","sellerName":"지어낸 가게","url":"https://market.example/product/900000005","currency":"KRW","percent":-0.31}'),
('01a2c642-1285-79e9-82d4-b65cff9071d8','crawl.task.queued','01a2c642-127e-779a-ac6f-c05a7aa0255e/2','01a2c642-127e-779a-ac6f-c05a7aa0255e','01a2c642-1282-720c-8ab3-a5c50ce10981','18f5fdadaeaa67415c0d92860c4a1445','3779f9986ceaadff',1741654800123456,NULL,'{"eventId":"01a2c642-1285-79e9-82d4-b65cff9071d8","eventTimestamp":1741654800123,"crawlTaskId":11,"crawlScheduleId":1,"sellerId":1,"taskType":"DETAIL","requestUrl":"http://outside.invalid/mustit-api/facade-api/v1/item/900000005/detail/top","idempotencyKey":"01a2c642-127e-779a-ac6f-c05a7aa0255e/11"}'),
('01a2c642-1285-79f5-94fc-848863b82fbe','crawl.task.queued','01a2c642-127e-779a-ac6f-c05a7aa0255e/3','01a2c642-127e-779a-ac6f-c05a7aa0255e','01a2c642-1282-720c-8ab3-a5c50ce10981','18f5fdadaeaa67415c0d92860c4a1445','3779f9986ceaadff',1741654800123456,NULL,'{"eventId":"01a2c642-1285-79f5-94fc-848863b82fbe","eventTimestamp":1741654800123,"crawlTaskId":12,"crawlScheduleId":1,"sellerId":1,"taskType":"OPTION","requestUrl":"http://outside.invalid/mustit-api/legacy-api/v1/auction_products/900000005/options","idempotencyKey":"01a2c642-127e-779a-ac6f-c05a7aa0255e/12"}'),
('01a2c642-128b-7d72-805f-3b035316ab63','crawl.run.finished','1','01a2c642-127e-779a-ac6f-c05a7aa0255e','01a2c642-1285-79e9-82d4-b65cff9071d8','18f5fdadaeaa67415c0d92860c4a1445','3779f9986ceaadff',1741654800123456,NULL,'{"eventId":"01a2c642-128b-7d72-805f-3b035316ab63","eventTimestamp":1741654800123,"runId":"01a2c642-127e-779a-ac6f-c05a7aa0255e","crawlScheduleId":1,"sellerId":1,"status":"SUCCESS","message":null,"full":false,"retryOfTaskId":null,"progress":{"total":4,"succeeded":4,"failed":0,"cancelled":0},"requests":4,"changes":1,"rejected":1,"notFound":0,"createdAt":"2025-03-11T01:00:00.123456Z","finishedAt":"2025-03-11T01:00:00.123456Z"}'),
('01a2c642-1307-7c72-b529-dd6487208a63','user.created','01a2c642-1292-7575-8a7d-a84141f6a35b','01a2c642-1292-7575-8a7d-a84141f6a35b',NULL,'01a2c642129275758a7da84141f6a35b','8a7da84141f6a35b',1741654800123456,NULL,'{"eventId":"01a2c642-1307-7c72-b529-dd6487208a63","eventTimestamp":1741654800123,"userId":"01a2c642-1292-7575-8a7d-a84141f6a35b","email":"seller@example.com","name":"","language":"","role":"CUSTOMER","version":1}'),
('01a2c642-130a-7ac1-8d54-1de40b25568d','user.updated','01a2c642-1292-7575-8a7d-a84141f6a35b','01a2c642-1292-7575-8a7d-a84141f6a35b',NULL,'01a2c642129275758a7da84141f6a35b','8a7da84141f6a35b',1741654800123456,NULL,'{"eventId":"01a2c642-130a-7ac1-8d54-1de40b25568d","eventTimestamp":1741654800123,"userId":"01a2c642-1292-7575-8a7d-a84141f6a35b","email":"seller@example.com","name":"박지우","language":"","role":"OWNER","version":2}'),
('01a2c642-136c-78f1-9f52-02d9931be74b','store.created','01a2c642-136c-7589-91dd-a0fe3bf39157','01a2c642-136c-7589-91dd-a0fe3bf39157',NULL,'01a2c642136c758991dda0fe3bf39157','91dda0fe3bf39157',1741654800123456,NULL,'{"eventId":"01a2c642-136c-78f1-9f52-02d9931be74b","eventTimestamp":1741654800123,"storeId":"01a2c642-136c-7589-91dd-a0fe3bf39157","ownerId":"01a2c642-1292-7575-8a7d-a84141f6a35b","name":"달빛 찻집","version":1}'),
('01a2c642-136f-7802-89cd-825cc252201d','product.created','01a2c642-136f-7033-9dfb-3d41cf2667e3','01a2c642-136f-7033-9dfb-3d41cf2667e3',NULL,'01a2c642136f70339dfb3d41cf2667e3','9dfb3d41cf2667e3',1741654800123456,NULL,'{"eventId":"01a2c642-136f-7802-89cd-825cc252201d","eventTimestamp":1741654800123,"productId":"01a2c642-136f-7033-9dfb-3d41cf2667e3","storeId":"01a2c642-136c-7589-91dd-a0fe3bf39157","name":"보성 녹차","price":18000,"status":"SELLING","version":1,"sku":"001"}'),
('01a2c642-13e1-7c78-90da-2412b1d922b3','user.created','01a2c642-1371-7b9a-b90d-2a73430b7b93','01a2c642-1371-7b9a-b90d-2a73430b7b93',NULL,'01a2c64213717b9ab90d2a73430b7b93','b90d2a73430b7b93',1741654800123456,NULL,'{"eventId":"01a2c642-13e1-7c78-90da-2412b1d922b3","eventTimestamp":1741654800123,"userId":"01a2c642-1371-7b9a-b90d-2a73430b7b93","email":"buyer@example.com","name":"","language":"","role":"CUSTOMER","version":1}'),
('01a2c642-1425-7d2c-91ad-bd5b9119a62b','order.created','01a2c642-1425-70f5-be38-fc8bd11cb0ca','01a2c642-1425-70f5-be38-fc8bd11cb0ca',NULL,'01a2c642142570f5be38fc8bd11cb0ca','be38fc8bd11cb0ca',1741654800123456,NULL,'{"eventId":"01a2c642-1425-7d2c-91ad-bd5b9119a62b","eventTimestamp":1741654800123,"orderId":"01a2c642-1425-70f5-be38-fc8bd11cb0ca","userId":"01a2c642-1371-7b9a-b90d-2a73430b7b93","storeId":"01a2c642-136c-7589-91dd-a0fe3bf39157","items":[{"productId":"01a2c642-136f-7033-9dfb-3d41cf2667e3","qty":2}]}'),
('01a2c642-1428-70fe-8bd8-c94406275f8c','stock.reserved','01a2c642-1425-70f5-be38-fc8bd11cb0ca','01a2c642-1425-70f5-be38-fc8bd11cb0ca','01a2c642-1425-7d2c-91ad-bd5b9119a62b','01a2c642142570f5be38fc8bd11cb0ca','be38fc8bd11cb0ca',1741654800123456,NULL,'{"eventId":"01a2c642-1428-70fe-8bd8-c94406275f8c","eventTimestamp":1741654800123,"orderId":"01a2c642-1425-70f5-be38-fc8bd11cb0ca","userId":"01a2c642-1371-7b9a-b90d-2a73430b7b93","reservedItems":[{"productId":"01a2c642-136f-7033-9dfb-3d41cf2667e3","qty":2,"name":"보성 녹차","price":18000,"sku":"001"}]}'),
('01a2c642-142b-770f-a173-d116e92256d9','order.confirmed','01a2c642-1425-70f5-be38-fc8bd11cb0ca','01a2c642-1425-70f5-be38-fc8bd11cb0ca','01a2c642-1428-70fe-8bd8-c94406275f8c','01a2c642142570f5be38fc8bd11cb0ca','be38fc8bd11cb0ca',1741654800123456,NULL,'{"eventId":"01a2c642-142b-770f-a173-d116e92256d9","eventTimestamp":1741654800123,"orderId":"01a2c642-1425-70f5-be38-fc8bd11cb0ca","userId":"01a2c642-1371-7b9a-b90d-2a73430b7b93","totalAmount":36000,"orderName":"보성 녹차","storeOwnerId":"01a2c642-1292-7575-8a7d-a84141f6a35b","storeName":"달빛 찻집","orderedAt":"2025-03-11T01:00:00.123456Z"}'),
('01a2c642-1431-758a-97e1-44c828f85484','payment.created','01a2c642-1425-70f5-be38-fc8bd11cb0ca','01a2c642-1425-70f5-be38-fc8bd11cb0ca','01a2c642-142b-770f-a173-d116e92256d9','01a2c642142570f5be38fc8bd11cb0ca','be38fc8bd11cb0ca',1741654800123456,NULL,'{"eventId":"01a2c642-1431-758a-97e1-44c828f85484","eventTimestamp":1741654800123,"orderId":"01a2c642-1425-70f5-be38-fc8bd11cb0ca","userId":"01a2c642-1371-7b9a-b90d-2a73430b7b93","paymentId":"01a2c642-1430-7ee3-9f55-4627ac89432a","totalAmount":36000}'),
('01a2c642-143a-7851-8d31-483adc125692','order.created','01a2c642-143a-74e2-b8c7-fd38ed67c747','01a2c642-143a-74e2-b8c7-fd38ed67c747',NULL,'01a2c642143a74e2b8c7fd38ed67c747','b8c7fd38ed67c747',1741654800123456,NULL,'{"eventId":"01a2c642-143a-7851-8d31-483adc125692","eventTimestamp":1741654800123,"orderId":"01a2c642-143a-74e2-b8c7-fd38ed67c747","userId":"01a2c642-1371-7b9a-b90d-2a73430b7b93","storeId":"01a2c642-136c-7589-91dd-a0fe3bf39157","items":[{"productId":"01a2c642-136f-7033-9dfb-3d41cf2667e3","qty":2}]}'),
('01a2c642-143b-76d0-9220-20602ca3591b','stock.reserved','01a2c642-143a-74e2-b8c7-fd38ed67c747','01a2c642-143a-74e2-b8c7-fd38ed67c747','01a2c642-143a-7851-8d31-483adc125692','01a2c642143a74e2b8c7fd38ed67c747','b8c7fd38ed67c747',1741654800123456,NULL,'{"eventId":"01a2c642-143b-76d0-9220-20602ca3591b","eventTimestamp":1741654800123,"orderId":"01a2c642-143a-74e2-b8c7-fd38ed67c747","userId":"01a2c642-1371-7b9a-b90d-2a73430b7b93","reservedItems":[{"productId":"01a2c642-136f-7033-9dfb-3d41cf2667e3","qty":2,"name":"보성 녹차","price":18000,"sku":"001"}]}'),
('01a2c642-143c-7b34-96fc-89550d4a6580','order.confirmed','01a2c642-143a-74e2-b8c7-fd38ed67c747','01a2c642-143a-74e2-b8c7-fd38ed67c747','01a2c642-143b-76d0-9220-20602ca3591b','01a2c642143a74e2b8c7fd38ed67c747','b8c7fd38ed67c747',1741654800123456,NULL,'{"eventId":"01a2c642-143c-7b34-96fc-89550d4a6580","eventTimestamp":1741654800123,"orderId":"01a2c642-143a-74e2-b8c7-fd38ed67c747","userId":"01a2c642-1371-7b9a-b90d-2a73430b7b93","totalAmount":36000,"orderName":"보성 녹차","storeOwnerId":"01a2c642-1292-7575-8a7d-a84141f6a35b","storeName":"달빛 찻집","orderedAt":"2025-03-11T01:00:00.123456Z"}'),
('01a2c642-143d-7bd4-854a-157535c60877','payment.created','01a2c642-143a-74e2-b8c7-fd38ed67c747','01a2c642-143a-74e2-b8c7-fd38ed67c747','01a2c642-143c-7b34-96fc-89550d4a6580','01a2c642143a74e2b8c7fd38ed67c747','b8c7fd38ed67c747',1741654800123456,NULL,'{"eventId":"01a2c642-143d-7bd4-854a-157535c60877","eventTimestamp":1741654800123,"orderId":"01a2c642-143a-74e2-b8c7-fd38ed67c747","userId":"01a2c642-1371-7b9a-b90d-2a73430b7b93","paymentId":"01a2c642-143d-7b13-80a3-412db90e086d","totalAmount":36000}'),
('01a2c642-1443-720c-8d72-315bc9beb968','payment.check.requested','01a2c642-1425-70f5-be38-fc8bd11cb0ca','01a2c642-1425-70f5-be38-fc8bd11cb0ca',NULL,'01a2c642142570f5be38fc8bd11cb0ca','be38fc8bd11cb0ca',1741654800123456,NULL,'{"eventId":"01a2c642-1443-720c-8d72-315bc9beb968","eventTimestamp":1741654800123,"orderId":"01a2c642-1425-70f5-be38-fc8bd11cb0ca","userId":"01a2c642-1371-7b9a-b90d-2a73430b7b93","paymentId":"01a2c642-1430-7ee3-9f55-4627ac89432a"}'),
('01a2c642-1446-7ede-9c0f-10cc49bb3151','payment.completed','01a2c642-1425-70f5-be38-fc8bd11cb0ca','01a2c642-1425-70f5-be38-fc8bd11cb0ca','01a2c642-1443-720c-8d72-315bc9beb968','01a2c642142570f5be38fc8bd11cb0ca','be38fc8bd11cb0ca',1741654800123456,NULL,'{"eventId":"01a2c642-1446-7ede-9c0f-10cc49bb3151","eventTimestamp":1741654800123,"orderId":"01a2c642-1425-70f5-be38-fc8bd11cb0ca","userId":"01a2c642-1371-7b9a-b90d-2a73430b7b93","paymentId":"01a2c642-1430-7ee3-9f55-4627ac89432a","totalAmount":36000,"pgApprovalNumber":"tbox_4F3OYTSRRX3I7V4S3TQWO6FV4Q"}'),
('01a2c642-1449-7003-aefb-c1a1c6e9f0cb','order.stock.confirmed','01a2c642-1425-70f5-be38-fc8bd11cb0ca','01a2c642-1425-70f5-be38-fc8bd11cb0ca','01a2c642-1446-7ede-9c0f-10cc49bb3151','01a2c642142570f5be38fc8bd11cb0ca','be38fc8bd11cb0ca',1741654800123456,NULL,'{"eventId":"01a2c642-1449-7003-aefb-c1a1c6e9f0cb","eventTimestamp":1741654800123,"orderId":"01a2c642-1425-70f5-be38-fc8bd11cb0ca","userId":"01a2c642-1371-7b9a-b90d-2a73430b7b93","paymentId":"01a2c642-1430-7ee3-9f55-4627ac89432a","confirmedItems":[{"productId":"01a2c642-136f-7033-9dfb-3d41cf2667e3","qty":2,"name":"보성 녹차","price":18000,"sku":"001"}]}'),
('01a2c642-1450-725c-bde7-f27732cd403c','payment.check.requested','01a2c642-143a-74e2-b8c7-fd38ed67c747','01a2c642-143a-74e2-b8c7-fd38ed67c747',NULL,'01a2c642143a74e2b8c7fd38ed67c747','b8c7fd38ed67c747',1741654800123456,NULL,'{"eventId":"01a2c642-1450-725c-bde7-f27732cd403c","eventTimestamp":1741654800123,"orderId":"01a2c642-143a-74e2-b8c7-fd38ed67c747","userId":"01a2c642-1371-7b9a-b90d-2a73430b7b93","paymentId":"01a2c642-143d-7b13-80a3-412db90e086d"}'),
('01a2c642-1457-722d-b0a0-cf22143683c0','payment.completed','01a2c642-143a-74e2-b8c7-fd38ed67c747','01a2c642-143a-74e2-b8c7-fd38ed67c747','01a2c642-1450-725c-bde7-f27732cd403c','01a2c642143a74e2b8c7fd38ed67c747','b8c7fd38ed67c747',1741654800123456,NULL,'{"eventId":"01a2c642-1457-722d-b0a0-cf22143683c0","eventTimestamp":1741654800123,"orderId":"01a2c642-143a-74e2-b8c7-fd38ed67c747","userId":"01a2c642-1371-7b9a-b90d-2a73430b7b93","paymentId":"01a2c642-143d-7b13-80a3-412db90e086d","totalAmount":36000,"pgApprovalNumber":"tbox_2SREXSRPKEBSOT74ELX7ITHCQD"}'),
('01a2c642-145a-726e-86a7-4de4b70e1ee6','order.stock.confirmed','01a2c642-143a-74e2-b8c7-fd38ed67c747','01a2c642-143a-74e2-b8c7-fd38ed67c747','01a2c642-1457-722d-b0a0-cf22143683c0','01a2c642143a74e2b8c7fd38ed67c747','b8c7fd38ed67c747',1741654800123456,NULL,'{"eventId":"01a2c642-145a-726e-86a7-4de4b70e1ee6","eventTimestamp":1741654800123,"orderId":"01a2c642-143a-74e2-b8c7-fd38ed67c747","userId":"01a2c642-1371-7b9a-b90d-2a73430b7b93","paymentId":"01a2c642-143d-7b13-80a3-412db90e086d","confirmedItems":[{"productId":"01a2c642-136f-7033-9dfb-3d41cf2667e3","qty":2,"name":"보성 녹차","price":18000,"sku":"001"}]}'),
('01a2c642-1464-7491-a98b-dda379db7319','order.cancelled','01a2c642-143a-74e2-b8c7-fd38ed67c747','01a2c642-143a-74e2-b8c7-fd38ed67c747',NULL,'01a2c642143a74e2b8c7fd38ed67c747','b8c7fd38ed67c747',1741654800123456,NULL,'{"eventId":"01a2c642-1464-7491-a98b-dda379db7319","eventTimestamp":1741654800123,"orderId":"01a2c642-143a-74e2-b8c7-fd38ed67c747","userId":"01a2c642-1371-7b9a-b90d-2a73430b7b93","items":[{"productId":"01a2c642-136f-7033-9dfb-3d41cf2667e3","qty":2}],"reason":"REQUESTED","storeName":"달빛 찻집"}'),
('01a2c642-1468-7810-881b-2176fc802e17','payment.check.requested','01a2c642-143a-74e2-b8c7-fd38ed67c747','01a2c642-143a-74e2-b8c7-fd38ed67c747','01a2c642-1464-7491-a98b-dda379db7319','01a2c642143a74e2b8c7fd38ed67c747','b8c7fd38ed67c747',1741654800123456,NULL,'{"eventId":"01a2c642-1468-7810-881b-2176fc802e17","eventTimestamp":1741654800123,"orderId":"01a2c642-143a-74e2-b8c7-fd38ed67c747","userId":"01a2c642-1371-7b9a-b90d-2a73430b7b93","paymentId":"01a2c642-143d-7b13-80a3-412db90e086d"}'),
('01a2c642-1468-7990-b63d-e94d261f948b','payment.balance.changed','01a2c642-143a-74e2-b8c7-fd38ed67c747','01a2c642-143a-74e2-b8c7-fd38ed67c747','01a2c642-1464-7491-a98b-dda379db7319','01a2c642143a74e2b8c7fd38ed67c747','b8c7fd38ed67c747',1741654800123456,NULL,'{"eventId":"01a2c642-1468-7990-b63d-e94d261f948b","eventTimestamp":1741654800123,"orderId":"01a2c642-143a-74e2-b8c7-fd38ed67c747","userId":"01a2c642-1371-7b9a-b90d-2a73430b7b93","paymentId":"01a2c642-143d-7b13-80a3-412db90e086d","totalAmount":36000,"chargedAmount":36000,"refundedAmount":0}'),
('01a2c642-146c-761a-a12c-a7d2984a7e20','payment.balance.changed','01a2c642-143a-74e2-b8c7-fd38ed67c747','01a2c642-143a-74e2-b8c7-fd38ed67c747','01a2c642-1468-7810-881b-2176fc802e17','01a2c642143a74e2b8c7fd38ed67c747','b8c7fd38ed67c747',1741654800123456,NULL,'{"eventId":"01a2c642-146c-761a-a12c-a7d2984a7e20","eventTimestamp":1741654800123,"orderId":"01a2c642-143a-74e2-b8c7-fd38ed67c747","userId":"01a2c642-1371-7b9a-b90d-2a73430b7b93","paymentId":"01a2c642-143d-7b13-80a3-412db90e086d","totalAmount":36000,"chargedAmount":36000,"refundedAmount":36000}'),
('01a2c642-146c-785f-bd2f-d8e02fd702d6','payment.cancelled','01a2c642-143a-74e2-b8c7-fd38ed67c747','01a2c642-143a-74e2-b8c7-fd38ed67c747','01a2c642-1468-7810-881b-2176fc802e17','01a2c642143a74e2b8c7fd38ed67c747','b8c7fd38ed67c747',1741654800123456,NULL,'{"eventId":"01a2c642-146c-785f-bd2f-d8e02fd702d6","eventTimestamp":1741654800123,"orderId":"01a2c642-143a-74e2-b8c7-fd38ed67c747","userId":"01a2c642-1371-7b9a-b90d-2a73430b7b93","paymentId":"01a2c642-143d-7b13-80a3-412db90e086d","totalAmount":36000,"reason":"REQUESTED","refunded":true,"refundedNow":36000}'),
('01a2c642-146e-7e89-bb0c-89612592486d','cron.crawl-sweep','crawl-sweep',NULL,NULL,NULL,NULL,1741741200123456,NULL,'{"eventId":"01a2c642-146e-7e89-bb0c-89612592486d","eventTimestamp":1741741200123,"schedule":"crawl-sweep","argument":"","slotTime":"2025-03-12T01:00:00Z"}'),
('01a2c642-146f-75c6-a3c2-ecf2cbf27140','cron.order-follow-up','order-follow-up',NULL,NULL,NULL,NULL,1741741200123456,NULL,'{"eventId":"01a2c642-146f-75c6-a3c2-ecf2cbf27140","eventTimestamp":1741741200123,"schedule":"order-follow-up","argument":"","slotTime":"2025-03-12T00:07:00Z"}'),
('01a2c642-1471-7735-bf72-be4aab173b9d','cron.crawl-prune','crawl-prune',NULL,NULL,NULL,NULL,1741741200123456,NULL,'{"eventId":"01a2c642-1471-7735-bf72-be4aab173b9d","eventTimestamp":1741741200123,"schedule":"crawl-prune","argument":"","slotTime":"2025-03-12T01:00:00Z"}'),
('01a2c642-1471-7c84-af46-63e898178934','cron.news-collect','news-collect',NULL,NULL,NULL,NULL,1741741200123456,NULL,'{"eventId":"01a2c642-1471-7c84-af46-63e898178934","eventTimestamp":1741741200123,"schedule":"news-collect","argument":"","slotTime":"2025-03-12T01:00:00Z"}'),
('01a2c642-1472-7ba5-ad7f-29b6576cb466','cron.news-prune','news-prune',NULL,NULL,NULL,NULL,1741741200123456,NULL,'{"eventId":"01a2c642-1472-7ba5-ad7f-29b6576cb466","eventTimestamp":1741741200123,"schedule":"news-prune","argument":"","slotTime":"2025-03-12T01:00:00Z"}'),
('01a2c642-1474-76a9-859a-f4a406cfc826','cron.notification-prune','notification-prune',NULL,NULL,NULL,NULL,1741741200123456,NULL,'{"eventId":"01a2c642-1474-76a9-859a-f4a406cfc826","eventTimestamp":1741741200123,"schedule":"notification-prune","argument":"","slotTime":"2025-03-12T01:00:00Z"}'),
('01a2c642-1477-71d7-af81-463d13b33959','cron.order-expiry','order-expiry',NULL,NULL,NULL,NULL,1741741200123456,NULL,'{"eventId":"01a2c642-1477-71d7-af81-463d13b33959","eventTimestamp":1741741200123,"schedule":"order-expiry","argument":"","slotTime":"2025-03-12T01:00:00Z"}'),
('01a2c642-1479-7c57-bf77-f486da8d3209','news.sweep.requested','news','01a2c642-1479-7b46-a596-f182abcdf278','01a2c642-1471-7c84-af46-63e898178934','01a2c64214717c84af4663e898178934','af4663e898178934',1741741200123456,NULL,'{"eventId":"01a2c642-1479-7c57-bf77-f486da8d3209","eventTimestamp":1741741200123,"runId":"01a2c642-1479-7b46-a596-f182abcdf278","startDate":"2025-03-05"}'),
('01a2c642-1479-7e06-bdda-5eb3131092ae','news.texts-sweep.requested','news-texts','01a2c642-1479-7d5a-ab45-f13cd9049c66','01a2c642-1471-7c84-af46-63e898178934','01a2c64214717c84af4663e898178934','af4663e898178934',1741741200123456,NULL,'{"eventId":"01a2c642-1479-7e06-bdda-5eb3131092ae","eventTimestamp":1741741200123,"runId":"01a2c642-1479-7d5a-ab45-f13cd9049c66","startDate":"2025-03-02"}'),
('01a2c642-147a-7443-bfd2-7d69ead47bc0','cron.prune','prune',NULL,NULL,NULL,NULL,1741741200123456,NULL,'{"eventId":"01a2c642-147a-7443-bfd2-7d69ead47bc0","eventTimestamp":1741741200123,"schedule":"prune","argument":"","slotTime":"2025-03-12T01:00:00Z"}'),
('01a2c642-147b-7dee-a131-bcf79cb9b200','cron.user-prune','user-prune',NULL,NULL,NULL,NULL,1741741200123456,NULL,'{"eventId":"01a2c642-147b-7dee-a131-bcf79cb9b200","eventTimestamp":1741741200123,"schedule":"user-prune","argument":"","slotTime":"2025-03-12T01:00:00Z"}'),
('01a2c642-147d-717f-acea-369625138726','cron.payment-reconcile','payment-reconcile',NULL,NULL,NULL,NULL,1741741200123456,NULL,'{"eventId":"01a2c642-147d-717f-acea-369625138726","eventTimestamp":1741741200123,"schedule":"payment-reconcile","argument":"","slotTime":"2025-03-12T00:17:00Z"}'),
('01a2c642-147d-7909-b8ad-829d281f0406','cron.dead-letter-replay','dead-letter-replay',NULL,NULL,NULL,NULL,1741741200123456,NULL,'{"eventId":"01a2c642-147d-7909-b8ad-829d281f0406","eventTimestamp":1741741200123,"schedule":"dead-letter-replay","argument":"","slotTime":"2025-03-12T01:00:00Z"}'),
('01a2c642-147f-72e6-b838-54525304c80d','cron.daily-statistics','daily-statistics',NULL,NULL,NULL,NULL,1741741200123456,NULL,'{"eventId":"01a2c642-147f-72e6-b838-54525304c80d","eventTimestamp":1741741200123,"schedule":"daily-statistics","argument":"","slotTime":"2025-03-11T15:00:00Z"}'),
('01a2c642-1481-71dc-a229-78cbb29dce0a','cron.stock-sync','stock-sync',NULL,NULL,NULL,NULL,1741741200123456,NULL,'{"eventId":"01a2c642-1481-71dc-a229-78cbb29dce0a","eventTimestamp":1741741200123,"schedule":"stock-sync","argument":"","slotTime":"2025-03-11T17:00:00Z"}'),
('01a2c642-1481-7c1d-852c-c6c47822aba4','cron.store-purge','store-purge',NULL,NULL,NULL,NULL,1741741200123456,NULL,'{"eventId":"01a2c642-1481-7c1d-852c-c6c47822aba4","eventTimestamp":1741741200123,"schedule":"store-purge","argument":"","slotTime":"2025-03-11T18:00:00Z"}'),
('01a2c642-1483-784a-8e58-0242d298172c','cron.order-prune','order-prune',NULL,NULL,NULL,NULL,1741741200123456,NULL,'{"eventId":"01a2c642-1483-784a-8e58-0242d298172c","eventTimestamp":1741741200123,"schedule":"order-prune","argument":"","slotTime":"2025-03-11T18:30:00Z"}'),
('01a2c642-1483-78e7-b8ca-94c3c9c47432','stock.sync.finished','01a2c642-1483-754c-b7fb-9e030375aa18','01a2c642-1483-754c-b7fb-9e030375aa18','01a2c642-1481-71dc-a229-78cbb29dce0a','01a2c642148171dca22978cbb29dce0a','a22978cbb29dce0a',1741741200123456,NULL,'{"eventId":"01a2c642-1483-78e7-b8ca-94c3c9c47432","eventTimestamp":1741741200123,"runId":"01a2c642-1483-754c-b7fb-9e030375aa18","mismatches":0,"ledgerMismatches":0}'),
('01a2c642-1485-72e0-8763-71b4dac8a67c','analytics.daily.statistics','2025-03-11','2025-03-11','01a2c642-147f-72e6-b838-54525304c80d','01a2c642147f72e6b83854525304c80d','b83854525304c80d',1741741200123456,NULL,'{"eventId":"01a2c642-1485-72e0-8763-71b4dac8a67c","eventTimestamp":1741741200123,"date":"2025-03-11","totalOrders":1,"totalSales":36000,"avgOrder":36000,"topProducts":[{"productId":"01a2c642-136f-7033-9dfb-3d41cf2667e3","name":"보성 녹차","qty":2,"sales":36000}],"revision":1}'),
('01a2c642-1487-72ce-b2f7-23172f84e0c8','cron.audit','audit',NULL,NULL,NULL,NULL,1741741200123456,NULL,'{"eventId":"01a2c642-1487-72ce-b2f7-23172f84e0c8","eventTimestamp":1741741200123,"schedule":"audit","argument":"","slotTime":"2025-03-11T20:00:00Z"}'),
('01a2c642-1488-7889-8cce-5f19fe554820','cron.news-watch-digest','news-watch-digest-1',NULL,NULL,NULL,NULL,1741741200123456,NULL,'{"eventId":"01a2c642-1488-7889-8cce-5f19fe554820","eventTimestamp":1741741200123,"schedule":"news-watch-digest-1","argument":"1","slotTime":"2025-03-12T00:00:00Z"}'),
('01a2c642-148c-72d7-a329-6303e0bb348f','payment.reconciled','reconciliation','reconciliation','01a2c642-147d-717f-acea-369625138726','01a2c642147d717facea369625138726','acea369625138726',1741741200123456,NULL,'{"eventId":"01a2c642-148c-72d7-a329-6303e0bb348f","eventTimestamp":1741741200123,"comparedAt":"2025-03-12T01:00:00.123456Z"}'),
('01a2c642-1532-7c90-a2eb-244027b8e58a','user.created','01a2c642-14e9-73d8-a9b9-ae9683b89fd5','01a2c642-14e9-73d8-a9b9-ae9683b89fd5',NULL,'01a2c64214e973d8a9b9ae9683b89fd5','a9b9ae9683b89fd5',1741741200123456,NULL,'{"eventId":"01a2c642-1532-7c90-a2eb-244027b8e58a","eventTimestamp":1741741200123,"userId":"01a2c642-14e9-73d8-a9b9-ae9683b89fd5","email":"knitter@example.com","name":"","language":"","role":"CUSTOMER","version":1}'),
('01a2c642-1579-7d1f-b293-a6278f54d28b','store.application.changed','01a2c642-14e9-73d8-a9b9-ae9683b89fd5','01a2c642-14e9-73d8-a9b9-ae9683b89fd5',NULL,'01a2c64214e973d8a9b9ae9683b89fd5','a9b9ae9683b89fd5',1741741200123456,NULL,'{"eventId":"01a2c642-1579-7d1f-b293-a6278f54d28b","eventTimestamp":1741741200123,"applicationId":"01a2c642-1579-7453-b550-fd3a56c94b61","userId":"01a2c642-14e9-73d8-a9b9-ae9683b89fd5","storeName":"솔바람 공방","status":"PENDING"}'),
('01a2c642-157b-7717-b226-5f23e7ed127a','store.created','01a2c642-157b-75fc-bfb7-ee9d77557d4b','01a2c642-157b-75fc-bfb7-ee9d77557d4b',NULL,'01a2c642157b75fcbfb7ee9d77557d4b','bfb7ee9d77557d4b',1741741200123456,NULL,'{"eventId":"01a2c642-157b-7717-b226-5f23e7ed127a","eventTimestamp":1741741200123,"storeId":"01a2c642-157b-75fc-bfb7-ee9d77557d4b","ownerId":"01a2c642-14e9-73d8-a9b9-ae9683b89fd5","name":"솔바람 공방","version":1,"shipping":{"fee":3000,"remoteFee":4000,"returnFee":2500},"commissionPercent":3.3}'),
('01a2c642-157b-785a-b16f-0fe54060b526','store.application.changed','01a2c642-14e9-73d8-a9b9-ae9683b89fd5','01a2c642-14e9-73d8-a9b9-ae9683b89fd5',NULL,'01a2c64214e973d8a9b9ae9683b89fd5','a9b9ae9683b89fd5',1741741200123456,NULL,'{"eventId":"01a2c642-157b-785a-b16f-0fe54060b526","eventTimestamp":1741741200123,"applicationId":"01a2c642-1579-7453-b550-fd3a56c94b61","userId":"01a2c642-14e9-73d8-a9b9-ae9683b89fd5","storeName":"솔바람 공방","status":"APPROVED"}'),
('01a2c642-157d-730b-b256-d5636f970ce5','user.updated','01a2c642-14e9-73d8-a9b9-ae9683b89fd5','01a2c642-14e9-73d8-a9b9-ae9683b89fd5','01a2c642-157b-785a-b16f-0fe54060b526','01a2c64214e973d8a9b9ae9683b89fd5','a9b9ae9683b89fd5',1741741200123456,NULL,'{"eventId":"01a2c642-157d-730b-b256-d5636f970ce5","eventTimestamp":1741741200123,"userId":"01a2c642-14e9-73d8-a9b9-ae9683b89fd5","email":"knitter@example.com","name":"","language":"","role":"OWNER","version":2}'),
('01a2c642-15c6-71f3-ace0-7c24a79286fa','product.created','01a2c642-15c5-753c-bd11-5a76d950fbac','01a2c642-15c5-753c-bd11-5a76d950fbac',NULL,'01a2c64215c5753cbd115a76d950fbac','bd115a76d950fbac',1741741200123456,NULL,'{"eventId":"01a2c642-15c6-71f3-ace0-7c24a79286fa","eventTimestamp":1741741200123,"productId":"01a2c642-15c5-753c-bd11-5a76d950fbac","storeId":"01a2c642-157b-75fc-bfb7-ee9d77557d4b","name":"울 니트","price":12000,"status":"SELLING","version":1}'),
('01a2c642-15ce-7a1c-8aed-28711cf71525','order.created','01a2c642-15ce-752e-a864-5a2d4c6b4938','01a2c642-15ce-752e-a864-5a2d4c6b4938',NULL,'01a2c64215ce752ea8645a2d4c6b4938','a8645a2d4c6b4938',1741741200123456,NULL,'{"eventId":"01a2c642-15ce-7a1c-8aed-28711cf71525","eventTimestamp":1741741200123,"orderId":"01a2c642-15ce-752e-a864-5a2d4c6b4938","userId":"01a2c642-1371-7b9a-b90d-2a73430b7b93","storeId":"01a2c642-157b-75fc-bfb7-ee9d77557d4b","items":[{"productId":"01a2c642-15c5-753c-bd11-5a76d950fbac","qty":3}]}'),
('01a2c642-15d0-7337-a16e-e014fc22a7c5','stock.reserved','01a2c642-15ce-752e-a864-5a2d4c6b4938','01a2c642-15ce-752e-a864-5a2d4c6b4938','01a2c642-15ce-7a1c-8aed-28711cf71525','01a2c64215ce752ea8645a2d4c6b4938','a8645a2d4c6b4938',1741741200123456,NULL,'{"eventId":"01a2c642-15d0-7337-a16e-e014fc22a7c5","eventTimestamp":1741741200123,"orderId":"01a2c642-15ce-752e-a864-5a2d4c6b4938","userId":"01a2c642-1371-7b9a-b90d-2a73430b7b93","reservedItems":[{"productId":"01a2c642-15c5-753c-bd11-5a76d950fbac","qty":3,"name":"울 니트","price":12000,"variant":"사이즈: M"}]}'),
('01a2c642-15d1-704d-91a4-95c1b36b0e53','order.confirmed','01a2c642-15ce-752e-a864-5a2d4c6b4938','01a2c642-15ce-752e-a864-5a2d4c6b4938','01a2c642-15d0-7337-a16e-e014fc22a7c5','01a2c64215ce752ea8645a2d4c6b4938','a8645a2d4c6b4938',1741741200123456,NULL,'{"eventId":"01a2c642-15d1-704d-91a4-95c1b36b0e53","eventTimestamp":1741741200123,"orderId":"01a2c642-15ce-752e-a864-5a2d4c6b4938","userId":"01a2c642-1371-7b9a-b90d-2a73430b7b93","totalAmount":43000,"orderName":"울 니트","storeOwnerId":"01a2c642-14e9-73d8-a9b9-ae9683b89fd5","storeName":"솔바람 공방","orderedAt":"2025-03-12T01:00:00.123456Z"}'),
('01a2c642-15d2-779c-9712-3873782e2978','payment.created','01a2c642-15ce-752e-a864-5a2d4c6b4938','01a2c642-15ce-752e-a864-5a2d4c6b4938','01a2c642-15d1-704d-91a4-95c1b36b0e53','01a2c64215ce752ea8645a2d4c6b4938','a8645a2d4c6b4938',1741741200123456,NULL,'{"eventId":"01a2c642-15d2-779c-9712-3873782e2978","eventTimestamp":1741741200123,"orderId":"01a2c642-15ce-752e-a864-5a2d4c6b4938","userId":"01a2c642-1371-7b9a-b90d-2a73430b7b93","paymentId":"01a2c642-15d2-76a0-85c4-0ae749dacb9e","totalAmount":43000}'),
('01a2c642-15da-796c-8fb9-f9b8a13155ef','payment.check.requested','01a2c642-15ce-752e-a864-5a2d4c6b4938','01a2c642-15ce-752e-a864-5a2d4c6b4938',NULL,'01a2c64215ce752ea8645a2d4c6b4938','a8645a2d4c6b4938',1741741200123456,NULL,'{"eventId":"01a2c642-15da-796c-8fb9-f9b8a13155ef","eventTimestamp":1741741200123,"orderId":"01a2c642-15ce-752e-a864-5a2d4c6b4938","userId":"01a2c642-1371-7b9a-b90d-2a73430b7b93","paymentId":"01a2c642-15d2-76a0-85c4-0ae749dacb9e"}'),
('01a2c642-15de-70a5-b7ca-72ca8417b4f6','payment.completed','01a2c642-15ce-752e-a864-5a2d4c6b4938','01a2c642-15ce-752e-a864-5a2d4c6b4938','01a2c642-15da-796c-8fb9-f9b8a13155ef','01a2c64215ce752ea8645a2d4c6b4938','a8645a2d4c6b4938',1741741200123456,NULL,'{"eventId":"01a2c642-15de-70a5-b7ca-72ca8417b4f6","eventTimestamp":1741741200123,"orderId":"01a2c642-15ce-752e-a864-5a2d4c6b4938","userId":"01a2c642-1371-7b9a-b90d-2a73430b7b93","paymentId":"01a2c642-15d2-76a0-85c4-0ae749dacb9e","totalAmount":43000,"pgApprovalNumber":"tbox_IF63KUIBEATVTIZEWO6G6BVWOJ"}'),
('01a2c642-15df-72cc-9cf0-ffed2057eeb7','order.fulfilment.changed','01a2c642-15ce-752e-a864-5a2d4c6b4938','01a2c642-15ce-752e-a864-5a2d4c6b4938','01a2c642-15de-70a5-b7ca-72ca8417b4f6','01a2c64215ce752ea8645a2d4c6b4938','a8645a2d4c6b4938',1741741200123456,NULL,'{"eventId":"01a2c642-15df-72cc-9cf0-ffed2057eeb7","eventTimestamp":1741741200123,"orderId":"01a2c642-15ce-752e-a864-5a2d4c6b4938","userId":"01a2c642-1371-7b9a-b90d-2a73430b7b93","storeId":"01a2c642-157b-75fc-bfb7-ee9d77557d4b","storeOwnerId":"01a2c642-14e9-73d8-a9b9-ae9683b89fd5","storeName":"솔바람 공방","fulfilment":"UNSHIPPED","totalAmount":43000,"step":4}'),
('01a2c642-15df-7319-a453-029ae6f39e3c','order.stock.confirmed','01a2c642-15ce-752e-a864-5a2d4c6b4938','01a2c642-15ce-752e-a864-5a2d4c6b4938','01a2c642-15de-70a5-b7ca-72ca8417b4f6','01a2c64215ce752ea8645a2d4c6b4938','a8645a2d4c6b4938',1741741200123456,NULL,'{"eventId":"01a2c642-15df-7319-a453-029ae6f39e3c","eventTimestamp":1741741200123,"orderId":"01a2c642-15ce-752e-a864-5a2d4c6b4938","userId":"01a2c642-1371-7b9a-b90d-2a73430b7b93","paymentId":"01a2c642-15d2-76a0-85c4-0ae749dacb9e","confirmedItems":[{"productId":"01a2c642-15c5-753c-bd11-5a76d950fbac","qty":3,"name":"울 니트","price":12000,"variant":"사이즈: M"}]}'),
('01a2c642-15e6-768d-9e36-8b7e4031e963','order.created','01a2c642-15e6-725c-98c0-71acc01258d7','01a2c642-15e6-725c-98c0-71acc01258d7',NULL,'01a2c64215e6725c98c071acc01258d7','98c071acc01258d7',1741741200123456,NULL,'{"eventId":"01a2c642-15e6-768d-9e36-8b7e4031e963","eventTimestamp":1741741200123,"orderId":"01a2c642-15e6-725c-98c0-71acc01258d7","userId":"01a2c642-1371-7b9a-b90d-2a73430b7b93","storeId":"01a2c642-157b-75fc-bfb7-ee9d77557d4b","items":[{"productId":"01a2c642-15c5-753c-bd11-5a76d950fbac","qty":3}]}'),
('01a2c642-15e7-775f-a0c4-897c18b0bb06','stock.reserved','01a2c642-15e6-725c-98c0-71acc01258d7','01a2c642-15e6-725c-98c0-71acc01258d7','01a2c642-15e6-768d-9e36-8b7e4031e963','01a2c64215e6725c98c071acc01258d7','98c071acc01258d7',1741741200123456,NULL,'{"eventId":"01a2c642-15e7-775f-a0c4-897c18b0bb06","eventTimestamp":1741741200123,"orderId":"01a2c642-15e6-725c-98c0-71acc01258d7","userId":"01a2c642-1371-7b9a-b90d-2a73430b7b93","reservedItems":[{"productId":"01a2c642-15c5-753c-bd11-5a76d950fbac","qty":3,"name":"울 니트","price":12000,"variant":"사이즈: M"}]}'),
('01a2c642-15e9-746e-bc4b-f444f2173d26','order.confirmed','01a2c642-15e6-725c-98c0-71acc01258d7','01a2c642-15e6-725c-98c0-71acc01258d7','01a2c642-15e7-775f-a0c4-897c18b0bb06','01a2c64215e6725c98c071acc01258d7','98c071acc01258d7',1741741200123456,NULL,'{"eventId":"01a2c642-15e9-746e-bc4b-f444f2173d26","eventTimestamp":1741741200123,"orderId":"01a2c642-15e6-725c-98c0-71acc01258d7","userId":"01a2c642-1371-7b9a-b90d-2a73430b7b93","totalAmount":43000,"orderName":"울 니트","storeOwnerId":"01a2c642-14e9-73d8-a9b9-ae9683b89fd5","storeName":"솔바람 공방","orderedAt":"2025-03-12T01:00:00.123456Z"}'),
('01a2c642-15ea-7506-9f31-1014d1375bac','payment.created','01a2c642-15e6-725c-98c0-71acc01258d7','01a2c642-15e6-725c-98c0-71acc01258d7','01a2c642-15e9-746e-bc4b-f444f2173d26','01a2c64215e6725c98c071acc01258d7','98c071acc01258d7',1741741200123456,NULL,'{"eventId":"01a2c642-15ea-7506-9f31-1014d1375bac","eventTimestamp":1741741200123,"orderId":"01a2c642-15e6-725c-98c0-71acc01258d7","userId":"01a2c642-1371-7b9a-b90d-2a73430b7b93","paymentId":"01a2c642-15ea-7428-b087-340326110d48","totalAmount":43000}'),
('01a2c642-15f0-7c15-bb17-e53234e1ab99','payment.check.requested','01a2c642-15e6-725c-98c0-71acc01258d7','01a2c642-15e6-725c-98c0-71acc01258d7',NULL,'01a2c64215e6725c98c071acc01258d7','98c071acc01258d7',1741741200123456,NULL,'{"eventId":"01a2c642-15f0-7c15-bb17-e53234e1ab99","eventTimestamp":1741741200123,"orderId":"01a2c642-15e6-725c-98c0-71acc01258d7","userId":"01a2c642-1371-7b9a-b90d-2a73430b7b93","paymentId":"01a2c642-15ea-7428-b087-340326110d48"}'),
('01a2c642-15f3-72b9-9019-078a3d015bfa','payment.completed','01a2c642-15e6-725c-98c0-71acc01258d7','01a2c642-15e6-725c-98c0-71acc01258d7','01a2c642-15f0-7c15-bb17-e53234e1ab99','01a2c64215e6725c98c071acc01258d7','98c071acc01258d7',1741741200123456,NULL,'{"eventId":"01a2c642-15f3-72b9-9019-078a3d015bfa","eventTimestamp":1741741200123,"orderId":"01a2c642-15e6-725c-98c0-71acc01258d7","userId":"01a2c642-1371-7b9a-b90d-2a73430b7b93","paymentId":"01a2c642-15ea-7428-b087-340326110d48","totalAmount":43000,"pgApprovalNumber":"tbox_32Z6CRYMVEDPNQM3Z2UHB25MCP"}'),
('01a2c642-15f4-7ca8-9fdb-801e56466773','order.fulfilment.changed','01a2c642-15e6-725c-98c0-71acc01258d7','01a2c642-15e6-725c-98c0-71acc01258d7','01a2c642-15f3-72b9-9019-078a3d015bfa','01a2c64215e6725c98c071acc01258d7','98c071acc01258d7',1741741200123456,NULL,'{"eventId":"01a2c642-15f4-7ca8-9fdb-801e56466773","eventTimestamp":1741741200123,"orderId":"01a2c642-15e6-725c-98c0-71acc01258d7","userId":"01a2c642-1371-7b9a-b90d-2a73430b7b93","storeId":"01a2c642-157b-75fc-bfb7-ee9d77557d4b","storeOwnerId":"01a2c642-14e9-73d8-a9b9-ae9683b89fd5","storeName":"솔바람 공방","fulfilment":"UNSHIPPED","totalAmount":43000,"step":4}'),
('01a2c642-15f4-7cf2-a95c-8623be5306cf','order.stock.confirmed','01a2c642-15e6-725c-98c0-71acc01258d7','01a2c642-15e6-725c-98c0-71acc01258d7','01a2c642-15f3-72b9-9019-078a3d015bfa','01a2c64215e6725c98c071acc01258d7','98c071acc01258d7',1741741200123456,NULL,'{"eventId":"01a2c642-15f4-7cf2-a95c-8623be5306cf","eventTimestamp":1741741200123,"orderId":"01a2c642-15e6-725c-98c0-71acc01258d7","userId":"01a2c642-1371-7b9a-b90d-2a73430b7b93","paymentId":"01a2c642-15ea-7428-b087-340326110d48","confirmedItems":[{"productId":"01a2c642-15c5-753c-bd11-5a76d950fbac","qty":3,"name":"울 니트","price":12000,"variant":"사이즈: M"}]}'),
('01a2c642-15f9-7381-af9e-91d5af756f44','order.created','01a2c642-15f8-7e3c-9ac0-7a6b2eb6b2d3','01a2c642-15f8-7e3c-9ac0-7a6b2eb6b2d3',NULL,'01a2c64215f87e3c9ac07a6b2eb6b2d3','9ac07a6b2eb6b2d3',1741741200123456,NULL,'{"eventId":"01a2c642-15f9-7381-af9e-91d5af756f44","eventTimestamp":1741741200123,"orderId":"01a2c642-15f8-7e3c-9ac0-7a6b2eb6b2d3","userId":"01a2c642-1371-7b9a-b90d-2a73430b7b93","storeId":"01a2c642-157b-75fc-bfb7-ee9d77557d4b","items":[{"productId":"01a2c642-15c5-753c-bd11-5a76d950fbac","qty":3}]}'),
('01a2c642-15fa-77e0-a6cf-de0d96e61c48','stock.reserved','01a2c642-15f8-7e3c-9ac0-7a6b2eb6b2d3','01a2c642-15f8-7e3c-9ac0-7a6b2eb6b2d3','01a2c642-15f9-7381-af9e-91d5af756f44','01a2c64215f87e3c9ac07a6b2eb6b2d3','9ac07a6b2eb6b2d3',1741741200123456,NULL,'{"eventId":"01a2c642-15fa-77e0-a6cf-de0d96e61c48","eventTimestamp":1741741200123,"orderId":"01a2c642-15f8-7e3c-9ac0-7a6b2eb6b2d3","userId":"01a2c642-1371-7b9a-b90d-2a73430b7b93","reservedItems":[{"productId":"01a2c642-15c5-753c-bd11-5a76d950fbac","qty":3,"name":"울 니트","price":12000,"variant":"사이즈: M"}]}'),
('01a2c642-15fb-75ab-b04c-5acb64951721','order.confirmed','01a2c642-15f8-7e3c-9ac0-7a6b2eb6b2d3','01a2c642-15f8-7e3c-9ac0-7a6b2eb6b2d3','01a2c642-15fa-77e0-a6cf-de0d96e61c48','01a2c64215f87e3c9ac07a6b2eb6b2d3','9ac07a6b2eb6b2d3',1741741200123456,NULL,'{"eventId":"01a2c642-15fb-75ab-b04c-5acb64951721","eventTimestamp":1741741200123,"orderId":"01a2c642-15f8-7e3c-9ac0-7a6b2eb6b2d3","userId":"01a2c642-1371-7b9a-b90d-2a73430b7b93","totalAmount":43000,"orderName":"울 니트","storeOwnerId":"01a2c642-14e9-73d8-a9b9-ae9683b89fd5","storeName":"솔바람 공방","orderedAt":"2025-03-12T01:00:00.123456Z"}'),
('01a2c642-1600-717e-a058-bcb7a6858ca1','payment.created','01a2c642-15f8-7e3c-9ac0-7a6b2eb6b2d3','01a2c642-15f8-7e3c-9ac0-7a6b2eb6b2d3','01a2c642-15fb-75ab-b04c-5acb64951721','01a2c64215f87e3c9ac07a6b2eb6b2d3','9ac07a6b2eb6b2d3',1741741200123456,NULL,'{"eventId":"01a2c642-1600-717e-a058-bcb7a6858ca1","eventTimestamp":1741741200123,"orderId":"01a2c642-15f8-7e3c-9ac0-7a6b2eb6b2d3","userId":"01a2c642-1371-7b9a-b90d-2a73430b7b93","paymentId":"01a2c642-1600-703f-a4de-58526a6b6c04","totalAmount":43000}'),
('01a2c642-1603-7523-bf31-9a8d3bed3ac0','payment.check.requested','01a2c642-15f8-7e3c-9ac0-7a6b2eb6b2d3','01a2c642-15f8-7e3c-9ac0-7a6b2eb6b2d3',NULL,'01a2c64215f87e3c9ac07a6b2eb6b2d3','9ac07a6b2eb6b2d3',1741741200123456,NULL,'{"eventId":"01a2c642-1603-7523-bf31-9a8d3bed3ac0","eventTimestamp":1741741200123,"orderId":"01a2c642-15f8-7e3c-9ac0-7a6b2eb6b2d3","userId":"01a2c642-1371-7b9a-b90d-2a73430b7b93","paymentId":"01a2c642-1600-703f-a4de-58526a6b6c04"}'),
('01a2c642-1606-75fe-a41a-3d328c3dac59','payment.completed','01a2c642-15f8-7e3c-9ac0-7a6b2eb6b2d3','01a2c642-15f8-7e3c-9ac0-7a6b2eb6b2d3','01a2c642-1603-7523-bf31-9a8d3bed3ac0','01a2c64215f87e3c9ac07a6b2eb6b2d3','9ac07a6b2eb6b2d3',1741741200123456,NULL,'{"eventId":"01a2c642-1606-75fe-a41a-3d328c3dac59","eventTimestamp":1741741200123,"orderId":"01a2c642-15f8-7e3c-9ac0-7a6b2eb6b2d3","userId":"01a2c642-1371-7b9a-b90d-2a73430b7b93","paymentId":"01a2c642-1600-703f-a4de-58526a6b6c04","totalAmount":43000,"pgApprovalNumber":"tbox_T4MD4YHLIYANWK2WTWZZB7M7VY"}'),
('01a2c642-1607-78db-9c5d-351ad2bc04df','order.fulfilment.changed','01a2c642-15f8-7e3c-9ac0-7a6b2eb6b2d3','01a2c642-15f8-7e3c-9ac0-7a6b2eb6b2d3','01a2c642-1606-75fe-a41a-3d328c3dac59','01a2c64215f87e3c9ac07a6b2eb6b2d3','9ac07a6b2eb6b2d3',1741741200123456,NULL,'{"eventId":"01a2c642-1607-78db-9c5d-351ad2bc04df","eventTimestamp":1741741200123,"orderId":"01a2c642-15f8-7e3c-9ac0-7a6b2eb6b2d3","userId":"01a2c642-1371-7b9a-b90d-2a73430b7b93","storeId":"01a2c642-157b-75fc-bfb7-ee9d77557d4b","storeOwnerId":"01a2c642-14e9-73d8-a9b9-ae9683b89fd5","storeName":"솔바람 공방","fulfilment":"UNSHIPPED","totalAmount":43000,"step":4}'),
('01a2c642-1607-792a-a3a8-bf99e9ed8cf5','order.stock.confirmed','01a2c642-15f8-7e3c-9ac0-7a6b2eb6b2d3','01a2c642-15f8-7e3c-9ac0-7a6b2eb6b2d3','01a2c642-1606-75fe-a41a-3d328c3dac59','01a2c64215f87e3c9ac07a6b2eb6b2d3','9ac07a6b2eb6b2d3',1741741200123456,NULL,'{"eventId":"01a2c642-1607-792a-a3a8-bf99e9ed8cf5","eventTimestamp":1741741200123,"orderId":"01a2c642-15f8-7e3c-9ac0-7a6b2eb6b2d3","userId":"01a2c642-1371-7b9a-b90d-2a73430b7b93","paymentId":"01a2c642-1600-703f-a4de-58526a6b6c04","confirmedItems":[{"productId":"01a2c642-15c5-753c-bd11-5a76d950fbac","qty":3,"name":"울 니트","price":12000,"variant":"사이즈: M"}]}'),
('01a2c642-1610-72d2-b757-06301336806d','order.fulfilment.changed','01a2c642-15ce-752e-a864-5a2d4c6b4938','01a2c642-15ce-752e-a864-5a2d4c6b4938',NULL,'01a2c64215ce752ea8645a2d4c6b4938','a8645a2d4c6b4938',1741741200123456,NULL,'{"eventId":"01a2c642-1610-72d2-b757-06301336806d","eventTimestamp":1741741200123,"orderId":"01a2c642-15ce-752e-a864-5a2d4c6b4938","userId":"01a2c642-1371-7b9a-b90d-2a73430b7b93","storeId":"01a2c642-157b-75fc-bfb7-ee9d77557d4b","storeOwnerId":"01a2c642-14e9-73d8-a9b9-ae9683b89fd5","storeName":"솔바람 공방","fulfilment":"SHIPPED","totalAmount":43000,"carrier":"지어낸택배","trackingNumber":"0012","step":5}'),
('01a2c642-1613-7ecb-8904-3675e816f103','order.return.changed','01a2c642-15ce-752e-a864-5a2d4c6b4938','01a2c642-15ce-752e-a864-5a2d4c6b4938',NULL,'01a2c64215ce752ea8645a2d4c6b4938','a8645a2d4c6b4938',1741741200123456,NULL,'{"eventId":"01a2c642-1613-7ecb-8904-3675e816f103","eventTimestamp":1741741200123,"orderId":"01a2c642-15ce-752e-a864-5a2d4c6b4938","userId":"01a2c642-1371-7b9a-b90d-2a73430b7b93","storeId":"01a2c642-157b-75fc-bfb7-ee9d77557d4b","storeOwnerId":"01a2c642-14e9-73d8-a9b9-ae9683b89fd5","storeName":"솔바람 공방","returnId":"01a2c642-1613-791f-b095-62d8f1ad34ab","status":"REQUESTED","reason":"CHANGED_MIND","items":[{"productId":"01a2c642-15c5-753c-bd11-5a76d950fbac","qty":1}],"refundAmount":9500}'),
('01a2c642-1618-7a7b-a6b8-61dc41797014','order.stock.returned','01a2c642-15ce-752e-a864-5a2d4c6b4938','01a2c642-15ce-752e-a864-5a2d4c6b4938',NULL,'01a2c64215ce752ea8645a2d4c6b4938','a8645a2d4c6b4938',1741741200123456,NULL,'{"eventId":"01a2c642-1618-7a7b-a6b8-61dc41797014","eventTimestamp":1741741200123,"orderId":"01a2c642-15ce-752e-a864-5a2d4c6b4938","userId":"01a2c642-1371-7b9a-b90d-2a73430b7b93","refundId":"01a2c642-1618-7700-aee7-a8ef23fffbf2","items":[{"productId":"01a2c642-15c5-753c-bd11-5a76d950fbac","qty":1}]}'),
('01a2c642-1618-7b00-8d38-a830a353d441','order.refund.requested','01a2c642-15ce-752e-a864-5a2d4c6b4938','01a2c642-15ce-752e-a864-5a2d4c6b4938',NULL,'01a2c64215ce752ea8645a2d4c6b4938','a8645a2d4c6b4938',1741741200123456,NULL,'{"eventId":"01a2c642-1618-7b00-8d38-a830a353d441","eventTimestamp":1741741200123,"orderId":"01a2c642-15ce-752e-a864-5a2d4c6b4938","userId":"01a2c642-1371-7b9a-b90d-2a73430b7b93","refundId":"01a2c642-1618-7700-aee7-a8ef23fffbf2","amount":9500}'),
('01a2c642-1618-7bfb-b791-7faefd3c30e0','order.return.changed','01a2c642-15ce-752e-a864-5a2d4c6b4938','01a2c642-15ce-752e-a864-5a2d4c6b4938',NULL,'01a2c64215ce752ea8645a2d4c6b4938','a8645a2d4c6b4938',1741741200123456,NULL,'{"eventId":"01a2c642-1618-7bfb-b791-7faefd3c30e0","eventTimestamp":1741741200123,"orderId":"01a2c642-15ce-752e-a864-5a2d4c6b4938","userId":"01a2c642-1371-7b9a-b90d-2a73430b7b93","storeId":"01a2c642-157b-75fc-bfb7-ee9d77557d4b","storeOwnerId":"01a2c642-14e9-73d8-a9b9-ae9683b89fd5","storeName":"솔바람 공방","returnId":"01a2c642-1613-791f-b095-62d8f1ad34ab","status":"ACCEPTED","reason":"CHANGED_MIND","items":[{"productId":"01a2c642-15c5-753c-bd11-5a76d950fbac","qty":1}],"refundAmount":9500}'),
('01a2c642-161a-7d79-8ccb-477157ac8079','payment.check.requested','01a2c642-15ce-752e-a864-5a2d4c6b4938','01a2c642-15ce-752e-a864-5a2d4c6b4938','01a2c642-1618-7b00-8d38-a830a353d441','01a2c64215ce752ea8645a2d4c6b4938','a8645a2d4c6b4938',1741741200123456,NULL,'{"eventId":"01a2c642-161a-7d79-8ccb-477157ac8079","eventTimestamp":1741741200123,"orderId":"01a2c642-15ce-752e-a864-5a2d4c6b4938","userId":"01a2c642-1371-7b9a-b90d-2a73430b7b93","paymentId":"01a2c642-15d2-76a0-85c4-0ae749dacb9e"}'),
('01a2c642-1620-7539-850c-abd5df222681','payment.balance.changed','01a2c642-15ce-752e-a864-5a2d4c6b4938','01a2c642-15ce-752e-a864-5a2d4c6b4938','01a2c642-161a-7d79-8ccb-477157ac8079','01a2c64215ce752ea8645a2d4c6b4938','a8645a2d4c6b4938',1741741200123456,NULL,'{"eventId":"01a2c642-1620-7539-850c-abd5df222681","eventTimestamp":1741741200123,"orderId":"01a2c642-15ce-752e-a864-5a2d4c6b4938","userId":"01a2c642-1371-7b9a-b90d-2a73430b7b93","paymentId":"01a2c642-15d2-76a0-85c4-0ae749dacb9e","totalAmount":43000,"chargedAmount":43000,"refundedAmount":9500,"refunds":[{"refundId":"01a2c642-1618-7700-aee7-a8ef23fffbf2","amount":9500}]}'),
('01a2c642-1621-79fd-898d-2a2068cab06d','order.refund.made','01a2c642-15ce-752e-a864-5a2d4c6b4938','01a2c642-15ce-752e-a864-5a2d4c6b4938','01a2c642-1620-7539-850c-abd5df222681','01a2c64215ce752ea8645a2d4c6b4938','a8645a2d4c6b4938',1741741200123456,NULL,'{"eventId":"01a2c642-1621-79fd-898d-2a2068cab06d","eventTimestamp":1741741200123,"orderId":"01a2c642-15ce-752e-a864-5a2d4c6b4938","userId":"01a2c642-1371-7b9a-b90d-2a73430b7b93","storeId":"01a2c642-157b-75fc-bfb7-ee9d77557d4b","storeOwnerId":"01a2c642-14e9-73d8-a9b9-ae9683b89fd5","storeName":"솔바람 공방","amount":9500,"refundedAmount":9500}'),
('01a2c642-1625-783b-b2a5-fd3d71b6583e','order.fulfilment.changed','01a2c642-15ce-752e-a864-5a2d4c6b4938','01a2c642-15ce-752e-a864-5a2d4c6b4938',NULL,'01a2c64215ce752ea8645a2d4c6b4938','a8645a2d4c6b4938',1741741200123456,NULL,'{"eventId":"01a2c642-1625-783b-b2a5-fd3d71b6583e","eventTimestamp":1741741200123,"orderId":"01a2c642-15ce-752e-a864-5a2d4c6b4938","userId":"01a2c642-1371-7b9a-b90d-2a73430b7b93","storeId":"01a2c642-157b-75fc-bfb7-ee9d77557d4b","storeOwnerId":"01a2c642-14e9-73d8-a9b9-ae9683b89fd5","storeName":"솔바람 공방","fulfilment":"CLOSED","totalAmount":43000,"carrier":"지어낸택배","trackingNumber":"0012","step":6}'),
('01a2c642-1629-7839-b409-88f5f66eb2cd','order.fulfilment.changed','01a2c642-15e6-725c-98c0-71acc01258d7','01a2c642-15e6-725c-98c0-71acc01258d7',NULL,'01a2c64215e6725c98c071acc01258d7','98c071acc01258d7',1741741200123456,NULL,'{"eventId":"01a2c642-1629-7839-b409-88f5f66eb2cd","eventTimestamp":1741741200123,"orderId":"01a2c642-15e6-725c-98c0-71acc01258d7","userId":"01a2c642-1371-7b9a-b90d-2a73430b7b93","storeId":"01a2c642-157b-75fc-bfb7-ee9d77557d4b","storeOwnerId":"01a2c642-14e9-73d8-a9b9-ae9683b89fd5","storeName":"솔바람 공방","fulfilment":"SHIPPED","totalAmount":43000,"carrier":"지어낸택배","trackingNumber":"0012","step":5}'),
('01a2c642-162c-7927-a7b7-124c1dcdcd28','order.return.changed','01a2c642-15e6-725c-98c0-71acc01258d7','01a2c642-15e6-725c-98c0-71acc01258d7',NULL,'01a2c64215e6725c98c071acc01258d7','98c071acc01258d7',1741741200123456,NULL,'{"eventId":"01a2c642-162c-7927-a7b7-124c1dcdcd28","eventTimestamp":1741741200123,"orderId":"01a2c642-15e6-725c-98c0-71acc01258d7","userId":"01a2c642-1371-7b9a-b90d-2a73430b7b93","storeId":"01a2c642-157b-75fc-bfb7-ee9d77557d4b","storeOwnerId":"01a2c642-14e9-73d8-a9b9-ae9683b89fd5","storeName":"솔바람 공방","returnId":"01a2c642-162c-7800-9c3e-15787ab525a9","status":"REQUESTED","reason":"CHANGED_MIND","items":[{"productId":"01a2c642-15c5-753c-bd11-5a76d950fbac","qty":1}],"refundAmount":9500}'),
('01a2c642-162e-76d2-8965-752b4077daea','order.payout.recorded','01a2c642-157b-75fc-bfb7-ee9d77557d4b','01a2c642-157b-75fc-bfb7-ee9d77557d4b',NULL,'01a2c642157b75fcbfb7ee9d77557d4b','bfb7ee9d77557d4b',1741741200123456,NULL,'{"eventId":"01a2c642-162e-76d2-8965-752b4077daea","eventTimestamp":1741741200123,"payoutId":"01a2c642-162e-72c3-9e93-db6dbf4674ad","storeId":"01a2c642-157b-75fc-bfb7-ee9d77557d4b","storeOwnerId":"01a2c642-14e9-73d8-a9b9-ae9683b89fd5","storeName":"솔바람 공방","amount":10000}'),
('01a2c642-1630-7884-a8f9-3def819628f7','order.created','01a2c642-1630-75a6-b658-cb8b4b7c5187','01a2c642-1630-75a6-b658-cb8b4b7c5187',NULL,'01a2c642163075a6b658cb8b4b7c5187','b658cb8b4b7c5187',1741741200123456,NULL,'{"eventId":"01a2c642-1630-7884-a8f9-3def819628f7","eventTimestamp":1741741200123,"orderId":"01a2c642-1630-75a6-b658-cb8b4b7c5187","userId":"01a2c642-1371-7b9a-b90d-2a73430b7b93","storeId":"01a2c642-136c-7589-91dd-a0fe3bf39157","items":[{"productId":"01a2c642-136f-7033-9dfb-3d41cf2667e3","qty":2}]}'),
('01a2c642-1631-7379-92ce-291852005be1','stock.reserved','01a2c642-1630-75a6-b658-cb8b4b7c5187','01a2c642-1630-75a6-b658-cb8b4b7c5187','01a2c642-1630-7884-a8f9-3def819628f7','01a2c642163075a6b658cb8b4b7c5187','b658cb8b4b7c5187',1741741200123456,NULL,'{"eventId":"01a2c642-1631-7379-92ce-291852005be1","eventTimestamp":1741741200123,"orderId":"01a2c642-1630-75a6-b658-cb8b4b7c5187","userId":"01a2c642-1371-7b9a-b90d-2a73430b7b93","reservedItems":[{"productId":"01a2c642-136f-7033-9dfb-3d41cf2667e3","qty":2,"name":"보성 녹차","price":18000,"sku":"001"}]}'),
('01a2c642-1631-7b95-a85a-b07e9a2b861e','order.confirmed','01a2c642-1630-75a6-b658-cb8b4b7c5187','01a2c642-1630-75a6-b658-cb8b4b7c5187','01a2c642-1631-7379-92ce-291852005be1','01a2c642163075a6b658cb8b4b7c5187','b658cb8b4b7c5187',1741741200123456,NULL,'{"eventId":"01a2c642-1631-7b95-a85a-b07e9a2b861e","eventTimestamp":1741741200123,"orderId":"01a2c642-1630-75a6-b658-cb8b4b7c5187","userId":"01a2c642-1371-7b9a-b90d-2a73430b7b93","totalAmount":36000,"orderName":"보성 녹차","storeOwnerId":"01a2c642-1292-7575-8a7d-a84141f6a35b","storeName":"달빛 찻집","orderedAt":"2025-03-12T01:00:00.123456Z"}'),
('01a2c642-1632-75ed-a05b-035c9f931653','payment.created','01a2c642-1630-75a6-b658-cb8b4b7c5187','01a2c642-1630-75a6-b658-cb8b4b7c5187','01a2c642-1631-7b95-a85a-b07e9a2b861e','01a2c642163075a6b658cb8b4b7c5187','b658cb8b4b7c5187',1741741200123456,NULL,'{"eventId":"01a2c642-1632-75ed-a05b-035c9f931653","eventTimestamp":1741741200123,"orderId":"01a2c642-1630-75a6-b658-cb8b4b7c5187","userId":"01a2c642-1371-7b9a-b90d-2a73430b7b93","paymentId":"01a2c642-1632-752f-957a-26de3f0bda67","totalAmount":36000}'),
('01a2c642-1639-7528-ad45-f9898feb8edc','payment.check.requested','01a2c642-1630-75a6-b658-cb8b4b7c5187','01a2c642-1630-75a6-b658-cb8b4b7c5187',NULL,'01a2c642163075a6b658cb8b4b7c5187','b658cb8b4b7c5187',1741741200123456,NULL,'{"eventId":"01a2c642-1639-7528-ad45-f9898feb8edc","eventTimestamp":1741741200123,"orderId":"01a2c642-1630-75a6-b658-cb8b4b7c5187","userId":"01a2c642-1371-7b9a-b90d-2a73430b7b93","paymentId":"01a2c642-1632-752f-957a-26de3f0bda67"}'),
('01a2c642-163c-71d4-b2f8-add8c6543a10','payment.completed','01a2c642-1630-75a6-b658-cb8b4b7c5187','01a2c642-1630-75a6-b658-cb8b4b7c5187','01a2c642-1639-7528-ad45-f9898feb8edc','01a2c642163075a6b658cb8b4b7c5187','b658cb8b4b7c5187',1741741200123456,NULL,'{"eventId":"01a2c642-163c-71d4-b2f8-add8c6543a10","eventTimestamp":1741741200123,"orderId":"01a2c642-1630-75a6-b658-cb8b4b7c5187","userId":"01a2c642-1371-7b9a-b90d-2a73430b7b93","paymentId":"01a2c642-1632-752f-957a-26de3f0bda67","totalAmount":36000,"pgApprovalNumber":"tbox_GTKYMLX5QU52GYCVS3TEGZIKO6"}'),
('01a2c642-163d-7326-9480-6fd01417fd23','order.stock.confirmed','01a2c642-1630-75a6-b658-cb8b4b7c5187','01a2c642-1630-75a6-b658-cb8b4b7c5187','01a2c642-163c-71d4-b2f8-add8c6543a10','01a2c642163075a6b658cb8b4b7c5187','b658cb8b4b7c5187',1741741200123456,NULL,'{"eventId":"01a2c642-163d-7326-9480-6fd01417fd23","eventTimestamp":1741741200123,"orderId":"01a2c642-1630-75a6-b658-cb8b4b7c5187","userId":"01a2c642-1371-7b9a-b90d-2a73430b7b93","paymentId":"01a2c642-1632-752f-957a-26de3f0bda67","confirmedItems":[{"productId":"01a2c642-136f-7033-9dfb-3d41cf2667e3","qty":2,"name":"보성 녹차","price":18000,"sku":"001"}]}'),
('01a2c642-163f-77eb-9c0d-23dfeccf64f8','cron.payment-reconcile','payment-reconcile',NULL,NULL,'18f5fdade7f6c7edd3404041ad1fd4f7','c2a4c156718a79b5',1741741200123456,NULL,'{"eventId":"01a2c642-163f-77eb-9c0d-23dfeccf64f8","eventTimestamp":1741741200123,"schedule":"payment-reconcile","argument":"","slotTime":"2025-03-12T01:00:00.123456Z"}'),
('01a2c642-1643-73ae-be93-9bc42bc0705d','payment.balance.changed','01a2c642-1630-75a6-b658-cb8b4b7c5187','01a2c642-1630-75a6-b658-cb8b4b7c5187','01a2c642-163f-77eb-9c0d-23dfeccf64f8','18f5fdade7f6c7edd3404041ad1fd4f7','c2a4c156718a79b5',1741741200123456,NULL,'{"eventId":"01a2c642-1643-73ae-be93-9bc42bc0705d","eventTimestamp":1741741200123,"orderId":"01a2c642-1630-75a6-b658-cb8b4b7c5187","userId":"01a2c642-1371-7b9a-b90d-2a73430b7b93","paymentId":"01a2c642-1632-752f-957a-26de3f0bda67","totalAmount":36000,"chargedAmount":36000,"refundedAmount":2000}'),
('01a2c642-1644-7d34-a339-63be714e8021','order.refund.made','01a2c642-1630-75a6-b658-cb8b4b7c5187','01a2c642-1630-75a6-b658-cb8b4b7c5187','01a2c642-1643-73ae-be93-9bc42bc0705d','18f5fdade7f6c7edd3404041ad1fd4f7','c2a4c156718a79b5',1741741200123456,NULL,'{"eventId":"01a2c642-1644-7d34-a339-63be714e8021","eventTimestamp":1741741200123,"orderId":"01a2c642-1630-75a6-b658-cb8b4b7c5187","userId":"01a2c642-1371-7b9a-b90d-2a73430b7b93","storeId":"01a2c642-136c-7589-91dd-a0fe3bf39157","storeOwnerId":"01a2c642-1292-7575-8a7d-a84141f6a35b","storeName":"달빛 찻집","amount":2000,"refundedAmount":2000,"byOthers":2000}'),
('01a2c642-1648-7d7f-9896-bff1ab6439e0','payment.reconciled','reconciliation','reconciliation','01a2c642-163f-77eb-9c0d-23dfeccf64f8','18f5fdade7f6c7edd3404041ad1fd4f7','c2a4c156718a79b5',1741741200123456,NULL,'{"eventId":"01a2c642-1648-7d7f-9896-bff1ab6439e0","eventTimestamp":1741741200123,"comparedAt":"2025-03-12T01:00:00.123456Z"}'),
('01a2c642-1657-7122-9f95-75b3b1db3a0f','user.access.revoked','01a2c642-1371-7b9a-b90d-2a73430b7b93','01a2c642-1371-7b9a-b90d-2a73430b7b93',NULL,'01a2c64213717b9ab90d2a73430b7b93','b90d2a73430b7b93',1741741200123456,NULL,'{"eventId":"01a2c642-1657-7122-9f95-75b3b1db3a0f","eventTimestamp":1741741200123,"userId":"01a2c642-1371-7b9a-b90d-2a73430b7b93","version":1,"signIn":"5a040d949cc796b6825bb154c7e8c9dedb985c80cdfbe016aca0568cd796428c","until":"2025-03-13T01:15:00.123456Z"}'),
('01a2c642-16d3-72a5-bbc1-e7668b605e2b','crawl.task.queued','01a2c642-16d3-7146-8d2c-5fb12c4d01c7/0/list','01a2c642-16d3-7146-8d2c-5fb12c4d01c7',NULL,'18f5fdadf0c088aee6ac14b95d61f0c5','9d03ad2786e47437',1741741200123456,NULL,'{"eventId":"01a2c642-16d3-72a5-bbc1-e7668b605e2b","eventTimestamp":1741741200123,"crawlTaskId":13,"crawlScheduleId":3,"sellerId":3,"taskType":"META","requestUrl":"http://shopify.invalid","idempotencyKey":"01a2c642-16d3-7146-8d2c-5fb12c4d01c7/13"}'),
('01a2c642-16db-70a2-8d55-e6f7b0d93361','crawl.task.queued','01a2c642-16d3-7146-8d2c-5fb12c4d01c7/1/list','01a2c642-16d3-7146-8d2c-5fb12c4d01c7','01a2c642-16d3-72a5-bbc1-e7668b605e2b','18f5fdadf0c088aee6ac14b95d61f0c5','9d03ad2786e47437',1741741200123456,NULL,'{"eventId":"01a2c642-16db-70a2-8d55-e6f7b0d93361","eventTimestamp":1741741200123,"crawlTaskId":14,"crawlScheduleId":3,"sellerId":3,"taskType":"MINI_SHOP","requestUrl":"http://shopify.invalid/products.json?limit=250\u0026page=1","idempotencyKey":"01a2c642-16d3-7146-8d2c-5fb12c4d01c7/14"}'),
('01a2c642-16e2-7983-9ad7-6b833bfc922d','crawl.product.changed','1000000000002','01a2c642-16d3-7146-8d2c-5fb12c4d01c7','01a2c642-16db-70a2-8d55-e6f7b0d93361','18f5fdadf0c088aee6ac14b95d61f0c5','9d03ad2786e47437',1741741200123456,NULL,'{"eventId":"01a2c642-16e2-7983-9ad7-6b833bfc922d","eventTimestamp":1741741200123,"itemNo":1000000000002,"sellerId":3,"type":"NEW","field":"status","old":null,"new":"LISTED","runId":"01a2c642-16d3-7146-8d2c-5fb12c4d01c7","detectedAt":"2025-03-12T01:00:00.123456Z","productName":"Men''s Wool Coat","brandName":"TARNWICK","sellerName":"Invented shop 3","url":"http://shopify.invalid/products/mens-wool-coat-7100000002","currency":null,"percent":null}'),
('01a2c642-16e2-79b6-9079-f0613502d8e0','crawl.product.changed','1000000000001','01a2c642-16d3-7146-8d2c-5fb12c4d01c7','01a2c642-16db-70a2-8d55-e6f7b0d93361','18f5fdadf0c088aee6ac14b95d61f0c5','9d03ad2786e47437',1741741200123456,NULL,'{"eventId":"01a2c642-16e2-79b6-9079-f0613502d8e0","eventTimestamp":1741741200123,"itemNo":1000000000001,"sellerId":3,"type":"NEW","field":"status","old":null,"new":"LISTED","runId":"01a2c642-16d3-7146-8d2c-5fb12c4d01c7","detectedAt":"2025-03-12T01:00:00.123456Z","productName":"Quilted Jacket","brandName":"Maison Orvelle","sellerName":"Invented shop 3","url":"http://shopify.invalid/products/quilted-jacket-7100000001","currency":null,"percent":null}'),
('01a2c642-16e2-7c29-8bf6-de3d7096c5fb','crawl.task.queued','01a2c642-16d3-7146-8d2c-5fb12c4d01c7/2/list','01a2c642-16d3-7146-8d2c-5fb12c4d01c7','01a2c642-16db-70a2-8d55-e6f7b0d93361','18f5fdadf0c088aee6ac14b95d61f0c5','9d03ad2786e47437',1741741200123456,NULL,'{"eventId":"01a2c642-16e2-7c29-8bf6-de3d7096c5fb","eventTimestamp":1741741200123,"crawlTaskId":15,"crawlScheduleId":3,"sellerId":3,"taskType":"MINI_SHOP","requestUrl":"http://shopify.invalid/products.json?limit=250\u0026page=2","idempotencyKey":"01a2c642-16d3-7146-8d2c-5fb12c4d01c7/15"}'),
('01a2c642-16e6-779e-8196-e9f369c7a0a2','crawl.run.finished','3','01a2c642-16d3-7146-8d2c-5fb12c4d01c7','01a2c642-16e2-7c29-8bf6-de3d7096c5fb','18f5fdadf0c088aee6ac14b95d61f0c5','9d03ad2786e47437',1741741200123456,NULL,'{"eventId":"01a2c642-16e6-779e-8196-e9f369c7a0a2","eventTimestamp":1741741200123,"runId":"01a2c642-16d3-7146-8d2c-5fb12c4d01c7","crawlScheduleId":3,"sellerId":3,"status":"SUCCESS","message":null,"full":false,"retryOfTaskId":null,"progress":{"total":3,"succeeded":3,"failed":0,"cancelled":0},"requests":5,"changes":2,"rejected":0,"notFound":0,"createdAt":"2025-03-12T01:00:00.123456Z","finishedAt":"2025-03-12T01:00:00.123456Z"}'),
('01a2c642-16ea-7549-a3a0-009e31ec97a0','crawl.task.queued','01a2c642-16ea-7485-a6c9-b378152f3c0c/0/list','01a2c642-16ea-7485-a6c9-b378152f3c0c',NULL,'18f5fdadf2252afd494660becb8b133f','e4cf9e656fb826c9',1741741200123456,NULL,'{"eventId":"01a2c642-16ea-7549-a3a0-009e31ec97a0","eventTimestamp":1741741200123,"crawlTaskId":16,"crawlScheduleId":4,"sellerId":4,"taskType":"META","requestUrl":"http://pages.invalid","idempotencyKey":"01a2c642-16ea-7485-a6c9-b378152f3c0c/16"}'),
('01a2c642-16ed-796e-8542-1e89e25fcf80','crawl.task.queued','01a2c642-16ea-7485-a6c9-b378152f3c0c/1/list','01a2c642-16ea-7485-a6c9-b378152f3c0c','01a2c642-16ea-7549-a3a0-009e31ec97a0','18f5fdadf2252afd494660becb8b133f','e4cf9e656fb826c9',1741741200123456,NULL,'{"eventId":"01a2c642-16ed-796e-8542-1e89e25fcf80","eventTimestamp":1741741200123,"crawlTaskId":17,"crawlScheduleId":4,"sellerId":4,"taskType":"MINI_SHOP","requestUrl":"http://pages.invalid/sitemap.xml","idempotencyKey":"01a2c642-16ea-7485-a6c9-b378152f3c0c/17"}'),
('01a2c642-16f1-7981-a8e1-7ce63d3a3d06','crawl.task.queued','01a2c642-16ea-7485-a6c9-b378152f3c0c/2/list','01a2c642-16ea-7485-a6c9-b378152f3c0c','01a2c642-16ed-796e-8542-1e89e25fcf80','18f5fdadf2252afd494660becb8b133f','e4cf9e656fb826c9',1741741200123456,NULL,'{"eventId":"01a2c642-16f1-7981-a8e1-7ce63d3a3d06","eventTimestamp":1741741200123,"crawlTaskId":18,"crawlScheduleId":4,"sellerId":4,"taskType":"MINI_SHOP","requestUrl":"http://pages.invalid/sitemap-pages.xml","idempotencyKey":"01a2c642-16ea-7485-a6c9-b378152f3c0c/18"}'),
('01a2c642-16f1-7993-8d54-53a854aec9ab','crawl.task.queued','01a2c642-16ea-7485-a6c9-b378152f3c0c/3/list','01a2c642-16ea-7485-a6c9-b378152f3c0c','01a2c642-16ed-796e-8542-1e89e25fcf80','18f5fdadf2252afd494660becb8b133f','e4cf9e656fb826c9',1741741200123456,NULL,'{"eventId":"01a2c642-16f1-7993-8d54-53a854aec9ab","eventTimestamp":1741741200123,"crawlTaskId":19,"crawlScheduleId":4,"sellerId":4,"taskType":"MINI_SHOP","requestUrl":"http://pages.invalid/sitemap-products-1.xml","idempotencyKey":"01a2c642-16ea-7485-a6c9-b378152f3c0c/19"}'),
('01a2c642-16f1-799e-8c74-99ace0223e6d','crawl.task.queued','01a2c642-16ea-7485-a6c9-b378152f3c0c/4/list','01a2c642-16ea-7485-a6c9-b378152f3c0c','01a2c642-16ed-796e-8542-1e89e25fcf80','18f5fdadf2252afd494660becb8b133f','e4cf9e656fb826c9',1741741200123456,NULL,'{"eventId":"01a2c642-16f1-799e-8c74-99ace0223e6d","eventTimestamp":1741741200123,"crawlTaskId":20,"crawlScheduleId":4,"sellerId":4,"taskType":"MINI_SHOP","requestUrl":"http://pages.invalid/sitemap-products-2.xml.gz","idempotencyKey":"01a2c642-16ea-7485-a6c9-b378152f3c0c/20"}'),
('01a2c642-16fa-70bc-a8dd-3cb7356ab764','crawl.task.queued','01a2c642-16ea-7485-a6c9-b378152f3c0c/5','01a2c642-16ea-7485-a6c9-b378152f3c0c','01a2c642-16f1-7981-a8e1-7ce63d3a3d06','18f5fdadf2252afd494660becb8b133f','e4cf9e656fb826c9',1741741200123456,NULL,'{"eventId":"01a2c642-16fa-70bc-a8dd-3cb7356ab764","eventTimestamp":1741741200123,"crawlTaskId":21,"crawlScheduleId":4,"sellerId":4,"taskType":"DETAIL","requestUrl":"http://pages.invalid/products/quilted-jacket-7100000001","idempotencyKey":"01a2c642-16ea-7485-a6c9-b378152f3c0c/21"}'),
('01a2c642-16fa-70d3-9436-c2e2066f4a91','crawl.task.queued','01a2c642-16ea-7485-a6c9-b378152f3c0c/6','01a2c642-16ea-7485-a6c9-b378152f3c0c','01a2c642-16f1-7981-a8e1-7ce63d3a3d06','18f5fdadf2252afd494660becb8b133f','e4cf9e656fb826c9',1741741200123456,NULL,'{"eventId":"01a2c642-16fa-70d3-9436-c2e2066f4a91","eventTimestamp":1741741200123,"crawlTaskId":22,"crawlScheduleId":4,"sellerId":4,"taskType":"DETAIL","requestUrl":"http://pages.invalid/products/mens-wool-coat-7100000002","idempotencyKey":"01a2c642-16ea-7485-a6c9-b378152f3c0c/22"}'),
('01a2c642-16fa-70df-a8e6-89324ef0cbbe','crawl.task.queued','01a2c642-16ea-7485-a6c9-b378152f3c0c/7','01a2c642-16ea-7485-a6c9-b378152f3c0c','01a2c642-16f1-7981-a8e1-7ce63d3a3d06','18f5fdadf2252afd494660becb8b133f','e4cf9e656fb826c9',1741741200123456,NULL,'{"eventId":"01a2c642-16fa-70df-a8e6-89324ef0cbbe","eventTimestamp":1741741200123,"crawlTaskId":23,"crawlScheduleId":4,"sellerId":4,"taskType":"DETAIL","requestUrl":"http://pages.invalid/","idempotencyKey":"01a2c642-16ea-7485-a6c9-b378152f3c0c/23"}'),
('01a2c642-16fa-70e9-95a4-437833943e18','crawl.task.queued','01a2c642-16ea-7485-a6c9-b378152f3c0c/8','01a2c642-16ea-7485-a6c9-b378152f3c0c','01a2c642-16f1-7981-a8e1-7ce63d3a3d06','18f5fdadf2252afd494660becb8b133f','e4cf9e656fb826c9',1741741200123456,NULL,'{"eventId":"01a2c642-16fa-70e9-95a4-437833943e18","eventTimestamp":1741741200123,"crawlTaskId":24,"crawlScheduleId":4,"sellerId":4,"taskType":"DETAIL","requestUrl":"http://pages.invalid/collections/clothing","idempotencyKey":"01a2c642-16ea-7485-a6c9-b378152f3c0c/24"}'),
('01a2c642-16fa-70f5-956f-35953f4669dd','crawl.task.queued','01a2c642-16ea-7485-a6c9-b378152f3c0c/9','01a2c642-16ea-7485-a6c9-b378152f3c0c','01a2c642-16f1-7981-a8e1-7ce63d3a3d06','18f5fdadf2252afd494660becb8b133f','e4cf9e656fb826c9',1741741200123456,NULL,'{"eventId":"01a2c642-16fa-70f5-956f-35953f4669dd","eventTimestamp":1741741200123,"crawlTaskId":25,"crawlScheduleId":4,"sellerId":4,"taskType":"DETAIL","requestUrl":"http://pages.invalid/pages/about","idempotencyKey":"01a2c642-16ea-7485-a6c9-b378152f3c0c/25"}'),
('01a2c642-170b-7491-944c-cb8c2ad700fe','crawl.product.changed','1000000000003','01a2c642-16ea-7485-a6c9-b378152f3c0c','01a2c642-16fa-70bc-a8dd-3cb7356ab764','18f5fdadf2252afd494660becb8b133f','e4cf9e656fb826c9',1741741200123456,NULL,'{"eventId":"01a2c642-170b-7491-944c-cb8c2ad700fe","eventTimestamp":1741741200123,"itemNo":1000000000003,"sellerId":4,"type":"NEW","field":"status","old":null,"new":"LISTED","runId":"01a2c642-16ea-7485-a6c9-b378152f3c0c","detectedAt":"2025-03-12T01:00:00.123456Z","productName":"Quilted Jacket","brandName":"Maison Orvelle","sellerName":"Invented shop 4","url":"http://pages.invalid/products/quilted-jacket-7100000001","currency":null,"percent":null}'),
('01a2c642-170c-7954-a007-fdb3faa64d0f','crawl.product.changed','1000000000004','01a2c642-16ea-7485-a6c9-b378152f3c0c','01a2c642-16fa-70d3-9436-c2e2066f4a91','18f5fdadf2252afd494660becb8b133f','e4cf9e656fb826c9',1741741200123456,NULL,'{"eventId":"01a2c642-170c-7954-a007-fdb3faa64d0f","eventTimestamp":1741741200123,"itemNo":1000000000004,"sellerId":4,"type":"NEW","field":"status","old":null,"new":"LISTED","runId":"01a2c642-16ea-7485-a6c9-b378152f3c0c","detectedAt":"2025-03-12T01:00:00.123456Z","productName":"Men''s Wool Coat","brandName":"TARNWICK","sellerName":"Invented shop 4","url":"http://pages.invalid/products/mens-wool-coat-7100000002","currency":null,"percent":null}'),
('01a2c642-170d-7740-87a6-ef880c6b0f02','crawl.run.finished','4','01a2c642-16ea-7485-a6c9-b378152f3c0c','01a2c642-16fa-70d3-9436-c2e2066f4a91','18f5fdadf2252afd494660becb8b133f','e4cf9e656fb826c9',1741741200123456,NULL,'{"eventId":"01a2c642-170d-7740-87a6-ef880c6b0f02","eventTimestamp":1741741200123,"runId":"01a2c642-16ea-7485-a6c9-b378152f3c0c","crawlScheduleId":4,"sellerId":4,"status":"SUCCESS","message":null,"full":false,"retryOfTaskId":null,"progress":{"total":10,"succeeded":10,"failed":0,"cancelled":0},"requests":12,"changes":2,"rejected":0,"notFound":0,"createdAt":"2025-03-12T01:00:00.123456Z","finishedAt":"2025-03-12T01:00:00.123456Z"}'),
('01a2c642-171a-7414-a40b-bf420572fd56','crawl.task.queued','01a2c642-171a-71d9-a39e-3df440c70b79/0/list','01a2c642-171a-71d9-a39e-3df440c70b79',NULL,'18f5fdadf4d3f9c1eef74a8361d04d8f','00dce30b83388a71',1741741201123456,NULL,'{"eventId":"01a2c642-171a-7414-a40b-bf420572fd56","eventTimestamp":1741741201123,"crawlTaskId":26,"crawlScheduleId":3,"sellerId":3,"taskType":"META","requestUrl":"http://shopify.invalid/","idempotencyKey":"01a2c642-171a-71d9-a39e-3df440c70b79/26"}'),
('01a2c642-171e-727d-a131-a19b699407d4','crawl.task.queued','01a2c642-171a-71d9-a39e-3df440c70b79/1/list','01a2c642-171a-71d9-a39e-3df440c70b79','01a2c642-171a-7414-a40b-bf420572fd56','18f5fdadf4d3f9c1eef74a8361d04d8f','00dce30b83388a71',1741741201123456,NULL,'{"eventId":"01a2c642-171e-727d-a131-a19b699407d4","eventTimestamp":1741741201123,"crawlTaskId":27,"crawlScheduleId":3,"sellerId":3,"taskType":"MINI_SHOP","requestUrl":"http://shopify.invalid/products.json?limit=250\u0026page=1","idempotencyKey":"01a2c642-171a-71d9-a39e-3df440c70b79/27"}'),
('01a2c642-1722-7627-a420-5b216ef19d84','crawl.product.changed','1000000000001','01a2c642-171a-71d9-a39e-3df440c70b79','01a2c642-171e-727d-a131-a19b699407d4','18f5fdadf4d3f9c1eef74a8361d04d8f','00dce30b83388a71',1741741201123456,NULL,'{"eventId":"01a2c642-1722-7627-a420-5b216ef19d84","eventTimestamp":1741741201123,"itemNo":1000000000001,"sellerId":3,"type":"PRICE","field":"price","old":260,"new":19.99,"runId":"01a2c642-171a-71d9-a39e-3df440c70b79","detectedAt":"2025-03-12T01:00:01.123456Z","productName":"Quilted Jacket","brandName":"Maison Orvelle","sellerName":"Invented shop 3","url":"http://shopify.invalid/products/quilted-jacket-7100000001","currency":"USD","percent":-92.31}'),
('01a2c642-1722-783e-b4c5-eb4f9941b27b','crawl.task.queued','01a2c642-171a-71d9-a39e-3df440c70b79/2/list','01a2c642-171a-71d9-a39e-3df440c70b79','01a2c642-171e-727d-a131-a19b699407d4','18f5fdadf4d3f9c1eef74a8361d04d8f','00dce30b83388a71',1741741201123456,NULL,'{"eventId":"01a2c642-1722-783e-b4c5-eb4f9941b27b","eventTimestamp":1741741201123,"crawlTaskId":28,"crawlScheduleId":3,"sellerId":3,"taskType":"MINI_SHOP","requestUrl":"http://shopify.invalid/products.json?limit=250\u0026page=2","idempotencyKey":"01a2c642-171a-71d9-a39e-3df440c70b79/28"}'),
('01a2c642-1723-75f4-b959-d53f4645090d','watch.crawl.matched','','watch-2','01a2c642-171e-727d-a131-a19b699407d4','18f5fdadf4d3f9c1eef74a8361d04d8f','00dce30b83388a71',1741741201123456,NULL,'{"eventId":"01a2c642-1723-75f4-b959-d53f4645090d","eventTimestamp":1741741201123,"watchId":2}'),
('01a2c642-1724-736e-bb74-c94c911b253b','watch.crawl.matched','','watch-3','01a2c642-171e-727d-a131-a19b699407d4','18f5fdadf4d3f9c1eef74a8361d04d8f','00dce30b83388a71',1741741201123456,NULL,'{"eventId":"01a2c642-1724-736e-bb74-c94c911b253b","eventTimestamp":1741741201123,"watchId":3}'),
('01a2c642-1727-74e4-8caf-12e9afe3c953','crawl.run.finished','3','01a2c642-171a-71d9-a39e-3df440c70b79','01a2c642-1722-783e-b4c5-eb4f9941b27b','18f5fdadf4d3f9c1eef74a8361d04d8f','00dce30b83388a71',1741741201123456,NULL,'{"eventId":"01a2c642-1727-74e4-8caf-12e9afe3c953","eventTimestamp":1741741201123,"runId":"01a2c642-171a-71d9-a39e-3df440c70b79","crawlScheduleId":3,"sellerId":3,"status":"SUCCESS","message":null,"full":false,"retryOfTaskId":null,"progress":{"total":3,"succeeded":3,"failed":0,"cancelled":0},"requests":3,"changes":1,"rejected":0,"notFound":0,"createdAt":"2025-03-12T01:00:01.123456Z","finishedAt":"2025-03-12T01:00:01.123456Z"}'),
('01a2c642-172c-79e1-aaf6-60ec14b3c4da','cron.crawl-sweep','crawl-sweep',NULL,NULL,NULL,NULL,1741741261123456,NULL,'{"eventId":"01a2c642-172c-79e1-aaf6-60ec14b3c4da","eventTimestamp":1741741261123,"schedule":"crawl-sweep","argument":"","slotTime":"2025-03-12T01:01:00Z"}'),
('01a2c642-172e-7e1a-a87d-2d0a167e3a7e','watch.crawl.slack','','watch-2','01a2c642-1723-75f4-b959-d53f4645090d','18f5fdadf4d3f9c1eef74a8361d04d8f','00dce30b83388a71',1741741261123456,NULL,'{"eventId":"01a2c642-172e-7e1a-a87d-2d0a167e3a7e","eventTimestamp":1741741261123,"watchId":2}'),
('01a2c642-1738-7e68-8e90-0b37f24eba1e','news.sweep.requested','news','01a2c642-1738-7d4c-be7b-3c59fb3ce000',NULL,'18f5fdadf6d1b37010821841815c5b45','65906da2ec3cfa73',1741741261123456,NULL,'{"eventId":"01a2c642-1738-7e68-8e90-0b37f24eba1e","eventTimestamp":1741741261123,"runId":"01a2c642-1738-7d4c-be7b-3c59fb3ce000","startDate":"2025-03-11"}'),
('01a2c642-1739-70b1-be4a-9474b4703065','news.texts-sweep.requested','news-texts','01a2c642-1739-7076-96c9-ff0aa7b7c3e2',NULL,'18f5fdadf6d1b37010821841815c5b45','65906da2ec3cfa73',1741741261123456,NULL,'{"eventId":"01a2c642-1739-70b1-be4a-9474b4703065","eventTimestamp":1741741261123,"runId":"01a2c642-1739-7076-96c9-ff0aa7b7c3e2","startDate":"2025-03-11"}'),
('01a2c642-173c-789a-a077-9c25a96a2891','article-events','{"article_id":"251"}','251','01a2c642-1738-7e68-8e90-0b37f24eba1e','01a2c64217387d4cbe7b3c59fb3ce000','be7b3c59fb3ce000',1741741261123456,NULL,'{"before":null,"after":{"article_id":"251","origin_id":"251","source_id":"yonhapnews","written_at":"2025-03-11T05:01:01.000000Z","modified_at":"2025-03-11T05:01:01.000000Z","title":"청주서 아파트 불, 주민 20명 대피","content":"청주시의 한 아파트에서 불이 나 주민 20명이 대피했다. 지어낸 기사다.","source_url":null,"created_at":"2025-03-12T01:01:01.123456Z","updated_at":"2025-03-12T01:01:01.123456Z"},"source":{"connector":"pabal","name":"pabal","table":"articles","snapshot":"false","ts_ms":1741741261123},"transaction":null,"op":"c","ts_ms":1741741261123}'),
('01a2c642-173d-731d-ba48-222c434c80e9','emergency-text-events','1','text-1','01a2c642-1739-70b1-be4a-9474b4703065','01a2c6421739707696c9ff0aa7b7c3e2','96c9ff0aa7b7c3e2',1741741261123456,NULL,'{"eventId":"01a2c642-173d-731d-ba48-222c434c80e9","eventTimestamp":1741741261123,"textId":1,"sentAt":"2025-03-11T05:01:01Z","content":"강풍주의보 발효 중. (지어낸 문자)","level":"안전안내","regions":[{"code":"51150","name":"강원특별자치도 강릉시"}],"kinds":["강풍"]}'),
('01a2c642-173e-7707-9b26-6877a0bc1317','news.tags.requested','news','01a2c642-1738-7d4c-be7b-3c59fb3ce000','01a2c642-1738-7e68-8e90-0b37f24eba1e','18f5fdadf6d1b37010821841815c5b45','65906da2ec3cfa73',1741741261123456,NULL,'{"eventId":"01a2c642-173e-7707-9b26-6877a0bc1317","eventTimestamp":1741741261123}'),
('01a2c642-173e-7b0e-b5e3-2102f988556c','news.tags.requested','news','01a2c642-1739-7076-96c9-ff0aa7b7c3e2','01a2c642-1739-70b1-be4a-9474b4703065','18f5fdadf6d1b37010821841815c5b45','65906da2ec3cfa73',1741741261123456,NULL,'{"eventId":"01a2c642-173e-7b0e-b5e3-2102f988556c","eventTimestamp":1741741261123}'),
('01a2c642-1746-75ed-9631-2dd29376dcb0','watch.news.matched','','watch-1','01a2c642-173e-7707-9b26-6877a0bc1317','18f5fdadf6d1b37010821841815c5b45','65906da2ec3cfa73',1741741261123456,NULL,'{"eventId":"01a2c642-1746-75ed-9631-2dd29376dcb0","eventTimestamp":1741741261123,"watchId":1}'),
('01a2c642-174d-707d-88df-2946846b0124','news.sweep.requested','news','01a2c642-174c-7f3f-b5e2-d54331b89b3b',NULL,'18f5fdadf8039e789d7007a5228de064','527f25fbeabf8e51',1741741261123456,NULL,'{"eventId":"01a2c642-174d-707d-88df-2946846b0124","eventTimestamp":1741741261123,"runId":"01a2c642-174c-7f3f-b5e2-d54331b89b3b","startDate":"2025-03-11"}'),
('01a2c642-174d-7200-9301-5fad7668501c','news.texts-sweep.requested','news-texts','01a2c642-174d-71cc-a0fc-66f72e6ea6b0',NULL,'18f5fdadf8039e789d7007a5228de064','527f25fbeabf8e51',1741741261123456,NULL,'{"eventId":"01a2c642-174d-7200-9301-5fad7668501c","eventTimestamp":1741741261123,"runId":"01a2c642-174d-71cc-a0fc-66f72e6ea6b0","startDate":"2025-03-11"}'),
('01a2c642-1754-7b54-9513-2b14ea22c433','emergency-text-events','1','text-1','01a2c642-174d-7200-9301-5fad7668501c','01a2c642174d71cca0fc66f72e6ea6b0','a0fc66f72e6ea6b0',1741741261123456,NULL,'{"eventId":"01a2c642-1754-7b54-9513-2b14ea22c433","eventTimestamp":1741741261123,"textId":1,"sentAt":"2025-03-11T05:01:01Z","content":"강풍경보 발효 중. (지어낸 문자)","level":"안전안내","regions":[{"code":"51150","name":"강원특별자치도 강릉시"}],"kinds":["강풍"]}'),
('01a2c642-1755-74b3-b2fd-dc551376b0e0','news.tags.requested','news','01a2c642-174d-71cc-a0fc-66f72e6ea6b0','01a2c642-174d-7200-9301-5fad7668501c','18f5fdadf8039e789d7007a5228de064','527f25fbeabf8e51',1741741261123456,NULL,'{"eventId":"01a2c642-1755-74b3-b2fd-dc551376b0e0","eventTimestamp":1741741261123}'),
('01a2c642-1762-7a45-b1c0-0da10fec1eab','order.created','01a2c642-1762-77b0-9235-da26a6c8c64b','01a2c642-1762-77b0-9235-da26a6c8c64b',NULL,'01a2c642176277b09235da26a6c8c64b','9235da26a6c8c64b',1741741261123456,NULL,'{"eventId":"01a2c642-1762-7a45-b1c0-0da10fec1eab","eventTimestamp":1741741261123,"orderId":"01a2c642-1762-77b0-9235-da26a6c8c64b","userId":"01a2c642-1371-7b9a-b90d-2a73430b7b93","storeId":"01a2c642-136c-7589-91dd-a0fe3bf39157","items":[{"productId":"01a2c642-136f-7033-9dfb-3d41cf2667e3","qty":2}]}'),
('01a2c642-1763-74eb-9c79-255908849d74','stock.reserved','01a2c642-1762-77b0-9235-da26a6c8c64b','01a2c642-1762-77b0-9235-da26a6c8c64b','01a2c642-1762-7a45-b1c0-0da10fec1eab','01a2c642176277b09235da26a6c8c64b','9235da26a6c8c64b',1741741261123456,NULL,'{"eventId":"01a2c642-1763-74eb-9c79-255908849d74","eventTimestamp":1741741261123,"orderId":"01a2c642-1762-77b0-9235-da26a6c8c64b","userId":"01a2c642-1371-7b9a-b90d-2a73430b7b93","reservedItems":[{"productId":"01a2c642-136f-7033-9dfb-3d41cf2667e3","qty":2,"name":"보성 녹차","price":18000,"sku":"001"}]}'),
('01a2c642-1764-7296-99b1-accdc9dcb5cc','order.confirmed','01a2c642-1762-77b0-9235-da26a6c8c64b','01a2c642-1762-77b0-9235-da26a6c8c64b','01a2c642-1763-74eb-9c79-255908849d74','01a2c642176277b09235da26a6c8c64b','9235da26a6c8c64b',1741741261123456,NULL,'{"eventId":"01a2c642-1764-7296-99b1-accdc9dcb5cc","eventTimestamp":1741741261123,"orderId":"01a2c642-1762-77b0-9235-da26a6c8c64b","userId":"01a2c642-1371-7b9a-b90d-2a73430b7b93","totalAmount":36000,"orderName":"보성 녹차","storeOwnerId":"01a2c642-1292-7575-8a7d-a84141f6a35b","storeName":"달빛 찻집","orderedAt":"2025-03-12T01:01:01.123456Z"}'),
('01a2c642-1764-7d4a-ba77-0339156515b1','payment.created','01a2c642-1762-77b0-9235-da26a6c8c64b','01a2c642-1762-77b0-9235-da26a6c8c64b','01a2c642-1764-7296-99b1-accdc9dcb5cc','01a2c642176277b09235da26a6c8c64b','9235da26a6c8c64b',1741741261123456,NULL,'{"eventId":"01a2c642-1764-7d4a-ba77-0339156515b1","eventTimestamp":1741741261123,"orderId":"01a2c642-1762-77b0-9235-da26a6c8c64b","userId":"01a2c642-1371-7b9a-b90d-2a73430b7b93","paymentId":"01a2c642-1764-7c80-b60f-1e6bad72ca7a","totalAmount":36000}'),
('01a2c642-17d6-715b-bc00-9436a23b6c6d','cron.crawl-sweep','crawl-sweep',NULL,NULL,NULL,NULL,1741741321123456,NULL,'{"eventId":"01a2c642-17d6-715b-bc00-9436a23b6c6d","eventTimestamp":1741741321123,"schedule":"crawl-sweep","argument":"","slotTime":"2025-03-12T01:02:00Z"}'),
('01a2c642-1826-717e-a4d6-e7d35e216c9e','order.created','01a2c642-1825-7db6-8e12-6decdd62ec85','01a2c642-1825-7db6-8e12-6decdd62ec85',NULL,'01a2c64218257db68e126decdd62ec85','8e126decdd62ec85',1741741323123456,NULL,'{"eventId":"01a2c642-1826-717e-a4d6-e7d35e216c9e","eventTimestamp":1741741323123,"orderId":"01a2c642-1825-7db6-8e12-6decdd62ec85","userId":"01a2c642-1371-7b9a-b90d-2a73430b7b93","storeId":"01a2c642-136c-7589-91dd-a0fe3bf39157","items":[{"productId":"01a2c642-136f-7033-9dfb-3d41cf2667e3","qty":2}]}'),
('01a2c642-1827-7228-9369-17a1fe1eb4e9','stock.reserved','01a2c642-1825-7db6-8e12-6decdd62ec85','01a2c642-1825-7db6-8e12-6decdd62ec85','01a2c642-1826-717e-a4d6-e7d35e216c9e','01a2c64218257db68e126decdd62ec85','8e126decdd62ec85',1741741323123456,NULL,'{"eventId":"01a2c642-1827-7228-9369-17a1fe1eb4e9","eventTimestamp":1741741323123,"orderId":"01a2c642-1825-7db6-8e12-6decdd62ec85","userId":"01a2c642-1371-7b9a-b90d-2a73430b7b93","reservedItems":[{"productId":"01a2c642-136f-7033-9dfb-3d41cf2667e3","qty":2,"name":"보성 녹차","price":18000,"sku":"001"}]}'),
('01a2c642-1827-79de-aec1-62d548ab3c3c','order.confirmed','01a2c642-1825-7db6-8e12-6decdd62ec85','01a2c642-1825-7db6-8e12-6decdd62ec85','01a2c642-1827-7228-9369-17a1fe1eb4e9','01a2c64218257db68e126decdd62ec85','8e126decdd62ec85',1741741323123456,NULL,'{"eventId":"01a2c642-1827-79de-aec1-62d548ab3c3c","eventTimestamp":1741741323123,"orderId":"01a2c642-1825-7db6-8e12-6decdd62ec85","userId":"01a2c642-1371-7b9a-b90d-2a73430b7b93","totalAmount":36000,"orderName":"보성 녹차","storeOwnerId":"01a2c642-1292-7575-8a7d-a84141f6a35b","storeName":"달빛 찻집","orderedAt":"2025-03-12T01:02:03.123456Z"}'),
('01a2c642-182b-71e1-9d8b-f0a389feca84','payment.created','01a2c642-1825-7db6-8e12-6decdd62ec85','01a2c642-1825-7db6-8e12-6decdd62ec85','01a2c642-1827-79de-aec1-62d548ab3c3c','01a2c64218257db68e126decdd62ec85','8e126decdd62ec85',1741741323123456,NULL,'{"eventId":"01a2c642-182b-71e1-9d8b-f0a389feca84","eventTimestamp":1741741323123,"orderId":"01a2c642-1825-7db6-8e12-6decdd62ec85","userId":"01a2c642-1371-7b9a-b90d-2a73430b7b93","paymentId":"01a2c642-182a-7f1d-937e-83648c94b723","totalAmount":36000}'),
('01a2c642-1834-7f20-b8ea-a36db96ad792','order.created','01a2c642-1834-7bad-b2c4-156b508e568c','01a2c642-1834-7bad-b2c4-156b508e568c',NULL,'01a2c64218347badb2c4156b508e568c','b2c4156b508e568c',1741741323123456,NULL,'{"eventId":"01a2c642-1834-7f20-b8ea-a36db96ad792","eventTimestamp":1741741323123,"orderId":"01a2c642-1834-7bad-b2c4-156b508e568c","userId":"01a2c642-1371-7b9a-b90d-2a73430b7b93","storeId":"01a2c642-136c-7589-91dd-a0fe3bf39157","items":[{"productId":"01a2c642-136f-7033-9dfb-3d41cf2667e3","qty":2}]}'),
('01a2c642-1836-70dc-890a-ae5b9c82aa85','stock.reserved','01a2c642-1834-7bad-b2c4-156b508e568c','01a2c642-1834-7bad-b2c4-156b508e568c','01a2c642-1834-7f20-b8ea-a36db96ad792','01a2c64218347badb2c4156b508e568c','b2c4156b508e568c',1741741323123456,NULL,'{"eventId":"01a2c642-1836-70dc-890a-ae5b9c82aa85","eventTimestamp":1741741323123,"orderId":"01a2c642-1834-7bad-b2c4-156b508e568c","userId":"01a2c642-1371-7b9a-b90d-2a73430b7b93","reservedItems":[{"productId":"01a2c642-136f-7033-9dfb-3d41cf2667e3","qty":2,"name":"보성 녹차","price":18000,"sku":"001"}]}'),
('01a2c642-1837-701e-b5bc-f65df2f74ad8','order.confirmed','01a2c642-1834-7bad-b2c4-156b508e568c','01a2c642-1834-7bad-b2c4-156b508e568c','01a2c642-1836-70dc-890a-ae5b9c82aa85','01a2c64218347badb2c4156b508e568c','b2c4156b508e568c',1741741323123456,NULL,'{"eventId":"01a2c642-1837-701e-b5bc-f65df2f74ad8","eventTimestamp":1741741323123,"orderId":"01a2c642-1834-7bad-b2c4-156b508e568c","userId":"01a2c642-1371-7b9a-b90d-2a73430b7b93","totalAmount":36000,"orderName":"보성 녹차","storeOwnerId":"01a2c642-1292-7575-8a7d-a84141f6a35b","storeName":"달빛 찻집","orderedAt":"2025-03-12T01:02:03.123456Z"}'),
('01a2c642-1837-790a-aece-774354252125','payment.created','01a2c642-1834-7bad-b2c4-156b508e568c','01a2c642-1834-7bad-b2c4-156b508e568c','01a2c642-1837-701e-b5bc-f65df2f74ad8','01a2c64218347badb2c4156b508e568c','b2c4156b508e568c',1741741323123456,NULL,'{"eventId":"01a2c642-1837-790a-aece-774354252125","eventTimestamp":1741741323123,"orderId":"01a2c642-1834-7bad-b2c4-156b508e568c","userId":"01a2c642-1371-7b9a-b90d-2a73430b7b93","paymentId":"01a2c642-1837-783e-aeb0-784088af1a8e","totalAmount":36000}'),
('01a2c642-183d-78c0-b50c-3c23b02fb2fa','payment.check.requested','01a2c642-1834-7bad-b2c4-156b508e568c','01a2c642-1834-7bad-b2c4-156b508e568c',NULL,'01a2c64218347badb2c4156b508e568c','b2c4156b508e568c',1741741323123456,NULL,'{"eventId":"01a2c642-183d-78c0-b50c-3c23b02fb2fa","eventTimestamp":1741741323123,"orderId":"01a2c642-1834-7bad-b2c4-156b508e568c","userId":"01a2c642-1371-7b9a-b90d-2a73430b7b93","paymentId":"01a2c642-1837-783e-aeb0-784088af1a8e"}'),
('01a2c642-183f-7e16-a0b2-03b5156b623e','payment.check.due','','01a2c642-1834-7bad-b2c4-156b508e568c','01a2c642-183d-78c0-b50c-3c23b02fb2fa','01a2c64218347badb2c4156b508e568c','b2c4156b508e568c',1741741323123456,NULL,'{"eventId":"01a2c642-183f-7e16-a0b2-03b5156b623e","eventTimestamp":1741741323123,"orderId":"01a2c642-1834-7bad-b2c4-156b508e568c","userId":"01a2c642-1371-7b9a-b90d-2a73430b7b93","paymentId":"01a2c642-1837-783e-aeb0-784088af1a8e"}'),
('01a2c642-1844-77e6-8994-dea5e1352ce2','news.sweep.requested','news','01a2c642-1843-78fb-a96d-7971c434e5da',NULL,'18f5fdae06b3d4f3170fa1cfa181b3c5','ac8588f903ac0557',1741741323123456,NULL,'{"eventId":"01a2c642-1844-77e6-8994-dea5e1352ce2","eventTimestamp":1741741323123,"runId":"01a2c642-1843-78fb-a96d-7971c434e5da","startDate":"2025-03-12"}'),
('01a2c642-1844-7a45-a61e-80b4e245ddd6','news.texts-sweep.requested','news-texts','01a2c642-1844-79d7-ac37-f90e81586114',NULL,'18f5fdae06b3d4f3170fa1cfa181b3c5','ac8588f903ac0557',1741741323123456,NULL,'{"eventId":"01a2c642-1844-7a45-a61e-80b4e245ddd6","eventTimestamp":1741741323123,"runId":"01a2c642-1844-79d7-ac37-f90e81586114","startDate":"2025-03-12"}'),
('01a2c642-1849-7a87-b6b1-e310ec76c6dd','article-events','{"article_id":"301"}','301','01a2c642-1844-77e6-8994-dea5e1352ce2','01a2c642184378fba96d7971c434e5da','a96d7971c434e5da',1741741323123456,NULL,'{"before":null,"after":{"article_id":"301","origin_id":"301","source_id":"yonhapnews","written_at":"2025-03-12T01:02:03.000000Z","modified_at":"2025-03-12T01:02:03.000000Z","title":"대설","content":"첫 줄\n둘째 줄","source_url":null,"created_at":"2025-03-12T01:02:03.123456Z","updated_at":"2025-03-12T01:02:03.123456Z"},"source":{"connector":"pabal","name":"pabal","table":"articles","snapshot":"false","ts_ms":1741741323123},"transaction":null,"op":"c","ts_ms":1741741323123}'),
('01a2c642-1849-7a96-b907-abee756f154c','article-events','{"article_id":"302"}','302','01a2c642-1844-77e6-8994-dea5e1352ce2','01a2c642184378fba96d7971c434e5da','a96d7971c434e5da',1741741323123456,NULL,'{"before":null,"after":{"article_id":"302","origin_id":"302","source_id":"yonhapnews","written_at":"2025-03-12T01:02:03.000000Z","modified_at":"2025-03-12T01:02:03.000000Z","title":"대설","content":"첫 줄\n둘째 줄","source_url":null,"created_at":"2025-03-12T01:02:03.123456Z","updated_at":"2025-03-12T01:02:03.123456Z"},"source":{"connector":"pabal","name":"pabal","table":"articles","snapshot":"false","ts_ms":1741741323123},"transaction":null,"op":"c","ts_ms":1741741323123}'),
('01a2c642-184b-79e6-8c5e-7d0a65b4027b','news.tags.requested','news','01a2c642-1843-78fb-a96d-7971c434e5da','01a2c642-1844-77e6-8994-dea5e1352ce2','18f5fdae06b3d4f3170fa1cfa181b3c5','ac8588f903ac0557',1741741323123456,NULL,'{"eventId":"01a2c642-184b-79e6-8c5e-7d0a65b4027b","eventTimestamp":1741741323123}'),
('01a2c642-189f-75d1-8796-d258f3652434','crawl.task.queued','01a2c642-189f-717d-9f23-fb84869478c0/0/list','01a2c642-189f-717d-9f23-fb84869478c0',NULL,'18f5fdae0c15dc36c69bb7613243e46c','cfcc1d3627f49fdf',1741741323123456,NULL,'{"eventId":"01a2c642-189f-75d1-8796-d258f3652434","eventTimestamp":1741741323123,"crawlTaskId":29,"crawlScheduleId":2,"sellerId":2,"taskType":"META","requestUrl":"http://outside.invalid/mustit-api/facade-api/v1/search/mini-shop-search?sellerId=dal\u0026pageNo=0\u0026pageSize=1\u0026order=LATEST","idempotencyKey":"01a2c642-189f-717d-9f23-fb84869478c0/29"}'),
('01a2c642-18a9-77a8-9482-28a938ac0473','crawl.task.queued','01a2c642-189f-717d-9f23-fb84869478c0/1/list','01a2c642-189f-717d-9f23-fb84869478c0','01a2c642-189f-75d1-8796-d258f3652434','18f5fdae0c15dc36c69bb7613243e46c','cfcc1d3627f49fdf',1741741323123456,NULL,'{"eventId":"01a2c642-18a9-77a8-9482-28a938ac0473","eventTimestamp":1741741323123,"crawlTaskId":30,"crawlScheduleId":2,"sellerId":2,"taskType":"MINI_SHOP","requestUrl":"http://outside.invalid/mustit-api/facade-api/v1/search/mini-shop-search?sellerId=dal\u0026pageNo=0\u0026pageSize=1\u0026order=LATEST","idempotencyKey":"01a2c642-189f-717d-9f23-fb84869478c0/30"}'),
('01a2c642-18a9-77bf-a8df-ecad21ead8da','crawl.task.queued','01a2c642-189f-717d-9f23-fb84869478c0/2/list','01a2c642-189f-717d-9f23-fb84869478c0','01a2c642-189f-75d1-8796-d258f3652434','18f5fdae0c15dc36c69bb7613243e46c','cfcc1d3627f49fdf',1741741323123456,NULL,'{"eventId":"01a2c642-18a9-77bf-a8df-ecad21ead8da","eventTimestamp":1741741323123,"crawlTaskId":31,"crawlScheduleId":2,"sellerId":2,"taskType":"MINI_SHOP","requestUrl":"http://outside.invalid/mustit-api/facade-api/v1/search/mini-shop-search?sellerId=dal\u0026pageNo=1\u0026pageSize=1\u0026order=LATEST","idempotencyKey":"01a2c642-189f-717d-9f23-fb84869478c0/31"}'),
('01a2c642-18b3-7706-b356-8048ed463c4d','crawl.product.changed','900000002','01a2c642-189f-717d-9f23-fb84869478c0','01a2c642-18a9-77a8-9482-28a938ac0473','18f5fdae0c15dc36c69bb7613243e46c','cfcc1d3627f49fdf',1741741323123456,NULL,'{"eventId":"01a2c642-18b3-7706-b356-8048ed463c4d","eventTimestamp":1741741323123,"itemNo":900000002,"sellerId":2,"type":"NEW","field":"status","old":null,"new":"LISTED","runId":"01a2c642-189f-717d-9f23-fb84869478c0","detectedAt":"2025-03-12T01:02:03.123456Z","productName":"베스프리니 여성 Harbor 레더 토트백(올리브) PB000002","brandName":"VESPRINI","sellerName":"지어낸 가게","url":"https://market.example/product/900000002","currency":null,"percent":null}'),
('01a2c642-18ba-7b46-92df-4c959303e94c','order.created','01a2c642-18ba-73c3-abb2-3d0d2ed13857','01a2c642-18ba-73c3-abb2-3d0d2ed13857',NULL,'01a2c64218ba73c3abb23d0d2ed13857','abb23d0d2ed13857',1741741323123456,NULL,'{"eventId":"01a2c642-18ba-7b46-92df-4c959303e94c","eventTimestamp":1741741323123,"orderId":"01a2c642-18ba-73c3-abb2-3d0d2ed13857","userId":"01a2c642-1371-7b9a-b90d-2a73430b7b93","storeId":"01a2c642-136c-7589-91dd-a0fe3bf39157","items":[{"productId":"01a2c642-136f-7033-9dfb-3d41cf2667e3","qty":2}]}');
INSERT INTO bus_lanes (lane, joined, finished) VALUES
('crawl-worker 01a2c642-189f-717d-9f23-fb84869478c0/2/list',1,0),
('news-sweeper news',1,0),
('webhook.1 01a2c642-1825-7db6-8e12-6decdd62ec85',1,0),
('webhook.1 01a2c642-1834-7bad-b2c4-156b508e568c',1,0),
('webhook.1 01a2c642-18ba-73c3-abb2-3d0d2ed13857',1,0);
INSERT INTO bus_pruned_ids (event_id, pruned_at) VALUES
('01a2c642-18bb-7782-8639-e2682d992bcb',1741741323123456);
INSERT INTO bus_subscriptions (name, topic, ordered, remote) VALUES
('analytics.analytics.daily.statistics','analytics.daily.statistics',0,0),
('analytics.erasure','user.deleted',0,0),
('analytics.erasure.due','analytics.erasure.due',0,0),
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
('job.order-follow-up','cron.order-follow-up',1,0),
('job.order-prune','cron.order-prune',1,0),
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
('notification.erasure','user.deleted',0,0),
('notification.erasure.due','notification.erasure.due',0,0),
('notification.order.cancelled','order.cancelled',0,0),
('notification.order.confirmed','order.confirmed',0,0),
('notification.order.dispatch.late','order.dispatch.late',0,0),
('notification.order.expiration.notification','order.expiration.notification',0,0),
('notification.order.fulfilment.changed','order.fulfilment.changed',0,0),
('notification.order.payout.recorded','order.payout.recorded',0,0),
('notification.order.refund.made','order.refund.made',0,0),
('notification.order.return.changed','order.return.changed',0,0),
('notification.payment.cancelled','payment.cancelled',0,0),
('notification.payment.completed','payment.completed',0,0),
('notification.payment.created','payment.created',0,0),
('notification.payment.failed','payment.failed',0,0),
('notification.payment.refunded','payment.refunded',0,0),
('notification.stock.sync.alert','stock.sync.alert',0,0),
('notification.stock.sync.finished','stock.sync.finished',0,0),
('notification.store.application.changed','store.application.changed',0,0),
('notification.store.created','store.created',0,0),
('notification.store.deleted','store.deleted',0,0),
('notification.store.updated','store.updated',0,0),
('notification.user.access.revoked','user.access.revoked',0,0),
('notification.user.created','user.created',0,0),
('notification.user.deleted','user.deleted',0,0),
('notification.user.updated','user.updated',0,0),
('order.erasure','user.deleted',0,0),
('order.erasure.due','order.erasure.due',0,0),
('order.order.day.changed','order.day.changed',0,0),
('order.payment.balance.changed','payment.balance.changed',0,0),
('order.payment.cancelled','payment.cancelled',0,0),
('order.payment.completed','payment.completed',0,0),
('order.payment.created','payment.created',0,0),
('order.payment.failed','payment.failed',0,0),
('order.payment.reconciled','payment.reconciled',0,0),
('order.product.created','product.created',0,0),
('order.product.updated','product.updated',0,0),
('order.stock.reservation.failed','stock.reservation.failed',0,0),
('order.stock.reserved','stock.reserved',0,0),
('order.store.created','store.created',0,0),
('order.store.deletion.undone','store.deletion.undone',0,0),
('order.store.restored','store.restored',0,0),
('order.store.updated','store.updated',0,0),
('order.user.access.revoked','user.access.revoked',0,0),
('order.user.deleted','user.deleted',0,0),
('order.user.deletion.undone','user.deletion.undone',0,0),
('payment.erasure','user.deleted',0,0),
('payment.erasure.due','payment.erasure.due',0,0),
('payment.order.cancelled','order.cancelled',0,0),
('payment.order.confirmed','order.confirmed',0,0),
('payment.order.refund.requested','order.refund.requested',0,0),
('payment.order.stock.confirm.failed','order.stock.confirm.failed',0,0),
('payment.order.stock.confirmed','order.stock.confirmed',0,0),
('payment.payment.check.due','payment.check.due',0,0),
('payment.payment.check.hinted','payment.check.hinted',0,0),
('payment.payment.check.requested','payment.check.requested',1,0),
('payment.payment.check.search','payment.check.search',0,0),
('payment.user.access.revoked','user.access.revoked',0,0),
('product.erasure','user.deleted',0,0),
('product.erasure.due','product.erasure.due',0,0),
('product.order.cancelled','order.cancelled',0,0),
('product.order.created','order.created',0,0),
('product.order.stock.confirmed','order.stock.confirmed',0,0),
('product.order.stock.returned','order.stock.returned',0,0),
('product.product.announcement.due','product.announcement.due',0,0),
('product.store.created','store.created',0,0),
('product.store.deleted','store.deleted',0,0),
('product.store.restored','store.restored',0,0),
('product.store.updated','store.updated',0,0),
('product.user.access.revoked','user.access.revoked',0,0),
('product.user.deleted','user.deleted',0,0),
('store.erasure','user.deleted',0,0),
('store.erasure.due','store.erasure.due',0,0),
('store.store.deletion.lapsed','store.deletion.lapsed',0,0),
('store.user.access.revoked','user.access.revoked',0,0),
('store.user.deleted','user.deleted',0,0),
('store.user.deletion.undone','user.deletion.undone',0,0),
('user.deletion.lapsed','user.deletion.lapsed',0,0),
('user.erasure.due','user.erasure.due',0,0),
('user.store.application.changed','store.application.changed',0,0),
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
(1741741320000000,'job.order-follow-up',2),
(1741741320000000,'job.order-prune',2),
(1741741320000000,'job.payment-reconcile',3),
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
(1741741320000000,'notification.order.confirmed',9),
(1741741320000000,'notification.order.fulfilment.changed',6),
(1741741320000000,'notification.order.payout.recorded',1),
(1741741320000000,'notification.order.refund.made',2),
(1741741320000000,'notification.order.return.changed',3),
(1741741320000000,'notification.payment.cancelled',1),
(1741741320000000,'notification.payment.completed',6),
(1741741320000000,'notification.payment.created',9),
(1741741320000000,'notification.stock.sync.finished',2),
(1741741320000000,'notification.store.application.changed',2),
(1741741320000000,'notification.store.created',2),
(1741741320000000,'notification.user.access.revoked',1),
(1741741320000000,'notification.user.created',3),
(1741741320000000,'notification.user.updated',2),
(1741741320000000,'order.payment.balance.changed',4),
(1741741320000000,'order.payment.cancelled',1),
(1741741320000000,'order.payment.completed',6),
(1741741320000000,'order.payment.created',9),
(1741741320000000,'order.payment.reconciled',3),
(1741741320000000,'order.product.created',2),
(1741741320000000,'order.stock.reserved',9),
(1741741320000000,'order.store.created',2),
(1741741320000000,'order.user.access.revoked',1),
(1741741320000000,'payment.order.cancelled',1),
(1741741320000000,'payment.order.confirmed',9),
(1741741320000000,'payment.order.refund.requested',1),
(1741741320000000,'payment.order.stock.confirmed',6),
(1741741320000000,'payment.payment.check.requested',9),
(1741741320000000,'payment.user.access.revoked',1),
(1741741320000000,'product.order.cancelled',1),
(1741741320000000,'product.order.created',9),
(1741741320000000,'product.order.stock.confirmed',6),
(1741741320000000,'product.order.stock.returned',1),
(1741741320000000,'product.store.created',2),
(1741741320000000,'product.user.access.revoked',1),
(1741741320000000,'store.user.access.revoked',1),
(1741741320000000,'user.store.application.changed',2),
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
(1,900000005,1,'NEW','status','null','"LISTED"','01a2c642-123c-7e1e-b8b5-cdd86ecdda80',1741654800123456,NULL,NULL,NULL,1,NULL,NULL,NULL,NULL),
(10,900000002,2,'NEW','status','null','"LISTED"','01a2c642-189f-717d-9f23-fb84869478c0',1741741323123456,NULL,NULL,NULL,1,NULL,NULL,NULL,NULL),
(2,900000004,1,'NEW','status','null','"LISTED"','01a2c642-123c-7e1e-b8b5-cdd86ecdda80',1741654800123456,NULL,NULL,NULL,1,NULL,NULL,NULL,NULL),
(3,900000003,1,'NEW','status','null','"LISTED"','01a2c642-123c-7e1e-b8b5-cdd86ecdda80',1741654800123456,NULL,NULL,NULL,1,NULL,NULL,NULL,NULL),
(4,900000005,1,'PRICE','price','327700','326700','01a2c642-127e-779a-ac6f-c05a7aa0255e',1741654800123456,NULL,'KRW',3051,0,1741654800123456,0,327700000000,326700000000),
(5,1000000000002,3,'NEW','status','null','"LISTED"','01a2c642-16d3-7146-8d2c-5fb12c4d01c7',1741741200123456,NULL,NULL,NULL,1,NULL,NULL,NULL,NULL),
(6,1000000000001,3,'NEW','status','null','"LISTED"','01a2c642-16d3-7146-8d2c-5fb12c4d01c7',1741741200123456,NULL,NULL,NULL,1,NULL,NULL,NULL,NULL),
(7,1000000000003,4,'NEW','status','null','"LISTED"','01a2c642-16ea-7485-a6c9-b378152f3c0c',1741741200123456,NULL,NULL,NULL,1,NULL,NULL,NULL,NULL),
(8,1000000000004,4,'NEW','status','null','"LISTED"','01a2c642-16ea-7485-a6c9-b378152f3c0c',1741741200123456,NULL,NULL,NULL,1,NULL,NULL,NULL,NULL),
(9,1000000000001,3,'PRICE','price','260','19.99','01a2c642-171a-71d9-a39e-3df440c70b79',1741741201123456,NULL,'USD',923115,0,1741741201123456,0,260000000,19990000);
INSERT INTO crawl_fetches (run_id, urgency, last_read, target, needs_detail, needs_options) VALUES
('01a2c642-189f-717d-9f23-fb84869478c0',2,0,900000002,1,1);
INSERT INTO crawl_hosts (host, last_turn_at, lists_booked, details_booked, paused_until, halvings, limit_steps, refusals) VALUES
('MustIt',NULL,NULL,NULL,NULL,0,0,0);
INSERT INTO crawl_item_numbers (id, seller_id, external_key) VALUES
(1,3,'7100000001'),
(2,3,'7100000002'),
(3,4,'7100000001'),
(4,4,'7100000002');
INSERT INTO crawl_match_keys (match_key, item_no) VALUES
('gtin:9520000000011',1000000000003),
('model:MA10000559',1000000000001),
('model:MA10000559',1000000000003),
('model:PB000002',900000002),
('model:PB000003',900000003),
('model:PB000004',900000004),
('model:PB000005',900000005),
('model:TA10001752',1000000000002),
('model:TA10001752',1000000000004);
INSERT INTO crawl_pages (id, seller_id, url_key, url, state, item_no, first_crawl, lastmod, changed, etag, last_modified, read_at) VALUES
(1,4,'13869af17e3dffab5c95f39884b2276e','http://pages.invalid/products/quilted-jacket-7100000001','PRODUCT',1000000000003,1,'2025-03-03T09:00:00Z',0,'"4e421f9004f58a83"','Mon, 03 Mar 2025 09:00:00 GMT',1741741200123456),
(2,4,'eec9ea2f26edcf76c7276493abf687f9','http://pages.invalid/products/mens-wool-coat-7100000002','PRODUCT',1000000000004,1,'2025-03-03T09:00:00Z',0,'"f3eabdaa998e8f55"','Mon, 03 Mar 2025 09:00:00 GMT',1741741200123456),
(3,4,'784035f05374367e8ade5a77a9cc2cdb','http://pages.invalid/','BARREN',NULL,1,'2025-03-03T09:00:00Z',0,'"b8608141a1606161"',NULL,1741741200123456),
(4,4,'4e5c513333ca7eeda3a4f1db16a013bb','http://pages.invalid/collections/clothing','BARREN',NULL,1,'2025-03-03T09:00:00Z',0,'"8a853a513b5e678b"',NULL,1741741200123456),
(5,4,'b0d3588f4e779397018d51adb190fe24','http://pages.invalid/pages/about','BARREN',NULL,1,'2025-03-03T09:00:00Z',0,'"bfefd5db6fdf7809"',NULL,1741741200123456);
INSERT INTO crawl_products (item_no, seller_id, status, created_at, updated_at, detail_checked_at, options_checked_at, name, brand_name, price, normal_price, search_text, images, options, selling_price, stock, sold_out, category, shipping, item_condition, origin, detail_images, offers, description, missed, absences, last_known, options_renumbered_at, long_search_text, url, external_id, currency, rate, selectors, price_in_stock, gtin, sku, model_code, catalog_id, brand_key, match_keys, read_at, rebased_at) VALUES
(1000000000001,3,'LISTED',1741741200123456,1741741201123456,NULL,NULL,'Quilted Jacket','Maison Orvelle',19990000,360000000,'1000000000001 maison orvelle quilted jacket','["http://shopify.invalid/images/7100000001.jpg"]','[]',NULL,NULL,0,'Clothing',NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,'http://shopify.invalid/products/quilted-jacket-7100000001','7100000001','USD','1',NULL,NULL,NULL,'MA10000-559',NULL,NULL,'maisonorvelle','["model:MA10000559"]',NULL,NULL),
(1000000000002,3,'LISTED',1741741200123456,1741741200123456,NULL,NULL,'Men''s Wool Coat','TARNWICK',650000000,750000000,'1000000000002 tarnwick men''s wool coat','["http://shopify.invalid/images/7100000002.jpg"]','[{"optionNo":41000000000001,"color":"","size":"","stock":null,"label":"Black / S","price":650,"soldOut":false},{"optionNo":41000000000002,"color":"","size":"","stock":null,"label":"Black / M","price":660,"soldOut":false}]',NULL,NULL,0,'Clothing',NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,'http://shopify.invalid/products/mens-wool-coat-7100000002','7100000002','USD','1',NULL,650000000,NULL,'TA10001-752',NULL,NULL,'tarnwick','["model:TA10001752"]',NULL,NULL),
(1000000000003,4,'LISTED',1741741200123456,1741741200123456,NULL,NULL,'Quilted Jacket','Maison Orvelle',260000000,360000000,'1000000000003 maison orvelle quilted jacket','["http://pages.invalid/images/7100000001.jpg"]','[]',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,'http://pages.invalid/products/quilted-jacket-7100000001','7100000001','USD',NULL,NULL,NULL,'9520000000011','MA10000-559',NULL,NULL,'maisonorvelle','["gtin:9520000000011","model:MA10000559"]',1741741200123456,NULL),
(1000000000004,4,'LISTED',1741741200123456,1741741200123456,NULL,NULL,'Men''s Wool Coat','TARNWICK',650000000,750000000,'1000000000004 tarnwick men''s wool coat','["http://pages.invalid/images/7100000002.jpg"]','[{"optionNo":6883577493480297,"color":"","size":"","stock":null,"label":"Black / M","price":660,"soldOut":false},{"optionNo":738938498461137,"color":"","size":"","stock":null,"label":"Black / S","price":650,"soldOut":false}]',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,'http://pages.invalid/products/mens-wool-coat-7100000002','7100000002','USD',NULL,NULL,650000000,NULL,'TA10001-752',NULL,NULL,'tarnwick','["model:TA10001752"]',1741741200123456,NULL),
(900000002,2,'LISTED',1741741323123456,1741741323123456,NULL,NULL,'베스프리니 여성 Harbor 레더 토트백(올리브) PB000002','VESPRINI',1717600000000,2870000000000,'900000002 vesprini 베스프리니 여성 harbor 레더 토트백(올리브) pb000002','["https://images.example/items/900000002/1.jpeg","https://images.example/items/900000002/2.jpeg"]','null',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,'https://market.example/product/900000002','900000002','KRW',NULL,NULL,NULL,NULL,NULL,NULL,NULL,'vesprini','["model:PB000002"]',NULL,NULL),
(900000003,1,'LISTED',1741654800123456,1741654800123456,1741654800123456,1741654800123456,'아틀리에 달무리 여성 새벽 메리노 카디건(카멜) PB000003','Atelier Dalmuri',781800000000,1253000000000,'900000003 atelier dalmuri 아틀리에 달무리 여성 새벽 메리노 카디건(카멜) pb000003','["https://images.example/items/900000003/1.jpeg"]','[{"optionNo":5000000020,"color":"카멜","size":"S","stock":1,"label":"카멜 / S","price":null,"soldOut":false},{"optionNo":5000000021,"color":"카멜","size":"M","stock":1,"label":"카멜 / M","price":null,"soldOut":false},{"optionNo":5000000022,"color":"카멜","size":"L","stock":1,"label":"카멜 / L","price":null,"soldOut":false}]',814400000000,3,0,'여성 > 의류 > 니트','{"type":"DOMESTIC","fee":0,"feeType":"FREE"}','새상품','포르투갈','["https://images.example/items/900000003/1.jpeg"]','[{"itemNo":1200000003,"mustItSellerName":"second-moon","price":469000,"condition":"USED","shippingType":"국내배송","shippingFee":"무료"},{"itemNo":1000000003,"mustItSellerName":"velvet-attic","price":773900,"condition":"NEW","shippingType":"국내배송","shippingFee":"무료"},{"itemNo":1100000003,"mustItSellerName":"harbor-lux","price":899000,"condition":"NEW","shippingType":"국내배송","shippingFee":"무료"}]','<p>아틀리에 달무리의 새벽 메리노 카디건입니다.</p>
<p>Comes with a dust bag.</p>',0,NULL,NULL,NULL,NULL,'https://market.example/product/900000003','900000003','KRW',NULL,NULL,NULL,NULL,NULL,NULL,NULL,'atelierdalmuri','["model:PB000003"]',1741654800123456,NULL),
(900000004,1,'LISTED',1741654800123456,1741654800123456,1741654800123456,1741654800123456,'누아르 하늘 남성 Signature 캐시미어 더블 코트(버건디) PB000004','Noir Haneul',270000000000,363000000000,'900000004 noir haneul 누아르 하늘 남성 signature 캐시미어 더블 코트(버건디) pb000004','["https://images.example/items/900000004/1.jpeg","https://images.example/items/900000004/2.jpeg"]','[{"optionNo":5000000030,"color":"","size":"44","stock":3,"label":"44","price":null,"soldOut":false},{"optionNo":5000000031,"color":"","size":"46","stock":2,"label":"46","price":null,"soldOut":false},{"optionNo":5000000032,"color":"","size":"48","stock":3,"label":"48","price":null,"soldOut":false},{"optionNo":5000000033,"color":"","size":"50","stock":2,"label":"50","price":null,"soldOut":false}]',290400000000,10,0,'남성 > 의류 > 코트','{"type":"DOMESTIC","fee":3000,"feeType":"PREPAID"}','새상품','포르투갈','["https://images.example/items/900000004/1.jpeg","https://images.example/items/900000004/2.jpeg"]','[{"itemNo":1200000004,"mustItSellerName":"second-moon","price":162000,"condition":"USED","shippingType":"국내배송","shippingFee":"무료"},{"itemNo":1000000004,"mustItSellerName":"velvet-attic","price":270000,"condition":"NEW","shippingType":"국내배송","shippingFee":"무료"},{"itemNo":1100000004,"mustItSellerName":"harbor-lux","price":310500,"condition":"NEW","shippingType":"국내배송","shippingFee":"무료"}]','<p>누아르 하늘의 Signature 캐시미어 더블 코트입니다.</p>
<p>Comes with a dust bag.</p>',0,NULL,NULL,NULL,NULL,'https://market.example/product/900000004','900000004','KRW',NULL,NULL,NULL,NULL,NULL,NULL,NULL,'noirhaneul','["model:PB000004"]',1741654800123456,NULL),
(900000005,1,'LISTED',1741654800123456,1741654800123456,1741654800123456,1741654800123456,'퀼런앤펜 남성 Signature 레더 토트백(카멜) PB000005','Quillon & Fenn',326700000000,569000000000,'900000005 quillon & fenn 퀼런앤펜 남성 signature 레더 토트백(카멜) pb000005','["https://images.example/items/900000005/1.jpeg"]','[{"optionNo":5000000040,"color":"","size":"MINI","stock":2,"label":"MINI","price":null,"soldOut":false},{"optionNo":5000000041,"color":"","size":"MEDIUM","stock":4,"label":"MEDIUM","price":null,"soldOut":false},{"optionNo":5000000042,"color":"","size":"LARGE","stock":1,"label":"LARGE","price":null,"soldOut":false}]',341400000000,7,0,'남성 > 가방 > 토트백','{"type":"DOMESTIC","fee":0,"feeType":"FREE"}','새상품','프랑스','["https://images.example/items/900000005/1.jpeg"]','[{"itemNo":1200000005,"mustItSellerName":"second-moon","price":196600,"condition":"USED","shippingType":"국내배송","shippingFee":"무료"},{"itemNo":1000000005,"mustItSellerName":"velvet-attic","price":330900,"condition":"NEW","shippingType":"국내배송","shippingFee":"무료"},{"itemNo":1100000005,"mustItSellerName":"harbor-lux","price":376800,"condition":"NEW","shippingType":"국내배송","shippingFee":"무료"}]','<p>퀼런앤펜의 Signature 레더 토트백입니다.</p>
<p>Comes with a dust bag.</p>',0,NULL,NULL,NULL,NULL,'https://market.example/product/900000005','900000005','KRW',NULL,NULL,NULL,NULL,NULL,NULL,NULL,'quillonfenn','["model:PB000005"]',1741654800123456,NULL);
INSERT INTO crawl_rejects (id, run_id, task_id, item_no, reason, excerpt) VALUES
(1,'01a2c642-123c-7e1e-b8b5-cdd86ecdda80',2,900000004,'the item is listed twice','{"itemNo":900000004,"imageUrlList":["https://images.example/items/900000004/1.jpeg","https://images.example/items/900000004/2.jpeg"],"brandName":"Noir Haneul","landingUrl":"https://market.example/product/900000004","name":"누아르 하늘 남성 Signature 캐시미어 더블 코트(버건디) PB000'),
(2,'01a2c642-127e-779a-ac6f-c05a7aa0255e',10,900000004,'the item is listed twice','{"itemNo":900000004,"imageUrlList":["https://images.example/items/900000004/1.jpeg","https://images.example/items/900000004/2.jpeg"],"brandName":"Noir Haneul","landingUrl":"https://market.example/product/900000004","name":"누아르 하늘 남성 Signature 캐시미어 더블 코트(버건디) PB000');
INSERT INTO crawl_runs (id, seller_id, schedule_id, busy_seller_id, status, message, full_refresh, refresh_after_ns, retry_of_task_id, tasks_total, tasks_succeeded, tasks_failed, tasks_cancelled, requests, changes, rejected, not_found, listing, pruning, created_at, progress_at, finished_at) VALUES
('01a2c642-123c-7e1e-b8b5-cdd86ecdda80',1,1,NULL,'SUCCESS',NULL,0,21600000000000,NULL,8,8,0,0,10,3,1,0,'{"open":0,"failed":0,"count":3,"countMoved":false,"seen":3,"priced":3,"unnumbered":0,"malformed":0,"foreign":0,"details":3,"fields":{"brandName":{"given":3,"absent":0},"category":{"given":3,"absent":0},"condition":{"given":3,"absent":0},"description":{"given":3,"absent":0},"detailImages":{"given":3,"absent":0},"images":{"given":3,"absent":0},"normalPrice":{"given":3,"absent":0},"origin":{"given":3,"absent":0},"price":{"given":3,"absent":0},"sellingPrice":{"given":3,"absent":0},"shipping":{"given":3,"absent":0},"soldOut":{"given":3,"absent":0},"stock":{"given":3,"absent":0}},"known":0,"doubted":false,"missing":0,"wrongLogin":false,"rereading":false,"distinct":3,"pass":1,"pageSize":500,"pages":1,"longestPage":4,"unnumberedInPass":0,"beforePass":0,"beforeRound":0,"lastRows":4,"extent":4}',0,1741654800123456,1741654800123456,1741654800123456),
('01a2c642-127e-779a-ac6f-c05a7aa0255e',1,1,NULL,'SUCCESS',NULL,0,21600000000000,NULL,4,4,0,0,4,1,1,0,'{"open":0,"failed":0,"count":3,"countMoved":false,"seen":3,"priced":3,"unnumbered":0,"malformed":0,"foreign":0,"details":1,"fields":{"brandName":{"given":3,"absent":0},"category":{"given":1,"absent":0},"condition":{"given":1,"absent":0},"description":{"given":1,"absent":0},"detailImages":{"given":1,"absent":0},"images":{"given":3,"absent":0},"normalPrice":{"given":3,"absent":0},"origin":{"given":1,"absent":0},"price":{"given":3,"absent":0},"sellingPrice":{"given":1,"absent":0},"shipping":{"given":1,"absent":0},"soldOut":{"given":1,"absent":0},"stock":{"given":1,"absent":0}},"known":3,"doubted":false,"missing":0,"wrongLogin":false,"rereading":false,"distinct":3,"pass":1,"pageSize":500,"pages":1,"longestPage":4,"unnumberedInPass":0,"beforePass":0,"beforeRound":0,"lastRows":4,"extent":4}',0,1741654800123456,1741654800123456,1741654800123456),
('01a2c642-16d3-7146-8d2c-5fb12c4d01c7',3,3,NULL,'SUCCESS',NULL,0,21600000000000,NULL,3,3,0,0,5,2,0,0,'{"open":0,"failed":0,"count":2,"countMoved":false,"seen":2,"priced":2,"unnumbered":0,"malformed":0,"foreign":0,"details":0,"fields":{"brandName":{"given":2,"absent":0},"images":{"given":2,"absent":0},"normalPrice":{"given":2,"absent":0},"price":{"given":2,"absent":0}},"known":0,"doubted":false,"missing":0,"wrongLogin":false,"byAddress":true,"uncounted":true,"rereading":false,"distinct":2,"pass":1,"pageSize":250,"pages":2,"longestPage":2,"unnumberedInPass":0,"beforePass":0,"beforeRound":2,"lastRows":0,"extent":2}',0,1741741200123456,1741741200123456,1741741200123456),
('01a2c642-16ea-7485-a6c9-b378152f3c0c',4,4,NULL,'SUCCESS',NULL,0,21600000000000,NULL,10,10,0,0,12,2,0,0,'{"open":0,"failed":0,"count":2,"countMoved":false,"seen":2,"priced":2,"unnumbered":0,"malformed":0,"foreign":0,"details":0,"fields":{"brandName":{"given":2,"absent":0},"images":{"given":2,"absent":0},"normalPrice":{"given":2,"absent":0},"price":{"given":2,"absent":0}},"known":0,"doubted":false,"missing":0,"wrongLogin":false,"sitemaps":{"files":4,"links":5,"ended":true,"skipped":0,"capped":false,"why":"The page lists products, but is not the page of any one of them.","priced":true},"rereading":false,"distinct":0,"pass":0,"pageSize":0,"pages":0,"longestPage":0,"unnumberedInPass":0,"beforePass":0,"beforeRound":0,"lastRows":0,"extent":0}',0,1741741200123456,1741741200123456,1741741200123456),
('01a2c642-171a-71d9-a39e-3df440c70b79',3,3,NULL,'SUCCESS',NULL,0,21600000000000,NULL,3,3,0,0,3,1,0,0,'{"open":0,"failed":0,"count":2,"countMoved":false,"seen":2,"priced":2,"unnumbered":0,"malformed":0,"foreign":0,"details":0,"fields":{"brandName":{"given":2,"absent":0},"images":{"given":2,"absent":0},"normalPrice":{"given":2,"absent":0},"price":{"given":2,"absent":0}},"known":2,"doubted":false,"missing":0,"wrongLogin":false,"byAddress":true,"uncounted":true,"rereading":false,"distinct":2,"pass":1,"pageSize":250,"pages":2,"longestPage":2,"unnumberedInPass":0,"beforePass":0,"beforeRound":2,"lastRows":0,"extent":2}',0,1741741201123456,1741741201123456,1741741201123456),
('01a2c642-189f-717d-9f23-fb84869478c0',2,2,2,'RUNNING',NULL,0,21600000000000,NULL,3,2,0,0,4,1,0,0,'{"open":1,"failed":0,"count":2,"countMoved":false,"seen":1,"priced":1,"unnumbered":0,"malformed":0,"foreign":0,"details":0,"fields":{"brandName":{"given":1,"absent":0},"images":{"given":1,"absent":0},"normalPrice":{"given":1,"absent":0},"price":{"given":1,"absent":0}},"known":0,"doubted":false,"missing":0,"wrongLogin":false,"unqueued":2,"rereading":false,"distinct":1,"pass":1,"pageSize":1,"pages":2,"longestPage":1,"unnumberedInPass":0,"beforePass":0,"beforeRound":0,"lastRows":0,"extent":1}',0,1741741323123456,1741741323123456,NULL);
INSERT INTO crawl_schedules (id, seller_id, name, cron_expression, timezone, refresh_after_ns, status, created_at, updated_at) VALUES
(1,1,'hanul','0 4 1 1 *','Asia/Seoul',NULL,'ACTIVE',1741654800123456,1741654800123456),
(2,2,'dal','0 4 1 1 *','Asia/Seoul',NULL,'ACTIVE',1741654800123456,1741654800123456),
(3,3,'Invented shop 3','0 4 1 1 *','Asia/Seoul',NULL,'ACTIVE',1741741200123456,1741741200123456),
(4,4,'Invented shop 4','0 4 1 1 *','Asia/Seoul',NULL,'ACTIVE',1741741200123456,1741741200123456);
INSERT INTO crawl_sellers (id, login, folded_login, name, consecutive_failures, listed_nothing, last_success_at, created_at, updated_at, login_changed_at, source, url, host, one_page, status, own, price_selector, sold_out_selector, pricing, listed_at, prices_read_at, stock_read_at) VALUES
(1,'hanul','hanul','지어낸 가게',0,0,1741654800123456,1741654800123456,1741654800123456,NULL,'MUSTIT',NULL,'MustIt',0,'ACTIVE',0,NULL,NULL,NULL,1741654800123456,1741654800123456,1741654800123456),
(2,'dal','dal','지어낸 가게',0,0,NULL,1741654800123456,1741654800123456,NULL,'MUSTIT',NULL,'MustIt',0,'ACTIVE',0,NULL,NULL,NULL,NULL,NULL,NULL),
(3,'','url e5dc299e200b6d0e63b3fc5d9c0f39b2d0adad66a4a50336f9bc8ef5fe6e41f1','Invented shop 3',0,0,1741741201123456,1741741200123456,1741741200123456,NULL,'SHOPIFY','http://shopify.invalid','shopify.invalid',0,'ACTIVE',0,NULL,NULL,'{"currency":"USD","rate":"1"}',1741741201123456,1741741201123456,1741741201123456),
(4,'','url cef16d471bba66bbd393d77f66eebfbc257be018a4439dd65857fbc0cc7fbdad','Invented shop 4',0,0,1741741200123456,1741741200123456,1741741200123456,NULL,'PAGES','http://pages.invalid','pages.invalid',0,'ACTIVE',1,NULL,NULL,'{}',1741741200123456,1741741200123456,1741741200123456);
INSERT INTO crawl_sightings (run_id, item_no, readable, reread, claim) VALUES
('01a2c642-189f-717d-9f23-fb84869478c0',900000002,1,0,NULL);
INSERT INTO crawl_standstill (id, idle_ns, swept_at) VALUES
(1,0,1741741321123456);
INSERT INTO crawl_tasks (id, run_id, schedule_id, seller_id, task_type, status, item_no, page_no, page_size, request_url, event_id, attempts, retry_count, manual_retries, deaths, created_at, updated_at, page_id, booked) VALUES
(1,'01a2c642-123c-7e1e-b8b5-cdd86ecdda80',1,1,'META','SUCCESS',NULL,0,1,'http://outside.invalid/mustit-api/facade-api/v1/search/mini-shop-search?sellerId=hanul&pageNo=0&pageSize=1&order=LATEST','01a2c642-123d-7264-acb7-c70509b51d0b',1,0,0,0,1741654800123456,1741654800123456,NULL,0),
(10,'01a2c642-127e-779a-ac6f-c05a7aa0255e',1,1,'MINI_SHOP','SUCCESS',NULL,0,500,'http://outside.invalid/mustit-api/facade-api/v1/search/mini-shop-search?sellerId=hanul&pageNo=0&pageSize=500&order=LATEST','01a2c642-1282-720c-8ab3-a5c50ce10981',1,0,0,0,1741654800123456,1741654800123456,NULL,0),
(11,'01a2c642-127e-779a-ac6f-c05a7aa0255e',1,1,'DETAIL','SUCCESS',900000005,0,0,'http://outside.invalid/mustit-api/facade-api/v1/item/900000005/detail/top','01a2c642-1285-79e9-82d4-b65cff9071d8',1,0,0,0,1741654800123456,1741654800123456,NULL,0),
(12,'01a2c642-127e-779a-ac6f-c05a7aa0255e',1,1,'OPTION','SUCCESS',900000005,0,0,'http://outside.invalid/mustit-api/legacy-api/v1/auction_products/900000005/options','01a2c642-1285-79f5-94fc-848863b82fbe',1,0,0,0,1741654800123456,1741654800123456,NULL,0),
(13,'01a2c642-16d3-7146-8d2c-5fb12c4d01c7',3,3,'META','SUCCESS',NULL,0,1,'http://shopify.invalid','01a2c642-16d3-72a5-bbc1-e7668b605e2b',1,0,0,0,1741741200123456,1741741200123456,NULL,0),
(14,'01a2c642-16d3-7146-8d2c-5fb12c4d01c7',3,3,'MINI_SHOP','SUCCESS',NULL,0,250,'http://shopify.invalid/products.json?limit=250&page=1','01a2c642-16db-70a2-8d55-e6f7b0d93361',1,0,0,0,1741741200123456,1741741200123456,NULL,0),
(15,'01a2c642-16d3-7146-8d2c-5fb12c4d01c7',3,3,'MINI_SHOP','SUCCESS',NULL,1,250,'http://shopify.invalid/products.json?limit=250&page=2','01a2c642-16e2-7c29-8bf6-de3d7096c5fb',1,0,0,0,1741741200123456,1741741200123456,NULL,0),
(16,'01a2c642-16ea-7485-a6c9-b378152f3c0c',4,4,'META','SUCCESS',NULL,0,1,'http://pages.invalid','01a2c642-16ea-7549-a3a0-009e31ec97a0',1,0,0,0,1741741200123456,1741741200123456,NULL,0),
(17,'01a2c642-16ea-7485-a6c9-b378152f3c0c',4,4,'MINI_SHOP','SUCCESS',NULL,0,0,'http://pages.invalid/sitemap.xml','01a2c642-16ed-796e-8542-1e89e25fcf80',1,0,0,0,1741741200123456,1741741200123456,NULL,0),
(18,'01a2c642-16ea-7485-a6c9-b378152f3c0c',4,4,'MINI_SHOP','SUCCESS',NULL,0,0,'http://pages.invalid/sitemap-pages.xml','01a2c642-16f1-7981-a8e1-7ce63d3a3d06',1,0,0,0,1741741200123456,1741741200123456,NULL,0),
(19,'01a2c642-16ea-7485-a6c9-b378152f3c0c',4,4,'MINI_SHOP','SUCCESS',NULL,0,0,'http://pages.invalid/sitemap-products-1.xml','01a2c642-16f1-7993-8d54-53a854aec9ab',1,0,0,0,1741741200123456,1741741200123456,NULL,0),
(2,'01a2c642-123c-7e1e-b8b5-cdd86ecdda80',1,1,'MINI_SHOP','SUCCESS',NULL,0,500,'http://outside.invalid/mustit-api/facade-api/v1/search/mini-shop-search?sellerId=hanul&pageNo=0&pageSize=500&order=LATEST','01a2c642-1243-785d-ae3f-d15ba0a3a1f5',1,0,0,0,1741654800123456,1741654800123456,NULL,0),
(20,'01a2c642-16ea-7485-a6c9-b378152f3c0c',4,4,'MINI_SHOP','SUCCESS',NULL,0,0,'http://pages.invalid/sitemap-products-2.xml.gz','01a2c642-16f1-799e-8c74-99ace0223e6d',1,0,0,0,1741741200123456,1741741200123456,NULL,0),
(21,'01a2c642-16ea-7485-a6c9-b378152f3c0c',4,4,'DETAIL','SUCCESS',NULL,0,0,'http://pages.invalid/products/quilted-jacket-7100000001','01a2c642-16fa-70bc-a8dd-3cb7356ab764',1,0,0,0,1741741200123456,1741741200123456,1,0),
(22,'01a2c642-16ea-7485-a6c9-b378152f3c0c',4,4,'DETAIL','SUCCESS',NULL,0,0,'http://pages.invalid/products/mens-wool-coat-7100000002','01a2c642-16fa-70d3-9436-c2e2066f4a91',1,0,0,0,1741741200123456,1741741200123456,2,0),
(23,'01a2c642-16ea-7485-a6c9-b378152f3c0c',4,4,'DETAIL','SUCCESS',NULL,0,0,'http://pages.invalid/','01a2c642-16fa-70df-a8e6-89324ef0cbbe',1,0,0,0,1741741200123456,1741741200123456,3,0),
(24,'01a2c642-16ea-7485-a6c9-b378152f3c0c',4,4,'DETAIL','SUCCESS',NULL,0,0,'http://pages.invalid/collections/clothing','01a2c642-16fa-70e9-95a4-437833943e18',1,0,0,0,1741741200123456,1741741200123456,4,0),
(25,'01a2c642-16ea-7485-a6c9-b378152f3c0c',4,4,'DETAIL','SUCCESS',NULL,0,0,'http://pages.invalid/pages/about','01a2c642-16fa-70f5-956f-35953f4669dd',1,0,0,0,1741741200123456,1741741200123456,5,0),
(26,'01a2c642-171a-71d9-a39e-3df440c70b79',3,3,'META','SUCCESS',NULL,0,1,'http://shopify.invalid/','01a2c642-171a-7414-a40b-bf420572fd56',1,0,0,0,1741741201123456,1741741201123456,NULL,0),
(27,'01a2c642-171a-71d9-a39e-3df440c70b79',3,3,'MINI_SHOP','SUCCESS',NULL,0,250,'http://shopify.invalid/products.json?limit=250&page=1','01a2c642-171e-727d-a131-a19b699407d4',1,0,0,0,1741741201123456,1741741201123456,NULL,0),
(28,'01a2c642-171a-71d9-a39e-3df440c70b79',3,3,'MINI_SHOP','SUCCESS',NULL,1,250,'http://shopify.invalid/products.json?limit=250&page=2','01a2c642-1722-783e-b4c5-eb4f9941b27b',1,0,0,0,1741741201123456,1741741201123456,NULL,0),
(29,'01a2c642-189f-717d-9f23-fb84869478c0',2,2,'META','SUCCESS',NULL,0,1,'http://outside.invalid/mustit-api/facade-api/v1/search/mini-shop-search?sellerId=dal&pageNo=0&pageSize=1&order=LATEST','01a2c642-189f-75d1-8796-d258f3652434',1,0,0,0,1741741323123456,1741741323123456,NULL,0),
(3,'01a2c642-123c-7e1e-b8b5-cdd86ecdda80',1,1,'DETAIL','SUCCESS',900000003,0,0,'http://outside.invalid/mustit-api/facade-api/v1/item/900000003/detail/top','01a2c642-1249-74bd-a4e2-e47a1050c5b8',1,0,0,0,1741654800123456,1741654800123456,NULL,0),
(30,'01a2c642-189f-717d-9f23-fb84869478c0',2,2,'MINI_SHOP','SUCCESS',NULL,0,1,'http://outside.invalid/mustit-api/facade-api/v1/search/mini-shop-search?sellerId=dal&pageNo=0&pageSize=1&order=LATEST','01a2c642-18a9-77a8-9482-28a938ac0473',1,0,0,0,1741741323123456,1741741323123456,NULL,0),
(31,'01a2c642-189f-717d-9f23-fb84869478c0',2,2,'MINI_SHOP','PUBLISHED',NULL,1,1,'http://outside.invalid/mustit-api/facade-api/v1/search/mini-shop-search?sellerId=dal&pageNo=1&pageSize=1&order=LATEST','01a2c642-18a9-77bf-a8df-ecad21ead8da',0,0,0,0,1741741323123456,1741741323123456,NULL,0),
(4,'01a2c642-123c-7e1e-b8b5-cdd86ecdda80',1,1,'OPTION','SUCCESS',900000003,0,0,'http://outside.invalid/mustit-api/legacy-api/v1/auction_products/900000003/options','01a2c642-1249-74d1-ba25-69ee626b287b',1,0,0,0,1741654800123456,1741654800123456,NULL,0),
(5,'01a2c642-123c-7e1e-b8b5-cdd86ecdda80',1,1,'DETAIL','SUCCESS',900000004,0,0,'http://outside.invalid/mustit-api/facade-api/v1/item/900000004/detail/top','01a2c642-1249-74d9-ba39-a8d2aea551a5',1,0,0,0,1741654800123456,1741654800123456,NULL,0),
(6,'01a2c642-123c-7e1e-b8b5-cdd86ecdda80',1,1,'OPTION','SUCCESS',900000004,0,0,'http://outside.invalid/mustit-api/legacy-api/v1/auction_products/900000004/options','01a2c642-1249-74df-9796-c038e1691ee9',1,0,0,0,1741654800123456,1741654800123456,NULL,0),
(7,'01a2c642-123c-7e1e-b8b5-cdd86ecdda80',1,1,'DETAIL','SUCCESS',900000005,0,0,'http://outside.invalid/mustit-api/facade-api/v1/item/900000005/detail/top','01a2c642-1249-74e3-bab5-a9b6889007ae',1,0,0,0,1741654800123456,1741654800123456,NULL,0),
(8,'01a2c642-123c-7e1e-b8b5-cdd86ecdda80',1,1,'OPTION','SUCCESS',900000005,0,0,'http://outside.invalid/mustit-api/legacy-api/v1/auction_products/900000005/options','01a2c642-1249-74e9-bdb8-7d8bc5308867',1,0,0,0,1741654800123456,1741654800123456,NULL,0),
(9,'01a2c642-127e-779a-ac6f-c05a7aa0255e',1,1,'META','SUCCESS',NULL,0,1,'http://outside.invalid/mustit-api/facade-api/v1/search/mini-shop-search?sellerId=hanul&pageNo=0&pageSize=1&order=LATEST','01a2c642-127e-78b5-a646-5bb6e43fb7e9',1,0,0,0,1741654800123456,1741654800123456,NULL,0);
INSERT INTO cron_schedules (name, job, argument, expression, timezone, next_at, last_slot_at, last_event_id) VALUES
('audit','audit','','0 5 * * *','Asia/Seoul',1741809600000000,1741723200000000,'01a2c642-1487-72ce-b2f7-23172f84e0c8'),
('cache-warm','cache-warm','','0 4 * * *','Asia/Seoul',1741806000000000,NULL,NULL),
('crawl-prune','crawl-prune','','*/10 * * * *','Asia/Seoul',1741741800000000,1741741200000000,'01a2c642-1471-7735-bf72-be4aab173b9d'),
('crawl-schedule-1','crawl-trigger','1','0 4 1 1 *','Asia/Seoul',1767207600000000,NULL,NULL),
('crawl-schedule-2','crawl-trigger','2','0 4 1 1 *','Asia/Seoul',1767207600000000,NULL,NULL),
('crawl-schedule-3','crawl-trigger','3','0 4 1 1 *','Asia/Seoul',1767207600000000,NULL,NULL),
('crawl-schedule-4','crawl-trigger','4','0 4 1 1 *','Asia/Seoul',1767207600000000,NULL,NULL),
('crawl-sweep','crawl-sweep','','* * * * *','Asia/Seoul',1741741380000000,1741741320000000,'01a2c642-17d6-715b-bc00-9436a23b6c6d'),
('crawl-watch-digest-3','crawl-watch-digest','3','0 9 * * *','Asia/Seoul',1741824000000000,NULL,NULL),
('daily-statistics','daily-statistics','','0 0 * * *','Asia/Seoul',1741791600000000,1741705200000000,'01a2c642-147f-72e6-b838-54525304c80d'),
('dead-letter-replay','dead-letter-replay','','0 * * * *','Asia/Seoul',1741744800000000,1741741200000000,'01a2c642-147d-7909-b8ad-829d281f0406'),
('news-collect','news-collect','','*/10 * * * *','Asia/Seoul',1741741800000000,1741741200000000,'01a2c642-1471-7c84-af46-63e898178934'),
('news-prune','news-prune','','*/10 * * * *','Asia/Seoul',1741741800000000,1741741200000000,'01a2c642-1472-7ba5-ad7f-29b6576cb466'),
('news-watch-digest-1','news-watch-digest','1','0 9 * * *','Asia/Seoul',1741824000000000,1741737600000000,'01a2c642-1488-7889-8cce-5f19fe554820'),
('notification-prune','notification-prune','','*/10 * * * *','Asia/Seoul',1741741800000000,1741741200000000,'01a2c642-1474-76a9-859a-f4a406cfc826'),
('order-expiry','order-expiry','','*/10 * * * *','Asia/Seoul',1741741800000000,1741741200000000,'01a2c642-1477-71d7-af81-463d13b33959'),
('order-follow-up','order-follow-up','','7 * * * *','Asia/Seoul',1741741620000000,1741738020000000,'01a2c642-146f-75c6-a3c2-ecf2cbf27140'),
('order-prune','order-prune','','30 3 * * *','Asia/Seoul',1741804200000000,1741717800000000,'01a2c642-1483-784a-8e58-0242d298172c'),
('payment-reconcile','payment-reconcile','','17 * * * *','Asia/Seoul',1741742220000000,1741741200123456,'01a2c642-163f-77eb-9c0d-23dfeccf64f8'),
('prune','prune','','*/10 * * * *','Asia/Seoul',1741741800000000,1741741200000000,'01a2c642-147a-7443-bfd2-7d69ead47bc0'),
('stock-sync','stock-sync','','0 2 * * *','Asia/Seoul',1741798800000000,1741712400000000,'01a2c642-1481-71dc-a229-78cbb29dce0a'),
('store-purge','store-purge','','0 3 * * *','Asia/Seoul',1741802400000000,1741716000000000,'01a2c642-1481-7c1d-852c-c6c47822aba4'),
('user-prune','user-prune','','*/10 * * * *','Asia/Seoul',1741741800000000,1741741200000000,'01a2c642-147b-7dee-a131-bcf79cb9b200');
INSERT INTO idempotency_keys (key_hash, fingerprint, answer, created_at) VALUES
('feb0a4dac1afa1d4f5c9ac282f56593ba32a4f7371692860c2b44e907db1da3b','15951d3b96d4e61cc31386b56fbfa67b2e1e3028f6e7e910710cd3d8194ee1a4','{"value":{"orderId":"01a2c642-1825-7db6-8e12-6decdd62ec85","userId":"01a2c642-1371-7b9a-b90d-2a73430b7b93","storeId":"01a2c642-136c-7589-91dd-a0fe3bf39157","status":"ORDER_CREATED","refunding":false,"totalAmount":null,"paymentId":null,"cancelledReason":null,"history":[{"status":"ORDER_CREATED","cause":"customer","at":"2025-03-12T01:02:03.123456Z"}],"createdAt":"2025-03-12T01:02:03.123456Z","updatedAt":"2025-03-12T01:02:03.123456Z","items":[{"productId":"01a2c642-136f-7033-9dfb-3d41cf2667e3","qty":2,"name":null,"price":null}],"cancelledReasonText":null,"expiresAt":"2025-03-12T01:32:03.123456Z","refundedAmount":0,"refundPending":false,"storeName":"달빛 찻집","shippingFee":0,"failedProductId":null,"fulfilment":null,"paidAt":null,"pgApprovalNumber":null,"carrier":null,"trackingNumber":null,"shippedAt":null,"deliveredAt":null,"closedAt":null,"shipBy":null,"closesAt":null,"returnFee":0,"refundableAmount":0,"refundedAtToss":0,"refunds":[],"returns":[]}}',1741741323123456);
INSERT INTO imported_stock_edits (export_id, product_id, difference, applied) VALUES
('65BPXQVU7FWK','01a2c642-136f-7033-9dfb-3d41cf2667e3',14,14);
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
(1,'1d92aa486563b13cc14e278d5be116ebe873804ad94189e9219695a763fe4ee5','201','the content (YNA_CN) is blank','01a2c642-1218-7371-8711-07d41c6b2c63',1741654800123456,'{"YNA_NO":201,"YNA_TTL":"본문 없음","YNA_CN":"","YNA_WRTR_NM":"","YNA_YMD":"2025-03-03 10:00:00","CRT_DT":"2025/03/03 10:00:00.123456000"}','ARTICLES');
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
('01a2c642-11e5-795c-9459-ddd3ef6c38bd','REGULAR','2025-03-02',NULL,'01a2c642-11e5-7a5e-8ffb-3fb844c9d31d','SUCCESS',NULL,0,0,200,0,1,'{"total":200,"distinct":200,"passes":0,"lastFull":0,"doubtedCap":0,"pass":{"pageSize":200,"done":[1],"failed":null,"error":"","rounds":0,"extra":0,"overflows":true,"rows":200,"distinct":200,"fresh":200,"again":0}}',NULL,1741654800123456,1741654800123456,'ARTICLES',0),
('01a2c642-11e5-7b29-8161-f4570a34e86b','REGULAR','2025-03-02',NULL,'01a2c642-11e5-7bb7-ac20-0ee81ed46cc6','SUCCESS',NULL,0,0,0,0,1,'{"total":0,"distinct":0,"passes":0,"lastFull":0,"doubtedCap":0,"pass":{"pageSize":1,"done":[1],"failed":null,"error":"","rounds":0,"extra":0,"overflows":false,"rows":0,"distinct":0,"fresh":0,"again":0}}',NULL,1741654800123456,1741654800123456,'TEXTS',0),
('01a2c642-1218-7371-8711-07d41c6b2c63','BACKFILL','2025-03-03',NULL,'01a2c642-1218-73eb-b84d-eb6d88f335f8','SUCCESS',NULL,0,1,199,1,1,'{"total":201,"distinct":201,"passes":0,"lastFull":0,"doubtedCap":0,"pass":{"pageSize":201,"done":[1],"failed":null,"error":"","rounds":0,"extra":0,"overflows":true,"rows":201,"distinct":201,"fresh":201,"again":0}}',NULL,1741654800123456,1741654800123456,'ARTICLES',0),
('01a2c642-1218-751a-84cc-19899dd3f8d4','BACKFILL','2025-03-03',NULL,'01a2c642-1218-7593-beeb-e7608b07a78a','SUCCESS',NULL,0,0,0,0,1,'{"total":0,"distinct":0,"passes":0,"lastFull":0,"doubtedCap":0,"pass":{"pageSize":1,"done":[1],"failed":null,"error":"","rounds":0,"extra":0,"overflows":false,"rows":0,"distinct":0,"fresh":0,"again":0}}',NULL,1741654800123456,1741654800123456,'TEXTS',0),
('01a2c642-1479-7b46-a596-f182abcdf278','REGULAR','2025-03-05',NULL,'01a2c642-1479-7c57-bf77-f486da8d3209','SUCCESS',NULL,0,0,0,0,1,'{"total":0,"distinct":0,"passes":0,"lastFull":0,"doubtedCap":0,"pass":{"pageSize":1,"done":[1],"failed":null,"error":"","rounds":0,"extra":0,"overflows":false,"rows":0,"distinct":0,"fresh":0,"again":0}}',NULL,1741741200123456,1741741200123456,'ARTICLES',0),
('01a2c642-1479-7d5a-ab45-f13cd9049c66','REGULAR','2025-03-02',NULL,'01a2c642-1479-7e06-bdda-5eb3131092ae','SUCCESS',NULL,0,0,0,0,1,'{"total":0,"distinct":0,"passes":0,"lastFull":0,"doubtedCap":0,"pass":{"pageSize":1,"done":[1],"failed":null,"error":"","rounds":0,"extra":0,"overflows":false,"rows":0,"distinct":0,"fresh":0,"again":0}}',NULL,1741741200123456,1741741200123456,'TEXTS',0),
('01a2c642-1738-7d4c-be7b-3c59fb3ce000','BACKFILL','2025-03-11',NULL,'01a2c642-1738-7e68-8e90-0b37f24eba1e','SUCCESS',NULL,1,0,0,0,1,'{"total":1,"distinct":1,"passes":0,"lastFull":0,"doubtedCap":0,"pass":{"pageSize":1,"done":[1],"failed":null,"error":"","rounds":0,"extra":0,"overflows":true,"rows":1,"distinct":1,"fresh":1,"again":0}}',NULL,1741741261123456,1741741261123456,'ARTICLES',0),
('01a2c642-1739-7076-96c9-ff0aa7b7c3e2','BACKFILL','2025-03-11',NULL,'01a2c642-1739-70b1-be4a-9474b4703065','SUCCESS',NULL,1,0,0,0,1,'{"total":2,"distinct":2,"passes":0,"lastFull":0,"doubtedCap":0,"pass":{"pageSize":2,"done":[1],"failed":null,"error":"","rounds":0,"extra":0,"overflows":true,"rows":2,"distinct":2,"fresh":2,"again":0}}',NULL,1741741261123456,1741741261123456,'TEXTS',1),
('01a2c642-174c-7f3f-b5e2-d54331b89b3b','BACKFILL','2025-03-11',NULL,'01a2c642-174d-707d-88df-2946846b0124','SUCCESS',NULL,0,0,1,0,1,'{"total":1,"distinct":1,"passes":0,"lastFull":0,"doubtedCap":0,"pass":{"pageSize":1,"done":[1],"failed":null,"error":"","rounds":0,"extra":0,"overflows":true,"rows":1,"distinct":1,"fresh":1,"again":0}}',NULL,1741741261123456,1741741261123456,'ARTICLES',0),
('01a2c642-174d-71cc-a0fc-66f72e6ea6b0','BACKFILL','2025-03-11',NULL,'01a2c642-174d-7200-9301-5fad7668501c','SUCCESS',NULL,0,1,0,0,1,'{"total":2,"distinct":2,"passes":0,"lastFull":0,"doubtedCap":0,"pass":{"pageSize":2,"done":[1],"failed":null,"error":"","rounds":0,"extra":0,"overflows":true,"rows":2,"distinct":2,"fresh":2,"again":0}}',NULL,1741741261123456,1741741261123456,'TEXTS',1),
('01a2c642-1843-78fb-a96d-7971c434e5da','BACKFILL','2025-03-12','2025-03-12','01a2c642-1844-77e6-8994-dea5e1352ce2','RUNNING','the API''s quota for today is used up; the sweep goes on at midnight in Korea',2,0,0,0,2,'{"total":4,"distinct":2,"passes":0,"lastFull":0,"doubtedCap":0,"pass":{"pageSize":2,"done":[1],"failed":null,"error":"","rounds":0,"extra":0,"overflows":false,"rows":2,"distinct":2,"fresh":2,"again":0}}',1741791600000000,1741741323123456,NULL,'ARTICLES',0),
('01a2c642-1844-79d7-ac37-f90e81586114','BACKFILL','2025-03-12',NULL,'01a2c642-1844-7a45-a61e-80b4e245ddd6','SUCCESS',NULL,0,0,0,0,1,'{"total":0,"distinct":0,"passes":0,"lastFull":0,"doubtedCap":0,"pass":{"pageSize":1,"done":[1],"failed":null,"error":"","rounds":0,"extra":0,"overflows":false,"rows":0,"distinct":0,"fresh":0,"again":0}}',NULL,1741741323123456,1741741323123456,'TEXTS',0);
INSERT INTO news_sightings (run_id, row_key, pass) VALUES
('01a2c642-1843-78fb-a96d-7971c434e5da','301 2025-03-12',1),
('01a2c642-1843-78fb-a96d-7971c434e5da','302 2025-03-12',1);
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
('1d481b898e30132246172e3f569f47fb','01a2c642-1371-7b9a-b90d-2a73430b7b93','an-invented-device','01a2c642-1421-73e9-b010-ee75afb22955');
INSERT INTO notification_notices (id, reader, kind, about, facts, revision, created_at) VALUES
('01a2c642-1200-7639-8759-30c8c0ccfdea','admins','DAILY_REPORT','2025-03-10','{"day":{"date":"2025-03-10","totalOrders":0,"totalSales":0,"avgOrder":0,"topProducts":[],"revision":1}}',1,1741654800123456),
('01a2c642-1430-7a38-8195-e93ac4e19409','01a2c642-1371-7b9a-b90d-2a73430b7b93','ORDER_CONFIRMED','01a2c642-1425-70f5-be38-fc8bd11cb0ca','{"name":"보성 녹차","amount":36000}',0,1741654800123456),
('01a2c642-1432-7037-9949-9273198f2e38','01a2c642-1371-7b9a-b90d-2a73430b7b93','PAYMENT_REQUESTED','01a2c642-1425-70f5-be38-fc8bd11cb0ca','{"amount":36000}',0,1741654800123456),
('01a2c642-143d-7896-9f01-13736325fecc','01a2c642-1371-7b9a-b90d-2a73430b7b93','ORDER_CONFIRMED','01a2c642-143a-74e2-b8c7-fd38ed67c747','{"name":"보성 녹차","amount":36000}',0,1741654800123456),
('01a2c642-143e-73c6-8b2b-3d31c69867f3','01a2c642-1371-7b9a-b90d-2a73430b7b93','PAYMENT_REQUESTED','01a2c642-143a-74e2-b8c7-fd38ed67c747','{"amount":36000}',0,1741654800123456),
('01a2c642-1447-77d9-be3f-d17bed6e8583','01a2c642-1371-7b9a-b90d-2a73430b7b93','PAYMENT_COMPLETED','01a2c642-1425-70f5-be38-fc8bd11cb0ca','{"amount":36000}',0,1741654800123456),
('01a2c642-1459-795a-bd7b-65483617c042','01a2c642-1371-7b9a-b90d-2a73430b7b93','PAYMENT_COMPLETED','01a2c642-143a-74e2-b8c7-fd38ed67c747','{"amount":36000}',0,1741654800123456),
('01a2c642-1467-7c6a-b0fa-2d44d72aa045','01a2c642-1371-7b9a-b90d-2a73430b7b93','ORDER_CANCELLED','01a2c642-143a-74e2-b8c7-fd38ed67c747','{"cancelReason":"REQUESTED"}',0,1741654800123456),
('01a2c642-146d-7834-87e0-fdaa856f43b9','01a2c642-1371-7b9a-b90d-2a73430b7b93','REFUNDED','01a2c642-143a-74e2-b8c7-fd38ed67c747','{"amount":36000}',0,1741654800123456),
('01a2c642-1486-7c59-9342-14b0b35dfefb','admins','DAILY_REPORT','2025-03-11','{"day":{"date":"2025-03-11","totalOrders":1,"totalSales":36000,"avgOrder":36000,"topProducts":[{"productId":"01a2c642-136f-7033-9dfb-3d41cf2667e3","name":"보성 녹차","qty":2,"sales":36000}],"revision":1}}',1,1741741200123456),
('01a2c642-157a-7e84-8ec2-489ae89538d7','admins','APPLICATION_RECEIVED','01a2c642-14e9-73d8-a9b9-ae9683b89fd5/6df0d2543341117b79772b92','{"name":"솔바람 공방"}',0,1741741200123456),
('01a2c642-157c-7c22-9d63-f5760e45f956','01a2c642-14e9-73d8-a9b9-ae9683b89fd5','APPLICATION_APPROVED','01a2c642-14e9-73d8-a9b9-ae9683b89fd5/6df0d2543341117b79772b92','{"name":"솔바람 공방"}',0,1741741200123456),
('01a2c642-15d2-73cf-ac26-5d78bdf17aa8','01a2c642-1371-7b9a-b90d-2a73430b7b93','ORDER_CONFIRMED','01a2c642-15ce-752e-a864-5a2d4c6b4938','{"name":"울 니트","amount":43000}',0,1741741200123456),
('01a2c642-15d3-7745-a337-cdb857eeecd3','01a2c642-1371-7b9a-b90d-2a73430b7b93','PAYMENT_REQUESTED','01a2c642-15ce-752e-a864-5a2d4c6b4938','{"amount":43000}',0,1741741200123456),
('01a2c642-15de-7938-95bd-68852bf56579','01a2c642-1371-7b9a-b90d-2a73430b7b93','PAYMENT_COMPLETED','01a2c642-15ce-752e-a864-5a2d4c6b4938','{"amount":43000}',0,1741741200123456),
('01a2c642-15e0-75ac-a561-9d8bdc6ef705','01a2c642-14e9-73d8-a9b9-ae9683b89fd5','DISPATCH_REQUESTED','01a2c642-15ce-752e-a864-5a2d4c6b4938','{"name":"솔바람 공방","amount":43000}',0,1741741200123456),
('01a2c642-15e9-7e81-b63e-1176d3ee9c00','01a2c642-1371-7b9a-b90d-2a73430b7b93','ORDER_CONFIRMED','01a2c642-15e6-725c-98c0-71acc01258d7','{"name":"울 니트","amount":43000}',0,1741741200123456),
('01a2c642-15ea-7ad7-a821-4e1113c331d1','01a2c642-1371-7b9a-b90d-2a73430b7b93','PAYMENT_REQUESTED','01a2c642-15e6-725c-98c0-71acc01258d7','{"amount":43000}',0,1741741200123456),
('01a2c642-15f4-7616-bdcb-ceb1db0cd3dd','01a2c642-1371-7b9a-b90d-2a73430b7b93','PAYMENT_COMPLETED','01a2c642-15e6-725c-98c0-71acc01258d7','{"amount":43000}',0,1741741200123456),
('01a2c642-15f5-7e28-b75a-b45aba746d43','01a2c642-14e9-73d8-a9b9-ae9683b89fd5','DISPATCH_REQUESTED','01a2c642-15e6-725c-98c0-71acc01258d7','{"name":"솔바람 공방","amount":43000}',0,1741741200123456),
('01a2c642-15ff-7c4f-bbf0-a59a3498e04f','01a2c642-1371-7b9a-b90d-2a73430b7b93','ORDER_CONFIRMED','01a2c642-15f8-7e3c-9ac0-7a6b2eb6b2d3','{"name":"울 니트","amount":43000}',0,1741741200123456),
('01a2c642-1600-79a8-9fd6-68b8a68b2882','01a2c642-1371-7b9a-b90d-2a73430b7b93','PAYMENT_REQUESTED','01a2c642-15f8-7e3c-9ac0-7a6b2eb6b2d3','{"amount":43000}',0,1741741200123456),
('01a2c642-1607-71ac-81b5-c1901023f673','01a2c642-1371-7b9a-b90d-2a73430b7b93','PAYMENT_COMPLETED','01a2c642-15f8-7e3c-9ac0-7a6b2eb6b2d3','{"amount":43000}',0,1741741200123456),
('01a2c642-1608-7b5b-b627-ccc2f39a3fd4','01a2c642-14e9-73d8-a9b9-ae9683b89fd5','DISPATCH_REQUESTED','01a2c642-15f8-7e3c-9ac0-7a6b2eb6b2d3','{"name":"솔바람 공방","amount":43000}',0,1741741200123456),
('01a2c642-1611-7b5a-813d-06bfd4f513ed','01a2c642-1371-7b9a-b90d-2a73430b7b93','ORDER_SHIPPED','01a2c642-15ce-752e-a864-5a2d4c6b4938/5','{"parcel":{"carrier":"지어낸택배","trackingNumber":"0012"}}',0,1741741200123456),
('01a2c642-1615-7e6d-b734-27228f3f3266','01a2c642-14e9-73d8-a9b9-ae9683b89fd5','RETURN_REQUESTED','01a2c642-15ce-752e-a864-5a2d4c6b4938/6295f8b1a632711743b6b400','{"name":"솔바람 공방","amount":9500,"returnId":"01a2c642-1613-791f-b095-62d8f1ad34ab","returnReason":"CHANGED_MIND"}',0,1741741200123456),
('01a2c642-161b-7485-9197-2bad3c7fc8cf','01a2c642-1371-7b9a-b90d-2a73430b7b93','RETURN_ACCEPTED','01a2c642-15ce-752e-a864-5a2d4c6b4938/6295f8b1a632711743b6b400','{"amount":9500,"returnId":"01a2c642-1613-791f-b095-62d8f1ad34ab","returnReason":"CHANGED_MIND"}',0,1741741200123456),
('01a2c642-1622-74e1-9dc9-e543f7e35242','01a2c642-1371-7b9a-b90d-2a73430b7b93','PARTIALLY_REFUNDED','01a2c642-15ce-752e-a864-5a2d4c6b4938/9500','{"amount":9500}',0,1741741200123456),
('01a2c642-1626-7905-95f3-cc6c725546ce','01a2c642-1371-7b9a-b90d-2a73430b7b93','ORDER_CLOSED','01a2c642-15ce-752e-a864-5a2d4c6b4938','{}',0,1741741200123456),
('01a2c642-162b-75a2-b316-0b1841f4a162','01a2c642-1371-7b9a-b90d-2a73430b7b93','ORDER_SHIPPED','01a2c642-15e6-725c-98c0-71acc01258d7/5','{"parcel":{"carrier":"지어낸택배","trackingNumber":"0012"}}',0,1741741200123456),
('01a2c642-162d-7529-8e96-0e43ca00cfdd','01a2c642-14e9-73d8-a9b9-ae9683b89fd5','RETURN_REQUESTED','01a2c642-15e6-725c-98c0-71acc01258d7/e7d357490f70b3a07cba1eb2','{"name":"솔바람 공방","amount":9500,"returnId":"01a2c642-162c-7800-9c3e-15787ab525a9","returnReason":"CHANGED_MIND"}',0,1741741200123456),
('01a2c642-162e-7ed3-a7af-94a2ca8b831d','01a2c642-14e9-73d8-a9b9-ae9683b89fd5','PAYOUT_RECORDED','01a2c642-162e-72c3-9e93-db6dbf4674ad','{"name":"솔바람 공방","amount":10000}',0,1741741200123456),
('01a2c642-1632-72ff-8d8e-c3c984ddd297','01a2c642-1371-7b9a-b90d-2a73430b7b93','ORDER_CONFIRMED','01a2c642-1630-75a6-b658-cb8b4b7c5187','{"name":"보성 녹차","amount":36000}',0,1741741200123456),
('01a2c642-1632-7c91-b06b-6fb71ad31bef','01a2c642-1371-7b9a-b90d-2a73430b7b93','PAYMENT_REQUESTED','01a2c642-1630-75a6-b658-cb8b4b7c5187','{"amount":36000}',0,1741741200123456),
('01a2c642-163c-7b13-ad5f-1ba2eda48100','01a2c642-1371-7b9a-b90d-2a73430b7b93','PAYMENT_COMPLETED','01a2c642-1630-75a6-b658-cb8b4b7c5187','{"amount":36000}',0,1741741200123456),
('01a2c642-1645-795f-beee-efd703614ec8','01a2c642-1371-7b9a-b90d-2a73430b7b93','PARTIALLY_REFUNDED','01a2c642-1630-75a6-b658-cb8b4b7c5187/2000','{"amount":2000}',0,1741741200123456),
('01a2c642-1645-7aa0-b019-372c1200fb92','01a2c642-1292-7575-8a7d-a84141f6a35b','REFUNDED_BY_ADMIN','01a2c642-1630-75a6-b658-cb8b4b7c5187/2000','{"name":"달빛 찻집","amount":2000}',0,1741741200123456),
('01a2c642-1764-7a29-ad31-a261eff5fde7','01a2c642-1371-7b9a-b90d-2a73430b7b93','ORDER_CONFIRMED','01a2c642-1762-77b0-9235-da26a6c8c64b','{"name":"보성 녹차","amount":36000}',0,1741741261123456),
('01a2c642-1765-7882-b2d0-8b4de10f45a0','01a2c642-1371-7b9a-b90d-2a73430b7b93','PAYMENT_REQUESTED','01a2c642-1762-77b0-9235-da26a6c8c64b','{"amount":36000}',0,1741741261123456),
('01a2c642-182a-762f-ad4f-64ddc785e917','01a2c642-1371-7b9a-b90d-2a73430b7b93','ORDER_CONFIRMED','01a2c642-1825-7db6-8e12-6decdd62ec85','{"name":"보성 녹차","amount":36000}',0,1741741323123456),
('01a2c642-182e-762e-bdcf-5cdc52ed82f1','01a2c642-1371-7b9a-b90d-2a73430b7b93','PAYMENT_REQUESTED','01a2c642-1825-7db6-8e12-6decdd62ec85','{"amount":36000}',0,1741741323123456),
('01a2c642-1837-75ba-8782-a043565c114e','01a2c642-1371-7b9a-b90d-2a73430b7b93','ORDER_CONFIRMED','01a2c642-1834-7bad-b2c4-156b508e568c','{"name":"보성 녹차","amount":36000}',0,1741741323123456),
('01a2c642-183a-769c-8a66-86dffbdc46ca','01a2c642-1371-7b9a-b90d-2a73430b7b93','PAYMENT_REQUESTED','01a2c642-1834-7bad-b2c4-156b508e568c','{"amount":36000}',0,1741741323123456);
INSERT INTO notification_orders (id, stage, created_at, store_name, order_name, progress) VALUES
('01a2c642-1425-70f5-be38-fc8bd11cb0ca',1,1741654800123456,'달빛 찻집','보성 녹차',NULL),
('01a2c642-143a-74e2-b8c7-fd38ed67c747',2,1741654800123456,'달빛 찻집','보성 녹차',NULL),
('01a2c642-15ce-752e-a864-5a2d4c6b4938',1,1741741200123456,'솔바람 공방','울 니트','{"step":6,"fulfilment":"CLOSED","parcel":{"carrier":"지어낸택배","trackingNumber":"0012"},"returns":{"01a2c642-1613-791f-b095-62d8f1ad34ab":["REQUESTED","ACCEPTED"]}}'),
('01a2c642-15e6-725c-98c0-71acc01258d7',1,1741741200123456,'솔바람 공방','울 니트','{"step":5,"fulfilment":"SHIPPED","parcel":{"carrier":"지어낸택배","trackingNumber":"0012"},"returns":{"01a2c642-162c-7800-9c3e-15787ab525a9":["REQUESTED"]}}'),
('01a2c642-15f8-7e3c-9ac0-7a6b2eb6b2d3',1,1741741200123456,'솔바람 공방','울 니트','{"step":4,"fulfilment":"UNSHIPPED"}'),
('01a2c642-1630-75a6-b658-cb8b4b7c5187',1,1741741200123456,'달빛 찻집','보성 녹차','{}'),
('01a2c642-1762-77b0-9235-da26a6c8c64b',0,1741741261123456,'달빛 찻집','보성 녹차',NULL),
('01a2c642-1825-7db6-8e12-6decdd62ec85',0,1741741323123456,'달빛 찻집','보성 녹차',NULL),
('01a2c642-1834-7bad-b2c4-156b508e568c',0,1741741323123456,'달빛 찻집','보성 녹차',NULL);
INSERT INTO notification_stores (id, suspended, since, version) VALUES
('01a2c642-136c-7589-91dd-a0fe3bf39157',0,0,1),
('01a2c642-157b-75fc-bfb7-ee9d77557d4b',0,0,1);
INSERT INTO notification_users (id, email, language, version) VALUES
('01a2c642-1292-7575-8a7d-a84141f6a35b','seller@example.com','',2),
('01a2c642-1371-7b9a-b90d-2a73430b7b93','buyer@example.com','',1),
('01a2c642-14e9-73d8-a9b9-ae9683b89fd5','knitter@example.com','',2);
INSERT INTO operator_sessions (secret_hash, token_hash, expires_at) VALUES
('ecec811696ff450e83f2fa8aef8e8d95f0b5f4a9b8fd11fa688002dfeeef3a65','d3c798cf6b80025844ff5c56d43702f0fb7999856bc08b372e6437c9a01132c4',1741744923123456);
INSERT INTO operator_tokens (id, name, scope, secret_hash, first_admin, created_at, revoked_at) VALUES
(1,'invented read','read','d881abfc78daf2e761762ccac6ba577a6eb33911caa406c35c6327a946ac2d6d',NULL,1740963600123456,NULL),
(2,'invented trigger','trigger','ec38c55150d473486ac23b676a5209787e09ca558e908820a6f55d2a48684997',NULL,1740963600123456,NULL),
(3,'invented feed','feed','bc286a9ed601c47b75e9f8b907ad6194b8b6754f92d50818fd6a785f810bde73',NULL,1740963600123456,NULL),
(4,'invented metrics','metrics','36c2bd3c42df479d5fdf66d146d47a1708abe1d63e880b4372a29e789ca28f19',NULL,1740963600123456,NULL),
(5,'revoked','read','8a2f11597cb957c4c7991802dfddc9ba34a7f200195e3660e65eb32de8a17a61',NULL,1740963600123456,1740963600123456),
(6,'invented admin','admin','d3c798cf6b80025844ff5c56d43702f0fb7999856bc08b372e6437c9a01132c4',NULL,1740963600123456,NULL);
INSERT INTO order_addresses (order_id, recipient, phone, postcode, address, address_detail, memo) VALUES
('01a2c642-15ce-752e-a864-5a2d4c6b4938','한가을','010-5550-0142','63122','제주 제주시 지어낸길 7','',''),
('01a2c642-15e6-725c-98c0-71acc01258d7','한가을','010-5550-0142','63122','제주 제주시 지어낸길 7','',''),
('01a2c642-15f8-7e3c-9ac0-7a6b2eb6b2d3','한가을','010-5550-0142','63122','제주 제주시 지어낸길 7','','');
INSERT INTO order_customers (id, last_order_at, closed, version) VALUES
('01a2c642-1371-7b9a-b90d-2a73430b7b93',1741741323123456,0,0);
INSERT INTO order_days (day, stale, readings, published, figures) VALUES
('2025-03-10',0,1,1,'{"date":"2025-03-10","totalOrders":0,"totalSales":0,"avgOrder":0,"topProducts":[],"revision":1}'),
('2025-03-11',0,1,1,'{"date":"2025-03-11","totalOrders":1,"totalSales":36000,"avgOrder":36000,"topProducts":[{"productId":"01a2c642-136f-7033-9dfb-3d41cf2667e3","name":"보성 녹차","qty":2,"sales":36000}],"revision":1}');
INSERT INTO order_ledger (store_id, created_at, id, kind, amount, order_id, reference, recorded_by) VALUES
('01a2c642-136c-7589-91dd-a0fe3bf39157',1741654800123456,'01a2c642-1448-779a-b84e-105b58c63baa','SALE',36000,'01a2c642-1425-70f5-be38-fc8bd11cb0ca',NULL,NULL),
('01a2c642-136c-7589-91dd-a0fe3bf39157',1741654800123456,'01a2c642-145a-704b-9c1c-08a14d049c21','SALE',36000,'01a2c642-143a-74e2-b8c7-fd38ed67c747',NULL,NULL),
('01a2c642-136c-7589-91dd-a0fe3bf39157',1741654800123456,'01a2c642-1464-7156-b1a0-d6340438129f','REFUND',-36000,'01a2c642-143a-74e2-b8c7-fd38ed67c747',NULL,NULL),
('01a2c642-136c-7589-91dd-a0fe3bf39157',1741741200123456,'01a2c642-163c-7edd-822f-d8869e15c0eb','SALE',36000,'01a2c642-1630-75a6-b658-cb8b4b7c5187',NULL,NULL),
('01a2c642-136c-7589-91dd-a0fe3bf39157',1741741200123456,'01a2c642-1644-7afd-bc6e-2de20ff5cb0a','REFUND',-2000,'01a2c642-1630-75a6-b658-cb8b4b7c5187',NULL,NULL),
('01a2c642-157b-75fc-bfb7-ee9d77557d4b',1741741200123456,'01a2c642-1625-71b6-b8dc-c0f85936d4fa','SALE',33500,'01a2c642-15ce-752e-a864-5a2d4c6b4938',NULL,NULL),
('01a2c642-157b-75fc-bfb7-ee9d77557d4b',1741741200123456,'01a2c642-1625-71bc-b62c-15dbb5640dfb','COMMISSION',-792,'01a2c642-15ce-752e-a864-5a2d4c6b4938',NULL,NULL),
('01a2c642-157b-75fc-bfb7-ee9d77557d4b',1741741200123456,'01a2c642-162e-72c3-9e93-db6dbf4674ad','PAYOUT',-10000,NULL,'지어낸 이체 1','token 6 (invented admin)');
INSERT INTO order_lines (order_id, line_no, product_id, qty, price, name, sku, variant) VALUES
('01a2c642-1425-70f5-be38-fc8bd11cb0ca',0,'01a2c642-136f-7033-9dfb-3d41cf2667e3',2,18000,'보성 녹차','001',NULL),
('01a2c642-143a-74e2-b8c7-fd38ed67c747',0,'01a2c642-136f-7033-9dfb-3d41cf2667e3',2,18000,'보성 녹차','001',NULL),
('01a2c642-15ce-752e-a864-5a2d4c6b4938',0,'01a2c642-15c5-753c-bd11-5a76d950fbac',3,12000,'울 니트','','사이즈: M'),
('01a2c642-15e6-725c-98c0-71acc01258d7',0,'01a2c642-15c5-753c-bd11-5a76d950fbac',3,12000,'울 니트','','사이즈: M'),
('01a2c642-15f8-7e3c-9ac0-7a6b2eb6b2d3',0,'01a2c642-15c5-753c-bd11-5a76d950fbac',3,12000,'울 니트','','사이즈: M'),
('01a2c642-1630-75a6-b658-cb8b4b7c5187',0,'01a2c642-136f-7033-9dfb-3d41cf2667e3',2,18000,'보성 녹차','001',NULL),
('01a2c642-1762-77b0-9235-da26a6c8c64b',0,'01a2c642-136f-7033-9dfb-3d41cf2667e3',2,18000,'보성 녹차','001',NULL),
('01a2c642-1825-7db6-8e12-6decdd62ec85',0,'01a2c642-136f-7033-9dfb-3d41cf2667e3',2,18000,'보성 녹차','001',NULL),
('01a2c642-1834-7bad-b2c4-156b508e568c',0,'01a2c642-136f-7033-9dfb-3d41cf2667e3',2,18000,'보성 녹차','001',NULL);
INSERT INTO order_products (id, store_id, name, price, status, version, sku) VALUES
('01a2c642-136f-7033-9dfb-3d41cf2667e3','01a2c642-136c-7589-91dd-a0fe3bf39157','보성 녹차',18000,'SELLING',1,'001'),
('01a2c642-15c5-753c-bd11-5a76d950fbac','01a2c642-157b-75fc-bfb7-ee9d77557d4b','울 니트',12000,'SELLING',1,'');
INSERT INTO order_returns (id, order_id, user_id, store_id, store_owner_id, status, reason, items, note, rejection_note, refund_id, refund_amount, created_at, decided_at) VALUES
('01a2c642-1613-791f-b095-62d8f1ad34ab','01a2c642-15ce-752e-a864-5a2d4c6b4938','01a2c642-1371-7b9a-b90d-2a73430b7b93','01a2c642-157b-75fc-bfb7-ee9d77557d4b','01a2c642-14e9-73d8-a9b9-ae9683b89fd5','ACCEPTED','CHANGED_MIND','[{"productId":"01a2c642-15c5-753c-bd11-5a76d950fbac","qty":1}]','','','01a2c642-1618-7700-aee7-a8ef23fffbf2',9500,1741741200123456,1741741200123456),
('01a2c642-162c-7800-9c3e-15787ab525a9','01a2c642-15e6-725c-98c0-71acc01258d7','01a2c642-1371-7b9a-b90d-2a73430b7b93','01a2c642-157b-75fc-bfb7-ee9d77557d4b','01a2c642-14e9-73d8-a9b9-ae9683b89fd5','REQUESTED','CHANGED_MIND','[{"productId":"01a2c642-15c5-753c-bd11-5a76d950fbac","qty":1}]','','',NULL,9500,1741741200123456,NULL);
INSERT INTO order_stores (id, owner_id, closed, version, name, suspended, terms) VALUES
('01a2c642-136c-7589-91dd-a0fe3bf39157','01a2c642-1292-7575-8a7d-a84141f6a35b',0,1,'달빛 찻집',0,'{}'),
('01a2c642-157b-75fc-bfb7-ee9d77557d4b','01a2c642-14e9-73d8-a9b9-ae9683b89fd5',0,1,'솔바람 공방',0,'{"shipping":{"fee":3000,"remoteFee":4000,"returnFee":2500},"commissionPercent":3.3}');
INSERT INTO orders (id, user_id, store_id, store_owner_id, status, unpaid, refunding, items, total_amount, payment_id, cancelled_reason, history, created_at, updated_at, charged_amount, refunded_amount, refund_pending, placement, sale, fulfilment, fulfilling, due_at) VALUES
('01a2c642-1425-70f5-be38-fc8bd11cb0ca','01a2c642-1371-7b9a-b90d-2a73430b7b93','01a2c642-136c-7589-91dd-a0fe3bf39157','01a2c642-1292-7575-8a7d-a84141f6a35b','PAYMENT_COMPLETED',0,0,'[{"productId":"01a2c642-136f-7033-9dfb-3d41cf2667e3","qty":2}]',36000,'01a2c642-1430-7ee3-9f55-4627ac89432a',NULL,'[{"status":"ORDER_CREATED","cause":"customer","at":"2025-03-11T01:00:00.123456Z"},{"status":"ORDER_CONFIRMED","cause":"stock.reserved","at":"2025-03-11T01:00:00.123456Z"},{"status":"PAYMENT_WAIT","cause":"payment.created","at":"2025-03-11T01:00:00.123456Z"},{"status":"PAYMENT_COMPLETED","cause":"payment.completed","at":"2025-03-11T01:00:00.123456Z"}]',1741654800123456,1741654800123456,0,0,0,'{"storeName":"달빛 찻집"}','{"paymentKey":"tbox_4F3OYTSRRX3I7V4S3TQWO6FV4Q","booked":{"closed":true,"kept":36000}}','CLOSED',0,NULL),
('01a2c642-143a-74e2-b8c7-fd38ed67c747','01a2c642-1371-7b9a-b90d-2a73430b7b93','01a2c642-136c-7589-91dd-a0fe3bf39157','01a2c642-1292-7575-8a7d-a84141f6a35b','ORDER_CANCELLED',0,0,'[{"productId":"01a2c642-136f-7033-9dfb-3d41cf2667e3","qty":2}]',36000,'01a2c642-143d-7b13-80a3-412db90e086d','REQUESTED','[{"status":"ORDER_CREATED","cause":"customer","at":"2025-03-11T01:00:00.123456Z"},{"status":"ORDER_CONFIRMED","cause":"stock.reserved","at":"2025-03-11T01:00:00.123456Z"},{"status":"PAYMENT_WAIT","cause":"payment.created","at":"2025-03-11T01:00:00.123456Z"},{"status":"PAYMENT_COMPLETED","cause":"payment.completed","at":"2025-03-11T01:00:00.123456Z"},{"status":"ORDER_CANCELLED","cause":"store","by":"user 01a2c642-1292-7575-8a7d-a84141f6a35b","at":"2025-03-11T01:00:00.123456Z"}]',1741654800123456,1741654800123456,36000,36000,0,'{"storeName":"달빛 찻집"}','{"paymentKey":"tbox_2SREXSRPKEBSOT74ELX7ITHCQD","booked":{"closed":true}}',NULL,0,NULL),
('01a2c642-15ce-752e-a864-5a2d4c6b4938','01a2c642-1371-7b9a-b90d-2a73430b7b93','01a2c642-157b-75fc-bfb7-ee9d77557d4b','01a2c642-14e9-73d8-a9b9-ae9683b89fd5','PAYMENT_COMPLETED',0,0,'[{"productId":"01a2c642-15c5-753c-bd11-5a76d950fbac","qty":3}]',43000,'01a2c642-15d2-76a0-85c4-0ae749dacb9e',NULL,'[{"status":"ORDER_CREATED","cause":"customer","at":"2025-03-12T01:00:00.123456Z"},{"status":"ORDER_CONFIRMED","cause":"stock.reserved","at":"2025-03-12T01:00:00.123456Z"},{"status":"PAYMENT_WAIT","cause":"payment.created","at":"2025-03-12T01:00:00.123456Z"},{"status":"PAYMENT_COMPLETED","fulfilment":"UNSHIPPED","cause":"payment.completed","at":"2025-03-12T01:00:00.123456Z"},{"status":"PAYMENT_COMPLETED","fulfilment":"SHIPPED","cause":"store","by":"user 01a2c642-14e9-73d8-a9b9-ae9683b89fd5","at":"2025-03-12T01:00:00.123456Z"},{"status":"PAYMENT_COMPLETED","fulfilment":"CLOSED","cause":"customer","by":"user 01a2c642-1371-7b9a-b90d-2a73430b7b93","at":"2025-03-12T01:00:00.123456Z"}]',1741741200123456,1741741200123456,43000,9500,0,'{"shipping":{"fee":3000,"remoteFee":4000,"returnFee":2500},"commissionPercent":3.3,"storeName":"솔바람 공방","hasAddress":true,"remote":true,"carriage":7000}','{"paymentKey":"tbox_IF63KUIBEATVTIZEWO6G6BVWOJ","parcel":{"carrier":"지어낸택배","trackingNumber":"0012"},"refunds":[{"refundId":"01a2c642-1618-7700-aee7-a8ef23fffbf2","status":"DONE","amount":9500,"items":[{"productId":"01a2c642-15c5-753c-bd11-5a76d950fbac","qty":1}],"goods":12000,"returnFee":2500,"restock":true,"returnId":"01a2c642-1613-791f-b095-62d8f1ad34ab","by":"user 01a2c642-14e9-73d8-a9b9-ae9683b89fd5","createdAt":"2025-03-12T01:00:00.123456Z"}],"booked":{"closed":true,"kept":33500,"commission":792}}','CLOSED',0,NULL),
('01a2c642-15e6-725c-98c0-71acc01258d7','01a2c642-1371-7b9a-b90d-2a73430b7b93','01a2c642-157b-75fc-bfb7-ee9d77557d4b','01a2c642-14e9-73d8-a9b9-ae9683b89fd5','PAYMENT_COMPLETED',0,0,'[{"productId":"01a2c642-15c5-753c-bd11-5a76d950fbac","qty":3}]',43000,'01a2c642-15ea-7428-b087-340326110d48',NULL,'[{"status":"ORDER_CREATED","cause":"customer","at":"2025-03-12T01:00:00.123456Z"},{"status":"ORDER_CONFIRMED","cause":"stock.reserved","at":"2025-03-12T01:00:00.123456Z"},{"status":"PAYMENT_WAIT","cause":"payment.created","at":"2025-03-12T01:00:00.123456Z"},{"status":"PAYMENT_COMPLETED","fulfilment":"UNSHIPPED","cause":"payment.completed","at":"2025-03-12T01:00:00.123456Z"},{"status":"PAYMENT_COMPLETED","fulfilment":"SHIPPED","cause":"store","by":"user 01a2c642-14e9-73d8-a9b9-ae9683b89fd5","at":"2025-03-12T01:00:00.123456Z"}]',1741741200123456,1741741200123456,0,0,0,'{"shipping":{"fee":3000,"remoteFee":4000,"returnFee":2500},"commissionPercent":3.3,"storeName":"솔바람 공방","hasAddress":true,"remote":true,"carriage":7000}','{"paymentKey":"tbox_32Z6CRYMVEDPNQM3Z2UHB25MCP","parcel":{"carrier":"지어낸택배","trackingNumber":"0012"},"booked":{}}','SHIPPED',1,1744333200123456),
('01a2c642-15f8-7e3c-9ac0-7a6b2eb6b2d3','01a2c642-1371-7b9a-b90d-2a73430b7b93','01a2c642-157b-75fc-bfb7-ee9d77557d4b','01a2c642-14e9-73d8-a9b9-ae9683b89fd5','PAYMENT_COMPLETED',0,0,'[{"productId":"01a2c642-15c5-753c-bd11-5a76d950fbac","qty":3}]',43000,'01a2c642-1600-703f-a4de-58526a6b6c04',NULL,'[{"status":"ORDER_CREATED","cause":"customer","at":"2025-03-12T01:00:00.123456Z"},{"status":"ORDER_CONFIRMED","cause":"stock.reserved","at":"2025-03-12T01:00:00.123456Z"},{"status":"PAYMENT_WAIT","cause":"payment.created","at":"2025-03-12T01:00:00.123456Z"},{"status":"PAYMENT_COMPLETED","fulfilment":"UNSHIPPED","cause":"payment.completed","at":"2025-03-12T01:00:00.123456Z"}]',1741741200123456,1741741200123456,0,0,0,'{"shipping":{"fee":3000,"remoteFee":4000,"returnFee":2500},"commissionPercent":3.3,"storeName":"솔바람 공방","hasAddress":true,"remote":true,"carriage":7000}','{"paymentKey":"tbox_T4MD4YHLIYANWK2WTWZZB7M7VY","booked":{}}','UNSHIPPED',1,1742173200123456),
('01a2c642-1630-75a6-b658-cb8b4b7c5187','01a2c642-1371-7b9a-b90d-2a73430b7b93','01a2c642-136c-7589-91dd-a0fe3bf39157','01a2c642-1292-7575-8a7d-a84141f6a35b','PAYMENT_COMPLETED',0,0,'[{"productId":"01a2c642-136f-7033-9dfb-3d41cf2667e3","qty":2}]',36000,'01a2c642-1632-752f-957a-26de3f0bda67',NULL,'[{"status":"ORDER_CREATED","cause":"customer","at":"2025-03-12T01:00:00.123456Z"},{"status":"ORDER_CONFIRMED","cause":"stock.reserved","at":"2025-03-12T01:00:00.123456Z"},{"status":"PAYMENT_WAIT","cause":"payment.created","at":"2025-03-12T01:00:00.123456Z"},{"status":"PAYMENT_COMPLETED","cause":"payment.completed","at":"2025-03-12T01:00:00.123456Z"}]',1741741200123456,1741741200123456,36000,2000,0,'{"storeName":"달빛 찻집"}','{"paymentKey":"tbox_GTKYMLX5QU52GYCVS3TEGZIKO6","booked":{"closed":true,"kept":34000}}','CLOSED',0,NULL),
('01a2c642-1762-77b0-9235-da26a6c8c64b','01a2c642-1371-7b9a-b90d-2a73430b7b93','01a2c642-136c-7589-91dd-a0fe3bf39157','01a2c642-1292-7575-8a7d-a84141f6a35b','PAYMENT_WAIT',1,0,'[{"productId":"01a2c642-136f-7033-9dfb-3d41cf2667e3","qty":2}]',36000,'01a2c642-1764-7c80-b60f-1e6bad72ca7a',NULL,'[{"status":"ORDER_CREATED","cause":"customer","at":"2025-03-12T01:01:01.123456Z"},{"status":"ORDER_CONFIRMED","cause":"stock.reserved","at":"2025-03-12T01:01:01.123456Z"},{"status":"PAYMENT_WAIT","cause":"payment.created","at":"2025-03-12T01:01:01.123456Z"}]',1741741261123456,1741741261123456,0,0,0,'{"storeName":"달빛 찻집"}',NULL,NULL,0,NULL),
('01a2c642-1825-7db6-8e12-6decdd62ec85','01a2c642-1371-7b9a-b90d-2a73430b7b93','01a2c642-136c-7589-91dd-a0fe3bf39157','01a2c642-1292-7575-8a7d-a84141f6a35b','PAYMENT_WAIT',1,0,'[{"productId":"01a2c642-136f-7033-9dfb-3d41cf2667e3","qty":2}]',36000,'01a2c642-182a-7f1d-937e-83648c94b723',NULL,'[{"status":"ORDER_CREATED","cause":"customer","at":"2025-03-12T01:02:03.123456Z"},{"status":"ORDER_CONFIRMED","cause":"stock.reserved","at":"2025-03-12T01:02:03.123456Z"},{"status":"PAYMENT_WAIT","cause":"payment.created","at":"2025-03-12T01:02:03.123456Z"}]',1741741323123456,1741741323123456,0,0,0,'{"storeName":"달빛 찻집"}',NULL,NULL,0,NULL),
('01a2c642-1834-7bad-b2c4-156b508e568c','01a2c642-1371-7b9a-b90d-2a73430b7b93','01a2c642-136c-7589-91dd-a0fe3bf39157','01a2c642-1292-7575-8a7d-a84141f6a35b','PAYMENT_WAIT',1,0,'[{"productId":"01a2c642-136f-7033-9dfb-3d41cf2667e3","qty":2}]',36000,'01a2c642-1837-783e-aeb0-784088af1a8e',NULL,'[{"status":"ORDER_CREATED","cause":"customer","at":"2025-03-12T01:02:03.123456Z"},{"status":"ORDER_CONFIRMED","cause":"stock.reserved","at":"2025-03-12T01:02:03.123456Z"},{"status":"PAYMENT_WAIT","cause":"payment.created","at":"2025-03-12T01:02:03.123456Z"}]',1741741323123456,1741741323123456,0,0,0,'{"storeName":"달빛 찻집"}',NULL,NULL,0,NULL),
('01a2c642-18ba-73c3-abb2-3d0d2ed13857','01a2c642-1371-7b9a-b90d-2a73430b7b93','01a2c642-136c-7589-91dd-a0fe3bf39157','01a2c642-1292-7575-8a7d-a84141f6a35b','ORDER_CREATED',1,0,'[{"productId":"01a2c642-136f-7033-9dfb-3d41cf2667e3","qty":2}]',NULL,NULL,NULL,'[{"status":"ORDER_CREATED","cause":"customer","at":"2025-03-12T01:02:03.123456Z"}]',1741741323123456,1741741323123456,0,0,0,'{"storeName":"달빛 찻집"}',NULL,NULL,0,NULL);
INSERT INTO payment_reconciliations (key_fingerprint, began_at, read_up_to, compared_at, agreed_at) VALUES
('b1734f5df2b6deb6fb1ee99474cc53ba',1740963600123456,1741741200123456,1741741200123456,1741741200123456);
INSERT INTO payment_unknown_charges (payment_key, order_id, held_amount, transactions, alert_id, found_at) VALUES
('tbox_KHMWHQGRPGZNZL7HWZEWIDXUHA','an-order-of-another-system',5000,'tbox_KHMWHQGRPGZNZL7HWZEWIDXUHA_0
',6,1741741200123456);
INSERT INTO payments (id, order_id, user_id, store_owner_id, order_name, amount, status, presented_key, payment_key, method, cancel_reason, unsettled, failure_reason, toss_code, toss_message, approved_amount, approved_at, refunded_at, refund_note, stock_confirmed_at, problem, pursuit, check_at, ordered_at, created_at, updated_at, refunded_amount, accepted_refund, recorded_by, refund_late_at, partial_refunds) VALUES
('01a2c642-1430-7ee3-9f55-4627ac89432a','01a2c642-1425-70f5-be38-fc8bd11cb0ca','01a2c642-1371-7b9a-b90d-2a73430b7b93','01a2c642-1292-7575-8a7d-a84141f6a35b','보성 녹차',36000,'PAYMENT_COMPLETED','tbox_4F3OYTSRRX3I7V4S3TQWO6FV4Q','tbox_4F3OYTSRRX3I7V4S3TQWO6FV4Q','카드',NULL,0,NULL,NULL,NULL,36000,1741654800000000,NULL,NULL,1741654800123456,NULL,'{"asked":1,"begun":1,"ended":1,"confirms":{"sent":true},"since":"2025-03-11T01:00:00.123456Z","lastConfirmAt":"2025-03-11T01:00:00.123456Z","giveUpAt":"2025-03-11T01:02:00.123456Z","transactions":"tbox_4F3OYTSRRX3I7V4S3TQWO6FV4Q_0\n"}',NULL,1741654800123456,1741654800123456,1741654800123456,0,0,NULL,NULL,'null'),
('01a2c642-143d-7b13-80a3-412db90e086d','01a2c642-143a-74e2-b8c7-fd38ed67c747','01a2c642-1371-7b9a-b90d-2a73430b7b93','01a2c642-1292-7575-8a7d-a84141f6a35b','보성 녹차',36000,'PAYMENT_CANCELLED','tbox_2SREXSRPKEBSOT74ELX7ITHCQD','tbox_2SREXSRPKEBSOT74ELX7ITHCQD','카드','REQUESTED',0,NULL,NULL,NULL,36000,1741654800000000,1741654800123456,NULL,1741654800123456,NULL,'{"asked":2,"begun":2,"ended":2,"confirms":{"sent":true},"refunds":{"sent":true},"since":"2025-03-11T01:00:00.123456Z","lastConfirmAt":"2025-03-11T01:00:00.123456Z","giveUpAt":"2025-03-11T01:02:00.123456Z","transactions":"tbox_2SREXSRPKEBSOT74ELX7ITHCQD_0\ntbox_2SREXSRPKEBSOT74ELX7ITHCQD_1\n","published":{"charged":36000,"refunded":36000}}',NULL,1741654800123456,1741654800123456,1741654800123456,36000,0,NULL,NULL,'null'),
('01a2c642-15d2-76a0-85c4-0ae749dacb9e','01a2c642-15ce-752e-a864-5a2d4c6b4938','01a2c642-1371-7b9a-b90d-2a73430b7b93','01a2c642-14e9-73d8-a9b9-ae9683b89fd5','울 니트',43000,'PAYMENT_COMPLETED','tbox_IF63KUIBEATVTIZEWO6G6BVWOJ','tbox_IF63KUIBEATVTIZEWO6G6BVWOJ','카드',NULL,0,NULL,NULL,NULL,43000,1741741200000000,NULL,NULL,1741741200123456,NULL,'{"asked":2,"begun":2,"ended":2,"confirms":{"sent":true},"since":"2025-03-12T01:00:00.123456Z","lastConfirmAt":"2025-03-12T01:00:00.123456Z","giveUpAt":"2025-03-12T01:02:00.123456Z","transactions":"tbox_IF63KUIBEATVTIZEWO6G6BVWOJ_0\ntbox_IF63KUIBEATVTIZEWO6G6BVWOJ_1\n","published":{"charged":43000,"refunded":9500,"ended":1}}',NULL,1741741200123456,1741741200123456,1741741200123456,9500,0,NULL,NULL,'[{"id":"01a2c642-1618-7700-aee7-a8ef23fffbf2","asked":9500,"ended":true,"amount":9500,"balance":43000,"calls":{"sent":true}}]'),
('01a2c642-15ea-7428-b087-340326110d48','01a2c642-15e6-725c-98c0-71acc01258d7','01a2c642-1371-7b9a-b90d-2a73430b7b93','01a2c642-14e9-73d8-a9b9-ae9683b89fd5','울 니트',43000,'PAYMENT_COMPLETED','tbox_32Z6CRYMVEDPNQM3Z2UHB25MCP','tbox_32Z6CRYMVEDPNQM3Z2UHB25MCP','카드',NULL,0,NULL,NULL,NULL,43000,1741741200000000,NULL,NULL,1741741200123456,NULL,'{"asked":1,"begun":1,"ended":1,"confirms":{"sent":true},"since":"2025-03-12T01:00:00.123456Z","lastConfirmAt":"2025-03-12T01:00:00.123456Z","giveUpAt":"2025-03-12T01:02:00.123456Z","transactions":"tbox_32Z6CRYMVEDPNQM3Z2UHB25MCP_0\n"}',NULL,1741741200123456,1741741200123456,1741741200123456,0,0,NULL,NULL,'null'),
('01a2c642-1600-703f-a4de-58526a6b6c04','01a2c642-15f8-7e3c-9ac0-7a6b2eb6b2d3','01a2c642-1371-7b9a-b90d-2a73430b7b93','01a2c642-14e9-73d8-a9b9-ae9683b89fd5','울 니트',43000,'PAYMENT_COMPLETED','tbox_T4MD4YHLIYANWK2WTWZZB7M7VY','tbox_T4MD4YHLIYANWK2WTWZZB7M7VY','카드',NULL,0,NULL,NULL,NULL,43000,1741741200000000,NULL,NULL,1741741200123456,NULL,'{"asked":1,"begun":1,"ended":1,"confirms":{"sent":true},"since":"2025-03-12T01:00:00.123456Z","lastConfirmAt":"2025-03-12T01:00:00.123456Z","giveUpAt":"2025-03-12T01:02:00.123456Z","transactions":"tbox_T4MD4YHLIYANWK2WTWZZB7M7VY_0\n"}',NULL,1741741200123456,1741741200123456,1741741200123456,0,0,NULL,NULL,'null'),
('01a2c642-1632-752f-957a-26de3f0bda67','01a2c642-1630-75a6-b658-cb8b4b7c5187','01a2c642-1371-7b9a-b90d-2a73430b7b93','01a2c642-1292-7575-8a7d-a84141f6a35b','보성 녹차',36000,'PAYMENT_COMPLETED','tbox_GTKYMLX5QU52GYCVS3TEGZIKO6','tbox_GTKYMLX5QU52GYCVS3TEGZIKO6','카드',NULL,0,NULL,NULL,NULL,36000,1741741200000000,NULL,NULL,1741741200123456,NULL,'{"asked":1,"begun":1,"ended":1,"confirms":{"sent":true},"since":"2025-03-12T01:00:00.123456Z","lastConfirmAt":"2025-03-12T01:00:00.123456Z","giveUpAt":"2025-03-12T01:02:00.123456Z","transactions":"tbox_GTKYMLX5QU52GYCVS3TEGZIKO6_0\ntbox_GTKYMLX5QU52GYCVS3TEGZIKO6_1\n","published":{"charged":36000,"refunded":2000}}',NULL,1741741200123456,1741741200123456,1741741200123456,2000,2000,'token 6 (invented admin)',NULL,'null'),
('01a2c642-1764-7c80-b60f-1e6bad72ca7a','01a2c642-1762-77b0-9235-da26a6c8c64b','01a2c642-1371-7b9a-b90d-2a73430b7b93','01a2c642-1292-7575-8a7d-a84141f6a35b','보성 녹차',36000,'PAYMENT_WAIT',NULL,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{}',NULL,1741741261123456,1741741261123456,1741741261123456,0,0,NULL,NULL,NULL),
('01a2c642-182a-7f1d-937e-83648c94b723','01a2c642-1825-7db6-8e12-6decdd62ec85','01a2c642-1371-7b9a-b90d-2a73430b7b93','01a2c642-1292-7575-8a7d-a84141f6a35b','보성 녹차',36000,'PAYMENT_WAIT',NULL,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{}',NULL,1741741323123456,1741741323123456,1741741323123456,0,0,NULL,NULL,NULL),
('01a2c642-1837-783e-aeb0-784088af1a8e','01a2c642-1834-7bad-b2c4-156b508e568c','01a2c642-1371-7b9a-b90d-2a73430b7b93','01a2c642-1292-7575-8a7d-a84141f6a35b','보성 녹차',36000,'PAYMENT_REQUEST','tbox_C5DG65GYOLLUFQ6CRMDYEIFHLZ',NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"asked":1,"begun":1,"ended":1,"confirms":{"sent":true},"since":"2025-03-12T01:02:03.123456Z","lastConfirmAt":"2025-03-12T01:02:03.123456Z","giveUpAt":"2025-03-12T01:04:03.123456Z","stuckSince":"2025-03-12T01:02:03.123456Z"}',1741741324123456,1741741323123456,1741741323123456,1741741323123456,0,0,NULL,NULL,'null');
INSERT INTO product_descriptions (product_id, description) VALUES
('01a2c642-15c5-753c-bd11-5a76d950fbac','첫 줄
둘째 줄');
INSERT INTO product_group_locks (store_id, group_name) VALUES
('01a2c642-157b-75fc-bfb7-ee9d77557d4b','울 니트');
INSERT INTO product_picture_files (picture_id, size_name, jpeg) VALUES
('ba0195a7-7799-4314-81dd-4c76617e618f','large',X'FFD8FFDB0084000503040404030504040405050506070C08070707070F0B0B090C110F1212110F111113161C1713141A1511111821181A1D1D1F1F1F13172224221E241C1E1F1E010505050706070E08080E1E1411141E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1EFFC00011080008000803012200021101031101FFC401A20000010501010101010100000000000000000102030405060708090A0B100002010303020403050504040000017D01020300041105122131410613516107227114328191A1082342B1C11552D1F02433627282090A161718191A25262728292A3435363738393A434445464748494A535455565758595A636465666768696A737475767778797A838485868788898A92939495969798999AA2A3A4A5A6A7A8A9AAB2B3B4B5B6B7B8B9BAC2C3C4C5C6C7C8C9CAD2D3D4D5D6D7D8D9DAE1E2E3E4E5E6E7E8E9EAF1F2F3F4F5F6F7F8F9FA0100030101010101010101010000000000000102030405060708090A0B1100020102040403040705040400010277000102031104052131061241510761711322328108144291A1B1C109233352F0156272D10A162434E125F11718191A262728292A35363738393A434445464748494A535455565758595A636465666768696A737475767778797A82838485868788898A92939495969798999AA2A3A4A5A6A7A8A9AAB2B3B4B5B6B7B8B9BAC2C3C4C5C6C7C8C9CAD2D3D4D5D6D7D8D9DAE2E3E4E5E6E7E8E9EAF2F3F4F5F6F7F8F9FAFFDA000C03010002110311003F00F8CA8A28A00FFFD9'),
('ba0195a7-7799-4314-81dd-4c76617e618f','medium',X'FFD8FFDB0084000503040404030504040405050506070C08070707070F0B0B090C110F1212110F111113161C1713141A1511111821181A1D1D1F1F1F13172224221E241C1E1F1E010505050706070E08080E1E1411141E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1EFFC00011080008000803012200021101031101FFC401A20000010501010101010100000000000000000102030405060708090A0B100002010303020403050504040000017D01020300041105122131410613516107227114328191A1082342B1C11552D1F02433627282090A161718191A25262728292A3435363738393A434445464748494A535455565758595A636465666768696A737475767778797A838485868788898A92939495969798999AA2A3A4A5A6A7A8A9AAB2B3B4B5B6B7B8B9BAC2C3C4C5C6C7C8C9CAD2D3D4D5D6D7D8D9DAE1E2E3E4E5E6E7E8E9EAF1F2F3F4F5F6F7F8F9FA0100030101010101010101010000000000000102030405060708090A0B1100020102040403040705040400010277000102031104052131061241510761711322328108144291A1B1C109233352F0156272D10A162434E125F11718191A262728292A35363738393A434445464748494A535455565758595A636465666768696A737475767778797A82838485868788898A92939495969798999AA2A3A4A5A6A7A8A9AAB2B3B4B5B6B7B8B9BAC2C3C4C5C6C7C8C9CAD2D3D4D5D6D7D8D9DAE2E3E4E5E6E7E8E9EAF2F3F4F5F6F7F8F9FAFFDA000C03010002110311003F00F8CA8A28A00FFFD9'),
('ba0195a7-7799-4314-81dd-4c76617e618f','small',X'FFD8FFDB0084000503040404030504040405050506070C08070707070F0B0B090C110F1212110F111113161C1713141A1511111821181A1D1D1F1F1F13172224221E241C1E1F1E010505050706070E08080E1E1411141E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1EFFC00011080008000803012200021101031101FFC401A20000010501010101010100000000000000000102030405060708090A0B100002010303020403050504040000017D01020300041105122131410613516107227114328191A1082342B1C11552D1F02433627282090A161718191A25262728292A3435363738393A434445464748494A535455565758595A636465666768696A737475767778797A838485868788898A92939495969798999AA2A3A4A5A6A7A8A9AAB2B3B4B5B6B7B8B9BAC2C3C4C5C6C7C8C9CAD2D3D4D5D6D7D8D9DAE1E2E3E4E5E6E7E8E9EAF1F2F3F4F5F6F7F8F9FA0100030101010101010101010000000000000102030405060708090A0B1100020102040403040705040400010277000102031104052131061241510761711322328108144291A1B1C109233352F0156272D10A162434E125F11718191A262728292A35363738393A434445464748494A535455565758595A636465666768696A737475767778797A82838485868788898A92939495969798999AA2A3A4A5A6A7A8A9AAB2B3B4B5B6B7B8B9BAC2C3C4C5C6C7C8C9CAD2D3D4D5D6D7D8D9DAE2E3E4E5E6E7E8E9EAF2F3F4F5F6F7F8F9FAFFDA000C03010002110311003F00F8CA8A28A00FFFD9');
INSERT INTO product_pictures (id, product_id, place, width, height, created_at) VALUES
('ba0195a7-7799-4314-81dd-4c76617e618f','01a2c642-15c5-753c-bd11-5a76d950fbac',0,8,8,1741741200123456);
INSERT INTO product_stores (id, owner_id, deleted, version, suspended) VALUES
('01a2c642-136c-7589-91dd-a0fe3bf39157','01a2c642-1292-7575-8a7d-a84141f6a35b',0,1,0),
('01a2c642-157b-75fc-bfb7-ee9d77557d4b','01a2c642-14e9-73d8-a9b9-ae9683b89fd5',0,1,0);
INSERT INTO products (id, store_id, owner_id, sku, name, search_text, price, stock, movements, status, hidden, retired, version, created_at, updated_at, category, group_name, options, variant_key, max_per_customer, suspended, store_suspended, sold_out) VALUES
('01a2c642-136f-7033-9dfb-3d41cf2667e3','01a2c642-136c-7589-91dd-a0fe3bf39157','01a2c642-1292-7575-8a7d-a84141f6a35b','001','보성 녹차','보성녹차
001',18000,54,9,'SELLING',0,0,1,1741654800123456,1741741323123456,NULL,NULL,NULL,NULL,NULL,0,0,0),
('01a2c642-15c5-753c-bd11-5a76d950fbac','01a2c642-157b-75fc-bfb7-ee9d77557d4b','01a2c642-14e9-73d8-a9b9-ae9683b89fd5',NULL,'울 니트','울니트

의류
울니트
사이즈m',12000,12,5,'SELLING',0,0,1,1741741200123456,1741741200123456,'의류','울 니트','{"사이즈":"M"}','f2a05218a2742fbbcbe54f0616728563',15,0,0,0);
INSERT INTO reservations (order_id, status, items, created_at, updated_at, user_id, refunds) VALUES
('01a2c642-1425-70f5-be38-fc8bd11cb0ca','CONFIRMED','[{"productId":"01a2c642-136f-7033-9dfb-3d41cf2667e3","qty":2,"name":"보성 녹차","price":18000,"sku":"001"}]',1741654800123456,1741654800123456,'01a2c642-1371-7b9a-b90d-2a73430b7b93',NULL),
('01a2c642-143a-74e2-b8c7-fd38ed67c747','RELEASED','[{"productId":"01a2c642-136f-7033-9dfb-3d41cf2667e3","qty":2,"name":"보성 녹차","price":18000,"sku":"001"}]',1741654800123456,1741654800123456,'01a2c642-1371-7b9a-b90d-2a73430b7b93',NULL),
('01a2c642-15ce-752e-a864-5a2d4c6b4938','CONFIRMED','[{"productId":"01a2c642-15c5-753c-bd11-5a76d950fbac","qty":3,"name":"울 니트","price":12000,"variant":"사이즈: M"}]',1741741200123456,1741741200123456,'01a2c642-1371-7b9a-b90d-2a73430b7b93','{"restocked":["01a2c642-1618-7700-aee7-a8ef23fffbf2"],"out":[{"productId":"01a2c642-15c5-753c-bd11-5a76d950fbac","qty":2}]}'),
('01a2c642-15e6-725c-98c0-71acc01258d7','CONFIRMED','[{"productId":"01a2c642-15c5-753c-bd11-5a76d950fbac","qty":3,"name":"울 니트","price":12000,"variant":"사이즈: M"}]',1741741200123456,1741741200123456,'01a2c642-1371-7b9a-b90d-2a73430b7b93',NULL),
('01a2c642-15f8-7e3c-9ac0-7a6b2eb6b2d3','CONFIRMED','[{"productId":"01a2c642-15c5-753c-bd11-5a76d950fbac","qty":3,"name":"울 니트","price":12000,"variant":"사이즈: M"}]',1741741200123456,1741741200123456,'01a2c642-1371-7b9a-b90d-2a73430b7b93',NULL),
('01a2c642-1630-75a6-b658-cb8b4b7c5187','CONFIRMED','[{"productId":"01a2c642-136f-7033-9dfb-3d41cf2667e3","qty":2,"name":"보성 녹차","price":18000,"sku":"001"}]',1741741200123456,1741741200123456,'01a2c642-1371-7b9a-b90d-2a73430b7b93',NULL),
('01a2c642-1762-77b0-9235-da26a6c8c64b','RESERVED','[{"productId":"01a2c642-136f-7033-9dfb-3d41cf2667e3","qty":2,"name":"보성 녹차","price":18000,"sku":"001"}]',1741741261123456,1741741261123456,'01a2c642-1371-7b9a-b90d-2a73430b7b93',NULL),
('01a2c642-1825-7db6-8e12-6decdd62ec85','RESERVED','[{"productId":"01a2c642-136f-7033-9dfb-3d41cf2667e3","qty":2,"name":"보성 녹차","price":18000,"sku":"001"}]',1741741323123456,1741741323123456,'01a2c642-1371-7b9a-b90d-2a73430b7b93',NULL),
('01a2c642-1834-7bad-b2c4-156b508e568c','RESERVED','[{"productId":"01a2c642-136f-7033-9dfb-3d41cf2667e3","qty":2,"name":"보성 녹차","price":18000,"sku":"001"}]',1741741323123456,1741741323123456,'01a2c642-1371-7b9a-b90d-2a73430b7b93',NULL);
INSERT INTO schema_alert (id, version_id, is_applied, tstamp) VALUES
(1,0,1,'2026-12-30 09:22:28'),
(2,1,1,'2026-12-30 09:22:28');
INSERT INTO schema_analytics (id, version_id, is_applied, tstamp) VALUES
(1,0,1,'2026-12-30 09:22:28'),
(2,1,1,'2026-12-30 09:22:28');
INSERT INTO schema_audit (id, version_id, is_applied, tstamp) VALUES
(1,0,1,'2026-12-30 09:22:28'),
(2,1,1,'2026-12-30 09:22:28');
INSERT INTO schema_bus (id, version_id, is_applied, tstamp) VALUES
(1,0,1,'2026-12-30 09:22:28'),
(2,1,1,'2026-12-30 09:22:28');
INSERT INTO schema_crawl (id, version_id, is_applied, tstamp) VALUES
(1,0,1,'2026-12-30 09:22:28'),
(2,1,1,'2026-12-30 09:22:28'),
(3,2,1,'2026-12-30 09:22:28'),
(4,3,1,'2026-12-30 09:22:28'),
(5,4,1,'2026-12-30 09:22:28');
INSERT INTO schema_cron (id, version_id, is_applied, tstamp) VALUES
(1,0,1,'2026-12-30 09:22:28'),
(2,1,1,'2026-12-30 09:22:28');
INSERT INTO schema_news (id, version_id, is_applied, tstamp) VALUES
(1,0,1,'2026-12-30 09:22:28'),
(2,1,1,'2026-12-30 09:22:28'),
(3,2,1,'2026-12-30 09:22:28'),
(4,3,1,'2026-12-30 09:22:28');
INSERT INTO schema_notification (id, version_id, is_applied, tstamp) VALUES
(1,0,1,'2026-12-30 09:22:28'),
(2,1,1,'2026-12-30 09:22:28'),
(3,2,1,'2026-12-30 09:22:28');
INSERT INTO schema_once (id, version_id, is_applied, tstamp) VALUES
(1,0,1,'2026-12-30 09:22:28'),
(2,1,1,'2026-12-30 09:22:28');
INSERT INTO schema_order (id, version_id, is_applied, tstamp) VALUES
(1,0,1,'2026-12-30 09:22:28'),
(2,1,1,'2026-12-30 09:22:28'),
(3,2,1,'2026-12-30 09:22:28'),
(4,3,1,'2026-12-30 09:22:28');
INSERT INTO schema_payment (id, version_id, is_applied, tstamp) VALUES
(1,0,1,'2026-12-30 09:22:28'),
(2,1,1,'2026-12-30 09:22:28'),
(3,2,1,'2026-12-30 09:22:28'),
(4,3,1,'2026-12-30 09:22:28');
INSERT INTO schema_product (id, version_id, is_applied, tstamp) VALUES
(1,0,1,'2026-12-30 09:22:28'),
(2,1,1,'2026-12-30 09:22:28'),
(3,2,1,'2026-12-30 09:22:28'),
(4,3,1,'2026-12-30 09:22:28'),
(5,4,1,'2026-12-30 09:22:28'),
(6,5,1,'2026-12-30 09:22:28');
INSERT INTO schema_store (id, version_id, is_applied, tstamp) VALUES
(1,0,1,'2026-12-30 09:22:28'),
(2,1,1,'2026-12-30 09:22:28'),
(3,2,1,'2026-12-30 09:22:28');
INSERT INTO schema_token (id, version_id, is_applied, tstamp) VALUES
(1,0,1,'2026-12-30 09:22:28'),
(2,1,1,'2026-12-30 09:22:28'),
(3,2,1,'2026-12-30 09:22:28');
INSERT INTO schema_user (id, version_id, is_applied, tstamp) VALUES
(1,0,1,'2026-12-30 09:22:28'),
(2,1,1,'2026-12-30 09:22:28'),
(3,2,1,'2026-12-30 09:22:28'),
(4,3,1,'2026-12-30 09:22:28');
INSERT INTO schema_watch (id, version_id, is_applied, tstamp) VALUES
(1,0,1,'2026-12-30 09:22:28'),
(2,1,1,'2026-12-30 09:22:28');
INSERT INTO schema_webhook (id, version_id, is_applied, tstamp) VALUES
(1,0,1,'2026-12-30 09:22:28'),
(2,1,1,'2026-12-30 09:22:28'),
(3,2,1,'2026-12-30 09:22:28');
INSERT INTO stock_ledger (product_id, seq, kind, delta, stock_after, order_id, user_id, reason, created_at) VALUES
('01a2c642-136f-7033-9dfb-3d41cf2667e3',1,'OPENING',50,50,NULL,'01a2c642-1292-7575-8a7d-a84141f6a35b',NULL,1741654800123456),
('01a2c642-136f-7033-9dfb-3d41cf2667e3',2,'RESERVE',-2,48,'01a2c642-1425-70f5-be38-fc8bd11cb0ca',NULL,NULL,1741654800123456),
('01a2c642-136f-7033-9dfb-3d41cf2667e3',3,'RESERVE',-2,46,'01a2c642-143a-74e2-b8c7-fd38ed67c747',NULL,NULL,1741654800123456),
('01a2c642-136f-7033-9dfb-3d41cf2667e3',4,'RELEASE',2,48,'01a2c642-143a-74e2-b8c7-fd38ed67c747',NULL,NULL,1741654800123456),
('01a2c642-136f-7033-9dfb-3d41cf2667e3',5,'RESERVE',-2,46,'01a2c642-1630-75a6-b658-cb8b4b7c5187',NULL,NULL,1741741200123456),
('01a2c642-136f-7033-9dfb-3d41cf2667e3',6,'ADJUSTMENT',14,60,NULL,'00000000-0000-0000-0000-000000000000','import',1741741200123456),
('01a2c642-136f-7033-9dfb-3d41cf2667e3',7,'RESERVE',-2,58,'01a2c642-1762-77b0-9235-da26a6c8c64b',NULL,NULL,1741741261123456),
('01a2c642-136f-7033-9dfb-3d41cf2667e3',8,'RESERVE',-2,56,'01a2c642-1825-7db6-8e12-6decdd62ec85',NULL,NULL,1741741323123456),
('01a2c642-136f-7033-9dfb-3d41cf2667e3',9,'RESERVE',-2,54,'01a2c642-1834-7bad-b2c4-156b508e568c',NULL,NULL,1741741323123456),
('01a2c642-15c5-753c-bd11-5a76d950fbac',1,'OPENING',20,20,NULL,'01a2c642-14e9-73d8-a9b9-ae9683b89fd5',NULL,1741741200123456),
('01a2c642-15c5-753c-bd11-5a76d950fbac',2,'RESERVE',-3,17,'01a2c642-15ce-752e-a864-5a2d4c6b4938',NULL,NULL,1741741200123456),
('01a2c642-15c5-753c-bd11-5a76d950fbac',3,'RESERVE',-3,14,'01a2c642-15e6-725c-98c0-71acc01258d7',NULL,NULL,1741741200123456),
('01a2c642-15c5-753c-bd11-5a76d950fbac',4,'RESERVE',-3,11,'01a2c642-15f8-7e3c-9ac0-7a6b2eb6b2d3',NULL,NULL,1741741200123456),
('01a2c642-15c5-753c-bd11-5a76d950fbac',5,'RETURN',1,12,'01a2c642-15ce-752e-a864-5a2d4c6b4938',NULL,NULL,1741741200123456);
INSERT INTO store_accounts (id, state, version) VALUES
('01a2c642-1292-7575-8a7d-a84141f6a35b','OPEN',0),
('01a2c642-14e9-73d8-a9b9-ae9683b89fd5','OPEN',0);
INSERT INTO store_applications (id, user_id, status, proposal, note, store_id, created_at, answered_at) VALUES
('01a2c642-1579-7453-b550-fd3a56c94b61','01a2c642-14e9-73d8-a9b9-ae9683b89fd5','APPROVED','{"name":"솔바람 공방","profile":{"tradeName":"솔바람","representative":"한솔","address":"서울 중구 지어낸길 1","phone":"02-123-4567","email":"knitter@example.com","businessNumber":"123-45-67891"},"shipping":{"fee":3000,"remoteFee":4000,"returnFee":2500}}','','01a2c642-157b-75fc-bfb7-ee9d77557d4b',1741741200123456,1741741200123456);
INSERT INTO stores (id, owner_id, name, status, version, created_at, deleted_at, description, profile, shipping, commission, suspended, suspension_reason) VALUES
('01a2c642-136c-7589-91dd-a0fe3bf39157','01a2c642-1292-7575-8a7d-a84141f6a35b','달빛 찻집','ACTIVE',1,1741654800123456,NULL,'','null','null','0',0,''),
('01a2c642-157b-75fc-bfb7-ee9d77557d4b','01a2c642-14e9-73d8-a9b9-ae9683b89fd5','솔바람 공방','ACTIVE',1,1741741200123456,NULL,'','{"tradeName":"솔바람","representative":"한솔","address":"서울 중구 지어낸길 1","phone":"02-123-4567","email":"knitter@example.com","businessNumber":"123-45-67891"}','{"fee":3000,"remoteFee":4000,"returnFee":2500}','3.3',0,'');
INSERT INTO token_revocations (subject, version, expires_at) VALUES
('01a2c642-1371-7b9a-b90d-2a73430b7b93',1,1741828500123456),
('5a040d949cc796b6825bb154c7e8c9dedb985c80cdfbe016aca0568cd796428c',9223372036854775807,1741828500123456);
INSERT INTO user_addresses (id, user_id, address, turn) VALUES
('01a2c642-15cc-7796-86a4-fd61042399d3','01a2c642-1371-7b9a-b90d-2a73430b7b93','{"recipient":"한가을","phone":"010-5550-0142","postcode":"63122","address":"제주 제주시 지어낸길 7"}',0);
INSERT INTO user_approvals (user_id, application_id) VALUES
('01a2c642-14e9-73d8-a9b9-ae9683b89fd5','01a2c642-1579-7453-b550-fd3a56c94b61');
INSERT INTO user_link_tokens (token_hash, user_id, purpose, mailed, expires_at) VALUES
('9e412c4ce00f3080d8ad56443f7ab45c7269fd2b99400ce057cb72d657f8dac2','01a2c642-14e9-73d8-a9b9-ae9683b89fd5','reset',0,1741744800123456);
INSERT INTO user_refresh_tokens (token_hash, user_id, expires_at, sign_in) VALUES
('333df41f9855037c7ca571a4497e79da77216edbbc0b89940f5ab3950ce7a83b','01a2c642-1371-7b9a-b90d-2a73430b7b93',1744246800123456,'0af72c3863af7701bdd0979d768990f49cd6efec22d7e73b9afc5dfc5f2af4cc'),
('65cce4975dfab385de86ea9fcb3ff6e904de3be3608244d04fd50d12d49452b3','01a2c642-1292-7575-8a7d-a84141f6a35b',1744246800123456,'b44cb64fe8527f62b50597fb05082335c398acc51b4e185087cf595df9c1b22d'),
('67371f7647d92a757367b9a7e0a82190fb235c2b7f54cccac0100fa43e73298d','01a2c642-1371-7b9a-b90d-2a73430b7b93',1744333200123456,'8cabb531d125dd02b74c18d8ab9d641706d94a22878460b071c3c395e6c0b2b2'),
('c73a7e6940bc0e46cf5fc37f3c386c5d397c4f77fcedc26dfd1f7b607c41f104','01a2c642-14e9-73d8-a9b9-ae9683b89fd5',1744333200123456,'4fb5c4863dff268e433a6d5c13b822b2e3da4d204967b7a7ffdfaab9fb57cdba'),
('dd27c456b56b06aecb57ed058feb66f077058bc367c68839cfcb41f9c053c445','01a2c642-14e9-73d8-a9b9-ae9683b89fd5',1744333200123456,'72e68a2e36ce23746cf4cf330ea578dbc89c19687e03c44e4d1c80b35406f356');
INSERT INTO users (id, email, password_hash, name, language, role, version, created_at, demoted, email_verified, suspended, undone_version) VALUES
('01a2c642-1292-7575-8a7d-a84141f6a35b','seller@example.com','$argon2id$v=19$m=19456,t=2,p=1$3ucnaRdoFrqzxs41bpnR8Q$+XFeWlpHMUhec5Rrd7evGW2vsYhuvrglXuHUf++WXf4','박지우','','OWNER',2,1741654800123456,0,0,0,0),
('01a2c642-1371-7b9a-b90d-2a73430b7b93','buyer@example.com','$argon2id$v=19$m=19456,t=2,p=1$bDf7qUAK9mnigMiWXXBsog$lPVi1K5+od9nVCdALWRatyoFHCt08PXSRbUOG/oOcc4','','','CUSTOMER',1,1741654800123456,0,0,0,0),
('01a2c642-14e9-73d8-a9b9-ae9683b89fd5','knitter@example.com','$argon2id$v=19$m=19456,t=2,p=1$K8yScNIpJg8tTMPrTl4Gsw$auADi0PNXJaSShR+qHBmaZox2xicj33fxuHRSPn95aA','','','OWNER',2,1741741200123456,0,0,0,0);
INSERT INTO watch_channels (watch_id, channel, address, told_batch, told_until, streak, next_at, event_id, message_id, failures, last_error, last_sent_at) VALUES
(1,'SLACK','http://outside.invalid/news-watch',0,1741741200123456,0,1741741200123456,NULL,NULL,0,NULL,NULL),
(2,'SLACK','http://outside.invalid/watch',1,1741741261123456,1,1741741276123456,NULL,NULL,0,NULL,1741741261123456),
(3,'SLACK','http://outside.invalid/watch',0,1741741200123456,0,1741741200123456,NULL,NULL,0,NULL,NULL);
INSERT INTO watch_matches (id, watch_id, match_key, batch, match_rank, title, detail, url, data_json, recorded_at) VALUES
(1,2,'01a2c642-171a-71d9-a39e-3df440c70b79 1000000000001 moved -1',1,2923115,'Maison Orvelle Quilted Jacket','USD 260 → USD 19.99 (-92.3%) · Invented shop 3','http://shopify.invalid/products/quilted-jacket-7100000001','{"itemNo":1000000000001,"sellerId":3,"type":"PRICE","field":"price","old":260,"new":19.99,"runId":"01a2c642-171a-71d9-a39e-3df440c70b79","detectedAt":"2025-03-12T01:00:01.123456Z","productName":"Quilted Jacket","brandName":"Maison Orvelle","sellerName":"Invented shop 3","url":"http://shopify.invalid/products/quilted-jacket-7100000001","currency":"USD","percent":-92.31}',1741741201123456),
(2,3,'01a2c642-171a-71d9-a39e-3df440c70b79 1000000000001 moved -1',0,2923115,'Maison Orvelle Quilted Jacket','USD 260 → USD 19.99 (-92.3%) · Invented shop 3','http://shopify.invalid/products/quilted-jacket-7100000001','{"itemNo":1000000000001,"sellerId":3,"type":"PRICE","field":"price","old":260,"new":19.99,"runId":"01a2c642-171a-71d9-a39e-3df440c70b79","detectedAt":"2025-03-12T01:00:01.123456Z","productName":"Quilted Jacket","brandName":"Maison Orvelle","sellerName":"Invented shop 3","url":"http://shopify.invalid/products/quilted-jacket-7100000001","currency":"USD","percent":-92.31}',1741741201123456),
(3,1,'incident 2',0,1741669261,'청주서 아파트 불, 주민 20명 대피','화재 · 충청북도 청주시 · 03-11 14:01','https://pabal.invalid/console/news/incidents/2','{"articleId":"251","textId":null,"title":"청주서 아파트 불, 주민 20명 대피","reportedAt":"2025-03-11T05:01:01Z","regions":[{"code":"43110","name":"충청북도 청주시"}],"kinds":["화재"],"incidentId":2}',1742950861123456);
INSERT INTO watch_messages (id, watch_id, channel, last_batch, match_count, period_start, period_end, content, payload, attachment_name, attachment_type, attachment, created_at, sent_at) VALUES
('01a2c642-1731-7d75-a12e-45752189c53e',2,'SLACK',1,1,1741741200123456,1741741261123456,'At once: 새 소식 1건
• Maison Orvelle Quilted Jacket
  USD 260 → USD 19.99 (-92.3%) · Invented shop 3
  http://shopify.invalid/products/quilted-jacket-7100000001','','','',NULL,1741741261123456,1741741261123456);
INSERT INTO watches (id, kind, name, filter_json, language, digest_cron, status, secret, last_batch, gathered_at, created_at) VALUES
(1,'news','청주의 불','{"region":"청주시","kind":["화재"]}','ko','0 9 * * *','ACTIVE','whsec_ViWP+rBeV26px1nvRKyz5PBNH8tYhAMyyANEFovmi30=',0,1741654800123456,1741654800123456),
(2,'crawl','At once','{"minDropPercent":10}','ko',NULL,'ACTIVE','whsec_9vJbn2qn1h/YWOZAxyXNCjMZUjPmBxWNA2bbivTGrm4=',1,1741741261123456,1741741200123456),
(3,'crawl','Daily','{"minDropPercent":10}','ko','0 9 * * *','ACTIVE','whsec_KLdYoiEHahvGvh06HN//Pt8p75ikyxFUO1H85UgCjqU=',0,1741741200123456,1741741200123456);
INSERT INTO webhooks (id, url, secret, topics, status, paused_until, last_error, last_success_at, created_at, name) VALUES
(1,'http://outside.invalid/hook','whsec_9bbzf8azyT/iaXftyPmyK/EyOhNYMjDN6wKHy9tjzfs=','["order.created"]','ACTIVE',NULL,'the answer was HTTP 500 Internal Server Error',NULL,1741741261123456,NULL);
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
('schema_notification',3),
('schema_once',2),
('schema_order',4),
('schema_payment',4),
('schema_product',6),
('schema_store',3),
('schema_token',3),
('schema_user',4),
('schema_watch',2),
('schema_webhook',3),
('watch_matches',3),
('watches',3),
('webhooks',1);
