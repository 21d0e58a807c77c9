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
CREATE INDEX orders_cancelled ON orders (cancelled_reason) WHERE cancelled_reason IS NOT NULL;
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
('slack',1741741325123456,NULL,0);
INSERT INTO alert_notices (alert_id, channel, dedup_key, tried_at, told_at, told_rank, told_count, done) VALUES
(1,'slack','pabal-4CFB5GSDTQ4TD2NKFNZW5UJRC5',1741741321123456,1741741321123456,2,1,1),
(2,'slack','pabal-7FABLXFPYZJSDFH7HNH5MMYJMF',NULL,NULL,0,0,1),
(3,'slack','pabal-4HH4O3IBTQDBSVQZYC3TEF6SLQ',1741741322123456,1741741322123456,2,1,1),
(4,'slack','pabal-RZJUMXOK45TKMMWYFFW2UVYBO6',1741741200123456,1741741200123456,2,1,0),
(5,'slack','pabal-GEN3Y3MWZWJ6732TXO62DAIOFP',1741741201123456,1741741201123456,3,1,1),
(6,'slack','pabal-TX3W2YOEDAN7HENXCXNB4NVSAO',1741741261123456,1741741261123456,2,1,0),
(7,'slack','pabal-2UCLN4NWTNEVBUCRDQFE6BYVMX',1741741323123456,1741741323123456,2,1,0),
(8,'slack','pabal-WEHSLFDU5PS7UCGQPQS5S6LIM2',1741741324123456,1741741324123456,2,1,0);
INSERT INTO alerts (id, cause, open_cause, severity, worst_rank, summary, occurrences, first_at, last_at, resolved_at) VALUES
(1,'news-stale',NULL,'HIGH',2,'No news sweep has succeeded for 8d, so articles from 2025-03-02 on may be missing. /api/collector/runs says why.',1,1741654800123456,1741654800123456,1741654800123456),
(2,'news-texts-stale',NULL,'HIGH',2,'No emergency text sweep has succeeded for 8d, so texts from 2025-03-02 on may be missing. /api/collector/runs says why.',1,1741654800123456,1741654800123456,1741654800123456),
(3,'news-stale',NULL,'HIGH',2,'No news sweep has succeeded for 1d, so articles from 2025-03-11 on may be missing. /api/collector/runs says why.',1,1741741200123456,1741741200123456,1741741200123456),
(4,'news-texts-stale',NULL,'HIGH',2,'No emergency text sweep has succeeded for 1d, so texts from 2025-03-02 on may be missing. /api/collector/runs says why.',1,1741741200123456,1741741200123456,1741741200123456),
(5,'payment-partly-refunded',NULL,'CRITICAL',3,'Payment 01a2ca7d-0608-7dd9-9670-8dfdd67b4d0b of order 01a2ca7d-0608-747e-83f1-461ffb428732 (36000 won) needs a person: it was refunded in part at Toss. /api/v1/payments?needsPerson=true lists all that do.',1,1741741200123456,1741741200123456,1741741200123456),
(6,'payment-unknown-charge','payment-unknown-charge','HIGH',2,'Toss has charges that belong to no payment here: 1 in all, the latest for the orders an-order-of-another-system (5000 won). Pabal does not refund them. /api/v1/payments/unknown-charges lists them; resolve this alert to dismiss them.',1,1741741200123456,1741741200123456,NULL),
(7,'dead-letter:webhook.1','dead-letter:webhook.1','HIGH',2,'A message for webhook.1 is a dead letter (pabal dead show 1): the answer was HTTP 500 Internal Server Error',1,1741741321123456,1741741321123456,NULL),
(8,'invented:2025-03-12T01:02:01Z','invented:2025-03-12T01:02:01Z','HIGH',2,'An invented alert.',1,1741741321123456,1741741321123456,NULL),
(9,'news-quota','news-quota','WARNING',1,'The news API''s daily quota is used up. Run 01a2ca7d-0807-79e8-9233-6f611fc46688 goes on at midnight in Korea.',1,1741741324123456,1741741324123456,NULL);
INSERT INTO analytics_days (day_date, total_orders, total_sales, avg_order, top_products, revision, indexed_revision, indexed_in) VALUES
('2025-03-10',0,0,0,'[]',1,NULL,NULL),
('2025-03-11',1,36000,36000,'[{"productId":"01a2ca7d-0247-7227-9098-70c8acf2678e","name":"보성 녹차","qty":2,"sales":36000}]',1,NULL,NULL);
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
('301','301','yonhapnews',1741741324000000,1741741324000000,'대설','첫 줄
둘째 줄',NULL,1741741324123456,1741741324123456),
('302','302','yonhapnews',1741741324000000,1741741324000000,'대설','첫 줄
둘째 줄',NULL,1741741324123456,1741741324123456),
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
(1,'VEMBMMHYZJEBPYO3PG5XYQGHMDMAXM6XYH3XN27HANRLFD4TX6M7');
INSERT INTO bus_attempts (event_id, subscription, attempt, outcome, message, ended_at) VALUES
('01a2ca7d-0186-755a-ae3b-71f265193453','job.crawl-sweep',1,'SUCCESS',NULL,1741654800123456),
('01a2ca7d-0186-78c8-bb43-8e7efb9dbe54','job.order-follow-up',1,'SUCCESS',NULL,1741654800123456),
('01a2ca7d-0188-7038-9cd5-491d6673a747','job.crawl-prune',1,'SUCCESS',NULL,1741654800123456),
('01a2ca7d-0188-7bde-82f7-0e38c6bd5535','job.news-collect',1,'SUCCESS',NULL,1741654800123456),
('01a2ca7d-0189-74e3-818b-2104a03787b6','job.news-prune',1,'SUCCESS',NULL,1741654800123456),
('01a2ca7d-0189-7e98-aedb-26b65f26f7c6','job.notification-prune',1,'SUCCESS',NULL,1741654800123456),
('01a2ca7d-018b-7321-8199-837f42424500','job.order-expiry',1,'SUCCESS',NULL,1741654800123456),
('01a2ca7d-018c-728f-9033-c670a9671729','news-sweeper',1,'SUCCESS',NULL,1741654800123456),
('01a2ca7d-018c-73e6-a34d-4287cbb04e5c','news-texts-sweeper',1,'SUCCESS',NULL,1741654800123456),
('01a2ca7d-018c-780b-ba55-3c1ff7176d82','job.prune',1,'SUCCESS',NULL,1741654800123456),
('01a2ca7d-018d-76c8-9111-2d6c4bbfbc42','job.user-prune',1,'SUCCESS',NULL,1741654800123456),
('01a2ca7d-018e-7203-ad04-a5f6df9c6bc3','job.payment-reconcile',1,'SUCCESS',NULL,1741654800123456),
('01a2ca7d-018e-77f5-b972-e148a69199e8','job.dead-letter-replay',1,'SUCCESS',NULL,1741654800123456),
('01a2ca7d-0197-77a4-a428-e089b5e17439','job.daily-statistics',1,'SUCCESS',NULL,1741654800123456),
('01a2ca7d-0198-74cf-a89d-58c5ecd7c72f','job.stock-sync',1,'SUCCESS',NULL,1741654800123456),
('01a2ca7d-0198-7cda-a271-129803c11f9c','job.store-purge',1,'SUCCESS',NULL,1741654800123456),
('01a2ca7d-0199-7088-bea4-d71a8a057f07','job.order-prune',1,'SUCCESS',NULL,1741654800123456),
('01a2ca7d-0199-7837-ada9-f984edd15786','notification.stock.sync.finished',1,'SUCCESS',NULL,1741654800123456),
('01a2ca7d-0199-7acf-ad11-8ca7416c3130','analytics.analytics.daily.statistics',1,'SUCCESS',NULL,1741654800123456),
('01a2ca7d-0199-7acf-ad11-8ca7416c3130','notification.analytics.daily.statistics',1,'SUCCESS',NULL,1741654800123456),
('01a2ca7d-019a-7b26-b98f-c62aeac9e462','job.audit',1,'SUCCESS',NULL,1741654800123456),
('01a2ca7d-019c-78a6-83ad-ee77870c5263','order.payment.reconciled',1,'SUCCESS',NULL,1741654800123456),
('01a2ca7d-01bc-7462-9fc5-49a55c3d937d','news-sweeper',1,'SUCCESS',NULL,1741654800123456),
('01a2ca7d-01bc-7513-8422-9f2653390f35','news-texts-sweeper',1,'SUCCESS',NULL,1741654800123456),
('01a2ca7d-01c2-7995-953d-d259ec7be009','news-tagger',1,'SUCCESS',NULL,1741654800123456),
('01a2ca7d-01ca-73b9-af67-7723236910e3','crawl-worker',1,'SUCCESS',NULL,1741654800123456),
('01a2ca7d-01cf-73d7-a25c-8d269a43c889','crawl-worker',1,'SUCCESS',NULL,1741654800123456),
('01a2ca7d-01d1-7dc4-a3e1-82bf9beb6c4a','crawl-worker',1,'SUCCESS',NULL,1741654800123456),
('01a2ca7d-01d1-7dcb-b726-d4e1934e50c9','crawl-worker',1,'SUCCESS',NULL,1741654800123456),
('01a2ca7d-01d1-7dce-8e90-75643f341c9d','crawl-worker',1,'SUCCESS',NULL,1741654800123456),
('01a2ca7d-01d1-7dd0-9f9b-7c6ac5c083b1','crawl-worker',1,'SUCCESS',NULL,1741654800123456),
('01a2ca7d-01d1-7dd3-a6f3-e52f28ea8db6','crawl-worker',1,'SUCCESS',NULL,1741654800123456),
('01a2ca7d-01d1-7dd5-9770-9306ac8dfeac','crawl-worker',1,'SUCCESS',NULL,1741654800123456),
('01a2ca7d-01dc-7318-a761-e9154a4dd946','crawl-worker',1,'SUCCESS',NULL,1741654800123456),
('01a2ca7d-01df-7d58-8b1d-e9bcf2cc834a','crawl-worker',1,'SUCCESS',NULL,1741654800123456),
('01a2ca7d-01e1-79f2-b2b2-7047508baf66','crawl-worker',1,'SUCCESS',NULL,1741654800123456),
('01a2ca7d-01e1-79f8-ade8-e2c3e427a0d4','crawl-worker',1,'SUCCESS',NULL,1741654800123456),
('01a2ca7d-0217-7559-b186-22f2452690fb','notification.user.created',1,'SUCCESS',NULL,1741654800123456),
('01a2ca7d-0218-77a3-ba89-34c8e0b75810','notification.user.updated',1,'SUCCESS',NULL,1741654800123456),
('01a2ca7d-0245-7d23-9f11-c1bec22afafe','notification.store.created',1,'SUCCESS',NULL,1741654800123456),
('01a2ca7d-0245-7d23-9f11-c1bec22afafe','order.store.created',1,'SUCCESS',NULL,1741654800123456),
('01a2ca7d-0245-7d23-9f11-c1bec22afafe','product.store.created',1,'SUCCESS',NULL,1741654800123456),
('01a2ca7d-0247-7521-bc4b-77a265c7ecc2','order.product.created',1,'SUCCESS',NULL,1741654800123456),
('01a2ca7d-027f-7942-a699-da9a99584db6','notification.user.created',1,'SUCCESS',NULL,1741654800123456),
('01a2ca7d-0298-713d-bc19-1122bcfc5f5e','product.order.created',1,'SUCCESS',NULL,1741654800123456),
('01a2ca7d-0298-7c46-aa0b-1b58f79efa12','order.stock.reserved',1,'SUCCESS',NULL,1741654800123456),
('01a2ca7d-0299-700c-ad47-b11a33d6d26a','notification.order.confirmed',1,'SUCCESS',NULL,1741654800123456),
('01a2ca7d-0299-700c-ad47-b11a33d6d26a','payment.order.confirmed',1,'SUCCESS',NULL,1741654800123456),
('01a2ca7d-0299-7334-9d7d-5e2117242957','notification.payment.created',1,'SUCCESS',NULL,1741654800123456),
('01a2ca7d-0299-7334-9d7d-5e2117242957','order.payment.created',1,'SUCCESS',NULL,1741654800123456),
('01a2ca7d-029b-7690-a6a1-fdeeea50ea56','product.order.created',1,'SUCCESS',NULL,1741654800123456),
('01a2ca7d-029b-7b10-9ecc-3ff83c374c31','order.stock.reserved',1,'SUCCESS',NULL,1741654800123456),
('01a2ca7d-029b-7c3a-8053-e210f3dd89fe','notification.order.confirmed',1,'SUCCESS',NULL,1741654800123456),
('01a2ca7d-029b-7c3a-8053-e210f3dd89fe','payment.order.confirmed',1,'SUCCESS',NULL,1741654800123456),
('01a2ca7d-029b-7cb9-ae7c-4ce818f2d984','notification.payment.created',1,'SUCCESS',NULL,1741654800123456),
('01a2ca7d-029b-7cb9-ae7c-4ce818f2d984','order.payment.created',1,'SUCCESS',NULL,1741654800123456),
('01a2ca7d-030d-7977-b1ef-eb692465729f','payment.payment.check.requested',1,'SUCCESS',NULL,1741654800123456),
('01a2ca7d-030f-7d1d-89e0-b6ac61d5d6ec','notification.payment.completed',1,'SUCCESS',NULL,1741654800123456),
('01a2ca7d-030f-7d1d-89e0-b6ac61d5d6ec','order.payment.completed',1,'SUCCESS',NULL,1741654800123456),
('01a2ca7d-0311-7498-9bcb-0ab04ca4ef87','payment.order.stock.confirmed',1,'SUCCESS',NULL,1741654800123456),
('01a2ca7d-0311-7498-9bcb-0ab04ca4ef87','product.order.stock.confirmed',1,'SUCCESS',NULL,1741654800123456),
('01a2ca7d-0315-756e-b05b-d8f74e3da5d9','payment.payment.check.requested',1,'SUCCESS',NULL,1741654800123456),
('01a2ca7d-0319-7430-bb40-cc04a3ff365d','notification.payment.completed',1,'SUCCESS',NULL,1741654800123456),
('01a2ca7d-0319-7430-bb40-cc04a3ff365d','order.payment.completed',1,'SUCCESS',NULL,1741654800123456),
('01a2ca7d-0319-7b4d-9853-b1e2fa5d559f','payment.order.stock.confirmed',1,'SUCCESS',NULL,1741654800123456),
('01a2ca7d-0319-7b4d-9853-b1e2fa5d559f','product.order.stock.confirmed',1,'SUCCESS',NULL,1741654800123456),
('01a2ca7d-0387-790e-9195-74220217e5a3','notification.order.cancelled',1,'SUCCESS',NULL,1741654800123456),
('01a2ca7d-0387-790e-9195-74220217e5a3','payment.order.cancelled',1,'SUCCESS',NULL,1741654800123456),
('01a2ca7d-0387-790e-9195-74220217e5a3','product.order.cancelled',1,'SUCCESS',NULL,1741654800123456),
('01a2ca7d-0388-73c6-b076-bc7216401f5b','payment.payment.check.requested',1,'SUCCESS',NULL,1741654800123456),
('01a2ca7d-0388-7473-b6df-09ac17d73ef9','order.payment.balance.changed',1,'SUCCESS',NULL,1741654800123456),
('01a2ca7d-038a-7316-b0eb-5ad7a3e27276','order.payment.balance.changed',1,'SUCCESS',NULL,1741654800123456),
('01a2ca7d-038a-740e-a507-9f2341b3ff14','notification.payment.cancelled',1,'SUCCESS',NULL,1741654800123456),
('01a2ca7d-038a-740e-a507-9f2341b3ff14','order.payment.cancelled',1,'SUCCESS',NULL,1741654800123456),
('01a2ca7d-038c-7a11-a608-ea6a24dd00aa','job.crawl-sweep',1,'SUCCESS',NULL,1741741200123456),
('01a2ca7d-038c-7d46-804b-03b1b82445ad','job.order-follow-up',1,'SUCCESS',NULL,1741741200123456),
('01a2ca7d-038d-752a-8dca-bc7ed0862796','job.crawl-prune',1,'SUCCESS',NULL,1741741200123456),
('01a2ca7d-038d-78bd-a28e-2ac6c5169806','job.news-collect',1,'SUCCESS',NULL,1741741200123456),
('01a2ca7d-038e-74ce-ada2-cf992b631d4b','job.news-prune',1,'SUCCESS',NULL,1741741200123456),
('01a2ca7d-038e-7d1c-8057-ba2168a02830','job.notification-prune',1,'SUCCESS',NULL,1741741200123456),
('01a2ca7d-038f-739b-8ed3-a97fd236bc1f','job.order-expiry',1,'SUCCESS',NULL,1741741200123456),
('01a2ca7d-038f-7896-8158-7bf49f62d3ca','job.prune',1,'SUCCESS',NULL,1741741200123456),
('01a2ca7d-038f-7a32-889c-ab2d0eb586ed','news-sweeper',1,'SUCCESS',NULL,1741741200123456),
('01a2ca7d-038f-7ae9-bbc5-cac499719df6','news-texts-sweeper',1,'SUCCESS',NULL,1741741200123456),
('01a2ca7d-0390-76af-9ef1-94225904b605','job.user-prune',1,'SUCCESS',NULL,1741741200123456),
('01a2ca7d-0391-74e6-954c-6e4e902000d4','job.payment-reconcile',1,'SUCCESS',NULL,1741741200123456),
('01a2ca7d-0391-7a99-a957-618426248299','job.dead-letter-replay',1,'SUCCESS',NULL,1741741200123456),
('01a2ca7d-0392-7054-b00b-70f9f338b96e','job.daily-statistics',1,'SUCCESS',NULL,1741741200123456),
('01a2ca7d-0392-776c-89bd-e2afa378eddd','job.stock-sync',1,'SUCCESS',NULL,1741741200123456),
('01a2ca7d-0393-73ee-9d77-2c7f51a5eca8','job.store-purge',1,'SUCCESS',NULL,1741741200123456),
('01a2ca7d-0393-7bdb-9ad1-86aa2f9112b5','notification.stock.sync.finished',1,'SUCCESS',NULL,1741741200123456),
('01a2ca7d-0394-7c1d-867f-fbe20c6b04ca','job.order-prune',1,'SUCCESS',NULL,1741741200123456),
('01a2ca7d-0395-7374-93c0-5a21a7be2998','analytics.analytics.daily.statistics',1,'SUCCESS',NULL,1741741200123456),
('01a2ca7d-0395-7374-93c0-5a21a7be2998','notification.analytics.daily.statistics',1,'SUCCESS',NULL,1741741200123456),
('01a2ca7d-0395-7b79-8226-71a327e1607c','job.audit',1,'SUCCESS',NULL,1741741200123456),
('01a2ca7d-0396-70f0-bbb8-0a898709a1a5','job.news-watch-digest',1,'SUCCESS',NULL,1741741200123456),
('01a2ca7d-0397-70de-9a29-4e9185306f78','order.payment.reconciled',1,'SUCCESS',NULL,1741741200123456),
('01a2ca7d-03f9-704d-acff-052ad4465dbe','notification.user.created',1,'SUCCESS',NULL,1741741200123456),
('01a2ca7d-0415-756c-9f45-142714727479','notification.store.application.changed',1,'SUCCESS',NULL,1741741200123456),
('01a2ca7d-0415-756c-9f45-142714727479','user.store.application.changed',1,'SUCCESS',NULL,1741741200123456),
('01a2ca7d-0416-7423-ac5e-3147dba64c42','notification.store.created',1,'SUCCESS',NULL,1741741200123456),
('01a2ca7d-0416-7423-ac5e-3147dba64c42','order.store.created',1,'SUCCESS',NULL,1741741200123456),
('01a2ca7d-0416-7423-ac5e-3147dba64c42','product.store.created',1,'SUCCESS',NULL,1741741200123456),
('01a2ca7d-0416-749f-88d1-c1777ce23911','notification.store.application.changed',1,'SUCCESS',NULL,1741741200123456),
('01a2ca7d-0416-749f-88d1-c1777ce23911','user.store.application.changed',1,'SUCCESS',NULL,1741741200123456),
('01a2ca7d-0417-7125-874d-4988b0579037','notification.user.updated',1,'SUCCESS',NULL,1741741200123456),
('01a2ca7d-0437-7280-b0df-0fc6e091eabb','order.product.created',1,'SUCCESS',NULL,1741741200123456),
('01a2ca7d-043a-70b7-bff0-4bd67e4c3804','product.order.created',1,'SUCCESS',NULL,1741741200123456),
('01a2ca7d-043a-7add-8ce3-9ae66e2eb54c','order.stock.reserved',1,'SUCCESS',NULL,1741741200123456),
('01a2ca7d-043a-7d7f-9d08-fd521a85446d','notification.order.confirmed',1,'SUCCESS',NULL,1741741200123456),
('01a2ca7d-043a-7d7f-9d08-fd521a85446d','payment.order.confirmed',1,'SUCCESS',NULL,1741741200123456),
('01a2ca7d-043a-7e40-a1a5-bf6805495469','notification.payment.created',1,'SUCCESS',NULL,1741741200123456),
('01a2ca7d-043a-7e40-a1a5-bf6805495469','order.payment.created',1,'SUCCESS',NULL,1741741200123456),
('01a2ca7d-043d-7a1e-898a-cacb0685c4c6','payment.payment.check.requested',1,'SUCCESS',NULL,1741741200123456),
('01a2ca7d-043f-703b-bfc6-ef36d57ca260','notification.payment.completed',1,'SUCCESS',NULL,1741741200123456),
('01a2ca7d-043f-703b-bfc6-ef36d57ca260','order.payment.completed',1,'SUCCESS',NULL,1741741200123456),
('01a2ca7d-043f-7712-9427-9ad37f36d9f2','notification.order.fulfilment.changed',1,'SUCCESS',NULL,1741741200123456),
('01a2ca7d-043f-772c-aa93-b0ca9ba32426','payment.order.stock.confirmed',1,'SUCCESS',NULL,1741741200123456),
('01a2ca7d-043f-772c-aa93-b0ca9ba32426','product.order.stock.confirmed',1,'SUCCESS',NULL,1741741200123456),
('01a2ca7d-0440-77b7-9b85-6d905f64691a','product.order.created',1,'SUCCESS',NULL,1741741200123456),
('01a2ca7d-0440-7d11-a6ff-1e7713ce652b','order.stock.reserved',1,'SUCCESS',NULL,1741741200123456),
('01a2ca7d-0440-7e4e-815b-225e8ab2937d','notification.order.confirmed',1,'SUCCESS',NULL,1741741200123456),
('01a2ca7d-0440-7e4e-815b-225e8ab2937d','payment.order.confirmed',1,'SUCCESS',NULL,1741741200123456),
('01a2ca7d-0440-7eda-9a37-6e7a7586f1eb','notification.payment.created',1,'SUCCESS',NULL,1741741200123456),
('01a2ca7d-0440-7eda-9a37-6e7a7586f1eb','order.payment.created',1,'SUCCESS',NULL,1741741200123456),
('01a2ca7d-04b1-7ded-b5dc-f7fc3734c294','payment.payment.check.requested',1,'SUCCESS',NULL,1741741200123456),
('01a2ca7d-04b3-7218-a3a8-2c8f49f934a6','notification.payment.completed',1,'SUCCESS',NULL,1741741200123456),
('01a2ca7d-04b3-7218-a3a8-2c8f49f934a6','order.payment.completed',1,'SUCCESS',NULL,1741741200123456),
('01a2ca7d-04b3-7b55-9062-bc401d6bd5ee','notification.order.fulfilment.changed',1,'SUCCESS',NULL,1741741200123456),
('01a2ca7d-04b3-7b75-9031-81cc7456d3a7','payment.order.stock.confirmed',1,'SUCCESS',NULL,1741741200123456),
('01a2ca7d-04b3-7b75-9031-81cc7456d3a7','product.order.stock.confirmed',1,'SUCCESS',NULL,1741741200123456),
('01a2ca7d-04b7-7c37-9755-67bbc3016c41','product.order.created',1,'SUCCESS',NULL,1741741200123456),
('01a2ca7d-04b8-745d-8daa-a9035c8fec73','order.stock.reserved',1,'SUCCESS',NULL,1741741200123456),
('01a2ca7d-04b8-75e8-a4e3-5c4de6eb386d','notification.order.confirmed',1,'SUCCESS',NULL,1741741200123456),
('01a2ca7d-04b8-75e8-a4e3-5c4de6eb386d','payment.order.confirmed',1,'SUCCESS',NULL,1741741200123456),
('01a2ca7d-04b8-7692-9a10-c4d4f93d78bf','notification.payment.created',1,'SUCCESS',NULL,1741741200123456),
('01a2ca7d-04b8-7692-9a10-c4d4f93d78bf','order.payment.created',1,'SUCCESS',NULL,1741741200123456),
('01a2ca7d-0510-770f-a569-38fa96ad354c','payment.payment.check.requested',1,'SUCCESS',NULL,1741741200123456),
('01a2ca7d-0511-7885-8fc3-1070ab94911d','notification.payment.completed',1,'SUCCESS',NULL,1741741200123456),
('01a2ca7d-0511-7885-8fc3-1070ab94911d','order.payment.completed',1,'SUCCESS',NULL,1741741200123456),
('01a2ca7d-0511-7e2f-9cf0-14d95571dc54','notification.order.fulfilment.changed',1,'SUCCESS',NULL,1741741200123456),
('01a2ca7d-0511-7e60-9bab-6207755d9bf7','payment.order.stock.confirmed',1,'SUCCESS',NULL,1741741200123456),
('01a2ca7d-0511-7e60-9bab-6207755d9bf7','product.order.stock.confirmed',1,'SUCCESS',NULL,1741741200123456),
('01a2ca7d-0522-71fd-ad7b-2966368693c3','notification.order.fulfilment.changed',1,'SUCCESS',NULL,1741741200123456),
('01a2ca7d-0523-72e4-93df-62b964f90ce3','notification.order.return.changed',1,'SUCCESS',NULL,1741741200123456),
('01a2ca7d-0524-7342-ab0f-385f77b590b3','product.order.stock.returned',1,'SUCCESS',NULL,1741741200123456),
('01a2ca7d-0524-7368-97fa-f5acf22a8c77','payment.order.refund.requested',1,'SUCCESS',NULL,1741741200123456),
('01a2ca7d-0524-73d8-a8da-4918309a1869','notification.order.return.changed',1,'SUCCESS',NULL,1741741200123456),
('01a2ca7d-0524-7b5a-bfed-3af38ae897b2','payment.payment.check.requested',1,'SUCCESS',NULL,1741741200123456),
('01a2ca7d-0525-7e74-a7ae-b98a841884a9','order.payment.balance.changed',1,'SUCCESS',NULL,1741741200123456),
('01a2ca7d-0526-7579-b2f2-5ed4fc5a5a6c','notification.order.refund.made',1,'SUCCESS',NULL,1741741200123456),
('01a2ca7d-0594-735c-934f-91bd8e9cf307','notification.order.fulfilment.changed',1,'SUCCESS',NULL,1741741200123456),
('01a2ca7d-0595-717c-8d3d-f6941f19299c','notification.order.fulfilment.changed',1,'SUCCESS',NULL,1741741200123456),
('01a2ca7d-0595-7bd0-9127-28e23bf74b7a','notification.order.return.changed',1,'SUCCESS',NULL,1741741200123456),
('01a2ca7d-0597-796c-9bb9-0a2714415492','notification.order.payout.recorded',1,'SUCCESS',NULL,1741741200123456),
('01a2ca7d-0608-74d0-8488-dd16adf11afd','product.order.created',1,'SUCCESS',NULL,1741741200123456),
('01a2ca7d-0608-7baf-9f10-8bac0c223ef3','order.stock.reserved',1,'SUCCESS',NULL,1741741200123456),
('01a2ca7d-0608-7d79-b1fd-3aadcec55e60','notification.order.confirmed',1,'SUCCESS',NULL,1741741200123456),
('01a2ca7d-0608-7d79-b1fd-3aadcec55e60','payment.order.confirmed',1,'SUCCESS',NULL,1741741200123456),
('01a2ca7d-0608-7e42-9a2b-bd5b9db60376','notification.payment.created',1,'SUCCESS',NULL,1741741200123456),
('01a2ca7d-0608-7e42-9a2b-bd5b9db60376','order.payment.created',1,'SUCCESS',NULL,1741741200123456),
('01a2ca7d-0610-7739-8db4-238d73a34f59','payment.payment.check.requested',1,'SUCCESS',NULL,1741741200123456),
('01a2ca7d-0613-7377-9370-d2f72d02c8ad','notification.payment.completed',1,'SUCCESS',NULL,1741741200123456),
('01a2ca7d-0613-7377-9370-d2f72d02c8ad','order.payment.completed',1,'SUCCESS',NULL,1741741200123456),
('01a2ca7d-0613-7ca5-8607-a017c6d47bd2','payment.order.stock.confirmed',1,'SUCCESS',NULL,1741741200123456),
('01a2ca7d-0613-7ca5-8607-a017c6d47bd2','product.order.stock.confirmed',1,'SUCCESS',NULL,1741741200123456),
('01a2ca7d-0617-7ed3-87a9-99b948cd1774','job.payment-reconcile',1,'SUCCESS',NULL,1741741200123456),
('01a2ca7d-061d-731f-8632-95701c9cddc3','order.payment.balance.changed',1,'SUCCESS',NULL,1741741200123456),
('01a2ca7d-061d-7aaa-a5b6-4e087a745a47','notification.order.refund.made',1,'SUCCESS',NULL,1741741200123456),
('01a2ca7d-0622-72a4-b25e-16f84e99d758','order.payment.reconciled',1,'SUCCESS',NULL,1741741200123456),
('01a2ca7d-062c-76db-ae65-b8802790b3d5','analytics.user.access.revoked',1,'SUCCESS',NULL,1741741200123456),
('01a2ca7d-062c-76db-ae65-b8802790b3d5','notification.user.access.revoked',1,'SUCCESS',NULL,1741741200123456),
('01a2ca7d-062c-76db-ae65-b8802790b3d5','order.user.access.revoked',1,'SUCCESS',NULL,1741741200123456),
('01a2ca7d-062c-76db-ae65-b8802790b3d5','payment.user.access.revoked',1,'SUCCESS',NULL,1741741200123456),
('01a2ca7d-062c-76db-ae65-b8802790b3d5','product.user.access.revoked',1,'SUCCESS',NULL,1741741200123456),
('01a2ca7d-062c-76db-ae65-b8802790b3d5','store.user.access.revoked',1,'SUCCESS',NULL,1741741200123456),
('01a2ca7d-0659-7c1e-982a-0458b196a6d1','crawl-worker',1,'SUCCESS',NULL,1741741200123456),
('01a2ca7d-065d-7de7-bb50-d81617e573da','crawl-worker',1,'SUCCESS',NULL,1741741200123456),
('01a2ca7d-065f-7d59-867f-a7d39fa6dc74','crawl-worker',1,'SUCCESS',NULL,1741741200123456),
('01a2ca7d-0663-7bce-9c5a-2d0d173ba026','crawl-worker',1,'SUCCESS',NULL,1741741200123456),
('01a2ca7d-0667-73b2-872f-926c27d1bf34','crawl-worker',1,'SUCCESS',NULL,1741741200123456),
('01a2ca7d-0668-716f-8b8a-ea0050a375f3','crawl-worker',1,'SUCCESS',NULL,1741741200123456),
('01a2ca7d-0668-7176-8170-9ae8814e2187','crawl-worker',1,'SUCCESS',NULL,1741741200123456),
('01a2ca7d-0668-717b-90ea-945487ba2d2d','crawl-worker',1,'SUCCESS',NULL,1741741200123456),
('01a2ca7d-066b-7e1f-8b08-f2fbe00b0050','crawl-worker',1,'SUCCESS',NULL,1741741200123456),
('01a2ca7d-066b-7e26-8257-37bc77b1da63','crawl-worker',1,'SUCCESS',NULL,1741741200123456),
('01a2ca7d-066b-7e2f-b97f-08ae7c114eba','crawl-worker',1,'SUCCESS',NULL,1741741200123456),
('01a2ca7d-066b-7e3a-9eeb-2905f5d6d8da','crawl-worker',1,'SUCCESS',NULL,1741741200123456),
('01a2ca7d-066b-7e3f-8d4d-ed64e0b5d14b','crawl-worker',1,'SUCCESS',NULL,1741741200123456),
('01a2ca7d-0676-76ac-aaf1-d9cf428a1172','crawl-worker',1,'SUCCESS',NULL,1741741201123456),
('01a2ca7d-067a-7ca8-be29-c84052865631','crawl-worker',1,'SUCCESS',NULL,1741741201123456),
('01a2ca7d-067c-74f4-a73c-cd170d66ece2','crawl-worker',1,'SUCCESS',NULL,1741741201123456),
('01a2ca7d-067c-7af8-97b5-fc6450f2ff36','watch.crawl.matched',1,'SUCCESS',NULL,1741741261123456),
('01a2ca7d-067c-7c13-a6f5-7fcb9fe339e9','watch.crawl.matched',1,'SUCCESS',NULL,1741741261123456),
('01a2ca7d-0687-726f-a90e-0eeb0c18a3dc','job.crawl-sweep',1,'SUCCESS',NULL,1741741261123456),
('01a2ca7d-068f-7a2e-ae58-c1d28b1b0d4f','watch.crawl.slack',1,'SUCCESS',NULL,1741741261123456),
('01a2ca7d-0698-7403-bc84-0320619a30de','news-sweeper',1,'SUCCESS',NULL,1741741261123456),
('01a2ca7d-0698-74c7-a629-fe0b05625761','news-texts-sweeper',1,'SUCCESS',NULL,1741741261123456),
('01a2ca7d-069c-7d32-83f0-94fc1ad8576d','news-tagger',1,'SUCCESS',NULL,1741741261123456),
('01a2ca7d-069d-7196-b9ce-a205fc9428e3','news-tagger',1,'SUCCESS',NULL,1741741261123456),
('01a2ca7d-06a0-73b5-bae4-c56dc703eccd','watch.news.matched',1,'SUCCESS',NULL,1741741321123456),
('01a2ca7d-06a9-7707-8f54-8818505c2e06','news-sweeper',1,'SUCCESS',NULL,1741741261123456),
('01a2ca7d-06a9-77f9-a04a-b018612e8f4a','news-texts-sweeper',1,'SUCCESS',NULL,1741741261123456),
('01a2ca7d-06ad-7e08-a942-e4df60e7f888','news-tagger',1,'SUCCESS',NULL,1741741261123456),
('01a2ca7d-06ae-7083-bf37-a392ff77ada1','news-tagger',1,'SUCCESS',NULL,1741741261123456),
('01a2ca7d-06b7-7337-9a75-6d2db3bfc210','product.order.created',1,'SUCCESS',NULL,1741741261123456),
('01a2ca7d-06b7-7337-9a75-6d2db3bfc210','webhook.1',1,'FAILED','the answer was HTTP 500 Internal Server Error',1741741261123456),
('01a2ca7d-06b7-7337-9a75-6d2db3bfc210','webhook.1',2,'DEAD_LETTER','the answer was HTTP 500 Internal Server Error',1741741321123456),
('01a2ca7d-06b7-7b2b-86b9-89a643101f26','order.stock.reserved',1,'SUCCESS',NULL,1741741261123456),
('01a2ca7d-06b7-7c8d-ad6e-caf4cc0877ad','notification.order.confirmed',1,'SUCCESS',NULL,1741741261123456),
('01a2ca7d-06b7-7c8d-ad6e-caf4cc0877ad','payment.order.confirmed',1,'SUCCESS',NULL,1741741261123456),
('01a2ca7d-06b7-7d34-825e-781c93001923','notification.payment.created',1,'SUCCESS',NULL,1741741261123456),
('01a2ca7d-06b7-7d34-825e-781c93001923','order.payment.created',1,'SUCCESS',NULL,1741741261123456),
('01a2ca7d-0724-7bcd-b912-3b01d58282e4','job.crawl-sweep',1,'SUCCESS',NULL,1741741321123456),
('01a2ca7d-0789-7ef9-b133-29321308c51b','product.order.created',1,'SUCCESS',NULL,1741741324123456),
('01a2ca7d-0789-7ef9-b133-29321308c51b','webhook.1',1,'FAILED','the answer was HTTP 500 Internal Server Error',1741741324123456),
('01a2ca7d-078b-7410-9177-2ca65aae553e','order.stock.reserved',1,'SUCCESS',NULL,1741741324123456),
('01a2ca7d-078b-75da-b053-335c9ab7e8e0','notification.order.confirmed',1,'SUCCESS',NULL,1741741324123456),
('01a2ca7d-078b-75da-b053-335c9ab7e8e0','payment.order.confirmed',1,'SUCCESS',NULL,1741741324123456),
('01a2ca7d-078b-76d7-b167-e20e0ab4b023','notification.payment.created',1,'SUCCESS',NULL,1741741324123456),
('01a2ca7d-078b-76d7-b167-e20e0ab4b023','order.payment.created',1,'SUCCESS',NULL,1741741324123456),
('01a2ca7d-078f-75ef-93ed-3717fc95be9a','product.order.created',1,'SUCCESS',NULL,1741741324123456),
('01a2ca7d-078f-75ef-93ed-3717fc95be9a','webhook.1',1,'FAILED','the answer was HTTP 500 Internal Server Error',1741741324123456),
('01a2ca7d-078f-7d0e-a42a-44a6eeb4fe71','order.stock.reserved',1,'SUCCESS',NULL,1741741324123456),
('01a2ca7d-078f-7e56-a2a4-f241e906a6f6','notification.order.confirmed',1,'SUCCESS',NULL,1741741324123456),
('01a2ca7d-078f-7e56-a2a4-f241e906a6f6','payment.order.confirmed',1,'SUCCESS',NULL,1741741324123456),
('01a2ca7d-078f-7edd-9d00-f658c2dd8575','notification.payment.created',1,'SUCCESS',NULL,1741741324123456),
('01a2ca7d-078f-7edd-9d00-f658c2dd8575','order.payment.created',1,'SUCCESS',NULL,1741741324123456),
('01a2ca7d-0805-72ba-903d-d132140739b8','payment.payment.check.requested',1,'SUCCESS',NULL,1741741324123456),
('01a2ca7d-0807-7a2c-b4c4-e59131ee4c03','news-sweeper',1,'POSTPONED','the API''s daily quota is used up (code 22); it resets at midnight, Korean time',1741741324123456),
('01a2ca7d-0807-7abc-96aa-016684aceda3','news-texts-sweeper',1,'SUCCESS',NULL,1741741324123456),
('01a2ca7d-080c-7d5c-b95d-15ea967c0edf','news-tagger',1,'SUCCESS',NULL,1741741324123456),
('01a2ca7d-084b-79c8-9020-3a8a7d8db57f','crawl-worker',1,'SUCCESS',NULL,1741741324123456),
('01a2ca7d-0850-7058-8b29-a980950889b4','crawl-worker',1,'SUCCESS',NULL,1741741324123456);
INSERT INTO bus_backlog (minute_at, backlog) VALUES
(1741741320000000,7);
INSERT INTO bus_dead_letters (id, event_id, subscription, attempts, replays, replaying, permanent, last_error, created_at, updated_at) VALUES
(1,'01a2ca7d-06b7-7337-9a75-6d2db3bfc210','webhook.1',2,0,0,0,'the answer was HTTP 500 Internal Server Error',1741741321123456,1741741321123456);
INSERT INTO bus_deliveries (event_id, subscription, slot, due_at, lease_until, lease_token, attempts, failures, deaths, replay) VALUES
('01a2ca7d-0789-7ef9-b133-29321308c51b','webhook.1','webhook.1 01a2ca7d-0789-7eb6-a3bb-435bf1806ff7 1',1741741384123456,NULL,NULL,1,1,0,0),
('01a2ca7d-078f-75ef-93ed-3717fc95be9a','webhook.1','webhook.1 01a2ca7d-078f-75d2-9dcc-ac9e89a0aa4f 1',1741741384123456,NULL,NULL,1,1,0,0),
('01a2ca7d-0806-7655-9c1c-9c645331f8b7','payment.payment.check.due',NULL,1741741325123456,NULL,NULL,0,0,0,0),
('01a2ca7d-0807-7a2c-b4c4-e59131ee4c03','news-sweeper','news-sweeper news 1',1741791600000000,NULL,NULL,1,0,0,0),
('01a2ca7d-0850-7060-8f17-f6c3fbe41da2','crawl-worker','crawl-worker 01a2ca7d-084b-778e-8e7a-eb7ef22d84c7/2/list 1',1741741324123456,NULL,NULL,0,0,0,0),
('01a2ca7d-0856-77a4-a4ee-5d46ecfefaad','product.order.created',NULL,1741741324123456,NULL,NULL,0,0,0,0),
('01a2ca7d-0856-77a4-a4ee-5d46ecfefaad','webhook.1','webhook.1 01a2ca7d-0856-775d-b893-a4a04ca6eaaa 1',1741741324123456,NULL,NULL,0,0,0,0);
INSERT INTO bus_events (event_id, topic, event_key, subject, cause_id, trace_id, span_id, created_at, received, payload) VALUES
('01a2ca7d-0186-755a-ae3b-71f265193453','cron.crawl-sweep','crawl-sweep',NULL,NULL,NULL,NULL,1741654800123456,NULL,'{"eventId":"01a2ca7d-0186-755a-ae3b-71f265193453","eventTimestamp":1741654800123,"schedule":"crawl-sweep","argument":"","slotTime":"2025-03-11T01:00:00Z"}'),
('01a2ca7d-0186-78c8-bb43-8e7efb9dbe54','cron.order-follow-up','order-follow-up',NULL,NULL,NULL,NULL,1741654800123456,NULL,'{"eventId":"01a2ca7d-0186-78c8-bb43-8e7efb9dbe54","eventTimestamp":1741654800123,"schedule":"order-follow-up","argument":"","slotTime":"2025-03-11T00:07:00Z"}'),
('01a2ca7d-0188-7038-9cd5-491d6673a747','cron.crawl-prune','crawl-prune',NULL,NULL,NULL,NULL,1741654800123456,NULL,'{"eventId":"01a2ca7d-0188-7038-9cd5-491d6673a747","eventTimestamp":1741654800123,"schedule":"crawl-prune","argument":"","slotTime":"2025-03-11T01:00:00Z"}'),
('01a2ca7d-0188-7bde-82f7-0e38c6bd5535','cron.news-collect','news-collect',NULL,NULL,NULL,NULL,1741654800123456,NULL,'{"eventId":"01a2ca7d-0188-7bde-82f7-0e38c6bd5535","eventTimestamp":1741654800123,"schedule":"news-collect","argument":"","slotTime":"2025-03-11T01:00:00Z"}'),
('01a2ca7d-0189-74e3-818b-2104a03787b6','cron.news-prune','news-prune',NULL,NULL,NULL,NULL,1741654800123456,NULL,'{"eventId":"01a2ca7d-0189-74e3-818b-2104a03787b6","eventTimestamp":1741654800123,"schedule":"news-prune","argument":"","slotTime":"2025-03-11T01:00:00Z"}'),
('01a2ca7d-0189-7e98-aedb-26b65f26f7c6','cron.notification-prune','notification-prune',NULL,NULL,NULL,NULL,1741654800123456,NULL,'{"eventId":"01a2ca7d-0189-7e98-aedb-26b65f26f7c6","eventTimestamp":1741654800123,"schedule":"notification-prune","argument":"","slotTime":"2025-03-11T01:00:00Z"}'),
('01a2ca7d-018b-7321-8199-837f42424500','cron.order-expiry','order-expiry',NULL,NULL,NULL,NULL,1741654800123456,NULL,'{"eventId":"01a2ca7d-018b-7321-8199-837f42424500","eventTimestamp":1741654800123,"schedule":"order-expiry","argument":"","slotTime":"2025-03-11T01:00:00Z"}'),
('01a2ca7d-018c-728f-9033-c670a9671729','news.sweep.requested','news','01a2ca7d-018c-714e-8b66-655127166d87','01a2ca7d-0188-7bde-82f7-0e38c6bd5535','01a2ca7d01887bde82f70e38c6bd5535','82f70e38c6bd5535',1741654800123456,NULL,'{"eventId":"01a2ca7d-018c-728f-9033-c670a9671729","eventTimestamp":1741654800123,"runId":"01a2ca7d-018c-714e-8b66-655127166d87","startDate":"2025-03-02"}'),
('01a2ca7d-018c-73e6-a34d-4287cbb04e5c','news.texts-sweep.requested','news-texts','01a2ca7d-018c-7389-94ec-2842b9cf95cc','01a2ca7d-0188-7bde-82f7-0e38c6bd5535','01a2ca7d01887bde82f70e38c6bd5535','82f70e38c6bd5535',1741654800123456,NULL,'{"eventId":"01a2ca7d-018c-73e6-a34d-4287cbb04e5c","eventTimestamp":1741654800123,"runId":"01a2ca7d-018c-7389-94ec-2842b9cf95cc","startDate":"2025-03-02"}'),
('01a2ca7d-018c-780b-ba55-3c1ff7176d82','cron.prune','prune',NULL,NULL,NULL,NULL,1741654800123456,NULL,'{"eventId":"01a2ca7d-018c-780b-ba55-3c1ff7176d82","eventTimestamp":1741654800123,"schedule":"prune","argument":"","slotTime":"2025-03-11T01:00:00Z"}'),
('01a2ca7d-018d-76c8-9111-2d6c4bbfbc42','cron.user-prune','user-prune',NULL,NULL,NULL,NULL,1741654800123456,NULL,'{"eventId":"01a2ca7d-018d-76c8-9111-2d6c4bbfbc42","eventTimestamp":1741654800123,"schedule":"user-prune","argument":"","slotTime":"2025-03-11T01:00:00Z"}'),
('01a2ca7d-018e-7203-ad04-a5f6df9c6bc3','cron.payment-reconcile','payment-reconcile',NULL,NULL,NULL,NULL,1741654800123456,NULL,'{"eventId":"01a2ca7d-018e-7203-ad04-a5f6df9c6bc3","eventTimestamp":1741654800123,"schedule":"payment-reconcile","argument":"","slotTime":"2025-03-11T00:17:00Z"}'),
('01a2ca7d-018e-77f5-b972-e148a69199e8','cron.dead-letter-replay','dead-letter-replay',NULL,NULL,NULL,NULL,1741654800123456,NULL,'{"eventId":"01a2ca7d-018e-77f5-b972-e148a69199e8","eventTimestamp":1741654800123,"schedule":"dead-letter-replay","argument":"","slotTime":"2025-03-11T01:00:00Z"}'),
('01a2ca7d-0197-77a4-a428-e089b5e17439','cron.daily-statistics','daily-statistics',NULL,NULL,NULL,NULL,1741654800123456,NULL,'{"eventId":"01a2ca7d-0197-77a4-a428-e089b5e17439","eventTimestamp":1741654800123,"schedule":"daily-statistics","argument":"","slotTime":"2025-03-10T15:00:00Z"}'),
('01a2ca7d-0198-74cf-a89d-58c5ecd7c72f','cron.stock-sync','stock-sync',NULL,NULL,NULL,NULL,1741654800123456,NULL,'{"eventId":"01a2ca7d-0198-74cf-a89d-58c5ecd7c72f","eventTimestamp":1741654800123,"schedule":"stock-sync","argument":"","slotTime":"2025-03-10T17:00:00Z"}'),
('01a2ca7d-0198-7cda-a271-129803c11f9c','cron.store-purge','store-purge',NULL,NULL,NULL,NULL,1741654800123456,NULL,'{"eventId":"01a2ca7d-0198-7cda-a271-129803c11f9c","eventTimestamp":1741654800123,"schedule":"store-purge","argument":"","slotTime":"2025-03-10T18:00:00Z"}'),
('01a2ca7d-0199-7088-bea4-d71a8a057f07','cron.order-prune','order-prune',NULL,NULL,NULL,NULL,1741654800123456,NULL,'{"eventId":"01a2ca7d-0199-7088-bea4-d71a8a057f07","eventTimestamp":1741654800123,"schedule":"order-prune","argument":"","slotTime":"2025-03-10T18:30:00Z"}'),
('01a2ca7d-0199-7837-ada9-f984edd15786','stock.sync.finished','01a2ca7d-0199-7633-a04c-17508c01bc95','01a2ca7d-0199-7633-a04c-17508c01bc95','01a2ca7d-0198-74cf-a89d-58c5ecd7c72f','01a2ca7d019874cfa89d58c5ecd7c72f','a89d58c5ecd7c72f',1741654800123456,NULL,'{"eventId":"01a2ca7d-0199-7837-ada9-f984edd15786","eventTimestamp":1741654800123,"runId":"01a2ca7d-0199-7633-a04c-17508c01bc95","mismatches":0,"ledgerMismatches":0}'),
('01a2ca7d-0199-7acf-ad11-8ca7416c3130','analytics.daily.statistics','2025-03-10','2025-03-10','01a2ca7d-0197-77a4-a428-e089b5e17439','01a2ca7d019777a4a428e089b5e17439','a428e089b5e17439',1741654800123456,NULL,'{"eventId":"01a2ca7d-0199-7acf-ad11-8ca7416c3130","eventTimestamp":1741654800123,"date":"2025-03-10","totalOrders":0,"totalSales":0,"avgOrder":0,"topProducts":[],"revision":1}'),
('01a2ca7d-019a-7b26-b98f-c62aeac9e462','cron.audit','audit',NULL,NULL,NULL,NULL,1741654800123456,NULL,'{"eventId":"01a2ca7d-019a-7b26-b98f-c62aeac9e462","eventTimestamp":1741654800123,"schedule":"audit","argument":"","slotTime":"2025-03-10T20:00:00Z"}'),
('01a2ca7d-019c-78a6-83ad-ee77870c5263','payment.reconciled','reconciliation','reconciliation','01a2ca7d-018e-7203-ad04-a5f6df9c6bc3','01a2ca7d018e7203ad04a5f6df9c6bc3','ad04a5f6df9c6bc3',1741654800123456,NULL,'{"eventId":"01a2ca7d-019c-78a6-83ad-ee77870c5263","eventTimestamp":1741654800123,"comparedAt":"2025-03-11T01:00:00.123456Z"}'),
('01a2ca7d-01bc-7462-9fc5-49a55c3d937d','news.sweep.requested','news','01a2ca7d-01bc-7420-b1ce-63c11f7c9f59',NULL,'18f63e39f3b5a406451fe02d4d4c3859','2987254b6693a1c3',1741654800123456,NULL,'{"eventId":"01a2ca7d-01bc-7462-9fc5-49a55c3d937d","eventTimestamp":1741654800123,"runId":"01a2ca7d-01bc-7420-b1ce-63c11f7c9f59","startDate":"2025-03-03"}'),
('01a2ca7d-01bc-7513-8422-9f2653390f35','news.texts-sweep.requested','news-texts','01a2ca7d-01bc-74fd-b39e-8bd9e9caf2e8',NULL,'18f63e39f3b5a406451fe02d4d4c3859','2987254b6693a1c3',1741654800123456,NULL,'{"eventId":"01a2ca7d-01bc-7513-8422-9f2653390f35","eventTimestamp":1741654800123,"runId":"01a2ca7d-01bc-74fd-b39e-8bd9e9caf2e8","startDate":"2025-03-03"}'),
('01a2ca7d-01c1-77ee-bbab-77c0d6011042','article-events','{"article_id":"1"}','1','01a2ca7d-01bc-7462-9fc5-49a55c3d937d','01a2ca7d01bc7420b1ce63c11f7c9f59','b1ce63c11f7c9f59',1741654800123456,NULL,'{"before":{"article_id":"1","origin_id":"1","source_id":"yonhapnews","written_at":"2025-03-03T01:00:00.000000Z","modified_at":"2025-03-03T01:00:00.000000Z","title":"산불","content":"1보","source_url":null,"created_at":"2025-03-03T01:00:00.123456Z","updated_at":"2025-03-03T01:00:00.123456Z"},"after":{"article_id":"1","origin_id":"1","source_id":"yonhapnews","written_at":"2025-03-03T01:00:00.000000Z","modified_at":"2025-03-11T01:00:00.123456Z","title":"산불(종합)","content":"''불길''이 잡혔다; \"완진\" \\ 100% 🔥?","source_url":null,"created_at":"2025-03-03T01:00:00.123456Z","updated_at":"2025-03-11T01:00:00.123456Z"},"source":{"connector":"pabal","name":"pabal","table":"articles","snapshot":"false","ts_ms":1741654800123},"transaction":null,"op":"u","ts_ms":1741654800123}'),
('01a2ca7d-01c2-7995-953d-d259ec7be009','news.tags.requested','news','01a2ca7d-01bc-7420-b1ce-63c11f7c9f59','01a2ca7d-01bc-7462-9fc5-49a55c3d937d','18f63e39f3b5a406451fe02d4d4c3859','2987254b6693a1c3',1741654800123456,NULL,'{"eventId":"01a2ca7d-01c2-7995-953d-d259ec7be009","eventTimestamp":1741654800123}'),
('01a2ca7d-01ca-73b9-af67-7723236910e3','crawl.task.queued','01a2ca7d-01ca-724f-be36-bbd19e9fc267/0/list','01a2ca7d-01ca-724f-be36-bbd19e9fc267',NULL,'18f63e39f48b53d49073dca9de5cbcf7','7064fb53a8d555e1',1741654800123456,NULL,'{"eventId":"01a2ca7d-01ca-73b9-af67-7723236910e3","eventTimestamp":1741654800123,"crawlTaskId":1,"crawlScheduleId":1,"sellerId":1,"taskType":"META","requestUrl":"http://outside.invalid/mustit-api/facade-api/v1/search/mini-shop-search?sellerId=hanul\u0026pageNo=0\u0026pageSize=1\u0026order=LATEST","idempotencyKey":"01a2ca7d-01ca-724f-be36-bbd19e9fc267/1"}'),
('01a2ca7d-01cf-73d7-a25c-8d269a43c889','crawl.task.queued','01a2ca7d-01ca-724f-be36-bbd19e9fc267/1/list','01a2ca7d-01ca-724f-be36-bbd19e9fc267','01a2ca7d-01ca-73b9-af67-7723236910e3','18f63e39f48b53d49073dca9de5cbcf7','7064fb53a8d555e1',1741654800123456,NULL,'{"eventId":"01a2ca7d-01cf-73d7-a25c-8d269a43c889","eventTimestamp":1741654800123,"crawlTaskId":2,"crawlScheduleId":1,"sellerId":1,"taskType":"MINI_SHOP","requestUrl":"http://outside.invalid/mustit-api/facade-api/v1/search/mini-shop-search?sellerId=hanul\u0026pageNo=0\u0026pageSize=500\u0026order=LATEST","idempotencyKey":"01a2ca7d-01ca-724f-be36-bbd19e9fc267/2"}'),
('01a2ca7d-01d1-7208-8305-b5ff8cd86106','crawl.product.changed','900000005','01a2ca7d-01ca-724f-be36-bbd19e9fc267','01a2ca7d-01cf-73d7-a25c-8d269a43c889','18f63e39f48b53d49073dca9de5cbcf7','7064fb53a8d555e1',1741654800123456,NULL,'{"eventId":"01a2ca7d-01d1-7208-8305-b5ff8cd86106","eventTimestamp":1741654800123,"itemNo":900000005,"sellerId":1,"type":"NEW","field":"status","old":null,"new":"LISTED","runId":"01a2ca7d-01ca-724f-be36-bbd19e9fc267","detectedAt":"2025-03-11T01:00:00.123456Z","productName":"퀼런앤펜 남성 Signature 레더 토트백(카멜) PB000005","brandName":"Quillon \u0026 Fenn","sellerName":"지어낸 가게","url":"https://market.example/product/900000005","currency":null,"percent":null}'),
('01a2ca7d-01d1-721c-a71c-b5ac512cf61b','crawl.product.changed','900000004','01a2ca7d-01ca-724f-be36-bbd19e9fc267','01a2ca7d-01cf-73d7-a25c-8d269a43c889','18f63e39f48b53d49073dca9de5cbcf7','7064fb53a8d555e1',1741654800123456,NULL,'{"eventId":"01a2ca7d-01d1-721c-a71c-b5ac512cf61b","eventTimestamp":1741654800123,"itemNo":900000004,"sellerId":1,"type":"NEW","field":"status","old":null,"new":"LISTED","runId":"01a2ca7d-01ca-724f-be36-bbd19e9fc267","detectedAt":"2025-03-11T01:00:00.123456Z","productName":"누아르 하늘 남성 Signature 캐시미어 더블 코트(버건디) PB000004","brandName":"Noir Haneul","sellerName":"지어낸 가게","url":"https://market.example/product/900000004","currency":null,"percent":null}'),
('01a2ca7d-01d1-722c-a529-b765a5a8841f','crawl.product.changed','900000003','01a2ca7d-01ca-724f-be36-bbd19e9fc267','01a2ca7d-01cf-73d7-a25c-8d269a43c889','18f63e39f48b53d49073dca9de5cbcf7','7064fb53a8d555e1',1741654800123456,NULL,'{"eventId":"01a2ca7d-01d1-722c-a529-b765a5a8841f","eventTimestamp":1741654800123,"itemNo":900000003,"sellerId":1,"type":"NEW","field":"status","old":null,"new":"LISTED","runId":"01a2ca7d-01ca-724f-be36-bbd19e9fc267","detectedAt":"2025-03-11T01:00:00.123456Z","productName":"아틀리에 달무리 여성 새벽 메리노 카디건(카멜) PB000003","brandName":"Atelier Dalmuri","sellerName":"지어낸 가게","url":"https://market.example/product/900000003","currency":null,"percent":null}'),
('01a2ca7d-01d1-7dc4-a3e1-82bf9beb6c4a','crawl.task.queued','01a2ca7d-01ca-724f-be36-bbd19e9fc267/2','01a2ca7d-01ca-724f-be36-bbd19e9fc267','01a2ca7d-01cf-73d7-a25c-8d269a43c889','18f63e39f48b53d49073dca9de5cbcf7','7064fb53a8d555e1',1741654800123456,NULL,'{"eventId":"01a2ca7d-01d1-7dc4-a3e1-82bf9beb6c4a","eventTimestamp":1741654800123,"crawlTaskId":3,"crawlScheduleId":1,"sellerId":1,"taskType":"DETAIL","requestUrl":"http://outside.invalid/mustit-api/facade-api/v1/item/900000003/detail/top","idempotencyKey":"01a2ca7d-01ca-724f-be36-bbd19e9fc267/3"}'),
('01a2ca7d-01d1-7dcb-b726-d4e1934e50c9','crawl.task.queued','01a2ca7d-01ca-724f-be36-bbd19e9fc267/3','01a2ca7d-01ca-724f-be36-bbd19e9fc267','01a2ca7d-01cf-73d7-a25c-8d269a43c889','18f63e39f48b53d49073dca9de5cbcf7','7064fb53a8d555e1',1741654800123456,NULL,'{"eventId":"01a2ca7d-01d1-7dcb-b726-d4e1934e50c9","eventTimestamp":1741654800123,"crawlTaskId":4,"crawlScheduleId":1,"sellerId":1,"taskType":"OPTION","requestUrl":"http://outside.invalid/mustit-api/legacy-api/v1/auction_products/900000003/options","idempotencyKey":"01a2ca7d-01ca-724f-be36-bbd19e9fc267/4"}'),
('01a2ca7d-01d1-7dce-8e90-75643f341c9d','crawl.task.queued','01a2ca7d-01ca-724f-be36-bbd19e9fc267/4','01a2ca7d-01ca-724f-be36-bbd19e9fc267','01a2ca7d-01cf-73d7-a25c-8d269a43c889','18f63e39f48b53d49073dca9de5cbcf7','7064fb53a8d555e1',1741654800123456,NULL,'{"eventId":"01a2ca7d-01d1-7dce-8e90-75643f341c9d","eventTimestamp":1741654800123,"crawlTaskId":5,"crawlScheduleId":1,"sellerId":1,"taskType":"DETAIL","requestUrl":"http://outside.invalid/mustit-api/facade-api/v1/item/900000004/detail/top","idempotencyKey":"01a2ca7d-01ca-724f-be36-bbd19e9fc267/5"}'),
('01a2ca7d-01d1-7dd0-9f9b-7c6ac5c083b1','crawl.task.queued','01a2ca7d-01ca-724f-be36-bbd19e9fc267/5','01a2ca7d-01ca-724f-be36-bbd19e9fc267','01a2ca7d-01cf-73d7-a25c-8d269a43c889','18f63e39f48b53d49073dca9de5cbcf7','7064fb53a8d555e1',1741654800123456,NULL,'{"eventId":"01a2ca7d-01d1-7dd0-9f9b-7c6ac5c083b1","eventTimestamp":1741654800123,"crawlTaskId":6,"crawlScheduleId":1,"sellerId":1,"taskType":"OPTION","requestUrl":"http://outside.invalid/mustit-api/legacy-api/v1/auction_products/900000004/options","idempotencyKey":"01a2ca7d-01ca-724f-be36-bbd19e9fc267/6"}'),
('01a2ca7d-01d1-7dd3-a6f3-e52f28ea8db6','crawl.task.queued','01a2ca7d-01ca-724f-be36-bbd19e9fc267/6','01a2ca7d-01ca-724f-be36-bbd19e9fc267','01a2ca7d-01cf-73d7-a25c-8d269a43c889','18f63e39f48b53d49073dca9de5cbcf7','7064fb53a8d555e1',1741654800123456,NULL,'{"eventId":"01a2ca7d-01d1-7dd3-a6f3-e52f28ea8db6","eventTimestamp":1741654800123,"crawlTaskId":7,"crawlScheduleId":1,"sellerId":1,"taskType":"DETAIL","requestUrl":"http://outside.invalid/mustit-api/facade-api/v1/item/900000005/detail/top","idempotencyKey":"01a2ca7d-01ca-724f-be36-bbd19e9fc267/7"}'),
('01a2ca7d-01d1-7dd5-9770-9306ac8dfeac','crawl.task.queued','01a2ca7d-01ca-724f-be36-bbd19e9fc267/7','01a2ca7d-01ca-724f-be36-bbd19e9fc267','01a2ca7d-01cf-73d7-a25c-8d269a43c889','18f63e39f48b53d49073dca9de5cbcf7','7064fb53a8d555e1',1741654800123456,NULL,'{"eventId":"01a2ca7d-01d1-7dd5-9770-9306ac8dfeac","eventTimestamp":1741654800123,"crawlTaskId":8,"crawlScheduleId":1,"sellerId":1,"taskType":"OPTION","requestUrl":"http://outside.invalid/mustit-api/legacy-api/v1/auction_products/900000005/options","idempotencyKey":"01a2ca7d-01ca-724f-be36-bbd19e9fc267/8"}'),
('01a2ca7d-01d8-71ba-93a9-9d96dc87bfc2','crawl.run.finished','1','01a2ca7d-01ca-724f-be36-bbd19e9fc267','01a2ca7d-01d1-7dd5-9770-9306ac8dfeac','18f63e39f48b53d49073dca9de5cbcf7','7064fb53a8d555e1',1741654800123456,NULL,'{"eventId":"01a2ca7d-01d8-71ba-93a9-9d96dc87bfc2","eventTimestamp":1741654800123,"runId":"01a2ca7d-01ca-724f-be36-bbd19e9fc267","crawlScheduleId":1,"sellerId":1,"status":"SUCCESS","message":null,"full":false,"retryOfTaskId":null,"progress":{"total":8,"succeeded":8,"failed":0,"cancelled":0},"requests":10,"changes":3,"rejected":1,"notFound":0,"createdAt":"2025-03-11T01:00:00.123456Z","finishedAt":"2025-03-11T01:00:00.123456Z"}'),
('01a2ca7d-01dc-7318-a761-e9154a4dd946','crawl.task.queued','01a2ca7d-01dc-7276-b7f4-506f5406d779/0/list','01a2ca7d-01dc-7276-b7f4-506f5406d779',NULL,'18f63e39f59dd68ff37c0c0a29b99053','823801172ff1beb7',1741654800123456,NULL,'{"eventId":"01a2ca7d-01dc-7318-a761-e9154a4dd946","eventTimestamp":1741654800123,"crawlTaskId":9,"crawlScheduleId":1,"sellerId":1,"taskType":"META","requestUrl":"http://outside.invalid/mustit-api/facade-api/v1/search/mini-shop-search?sellerId=hanul\u0026pageNo=0\u0026pageSize=1\u0026order=LATEST","idempotencyKey":"01a2ca7d-01dc-7276-b7f4-506f5406d779/9"}'),
('01a2ca7d-01df-7d58-8b1d-e9bcf2cc834a','crawl.task.queued','01a2ca7d-01dc-7276-b7f4-506f5406d779/1/list','01a2ca7d-01dc-7276-b7f4-506f5406d779','01a2ca7d-01dc-7318-a761-e9154a4dd946','18f63e39f59dd68ff37c0c0a29b99053','823801172ff1beb7',1741654800123456,NULL,'{"eventId":"01a2ca7d-01df-7d58-8b1d-e9bcf2cc834a","eventTimestamp":1741654800123,"crawlTaskId":10,"crawlScheduleId":1,"sellerId":1,"taskType":"MINI_SHOP","requestUrl":"http://outside.invalid/mustit-api/facade-api/v1/search/mini-shop-search?sellerId=hanul\u0026pageNo=0\u0026pageSize=500\u0026order=LATEST","idempotencyKey":"01a2ca7d-01dc-7276-b7f4-506f5406d779/10"}'),
('01a2ca7d-01e1-755d-bffe-ee40c238d766','crawl.product.changed','900000005','01a2ca7d-01dc-7276-b7f4-506f5406d779','01a2ca7d-01df-7d58-8b1d-e9bcf2cc834a','18f63e39f59dd68ff37c0c0a29b99053','823801172ff1beb7',1741654800123456,NULL,'{"eventId":"01a2ca7d-01e1-755d-bffe-ee40c238d766","eventTimestamp":1741654800123,"itemNo":900000005,"sellerId":1,"type":"PRICE","field":"price","old":327700,"new":326700,"runId":"01a2ca7d-01dc-7276-b7f4-506f5406d779","detectedAt":"2025-03-11T01:00:00.123456Z","productName":"퀼런앤펜 남성 Signature 레더 토트백(카멜) PB000005","brandName":"Quillon \u0026 Fenn","sellerName":"지어낸 가게","url":"https://market.example/product/900000005","currency":"KRW","percent":-0.31}'),
('01a2ca7d-01e1-79f2-b2b2-7047508baf66','crawl.task.queued','01a2ca7d-01dc-7276-b7f4-506f5406d779/2','01a2ca7d-01dc-7276-b7f4-506f5406d779','01a2ca7d-01df-7d58-8b1d-e9bcf2cc834a','18f63e39f59dd68ff37c0c0a29b99053','823801172ff1beb7',1741654800123456,NULL,'{"eventId":"01a2ca7d-01e1-79f2-b2b2-7047508baf66","eventTimestamp":1741654800123,"crawlTaskId":11,"crawlScheduleId":1,"sellerId":1,"taskType":"DETAIL","requestUrl":"http://outside.invalid/mustit-api/facade-api/v1/item/900000005/detail/top","idempotencyKey":"01a2ca7d-01dc-7276-b7f4-506f5406d779/11"}'),
('01a2ca7d-01e1-79f8-ade8-e2c3e427a0d4','crawl.task.queued','01a2ca7d-01dc-7276-b7f4-506f5406d779/3','01a2ca7d-01dc-7276-b7f4-506f5406d779','01a2ca7d-01df-7d58-8b1d-e9bcf2cc834a','18f63e39f59dd68ff37c0c0a29b99053','823801172ff1beb7',1741654800123456,NULL,'{"eventId":"01a2ca7d-01e1-79f8-ade8-e2c3e427a0d4","eventTimestamp":1741654800123,"crawlTaskId":12,"crawlScheduleId":1,"sellerId":1,"taskType":"OPTION","requestUrl":"http://outside.invalid/mustit-api/legacy-api/v1/auction_products/900000005/options","idempotencyKey":"01a2ca7d-01dc-7276-b7f4-506f5406d779/12"}'),
('01a2ca7d-01e6-7768-b24f-97aa769a1ba4','crawl.run.finished','1','01a2ca7d-01dc-7276-b7f4-506f5406d779','01a2ca7d-01e1-79f8-ade8-e2c3e427a0d4','18f63e39f59dd68ff37c0c0a29b99053','823801172ff1beb7',1741654800123456,NULL,'{"eventId":"01a2ca7d-01e6-7768-b24f-97aa769a1ba4","eventTimestamp":1741654800123,"runId":"01a2ca7d-01dc-7276-b7f4-506f5406d779","crawlScheduleId":1,"sellerId":1,"status":"SUCCESS","message":null,"full":false,"retryOfTaskId":null,"progress":{"total":4,"succeeded":4,"failed":0,"cancelled":0},"requests":4,"changes":1,"rejected":1,"notFound":0,"createdAt":"2025-03-11T01:00:00.123456Z","finishedAt":"2025-03-11T01:00:00.123456Z"}'),
('01a2ca7d-0217-7559-b186-22f2452690fb','user.created','01a2ca7d-01ef-72f8-b50e-0fd647ba8968','01a2ca7d-01ef-72f8-b50e-0fd647ba8968',NULL,'01a2ca7d01ef72f8b50e0fd647ba8968','b50e0fd647ba8968',1741654800123456,NULL,'{"eventId":"01a2ca7d-0217-7559-b186-22f2452690fb","eventTimestamp":1741654800123,"userId":"01a2ca7d-01ef-72f8-b50e-0fd647ba8968","email":"seller@example.com","name":"","language":"","role":"CUSTOMER","version":1}'),
('01a2ca7d-0218-77a3-ba89-34c8e0b75810','user.updated','01a2ca7d-01ef-72f8-b50e-0fd647ba8968','01a2ca7d-01ef-72f8-b50e-0fd647ba8968',NULL,'01a2ca7d01ef72f8b50e0fd647ba8968','b50e0fd647ba8968',1741654800123456,NULL,'{"eventId":"01a2ca7d-0218-77a3-ba89-34c8e0b75810","eventTimestamp":1741654800123,"userId":"01a2ca7d-01ef-72f8-b50e-0fd647ba8968","email":"seller@example.com","name":"박지우","language":"","role":"OWNER","version":2}'),
('01a2ca7d-0245-7d23-9f11-c1bec22afafe','store.created','01a2ca7d-0245-7be3-9aa5-4bdb0e5a787f','01a2ca7d-0245-7be3-9aa5-4bdb0e5a787f',NULL,'01a2ca7d02457be39aa54bdb0e5a787f','9aa54bdb0e5a787f',1741654800123456,NULL,'{"eventId":"01a2ca7d-0245-7d23-9f11-c1bec22afafe","eventTimestamp":1741654800123,"storeId":"01a2ca7d-0245-7be3-9aa5-4bdb0e5a787f","ownerId":"01a2ca7d-01ef-72f8-b50e-0fd647ba8968","name":"달빛 찻집","version":1}'),
('01a2ca7d-0247-7521-bc4b-77a265c7ecc2','product.created','01a2ca7d-0247-7227-9098-70c8acf2678e','01a2ca7d-0247-7227-9098-70c8acf2678e',NULL,'01a2ca7d02477227909870c8acf2678e','909870c8acf2678e',1741654800123456,NULL,'{"eventId":"01a2ca7d-0247-7521-bc4b-77a265c7ecc2","eventTimestamp":1741654800123,"productId":"01a2ca7d-0247-7227-9098-70c8acf2678e","storeId":"01a2ca7d-0245-7be3-9aa5-4bdb0e5a787f","name":"보성 녹차","price":18000,"status":"SELLING","version":1,"sku":"001"}'),
('01a2ca7d-027f-7942-a699-da9a99584db6','user.created','01a2ca7d-0248-726e-9acc-a92c48c4ef50','01a2ca7d-0248-726e-9acc-a92c48c4ef50',NULL,'01a2ca7d0248726e9acca92c48c4ef50','9acca92c48c4ef50',1741654800123456,NULL,'{"eventId":"01a2ca7d-027f-7942-a699-da9a99584db6","eventTimestamp":1741654800123,"userId":"01a2ca7d-0248-726e-9acc-a92c48c4ef50","email":"buyer@example.com","name":"","language":"","role":"CUSTOMER","version":1}'),
('01a2ca7d-0298-713d-bc19-1122bcfc5f5e','order.created','01a2ca7d-0298-7023-ab55-fc9115c38638','01a2ca7d-0298-7023-ab55-fc9115c38638',NULL,'01a2ca7d02987023ab55fc9115c38638','ab55fc9115c38638',1741654800123456,NULL,'{"eventId":"01a2ca7d-0298-713d-bc19-1122bcfc5f5e","eventTimestamp":1741654800123,"orderId":"01a2ca7d-0298-7023-ab55-fc9115c38638","userId":"01a2ca7d-0248-726e-9acc-a92c48c4ef50","storeId":"01a2ca7d-0245-7be3-9aa5-4bdb0e5a787f","items":[{"productId":"01a2ca7d-0247-7227-9098-70c8acf2678e","qty":2}]}'),
('01a2ca7d-0298-7c46-aa0b-1b58f79efa12','stock.reserved','01a2ca7d-0298-7023-ab55-fc9115c38638','01a2ca7d-0298-7023-ab55-fc9115c38638','01a2ca7d-0298-713d-bc19-1122bcfc5f5e','01a2ca7d02987023ab55fc9115c38638','ab55fc9115c38638',1741654800123456,NULL,'{"eventId":"01a2ca7d-0298-7c46-aa0b-1b58f79efa12","eventTimestamp":1741654800123,"orderId":"01a2ca7d-0298-7023-ab55-fc9115c38638","userId":"01a2ca7d-0248-726e-9acc-a92c48c4ef50","reservedItems":[{"productId":"01a2ca7d-0247-7227-9098-70c8acf2678e","qty":2,"name":"보성 녹차","price":18000,"sku":"001"}]}'),
('01a2ca7d-0299-700c-ad47-b11a33d6d26a','order.confirmed','01a2ca7d-0298-7023-ab55-fc9115c38638','01a2ca7d-0298-7023-ab55-fc9115c38638','01a2ca7d-0298-7c46-aa0b-1b58f79efa12','01a2ca7d02987023ab55fc9115c38638','ab55fc9115c38638',1741654800123456,NULL,'{"eventId":"01a2ca7d-0299-700c-ad47-b11a33d6d26a","eventTimestamp":1741654800123,"orderId":"01a2ca7d-0298-7023-ab55-fc9115c38638","userId":"01a2ca7d-0248-726e-9acc-a92c48c4ef50","totalAmount":36000,"orderName":"보성 녹차","storeOwnerId":"01a2ca7d-01ef-72f8-b50e-0fd647ba8968","storeName":"달빛 찻집","orderedAt":"2025-03-11T01:00:00.123456Z"}'),
('01a2ca7d-0299-7334-9d7d-5e2117242957','payment.created','01a2ca7d-0298-7023-ab55-fc9115c38638','01a2ca7d-0298-7023-ab55-fc9115c38638','01a2ca7d-0299-700c-ad47-b11a33d6d26a','01a2ca7d02987023ab55fc9115c38638','ab55fc9115c38638',1741654800123456,NULL,'{"eventId":"01a2ca7d-0299-7334-9d7d-5e2117242957","eventTimestamp":1741654800123,"orderId":"01a2ca7d-0298-7023-ab55-fc9115c38638","userId":"01a2ca7d-0248-726e-9acc-a92c48c4ef50","paymentId":"01a2ca7d-0299-7161-8b04-9cb8e2170dba","totalAmount":36000}'),
('01a2ca7d-029b-7690-a6a1-fdeeea50ea56','order.created','01a2ca7d-029b-766e-8734-e2459cdb322f','01a2ca7d-029b-766e-8734-e2459cdb322f',NULL,'01a2ca7d029b766e8734e2459cdb322f','8734e2459cdb322f',1741654800123456,NULL,'{"eventId":"01a2ca7d-029b-7690-a6a1-fdeeea50ea56","eventTimestamp":1741654800123,"orderId":"01a2ca7d-029b-766e-8734-e2459cdb322f","userId":"01a2ca7d-0248-726e-9acc-a92c48c4ef50","storeId":"01a2ca7d-0245-7be3-9aa5-4bdb0e5a787f","items":[{"productId":"01a2ca7d-0247-7227-9098-70c8acf2678e","qty":2}]}'),
('01a2ca7d-029b-7b10-9ecc-3ff83c374c31','stock.reserved','01a2ca7d-029b-766e-8734-e2459cdb322f','01a2ca7d-029b-766e-8734-e2459cdb322f','01a2ca7d-029b-7690-a6a1-fdeeea50ea56','01a2ca7d029b766e8734e2459cdb322f','8734e2459cdb322f',1741654800123456,NULL,'{"eventId":"01a2ca7d-029b-7b10-9ecc-3ff83c374c31","eventTimestamp":1741654800123,"orderId":"01a2ca7d-029b-766e-8734-e2459cdb322f","userId":"01a2ca7d-0248-726e-9acc-a92c48c4ef50","reservedItems":[{"productId":"01a2ca7d-0247-7227-9098-70c8acf2678e","qty":2,"name":"보성 녹차","price":18000,"sku":"001"}]}'),
('01a2ca7d-029b-7c3a-8053-e210f3dd89fe','order.confirmed','01a2ca7d-029b-766e-8734-e2459cdb322f','01a2ca7d-029b-766e-8734-e2459cdb322f','01a2ca7d-029b-7b10-9ecc-3ff83c374c31','01a2ca7d029b766e8734e2459cdb322f','8734e2459cdb322f',1741654800123456,NULL,'{"eventId":"01a2ca7d-029b-7c3a-8053-e210f3dd89fe","eventTimestamp":1741654800123,"orderId":"01a2ca7d-029b-766e-8734-e2459cdb322f","userId":"01a2ca7d-0248-726e-9acc-a92c48c4ef50","totalAmount":36000,"orderName":"보성 녹차","storeOwnerId":"01a2ca7d-01ef-72f8-b50e-0fd647ba8968","storeName":"달빛 찻집","orderedAt":"2025-03-11T01:00:00.123456Z"}'),
('01a2ca7d-029b-7cb9-ae7c-4ce818f2d984','payment.created','01a2ca7d-029b-766e-8734-e2459cdb322f','01a2ca7d-029b-766e-8734-e2459cdb322f','01a2ca7d-029b-7c3a-8053-e210f3dd89fe','01a2ca7d029b766e8734e2459cdb322f','8734e2459cdb322f',1741654800123456,NULL,'{"eventId":"01a2ca7d-029b-7cb9-ae7c-4ce818f2d984","eventTimestamp":1741654800123,"orderId":"01a2ca7d-029b-766e-8734-e2459cdb322f","userId":"01a2ca7d-0248-726e-9acc-a92c48c4ef50","paymentId":"01a2ca7d-029b-7c73-be33-1dd2519f508d","totalAmount":36000}'),
('01a2ca7d-030d-7977-b1ef-eb692465729f','payment.check.requested','01a2ca7d-0298-7023-ab55-fc9115c38638','01a2ca7d-0298-7023-ab55-fc9115c38638',NULL,'01a2ca7d02987023ab55fc9115c38638','ab55fc9115c38638',1741654800123456,NULL,'{"eventId":"01a2ca7d-030d-7977-b1ef-eb692465729f","eventTimestamp":1741654800123,"orderId":"01a2ca7d-0298-7023-ab55-fc9115c38638","userId":"01a2ca7d-0248-726e-9acc-a92c48c4ef50","paymentId":"01a2ca7d-0299-7161-8b04-9cb8e2170dba"}'),
('01a2ca7d-030f-7d1d-89e0-b6ac61d5d6ec','payment.completed','01a2ca7d-0298-7023-ab55-fc9115c38638','01a2ca7d-0298-7023-ab55-fc9115c38638','01a2ca7d-030d-7977-b1ef-eb692465729f','01a2ca7d02987023ab55fc9115c38638','ab55fc9115c38638',1741654800123456,NULL,'{"eventId":"01a2ca7d-030f-7d1d-89e0-b6ac61d5d6ec","eventTimestamp":1741654800123,"orderId":"01a2ca7d-0298-7023-ab55-fc9115c38638","userId":"01a2ca7d-0248-726e-9acc-a92c48c4ef50","paymentId":"01a2ca7d-0299-7161-8b04-9cb8e2170dba","totalAmount":36000,"pgApprovalNumber":"tbox_UK5II6AMOH7IHV3T6K2SNEQIZQ"}'),
('01a2ca7d-0311-7498-9bcb-0ab04ca4ef87','order.stock.confirmed','01a2ca7d-0298-7023-ab55-fc9115c38638','01a2ca7d-0298-7023-ab55-fc9115c38638','01a2ca7d-030f-7d1d-89e0-b6ac61d5d6ec','01a2ca7d02987023ab55fc9115c38638','ab55fc9115c38638',1741654800123456,NULL,'{"eventId":"01a2ca7d-0311-7498-9bcb-0ab04ca4ef87","eventTimestamp":1741654800123,"orderId":"01a2ca7d-0298-7023-ab55-fc9115c38638","userId":"01a2ca7d-0248-726e-9acc-a92c48c4ef50","paymentId":"01a2ca7d-0299-7161-8b04-9cb8e2170dba","confirmedItems":[{"productId":"01a2ca7d-0247-7227-9098-70c8acf2678e","qty":2,"name":"보성 녹차","price":18000,"sku":"001"}]}'),
('01a2ca7d-0315-756e-b05b-d8f74e3da5d9','payment.check.requested','01a2ca7d-029b-766e-8734-e2459cdb322f','01a2ca7d-029b-766e-8734-e2459cdb322f',NULL,'01a2ca7d029b766e8734e2459cdb322f','8734e2459cdb322f',1741654800123456,NULL,'{"eventId":"01a2ca7d-0315-756e-b05b-d8f74e3da5d9","eventTimestamp":1741654800123,"orderId":"01a2ca7d-029b-766e-8734-e2459cdb322f","userId":"01a2ca7d-0248-726e-9acc-a92c48c4ef50","paymentId":"01a2ca7d-029b-7c73-be33-1dd2519f508d"}'),
('01a2ca7d-0319-7430-bb40-cc04a3ff365d','payment.completed','01a2ca7d-029b-766e-8734-e2459cdb322f','01a2ca7d-029b-766e-8734-e2459cdb322f','01a2ca7d-0315-756e-b05b-d8f74e3da5d9','01a2ca7d029b766e8734e2459cdb322f','8734e2459cdb322f',1741654800123456,NULL,'{"eventId":"01a2ca7d-0319-7430-bb40-cc04a3ff365d","eventTimestamp":1741654800123,"orderId":"01a2ca7d-029b-766e-8734-e2459cdb322f","userId":"01a2ca7d-0248-726e-9acc-a92c48c4ef50","paymentId":"01a2ca7d-029b-7c73-be33-1dd2519f508d","totalAmount":36000,"pgApprovalNumber":"tbox_Y5TUVFZA7BR3XP5EHIIGOIVGBV"}'),
('01a2ca7d-0319-7b4d-9853-b1e2fa5d559f','order.stock.confirmed','01a2ca7d-029b-766e-8734-e2459cdb322f','01a2ca7d-029b-766e-8734-e2459cdb322f','01a2ca7d-0319-7430-bb40-cc04a3ff365d','01a2ca7d029b766e8734e2459cdb322f','8734e2459cdb322f',1741654800123456,NULL,'{"eventId":"01a2ca7d-0319-7b4d-9853-b1e2fa5d559f","eventTimestamp":1741654800123,"orderId":"01a2ca7d-029b-766e-8734-e2459cdb322f","userId":"01a2ca7d-0248-726e-9acc-a92c48c4ef50","paymentId":"01a2ca7d-029b-7c73-be33-1dd2519f508d","confirmedItems":[{"productId":"01a2ca7d-0247-7227-9098-70c8acf2678e","qty":2,"name":"보성 녹차","price":18000,"sku":"001"}]}'),
('01a2ca7d-0387-790e-9195-74220217e5a3','order.cancelled','01a2ca7d-029b-766e-8734-e2459cdb322f','01a2ca7d-029b-766e-8734-e2459cdb322f',NULL,'01a2ca7d029b766e8734e2459cdb322f','8734e2459cdb322f',1741654800123456,NULL,'{"eventId":"01a2ca7d-0387-790e-9195-74220217e5a3","eventTimestamp":1741654800123,"orderId":"01a2ca7d-029b-766e-8734-e2459cdb322f","userId":"01a2ca7d-0248-726e-9acc-a92c48c4ef50","items":[{"productId":"01a2ca7d-0247-7227-9098-70c8acf2678e","qty":2}],"reason":"REQUESTED","storeName":"달빛 찻집"}'),
('01a2ca7d-0388-73c6-b076-bc7216401f5b','payment.check.requested','01a2ca7d-029b-766e-8734-e2459cdb322f','01a2ca7d-029b-766e-8734-e2459cdb322f','01a2ca7d-0387-790e-9195-74220217e5a3','01a2ca7d029b766e8734e2459cdb322f','8734e2459cdb322f',1741654800123456,NULL,'{"eventId":"01a2ca7d-0388-73c6-b076-bc7216401f5b","eventTimestamp":1741654800123,"orderId":"01a2ca7d-029b-766e-8734-e2459cdb322f","userId":"01a2ca7d-0248-726e-9acc-a92c48c4ef50","paymentId":"01a2ca7d-029b-7c73-be33-1dd2519f508d"}'),
('01a2ca7d-0388-7473-b6df-09ac17d73ef9','payment.balance.changed','01a2ca7d-029b-766e-8734-e2459cdb322f','01a2ca7d-029b-766e-8734-e2459cdb322f','01a2ca7d-0387-790e-9195-74220217e5a3','01a2ca7d029b766e8734e2459cdb322f','8734e2459cdb322f',1741654800123456,NULL,'{"eventId":"01a2ca7d-0388-7473-b6df-09ac17d73ef9","eventTimestamp":1741654800123,"orderId":"01a2ca7d-029b-766e-8734-e2459cdb322f","userId":"01a2ca7d-0248-726e-9acc-a92c48c4ef50","paymentId":"01a2ca7d-029b-7c73-be33-1dd2519f508d","totalAmount":36000,"chargedAmount":36000,"refundedAmount":0}'),
('01a2ca7d-038a-7316-b0eb-5ad7a3e27276','payment.balance.changed','01a2ca7d-029b-766e-8734-e2459cdb322f','01a2ca7d-029b-766e-8734-e2459cdb322f','01a2ca7d-0388-73c6-b076-bc7216401f5b','01a2ca7d029b766e8734e2459cdb322f','8734e2459cdb322f',1741654800123456,NULL,'{"eventId":"01a2ca7d-038a-7316-b0eb-5ad7a3e27276","eventTimestamp":1741654800123,"orderId":"01a2ca7d-029b-766e-8734-e2459cdb322f","userId":"01a2ca7d-0248-726e-9acc-a92c48c4ef50","paymentId":"01a2ca7d-029b-7c73-be33-1dd2519f508d","totalAmount":36000,"chargedAmount":36000,"refundedAmount":36000}'),
('01a2ca7d-038a-740e-a507-9f2341b3ff14','payment.cancelled','01a2ca7d-029b-766e-8734-e2459cdb322f','01a2ca7d-029b-766e-8734-e2459cdb322f','01a2ca7d-0388-73c6-b076-bc7216401f5b','01a2ca7d029b766e8734e2459cdb322f','8734e2459cdb322f',1741654800123456,NULL,'{"eventId":"01a2ca7d-038a-740e-a507-9f2341b3ff14","eventTimestamp":1741654800123,"orderId":"01a2ca7d-029b-766e-8734-e2459cdb322f","userId":"01a2ca7d-0248-726e-9acc-a92c48c4ef50","paymentId":"01a2ca7d-029b-7c73-be33-1dd2519f508d","totalAmount":36000,"reason":"REQUESTED","refunded":true,"refundedNow":36000}'),
('01a2ca7d-038c-7a11-a608-ea6a24dd00aa','cron.crawl-sweep','crawl-sweep',NULL,NULL,NULL,NULL,1741741200123456,NULL,'{"eventId":"01a2ca7d-038c-7a11-a608-ea6a24dd00aa","eventTimestamp":1741741200123,"schedule":"crawl-sweep","argument":"","slotTime":"2025-03-12T01:00:00Z"}'),
('01a2ca7d-038c-7d46-804b-03b1b82445ad','cron.order-follow-up','order-follow-up',NULL,NULL,NULL,NULL,1741741200123456,NULL,'{"eventId":"01a2ca7d-038c-7d46-804b-03b1b82445ad","eventTimestamp":1741741200123,"schedule":"order-follow-up","argument":"","slotTime":"2025-03-12T00:07:00Z"}'),
('01a2ca7d-038d-752a-8dca-bc7ed0862796','cron.crawl-prune','crawl-prune',NULL,NULL,NULL,NULL,1741741200123456,NULL,'{"eventId":"01a2ca7d-038d-752a-8dca-bc7ed0862796","eventTimestamp":1741741200123,"schedule":"crawl-prune","argument":"","slotTime":"2025-03-12T01:00:00Z"}'),
('01a2ca7d-038d-78bd-a28e-2ac6c5169806','cron.news-collect','news-collect',NULL,NULL,NULL,NULL,1741741200123456,NULL,'{"eventId":"01a2ca7d-038d-78bd-a28e-2ac6c5169806","eventTimestamp":1741741200123,"schedule":"news-collect","argument":"","slotTime":"2025-03-12T01:00:00Z"}'),
('01a2ca7d-038e-74ce-ada2-cf992b631d4b','cron.news-prune','news-prune',NULL,NULL,NULL,NULL,1741741200123456,NULL,'{"eventId":"01a2ca7d-038e-74ce-ada2-cf992b631d4b","eventTimestamp":1741741200123,"schedule":"news-prune","argument":"","slotTime":"2025-03-12T01:00:00Z"}'),
('01a2ca7d-038e-7d1c-8057-ba2168a02830','cron.notification-prune','notification-prune',NULL,NULL,NULL,NULL,1741741200123456,NULL,'{"eventId":"01a2ca7d-038e-7d1c-8057-ba2168a02830","eventTimestamp":1741741200123,"schedule":"notification-prune","argument":"","slotTime":"2025-03-12T01:00:00Z"}'),
('01a2ca7d-038f-739b-8ed3-a97fd236bc1f','cron.order-expiry','order-expiry',NULL,NULL,NULL,NULL,1741741200123456,NULL,'{"eventId":"01a2ca7d-038f-739b-8ed3-a97fd236bc1f","eventTimestamp":1741741200123,"schedule":"order-expiry","argument":"","slotTime":"2025-03-12T01:00:00Z"}'),
('01a2ca7d-038f-7896-8158-7bf49f62d3ca','cron.prune','prune',NULL,NULL,NULL,NULL,1741741200123456,NULL,'{"eventId":"01a2ca7d-038f-7896-8158-7bf49f62d3ca","eventTimestamp":1741741200123,"schedule":"prune","argument":"","slotTime":"2025-03-12T01:00:00Z"}'),
('01a2ca7d-038f-7a32-889c-ab2d0eb586ed','news.sweep.requested','news','01a2ca7d-038f-7934-9918-eac65963e801','01a2ca7d-038d-78bd-a28e-2ac6c5169806','01a2ca7d038d78bda28e2ac6c5169806','a28e2ac6c5169806',1741741200123456,NULL,'{"eventId":"01a2ca7d-038f-7a32-889c-ab2d0eb586ed","eventTimestamp":1741741200123,"runId":"01a2ca7d-038f-7934-9918-eac65963e801","startDate":"2025-03-05"}'),
('01a2ca7d-038f-7ae9-bbc5-cac499719df6','news.texts-sweep.requested','news-texts','01a2ca7d-038f-7aaa-b267-40823d302430','01a2ca7d-038d-78bd-a28e-2ac6c5169806','01a2ca7d038d78bda28e2ac6c5169806','a28e2ac6c5169806',1741741200123456,NULL,'{"eventId":"01a2ca7d-038f-7ae9-bbc5-cac499719df6","eventTimestamp":1741741200123,"runId":"01a2ca7d-038f-7aaa-b267-40823d302430","startDate":"2025-03-02"}'),
('01a2ca7d-0390-76af-9ef1-94225904b605','cron.user-prune','user-prune',NULL,NULL,NULL,NULL,1741741200123456,NULL,'{"eventId":"01a2ca7d-0390-76af-9ef1-94225904b605","eventTimestamp":1741741200123,"schedule":"user-prune","argument":"","slotTime":"2025-03-12T01:00:00Z"}'),
('01a2ca7d-0391-74e6-954c-6e4e902000d4','cron.payment-reconcile','payment-reconcile',NULL,NULL,NULL,NULL,1741741200123456,NULL,'{"eventId":"01a2ca7d-0391-74e6-954c-6e4e902000d4","eventTimestamp":1741741200123,"schedule":"payment-reconcile","argument":"","slotTime":"2025-03-12T00:17:00Z"}'),
('01a2ca7d-0391-7a99-a957-618426248299','cron.dead-letter-replay','dead-letter-replay',NULL,NULL,NULL,NULL,1741741200123456,NULL,'{"eventId":"01a2ca7d-0391-7a99-a957-618426248299","eventTimestamp":1741741200123,"schedule":"dead-letter-replay","argument":"","slotTime":"2025-03-12T01:00:00Z"}'),
('01a2ca7d-0392-7054-b00b-70f9f338b96e','cron.daily-statistics','daily-statistics',NULL,NULL,NULL,NULL,1741741200123456,NULL,'{"eventId":"01a2ca7d-0392-7054-b00b-70f9f338b96e","eventTimestamp":1741741200123,"schedule":"daily-statistics","argument":"","slotTime":"2025-03-11T15:00:00Z"}'),
('01a2ca7d-0392-776c-89bd-e2afa378eddd','cron.stock-sync','stock-sync',NULL,NULL,NULL,NULL,1741741200123456,NULL,'{"eventId":"01a2ca7d-0392-776c-89bd-e2afa378eddd","eventTimestamp":1741741200123,"schedule":"stock-sync","argument":"","slotTime":"2025-03-11T17:00:00Z"}'),
('01a2ca7d-0393-73ee-9d77-2c7f51a5eca8','cron.store-purge','store-purge',NULL,NULL,NULL,NULL,1741741200123456,NULL,'{"eventId":"01a2ca7d-0393-73ee-9d77-2c7f51a5eca8","eventTimestamp":1741741200123,"schedule":"store-purge","argument":"","slotTime":"2025-03-11T18:00:00Z"}'),
('01a2ca7d-0393-7bdb-9ad1-86aa2f9112b5','stock.sync.finished','01a2ca7d-0393-7b86-891f-31bb52382541','01a2ca7d-0393-7b86-891f-31bb52382541','01a2ca7d-0392-776c-89bd-e2afa378eddd','01a2ca7d0392776c89bde2afa378eddd','89bde2afa378eddd',1741741200123456,NULL,'{"eventId":"01a2ca7d-0393-7bdb-9ad1-86aa2f9112b5","eventTimestamp":1741741200123,"runId":"01a2ca7d-0393-7b86-891f-31bb52382541","mismatches":0,"ledgerMismatches":0}'),
('01a2ca7d-0394-7c1d-867f-fbe20c6b04ca','cron.order-prune','order-prune',NULL,NULL,NULL,NULL,1741741200123456,NULL,'{"eventId":"01a2ca7d-0394-7c1d-867f-fbe20c6b04ca","eventTimestamp":1741741200123,"schedule":"order-prune","argument":"","slotTime":"2025-03-11T18:30:00Z"}'),
('01a2ca7d-0395-7374-93c0-5a21a7be2998','analytics.daily.statistics','2025-03-11','2025-03-11','01a2ca7d-0392-7054-b00b-70f9f338b96e','01a2ca7d03927054b00b70f9f338b96e','b00b70f9f338b96e',1741741200123456,NULL,'{"eventId":"01a2ca7d-0395-7374-93c0-5a21a7be2998","eventTimestamp":1741741200123,"date":"2025-03-11","totalOrders":1,"totalSales":36000,"avgOrder":36000,"topProducts":[{"productId":"01a2ca7d-0247-7227-9098-70c8acf2678e","name":"보성 녹차","qty":2,"sales":36000}],"revision":1}'),
('01a2ca7d-0395-7b79-8226-71a327e1607c','cron.audit','audit',NULL,NULL,NULL,NULL,1741741200123456,NULL,'{"eventId":"01a2ca7d-0395-7b79-8226-71a327e1607c","eventTimestamp":1741741200123,"schedule":"audit","argument":"","slotTime":"2025-03-11T20:00:00Z"}'),
('01a2ca7d-0396-70f0-bbb8-0a898709a1a5','cron.news-watch-digest','news-watch-digest-1',NULL,NULL,NULL,NULL,1741741200123456,NULL,'{"eventId":"01a2ca7d-0396-70f0-bbb8-0a898709a1a5","eventTimestamp":1741741200123,"schedule":"news-watch-digest-1","argument":"1","slotTime":"2025-03-12T00:00:00Z"}'),
('01a2ca7d-0397-70de-9a29-4e9185306f78','payment.reconciled','reconciliation','reconciliation','01a2ca7d-0391-74e6-954c-6e4e902000d4','01a2ca7d039174e6954c6e4e902000d4','954c6e4e902000d4',1741741200123456,NULL,'{"eventId":"01a2ca7d-0397-70de-9a29-4e9185306f78","eventTimestamp":1741741200123,"comparedAt":"2025-03-12T01:00:00.123456Z"}'),
('01a2ca7d-03f9-704d-acff-052ad4465dbe','user.created','01a2ca7d-03db-7557-b1a1-c8154ce540fa','01a2ca7d-03db-7557-b1a1-c8154ce540fa',NULL,'01a2ca7d03db7557b1a1c8154ce540fa','b1a1c8154ce540fa',1741741200123456,NULL,'{"eventId":"01a2ca7d-03f9-704d-acff-052ad4465dbe","eventTimestamp":1741741200123,"userId":"01a2ca7d-03db-7557-b1a1-c8154ce540fa","email":"knitter@example.com","name":"","language":"","role":"CUSTOMER","version":1}'),
('01a2ca7d-0415-756c-9f45-142714727479','store.application.changed','01a2ca7d-03db-7557-b1a1-c8154ce540fa','01a2ca7d-03db-7557-b1a1-c8154ce540fa',NULL,'01a2ca7d03db7557b1a1c8154ce540fa','b1a1c8154ce540fa',1741741200123456,NULL,'{"eventId":"01a2ca7d-0415-756c-9f45-142714727479","eventTimestamp":1741741200123,"applicationId":"01a2ca7d-0415-71a6-8619-bb0a20cc47ca","userId":"01a2ca7d-03db-7557-b1a1-c8154ce540fa","storeName":"솔바람 공방","status":"PENDING"}'),
('01a2ca7d-0416-7423-ac5e-3147dba64c42','store.created','01a2ca7d-0416-73a3-b883-714b8bc3e59c','01a2ca7d-0416-73a3-b883-714b8bc3e59c',NULL,'01a2ca7d041673a3b883714b8bc3e59c','b883714b8bc3e59c',1741741200123456,NULL,'{"eventId":"01a2ca7d-0416-7423-ac5e-3147dba64c42","eventTimestamp":1741741200123,"storeId":"01a2ca7d-0416-73a3-b883-714b8bc3e59c","ownerId":"01a2ca7d-03db-7557-b1a1-c8154ce540fa","name":"솔바람 공방","version":1,"shipping":{"fee":3000,"remoteFee":4000,"returnFee":2500},"commissionPercent":3.3}'),
('01a2ca7d-0416-749f-88d1-c1777ce23911','store.application.changed','01a2ca7d-03db-7557-b1a1-c8154ce540fa','01a2ca7d-03db-7557-b1a1-c8154ce540fa',NULL,'01a2ca7d03db7557b1a1c8154ce540fa','b1a1c8154ce540fa',1741741200123456,NULL,'{"eventId":"01a2ca7d-0416-749f-88d1-c1777ce23911","eventTimestamp":1741741200123,"applicationId":"01a2ca7d-0415-71a6-8619-bb0a20cc47ca","userId":"01a2ca7d-03db-7557-b1a1-c8154ce540fa","storeName":"솔바람 공방","status":"APPROVED"}'),
('01a2ca7d-0417-7125-874d-4988b0579037','user.updated','01a2ca7d-03db-7557-b1a1-c8154ce540fa','01a2ca7d-03db-7557-b1a1-c8154ce540fa','01a2ca7d-0416-749f-88d1-c1777ce23911','01a2ca7d03db7557b1a1c8154ce540fa','b1a1c8154ce540fa',1741741200123456,NULL,'{"eventId":"01a2ca7d-0417-7125-874d-4988b0579037","eventTimestamp":1741741200123,"userId":"01a2ca7d-03db-7557-b1a1-c8154ce540fa","email":"knitter@example.com","name":"","language":"","role":"OWNER","version":2}'),
('01a2ca7d-0437-7280-b0df-0fc6e091eabb','product.created','01a2ca7d-0436-7ed1-b014-260bc5b15034','01a2ca7d-0436-7ed1-b014-260bc5b15034',NULL,'01a2ca7d04367ed1b014260bc5b15034','b014260bc5b15034',1741741200123456,NULL,'{"eventId":"01a2ca7d-0437-7280-b0df-0fc6e091eabb","eventTimestamp":1741741200123,"productId":"01a2ca7d-0436-7ed1-b014-260bc5b15034","storeId":"01a2ca7d-0416-73a3-b883-714b8bc3e59c","name":"울 니트","price":12000,"status":"SELLING","version":1}'),
('01a2ca7d-043a-70b7-bff0-4bd67e4c3804','order.created','01a2ca7d-043a-7083-bd49-94634d0b29dc','01a2ca7d-043a-7083-bd49-94634d0b29dc',NULL,'01a2ca7d043a7083bd4994634d0b29dc','bd4994634d0b29dc',1741741200123456,NULL,'{"eventId":"01a2ca7d-043a-70b7-bff0-4bd67e4c3804","eventTimestamp":1741741200123,"orderId":"01a2ca7d-043a-7083-bd49-94634d0b29dc","userId":"01a2ca7d-0248-726e-9acc-a92c48c4ef50","storeId":"01a2ca7d-0416-73a3-b883-714b8bc3e59c","items":[{"productId":"01a2ca7d-0436-7ed1-b014-260bc5b15034","qty":3}]}'),
('01a2ca7d-043a-7add-8ce3-9ae66e2eb54c','stock.reserved','01a2ca7d-043a-7083-bd49-94634d0b29dc','01a2ca7d-043a-7083-bd49-94634d0b29dc','01a2ca7d-043a-70b7-bff0-4bd67e4c3804','01a2ca7d043a7083bd4994634d0b29dc','bd4994634d0b29dc',1741741200123456,NULL,'{"eventId":"01a2ca7d-043a-7add-8ce3-9ae66e2eb54c","eventTimestamp":1741741200123,"orderId":"01a2ca7d-043a-7083-bd49-94634d0b29dc","userId":"01a2ca7d-0248-726e-9acc-a92c48c4ef50","reservedItems":[{"productId":"01a2ca7d-0436-7ed1-b014-260bc5b15034","qty":3,"name":"울 니트","price":12000,"variant":"사이즈: M"}]}'),
('01a2ca7d-043a-7d7f-9d08-fd521a85446d','order.confirmed','01a2ca7d-043a-7083-bd49-94634d0b29dc','01a2ca7d-043a-7083-bd49-94634d0b29dc','01a2ca7d-043a-7add-8ce3-9ae66e2eb54c','01a2ca7d043a7083bd4994634d0b29dc','bd4994634d0b29dc',1741741200123456,NULL,'{"eventId":"01a2ca7d-043a-7d7f-9d08-fd521a85446d","eventTimestamp":1741741200123,"orderId":"01a2ca7d-043a-7083-bd49-94634d0b29dc","userId":"01a2ca7d-0248-726e-9acc-a92c48c4ef50","totalAmount":43000,"orderName":"울 니트","storeOwnerId":"01a2ca7d-03db-7557-b1a1-c8154ce540fa","storeName":"솔바람 공방","orderedAt":"2025-03-12T01:00:00.123456Z"}'),
('01a2ca7d-043a-7e40-a1a5-bf6805495469','payment.created','01a2ca7d-043a-7083-bd49-94634d0b29dc','01a2ca7d-043a-7083-bd49-94634d0b29dc','01a2ca7d-043a-7d7f-9d08-fd521a85446d','01a2ca7d043a7083bd4994634d0b29dc','bd4994634d0b29dc',1741741200123456,NULL,'{"eventId":"01a2ca7d-043a-7e40-a1a5-bf6805495469","eventTimestamp":1741741200123,"orderId":"01a2ca7d-043a-7083-bd49-94634d0b29dc","userId":"01a2ca7d-0248-726e-9acc-a92c48c4ef50","paymentId":"01a2ca7d-043a-7dd5-bad2-c61e6300a7a7","totalAmount":43000}'),
('01a2ca7d-043d-7a1e-898a-cacb0685c4c6','payment.check.requested','01a2ca7d-043a-7083-bd49-94634d0b29dc','01a2ca7d-043a-7083-bd49-94634d0b29dc',NULL,'01a2ca7d043a7083bd4994634d0b29dc','bd4994634d0b29dc',1741741200123456,NULL,'{"eventId":"01a2ca7d-043d-7a1e-898a-cacb0685c4c6","eventTimestamp":1741741200123,"orderId":"01a2ca7d-043a-7083-bd49-94634d0b29dc","userId":"01a2ca7d-0248-726e-9acc-a92c48c4ef50","paymentId":"01a2ca7d-043a-7dd5-bad2-c61e6300a7a7"}'),
('01a2ca7d-043f-703b-bfc6-ef36d57ca260','payment.completed','01a2ca7d-043a-7083-bd49-94634d0b29dc','01a2ca7d-043a-7083-bd49-94634d0b29dc','01a2ca7d-043d-7a1e-898a-cacb0685c4c6','01a2ca7d043a7083bd4994634d0b29dc','bd4994634d0b29dc',1741741200123456,NULL,'{"eventId":"01a2ca7d-043f-703b-bfc6-ef36d57ca260","eventTimestamp":1741741200123,"orderId":"01a2ca7d-043a-7083-bd49-94634d0b29dc","userId":"01a2ca7d-0248-726e-9acc-a92c48c4ef50","paymentId":"01a2ca7d-043a-7dd5-bad2-c61e6300a7a7","totalAmount":43000,"pgApprovalNumber":"tbox_A6HJUDCZAOYDVHQ324XO4Z3OC2"}'),
('01a2ca7d-043f-7712-9427-9ad37f36d9f2','order.fulfilment.changed','01a2ca7d-043a-7083-bd49-94634d0b29dc','01a2ca7d-043a-7083-bd49-94634d0b29dc','01a2ca7d-043f-703b-bfc6-ef36d57ca260','01a2ca7d043a7083bd4994634d0b29dc','bd4994634d0b29dc',1741741200123456,NULL,'{"eventId":"01a2ca7d-043f-7712-9427-9ad37f36d9f2","eventTimestamp":1741741200123,"orderId":"01a2ca7d-043a-7083-bd49-94634d0b29dc","userId":"01a2ca7d-0248-726e-9acc-a92c48c4ef50","storeId":"01a2ca7d-0416-73a3-b883-714b8bc3e59c","storeOwnerId":"01a2ca7d-03db-7557-b1a1-c8154ce540fa","storeName":"솔바람 공방","fulfilment":"UNSHIPPED","totalAmount":43000,"step":4}'),
('01a2ca7d-043f-772c-aa93-b0ca9ba32426','order.stock.confirmed','01a2ca7d-043a-7083-bd49-94634d0b29dc','01a2ca7d-043a-7083-bd49-94634d0b29dc','01a2ca7d-043f-703b-bfc6-ef36d57ca260','01a2ca7d043a7083bd4994634d0b29dc','bd4994634d0b29dc',1741741200123456,NULL,'{"eventId":"01a2ca7d-043f-772c-aa93-b0ca9ba32426","eventTimestamp":1741741200123,"orderId":"01a2ca7d-043a-7083-bd49-94634d0b29dc","userId":"01a2ca7d-0248-726e-9acc-a92c48c4ef50","paymentId":"01a2ca7d-043a-7dd5-bad2-c61e6300a7a7","confirmedItems":[{"productId":"01a2ca7d-0436-7ed1-b014-260bc5b15034","qty":3,"name":"울 니트","price":12000,"variant":"사이즈: M"}]}'),
('01a2ca7d-0440-77b7-9b85-6d905f64691a','order.created','01a2ca7d-0440-7792-bdd1-a3244d886204','01a2ca7d-0440-7792-bdd1-a3244d886204',NULL,'01a2ca7d04407792bdd1a3244d886204','bdd1a3244d886204',1741741200123456,NULL,'{"eventId":"01a2ca7d-0440-77b7-9b85-6d905f64691a","eventTimestamp":1741741200123,"orderId":"01a2ca7d-0440-7792-bdd1-a3244d886204","userId":"01a2ca7d-0248-726e-9acc-a92c48c4ef50","storeId":"01a2ca7d-0416-73a3-b883-714b8bc3e59c","items":[{"productId":"01a2ca7d-0436-7ed1-b014-260bc5b15034","qty":3}]}'),
('01a2ca7d-0440-7d11-a6ff-1e7713ce652b','stock.reserved','01a2ca7d-0440-7792-bdd1-a3244d886204','01a2ca7d-0440-7792-bdd1-a3244d886204','01a2ca7d-0440-77b7-9b85-6d905f64691a','01a2ca7d04407792bdd1a3244d886204','bdd1a3244d886204',1741741200123456,NULL,'{"eventId":"01a2ca7d-0440-7d11-a6ff-1e7713ce652b","eventTimestamp":1741741200123,"orderId":"01a2ca7d-0440-7792-bdd1-a3244d886204","userId":"01a2ca7d-0248-726e-9acc-a92c48c4ef50","reservedItems":[{"productId":"01a2ca7d-0436-7ed1-b014-260bc5b15034","qty":3,"name":"울 니트","price":12000,"variant":"사이즈: M"}]}'),
('01a2ca7d-0440-7e4e-815b-225e8ab2937d','order.confirmed','01a2ca7d-0440-7792-bdd1-a3244d886204','01a2ca7d-0440-7792-bdd1-a3244d886204','01a2ca7d-0440-7d11-a6ff-1e7713ce652b','01a2ca7d04407792bdd1a3244d886204','bdd1a3244d886204',1741741200123456,NULL,'{"eventId":"01a2ca7d-0440-7e4e-815b-225e8ab2937d","eventTimestamp":1741741200123,"orderId":"01a2ca7d-0440-7792-bdd1-a3244d886204","userId":"01a2ca7d-0248-726e-9acc-a92c48c4ef50","totalAmount":43000,"orderName":"울 니트","storeOwnerId":"01a2ca7d-03db-7557-b1a1-c8154ce540fa","storeName":"솔바람 공방","orderedAt":"2025-03-12T01:00:00.123456Z"}'),
('01a2ca7d-0440-7eda-9a37-6e7a7586f1eb','payment.created','01a2ca7d-0440-7792-bdd1-a3244d886204','01a2ca7d-0440-7792-bdd1-a3244d886204','01a2ca7d-0440-7e4e-815b-225e8ab2937d','01a2ca7d04407792bdd1a3244d886204','bdd1a3244d886204',1741741200123456,NULL,'{"eventId":"01a2ca7d-0440-7eda-9a37-6e7a7586f1eb","eventTimestamp":1741741200123,"orderId":"01a2ca7d-0440-7792-bdd1-a3244d886204","userId":"01a2ca7d-0248-726e-9acc-a92c48c4ef50","paymentId":"01a2ca7d-0440-7e8f-9c13-fc943696fe66","totalAmount":43000}'),
('01a2ca7d-04b1-7ded-b5dc-f7fc3734c294','payment.check.requested','01a2ca7d-0440-7792-bdd1-a3244d886204','01a2ca7d-0440-7792-bdd1-a3244d886204',NULL,'01a2ca7d04407792bdd1a3244d886204','bdd1a3244d886204',1741741200123456,NULL,'{"eventId":"01a2ca7d-04b1-7ded-b5dc-f7fc3734c294","eventTimestamp":1741741200123,"orderId":"01a2ca7d-0440-7792-bdd1-a3244d886204","userId":"01a2ca7d-0248-726e-9acc-a92c48c4ef50","paymentId":"01a2ca7d-0440-7e8f-9c13-fc943696fe66"}'),
('01a2ca7d-04b3-7218-a3a8-2c8f49f934a6','payment.completed','01a2ca7d-0440-7792-bdd1-a3244d886204','01a2ca7d-0440-7792-bdd1-a3244d886204','01a2ca7d-04b1-7ded-b5dc-f7fc3734c294','01a2ca7d04407792bdd1a3244d886204','bdd1a3244d886204',1741741200123456,NULL,'{"eventId":"01a2ca7d-04b3-7218-a3a8-2c8f49f934a6","eventTimestamp":1741741200123,"orderId":"01a2ca7d-0440-7792-bdd1-a3244d886204","userId":"01a2ca7d-0248-726e-9acc-a92c48c4ef50","paymentId":"01a2ca7d-0440-7e8f-9c13-fc943696fe66","totalAmount":43000,"pgApprovalNumber":"tbox_ZU4KFCFV7X2FIL6GTVULEIYE3E"}'),
('01a2ca7d-04b3-7b55-9062-bc401d6bd5ee','order.fulfilment.changed','01a2ca7d-0440-7792-bdd1-a3244d886204','01a2ca7d-0440-7792-bdd1-a3244d886204','01a2ca7d-04b3-7218-a3a8-2c8f49f934a6','01a2ca7d04407792bdd1a3244d886204','bdd1a3244d886204',1741741200123456,NULL,'{"eventId":"01a2ca7d-04b3-7b55-9062-bc401d6bd5ee","eventTimestamp":1741741200123,"orderId":"01a2ca7d-0440-7792-bdd1-a3244d886204","userId":"01a2ca7d-0248-726e-9acc-a92c48c4ef50","storeId":"01a2ca7d-0416-73a3-b883-714b8bc3e59c","storeOwnerId":"01a2ca7d-03db-7557-b1a1-c8154ce540fa","storeName":"솔바람 공방","fulfilment":"UNSHIPPED","totalAmount":43000,"step":4}'),
('01a2ca7d-04b3-7b75-9031-81cc7456d3a7','order.stock.confirmed','01a2ca7d-0440-7792-bdd1-a3244d886204','01a2ca7d-0440-7792-bdd1-a3244d886204','01a2ca7d-04b3-7218-a3a8-2c8f49f934a6','01a2ca7d04407792bdd1a3244d886204','bdd1a3244d886204',1741741200123456,NULL,'{"eventId":"01a2ca7d-04b3-7b75-9031-81cc7456d3a7","eventTimestamp":1741741200123,"orderId":"01a2ca7d-0440-7792-bdd1-a3244d886204","userId":"01a2ca7d-0248-726e-9acc-a92c48c4ef50","paymentId":"01a2ca7d-0440-7e8f-9c13-fc943696fe66","confirmedItems":[{"productId":"01a2ca7d-0436-7ed1-b014-260bc5b15034","qty":3,"name":"울 니트","price":12000,"variant":"사이즈: M"}]}'),
('01a2ca7d-04b7-7c37-9755-67bbc3016c41','order.created','01a2ca7d-04b7-7b98-808c-2e7f68f1c444','01a2ca7d-04b7-7b98-808c-2e7f68f1c444',NULL,'01a2ca7d04b77b98808c2e7f68f1c444','808c2e7f68f1c444',1741741200123456,NULL,'{"eventId":"01a2ca7d-04b7-7c37-9755-67bbc3016c41","eventTimestamp":1741741200123,"orderId":"01a2ca7d-04b7-7b98-808c-2e7f68f1c444","userId":"01a2ca7d-0248-726e-9acc-a92c48c4ef50","storeId":"01a2ca7d-0416-73a3-b883-714b8bc3e59c","items":[{"productId":"01a2ca7d-0436-7ed1-b014-260bc5b15034","qty":3}]}'),
('01a2ca7d-04b8-745d-8daa-a9035c8fec73','stock.reserved','01a2ca7d-04b7-7b98-808c-2e7f68f1c444','01a2ca7d-04b7-7b98-808c-2e7f68f1c444','01a2ca7d-04b7-7c37-9755-67bbc3016c41','01a2ca7d04b77b98808c2e7f68f1c444','808c2e7f68f1c444',1741741200123456,NULL,'{"eventId":"01a2ca7d-04b8-745d-8daa-a9035c8fec73","eventTimestamp":1741741200123,"orderId":"01a2ca7d-04b7-7b98-808c-2e7f68f1c444","userId":"01a2ca7d-0248-726e-9acc-a92c48c4ef50","reservedItems":[{"productId":"01a2ca7d-0436-7ed1-b014-260bc5b15034","qty":3,"name":"울 니트","price":12000,"variant":"사이즈: M"}]}'),
('01a2ca7d-04b8-75e8-a4e3-5c4de6eb386d','order.confirmed','01a2ca7d-04b7-7b98-808c-2e7f68f1c444','01a2ca7d-04b7-7b98-808c-2e7f68f1c444','01a2ca7d-04b8-745d-8daa-a9035c8fec73','01a2ca7d04b77b98808c2e7f68f1c444','808c2e7f68f1c444',1741741200123456,NULL,'{"eventId":"01a2ca7d-04b8-75e8-a4e3-5c4de6eb386d","eventTimestamp":1741741200123,"orderId":"01a2ca7d-04b7-7b98-808c-2e7f68f1c444","userId":"01a2ca7d-0248-726e-9acc-a92c48c4ef50","totalAmount":43000,"orderName":"울 니트","storeOwnerId":"01a2ca7d-03db-7557-b1a1-c8154ce540fa","storeName":"솔바람 공방","orderedAt":"2025-03-12T01:00:00.123456Z"}'),
('01a2ca7d-04b8-7692-9a10-c4d4f93d78bf','payment.created','01a2ca7d-04b7-7b98-808c-2e7f68f1c444','01a2ca7d-04b7-7b98-808c-2e7f68f1c444','01a2ca7d-04b8-75e8-a4e3-5c4de6eb386d','01a2ca7d04b77b98808c2e7f68f1c444','808c2e7f68f1c444',1741741200123456,NULL,'{"eventId":"01a2ca7d-04b8-7692-9a10-c4d4f93d78bf","eventTimestamp":1741741200123,"orderId":"01a2ca7d-04b7-7b98-808c-2e7f68f1c444","userId":"01a2ca7d-0248-726e-9acc-a92c48c4ef50","paymentId":"01a2ca7d-04b8-7639-8435-230f0bc4efe2","totalAmount":43000}'),
('01a2ca7d-0510-770f-a569-38fa96ad354c','payment.check.requested','01a2ca7d-04b7-7b98-808c-2e7f68f1c444','01a2ca7d-04b7-7b98-808c-2e7f68f1c444',NULL,'01a2ca7d04b77b98808c2e7f68f1c444','808c2e7f68f1c444',1741741200123456,NULL,'{"eventId":"01a2ca7d-0510-770f-a569-38fa96ad354c","eventTimestamp":1741741200123,"orderId":"01a2ca7d-04b7-7b98-808c-2e7f68f1c444","userId":"01a2ca7d-0248-726e-9acc-a92c48c4ef50","paymentId":"01a2ca7d-04b8-7639-8435-230f0bc4efe2"}'),
('01a2ca7d-0511-7885-8fc3-1070ab94911d','payment.completed','01a2ca7d-04b7-7b98-808c-2e7f68f1c444','01a2ca7d-04b7-7b98-808c-2e7f68f1c444','01a2ca7d-0510-770f-a569-38fa96ad354c','01a2ca7d04b77b98808c2e7f68f1c444','808c2e7f68f1c444',1741741200123456,NULL,'{"eventId":"01a2ca7d-0511-7885-8fc3-1070ab94911d","eventTimestamp":1741741200123,"orderId":"01a2ca7d-04b7-7b98-808c-2e7f68f1c444","userId":"01a2ca7d-0248-726e-9acc-a92c48c4ef50","paymentId":"01a2ca7d-04b8-7639-8435-230f0bc4efe2","totalAmount":43000,"pgApprovalNumber":"tbox_2AKNVG2N7PBY4FYH3CJ474MELX"}'),
('01a2ca7d-0511-7e2f-9cf0-14d95571dc54','order.fulfilment.changed','01a2ca7d-04b7-7b98-808c-2e7f68f1c444','01a2ca7d-04b7-7b98-808c-2e7f68f1c444','01a2ca7d-0511-7885-8fc3-1070ab94911d','01a2ca7d04b77b98808c2e7f68f1c444','808c2e7f68f1c444',1741741200123456,NULL,'{"eventId":"01a2ca7d-0511-7e2f-9cf0-14d95571dc54","eventTimestamp":1741741200123,"orderId":"01a2ca7d-04b7-7b98-808c-2e7f68f1c444","userId":"01a2ca7d-0248-726e-9acc-a92c48c4ef50","storeId":"01a2ca7d-0416-73a3-b883-714b8bc3e59c","storeOwnerId":"01a2ca7d-03db-7557-b1a1-c8154ce540fa","storeName":"솔바람 공방","fulfilment":"UNSHIPPED","totalAmount":43000,"step":4}'),
('01a2ca7d-0511-7e60-9bab-6207755d9bf7','order.stock.confirmed','01a2ca7d-04b7-7b98-808c-2e7f68f1c444','01a2ca7d-04b7-7b98-808c-2e7f68f1c444','01a2ca7d-0511-7885-8fc3-1070ab94911d','01a2ca7d04b77b98808c2e7f68f1c444','808c2e7f68f1c444',1741741200123456,NULL,'{"eventId":"01a2ca7d-0511-7e60-9bab-6207755d9bf7","eventTimestamp":1741741200123,"orderId":"01a2ca7d-04b7-7b98-808c-2e7f68f1c444","userId":"01a2ca7d-0248-726e-9acc-a92c48c4ef50","paymentId":"01a2ca7d-04b8-7639-8435-230f0bc4efe2","confirmedItems":[{"productId":"01a2ca7d-0436-7ed1-b014-260bc5b15034","qty":3,"name":"울 니트","price":12000,"variant":"사이즈: M"}]}'),
('01a2ca7d-0522-71fd-ad7b-2966368693c3','order.fulfilment.changed','01a2ca7d-043a-7083-bd49-94634d0b29dc','01a2ca7d-043a-7083-bd49-94634d0b29dc',NULL,'01a2ca7d043a7083bd4994634d0b29dc','bd4994634d0b29dc',1741741200123456,NULL,'{"eventId":"01a2ca7d-0522-71fd-ad7b-2966368693c3","eventTimestamp":1741741200123,"orderId":"01a2ca7d-043a-7083-bd49-94634d0b29dc","userId":"01a2ca7d-0248-726e-9acc-a92c48c4ef50","storeId":"01a2ca7d-0416-73a3-b883-714b8bc3e59c","storeOwnerId":"01a2ca7d-03db-7557-b1a1-c8154ce540fa","storeName":"솔바람 공방","fulfilment":"SHIPPED","totalAmount":43000,"carrier":"지어낸택배","trackingNumber":"0012","step":5}'),
('01a2ca7d-0523-72e4-93df-62b964f90ce3','order.return.changed','01a2ca7d-043a-7083-bd49-94634d0b29dc','01a2ca7d-043a-7083-bd49-94634d0b29dc',NULL,'01a2ca7d043a7083bd4994634d0b29dc','bd4994634d0b29dc',1741741200123456,NULL,'{"eventId":"01a2ca7d-0523-72e4-93df-62b964f90ce3","eventTimestamp":1741741200123,"orderId":"01a2ca7d-043a-7083-bd49-94634d0b29dc","userId":"01a2ca7d-0248-726e-9acc-a92c48c4ef50","storeId":"01a2ca7d-0416-73a3-b883-714b8bc3e59c","storeOwnerId":"01a2ca7d-03db-7557-b1a1-c8154ce540fa","storeName":"솔바람 공방","returnId":"01a2ca7d-0523-7067-a6ab-44c8de93b73c","status":"REQUESTED","reason":"CHANGED_MIND","items":[{"productId":"01a2ca7d-0436-7ed1-b014-260bc5b15034","qty":1}],"refundAmount":9500,"lines":[{"productId":"01a2ca7d-0436-7ed1-b014-260bc5b15034","qty":1,"name":"울 니트","price":12000,"variant":"사이즈: M"}]}'),
('01a2ca7d-0524-7342-ab0f-385f77b590b3','order.stock.returned','01a2ca7d-043a-7083-bd49-94634d0b29dc','01a2ca7d-043a-7083-bd49-94634d0b29dc',NULL,'01a2ca7d043a7083bd4994634d0b29dc','bd4994634d0b29dc',1741741200123456,NULL,'{"eventId":"01a2ca7d-0524-7342-ab0f-385f77b590b3","eventTimestamp":1741741200123,"orderId":"01a2ca7d-043a-7083-bd49-94634d0b29dc","userId":"01a2ca7d-0248-726e-9acc-a92c48c4ef50","refundId":"01a2ca7d-0524-7261-984b-358649ef2844","items":[{"productId":"01a2ca7d-0436-7ed1-b014-260bc5b15034","qty":1}]}'),
('01a2ca7d-0524-7368-97fa-f5acf22a8c77','order.refund.requested','01a2ca7d-043a-7083-bd49-94634d0b29dc','01a2ca7d-043a-7083-bd49-94634d0b29dc',NULL,'01a2ca7d043a7083bd4994634d0b29dc','bd4994634d0b29dc',1741741200123456,NULL,'{"eventId":"01a2ca7d-0524-7368-97fa-f5acf22a8c77","eventTimestamp":1741741200123,"orderId":"01a2ca7d-043a-7083-bd49-94634d0b29dc","userId":"01a2ca7d-0248-726e-9acc-a92c48c4ef50","refundId":"01a2ca7d-0524-7261-984b-358649ef2844","amount":9500}'),
('01a2ca7d-0524-73d8-a8da-4918309a1869','order.return.changed','01a2ca7d-043a-7083-bd49-94634d0b29dc','01a2ca7d-043a-7083-bd49-94634d0b29dc',NULL,'01a2ca7d043a7083bd4994634d0b29dc','bd4994634d0b29dc',1741741200123456,NULL,'{"eventId":"01a2ca7d-0524-73d8-a8da-4918309a1869","eventTimestamp":1741741200123,"orderId":"01a2ca7d-043a-7083-bd49-94634d0b29dc","userId":"01a2ca7d-0248-726e-9acc-a92c48c4ef50","storeId":"01a2ca7d-0416-73a3-b883-714b8bc3e59c","storeOwnerId":"01a2ca7d-03db-7557-b1a1-c8154ce540fa","storeName":"솔바람 공방","returnId":"01a2ca7d-0523-7067-a6ab-44c8de93b73c","status":"ACCEPTED","reason":"CHANGED_MIND","items":[{"productId":"01a2ca7d-0436-7ed1-b014-260bc5b15034","qty":1}],"refundAmount":9500,"lines":[{"productId":"01a2ca7d-0436-7ed1-b014-260bc5b15034","qty":1,"name":"울 니트","price":12000,"variant":"사이즈: M"}],"returnFee":2500}'),
('01a2ca7d-0524-7b5a-bfed-3af38ae897b2','payment.check.requested','01a2ca7d-043a-7083-bd49-94634d0b29dc','01a2ca7d-043a-7083-bd49-94634d0b29dc','01a2ca7d-0524-7368-97fa-f5acf22a8c77','01a2ca7d043a7083bd4994634d0b29dc','bd4994634d0b29dc',1741741200123456,NULL,'{"eventId":"01a2ca7d-0524-7b5a-bfed-3af38ae897b2","eventTimestamp":1741741200123,"orderId":"01a2ca7d-043a-7083-bd49-94634d0b29dc","userId":"01a2ca7d-0248-726e-9acc-a92c48c4ef50","paymentId":"01a2ca7d-043a-7dd5-bad2-c61e6300a7a7"}'),
('01a2ca7d-0525-7e74-a7ae-b98a841884a9','payment.balance.changed','01a2ca7d-043a-7083-bd49-94634d0b29dc','01a2ca7d-043a-7083-bd49-94634d0b29dc','01a2ca7d-0524-7b5a-bfed-3af38ae897b2','01a2ca7d043a7083bd4994634d0b29dc','bd4994634d0b29dc',1741741200123456,NULL,'{"eventId":"01a2ca7d-0525-7e74-a7ae-b98a841884a9","eventTimestamp":1741741200123,"orderId":"01a2ca7d-043a-7083-bd49-94634d0b29dc","userId":"01a2ca7d-0248-726e-9acc-a92c48c4ef50","paymentId":"01a2ca7d-043a-7dd5-bad2-c61e6300a7a7","totalAmount":43000,"chargedAmount":43000,"refundedAmount":9500,"refunds":[{"refundId":"01a2ca7d-0524-7261-984b-358649ef2844","amount":9500}]}'),
('01a2ca7d-0526-7579-b2f2-5ed4fc5a5a6c','order.refund.made','01a2ca7d-043a-7083-bd49-94634d0b29dc','01a2ca7d-043a-7083-bd49-94634d0b29dc','01a2ca7d-0525-7e74-a7ae-b98a841884a9','01a2ca7d043a7083bd4994634d0b29dc','bd4994634d0b29dc',1741741200123456,NULL,'{"eventId":"01a2ca7d-0526-7579-b2f2-5ed4fc5a5a6c","eventTimestamp":1741741200123,"orderId":"01a2ca7d-043a-7083-bd49-94634d0b29dc","userId":"01a2ca7d-0248-726e-9acc-a92c48c4ef50","storeId":"01a2ca7d-0416-73a3-b883-714b8bc3e59c","storeOwnerId":"01a2ca7d-03db-7557-b1a1-c8154ce540fa","storeName":"솔바람 공방","amount":9500,"refundedAmount":9500}'),
('01a2ca7d-0594-735c-934f-91bd8e9cf307','order.fulfilment.changed','01a2ca7d-043a-7083-bd49-94634d0b29dc','01a2ca7d-043a-7083-bd49-94634d0b29dc',NULL,'01a2ca7d043a7083bd4994634d0b29dc','bd4994634d0b29dc',1741741200123456,NULL,'{"eventId":"01a2ca7d-0594-735c-934f-91bd8e9cf307","eventTimestamp":1741741200123,"orderId":"01a2ca7d-043a-7083-bd49-94634d0b29dc","userId":"01a2ca7d-0248-726e-9acc-a92c48c4ef50","storeId":"01a2ca7d-0416-73a3-b883-714b8bc3e59c","storeOwnerId":"01a2ca7d-03db-7557-b1a1-c8154ce540fa","storeName":"솔바람 공방","fulfilment":"CLOSED","totalAmount":43000,"carrier":"지어낸택배","trackingNumber":"0012","step":6}'),
('01a2ca7d-0595-717c-8d3d-f6941f19299c','order.fulfilment.changed','01a2ca7d-0440-7792-bdd1-a3244d886204','01a2ca7d-0440-7792-bdd1-a3244d886204',NULL,'01a2ca7d04407792bdd1a3244d886204','bdd1a3244d886204',1741741200123456,NULL,'{"eventId":"01a2ca7d-0595-717c-8d3d-f6941f19299c","eventTimestamp":1741741200123,"orderId":"01a2ca7d-0440-7792-bdd1-a3244d886204","userId":"01a2ca7d-0248-726e-9acc-a92c48c4ef50","storeId":"01a2ca7d-0416-73a3-b883-714b8bc3e59c","storeOwnerId":"01a2ca7d-03db-7557-b1a1-c8154ce540fa","storeName":"솔바람 공방","fulfilment":"SHIPPED","totalAmount":43000,"carrier":"지어낸택배","trackingNumber":"0012","step":5}'),
('01a2ca7d-0595-7bd0-9127-28e23bf74b7a','order.return.changed','01a2ca7d-0440-7792-bdd1-a3244d886204','01a2ca7d-0440-7792-bdd1-a3244d886204',NULL,'01a2ca7d04407792bdd1a3244d886204','bdd1a3244d886204',1741741200123456,NULL,'{"eventId":"01a2ca7d-0595-7bd0-9127-28e23bf74b7a","eventTimestamp":1741741200123,"orderId":"01a2ca7d-0440-7792-bdd1-a3244d886204","userId":"01a2ca7d-0248-726e-9acc-a92c48c4ef50","storeId":"01a2ca7d-0416-73a3-b883-714b8bc3e59c","storeOwnerId":"01a2ca7d-03db-7557-b1a1-c8154ce540fa","storeName":"솔바람 공방","returnId":"01a2ca7d-0595-7b16-9bb2-1dc3d7a94702","status":"REQUESTED","reason":"CHANGED_MIND","items":[{"productId":"01a2ca7d-0436-7ed1-b014-260bc5b15034","qty":1}],"refundAmount":9500,"lines":[{"productId":"01a2ca7d-0436-7ed1-b014-260bc5b15034","qty":1,"name":"울 니트","price":12000,"variant":"사이즈: M"}]}'),
('01a2ca7d-0597-796c-9bb9-0a2714415492','order.payout.recorded','01a2ca7d-0416-73a3-b883-714b8bc3e59c','01a2ca7d-0416-73a3-b883-714b8bc3e59c',NULL,'01a2ca7d041673a3b883714b8bc3e59c','b883714b8bc3e59c',1741741200123456,NULL,'{"eventId":"01a2ca7d-0597-796c-9bb9-0a2714415492","eventTimestamp":1741741200123,"payoutId":"01a2ca7d-0597-776c-88cb-ad38f8676151","storeId":"01a2ca7d-0416-73a3-b883-714b8bc3e59c","storeOwnerId":"01a2ca7d-03db-7557-b1a1-c8154ce540fa","storeName":"솔바람 공방","amount":10000}'),
('01a2ca7d-0608-74d0-8488-dd16adf11afd','order.created','01a2ca7d-0608-747e-83f1-461ffb428732','01a2ca7d-0608-747e-83f1-461ffb428732',NULL,'01a2ca7d0608747e83f1461ffb428732','83f1461ffb428732',1741741200123456,NULL,'{"eventId":"01a2ca7d-0608-74d0-8488-dd16adf11afd","eventTimestamp":1741741200123,"orderId":"01a2ca7d-0608-747e-83f1-461ffb428732","userId":"01a2ca7d-0248-726e-9acc-a92c48c4ef50","storeId":"01a2ca7d-0245-7be3-9aa5-4bdb0e5a787f","items":[{"productId":"01a2ca7d-0247-7227-9098-70c8acf2678e","qty":2}]}'),
('01a2ca7d-0608-7baf-9f10-8bac0c223ef3','stock.reserved','01a2ca7d-0608-747e-83f1-461ffb428732','01a2ca7d-0608-747e-83f1-461ffb428732','01a2ca7d-0608-74d0-8488-dd16adf11afd','01a2ca7d0608747e83f1461ffb428732','83f1461ffb428732',1741741200123456,NULL,'{"eventId":"01a2ca7d-0608-7baf-9f10-8bac0c223ef3","eventTimestamp":1741741200123,"orderId":"01a2ca7d-0608-747e-83f1-461ffb428732","userId":"01a2ca7d-0248-726e-9acc-a92c48c4ef50","reservedItems":[{"productId":"01a2ca7d-0247-7227-9098-70c8acf2678e","qty":2,"name":"보성 녹차","price":18000,"sku":"001"}]}'),
('01a2ca7d-0608-7d79-b1fd-3aadcec55e60','order.confirmed','01a2ca7d-0608-747e-83f1-461ffb428732','01a2ca7d-0608-747e-83f1-461ffb428732','01a2ca7d-0608-7baf-9f10-8bac0c223ef3','01a2ca7d0608747e83f1461ffb428732','83f1461ffb428732',1741741200123456,NULL,'{"eventId":"01a2ca7d-0608-7d79-b1fd-3aadcec55e60","eventTimestamp":1741741200123,"orderId":"01a2ca7d-0608-747e-83f1-461ffb428732","userId":"01a2ca7d-0248-726e-9acc-a92c48c4ef50","totalAmount":36000,"orderName":"보성 녹차","storeOwnerId":"01a2ca7d-01ef-72f8-b50e-0fd647ba8968","storeName":"달빛 찻집","orderedAt":"2025-03-12T01:00:00.123456Z"}'),
('01a2ca7d-0608-7e42-9a2b-bd5b9db60376','payment.created','01a2ca7d-0608-747e-83f1-461ffb428732','01a2ca7d-0608-747e-83f1-461ffb428732','01a2ca7d-0608-7d79-b1fd-3aadcec55e60','01a2ca7d0608747e83f1461ffb428732','83f1461ffb428732',1741741200123456,NULL,'{"eventId":"01a2ca7d-0608-7e42-9a2b-bd5b9db60376","eventTimestamp":1741741200123,"orderId":"01a2ca7d-0608-747e-83f1-461ffb428732","userId":"01a2ca7d-0248-726e-9acc-a92c48c4ef50","paymentId":"01a2ca7d-0608-7dd9-9670-8dfdd67b4d0b","totalAmount":36000}'),
('01a2ca7d-0610-7739-8db4-238d73a34f59','payment.check.requested','01a2ca7d-0608-747e-83f1-461ffb428732','01a2ca7d-0608-747e-83f1-461ffb428732',NULL,'01a2ca7d0608747e83f1461ffb428732','83f1461ffb428732',1741741200123456,NULL,'{"eventId":"01a2ca7d-0610-7739-8db4-238d73a34f59","eventTimestamp":1741741200123,"orderId":"01a2ca7d-0608-747e-83f1-461ffb428732","userId":"01a2ca7d-0248-726e-9acc-a92c48c4ef50","paymentId":"01a2ca7d-0608-7dd9-9670-8dfdd67b4d0b"}'),
('01a2ca7d-0613-7377-9370-d2f72d02c8ad','payment.completed','01a2ca7d-0608-747e-83f1-461ffb428732','01a2ca7d-0608-747e-83f1-461ffb428732','01a2ca7d-0610-7739-8db4-238d73a34f59','01a2ca7d0608747e83f1461ffb428732','83f1461ffb428732',1741741200123456,NULL,'{"eventId":"01a2ca7d-0613-7377-9370-d2f72d02c8ad","eventTimestamp":1741741200123,"orderId":"01a2ca7d-0608-747e-83f1-461ffb428732","userId":"01a2ca7d-0248-726e-9acc-a92c48c4ef50","paymentId":"01a2ca7d-0608-7dd9-9670-8dfdd67b4d0b","totalAmount":36000,"pgApprovalNumber":"tbox_K2LL24UW7U2MO25LG2BLUYWAQW"}'),
('01a2ca7d-0613-7ca5-8607-a017c6d47bd2','order.stock.confirmed','01a2ca7d-0608-747e-83f1-461ffb428732','01a2ca7d-0608-747e-83f1-461ffb428732','01a2ca7d-0613-7377-9370-d2f72d02c8ad','01a2ca7d0608747e83f1461ffb428732','83f1461ffb428732',1741741200123456,NULL,'{"eventId":"01a2ca7d-0613-7ca5-8607-a017c6d47bd2","eventTimestamp":1741741200123,"orderId":"01a2ca7d-0608-747e-83f1-461ffb428732","userId":"01a2ca7d-0248-726e-9acc-a92c48c4ef50","paymentId":"01a2ca7d-0608-7dd9-9670-8dfdd67b4d0b","confirmedItems":[{"productId":"01a2ca7d-0247-7227-9098-70c8acf2678e","qty":2,"name":"보성 녹차","price":18000,"sku":"001"}]}'),
('01a2ca7d-0617-7ed3-87a9-99b948cd1774','cron.payment-reconcile','payment-reconcile',NULL,NULL,'18f63e3a3638d6edfaadae76ef8a4010','3f7b17f3147abb19',1741741200123456,NULL,'{"eventId":"01a2ca7d-0617-7ed3-87a9-99b948cd1774","eventTimestamp":1741741200123,"schedule":"payment-reconcile","argument":"","slotTime":"2025-03-12T01:00:00.123456Z"}'),
('01a2ca7d-061d-731f-8632-95701c9cddc3','payment.balance.changed','01a2ca7d-0608-747e-83f1-461ffb428732','01a2ca7d-0608-747e-83f1-461ffb428732','01a2ca7d-0617-7ed3-87a9-99b948cd1774','18f63e3a3638d6edfaadae76ef8a4010','3f7b17f3147abb19',1741741200123456,NULL,'{"eventId":"01a2ca7d-061d-731f-8632-95701c9cddc3","eventTimestamp":1741741200123,"orderId":"01a2ca7d-0608-747e-83f1-461ffb428732","userId":"01a2ca7d-0248-726e-9acc-a92c48c4ef50","paymentId":"01a2ca7d-0608-7dd9-9670-8dfdd67b4d0b","totalAmount":36000,"chargedAmount":36000,"refundedAmount":2000}'),
('01a2ca7d-061d-7aaa-a5b6-4e087a745a47','order.refund.made','01a2ca7d-0608-747e-83f1-461ffb428732','01a2ca7d-0608-747e-83f1-461ffb428732','01a2ca7d-061d-731f-8632-95701c9cddc3','18f63e3a3638d6edfaadae76ef8a4010','3f7b17f3147abb19',1741741200123456,NULL,'{"eventId":"01a2ca7d-061d-7aaa-a5b6-4e087a745a47","eventTimestamp":1741741200123,"orderId":"01a2ca7d-0608-747e-83f1-461ffb428732","userId":"01a2ca7d-0248-726e-9acc-a92c48c4ef50","storeId":"01a2ca7d-0245-7be3-9aa5-4bdb0e5a787f","storeOwnerId":"01a2ca7d-01ef-72f8-b50e-0fd647ba8968","storeName":"달빛 찻집","amount":2000,"refundedAmount":2000,"byOthers":2000}'),
('01a2ca7d-0622-72a4-b25e-16f84e99d758','payment.reconciled','reconciliation','reconciliation','01a2ca7d-0617-7ed3-87a9-99b948cd1774','18f63e3a3638d6edfaadae76ef8a4010','3f7b17f3147abb19',1741741200123456,NULL,'{"eventId":"01a2ca7d-0622-72a4-b25e-16f84e99d758","eventTimestamp":1741741200123,"comparedAt":"2025-03-12T01:00:00.123456Z"}'),
('01a2ca7d-062c-76db-ae65-b8802790b3d5','user.access.revoked','01a2ca7d-0248-726e-9acc-a92c48c4ef50','01a2ca7d-0248-726e-9acc-a92c48c4ef50',NULL,'01a2ca7d0248726e9acca92c48c4ef50','9acca92c48c4ef50',1741741200123456,NULL,'{"eventId":"01a2ca7d-062c-76db-ae65-b8802790b3d5","eventTimestamp":1741741200123,"userId":"01a2ca7d-0248-726e-9acc-a92c48c4ef50","version":1,"signIn":"2157f80c9125a4268420fe71f7810b4b9bcd9eda84ccccaded88afc4591b44bd","until":"2025-03-13T01:15:00.123456Z"}'),
('01a2ca7d-0659-7c1e-982a-0458b196a6d1','crawl.task.queued','01a2ca7d-0659-7bb6-808c-6c7afb3ba6b2/0/list','01a2ca7d-0659-7bb6-808c-6c7afb3ba6b2',NULL,'18f63e3a3a25071bb1ab79a266b62e8d','2582ee2d6d516ceb',1741741200123456,NULL,'{"eventId":"01a2ca7d-0659-7c1e-982a-0458b196a6d1","eventTimestamp":1741741200123,"crawlTaskId":13,"crawlScheduleId":3,"sellerId":3,"taskType":"META","requestUrl":"http://shopify.invalid","idempotencyKey":"01a2ca7d-0659-7bb6-808c-6c7afb3ba6b2/13"}'),
('01a2ca7d-065d-7de7-bb50-d81617e573da','crawl.task.queued','01a2ca7d-0659-7bb6-808c-6c7afb3ba6b2/1/list','01a2ca7d-0659-7bb6-808c-6c7afb3ba6b2','01a2ca7d-0659-7c1e-982a-0458b196a6d1','18f63e3a3a25071bb1ab79a266b62e8d','2582ee2d6d516ceb',1741741200123456,NULL,'{"eventId":"01a2ca7d-065d-7de7-bb50-d81617e573da","eventTimestamp":1741741200123,"crawlTaskId":14,"crawlScheduleId":3,"sellerId":3,"taskType":"MINI_SHOP","requestUrl":"http://shopify.invalid/products.json?limit=250\u0026page=1","idempotencyKey":"01a2ca7d-0659-7bb6-808c-6c7afb3ba6b2/14"}'),
('01a2ca7d-065f-7c24-88a8-79f0dd26f780','crawl.product.changed','1000000000002','01a2ca7d-0659-7bb6-808c-6c7afb3ba6b2','01a2ca7d-065d-7de7-bb50-d81617e573da','18f63e3a3a25071bb1ab79a266b62e8d','2582ee2d6d516ceb',1741741200123456,NULL,'{"eventId":"01a2ca7d-065f-7c24-88a8-79f0dd26f780","eventTimestamp":1741741200123,"itemNo":1000000000002,"sellerId":3,"type":"NEW","field":"status","old":null,"new":"LISTED","runId":"01a2ca7d-0659-7bb6-808c-6c7afb3ba6b2","detectedAt":"2025-03-12T01:00:00.123456Z","productName":"Men''s Wool Coat","brandName":"TARNWICK","sellerName":"Invented shop 3","url":"http://shopify.invalid/products/mens-wool-coat-7100000002","currency":null,"percent":null}'),
('01a2ca7d-065f-7c3b-ac3b-9f8c0e57fe16','crawl.product.changed','1000000000001','01a2ca7d-0659-7bb6-808c-6c7afb3ba6b2','01a2ca7d-065d-7de7-bb50-d81617e573da','18f63e3a3a25071bb1ab79a266b62e8d','2582ee2d6d516ceb',1741741200123456,NULL,'{"eventId":"01a2ca7d-065f-7c3b-ac3b-9f8c0e57fe16","eventTimestamp":1741741200123,"itemNo":1000000000001,"sellerId":3,"type":"NEW","field":"status","old":null,"new":"LISTED","runId":"01a2ca7d-0659-7bb6-808c-6c7afb3ba6b2","detectedAt":"2025-03-12T01:00:00.123456Z","productName":"Quilted Jacket","brandName":"Maison Orvelle","sellerName":"Invented shop 3","url":"http://shopify.invalid/products/quilted-jacket-7100000001","currency":null,"percent":null}'),
('01a2ca7d-065f-7d59-867f-a7d39fa6dc74','crawl.task.queued','01a2ca7d-0659-7bb6-808c-6c7afb3ba6b2/2/list','01a2ca7d-0659-7bb6-808c-6c7afb3ba6b2','01a2ca7d-065d-7de7-bb50-d81617e573da','18f63e3a3a25071bb1ab79a266b62e8d','2582ee2d6d516ceb',1741741200123456,NULL,'{"eventId":"01a2ca7d-065f-7d59-867f-a7d39fa6dc74","eventTimestamp":1741741200123,"crawlTaskId":15,"crawlScheduleId":3,"sellerId":3,"taskType":"MINI_SHOP","requestUrl":"http://shopify.invalid/products.json?limit=250\u0026page=2","idempotencyKey":"01a2ca7d-0659-7bb6-808c-6c7afb3ba6b2/15"}'),
('01a2ca7d-0661-7d1c-ad3c-dbd0c0c859f1','crawl.run.finished','3','01a2ca7d-0659-7bb6-808c-6c7afb3ba6b2','01a2ca7d-065f-7d59-867f-a7d39fa6dc74','18f63e3a3a25071bb1ab79a266b62e8d','2582ee2d6d516ceb',1741741200123456,NULL,'{"eventId":"01a2ca7d-0661-7d1c-ad3c-dbd0c0c859f1","eventTimestamp":1741741200123,"runId":"01a2ca7d-0659-7bb6-808c-6c7afb3ba6b2","crawlScheduleId":3,"sellerId":3,"status":"SUCCESS","message":null,"full":false,"retryOfTaskId":null,"progress":{"total":3,"succeeded":3,"failed":0,"cancelled":0},"requests":5,"changes":2,"rejected":0,"notFound":0,"createdAt":"2025-03-12T01:00:00.123456Z","finishedAt":"2025-03-12T01:00:00.123456Z"}'),
('01a2ca7d-0663-7bce-9c5a-2d0d173ba026','crawl.task.queued','01a2ca7d-0663-7b7b-8eb7-5b431e749fe9/0/list','01a2ca7d-0663-7b7b-8eb7-5b431e749fe9',NULL,'18f63e3a3abdc85f19c6289484c73288','2d3c05a95f5c461b',1741741200123456,NULL,'{"eventId":"01a2ca7d-0663-7bce-9c5a-2d0d173ba026","eventTimestamp":1741741200123,"crawlTaskId":16,"crawlScheduleId":4,"sellerId":4,"taskType":"META","requestUrl":"http://pages.invalid","idempotencyKey":"01a2ca7d-0663-7b7b-8eb7-5b431e749fe9/16"}'),
('01a2ca7d-0667-73b2-872f-926c27d1bf34','crawl.task.queued','01a2ca7d-0663-7b7b-8eb7-5b431e749fe9/1/list','01a2ca7d-0663-7b7b-8eb7-5b431e749fe9','01a2ca7d-0663-7bce-9c5a-2d0d173ba026','18f63e3a3abdc85f19c6289484c73288','2d3c05a95f5c461b',1741741200123456,NULL,'{"eventId":"01a2ca7d-0667-73b2-872f-926c27d1bf34","eventTimestamp":1741741200123,"crawlTaskId":17,"crawlScheduleId":4,"sellerId":4,"taskType":"MINI_SHOP","requestUrl":"http://pages.invalid/sitemap.xml","idempotencyKey":"01a2ca7d-0663-7b7b-8eb7-5b431e749fe9/17"}'),
('01a2ca7d-0668-716f-8b8a-ea0050a375f3','crawl.task.queued','01a2ca7d-0663-7b7b-8eb7-5b431e749fe9/2/list','01a2ca7d-0663-7b7b-8eb7-5b431e749fe9','01a2ca7d-0667-73b2-872f-926c27d1bf34','18f63e3a3abdc85f19c6289484c73288','2d3c05a95f5c461b',1741741200123456,NULL,'{"eventId":"01a2ca7d-0668-716f-8b8a-ea0050a375f3","eventTimestamp":1741741200123,"crawlTaskId":18,"crawlScheduleId":4,"sellerId":4,"taskType":"MINI_SHOP","requestUrl":"http://pages.invalid/sitemap-pages.xml","idempotencyKey":"01a2ca7d-0663-7b7b-8eb7-5b431e749fe9/18"}'),
('01a2ca7d-0668-7176-8170-9ae8814e2187','crawl.task.queued','01a2ca7d-0663-7b7b-8eb7-5b431e749fe9/3/list','01a2ca7d-0663-7b7b-8eb7-5b431e749fe9','01a2ca7d-0667-73b2-872f-926c27d1bf34','18f63e3a3abdc85f19c6289484c73288','2d3c05a95f5c461b',1741741200123456,NULL,'{"eventId":"01a2ca7d-0668-7176-8170-9ae8814e2187","eventTimestamp":1741741200123,"crawlTaskId":19,"crawlScheduleId":4,"sellerId":4,"taskType":"MINI_SHOP","requestUrl":"http://pages.invalid/sitemap-products-1.xml","idempotencyKey":"01a2ca7d-0663-7b7b-8eb7-5b431e749fe9/19"}'),
('01a2ca7d-0668-717b-90ea-945487ba2d2d','crawl.task.queued','01a2ca7d-0663-7b7b-8eb7-5b431e749fe9/4/list','01a2ca7d-0663-7b7b-8eb7-5b431e749fe9','01a2ca7d-0667-73b2-872f-926c27d1bf34','18f63e3a3abdc85f19c6289484c73288','2d3c05a95f5c461b',1741741200123456,NULL,'{"eventId":"01a2ca7d-0668-717b-90ea-945487ba2d2d","eventTimestamp":1741741200123,"crawlTaskId":20,"crawlScheduleId":4,"sellerId":4,"taskType":"MINI_SHOP","requestUrl":"http://pages.invalid/sitemap-products-2.xml.gz","idempotencyKey":"01a2ca7d-0663-7b7b-8eb7-5b431e749fe9/20"}'),
('01a2ca7d-066b-7e1f-8b08-f2fbe00b0050','crawl.task.queued','01a2ca7d-0663-7b7b-8eb7-5b431e749fe9/5','01a2ca7d-0663-7b7b-8eb7-5b431e749fe9','01a2ca7d-0668-717b-90ea-945487ba2d2d','18f63e3a3abdc85f19c6289484c73288','2d3c05a95f5c461b',1741741200123456,NULL,'{"eventId":"01a2ca7d-066b-7e1f-8b08-f2fbe00b0050","eventTimestamp":1741741200123,"crawlTaskId":21,"crawlScheduleId":4,"sellerId":4,"taskType":"DETAIL","requestUrl":"http://pages.invalid/","idempotencyKey":"01a2ca7d-0663-7b7b-8eb7-5b431e749fe9/21"}'),
('01a2ca7d-066b-7e26-8257-37bc77b1da63','crawl.task.queued','01a2ca7d-0663-7b7b-8eb7-5b431e749fe9/6','01a2ca7d-0663-7b7b-8eb7-5b431e749fe9','01a2ca7d-0668-717b-90ea-945487ba2d2d','18f63e3a3abdc85f19c6289484c73288','2d3c05a95f5c461b',1741741200123456,NULL,'{"eventId":"01a2ca7d-066b-7e26-8257-37bc77b1da63","eventTimestamp":1741741200123,"crawlTaskId":22,"crawlScheduleId":4,"sellerId":4,"taskType":"DETAIL","requestUrl":"http://pages.invalid/collections/clothing","idempotencyKey":"01a2ca7d-0663-7b7b-8eb7-5b431e749fe9/22"}'),
('01a2ca7d-066b-7e2f-b97f-08ae7c114eba','crawl.task.queued','01a2ca7d-0663-7b7b-8eb7-5b431e749fe9/7','01a2ca7d-0663-7b7b-8eb7-5b431e749fe9','01a2ca7d-0668-717b-90ea-945487ba2d2d','18f63e3a3abdc85f19c6289484c73288','2d3c05a95f5c461b',1741741200123456,NULL,'{"eventId":"01a2ca7d-066b-7e2f-b97f-08ae7c114eba","eventTimestamp":1741741200123,"crawlTaskId":23,"crawlScheduleId":4,"sellerId":4,"taskType":"DETAIL","requestUrl":"http://pages.invalid/pages/about","idempotencyKey":"01a2ca7d-0663-7b7b-8eb7-5b431e749fe9/23"}'),
('01a2ca7d-066b-7e3a-9eeb-2905f5d6d8da','crawl.task.queued','01a2ca7d-0663-7b7b-8eb7-5b431e749fe9/8','01a2ca7d-0663-7b7b-8eb7-5b431e749fe9','01a2ca7d-0668-717b-90ea-945487ba2d2d','18f63e3a3abdc85f19c6289484c73288','2d3c05a95f5c461b',1741741200123456,NULL,'{"eventId":"01a2ca7d-066b-7e3a-9eeb-2905f5d6d8da","eventTimestamp":1741741200123,"crawlTaskId":24,"crawlScheduleId":4,"sellerId":4,"taskType":"DETAIL","requestUrl":"http://pages.invalid/products/quilted-jacket-7100000001","idempotencyKey":"01a2ca7d-0663-7b7b-8eb7-5b431e749fe9/24"}'),
('01a2ca7d-066b-7e3f-8d4d-ed64e0b5d14b','crawl.task.queued','01a2ca7d-0663-7b7b-8eb7-5b431e749fe9/9','01a2ca7d-0663-7b7b-8eb7-5b431e749fe9','01a2ca7d-0668-717b-90ea-945487ba2d2d','18f63e3a3abdc85f19c6289484c73288','2d3c05a95f5c461b',1741741200123456,NULL,'{"eventId":"01a2ca7d-066b-7e3f-8d4d-ed64e0b5d14b","eventTimestamp":1741741200123,"crawlTaskId":25,"crawlScheduleId":4,"sellerId":4,"taskType":"DETAIL","requestUrl":"http://pages.invalid/products/mens-wool-coat-7100000002","idempotencyKey":"01a2ca7d-0663-7b7b-8eb7-5b431e749fe9/25"}'),
('01a2ca7d-0672-70c1-8a9e-f0977af8dc34','crawl.product.changed','1000000000003','01a2ca7d-0663-7b7b-8eb7-5b431e749fe9','01a2ca7d-066b-7e3a-9eeb-2905f5d6d8da','18f63e3a3abdc85f19c6289484c73288','2d3c05a95f5c461b',1741741200123456,NULL,'{"eventId":"01a2ca7d-0672-70c1-8a9e-f0977af8dc34","eventTimestamp":1741741200123,"itemNo":1000000000003,"sellerId":4,"type":"NEW","field":"status","old":null,"new":"LISTED","runId":"01a2ca7d-0663-7b7b-8eb7-5b431e749fe9","detectedAt":"2025-03-12T01:00:00.123456Z","productName":"Quilted Jacket","brandName":"Maison Orvelle","sellerName":"Invented shop 4","url":"http://pages.invalid/products/quilted-jacket-7100000001","currency":null,"percent":null}'),
('01a2ca7d-0672-7b03-9f73-b6a55145bccd','crawl.product.changed','1000000000004','01a2ca7d-0663-7b7b-8eb7-5b431e749fe9','01a2ca7d-066b-7e3f-8d4d-ed64e0b5d14b','18f63e3a3abdc85f19c6289484c73288','2d3c05a95f5c461b',1741741200123456,NULL,'{"eventId":"01a2ca7d-0672-7b03-9f73-b6a55145bccd","eventTimestamp":1741741200123,"itemNo":1000000000004,"sellerId":4,"type":"NEW","field":"status","old":null,"new":"LISTED","runId":"01a2ca7d-0663-7b7b-8eb7-5b431e749fe9","detectedAt":"2025-03-12T01:00:00.123456Z","productName":"Men''s Wool Coat","brandName":"TARNWICK","sellerName":"Invented shop 4","url":"http://pages.invalid/products/mens-wool-coat-7100000002","currency":null,"percent":null}'),
('01a2ca7d-0673-74aa-a46b-75fcd0434afe','crawl.run.finished','4','01a2ca7d-0663-7b7b-8eb7-5b431e749fe9','01a2ca7d-066b-7e1f-8b08-f2fbe00b0050','18f63e3a3abdc85f19c6289484c73288','2d3c05a95f5c461b',1741741200123456,NULL,'{"eventId":"01a2ca7d-0673-74aa-a46b-75fcd0434afe","eventTimestamp":1741741200123,"runId":"01a2ca7d-0663-7b7b-8eb7-5b431e749fe9","crawlScheduleId":4,"sellerId":4,"status":"SUCCESS","message":null,"full":false,"retryOfTaskId":null,"progress":{"total":10,"succeeded":10,"failed":0,"cancelled":0},"requests":12,"changes":2,"rejected":0,"notFound":0,"createdAt":"2025-03-12T01:00:00.123456Z","finishedAt":"2025-03-12T01:00:00.123456Z"}'),
('01a2ca7d-0676-76ac-aaf1-d9cf428a1172','crawl.task.queued','01a2ca7d-0676-7641-ae0e-badd7cb15615/0/list','01a2ca7d-0676-7641-ae0e-badd7cb15615',NULL,'18f63e3a3bda94a65c837e3a058d8256','8d4310f35c2bf657',1741741201123456,NULL,'{"eventId":"01a2ca7d-0676-76ac-aaf1-d9cf428a1172","eventTimestamp":1741741201123,"crawlTaskId":26,"crawlScheduleId":3,"sellerId":3,"taskType":"META","requestUrl":"http://shopify.invalid/","idempotencyKey":"01a2ca7d-0676-7641-ae0e-badd7cb15615/26"}'),
('01a2ca7d-067a-7ca8-be29-c84052865631','crawl.task.queued','01a2ca7d-0676-7641-ae0e-badd7cb15615/1/list','01a2ca7d-0676-7641-ae0e-badd7cb15615','01a2ca7d-0676-76ac-aaf1-d9cf428a1172','18f63e3a3bda94a65c837e3a058d8256','8d4310f35c2bf657',1741741201123456,NULL,'{"eventId":"01a2ca7d-067a-7ca8-be29-c84052865631","eventTimestamp":1741741201123,"crawlTaskId":27,"crawlScheduleId":3,"sellerId":3,"taskType":"MINI_SHOP","requestUrl":"http://shopify.invalid/products.json?limit=250\u0026page=1","idempotencyKey":"01a2ca7d-0676-7641-ae0e-badd7cb15615/27"}'),
('01a2ca7d-067c-7439-acdb-b7619feba3ed','crawl.product.changed','1000000000001','01a2ca7d-0676-7641-ae0e-badd7cb15615','01a2ca7d-067a-7ca8-be29-c84052865631','18f63e3a3bda94a65c837e3a058d8256','8d4310f35c2bf657',1741741201123456,NULL,'{"eventId":"01a2ca7d-067c-7439-acdb-b7619feba3ed","eventTimestamp":1741741201123,"itemNo":1000000000001,"sellerId":3,"type":"PRICE","field":"price","old":260,"new":19.99,"runId":"01a2ca7d-0676-7641-ae0e-badd7cb15615","detectedAt":"2025-03-12T01:00:01.123456Z","productName":"Quilted Jacket","brandName":"Maison Orvelle","sellerName":"Invented shop 3","url":"http://shopify.invalid/products/quilted-jacket-7100000001","currency":"USD","percent":-92.31}'),
('01a2ca7d-067c-74f4-a73c-cd170d66ece2','crawl.task.queued','01a2ca7d-0676-7641-ae0e-badd7cb15615/2/list','01a2ca7d-0676-7641-ae0e-badd7cb15615','01a2ca7d-067a-7ca8-be29-c84052865631','18f63e3a3bda94a65c837e3a058d8256','8d4310f35c2bf657',1741741201123456,NULL,'{"eventId":"01a2ca7d-067c-74f4-a73c-cd170d66ece2","eventTimestamp":1741741201123,"crawlTaskId":28,"crawlScheduleId":3,"sellerId":3,"taskType":"MINI_SHOP","requestUrl":"http://shopify.invalid/products.json?limit=250\u0026page=2","idempotencyKey":"01a2ca7d-0676-7641-ae0e-badd7cb15615/28"}'),
('01a2ca7d-067c-7af8-97b5-fc6450f2ff36','watch.crawl.matched','','watch-2','01a2ca7d-067a-7ca8-be29-c84052865631','18f63e3a3bda94a65c837e3a058d8256','8d4310f35c2bf657',1741741201123456,NULL,'{"eventId":"01a2ca7d-067c-7af8-97b5-fc6450f2ff36","eventTimestamp":1741741201123,"watchId":2}'),
('01a2ca7d-067c-7c13-a6f5-7fcb9fe339e9','watch.crawl.matched','','watch-3','01a2ca7d-067a-7ca8-be29-c84052865631','18f63e3a3bda94a65c837e3a058d8256','8d4310f35c2bf657',1741741201123456,NULL,'{"eventId":"01a2ca7d-067c-7c13-a6f5-7fcb9fe339e9","eventTimestamp":1741741201123,"watchId":3}'),
('01a2ca7d-0680-7170-9d39-e0e8af691a62','crawl.run.finished','3','01a2ca7d-0676-7641-ae0e-badd7cb15615','01a2ca7d-067c-74f4-a73c-cd170d66ece2','18f63e3a3bda94a65c837e3a058d8256','8d4310f35c2bf657',1741741201123456,NULL,'{"eventId":"01a2ca7d-0680-7170-9d39-e0e8af691a62","eventTimestamp":1741741201123,"runId":"01a2ca7d-0676-7641-ae0e-badd7cb15615","crawlScheduleId":3,"sellerId":3,"status":"SUCCESS","message":null,"full":false,"retryOfTaskId":null,"progress":{"total":3,"succeeded":3,"failed":0,"cancelled":0},"requests":3,"changes":1,"rejected":0,"notFound":0,"createdAt":"2025-03-12T01:00:01.123456Z","finishedAt":"2025-03-12T01:00:01.123456Z"}'),
('01a2ca7d-0687-726f-a90e-0eeb0c18a3dc','cron.crawl-sweep','crawl-sweep',NULL,NULL,NULL,NULL,1741741261123456,NULL,'{"eventId":"01a2ca7d-0687-726f-a90e-0eeb0c18a3dc","eventTimestamp":1741741261123,"schedule":"crawl-sweep","argument":"","slotTime":"2025-03-12T01:01:00Z"}'),
('01a2ca7d-068f-7a2e-ae58-c1d28b1b0d4f','watch.crawl.slack','','watch-2','01a2ca7d-067c-7af8-97b5-fc6450f2ff36','18f63e3a3bda94a65c837e3a058d8256','8d4310f35c2bf657',1741741261123456,NULL,'{"eventId":"01a2ca7d-068f-7a2e-ae58-c1d28b1b0d4f","eventTimestamp":1741741261123,"watchId":2}'),
('01a2ca7d-0698-7403-bc84-0320619a30de','news.sweep.requested','news','01a2ca7d-0698-73c2-98a4-2d73b8191f8b',NULL,'18f63e3a3ddda41126b50e3ffae4b08c','b7066a03b43899dd',1741741261123456,NULL,'{"eventId":"01a2ca7d-0698-7403-bc84-0320619a30de","eventTimestamp":1741741261123,"runId":"01a2ca7d-0698-73c2-98a4-2d73b8191f8b","startDate":"2025-03-11"}'),
('01a2ca7d-0698-74c7-a629-fe0b05625761','news.texts-sweep.requested','news-texts','01a2ca7d-0698-7498-b83f-04aa25c14765',NULL,'18f63e3a3ddda41126b50e3ffae4b08c','b7066a03b43899dd',1741741261123456,NULL,'{"eventId":"01a2ca7d-0698-74c7-a629-fe0b05625761","eventTimestamp":1741741261123,"runId":"01a2ca7d-0698-7498-b83f-04aa25c14765","startDate":"2025-03-11"}'),
('01a2ca7d-069b-7e20-88ea-0bae4d6a5aac','article-events','{"article_id":"251"}','251','01a2ca7d-0698-7403-bc84-0320619a30de','01a2ca7d069873c298a42d73b8191f8b','98a42d73b8191f8b',1741741261123456,NULL,'{"storedIn":"articles"}'),
('01a2ca7d-069c-7370-a3e7-ebbb52e33cec','emergency-text-events','1','text-1','01a2ca7d-0698-74c7-a629-fe0b05625761','01a2ca7d06987498b83f04aa25c14765','b83f04aa25c14765',1741741261123456,NULL,'{"eventId":"01a2ca7d-069c-7370-a3e7-ebbb52e33cec","eventTimestamp":1741741261123,"textId":1,"sentAt":"2025-03-11T05:01:01Z","content":"강풍주의보 발효 중. (지어낸 문자)","level":"안전안내","regions":[{"code":"51150","name":"강원특별자치도 강릉시"}],"kinds":["강풍"]}'),
('01a2ca7d-069c-7d32-83f0-94fc1ad8576d','news.tags.requested','news','01a2ca7d-0698-73c2-98a4-2d73b8191f8b','01a2ca7d-0698-7403-bc84-0320619a30de','18f63e3a3ddda41126b50e3ffae4b08c','b7066a03b43899dd',1741741261123456,NULL,'{"eventId":"01a2ca7d-069c-7d32-83f0-94fc1ad8576d","eventTimestamp":1741741261123}'),
('01a2ca7d-069d-7196-b9ce-a205fc9428e3','news.tags.requested','news','01a2ca7d-0698-7498-b83f-04aa25c14765','01a2ca7d-0698-74c7-a629-fe0b05625761','18f63e3a3ddda41126b50e3ffae4b08c','b7066a03b43899dd',1741741261123456,NULL,'{"eventId":"01a2ca7d-069d-7196-b9ce-a205fc9428e3","eventTimestamp":1741741261123}'),
('01a2ca7d-06a0-73b5-bae4-c56dc703eccd','watch.news.matched','','watch-1','01a2ca7d-069c-7d32-83f0-94fc1ad8576d','18f63e3a3ddda41126b50e3ffae4b08c','b7066a03b43899dd',1741741261123456,NULL,'{"eventId":"01a2ca7d-06a0-73b5-bae4-c56dc703eccd","eventTimestamp":1741741261123,"watchId":1}'),
('01a2ca7d-06a9-7707-8f54-8818505c2e06','news.sweep.requested','news','01a2ca7d-06a9-76aa-bd8c-898fd50e6928',NULL,'18f63e3a3ed9eb4626bb8cc06974309d','7207f744d43c5af7',1741741261123456,NULL,'{"eventId":"01a2ca7d-06a9-7707-8f54-8818505c2e06","eventTimestamp":1741741261123,"runId":"01a2ca7d-06a9-76aa-bd8c-898fd50e6928","startDate":"2025-03-11"}'),
('01a2ca7d-06a9-77f9-a04a-b018612e8f4a','news.texts-sweep.requested','news-texts','01a2ca7d-06a9-77d7-b159-7e5db512d45c',NULL,'18f63e3a3ed9eb4626bb8cc06974309d','7207f744d43c5af7',1741741261123456,NULL,'{"eventId":"01a2ca7d-06a9-77f9-a04a-b018612e8f4a","eventTimestamp":1741741261123,"runId":"01a2ca7d-06a9-77d7-b159-7e5db512d45c","startDate":"2025-03-11"}'),
('01a2ca7d-06ad-7800-91a8-84d8240a0dc8','emergency-text-events','1','text-1','01a2ca7d-06a9-77f9-a04a-b018612e8f4a','01a2ca7d06a977d7b1597e5db512d45c','b1597e5db512d45c',1741741261123456,NULL,'{"eventId":"01a2ca7d-06ad-7800-91a8-84d8240a0dc8","eventTimestamp":1741741261123,"textId":1,"sentAt":"2025-03-11T05:01:01Z","content":"강풍경보 발효 중. (지어낸 문자)","level":"안전안내","regions":[{"code":"51150","name":"강원특별자치도 강릉시"}],"kinds":["강풍"]}'),
('01a2ca7d-06ad-7e08-a942-e4df60e7f888','news.tags.requested','news','01a2ca7d-06a9-76aa-bd8c-898fd50e6928','01a2ca7d-06a9-7707-8f54-8818505c2e06','18f63e3a3ed9eb4626bb8cc06974309d','7207f744d43c5af7',1741741261123456,NULL,'{"eventId":"01a2ca7d-06ad-7e08-a942-e4df60e7f888","eventTimestamp":1741741261123}'),
('01a2ca7d-06ae-7083-bf37-a392ff77ada1','news.tags.requested','news','01a2ca7d-06a9-77d7-b159-7e5db512d45c','01a2ca7d-06a9-77f9-a04a-b018612e8f4a','18f63e3a3ed9eb4626bb8cc06974309d','7207f744d43c5af7',1741741261123456,NULL,'{"eventId":"01a2ca7d-06ae-7083-bf37-a392ff77ada1","eventTimestamp":1741741261123}'),
('01a2ca7d-06b7-7337-9a75-6d2db3bfc210','order.created','01a2ca7d-06b7-7307-b33e-c98e28defb62','01a2ca7d-06b7-7307-b33e-c98e28defb62',NULL,'01a2ca7d06b77307b33ec98e28defb62','b33ec98e28defb62',1741741261123456,NULL,'{"eventId":"01a2ca7d-06b7-7337-9a75-6d2db3bfc210","eventTimestamp":1741741261123,"orderId":"01a2ca7d-06b7-7307-b33e-c98e28defb62","userId":"01a2ca7d-0248-726e-9acc-a92c48c4ef50","storeId":"01a2ca7d-0245-7be3-9aa5-4bdb0e5a787f","items":[{"productId":"01a2ca7d-0247-7227-9098-70c8acf2678e","qty":2}]}'),
('01a2ca7d-06b7-7b2b-86b9-89a643101f26','stock.reserved','01a2ca7d-06b7-7307-b33e-c98e28defb62','01a2ca7d-06b7-7307-b33e-c98e28defb62','01a2ca7d-06b7-7337-9a75-6d2db3bfc210','01a2ca7d06b77307b33ec98e28defb62','b33ec98e28defb62',1741741261123456,NULL,'{"eventId":"01a2ca7d-06b7-7b2b-86b9-89a643101f26","eventTimestamp":1741741261123,"orderId":"01a2ca7d-06b7-7307-b33e-c98e28defb62","userId":"01a2ca7d-0248-726e-9acc-a92c48c4ef50","reservedItems":[{"productId":"01a2ca7d-0247-7227-9098-70c8acf2678e","qty":2,"name":"보성 녹차","price":18000,"sku":"001"}]}'),
('01a2ca7d-06b7-7c8d-ad6e-caf4cc0877ad','order.confirmed','01a2ca7d-06b7-7307-b33e-c98e28defb62','01a2ca7d-06b7-7307-b33e-c98e28defb62','01a2ca7d-06b7-7b2b-86b9-89a643101f26','01a2ca7d06b77307b33ec98e28defb62','b33ec98e28defb62',1741741261123456,NULL,'{"eventId":"01a2ca7d-06b7-7c8d-ad6e-caf4cc0877ad","eventTimestamp":1741741261123,"orderId":"01a2ca7d-06b7-7307-b33e-c98e28defb62","userId":"01a2ca7d-0248-726e-9acc-a92c48c4ef50","totalAmount":36000,"orderName":"보성 녹차","storeOwnerId":"01a2ca7d-01ef-72f8-b50e-0fd647ba8968","storeName":"달빛 찻집","orderedAt":"2025-03-12T01:01:01.123456Z"}'),
('01a2ca7d-06b7-7d34-825e-781c93001923','payment.created','01a2ca7d-06b7-7307-b33e-c98e28defb62','01a2ca7d-06b7-7307-b33e-c98e28defb62','01a2ca7d-06b7-7c8d-ad6e-caf4cc0877ad','01a2ca7d06b77307b33ec98e28defb62','b33ec98e28defb62',1741741261123456,NULL,'{"eventId":"01a2ca7d-06b7-7d34-825e-781c93001923","eventTimestamp":1741741261123,"orderId":"01a2ca7d-06b7-7307-b33e-c98e28defb62","userId":"01a2ca7d-0248-726e-9acc-a92c48c4ef50","paymentId":"01a2ca7d-06b7-7cd7-8a31-dcdbf1ec56bd","totalAmount":36000}'),
('01a2ca7d-0724-7bcd-b912-3b01d58282e4','cron.crawl-sweep','crawl-sweep',NULL,NULL,NULL,NULL,1741741321123456,NULL,'{"eventId":"01a2ca7d-0724-7bcd-b912-3b01d58282e4","eventTimestamp":1741741321123,"schedule":"crawl-sweep","argument":"","slotTime":"2025-03-12T01:02:00Z"}'),
('01a2ca7d-0789-7ef9-b133-29321308c51b','order.created','01a2ca7d-0789-7eb6-a3bb-435bf1806ff7','01a2ca7d-0789-7eb6-a3bb-435bf1806ff7',NULL,'01a2ca7d07897eb6a3bb435bf1806ff7','a3bb435bf1806ff7',1741741324123456,NULL,'{"eventId":"01a2ca7d-0789-7ef9-b133-29321308c51b","eventTimestamp":1741741324123,"orderId":"01a2ca7d-0789-7eb6-a3bb-435bf1806ff7","userId":"01a2ca7d-0248-726e-9acc-a92c48c4ef50","storeId":"01a2ca7d-0245-7be3-9aa5-4bdb0e5a787f","items":[{"productId":"01a2ca7d-0247-7227-9098-70c8acf2678e","qty":2}]}'),
('01a2ca7d-078b-7410-9177-2ca65aae553e','stock.reserved','01a2ca7d-0789-7eb6-a3bb-435bf1806ff7','01a2ca7d-0789-7eb6-a3bb-435bf1806ff7','01a2ca7d-0789-7ef9-b133-29321308c51b','01a2ca7d07897eb6a3bb435bf1806ff7','a3bb435bf1806ff7',1741741324123456,NULL,'{"eventId":"01a2ca7d-078b-7410-9177-2ca65aae553e","eventTimestamp":1741741324123,"orderId":"01a2ca7d-0789-7eb6-a3bb-435bf1806ff7","userId":"01a2ca7d-0248-726e-9acc-a92c48c4ef50","reservedItems":[{"productId":"01a2ca7d-0247-7227-9098-70c8acf2678e","qty":2,"name":"보성 녹차","price":18000,"sku":"001"}]}'),
('01a2ca7d-078b-75da-b053-335c9ab7e8e0','order.confirmed','01a2ca7d-0789-7eb6-a3bb-435bf1806ff7','01a2ca7d-0789-7eb6-a3bb-435bf1806ff7','01a2ca7d-078b-7410-9177-2ca65aae553e','01a2ca7d07897eb6a3bb435bf1806ff7','a3bb435bf1806ff7',1741741324123456,NULL,'{"eventId":"01a2ca7d-078b-75da-b053-335c9ab7e8e0","eventTimestamp":1741741324123,"orderId":"01a2ca7d-0789-7eb6-a3bb-435bf1806ff7","userId":"01a2ca7d-0248-726e-9acc-a92c48c4ef50","totalAmount":36000,"orderName":"보성 녹차","storeOwnerId":"01a2ca7d-01ef-72f8-b50e-0fd647ba8968","storeName":"달빛 찻집","orderedAt":"2025-03-12T01:02:04.123456Z"}'),
('01a2ca7d-078b-76d7-b167-e20e0ab4b023','payment.created','01a2ca7d-0789-7eb6-a3bb-435bf1806ff7','01a2ca7d-0789-7eb6-a3bb-435bf1806ff7','01a2ca7d-078b-75da-b053-335c9ab7e8e0','01a2ca7d07897eb6a3bb435bf1806ff7','a3bb435bf1806ff7',1741741324123456,NULL,'{"eventId":"01a2ca7d-078b-76d7-b167-e20e0ab4b023","eventTimestamp":1741741324123,"orderId":"01a2ca7d-0789-7eb6-a3bb-435bf1806ff7","userId":"01a2ca7d-0248-726e-9acc-a92c48c4ef50","paymentId":"01a2ca7d-078b-7637-882c-726fabca97a4","totalAmount":36000}'),
('01a2ca7d-078f-75ef-93ed-3717fc95be9a','order.created','01a2ca7d-078f-75d2-9dcc-ac9e89a0aa4f','01a2ca7d-078f-75d2-9dcc-ac9e89a0aa4f',NULL,'01a2ca7d078f75d29dccac9e89a0aa4f','9dccac9e89a0aa4f',1741741324123456,NULL,'{"eventId":"01a2ca7d-078f-75ef-93ed-3717fc95be9a","eventTimestamp":1741741324123,"orderId":"01a2ca7d-078f-75d2-9dcc-ac9e89a0aa4f","userId":"01a2ca7d-0248-726e-9acc-a92c48c4ef50","storeId":"01a2ca7d-0245-7be3-9aa5-4bdb0e5a787f","items":[{"productId":"01a2ca7d-0247-7227-9098-70c8acf2678e","qty":2}]}'),
('01a2ca7d-078f-7d0e-a42a-44a6eeb4fe71','stock.reserved','01a2ca7d-078f-75d2-9dcc-ac9e89a0aa4f','01a2ca7d-078f-75d2-9dcc-ac9e89a0aa4f','01a2ca7d-078f-75ef-93ed-3717fc95be9a','01a2ca7d078f75d29dccac9e89a0aa4f','9dccac9e89a0aa4f',1741741324123456,NULL,'{"eventId":"01a2ca7d-078f-7d0e-a42a-44a6eeb4fe71","eventTimestamp":1741741324123,"orderId":"01a2ca7d-078f-75d2-9dcc-ac9e89a0aa4f","userId":"01a2ca7d-0248-726e-9acc-a92c48c4ef50","reservedItems":[{"productId":"01a2ca7d-0247-7227-9098-70c8acf2678e","qty":2,"name":"보성 녹차","price":18000,"sku":"001"}]}'),
('01a2ca7d-078f-7e56-a2a4-f241e906a6f6','order.confirmed','01a2ca7d-078f-75d2-9dcc-ac9e89a0aa4f','01a2ca7d-078f-75d2-9dcc-ac9e89a0aa4f','01a2ca7d-078f-7d0e-a42a-44a6eeb4fe71','01a2ca7d078f75d29dccac9e89a0aa4f','9dccac9e89a0aa4f',1741741324123456,NULL,'{"eventId":"01a2ca7d-078f-7e56-a2a4-f241e906a6f6","eventTimestamp":1741741324123,"orderId":"01a2ca7d-078f-75d2-9dcc-ac9e89a0aa4f","userId":"01a2ca7d-0248-726e-9acc-a92c48c4ef50","totalAmount":36000,"orderName":"보성 녹차","storeOwnerId":"01a2ca7d-01ef-72f8-b50e-0fd647ba8968","storeName":"달빛 찻집","orderedAt":"2025-03-12T01:02:04.123456Z"}'),
('01a2ca7d-078f-7edd-9d00-f658c2dd8575','payment.created','01a2ca7d-078f-75d2-9dcc-ac9e89a0aa4f','01a2ca7d-078f-75d2-9dcc-ac9e89a0aa4f','01a2ca7d-078f-7e56-a2a4-f241e906a6f6','01a2ca7d078f75d29dccac9e89a0aa4f','9dccac9e89a0aa4f',1741741324123456,NULL,'{"eventId":"01a2ca7d-078f-7edd-9d00-f658c2dd8575","eventTimestamp":1741741324123,"orderId":"01a2ca7d-078f-75d2-9dcc-ac9e89a0aa4f","userId":"01a2ca7d-0248-726e-9acc-a92c48c4ef50","paymentId":"01a2ca7d-078f-7e93-ad2b-6995837055d1","totalAmount":36000}'),
('01a2ca7d-0805-72ba-903d-d132140739b8','payment.check.requested','01a2ca7d-078f-75d2-9dcc-ac9e89a0aa4f','01a2ca7d-078f-75d2-9dcc-ac9e89a0aa4f',NULL,'01a2ca7d078f75d29dccac9e89a0aa4f','9dccac9e89a0aa4f',1741741324123456,NULL,'{"eventId":"01a2ca7d-0805-72ba-903d-d132140739b8","eventTimestamp":1741741324123,"orderId":"01a2ca7d-078f-75d2-9dcc-ac9e89a0aa4f","userId":"01a2ca7d-0248-726e-9acc-a92c48c4ef50","paymentId":"01a2ca7d-078f-7e93-ad2b-6995837055d1"}'),
('01a2ca7d-0806-7655-9c1c-9c645331f8b7','payment.check.due','','01a2ca7d-078f-75d2-9dcc-ac9e89a0aa4f','01a2ca7d-0805-72ba-903d-d132140739b8','01a2ca7d078f75d29dccac9e89a0aa4f','9dccac9e89a0aa4f',1741741324123456,NULL,'{"eventId":"01a2ca7d-0806-7655-9c1c-9c645331f8b7","eventTimestamp":1741741324123,"orderId":"01a2ca7d-078f-75d2-9dcc-ac9e89a0aa4f","userId":"01a2ca7d-0248-726e-9acc-a92c48c4ef50","paymentId":"01a2ca7d-078f-7e93-ad2b-6995837055d1"}'),
('01a2ca7d-0807-7a2c-b4c4-e59131ee4c03','news.sweep.requested','news','01a2ca7d-0807-79e8-9233-6f611fc46688',NULL,'18f63e3a53c4953ccdee2b40aeadf61c','3cf0aa19e8a44073',1741741324123456,NULL,'{"eventId":"01a2ca7d-0807-7a2c-b4c4-e59131ee4c03","eventTimestamp":1741741324123,"runId":"01a2ca7d-0807-79e8-9233-6f611fc46688","startDate":"2025-03-12"}'),
('01a2ca7d-0807-7abc-96aa-016684aceda3','news.texts-sweep.requested','news-texts','01a2ca7d-0807-7aa0-88b4-3a2e708a4fff',NULL,'18f63e3a53c4953ccdee2b40aeadf61c','3cf0aa19e8a44073',1741741324123456,NULL,'{"eventId":"01a2ca7d-0807-7abc-96aa-016684aceda3","eventTimestamp":1741741324123,"runId":"01a2ca7d-0807-7aa0-88b4-3a2e708a4fff","startDate":"2025-03-12"}'),
('01a2ca7d-080b-7315-a5e1-4312e5e89043','article-events','{"article_id":"301"}','301','01a2ca7d-0807-7a2c-b4c4-e59131ee4c03','01a2ca7d080779e892336f611fc46688','92336f611fc46688',1741741324123456,NULL,'{"storedIn":"articles"}'),
('01a2ca7d-080b-731a-83e7-7e5b24322ced','article-events','{"article_id":"302"}','302','01a2ca7d-0807-7a2c-b4c4-e59131ee4c03','01a2ca7d080779e892336f611fc46688','92336f611fc46688',1741741324123456,NULL,'{"storedIn":"articles"}'),
('01a2ca7d-080c-7d5c-b95d-15ea967c0edf','news.tags.requested','news','01a2ca7d-0807-7aa0-88b4-3a2e708a4fff','01a2ca7d-0807-7abc-96aa-016684aceda3','18f63e3a53c4953ccdee2b40aeadf61c','3cf0aa19e8a44073',1741741324123456,NULL,'{"eventId":"01a2ca7d-080c-7d5c-b95d-15ea967c0edf","eventTimestamp":1741741324123}'),
('01a2ca7d-084b-79c8-9020-3a8a7d8db57f','crawl.task.queued','01a2ca7d-084b-778e-8e7a-eb7ef22d84c7/0/list','01a2ca7d-084b-778e-8e7a-eb7ef22d84c7',NULL,'18f63e3a57c381408545e1ec9dd89188','000a1b1c90784ae5',1741741324123456,NULL,'{"eventId":"01a2ca7d-084b-79c8-9020-3a8a7d8db57f","eventTimestamp":1741741324123,"crawlTaskId":29,"crawlScheduleId":2,"sellerId":2,"taskType":"META","requestUrl":"http://outside.invalid/mustit-api/facade-api/v1/search/mini-shop-search?sellerId=dal\u0026pageNo=0\u0026pageSize=1\u0026order=LATEST","idempotencyKey":"01a2ca7d-084b-778e-8e7a-eb7ef22d84c7/29"}'),
('01a2ca7d-0850-7058-8b29-a980950889b4','crawl.task.queued','01a2ca7d-084b-778e-8e7a-eb7ef22d84c7/1/list','01a2ca7d-084b-778e-8e7a-eb7ef22d84c7','01a2ca7d-084b-79c8-9020-3a8a7d8db57f','18f63e3a57c381408545e1ec9dd89188','000a1b1c90784ae5',1741741324123456,NULL,'{"eventId":"01a2ca7d-0850-7058-8b29-a980950889b4","eventTimestamp":1741741324123,"crawlTaskId":30,"crawlScheduleId":2,"sellerId":2,"taskType":"MINI_SHOP","requestUrl":"http://outside.invalid/mustit-api/facade-api/v1/search/mini-shop-search?sellerId=dal\u0026pageNo=0\u0026pageSize=1\u0026order=LATEST","idempotencyKey":"01a2ca7d-084b-778e-8e7a-eb7ef22d84c7/30"}'),
('01a2ca7d-0850-7060-8f17-f6c3fbe41da2','crawl.task.queued','01a2ca7d-084b-778e-8e7a-eb7ef22d84c7/2/list','01a2ca7d-084b-778e-8e7a-eb7ef22d84c7','01a2ca7d-084b-79c8-9020-3a8a7d8db57f','18f63e3a57c381408545e1ec9dd89188','000a1b1c90784ae5',1741741324123456,NULL,'{"eventId":"01a2ca7d-0850-7060-8f17-f6c3fbe41da2","eventTimestamp":1741741324123,"crawlTaskId":31,"crawlScheduleId":2,"sellerId":2,"taskType":"MINI_SHOP","requestUrl":"http://outside.invalid/mustit-api/facade-api/v1/search/mini-shop-search?sellerId=dal\u0026pageNo=1\u0026pageSize=1\u0026order=LATEST","idempotencyKey":"01a2ca7d-084b-778e-8e7a-eb7ef22d84c7/31"}'),
('01a2ca7d-0852-7ace-8dd7-0d792109c8e2','crawl.product.changed','900000002','01a2ca7d-084b-778e-8e7a-eb7ef22d84c7','01a2ca7d-0850-7058-8b29-a980950889b4','18f63e3a57c381408545e1ec9dd89188','000a1b1c90784ae5',1741741324123456,NULL,'{"eventId":"01a2ca7d-0852-7ace-8dd7-0d792109c8e2","eventTimestamp":1741741324123,"itemNo":900000002,"sellerId":2,"type":"NEW","field":"status","old":null,"new":"LISTED","runId":"01a2ca7d-084b-778e-8e7a-eb7ef22d84c7","detectedAt":"2025-03-12T01:02:04.123456Z","productName":"베스프리니 여성 Harbor 레더 토트백(올리브) PB000002","brandName":"VESPRINI","sellerName":"지어낸 가게","url":"https://market.example/product/900000002","currency":null,"percent":null}'),
('01a2ca7d-0856-77a4-a4ee-5d46ecfefaad','order.created','01a2ca7d-0856-775d-b893-a4a04ca6eaaa','01a2ca7d-0856-775d-b893-a4a04ca6eaaa',NULL,'01a2ca7d0856775db893a4a04ca6eaaa','b893a4a04ca6eaaa',1741741324123456,NULL,'{"eventId":"01a2ca7d-0856-77a4-a4ee-5d46ecfefaad","eventTimestamp":1741741324123,"orderId":"01a2ca7d-0856-775d-b893-a4a04ca6eaaa","userId":"01a2ca7d-0248-726e-9acc-a92c48c4ef50","storeId":"01a2ca7d-0245-7be3-9aa5-4bdb0e5a787f","items":[{"productId":"01a2ca7d-0247-7227-9098-70c8acf2678e","qty":2}]}');
INSERT INTO bus_lanes (lane, joined, finished) VALUES
('crawl-worker 01a2ca7d-084b-778e-8e7a-eb7ef22d84c7/2/list',1,0),
('news-sweeper news',1,0),
('webhook.1 01a2ca7d-0789-7eb6-a3bb-435bf1806ff7',1,0),
('webhook.1 01a2ca7d-078f-75d2-9dcc-ac9e89a0aa4f',1,0),
('webhook.1 01a2ca7d-0856-775d-b893-a4a04ca6eaaa',1,0);
INSERT INTO bus_pruned_ids (event_id, pruned_at) VALUES
('01a2ca7d-0857-7b6c-8a22-362e175dd797',1741741324123456);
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
(1741741320000000,'news-indexer',1),
(1741741320000000,'news-sweeper',7),
(1741741320000000,'news-tagger',7),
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
(29,1,'SUCCESS',200,NULL,NULL,1741741324123456,1741741324123456),
(3,1,'SUCCESS',200,NULL,NULL,1741654800123456,1741654800123456),
(30,1,'SUCCESS',200,NULL,NULL,1741741324123456,1741741324123456),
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
(1,900000005,1,'NEW','status','null','"LISTED"','01a2ca7d-01ca-724f-be36-bbd19e9fc267',1741654800123456,NULL,NULL,NULL,1,NULL,NULL,NULL,NULL),
(10,900000002,2,'NEW','status','null','"LISTED"','01a2ca7d-084b-778e-8e7a-eb7ef22d84c7',1741741324123456,NULL,NULL,NULL,1,NULL,NULL,NULL,NULL),
(2,900000004,1,'NEW','status','null','"LISTED"','01a2ca7d-01ca-724f-be36-bbd19e9fc267',1741654800123456,NULL,NULL,NULL,1,NULL,NULL,NULL,NULL),
(3,900000003,1,'NEW','status','null','"LISTED"','01a2ca7d-01ca-724f-be36-bbd19e9fc267',1741654800123456,NULL,NULL,NULL,1,NULL,NULL,NULL,NULL),
(4,900000005,1,'PRICE','price','327700','326700','01a2ca7d-01dc-7276-b7f4-506f5406d779',1741654800123456,NULL,'KRW',3051,0,1741654800123456,0,327700000000,326700000000),
(5,1000000000002,3,'NEW','status','null','"LISTED"','01a2ca7d-0659-7bb6-808c-6c7afb3ba6b2',1741741200123456,NULL,NULL,NULL,1,NULL,NULL,NULL,NULL),
(6,1000000000001,3,'NEW','status','null','"LISTED"','01a2ca7d-0659-7bb6-808c-6c7afb3ba6b2',1741741200123456,NULL,NULL,NULL,1,NULL,NULL,NULL,NULL),
(7,1000000000003,4,'NEW','status','null','"LISTED"','01a2ca7d-0663-7b7b-8eb7-5b431e749fe9',1741741200123456,NULL,NULL,NULL,1,NULL,NULL,NULL,NULL),
(8,1000000000004,4,'NEW','status','null','"LISTED"','01a2ca7d-0663-7b7b-8eb7-5b431e749fe9',1741741200123456,NULL,NULL,NULL,1,NULL,NULL,NULL,NULL),
(9,1000000000001,3,'PRICE','price','260','19.99','01a2ca7d-0676-7641-ae0e-badd7cb15615',1741741201123456,NULL,'USD',923115,0,1741741201123456,0,260000000,19990000);
INSERT INTO crawl_fetches (run_id, urgency, last_read, target, needs_detail, needs_options) VALUES
('01a2ca7d-084b-778e-8e7a-eb7ef22d84c7',2,0,900000002,1,1);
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
(1,4,'df2fb0c4aef3eba98857fd7d4afc57ce','http://pages.invalid/','BARREN',NULL,1,'2025-03-03T09:00:00Z',0,'"d5d2b856a8d24d5f"',NULL,1741741200123456),
(2,4,'665da9a7a72ba44ec8e2c2ea464cb0ce','http://pages.invalid/collections/clothing','BARREN',NULL,1,'2025-03-03T09:00:00Z',0,'"ff1c52b3f0e5af41"',NULL,1741741200123456),
(3,4,'06ca214d3ab043e2be548d4e3d294e3c','http://pages.invalid/pages/about','BARREN',NULL,1,'2025-03-03T09:00:00Z',0,'"bfefd5db6fdf7809"',NULL,1741741200123456),
(4,4,'686c434eedc648ed50026f7e93de3fd5','http://pages.invalid/products/quilted-jacket-7100000001','PRODUCT',1000000000003,1,'2025-03-03T09:00:00Z',0,'"5ee5197b8c6065e0"','Mon, 03 Mar 2025 09:00:00 GMT',1741741200123456),
(5,4,'42d5e62ed5b3bd643fac3bcc555ae819','http://pages.invalid/products/mens-wool-coat-7100000002','PRODUCT',1000000000004,1,'2025-03-03T09:00:00Z',0,'"aa37d5e66bb503a2"','Mon, 03 Mar 2025 09:00:00 GMT',1741741200123456);
INSERT INTO crawl_products (item_no, seller_id, status, created_at, updated_at, detail_checked_at, options_checked_at, name, brand_name, price, normal_price, search_text, images, options, selling_price, stock, sold_out, category, shipping, item_condition, origin, detail_images, offers, description, missed, absences, last_known, options_renumbered_at, long_search_text, url, external_id, currency, rate, selectors, price_in_stock, gtin, sku, model_code, catalog_id, brand_key, match_keys, read_at, rebased_at) VALUES
(1000000000001,3,'LISTED',1741741200123456,1741741201123456,NULL,NULL,'Quilted Jacket','Maison Orvelle',19990000,360000000,'1000000000001 maison orvelle quilted jacket','["http://shopify.invalid/images/7100000001.jpg"]','[]',NULL,NULL,0,'Clothing',NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,'http://shopify.invalid/products/quilted-jacket-7100000001','7100000001','USD','1',NULL,NULL,NULL,'MA10000-559',NULL,NULL,'maisonorvelle','["model:MA10000559"]',NULL,NULL),
(1000000000002,3,'LISTED',1741741200123456,1741741200123456,NULL,NULL,'Men''s Wool Coat','TARNWICK',650000000,750000000,'1000000000002 tarnwick men''s wool coat','["http://shopify.invalid/images/7100000002.jpg"]','[{"optionNo":41000000000001,"color":"","size":"","stock":null,"label":"Black / S","price":650,"soldOut":false},{"optionNo":41000000000002,"color":"","size":"","stock":null,"label":"Black / M","price":660,"soldOut":false}]',NULL,NULL,0,'Clothing',NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,'http://shopify.invalid/products/mens-wool-coat-7100000002','7100000002','USD','1',NULL,650000000,NULL,'TA10001-752',NULL,NULL,'tarnwick','["model:TA10001752"]',NULL,NULL),
(1000000000003,4,'LISTED',1741741200123456,1741741200123456,NULL,NULL,'Quilted Jacket','Maison Orvelle',260000000,360000000,'1000000000003 maison orvelle quilted jacket','["http://pages.invalid/images/7100000001.jpg"]','[]',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,'http://pages.invalid/products/quilted-jacket-7100000001','7100000001','USD',NULL,NULL,NULL,'9520000000011','MA10000-559',NULL,NULL,'maisonorvelle','["gtin:9520000000011","model:MA10000559"]',1741741200123456,NULL),
(1000000000004,4,'LISTED',1741741200123456,1741741200123456,NULL,NULL,'Men''s Wool Coat','TARNWICK',650000000,750000000,'1000000000004 tarnwick men''s wool coat','["http://pages.invalid/images/7100000002.jpg"]','[{"optionNo":6883577493480297,"color":"","size":"","stock":null,"label":"Black / M","price":660,"soldOut":false},{"optionNo":738938498461137,"color":"","size":"","stock":null,"label":"Black / S","price":650,"soldOut":false}]',NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,'http://pages.invalid/products/mens-wool-coat-7100000002','7100000002','USD',NULL,NULL,650000000,NULL,'TA10001-752',NULL,NULL,'tarnwick','["model:TA10001752"]',1741741200123456,NULL),
(900000002,2,'LISTED',1741741324123456,1741741324123456,NULL,NULL,'베스프리니 여성 Harbor 레더 토트백(올리브) PB000002','VESPRINI',1717600000000,2870000000000,'900000002 vesprini 베스프리니 여성 harbor 레더 토트백(올리브) pb000002','["https://images.example/items/900000002/1.jpeg","https://images.example/items/900000002/2.jpeg"]','null',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,'https://market.example/product/900000002','900000002','KRW',NULL,NULL,NULL,NULL,NULL,NULL,NULL,'vesprini','["model:PB000002"]',NULL,NULL),
(900000003,1,'LISTED',1741654800123456,1741654800123456,1741654800123456,1741654800123456,'아틀리에 달무리 여성 새벽 메리노 카디건(카멜) PB000003','Atelier Dalmuri',781800000000,1253000000000,'900000003 atelier dalmuri 아틀리에 달무리 여성 새벽 메리노 카디건(카멜) pb000003','["https://images.example/items/900000003/1.jpeg"]','[{"optionNo":5000000020,"color":"카멜","size":"S","stock":1,"label":"카멜 / S","price":null,"soldOut":false},{"optionNo":5000000021,"color":"카멜","size":"M","stock":1,"label":"카멜 / M","price":null,"soldOut":false},{"optionNo":5000000022,"color":"카멜","size":"L","stock":1,"label":"카멜 / L","price":null,"soldOut":false}]',814400000000,3,0,'여성 > 의류 > 니트','{"type":"DOMESTIC","fee":0,"feeType":"FREE"}','새상품','포르투갈','["https://images.example/items/900000003/1.jpeg"]','[{"itemNo":1200000003,"mustItSellerName":"second-moon","price":469000,"condition":"USED","shippingType":"국내배송","shippingFee":"무료"},{"itemNo":1000000003,"mustItSellerName":"velvet-attic","price":773900,"condition":"NEW","shippingType":"국내배송","shippingFee":"무료"},{"itemNo":1100000003,"mustItSellerName":"harbor-lux","price":899000,"condition":"NEW","shippingType":"국내배송","shippingFee":"무료"}]','<p>아틀리에 달무리의 새벽 메리노 카디건입니다.</p>
<p>Comes with a dust bag.</p>',0,NULL,NULL,NULL,NULL,'https://market.example/product/900000003','900000003','KRW',NULL,NULL,NULL,NULL,NULL,NULL,NULL,'atelierdalmuri','["model:PB000003"]',1741654800123456,NULL),
(900000004,1,'LISTED',1741654800123456,1741654800123456,1741654800123456,1741654800123456,'누아르 하늘 남성 Signature 캐시미어 더블 코트(버건디) PB000004','Noir Haneul',270000000000,363000000000,'900000004 noir haneul 누아르 하늘 남성 signature 캐시미어 더블 코트(버건디) pb000004','["https://images.example/items/900000004/1.jpeg","https://images.example/items/900000004/2.jpeg"]','[{"optionNo":5000000030,"color":"","size":"44","stock":3,"label":"44","price":null,"soldOut":false},{"optionNo":5000000031,"color":"","size":"46","stock":2,"label":"46","price":null,"soldOut":false},{"optionNo":5000000032,"color":"","size":"48","stock":3,"label":"48","price":null,"soldOut":false},{"optionNo":5000000033,"color":"","size":"50","stock":2,"label":"50","price":null,"soldOut":false}]',290400000000,10,0,'남성 > 의류 > 코트','{"type":"DOMESTIC","fee":3000,"feeType":"PREPAID"}','새상품','포르투갈','["https://images.example/items/900000004/1.jpeg","https://images.example/items/900000004/2.jpeg"]','[{"itemNo":1200000004,"mustItSellerName":"second-moon","price":162000,"condition":"USED","shippingType":"국내배송","shippingFee":"무료"},{"itemNo":1000000004,"mustItSellerName":"velvet-attic","price":270000,"condition":"NEW","shippingType":"국내배송","shippingFee":"무료"},{"itemNo":1100000004,"mustItSellerName":"harbor-lux","price":310500,"condition":"NEW","shippingType":"국내배송","shippingFee":"무료"}]','<p>누아르 하늘의 Signature 캐시미어 더블 코트입니다.</p>
<p>Comes with a dust bag.</p>',0,NULL,NULL,NULL,NULL,'https://market.example/product/900000004','900000004','KRW',NULL,NULL,NULL,NULL,NULL,NULL,NULL,'noirhaneul','["model:PB000004"]',1741654800123456,NULL),
(900000005,1,'LISTED',1741654800123456,1741654800123456,1741654800123456,1741654800123456,'퀼런앤펜 남성 Signature 레더 토트백(카멜) PB000005','Quillon & Fenn',326700000000,569000000000,'900000005 quillon & fenn 퀼런앤펜 남성 signature 레더 토트백(카멜) pb000005','["https://images.example/items/900000005/1.jpeg"]','[{"optionNo":5000000040,"color":"","size":"MINI","stock":2,"label":"MINI","price":null,"soldOut":false},{"optionNo":5000000041,"color":"","size":"MEDIUM","stock":4,"label":"MEDIUM","price":null,"soldOut":false},{"optionNo":5000000042,"color":"","size":"LARGE","stock":1,"label":"LARGE","price":null,"soldOut":false}]',341400000000,7,0,'남성 > 가방 > 토트백','{"type":"DOMESTIC","fee":0,"feeType":"FREE"}','새상품','프랑스','["https://images.example/items/900000005/1.jpeg"]','[{"itemNo":1200000005,"mustItSellerName":"second-moon","price":196600,"condition":"USED","shippingType":"국내배송","shippingFee":"무료"},{"itemNo":1000000005,"mustItSellerName":"velvet-attic","price":330900,"condition":"NEW","shippingType":"국내배송","shippingFee":"무료"},{"itemNo":1100000005,"mustItSellerName":"harbor-lux","price":376800,"condition":"NEW","shippingType":"국내배송","shippingFee":"무료"}]','<p>퀼런앤펜의 Signature 레더 토트백입니다.</p>
<p>Comes with a dust bag.</p>',0,NULL,NULL,NULL,NULL,'https://market.example/product/900000005','900000005','KRW',NULL,NULL,NULL,NULL,NULL,NULL,NULL,'quillonfenn','["model:PB000005"]',1741654800123456,NULL);
INSERT INTO crawl_rejects (id, run_id, task_id, item_no, reason, excerpt) VALUES
(1,'01a2ca7d-01ca-724f-be36-bbd19e9fc267',2,900000004,'the item is listed twice','{"itemNo":900000004,"imageUrlList":["https://images.example/items/900000004/1.jpeg","https://images.example/items/900000004/2.jpeg"],"brandName":"Noir Haneul","landingUrl":"https://market.example/product/900000004","name":"누아르 하늘 남성 Signature 캐시미어 더블 코트(버건디) PB000'),
(2,'01a2ca7d-01dc-7276-b7f4-506f5406d779',10,900000004,'the item is listed twice','{"itemNo":900000004,"imageUrlList":["https://images.example/items/900000004/1.jpeg","https://images.example/items/900000004/2.jpeg"],"brandName":"Noir Haneul","landingUrl":"https://market.example/product/900000004","name":"누아르 하늘 남성 Signature 캐시미어 더블 코트(버건디) PB000');
INSERT INTO crawl_runs (id, seller_id, schedule_id, busy_seller_id, status, message, full_refresh, refresh_after_ns, retry_of_task_id, tasks_total, tasks_succeeded, tasks_failed, tasks_cancelled, requests, changes, rejected, not_found, listing, pruning, created_at, progress_at, finished_at) VALUES
('01a2ca7d-01ca-724f-be36-bbd19e9fc267',1,1,NULL,'SUCCESS',NULL,0,21600000000000,NULL,8,8,0,0,10,3,1,0,'{"open":0,"failed":0,"count":3,"countMoved":false,"seen":3,"priced":3,"unnumbered":0,"malformed":0,"foreign":0,"details":3,"fields":{"brandName":{"given":3,"absent":0},"category":{"given":3,"absent":0},"condition":{"given":3,"absent":0},"description":{"given":3,"absent":0},"detailImages":{"given":3,"absent":0},"images":{"given":3,"absent":0},"normalPrice":{"given":3,"absent":0},"origin":{"given":3,"absent":0},"price":{"given":3,"absent":0},"sellingPrice":{"given":3,"absent":0},"shipping":{"given":3,"absent":0},"soldOut":{"given":3,"absent":0},"stock":{"given":3,"absent":0}},"known":0,"doubted":false,"missing":0,"wrongLogin":false,"rereading":false,"distinct":3,"pass":1,"pageSize":500,"pages":1,"longestPage":4,"unnumberedInPass":0,"beforePass":0,"beforeRound":0,"lastRows":4,"extent":4}',0,1741654800123456,1741654800123456,1741654800123456),
('01a2ca7d-01dc-7276-b7f4-506f5406d779',1,1,NULL,'SUCCESS',NULL,0,21600000000000,NULL,4,4,0,0,4,1,1,0,'{"open":0,"failed":0,"count":3,"countMoved":false,"seen":3,"priced":3,"unnumbered":0,"malformed":0,"foreign":0,"details":1,"fields":{"brandName":{"given":3,"absent":0},"category":{"given":1,"absent":0},"condition":{"given":1,"absent":0},"description":{"given":1,"absent":0},"detailImages":{"given":1,"absent":0},"images":{"given":3,"absent":0},"normalPrice":{"given":3,"absent":0},"origin":{"given":1,"absent":0},"price":{"given":3,"absent":0},"sellingPrice":{"given":1,"absent":0},"shipping":{"given":1,"absent":0},"soldOut":{"given":1,"absent":0},"stock":{"given":1,"absent":0}},"known":3,"doubted":false,"missing":0,"wrongLogin":false,"rereading":false,"distinct":3,"pass":1,"pageSize":500,"pages":1,"longestPage":4,"unnumberedInPass":0,"beforePass":0,"beforeRound":0,"lastRows":4,"extent":4}',0,1741654800123456,1741654800123456,1741654800123456),
('01a2ca7d-0659-7bb6-808c-6c7afb3ba6b2',3,3,NULL,'SUCCESS',NULL,0,21600000000000,NULL,3,3,0,0,5,2,0,0,'{"open":0,"failed":0,"count":2,"countMoved":false,"seen":2,"priced":2,"unnumbered":0,"malformed":0,"foreign":0,"details":0,"fields":{"brandName":{"given":2,"absent":0},"images":{"given":2,"absent":0},"normalPrice":{"given":2,"absent":0},"price":{"given":2,"absent":0}},"known":0,"doubted":false,"missing":0,"wrongLogin":false,"byAddress":true,"uncounted":true,"rereading":false,"distinct":2,"pass":1,"pageSize":250,"pages":2,"longestPage":2,"unnumberedInPass":0,"beforePass":0,"beforeRound":2,"lastRows":0,"extent":2}',0,1741741200123456,1741741200123456,1741741200123456),
('01a2ca7d-0663-7b7b-8eb7-5b431e749fe9',4,4,NULL,'SUCCESS',NULL,0,21600000000000,NULL,10,10,0,0,12,2,0,0,'{"open":0,"failed":0,"count":2,"countMoved":false,"seen":2,"priced":2,"unnumbered":0,"malformed":0,"foreign":0,"details":0,"fields":{"brandName":{"given":2,"absent":0},"images":{"given":2,"absent":0},"normalPrice":{"given":2,"absent":0},"price":{"given":2,"absent":0}},"known":0,"doubted":false,"missing":0,"wrongLogin":false,"sitemaps":{"files":4,"links":5,"ended":true,"skipped":0,"capped":false,"why":"The page has no product in JSON-LD, microdata or OpenGraph, and no price beside its heading.","priced":true},"rereading":false,"distinct":0,"pass":0,"pageSize":0,"pages":0,"longestPage":0,"unnumberedInPass":0,"beforePass":0,"beforeRound":0,"lastRows":0,"extent":0}',0,1741741200123456,1741741200123456,1741741200123456),
('01a2ca7d-0676-7641-ae0e-badd7cb15615',3,3,NULL,'SUCCESS',NULL,0,21600000000000,NULL,3,3,0,0,3,1,0,0,'{"open":0,"failed":0,"count":2,"countMoved":false,"seen":2,"priced":2,"unnumbered":0,"malformed":0,"foreign":0,"details":0,"fields":{"brandName":{"given":2,"absent":0},"images":{"given":2,"absent":0},"normalPrice":{"given":2,"absent":0},"price":{"given":2,"absent":0}},"known":2,"doubted":false,"missing":0,"wrongLogin":false,"byAddress":true,"uncounted":true,"rereading":false,"distinct":2,"pass":1,"pageSize":250,"pages":2,"longestPage":2,"unnumberedInPass":0,"beforePass":0,"beforeRound":2,"lastRows":0,"extent":2}',0,1741741201123456,1741741201123456,1741741201123456),
('01a2ca7d-084b-778e-8e7a-eb7ef22d84c7',2,2,2,'RUNNING',NULL,0,21600000000000,NULL,3,2,0,0,4,1,0,0,'{"open":1,"failed":0,"count":2,"countMoved":false,"seen":1,"priced":1,"unnumbered":0,"malformed":0,"foreign":0,"details":0,"fields":{"brandName":{"given":1,"absent":0},"images":{"given":1,"absent":0},"normalPrice":{"given":1,"absent":0},"price":{"given":1,"absent":0}},"known":0,"doubted":false,"missing":0,"wrongLogin":false,"unqueued":2,"rereading":false,"distinct":1,"pass":1,"pageSize":1,"pages":2,"longestPage":1,"unnumberedInPass":0,"beforePass":0,"beforeRound":0,"lastRows":0,"extent":1}',0,1741741324123456,1741741324123456,NULL);
INSERT INTO crawl_schedules (id, seller_id, name, cron_expression, timezone, refresh_after_ns, status, created_at, updated_at) VALUES
(1,1,'hanul','0 4 1 1 *','Asia/Seoul',NULL,'ACTIVE',1741654800123456,1741654800123456),
(2,2,'dal','0 4 1 1 *','Asia/Seoul',NULL,'ACTIVE',1741654800123456,1741654800123456),
(3,3,'Invented shop 3','0 4 1 1 *','Asia/Seoul',NULL,'ACTIVE',1741741200123456,1741741200123456),
(4,4,'Invented shop 4','0 4 1 1 *','Asia/Seoul',NULL,'ACTIVE',1741741200123456,1741741200123456);
INSERT INTO crawl_sellers (id, login, folded_login, name, consecutive_failures, listed_nothing, last_success_at, created_at, updated_at, login_changed_at, source, url, host, one_page, status, own, price_selector, sold_out_selector, pricing, listed_at, prices_read_at, stock_read_at) VALUES
(1,'hanul','hanul','지어낸 가게',0,0,1741654800123456,1741654800123456,1741654800123456,NULL,'MUSTIT',NULL,'MustIt',0,'ACTIVE',0,NULL,NULL,NULL,1741654800123456,1741654800123456,1741654800123456),
(2,'dal','dal','지어낸 가게',0,0,NULL,1741654800123456,1741654800123456,NULL,'MUSTIT',NULL,'MustIt',0,'ACTIVE',0,NULL,NULL,NULL,NULL,NULL,NULL),
(3,'','url a91082ddc85e2086beeefab11a9791cce7e1807342c414639b4e4a44f9bea4cd','Invented shop 3',0,0,1741741201123456,1741741200123456,1741741200123456,NULL,'SHOPIFY','http://shopify.invalid','shopify.invalid',0,'ACTIVE',0,NULL,NULL,'{"currency":"USD","rate":"1"}',1741741201123456,1741741201123456,1741741201123456),
(4,'','url 1e64c01fdf5c7498a5891220fb5bfd7f13fe0deea31cd99c8b73e0d3e948710d','Invented shop 4',0,0,1741741200123456,1741741200123456,1741741200123456,NULL,'PAGES','http://pages.invalid','pages.invalid',0,'ACTIVE',1,NULL,NULL,'{}',1741741200123456,1741741200123456,1741741200123456);
INSERT INTO crawl_sightings (run_id, item_no, readable, reread, claim) VALUES
('01a2ca7d-084b-778e-8e7a-eb7ef22d84c7',900000002,1,0,NULL);
INSERT INTO crawl_standstill (id, idle_ns, swept_at) VALUES
(1,0,1741741321123456);
INSERT INTO crawl_tasks (id, run_id, schedule_id, seller_id, task_type, status, item_no, page_no, page_size, request_url, event_id, attempts, retry_count, manual_retries, deaths, created_at, updated_at, page_id, booked) VALUES
(1,'01a2ca7d-01ca-724f-be36-bbd19e9fc267',1,1,'META','SUCCESS',NULL,0,1,'http://outside.invalid/mustit-api/facade-api/v1/search/mini-shop-search?sellerId=hanul&pageNo=0&pageSize=1&order=LATEST','01a2ca7d-01ca-73b9-af67-7723236910e3',1,0,0,0,1741654800123456,1741654800123456,NULL,0),
(10,'01a2ca7d-01dc-7276-b7f4-506f5406d779',1,1,'MINI_SHOP','SUCCESS',NULL,0,500,'http://outside.invalid/mustit-api/facade-api/v1/search/mini-shop-search?sellerId=hanul&pageNo=0&pageSize=500&order=LATEST','01a2ca7d-01df-7d58-8b1d-e9bcf2cc834a',1,0,0,0,1741654800123456,1741654800123456,NULL,0),
(11,'01a2ca7d-01dc-7276-b7f4-506f5406d779',1,1,'DETAIL','SUCCESS',900000005,0,0,'http://outside.invalid/mustit-api/facade-api/v1/item/900000005/detail/top','01a2ca7d-01e1-79f2-b2b2-7047508baf66',1,0,0,0,1741654800123456,1741654800123456,NULL,0),
(12,'01a2ca7d-01dc-7276-b7f4-506f5406d779',1,1,'OPTION','SUCCESS',900000005,0,0,'http://outside.invalid/mustit-api/legacy-api/v1/auction_products/900000005/options','01a2ca7d-01e1-79f8-ade8-e2c3e427a0d4',1,0,0,0,1741654800123456,1741654800123456,NULL,0),
(13,'01a2ca7d-0659-7bb6-808c-6c7afb3ba6b2',3,3,'META','SUCCESS',NULL,0,1,'http://shopify.invalid','01a2ca7d-0659-7c1e-982a-0458b196a6d1',1,0,0,0,1741741200123456,1741741200123456,NULL,0),
(14,'01a2ca7d-0659-7bb6-808c-6c7afb3ba6b2',3,3,'MINI_SHOP','SUCCESS',NULL,0,250,'http://shopify.invalid/products.json?limit=250&page=1','01a2ca7d-065d-7de7-bb50-d81617e573da',1,0,0,0,1741741200123456,1741741200123456,NULL,0),
(15,'01a2ca7d-0659-7bb6-808c-6c7afb3ba6b2',3,3,'MINI_SHOP','SUCCESS',NULL,1,250,'http://shopify.invalid/products.json?limit=250&page=2','01a2ca7d-065f-7d59-867f-a7d39fa6dc74',1,0,0,0,1741741200123456,1741741200123456,NULL,0),
(16,'01a2ca7d-0663-7b7b-8eb7-5b431e749fe9',4,4,'META','SUCCESS',NULL,0,1,'http://pages.invalid','01a2ca7d-0663-7bce-9c5a-2d0d173ba026',1,0,0,0,1741741200123456,1741741200123456,NULL,0),
(17,'01a2ca7d-0663-7b7b-8eb7-5b431e749fe9',4,4,'MINI_SHOP','SUCCESS',NULL,0,0,'http://pages.invalid/sitemap.xml','01a2ca7d-0667-73b2-872f-926c27d1bf34',1,0,0,0,1741741200123456,1741741200123456,NULL,0),
(18,'01a2ca7d-0663-7b7b-8eb7-5b431e749fe9',4,4,'MINI_SHOP','SUCCESS',NULL,0,0,'http://pages.invalid/sitemap-pages.xml','01a2ca7d-0668-716f-8b8a-ea0050a375f3',1,0,0,0,1741741200123456,1741741200123456,NULL,0),
(19,'01a2ca7d-0663-7b7b-8eb7-5b431e749fe9',4,4,'MINI_SHOP','SUCCESS',NULL,0,0,'http://pages.invalid/sitemap-products-1.xml','01a2ca7d-0668-7176-8170-9ae8814e2187',1,0,0,0,1741741200123456,1741741200123456,NULL,0),
(2,'01a2ca7d-01ca-724f-be36-bbd19e9fc267',1,1,'MINI_SHOP','SUCCESS',NULL,0,500,'http://outside.invalid/mustit-api/facade-api/v1/search/mini-shop-search?sellerId=hanul&pageNo=0&pageSize=500&order=LATEST','01a2ca7d-01cf-73d7-a25c-8d269a43c889',1,0,0,0,1741654800123456,1741654800123456,NULL,0),
(20,'01a2ca7d-0663-7b7b-8eb7-5b431e749fe9',4,4,'MINI_SHOP','SUCCESS',NULL,0,0,'http://pages.invalid/sitemap-products-2.xml.gz','01a2ca7d-0668-717b-90ea-945487ba2d2d',1,0,0,0,1741741200123456,1741741200123456,NULL,0),
(21,'01a2ca7d-0663-7b7b-8eb7-5b431e749fe9',4,4,'DETAIL','SUCCESS',NULL,0,0,'http://pages.invalid/','01a2ca7d-066b-7e1f-8b08-f2fbe00b0050',1,0,0,0,1741741200123456,1741741200123456,1,0),
(22,'01a2ca7d-0663-7b7b-8eb7-5b431e749fe9',4,4,'DETAIL','SUCCESS',NULL,0,0,'http://pages.invalid/collections/clothing','01a2ca7d-066b-7e26-8257-37bc77b1da63',1,0,0,0,1741741200123456,1741741200123456,2,0),
(23,'01a2ca7d-0663-7b7b-8eb7-5b431e749fe9',4,4,'DETAIL','SUCCESS',NULL,0,0,'http://pages.invalid/pages/about','01a2ca7d-066b-7e2f-b97f-08ae7c114eba',1,0,0,0,1741741200123456,1741741200123456,3,0),
(24,'01a2ca7d-0663-7b7b-8eb7-5b431e749fe9',4,4,'DETAIL','SUCCESS',NULL,0,0,'http://pages.invalid/products/quilted-jacket-7100000001','01a2ca7d-066b-7e3a-9eeb-2905f5d6d8da',1,0,0,0,1741741200123456,1741741200123456,4,0),
(25,'01a2ca7d-0663-7b7b-8eb7-5b431e749fe9',4,4,'DETAIL','SUCCESS',NULL,0,0,'http://pages.invalid/products/mens-wool-coat-7100000002','01a2ca7d-066b-7e3f-8d4d-ed64e0b5d14b',1,0,0,0,1741741200123456,1741741200123456,5,0),
(26,'01a2ca7d-0676-7641-ae0e-badd7cb15615',3,3,'META','SUCCESS',NULL,0,1,'http://shopify.invalid/','01a2ca7d-0676-76ac-aaf1-d9cf428a1172',1,0,0,0,1741741201123456,1741741201123456,NULL,0),
(27,'01a2ca7d-0676-7641-ae0e-badd7cb15615',3,3,'MINI_SHOP','SUCCESS',NULL,0,250,'http://shopify.invalid/products.json?limit=250&page=1','01a2ca7d-067a-7ca8-be29-c84052865631',1,0,0,0,1741741201123456,1741741201123456,NULL,0),
(28,'01a2ca7d-0676-7641-ae0e-badd7cb15615',3,3,'MINI_SHOP','SUCCESS',NULL,1,250,'http://shopify.invalid/products.json?limit=250&page=2','01a2ca7d-067c-74f4-a73c-cd170d66ece2',1,0,0,0,1741741201123456,1741741201123456,NULL,0),
(29,'01a2ca7d-084b-778e-8e7a-eb7ef22d84c7',2,2,'META','SUCCESS',NULL,0,1,'http://outside.invalid/mustit-api/facade-api/v1/search/mini-shop-search?sellerId=dal&pageNo=0&pageSize=1&order=LATEST','01a2ca7d-084b-79c8-9020-3a8a7d8db57f',1,0,0,0,1741741324123456,1741741324123456,NULL,0),
(3,'01a2ca7d-01ca-724f-be36-bbd19e9fc267',1,1,'DETAIL','SUCCESS',900000003,0,0,'http://outside.invalid/mustit-api/facade-api/v1/item/900000003/detail/top','01a2ca7d-01d1-7dc4-a3e1-82bf9beb6c4a',1,0,0,0,1741654800123456,1741654800123456,NULL,0),
(30,'01a2ca7d-084b-778e-8e7a-eb7ef22d84c7',2,2,'MINI_SHOP','SUCCESS',NULL,0,1,'http://outside.invalid/mustit-api/facade-api/v1/search/mini-shop-search?sellerId=dal&pageNo=0&pageSize=1&order=LATEST','01a2ca7d-0850-7058-8b29-a980950889b4',1,0,0,0,1741741324123456,1741741324123456,NULL,0),
(31,'01a2ca7d-084b-778e-8e7a-eb7ef22d84c7',2,2,'MINI_SHOP','PUBLISHED',NULL,1,1,'http://outside.invalid/mustit-api/facade-api/v1/search/mini-shop-search?sellerId=dal&pageNo=1&pageSize=1&order=LATEST','01a2ca7d-0850-7060-8f17-f6c3fbe41da2',0,0,0,0,1741741324123456,1741741324123456,NULL,0),
(4,'01a2ca7d-01ca-724f-be36-bbd19e9fc267',1,1,'OPTION','SUCCESS',900000003,0,0,'http://outside.invalid/mustit-api/legacy-api/v1/auction_products/900000003/options','01a2ca7d-01d1-7dcb-b726-d4e1934e50c9',1,0,0,0,1741654800123456,1741654800123456,NULL,0),
(5,'01a2ca7d-01ca-724f-be36-bbd19e9fc267',1,1,'DETAIL','SUCCESS',900000004,0,0,'http://outside.invalid/mustit-api/facade-api/v1/item/900000004/detail/top','01a2ca7d-01d1-7dce-8e90-75643f341c9d',1,0,0,0,1741654800123456,1741654800123456,NULL,0),
(6,'01a2ca7d-01ca-724f-be36-bbd19e9fc267',1,1,'OPTION','SUCCESS',900000004,0,0,'http://outside.invalid/mustit-api/legacy-api/v1/auction_products/900000004/options','01a2ca7d-01d1-7dd0-9f9b-7c6ac5c083b1',1,0,0,0,1741654800123456,1741654800123456,NULL,0),
(7,'01a2ca7d-01ca-724f-be36-bbd19e9fc267',1,1,'DETAIL','SUCCESS',900000005,0,0,'http://outside.invalid/mustit-api/facade-api/v1/item/900000005/detail/top','01a2ca7d-01d1-7dd3-a6f3-e52f28ea8db6',1,0,0,0,1741654800123456,1741654800123456,NULL,0),
(8,'01a2ca7d-01ca-724f-be36-bbd19e9fc267',1,1,'OPTION','SUCCESS',900000005,0,0,'http://outside.invalid/mustit-api/legacy-api/v1/auction_products/900000005/options','01a2ca7d-01d1-7dd5-9770-9306ac8dfeac',1,0,0,0,1741654800123456,1741654800123456,NULL,0),
(9,'01a2ca7d-01dc-7276-b7f4-506f5406d779',1,1,'META','SUCCESS',NULL,0,1,'http://outside.invalid/mustit-api/facade-api/v1/search/mini-shop-search?sellerId=hanul&pageNo=0&pageSize=1&order=LATEST','01a2ca7d-01dc-7318-a761-e9154a4dd946',1,0,0,0,1741654800123456,1741654800123456,NULL,0);
INSERT INTO cron_schedules (name, job, argument, expression, timezone, next_at, last_slot_at, last_event_id) VALUES
('audit','audit','','0 5 * * *','Asia/Seoul',1741809600000000,1741723200000000,'01a2ca7d-0395-7b79-8226-71a327e1607c'),
('cache-warm','cache-warm','','0 4 * * *','Asia/Seoul',1741806000000000,NULL,NULL),
('crawl-prune','crawl-prune','','*/10 * * * *','Asia/Seoul',1741741800000000,1741741200000000,'01a2ca7d-038d-752a-8dca-bc7ed0862796'),
('crawl-schedule-1','crawl-trigger','1','0 4 1 1 *','Asia/Seoul',1767207600000000,NULL,NULL),
('crawl-schedule-2','crawl-trigger','2','0 4 1 1 *','Asia/Seoul',1767207600000000,NULL,NULL),
('crawl-schedule-3','crawl-trigger','3','0 4 1 1 *','Asia/Seoul',1767207600000000,NULL,NULL),
('crawl-schedule-4','crawl-trigger','4','0 4 1 1 *','Asia/Seoul',1767207600000000,NULL,NULL),
('crawl-sweep','crawl-sweep','','* * * * *','Asia/Seoul',1741741380000000,1741741320000000,'01a2ca7d-0724-7bcd-b912-3b01d58282e4'),
('crawl-watch-digest-3','crawl-watch-digest','3','0 9 * * *','Asia/Seoul',1741824000000000,NULL,NULL),
('daily-statistics','daily-statistics','','0 0 * * *','Asia/Seoul',1741791600000000,1741705200000000,'01a2ca7d-0392-7054-b00b-70f9f338b96e'),
('dead-letter-replay','dead-letter-replay','','0 * * * *','Asia/Seoul',1741744800000000,1741741200000000,'01a2ca7d-0391-7a99-a957-618426248299'),
('news-collect','news-collect','','*/10 * * * *','Asia/Seoul',1741741800000000,1741741200000000,'01a2ca7d-038d-78bd-a28e-2ac6c5169806'),
('news-prune','news-prune','','*/10 * * * *','Asia/Seoul',1741741800000000,1741741200000000,'01a2ca7d-038e-74ce-ada2-cf992b631d4b'),
('news-watch-digest-1','news-watch-digest','1','0 9 * * *','Asia/Seoul',1741824000000000,1741737600000000,'01a2ca7d-0396-70f0-bbb8-0a898709a1a5'),
('notification-prune','notification-prune','','*/10 * * * *','Asia/Seoul',1741741800000000,1741741200000000,'01a2ca7d-038e-7d1c-8057-ba2168a02830'),
('order-expiry','order-expiry','','*/10 * * * *','Asia/Seoul',1741741800000000,1741741200000000,'01a2ca7d-038f-739b-8ed3-a97fd236bc1f'),
('order-follow-up','order-follow-up','','7 * * * *','Asia/Seoul',1741741620000000,1741738020000000,'01a2ca7d-038c-7d46-804b-03b1b82445ad'),
('order-prune','order-prune','','30 3 * * *','Asia/Seoul',1741804200000000,1741717800000000,'01a2ca7d-0394-7c1d-867f-fbe20c6b04ca'),
('payment-reconcile','payment-reconcile','','17 * * * *','Asia/Seoul',1741742220000000,1741741200123456,'01a2ca7d-0617-7ed3-87a9-99b948cd1774'),
('prune','prune','','*/10 * * * *','Asia/Seoul',1741741800000000,1741741200000000,'01a2ca7d-038f-7896-8158-7bf49f62d3ca'),
('stock-sync','stock-sync','','0 2 * * *','Asia/Seoul',1741798800000000,1741712400000000,'01a2ca7d-0392-776c-89bd-e2afa378eddd'),
('store-purge','store-purge','','0 3 * * *','Asia/Seoul',1741802400000000,1741716000000000,'01a2ca7d-0393-73ee-9d77-2c7f51a5eca8'),
('user-prune','user-prune','','*/10 * * * *','Asia/Seoul',1741741800000000,1741741200000000,'01a2ca7d-0390-76af-9ef1-94225904b605');
INSERT INTO idempotency_keys (key_hash, fingerprint, answer, created_at) VALUES
('abe2114686cdd4524fefffa6a7329d33e1f075fad05392730eca27036cfc0cc5','007319795194ec5a3e09600c07693a2402ec37ee5c992a69fc787d0963ad0cd3','{"value":{"orderId":"01a2ca7d-0789-7eb6-a3bb-435bf1806ff7","userId":"01a2ca7d-0248-726e-9acc-a92c48c4ef50","storeId":"01a2ca7d-0245-7be3-9aa5-4bdb0e5a787f","status":"ORDER_CREATED","refunding":false,"totalAmount":null,"paymentId":null,"cancelledReason":null,"history":[{"status":"ORDER_CREATED","cause":"customer","at":"2025-03-12T01:02:04.123456Z"}],"createdAt":"2025-03-12T01:02:04.123456Z","updatedAt":"2025-03-12T01:02:04.123456Z","items":[{"productId":"01a2ca7d-0247-7227-9098-70c8acf2678e","qty":2,"name":null,"price":null}],"cancelledReasonText":null,"expiresAt":"2025-03-12T01:32:04.123456Z","refundedAmount":0,"refundPending":false,"storeName":"달빛 찻집","shippingFee":0,"failedProductId":null,"fulfilment":null,"paidAt":null,"pgApprovalNumber":null,"carrier":null,"trackingNumber":null,"shippedAt":null,"deliveredAt":null,"closedAt":null,"shipBy":null,"closesAt":null,"returnFee":0,"refundableAmount":0,"refundedAtToss":0,"refunds":[],"returns":[],"remoteFee":0}}',1741741324123456);
INSERT INTO imported_stock_edits (export_id, product_id, difference, applied) VALUES
('HVNSLXTME5NP','01a2ca7d-0247-7227-9098-70c8acf2678e',14,14);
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
('kind 대설',1741741324000000,'a301',0,',대설,',NULL),
('kind 대설',1741741324000000,'a302',0,',대설,',NULL),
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
(1,'1d92aa486563b13cc14e278d5be116ebe873804ad94189e9219695a763fe4ee5','201','the content (YNA_CN) is blank','01a2ca7d-01bc-7420-b1ce-63c11f7c9f59',1741654800123456,'{"YNA_NO":201,"YNA_TTL":"본문 없음","YNA_CN":"","YNA_WRTR_NM":"","YNA_YMD":"2025-03-03 10:00:00","CRT_DT":"2025/03/03 10:00:00.123456000"}','ARTICLES');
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
('a301',1741741324000000,'','대설',NULL,'{"kinds":["대설"],"causes":[{"tag":"대설","words":"대설"}]}'),
('a302',1741741324000000,'','대설',NULL,'{"kinds":["대설"],"causes":[{"tag":"대설","words":"대설"}]}'),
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
('01a2ca7d-018c-714e-8b66-655127166d87','REGULAR','2025-03-02',NULL,'01a2ca7d-018c-728f-9033-c670a9671729','SUCCESS',NULL,0,0,200,0,1,'{"total":200,"distinct":200,"passes":0,"lastFull":0,"doubtedCap":0,"pass":{"pageSize":200,"done":[1],"failed":null,"error":"","rounds":0,"extra":0,"overflows":true,"rows":200,"distinct":200,"fresh":200,"again":0}}',NULL,1741654800123456,1741654800123456,'ARTICLES',0),
('01a2ca7d-018c-7389-94ec-2842b9cf95cc','REGULAR','2025-03-02',NULL,'01a2ca7d-018c-73e6-a34d-4287cbb04e5c','SUCCESS',NULL,0,0,0,0,1,'{"total":0,"distinct":0,"passes":0,"lastFull":0,"doubtedCap":0,"pass":{"pageSize":1,"done":[1],"failed":null,"error":"","rounds":0,"extra":0,"overflows":false,"rows":0,"distinct":0,"fresh":0,"again":0}}',NULL,1741654800123456,1741654800123456,'TEXTS',0),
('01a2ca7d-01bc-7420-b1ce-63c11f7c9f59','BACKFILL','2025-03-03',NULL,'01a2ca7d-01bc-7462-9fc5-49a55c3d937d','SUCCESS',NULL,0,1,199,1,1,'{"total":201,"distinct":201,"passes":0,"lastFull":0,"doubtedCap":0,"pass":{"pageSize":201,"done":[1],"failed":null,"error":"","rounds":0,"extra":0,"overflows":true,"rows":201,"distinct":201,"fresh":201,"again":0}}',NULL,1741654800123456,1741654800123456,'ARTICLES',0),
('01a2ca7d-01bc-74fd-b39e-8bd9e9caf2e8','BACKFILL','2025-03-03',NULL,'01a2ca7d-01bc-7513-8422-9f2653390f35','SUCCESS',NULL,0,0,0,0,1,'{"total":0,"distinct":0,"passes":0,"lastFull":0,"doubtedCap":0,"pass":{"pageSize":1,"done":[1],"failed":null,"error":"","rounds":0,"extra":0,"overflows":false,"rows":0,"distinct":0,"fresh":0,"again":0}}',NULL,1741654800123456,1741654800123456,'TEXTS',0),
('01a2ca7d-038f-7934-9918-eac65963e801','REGULAR','2025-03-05',NULL,'01a2ca7d-038f-7a32-889c-ab2d0eb586ed','SUCCESS',NULL,0,0,0,0,1,'{"total":0,"distinct":0,"passes":0,"lastFull":0,"doubtedCap":0,"pass":{"pageSize":1,"done":[1],"failed":null,"error":"","rounds":0,"extra":0,"overflows":false,"rows":0,"distinct":0,"fresh":0,"again":0}}',NULL,1741741200123456,1741741200123456,'ARTICLES',0),
('01a2ca7d-038f-7aaa-b267-40823d302430','REGULAR','2025-03-02',NULL,'01a2ca7d-038f-7ae9-bbc5-cac499719df6','SUCCESS',NULL,0,0,0,0,1,'{"total":0,"distinct":0,"passes":0,"lastFull":0,"doubtedCap":0,"pass":{"pageSize":1,"done":[1],"failed":null,"error":"","rounds":0,"extra":0,"overflows":false,"rows":0,"distinct":0,"fresh":0,"again":0}}',NULL,1741741200123456,1741741200123456,'TEXTS',0),
('01a2ca7d-0698-73c2-98a4-2d73b8191f8b','BACKFILL','2025-03-11',NULL,'01a2ca7d-0698-7403-bc84-0320619a30de','SUCCESS',NULL,1,0,0,0,1,'{"total":1,"distinct":1,"passes":0,"lastFull":0,"doubtedCap":0,"pass":{"pageSize":1,"done":[1],"failed":null,"error":"","rounds":0,"extra":0,"overflows":true,"rows":1,"distinct":1,"fresh":1,"again":0}}',NULL,1741741261123456,1741741261123456,'ARTICLES',0),
('01a2ca7d-0698-7498-b83f-04aa25c14765','BACKFILL','2025-03-11',NULL,'01a2ca7d-0698-74c7-a629-fe0b05625761','SUCCESS',NULL,1,0,0,0,1,'{"total":2,"distinct":2,"passes":0,"lastFull":0,"doubtedCap":0,"pass":{"pageSize":2,"done":[1],"failed":null,"error":"","rounds":0,"extra":0,"overflows":true,"rows":2,"distinct":2,"fresh":2,"again":0}}',NULL,1741741261123456,1741741261123456,'TEXTS',1),
('01a2ca7d-06a9-76aa-bd8c-898fd50e6928','BACKFILL','2025-03-11',NULL,'01a2ca7d-06a9-7707-8f54-8818505c2e06','SUCCESS',NULL,0,0,1,0,1,'{"total":1,"distinct":1,"passes":0,"lastFull":0,"doubtedCap":0,"pass":{"pageSize":1,"done":[1],"failed":null,"error":"","rounds":0,"extra":0,"overflows":true,"rows":1,"distinct":1,"fresh":1,"again":0}}',NULL,1741741261123456,1741741261123456,'ARTICLES',0),
('01a2ca7d-06a9-77d7-b159-7e5db512d45c','BACKFILL','2025-03-11',NULL,'01a2ca7d-06a9-77f9-a04a-b018612e8f4a','SUCCESS',NULL,0,1,0,0,1,'{"total":2,"distinct":2,"passes":0,"lastFull":0,"doubtedCap":0,"pass":{"pageSize":2,"done":[1],"failed":null,"error":"","rounds":0,"extra":0,"overflows":true,"rows":2,"distinct":2,"fresh":2,"again":0}}',NULL,1741741261123456,1741741261123456,'TEXTS',1),
('01a2ca7d-0807-79e8-9233-6f611fc46688','BACKFILL','2025-03-12','2025-03-12','01a2ca7d-0807-7a2c-b4c4-e59131ee4c03','RUNNING','the API''s quota for today is used up; the sweep goes on at midnight in Korea',2,0,0,0,2,'{"total":4,"distinct":2,"passes":0,"lastFull":0,"doubtedCap":0,"pass":{"pageSize":2,"done":[1],"failed":null,"error":"","rounds":0,"extra":0,"overflows":false,"rows":2,"distinct":2,"fresh":2,"again":0}}',1741791600000000,1741741324123456,NULL,'ARTICLES',0),
('01a2ca7d-0807-7aa0-88b4-3a2e708a4fff','BACKFILL','2025-03-12',NULL,'01a2ca7d-0807-7abc-96aa-016684aceda3','SUCCESS',NULL,0,0,0,0,1,'{"total":0,"distinct":0,"passes":0,"lastFull":0,"doubtedCap":0,"pass":{"pageSize":1,"done":[1],"failed":null,"error":"","rounds":0,"extra":0,"overflows":false,"rows":0,"distinct":0,"fresh":0,"again":0}}',NULL,1741741324123456,1741741324123456,'TEXTS',0);
INSERT INTO news_sightings (run_id, row_key, pass) VALUES
('01a2ca7d-0807-79e8-9233-6f611fc46688','301 2025-03-12',1),
('01a2ca7d-0807-79e8-9233-6f611fc46688','302 2025-03-12',1);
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
('301',0,1741741324123456,0,1),
('302',0,1741741324123456,0,1),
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
('1d481b898e30132246172e3f569f47fb','01a2ca7d-0248-726e-9acc-a92c48c4ef50','an-invented-device','01a2ca7d-0296-7bc7-98cd-4c356b6854c9');
INSERT INTO notification_notices (id, reader, kind, about, facts, revision, created_at) VALUES
('01a2ca7d-019a-7813-8279-ac7b2a9cd444','admins','DAILY_REPORT','2025-03-10','{"day":{"date":"2025-03-10","totalOrders":0,"totalSales":0,"avgOrder":0,"topProducts":[],"revision":1}}',1,1741654800123456),
('01a2ca7d-0299-7d67-a0f2-3b52bbaaba1f','01a2ca7d-0248-726e-9acc-a92c48c4ef50','ORDER_CONFIRMED','01a2ca7d-0298-7023-ab55-fc9115c38638','{"name":"보성 녹차","amount":36000}',0,1741654800123456),
('01a2ca7d-0299-7eb3-bbb1-05312bc1b6ae','01a2ca7d-0248-726e-9acc-a92c48c4ef50','PAYMENT_REQUESTED','01a2ca7d-0298-7023-ab55-fc9115c38638','{"amount":36000}',0,1741654800123456),
('01a2ca7d-02fe-75f8-855c-c9a101e474f8','01a2ca7d-0248-726e-9acc-a92c48c4ef50','PAYMENT_REQUESTED','01a2ca7d-029b-766e-8734-e2459cdb322f','{"amount":36000}',0,1741654800123456),
('01a2ca7d-02fe-7812-b0b2-87845e90249d','01a2ca7d-0248-726e-9acc-a92c48c4ef50','ORDER_CONFIRMED','01a2ca7d-029b-766e-8734-e2459cdb322f','{"name":"보성 녹차","amount":36000}',0,1741654800123456),
('01a2ca7d-0310-7b73-a48c-912e3c730081','01a2ca7d-0248-726e-9acc-a92c48c4ef50','PAYMENT_COMPLETED','01a2ca7d-0298-7023-ab55-fc9115c38638','{"amount":36000}',0,1741654800123456),
('01a2ca7d-0377-723a-b360-09ca2987297e','01a2ca7d-0248-726e-9acc-a92c48c4ef50','PAYMENT_COMPLETED','01a2ca7d-029b-766e-8734-e2459cdb322f','{"amount":36000}',0,1741654800123456),
('01a2ca7d-0388-7bed-9732-97be3801e89b','01a2ca7d-0248-726e-9acc-a92c48c4ef50','ORDER_CANCELLED','01a2ca7d-029b-766e-8734-e2459cdb322f','{"cancelReason":"REQUESTED"}',0,1741654800123456),
('01a2ca7d-038a-7cde-b0bf-d4cb5f201975','01a2ca7d-0248-726e-9acc-a92c48c4ef50','REFUNDED','01a2ca7d-029b-766e-8734-e2459cdb322f','{"amount":36000}',0,1741654800123456),
('01a2ca7d-0395-79d6-8096-cdbcc5d6e5d3','admins','DAILY_REPORT','2025-03-11','{"day":{"date":"2025-03-11","totalOrders":1,"totalSales":36000,"avgOrder":36000,"topProducts":[{"productId":"01a2ca7d-0247-7227-9098-70c8acf2678e","name":"보성 녹차","qty":2,"sales":36000}],"revision":1}}',1,1741741200123456),
('01a2ca7d-0415-7b66-b68f-a6fc96c81d7e','admins','APPLICATION_RECEIVED','01a2ca7d-03db-7557-b1a1-c8154ce540fa/500a70a35ff75772d1ae80d1','{"name":"솔바람 공방"}',0,1741741200123456),
('01a2ca7d-0416-7e2d-b5d8-834271b0e6a8','01a2ca7d-03db-7557-b1a1-c8154ce540fa','APPLICATION_APPROVED','01a2ca7d-03db-7557-b1a1-c8154ce540fa/500a70a35ff75772d1ae80d1','{"name":"솔바람 공방"}',0,1741741200123456),
('01a2ca7d-043b-750c-b76c-72d2ad820e74','01a2ca7d-0248-726e-9acc-a92c48c4ef50','ORDER_CONFIRMED','01a2ca7d-043a-7083-bd49-94634d0b29dc','{"name":"울 니트","amount":43000}',0,1741741200123456),
('01a2ca7d-043b-7680-98ac-c5f5fa522295','01a2ca7d-0248-726e-9acc-a92c48c4ef50','PAYMENT_REQUESTED','01a2ca7d-043a-7083-bd49-94634d0b29dc','{"amount":43000}',0,1741741200123456),
('01a2ca7d-043f-7443-ae63-68bd86f7e757','01a2ca7d-0248-726e-9acc-a92c48c4ef50','PAYMENT_COMPLETED','01a2ca7d-043a-7083-bd49-94634d0b29dc','{"amount":43000}',0,1741741200123456),
('01a2ca7d-043f-7c64-a57b-f745daec1cac','01a2ca7d-03db-7557-b1a1-c8154ce540fa','DISPATCH_REQUESTED','01a2ca7d-043a-7083-bd49-94634d0b29dc','{"name":"솔바람 공방","amount":43000}',0,1741741200123456),
('01a2ca7d-04a0-71b7-b74d-1e393f580c4c','01a2ca7d-0248-726e-9acc-a92c48c4ef50','PAYMENT_REQUESTED','01a2ca7d-0440-7792-bdd1-a3244d886204','{"amount":43000}',0,1741741200123456),
('01a2ca7d-04a0-7843-bc95-71fa918aa455','01a2ca7d-0248-726e-9acc-a92c48c4ef50','ORDER_CONFIRMED','01a2ca7d-0440-7792-bdd1-a3244d886204','{"name":"울 니트","amount":43000}',0,1741741200123456),
('01a2ca7d-04b3-7d5b-8eb8-17690187b3cc','01a2ca7d-0248-726e-9acc-a92c48c4ef50','PAYMENT_COMPLETED','01a2ca7d-0440-7792-bdd1-a3244d886204','{"amount":43000}',0,1741741200123456),
('01a2ca7d-04b4-73ee-be80-d90ad1fa4825','01a2ca7d-03db-7557-b1a1-c8154ce540fa','DISPATCH_REQUESTED','01a2ca7d-0440-7792-bdd1-a3244d886204','{"name":"솔바람 공방","amount":43000}',0,1741741200123456),
('01a2ca7d-0504-7ed2-93f4-877b02a65453','01a2ca7d-0248-726e-9acc-a92c48c4ef50','PAYMENT_REQUESTED','01a2ca7d-04b7-7b98-808c-2e7f68f1c444','{"amount":43000}',0,1741741200123456),
('01a2ca7d-0505-717e-b189-1069ec650483','01a2ca7d-0248-726e-9acc-a92c48c4ef50','ORDER_CONFIRMED','01a2ca7d-04b7-7b98-808c-2e7f68f1c444','{"name":"울 니트","amount":43000}',0,1741741200123456),
('01a2ca7d-0519-7402-b647-a53f3c368fad','01a2ca7d-03db-7557-b1a1-c8154ce540fa','DISPATCH_REQUESTED','01a2ca7d-04b7-7b98-808c-2e7f68f1c444','{"name":"솔바람 공방","amount":43000}',0,1741741200123456),
('01a2ca7d-0519-7663-8cb8-a38bba59ef5b','01a2ca7d-0248-726e-9acc-a92c48c4ef50','PAYMENT_COMPLETED','01a2ca7d-04b7-7b98-808c-2e7f68f1c444','{"amount":43000}',0,1741741200123456),
('01a2ca7d-0523-797e-bac4-1410902d83e6','01a2ca7d-03db-7557-b1a1-c8154ce540fa','RETURN_REQUESTED','01a2ca7d-043a-7083-bd49-94634d0b29dc/f9c1da658737a973ef66dc28','{"name":"솔바람 공방","amount":9500,"returnId":"01a2ca7d-0523-7067-a6ab-44c8de93b73c","returnReason":"CHANGED_MIND","returned":"울 니트 사이즈: M × 1"}',0,1741741200123456),
('01a2ca7d-0526-791a-a69e-b25f754350e3','01a2ca7d-0248-726e-9acc-a92c48c4ef50','PARTIALLY_REFUNDED','01a2ca7d-043a-7083-bd49-94634d0b29dc/9500','{"amount":9500}',0,1741741200123456),
('01a2ca7d-057e-7a81-9a60-5173bc451350','01a2ca7d-0248-726e-9acc-a92c48c4ef50','ORDER_SHIPPED','01a2ca7d-043a-7083-bd49-94634d0b29dc/5','{"parcel":{"carrier":"지어낸택배","trackingNumber":"0012"}}',0,1741741200123456),
('01a2ca7d-0588-779d-b5a8-ed312c2911aa','01a2ca7d-0248-726e-9acc-a92c48c4ef50','RETURN_ACCEPTED','01a2ca7d-043a-7083-bd49-94634d0b29dc/f9c1da658737a973ef66dc28','{"amount":9500,"returnId":"01a2ca7d-0523-7067-a6ab-44c8de93b73c","returnReason":"CHANGED_MIND","returnFee":2500,"returned":"울 니트 사이즈: M × 1"}',0,1741741200123456),
('01a2ca7d-0597-7d0b-a15d-d03e912a7e0b','01a2ca7d-03db-7557-b1a1-c8154ce540fa','PAYOUT_RECORDED','01a2ca7d-0597-776c-88cb-ad38f8676151','{"name":"솔바람 공방","amount":10000}',0,1741741200123456),
('01a2ca7d-05e3-770a-96a5-f48c04f92f77','01a2ca7d-0248-726e-9acc-a92c48c4ef50','ORDER_CLOSED','01a2ca7d-043a-7083-bd49-94634d0b29dc','{}',0,1741741200123456),
('01a2ca7d-05e3-7710-81dc-455ace80357f','01a2ca7d-0248-726e-9acc-a92c48c4ef50','ORDER_SHIPPED','01a2ca7d-0440-7792-bdd1-a3244d886204/5','{"parcel":{"carrier":"지어낸택배","trackingNumber":"0012"}}',0,1741741200123456),
('01a2ca7d-05ed-731a-a689-37218ed5761c','01a2ca7d-03db-7557-b1a1-c8154ce540fa','RETURN_REQUESTED','01a2ca7d-0440-7792-bdd1-a3244d886204/2464cca77f63de749c87c956','{"name":"솔바람 공방","amount":9500,"returnId":"01a2ca7d-0595-7b16-9bb2-1dc3d7a94702","returnReason":"CHANGED_MIND","returned":"울 니트 사이즈: M × 1"}',0,1741741200123456),
('01a2ca7d-0609-75c2-bda6-24d373d57a23','01a2ca7d-0248-726e-9acc-a92c48c4ef50','ORDER_CONFIRMED','01a2ca7d-0608-747e-83f1-461ffb428732','{"name":"보성 녹차","amount":36000}',0,1741741200123456),
('01a2ca7d-0609-7750-a518-373f7a56efb0','01a2ca7d-0248-726e-9acc-a92c48c4ef50','PAYMENT_REQUESTED','01a2ca7d-0608-747e-83f1-461ffb428732','{"amount":36000}',0,1741741200123456),
('01a2ca7d-0613-79b6-80f7-ef9348c55c52','01a2ca7d-0248-726e-9acc-a92c48c4ef50','PAYMENT_COMPLETED','01a2ca7d-0608-747e-83f1-461ffb428732','{"amount":36000}',0,1741741200123456),
('01a2ca7d-061e-719a-8d92-989c96f37592','01a2ca7d-0248-726e-9acc-a92c48c4ef50','PARTIALLY_REFUNDED','01a2ca7d-0608-747e-83f1-461ffb428732/2000','{"amount":2000}',0,1741741200123456),
('01a2ca7d-061e-719f-af0c-43b6c9158928','01a2ca7d-01ef-72f8-b50e-0fd647ba8968','REFUNDED_BY_ADMIN','01a2ca7d-0608-747e-83f1-461ffb428732/2000','{"name":"달빛 찻집","amount":2000}',0,1741741200123456),
('01a2ca7d-06b8-737b-800a-d2509e2090a6','01a2ca7d-0248-726e-9acc-a92c48c4ef50','ORDER_CONFIRMED','01a2ca7d-06b7-7307-b33e-c98e28defb62','{"name":"보성 녹차","amount":36000}',0,1741741261123456),
('01a2ca7d-06b8-74e2-b3ec-67fd33b83e20','01a2ca7d-0248-726e-9acc-a92c48c4ef50','PAYMENT_REQUESTED','01a2ca7d-06b7-7307-b33e-c98e28defb62','{"amount":36000}',0,1741741261123456),
('01a2ca7d-078b-7d0f-a828-56e6efd0514a','01a2ca7d-0248-726e-9acc-a92c48c4ef50','ORDER_CONFIRMED','01a2ca7d-0789-7eb6-a3bb-435bf1806ff7','{"name":"보성 녹차","amount":36000}',0,1741741324123456),
('01a2ca7d-078c-73fd-a5cb-aa9d50ec5df9','01a2ca7d-0248-726e-9acc-a92c48c4ef50','PAYMENT_REQUESTED','01a2ca7d-0789-7eb6-a3bb-435bf1806ff7','{"amount":36000}',0,1741741324123456),
('01a2ca7d-07f0-7c36-b655-a2967cfe3307','01a2ca7d-0248-726e-9acc-a92c48c4ef50','ORDER_CONFIRMED','01a2ca7d-078f-75d2-9dcc-ac9e89a0aa4f','{"name":"보성 녹차","amount":36000}',0,1741741324123456),
('01a2ca7d-07f1-7080-9f5c-22152a73a175','01a2ca7d-0248-726e-9acc-a92c48c4ef50','PAYMENT_REQUESTED','01a2ca7d-078f-75d2-9dcc-ac9e89a0aa4f','{"amount":36000}',0,1741741324123456);
INSERT INTO notification_orders (id, stage, created_at, store_name, order_name, progress) VALUES
('01a2ca7d-0298-7023-ab55-fc9115c38638',1,1741654800123456,'달빛 찻집','보성 녹차',NULL),
('01a2ca7d-029b-766e-8734-e2459cdb322f',2,1741654800123456,'달빛 찻집','보성 녹차',NULL),
('01a2ca7d-043a-7083-bd49-94634d0b29dc',1,1741741200123456,'솔바람 공방','울 니트','{"step":6,"fulfilment":"CLOSED","parcel":{"carrier":"지어낸택배","trackingNumber":"0012"},"returns":{"01a2ca7d-0523-7067-a6ab-44c8de93b73c":["REQUESTED","ACCEPTED"]}}'),
('01a2ca7d-0440-7792-bdd1-a3244d886204',1,1741741200123456,'솔바람 공방','울 니트','{"step":5,"fulfilment":"SHIPPED","parcel":{"carrier":"지어낸택배","trackingNumber":"0012"},"returns":{"01a2ca7d-0595-7b16-9bb2-1dc3d7a94702":["REQUESTED"]}}'),
('01a2ca7d-04b7-7b98-808c-2e7f68f1c444',1,1741741200123456,'솔바람 공방','울 니트','{"step":4,"fulfilment":"UNSHIPPED"}'),
('01a2ca7d-0608-747e-83f1-461ffb428732',1,1741741200123456,'달빛 찻집','보성 녹차','{}'),
('01a2ca7d-06b7-7307-b33e-c98e28defb62',0,1741741261123456,'달빛 찻집','보성 녹차',NULL),
('01a2ca7d-0789-7eb6-a3bb-435bf1806ff7',0,1741741324123456,'달빛 찻집','보성 녹차',NULL),
('01a2ca7d-078f-75d2-9dcc-ac9e89a0aa4f',0,1741741324123456,'달빛 찻집','보성 녹차',NULL);
INSERT INTO notification_stores (id, suspended, since, version) VALUES
('01a2ca7d-0245-7be3-9aa5-4bdb0e5a787f',0,0,1),
('01a2ca7d-0416-73a3-b883-714b8bc3e59c',0,0,1);
INSERT INTO notification_users (id, email, language, version) VALUES
('01a2ca7d-01ef-72f8-b50e-0fd647ba8968','seller@example.com','',2),
('01a2ca7d-0248-726e-9acc-a92c48c4ef50','buyer@example.com','',1),
('01a2ca7d-03db-7557-b1a1-c8154ce540fa','knitter@example.com','',2);
INSERT INTO operator_sessions (secret_hash, token_hash, expires_at) VALUES
('fa8b102d605f77c74f6a8d855c4cf50ffb06b4d8d67f6b8edfdbc480db83e112','c6e10dd18ddc72f20ae02abbb8d6e2a0eb77131c36c4497507611c6d11f6b135',1741744924123456);
INSERT INTO operator_tokens (id, name, scope, secret_hash, first_admin, created_at, revoked_at) VALUES
(1,'invented read','read','cae8387ede70cf0cf29dbfc47884ede7612fcfa37a438bc2abc2cf8d1696be22',NULL,1740963600123456,NULL),
(2,'invented trigger','trigger','b2c56e20a9a2358db48010d070a81071e016b5803708306f80c217b085120e90',NULL,1740963600123456,NULL),
(3,'invented feed','feed','00d08ec776b7a947e318076fed27c26f312f937f14ce1cd60e444de1cf9cf5a1',NULL,1740963600123456,NULL),
(4,'invented metrics','metrics','1a7291b018ff4ba7fadabe14c548734b69427202cba8013b3f03c8722d01a018',NULL,1740963600123456,NULL),
(5,'revoked','read','0c3ce558119afe1b8b62ac437e020b2cd8ba1954ad9b4215554d254b7a4c05c5',NULL,1740963600123456,1740963600123456),
(6,'invented admin','admin','c6e10dd18ddc72f20ae02abbb8d6e2a0eb77131c36c4497507611c6d11f6b135',NULL,1740963600123456,NULL);
INSERT INTO order_addresses (order_id, recipient, phone, postcode, address, address_detail, memo) VALUES
('01a2ca7d-043a-7083-bd49-94634d0b29dc','한가을','010-5550-0142','63122','제주 제주시 지어낸길 7','',''),
('01a2ca7d-0440-7792-bdd1-a3244d886204','한가을','010-5550-0142','63122','제주 제주시 지어낸길 7','',''),
('01a2ca7d-04b7-7b98-808c-2e7f68f1c444','한가을','010-5550-0142','63122','제주 제주시 지어낸길 7','','');
INSERT INTO order_customers (id, last_order_at, closed, version) VALUES
('01a2ca7d-0248-726e-9acc-a92c48c4ef50',1741741324123456,0,0);
INSERT INTO order_days (day, stale, readings, published, figures) VALUES
('2025-03-10',0,1,1,'{"date":"2025-03-10","totalOrders":0,"totalSales":0,"avgOrder":0,"topProducts":[],"revision":1}'),
('2025-03-11',0,1,1,'{"date":"2025-03-11","totalOrders":1,"totalSales":36000,"avgOrder":36000,"topProducts":[{"productId":"01a2ca7d-0247-7227-9098-70c8acf2678e","name":"보성 녹차","qty":2,"sales":36000}],"revision":1}');
INSERT INTO order_ledger (store_id, created_at, id, kind, amount, order_id, reference, recorded_by) VALUES
('01a2ca7d-0245-7be3-9aa5-4bdb0e5a787f',1741654800123456,'01a2ca7d-0311-70a9-b72b-84496ff476ec','SALE',36000,'01a2ca7d-0298-7023-ab55-fc9115c38638',NULL,NULL),
('01a2ca7d-0245-7be3-9aa5-4bdb0e5a787f',1741654800123456,'01a2ca7d-0319-7aa4-9e12-7955f989ec29','SALE',36000,'01a2ca7d-029b-766e-8734-e2459cdb322f',NULL,NULL),
('01a2ca7d-0245-7be3-9aa5-4bdb0e5a787f',1741654800123456,'01a2ca7d-0387-773a-bf54-8e67b51c9cfc','REFUND',-36000,'01a2ca7d-029b-766e-8734-e2459cdb322f',NULL,NULL),
('01a2ca7d-0245-7be3-9aa5-4bdb0e5a787f',1741741200123456,'01a2ca7d-0613-7c0e-9d51-43e80ecd6081','SALE',36000,'01a2ca7d-0608-747e-83f1-461ffb428732',NULL,NULL),
('01a2ca7d-0245-7be3-9aa5-4bdb0e5a787f',1741741200123456,'01a2ca7d-061d-7a11-a921-e38baeef6f3b','REFUND',-2000,'01a2ca7d-0608-747e-83f1-461ffb428732',NULL,NULL),
('01a2ca7d-0416-73a3-b883-714b8bc3e59c',1741741200123456,'01a2ca7d-0594-7243-8285-85245e319c89','SALE',33500,'01a2ca7d-043a-7083-bd49-94634d0b29dc',NULL,NULL),
('01a2ca7d-0416-73a3-b883-714b8bc3e59c',1741741200123456,'01a2ca7d-0594-7246-a9f2-2526523f3443','COMMISSION',-792,'01a2ca7d-043a-7083-bd49-94634d0b29dc',NULL,NULL),
('01a2ca7d-0416-73a3-b883-714b8bc3e59c',1741741200123456,'01a2ca7d-0597-776c-88cb-ad38f8676151','PAYOUT',-10000,NULL,'지어낸 이체 1','token 6 (invented admin)');
INSERT INTO order_lines (order_id, line_no, product_id, qty, price, name, sku, variant) VALUES
('01a2ca7d-0298-7023-ab55-fc9115c38638',0,'01a2ca7d-0247-7227-9098-70c8acf2678e',2,18000,'보성 녹차','001',NULL),
('01a2ca7d-029b-766e-8734-e2459cdb322f',0,'01a2ca7d-0247-7227-9098-70c8acf2678e',2,18000,'보성 녹차','001',NULL),
('01a2ca7d-043a-7083-bd49-94634d0b29dc',0,'01a2ca7d-0436-7ed1-b014-260bc5b15034',3,12000,'울 니트','','사이즈: M'),
('01a2ca7d-0440-7792-bdd1-a3244d886204',0,'01a2ca7d-0436-7ed1-b014-260bc5b15034',3,12000,'울 니트','','사이즈: M'),
('01a2ca7d-04b7-7b98-808c-2e7f68f1c444',0,'01a2ca7d-0436-7ed1-b014-260bc5b15034',3,12000,'울 니트','','사이즈: M'),
('01a2ca7d-0608-747e-83f1-461ffb428732',0,'01a2ca7d-0247-7227-9098-70c8acf2678e',2,18000,'보성 녹차','001',NULL),
('01a2ca7d-06b7-7307-b33e-c98e28defb62',0,'01a2ca7d-0247-7227-9098-70c8acf2678e',2,18000,'보성 녹차','001',NULL),
('01a2ca7d-0789-7eb6-a3bb-435bf1806ff7',0,'01a2ca7d-0247-7227-9098-70c8acf2678e',2,18000,'보성 녹차','001',NULL),
('01a2ca7d-078f-75d2-9dcc-ac9e89a0aa4f',0,'01a2ca7d-0247-7227-9098-70c8acf2678e',2,18000,'보성 녹차','001',NULL);
INSERT INTO order_products (id, store_id, name, price, status, version, sku) VALUES
('01a2ca7d-0247-7227-9098-70c8acf2678e','01a2ca7d-0245-7be3-9aa5-4bdb0e5a787f','보성 녹차',18000,'SELLING',1,'001'),
('01a2ca7d-0436-7ed1-b014-260bc5b15034','01a2ca7d-0416-73a3-b883-714b8bc3e59c','울 니트',12000,'SELLING',1,'');
INSERT INTO order_returns (id, order_id, user_id, store_id, store_owner_id, status, reason, items, note, rejection_note, refund_id, refund_amount, created_at, decided_at) VALUES
('01a2ca7d-0523-7067-a6ab-44c8de93b73c','01a2ca7d-043a-7083-bd49-94634d0b29dc','01a2ca7d-0248-726e-9acc-a92c48c4ef50','01a2ca7d-0416-73a3-b883-714b8bc3e59c','01a2ca7d-03db-7557-b1a1-c8154ce540fa','ACCEPTED','CHANGED_MIND','[{"productId":"01a2ca7d-0436-7ed1-b014-260bc5b15034","qty":1}]','','','01a2ca7d-0524-7261-984b-358649ef2844',9500,1741741200123456,1741741200123456),
('01a2ca7d-0595-7b16-9bb2-1dc3d7a94702','01a2ca7d-0440-7792-bdd1-a3244d886204','01a2ca7d-0248-726e-9acc-a92c48c4ef50','01a2ca7d-0416-73a3-b883-714b8bc3e59c','01a2ca7d-03db-7557-b1a1-c8154ce540fa','REQUESTED','CHANGED_MIND','[{"productId":"01a2ca7d-0436-7ed1-b014-260bc5b15034","qty":1}]','','',NULL,9500,1741741200123456,NULL);
INSERT INTO order_stores (id, owner_id, closed, version, name, suspended, terms) VALUES
('01a2ca7d-0245-7be3-9aa5-4bdb0e5a787f','01a2ca7d-01ef-72f8-b50e-0fd647ba8968',0,1,'달빛 찻집',0,'{}'),
('01a2ca7d-0416-73a3-b883-714b8bc3e59c','01a2ca7d-03db-7557-b1a1-c8154ce540fa',0,1,'솔바람 공방',0,'{"shipping":{"fee":3000,"remoteFee":4000,"returnFee":2500},"commissionPercent":3.3}');
INSERT INTO orders (id, user_id, store_id, store_owner_id, status, unpaid, refunding, items, total_amount, payment_id, cancelled_reason, history, created_at, updated_at, charged_amount, refunded_amount, refund_pending, placement, sale, fulfilment, fulfilling, due_at) VALUES
('01a2ca7d-0298-7023-ab55-fc9115c38638','01a2ca7d-0248-726e-9acc-a92c48c4ef50','01a2ca7d-0245-7be3-9aa5-4bdb0e5a787f','01a2ca7d-01ef-72f8-b50e-0fd647ba8968','PAYMENT_COMPLETED',0,0,'[{"productId":"01a2ca7d-0247-7227-9098-70c8acf2678e","qty":2}]',36000,'01a2ca7d-0299-7161-8b04-9cb8e2170dba',NULL,'[{"status":"ORDER_CREATED","cause":"customer","at":"2025-03-11T01:00:00.123456Z"},{"status":"ORDER_CONFIRMED","cause":"stock.reserved","at":"2025-03-11T01:00:00.123456Z"},{"status":"PAYMENT_WAIT","cause":"payment.created","at":"2025-03-11T01:00:00.123456Z"},{"status":"PAYMENT_COMPLETED","cause":"payment.completed","at":"2025-03-11T01:00:00.123456Z"}]',1741654800123456,1741654800123456,0,0,0,'{"storeName":"달빛 찻집"}','{"paymentKey":"tbox_UK5II6AMOH7IHV3T6K2SNEQIZQ","booked":{"closed":true,"kept":36000}}','CLOSED',0,NULL),
('01a2ca7d-029b-766e-8734-e2459cdb322f','01a2ca7d-0248-726e-9acc-a92c48c4ef50','01a2ca7d-0245-7be3-9aa5-4bdb0e5a787f','01a2ca7d-01ef-72f8-b50e-0fd647ba8968','ORDER_CANCELLED',0,0,'[{"productId":"01a2ca7d-0247-7227-9098-70c8acf2678e","qty":2}]',36000,'01a2ca7d-029b-7c73-be33-1dd2519f508d','REQUESTED','[{"status":"ORDER_CREATED","cause":"customer","at":"2025-03-11T01:00:00.123456Z"},{"status":"ORDER_CONFIRMED","cause":"stock.reserved","at":"2025-03-11T01:00:00.123456Z"},{"status":"PAYMENT_WAIT","cause":"payment.created","at":"2025-03-11T01:00:00.123456Z"},{"status":"PAYMENT_COMPLETED","cause":"payment.completed","at":"2025-03-11T01:00:00.123456Z"},{"status":"ORDER_CANCELLED","cause":"store","by":"user 01a2ca7d-01ef-72f8-b50e-0fd647ba8968","at":"2025-03-11T01:00:00.123456Z"}]',1741654800123456,1741654800123456,36000,36000,0,'{"storeName":"달빛 찻집"}','{"paymentKey":"tbox_Y5TUVFZA7BR3XP5EHIIGOIVGBV","booked":{"closed":true}}',NULL,0,NULL),
('01a2ca7d-043a-7083-bd49-94634d0b29dc','01a2ca7d-0248-726e-9acc-a92c48c4ef50','01a2ca7d-0416-73a3-b883-714b8bc3e59c','01a2ca7d-03db-7557-b1a1-c8154ce540fa','PAYMENT_COMPLETED',0,0,'[{"productId":"01a2ca7d-0436-7ed1-b014-260bc5b15034","qty":3}]',43000,'01a2ca7d-043a-7dd5-bad2-c61e6300a7a7',NULL,'[{"status":"ORDER_CREATED","cause":"customer","at":"2025-03-12T01:00:00.123456Z"},{"status":"ORDER_CONFIRMED","cause":"stock.reserved","at":"2025-03-12T01:00:00.123456Z"},{"status":"PAYMENT_WAIT","cause":"payment.created","at":"2025-03-12T01:00:00.123456Z"},{"status":"PAYMENT_COMPLETED","fulfilment":"UNSHIPPED","cause":"payment.completed","at":"2025-03-12T01:00:00.123456Z"},{"status":"PAYMENT_COMPLETED","fulfilment":"SHIPPED","cause":"store","by":"user 01a2ca7d-03db-7557-b1a1-c8154ce540fa","at":"2025-03-12T01:00:00.123456Z"},{"status":"PAYMENT_COMPLETED","fulfilment":"CLOSED","cause":"customer","by":"user 01a2ca7d-0248-726e-9acc-a92c48c4ef50","at":"2025-03-12T01:00:00.123456Z"}]',1741741200123456,1741741200123456,43000,9500,0,'{"shipping":{"fee":3000,"remoteFee":4000,"returnFee":2500},"commissionPercent":3.3,"storeName":"솔바람 공방","hasAddress":true,"remote":true,"carriage":7000}','{"paymentKey":"tbox_A6HJUDCZAOYDVHQ324XO4Z3OC2","parcel":{"carrier":"지어낸택배","trackingNumber":"0012"},"refunds":[{"refundId":"01a2ca7d-0524-7261-984b-358649ef2844","status":"DONE","amount":9500,"items":[{"productId":"01a2ca7d-0436-7ed1-b014-260bc5b15034","qty":1}],"goods":12000,"returnFee":2500,"restock":true,"returnId":"01a2ca7d-0523-7067-a6ab-44c8de93b73c","by":"user 01a2ca7d-03db-7557-b1a1-c8154ce540fa","createdAt":"2025-03-12T01:00:00.123456Z"}],"booked":{"closed":true,"kept":33500,"commission":792}}','CLOSED',0,NULL),
('01a2ca7d-0440-7792-bdd1-a3244d886204','01a2ca7d-0248-726e-9acc-a92c48c4ef50','01a2ca7d-0416-73a3-b883-714b8bc3e59c','01a2ca7d-03db-7557-b1a1-c8154ce540fa','PAYMENT_COMPLETED',0,0,'[{"productId":"01a2ca7d-0436-7ed1-b014-260bc5b15034","qty":3}]',43000,'01a2ca7d-0440-7e8f-9c13-fc943696fe66',NULL,'[{"status":"ORDER_CREATED","cause":"customer","at":"2025-03-12T01:00:00.123456Z"},{"status":"ORDER_CONFIRMED","cause":"stock.reserved","at":"2025-03-12T01:00:00.123456Z"},{"status":"PAYMENT_WAIT","cause":"payment.created","at":"2025-03-12T01:00:00.123456Z"},{"status":"PAYMENT_COMPLETED","fulfilment":"UNSHIPPED","cause":"payment.completed","at":"2025-03-12T01:00:00.123456Z"},{"status":"PAYMENT_COMPLETED","fulfilment":"SHIPPED","cause":"store","by":"user 01a2ca7d-03db-7557-b1a1-c8154ce540fa","at":"2025-03-12T01:00:00.123456Z"}]',1741741200123456,1741741200123456,0,0,0,'{"shipping":{"fee":3000,"remoteFee":4000,"returnFee":2500},"commissionPercent":3.3,"storeName":"솔바람 공방","hasAddress":true,"remote":true,"carriage":7000}','{"paymentKey":"tbox_ZU4KFCFV7X2FIL6GTVULEIYE3E","parcel":{"carrier":"지어낸택배","trackingNumber":"0012"},"booked":{}}','SHIPPED',1,1744333200123456),
('01a2ca7d-04b7-7b98-808c-2e7f68f1c444','01a2ca7d-0248-726e-9acc-a92c48c4ef50','01a2ca7d-0416-73a3-b883-714b8bc3e59c','01a2ca7d-03db-7557-b1a1-c8154ce540fa','PAYMENT_COMPLETED',0,0,'[{"productId":"01a2ca7d-0436-7ed1-b014-260bc5b15034","qty":3}]',43000,'01a2ca7d-04b8-7639-8435-230f0bc4efe2',NULL,'[{"status":"ORDER_CREATED","cause":"customer","at":"2025-03-12T01:00:00.123456Z"},{"status":"ORDER_CONFIRMED","cause":"stock.reserved","at":"2025-03-12T01:00:00.123456Z"},{"status":"PAYMENT_WAIT","cause":"payment.created","at":"2025-03-12T01:00:00.123456Z"},{"status":"PAYMENT_COMPLETED","fulfilment":"UNSHIPPED","cause":"payment.completed","at":"2025-03-12T01:00:00.123456Z"}]',1741741200123456,1741741200123456,0,0,0,'{"shipping":{"fee":3000,"remoteFee":4000,"returnFee":2500},"commissionPercent":3.3,"storeName":"솔바람 공방","hasAddress":true,"remote":true,"carriage":7000}','{"paymentKey":"tbox_2AKNVG2N7PBY4FYH3CJ474MELX","booked":{}}','UNSHIPPED',1,1742173200123456),
('01a2ca7d-0608-747e-83f1-461ffb428732','01a2ca7d-0248-726e-9acc-a92c48c4ef50','01a2ca7d-0245-7be3-9aa5-4bdb0e5a787f','01a2ca7d-01ef-72f8-b50e-0fd647ba8968','PAYMENT_COMPLETED',0,0,'[{"productId":"01a2ca7d-0247-7227-9098-70c8acf2678e","qty":2}]',36000,'01a2ca7d-0608-7dd9-9670-8dfdd67b4d0b',NULL,'[{"status":"ORDER_CREATED","cause":"customer","at":"2025-03-12T01:00:00.123456Z"},{"status":"ORDER_CONFIRMED","cause":"stock.reserved","at":"2025-03-12T01:00:00.123456Z"},{"status":"PAYMENT_WAIT","cause":"payment.created","at":"2025-03-12T01:00:00.123456Z"},{"status":"PAYMENT_COMPLETED","cause":"payment.completed","at":"2025-03-12T01:00:00.123456Z"}]',1741741200123456,1741741200123456,36000,2000,0,'{"storeName":"달빛 찻집"}','{"paymentKey":"tbox_K2LL24UW7U2MO25LG2BLUYWAQW","booked":{"closed":true,"kept":34000}}','CLOSED',0,NULL),
('01a2ca7d-06b7-7307-b33e-c98e28defb62','01a2ca7d-0248-726e-9acc-a92c48c4ef50','01a2ca7d-0245-7be3-9aa5-4bdb0e5a787f','01a2ca7d-01ef-72f8-b50e-0fd647ba8968','PAYMENT_WAIT',1,0,'[{"productId":"01a2ca7d-0247-7227-9098-70c8acf2678e","qty":2}]',36000,'01a2ca7d-06b7-7cd7-8a31-dcdbf1ec56bd',NULL,'[{"status":"ORDER_CREATED","cause":"customer","at":"2025-03-12T01:01:01.123456Z"},{"status":"ORDER_CONFIRMED","cause":"stock.reserved","at":"2025-03-12T01:01:01.123456Z"},{"status":"PAYMENT_WAIT","cause":"payment.created","at":"2025-03-12T01:01:01.123456Z"}]',1741741261123456,1741741261123456,0,0,0,'{"storeName":"달빛 찻집"}',NULL,NULL,0,NULL),
('01a2ca7d-0789-7eb6-a3bb-435bf1806ff7','01a2ca7d-0248-726e-9acc-a92c48c4ef50','01a2ca7d-0245-7be3-9aa5-4bdb0e5a787f','01a2ca7d-01ef-72f8-b50e-0fd647ba8968','PAYMENT_WAIT',1,0,'[{"productId":"01a2ca7d-0247-7227-9098-70c8acf2678e","qty":2}]',36000,'01a2ca7d-078b-7637-882c-726fabca97a4',NULL,'[{"status":"ORDER_CREATED","cause":"customer","at":"2025-03-12T01:02:04.123456Z"},{"status":"ORDER_CONFIRMED","cause":"stock.reserved","at":"2025-03-12T01:02:04.123456Z"},{"status":"PAYMENT_WAIT","cause":"payment.created","at":"2025-03-12T01:02:04.123456Z"}]',1741741324123456,1741741324123456,0,0,0,'{"storeName":"달빛 찻집"}',NULL,NULL,0,NULL),
('01a2ca7d-078f-75d2-9dcc-ac9e89a0aa4f','01a2ca7d-0248-726e-9acc-a92c48c4ef50','01a2ca7d-0245-7be3-9aa5-4bdb0e5a787f','01a2ca7d-01ef-72f8-b50e-0fd647ba8968','PAYMENT_WAIT',1,0,'[{"productId":"01a2ca7d-0247-7227-9098-70c8acf2678e","qty":2}]',36000,'01a2ca7d-078f-7e93-ad2b-6995837055d1',NULL,'[{"status":"ORDER_CREATED","cause":"customer","at":"2025-03-12T01:02:04.123456Z"},{"status":"ORDER_CONFIRMED","cause":"stock.reserved","at":"2025-03-12T01:02:04.123456Z"},{"status":"PAYMENT_WAIT","cause":"payment.created","at":"2025-03-12T01:02:04.123456Z"}]',1741741324123456,1741741324123456,0,0,0,'{"storeName":"달빛 찻집"}',NULL,NULL,0,NULL),
('01a2ca7d-0856-775d-b893-a4a04ca6eaaa','01a2ca7d-0248-726e-9acc-a92c48c4ef50','01a2ca7d-0245-7be3-9aa5-4bdb0e5a787f','01a2ca7d-01ef-72f8-b50e-0fd647ba8968','ORDER_CREATED',1,0,'[{"productId":"01a2ca7d-0247-7227-9098-70c8acf2678e","qty":2}]',NULL,NULL,NULL,'[{"status":"ORDER_CREATED","cause":"customer","at":"2025-03-12T01:02:04.123456Z"}]',1741741324123456,1741741324123456,0,0,0,'{"storeName":"달빛 찻집"}',NULL,NULL,0,NULL);
INSERT INTO payment_reconciliations (key_fingerprint, began_at, read_up_to, compared_at, agreed_at) VALUES
('b1734f5df2b6deb6fb1ee99474cc53ba',1740963600123456,1741741200123456,1741741200123456,1741741200123456);
INSERT INTO payment_unknown_charges (payment_key, order_id, held_amount, transactions, alert_id, found_at) VALUES
('tbox_CFR73ADU4I5Y2TB652BYD32CWY','an-order-of-another-system',5000,'tbox_CFR73ADU4I5Y2TB652BYD32CWY_0
',6,1741741200123456);
INSERT INTO payments (id, order_id, user_id, store_owner_id, order_name, amount, status, presented_key, payment_key, method, cancel_reason, unsettled, failure_reason, toss_code, toss_message, approved_amount, approved_at, refunded_at, refund_note, stock_confirmed_at, problem, pursuit, check_at, ordered_at, created_at, updated_at, refunded_amount, accepted_refund, recorded_by, refund_late_at, partial_refunds) VALUES
('01a2ca7d-0299-7161-8b04-9cb8e2170dba','01a2ca7d-0298-7023-ab55-fc9115c38638','01a2ca7d-0248-726e-9acc-a92c48c4ef50','01a2ca7d-01ef-72f8-b50e-0fd647ba8968','보성 녹차',36000,'PAYMENT_COMPLETED','tbox_UK5II6AMOH7IHV3T6K2SNEQIZQ','tbox_UK5II6AMOH7IHV3T6K2SNEQIZQ','카드',NULL,0,NULL,NULL,NULL,36000,1741654800000000,NULL,NULL,1741654800123456,NULL,'{"asked":1,"begun":1,"ended":1,"confirms":{"sent":true},"since":"2025-03-11T01:00:00.123456Z","lastConfirmAt":"2025-03-11T01:00:00.123456Z","giveUpAt":"2025-03-11T01:02:00.123456Z","transactions":"tbox_UK5II6AMOH7IHV3T6K2SNEQIZQ_0\n"}',NULL,1741654800123456,1741654800123456,1741654800123456,0,0,NULL,NULL,'null'),
('01a2ca7d-029b-7c73-be33-1dd2519f508d','01a2ca7d-029b-766e-8734-e2459cdb322f','01a2ca7d-0248-726e-9acc-a92c48c4ef50','01a2ca7d-01ef-72f8-b50e-0fd647ba8968','보성 녹차',36000,'PAYMENT_CANCELLED','tbox_Y5TUVFZA7BR3XP5EHIIGOIVGBV','tbox_Y5TUVFZA7BR3XP5EHIIGOIVGBV','카드','REQUESTED',0,NULL,NULL,NULL,36000,1741654800000000,1741654800123456,NULL,1741654800123456,NULL,'{"asked":2,"begun":2,"ended":2,"confirms":{"sent":true},"refunds":{"sent":true},"since":"2025-03-11T01:00:00.123456Z","lastConfirmAt":"2025-03-11T01:00:00.123456Z","giveUpAt":"2025-03-11T01:02:00.123456Z","transactions":"tbox_Y5TUVFZA7BR3XP5EHIIGOIVGBV_0\ntbox_Y5TUVFZA7BR3XP5EHIIGOIVGBV_1\n","published":{"charged":36000,"refunded":36000}}',NULL,1741654800123456,1741654800123456,1741654800123456,36000,0,NULL,NULL,'null'),
('01a2ca7d-043a-7dd5-bad2-c61e6300a7a7','01a2ca7d-043a-7083-bd49-94634d0b29dc','01a2ca7d-0248-726e-9acc-a92c48c4ef50','01a2ca7d-03db-7557-b1a1-c8154ce540fa','울 니트',43000,'PAYMENT_COMPLETED','tbox_A6HJUDCZAOYDVHQ324XO4Z3OC2','tbox_A6HJUDCZAOYDVHQ324XO4Z3OC2','카드',NULL,0,NULL,NULL,NULL,43000,1741741200000000,NULL,NULL,1741741200123456,NULL,'{"asked":2,"begun":2,"ended":2,"confirms":{"sent":true},"since":"2025-03-12T01:00:00.123456Z","lastConfirmAt":"2025-03-12T01:00:00.123456Z","giveUpAt":"2025-03-12T01:02:00.123456Z","transactions":"tbox_A6HJUDCZAOYDVHQ324XO4Z3OC2_0\ntbox_A6HJUDCZAOYDVHQ324XO4Z3OC2_1\n","published":{"charged":43000,"refunded":9500,"ended":1}}',NULL,1741741200123456,1741741200123456,1741741200123456,9500,0,NULL,NULL,'[{"id":"01a2ca7d-0524-7261-984b-358649ef2844","asked":9500,"ended":true,"amount":9500,"balance":43000,"calls":{"sent":true}}]'),
('01a2ca7d-0440-7e8f-9c13-fc943696fe66','01a2ca7d-0440-7792-bdd1-a3244d886204','01a2ca7d-0248-726e-9acc-a92c48c4ef50','01a2ca7d-03db-7557-b1a1-c8154ce540fa','울 니트',43000,'PAYMENT_COMPLETED','tbox_ZU4KFCFV7X2FIL6GTVULEIYE3E','tbox_ZU4KFCFV7X2FIL6GTVULEIYE3E','카드',NULL,0,NULL,NULL,NULL,43000,1741741200000000,NULL,NULL,1741741200123456,NULL,'{"asked":1,"begun":1,"ended":1,"confirms":{"sent":true},"since":"2025-03-12T01:00:00.123456Z","lastConfirmAt":"2025-03-12T01:00:00.123456Z","giveUpAt":"2025-03-12T01:02:00.123456Z","transactions":"tbox_ZU4KFCFV7X2FIL6GTVULEIYE3E_0\n"}',NULL,1741741200123456,1741741200123456,1741741200123456,0,0,NULL,NULL,'null'),
('01a2ca7d-04b8-7639-8435-230f0bc4efe2','01a2ca7d-04b7-7b98-808c-2e7f68f1c444','01a2ca7d-0248-726e-9acc-a92c48c4ef50','01a2ca7d-03db-7557-b1a1-c8154ce540fa','울 니트',43000,'PAYMENT_COMPLETED','tbox_2AKNVG2N7PBY4FYH3CJ474MELX','tbox_2AKNVG2N7PBY4FYH3CJ474MELX','카드',NULL,0,NULL,NULL,NULL,43000,1741741200000000,NULL,NULL,1741741200123456,NULL,'{"asked":1,"begun":1,"ended":1,"confirms":{"sent":true},"since":"2025-03-12T01:00:00.123456Z","lastConfirmAt":"2025-03-12T01:00:00.123456Z","giveUpAt":"2025-03-12T01:02:00.123456Z","transactions":"tbox_2AKNVG2N7PBY4FYH3CJ474MELX_0\n"}',NULL,1741741200123456,1741741200123456,1741741200123456,0,0,NULL,NULL,'null'),
('01a2ca7d-0608-7dd9-9670-8dfdd67b4d0b','01a2ca7d-0608-747e-83f1-461ffb428732','01a2ca7d-0248-726e-9acc-a92c48c4ef50','01a2ca7d-01ef-72f8-b50e-0fd647ba8968','보성 녹차',36000,'PAYMENT_COMPLETED','tbox_K2LL24UW7U2MO25LG2BLUYWAQW','tbox_K2LL24UW7U2MO25LG2BLUYWAQW','카드',NULL,0,NULL,NULL,NULL,36000,1741741200000000,NULL,NULL,1741741200123456,NULL,'{"asked":1,"begun":1,"ended":1,"confirms":{"sent":true},"since":"2025-03-12T01:00:00.123456Z","lastConfirmAt":"2025-03-12T01:00:00.123456Z","giveUpAt":"2025-03-12T01:02:00.123456Z","transactions":"tbox_K2LL24UW7U2MO25LG2BLUYWAQW_0\ntbox_K2LL24UW7U2MO25LG2BLUYWAQW_1\n","published":{"charged":36000,"refunded":2000}}',NULL,1741741200123456,1741741200123456,1741741200123456,2000,2000,'token 6 (invented admin)',NULL,'null'),
('01a2ca7d-06b7-7cd7-8a31-dcdbf1ec56bd','01a2ca7d-06b7-7307-b33e-c98e28defb62','01a2ca7d-0248-726e-9acc-a92c48c4ef50','01a2ca7d-01ef-72f8-b50e-0fd647ba8968','보성 녹차',36000,'PAYMENT_WAIT',NULL,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{}',NULL,1741741261123456,1741741261123456,1741741261123456,0,0,NULL,NULL,NULL),
('01a2ca7d-078b-7637-882c-726fabca97a4','01a2ca7d-0789-7eb6-a3bb-435bf1806ff7','01a2ca7d-0248-726e-9acc-a92c48c4ef50','01a2ca7d-01ef-72f8-b50e-0fd647ba8968','보성 녹차',36000,'PAYMENT_WAIT',NULL,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{}',NULL,1741741324123456,1741741324123456,1741741324123456,0,0,NULL,NULL,NULL),
('01a2ca7d-078f-7e93-ad2b-6995837055d1','01a2ca7d-078f-75d2-9dcc-ac9e89a0aa4f','01a2ca7d-0248-726e-9acc-a92c48c4ef50','01a2ca7d-01ef-72f8-b50e-0fd647ba8968','보성 녹차',36000,'PAYMENT_REQUEST','tbox_6CBCYIGVJR7OBAOJT3M4VQ33H4',NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"asked":1,"begun":1,"ended":1,"confirms":{"sent":true},"since":"2025-03-12T01:02:04.123456Z","lastConfirmAt":"2025-03-12T01:02:04.123456Z","giveUpAt":"2025-03-12T01:04:04.123456Z","stuckSince":"2025-03-12T01:02:04.123456Z"}',1741741325123456,1741741324123456,1741741324123456,1741741324123456,0,0,NULL,NULL,'null');
INSERT INTO product_descriptions (product_id, description) VALUES
('01a2ca7d-0436-7ed1-b014-260bc5b15034','첫 줄
둘째 줄');
INSERT INTO product_group_locks (store_id, group_name) VALUES
('01a2ca7d-0416-73a3-b883-714b8bc3e59c','울 니트');
INSERT INTO product_picture_files (picture_id, size_name, jpeg) VALUES
('dba2ec52-5964-4e46-9b97-a3ed1587ec90','large',X'FFD8FFDB0084000503040404030504040405050506070C08070707070F0B0B090C110F1212110F111113161C1713141A1511111821181A1D1D1F1F1F13172224221E241C1E1F1E010505050706070E08080E1E1411141E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1EFFC00011080008000803012200021101031101FFC401A20000010501010101010100000000000000000102030405060708090A0B100002010303020403050504040000017D01020300041105122131410613516107227114328191A1082342B1C11552D1F02433627282090A161718191A25262728292A3435363738393A434445464748494A535455565758595A636465666768696A737475767778797A838485868788898A92939495969798999AA2A3A4A5A6A7A8A9AAB2B3B4B5B6B7B8B9BAC2C3C4C5C6C7C8C9CAD2D3D4D5D6D7D8D9DAE1E2E3E4E5E6E7E8E9EAF1F2F3F4F5F6F7F8F9FA0100030101010101010101010000000000000102030405060708090A0B1100020102040403040705040400010277000102031104052131061241510761711322328108144291A1B1C109233352F0156272D10A162434E125F11718191A262728292A35363738393A434445464748494A535455565758595A636465666768696A737475767778797A82838485868788898A92939495969798999AA2A3A4A5A6A7A8A9AAB2B3B4B5B6B7B8B9BAC2C3C4C5C6C7C8C9CAD2D3D4D5D6D7D8D9DAE2E3E4E5E6E7E8E9EAF2F3F4F5F6F7F8F9FAFFDA000C03010002110311003F00F8CA8A28A00FFFD9'),
('dba2ec52-5964-4e46-9b97-a3ed1587ec90','medium',X'FFD8FFDB0084000503040404030504040405050506070C08070707070F0B0B090C110F1212110F111113161C1713141A1511111821181A1D1D1F1F1F13172224221E241C1E1F1E010505050706070E08080E1E1411141E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1EFFC00011080008000803012200021101031101FFC401A20000010501010101010100000000000000000102030405060708090A0B100002010303020403050504040000017D01020300041105122131410613516107227114328191A1082342B1C11552D1F02433627282090A161718191A25262728292A3435363738393A434445464748494A535455565758595A636465666768696A737475767778797A838485868788898A92939495969798999AA2A3A4A5A6A7A8A9AAB2B3B4B5B6B7B8B9BAC2C3C4C5C6C7C8C9CAD2D3D4D5D6D7D8D9DAE1E2E3E4E5E6E7E8E9EAF1F2F3F4F5F6F7F8F9FA0100030101010101010101010000000000000102030405060708090A0B1100020102040403040705040400010277000102031104052131061241510761711322328108144291A1B1C109233352F0156272D10A162434E125F11718191A262728292A35363738393A434445464748494A535455565758595A636465666768696A737475767778797A82838485868788898A92939495969798999AA2A3A4A5A6A7A8A9AAB2B3B4B5B6B7B8B9BAC2C3C4C5C6C7C8C9CAD2D3D4D5D6D7D8D9DAE2E3E4E5E6E7E8E9EAF2F3F4F5F6F7F8F9FAFFDA000C03010002110311003F00F8CA8A28A00FFFD9'),
('dba2ec52-5964-4e46-9b97-a3ed1587ec90','small',X'FFD8FFDB0084000503040404030504040405050506070C08070707070F0B0B090C110F1212110F111113161C1713141A1511111821181A1D1D1F1F1F13172224221E241C1E1F1E010505050706070E08080E1E1411141E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1E1EFFC00011080008000803012200021101031101FFC401A20000010501010101010100000000000000000102030405060708090A0B100002010303020403050504040000017D01020300041105122131410613516107227114328191A1082342B1C11552D1F02433627282090A161718191A25262728292A3435363738393A434445464748494A535455565758595A636465666768696A737475767778797A838485868788898A92939495969798999AA2A3A4A5A6A7A8A9AAB2B3B4B5B6B7B8B9BAC2C3C4C5C6C7C8C9CAD2D3D4D5D6D7D8D9DAE1E2E3E4E5E6E7E8E9EAF1F2F3F4F5F6F7F8F9FA0100030101010101010101010000000000000102030405060708090A0B1100020102040403040705040400010277000102031104052131061241510761711322328108144291A1B1C109233352F0156272D10A162434E125F11718191A262728292A35363738393A434445464748494A535455565758595A636465666768696A737475767778797A82838485868788898A92939495969798999AA2A3A4A5A6A7A8A9AAB2B3B4B5B6B7B8B9BAC2C3C4C5C6C7C8C9CAD2D3D4D5D6D7D8D9DAE2E3E4E5E6E7E8E9EAF2F3F4F5F6F7F8F9FAFFDA000C03010002110311003F00F8CA8A28A00FFFD9');
INSERT INTO product_pictures (id, product_id, place, width, height, created_at) VALUES
('dba2ec52-5964-4e46-9b97-a3ed1587ec90','01a2ca7d-0436-7ed1-b014-260bc5b15034',0,8,8,1741741200123456);
INSERT INTO product_stores (id, owner_id, deleted, version, suspended) VALUES
('01a2ca7d-0245-7be3-9aa5-4bdb0e5a787f','01a2ca7d-01ef-72f8-b50e-0fd647ba8968',0,1,0),
('01a2ca7d-0416-73a3-b883-714b8bc3e59c','01a2ca7d-03db-7557-b1a1-c8154ce540fa',0,1,0);
INSERT INTO products (id, store_id, owner_id, sku, name, search_text, price, stock, movements, status, hidden, retired, version, created_at, updated_at, category, group_name, options, variant_key, max_per_customer, suspended, store_suspended, sold_out) VALUES
('01a2ca7d-0247-7227-9098-70c8acf2678e','01a2ca7d-0245-7be3-9aa5-4bdb0e5a787f','01a2ca7d-01ef-72f8-b50e-0fd647ba8968','001','보성 녹차','보성녹차
001',18000,54,9,'SELLING',0,0,1,1741654800123456,1741741324123456,NULL,NULL,NULL,NULL,NULL,0,0,0),
('01a2ca7d-0436-7ed1-b014-260bc5b15034','01a2ca7d-0416-73a3-b883-714b8bc3e59c','01a2ca7d-03db-7557-b1a1-c8154ce540fa',NULL,'울 니트','울니트

의류
울니트
사이즈m',12000,12,5,'SELLING',0,0,1,1741741200123456,1741741200123456,'의류','울 니트','{"사이즈":"M"}','38d35f9fee4b619ebc7c4d5ddc8eb7e6',15,0,0,0);
INSERT INTO reservations (order_id, status, items, created_at, updated_at, user_id, refunds) VALUES
('01a2ca7d-0298-7023-ab55-fc9115c38638','CONFIRMED','[{"productId":"01a2ca7d-0247-7227-9098-70c8acf2678e","qty":2,"name":"보성 녹차","price":18000,"sku":"001"}]',1741654800123456,1741654800123456,'01a2ca7d-0248-726e-9acc-a92c48c4ef50',NULL),
('01a2ca7d-029b-766e-8734-e2459cdb322f','RELEASED','[{"productId":"01a2ca7d-0247-7227-9098-70c8acf2678e","qty":2,"name":"보성 녹차","price":18000,"sku":"001"}]',1741654800123456,1741654800123456,'01a2ca7d-0248-726e-9acc-a92c48c4ef50',NULL),
('01a2ca7d-043a-7083-bd49-94634d0b29dc','CONFIRMED','[{"productId":"01a2ca7d-0436-7ed1-b014-260bc5b15034","qty":3,"name":"울 니트","price":12000,"variant":"사이즈: M"}]',1741741200123456,1741741200123456,'01a2ca7d-0248-726e-9acc-a92c48c4ef50','{"restocked":["01a2ca7d-0524-7261-984b-358649ef2844"],"out":[{"productId":"01a2ca7d-0436-7ed1-b014-260bc5b15034","qty":2}]}'),
('01a2ca7d-0440-7792-bdd1-a3244d886204','CONFIRMED','[{"productId":"01a2ca7d-0436-7ed1-b014-260bc5b15034","qty":3,"name":"울 니트","price":12000,"variant":"사이즈: M"}]',1741741200123456,1741741200123456,'01a2ca7d-0248-726e-9acc-a92c48c4ef50',NULL),
('01a2ca7d-04b7-7b98-808c-2e7f68f1c444','CONFIRMED','[{"productId":"01a2ca7d-0436-7ed1-b014-260bc5b15034","qty":3,"name":"울 니트","price":12000,"variant":"사이즈: M"}]',1741741200123456,1741741200123456,'01a2ca7d-0248-726e-9acc-a92c48c4ef50',NULL),
('01a2ca7d-0608-747e-83f1-461ffb428732','CONFIRMED','[{"productId":"01a2ca7d-0247-7227-9098-70c8acf2678e","qty":2,"name":"보성 녹차","price":18000,"sku":"001"}]',1741741200123456,1741741200123456,'01a2ca7d-0248-726e-9acc-a92c48c4ef50',NULL),
('01a2ca7d-06b7-7307-b33e-c98e28defb62','RESERVED','[{"productId":"01a2ca7d-0247-7227-9098-70c8acf2678e","qty":2,"name":"보성 녹차","price":18000,"sku":"001"}]',1741741261123456,1741741261123456,'01a2ca7d-0248-726e-9acc-a92c48c4ef50',NULL),
('01a2ca7d-0789-7eb6-a3bb-435bf1806ff7','RESERVED','[{"productId":"01a2ca7d-0247-7227-9098-70c8acf2678e","qty":2,"name":"보성 녹차","price":18000,"sku":"001"}]',1741741324123456,1741741324123456,'01a2ca7d-0248-726e-9acc-a92c48c4ef50',NULL),
('01a2ca7d-078f-75d2-9dcc-ac9e89a0aa4f','RESERVED','[{"productId":"01a2ca7d-0247-7227-9098-70c8acf2678e","qty":2,"name":"보성 녹차","price":18000,"sku":"001"}]',1741741324123456,1741741324123456,'01a2ca7d-0248-726e-9acc-a92c48c4ef50',NULL);
INSERT INTO schema_alert (id, version_id, is_applied, tstamp) VALUES
(1,0,1,'2026-12-31 05:05:19'),
(2,1,1,'2026-12-31 05:05:19');
INSERT INTO schema_analytics (id, version_id, is_applied, tstamp) VALUES
(1,0,1,'2026-12-31 05:05:19'),
(2,1,1,'2026-12-31 05:05:19');
INSERT INTO schema_audit (id, version_id, is_applied, tstamp) VALUES
(1,0,1,'2026-12-31 05:05:19'),
(2,1,1,'2026-12-31 05:05:19');
INSERT INTO schema_bus (id, version_id, is_applied, tstamp) VALUES
(1,0,1,'2026-12-31 05:05:19'),
(2,1,1,'2026-12-31 05:05:19');
INSERT INTO schema_crawl (id, version_id, is_applied, tstamp) VALUES
(1,0,1,'2026-12-31 05:05:19'),
(2,1,1,'2026-12-31 05:05:19'),
(3,2,1,'2026-12-31 05:05:19'),
(4,3,1,'2026-12-31 05:05:19'),
(5,4,1,'2026-12-31 05:05:19');
INSERT INTO schema_cron (id, version_id, is_applied, tstamp) VALUES
(1,0,1,'2026-12-31 05:05:19'),
(2,1,1,'2026-12-31 05:05:19');
INSERT INTO schema_news (id, version_id, is_applied, tstamp) VALUES
(1,0,1,'2026-12-31 05:05:19'),
(2,1,1,'2026-12-31 05:05:19'),
(3,2,1,'2026-12-31 05:05:19'),
(4,3,1,'2026-12-31 05:05:19');
INSERT INTO schema_notification (id, version_id, is_applied, tstamp) VALUES
(1,0,1,'2026-12-31 05:05:19'),
(2,1,1,'2026-12-31 05:05:19'),
(3,2,1,'2026-12-31 05:05:19');
INSERT INTO schema_once (id, version_id, is_applied, tstamp) VALUES
(1,0,1,'2026-12-31 05:05:19'),
(2,1,1,'2026-12-31 05:05:19');
INSERT INTO schema_order (id, version_id, is_applied, tstamp) VALUES
(1,0,1,'2026-12-31 05:05:19'),
(2,1,1,'2026-12-31 05:05:19'),
(3,2,1,'2026-12-31 05:05:19'),
(4,3,1,'2026-12-31 05:05:19'),
(5,4,1,'2026-12-31 05:05:19');
INSERT INTO schema_payment (id, version_id, is_applied, tstamp) VALUES
(1,0,1,'2026-12-31 05:05:19'),
(2,1,1,'2026-12-31 05:05:19'),
(3,2,1,'2026-12-31 05:05:19'),
(4,3,1,'2026-12-31 05:05:19');
INSERT INTO schema_product (id, version_id, is_applied, tstamp) VALUES
(1,0,1,'2026-12-31 05:05:19'),
(2,1,1,'2026-12-31 05:05:19'),
(3,2,1,'2026-12-31 05:05:19'),
(4,3,1,'2026-12-31 05:05:19'),
(5,4,1,'2026-12-31 05:05:19'),
(6,5,1,'2026-12-31 05:05:19'),
(7,6,1,'2026-12-31 05:05:19');
INSERT INTO schema_store (id, version_id, is_applied, tstamp) VALUES
(1,0,1,'2026-12-31 05:05:19'),
(2,1,1,'2026-12-31 05:05:19'),
(3,2,1,'2026-12-31 05:05:19'),
(4,3,1,'2026-12-31 05:05:19');
INSERT INTO schema_token (id, version_id, is_applied, tstamp) VALUES
(1,0,1,'2026-12-31 05:05:19'),
(2,1,1,'2026-12-31 05:05:19'),
(3,2,1,'2026-12-31 05:05:19');
INSERT INTO schema_user (id, version_id, is_applied, tstamp) VALUES
(1,0,1,'2026-12-31 05:05:19'),
(2,1,1,'2026-12-31 05:05:19'),
(3,2,1,'2026-12-31 05:05:19'),
(4,3,1,'2026-12-31 05:05:19');
INSERT INTO schema_watch (id, version_id, is_applied, tstamp) VALUES
(1,0,1,'2026-12-31 05:05:19'),
(2,1,1,'2026-12-31 05:05:19');
INSERT INTO schema_webhook (id, version_id, is_applied, tstamp) VALUES
(1,0,1,'2026-12-31 05:05:19'),
(2,1,1,'2026-12-31 05:05:19'),
(3,2,1,'2026-12-31 05:05:19');
INSERT INTO stock_ledger (product_id, seq, kind, delta, stock_after, order_id, user_id, reason, created_at) VALUES
('01a2ca7d-0247-7227-9098-70c8acf2678e',1,'OPENING',50,50,NULL,'01a2ca7d-01ef-72f8-b50e-0fd647ba8968',NULL,1741654800123456),
('01a2ca7d-0247-7227-9098-70c8acf2678e',2,'RESERVE',-2,48,'01a2ca7d-0298-7023-ab55-fc9115c38638',NULL,NULL,1741654800123456),
('01a2ca7d-0247-7227-9098-70c8acf2678e',3,'RESERVE',-2,46,'01a2ca7d-029b-766e-8734-e2459cdb322f',NULL,NULL,1741654800123456),
('01a2ca7d-0247-7227-9098-70c8acf2678e',4,'RELEASE',2,48,'01a2ca7d-029b-766e-8734-e2459cdb322f',NULL,NULL,1741654800123456),
('01a2ca7d-0247-7227-9098-70c8acf2678e',5,'RESERVE',-2,46,'01a2ca7d-0608-747e-83f1-461ffb428732',NULL,NULL,1741741200123456),
('01a2ca7d-0247-7227-9098-70c8acf2678e',6,'ADJUSTMENT',14,60,NULL,'00000000-0000-0000-0000-000000000000','import',1741741200123456),
('01a2ca7d-0247-7227-9098-70c8acf2678e',7,'RESERVE',-2,58,'01a2ca7d-06b7-7307-b33e-c98e28defb62',NULL,NULL,1741741261123456),
('01a2ca7d-0247-7227-9098-70c8acf2678e',8,'RESERVE',-2,56,'01a2ca7d-0789-7eb6-a3bb-435bf1806ff7',NULL,NULL,1741741324123456),
('01a2ca7d-0247-7227-9098-70c8acf2678e',9,'RESERVE',-2,54,'01a2ca7d-078f-75d2-9dcc-ac9e89a0aa4f',NULL,NULL,1741741324123456),
('01a2ca7d-0436-7ed1-b014-260bc5b15034',1,'OPENING',20,20,NULL,'01a2ca7d-03db-7557-b1a1-c8154ce540fa',NULL,1741741200123456),
('01a2ca7d-0436-7ed1-b014-260bc5b15034',2,'RESERVE',-3,17,'01a2ca7d-043a-7083-bd49-94634d0b29dc',NULL,NULL,1741741200123456),
('01a2ca7d-0436-7ed1-b014-260bc5b15034',3,'RESERVE',-3,14,'01a2ca7d-0440-7792-bdd1-a3244d886204',NULL,NULL,1741741200123456),
('01a2ca7d-0436-7ed1-b014-260bc5b15034',4,'RESERVE',-3,11,'01a2ca7d-04b7-7b98-808c-2e7f68f1c444',NULL,NULL,1741741200123456),
('01a2ca7d-0436-7ed1-b014-260bc5b15034',5,'RETURN',1,12,'01a2ca7d-043a-7083-bd49-94634d0b29dc',NULL,NULL,1741741200123456);
INSERT INTO store_accounts (id, state, version) VALUES
('01a2ca7d-01ef-72f8-b50e-0fd647ba8968','OPEN',0),
('01a2ca7d-03db-7557-b1a1-c8154ce540fa','OPEN',0);
INSERT INTO store_applications (id, user_id, status, proposal, note, store_id, created_at, answered_at) VALUES
('01a2ca7d-0415-71a6-8619-bb0a20cc47ca','01a2ca7d-03db-7557-b1a1-c8154ce540fa','APPROVED','{"name":"솔바람 공방","profile":{"tradeName":"솔바람","representative":"한솔","address":"서울 중구 지어낸길 1","phone":"02-123-4567","email":"knitter@example.com","businessNumber":"123-45-67891"},"shipping":{"fee":3000,"remoteFee":4000,"returnFee":2500}}','','01a2ca7d-0416-73a3-b883-714b8bc3e59c',1741741200123456,1741741200123456);
INSERT INTO stores (id, owner_id, name, status, version, created_at, deleted_at, description, profile, shipping, commission, suspended, suspension_reason, bank_account, bank_account_set_at) VALUES
('01a2ca7d-0245-7be3-9aa5-4bdb0e5a787f','01a2ca7d-01ef-72f8-b50e-0fd647ba8968','달빛 찻집','ACTIVE',1,1741654800123456,NULL,'','null','null','0',0,'',NULL,NULL),
('01a2ca7d-0416-73a3-b883-714b8bc3e59c','01a2ca7d-03db-7557-b1a1-c8154ce540fa','솔바람 공방','ACTIVE',1,1741741200123456,NULL,'','{"tradeName":"솔바람","representative":"한솔","address":"서울 중구 지어낸길 1","phone":"02-123-4567","email":"knitter@example.com","businessNumber":"123-45-67891"}','{"fee":3000,"remoteFee":4000,"returnFee":2500}','3.3',0,'','{"bank":"지어낸은행","number":"110-123-456789","holder":"한봄"}',1741741200123456);
INSERT INTO token_revocations (subject, version, expires_at) VALUES
('01a2ca7d-0248-726e-9acc-a92c48c4ef50',1,1741828500123456),
('2157f80c9125a4268420fe71f7810b4b9bcd9eda84ccccaded88afc4591b44bd',9223372036854775807,1741828500123456);
INSERT INTO user_addresses (id, user_id, address, turn) VALUES
('01a2ca7d-0439-742f-a3d4-2e17823504d2','01a2ca7d-0248-726e-9acc-a92c48c4ef50','{"recipient":"한가을","phone":"010-5550-0142","postcode":"63122","address":"제주 제주시 지어낸길 7"}',0);
INSERT INTO user_approvals (user_id, application_id) VALUES
('01a2ca7d-03db-7557-b1a1-c8154ce540fa','01a2ca7d-0415-71a6-8619-bb0a20cc47ca');
INSERT INTO user_link_tokens (token_hash, user_id, purpose, mailed, expires_at) VALUES
('cce2c2e72576aabf1932477bd32b10e66e08f1aa2ec0f9e87afce7b8e83eb3d5','01a2ca7d-03db-7557-b1a1-c8154ce540fa','reset',0,1741744800123456);
INSERT INTO user_refresh_tokens (token_hash, user_id, expires_at, sign_in) VALUES
('41d35bf6ae459accd2cc4f88fd4a40e4b126cdb98f5c5ff77afabfe729037d7f','01a2ca7d-01ef-72f8-b50e-0fd647ba8968',1744246800123456,'a5c0b00c9ce342d788b7f68f5055d69d07f0d880aafb5d3c1a9552d1634f6563'),
('93dee632a2d298a56796a3233466e3d4af0e9cfe33a68f361201270fbb25183e','01a2ca7d-03db-7557-b1a1-c8154ce540fa',1744333200123456,'a4b6b4d36844f92e411fe0a255e1a65867f8272d3f3b62358b20d98d48305c37'),
('9a4819e4257f1c1976aa4af391adf599827085c67ac6dac1c3cf9c652a42354f','01a2ca7d-0248-726e-9acc-a92c48c4ef50',1744246800123456,'963b75d0814055a5ef7e5d9a367664ad47ad3e29ea9488bc3bac580897a34969'),
('dda96266efcc08368a455668b30b79556e6fdc161370b9113ef686ebae69c127','01a2ca7d-0248-726e-9acc-a92c48c4ef50',1744333200123456,'9d51198609d478808119d8a82dce4d57b28922d9379a8803ca268c1d3769d79a'),
('f4a2250e18ad9559738c6d1a7f9af56ee225acba0b5a6873f30dbdcd15d8098a','01a2ca7d-03db-7557-b1a1-c8154ce540fa',1744333200123456,'41ccbde5f26f16ab0d4112139182a2b4dcfb5a39a1416e268756f04ffbe66177');
INSERT INTO users (id, email, password_hash, name, language, role, version, created_at, demoted, email_verified, suspended, undone_version) VALUES
('01a2ca7d-01ef-72f8-b50e-0fd647ba8968','seller@example.com','$argon2id$v=19$m=19456,t=2,p=1$ZedPhHu7QyB9Xy3gz9lV8g$YqG26sHs6+VV6sTZ3CUUwKmT2/gxVnQz0bHAaCj/w6M','박지우','','OWNER',2,1741654800123456,0,0,0,0),
('01a2ca7d-0248-726e-9acc-a92c48c4ef50','buyer@example.com','$argon2id$v=19$m=19456,t=2,p=1$QOo7pRKdsK0RlLbmAafTRQ$xbX/AYSCgK0IptQMFnnvwWwKZZDVTvaOC+vepEugkjw','','','CUSTOMER',1,1741654800123456,0,0,0,0),
('01a2ca7d-03db-7557-b1a1-c8154ce540fa','knitter@example.com','$argon2id$v=19$m=19456,t=2,p=1$XsEYCgBwH/d6v6SMrGeGyg$3WatfE8bzG8+4FnisW19E9G6AtofJzpAC8FWoF9yLgM','','','OWNER',2,1741741200123456,0,0,0,0);
INSERT INTO watch_channels (watch_id, channel, address, told_batch, told_until, streak, next_at, event_id, message_id, failures, last_error, last_sent_at) VALUES
(1,'SLACK','http://outside.invalid/news-watch',0,1741741200123456,0,1741741200123456,NULL,NULL,0,NULL,NULL),
(2,'SLACK','http://outside.invalid/watch',1,1741741261123456,1,1741741276123456,NULL,NULL,0,NULL,1741741261123456),
(3,'SLACK','http://outside.invalid/watch',0,1741741200123456,0,1741741200123456,NULL,NULL,0,NULL,NULL);
INSERT INTO watch_matches (id, watch_id, match_key, batch, match_rank, title, detail, url, data_json, recorded_at) VALUES
(1,2,'01a2ca7d-0676-7641-ae0e-badd7cb15615 1000000000001 moved -1',1,2923115,'Maison Orvelle Quilted Jacket','USD 260 → USD 19.99 (-92.3%) · Invented shop 3','http://shopify.invalid/products/quilted-jacket-7100000001','{"itemNo":1000000000001,"sellerId":3,"type":"PRICE","field":"price","old":260,"new":19.99,"runId":"01a2ca7d-0676-7641-ae0e-badd7cb15615","detectedAt":"2025-03-12T01:00:01.123456Z","productName":"Quilted Jacket","brandName":"Maison Orvelle","sellerName":"Invented shop 3","url":"http://shopify.invalid/products/quilted-jacket-7100000001","currency":"USD","percent":-92.31}',1741741201123456),
(2,3,'01a2ca7d-0676-7641-ae0e-badd7cb15615 1000000000001 moved -1',0,2923115,'Maison Orvelle Quilted Jacket','USD 260 → USD 19.99 (-92.3%) · Invented shop 3','http://shopify.invalid/products/quilted-jacket-7100000001','{"itemNo":1000000000001,"sellerId":3,"type":"PRICE","field":"price","old":260,"new":19.99,"runId":"01a2ca7d-0676-7641-ae0e-badd7cb15615","detectedAt":"2025-03-12T01:00:01.123456Z","productName":"Quilted Jacket","brandName":"Maison Orvelle","sellerName":"Invented shop 3","url":"http://shopify.invalid/products/quilted-jacket-7100000001","currency":"USD","percent":-92.31}',1741741201123456),
(3,1,'incident 2',0,1741669261,'청주서 아파트 불, 주민 20명 대피','화재 · 충청북도 청주시 · 03-11 14:01','https://pabal.invalid/console/news/incidents/2','{"articleId":"251","textId":null,"title":"청주서 아파트 불, 주민 20명 대피","reportedAt":"2025-03-11T05:01:01Z","regions":[{"code":"43110","name":"충청북도 청주시"}],"kinds":["화재"],"incidentId":2}',1742950861123456);
INSERT INTO watch_messages (id, watch_id, channel, last_batch, match_count, period_start, period_end, content, payload, attachment_name, attachment_type, attachment, created_at, sent_at) VALUES
('01a2ca7d-0690-70da-a406-be08e82d65b9',2,'SLACK',1,1,1741741200123456,1741741261123456,'At once: 새 소식 1건
• Maison Orvelle Quilted Jacket
  USD 260 → USD 19.99 (-92.3%) · Invented shop 3
  http://shopify.invalid/products/quilted-jacket-7100000001','','','',NULL,1741741261123456,1741741261123456);
INSERT INTO watches (id, kind, name, filter_json, language, digest_cron, status, secret, last_batch, gathered_at, created_at) VALUES
(1,'news','청주의 불','{"region":"청주시","kind":["화재"]}','ko','0 9 * * *','ACTIVE','whsec_yyXW7aYzADhn2RDNTO30Ouh2hTbeMCsQNRswsw/oHrs=',0,1741654800123456,1741654800123456),
(2,'crawl','At once','{"minDropPercent":10}','ko',NULL,'ACTIVE','whsec_FcnDt1dGc8OVTW0IRPP0YbVo5vcaUu5NNEM05lqGuLU=',1,1741741261123456,1741741200123456),
(3,'crawl','Daily','{"minDropPercent":10}','ko','0 9 * * *','ACTIVE','whsec_CWkfDWQ53iOOheuAy1OxQSFqMDp3ooekGc7VCLZI/y0=',0,1741741200123456,1741741200123456);
INSERT INTO webhooks (id, url, secret, topics, status, paused_until, last_error, last_success_at, created_at, name) VALUES
(1,'http://outside.invalid/hook','whsec_egWAXyYcOK07k1dJZRFgRkXJvS5piPcyM9VQgcSIWdo=','["order.created"]','ACTIVE',NULL,'the answer was HTTP 500 Internal Server Error',NULL,1741741261123456,NULL);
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
('schema_order',5),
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
