CREATE TABLE watches (
    id          {{id}},
    kind        {{key 32}} NOT NULL,
    name        {{text}} NOT NULL,
    filter_json {{text}} NOT NULL,
    language    {{key 8}} NOT NULL,
    digest_cron {{text}},
    status      {{key 16}} NOT NULL,
    secret      {{key 64}} NOT NULL,
    last_batch  BIGINT NOT NULL,
    gathered_at {{time}} NOT NULL, -- when last_batch was made, or a digest's period ended
    created_at  {{time}} NOT NULL
) {{table}};

-- One row for each address of a watch. Each reads the watch's batches at its own pace.
CREATE TABLE watch_channels (
    watch_id     BIGINT NOT NULL,
    channel      {{key 16}} NOT NULL,
    address      {{text}} NOT NULL,
    told_batch   BIGINT NOT NULL,
    told_until   {{time}} NOT NULL, -- where its next digest's period starts
    streak       INTEGER NOT NULL, -- messages since the last quiet spell
    next_at      {{time}} NOT NULL, -- no new message before this
    event_id     {{key 36}}, -- the one event that may send
    message_id   {{key 36}}, -- the message that is written, and not known to have arrived
    failures     INTEGER NOT NULL,
    last_error   {{text}},
    last_sent_at {{time}},
    PRIMARY KEY (watch_id, channel)
) {{clustered}};

-- No unique key and no foreign key, so that recording waits for no lock. Gathering drops repeats and orphans.
CREATE TABLE watch_matches (
    id          {{id}},
    watch_id    BIGINT NOT NULL,
    match_key   {{key 128}} NOT NULL,
    batch       BIGINT NOT NULL, -- 0 until it is gathered
    match_rank  BIGINT NOT NULL,
    title       {{text}} NOT NULL,
    detail      {{text}} NOT NULL,
    url         {{text}} NOT NULL,
    data_json   {{text}} NOT NULL,
    recorded_at {{time}} NOT NULL
) {{table}};
CREATE INDEX watch_matches_by_key ON watch_matches (watch_id, match_key);
CREATE INDEX watch_matches_by_batch ON watch_matches (watch_id, batch, id);

-- A message is stored before it is sent, so that every attempt sends the same.
CREATE TABLE watch_messages (
    id              {{key 36}} NOT NULL PRIMARY KEY,
    watch_id        BIGINT NOT NULL,
    channel         {{key 16}} NOT NULL,
    last_batch      BIGINT NOT NULL,
    match_count     BIGINT NOT NULL,
    period_start    {{time}} NOT NULL,
    period_end      {{time}} NOT NULL,
    content         {{text}} NOT NULL, -- for people; its first line is a mail's subject
    payload         {{text}} NOT NULL, -- the JSON that is posted; emptied once it is sent
    attachment_name {{text}}, -- NULL while an attachment is yet to be made, and empty for none
    attachment_type {{text}} NOT NULL,
    attachment      {{bytes}},
    created_at      {{time}} NOT NULL,
    sent_at         {{time}}
) {{table}};
CREATE INDEX watch_messages_by_watch ON watch_messages (watch_id, sent_at);
