ALTER TABLE stores ADD COLUMN bank_account {{text}}; -- JSON; personal, and erased when its owner leaves
ALTER TABLE stores ADD COLUMN bank_account_set_at {{time}};
