-- Apart from 0003, which reads this table, and which MySQL may have to run again.
DROP TABLE IF EXISTS crawl_pace;
