-- The version of the rules that an article's text was tagged by. 0 is a text that has just come, and goes first.
ALTER TABLE news_versions ADD COLUMN tag_version INTEGER NOT NULL DEFAULT -1;
CREATE INDEX news_versions_untagged ON news_versions (tag_version, article_id);
CREATE INDEX news_texts_untagged ON news_texts (tag_version, text_id);

-- The index now holds spaces too, so that it can find phrases. It is built again in the background.
UPDATE news_versions SET in_index = FALSE;
DELETE FROM news_index_postings;
DELETE FROM news_index_segments;

-- One row, which every writer of the tables below locks first.
CREATE TABLE news_tagging_lock (id INTEGER PRIMARY KEY) {{table}};
DELETE FROM news_tagging_lock;
INSERT INTO news_tagging_lock (id) VALUES (1);

-- The tags of an article ('a' and its id) or of an emergency text ('t' and its id).
CREATE TABLE news_reports (
    report_id   {{key 65}} PRIMARY KEY,
    reported_at {{time}} NOT NULL,
    region      {{key 5}} NOT NULL, -- the main one, or empty
    kind        {{key 64}} NOT NULL,
    incident_id BIGINT,
    tags        {{text}} NOT NULL -- JSON: all regions and kinds, their causes, and an operator's correction
) {{table}};

CREATE INDEX news_reports_counted ON news_reports (reported_at, region, kind, incident_id, report_id);
CREATE INDEX news_reports_incident ON news_reports (incident_id, reported_at, report_id) {{only incident_id IS NOT NULL}};

-- A report under each thing that it can be asked for by: a region, a kind, or being an incident.
CREATE TABLE news_facets (
    facet       {{key 70}} NOT NULL,
    reported_at {{time}} NOT NULL,
    report_id   {{key 65}} NOT NULL,
    is_text     BOOLEAN NOT NULL,
    kinds       {{key}} NOT NULL, -- each between commas
    incident_id BIGINT,
    PRIMARY KEY (facet, is_text, reported_at, report_id)
) {{clustered}};

CREATE TABLE news_incidents (
    id         {{id}},
    province   {{key 2}} NOT NULL,
    region     {{key 5}} NOT NULL,
    kind       {{key 64}} NOT NULL,
    started_at {{time}} NOT NULL,
    latest_at  {{time}} NOT NULL,
    reports    INTEGER NOT NULL,
    clues      {{text}} NOT NULL -- JSON: what its reports say that tells it from another
) {{table}};

CREATE INDEX news_incidents_near ON news_incidents (province, latest_at);
CREATE INDEX news_incidents_latest ON news_incidents (latest_at, id);
CREATE INDEX news_incidents_counted ON news_incidents (started_at, region, kind);

-- How many reports and incidents each Korean month had, by main place and kind.
CREATE TABLE news_counts (
    month_of  {{key 7}} NOT NULL,
    region    {{key 5}} NOT NULL,
    kind      {{key 64}} NOT NULL,
    articles  INTEGER NOT NULL,
    texts     INTEGER NOT NULL,
    reporting INTEGER NOT NULL, -- those of the articles that report an incident
    warning   INTEGER NOT NULL, -- those of the texts that do
    incidents INTEGER NOT NULL,
    PRIMARY KEY (month_of, region, kind)
) {{clustered}};
