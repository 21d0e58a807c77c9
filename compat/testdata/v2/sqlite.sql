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
, charged_amount BIGINT NOT NULL DEFAULT 0, refunded_amount BIGINT NOT NULL DEFAULT 0, refund_pending BOOLEAN NOT NULL DEFAULT FALSE, placement TEXT, sale TEXT, fulfilment TEXT, fulfilling BOOLEAN NOT NULL DEFAULT FALSE, due_at INTEGER, tracking_key TEXT);
CREATE INDEX orders_cancelled ON orders (cancelled_reason) WHERE cancelled_reason IS NOT NULL;
CREATE INDEX orders_created ON orders (created_at, id);
CREATE INDEX orders_fulfilling ON orders (fulfilling, store_id, created_at) WHERE fulfilling = TRUE;
CREATE INDEX orders_refund_pending ON orders (refund_pending, created_at) WHERE refund_pending = TRUE;
CREATE INDEX orders_store_owner ON orders (store_owner_id, created_at);
CREATE INDEX orders_tracking ON orders (tracking_key) WHERE tracking_key IS NOT NULL;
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
CREATE TABLE staged_imports (
    id_prefix TEXT PRIMARY KEY, 
    store_id  TEXT NOT NULL,
    state     TEXT NOT NULL,
    announced BIGINT NOT NULL, 
    steps     BIGINT NOT NULL 
) WITHOUT ROWID;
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
, description TEXT, profile TEXT, shipping TEXT, commission TEXT NOT NULL DEFAULT '0', suspended BOOLEAN NOT NULL DEFAULT FALSE, suspension_reason TEXT, bank_account TEXT, bank_account_set_at INTEGER);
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
('slack',1741741323123456,NULL,0);
INSERT INTO alert_notices (alert_id, channel, dedup_key, tried_at, told_at, told_rank, told_count, done) VALUES
(1,'slack','pabal-PYQWNU73ZSUWYXMOLV55ATTSI7',1741654800123456,1741654800123456,2,1,0),
(2,'slack','pabal-B53TFITGKTARYRMJ42IW6YKLVM',NULL,NULL,0,0,1),
(3,'slack','pabal-WH6O5WYY7GUETYHAESPY3OHY5E',NULL,NULL,0,0,0),
(4,'slack','pabal-MNO2RWGPCW2WF3ZNKDFZQE6HFX',1741741200123456,1741741200123456,2,1,0),
(5,'slack','pabal-F3NGMKXLCXKMMN62XIJSFJ2DCW',1741741201123456,1741741201123456,3,1,1),
(6,'slack','pabal-2YDDK5ZXC47D2VB2FYTLGRVAMG',1741741261123456,1741741261123456,2,1,0),
(7,'slack','pabal-3QLL6GTIVH4FNTS4YYU3CU25FU',1741741321123456,1741741321123456,2,1,0),
(8,'slack','pabal-H4PF6XB4JPAUCYZ2QWGFBSTT25',1741741322123456,1741741322123456,2,1,0),
(9,'slack','pabal-5DNNEA22F3RW6OJIQPU6AMY5XR',NULL,NULL,0,0,0);
INSERT INTO alerts (id, cause, open_cause, severity, worst_rank, summary, occurrences, first_at, last_at, resolved_at) VALUES
(1,'news-stale',NULL,'HIGH',2,'No news sweep has succeeded for 8d, so articles from 2025-03-02 on may be missing. /api/collector/runs says why.',1,1741654800123456,1741654800123456,1741654800123456),
(2,'news-texts-stale',NULL,'HIGH',2,'No emergency text sweep has succeeded for 8d, so texts from 2025-03-02 on may be missing. /api/collector/runs says why.',1,1741654800123456,1741654800123456,1741654800123456),
(3,'news-stale',NULL,'HIGH',2,'No news sweep has succeeded for 1d, so articles from 2025-03-11 on may be missing. /api/collector/runs says why.',1,1741741200123456,1741741200123456,1741741200123456),
(4,'news-texts-stale',NULL,'HIGH',2,'No emergency text sweep has succeeded for 1d, so texts from 2025-03-02 on may be missing. /api/collector/runs says why.',1,1741741200123456,1741741200123456,1741741200123456),
(5,'payment-partly-refunded',NULL,'CRITICAL',3,'Payment 01a2cb78-fc2a-77af-9281-504469022626 of order 01a2cb78-fc29-7505-bd6d-ad889507d9d6 (36000 won) needs a person: it was refunded in part at Toss. /api/v1/payments?needsPerson=true lists all that do.',1,1741741200123456,1741741200123456,1741741200123456),
(6,'payment-unknown-charge','payment-unknown-charge','HIGH',2,'Toss has charges that belong to no payment here: 1 in all, the latest for the orders an-order-of-another-system (5000 won). Pabal does not refund them. /api/v1/payments/unknown-charges lists them; resolve this alert to dismiss them.',1,1741741200123456,1741741200123456,NULL),
(7,'dead-letter:webhook.1','dead-letter:webhook.1','HIGH',2,'A message for webhook.1 is a dead letter (pabal dead show 1): the answer was HTTP 500 Internal Server Error',1,1741741321123456,1741741321123456,NULL),
(8,'invented:2025-03-12T01:02:01Z','invented:2025-03-12T01:02:01Z','HIGH',2,'An invented alert.',1,1741741321123456,1741741321123456,NULL),
(9,'news-quota','news-quota','WARNING',1,'The news API''s daily quota is used up. Run 01a2cb78-fdc6-707a-a24a-e5a9c03c4fac goes on at midnight in Korea.',1,1741741322123456,1741741322123456,NULL);
INSERT INTO analytics_days (day_date, total_orders, total_sales, avg_order, top_products, revision, indexed_revision, indexed_in) VALUES
('2025-03-10',0,0,0,'[]',1,NULL,NULL),
('2025-03-11',1,36000,36000,'[{"productId":"01a2cb78-f876-7e4f-b3a2-6c39098da22a","name":"보성 녹차","qty":2,"sales":36000}]',1,NULL,NULL);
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
('301','301','yonhapnews',1741741322000000,1741741322000000,'대설','첫 줄
둘째 줄',NULL,1741741322123456,1741741322123456),
('302','302','yonhapnews',1741741322000000,1741741322000000,'대설','첫 줄
둘째 줄',NULL,1741741322123456,1741741322123456),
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
(1,'WYBCYIZL67GA75B5DTQ7RDU5AOX74VDNRIE2TV5WN5IWXTJQK6AZ');
INSERT INTO bus_attempts (event_id, subscription, attempt, outcome, message, ended_at) VALUES
('01a2cb78-f799-7ba8-9bd4-c62c8315ceec','job.crawl-sweep',1,'SUCCESS',NULL,1741654800123456),
('01a2cb78-f79a-7154-bb70-fe41cf3eaf9a','job.order-follow-up',1,'SUCCESS',NULL,1741654800123456),
('01a2cb78-f79a-7c9b-8d65-c65117540e84','job.crawl-prune',1,'SUCCESS',NULL,1741654800123456),
('01a2cb78-f79b-75b0-95ad-921dbcff0276','job.news-collect',1,'SUCCESS',NULL,1741654800123456),
('01a2cb78-f79b-7e33-9bb4-bcfae71e4123','job.news-prune',1,'SUCCESS',NULL,1741654800123456),
('01a2cb78-f79c-72ba-b111-c0e68646a174','job.notification-prune',1,'SUCCESS',NULL,1741654800123456),
('01a2cb78-f79d-748e-bf8c-548c0b7c4dd4','news-sweeper',1,'SUCCESS',NULL,1741654800123456),
('01a2cb78-f79d-7578-81aa-41bdb381ac70','news-texts-sweeper',1,'SUCCESS',NULL,1741654800123456),
('01a2cb78-f79d-7638-8d9f-ffdd4ffc7eb1','job.order-expiry',1,'SUCCESS',NULL,1741654800123456),
('01a2cb78-f79d-7d17-8425-ed934eb4e22d','job.prune',1,'SUCCESS',NULL,1741654800123456),
('01a2cb78-f79e-7671-9903-aab7eed33afa','job.user-prune',1,'SUCCESS',NULL,1741654800123456),
('01a2cb78-f79f-712a-9467-45663930dd2e','job.payment-reconcile',1,'SUCCESS',NULL,1741654800123456),
('01a2cb78-f79f-75f2-896d-5511af472f5d','job.dead-letter-replay',1,'SUCCESS',NULL,1741654800123456),
('01a2cb78-f7a3-7bcd-a3bc-66a74cbf5e6e','job.daily-statistics',1,'SUCCESS',NULL,1741654800123456),
('01a2cb78-f7a5-7464-95db-228ffdf40686','job.stock-sync',1,'SUCCESS',NULL,1741654800123456),
('01a2cb78-f7a6-71ed-ac5e-617c8d4c7e9d','job.store-purge',1,'SUCCESS',NULL,1741654800123456),
('01a2cb78-f7a6-75b2-85d3-9855241ed11a','job.order-prune',1,'SUCCESS',NULL,1741654800123456),
('01a2cb78-f7a6-7c5d-abb8-b7c153ac8c14','notification.stock.sync.finished',1,'SUCCESS',NULL,1741654800123456),
('01a2cb78-f7a7-7a47-b54b-93bb1ebe1513','analytics.analytics.daily.statistics',1,'SUCCESS',NULL,1741654800123456),
('01a2cb78-f7a7-7a47-b54b-93bb1ebe1513','notification.analytics.daily.statistics',1,'SUCCESS',NULL,1741654800123456),
('01a2cb78-f7a8-71a9-8068-103b10f88828','job.audit',1,'SUCCESS',NULL,1741654800123456),
('01a2cb78-f7ab-790f-bf37-3258a09d9c2a','order.payment.reconciled',1,'SUCCESS',NULL,1741654800123456),
('01a2cb78-f7c0-71ff-b731-2ab2e374bf61','news-sweeper',1,'SUCCESS',NULL,1741654800123456),
('01a2cb78-f7c0-72db-8fa6-3bf340900829','news-texts-sweeper',1,'SUCCESS',NULL,1741654800123456),
('01a2cb78-f7c8-7113-b433-3789f1435ed1','news-tagger',1,'SUCCESS',NULL,1741654800123456),
('01a2cb78-f7c9-770a-be63-e368f4cc97a3','news-tagger',1,'SUCCESS',NULL,1741654800123456),
('01a2cb78-f7d8-7ec5-9843-39f437bb9080','crawl-worker',1,'SUCCESS',NULL,1741654800123456),
('01a2cb78-f7df-787c-97de-8a6948073bb6','crawl-worker',1,'SUCCESS',NULL,1741654800123456),
('01a2cb78-f7e3-7545-9280-3894f0f57bf0','crawl-worker',1,'SUCCESS',NULL,1741654800123456),
('01a2cb78-f7e3-754e-9daf-e7014287b271','crawl-worker',1,'SUCCESS',NULL,1741654800123456),
('01a2cb78-f7e3-7553-840d-0db7ac8ee840','crawl-worker',1,'SUCCESS',NULL,1741654800123456),
('01a2cb78-f7e3-7559-aa58-d495c2d89c1b','crawl-worker',1,'SUCCESS',NULL,1741654800123456),
('01a2cb78-f7e3-755d-9524-3fef53d95df5','crawl-worker',1,'SUCCESS',NULL,1741654800123456),
('01a2cb78-f7e3-758c-bb0a-f3956cf556b8','crawl-worker',1,'SUCCESS',NULL,1741654800123456),
('01a2cb78-f7fc-749c-88b0-1438db0e0141','crawl-worker',1,'SUCCESS',NULL,1741654800123456),
('01a2cb78-f801-7016-82e4-9713d55ae1c7','crawl-worker',1,'SUCCESS',NULL,1741654800123456),
('01a2cb78-f804-73ff-8154-9b9bc0d66e11','crawl-worker',1,'SUCCESS',NULL,1741654800123456),
('01a2cb78-f804-7408-a224-1dd3d4d74955','crawl-worker',1,'SUCCESS',NULL,1741654800123456),
('01a2cb78-f842-7389-b6d5-be88e689edb5','notification.user.created',1,'SUCCESS',NULL,1741654800123456),
('01a2cb78-f844-7235-bef1-b18821d6886f','notification.user.updated',1,'SUCCESS',NULL,1741654800123456),
('01a2cb78-f875-78b0-8299-659419b0a57c','notification.store.created',1,'SUCCESS',NULL,1741654800123456),
('01a2cb78-f875-78b0-8299-659419b0a57c','order.store.created',1,'SUCCESS',NULL,1741654800123456),
('01a2cb78-f875-78b0-8299-659419b0a57c','product.store.created',1,'SUCCESS',NULL,1741654800123456),
('01a2cb78-f877-721f-96fe-f2b0d1939c00','order.product.created',1,'SUCCESS',NULL,1741654800123456),
('01a2cb78-f8ad-7598-853f-217e383a2e20','notification.user.created',1,'SUCCESS',NULL,1741654800123456),
('01a2cb78-f8cc-7aef-a0e9-7cb5322b7a29','product.order.created',1,'SUCCESS',NULL,1741654800123456),
('01a2cb78-f8cd-7968-a5b1-4ea9a441d8c3','order.stock.reserved',1,'SUCCESS',NULL,1741654800123456),
('01a2cb78-f8cd-7dc2-8f4c-9b90437fa659','notification.order.confirmed',1,'SUCCESS',NULL,1741654800123456),
('01a2cb78-f8cd-7dc2-8f4c-9b90437fa659','payment.order.confirmed',1,'SUCCESS',NULL,1741654800123456),
('01a2cb78-f8ce-7115-a470-65d0ec2ad99c','notification.payment.created',1,'SUCCESS',NULL,1741654800123456),
('01a2cb78-f8ce-7115-a470-65d0ec2ad99c','order.payment.created',1,'SUCCESS',NULL,1741654800123456),
('01a2cb78-f8d1-70f7-b028-6db70603ef91','product.order.created',1,'SUCCESS',NULL,1741654800123456),
('01a2cb78-f8d1-76de-9e16-4a031f8d67a3','order.stock.reserved',1,'SUCCESS',NULL,1741654800123456),
('01a2cb78-f8d1-7853-95e3-82b715e69f69','notification.order.confirmed',1,'SUCCESS',NULL,1741654800123456),
('01a2cb78-f8d1-7853-95e3-82b715e69f69','payment.order.confirmed',1,'SUCCESS',NULL,1741654800123456),
('01a2cb78-f8d1-790e-8355-956c9fbc94dd','notification.payment.created',1,'SUCCESS',NULL,1741654800123456),
('01a2cb78-f8d1-790e-8355-956c9fbc94dd','order.payment.created',1,'SUCCESS',NULL,1741654800123456),
('01a2cb78-f948-7e5f-a01b-32bb52d89b2c','payment.payment.check.requested',1,'SUCCESS',NULL,1741654800123456),
('01a2cb78-f94d-7f28-b016-d92415335253','notification.payment.completed',1,'SUCCESS',NULL,1741654800123456),
('01a2cb78-f94d-7f28-b016-d92415335253','order.payment.completed',1,'SUCCESS',NULL,1741654800123456),
('01a2cb78-f94e-7de8-b985-5a4eb6115cba','payment.order.stock.confirmed',1,'SUCCESS',NULL,1741654800123456),
('01a2cb78-f94e-7de8-b985-5a4eb6115cba','product.order.stock.confirmed',1,'SUCCESS',NULL,1741654800123456),
('01a2cb78-f955-7b47-ba54-238c7cfe0236','payment.payment.check.requested',1,'SUCCESS',NULL,1741654800123456),
('01a2cb78-f956-7d87-b717-fc76156393a3','notification.payment.completed',1,'SUCCESS',NULL,1741654800123456),
('01a2cb78-f956-7d87-b717-fc76156393a3','order.payment.completed',1,'SUCCESS',NULL,1741654800123456),
('01a2cb78-f957-735b-a4f9-f27d5ba169fa','payment.order.stock.confirmed',1,'SUCCESS',NULL,1741654800123456),
('01a2cb78-f957-735b-a4f9-f27d5ba169fa','product.order.stock.confirmed',1,'SUCCESS',NULL,1741654800123456),
('01a2cb78-f9c4-7952-9fd1-7a79c4024e25','notification.order.cancelled',1,'SUCCESS',NULL,1741654800123456),
('01a2cb78-f9c4-7952-9fd1-7a79c4024e25','payment.order.cancelled',1,'SUCCESS',NULL,1741654800123456),
('01a2cb78-f9c4-7952-9fd1-7a79c4024e25','product.order.cancelled',1,'SUCCESS',NULL,1741654800123456),
('01a2cb78-f9c5-767e-bb28-f90e4fff5ea9','payment.payment.check.requested',1,'SUCCESS',NULL,1741654800123456),
('01a2cb78-f9c5-7703-916e-bb061b750675','order.payment.balance.changed',1,'SUCCESS',NULL,1741654800123456),
('01a2cb78-f9cb-70b7-9bd1-8147ae9edf2f','order.payment.balance.changed',1,'SUCCESS',NULL,1741654800123456),
('01a2cb78-f9cb-73c3-a44b-835b71592f63','notification.payment.cancelled',1,'SUCCESS',NULL,1741654800123456),
('01a2cb78-f9cb-73c3-a44b-835b71592f63','order.payment.cancelled',1,'SUCCESS',NULL,1741654800123456),
('01a2cb78-f9ce-70aa-ac07-2ff40f3f1bf3','job.crawl-sweep',1,'SUCCESS',NULL,1741741200123456),
('01a2cb78-f9ce-7612-b1eb-e686ca140e8f','job.order-follow-up',1,'SUCCESS',NULL,1741741200123456),
('01a2cb78-f9ce-7c4e-804d-e18e49a157fb','job.crawl-prune',1,'SUCCESS',NULL,1741741200123456),
('01a2cb78-f9cf-7eed-a3f7-31b9ed21e29a','job.news-collect',1,'SUCCESS',NULL,1741741200123456),
('01a2cb78-f9d0-734f-b63f-f68cef549a87','job.news-prune',1,'SUCCESS',NULL,1741741200123456),
('01a2cb78-f9d0-779f-b68f-9aea9095d044','job.notification-prune',1,'SUCCESS',NULL,1741741200123456),
('01a2cb78-f9d0-79ee-ace5-c7daa39018a9','job.order-expiry',1,'SUCCESS',NULL,1741741200123456),
('01a2cb78-f9d1-7699-b89b-ddf3c2d82612','job.prune',1,'SUCCESS',NULL,1741741200123456),
('01a2cb78-f9d1-7782-a392-fe4f8df779a0','news-sweeper',1,'SUCCESS',NULL,1741741200123456),
('01a2cb78-f9d1-7808-85d9-bc7b155ca606','news-texts-sweeper',1,'SUCCESS',NULL,1741741200123456),
('01a2cb78-f9d2-717e-8407-422471127127','job.user-prune',1,'SUCCESS',NULL,1741741200123456),
('01a2cb78-f9d4-7321-80fa-5bc24aaf9713','job.payment-reconcile',1,'SUCCESS',NULL,1741741200123456),
('01a2cb78-f9d5-7068-91d3-f4bd237d55d8','job.dead-letter-replay',1,'SUCCESS',NULL,1741741200123456),
('01a2cb78-f9d5-782f-ad03-614a1d7fec82','job.daily-statistics',1,'SUCCESS',NULL,1741741200123456),
('01a2cb78-f9d5-7b29-ba97-098e5da27eb2','job.stock-sync',1,'SUCCESS',NULL,1741741200123456),
('01a2cb78-f9d6-77ab-bdda-9567648bb9ef','job.store-purge',1,'SUCCESS',NULL,1741741200123456),
('01a2cb78-f9d7-71c4-87c0-0926255a92a0','analytics.analytics.daily.statistics',1,'SUCCESS',NULL,1741741200123456),
('01a2cb78-f9d7-71c4-87c0-0926255a92a0','notification.analytics.daily.statistics',1,'SUCCESS',NULL,1741741200123456),
('01a2cb78-f9d7-75a8-aea7-5e75ced3899b','notification.stock.sync.finished',1,'SUCCESS',NULL,1741741200123456),
('01a2cb78-f9d7-763c-af16-bea7c5d67f77','job.order-prune',1,'SUCCESS',NULL,1741741200123456),
('01a2cb78-f9d8-7b25-874d-423be7c45605','order.payment.reconciled',1,'SUCCESS',NULL,1741741200123456),
('01a2cb78-f9d8-7d7c-8a44-e248ee08f47a','job.audit',1,'SUCCESS',NULL,1741741200123456),
('01a2cb78-f9d9-73fa-ad1a-1f164192ae8a','job.news-watch-digest',1,'SUCCESS',NULL,1741741200123456),
('01a2cb78-fa38-74fa-b3c1-727055010170','notification.user.created',1,'SUCCESS',NULL,1741741200123456),
('01a2cb78-fa58-754e-bbf1-48c3794d0b49','notification.store.application.changed',1,'SUCCESS',NULL,1741741200123456),
('01a2cb78-fa58-754e-bbf1-48c3794d0b49','user.store.application.changed',1,'SUCCESS',NULL,1741741200123456),
('01a2cb78-fa59-71af-9c06-118299c794cd','notification.store.created',1,'SUCCESS',NULL,1741741200123456),
('01a2cb78-fa59-71af-9c06-118299c794cd','order.store.created',1,'SUCCESS',NULL,1741741200123456),
('01a2cb78-fa59-71af-9c06-118299c794cd','product.store.created',1,'SUCCESS',NULL,1741741200123456),
('01a2cb78-fa59-722d-96f9-c2cefce78077','notification.store.application.changed',1,'SUCCESS',NULL,1741741200123456),
('01a2cb78-fa59-722d-96f9-c2cefce78077','user.store.application.changed',1,'SUCCESS',NULL,1741741200123456),
('01a2cb78-fa59-7ed0-b256-c078d915f950','notification.user.updated',1,'SUCCESS',NULL,1741741200123456),
('01a2cb78-fa73-77e9-885f-2c936b2d0bf4','order.product.created',1,'SUCCESS',NULL,1741741200123456),
('01a2cb78-fa76-7a87-9d7e-25a45f175f24','product.order.created',1,'SUCCESS',NULL,1741741200123456),
('01a2cb78-fa77-76a9-b2cf-eee37145b0d9','order.stock.reserved',1,'SUCCESS',NULL,1741741200123456),
('01a2cb78-fa77-7855-bdb8-97605e3c845b','notification.order.confirmed',1,'SUCCESS',NULL,1741741200123456),
('01a2cb78-fa77-7855-bdb8-97605e3c845b','payment.order.confirmed',1,'SUCCESS',NULL,1741741200123456),
('01a2cb78-fa77-7957-a065-531d119bbae3','notification.payment.created',1,'SUCCESS',NULL,1741741200123456),
('01a2cb78-fa77-7957-a065-531d119bbae3','order.payment.created',1,'SUCCESS',NULL,1741741200123456),
('01a2cb78-fa79-7047-a75c-05213aed8a8a','payment.payment.check.requested',1,'SUCCESS',NULL,1741741200123456),
('01a2cb78-fa7a-70d7-8df5-f140cf83834d','notification.payment.completed',1,'SUCCESS',NULL,1741741200123456),
('01a2cb78-fa7a-70d7-8df5-f140cf83834d','order.payment.completed',1,'SUCCESS',NULL,1741741200123456),
('01a2cb78-fa7a-7747-8ddd-a5a980899dc9','notification.order.fulfilment.changed',1,'SUCCESS',NULL,1741741200123456),
('01a2cb78-fa7a-7764-b8a3-ac097eca25b6','payment.order.stock.confirmed',1,'SUCCESS',NULL,1741741200123456),
('01a2cb78-fa7a-7764-b8a3-ac097eca25b6','product.order.stock.confirmed',1,'SUCCESS',NULL,1741741200123456),
('01a2cb78-fa7d-7a4a-b2ba-25033ccbda64','product.order.created',1,'SUCCESS',NULL,1741741200123456),
('01a2cb78-fa7e-73d2-b5fe-b0dee60890aa','order.stock.reserved',1,'SUCCESS',NULL,1741741200123456),
('01a2cb78-fa7e-75e1-83e3-abe5002bbbe5','notification.order.confirmed',1,'SUCCESS',NULL,1741741200123456),
('01a2cb78-fa7e-75e1-83e3-abe5002bbbe5','payment.order.confirmed',1,'SUCCESS',NULL,1741741200123456),
('01a2cb78-fa7e-767e-bc8b-e28058035d2a','notification.payment.created',1,'SUCCESS',NULL,1741741200123456),
('01a2cb78-fa7e-767e-bc8b-e28058035d2a','order.payment.created',1,'SUCCESS',NULL,1741741200123456),
('01a2cb78-faed-714f-8500-2be99a8d4a7e','payment.payment.check.requested',1,'SUCCESS',NULL,1741741200123456),
('01a2cb78-faee-7849-af22-cc5b535c9f0f','notification.payment.completed',1,'SUCCESS',NULL,1741741200123456),
('01a2cb78-faee-7849-af22-cc5b535c9f0f','order.payment.completed',1,'SUCCESS',NULL,1741741200123456),
('01a2cb78-faef-7bda-b86d-30304ea2e7a7','notification.order.fulfilment.changed',1,'SUCCESS',NULL,1741741200123456),
('01a2cb78-faef-7c01-ae24-022814f50040','payment.order.stock.confirmed',1,'SUCCESS',NULL,1741741200123456),
('01a2cb78-faef-7c01-ae24-022814f50040','product.order.stock.confirmed',1,'SUCCESS',NULL,1741741200123456),
('01a2cb78-faf2-7437-867f-94676f59fb4a','product.order.created',1,'SUCCESS',NULL,1741741200123456),
('01a2cb78-faf2-7e69-a5bc-8fb60b3d2ab7','order.stock.reserved',1,'SUCCESS',NULL,1741741200123456),
('01a2cb78-faf3-70c6-844f-1f6d5b9d9fb4','notification.order.confirmed',1,'SUCCESS',NULL,1741741200123456),
('01a2cb78-faf3-70c6-844f-1f6d5b9d9fb4','payment.order.confirmed',1,'SUCCESS',NULL,1741741200123456),
('01a2cb78-faf3-716c-8522-cb74c9374965','notification.payment.created',1,'SUCCESS',NULL,1741741200123456),
('01a2cb78-faf3-716c-8522-cb74c9374965','order.payment.created',1,'SUCCESS',NULL,1741741200123456),
('01a2cb78-fb47-7a0a-a98a-122a047a304a','payment.payment.check.requested',1,'SUCCESS',NULL,1741741200123456),
('01a2cb78-fb48-7c6d-83e4-e61d3fe24e6c','notification.payment.completed',1,'SUCCESS',NULL,1741741200123456),
('01a2cb78-fb48-7c6d-83e4-e61d3fe24e6c','order.payment.completed',1,'SUCCESS',NULL,1741741200123456),
('01a2cb78-fb49-74ac-81e0-564ac7e5ffd9','notification.order.fulfilment.changed',1,'SUCCESS',NULL,1741741200123456),
('01a2cb78-fb49-74db-9efd-83a221d925ab','payment.order.stock.confirmed',1,'SUCCESS',NULL,1741741200123456),
('01a2cb78-fb49-74db-9efd-83a221d925ab','product.order.stock.confirmed',1,'SUCCESS',NULL,1741741200123456),
('01a2cb78-fb5b-7d16-be74-fcc24badd7c7','notification.order.fulfilment.changed',1,'SUCCESS',NULL,1741741200123456),
('01a2cb78-fb5c-7c7e-9e2b-c66d2f8a6f0a','notification.order.return.changed',1,'SUCCESS',NULL,1741741200123456),
('01a2cb78-fb5d-7c1d-b585-ec52f2216821','product.order.stock.returned',1,'SUCCESS',NULL,1741741200123456),
('01a2cb78-fb5d-7c50-82a0-b62fc67c9744','payment.order.refund.requested',1,'SUCCESS',NULL,1741741200123456),
('01a2cb78-fb5d-7cb2-ae65-86a67dd041d0','notification.order.return.changed',1,'SUCCESS',NULL,1741741200123456),
('01a2cb78-fb5e-7704-990e-633bb3a3625c','payment.payment.check.requested',1,'SUCCESS',NULL,1741741200123456),
('01a2cb78-fb60-7423-b241-e41405f4fc50','order.payment.balance.changed',1,'SUCCESS',NULL,1741741200123456),
('01a2cb78-fb60-7bde-acaf-e13e67189099','notification.order.refund.made',1,'SUCCESS',NULL,1741741200123456),
('01a2cb78-fbce-763b-8550-9ff1fb1e7893','notification.order.fulfilment.changed',1,'SUCCESS',NULL,1741741200123456),
('01a2cb78-fbcf-79e4-bac9-e968d17ee2ba','notification.order.fulfilment.changed',1,'SUCCESS',NULL,1741741200123456),
('01a2cb78-fbd0-7951-b014-449d97bbdc0b','notification.order.return.changed',1,'SUCCESS',NULL,1741741200123456),
('01a2cb78-fbd2-725f-8302-9fdf294eb096','notification.order.payout.recorded',1,'SUCCESS',NULL,1741741200123456),
('01a2cb78-fc29-754e-b962-ef22243940d4','product.order.created',1,'SUCCESS',NULL,1741741200123456),
('01a2cb78-fc29-7e45-ac05-0df42a9a26e8','order.stock.reserved',1,'SUCCESS',NULL,1741741200123456),
('01a2cb78-fc2a-76fd-ba2f-4159b283f6b6','notification.order.confirmed',1,'SUCCESS',NULL,1741741200123456),
('01a2cb78-fc2a-76fd-ba2f-4159b283f6b6','payment.order.confirmed',1,'SUCCESS',NULL,1741741200123456),
('01a2cb78-fc2a-7895-8ac6-dcf241019572','notification.payment.created',1,'SUCCESS',NULL,1741741200123456),
('01a2cb78-fc2a-7895-8ac6-dcf241019572','order.payment.created',1,'SUCCESS',NULL,1741741200123456),
('01a2cb78-fc2d-71b2-998a-4f13dfe09d05','payment.payment.check.requested',1,'SUCCESS',NULL,1741741200123456),
('01a2cb78-fc2e-7a1c-bb2a-bca1df37b73d','notification.payment.completed',1,'SUCCESS',NULL,1741741200123456),
('01a2cb78-fc2e-7a1c-bb2a-bca1df37b73d','order.payment.completed',1,'SUCCESS',NULL,1741741200123456),
('01a2cb78-fc33-74a5-86fd-febb5eaba8d8','payment.order.stock.confirmed',1,'SUCCESS',NULL,1741741200123456),
('01a2cb78-fc33-74a5-86fd-febb5eaba8d8','product.order.stock.confirmed',1,'SUCCESS',NULL,1741741200123456),
('01a2cb78-fc35-743d-8718-fbe521168bc1','job.payment-reconcile',1,'SUCCESS',NULL,1741741200123456),
('01a2cb78-fc37-7d72-8850-6da878968d83','order.payment.balance.changed',1,'SUCCESS',NULL,1741741200123456),
('01a2cb78-fc38-76c6-935a-70478925ef79','notification.order.refund.made',1,'SUCCESS',NULL,1741741200123456),
('01a2cb78-fc3a-731b-b3ff-503d5131a680','order.payment.reconciled',1,'SUCCESS',NULL,1741741200123456),
('01a2cb78-fc42-724d-9c89-95401eda45d5','analytics.user.access.revoked',1,'SUCCESS',NULL,1741741200123456),
('01a2cb78-fc42-724d-9c89-95401eda45d5','notification.user.access.revoked',1,'SUCCESS',NULL,1741741200123456),
('01a2cb78-fc42-724d-9c89-95401eda45d5','order.user.access.revoked',1,'SUCCESS',NULL,1741741200123456),
('01a2cb78-fc42-724d-9c89-95401eda45d5','payment.user.access.revoked',1,'SUCCESS',NULL,1741741200123456),
('01a2cb78-fc42-724d-9c89-95401eda45d5','product.user.access.revoked',1,'SUCCESS',NULL,1741741200123456),
('01a2cb78-fc42-724d-9c89-95401eda45d5','store.user.access.revoked',1,'SUCCESS',NULL,1741741200123456),
('01a2cb78-fc84-777e-a769-0558533e65a8','crawl-worker',1,'SUCCESS',NULL,1741741200123456),
('01a2cb78-fc89-7bf6-82b6-9ff3c0a9f8da','crawl-worker',1,'SUCCESS',NULL,1741741200123456),
('01a2cb78-fc8c-7515-ada5-79977f774715','crawl-worker',1,'SUCCESS',NULL,1741741200123456),
('01a2cb78-fc96-78d4-a2e1-62fbd8359b04','crawl-worker',1,'SUCCESS',NULL,1741741200123456),
('01a2cb78-fc9c-7728-b83f-73a2d4a7084d','crawl-worker',1,'SUCCESS',NULL,1741741200123456),
('01a2cb78-fca0-76e6-88a0-93fc93ab4b40','crawl-worker',1,'SUCCESS',NULL,1741741200123456),
('01a2cb78-fca0-76ee-861c-7649c12849f5','crawl-worker',1,'SUCCESS',NULL,1741741200123456),
('01a2cb78-fca0-770d-a03c-32a0ed8cfbf2','crawl-worker',1,'SUCCESS',NULL,1741741200123456),
('01a2cb78-fca5-70c5-8bc1-7a869a5c6dc1','crawl-worker',1,'SUCCESS',NULL,1741741200123456),
('01a2cb78-fca5-70cd-9610-6b4c60a994dc','crawl-worker',1,'SUCCESS',NULL,1741741200123456),
('01a2cb78-fca5-70d5-baad-94f8055e162f','crawl-worker',1,'SUCCESS',NULL,1741741200123456),
('01a2cb78-fca5-70db-b22a-3f080e9907fb','crawl-worker',1,'SUCCESS',NULL,1741741200123456),
('01a2cb78-fca5-70e6-9d91-ee12a4328687','crawl-worker',1,'SUCCESS',NULL,1741741200123456),
('01a2cb78-fcb4-7e96-9777-4e0617402ccf','crawl-worker',1,'SUCCESS',NULL,1741741201123456),
('01a2cb78-fcba-73c7-b1f7-e1d1b8f54bc7','crawl-worker',1,'SUCCESS',NULL,1741741201123456),
('01a2cb78-fcbe-7a41-81cc-669129ae20ee','crawl-worker',1,'SUCCESS',NULL,1741741201123456),
('01a2cb78-fcbf-79a5-a850-a606d5f42244','watch.crawl.matched',1,'SUCCESS',NULL,1741741261123456),
('01a2cb78-fcc0-7e9d-b52e-4d658e89b076','watch.crawl.matched',1,'SUCCESS',NULL,1741741261123456),
('01a2cb78-fcc8-7e47-992f-5e6dd561308d','job.crawl-sweep',1,'SUCCESS',NULL,1741741261123456),
('01a2cb78-fcce-7585-9aa0-238221fbc18f','watch.crawl.slack',1,'SUCCESS',NULL,1741741261123456),
('01a2cb78-fcda-7d1c-8804-8184ec525c28','news-sweeper',1,'SUCCESS',NULL,1741741261123456),
('01a2cb78-fcda-7dac-a8cd-1bcf371480cb','news-texts-sweeper',1,'SUCCESS',NULL,1741741261123456),
('01a2cb78-fcdf-7e1e-a4c3-454b7483980b','news-tagger',1,'SUCCESS',NULL,1741741261123456),
('01a2cb78-fce0-7053-b315-14b875e19c77','news-tagger',1,'SUCCESS',NULL,1741741261123456),
('01a2cb78-fce3-7b41-95da-44623fcecf09','watch.news.matched',1,'SUCCESS',NULL,1741741321123456),
('01a2cb78-fceb-75c5-a425-6ea4592e1120','news-sweeper',1,'SUCCESS',NULL,1741741261123456),
('01a2cb78-fceb-7685-b60f-713245985855','news-texts-sweeper',1,'SUCCESS',NULL,1741741261123456),
('01a2cb78-fcf0-74c9-b6cf-dc0b65b35f61','news-tagger',1,'SUCCESS',NULL,1741741261123456),
('01a2cb78-fcf6-744c-966f-17b911cd8aca','product.order.created',1,'SUCCESS',NULL,1741741261123456),
('01a2cb78-fcf6-744c-966f-17b911cd8aca','webhook.1',1,'FAILED','the answer was HTTP 500 Internal Server Error',1741741261123456),
('01a2cb78-fcf6-744c-966f-17b911cd8aca','webhook.1',2,'DEAD_LETTER','the answer was HTTP 500 Internal Server Error',1741741321123456),
('01a2cb78-fcf6-7a8e-8d96-8b93d450af5a','order.stock.reserved',1,'SUCCESS',NULL,1741741261123456),
('01a2cb78-fcf6-7ca1-aa32-8d9e53281aca','notification.order.confirmed',1,'SUCCESS',NULL,1741741261123456),
('01a2cb78-fcf6-7ca1-aa32-8d9e53281aca','payment.order.confirmed',1,'SUCCESS',NULL,1741741261123456),
('01a2cb78-fcf6-7d5c-9b1e-889c0d57dc1b','notification.payment.created',1,'SUCCESS',NULL,1741741261123456),
('01a2cb78-fcf6-7d5c-9b1e-889c0d57dc1b','order.payment.created',1,'SUCCESS',NULL,1741741261123456),
('01a2cb78-fd18-7819-9bf2-4c76d7a177f1','job.crawl-sweep',1,'SUCCESS',NULL,1741741321123456),
('01a2cb78-fd44-78e3-9d56-02d889b2cf08','product.order.created',1,'SUCCESS',NULL,1741741322123456),
('01a2cb78-fd44-78e3-9d56-02d889b2cf08','webhook.1',1,'FAILED','the answer was HTTP 500 Internal Server Error',1741741322123456),
('01a2cb78-fd45-7715-92bb-e381e8898b37','order.stock.reserved',1,'SUCCESS',NULL,1741741322123456),
('01a2cb78-fd45-7950-a1e4-400504ca4e77','notification.order.confirmed',1,'SUCCESS',NULL,1741741322123456),
('01a2cb78-fd45-7950-a1e4-400504ca4e77','payment.order.confirmed',1,'SUCCESS',NULL,1741741322123456),
('01a2cb78-fd45-7a8a-bd21-87587d5a92c7','notification.payment.created',1,'SUCCESS',NULL,1741741322123456),
('01a2cb78-fd45-7a8a-bd21-87587d5a92c7','order.payment.created',1,'SUCCESS',NULL,1741741322123456),
('01a2cb78-fd6c-7152-8755-d9042b27397b','product.order.created',1,'SUCCESS',NULL,1741741322123456),
('01a2cb78-fd6c-7152-8755-d9042b27397b','webhook.1',1,'FAILED','the answer was HTTP 500 Internal Server Error',1741741322123456),
('01a2cb78-fd6c-7c0d-b961-b113203cded5','order.stock.reserved',1,'SUCCESS',NULL,1741741322123456),
('01a2cb78-fd6c-7ef8-80b1-6668329025d1','notification.order.confirmed',1,'SUCCESS',NULL,1741741322123456),
('01a2cb78-fd6c-7ef8-80b1-6668329025d1','payment.order.confirmed',1,'SUCCESS',NULL,1741741322123456),
('01a2cb78-fd6d-710b-a477-a56036de6276','notification.payment.created',1,'SUCCESS',NULL,1741741322123456),
('01a2cb78-fd6d-710b-a477-a56036de6276','order.payment.created',1,'SUCCESS',NULL,1741741322123456),
('01a2cb78-fdc3-7601-a21d-cc6fe924bc9d','payment.payment.check.requested',1,'SUCCESS',NULL,1741741322123456),
('01a2cb78-fdc6-70c5-b886-6d9e7ffff733','news-sweeper',1,'POSTPONED','the API''s daily quota is used up (code 22); it resets at midnight, Korean time',1741741322123456),
('01a2cb78-fdc6-72e6-8595-29df81928402','news-texts-sweeper',1,'SUCCESS',NULL,1741741322123456),
('01a2cb78-fdca-7812-81ed-08ed313610fb','news-tagger',1,'SUCCESS',NULL,1741741322123456),
('01a2cb78-fdcb-7118-9d6f-8b38434b4350','news-tagger',1,'SUCCESS',NULL,1741741322123456),
('01a2cb78-fe10-7588-a3a4-45838b22db5b','crawl-worker',1,'SUCCESS',NULL,1741741322123456),
('01a2cb78-fe14-7361-af1b-713f67d7f116','crawl-worker',1,'SUCCESS',NULL,1741741322123456);
INSERT INTO bus_backlog (minute_at, backlog) VALUES
(1741741320000000,7);
INSERT INTO bus_dead_letters (id, event_id, subscription, attempts, replays, replaying, permanent, last_error, created_at, updated_at) VALUES
(1,'01a2cb78-fcf6-744c-966f-17b911cd8aca','webhook.1',2,0,0,0,'the answer was HTTP 500 Internal Server Error',1741741321123456,1741741321123456);
INSERT INTO bus_deliveries (event_id, subscription, slot, due_at, lease_until, lease_token, attempts, failures, deaths, replay) VALUES
('01a2cb78-fd44-78e3-9d56-02d889b2cf08','webhook.1','webhook.1 01a2cb78-fd44-78a0-9ddf-291e0a3161ce 1',1741741382123456,NULL,NULL,1,1,0,0),
('01a2cb78-fd6c-7152-8755-d9042b27397b','webhook.1','webhook.1 01a2cb78-fd6c-7109-8175-183e2dc1292f 1',1741741382123456,NULL,NULL,1,1,0,0),
('01a2cb78-fdc5-74c0-84df-1bc6c94f9c5b','payment.payment.check.due',NULL,1741741323123456,NULL,NULL,0,0,0,0),
('01a2cb78-fdc6-70c5-b886-6d9e7ffff733','news-sweeper','news-sweeper news 1',1741791600000000,NULL,NULL,1,0,0,0),
('01a2cb78-fe14-736c-929c-5b0f5aef7916','crawl-worker','crawl-worker 01a2cb78-fe10-73a0-8e2b-d51c72c07080/2/list 1',1741741322123456,NULL,NULL,0,0,0,0),
('01a2cb78-fe19-7770-92e8-82f1f71b5c74','product.order.created',NULL,1741741322123456,NULL,NULL,0,0,0,0),
('01a2cb78-fe19-7770-92e8-82f1f71b5c74','webhook.1','webhook.1 01a2cb78-fe19-772e-9c0a-a42168b80eac 1',1741741322123456,NULL,NULL,0,0,0,0);
INSERT INTO bus_events (event_id, topic, event_key, subject, cause_id, trace_id, span_id, created_at, received, payload) VALUES
('01a2cb78-f799-7ba8-9bd4-c62c8315ceec','cron.crawl-sweep','crawl-sweep',NULL,NULL,NULL,NULL,1741654800123456,NULL,'{"eventId":"01a2cb78-f799-7ba8-9bd4-c62c8315ceec","eventTimestamp":1741654800123,"schedule":"crawl-sweep","argument":"","slotTime":"2025-03-11T01:00:00Z"}'),
('01a2cb78-f79a-7154-bb70-fe41cf3eaf9a','cron.order-follow-up','order-follow-up',NULL,NULL,NULL,NULL,1741654800123456,NULL,'{"eventId":"01a2cb78-f79a-7154-bb70-fe41cf3eaf9a","eventTimestamp":1741654800123,"schedule":"order-follow-up","argument":"","slotTime":"2025-03-11T00:07:00Z"}'),
('01a2cb78-f79a-7c9b-8d65-c65117540e84','cron.crawl-prune','crawl-prune',NULL,NULL,NULL,NULL,1741654800123456,NULL,'{"eventId":"01a2cb78-f79a-7c9b-8d65-c65117540e84","eventTimestamp":1741654800123,"schedule":"crawl-prune","argument":"","slotTime":"2025-03-11T01:00:00Z"}'),
('01a2cb78-f79b-75b0-95ad-921dbcff0276','cron.news-collect','news-collect',NULL,NULL,NULL,NULL,1741654800123456,NULL,'{"eventId":"01a2cb78-f79b-75b0-95ad-921dbcff0276","eventTimestamp":1741654800123,"schedule":"news-collect","argument":"","slotTime":"2025-03-11T01:00:00Z"}'),
('01a2cb78-f79b-7e33-9bb4-bcfae71e4123','cron.news-prune','news-prune',NULL,NULL,NULL,NULL,1741654800123456,NULL,'{"eventId":"01a2cb78-f79b-7e33-9bb4-bcfae71e4123","eventTimestamp":1741654800123,"schedule":"news-prune","argument":"","slotTime":"2025-03-11T01:00:00Z"}'),
('01a2cb78-f79c-72ba-b111-c0e68646a174','cron.notification-prune','notification-prune',NULL,NULL,NULL,NULL,1741654800123456,NULL,'{"eventId":"01a2cb78-f79c-72ba-b111-c0e68646a174","eventTimestamp":1741654800123,"schedule":"notification-prune","argument":"","slotTime":"2025-03-11T01:00:00Z"}'),
('01a2cb78-f79d-748e-bf8c-548c0b7c4dd4','news.sweep.requested','news','01a2cb78-f79d-73c6-807e-31be107d7891','01a2cb78-f79b-75b0-95ad-921dbcff0276','01a2cb78f79b75b095ad921dbcff0276','95ad921dbcff0276',1741654800123456,NULL,'{"eventId":"01a2cb78-f79d-748e-bf8c-548c0b7c4dd4","eventTimestamp":1741654800123,"runId":"01a2cb78-f79d-73c6-807e-31be107d7891","startDate":"2025-03-02"}'),
('01a2cb78-f79d-7578-81aa-41bdb381ac70','news.texts-sweep.requested','news-texts','01a2cb78-f79d-7524-8783-1aa5ea22d49e','01a2cb78-f79b-75b0-95ad-921dbcff0276','01a2cb78f79b75b095ad921dbcff0276','95ad921dbcff0276',1741654800123456,NULL,'{"eventId":"01a2cb78-f79d-7578-81aa-41bdb381ac70","eventTimestamp":1741654800123,"runId":"01a2cb78-f79d-7524-8783-1aa5ea22d49e","startDate":"2025-03-02"}'),
('01a2cb78-f79d-7638-8d9f-ffdd4ffc7eb1','cron.order-expiry','order-expiry',NULL,NULL,NULL,NULL,1741654800123456,NULL,'{"eventId":"01a2cb78-f79d-7638-8d9f-ffdd4ffc7eb1","eventTimestamp":1741654800123,"schedule":"order-expiry","argument":"","slotTime":"2025-03-11T01:00:00Z"}'),
('01a2cb78-f79d-7d17-8425-ed934eb4e22d','cron.prune','prune',NULL,NULL,NULL,NULL,1741654800123456,NULL,'{"eventId":"01a2cb78-f79d-7d17-8425-ed934eb4e22d","eventTimestamp":1741654800123,"schedule":"prune","argument":"","slotTime":"2025-03-11T01:00:00Z"}'),
('01a2cb78-f79e-7671-9903-aab7eed33afa','cron.user-prune','user-prune',NULL,NULL,NULL,NULL,1741654800123456,NULL,'{"eventId":"01a2cb78-f79e-7671-9903-aab7eed33afa","eventTimestamp":1741654800123,"schedule":"user-prune","argument":"","slotTime":"2025-03-11T01:00:00Z"}'),
('01a2cb78-f79f-712a-9467-45663930dd2e','cron.payment-reconcile','payment-reconcile',NULL,NULL,NULL,NULL,1741654800123456,NULL,'{"eventId":"01a2cb78-f79f-712a-9467-45663930dd2e","eventTimestamp":1741654800123,"schedule":"payment-reconcile","argument":"","slotTime":"2025-03-11T00:17:00Z"}'),
('01a2cb78-f79f-75f2-896d-5511af472f5d','cron.dead-letter-replay','dead-letter-replay',NULL,NULL,NULL,NULL,1741654800123456,NULL,'{"eventId":"01a2cb78-f79f-75f2-896d-5511af472f5d","eventTimestamp":1741654800123,"schedule":"dead-letter-replay","argument":"","slotTime":"2025-03-11T01:00:00Z"}'),
('01a2cb78-f7a3-7bcd-a3bc-66a74cbf5e6e','cron.daily-statistics','daily-statistics',NULL,NULL,NULL,NULL,1741654800123456,NULL,'{"eventId":"01a2cb78-f7a3-7bcd-a3bc-66a74cbf5e6e","eventTimestamp":1741654800123,"schedule":"daily-statistics","argument":"","slotTime":"2025-03-10T15:00:00Z"}'),
('01a2cb78-f7a5-7464-95db-228ffdf40686','cron.stock-sync','stock-sync',NULL,NULL,NULL,NULL,1741654800123456,NULL,'{"eventId":"01a2cb78-f7a5-7464-95db-228ffdf40686","eventTimestamp":1741654800123,"schedule":"stock-sync","argument":"","slotTime":"2025-03-10T17:00:00Z"}'),
('01a2cb78-f7a6-71ed-ac5e-617c8d4c7e9d','cron.store-purge','store-purge',NULL,NULL,NULL,NULL,1741654800123456,NULL,'{"eventId":"01a2cb78-f7a6-71ed-ac5e-617c8d4c7e9d","eventTimestamp":1741654800123,"schedule":"store-purge","argument":"","slotTime":"2025-03-10T18:00:00Z"}'),
('01a2cb78-f7a6-75b2-85d3-9855241ed11a','cron.order-prune','order-prune',NULL,NULL,NULL,NULL,1741654800123456,NULL,'{"eventId":"01a2cb78-f7a6-75b2-85d3-9855241ed11a","eventTimestamp":1741654800123,"schedule":"order-prune","argument":"","slotTime":"2025-03-10T18:30:00Z"}'),
('01a2cb78-f7a6-7c5d-abb8-b7c153ac8c14','stock.sync.finished','01a2cb78-f7a6-7a40-a7df-16a57c53951c','01a2cb78-f7a6-7a40-a7df-16a57c53951c','01a2cb78-f7a5-7464-95db-228ffdf40686','01a2cb78f7a5746495db228ffdf40686','95db228ffdf40686',1741654800123456,NULL,'{"eventId":"01a2cb78-f7a6-7c5d-abb8-b7c153ac8c14","eventTimestamp":1741654800123,"runId":"01a2cb78-f7a6-7a40-a7df-16a57c53951c","mismatches":0,"ledgerMismatches":0}'),
('01a2cb78-f7a7-7a47-b54b-93bb1ebe1513','analytics.daily.statistics','2025-03-10','2025-03-10','01a2cb78-f7a3-7bcd-a3bc-66a74cbf5e6e','01a2cb78f7a37bcda3bc66a74cbf5e6e','a3bc66a74cbf5e6e',1741654800123456,NULL,'{"eventId":"01a2cb78-f7a7-7a47-b54b-93bb1ebe1513","eventTimestamp":1741654800123,"date":"2025-03-10","totalOrders":0,"totalSales":0,"avgOrder":0,"topProducts":[],"revision":1}'),
('01a2cb78-f7a8-71a9-8068-103b10f88828','cron.audit','audit',NULL,NULL,NULL,NULL,1741654800123456,NULL,'{"eventId":"01a2cb78-f7a8-71a9-8068-103b10f88828","eventTimestamp":1741654800123,"schedule":"audit","argument":"","slotTime":"2025-03-10T20:00:00Z"}'),
('01a2cb78-f7ab-790f-bf37-3258a09d9c2a','payment.reconciled','reconciliation','reconciliation','01a2cb78-f79f-712a-9467-45663930dd2e','01a2cb78f79f712a946745663930dd2e','946745663930dd2e',1741654800123456,NULL,'{"eventId":"01a2cb78-f7ab-790f-bf37-3258a09d9c2a","eventTimestamp":1741654800123,"comparedAt":"2025-03-11T01:00:00.123456Z"}'),
('01a2cb78-f7c0-71ff-b731-2ab2e374bf61','news.sweep.requested','news','01a2cb78-f7c0-71b8-ae9e-72848a395e3b',NULL,'18f64d3e925ac2bd82ac53ae7e7893d3','7b9357aa70444701',1741654800123456,NULL,'{"eventId":"01a2cb78-f7c0-71ff-b731-2ab2e374bf61","eventTimestamp":1741654800123,"runId":"01a2cb78-f7c0-71b8-ae9e-72848a395e3b","startDate":"2025-03-03"}'),
('01a2cb78-f7c0-72db-8fa6-3bf340900829','news.texts-sweep.requested','news-texts','01a2cb78-f7c0-72bd-8acb-c505fac9b3e2',NULL,'18f64d3e925ac2bd82ac53ae7e7893d3','7b9357aa70444701',1741654800123456,NULL,'{"eventId":"01a2cb78-f7c0-72db-8fa6-3bf340900829","eventTimestamp":1741654800123,"runId":"01a2cb78-f7c0-72bd-8acb-c505fac9b3e2","startDate":"2025-03-03"}'),
('01a2cb78-f7c6-7219-a60a-f78e0acf9e1d','article-events','{"article_id":"1"}','1','01a2cb78-f7c0-71ff-b731-2ab2e374bf61','01a2cb78f7c071b8ae9e72848a395e3b','ae9e72848a395e3b',1741654800123456,NULL,'{"before":{"article_id":"1","origin_id":"1","source_id":"yonhapnews","written_at":"2025-03-03T01:00:00.000000Z","modified_at":"2025-03-03T01:00:00.000000Z","title":"산불","content":"1보","source_url":null,"created_at":"2025-03-03T01:00:00.123456Z","updated_at":"2025-03-03T01:00:00.123456Z"},"after":{"article_id":"1","origin_id":"1","source_id":"yonhapnews","written_at":"2025-03-03T01:00:00.000000Z","modified_at":"2025-03-11T01:00:00.123456Z","title":"산불(종합)","content":"''불길''이 잡혔다; \"완진\" \\ 100% 🔥?","source_url":null,"created_at":"2025-03-03T01:00:00.123456Z","updated_at":"2025-03-11T01:00:00.123456Z"},"source":{"connector":"pabal","name":"pabal","table":"articles","snapshot":"false","ts_ms":1741654800123},"transaction":null,"op":"u","ts_ms":1741654800123}'),
('01a2cb78-f7c8-7113-b433-3789f1435ed1','news.tags.requested','news','01a2cb78-f7c0-72bd-8acb-c505fac9b3e2','01a2cb78-f7c0-72db-8fa6-3bf340900829','18f64d3e925ac2bd82ac53ae7e7893d3','7b9357aa70444701',1741654800123456,NULL,'{"eventId":"01a2cb78-f7c8-7113-b433-3789f1435ed1","eventTimestamp":1741654800123}'),
('01a2cb78-f7c9-770a-be63-e368f4cc97a3','news.tags.requested','news','01a2cb78-f7c0-71b8-ae9e-72848a395e3b','01a2cb78-f7c0-71ff-b731-2ab2e374bf61','18f64d3e925ac2bd82ac53ae7e7893d3','7b9357aa70444701',1741654800123456,NULL,'{"eventId":"01a2cb78-f7c9-770a-be63-e368f4cc97a3","eventTimestamp":1741654800123}'),
('01a2cb78-f7d8-7ec5-9843-39f437bb9080','crawl.task.queued','01a2cb78-f7d8-7d02-a4da-57ed75bd3df8/0/list','01a2cb78-f7d8-7d02-a4da-57ed75bd3df8',NULL,'18f64d3e93d47f1c63946ce3679b0d7f','8316d16ed3dab177',1741654800123456,NULL,'{"eventId":"01a2cb78-f7d8-7ec5-9843-39f437bb9080","eventTimestamp":1741654800123,"crawlTaskId":1,"crawlScheduleId":1,"sellerId":1,"taskType":"META","requestUrl":"http://outside.invalid/mustit-api/facade-api/v1/search/mini-shop-search?sellerId=hanul\u0026pageNo=0\u0026pageSize=1\u0026order=LATEST","idempotencyKey":"01a2cb78-f7d8-7d02-a4da-57ed75bd3df8/1"}'),
('01a2cb78-f7df-787c-97de-8a6948073bb6','crawl.task.queued','01a2cb78-f7d8-7d02-a4da-57ed75bd3df8/1/list','01a2cb78-f7d8-7d02-a4da-57ed75bd3df8','01a2cb78-f7d8-7ec5-9843-39f437bb9080','18f64d3e93d47f1c63946ce3679b0d7f','8316d16ed3dab177',1741654800123456,NULL,'{"eventId":"01a2cb78-f7df-787c-97de-8a6948073bb6","eventTimestamp":1741654800123,"crawlTaskId":2,"crawlScheduleId":1,"sellerId":1,"taskType":"MINI_SHOP","requestUrl":"http://outside.invalid/mustit-api/facade-api/v1/search/mini-shop-search?sellerId=hanul\u0026pageNo=0\u0026pageSize=500\u0026order=LATEST","idempotencyKey":"01a2cb78-f7d8-7d02-a4da-57ed75bd3df8/2"}'),
('01a2cb78-f7e2-7412-8562-24eb1ec7cacf','crawl.product.changed','900000005','01a2cb78-f7d8-7d02-a4da-57ed75bd3df8','01a2cb78-f7df-787c-97de-8a6948073bb6','18f64d3e93d47f1c63946ce3679b0d7f','8316d16ed3dab177',1741654800123456,NULL,'{"eventId":"01a2cb78-f7e2-7412-8562-24eb1ec7cacf","eventTimestamp":1741654800123,"itemNo":900000005,"sellerId":1,"type":"NEW","field":"status","old":null,"new":"LISTED","runId":"01a2cb78-f7d8-7d02-a4da-57ed75bd3df8","detectedAt":"2025-03-11T01:00:00.123456Z","productName":"퀼런앤펜 남성 Signature 레더 토트백(카멜) PB000005","brandName":"Quillon \u0026 Fenn","sellerName":"지어낸 가게","url":"https://market.example/product/900000005","currency":null,"percent":null}'),
('01a2cb78-f7e2-745c-93f1-18cc8ff36052','crawl.product.changed','900000004','01a2cb78-f7d8-7d02-a4da-57ed75bd3df8','01a2cb78-f7df-787c-97de-8a6948073bb6','18f64d3e93d47f1c63946ce3679b0d7f','8316d16ed3dab177',1741654800123456,NULL,'{"eventId":"01a2cb78-f7e2-745c-93f1-18cc8ff36052","eventTimestamp":1741654800123,"itemNo":900000004,"sellerId":1,"type":"NEW","field":"status","old":null,"new":"LISTED","runId":"01a2cb78-f7d8-7d02-a4da-57ed75bd3df8","detectedAt":"2025-03-11T01:00:00.123456Z","productName":"누아르 하늘 남성 Signature 캐시미어 더블 코트(버건디) PB000004","brandName":"Noir Haneul","sellerName":"지어낸 가게","url":"https://market.example/product/900000004","currency":null,"percent":null}'),
('01a2cb78-f7e2-7490-b377-88a55201d055','crawl.product.changed','900000003','01a2cb78-f7d8-7d02-a4da-57ed75bd3df8','01a2cb78-f7df-787c-97de-8a6948073bb6','18f64d3e93d47f1c63946ce3679b0d7f','8316d16ed3dab177',1741654800123456,NULL,'{"eventId":"01a2cb78-f7e2-7490-b377-88a55201d055","eventTimestamp":1741654800123,"itemNo":900000003,"sellerId":1,"type":"NEW","field":"status","old":null,"new":"LISTED","runId":"01a2cb78-f7d8-7d02-a4da-57ed75bd3df8","detectedAt":"2025-03-11T01:00:00.123456Z","productName":"아틀리에 달무리 여성 새벽 메리노 카디건(카멜) PB000003","brandName":"Atelier Dalmuri","sellerName":"지어낸 가게","url":"https://market.example/product/900000003","currency":null,"percent":null}'),
('01a2cb78-f7e3-7545-9280-3894f0f57bf0','crawl.task.queued','01a2cb78-f7d8-7d02-a4da-57ed75bd3df8/2','01a2cb78-f7d8-7d02-a4da-57ed75bd3df8','01a2cb78-f7df-787c-97de-8a6948073bb6','18f64d3e93d47f1c63946ce3679b0d7f','8316d16ed3dab177',1741654800123456,NULL,'{"eventId":"01a2cb78-f7e3-7545-9280-3894f0f57bf0","eventTimestamp":1741654800123,"crawlTaskId":3,"crawlScheduleId":1,"sellerId":1,"taskType":"DETAIL","requestUrl":"http://outside.invalid/mustit-api/facade-api/v1/item/900000003/detail/top","idempotencyKey":"01a2cb78-f7d8-7d02-a4da-57ed75bd3df8/3"}'),
('01a2cb78-f7e3-754e-9daf-e7014287b271','crawl.task.queued','01a2cb78-f7d8-7d02-a4da-57ed75bd3df8/3','01a2cb78-f7d8-7d02-a4da-57ed75bd3df8','01a2cb78-f7df-787c-97de-8a6948073bb6','18f64d3e93d47f1c63946ce3679b0d7f','8316d16ed3dab177',1741654800123456,NULL,'{"eventId":"01a2cb78-f7e3-754e-9daf-e7014287b271","eventTimestamp":1741654800123,"crawlTaskId":4,"crawlScheduleId":1,"sellerId":1,"taskType":"OPTION","requestUrl":"http://outside.invalid/mustit-api/legacy-api/v1/auction_products/900000003/options","idempotencyKey":"01a2cb78-f7d8-7d02-a4da-57ed75bd3df8/4"}'),
('01a2cb78-f7e3-7553-840d-0db7ac8ee840','crawl.task.queued','01a2cb78-f7d8-7d02-a4da-57ed75bd3df8/4','01a2cb78-f7d8-7d02-a4da-57ed75bd3df8','01a2cb78-f7df-787c-97de-8a6948073bb6','18f64d3e93d47f1c63946ce3679b0d7f','8316d16ed3dab177',1741654800123456,NULL,'{"eventId":"01a2cb78-f7e3-7553-840d-0db7ac8ee840","eventTimestamp":1741654800123,"crawlTaskId":5,"crawlScheduleId":1,"sellerId":1,"taskType":"DETAIL","requestUrl":"http://outside.invalid/mustit-api/facade-api/v1/item/900000004/detail/top","idempotencyKey":"01a2cb78-f7d8-7d02-a4da-57ed75bd3df8/5"}'),
('01a2cb78-f7e3-7559-aa58-d495c2d89c1b','crawl.task.queued','01a2cb78-f7d8-7d02-a4da-57ed75bd3df8/5','01a2cb78-f7d8-7d02-a4da-57ed75bd3df8','01a2cb78-f7df-787c-97de-8a6948073bb6','18f64d3e93d47f1c63946ce3679b0d7f','8316d16ed3dab177',1741654800123456,NULL,'{"eventId":"01a2cb78-f7e3-7559-aa58-d495c2d89c1b","eventTimestamp":1741654800123,"crawlTaskId":6,"crawlScheduleId":1,"sellerId":1,"taskType":"OPTION","requestUrl":"http://outside.invalid/mustit-api/legacy-api/v1/auction_products/900000004/options","idempotencyKey":"01a2cb78-f7d8-7d02-a4da-57ed75bd3df8/6"}'),
('01a2cb78-f7e3-755d-9524-3fef53d95df5','crawl.task.queued','01a2cb78-f7d8-7d02-a4da-57ed75bd3df8/6','01a2cb78-f7d8-7d02-a4da-57ed75bd3df8','01a2cb78-f7df-787c-97de-8a6948073bb6','18f64d3e93d47f1c63946ce3679b0d7f','8316d16ed3dab177',1741654800123456,NULL,'{"eventId":"01a2cb78-f7e3-755d-9524-3fef53d95df5","eventTimestamp":1741654800123,"crawlTaskId":7,"crawlScheduleId":1,"sellerId":1,"taskType":"DETAIL","requestUrl":"http://outside.invalid/mustit-api/facade-api/v1/item/900000005/detail/top","idempotencyKey":"01a2cb78-f7d8-7d02-a4da-57ed75bd3df8/7"}'),
('01a2cb78-f7e3-758c-bb0a-f3956cf556b8','crawl.task.queued','01a2cb78-f7d8-7d02-a4da-57ed75bd3df8/7','01a2cb78-f7d8-7d02-a4da-57ed75bd3df8','01a2cb78-f7df-787c-97de-8a6948073bb6','18f64d3e93d47f1c63946ce3679b0d7f','8316d16ed3dab177',1741654800123456,NULL,'{"eventId":"01a2cb78-f7e3-758c-bb0a-f3956cf556b8","eventTimestamp":1741654800123,"crawlTaskId":8,"crawlScheduleId":1,"sellerId":1,"taskType":"OPTION","requestUrl":"http://outside.invalid/mustit-api/legacy-api/v1/auction_products/900000005/options","idempotencyKey":"01a2cb78-f7d8-7d02-a4da-57ed75bd3df8/8"}'),
('01a2cb78-f7f0-77d1-a43e-5378a45a99fd','crawl.run.finished','1','01a2cb78-f7d8-7d02-a4da-57ed75bd3df8','01a2cb78-f7e3-758c-bb0a-f3956cf556b8','18f64d3e93d47f1c63946ce3679b0d7f','8316d16ed3dab177',1741654800123456,NULL,'{"eventId":"01a2cb78-f7f0-77d1-a43e-5378a45a99fd","eventTimestamp":1741654800123,"runId":"01a2cb78-f7d8-7d02-a4da-57ed75bd3df8","crawlScheduleId":1,"sellerId":1,"status":"SUCCESS","message":null,"full":false,"retryOfTaskId":null,"progress":{"total":8,"succeeded":8,"failed":0,"cancelled":0},"requests":10,"changes":3,"rejected":1,"notFound":0,"createdAt":"2025-03-11T01:00:00.123456Z","finishedAt":"2025-03-11T01:00:00.123456Z"}'),
('01a2cb78-f7fc-749c-88b0-1438db0e0141','crawl.task.queued','01a2cb78-f7fc-73ed-a34e-f2e6a3225f9e/0/list','01a2cb78-f7fc-73ed-a34e-f2e6a3225f9e',NULL,'18f64d3e95f095ec8bfd2296ab0dae6a','2b2e1d84e58b995d',1741654800123456,NULL,'{"eventId":"01a2cb78-f7fc-749c-88b0-1438db0e0141","eventTimestamp":1741654800123,"crawlTaskId":9,"crawlScheduleId":1,"sellerId":1,"taskType":"META","requestUrl":"http://outside.invalid/mustit-api/facade-api/v1/search/mini-shop-search?sellerId=hanul\u0026pageNo=0\u0026pageSize=1\u0026order=LATEST","idempotencyKey":"01a2cb78-f7fc-73ed-a34e-f2e6a3225f9e/9"}'),
('01a2cb78-f801-7016-82e4-9713d55ae1c7','crawl.task.queued','01a2cb78-f7fc-73ed-a34e-f2e6a3225f9e/1/list','01a2cb78-f7fc-73ed-a34e-f2e6a3225f9e','01a2cb78-f7fc-749c-88b0-1438db0e0141','18f64d3e95f095ec8bfd2296ab0dae6a','2b2e1d84e58b995d',1741654800123456,NULL,'{"eventId":"01a2cb78-f801-7016-82e4-9713d55ae1c7","eventTimestamp":1741654800123,"crawlTaskId":10,"crawlScheduleId":1,"sellerId":1,"taskType":"MINI_SHOP","requestUrl":"http://outside.invalid/mustit-api/facade-api/v1/search/mini-shop-search?sellerId=hanul\u0026pageNo=0\u0026pageSize=500\u0026order=LATEST","idempotencyKey":"01a2cb78-f7fc-73ed-a34e-f2e6a3225f9e/10"}'),
('01a2cb78-f803-7ea9-89be-fdbb069fccd3','crawl.product.changed','900000005','01a2cb78-f7fc-73ed-a34e-f2e6a3225f9e','01a2cb78-f801-7016-82e4-9713d55ae1c7','18f64d3e95f095ec8bfd2296ab0dae6a','2b2e1d84e58b995d',1741654800123456,NULL,'{"eventId":"01a2cb78-f803-7ea9-89be-fdbb069fccd3","eventTimestamp":1741654800123,"itemNo":900000005,"sellerId":1,"type":"PRICE","field":"price","old":327700,"new":326700,"runId":"01a2cb78-f7fc-73ed-a34e-f2e6a3225f9e","detectedAt":"2025-03-11T01:00:00.123456Z","productName":"퀼런앤펜 남성 Signature 레더 토트백(카멜) PB000005","brandName":"Quillon \u0026 Fenn","sellerName":"지어낸 가게","url":"https://market.example/product/900000005","currency":"KRW","percent":-0.31}'),
('01a2cb78-f804-73ff-8154-9b9bc0d66e11','crawl.task.queued','01a2cb78-f7fc-73ed-a34e-f2e6a3225f9e/2','01a2cb78-f7fc-73ed-a34e-f2e6a3225f9e','01a2cb78-f801-7016-82e4-9713d55ae1c7','18f64d3e95f095ec8bfd2296ab0dae6a','2b2e1d84e58b995d',1741654800123456,NULL,'{"eventId":"01a2cb78-f804-73ff-8154-9b9bc0d66e11","eventTimestamp":1741654800123,"crawlTaskId":11,"crawlScheduleId":1,"sellerId":1,"taskType":"DETAIL","requestUrl":"http://outside.invalid/mustit-api/facade-api/v1/item/900000005/detail/top","idempotencyKey":"01a2cb78-f7fc-73ed-a34e-f2e6a3225f9e/11"}'),
('01a2cb78-f804-7408-a224-1dd3d4d74955','crawl.task.queued','01a2cb78-f7fc-73ed-a34e-f2e6a3225f9e/3','01a2cb78-f7fc-73ed-a34e-f2e6a3225f9e','01a2cb78-f801-7016-82e4-9713d55ae1c7','18f64d3e95f095ec8bfd2296ab0dae6a','2b2e1d84e58b995d',1741654800123456,NULL,'{"eventId":"01a2cb78-f804-7408-a224-1dd3d4d74955","eventTimestamp":1741654800123,"crawlTaskId":12,"crawlScheduleId":1,"sellerId":1,"taskType":"OPTION","requestUrl":"http://outside.invalid/mustit-api/legacy-api/v1/auction_products/900000005/options","idempotencyKey":"01a2cb78-f7fc-73ed-a34e-f2e6a3225f9e/12"}'),
('01a2cb78-f808-762b-8ca5-40a8ce4313b0','crawl.run.finished','1','01a2cb78-f7fc-73ed-a34e-f2e6a3225f9e','01a2cb78-f804-7408-a224-1dd3d4d74955','18f64d3e95f095ec8bfd2296ab0dae6a','2b2e1d84e58b995d',1741654800123456,NULL,'{"eventId":"01a2cb78-f808-762b-8ca5-40a8ce4313b0","eventTimestamp":1741654800123,"runId":"01a2cb78-f7fc-73ed-a34e-f2e6a3225f9e","crawlScheduleId":1,"sellerId":1,"status":"SUCCESS","message":null,"full":false,"retryOfTaskId":null,"progress":{"total":4,"succeeded":4,"failed":0,"cancelled":0},"requests":4,"changes":1,"rejected":1,"notFound":0,"createdAt":"2025-03-11T01:00:00.123456Z","finishedAt":"2025-03-11T01:00:00.123456Z"}'),
('01a2cb78-f842-7389-b6d5-be88e689edb5','user.created','01a2cb78-f80f-7b69-9e93-ed9a26493235','01a2cb78-f80f-7b69-9e93-ed9a26493235',NULL,'01a2cb78f80f7b699e93ed9a26493235','9e93ed9a26493235',1741654800123456,NULL,'{"eventId":"01a2cb78-f842-7389-b6d5-be88e689edb5","eventTimestamp":1741654800123,"userId":"01a2cb78-f80f-7b69-9e93-ed9a26493235","email":"seller@example.com","name":"","language":"","role":"CUSTOMER","version":1}'),
('01a2cb78-f844-7235-bef1-b18821d6886f','user.updated','01a2cb78-f80f-7b69-9e93-ed9a26493235','01a2cb78-f80f-7b69-9e93-ed9a26493235',NULL,'01a2cb78f80f7b699e93ed9a26493235','9e93ed9a26493235',1741654800123456,NULL,'{"eventId":"01a2cb78-f844-7235-bef1-b18821d6886f","eventTimestamp":1741654800123,"userId":"01a2cb78-f80f-7b69-9e93-ed9a26493235","email":"seller@example.com","name":"박지우","language":"","role":"OWNER","version":2}'),
('01a2cb78-f875-78b0-8299-659419b0a57c','store.created','01a2cb78-f875-7793-bb54-e86b77f02647','01a2cb78-f875-7793-bb54-e86b77f02647',NULL,'01a2cb78f8757793bb54e86b77f02647','bb54e86b77f02647',1741654800123456,NULL,'{"eventId":"01a2cb78-f875-78b0-8299-659419b0a57c","eventTimestamp":1741654800123,"storeId":"01a2cb78-f875-7793-bb54-e86b77f02647","ownerId":"01a2cb78-f80f-7b69-9e93-ed9a26493235","name":"달빛 찻집","version":1}'),
('01a2cb78-f877-721f-96fe-f2b0d1939c00','product.created','01a2cb78-f876-7e4f-b3a2-6c39098da22a','01a2cb78-f876-7e4f-b3a2-6c39098da22a',NULL,'01a2cb78f8767e4fb3a26c39098da22a','b3a26c39098da22a',1741654800123456,NULL,'{"eventId":"01a2cb78-f877-721f-96fe-f2b0d1939c00","eventTimestamp":1741654800123,"productId":"01a2cb78-f876-7e4f-b3a2-6c39098da22a","storeId":"01a2cb78-f875-7793-bb54-e86b77f02647","name":"보성 녹차","price":18000,"status":"SELLING","version":1,"sku":"001"}'),
('01a2cb78-f8ad-7598-853f-217e383a2e20','user.created','01a2cb78-f877-7e2a-91ef-d1aad5c8f2cf','01a2cb78-f877-7e2a-91ef-d1aad5c8f2cf',NULL,'01a2cb78f8777e2a91efd1aad5c8f2cf','91efd1aad5c8f2cf',1741654800123456,NULL,'{"eventId":"01a2cb78-f8ad-7598-853f-217e383a2e20","eventTimestamp":1741654800123,"userId":"01a2cb78-f877-7e2a-91ef-d1aad5c8f2cf","email":"buyer@example.com","name":"","language":"","role":"CUSTOMER","version":1}'),
('01a2cb78-f8cc-7aef-a0e9-7cb5322b7a29','order.created','01a2cb78-f8cc-79b6-9bb3-516a4c01ee7e','01a2cb78-f8cc-79b6-9bb3-516a4c01ee7e',NULL,'01a2cb78f8cc79b69bb3516a4c01ee7e','9bb3516a4c01ee7e',1741654800123456,NULL,'{"eventId":"01a2cb78-f8cc-7aef-a0e9-7cb5322b7a29","eventTimestamp":1741654800123,"orderId":"01a2cb78-f8cc-79b6-9bb3-516a4c01ee7e","userId":"01a2cb78-f877-7e2a-91ef-d1aad5c8f2cf","storeId":"01a2cb78-f875-7793-bb54-e86b77f02647","items":[{"productId":"01a2cb78-f876-7e4f-b3a2-6c39098da22a","qty":2}]}'),
('01a2cb78-f8cd-7968-a5b1-4ea9a441d8c3','stock.reserved','01a2cb78-f8cc-79b6-9bb3-516a4c01ee7e','01a2cb78-f8cc-79b6-9bb3-516a4c01ee7e','01a2cb78-f8cc-7aef-a0e9-7cb5322b7a29','01a2cb78f8cc79b69bb3516a4c01ee7e','9bb3516a4c01ee7e',1741654800123456,NULL,'{"eventId":"01a2cb78-f8cd-7968-a5b1-4ea9a441d8c3","eventTimestamp":1741654800123,"orderId":"01a2cb78-f8cc-79b6-9bb3-516a4c01ee7e","userId":"01a2cb78-f877-7e2a-91ef-d1aad5c8f2cf","reservedItems":[{"productId":"01a2cb78-f876-7e4f-b3a2-6c39098da22a","qty":2,"name":"보성 녹차","price":18000,"sku":"001"}]}'),
('01a2cb78-f8cd-7dc2-8f4c-9b90437fa659','order.confirmed','01a2cb78-f8cc-79b6-9bb3-516a4c01ee7e','01a2cb78-f8cc-79b6-9bb3-516a4c01ee7e','01a2cb78-f8cd-7968-a5b1-4ea9a441d8c3','01a2cb78f8cc79b69bb3516a4c01ee7e','9bb3516a4c01ee7e',1741654800123456,NULL,'{"eventId":"01a2cb78-f8cd-7dc2-8f4c-9b90437fa659","eventTimestamp":1741654800123,"orderId":"01a2cb78-f8cc-79b6-9bb3-516a4c01ee7e","userId":"01a2cb78-f877-7e2a-91ef-d1aad5c8f2cf","totalAmount":36000,"orderName":"보성 녹차","storeOwnerId":"01a2cb78-f80f-7b69-9e93-ed9a26493235","storeName":"달빛 찻집","orderedAt":"2025-03-11T01:00:00.123456Z"}'),
('01a2cb78-f8ce-7115-a470-65d0ec2ad99c','payment.created','01a2cb78-f8cc-79b6-9bb3-516a4c01ee7e','01a2cb78-f8cc-79b6-9bb3-516a4c01ee7e','01a2cb78-f8cd-7dc2-8f4c-9b90437fa659','01a2cb78f8cc79b69bb3516a4c01ee7e','9bb3516a4c01ee7e',1741654800123456,NULL,'{"eventId":"01a2cb78-f8ce-7115-a470-65d0ec2ad99c","eventTimestamp":1741654800123,"orderId":"01a2cb78-f8cc-79b6-9bb3-516a4c01ee7e","userId":"01a2cb78-f877-7e2a-91ef-d1aad5c8f2cf","paymentId":"01a2cb78-f8cd-7e9c-8ac7-153332f14f73","totalAmount":36000}'),
('01a2cb78-f8d1-70f7-b028-6db70603ef91','order.created','01a2cb78-f8d1-70d1-b942-ae114791ea1d','01a2cb78-f8d1-70d1-b942-ae114791ea1d',NULL,'01a2cb78f8d170d1b942ae114791ea1d','b942ae114791ea1d',1741654800123456,NULL,'{"eventId":"01a2cb78-f8d1-70f7-b028-6db70603ef91","eventTimestamp":1741654800123,"orderId":"01a2cb78-f8d1-70d1-b942-ae114791ea1d","userId":"01a2cb78-f877-7e2a-91ef-d1aad5c8f2cf","storeId":"01a2cb78-f875-7793-bb54-e86b77f02647","items":[{"productId":"01a2cb78-f876-7e4f-b3a2-6c39098da22a","qty":2}]}'),
('01a2cb78-f8d1-76de-9e16-4a031f8d67a3','stock.reserved','01a2cb78-f8d1-70d1-b942-ae114791ea1d','01a2cb78-f8d1-70d1-b942-ae114791ea1d','01a2cb78-f8d1-70f7-b028-6db70603ef91','01a2cb78f8d170d1b942ae114791ea1d','b942ae114791ea1d',1741654800123456,NULL,'{"eventId":"01a2cb78-f8d1-76de-9e16-4a031f8d67a3","eventTimestamp":1741654800123,"orderId":"01a2cb78-f8d1-70d1-b942-ae114791ea1d","userId":"01a2cb78-f877-7e2a-91ef-d1aad5c8f2cf","reservedItems":[{"productId":"01a2cb78-f876-7e4f-b3a2-6c39098da22a","qty":2,"name":"보성 녹차","price":18000,"sku":"001"}]}'),
('01a2cb78-f8d1-7853-95e3-82b715e69f69','order.confirmed','01a2cb78-f8d1-70d1-b942-ae114791ea1d','01a2cb78-f8d1-70d1-b942-ae114791ea1d','01a2cb78-f8d1-76de-9e16-4a031f8d67a3','01a2cb78f8d170d1b942ae114791ea1d','b942ae114791ea1d',1741654800123456,NULL,'{"eventId":"01a2cb78-f8d1-7853-95e3-82b715e69f69","eventTimestamp":1741654800123,"orderId":"01a2cb78-f8d1-70d1-b942-ae114791ea1d","userId":"01a2cb78-f877-7e2a-91ef-d1aad5c8f2cf","totalAmount":36000,"orderName":"보성 녹차","storeOwnerId":"01a2cb78-f80f-7b69-9e93-ed9a26493235","storeName":"달빛 찻집","orderedAt":"2025-03-11T01:00:00.123456Z"}'),
('01a2cb78-f8d1-790e-8355-956c9fbc94dd','payment.created','01a2cb78-f8d1-70d1-b942-ae114791ea1d','01a2cb78-f8d1-70d1-b942-ae114791ea1d','01a2cb78-f8d1-7853-95e3-82b715e69f69','01a2cb78f8d170d1b942ae114791ea1d','b942ae114791ea1d',1741654800123456,NULL,'{"eventId":"01a2cb78-f8d1-790e-8355-956c9fbc94dd","eventTimestamp":1741654800123,"orderId":"01a2cb78-f8d1-70d1-b942-ae114791ea1d","userId":"01a2cb78-f877-7e2a-91ef-d1aad5c8f2cf","paymentId":"01a2cb78-f8d1-78b4-a116-af158e347e8d","totalAmount":36000}'),
('01a2cb78-f948-7e5f-a01b-32bb52d89b2c','payment.check.requested','01a2cb78-f8cc-79b6-9bb3-516a4c01ee7e','01a2cb78-f8cc-79b6-9bb3-516a4c01ee7e',NULL,'01a2cb78f8cc79b69bb3516a4c01ee7e','9bb3516a4c01ee7e',1741654800123456,NULL,'{"eventId":"01a2cb78-f948-7e5f-a01b-32bb52d89b2c","eventTimestamp":1741654800123,"orderId":"01a2cb78-f8cc-79b6-9bb3-516a4c01ee7e","userId":"01a2cb78-f877-7e2a-91ef-d1aad5c8f2cf","paymentId":"01a2cb78-f8cd-7e9c-8ac7-153332f14f73"}'),
('01a2cb78-f94d-7f28-b016-d92415335253','payment.completed','01a2cb78-f8cc-79b6-9bb3-516a4c01ee7e','01a2cb78-f8cc-79b6-9bb3-516a4c01ee7e','01a2cb78-f948-7e5f-a01b-32bb52d89b2c','01a2cb78f8cc79b69bb3516a4c01ee7e','9bb3516a4c01ee7e',1741654800123456,NULL,'{"eventId":"01a2cb78-f94d-7f28-b016-d92415335253","eventTimestamp":1741654800123,"orderId":"01a2cb78-f8cc-79b6-9bb3-516a4c01ee7e","userId":"01a2cb78-f877-7e2a-91ef-d1aad5c8f2cf","paymentId":"01a2cb78-f8cd-7e9c-8ac7-153332f14f73","totalAmount":36000,"pgApprovalNumber":"tbox_5LXM7QZTDFPP2DN2DP4TZ42M3F"}'),
('01a2cb78-f94e-7de8-b985-5a4eb6115cba','order.stock.confirmed','01a2cb78-f8cc-79b6-9bb3-516a4c01ee7e','01a2cb78-f8cc-79b6-9bb3-516a4c01ee7e','01a2cb78-f94d-7f28-b016-d92415335253','01a2cb78f8cc79b69bb3516a4c01ee7e','9bb3516a4c01ee7e',1741654800123456,NULL,'{"eventId":"01a2cb78-f94e-7de8-b985-5a4eb6115cba","eventTimestamp":1741654800123,"orderId":"01a2cb78-f8cc-79b6-9bb3-516a4c01ee7e","userId":"01a2cb78-f877-7e2a-91ef-d1aad5c8f2cf","paymentId":"01a2cb78-f8cd-7e9c-8ac7-153332f14f73","confirmedItems":[{"productId":"01a2cb78-f876-7e4f-b3a2-6c39098da22a","qty":2,"name":"보성 녹차","price":18000,"sku":"001"}]}'),
('01a2cb78-f955-7b47-ba54-238c7cfe0236','payment.check.requested','01a2cb78-f8d1-70d1-b942-ae114791ea1d','01a2cb78-f8d1-70d1-b942-ae114791ea1d',NULL,'01a2cb78f8d170d1b942ae114791ea1d','b942ae114791ea1d',1741654800123456,NULL,'{"eventId":"01a2cb78-f955-7b47-ba54-238c7cfe0236","eventTimestamp":1741654800123,"orderId":"01a2cb78-f8d1-70d1-b942-ae114791ea1d","userId":"01a2cb78-f877-7e2a-91ef-d1aad5c8f2cf","paymentId":"01a2cb78-f8d1-78b4-a116-af158e347e8d"}'),
('01a2cb78-f956-7d87-b717-fc76156393a3','payment.completed','01a2cb78-f8d1-70d1-b942-ae114791ea1d','01a2cb78-f8d1-70d1-b942-ae114791ea1d','01a2cb78-f955-7b47-ba54-238c7cfe0236','01a2cb78f8d170d1b942ae114791ea1d','b942ae114791ea1d',1741654800123456,NULL,'{"eventId":"01a2cb78-f956-7d87-b717-fc76156393a3","eventTimestamp":1741654800123,"orderId":"01a2cb78-f8d1-70d1-b942-ae114791ea1d","userId":"01a2cb78-f877-7e2a-91ef-d1aad5c8f2cf","paymentId":"01a2cb78-f8d1-78b4-a116-af158e347e8d","totalAmount":36000,"pgApprovalNumber":"tbox_3MNQ4VAKXTM7ZX6JC5H4PEHTMP"}'),
('01a2cb78-f957-735b-a4f9-f27d5ba169fa','order.stock.confirmed','01a2cb78-f8d1-70d1-b942-ae114791ea1d','01a2cb78-f8d1-70d1-b942-ae114791ea1d','01a2cb78-f956-7d87-b717-fc76156393a3','01a2cb78f8d170d1b942ae114791ea1d','b942ae114791ea1d',1741654800123456,NULL,'{"eventId":"01a2cb78-f957-735b-a4f9-f27d5ba169fa","eventTimestamp":1741654800123,"orderId":"01a2cb78-f8d1-70d1-b942-ae114791ea1d","userId":"01a2cb78-f877-7e2a-91ef-d1aad5c8f2cf","paymentId":"01a2cb78-f8d1-78b4-a116-af158e347e8d","confirmedItems":[{"productId":"01a2cb78-f876-7e4f-b3a2-6c39098da22a","qty":2,"name":"보성 녹차","price":18000,"sku":"001"}]}'),
('01a2cb78-f9c4-7952-9fd1-7a79c4024e25','order.cancelled','01a2cb78-f8d1-70d1-b942-ae114791ea1d','01a2cb78-f8d1-70d1-b942-ae114791ea1d',NULL,'01a2cb78f8d170d1b942ae114791ea1d','b942ae114791ea1d',1741654800123456,NULL,'{"eventId":"01a2cb78-f9c4-7952-9fd1-7a79c4024e25","eventTimestamp":1741654800123,"orderId":"01a2cb78-f8d1-70d1-b942-ae114791ea1d","userId":"01a2cb78-f877-7e2a-91ef-d1aad5c8f2cf","items":[{"productId":"01a2cb78-f876-7e4f-b3a2-6c39098da22a","qty":2}],"reason":"REQUESTED","storeName":"달빛 찻집"}'),
('01a2cb78-f9c5-767e-bb28-f90e4fff5ea9','payment.check.requested','01a2cb78-f8d1-70d1-b942-ae114791ea1d','01a2cb78-f8d1-70d1-b942-ae114791ea1d','01a2cb78-f9c4-7952-9fd1-7a79c4024e25','01a2cb78f8d170d1b942ae114791ea1d','b942ae114791ea1d',1741654800123456,NULL,'{"eventId":"01a2cb78-f9c5-767e-bb28-f90e4fff5ea9","eventTimestamp":1741654800123,"orderId":"01a2cb78-f8d1-70d1-b942-ae114791ea1d","userId":"01a2cb78-f877-7e2a-91ef-d1aad5c8f2cf","paymentId":"01a2cb78-f8d1-78b4-a116-af158e347e8d"}'),
('01a2cb78-f9c5-7703-916e-bb061b750675','payment.balance.changed','01a2cb78-f8d1-70d1-b942-ae114791ea1d','01a2cb78-f8d1-70d1-b942-ae114791ea1d','01a2cb78-f9c4-7952-9fd1-7a79c4024e25','01a2cb78f8d170d1b942ae114791ea1d','b942ae114791ea1d',1741654800123456,NULL,'{"eventId":"01a2cb78-f9c5-7703-916e-bb061b750675","eventTimestamp":1741654800123,"orderId":"01a2cb78-f8d1-70d1-b942-ae114791ea1d","userId":"01a2cb78-f877-7e2a-91ef-d1aad5c8f2cf","paymentId":"01a2cb78-f8d1-78b4-a116-af158e347e8d","totalAmount":36000,"chargedAmount":36000,"refundedAmount":0}'),
('01a2cb78-f9cb-70b7-9bd1-8147ae9edf2f','payment.balance.changed','01a2cb78-f8d1-70d1-b942-ae114791ea1d','01a2cb78-f8d1-70d1-b942-ae114791ea1d','01a2cb78-f9c5-767e-bb28-f90e4fff5ea9','01a2cb78f8d170d1b942ae114791ea1d','b942ae114791ea1d',1741654800123456,NULL,'{"eventId":"01a2cb78-f9cb-70b7-9bd1-8147ae9edf2f","eventTimestamp":1741654800123,"orderId":"01a2cb78-f8d1-70d1-b942-ae114791ea1d","userId":"01a2cb78-f877-7e2a-91ef-d1aad5c8f2cf","paymentId":"01a2cb78-f8d1-78b4-a116-af158e347e8d","totalAmount":36000,"chargedAmount":36000,"refundedAmount":36000}'),
('01a2cb78-f9cb-73c3-a44b-835b71592f63','payment.cancelled','01a2cb78-f8d1-70d1-b942-ae114791ea1d','01a2cb78-f8d1-70d1-b942-ae114791ea1d','01a2cb78-f9c5-767e-bb28-f90e4fff5ea9','01a2cb78f8d170d1b942ae114791ea1d','b942ae114791ea1d',1741654800123456,NULL,'{"eventId":"01a2cb78-f9cb-73c3-a44b-835b71592f63","eventTimestamp":1741654800123,"orderId":"01a2cb78-f8d1-70d1-b942-ae114791ea1d","userId":"01a2cb78-f877-7e2a-91ef-d1aad5c8f2cf","paymentId":"01a2cb78-f8d1-78b4-a116-af158e347e8d","totalAmount":36000,"reason":"REQUESTED","refunded":true,"refundedNow":36000}'),
('01a2cb78-f9ce-70aa-ac07-2ff40f3f1bf3','cron.crawl-sweep','crawl-sweep',NULL,NULL,NULL,NULL,1741741200123456,NULL,'{"eventId":"01a2cb78-f9ce-70aa-ac07-2ff40f3f1bf3","eventTimestamp":1741741200123,"schedule":"crawl-sweep","argument":"","slotTime":"2025-03-12T01:00:00Z"}'),
('01a2cb78-f9ce-7612-b1eb-e686ca140e8f','cron.order-follow-up','order-follow-up',NULL,NULL,NULL,NULL,1741741200123456,NULL,'{"eventId":"01a2cb78-f9ce-7612-b1eb-e686ca140e8f","eventTimestamp":1741741200123,"schedule":"order-follow-up","argument":"","slotTime":"2025-03-12T00:07:00Z"}'),
('01a2cb78-f9ce-7c4e-804d-e18e49a157fb','cron.crawl-prune','crawl-prune',NULL,NULL,NULL,NULL,1741741200123456,NULL,'{"eventId":"01a2cb78-f9ce-7c4e-804d-e18e49a157fb","eventTimestamp":1741741200123,"schedule":"crawl-prune","argument":"","slotTime":"2025-03-12T01:00:00Z"}'),
('01a2cb78-f9cf-7eed-a3f7-31b9ed21e29a','cron.news-collect','news-collect',NULL,NULL,NULL,NULL,1741741200123456,NULL,'{"eventId":"01a2cb78-f9cf-7eed-a3f7-31b9ed21e29a","eventTimestamp":1741741200123,"schedule":"news-collect","argument":"","slotTime":"2025-03-12T01:00:00Z"}'),
('01a2cb78-f9d0-734f-b63f-f68cef549a87','cron.news-prune','news-prune',NULL,NULL,NULL,NULL,1741741200123456,NULL,'{"eventId":"01a2cb78-f9d0-734f-b63f-f68cef549a87","eventTimestamp":1741741200123,"schedule":"news-prune","argument":"","slotTime":"2025-03-12T01:00:00Z"}'),
('01a2cb78-f9d0-779f-b68f-9aea9095d044','cron.notification-prune','notification-prune',NULL,NULL,NULL,NULL,1741741200123456,NULL,'{"eventId":"01a2cb78-f9d0-779f-b68f-9aea9095d044","eventTimestamp":1741741200123,"schedule":"notification-prune","argument":"","slotTime":"2025-03-12T01:00:00Z"}'),
('01a2cb78-f9d0-79ee-ace5-c7daa39018a9','cron.order-expiry','order-expiry',NULL,NULL,NULL,NULL,1741741200123456,NULL,'{"eventId":"01a2cb78-f9d0-79ee-ace5-c7daa39018a9","eventTimestamp":1741741200123,"schedule":"order-expiry","argument":"","slotTime":"2025-03-12T01:00:00Z"}'),
('01a2cb78-f9d1-7699-b89b-ddf3c2d82612','cron.prune','prune',NULL,NULL,NULL,NULL,1741741200123456,NULL,'{"eventId":"01a2cb78-f9d1-7699-b89b-ddf3c2d82612","eventTimestamp":1741741200123,"schedule":"prune","argument":"","slotTime":"2025-03-12T01:00:00Z"}'),
('01a2cb78-f9d1-7782-a392-fe4f8df779a0','news.sweep.requested','news','01a2cb78-f9d1-7707-a7fc-806bcdf2edc3','01a2cb78-f9cf-7eed-a3f7-31b9ed21e29a','01a2cb78f9cf7eeda3f731b9ed21e29a','a3f731b9ed21e29a',1741741200123456,NULL,'{"eventId":"01a2cb78-f9d1-7782-a392-fe4f8df779a0","eventTimestamp":1741741200123,"runId":"01a2cb78-f9d1-7707-a7fc-806bcdf2edc3","startDate":"2025-03-05"}'),
('01a2cb78-f9d1-7808-85d9-bc7b155ca606','news.texts-sweep.requested','news-texts','01a2cb78-f9d1-77d3-8fbf-485a55203035','01a2cb78-f9cf-7eed-a3f7-31b9ed21e29a','01a2cb78f9cf7eeda3f731b9ed21e29a','a3f731b9ed21e29a',1741741200123456,NULL,'{"eventId":"01a2cb78-f9d1-7808-85d9-bc7b155ca606","eventTimestamp":1741741200123,"runId":"01a2cb78-f9d1-77d3-8fbf-485a55203035","startDate":"2025-03-02"}'),
('01a2cb78-f9d2-717e-8407-422471127127','cron.user-prune','user-prune',NULL,NULL,NULL,NULL,1741741200123456,NULL,'{"eventId":"01a2cb78-f9d2-717e-8407-422471127127","eventTimestamp":1741741200123,"schedule":"user-prune","argument":"","slotTime":"2025-03-12T01:00:00Z"}'),
('01a2cb78-f9d4-7321-80fa-5bc24aaf9713','cron.payment-reconcile','payment-reconcile',NULL,NULL,NULL,NULL,1741741200123456,NULL,'{"eventId":"01a2cb78-f9d4-7321-80fa-5bc24aaf9713","eventTimestamp":1741741200123,"schedule":"payment-reconcile","argument":"","slotTime":"2025-03-12T00:17:00Z"}'),
('01a2cb78-f9d5-7068-91d3-f4bd237d55d8','cron.dead-letter-replay','dead-letter-replay',NULL,NULL,NULL,NULL,1741741200123456,NULL,'{"eventId":"01a2cb78-f9d5-7068-91d3-f4bd237d55d8","eventTimestamp":1741741200123,"schedule":"dead-letter-replay","argument":"","slotTime":"2025-03-12T01:00:00Z"}'),
('01a2cb78-f9d5-782f-ad03-614a1d7fec82','cron.daily-statistics','daily-statistics',NULL,NULL,NULL,NULL,1741741200123456,NULL,'{"eventId":"01a2cb78-f9d5-782f-ad03-614a1d7fec82","eventTimestamp":1741741200123,"schedule":"daily-statistics","argument":"","slotTime":"2025-03-11T15:00:00Z"}'),
('01a2cb78-f9d5-7b29-ba97-098e5da27eb2','cron.stock-sync','stock-sync',NULL,NULL,NULL,NULL,1741741200123456,NULL,'{"eventId":"01a2cb78-f9d5-7b29-ba97-098e5da27eb2","eventTimestamp":1741741200123,"schedule":"stock-sync","argument":"","slotTime":"2025-03-11T17:00:00Z"}'),
('01a2cb78-f9d6-77ab-bdda-9567648bb9ef','cron.store-purge','store-purge',NULL,NULL,NULL,NULL,1741741200123456,NULL,'{"eventId":"01a2cb78-f9d6-77ab-bdda-9567648bb9ef","eventTimestamp":1741741200123,"schedule":"store-purge","argument":"","slotTime":"2025-03-11T18:00:00Z"}'),
('01a2cb78-f9d7-71c4-87c0-0926255a92a0','analytics.daily.statistics','2025-03-11','2025-03-11','01a2cb78-f9d5-782f-ad03-614a1d7fec82','01a2cb78f9d5782fad03614a1d7fec82','ad03614a1d7fec82',1741741200123456,NULL,'{"eventId":"01a2cb78-f9d7-71c4-87c0-0926255a92a0","eventTimestamp":1741741200123,"date":"2025-03-11","totalOrders":1,"totalSales":36000,"avgOrder":36000,"topProducts":[{"productId":"01a2cb78-f876-7e4f-b3a2-6c39098da22a","name":"보성 녹차","qty":2,"sales":36000}],"revision":1}'),
('01a2cb78-f9d7-75a8-aea7-5e75ced3899b','stock.sync.finished','01a2cb78-f9d7-73f5-960a-43d780c2f1ad','01a2cb78-f9d7-73f5-960a-43d780c2f1ad','01a2cb78-f9d5-7b29-ba97-098e5da27eb2','01a2cb78f9d57b29ba97098e5da27eb2','ba97098e5da27eb2',1741741200123456,NULL,'{"eventId":"01a2cb78-f9d7-75a8-aea7-5e75ced3899b","eventTimestamp":1741741200123,"runId":"01a2cb78-f9d7-73f5-960a-43d780c2f1ad","mismatches":0,"ledgerMismatches":0}'),
('01a2cb78-f9d7-763c-af16-bea7c5d67f77','cron.order-prune','order-prune',NULL,NULL,NULL,NULL,1741741200123456,NULL,'{"eventId":"01a2cb78-f9d7-763c-af16-bea7c5d67f77","eventTimestamp":1741741200123,"schedule":"order-prune","argument":"","slotTime":"2025-03-11T18:30:00Z"}'),
('01a2cb78-f9d8-7b25-874d-423be7c45605','payment.reconciled','reconciliation','reconciliation','01a2cb78-f9d4-7321-80fa-5bc24aaf9713','01a2cb78f9d4732180fa5bc24aaf9713','80fa5bc24aaf9713',1741741200123456,NULL,'{"eventId":"01a2cb78-f9d8-7b25-874d-423be7c45605","eventTimestamp":1741741200123,"comparedAt":"2025-03-12T01:00:00.123456Z"}'),
('01a2cb78-f9d8-7d7c-8a44-e248ee08f47a','cron.audit','audit',NULL,NULL,NULL,NULL,1741741200123456,NULL,'{"eventId":"01a2cb78-f9d8-7d7c-8a44-e248ee08f47a","eventTimestamp":1741741200123,"schedule":"audit","argument":"","slotTime":"2025-03-11T20:00:00Z"}'),
('01a2cb78-f9d9-73fa-ad1a-1f164192ae8a','cron.news-watch-digest','news-watch-digest-1',NULL,NULL,NULL,NULL,1741741200123456,NULL,'{"eventId":"01a2cb78-f9d9-73fa-ad1a-1f164192ae8a","eventTimestamp":1741741200123,"schedule":"news-watch-digest-1","argument":"1","slotTime":"2025-03-12T00:00:00Z"}'),
('01a2cb78-fa38-74fa-b3c1-727055010170','user.created','01a2cb78-fa0a-7671-8215-99e78fa4c0ed','01a2cb78-fa0a-7671-8215-99e78fa4c0ed',NULL,'01a2cb78fa0a7671821599e78fa4c0ed','821599e78fa4c0ed',1741741200123456,NULL,'{"eventId":"01a2cb78-fa38-74fa-b3c1-727055010170","eventTimestamp":1741741200123,"userId":"01a2cb78-fa0a-7671-8215-99e78fa4c0ed","email":"knitter@example.com","name":"","language":"","role":"CUSTOMER","version":1}'),
('01a2cb78-fa58-754e-bbf1-48c3794d0b49','store.application.changed','01a2cb78-fa0a-7671-8215-99e78fa4c0ed','01a2cb78-fa0a-7671-8215-99e78fa4c0ed',NULL,'01a2cb78fa0a7671821599e78fa4c0ed','821599e78fa4c0ed',1741741200123456,NULL,'{"eventId":"01a2cb78-fa58-754e-bbf1-48c3794d0b49","eventTimestamp":1741741200123,"applicationId":"01a2cb78-fa58-7231-83ff-94fac3fbce57","userId":"01a2cb78-fa0a-7671-8215-99e78fa4c0ed","storeName":"솔바람 공방","status":"PENDING"}'),
('01a2cb78-fa59-71af-9c06-118299c794cd','store.created','01a2cb78-fa59-7133-ae03-1b9ddac18a66','01a2cb78-fa59-7133-ae03-1b9ddac18a66',NULL,'01a2cb78fa597133ae031b9ddac18a66','ae031b9ddac18a66',1741741200123456,NULL,'{"eventId":"01a2cb78-fa59-71af-9c06-118299c794cd","eventTimestamp":1741741200123,"storeId":"01a2cb78-fa59-7133-ae03-1b9ddac18a66","ownerId":"01a2cb78-fa0a-7671-8215-99e78fa4c0ed","name":"솔바람 공방","version":1,"shipping":{"fee":3000,"remoteFee":4000,"returnFee":2500},"commissionPercent":3.3}'),
('01a2cb78-fa59-722d-96f9-c2cefce78077','store.application.changed','01a2cb78-fa0a-7671-8215-99e78fa4c0ed','01a2cb78-fa0a-7671-8215-99e78fa4c0ed',NULL,'01a2cb78fa0a7671821599e78fa4c0ed','821599e78fa4c0ed',1741741200123456,NULL,'{"eventId":"01a2cb78-fa59-722d-96f9-c2cefce78077","eventTimestamp":1741741200123,"applicationId":"01a2cb78-fa58-7231-83ff-94fac3fbce57","userId":"01a2cb78-fa0a-7671-8215-99e78fa4c0ed","storeName":"솔바람 공방","status":"APPROVED"}'),
('01a2cb78-fa59-7ed0-b256-c078d915f950','user.updated','01a2cb78-fa0a-7671-8215-99e78fa4c0ed','01a2cb78-fa0a-7671-8215-99e78fa4c0ed','01a2cb78-fa59-722d-96f9-c2cefce78077','01a2cb78fa0a7671821599e78fa4c0ed','821599e78fa4c0ed',1741741200123456,NULL,'{"eventId":"01a2cb78-fa59-7ed0-b256-c078d915f950","eventTimestamp":1741741200123,"userId":"01a2cb78-fa0a-7671-8215-99e78fa4c0ed","email":"knitter@example.com","name":"","language":"","role":"OWNER","version":2}'),
('01a2cb78-fa73-77e9-885f-2c936b2d0bf4','product.created','01a2cb78-fa73-73f3-bed0-6be53509638b','01a2cb78-fa73-73f3-bed0-6be53509638b',NULL,'01a2cb78fa7373f3bed06be53509638b','bed06be53509638b',1741741200123456,NULL,'{"eventId":"01a2cb78-fa73-77e9-885f-2c936b2d0bf4","eventTimestamp":1741741200123,"productId":"01a2cb78-fa73-73f3-bed0-6be53509638b","storeId":"01a2cb78-fa59-7133-ae03-1b9ddac18a66","name":"울 니트","price":12000,"status":"SELLING","version":1}'),
('01a2cb78-fa76-7a87-9d7e-25a45f175f24','order.created','01a2cb78-fa76-7a50-88fa-539f7cb85561','01a2cb78-fa76-7a50-88fa-539f7cb85561',NULL,'01a2cb78fa767a5088fa539f7cb85561','88fa539f7cb85561',1741741200123456,NULL,'{"eventId":"01a2cb78-fa76-7a87-9d7e-25a45f175f24","eventTimestamp":1741741200123,"orderId":"01a2cb78-fa76-7a50-88fa-539f7cb85561","userId":"01a2cb78-f877-7e2a-91ef-d1aad5c8f2cf","storeId":"01a2cb78-fa59-7133-ae03-1b9ddac18a66","items":[{"productId":"01a2cb78-fa73-73f3-bed0-6be53509638b","qty":3}]}'),
('01a2cb78-fa77-76a9-b2cf-eee37145b0d9','stock.reserved','01a2cb78-fa76-7a50-88fa-539f7cb85561','01a2cb78-fa76-7a50-88fa-539f7cb85561','01a2cb78-fa76-7a87-9d7e-25a45f175f24','01a2cb78fa767a5088fa539f7cb85561','88fa539f7cb85561',1741741200123456,NULL,'{"eventId":"01a2cb78-fa77-76a9-b2cf-eee37145b0d9","eventTimestamp":1741741200123,"orderId":"01a2cb78-fa76-7a50-88fa-539f7cb85561","userId":"01a2cb78-f877-7e2a-91ef-d1aad5c8f2cf","reservedItems":[{"productId":"01a2cb78-fa73-73f3-bed0-6be53509638b","qty":3,"name":"울 니트","price":12000,"variant":"사이즈: M"}]}'),
('01a2cb78-fa77-7855-bdb8-97605e3c845b','order.confirmed','01a2cb78-fa76-7a50-88fa-539f7cb85561','01a2cb78-fa76-7a50-88fa-539f7cb85561','01a2cb78-fa77-76a9-b2cf-eee37145b0d9','01a2cb78fa767a5088fa539f7cb85561','88fa539f7cb85561',1741741200123456,NULL,'{"eventId":"01a2cb78-fa77-7855-bdb8-97605e3c845b","eventTimestamp":1741741200123,"orderId":"01a2cb78-fa76-7a50-88fa-539f7cb85561","userId":"01a2cb78-f877-7e2a-91ef-d1aad5c8f2cf","totalAmount":43000,"orderName":"울 니트","storeOwnerId":"01a2cb78-fa0a-7671-8215-99e78fa4c0ed","storeName":"솔바람 공방","orderedAt":"2025-03-12T01:00:00.123456Z"}'),
('01a2cb78-fa77-7957-a065-531d119bbae3','payment.created','01a2cb78-fa76-7a50-88fa-539f7cb85561','01a2cb78-fa76-7a50-88fa-539f7cb85561','01a2cb78-fa77-7855-bdb8-97605e3c845b','01a2cb78fa767a5088fa539f7cb85561','88fa539f7cb85561',1741741200123456,NULL,'{"eventId":"01a2cb78-fa77-7957-a065-531d119bbae3","eventTimestamp":1741741200123,"orderId":"01a2cb78-fa76-7a50-88fa-539f7cb85561","userId":"01a2cb78-f877-7e2a-91ef-d1aad5c8f2cf","paymentId":"01a2cb78-fa77-78bd-806f-62b6e380be9b","totalAmount":43000}'),
('01a2cb78-fa79-7047-a75c-05213aed8a8a','payment.check.requested','01a2cb78-fa76-7a50-88fa-539f7cb85561','01a2cb78-fa76-7a50-88fa-539f7cb85561',NULL,'01a2cb78fa767a5088fa539f7cb85561','88fa539f7cb85561',1741741200123456,NULL,'{"eventId":"01a2cb78-fa79-7047-a75c-05213aed8a8a","eventTimestamp":1741741200123,"orderId":"01a2cb78-fa76-7a50-88fa-539f7cb85561","userId":"01a2cb78-f877-7e2a-91ef-d1aad5c8f2cf","paymentId":"01a2cb78-fa77-78bd-806f-62b6e380be9b"}'),
('01a2cb78-fa7a-70d7-8df5-f140cf83834d','payment.completed','01a2cb78-fa76-7a50-88fa-539f7cb85561','01a2cb78-fa76-7a50-88fa-539f7cb85561','01a2cb78-fa79-7047-a75c-05213aed8a8a','01a2cb78fa767a5088fa539f7cb85561','88fa539f7cb85561',1741741200123456,NULL,'{"eventId":"01a2cb78-fa7a-70d7-8df5-f140cf83834d","eventTimestamp":1741741200123,"orderId":"01a2cb78-fa76-7a50-88fa-539f7cb85561","userId":"01a2cb78-f877-7e2a-91ef-d1aad5c8f2cf","paymentId":"01a2cb78-fa77-78bd-806f-62b6e380be9b","totalAmount":43000,"pgApprovalNumber":"tbox_4IZXNMJ2CGC64EPNO4MAJBKXUQ"}'),
('01a2cb78-fa7a-7747-8ddd-a5a980899dc9','order.fulfilment.changed','01a2cb78-fa76-7a50-88fa-539f7cb85561','01a2cb78-fa76-7a50-88fa-539f7cb85561','01a2cb78-fa7a-70d7-8df5-f140cf83834d','01a2cb78fa767a5088fa539f7cb85561','88fa539f7cb85561',1741741200123456,NULL,'{"eventId":"01a2cb78-fa7a-7747-8ddd-a5a980899dc9","eventTimestamp":1741741200123,"orderId":"01a2cb78-fa76-7a50-88fa-539f7cb85561","userId":"01a2cb78-f877-7e2a-91ef-d1aad5c8f2cf","storeId":"01a2cb78-fa59-7133-ae03-1b9ddac18a66","storeOwnerId":"01a2cb78-fa0a-7671-8215-99e78fa4c0ed","storeName":"솔바람 공방","fulfilment":"UNSHIPPED","totalAmount":43000,"step":4}'),
('01a2cb78-fa7a-7764-b8a3-ac097eca25b6','order.stock.confirmed','01a2cb78-fa76-7a50-88fa-539f7cb85561','01a2cb78-fa76-7a50-88fa-539f7cb85561','01a2cb78-fa7a-70d7-8df5-f140cf83834d','01a2cb78fa767a5088fa539f7cb85561','88fa539f7cb85561',1741741200123456,NULL,'{"eventId":"01a2cb78-fa7a-7764-b8a3-ac097eca25b6","eventTimestamp":1741741200123,"orderId":"01a2cb78-fa76-7a50-88fa-539f7cb85561","userId":"01a2cb78-f877-7e2a-91ef-d1aad5c8f2cf","paymentId":"01a2cb78-fa77-78bd-806f-62b6e380be9b","confirmedItems":[{"productId":"01a2cb78-fa73-73f3-bed0-6be53509638b","qty":3,"name":"울 니트","price":12000,"variant":"사이즈: M"}]}'),
('01a2cb78-fa7d-7a4a-b2ba-25033ccbda64','order.created','01a2cb78-fa7d-7a13-b012-dbe6b0c7b8db','01a2cb78-fa7d-7a13-b012-dbe6b0c7b8db',NULL,'01a2cb78fa7d7a13b012dbe6b0c7b8db','b012dbe6b0c7b8db',1741741200123456,NULL,'{"eventId":"01a2cb78-fa7d-7a4a-b2ba-25033ccbda64","eventTimestamp":1741741200123,"orderId":"01a2cb78-fa7d-7a13-b012-dbe6b0c7b8db","userId":"01a2cb78-f877-7e2a-91ef-d1aad5c8f2cf","storeId":"01a2cb78-fa59-7133-ae03-1b9ddac18a66","items":[{"productId":"01a2cb78-fa73-73f3-bed0-6be53509638b","qty":3}]}'),
('01a2cb78-fa7e-73d2-b5fe-b0dee60890aa','stock.reserved','01a2cb78-fa7d-7a13-b012-dbe6b0c7b8db','01a2cb78-fa7d-7a13-b012-dbe6b0c7b8db','01a2cb78-fa7d-7a4a-b2ba-25033ccbda64','01a2cb78fa7d7a13b012dbe6b0c7b8db','b012dbe6b0c7b8db',1741741200123456,NULL,'{"eventId":"01a2cb78-fa7e-73d2-b5fe-b0dee60890aa","eventTimestamp":1741741200123,"orderId":"01a2cb78-fa7d-7a13-b012-dbe6b0c7b8db","userId":"01a2cb78-f877-7e2a-91ef-d1aad5c8f2cf","reservedItems":[{"productId":"01a2cb78-fa73-73f3-bed0-6be53509638b","qty":3,"name":"울 니트","price":12000,"variant":"사이즈: M"}]}'),
('01a2cb78-fa7e-75e1-83e3-abe5002bbbe5','order.confirmed','01a2cb78-fa7d-7a13-b012-dbe6b0c7b8db','01a2cb78-fa7d-7a13-b012-dbe6b0c7b8db','01a2cb78-fa7e-73d2-b5fe-b0dee60890aa','01a2cb78fa7d7a13b012dbe6b0c7b8db','b012dbe6b0c7b8db',1741741200123456,NULL,'{"eventId":"01a2cb78-fa7e-75e1-83e3-abe5002bbbe5","eventTimestamp":1741741200123,"orderId":"01a2cb78-fa7d-7a13-b012-dbe6b0c7b8db","userId":"01a2cb78-f877-7e2a-91ef-d1aad5c8f2cf","totalAmount":43000,"orderName":"울 니트","storeOwnerId":"01a2cb78-fa0a-7671-8215-99e78fa4c0ed","storeName":"솔바람 공방","orderedAt":"2025-03-12T01:00:00.123456Z"}'),
('01a2cb78-fa7e-767e-bc8b-e28058035d2a','payment.created','01a2cb78-fa7d-7a13-b012-dbe6b0c7b8db','01a2cb78-fa7d-7a13-b012-dbe6b0c7b8db','01a2cb78-fa7e-75e1-83e3-abe5002bbbe5','01a2cb78fa7d7a13b012dbe6b0c7b8db','b012dbe6b0c7b8db',1741741200123456,NULL,'{"eventId":"01a2cb78-fa7e-767e-bc8b-e28058035d2a","eventTimestamp":1741741200123,"orderId":"01a2cb78-fa7d-7a13-b012-dbe6b0c7b8db","userId":"01a2cb78-f877-7e2a-91ef-d1aad5c8f2cf","paymentId":"01a2cb78-fa7e-7629-81ae-98059623c5fc","totalAmount":43000}'),
('01a2cb78-faed-714f-8500-2be99a8d4a7e','payment.check.requested','01a2cb78-fa7d-7a13-b012-dbe6b0c7b8db','01a2cb78-fa7d-7a13-b012-dbe6b0c7b8db',NULL,'01a2cb78fa7d7a13b012dbe6b0c7b8db','b012dbe6b0c7b8db',1741741200123456,NULL,'{"eventId":"01a2cb78-faed-714f-8500-2be99a8d4a7e","eventTimestamp":1741741200123,"orderId":"01a2cb78-fa7d-7a13-b012-dbe6b0c7b8db","userId":"01a2cb78-f877-7e2a-91ef-d1aad5c8f2cf","paymentId":"01a2cb78-fa7e-7629-81ae-98059623c5fc"}'),
('01a2cb78-faee-7849-af22-cc5b535c9f0f','payment.completed','01a2cb78-fa7d-7a13-b012-dbe6b0c7b8db','01a2cb78-fa7d-7a13-b012-dbe6b0c7b8db','01a2cb78-faed-714f-8500-2be99a8d4a7e','01a2cb78fa7d7a13b012dbe6b0c7b8db','b012dbe6b0c7b8db',1741741200123456,NULL,'{"eventId":"01a2cb78-faee-7849-af22-cc5b535c9f0f","eventTimestamp":1741741200123,"orderId":"01a2cb78-fa7d-7a13-b012-dbe6b0c7b8db","userId":"01a2cb78-f877-7e2a-91ef-d1aad5c8f2cf","paymentId":"01a2cb78-fa7e-7629-81ae-98059623c5fc","totalAmount":43000,"pgApprovalNumber":"tbox_S6W44S6UAKORSYNYLKCRMNEA4O"}'),
('01a2cb78-faef-7bda-b86d-30304ea2e7a7','order.fulfilment.changed','01a2cb78-fa7d-7a13-b012-dbe6b0c7b8db','01a2cb78-fa7d-7a13-b012-dbe6b0c7b8db','01a2cb78-faee-7849-af22-cc5b535c9f0f','01a2cb78fa7d7a13b012dbe6b0c7b8db','b012dbe6b0c7b8db',1741741200123456,NULL,'{"eventId":"01a2cb78-faef-7bda-b86d-30304ea2e7a7","eventTimestamp":1741741200123,"orderId":"01a2cb78-fa7d-7a13-b012-dbe6b0c7b8db","userId":"01a2cb78-f877-7e2a-91ef-d1aad5c8f2cf","storeId":"01a2cb78-fa59-7133-ae03-1b9ddac18a66","storeOwnerId":"01a2cb78-fa0a-7671-8215-99e78fa4c0ed","storeName":"솔바람 공방","fulfilment":"UNSHIPPED","totalAmount":43000,"step":4}'),
('01a2cb78-faef-7c01-ae24-022814f50040','order.stock.confirmed','01a2cb78-fa7d-7a13-b012-dbe6b0c7b8db','01a2cb78-fa7d-7a13-b012-dbe6b0c7b8db','01a2cb78-faee-7849-af22-cc5b535c9f0f','01a2cb78fa7d7a13b012dbe6b0c7b8db','b012dbe6b0c7b8db',1741741200123456,NULL,'{"eventId":"01a2cb78-faef-7c01-ae24-022814f50040","eventTimestamp":1741741200123,"orderId":"01a2cb78-fa7d-7a13-b012-dbe6b0c7b8db","userId":"01a2cb78-f877-7e2a-91ef-d1aad5c8f2cf","paymentId":"01a2cb78-fa7e-7629-81ae-98059623c5fc","confirmedItems":[{"productId":"01a2cb78-fa73-73f3-bed0-6be53509638b","qty":3,"name":"울 니트","price":12000,"variant":"사이즈: M"}]}'),
('01a2cb78-faf2-7437-867f-94676f59fb4a','order.created','01a2cb78-faf2-73fc-8be8-0f9f99651855','01a2cb78-faf2-73fc-8be8-0f9f99651855',NULL,'01a2cb78faf273fc8be80f9f99651855','8be80f9f99651855',1741741200123456,NULL,'{"eventId":"01a2cb78-faf2-7437-867f-94676f59fb4a","eventTimestamp":1741741200123,"orderId":"01a2cb78-faf2-73fc-8be8-0f9f99651855","userId":"01a2cb78-f877-7e2a-91ef-d1aad5c8f2cf","storeId":"01a2cb78-fa59-7133-ae03-1b9ddac18a66","items":[{"productId":"01a2cb78-fa73-73f3-bed0-6be53509638b","qty":3}]}'),
('01a2cb78-faf2-7e69-a5bc-8fb60b3d2ab7','stock.reserved','01a2cb78-faf2-73fc-8be8-0f9f99651855','01a2cb78-faf2-73fc-8be8-0f9f99651855','01a2cb78-faf2-7437-867f-94676f59fb4a','01a2cb78faf273fc8be80f9f99651855','8be80f9f99651855',1741741200123456,NULL,'{"eventId":"01a2cb78-faf2-7e69-a5bc-8fb60b3d2ab7","eventTimestamp":1741741200123,"orderId":"01a2cb78-faf2-73fc-8be8-0f9f99651855","userId":"01a2cb78-f877-7e2a-91ef-d1aad5c8f2cf","reservedItems":[{"productId":"01a2cb78-fa73-73f3-bed0-6be53509638b","qty":3,"name":"울 니트","price":12000,"variant":"사이즈: M"}]}'),
('01a2cb78-faf3-70c6-844f-1f6d5b9d9fb4','order.confirmed','01a2cb78-faf2-73fc-8be8-0f9f99651855','01a2cb78-faf2-73fc-8be8-0f9f99651855','01a2cb78-faf2-7e69-a5bc-8fb60b3d2ab7','01a2cb78faf273fc8be80f9f99651855','8be80f9f99651855',1741741200123456,NULL,'{"eventId":"01a2cb78-faf3-70c6-844f-1f6d5b9d9fb4","eventTimestamp":1741741200123,"orderId":"01a2cb78-faf2-73fc-8be8-0f9f99651855","userId":"01a2cb78-f877-7e2a-91ef-d1aad5c8f2cf","totalAmount":43000,"orderName":"울 니트","storeOwnerId":"01a2cb78-fa0a-7671-8215-99e78fa4c0ed","storeName":"솔바람 공방","orderedAt":"2025-03-12T01:00:00.123456Z"}'),
('01a2cb78-faf3-716c-8522-cb74c9374965','payment.created','01a2cb78-faf2-73fc-8be8-0f9f99651855','01a2cb78-faf2-73fc-8be8-0f9f99651855','01a2cb78-faf3-70c6-844f-1f6d5b9d9fb4','01a2cb78faf273fc8be80f9f99651855','8be80f9f99651855',1741741200123456,NULL,'{"eventId":"01a2cb78-faf3-716c-8522-cb74c9374965","eventTimestamp":1741741200123,"orderId":"01a2cb78-faf2-73fc-8be8-0f9f99651855","userId":"01a2cb78-f877-7e2a-91ef-d1aad5c8f2cf","paymentId":"01a2cb78-faf3-7115-9ff5-dd96a455b387","totalAmount":43000}'),
('01a2cb78-fb47-7a0a-a98a-122a047a304a','payment.check.requested','01a2cb78-faf2-73fc-8be8-0f9f99651855','01a2cb78-faf2-73fc-8be8-0f9f99651855',NULL,'01a2cb78faf273fc8be80f9f99651855','8be80f9f99651855',1741741200123456,NULL,'{"eventId":"01a2cb78-fb47-7a0a-a98a-122a047a304a","eventTimestamp":1741741200123,"orderId":"01a2cb78-faf2-73fc-8be8-0f9f99651855","userId":"01a2cb78-f877-7e2a-91ef-d1aad5c8f2cf","paymentId":"01a2cb78-faf3-7115-9ff5-dd96a455b387"}'),
('01a2cb78-fb48-7c6d-83e4-e61d3fe24e6c','payment.completed','01a2cb78-faf2-73fc-8be8-0f9f99651855','01a2cb78-faf2-73fc-8be8-0f9f99651855','01a2cb78-fb47-7a0a-a98a-122a047a304a','01a2cb78faf273fc8be80f9f99651855','8be80f9f99651855',1741741200123456,NULL,'{"eventId":"01a2cb78-fb48-7c6d-83e4-e61d3fe24e6c","eventTimestamp":1741741200123,"orderId":"01a2cb78-faf2-73fc-8be8-0f9f99651855","userId":"01a2cb78-f877-7e2a-91ef-d1aad5c8f2cf","paymentId":"01a2cb78-faf3-7115-9ff5-dd96a455b387","totalAmount":43000,"pgApprovalNumber":"tbox_NWBTXVHWYYJY6HPCPOWKO6VKOH"}'),
('01a2cb78-fb49-74ac-81e0-564ac7e5ffd9','order.fulfilment.changed','01a2cb78-faf2-73fc-8be8-0f9f99651855','01a2cb78-faf2-73fc-8be8-0f9f99651855','01a2cb78-fb48-7c6d-83e4-e61d3fe24e6c','01a2cb78faf273fc8be80f9f99651855','8be80f9f99651855',1741741200123456,NULL,'{"eventId":"01a2cb78-fb49-74ac-81e0-564ac7e5ffd9","eventTimestamp":1741741200123,"orderId":"01a2cb78-faf2-73fc-8be8-0f9f99651855","userId":"01a2cb78-f877-7e2a-91ef-d1aad5c8f2cf","storeId":"01a2cb78-fa59-7133-ae03-1b9ddac18a66","storeOwnerId":"01a2cb78-fa0a-7671-8215-99e78fa4c0ed","storeName":"솔바람 공방","fulfilment":"UNSHIPPED","totalAmount":43000,"step":4}'),
('01a2cb78-fb49-74db-9efd-83a221d925ab','order.stock.confirmed','01a2cb78-faf2-73fc-8be8-0f9f99651855','01a2cb78-faf2-73fc-8be8-0f9f99651855','01a2cb78-fb48-7c6d-83e4-e61d3fe24e6c','01a2cb78faf273fc8be80f9f99651855','8be80f9f99651855',1741741200123456,NULL,'{"eventId":"01a2cb78-fb49-74db-9efd-83a221d925ab","eventTimestamp":1741741200123,"orderId":"01a2cb78-faf2-73fc-8be8-0f9f99651855","userId":"01a2cb78-f877-7e2a-91ef-d1aad5c8f2cf","paymentId":"01a2cb78-faf3-7115-9ff5-dd96a455b387","confirmedItems":[{"productId":"01a2cb78-fa73-73f3-bed0-6be53509638b","qty":3,"name":"울 니트","price":12000,"variant":"사이즈: M"}]}'),
('01a2cb78-fb5b-7d16-be74-fcc24badd7c7','order.fulfilment.changed','01a2cb78-fa76-7a50-88fa-539f7cb85561','01a2cb78-fa76-7a50-88fa-539f7cb85561',NULL,'01a2cb78fa767a5088fa539f7cb85561','88fa539f7cb85561',1741741200123456,NULL,'{"eventId":"01a2cb78-fb5b-7d16-be74-fcc24badd7c7","eventTimestamp":1741741200123,"orderId":"01a2cb78-fa76-7a50-88fa-539f7cb85561","userId":"01a2cb78-f877-7e2a-91ef-d1aad5c8f2cf","storeId":"01a2cb78-fa59-7133-ae03-1b9ddac18a66","storeOwnerId":"01a2cb78-fa0a-7671-8215-99e78fa4c0ed","storeName":"솔바람 공방","fulfilment":"SHIPPED","totalAmount":43000,"carrier":"지어낸택배","trackingNumber":"0012","step":5}'),
('01a2cb78-fb5c-7c7e-9e2b-c66d2f8a6f0a','order.return.changed','01a2cb78-fa76-7a50-88fa-539f7cb85561','01a2cb78-fa76-7a50-88fa-539f7cb85561',NULL,'01a2cb78fa767a5088fa539f7cb85561','88fa539f7cb85561',1741741200123456,NULL,'{"eventId":"01a2cb78-fb5c-7c7e-9e2b-c66d2f8a6f0a","eventTimestamp":1741741200123,"orderId":"01a2cb78-fa76-7a50-88fa-539f7cb85561","userId":"01a2cb78-f877-7e2a-91ef-d1aad5c8f2cf","storeId":"01a2cb78-fa59-7133-ae03-1b9ddac18a66","storeOwnerId":"01a2cb78-fa0a-7671-8215-99e78fa4c0ed","storeName":"솔바람 공방","returnId":"01a2cb78-fb5c-79f9-b691-9cf6ff7d01ea","status":"REQUESTED","reason":"CHANGED_MIND","items":[{"productId":"01a2cb78-fa73-73f3-bed0-6be53509638b","qty":1}],"refundAmount":9500,"lines":[{"productId":"01a2cb78-fa73-73f3-bed0-6be53509638b","qty":1,"name":"울 니트","price":12000,"variant":"사이즈: M"}]}'),
('01a2cb78-fb5d-7c1d-b585-ec52f2216821','order.stock.returned','01a2cb78-fa76-7a50-88fa-539f7cb85561','01a2cb78-fa76-7a50-88fa-539f7cb85561',NULL,'01a2cb78fa767a5088fa539f7cb85561','88fa539f7cb85561',1741741200123456,NULL,'{"eventId":"01a2cb78-fb5d-7c1d-b585-ec52f2216821","eventTimestamp":1741741200123,"orderId":"01a2cb78-fa76-7a50-88fa-539f7cb85561","userId":"01a2cb78-f877-7e2a-91ef-d1aad5c8f2cf","refundId":"01a2cb78-fb5d-7b0f-9547-5b40bbbef277","items":[{"productId":"01a2cb78-fa73-73f3-bed0-6be53509638b","qty":1}]}'),
('01a2cb78-fb5d-7c50-82a0-b62fc67c9744','order.refund.requested','01a2cb78-fa76-7a50-88fa-539f7cb85561','01a2cb78-fa76-7a50-88fa-539f7cb85561',NULL,'01a2cb78fa767a5088fa539f7cb85561','88fa539f7cb85561',1741741200123456,NULL,'{"eventId":"01a2cb78-fb5d-7c50-82a0-b62fc67c9744","eventTimestamp":1741741200123,"orderId":"01a2cb78-fa76-7a50-88fa-539f7cb85561","userId":"01a2cb78-f877-7e2a-91ef-d1aad5c8f2cf","refundId":"01a2cb78-fb5d-7b0f-9547-5b40bbbef277","amount":9500}'),
('01a2cb78-fb5d-7cb2-ae65-86a67dd041d0','order.return.changed','01a2cb78-fa76-7a50-88fa-539f7cb85561','01a2cb78-fa76-7a50-88fa-539f7cb85561',NULL,'01a2cb78fa767a5088fa539f7cb85561','88fa539f7cb85561',1741741200123456,NULL,'{"eventId":"01a2cb78-fb5d-7cb2-ae65-86a67dd041d0","eventTimestamp":1741741200123,"orderId":"01a2cb78-fa76-7a50-88fa-539f7cb85561","userId":"01a2cb78-f877-7e2a-91ef-d1aad5c8f2cf","storeId":"01a2cb78-fa59-7133-ae03-1b9ddac18a66","storeOwnerId":"01a2cb78-fa0a-7671-8215-99e78fa4c0ed","storeName":"솔바람 공방","returnId":"01a2cb78-fb5c-79f9-b691-9cf6ff7d01ea","status":"ACCEPTED","reason":"CHANGED_MIND","items":[{"productId":"01a2cb78-fa73-73f3-bed0-6be53509638b","qty":1}],"refundAmount":9500,"lines":[{"productId":"01a2cb78-fa73-73f3-bed0-6be53509638b","qty":1,"name":"울 니트","price":12000,"variant":"사이즈: M"}],"returnFee":2500}'),
('01a2cb78-fb5e-7704-990e-633bb3a3625c','payment.check.requested','01a2cb78-fa76-7a50-88fa-539f7cb85561','01a2cb78-fa76-7a50-88fa-539f7cb85561','01a2cb78-fb5d-7c50-82a0-b62fc67c9744','01a2cb78fa767a5088fa539f7cb85561','88fa539f7cb85561',1741741200123456,NULL,'{"eventId":"01a2cb78-fb5e-7704-990e-633bb3a3625c","eventTimestamp":1741741200123,"orderId":"01a2cb78-fa76-7a50-88fa-539f7cb85561","userId":"01a2cb78-f877-7e2a-91ef-d1aad5c8f2cf","paymentId":"01a2cb78-fa77-78bd-806f-62b6e380be9b"}'),
('01a2cb78-fb60-7423-b241-e41405f4fc50','payment.balance.changed','01a2cb78-fa76-7a50-88fa-539f7cb85561','01a2cb78-fa76-7a50-88fa-539f7cb85561','01a2cb78-fb5e-7704-990e-633bb3a3625c','01a2cb78fa767a5088fa539f7cb85561','88fa539f7cb85561',1741741200123456,NULL,'{"eventId":"01a2cb78-fb60-7423-b241-e41405f4fc50","eventTimestamp":1741741200123,"orderId":"01a2cb78-fa76-7a50-88fa-539f7cb85561","userId":"01a2cb78-f877-7e2a-91ef-d1aad5c8f2cf","paymentId":"01a2cb78-fa77-78bd-806f-62b6e380be9b","totalAmount":43000,"chargedAmount":43000,"refundedAmount":9500,"refunds":[{"refundId":"01a2cb78-fb5d-7b0f-9547-5b40bbbef277","amount":9500}]}'),
('01a2cb78-fb60-7bde-acaf-e13e67189099','order.refund.made','01a2cb78-fa76-7a50-88fa-539f7cb85561','01a2cb78-fa76-7a50-88fa-539f7cb85561','01a2cb78-fb60-7423-b241-e41405f4fc50','01a2cb78fa767a5088fa539f7cb85561','88fa539f7cb85561',1741741200123456,NULL,'{"eventId":"01a2cb78-fb60-7bde-acaf-e13e67189099","eventTimestamp":1741741200123,"orderId":"01a2cb78-fa76-7a50-88fa-539f7cb85561","userId":"01a2cb78-f877-7e2a-91ef-d1aad5c8f2cf","storeId":"01a2cb78-fa59-7133-ae03-1b9ddac18a66","storeOwnerId":"01a2cb78-fa0a-7671-8215-99e78fa4c0ed","storeName":"솔바람 공방","amount":9500,"refundedAmount":9500}'),
('01a2cb78-fbce-763b-8550-9ff1fb1e7893','order.fulfilment.changed','01a2cb78-fa76-7a50-88fa-539f7cb85561','01a2cb78-fa76-7a50-88fa-539f7cb85561',NULL,'01a2cb78fa767a5088fa539f7cb85561','88fa539f7cb85561',1741741200123456,NULL,'{"eventId":"01a2cb78-fbce-763b-8550-9ff1fb1e7893","eventTimestamp":1741741200123,"orderId":"01a2cb78-fa76-7a50-88fa-539f7cb85561","userId":"01a2cb78-f877-7e2a-91ef-d1aad5c8f2cf","storeId":"01a2cb78-fa59-7133-ae03-1b9ddac18a66","storeOwnerId":"01a2cb78-fa0a-7671-8215-99e78fa4c0ed","storeName":"솔바람 공방","fulfilment":"CLOSED","totalAmount":43000,"carrier":"지어낸택배","trackingNumber":"0012","step":6}'),
('01a2cb78-fbcf-79e4-bac9-e968d17ee2ba','order.fulfilment.changed','01a2cb78-fa7d-7a13-b012-dbe6b0c7b8db','01a2cb78-fa7d-7a13-b012-dbe6b0c7b8db',NULL,'01a2cb78fa7d7a13b012dbe6b0c7b8db','b012dbe6b0c7b8db',1741741200123456,NULL,'{"eventId":"01a2cb78-fbcf-79e4-bac9-e968d17ee2ba","eventTimestamp":1741741200123,"orderId":"01a2cb78-fa7d-7a13-b012-dbe6b0c7b8db","userId":"01a2cb78-f877-7e2a-91ef-d1aad5c8f2cf","storeId":"01a2cb78-fa59-7133-ae03-1b9ddac18a66","storeOwnerId":"01a2cb78-fa0a-7671-8215-99e78fa4c0ed","storeName":"솔바람 공방","fulfilment":"SHIPPED","totalAmount":43000,"carrier":"지어낸택배","trackingNumber":"0012","step":5}'),
('01a2cb78-fbd0-7951-b014-449d97bbdc0b','order.return.changed','01a2cb78-fa7d-7a13-b012-dbe6b0c7b8db','01a2cb78-fa7d-7a13-b012-dbe6b0c7b8db',NULL,'01a2cb78fa7d7a13b012dbe6b0c7b8db','b012dbe6b0c7b8db',1741741200123456,NULL,'{"eventId":"01a2cb78-fbd0-7951-b014-449d97bbdc0b","eventTimestamp":1741741200123,"orderId":"01a2cb78-fa7d-7a13-b012-dbe6b0c7b8db","userId":"01a2cb78-f877-7e2a-91ef-d1aad5c8f2cf","storeId":"01a2cb78-fa59-7133-ae03-1b9ddac18a66","storeOwnerId":"01a2cb78-fa0a-7671-8215-99e78fa4c0ed","storeName":"솔바람 공방","returnId":"01a2cb78-fbd0-7891-ab7e-f16bc3b59469","status":"REQUESTED","reason":"CHANGED_MIND","items":[{"productId":"01a2cb78-fa73-73f3-bed0-6be53509638b","qty":1}],"refundAmount":9500,"lines":[{"productId":"01a2cb78-fa73-73f3-bed0-6be53509638b","qty":1,"name":"울 니트","price":12000,"variant":"사이즈: M"}]}'),
('01a2cb78-fbd2-725f-8302-9fdf294eb096','order.payout.recorded','01a2cb78-fa59-7133-ae03-1b9ddac18a66','01a2cb78-fa59-7133-ae03-1b9ddac18a66',NULL,'01a2cb78fa597133ae031b9ddac18a66','ae031b9ddac18a66',1741741200123456,NULL,'{"eventId":"01a2cb78-fbd2-725f-8302-9fdf294eb096","eventTimestamp":1741741200123,"payoutId":"01a2cb78-fbd2-705c-9776-51e07bdbfe56","storeId":"01a2cb78-fa59-7133-ae03-1b9ddac18a66","storeOwnerId":"01a2cb78-fa0a-7671-8215-99e78fa4c0ed","storeName":"솔바람 공방","amount":10000}'),
('01a2cb78-fc29-754e-b962-ef22243940d4','order.created','01a2cb78-fc29-7505-bd6d-ad889507d9d6','01a2cb78-fc29-7505-bd6d-ad889507d9d6',NULL,'01a2cb78fc297505bd6dad889507d9d6','bd6dad889507d9d6',1741741200123456,NULL,'{"eventId":"01a2cb78-fc29-754e-b962-ef22243940d4","eventTimestamp":1741741200123,"orderId":"01a2cb78-fc29-7505-bd6d-ad889507d9d6","userId":"01a2cb78-f877-7e2a-91ef-d1aad5c8f2cf","storeId":"01a2cb78-f875-7793-bb54-e86b77f02647","items":[{"productId":"01a2cb78-f876-7e4f-b3a2-6c39098da22a","qty":2}]}'),
('01a2cb78-fc29-7e45-ac05-0df42a9a26e8','stock.reserved','01a2cb78-fc29-7505-bd6d-ad889507d9d6','01a2cb78-fc29-7505-bd6d-ad889507d9d6','01a2cb78-fc29-754e-b962-ef22243940d4','01a2cb78fc297505bd6dad889507d9d6','bd6dad889507d9d6',1741741200123456,NULL,'{"eventId":"01a2cb78-fc29-7e45-ac05-0df42a9a26e8","eventTimestamp":1741741200123,"orderId":"01a2cb78-fc29-7505-bd6d-ad889507d9d6","userId":"01a2cb78-f877-7e2a-91ef-d1aad5c8f2cf","reservedItems":[{"productId":"01a2cb78-f876-7e4f-b3a2-6c39098da22a","qty":2,"name":"보성 녹차","price":18000,"sku":"001"}]}'),
('01a2cb78-fc2a-76fd-ba2f-4159b283f6b6','order.confirmed','01a2cb78-fc29-7505-bd6d-ad889507d9d6','01a2cb78-fc29-7505-bd6d-ad889507d9d6','01a2cb78-fc29-7e45-ac05-0df42a9a26e8','01a2cb78fc297505bd6dad889507d9d6','bd6dad889507d9d6',1741741200123456,NULL,'{"eventId":"01a2cb78-fc2a-76fd-ba2f-4159b283f6b6","eventTimestamp":1741741200123,"orderId":"01a2cb78-fc29-7505-bd6d-ad889507d9d6","userId":"01a2cb78-f877-7e2a-91ef-d1aad5c8f2cf","totalAmount":36000,"orderName":"보성 녹차","storeOwnerId":"01a2cb78-f80f-7b69-9e93-ed9a26493235","storeName":"달빛 찻집","orderedAt":"2025-03-12T01:00:00.123456Z"}'),
('01a2cb78-fc2a-7895-8ac6-dcf241019572','payment.created','01a2cb78-fc29-7505-bd6d-ad889507d9d6','01a2cb78-fc29-7505-bd6d-ad889507d9d6','01a2cb78-fc2a-76fd-ba2f-4159b283f6b6','01a2cb78fc297505bd6dad889507d9d6','bd6dad889507d9d6',1741741200123456,NULL,'{"eventId":"01a2cb78-fc2a-7895-8ac6-dcf241019572","eventTimestamp":1741741200123,"orderId":"01a2cb78-fc29-7505-bd6d-ad889507d9d6","userId":"01a2cb78-f877-7e2a-91ef-d1aad5c8f2cf","paymentId":"01a2cb78-fc2a-77af-9281-504469022626","totalAmount":36000}'),
('01a2cb78-fc2d-71b2-998a-4f13dfe09d05','payment.check.requested','01a2cb78-fc29-7505-bd6d-ad889507d9d6','01a2cb78-fc29-7505-bd6d-ad889507d9d6',NULL,'01a2cb78fc297505bd6dad889507d9d6','bd6dad889507d9d6',1741741200123456,NULL,'{"eventId":"01a2cb78-fc2d-71b2-998a-4f13dfe09d05","eventTimestamp":1741741200123,"orderId":"01a2cb78-fc29-7505-bd6d-ad889507d9d6","userId":"01a2cb78-f877-7e2a-91ef-d1aad5c8f2cf","paymentId":"01a2cb78-fc2a-77af-9281-504469022626"}'),
('01a2cb78-fc2e-7a1c-bb2a-bca1df37b73d','payment.completed','01a2cb78-fc29-7505-bd6d-ad889507d9d6','01a2cb78-fc29-7505-bd6d-ad889507d9d6','01a2cb78-fc2d-71b2-998a-4f13dfe09d05','01a2cb78fc297505bd6dad889507d9d6','bd6dad889507d9d6',1741741200123456,NULL,'{"eventId":"01a2cb78-fc2e-7a1c-bb2a-bca1df37b73d","eventTimestamp":1741741200123,"orderId":"01a2cb78-fc29-7505-bd6d-ad889507d9d6","userId":"01a2cb78-f877-7e2a-91ef-d1aad5c8f2cf","paymentId":"01a2cb78-fc2a-77af-9281-504469022626","totalAmount":36000,"pgApprovalNumber":"tbox_DLYPJEGVP6QMRVA5CSDG2UAJ2F"}'),
('01a2cb78-fc33-74a5-86fd-febb5eaba8d8','order.stock.confirmed','01a2cb78-fc29-7505-bd6d-ad889507d9d6','01a2cb78-fc29-7505-bd6d-ad889507d9d6','01a2cb78-fc2e-7a1c-bb2a-bca1df37b73d','01a2cb78fc297505bd6dad889507d9d6','bd6dad889507d9d6',1741741200123456,NULL,'{"eventId":"01a2cb78-fc33-74a5-86fd-febb5eaba8d8","eventTimestamp":1741741200123,"orderId":"01a2cb78-fc29-7505-bd6d-ad889507d9d6","userId":"01a2cb78-f877-7e2a-91ef-d1aad5c8f2cf","paymentId":"01a2cb78-fc2a-77af-9281-504469022626","confirmedItems":[{"productId":"01a2cb78-f876-7e4f-b3a2-6c39098da22a","qty":2,"name":"보성 녹차","price":18000,"sku":"001"}]}'),
('01a2cb78-fc35-743d-8718-fbe521168bc1','cron.payment-reconcile','payment-reconcile',NULL,NULL,'18f64d3ed661a1cd2c7fa29c410611c0','113a78d39baa5ecb',1741741200123456,NULL,'{"eventId":"01a2cb78-fc35-743d-8718-fbe521168bc1","eventTimestamp":1741741200123,"schedule":"payment-reconcile","argument":"","slotTime":"2025-03-12T01:00:00.123456Z"}'),
('01a2cb78-fc37-7d72-8850-6da878968d83','payment.balance.changed','01a2cb78-fc29-7505-bd6d-ad889507d9d6','01a2cb78-fc29-7505-bd6d-ad889507d9d6','01a2cb78-fc35-743d-8718-fbe521168bc1','18f64d3ed661a1cd2c7fa29c410611c0','113a78d39baa5ecb',1741741200123456,NULL,'{"eventId":"01a2cb78-fc37-7d72-8850-6da878968d83","eventTimestamp":1741741200123,"orderId":"01a2cb78-fc29-7505-bd6d-ad889507d9d6","userId":"01a2cb78-f877-7e2a-91ef-d1aad5c8f2cf","paymentId":"01a2cb78-fc2a-77af-9281-504469022626","totalAmount":36000,"chargedAmount":36000,"refundedAmount":2000}'),
('01a2cb78-fc38-76c6-935a-70478925ef79','order.refund.made','01a2cb78-fc29-7505-bd6d-ad889507d9d6','01a2cb78-fc29-7505-bd6d-ad889507d9d6','01a2cb78-fc37-7d72-8850-6da878968d83','18f64d3ed661a1cd2c7fa29c410611c0','113a78d39baa5ecb',1741741200123456,NULL,'{"eventId":"01a2cb78-fc38-76c6-935a-70478925ef79","eventTimestamp":1741741200123,"orderId":"01a2cb78-fc29-7505-bd6d-ad889507d9d6","userId":"01a2cb78-f877-7e2a-91ef-d1aad5c8f2cf","storeId":"01a2cb78-f875-7793-bb54-e86b77f02647","storeOwnerId":"01a2cb78-f80f-7b69-9e93-ed9a26493235","storeName":"달빛 찻집","amount":2000,"refundedAmount":2000,"byOthers":2000}'),
('01a2cb78-fc3a-731b-b3ff-503d5131a680','payment.reconciled','reconciliation','reconciliation','01a2cb78-fc35-743d-8718-fbe521168bc1','18f64d3ed661a1cd2c7fa29c410611c0','113a78d39baa5ecb',1741741200123456,NULL,'{"eventId":"01a2cb78-fc3a-731b-b3ff-503d5131a680","eventTimestamp":1741741200123,"comparedAt":"2025-03-12T01:00:00.123456Z"}'),
('01a2cb78-fc42-724d-9c89-95401eda45d5','user.access.revoked','01a2cb78-f877-7e2a-91ef-d1aad5c8f2cf','01a2cb78-f877-7e2a-91ef-d1aad5c8f2cf',NULL,'01a2cb78f8777e2a91efd1aad5c8f2cf','91efd1aad5c8f2cf',1741741200123456,NULL,'{"eventId":"01a2cb78-fc42-724d-9c89-95401eda45d5","eventTimestamp":1741741200123,"userId":"01a2cb78-f877-7e2a-91ef-d1aad5c8f2cf","version":1,"signIn":"e61d18e0489db5ffe9c2250d11f7e101dabf939da99c8c5f85fc5589bd4604b3","until":"2025-03-13T01:15:00.123456Z"}'),
('01a2cb78-fc84-777e-a769-0558533e65a8','crawl.task.queued','01a2cb78-fc84-76fc-8ee8-85a8558c58f7/0/list','01a2cb78-fc84-76fc-8ee8-85a8558c58f7',NULL,'18f64d3edb197c44edc1073461897ac6','b21a6d402c98c773',1741741200123456,NULL,'{"eventId":"01a2cb78-fc84-777e-a769-0558533e65a8","eventTimestamp":1741741200123,"crawlTaskId":13,"crawlScheduleId":3,"sellerId":3,"taskType":"META","requestUrl":"http://shopify.invalid","idempotencyKey":"01a2cb78-fc84-76fc-8ee8-85a8558c58f7/13"}'),
('01a2cb78-fc89-7bf6-82b6-9ff3c0a9f8da','crawl.task.queued','01a2cb78-fc84-76fc-8ee8-85a8558c58f7/1/list','01a2cb78-fc84-76fc-8ee8-85a8558c58f7','01a2cb78-fc84-777e-a769-0558533e65a8','18f64d3edb197c44edc1073461897ac6','b21a6d402c98c773',1741741200123456,NULL,'{"eventId":"01a2cb78-fc89-7bf6-82b6-9ff3c0a9f8da","eventTimestamp":1741741200123,"crawlTaskId":14,"crawlScheduleId":3,"sellerId":3,"taskType":"MINI_SHOP","requestUrl":"http://shopify.invalid/products.json?limit=250\u0026page=1","idempotencyKey":"01a2cb78-fc84-76fc-8ee8-85a8558c58f7/14"}'),
('01a2cb78-fc8c-736f-b74a-d9c3d1a39238','crawl.product.changed','1000000000002','01a2cb78-fc84-76fc-8ee8-85a8558c58f7','01a2cb78-fc89-7bf6-82b6-9ff3c0a9f8da','18f64d3edb197c44edc1073461897ac6','b21a6d402c98c773',1741741200123456,NULL,'{"eventId":"01a2cb78-fc8c-736f-b74a-d9c3d1a39238","eventTimestamp":1741741200123,"itemNo":1000000000002,"sellerId":3,"type":"NEW","field":"status","old":null,"new":"LISTED","runId":"01a2cb78-fc84-76fc-8ee8-85a8558c58f7","detectedAt":"2025-03-12T01:00:00.123456Z","productName":"Men''s Wool Coat","brandName":"TARNWICK","sellerName":"Invented shop 3","url":"http://shopify.invalid/products/mens-wool-coat-7100000002","currency":null,"percent":null}'),
('01a2cb78-fc8c-7392-8075-ebf71111bd9d','crawl.product.changed','1000000000001','01a2cb78-fc84-76fc-8ee8-85a8558c58f7','01a2cb78-fc89-7bf6-82b6-9ff3c0a9f8da','18f64d3edb197c44edc1073461897ac6','b21a6d402c98c773',1741741200123456,NULL,'{"eventId":"01a2cb78-fc8c-7392-8075-ebf71111bd9d","eventTimestamp":1741741200123,"itemNo":1000000000001,"sellerId":3,"type":"NEW","field":"status","old":null,"new":"LISTED","runId":"01a2cb78-fc84-76fc-8ee8-85a8558c58f7","detectedAt":"2025-03-12T01:00:00.123456Z","productName":"Quilted Jacket","brandName":"Maison Orvelle","sellerName":"Invented shop 3","url":"http://shopify.invalid/products/quilted-jacket-7100000001","currency":null,"percent":null}'),
('01a2cb78-fc8c-7515-ada5-79977f774715','crawl.task.queued','01a2cb78-fc84-76fc-8ee8-85a8558c58f7/2/list','01a2cb78-fc84-76fc-8ee8-85a8558c58f7','01a2cb78-fc89-7bf6-82b6-9ff3c0a9f8da','18f64d3edb197c44edc1073461897ac6','b21a6d402c98c773',1741741200123456,NULL,'{"eventId":"01a2cb78-fc8c-7515-ada5-79977f774715","eventTimestamp":1741741200123,"crawlTaskId":15,"crawlScheduleId":3,"sellerId":3,"taskType":"MINI_SHOP","requestUrl":"http://shopify.invalid/products.json?limit=250\u0026page=2","idempotencyKey":"01a2cb78-fc84-76fc-8ee8-85a8558c58f7/15"}'),
('01a2cb78-fc8e-7c4f-ab88-5b0db75d3572','crawl.run.finished','3','01a2cb78-fc84-76fc-8ee8-85a8558c58f7','01a2cb78-fc8c-7515-ada5-79977f774715','18f64d3edb197c44edc1073461897ac6','b21a6d402c98c773',1741741200123456,NULL,'{"eventId":"01a2cb78-fc8e-7c4f-ab88-5b0db75d3572","eventTimestamp":1741741200123,"runId":"01a2cb78-fc84-76fc-8ee8-85a8558c58f7","crawlScheduleId":3,"sellerId":3,"status":"SUCCESS","message":null,"full":false,"retryOfTaskId":null,"progress":{"total":3,"succeeded":3,"failed":0,"cancelled":0},"requests":5,"changes":2,"rejected":0,"notFound":0,"createdAt":"2025-03-12T01:00:00.123456Z","finishedAt":"2025-03-12T01:00:00.123456Z"}'),
('01a2cb78-fc96-78d4-a2e1-62fbd8359b04','crawl.task.queued','01a2cb78-fc96-785d-8ba3-41569eca6fce/0/list','01a2cb78-fc96-785d-8ba3-41569eca6fce',NULL,'18f64d3edc2e0e9e4771725f37fa28b2','abf011fb469fdabf',1741741200123456,NULL,'{"eventId":"01a2cb78-fc96-78d4-a2e1-62fbd8359b04","eventTimestamp":1741741200123,"crawlTaskId":16,"crawlScheduleId":4,"sellerId":4,"taskType":"META","requestUrl":"http://pages.invalid","idempotencyKey":"01a2cb78-fc96-785d-8ba3-41569eca6fce/16"}'),
('01a2cb78-fc9c-7728-b83f-73a2d4a7084d','crawl.task.queued','01a2cb78-fc96-785d-8ba3-41569eca6fce/1/list','01a2cb78-fc96-785d-8ba3-41569eca6fce','01a2cb78-fc96-78d4-a2e1-62fbd8359b04','18f64d3edc2e0e9e4771725f37fa28b2','abf011fb469fdabf',1741741200123456,NULL,'{"eventId":"01a2cb78-fc9c-7728-b83f-73a2d4a7084d","eventTimestamp":1741741200123,"crawlTaskId":17,"crawlScheduleId":4,"sellerId":4,"taskType":"MINI_SHOP","requestUrl":"http://pages.invalid/sitemap.xml","idempotencyKey":"01a2cb78-fc96-785d-8ba3-41569eca6fce/17"}'),
('01a2cb78-fca0-76e6-88a0-93fc93ab4b40','crawl.task.queued','01a2cb78-fc96-785d-8ba3-41569eca6fce/2/list','01a2cb78-fc96-785d-8ba3-41569eca6fce','01a2cb78-fc9c-7728-b83f-73a2d4a7084d','18f64d3edc2e0e9e4771725f37fa28b2','abf011fb469fdabf',1741741200123456,NULL,'{"eventId":"01a2cb78-fca0-76e6-88a0-93fc93ab4b40","eventTimestamp":1741741200123,"crawlTaskId":18,"crawlScheduleId":4,"sellerId":4,"taskType":"MINI_SHOP","requestUrl":"http://pages.invalid/sitemap-pages.xml","idempotencyKey":"01a2cb78-fc96-785d-8ba3-41569eca6fce/18"}'),
('01a2cb78-fca0-76ee-861c-7649c12849f5','crawl.task.queued','01a2cb78-fc96-785d-8ba3-41569eca6fce/3/list','01a2cb78-fc96-785d-8ba3-41569eca6fce','01a2cb78-fc9c-7728-b83f-73a2d4a7084d','18f64d3edc2e0e9e4771725f37fa28b2','abf011fb469fdabf',1741741200123456,NULL,'{"eventId":"01a2cb78-fca0-76ee-861c-7649c12849f5","eventTimestamp":1741741200123,"crawlTaskId":19,"crawlScheduleId":4,"sellerId":4,"taskType":"MINI_SHOP","requestUrl":"http://pages.invalid/sitemap-products-1.xml","idempotencyKey":"01a2cb78-fc96-785d-8ba3-41569eca6fce/19"}'),
('01a2cb78-fca0-770d-a03c-32a0ed8cfbf2','crawl.task.queued','01a2cb78-fc96-785d-8ba3-41569eca6fce/4/list','01a2cb78-fc96-785d-8ba3-41569eca6fce','01a2cb78-fc9c-7728-b83f-73a2d4a7084d','18f64d3edc2e0e9e4771725f37fa28b2','abf011fb469fdabf',1741741200123456,NULL,'{"eventId":"01a2cb78-fca0-770d-a03c-32a0ed8cfbf2","eventTimestamp":1741741200123,"crawlTaskId":20,"crawlScheduleId":4,"sellerId":4,"taskType":"MINI_SHOP","requestUrl":"http://pages.invalid/sitemap-products-2.xml.gz","idempotencyKey":"01a2cb78-fc96-785d-8ba3-41569eca6fce/20"}'),
('01a2cb78-fca5-70c5-8bc1-7a869a5c6dc1','crawl.task.queued','01a2cb78-fc96-785d-8ba3-41569eca6fce/5','01a2cb78-fc96-785d-8ba3-41569eca6fce','01a2cb78-fca0-76ee-861c-7649c12849f5','18f64d3edc2e0e9e4771725f37fa28b2','abf011fb469fdabf',1741741200123456,NULL,'{"eventId":"01a2cb78-fca5-70c5-8bc1-7a869a5c6dc1","eventTimestamp":1741741200123,"crawlTaskId":21,"crawlScheduleId":4,"sellerId":4,"taskType":"DETAIL","requestUrl":"http://pages.invalid/products/mens-wool-coat-7100000002","idempotencyKey":"01a2cb78-fc96-785d-8ba3-41569eca6fce/21"}'),
('01a2cb78-fca5-70cd-9610-6b4c60a994dc','crawl.task.queued','01a2cb78-fc96-785d-8ba3-41569eca6fce/6','01a2cb78-fc96-785d-8ba3-41569eca6fce','01a2cb78-fca0-76ee-861c-7649c12849f5','18f64d3edc2e0e9e4771725f37fa28b2','abf011fb469fdabf',1741741200123456,NULL,'{"eventId":"01a2cb78-fca5-70cd-9610-6b4c60a994dc","eventTimestamp":1741741200123,"crawlTaskId":22,"crawlScheduleId":4,"sellerId":4,"taskType":"DETAIL","requestUrl":"http://pages.invalid/","idempotencyKey":"01a2cb78-fc96-785d-8ba3-41569eca6fce/22"}'),
('01a2cb78-fca5-70d5-baad-94f8055e162f','crawl.task.queued','01a2cb78-fc96-785d-8ba3-41569eca6fce/7','01a2cb78-fc96-785d-8ba3-41569eca6fce','01a2cb78-fca0-76ee-861c-7649c12849f5','18f64d3edc2e0e9e4771725f37fa28b2','abf011fb469fdabf',1741741200123456,NULL,'{"eventId":"01a2cb78-fca5-70d5-baad-94f8055e162f","eventTimestamp":1741741200123,"crawlTaskId":23,"crawlScheduleId":4,"sellerId":4,"taskType":"DETAIL","requestUrl":"http://pages.invalid/collections/clothing","idempotencyKey":"01a2cb78-fc96-785d-8ba3-41569eca6fce/23"}'),
('01a2cb78-fca5-70db-b22a-3f080e9907fb','crawl.task.queued','01a2cb78-fc96-785d-8ba3-41569eca6fce/8','01a2cb78-fc96-785d-8ba3-41569eca6fce','01a2cb78-fca0-76ee-861c-7649c12849f5','18f64d3edc2e0e9e4771725f37fa28b2','abf011fb469fdabf',1741741200123456,NULL,'{"eventId":"01a2cb78-fca5-70db-b22a-3f080e9907fb","eventTimestamp":1741741200123,"crawlTaskId":24,"crawlScheduleId":4,"sellerId":4,"taskType":"DETAIL","requestUrl":"http://pages.invalid/pages/about","idempotencyKey":"01a2cb78-fc96-785d-8ba3-41569eca6fce/24"}'),
('01a2cb78-fca5-70e6-9d91-ee12a4328687','crawl.task.queued','01a2cb78-fc96-785d-8ba3-41569eca6fce/9','01a2cb78-fc96-785d-8ba3-41569eca6fce','01a2cb78-fca0-76ee-861c-7649c12849f5','18f64d3edc2e0e9e4771725f37fa28b2','abf011fb469fdabf',1741741200123456,NULL,'{"eventId":"01a2cb78-fca5-70e6-9d91-ee12a4328687","eventTimestamp":1741741200123,"crawlTaskId":25,"crawlScheduleId":4,"sellerId":4,"taskType":"DETAIL","requestUrl":"http://pages.invalid/products/quilted-jacket-7100000001","idempotencyKey":"01a2cb78-fc96-785d-8ba3-41569eca6fce/25"}'),
('01a2cb78-fca8-7575-a788-24576d3ee0fa','crawl.product.changed','1000000000003','01a2cb78-fc96-785d-8ba3-41569eca6fce','01a2cb78-fca5-70d5-baad-94f8055e162f','18f64d3edc2e0e9e4771725f37fa28b2','abf011fb469fdabf',1741741200123456,NULL,'{"eventId":"01a2cb78-fca8-7575-a788-24576d3ee0fa","eventTimestamp":1741741200123,"itemNo":1000000000003,"sellerId":4,"type":"NEW","field":"status","old":null,"new":"LISTED","runId":"01a2cb78-fc96-785d-8ba3-41569eca6fce","detectedAt":"2025-03-12T01:00:00.123456Z","productName":"Men''s Wool Coat","brandName":"TARNWICK","sellerName":"Invented shop 4","url":"http://pages.invalid/products/mens-wool-coat-7100000002","currency":null,"percent":null}'),
('01a2cb78-fca9-7e20-8147-da1d748b9025','crawl.product.changed','1000000000004','01a2cb78-fc96-785d-8ba3-41569eca6fce','01a2cb78-fca5-70e6-9d91-ee12a4328687','18f64d3edc2e0e9e4771725f37fa28b2','abf011fb469fdabf',1741741200123456,NULL,'{"eventId":"01a2cb78-fca9-7e20-8147-da1d748b9025","eventTimestamp":1741741200123,"itemNo":1000000000004,"sellerId":4,"type":"NEW","field":"status","old":null,"new":"LISTED","runId":"01a2cb78-fc96-785d-8ba3-41569eca6fce","detectedAt":"2025-03-12T01:00:00.123456Z","productName":"Quilted Jacket","brandName":"Maison Orvelle","sellerName":"Invented shop 4","url":"http://pages.invalid/products/quilted-jacket-7100000001","currency":null,"percent":null}'),
('01a2cb78-fcaa-7580-9ffa-d55db36bc1c1','crawl.run.finished','4','01a2cb78-fc96-785d-8ba3-41569eca6fce','01a2cb78-fca5-70e6-9d91-ee12a4328687','18f64d3edc2e0e9e4771725f37fa28b2','abf011fb469fdabf',1741741200123456,NULL,'{"eventId":"01a2cb78-fcaa-7580-9ffa-d55db36bc1c1","eventTimestamp":1741741200123,"runId":"01a2cb78-fc96-785d-8ba3-41569eca6fce","crawlScheduleId":4,"sellerId":4,"status":"SUCCESS","message":null,"full":false,"retryOfTaskId":null,"progress":{"total":10,"succeeded":10,"failed":0,"cancelled":0},"requests":12,"changes":2,"rejected":0,"notFound":0,"createdAt":"2025-03-12T01:00:00.123456Z","finishedAt":"2025-03-12T01:00:00.123456Z"}'),
('01a2cb78-fcb4-7e96-9777-4e0617402ccf','crawl.task.queued','01a2cb78-fcb4-7e0a-a1d7-9b6daae7a57c/0/list','01a2cb78-fcb4-7e0a-a1d7-9b6daae7a57c',NULL,'18f64d3eddfcd7aa3fd81e122b5e5905','1e9f6bb3ae631a13',1741741201123456,NULL,'{"eventId":"01a2cb78-fcb4-7e96-9777-4e0617402ccf","eventTimestamp":1741741201123,"crawlTaskId":26,"crawlScheduleId":3,"sellerId":3,"taskType":"META","requestUrl":"http://shopify.invalid/","idempotencyKey":"01a2cb78-fcb4-7e0a-a1d7-9b6daae7a57c/26"}'),
('01a2cb78-fcba-73c7-b1f7-e1d1b8f54bc7','crawl.task.queued','01a2cb78-fcb4-7e0a-a1d7-9b6daae7a57c/1/list','01a2cb78-fcb4-7e0a-a1d7-9b6daae7a57c','01a2cb78-fcb4-7e96-9777-4e0617402ccf','18f64d3eddfcd7aa3fd81e122b5e5905','1e9f6bb3ae631a13',1741741201123456,NULL,'{"eventId":"01a2cb78-fcba-73c7-b1f7-e1d1b8f54bc7","eventTimestamp":1741741201123,"crawlTaskId":27,"crawlScheduleId":3,"sellerId":3,"taskType":"MINI_SHOP","requestUrl":"http://shopify.invalid/products.json?limit=250\u0026page=1","idempotencyKey":"01a2cb78-fcb4-7e0a-a1d7-9b6daae7a57c/27"}'),
('01a2cb78-fcbd-7ccc-ad65-7fa47b3832a4','crawl.product.changed','1000000000001','01a2cb78-fcb4-7e0a-a1d7-9b6daae7a57c','01a2cb78-fcba-73c7-b1f7-e1d1b8f54bc7','18f64d3eddfcd7aa3fd81e122b5e5905','1e9f6bb3ae631a13',1741741201123456,NULL,'{"eventId":"01a2cb78-fcbd-7ccc-ad65-7fa47b3832a4","eventTimestamp":1741741201123,"itemNo":1000000000001,"sellerId":3,"type":"PRICE","field":"price","old":260,"new":19.99,"runId":"01a2cb78-fcb4-7e0a-a1d7-9b6daae7a57c","detectedAt":"2025-03-12T01:00:01.123456Z","productName":"Quilted Jacket","brandName":"Maison Orvelle","sellerName":"Invented shop 3","url":"http://shopify.invalid/products/quilted-jacket-7100000001","currency":"USD","percent":-92.31}'),
('01a2cb78-fcbe-7a41-81cc-669129ae20ee','crawl.task.queued','01a2cb78-fcb4-7e0a-a1d7-9b6daae7a57c/2/list','01a2cb78-fcb4-7e0a-a1d7-9b6daae7a57c','01a2cb78-fcba-73c7-b1f7-e1d1b8f54bc7','18f64d3eddfcd7aa3fd81e122b5e5905','1e9f6bb3ae631a13',1741741201123456,NULL,'{"eventId":"01a2cb78-fcbe-7a41-81cc-669129ae20ee","eventTimestamp":1741741201123,"crawlTaskId":28,"crawlScheduleId":3,"sellerId":3,"taskType":"MINI_SHOP","requestUrl":"http://shopify.invalid/products.json?limit=250\u0026page=2","idempotencyKey":"01a2cb78-fcb4-7e0a-a1d7-9b6daae7a57c/28"}'),
('01a2cb78-fcbf-79a5-a850-a606d5f42244','watch.crawl.matched','','watch-2','01a2cb78-fcba-73c7-b1f7-e1d1b8f54bc7','18f64d3eddfcd7aa3fd81e122b5e5905','1e9f6bb3ae631a13',1741741201123456,NULL,'{"eventId":"01a2cb78-fcbf-79a5-a850-a606d5f42244","eventTimestamp":1741741201123,"watchId":2}'),
('01a2cb78-fcc0-7e9d-b52e-4d658e89b076','watch.crawl.matched','','watch-3','01a2cb78-fcba-73c7-b1f7-e1d1b8f54bc7','18f64d3eddfcd7aa3fd81e122b5e5905','1e9f6bb3ae631a13',1741741201123456,NULL,'{"eventId":"01a2cb78-fcc0-7e9d-b52e-4d658e89b076","eventTimestamp":1741741201123,"watchId":3}'),
('01a2cb78-fcc7-7a3f-a04f-5b6d8823e574','crawl.run.finished','3','01a2cb78-fcb4-7e0a-a1d7-9b6daae7a57c','01a2cb78-fcbe-7a41-81cc-669129ae20ee','18f64d3eddfcd7aa3fd81e122b5e5905','1e9f6bb3ae631a13',1741741201123456,NULL,'{"eventId":"01a2cb78-fcc7-7a3f-a04f-5b6d8823e574","eventTimestamp":1741741201123,"runId":"01a2cb78-fcb4-7e0a-a1d7-9b6daae7a57c","crawlScheduleId":3,"sellerId":3,"status":"SUCCESS","message":null,"full":false,"retryOfTaskId":null,"progress":{"total":3,"succeeded":3,"failed":0,"cancelled":0},"requests":3,"changes":1,"rejected":0,"notFound":0,"createdAt":"2025-03-12T01:00:01.123456Z","finishedAt":"2025-03-12T01:00:01.123456Z"}'),
('01a2cb78-fcc8-7e47-992f-5e6dd561308d','cron.crawl-sweep','crawl-sweep',NULL,NULL,NULL,NULL,1741741261123456,NULL,'{"eventId":"01a2cb78-fcc8-7e47-992f-5e6dd561308d","eventTimestamp":1741741261123,"schedule":"crawl-sweep","argument":"","slotTime":"2025-03-12T01:01:00Z"}'),
('01a2cb78-fcce-7585-9aa0-238221fbc18f','watch.crawl.slack','','watch-2','01a2cb78-fcbf-79a5-a850-a606d5f42244','18f64d3eddfcd7aa3fd81e122b5e5905','1e9f6bb3ae631a13',1741741261123456,NULL,'{"eventId":"01a2cb78-fcce-7585-9aa0-238221fbc18f","eventTimestamp":1741741261123,"watchId":2}'),
('01a2cb78-fcda-7d1c-8804-8184ec525c28','news.sweep.requested','news','01a2cb78-fcda-7cdd-a9fe-8f770ab0245e',NULL,'18f64d3ee03f8eefee06cd198ad1270a','38a6c2a549abae3d',1741741261123456,NULL,'{"eventId":"01a2cb78-fcda-7d1c-8804-8184ec525c28","eventTimestamp":1741741261123,"runId":"01a2cb78-fcda-7cdd-a9fe-8f770ab0245e","startDate":"2025-03-11"}'),
('01a2cb78-fcda-7dac-a8cd-1bcf371480cb','news.texts-sweep.requested','news-texts','01a2cb78-fcda-7d96-a146-45e47e05ac71',NULL,'18f64d3ee03f8eefee06cd198ad1270a','38a6c2a549abae3d',1741741261123456,NULL,'{"eventId":"01a2cb78-fcda-7dac-a8cd-1bcf371480cb","eventTimestamp":1741741261123,"runId":"01a2cb78-fcda-7d96-a146-45e47e05ac71","startDate":"2025-03-11"}'),
('01a2cb78-fcde-7854-9a10-c4bbdf43d84c','article-events','{"article_id":"251"}','251','01a2cb78-fcda-7d1c-8804-8184ec525c28','01a2cb78fcda7cdda9fe8f770ab0245e','a9fe8f770ab0245e',1741741261123456,NULL,'{"storedIn":"articles"}'),
('01a2cb78-fcdf-754d-863e-e9c8f720c52a','emergency-text-events','1','text-1','01a2cb78-fcda-7dac-a8cd-1bcf371480cb','01a2cb78fcda7d96a14645e47e05ac71','a14645e47e05ac71',1741741261123456,NULL,'{"eventId":"01a2cb78-fcdf-754d-863e-e9c8f720c52a","eventTimestamp":1741741261123,"textId":1,"sentAt":"2025-03-11T05:01:01Z","content":"강풍주의보 발효 중. (지어낸 문자)","level":"안전안내","regions":[{"code":"51150","name":"강원특별자치도 강릉시"}],"kinds":["강풍"]}'),
('01a2cb78-fcdf-7e1e-a4c3-454b7483980b','news.tags.requested','news','01a2cb78-fcda-7d96-a146-45e47e05ac71','01a2cb78-fcda-7dac-a8cd-1bcf371480cb','18f64d3ee03f8eefee06cd198ad1270a','38a6c2a549abae3d',1741741261123456,NULL,'{"eventId":"01a2cb78-fcdf-7e1e-a4c3-454b7483980b","eventTimestamp":1741741261123}'),
('01a2cb78-fce0-7053-b315-14b875e19c77','news.tags.requested','news','01a2cb78-fcda-7cdd-a9fe-8f770ab0245e','01a2cb78-fcda-7d1c-8804-8184ec525c28','18f64d3ee03f8eefee06cd198ad1270a','38a6c2a549abae3d',1741741261123456,NULL,'{"eventId":"01a2cb78-fce0-7053-b315-14b875e19c77","eventTimestamp":1741741261123}'),
('01a2cb78-fce3-7b41-95da-44623fcecf09','watch.news.matched','','watch-1','01a2cb78-fcdf-7e1e-a4c3-454b7483980b','18f64d3ee03f8eefee06cd198ad1270a','38a6c2a549abae3d',1741741261123456,NULL,'{"eventId":"01a2cb78-fce3-7b41-95da-44623fcecf09","eventTimestamp":1741741261123,"watchId":1}'),
('01a2cb78-fceb-75c5-a425-6ea4592e1120','news.sweep.requested','news','01a2cb78-fceb-758b-be22-5ff66b5af073',NULL,'18f64d3ee13bfe38360dcf66b7fd802b','b66e782d1b20a981',1741741261123456,NULL,'{"eventId":"01a2cb78-fceb-75c5-a425-6ea4592e1120","eventTimestamp":1741741261123,"runId":"01a2cb78-fceb-758b-be22-5ff66b5af073","startDate":"2025-03-11"}'),
('01a2cb78-fceb-7685-b60f-713245985855','news.texts-sweep.requested','news-texts','01a2cb78-fceb-764f-84d2-20e7ba113d5b',NULL,'18f64d3ee13bfe38360dcf66b7fd802b','b66e782d1b20a981',1741741261123456,NULL,'{"eventId":"01a2cb78-fceb-7685-b60f-713245985855","eventTimestamp":1741741261123,"runId":"01a2cb78-fceb-764f-84d2-20e7ba113d5b","startDate":"2025-03-11"}'),
('01a2cb78-fcef-7e5b-82be-d741d0879bee','emergency-text-events','1','text-1','01a2cb78-fceb-7685-b60f-713245985855','01a2cb78fceb764f84d220e7ba113d5b','84d220e7ba113d5b',1741741261123456,NULL,'{"eventId":"01a2cb78-fcef-7e5b-82be-d741d0879bee","eventTimestamp":1741741261123,"textId":1,"sentAt":"2025-03-11T05:01:01Z","content":"강풍경보 발효 중. (지어낸 문자)","level":"안전안내","regions":[{"code":"51150","name":"강원특별자치도 강릉시"}],"kinds":["강풍"]}'),
('01a2cb78-fcf0-74c9-b6cf-dc0b65b35f61','news.tags.requested','news','01a2cb78-fceb-764f-84d2-20e7ba113d5b','01a2cb78-fceb-7685-b60f-713245985855','18f64d3ee13bfe38360dcf66b7fd802b','b66e782d1b20a981',1741741261123456,NULL,'{"eventId":"01a2cb78-fcf0-74c9-b6cf-dc0b65b35f61","eventTimestamp":1741741261123}'),
('01a2cb78-fcf6-744c-966f-17b911cd8aca','order.created','01a2cb78-fcf6-741d-a4ad-a7d28f665ad9','01a2cb78-fcf6-741d-a4ad-a7d28f665ad9',NULL,'01a2cb78fcf6741da4ada7d28f665ad9','a4ada7d28f665ad9',1741741261123456,NULL,'{"eventId":"01a2cb78-fcf6-744c-966f-17b911cd8aca","eventTimestamp":1741741261123,"orderId":"01a2cb78-fcf6-741d-a4ad-a7d28f665ad9","userId":"01a2cb78-f877-7e2a-91ef-d1aad5c8f2cf","storeId":"01a2cb78-f875-7793-bb54-e86b77f02647","items":[{"productId":"01a2cb78-f876-7e4f-b3a2-6c39098da22a","qty":2}]}'),
('01a2cb78-fcf6-7a8e-8d96-8b93d450af5a','stock.reserved','01a2cb78-fcf6-741d-a4ad-a7d28f665ad9','01a2cb78-fcf6-741d-a4ad-a7d28f665ad9','01a2cb78-fcf6-744c-966f-17b911cd8aca','01a2cb78fcf6741da4ada7d28f665ad9','a4ada7d28f665ad9',1741741261123456,NULL,'{"eventId":"01a2cb78-fcf6-7a8e-8d96-8b93d450af5a","eventTimestamp":1741741261123,"orderId":"01a2cb78-fcf6-741d-a4ad-a7d28f665ad9","userId":"01a2cb78-f877-7e2a-91ef-d1aad5c8f2cf","reservedItems":[{"productId":"01a2cb78-f876-7e4f-b3a2-6c39098da22a","qty":2,"name":"보성 녹차","price":18000,"sku":"001"}]}'),
('01a2cb78-fcf6-7ca1-aa32-8d9e53281aca','order.confirmed','01a2cb78-fcf6-741d-a4ad-a7d28f665ad9','01a2cb78-fcf6-741d-a4ad-a7d28f665ad9','01a2cb78-fcf6-7a8e-8d96-8b93d450af5a','01a2cb78fcf6741da4ada7d28f665ad9','a4ada7d28f665ad9',1741741261123456,NULL,'{"eventId":"01a2cb78-fcf6-7ca1-aa32-8d9e53281aca","eventTimestamp":1741741261123,"orderId":"01a2cb78-fcf6-741d-a4ad-a7d28f665ad9","userId":"01a2cb78-f877-7e2a-91ef-d1aad5c8f2cf","totalAmount":36000,"orderName":"보성 녹차","storeOwnerId":"01a2cb78-f80f-7b69-9e93-ed9a26493235","storeName":"달빛 찻집","orderedAt":"2025-03-12T01:01:01.123456Z"}'),
('01a2cb78-fcf6-7d5c-9b1e-889c0d57dc1b','payment.created','01a2cb78-fcf6-741d-a4ad-a7d28f665ad9','01a2cb78-fcf6-741d-a4ad-a7d28f665ad9','01a2cb78-fcf6-7ca1-aa32-8d9e53281aca','01a2cb78fcf6741da4ada7d28f665ad9','a4ada7d28f665ad9',1741741261123456,NULL,'{"eventId":"01a2cb78-fcf6-7d5c-9b1e-889c0d57dc1b","eventTimestamp":1741741261123,"orderId":"01a2cb78-fcf6-741d-a4ad-a7d28f665ad9","userId":"01a2cb78-f877-7e2a-91ef-d1aad5c8f2cf","paymentId":"01a2cb78-fcf6-7d01-92fc-85116e0673ac","totalAmount":36000}'),
('01a2cb78-fd18-7819-9bf2-4c76d7a177f1','cron.crawl-sweep','crawl-sweep',NULL,NULL,NULL,NULL,1741741321123456,NULL,'{"eventId":"01a2cb78-fd18-7819-9bf2-4c76d7a177f1","eventTimestamp":1741741321123,"schedule":"crawl-sweep","argument":"","slotTime":"2025-03-12T01:02:00Z"}'),
('01a2cb78-fd44-78e3-9d56-02d889b2cf08','order.created','01a2cb78-fd44-78a0-9ddf-291e0a3161ce','01a2cb78-fd44-78a0-9ddf-291e0a3161ce',NULL,'01a2cb78fd4478a09ddf291e0a3161ce','9ddf291e0a3161ce',1741741322123456,NULL,'{"eventId":"01a2cb78-fd44-78e3-9d56-02d889b2cf08","eventTimestamp":1741741322123,"orderId":"01a2cb78-fd44-78a0-9ddf-291e0a3161ce","userId":"01a2cb78-f877-7e2a-91ef-d1aad5c8f2cf","storeId":"01a2cb78-f875-7793-bb54-e86b77f02647","items":[{"productId":"01a2cb78-f876-7e4f-b3a2-6c39098da22a","qty":2}]}'),
('01a2cb78-fd45-7715-92bb-e381e8898b37','stock.reserved','01a2cb78-fd44-78a0-9ddf-291e0a3161ce','01a2cb78-fd44-78a0-9ddf-291e0a3161ce','01a2cb78-fd44-78e3-9d56-02d889b2cf08','01a2cb78fd4478a09ddf291e0a3161ce','9ddf291e0a3161ce',1741741322123456,NULL,'{"eventId":"01a2cb78-fd45-7715-92bb-e381e8898b37","eventTimestamp":1741741322123,"orderId":"01a2cb78-fd44-78a0-9ddf-291e0a3161ce","userId":"01a2cb78-f877-7e2a-91ef-d1aad5c8f2cf","reservedItems":[{"productId":"01a2cb78-f876-7e4f-b3a2-6c39098da22a","qty":2,"name":"보성 녹차","price":18000,"sku":"001"}]}'),
('01a2cb78-fd45-7950-a1e4-400504ca4e77','order.confirmed','01a2cb78-fd44-78a0-9ddf-291e0a3161ce','01a2cb78-fd44-78a0-9ddf-291e0a3161ce','01a2cb78-fd45-7715-92bb-e381e8898b37','01a2cb78fd4478a09ddf291e0a3161ce','9ddf291e0a3161ce',1741741322123456,NULL,'{"eventId":"01a2cb78-fd45-7950-a1e4-400504ca4e77","eventTimestamp":1741741322123,"orderId":"01a2cb78-fd44-78a0-9ddf-291e0a3161ce","userId":"01a2cb78-f877-7e2a-91ef-d1aad5c8f2cf","totalAmount":36000,"orderName":"보성 녹차","storeOwnerId":"01a2cb78-f80f-7b69-9e93-ed9a26493235","storeName":"달빛 찻집","orderedAt":"2025-03-12T01:02:02.123456Z"}'),
('01a2cb78-fd45-7a8a-bd21-87587d5a92c7','payment.created','01a2cb78-fd44-78a0-9ddf-291e0a3161ce','01a2cb78-fd44-78a0-9ddf-291e0a3161ce','01a2cb78-fd45-7950-a1e4-400504ca4e77','01a2cb78fd4478a09ddf291e0a3161ce','9ddf291e0a3161ce',1741741322123456,NULL,'{"eventId":"01a2cb78-fd45-7a8a-bd21-87587d5a92c7","eventTimestamp":1741741322123,"orderId":"01a2cb78-fd44-78a0-9ddf-291e0a3161ce","userId":"01a2cb78-f877-7e2a-91ef-d1aad5c8f2cf","paymentId":"01a2cb78-fd45-79d8-8731-2ba76b5b724f","totalAmount":36000}'),
('01a2cb78-fd6c-7152-8755-d9042b27397b','order.created','01a2cb78-fd6c-7109-8175-183e2dc1292f','01a2cb78-fd6c-7109-8175-183e2dc1292f',NULL,'01a2cb78fd6c71098175183e2dc1292f','8175183e2dc1292f',1741741322123456,NULL,'{"eventId":"01a2cb78-fd6c-7152-8755-d9042b27397b","eventTimestamp":1741741322123,"orderId":"01a2cb78-fd6c-7109-8175-183e2dc1292f","userId":"01a2cb78-f877-7e2a-91ef-d1aad5c8f2cf","storeId":"01a2cb78-f875-7793-bb54-e86b77f02647","items":[{"productId":"01a2cb78-f876-7e4f-b3a2-6c39098da22a","qty":2}]}'),
('01a2cb78-fd6c-7c0d-b961-b113203cded5','stock.reserved','01a2cb78-fd6c-7109-8175-183e2dc1292f','01a2cb78-fd6c-7109-8175-183e2dc1292f','01a2cb78-fd6c-7152-8755-d9042b27397b','01a2cb78fd6c71098175183e2dc1292f','8175183e2dc1292f',1741741322123456,NULL,'{"eventId":"01a2cb78-fd6c-7c0d-b961-b113203cded5","eventTimestamp":1741741322123,"orderId":"01a2cb78-fd6c-7109-8175-183e2dc1292f","userId":"01a2cb78-f877-7e2a-91ef-d1aad5c8f2cf","reservedItems":[{"productId":"01a2cb78-f876-7e4f-b3a2-6c39098da22a","qty":2,"name":"보성 녹차","price":18000,"sku":"001"}]}'),
('01a2cb78-fd6c-7ef8-80b1-6668329025d1','order.confirmed','01a2cb78-fd6c-7109-8175-183e2dc1292f','01a2cb78-fd6c-7109-8175-183e2dc1292f','01a2cb78-fd6c-7c0d-b961-b113203cded5','01a2cb78fd6c71098175183e2dc1292f','8175183e2dc1292f',1741741322123456,NULL,'{"eventId":"01a2cb78-fd6c-7ef8-80b1-6668329025d1","eventTimestamp":1741741322123,"orderId":"01a2cb78-fd6c-7109-8175-183e2dc1292f","userId":"01a2cb78-f877-7e2a-91ef-d1aad5c8f2cf","totalAmount":36000,"orderName":"보성 녹차","storeOwnerId":"01a2cb78-f80f-7b69-9e93-ed9a26493235","storeName":"달빛 찻집","orderedAt":"2025-03-12T01:02:02.123456Z"}'),
('01a2cb78-fd6d-710b-a477-a56036de6276','payment.created','01a2cb78-fd6c-7109-8175-183e2dc1292f','01a2cb78-fd6c-7109-8175-183e2dc1292f','01a2cb78-fd6c-7ef8-80b1-6668329025d1','01a2cb78fd6c71098175183e2dc1292f','8175183e2dc1292f',1741741322123456,NULL,'{"eventId":"01a2cb78-fd6d-710b-a477-a56036de6276","eventTimestamp":1741741322123,"orderId":"01a2cb78-fd6c-7109-8175-183e2dc1292f","userId":"01a2cb78-f877-7e2a-91ef-d1aad5c8f2cf","paymentId":"01a2cb78-fd6d-7055-b28f-944adaa7805b","totalAmount":36000}'),
('01a2cb78-fdc3-7601-a21d-cc6fe924bc9d','payment.check.requested','01a2cb78-fd6c-7109-8175-183e2dc1292f','01a2cb78-fd6c-7109-8175-183e2dc1292f',NULL,'01a2cb78fd6c71098175183e2dc1292f','8175183e2dc1292f',1741741322123456,NULL,'{"eventId":"01a2cb78-fdc3-7601-a21d-cc6fe924bc9d","eventTimestamp":1741741322123,"orderId":"01a2cb78-fd6c-7109-8175-183e2dc1292f","userId":"01a2cb78-f877-7e2a-91ef-d1aad5c8f2cf","paymentId":"01a2cb78-fd6d-7055-b28f-944adaa7805b"}'),
('01a2cb78-fdc5-74c0-84df-1bc6c94f9c5b','payment.check.due','','01a2cb78-fd6c-7109-8175-183e2dc1292f','01a2cb78-fdc3-7601-a21d-cc6fe924bc9d','01a2cb78fd6c71098175183e2dc1292f','8175183e2dc1292f',1741741322123456,NULL,'{"eventId":"01a2cb78-fdc5-74c0-84df-1bc6c94f9c5b","eventTimestamp":1741741322123,"orderId":"01a2cb78-fd6c-7109-8175-183e2dc1292f","userId":"01a2cb78-f877-7e2a-91ef-d1aad5c8f2cf","paymentId":"01a2cb78-fd6d-7055-b28f-944adaa7805b"}'),
('01a2cb78-fdc6-70c5-b886-6d9e7ffff733','news.sweep.requested','news','01a2cb78-fdc6-707a-a24a-e5a9c03c4fac',NULL,'18f64d3eee44566402c79f41d87a93d0','e10867216e6d11dd',1741741322123456,NULL,'{"eventId":"01a2cb78-fdc6-70c5-b886-6d9e7ffff733","eventTimestamp":1741741322123,"runId":"01a2cb78-fdc6-707a-a24a-e5a9c03c4fac","startDate":"2025-03-12"}'),
('01a2cb78-fdc6-72e6-8595-29df81928402','news.texts-sweep.requested','news-texts','01a2cb78-fdc6-72ce-b340-4b8652837b49',NULL,'18f64d3eee44566402c79f41d87a93d0','e10867216e6d11dd',1741741322123456,NULL,'{"eventId":"01a2cb78-fdc6-72e6-8595-29df81928402","eventTimestamp":1741741322123,"runId":"01a2cb78-fdc6-72ce-b340-4b8652837b49","startDate":"2025-03-12"}'),
('01a2cb78-fdc9-7d5a-93ca-a78e7701311c','article-events','{"article_id":"301"}','301','01a2cb78-fdc6-70c5-b886-6d9e7ffff733','01a2cb78fdc6707aa24ae5a9c03c4fac','a24ae5a9c03c4fac',1741741322123456,NULL,'{"storedIn":"articles"}'),
('01a2cb78-fdc9-7d5f-8091-1366097cdcf4','article-events','{"article_id":"302"}','302','01a2cb78-fdc6-70c5-b886-6d9e7ffff733','01a2cb78fdc6707aa24ae5a9c03c4fac','a24ae5a9c03c4fac',1741741322123456,NULL,'{"storedIn":"articles"}'),
('01a2cb78-fdca-7812-81ed-08ed313610fb','news.tags.requested','news','01a2cb78-fdc6-72ce-b340-4b8652837b49','01a2cb78-fdc6-72e6-8595-29df81928402','18f64d3eee44566402c79f41d87a93d0','e10867216e6d11dd',1741741322123456,NULL,'{"eventId":"01a2cb78-fdca-7812-81ed-08ed313610fb","eventTimestamp":1741741322123}'),
('01a2cb78-fdcb-7118-9d6f-8b38434b4350','news.tags.requested','news','01a2cb78-fdc6-707a-a24a-e5a9c03c4fac','01a2cb78-fdc6-70c5-b886-6d9e7ffff733','18f64d3eee44566402c79f41d87a93d0','e10867216e6d11dd',1741741322123456,NULL,'{"eventId":"01a2cb78-fdcb-7118-9d6f-8b38434b4350","eventTimestamp":1741741322123}'),
('01a2cb78-fe10-7588-a3a4-45838b22db5b','crawl.task.queued','01a2cb78-fe10-73a0-8e2b-d51c72c07080/0/list','01a2cb78-fe10-73a0-8e2b-d51c72c07080',NULL,'18f64d3ef2a7e28baa10e501d6541b0f','235f601cb9a40a93',1741741322123456,NULL,'{"eventId":"01a2cb78-fe10-7588-a3a4-45838b22db5b","eventTimestamp":1741741322123,"crawlTaskId":29,"crawlScheduleId":2,"sellerId":2,"taskType":"META","requestUrl":"http://outside.invalid/mustit-api/facade-api/v1/search/mini-shop-search?sellerId=dal\u0026pageNo=0\u0026pageSize=1\u0026order=LATEST","idempotencyKey":"01a2cb78-fe10-73a0-8e2b-d51c72c07080/29"}'),
('01a2cb78-fe14-7361-af1b-713f67d7f116','crawl.task.queued','01a2cb78-fe10-73a0-8e2b-d51c72c07080/1/list','01a2cb78-fe10-73a0-8e2b-d51c72c07080','01a2cb78-fe10-7588-a3a4-45838b22db5b','18f64d3ef2a7e28baa10e501d6541b0f','235f601cb9a40a93',1741741322123456,NULL,'{"eventId":"01a2cb78-fe14-7361-af1b-713f67d7f116","eventTimestamp":1741741322123,"crawlTaskId":30,"crawlScheduleId":2,"sellerId":2,"taskType":"MINI_SHOP","requestUrl":"http://outside.invalid/mustit-api/facade-api/v1/search/mini-shop-search?sellerId=dal\u0026pageNo=0\u0026pageSize=1\u0026order=LATEST","idempotencyKey":"01a2cb78-fe10-73a0-8e2b-d51c72c07080/30"}'),
('01a2cb78-fe14-736c-929c-5b0f5aef7916','crawl.task.queued','01a2cb78-fe10-73a0-8e2b-d51c72c07080/2/list','01a2cb78-fe10-73a0-8e2b-d51c72c07080','01a2cb78-fe10-7588-a3a4-45838b22db5b','18f64d3ef2a7e28baa10e501d6541b0f','235f601cb9a40a93',1741741322123456,NULL,'{"eventId":"01a2cb78-fe14-736c-929c-5b0f5aef7916","eventTimestamp":1741741322123,"crawlTaskId":31,"crawlScheduleId":2,"sellerId":2,"taskType":"MINI_SHOP","requestUrl":"http://outside.invalid/mustit-api/facade-api/v1/search/mini-shop-search?sellerId=dal\u0026pageNo=1\u0026pageSize=1\u0026order=LATEST","idempotencyKey":"01a2cb78-fe10-73a0-8e2b-d51c72c07080/31"}'),
('01a2cb78-fe16-7d7d-a8f8-d33007959dfe','crawl.product.changed','900000002','01a2cb78-fe10-73a0-8e2b-d51c72c07080','01a2cb78-fe14-7361-af1b-713f67d7f116','18f64d3ef2a7e28baa10e501d6541b0f','235f601cb9a40a93',1741741322123456,NULL,'{"eventId":"01a2cb78-fe16-7d7d-a8f8-d33007959dfe","eventTimestamp":1741741322123,"itemNo":900000002,"sellerId":2,"type":"NEW","field":"status","old":null,"new":"LISTED","runId":"01a2cb78-fe10-73a0-8e2b-d51c72c07080","detectedAt":"2025-03-12T01:02:02.123456Z","productName":"베스프리니 여성 Harbor 레더 토트백(올리브) PB000002","brandName":"VESPRINI","sellerName":"지어낸 가게","url":"https://market.example/product/900000002","currency":null,"percent":null}'),
('01a2cb78-fe19-7770-92e8-82f1f71b5c74','order.created','01a2cb78-fe19-772e-9c0a-a42168b80eac','01a2cb78-fe19-772e-9c0a-a42168b80eac',NULL,'01a2cb78fe19772e9c0aa42168b80eac','9c0aa42168b80eac',1741741322123456,NULL,'{"eventId":"01a2cb78-fe19-7770-92e8-82f1f71b5c74","eventTimestamp":1741741322123,"orderId":"01a2cb78-fe19-772e-9c0a-a42168b80eac","userId":"01a2cb78-f877-7e2a-91ef-d1aad5c8f2cf","storeId":"01a2cb78-f875-7793-bb54-e86b77f02647","items":[{"productId":"01a2cb78-f876-7e4f-b3a2-6c39098da22a","qty":2}]}');
INSERT INTO bus_lanes (lane, joined, finished) VALUES
('crawl-worker 01a2cb78-fe10-73a0-8e2b-d51c72c07080/2/list',1,0),
('news-sweeper news',1,0),
('webhook.1 01a2cb78-fd44-78a0-9ddf-291e0a3161ce',1,0),
('webhook.1 01a2cb78-fd6c-7109-8175-183e2dc1292f',1,0),
('webhook.1 01a2cb78-fe19-772e-9c0a-a42168b80eac',1,0);
INSERT INTO bus_pruned_ids (event_id, pruned_at) VALUES
('01a2cb78-fe1b-7477-96b6-fa40c4a6f644',1741741322123456);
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
('product.product.import.check.due','product.import.check.due',0,0),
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
(1741741320000000,'job.payment-reconcile',4),
(1741741320000000,'job.prune',2),
(1741741320000000,'job.stock-sync',2),
(1741741320000000,'job.store-purge',2),
(1741741320000000,'job.user-prune',2),
(1741741320000000,'news-indexer',2),
(1741741320000000,'news-sweeper',7),
(1741741320000000,'news-tagger',9),
(1741741320000000,'news-texts-sweeper',8),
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
(1741741320000000,'order.payment.reconciled',4),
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
(29,1,'SUCCESS',200,NULL,NULL,1741741322123456,1741741322123456),
(3,1,'SUCCESS',200,NULL,NULL,1741654800123456,1741654800123456),
(30,1,'SUCCESS',200,NULL,NULL,1741741322123456,1741741322123456),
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
(1,900000005,1,'NEW','status','null','"LISTED"','01a2cb78-f7d8-7d02-a4da-57ed75bd3df8',1741654800123456,NULL,NULL,NULL,1,NULL,NULL,NULL,NULL),
(10,900000002,2,'NEW','status','null','"LISTED"','01a2cb78-fe10-73a0-8e2b-d51c72c07080',1741741322123456,NULL,NULL,NULL,1,NULL,NULL,NULL,NULL),
(2,900000004,1,'NEW','status','null','"LISTED"','01a2cb78-f7d8-7d02-a4da-57ed75bd3df8',1741654800123456,NULL,NULL,NULL,1,NULL,NULL,NULL,NULL),
(3,900000003,1,'NEW','status','null','"LISTED"','01a2cb78-f7d8-7d02-a4da-57ed75bd3df8',1741654800123456,NULL,NULL,NULL,1,NULL,NULL,NULL,NULL),
(4,900000005,1,'PRICE','price','327700','326700','01a2cb78-f7fc-73ed-a34e-f2e6a3225f9e',1741654800123456,NULL,'KRW',3051,0,1741654800123456,0,327700000000,326700000000),
(5,1000000000002,3,'NEW','status','null','"LISTED"','01a2cb78-fc84-76fc-8ee8-85a8558c58f7',1741741200123456,NULL,NULL,NULL,1,NULL,NULL,NULL,NULL),
(6,1000000000001,3,'NEW','status','null','"LISTED"','01a2cb78-fc84-76fc-8ee8-85a8558c58f7',1741741200123456,NULL,NULL,NULL,1,NULL,NULL,NULL,NULL),
(7,1000000000003,4,'NEW','status','null','"LISTED"','01a2cb78-fc96-785d-8ba3-41569eca6fce',1741741200123456,NULL,NULL,NULL,1,NULL,NULL,NULL,NULL),
(8,1000000000004,4,'NEW','status','null','"LISTED"','01a2cb78-fc96-785d-8ba3-41569eca6fce',1741741200123456,NULL,NULL,NULL,1,NULL,NULL,NULL,NULL),
(9,1000000000001,3,'PRICE','price','260','19.99','01a2cb78-fcb4-7e0a-a1d7-9b6daae7a57c',1741741201123456,NULL,'USD',923115,0,1741741201123456,0,260000000,19990000);
INSERT INTO crawl_fetches (run_id, urgency, last_read, target, needs_detail, needs_options) VALUES
('01a2cb78-fe10-73a0-8e2b-d51c72c07080',2,0,900000002,1,1);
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
(1,4,'0df8238b7aabb9d7e7ac96a9e047eaf1','http://pages.invalid/products/mens-wool-coat-7100000002','PRODUCT',1000000000003,1,'2025-03-03T09:00:00Z',0,'"4364a1c58646298e"','Mon, 03 Mar 2025 09:00:00 GMT',1741741200123456),
(2,4,'6297d68f049991bd23c194feaf1d6a22','http://pages.invalid/','BARREN',NULL,1,'2025-03-03T09:00:00Z',0,'"bf13713cc6a07212"',NULL,1741741200123456),
(3,4,'b987838269b251b1169ceec64111aeca','http://pages.invalid/collections/clothing','BARREN',NULL,1,'2025-03-03T09:00:00Z',0,'"0d428bb0b7769a30"',NULL,1741741200123456),
(4,4,'fbabd40f7fbb7803f041fd2d34f0bccf','http://pages.invalid/pages/about','BARREN',NULL,1,'2025-03-03T09:00:00Z',0,'"bfefd5db6fdf7809"',NULL,1741741200123456),
(5,4,'a2169e1e076eb738afe29806db84f2ad','http://pages.invalid/products/quilted-jacket-7100000001','PRODUCT',1000000000004,1,'2025-03-03T09:00:00Z',0,'"c856a64c0022e093"','Mon, 03 Mar 2025 09:00:00 GMT',1741741200123456);
INSERT INTO crawl_products (item_no, seller_id, status, created_at, updated_at, detail_checked_at, options_checked_at, name, brand_name, price, normal_price, search_text, images, options, selling_price, stock, sold_out, category, shipping, item_condition, origin, detail_images, offers, description, missed, absences, last_known, options_renumbered_at, long_search_text, url, external_id, currency, rate, selectors, price_in_stock, gtin, sku, model_code, catalog_id, brand_key, match_keys, read_at, rebased_at) VALUES
(1000000000001,3,'LISTED',1741741200123456,1741741201123456,NULL,NULL,'Quilted Jacket','Maison Orvelle',19990000,360000000,'1000000000001 maison orvelle quilted jacket','["http://shopify.invalid/images/7100000001.jpg"]','[]',NULL,NULL,0,'Clothing',NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,'http://shopify.invalid/products/quilted-jacket-7100000001','7100000001','USD','1',NULL,NULL,NULL,'MA10000-559',NULL,NULL,'maisonorvelle','["model:MA10000559"]',NULL,NULL),
(1000000000002,3,'LISTED',1741741200123456,1741741200123456,NULL,NULL,'Men''s Wool Coat','TARNWICK',650000000,750000000,'1000000000002 tarnwick men''s wool coat','["http://shopify.invalid/images/7100000002.jpg"]','[{"optionNo":41000000000001,"color":"","size":"","stock":null,"label":"Black / S","price":650,"soldOut":false},{"optionNo":41000000000002,"color":"","size":"","stock":null,"label":"Black / M","price":660,"soldOut":false}]',NULL,NULL,0,'Clothing',NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,'http://shopify.invalid/products/mens-wool-coat-7100000002','7100000002','USD','1',NULL,650000000,NULL,'TA10001-752',NULL,NULL,'tarnwick','["model:TA10001752"]',NULL,NULL),
(1000000000003,4,'LISTED',1741741200123456,1741741200123456,NULL,NULL,'Men''s Wool Coat','TARNWICK',650000000,750000000,'1000000000003 tarnwick men''s wool coat','["http://pages.invalid/images/7100000002.jpg"]','[{"optionNo":6883577493480297,"color":"","size":"","stock":null,"label":"Black / M","price":660,"soldOut":false},{"optionNo":738938498461137,"color":"","size":"","stock":null,"label":"Black / S","price":650,"soldOut":false}]',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,'http://pages.invalid/products/mens-wool-coat-7100000002','7100000002','USD',NULL,NULL,650000000,NULL,'TA10001-752',NULL,NULL,'tarnwick','["model:TA10001752"]',1741741200123456,NULL),
(1000000000004,4,'LISTED',1741741200123456,1741741200123456,NULL,NULL,'Quilted Jacket','Maison Orvelle',260000000,360000000,'1000000000004 maison orvelle quilted jacket','["http://pages.invalid/images/7100000001.jpg"]','[]',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,'http://pages.invalid/products/quilted-jacket-7100000001','7100000001','USD',NULL,NULL,NULL,'9520000000011','MA10000-559',NULL,NULL,'maisonorvelle','["gtin:9520000000011","model:MA10000559"]',1741741200123456,NULL),
(900000002,2,'LISTED',1741741322123456,1741741322123456,NULL,NULL,'베스프리니 여성 Harbor 레더 토트백(올리브) PB000002','VESPRINI',1717600000000,2870000000000,'900000002 vesprini 베스프리니 여성 harbor 레더 토트백(올리브) pb000002','["https://images.example/items/900000002/1.jpeg","https://images.example/items/900000002/2.jpeg"]','null',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,'https://market.example/product/900000002','900000002','KRW',NULL,NULL,NULL,NULL,NULL,NULL,NULL,'vesprini','["model:PB000002"]',NULL,NULL),
(900000003,1,'LISTED',1741654800123456,1741654800123456,1741654800123456,1741654800123456,'아틀리에 달무리 여성 새벽 메리노 카디건(카멜) PB000003','Atelier Dalmuri',781800000000,1253000000000,'900000003 atelier dalmuri 아틀리에 달무리 여성 새벽 메리노 카디건(카멜) pb000003','["https://images.example/items/900000003/1.jpeg"]','[{"optionNo":5000000020,"color":"카멜","size":"S","stock":1,"label":"카멜 / S","price":null,"soldOut":false},{"optionNo":5000000021,"color":"카멜","size":"M","stock":1,"label":"카멜 / M","price":null,"soldOut":false},{"optionNo":5000000022,"color":"카멜","size":"L","stock":1,"label":"카멜 / L","price":null,"soldOut":false}]',814400000000,3,0,'여성 > 의류 > 니트','{"type":"DOMESTIC","fee":0,"feeType":"FREE"}','새상품','포르투갈','["https://images.example/items/900000003/1.jpeg"]','[{"itemNo":1200000003,"mustItSellerName":"second-moon","price":469000,"condition":"USED","shippingType":"국내배송","shippingFee":"무료"},{"itemNo":1000000003,"mustItSellerName":"velvet-attic","price":773900,"condition":"NEW","shippingType":"국내배송","shippingFee":"무료"},{"itemNo":1100000003,"mustItSellerName":"harbor-lux","price":899000,"condition":"NEW","shippingType":"국내배송","shippingFee":"무료"}]','<p>아틀리에 달무리의 새벽 메리노 카디건입니다.</p>
<p>Comes with a dust bag.</p>',0,NULL,NULL,NULL,NULL,'https://market.example/product/900000003','900000003','KRW',NULL,NULL,NULL,NULL,NULL,NULL,NULL,'atelierdalmuri','["model:PB000003"]',1741654800123456,NULL),
(900000004,1,'LISTED',1741654800123456,1741654800123456,1741654800123456,1741654800123456,'누아르 하늘 남성 Signature 캐시미어 더블 코트(버건디) PB000004','Noir Haneul',270000000000,363000000000,'900000004 noir haneul 누아르 하늘 남성 signature 캐시미어 더블 코트(버건디) pb000004','["https://images.example/items/900000004/1.jpeg","https://images.example/items/900000004/2.jpeg"]','[{"optionNo":5000000030,"color":"","size":"44","stock":3,"label":"44","price":null,"soldOut":false},{"optionNo":5000000031,"color":"","size":"46","stock":2,"label":"46","price":null,"soldOut":false},{"optionNo":5000000032,"color":"","size":"48","stock":3,"label":"48","price":null,"soldOut":false},{"optionNo":5000000033,"color":"","size":"50","stock":2,"label":"50","price":null,"soldOut":false}]',290400000000,10,0,'남성 > 의류 > 코트','{"type":"DOMESTIC","fee":3000,"feeType":"PREPAID"}','새상품','포르투갈','["https://images.example/items/900000004/1.jpeg","https://images.example/items/900000004/2.jpeg"]','[{"itemNo":1200000004,"mustItSellerName":"second-moon","price":162000,"condition":"USED","shippingType":"국내배송","shippingFee":"무료"},{"itemNo":1000000004,"mustItSellerName":"velvet-attic","price":270000,"condition":"NEW","shippingType":"국내배송","shippingFee":"무료"},{"itemNo":1100000004,"mustItSellerName":"harbor-lux","price":310500,"condition":"NEW","shippingType":"국내배송","shippingFee":"무료"}]','<p>누아르 하늘의 Signature 캐시미어 더블 코트입니다.</p>
<p>Comes with a dust bag.</p>',0,NULL,NULL,NULL,NULL,'https://market.example/product/900000004','900000004','KRW',NULL,NULL,NULL,NULL,NULL,NULL,NULL,'noirhaneul','["model:PB000004"]',1741654800123456,NULL),
(900000005,1,'LISTED',1741654800123456,1741654800123456,1741654800123456,1741654800123456,'퀼런앤펜 남성 Signature 레더 토트백(카멜) PB000005','Quillon & Fenn',326700000000,569000000000,'900000005 quillon & fenn 퀼런앤펜 남성 signature 레더 토트백(카멜) pb000005','["https://images.example/items/900000005/1.jpeg"]','[{"optionNo":5000000040,"color":"","size":"MINI","stock":2,"label":"MINI","price":null,"soldOut":false},{"optionNo":5000000041,"color":"","size":"MEDIUM","stock":4,"label":"MEDIUM","price":null,"soldOut":false},{"optionNo":5000000042,"color":"","size":"LARGE","stock":1,"label":"LARGE","price":null,"soldOut":false}]',341400000000,7,0,'남성 > 가방 > 토트백','{"type":"DOMESTIC","fee":0,"feeType":"FREE"}','새상품','프랑스','["https://images.example/items/900000005/1.jpeg"]','[{"itemNo":1200000005,"mustItSellerName":"second-moon","price":196600,"condition":"USED","shippingType":"국내배송","shippingFee":"무료"},{"itemNo":1000000005,"mustItSellerName":"velvet-attic","price":330900,"condition":"NEW","shippingType":"국내배송","shippingFee":"무료"},{"itemNo":1100000005,"mustItSellerName":"harbor-lux","price":376800,"condition":"NEW","shippingType":"국내배송","shippingFee":"무료"}]','<p>퀼런앤펜의 Signature 레더 토트백입니다.</p>
<p>Comes with a dust bag.</p>',0,NULL,NULL,NULL,NULL,'https://market.example/product/900000005','900000005','KRW',NULL,NULL,NULL,NULL,NULL,NULL,NULL,'quillonfenn','["model:PB000005"]',1741654800123456,NULL);
INSERT INTO crawl_rejects (id, run_id, task_id, item_no, reason, excerpt) VALUES
(1,'01a2cb78-f7d8-7d02-a4da-57ed75bd3df8',2,900000004,'the item is listed twice','{"itemNo":900000004,"imageUrlList":["https://images.example/items/900000004/1.jpeg","https://images.example/items/900000004/2.jpeg"],"brandName":"Noir Haneul","landingUrl":"https://market.example/product/900000004","name":"누아르 하늘 남성 Signature 캐시미어 더블 코트(버건디) PB000'),
(2,'01a2cb78-f7fc-73ed-a34e-f2e6a3225f9e',10,900000004,'the item is listed twice','{"itemNo":900000004,"imageUrlList":["https://images.example/items/900000004/1.jpeg","https://images.example/items/900000004/2.jpeg"],"brandName":"Noir Haneul","landingUrl":"https://market.example/product/900000004","name":"누아르 하늘 남성 Signature 캐시미어 더블 코트(버건디) PB000');
INSERT INTO crawl_runs (id, seller_id, schedule_id, busy_seller_id, status, message, full_refresh, refresh_after_ns, retry_of_task_id, tasks_total, tasks_succeeded, tasks_failed, tasks_cancelled, requests, changes, rejected, not_found, listing, pruning, created_at, progress_at, finished_at) VALUES
('01a2cb78-f7d8-7d02-a4da-57ed75bd3df8',1,1,NULL,'SUCCESS',NULL,0,21600000000000,NULL,8,8,0,0,10,3,1,0,'{"open":0,"failed":0,"count":3,"countMoved":false,"seen":3,"priced":3,"unnumbered":0,"malformed":0,"foreign":0,"details":3,"fields":{"brandName":{"given":3,"absent":0},"category":{"given":3,"absent":0},"condition":{"given":3,"absent":0},"description":{"given":3,"absent":0},"detailImages":{"given":3,"absent":0},"images":{"given":3,"absent":0},"normalPrice":{"given":3,"absent":0},"origin":{"given":3,"absent":0},"price":{"given":3,"absent":0},"sellingPrice":{"given":3,"absent":0},"shipping":{"given":3,"absent":0},"soldOut":{"given":3,"absent":0},"stock":{"given":3,"absent":0}},"known":0,"doubted":false,"missing":0,"wrongLogin":false,"rereading":false,"distinct":3,"pass":1,"pageSize":500,"pages":1,"longestPage":4,"unnumberedInPass":0,"beforePass":0,"beforeRound":0,"lastRows":4,"extent":4}',0,1741654800123456,1741654800123456,1741654800123456),
('01a2cb78-f7fc-73ed-a34e-f2e6a3225f9e',1,1,NULL,'SUCCESS',NULL,0,21600000000000,NULL,4,4,0,0,4,1,1,0,'{"open":0,"failed":0,"count":3,"countMoved":false,"seen":3,"priced":3,"unnumbered":0,"malformed":0,"foreign":0,"details":1,"fields":{"brandName":{"given":3,"absent":0},"category":{"given":1,"absent":0},"condition":{"given":1,"absent":0},"description":{"given":1,"absent":0},"detailImages":{"given":1,"absent":0},"images":{"given":3,"absent":0},"normalPrice":{"given":3,"absent":0},"origin":{"given":1,"absent":0},"price":{"given":3,"absent":0},"sellingPrice":{"given":1,"absent":0},"shipping":{"given":1,"absent":0},"soldOut":{"given":1,"absent":0},"stock":{"given":1,"absent":0}},"known":3,"doubted":false,"missing":0,"wrongLogin":false,"rereading":false,"distinct":3,"pass":1,"pageSize":500,"pages":1,"longestPage":4,"unnumberedInPass":0,"beforePass":0,"beforeRound":0,"lastRows":4,"extent":4}',0,1741654800123456,1741654800123456,1741654800123456),
('01a2cb78-fc84-76fc-8ee8-85a8558c58f7',3,3,NULL,'SUCCESS',NULL,0,21600000000000,NULL,3,3,0,0,5,2,0,0,'{"open":0,"failed":0,"count":2,"countMoved":false,"seen":2,"priced":2,"unnumbered":0,"malformed":0,"foreign":0,"details":0,"fields":{"brandName":{"given":2,"absent":0},"images":{"given":2,"absent":0},"normalPrice":{"given":2,"absent":0},"price":{"given":2,"absent":0}},"known":0,"doubted":false,"missing":0,"wrongLogin":false,"byAddress":true,"uncounted":true,"rereading":false,"distinct":2,"pass":1,"pageSize":250,"pages":2,"longestPage":2,"unnumberedInPass":0,"beforePass":0,"beforeRound":2,"lastRows":0,"extent":2}',0,1741741200123456,1741741200123456,1741741200123456),
('01a2cb78-fc96-785d-8ba3-41569eca6fce',4,4,NULL,'SUCCESS',NULL,0,21600000000000,NULL,10,10,0,0,12,2,0,0,'{"open":0,"failed":0,"count":2,"countMoved":false,"seen":2,"priced":2,"unnumbered":0,"malformed":0,"foreign":0,"details":0,"fields":{"brandName":{"given":2,"absent":0},"images":{"given":2,"absent":0},"normalPrice":{"given":2,"absent":0},"price":{"given":2,"absent":0}},"known":0,"doubted":false,"missing":0,"wrongLogin":false,"sitemaps":{"files":4,"links":5,"ended":true,"skipped":0,"capped":false,"why":"The page has no product in JSON-LD, microdata or OpenGraph, and no price beside its heading.","priced":true},"rereading":false,"distinct":0,"pass":0,"pageSize":0,"pages":0,"longestPage":0,"unnumberedInPass":0,"beforePass":0,"beforeRound":0,"lastRows":0,"extent":0}',0,1741741200123456,1741741200123456,1741741200123456),
('01a2cb78-fcb4-7e0a-a1d7-9b6daae7a57c',3,3,NULL,'SUCCESS',NULL,0,21600000000000,NULL,3,3,0,0,3,1,0,0,'{"open":0,"failed":0,"count":2,"countMoved":false,"seen":2,"priced":2,"unnumbered":0,"malformed":0,"foreign":0,"details":0,"fields":{"brandName":{"given":2,"absent":0},"images":{"given":2,"absent":0},"normalPrice":{"given":2,"absent":0},"price":{"given":2,"absent":0}},"known":2,"doubted":false,"missing":0,"wrongLogin":false,"byAddress":true,"uncounted":true,"rereading":false,"distinct":2,"pass":1,"pageSize":250,"pages":2,"longestPage":2,"unnumberedInPass":0,"beforePass":0,"beforeRound":2,"lastRows":0,"extent":2}',0,1741741201123456,1741741201123456,1741741201123456),
('01a2cb78-fe10-73a0-8e2b-d51c72c07080',2,2,2,'RUNNING',NULL,0,21600000000000,NULL,3,2,0,0,4,1,0,0,'{"open":1,"failed":0,"count":2,"countMoved":false,"seen":1,"priced":1,"unnumbered":0,"malformed":0,"foreign":0,"details":0,"fields":{"brandName":{"given":1,"absent":0},"images":{"given":1,"absent":0},"normalPrice":{"given":1,"absent":0},"price":{"given":1,"absent":0}},"known":0,"doubted":false,"missing":0,"wrongLogin":false,"unqueued":2,"rereading":false,"distinct":1,"pass":1,"pageSize":1,"pages":2,"longestPage":1,"unnumberedInPass":0,"beforePass":0,"beforeRound":0,"lastRows":0,"extent":1}',0,1741741322123456,1741741322123456,NULL);
INSERT INTO crawl_schedules (id, seller_id, name, cron_expression, timezone, refresh_after_ns, status, created_at, updated_at) VALUES
(1,1,'hanul','0 4 1 1 *','Asia/Seoul',NULL,'ACTIVE',1741654800123456,1741654800123456),
(2,2,'dal','0 4 1 1 *','Asia/Seoul',NULL,'ACTIVE',1741654800123456,1741654800123456),
(3,3,'Invented shop 3','0 4 1 1 *','Asia/Seoul',NULL,'ACTIVE',1741741200123456,1741741200123456),
(4,4,'Invented shop 4','0 4 1 1 *','Asia/Seoul',NULL,'ACTIVE',1741741200123456,1741741200123456);
INSERT INTO crawl_sellers (id, login, folded_login, name, consecutive_failures, listed_nothing, last_success_at, created_at, updated_at, login_changed_at, source, url, host, one_page, status, own, price_selector, sold_out_selector, pricing, listed_at, prices_read_at, stock_read_at) VALUES
(1,'hanul','hanul','지어낸 가게',0,0,1741654800123456,1741654800123456,1741654800123456,NULL,'MUSTIT',NULL,'MustIt',0,'ACTIVE',0,NULL,NULL,NULL,1741654800123456,1741654800123456,1741654800123456),
(2,'dal','dal','지어낸 가게',0,0,NULL,1741654800123456,1741654800123456,NULL,'MUSTIT',NULL,'MustIt',0,'ACTIVE',0,NULL,NULL,NULL,NULL,NULL,NULL),
(3,'','url 62299b65cb12f3dc86c1fc942e26fc830e0b18573dbd6f0f9c66d5688b5ad960','Invented shop 3',0,0,1741741201123456,1741741200123456,1741741200123456,NULL,'SHOPIFY','http://shopify.invalid','shopify.invalid',0,'ACTIVE',0,NULL,NULL,'{"currency":"USD","rate":"1"}',1741741201123456,1741741201123456,1741741201123456),
(4,'','url 20056bcdcb26d64b0e4007f5aae7238ddd7002a33761ff1a5a14e4399bb1adb1','Invented shop 4',0,0,1741741200123456,1741741200123456,1741741200123456,NULL,'PAGES','http://pages.invalid','pages.invalid',0,'ACTIVE',1,NULL,NULL,'{}',1741741200123456,1741741200123456,1741741200123456);
INSERT INTO crawl_sightings (run_id, item_no, readable, reread, claim) VALUES
('01a2cb78-fe10-73a0-8e2b-d51c72c07080',900000002,1,0,NULL);
INSERT INTO crawl_standstill (id, idle_ns, swept_at) VALUES
(1,0,1741741321123456);
INSERT INTO crawl_tasks (id, run_id, schedule_id, seller_id, task_type, status, item_no, page_no, page_size, request_url, event_id, attempts, retry_count, manual_retries, deaths, created_at, updated_at, page_id, booked) VALUES
(1,'01a2cb78-f7d8-7d02-a4da-57ed75bd3df8',1,1,'META','SUCCESS',NULL,0,1,'http://outside.invalid/mustit-api/facade-api/v1/search/mini-shop-search?sellerId=hanul&pageNo=0&pageSize=1&order=LATEST','01a2cb78-f7d8-7ec5-9843-39f437bb9080',1,0,0,0,1741654800123456,1741654800123456,NULL,0),
(10,'01a2cb78-f7fc-73ed-a34e-f2e6a3225f9e',1,1,'MINI_SHOP','SUCCESS',NULL,0,500,'http://outside.invalid/mustit-api/facade-api/v1/search/mini-shop-search?sellerId=hanul&pageNo=0&pageSize=500&order=LATEST','01a2cb78-f801-7016-82e4-9713d55ae1c7',1,0,0,0,1741654800123456,1741654800123456,NULL,0),
(11,'01a2cb78-f7fc-73ed-a34e-f2e6a3225f9e',1,1,'DETAIL','SUCCESS',900000005,0,0,'http://outside.invalid/mustit-api/facade-api/v1/item/900000005/detail/top','01a2cb78-f804-73ff-8154-9b9bc0d66e11',1,0,0,0,1741654800123456,1741654800123456,NULL,0),
(12,'01a2cb78-f7fc-73ed-a34e-f2e6a3225f9e',1,1,'OPTION','SUCCESS',900000005,0,0,'http://outside.invalid/mustit-api/legacy-api/v1/auction_products/900000005/options','01a2cb78-f804-7408-a224-1dd3d4d74955',1,0,0,0,1741654800123456,1741654800123456,NULL,0),
(13,'01a2cb78-fc84-76fc-8ee8-85a8558c58f7',3,3,'META','SUCCESS',NULL,0,1,'http://shopify.invalid','01a2cb78-fc84-777e-a769-0558533e65a8',1,0,0,0,1741741200123456,1741741200123456,NULL,0),
(14,'01a2cb78-fc84-76fc-8ee8-85a8558c58f7',3,3,'MINI_SHOP','SUCCESS',NULL,0,250,'http://shopify.invalid/products.json?limit=250&page=1','01a2cb78-fc89-7bf6-82b6-9ff3c0a9f8da',1,0,0,0,1741741200123456,1741741200123456,NULL,0),
(15,'01a2cb78-fc84-76fc-8ee8-85a8558c58f7',3,3,'MINI_SHOP','SUCCESS',NULL,1,250,'http://shopify.invalid/products.json?limit=250&page=2','01a2cb78-fc8c-7515-ada5-79977f774715',1,0,0,0,1741741200123456,1741741200123456,NULL,0),
(16,'01a2cb78-fc96-785d-8ba3-41569eca6fce',4,4,'META','SUCCESS',NULL,0,1,'http://pages.invalid','01a2cb78-fc96-78d4-a2e1-62fbd8359b04',1,0,0,0,1741741200123456,1741741200123456,NULL,0),
(17,'01a2cb78-fc96-785d-8ba3-41569eca6fce',4,4,'MINI_SHOP','SUCCESS',NULL,0,0,'http://pages.invalid/sitemap.xml','01a2cb78-fc9c-7728-b83f-73a2d4a7084d',1,0,0,0,1741741200123456,1741741200123456,NULL,0),
(18,'01a2cb78-fc96-785d-8ba3-41569eca6fce',4,4,'MINI_SHOP','SUCCESS',NULL,0,0,'http://pages.invalid/sitemap-pages.xml','01a2cb78-fca0-76e6-88a0-93fc93ab4b40',1,0,0,0,1741741200123456,1741741200123456,NULL,0),
(19,'01a2cb78-fc96-785d-8ba3-41569eca6fce',4,4,'MINI_SHOP','SUCCESS',NULL,0,0,'http://pages.invalid/sitemap-products-1.xml','01a2cb78-fca0-76ee-861c-7649c12849f5',1,0,0,0,1741741200123456,1741741200123456,NULL,0),
(2,'01a2cb78-f7d8-7d02-a4da-57ed75bd3df8',1,1,'MINI_SHOP','SUCCESS',NULL,0,500,'http://outside.invalid/mustit-api/facade-api/v1/search/mini-shop-search?sellerId=hanul&pageNo=0&pageSize=500&order=LATEST','01a2cb78-f7df-787c-97de-8a6948073bb6',1,0,0,0,1741654800123456,1741654800123456,NULL,0),
(20,'01a2cb78-fc96-785d-8ba3-41569eca6fce',4,4,'MINI_SHOP','SUCCESS',NULL,0,0,'http://pages.invalid/sitemap-products-2.xml.gz','01a2cb78-fca0-770d-a03c-32a0ed8cfbf2',1,0,0,0,1741741200123456,1741741200123456,NULL,0),
(21,'01a2cb78-fc96-785d-8ba3-41569eca6fce',4,4,'DETAIL','SUCCESS',NULL,0,0,'http://pages.invalid/products/mens-wool-coat-7100000002','01a2cb78-fca5-70c5-8bc1-7a869a5c6dc1',1,0,0,0,1741741200123456,1741741200123456,1,0),
(22,'01a2cb78-fc96-785d-8ba3-41569eca6fce',4,4,'DETAIL','SUCCESS',NULL,0,0,'http://pages.invalid/','01a2cb78-fca5-70cd-9610-6b4c60a994dc',1,0,0,0,1741741200123456,1741741200123456,2,0),
(23,'01a2cb78-fc96-785d-8ba3-41569eca6fce',4,4,'DETAIL','SUCCESS',NULL,0,0,'http://pages.invalid/collections/clothing','01a2cb78-fca5-70d5-baad-94f8055e162f',1,0,0,0,1741741200123456,1741741200123456,3,0),
(24,'01a2cb78-fc96-785d-8ba3-41569eca6fce',4,4,'DETAIL','SUCCESS',NULL,0,0,'http://pages.invalid/pages/about','01a2cb78-fca5-70db-b22a-3f080e9907fb',1,0,0,0,1741741200123456,1741741200123456,4,0),
(25,'01a2cb78-fc96-785d-8ba3-41569eca6fce',4,4,'DETAIL','SUCCESS',NULL,0,0,'http://pages.invalid/products/quilted-jacket-7100000001','01a2cb78-fca5-70e6-9d91-ee12a4328687',1,0,0,0,1741741200123456,1741741200123456,5,0),
(26,'01a2cb78-fcb4-7e0a-a1d7-9b6daae7a57c',3,3,'META','SUCCESS',NULL,0,1,'http://shopify.invalid/','01a2cb78-fcb4-7e96-9777-4e0617402ccf',1,0,0,0,1741741201123456,1741741201123456,NULL,0),
(27,'01a2cb78-fcb4-7e0a-a1d7-9b6daae7a57c',3,3,'MINI_SHOP','SUCCESS',NULL,0,250,'http://shopify.invalid/products.json?limit=250&page=1','01a2cb78-fcba-73c7-b1f7-e1d1b8f54bc7',1,0,0,0,1741741201123456,1741741201123456,NULL,0),
(28,'01a2cb78-fcb4-7e0a-a1d7-9b6daae7a57c',3,3,'MINI_SHOP','SUCCESS',NULL,1,250,'http://shopify.invalid/products.json?limit=250&page=2','01a2cb78-fcbe-7a41-81cc-669129ae20ee',1,0,0,0,1741741201123456,1741741201123456,NULL,0),
(29,'01a2cb78-fe10-73a0-8e2b-d51c72c07080',2,2,'META','SUCCESS',NULL,0,1,'http://outside.invalid/mustit-api/facade-api/v1/search/mini-shop-search?sellerId=dal&pageNo=0&pageSize=1&order=LATEST','01a2cb78-fe10-7588-a3a4-45838b22db5b',1,0,0,0,1741741322123456,1741741322123456,NULL,0),
(3,'01a2cb78-f7d8-7d02-a4da-57ed75bd3df8',1,1,'DETAIL','SUCCESS',900000003,0,0,'http://outside.invalid/mustit-api/facade-api/v1/item/900000003/detail/top','01a2cb78-f7e3-7545-9280-3894f0f57bf0',1,0,0,0,1741654800123456,1741654800123456,NULL,0),
(30,'01a2cb78-fe10-73a0-8e2b-d51c72c07080',2,2,'MINI_SHOP','SUCCESS',NULL,0,1,'http://outside.invalid/mustit-api/facade-api/v1/search/mini-shop-search?sellerId=dal&pageNo=0&pageSize=1&order=LATEST','01a2cb78-fe14-7361-af1b-713f67d7f116',1,0,0,0,1741741322123456,1741741322123456,NULL,0),
(31,'01a2cb78-fe10-73a0-8e2b-d51c72c07080',2,2,'MINI_SHOP','PUBLISHED',NULL,1,1,'http://outside.invalid/mustit-api/facade-api/v1/search/mini-shop-search?sellerId=dal&pageNo=1&pageSize=1&order=LATEST','01a2cb78-fe14-736c-929c-5b0f5aef7916',0,0,0,0,1741741322123456,1741741322123456,NULL,0),
(4,'01a2cb78-f7d8-7d02-a4da-57ed75bd3df8',1,1,'OPTION','SUCCESS',900000003,0,0,'http://outside.invalid/mustit-api/legacy-api/v1/auction_products/900000003/options','01a2cb78-f7e3-754e-9daf-e7014287b271',1,0,0,0,1741654800123456,1741654800123456,NULL,0),
(5,'01a2cb78-f7d8-7d02-a4da-57ed75bd3df8',1,1,'DETAIL','SUCCESS',900000004,0,0,'http://outside.invalid/mustit-api/facade-api/v1/item/900000004/detail/top','01a2cb78-f7e3-7553-840d-0db7ac8ee840',1,0,0,0,1741654800123456,1741654800123456,NULL,0),
(6,'01a2cb78-f7d8-7d02-a4da-57ed75bd3df8',1,1,'OPTION','SUCCESS',900000004,0,0,'http://outside.invalid/mustit-api/legacy-api/v1/auction_products/900000004/options','01a2cb78-f7e3-7559-aa58-d495c2d89c1b',1,0,0,0,1741654800123456,1741654800123456,NULL,0),
(7,'01a2cb78-f7d8-7d02-a4da-57ed75bd3df8',1,1,'DETAIL','SUCCESS',900000005,0,0,'http://outside.invalid/mustit-api/facade-api/v1/item/900000005/detail/top','01a2cb78-f7e3-755d-9524-3fef53d95df5',1,0,0,0,1741654800123456,1741654800123456,NULL,0),
(8,'01a2cb78-f7d8-7d02-a4da-57ed75bd3df8',1,1,'OPTION','SUCCESS',900000005,0,0,'http://outside.invalid/mustit-api/legacy-api/v1/auction_products/900000005/options','01a2cb78-f7e3-758c-bb0a-f3956cf556b8',1,0,0,0,1741654800123456,1741654800123456,NULL,0),
(9,'01a2cb78-f7fc-73ed-a34e-f2e6a3225f9e',1,1,'META','SUCCESS',NULL,0,1,'http://outside.invalid/mustit-api/facade-api/v1/search/mini-shop-search?sellerId=hanul&pageNo=0&pageSize=1&order=LATEST','01a2cb78-f7fc-749c-88b0-1438db0e0141',1,0,0,0,1741654800123456,1741654800123456,NULL,0);
INSERT INTO cron_schedules (name, job, argument, expression, timezone, next_at, last_slot_at, last_event_id) VALUES
('audit','audit','','0 5 * * *','Asia/Seoul',1741809600000000,1741723200000000,'01a2cb78-f9d8-7d7c-8a44-e248ee08f47a'),
('cache-warm','cache-warm','','0 4 * * *','Asia/Seoul',1741806000000000,NULL,NULL),
('crawl-prune','crawl-prune','','*/10 * * * *','Asia/Seoul',1741741800000000,1741741200000000,'01a2cb78-f9ce-7c4e-804d-e18e49a157fb'),
('crawl-schedule-1','crawl-trigger','1','0 4 1 1 *','Asia/Seoul',1767207600000000,NULL,NULL),
('crawl-schedule-2','crawl-trigger','2','0 4 1 1 *','Asia/Seoul',1767207600000000,NULL,NULL),
('crawl-schedule-3','crawl-trigger','3','0 4 1 1 *','Asia/Seoul',1767207600000000,NULL,NULL),
('crawl-schedule-4','crawl-trigger','4','0 4 1 1 *','Asia/Seoul',1767207600000000,NULL,NULL),
('crawl-sweep','crawl-sweep','','* * * * *','Asia/Seoul',1741741380000000,1741741320000000,'01a2cb78-fd18-7819-9bf2-4c76d7a177f1'),
('crawl-watch-digest-3','crawl-watch-digest','3','0 9 * * *','Asia/Seoul',1741824000000000,NULL,NULL),
('daily-statistics','daily-statistics','','0 0 * * *','Asia/Seoul',1741791600000000,1741705200000000,'01a2cb78-f9d5-782f-ad03-614a1d7fec82'),
('dead-letter-replay','dead-letter-replay','','0 * * * *','Asia/Seoul',1741744800000000,1741741200000000,'01a2cb78-f9d5-7068-91d3-f4bd237d55d8'),
('news-collect','news-collect','','*/10 * * * *','Asia/Seoul',1741741800000000,1741741200000000,'01a2cb78-f9cf-7eed-a3f7-31b9ed21e29a'),
('news-prune','news-prune','','*/10 * * * *','Asia/Seoul',1741741800000000,1741741200000000,'01a2cb78-f9d0-734f-b63f-f68cef549a87'),
('news-watch-digest-1','news-watch-digest','1','0 9 * * *','Asia/Seoul',1741824000000000,1741737600000000,'01a2cb78-f9d9-73fa-ad1a-1f164192ae8a'),
('notification-prune','notification-prune','','*/10 * * * *','Asia/Seoul',1741741800000000,1741741200000000,'01a2cb78-f9d0-779f-b68f-9aea9095d044'),
('order-expiry','order-expiry','','*/10 * * * *','Asia/Seoul',1741741800000000,1741741200000000,'01a2cb78-f9d0-79ee-ace5-c7daa39018a9'),
('order-follow-up','order-follow-up','','7 * * * *','Asia/Seoul',1741741620000000,1741738020000000,'01a2cb78-f9ce-7612-b1eb-e686ca140e8f'),
('order-prune','order-prune','','30 3 * * *','Asia/Seoul',1741804200000000,1741717800000000,'01a2cb78-f9d7-763c-af16-bea7c5d67f77'),
('payment-reconcile','payment-reconcile','','17 * * * *','Asia/Seoul',1741742220000000,1741741200123456,'01a2cb78-fc35-743d-8718-fbe521168bc1'),
('prune','prune','','*/10 * * * *','Asia/Seoul',1741741800000000,1741741200000000,'01a2cb78-f9d1-7699-b89b-ddf3c2d82612'),
('stock-sync','stock-sync','','0 2 * * *','Asia/Seoul',1741798800000000,1741712400000000,'01a2cb78-f9d5-7b29-ba97-098e5da27eb2'),
('store-purge','store-purge','','0 3 * * *','Asia/Seoul',1741802400000000,1741716000000000,'01a2cb78-f9d6-77ab-bdda-9567648bb9ef'),
('user-prune','user-prune','','*/10 * * * *','Asia/Seoul',1741741800000000,1741741200000000,'01a2cb78-f9d2-717e-8407-422471127127');
INSERT INTO idempotency_keys (key_hash, fingerprint, answer, created_at) VALUES
('5b64a3c0a0f357281e44e59d79f947970275c68b1a7111df54c26c87178288d5','f3c8fca7d85b656521006371d6cba80b7d10829a6cfe4cd2e4bfad9ec7b3b4eb','{"value":{"orderId":"01a2cb78-fd44-78a0-9ddf-291e0a3161ce","userId":"01a2cb78-f877-7e2a-91ef-d1aad5c8f2cf","storeId":"01a2cb78-f875-7793-bb54-e86b77f02647","status":"ORDER_CREATED","refunding":false,"totalAmount":null,"paymentId":null,"cancelledReason":null,"history":[{"status":"ORDER_CREATED","cause":"customer","at":"2025-03-12T01:02:02.123456Z"}],"createdAt":"2025-03-12T01:02:02.123456Z","updatedAt":"2025-03-12T01:02:02.123456Z","items":[{"productId":"01a2cb78-f876-7e4f-b3a2-6c39098da22a","qty":2,"name":null,"price":null}],"cancelledReasonText":null,"expiresAt":"2025-03-12T01:32:02.123456Z","refundedAmount":0,"refundPending":false,"storeName":"달빛 찻집","shippingFee":0,"failedProductId":null,"fulfilment":null,"paidAt":null,"pgApprovalNumber":null,"carrier":null,"trackingNumber":null,"shippedAt":null,"deliveredAt":null,"closedAt":null,"shipBy":null,"closesAt":null,"returnFee":0,"refundableAmount":0,"refundedAtToss":0,"refunds":[],"returns":[],"remoteFee":0}}',1741741322123456);
INSERT INTO imported_stock_edits (export_id, product_id, difference, applied) VALUES
('CBK652RFJX3N','01a2cb78-f876-7e4f-b3a2-6c39098da22a',14,14);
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
('kind 대설',1741741322000000,'a301',0,',대설,',NULL),
('kind 대설',1741741322000000,'a302',0,',대설,',NULL),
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
(1,'1d92aa486563b13cc14e278d5be116ebe873804ad94189e9219695a763fe4ee5','201','the content (YNA_CN) is blank','01a2cb78-f7c0-71b8-ae9e-72848a395e3b',1741654800123456,'{"YNA_NO":201,"YNA_TTL":"본문 없음","YNA_CN":"","YNA_WRTR_NM":"","YNA_YMD":"2025-03-03 10:00:00","CRT_DT":"2025/03/03 10:00:00.123456000"}','ARTICLES');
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
('a301',1741741322000000,'','대설',NULL,'{"kinds":["대설"],"causes":[{"tag":"대설","words":"대설"}]}'),
('a302',1741741322000000,'','대설',NULL,'{"kinds":["대설"],"causes":[{"tag":"대설","words":"대설"}]}'),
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
('01a2cb78-f79d-73c6-807e-31be107d7891','REGULAR','2025-03-02',NULL,'01a2cb78-f79d-748e-bf8c-548c0b7c4dd4','SUCCESS',NULL,0,0,200,0,1,'{"total":200,"distinct":200,"passes":0,"lastFull":0,"doubtedCap":0,"pass":{"pageSize":200,"done":[1],"failed":null,"error":"","rounds":0,"extra":0,"overflows":true,"rows":200,"distinct":200,"fresh":200,"again":0}}',NULL,1741654800123456,1741654800123456,'ARTICLES',0),
('01a2cb78-f79d-7524-8783-1aa5ea22d49e','REGULAR','2025-03-02',NULL,'01a2cb78-f79d-7578-81aa-41bdb381ac70','SUCCESS',NULL,0,0,0,0,1,'{"total":0,"distinct":0,"passes":0,"lastFull":0,"doubtedCap":0,"pass":{"pageSize":1,"done":[1],"failed":null,"error":"","rounds":0,"extra":0,"overflows":false,"rows":0,"distinct":0,"fresh":0,"again":0}}',NULL,1741654800123456,1741654800123456,'TEXTS',0),
('01a2cb78-f7c0-71b8-ae9e-72848a395e3b','BACKFILL','2025-03-03',NULL,'01a2cb78-f7c0-71ff-b731-2ab2e374bf61','SUCCESS',NULL,0,1,199,1,1,'{"total":201,"distinct":201,"passes":0,"lastFull":0,"doubtedCap":0,"pass":{"pageSize":201,"done":[1],"failed":null,"error":"","rounds":0,"extra":0,"overflows":true,"rows":201,"distinct":201,"fresh":201,"again":0}}',NULL,1741654800123456,1741654800123456,'ARTICLES',0),
('01a2cb78-f7c0-72bd-8acb-c505fac9b3e2','BACKFILL','2025-03-03',NULL,'01a2cb78-f7c0-72db-8fa6-3bf340900829','SUCCESS',NULL,0,0,0,0,1,'{"total":0,"distinct":0,"passes":0,"lastFull":0,"doubtedCap":0,"pass":{"pageSize":1,"done":[1],"failed":null,"error":"","rounds":0,"extra":0,"overflows":false,"rows":0,"distinct":0,"fresh":0,"again":0}}',NULL,1741654800123456,1741654800123456,'TEXTS',0),
('01a2cb78-f9d1-7707-a7fc-806bcdf2edc3','REGULAR','2025-03-05',NULL,'01a2cb78-f9d1-7782-a392-fe4f8df779a0','SUCCESS',NULL,0,0,0,0,1,'{"total":0,"distinct":0,"passes":0,"lastFull":0,"doubtedCap":0,"pass":{"pageSize":1,"done":[1],"failed":null,"error":"","rounds":0,"extra":0,"overflows":false,"rows":0,"distinct":0,"fresh":0,"again":0}}',NULL,1741741200123456,1741741200123456,'ARTICLES',0),
('01a2cb78-f9d1-77d3-8fbf-485a55203035','REGULAR','2025-03-02',NULL,'01a2cb78-f9d1-7808-85d9-bc7b155ca606','SUCCESS',NULL,0,0,0,0,1,'{"total":0,"distinct":0,"passes":0,"lastFull":0,"doubtedCap":0,"pass":{"pageSize":1,"done":[1],"failed":null,"error":"","rounds":0,"extra":0,"overflows":false,"rows":0,"distinct":0,"fresh":0,"again":0}}',NULL,1741741200123456,1741741200123456,'TEXTS',0),
('01a2cb78-fcda-7cdd-a9fe-8f770ab0245e','BACKFILL','2025-03-11',NULL,'01a2cb78-fcda-7d1c-8804-8184ec525c28','SUCCESS',NULL,1,0,0,0,1,'{"total":1,"distinct":1,"passes":0,"lastFull":0,"doubtedCap":0,"pass":{"pageSize":1,"done":[1],"failed":null,"error":"","rounds":0,"extra":0,"overflows":true,"rows":1,"distinct":1,"fresh":1,"again":0}}',NULL,1741741261123456,1741741261123456,'ARTICLES',0),
('01a2cb78-fcda-7d96-a146-45e47e05ac71','BACKFILL','2025-03-11',NULL,'01a2cb78-fcda-7dac-a8cd-1bcf371480cb','SUCCESS',NULL,1,0,0,0,1,'{"total":2,"distinct":2,"passes":0,"lastFull":0,"doubtedCap":0,"pass":{"pageSize":2,"done":[1],"failed":null,"error":"","rounds":0,"extra":0,"overflows":true,"rows":2,"distinct":2,"fresh":2,"again":0}}',NULL,1741741261123456,1741741261123456,'TEXTS',1),
('01a2cb78-fceb-758b-be22-5ff66b5af073','BACKFILL','2025-03-11',NULL,'01a2cb78-fceb-75c5-a425-6ea4592e1120','SUCCESS',NULL,0,0,1,0,1,'{"total":1,"distinct":1,"passes":0,"lastFull":0,"doubtedCap":0,"pass":{"pageSize":1,"done":[1],"failed":null,"error":"","rounds":0,"extra":0,"overflows":true,"rows":1,"distinct":1,"fresh":1,"again":0}}',NULL,1741741261123456,1741741261123456,'ARTICLES',0),
('01a2cb78-fceb-764f-84d2-20e7ba113d5b','BACKFILL','2025-03-11',NULL,'01a2cb78-fceb-7685-b60f-713245985855','SUCCESS',NULL,0,1,0,0,1,'{"total":2,"distinct":2,"passes":0,"lastFull":0,"doubtedCap":0,"pass":{"pageSize":2,"done":[1],"failed":null,"error":"","rounds":0,"extra":0,"overflows":true,"rows":2,"distinct":2,"fresh":2,"again":0}}',NULL,1741741261123456,1741741261123456,'TEXTS',1),
('01a2cb78-fdc6-707a-a24a-e5a9c03c4fac','BACKFILL','2025-03-12','2025-03-12','01a2cb78-fdc6-70c5-b886-6d9e7ffff733','RUNNING','the API''s quota for today is used up; the sweep goes on at midnight in Korea',2,0,0,0,2,'{"total":4,"distinct":2,"passes":0,"lastFull":0,"doubtedCap":0,"pass":{"pageSize":2,"done":[1],"failed":null,"error":"","rounds":0,"extra":0,"overflows":false,"rows":2,"distinct":2,"fresh":2,"again":0}}',1741791600000000,1741741322123456,NULL,'ARTICLES',0),
('01a2cb78-fdc6-72ce-b340-4b8652837b49','BACKFILL','2025-03-12',NULL,'01a2cb78-fdc6-72e6-8595-29df81928402','SUCCESS',NULL,0,0,0,0,1,'{"total":0,"distinct":0,"passes":0,"lastFull":0,"doubtedCap":0,"pass":{"pageSize":1,"done":[1],"failed":null,"error":"","rounds":0,"extra":0,"overflows":false,"rows":0,"distinct":0,"fresh":0,"again":0}}',NULL,1741741322123456,1741741322123456,'TEXTS',0);
INSERT INTO news_sightings (run_id, row_key, pass) VALUES
('01a2cb78-fdc6-707a-a24a-e5a9c03c4fac','301 2025-03-12',1),
('01a2cb78-fdc6-707a-a24a-e5a9c03c4fac','302 2025-03-12',1);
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
('301',0,1741741322123456,0,1),
('302',0,1741741322123456,0,1),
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
('1d481b898e30132246172e3f569f47fb','01a2cb78-f877-7e2a-91ef-d1aad5c8f2cf','an-invented-device','01a2cb78-f8ca-773d-aa22-776b81855d4a');
INSERT INTO notification_notices (id, reader, kind, about, facts, revision, created_at) VALUES
('01a2cb78-f7a8-7ec5-8e4f-2894a61f6664','admins','DAILY_REPORT','2025-03-10','{"day":{"date":"2025-03-10","totalOrders":0,"totalSales":0,"avgOrder":0,"topProducts":[],"revision":1}}',1,1741654800123456),
('01a2cb78-f8ce-7d09-b9c4-46234e02ae36','01a2cb78-f877-7e2a-91ef-d1aad5c8f2cf','ORDER_CONFIRMED','01a2cb78-f8cc-79b6-9bb3-516a4c01ee7e','{"name":"보성 녹차","amount":36000}',0,1741654800123456),
('01a2cb78-f8cf-71d8-b233-49d6fe3ac655','01a2cb78-f877-7e2a-91ef-d1aad5c8f2cf','PAYMENT_REQUESTED','01a2cb78-f8cc-79b6-9bb3-516a4c01ee7e','{"amount":36000}',0,1741654800123456),
('01a2cb78-f934-7aad-8a8c-73fd831efc38','01a2cb78-f877-7e2a-91ef-d1aad5c8f2cf','ORDER_CONFIRMED','01a2cb78-f8d1-70d1-b942-ae114791ea1d','{"name":"보성 녹차","amount":36000}',0,1741654800123456),
('01a2cb78-f934-7cf1-8d0b-5fab3789314a','01a2cb78-f877-7e2a-91ef-d1aad5c8f2cf','PAYMENT_REQUESTED','01a2cb78-f8d1-70d1-b942-ae114791ea1d','{"amount":36000}',0,1741654800123456),
('01a2cb78-f94e-7666-971a-cafd6017bbf5','01a2cb78-f877-7e2a-91ef-d1aad5c8f2cf','PAYMENT_COMPLETED','01a2cb78-f8cc-79b6-9bb3-516a4c01ee7e','{"amount":36000}',0,1741654800123456),
('01a2cb78-f9b3-7b3f-b376-317c7b756b2c','01a2cb78-f877-7e2a-91ef-d1aad5c8f2cf','PAYMENT_COMPLETED','01a2cb78-f8d1-70d1-b942-ae114791ea1d','{"amount":36000}',0,1741654800123456),
('01a2cb78-f9c5-7182-960a-9c8c7ad0949a','01a2cb78-f877-7e2a-91ef-d1aad5c8f2cf','ORDER_CANCELLED','01a2cb78-f8d1-70d1-b942-ae114791ea1d','{"cancelReason":"REQUESTED"}',0,1741654800123456),
('01a2cb78-f9cc-7510-8da1-7ce8656b3137','01a2cb78-f877-7e2a-91ef-d1aad5c8f2cf','REFUNDED','01a2cb78-f8d1-70d1-b942-ae114791ea1d','{"amount":36000}',0,1741654800123456),
('01a2cb78-f9d8-70df-a369-1c798ef2ddb0','admins','DAILY_REPORT','2025-03-11','{"day":{"date":"2025-03-11","totalOrders":1,"totalSales":36000,"avgOrder":36000,"topProducts":[{"productId":"01a2cb78-f876-7e4f-b3a2-6c39098da22a","name":"보성 녹차","qty":2,"sales":36000}],"revision":1}}',1,1741741200123456),
('01a2cb78-fa58-7d4a-b2df-537e98190dfa','admins','APPLICATION_RECEIVED','01a2cb78-fa0a-7671-8215-99e78fa4c0ed/d18036262190124fe28dfa7f','{"name":"솔바람 공방"}',0,1741741200123456),
('01a2cb78-fa59-79bb-8016-5c95ef8bc828','01a2cb78-fa0a-7671-8215-99e78fa4c0ed','APPLICATION_APPROVED','01a2cb78-fa0a-7671-8215-99e78fa4c0ed/d18036262190124fe28dfa7f','{"name":"솔바람 공방"}',0,1741741200123456),
('01a2cb78-fa78-7036-b5db-195c1cde104a','01a2cb78-f877-7e2a-91ef-d1aad5c8f2cf','ORDER_CONFIRMED','01a2cb78-fa76-7a50-88fa-539f7cb85561','{"name":"울 니트","amount":43000}',0,1741741200123456),
('01a2cb78-fa78-717d-802b-c29590fd3450','01a2cb78-f877-7e2a-91ef-d1aad5c8f2cf','PAYMENT_REQUESTED','01a2cb78-fa76-7a50-88fa-539f7cb85561','{"amount":43000}',0,1741741200123456),
('01a2cb78-fa7a-7499-84c0-0fdf13a0727e','01a2cb78-f877-7e2a-91ef-d1aad5c8f2cf','PAYMENT_COMPLETED','01a2cb78-fa76-7a50-88fa-539f7cb85561','{"amount":43000}',0,1741741200123456),
('01a2cb78-fa7a-7ebf-8475-e7d6547e887a','01a2cb78-fa0a-7671-8215-99e78fa4c0ed','DISPATCH_REQUESTED','01a2cb78-fa76-7a50-88fa-539f7cb85561','{"name":"솔바람 공방","amount":43000}',0,1741741200123456),
('01a2cb78-fadf-7149-9104-438e542a890c','01a2cb78-f877-7e2a-91ef-d1aad5c8f2cf','ORDER_CONFIRMED','01a2cb78-fa7d-7a13-b012-dbe6b0c7b8db','{"name":"울 니트","amount":43000}',0,1741741200123456),
('01a2cb78-fadf-755f-946c-ded4785a6d7a','01a2cb78-f877-7e2a-91ef-d1aad5c8f2cf','PAYMENT_REQUESTED','01a2cb78-fa7d-7a13-b012-dbe6b0c7b8db','{"amount":43000}',0,1741741200123456),
('01a2cb78-faef-7793-b648-5ddab5d53069','01a2cb78-f877-7e2a-91ef-d1aad5c8f2cf','PAYMENT_COMPLETED','01a2cb78-fa7d-7a13-b012-dbe6b0c7b8db','{"amount":43000}',0,1741741200123456),
('01a2cb78-faf0-7736-8d63-1b400f66a1a7','01a2cb78-fa0a-7671-8215-99e78fa4c0ed','DISPATCH_REQUESTED','01a2cb78-fa7d-7a13-b012-dbe6b0c7b8db','{"name":"솔바람 공방","amount":43000}',0,1741741200123456),
('01a2cb78-fb44-7c35-9fa2-dfc68db41715','01a2cb78-f877-7e2a-91ef-d1aad5c8f2cf','PAYMENT_REQUESTED','01a2cb78-faf2-73fc-8be8-0f9f99651855','{"amount":43000}',0,1741741200123456),
('01a2cb78-fb45-7058-9cd0-797be4fbd0b1','01a2cb78-f877-7e2a-91ef-d1aad5c8f2cf','ORDER_CONFIRMED','01a2cb78-faf2-73fc-8be8-0f9f99651855','{"name":"울 니트","amount":43000}',0,1741741200123456),
('01a2cb78-fb55-766c-80dc-a1388367ecc2','01a2cb78-f877-7e2a-91ef-d1aad5c8f2cf','PAYMENT_COMPLETED','01a2cb78-faf2-73fc-8be8-0f9f99651855','{"amount":43000}',0,1741741200123456),
('01a2cb78-fb55-7cea-a35a-7d81c2b752f8','01a2cb78-fa0a-7671-8215-99e78fa4c0ed','DISPATCH_REQUESTED','01a2cb78-faf2-73fc-8be8-0f9f99651855','{"name":"솔바람 공방","amount":43000}',0,1741741200123456),
('01a2cb78-fb5d-730e-82e8-d51cecf56842','01a2cb78-fa0a-7671-8215-99e78fa4c0ed','RETURN_REQUESTED','01a2cb78-fa76-7a50-88fa-539f7cb85561/8d40e049616e4f5bd8995c70','{"name":"솔바람 공방","amount":9500,"returnId":"01a2cb78-fb5c-79f9-b691-9cf6ff7d01ea","returnReason":"CHANGED_MIND","returned":"울 니트 사이즈: M × 1"}',0,1741741200123456),
('01a2cb78-fb61-70be-850d-b021f988c0ee','01a2cb78-f877-7e2a-91ef-d1aad5c8f2cf','PARTIALLY_REFUNDED','01a2cb78-fa76-7a50-88fa-539f7cb85561/9500','{"amount":9500}',0,1741741200123456),
('01a2cb78-fbba-7877-811a-f27b59ce0891','01a2cb78-f877-7e2a-91ef-d1aad5c8f2cf','ORDER_SHIPPED','01a2cb78-fa76-7a50-88fa-539f7cb85561/5','{"parcel":{"carrier":"지어낸택배","trackingNumber":"0012"}}',0,1741741200123456),
('01a2cb78-fbc2-71fc-b38c-59be0144650c','01a2cb78-f877-7e2a-91ef-d1aad5c8f2cf','RETURN_ACCEPTED','01a2cb78-fa76-7a50-88fa-539f7cb85561/8d40e049616e4f5bd8995c70','{"amount":9500,"returnId":"01a2cb78-fb5c-79f9-b691-9cf6ff7d01ea","returnReason":"CHANGED_MIND","returnFee":2500,"returned":"울 니트 사이즈: M × 1"}',0,1741741200123456),
('01a2cb78-fbd2-768a-8f9b-e137c4a29e01','01a2cb78-fa0a-7671-8215-99e78fa4c0ed','PAYOUT_RECORDED','01a2cb78-fbd2-705c-9776-51e07bdbfe56','{"name":"솔바람 공방","amount":10000}',0,1741741200123456),
('01a2cb78-fc1f-7c95-b81d-1c6ee7d97675','01a2cb78-f877-7e2a-91ef-d1aad5c8f2cf','ORDER_CLOSED','01a2cb78-fa76-7a50-88fa-539f7cb85561','{}',0,1741741200123456),
('01a2cb78-fc1f-7ca0-bee7-60ba70e987c7','01a2cb78-f877-7e2a-91ef-d1aad5c8f2cf','ORDER_SHIPPED','01a2cb78-fa7d-7a13-b012-dbe6b0c7b8db/5','{"parcel":{"carrier":"지어낸택배","trackingNumber":"0012"}}',0,1741741200123456),
('01a2cb78-fc27-713f-af10-f6fa369f6838','01a2cb78-fa0a-7671-8215-99e78fa4c0ed','RETURN_REQUESTED','01a2cb78-fa7d-7a13-b012-dbe6b0c7b8db/12d2df5a9bec0d16891621a8','{"name":"솔바람 공방","amount":9500,"returnId":"01a2cb78-fbd0-7891-ab7e-f16bc3b59469","returnReason":"CHANGED_MIND","returned":"울 니트 사이즈: M × 1"}',0,1741741200123456),
('01a2cb78-fc2b-745e-aa93-15e9ecc9f560','01a2cb78-f877-7e2a-91ef-d1aad5c8f2cf','ORDER_CONFIRMED','01a2cb78-fc29-7505-bd6d-ad889507d9d6','{"name":"보성 녹차","amount":36000}',0,1741741200123456),
('01a2cb78-fc2b-76fd-a05a-3e47251b4e39','01a2cb78-f877-7e2a-91ef-d1aad5c8f2cf','PAYMENT_REQUESTED','01a2cb78-fc29-7505-bd6d-ad889507d9d6','{"amount":36000}',0,1741741200123456),
('01a2cb78-fc33-7060-8f49-0fbda52d2797','01a2cb78-f877-7e2a-91ef-d1aad5c8f2cf','PAYMENT_COMPLETED','01a2cb78-fc29-7505-bd6d-ad889507d9d6','{"amount":36000}',0,1741741200123456),
('01a2cb78-fc38-7ca2-bfe9-e79ef3c14c98','01a2cb78-f877-7e2a-91ef-d1aad5c8f2cf','PARTIALLY_REFUNDED','01a2cb78-fc29-7505-bd6d-ad889507d9d6/2000','{"amount":2000}',0,1741741200123456),
('01a2cb78-fc38-7ca9-ab42-ebf1d7e49595','01a2cb78-f80f-7b69-9e93-ed9a26493235','REFUNDED_BY_ADMIN','01a2cb78-fc29-7505-bd6d-ad889507d9d6/2000','{"name":"달빛 찻집","amount":2000}',0,1741741200123456),
('01a2cb78-fcf7-75b6-8ddc-eebf66161470','01a2cb78-f877-7e2a-91ef-d1aad5c8f2cf','ORDER_CONFIRMED','01a2cb78-fcf6-741d-a4ad-a7d28f665ad9','{"name":"보성 녹차","amount":36000}',0,1741741261123456),
('01a2cb78-fcf7-76fe-9731-e20dddfd9425','01a2cb78-f877-7e2a-91ef-d1aad5c8f2cf','PAYMENT_REQUESTED','01a2cb78-fcf6-741d-a4ad-a7d28f665ad9','{"amount":36000}',0,1741741261123456),
('01a2cb78-fd5b-7e67-95e9-89c75e997496','01a2cb78-f877-7e2a-91ef-d1aad5c8f2cf','ORDER_CONFIRMED','01a2cb78-fd44-78a0-9ddf-291e0a3161ce','{"name":"보성 녹차","amount":36000}',0,1741741322123456),
('01a2cb78-fd5c-7136-8914-f5945065a11a','01a2cb78-f877-7e2a-91ef-d1aad5c8f2cf','PAYMENT_REQUESTED','01a2cb78-fd44-78a0-9ddf-291e0a3161ce','{"amount":36000}',0,1741741322123456),
('01a2cb78-fdc0-77f1-b145-fc6eaf5e4595','01a2cb78-f877-7e2a-91ef-d1aad5c8f2cf','ORDER_CONFIRMED','01a2cb78-fd6c-7109-8175-183e2dc1292f','{"name":"보성 녹차","amount":36000}',0,1741741322123456),
('01a2cb78-fdc0-7bbb-b89c-d381c027e881','01a2cb78-f877-7e2a-91ef-d1aad5c8f2cf','PAYMENT_REQUESTED','01a2cb78-fd6c-7109-8175-183e2dc1292f','{"amount":36000}',0,1741741322123456);
INSERT INTO notification_orders (id, stage, created_at, store_name, order_name, progress) VALUES
('01a2cb78-f8cc-79b6-9bb3-516a4c01ee7e',1,1741654800123456,'달빛 찻집','보성 녹차',NULL),
('01a2cb78-f8d1-70d1-b942-ae114791ea1d',2,1741654800123456,'달빛 찻집','보성 녹차',NULL),
('01a2cb78-fa76-7a50-88fa-539f7cb85561',1,1741741200123456,'솔바람 공방','울 니트','{"step":6,"fulfilment":"CLOSED","parcel":{"carrier":"지어낸택배","trackingNumber":"0012"},"returns":{"01a2cb78-fb5c-79f9-b691-9cf6ff7d01ea":["REQUESTED","ACCEPTED"]}}'),
('01a2cb78-fa7d-7a13-b012-dbe6b0c7b8db',1,1741741200123456,'솔바람 공방','울 니트','{"step":5,"fulfilment":"SHIPPED","parcel":{"carrier":"지어낸택배","trackingNumber":"0012"},"returns":{"01a2cb78-fbd0-7891-ab7e-f16bc3b59469":["REQUESTED"]}}'),
('01a2cb78-faf2-73fc-8be8-0f9f99651855',1,1741741200123456,'솔바람 공방','울 니트','{"step":4,"fulfilment":"UNSHIPPED"}'),
('01a2cb78-fc29-7505-bd6d-ad889507d9d6',1,1741741200123456,'달빛 찻집','보성 녹차','{}'),
('01a2cb78-fcf6-741d-a4ad-a7d28f665ad9',0,1741741261123456,'달빛 찻집','보성 녹차',NULL),
('01a2cb78-fd44-78a0-9ddf-291e0a3161ce',0,1741741322123456,'달빛 찻집','보성 녹차',NULL),
('01a2cb78-fd6c-7109-8175-183e2dc1292f',0,1741741322123456,'달빛 찻집','보성 녹차',NULL);
INSERT INTO notification_stores (id, suspended, since, version) VALUES
('01a2cb78-f875-7793-bb54-e86b77f02647',0,0,1),
('01a2cb78-fa59-7133-ae03-1b9ddac18a66',0,0,1);
INSERT INTO notification_users (id, email, language, version) VALUES
('01a2cb78-f80f-7b69-9e93-ed9a26493235','seller@example.com','',2),
('01a2cb78-f877-7e2a-91ef-d1aad5c8f2cf','buyer@example.com','',1),
('01a2cb78-fa0a-7671-8215-99e78fa4c0ed','knitter@example.com','',2);
INSERT INTO operator_sessions (secret_hash, token_hash, expires_at) VALUES
('e328fd33535e4159a58f41926f0bdbdd2722898712baf5d04d9a1c526840292b','9e125fd0540b090f92ef0399931209727597f223be28f62a9b3aa83e9e23c002',1741744922123456);
INSERT INTO operator_tokens (id, name, scope, secret_hash, first_admin, created_at, revoked_at) VALUES
(1,'invented read','read','58ab596ee4b13d1aeac902efc591c5d26920847bb0f5ca5f9d8f96d5c5f48dcf',NULL,1740963600123456,NULL),
(2,'invented trigger','trigger','8a4fbd29f6b76c8880cc9f7f2203baa18ee124dc87a362edad249e1d2459b60e',NULL,1740963600123456,NULL),
(3,'invented feed','feed','d5c56aba78ad8809df3ddb37e0ef2d45b28f8a9167f7bdc90a504b56debbe2f6',NULL,1740963600123456,NULL),
(4,'invented metrics','metrics','5e5ac97a24b563dc13b9b5b849f8b05f3da2ee4833821864c211c963476985b6',NULL,1740963600123456,NULL),
(5,'revoked','read','3e61e696d7b9514888b58bfaa2202ae3c11603a4c1ae2e1dc10091fc97cf27dc',NULL,1740963600123456,1740963600123456),
(6,'invented admin','admin','9e125fd0540b090f92ef0399931209727597f223be28f62a9b3aa83e9e23c002',NULL,1740963600123456,NULL);
INSERT INTO order_addresses (order_id, recipient, phone, postcode, address, address_detail, memo) VALUES
('01a2cb78-fa76-7a50-88fa-539f7cb85561','한가을','010-5550-0142','63122','제주 제주시 지어낸길 7','',''),
('01a2cb78-fa7d-7a13-b012-dbe6b0c7b8db','한가을','010-5550-0142','63122','제주 제주시 지어낸길 7','',''),
('01a2cb78-faf2-73fc-8be8-0f9f99651855','한가을','010-5550-0142','63122','제주 제주시 지어낸길 7','','');
INSERT INTO order_customers (id, last_order_at, closed, version) VALUES
('01a2cb78-f877-7e2a-91ef-d1aad5c8f2cf',1741741322123456,0,0);
INSERT INTO order_days (day, stale, readings, published, figures) VALUES
('2025-03-10',0,1,1,'{"date":"2025-03-10","totalOrders":0,"totalSales":0,"avgOrder":0,"topProducts":[],"revision":1}'),
('2025-03-11',0,1,1,'{"date":"2025-03-11","totalOrders":1,"totalSales":36000,"avgOrder":36000,"topProducts":[{"productId":"01a2cb78-f876-7e4f-b3a2-6c39098da22a","name":"보성 녹차","qty":2,"sales":36000}],"revision":1}');
INSERT INTO order_ledger (store_id, created_at, id, kind, amount, order_id, reference, recorded_by) VALUES
('01a2cb78-f875-7793-bb54-e86b77f02647',1741654800123456,'01a2cb78-f94e-79fe-882e-caae909a1671','SALE',36000,'01a2cb78-f8cc-79b6-9bb3-516a4c01ee7e',NULL,NULL),
('01a2cb78-f875-7793-bb54-e86b77f02647',1741654800123456,'01a2cb78-f957-72bd-aaa6-bad14b3061db','SALE',36000,'01a2cb78-f8d1-70d1-b942-ae114791ea1d',NULL,NULL),
('01a2cb78-f875-7793-bb54-e86b77f02647',1741654800123456,'01a2cb78-f9c4-77d8-b4e6-54d9f0d8175e','REFUND',-36000,'01a2cb78-f8d1-70d1-b942-ae114791ea1d',NULL,NULL),
('01a2cb78-f875-7793-bb54-e86b77f02647',1741741200123456,'01a2cb78-fc33-736e-9c0f-4c5af3053a34','SALE',36000,'01a2cb78-fc29-7505-bd6d-ad889507d9d6',NULL,NULL),
('01a2cb78-f875-7793-bb54-e86b77f02647',1741741200123456,'01a2cb78-fc38-75db-85ac-33a7b3441745','REFUND',-2000,'01a2cb78-fc29-7505-bd6d-ad889507d9d6',NULL,NULL),
('01a2cb78-fa59-7133-ae03-1b9ddac18a66',1741741200123456,'01a2cb78-fbce-74ed-94b2-4e47a05c6660','SALE',33500,'01a2cb78-fa76-7a50-88fa-539f7cb85561',NULL,NULL),
('01a2cb78-fa59-7133-ae03-1b9ddac18a66',1741741200123456,'01a2cb78-fbce-74f0-aa0b-4719126df566','COMMISSION',-792,'01a2cb78-fa76-7a50-88fa-539f7cb85561',NULL,NULL),
('01a2cb78-fa59-7133-ae03-1b9ddac18a66',1741741200123456,'01a2cb78-fbd2-705c-9776-51e07bdbfe56','PAYOUT',-10000,NULL,'지어낸 이체 1','token 6 (invented admin)');
INSERT INTO order_lines (order_id, line_no, product_id, qty, price, name, sku, variant) VALUES
('01a2cb78-f8cc-79b6-9bb3-516a4c01ee7e',0,'01a2cb78-f876-7e4f-b3a2-6c39098da22a',2,18000,'보성 녹차','001',NULL),
('01a2cb78-f8d1-70d1-b942-ae114791ea1d',0,'01a2cb78-f876-7e4f-b3a2-6c39098da22a',2,18000,'보성 녹차','001',NULL),
('01a2cb78-fa76-7a50-88fa-539f7cb85561',0,'01a2cb78-fa73-73f3-bed0-6be53509638b',3,12000,'울 니트','','사이즈: M'),
('01a2cb78-fa7d-7a13-b012-dbe6b0c7b8db',0,'01a2cb78-fa73-73f3-bed0-6be53509638b',3,12000,'울 니트','','사이즈: M'),
('01a2cb78-faf2-73fc-8be8-0f9f99651855',0,'01a2cb78-fa73-73f3-bed0-6be53509638b',3,12000,'울 니트','','사이즈: M'),
('01a2cb78-fc29-7505-bd6d-ad889507d9d6',0,'01a2cb78-f876-7e4f-b3a2-6c39098da22a',2,18000,'보성 녹차','001',NULL),
('01a2cb78-fcf6-741d-a4ad-a7d28f665ad9',0,'01a2cb78-f876-7e4f-b3a2-6c39098da22a',2,18000,'보성 녹차','001',NULL),
('01a2cb78-fd44-78a0-9ddf-291e0a3161ce',0,'01a2cb78-f876-7e4f-b3a2-6c39098da22a',2,18000,'보성 녹차','001',NULL),
('01a2cb78-fd6c-7109-8175-183e2dc1292f',0,'01a2cb78-f876-7e4f-b3a2-6c39098da22a',2,18000,'보성 녹차','001',NULL);
INSERT INTO order_products (id, store_id, name, price, status, version, sku) VALUES
('01a2cb78-f876-7e4f-b3a2-6c39098da22a','01a2cb78-f875-7793-bb54-e86b77f02647','보성 녹차',18000,'SELLING',1,'001'),
('01a2cb78-fa73-73f3-bed0-6be53509638b','01a2cb78-fa59-7133-ae03-1b9ddac18a66','울 니트',12000,'SELLING',1,'');
INSERT INTO order_returns (id, order_id, user_id, store_id, store_owner_id, status, reason, items, note, rejection_note, refund_id, refund_amount, created_at, decided_at) VALUES
('01a2cb78-fb5c-79f9-b691-9cf6ff7d01ea','01a2cb78-fa76-7a50-88fa-539f7cb85561','01a2cb78-f877-7e2a-91ef-d1aad5c8f2cf','01a2cb78-fa59-7133-ae03-1b9ddac18a66','01a2cb78-fa0a-7671-8215-99e78fa4c0ed','ACCEPTED','CHANGED_MIND','[{"productId":"01a2cb78-fa73-73f3-bed0-6be53509638b","qty":1}]','','','01a2cb78-fb5d-7b0f-9547-5b40bbbef277',9500,1741741200123456,1741741200123456),
('01a2cb78-fbd0-7891-ab7e-f16bc3b59469','01a2cb78-fa7d-7a13-b012-dbe6b0c7b8db','01a2cb78-f877-7e2a-91ef-d1aad5c8f2cf','01a2cb78-fa59-7133-ae03-1b9ddac18a66','01a2cb78-fa0a-7671-8215-99e78fa4c0ed','REQUESTED','CHANGED_MIND','[{"productId":"01a2cb78-fa73-73f3-bed0-6be53509638b","qty":1}]','','',NULL,9500,1741741200123456,NULL);
INSERT INTO order_stores (id, owner_id, closed, version, name, suspended, terms) VALUES
('01a2cb78-f875-7793-bb54-e86b77f02647','01a2cb78-f80f-7b69-9e93-ed9a26493235',0,1,'달빛 찻집',0,'{}'),
('01a2cb78-fa59-7133-ae03-1b9ddac18a66','01a2cb78-fa0a-7671-8215-99e78fa4c0ed',0,1,'솔바람 공방',0,'{"shipping":{"fee":3000,"remoteFee":4000,"returnFee":2500},"commissionPercent":3.3}');
INSERT INTO orders (id, user_id, store_id, store_owner_id, status, unpaid, refunding, items, total_amount, payment_id, cancelled_reason, history, created_at, updated_at, charged_amount, refunded_amount, refund_pending, placement, sale, fulfilment, fulfilling, due_at, tracking_key) VALUES
('01a2cb78-f8cc-79b6-9bb3-516a4c01ee7e','01a2cb78-f877-7e2a-91ef-d1aad5c8f2cf','01a2cb78-f875-7793-bb54-e86b77f02647','01a2cb78-f80f-7b69-9e93-ed9a26493235','PAYMENT_COMPLETED',0,0,'[{"productId":"01a2cb78-f876-7e4f-b3a2-6c39098da22a","qty":2}]',36000,'01a2cb78-f8cd-7e9c-8ac7-153332f14f73',NULL,'[{"status":"ORDER_CREATED","cause":"customer","at":"2025-03-11T01:00:00.123456Z"},{"status":"ORDER_CONFIRMED","cause":"stock.reserved","at":"2025-03-11T01:00:00.123456Z"},{"status":"PAYMENT_WAIT","cause":"payment.created","at":"2025-03-11T01:00:00.123456Z"},{"status":"PAYMENT_COMPLETED","cause":"payment.completed","at":"2025-03-11T01:00:00.123456Z"}]',1741654800123456,1741654800123456,0,0,0,'{"storeName":"달빛 찻집"}','{"paymentKey":"tbox_5LXM7QZTDFPP2DN2DP4TZ42M3F","booked":{"closed":true,"kept":36000}}','CLOSED',0,NULL,NULL),
('01a2cb78-f8d1-70d1-b942-ae114791ea1d','01a2cb78-f877-7e2a-91ef-d1aad5c8f2cf','01a2cb78-f875-7793-bb54-e86b77f02647','01a2cb78-f80f-7b69-9e93-ed9a26493235','ORDER_CANCELLED',0,0,'[{"productId":"01a2cb78-f876-7e4f-b3a2-6c39098da22a","qty":2}]',36000,'01a2cb78-f8d1-78b4-a116-af158e347e8d','REQUESTED','[{"status":"ORDER_CREATED","cause":"customer","at":"2025-03-11T01:00:00.123456Z"},{"status":"ORDER_CONFIRMED","cause":"stock.reserved","at":"2025-03-11T01:00:00.123456Z"},{"status":"PAYMENT_WAIT","cause":"payment.created","at":"2025-03-11T01:00:00.123456Z"},{"status":"PAYMENT_COMPLETED","cause":"payment.completed","at":"2025-03-11T01:00:00.123456Z"},{"status":"ORDER_CANCELLED","cause":"store","by":"user 01a2cb78-f80f-7b69-9e93-ed9a26493235","at":"2025-03-11T01:00:00.123456Z"}]',1741654800123456,1741654800123456,36000,36000,0,'{"storeName":"달빛 찻집"}','{"paymentKey":"tbox_3MNQ4VAKXTM7ZX6JC5H4PEHTMP","booked":{"closed":true}}',NULL,0,NULL,NULL),
('01a2cb78-fa76-7a50-88fa-539f7cb85561','01a2cb78-f877-7e2a-91ef-d1aad5c8f2cf','01a2cb78-fa59-7133-ae03-1b9ddac18a66','01a2cb78-fa0a-7671-8215-99e78fa4c0ed','PAYMENT_COMPLETED',0,0,'[{"productId":"01a2cb78-fa73-73f3-bed0-6be53509638b","qty":3}]',43000,'01a2cb78-fa77-78bd-806f-62b6e380be9b',NULL,'[{"status":"ORDER_CREATED","cause":"customer","at":"2025-03-12T01:00:00.123456Z"},{"status":"ORDER_CONFIRMED","cause":"stock.reserved","at":"2025-03-12T01:00:00.123456Z"},{"status":"PAYMENT_WAIT","cause":"payment.created","at":"2025-03-12T01:00:00.123456Z"},{"status":"PAYMENT_COMPLETED","fulfilment":"UNSHIPPED","cause":"payment.completed","at":"2025-03-12T01:00:00.123456Z"},{"status":"PAYMENT_COMPLETED","fulfilment":"SHIPPED","cause":"store","by":"user 01a2cb78-fa0a-7671-8215-99e78fa4c0ed","at":"2025-03-12T01:00:00.123456Z"},{"status":"PAYMENT_COMPLETED","fulfilment":"CLOSED","cause":"customer","by":"user 01a2cb78-f877-7e2a-91ef-d1aad5c8f2cf","at":"2025-03-12T01:00:00.123456Z"}]',1741741200123456,1741741200123456,43000,9500,0,'{"shipping":{"fee":3000,"remoteFee":4000,"returnFee":2500},"commissionPercent":3.3,"storeName":"솔바람 공방","hasAddress":true,"remote":true,"carriage":7000}','{"paymentKey":"tbox_4IZXNMJ2CGC64EPNO4MAJBKXUQ","parcel":{"carrier":"지어낸택배","trackingNumber":"0012"},"refunds":[{"refundId":"01a2cb78-fb5d-7b0f-9547-5b40bbbef277","status":"DONE","amount":9500,"items":[{"productId":"01a2cb78-fa73-73f3-bed0-6be53509638b","qty":1}],"goods":12000,"returnFee":2500,"restock":true,"returnId":"01a2cb78-fb5c-79f9-b691-9cf6ff7d01ea","by":"user 01a2cb78-fa0a-7671-8215-99e78fa4c0ed","createdAt":"2025-03-12T01:00:00.123456Z"}],"booked":{"closed":true,"kept":33500,"commission":792}}','CLOSED',0,NULL,'0012'),
('01a2cb78-fa7d-7a13-b012-dbe6b0c7b8db','01a2cb78-f877-7e2a-91ef-d1aad5c8f2cf','01a2cb78-fa59-7133-ae03-1b9ddac18a66','01a2cb78-fa0a-7671-8215-99e78fa4c0ed','PAYMENT_COMPLETED',0,0,'[{"productId":"01a2cb78-fa73-73f3-bed0-6be53509638b","qty":3}]',43000,'01a2cb78-fa7e-7629-81ae-98059623c5fc',NULL,'[{"status":"ORDER_CREATED","cause":"customer","at":"2025-03-12T01:00:00.123456Z"},{"status":"ORDER_CONFIRMED","cause":"stock.reserved","at":"2025-03-12T01:00:00.123456Z"},{"status":"PAYMENT_WAIT","cause":"payment.created","at":"2025-03-12T01:00:00.123456Z"},{"status":"PAYMENT_COMPLETED","fulfilment":"UNSHIPPED","cause":"payment.completed","at":"2025-03-12T01:00:00.123456Z"},{"status":"PAYMENT_COMPLETED","fulfilment":"SHIPPED","cause":"store","by":"user 01a2cb78-fa0a-7671-8215-99e78fa4c0ed","at":"2025-03-12T01:00:00.123456Z"}]',1741741200123456,1741741200123456,0,0,0,'{"shipping":{"fee":3000,"remoteFee":4000,"returnFee":2500},"commissionPercent":3.3,"storeName":"솔바람 공방","hasAddress":true,"remote":true,"carriage":7000}','{"paymentKey":"tbox_S6W44S6UAKORSYNYLKCRMNEA4O","parcel":{"carrier":"지어낸택배","trackingNumber":"0012"},"booked":{}}','SHIPPED',1,1744333200123456,'0012'),
('01a2cb78-faf2-73fc-8be8-0f9f99651855','01a2cb78-f877-7e2a-91ef-d1aad5c8f2cf','01a2cb78-fa59-7133-ae03-1b9ddac18a66','01a2cb78-fa0a-7671-8215-99e78fa4c0ed','PAYMENT_COMPLETED',0,0,'[{"productId":"01a2cb78-fa73-73f3-bed0-6be53509638b","qty":3}]',43000,'01a2cb78-faf3-7115-9ff5-dd96a455b387',NULL,'[{"status":"ORDER_CREATED","cause":"customer","at":"2025-03-12T01:00:00.123456Z"},{"status":"ORDER_CONFIRMED","cause":"stock.reserved","at":"2025-03-12T01:00:00.123456Z"},{"status":"PAYMENT_WAIT","cause":"payment.created","at":"2025-03-12T01:00:00.123456Z"},{"status":"PAYMENT_COMPLETED","fulfilment":"UNSHIPPED","cause":"payment.completed","at":"2025-03-12T01:00:00.123456Z"}]',1741741200123456,1741741200123456,0,0,0,'{"shipping":{"fee":3000,"remoteFee":4000,"returnFee":2500},"commissionPercent":3.3,"storeName":"솔바람 공방","hasAddress":true,"remote":true,"carriage":7000}','{"paymentKey":"tbox_NWBTXVHWYYJY6HPCPOWKO6VKOH","booked":{}}','UNSHIPPED',1,1742173200123456,NULL),
('01a2cb78-fc29-7505-bd6d-ad889507d9d6','01a2cb78-f877-7e2a-91ef-d1aad5c8f2cf','01a2cb78-f875-7793-bb54-e86b77f02647','01a2cb78-f80f-7b69-9e93-ed9a26493235','PAYMENT_COMPLETED',0,0,'[{"productId":"01a2cb78-f876-7e4f-b3a2-6c39098da22a","qty":2}]',36000,'01a2cb78-fc2a-77af-9281-504469022626',NULL,'[{"status":"ORDER_CREATED","cause":"customer","at":"2025-03-12T01:00:00.123456Z"},{"status":"ORDER_CONFIRMED","cause":"stock.reserved","at":"2025-03-12T01:00:00.123456Z"},{"status":"PAYMENT_WAIT","cause":"payment.created","at":"2025-03-12T01:00:00.123456Z"},{"status":"PAYMENT_COMPLETED","cause":"payment.completed","at":"2025-03-12T01:00:00.123456Z"}]',1741741200123456,1741741200123456,36000,2000,0,'{"storeName":"달빛 찻집"}','{"paymentKey":"tbox_DLYPJEGVP6QMRVA5CSDG2UAJ2F","booked":{"closed":true,"kept":34000}}','CLOSED',0,NULL,NULL),
('01a2cb78-fcf6-741d-a4ad-a7d28f665ad9','01a2cb78-f877-7e2a-91ef-d1aad5c8f2cf','01a2cb78-f875-7793-bb54-e86b77f02647','01a2cb78-f80f-7b69-9e93-ed9a26493235','PAYMENT_WAIT',1,0,'[{"productId":"01a2cb78-f876-7e4f-b3a2-6c39098da22a","qty":2}]',36000,'01a2cb78-fcf6-7d01-92fc-85116e0673ac',NULL,'[{"status":"ORDER_CREATED","cause":"customer","at":"2025-03-12T01:01:01.123456Z"},{"status":"ORDER_CONFIRMED","cause":"stock.reserved","at":"2025-03-12T01:01:01.123456Z"},{"status":"PAYMENT_WAIT","cause":"payment.created","at":"2025-03-12T01:01:01.123456Z"}]',1741741261123456,1741741261123456,0,0,0,'{"storeName":"달빛 찻집"}',NULL,NULL,0,NULL,NULL),
('01a2cb78-fd44-78a0-9ddf-291e0a3161ce','01a2cb78-f877-7e2a-91ef-d1aad5c8f2cf','01a2cb78-f875-7793-bb54-e86b77f02647','01a2cb78-f80f-7b69-9e93-ed9a26493235','PAYMENT_WAIT',1,0,'[{"productId":"01a2cb78-f876-7e4f-b3a2-6c39098da22a","qty":2}]',36000,'01a2cb78-fd45-79d8-8731-2ba76b5b724f',NULL,'[{"status":"ORDER_CREATED","cause":"customer","at":"2025-03-12T01:02:02.123456Z"},{"status":"ORDER_CONFIRMED","cause":"stock.reserved","at":"2025-03-12T01:02:02.123456Z"},{"status":"PAYMENT_WAIT","cause":"payment.created","at":"2025-03-12T01:02:02.123456Z"}]',1741741322123456,1741741322123456,0,0,0,'{"storeName":"달빛 찻집"}',NULL,NULL,0,NULL,NULL),
('01a2cb78-fd6c-7109-8175-183e2dc1292f','01a2cb78-f877-7e2a-91ef-d1aad5c8f2cf','01a2cb78-f875-7793-bb54-e86b77f02647','01a2cb78-f80f-7b69-9e93-ed9a26493235','PAYMENT_WAIT',1,0,'[{"productId":"01a2cb78-f876-7e4f-b3a2-6c39098da22a","qty":2}]',36000,'01a2cb78-fd6d-7055-b28f-944adaa7805b',NULL,'[{"status":"ORDER_CREATED","cause":"customer","at":"2025-03-12T01:02:02.123456Z"},{"status":"ORDER_CONFIRMED","cause":"stock.reserved","at":"2025-03-12T01:02:02.123456Z"},{"status":"PAYMENT_WAIT","cause":"payment.created","at":"2025-03-12T01:02:02.123456Z"}]',1741741322123456,1741741322123456,0,0,0,'{"storeName":"달빛 찻집"}',NULL,NULL,0,NULL,NULL),
('01a2cb78-fe19-772e-9c0a-a42168b80eac','01a2cb78-f877-7e2a-91ef-d1aad5c8f2cf','01a2cb78-f875-7793-bb54-e86b77f02647','01a2cb78-f80f-7b69-9e93-ed9a26493235','ORDER_CREATED',1,0,'[{"productId":"01a2cb78-f876-7e4f-b3a2-6c39098da22a","qty":2}]',NULL,NULL,NULL,'[{"status":"ORDER_CREATED","cause":"customer","at":"2025-03-12T01:02:02.123456Z"}]',1741741322123456,1741741322123456,0,0,0,'{"storeName":"달빛 찻집"}',NULL,NULL,0,NULL,NULL);
INSERT INTO payment_reconciliations (key_fingerprint, began_at, read_up_to, compared_at, agreed_at) VALUES
('b1734f5df2b6deb6fb1ee99474cc53ba',1740963600123456,1741741200123456,1741741200123456,1741741200123456);
INSERT INTO payment_unknown_charges (payment_key, order_id, held_amount, transactions, alert_id, found_at) VALUES
('tbox_WQBTR7MPW24BBRTZIXC7LDK6MZ','an-order-of-another-system',5000,'tbox_WQBTR7MPW24BBRTZIXC7LDK6MZ_0
',6,1741741200123456);
INSERT INTO payments (id, order_id, user_id, store_owner_id, order_name, amount, status, presented_key, payment_key, method, cancel_reason, unsettled, failure_reason, toss_code, toss_message, approved_amount, approved_at, refunded_at, refund_note, stock_confirmed_at, problem, pursuit, check_at, ordered_at, created_at, updated_at, refunded_amount, accepted_refund, recorded_by, refund_late_at, partial_refunds) VALUES
('01a2cb78-f8cd-7e9c-8ac7-153332f14f73','01a2cb78-f8cc-79b6-9bb3-516a4c01ee7e','01a2cb78-f877-7e2a-91ef-d1aad5c8f2cf','01a2cb78-f80f-7b69-9e93-ed9a26493235','보성 녹차',36000,'PAYMENT_COMPLETED','tbox_5LXM7QZTDFPP2DN2DP4TZ42M3F','tbox_5LXM7QZTDFPP2DN2DP4TZ42M3F','카드',NULL,0,NULL,NULL,NULL,36000,1741654800000000,NULL,NULL,1741654800123456,NULL,'{"asked":1,"begun":1,"ended":1,"confirms":{"sent":true},"since":"2025-03-11T01:00:00.123456Z","lastConfirmAt":"2025-03-11T01:00:00.123456Z","giveUpAt":"2025-03-11T01:02:00.123456Z","transactions":"tbox_5LXM7QZTDFPP2DN2DP4TZ42M3F_0\n"}',NULL,1741654800123456,1741654800123456,1741654800123456,0,0,NULL,NULL,'null'),
('01a2cb78-f8d1-78b4-a116-af158e347e8d','01a2cb78-f8d1-70d1-b942-ae114791ea1d','01a2cb78-f877-7e2a-91ef-d1aad5c8f2cf','01a2cb78-f80f-7b69-9e93-ed9a26493235','보성 녹차',36000,'PAYMENT_CANCELLED','tbox_3MNQ4VAKXTM7ZX6JC5H4PEHTMP','tbox_3MNQ4VAKXTM7ZX6JC5H4PEHTMP','카드','REQUESTED',0,NULL,NULL,NULL,36000,1741654800000000,1741654800123456,NULL,1741654800123456,NULL,'{"asked":2,"begun":2,"ended":2,"confirms":{"sent":true},"refunds":{"sent":true},"since":"2025-03-11T01:00:00.123456Z","lastConfirmAt":"2025-03-11T01:00:00.123456Z","giveUpAt":"2025-03-11T01:02:00.123456Z","transactions":"tbox_3MNQ4VAKXTM7ZX6JC5H4PEHTMP_0\ntbox_3MNQ4VAKXTM7ZX6JC5H4PEHTMP_1\n","published":{"charged":36000,"refunded":36000}}',NULL,1741654800123456,1741654800123456,1741654800123456,36000,0,NULL,NULL,'null'),
('01a2cb78-fa77-78bd-806f-62b6e380be9b','01a2cb78-fa76-7a50-88fa-539f7cb85561','01a2cb78-f877-7e2a-91ef-d1aad5c8f2cf','01a2cb78-fa0a-7671-8215-99e78fa4c0ed','울 니트',43000,'PAYMENT_COMPLETED','tbox_4IZXNMJ2CGC64EPNO4MAJBKXUQ','tbox_4IZXNMJ2CGC64EPNO4MAJBKXUQ','카드',NULL,0,NULL,NULL,NULL,43000,1741741200000000,NULL,NULL,1741741200123456,NULL,'{"asked":2,"begun":2,"ended":2,"confirms":{"sent":true},"since":"2025-03-12T01:00:00.123456Z","lastConfirmAt":"2025-03-12T01:00:00.123456Z","giveUpAt":"2025-03-12T01:02:00.123456Z","transactions":"tbox_4IZXNMJ2CGC64EPNO4MAJBKXUQ_0\ntbox_4IZXNMJ2CGC64EPNO4MAJBKXUQ_1\n","published":{"charged":43000,"refunded":9500,"ended":1}}',NULL,1741741200123456,1741741200123456,1741741200123456,9500,0,NULL,NULL,'[{"id":"01a2cb78-fb5d-7b0f-9547-5b40bbbef277","asked":9500,"ended":true,"amount":9500,"balance":43000,"calls":{"sent":true}}]'),
('01a2cb78-fa7e-7629-81ae-98059623c5fc','01a2cb78-fa7d-7a13-b012-dbe6b0c7b8db','01a2cb78-f877-7e2a-91ef-d1aad5c8f2cf','01a2cb78-fa0a-7671-8215-99e78fa4c0ed','울 니트',43000,'PAYMENT_COMPLETED','tbox_S6W44S6UAKORSYNYLKCRMNEA4O','tbox_S6W44S6UAKORSYNYLKCRMNEA4O','카드',NULL,0,NULL,NULL,NULL,43000,1741741200000000,NULL,NULL,1741741200123456,NULL,'{"asked":1,"begun":1,"ended":1,"confirms":{"sent":true},"since":"2025-03-12T01:00:00.123456Z","lastConfirmAt":"2025-03-12T01:00:00.123456Z","giveUpAt":"2025-03-12T01:02:00.123456Z","transactions":"tbox_S6W44S6UAKORSYNYLKCRMNEA4O_0\n"}',NULL,1741741200123456,1741741200123456,1741741200123456,0,0,NULL,NULL,'null'),
('01a2cb78-faf3-7115-9ff5-dd96a455b387','01a2cb78-faf2-73fc-8be8-0f9f99651855','01a2cb78-f877-7e2a-91ef-d1aad5c8f2cf','01a2cb78-fa0a-7671-8215-99e78fa4c0ed','울 니트',43000,'PAYMENT_COMPLETED','tbox_NWBTXVHWYYJY6HPCPOWKO6VKOH','tbox_NWBTXVHWYYJY6HPCPOWKO6VKOH','카드',NULL,0,NULL,NULL,NULL,43000,1741741200000000,NULL,NULL,1741741200123456,NULL,'{"asked":1,"begun":1,"ended":1,"confirms":{"sent":true},"since":"2025-03-12T01:00:00.123456Z","lastConfirmAt":"2025-03-12T01:00:00.123456Z","giveUpAt":"2025-03-12T01:02:00.123456Z","transactions":"tbox_NWBTXVHWYYJY6HPCPOWKO6VKOH_0\n"}',NULL,1741741200123456,1741741200123456,1741741200123456,0,0,NULL,NULL,'null'),
('01a2cb78-fc2a-77af-9281-504469022626','01a2cb78-fc29-7505-bd6d-ad889507d9d6','01a2cb78-f877-7e2a-91ef-d1aad5c8f2cf','01a2cb78-f80f-7b69-9e93-ed9a26493235','보성 녹차',36000,'PAYMENT_COMPLETED','tbox_DLYPJEGVP6QMRVA5CSDG2UAJ2F','tbox_DLYPJEGVP6QMRVA5CSDG2UAJ2F','카드',NULL,0,NULL,NULL,NULL,36000,1741741200000000,NULL,NULL,1741741200123456,NULL,'{"asked":1,"begun":1,"ended":1,"confirms":{"sent":true},"since":"2025-03-12T01:00:00.123456Z","lastConfirmAt":"2025-03-12T01:00:00.123456Z","giveUpAt":"2025-03-12T01:02:00.123456Z","transactions":"tbox_DLYPJEGVP6QMRVA5CSDG2UAJ2F_0\ntbox_DLYPJEGVP6QMRVA5CSDG2UAJ2F_1\n","published":{"charged":36000,"refunded":2000}}',NULL,1741741200123456,1741741200123456,1741741200123456,2000,2000,'token 6 (invented admin)',NULL,'null'),
('01a2cb78-fcf6-7d01-92fc-85116e0673ac','01a2cb78-fcf6-741d-a4ad-a7d28f665ad9','01a2cb78-f877-7e2a-91ef-d1aad5c8f2cf','01a2cb78-f80f-7b69-9e93-ed9a26493235','보성 녹차',36000,'PAYMENT_WAIT',NULL,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{}',NULL,1741741261123456,1741741261123456,1741741261123456,0,0,NULL,NULL,NULL),
('01a2cb78-fd45-79d8-8731-2ba76b5b724f','01a2cb78-fd44-78a0-9ddf-291e0a3161ce','01a2cb78-f877-7e2a-91ef-d1aad5c8f2cf','01a2cb78-f80f-7b69-9e93-ed9a26493235','보성 녹차',36000,'PAYMENT_WAIT',NULL,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{}',NULL,1741741322123456,1741741322123456,1741741322123456,0,0,NULL,NULL,NULL),
('01a2cb78-fd6d-7055-b28f-944adaa7805b','01a2cb78-fd6c-7109-8175-183e2dc1292f','01a2cb78-f877-7e2a-91ef-d1aad5c8f2cf','01a2cb78-f80f-7b69-9e93-ed9a26493235','보성 녹차',36000,'PAYMENT_REQUEST','tbox_V7VY3HKOPF35QKNZYHULDE6CJ3',NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"asked":1,"begun":1,"ended":1,"confirms":{"sent":true},"since":"2025-03-12T01:02:02.123456Z","lastConfirmAt":"2025-03-12T01:02:02.123456Z","giveUpAt":"2025-03-12T01:04:02.123456Z","stuckSince":"2025-03-12T01:02:02.123456Z"}',1741741323123456,1741741322123456,1741741322123456,1741741322123456,0,0,NULL,NULL,'null');
INSERT INTO product_descriptions (product_id, description) VALUES
('01a2cb78-fa73-73f3-bed0-6be53509638b','첫 줄
둘째 줄');
INSERT INTO product_group_locks (store_id, group_name) VALUES
('01a2cb78-fa59-7133-ae03-1b9ddac18a66','울 니트');
INSERT INTO product_picture_files (picture_id, size_name, jpeg) VALUES
('5de6a529-42f7-4496-8af2-7f85b4bc367a','large',X'FFD8FFDB0084000503040404030504040405050506070C08070707070F0B0B090C110F1212110F111113161C1713141A1511111821181A1D1D1F1F1F13172224221E241C1E1F1E010505050706070E08080E1E1411141E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1EFFC00011080008000803012200021101031101FFC401A20000010501010101010100000000000000000102030405060708090A0B100002010303020403050504040000017D01020300041105122131410613516107227114328191A1082342B1C11552D1F02433627282090A161718191A25262728292A3435363738393A434445464748494A535455565758595A636465666768696A737475767778797A838485868788898A92939495969798999AA2A3A4A5A6A7A8A9AAB2B3B4B5B6B7B8B9BAC2C3C4C5C6C7C8C9CAD2D3D4D5D6D7D8D9DAE1E2E3E4E5E6E7E8E9EAF1F2F3F4F5F6F7F8F9FA0100030101010101010101010000000000000102030405060708090A0B1100020102040403040705040400010277000102031104052131061241510761711322328108144291A1B1C109233352F0156272D10A162434E125F11718191A262728292A35363738393A434445464748494A535455565758595A636465666768696A737475767778797A82838485868788898A92939495969798999AA2A3A4A5A6A7A8A9AAB2B3B4B5B6B7B8B9BAC2C3C4C5C6C7C8C9CAD2D3D4D5D6D7D8D9DAE2E3E4E5E6E7E8E9EAF2F3F4F5F6F7F8F9FAFFDA000C03010002110311003F00F8CA8A28A00FFFD9'),
('5de6a529-42f7-4496-8af2-7f85b4bc367a','medium',X'FFD8FFDB0084000503040404030504040405050506070C08070707070F0B0B090C110F1212110F111113161C1713141A1511111821181A1D1D1F1F1F13172224221E241C1E1F1E010505050706070E08080E1E1411141E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1EFFC00011080008000803012200021101031101FFC401A20000010501010101010100000000000000000102030405060708090A0B100002010303020403050504040000017D01020300041105122131410613516107227114328191A1082342B1C11552D1F02433627282090A161718191A25262728292A3435363738393A434445464748494A535455565758595A636465666768696A737475767778797A838485868788898A92939495969798999AA2A3A4A5A6A7A8A9AAB2B3B4B5B6B7B8B9BAC2C3C4C5C6C7C8C9CAD2D3D4D5D6D7D8D9DAE1E2E3E4E5E6E7E8E9EAF1F2F3F4F5F6F7F8F9FA0100030101010101010101010000000000000102030405060708090A0B1100020102040403040705040400010277000102031104052131061241510761711322328108144291A1B1C109233352F0156272D10A162434E125F11718191A262728292A35363738393A434445464748494A535455565758595A636465666768696A737475767778797A82838485868788898A92939495969798999AA2A3A4A5A6A7A8A9AAB2B3B4B5B6B7B8B9BAC2C3C4C5C6C7C8C9CAD2D3D4D5D6D7D8D9DAE2E3E4E5E6E7E8E9EAF2F3F4F5F6F7F8F9FAFFDA000C03010002110311003F00F8CA8A28A00FFFD9'),
('5de6a529-42f7-4496-8af2-7f85b4bc367a','small',X'FFD8FFDB0084000503040404030504040405050506070C08070707070F0B0B090C110F1212110F111113161C1713141A1511111821181A1D1D1F1F1F13172224221E241C1E1F1E010505050706070E08080E1E1411141E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1EFFC00011080008000803012200021101031101FFC401A20000010501010101010100000000000000000102030405060708090A0B100002010303020403050504040000017D01020300041105122131410613516107227114328191A1082342B1C11552D1F02433627282090A161718191A25262728292A3435363738393A434445464748494A535455565758595A636465666768696A737475767778797A838485868788898A92939495969798999AA2A3A4A5A6A7A8A9AAB2B3B4B5B6B7B8B9BAC2C3C4C5C6C7C8C9CAD2D3D4D5D6D7D8D9DAE1E2E3E4E5E6E7E8E9EAF1F2F3F4F5F6F7F8F9FA0100030101010101010101010000000000000102030405060708090A0B1100020102040403040705040400010277000102031104052131061241510761711322328108144291A1B1C109233352F0156272D10A162434E125F11718191A262728292A35363738393A434445464748494A535455565758595A636465666768696A737475767778797A82838485868788898A92939495969798999AA2A3A4A5A6A7A8A9AAB2B3B4B5B6B7B8B9BAC2C3C4C5C6C7C8C9CAD2D3D4D5D6D7D8D9DAE2E3E4E5E6E7E8E9EAF2F3F4F5F6F7F8F9FAFFDA000C03010002110311003F00F8CA8A28A00FFFD9');
INSERT INTO product_pictures (id, product_id, place, width, height, created_at) VALUES
('5de6a529-42f7-4496-8af2-7f85b4bc367a','01a2cb78-fa73-73f3-bed0-6be53509638b',0,8,8,1741741200123456);
INSERT INTO product_stores (id, owner_id, deleted, version, suspended) VALUES
('01a2cb78-f875-7793-bb54-e86b77f02647','01a2cb78-f80f-7b69-9e93-ed9a26493235',0,1,0),
('01a2cb78-fa59-7133-ae03-1b9ddac18a66','01a2cb78-fa0a-7671-8215-99e78fa4c0ed',0,1,0);
INSERT INTO products (id, store_id, owner_id, sku, name, search_text, price, stock, movements, status, hidden, retired, version, created_at, updated_at, category, group_name, options, variant_key, max_per_customer, suspended, store_suspended, sold_out) VALUES
('01a2cb78-f876-7e4f-b3a2-6c39098da22a','01a2cb78-f875-7793-bb54-e86b77f02647','01a2cb78-f80f-7b69-9e93-ed9a26493235','001','보성 녹차','보성녹차
001',18000,54,9,'SELLING',0,0,1,1741654800123456,1741741322123456,NULL,NULL,NULL,NULL,NULL,0,0,0),
('01a2cb78-fa73-73f3-bed0-6be53509638b','01a2cb78-fa59-7133-ae03-1b9ddac18a66','01a2cb78-fa0a-7671-8215-99e78fa4c0ed',NULL,'울 니트','울니트

의류
울니트
사이즈m',12000,12,5,'SELLING',0,0,1,1741741200123456,1741741200123456,'의류','울 니트','{"사이즈":"M"}','453f7925d9f147232d564d59d7240b13',15,0,0,0);
INSERT INTO reservations (order_id, status, items, created_at, updated_at, user_id, refunds) VALUES
('01a2cb78-f8cc-79b6-9bb3-516a4c01ee7e','CONFIRMED','[{"productId":"01a2cb78-f876-7e4f-b3a2-6c39098da22a","qty":2,"name":"보성 녹차","price":18000,"sku":"001"}]',1741654800123456,1741654800123456,'01a2cb78-f877-7e2a-91ef-d1aad5c8f2cf',NULL),
('01a2cb78-f8d1-70d1-b942-ae114791ea1d','RELEASED','[{"productId":"01a2cb78-f876-7e4f-b3a2-6c39098da22a","qty":2,"name":"보성 녹차","price":18000,"sku":"001"}]',1741654800123456,1741654800123456,'01a2cb78-f877-7e2a-91ef-d1aad5c8f2cf',NULL),
('01a2cb78-fa76-7a50-88fa-539f7cb85561','CONFIRMED','[{"productId":"01a2cb78-fa73-73f3-bed0-6be53509638b","qty":3,"name":"울 니트","price":12000,"variant":"사이즈: M"}]',1741741200123456,1741741200123456,'01a2cb78-f877-7e2a-91ef-d1aad5c8f2cf','{"restocked":["01a2cb78-fb5d-7b0f-9547-5b40bbbef277"],"out":[{"productId":"01a2cb78-fa73-73f3-bed0-6be53509638b","qty":2}]}'),
('01a2cb78-fa7d-7a13-b012-dbe6b0c7b8db','CONFIRMED','[{"productId":"01a2cb78-fa73-73f3-bed0-6be53509638b","qty":3,"name":"울 니트","price":12000,"variant":"사이즈: M"}]',1741741200123456,1741741200123456,'01a2cb78-f877-7e2a-91ef-d1aad5c8f2cf',NULL),
('01a2cb78-faf2-73fc-8be8-0f9f99651855','CONFIRMED','[{"productId":"01a2cb78-fa73-73f3-bed0-6be53509638b","qty":3,"name":"울 니트","price":12000,"variant":"사이즈: M"}]',1741741200123456,1741741200123456,'01a2cb78-f877-7e2a-91ef-d1aad5c8f2cf',NULL),
('01a2cb78-fc29-7505-bd6d-ad889507d9d6','CONFIRMED','[{"productId":"01a2cb78-f876-7e4f-b3a2-6c39098da22a","qty":2,"name":"보성 녹차","price":18000,"sku":"001"}]',1741741200123456,1741741200123456,'01a2cb78-f877-7e2a-91ef-d1aad5c8f2cf',NULL),
('01a2cb78-fcf6-741d-a4ad-a7d28f665ad9','RESERVED','[{"productId":"01a2cb78-f876-7e4f-b3a2-6c39098da22a","qty":2,"name":"보성 녹차","price":18000,"sku":"001"}]',1741741261123456,1741741261123456,'01a2cb78-f877-7e2a-91ef-d1aad5c8f2cf',NULL),
('01a2cb78-fd44-78a0-9ddf-291e0a3161ce','RESERVED','[{"productId":"01a2cb78-f876-7e4f-b3a2-6c39098da22a","qty":2,"name":"보성 녹차","price":18000,"sku":"001"}]',1741741322123456,1741741322123456,'01a2cb78-f877-7e2a-91ef-d1aad5c8f2cf',NULL),
('01a2cb78-fd6c-7109-8175-183e2dc1292f','RESERVED','[{"productId":"01a2cb78-f876-7e4f-b3a2-6c39098da22a","qty":2,"name":"보성 녹차","price":18000,"sku":"001"}]',1741741322123456,1741741322123456,'01a2cb78-f877-7e2a-91ef-d1aad5c8f2cf',NULL);
INSERT INTO schema_alert (id, version_id, is_applied, tstamp) VALUES
(1,0,1,'2026-12-31 09:40:31'),
(2,1,1,'2026-12-31 09:40:31');
INSERT INTO schema_analytics (id, version_id, is_applied, tstamp) VALUES
(1,0,1,'2026-12-31 09:40:31'),
(2,1,1,'2026-12-31 09:40:32');
INSERT INTO schema_audit (id, version_id, is_applied, tstamp) VALUES
(1,0,1,'2026-12-31 09:40:31'),
(2,1,1,'2026-12-31 09:40:31');
INSERT INTO schema_bus (id, version_id, is_applied, tstamp) VALUES
(1,0,1,'2026-12-31 09:40:31'),
(2,1,1,'2026-12-31 09:40:31');
INSERT INTO schema_crawl (id, version_id, is_applied, tstamp) VALUES
(1,0,1,'2026-12-31 09:40:31'),
(2,1,1,'2026-12-31 09:40:32'),
(3,2,1,'2026-12-31 09:40:32'),
(4,3,1,'2026-12-31 09:40:32'),
(5,4,1,'2026-12-31 09:40:32');
INSERT INTO schema_cron (id, version_id, is_applied, tstamp) VALUES
(1,0,1,'2026-12-31 09:40:31'),
(2,1,1,'2026-12-31 09:40:31');
INSERT INTO schema_news (id, version_id, is_applied, tstamp) VALUES
(1,0,1,'2026-12-31 09:40:31'),
(2,1,1,'2026-12-31 09:40:32'),
(3,2,1,'2026-12-31 09:40:32'),
(4,3,1,'2026-12-31 09:40:32');
INSERT INTO schema_notification (id, version_id, is_applied, tstamp) VALUES
(1,0,1,'2026-12-31 09:40:31'),
(2,1,1,'2026-12-31 09:40:32'),
(3,2,1,'2026-12-31 09:40:32');
INSERT INTO schema_once (id, version_id, is_applied, tstamp) VALUES
(1,0,1,'2026-12-31 09:40:31'),
(2,1,1,'2026-12-31 09:40:31');
INSERT INTO schema_order (id, version_id, is_applied, tstamp) VALUES
(1,0,1,'2026-12-31 09:40:31'),
(2,1,1,'2026-12-31 09:40:32'),
(3,2,1,'2026-12-31 09:40:32'),
(4,3,1,'2026-12-31 09:40:32'),
(5,4,1,'2026-12-31 09:40:32'),
(6,5,1,'2026-12-31 09:40:32');
INSERT INTO schema_payment (id, version_id, is_applied, tstamp) VALUES
(1,0,1,'2026-12-31 09:40:31'),
(2,1,1,'2026-12-31 09:40:32'),
(3,2,1,'2026-12-31 09:40:32'),
(4,3,1,'2026-12-31 09:40:32');
INSERT INTO schema_product (id, version_id, is_applied, tstamp) VALUES
(1,0,1,'2026-12-31 09:40:31'),
(2,1,1,'2026-12-31 09:40:32'),
(3,2,1,'2026-12-31 09:40:32'),
(4,3,1,'2026-12-31 09:40:32'),
(5,4,1,'2026-12-31 09:40:32'),
(6,5,1,'2026-12-31 09:40:32'),
(7,6,1,'2026-12-31 09:40:32');
INSERT INTO schema_store (id, version_id, is_applied, tstamp) VALUES
(1,0,1,'2026-12-31 09:40:31'),
(2,1,1,'2026-12-31 09:40:32'),
(3,2,1,'2026-12-31 09:40:32'),
(4,3,1,'2026-12-31 09:40:32');
INSERT INTO schema_token (id, version_id, is_applied, tstamp) VALUES
(1,0,1,'2026-12-31 09:40:31'),
(2,1,1,'2026-12-31 09:40:31'),
(3,2,1,'2026-12-31 09:40:31');
INSERT INTO schema_user (id, version_id, is_applied, tstamp) VALUES
(1,0,1,'2026-12-31 09:40:31'),
(2,1,1,'2026-12-31 09:40:32'),
(3,2,1,'2026-12-31 09:40:32'),
(4,3,1,'2026-12-31 09:40:32');
INSERT INTO schema_watch (id, version_id, is_applied, tstamp) VALUES
(1,0,1,'2026-12-31 09:40:31'),
(2,1,1,'2026-12-31 09:40:31');
INSERT INTO schema_webhook (id, version_id, is_applied, tstamp) VALUES
(1,0,1,'2026-12-31 09:40:31'),
(2,1,1,'2026-12-31 09:40:31'),
(3,2,1,'2026-12-31 09:40:31');
INSERT INTO stock_ledger (product_id, seq, kind, delta, stock_after, order_id, user_id, reason, created_at) VALUES
('01a2cb78-f876-7e4f-b3a2-6c39098da22a',1,'OPENING',50,50,NULL,'01a2cb78-f80f-7b69-9e93-ed9a26493235',NULL,1741654800123456),
('01a2cb78-f876-7e4f-b3a2-6c39098da22a',2,'RESERVE',-2,48,'01a2cb78-f8cc-79b6-9bb3-516a4c01ee7e',NULL,NULL,1741654800123456),
('01a2cb78-f876-7e4f-b3a2-6c39098da22a',3,'RESERVE',-2,46,'01a2cb78-f8d1-70d1-b942-ae114791ea1d',NULL,NULL,1741654800123456),
('01a2cb78-f876-7e4f-b3a2-6c39098da22a',4,'RELEASE',2,48,'01a2cb78-f8d1-70d1-b942-ae114791ea1d',NULL,NULL,1741654800123456),
('01a2cb78-f876-7e4f-b3a2-6c39098da22a',5,'RESERVE',-2,46,'01a2cb78-fc29-7505-bd6d-ad889507d9d6',NULL,NULL,1741741200123456),
('01a2cb78-f876-7e4f-b3a2-6c39098da22a',6,'ADJUSTMENT',14,60,NULL,'00000000-0000-0000-0000-000000000000','import',1741741200123456),
('01a2cb78-f876-7e4f-b3a2-6c39098da22a',7,'RESERVE',-2,58,'01a2cb78-fcf6-741d-a4ad-a7d28f665ad9',NULL,NULL,1741741261123456),
('01a2cb78-f876-7e4f-b3a2-6c39098da22a',8,'RESERVE',-2,56,'01a2cb78-fd44-78a0-9ddf-291e0a3161ce',NULL,NULL,1741741322123456),
('01a2cb78-f876-7e4f-b3a2-6c39098da22a',9,'RESERVE',-2,54,'01a2cb78-fd6c-7109-8175-183e2dc1292f',NULL,NULL,1741741322123456),
('01a2cb78-fa73-73f3-bed0-6be53509638b',1,'OPENING',20,20,NULL,'01a2cb78-fa0a-7671-8215-99e78fa4c0ed',NULL,1741741200123456),
('01a2cb78-fa73-73f3-bed0-6be53509638b',2,'RESERVE',-3,17,'01a2cb78-fa76-7a50-88fa-539f7cb85561',NULL,NULL,1741741200123456),
('01a2cb78-fa73-73f3-bed0-6be53509638b',3,'RESERVE',-3,14,'01a2cb78-fa7d-7a13-b012-dbe6b0c7b8db',NULL,NULL,1741741200123456),
('01a2cb78-fa73-73f3-bed0-6be53509638b',4,'RESERVE',-3,11,'01a2cb78-faf2-73fc-8be8-0f9f99651855',NULL,NULL,1741741200123456),
('01a2cb78-fa73-73f3-bed0-6be53509638b',5,'RETURN',1,12,'01a2cb78-fa76-7a50-88fa-539f7cb85561',NULL,NULL,1741741200123456);
INSERT INTO store_accounts (id, state, version) VALUES
('01a2cb78-f80f-7b69-9e93-ed9a26493235','OPEN',0),
('01a2cb78-fa0a-7671-8215-99e78fa4c0ed','OPEN',0);
INSERT INTO store_applications (id, user_id, status, proposal, note, store_id, created_at, answered_at) VALUES
('01a2cb78-fa58-7231-83ff-94fac3fbce57','01a2cb78-fa0a-7671-8215-99e78fa4c0ed','APPROVED','{"name":"솔바람 공방","profile":{"tradeName":"솔바람","representative":"한솔","address":"서울 중구 지어낸길 1","phone":"02-123-4567","email":"knitter@example.com","businessNumber":"123-45-67891"},"shipping":{"fee":3000,"remoteFee":4000,"returnFee":2500}}','','01a2cb78-fa59-7133-ae03-1b9ddac18a66',1741741200123456,1741741200123456);
INSERT INTO stores (id, owner_id, name, status, version, created_at, deleted_at, description, profile, shipping, commission, suspended, suspension_reason, bank_account, bank_account_set_at) VALUES
('01a2cb78-f875-7793-bb54-e86b77f02647','01a2cb78-f80f-7b69-9e93-ed9a26493235','달빛 찻집','ACTIVE',1,1741654800123456,NULL,'','null','null','0',0,'',NULL,NULL),
('01a2cb78-fa59-7133-ae03-1b9ddac18a66','01a2cb78-fa0a-7671-8215-99e78fa4c0ed','솔바람 공방','ACTIVE',1,1741741200123456,NULL,'','{"tradeName":"솔바람","representative":"한솔","address":"서울 중구 지어낸길 1","phone":"02-123-4567","email":"knitter@example.com","businessNumber":"123-45-67891"}','{"fee":3000,"remoteFee":4000,"returnFee":2500}','3.3',0,'','{"bank":"지어낸은행","number":"110-123-456789","holder":"한봄"}',1741741200123456);
INSERT INTO token_revocations (subject, version, expires_at) VALUES
('01a2cb78-f877-7e2a-91ef-d1aad5c8f2cf',1,1741828500123456),
('e61d18e0489db5ffe9c2250d11f7e101dabf939da99c8c5f85fc5589bd4604b3',9223372036854775807,1741828500123456);
INSERT INTO user_addresses (id, user_id, address, turn) VALUES
('01a2cb78-fa76-708e-b787-92ff0400febc','01a2cb78-f877-7e2a-91ef-d1aad5c8f2cf','{"recipient":"한가을","phone":"010-5550-0142","postcode":"63122","address":"제주 제주시 지어낸길 7"}',0);
INSERT INTO user_approvals (user_id, application_id) VALUES
('01a2cb78-fa0a-7671-8215-99e78fa4c0ed','01a2cb78-fa58-7231-83ff-94fac3fbce57');
INSERT INTO user_link_tokens (token_hash, user_id, purpose, mailed, expires_at) VALUES
('8f75e5dfce30ba1dbfa85f48ba517ef66b50b3288770dd5b74481e01fe561627','01a2cb78-fa0a-7671-8215-99e78fa4c0ed','reset',0,1741744800123456);
INSERT INTO user_refresh_tokens (token_hash, user_id, expires_at, sign_in) VALUES
('52c8695583e66bfb8c1be0fe2ccf7bdfe0d9ca2186fcaf77e44d25da483528eb','01a2cb78-f877-7e2a-91ef-d1aad5c8f2cf',1744333200123456,'37408a64997ac0c52d058aedb4bd256b36120d0e5cbc88d44c186af4b387ccdb'),
('551cd7b458ea3661a8b0125c11cee411cd6b0fe234e03e73e1b7d66e89214e5f','01a2cb78-f80f-7b69-9e93-ed9a26493235',1744246800123456,'15d6fea401cd7a23b4ffa75e85fcdd7968a5c4d4d0d76e02fe59a115f4a6ed0c'),
('a2b06002edb10245d917feed8bfe1ec8672951a81b1e988f23e7336cbc3bd68e','01a2cb78-fa0a-7671-8215-99e78fa4c0ed',1744333200123456,'0e6cf160bb11b8491fdc54fa16d1a8b51a261e3fa8cb792094123e41a38db6c9'),
('a8467b5d06d9c19e376332097178cb2e00a61deb15bc4c186e10450507f0ae24','01a2cb78-f877-7e2a-91ef-d1aad5c8f2cf',1744246800123456,'292fd020ae5b56779d49eb4862f757daaad03913e4678cd09326b6f961af4d19'),
('f0bb4f2801b47dcff2f43a9dceb902c01191e9a43358b5b862ab8fa43ee120df','01a2cb78-fa0a-7671-8215-99e78fa4c0ed',1744333200123456,'fc3025c6f02c0c07c84efcfff298c290661ac611c9a0776dc8f69a92f758a1ba');
INSERT INTO users (id, email, password_hash, name, language, role, version, created_at, demoted, email_verified, suspended, undone_version) VALUES
('01a2cb78-f80f-7b69-9e93-ed9a26493235','seller@example.com','$argon2id$v=19$m=19456,t=2,p=1$PcIQIUM8Oiz7Y/+80NIAOA$ucApn4Xk4hm6l1n7HtEUf0rgDEhT0GRxM7ad7XmGDi4','박지우','','OWNER',2,1741654800123456,0,0,0,0),
('01a2cb78-f877-7e2a-91ef-d1aad5c8f2cf','buyer@example.com','$argon2id$v=19$m=19456,t=2,p=1$DG/oA5m77LFQOKmu+AylTw$Ft6+GLYRsQasv2asRen+0ur3FPp3QxJ+RMNADtv07kk','','','CUSTOMER',1,1741654800123456,0,0,0,0),
('01a2cb78-fa0a-7671-8215-99e78fa4c0ed','knitter@example.com','$argon2id$v=19$m=19456,t=2,p=1$K9Ao9yRtsPX6e+1hKYV9Gw$yhXKDAtsdyO3GJX+kFDrR5PTl8ALyuhU4g9+BXFzRO4','','','OWNER',2,1741741200123456,0,0,0,0);
INSERT INTO watch_channels (watch_id, channel, address, told_batch, told_until, streak, next_at, event_id, message_id, failures, last_error, last_sent_at) VALUES
(1,'SLACK','http://outside.invalid/news-watch',0,1741741200123456,0,1741741200123456,NULL,NULL,0,NULL,NULL),
(2,'SLACK','http://outside.invalid/watch',1,1741741261123456,1,1741741276123456,NULL,NULL,0,NULL,1741741261123456),
(3,'SLACK','http://outside.invalid/watch',0,1741741200123456,0,1741741200123456,NULL,NULL,0,NULL,NULL);
INSERT INTO watch_matches (id, watch_id, match_key, batch, match_rank, title, detail, url, data_json, recorded_at) VALUES
(1,2,'01a2cb78-fcb4-7e0a-a1d7-9b6daae7a57c 1000000000001 moved -1',1,2923115,'Maison Orvelle Quilted Jacket','USD 260 → USD 19.99 (-92.3%) · Invented shop 3','http://shopify.invalid/products/quilted-jacket-7100000001','{"itemNo":1000000000001,"sellerId":3,"type":"PRICE","field":"price","old":260,"new":19.99,"runId":"01a2cb78-fcb4-7e0a-a1d7-9b6daae7a57c","detectedAt":"2025-03-12T01:00:01.123456Z","productName":"Quilted Jacket","brandName":"Maison Orvelle","sellerName":"Invented shop 3","url":"http://shopify.invalid/products/quilted-jacket-7100000001","currency":"USD","percent":-92.31}',1741741201123456),
(2,3,'01a2cb78-fcb4-7e0a-a1d7-9b6daae7a57c 1000000000001 moved -1',0,2923115,'Maison Orvelle Quilted Jacket','USD 260 → USD 19.99 (-92.3%) · Invented shop 3','http://shopify.invalid/products/quilted-jacket-7100000001','{"itemNo":1000000000001,"sellerId":3,"type":"PRICE","field":"price","old":260,"new":19.99,"runId":"01a2cb78-fcb4-7e0a-a1d7-9b6daae7a57c","detectedAt":"2025-03-12T01:00:01.123456Z","productName":"Quilted Jacket","brandName":"Maison Orvelle","sellerName":"Invented shop 3","url":"http://shopify.invalid/products/quilted-jacket-7100000001","currency":"USD","percent":-92.31}',1741741201123456),
(3,1,'incident 2',0,1741669261,'청주서 아파트 불, 주민 20명 대피','화재 · 충청북도 청주시 · 03-11 14:01','https://pabal.invalid/console/news/incidents/2','{"articleId":"251","textId":null,"title":"청주서 아파트 불, 주민 20명 대피","reportedAt":"2025-03-11T05:01:01Z","regions":[{"code":"43110","name":"충청북도 청주시"}],"kinds":["화재"],"incidentId":2}',1742950861123456);
INSERT INTO watch_messages (id, watch_id, channel, last_batch, match_count, period_start, period_end, content, payload, attachment_name, attachment_type, attachment, created_at, sent_at) VALUES
('01a2cb78-fccf-7c92-bc5d-96458922a291',2,'SLACK',1,1,1741741200123456,1741741261123456,'At once: 새 소식 1건
• Maison Orvelle Quilted Jacket
  USD 260 → USD 19.99 (-92.3%) · Invented shop 3
  http://shopify.invalid/products/quilted-jacket-7100000001','','','',NULL,1741741261123456,1741741261123456);
INSERT INTO watches (id, kind, name, filter_json, language, digest_cron, status, secret, last_batch, gathered_at, created_at) VALUES
(1,'news','청주의 불','{"region":"청주시","kind":["화재"]}','ko','0 9 * * *','ACTIVE','whsec_2VEKsj80//ZsZ/RrBia0PvzTHhGCLOPmrBzfwsYgobA=',0,1741654800123456,1741654800123456),
(2,'crawl','At once','{"minDropPercent":10}','ko',NULL,'ACTIVE','whsec_oQUvsvoQQSxzMxnOD3eh8sN1/r2xX+RyySDOCCKZES4=',1,1741741261123456,1741741200123456),
(3,'crawl','Daily','{"minDropPercent":10}','ko','0 9 * * *','ACTIVE','whsec_jPr3U0ecQqgCDPq5/9WibEI3yu2FoqcT3IdpzBswv2I=',0,1741741200123456,1741741200123456);
INSERT INTO webhooks (id, url, secret, topics, status, paused_until, last_error, last_success_at, created_at, name) VALUES
(1,'http://outside.invalid/hook','whsec_RXH7qFUk5eN90p7RysPlnfrrYIITYHBOghyGN7N1Toc=','["order.created"]','ACTIVE',NULL,'the answer was HTTP 500 Internal Server Error',NULL,1741741261123456,NULL);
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
('schema_order',6),
('schema_payment',4),
('schema_product',7),
('schema_store',4),
('schema_token',3),
('schema_user',4),
('schema_watch',2),
('schema_webhook',3),
('watch_matches',3),
('watches',3),
('webhooks',1);
