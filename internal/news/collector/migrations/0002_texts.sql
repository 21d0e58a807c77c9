-- The emergency texts, but for the notices of missing persons.
CREATE TABLE news_texts (
    text_id     BIGINT PRIMARY KEY,
    sent_at     {{time}} NOT NULL,
    content     {{text}} NOT NULL,
    level       {{key 32}} NOT NULL,
    recipients  {{text}} NOT NULL, -- RCPTN_RGN_NM as given
    kind        {{key 64}} NOT NULL,
    created_at  {{time}} NOT NULL,
    tag_version INTEGER NOT NULL DEFAULT 0 -- 0 again whenever the text changes
) {{table}};
CREATE INDEX news_texts_sent ON news_texts (sent_at, text_id);

-- The digests of what a changed text was before, so that two versions cannot keep replacing each other.
CREATE TABLE news_former_texts (
    text_id BIGINT NOT NULL,
    digest  {{key 64}} NOT NULL,
    PRIMARY KEY (text_id, digest)
) {{table}};

-- Each data set also has its own row in news_coverage: 1 for the articles and 2 for the texts.
ALTER TABLE news_runs ADD COLUMN data_set {{key 16}} NOT NULL DEFAULT 'ARTICLES';
ALTER TABLE news_runs ADD COLUMN withheld INTEGER NOT NULL DEFAULT 0;
ALTER TABLE news_rejects ADD COLUMN data_set {{key 16}} NOT NULL DEFAULT 'ARTICLES';
