-- What a hook is owed is kept by the bus, under the subscription webhook.ID.
CREATE TABLE webhooks (
    id              {{id}},
    url             {{text}} NOT NULL,
    secret          {{key 64}} NOT NULL,
    topics          {{text}} NOT NULL, -- a JSON array
    status          {{key 16}} NOT NULL,
    paused_until    {{time}}, -- by the receiver's Retry-After
    last_error      {{text}}, -- NULL unless the latest attempt failed
    last_success_at {{time}},
    created_at      {{time}} NOT NULL
) {{table}};
