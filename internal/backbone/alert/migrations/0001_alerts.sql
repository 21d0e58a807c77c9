CREATE TABLE alerts (
    id          {{id}},
    cause       {{key}} NOT NULL,
    open_cause  {{key}} UNIQUE, -- the cause until it is resolved: one open alert for each
    severity    {{key 16}} NOT NULL,
    worst_rank  INTEGER NOT NULL, -- of the highest severity so far, which the channels go by
    summary     {{text}} NOT NULL,
    occurrences BIGINT NOT NULL,
    first_at    {{time}} NOT NULL,
    last_at     {{time}} NOT NULL,
    resolved_at {{time}}
) {{table}};

-- What one channel has been told of one alert.
CREATE TABLE alert_notices (
    alert_id   BIGINT NOT NULL,
    channel    {{key 16}} NOT NULL,
    dedup_key  {{key 64}} NOT NULL, -- random, so that no other installation or restored backup has it
    tried_at   {{time}}, -- set before each call, which may arrive though its answer does not
    told_at    {{time}},
    told_rank  INTEGER NOT NULL DEFAULT 0,
    told_count BIGINT NOT NULL DEFAULT 0,
    done       BOOLEAN NOT NULL DEFAULT FALSE, -- the alert is resolved, and nothing more is owed
    PRIMARY KEY (alert_id, channel)
) {{clustered}};

-- A channel takes one call at a time, from all processes together.
CREATE TABLE alert_channels (
    name     {{key 16}} PRIMARY KEY,
    free_at  {{time}} NOT NULL, -- the end of a caller's lease, or of the rest after its call
    holder   {{key 64}},
    failures INTEGER NOT NULL DEFAULT 0 -- in a row
) {{clustered}};
