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
(1,'slack','pabal-ZBLBRRUDHJ3ESCDB4DXQS6D2XM',1741654800123456,1741654800123456,2,1,0),
(2,'slack','pabal-S6RGY5OVF3JL6QFKQA3GSQOKGW',1741741200123456,1741741200123456,2,1,1),
(3,'slack','pabal-JODOWN5VNYOIKMW3XPDIPKKEXF',NULL,NULL,0,0,0),
(4,'slack','pabal-ZHQ7T5ZITB23DRF5IYHGUJRQ6Y',1741741261123456,1741741261123456,2,1,1),
(5,'slack','pabal-OOVMIMAPMYJRL2KTA33H4RKV47',1741741201123456,1741741201123456,3,1,1),
(6,'slack','pabal-O7FCMOSVWEOUTA7WBT5Z56R6FT',1741741321123456,1741741321123456,2,1,0),
(7,'slack','pabal-5URS377ULP5NGULL7DK7MR6ZXI',1741741322123456,1741741322123456,2,1,0),
(8,'slack','pabal-UQ72647GIVNE4CM2ONUCQ33CTO',1741741323123456,1741741323123456,2,1,0);
INSERT INTO alerts (id, cause, open_cause, severity, worst_rank, summary, occurrences, first_at, last_at, resolved_at) VALUES
(1,'news-stale',NULL,'HIGH',2,'No news sweep has succeeded for 8d, so articles from 2025-03-02 on may be missing. /api/collector/runs says why.',1,1741654800123456,1741654800123456,1741654800123456),
(2,'news-texts-stale',NULL,'HIGH',2,'No emergency text sweep has succeeded for 8d, so texts from 2025-03-02 on may be missing. /api/collector/runs says why.',1,1741654800123456,1741654800123456,1741654800123456),
(3,'news-stale',NULL,'HIGH',2,'No news sweep has succeeded for 1d, so articles from 2025-03-11 on may be missing. /api/collector/runs says why.',1,1741741200123456,1741741200123456,1741741200123456),
(4,'news-texts-stale',NULL,'HIGH',2,'No emergency text sweep has succeeded for 1d, so texts from 2025-03-02 on may be missing. /api/collector/runs says why.',1,1741741200123456,1741741200123456,1741741200123456),
(5,'payment-partly-refunded',NULL,'CRITICAL',3,'Payment 01a2c60e-06be-7434-89d3-f14746325d23 of order 01a2c60e-06bc-73c5-a7f7-59bc3e84408b (36000 won) needs a person: it was refunded in part at Toss. /api/v1/payments?needsPerson=true lists all that do.',1,1741741200123456,1741741200123456,1741741200123456),
(6,'payment-unknown-charge','payment-unknown-charge','HIGH',2,'Toss has charges that belong to no payment here: 1 in all, the latest for the orders an-order-of-another-system (5000 won). Pabal does not refund them. /api/v1/payments/unknown-charges lists them; resolve this alert to dismiss them.',1,1741741200123456,1741741200123456,NULL),
(7,'dead-letter:webhook.1','dead-letter:webhook.1','HIGH',2,'A message for webhook.1 is a dead letter (pabal dead show 1): the answer was HTTP 500 Internal Server Error',1,1741741321123456,1741741321123456,NULL),
(8,'invented:2025-03-12T01:02:01Z','invented:2025-03-12T01:02:01Z','HIGH',2,'An invented alert.',1,1741741321123456,1741741321123456,NULL),
(9,'news-quota','news-quota','WARNING',1,'The news API''s daily quota is used up. Run 01a2c60e-096f-782e-b38a-de7652a629db goes on at midnight in Korea.',1,1741741323123456,1741741323123456,NULL);
INSERT INTO analytics_days (day_date, total_orders, total_sales, avg_order, top_products, revision, indexed_revision, indexed_in) VALUES
('2025-03-10',0,0,0,'[]',1,NULL,NULL),
('2025-03-11',1,36000,36000,'[{"productId":"01a2c60e-0143-7737-a4c3-b607a4605dd3","name":"보성 녹차","qty":2,"sales":36000}]',1,NULL,NULL);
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
(1,'RF26JCXMLCXPLWYTTRHRH6BUFZJTZRUJJFSL35RBPHSXO5NP4ADW');
INSERT INTO bus_attempts (event_id, subscription, attempt, outcome, message, ended_at) VALUES
('01a2c60d-ff08-797d-a059-417db2a0a252','job.crawl-sweep',1,'SUCCESS',NULL,1741654800123456),
('01a2c60d-ff09-7012-89d7-fd6ffbc68f37','job.order-follow-up',1,'SUCCESS',NULL,1741654800123456),
('01a2c60d-ff09-7b4b-9ac3-22de0d2f010e','job.crawl-prune',1,'SUCCESS',NULL,1741654800123456),
('01a2c60d-ff09-7ecc-8ac6-907754379420','job.news-collect',1,'SUCCESS',NULL,1741654800123456),
('01a2c60d-ff0f-78dd-88b0-0fcb38d0d8a8','job.news-prune',1,'SUCCESS',NULL,1741654800123456),
('01a2c60d-ff11-75aa-aa75-8af8d8b796ff','job.notification-prune',1,'SUCCESS',NULL,1741654800123456),
('01a2c60d-ff1b-70c3-859f-a189ae4f90d0','job.order-expiry',1,'SUCCESS',NULL,1741654800123456),
('01a2c60d-ff1b-75ae-92d2-467cf0af2aca','job.prune',1,'SUCCESS',NULL,1741654800123456),
('01a2c60d-ff1d-75a9-ac93-10c2d46cff53','news-sweeper',1,'SUCCESS',NULL,1741654800123456),
('01a2c60d-ff1d-76f8-9ac3-0a769fcaf571','news-texts-sweeper',1,'SUCCESS',NULL,1741654800123456),
('01a2c60d-ff26-73a3-bebd-3fc406626a0d','job.user-prune',1,'SUCCESS',NULL,1741654800123456),
('01a2c60d-ff27-73a6-982a-3817c30ab728','job.payment-reconcile',1,'SUCCESS',NULL,1741654800123456),
('01a2c60d-ff35-7b59-9ad3-407960f54084','job.dead-letter-replay',1,'SUCCESS',NULL,1741654800123456),
('01a2c60d-ff3e-769a-a5f1-d9dd485bfc67','job.daily-statistics',1,'SUCCESS',NULL,1741654800123456),
('01a2c60d-ff3f-738e-935a-ed8c7d334b8d','job.stock-sync',1,'SUCCESS',NULL,1741654800123456),
('01a2c60d-ff41-75d9-9213-e74b89372ae0','job.store-purge',1,'SUCCESS',NULL,1741654800123456),
('01a2c60d-ff41-7b98-925c-0cd4f8d1debe','job.order-prune',1,'SUCCESS',NULL,1741654800123456),
('01a2c60d-ff42-7836-aae5-87f26b7dedb2','analytics.analytics.daily.statistics',1,'SUCCESS',NULL,1741654800123456),
('01a2c60d-ff42-7836-aae5-87f26b7dedb2','notification.analytics.daily.statistics',1,'SUCCESS',NULL,1741654800123456),
('01a2c60d-ff42-7906-80cc-eb368e10a14d','notification.stock.sync.finished',1,'SUCCESS',NULL,1741654800123456),
('01a2c60d-ff44-7703-bcf6-82f7b51969a4','job.audit',1,'SUCCESS',NULL,1741654800123456),
('01a2c60d-ff4f-7db7-b5cf-f305b0ac47d1','order.payment.reconciled',1,'SUCCESS',NULL,1741654800123456),
('01a2c60d-ff52-7ac9-ab1b-85f4f214033e','news-sweeper',1,'SUCCESS',NULL,1741654800123456),
('01a2c60d-ff52-7b9d-9d72-b81acd1f46eb','news-texts-sweeper',1,'SUCCESS',NULL,1741654800123456),
('01a2c60d-ff65-7618-9762-f7af3a33ec97','news-tagger',1,'SUCCESS',NULL,1741654800123456),
('01a2c60d-ff7e-76d6-92a9-b3fe4daca561','crawl-worker',1,'SUCCESS',NULL,1741654800123456),
('01a2c60d-ff84-7eff-b308-e3534949690e','crawl-worker',1,'SUCCESS',NULL,1741654800123456),
('01a2c60d-ff9f-70a2-9554-cfef42e7db7f','crawl-worker',1,'SUCCESS',NULL,1741654800123456),
('01a2c60d-ff9f-70b4-9b9d-27725891c2aa','crawl-worker',1,'SUCCESS',NULL,1741654800123456),
('01a2c60d-ff9f-70bd-b7cc-ba3c895bd556','crawl-worker',1,'SUCCESS',NULL,1741654800123456),
('01a2c60d-ff9f-70c4-8709-a5a35939a31a','crawl-worker',1,'SUCCESS',NULL,1741654800123456),
('01a2c60d-ff9f-70cb-935e-0419ec8625e1','crawl-worker',1,'SUCCESS',NULL,1741654800123456),
('01a2c60d-ff9f-70e1-9c22-9257bcdf6a4c','crawl-worker',1,'SUCCESS',NULL,1741654800123456),
('01a2c60d-ffb7-706c-9760-4d7baf752e55','crawl-worker',1,'SUCCESS',NULL,1741654800123456),
('01a2c60d-ffbc-767f-ba53-1338caf01933','crawl-worker',1,'SUCCESS',NULL,1741654800123456),
('01a2c60d-ffbe-7c65-b182-3f5a968396b2','crawl-worker',1,'SUCCESS',NULL,1741654800123456),
('01a2c60d-ffbe-7c6f-9dc8-1d16674e13ec','crawl-worker',1,'SUCCESS',NULL,1741654800123456),
('01a2c60e-008e-758e-8be5-f484098ec57e','notification.user.created',1,'SUCCESS',NULL,1741654800123456),
('01a2c60e-0092-7cb2-8d37-bf02045930ba','notification.user.updated',1,'SUCCESS',NULL,1741654800123456),
('01a2c60e-0141-7239-8b83-e6a961fb1b0d','notification.store.created',1,'SUCCESS',NULL,1741654800123456),
('01a2c60e-0141-7239-8b83-e6a961fb1b0d','order.store.created',1,'SUCCESS',NULL,1741654800123456),
('01a2c60e-0141-7239-8b83-e6a961fb1b0d','product.store.created',1,'SUCCESS',NULL,1741654800123456),
('01a2c60e-0148-79f5-8ce4-9903c3f9150b','order.product.created',1,'SUCCESS',NULL,1741654800123456),
('01a2c60e-01fb-7972-b6a3-21425c8ebbb3','notification.user.created',1,'SUCCESS',NULL,1741654800123456),
('01a2c60e-02ad-7029-a324-3a20e382bdb8','product.order.created',1,'SUCCESS',NULL,1741654800123456),
('01a2c60e-02ad-7ce6-95f8-7fd63b835970','order.stock.reserved',1,'SUCCESS',NULL,1741654800123456),
('01a2c60e-02ae-752c-95b9-ca5300cb1c64','notification.order.confirmed',1,'SUCCESS',NULL,1741654800123456),
('01a2c60e-02ae-752c-95b9-ca5300cb1c64','payment.order.confirmed',1,'SUCCESS',NULL,1741654800123456),
('01a2c60e-02ae-7e47-a88b-3a93127f2b7d','notification.payment.created',1,'SUCCESS',NULL,1741654800123456),
('01a2c60e-02ae-7e47-a88b-3a93127f2b7d','order.payment.created',1,'SUCCESS',NULL,1741654800123456),
('01a2c60e-02c2-7632-a9a3-bd73ff9a156c','product.order.created',1,'SUCCESS',NULL,1741654800123456),
('01a2c60e-02c2-7e90-a852-320579fd717b','order.stock.reserved',1,'SUCCESS',NULL,1741654800123456),
('01a2c60e-02c3-770c-ac0b-7081968c5121','notification.order.confirmed',1,'SUCCESS',NULL,1741654800123456),
('01a2c60e-02c3-770c-ac0b-7081968c5121','payment.order.confirmed',1,'SUCCESS',NULL,1741654800123456),
('01a2c60e-02cb-7b00-94b0-68b56d7240b9','notification.payment.created',1,'SUCCESS',NULL,1741654800123456),
('01a2c60e-02cb-7b00-94b0-68b56d7240b9','order.payment.created',1,'SUCCESS',NULL,1741654800123456),
('01a2c60e-02ed-7ded-8d03-6f609100c53c','payment.payment.check.requested',1,'SUCCESS',NULL,1741654800123456),
('01a2c60e-0309-798d-9142-3cfdeff21cab','notification.payment.completed',1,'SUCCESS',NULL,1741654800123456),
('01a2c60e-0309-798d-9142-3cfdeff21cab','order.payment.completed',1,'SUCCESS',NULL,1741654800123456),
('01a2c60e-030b-7047-a024-c91c8c1dfb62','payment.order.stock.confirmed',1,'SUCCESS',NULL,1741654800123456),
('01a2c60e-030b-7047-a024-c91c8c1dfb62','product.order.stock.confirmed',1,'SUCCESS',NULL,1741654800123456),
('01a2c60e-031c-7dd0-bb6e-f774029c165f','payment.payment.check.requested',1,'SUCCESS',NULL,1741654800123456),
('01a2c60e-031f-741c-87bd-d82e6ad2747b','notification.payment.completed',1,'SUCCESS',NULL,1741654800123456),
('01a2c60e-031f-741c-87bd-d82e6ad2747b','order.payment.completed',1,'SUCCESS',NULL,1741654800123456),
('01a2c60e-0324-7c3f-ba77-12c8c7c4adb6','payment.order.stock.confirmed',1,'SUCCESS',NULL,1741654800123456),
('01a2c60e-0324-7c3f-ba77-12c8c7c4adb6','product.order.stock.confirmed',1,'SUCCESS',NULL,1741654800123456),
('01a2c60e-032e-7ee4-bc09-53e7fa3f4049','notification.order.cancelled',1,'SUCCESS',NULL,1741654800123456),
('01a2c60e-032e-7ee4-bc09-53e7fa3f4049','payment.order.cancelled',1,'SUCCESS',NULL,1741654800123456),
('01a2c60e-032e-7ee4-bc09-53e7fa3f4049','product.order.cancelled',1,'SUCCESS',NULL,1741654800123456),
('01a2c60e-033c-73bc-bc5c-ac6dda2a9117','payment.payment.check.requested',1,'SUCCESS',NULL,1741654800123456),
('01a2c60e-033c-7506-9fb9-d4976002f13a','order.payment.balance.changed',1,'SUCCESS',NULL,1741654800123456),
('01a2c60e-0342-7d76-bb77-19401b48e2da','order.payment.balance.changed',1,'SUCCESS',NULL,1741654800123456),
('01a2c60e-0343-707c-9b6d-d6b735a04c97','notification.payment.cancelled',1,'SUCCESS',NULL,1741654800123456),
('01a2c60e-0343-707c-9b6d-d6b735a04c97','order.payment.cancelled',1,'SUCCESS',NULL,1741654800123456),
('01a2c60e-034f-7c88-928b-536fe87e399a','job.crawl-sweep',1,'SUCCESS',NULL,1741741200123456),
('01a2c60e-0350-736e-9228-f8bafe510fe4','job.order-follow-up',1,'SUCCESS',NULL,1741741200123456),
('01a2c60e-0350-7e28-aec1-7e9c3cdcf98b','job.crawl-prune',1,'SUCCESS',NULL,1741741200123456),
('01a2c60e-0351-7306-a1d3-fedf7f429328','job.news-collect',1,'SUCCESS',NULL,1741741200123456),
('01a2c60e-0352-753e-9d9c-3a1a5e2f5a39','job.news-prune',1,'SUCCESS',NULL,1741741200123456),
('01a2c60e-0353-7134-a5e4-d39d6a221157','job.notification-prune',1,'SUCCESS',NULL,1741741200123456),
('01a2c60e-0353-77b0-824b-4890ed762f69','job.order-expiry',1,'SUCCESS',NULL,1741741200123456),
('01a2c60e-0355-7327-85a5-f9089c778c1b','news-sweeper',1,'SUCCESS',NULL,1741741200123456),
('01a2c60e-0355-750e-9495-d4c07730037c','news-texts-sweeper',1,'SUCCESS',NULL,1741741200123456),
('01a2c60e-0355-7f2f-a4e7-2e9159151c6a','job.prune',1,'SUCCESS',NULL,1741741200123456),
('01a2c60e-0357-72a6-8473-babb661fbcea','job.user-prune',1,'SUCCESS',NULL,1741741200123456),
('01a2c60e-035d-7ea3-982e-5a81f1cff5bb','job.payment-reconcile',1,'SUCCESS',NULL,1741741200123456),
('01a2c60e-035e-7c19-b872-294cd5c055e1','job.dead-letter-replay',1,'SUCCESS',NULL,1741741200123456),
('01a2c60e-0362-7bc2-a750-09d0cab2fb4f','order.payment.reconciled',1,'SUCCESS',NULL,1741741200123456),
('01a2c60e-0364-7eb1-8792-4d61b2c4ef26','job.daily-statistics',1,'SUCCESS',NULL,1741741200123456),
('01a2c60e-0365-742b-8921-215f22f0665d','job.stock-sync',1,'SUCCESS',NULL,1741741200123456),
('01a2c60e-0368-728a-bc57-d863c851c940','job.store-purge',1,'SUCCESS',NULL,1741741200123456),
('01a2c60e-0369-7071-86e5-70ba94c4ca49','job.order-prune',1,'SUCCESS',NULL,1741741200123456),
('01a2c60e-0369-7e93-960d-aeb63a15f9ad','analytics.analytics.daily.statistics',1,'SUCCESS',NULL,1741741200123456),
('01a2c60e-0369-7e93-960d-aeb63a15f9ad','notification.analytics.daily.statistics',1,'SUCCESS',NULL,1741741200123456),
('01a2c60e-036a-7003-a16e-caf988f445a5','notification.stock.sync.finished',1,'SUCCESS',NULL,1741741200123456),
('01a2c60e-0371-778a-9f31-87d15295cdff','job.audit',1,'SUCCESS',NULL,1741741200123456),
('01a2c60e-0371-7b57-8c1a-f967a2795fd8','job.news-watch-digest',1,'SUCCESS',NULL,1741741200123456),
('01a2c60e-0578-7f1e-8c78-6934b98b1747','notification.user.created',1,'SUCCESS',NULL,1741741200123456),
('01a2c60e-05cf-74e6-8677-5e0b13b64a9f','notification.store.application.changed',1,'SUCCESS',NULL,1741741200123456),
('01a2c60e-05cf-74e6-8677-5e0b13b64a9f','user.store.application.changed',1,'SUCCESS',NULL,1741741200123456),
('01a2c60e-05d1-7eb8-b3e4-b47a0b4d2a46','notification.store.created',1,'SUCCESS',NULL,1741741200123456),
('01a2c60e-05d1-7eb8-b3e4-b47a0b4d2a46','order.store.created',1,'SUCCESS',NULL,1741741200123456),
('01a2c60e-05d1-7eb8-b3e4-b47a0b4d2a46','product.store.created',1,'SUCCESS',NULL,1741741200123456),
('01a2c60e-05d2-70c8-8d4b-6aeddb6a9347','notification.store.application.changed',1,'SUCCESS',NULL,1741741200123456),
('01a2c60e-05d2-70c8-8d4b-6aeddb6a9347','user.store.application.changed',1,'SUCCESS',NULL,1741741200123456),
('01a2c60e-05d3-77a1-969c-db6ae59f8c96','notification.user.updated',1,'SUCCESS',NULL,1741741200123456),
('01a2c60e-0643-7b98-a093-ce0eb2e6b7a9','order.product.created',1,'SUCCESS',NULL,1741741200123456),
('01a2c60e-064b-729b-9fd0-8c7cb9b320a3','product.order.created',1,'SUCCESS',NULL,1741741200123456),
('01a2c60e-064d-772f-a1c7-a79ac0244f8b','order.stock.reserved',1,'SUCCESS',NULL,1741741200123456),
('01a2c60e-0652-760d-a7ae-c5e559c0072e','notification.order.confirmed',1,'SUCCESS',NULL,1741741200123456),
('01a2c60e-0652-760d-a7ae-c5e559c0072e','payment.order.confirmed',1,'SUCCESS',NULL,1741741200123456),
('01a2c60e-0652-7e81-94a6-87133649313e','notification.payment.created',1,'SUCCESS',NULL,1741741200123456),
('01a2c60e-0652-7e81-94a6-87133649313e','order.payment.created',1,'SUCCESS',NULL,1741741200123456),
('01a2c60e-0658-7c2f-aee4-18615f568050','payment.payment.check.requested',1,'SUCCESS',NULL,1741741200123456),
('01a2c60e-065a-776f-b092-65fa624401e7','notification.payment.completed',1,'SUCCESS',NULL,1741741200123456),
('01a2c60e-065a-776f-b092-65fa624401e7','order.payment.completed',1,'SUCCESS',NULL,1741741200123456),
('01a2c60e-065d-7d85-9c24-361f3c83374a','notification.order.fulfilment.changed',1,'SUCCESS',NULL,1741741200123456),
('01a2c60e-065d-7dd6-8b0f-bca8bbdb8887','payment.order.stock.confirmed',1,'SUCCESS',NULL,1741741200123456),
('01a2c60e-065d-7dd6-8b0f-bca8bbdb8887','product.order.stock.confirmed',1,'SUCCESS',NULL,1741741200123456),
('01a2c60e-0661-71e0-b65b-0b127b166f33','product.order.created',1,'SUCCESS',NULL,1741741200123456),
('01a2c60e-0661-7b07-a5ac-1246c0a605a3','order.stock.reserved',1,'SUCCESS',NULL,1741741200123456),
('01a2c60e-0662-79e4-ac8d-17edbd8d88c1','notification.order.confirmed',1,'SUCCESS',NULL,1741741200123456),
('01a2c60e-0662-79e4-ac8d-17edbd8d88c1','payment.order.confirmed',1,'SUCCESS',NULL,1741741200123456),
('01a2c60e-0663-75c0-a905-14eb28cc5041','notification.payment.created',1,'SUCCESS',NULL,1741741200123456),
('01a2c60e-0663-75c0-a905-14eb28cc5041','order.payment.created',1,'SUCCESS',NULL,1741741200123456),
('01a2c60e-0668-7cfa-af3b-bcedc9b46468','payment.payment.check.requested',1,'SUCCESS',NULL,1741741200123456),
('01a2c60e-066b-79bd-9551-c0b08d690b63','notification.payment.completed',1,'SUCCESS',NULL,1741741200123456),
('01a2c60e-066b-79bd-9551-c0b08d690b63','order.payment.completed',1,'SUCCESS',NULL,1741741200123456),
('01a2c60e-066c-76f5-9144-ee036c3a3cc0','notification.order.fulfilment.changed',1,'SUCCESS',NULL,1741741200123456),
('01a2c60e-066c-773e-a046-e318325a089b','payment.order.stock.confirmed',1,'SUCCESS',NULL,1741741200123456),
('01a2c60e-066c-773e-a046-e318325a089b','product.order.stock.confirmed',1,'SUCCESS',NULL,1741741200123456),
('01a2c60e-0670-720c-94d4-2f3380d8fe72','product.order.created',1,'SUCCESS',NULL,1741741200123456),
('01a2c60e-0670-7c74-bb2a-86b80886bfc8','order.stock.reserved',1,'SUCCESS',NULL,1741741200123456),
('01a2c60e-0671-74a3-b4e1-29e32c712c6c','notification.order.confirmed',1,'SUCCESS',NULL,1741741200123456),
('01a2c60e-0671-74a3-b4e1-29e32c712c6c','payment.order.confirmed',1,'SUCCESS',NULL,1741741200123456),
('01a2c60e-0671-7b89-9060-7239e04b57d0','notification.payment.created',1,'SUCCESS',NULL,1741741200123456),
('01a2c60e-0671-7b89-9060-7239e04b57d0','order.payment.created',1,'SUCCESS',NULL,1741741200123456),
('01a2c60e-0678-73af-a3a1-b60b87cfd952','payment.payment.check.requested',1,'SUCCESS',NULL,1741741200123456),
('01a2c60e-067b-7e81-bd5c-672d72880dbd','notification.payment.completed',1,'SUCCESS',NULL,1741741200123456),
('01a2c60e-067b-7e81-bd5c-672d72880dbd','order.payment.completed',1,'SUCCESS',NULL,1741741200123456),
('01a2c60e-067c-77d8-9fe6-ef49fc46561b','notification.order.fulfilment.changed',1,'SUCCESS',NULL,1741741200123456),
('01a2c60e-067c-7804-9d52-8fdf84720725','payment.order.stock.confirmed',1,'SUCCESS',NULL,1741741200123456),
('01a2c60e-067c-7804-9d52-8fdf84720725','product.order.stock.confirmed',1,'SUCCESS',NULL,1741741200123456),
('01a2c60e-0683-7af1-bd93-61be639afd26','notification.order.fulfilment.changed',1,'SUCCESS',NULL,1741741200123456),
('01a2c60e-0686-73bc-a0d5-9d98d0822f49','notification.order.return.changed',1,'SUCCESS',NULL,1741741200123456),
('01a2c60e-0691-7d27-9515-bd793b546078','product.order.stock.returned',1,'SUCCESS',NULL,1741741200123456),
('01a2c60e-0691-7db3-b317-86c7f022bfdd','payment.order.refund.requested',1,'SUCCESS',NULL,1741741200123456),
('01a2c60e-0691-7eb3-8252-54834611a0fe','notification.order.return.changed',1,'SUCCESS',NULL,1741741200123456),
('01a2c60e-0693-7005-84e7-e6e34c53a562','payment.payment.check.requested',1,'SUCCESS',NULL,1741741200123456),
('01a2c60e-069b-7179-8fe7-5b6607f72574','order.payment.balance.changed',1,'SUCCESS',NULL,1741741200123456),
('01a2c60e-069d-7a6e-a5ed-f3bd6fab3a61','notification.order.refund.made',1,'SUCCESS',NULL,1741741200123456),
('01a2c60e-06ab-7345-b56f-aec3f7c98ef1','notification.order.fulfilment.changed',1,'SUCCESS',NULL,1741741200123456),
('01a2c60e-06ad-7a41-b856-46007d6e3e89','notification.order.fulfilment.changed',1,'SUCCESS',NULL,1741741200123456),
('01a2c60e-06af-73aa-8b88-1605be959c3c','notification.order.return.changed',1,'SUCCESS',NULL,1741741200123456),
('01a2c60e-06b7-7d0f-9787-7620b68bd639','notification.order.payout.recorded',1,'SUCCESS',NULL,1741741200123456),
('01a2c60e-06bc-760c-873a-8a6aecafa363','product.order.created',1,'SUCCESS',NULL,1741741200123456),
('01a2c60e-06bd-7030-bfd1-565c9f086ef5','order.stock.reserved',1,'SUCCESS',NULL,1741741200123456),
('01a2c60e-06bd-761d-894e-95f7d3400400','notification.order.confirmed',1,'SUCCESS',NULL,1741741200123456),
('01a2c60e-06bd-761d-894e-95f7d3400400','payment.order.confirmed',1,'SUCCESS',NULL,1741741200123456),
('01a2c60e-06be-751b-a127-e2fed27076c2','notification.payment.created',1,'SUCCESS',NULL,1741741200123456),
('01a2c60e-06be-751b-a127-e2fed27076c2','order.payment.created',1,'SUCCESS',NULL,1741741200123456),
('01a2c60e-06c5-7c8b-b090-79bb45fc78a1','payment.payment.check.requested',1,'SUCCESS',NULL,1741741200123456),
('01a2c60e-06d1-7111-bbfa-db6ab596455f','notification.payment.completed',1,'SUCCESS',NULL,1741741200123456),
('01a2c60e-06d1-7111-bbfa-db6ab596455f','order.payment.completed',1,'SUCCESS',NULL,1741741200123456),
('01a2c60e-06d2-7295-ac75-b53453ffdc92','payment.order.stock.confirmed',1,'SUCCESS',NULL,1741741200123456),
('01a2c60e-06d2-7295-ac75-b53453ffdc92','product.order.stock.confirmed',1,'SUCCESS',NULL,1741741200123456),
('01a2c60e-06d9-701f-9029-d74315d278fe','job.payment-reconcile',1,'SUCCESS',NULL,1741741200123456),
('01a2c60e-06eb-7377-964b-ab5280dd0e76','order.payment.balance.changed',1,'SUCCESS',NULL,1741741200123456),
('01a2c60e-06f1-715a-8a6e-f630896dc0c1','notification.order.refund.made',1,'SUCCESS',NULL,1741741200123456),
('01a2c60e-06f7-7d45-a8e1-98d3aabce151','order.payment.reconciled',1,'SUCCESS',NULL,1741741200123456),
('01a2c60e-070b-7eeb-8d48-b4f19fe43d95','analytics.user.access.revoked',1,'SUCCESS',NULL,1741741200123456),
('01a2c60e-070b-7eeb-8d48-b4f19fe43d95','notification.user.access.revoked',1,'SUCCESS',NULL,1741741200123456),
('01a2c60e-070b-7eeb-8d48-b4f19fe43d95','order.user.access.revoked',1,'SUCCESS',NULL,1741741200123456),
('01a2c60e-070b-7eeb-8d48-b4f19fe43d95','payment.user.access.revoked',1,'SUCCESS',NULL,1741741200123456),
('01a2c60e-070b-7eeb-8d48-b4f19fe43d95','product.user.access.revoked',1,'SUCCESS',NULL,1741741200123456),
('01a2c60e-070b-7eeb-8d48-b4f19fe43d95','store.user.access.revoked',1,'SUCCESS',NULL,1741741200123456),
('01a2c60e-0792-71a7-b063-ecc71eab66d1','crawl-worker',1,'SUCCESS',NULL,1741741200123456),
('01a2c60e-07a0-7452-9bb7-e3f4b8a4d088','crawl-worker',1,'SUCCESS',NULL,1741741200123456),
('01a2c60e-07ad-7b4f-96c8-ad0f5c23093c','crawl-worker',1,'SUCCESS',NULL,1741741200123456),
('01a2c60e-07c1-7e83-a2be-0485f98db947','crawl-worker',1,'SUCCESS',NULL,1741741200123456),
('01a2c60e-07c5-7010-80d4-bf087a1d3384','crawl-worker',1,'SUCCESS',NULL,1741741200123456),
('01a2c60e-07c9-72f4-9647-7a35cafdca1d','crawl-worker',1,'SUCCESS',NULL,1741741200123456),
('01a2c60e-07c9-7303-91a8-ff44ed56e573','crawl-worker',1,'SUCCESS',NULL,1741741200123456),
('01a2c60e-07c9-730f-9ce0-540df6c543c4','crawl-worker',1,'SUCCESS',NULL,1741741200123456),
('01a2c60e-07d6-7a56-8470-cc0fd69bef6c','crawl-worker',1,'SUCCESS',NULL,1741741200123456),
('01a2c60e-07d6-7a63-95a8-930bb6c6c150','crawl-worker',1,'SUCCESS',NULL,1741741200123456),
('01a2c60e-07d6-7a6b-a243-4f1b00874701','crawl-worker',1,'SUCCESS',NULL,1741741200123456),
('01a2c60e-07d6-7a72-b64a-7df5ec8399fb','crawl-worker',1,'SUCCESS',NULL,1741741200123456),
('01a2c60e-07d6-7a7a-811b-2029e90f7e81','crawl-worker',1,'SUCCESS',NULL,1741741200123456),
('01a2c60e-07f9-7ca8-bc3d-a0095de6db66','crawl-worker',1,'SUCCESS',NULL,1741741201123456),
('01a2c60e-07fb-756f-a842-5bb2d5301b29','crawl-worker',1,'SUCCESS',NULL,1741741201123456),
('01a2c60e-0802-7eba-a5c7-2caeb810af73','crawl-worker',1,'SUCCESS',NULL,1741741201123456),
('01a2c60e-0804-7169-b7e2-1b2086c086fa','watch.crawl.matched',1,'SUCCESS',NULL,1741741261123456),
('01a2c60e-0804-740d-8045-db69e2fcc77a','watch.crawl.matched',1,'SUCCESS',NULL,1741741261123456),
('01a2c60e-080b-74ee-ab6e-6408d1ec84d3','job.crawl-sweep',1,'SUCCESS',NULL,1741741261123456),
('01a2c60e-0815-756d-9746-caf2b7ad134e','watch.crawl.slack',1,'SUCCESS',NULL,1741741261123456),
('01a2c60e-0830-7c87-94d8-985b6067613b','news-sweeper',1,'SUCCESS',NULL,1741741261123456),
('01a2c60e-0830-7de2-8262-4dff807a46dd','news-texts-sweeper',1,'SUCCESS',NULL,1741741261123456),
('01a2c60e-0838-7cf8-9c56-1c1bcc88b4f0','news-tagger',1,'SUCCESS',NULL,1741741261123456),
('01a2c60e-083a-7612-872e-9f163c4da5fb','watch.news.matched',1,'SUCCESS',NULL,1741741321123456),
('01a2c60e-0843-795d-90b6-afb353ea9aa3','news-tagger',1,'SUCCESS',NULL,1741741261123456),
('01a2c60e-084d-79d3-90b1-5ec71627ad73','news-sweeper',1,'SUCCESS',NULL,1741741261123456),
('01a2c60e-084d-7abe-9100-efd0d3feb619','news-texts-sweeper',1,'SUCCESS',NULL,1741741261123456),
('01a2c60e-0868-77b6-901c-78431e152d2d','news-tagger',1,'SUCCESS',NULL,1741741261123456),
('01a2c60e-087a-7613-8db2-22afb5ef5a48','product.order.created',1,'SUCCESS',NULL,1741741261123456),
('01a2c60e-087a-7613-8db2-22afb5ef5a48','webhook.1',1,'FAILED','the answer was HTTP 500 Internal Server Error',1741741261123456),
('01a2c60e-087a-7613-8db2-22afb5ef5a48','webhook.1',2,'DEAD_LETTER','the answer was HTTP 500 Internal Server Error',1741741321123456),
('01a2c60e-087e-7e91-b214-12c083e4663c','order.stock.reserved',1,'SUCCESS',NULL,1741741261123456),
('01a2c60e-087f-7594-8df0-d7cdf57a28c5','notification.order.confirmed',1,'SUCCESS',NULL,1741741261123456),
('01a2c60e-087f-7594-8df0-d7cdf57a28c5','payment.order.confirmed',1,'SUCCESS',NULL,1741741261123456),
('01a2c60e-0882-74fa-9aef-f15969e977b2','notification.payment.created',1,'SUCCESS',NULL,1741741261123456),
('01a2c60e-0882-74fa-9aef-f15969e977b2','order.payment.created',1,'SUCCESS',NULL,1741741261123456),
('01a2c60e-0891-7511-baf0-8b17a5f0ea85','job.crawl-sweep',1,'SUCCESS',NULL,1741741321123456),
('01a2c60e-093a-70c0-9ca3-60bde798f7d1','product.order.created',1,'SUCCESS',NULL,1741741323123456),
('01a2c60e-093a-70c0-9ca3-60bde798f7d1','webhook.1',1,'FAILED','the answer was HTTP 500 Internal Server Error',1741741323123456),
('01a2c60e-093b-73c8-b5e1-4ff46be7a333','order.stock.reserved',1,'SUCCESS',NULL,1741741323123456),
('01a2c60e-0940-7742-9c06-f5e7b9c3e746','notification.order.confirmed',1,'SUCCESS',NULL,1741741323123456),
('01a2c60e-0940-7742-9c06-f5e7b9c3e746','payment.order.confirmed',1,'SUCCESS',NULL,1741741323123456),
('01a2c60e-0941-74c5-98fe-5f6222db3f27','notification.payment.created',1,'SUCCESS',NULL,1741741323123456),
('01a2c60e-0941-74c5-98fe-5f6222db3f27','order.payment.created',1,'SUCCESS',NULL,1741741323123456),
('01a2c60e-0951-721c-918f-0413bb340838','product.order.created',1,'SUCCESS',NULL,1741741323123456),
('01a2c60e-0951-721c-918f-0413bb340838','webhook.1',1,'FAILED','the answer was HTTP 500 Internal Server Error',1741741323123456),
('01a2c60e-0951-7bcc-8dd7-322fff7c3487','order.stock.reserved',1,'SUCCESS',NULL,1741741323123456),
('01a2c60e-0952-7239-bd7d-45a94731e6bf','notification.order.confirmed',1,'SUCCESS',NULL,1741741323123456),
('01a2c60e-0952-7239-bd7d-45a94731e6bf','payment.order.confirmed',1,'SUCCESS',NULL,1741741323123456),
('01a2c60e-0952-7976-84fd-04a3973e35e9','notification.payment.created',1,'SUCCESS',NULL,1741741323123456),
('01a2c60e-0952-7976-84fd-04a3973e35e9','order.payment.created',1,'SUCCESS',NULL,1741741323123456),
('01a2c60e-096a-7c0f-9ae6-af77509445d2','payment.payment.check.requested',1,'SUCCESS',NULL,1741741323123456),
('01a2c60e-096f-78a6-b778-444e46275cf8','news-sweeper',1,'POSTPONED','the API''s daily quota is used up (code 22); it resets at midnight, Korean time',1741741323123456),
('01a2c60e-096f-7991-b037-dc4b6378e337','news-texts-sweeper',1,'SUCCESS',NULL,1741741323123456),
('01a2c60e-0974-7569-b757-3655db1c8465','news-tagger',1,'SUCCESS',NULL,1741741323123456),
('01a2c60e-0a68-702e-8763-a2cb68c034ce','crawl-worker',1,'SUCCESS',NULL,1741741323123456),
('01a2c60e-0a76-740e-99fc-c3d213acddf6','crawl-worker',1,'SUCCESS',NULL,1741741323123456);
INSERT INTO bus_backlog (minute_at, backlog) VALUES
(1741741320000000,7);
INSERT INTO bus_dead_letters (id, event_id, subscription, attempts, replays, replaying, permanent, last_error, created_at, updated_at) VALUES
(1,'01a2c60e-087a-7613-8db2-22afb5ef5a48','webhook.1',2,0,0,0,'the answer was HTTP 500 Internal Server Error',1741741321123456,1741741321123456);
INSERT INTO bus_deliveries (event_id, subscription, slot, due_at, lease_until, lease_token, attempts, failures, deaths, replay) VALUES
('01a2c60e-093a-70c0-9ca3-60bde798f7d1','webhook.1','webhook.1 01a2c60e-0939-7d0b-9744-18cba1d09115 1',1741741383123456,NULL,NULL,1,1,0,0),
('01a2c60e-0951-721c-918f-0413bb340838','webhook.1','webhook.1 01a2c60e-0950-7e83-9a8c-25f7e0caf314 1',1741741383123456,NULL,NULL,1,1,0,0),
('01a2c60e-096d-75c3-97dc-2db50956cfb9','payment.payment.check.due',NULL,1741741324123456,NULL,NULL,0,0,0,0),
('01a2c60e-096f-78a6-b778-444e46275cf8','news-sweeper','news-sweeper news 1',1741791600000000,NULL,NULL,1,0,0,0),
('01a2c60e-0a76-741a-b8ab-e513bde2f760','crawl-worker','crawl-worker 01a2c60e-0a67-7d4a-bf83-cb73375fdf67/2/list 1',1741741323123456,NULL,NULL,0,0,0,0),
('01a2c60e-0a8a-76f6-98c0-43b5a37c494e','product.order.created',NULL,1741741323123456,NULL,NULL,0,0,0,0),
('01a2c60e-0a8a-76f6-98c0-43b5a37c494e','webhook.1','webhook.1 01a2c60e-0a8a-71e7-b998-56b31ca7963e 1',1741741323123456,NULL,NULL,0,0,0,0);
INSERT INTO bus_events (event_id, topic, event_key, subject, cause_id, trace_id, span_id, created_at, received, payload) VALUES
('01a2c60d-ff08-797d-a059-417db2a0a252','cron.crawl-sweep','crawl-sweep',NULL,NULL,NULL,NULL,1741654800123456,NULL,'{"eventId":"01a2c60d-ff08-797d-a059-417db2a0a252","eventTimestamp":1741654800123,"schedule":"crawl-sweep","argument":"","slotTime":"2025-03-11T01:00:00Z"}'),
('01a2c60d-ff09-7012-89d7-fd6ffbc68f37','cron.order-follow-up','order-follow-up',NULL,NULL,NULL,NULL,1741654800123456,NULL,'{"eventId":"01a2c60d-ff09-7012-89d7-fd6ffbc68f37","eventTimestamp":1741654800123,"schedule":"order-follow-up","argument":"","slotTime":"2025-03-11T00:07:00Z"}'),
('01a2c60d-ff09-7b4b-9ac3-22de0d2f010e','cron.crawl-prune','crawl-prune',NULL,NULL,NULL,NULL,1741654800123456,NULL,'{"eventId":"01a2c60d-ff09-7b4b-9ac3-22de0d2f010e","eventTimestamp":1741654800123,"schedule":"crawl-prune","argument":"","slotTime":"2025-03-11T01:00:00Z"}'),
('01a2c60d-ff09-7ecc-8ac6-907754379420','cron.news-collect','news-collect',NULL,NULL,NULL,NULL,1741654800123456,NULL,'{"eventId":"01a2c60d-ff09-7ecc-8ac6-907754379420","eventTimestamp":1741654800123,"schedule":"news-collect","argument":"","slotTime":"2025-03-11T01:00:00Z"}'),
('01a2c60d-ff0f-78dd-88b0-0fcb38d0d8a8','cron.news-prune','news-prune',NULL,NULL,NULL,NULL,1741654800123456,NULL,'{"eventId":"01a2c60d-ff0f-78dd-88b0-0fcb38d0d8a8","eventTimestamp":1741654800123,"schedule":"news-prune","argument":"","slotTime":"2025-03-11T01:00:00Z"}'),
('01a2c60d-ff11-75aa-aa75-8af8d8b796ff','cron.notification-prune','notification-prune',NULL,NULL,NULL,NULL,1741654800123456,NULL,'{"eventId":"01a2c60d-ff11-75aa-aa75-8af8d8b796ff","eventTimestamp":1741654800123,"schedule":"notification-prune","argument":"","slotTime":"2025-03-11T01:00:00Z"}'),
('01a2c60d-ff1b-70c3-859f-a189ae4f90d0','cron.order-expiry','order-expiry',NULL,NULL,NULL,NULL,1741654800123456,NULL,'{"eventId":"01a2c60d-ff1b-70c3-859f-a189ae4f90d0","eventTimestamp":1741654800123,"schedule":"order-expiry","argument":"","slotTime":"2025-03-11T01:00:00Z"}'),
('01a2c60d-ff1b-75ae-92d2-467cf0af2aca','cron.prune','prune',NULL,NULL,NULL,NULL,1741654800123456,NULL,'{"eventId":"01a2c60d-ff1b-75ae-92d2-467cf0af2aca","eventTimestamp":1741654800123,"schedule":"prune","argument":"","slotTime":"2025-03-11T01:00:00Z"}'),
('01a2c60d-ff1d-75a9-ac93-10c2d46cff53','news.sweep.requested','news','01a2c60d-ff1d-744a-9e23-30afd5a109af','01a2c60d-ff09-7ecc-8ac6-907754379420','01a2c60dff097ecc8ac6907754379420','8ac6907754379420',1741654800123456,NULL,'{"eventId":"01a2c60d-ff1d-75a9-ac93-10c2d46cff53","eventTimestamp":1741654800123,"runId":"01a2c60d-ff1d-744a-9e23-30afd5a109af","startDate":"2025-03-02"}'),
('01a2c60d-ff1d-76f8-9ac3-0a769fcaf571','news.texts-sweep.requested','news-texts','01a2c60d-ff1d-7686-855a-f4547776b49a','01a2c60d-ff09-7ecc-8ac6-907754379420','01a2c60dff097ecc8ac6907754379420','8ac6907754379420',1741654800123456,NULL,'{"eventId":"01a2c60d-ff1d-76f8-9ac3-0a769fcaf571","eventTimestamp":1741654800123,"runId":"01a2c60d-ff1d-7686-855a-f4547776b49a","startDate":"2025-03-02"}'),
('01a2c60d-ff26-73a3-bebd-3fc406626a0d','cron.user-prune','user-prune',NULL,NULL,NULL,NULL,1741654800123456,NULL,'{"eventId":"01a2c60d-ff26-73a3-bebd-3fc406626a0d","eventTimestamp":1741654800123,"schedule":"user-prune","argument":"","slotTime":"2025-03-11T01:00:00Z"}'),
('01a2c60d-ff27-73a6-982a-3817c30ab728','cron.payment-reconcile','payment-reconcile',NULL,NULL,NULL,NULL,1741654800123456,NULL,'{"eventId":"01a2c60d-ff27-73a6-982a-3817c30ab728","eventTimestamp":1741654800123,"schedule":"payment-reconcile","argument":"","slotTime":"2025-03-11T00:17:00Z"}'),
('01a2c60d-ff35-7b59-9ad3-407960f54084','cron.dead-letter-replay','dead-letter-replay',NULL,NULL,NULL,NULL,1741654800123456,NULL,'{"eventId":"01a2c60d-ff35-7b59-9ad3-407960f54084","eventTimestamp":1741654800123,"schedule":"dead-letter-replay","argument":"","slotTime":"2025-03-11T01:00:00Z"}'),
('01a2c60d-ff3e-769a-a5f1-d9dd485bfc67','cron.daily-statistics','daily-statistics',NULL,NULL,NULL,NULL,1741654800123456,NULL,'{"eventId":"01a2c60d-ff3e-769a-a5f1-d9dd485bfc67","eventTimestamp":1741654800123,"schedule":"daily-statistics","argument":"","slotTime":"2025-03-10T15:00:00Z"}'),
('01a2c60d-ff3f-738e-935a-ed8c7d334b8d','cron.stock-sync','stock-sync',NULL,NULL,NULL,NULL,1741654800123456,NULL,'{"eventId":"01a2c60d-ff3f-738e-935a-ed8c7d334b8d","eventTimestamp":1741654800123,"schedule":"stock-sync","argument":"","slotTime":"2025-03-10T17:00:00Z"}'),
('01a2c60d-ff41-75d9-9213-e74b89372ae0','cron.store-purge','store-purge',NULL,NULL,NULL,NULL,1741654800123456,NULL,'{"eventId":"01a2c60d-ff41-75d9-9213-e74b89372ae0","eventTimestamp":1741654800123,"schedule":"store-purge","argument":"","slotTime":"2025-03-10T18:00:00Z"}'),
('01a2c60d-ff41-7b98-925c-0cd4f8d1debe','cron.order-prune','order-prune',NULL,NULL,NULL,NULL,1741654800123456,NULL,'{"eventId":"01a2c60d-ff41-7b98-925c-0cd4f8d1debe","eventTimestamp":1741654800123,"schedule":"order-prune","argument":"","slotTime":"2025-03-10T18:30:00Z"}'),
('01a2c60d-ff42-7836-aae5-87f26b7dedb2','analytics.daily.statistics','2025-03-10','2025-03-10','01a2c60d-ff3e-769a-a5f1-d9dd485bfc67','01a2c60dff3e769aa5f1d9dd485bfc67','a5f1d9dd485bfc67',1741654800123456,NULL,'{"eventId":"01a2c60d-ff42-7836-aae5-87f26b7dedb2","eventTimestamp":1741654800123,"date":"2025-03-10","totalOrders":0,"totalSales":0,"avgOrder":0,"topProducts":[],"revision":1}'),
('01a2c60d-ff42-7906-80cc-eb368e10a14d','stock.sync.finished','01a2c60d-ff42-75af-aa4a-86cdd1b5cc9f','01a2c60d-ff42-75af-aa4a-86cdd1b5cc9f','01a2c60d-ff3f-738e-935a-ed8c7d334b8d','01a2c60dff3f738e935aed8c7d334b8d','935aed8c7d334b8d',1741654800123456,NULL,'{"eventId":"01a2c60d-ff42-7906-80cc-eb368e10a14d","eventTimestamp":1741654800123,"runId":"01a2c60d-ff42-75af-aa4a-86cdd1b5cc9f","mismatches":0,"ledgerMismatches":0}'),
('01a2c60d-ff44-7703-bcf6-82f7b51969a4','cron.audit','audit',NULL,NULL,NULL,NULL,1741654800123456,NULL,'{"eventId":"01a2c60d-ff44-7703-bcf6-82f7b51969a4","eventTimestamp":1741654800123,"schedule":"audit","argument":"","slotTime":"2025-03-10T20:00:00Z"}'),
('01a2c60d-ff4f-7db7-b5cf-f305b0ac47d1','payment.reconciled','reconciliation','reconciliation','01a2c60d-ff27-73a6-982a-3817c30ab728','01a2c60dff2773a6982a3817c30ab728','982a3817c30ab728',1741654800123456,NULL,'{"eventId":"01a2c60d-ff4f-7db7-b5cf-f305b0ac47d1","eventTimestamp":1741654800123,"comparedAt":"2025-03-11T01:00:00.123456Z"}'),
('01a2c60d-ff52-7ac9-ab1b-85f4f214033e','news.sweep.requested','news','01a2c60d-ff52-7a74-baaa-a9a6d8d21fa4',NULL,'18f5fa931525b844876d786b26f62456','211e10e29376eddd',1741654800123456,NULL,'{"eventId":"01a2c60d-ff52-7ac9-ab1b-85f4f214033e","eventTimestamp":1741654800123,"runId":"01a2c60d-ff52-7a74-baaa-a9a6d8d21fa4","startDate":"2025-03-03"}'),
('01a2c60d-ff52-7b9d-9d72-b81acd1f46eb','news.texts-sweep.requested','news-texts','01a2c60d-ff52-7b82-b6d9-c26d2f9a8703',NULL,'18f5fa931525b844876d786b26f62456','211e10e29376eddd',1741654800123456,NULL,'{"eventId":"01a2c60d-ff52-7b9d-9d72-b81acd1f46eb","eventTimestamp":1741654800123,"runId":"01a2c60d-ff52-7b82-b6d9-c26d2f9a8703","startDate":"2025-03-03"}'),
('01a2c60d-ff5b-7859-962a-c387552f86f9','article-events','{"article_id":"1"}','1','01a2c60d-ff52-7ac9-ab1b-85f4f214033e','01a2c60dff527a74baaaa9a6d8d21fa4','baaaa9a6d8d21fa4',1741654800123456,NULL,'{"before":{"article_id":"1","origin_id":"1","source_id":"yonhapnews","written_at":"2025-03-03T01:00:00.000000Z","modified_at":"2025-03-03T01:00:00.000000Z","title":"산불","content":"1보","source_url":null,"created_at":"2025-03-03T01:00:00.123456Z","updated_at":"2025-03-03T01:00:00.123456Z"},"after":{"article_id":"1","origin_id":"1","source_id":"yonhapnews","written_at":"2025-03-03T01:00:00.000000Z","modified_at":"2025-03-11T01:00:00.123456Z","title":"산불(종합)","content":"''불길''이 잡혔다; \"완진\" \\ 100% 🔥?","source_url":null,"created_at":"2025-03-03T01:00:00.123456Z","updated_at":"2025-03-11T01:00:00.123456Z"},"source":{"connector":"pabal","name":"pabal","table":"articles","snapshot":"false","ts_ms":1741654800123},"transaction":null,"op":"u","ts_ms":1741654800123}'),
('01a2c60d-ff65-7618-9762-f7af3a33ec97','news.tags.requested','news','01a2c60d-ff52-7a74-baaa-a9a6d8d21fa4','01a2c60d-ff52-7ac9-ab1b-85f4f214033e','18f5fa931525b844876d786b26f62456','211e10e29376eddd',1741654800123456,NULL,'{"eventId":"01a2c60d-ff65-7618-9762-f7af3a33ec97","eventTimestamp":1741654800123}'),
('01a2c60d-ff7e-76d6-92a9-b3fe4daca561','crawl.task.queued','01a2c60d-ff7e-740d-a5c5-14a7ec4ad020/0/list','01a2c60d-ff7e-740d-a5c5-14a7ec4ad020',NULL,'18f5fa93179a3f3a708bcb92dff9497e','24c321ae2ea7e04d',1741654800123456,NULL,'{"eventId":"01a2c60d-ff7e-76d6-92a9-b3fe4daca561","eventTimestamp":1741654800123,"crawlTaskId":1,"crawlScheduleId":1,"sellerId":1,"taskType":"META","requestUrl":"http://outside.invalid/mustit-api/facade-api/v1/search/mini-shop-search?sellerId=hanul\u0026pageNo=0\u0026pageSize=1\u0026order=LATEST","idempotencyKey":"01a2c60d-ff7e-740d-a5c5-14a7ec4ad020/1"}'),
('01a2c60d-ff84-7eff-b308-e3534949690e','crawl.task.queued','01a2c60d-ff7e-740d-a5c5-14a7ec4ad020/1/list','01a2c60d-ff7e-740d-a5c5-14a7ec4ad020','01a2c60d-ff7e-76d6-92a9-b3fe4daca561','18f5fa93179a3f3a708bcb92dff9497e','24c321ae2ea7e04d',1741654800123456,NULL,'{"eventId":"01a2c60d-ff84-7eff-b308-e3534949690e","eventTimestamp":1741654800123,"crawlTaskId":2,"crawlScheduleId":1,"sellerId":1,"taskType":"MINI_SHOP","requestUrl":"http://outside.invalid/mustit-api/facade-api/v1/search/mini-shop-search?sellerId=hanul\u0026pageNo=0\u0026pageSize=500\u0026order=LATEST","idempotencyKey":"01a2c60d-ff7e-740d-a5c5-14a7ec4ad020/2"}'),
('01a2c60d-ff92-7237-b32f-46087e616571','crawl.product.changed','900000005','01a2c60d-ff7e-740d-a5c5-14a7ec4ad020','01a2c60d-ff84-7eff-b308-e3534949690e','18f5fa93179a3f3a708bcb92dff9497e','24c321ae2ea7e04d',1741654800123456,NULL,'{"eventId":"01a2c60d-ff92-7237-b32f-46087e616571","eventTimestamp":1741654800123,"itemNo":900000005,"sellerId":1,"type":"NEW","field":"status","old":null,"new":"LISTED","runId":"01a2c60d-ff7e-740d-a5c5-14a7ec4ad020","detectedAt":"2025-03-11T01:00:00.123456Z","productName":"퀼런앤펜 남성 Signature 레더 토트백(카멜) PB000005","brandName":"Quillon \u0026 Fenn","sellerName":"지어낸 가게","url":"https://market.example/product/900000005","currency":null,"percent":null}'),
('01a2c60d-ff92-7284-9a67-89058a04cc9c','crawl.product.changed','900000004','01a2c60d-ff7e-740d-a5c5-14a7ec4ad020','01a2c60d-ff84-7eff-b308-e3534949690e','18f5fa93179a3f3a708bcb92dff9497e','24c321ae2ea7e04d',1741654800123456,NULL,'{"eventId":"01a2c60d-ff92-7284-9a67-89058a04cc9c","eventTimestamp":1741654800123,"itemNo":900000004,"sellerId":1,"type":"NEW","field":"status","old":null,"new":"LISTED","runId":"01a2c60d-ff7e-740d-a5c5-14a7ec4ad020","detectedAt":"2025-03-11T01:00:00.123456Z","productName":"누아르 하늘 남성 Signature 캐시미어 더블 코트(버건디) PB000004","brandName":"Noir Haneul","sellerName":"지어낸 가게","url":"https://market.example/product/900000004","currency":null,"percent":null}'),
('01a2c60d-ff92-729c-a6ab-5be7e5fa160c','crawl.product.changed','900000003','01a2c60d-ff7e-740d-a5c5-14a7ec4ad020','01a2c60d-ff84-7eff-b308-e3534949690e','18f5fa93179a3f3a708bcb92dff9497e','24c321ae2ea7e04d',1741654800123456,NULL,'{"eventId":"01a2c60d-ff92-729c-a6ab-5be7e5fa160c","eventTimestamp":1741654800123,"itemNo":900000003,"sellerId":1,"type":"NEW","field":"status","old":null,"new":"LISTED","runId":"01a2c60d-ff7e-740d-a5c5-14a7ec4ad020","detectedAt":"2025-03-11T01:00:00.123456Z","productName":"아틀리에 달무리 여성 새벽 메리노 카디건(카멜) PB000003","brandName":"Atelier Dalmuri","sellerName":"지어낸 가게","url":"https://market.example/product/900000003","currency":null,"percent":null}'),
('01a2c60d-ff9f-70a2-9554-cfef42e7db7f','crawl.task.queued','01a2c60d-ff7e-740d-a5c5-14a7ec4ad020/2','01a2c60d-ff7e-740d-a5c5-14a7ec4ad020','01a2c60d-ff84-7eff-b308-e3534949690e','18f5fa93179a3f3a708bcb92dff9497e','24c321ae2ea7e04d',1741654800123456,NULL,'{"eventId":"01a2c60d-ff9f-70a2-9554-cfef42e7db7f","eventTimestamp":1741654800123,"crawlTaskId":3,"crawlScheduleId":1,"sellerId":1,"taskType":"DETAIL","requestUrl":"http://outside.invalid/mustit-api/facade-api/v1/item/900000003/detail/top","idempotencyKey":"01a2c60d-ff7e-740d-a5c5-14a7ec4ad020/3"}'),
('01a2c60d-ff9f-70b4-9b9d-27725891c2aa','crawl.task.queued','01a2c60d-ff7e-740d-a5c5-14a7ec4ad020/3','01a2c60d-ff7e-740d-a5c5-14a7ec4ad020','01a2c60d-ff84-7eff-b308-e3534949690e','18f5fa93179a3f3a708bcb92dff9497e','24c321ae2ea7e04d',1741654800123456,NULL,'{"eventId":"01a2c60d-ff9f-70b4-9b9d-27725891c2aa","eventTimestamp":1741654800123,"crawlTaskId":4,"crawlScheduleId":1,"sellerId":1,"taskType":"OPTION","requestUrl":"http://outside.invalid/mustit-api/legacy-api/v1/auction_products/900000003/options","idempotencyKey":"01a2c60d-ff7e-740d-a5c5-14a7ec4ad020/4"}'),
('01a2c60d-ff9f-70bd-b7cc-ba3c895bd556','crawl.task.queued','01a2c60d-ff7e-740d-a5c5-14a7ec4ad020/4','01a2c60d-ff7e-740d-a5c5-14a7ec4ad020','01a2c60d-ff84-7eff-b308-e3534949690e','18f5fa93179a3f3a708bcb92dff9497e','24c321ae2ea7e04d',1741654800123456,NULL,'{"eventId":"01a2c60d-ff9f-70bd-b7cc-ba3c895bd556","eventTimestamp":1741654800123,"crawlTaskId":5,"crawlScheduleId":1,"sellerId":1,"taskType":"DETAIL","requestUrl":"http://outside.invalid/mustit-api/facade-api/v1/item/900000004/detail/top","idempotencyKey":"01a2c60d-ff7e-740d-a5c5-14a7ec4ad020/5"}'),
('01a2c60d-ff9f-70c4-8709-a5a35939a31a','crawl.task.queued','01a2c60d-ff7e-740d-a5c5-14a7ec4ad020/5','01a2c60d-ff7e-740d-a5c5-14a7ec4ad020','01a2c60d-ff84-7eff-b308-e3534949690e','18f5fa93179a3f3a708bcb92dff9497e','24c321ae2ea7e04d',1741654800123456,NULL,'{"eventId":"01a2c60d-ff9f-70c4-8709-a5a35939a31a","eventTimestamp":1741654800123,"crawlTaskId":6,"crawlScheduleId":1,"sellerId":1,"taskType":"OPTION","requestUrl":"http://outside.invalid/mustit-api/legacy-api/v1/auction_products/900000004/options","idempotencyKey":"01a2c60d-ff7e-740d-a5c5-14a7ec4ad020/6"}'),
('01a2c60d-ff9f-70cb-935e-0419ec8625e1','crawl.task.queued','01a2c60d-ff7e-740d-a5c5-14a7ec4ad020/6','01a2c60d-ff7e-740d-a5c5-14a7ec4ad020','01a2c60d-ff84-7eff-b308-e3534949690e','18f5fa93179a3f3a708bcb92dff9497e','24c321ae2ea7e04d',1741654800123456,NULL,'{"eventId":"01a2c60d-ff9f-70cb-935e-0419ec8625e1","eventTimestamp":1741654800123,"crawlTaskId":7,"crawlScheduleId":1,"sellerId":1,"taskType":"DETAIL","requestUrl":"http://outside.invalid/mustit-api/facade-api/v1/item/900000005/detail/top","idempotencyKey":"01a2c60d-ff7e-740d-a5c5-14a7ec4ad020/7"}'),
('01a2c60d-ff9f-70e1-9c22-9257bcdf6a4c','crawl.task.queued','01a2c60d-ff7e-740d-a5c5-14a7ec4ad020/7','01a2c60d-ff7e-740d-a5c5-14a7ec4ad020','01a2c60d-ff84-7eff-b308-e3534949690e','18f5fa93179a3f3a708bcb92dff9497e','24c321ae2ea7e04d',1741654800123456,NULL,'{"eventId":"01a2c60d-ff9f-70e1-9c22-9257bcdf6a4c","eventTimestamp":1741654800123,"crawlTaskId":8,"crawlScheduleId":1,"sellerId":1,"taskType":"OPTION","requestUrl":"http://outside.invalid/mustit-api/legacy-api/v1/auction_products/900000005/options","idempotencyKey":"01a2c60d-ff7e-740d-a5c5-14a7ec4ad020/8"}'),
('01a2c60d-ffb2-71ce-b1af-30d68b1ac912','crawl.run.finished','1','01a2c60d-ff7e-740d-a5c5-14a7ec4ad020','01a2c60d-ff9f-70e1-9c22-9257bcdf6a4c','18f5fa93179a3f3a708bcb92dff9497e','24c321ae2ea7e04d',1741654800123456,NULL,'{"eventId":"01a2c60d-ffb2-71ce-b1af-30d68b1ac912","eventTimestamp":1741654800123,"runId":"01a2c60d-ff7e-740d-a5c5-14a7ec4ad020","crawlScheduleId":1,"sellerId":1,"status":"SUCCESS","message":null,"full":false,"retryOfTaskId":null,"progress":{"total":8,"succeeded":8,"failed":0,"cancelled":0},"requests":10,"changes":3,"rejected":1,"notFound":0,"createdAt":"2025-03-11T01:00:00.123456Z","finishedAt":"2025-03-11T01:00:00.123456Z"}'),
('01a2c60d-ffb7-706c-9760-4d7baf752e55','crawl.task.queued','01a2c60d-ffb6-7eec-90e9-ee6a3044bd57/0/list','01a2c60d-ffb6-7eec-90e9-ee6a3044bd57',NULL,'18f5fa931b1efd08bb40b6e9668425e0','50138ea321c33579',1741654800123456,NULL,'{"eventId":"01a2c60d-ffb7-706c-9760-4d7baf752e55","eventTimestamp":1741654800123,"crawlTaskId":9,"crawlScheduleId":1,"sellerId":1,"taskType":"META","requestUrl":"http://outside.invalid/mustit-api/facade-api/v1/search/mini-shop-search?sellerId=hanul\u0026pageNo=0\u0026pageSize=1\u0026order=LATEST","idempotencyKey":"01a2c60d-ffb6-7eec-90e9-ee6a3044bd57/9"}'),
('01a2c60d-ffbc-767f-ba53-1338caf01933','crawl.task.queued','01a2c60d-ffb6-7eec-90e9-ee6a3044bd57/1/list','01a2c60d-ffb6-7eec-90e9-ee6a3044bd57','01a2c60d-ffb7-706c-9760-4d7baf752e55','18f5fa931b1efd08bb40b6e9668425e0','50138ea321c33579',1741654800123456,NULL,'{"eventId":"01a2c60d-ffbc-767f-ba53-1338caf01933","eventTimestamp":1741654800123,"crawlTaskId":10,"crawlScheduleId":1,"sellerId":1,"taskType":"MINI_SHOP","requestUrl":"http://outside.invalid/mustit-api/facade-api/v1/search/mini-shop-search?sellerId=hanul\u0026pageNo=0\u0026pageSize=500\u0026order=LATEST","idempotencyKey":"01a2c60d-ffb6-7eec-90e9-ee6a3044bd57/10"}'),
('01a2c60d-ffbe-7756-9a31-7b44aab52c22','crawl.product.changed','900000005','01a2c60d-ffb6-7eec-90e9-ee6a3044bd57','01a2c60d-ffbc-767f-ba53-1338caf01933','18f5fa931b1efd08bb40b6e9668425e0','50138ea321c33579',1741654800123456,NULL,'{"eventId":"01a2c60d-ffbe-7756-9a31-7b44aab52c22","eventTimestamp":1741654800123,"itemNo":900000005,"sellerId":1,"type":"PRICE","field":"price","old":327700,"new":326700,"runId":"01a2c60d-ffb6-7eec-90e9-ee6a3044bd57","detectedAt":"2025-03-11T01:00:00.123456Z","productName":"퀼런앤펜 남성 Signature 레더 토트백(카멜) PB000005","brandName":"Quillon \u0026 Fenn","sellerName":"지어낸 가게","url":"https://market.example/product/900000005","currency":"KRW","percent":-0.31}'),
('01a2c60d-ffbe-7c65-b182-3f5a968396b2','crawl.task.queued','01a2c60d-ffb6-7eec-90e9-ee6a3044bd57/2','01a2c60d-ffb6-7eec-90e9-ee6a3044bd57','01a2c60d-ffbc-767f-ba53-1338caf01933','18f5fa931b1efd08bb40b6e9668425e0','50138ea321c33579',1741654800123456,NULL,'{"eventId":"01a2c60d-ffbe-7c65-b182-3f5a968396b2","eventTimestamp":1741654800123,"crawlTaskId":11,"crawlScheduleId":1,"sellerId":1,"taskType":"DETAIL","requestUrl":"http://outside.invalid/mustit-api/facade-api/v1/item/900000005/detail/top","idempotencyKey":"01a2c60d-ffb6-7eec-90e9-ee6a3044bd57/11"}'),
('01a2c60d-ffbe-7c6f-9dc8-1d16674e13ec','crawl.task.queued','01a2c60d-ffb6-7eec-90e9-ee6a3044bd57/3','01a2c60d-ffb6-7eec-90e9-ee6a3044bd57','01a2c60d-ffbc-767f-ba53-1338caf01933','18f5fa931b1efd08bb40b6e9668425e0','50138ea321c33579',1741654800123456,NULL,'{"eventId":"01a2c60d-ffbe-7c6f-9dc8-1d16674e13ec","eventTimestamp":1741654800123,"crawlTaskId":12,"crawlScheduleId":1,"sellerId":1,"taskType":"OPTION","requestUrl":"http://outside.invalid/mustit-api/legacy-api/v1/auction_products/900000005/options","idempotencyKey":"01a2c60d-ffb6-7eec-90e9-ee6a3044bd57/12"}'),
('01a2c60d-ffc5-7b98-b59a-a1e66f9c862c','crawl.run.finished','1','01a2c60d-ffb6-7eec-90e9-ee6a3044bd57','01a2c60d-ffbe-7c65-b182-3f5a968396b2','18f5fa931b1efd08bb40b6e9668425e0','50138ea321c33579',1741654800123456,NULL,'{"eventId":"01a2c60d-ffc5-7b98-b59a-a1e66f9c862c","eventTimestamp":1741654800123,"runId":"01a2c60d-ffb6-7eec-90e9-ee6a3044bd57","crawlScheduleId":1,"sellerId":1,"status":"SUCCESS","message":null,"full":false,"retryOfTaskId":null,"progress":{"total":4,"succeeded":4,"failed":0,"cancelled":0},"requests":4,"changes":1,"rejected":1,"notFound":0,"createdAt":"2025-03-11T01:00:00.123456Z","finishedAt":"2025-03-11T01:00:00.123456Z"}'),
('01a2c60e-008e-758e-8be5-f484098ec57e','user.created','01a2c60d-ffc9-7492-8238-c58e0550fff0','01a2c60d-ffc9-7492-8238-c58e0550fff0',NULL,'01a2c60dffc974928238c58e0550fff0','8238c58e0550fff0',1741654800123456,NULL,'{"eventId":"01a2c60e-008e-758e-8be5-f484098ec57e","eventTimestamp":1741654800123,"userId":"01a2c60d-ffc9-7492-8238-c58e0550fff0","email":"seller@example.com","name":"","language":"","role":"CUSTOMER","version":1}'),
('01a2c60e-0092-7cb2-8d37-bf02045930ba','user.updated','01a2c60d-ffc9-7492-8238-c58e0550fff0','01a2c60d-ffc9-7492-8238-c58e0550fff0',NULL,'01a2c60dffc974928238c58e0550fff0','8238c58e0550fff0',1741654800123456,NULL,'{"eventId":"01a2c60e-0092-7cb2-8d37-bf02045930ba","eventTimestamp":1741654800123,"userId":"01a2c60d-ffc9-7492-8238-c58e0550fff0","email":"seller@example.com","name":"박지우","language":"","role":"OWNER","version":2}'),
('01a2c60e-0141-7239-8b83-e6a961fb1b0d','store.created','01a2c60e-0140-7eaa-9b6e-b31e4a807d12','01a2c60e-0140-7eaa-9b6e-b31e4a807d12',NULL,'01a2c60e01407eaa9b6eb31e4a807d12','9b6eb31e4a807d12',1741654800123456,NULL,'{"eventId":"01a2c60e-0141-7239-8b83-e6a961fb1b0d","eventTimestamp":1741654800123,"storeId":"01a2c60e-0140-7eaa-9b6e-b31e4a807d12","ownerId":"01a2c60d-ffc9-7492-8238-c58e0550fff0","name":"달빛 찻집","version":1}'),
('01a2c60e-0148-79f5-8ce4-9903c3f9150b','product.created','01a2c60e-0143-7737-a4c3-b607a4605dd3','01a2c60e-0143-7737-a4c3-b607a4605dd3',NULL,'01a2c60e01437737a4c3b607a4605dd3','a4c3b607a4605dd3',1741654800123456,NULL,'{"eventId":"01a2c60e-0148-79f5-8ce4-9903c3f9150b","eventTimestamp":1741654800123,"productId":"01a2c60e-0143-7737-a4c3-b607a4605dd3","storeId":"01a2c60e-0140-7eaa-9b6e-b31e4a807d12","name":"보성 녹차","price":18000,"status":"SELLING","version":1,"sku":"001"}'),
('01a2c60e-01fb-7972-b6a3-21425c8ebbb3','user.created','01a2c60e-014c-72b0-b40a-be3e8e469b01','01a2c60e-014c-72b0-b40a-be3e8e469b01',NULL,'01a2c60e014c72b0b40abe3e8e469b01','b40abe3e8e469b01',1741654800123456,NULL,'{"eventId":"01a2c60e-01fb-7972-b6a3-21425c8ebbb3","eventTimestamp":1741654800123,"userId":"01a2c60e-014c-72b0-b40a-be3e8e469b01","email":"buyer@example.com","name":"","language":"","role":"CUSTOMER","version":1}'),
('01a2c60e-02ad-7029-a324-3a20e382bdb8','order.created','01a2c60e-02ac-7990-95a7-70310657f591','01a2c60e-02ac-7990-95a7-70310657f591',NULL,'01a2c60e02ac799095a770310657f591','95a770310657f591',1741654800123456,NULL,'{"eventId":"01a2c60e-02ad-7029-a324-3a20e382bdb8","eventTimestamp":1741654800123,"orderId":"01a2c60e-02ac-7990-95a7-70310657f591","userId":"01a2c60e-014c-72b0-b40a-be3e8e469b01","storeId":"01a2c60e-0140-7eaa-9b6e-b31e4a807d12","items":[{"productId":"01a2c60e-0143-7737-a4c3-b607a4605dd3","qty":2}]}'),
('01a2c60e-02ad-7ce6-95f8-7fd63b835970','stock.reserved','01a2c60e-02ac-7990-95a7-70310657f591','01a2c60e-02ac-7990-95a7-70310657f591','01a2c60e-02ad-7029-a324-3a20e382bdb8','01a2c60e02ac799095a770310657f591','95a770310657f591',1741654800123456,NULL,'{"eventId":"01a2c60e-02ad-7ce6-95f8-7fd63b835970","eventTimestamp":1741654800123,"orderId":"01a2c60e-02ac-7990-95a7-70310657f591","userId":"01a2c60e-014c-72b0-b40a-be3e8e469b01","reservedItems":[{"productId":"01a2c60e-0143-7737-a4c3-b607a4605dd3","qty":2,"name":"보성 녹차","price":18000,"sku":"001"}]}'),
('01a2c60e-02ae-752c-95b9-ca5300cb1c64','order.confirmed','01a2c60e-02ac-7990-95a7-70310657f591','01a2c60e-02ac-7990-95a7-70310657f591','01a2c60e-02ad-7ce6-95f8-7fd63b835970','01a2c60e02ac799095a770310657f591','95a770310657f591',1741654800123456,NULL,'{"eventId":"01a2c60e-02ae-752c-95b9-ca5300cb1c64","eventTimestamp":1741654800123,"orderId":"01a2c60e-02ac-7990-95a7-70310657f591","userId":"01a2c60e-014c-72b0-b40a-be3e8e469b01","totalAmount":36000,"orderName":"보성 녹차","storeOwnerId":"01a2c60d-ffc9-7492-8238-c58e0550fff0","storeName":"달빛 찻집","orderedAt":"2025-03-11T01:00:00.123456Z"}'),
('01a2c60e-02ae-7e47-a88b-3a93127f2b7d','payment.created','01a2c60e-02ac-7990-95a7-70310657f591','01a2c60e-02ac-7990-95a7-70310657f591','01a2c60e-02ae-752c-95b9-ca5300cb1c64','01a2c60e02ac799095a770310657f591','95a770310657f591',1741654800123456,NULL,'{"eventId":"01a2c60e-02ae-7e47-a88b-3a93127f2b7d","eventTimestamp":1741654800123,"orderId":"01a2c60e-02ac-7990-95a7-70310657f591","userId":"01a2c60e-014c-72b0-b40a-be3e8e469b01","paymentId":"01a2c60e-02ae-7cf9-a25f-25182cd19cc4","totalAmount":36000}'),
('01a2c60e-02c2-7632-a9a3-bd73ff9a156c','order.created','01a2c60e-02c2-742c-9e01-daf8e95b7c96','01a2c60e-02c2-742c-9e01-daf8e95b7c96',NULL,'01a2c60e02c2742c9e01daf8e95b7c96','9e01daf8e95b7c96',1741654800123456,NULL,'{"eventId":"01a2c60e-02c2-7632-a9a3-bd73ff9a156c","eventTimestamp":1741654800123,"orderId":"01a2c60e-02c2-742c-9e01-daf8e95b7c96","userId":"01a2c60e-014c-72b0-b40a-be3e8e469b01","storeId":"01a2c60e-0140-7eaa-9b6e-b31e4a807d12","items":[{"productId":"01a2c60e-0143-7737-a4c3-b607a4605dd3","qty":2}]}'),
('01a2c60e-02c2-7e90-a852-320579fd717b','stock.reserved','01a2c60e-02c2-742c-9e01-daf8e95b7c96','01a2c60e-02c2-742c-9e01-daf8e95b7c96','01a2c60e-02c2-7632-a9a3-bd73ff9a156c','01a2c60e02c2742c9e01daf8e95b7c96','9e01daf8e95b7c96',1741654800123456,NULL,'{"eventId":"01a2c60e-02c2-7e90-a852-320579fd717b","eventTimestamp":1741654800123,"orderId":"01a2c60e-02c2-742c-9e01-daf8e95b7c96","userId":"01a2c60e-014c-72b0-b40a-be3e8e469b01","reservedItems":[{"productId":"01a2c60e-0143-7737-a4c3-b607a4605dd3","qty":2,"name":"보성 녹차","price":18000,"sku":"001"}]}'),
('01a2c60e-02c3-770c-ac0b-7081968c5121','order.confirmed','01a2c60e-02c2-742c-9e01-daf8e95b7c96','01a2c60e-02c2-742c-9e01-daf8e95b7c96','01a2c60e-02c2-7e90-a852-320579fd717b','01a2c60e02c2742c9e01daf8e95b7c96','9e01daf8e95b7c96',1741654800123456,NULL,'{"eventId":"01a2c60e-02c3-770c-ac0b-7081968c5121","eventTimestamp":1741654800123,"orderId":"01a2c60e-02c2-742c-9e01-daf8e95b7c96","userId":"01a2c60e-014c-72b0-b40a-be3e8e469b01","totalAmount":36000,"orderName":"보성 녹차","storeOwnerId":"01a2c60d-ffc9-7492-8238-c58e0550fff0","storeName":"달빛 찻집","orderedAt":"2025-03-11T01:00:00.123456Z"}'),
('01a2c60e-02cb-7b00-94b0-68b56d7240b9','payment.created','01a2c60e-02c2-742c-9e01-daf8e95b7c96','01a2c60e-02c2-742c-9e01-daf8e95b7c96','01a2c60e-02c3-770c-ac0b-7081968c5121','01a2c60e02c2742c9e01daf8e95b7c96','9e01daf8e95b7c96',1741654800123456,NULL,'{"eventId":"01a2c60e-02cb-7b00-94b0-68b56d7240b9","eventTimestamp":1741654800123,"orderId":"01a2c60e-02c2-742c-9e01-daf8e95b7c96","userId":"01a2c60e-014c-72b0-b40a-be3e8e469b01","paymentId":"01a2c60e-02cb-796a-a2c1-0944013082d3","totalAmount":36000}'),
('01a2c60e-02ed-7ded-8d03-6f609100c53c','payment.check.requested','01a2c60e-02ac-7990-95a7-70310657f591','01a2c60e-02ac-7990-95a7-70310657f591',NULL,'01a2c60e02ac799095a770310657f591','95a770310657f591',1741654800123456,NULL,'{"eventId":"01a2c60e-02ed-7ded-8d03-6f609100c53c","eventTimestamp":1741654800123,"orderId":"01a2c60e-02ac-7990-95a7-70310657f591","userId":"01a2c60e-014c-72b0-b40a-be3e8e469b01","paymentId":"01a2c60e-02ae-7cf9-a25f-25182cd19cc4"}'),
('01a2c60e-0309-798d-9142-3cfdeff21cab','payment.completed','01a2c60e-02ac-7990-95a7-70310657f591','01a2c60e-02ac-7990-95a7-70310657f591','01a2c60e-02ed-7ded-8d03-6f609100c53c','01a2c60e02ac799095a770310657f591','95a770310657f591',1741654800123456,NULL,'{"eventId":"01a2c60e-0309-798d-9142-3cfdeff21cab","eventTimestamp":1741654800123,"orderId":"01a2c60e-02ac-7990-95a7-70310657f591","userId":"01a2c60e-014c-72b0-b40a-be3e8e469b01","paymentId":"01a2c60e-02ae-7cf9-a25f-25182cd19cc4","totalAmount":36000,"pgApprovalNumber":"tbox_WFAEGW3YXWWPK4DWUH4I7KZVP7"}'),
('01a2c60e-030b-7047-a024-c91c8c1dfb62','order.stock.confirmed','01a2c60e-02ac-7990-95a7-70310657f591','01a2c60e-02ac-7990-95a7-70310657f591','01a2c60e-0309-798d-9142-3cfdeff21cab','01a2c60e02ac799095a770310657f591','95a770310657f591',1741654800123456,NULL,'{"eventId":"01a2c60e-030b-7047-a024-c91c8c1dfb62","eventTimestamp":1741654800123,"orderId":"01a2c60e-02ac-7990-95a7-70310657f591","userId":"01a2c60e-014c-72b0-b40a-be3e8e469b01","paymentId":"01a2c60e-02ae-7cf9-a25f-25182cd19cc4","confirmedItems":[{"productId":"01a2c60e-0143-7737-a4c3-b607a4605dd3","qty":2,"name":"보성 녹차","price":18000,"sku":"001"}]}'),
('01a2c60e-031c-7dd0-bb6e-f774029c165f','payment.check.requested','01a2c60e-02c2-742c-9e01-daf8e95b7c96','01a2c60e-02c2-742c-9e01-daf8e95b7c96',NULL,'01a2c60e02c2742c9e01daf8e95b7c96','9e01daf8e95b7c96',1741654800123456,NULL,'{"eventId":"01a2c60e-031c-7dd0-bb6e-f774029c165f","eventTimestamp":1741654800123,"orderId":"01a2c60e-02c2-742c-9e01-daf8e95b7c96","userId":"01a2c60e-014c-72b0-b40a-be3e8e469b01","paymentId":"01a2c60e-02cb-796a-a2c1-0944013082d3"}'),
('01a2c60e-031f-741c-87bd-d82e6ad2747b','payment.completed','01a2c60e-02c2-742c-9e01-daf8e95b7c96','01a2c60e-02c2-742c-9e01-daf8e95b7c96','01a2c60e-031c-7dd0-bb6e-f774029c165f','01a2c60e02c2742c9e01daf8e95b7c96','9e01daf8e95b7c96',1741654800123456,NULL,'{"eventId":"01a2c60e-031f-741c-87bd-d82e6ad2747b","eventTimestamp":1741654800123,"orderId":"01a2c60e-02c2-742c-9e01-daf8e95b7c96","userId":"01a2c60e-014c-72b0-b40a-be3e8e469b01","paymentId":"01a2c60e-02cb-796a-a2c1-0944013082d3","totalAmount":36000,"pgApprovalNumber":"tbox_ETVTODJSLHC3Y7KMY4IUXIBEWX"}'),
('01a2c60e-0324-7c3f-ba77-12c8c7c4adb6','order.stock.confirmed','01a2c60e-02c2-742c-9e01-daf8e95b7c96','01a2c60e-02c2-742c-9e01-daf8e95b7c96','01a2c60e-031f-741c-87bd-d82e6ad2747b','01a2c60e02c2742c9e01daf8e95b7c96','9e01daf8e95b7c96',1741654800123456,NULL,'{"eventId":"01a2c60e-0324-7c3f-ba77-12c8c7c4adb6","eventTimestamp":1741654800123,"orderId":"01a2c60e-02c2-742c-9e01-daf8e95b7c96","userId":"01a2c60e-014c-72b0-b40a-be3e8e469b01","paymentId":"01a2c60e-02cb-796a-a2c1-0944013082d3","confirmedItems":[{"productId":"01a2c60e-0143-7737-a4c3-b607a4605dd3","qty":2,"name":"보성 녹차","price":18000,"sku":"001"}]}'),
('01a2c60e-032e-7ee4-bc09-53e7fa3f4049','order.cancelled','01a2c60e-02c2-742c-9e01-daf8e95b7c96','01a2c60e-02c2-742c-9e01-daf8e95b7c96',NULL,'01a2c60e02c2742c9e01daf8e95b7c96','9e01daf8e95b7c96',1741654800123456,NULL,'{"eventId":"01a2c60e-032e-7ee4-bc09-53e7fa3f4049","eventTimestamp":1741654800123,"orderId":"01a2c60e-02c2-742c-9e01-daf8e95b7c96","userId":"01a2c60e-014c-72b0-b40a-be3e8e469b01","items":[{"productId":"01a2c60e-0143-7737-a4c3-b607a4605dd3","qty":2}],"reason":"REQUESTED","storeName":"달빛 찻집"}'),
('01a2c60e-033c-73bc-bc5c-ac6dda2a9117','payment.check.requested','01a2c60e-02c2-742c-9e01-daf8e95b7c96','01a2c60e-02c2-742c-9e01-daf8e95b7c96','01a2c60e-032e-7ee4-bc09-53e7fa3f4049','01a2c60e02c2742c9e01daf8e95b7c96','9e01daf8e95b7c96',1741654800123456,NULL,'{"eventId":"01a2c60e-033c-73bc-bc5c-ac6dda2a9117","eventTimestamp":1741654800123,"orderId":"01a2c60e-02c2-742c-9e01-daf8e95b7c96","userId":"01a2c60e-014c-72b0-b40a-be3e8e469b01","paymentId":"01a2c60e-02cb-796a-a2c1-0944013082d3"}'),
('01a2c60e-033c-7506-9fb9-d4976002f13a','payment.balance.changed','01a2c60e-02c2-742c-9e01-daf8e95b7c96','01a2c60e-02c2-742c-9e01-daf8e95b7c96','01a2c60e-032e-7ee4-bc09-53e7fa3f4049','01a2c60e02c2742c9e01daf8e95b7c96','9e01daf8e95b7c96',1741654800123456,NULL,'{"eventId":"01a2c60e-033c-7506-9fb9-d4976002f13a","eventTimestamp":1741654800123,"orderId":"01a2c60e-02c2-742c-9e01-daf8e95b7c96","userId":"01a2c60e-014c-72b0-b40a-be3e8e469b01","paymentId":"01a2c60e-02cb-796a-a2c1-0944013082d3","totalAmount":36000,"chargedAmount":36000,"refundedAmount":0}'),
('01a2c60e-0342-7d76-bb77-19401b48e2da','payment.balance.changed','01a2c60e-02c2-742c-9e01-daf8e95b7c96','01a2c60e-02c2-742c-9e01-daf8e95b7c96','01a2c60e-033c-73bc-bc5c-ac6dda2a9117','01a2c60e02c2742c9e01daf8e95b7c96','9e01daf8e95b7c96',1741654800123456,NULL,'{"eventId":"01a2c60e-0342-7d76-bb77-19401b48e2da","eventTimestamp":1741654800123,"orderId":"01a2c60e-02c2-742c-9e01-daf8e95b7c96","userId":"01a2c60e-014c-72b0-b40a-be3e8e469b01","paymentId":"01a2c60e-02cb-796a-a2c1-0944013082d3","totalAmount":36000,"chargedAmount":36000,"refundedAmount":36000}'),
('01a2c60e-0343-707c-9b6d-d6b735a04c97','payment.cancelled','01a2c60e-02c2-742c-9e01-daf8e95b7c96','01a2c60e-02c2-742c-9e01-daf8e95b7c96','01a2c60e-033c-73bc-bc5c-ac6dda2a9117','01a2c60e02c2742c9e01daf8e95b7c96','9e01daf8e95b7c96',1741654800123456,NULL,'{"eventId":"01a2c60e-0343-707c-9b6d-d6b735a04c97","eventTimestamp":1741654800123,"orderId":"01a2c60e-02c2-742c-9e01-daf8e95b7c96","userId":"01a2c60e-014c-72b0-b40a-be3e8e469b01","paymentId":"01a2c60e-02cb-796a-a2c1-0944013082d3","totalAmount":36000,"reason":"REQUESTED","refunded":true,"refundedNow":36000}'),
('01a2c60e-034f-7c88-928b-536fe87e399a','cron.crawl-sweep','crawl-sweep',NULL,NULL,NULL,NULL,1741741200123456,NULL,'{"eventId":"01a2c60e-034f-7c88-928b-536fe87e399a","eventTimestamp":1741741200123,"schedule":"crawl-sweep","argument":"","slotTime":"2025-03-12T01:00:00Z"}'),
('01a2c60e-0350-736e-9228-f8bafe510fe4','cron.order-follow-up','order-follow-up',NULL,NULL,NULL,NULL,1741741200123456,NULL,'{"eventId":"01a2c60e-0350-736e-9228-f8bafe510fe4","eventTimestamp":1741741200123,"schedule":"order-follow-up","argument":"","slotTime":"2025-03-12T00:07:00Z"}'),
('01a2c60e-0350-7e28-aec1-7e9c3cdcf98b','cron.crawl-prune','crawl-prune',NULL,NULL,NULL,NULL,1741741200123456,NULL,'{"eventId":"01a2c60e-0350-7e28-aec1-7e9c3cdcf98b","eventTimestamp":1741741200123,"schedule":"crawl-prune","argument":"","slotTime":"2025-03-12T01:00:00Z"}'),
('01a2c60e-0351-7306-a1d3-fedf7f429328','cron.news-collect','news-collect',NULL,NULL,NULL,NULL,1741741200123456,NULL,'{"eventId":"01a2c60e-0351-7306-a1d3-fedf7f429328","eventTimestamp":1741741200123,"schedule":"news-collect","argument":"","slotTime":"2025-03-12T01:00:00Z"}'),
('01a2c60e-0352-753e-9d9c-3a1a5e2f5a39','cron.news-prune','news-prune',NULL,NULL,NULL,NULL,1741741200123456,NULL,'{"eventId":"01a2c60e-0352-753e-9d9c-3a1a5e2f5a39","eventTimestamp":1741741200123,"schedule":"news-prune","argument":"","slotTime":"2025-03-12T01:00:00Z"}'),
('01a2c60e-0353-7134-a5e4-d39d6a221157','cron.notification-prune','notification-prune',NULL,NULL,NULL,NULL,1741741200123456,NULL,'{"eventId":"01a2c60e-0353-7134-a5e4-d39d6a221157","eventTimestamp":1741741200123,"schedule":"notification-prune","argument":"","slotTime":"2025-03-12T01:00:00Z"}'),
('01a2c60e-0353-77b0-824b-4890ed762f69','cron.order-expiry','order-expiry',NULL,NULL,NULL,NULL,1741741200123456,NULL,'{"eventId":"01a2c60e-0353-77b0-824b-4890ed762f69","eventTimestamp":1741741200123,"schedule":"order-expiry","argument":"","slotTime":"2025-03-12T01:00:00Z"}'),
('01a2c60e-0355-7327-85a5-f9089c778c1b','news.sweep.requested','news','01a2c60e-0355-71ea-b00c-6978be2f13a7','01a2c60e-0351-7306-a1d3-fedf7f429328','01a2c60e03517306a1d3fedf7f429328','a1d3fedf7f429328',1741741200123456,NULL,'{"eventId":"01a2c60e-0355-7327-85a5-f9089c778c1b","eventTimestamp":1741741200123,"runId":"01a2c60e-0355-71ea-b00c-6978be2f13a7","startDate":"2025-03-05"}'),
('01a2c60e-0355-750e-9495-d4c07730037c','news.texts-sweep.requested','news-texts','01a2c60e-0355-7455-81b5-2ea553d26d82','01a2c60e-0351-7306-a1d3-fedf7f429328','01a2c60e03517306a1d3fedf7f429328','a1d3fedf7f429328',1741741200123456,NULL,'{"eventId":"01a2c60e-0355-750e-9495-d4c07730037c","eventTimestamp":1741741200123,"runId":"01a2c60e-0355-7455-81b5-2ea553d26d82","startDate":"2025-03-02"}'),
('01a2c60e-0355-7f2f-a4e7-2e9159151c6a','cron.prune','prune',NULL,NULL,NULL,NULL,1741741200123456,NULL,'{"eventId":"01a2c60e-0355-7f2f-a4e7-2e9159151c6a","eventTimestamp":1741741200123,"schedule":"prune","argument":"","slotTime":"2025-03-12T01:00:00Z"}'),
('01a2c60e-0357-72a6-8473-babb661fbcea','cron.user-prune','user-prune',NULL,NULL,NULL,NULL,1741741200123456,NULL,'{"eventId":"01a2c60e-0357-72a6-8473-babb661fbcea","eventTimestamp":1741741200123,"schedule":"user-prune","argument":"","slotTime":"2025-03-12T01:00:00Z"}'),
('01a2c60e-035d-7ea3-982e-5a81f1cff5bb','cron.payment-reconcile','payment-reconcile',NULL,NULL,NULL,NULL,1741741200123456,NULL,'{"eventId":"01a2c60e-035d-7ea3-982e-5a81f1cff5bb","eventTimestamp":1741741200123,"schedule":"payment-reconcile","argument":"","slotTime":"2025-03-12T00:17:00Z"}'),
('01a2c60e-035e-7c19-b872-294cd5c055e1','cron.dead-letter-replay','dead-letter-replay',NULL,NULL,NULL,NULL,1741741200123456,NULL,'{"eventId":"01a2c60e-035e-7c19-b872-294cd5c055e1","eventTimestamp":1741741200123,"schedule":"dead-letter-replay","argument":"","slotTime":"2025-03-12T01:00:00Z"}'),
('01a2c60e-0362-7bc2-a750-09d0cab2fb4f','payment.reconciled','reconciliation','reconciliation','01a2c60e-035d-7ea3-982e-5a81f1cff5bb','01a2c60e035d7ea3982e5a81f1cff5bb','982e5a81f1cff5bb',1741741200123456,NULL,'{"eventId":"01a2c60e-0362-7bc2-a750-09d0cab2fb4f","eventTimestamp":1741741200123,"comparedAt":"2025-03-12T01:00:00.123456Z"}'),
('01a2c60e-0364-7eb1-8792-4d61b2c4ef26','cron.daily-statistics','daily-statistics',NULL,NULL,NULL,NULL,1741741200123456,NULL,'{"eventId":"01a2c60e-0364-7eb1-8792-4d61b2c4ef26","eventTimestamp":1741741200123,"schedule":"daily-statistics","argument":"","slotTime":"2025-03-11T15:00:00Z"}'),
('01a2c60e-0365-742b-8921-215f22f0665d','cron.stock-sync','stock-sync',NULL,NULL,NULL,NULL,1741741200123456,NULL,'{"eventId":"01a2c60e-0365-742b-8921-215f22f0665d","eventTimestamp":1741741200123,"schedule":"stock-sync","argument":"","slotTime":"2025-03-11T17:00:00Z"}'),
('01a2c60e-0368-728a-bc57-d863c851c940','cron.store-purge','store-purge',NULL,NULL,NULL,NULL,1741741200123456,NULL,'{"eventId":"01a2c60e-0368-728a-bc57-d863c851c940","eventTimestamp":1741741200123,"schedule":"store-purge","argument":"","slotTime":"2025-03-11T18:00:00Z"}'),
('01a2c60e-0369-7071-86e5-70ba94c4ca49','cron.order-prune','order-prune',NULL,NULL,NULL,NULL,1741741200123456,NULL,'{"eventId":"01a2c60e-0369-7071-86e5-70ba94c4ca49","eventTimestamp":1741741200123,"schedule":"order-prune","argument":"","slotTime":"2025-03-11T18:30:00Z"}'),
('01a2c60e-0369-7e93-960d-aeb63a15f9ad','analytics.daily.statistics','2025-03-11','2025-03-11','01a2c60e-0364-7eb1-8792-4d61b2c4ef26','01a2c60e03647eb187924d61b2c4ef26','87924d61b2c4ef26',1741741200123456,NULL,'{"eventId":"01a2c60e-0369-7e93-960d-aeb63a15f9ad","eventTimestamp":1741741200123,"date":"2025-03-11","totalOrders":1,"totalSales":36000,"avgOrder":36000,"topProducts":[{"productId":"01a2c60e-0143-7737-a4c3-b607a4605dd3","name":"보성 녹차","qty":2,"sales":36000}],"revision":1}'),
('01a2c60e-036a-7003-a16e-caf988f445a5','stock.sync.finished','01a2c60e-0369-7c2d-be5d-0f72c4d77b66','01a2c60e-0369-7c2d-be5d-0f72c4d77b66','01a2c60e-0365-742b-8921-215f22f0665d','01a2c60e0365742b8921215f22f0665d','8921215f22f0665d',1741741200123456,NULL,'{"eventId":"01a2c60e-036a-7003-a16e-caf988f445a5","eventTimestamp":1741741200123,"runId":"01a2c60e-0369-7c2d-be5d-0f72c4d77b66","mismatches":0,"ledgerMismatches":0}'),
('01a2c60e-0371-778a-9f31-87d15295cdff','cron.audit','audit',NULL,NULL,NULL,NULL,1741741200123456,NULL,'{"eventId":"01a2c60e-0371-778a-9f31-87d15295cdff","eventTimestamp":1741741200123,"schedule":"audit","argument":"","slotTime":"2025-03-11T20:00:00Z"}'),
('01a2c60e-0371-7b57-8c1a-f967a2795fd8','cron.news-watch-digest','news-watch-digest-1',NULL,NULL,NULL,NULL,1741741200123456,NULL,'{"eventId":"01a2c60e-0371-7b57-8c1a-f967a2795fd8","eventTimestamp":1741741200123,"schedule":"news-watch-digest-1","argument":"1","slotTime":"2025-03-12T00:00:00Z"}'),
('01a2c60e-0578-7f1e-8c78-6934b98b1747','user.created','01a2c60e-0470-724d-934b-66e84dac0f93','01a2c60e-0470-724d-934b-66e84dac0f93',NULL,'01a2c60e0470724d934b66e84dac0f93','934b66e84dac0f93',1741741200123456,NULL,'{"eventId":"01a2c60e-0578-7f1e-8c78-6934b98b1747","eventTimestamp":1741741200123,"userId":"01a2c60e-0470-724d-934b-66e84dac0f93","email":"knitter@example.com","name":"","language":"","role":"CUSTOMER","version":1}'),
('01a2c60e-05cf-74e6-8677-5e0b13b64a9f','store.application.changed','01a2c60e-0470-724d-934b-66e84dac0f93','01a2c60e-0470-724d-934b-66e84dac0f93',NULL,'01a2c60e0470724d934b66e84dac0f93','934b66e84dac0f93',1741741200123456,NULL,'{"eventId":"01a2c60e-05cf-74e6-8677-5e0b13b64a9f","eventTimestamp":1741741200123,"applicationId":"01a2c60e-05ce-7d48-ad5f-c2f1c8dd40a1","userId":"01a2c60e-0470-724d-934b-66e84dac0f93","storeName":"솔바람 공방","status":"PENDING"}'),
('01a2c60e-05d1-7eb8-b3e4-b47a0b4d2a46','store.created','01a2c60e-05d1-7d9a-b08a-e42db9ad6db8','01a2c60e-05d1-7d9a-b08a-e42db9ad6db8',NULL,'01a2c60e05d17d9ab08ae42db9ad6db8','b08ae42db9ad6db8',1741741200123456,NULL,'{"eventId":"01a2c60e-05d1-7eb8-b3e4-b47a0b4d2a46","eventTimestamp":1741741200123,"storeId":"01a2c60e-05d1-7d9a-b08a-e42db9ad6db8","ownerId":"01a2c60e-0470-724d-934b-66e84dac0f93","name":"솔바람 공방","version":1,"shipping":{"fee":3000,"remoteFee":4000,"returnFee":2500},"commissionPercent":3.3}'),
('01a2c60e-05d2-70c8-8d4b-6aeddb6a9347','store.application.changed','01a2c60e-0470-724d-934b-66e84dac0f93','01a2c60e-0470-724d-934b-66e84dac0f93',NULL,'01a2c60e0470724d934b66e84dac0f93','934b66e84dac0f93',1741741200123456,NULL,'{"eventId":"01a2c60e-05d2-70c8-8d4b-6aeddb6a9347","eventTimestamp":1741741200123,"applicationId":"01a2c60e-05ce-7d48-ad5f-c2f1c8dd40a1","userId":"01a2c60e-0470-724d-934b-66e84dac0f93","storeName":"솔바람 공방","status":"APPROVED"}'),
('01a2c60e-05d3-77a1-969c-db6ae59f8c96','user.updated','01a2c60e-0470-724d-934b-66e84dac0f93','01a2c60e-0470-724d-934b-66e84dac0f93','01a2c60e-05d2-70c8-8d4b-6aeddb6a9347','01a2c60e0470724d934b66e84dac0f93','934b66e84dac0f93',1741741200123456,NULL,'{"eventId":"01a2c60e-05d3-77a1-969c-db6ae59f8c96","eventTimestamp":1741741200123,"userId":"01a2c60e-0470-724d-934b-66e84dac0f93","email":"knitter@example.com","name":"","language":"","role":"OWNER","version":2}'),
('01a2c60e-0643-7b98-a093-ce0eb2e6b7a9','product.created','01a2c60e-0642-7b39-ae70-88a90f49ddbe','01a2c60e-0642-7b39-ae70-88a90f49ddbe',NULL,'01a2c60e06427b39ae7088a90f49ddbe','ae7088a90f49ddbe',1741741200123456,NULL,'{"eventId":"01a2c60e-0643-7b98-a093-ce0eb2e6b7a9","eventTimestamp":1741741200123,"productId":"01a2c60e-0642-7b39-ae70-88a90f49ddbe","storeId":"01a2c60e-05d1-7d9a-b08a-e42db9ad6db8","name":"울 니트","price":12000,"status":"SELLING","version":1}'),
('01a2c60e-064b-729b-9fd0-8c7cb9b320a3','order.created','01a2c60e-064a-7e71-939c-23d02729b2fc','01a2c60e-064a-7e71-939c-23d02729b2fc',NULL,'01a2c60e064a7e71939c23d02729b2fc','939c23d02729b2fc',1741741200123456,NULL,'{"eventId":"01a2c60e-064b-729b-9fd0-8c7cb9b320a3","eventTimestamp":1741741200123,"orderId":"01a2c60e-064a-7e71-939c-23d02729b2fc","userId":"01a2c60e-014c-72b0-b40a-be3e8e469b01","storeId":"01a2c60e-05d1-7d9a-b08a-e42db9ad6db8","items":[{"productId":"01a2c60e-0642-7b39-ae70-88a90f49ddbe","qty":3}]}'),
('01a2c60e-064d-772f-a1c7-a79ac0244f8b','stock.reserved','01a2c60e-064a-7e71-939c-23d02729b2fc','01a2c60e-064a-7e71-939c-23d02729b2fc','01a2c60e-064b-729b-9fd0-8c7cb9b320a3','01a2c60e064a7e71939c23d02729b2fc','939c23d02729b2fc',1741741200123456,NULL,'{"eventId":"01a2c60e-064d-772f-a1c7-a79ac0244f8b","eventTimestamp":1741741200123,"orderId":"01a2c60e-064a-7e71-939c-23d02729b2fc","userId":"01a2c60e-014c-72b0-b40a-be3e8e469b01","reservedItems":[{"productId":"01a2c60e-0642-7b39-ae70-88a90f49ddbe","qty":3,"name":"울 니트","price":12000,"variant":"사이즈: M"}]}'),
('01a2c60e-0652-760d-a7ae-c5e559c0072e','order.confirmed','01a2c60e-064a-7e71-939c-23d02729b2fc','01a2c60e-064a-7e71-939c-23d02729b2fc','01a2c60e-064d-772f-a1c7-a79ac0244f8b','01a2c60e064a7e71939c23d02729b2fc','939c23d02729b2fc',1741741200123456,NULL,'{"eventId":"01a2c60e-0652-760d-a7ae-c5e559c0072e","eventTimestamp":1741741200123,"orderId":"01a2c60e-064a-7e71-939c-23d02729b2fc","userId":"01a2c60e-014c-72b0-b40a-be3e8e469b01","totalAmount":43000,"orderName":"울 니트","storeOwnerId":"01a2c60e-0470-724d-934b-66e84dac0f93","storeName":"솔바람 공방","orderedAt":"2025-03-12T01:00:00.123456Z"}'),
('01a2c60e-0652-7e81-94a6-87133649313e','payment.created','01a2c60e-064a-7e71-939c-23d02729b2fc','01a2c60e-064a-7e71-939c-23d02729b2fc','01a2c60e-0652-760d-a7ae-c5e559c0072e','01a2c60e064a7e71939c23d02729b2fc','939c23d02729b2fc',1741741200123456,NULL,'{"eventId":"01a2c60e-0652-7e81-94a6-87133649313e","eventTimestamp":1741741200123,"orderId":"01a2c60e-064a-7e71-939c-23d02729b2fc","userId":"01a2c60e-014c-72b0-b40a-be3e8e469b01","paymentId":"01a2c60e-0652-7e0a-8141-2827fd4b1fc1","totalAmount":43000}'),
('01a2c60e-0658-7c2f-aee4-18615f568050','payment.check.requested','01a2c60e-064a-7e71-939c-23d02729b2fc','01a2c60e-064a-7e71-939c-23d02729b2fc',NULL,'01a2c60e064a7e71939c23d02729b2fc','939c23d02729b2fc',1741741200123456,NULL,'{"eventId":"01a2c60e-0658-7c2f-aee4-18615f568050","eventTimestamp":1741741200123,"orderId":"01a2c60e-064a-7e71-939c-23d02729b2fc","userId":"01a2c60e-014c-72b0-b40a-be3e8e469b01","paymentId":"01a2c60e-0652-7e0a-8141-2827fd4b1fc1"}'),
('01a2c60e-065a-776f-b092-65fa624401e7','payment.completed','01a2c60e-064a-7e71-939c-23d02729b2fc','01a2c60e-064a-7e71-939c-23d02729b2fc','01a2c60e-0658-7c2f-aee4-18615f568050','01a2c60e064a7e71939c23d02729b2fc','939c23d02729b2fc',1741741200123456,NULL,'{"eventId":"01a2c60e-065a-776f-b092-65fa624401e7","eventTimestamp":1741741200123,"orderId":"01a2c60e-064a-7e71-939c-23d02729b2fc","userId":"01a2c60e-014c-72b0-b40a-be3e8e469b01","paymentId":"01a2c60e-0652-7e0a-8141-2827fd4b1fc1","totalAmount":43000,"pgApprovalNumber":"tbox_XIDNOZKMYEEP5XVRFVD6QP6KBX"}'),
('01a2c60e-065d-7d85-9c24-361f3c83374a','order.fulfilment.changed','01a2c60e-064a-7e71-939c-23d02729b2fc','01a2c60e-064a-7e71-939c-23d02729b2fc','01a2c60e-065a-776f-b092-65fa624401e7','01a2c60e064a7e71939c23d02729b2fc','939c23d02729b2fc',1741741200123456,NULL,'{"eventId":"01a2c60e-065d-7d85-9c24-361f3c83374a","eventTimestamp":1741741200123,"orderId":"01a2c60e-064a-7e71-939c-23d02729b2fc","userId":"01a2c60e-014c-72b0-b40a-be3e8e469b01","storeId":"01a2c60e-05d1-7d9a-b08a-e42db9ad6db8","storeOwnerId":"01a2c60e-0470-724d-934b-66e84dac0f93","storeName":"솔바람 공방","fulfilment":"UNSHIPPED","totalAmount":43000,"step":4}'),
('01a2c60e-065d-7dd6-8b0f-bca8bbdb8887','order.stock.confirmed','01a2c60e-064a-7e71-939c-23d02729b2fc','01a2c60e-064a-7e71-939c-23d02729b2fc','01a2c60e-065a-776f-b092-65fa624401e7','01a2c60e064a7e71939c23d02729b2fc','939c23d02729b2fc',1741741200123456,NULL,'{"eventId":"01a2c60e-065d-7dd6-8b0f-bca8bbdb8887","eventTimestamp":1741741200123,"orderId":"01a2c60e-064a-7e71-939c-23d02729b2fc","userId":"01a2c60e-014c-72b0-b40a-be3e8e469b01","paymentId":"01a2c60e-0652-7e0a-8141-2827fd4b1fc1","confirmedItems":[{"productId":"01a2c60e-0642-7b39-ae70-88a90f49ddbe","qty":3,"name":"울 니트","price":12000,"variant":"사이즈: M"}]}'),
('01a2c60e-0661-71e0-b65b-0b127b166f33','order.created','01a2c60e-0660-7ee2-b7cb-61be5c9a410c','01a2c60e-0660-7ee2-b7cb-61be5c9a410c',NULL,'01a2c60e06607ee2b7cb61be5c9a410c','b7cb61be5c9a410c',1741741200123456,NULL,'{"eventId":"01a2c60e-0661-71e0-b65b-0b127b166f33","eventTimestamp":1741741200123,"orderId":"01a2c60e-0660-7ee2-b7cb-61be5c9a410c","userId":"01a2c60e-014c-72b0-b40a-be3e8e469b01","storeId":"01a2c60e-05d1-7d9a-b08a-e42db9ad6db8","items":[{"productId":"01a2c60e-0642-7b39-ae70-88a90f49ddbe","qty":3}]}'),
('01a2c60e-0661-7b07-a5ac-1246c0a605a3','stock.reserved','01a2c60e-0660-7ee2-b7cb-61be5c9a410c','01a2c60e-0660-7ee2-b7cb-61be5c9a410c','01a2c60e-0661-71e0-b65b-0b127b166f33','01a2c60e06607ee2b7cb61be5c9a410c','b7cb61be5c9a410c',1741741200123456,NULL,'{"eventId":"01a2c60e-0661-7b07-a5ac-1246c0a605a3","eventTimestamp":1741741200123,"orderId":"01a2c60e-0660-7ee2-b7cb-61be5c9a410c","userId":"01a2c60e-014c-72b0-b40a-be3e8e469b01","reservedItems":[{"productId":"01a2c60e-0642-7b39-ae70-88a90f49ddbe","qty":3,"name":"울 니트","price":12000,"variant":"사이즈: M"}]}'),
('01a2c60e-0662-79e4-ac8d-17edbd8d88c1','order.confirmed','01a2c60e-0660-7ee2-b7cb-61be5c9a410c','01a2c60e-0660-7ee2-b7cb-61be5c9a410c','01a2c60e-0661-7b07-a5ac-1246c0a605a3','01a2c60e06607ee2b7cb61be5c9a410c','b7cb61be5c9a410c',1741741200123456,NULL,'{"eventId":"01a2c60e-0662-79e4-ac8d-17edbd8d88c1","eventTimestamp":1741741200123,"orderId":"01a2c60e-0660-7ee2-b7cb-61be5c9a410c","userId":"01a2c60e-014c-72b0-b40a-be3e8e469b01","totalAmount":43000,"orderName":"울 니트","storeOwnerId":"01a2c60e-0470-724d-934b-66e84dac0f93","storeName":"솔바람 공방","orderedAt":"2025-03-12T01:00:00.123456Z"}'),
('01a2c60e-0663-75c0-a905-14eb28cc5041','payment.created','01a2c60e-0660-7ee2-b7cb-61be5c9a410c','01a2c60e-0660-7ee2-b7cb-61be5c9a410c','01a2c60e-0662-79e4-ac8d-17edbd8d88c1','01a2c60e06607ee2b7cb61be5c9a410c','b7cb61be5c9a410c',1741741200123456,NULL,'{"eventId":"01a2c60e-0663-75c0-a905-14eb28cc5041","eventTimestamp":1741741200123,"orderId":"01a2c60e-0660-7ee2-b7cb-61be5c9a410c","userId":"01a2c60e-014c-72b0-b40a-be3e8e469b01","paymentId":"01a2c60e-0663-752f-a5bc-3fae0946082c","totalAmount":43000}'),
('01a2c60e-0668-7cfa-af3b-bcedc9b46468','payment.check.requested','01a2c60e-0660-7ee2-b7cb-61be5c9a410c','01a2c60e-0660-7ee2-b7cb-61be5c9a410c',NULL,'01a2c60e06607ee2b7cb61be5c9a410c','b7cb61be5c9a410c',1741741200123456,NULL,'{"eventId":"01a2c60e-0668-7cfa-af3b-bcedc9b46468","eventTimestamp":1741741200123,"orderId":"01a2c60e-0660-7ee2-b7cb-61be5c9a410c","userId":"01a2c60e-014c-72b0-b40a-be3e8e469b01","paymentId":"01a2c60e-0663-752f-a5bc-3fae0946082c"}'),
('01a2c60e-066b-79bd-9551-c0b08d690b63','payment.completed','01a2c60e-0660-7ee2-b7cb-61be5c9a410c','01a2c60e-0660-7ee2-b7cb-61be5c9a410c','01a2c60e-0668-7cfa-af3b-bcedc9b46468','01a2c60e06607ee2b7cb61be5c9a410c','b7cb61be5c9a410c',1741741200123456,NULL,'{"eventId":"01a2c60e-066b-79bd-9551-c0b08d690b63","eventTimestamp":1741741200123,"orderId":"01a2c60e-0660-7ee2-b7cb-61be5c9a410c","userId":"01a2c60e-014c-72b0-b40a-be3e8e469b01","paymentId":"01a2c60e-0663-752f-a5bc-3fae0946082c","totalAmount":43000,"pgApprovalNumber":"tbox_WGRFVOVX3HY5WQF6KJU5BH6WDU"}'),
('01a2c60e-066c-76f5-9144-ee036c3a3cc0','order.fulfilment.changed','01a2c60e-0660-7ee2-b7cb-61be5c9a410c','01a2c60e-0660-7ee2-b7cb-61be5c9a410c','01a2c60e-066b-79bd-9551-c0b08d690b63','01a2c60e06607ee2b7cb61be5c9a410c','b7cb61be5c9a410c',1741741200123456,NULL,'{"eventId":"01a2c60e-066c-76f5-9144-ee036c3a3cc0","eventTimestamp":1741741200123,"orderId":"01a2c60e-0660-7ee2-b7cb-61be5c9a410c","userId":"01a2c60e-014c-72b0-b40a-be3e8e469b01","storeId":"01a2c60e-05d1-7d9a-b08a-e42db9ad6db8","storeOwnerId":"01a2c60e-0470-724d-934b-66e84dac0f93","storeName":"솔바람 공방","fulfilment":"UNSHIPPED","totalAmount":43000,"step":4}'),
('01a2c60e-066c-773e-a046-e318325a089b','order.stock.confirmed','01a2c60e-0660-7ee2-b7cb-61be5c9a410c','01a2c60e-0660-7ee2-b7cb-61be5c9a410c','01a2c60e-066b-79bd-9551-c0b08d690b63','01a2c60e06607ee2b7cb61be5c9a410c','b7cb61be5c9a410c',1741741200123456,NULL,'{"eventId":"01a2c60e-066c-773e-a046-e318325a089b","eventTimestamp":1741741200123,"orderId":"01a2c60e-0660-7ee2-b7cb-61be5c9a410c","userId":"01a2c60e-014c-72b0-b40a-be3e8e469b01","paymentId":"01a2c60e-0663-752f-a5bc-3fae0946082c","confirmedItems":[{"productId":"01a2c60e-0642-7b39-ae70-88a90f49ddbe","qty":3,"name":"울 니트","price":12000,"variant":"사이즈: M"}]}'),
('01a2c60e-0670-720c-94d4-2f3380d8fe72','order.created','01a2c60e-066f-7ef3-a41c-e2ae181933e2','01a2c60e-066f-7ef3-a41c-e2ae181933e2',NULL,'01a2c60e066f7ef3a41ce2ae181933e2','a41ce2ae181933e2',1741741200123456,NULL,'{"eventId":"01a2c60e-0670-720c-94d4-2f3380d8fe72","eventTimestamp":1741741200123,"orderId":"01a2c60e-066f-7ef3-a41c-e2ae181933e2","userId":"01a2c60e-014c-72b0-b40a-be3e8e469b01","storeId":"01a2c60e-05d1-7d9a-b08a-e42db9ad6db8","items":[{"productId":"01a2c60e-0642-7b39-ae70-88a90f49ddbe","qty":3}]}'),
('01a2c60e-0670-7c74-bb2a-86b80886bfc8','stock.reserved','01a2c60e-066f-7ef3-a41c-e2ae181933e2','01a2c60e-066f-7ef3-a41c-e2ae181933e2','01a2c60e-0670-720c-94d4-2f3380d8fe72','01a2c60e066f7ef3a41ce2ae181933e2','a41ce2ae181933e2',1741741200123456,NULL,'{"eventId":"01a2c60e-0670-7c74-bb2a-86b80886bfc8","eventTimestamp":1741741200123,"orderId":"01a2c60e-066f-7ef3-a41c-e2ae181933e2","userId":"01a2c60e-014c-72b0-b40a-be3e8e469b01","reservedItems":[{"productId":"01a2c60e-0642-7b39-ae70-88a90f49ddbe","qty":3,"name":"울 니트","price":12000,"variant":"사이즈: M"}]}'),
('01a2c60e-0671-74a3-b4e1-29e32c712c6c','order.confirmed','01a2c60e-066f-7ef3-a41c-e2ae181933e2','01a2c60e-066f-7ef3-a41c-e2ae181933e2','01a2c60e-0670-7c74-bb2a-86b80886bfc8','01a2c60e066f7ef3a41ce2ae181933e2','a41ce2ae181933e2',1741741200123456,NULL,'{"eventId":"01a2c60e-0671-74a3-b4e1-29e32c712c6c","eventTimestamp":1741741200123,"orderId":"01a2c60e-066f-7ef3-a41c-e2ae181933e2","userId":"01a2c60e-014c-72b0-b40a-be3e8e469b01","totalAmount":43000,"orderName":"울 니트","storeOwnerId":"01a2c60e-0470-724d-934b-66e84dac0f93","storeName":"솔바람 공방","orderedAt":"2025-03-12T01:00:00.123456Z"}'),
('01a2c60e-0671-7b89-9060-7239e04b57d0','payment.created','01a2c60e-066f-7ef3-a41c-e2ae181933e2','01a2c60e-066f-7ef3-a41c-e2ae181933e2','01a2c60e-0671-74a3-b4e1-29e32c712c6c','01a2c60e066f7ef3a41ce2ae181933e2','a41ce2ae181933e2',1741741200123456,NULL,'{"eventId":"01a2c60e-0671-7b89-9060-7239e04b57d0","eventTimestamp":1741741200123,"orderId":"01a2c60e-066f-7ef3-a41c-e2ae181933e2","userId":"01a2c60e-014c-72b0-b40a-be3e8e469b01","paymentId":"01a2c60e-0671-7af7-b8bc-a3c848065da5","totalAmount":43000}'),
('01a2c60e-0678-73af-a3a1-b60b87cfd952','payment.check.requested','01a2c60e-066f-7ef3-a41c-e2ae181933e2','01a2c60e-066f-7ef3-a41c-e2ae181933e2',NULL,'01a2c60e066f7ef3a41ce2ae181933e2','a41ce2ae181933e2',1741741200123456,NULL,'{"eventId":"01a2c60e-0678-73af-a3a1-b60b87cfd952","eventTimestamp":1741741200123,"orderId":"01a2c60e-066f-7ef3-a41c-e2ae181933e2","userId":"01a2c60e-014c-72b0-b40a-be3e8e469b01","paymentId":"01a2c60e-0671-7af7-b8bc-a3c848065da5"}'),
('01a2c60e-067b-7e81-bd5c-672d72880dbd','payment.completed','01a2c60e-066f-7ef3-a41c-e2ae181933e2','01a2c60e-066f-7ef3-a41c-e2ae181933e2','01a2c60e-0678-73af-a3a1-b60b87cfd952','01a2c60e066f7ef3a41ce2ae181933e2','a41ce2ae181933e2',1741741200123456,NULL,'{"eventId":"01a2c60e-067b-7e81-bd5c-672d72880dbd","eventTimestamp":1741741200123,"orderId":"01a2c60e-066f-7ef3-a41c-e2ae181933e2","userId":"01a2c60e-014c-72b0-b40a-be3e8e469b01","paymentId":"01a2c60e-0671-7af7-b8bc-a3c848065da5","totalAmount":43000,"pgApprovalNumber":"tbox_NJNHH6VHX2VGAIAI2PBTUYCQZK"}'),
('01a2c60e-067c-77d8-9fe6-ef49fc46561b','order.fulfilment.changed','01a2c60e-066f-7ef3-a41c-e2ae181933e2','01a2c60e-066f-7ef3-a41c-e2ae181933e2','01a2c60e-067b-7e81-bd5c-672d72880dbd','01a2c60e066f7ef3a41ce2ae181933e2','a41ce2ae181933e2',1741741200123456,NULL,'{"eventId":"01a2c60e-067c-77d8-9fe6-ef49fc46561b","eventTimestamp":1741741200123,"orderId":"01a2c60e-066f-7ef3-a41c-e2ae181933e2","userId":"01a2c60e-014c-72b0-b40a-be3e8e469b01","storeId":"01a2c60e-05d1-7d9a-b08a-e42db9ad6db8","storeOwnerId":"01a2c60e-0470-724d-934b-66e84dac0f93","storeName":"솔바람 공방","fulfilment":"UNSHIPPED","totalAmount":43000,"step":4}'),
('01a2c60e-067c-7804-9d52-8fdf84720725','order.stock.confirmed','01a2c60e-066f-7ef3-a41c-e2ae181933e2','01a2c60e-066f-7ef3-a41c-e2ae181933e2','01a2c60e-067b-7e81-bd5c-672d72880dbd','01a2c60e066f7ef3a41ce2ae181933e2','a41ce2ae181933e2',1741741200123456,NULL,'{"eventId":"01a2c60e-067c-7804-9d52-8fdf84720725","eventTimestamp":1741741200123,"orderId":"01a2c60e-066f-7ef3-a41c-e2ae181933e2","userId":"01a2c60e-014c-72b0-b40a-be3e8e469b01","paymentId":"01a2c60e-0671-7af7-b8bc-a3c848065da5","confirmedItems":[{"productId":"01a2c60e-0642-7b39-ae70-88a90f49ddbe","qty":3,"name":"울 니트","price":12000,"variant":"사이즈: M"}]}'),
('01a2c60e-0683-7af1-bd93-61be639afd26','order.fulfilment.changed','01a2c60e-064a-7e71-939c-23d02729b2fc','01a2c60e-064a-7e71-939c-23d02729b2fc',NULL,'01a2c60e064a7e71939c23d02729b2fc','939c23d02729b2fc',1741741200123456,NULL,'{"eventId":"01a2c60e-0683-7af1-bd93-61be639afd26","eventTimestamp":1741741200123,"orderId":"01a2c60e-064a-7e71-939c-23d02729b2fc","userId":"01a2c60e-014c-72b0-b40a-be3e8e469b01","storeId":"01a2c60e-05d1-7d9a-b08a-e42db9ad6db8","storeOwnerId":"01a2c60e-0470-724d-934b-66e84dac0f93","storeName":"솔바람 공방","fulfilment":"SHIPPED","totalAmount":43000,"carrier":"지어낸택배","trackingNumber":"0012","step":5}'),
('01a2c60e-0686-73bc-a0d5-9d98d0822f49','order.return.changed','01a2c60e-064a-7e71-939c-23d02729b2fc','01a2c60e-064a-7e71-939c-23d02729b2fc',NULL,'01a2c60e064a7e71939c23d02729b2fc','939c23d02729b2fc',1741741200123456,NULL,'{"eventId":"01a2c60e-0686-73bc-a0d5-9d98d0822f49","eventTimestamp":1741741200123,"orderId":"01a2c60e-064a-7e71-939c-23d02729b2fc","userId":"01a2c60e-014c-72b0-b40a-be3e8e469b01","storeId":"01a2c60e-05d1-7d9a-b08a-e42db9ad6db8","storeOwnerId":"01a2c60e-0470-724d-934b-66e84dac0f93","storeName":"솔바람 공방","returnId":"01a2c60e-0685-7eea-9c32-19f6ddfef1af","status":"REQUESTED","reason":"CHANGED_MIND","items":[{"productId":"01a2c60e-0642-7b39-ae70-88a90f49ddbe","qty":1}],"refundAmount":9500}'),
('01a2c60e-0691-7d27-9515-bd793b546078','order.stock.returned','01a2c60e-064a-7e71-939c-23d02729b2fc','01a2c60e-064a-7e71-939c-23d02729b2fc',NULL,'01a2c60e064a7e71939c23d02729b2fc','939c23d02729b2fc',1741741200123456,NULL,'{"eventId":"01a2c60e-0691-7d27-9515-bd793b546078","eventTimestamp":1741741200123,"orderId":"01a2c60e-064a-7e71-939c-23d02729b2fc","userId":"01a2c60e-014c-72b0-b40a-be3e8e469b01","refundId":"01a2c60e-0691-7909-9844-e067639d9958","items":[{"productId":"01a2c60e-0642-7b39-ae70-88a90f49ddbe","qty":1}]}'),
('01a2c60e-0691-7db3-b317-86c7f022bfdd','order.refund.requested','01a2c60e-064a-7e71-939c-23d02729b2fc','01a2c60e-064a-7e71-939c-23d02729b2fc',NULL,'01a2c60e064a7e71939c23d02729b2fc','939c23d02729b2fc',1741741200123456,NULL,'{"eventId":"01a2c60e-0691-7db3-b317-86c7f022bfdd","eventTimestamp":1741741200123,"orderId":"01a2c60e-064a-7e71-939c-23d02729b2fc","userId":"01a2c60e-014c-72b0-b40a-be3e8e469b01","refundId":"01a2c60e-0691-7909-9844-e067639d9958","amount":9500}'),
('01a2c60e-0691-7eb3-8252-54834611a0fe','order.return.changed','01a2c60e-064a-7e71-939c-23d02729b2fc','01a2c60e-064a-7e71-939c-23d02729b2fc',NULL,'01a2c60e064a7e71939c23d02729b2fc','939c23d02729b2fc',1741741200123456,NULL,'{"eventId":"01a2c60e-0691-7eb3-8252-54834611a0fe","eventTimestamp":1741741200123,"orderId":"01a2c60e-064a-7e71-939c-23d02729b2fc","userId":"01a2c60e-014c-72b0-b40a-be3e8e469b01","storeId":"01a2c60e-05d1-7d9a-b08a-e42db9ad6db8","storeOwnerId":"01a2c60e-0470-724d-934b-66e84dac0f93","storeName":"솔바람 공방","returnId":"01a2c60e-0685-7eea-9c32-19f6ddfef1af","status":"ACCEPTED","reason":"CHANGED_MIND","items":[{"productId":"01a2c60e-0642-7b39-ae70-88a90f49ddbe","qty":1}],"refundAmount":9500}'),
('01a2c60e-0693-7005-84e7-e6e34c53a562','payment.check.requested','01a2c60e-064a-7e71-939c-23d02729b2fc','01a2c60e-064a-7e71-939c-23d02729b2fc','01a2c60e-0691-7db3-b317-86c7f022bfdd','01a2c60e064a7e71939c23d02729b2fc','939c23d02729b2fc',1741741200123456,NULL,'{"eventId":"01a2c60e-0693-7005-84e7-e6e34c53a562","eventTimestamp":1741741200123,"orderId":"01a2c60e-064a-7e71-939c-23d02729b2fc","userId":"01a2c60e-014c-72b0-b40a-be3e8e469b01","paymentId":"01a2c60e-0652-7e0a-8141-2827fd4b1fc1"}'),
('01a2c60e-069b-7179-8fe7-5b6607f72574','payment.balance.changed','01a2c60e-064a-7e71-939c-23d02729b2fc','01a2c60e-064a-7e71-939c-23d02729b2fc','01a2c60e-0693-7005-84e7-e6e34c53a562','01a2c60e064a7e71939c23d02729b2fc','939c23d02729b2fc',1741741200123456,NULL,'{"eventId":"01a2c60e-069b-7179-8fe7-5b6607f72574","eventTimestamp":1741741200123,"orderId":"01a2c60e-064a-7e71-939c-23d02729b2fc","userId":"01a2c60e-014c-72b0-b40a-be3e8e469b01","paymentId":"01a2c60e-0652-7e0a-8141-2827fd4b1fc1","totalAmount":43000,"chargedAmount":43000,"refundedAmount":9500,"refunds":[{"refundId":"01a2c60e-0691-7909-9844-e067639d9958","amount":9500}]}'),
('01a2c60e-069d-7a6e-a5ed-f3bd6fab3a61','order.refund.made','01a2c60e-064a-7e71-939c-23d02729b2fc','01a2c60e-064a-7e71-939c-23d02729b2fc','01a2c60e-069b-7179-8fe7-5b6607f72574','01a2c60e064a7e71939c23d02729b2fc','939c23d02729b2fc',1741741200123456,NULL,'{"eventId":"01a2c60e-069d-7a6e-a5ed-f3bd6fab3a61","eventTimestamp":1741741200123,"orderId":"01a2c60e-064a-7e71-939c-23d02729b2fc","userId":"01a2c60e-014c-72b0-b40a-be3e8e469b01","storeId":"01a2c60e-05d1-7d9a-b08a-e42db9ad6db8","storeOwnerId":"01a2c60e-0470-724d-934b-66e84dac0f93","storeName":"솔바람 공방","amount":9500,"refundedAmount":9500}'),
('01a2c60e-06ab-7345-b56f-aec3f7c98ef1','order.fulfilment.changed','01a2c60e-064a-7e71-939c-23d02729b2fc','01a2c60e-064a-7e71-939c-23d02729b2fc',NULL,'01a2c60e064a7e71939c23d02729b2fc','939c23d02729b2fc',1741741200123456,NULL,'{"eventId":"01a2c60e-06ab-7345-b56f-aec3f7c98ef1","eventTimestamp":1741741200123,"orderId":"01a2c60e-064a-7e71-939c-23d02729b2fc","userId":"01a2c60e-014c-72b0-b40a-be3e8e469b01","storeId":"01a2c60e-05d1-7d9a-b08a-e42db9ad6db8","storeOwnerId":"01a2c60e-0470-724d-934b-66e84dac0f93","storeName":"솔바람 공방","fulfilment":"CLOSED","totalAmount":43000,"carrier":"지어낸택배","trackingNumber":"0012","step":6}'),
('01a2c60e-06ad-7a41-b856-46007d6e3e89','order.fulfilment.changed','01a2c60e-0660-7ee2-b7cb-61be5c9a410c','01a2c60e-0660-7ee2-b7cb-61be5c9a410c',NULL,'01a2c60e06607ee2b7cb61be5c9a410c','b7cb61be5c9a410c',1741741200123456,NULL,'{"eventId":"01a2c60e-06ad-7a41-b856-46007d6e3e89","eventTimestamp":1741741200123,"orderId":"01a2c60e-0660-7ee2-b7cb-61be5c9a410c","userId":"01a2c60e-014c-72b0-b40a-be3e8e469b01","storeId":"01a2c60e-05d1-7d9a-b08a-e42db9ad6db8","storeOwnerId":"01a2c60e-0470-724d-934b-66e84dac0f93","storeName":"솔바람 공방","fulfilment":"SHIPPED","totalAmount":43000,"carrier":"지어낸택배","trackingNumber":"0012","step":5}'),
('01a2c60e-06af-73aa-8b88-1605be959c3c','order.return.changed','01a2c60e-0660-7ee2-b7cb-61be5c9a410c','01a2c60e-0660-7ee2-b7cb-61be5c9a410c',NULL,'01a2c60e06607ee2b7cb61be5c9a410c','b7cb61be5c9a410c',1741741200123456,NULL,'{"eventId":"01a2c60e-06af-73aa-8b88-1605be959c3c","eventTimestamp":1741741200123,"orderId":"01a2c60e-0660-7ee2-b7cb-61be5c9a410c","userId":"01a2c60e-014c-72b0-b40a-be3e8e469b01","storeId":"01a2c60e-05d1-7d9a-b08a-e42db9ad6db8","storeOwnerId":"01a2c60e-0470-724d-934b-66e84dac0f93","storeName":"솔바람 공방","returnId":"01a2c60e-06af-72c4-a0b9-abc82e36232b","status":"REQUESTED","reason":"CHANGED_MIND","items":[{"productId":"01a2c60e-0642-7b39-ae70-88a90f49ddbe","qty":1}],"refundAmount":9500}'),
('01a2c60e-06b7-7d0f-9787-7620b68bd639','order.payout.recorded','01a2c60e-05d1-7d9a-b08a-e42db9ad6db8','01a2c60e-05d1-7d9a-b08a-e42db9ad6db8',NULL,'01a2c60e05d17d9ab08ae42db9ad6db8','b08ae42db9ad6db8',1741741200123456,NULL,'{"eventId":"01a2c60e-06b7-7d0f-9787-7620b68bd639","eventTimestamp":1741741200123,"payoutId":"01a2c60e-06b6-76f0-8255-a5538c9c1225","storeId":"01a2c60e-05d1-7d9a-b08a-e42db9ad6db8","storeOwnerId":"01a2c60e-0470-724d-934b-66e84dac0f93","storeName":"솔바람 공방","amount":10000}'),
('01a2c60e-06bc-760c-873a-8a6aecafa363','order.created','01a2c60e-06bc-73c5-a7f7-59bc3e84408b','01a2c60e-06bc-73c5-a7f7-59bc3e84408b',NULL,'01a2c60e06bc73c5a7f759bc3e84408b','a7f759bc3e84408b',1741741200123456,NULL,'{"eventId":"01a2c60e-06bc-760c-873a-8a6aecafa363","eventTimestamp":1741741200123,"orderId":"01a2c60e-06bc-73c5-a7f7-59bc3e84408b","userId":"01a2c60e-014c-72b0-b40a-be3e8e469b01","storeId":"01a2c60e-0140-7eaa-9b6e-b31e4a807d12","items":[{"productId":"01a2c60e-0143-7737-a4c3-b607a4605dd3","qty":2}]}'),
('01a2c60e-06bd-7030-bfd1-565c9f086ef5','stock.reserved','01a2c60e-06bc-73c5-a7f7-59bc3e84408b','01a2c60e-06bc-73c5-a7f7-59bc3e84408b','01a2c60e-06bc-760c-873a-8a6aecafa363','01a2c60e06bc73c5a7f759bc3e84408b','a7f759bc3e84408b',1741741200123456,NULL,'{"eventId":"01a2c60e-06bd-7030-bfd1-565c9f086ef5","eventTimestamp":1741741200123,"orderId":"01a2c60e-06bc-73c5-a7f7-59bc3e84408b","userId":"01a2c60e-014c-72b0-b40a-be3e8e469b01","reservedItems":[{"productId":"01a2c60e-0143-7737-a4c3-b607a4605dd3","qty":2,"name":"보성 녹차","price":18000,"sku":"001"}]}'),
('01a2c60e-06bd-761d-894e-95f7d3400400','order.confirmed','01a2c60e-06bc-73c5-a7f7-59bc3e84408b','01a2c60e-06bc-73c5-a7f7-59bc3e84408b','01a2c60e-06bd-7030-bfd1-565c9f086ef5','01a2c60e06bc73c5a7f759bc3e84408b','a7f759bc3e84408b',1741741200123456,NULL,'{"eventId":"01a2c60e-06bd-761d-894e-95f7d3400400","eventTimestamp":1741741200123,"orderId":"01a2c60e-06bc-73c5-a7f7-59bc3e84408b","userId":"01a2c60e-014c-72b0-b40a-be3e8e469b01","totalAmount":36000,"orderName":"보성 녹차","storeOwnerId":"01a2c60d-ffc9-7492-8238-c58e0550fff0","storeName":"달빛 찻집","orderedAt":"2025-03-12T01:00:00.123456Z"}'),
('01a2c60e-06be-751b-a127-e2fed27076c2','payment.created','01a2c60e-06bc-73c5-a7f7-59bc3e84408b','01a2c60e-06bc-73c5-a7f7-59bc3e84408b','01a2c60e-06bd-761d-894e-95f7d3400400','01a2c60e06bc73c5a7f759bc3e84408b','a7f759bc3e84408b',1741741200123456,NULL,'{"eventId":"01a2c60e-06be-751b-a127-e2fed27076c2","eventTimestamp":1741741200123,"orderId":"01a2c60e-06bc-73c5-a7f7-59bc3e84408b","userId":"01a2c60e-014c-72b0-b40a-be3e8e469b01","paymentId":"01a2c60e-06be-7434-89d3-f14746325d23","totalAmount":36000}'),
('01a2c60e-06c5-7c8b-b090-79bb45fc78a1','payment.check.requested','01a2c60e-06bc-73c5-a7f7-59bc3e84408b','01a2c60e-06bc-73c5-a7f7-59bc3e84408b',NULL,'01a2c60e06bc73c5a7f759bc3e84408b','a7f759bc3e84408b',1741741200123456,NULL,'{"eventId":"01a2c60e-06c5-7c8b-b090-79bb45fc78a1","eventTimestamp":1741741200123,"orderId":"01a2c60e-06bc-73c5-a7f7-59bc3e84408b","userId":"01a2c60e-014c-72b0-b40a-be3e8e469b01","paymentId":"01a2c60e-06be-7434-89d3-f14746325d23"}'),
('01a2c60e-06d1-7111-bbfa-db6ab596455f','payment.completed','01a2c60e-06bc-73c5-a7f7-59bc3e84408b','01a2c60e-06bc-73c5-a7f7-59bc3e84408b','01a2c60e-06c5-7c8b-b090-79bb45fc78a1','01a2c60e06bc73c5a7f759bc3e84408b','a7f759bc3e84408b',1741741200123456,NULL,'{"eventId":"01a2c60e-06d1-7111-bbfa-db6ab596455f","eventTimestamp":1741741200123,"orderId":"01a2c60e-06bc-73c5-a7f7-59bc3e84408b","userId":"01a2c60e-014c-72b0-b40a-be3e8e469b01","paymentId":"01a2c60e-06be-7434-89d3-f14746325d23","totalAmount":36000,"pgApprovalNumber":"tbox_YNL6UVFKITQ6PY673OGRDIOQY2"}'),
('01a2c60e-06d2-7295-ac75-b53453ffdc92','order.stock.confirmed','01a2c60e-06bc-73c5-a7f7-59bc3e84408b','01a2c60e-06bc-73c5-a7f7-59bc3e84408b','01a2c60e-06d1-7111-bbfa-db6ab596455f','01a2c60e06bc73c5a7f759bc3e84408b','a7f759bc3e84408b',1741741200123456,NULL,'{"eventId":"01a2c60e-06d2-7295-ac75-b53453ffdc92","eventTimestamp":1741741200123,"orderId":"01a2c60e-06bc-73c5-a7f7-59bc3e84408b","userId":"01a2c60e-014c-72b0-b40a-be3e8e469b01","paymentId":"01a2c60e-06be-7434-89d3-f14746325d23","confirmedItems":[{"productId":"01a2c60e-0143-7737-a4c3-b607a4605dd3","qty":2,"name":"보성 녹차","price":18000,"sku":"001"}]}'),
('01a2c60e-06d9-701f-9029-d74315d278fe','cron.payment-reconcile','payment-reconcile',NULL,NULL,'18f5fa9387f283b74092ed5f27740d66','3ffcb50ed287cdeb',1741741200123456,NULL,'{"eventId":"01a2c60e-06d9-701f-9029-d74315d278fe","eventTimestamp":1741741200123,"schedule":"payment-reconcile","argument":"","slotTime":"2025-03-12T01:00:00.123456Z"}'),
('01a2c60e-06eb-7377-964b-ab5280dd0e76','payment.balance.changed','01a2c60e-06bc-73c5-a7f7-59bc3e84408b','01a2c60e-06bc-73c5-a7f7-59bc3e84408b','01a2c60e-06d9-701f-9029-d74315d278fe','18f5fa9387f283b74092ed5f27740d66','3ffcb50ed287cdeb',1741741200123456,NULL,'{"eventId":"01a2c60e-06eb-7377-964b-ab5280dd0e76","eventTimestamp":1741741200123,"orderId":"01a2c60e-06bc-73c5-a7f7-59bc3e84408b","userId":"01a2c60e-014c-72b0-b40a-be3e8e469b01","paymentId":"01a2c60e-06be-7434-89d3-f14746325d23","totalAmount":36000,"chargedAmount":36000,"refundedAmount":2000}'),
('01a2c60e-06f1-715a-8a6e-f630896dc0c1','order.refund.made','01a2c60e-06bc-73c5-a7f7-59bc3e84408b','01a2c60e-06bc-73c5-a7f7-59bc3e84408b','01a2c60e-06eb-7377-964b-ab5280dd0e76','18f5fa9387f283b74092ed5f27740d66','3ffcb50ed287cdeb',1741741200123456,NULL,'{"eventId":"01a2c60e-06f1-715a-8a6e-f630896dc0c1","eventTimestamp":1741741200123,"orderId":"01a2c60e-06bc-73c5-a7f7-59bc3e84408b","userId":"01a2c60e-014c-72b0-b40a-be3e8e469b01","storeId":"01a2c60e-0140-7eaa-9b6e-b31e4a807d12","storeOwnerId":"01a2c60d-ffc9-7492-8238-c58e0550fff0","storeName":"달빛 찻집","amount":2000,"refundedAmount":2000}'),
('01a2c60e-06f7-7d45-a8e1-98d3aabce151','payment.reconciled','reconciliation','reconciliation','01a2c60e-06d9-701f-9029-d74315d278fe','18f5fa9387f283b74092ed5f27740d66','3ffcb50ed287cdeb',1741741200123456,NULL,'{"eventId":"01a2c60e-06f7-7d45-a8e1-98d3aabce151","eventTimestamp":1741741200123,"comparedAt":"2025-03-12T01:00:00.123456Z"}'),
('01a2c60e-070b-7eeb-8d48-b4f19fe43d95','user.access.revoked','01a2c60e-014c-72b0-b40a-be3e8e469b01','01a2c60e-014c-72b0-b40a-be3e8e469b01',NULL,'01a2c60e014c72b0b40abe3e8e469b01','b40abe3e8e469b01',1741741200123456,NULL,'{"eventId":"01a2c60e-070b-7eeb-8d48-b4f19fe43d95","eventTimestamp":1741741200123,"userId":"01a2c60e-014c-72b0-b40a-be3e8e469b01","version":1,"signIn":"6d7dc7718ca0d700543dd3ee9e6b1903c285ac2e044caa9136799f2c4e8b3a2f","until":"2025-03-13T01:15:00.123456Z"}'),
('01a2c60e-0792-71a7-b063-ecc71eab66d1','crawl.task.queued','01a2c60e-0792-70e3-a438-b627051e4f83/0/list','01a2c60e-0792-70e3-a438-b627051e4f83',NULL,'18f5fa93930095162134a8fb6d6b2982','feb8441981532d15',1741741200123456,NULL,'{"eventId":"01a2c60e-0792-71a7-b063-ecc71eab66d1","eventTimestamp":1741741200123,"crawlTaskId":13,"crawlScheduleId":3,"sellerId":3,"taskType":"META","requestUrl":"http://shopify.invalid","idempotencyKey":"01a2c60e-0792-70e3-a438-b627051e4f83/13"}'),
('01a2c60e-07a0-7452-9bb7-e3f4b8a4d088','crawl.task.queued','01a2c60e-0792-70e3-a438-b627051e4f83/1/list','01a2c60e-0792-70e3-a438-b627051e4f83','01a2c60e-0792-71a7-b063-ecc71eab66d1','18f5fa93930095162134a8fb6d6b2982','feb8441981532d15',1741741200123456,NULL,'{"eventId":"01a2c60e-07a0-7452-9bb7-e3f4b8a4d088","eventTimestamp":1741741200123,"crawlTaskId":14,"crawlScheduleId":3,"sellerId":3,"taskType":"MINI_SHOP","requestUrl":"http://shopify.invalid/products.json?limit=250\u0026page=1","idempotencyKey":"01a2c60e-0792-70e3-a438-b627051e4f83/14"}'),
('01a2c60e-07ad-7875-8df9-8c0054ace6c2','crawl.product.changed','1000000000002','01a2c60e-0792-70e3-a438-b627051e4f83','01a2c60e-07a0-7452-9bb7-e3f4b8a4d088','18f5fa93930095162134a8fb6d6b2982','feb8441981532d15',1741741200123456,NULL,'{"eventId":"01a2c60e-07ad-7875-8df9-8c0054ace6c2","eventTimestamp":1741741200123,"itemNo":1000000000002,"sellerId":3,"type":"NEW","field":"status","old":null,"new":"LISTED","runId":"01a2c60e-0792-70e3-a438-b627051e4f83","detectedAt":"2025-03-12T01:00:00.123456Z","productName":"Men''s Wool Coat","brandName":"TARNWICK","sellerName":"Invented shop 3","url":"http://shopify.invalid/products/mens-wool-coat-7100000002","currency":null,"percent":null}'),
('01a2c60e-07ad-789f-b234-06e939a3bb04','crawl.product.changed','1000000000001','01a2c60e-0792-70e3-a438-b627051e4f83','01a2c60e-07a0-7452-9bb7-e3f4b8a4d088','18f5fa93930095162134a8fb6d6b2982','feb8441981532d15',1741741200123456,NULL,'{"eventId":"01a2c60e-07ad-789f-b234-06e939a3bb04","eventTimestamp":1741741200123,"itemNo":1000000000001,"sellerId":3,"type":"NEW","field":"status","old":null,"new":"LISTED","runId":"01a2c60e-0792-70e3-a438-b627051e4f83","detectedAt":"2025-03-12T01:00:00.123456Z","productName":"Quilted Jacket","brandName":"Maison Orvelle","sellerName":"Invented shop 3","url":"http://shopify.invalid/products/quilted-jacket-7100000001","currency":null,"percent":null}'),
('01a2c60e-07ad-7b4f-96c8-ad0f5c23093c','crawl.task.queued','01a2c60e-0792-70e3-a438-b627051e4f83/2/list','01a2c60e-0792-70e3-a438-b627051e4f83','01a2c60e-07a0-7452-9bb7-e3f4b8a4d088','18f5fa93930095162134a8fb6d6b2982','feb8441981532d15',1741741200123456,NULL,'{"eventId":"01a2c60e-07ad-7b4f-96c8-ad0f5c23093c","eventTimestamp":1741741200123,"crawlTaskId":15,"crawlScheduleId":3,"sellerId":3,"taskType":"MINI_SHOP","requestUrl":"http://shopify.invalid/products.json?limit=250\u0026page=2","idempotencyKey":"01a2c60e-0792-70e3-a438-b627051e4f83/15"}'),
('01a2c60e-07b6-74d0-8b5c-22061b46043b','crawl.run.finished','3','01a2c60e-0792-70e3-a438-b627051e4f83','01a2c60e-07ad-7b4f-96c8-ad0f5c23093c','18f5fa93930095162134a8fb6d6b2982','feb8441981532d15',1741741200123456,NULL,'{"eventId":"01a2c60e-07b6-74d0-8b5c-22061b46043b","eventTimestamp":1741741200123,"runId":"01a2c60e-0792-70e3-a438-b627051e4f83","crawlScheduleId":3,"sellerId":3,"status":"SUCCESS","message":null,"full":false,"retryOfTaskId":null,"progress":{"total":3,"succeeded":3,"failed":0,"cancelled":0},"requests":5,"changes":2,"rejected":0,"notFound":0,"createdAt":"2025-03-12T01:00:00.123456Z","finishedAt":"2025-03-12T01:00:00.123456Z"}'),
('01a2c60e-07c1-7e83-a2be-0485f98db947','crawl.task.queued','01a2c60e-07c1-7dbd-b31a-4946bab52524/0/list','01a2c60e-07c1-7dbd-b31a-4946bab52524',NULL,'18f5fa9395da9e6194c470217829f80b','3403a5b4443cc4dd',1741741200123456,NULL,'{"eventId":"01a2c60e-07c1-7e83-a2be-0485f98db947","eventTimestamp":1741741200123,"crawlTaskId":16,"crawlScheduleId":4,"sellerId":4,"taskType":"META","requestUrl":"http://pages.invalid","idempotencyKey":"01a2c60e-07c1-7dbd-b31a-4946bab52524/16"}'),
('01a2c60e-07c5-7010-80d4-bf087a1d3384','crawl.task.queued','01a2c60e-07c1-7dbd-b31a-4946bab52524/1/list','01a2c60e-07c1-7dbd-b31a-4946bab52524','01a2c60e-07c1-7e83-a2be-0485f98db947','18f5fa9395da9e6194c470217829f80b','3403a5b4443cc4dd',1741741200123456,NULL,'{"eventId":"01a2c60e-07c5-7010-80d4-bf087a1d3384","eventTimestamp":1741741200123,"crawlTaskId":17,"crawlScheduleId":4,"sellerId":4,"taskType":"MINI_SHOP","requestUrl":"http://pages.invalid/sitemap.xml","idempotencyKey":"01a2c60e-07c1-7dbd-b31a-4946bab52524/17"}'),
('01a2c60e-07c9-72f4-9647-7a35cafdca1d','crawl.task.queued','01a2c60e-07c1-7dbd-b31a-4946bab52524/2/list','01a2c60e-07c1-7dbd-b31a-4946bab52524','01a2c60e-07c5-7010-80d4-bf087a1d3384','18f5fa9395da9e6194c470217829f80b','3403a5b4443cc4dd',1741741200123456,NULL,'{"eventId":"01a2c60e-07c9-72f4-9647-7a35cafdca1d","eventTimestamp":1741741200123,"crawlTaskId":18,"crawlScheduleId":4,"sellerId":4,"taskType":"MINI_SHOP","requestUrl":"http://pages.invalid/sitemap-pages.xml","idempotencyKey":"01a2c60e-07c1-7dbd-b31a-4946bab52524/18"}'),
('01a2c60e-07c9-7303-91a8-ff44ed56e573','crawl.task.queued','01a2c60e-07c1-7dbd-b31a-4946bab52524/3/list','01a2c60e-07c1-7dbd-b31a-4946bab52524','01a2c60e-07c5-7010-80d4-bf087a1d3384','18f5fa9395da9e6194c470217829f80b','3403a5b4443cc4dd',1741741200123456,NULL,'{"eventId":"01a2c60e-07c9-7303-91a8-ff44ed56e573","eventTimestamp":1741741200123,"crawlTaskId":19,"crawlScheduleId":4,"sellerId":4,"taskType":"MINI_SHOP","requestUrl":"http://pages.invalid/sitemap-products-1.xml","idempotencyKey":"01a2c60e-07c1-7dbd-b31a-4946bab52524/19"}'),
('01a2c60e-07c9-730f-9ce0-540df6c543c4','crawl.task.queued','01a2c60e-07c1-7dbd-b31a-4946bab52524/4/list','01a2c60e-07c1-7dbd-b31a-4946bab52524','01a2c60e-07c5-7010-80d4-bf087a1d3384','18f5fa9395da9e6194c470217829f80b','3403a5b4443cc4dd',1741741200123456,NULL,'{"eventId":"01a2c60e-07c9-730f-9ce0-540df6c543c4","eventTimestamp":1741741200123,"crawlTaskId":20,"crawlScheduleId":4,"sellerId":4,"taskType":"MINI_SHOP","requestUrl":"http://pages.invalid/sitemap-products-2.xml.gz","idempotencyKey":"01a2c60e-07c1-7dbd-b31a-4946bab52524/20"}'),
('01a2c60e-07d6-7a56-8470-cc0fd69bef6c','crawl.task.queued','01a2c60e-07c1-7dbd-b31a-4946bab52524/5','01a2c60e-07c1-7dbd-b31a-4946bab52524','01a2c60e-07c9-730f-9ce0-540df6c543c4','18f5fa9395da9e6194c470217829f80b','3403a5b4443cc4dd',1741741200123456,NULL,'{"eventId":"01a2c60e-07d6-7a56-8470-cc0fd69bef6c","eventTimestamp":1741741200123,"crawlTaskId":21,"crawlScheduleId":4,"sellerId":4,"taskType":"DETAIL","requestUrl":"http://pages.invalid/","idempotencyKey":"01a2c60e-07c1-7dbd-b31a-4946bab52524/21"}'),
('01a2c60e-07d6-7a63-95a8-930bb6c6c150','crawl.task.queued','01a2c60e-07c1-7dbd-b31a-4946bab52524/6','01a2c60e-07c1-7dbd-b31a-4946bab52524','01a2c60e-07c9-730f-9ce0-540df6c543c4','18f5fa9395da9e6194c470217829f80b','3403a5b4443cc4dd',1741741200123456,NULL,'{"eventId":"01a2c60e-07d6-7a63-95a8-930bb6c6c150","eventTimestamp":1741741200123,"crawlTaskId":22,"crawlScheduleId":4,"sellerId":4,"taskType":"DETAIL","requestUrl":"http://pages.invalid/collections/clothing","idempotencyKey":"01a2c60e-07c1-7dbd-b31a-4946bab52524/22"}'),
('01a2c60e-07d6-7a6b-a243-4f1b00874701','crawl.task.queued','01a2c60e-07c1-7dbd-b31a-4946bab52524/7','01a2c60e-07c1-7dbd-b31a-4946bab52524','01a2c60e-07c9-730f-9ce0-540df6c543c4','18f5fa9395da9e6194c470217829f80b','3403a5b4443cc4dd',1741741200123456,NULL,'{"eventId":"01a2c60e-07d6-7a6b-a243-4f1b00874701","eventTimestamp":1741741200123,"crawlTaskId":23,"crawlScheduleId":4,"sellerId":4,"taskType":"DETAIL","requestUrl":"http://pages.invalid/pages/about","idempotencyKey":"01a2c60e-07c1-7dbd-b31a-4946bab52524/23"}'),
('01a2c60e-07d6-7a72-b64a-7df5ec8399fb','crawl.task.queued','01a2c60e-07c1-7dbd-b31a-4946bab52524/8','01a2c60e-07c1-7dbd-b31a-4946bab52524','01a2c60e-07c9-730f-9ce0-540df6c543c4','18f5fa9395da9e6194c470217829f80b','3403a5b4443cc4dd',1741741200123456,NULL,'{"eventId":"01a2c60e-07d6-7a72-b64a-7df5ec8399fb","eventTimestamp":1741741200123,"crawlTaskId":24,"crawlScheduleId":4,"sellerId":4,"taskType":"DETAIL","requestUrl":"http://pages.invalid/products/quilted-jacket-7100000001","idempotencyKey":"01a2c60e-07c1-7dbd-b31a-4946bab52524/24"}'),
('01a2c60e-07d6-7a7a-811b-2029e90f7e81','crawl.task.queued','01a2c60e-07c1-7dbd-b31a-4946bab52524/9','01a2c60e-07c1-7dbd-b31a-4946bab52524','01a2c60e-07c9-730f-9ce0-540df6c543c4','18f5fa9395da9e6194c470217829f80b','3403a5b4443cc4dd',1741741200123456,NULL,'{"eventId":"01a2c60e-07d6-7a7a-811b-2029e90f7e81","eventTimestamp":1741741200123,"crawlTaskId":25,"crawlScheduleId":4,"sellerId":4,"taskType":"DETAIL","requestUrl":"http://pages.invalid/products/mens-wool-coat-7100000002","idempotencyKey":"01a2c60e-07c1-7dbd-b31a-4946bab52524/25"}'),
('01a2c60e-07e5-78eb-b0ed-e51b02f5d7c6','crawl.product.changed','1000000000003','01a2c60e-07c1-7dbd-b31a-4946bab52524','01a2c60e-07d6-7a7a-811b-2029e90f7e81','18f5fa9395da9e6194c470217829f80b','3403a5b4443cc4dd',1741741200123456,NULL,'{"eventId":"01a2c60e-07e5-78eb-b0ed-e51b02f5d7c6","eventTimestamp":1741741200123,"itemNo":1000000000003,"sellerId":4,"type":"NEW","field":"status","old":null,"new":"LISTED","runId":"01a2c60e-07c1-7dbd-b31a-4946bab52524","detectedAt":"2025-03-12T01:00:00.123456Z","productName":"Men''s Wool Coat","brandName":"TARNWICK","sellerName":"Invented shop 4","url":"http://pages.invalid/products/mens-wool-coat-7100000002","currency":null,"percent":null}'),
('01a2c60e-07e8-7e6b-914c-5b0947b04084','crawl.product.changed','1000000000004','01a2c60e-07c1-7dbd-b31a-4946bab52524','01a2c60e-07d6-7a72-b64a-7df5ec8399fb','18f5fa9395da9e6194c470217829f80b','3403a5b4443cc4dd',1741741200123456,NULL,'{"eventId":"01a2c60e-07e8-7e6b-914c-5b0947b04084","eventTimestamp":1741741200123,"itemNo":1000000000004,"sellerId":4,"type":"NEW","field":"status","old":null,"new":"LISTED","runId":"01a2c60e-07c1-7dbd-b31a-4946bab52524","detectedAt":"2025-03-12T01:00:00.123456Z","productName":"Quilted Jacket","brandName":"Maison Orvelle","sellerName":"Invented shop 4","url":"http://pages.invalid/products/quilted-jacket-7100000001","currency":null,"percent":null}'),
('01a2c60e-07ea-7215-8646-d8f486d6bf9b','crawl.run.finished','4','01a2c60e-07c1-7dbd-b31a-4946bab52524','01a2c60e-07d6-7a72-b64a-7df5ec8399fb','18f5fa9395da9e6194c470217829f80b','3403a5b4443cc4dd',1741741200123456,NULL,'{"eventId":"01a2c60e-07ea-7215-8646-d8f486d6bf9b","eventTimestamp":1741741200123,"runId":"01a2c60e-07c1-7dbd-b31a-4946bab52524","crawlScheduleId":4,"sellerId":4,"status":"SUCCESS","message":null,"full":false,"retryOfTaskId":null,"progress":{"total":10,"succeeded":10,"failed":0,"cancelled":0},"requests":12,"changes":2,"rejected":0,"notFound":0,"createdAt":"2025-03-12T01:00:00.123456Z","finishedAt":"2025-03-12T01:00:00.123456Z"}'),
('01a2c60e-07f9-7ca8-bc3d-a0095de6db66','crawl.task.queued','01a2c60e-07f9-7b9b-9af0-17df32a591c8/0/list','01a2c60e-07f9-7b9b-9af0-17df32a591c8',NULL,'18f5fa93992ebcbeffcfb627d7094f68','f4c33ca09949644f',1741741201123456,NULL,'{"eventId":"01a2c60e-07f9-7ca8-bc3d-a0095de6db66","eventTimestamp":1741741201123,"crawlTaskId":26,"crawlScheduleId":3,"sellerId":3,"taskType":"META","requestUrl":"http://shopify.invalid/","idempotencyKey":"01a2c60e-07f9-7b9b-9af0-17df32a591c8/26"}'),
('01a2c60e-07fb-756f-a842-5bb2d5301b29','crawl.task.queued','01a2c60e-07f9-7b9b-9af0-17df32a591c8/1/list','01a2c60e-07f9-7b9b-9af0-17df32a591c8','01a2c60e-07f9-7ca8-bc3d-a0095de6db66','18f5fa93992ebcbeffcfb627d7094f68','f4c33ca09949644f',1741741201123456,NULL,'{"eventId":"01a2c60e-07fb-756f-a842-5bb2d5301b29","eventTimestamp":1741741201123,"crawlTaskId":27,"crawlScheduleId":3,"sellerId":3,"taskType":"MINI_SHOP","requestUrl":"http://shopify.invalid/products.json?limit=250\u0026page=1","idempotencyKey":"01a2c60e-07f9-7b9b-9af0-17df32a591c8/27"}'),
('01a2c60e-0802-7c6d-a2ed-498e8fa9736c','crawl.product.changed','1000000000001','01a2c60e-07f9-7b9b-9af0-17df32a591c8','01a2c60e-07fb-756f-a842-5bb2d5301b29','18f5fa93992ebcbeffcfb627d7094f68','f4c33ca09949644f',1741741201123456,NULL,'{"eventId":"01a2c60e-0802-7c6d-a2ed-498e8fa9736c","eventTimestamp":1741741201123,"itemNo":1000000000001,"sellerId":3,"type":"PRICE","field":"price","old":260,"new":19.99,"runId":"01a2c60e-07f9-7b9b-9af0-17df32a591c8","detectedAt":"2025-03-12T01:00:01.123456Z","productName":"Quilted Jacket","brandName":"Maison Orvelle","sellerName":"Invented shop 3","url":"http://shopify.invalid/products/quilted-jacket-7100000001","currency":"USD","percent":-92.31}'),
('01a2c60e-0802-7eba-a5c7-2caeb810af73','crawl.task.queued','01a2c60e-07f9-7b9b-9af0-17df32a591c8/2/list','01a2c60e-07f9-7b9b-9af0-17df32a591c8','01a2c60e-07fb-756f-a842-5bb2d5301b29','18f5fa93992ebcbeffcfb627d7094f68','f4c33ca09949644f',1741741201123456,NULL,'{"eventId":"01a2c60e-0802-7eba-a5c7-2caeb810af73","eventTimestamp":1741741201123,"crawlTaskId":28,"crawlScheduleId":3,"sellerId":3,"taskType":"MINI_SHOP","requestUrl":"http://shopify.invalid/products.json?limit=250\u0026page=2","idempotencyKey":"01a2c60e-07f9-7b9b-9af0-17df32a591c8/28"}'),
('01a2c60e-0804-7169-b7e2-1b2086c086fa','watch.crawl.matched','','watch-2','01a2c60e-07fb-756f-a842-5bb2d5301b29','18f5fa93992ebcbeffcfb627d7094f68','f4c33ca09949644f',1741741201123456,NULL,'{"eventId":"01a2c60e-0804-7169-b7e2-1b2086c086fa","eventTimestamp":1741741201123,"watchId":2}'),
('01a2c60e-0804-740d-8045-db69e2fcc77a','watch.crawl.matched','','watch-3','01a2c60e-07fb-756f-a842-5bb2d5301b29','18f5fa93992ebcbeffcfb627d7094f68','f4c33ca09949644f',1741741201123456,NULL,'{"eventId":"01a2c60e-0804-740d-8045-db69e2fcc77a","eventTimestamp":1741741201123,"watchId":3}'),
('01a2c60e-0807-70bf-866e-ec4d36063101','crawl.run.finished','3','01a2c60e-07f9-7b9b-9af0-17df32a591c8','01a2c60e-0802-7eba-a5c7-2caeb810af73','18f5fa93992ebcbeffcfb627d7094f68','f4c33ca09949644f',1741741201123456,NULL,'{"eventId":"01a2c60e-0807-70bf-866e-ec4d36063101","eventTimestamp":1741741201123,"runId":"01a2c60e-07f9-7b9b-9af0-17df32a591c8","crawlScheduleId":3,"sellerId":3,"status":"SUCCESS","message":null,"full":false,"retryOfTaskId":null,"progress":{"total":3,"succeeded":3,"failed":0,"cancelled":0},"requests":3,"changes":1,"rejected":0,"notFound":0,"createdAt":"2025-03-12T01:00:01.123456Z","finishedAt":"2025-03-12T01:00:01.123456Z"}'),
('01a2c60e-080b-74ee-ab6e-6408d1ec84d3','cron.crawl-sweep','crawl-sweep',NULL,NULL,NULL,NULL,1741741261123456,NULL,'{"eventId":"01a2c60e-080b-74ee-ab6e-6408d1ec84d3","eventTimestamp":1741741261123,"schedule":"crawl-sweep","argument":"","slotTime":"2025-03-12T01:01:00Z"}'),
('01a2c60e-0815-756d-9746-caf2b7ad134e','watch.crawl.slack','','watch-2','01a2c60e-0804-7169-b7e2-1b2086c086fa','18f5fa93992ebcbeffcfb627d7094f68','f4c33ca09949644f',1741741261123456,NULL,'{"eventId":"01a2c60e-0815-756d-9746-caf2b7ad134e","eventTimestamp":1741741261123,"watchId":2}'),
('01a2c60e-0830-7c87-94d8-985b6067613b','news.sweep.requested','news','01a2c60e-0830-7bf0-b400-2ee7473642e1',NULL,'18f5fa939c5932b62b08f0e1d708b2b8','dfcf3e31af1d7875',1741741261123456,NULL,'{"eventId":"01a2c60e-0830-7c87-94d8-985b6067613b","eventTimestamp":1741741261123,"runId":"01a2c60e-0830-7bf0-b400-2ee7473642e1","startDate":"2025-03-11"}'),
('01a2c60e-0830-7de2-8262-4dff807a46dd','news.texts-sweep.requested','news-texts','01a2c60e-0830-7db8-b160-33c4dc6b03c1',NULL,'18f5fa939c5932b62b08f0e1d708b2b8','dfcf3e31af1d7875',1741741261123456,NULL,'{"eventId":"01a2c60e-0830-7de2-8262-4dff807a46dd","eventTimestamp":1741741261123,"runId":"01a2c60e-0830-7db8-b160-33c4dc6b03c1","startDate":"2025-03-11"}'),
('01a2c60e-0837-7594-a11f-8d8e4cb9c070','article-events','{"article_id":"251"}','251','01a2c60e-0830-7c87-94d8-985b6067613b','01a2c60e08307bf0b4002ee7473642e1','b4002ee7473642e1',1741741261123456,NULL,'{"before":null,"after":{"article_id":"251","origin_id":"251","source_id":"yonhapnews","written_at":"2025-03-11T05:01:01.000000Z","modified_at":"2025-03-11T05:01:01.000000Z","title":"청주서 아파트 불, 주민 20명 대피","content":"청주시의 한 아파트에서 불이 나 주민 20명이 대피했다. 지어낸 기사다.","source_url":null,"created_at":"2025-03-12T01:01:01.123456Z","updated_at":"2025-03-12T01:01:01.123456Z"},"source":{"connector":"pabal","name":"pabal","table":"articles","snapshot":"false","ts_ms":1741741261123},"transaction":null,"op":"c","ts_ms":1741741261123}'),
('01a2c60e-0838-7cf8-9c56-1c1bcc88b4f0','news.tags.requested','news','01a2c60e-0830-7bf0-b400-2ee7473642e1','01a2c60e-0830-7c87-94d8-985b6067613b','18f5fa939c5932b62b08f0e1d708b2b8','dfcf3e31af1d7875',1741741261123456,NULL,'{"eventId":"01a2c60e-0838-7cf8-9c56-1c1bcc88b4f0","eventTimestamp":1741741261123}'),
('01a2c60e-083a-7612-872e-9f163c4da5fb','watch.news.matched','','watch-1','01a2c60e-0838-7cf8-9c56-1c1bcc88b4f0','18f5fa939c5932b62b08f0e1d708b2b8','dfcf3e31af1d7875',1741741261123456,NULL,'{"eventId":"01a2c60e-083a-7612-872e-9f163c4da5fb","eventTimestamp":1741741261123,"watchId":1}'),
('01a2c60e-0842-7bfa-b922-d8726aaa9cd1','emergency-text-events','1','text-1','01a2c60e-0830-7de2-8262-4dff807a46dd','01a2c60e08307db8b16033c4dc6b03c1','b16033c4dc6b03c1',1741741261123456,NULL,'{"eventId":"01a2c60e-0842-7bfa-b922-d8726aaa9cd1","eventTimestamp":1741741261123,"textId":1,"sentAt":"2025-03-11T05:01:01Z","content":"강풍주의보 발효 중. (지어낸 문자)","level":"안전안내","regions":[{"code":"51150","name":"강원특별자치도 강릉시"}],"kinds":["강풍"]}'),
('01a2c60e-0843-795d-90b6-afb353ea9aa3','news.tags.requested','news','01a2c60e-0830-7db8-b160-33c4dc6b03c1','01a2c60e-0830-7de2-8262-4dff807a46dd','18f5fa939c5932b62b08f0e1d708b2b8','dfcf3e31af1d7875',1741741261123456,NULL,'{"eventId":"01a2c60e-0843-795d-90b6-afb353ea9aa3","eventTimestamp":1741741261123}'),
('01a2c60e-084d-79d3-90b1-5ec71627ad73','news.sweep.requested','news','01a2c60e-084d-7956-8527-56e56ff824c9',NULL,'18f5fa939e2e2363f0d516657d8e39bb','6324d5693d46c9e9',1741741261123456,NULL,'{"eventId":"01a2c60e-084d-79d3-90b1-5ec71627ad73","eventTimestamp":1741741261123,"runId":"01a2c60e-084d-7956-8527-56e56ff824c9","startDate":"2025-03-11"}'),
('01a2c60e-084d-7abe-9100-efd0d3feb619','news.texts-sweep.requested','news-texts','01a2c60e-084d-7aa4-8b75-c4a41da1a8ae',NULL,'18f5fa939e2e2363f0d516657d8e39bb','6324d5693d46c9e9',1741741261123456,NULL,'{"eventId":"01a2c60e-084d-7abe-9100-efd0d3feb619","eventTimestamp":1741741261123,"runId":"01a2c60e-084d-7aa4-8b75-c4a41da1a8ae","startDate":"2025-03-11"}'),
('01a2c60e-0864-7692-b7f4-9a488f1ec344','emergency-text-events','1','text-1','01a2c60e-084d-7abe-9100-efd0d3feb619','01a2c60e084d7aa48b75c4a41da1a8ae','8b75c4a41da1a8ae',1741741261123456,NULL,'{"eventId":"01a2c60e-0864-7692-b7f4-9a488f1ec344","eventTimestamp":1741741261123,"textId":1,"sentAt":"2025-03-11T05:01:01Z","content":"강풍경보 발효 중. (지어낸 문자)","level":"안전안내","regions":[{"code":"51150","name":"강원특별자치도 강릉시"}],"kinds":["강풍"]}'),
('01a2c60e-0868-77b6-901c-78431e152d2d','news.tags.requested','news','01a2c60e-084d-7aa4-8b75-c4a41da1a8ae','01a2c60e-084d-7abe-9100-efd0d3feb619','18f5fa939e2e2363f0d516657d8e39bb','6324d5693d46c9e9',1741741261123456,NULL,'{"eventId":"01a2c60e-0868-77b6-901c-78431e152d2d","eventTimestamp":1741741261123}'),
('01a2c60e-087a-7613-8db2-22afb5ef5a48','order.created','01a2c60e-087a-7325-b7a7-a4f6ace6eb22','01a2c60e-087a-7325-b7a7-a4f6ace6eb22',NULL,'01a2c60e087a7325b7a7a4f6ace6eb22','b7a7a4f6ace6eb22',1741741261123456,NULL,'{"eventId":"01a2c60e-087a-7613-8db2-22afb5ef5a48","eventTimestamp":1741741261123,"orderId":"01a2c60e-087a-7325-b7a7-a4f6ace6eb22","userId":"01a2c60e-014c-72b0-b40a-be3e8e469b01","storeId":"01a2c60e-0140-7eaa-9b6e-b31e4a807d12","items":[{"productId":"01a2c60e-0143-7737-a4c3-b607a4605dd3","qty":2}]}'),
('01a2c60e-087e-7e91-b214-12c083e4663c','stock.reserved','01a2c60e-087a-7325-b7a7-a4f6ace6eb22','01a2c60e-087a-7325-b7a7-a4f6ace6eb22','01a2c60e-087a-7613-8db2-22afb5ef5a48','01a2c60e087a7325b7a7a4f6ace6eb22','b7a7a4f6ace6eb22',1741741261123456,NULL,'{"eventId":"01a2c60e-087e-7e91-b214-12c083e4663c","eventTimestamp":1741741261123,"orderId":"01a2c60e-087a-7325-b7a7-a4f6ace6eb22","userId":"01a2c60e-014c-72b0-b40a-be3e8e469b01","reservedItems":[{"productId":"01a2c60e-0143-7737-a4c3-b607a4605dd3","qty":2,"name":"보성 녹차","price":18000,"sku":"001"}]}'),
('01a2c60e-087f-7594-8df0-d7cdf57a28c5','order.confirmed','01a2c60e-087a-7325-b7a7-a4f6ace6eb22','01a2c60e-087a-7325-b7a7-a4f6ace6eb22','01a2c60e-087e-7e91-b214-12c083e4663c','01a2c60e087a7325b7a7a4f6ace6eb22','b7a7a4f6ace6eb22',1741741261123456,NULL,'{"eventId":"01a2c60e-087f-7594-8df0-d7cdf57a28c5","eventTimestamp":1741741261123,"orderId":"01a2c60e-087a-7325-b7a7-a4f6ace6eb22","userId":"01a2c60e-014c-72b0-b40a-be3e8e469b01","totalAmount":36000,"orderName":"보성 녹차","storeOwnerId":"01a2c60d-ffc9-7492-8238-c58e0550fff0","storeName":"달빛 찻집","orderedAt":"2025-03-12T01:01:01.123456Z"}'),
('01a2c60e-0882-74fa-9aef-f15969e977b2','payment.created','01a2c60e-087a-7325-b7a7-a4f6ace6eb22','01a2c60e-087a-7325-b7a7-a4f6ace6eb22','01a2c60e-087f-7594-8df0-d7cdf57a28c5','01a2c60e087a7325b7a7a4f6ace6eb22','b7a7a4f6ace6eb22',1741741261123456,NULL,'{"eventId":"01a2c60e-0882-74fa-9aef-f15969e977b2","eventTimestamp":1741741261123,"orderId":"01a2c60e-087a-7325-b7a7-a4f6ace6eb22","userId":"01a2c60e-014c-72b0-b40a-be3e8e469b01","paymentId":"01a2c60e-0882-743a-98f7-74940851d0d3","totalAmount":36000}'),
('01a2c60e-0891-7511-baf0-8b17a5f0ea85','cron.crawl-sweep','crawl-sweep',NULL,NULL,NULL,NULL,1741741321123456,NULL,'{"eventId":"01a2c60e-0891-7511-baf0-8b17a5f0ea85","eventTimestamp":1741741321123,"schedule":"crawl-sweep","argument":"","slotTime":"2025-03-12T01:02:00Z"}'),
('01a2c60e-093a-70c0-9ca3-60bde798f7d1','order.created','01a2c60e-0939-7d0b-9744-18cba1d09115','01a2c60e-0939-7d0b-9744-18cba1d09115',NULL,'01a2c60e09397d0b974418cba1d09115','974418cba1d09115',1741741323123456,NULL,'{"eventId":"01a2c60e-093a-70c0-9ca3-60bde798f7d1","eventTimestamp":1741741323123,"orderId":"01a2c60e-0939-7d0b-9744-18cba1d09115","userId":"01a2c60e-014c-72b0-b40a-be3e8e469b01","storeId":"01a2c60e-0140-7eaa-9b6e-b31e4a807d12","items":[{"productId":"01a2c60e-0143-7737-a4c3-b607a4605dd3","qty":2}]}'),
('01a2c60e-093b-73c8-b5e1-4ff46be7a333','stock.reserved','01a2c60e-0939-7d0b-9744-18cba1d09115','01a2c60e-0939-7d0b-9744-18cba1d09115','01a2c60e-093a-70c0-9ca3-60bde798f7d1','01a2c60e09397d0b974418cba1d09115','974418cba1d09115',1741741323123456,NULL,'{"eventId":"01a2c60e-093b-73c8-b5e1-4ff46be7a333","eventTimestamp":1741741323123,"orderId":"01a2c60e-0939-7d0b-9744-18cba1d09115","userId":"01a2c60e-014c-72b0-b40a-be3e8e469b01","reservedItems":[{"productId":"01a2c60e-0143-7737-a4c3-b607a4605dd3","qty":2,"name":"보성 녹차","price":18000,"sku":"001"}]}'),
('01a2c60e-0940-7742-9c06-f5e7b9c3e746','order.confirmed','01a2c60e-0939-7d0b-9744-18cba1d09115','01a2c60e-0939-7d0b-9744-18cba1d09115','01a2c60e-093b-73c8-b5e1-4ff46be7a333','01a2c60e09397d0b974418cba1d09115','974418cba1d09115',1741741323123456,NULL,'{"eventId":"01a2c60e-0940-7742-9c06-f5e7b9c3e746","eventTimestamp":1741741323123,"orderId":"01a2c60e-0939-7d0b-9744-18cba1d09115","userId":"01a2c60e-014c-72b0-b40a-be3e8e469b01","totalAmount":36000,"orderName":"보성 녹차","storeOwnerId":"01a2c60d-ffc9-7492-8238-c58e0550fff0","storeName":"달빛 찻집","orderedAt":"2025-03-12T01:02:03.123456Z"}'),
('01a2c60e-0941-74c5-98fe-5f6222db3f27','payment.created','01a2c60e-0939-7d0b-9744-18cba1d09115','01a2c60e-0939-7d0b-9744-18cba1d09115','01a2c60e-0940-7742-9c06-f5e7b9c3e746','01a2c60e09397d0b974418cba1d09115','974418cba1d09115',1741741323123456,NULL,'{"eventId":"01a2c60e-0941-74c5-98fe-5f6222db3f27","eventTimestamp":1741741323123,"orderId":"01a2c60e-0939-7d0b-9744-18cba1d09115","userId":"01a2c60e-014c-72b0-b40a-be3e8e469b01","paymentId":"01a2c60e-0941-73dc-bc24-b8cf21899215","totalAmount":36000}'),
('01a2c60e-0951-721c-918f-0413bb340838','order.created','01a2c60e-0950-7e83-9a8c-25f7e0caf314','01a2c60e-0950-7e83-9a8c-25f7e0caf314',NULL,'01a2c60e09507e839a8c25f7e0caf314','9a8c25f7e0caf314',1741741323123456,NULL,'{"eventId":"01a2c60e-0951-721c-918f-0413bb340838","eventTimestamp":1741741323123,"orderId":"01a2c60e-0950-7e83-9a8c-25f7e0caf314","userId":"01a2c60e-014c-72b0-b40a-be3e8e469b01","storeId":"01a2c60e-0140-7eaa-9b6e-b31e4a807d12","items":[{"productId":"01a2c60e-0143-7737-a4c3-b607a4605dd3","qty":2}]}'),
('01a2c60e-0951-7bcc-8dd7-322fff7c3487','stock.reserved','01a2c60e-0950-7e83-9a8c-25f7e0caf314','01a2c60e-0950-7e83-9a8c-25f7e0caf314','01a2c60e-0951-721c-918f-0413bb340838','01a2c60e09507e839a8c25f7e0caf314','9a8c25f7e0caf314',1741741323123456,NULL,'{"eventId":"01a2c60e-0951-7bcc-8dd7-322fff7c3487","eventTimestamp":1741741323123,"orderId":"01a2c60e-0950-7e83-9a8c-25f7e0caf314","userId":"01a2c60e-014c-72b0-b40a-be3e8e469b01","reservedItems":[{"productId":"01a2c60e-0143-7737-a4c3-b607a4605dd3","qty":2,"name":"보성 녹차","price":18000,"sku":"001"}]}'),
('01a2c60e-0952-7239-bd7d-45a94731e6bf','order.confirmed','01a2c60e-0950-7e83-9a8c-25f7e0caf314','01a2c60e-0950-7e83-9a8c-25f7e0caf314','01a2c60e-0951-7bcc-8dd7-322fff7c3487','01a2c60e09507e839a8c25f7e0caf314','9a8c25f7e0caf314',1741741323123456,NULL,'{"eventId":"01a2c60e-0952-7239-bd7d-45a94731e6bf","eventTimestamp":1741741323123,"orderId":"01a2c60e-0950-7e83-9a8c-25f7e0caf314","userId":"01a2c60e-014c-72b0-b40a-be3e8e469b01","totalAmount":36000,"orderName":"보성 녹차","storeOwnerId":"01a2c60d-ffc9-7492-8238-c58e0550fff0","storeName":"달빛 찻집","orderedAt":"2025-03-12T01:02:03.123456Z"}'),
('01a2c60e-0952-7976-84fd-04a3973e35e9','payment.created','01a2c60e-0950-7e83-9a8c-25f7e0caf314','01a2c60e-0950-7e83-9a8c-25f7e0caf314','01a2c60e-0952-7239-bd7d-45a94731e6bf','01a2c60e09507e839a8c25f7e0caf314','9a8c25f7e0caf314',1741741323123456,NULL,'{"eventId":"01a2c60e-0952-7976-84fd-04a3973e35e9","eventTimestamp":1741741323123,"orderId":"01a2c60e-0950-7e83-9a8c-25f7e0caf314","userId":"01a2c60e-014c-72b0-b40a-be3e8e469b01","paymentId":"01a2c60e-0952-78da-9cc7-7cf565bcb2d1","totalAmount":36000}'),
('01a2c60e-096a-7c0f-9ae6-af77509445d2','payment.check.requested','01a2c60e-0950-7e83-9a8c-25f7e0caf314','01a2c60e-0950-7e83-9a8c-25f7e0caf314',NULL,'01a2c60e09507e839a8c25f7e0caf314','9a8c25f7e0caf314',1741741323123456,NULL,'{"eventId":"01a2c60e-096a-7c0f-9ae6-af77509445d2","eventTimestamp":1741741323123,"orderId":"01a2c60e-0950-7e83-9a8c-25f7e0caf314","userId":"01a2c60e-014c-72b0-b40a-be3e8e469b01","paymentId":"01a2c60e-0952-78da-9cc7-7cf565bcb2d1"}'),
('01a2c60e-096d-75c3-97dc-2db50956cfb9','payment.check.due','','01a2c60e-0950-7e83-9a8c-25f7e0caf314','01a2c60e-096a-7c0f-9ae6-af77509445d2','01a2c60e09507e839a8c25f7e0caf314','9a8c25f7e0caf314',1741741323123456,NULL,'{"eventId":"01a2c60e-096d-75c3-97dc-2db50956cfb9","eventTimestamp":1741741323123,"orderId":"01a2c60e-0950-7e83-9a8c-25f7e0caf314","userId":"01a2c60e-014c-72b0-b40a-be3e8e469b01","paymentId":"01a2c60e-0952-78da-9cc7-7cf565bcb2d1"}'),
('01a2c60e-096f-78a6-b778-444e46275cf8','news.sweep.requested','news','01a2c60e-096f-782e-b38a-de7652a629db',NULL,'18f5fa93af76768447a99656c4fe1eb2','b5b2e8f162298163',1741741323123456,NULL,'{"eventId":"01a2c60e-096f-78a6-b778-444e46275cf8","eventTimestamp":1741741323123,"runId":"01a2c60e-096f-782e-b38a-de7652a629db","startDate":"2025-03-12"}'),
('01a2c60e-096f-7991-b037-dc4b6378e337','news.texts-sweep.requested','news-texts','01a2c60e-096f-796a-b290-a502cc585eac',NULL,'18f5fa93af76768447a99656c4fe1eb2','b5b2e8f162298163',1741741323123456,NULL,'{"eventId":"01a2c60e-096f-7991-b037-dc4b6378e337","eventTimestamp":1741741323123,"runId":"01a2c60e-096f-796a-b290-a502cc585eac","startDate":"2025-03-12"}'),
('01a2c60e-0971-7e28-bdfd-d97f4d7f0e58','article-events','{"article_id":"301"}','301','01a2c60e-096f-78a6-b778-444e46275cf8','01a2c60e096f782eb38ade7652a629db','b38ade7652a629db',1741741323123456,NULL,'{"before":null,"after":{"article_id":"301","origin_id":"301","source_id":"yonhapnews","written_at":"2025-03-12T01:02:03.000000Z","modified_at":"2025-03-12T01:02:03.000000Z","title":"대설","content":"첫 줄\n둘째 줄","source_url":null,"created_at":"2025-03-12T01:02:03.123456Z","updated_at":"2025-03-12T01:02:03.123456Z"},"source":{"connector":"pabal","name":"pabal","table":"articles","snapshot":"false","ts_ms":1741741323123},"transaction":null,"op":"c","ts_ms":1741741323123}'),
('01a2c60e-0971-7e34-8664-7589aed225c6','article-events','{"article_id":"302"}','302','01a2c60e-096f-78a6-b778-444e46275cf8','01a2c60e096f782eb38ade7652a629db','b38ade7652a629db',1741741323123456,NULL,'{"before":null,"after":{"article_id":"302","origin_id":"302","source_id":"yonhapnews","written_at":"2025-03-12T01:02:03.000000Z","modified_at":"2025-03-12T01:02:03.000000Z","title":"대설","content":"첫 줄\n둘째 줄","source_url":null,"created_at":"2025-03-12T01:02:03.123456Z","updated_at":"2025-03-12T01:02:03.123456Z"},"source":{"connector":"pabal","name":"pabal","table":"articles","snapshot":"false","ts_ms":1741741323123},"transaction":null,"op":"c","ts_ms":1741741323123}'),
('01a2c60e-0974-7569-b757-3655db1c8465','news.tags.requested','news','01a2c60e-096f-796a-b290-a502cc585eac','01a2c60e-096f-7991-b037-dc4b6378e337','18f5fa93af76768447a99656c4fe1eb2','b5b2e8f162298163',1741741323123456,NULL,'{"eventId":"01a2c60e-0974-7569-b757-3655db1c8465","eventTimestamp":1741741323123}'),
('01a2c60e-0a68-702e-8763-a2cb68c034ce','crawl.task.queued','01a2c60e-0a67-7d4a-bf83-cb73375fdf67/0/list','01a2c60e-0a67-7d4a-bf83-cb73375fdf67',NULL,'18f5fa93be38f774f290617cd940b4b3','1853507e44f3a413',1741741323123456,NULL,'{"eventId":"01a2c60e-0a68-702e-8763-a2cb68c034ce","eventTimestamp":1741741323123,"crawlTaskId":29,"crawlScheduleId":2,"sellerId":2,"taskType":"META","requestUrl":"http://outside.invalid/mustit-api/facade-api/v1/search/mini-shop-search?sellerId=dal\u0026pageNo=0\u0026pageSize=1\u0026order=LATEST","idempotencyKey":"01a2c60e-0a67-7d4a-bf83-cb73375fdf67/29"}'),
('01a2c60e-0a76-740e-99fc-c3d213acddf6','crawl.task.queued','01a2c60e-0a67-7d4a-bf83-cb73375fdf67/1/list','01a2c60e-0a67-7d4a-bf83-cb73375fdf67','01a2c60e-0a68-702e-8763-a2cb68c034ce','18f5fa93be38f774f290617cd940b4b3','1853507e44f3a413',1741741323123456,NULL,'{"eventId":"01a2c60e-0a76-740e-99fc-c3d213acddf6","eventTimestamp":1741741323123,"crawlTaskId":30,"crawlScheduleId":2,"sellerId":2,"taskType":"MINI_SHOP","requestUrl":"http://outside.invalid/mustit-api/facade-api/v1/search/mini-shop-search?sellerId=dal\u0026pageNo=0\u0026pageSize=1\u0026order=LATEST","idempotencyKey":"01a2c60e-0a67-7d4a-bf83-cb73375fdf67/30"}'),
('01a2c60e-0a76-741a-b8ab-e513bde2f760','crawl.task.queued','01a2c60e-0a67-7d4a-bf83-cb73375fdf67/2/list','01a2c60e-0a67-7d4a-bf83-cb73375fdf67','01a2c60e-0a68-702e-8763-a2cb68c034ce','18f5fa93be38f774f290617cd940b4b3','1853507e44f3a413',1741741323123456,NULL,'{"eventId":"01a2c60e-0a76-741a-b8ab-e513bde2f760","eventTimestamp":1741741323123,"crawlTaskId":31,"crawlScheduleId":2,"sellerId":2,"taskType":"MINI_SHOP","requestUrl":"http://outside.invalid/mustit-api/facade-api/v1/search/mini-shop-search?sellerId=dal\u0026pageNo=1\u0026pageSize=1\u0026order=LATEST","idempotencyKey":"01a2c60e-0a67-7d4a-bf83-cb73375fdf67/31"}'),
('01a2c60e-0a81-7a2e-8810-7ccc2a562802','crawl.product.changed','900000002','01a2c60e-0a67-7d4a-bf83-cb73375fdf67','01a2c60e-0a76-740e-99fc-c3d213acddf6','18f5fa93be38f774f290617cd940b4b3','1853507e44f3a413',1741741323123456,NULL,'{"eventId":"01a2c60e-0a81-7a2e-8810-7ccc2a562802","eventTimestamp":1741741323123,"itemNo":900000002,"sellerId":2,"type":"NEW","field":"status","old":null,"new":"LISTED","runId":"01a2c60e-0a67-7d4a-bf83-cb73375fdf67","detectedAt":"2025-03-12T01:02:03.123456Z","productName":"베스프리니 여성 Harbor 레더 토트백(올리브) PB000002","brandName":"VESPRINI","sellerName":"지어낸 가게","url":"https://market.example/product/900000002","currency":null,"percent":null}'),
('01a2c60e-0a8a-76f6-98c0-43b5a37c494e','order.created','01a2c60e-0a8a-71e7-b998-56b31ca7963e','01a2c60e-0a8a-71e7-b998-56b31ca7963e',NULL,'01a2c60e0a8a71e7b99856b31ca7963e','b99856b31ca7963e',1741741323123456,NULL,'{"eventId":"01a2c60e-0a8a-76f6-98c0-43b5a37c494e","eventTimestamp":1741741323123,"orderId":"01a2c60e-0a8a-71e7-b998-56b31ca7963e","userId":"01a2c60e-014c-72b0-b40a-be3e8e469b01","storeId":"01a2c60e-0140-7eaa-9b6e-b31e4a807d12","items":[{"productId":"01a2c60e-0143-7737-a4c3-b607a4605dd3","qty":2}]}');
INSERT INTO bus_lanes (lane, joined, finished) VALUES
('crawl-worker 01a2c60e-0a67-7d4a-bf83-cb73375fdf67/2/list',1,0),
('news-sweeper news',1,0),
('webhook.1 01a2c60e-0939-7d0b-9744-18cba1d09115',1,0),
('webhook.1 01a2c60e-0950-7e83-9a8c-25f7e0caf314',1,0),
('webhook.1 01a2c60e-0a8a-71e7-b998-56b31ca7963e',1,0);
INSERT INTO bus_pruned_ids (event_id, pruned_at) VALUES
('01a2c60e-0a8a-7f03-9720-e8378de7fb34',1741741323123456);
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
(1741741320000000,'job.payment-reconcile',4),
(1741741320000000,'job.prune',2),
(1741741320000000,'job.stock-sync',2),
(1741741320000000,'job.store-purge',2),
(1741741320000000,'job.user-prune',2),
(1741741320000000,'news-indexer',1),
(1741741320000000,'news-sweeper',7),
(1741741320000000,'news-tagger',6),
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
(1,900000005,1,'NEW','status','null','"LISTED"','01a2c60d-ff7e-740d-a5c5-14a7ec4ad020',1741654800123456,NULL,NULL,NULL,1,NULL,NULL,NULL,NULL),
(10,900000002,2,'NEW','status','null','"LISTED"','01a2c60e-0a67-7d4a-bf83-cb73375fdf67',1741741323123456,NULL,NULL,NULL,1,NULL,NULL,NULL,NULL),
(2,900000004,1,'NEW','status','null','"LISTED"','01a2c60d-ff7e-740d-a5c5-14a7ec4ad020',1741654800123456,NULL,NULL,NULL,1,NULL,NULL,NULL,NULL),
(3,900000003,1,'NEW','status','null','"LISTED"','01a2c60d-ff7e-740d-a5c5-14a7ec4ad020',1741654800123456,NULL,NULL,NULL,1,NULL,NULL,NULL,NULL),
(4,900000005,1,'PRICE','price','327700','326700','01a2c60d-ffb6-7eec-90e9-ee6a3044bd57',1741654800123456,NULL,'KRW',3051,0,1741654800123456,0,327700000000,326700000000),
(5,1000000000002,3,'NEW','status','null','"LISTED"','01a2c60e-0792-70e3-a438-b627051e4f83',1741741200123456,NULL,NULL,NULL,1,NULL,NULL,NULL,NULL),
(6,1000000000001,3,'NEW','status','null','"LISTED"','01a2c60e-0792-70e3-a438-b627051e4f83',1741741200123456,NULL,NULL,NULL,1,NULL,NULL,NULL,NULL),
(7,1000000000003,4,'NEW','status','null','"LISTED"','01a2c60e-07c1-7dbd-b31a-4946bab52524',1741741200123456,NULL,NULL,NULL,1,NULL,NULL,NULL,NULL),
(8,1000000000004,4,'NEW','status','null','"LISTED"','01a2c60e-07c1-7dbd-b31a-4946bab52524',1741741200123456,NULL,NULL,NULL,1,NULL,NULL,NULL,NULL),
(9,1000000000001,3,'PRICE','price','260','19.99','01a2c60e-07f9-7b9b-9af0-17df32a591c8',1741741201123456,NULL,'USD',923115,0,1741741201123456,0,260000000,19990000);
INSERT INTO crawl_fetches (run_id, urgency, last_read, target, needs_detail, needs_options) VALUES
('01a2c60e-0a67-7d4a-bf83-cb73375fdf67',2,0,900000002,1,1);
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
(1,4,'9a8f4bdd933b6365612439df8913a9d6','http://pages.invalid/','BARREN',NULL,1,'2025-03-03T09:00:00Z',0,'"24553774937ebe7a"',NULL,1741741200123456),
(2,4,'99a60993140d5b3fd46e31f523405203','http://pages.invalid/collections/clothing','BARREN',NULL,1,'2025-03-03T09:00:00Z',0,'"e2a6969fbf6da7b7"',NULL,1741741200123456),
(3,4,'20a0d9bc2b456de33fe5615a049f00f5','http://pages.invalid/pages/about','BARREN',NULL,1,'2025-03-03T09:00:00Z',0,'"bfefd5db6fdf7809"',NULL,1741741200123456),
(4,4,'d8b36ce0c53cdad049d55cc741f4005b','http://pages.invalid/products/quilted-jacket-7100000001','PRODUCT',1000000000004,1,'2025-03-03T09:00:00Z',0,'"b66a122a840ca3b9"','Mon, 03 Mar 2025 09:00:00 GMT',1741741200123456),
(5,4,'71576db369e7d3bb67977909417b5fe4','http://pages.invalid/products/mens-wool-coat-7100000002','PRODUCT',1000000000003,1,'2025-03-03T09:00:00Z',0,'"ea4c941ad6ca67f2"','Mon, 03 Mar 2025 09:00:00 GMT',1741741200123456);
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
(1,'01a2c60d-ff7e-740d-a5c5-14a7ec4ad020',2,900000004,'the item is listed twice','{"itemNo":900000004,"imageUrlList":["https://images.example/items/900000004/1.jpeg","https://images.example/items/900000004/2.jpeg"],"brandName":"Noir Haneul","landingUrl":"https://market.example/product/900000004","name":"누아르 하늘 남성 Signature 캐시미어 더블 코트(버건디) PB000'),
(2,'01a2c60d-ffb6-7eec-90e9-ee6a3044bd57',10,900000004,'the item is listed twice','{"itemNo":900000004,"imageUrlList":["https://images.example/items/900000004/1.jpeg","https://images.example/items/900000004/2.jpeg"],"brandName":"Noir Haneul","landingUrl":"https://market.example/product/900000004","name":"누아르 하늘 남성 Signature 캐시미어 더블 코트(버건디) PB000');
INSERT INTO crawl_runs (id, seller_id, schedule_id, busy_seller_id, status, message, full_refresh, refresh_after_ns, retry_of_task_id, tasks_total, tasks_succeeded, tasks_failed, tasks_cancelled, requests, changes, rejected, not_found, listing, pruning, created_at, progress_at, finished_at) VALUES
('01a2c60d-ff7e-740d-a5c5-14a7ec4ad020',1,1,NULL,'SUCCESS',NULL,0,21600000000000,NULL,8,8,0,0,10,3,1,0,'{"open":0,"failed":0,"count":3,"countMoved":false,"seen":3,"priced":3,"unnumbered":0,"malformed":0,"foreign":0,"details":3,"fields":{"brandName":{"given":3,"absent":0},"category":{"given":3,"absent":0},"condition":{"given":3,"absent":0},"description":{"given":3,"absent":0},"detailImages":{"given":3,"absent":0},"images":{"given":3,"absent":0},"normalPrice":{"given":3,"absent":0},"origin":{"given":3,"absent":0},"price":{"given":3,"absent":0},"sellingPrice":{"given":3,"absent":0},"shipping":{"given":3,"absent":0},"soldOut":{"given":3,"absent":0},"stock":{"given":3,"absent":0}},"known":0,"doubted":false,"missing":0,"wrongLogin":false,"rereading":false,"distinct":3,"pass":1,"pageSize":500,"pages":1,"longestPage":4,"unnumberedInPass":0,"beforePass":0,"beforeRound":0,"lastRows":4,"extent":4}',0,1741654800123456,1741654800123456,1741654800123456),
('01a2c60d-ffb6-7eec-90e9-ee6a3044bd57',1,1,NULL,'SUCCESS',NULL,0,21600000000000,NULL,4,4,0,0,4,1,1,0,'{"open":0,"failed":0,"count":3,"countMoved":false,"seen":3,"priced":3,"unnumbered":0,"malformed":0,"foreign":0,"details":1,"fields":{"brandName":{"given":3,"absent":0},"category":{"given":1,"absent":0},"condition":{"given":1,"absent":0},"description":{"given":1,"absent":0},"detailImages":{"given":1,"absent":0},"images":{"given":3,"absent":0},"normalPrice":{"given":3,"absent":0},"origin":{"given":1,"absent":0},"price":{"given":3,"absent":0},"sellingPrice":{"given":1,"absent":0},"shipping":{"given":1,"absent":0},"soldOut":{"given":1,"absent":0},"stock":{"given":1,"absent":0}},"known":3,"doubted":false,"missing":0,"wrongLogin":false,"rereading":false,"distinct":3,"pass":1,"pageSize":500,"pages":1,"longestPage":4,"unnumberedInPass":0,"beforePass":0,"beforeRound":0,"lastRows":4,"extent":4}',0,1741654800123456,1741654800123456,1741654800123456),
('01a2c60e-0792-70e3-a438-b627051e4f83',3,3,NULL,'SUCCESS',NULL,0,21600000000000,NULL,3,3,0,0,5,2,0,0,'{"open":0,"failed":0,"count":2,"countMoved":false,"seen":2,"priced":2,"unnumbered":0,"malformed":0,"foreign":0,"details":0,"fields":{"brandName":{"given":2,"absent":0},"images":{"given":2,"absent":0},"normalPrice":{"given":2,"absent":0},"price":{"given":2,"absent":0}},"known":0,"doubted":false,"missing":0,"wrongLogin":false,"byAddress":true,"uncounted":true,"rereading":false,"distinct":2,"pass":1,"pageSize":250,"pages":2,"longestPage":2,"unnumberedInPass":0,"beforePass":0,"beforeRound":2,"lastRows":0,"extent":2}',0,1741741200123456,1741741200123456,1741741200123456),
('01a2c60e-07c1-7dbd-b31a-4946bab52524',4,4,NULL,'SUCCESS',NULL,0,21600000000000,NULL,10,10,0,0,12,2,0,0,'{"open":0,"failed":0,"count":2,"countMoved":false,"seen":2,"priced":2,"unnumbered":0,"malformed":0,"foreign":0,"details":0,"fields":{"brandName":{"given":2,"absent":0},"images":{"given":2,"absent":0},"normalPrice":{"given":2,"absent":0},"price":{"given":2,"absent":0}},"known":0,"doubted":false,"missing":0,"wrongLogin":false,"sitemaps":{"files":4,"links":5,"ended":true,"skipped":0,"capped":false,"why":"The page has no product in JSON-LD, microdata or OpenGraph, and no price beside its heading.","priced":true},"rereading":false,"distinct":0,"pass":0,"pageSize":0,"pages":0,"longestPage":0,"unnumberedInPass":0,"beforePass":0,"beforeRound":0,"lastRows":0,"extent":0}',0,1741741200123456,1741741200123456,1741741200123456),
('01a2c60e-07f9-7b9b-9af0-17df32a591c8',3,3,NULL,'SUCCESS',NULL,0,21600000000000,NULL,3,3,0,0,3,1,0,0,'{"open":0,"failed":0,"count":2,"countMoved":false,"seen":2,"priced":2,"unnumbered":0,"malformed":0,"foreign":0,"details":0,"fields":{"brandName":{"given":2,"absent":0},"images":{"given":2,"absent":0},"normalPrice":{"given":2,"absent":0},"price":{"given":2,"absent":0}},"known":2,"doubted":false,"missing":0,"wrongLogin":false,"byAddress":true,"uncounted":true,"rereading":false,"distinct":2,"pass":1,"pageSize":250,"pages":2,"longestPage":2,"unnumberedInPass":0,"beforePass":0,"beforeRound":2,"lastRows":0,"extent":2}',0,1741741201123456,1741741201123456,1741741201123456),
('01a2c60e-0a67-7d4a-bf83-cb73375fdf67',2,2,2,'RUNNING',NULL,0,21600000000000,NULL,3,2,0,0,4,1,0,0,'{"open":1,"failed":0,"count":2,"countMoved":false,"seen":1,"priced":1,"unnumbered":0,"malformed":0,"foreign":0,"details":0,"fields":{"brandName":{"given":1,"absent":0},"images":{"given":1,"absent":0},"normalPrice":{"given":1,"absent":0},"price":{"given":1,"absent":0}},"known":0,"doubted":false,"missing":0,"wrongLogin":false,"unqueued":2,"rereading":false,"distinct":1,"pass":1,"pageSize":1,"pages":2,"longestPage":1,"unnumberedInPass":0,"beforePass":0,"beforeRound":0,"lastRows":0,"extent":1}',0,1741741323123456,1741741323123456,NULL);
INSERT INTO crawl_schedules (id, seller_id, name, cron_expression, timezone, refresh_after_ns, status, created_at, updated_at) VALUES
(1,1,'hanul','0 4 1 1 *','Asia/Seoul',NULL,'ACTIVE',1741654800123456,1741654800123456),
(2,2,'dal','0 4 1 1 *','Asia/Seoul',NULL,'ACTIVE',1741654800123456,1741654800123456),
(3,3,'Invented shop 3','0 4 1 1 *','Asia/Seoul',NULL,'ACTIVE',1741741200123456,1741741200123456),
(4,4,'Invented shop 4','0 4 1 1 *','Asia/Seoul',NULL,'ACTIVE',1741741200123456,1741741200123456);
INSERT INTO crawl_sellers (id, login, folded_login, name, consecutive_failures, listed_nothing, last_success_at, created_at, updated_at, login_changed_at, source, url, host, one_page, status, own, price_selector, sold_out_selector, pricing, listed_at, prices_read_at, stock_read_at) VALUES
(1,'hanul','hanul','지어낸 가게',0,0,1741654800123456,1741654800123456,1741654800123456,NULL,'MUSTIT',NULL,'MustIt',0,'ACTIVE',0,NULL,NULL,NULL,1741654800123456,1741654800123456,1741654800123456),
(2,'dal','dal','지어낸 가게',0,0,NULL,1741654800123456,1741654800123456,NULL,'MUSTIT',NULL,'MustIt',0,'ACTIVE',0,NULL,NULL,NULL,NULL,NULL,NULL),
(3,'','url b2cf88b2cead4d0350989c71720a520289079c3a6801a3efe511cbce71478b68','Invented shop 3',0,0,1741741201123456,1741741200123456,1741741200123456,NULL,'SHOPIFY','http://shopify.invalid','shopify.invalid',0,'ACTIVE',0,NULL,NULL,'{"currency":"USD","rate":"1"}',1741741201123456,1741741201123456,1741741201123456),
(4,'','url 36d32a22b128102e9d432b0c6966ec1fb57d2686f488649503168f165a8f2802','Invented shop 4',0,0,1741741200123456,1741741200123456,1741741200123456,NULL,'PAGES','http://pages.invalid','pages.invalid',0,'ACTIVE',1,NULL,NULL,'{}',1741741200123456,1741741200123456,1741741200123456);
INSERT INTO crawl_sightings (run_id, item_no, readable, reread, claim) VALUES
('01a2c60e-0a67-7d4a-bf83-cb73375fdf67',900000002,1,0,NULL);
INSERT INTO crawl_standstill (id, idle_ns, swept_at) VALUES
(1,0,1741741321123456);
INSERT INTO crawl_tasks (id, run_id, schedule_id, seller_id, task_type, status, item_no, page_no, page_size, request_url, event_id, attempts, retry_count, manual_retries, deaths, created_at, updated_at, page_id, booked) VALUES
(1,'01a2c60d-ff7e-740d-a5c5-14a7ec4ad020',1,1,'META','SUCCESS',NULL,0,1,'http://outside.invalid/mustit-api/facade-api/v1/search/mini-shop-search?sellerId=hanul&pageNo=0&pageSize=1&order=LATEST','01a2c60d-ff7e-76d6-92a9-b3fe4daca561',1,0,0,0,1741654800123456,1741654800123456,NULL,0),
(10,'01a2c60d-ffb6-7eec-90e9-ee6a3044bd57',1,1,'MINI_SHOP','SUCCESS',NULL,0,500,'http://outside.invalid/mustit-api/facade-api/v1/search/mini-shop-search?sellerId=hanul&pageNo=0&pageSize=500&order=LATEST','01a2c60d-ffbc-767f-ba53-1338caf01933',1,0,0,0,1741654800123456,1741654800123456,NULL,0),
(11,'01a2c60d-ffb6-7eec-90e9-ee6a3044bd57',1,1,'DETAIL','SUCCESS',900000005,0,0,'http://outside.invalid/mustit-api/facade-api/v1/item/900000005/detail/top','01a2c60d-ffbe-7c65-b182-3f5a968396b2',1,0,0,0,1741654800123456,1741654800123456,NULL,0),
(12,'01a2c60d-ffb6-7eec-90e9-ee6a3044bd57',1,1,'OPTION','SUCCESS',900000005,0,0,'http://outside.invalid/mustit-api/legacy-api/v1/auction_products/900000005/options','01a2c60d-ffbe-7c6f-9dc8-1d16674e13ec',1,0,0,0,1741654800123456,1741654800123456,NULL,0),
(13,'01a2c60e-0792-70e3-a438-b627051e4f83',3,3,'META','SUCCESS',NULL,0,1,'http://shopify.invalid','01a2c60e-0792-71a7-b063-ecc71eab66d1',1,0,0,0,1741741200123456,1741741200123456,NULL,0),
(14,'01a2c60e-0792-70e3-a438-b627051e4f83',3,3,'MINI_SHOP','SUCCESS',NULL,0,250,'http://shopify.invalid/products.json?limit=250&page=1','01a2c60e-07a0-7452-9bb7-e3f4b8a4d088',1,0,0,0,1741741200123456,1741741200123456,NULL,0),
(15,'01a2c60e-0792-70e3-a438-b627051e4f83',3,3,'MINI_SHOP','SUCCESS',NULL,1,250,'http://shopify.invalid/products.json?limit=250&page=2','01a2c60e-07ad-7b4f-96c8-ad0f5c23093c',1,0,0,0,1741741200123456,1741741200123456,NULL,0),
(16,'01a2c60e-07c1-7dbd-b31a-4946bab52524',4,4,'META','SUCCESS',NULL,0,1,'http://pages.invalid','01a2c60e-07c1-7e83-a2be-0485f98db947',1,0,0,0,1741741200123456,1741741200123456,NULL,0),
(17,'01a2c60e-07c1-7dbd-b31a-4946bab52524',4,4,'MINI_SHOP','SUCCESS',NULL,0,0,'http://pages.invalid/sitemap.xml','01a2c60e-07c5-7010-80d4-bf087a1d3384',1,0,0,0,1741741200123456,1741741200123456,NULL,0),
(18,'01a2c60e-07c1-7dbd-b31a-4946bab52524',4,4,'MINI_SHOP','SUCCESS',NULL,0,0,'http://pages.invalid/sitemap-pages.xml','01a2c60e-07c9-72f4-9647-7a35cafdca1d',1,0,0,0,1741741200123456,1741741200123456,NULL,0),
(19,'01a2c60e-07c1-7dbd-b31a-4946bab52524',4,4,'MINI_SHOP','SUCCESS',NULL,0,0,'http://pages.invalid/sitemap-products-1.xml','01a2c60e-07c9-7303-91a8-ff44ed56e573',1,0,0,0,1741741200123456,1741741200123456,NULL,0),
(2,'01a2c60d-ff7e-740d-a5c5-14a7ec4ad020',1,1,'MINI_SHOP','SUCCESS',NULL,0,500,'http://outside.invalid/mustit-api/facade-api/v1/search/mini-shop-search?sellerId=hanul&pageNo=0&pageSize=500&order=LATEST','01a2c60d-ff84-7eff-b308-e3534949690e',1,0,0,0,1741654800123456,1741654800123456,NULL,0),
(20,'01a2c60e-07c1-7dbd-b31a-4946bab52524',4,4,'MINI_SHOP','SUCCESS',NULL,0,0,'http://pages.invalid/sitemap-products-2.xml.gz','01a2c60e-07c9-730f-9ce0-540df6c543c4',1,0,0,0,1741741200123456,1741741200123456,NULL,0),
(21,'01a2c60e-07c1-7dbd-b31a-4946bab52524',4,4,'DETAIL','SUCCESS',NULL,0,0,'http://pages.invalid/','01a2c60e-07d6-7a56-8470-cc0fd69bef6c',1,0,0,0,1741741200123456,1741741200123456,1,0),
(22,'01a2c60e-07c1-7dbd-b31a-4946bab52524',4,4,'DETAIL','SUCCESS',NULL,0,0,'http://pages.invalid/collections/clothing','01a2c60e-07d6-7a63-95a8-930bb6c6c150',1,0,0,0,1741741200123456,1741741200123456,2,0),
(23,'01a2c60e-07c1-7dbd-b31a-4946bab52524',4,4,'DETAIL','SUCCESS',NULL,0,0,'http://pages.invalid/pages/about','01a2c60e-07d6-7a6b-a243-4f1b00874701',1,0,0,0,1741741200123456,1741741200123456,3,0),
(24,'01a2c60e-07c1-7dbd-b31a-4946bab52524',4,4,'DETAIL','SUCCESS',NULL,0,0,'http://pages.invalid/products/quilted-jacket-7100000001','01a2c60e-07d6-7a72-b64a-7df5ec8399fb',1,0,0,0,1741741200123456,1741741200123456,4,0),
(25,'01a2c60e-07c1-7dbd-b31a-4946bab52524',4,4,'DETAIL','SUCCESS',NULL,0,0,'http://pages.invalid/products/mens-wool-coat-7100000002','01a2c60e-07d6-7a7a-811b-2029e90f7e81',1,0,0,0,1741741200123456,1741741200123456,5,0),
(26,'01a2c60e-07f9-7b9b-9af0-17df32a591c8',3,3,'META','SUCCESS',NULL,0,1,'http://shopify.invalid/','01a2c60e-07f9-7ca8-bc3d-a0095de6db66',1,0,0,0,1741741201123456,1741741201123456,NULL,0),
(27,'01a2c60e-07f9-7b9b-9af0-17df32a591c8',3,3,'MINI_SHOP','SUCCESS',NULL,0,250,'http://shopify.invalid/products.json?limit=250&page=1','01a2c60e-07fb-756f-a842-5bb2d5301b29',1,0,0,0,1741741201123456,1741741201123456,NULL,0),
(28,'01a2c60e-07f9-7b9b-9af0-17df32a591c8',3,3,'MINI_SHOP','SUCCESS',NULL,1,250,'http://shopify.invalid/products.json?limit=250&page=2','01a2c60e-0802-7eba-a5c7-2caeb810af73',1,0,0,0,1741741201123456,1741741201123456,NULL,0),
(29,'01a2c60e-0a67-7d4a-bf83-cb73375fdf67',2,2,'META','SUCCESS',NULL,0,1,'http://outside.invalid/mustit-api/facade-api/v1/search/mini-shop-search?sellerId=dal&pageNo=0&pageSize=1&order=LATEST','01a2c60e-0a68-702e-8763-a2cb68c034ce',1,0,0,0,1741741323123456,1741741323123456,NULL,0),
(3,'01a2c60d-ff7e-740d-a5c5-14a7ec4ad020',1,1,'DETAIL','SUCCESS',900000003,0,0,'http://outside.invalid/mustit-api/facade-api/v1/item/900000003/detail/top','01a2c60d-ff9f-70a2-9554-cfef42e7db7f',1,0,0,0,1741654800123456,1741654800123456,NULL,0),
(30,'01a2c60e-0a67-7d4a-bf83-cb73375fdf67',2,2,'MINI_SHOP','SUCCESS',NULL,0,1,'http://outside.invalid/mustit-api/facade-api/v1/search/mini-shop-search?sellerId=dal&pageNo=0&pageSize=1&order=LATEST','01a2c60e-0a76-740e-99fc-c3d213acddf6',1,0,0,0,1741741323123456,1741741323123456,NULL,0),
(31,'01a2c60e-0a67-7d4a-bf83-cb73375fdf67',2,2,'MINI_SHOP','PUBLISHED',NULL,1,1,'http://outside.invalid/mustit-api/facade-api/v1/search/mini-shop-search?sellerId=dal&pageNo=1&pageSize=1&order=LATEST','01a2c60e-0a76-741a-b8ab-e513bde2f760',0,0,0,0,1741741323123456,1741741323123456,NULL,0),
(4,'01a2c60d-ff7e-740d-a5c5-14a7ec4ad020',1,1,'OPTION','SUCCESS',900000003,0,0,'http://outside.invalid/mustit-api/legacy-api/v1/auction_products/900000003/options','01a2c60d-ff9f-70b4-9b9d-27725891c2aa',1,0,0,0,1741654800123456,1741654800123456,NULL,0),
(5,'01a2c60d-ff7e-740d-a5c5-14a7ec4ad020',1,1,'DETAIL','SUCCESS',900000004,0,0,'http://outside.invalid/mustit-api/facade-api/v1/item/900000004/detail/top','01a2c60d-ff9f-70bd-b7cc-ba3c895bd556',1,0,0,0,1741654800123456,1741654800123456,NULL,0),
(6,'01a2c60d-ff7e-740d-a5c5-14a7ec4ad020',1,1,'OPTION','SUCCESS',900000004,0,0,'http://outside.invalid/mustit-api/legacy-api/v1/auction_products/900000004/options','01a2c60d-ff9f-70c4-8709-a5a35939a31a',1,0,0,0,1741654800123456,1741654800123456,NULL,0),
(7,'01a2c60d-ff7e-740d-a5c5-14a7ec4ad020',1,1,'DETAIL','SUCCESS',900000005,0,0,'http://outside.invalid/mustit-api/facade-api/v1/item/900000005/detail/top','01a2c60d-ff9f-70cb-935e-0419ec8625e1',1,0,0,0,1741654800123456,1741654800123456,NULL,0),
(8,'01a2c60d-ff7e-740d-a5c5-14a7ec4ad020',1,1,'OPTION','SUCCESS',900000005,0,0,'http://outside.invalid/mustit-api/legacy-api/v1/auction_products/900000005/options','01a2c60d-ff9f-70e1-9c22-9257bcdf6a4c',1,0,0,0,1741654800123456,1741654800123456,NULL,0),
(9,'01a2c60d-ffb6-7eec-90e9-ee6a3044bd57',1,1,'META','SUCCESS',NULL,0,1,'http://outside.invalid/mustit-api/facade-api/v1/search/mini-shop-search?sellerId=hanul&pageNo=0&pageSize=1&order=LATEST','01a2c60d-ffb7-706c-9760-4d7baf752e55',1,0,0,0,1741654800123456,1741654800123456,NULL,0);
INSERT INTO cron_schedules (name, job, argument, expression, timezone, next_at, last_slot_at, last_event_id) VALUES
('audit','audit','','0 5 * * *','Asia/Seoul',1741809600000000,1741723200000000,'01a2c60e-0371-778a-9f31-87d15295cdff'),
('cache-warm','cache-warm','','0 4 * * *','Asia/Seoul',1741806000000000,NULL,NULL),
('crawl-prune','crawl-prune','','*/10 * * * *','Asia/Seoul',1741741800000000,1741741200000000,'01a2c60e-0350-7e28-aec1-7e9c3cdcf98b'),
('crawl-schedule-1','crawl-trigger','1','0 4 1 1 *','Asia/Seoul',1767207600000000,NULL,NULL),
('crawl-schedule-2','crawl-trigger','2','0 4 1 1 *','Asia/Seoul',1767207600000000,NULL,NULL),
('crawl-schedule-3','crawl-trigger','3','0 4 1 1 *','Asia/Seoul',1767207600000000,NULL,NULL),
('crawl-schedule-4','crawl-trigger','4','0 4 1 1 *','Asia/Seoul',1767207600000000,NULL,NULL),
('crawl-sweep','crawl-sweep','','* * * * *','Asia/Seoul',1741741380000000,1741741320000000,'01a2c60e-0891-7511-baf0-8b17a5f0ea85'),
('crawl-watch-digest-3','crawl-watch-digest','3','0 9 * * *','Asia/Seoul',1741824000000000,NULL,NULL),
('daily-statistics','daily-statistics','','0 0 * * *','Asia/Seoul',1741791600000000,1741705200000000,'01a2c60e-0364-7eb1-8792-4d61b2c4ef26'),
('dead-letter-replay','dead-letter-replay','','0 * * * *','Asia/Seoul',1741744800000000,1741741200000000,'01a2c60e-035e-7c19-b872-294cd5c055e1'),
('news-collect','news-collect','','*/10 * * * *','Asia/Seoul',1741741800000000,1741741200000000,'01a2c60e-0351-7306-a1d3-fedf7f429328'),
('news-prune','news-prune','','*/10 * * * *','Asia/Seoul',1741741800000000,1741741200000000,'01a2c60e-0352-753e-9d9c-3a1a5e2f5a39'),
('news-watch-digest-1','news-watch-digest','1','0 9 * * *','Asia/Seoul',1741824000000000,1741737600000000,'01a2c60e-0371-7b57-8c1a-f967a2795fd8'),
('notification-prune','notification-prune','','*/10 * * * *','Asia/Seoul',1741741800000000,1741741200000000,'01a2c60e-0353-7134-a5e4-d39d6a221157'),
('order-expiry','order-expiry','','*/10 * * * *','Asia/Seoul',1741741800000000,1741741200000000,'01a2c60e-0353-77b0-824b-4890ed762f69'),
('order-follow-up','order-follow-up','','7 * * * *','Asia/Seoul',1741741620000000,1741738020000000,'01a2c60e-0350-736e-9228-f8bafe510fe4'),
('order-prune','order-prune','','30 3 * * *','Asia/Seoul',1741804200000000,1741717800000000,'01a2c60e-0369-7071-86e5-70ba94c4ca49'),
('payment-reconcile','payment-reconcile','','17 * * * *','Asia/Seoul',1741742220000000,1741741200123456,'01a2c60e-06d9-701f-9029-d74315d278fe'),
('prune','prune','','*/10 * * * *','Asia/Seoul',1741741800000000,1741741200000000,'01a2c60e-0355-7f2f-a4e7-2e9159151c6a'),
('stock-sync','stock-sync','','0 2 * * *','Asia/Seoul',1741798800000000,1741712400000000,'01a2c60e-0365-742b-8921-215f22f0665d'),
('store-purge','store-purge','','0 3 * * *','Asia/Seoul',1741802400000000,1741716000000000,'01a2c60e-0368-728a-bc57-d863c851c940'),
('user-prune','user-prune','','*/10 * * * *','Asia/Seoul',1741741800000000,1741741200000000,'01a2c60e-0357-72a6-8473-babb661fbcea');
INSERT INTO idempotency_keys (key_hash, fingerprint, answer, created_at) VALUES
('65c884314c7608262d0d4716572d9db9a5f544b4d06d4a5bbccfce48a3b0c56a','26cc0fbed0f6b41babe05753ca2f5a9922116359cdcffef14197d7116455905e','{"value":{"orderId":"01a2c60e-0939-7d0b-9744-18cba1d09115","userId":"01a2c60e-014c-72b0-b40a-be3e8e469b01","storeId":"01a2c60e-0140-7eaa-9b6e-b31e4a807d12","status":"ORDER_CREATED","refunding":false,"totalAmount":null,"paymentId":null,"cancelledReason":null,"history":[{"status":"ORDER_CREATED","cause":"customer","at":"2025-03-12T01:02:03.123456Z"}],"createdAt":"2025-03-12T01:02:03.123456Z","updatedAt":"2025-03-12T01:02:03.123456Z","items":[{"productId":"01a2c60e-0143-7737-a4c3-b607a4605dd3","qty":2,"name":null,"price":null}],"cancelledReasonText":null,"expiresAt":"2025-03-12T01:32:03.123456Z","refundedAmount":0,"refundPending":false,"storeName":"달빛 찻집","shippingFee":0,"failedProductId":null,"fulfilment":null,"paidAt":null,"pgApprovalNumber":null,"carrier":null,"trackingNumber":null,"shippedAt":null,"deliveredAt":null,"closedAt":null,"shipBy":null,"closesAt":null,"returnFee":0,"refundableAmount":0,"refunds":[],"returns":[]}}',1741741323123456);
INSERT INTO imported_stock_edits (export_id, product_id, difference, applied) VALUES
('FE52WERSCAXP','01a2c60e-0143-7737-a4c3-b607a4605dd3',14,14);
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
(1,'1d92aa486563b13cc14e278d5be116ebe873804ad94189e9219695a763fe4ee5','201','the content (YNA_CN) is blank','01a2c60d-ff52-7a74-baaa-a9a6d8d21fa4',1741654800123456,'{"YNA_NO":201,"YNA_TTL":"본문 없음","YNA_CN":"","YNA_WRTR_NM":"","YNA_YMD":"2025-03-03 10:00:00","CRT_DT":"2025/03/03 10:00:00.123456000"}','ARTICLES');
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
('01a2c60d-ff1d-744a-9e23-30afd5a109af','REGULAR','2025-03-02',NULL,'01a2c60d-ff1d-75a9-ac93-10c2d46cff53','SUCCESS',NULL,0,0,200,0,1,'{"total":200,"distinct":200,"passes":0,"lastFull":0,"doubtedCap":0,"pass":{"pageSize":200,"done":[1],"failed":null,"error":"","rounds":0,"extra":0,"overflows":true,"rows":200,"distinct":200,"fresh":200,"again":0}}',NULL,1741654800123456,1741654800123456,'ARTICLES',0),
('01a2c60d-ff1d-7686-855a-f4547776b49a','REGULAR','2025-03-02',NULL,'01a2c60d-ff1d-76f8-9ac3-0a769fcaf571','SUCCESS',NULL,0,0,0,0,1,'{"total":0,"distinct":0,"passes":0,"lastFull":0,"doubtedCap":0,"pass":{"pageSize":1,"done":[1],"failed":null,"error":"","rounds":0,"extra":0,"overflows":false,"rows":0,"distinct":0,"fresh":0,"again":0}}',NULL,1741654800123456,1741654800123456,'TEXTS',0),
('01a2c60d-ff52-7a74-baaa-a9a6d8d21fa4','BACKFILL','2025-03-03',NULL,'01a2c60d-ff52-7ac9-ab1b-85f4f214033e','SUCCESS',NULL,0,1,199,1,1,'{"total":201,"distinct":201,"passes":0,"lastFull":0,"doubtedCap":0,"pass":{"pageSize":201,"done":[1],"failed":null,"error":"","rounds":0,"extra":0,"overflows":true,"rows":201,"distinct":201,"fresh":201,"again":0}}',NULL,1741654800123456,1741654800123456,'ARTICLES',0),
('01a2c60d-ff52-7b82-b6d9-c26d2f9a8703','BACKFILL','2025-03-03',NULL,'01a2c60d-ff52-7b9d-9d72-b81acd1f46eb','SUCCESS',NULL,0,0,0,0,1,'{"total":0,"distinct":0,"passes":0,"lastFull":0,"doubtedCap":0,"pass":{"pageSize":1,"done":[1],"failed":null,"error":"","rounds":0,"extra":0,"overflows":false,"rows":0,"distinct":0,"fresh":0,"again":0}}',NULL,1741654800123456,1741654800123456,'TEXTS',0),
('01a2c60e-0355-71ea-b00c-6978be2f13a7','REGULAR','2025-03-05',NULL,'01a2c60e-0355-7327-85a5-f9089c778c1b','SUCCESS',NULL,0,0,0,0,1,'{"total":0,"distinct":0,"passes":0,"lastFull":0,"doubtedCap":0,"pass":{"pageSize":1,"done":[1],"failed":null,"error":"","rounds":0,"extra":0,"overflows":false,"rows":0,"distinct":0,"fresh":0,"again":0}}',NULL,1741741200123456,1741741200123456,'ARTICLES',0),
('01a2c60e-0355-7455-81b5-2ea553d26d82','REGULAR','2025-03-02',NULL,'01a2c60e-0355-750e-9495-d4c07730037c','SUCCESS',NULL,0,0,0,0,1,'{"total":0,"distinct":0,"passes":0,"lastFull":0,"doubtedCap":0,"pass":{"pageSize":1,"done":[1],"failed":null,"error":"","rounds":0,"extra":0,"overflows":false,"rows":0,"distinct":0,"fresh":0,"again":0}}',NULL,1741741200123456,1741741200123456,'TEXTS',0),
('01a2c60e-0830-7bf0-b400-2ee7473642e1','BACKFILL','2025-03-11',NULL,'01a2c60e-0830-7c87-94d8-985b6067613b','SUCCESS',NULL,1,0,0,0,1,'{"total":1,"distinct":1,"passes":0,"lastFull":0,"doubtedCap":0,"pass":{"pageSize":1,"done":[1],"failed":null,"error":"","rounds":0,"extra":0,"overflows":true,"rows":1,"distinct":1,"fresh":1,"again":0}}',NULL,1741741261123456,1741741261123456,'ARTICLES',0),
('01a2c60e-0830-7db8-b160-33c4dc6b03c1','BACKFILL','2025-03-11',NULL,'01a2c60e-0830-7de2-8262-4dff807a46dd','SUCCESS',NULL,1,0,0,0,1,'{"total":2,"distinct":2,"passes":0,"lastFull":0,"doubtedCap":0,"pass":{"pageSize":2,"done":[1],"failed":null,"error":"","rounds":0,"extra":0,"overflows":true,"rows":2,"distinct":2,"fresh":2,"again":0}}',NULL,1741741261123456,1741741261123456,'TEXTS',1),
('01a2c60e-084d-7956-8527-56e56ff824c9','BACKFILL','2025-03-11',NULL,'01a2c60e-084d-79d3-90b1-5ec71627ad73','SUCCESS',NULL,0,0,1,0,1,'{"total":1,"distinct":1,"passes":0,"lastFull":0,"doubtedCap":0,"pass":{"pageSize":1,"done":[1],"failed":null,"error":"","rounds":0,"extra":0,"overflows":true,"rows":1,"distinct":1,"fresh":1,"again":0}}',NULL,1741741261123456,1741741261123456,'ARTICLES',0),
('01a2c60e-084d-7aa4-8b75-c4a41da1a8ae','BACKFILL','2025-03-11',NULL,'01a2c60e-084d-7abe-9100-efd0d3feb619','SUCCESS',NULL,0,1,0,0,1,'{"total":2,"distinct":2,"passes":0,"lastFull":0,"doubtedCap":0,"pass":{"pageSize":2,"done":[1],"failed":null,"error":"","rounds":0,"extra":0,"overflows":true,"rows":2,"distinct":2,"fresh":2,"again":0}}',NULL,1741741261123456,1741741261123456,'TEXTS',1),
('01a2c60e-096f-782e-b38a-de7652a629db','BACKFILL','2025-03-12','2025-03-12','01a2c60e-096f-78a6-b778-444e46275cf8','RUNNING','the API''s quota for today is used up; the sweep goes on at midnight in Korea',2,0,0,0,2,'{"total":4,"distinct":2,"passes":0,"lastFull":0,"doubtedCap":0,"pass":{"pageSize":2,"done":[1],"failed":null,"error":"","rounds":0,"extra":0,"overflows":false,"rows":2,"distinct":2,"fresh":2,"again":0}}',1741791600000000,1741741323123456,NULL,'ARTICLES',0),
('01a2c60e-096f-796a-b290-a502cc585eac','BACKFILL','2025-03-12',NULL,'01a2c60e-096f-7991-b037-dc4b6378e337','SUCCESS',NULL,0,0,0,0,1,'{"total":0,"distinct":0,"passes":0,"lastFull":0,"doubtedCap":0,"pass":{"pageSize":1,"done":[1],"failed":null,"error":"","rounds":0,"extra":0,"overflows":false,"rows":0,"distinct":0,"fresh":0,"again":0}}',NULL,1741741323123456,1741741323123456,'TEXTS',0);
INSERT INTO news_sightings (run_id, row_key, pass) VALUES
('01a2c60e-096f-782e-b38a-de7652a629db','301 2025-03-12',1),
('01a2c60e-096f-782e-b38a-de7652a629db','302 2025-03-12',1);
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
('1d481b898e30132246172e3f569f47fb','01a2c60e-014c-72b0-b40a-be3e8e469b01','an-invented-device','01a2c60e-02a6-75e8-8081-4b0f98123ee7');
INSERT INTO notification_notices (id, reader, kind, about, facts, revision, created_at) VALUES
('01a2c60d-ff43-7496-b22a-3f04dce5730a','admins','DAILY_REPORT','2025-03-10','{"day":{"date":"2025-03-10","totalOrders":0,"totalSales":0,"avgOrder":0,"topProducts":[],"revision":1}}',1,1741654800123456),
('01a2c60e-02ae-7b90-b268-c5ad26dd4153','01a2c60e-014c-72b0-b40a-be3e8e469b01','ORDER_CONFIRMED','01a2c60e-02ac-7990-95a7-70310657f591','{"name":"보성 녹차","amount":36000}',0,1741654800123456),
('01a2c60e-02af-7362-b015-9d65059003fa','01a2c60e-014c-72b0-b40a-be3e8e469b01','PAYMENT_REQUESTED','01a2c60e-02ac-7990-95a7-70310657f591','{"amount":36000}',0,1741654800123456),
('01a2c60e-02cb-7593-8b22-6c0ab8d7dbae','01a2c60e-014c-72b0-b40a-be3e8e469b01','ORDER_CONFIRMED','01a2c60e-02c2-742c-9e01-daf8e95b7c96','{"name":"보성 녹차","amount":36000}',0,1741654800123456),
('01a2c60e-02db-71a3-be37-13c633aeb072','01a2c60e-014c-72b0-b40a-be3e8e469b01','PAYMENT_REQUESTED','01a2c60e-02c2-742c-9e01-daf8e95b7c96','{"amount":36000}',0,1741654800123456),
('01a2c60e-030a-72c5-b336-8f11ba848bf0','01a2c60e-014c-72b0-b40a-be3e8e469b01','PAYMENT_COMPLETED','01a2c60e-02ac-7990-95a7-70310657f591','{"amount":36000}',0,1741654800123456),
('01a2c60e-0324-7676-a8c3-a75f5ab7cae9','01a2c60e-014c-72b0-b40a-be3e8e469b01','PAYMENT_COMPLETED','01a2c60e-02c2-742c-9e01-daf8e95b7c96','{"amount":36000}',0,1741654800123456),
('01a2c60e-032f-7689-a801-36b0a4499633','01a2c60e-014c-72b0-b40a-be3e8e469b01','ORDER_CANCELLED','01a2c60e-02c2-742c-9e01-daf8e95b7c96','{"cancelReason":"REQUESTED"}',0,1741654800123456),
('01a2c60e-0346-73e8-9a98-87c218beef55','01a2c60e-014c-72b0-b40a-be3e8e469b01','REFUNDED','01a2c60e-02c2-742c-9e01-daf8e95b7c96','{"amount":36000}',0,1741654800123456),
('01a2c60e-036b-704f-9bdf-bd43cee405c3','admins','DAILY_REPORT','2025-03-11','{"day":{"date":"2025-03-11","totalOrders":1,"totalSales":36000,"avgOrder":36000,"topProducts":[{"productId":"01a2c60e-0143-7737-a4c3-b607a4605dd3","name":"보성 녹차","qty":2,"sales":36000}],"revision":1}}',1,1741741200123456),
('01a2c60e-05d0-70ac-9616-9b6d948c1f97','admins','APPLICATION_RECEIVED','01a2c60e-0470-724d-934b-66e84dac0f93/80ff3b397a84611d4fa0b783','{"name":"솔바람 공방"}',0,1741741200123456),
('01a2c60e-05d3-731c-ab31-c6745e32a063','01a2c60e-0470-724d-934b-66e84dac0f93','APPLICATION_APPROVED','01a2c60e-0470-724d-934b-66e84dac0f93/80ff3b397a84611d4fa0b783','{"name":"솔바람 공방"}',0,1741741200123456),
('01a2c60e-0652-7ca5-abb1-f0cdb8f66a1e','01a2c60e-014c-72b0-b40a-be3e8e469b01','ORDER_CONFIRMED','01a2c60e-064a-7e71-939c-23d02729b2fc','{"name":"울 니트","amount":43000}',0,1741741200123456),
('01a2c60e-0653-7313-b7cf-d40a9a7a794b','01a2c60e-014c-72b0-b40a-be3e8e469b01','PAYMENT_REQUESTED','01a2c60e-064a-7e71-939c-23d02729b2fc','{"amount":43000}',0,1741741200123456),
('01a2c60e-065a-7d7d-afdf-de580f7f180e','01a2c60e-014c-72b0-b40a-be3e8e469b01','PAYMENT_COMPLETED','01a2c60e-064a-7e71-939c-23d02729b2fc','{"amount":43000}',0,1741741200123456),
('01a2c60e-065e-7d78-82e5-e1ec05e98cc4','01a2c60e-0470-724d-934b-66e84dac0f93','DISPATCH_REQUESTED','01a2c60e-064a-7e71-939c-23d02729b2fc','{"name":"솔바람 공방","amount":43000}',0,1741741200123456),
('01a2c60e-0663-7383-87a3-48e92918cff5','01a2c60e-014c-72b0-b40a-be3e8e469b01','ORDER_CONFIRMED','01a2c60e-0660-7ee2-b7cb-61be5c9a410c','{"name":"울 니트","amount":43000}',0,1741741200123456),
('01a2c60e-0663-7b7c-bd8e-4755b9bae408','01a2c60e-014c-72b0-b40a-be3e8e469b01','PAYMENT_REQUESTED','01a2c60e-0660-7ee2-b7cb-61be5c9a410c','{"amount":43000}',0,1741741200123456),
('01a2c60e-066c-720d-a634-65e048d8698c','01a2c60e-014c-72b0-b40a-be3e8e469b01','PAYMENT_COMPLETED','01a2c60e-0660-7ee2-b7cb-61be5c9a410c','{"amount":43000}',0,1741741200123456),
('01a2c60e-066d-7e0a-8823-725d439e8854','01a2c60e-0470-724d-934b-66e84dac0f93','DISPATCH_REQUESTED','01a2c60e-0660-7ee2-b7cb-61be5c9a410c','{"name":"솔바람 공방","amount":43000}',0,1741741200123456),
('01a2c60e-0671-7958-a4c3-752e022ba351','01a2c60e-014c-72b0-b40a-be3e8e469b01','ORDER_CONFIRMED','01a2c60e-066f-7ef3-a41c-e2ae181933e2','{"name":"울 니트","amount":43000}',0,1741741200123456),
('01a2c60e-0672-710b-b219-e705b1b2e72e','01a2c60e-014c-72b0-b40a-be3e8e469b01','PAYMENT_REQUESTED','01a2c60e-066f-7ef3-a41c-e2ae181933e2','{"amount":43000}',0,1741741200123456),
('01a2c60e-067c-7429-9b13-f2d91a77e037','01a2c60e-014c-72b0-b40a-be3e8e469b01','PAYMENT_COMPLETED','01a2c60e-066f-7ef3-a41c-e2ae181933e2','{"amount":43000}',0,1741741200123456),
('01a2c60e-067c-7e13-8a37-b6d6ee017695','01a2c60e-0470-724d-934b-66e84dac0f93','DISPATCH_REQUESTED','01a2c60e-066f-7ef3-a41c-e2ae181933e2','{"name":"솔바람 공방","amount":43000}',0,1741741200123456),
('01a2c60e-0686-7e2a-8103-8f04fd7c98c3','01a2c60e-0470-724d-934b-66e84dac0f93','RETURN_REQUESTED','01a2c60e-064a-7e71-939c-23d02729b2fc/fc0e53d96b17f0d0e64ee984','{"name":"솔바람 공방","amount":9500,"returnId":"01a2c60e-0685-7eea-9c32-19f6ddfef1af","returnReason":"CHANGED_MIND"}',0,1741741200123456),
('01a2c60e-068d-7674-ba2e-d16eb663b00b','01a2c60e-014c-72b0-b40a-be3e8e469b01','ORDER_SHIPPED','01a2c60e-064a-7e71-939c-23d02729b2fc/5','{"parcel":{"carrier":"지어낸택배","trackingNumber":"0012"}}',0,1741741200123456),
('01a2c60e-0693-758f-b603-686942cb6032','01a2c60e-014c-72b0-b40a-be3e8e469b01','RETURN_ACCEPTED','01a2c60e-064a-7e71-939c-23d02729b2fc/fc0e53d96b17f0d0e64ee984','{"amount":9500,"returnId":"01a2c60e-0685-7eea-9c32-19f6ddfef1af","returnReason":"CHANGED_MIND"}',0,1741741200123456),
('01a2c60e-069e-7cf7-93e8-772f0434b070','01a2c60e-014c-72b0-b40a-be3e8e469b01','PARTIALLY_REFUNDED','01a2c60e-064a-7e71-939c-23d02729b2fc/9500','{"amount":9500}',0,1741741200123456),
('01a2c60e-06ab-7e22-b135-97dae9f2f679','01a2c60e-014c-72b0-b40a-be3e8e469b01','ORDER_CLOSED','01a2c60e-064a-7e71-939c-23d02729b2fc','{}',0,1741741200123456),
('01a2c60e-06ae-740a-b55b-bbc49c3dafa2','01a2c60e-014c-72b0-b40a-be3e8e469b01','ORDER_SHIPPED','01a2c60e-0660-7ee2-b7cb-61be5c9a410c/5','{"parcel":{"carrier":"지어낸택배","trackingNumber":"0012"}}',0,1741741200123456),
('01a2c60e-06b2-7376-a5d4-5b8e74dee976','01a2c60e-0470-724d-934b-66e84dac0f93','RETURN_REQUESTED','01a2c60e-0660-7ee2-b7cb-61be5c9a410c/826dc0b31dc39cc1f208866d','{"name":"솔바람 공방","amount":9500,"returnId":"01a2c60e-06af-72c4-a0b9-abc82e36232b","returnReason":"CHANGED_MIND"}',0,1741741200123456),
('01a2c60e-06b9-7587-b628-e45e1a3431e1','01a2c60e-0470-724d-934b-66e84dac0f93','PAYOUT_RECORDED','01a2c60e-06b6-76f0-8255-a5538c9c1225','{"name":"솔바람 공방","amount":10000}',0,1741741200123456),
('01a2c60e-06be-7738-87f7-432f684c0876','01a2c60e-014c-72b0-b40a-be3e8e469b01','ORDER_CONFIRMED','01a2c60e-06bc-73c5-a7f7-59bc3e84408b','{"name":"보성 녹차","amount":36000}',0,1741741200123456),
('01a2c60e-06be-7ce3-a8e5-e2dfae18e0e9','01a2c60e-014c-72b0-b40a-be3e8e469b01','PAYMENT_REQUESTED','01a2c60e-06bc-73c5-a7f7-59bc3e84408b','{"amount":36000}',0,1741741200123456),
('01a2c60e-06d1-7a5c-a1e5-b5cc65e2fabe','01a2c60e-014c-72b0-b40a-be3e8e469b01','PAYMENT_COMPLETED','01a2c60e-06bc-73c5-a7f7-59bc3e84408b','{"amount":36000}',0,1741741200123456),
('01a2c60e-06f1-7b36-b939-733f0954eb88','01a2c60e-014c-72b0-b40a-be3e8e469b01','PARTIALLY_REFUNDED','01a2c60e-06bc-73c5-a7f7-59bc3e84408b/2000','{"amount":2000}',0,1741741200123456),
('01a2c60e-087f-79bf-a18f-1d266512aae0','01a2c60e-014c-72b0-b40a-be3e8e469b01','ORDER_CONFIRMED','01a2c60e-087a-7325-b7a7-a4f6ace6eb22','{"name":"보성 녹차","amount":36000}',0,1741741261123456),
('01a2c60e-0882-7bfd-b5d7-81c6945d22a7','01a2c60e-014c-72b0-b40a-be3e8e469b01','PAYMENT_REQUESTED','01a2c60e-087a-7325-b7a7-a4f6ace6eb22','{"amount":36000}',0,1741741261123456),
('01a2c60e-0941-71c8-8e45-d82ac60169d5','01a2c60e-014c-72b0-b40a-be3e8e469b01','ORDER_CONFIRMED','01a2c60e-0939-7d0b-9744-18cba1d09115','{"name":"보성 녹차","amount":36000}',0,1741741323123456),
('01a2c60e-0941-79e4-bc01-4a551ce23510','01a2c60e-014c-72b0-b40a-be3e8e469b01','PAYMENT_REQUESTED','01a2c60e-0939-7d0b-9744-18cba1d09115','{"amount":36000}',0,1741741323123456),
('01a2c60e-0952-7737-b320-bade2c7c6db0','01a2c60e-014c-72b0-b40a-be3e8e469b01','ORDER_CONFIRMED','01a2c60e-0950-7e83-9a8c-25f7e0caf314','{"name":"보성 녹차","amount":36000}',0,1741741323123456),
('01a2c60e-0952-7d4c-8ce2-a511053aa83a','01a2c60e-014c-72b0-b40a-be3e8e469b01','PAYMENT_REQUESTED','01a2c60e-0950-7e83-9a8c-25f7e0caf314','{"amount":36000}',0,1741741323123456);
INSERT INTO notification_orders (id, stage, created_at, store_name, order_name, progress) VALUES
('01a2c60e-02ac-7990-95a7-70310657f591',1,1741654800123456,'달빛 찻집','보성 녹차',NULL),
('01a2c60e-02c2-742c-9e01-daf8e95b7c96',2,1741654800123456,'달빛 찻집','보성 녹차',NULL),
('01a2c60e-064a-7e71-939c-23d02729b2fc',1,1741741200123456,'솔바람 공방','울 니트','{"step":6,"fulfilment":"CLOSED","parcel":{"carrier":"지어낸택배","trackingNumber":"0012"},"returns":{"01a2c60e-0685-7eea-9c32-19f6ddfef1af":["REQUESTED","ACCEPTED"]}}'),
('01a2c60e-0660-7ee2-b7cb-61be5c9a410c',1,1741741200123456,'솔바람 공방','울 니트','{"step":5,"fulfilment":"SHIPPED","parcel":{"carrier":"지어낸택배","trackingNumber":"0012"},"returns":{"01a2c60e-06af-72c4-a0b9-abc82e36232b":["REQUESTED"]}}'),
('01a2c60e-066f-7ef3-a41c-e2ae181933e2',1,1741741200123456,'솔바람 공방','울 니트','{"step":4,"fulfilment":"UNSHIPPED"}'),
('01a2c60e-06bc-73c5-a7f7-59bc3e84408b',1,1741741200123456,'달빛 찻집','보성 녹차','{}'),
('01a2c60e-087a-7325-b7a7-a4f6ace6eb22',0,1741741261123456,'달빛 찻집','보성 녹차',NULL),
('01a2c60e-0939-7d0b-9744-18cba1d09115',0,1741741323123456,'달빛 찻집','보성 녹차',NULL),
('01a2c60e-0950-7e83-9a8c-25f7e0caf314',0,1741741323123456,'달빛 찻집','보성 녹차',NULL);
INSERT INTO notification_stores (id, suspended, since, version) VALUES
('01a2c60e-0140-7eaa-9b6e-b31e4a807d12',0,0,1),
('01a2c60e-05d1-7d9a-b08a-e42db9ad6db8',0,0,1);
INSERT INTO notification_users (id, email, language, version) VALUES
('01a2c60d-ffc9-7492-8238-c58e0550fff0','seller@example.com','',2),
('01a2c60e-014c-72b0-b40a-be3e8e469b01','buyer@example.com','',1),
('01a2c60e-0470-724d-934b-66e84dac0f93','knitter@example.com','',2);
INSERT INTO operator_sessions (secret_hash, token_hash, expires_at) VALUES
('2b81b36a100e9f28660c15c118e8d6aac07ffe48be3ee89fada2517f0acbd548','b9290b1b8181182138d3f42038f9256b76177e605648dfd0370e65a8a29c3eda',1741744923123456);
INSERT INTO operator_tokens (id, name, scope, secret_hash, first_admin, created_at, revoked_at) VALUES
(1,'invented read','read','bf150ee1cdfe848520328edc403464f08899967057c2327872767ee246e6a278',NULL,1740963600123456,NULL),
(2,'invented trigger','trigger','54cb6c5cf4acccfbc0d5cbe1c6867e52860e501c72652620368a299a9a793406',NULL,1740963600123456,NULL),
(3,'invented feed','feed','cc4427ed9784f46a657de593980513a6006fbce5068c91a29caaa231b9b78899',NULL,1740963600123456,NULL),
(4,'invented metrics','metrics','848a04400accad216cc2edd580794e78453c5db5ea03eca9e172abd107ef912c',NULL,1740963600123456,NULL),
(5,'revoked','read','71d95b55586c38f17ec063a02e2b574611e88e0b5d7a79c17e6e88b97ee7386f',NULL,1740963600123456,1740963600123456),
(6,'invented admin','admin','b9290b1b8181182138d3f42038f9256b76177e605648dfd0370e65a8a29c3eda',NULL,1740963600123456,NULL);
INSERT INTO order_addresses (order_id, recipient, phone, postcode, address, address_detail, memo) VALUES
('01a2c60e-064a-7e71-939c-23d02729b2fc','한가을','010-5550-0142','63122','제주 제주시 지어낸길 7','',''),
('01a2c60e-0660-7ee2-b7cb-61be5c9a410c','한가을','010-5550-0142','63122','제주 제주시 지어낸길 7','',''),
('01a2c60e-066f-7ef3-a41c-e2ae181933e2','한가을','010-5550-0142','63122','제주 제주시 지어낸길 7','','');
INSERT INTO order_customers (id, last_order_at, closed, version) VALUES
('01a2c60e-014c-72b0-b40a-be3e8e469b01',1741741323123456,0,0);
INSERT INTO order_days (day, stale, readings, published, figures) VALUES
('2025-03-10',0,1,1,'{"date":"2025-03-10","totalOrders":0,"totalSales":0,"avgOrder":0,"topProducts":[],"revision":1}'),
('2025-03-11',0,1,1,'{"date":"2025-03-11","totalOrders":1,"totalSales":36000,"avgOrder":36000,"topProducts":[{"productId":"01a2c60e-0143-7737-a4c3-b607a4605dd3","name":"보성 녹차","qty":2,"sales":36000}],"revision":1}');
INSERT INTO order_ledger (store_id, created_at, id, kind, amount, order_id, reference, recorded_by) VALUES
('01a2c60e-0140-7eaa-9b6e-b31e4a807d12',1741654800123456,'01a2c60e-030a-7a26-9aec-35670292b753','SALE',36000,'01a2c60e-02ac-7990-95a7-70310657f591',NULL,NULL),
('01a2c60e-0140-7eaa-9b6e-b31e4a807d12',1741654800123456,'01a2c60e-0324-7af3-8750-9305a79fc025','SALE',36000,'01a2c60e-02c2-742c-9e01-daf8e95b7c96',NULL,NULL),
('01a2c60e-0140-7eaa-9b6e-b31e4a807d12',1741654800123456,'01a2c60e-032e-7cc8-a016-5cab115fbb6d','REFUND',-36000,'01a2c60e-02c2-742c-9e01-daf8e95b7c96',NULL,NULL),
('01a2c60e-0140-7eaa-9b6e-b31e4a807d12',1741741200123456,'01a2c60e-06d2-70d2-a3eb-2eaa85649139','SALE',36000,'01a2c60e-06bc-73c5-a7f7-59bc3e84408b',NULL,NULL),
('01a2c60e-0140-7eaa-9b6e-b31e4a807d12',1741741200123456,'01a2c60e-06f0-7ea3-acf3-60e7558d96e6','REFUND',-2000,'01a2c60e-06bc-73c5-a7f7-59bc3e84408b',NULL,NULL),
('01a2c60e-05d1-7d9a-b08a-e42db9ad6db8',1741741200123456,'01a2c60e-06a9-75b3-8bd5-c1b7ab4c2193','SALE',33500,'01a2c60e-064a-7e71-939c-23d02729b2fc',NULL,NULL),
('01a2c60e-05d1-7d9a-b08a-e42db9ad6db8',1741741200123456,'01a2c60e-06a9-75bc-90de-f093c9df38f6','COMMISSION',-792,'01a2c60e-064a-7e71-939c-23d02729b2fc',NULL,NULL),
('01a2c60e-05d1-7d9a-b08a-e42db9ad6db8',1741741200123456,'01a2c60e-06b6-76f0-8255-a5538c9c1225','PAYOUT',-10000,NULL,'지어낸 이체 1','token 6 (invented admin)');
INSERT INTO order_lines (order_id, line_no, product_id, qty, price, name, sku, variant) VALUES
('01a2c60e-02ac-7990-95a7-70310657f591',0,'01a2c60e-0143-7737-a4c3-b607a4605dd3',2,18000,'보성 녹차','001',NULL),
('01a2c60e-02c2-742c-9e01-daf8e95b7c96',0,'01a2c60e-0143-7737-a4c3-b607a4605dd3',2,18000,'보성 녹차','001',NULL),
('01a2c60e-064a-7e71-939c-23d02729b2fc',0,'01a2c60e-0642-7b39-ae70-88a90f49ddbe',3,12000,'울 니트','','사이즈: M'),
('01a2c60e-0660-7ee2-b7cb-61be5c9a410c',0,'01a2c60e-0642-7b39-ae70-88a90f49ddbe',3,12000,'울 니트','','사이즈: M'),
('01a2c60e-066f-7ef3-a41c-e2ae181933e2',0,'01a2c60e-0642-7b39-ae70-88a90f49ddbe',3,12000,'울 니트','','사이즈: M'),
('01a2c60e-06bc-73c5-a7f7-59bc3e84408b',0,'01a2c60e-0143-7737-a4c3-b607a4605dd3',2,18000,'보성 녹차','001',NULL),
('01a2c60e-087a-7325-b7a7-a4f6ace6eb22',0,'01a2c60e-0143-7737-a4c3-b607a4605dd3',2,18000,'보성 녹차','001',NULL),
('01a2c60e-0939-7d0b-9744-18cba1d09115',0,'01a2c60e-0143-7737-a4c3-b607a4605dd3',2,18000,'보성 녹차','001',NULL),
('01a2c60e-0950-7e83-9a8c-25f7e0caf314',0,'01a2c60e-0143-7737-a4c3-b607a4605dd3',2,18000,'보성 녹차','001',NULL);
INSERT INTO order_products (id, store_id, name, price, status, version, sku) VALUES
('01a2c60e-0143-7737-a4c3-b607a4605dd3','01a2c60e-0140-7eaa-9b6e-b31e4a807d12','보성 녹차',18000,'SELLING',1,'001'),
('01a2c60e-0642-7b39-ae70-88a90f49ddbe','01a2c60e-05d1-7d9a-b08a-e42db9ad6db8','울 니트',12000,'SELLING',1,'');
INSERT INTO order_returns (id, order_id, user_id, store_id, store_owner_id, status, reason, items, note, rejection_note, refund_id, refund_amount, created_at, decided_at) VALUES
('01a2c60e-0685-7eea-9c32-19f6ddfef1af','01a2c60e-064a-7e71-939c-23d02729b2fc','01a2c60e-014c-72b0-b40a-be3e8e469b01','01a2c60e-05d1-7d9a-b08a-e42db9ad6db8','01a2c60e-0470-724d-934b-66e84dac0f93','ACCEPTED','CHANGED_MIND','[{"productId":"01a2c60e-0642-7b39-ae70-88a90f49ddbe","qty":1}]','','','01a2c60e-0691-7909-9844-e067639d9958',9500,1741741200123456,1741741200123456),
('01a2c60e-06af-72c4-a0b9-abc82e36232b','01a2c60e-0660-7ee2-b7cb-61be5c9a410c','01a2c60e-014c-72b0-b40a-be3e8e469b01','01a2c60e-05d1-7d9a-b08a-e42db9ad6db8','01a2c60e-0470-724d-934b-66e84dac0f93','REQUESTED','CHANGED_MIND','[{"productId":"01a2c60e-0642-7b39-ae70-88a90f49ddbe","qty":1}]','','',NULL,9500,1741741200123456,NULL);
INSERT INTO order_stores (id, owner_id, closed, version, name, suspended, terms) VALUES
('01a2c60e-0140-7eaa-9b6e-b31e4a807d12','01a2c60d-ffc9-7492-8238-c58e0550fff0',0,1,'달빛 찻집',0,'{}'),
('01a2c60e-05d1-7d9a-b08a-e42db9ad6db8','01a2c60e-0470-724d-934b-66e84dac0f93',0,1,'솔바람 공방',0,'{"shipping":{"fee":3000,"remoteFee":4000,"returnFee":2500},"commissionPercent":3.3}');
INSERT INTO orders (id, user_id, store_id, store_owner_id, status, unpaid, refunding, items, total_amount, payment_id, cancelled_reason, history, created_at, updated_at, charged_amount, refunded_amount, refund_pending, placement, sale, fulfilment, fulfilling, due_at) VALUES
('01a2c60e-02ac-7990-95a7-70310657f591','01a2c60e-014c-72b0-b40a-be3e8e469b01','01a2c60e-0140-7eaa-9b6e-b31e4a807d12','01a2c60d-ffc9-7492-8238-c58e0550fff0','PAYMENT_COMPLETED',0,0,'[{"productId":"01a2c60e-0143-7737-a4c3-b607a4605dd3","qty":2}]',36000,'01a2c60e-02ae-7cf9-a25f-25182cd19cc4',NULL,'[{"status":"ORDER_CREATED","cause":"customer","at":"2025-03-11T01:00:00.123456Z"},{"status":"ORDER_CONFIRMED","cause":"stock.reserved","at":"2025-03-11T01:00:00.123456Z"},{"status":"PAYMENT_WAIT","cause":"payment.created","at":"2025-03-11T01:00:00.123456Z"},{"status":"PAYMENT_COMPLETED","cause":"payment.completed","at":"2025-03-11T01:00:00.123456Z"}]',1741654800123456,1741654800123456,0,0,0,'{"storeName":"달빛 찻집"}','{"paymentKey":"tbox_WFAEGW3YXWWPK4DWUH4I7KZVP7","booked":{"closed":true,"kept":36000}}','CLOSED',0,NULL),
('01a2c60e-02c2-742c-9e01-daf8e95b7c96','01a2c60e-014c-72b0-b40a-be3e8e469b01','01a2c60e-0140-7eaa-9b6e-b31e4a807d12','01a2c60d-ffc9-7492-8238-c58e0550fff0','ORDER_CANCELLED',0,0,'[{"productId":"01a2c60e-0143-7737-a4c3-b607a4605dd3","qty":2}]',36000,'01a2c60e-02cb-796a-a2c1-0944013082d3','REQUESTED','[{"status":"ORDER_CREATED","cause":"customer","at":"2025-03-11T01:00:00.123456Z"},{"status":"ORDER_CONFIRMED","cause":"stock.reserved","at":"2025-03-11T01:00:00.123456Z"},{"status":"PAYMENT_WAIT","cause":"payment.created","at":"2025-03-11T01:00:00.123456Z"},{"status":"PAYMENT_COMPLETED","cause":"payment.completed","at":"2025-03-11T01:00:00.123456Z"},{"status":"ORDER_CANCELLED","cause":"store","by":"user 01a2c60d-ffc9-7492-8238-c58e0550fff0","at":"2025-03-11T01:00:00.123456Z"}]',1741654800123456,1741654800123456,36000,36000,0,'{"storeName":"달빛 찻집"}','{"paymentKey":"tbox_ETVTODJSLHC3Y7KMY4IUXIBEWX","booked":{"closed":true}}',NULL,0,NULL),
('01a2c60e-064a-7e71-939c-23d02729b2fc','01a2c60e-014c-72b0-b40a-be3e8e469b01','01a2c60e-05d1-7d9a-b08a-e42db9ad6db8','01a2c60e-0470-724d-934b-66e84dac0f93','PAYMENT_COMPLETED',0,0,'[{"productId":"01a2c60e-0642-7b39-ae70-88a90f49ddbe","qty":3}]',43000,'01a2c60e-0652-7e0a-8141-2827fd4b1fc1',NULL,'[{"status":"ORDER_CREATED","cause":"customer","at":"2025-03-12T01:00:00.123456Z"},{"status":"ORDER_CONFIRMED","cause":"stock.reserved","at":"2025-03-12T01:00:00.123456Z"},{"status":"PAYMENT_WAIT","cause":"payment.created","at":"2025-03-12T01:00:00.123456Z"},{"status":"PAYMENT_COMPLETED","fulfilment":"UNSHIPPED","cause":"payment.completed","at":"2025-03-12T01:00:00.123456Z"},{"status":"PAYMENT_COMPLETED","fulfilment":"SHIPPED","cause":"store","by":"user 01a2c60e-0470-724d-934b-66e84dac0f93","at":"2025-03-12T01:00:00.123456Z"},{"status":"PAYMENT_COMPLETED","fulfilment":"CLOSED","cause":"customer","by":"user 01a2c60e-014c-72b0-b40a-be3e8e469b01","at":"2025-03-12T01:00:00.123456Z"}]',1741741200123456,1741741200123456,43000,9500,0,'{"shipping":{"fee":3000,"remoteFee":4000,"returnFee":2500},"commissionPercent":3.3,"storeName":"솔바람 공방","hasAddress":true,"remote":true,"carriage":7000}','{"paymentKey":"tbox_XIDNOZKMYEEP5XVRFVD6QP6KBX","parcel":{"carrier":"지어낸택배","trackingNumber":"0012"},"refunds":[{"refundId":"01a2c60e-0691-7909-9844-e067639d9958","status":"DONE","amount":9500,"items":[{"productId":"01a2c60e-0642-7b39-ae70-88a90f49ddbe","qty":1}],"goods":12000,"returnFee":2500,"restock":true,"returnId":"01a2c60e-0685-7eea-9c32-19f6ddfef1af","by":"user 01a2c60e-0470-724d-934b-66e84dac0f93","createdAt":"2025-03-12T01:00:00.123456Z"}],"booked":{"closed":true,"kept":33500,"commission":792}}','CLOSED',0,NULL),
('01a2c60e-0660-7ee2-b7cb-61be5c9a410c','01a2c60e-014c-72b0-b40a-be3e8e469b01','01a2c60e-05d1-7d9a-b08a-e42db9ad6db8','01a2c60e-0470-724d-934b-66e84dac0f93','PAYMENT_COMPLETED',0,0,'[{"productId":"01a2c60e-0642-7b39-ae70-88a90f49ddbe","qty":3}]',43000,'01a2c60e-0663-752f-a5bc-3fae0946082c',NULL,'[{"status":"ORDER_CREATED","cause":"customer","at":"2025-03-12T01:00:00.123456Z"},{"status":"ORDER_CONFIRMED","cause":"stock.reserved","at":"2025-03-12T01:00:00.123456Z"},{"status":"PAYMENT_WAIT","cause":"payment.created","at":"2025-03-12T01:00:00.123456Z"},{"status":"PAYMENT_COMPLETED","fulfilment":"UNSHIPPED","cause":"payment.completed","at":"2025-03-12T01:00:00.123456Z"},{"status":"PAYMENT_COMPLETED","fulfilment":"SHIPPED","cause":"store","by":"user 01a2c60e-0470-724d-934b-66e84dac0f93","at":"2025-03-12T01:00:00.123456Z"}]',1741741200123456,1741741200123456,0,0,0,'{"shipping":{"fee":3000,"remoteFee":4000,"returnFee":2500},"commissionPercent":3.3,"storeName":"솔바람 공방","hasAddress":true,"remote":true,"carriage":7000}','{"paymentKey":"tbox_WGRFVOVX3HY5WQF6KJU5BH6WDU","parcel":{"carrier":"지어낸택배","trackingNumber":"0012"},"booked":{}}','SHIPPED',1,1744333200123456),
('01a2c60e-066f-7ef3-a41c-e2ae181933e2','01a2c60e-014c-72b0-b40a-be3e8e469b01','01a2c60e-05d1-7d9a-b08a-e42db9ad6db8','01a2c60e-0470-724d-934b-66e84dac0f93','PAYMENT_COMPLETED',0,0,'[{"productId":"01a2c60e-0642-7b39-ae70-88a90f49ddbe","qty":3}]',43000,'01a2c60e-0671-7af7-b8bc-a3c848065da5',NULL,'[{"status":"ORDER_CREATED","cause":"customer","at":"2025-03-12T01:00:00.123456Z"},{"status":"ORDER_CONFIRMED","cause":"stock.reserved","at":"2025-03-12T01:00:00.123456Z"},{"status":"PAYMENT_WAIT","cause":"payment.created","at":"2025-03-12T01:00:00.123456Z"},{"status":"PAYMENT_COMPLETED","fulfilment":"UNSHIPPED","cause":"payment.completed","at":"2025-03-12T01:00:00.123456Z"}]',1741741200123456,1741741200123456,0,0,0,'{"shipping":{"fee":3000,"remoteFee":4000,"returnFee":2500},"commissionPercent":3.3,"storeName":"솔바람 공방","hasAddress":true,"remote":true,"carriage":7000}','{"paymentKey":"tbox_NJNHH6VHX2VGAIAI2PBTUYCQZK","booked":{}}','UNSHIPPED',1,1742173200123456),
('01a2c60e-06bc-73c5-a7f7-59bc3e84408b','01a2c60e-014c-72b0-b40a-be3e8e469b01','01a2c60e-0140-7eaa-9b6e-b31e4a807d12','01a2c60d-ffc9-7492-8238-c58e0550fff0','PAYMENT_COMPLETED',0,0,'[{"productId":"01a2c60e-0143-7737-a4c3-b607a4605dd3","qty":2}]',36000,'01a2c60e-06be-7434-89d3-f14746325d23',NULL,'[{"status":"ORDER_CREATED","cause":"customer","at":"2025-03-12T01:00:00.123456Z"},{"status":"ORDER_CONFIRMED","cause":"stock.reserved","at":"2025-03-12T01:00:00.123456Z"},{"status":"PAYMENT_WAIT","cause":"payment.created","at":"2025-03-12T01:00:00.123456Z"},{"status":"PAYMENT_COMPLETED","cause":"payment.completed","at":"2025-03-12T01:00:00.123456Z"}]',1741741200123456,1741741200123456,36000,2000,0,'{"storeName":"달빛 찻집"}','{"paymentKey":"tbox_YNL6UVFKITQ6PY673OGRDIOQY2","booked":{"closed":true,"kept":34000}}','CLOSED',0,NULL),
('01a2c60e-087a-7325-b7a7-a4f6ace6eb22','01a2c60e-014c-72b0-b40a-be3e8e469b01','01a2c60e-0140-7eaa-9b6e-b31e4a807d12','01a2c60d-ffc9-7492-8238-c58e0550fff0','PAYMENT_WAIT',1,0,'[{"productId":"01a2c60e-0143-7737-a4c3-b607a4605dd3","qty":2}]',36000,'01a2c60e-0882-743a-98f7-74940851d0d3',NULL,'[{"status":"ORDER_CREATED","cause":"customer","at":"2025-03-12T01:01:01.123456Z"},{"status":"ORDER_CONFIRMED","cause":"stock.reserved","at":"2025-03-12T01:01:01.123456Z"},{"status":"PAYMENT_WAIT","cause":"payment.created","at":"2025-03-12T01:01:01.123456Z"}]',1741741261123456,1741741261123456,0,0,0,'{"storeName":"달빛 찻집"}',NULL,NULL,0,NULL),
('01a2c60e-0939-7d0b-9744-18cba1d09115','01a2c60e-014c-72b0-b40a-be3e8e469b01','01a2c60e-0140-7eaa-9b6e-b31e4a807d12','01a2c60d-ffc9-7492-8238-c58e0550fff0','PAYMENT_WAIT',1,0,'[{"productId":"01a2c60e-0143-7737-a4c3-b607a4605dd3","qty":2}]',36000,'01a2c60e-0941-73dc-bc24-b8cf21899215',NULL,'[{"status":"ORDER_CREATED","cause":"customer","at":"2025-03-12T01:02:03.123456Z"},{"status":"ORDER_CONFIRMED","cause":"stock.reserved","at":"2025-03-12T01:02:03.123456Z"},{"status":"PAYMENT_WAIT","cause":"payment.created","at":"2025-03-12T01:02:03.123456Z"}]',1741741323123456,1741741323123456,0,0,0,'{"storeName":"달빛 찻집"}',NULL,NULL,0,NULL),
('01a2c60e-0950-7e83-9a8c-25f7e0caf314','01a2c60e-014c-72b0-b40a-be3e8e469b01','01a2c60e-0140-7eaa-9b6e-b31e4a807d12','01a2c60d-ffc9-7492-8238-c58e0550fff0','PAYMENT_WAIT',1,0,'[{"productId":"01a2c60e-0143-7737-a4c3-b607a4605dd3","qty":2}]',36000,'01a2c60e-0952-78da-9cc7-7cf565bcb2d1',NULL,'[{"status":"ORDER_CREATED","cause":"customer","at":"2025-03-12T01:02:03.123456Z"},{"status":"ORDER_CONFIRMED","cause":"stock.reserved","at":"2025-03-12T01:02:03.123456Z"},{"status":"PAYMENT_WAIT","cause":"payment.created","at":"2025-03-12T01:02:03.123456Z"}]',1741741323123456,1741741323123456,0,0,0,'{"storeName":"달빛 찻집"}',NULL,NULL,0,NULL),
('01a2c60e-0a8a-71e7-b998-56b31ca7963e','01a2c60e-014c-72b0-b40a-be3e8e469b01','01a2c60e-0140-7eaa-9b6e-b31e4a807d12','01a2c60d-ffc9-7492-8238-c58e0550fff0','ORDER_CREATED',1,0,'[{"productId":"01a2c60e-0143-7737-a4c3-b607a4605dd3","qty":2}]',NULL,NULL,NULL,'[{"status":"ORDER_CREATED","cause":"customer","at":"2025-03-12T01:02:03.123456Z"}]',1741741323123456,1741741323123456,0,0,0,'{"storeName":"달빛 찻집"}',NULL,NULL,0,NULL);
INSERT INTO payment_reconciliations (key_fingerprint, began_at, read_up_to, compared_at, agreed_at) VALUES
('b1734f5df2b6deb6fb1ee99474cc53ba',1740963600123456,1741741200123456,1741741200123456,1741741200123456);
INSERT INTO payment_unknown_charges (payment_key, order_id, held_amount, transactions, alert_id, found_at) VALUES
('tbox_MPIM3LPIJGKJJJOONB6VMF66BG','an-order-of-another-system',5000,'tbox_MPIM3LPIJGKJJJOONB6VMF66BG_0
',6,1741741200123456);
INSERT INTO payments (id, order_id, user_id, store_owner_id, order_name, amount, status, presented_key, payment_key, method, cancel_reason, unsettled, failure_reason, toss_code, toss_message, approved_amount, approved_at, refunded_at, refund_note, stock_confirmed_at, problem, pursuit, check_at, ordered_at, created_at, updated_at, refunded_amount, accepted_refund, recorded_by, refund_late_at, partial_refunds) VALUES
('01a2c60e-02ae-7cf9-a25f-25182cd19cc4','01a2c60e-02ac-7990-95a7-70310657f591','01a2c60e-014c-72b0-b40a-be3e8e469b01','01a2c60d-ffc9-7492-8238-c58e0550fff0','보성 녹차',36000,'PAYMENT_COMPLETED','tbox_WFAEGW3YXWWPK4DWUH4I7KZVP7','tbox_WFAEGW3YXWWPK4DWUH4I7KZVP7','카드',NULL,0,NULL,NULL,NULL,36000,1741654800000000,NULL,NULL,1741654800123456,NULL,'{"asked":1,"begun":1,"ended":1,"confirms":{"sent":true},"since":"2025-03-11T01:00:00.123456Z","lastConfirmAt":"2025-03-11T01:00:00.123456Z","giveUpAt":"2025-03-11T01:02:00.123456Z","transactions":"tbox_WFAEGW3YXWWPK4DWUH4I7KZVP7_0\n"}',NULL,1741654800123456,1741654800123456,1741654800123456,0,0,NULL,NULL,'null'),
('01a2c60e-02cb-796a-a2c1-0944013082d3','01a2c60e-02c2-742c-9e01-daf8e95b7c96','01a2c60e-014c-72b0-b40a-be3e8e469b01','01a2c60d-ffc9-7492-8238-c58e0550fff0','보성 녹차',36000,'PAYMENT_CANCELLED','tbox_ETVTODJSLHC3Y7KMY4IUXIBEWX','tbox_ETVTODJSLHC3Y7KMY4IUXIBEWX','카드','REQUESTED',0,NULL,NULL,NULL,36000,1741654800000000,1741654800123456,NULL,1741654800123456,NULL,'{"asked":2,"begun":2,"ended":2,"confirms":{"sent":true},"refunds":{"sent":true},"since":"2025-03-11T01:00:00.123456Z","lastConfirmAt":"2025-03-11T01:00:00.123456Z","giveUpAt":"2025-03-11T01:02:00.123456Z","transactions":"tbox_ETVTODJSLHC3Y7KMY4IUXIBEWX_0\ntbox_ETVTODJSLHC3Y7KMY4IUXIBEWX_1\n","published":{"charged":36000,"refunded":36000}}',NULL,1741654800123456,1741654800123456,1741654800123456,36000,0,NULL,NULL,'null'),
('01a2c60e-0652-7e0a-8141-2827fd4b1fc1','01a2c60e-064a-7e71-939c-23d02729b2fc','01a2c60e-014c-72b0-b40a-be3e8e469b01','01a2c60e-0470-724d-934b-66e84dac0f93','울 니트',43000,'PAYMENT_COMPLETED','tbox_XIDNOZKMYEEP5XVRFVD6QP6KBX','tbox_XIDNOZKMYEEP5XVRFVD6QP6KBX','카드',NULL,0,NULL,NULL,NULL,43000,1741741200000000,NULL,NULL,1741741200123456,NULL,'{"asked":2,"begun":2,"ended":2,"confirms":{"sent":true},"since":"2025-03-12T01:00:00.123456Z","lastConfirmAt":"2025-03-12T01:00:00.123456Z","giveUpAt":"2025-03-12T01:02:00.123456Z","transactions":"tbox_XIDNOZKMYEEP5XVRFVD6QP6KBX_0\ntbox_XIDNOZKMYEEP5XVRFVD6QP6KBX_1\n","published":{"charged":43000,"refunded":9500,"ended":1}}',NULL,1741741200123456,1741741200123456,1741741200123456,9500,0,NULL,NULL,'[{"id":"01a2c60e-0691-7909-9844-e067639d9958","asked":9500,"ended":true,"amount":9500,"balance":43000,"calls":{"sent":true}}]'),
('01a2c60e-0663-752f-a5bc-3fae0946082c','01a2c60e-0660-7ee2-b7cb-61be5c9a410c','01a2c60e-014c-72b0-b40a-be3e8e469b01','01a2c60e-0470-724d-934b-66e84dac0f93','울 니트',43000,'PAYMENT_COMPLETED','tbox_WGRFVOVX3HY5WQF6KJU5BH6WDU','tbox_WGRFVOVX3HY5WQF6KJU5BH6WDU','카드',NULL,0,NULL,NULL,NULL,43000,1741741200000000,NULL,NULL,1741741200123456,NULL,'{"asked":1,"begun":1,"ended":1,"confirms":{"sent":true},"since":"2025-03-12T01:00:00.123456Z","lastConfirmAt":"2025-03-12T01:00:00.123456Z","giveUpAt":"2025-03-12T01:02:00.123456Z","transactions":"tbox_WGRFVOVX3HY5WQF6KJU5BH6WDU_0\n"}',NULL,1741741200123456,1741741200123456,1741741200123456,0,0,NULL,NULL,'null'),
('01a2c60e-0671-7af7-b8bc-a3c848065da5','01a2c60e-066f-7ef3-a41c-e2ae181933e2','01a2c60e-014c-72b0-b40a-be3e8e469b01','01a2c60e-0470-724d-934b-66e84dac0f93','울 니트',43000,'PAYMENT_COMPLETED','tbox_NJNHH6VHX2VGAIAI2PBTUYCQZK','tbox_NJNHH6VHX2VGAIAI2PBTUYCQZK','카드',NULL,0,NULL,NULL,NULL,43000,1741741200000000,NULL,NULL,1741741200123456,NULL,'{"asked":1,"begun":1,"ended":1,"confirms":{"sent":true},"since":"2025-03-12T01:00:00.123456Z","lastConfirmAt":"2025-03-12T01:00:00.123456Z","giveUpAt":"2025-03-12T01:02:00.123456Z","transactions":"tbox_NJNHH6VHX2VGAIAI2PBTUYCQZK_0\n"}',NULL,1741741200123456,1741741200123456,1741741200123456,0,0,NULL,NULL,'null'),
('01a2c60e-06be-7434-89d3-f14746325d23','01a2c60e-06bc-73c5-a7f7-59bc3e84408b','01a2c60e-014c-72b0-b40a-be3e8e469b01','01a2c60d-ffc9-7492-8238-c58e0550fff0','보성 녹차',36000,'PAYMENT_COMPLETED','tbox_YNL6UVFKITQ6PY673OGRDIOQY2','tbox_YNL6UVFKITQ6PY673OGRDIOQY2','카드',NULL,0,NULL,NULL,NULL,36000,1741741200000000,NULL,NULL,1741741200123456,NULL,'{"asked":1,"begun":1,"ended":1,"confirms":{"sent":true},"since":"2025-03-12T01:00:00.123456Z","lastConfirmAt":"2025-03-12T01:00:00.123456Z","giveUpAt":"2025-03-12T01:02:00.123456Z","transactions":"tbox_YNL6UVFKITQ6PY673OGRDIOQY2_0\ntbox_YNL6UVFKITQ6PY673OGRDIOQY2_1\n","published":{"charged":36000,"refunded":2000}}',NULL,1741741200123456,1741741200123456,1741741200123456,2000,2000,'token 6 (invented admin)',NULL,'null'),
('01a2c60e-0882-743a-98f7-74940851d0d3','01a2c60e-087a-7325-b7a7-a4f6ace6eb22','01a2c60e-014c-72b0-b40a-be3e8e469b01','01a2c60d-ffc9-7492-8238-c58e0550fff0','보성 녹차',36000,'PAYMENT_WAIT',NULL,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{}',NULL,1741741261123456,1741741261123456,1741741261123456,0,0,NULL,NULL,NULL),
('01a2c60e-0941-73dc-bc24-b8cf21899215','01a2c60e-0939-7d0b-9744-18cba1d09115','01a2c60e-014c-72b0-b40a-be3e8e469b01','01a2c60d-ffc9-7492-8238-c58e0550fff0','보성 녹차',36000,'PAYMENT_WAIT',NULL,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{}',NULL,1741741323123456,1741741323123456,1741741323123456,0,0,NULL,NULL,NULL),
('01a2c60e-0952-78da-9cc7-7cf565bcb2d1','01a2c60e-0950-7e83-9a8c-25f7e0caf314','01a2c60e-014c-72b0-b40a-be3e8e469b01','01a2c60d-ffc9-7492-8238-c58e0550fff0','보성 녹차',36000,'PAYMENT_REQUEST','tbox_RW7SADRASBEDZNFRZ2RIFG4BAK',NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"asked":1,"begun":1,"ended":1,"confirms":{"sent":true},"since":"2025-03-12T01:02:03.123456Z","lastConfirmAt":"2025-03-12T01:02:03.123456Z","giveUpAt":"2025-03-12T01:04:03.123456Z","stuckSince":"2025-03-12T01:02:03.123456Z"}',1741741324123456,1741741323123456,1741741323123456,1741741323123456,0,0,NULL,NULL,'null');
INSERT INTO product_descriptions (product_id, description) VALUES
('01a2c60e-0642-7b39-ae70-88a90f49ddbe','첫 줄
둘째 줄');
INSERT INTO product_group_locks (store_id, group_name) VALUES
('01a2c60e-05d1-7d9a-b08a-e42db9ad6db8','울 니트');
INSERT INTO product_picture_files (picture_id, size_name, jpeg) VALUES
('2de21339-7fd9-4b27-aafd-5b37ae3bb77c','large',X'FFD8FFDB0084000503040404030504040405050506070C08070707070F0B0B090C110F1212110F111113161C1713141A1511111821181A1D1D1F1F1F13172224221E241C1E1F1E010505050706070E08080E1E1411141E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1EFFC00011080008000803012200021101031101FFC401A20000010501010101010100000000000000000102030405060708090A0B100002010303020403050504040000017D01020300041105122131410613516107227114328191A1082342B1C11552D1F02433627282090A161718191A25262728292A3435363738393A434445464748494A535455565758595A636465666768696A737475767778797A838485868788898A92939495969798999AA2A3A4A5A6A7A8A9AAB2B3B4B5B6B7B8B9BAC2C3C4C5C6C7C8C9CAD2D3D4D5D6D7D8D9DAE1E2E3E4E5E6E7E8E9EAF1F2F3F4F5F6F7F8F9FA0100030101010101010101010000000000000102030405060708090A0B1100020102040403040705040400010277000102031104052131061241510761711322328108144291A1B1C109233352F0156272D10A162434E125F11718191A262728292A35363738393A434445464748494A535455565758595A636465666768696A737475767778797A82838485868788898A92939495969798999AA2A3A4A5A6A7A8A9AAB2B3B4B5B6B7B8B9BAC2C3C4C5C6C7C8C9CAD2D3D4D5D6D7D8D9DAE2E3E4E5E6E7E8E9EAF2F3F4F5F6F7F8F9FAFFDA000C03010002110311003F00F8CA8A28A00FFFD9'),
('2de21339-7fd9-4b27-aafd-5b37ae3bb77c','medium',X'FFD8FFDB0084000503040404030504040405050506070C08070707070F0B0B090C110F1212110F111113161C1713141A1511111821181A1D1D1F1F1F13172224221E241C1E1F1E010505050706070E08080E1E1411141E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1EFFC00011080008000803012200021101031101FFC401A20000010501010101010100000000000000000102030405060708090A0B100002010303020403050504040000017D01020300041105122131410613516107227114328191A1082342B1C11552D1F02433627282090A161718191A25262728292A3435363738393A434445464748494A535455565758595A636465666768696A737475767778797A838485868788898A92939495969798999AA2A3A4A5A6A7A8A9AAB2B3B4B5B6B7B8B9BAC2C3C4C5C6C7C8C9CAD2D3D4D5D6D7D8D9DAE1E2E3E4E5E6E7E8E9EAF1F2F3F4F5F6F7F8F9FA0100030101010101010101010000000000000102030405060708090A0B1100020102040403040705040400010277000102031104052131061241510761711322328108144291A1B1C109233352F0156272D10A162434E125F11718191A262728292A35363738393A434445464748494A535455565758595A636465666768696A737475767778797A82838485868788898A92939495969798999AA2A3A4A5A6A7A8A9AAB2B3B4B5B6B7B8B9BAC2C3C4C5C6C7C8C9CAD2D3D4D5D6D7D8D9DAE2E3E4E5E6E7E8E9EAF2F3F4F5F6F7F8F9FAFFDA000C03010002110311003F00F8CA8A28A00FFFD9'),
('2de21339-7fd9-4b27-aafd-5b37ae3bb77c','small',X'FFD8FFDB0084000503040404030504040405050506070C08070707070F0B0B090C110F1212110F111113161C1713141A1511111821181A1D1D1F1F1F13172224221E241C1E1F1E010505050706070E08080E1E1411141E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1EFFC00011080008000803012200021101031101FFC401A20000010501010101010100000000000000000102030405060708090A0B100002010303020403050504040000017D01020300041105122131410613516107227114328191A1082342B1C11552D1F02433627282090A161718191A25262728292A3435363738393A434445464748494A535455565758595A636465666768696A737475767778797A838485868788898A92939495969798999AA2A3A4A5A6A7A8A9AAB2B3B4B5B6B7B8B9BAC2C3C4C5C6C7C8C9CAD2D3D4D5D6D7D8D9DAE1E2E3E4E5E6E7E8E9EAF1F2F3F4F5F6F7F8F9FA0100030101010101010101010000000000000102030405060708090A0B1100020102040403040705040400010277000102031104052131061241510761711322328108144291A1B1C109233352F0156272D10A162434E125F11718191A262728292A35363738393A434445464748494A535455565758595A636465666768696A737475767778797A82838485868788898A92939495969798999AA2A3A4A5A6A7A8A9AAB2B3B4B5B6B7B8B9BAC2C3C4C5C6C7C8C9CAD2D3D4D5D6D7D8D9DAE2E3E4E5E6E7E8E9EAF2F3F4F5F6F7F8F9FAFFDA000C03010002110311003F00F8CA8A28A00FFFD9');
INSERT INTO product_pictures (id, product_id, place, width, height, created_at) VALUES
('2de21339-7fd9-4b27-aafd-5b37ae3bb77c','01a2c60e-0642-7b39-ae70-88a90f49ddbe',0,8,8,1741741200123456);
INSERT INTO product_stores (id, owner_id, deleted, version, suspended) VALUES
('01a2c60e-0140-7eaa-9b6e-b31e4a807d12','01a2c60d-ffc9-7492-8238-c58e0550fff0',0,1,0),
('01a2c60e-05d1-7d9a-b08a-e42db9ad6db8','01a2c60e-0470-724d-934b-66e84dac0f93',0,1,0);
INSERT INTO products (id, store_id, owner_id, sku, name, search_text, price, stock, movements, status, hidden, retired, version, created_at, updated_at, category, group_name, options, variant_key, max_per_customer, suspended, store_suspended, sold_out) VALUES
('01a2c60e-0143-7737-a4c3-b607a4605dd3','01a2c60e-0140-7eaa-9b6e-b31e4a807d12','01a2c60d-ffc9-7492-8238-c58e0550fff0','001','보성 녹차','보성녹차
001',18000,54,9,'SELLING',0,0,1,1741654800123456,1741741323123456,NULL,NULL,NULL,NULL,NULL,0,0,0),
('01a2c60e-0642-7b39-ae70-88a90f49ddbe','01a2c60e-05d1-7d9a-b08a-e42db9ad6db8','01a2c60e-0470-724d-934b-66e84dac0f93',NULL,'울 니트','울니트

의류
울니트
사이즈m',12000,12,5,'SELLING',0,0,1,1741741200123456,1741741200123456,'의류','울 니트','{"사이즈":"M"}','afbddfd5abccbacf574194589328d4c2',15,0,0,0);
INSERT INTO reservations (order_id, status, items, created_at, updated_at, user_id, refunds) VALUES
('01a2c60e-02ac-7990-95a7-70310657f591','CONFIRMED','[{"productId":"01a2c60e-0143-7737-a4c3-b607a4605dd3","qty":2,"name":"보성 녹차","price":18000,"sku":"001"}]',1741654800123456,1741654800123456,'01a2c60e-014c-72b0-b40a-be3e8e469b01',NULL),
('01a2c60e-02c2-742c-9e01-daf8e95b7c96','RELEASED','[{"productId":"01a2c60e-0143-7737-a4c3-b607a4605dd3","qty":2,"name":"보성 녹차","price":18000,"sku":"001"}]',1741654800123456,1741654800123456,'01a2c60e-014c-72b0-b40a-be3e8e469b01',NULL),
('01a2c60e-064a-7e71-939c-23d02729b2fc','CONFIRMED','[{"productId":"01a2c60e-0642-7b39-ae70-88a90f49ddbe","qty":3,"name":"울 니트","price":12000,"variant":"사이즈: M"}]',1741741200123456,1741741200123456,'01a2c60e-014c-72b0-b40a-be3e8e469b01','{"restocked":["01a2c60e-0691-7909-9844-e067639d9958"],"out":[{"productId":"01a2c60e-0642-7b39-ae70-88a90f49ddbe","qty":2}]}'),
('01a2c60e-0660-7ee2-b7cb-61be5c9a410c','CONFIRMED','[{"productId":"01a2c60e-0642-7b39-ae70-88a90f49ddbe","qty":3,"name":"울 니트","price":12000,"variant":"사이즈: M"}]',1741741200123456,1741741200123456,'01a2c60e-014c-72b0-b40a-be3e8e469b01',NULL),
('01a2c60e-066f-7ef3-a41c-e2ae181933e2','CONFIRMED','[{"productId":"01a2c60e-0642-7b39-ae70-88a90f49ddbe","qty":3,"name":"울 니트","price":12000,"variant":"사이즈: M"}]',1741741200123456,1741741200123456,'01a2c60e-014c-72b0-b40a-be3e8e469b01',NULL),
('01a2c60e-06bc-73c5-a7f7-59bc3e84408b','CONFIRMED','[{"productId":"01a2c60e-0143-7737-a4c3-b607a4605dd3","qty":2,"name":"보성 녹차","price":18000,"sku":"001"}]',1741741200123456,1741741200123456,'01a2c60e-014c-72b0-b40a-be3e8e469b01',NULL),
('01a2c60e-087a-7325-b7a7-a4f6ace6eb22','RESERVED','[{"productId":"01a2c60e-0143-7737-a4c3-b607a4605dd3","qty":2,"name":"보성 녹차","price":18000,"sku":"001"}]',1741741261123456,1741741261123456,'01a2c60e-014c-72b0-b40a-be3e8e469b01',NULL),
('01a2c60e-0939-7d0b-9744-18cba1d09115','RESERVED','[{"productId":"01a2c60e-0143-7737-a4c3-b607a4605dd3","qty":2,"name":"보성 녹차","price":18000,"sku":"001"}]',1741741323123456,1741741323123456,'01a2c60e-014c-72b0-b40a-be3e8e469b01',NULL),
('01a2c60e-0950-7e83-9a8c-25f7e0caf314','RESERVED','[{"productId":"01a2c60e-0143-7737-a4c3-b607a4605dd3","qty":2,"name":"보성 녹차","price":18000,"sku":"001"}]',1741741323123456,1741741323123456,'01a2c60e-014c-72b0-b40a-be3e8e469b01',NULL);
INSERT INTO schema_alert (id, version_id, is_applied, tstamp) VALUES
(1,0,1,'2026-12-30 08:25:35'),
(2,1,1,'2026-12-30 08:25:35');
INSERT INTO schema_analytics (id, version_id, is_applied, tstamp) VALUES
(1,0,1,'2026-12-30 08:25:35'),
(2,1,1,'2026-12-30 08:25:35');
INSERT INTO schema_audit (id, version_id, is_applied, tstamp) VALUES
(1,0,1,'2026-12-30 08:25:35'),
(2,1,1,'2026-12-30 08:25:35');
INSERT INTO schema_bus (id, version_id, is_applied, tstamp) VALUES
(1,0,1,'2026-12-30 08:25:35'),
(2,1,1,'2026-12-30 08:25:35');
INSERT INTO schema_crawl (id, version_id, is_applied, tstamp) VALUES
(1,0,1,'2026-12-30 08:25:35'),
(2,1,1,'2026-12-30 08:25:35'),
(3,2,1,'2026-12-30 08:25:35'),
(4,3,1,'2026-12-30 08:25:35'),
(5,4,1,'2026-12-30 08:25:35');
INSERT INTO schema_cron (id, version_id, is_applied, tstamp) VALUES
(1,0,1,'2026-12-30 08:25:35'),
(2,1,1,'2026-12-30 08:25:35');
INSERT INTO schema_news (id, version_id, is_applied, tstamp) VALUES
(1,0,1,'2026-12-30 08:25:35'),
(2,1,1,'2026-12-30 08:25:35'),
(3,2,1,'2026-12-30 08:25:35'),
(4,3,1,'2026-12-30 08:25:35');
INSERT INTO schema_notification (id, version_id, is_applied, tstamp) VALUES
(1,0,1,'2026-12-30 08:25:35'),
(2,1,1,'2026-12-30 08:25:35'),
(3,2,1,'2026-12-30 08:25:35');
INSERT INTO schema_once (id, version_id, is_applied, tstamp) VALUES
(1,0,1,'2026-12-30 08:25:35'),
(2,1,1,'2026-12-30 08:25:35');
INSERT INTO schema_order (id, version_id, is_applied, tstamp) VALUES
(1,0,1,'2026-12-30 08:25:35'),
(2,1,1,'2026-12-30 08:25:35'),
(3,2,1,'2026-12-30 08:25:35'),
(4,3,1,'2026-12-30 08:25:35');
INSERT INTO schema_payment (id, version_id, is_applied, tstamp) VALUES
(1,0,1,'2026-12-30 08:25:35'),
(2,1,1,'2026-12-30 08:25:35'),
(3,2,1,'2026-12-30 08:25:35'),
(4,3,1,'2026-12-30 08:25:35');
INSERT INTO schema_product (id, version_id, is_applied, tstamp) VALUES
(1,0,1,'2026-12-30 08:25:35'),
(2,1,1,'2026-12-30 08:25:35'),
(3,2,1,'2026-12-30 08:25:35'),
(4,3,1,'2026-12-30 08:25:35'),
(5,4,1,'2026-12-30 08:25:35'),
(6,5,1,'2026-12-30 08:25:35');
INSERT INTO schema_store (id, version_id, is_applied, tstamp) VALUES
(1,0,1,'2026-12-30 08:25:35'),
(2,1,1,'2026-12-30 08:25:35'),
(3,2,1,'2026-12-30 08:25:35');
INSERT INTO schema_token (id, version_id, is_applied, tstamp) VALUES
(1,0,1,'2026-12-30 08:25:35'),
(2,1,1,'2026-12-30 08:25:35'),
(3,2,1,'2026-12-30 08:25:35');
INSERT INTO schema_user (id, version_id, is_applied, tstamp) VALUES
(1,0,1,'2026-12-30 08:25:35'),
(2,1,1,'2026-12-30 08:25:35'),
(3,2,1,'2026-12-30 08:25:35'),
(4,3,1,'2026-12-30 08:25:35');
INSERT INTO schema_watch (id, version_id, is_applied, tstamp) VALUES
(1,0,1,'2026-12-30 08:25:35'),
(2,1,1,'2026-12-30 08:25:35');
INSERT INTO schema_webhook (id, version_id, is_applied, tstamp) VALUES
(1,0,1,'2026-12-30 08:25:35'),
(2,1,1,'2026-12-30 08:25:35'),
(3,2,1,'2026-12-30 08:25:35');
INSERT INTO stock_ledger (product_id, seq, kind, delta, stock_after, order_id, user_id, reason, created_at) VALUES
('01a2c60e-0143-7737-a4c3-b607a4605dd3',1,'OPENING',50,50,NULL,'01a2c60d-ffc9-7492-8238-c58e0550fff0',NULL,1741654800123456),
('01a2c60e-0143-7737-a4c3-b607a4605dd3',2,'RESERVE',-2,48,'01a2c60e-02ac-7990-95a7-70310657f591',NULL,NULL,1741654800123456),
('01a2c60e-0143-7737-a4c3-b607a4605dd3',3,'RESERVE',-2,46,'01a2c60e-02c2-742c-9e01-daf8e95b7c96',NULL,NULL,1741654800123456),
('01a2c60e-0143-7737-a4c3-b607a4605dd3',4,'RELEASE',2,48,'01a2c60e-02c2-742c-9e01-daf8e95b7c96',NULL,NULL,1741654800123456),
('01a2c60e-0143-7737-a4c3-b607a4605dd3',5,'RESERVE',-2,46,'01a2c60e-06bc-73c5-a7f7-59bc3e84408b',NULL,NULL,1741741200123456),
('01a2c60e-0143-7737-a4c3-b607a4605dd3',6,'ADJUSTMENT',14,60,NULL,'00000000-0000-0000-0000-000000000000','import',1741741200123456),
('01a2c60e-0143-7737-a4c3-b607a4605dd3',7,'RESERVE',-2,58,'01a2c60e-087a-7325-b7a7-a4f6ace6eb22',NULL,NULL,1741741261123456),
('01a2c60e-0143-7737-a4c3-b607a4605dd3',8,'RESERVE',-2,56,'01a2c60e-0939-7d0b-9744-18cba1d09115',NULL,NULL,1741741323123456),
('01a2c60e-0143-7737-a4c3-b607a4605dd3',9,'RESERVE',-2,54,'01a2c60e-0950-7e83-9a8c-25f7e0caf314',NULL,NULL,1741741323123456),
('01a2c60e-0642-7b39-ae70-88a90f49ddbe',1,'OPENING',20,20,NULL,'01a2c60e-0470-724d-934b-66e84dac0f93',NULL,1741741200123456),
('01a2c60e-0642-7b39-ae70-88a90f49ddbe',2,'RESERVE',-3,17,'01a2c60e-064a-7e71-939c-23d02729b2fc',NULL,NULL,1741741200123456),
('01a2c60e-0642-7b39-ae70-88a90f49ddbe',3,'RESERVE',-3,14,'01a2c60e-0660-7ee2-b7cb-61be5c9a410c',NULL,NULL,1741741200123456),
('01a2c60e-0642-7b39-ae70-88a90f49ddbe',4,'RESERVE',-3,11,'01a2c60e-066f-7ef3-a41c-e2ae181933e2',NULL,NULL,1741741200123456),
('01a2c60e-0642-7b39-ae70-88a90f49ddbe',5,'RETURN',1,12,'01a2c60e-064a-7e71-939c-23d02729b2fc',NULL,NULL,1741741200123456);
INSERT INTO store_accounts (id, state, version) VALUES
('01a2c60d-ffc9-7492-8238-c58e0550fff0','OPEN',0),
('01a2c60e-0470-724d-934b-66e84dac0f93','OPEN',0);
INSERT INTO store_applications (id, user_id, status, proposal, note, store_id, created_at, answered_at) VALUES
('01a2c60e-05ce-7d48-ad5f-c2f1c8dd40a1','01a2c60e-0470-724d-934b-66e84dac0f93','APPROVED','{"name":"솔바람 공방","profile":{"tradeName":"솔바람","representative":"한솔","address":"서울 중구 지어낸길 1","phone":"02-123-4567","email":"knitter@example.com","businessNumber":"123-45-67891"},"shipping":{"fee":3000,"remoteFee":4000,"returnFee":2500}}','','01a2c60e-05d1-7d9a-b08a-e42db9ad6db8',1741741200123456,1741741200123456);
INSERT INTO stores (id, owner_id, name, status, version, created_at, deleted_at, description, profile, shipping, commission, suspended, suspension_reason) VALUES
('01a2c60e-0140-7eaa-9b6e-b31e4a807d12','01a2c60d-ffc9-7492-8238-c58e0550fff0','달빛 찻집','ACTIVE',1,1741654800123456,NULL,'','null','null','0',0,''),
('01a2c60e-05d1-7d9a-b08a-e42db9ad6db8','01a2c60e-0470-724d-934b-66e84dac0f93','솔바람 공방','ACTIVE',1,1741741200123456,NULL,'','{"tradeName":"솔바람","representative":"한솔","address":"서울 중구 지어낸길 1","phone":"02-123-4567","email":"knitter@example.com","businessNumber":"123-45-67891"}','{"fee":3000,"remoteFee":4000,"returnFee":2500}','3.3',0,'');
INSERT INTO token_revocations (subject, version, expires_at) VALUES
('01a2c60e-014c-72b0-b40a-be3e8e469b01',1,1741828500123456),
('6d7dc7718ca0d700543dd3ee9e6b1903c285ac2e044caa9136799f2c4e8b3a2f',9223372036854775807,1741828500123456);
INSERT INTO user_addresses (id, user_id, address, turn) VALUES
('01a2c60e-0649-74ad-b73a-4430cd0b6c58','01a2c60e-014c-72b0-b40a-be3e8e469b01','{"recipient":"한가을","phone":"010-5550-0142","postcode":"63122","address":"제주 제주시 지어낸길 7"}',0);
INSERT INTO user_approvals (user_id, application_id) VALUES
('01a2c60e-0470-724d-934b-66e84dac0f93','01a2c60e-05ce-7d48-ad5f-c2f1c8dd40a1');
INSERT INTO user_link_tokens (token_hash, user_id, purpose, mailed, expires_at) VALUES
('5c834e3a20fd31310562e93d2500351e29fa5a608d125eb554ee711c6571c95a','01a2c60e-0470-724d-934b-66e84dac0f93','reset',0,1741744800123456);
INSERT INTO user_refresh_tokens (token_hash, user_id, expires_at, sign_in) VALUES
('0754ebe8c93f0b9df48535512bba1ace1e2ccbcb3fd527485542d3aa10f71d3b','01a2c60d-ffc9-7492-8238-c58e0550fff0',1744246800123456,'4458bcbacb3ef4099ea8ff74acffe8eae49ffa5f8087eb14116980c7ce4242dd'),
('3c720e5faf870551293caf49f478eaee64741dd1bdbcb894803d4a45c2ca7174','01a2c60e-0470-724d-934b-66e84dac0f93',1744333200123456,'12aa9eb79c23818e7ae0c4ad96dd3793a84cbd7b29cbae643ede20c4fb1fce9c'),
('554bca4316740b741913be8f0442762ad13d38587f0c86ec5ea37613de5058e4','01a2c60e-0470-724d-934b-66e84dac0f93',1744333200123456,'ab622dd09dbd1c1a2004488caef2faecc4514452c97d980559ab20576e093f9c'),
('562f077041eccfb33b916126caf2109e773ef31eab61b239014033ce0f9231e8','01a2c60e-014c-72b0-b40a-be3e8e469b01',1744246800123456,'50268b1f10a95b2afb77e30a3b9b210644e4d3cbdb7f0172e110f719dc37b99a'),
('f0b151272cb65292073dfc6d8d0ac6a5cc291c769aeac32b54017ed502d3d2ff','01a2c60e-014c-72b0-b40a-be3e8e469b01',1744333200123456,'d7ceba7b124714c4b68112f573b2f92cc4b2abdd6a8bb7216fbd2f1d210adb0d');
INSERT INTO users (id, email, password_hash, name, language, role, version, created_at, demoted, email_verified, suspended, undone_version) VALUES
('01a2c60d-ffc9-7492-8238-c58e0550fff0','seller@example.com','$argon2id$v=19$m=19456,t=2,p=1$mFr8iPtPxEW1fay0GadEzw$esrw+R+YUtGZMtdY2AZ/UZoRNFgqOonGcFcbeedqRLg','박지우','','OWNER',2,1741654800123456,0,0,0,0),
('01a2c60e-014c-72b0-b40a-be3e8e469b01','buyer@example.com','$argon2id$v=19$m=19456,t=2,p=1$k9+m/kgrJjJmvJq7VUGQtg$hFThrteD6RgqRO0MRevF1Mb/EmL+sG6RWQA6BHGWmdY','','','CUSTOMER',1,1741654800123456,0,0,0,0),
('01a2c60e-0470-724d-934b-66e84dac0f93','knitter@example.com','$argon2id$v=19$m=19456,t=2,p=1$5SjPfQU5OPJMXZkJSofofg$M6Pl9jWtMYsDtNSrcYuBEaZg8bSqvwG9lWcmxmKs9ds','','','OWNER',2,1741741200123456,0,0,0,0);
INSERT INTO watch_channels (watch_id, channel, address, told_batch, told_until, streak, next_at, event_id, message_id, failures, last_error, last_sent_at) VALUES
(1,'SLACK','http://outside.invalid/news-watch',0,1741741200123456,0,1741741200123456,NULL,NULL,0,NULL,NULL),
(2,'SLACK','http://outside.invalid/watch',1,1741741261123456,1,1741741276123456,NULL,NULL,0,NULL,1741741261123456),
(3,'SLACK','http://outside.invalid/watch',0,1741741200123456,0,1741741200123456,NULL,NULL,0,NULL,NULL);
INSERT INTO watch_matches (id, watch_id, match_key, batch, match_rank, title, detail, url, data_json, recorded_at) VALUES
(1,2,'01a2c60e-07f9-7b9b-9af0-17df32a591c8 1000000000001 moved -1',1,2923115,'Maison Orvelle Quilted Jacket','USD 260 → USD 19.99 (-92.3%) · Invented shop 3','http://shopify.invalid/products/quilted-jacket-7100000001','{"itemNo":1000000000001,"sellerId":3,"type":"PRICE","field":"price","old":260,"new":19.99,"runId":"01a2c60e-07f9-7b9b-9af0-17df32a591c8","detectedAt":"2025-03-12T01:00:01.123456Z","productName":"Quilted Jacket","brandName":"Maison Orvelle","sellerName":"Invented shop 3","url":"http://shopify.invalid/products/quilted-jacket-7100000001","currency":"USD","percent":-92.31}',1741741201123456),
(2,3,'01a2c60e-07f9-7b9b-9af0-17df32a591c8 1000000000001 moved -1',0,2923115,'Maison Orvelle Quilted Jacket','USD 260 → USD 19.99 (-92.3%) · Invented shop 3','http://shopify.invalid/products/quilted-jacket-7100000001','{"itemNo":1000000000001,"sellerId":3,"type":"PRICE","field":"price","old":260,"new":19.99,"runId":"01a2c60e-07f9-7b9b-9af0-17df32a591c8","detectedAt":"2025-03-12T01:00:01.123456Z","productName":"Quilted Jacket","brandName":"Maison Orvelle","sellerName":"Invented shop 3","url":"http://shopify.invalid/products/quilted-jacket-7100000001","currency":"USD","percent":-92.31}',1741741201123456),
(3,1,'incident 2',0,1741669261,'청주서 아파트 불, 주민 20명 대피','화재 · 충청북도 청주시 · 03-11 14:01','https://pabal.invalid/console/news/incidents/2','{"articleId":"251","textId":null,"title":"청주서 아파트 불, 주민 20명 대피","reportedAt":"2025-03-11T05:01:01Z","regions":[{"code":"43110","name":"충청북도 청주시"}],"kinds":["화재"],"incidentId":2}',1742950861123456);
INSERT INTO watch_messages (id, watch_id, channel, last_batch, match_count, period_start, period_end, content, payload, attachment_name, attachment_type, attachment, created_at, sent_at) VALUES
('01a2c60e-0816-793f-b025-701fc3271044',2,'SLACK',1,1,1741741200123456,1741741261123456,'At once: 새 소식 1건
• Maison Orvelle Quilted Jacket
  USD 260 → USD 19.99 (-92.3%) · Invented shop 3
  http://shopify.invalid/products/quilted-jacket-7100000001','','','',NULL,1741741261123456,1741741261123456);
INSERT INTO watches (id, kind, name, filter_json, language, digest_cron, status, secret, last_batch, gathered_at, created_at) VALUES
(1,'news','청주의 불','{"region":"청주시","kind":["화재"]}','ko','0 9 * * *','ACTIVE','whsec_o33tl+T/d1aEQPVz5M5CffaWdqtD9nR49+86WorJL1U=',0,1741654800123456,1741654800123456),
(2,'crawl','At once','{"minDropPercent":10}','ko',NULL,'ACTIVE','whsec_Ij91K5ZUzOZvRB7rbqZkwnwm59foPSuW4LklX5flz0c=',1,1741741261123456,1741741200123456),
(3,'crawl','Daily','{"minDropPercent":10}','ko','0 9 * * *','ACTIVE','whsec_FQsZUugpCwyQ2rjLaucY09SUinrKI77wfC8j6Jp8V9M=',0,1741741200123456,1741741200123456);
INSERT INTO webhooks (id, url, secret, topics, status, paused_until, last_error, last_success_at, created_at, name) VALUES
(1,'http://outside.invalid/hook','whsec_1pqWFNDhnNO/yJttBEaMhFrPaxalDPkT8lEdxSiRrKc=','["order.created"]','ACTIVE',NULL,'the answer was HTTP 500 Internal Server Error',NULL,1741741261123456,NULL);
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
