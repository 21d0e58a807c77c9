CREATE TABLE cron_schedules (
    name          {{key 128}} PRIMARY KEY,
    job           {{key 100}} NOT NULL,
    argument      {{key}} NOT NULL,
    expression    {{text}} NOT NULL,
    timezone      {{key}} NOT NULL,
    next_at       {{time}}, -- NULL when it never fires again
    last_slot_at  {{time}},
    last_event_id {{key 36}}
) {{table}};
CREATE INDEX cron_schedules_next ON cron_schedules (next_at);
