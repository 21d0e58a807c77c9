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
, option_label TEXT);
CREATE INDEX crawl_changes_detected ON crawl_changes (detected_at);
CREATE INDEX crawl_changes_item ON crawl_changes (item_no, id);
CREATE INDEX crawl_changes_item_detected ON crawl_changes (item_no, detected_at);
CREATE INDEX crawl_changes_seller ON crawl_changes (seller_id, id);
CREATE TABLE crawl_pace (
    id           INTEGER PRIMARY KEY,
    last_turn_at INTEGER,
    paused_until INTEGER,
    halvings     INTEGER NOT NULL
, limit_steps INTEGER NOT NULL DEFAULT 0, refusals INTEGER NOT NULL DEFAULT 0, idle_ns BIGINT NOT NULL DEFAULT 0, swept_at INTEGER);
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
, missed BOOLEAN NOT NULL DEFAULT FALSE, absences TEXT, last_known TEXT, options_renumbered_at INTEGER, long_search_text TEXT);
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
, login_changed_at INTEGER);
CREATE TABLE crawl_sightings (
    run_id   TEXT NOT NULL,
    item_no  BIGINT NOT NULL,
    readable BOOLEAN NOT NULL,
    reread   BOOLEAN NOT NULL, claim TEXT, 
    PRIMARY KEY (run_id, item_no)
) WITHOUT ROWID;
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
);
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
('slack',1741741265123456,NULL,0);
INSERT INTO alert_notices (alert_id, channel, dedup_key, tried_at, told_at, told_rank, told_count, done) VALUES
(1,'slack','pabal-3IDCUOQXFWABB7UD7U4XZFQKO2',1741741200123456,1741741200123456,2,1,1),
(2,'slack','pabal-6O2EKXN5XLWLWKXZBGQJAGFE5X',1741741261123456,1741741261123456,2,1,1),
(3,'slack','pabal-X6UIUOAWTT6LZYA2MPPODF44SH',1741741260123456,1741741260123456,3,1,1),
(4,'slack','pabal-VC7LR7HXKBYXDIJXPOJQP4TW2X',1741741262123456,1741741262123456,2,1,0),
(5,'slack','pabal-7NLFU4IGNWWEBA326YZYD6YMVC',1741741263123456,1741741263123456,2,1,0),
(6,'slack','pabal-ESDAXKLSDRQJ6A7XLGGZMT7EBJ',1741741264123456,1741741264123456,2,1,0);
INSERT INTO alerts (id, cause, open_cause, severity, worst_rank, summary, occurrences, first_at, last_at, resolved_at) VALUES
(1,'news-stale',NULL,'HIGH',2,'No news sweep has succeeded for 8d, so articles from 2025-03-02 on may be missing. /api/collector/runs says why.',1,1741654800123456,1741654800123456,1741654800123456),
(2,'news-stale',NULL,'HIGH',2,'No news sweep has succeeded for 1d, so articles from 2025-03-11 on may be missing. /api/collector/runs says why.',1,1741741200123456,1741741200123456,1741741200123456),
(3,'payment-partly-refunded',NULL,'CRITICAL',3,'Payment 01a2c0cf-7125-7c07-816b-39312a10dc91 of order 01a2c0cf-7124-769c-9e4e-d0d80bf5138f (36000 won) needs a person: it was refunded in part at Toss. /api/v1/payments?needsPerson=true lists all that do.',1,1741741200123456,1741741200123456,1741741200123456),
(4,'payment-unknown-charge','payment-unknown-charge','HIGH',2,'Toss has charges that belong to no payment here: 1 in all, the latest for the orders an-order-of-another-system (5000 won). Pabal does not refund them. /api/v1/payments/unknown-charges lists them; resolve this alert to dismiss them.',1,1741741200123456,1741741200123456,NULL),
(5,'dead-letter:webhook.1','dead-letter:webhook.1','HIGH',2,'A message for webhook.1 is a dead letter (pabal dead show 1): the answer was HTTP 500 Internal Server Error',1,1741741260123456,1741741260123456,NULL),
(6,'invented:2025-03-12T01:01:00Z','invented:2025-03-12T01:01:00Z','HIGH',2,'An invented alert.',1,1741741260123456,1741741260123456,NULL),
(7,'news-quota','news-quota','WARNING',1,'The news API''s daily quota is used up. Run 01a2c0cf-7276-79cb-83f1-6a623596702b goes on at midnight in Korea.',1,1741741264123456,1741741264123456,NULL);
INSERT INTO analytics_days (day_date, total_orders, total_sales, avg_order, top_products, revision, indexed_revision, indexed_in) VALUES
('2025-03-10',0,0,0,'[]',1,NULL,NULL),
('2025-03-11',1,36000,36000,'[{"productId":"01a2c0cf-702d-7d4e-b791-6b5778ad644a","name":"보성 녹차","qty":2,"sales":36000}]',1,NULL,NULL);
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
('301','301','yonhapnews',1741741264000000,1741741264000000,'대설','첫 줄
둘째 줄',NULL,1741741264123456,1741741264123456),
('302','302','yonhapnews',1741741264000000,1741741264000000,'대설','첫 줄
둘째 줄',NULL,1741741264123456,1741741264123456),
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
('shop.unpaid-order-can-expire',1741741200123456,0,'[]');
INSERT INTO auth_secrets (id, secret) VALUES
(1,'VY7P5ZF2S57Y2JLWCBKGVVQBHA4MPWHTYWU57DF4Q2C4GDR2L75D');
INSERT INTO bus_attempts (event_id, subscription, attempt, outcome, message, ended_at) VALUES
('01a2c0cf-6ee7-7c4f-84aa-fc47e8108998','job.crawl-sweep',1,'SUCCESS',NULL,1741654800123456),
('01a2c0cf-6ee8-73fa-adab-da2f40edff5f','job.crawl-prune',1,'SUCCESS',NULL,1741654800123456),
('01a2c0cf-6ee9-7286-acaa-15d1bee21d7d','job.news-collect',1,'SUCCESS',NULL,1741654800123456),
('01a2c0cf-6eea-7c01-85ff-26d64ceb1a98','job.news-prune',1,'SUCCESS',NULL,1741654800123456),
('01a2c0cf-6eee-7bd5-94fb-799d866529bd','job.notification-prune',1,'SUCCESS',NULL,1741654800123456),
('01a2c0cf-6ef3-7646-ae0d-12fa1532fa33','job.order-expiry',1,'SUCCESS',NULL,1741654800123456),
('01a2c0cf-6ef3-77c5-8317-ba053a741a2a','news-sweeper',1,'SUCCESS',NULL,1741654800123456),
('01a2c0cf-6ef4-7a6b-91d8-8e15a21b696b','job.prune',1,'SUCCESS',NULL,1741654800123456),
('01a2c0cf-6ef5-7d78-b946-58bfc29c7fbc','job.user-prune',1,'SUCCESS',NULL,1741654800123456),
('01a2c0cf-6ef7-718b-9c4a-5e5d3ed451b6','job.payment-reconcile',1,'SUCCESS',NULL,1741654800123456),
('01a2c0cf-6f06-79bb-8324-1b1a3a362904','job.dead-letter-replay',1,'SUCCESS',NULL,1741654800123456),
('01a2c0cf-6f08-7d91-b64a-13917ea9594b','job.daily-statistics',1,'SUCCESS',NULL,1741654800123456),
('01a2c0cf-6f0f-7aa0-9c87-737d012caa77','job.stock-sync',1,'SUCCESS',NULL,1741654800123456),
('01a2c0cf-6f10-76ee-bbea-3d4faaeed46e','job.store-purge',1,'SUCCESS',NULL,1741654800123456),
('01a2c0cf-6f11-7188-805d-82d0d981c7b1','notification.stock.sync.finished',1,'SUCCESS',NULL,1741654800123456),
('01a2c0cf-6f11-7b88-8ae2-0bf3bef55a91','job.audit',1,'SUCCESS',NULL,1741654800123456),
('01a2c0cf-6f14-7335-8461-6339d2c58df2','analytics.analytics.daily.statistics',1,'SUCCESS',NULL,1741654800123456),
('01a2c0cf-6f14-7335-8461-6339d2c58df2','notification.analytics.daily.statistics',1,'SUCCESS',NULL,1741654800123456),
('01a2c0cf-6f23-7ea5-8c8c-ec4add459e10','news-sweeper',1,'SUCCESS',NULL,1741654800123456),
('01a2c0cf-6f44-7461-a414-5d3712093a68','crawl-worker',1,'SUCCESS',NULL,1741654800123456),
('01a2c0cf-6f4d-7014-8a6d-f8fc1d046020','crawl-worker',1,'SUCCESS',NULL,1741654800123456),
('01a2c0cf-6f50-780e-9b15-9443bf64725f','crawl-worker',1,'SUCCESS',NULL,1741654800123456),
('01a2c0cf-6f50-7817-908a-c74da3a8815a','crawl-worker',1,'SUCCESS',NULL,1741654800123456),
('01a2c0cf-6f50-781c-8458-ddfc1cef326e','crawl-worker',1,'SUCCESS',NULL,1741654800123456),
('01a2c0cf-6f50-7822-a319-034c029c95d6','crawl-worker',1,'SUCCESS',NULL,1741654800123456),
('01a2c0cf-6f50-782e-bc6a-d0e4c286c5fc','crawl-worker',1,'SUCCESS',NULL,1741654800123456),
('01a2c0cf-6f50-7832-938b-a116f9ce60a0','crawl-worker',1,'SUCCESS',NULL,1741654800123456),
('01a2c0cf-6f6e-7b05-bd83-34d5ee1ecd21','crawl-worker',1,'SUCCESS',NULL,1741654800123456),
('01a2c0cf-6f70-7573-848e-e43efad5e36a','crawl-worker',1,'SUCCESS',NULL,1741654800123456),
('01a2c0cf-6f72-740d-a107-5fad06e81ea5','crawl-worker',1,'SUCCESS',NULL,1741654800123456),
('01a2c0cf-6f72-7415-85a7-5600ab8463ef','crawl-worker',1,'SUCCESS',NULL,1741654800123456),
('01a2c0cf-6fd9-774b-b85d-e86962eb2608','notification.user.created',1,'SUCCESS',NULL,1741654800123456),
('01a2c0cf-6fdc-7606-a5f6-daffb7f9262b','notification.user.updated',1,'SUCCESS',NULL,1741654800123456),
('01a2c0cf-702c-7720-b3ea-55533ca12329','order.store.created',1,'SUCCESS',NULL,1741654800123456),
('01a2c0cf-702c-7720-b3ea-55533ca12329','product.store.created',1,'SUCCESS',NULL,1741654800123456),
('01a2c0cf-702e-70b9-b476-ee7833ba10fe','order.product.created',1,'SUCCESS',NULL,1741654800123456),
('01a2c0cf-7057-77c5-875c-1354f0410740','notification.user.created',1,'SUCCESS',NULL,1741654800123456),
('01a2c0cf-7086-7cf3-98d9-91d94003c74c','product.order.created',1,'SUCCESS',NULL,1741654800123456),
('01a2c0cf-7088-7356-9e4a-36ec20bc3955','order.stock.reserved',1,'SUCCESS',NULL,1741654800123456),
('01a2c0cf-708a-72c2-be01-00aee987d76f','notification.order.confirmed',1,'SUCCESS',NULL,1741654800123456),
('01a2c0cf-708a-72c2-be01-00aee987d76f','payment.order.confirmed',1,'SUCCESS',NULL,1741654800123456),
('01a2c0cf-708a-7c5c-b8be-bef794c0a9be','notification.payment.created',1,'SUCCESS',NULL,1741654800123456),
('01a2c0cf-708a-7c5c-b8be-bef794c0a9be','order.payment.created',1,'SUCCESS',NULL,1741654800123456),
('01a2c0cf-708f-796e-a90f-2df644c80036','product.order.created',1,'SUCCESS',NULL,1741654800123456),
('01a2c0cf-7090-7075-99aa-71539d65020c','order.stock.reserved',1,'SUCCESS',NULL,1741654800123456),
('01a2c0cf-7090-754b-8f76-db1d479ddd83','notification.order.confirmed',1,'SUCCESS',NULL,1741654800123456),
('01a2c0cf-7090-754b-8f76-db1d479ddd83','payment.order.confirmed',1,'SUCCESS',NULL,1741654800123456),
('01a2c0cf-7090-7a73-8a4c-0fb570135b4d','notification.payment.created',1,'SUCCESS',NULL,1741654800123456),
('01a2c0cf-7090-7a73-8a4c-0fb570135b4d','order.payment.created',1,'SUCCESS',NULL,1741654800123456),
('01a2c0cf-7092-7735-b69f-4b24b1461cfc','payment.payment.check.requested',1,'SUCCESS',NULL,1741654800123456),
('01a2c0cf-7096-7a33-99ed-16d3d5a45702','notification.payment.completed',1,'SUCCESS',NULL,1741654800123456),
('01a2c0cf-7096-7a33-99ed-16d3d5a45702','order.payment.completed',1,'SUCCESS',NULL,1741654800123456),
('01a2c0cf-709b-75ea-9010-6e36fe39346f','payment.order.stock.confirmed',1,'SUCCESS',NULL,1741654800123456),
('01a2c0cf-709b-75ea-9010-6e36fe39346f','product.order.stock.confirmed',1,'SUCCESS',NULL,1741654800123456),
('01a2c0cf-70a0-7c1c-866f-939b5ab22df6','payment.payment.check.requested',1,'SUCCESS',NULL,1741654800123456),
('01a2c0cf-70a1-7f35-bca6-b31548bab65a','notification.payment.completed',1,'SUCCESS',NULL,1741654800123456),
('01a2c0cf-70a1-7f35-bca6-b31548bab65a','order.payment.completed',1,'SUCCESS',NULL,1741654800123456),
('01a2c0cf-70a2-76c6-96a3-6de0c3a6122d','payment.order.stock.confirmed',1,'SUCCESS',NULL,1741654800123456),
('01a2c0cf-70a2-76c6-96a3-6de0c3a6122d','product.order.stock.confirmed',1,'SUCCESS',NULL,1741654800123456),
('01a2c0cf-70a3-78f8-9f34-d2a7e5ff9ec4','notification.order.cancelled',1,'SUCCESS',NULL,1741654800123456),
('01a2c0cf-70a3-78f8-9f34-d2a7e5ff9ec4','payment.order.cancelled',1,'SUCCESS',NULL,1741654800123456),
('01a2c0cf-70a3-78f8-9f34-d2a7e5ff9ec4','product.order.cancelled',1,'SUCCESS',NULL,1741654800123456),
('01a2c0cf-70a4-7b10-b253-091ecb2ef74b','payment.payment.check.requested',1,'SUCCESS',NULL,1741654800123456),
('01a2c0cf-70a4-7b7e-8a22-d6f62cf72b7b','order.payment.balance.changed',1,'SUCCESS',NULL,1741654800123456),
('01a2c0cf-70a7-7434-95c0-53c45e0697c7','order.payment.balance.changed',1,'SUCCESS',NULL,1741654800123456),
('01a2c0cf-70a7-7511-8595-132e87d9283d','notification.payment.cancelled',1,'SUCCESS',NULL,1741654800123456),
('01a2c0cf-70a7-7511-8595-132e87d9283d','order.payment.cancelled',1,'SUCCESS',NULL,1741654800123456),
('01a2c0cf-70ad-7077-ac2a-96138d955a28','job.crawl-sweep',1,'SUCCESS',NULL,1741741200123456),
('01a2c0cf-70ad-7548-96c5-d2f6c248c425','job.crawl-prune',1,'SUCCESS',NULL,1741741200123456),
('01a2c0cf-70ad-7bff-8a81-53fe57c09d51','job.news-collect',1,'SUCCESS',NULL,1741741200123456),
('01a2c0cf-70ae-7022-b747-877024d2b7df','job.news-prune',1,'SUCCESS',NULL,1741741200123456),
('01a2c0cf-70ae-73bf-9559-4f6f1017b9a2','job.notification-prune',1,'SUCCESS',NULL,1741741200123456),
('01a2c0cf-70b1-77d9-b88e-6b8e81044cbe','job.order-expiry',1,'SUCCESS',NULL,1741741200123456),
('01a2c0cf-70b3-7983-b169-04a3060e32cd','job.prune',1,'SUCCESS',NULL,1741741200123456),
('01a2c0cf-70b3-7b0c-9ac1-5a2acdb43258','news-sweeper',1,'SUCCESS',NULL,1741741200123456),
('01a2c0cf-70b9-7efa-ba61-ba1e8dacf69e','job.user-prune',1,'SUCCESS',NULL,1741741200123456),
('01a2c0cf-70ba-73a7-9095-7d2b795b0464','job.payment-reconcile',1,'SUCCESS',NULL,1741741200123456),
('01a2c0cf-70ba-7d38-82ef-ada8d20e0376','job.dead-letter-replay',1,'SUCCESS',NULL,1741741200123456),
('01a2c0cf-70bb-7c8a-8506-701fe527e5c8','job.daily-statistics',1,'SUCCESS',NULL,1741741200123456),
('01a2c0cf-70bc-7de0-a6de-85da63d1a15e','job.stock-sync',1,'SUCCESS',NULL,1741741200123456),
('01a2c0cf-70bf-77c6-8a4b-2b2c9dead69a','job.store-purge',1,'SUCCESS',NULL,1741741200123456),
('01a2c0cf-70c0-7d21-8b4b-6ae179a19514','notification.stock.sync.finished',1,'SUCCESS',NULL,1741741200123456),
('01a2c0cf-70c0-7ddd-aa1f-52fdf2d8e922','analytics.analytics.daily.statistics',1,'SUCCESS',NULL,1741741200123456),
('01a2c0cf-70c0-7ddd-aa1f-52fdf2d8e922','notification.analytics.daily.statistics',1,'SUCCESS',NULL,1741741200123456),
('01a2c0cf-70c7-7c5e-86ed-a34b25f2325d','job.audit',1,'SUCCESS',NULL,1741741200123456),
('01a2c0cf-7124-781c-9443-440d570230c6','product.order.created',1,'SUCCESS',NULL,1741741200123456),
('01a2c0cf-7124-7e72-84a8-3141aed6d4d5','order.stock.reserved',1,'SUCCESS',NULL,1741741200123456),
('01a2c0cf-7125-7706-8495-ba045b8d0464','notification.order.confirmed',1,'SUCCESS',NULL,1741741200123456),
('01a2c0cf-7125-7706-8495-ba045b8d0464','payment.order.confirmed',1,'SUCCESS',NULL,1741741200123456),
('01a2c0cf-7125-7c7e-b5d2-dc20899ddbac','notification.payment.created',1,'SUCCESS',NULL,1741741200123456),
('01a2c0cf-7125-7c7e-b5d2-dc20899ddbac','order.payment.created',1,'SUCCESS',NULL,1741741200123456),
('01a2c0cf-7129-7ad2-9732-265554407c60','payment.payment.check.requested',1,'SUCCESS',NULL,1741741200123456),
('01a2c0cf-712b-759a-bead-75722b52dd0d','notification.payment.completed',1,'SUCCESS',NULL,1741741200123456),
('01a2c0cf-712b-759a-bead-75722b52dd0d','order.payment.completed',1,'SUCCESS',NULL,1741741200123456),
('01a2c0cf-712b-7d3e-8b02-c01ba0103d36','payment.order.stock.confirmed',1,'SUCCESS',NULL,1741741200123456),
('01a2c0cf-712b-7d3e-8b02-c01ba0103d36','product.order.stock.confirmed',1,'SUCCESS',NULL,1741741200123456),
('01a2c0cf-712e-7cd2-8140-33c4a944a8aa','job.payment-reconcile',1,'SUCCESS',NULL,1741741200123456),
('01a2c0cf-7130-7cde-8591-9d78c99ee65b','order.payment.balance.changed',1,'SUCCESS',NULL,1741741200123456),
('01a2c0cf-713a-756d-9dba-16d75b081770','analytics.user.access.revoked',1,'SUCCESS',NULL,1741741200123456),
('01a2c0cf-713a-756d-9dba-16d75b081770','notification.user.access.revoked',1,'SUCCESS',NULL,1741741200123456),
('01a2c0cf-713a-756d-9dba-16d75b081770','order.user.access.revoked',1,'SUCCESS',NULL,1741741200123456),
('01a2c0cf-713a-756d-9dba-16d75b081770','payment.user.access.revoked',1,'SUCCESS',NULL,1741741200123456),
('01a2c0cf-713a-756d-9dba-16d75b081770','product.user.access.revoked',1,'SUCCESS',NULL,1741741200123456),
('01a2c0cf-713a-756d-9dba-16d75b081770','store.user.access.revoked',1,'SUCCESS',NULL,1741741200123456),
('01a2c0cf-7179-74f7-80a8-bdafcdf8f6a0','product.order.created',1,'SUCCESS',NULL,1741741200123456),
('01a2c0cf-7179-74f7-80a8-bdafcdf8f6a0','webhook.1',1,'FAILED','the answer was HTTP 500 Internal Server Error',1741741200123456),
('01a2c0cf-7179-74f7-80a8-bdafcdf8f6a0','webhook.1',2,'DEAD_LETTER','the answer was HTTP 500 Internal Server Error',1741741260123456),
('01a2c0cf-7179-7ebc-ae4e-73c33b014543','order.stock.reserved',1,'SUCCESS',NULL,1741741200123456),
('01a2c0cf-717a-7705-ba49-920061679c23','notification.order.confirmed',1,'SUCCESS',NULL,1741741200123456),
('01a2c0cf-717a-7705-ba49-920061679c23','payment.order.confirmed',1,'SUCCESS',NULL,1741741200123456),
('01a2c0cf-717a-7d04-8653-57de4d97f46e','notification.payment.created',1,'SUCCESS',NULL,1741741200123456),
('01a2c0cf-717a-7d04-8653-57de4d97f46e','order.payment.created',1,'SUCCESS',NULL,1741741200123456),
('01a2c0cf-71bf-7ac3-bf7e-8cea7562d6a7','job.crawl-sweep',1,'SUCCESS',NULL,1741741260123456),
('01a2c0cf-725d-74ef-b660-c2ac548b7776','product.order.created',1,'SUCCESS',NULL,1741741264123456),
('01a2c0cf-725d-74ef-b660-c2ac548b7776','webhook.1',1,'FAILED','the answer was HTTP 500 Internal Server Error',1741741264123456),
('01a2c0cf-725d-7e35-84de-5c57d603ece2','order.stock.reserved',1,'SUCCESS',NULL,1741741264123456),
('01a2c0cf-725e-73d6-aefc-e373164799cc','notification.order.confirmed',1,'SUCCESS',NULL,1741741264123456),
('01a2c0cf-725e-73d6-aefc-e373164799cc','payment.order.confirmed',1,'SUCCESS',NULL,1741741264123456),
('01a2c0cf-725e-790b-bac9-6c135cbfc98f','notification.payment.created',1,'SUCCESS',NULL,1741741264123456),
('01a2c0cf-725e-790b-bac9-6c135cbfc98f','order.payment.created',1,'SUCCESS',NULL,1741741264123456),
('01a2c0cf-7269-78ae-abb8-0034f1b637f8','product.order.created',1,'SUCCESS',NULL,1741741264123456),
('01a2c0cf-7269-78ae-abb8-0034f1b637f8','webhook.1',1,'FAILED','the answer was HTTP 500 Internal Server Error',1741741264123456),
('01a2c0cf-726a-700d-b2e4-211865d80c58','order.stock.reserved',1,'SUCCESS',NULL,1741741264123456),
('01a2c0cf-726a-7513-84b3-1ac3c8f84cac','notification.order.confirmed',1,'SUCCESS',NULL,1741741264123456),
('01a2c0cf-726a-7513-84b3-1ac3c8f84cac','payment.order.confirmed',1,'SUCCESS',NULL,1741741264123456),
('01a2c0cf-726a-7a61-886e-3b4d7580e481','notification.payment.created',1,'SUCCESS',NULL,1741741264123456),
('01a2c0cf-726a-7a61-886e-3b4d7580e481','order.payment.created',1,'SUCCESS',NULL,1741741264123456),
('01a2c0cf-7271-781d-9b3b-e0c00cc74fab','payment.payment.check.requested',1,'SUCCESS',NULL,1741741264123456),
('01a2c0cf-7276-7a1f-b830-84596b4b05c3','news-sweeper',1,'POSTPONED','the news API''s daily quota is used up (code 22); it resets at midnight, Korean time',1741741264123456),
('01a2c0cf-72c9-7963-95c4-65ce5268ae32','crawl-worker',1,'SUCCESS',NULL,1741741264123456),
('01a2c0cf-72cf-748f-a5f2-0a4f1868f214','crawl-worker',1,'SUCCESS',NULL,1741741264123456);
INSERT INTO bus_backlog (minute_at, backlog) VALUES
(1741741260000000,10);
INSERT INTO bus_dead_letters (id, event_id, subscription, attempts, replays, replaying, permanent, last_error, created_at, updated_at) VALUES
(1,'01a2c0cf-7179-74f7-80a8-bdafcdf8f6a0','webhook.1',2,0,0,0,'the answer was HTTP 500 Internal Server Error',1741741260123456,1741741260123456);
INSERT INTO bus_deliveries (event_id, subscription, slot, due_at, lease_until, lease_token, attempts, failures, deaths, replay) VALUES
('01a2c0cf-725d-74ef-b660-c2ac548b7776','webhook.1','webhook.1 01a2c0cf-725d-7376-a651-17e581768ebc 1',1741741324123456,NULL,NULL,1,1,0,0),
('01a2c0cf-7269-78ae-abb8-0034f1b637f8','webhook.1','webhook.1 01a2c0cf-7269-776b-836c-ce77dc091d8b 1',1741741324123456,NULL,NULL,1,1,0,0),
('01a2c0cf-7273-7ed0-8946-fc688ec1bedb','payment.payment.check.due',NULL,1741741265123456,NULL,NULL,0,0,0,0),
('01a2c0cf-7276-7a1f-b830-84596b4b05c3','news-sweeper','news-sweeper news 1',1741791600000000,NULL,NULL,1,0,0,0),
('01a2c0cf-72d1-7a1c-a4f7-2f4d9d640fe4','crawl-worker','crawl-worker 01a2c0cf-72c9-7514-bdad-6123782215eb/2 1',1741741264123456,NULL,NULL,0,0,0,0),
('01a2c0cf-72d1-7a25-8783-c5536eb3cb54','crawl-worker','crawl-worker 01a2c0cf-72c9-7514-bdad-6123782215eb/3 1',1741741264123456,NULL,NULL,0,0,0,0),
('01a2c0cf-72d1-7a2a-98ec-950bd34596d2','crawl-worker','crawl-worker 01a2c0cf-72c9-7514-bdad-6123782215eb/4 1',1741741264123456,NULL,NULL,0,0,0,0),
('01a2c0cf-72d1-7a2f-b443-b22373208f8a','crawl-worker','crawl-worker 01a2c0cf-72c9-7514-bdad-6123782215eb/5 1',1741741264123456,NULL,NULL,0,0,0,0),
('01a2c0cf-72d5-72a6-93e7-9f2757242d9e','product.order.created',NULL,1741741264123456,NULL,NULL,0,0,0,0),
('01a2c0cf-72d5-72a6-93e7-9f2757242d9e','webhook.1','webhook.1 01a2c0cf-72d4-7cc2-8c39-50812d61d86d 1',1741741264123456,NULL,NULL,0,0,0,0);
INSERT INTO bus_events (event_id, topic, event_key, subject, cause_id, trace_id, span_id, created_at, received, payload) VALUES
('01a2c0cf-6ee7-7c4f-84aa-fc47e8108998','cron.crawl-sweep','crawl-sweep',NULL,NULL,NULL,NULL,1741654800123456,NULL,'{"eventId":"01a2c0cf-6ee7-7c4f-84aa-fc47e8108998","eventTimestamp":1741654800123,"schedule":"crawl-sweep","argument":"","slotTime":"2025-03-11T01:00:00Z"}'),
('01a2c0cf-6ee8-73fa-adab-da2f40edff5f','cron.crawl-prune','crawl-prune',NULL,NULL,NULL,NULL,1741654800123456,NULL,'{"eventId":"01a2c0cf-6ee8-73fa-adab-da2f40edff5f","eventTimestamp":1741654800123,"schedule":"crawl-prune","argument":"","slotTime":"2025-03-11T01:00:00Z"}'),
('01a2c0cf-6ee9-7286-acaa-15d1bee21d7d','cron.news-collect','news-collect',NULL,NULL,NULL,NULL,1741654800123456,NULL,'{"eventId":"01a2c0cf-6ee9-7286-acaa-15d1bee21d7d","eventTimestamp":1741654800123,"schedule":"news-collect","argument":"","slotTime":"2025-03-11T01:00:00Z"}'),
('01a2c0cf-6eea-7c01-85ff-26d64ceb1a98','cron.news-prune','news-prune',NULL,NULL,NULL,NULL,1741654800123456,NULL,'{"eventId":"01a2c0cf-6eea-7c01-85ff-26d64ceb1a98","eventTimestamp":1741654800123,"schedule":"news-prune","argument":"","slotTime":"2025-03-11T01:00:00Z"}'),
('01a2c0cf-6eee-7bd5-94fb-799d866529bd','cron.notification-prune','notification-prune',NULL,NULL,NULL,NULL,1741654800123456,NULL,'{"eventId":"01a2c0cf-6eee-7bd5-94fb-799d866529bd","eventTimestamp":1741654800123,"schedule":"notification-prune","argument":"","slotTime":"2025-03-11T01:00:00Z"}'),
('01a2c0cf-6ef3-7646-ae0d-12fa1532fa33','cron.order-expiry','order-expiry',NULL,NULL,NULL,NULL,1741654800123456,NULL,'{"eventId":"01a2c0cf-6ef3-7646-ae0d-12fa1532fa33","eventTimestamp":1741654800123,"schedule":"order-expiry","argument":"","slotTime":"2025-03-11T01:00:00Z"}'),
('01a2c0cf-6ef3-77c5-8317-ba053a741a2a','news.sweep.requested','news','01a2c0cf-6ef3-76f7-a7cc-6f46ef1a2e16','01a2c0cf-6ee9-7286-acaa-15d1bee21d7d','01a2c0cf6ee97286acaa15d1bee21d7d','acaa15d1bee21d7d',1741654800123456,NULL,'{"eventId":"01a2c0cf-6ef3-77c5-8317-ba053a741a2a","eventTimestamp":1741654800123,"runId":"01a2c0cf-6ef3-76f7-a7cc-6f46ef1a2e16","startDate":"2025-03-02"}'),
('01a2c0cf-6ef4-7a6b-91d8-8e15a21b696b','cron.prune','prune',NULL,NULL,NULL,NULL,1741654800123456,NULL,'{"eventId":"01a2c0cf-6ef4-7a6b-91d8-8e15a21b696b","eventTimestamp":1741654800123,"schedule":"prune","argument":"","slotTime":"2025-03-11T01:00:00Z"}'),
('01a2c0cf-6ef5-7d78-b946-58bfc29c7fbc','cron.user-prune','user-prune',NULL,NULL,NULL,NULL,1741654800123456,NULL,'{"eventId":"01a2c0cf-6ef5-7d78-b946-58bfc29c7fbc","eventTimestamp":1741654800123,"schedule":"user-prune","argument":"","slotTime":"2025-03-11T01:00:00Z"}'),
('01a2c0cf-6ef7-718b-9c4a-5e5d3ed451b6','cron.payment-reconcile','payment-reconcile',NULL,NULL,NULL,NULL,1741654800123456,NULL,'{"eventId":"01a2c0cf-6ef7-718b-9c4a-5e5d3ed451b6","eventTimestamp":1741654800123,"schedule":"payment-reconcile","argument":"","slotTime":"2025-03-11T00:17:00Z"}'),
('01a2c0cf-6f06-79bb-8324-1b1a3a362904','cron.dead-letter-replay','dead-letter-replay',NULL,NULL,NULL,NULL,1741654800123456,NULL,'{"eventId":"01a2c0cf-6f06-79bb-8324-1b1a3a362904","eventTimestamp":1741654800123,"schedule":"dead-letter-replay","argument":"","slotTime":"2025-03-11T01:00:00Z"}'),
('01a2c0cf-6f08-7d91-b64a-13917ea9594b','cron.daily-statistics','daily-statistics',NULL,NULL,NULL,NULL,1741654800123456,NULL,'{"eventId":"01a2c0cf-6f08-7d91-b64a-13917ea9594b","eventTimestamp":1741654800123,"schedule":"daily-statistics","argument":"","slotTime":"2025-03-10T15:00:00Z"}'),
('01a2c0cf-6f0f-7aa0-9c87-737d012caa77','cron.stock-sync','stock-sync',NULL,NULL,NULL,NULL,1741654800123456,NULL,'{"eventId":"01a2c0cf-6f0f-7aa0-9c87-737d012caa77","eventTimestamp":1741654800123,"schedule":"stock-sync","argument":"","slotTime":"2025-03-10T17:00:00Z"}'),
('01a2c0cf-6f10-76ee-bbea-3d4faaeed46e','cron.store-purge','store-purge',NULL,NULL,NULL,NULL,1741654800123456,NULL,'{"eventId":"01a2c0cf-6f10-76ee-bbea-3d4faaeed46e","eventTimestamp":1741654800123,"schedule":"store-purge","argument":"","slotTime":"2025-03-10T18:00:00Z"}'),
('01a2c0cf-6f11-7188-805d-82d0d981c7b1','stock.sync.finished','01a2c0cf-6f11-7005-a9fc-88dcca84a118','01a2c0cf-6f11-7005-a9fc-88dcca84a118','01a2c0cf-6f0f-7aa0-9c87-737d012caa77','01a2c0cf6f0f7aa09c87737d012caa77','9c87737d012caa77',1741654800123456,NULL,'{"eventId":"01a2c0cf-6f11-7188-805d-82d0d981c7b1","eventTimestamp":1741654800123,"runId":"01a2c0cf-6f11-7005-a9fc-88dcca84a118","mismatches":0,"ledgerMismatches":0}'),
('01a2c0cf-6f11-7b88-8ae2-0bf3bef55a91','cron.audit','audit',NULL,NULL,NULL,NULL,1741654800123456,NULL,'{"eventId":"01a2c0cf-6f11-7b88-8ae2-0bf3bef55a91","eventTimestamp":1741654800123,"schedule":"audit","argument":"","slotTime":"2025-03-10T20:00:00Z"}'),
('01a2c0cf-6f14-7335-8461-6339d2c58df2','analytics.daily.statistics','2025-03-10','2025-03-10','01a2c0cf-6f08-7d91-b64a-13917ea9594b','01a2c0cf6f087d91b64a13917ea9594b','b64a13917ea9594b',1741654800123456,NULL,'{"eventId":"01a2c0cf-6f14-7335-8461-6339d2c58df2","eventTimestamp":1741654800123,"date":"2025-03-10","totalOrders":0,"totalSales":0,"avgOrder":0,"topProducts":[],"revision":1}'),
('01a2c0cf-6f23-7ea5-8c8c-ec4add459e10','news.sweep.requested','news','01a2c0cf-6f23-7e59-bbff-f6225335dc8e',NULL,'18f5aa8d31997d49843f728aec1c367f','a2c3937798c65f57',1741654800123456,NULL,'{"eventId":"01a2c0cf-6f23-7ea5-8c8c-ec4add459e10","eventTimestamp":1741654800123,"runId":"01a2c0cf-6f23-7e59-bbff-f6225335dc8e","startDate":"2025-03-03"}'),
('01a2c0cf-6f37-72d3-9866-07e07ee49fd4','article-events','{"article_id":"1"}','1','01a2c0cf-6f23-7ea5-8c8c-ec4add459e10','01a2c0cf6f237e59bbfff6225335dc8e','bbfff6225335dc8e',1741654800123456,NULL,'{"before":{"article_id":"1","origin_id":"1","source_id":"yonhapnews","written_at":"2025-03-03T01:00:00.000000Z","modified_at":"2025-03-03T01:00:00.000000Z","title":"산불","content":"1보","source_url":null,"created_at":"2025-03-03T01:00:00.123456Z","updated_at":"2025-03-03T01:00:00.123456Z"},"after":{"article_id":"1","origin_id":"1","source_id":"yonhapnews","written_at":"2025-03-03T01:00:00.000000Z","modified_at":"2025-03-11T01:00:00.123456Z","title":"산불(종합)","content":"''불길''이 잡혔다; \"완진\" \\ 100% 🔥?","source_url":null,"created_at":"2025-03-03T01:00:00.123456Z","updated_at":"2025-03-11T01:00:00.123456Z"},"source":{"connector":"pabal","name":"pabal","table":"articles","snapshot":"false","ts_ms":1741654800123},"transaction":null,"op":"u","ts_ms":1741654800123}'),
('01a2c0cf-6f44-7461-a414-5d3712093a68','crawl.task.queued','01a2c0cf-6f44-711b-8988-8cac145fae1d/0/list','01a2c0cf-6f44-711b-8988-8cac145fae1d',NULL,'18f5aa8d3385e70759a86064312bb2b0','f4ecb3b188884d79',1741654800123456,NULL,'{"eventId":"01a2c0cf-6f44-7461-a414-5d3712093a68","eventTimestamp":1741654800123,"crawlTaskId":1,"crawlScheduleId":1,"sellerId":1,"taskType":"META","requestUrl":"http://outside.invalid/mustit-api/facade-api/v1/search/mini-shop-search?sellerId=hanul\u0026pageNo=0\u0026pageSize=1\u0026order=LATEST","idempotencyKey":"01a2c0cf-6f44-711b-8988-8cac145fae1d/1"}'),
('01a2c0cf-6f4d-7014-8a6d-f8fc1d046020','crawl.task.queued','01a2c0cf-6f44-711b-8988-8cac145fae1d/1/list','01a2c0cf-6f44-711b-8988-8cac145fae1d','01a2c0cf-6f44-7461-a414-5d3712093a68','18f5aa8d3385e70759a86064312bb2b0','f4ecb3b188884d79',1741654800123456,NULL,'{"eventId":"01a2c0cf-6f4d-7014-8a6d-f8fc1d046020","eventTimestamp":1741654800123,"crawlTaskId":2,"crawlScheduleId":1,"sellerId":1,"taskType":"MINI_SHOP","requestUrl":"http://outside.invalid/mustit-api/facade-api/v1/search/mini-shop-search?sellerId=hanul\u0026pageNo=0\u0026pageSize=500\u0026order=LATEST","idempotencyKey":"01a2c0cf-6f44-711b-8988-8cac145fae1d/2"}'),
('01a2c0cf-6f50-72ff-bfc2-8d8425cbe12a','crawl.product.changed','900000005','01a2c0cf-6f44-711b-8988-8cac145fae1d','01a2c0cf-6f4d-7014-8a6d-f8fc1d046020','18f5aa8d3385e70759a86064312bb2b0','f4ecb3b188884d79',1741654800123456,NULL,'{"eventId":"01a2c0cf-6f50-72ff-bfc2-8d8425cbe12a","eventTimestamp":1741654800123,"itemNo":900000005,"sellerId":1,"type":"NEW","field":"status","old":null,"new":"LISTED","runId":"01a2c0cf-6f44-711b-8988-8cac145fae1d","detectedAt":"2025-03-11T01:00:00.123456Z"}'),
('01a2c0cf-6f50-731b-ae43-9d0c4c0fddb0','crawl.product.changed','900000004','01a2c0cf-6f44-711b-8988-8cac145fae1d','01a2c0cf-6f4d-7014-8a6d-f8fc1d046020','18f5aa8d3385e70759a86064312bb2b0','f4ecb3b188884d79',1741654800123456,NULL,'{"eventId":"01a2c0cf-6f50-731b-ae43-9d0c4c0fddb0","eventTimestamp":1741654800123,"itemNo":900000004,"sellerId":1,"type":"NEW","field":"status","old":null,"new":"LISTED","runId":"01a2c0cf-6f44-711b-8988-8cac145fae1d","detectedAt":"2025-03-11T01:00:00.123456Z"}'),
('01a2c0cf-6f50-732f-8adc-50b12d81258a','crawl.product.changed','900000003','01a2c0cf-6f44-711b-8988-8cac145fae1d','01a2c0cf-6f4d-7014-8a6d-f8fc1d046020','18f5aa8d3385e70759a86064312bb2b0','f4ecb3b188884d79',1741654800123456,NULL,'{"eventId":"01a2c0cf-6f50-732f-8adc-50b12d81258a","eventTimestamp":1741654800123,"itemNo":900000003,"sellerId":1,"type":"NEW","field":"status","old":null,"new":"LISTED","runId":"01a2c0cf-6f44-711b-8988-8cac145fae1d","detectedAt":"2025-03-11T01:00:00.123456Z"}'),
('01a2c0cf-6f50-780e-9b15-9443bf64725f','crawl.task.queued','01a2c0cf-6f44-711b-8988-8cac145fae1d/2','01a2c0cf-6f44-711b-8988-8cac145fae1d','01a2c0cf-6f4d-7014-8a6d-f8fc1d046020','18f5aa8d3385e70759a86064312bb2b0','f4ecb3b188884d79',1741654800123456,NULL,'{"eventId":"01a2c0cf-6f50-780e-9b15-9443bf64725f","eventTimestamp":1741654800123,"crawlTaskId":3,"crawlScheduleId":1,"sellerId":1,"taskType":"DETAIL","requestUrl":"http://outside.invalid/mustit-api/facade-api/v1/item/900000005/detail/top","idempotencyKey":"01a2c0cf-6f44-711b-8988-8cac145fae1d/3"}'),
('01a2c0cf-6f50-7817-908a-c74da3a8815a','crawl.task.queued','01a2c0cf-6f44-711b-8988-8cac145fae1d/3','01a2c0cf-6f44-711b-8988-8cac145fae1d','01a2c0cf-6f4d-7014-8a6d-f8fc1d046020','18f5aa8d3385e70759a86064312bb2b0','f4ecb3b188884d79',1741654800123456,NULL,'{"eventId":"01a2c0cf-6f50-7817-908a-c74da3a8815a","eventTimestamp":1741654800123,"crawlTaskId":4,"crawlScheduleId":1,"sellerId":1,"taskType":"OPTION","requestUrl":"http://outside.invalid/mustit-api/legacy-api/v1/auction_products/900000005/options","idempotencyKey":"01a2c0cf-6f44-711b-8988-8cac145fae1d/4"}'),
('01a2c0cf-6f50-781c-8458-ddfc1cef326e','crawl.task.queued','01a2c0cf-6f44-711b-8988-8cac145fae1d/4','01a2c0cf-6f44-711b-8988-8cac145fae1d','01a2c0cf-6f4d-7014-8a6d-f8fc1d046020','18f5aa8d3385e70759a86064312bb2b0','f4ecb3b188884d79',1741654800123456,NULL,'{"eventId":"01a2c0cf-6f50-781c-8458-ddfc1cef326e","eventTimestamp":1741654800123,"crawlTaskId":5,"crawlScheduleId":1,"sellerId":1,"taskType":"DETAIL","requestUrl":"http://outside.invalid/mustit-api/facade-api/v1/item/900000004/detail/top","idempotencyKey":"01a2c0cf-6f44-711b-8988-8cac145fae1d/5"}'),
('01a2c0cf-6f50-7822-a319-034c029c95d6','crawl.task.queued','01a2c0cf-6f44-711b-8988-8cac145fae1d/5','01a2c0cf-6f44-711b-8988-8cac145fae1d','01a2c0cf-6f4d-7014-8a6d-f8fc1d046020','18f5aa8d3385e70759a86064312bb2b0','f4ecb3b188884d79',1741654800123456,NULL,'{"eventId":"01a2c0cf-6f50-7822-a319-034c029c95d6","eventTimestamp":1741654800123,"crawlTaskId":6,"crawlScheduleId":1,"sellerId":1,"taskType":"OPTION","requestUrl":"http://outside.invalid/mustit-api/legacy-api/v1/auction_products/900000004/options","idempotencyKey":"01a2c0cf-6f44-711b-8988-8cac145fae1d/6"}'),
('01a2c0cf-6f50-782e-bc6a-d0e4c286c5fc','crawl.task.queued','01a2c0cf-6f44-711b-8988-8cac145fae1d/6','01a2c0cf-6f44-711b-8988-8cac145fae1d','01a2c0cf-6f4d-7014-8a6d-f8fc1d046020','18f5aa8d3385e70759a86064312bb2b0','f4ecb3b188884d79',1741654800123456,NULL,'{"eventId":"01a2c0cf-6f50-782e-bc6a-d0e4c286c5fc","eventTimestamp":1741654800123,"crawlTaskId":7,"crawlScheduleId":1,"sellerId":1,"taskType":"DETAIL","requestUrl":"http://outside.invalid/mustit-api/facade-api/v1/item/900000003/detail/top","idempotencyKey":"01a2c0cf-6f44-711b-8988-8cac145fae1d/7"}'),
('01a2c0cf-6f50-7832-938b-a116f9ce60a0','crawl.task.queued','01a2c0cf-6f44-711b-8988-8cac145fae1d/7','01a2c0cf-6f44-711b-8988-8cac145fae1d','01a2c0cf-6f4d-7014-8a6d-f8fc1d046020','18f5aa8d3385e70759a86064312bb2b0','f4ecb3b188884d79',1741654800123456,NULL,'{"eventId":"01a2c0cf-6f50-7832-938b-a116f9ce60a0","eventTimestamp":1741654800123,"crawlTaskId":8,"crawlScheduleId":1,"sellerId":1,"taskType":"OPTION","requestUrl":"http://outside.invalid/mustit-api/legacy-api/v1/auction_products/900000003/options","idempotencyKey":"01a2c0cf-6f44-711b-8988-8cac145fae1d/8"}'),
('01a2c0cf-6f66-710e-bed0-48a3c1bd3898','crawl.run.finished','1','01a2c0cf-6f44-711b-8988-8cac145fae1d','01a2c0cf-6f50-7832-938b-a116f9ce60a0','18f5aa8d3385e70759a86064312bb2b0','f4ecb3b188884d79',1741654800123456,NULL,'{"eventId":"01a2c0cf-6f66-710e-bed0-48a3c1bd3898","eventTimestamp":1741654800123,"runId":"01a2c0cf-6f44-711b-8988-8cac145fae1d","crawlScheduleId":1,"sellerId":1,"status":"SUCCESS","message":null,"full":false,"retryOfTaskId":null,"progress":{"total":8,"succeeded":8,"failed":0,"cancelled":0},"requests":10,"changes":3,"rejected":1,"notFound":0,"createdAt":"2025-03-11T01:00:00.123456Z","finishedAt":"2025-03-11T01:00:00.123456Z"}'),
('01a2c0cf-6f6e-7b05-bd83-34d5ee1ecd21','crawl.task.queued','01a2c0cf-6f6e-79af-ac56-8fc92e60626a/0/list','01a2c0cf-6f6e-79af-ac56-8fc92e60626a',NULL,'18f5aa8d360b7fb15e59c3ef885c6181','6a63637e55e51369',1741654800123456,NULL,'{"eventId":"01a2c0cf-6f6e-7b05-bd83-34d5ee1ecd21","eventTimestamp":1741654800123,"crawlTaskId":9,"crawlScheduleId":1,"sellerId":1,"taskType":"META","requestUrl":"http://outside.invalid/mustit-api/facade-api/v1/search/mini-shop-search?sellerId=hanul\u0026pageNo=0\u0026pageSize=1\u0026order=LATEST","idempotencyKey":"01a2c0cf-6f6e-79af-ac56-8fc92e60626a/9"}'),
('01a2c0cf-6f70-7573-848e-e43efad5e36a','crawl.task.queued','01a2c0cf-6f6e-79af-ac56-8fc92e60626a/1/list','01a2c0cf-6f6e-79af-ac56-8fc92e60626a','01a2c0cf-6f6e-7b05-bd83-34d5ee1ecd21','18f5aa8d360b7fb15e59c3ef885c6181','6a63637e55e51369',1741654800123456,NULL,'{"eventId":"01a2c0cf-6f70-7573-848e-e43efad5e36a","eventTimestamp":1741654800123,"crawlTaskId":10,"crawlScheduleId":1,"sellerId":1,"taskType":"MINI_SHOP","requestUrl":"http://outside.invalid/mustit-api/facade-api/v1/search/mini-shop-search?sellerId=hanul\u0026pageNo=0\u0026pageSize=500\u0026order=LATEST","idempotencyKey":"01a2c0cf-6f6e-79af-ac56-8fc92e60626a/10"}'),
('01a2c0cf-6f72-7229-995b-586fb2ccc6d2','crawl.product.changed','900000005','01a2c0cf-6f6e-79af-ac56-8fc92e60626a','01a2c0cf-6f70-7573-848e-e43efad5e36a','18f5aa8d360b7fb15e59c3ef885c6181','6a63637e55e51369',1741654800123456,NULL,'{"eventId":"01a2c0cf-6f72-7229-995b-586fb2ccc6d2","eventTimestamp":1741654800123,"itemNo":900000005,"sellerId":1,"type":"PRICE","field":"price","old":327700,"new":326700,"runId":"01a2c0cf-6f6e-79af-ac56-8fc92e60626a","detectedAt":"2025-03-11T01:00:00.123456Z"}'),
('01a2c0cf-6f72-740d-a107-5fad06e81ea5','crawl.task.queued','01a2c0cf-6f6e-79af-ac56-8fc92e60626a/2','01a2c0cf-6f6e-79af-ac56-8fc92e60626a','01a2c0cf-6f70-7573-848e-e43efad5e36a','18f5aa8d360b7fb15e59c3ef885c6181','6a63637e55e51369',1741654800123456,NULL,'{"eventId":"01a2c0cf-6f72-740d-a107-5fad06e81ea5","eventTimestamp":1741654800123,"crawlTaskId":11,"crawlScheduleId":1,"sellerId":1,"taskType":"DETAIL","requestUrl":"http://outside.invalid/mustit-api/facade-api/v1/item/900000005/detail/top","idempotencyKey":"01a2c0cf-6f6e-79af-ac56-8fc92e60626a/11"}'),
('01a2c0cf-6f72-7415-85a7-5600ab8463ef','crawl.task.queued','01a2c0cf-6f6e-79af-ac56-8fc92e60626a/3','01a2c0cf-6f6e-79af-ac56-8fc92e60626a','01a2c0cf-6f70-7573-848e-e43efad5e36a','18f5aa8d360b7fb15e59c3ef885c6181','6a63637e55e51369',1741654800123456,NULL,'{"eventId":"01a2c0cf-6f72-7415-85a7-5600ab8463ef","eventTimestamp":1741654800123,"crawlTaskId":12,"crawlScheduleId":1,"sellerId":1,"taskType":"OPTION","requestUrl":"http://outside.invalid/mustit-api/legacy-api/v1/auction_products/900000005/options","idempotencyKey":"01a2c0cf-6f6e-79af-ac56-8fc92e60626a/12"}'),
('01a2c0cf-6f7c-774f-b861-bc0e11555adf','crawl.run.finished','1','01a2c0cf-6f6e-79af-ac56-8fc92e60626a','01a2c0cf-6f72-7415-85a7-5600ab8463ef','18f5aa8d360b7fb15e59c3ef885c6181','6a63637e55e51369',1741654800123456,NULL,'{"eventId":"01a2c0cf-6f7c-774f-b861-bc0e11555adf","eventTimestamp":1741654800123,"runId":"01a2c0cf-6f6e-79af-ac56-8fc92e60626a","crawlScheduleId":1,"sellerId":1,"status":"SUCCESS","message":null,"full":false,"retryOfTaskId":null,"progress":{"total":4,"succeeded":4,"failed":0,"cancelled":0},"requests":4,"changes":1,"rejected":1,"notFound":0,"createdAt":"2025-03-11T01:00:00.123456Z","finishedAt":"2025-03-11T01:00:00.123456Z"}'),
('01a2c0cf-6fd9-774b-b85d-e86962eb2608','user.created','01a2c0cf-6f7f-7986-b45e-8715cb05b4e2','01a2c0cf-6f7f-7986-b45e-8715cb05b4e2',NULL,'01a2c0cf6f7f7986b45e8715cb05b4e2','b45e8715cb05b4e2',1741654800123456,NULL,'{"eventId":"01a2c0cf-6fd9-774b-b85d-e86962eb2608","eventTimestamp":1741654800123,"userId":"01a2c0cf-6f7f-7986-b45e-8715cb05b4e2","email":"seller@example.com","name":"","language":"","role":"CUSTOMER","version":1}'),
('01a2c0cf-6fdc-7606-a5f6-daffb7f9262b','user.updated','01a2c0cf-6f7f-7986-b45e-8715cb05b4e2','01a2c0cf-6f7f-7986-b45e-8715cb05b4e2',NULL,'01a2c0cf6f7f7986b45e8715cb05b4e2','b45e8715cb05b4e2',1741654800123456,NULL,'{"eventId":"01a2c0cf-6fdc-7606-a5f6-daffb7f9262b","eventTimestamp":1741654800123,"userId":"01a2c0cf-6f7f-7986-b45e-8715cb05b4e2","email":"seller@example.com","name":"박지우","language":"","role":"OWNER","version":2}'),
('01a2c0cf-702c-7720-b3ea-55533ca12329','store.created','01a2c0cf-702c-7533-acef-ca04659eba40','01a2c0cf-702c-7533-acef-ca04659eba40',NULL,'01a2c0cf702c7533acefca04659eba40','acefca04659eba40',1741654800123456,NULL,'{"eventId":"01a2c0cf-702c-7720-b3ea-55533ca12329","eventTimestamp":1741654800123,"storeId":"01a2c0cf-702c-7533-acef-ca04659eba40","ownerId":"01a2c0cf-6f7f-7986-b45e-8715cb05b4e2","name":"달빛 찻집","version":1}'),
('01a2c0cf-702e-70b9-b476-ee7833ba10fe','product.created','01a2c0cf-702d-7d4e-b791-6b5778ad644a','01a2c0cf-702d-7d4e-b791-6b5778ad644a',NULL,'01a2c0cf702d7d4eb7916b5778ad644a','b7916b5778ad644a',1741654800123456,NULL,'{"eventId":"01a2c0cf-702e-70b9-b476-ee7833ba10fe","eventTimestamp":1741654800123,"productId":"01a2c0cf-702d-7d4e-b791-6b5778ad644a","storeId":"01a2c0cf-702c-7533-acef-ca04659eba40","name":"보성 녹차","price":18000,"status":"SELLING","version":1}'),
('01a2c0cf-7057-77c5-875c-1354f0410740','user.created','01a2c0cf-702e-7a78-8062-06616d1c1a37','01a2c0cf-702e-7a78-8062-06616d1c1a37',NULL,'01a2c0cf702e7a78806206616d1c1a37','806206616d1c1a37',1741654800123456,NULL,'{"eventId":"01a2c0cf-7057-77c5-875c-1354f0410740","eventTimestamp":1741654800123,"userId":"01a2c0cf-702e-7a78-8062-06616d1c1a37","email":"buyer@example.com","name":"","language":"","role":"CUSTOMER","version":1}'),
('01a2c0cf-7086-7cf3-98d9-91d94003c74c','order.created','01a2c0cf-7086-77a7-825c-12ddf43537a7','01a2c0cf-7086-77a7-825c-12ddf43537a7',NULL,'01a2c0cf708677a7825c12ddf43537a7','825c12ddf43537a7',1741654800123456,NULL,'{"eventId":"01a2c0cf-7086-7cf3-98d9-91d94003c74c","eventTimestamp":1741654800123,"orderId":"01a2c0cf-7086-77a7-825c-12ddf43537a7","userId":"01a2c0cf-702e-7a78-8062-06616d1c1a37","storeId":"01a2c0cf-702c-7533-acef-ca04659eba40","items":[{"productId":"01a2c0cf-702d-7d4e-b791-6b5778ad644a","qty":2}]}'),
('01a2c0cf-7088-7356-9e4a-36ec20bc3955','stock.reserved','01a2c0cf-7086-77a7-825c-12ddf43537a7','01a2c0cf-7086-77a7-825c-12ddf43537a7','01a2c0cf-7086-7cf3-98d9-91d94003c74c','01a2c0cf708677a7825c12ddf43537a7','825c12ddf43537a7',1741654800123456,NULL,'{"eventId":"01a2c0cf-7088-7356-9e4a-36ec20bc3955","eventTimestamp":1741654800123,"orderId":"01a2c0cf-7086-77a7-825c-12ddf43537a7","userId":"01a2c0cf-702e-7a78-8062-06616d1c1a37","reservedItems":[{"productId":"01a2c0cf-702d-7d4e-b791-6b5778ad644a","qty":2,"name":"보성 녹차","price":18000}]}'),
('01a2c0cf-708a-72c2-be01-00aee987d76f','order.confirmed','01a2c0cf-7086-77a7-825c-12ddf43537a7','01a2c0cf-7086-77a7-825c-12ddf43537a7','01a2c0cf-7088-7356-9e4a-36ec20bc3955','01a2c0cf708677a7825c12ddf43537a7','825c12ddf43537a7',1741654800123456,NULL,'{"eventId":"01a2c0cf-708a-72c2-be01-00aee987d76f","eventTimestamp":1741654800123,"orderId":"01a2c0cf-7086-77a7-825c-12ddf43537a7","userId":"01a2c0cf-702e-7a78-8062-06616d1c1a37","totalAmount":36000,"orderName":"보성 녹차","storeOwnerId":"01a2c0cf-6f7f-7986-b45e-8715cb05b4e2","orderedAt":"2025-03-11T01:00:00.123456Z"}'),
('01a2c0cf-708a-7c5c-b8be-bef794c0a9be','payment.created','01a2c0cf-7086-77a7-825c-12ddf43537a7','01a2c0cf-7086-77a7-825c-12ddf43537a7','01a2c0cf-708a-72c2-be01-00aee987d76f','01a2c0cf708677a7825c12ddf43537a7','825c12ddf43537a7',1741654800123456,NULL,'{"eventId":"01a2c0cf-708a-7c5c-b8be-bef794c0a9be","eventTimestamp":1741654800123,"orderId":"01a2c0cf-7086-77a7-825c-12ddf43537a7","userId":"01a2c0cf-702e-7a78-8062-06616d1c1a37","paymentId":"01a2c0cf-708a-7a20-b758-455241c341e5","totalAmount":36000}'),
('01a2c0cf-708f-796e-a90f-2df644c80036','order.created','01a2c0cf-708f-7849-85fe-e70c27196c74','01a2c0cf-708f-7849-85fe-e70c27196c74',NULL,'01a2c0cf708f784985fee70c27196c74','85fee70c27196c74',1741654800123456,NULL,'{"eventId":"01a2c0cf-708f-796e-a90f-2df644c80036","eventTimestamp":1741654800123,"orderId":"01a2c0cf-708f-7849-85fe-e70c27196c74","userId":"01a2c0cf-702e-7a78-8062-06616d1c1a37","storeId":"01a2c0cf-702c-7533-acef-ca04659eba40","items":[{"productId":"01a2c0cf-702d-7d4e-b791-6b5778ad644a","qty":2}]}'),
('01a2c0cf-7090-7075-99aa-71539d65020c','stock.reserved','01a2c0cf-708f-7849-85fe-e70c27196c74','01a2c0cf-708f-7849-85fe-e70c27196c74','01a2c0cf-708f-796e-a90f-2df644c80036','01a2c0cf708f784985fee70c27196c74','85fee70c27196c74',1741654800123456,NULL,'{"eventId":"01a2c0cf-7090-7075-99aa-71539d65020c","eventTimestamp":1741654800123,"orderId":"01a2c0cf-708f-7849-85fe-e70c27196c74","userId":"01a2c0cf-702e-7a78-8062-06616d1c1a37","reservedItems":[{"productId":"01a2c0cf-702d-7d4e-b791-6b5778ad644a","qty":2,"name":"보성 녹차","price":18000}]}'),
('01a2c0cf-7090-754b-8f76-db1d479ddd83','order.confirmed','01a2c0cf-708f-7849-85fe-e70c27196c74','01a2c0cf-708f-7849-85fe-e70c27196c74','01a2c0cf-7090-7075-99aa-71539d65020c','01a2c0cf708f784985fee70c27196c74','85fee70c27196c74',1741654800123456,NULL,'{"eventId":"01a2c0cf-7090-754b-8f76-db1d479ddd83","eventTimestamp":1741654800123,"orderId":"01a2c0cf-708f-7849-85fe-e70c27196c74","userId":"01a2c0cf-702e-7a78-8062-06616d1c1a37","totalAmount":36000,"orderName":"보성 녹차","storeOwnerId":"01a2c0cf-6f7f-7986-b45e-8715cb05b4e2","orderedAt":"2025-03-11T01:00:00.123456Z"}'),
('01a2c0cf-7090-7a73-8a4c-0fb570135b4d','payment.created','01a2c0cf-708f-7849-85fe-e70c27196c74','01a2c0cf-708f-7849-85fe-e70c27196c74','01a2c0cf-7090-754b-8f76-db1d479ddd83','01a2c0cf708f784985fee70c27196c74','85fee70c27196c74',1741654800123456,NULL,'{"eventId":"01a2c0cf-7090-7a73-8a4c-0fb570135b4d","eventTimestamp":1741654800123,"orderId":"01a2c0cf-708f-7849-85fe-e70c27196c74","userId":"01a2c0cf-702e-7a78-8062-06616d1c1a37","paymentId":"01a2c0cf-7090-7a18-8f1d-573dc711b96b","totalAmount":36000}'),
('01a2c0cf-7092-7735-b69f-4b24b1461cfc','payment.check.requested','01a2c0cf-7086-77a7-825c-12ddf43537a7','01a2c0cf-7086-77a7-825c-12ddf43537a7',NULL,'01a2c0cf708677a7825c12ddf43537a7','825c12ddf43537a7',1741654800123456,NULL,'{"eventId":"01a2c0cf-7092-7735-b69f-4b24b1461cfc","eventTimestamp":1741654800123,"orderId":"01a2c0cf-7086-77a7-825c-12ddf43537a7","userId":"01a2c0cf-702e-7a78-8062-06616d1c1a37","paymentId":"01a2c0cf-708a-7a20-b758-455241c341e5"}'),
('01a2c0cf-7096-7a33-99ed-16d3d5a45702','payment.completed','01a2c0cf-7086-77a7-825c-12ddf43537a7','01a2c0cf-7086-77a7-825c-12ddf43537a7','01a2c0cf-7092-7735-b69f-4b24b1461cfc','01a2c0cf708677a7825c12ddf43537a7','825c12ddf43537a7',1741654800123456,NULL,'{"eventId":"01a2c0cf-7096-7a33-99ed-16d3d5a45702","eventTimestamp":1741654800123,"orderId":"01a2c0cf-7086-77a7-825c-12ddf43537a7","userId":"01a2c0cf-702e-7a78-8062-06616d1c1a37","paymentId":"01a2c0cf-708a-7a20-b758-455241c341e5","totalAmount":36000}'),
('01a2c0cf-709b-75ea-9010-6e36fe39346f','order.stock.confirmed','01a2c0cf-7086-77a7-825c-12ddf43537a7','01a2c0cf-7086-77a7-825c-12ddf43537a7','01a2c0cf-7096-7a33-99ed-16d3d5a45702','01a2c0cf708677a7825c12ddf43537a7','825c12ddf43537a7',1741654800123456,NULL,'{"eventId":"01a2c0cf-709b-75ea-9010-6e36fe39346f","eventTimestamp":1741654800123,"orderId":"01a2c0cf-7086-77a7-825c-12ddf43537a7","userId":"01a2c0cf-702e-7a78-8062-06616d1c1a37","paymentId":"01a2c0cf-708a-7a20-b758-455241c341e5","confirmedItems":[{"productId":"01a2c0cf-702d-7d4e-b791-6b5778ad644a","qty":2,"name":"보성 녹차","price":18000}]}'),
('01a2c0cf-70a0-7c1c-866f-939b5ab22df6','payment.check.requested','01a2c0cf-708f-7849-85fe-e70c27196c74','01a2c0cf-708f-7849-85fe-e70c27196c74',NULL,'01a2c0cf708f784985fee70c27196c74','85fee70c27196c74',1741654800123456,NULL,'{"eventId":"01a2c0cf-70a0-7c1c-866f-939b5ab22df6","eventTimestamp":1741654800123,"orderId":"01a2c0cf-708f-7849-85fe-e70c27196c74","userId":"01a2c0cf-702e-7a78-8062-06616d1c1a37","paymentId":"01a2c0cf-7090-7a18-8f1d-573dc711b96b"}'),
('01a2c0cf-70a1-7f35-bca6-b31548bab65a','payment.completed','01a2c0cf-708f-7849-85fe-e70c27196c74','01a2c0cf-708f-7849-85fe-e70c27196c74','01a2c0cf-70a0-7c1c-866f-939b5ab22df6','01a2c0cf708f784985fee70c27196c74','85fee70c27196c74',1741654800123456,NULL,'{"eventId":"01a2c0cf-70a1-7f35-bca6-b31548bab65a","eventTimestamp":1741654800123,"orderId":"01a2c0cf-708f-7849-85fe-e70c27196c74","userId":"01a2c0cf-702e-7a78-8062-06616d1c1a37","paymentId":"01a2c0cf-7090-7a18-8f1d-573dc711b96b","totalAmount":36000}'),
('01a2c0cf-70a2-76c6-96a3-6de0c3a6122d','order.stock.confirmed','01a2c0cf-708f-7849-85fe-e70c27196c74','01a2c0cf-708f-7849-85fe-e70c27196c74','01a2c0cf-70a1-7f35-bca6-b31548bab65a','01a2c0cf708f784985fee70c27196c74','85fee70c27196c74',1741654800123456,NULL,'{"eventId":"01a2c0cf-70a2-76c6-96a3-6de0c3a6122d","eventTimestamp":1741654800123,"orderId":"01a2c0cf-708f-7849-85fe-e70c27196c74","userId":"01a2c0cf-702e-7a78-8062-06616d1c1a37","paymentId":"01a2c0cf-7090-7a18-8f1d-573dc711b96b","confirmedItems":[{"productId":"01a2c0cf-702d-7d4e-b791-6b5778ad644a","qty":2,"name":"보성 녹차","price":18000}]}'),
('01a2c0cf-70a3-78f8-9f34-d2a7e5ff9ec4','order.cancelled','01a2c0cf-708f-7849-85fe-e70c27196c74','01a2c0cf-708f-7849-85fe-e70c27196c74',NULL,'01a2c0cf708f784985fee70c27196c74','85fee70c27196c74',1741654800123456,NULL,'{"eventId":"01a2c0cf-70a3-78f8-9f34-d2a7e5ff9ec4","eventTimestamp":1741654800123,"orderId":"01a2c0cf-708f-7849-85fe-e70c27196c74","userId":"01a2c0cf-702e-7a78-8062-06616d1c1a37","items":[{"productId":"01a2c0cf-702d-7d4e-b791-6b5778ad644a","qty":2}],"reason":"REQUESTED"}'),
('01a2c0cf-70a4-7b10-b253-091ecb2ef74b','payment.check.requested','01a2c0cf-708f-7849-85fe-e70c27196c74','01a2c0cf-708f-7849-85fe-e70c27196c74','01a2c0cf-70a3-78f8-9f34-d2a7e5ff9ec4','01a2c0cf708f784985fee70c27196c74','85fee70c27196c74',1741654800123456,NULL,'{"eventId":"01a2c0cf-70a4-7b10-b253-091ecb2ef74b","eventTimestamp":1741654800123,"orderId":"01a2c0cf-708f-7849-85fe-e70c27196c74","userId":"01a2c0cf-702e-7a78-8062-06616d1c1a37","paymentId":"01a2c0cf-7090-7a18-8f1d-573dc711b96b"}'),
('01a2c0cf-70a4-7b7e-8a22-d6f62cf72b7b','payment.balance.changed','01a2c0cf-708f-7849-85fe-e70c27196c74','01a2c0cf-708f-7849-85fe-e70c27196c74','01a2c0cf-70a3-78f8-9f34-d2a7e5ff9ec4','01a2c0cf708f784985fee70c27196c74','85fee70c27196c74',1741654800123456,NULL,'{"eventId":"01a2c0cf-70a4-7b7e-8a22-d6f62cf72b7b","eventTimestamp":1741654800123,"orderId":"01a2c0cf-708f-7849-85fe-e70c27196c74","userId":"01a2c0cf-702e-7a78-8062-06616d1c1a37","paymentId":"01a2c0cf-7090-7a18-8f1d-573dc711b96b","totalAmount":36000,"chargedAmount":36000,"refundedAmount":0}'),
('01a2c0cf-70a7-7434-95c0-53c45e0697c7','payment.balance.changed','01a2c0cf-708f-7849-85fe-e70c27196c74','01a2c0cf-708f-7849-85fe-e70c27196c74','01a2c0cf-70a4-7b10-b253-091ecb2ef74b','01a2c0cf708f784985fee70c27196c74','85fee70c27196c74',1741654800123456,NULL,'{"eventId":"01a2c0cf-70a7-7434-95c0-53c45e0697c7","eventTimestamp":1741654800123,"orderId":"01a2c0cf-708f-7849-85fe-e70c27196c74","userId":"01a2c0cf-702e-7a78-8062-06616d1c1a37","paymentId":"01a2c0cf-7090-7a18-8f1d-573dc711b96b","totalAmount":36000,"chargedAmount":36000,"refundedAmount":36000}'),
('01a2c0cf-70a7-7511-8595-132e87d9283d','payment.cancelled','01a2c0cf-708f-7849-85fe-e70c27196c74','01a2c0cf-708f-7849-85fe-e70c27196c74','01a2c0cf-70a4-7b10-b253-091ecb2ef74b','01a2c0cf708f784985fee70c27196c74','85fee70c27196c74',1741654800123456,NULL,'{"eventId":"01a2c0cf-70a7-7511-8595-132e87d9283d","eventTimestamp":1741654800123,"orderId":"01a2c0cf-708f-7849-85fe-e70c27196c74","userId":"01a2c0cf-702e-7a78-8062-06616d1c1a37","paymentId":"01a2c0cf-7090-7a18-8f1d-573dc711b96b","totalAmount":36000,"reason":"REQUESTED","refunded":true}'),
('01a2c0cf-70ad-7077-ac2a-96138d955a28','cron.crawl-sweep','crawl-sweep',NULL,NULL,NULL,NULL,1741741200123456,NULL,'{"eventId":"01a2c0cf-70ad-7077-ac2a-96138d955a28","eventTimestamp":1741741200123,"schedule":"crawl-sweep","argument":"","slotTime":"2025-03-12T01:00:00Z"}'),
('01a2c0cf-70ad-7548-96c5-d2f6c248c425','cron.crawl-prune','crawl-prune',NULL,NULL,NULL,NULL,1741741200123456,NULL,'{"eventId":"01a2c0cf-70ad-7548-96c5-d2f6c248c425","eventTimestamp":1741741200123,"schedule":"crawl-prune","argument":"","slotTime":"2025-03-12T01:00:00Z"}'),
('01a2c0cf-70ad-7bff-8a81-53fe57c09d51','cron.news-collect','news-collect',NULL,NULL,NULL,NULL,1741741200123456,NULL,'{"eventId":"01a2c0cf-70ad-7bff-8a81-53fe57c09d51","eventTimestamp":1741741200123,"schedule":"news-collect","argument":"","slotTime":"2025-03-12T01:00:00Z"}'),
('01a2c0cf-70ae-7022-b747-877024d2b7df','cron.news-prune','news-prune',NULL,NULL,NULL,NULL,1741741200123456,NULL,'{"eventId":"01a2c0cf-70ae-7022-b747-877024d2b7df","eventTimestamp":1741741200123,"schedule":"news-prune","argument":"","slotTime":"2025-03-12T01:00:00Z"}'),
('01a2c0cf-70ae-73bf-9559-4f6f1017b9a2','cron.notification-prune','notification-prune',NULL,NULL,NULL,NULL,1741741200123456,NULL,'{"eventId":"01a2c0cf-70ae-73bf-9559-4f6f1017b9a2","eventTimestamp":1741741200123,"schedule":"notification-prune","argument":"","slotTime":"2025-03-12T01:00:00Z"}'),
('01a2c0cf-70b1-77d9-b88e-6b8e81044cbe','cron.order-expiry','order-expiry',NULL,NULL,NULL,NULL,1741741200123456,NULL,'{"eventId":"01a2c0cf-70b1-77d9-b88e-6b8e81044cbe","eventTimestamp":1741741200123,"schedule":"order-expiry","argument":"","slotTime":"2025-03-12T01:00:00Z"}'),
('01a2c0cf-70b3-7983-b169-04a3060e32cd','cron.prune','prune',NULL,NULL,NULL,NULL,1741741200123456,NULL,'{"eventId":"01a2c0cf-70b3-7983-b169-04a3060e32cd","eventTimestamp":1741741200123,"schedule":"prune","argument":"","slotTime":"2025-03-12T01:00:00Z"}'),
('01a2c0cf-70b3-7b0c-9ac1-5a2acdb43258','news.sweep.requested','news','01a2c0cf-70b3-7a6e-bbc6-16315071ba61','01a2c0cf-70ad-7bff-8a81-53fe57c09d51','01a2c0cf70ad7bff8a8153fe57c09d51','8a8153fe57c09d51',1741741200123456,NULL,'{"eventId":"01a2c0cf-70b3-7b0c-9ac1-5a2acdb43258","eventTimestamp":1741741200123,"runId":"01a2c0cf-70b3-7a6e-bbc6-16315071ba61","startDate":"2025-03-05"}'),
('01a2c0cf-70b9-7efa-ba61-ba1e8dacf69e','cron.user-prune','user-prune',NULL,NULL,NULL,NULL,1741741200123456,NULL,'{"eventId":"01a2c0cf-70b9-7efa-ba61-ba1e8dacf69e","eventTimestamp":1741741200123,"schedule":"user-prune","argument":"","slotTime":"2025-03-12T01:00:00Z"}'),
('01a2c0cf-70ba-73a7-9095-7d2b795b0464','cron.payment-reconcile','payment-reconcile',NULL,NULL,NULL,NULL,1741741200123456,NULL,'{"eventId":"01a2c0cf-70ba-73a7-9095-7d2b795b0464","eventTimestamp":1741741200123,"schedule":"payment-reconcile","argument":"","slotTime":"2025-03-12T00:17:00Z"}'),
('01a2c0cf-70ba-7d38-82ef-ada8d20e0376','cron.dead-letter-replay','dead-letter-replay',NULL,NULL,NULL,NULL,1741741200123456,NULL,'{"eventId":"01a2c0cf-70ba-7d38-82ef-ada8d20e0376","eventTimestamp":1741741200123,"schedule":"dead-letter-replay","argument":"","slotTime":"2025-03-12T01:00:00Z"}'),
('01a2c0cf-70bb-7c8a-8506-701fe527e5c8','cron.daily-statistics','daily-statistics',NULL,NULL,NULL,NULL,1741741200123456,NULL,'{"eventId":"01a2c0cf-70bb-7c8a-8506-701fe527e5c8","eventTimestamp":1741741200123,"schedule":"daily-statistics","argument":"","slotTime":"2025-03-11T15:00:00Z"}'),
('01a2c0cf-70bc-7de0-a6de-85da63d1a15e','cron.stock-sync','stock-sync',NULL,NULL,NULL,NULL,1741741200123456,NULL,'{"eventId":"01a2c0cf-70bc-7de0-a6de-85da63d1a15e","eventTimestamp":1741741200123,"schedule":"stock-sync","argument":"","slotTime":"2025-03-11T17:00:00Z"}'),
('01a2c0cf-70bf-77c6-8a4b-2b2c9dead69a','cron.store-purge','store-purge',NULL,NULL,NULL,NULL,1741741200123456,NULL,'{"eventId":"01a2c0cf-70bf-77c6-8a4b-2b2c9dead69a","eventTimestamp":1741741200123,"schedule":"store-purge","argument":"","slotTime":"2025-03-11T18:00:00Z"}'),
('01a2c0cf-70c0-7d21-8b4b-6ae179a19514','stock.sync.finished','01a2c0cf-70c0-7615-b057-e0daa7a2eefb','01a2c0cf-70c0-7615-b057-e0daa7a2eefb','01a2c0cf-70bc-7de0-a6de-85da63d1a15e','01a2c0cf70bc7de0a6de85da63d1a15e','a6de85da63d1a15e',1741741200123456,NULL,'{"eventId":"01a2c0cf-70c0-7d21-8b4b-6ae179a19514","eventTimestamp":1741741200123,"runId":"01a2c0cf-70c0-7615-b057-e0daa7a2eefb","mismatches":0,"ledgerMismatches":0}'),
('01a2c0cf-70c0-7ddd-aa1f-52fdf2d8e922','analytics.daily.statistics','2025-03-11','2025-03-11','01a2c0cf-70bb-7c8a-8506-701fe527e5c8','01a2c0cf70bb7c8a8506701fe527e5c8','8506701fe527e5c8',1741741200123456,NULL,'{"eventId":"01a2c0cf-70c0-7ddd-aa1f-52fdf2d8e922","eventTimestamp":1741741200123,"date":"2025-03-11","totalOrders":1,"totalSales":36000,"avgOrder":36000,"topProducts":[{"productId":"01a2c0cf-702d-7d4e-b791-6b5778ad644a","name":"보성 녹차","qty":2,"sales":36000}],"revision":1}'),
('01a2c0cf-70c7-7c5e-86ed-a34b25f2325d','cron.audit','audit',NULL,NULL,NULL,NULL,1741741200123456,NULL,'{"eventId":"01a2c0cf-70c7-7c5e-86ed-a34b25f2325d","eventTimestamp":1741741200123,"schedule":"audit","argument":"","slotTime":"2025-03-11T20:00:00Z"}'),
('01a2c0cf-7124-781c-9443-440d570230c6','order.created','01a2c0cf-7124-769c-9e4e-d0d80bf5138f','01a2c0cf-7124-769c-9e4e-d0d80bf5138f',NULL,'01a2c0cf7124769c9e4ed0d80bf5138f','9e4ed0d80bf5138f',1741741200123456,NULL,'{"eventId":"01a2c0cf-7124-781c-9443-440d570230c6","eventTimestamp":1741741200123,"orderId":"01a2c0cf-7124-769c-9e4e-d0d80bf5138f","userId":"01a2c0cf-702e-7a78-8062-06616d1c1a37","storeId":"01a2c0cf-702c-7533-acef-ca04659eba40","items":[{"productId":"01a2c0cf-702d-7d4e-b791-6b5778ad644a","qty":2}]}'),
('01a2c0cf-7124-7e72-84a8-3141aed6d4d5','stock.reserved','01a2c0cf-7124-769c-9e4e-d0d80bf5138f','01a2c0cf-7124-769c-9e4e-d0d80bf5138f','01a2c0cf-7124-781c-9443-440d570230c6','01a2c0cf7124769c9e4ed0d80bf5138f','9e4ed0d80bf5138f',1741741200123456,NULL,'{"eventId":"01a2c0cf-7124-7e72-84a8-3141aed6d4d5","eventTimestamp":1741741200123,"orderId":"01a2c0cf-7124-769c-9e4e-d0d80bf5138f","userId":"01a2c0cf-702e-7a78-8062-06616d1c1a37","reservedItems":[{"productId":"01a2c0cf-702d-7d4e-b791-6b5778ad644a","qty":2,"name":"보성 녹차","price":18000}]}'),
('01a2c0cf-7125-7706-8495-ba045b8d0464','order.confirmed','01a2c0cf-7124-769c-9e4e-d0d80bf5138f','01a2c0cf-7124-769c-9e4e-d0d80bf5138f','01a2c0cf-7124-7e72-84a8-3141aed6d4d5','01a2c0cf7124769c9e4ed0d80bf5138f','9e4ed0d80bf5138f',1741741200123456,NULL,'{"eventId":"01a2c0cf-7125-7706-8495-ba045b8d0464","eventTimestamp":1741741200123,"orderId":"01a2c0cf-7124-769c-9e4e-d0d80bf5138f","userId":"01a2c0cf-702e-7a78-8062-06616d1c1a37","totalAmount":36000,"orderName":"보성 녹차","storeOwnerId":"01a2c0cf-6f7f-7986-b45e-8715cb05b4e2","orderedAt":"2025-03-12T01:00:00.123456Z"}'),
('01a2c0cf-7125-7c7e-b5d2-dc20899ddbac','payment.created','01a2c0cf-7124-769c-9e4e-d0d80bf5138f','01a2c0cf-7124-769c-9e4e-d0d80bf5138f','01a2c0cf-7125-7706-8495-ba045b8d0464','01a2c0cf7124769c9e4ed0d80bf5138f','9e4ed0d80bf5138f',1741741200123456,NULL,'{"eventId":"01a2c0cf-7125-7c7e-b5d2-dc20899ddbac","eventTimestamp":1741741200123,"orderId":"01a2c0cf-7124-769c-9e4e-d0d80bf5138f","userId":"01a2c0cf-702e-7a78-8062-06616d1c1a37","paymentId":"01a2c0cf-7125-7c07-816b-39312a10dc91","totalAmount":36000}'),
('01a2c0cf-7129-7ad2-9732-265554407c60','payment.check.requested','01a2c0cf-7124-769c-9e4e-d0d80bf5138f','01a2c0cf-7124-769c-9e4e-d0d80bf5138f',NULL,'01a2c0cf7124769c9e4ed0d80bf5138f','9e4ed0d80bf5138f',1741741200123456,NULL,'{"eventId":"01a2c0cf-7129-7ad2-9732-265554407c60","eventTimestamp":1741741200123,"orderId":"01a2c0cf-7124-769c-9e4e-d0d80bf5138f","userId":"01a2c0cf-702e-7a78-8062-06616d1c1a37","paymentId":"01a2c0cf-7125-7c07-816b-39312a10dc91"}'),
('01a2c0cf-712b-759a-bead-75722b52dd0d','payment.completed','01a2c0cf-7124-769c-9e4e-d0d80bf5138f','01a2c0cf-7124-769c-9e4e-d0d80bf5138f','01a2c0cf-7129-7ad2-9732-265554407c60','01a2c0cf7124769c9e4ed0d80bf5138f','9e4ed0d80bf5138f',1741741200123456,NULL,'{"eventId":"01a2c0cf-712b-759a-bead-75722b52dd0d","eventTimestamp":1741741200123,"orderId":"01a2c0cf-7124-769c-9e4e-d0d80bf5138f","userId":"01a2c0cf-702e-7a78-8062-06616d1c1a37","paymentId":"01a2c0cf-7125-7c07-816b-39312a10dc91","totalAmount":36000}'),
('01a2c0cf-712b-7d3e-8b02-c01ba0103d36','order.stock.confirmed','01a2c0cf-7124-769c-9e4e-d0d80bf5138f','01a2c0cf-7124-769c-9e4e-d0d80bf5138f','01a2c0cf-712b-759a-bead-75722b52dd0d','01a2c0cf7124769c9e4ed0d80bf5138f','9e4ed0d80bf5138f',1741741200123456,NULL,'{"eventId":"01a2c0cf-712b-7d3e-8b02-c01ba0103d36","eventTimestamp":1741741200123,"orderId":"01a2c0cf-7124-769c-9e4e-d0d80bf5138f","userId":"01a2c0cf-702e-7a78-8062-06616d1c1a37","paymentId":"01a2c0cf-7125-7c07-816b-39312a10dc91","confirmedItems":[{"productId":"01a2c0cf-702d-7d4e-b791-6b5778ad644a","qty":2,"name":"보성 녹차","price":18000}]}'),
('01a2c0cf-712e-7cd2-8140-33c4a944a8aa','cron.payment-reconcile','payment-reconcile',NULL,NULL,'18f5aa8d50c6d87d373136587098a429','36200ce0567c3de1',1741741200123456,NULL,'{"eventId":"01a2c0cf-712e-7cd2-8140-33c4a944a8aa","eventTimestamp":1741741200123,"schedule":"payment-reconcile","argument":"","slotTime":"2025-03-12T01:00:00.123456Z"}'),
('01a2c0cf-7130-7cde-8591-9d78c99ee65b','payment.balance.changed','01a2c0cf-7124-769c-9e4e-d0d80bf5138f','01a2c0cf-7124-769c-9e4e-d0d80bf5138f','01a2c0cf-712e-7cd2-8140-33c4a944a8aa','18f5aa8d50c6d87d373136587098a429','36200ce0567c3de1',1741741200123456,NULL,'{"eventId":"01a2c0cf-7130-7cde-8591-9d78c99ee65b","eventTimestamp":1741741200123,"orderId":"01a2c0cf-7124-769c-9e4e-d0d80bf5138f","userId":"01a2c0cf-702e-7a78-8062-06616d1c1a37","paymentId":"01a2c0cf-7125-7c07-816b-39312a10dc91","totalAmount":36000,"chargedAmount":36000,"refundedAmount":2000}'),
('01a2c0cf-713a-756d-9dba-16d75b081770','user.access.revoked','01a2c0cf-702e-7a78-8062-06616d1c1a37','01a2c0cf-702e-7a78-8062-06616d1c1a37',NULL,'01a2c0cf702e7a78806206616d1c1a37','806206616d1c1a37',1741741200123456,NULL,'{"eventId":"01a2c0cf-713a-756d-9dba-16d75b081770","eventTimestamp":1741741200123,"userId":"01a2c0cf-702e-7a78-8062-06616d1c1a37","version":1,"signIn":"2d561118814fba368651b1000fbf6c4c3985ec8deef4883809187839b14f1ca2","until":"2025-03-13T01:15:00.123456Z"}'),
('01a2c0cf-7179-74f7-80a8-bdafcdf8f6a0','order.created','01a2c0cf-7179-73a8-988f-32e7480d494b','01a2c0cf-7179-73a8-988f-32e7480d494b',NULL,'01a2c0cf717973a8988f32e7480d494b','988f32e7480d494b',1741741200123456,NULL,'{"eventId":"01a2c0cf-7179-74f7-80a8-bdafcdf8f6a0","eventTimestamp":1741741200123,"orderId":"01a2c0cf-7179-73a8-988f-32e7480d494b","userId":"01a2c0cf-702e-7a78-8062-06616d1c1a37","storeId":"01a2c0cf-702c-7533-acef-ca04659eba40","items":[{"productId":"01a2c0cf-702d-7d4e-b791-6b5778ad644a","qty":2}]}'),
('01a2c0cf-7179-7ebc-ae4e-73c33b014543','stock.reserved','01a2c0cf-7179-73a8-988f-32e7480d494b','01a2c0cf-7179-73a8-988f-32e7480d494b','01a2c0cf-7179-74f7-80a8-bdafcdf8f6a0','01a2c0cf717973a8988f32e7480d494b','988f32e7480d494b',1741741200123456,NULL,'{"eventId":"01a2c0cf-7179-7ebc-ae4e-73c33b014543","eventTimestamp":1741741200123,"orderId":"01a2c0cf-7179-73a8-988f-32e7480d494b","userId":"01a2c0cf-702e-7a78-8062-06616d1c1a37","reservedItems":[{"productId":"01a2c0cf-702d-7d4e-b791-6b5778ad644a","qty":2,"name":"보성 녹차","price":18000}]}'),
('01a2c0cf-717a-7705-ba49-920061679c23','order.confirmed','01a2c0cf-7179-73a8-988f-32e7480d494b','01a2c0cf-7179-73a8-988f-32e7480d494b','01a2c0cf-7179-7ebc-ae4e-73c33b014543','01a2c0cf717973a8988f32e7480d494b','988f32e7480d494b',1741741200123456,NULL,'{"eventId":"01a2c0cf-717a-7705-ba49-920061679c23","eventTimestamp":1741741200123,"orderId":"01a2c0cf-7179-73a8-988f-32e7480d494b","userId":"01a2c0cf-702e-7a78-8062-06616d1c1a37","totalAmount":36000,"orderName":"보성 녹차","storeOwnerId":"01a2c0cf-6f7f-7986-b45e-8715cb05b4e2","orderedAt":"2025-03-12T01:00:00.123456Z"}'),
('01a2c0cf-717a-7d04-8653-57de4d97f46e','payment.created','01a2c0cf-7179-73a8-988f-32e7480d494b','01a2c0cf-7179-73a8-988f-32e7480d494b','01a2c0cf-717a-7705-ba49-920061679c23','01a2c0cf717973a8988f32e7480d494b','988f32e7480d494b',1741741200123456,NULL,'{"eventId":"01a2c0cf-717a-7d04-8653-57de4d97f46e","eventTimestamp":1741741200123,"orderId":"01a2c0cf-7179-73a8-988f-32e7480d494b","userId":"01a2c0cf-702e-7a78-8062-06616d1c1a37","paymentId":"01a2c0cf-717a-7c84-87f6-14fa978ef8cf","totalAmount":36000}'),
('01a2c0cf-71bf-7ac3-bf7e-8cea7562d6a7','cron.crawl-sweep','crawl-sweep',NULL,NULL,NULL,NULL,1741741260123456,NULL,'{"eventId":"01a2c0cf-71bf-7ac3-bf7e-8cea7562d6a7","eventTimestamp":1741741260123,"schedule":"crawl-sweep","argument":"","slotTime":"2025-03-12T01:01:00Z"}'),
('01a2c0cf-725d-74ef-b660-c2ac548b7776','order.created','01a2c0cf-725d-7376-a651-17e581768ebc','01a2c0cf-725d-7376-a651-17e581768ebc',NULL,'01a2c0cf725d7376a65117e581768ebc','a65117e581768ebc',1741741264123456,NULL,'{"eventId":"01a2c0cf-725d-74ef-b660-c2ac548b7776","eventTimestamp":1741741264123,"orderId":"01a2c0cf-725d-7376-a651-17e581768ebc","userId":"01a2c0cf-702e-7a78-8062-06616d1c1a37","storeId":"01a2c0cf-702c-7533-acef-ca04659eba40","items":[{"productId":"01a2c0cf-702d-7d4e-b791-6b5778ad644a","qty":2}]}'),
('01a2c0cf-725d-7e35-84de-5c57d603ece2','stock.reserved','01a2c0cf-725d-7376-a651-17e581768ebc','01a2c0cf-725d-7376-a651-17e581768ebc','01a2c0cf-725d-74ef-b660-c2ac548b7776','01a2c0cf725d7376a65117e581768ebc','a65117e581768ebc',1741741264123456,NULL,'{"eventId":"01a2c0cf-725d-7e35-84de-5c57d603ece2","eventTimestamp":1741741264123,"orderId":"01a2c0cf-725d-7376-a651-17e581768ebc","userId":"01a2c0cf-702e-7a78-8062-06616d1c1a37","reservedItems":[{"productId":"01a2c0cf-702d-7d4e-b791-6b5778ad644a","qty":2,"name":"보성 녹차","price":18000}]}'),
('01a2c0cf-725e-73d6-aefc-e373164799cc','order.confirmed','01a2c0cf-725d-7376-a651-17e581768ebc','01a2c0cf-725d-7376-a651-17e581768ebc','01a2c0cf-725d-7e35-84de-5c57d603ece2','01a2c0cf725d7376a65117e581768ebc','a65117e581768ebc',1741741264123456,NULL,'{"eventId":"01a2c0cf-725e-73d6-aefc-e373164799cc","eventTimestamp":1741741264123,"orderId":"01a2c0cf-725d-7376-a651-17e581768ebc","userId":"01a2c0cf-702e-7a78-8062-06616d1c1a37","totalAmount":36000,"orderName":"보성 녹차","storeOwnerId":"01a2c0cf-6f7f-7986-b45e-8715cb05b4e2","orderedAt":"2025-03-12T01:01:04.123456Z"}'),
('01a2c0cf-725e-790b-bac9-6c135cbfc98f','payment.created','01a2c0cf-725d-7376-a651-17e581768ebc','01a2c0cf-725d-7376-a651-17e581768ebc','01a2c0cf-725e-73d6-aefc-e373164799cc','01a2c0cf725d7376a65117e581768ebc','a65117e581768ebc',1741741264123456,NULL,'{"eventId":"01a2c0cf-725e-790b-bac9-6c135cbfc98f","eventTimestamp":1741741264123,"orderId":"01a2c0cf-725d-7376-a651-17e581768ebc","userId":"01a2c0cf-702e-7a78-8062-06616d1c1a37","paymentId":"01a2c0cf-725e-78a2-9183-c4e326e09937","totalAmount":36000}'),
('01a2c0cf-7269-78ae-abb8-0034f1b637f8','order.created','01a2c0cf-7269-776b-836c-ce77dc091d8b','01a2c0cf-7269-776b-836c-ce77dc091d8b',NULL,'01a2c0cf7269776b836cce77dc091d8b','836cce77dc091d8b',1741741264123456,NULL,'{"eventId":"01a2c0cf-7269-78ae-abb8-0034f1b637f8","eventTimestamp":1741741264123,"orderId":"01a2c0cf-7269-776b-836c-ce77dc091d8b","userId":"01a2c0cf-702e-7a78-8062-06616d1c1a37","storeId":"01a2c0cf-702c-7533-acef-ca04659eba40","items":[{"productId":"01a2c0cf-702d-7d4e-b791-6b5778ad644a","qty":2}]}'),
('01a2c0cf-726a-700d-b2e4-211865d80c58','stock.reserved','01a2c0cf-7269-776b-836c-ce77dc091d8b','01a2c0cf-7269-776b-836c-ce77dc091d8b','01a2c0cf-7269-78ae-abb8-0034f1b637f8','01a2c0cf7269776b836cce77dc091d8b','836cce77dc091d8b',1741741264123456,NULL,'{"eventId":"01a2c0cf-726a-700d-b2e4-211865d80c58","eventTimestamp":1741741264123,"orderId":"01a2c0cf-7269-776b-836c-ce77dc091d8b","userId":"01a2c0cf-702e-7a78-8062-06616d1c1a37","reservedItems":[{"productId":"01a2c0cf-702d-7d4e-b791-6b5778ad644a","qty":2,"name":"보성 녹차","price":18000}]}'),
('01a2c0cf-726a-7513-84b3-1ac3c8f84cac','order.confirmed','01a2c0cf-7269-776b-836c-ce77dc091d8b','01a2c0cf-7269-776b-836c-ce77dc091d8b','01a2c0cf-726a-700d-b2e4-211865d80c58','01a2c0cf7269776b836cce77dc091d8b','836cce77dc091d8b',1741741264123456,NULL,'{"eventId":"01a2c0cf-726a-7513-84b3-1ac3c8f84cac","eventTimestamp":1741741264123,"orderId":"01a2c0cf-7269-776b-836c-ce77dc091d8b","userId":"01a2c0cf-702e-7a78-8062-06616d1c1a37","totalAmount":36000,"orderName":"보성 녹차","storeOwnerId":"01a2c0cf-6f7f-7986-b45e-8715cb05b4e2","orderedAt":"2025-03-12T01:01:04.123456Z"}'),
('01a2c0cf-726a-7a61-886e-3b4d7580e481','payment.created','01a2c0cf-7269-776b-836c-ce77dc091d8b','01a2c0cf-7269-776b-836c-ce77dc091d8b','01a2c0cf-726a-7513-84b3-1ac3c8f84cac','01a2c0cf7269776b836cce77dc091d8b','836cce77dc091d8b',1741741264123456,NULL,'{"eventId":"01a2c0cf-726a-7a61-886e-3b4d7580e481","eventTimestamp":1741741264123,"orderId":"01a2c0cf-7269-776b-836c-ce77dc091d8b","userId":"01a2c0cf-702e-7a78-8062-06616d1c1a37","paymentId":"01a2c0cf-726a-79f2-8a86-a16b609ffb9b","totalAmount":36000}'),
('01a2c0cf-7271-781d-9b3b-e0c00cc74fab','payment.check.requested','01a2c0cf-7269-776b-836c-ce77dc091d8b','01a2c0cf-7269-776b-836c-ce77dc091d8b',NULL,'01a2c0cf7269776b836cce77dc091d8b','836cce77dc091d8b',1741741264123456,NULL,'{"eventId":"01a2c0cf-7271-781d-9b3b-e0c00cc74fab","eventTimestamp":1741741264123,"orderId":"01a2c0cf-7269-776b-836c-ce77dc091d8b","userId":"01a2c0cf-702e-7a78-8062-06616d1c1a37","paymentId":"01a2c0cf-726a-79f2-8a86-a16b609ffb9b"}'),
('01a2c0cf-7273-7ed0-8946-fc688ec1bedb','payment.check.due','','01a2c0cf-7269-776b-836c-ce77dc091d8b','01a2c0cf-7271-781d-9b3b-e0c00cc74fab','01a2c0cf7269776b836cce77dc091d8b','836cce77dc091d8b',1741741264123456,NULL,'{"eventId":"01a2c0cf-7273-7ed0-8946-fc688ec1bedb","eventTimestamp":1741741264123,"orderId":"01a2c0cf-7269-776b-836c-ce77dc091d8b","userId":"01a2c0cf-702e-7a78-8062-06616d1c1a37","paymentId":"01a2c0cf-726a-79f2-8a86-a16b609ffb9b"}'),
('01a2c0cf-7276-7a1f-b830-84596b4b05c3','news.sweep.requested','news','01a2c0cf-7276-79cb-83f1-6a623596702b',NULL,'18f5aa8d644fc76382534cb7caf7ae71','0d9ff7024a141c33',1741741264123456,NULL,'{"eventId":"01a2c0cf-7276-7a1f-b830-84596b4b05c3","eventTimestamp":1741741264123,"runId":"01a2c0cf-7276-79cb-83f1-6a623596702b","startDate":"2025-03-12"}'),
('01a2c0cf-7279-776a-9bd7-f73bcbf186c4','article-events','{"article_id":"301"}','301','01a2c0cf-7276-7a1f-b830-84596b4b05c3','01a2c0cf727679cb83f16a623596702b','83f16a623596702b',1741741264123456,NULL,'{"before":null,"after":{"article_id":"301","origin_id":"301","source_id":"yonhapnews","written_at":"2025-03-12T01:01:04.000000Z","modified_at":"2025-03-12T01:01:04.000000Z","title":"대설","content":"첫 줄\n둘째 줄","source_url":null,"created_at":"2025-03-12T01:01:04.123456Z","updated_at":"2025-03-12T01:01:04.123456Z"},"source":{"connector":"pabal","name":"pabal","table":"articles","snapshot":"false","ts_ms":1741741264123},"transaction":null,"op":"c","ts_ms":1741741264123}'),
('01a2c0cf-7279-7778-a7dd-73ff0de3eaba','article-events','{"article_id":"302"}','302','01a2c0cf-7276-7a1f-b830-84596b4b05c3','01a2c0cf727679cb83f16a623596702b','83f16a623596702b',1741741264123456,NULL,'{"before":null,"after":{"article_id":"302","origin_id":"302","source_id":"yonhapnews","written_at":"2025-03-12T01:01:04.000000Z","modified_at":"2025-03-12T01:01:04.000000Z","title":"대설","content":"첫 줄\n둘째 줄","source_url":null,"created_at":"2025-03-12T01:01:04.123456Z","updated_at":"2025-03-12T01:01:04.123456Z"},"source":{"connector":"pabal","name":"pabal","table":"articles","snapshot":"false","ts_ms":1741741264123},"transaction":null,"op":"c","ts_ms":1741741264123}'),
('01a2c0cf-72c9-7963-95c4-65ce5268ae32','crawl.task.queued','01a2c0cf-72c9-7514-bdad-6123782215eb/0/list','01a2c0cf-72c9-7514-bdad-6123782215eb',NULL,'18f5aa8d6935addab80894cfb6cf79bf','dc0ce174d0b879c7',1741741264123456,NULL,'{"eventId":"01a2c0cf-72c9-7963-95c4-65ce5268ae32","eventTimestamp":1741741264123,"crawlTaskId":13,"crawlScheduleId":2,"sellerId":2,"taskType":"META","requestUrl":"http://outside.invalid/mustit-api/facade-api/v1/search/mini-shop-search?sellerId=dal\u0026pageNo=0\u0026pageSize=1\u0026order=LATEST","idempotencyKey":"01a2c0cf-72c9-7514-bdad-6123782215eb/13"}'),
('01a2c0cf-72cf-748f-a5f2-0a4f1868f214','crawl.task.queued','01a2c0cf-72c9-7514-bdad-6123782215eb/1/list','01a2c0cf-72c9-7514-bdad-6123782215eb','01a2c0cf-72c9-7963-95c4-65ce5268ae32','18f5aa8d6935addab80894cfb6cf79bf','dc0ce174d0b879c7',1741741264123456,NULL,'{"eventId":"01a2c0cf-72cf-748f-a5f2-0a4f1868f214","eventTimestamp":1741741264123,"crawlTaskId":14,"crawlScheduleId":2,"sellerId":2,"taskType":"MINI_SHOP","requestUrl":"http://outside.invalid/mustit-api/facade-api/v1/search/mini-shop-search?sellerId=dal\u0026pageNo=0\u0026pageSize=500\u0026order=LATEST","idempotencyKey":"01a2c0cf-72c9-7514-bdad-6123782215eb/14"}'),
('01a2c0cf-72d1-75a8-93ae-b038b5da50bb','crawl.product.changed','900000002','01a2c0cf-72c9-7514-bdad-6123782215eb','01a2c0cf-72cf-748f-a5f2-0a4f1868f214','18f5aa8d6935addab80894cfb6cf79bf','dc0ce174d0b879c7',1741741264123456,NULL,'{"eventId":"01a2c0cf-72d1-75a8-93ae-b038b5da50bb","eventTimestamp":1741741264123,"itemNo":900000002,"sellerId":2,"type":"NEW","field":"status","old":null,"new":"LISTED","runId":"01a2c0cf-72c9-7514-bdad-6123782215eb","detectedAt":"2025-03-12T01:01:04.123456Z"}'),
('01a2c0cf-72d1-75bf-a07f-ea68b69ff121','crawl.product.changed','900000001','01a2c0cf-72c9-7514-bdad-6123782215eb','01a2c0cf-72cf-748f-a5f2-0a4f1868f214','18f5aa8d6935addab80894cfb6cf79bf','dc0ce174d0b879c7',1741741264123456,NULL,'{"eventId":"01a2c0cf-72d1-75bf-a07f-ea68b69ff121","eventTimestamp":1741741264123,"itemNo":900000001,"sellerId":2,"type":"NEW","field":"status","old":null,"new":"LISTED","runId":"01a2c0cf-72c9-7514-bdad-6123782215eb","detectedAt":"2025-03-12T01:01:04.123456Z"}'),
('01a2c0cf-72d1-7a1c-a4f7-2f4d9d640fe4','crawl.task.queued','01a2c0cf-72c9-7514-bdad-6123782215eb/2','01a2c0cf-72c9-7514-bdad-6123782215eb','01a2c0cf-72cf-748f-a5f2-0a4f1868f214','18f5aa8d6935addab80894cfb6cf79bf','dc0ce174d0b879c7',1741741264123456,NULL,'{"eventId":"01a2c0cf-72d1-7a1c-a4f7-2f4d9d640fe4","eventTimestamp":1741741264123,"crawlTaskId":15,"crawlScheduleId":2,"sellerId":2,"taskType":"DETAIL","requestUrl":"http://outside.invalid/mustit-api/facade-api/v1/item/900000002/detail/top","idempotencyKey":"01a2c0cf-72c9-7514-bdad-6123782215eb/15"}'),
('01a2c0cf-72d1-7a25-8783-c5536eb3cb54','crawl.task.queued','01a2c0cf-72c9-7514-bdad-6123782215eb/3','01a2c0cf-72c9-7514-bdad-6123782215eb','01a2c0cf-72cf-748f-a5f2-0a4f1868f214','18f5aa8d6935addab80894cfb6cf79bf','dc0ce174d0b879c7',1741741264123456,NULL,'{"eventId":"01a2c0cf-72d1-7a25-8783-c5536eb3cb54","eventTimestamp":1741741264123,"crawlTaskId":16,"crawlScheduleId":2,"sellerId":2,"taskType":"OPTION","requestUrl":"http://outside.invalid/mustit-api/legacy-api/v1/auction_products/900000002/options","idempotencyKey":"01a2c0cf-72c9-7514-bdad-6123782215eb/16"}'),
('01a2c0cf-72d1-7a2a-98ec-950bd34596d2','crawl.task.queued','01a2c0cf-72c9-7514-bdad-6123782215eb/4','01a2c0cf-72c9-7514-bdad-6123782215eb','01a2c0cf-72cf-748f-a5f2-0a4f1868f214','18f5aa8d6935addab80894cfb6cf79bf','dc0ce174d0b879c7',1741741264123456,NULL,'{"eventId":"01a2c0cf-72d1-7a2a-98ec-950bd34596d2","eventTimestamp":1741741264123,"crawlTaskId":17,"crawlScheduleId":2,"sellerId":2,"taskType":"DETAIL","requestUrl":"http://outside.invalid/mustit-api/facade-api/v1/item/900000001/detail/top","idempotencyKey":"01a2c0cf-72c9-7514-bdad-6123782215eb/17"}'),
('01a2c0cf-72d1-7a2f-b443-b22373208f8a','crawl.task.queued','01a2c0cf-72c9-7514-bdad-6123782215eb/5','01a2c0cf-72c9-7514-bdad-6123782215eb','01a2c0cf-72cf-748f-a5f2-0a4f1868f214','18f5aa8d6935addab80894cfb6cf79bf','dc0ce174d0b879c7',1741741264123456,NULL,'{"eventId":"01a2c0cf-72d1-7a2f-b443-b22373208f8a","eventTimestamp":1741741264123,"crawlTaskId":18,"crawlScheduleId":2,"sellerId":2,"taskType":"OPTION","requestUrl":"http://outside.invalid/mustit-api/legacy-api/v1/auction_products/900000001/options","idempotencyKey":"01a2c0cf-72c9-7514-bdad-6123782215eb/18"}'),
('01a2c0cf-72d5-72a6-93e7-9f2757242d9e','order.created','01a2c0cf-72d4-7cc2-8c39-50812d61d86d','01a2c0cf-72d4-7cc2-8c39-50812d61d86d',NULL,'01a2c0cf72d47cc28c3950812d61d86d','8c3950812d61d86d',1741741264123456,NULL,'{"eventId":"01a2c0cf-72d5-72a6-93e7-9f2757242d9e","eventTimestamp":1741741264123,"orderId":"01a2c0cf-72d4-7cc2-8c39-50812d61d86d","userId":"01a2c0cf-702e-7a78-8062-06616d1c1a37","storeId":"01a2c0cf-702c-7533-acef-ca04659eba40","items":[{"productId":"01a2c0cf-702d-7d4e-b791-6b5778ad644a","qty":2}]}');
INSERT INTO bus_lanes (lane, joined, finished) VALUES
('crawl-worker 01a2c0cf-72c9-7514-bdad-6123782215eb/2',1,0),
('crawl-worker 01a2c0cf-72c9-7514-bdad-6123782215eb/3',1,0),
('crawl-worker 01a2c0cf-72c9-7514-bdad-6123782215eb/4',1,0),
('crawl-worker 01a2c0cf-72c9-7514-bdad-6123782215eb/5',1,0),
('news-sweeper news',1,0),
('webhook.1 01a2c0cf-725d-7376-a651-17e581768ebc',1,0),
('webhook.1 01a2c0cf-7269-776b-836c-ce77dc091d8b',1,0),
('webhook.1 01a2c0cf-72d4-7cc2-8c39-50812d61d86d',1,0);
INSERT INTO bus_pruned_ids (event_id, pruned_at) VALUES
('01a2c0cf-72d5-799d-b606-7a73cac6b2f9',1741741264123456);
INSERT INTO bus_subscriptions (name, topic, ordered, remote) VALUES
('analytics.analytics.daily.statistics','analytics.daily.statistics',0,0),
('analytics.user.access.revoked','user.access.revoked',0,0),
('crawl-worker','crawl.task.queued',1,0),
('job.audit','cron.audit',1,0),
('job.cache-warm','cron.cache-warm',1,0),
('job.crawl-prune','cron.crawl-prune',1,0),
('job.crawl-sweep','cron.crawl-sweep',1,0),
('job.crawl-trigger','cron.crawl-trigger',1,0),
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
('webhook.1','order.created',1,0);
INSERT INTO bus_throughput (minute_at, subscription, handled) VALUES
(1741741260000000,'analytics.analytics.daily.statistics',2),
(1741741260000000,'analytics.user.access.revoked',1),
(1741741260000000,'crawl-worker',12),
(1741741260000000,'job.audit',2),
(1741741260000000,'job.crawl-prune',2),
(1741741260000000,'job.crawl-sweep',3),
(1741741260000000,'job.daily-statistics',2),
(1741741260000000,'job.dead-letter-replay',2),
(1741741260000000,'job.news-collect',2),
(1741741260000000,'job.news-prune',2),
(1741741260000000,'job.notification-prune',2),
(1741741260000000,'job.order-expiry',2),
(1741741260000000,'job.payment-reconcile',4),
(1741741260000000,'job.prune',2),
(1741741260000000,'job.stock-sync',2),
(1741741260000000,'job.store-purge',2),
(1741741260000000,'job.user-prune',2),
(1741741260000000,'news-indexer',1),
(1741741260000000,'news-sweeper',5),
(1741741260000000,'notification.analytics.daily.statistics',2),
(1741741260000000,'notification.order.cancelled',1),
(1741741260000000,'notification.order.confirmed',6),
(1741741260000000,'notification.payment.cancelled',1),
(1741741260000000,'notification.payment.completed',3),
(1741741260000000,'notification.payment.created',6),
(1741741260000000,'notification.stock.sync.finished',2),
(1741741260000000,'notification.user.access.revoked',1),
(1741741260000000,'notification.user.created',2),
(1741741260000000,'notification.user.updated',1),
(1741741260000000,'order.payment.balance.changed',3),
(1741741260000000,'order.payment.cancelled',1),
(1741741260000000,'order.payment.completed',3),
(1741741260000000,'order.payment.created',6),
(1741741260000000,'order.product.created',1),
(1741741260000000,'order.stock.reserved',6),
(1741741260000000,'order.store.created',1),
(1741741260000000,'order.user.access.revoked',1),
(1741741260000000,'payment.order.cancelled',1),
(1741741260000000,'payment.order.confirmed',6),
(1741741260000000,'payment.order.stock.confirmed',3),
(1741741260000000,'payment.payment.check.requested',5),
(1741741260000000,'payment.user.access.revoked',1),
(1741741260000000,'product.order.cancelled',1),
(1741741260000000,'product.order.created',6),
(1741741260000000,'product.order.stock.confirmed',3),
(1741741260000000,'product.store.created',1),
(1741741260000000,'product.user.access.revoked',1),
(1741741260000000,'store.user.access.revoked',1);
INSERT INTO crawl_attempts (task_id, attempt, status, http_status, message, reply, started_at, ended_at) VALUES
(1,1,'SUCCESS',200,NULL,NULL,1741654800123456,1741654800123456),
(10,1,'SUCCESS',200,NULL,NULL,1741654800123456,1741654800123456),
(11,1,'SUCCESS',200,NULL,NULL,1741654800123456,1741654800123456),
(12,1,'SUCCESS',200,NULL,NULL,1741654800123456,1741654800123456),
(13,1,'SUCCESS',200,NULL,NULL,1741741264123456,1741741264123456),
(14,1,'SUCCESS',200,NULL,NULL,1741741264123456,1741741264123456),
(2,1,'SUCCESS',200,NULL,NULL,1741654800123456,1741654800123456),
(3,1,'SUCCESS',200,NULL,NULL,1741654800123456,1741654800123456),
(4,1,'SUCCESS',200,NULL,NULL,1741654800123456,1741654800123456),
(5,1,'SUCCESS',200,NULL,NULL,1741654800123456,1741654800123456),
(6,1,'SUCCESS',200,NULL,NULL,1741654800123456,1741654800123456),
(7,1,'SUCCESS',200,NULL,NULL,1741654800123456,1741654800123456),
(8,1,'SUCCESS',200,NULL,NULL,1741654800123456,1741654800123456),
(9,1,'SUCCESS',200,NULL,NULL,1741654800123456,1741654800123456);
INSERT INTO crawl_changes (id, item_no, seller_id, change_type, field, old_value, new_value, run_id, detected_at, option_label) VALUES
(1,900000005,1,'NEW','status','null','"LISTED"','01a2c0cf-6f44-711b-8988-8cac145fae1d',1741654800123456,NULL),
(2,900000004,1,'NEW','status','null','"LISTED"','01a2c0cf-6f44-711b-8988-8cac145fae1d',1741654800123456,NULL),
(3,900000003,1,'NEW','status','null','"LISTED"','01a2c0cf-6f44-711b-8988-8cac145fae1d',1741654800123456,NULL),
(4,900000005,1,'PRICE','price','327700','326700','01a2c0cf-6f6e-79af-ac56-8fc92e60626a',1741654800123456,NULL),
(5,900000002,2,'NEW','status','null','"LISTED"','01a2c0cf-72c9-7514-bdad-6123782215eb',1741741264123456,NULL),
(6,900000001,2,'NEW','status','null','"LISTED"','01a2c0cf-72c9-7514-bdad-6123782215eb',1741741264123456,NULL);
INSERT INTO crawl_pace (id, last_turn_at, paused_until, halvings, limit_steps, refusals, idle_ns, swept_at) VALUES
(1,NULL,NULL,0,0,0,0,1741741260123456);
INSERT INTO crawl_products (item_no, seller_id, status, created_at, updated_at, detail_checked_at, options_checked_at, name, brand_name, price, normal_price, search_text, images, options, selling_price, stock, sold_out, category, shipping, item_condition, origin, detail_images, offers, description, missed, absences, last_known, options_renumbered_at, long_search_text) VALUES
(900000001,2,'LISTED',1741741264123456,1741741264123456,NULL,NULL,'퀼런앤펜 남성 새벽 레더 토트백(아이보리) PB000001','Quillon & Fenn',312100,511000,'900000001 quillon & fenn 퀼런앤펜 남성 새벽 레더 토트백(아이보리) pb000001','["https://images.example/items/900000001/1.jpeg","https://images.example/items/900000001/2.jpeg"]',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL),
(900000002,2,'LISTED',1741741264123456,1741741264123456,NULL,NULL,'베스프리니 여성 Harbor 레더 토트백(올리브) PB000002','VESPRINI',1717600,2870000,'900000002 vesprini 베스프리니 여성 harbor 레더 토트백(올리브) pb000002','["https://images.example/items/900000002/1.jpeg","https://images.example/items/900000002/2.jpeg"]',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL),
(900000003,1,'LISTED',1741654800123456,1741654800123456,1741654800123456,1741654800123456,'아틀리에 달무리 여성 새벽 메리노 카디건(카멜) PB000003','Atelier Dalmuri',781800,1253000,'900000003 atelier dalmuri 아틀리에 달무리 여성 새벽 메리노 카디건(카멜) pb000003','["https://images.example/items/900000003/1.jpeg"]','[{"optionNo":5000000020,"color":"카멜","size":"S","stock":1},{"optionNo":5000000021,"color":"카멜","size":"M","stock":1},{"optionNo":5000000022,"color":"카멜","size":"L","stock":1}]',814400,3,0,'여성 > 의류 > 니트','{"type":"DOMESTIC","fee":0,"feeType":"FREE"}','새상품','포르투갈','["https://images.example/items/900000003/1.jpeg"]','[{"itemNo":1200000003,"mustItSellerName":"second-moon","price":469000,"condition":"USED","shippingType":"국내배송","shippingFee":"무료"},{"itemNo":1000000003,"mustItSellerName":"velvet-attic","price":773900,"condition":"NEW","shippingType":"국내배송","shippingFee":"무료"},{"itemNo":1100000003,"mustItSellerName":"harbor-lux","price":899000,"condition":"NEW","shippingType":"국내배송","shippingFee":"무료"}]','<p>아틀리에 달무리의 새벽 메리노 카디건입니다.</p>
<p>Comes with a dust bag.</p>',0,NULL,NULL,NULL,NULL),
(900000004,1,'LISTED',1741654800123456,1741654800123456,1741654800123456,1741654800123456,'누아르 하늘 남성 Signature 캐시미어 더블 코트(버건디) PB000004','Noir Haneul',270000,363000,'900000004 noir haneul 누아르 하늘 남성 signature 캐시미어 더블 코트(버건디) pb000004','["https://images.example/items/900000004/1.jpeg","https://images.example/items/900000004/2.jpeg"]','[{"optionNo":5000000030,"color":"","size":"44","stock":3},{"optionNo":5000000031,"color":"","size":"46","stock":2},{"optionNo":5000000032,"color":"","size":"48","stock":3},{"optionNo":5000000033,"color":"","size":"50","stock":2}]',290400,10,0,'남성 > 의류 > 코트','{"type":"DOMESTIC","fee":3000,"feeType":"PREPAID"}','새상품','포르투갈','["https://images.example/items/900000004/1.jpeg","https://images.example/items/900000004/2.jpeg"]','[{"itemNo":1200000004,"mustItSellerName":"second-moon","price":162000,"condition":"USED","shippingType":"국내배송","shippingFee":"무료"},{"itemNo":1000000004,"mustItSellerName":"velvet-attic","price":270000,"condition":"NEW","shippingType":"국내배송","shippingFee":"무료"},{"itemNo":1100000004,"mustItSellerName":"harbor-lux","price":310500,"condition":"NEW","shippingType":"국내배송","shippingFee":"무료"}]','<p>누아르 하늘의 Signature 캐시미어 더블 코트입니다.</p>
<p>Comes with a dust bag.</p>',0,NULL,NULL,NULL,NULL),
(900000005,1,'LISTED',1741654800123456,1741654800123456,1741654800123456,1741654800123456,'퀼런앤펜 남성 Signature 레더 토트백(카멜) PB000005','Quillon & Fenn',326700,569000,'900000005 quillon & fenn 퀼런앤펜 남성 signature 레더 토트백(카멜) pb000005','["https://images.example/items/900000005/1.jpeg"]','[{"optionNo":5000000040,"color":"","size":"MINI","stock":2},{"optionNo":5000000041,"color":"","size":"MEDIUM","stock":4},{"optionNo":5000000042,"color":"","size":"LARGE","stock":1}]',341400,7,0,'남성 > 가방 > 토트백','{"type":"DOMESTIC","fee":0,"feeType":"FREE"}','새상품','프랑스','["https://images.example/items/900000005/1.jpeg"]','[{"itemNo":1200000005,"mustItSellerName":"second-moon","price":196600,"condition":"USED","shippingType":"국내배송","shippingFee":"무료"},{"itemNo":1000000005,"mustItSellerName":"velvet-attic","price":330900,"condition":"NEW","shippingType":"국내배송","shippingFee":"무료"},{"itemNo":1100000005,"mustItSellerName":"harbor-lux","price":376800,"condition":"NEW","shippingType":"국내배송","shippingFee":"무료"}]','<p>퀼런앤펜의 Signature 레더 토트백입니다.</p>
<p>Comes with a dust bag.</p>',0,NULL,NULL,NULL,NULL);
INSERT INTO crawl_rejects (id, run_id, task_id, item_no, reason, excerpt) VALUES
(1,'01a2c0cf-6f44-711b-8988-8cac145fae1d',2,900000004,'the item is listed twice','{"itemNo":900000004,"imageUrlList":["https://images.example/items/900000004/1.jpeg","https://images.example/items/900000004/2.jpeg"],"brandName":"Noir Haneul","landingUrl":"https://market.example/product/900000004","name":"누아르 하늘 남성 Signature 캐시미어 더블 코트(버건디) PB000'),
(2,'01a2c0cf-6f6e-79af-ac56-8fc92e60626a',10,900000004,'the item is listed twice','{"itemNo":900000004,"imageUrlList":["https://images.example/items/900000004/1.jpeg","https://images.example/items/900000004/2.jpeg"],"brandName":"Noir Haneul","landingUrl":"https://market.example/product/900000004","name":"누아르 하늘 남성 Signature 캐시미어 더블 코트(버건디) PB000');
INSERT INTO crawl_runs (id, seller_id, schedule_id, busy_seller_id, status, message, full_refresh, refresh_after_ns, retry_of_task_id, tasks_total, tasks_succeeded, tasks_failed, tasks_cancelled, requests, changes, rejected, not_found, listing, pruning, created_at, progress_at, finished_at) VALUES
('01a2c0cf-6f44-711b-8988-8cac145fae1d',1,1,NULL,'SUCCESS',NULL,0,21600000000000,NULL,8,8,0,0,10,3,1,0,'{"open":0,"failed":0,"count":3,"countMoved":false,"seen":3,"priced":3,"nameless":0,"malformed":0,"foreign":0,"details":3,"fields":{"brandName":{"given":3,"absent":0},"category":{"given":3,"absent":0},"condition":{"given":3,"absent":0},"description":{"given":3,"absent":0},"detailImages":{"given":3,"absent":0},"images":{"given":3,"absent":0},"normalPrice":{"given":3,"absent":0},"origin":{"given":3,"absent":0},"price":{"given":3,"absent":0},"sellingPrice":{"given":3,"absent":0},"shipping":{"given":3,"absent":0},"soldOut":{"given":3,"absent":0},"stock":{"given":3,"absent":0}},"known":0,"doubted":false,"missing":0,"wrongLogin":false,"rereading":false,"distinct":3,"pass":1,"pageSize":500,"pages":1,"longestPage":4,"namelessInPass":0,"beforePass":0,"beforeRound":0,"lastRows":4,"extent":4}',0,1741654800123456,1741654800123456,1741654800123456),
('01a2c0cf-6f6e-79af-ac56-8fc92e60626a',1,1,NULL,'SUCCESS',NULL,0,21600000000000,NULL,4,4,0,0,4,1,1,0,'{"open":0,"failed":0,"count":3,"countMoved":false,"seen":3,"priced":3,"nameless":0,"malformed":0,"foreign":0,"details":1,"fields":{"brandName":{"given":3,"absent":0},"category":{"given":1,"absent":0},"condition":{"given":1,"absent":0},"description":{"given":1,"absent":0},"detailImages":{"given":1,"absent":0},"images":{"given":3,"absent":0},"normalPrice":{"given":3,"absent":0},"origin":{"given":1,"absent":0},"price":{"given":3,"absent":0},"sellingPrice":{"given":1,"absent":0},"shipping":{"given":1,"absent":0},"soldOut":{"given":1,"absent":0},"stock":{"given":1,"absent":0}},"known":3,"doubted":false,"missing":0,"wrongLogin":false,"rereading":false,"distinct":3,"pass":1,"pageSize":500,"pages":1,"longestPage":4,"namelessInPass":0,"beforePass":0,"beforeRound":0,"lastRows":4,"extent":4}',0,1741654800123456,1741654800123456,1741654800123456),
('01a2c0cf-72c9-7514-bdad-6123782215eb',2,2,2,'RUNNING',NULL,0,21600000000000,NULL,6,2,0,0,4,2,0,0,'{"open":0,"failed":0,"count":2,"countMoved":false,"seen":2,"priced":2,"nameless":0,"malformed":0,"foreign":0,"details":0,"fields":{"brandName":{"given":2,"absent":0},"images":{"given":2,"absent":0},"normalPrice":{"given":2,"absent":0},"price":{"given":2,"absent":0}},"known":0,"doubted":false,"missing":0,"wrongLogin":false,"rereading":false,"distinct":2,"pass":1,"pageSize":500,"pages":1,"longestPage":2,"namelessInPass":0,"beforePass":0,"beforeRound":0,"lastRows":2,"extent":2}',0,1741741264123456,1741741264123456,NULL);
INSERT INTO crawl_schedules (id, seller_id, name, cron_expression, timezone, refresh_after_ns, status, created_at, updated_at) VALUES
(1,1,'hanul','0 4 1 1 *','Asia/Seoul',NULL,'ACTIVE',1741654800123456,1741654800123456),
(2,2,'dal','0 4 1 1 *','Asia/Seoul',NULL,'ACTIVE',1741654800123456,1741654800123456);
INSERT INTO crawl_sellers (id, login, folded_login, name, consecutive_failures, listed_nothing, last_success_at, created_at, updated_at, login_changed_at) VALUES
(1,'hanul','hanul','지어낸 가게',0,0,1741654800123456,1741654800123456,1741654800123456,NULL),
(2,'dal','dal','지어낸 가게',0,0,NULL,1741654800123456,1741654800123456,NULL);
INSERT INTO crawl_sightings (run_id, item_no, readable, reread, claim) VALUES
('01a2c0cf-72c9-7514-bdad-6123782215eb',900000001,1,0,NULL),
('01a2c0cf-72c9-7514-bdad-6123782215eb',900000002,1,0,NULL);
INSERT INTO crawl_tasks (id, run_id, schedule_id, seller_id, task_type, status, item_no, page_no, page_size, request_url, event_id, attempts, retry_count, manual_retries, deaths, created_at, updated_at) VALUES
(1,'01a2c0cf-6f44-711b-8988-8cac145fae1d',1,1,'META','SUCCESS',NULL,0,1,'http://outside.invalid/mustit-api/facade-api/v1/search/mini-shop-search?sellerId=hanul&pageNo=0&pageSize=1&order=LATEST','01a2c0cf-6f44-7461-a414-5d3712093a68',1,0,0,0,1741654800123456,1741654800123456),
(10,'01a2c0cf-6f6e-79af-ac56-8fc92e60626a',1,1,'MINI_SHOP','SUCCESS',NULL,0,500,'http://outside.invalid/mustit-api/facade-api/v1/search/mini-shop-search?sellerId=hanul&pageNo=0&pageSize=500&order=LATEST','01a2c0cf-6f70-7573-848e-e43efad5e36a',1,0,0,0,1741654800123456,1741654800123456),
(11,'01a2c0cf-6f6e-79af-ac56-8fc92e60626a',1,1,'DETAIL','SUCCESS',900000005,0,0,'http://outside.invalid/mustit-api/facade-api/v1/item/900000005/detail/top','01a2c0cf-6f72-740d-a107-5fad06e81ea5',1,0,0,0,1741654800123456,1741654800123456),
(12,'01a2c0cf-6f6e-79af-ac56-8fc92e60626a',1,1,'OPTION','SUCCESS',900000005,0,0,'http://outside.invalid/mustit-api/legacy-api/v1/auction_products/900000005/options','01a2c0cf-6f72-7415-85a7-5600ab8463ef',1,0,0,0,1741654800123456,1741654800123456),
(13,'01a2c0cf-72c9-7514-bdad-6123782215eb',2,2,'META','SUCCESS',NULL,0,1,'http://outside.invalid/mustit-api/facade-api/v1/search/mini-shop-search?sellerId=dal&pageNo=0&pageSize=1&order=LATEST','01a2c0cf-72c9-7963-95c4-65ce5268ae32',1,0,0,0,1741741264123456,1741741264123456),
(14,'01a2c0cf-72c9-7514-bdad-6123782215eb',2,2,'MINI_SHOP','SUCCESS',NULL,0,500,'http://outside.invalid/mustit-api/facade-api/v1/search/mini-shop-search?sellerId=dal&pageNo=0&pageSize=500&order=LATEST','01a2c0cf-72cf-748f-a5f2-0a4f1868f214',1,0,0,0,1741741264123456,1741741264123456),
(15,'01a2c0cf-72c9-7514-bdad-6123782215eb',2,2,'DETAIL','PUBLISHED',900000002,0,0,'http://outside.invalid/mustit-api/facade-api/v1/item/900000002/detail/top','01a2c0cf-72d1-7a1c-a4f7-2f4d9d640fe4',0,0,0,0,1741741264123456,1741741264123456),
(16,'01a2c0cf-72c9-7514-bdad-6123782215eb',2,2,'OPTION','PUBLISHED',900000002,0,0,'http://outside.invalid/mustit-api/legacy-api/v1/auction_products/900000002/options','01a2c0cf-72d1-7a25-8783-c5536eb3cb54',0,0,0,0,1741741264123456,1741741264123456),
(17,'01a2c0cf-72c9-7514-bdad-6123782215eb',2,2,'DETAIL','PUBLISHED',900000001,0,0,'http://outside.invalid/mustit-api/facade-api/v1/item/900000001/detail/top','01a2c0cf-72d1-7a2a-98ec-950bd34596d2',0,0,0,0,1741741264123456,1741741264123456),
(18,'01a2c0cf-72c9-7514-bdad-6123782215eb',2,2,'OPTION','PUBLISHED',900000001,0,0,'http://outside.invalid/mustit-api/legacy-api/v1/auction_products/900000001/options','01a2c0cf-72d1-7a2f-b443-b22373208f8a',0,0,0,0,1741741264123456,1741741264123456),
(2,'01a2c0cf-6f44-711b-8988-8cac145fae1d',1,1,'MINI_SHOP','SUCCESS',NULL,0,500,'http://outside.invalid/mustit-api/facade-api/v1/search/mini-shop-search?sellerId=hanul&pageNo=0&pageSize=500&order=LATEST','01a2c0cf-6f4d-7014-8a6d-f8fc1d046020',1,0,0,0,1741654800123456,1741654800123456),
(3,'01a2c0cf-6f44-711b-8988-8cac145fae1d',1,1,'DETAIL','SUCCESS',900000005,0,0,'http://outside.invalid/mustit-api/facade-api/v1/item/900000005/detail/top','01a2c0cf-6f50-780e-9b15-9443bf64725f',1,0,0,0,1741654800123456,1741654800123456),
(4,'01a2c0cf-6f44-711b-8988-8cac145fae1d',1,1,'OPTION','SUCCESS',900000005,0,0,'http://outside.invalid/mustit-api/legacy-api/v1/auction_products/900000005/options','01a2c0cf-6f50-7817-908a-c74da3a8815a',1,0,0,0,1741654800123456,1741654800123456),
(5,'01a2c0cf-6f44-711b-8988-8cac145fae1d',1,1,'DETAIL','SUCCESS',900000004,0,0,'http://outside.invalid/mustit-api/facade-api/v1/item/900000004/detail/top','01a2c0cf-6f50-781c-8458-ddfc1cef326e',1,0,0,0,1741654800123456,1741654800123456),
(6,'01a2c0cf-6f44-711b-8988-8cac145fae1d',1,1,'OPTION','SUCCESS',900000004,0,0,'http://outside.invalid/mustit-api/legacy-api/v1/auction_products/900000004/options','01a2c0cf-6f50-7822-a319-034c029c95d6',1,0,0,0,1741654800123456,1741654800123456),
(7,'01a2c0cf-6f44-711b-8988-8cac145fae1d',1,1,'DETAIL','SUCCESS',900000003,0,0,'http://outside.invalid/mustit-api/facade-api/v1/item/900000003/detail/top','01a2c0cf-6f50-782e-bc6a-d0e4c286c5fc',1,0,0,0,1741654800123456,1741654800123456),
(8,'01a2c0cf-6f44-711b-8988-8cac145fae1d',1,1,'OPTION','SUCCESS',900000003,0,0,'http://outside.invalid/mustit-api/legacy-api/v1/auction_products/900000003/options','01a2c0cf-6f50-7832-938b-a116f9ce60a0',1,0,0,0,1741654800123456,1741654800123456),
(9,'01a2c0cf-6f6e-79af-ac56-8fc92e60626a',1,1,'META','SUCCESS',NULL,0,1,'http://outside.invalid/mustit-api/facade-api/v1/search/mini-shop-search?sellerId=hanul&pageNo=0&pageSize=1&order=LATEST','01a2c0cf-6f6e-7b05-bd83-34d5ee1ecd21',1,0,0,0,1741654800123456,1741654800123456);
INSERT INTO cron_schedules (name, job, argument, expression, timezone, next_at, last_slot_at, last_event_id) VALUES
('audit','audit','','0 5 * * *','Asia/Seoul',1741809600000000,1741723200000000,'01a2c0cf-70c7-7c5e-86ed-a34b25f2325d'),
('cache-warm','cache-warm','','0 4 * * *','Asia/Seoul',1741806000000000,NULL,NULL),
('crawl-prune','crawl-prune','','*/10 * * * *','Asia/Seoul',1741741800000000,1741741200000000,'01a2c0cf-70ad-7548-96c5-d2f6c248c425'),
('crawl-schedule-1','crawl-trigger','1','0 4 1 1 *','Asia/Seoul',1767207600000000,NULL,NULL),
('crawl-schedule-2','crawl-trigger','2','0 4 1 1 *','Asia/Seoul',1767207600000000,NULL,NULL),
('crawl-sweep','crawl-sweep','','* * * * *','Asia/Seoul',1741741320000000,1741741260000000,'01a2c0cf-71bf-7ac3-bf7e-8cea7562d6a7'),
('daily-statistics','daily-statistics','','0 0 * * *','Asia/Seoul',1741791600000000,1741705200000000,'01a2c0cf-70bb-7c8a-8506-701fe527e5c8'),
('dead-letter-replay','dead-letter-replay','','0 * * * *','Asia/Seoul',1741744800000000,1741741200000000,'01a2c0cf-70ba-7d38-82ef-ada8d20e0376'),
('news-collect','news-collect','','*/10 * * * *','Asia/Seoul',1741741800000000,1741741200000000,'01a2c0cf-70ad-7bff-8a81-53fe57c09d51'),
('news-prune','news-prune','','*/10 * * * *','Asia/Seoul',1741741800000000,1741741200000000,'01a2c0cf-70ae-7022-b747-877024d2b7df'),
('notification-prune','notification-prune','','*/10 * * * *','Asia/Seoul',1741741800000000,1741741200000000,'01a2c0cf-70ae-73bf-9559-4f6f1017b9a2'),
('order-expiry','order-expiry','','*/10 * * * *','Asia/Seoul',1741741800000000,1741741200000000,'01a2c0cf-70b1-77d9-b88e-6b8e81044cbe'),
('payment-reconcile','payment-reconcile','','17 * * * *','Asia/Seoul',1741742220000000,1741741200123456,'01a2c0cf-712e-7cd2-8140-33c4a944a8aa'),
('prune','prune','','*/10 * * * *','Asia/Seoul',1741741800000000,1741741200000000,'01a2c0cf-70b3-7983-b169-04a3060e32cd'),
('stock-sync','stock-sync','','0 2 * * *','Asia/Seoul',1741798800000000,1741712400000000,'01a2c0cf-70bc-7de0-a6de-85da63d1a15e'),
('store-purge','store-purge','','0 3 * * *','Asia/Seoul',1741802400000000,1741716000000000,'01a2c0cf-70bf-77c6-8a4b-2b2c9dead69a'),
('user-prune','user-prune','','*/10 * * * *','Asia/Seoul',1741741800000000,1741741200000000,'01a2c0cf-70b9-7efa-ba61-ba1e8dacf69e');
INSERT INTO idempotency_keys (key_hash, fingerprint, answer, created_at) VALUES
('97a65927dbd819cd005dddb5441f75eed2a8e86dc58bea647c9ae0c874fc6f80','fee1b1a3f6fd05c54eb00b0d13a0b76b150f8348f3b900a73843e4d0d53fc6b7','{"value":{"orderId":"01a2c0cf-725d-7376-a651-17e581768ebc","userId":"01a2c0cf-702e-7a78-8062-06616d1c1a37","storeId":"01a2c0cf-702c-7533-acef-ca04659eba40","status":"ORDER_CREATED","refunding":false,"totalAmount":null,"paymentId":null,"cancelledReason":null,"history":[{"status":"ORDER_CREATED","cause":"customer","at":"2025-03-12T01:01:04.123456Z"}],"createdAt":"2025-03-12T01:01:04.123456Z","updatedAt":"2025-03-12T01:01:04.123456Z","items":[{"productId":"01a2c0cf-702d-7d4e-b791-6b5778ad644a","qty":2,"name":null,"price":null}],"cancelledReasonText":null,"expiresAt":"2025-03-12T01:31:04.123456Z","refundedAmount":0,"refundPending":false}}',1741741264123456);
INSERT INTO imported_stock_edits (export_id, product_id, difference, applied) VALUES
('Q6NUBCEZAE7C','01a2c0cf-702d-7d4e-b791-6b5778ad644a',14,14);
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
(1,'1d92aa486563b13cc14e278d5be116ebe873804ad94189e9219695a763fe4ee5','201','the content (YNA_CN) is blank','01a2c0cf-6f23-7e59-bbff-f6225335dc8e',1741654800123456,'{"YNA_NO":201,"YNA_TTL":"본문 없음","YNA_CN":"","YNA_WRTR_NM":"","YNA_YMD":"2025-03-03 10:00:00","CRT_DT":"2025/03/03 10:00:00.123456000"}');
INSERT INTO news_revisions (article_id, revision, modified_at, replaced_at, title, content) VALUES
('1',1,1740963600000000,1741654800123456,'산불','1보');
INSERT INTO news_runs (id, kind, start_date, open_name, event_id, status, message, added, updated, unchanged, rejected, calls, reading, paused_until, created_at, finished_at) VALUES
('01a2c0cf-6ef3-76f7-a7cc-6f46ef1a2e16','REGULAR','2025-03-02',NULL,'01a2c0cf-6ef3-77c5-8317-ba053a741a2a','SUCCESS',NULL,0,0,200,0,1,'{"total":200,"distinct":200,"passes":0,"lastFull":0,"doubtedCap":0,"pass":{"pageSize":200,"done":[1],"failed":null,"error":"","rounds":0,"extra":0,"overflows":true,"rows":200,"distinct":200,"fresh":200,"again":0}}',NULL,1741654800123456,1741654800123456),
('01a2c0cf-6f23-7e59-bbff-f6225335dc8e','BACKFILL','2025-03-03',NULL,'01a2c0cf-6f23-7ea5-8c8c-ec4add459e10','SUCCESS',NULL,0,1,199,1,1,'{"total":201,"distinct":201,"passes":0,"lastFull":0,"doubtedCap":0,"pass":{"pageSize":201,"done":[1],"failed":null,"error":"","rounds":0,"extra":0,"overflows":true,"rows":201,"distinct":201,"fresh":201,"again":0}}',NULL,1741654800123456,1741654800123456),
('01a2c0cf-70b3-7a6e-bbc6-16315071ba61','REGULAR','2025-03-05',NULL,'01a2c0cf-70b3-7b0c-9ac1-5a2acdb43258','SUCCESS',NULL,0,0,0,0,1,'{"total":0,"distinct":0,"passes":0,"lastFull":0,"doubtedCap":0,"pass":{"pageSize":1,"done":[1],"failed":null,"error":"","rounds":0,"extra":0,"overflows":false,"rows":0,"distinct":0,"fresh":0,"again":0}}',NULL,1741741200123456,1741741200123456),
('01a2c0cf-7276-79cb-83f1-6a623596702b','BACKFILL','2025-03-12','2025-03-12','01a2c0cf-7276-7a1f-b830-84596b4b05c3','RUNNING','the API''s quota for today is used up; the sweep goes on at midnight in Korea',2,0,0,0,2,'{"total":4,"distinct":2,"passes":0,"lastFull":0,"doubtedCap":0,"pass":{"pageSize":2,"done":[1],"failed":null,"error":"","rounds":0,"extra":0,"overflows":false,"rows":2,"distinct":2,"fresh":2,"again":0}}',1741791600000000,1741741264123456,NULL);
INSERT INTO news_sightings (run_id, row_key, pass) VALUES
('01a2c0cf-7276-79cb-83f1-6a623596702b','301 2025-03-12',1),
('01a2c0cf-7276-79cb-83f1-6a623596702b','302 2025-03-12',1);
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
('301',0,1741741264123456,0),
('302',0,1741741264123456,0),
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
('1d481b898e30132246172e3f569f47fb','01a2c0cf-702e-7a78-8062-06616d1c1a37','an-invented-device','01a2c0cf-7085-745f-ad99-adf52586147b');
INSERT INTO notification_notices (id, reader, kind, about, facts, revision, created_at) VALUES
('01a2c0cf-6f14-7af0-8a24-0c4e96f19999','admins','DAILY_REPORT','2025-03-10','{"day":{"date":"2025-03-10","totalOrders":0,"totalSales":0,"avgOrder":0,"topProducts":[],"revision":1}}',1,1741654800123456),
('01a2c0cf-708a-78e1-bd6b-7cba38bf84d5','01a2c0cf-702e-7a78-8062-06616d1c1a37','ORDER_CONFIRMED','01a2c0cf-7086-77a7-825c-12ddf43537a7','{"name":"보성 녹차","amount":36000}',0,1741654800123456),
('01a2c0cf-708b-7736-9689-bda1781110f4','01a2c0cf-702e-7a78-8062-06616d1c1a37','PAYMENT_REQUESTED','01a2c0cf-7086-77a7-825c-12ddf43537a7','{"amount":36000}',0,1741654800123456),
('01a2c0cf-7090-78c3-8c03-1b3c7b9468bf','01a2c0cf-702e-7a78-8062-06616d1c1a37','ORDER_CONFIRMED','01a2c0cf-708f-7849-85fe-e70c27196c74','{"name":"보성 녹차","amount":36000}',0,1741654800123456),
('01a2c0cf-7090-7e44-81f5-50a80a809d88','01a2c0cf-702e-7a78-8062-06616d1c1a37','PAYMENT_REQUESTED','01a2c0cf-708f-7849-85fe-e70c27196c74','{"amount":36000}',0,1741654800123456),
('01a2c0cf-7096-7e13-a23d-af5719aca9ea','01a2c0cf-702e-7a78-8062-06616d1c1a37','PAYMENT_COMPLETED','01a2c0cf-7086-77a7-825c-12ddf43537a7','{"amount":36000}',0,1741654800123456),
('01a2c0cf-70a2-7435-9f26-ca40806bfcb9','01a2c0cf-702e-7a78-8062-06616d1c1a37','PAYMENT_COMPLETED','01a2c0cf-708f-7849-85fe-e70c27196c74','{"amount":36000}',0,1741654800123456),
('01a2c0cf-70a5-7da4-8c86-ae75f5ccd2b2','01a2c0cf-702e-7a78-8062-06616d1c1a37','ORDER_CANCELLED','01a2c0cf-708f-7849-85fe-e70c27196c74','{"cancelReason":"REQUESTED"}',0,1741654800123456),
('01a2c0cf-70a7-7b19-a5c4-e2e535cf5a43','01a2c0cf-702e-7a78-8062-06616d1c1a37','REFUNDED','01a2c0cf-708f-7849-85fe-e70c27196c74','{"amount":36000}',0,1741654800123456),
('01a2c0cf-70c7-798f-ac53-6816231b1b08','admins','DAILY_REPORT','2025-03-11','{"day":{"date":"2025-03-11","totalOrders":1,"totalSales":36000,"avgOrder":36000,"topProducts":[{"productId":"01a2c0cf-702d-7d4e-b791-6b5778ad644a","name":"보성 녹차","qty":2,"sales":36000}],"revision":1}}',1,1741741200123456),
('01a2c0cf-7125-7ab3-b783-7d4b165789b9','01a2c0cf-702e-7a78-8062-06616d1c1a37','ORDER_CONFIRMED','01a2c0cf-7124-769c-9e4e-d0d80bf5138f','{"name":"보성 녹차","amount":36000}',0,1741741200123456),
('01a2c0cf-7126-70f9-89e1-a8c8093c285f','01a2c0cf-702e-7a78-8062-06616d1c1a37','PAYMENT_REQUESTED','01a2c0cf-7124-769c-9e4e-d0d80bf5138f','{"amount":36000}',0,1741741200123456),
('01a2c0cf-712b-7a40-9610-324fd710dc57','01a2c0cf-702e-7a78-8062-06616d1c1a37','PAYMENT_COMPLETED','01a2c0cf-7124-769c-9e4e-d0d80bf5138f','{"amount":36000}',0,1741741200123456),
('01a2c0cf-717a-7b1d-b0fd-3f8d9c6c3884','01a2c0cf-702e-7a78-8062-06616d1c1a37','ORDER_CONFIRMED','01a2c0cf-7179-73a8-988f-32e7480d494b','{"name":"보성 녹차","amount":36000}',0,1741741200123456),
('01a2c0cf-717b-737d-9ec9-dd14acd3662b','01a2c0cf-702e-7a78-8062-06616d1c1a37','PAYMENT_REQUESTED','01a2c0cf-7179-73a8-988f-32e7480d494b','{"amount":36000}',0,1741741200123456),
('01a2c0cf-725e-7765-873b-071f269fd58f','01a2c0cf-702e-7a78-8062-06616d1c1a37','ORDER_CONFIRMED','01a2c0cf-725d-7376-a651-17e581768ebc','{"name":"보성 녹차","amount":36000}',0,1741741264123456),
('01a2c0cf-725e-7c9e-b8bd-8816de3424b3','01a2c0cf-702e-7a78-8062-06616d1c1a37','PAYMENT_REQUESTED','01a2c0cf-725d-7376-a651-17e581768ebc','{"amount":36000}',0,1741741264123456),
('01a2c0cf-726a-78b1-8b3f-9af10f38b2e6','01a2c0cf-702e-7a78-8062-06616d1c1a37','ORDER_CONFIRMED','01a2c0cf-7269-776b-836c-ce77dc091d8b','{"name":"보성 녹차","amount":36000}',0,1741741264123456),
('01a2c0cf-726c-76f8-a382-64eead52d27e','01a2c0cf-702e-7a78-8062-06616d1c1a37','PAYMENT_REQUESTED','01a2c0cf-7269-776b-836c-ce77dc091d8b','{"amount":36000}',0,1741741264123456);
INSERT INTO notification_orders (id, stage, created_at) VALUES
('01a2c0cf-7086-77a7-825c-12ddf43537a7',1,1741654800123456),
('01a2c0cf-708f-7849-85fe-e70c27196c74',2,1741654800123456),
('01a2c0cf-7124-769c-9e4e-d0d80bf5138f',1,1741741200123456),
('01a2c0cf-7179-73a8-988f-32e7480d494b',0,1741741200123456),
('01a2c0cf-725d-7376-a651-17e581768ebc',0,1741741264123456),
('01a2c0cf-7269-776b-836c-ce77dc091d8b',0,1741741264123456);
INSERT INTO notification_users (id, email, language, version) VALUES
('01a2c0cf-6f7f-7986-b45e-8715cb05b4e2','seller@example.com','',2),
('01a2c0cf-702e-7a78-8062-06616d1c1a37','buyer@example.com','',1);
INSERT INTO operator_sessions (secret_hash, token_hash, expires_at) VALUES
('1e487c10b633aebe8fcfa30d8be6a8373891176c419a42c5a0bb1375c48cd8c2','f64fd9a2e15ffd41da6e6d4d26874c91c1debf206baff7d03bc413e2bc117664',1741744864123456);
INSERT INTO operator_tokens (id, name, scope, secret_hash, first_admin, created_at, revoked_at) VALUES
(1,'invented read','read','cf679df357127f581977ad2c7ee63cad521f7c21284c949de4b63e2a3bdc9955',NULL,1740963600123456,NULL),
(2,'invented trigger','trigger','73f0fa963e076496b40621bd7fdda2c0724352dd51362a09e428a77dfdb26441',NULL,1740963600123456,NULL),
(3,'invented feed','feed','01c4957abc5405f44cf3407890a88b304258ffc118ba392d8390f47e5b22eaf4',NULL,1740963600123456,NULL),
(4,'invented metrics','metrics','f976a5d1dd3ef6197850264927b6a9c43776b8ed8f183aae57cc7c1e5b69c615',NULL,1740963600123456,NULL),
(5,'revoked','read','28a82974de098bf4e71b9bdf3f145da35350775e1ccd1955a8fa9d75bb34ce9c',NULL,1740963600123456,1740963600123456),
(6,'invented admin','admin','f64fd9a2e15ffd41da6e6d4d26874c91c1debf206baff7d03bc413e2bc117664',NULL,1740963600123456,NULL);
INSERT INTO order_customers (id, last_order_at) VALUES
('01a2c0cf-702e-7a78-8062-06616d1c1a37',1741741264123456);
INSERT INTO order_days (day, stale, readings, published, figures) VALUES
('2025-03-10',0,1,1,'{"date":"2025-03-10","totalOrders":0,"totalSales":0,"avgOrder":0,"topProducts":[],"revision":1}'),
('2025-03-11',0,1,1,'{"date":"2025-03-11","totalOrders":1,"totalSales":36000,"avgOrder":36000,"topProducts":[{"productId":"01a2c0cf-702d-7d4e-b791-6b5778ad644a","name":"보성 녹차","qty":2,"sales":36000}],"revision":1}');
INSERT INTO order_lines (order_id, line_no, product_id, qty, price, name) VALUES
('01a2c0cf-7086-77a7-825c-12ddf43537a7',0,'01a2c0cf-702d-7d4e-b791-6b5778ad644a',2,18000,'보성 녹차'),
('01a2c0cf-708f-7849-85fe-e70c27196c74',0,'01a2c0cf-702d-7d4e-b791-6b5778ad644a',2,18000,'보성 녹차'),
('01a2c0cf-7124-769c-9e4e-d0d80bf5138f',0,'01a2c0cf-702d-7d4e-b791-6b5778ad644a',2,18000,'보성 녹차'),
('01a2c0cf-7179-73a8-988f-32e7480d494b',0,'01a2c0cf-702d-7d4e-b791-6b5778ad644a',2,18000,'보성 녹차'),
('01a2c0cf-725d-7376-a651-17e581768ebc',0,'01a2c0cf-702d-7d4e-b791-6b5778ad644a',2,18000,'보성 녹차'),
('01a2c0cf-7269-776b-836c-ce77dc091d8b',0,'01a2c0cf-702d-7d4e-b791-6b5778ad644a',2,18000,'보성 녹차');
INSERT INTO order_products (id, store_id, name, price, status, version) VALUES
('01a2c0cf-702d-7d4e-b791-6b5778ad644a','01a2c0cf-702c-7533-acef-ca04659eba40','보성 녹차',18000,'SELLING',1);
INSERT INTO order_stores (id, owner_id, closed, version) VALUES
('01a2c0cf-702c-7533-acef-ca04659eba40','01a2c0cf-6f7f-7986-b45e-8715cb05b4e2',0,1);
INSERT INTO orders (id, user_id, store_id, store_owner_id, status, unpaid, refunding, items, total_amount, payment_id, cancelled_reason, history, created_at, updated_at, charged_amount, refunded_amount, refund_pending) VALUES
('01a2c0cf-7086-77a7-825c-12ddf43537a7','01a2c0cf-702e-7a78-8062-06616d1c1a37','01a2c0cf-702c-7533-acef-ca04659eba40','01a2c0cf-6f7f-7986-b45e-8715cb05b4e2','PAYMENT_COMPLETED',0,0,'[{"productId":"01a2c0cf-702d-7d4e-b791-6b5778ad644a","qty":2}]',36000,'01a2c0cf-708a-7a20-b758-455241c341e5',NULL,'[{"status":"ORDER_CREATED","cause":"customer","at":"2025-03-11T01:00:00.123456Z"},{"status":"ORDER_CONFIRMED","cause":"stock.reserved","at":"2025-03-11T01:00:00.123456Z"},{"status":"PAYMENT_WAIT","cause":"payment.created","at":"2025-03-11T01:00:00.123456Z"},{"status":"PAYMENT_COMPLETED","cause":"payment.completed","at":"2025-03-11T01:00:00.123456Z"}]',1741654800123456,1741654800123456,0,0,0),
('01a2c0cf-708f-7849-85fe-e70c27196c74','01a2c0cf-702e-7a78-8062-06616d1c1a37','01a2c0cf-702c-7533-acef-ca04659eba40','01a2c0cf-6f7f-7986-b45e-8715cb05b4e2','ORDER_CANCELLED',0,0,'[{"productId":"01a2c0cf-702d-7d4e-b791-6b5778ad644a","qty":2}]',36000,'01a2c0cf-7090-7a18-8f1d-573dc711b96b','REQUESTED','[{"status":"ORDER_CREATED","cause":"customer","at":"2025-03-11T01:00:00.123456Z"},{"status":"ORDER_CONFIRMED","cause":"stock.reserved","at":"2025-03-11T01:00:00.123456Z"},{"status":"PAYMENT_WAIT","cause":"payment.created","at":"2025-03-11T01:00:00.123456Z"},{"status":"PAYMENT_COMPLETED","cause":"payment.completed","at":"2025-03-11T01:00:00.123456Z"},{"status":"ORDER_CANCELLED","cause":"store","by":"user 01a2c0cf-6f7f-7986-b45e-8715cb05b4e2","at":"2025-03-11T01:00:00.123456Z"}]',1741654800123456,1741654800123456,36000,36000,0),
('01a2c0cf-7124-769c-9e4e-d0d80bf5138f','01a2c0cf-702e-7a78-8062-06616d1c1a37','01a2c0cf-702c-7533-acef-ca04659eba40','01a2c0cf-6f7f-7986-b45e-8715cb05b4e2','PAYMENT_COMPLETED',0,0,'[{"productId":"01a2c0cf-702d-7d4e-b791-6b5778ad644a","qty":2}]',36000,'01a2c0cf-7125-7c07-816b-39312a10dc91',NULL,'[{"status":"ORDER_CREATED","cause":"customer","at":"2025-03-12T01:00:00.123456Z"},{"status":"ORDER_CONFIRMED","cause":"stock.reserved","at":"2025-03-12T01:00:00.123456Z"},{"status":"PAYMENT_WAIT","cause":"payment.created","at":"2025-03-12T01:00:00.123456Z"},{"status":"PAYMENT_COMPLETED","cause":"payment.completed","at":"2025-03-12T01:00:00.123456Z"}]',1741741200123456,1741741200123456,36000,2000,0),
('01a2c0cf-7179-73a8-988f-32e7480d494b','01a2c0cf-702e-7a78-8062-06616d1c1a37','01a2c0cf-702c-7533-acef-ca04659eba40','01a2c0cf-6f7f-7986-b45e-8715cb05b4e2','PAYMENT_WAIT',1,0,'[{"productId":"01a2c0cf-702d-7d4e-b791-6b5778ad644a","qty":2}]',36000,'01a2c0cf-717a-7c84-87f6-14fa978ef8cf',NULL,'[{"status":"ORDER_CREATED","cause":"customer","at":"2025-03-12T01:00:00.123456Z"},{"status":"ORDER_CONFIRMED","cause":"stock.reserved","at":"2025-03-12T01:00:00.123456Z"},{"status":"PAYMENT_WAIT","cause":"payment.created","at":"2025-03-12T01:00:00.123456Z"}]',1741741200123456,1741741200123456,0,0,0),
('01a2c0cf-725d-7376-a651-17e581768ebc','01a2c0cf-702e-7a78-8062-06616d1c1a37','01a2c0cf-702c-7533-acef-ca04659eba40','01a2c0cf-6f7f-7986-b45e-8715cb05b4e2','PAYMENT_WAIT',1,0,'[{"productId":"01a2c0cf-702d-7d4e-b791-6b5778ad644a","qty":2}]',36000,'01a2c0cf-725e-78a2-9183-c4e326e09937',NULL,'[{"status":"ORDER_CREATED","cause":"customer","at":"2025-03-12T01:01:04.123456Z"},{"status":"ORDER_CONFIRMED","cause":"stock.reserved","at":"2025-03-12T01:01:04.123456Z"},{"status":"PAYMENT_WAIT","cause":"payment.created","at":"2025-03-12T01:01:04.123456Z"}]',1741741264123456,1741741264123456,0,0,0),
('01a2c0cf-7269-776b-836c-ce77dc091d8b','01a2c0cf-702e-7a78-8062-06616d1c1a37','01a2c0cf-702c-7533-acef-ca04659eba40','01a2c0cf-6f7f-7986-b45e-8715cb05b4e2','PAYMENT_WAIT',1,0,'[{"productId":"01a2c0cf-702d-7d4e-b791-6b5778ad644a","qty":2}]',36000,'01a2c0cf-726a-79f2-8a86-a16b609ffb9b',NULL,'[{"status":"ORDER_CREATED","cause":"customer","at":"2025-03-12T01:01:04.123456Z"},{"status":"ORDER_CONFIRMED","cause":"stock.reserved","at":"2025-03-12T01:01:04.123456Z"},{"status":"PAYMENT_WAIT","cause":"payment.created","at":"2025-03-12T01:01:04.123456Z"}]',1741741264123456,1741741264123456,0,0,0),
('01a2c0cf-72d4-7cc2-8c39-50812d61d86d','01a2c0cf-702e-7a78-8062-06616d1c1a37','01a2c0cf-702c-7533-acef-ca04659eba40','01a2c0cf-6f7f-7986-b45e-8715cb05b4e2','ORDER_CREATED',1,0,'[{"productId":"01a2c0cf-702d-7d4e-b791-6b5778ad644a","qty":2}]',NULL,NULL,NULL,'[{"status":"ORDER_CREATED","cause":"customer","at":"2025-03-12T01:01:04.123456Z"}]',1741741264123456,1741741264123456,0,0,0);
INSERT INTO payment_reconciliations (key_fingerprint, began_at, read_up_to, compared_at, agreed_at) VALUES
('b1734f5df2b6deb6fb1ee99474cc53ba',1740963600123456,1741741200123456,1741741200123456,1741741200123456);
INSERT INTO payment_unknown_charges (payment_key, order_id, held_amount, transactions, alert_id, found_at) VALUES
('tbox_B2AXTGBIW4JQFL4BTF6JW3VXBC','an-order-of-another-system',5000,'tbox_B2AXTGBIW4JQFL4BTF6JW3VXBC_0
',4,1741741200123456);
INSERT INTO payments (id, order_id, user_id, store_owner_id, order_name, amount, status, presented_key, payment_key, method, cancel_reason, unsettled, failure_reason, toss_code, toss_message, approved_amount, approved_at, refunded_at, refund_note, stock_confirmed_at, problem, pursuit, check_at, ordered_at, created_at, updated_at, refunded_amount, accepted_refund, recorded_by, refund_late_at) VALUES
('01a2c0cf-708a-7a20-b758-455241c341e5','01a2c0cf-7086-77a7-825c-12ddf43537a7','01a2c0cf-702e-7a78-8062-06616d1c1a37','01a2c0cf-6f7f-7986-b45e-8715cb05b4e2','보성 녹차',36000,'PAYMENT_COMPLETED','tbox_BOKH6E3HB3FTHFPD27RWONNDZF','tbox_BOKH6E3HB3FTHFPD27RWONNDZF','카드',NULL,0,NULL,NULL,NULL,36000,1741654800000000,NULL,NULL,1741654800123456,NULL,'{"asked":1,"begun":1,"ended":1,"confirms":{"sent":true},"since":"2025-03-11T01:00:00.123456Z","lastConfirmAt":"2025-03-11T01:00:00.123456Z","giveUpAt":"2025-03-11T01:02:00.123456Z","transactions":"tbox_BOKH6E3HB3FTHFPD27RWONNDZF_0\n"}',NULL,1741654800123456,1741654800123456,1741654800123456,0,0,NULL,NULL),
('01a2c0cf-7090-7a18-8f1d-573dc711b96b','01a2c0cf-708f-7849-85fe-e70c27196c74','01a2c0cf-702e-7a78-8062-06616d1c1a37','01a2c0cf-6f7f-7986-b45e-8715cb05b4e2','보성 녹차',36000,'PAYMENT_CANCELLED','tbox_GHZXHXH3CNRXU2YGWVWLAR57M6','tbox_GHZXHXH3CNRXU2YGWVWLAR57M6','카드','REQUESTED',0,NULL,NULL,NULL,36000,1741654800000000,1741654800123456,NULL,1741654800123456,NULL,'{"asked":2,"begun":2,"ended":2,"confirms":{"sent":true},"refunds":{"sent":true},"since":"2025-03-11T01:00:00.123456Z","lastConfirmAt":"2025-03-11T01:00:00.123456Z","giveUpAt":"2025-03-11T01:02:00.123456Z","transactions":"tbox_GHZXHXH3CNRXU2YGWVWLAR57M6_0\ntbox_GHZXHXH3CNRXU2YGWVWLAR57M6_1\n","published":{"charged":36000,"refunded":36000}}',NULL,1741654800123456,1741654800123456,1741654800123456,36000,0,NULL,NULL),
('01a2c0cf-7125-7c07-816b-39312a10dc91','01a2c0cf-7124-769c-9e4e-d0d80bf5138f','01a2c0cf-702e-7a78-8062-06616d1c1a37','01a2c0cf-6f7f-7986-b45e-8715cb05b4e2','보성 녹차',36000,'PAYMENT_COMPLETED','tbox_KJYYMXA3PP63I3CHHEBTYFMGZO','tbox_KJYYMXA3PP63I3CHHEBTYFMGZO','카드',NULL,0,NULL,NULL,NULL,36000,1741741200000000,NULL,NULL,1741741200123456,NULL,'{"asked":1,"begun":1,"ended":1,"confirms":{"sent":true},"since":"2025-03-12T01:00:00.123456Z","lastConfirmAt":"2025-03-12T01:00:00.123456Z","giveUpAt":"2025-03-12T01:02:00.123456Z","transactions":"tbox_KJYYMXA3PP63I3CHHEBTYFMGZO_0\ntbox_KJYYMXA3PP63I3CHHEBTYFMGZO_1\n","published":{"charged":36000,"refunded":2000}}',NULL,1741741200123456,1741741200123456,1741741200123456,2000,2000,'token 6 (invented admin)',NULL),
('01a2c0cf-717a-7c84-87f6-14fa978ef8cf','01a2c0cf-7179-73a8-988f-32e7480d494b','01a2c0cf-702e-7a78-8062-06616d1c1a37','01a2c0cf-6f7f-7986-b45e-8715cb05b4e2','보성 녹차',36000,'PAYMENT_WAIT',NULL,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{}',NULL,1741741200123456,1741741200123456,1741741200123456,0,0,NULL,NULL),
('01a2c0cf-725e-78a2-9183-c4e326e09937','01a2c0cf-725d-7376-a651-17e581768ebc','01a2c0cf-702e-7a78-8062-06616d1c1a37','01a2c0cf-6f7f-7986-b45e-8715cb05b4e2','보성 녹차',36000,'PAYMENT_WAIT',NULL,NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{}',NULL,1741741264123456,1741741264123456,1741741264123456,0,0,NULL,NULL),
('01a2c0cf-726a-79f2-8a86-a16b609ffb9b','01a2c0cf-7269-776b-836c-ce77dc091d8b','01a2c0cf-702e-7a78-8062-06616d1c1a37','01a2c0cf-6f7f-7986-b45e-8715cb05b4e2','보성 녹차',36000,'PAYMENT_REQUEST','tbox_A2XA7V2AOFCCE4RASUGIMQJJTV',NULL,NULL,NULL,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"asked":1,"begun":1,"ended":1,"confirms":{"sent":true},"since":"2025-03-12T01:01:04.123456Z","lastConfirmAt":"2025-03-12T01:01:04.123456Z","giveUpAt":"2025-03-12T01:03:04.123456Z","stuckSince":"2025-03-12T01:01:04.123456Z"}',1741741265123456,1741741264123456,1741741264123456,1741741264123456,0,0,NULL,NULL);
INSERT INTO product_stores (id, owner_id, deleted, version) VALUES
('01a2c0cf-702c-7533-acef-ca04659eba40','01a2c0cf-6f7f-7986-b45e-8715cb05b4e2',0,1);
INSERT INTO products (id, store_id, owner_id, sku, name, search_text, price, stock, movements, status, hidden, retired, version, created_at, updated_at) VALUES
('01a2c0cf-702d-7d4e-b791-6b5778ad644a','01a2c0cf-702c-7533-acef-ca04659eba40','01a2c0cf-6f7f-7986-b45e-8715cb05b4e2','001','보성 녹차','보성 녹차
001',18000,54,9,'SELLING',0,0,1,1741654800123456,1741741264123456);
INSERT INTO reservations (order_id, status, items, created_at, updated_at) VALUES
('01a2c0cf-7086-77a7-825c-12ddf43537a7','CONFIRMED','[{"productId":"01a2c0cf-702d-7d4e-b791-6b5778ad644a","qty":2,"name":"보성 녹차","price":18000}]',1741654800123456,1741654800123456),
('01a2c0cf-708f-7849-85fe-e70c27196c74','RELEASED','[{"productId":"01a2c0cf-702d-7d4e-b791-6b5778ad644a","qty":2,"name":"보성 녹차","price":18000}]',1741654800123456,1741654800123456),
('01a2c0cf-7124-769c-9e4e-d0d80bf5138f','CONFIRMED','[{"productId":"01a2c0cf-702d-7d4e-b791-6b5778ad644a","qty":2,"name":"보성 녹차","price":18000}]',1741741200123456,1741741200123456),
('01a2c0cf-7179-73a8-988f-32e7480d494b','RESERVED','[{"productId":"01a2c0cf-702d-7d4e-b791-6b5778ad644a","qty":2,"name":"보성 녹차","price":18000}]',1741741200123456,1741741200123456),
('01a2c0cf-725d-7376-a651-17e581768ebc','RESERVED','[{"productId":"01a2c0cf-702d-7d4e-b791-6b5778ad644a","qty":2,"name":"보성 녹차","price":18000}]',1741741264123456,1741741264123456),
('01a2c0cf-7269-776b-836c-ce77dc091d8b','RESERVED','[{"productId":"01a2c0cf-702d-7d4e-b791-6b5778ad644a","qty":2,"name":"보성 녹차","price":18000}]',1741741264123456,1741741264123456);
INSERT INTO schema_alert (id, version_id, is_applied, tstamp) VALUES
(1,0,1,'2026-12-29 07:59:09'),
(2,1,1,'2026-12-29 07:59:09');
INSERT INTO schema_analytics (id, version_id, is_applied, tstamp) VALUES
(1,0,1,'2026-12-29 07:59:09'),
(2,1,1,'2026-12-29 07:59:09');
INSERT INTO schema_audit (id, version_id, is_applied, tstamp) VALUES
(1,0,1,'2026-12-29 07:59:09'),
(2,1,1,'2026-12-29 07:59:09');
INSERT INTO schema_bus (id, version_id, is_applied, tstamp) VALUES
(1,0,1,'2026-12-29 07:59:09'),
(2,1,1,'2026-12-29 07:59:09');
INSERT INTO schema_crawl (id, version_id, is_applied, tstamp) VALUES
(1,0,1,'2026-12-29 07:59:09'),
(2,1,1,'2026-12-29 07:59:09'),
(3,2,1,'2026-12-29 07:59:09');
INSERT INTO schema_cron (id, version_id, is_applied, tstamp) VALUES
(1,0,1,'2026-12-29 07:59:09'),
(2,1,1,'2026-12-29 07:59:09');
INSERT INTO schema_news (id, version_id, is_applied, tstamp) VALUES
(1,0,1,'2026-12-29 07:59:09'),
(2,1,1,'2026-12-29 07:59:09');
INSERT INTO schema_notification (id, version_id, is_applied, tstamp) VALUES
(1,0,1,'2026-12-29 07:59:09'),
(2,1,1,'2026-12-29 07:59:09');
INSERT INTO schema_once (id, version_id, is_applied, tstamp) VALUES
(1,0,1,'2026-12-29 07:59:09'),
(2,1,1,'2026-12-29 07:59:09');
INSERT INTO schema_order (id, version_id, is_applied, tstamp) VALUES
(1,0,1,'2026-12-29 07:59:09'),
(2,1,1,'2026-12-29 07:59:09'),
(3,2,1,'2026-12-29 07:59:09');
INSERT INTO schema_payment (id, version_id, is_applied, tstamp) VALUES
(1,0,1,'2026-12-29 07:59:09'),
(2,1,1,'2026-12-29 07:59:09'),
(3,2,1,'2026-12-29 07:59:09');
INSERT INTO schema_product (id, version_id, is_applied, tstamp) VALUES
(1,0,1,'2026-12-29 07:59:09'),
(2,1,1,'2026-12-29 07:59:09'),
(3,2,1,'2026-12-29 07:59:09');
INSERT INTO schema_store (id, version_id, is_applied, tstamp) VALUES
(1,0,1,'2026-12-29 07:59:09'),
(2,1,1,'2026-12-29 07:59:09');
INSERT INTO schema_token (id, version_id, is_applied, tstamp) VALUES
(1,0,1,'2026-12-29 07:59:09'),
(2,1,1,'2026-12-29 07:59:09'),
(3,2,1,'2026-12-29 07:59:09');
INSERT INTO schema_user (id, version_id, is_applied, tstamp) VALUES
(1,0,1,'2026-12-29 07:59:09'),
(2,1,1,'2026-12-29 07:59:09'),
(3,2,1,'2026-12-29 07:59:09');
INSERT INTO schema_webhook (id, version_id, is_applied, tstamp) VALUES
(1,0,1,'2026-12-29 07:59:09'),
(2,1,1,'2026-12-29 07:59:09'),
(3,2,1,'2026-12-29 07:59:09');
INSERT INTO stock_ledger (product_id, seq, kind, delta, stock_after, order_id, user_id, reason, created_at) VALUES
('01a2c0cf-702d-7d4e-b791-6b5778ad644a',1,'OPENING',50,50,NULL,'01a2c0cf-6f7f-7986-b45e-8715cb05b4e2',NULL,1741654800123456),
('01a2c0cf-702d-7d4e-b791-6b5778ad644a',2,'RESERVE',-2,48,'01a2c0cf-7086-77a7-825c-12ddf43537a7',NULL,NULL,1741654800123456),
('01a2c0cf-702d-7d4e-b791-6b5778ad644a',3,'RESERVE',-2,46,'01a2c0cf-708f-7849-85fe-e70c27196c74',NULL,NULL,1741654800123456),
('01a2c0cf-702d-7d4e-b791-6b5778ad644a',4,'RELEASE',2,48,'01a2c0cf-708f-7849-85fe-e70c27196c74',NULL,NULL,1741654800123456),
('01a2c0cf-702d-7d4e-b791-6b5778ad644a',5,'RESERVE',-2,46,'01a2c0cf-7124-769c-9e4e-d0d80bf5138f',NULL,NULL,1741741200123456),
('01a2c0cf-702d-7d4e-b791-6b5778ad644a',6,'ADJUSTMENT',14,60,NULL,'00000000-0000-0000-0000-000000000000','import',1741741200123456),
('01a2c0cf-702d-7d4e-b791-6b5778ad644a',7,'RESERVE',-2,58,'01a2c0cf-7179-73a8-988f-32e7480d494b',NULL,NULL,1741741200123456),
('01a2c0cf-702d-7d4e-b791-6b5778ad644a',8,'RESERVE',-2,56,'01a2c0cf-725d-7376-a651-17e581768ebc',NULL,NULL,1741741264123456),
('01a2c0cf-702d-7d4e-b791-6b5778ad644a',9,'RESERVE',-2,54,'01a2c0cf-7269-776b-836c-ce77dc091d8b',NULL,NULL,1741741264123456);
INSERT INTO stores (id, owner_id, name, status, version, created_at, deleted_at) VALUES
('01a2c0cf-702c-7533-acef-ca04659eba40','01a2c0cf-6f7f-7986-b45e-8715cb05b4e2','달빛 찻집','ACTIVE',1,1741654800123456,NULL);
INSERT INTO token_revocations (subject, version, expires_at) VALUES
('01a2c0cf-702e-7a78-8062-06616d1c1a37',1,1741828500123456),
('2d561118814fba368651b1000fbf6c4c3985ec8deef4883809187839b14f1ca2',9223372036854775807,1741828500123456);
INSERT INTO user_refresh_tokens (token_hash, user_id, expires_at, sign_in) VALUES
('98cfcbaf5a38baf01f78fd8578c263f61dbf59ff2078d996bb35e73f14871c0a','01a2c0cf-6f7f-7986-b45e-8715cb05b4e2',1744246800123456,'945c78d69886828c2342f38991a91192054a063393e42520dbb75cfb4f3322dd'),
('ca22d4b99db457ab7fdaafc22109a745cf61ac47ee312a6b32e491ea58f4cfd2','01a2c0cf-702e-7a78-8062-06616d1c1a37',1744333200123456,'6622ed68c1336c51370bdd7e2fa4cc59f6a18a3cf03b31cd41b7f52972e15be3'),
('efca9554fec9d82b356f40c276f7222d1e96433822ed999b01072a728cd41b0c','01a2c0cf-702e-7a78-8062-06616d1c1a37',1744246800123456,'36ad9d415a2878fd17c3eef93cf878525a2156921a1205c72acc69ec0f90cb3a');
INSERT INTO users (id, email, password_hash, name, language, role, version, created_at, demoted) VALUES
('01a2c0cf-6f7f-7986-b45e-8715cb05b4e2','seller@example.com','$argon2id$v=19$m=19456,t=2,p=1$x7lF20L58egzfeaH2i47jQ$8AydbVwl4ELHHgLw5aEvoSQQ/zf9nncd/uzliUhRYdk','박지우','','OWNER',2,1741654800123456,0),
('01a2c0cf-702e-7a78-8062-06616d1c1a37','buyer@example.com','$argon2id$v=19$m=19456,t=2,p=1$Gwi3YLynv7q5fggeugknoA$J0Lv/DW5E0nLTFJwhqikdo9yrmMgU/83D8+Nm2LoEKg','','','CUSTOMER',1,1741654800123456,0);
INSERT INTO webhooks (id, url, secret, topics, status, paused_until, last_error, last_success_at, created_at, name) VALUES
(1,'http://outside.invalid/hook','whsec_AtAafwhllpBuy9uQhljXVEnn4FDIeYmv+W9hgJTaE5Q=','["order.created"]','ACTIVE',NULL,'the answer was HTTP 500 Internal Server Error',NULL,1741741200123456,NULL);
DELETE FROM sqlite_sequence;
INSERT INTO sqlite_sequence (name, seq) VALUES
('alerts',7),
('bus_dead_letters',1),
('crawl_changes',6),
('crawl_rejects',2),
('crawl_schedules',2),
('crawl_sellers',2),
('crawl_tasks',18),
('news_index_segments',1),
('news_rejects',1),
('operator_tokens',6),
('schema_alert',2),
('schema_analytics',2),
('schema_audit',2),
('schema_bus',2),
('schema_crawl',3),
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
('schema_webhook',3),
('webhooks',1);
