-- What User has told of each user, at the highest version so far.
CREATE TABLE notification_users (
    id       {{key 36}} PRIMARY KEY,
    email    {{text}} NOT NULL,
    language {{key 16}} NOT NULL,
    version  BIGINT NOT NULL
) {{clustered}};

-- How far each order is known to have come. Its handlers take turns on this row.
CREATE TABLE notification_orders (
    id         {{key 36}} PRIMARY KEY,
    stage      INTEGER NOT NULL,
    created_at {{time}} NOT NULL
) {{clustered}};
CREATE INDEX notification_orders_created ON notification_orders (created_at);

CREATE TABLE notification_notices (
    id         {{key 36}} PRIMARY KEY,
    reader     {{key 36}} NOT NULL, -- a user's id, or 'admins'
    kind       {{key 32}} NOT NULL,
    about      {{key 64}} NOT NULL, -- an order's id, 'STORE/VERSION' or a date
    facts      {{text}} NOT NULL,
    revision   BIGINT NOT NULL DEFAULT 0, -- of a daily report's figures
    created_at {{time}} NOT NULL,
    UNIQUE (about, kind)
) {{table}};
CREATE INDEX notification_notices_reader ON notification_notices (reader, id);
CREATE INDEX notification_notices_created ON notification_notices (created_at);

CREATE TABLE notification_devices (
    id           {{key 32}} PRIMARY KEY, -- a hash of the token, which may be too long for a key
    user_id      {{key 36}} NOT NULL,
    token        {{text}} NOT NULL,
    registration {{key 36}} NOT NULL -- a UUIDv7, so the latest sorts last
) {{table}};
CREATE INDEX notification_devices_user ON notification_devices (user_id, registration);
