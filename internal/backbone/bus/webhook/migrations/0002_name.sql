ALTER TABLE webhooks ADD COLUMN name {{text}};
