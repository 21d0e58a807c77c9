CREATE TABLE crawl_sellers (
    id                   {{id}},
    login                {{key 100}} NOT NULL,
    folded_login         {{key}} NOT NULL UNIQUE,
    name                 {{text}} NOT NULL,
    consecutive_failures INTEGER NOT NULL DEFAULT 0,
    listed_nothing       BOOLEAN NOT NULL DEFAULT FALSE, -- in its last run, which is not believed yet
    last_success_at      {{time}},
    created_at           {{time}} NOT NULL,
    updated_at           {{time}} NOT NULL
) {{table}};

CREATE TABLE crawl_schedules (
    id               {{id}},
    seller_id        BIGINT NOT NULL,
    name             {{text}} NOT NULL,
    cron_expression  {{text}},
    timezone         {{key}} NOT NULL,
    refresh_after_ns BIGINT, -- NULL follows the setting
    status           {{key 16}} NOT NULL,
    created_at       {{time}} NOT NULL,
    updated_at       {{time}} NOT NULL
) {{table}};
CREATE INDEX crawl_schedules_seller ON crawl_schedules (seller_id, id);

CREATE TABLE crawl_runs (
    id               {{key 36}} PRIMARY KEY,
    seller_id        BIGINT NOT NULL,
    schedule_id      BIGINT NOT NULL,
    busy_seller_id   BIGINT UNIQUE, -- the seller until the run ends: one unfinished run for each
    status           {{key 16}} NOT NULL,
    message          {{text}},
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
    listing          {{text}} NOT NULL,
    pruning          BOOLEAN NOT NULL DEFAULT FALSE,
    created_at       {{time}} NOT NULL,
    progress_at      {{time}} NOT NULL,
    finished_at      {{time}}
) {{table}};
CREATE INDEX crawl_runs_schedule ON crawl_runs (schedule_id, id);
CREATE INDEX crawl_runs_seller ON crawl_runs (seller_id, id);
CREATE INDEX crawl_runs_finished ON crawl_runs (finished_at);

CREATE TABLE crawl_tasks (
    id             {{id}},
    run_id         {{key 36}} NOT NULL,
    schedule_id    BIGINT NOT NULL,
    seller_id      BIGINT NOT NULL,
    task_type      {{key 16}} NOT NULL,
    status         {{key 16}} NOT NULL,
    item_no        BIGINT,
    page_no        INTEGER NOT NULL,
    page_size      INTEGER NOT NULL,
    request_url    {{text}} NOT NULL,
    event_id       {{key 36}} NOT NULL, -- the one message that may start it; any other is stale
    attempts       INTEGER NOT NULL DEFAULT 0,
    retry_count    INTEGER NOT NULL DEFAULT 0,
    manual_retries INTEGER NOT NULL,
    deaths         INTEGER NOT NULL DEFAULT 0,
    created_at     {{time}} NOT NULL,
    updated_at     {{time}} NOT NULL
) {{table}};
CREATE INDEX crawl_tasks_run ON crawl_tasks (run_id, id);
CREATE INDEX crawl_tasks_schedule ON crawl_tasks (schedule_id, id);
CREATE INDEX crawl_tasks_status ON crawl_tasks (status, id);
CREATE INDEX crawl_tasks_type ON crawl_tasks (task_type, id);
CREATE INDEX crawl_tasks_item ON crawl_tasks (item_no, id);

CREATE TABLE crawl_attempts (
    task_id     BIGINT NOT NULL,
    attempt     INTEGER NOT NULL,
    status      {{key 16}} NOT NULL,
    http_status INTEGER,
    message     {{text}},
    reply       {{text}},
    started_at  {{time}} NOT NULL,
    ended_at    {{time}},
    PRIMARY KEY (task_id, attempt)
) {{clustered}};

-- The item numbers that an unfinished run's listing has shown.
CREATE TABLE crawl_sightings (
    run_id   {{key 36}} NOT NULL,
    item_no  BIGINT NOT NULL,
    readable BOOLEAN NOT NULL,
    reread   BOOLEAN NOT NULL, -- by the second reading, which precedes a delisting
    PRIMARY KEY (run_id, item_no)
) {{clustered}};

CREATE TABLE crawl_rejects (
    id      {{id}},
    run_id  {{key 36}} NOT NULL,
    task_id BIGINT NOT NULL,
    item_no BIGINT,
    reason  {{text}} NOT NULL,
    excerpt {{text}} NOT NULL
) {{table}};
CREATE INDEX crawl_rejects_run ON crawl_rejects (run_id, id);

CREATE TABLE crawl_products (
    item_no            BIGINT PRIMARY KEY,
    seller_id          BIGINT NOT NULL,
    status             {{key 16}} NOT NULL,
    created_at         {{time}} NOT NULL,
    updated_at         {{time}} NOT NULL,
    detail_checked_at  {{time}}, -- NULL while a fetch is owed
    options_checked_at {{time}},
    -- From the list.
    name               {{text}} NOT NULL,
    brand_name         {{text}},
    price              BIGINT,
    normal_price       BIGINT,
    search_text        {{key 700}} NOT NULL,
    images             {{text}} NOT NULL,
    -- From the options.
    options            {{text}},
    -- From the detail.
    selling_price      BIGINT,
    stock              BIGINT,
    sold_out           BOOLEAN,
    category           {{text}},
    shipping           {{text}},
    item_condition     {{text}},
    origin             {{text}},
    detail_images      {{text}},
    offers             {{text}},
    description        {{text}}
) {{table}};
CREATE INDEX crawl_products_seller ON crawl_products (seller_id, item_no);
-- All that a list filters by, so that a search reads none of the wide rows.
CREATE INDEX crawl_products_search ON crawl_products (item_no, seller_id, status, updated_at, search_text);

CREATE TABLE crawl_changes (
    id          {{id}},
    item_no     BIGINT NOT NULL,
    seller_id   BIGINT NOT NULL,
    change_type {{key 16}} NOT NULL,
    field       {{key 64}} NOT NULL,
    old_value   {{text}} NOT NULL, -- JSON
    new_value   {{text}} NOT NULL,
    run_id      {{key 36}} NOT NULL,
    detected_at {{time}} NOT NULL
) {{table}};
CREATE INDEX crawl_changes_item ON crawl_changes (item_no, id);
CREATE INDEX crawl_changes_seller ON crawl_changes (seller_id, id);
CREATE INDEX crawl_changes_detected ON crawl_changes (detected_at);

-- One row: the rate limit that all workers share.
CREATE TABLE crawl_pace (
    id           INTEGER PRIMARY KEY,
    last_turn_at {{time}},
    paused_until {{time}},
    halvings     INTEGER NOT NULL
) {{table}};
DELETE FROM crawl_pace;
INSERT INTO crawl_pace (id, halvings) VALUES (1, 0);
