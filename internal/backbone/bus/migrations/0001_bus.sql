-- Kept here so that a process publishes to subscriptions that only other processes run.
CREATE TABLE bus_subscriptions (
    name    {{key 100}} NOT NULL,
    topic   {{key}} NOT NULL,
    ordered BOOLEAN NOT NULL,
    remote  BOOLEAN NOT NULL DEFAULT FALSE, -- it also gets events from a broker
    PRIMARY KEY (topic, name)
) {{clustered}};

-- Written once and never changed. Not clustered: SQLite would keep whole payloads in the
-- inner pages of the tree.
CREATE TABLE bus_events (
    event_id   {{key 36}} PRIMARY KEY,
    topic      {{key}} NOT NULL,
    event_key  {{key}} NOT NULL,
    subject    {{key}},
    cause_id   {{key 36}},
    trace_id   {{key 32}}, -- NULL if the event starts a trace, which its own id then names
    span_id    {{key 16}},
    created_at {{time}} NOT NULL,
    received   BOOLEAN, -- TRUE if it came from a broker, so that its id says nothing of its age
    payload    {{text}} NOT NULL
) {{table}};
CREATE INDEX bus_events_received ON bus_events (received, created_at) {{only received = TRUE}};
CREATE INDEX bus_events_subject ON bus_events (subject) {{only subject IS NOT NULL}};
CREATE INDEX bus_events_trace ON bus_events (trace_id) {{only trace_id IS NOT NULL}};

-- The ids of pruned events that a broker could bring again.
CREATE TABLE bus_pruned_ids (
    event_id  {{key 36}} PRIMARY KEY,
    pruned_at {{time}} NOT NULL
) {{clustered}};
CREATE INDEX bus_pruned_ids_age ON bus_pruned_ids (pruned_at);

-- What is still owed, one narrow row for each event and subscription. A row is ready
-- (due_at), leased (lease_until) or waiting behind others in its lane (neither).
CREATE TABLE bus_deliveries (
    event_id     {{key 36}} NOT NULL,
    subscription {{key 100}} NOT NULL,
    slot         {{key}}, -- "LANE POSITION", for ordered deliveries
    due_at       {{time}},
    lease_until  {{time}},
    lease_token  {{key 36}},
    attempts     INTEGER NOT NULL DEFAULT 0,
    failures     INTEGER NOT NULL DEFAULT 0,
    deaths       INTEGER NOT NULL DEFAULT 0,
    replay       BOOLEAN NOT NULL DEFAULT FALSE,
    PRIMARY KEY (event_id, subscription)
) {{clustered}};
CREATE INDEX bus_deliveries_due ON bus_deliveries (subscription, due_at, event_id) {{only due_at IS NOT NULL}};
CREATE INDEX bus_deliveries_leased ON bus_deliveries (subscription, lease_until, event_id) {{only lease_until IS NOT NULL}};
CREATE INDEX bus_deliveries_slot ON bus_deliveries (slot) {{only slot IS NOT NULL}};

-- One row for each key that an ordered subscription still owes something.
CREATE TABLE bus_lanes (
    lane     {{key}} PRIMARY KEY,
    joined   BIGINT NOT NULL,
    finished BIGINT NOT NULL
) {{clustered}};

CREATE TABLE bus_attempts (
    event_id     {{key 36}} NOT NULL,
    subscription {{key 100}} NOT NULL,
    attempt      INTEGER NOT NULL,
    outcome      {{key 16}} NOT NULL,
    message      {{text}},
    ended_at     {{time}} NOT NULL,
    PRIMARY KEY (event_id, subscription, attempt)
) {{clustered}};

-- A dead letter keeps its event and attempts from being pruned.
CREATE TABLE bus_dead_letters (
    id           {{id}},
    event_id     {{key 36}} NOT NULL,
    subscription {{key 100}} NOT NULL,
    attempts     INTEGER NOT NULL,
    replays      INTEGER NOT NULL,
    replaying    BOOLEAN NOT NULL,
    permanent    BOOLEAN NOT NULL,
    last_error   {{text}} NOT NULL,
    created_at   {{time}} NOT NULL,
    updated_at   {{time}} NOT NULL,
    UNIQUE (event_id, subscription)
) {{table}};
CREATE INDEX bus_dead_letters_subscription ON bus_dead_letters (subscription, permanent, id);

CREATE TABLE bus_throughput (
    minute_at    {{time}} NOT NULL,
    subscription {{key 100}} NOT NULL,
    handled      BIGINT NOT NULL,
    PRIMARY KEY (minute_at, subscription)
) {{clustered}};

-- The most that was owed in each minute in which anything was.
CREATE TABLE bus_backlog (
    minute_at {{time}} PRIMARY KEY,
    backlog   BIGINT NOT NULL
) {{clustered}};
