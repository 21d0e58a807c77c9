-- Set from a change of the login until a run under the new one finds a product of the old.
ALTER TABLE crawl_sellers ADD COLUMN login_changed_at {{time}};

-- The seller's last run did not find it, and that run's loss is not believed yet. The seller's
-- listed_nothing says whether there is such a run: it now stands for any loss that is doubted.
ALTER TABLE crawl_products ADD COLUMN missed BOOLEAN NOT NULL DEFAULT FALSE;
UPDATE crawl_products SET missed = TRUE
WHERE status = 'LISTED' AND seller_id IN (SELECT id FROM crawl_sellers WHERE listed_nothing = TRUE);

-- JSON by field: the known values that the site has stopped giving, and those that have become null.
ALTER TABLE crawl_products ADD COLUMN absences {{text}};
ALTER TABLE crawl_products ADD COLUMN last_known {{text}};
ALTER TABLE crawl_products ADD COLUMN options_renumbered_at {{time}};

-- All the words of a product whose search_text had to be cut to fit its index.
ALTER TABLE crawl_products ADD COLUMN long_search_text {{text}};
UPDATE crawl_products SET long_search_text = CONCAT(search_text, ' ', LOWER(name)) WHERE OCTET_LENGTH(search_text) > 696;

ALTER TABLE crawl_changes ADD COLUMN option_label {{text}};
CREATE INDEX crawl_changes_item_detected ON crawl_changes (item_no, detected_at);

-- JSON: the list's row of an item that another seller holds, kept until its detail says whose it is.
ALTER TABLE crawl_sightings ADD COLUMN claim {{text}};

ALTER TABLE crawl_pace ADD COLUMN limit_steps INTEGER NOT NULL DEFAULT 0;
ALTER TABLE crawl_pace ADD COLUMN refusals INTEGER NOT NULL DEFAULT 0;
-- How long the sweeps have seen unfinished runs and no task finish.
ALTER TABLE crawl_pace ADD COLUMN idle_ns BIGINT NOT NULL DEFAULT 0;
ALTER TABLE crawl_pace ADD COLUMN swept_at {{time}};
