ALTER TABLE stores ADD COLUMN description {{text}};
ALTER TABLE stores ADD COLUMN profile {{text}}; -- JSON; personal, and erased when its owner leaves
ALTER TABLE stores ADD COLUMN shipping {{text}}; -- JSON
ALTER TABLE stores ADD COLUMN commission {{key 16}} NOT NULL DEFAULT '0'; -- a percentage, as exact decimal text
ALTER TABLE stores ADD COLUMN suspended BOOLEAN NOT NULL DEFAULT FALSE;
ALTER TABLE stores ADD COLUMN suspension_reason {{text}};

CREATE TABLE store_applications (
    id          {{key 36}} PRIMARY KEY,
    user_id     {{key 36}} NOT NULL,
    status      {{key 16}} NOT NULL,
    proposal    {{text}} NOT NULL, -- JSON: the store that is asked for
    note        {{text}} NOT NULL,
    store_id    {{key 36}},
    created_at  {{time}} NOT NULL,
    answered_at {{time}}
) {{table}};
CREATE INDEX store_applications_user ON store_applications (user_id, id);
CREATE INDEX store_applications_status ON store_applications (status, id);

-- Whether a user may get a store. Leaving, and all that could give them one, take turns on this row.
CREATE TABLE store_accounts (
    id      {{key 36}} PRIMARY KEY,
    state   {{key 16}} NOT NULL,
    version BIGINT NOT NULL -- of the user's account
) {{clustered}};
