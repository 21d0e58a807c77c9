CREATE TABLE alerts (
    id          {{id}},
    cause       {{key}} NOT NULL,
    open_cause  {{key}} UNIQUE, -- the cause until it is resolved: one open alert for each
    severity    {{key 16}} NOT NULL,
    summary     {{text}} NOT NULL,
    occurrences BIGINT NOT NULL,
    first_at    {{time}} NOT NULL,
    last_at     {{time}} NOT NULL,
    resolved_at {{time}}
) {{table}};
