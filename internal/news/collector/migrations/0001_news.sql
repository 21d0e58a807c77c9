-- Only the article itself, so that change data capture on this table is clean.
CREATE TABLE articles (
    article_id  {{key 64}} PRIMARY KEY,
    origin_id   {{key 64}} NOT NULL,
    source_id   {{key 32}} NOT NULL,
    written_at  {{time}} NOT NULL,
    modified_at {{time}} NOT NULL,
    title       {{text}} NOT NULL,
    content     {{text}} NOT NULL,
    source_url  {{text}},
    created_at  {{time}} NOT NULL,
    updated_at  {{time}} NOT NULL
) {{table}};
CREATE INDEX articles_origin ON articles (origin_id);
CREATE INDEX articles_written ON articles (written_at, article_id);
-- Otherwise Debezium would lose a long body in an update of the title alone.
{{postgres ALTER TABLE articles REPLICA IDENTITY FULL}};

-- The bookkeeping of each article's current text.
CREATE TABLE news_versions (
    article_id    {{key 64}} PRIMARY KEY,
    revisions     INTEGER NOT NULL,
    registered_at {{time}} NOT NULL,
    in_index      BOOLEAN NOT NULL
) {{clustered}};
CREATE INDEX news_versions_unindexed ON news_versions (in_index, article_id) {{only in_index = FALSE}};
CREATE INDEX news_versions_revised ON news_versions (revisions) {{only revisions > 0}};

CREATE TABLE news_revisions (
    article_id  {{key 64}} NOT NULL,
    revision    INTEGER NOT NULL,
    modified_at {{time}} NOT NULL,
    replaced_at {{time}} NOT NULL,
    title       {{text}} NOT NULL,
    content     {{text}} NOT NULL,
    PRIMARY KEY (article_id, revision)
) {{table}};

CREATE TABLE news_rejects (
    id         {{id}},
    digest     {{key 64}} NOT NULL UNIQUE,
    origin_id  {{text}},
    reason     {{text}} NOT NULL,
    run_id     {{key 36}} NOT NULL,
    created_at {{time}} NOT NULL,
    raw        {{text}} NOT NULL
) {{table}};

CREATE TABLE news_runs (
    id           {{key 36}} PRIMARY KEY,
    kind         {{key 16}} NOT NULL,
    start_date   {{key 10}} NOT NULL,
    open_name    {{key 32}} UNIQUE, -- until it ends; a second request for the same sweep joins it
    event_id     {{key 36}} NOT NULL,
    status       {{key 16}} NOT NULL,
    message      {{text}},
    added        INTEGER NOT NULL DEFAULT 0,
    updated      INTEGER NOT NULL DEFAULT 0,
    unchanged    INTEGER NOT NULL DEFAULT 0,
    rejected     INTEGER NOT NULL DEFAULT 0,
    calls        INTEGER NOT NULL DEFAULT 0,
    reading      {{text}} NOT NULL,
    paused_until {{time}},
    created_at   {{time}} NOT NULL,
    finished_at  {{time}}
) {{table}};

-- The distinct rows that an unfinished run has seen, and the last pass that saw each.
CREATE TABLE news_sightings (
    run_id  {{key 36}} NOT NULL,
    row_key {{key 64}} NOT NULL,
    pass    INTEGER NOT NULL,
    PRIMARY KEY (run_id, row_key)
) {{clustered}};

-- One row, from the first sweep on.
CREATE TABLE news_coverage (
    id              INTEGER PRIMARY KEY,
    mark            {{key 10}} NOT NULL, -- the day from which the next sweep must read
    owed_from       {{key 10}} NOT NULL, -- the first day of an incomplete backfill, or empty
    first_run_at    {{time}} NOT NULL,
    last_success_at {{time}}
) {{table}};

-- The search index, in the format of package textindex.
CREATE TABLE news_index_segments (
    id        {{id}},
    documents {{bytes}} NOT NULL
) {{table}};

CREATE TABLE news_index_postings (
    code_point INTEGER NOT NULL,
    segment_id BIGINT NOT NULL,
    positions  {{bytes}} NOT NULL,
    PRIMARY KEY (code_point, segment_id)
) {{table}};
