CREATE TABLE `alert_channels` (
  `name` varchar(16) COLLATE utf8mb4_0900_bin NOT NULL,
  `free_at` datetime(6) NOT NULL,
  `holder` varchar(64) COLLATE utf8mb4_0900_bin DEFAULT NULL,
  `failures` int NOT NULL DEFAULT '0',
  PRIMARY KEY (`name`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_0900_bin;
CREATE TABLE `alert_notices` (
  `alert_id` bigint NOT NULL,
  `channel` varchar(16) COLLATE utf8mb4_0900_bin NOT NULL,
  `dedup_key` varchar(64) COLLATE utf8mb4_0900_bin NOT NULL,
  `tried_at` datetime(6) DEFAULT NULL,
  `told_at` datetime(6) DEFAULT NULL,
  `told_rank` int NOT NULL DEFAULT '0',
  `told_count` bigint NOT NULL DEFAULT '0',
  `done` tinyint(1) NOT NULL DEFAULT '0',
  PRIMARY KEY (`alert_id`,`channel`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_0900_bin;
CREATE TABLE `alerts` (
  `id` bigint NOT NULL AUTO_INCREMENT,
  `cause` varchar(255) COLLATE utf8mb4_0900_bin NOT NULL,
  `open_cause` varchar(255) COLLATE utf8mb4_0900_bin DEFAULT NULL,
  `severity` varchar(16) COLLATE utf8mb4_0900_bin NOT NULL,
  `worst_rank` int NOT NULL,
  `summary` longtext COLLATE utf8mb4_0900_bin NOT NULL,
  `occurrences` bigint NOT NULL,
  `first_at` datetime(6) NOT NULL,
  `last_at` datetime(6) NOT NULL,
  `resolved_at` datetime(6) DEFAULT NULL,
  PRIMARY KEY (`id`),
  UNIQUE KEY `open_cause` (`open_cause`)
) ENGINE=InnoDB AUTO_INCREMENT=8 DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_0900_bin;
CREATE TABLE `analytics_days` (
  `day_date` varchar(10) COLLATE utf8mb4_0900_bin NOT NULL,
  `total_orders` bigint NOT NULL,
  `total_sales` bigint NOT NULL,
  `avg_order` bigint NOT NULL,
  `top_products` longtext COLLATE utf8mb4_0900_bin NOT NULL,
  `revision` bigint NOT NULL,
  `indexed_revision` bigint DEFAULT NULL,
  `indexed_in` longtext COLLATE utf8mb4_0900_bin,
  PRIMARY KEY (`day_date`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_0900_bin;
CREATE TABLE `articles` (
  `article_id` varchar(64) COLLATE utf8mb4_0900_bin NOT NULL,
  `origin_id` varchar(64) COLLATE utf8mb4_0900_bin NOT NULL,
  `source_id` varchar(32) COLLATE utf8mb4_0900_bin NOT NULL,
  `written_at` datetime(6) NOT NULL,
  `modified_at` datetime(6) NOT NULL,
  `title` longtext COLLATE utf8mb4_0900_bin NOT NULL,
  `content` longtext COLLATE utf8mb4_0900_bin NOT NULL,
  `source_url` longtext COLLATE utf8mb4_0900_bin,
  `created_at` datetime(6) NOT NULL,
  `updated_at` datetime(6) NOT NULL,
  PRIMARY KEY (`article_id`),
  KEY `articles_origin` (`origin_id`),
  KEY `articles_written` (`written_at`,`article_id`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_0900_bin;
CREATE TABLE `audit_outcomes` (
  `name` varchar(255) COLLATE utf8mb4_0900_bin NOT NULL,
  `checked_at` datetime(6) NOT NULL,
  `total` bigint NOT NULL,
  `findings` longtext COLLATE utf8mb4_0900_bin NOT NULL,
  PRIMARY KEY (`name`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_0900_bin;
CREATE TABLE `auth_secrets` (
  `id` int NOT NULL,
  `secret` varchar(255) COLLATE utf8mb4_0900_bin NOT NULL,
  PRIMARY KEY (`id`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_0900_bin;
CREATE TABLE `bus_attempts` (
  `event_id` varchar(36) COLLATE utf8mb4_0900_bin NOT NULL,
  `subscription` varchar(100) COLLATE utf8mb4_0900_bin NOT NULL,
  `attempt` int NOT NULL,
  `outcome` varchar(16) COLLATE utf8mb4_0900_bin NOT NULL,
  `message` longtext COLLATE utf8mb4_0900_bin,
  `ended_at` datetime(6) NOT NULL,
  PRIMARY KEY (`event_id`,`subscription`,`attempt`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_0900_bin;
CREATE TABLE `bus_backlog` (
  `minute_at` datetime(6) NOT NULL,
  `backlog` bigint NOT NULL,
  PRIMARY KEY (`minute_at`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_0900_bin;
CREATE TABLE `bus_dead_letters` (
  `id` bigint NOT NULL AUTO_INCREMENT,
  `event_id` varchar(36) COLLATE utf8mb4_0900_bin NOT NULL,
  `subscription` varchar(100) COLLATE utf8mb4_0900_bin NOT NULL,
  `attempts` int NOT NULL,
  `replays` int NOT NULL,
  `replaying` tinyint(1) NOT NULL,
  `permanent` tinyint(1) NOT NULL,
  `last_error` longtext COLLATE utf8mb4_0900_bin NOT NULL,
  `created_at` datetime(6) NOT NULL,
  `updated_at` datetime(6) NOT NULL,
  PRIMARY KEY (`id`),
  UNIQUE KEY `event_id` (`event_id`,`subscription`),
  KEY `bus_dead_letters_subscription` (`subscription`,`permanent`,`id`)
) ENGINE=InnoDB AUTO_INCREMENT=2 DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_0900_bin;
CREATE TABLE `bus_deliveries` (
  `event_id` varchar(36) COLLATE utf8mb4_0900_bin NOT NULL,
  `subscription` varchar(100) COLLATE utf8mb4_0900_bin NOT NULL,
  `slot` varchar(255) COLLATE utf8mb4_0900_bin DEFAULT NULL,
  `due_at` datetime(6) DEFAULT NULL,
  `lease_until` datetime(6) DEFAULT NULL,
  `lease_token` varchar(36) COLLATE utf8mb4_0900_bin DEFAULT NULL,
  `attempts` int NOT NULL DEFAULT '0',
  `failures` int NOT NULL DEFAULT '0',
  `deaths` int NOT NULL DEFAULT '0',
  `replay` tinyint(1) NOT NULL DEFAULT '0',
  PRIMARY KEY (`event_id`,`subscription`),
  KEY `bus_deliveries_due` (`subscription`,`due_at`,`event_id`),
  KEY `bus_deliveries_leased` (`subscription`,`lease_until`,`event_id`),
  KEY `bus_deliveries_slot` (`slot`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_0900_bin;
CREATE TABLE `bus_events` (
  `event_id` varchar(36) COLLATE utf8mb4_0900_bin NOT NULL,
  `topic` varchar(255) COLLATE utf8mb4_0900_bin NOT NULL,
  `event_key` varchar(255) COLLATE utf8mb4_0900_bin NOT NULL,
  `subject` varchar(255) COLLATE utf8mb4_0900_bin DEFAULT NULL,
  `cause_id` varchar(36) COLLATE utf8mb4_0900_bin DEFAULT NULL,
  `trace_id` varchar(32) COLLATE utf8mb4_0900_bin DEFAULT NULL,
  `span_id` varchar(16) COLLATE utf8mb4_0900_bin DEFAULT NULL,
  `created_at` datetime(6) NOT NULL,
  `received` tinyint(1) DEFAULT NULL,
  `payload` longtext COLLATE utf8mb4_0900_bin NOT NULL,
  PRIMARY KEY (`event_id`),
  KEY `bus_events_received` (`received`,`created_at`),
  KEY `bus_events_subject` (`subject`),
  KEY `bus_events_trace` (`trace_id`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_0900_bin;
CREATE TABLE `bus_lanes` (
  `lane` varchar(255) COLLATE utf8mb4_0900_bin NOT NULL,
  `joined` bigint NOT NULL,
  `finished` bigint NOT NULL,
  PRIMARY KEY (`lane`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_0900_bin;
CREATE TABLE `bus_pruned_ids` (
  `event_id` varchar(36) COLLATE utf8mb4_0900_bin NOT NULL,
  `pruned_at` datetime(6) NOT NULL,
  PRIMARY KEY (`event_id`),
  KEY `bus_pruned_ids_age` (`pruned_at`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_0900_bin;
CREATE TABLE `bus_subscriptions` (
  `name` varchar(100) COLLATE utf8mb4_0900_bin NOT NULL,
  `topic` varchar(255) COLLATE utf8mb4_0900_bin NOT NULL,
  `ordered` tinyint(1) NOT NULL,
  `remote` tinyint(1) NOT NULL DEFAULT '0',
  PRIMARY KEY (`topic`,`name`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_0900_bin;
CREATE TABLE `bus_throughput` (
  `minute_at` datetime(6) NOT NULL,
  `subscription` varchar(100) COLLATE utf8mb4_0900_bin NOT NULL,
  `handled` bigint NOT NULL,
  PRIMARY KEY (`minute_at`,`subscription`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_0900_bin;
CREATE TABLE `crawl_attempts` (
  `task_id` bigint NOT NULL,
  `attempt` int NOT NULL,
  `status` varchar(16) COLLATE utf8mb4_0900_bin NOT NULL,
  `http_status` int DEFAULT NULL,
  `message` longtext COLLATE utf8mb4_0900_bin,
  `reply` longtext COLLATE utf8mb4_0900_bin,
  `started_at` datetime(6) NOT NULL,
  `ended_at` datetime(6) DEFAULT NULL,
  PRIMARY KEY (`task_id`,`attempt`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_0900_bin;
CREATE TABLE `crawl_changes` (
  `id` bigint NOT NULL AUTO_INCREMENT,
  `item_no` bigint NOT NULL,
  `seller_id` bigint NOT NULL,
  `change_type` varchar(16) COLLATE utf8mb4_0900_bin NOT NULL,
  `field` varchar(64) COLLATE utf8mb4_0900_bin NOT NULL,
  `old_value` longtext COLLATE utf8mb4_0900_bin NOT NULL,
  `new_value` longtext COLLATE utf8mb4_0900_bin NOT NULL,
  `run_id` varchar(36) COLLATE utf8mb4_0900_bin NOT NULL,
  `detected_at` datetime(6) NOT NULL,
  `option_label` longtext COLLATE utf8mb4_0900_bin,
  PRIMARY KEY (`id`),
  KEY `crawl_changes_item` (`item_no`,`id`),
  KEY `crawl_changes_seller` (`seller_id`,`id`),
  KEY `crawl_changes_detected` (`detected_at`),
  KEY `crawl_changes_item_detected` (`item_no`,`detected_at`)
) ENGINE=InnoDB AUTO_INCREMENT=7 DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_0900_bin;
CREATE TABLE `crawl_pace` (
  `id` int NOT NULL,
  `last_turn_at` datetime(6) DEFAULT NULL,
  `paused_until` datetime(6) DEFAULT NULL,
  `halvings` int NOT NULL,
  `limit_steps` int NOT NULL DEFAULT '0',
  `refusals` int NOT NULL DEFAULT '0',
  `idle_ns` bigint NOT NULL DEFAULT '0',
  `swept_at` datetime(6) DEFAULT NULL,
  PRIMARY KEY (`id`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_0900_bin;
CREATE TABLE `crawl_products` (
  `item_no` bigint NOT NULL,
  `seller_id` bigint NOT NULL,
  `status` varchar(16) COLLATE utf8mb4_0900_bin NOT NULL,
  `created_at` datetime(6) NOT NULL,
  `updated_at` datetime(6) NOT NULL,
  `detail_checked_at` datetime(6) DEFAULT NULL,
  `options_checked_at` datetime(6) DEFAULT NULL,
  `name` longtext COLLATE utf8mb4_0900_bin NOT NULL,
  `brand_name` longtext COLLATE utf8mb4_0900_bin,
  `price` bigint DEFAULT NULL,
  `normal_price` bigint DEFAULT NULL,
  `search_text` varchar(700) COLLATE utf8mb4_0900_bin NOT NULL,
  `images` longtext COLLATE utf8mb4_0900_bin NOT NULL,
  `options` longtext COLLATE utf8mb4_0900_bin,
  `selling_price` bigint DEFAULT NULL,
  `stock` bigint DEFAULT NULL,
  `sold_out` tinyint(1) DEFAULT NULL,
  `category` longtext COLLATE utf8mb4_0900_bin,
  `shipping` longtext COLLATE utf8mb4_0900_bin,
  `item_condition` longtext COLLATE utf8mb4_0900_bin,
  `origin` longtext COLLATE utf8mb4_0900_bin,
  `detail_images` longtext COLLATE utf8mb4_0900_bin,
  `offers` longtext COLLATE utf8mb4_0900_bin,
  `description` longtext COLLATE utf8mb4_0900_bin,
  `missed` tinyint(1) NOT NULL DEFAULT '0',
  `absences` longtext COLLATE utf8mb4_0900_bin,
  `last_known` longtext COLLATE utf8mb4_0900_bin,
  `options_renumbered_at` datetime(6) DEFAULT NULL,
  `long_search_text` longtext COLLATE utf8mb4_0900_bin,
  PRIMARY KEY (`item_no`),
  KEY `crawl_products_seller` (`seller_id`,`item_no`),
  KEY `crawl_products_search` (`item_no`,`seller_id`,`status`,`updated_at`,`search_text`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_0900_bin;
CREATE TABLE `crawl_rejects` (
  `id` bigint NOT NULL AUTO_INCREMENT,
  `run_id` varchar(36) COLLATE utf8mb4_0900_bin NOT NULL,
  `task_id` bigint NOT NULL,
  `item_no` bigint DEFAULT NULL,
  `reason` longtext COLLATE utf8mb4_0900_bin NOT NULL,
  `excerpt` longtext COLLATE utf8mb4_0900_bin NOT NULL,
  PRIMARY KEY (`id`),
  KEY `crawl_rejects_run` (`run_id`,`id`)
) ENGINE=InnoDB AUTO_INCREMENT=3 DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_0900_bin;
CREATE TABLE `crawl_runs` (
  `id` varchar(36) COLLATE utf8mb4_0900_bin NOT NULL,
  `seller_id` bigint NOT NULL,
  `schedule_id` bigint NOT NULL,
  `busy_seller_id` bigint DEFAULT NULL,
  `status` varchar(16) COLLATE utf8mb4_0900_bin NOT NULL,
  `message` longtext COLLATE utf8mb4_0900_bin,
  `full_refresh` tinyint(1) NOT NULL,
  `refresh_after_ns` bigint NOT NULL,
  `retry_of_task_id` bigint DEFAULT NULL,
  `tasks_total` int NOT NULL DEFAULT '0',
  `tasks_succeeded` int NOT NULL DEFAULT '0',
  `tasks_failed` int NOT NULL DEFAULT '0',
  `tasks_cancelled` int NOT NULL DEFAULT '0',
  `requests` int NOT NULL DEFAULT '0',
  `changes` int NOT NULL DEFAULT '0',
  `rejected` int NOT NULL DEFAULT '0',
  `not_found` int NOT NULL DEFAULT '0',
  `listing` longtext COLLATE utf8mb4_0900_bin NOT NULL,
  `pruning` tinyint(1) NOT NULL DEFAULT '0',
  `created_at` datetime(6) NOT NULL,
  `progress_at` datetime(6) NOT NULL,
  `finished_at` datetime(6) DEFAULT NULL,
  PRIMARY KEY (`id`),
  UNIQUE KEY `busy_seller_id` (`busy_seller_id`),
  KEY `crawl_runs_schedule` (`schedule_id`,`id`),
  KEY `crawl_runs_seller` (`seller_id`,`id`),
  KEY `crawl_runs_finished` (`finished_at`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_0900_bin;
CREATE TABLE `crawl_schedules` (
  `id` bigint NOT NULL AUTO_INCREMENT,
  `seller_id` bigint NOT NULL,
  `name` longtext COLLATE utf8mb4_0900_bin NOT NULL,
  `cron_expression` longtext COLLATE utf8mb4_0900_bin,
  `timezone` varchar(255) COLLATE utf8mb4_0900_bin NOT NULL,
  `refresh_after_ns` bigint DEFAULT NULL,
  `status` varchar(16) COLLATE utf8mb4_0900_bin NOT NULL,
  `created_at` datetime(6) NOT NULL,
  `updated_at` datetime(6) NOT NULL,
  PRIMARY KEY (`id`),
  KEY `crawl_schedules_seller` (`seller_id`,`id`)
) ENGINE=InnoDB AUTO_INCREMENT=3 DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_0900_bin;
CREATE TABLE `crawl_sellers` (
  `id` bigint NOT NULL AUTO_INCREMENT,
  `login` varchar(100) COLLATE utf8mb4_0900_bin NOT NULL,
  `folded_login` varchar(255) COLLATE utf8mb4_0900_bin NOT NULL,
  `name` longtext COLLATE utf8mb4_0900_bin NOT NULL,
  `consecutive_failures` int NOT NULL DEFAULT '0',
  `listed_nothing` tinyint(1) NOT NULL DEFAULT '0',
  `last_success_at` datetime(6) DEFAULT NULL,
  `created_at` datetime(6) NOT NULL,
  `updated_at` datetime(6) NOT NULL,
  `login_changed_at` datetime(6) DEFAULT NULL,
  PRIMARY KEY (`id`),
  UNIQUE KEY `folded_login` (`folded_login`)
) ENGINE=InnoDB AUTO_INCREMENT=3 DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_0900_bin;
CREATE TABLE `crawl_sightings` (
  `run_id` varchar(36) COLLATE utf8mb4_0900_bin NOT NULL,
  `item_no` bigint NOT NULL,
  `readable` tinyint(1) NOT NULL,
  `reread` tinyint(1) NOT NULL,
  `claim` longtext COLLATE utf8mb4_0900_bin,
  PRIMARY KEY (`run_id`,`item_no`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_0900_bin;
CREATE TABLE `crawl_tasks` (
  `id` bigint NOT NULL AUTO_INCREMENT,
  `run_id` varchar(36) COLLATE utf8mb4_0900_bin NOT NULL,
  `schedule_id` bigint NOT NULL,
  `seller_id` bigint NOT NULL,
  `task_type` varchar(16) COLLATE utf8mb4_0900_bin NOT NULL,
  `status` varchar(16) COLLATE utf8mb4_0900_bin NOT NULL,
  `item_no` bigint DEFAULT NULL,
  `page_no` int NOT NULL,
  `page_size` int NOT NULL,
  `request_url` longtext COLLATE utf8mb4_0900_bin NOT NULL,
  `event_id` varchar(36) COLLATE utf8mb4_0900_bin NOT NULL,
  `attempts` int NOT NULL DEFAULT '0',
  `retry_count` int NOT NULL DEFAULT '0',
  `manual_retries` int NOT NULL,
  `deaths` int NOT NULL DEFAULT '0',
  `created_at` datetime(6) NOT NULL,
  `updated_at` datetime(6) NOT NULL,
  PRIMARY KEY (`id`),
  KEY `crawl_tasks_run` (`run_id`,`id`),
  KEY `crawl_tasks_schedule` (`schedule_id`,`id`),
  KEY `crawl_tasks_status` (`status`,`id`),
  KEY `crawl_tasks_type` (`task_type`,`id`),
  KEY `crawl_tasks_item` (`item_no`,`id`)
) ENGINE=InnoDB AUTO_INCREMENT=19 DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_0900_bin;
CREATE TABLE `cron_schedules` (
  `name` varchar(128) COLLATE utf8mb4_0900_bin NOT NULL,
  `job` varchar(100) COLLATE utf8mb4_0900_bin NOT NULL,
  `argument` varchar(255) COLLATE utf8mb4_0900_bin NOT NULL,
  `expression` longtext COLLATE utf8mb4_0900_bin NOT NULL,
  `timezone` varchar(255) COLLATE utf8mb4_0900_bin NOT NULL,
  `next_at` datetime(6) DEFAULT NULL,
  `last_slot_at` datetime(6) DEFAULT NULL,
  `last_event_id` varchar(36) COLLATE utf8mb4_0900_bin DEFAULT NULL,
  PRIMARY KEY (`name`),
  KEY `cron_schedules_next` (`next_at`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_0900_bin;
CREATE TABLE `idempotency_keys` (
  `key_hash` varchar(64) COLLATE utf8mb4_0900_bin NOT NULL,
  `fingerprint` varchar(64) COLLATE utf8mb4_0900_bin NOT NULL,
  `answer` longtext COLLATE utf8mb4_0900_bin NOT NULL,
  `created_at` datetime(6) NOT NULL,
  PRIMARY KEY (`key_hash`),
  KEY `idempotency_keys_age` (`created_at`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_0900_bin;
CREATE TABLE `imported_stock_edits` (
  `export_id` varchar(16) COLLATE utf8mb4_0900_bin NOT NULL,
  `product_id` varchar(36) COLLATE utf8mb4_0900_bin NOT NULL,
  `difference` bigint NOT NULL,
  `applied` bigint NOT NULL,
  PRIMARY KEY (`export_id`,`product_id`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_0900_bin;
CREATE TABLE `news_coverage` (
  `id` int NOT NULL,
  `mark` varchar(10) COLLATE utf8mb4_0900_bin NOT NULL,
  `owed_from` varchar(10) COLLATE utf8mb4_0900_bin NOT NULL,
  `first_run_at` datetime(6) NOT NULL,
  `last_success_at` datetime(6) DEFAULT NULL,
  PRIMARY KEY (`id`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_0900_bin;
CREATE TABLE `news_index_postings` (
  `code_point` int NOT NULL,
  `segment_id` bigint NOT NULL,
  `positions` longblob NOT NULL,
  PRIMARY KEY (`code_point`,`segment_id`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_0900_bin;
CREATE TABLE `news_index_segments` (
  `id` bigint NOT NULL AUTO_INCREMENT,
  `documents` longblob NOT NULL,
  PRIMARY KEY (`id`)
) ENGINE=InnoDB AUTO_INCREMENT=2 DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_0900_bin;
CREATE TABLE `news_rejects` (
  `id` bigint NOT NULL AUTO_INCREMENT,
  `digest` varchar(64) COLLATE utf8mb4_0900_bin NOT NULL,
  `origin_id` longtext COLLATE utf8mb4_0900_bin,
  `reason` longtext COLLATE utf8mb4_0900_bin NOT NULL,
  `run_id` varchar(36) COLLATE utf8mb4_0900_bin NOT NULL,
  `created_at` datetime(6) NOT NULL,
  `raw` longtext COLLATE utf8mb4_0900_bin NOT NULL,
  PRIMARY KEY (`id`),
  UNIQUE KEY `digest` (`digest`)
) ENGINE=InnoDB AUTO_INCREMENT=2 DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_0900_bin;
CREATE TABLE `news_revisions` (
  `article_id` varchar(64) COLLATE utf8mb4_0900_bin NOT NULL,
  `revision` int NOT NULL,
  `modified_at` datetime(6) NOT NULL,
  `replaced_at` datetime(6) NOT NULL,
  `title` longtext COLLATE utf8mb4_0900_bin NOT NULL,
  `content` longtext COLLATE utf8mb4_0900_bin NOT NULL,
  PRIMARY KEY (`article_id`,`revision`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_0900_bin;
CREATE TABLE `news_runs` (
  `id` varchar(36) COLLATE utf8mb4_0900_bin NOT NULL,
  `kind` varchar(16) COLLATE utf8mb4_0900_bin NOT NULL,
  `start_date` varchar(10) COLLATE utf8mb4_0900_bin NOT NULL,
  `open_name` varchar(32) COLLATE utf8mb4_0900_bin DEFAULT NULL,
  `event_id` varchar(36) COLLATE utf8mb4_0900_bin NOT NULL,
  `status` varchar(16) COLLATE utf8mb4_0900_bin NOT NULL,
  `message` longtext COLLATE utf8mb4_0900_bin,
  `added` int NOT NULL DEFAULT '0',
  `updated` int NOT NULL DEFAULT '0',
  `unchanged` int NOT NULL DEFAULT '0',
  `rejected` int NOT NULL DEFAULT '0',
  `calls` int NOT NULL DEFAULT '0',
  `reading` longtext COLLATE utf8mb4_0900_bin NOT NULL,
  `paused_until` datetime(6) DEFAULT NULL,
  `created_at` datetime(6) NOT NULL,
  `finished_at` datetime(6) DEFAULT NULL,
  PRIMARY KEY (`id`),
  UNIQUE KEY `open_name` (`open_name`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_0900_bin;
CREATE TABLE `news_sightings` (
  `run_id` varchar(36) COLLATE utf8mb4_0900_bin NOT NULL,
  `row_key` varchar(64) COLLATE utf8mb4_0900_bin NOT NULL,
  `pass` int NOT NULL,
  PRIMARY KEY (`run_id`,`row_key`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_0900_bin;
CREATE TABLE `news_versions` (
  `article_id` varchar(64) COLLATE utf8mb4_0900_bin NOT NULL,
  `revisions` int NOT NULL,
  `registered_at` datetime(6) NOT NULL,
  `in_index` tinyint(1) NOT NULL,
  PRIMARY KEY (`article_id`),
  KEY `news_versions_unindexed` (`in_index`,`article_id`),
  KEY `news_versions_revised` (`revisions`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_0900_bin;
CREATE TABLE `notification_devices` (
  `id` varchar(32) COLLATE utf8mb4_0900_bin NOT NULL,
  `user_id` varchar(36) COLLATE utf8mb4_0900_bin NOT NULL,
  `token` longtext COLLATE utf8mb4_0900_bin NOT NULL,
  `registration` varchar(36) COLLATE utf8mb4_0900_bin NOT NULL,
  PRIMARY KEY (`id`),
  KEY `notification_devices_user` (`user_id`,`registration`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_0900_bin;
CREATE TABLE `notification_notices` (
  `id` varchar(36) COLLATE utf8mb4_0900_bin NOT NULL,
  `reader` varchar(36) COLLATE utf8mb4_0900_bin NOT NULL,
  `kind` varchar(32) COLLATE utf8mb4_0900_bin NOT NULL,
  `about` varchar(64) COLLATE utf8mb4_0900_bin NOT NULL,
  `facts` longtext COLLATE utf8mb4_0900_bin NOT NULL,
  `revision` bigint NOT NULL DEFAULT '0',
  `created_at` datetime(6) NOT NULL,
  PRIMARY KEY (`id`),
  UNIQUE KEY `about` (`about`,`kind`),
  KEY `notification_notices_reader` (`reader`,`id`),
  KEY `notification_notices_created` (`created_at`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_0900_bin;
CREATE TABLE `notification_orders` (
  `id` varchar(36) COLLATE utf8mb4_0900_bin NOT NULL,
  `stage` int NOT NULL,
  `created_at` datetime(6) NOT NULL,
  PRIMARY KEY (`id`),
  KEY `notification_orders_created` (`created_at`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_0900_bin;
CREATE TABLE `notification_users` (
  `id` varchar(36) COLLATE utf8mb4_0900_bin NOT NULL,
  `email` longtext COLLATE utf8mb4_0900_bin NOT NULL,
  `language` varchar(16) COLLATE utf8mb4_0900_bin NOT NULL,
  `version` bigint NOT NULL,
  PRIMARY KEY (`id`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_0900_bin;
CREATE TABLE `operator_sessions` (
  `secret_hash` varchar(64) COLLATE utf8mb4_0900_bin NOT NULL,
  `token_hash` varchar(64) COLLATE utf8mb4_0900_bin NOT NULL,
  `expires_at` datetime(6) NOT NULL,
  PRIMARY KEY (`secret_hash`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_0900_bin;
CREATE TABLE `operator_tokens` (
  `id` bigint NOT NULL AUTO_INCREMENT,
  `name` varchar(255) COLLATE utf8mb4_0900_bin NOT NULL,
  `scope` varchar(16) COLLATE utf8mb4_0900_bin NOT NULL,
  `secret_hash` varchar(64) COLLATE utf8mb4_0900_bin NOT NULL,
  `first_admin` tinyint(1) DEFAULT NULL,
  `created_at` datetime(6) NOT NULL,
  `revoked_at` datetime(6) DEFAULT NULL,
  PRIMARY KEY (`id`),
  UNIQUE KEY `secret_hash` (`secret_hash`),
  UNIQUE KEY `first_admin` (`first_admin`)
) ENGINE=InnoDB AUTO_INCREMENT=7 DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_0900_bin;
CREATE TABLE `order_customers` (
  `id` varchar(36) COLLATE utf8mb4_0900_bin NOT NULL,
  `last_order_at` datetime(6) NOT NULL,
  PRIMARY KEY (`id`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_0900_bin;
CREATE TABLE `order_days` (
  `day` varchar(10) COLLATE utf8mb4_0900_bin NOT NULL,
  `stale` tinyint(1) NOT NULL,
  `readings` bigint NOT NULL,
  `published` bigint NOT NULL,
  `figures` longtext COLLATE utf8mb4_0900_bin,
  PRIMARY KEY (`day`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_0900_bin;
CREATE TABLE `order_lines` (
  `order_id` varchar(36) COLLATE utf8mb4_0900_bin NOT NULL,
  `line_no` int NOT NULL,
  `product_id` varchar(36) COLLATE utf8mb4_0900_bin NOT NULL,
  `qty` bigint NOT NULL,
  `price` bigint NOT NULL,
  `name` longtext COLLATE utf8mb4_0900_bin NOT NULL,
  PRIMARY KEY (`order_id`,`line_no`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_0900_bin;
CREATE TABLE `order_products` (
  `id` varchar(36) COLLATE utf8mb4_0900_bin NOT NULL,
  `store_id` varchar(36) COLLATE utf8mb4_0900_bin NOT NULL,
  `name` longtext COLLATE utf8mb4_0900_bin NOT NULL,
  `price` bigint NOT NULL,
  `status` varchar(16) COLLATE utf8mb4_0900_bin NOT NULL,
  `version` bigint NOT NULL,
  PRIMARY KEY (`id`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_0900_bin;
CREATE TABLE `order_stores` (
  `id` varchar(36) COLLATE utf8mb4_0900_bin NOT NULL,
  `owner_id` varchar(36) COLLATE utf8mb4_0900_bin NOT NULL,
  `closed` tinyint(1) NOT NULL,
  `version` bigint NOT NULL,
  PRIMARY KEY (`id`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_0900_bin;
CREATE TABLE `orders` (
  `id` varchar(36) COLLATE utf8mb4_0900_bin NOT NULL,
  `user_id` varchar(36) COLLATE utf8mb4_0900_bin NOT NULL,
  `store_id` varchar(36) COLLATE utf8mb4_0900_bin NOT NULL,
  `store_owner_id` varchar(36) COLLATE utf8mb4_0900_bin NOT NULL,
  `status` varchar(32) COLLATE utf8mb4_0900_bin NOT NULL,
  `unpaid` tinyint(1) NOT NULL,
  `refunding` tinyint(1) NOT NULL,
  `items` longtext COLLATE utf8mb4_0900_bin NOT NULL,
  `total_amount` bigint DEFAULT NULL,
  `payment_id` varchar(36) COLLATE utf8mb4_0900_bin DEFAULT NULL,
  `cancelled_reason` varchar(32) COLLATE utf8mb4_0900_bin DEFAULT NULL,
  `history` longtext COLLATE utf8mb4_0900_bin NOT NULL,
  `created_at` datetime(6) NOT NULL,
  `updated_at` datetime(6) NOT NULL,
  `charged_amount` bigint NOT NULL DEFAULT '0',
  `refunded_amount` bigint NOT NULL DEFAULT '0',
  `refund_pending` tinyint(1) NOT NULL DEFAULT '0',
  PRIMARY KEY (`id`),
  KEY `orders_created` (`created_at`,`id`),
  KEY `orders_user` (`user_id`,`created_at`),
  KEY `orders_store_owner` (`store_owner_id`,`created_at`),
  KEY `orders_unpaid` (`unpaid`,`created_at`),
  KEY `orders_unpaid_user` (`user_id`,`unpaid`),
  KEY `orders_refund_pending` (`refund_pending`,`created_at`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_0900_bin;
CREATE TABLE `payment_reconciliations` (
  `key_fingerprint` varchar(64) COLLATE utf8mb4_0900_bin NOT NULL,
  `began_at` datetime(6) NOT NULL,
  `read_up_to` datetime(6) NOT NULL,
  `compared_at` datetime(6) DEFAULT NULL,
  `agreed_at` datetime(6) DEFAULT NULL,
  PRIMARY KEY (`key_fingerprint`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_0900_bin;
CREATE TABLE `payment_unknown_charges` (
  `payment_key` varchar(200) COLLATE utf8mb4_0900_bin NOT NULL,
  `order_id` varchar(64) COLLATE utf8mb4_0900_bin NOT NULL,
  `held_amount` bigint DEFAULT NULL,
  `transactions` longtext COLLATE utf8mb4_0900_bin NOT NULL,
  `alert_id` bigint DEFAULT NULL,
  `found_at` datetime(6) NOT NULL,
  PRIMARY KEY (`payment_key`),
  KEY `payment_unknown_charges_alert` (`alert_id`),
  KEY `payment_unknown_charges_found` (`found_at`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_0900_bin;
CREATE TABLE `payments` (
  `id` varchar(36) COLLATE utf8mb4_0900_bin NOT NULL,
  `order_id` varchar(36) COLLATE utf8mb4_0900_bin NOT NULL,
  `user_id` varchar(36) COLLATE utf8mb4_0900_bin NOT NULL,
  `store_owner_id` varchar(36) COLLATE utf8mb4_0900_bin NOT NULL,
  `order_name` longtext COLLATE utf8mb4_0900_bin NOT NULL,
  `amount` bigint NOT NULL,
  `status` varchar(32) COLLATE utf8mb4_0900_bin NOT NULL,
  `presented_key` varchar(200) COLLATE utf8mb4_0900_bin DEFAULT NULL,
  `payment_key` varchar(200) COLLATE utf8mb4_0900_bin DEFAULT NULL,
  `method` varchar(255) COLLATE utf8mb4_0900_bin DEFAULT NULL,
  `cancel_reason` varchar(32) COLLATE utf8mb4_0900_bin DEFAULT NULL,
  `unsettled` tinyint(1) NOT NULL,
  `failure_reason` varchar(32) COLLATE utf8mb4_0900_bin DEFAULT NULL,
  `toss_code` varchar(255) COLLATE utf8mb4_0900_bin DEFAULT NULL,
  `toss_message` longtext COLLATE utf8mb4_0900_bin,
  `approved_amount` bigint DEFAULT NULL,
  `approved_at` datetime(6) DEFAULT NULL,
  `refunded_at` datetime(6) DEFAULT NULL,
  `refund_note` varchar(255) COLLATE utf8mb4_0900_bin DEFAULT NULL,
  `stock_confirmed_at` datetime(6) DEFAULT NULL,
  `problem` varchar(32) COLLATE utf8mb4_0900_bin DEFAULT NULL,
  `pursuit` longtext COLLATE utf8mb4_0900_bin NOT NULL,
  `check_at` datetime(6) DEFAULT NULL,
  `ordered_at` datetime(6) NOT NULL,
  `created_at` datetime(6) NOT NULL,
  `updated_at` datetime(6) NOT NULL,
  `refunded_amount` bigint NOT NULL DEFAULT '0',
  `accepted_refund` bigint NOT NULL DEFAULT '0',
  `recorded_by` longtext COLLATE utf8mb4_0900_bin,
  `refund_late_at` datetime(6) DEFAULT NULL,
  PRIMARY KEY (`id`),
  UNIQUE KEY `order_id` (`order_id`),
  UNIQUE KEY `payment_key` (`payment_key`),
  KEY `payments_presented` (`presented_key`),
  KEY `payments_problem` (`problem`),
  KEY `payments_refund_late` (`refund_late_at`),
  KEY `payments_check` (`check_at`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_0900_bin;
CREATE TABLE `product_stores` (
  `id` varchar(36) COLLATE utf8mb4_0900_bin NOT NULL,
  `owner_id` varchar(36) COLLATE utf8mb4_0900_bin NOT NULL,
  `deleted` tinyint(1) NOT NULL,
  `version` bigint NOT NULL,
  PRIMARY KEY (`id`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_0900_bin;
CREATE TABLE `products` (
  `id` varchar(36) COLLATE utf8mb4_0900_bin NOT NULL,
  `store_id` varchar(36) COLLATE utf8mb4_0900_bin NOT NULL,
  `owner_id` varchar(36) COLLATE utf8mb4_0900_bin NOT NULL,
  `sku` varchar(64) COLLATE utf8mb4_0900_bin DEFAULT NULL,
  `name` varchar(255) COLLATE utf8mb4_0900_bin NOT NULL,
  `search_text` longtext COLLATE utf8mb4_0900_bin NOT NULL,
  `price` bigint NOT NULL,
  `stock` bigint NOT NULL,
  `movements` bigint NOT NULL,
  `status` varchar(16) COLLATE utf8mb4_0900_bin NOT NULL,
  `hidden` tinyint(1) NOT NULL,
  `retired` tinyint(1) NOT NULL,
  `version` bigint NOT NULL,
  `created_at` datetime(6) NOT NULL,
  `updated_at` datetime(6) NOT NULL,
  PRIMARY KEY (`id`),
  UNIQUE KEY `store_id` (`store_id`,`sku`),
  KEY `products_store` (`store_id`,`id`),
  CONSTRAINT `products_chk_1` CHECK ((`stock` >= 0))
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_0900_bin;
CREATE TABLE `reservations` (
  `order_id` varchar(36) COLLATE utf8mb4_0900_bin NOT NULL,
  `status` varchar(16) COLLATE utf8mb4_0900_bin NOT NULL,
  `items` longtext COLLATE utf8mb4_0900_bin NOT NULL,
  `created_at` datetime(6) NOT NULL,
  `updated_at` datetime(6) NOT NULL,
  PRIMARY KEY (`order_id`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_0900_bin;
CREATE TABLE `schema_alert` (
  `id` bigint unsigned NOT NULL AUTO_INCREMENT,
  `version_id` bigint NOT NULL,
  `is_applied` tinyint(1) NOT NULL,
  `tstamp` datetime DEFAULT CURRENT_TIMESTAMP,
  PRIMARY KEY (`id`)
) ENGINE=InnoDB AUTO_INCREMENT=3 DEFAULT CHARSET=utf8mb3;
CREATE TABLE `schema_analytics` (
  `id` bigint unsigned NOT NULL AUTO_INCREMENT,
  `version_id` bigint NOT NULL,
  `is_applied` tinyint(1) NOT NULL,
  `tstamp` datetime DEFAULT CURRENT_TIMESTAMP,
  PRIMARY KEY (`id`)
) ENGINE=InnoDB AUTO_INCREMENT=3 DEFAULT CHARSET=utf8mb3;
CREATE TABLE `schema_audit` (
  `id` bigint unsigned NOT NULL AUTO_INCREMENT,
  `version_id` bigint NOT NULL,
  `is_applied` tinyint(1) NOT NULL,
  `tstamp` datetime DEFAULT CURRENT_TIMESTAMP,
  PRIMARY KEY (`id`)
) ENGINE=InnoDB AUTO_INCREMENT=3 DEFAULT CHARSET=utf8mb3;
CREATE TABLE `schema_bus` (
  `id` bigint unsigned NOT NULL AUTO_INCREMENT,
  `version_id` bigint NOT NULL,
  `is_applied` tinyint(1) NOT NULL,
  `tstamp` datetime DEFAULT CURRENT_TIMESTAMP,
  PRIMARY KEY (`id`)
) ENGINE=InnoDB AUTO_INCREMENT=3 DEFAULT CHARSET=utf8mb3;
CREATE TABLE `schema_crawl` (
  `id` bigint unsigned NOT NULL AUTO_INCREMENT,
  `version_id` bigint NOT NULL,
  `is_applied` tinyint(1) NOT NULL,
  `tstamp` datetime DEFAULT CURRENT_TIMESTAMP,
  PRIMARY KEY (`id`)
) ENGINE=InnoDB AUTO_INCREMENT=4 DEFAULT CHARSET=utf8mb3;
CREATE TABLE `schema_cron` (
  `id` bigint unsigned NOT NULL AUTO_INCREMENT,
  `version_id` bigint NOT NULL,
  `is_applied` tinyint(1) NOT NULL,
  `tstamp` datetime DEFAULT CURRENT_TIMESTAMP,
  PRIMARY KEY (`id`)
) ENGINE=InnoDB AUTO_INCREMENT=3 DEFAULT CHARSET=utf8mb3;
CREATE TABLE `schema_news` (
  `id` bigint unsigned NOT NULL AUTO_INCREMENT,
  `version_id` bigint NOT NULL,
  `is_applied` tinyint(1) NOT NULL,
  `tstamp` datetime DEFAULT CURRENT_TIMESTAMP,
  PRIMARY KEY (`id`)
) ENGINE=InnoDB AUTO_INCREMENT=3 DEFAULT CHARSET=utf8mb3;
CREATE TABLE `schema_notification` (
  `id` bigint unsigned NOT NULL AUTO_INCREMENT,
  `version_id` bigint NOT NULL,
  `is_applied` tinyint(1) NOT NULL,
  `tstamp` datetime DEFAULT CURRENT_TIMESTAMP,
  PRIMARY KEY (`id`)
) ENGINE=InnoDB AUTO_INCREMENT=3 DEFAULT CHARSET=utf8mb3;
CREATE TABLE `schema_once` (
  `id` bigint unsigned NOT NULL AUTO_INCREMENT,
  `version_id` bigint NOT NULL,
  `is_applied` tinyint(1) NOT NULL,
  `tstamp` datetime DEFAULT CURRENT_TIMESTAMP,
  PRIMARY KEY (`id`)
) ENGINE=InnoDB AUTO_INCREMENT=3 DEFAULT CHARSET=utf8mb3;
CREATE TABLE `schema_order` (
  `id` bigint unsigned NOT NULL AUTO_INCREMENT,
  `version_id` bigint NOT NULL,
  `is_applied` tinyint(1) NOT NULL,
  `tstamp` datetime DEFAULT CURRENT_TIMESTAMP,
  PRIMARY KEY (`id`)
) ENGINE=InnoDB AUTO_INCREMENT=4 DEFAULT CHARSET=utf8mb3;
CREATE TABLE `schema_payment` (
  `id` bigint unsigned NOT NULL AUTO_INCREMENT,
  `version_id` bigint NOT NULL,
  `is_applied` tinyint(1) NOT NULL,
  `tstamp` datetime DEFAULT CURRENT_TIMESTAMP,
  PRIMARY KEY (`id`)
) ENGINE=InnoDB AUTO_INCREMENT=4 DEFAULT CHARSET=utf8mb3;
CREATE TABLE `schema_product` (
  `id` bigint unsigned NOT NULL AUTO_INCREMENT,
  `version_id` bigint NOT NULL,
  `is_applied` tinyint(1) NOT NULL,
  `tstamp` datetime DEFAULT CURRENT_TIMESTAMP,
  PRIMARY KEY (`id`)
) ENGINE=InnoDB AUTO_INCREMENT=4 DEFAULT CHARSET=utf8mb3;
CREATE TABLE `schema_store` (
  `id` bigint unsigned NOT NULL AUTO_INCREMENT,
  `version_id` bigint NOT NULL,
  `is_applied` tinyint(1) NOT NULL,
  `tstamp` datetime DEFAULT CURRENT_TIMESTAMP,
  PRIMARY KEY (`id`)
) ENGINE=InnoDB AUTO_INCREMENT=3 DEFAULT CHARSET=utf8mb3;
CREATE TABLE `schema_token` (
  `id` bigint unsigned NOT NULL AUTO_INCREMENT,
  `version_id` bigint NOT NULL,
  `is_applied` tinyint(1) NOT NULL,
  `tstamp` datetime DEFAULT CURRENT_TIMESTAMP,
  PRIMARY KEY (`id`)
) ENGINE=InnoDB AUTO_INCREMENT=4 DEFAULT CHARSET=utf8mb3;
CREATE TABLE `schema_user` (
  `id` bigint unsigned NOT NULL AUTO_INCREMENT,
  `version_id` bigint NOT NULL,
  `is_applied` tinyint(1) NOT NULL,
  `tstamp` datetime DEFAULT CURRENT_TIMESTAMP,
  PRIMARY KEY (`id`)
) ENGINE=InnoDB AUTO_INCREMENT=4 DEFAULT CHARSET=utf8mb3;
CREATE TABLE `schema_webhook` (
  `id` bigint unsigned NOT NULL AUTO_INCREMENT,
  `version_id` bigint NOT NULL,
  `is_applied` tinyint(1) NOT NULL,
  `tstamp` datetime DEFAULT CURRENT_TIMESTAMP,
  PRIMARY KEY (`id`)
) ENGINE=InnoDB AUTO_INCREMENT=4 DEFAULT CHARSET=utf8mb3;
CREATE TABLE `stock_ledger` (
  `product_id` varchar(36) COLLATE utf8mb4_0900_bin NOT NULL,
  `seq` bigint NOT NULL,
  `kind` varchar(16) COLLATE utf8mb4_0900_bin NOT NULL,
  `delta` bigint NOT NULL,
  `stock_after` bigint NOT NULL,
  `order_id` varchar(36) COLLATE utf8mb4_0900_bin DEFAULT NULL,
  `user_id` varchar(36) COLLATE utf8mb4_0900_bin DEFAULT NULL,
  `reason` varchar(255) COLLATE utf8mb4_0900_bin DEFAULT NULL,
  `created_at` datetime(6) NOT NULL,
  PRIMARY KEY (`product_id`,`seq`),
  KEY `stock_ledger_order` (`order_id`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_0900_bin;
CREATE TABLE `stores` (
  `id` varchar(36) COLLATE utf8mb4_0900_bin NOT NULL,
  `owner_id` varchar(36) COLLATE utf8mb4_0900_bin NOT NULL,
  `name` varchar(255) COLLATE utf8mb4_0900_bin NOT NULL,
  `status` varchar(16) COLLATE utf8mb4_0900_bin NOT NULL,
  `version` bigint NOT NULL,
  `created_at` datetime(6) NOT NULL,
  `deleted_at` datetime(6) DEFAULT NULL,
  PRIMARY KEY (`id`),
  KEY `stores_owner` (`owner_id`,`id`),
  KEY `stores_deleted` (`deleted_at`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_0900_bin;
CREATE TABLE `token_revocations` (
  `subject` varchar(64) COLLATE utf8mb4_0900_bin NOT NULL,
  `version` bigint NOT NULL,
  `expires_at` datetime(6) NOT NULL,
  PRIMARY KEY (`subject`),
  KEY `token_revocations_expiry` (`expires_at`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_0900_bin;
CREATE TABLE `user_refresh_tokens` (
  `token_hash` varchar(64) COLLATE utf8mb4_0900_bin NOT NULL,
  `user_id` varchar(36) COLLATE utf8mb4_0900_bin NOT NULL,
  `expires_at` datetime(6) NOT NULL,
  `sign_in` varchar(64) COLLATE utf8mb4_0900_bin DEFAULT NULL,
  PRIMARY KEY (`token_hash`),
  KEY `user_refresh_tokens_expiry` (`expires_at`),
  KEY `user_refresh_tokens_sign_in` (`sign_in`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_0900_bin;
CREATE TABLE `users` (
  `id` varchar(36) COLLATE utf8mb4_0900_bin NOT NULL,
  `email` varchar(255) COLLATE utf8mb4_0900_bin NOT NULL,
  `password_hash` varchar(255) COLLATE utf8mb4_0900_bin NOT NULL,
  `name` varchar(100) COLLATE utf8mb4_0900_bin NOT NULL,
  `language` varchar(8) COLLATE utf8mb4_0900_bin NOT NULL,
  `role` varchar(16) COLLATE utf8mb4_0900_bin NOT NULL,
  `version` bigint NOT NULL,
  `created_at` datetime(6) NOT NULL,
  `demoted` tinyint(1) NOT NULL DEFAULT '0',
  PRIMARY KEY (`id`),
  UNIQUE KEY `email` (`email`)
) ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_0900_bin;
CREATE TABLE `webhooks` (
  `id` bigint NOT NULL AUTO_INCREMENT,
  `url` longtext COLLATE utf8mb4_0900_bin NOT NULL,
  `secret` varchar(64) COLLATE utf8mb4_0900_bin NOT NULL,
  `topics` longtext COLLATE utf8mb4_0900_bin NOT NULL,
  `status` varchar(16) COLLATE utf8mb4_0900_bin NOT NULL,
  `paused_until` datetime(6) DEFAULT NULL,
  `last_error` longtext COLLATE utf8mb4_0900_bin,
  `last_success_at` datetime(6) DEFAULT NULL,
  `created_at` datetime(6) NOT NULL,
  `name` longtext COLLATE utf8mb4_0900_bin,
  PRIMARY KEY (`id`)
) ENGINE=InnoDB AUTO_INCREMENT=2 DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_0900_bin;
INSERT INTO alert_channels (name, free_at, holder, failures) VALUES
('slack','2025-03-12 01:01:05.123456',NULL,'0');
INSERT INTO alert_notices (alert_id, channel, dedup_key, tried_at, told_at, told_rank, told_count, done) VALUES
('1','slack','pabal-P5AUN75EOUKFKFCITZ2FMEL3HD','2025-03-12 01:00:00.123456','2025-03-12 01:00:00.123456','2','1','1'),
('2','slack','pabal-6C7BUTKVRA7FNFPNVZHZJSYQYU','2025-03-12 01:01:01.123456','2025-03-12 01:01:01.123456','2','1','1'),
('3','slack','pabal-WMIKV75AZ4I3PCGQWMF7VCK5RL','2025-03-12 01:01:00.123456','2025-03-12 01:01:00.123456','3','1','1'),
('4','slack','pabal-PXQXBHOPXMTRYLSGM5KEEERQFZ','2025-03-12 01:01:02.123456','2025-03-12 01:01:02.123456','2','1','0'),
('5','slack','pabal-2XXNP7JXN75BSHUEDYE3T2LEC7','2025-03-12 01:01:03.123456','2025-03-12 01:01:03.123456','2','1','0'),
('6','slack','pabal-HCPTMR7F7BXWH7NWKE4TVPRENC','2025-03-12 01:01:04.123456','2025-03-12 01:01:04.123456','2','1','0');
INSERT INTO alerts (id, cause, open_cause, severity, worst_rank, summary, occurrences, first_at, last_at, resolved_at) VALUES
('1','news-stale',NULL,'HIGH','2','No news sweep has succeeded for 8d, so articles from 2025-03-02 on may be missing. /api/collector/runs says why.','1','2025-03-11 01:00:00.123456','2025-03-11 01:00:00.123456','2025-03-11 01:00:00.123456'),
('2','news-stale',NULL,'HIGH','2','No news sweep has succeeded for 1d, so articles from 2025-03-11 on may be missing. /api/collector/runs says why.','1','2025-03-12 01:00:00.123456','2025-03-12 01:00:00.123456','2025-03-12 01:00:00.123456'),
('3','payment-partly-refunded',NULL,'CRITICAL','3','Payment 01a2c0cf-89a7-76b0-9a33-bfc59bf8e796 of order 01a2c0cf-8988-74b4-a063-c2d8e62a9d55 (36000 won) needs a person: it was refunded in part at Toss. /api/v1/payments?needsPerson=true lists all that do.','1','2025-03-12 01:00:00.123456','2025-03-12 01:00:00.123456','2025-03-12 01:00:00.123456'),
('4','payment-unknown-charge','payment-unknown-charge','HIGH','2','Toss has charges that belong to no payment here: 1 in all, the latest for the orders an-order-of-another-system (5000 won). Pabal does not refund them. /api/v1/payments/unknown-charges lists them; resolve this alert to dismiss them.','1','2025-03-12 01:00:00.123456','2025-03-12 01:00:00.123456',NULL),
('5','dead-letter:webhook.1','dead-letter:webhook.1','HIGH','2','A message for webhook.1 is a dead letter (pabal dead show 1): the answer was HTTP 500 Internal Server Error','1','2025-03-12 01:01:00.123456','2025-03-12 01:01:00.123456',NULL),
('6','invented:2025-03-12T01:01:00Z','invented:2025-03-12T01:01:00Z','HIGH','2','An invented alert.','1','2025-03-12 01:01:00.123456','2025-03-12 01:01:00.123456',NULL),
('7','news-quota','news-quota','WARNING','1','The news API\'s daily quota is used up. Run 01a2c0cf-8d63-73b7-a701-c7ba4c2e026e goes on at midnight in Korea.','1','2025-03-12 01:01:04.123456','2025-03-12 01:01:04.123456',NULL);
INSERT INTO analytics_days (day_date, total_orders, total_sales, avg_order, top_products, revision, indexed_revision, indexed_in) VALUES
('2025-03-10','0','0','0','[]','1',NULL,NULL),
('2025-03-11','1','36000','36000','[{"productId":"01a2c0cf-848d-75fd-8758-ea226a904fc7","name":"보성 녹차","qty":2,"sales":36000}]','1',NULL,NULL);
INSERT INTO articles (article_id, origin_id, source_id, written_at, modified_at, title, content, source_url, created_at, updated_at) VALUES
('1','1','yonhapnews','2025-03-03 01:00:00.000000','2025-03-11 01:00:00.123456','산불(종합)','\'불길\'이 잡혔다; "완진" \\ 100% 🔥?',NULL,'2025-03-03 01:00:00.123456','2025-03-11 01:00:00.123456'),
('10','10','yonhapnews','2025-03-03 01:00:00.000000','2025-03-03 01:00:00.000000','산불','10보',NULL,'2025-03-03 01:00:00.123456','2025-03-03 01:00:00.123456'),
('100','100','yonhapnews','2025-03-03 01:00:00.000000','2025-03-03 01:00:00.000000','산불','100보',NULL,'2025-03-03 01:00:00.123456','2025-03-03 01:00:00.123456'),
('101','101','yonhapnews','2025-03-03 01:00:00.000000','2025-03-03 01:00:00.000000','호우','101보',NULL,'2025-03-03 01:00:00.123456','2025-03-03 01:00:00.123456'),
('102','102','yonhapnews','2025-03-03 01:00:00.000000','2025-03-03 01:00:00.000000','지진','102보',NULL,'2025-03-03 01:00:00.123456','2025-03-03 01:00:00.123456'),
('103','103','yonhapnews','2025-03-03 01:00:00.000000','2025-03-03 01:00:00.000000','산불','103보',NULL,'2025-03-03 01:00:00.123456','2025-03-03 01:00:00.123456'),
('104','104','yonhapnews','2025-03-03 01:00:00.000000','2025-03-03 01:00:00.000000','호우','104보',NULL,'2025-03-03 01:00:00.123456','2025-03-03 01:00:00.123456'),
('105','105','yonhapnews','2025-03-03 01:00:00.000000','2025-03-03 01:00:00.000000','지진','105보',NULL,'2025-03-03 01:00:00.123456','2025-03-03 01:00:00.123456'),
('106','106','yonhapnews','2025-03-03 01:00:00.000000','2025-03-03 01:00:00.000000','산불','106보',NULL,'2025-03-03 01:00:00.123456','2025-03-03 01:00:00.123456'),
('107','107','yonhapnews','2025-03-03 01:00:00.000000','2025-03-03 01:00:00.000000','호우','107보',NULL,'2025-03-03 01:00:00.123456','2025-03-03 01:00:00.123456'),
('108','108','yonhapnews','2025-03-03 01:00:00.000000','2025-03-03 01:00:00.000000','지진','108보',NULL,'2025-03-03 01:00:00.123456','2025-03-03 01:00:00.123456'),
('109','109','yonhapnews','2025-03-03 01:00:00.000000','2025-03-03 01:00:00.000000','산불','109보',NULL,'2025-03-03 01:00:00.123456','2025-03-03 01:00:00.123456'),
('11','11','yonhapnews','2025-03-03 01:00:00.000000','2025-03-03 01:00:00.000000','호우','11보',NULL,'2025-03-03 01:00:00.123456','2025-03-03 01:00:00.123456'),
('110','110','yonhapnews','2025-03-03 01:00:00.000000','2025-03-03 01:00:00.000000','호우','110보',NULL,'2025-03-03 01:00:00.123456','2025-03-03 01:00:00.123456'),
('111','111','yonhapnews','2025-03-03 01:00:00.000000','2025-03-03 01:00:00.000000','지진','111보',NULL,'2025-03-03 01:00:00.123456','2025-03-03 01:00:00.123456'),
('112','112','yonhapnews','2025-03-03 01:00:00.000000','2025-03-03 01:00:00.000000','산불','112보',NULL,'2025-03-03 01:00:00.123456','2025-03-03 01:00:00.123456'),
('113','113','yonhapnews','2025-03-03 01:00:00.000000','2025-03-03 01:00:00.000000','호우','113보',NULL,'2025-03-03 01:00:00.123456','2025-03-03 01:00:00.123456'),
('114','114','yonhapnews','2025-03-03 01:00:00.000000','2025-03-03 01:00:00.000000','지진','114보',NULL,'2025-03-03 01:00:00.123456','2025-03-03 01:00:00.123456'),
('115','115','yonhapnews','2025-03-03 01:00:00.000000','2025-03-03 01:00:00.000000','산불','115보',NULL,'2025-03-03 01:00:00.123456','2025-03-03 01:00:00.123456'),
('116','116','yonhapnews','2025-03-03 01:00:00.000000','2025-03-03 01:00:00.000000','호우','116보',NULL,'2025-03-03 01:00:00.123456','2025-03-03 01:00:00.123456'),
('117','117','yonhapnews','2025-03-03 01:00:00.000000','2025-03-03 01:00:00.000000','지진','117보',NULL,'2025-03-03 01:00:00.123456','2025-03-03 01:00:00.123456'),
('118','118','yonhapnews','2025-03-03 01:00:00.000000','2025-03-03 01:00:00.000000','산불','118보',NULL,'2025-03-03 01:00:00.123456','2025-03-03 01:00:00.123456'),
('119','119','yonhapnews','2025-03-03 01:00:00.000000','2025-03-03 01:00:00.000000','호우','119보',NULL,'2025-03-03 01:00:00.123456','2025-03-03 01:00:00.123456'),
('12','12','yonhapnews','2025-03-03 01:00:00.000000','2025-03-03 01:00:00.000000','지진','12보',NULL,'2025-03-03 01:00:00.123456','2025-03-03 01:00:00.123456'),
('120','120','yonhapnews','2025-03-03 01:00:00.000000','2025-03-03 01:00:00.000000','지진','120보',NULL,'2025-03-03 01:00:00.123456','2025-03-03 01:00:00.123456'),
('121','121','yonhapnews','2025-03-03 01:00:00.000000','2025-03-03 01:00:00.000000','산불','121보',NULL,'2025-03-03 01:00:00.123456','2025-03-03 01:00:00.123456'),
('122','122','yonhapnews','2025-03-03 01:00:00.000000','2025-03-03 01:00:00.000000','호우','122보',NULL,'2025-03-03 01:00:00.123456','2025-03-03 01:00:00.123456'),
('123','123','yonhapnews','2025-03-03 01:00:00.000000','2025-03-03 01:00:00.000000','지진','123보',NULL,'2025-03-03 01:00:00.123456','2025-03-03 01:00:00.123456'),
('124','124','yonhapnews','2025-03-03 01:00:00.000000','2025-03-03 01:00:00.000000','산불','124보',NULL,'2025-03-03 01:00:00.123456','2025-03-03 01:00:00.123456'),
('125','125','yonhapnews','2025-03-03 01:00:00.000000','2025-03-03 01:00:00.000000','호우','125보',NULL,'2025-03-03 01:00:00.123456','2025-03-03 01:00:00.123456'),
('126','126','yonhapnews','2025-03-03 01:00:00.000000','2025-03-03 01:00:00.000000','지진','126보',NULL,'2025-03-03 01:00:00.123456','2025-03-03 01:00:00.123456'),
('127','127','yonhapnews','2025-03-03 01:00:00.000000','2025-03-03 01:00:00.000000','산불','127보',NULL,'2025-03-03 01:00:00.123456','2025-03-03 01:00:00.123456'),
('128','128','yonhapnews','2025-03-03 01:00:00.000000','2025-03-03 01:00:00.000000','호우','128보',NULL,'2025-03-03 01:00:00.123456','2025-03-03 01:00:00.123456'),
('129','129','yonhapnews','2025-03-03 01:00:00.000000','2025-03-03 01:00:00.000000','지진','129보',NULL,'2025-03-03 01:00:00.123456','2025-03-03 01:00:00.123456'),
('13','13','yonhapnews','2025-03-03 01:00:00.000000','2025-03-03 01:00:00.000000','산불','13보',NULL,'2025-03-03 01:00:00.123456','2025-03-03 01:00:00.123456'),
('130','130','yonhapnews','2025-03-03 01:00:00.000000','2025-03-03 01:00:00.000000','산불','130보',NULL,'2025-03-03 01:00:00.123456','2025-03-03 01:00:00.123456'),
('131','131','yonhapnews','2025-03-03 01:00:00.000000','2025-03-03 01:00:00.000000','호우','131보',NULL,'2025-03-03 01:00:00.123456','2025-03-03 01:00:00.123456'),
('132','132','yonhapnews','2025-03-03 01:00:00.000000','2025-03-03 01:00:00.000000','지진','132보',NULL,'2025-03-03 01:00:00.123456','2025-03-03 01:00:00.123456'),
('133','133','yonhapnews','2025-03-03 01:00:00.000000','2025-03-03 01:00:00.000000','산불','133보',NULL,'2025-03-03 01:00:00.123456','2025-03-03 01:00:00.123456'),
('134','134','yonhapnews','2025-03-03 01:00:00.000000','2025-03-03 01:00:00.000000','호우','134보',NULL,'2025-03-03 01:00:00.123456','2025-03-03 01:00:00.123456'),
('135','135','yonhapnews','2025-03-03 01:00:00.000000','2025-03-03 01:00:00.000000','지진','135보',NULL,'2025-03-03 01:00:00.123456','2025-03-03 01:00:00.123456'),
('136','136','yonhapnews','2025-03-03 01:00:00.000000','2025-03-03 01:00:00.000000','산불','136보',NULL,'2025-03-03 01:00:00.123456','2025-03-03 01:00:00.123456'),
('137','137','yonhapnews','2025-03-03 01:00:00.000000','2025-03-03 01:00:00.000000','호우','137보',NULL,'2025-03-03 01:00:00.123456','2025-03-03 01:00:00.123456'),
('138','138','yonhapnews','2025-03-03 01:00:00.000000','2025-03-03 01:00:00.000000','지진','138보',NULL,'2025-03-03 01:00:00.123456','2025-03-03 01:00:00.123456'),
('139','139','yonhapnews','2025-03-03 01:00:00.000000','2025-03-03 01:00:00.000000','산불','139보',NULL,'2025-03-03 01:00:00.123456','2025-03-03 01:00:00.123456'),
('14','14','yonhapnews','2025-03-03 01:00:00.000000','2025-03-03 01:00:00.000000','호우','14보',NULL,'2025-03-03 01:00:00.123456','2025-03-03 01:00:00.123456'),
('140','140','yonhapnews','2025-03-03 01:00:00.000000','2025-03-03 01:00:00.000000','호우','140보',NULL,'2025-03-03 01:00:00.123456','2025-03-03 01:00:00.123456'),
('141','141','yonhapnews','2025-03-03 01:00:00.000000','2025-03-03 01:00:00.000000','지진','141보',NULL,'2025-03-03 01:00:00.123456','2025-03-03 01:00:00.123456'),
('142','142','yonhapnews','2025-03-03 01:00:00.000000','2025-03-03 01:00:00.000000','산불','142보',NULL,'2025-03-03 01:00:00.123456','2025-03-03 01:00:00.123456'),
('143','143','yonhapnews','2025-03-03 01:00:00.000000','2025-03-03 01:00:00.000000','호우','143보',NULL,'2025-03-03 01:00:00.123456','2025-03-03 01:00:00.123456'),
('144','144','yonhapnews','2025-03-03 01:00:00.000000','2025-03-03 01:00:00.000000','지진','144보',NULL,'2025-03-03 01:00:00.123456','2025-03-03 01:00:00.123456'),
('145','145','yonhapnews','2025-03-03 01:00:00.000000','2025-03-03 01:00:00.000000','산불','145보',NULL,'2025-03-03 01:00:00.123456','2025-03-03 01:00:00.123456'),
('146','146','yonhapnews','2025-03-03 01:00:00.000000','2025-03-03 01:00:00.000000','호우','146보',NULL,'2025-03-03 01:00:00.123456','2025-03-03 01:00:00.123456'),
('147','147','yonhapnews','2025-03-03 01:00:00.000000','2025-03-03 01:00:00.000000','지진','147보',NULL,'2025-03-03 01:00:00.123456','2025-03-03 01:00:00.123456'),
('148','148','yonhapnews','2025-03-03 01:00:00.000000','2025-03-03 01:00:00.000000','산불','148보',NULL,'2025-03-03 01:00:00.123456','2025-03-03 01:00:00.123456'),
('149','149','yonhapnews','2025-03-03 01:00:00.000000','2025-03-03 01:00:00.000000','호우','149보',NULL,'2025-03-03 01:00:00.123456','2025-03-03 01:00:00.123456'),
('15','15','yonhapnews','2025-03-03 01:00:00.000000','2025-03-03 01:00:00.000000','지진','15보',NULL,'2025-03-03 01:00:00.123456','2025-03-03 01:00:00.123456'),
('150','150','yonhapnews','2025-03-03 01:00:00.000000','2025-03-03 01:00:00.000000','지진','150보',NULL,'2025-03-03 01:00:00.123456','2025-03-03 01:00:00.123456'),
('151','151','yonhapnews','2025-03-03 01:00:00.000000','2025-03-03 01:00:00.000000','산불','151보',NULL,'2025-03-03 01:00:00.123456','2025-03-03 01:00:00.123456'),
('152','152','yonhapnews','2025-03-03 01:00:00.000000','2025-03-03 01:00:00.000000','호우','152보',NULL,'2025-03-03 01:00:00.123456','2025-03-03 01:00:00.123456'),
('153','153','yonhapnews','2025-03-03 01:00:00.000000','2025-03-03 01:00:00.000000','지진','153보',NULL,'2025-03-03 01:00:00.123456','2025-03-03 01:00:00.123456'),
('154','154','yonhapnews','2025-03-03 01:00:00.000000','2025-03-03 01:00:00.000000','산불','154보',NULL,'2025-03-03 01:00:00.123456','2025-03-03 01:00:00.123456'),
('155','155','yonhapnews','2025-03-03 01:00:00.000000','2025-03-03 01:00:00.000000','호우','155보',NULL,'2025-03-03 01:00:00.123456','2025-03-03 01:00:00.123456'),
('156','156','yonhapnews','2025-03-03 01:00:00.000000','2025-03-03 01:00:00.000000','지진','156보',NULL,'2025-03-03 01:00:00.123456','2025-03-03 01:00:00.123456'),
('157','157','yonhapnews','2025-03-03 01:00:00.000000','2025-03-03 01:00:00.000000','산불','157보',NULL,'2025-03-03 01:00:00.123456','2025-03-03 01:00:00.123456'),
('158','158','yonhapnews','2025-03-03 01:00:00.000000','2025-03-03 01:00:00.000000','호우','158보',NULL,'2025-03-03 01:00:00.123456','2025-03-03 01:00:00.123456'),
('159','159','yonhapnews','2025-03-03 01:00:00.000000','2025-03-03 01:00:00.000000','지진','159보',NULL,'2025-03-03 01:00:00.123456','2025-03-03 01:00:00.123456'),
('16','16','yonhapnews','2025-03-03 01:00:00.000000','2025-03-03 01:00:00.000000','산불','16보',NULL,'2025-03-03 01:00:00.123456','2025-03-03 01:00:00.123456'),
('160','160','yonhapnews','2025-03-03 01:00:00.000000','2025-03-03 01:00:00.000000','산불','160보',NULL,'2025-03-03 01:00:00.123456','2025-03-03 01:00:00.123456'),
('161','161','yonhapnews','2025-03-03 01:00:00.000000','2025-03-03 01:00:00.000000','호우','161보',NULL,'2025-03-03 01:00:00.123456','2025-03-03 01:00:00.123456'),
('162','162','yonhapnews','2025-03-03 01:00:00.000000','2025-03-03 01:00:00.000000','지진','162보',NULL,'2025-03-03 01:00:00.123456','2025-03-03 01:00:00.123456'),
('163','163','yonhapnews','2025-03-03 01:00:00.000000','2025-03-03 01:00:00.000000','산불','163보',NULL,'2025-03-03 01:00:00.123456','2025-03-03 01:00:00.123456'),
('164','164','yonhapnews','2025-03-03 01:00:00.000000','2025-03-03 01:00:00.000000','호우','164보',NULL,'2025-03-03 01:00:00.123456','2025-03-03 01:00:00.123456'),
('165','165','yonhapnews','2025-03-03 01:00:00.000000','2025-03-03 01:00:00.000000','지진','165보',NULL,'2025-03-03 01:00:00.123456','2025-03-03 01:00:00.123456'),
('166','166','yonhapnews','2025-03-03 01:00:00.000000','2025-03-03 01:00:00.000000','산불','166보',NULL,'2025-03-03 01:00:00.123456','2025-03-03 01:00:00.123456'),
('167','167','yonhapnews','2025-03-03 01:00:00.000000','2025-03-03 01:00:00.000000','호우','167보',NULL,'2025-03-03 01:00:00.123456','2025-03-03 01:00:00.123456'),
('168','168','yonhapnews','2025-03-03 01:00:00.000000','2025-03-03 01:00:00.000000','지진','168보',NULL,'2025-03-03 01:00:00.123456','2025-03-03 01:00:00.123456'),
('169','169','yonhapnews','2025-03-03 01:00:00.000000','2025-03-03 01:00:00.000000','산불','169보',NULL,'2025-03-03 01:00:00.123456','2025-03-03 01:00:00.123456'),
('17','17','yonhapnews','2025-03-03 01:00:00.000000','2025-03-03 01:00:00.000000','호우','17보',NULL,'2025-03-03 01:00:00.123456','2025-03-03 01:00:00.123456'),
('170','170','yonhapnews','2025-03-03 01:00:00.000000','2025-03-03 01:00:00.000000','호우','170보',NULL,'2025-03-03 01:00:00.123456','2025-03-03 01:00:00.123456'),
('171','171','yonhapnews','2025-03-03 01:00:00.000000','2025-03-03 01:00:00.000000','지진','171보',NULL,'2025-03-03 01:00:00.123456','2025-03-03 01:00:00.123456'),
('172','172','yonhapnews','2025-03-03 01:00:00.000000','2025-03-03 01:00:00.000000','산불','172보',NULL,'2025-03-03 01:00:00.123456','2025-03-03 01:00:00.123456'),
('173','173','yonhapnews','2025-03-03 01:00:00.000000','2025-03-03 01:00:00.000000','호우','173보',NULL,'2025-03-03 01:00:00.123456','2025-03-03 01:00:00.123456'),
('174','174','yonhapnews','2025-03-03 01:00:00.000000','2025-03-03 01:00:00.000000','지진','174보',NULL,'2025-03-03 01:00:00.123456','2025-03-03 01:00:00.123456'),
('175','175','yonhapnews','2025-03-03 01:00:00.000000','2025-03-03 01:00:00.000000','산불','175보',NULL,'2025-03-03 01:00:00.123456','2025-03-03 01:00:00.123456'),
('176','176','yonhapnews','2025-03-03 01:00:00.000000','2025-03-03 01:00:00.000000','호우','176보',NULL,'2025-03-03 01:00:00.123456','2025-03-03 01:00:00.123456'),
('177','177','yonhapnews','2025-03-03 01:00:00.000000','2025-03-03 01:00:00.000000','지진','177보',NULL,'2025-03-03 01:00:00.123456','2025-03-03 01:00:00.123456'),
('178','178','yonhapnews','2025-03-03 01:00:00.000000','2025-03-03 01:00:00.000000','산불','178보',NULL,'2025-03-03 01:00:00.123456','2025-03-03 01:00:00.123456'),
('179','179','yonhapnews','2025-03-03 01:00:00.000000','2025-03-03 01:00:00.000000','호우','179보',NULL,'2025-03-03 01:00:00.123456','2025-03-03 01:00:00.123456'),
('18','18','yonhapnews','2025-03-03 01:00:00.000000','2025-03-03 01:00:00.000000','지진','18보',NULL,'2025-03-03 01:00:00.123456','2025-03-03 01:00:00.123456'),
('180','180','yonhapnews','2025-03-03 01:00:00.000000','2025-03-03 01:00:00.000000','지진','180보',NULL,'2025-03-03 01:00:00.123456','2025-03-03 01:00:00.123456'),
('181','181','yonhapnews','2025-03-03 01:00:00.000000','2025-03-03 01:00:00.000000','산불','181보',NULL,'2025-03-03 01:00:00.123456','2025-03-03 01:00:00.123456'),
('182','182','yonhapnews','2025-03-03 01:00:00.000000','2025-03-03 01:00:00.000000','호우','182보',NULL,'2025-03-03 01:00:00.123456','2025-03-03 01:00:00.123456'),
('183','183','yonhapnews','2025-03-03 01:00:00.000000','2025-03-03 01:00:00.000000','지진','183보',NULL,'2025-03-03 01:00:00.123456','2025-03-03 01:00:00.123456'),
('184','184','yonhapnews','2025-03-03 01:00:00.000000','2025-03-03 01:00:00.000000','산불','184보',NULL,'2025-03-03 01:00:00.123456','2025-03-03 01:00:00.123456'),
('185','185','yonhapnews','2025-03-03 01:00:00.000000','2025-03-03 01:00:00.000000','호우','185보',NULL,'2025-03-03 01:00:00.123456','2025-03-03 01:00:00.123456'),
('186','186','yonhapnews','2025-03-03 01:00:00.000000','2025-03-03 01:00:00.000000','지진','186보',NULL,'2025-03-03 01:00:00.123456','2025-03-03 01:00:00.123456'),
('187','187','yonhapnews','2025-03-03 01:00:00.000000','2025-03-03 01:00:00.000000','산불','187보',NULL,'2025-03-03 01:00:00.123456','2025-03-03 01:00:00.123456'),
('188','188','yonhapnews','2025-03-03 01:00:00.000000','2025-03-03 01:00:00.000000','호우','188보',NULL,'2025-03-03 01:00:00.123456','2025-03-03 01:00:00.123456'),
('189','189','yonhapnews','2025-03-03 01:00:00.000000','2025-03-03 01:00:00.000000','지진','189보',NULL,'2025-03-03 01:00:00.123456','2025-03-03 01:00:00.123456'),
('19','19','yonhapnews','2025-03-03 01:00:00.000000','2025-03-03 01:00:00.000000','산불','19보',NULL,'2025-03-03 01:00:00.123456','2025-03-03 01:00:00.123456'),
('190','190','yonhapnews','2025-03-03 01:00:00.000000','2025-03-03 01:00:00.000000','산불','190보',NULL,'2025-03-03 01:00:00.123456','2025-03-03 01:00:00.123456'),
('191','191','yonhapnews','2025-03-03 01:00:00.000000','2025-03-03 01:00:00.000000','호우','191보',NULL,'2025-03-03 01:00:00.123456','2025-03-03 01:00:00.123456'),
('192','192','yonhapnews','2025-03-03 01:00:00.000000','2025-03-03 01:00:00.000000','지진','192보',NULL,'2025-03-03 01:00:00.123456','2025-03-03 01:00:00.123456'),
('193','193','yonhapnews','2025-03-03 01:00:00.000000','2025-03-03 01:00:00.000000','산불','193보',NULL,'2025-03-03 01:00:00.123456','2025-03-03 01:00:00.123456'),
('194','194','yonhapnews','2025-03-03 01:00:00.000000','2025-03-03 01:00:00.000000','호우','194보',NULL,'2025-03-03 01:00:00.123456','2025-03-03 01:00:00.123456'),
('195','195','yonhapnews','2025-03-03 01:00:00.000000','2025-03-03 01:00:00.000000','지진','195보',NULL,'2025-03-03 01:00:00.123456','2025-03-03 01:00:00.123456'),
('196','196','yonhapnews','2025-03-03 01:00:00.000000','2025-03-03 01:00:00.000000','산불','196보',NULL,'2025-03-03 01:00:00.123456','2025-03-03 01:00:00.123456'),
('197','197','yonhapnews','2025-03-03 01:00:00.000000','2025-03-03 01:00:00.000000','호우','197보',NULL,'2025-03-03 01:00:00.123456','2025-03-03 01:00:00.123456'),
('198','198','yonhapnews','2025-03-03 01:00:00.000000','2025-03-03 01:00:00.000000','지진','198보',NULL,'2025-03-03 01:00:00.123456','2025-03-03 01:00:00.123456'),
('199','199','yonhapnews','2025-03-03 01:00:00.000000','2025-03-03 01:00:00.000000','산불','199보',NULL,'2025-03-03 01:00:00.123456','2025-03-03 01:00:00.123456'),
('2','2','yonhapnews','2025-03-03 01:00:00.000000','2025-03-03 01:00:00.000000','호우','2보',NULL,'2025-03-03 01:00:00.123456','2025-03-03 01:00:00.123456'),
('20','20','yonhapnews','2025-03-03 01:00:00.000000','2025-03-03 01:00:00.000000','호우','20보',NULL,'2025-03-03 01:00:00.123456','2025-03-03 01:00:00.123456'),
('200','200','yonhapnews','2025-03-03 01:00:00.000000','2025-03-03 01:00:00.000000','호우','200보',NULL,'2025-03-03 01:00:00.123456','2025-03-03 01:00:00.123456'),
('21','21','yonhapnews','2025-03-03 01:00:00.000000','2025-03-03 01:00:00.000000','지진','21보',NULL,'2025-03-03 01:00:00.123456','2025-03-03 01:00:00.123456'),
('22','22','yonhapnews','2025-03-03 01:00:00.000000','2025-03-03 01:00:00.000000','산불','22보',NULL,'2025-03-03 01:00:00.123456','2025-03-03 01:00:00.123456'),
('23','23','yonhapnews','2025-03-03 01:00:00.000000','2025-03-03 01:00:00.000000','호우','23보',NULL,'2025-03-03 01:00:00.123456','2025-03-03 01:00:00.123456'),
('24','24','yonhapnews','2025-03-03 01:00:00.000000','2025-03-03 01:00:00.000000','지진','24보',NULL,'2025-03-03 01:00:00.123456','2025-03-03 01:00:00.123456'),
('25','25','yonhapnews','2025-03-03 01:00:00.000000','2025-03-03 01:00:00.000000','산불','25보',NULL,'2025-03-03 01:00:00.123456','2025-03-03 01:00:00.123456'),
('26','26','yonhapnews','2025-03-03 01:00:00.000000','2025-03-03 01:00:00.000000','호우','26보',NULL,'2025-03-03 01:00:00.123456','2025-03-03 01:00:00.123456'),
('27','27','yonhapnews','2025-03-03 01:00:00.000000','2025-03-03 01:00:00.000000','지진','27보',NULL,'2025-03-03 01:00:00.123456','2025-03-03 01:00:00.123456'),
('28','28','yonhapnews','2025-03-03 01:00:00.000000','2025-03-03 01:00:00.000000','산불','28보',NULL,'2025-03-03 01:00:00.123456','2025-03-03 01:00:00.123456'),
('29','29','yonhapnews','2025-03-03 01:00:00.000000','2025-03-03 01:00:00.000000','호우','29보',NULL,'2025-03-03 01:00:00.123456','2025-03-03 01:00:00.123456'),
('3','3','yonhapnews','2025-03-03 01:00:00.000000','2025-03-03 01:00:00.000000','지진','3보',NULL,'2025-03-03 01:00:00.123456','2025-03-03 01:00:00.123456'),
('30','30','yonhapnews','2025-03-03 01:00:00.000000','2025-03-03 01:00:00.000000','지진','30보',NULL,'2025-03-03 01:00:00.123456','2025-03-03 01:00:00.123456'),
('301','301','yonhapnews','2025-03-12 01:01:04.000000','2025-03-12 01:01:04.000000','대설','첫 줄
둘째 줄',NULL,'2025-03-12 01:01:04.123456','2025-03-12 01:01:04.123456'),
('302','302','yonhapnews','2025-03-12 01:01:04.000000','2025-03-12 01:01:04.000000','대설','첫 줄
둘째 줄',NULL,'2025-03-12 01:01:04.123456','2025-03-12 01:01:04.123456'),
('31','31','yonhapnews','2025-03-03 01:00:00.000000','2025-03-03 01:00:00.000000','산불','31보',NULL,'2025-03-03 01:00:00.123456','2025-03-03 01:00:00.123456'),
('32','32','yonhapnews','2025-03-03 01:00:00.000000','2025-03-03 01:00:00.000000','호우','32보',NULL,'2025-03-03 01:00:00.123456','2025-03-03 01:00:00.123456'),
('33','33','yonhapnews','2025-03-03 01:00:00.000000','2025-03-03 01:00:00.000000','지진','33보',NULL,'2025-03-03 01:00:00.123456','2025-03-03 01:00:00.123456'),
('34','34','yonhapnews','2025-03-03 01:00:00.000000','2025-03-03 01:00:00.000000','산불','34보',NULL,'2025-03-03 01:00:00.123456','2025-03-03 01:00:00.123456'),
('35','35','yonhapnews','2025-03-03 01:00:00.000000','2025-03-03 01:00:00.000000','호우','35보',NULL,'2025-03-03 01:00:00.123456','2025-03-03 01:00:00.123456'),
('36','36','yonhapnews','2025-03-03 01:00:00.000000','2025-03-03 01:00:00.000000','지진','36보',NULL,'2025-03-03 01:00:00.123456','2025-03-03 01:00:00.123456'),
('37','37','yonhapnews','2025-03-03 01:00:00.000000','2025-03-03 01:00:00.000000','산불','37보',NULL,'2025-03-03 01:00:00.123456','2025-03-03 01:00:00.123456'),
('38','38','yonhapnews','2025-03-03 01:00:00.000000','2025-03-03 01:00:00.000000','호우','38보',NULL,'2025-03-03 01:00:00.123456','2025-03-03 01:00:00.123456'),
('39','39','yonhapnews','2025-03-03 01:00:00.000000','2025-03-03 01:00:00.000000','지진','39보',NULL,'2025-03-03 01:00:00.123456','2025-03-03 01:00:00.123456'),
('4','4','yonhapnews','2025-03-03 01:00:00.000000','2025-03-03 01:00:00.000000','산불','4보',NULL,'2025-03-03 01:00:00.123456','2025-03-03 01:00:00.123456'),
('40','40','yonhapnews','2025-03-03 01:00:00.000000','2025-03-03 01:00:00.000000','산불','40보',NULL,'2025-03-03 01:00:00.123456','2025-03-03 01:00:00.123456'),
('41','41','yonhapnews','2025-03-03 01:00:00.000000','2025-03-03 01:00:00.000000','호우','41보',NULL,'2025-03-03 01:00:00.123456','2025-03-03 01:00:00.123456'),
('42','42','yonhapnews','2025-03-03 01:00:00.000000','2025-03-03 01:00:00.000000','지진','42보',NULL,'2025-03-03 01:00:00.123456','2025-03-03 01:00:00.123456'),
('43','43','yonhapnews','2025-03-03 01:00:00.000000','2025-03-03 01:00:00.000000','산불','43보',NULL,'2025-03-03 01:00:00.123456','2025-03-03 01:00:00.123456'),
('44','44','yonhapnews','2025-03-03 01:00:00.000000','2025-03-03 01:00:00.000000','호우','44보',NULL,'2025-03-03 01:00:00.123456','2025-03-03 01:00:00.123456'),
('45','45','yonhapnews','2025-03-03 01:00:00.000000','2025-03-03 01:00:00.000000','지진','45보',NULL,'2025-03-03 01:00:00.123456','2025-03-03 01:00:00.123456'),
('46','46','yonhapnews','2025-03-03 01:00:00.000000','2025-03-03 01:00:00.000000','산불','46보',NULL,'2025-03-03 01:00:00.123456','2025-03-03 01:00:00.123456'),
('47','47','yonhapnews','2025-03-03 01:00:00.000000','2025-03-03 01:00:00.000000','호우','47보',NULL,'2025-03-03 01:00:00.123456','2025-03-03 01:00:00.123456'),
('48','48','yonhapnews','2025-03-03 01:00:00.000000','2025-03-03 01:00:00.000000','지진','48보',NULL,'2025-03-03 01:00:00.123456','2025-03-03 01:00:00.123456'),
('49','49','yonhapnews','2025-03-03 01:00:00.000000','2025-03-03 01:00:00.000000','산불','49보',NULL,'2025-03-03 01:00:00.123456','2025-03-03 01:00:00.123456'),
('5','5','yonhapnews','2025-03-03 01:00:00.000000','2025-03-03 01:00:00.000000','호우','5보',NULL,'2025-03-03 01:00:00.123456','2025-03-03 01:00:00.123456'),
('50','50','yonhapnews','2025-03-03 01:00:00.000000','2025-03-03 01:00:00.000000','호우','50보',NULL,'2025-03-03 01:00:00.123456','2025-03-03 01:00:00.123456'),
('51','51','yonhapnews','2025-03-03 01:00:00.000000','2025-03-03 01:00:00.000000','지진','51보',NULL,'2025-03-03 01:00:00.123456','2025-03-03 01:00:00.123456'),
('52','52','yonhapnews','2025-03-03 01:00:00.000000','2025-03-03 01:00:00.000000','산불','52보',NULL,'2025-03-03 01:00:00.123456','2025-03-03 01:00:00.123456'),
('53','53','yonhapnews','2025-03-03 01:00:00.000000','2025-03-03 01:00:00.000000','호우','53보',NULL,'2025-03-03 01:00:00.123456','2025-03-03 01:00:00.123456'),
('54','54','yonhapnews','2025-03-03 01:00:00.000000','2025-03-03 01:00:00.000000','지진','54보',NULL,'2025-03-03 01:00:00.123456','2025-03-03 01:00:00.123456'),
('55','55','yonhapnews','2025-03-03 01:00:00.000000','2025-03-03 01:00:00.000000','산불','55보',NULL,'2025-03-03 01:00:00.123456','2025-03-03 01:00:00.123456'),
('56','56','yonhapnews','2025-03-03 01:00:00.000000','2025-03-03 01:00:00.000000','호우','56보',NULL,'2025-03-03 01:00:00.123456','2025-03-03 01:00:00.123456'),
('57','57','yonhapnews','2025-03-03 01:00:00.000000','2025-03-03 01:00:00.000000','지진','57보',NULL,'2025-03-03 01:00:00.123456','2025-03-03 01:00:00.123456'),
('58','58','yonhapnews','2025-03-03 01:00:00.000000','2025-03-03 01:00:00.000000','산불','58보',NULL,'2025-03-03 01:00:00.123456','2025-03-03 01:00:00.123456'),
('59','59','yonhapnews','2025-03-03 01:00:00.000000','2025-03-03 01:00:00.000000','호우','59보',NULL,'2025-03-03 01:00:00.123456','2025-03-03 01:00:00.123456'),
('6','6','yonhapnews','2025-03-03 01:00:00.000000','2025-03-03 01:00:00.000000','지진','6보',NULL,'2025-03-03 01:00:00.123456','2025-03-03 01:00:00.123456'),
('60','60','yonhapnews','2025-03-03 01:00:00.000000','2025-03-03 01:00:00.000000','지진','60보',NULL,'2025-03-03 01:00:00.123456','2025-03-03 01:00:00.123456'),
('61','61','yonhapnews','2025-03-03 01:00:00.000000','2025-03-03 01:00:00.000000','산불','61보',NULL,'2025-03-03 01:00:00.123456','2025-03-03 01:00:00.123456'),
('62','62','yonhapnews','2025-03-03 01:00:00.000000','2025-03-03 01:00:00.000000','호우','62보',NULL,'2025-03-03 01:00:00.123456','2025-03-03 01:00:00.123456'),
('63','63','yonhapnews','2025-03-03 01:00:00.000000','2025-03-03 01:00:00.000000','지진','63보',NULL,'2025-03-03 01:00:00.123456','2025-03-03 01:00:00.123456'),
('64','64','yonhapnews','2025-03-03 01:00:00.000000','2025-03-03 01:00:00.000000','산불','64보',NULL,'2025-03-03 01:00:00.123456','2025-03-03 01:00:00.123456'),
('65','65','yonhapnews','2025-03-03 01:00:00.000000','2025-03-03 01:00:00.000000','호우','65보',NULL,'2025-03-03 01:00:00.123456','2025-03-03 01:00:00.123456'),
('66','66','yonhapnews','2025-03-03 01:00:00.000000','2025-03-03 01:00:00.000000','지진','66보',NULL,'2025-03-03 01:00:00.123456','2025-03-03 01:00:00.123456'),
('67','67','yonhapnews','2025-03-03 01:00:00.000000','2025-03-03 01:00:00.000000','산불','67보',NULL,'2025-03-03 01:00:00.123456','2025-03-03 01:00:00.123456'),
('68','68','yonhapnews','2025-03-03 01:00:00.000000','2025-03-03 01:00:00.000000','호우','68보',NULL,'2025-03-03 01:00:00.123456','2025-03-03 01:00:00.123456'),
('69','69','yonhapnews','2025-03-03 01:00:00.000000','2025-03-03 01:00:00.000000','지진','69보',NULL,'2025-03-03 01:00:00.123456','2025-03-03 01:00:00.123456'),
('7','7','yonhapnews','2025-03-03 01:00:00.000000','2025-03-03 01:00:00.000000','산불','7보',NULL,'2025-03-03 01:00:00.123456','2025-03-03 01:00:00.123456'),
('70','70','yonhapnews','2025-03-03 01:00:00.000000','2025-03-03 01:00:00.000000','산불','70보',NULL,'2025-03-03 01:00:00.123456','2025-03-03 01:00:00.123456'),
('71','71','yonhapnews','2025-03-03 01:00:00.000000','2025-03-03 01:00:00.000000','호우','71보',NULL,'2025-03-03 01:00:00.123456','2025-03-03 01:00:00.123456'),
('72','72','yonhapnews','2025-03-03 01:00:00.000000','2025-03-03 01:00:00.000000','지진','72보',NULL,'2025-03-03 01:00:00.123456','2025-03-03 01:00:00.123456'),
('73','73','yonhapnews','2025-03-03 01:00:00.000000','2025-03-03 01:00:00.000000','산불','73보',NULL,'2025-03-03 01:00:00.123456','2025-03-03 01:00:00.123456'),
('74','74','yonhapnews','2025-03-03 01:00:00.000000','2025-03-03 01:00:00.000000','호우','74보',NULL,'2025-03-03 01:00:00.123456','2025-03-03 01:00:00.123456'),
('75','75','yonhapnews','2025-03-03 01:00:00.000000','2025-03-03 01:00:00.000000','지진','75보',NULL,'2025-03-03 01:00:00.123456','2025-03-03 01:00:00.123456'),
('76','76','yonhapnews','2025-03-03 01:00:00.000000','2025-03-03 01:00:00.000000','산불','76보',NULL,'2025-03-03 01:00:00.123456','2025-03-03 01:00:00.123456'),
('77','77','yonhapnews','2025-03-03 01:00:00.000000','2025-03-03 01:00:00.000000','호우','77보',NULL,'2025-03-03 01:00:00.123456','2025-03-03 01:00:00.123456'),
('78','78','yonhapnews','2025-03-03 01:00:00.000000','2025-03-03 01:00:00.000000','지진','78보',NULL,'2025-03-03 01:00:00.123456','2025-03-03 01:00:00.123456'),
('79','79','yonhapnews','2025-03-03 01:00:00.000000','2025-03-03 01:00:00.000000','산불','79보',NULL,'2025-03-03 01:00:00.123456','2025-03-03 01:00:00.123456'),
('8','8','yonhapnews','2025-03-03 01:00:00.000000','2025-03-03 01:00:00.000000','호우','8보',NULL,'2025-03-03 01:00:00.123456','2025-03-03 01:00:00.123456'),
('80','80','yonhapnews','2025-03-03 01:00:00.000000','2025-03-03 01:00:00.000000','호우','80보',NULL,'2025-03-03 01:00:00.123456','2025-03-03 01:00:00.123456'),
('81','81','yonhapnews','2025-03-03 01:00:00.000000','2025-03-03 01:00:00.000000','지진','81보',NULL,'2025-03-03 01:00:00.123456','2025-03-03 01:00:00.123456'),
('82','82','yonhapnews','2025-03-03 01:00:00.000000','2025-03-03 01:00:00.000000','산불','82보',NULL,'2025-03-03 01:00:00.123456','2025-03-03 01:00:00.123456'),
('83','83','yonhapnews','2025-03-03 01:00:00.000000','2025-03-03 01:00:00.000000','호우','83보',NULL,'2025-03-03 01:00:00.123456','2025-03-03 01:00:00.123456'),
('84','84','yonhapnews','2025-03-03 01:00:00.000000','2025-03-03 01:00:00.000000','지진','84보',NULL,'2025-03-03 01:00:00.123456','2025-03-03 01:00:00.123456'),
('85','85','yonhapnews','2025-03-03 01:00:00.000000','2025-03-03 01:00:00.000000','산불','85보',NULL,'2025-03-03 01:00:00.123456','2025-03-03 01:00:00.123456'),
('86','86','yonhapnews','2025-03-03 01:00:00.000000','2025-03-03 01:00:00.000000','호우','86보',NULL,'2025-03-03 01:00:00.123456','2025-03-03 01:00:00.123456'),
('87','87','yonhapnews','2025-03-03 01:00:00.000000','2025-03-03 01:00:00.000000','지진','87보',NULL,'2025-03-03 01:00:00.123456','2025-03-03 01:00:00.123456'),
('88','88','yonhapnews','2025-03-03 01:00:00.000000','2025-03-03 01:00:00.000000','산불','88보',NULL,'2025-03-03 01:00:00.123456','2025-03-03 01:00:00.123456'),
('89','89','yonhapnews','2025-03-03 01:00:00.000000','2025-03-03 01:00:00.000000','호우','89보',NULL,'2025-03-03 01:00:00.123456','2025-03-03 01:00:00.123456'),
('9','9','yonhapnews','2025-03-03 01:00:00.000000','2025-03-03 01:00:00.000000','지진','9보',NULL,'2025-03-03 01:00:00.123456','2025-03-03 01:00:00.123456'),
('90','90','yonhapnews','2025-03-03 01:00:00.000000','2025-03-03 01:00:00.000000','지진','90보',NULL,'2025-03-03 01:00:00.123456','2025-03-03 01:00:00.123456'),
('91','91','yonhapnews','2025-03-03 01:00:00.000000','2025-03-03 01:00:00.000000','산불','91보',NULL,'2025-03-03 01:00:00.123456','2025-03-03 01:00:00.123456'),
('92','92','yonhapnews','2025-03-03 01:00:00.000000','2025-03-03 01:00:00.000000','호우','92보',NULL,'2025-03-03 01:00:00.123456','2025-03-03 01:00:00.123456'),
('93','93','yonhapnews','2025-03-03 01:00:00.000000','2025-03-03 01:00:00.000000','지진','93보',NULL,'2025-03-03 01:00:00.123456','2025-03-03 01:00:00.123456'),
('94','94','yonhapnews','2025-03-03 01:00:00.000000','2025-03-03 01:00:00.000000','산불','94보',NULL,'2025-03-03 01:00:00.123456','2025-03-03 01:00:00.123456'),
('95','95','yonhapnews','2025-03-03 01:00:00.000000','2025-03-03 01:00:00.000000','호우','95보',NULL,'2025-03-03 01:00:00.123456','2025-03-03 01:00:00.123456'),
('96','96','yonhapnews','2025-03-03 01:00:00.000000','2025-03-03 01:00:00.000000','지진','96보',NULL,'2025-03-03 01:00:00.123456','2025-03-03 01:00:00.123456'),
('97','97','yonhapnews','2025-03-03 01:00:00.000000','2025-03-03 01:00:00.000000','산불','97보',NULL,'2025-03-03 01:00:00.123456','2025-03-03 01:00:00.123456'),
('98','98','yonhapnews','2025-03-03 01:00:00.000000','2025-03-03 01:00:00.000000','호우','98보',NULL,'2025-03-03 01:00:00.123456','2025-03-03 01:00:00.123456'),
('99','99','yonhapnews','2025-03-03 01:00:00.000000','2025-03-03 01:00:00.000000','지진','99보',NULL,'2025-03-03 01:00:00.123456','2025-03-03 01:00:00.123456');
INSERT INTO audit_outcomes (name, checked_at, total, findings) VALUES
('bus.dead-letter-is-whole','2025-03-12 01:00:00.123456','0','[]'),
('bus.delivery-has-event','2025-03-12 01:00:00.123456','0','[]'),
('bus.delivery-has-lane','2025-03-12 01:00:00.123456','0','[]'),
('bus.nothing-is-stuck','2025-03-12 01:00:00.123456','0','[]'),
('crawl.change-has-product','2025-03-12 01:00:00.123456','0','[]'),
('crawl.latest-change-equals-product','2025-03-12 01:00:00.123456','0','[]'),
('crawl.one-unfinished-run-per-seller','2025-03-12 01:00:00.123456','0','[]'),
('crawl.run-counters-equal-tasks','2025-03-12 01:00:00.123456','0','[]'),
('crawl.task-has-run','2025-03-12 01:00:00.123456','0','[]'),
('crawl.unfinished-task-is-queued','2025-03-12 01:00:00.123456','0','[]'),
('news.article-has-its-revisions','2025-03-12 01:00:00.123456','0','[]'),
('news.article-is-indexed-once','2025-03-12 01:00:00.123456','0','[]'),
('news.article-is-stored-and-announced-once','2025-03-12 01:00:00.123456','0','[]'),
('news.no-article-is-lost','2025-03-12 01:00:00.123456','0','[]'),
('news.unfinished-run-is-queued','2025-03-12 01:00:00.123456','0','[]'),
('shop.completed-payment-has-proof','2025-03-12 01:00:00.123456','0','[]'),
('shop.deleted-store-is-shut','2025-03-12 01:00:00.123456','0','[]'),
('shop.ended-payment-holds-no-money','2025-03-12 01:00:00.123456','0','[]'),
('shop.ledger-has-its-reservation','2025-03-12 01:00:00.123456','0','[]'),
('shop.no-order-is-overdue','2025-03-12 01:00:00.123456','0','[]'),
('shop.no-payment-is-overdue','2025-03-12 01:00:00.123456','0','[]'),
('shop.nothing-lacks-its-order','2025-03-12 01:00:00.123456','0','[]'),
('shop.order-payment-and-stock-agree','2025-03-12 01:00:00.123456','0','[]'),
('shop.order-total-equals-its-lines','2025-03-12 01:00:00.123456','0','[]'),
('shop.reservation-equals-its-ledger','2025-03-12 01:00:00.123456','0','[]'),
('shop.stock-equals-its-ledger','2025-03-12 01:00:00.123456','0','[]'),
('shop.unpaid-order-can-expire','2025-03-12 01:00:00.123456','0','[]');
INSERT INTO auth_secrets (id, secret) VALUES
('1','O36KD734VVE52AGMB7NUN7T7GREUP32FM3BOYBVGPSFAIHEOBTR2');
INSERT INTO bus_attempts (event_id, subscription, attempt, outcome, message, ended_at) VALUES
('01a2c0cf-7f2a-7145-a430-23077e121daf','job.crawl-sweep','1','SUCCESS',NULL,'2025-03-11 01:00:00.123456'),
('01a2c0cf-7f3e-70a4-afb2-eea720dd13f3','job.crawl-prune','1','SUCCESS',NULL,'2025-03-11 01:00:00.123456'),
('01a2c0cf-7f50-7497-b95d-d426978036cd','job.news-collect','1','SUCCESS',NULL,'2025-03-11 01:00:00.123456'),
('01a2c0cf-7f6a-7d61-b7e7-0be412102e31','job.news-prune','1','SUCCESS',NULL,'2025-03-11 01:00:00.123456'),
('01a2c0cf-7f8f-7627-a333-64fa62ce3952','job.notification-prune','1','SUCCESS',NULL,'2025-03-11 01:00:00.123456'),
('01a2c0cf-7fa1-7a86-a667-1c2f8a32a73f','news-sweeper','1','SUCCESS',NULL,'2025-03-11 01:00:00.123456'),
('01a2c0cf-7fa4-7167-b2e7-c832890fae6e','job.order-expiry','1','SUCCESS',NULL,'2025-03-11 01:00:00.123456'),
('01a2c0cf-7fbc-7a04-9a0d-ced87959e89d','job.prune','1','SUCCESS',NULL,'2025-03-11 01:00:00.123456'),
('01a2c0cf-7fca-71c6-b101-b30c03903b23','job.user-prune','1','SUCCESS',NULL,'2025-03-11 01:00:00.123456'),
('01a2c0cf-7fec-7ef1-bbae-f581541fcfd2','job.payment-reconcile','1','SUCCESS',NULL,'2025-03-11 01:00:00.123456'),
('01a2c0cf-8006-7a8b-8282-b3b9b19b6420','job.dead-letter-replay','1','SUCCESS',NULL,'2025-03-11 01:00:00.123456'),
('01a2c0cf-801b-7ea7-8f82-3a8ccef6f5f4','job.daily-statistics','1','SUCCESS',NULL,'2025-03-11 01:00:00.123456'),
('01a2c0cf-804d-7d72-83b4-c0dcded1ae62','job.stock-sync','1','SUCCESS',NULL,'2025-03-11 01:00:00.123456'),
('01a2c0cf-806f-7857-a701-e0a0538021f3','job.store-purge','1','SUCCESS',NULL,'2025-03-11 01:00:00.123456'),
('01a2c0cf-8086-79fe-a7fa-77d7ee98ce32','analytics.analytics.daily.statistics','1','SUCCESS',NULL,'2025-03-11 01:00:00.123456'),
('01a2c0cf-8086-79fe-a7fa-77d7ee98ce32','notification.analytics.daily.statistics','1','SUCCESS',NULL,'2025-03-11 01:00:00.123456'),
('01a2c0cf-808a-788d-8cfb-8c1e8d1d2d4a','notification.stock.sync.finished','1','SUCCESS',NULL,'2025-03-11 01:00:00.123456'),
('01a2c0cf-8093-7dd6-a755-efecb959375b','job.audit','1','SUCCESS',NULL,'2025-03-11 01:00:00.123456'),
('01a2c0cf-814c-7acd-a6c6-d1b7f9600b3c','news-sweeper','1','SUCCESS',NULL,'2025-03-11 01:00:00.123456'),
('01a2c0cf-81b4-72a9-be3c-5feb76f98ab9','crawl-worker','1','SUCCESS',NULL,'2025-03-11 01:00:00.123456'),
('01a2c0cf-81dd-70dd-87c7-9b66992f4a47','crawl-worker','1','SUCCESS',NULL,'2025-03-11 01:00:00.123456'),
('01a2c0cf-8208-7a9f-acaf-44a08d6d1005','crawl-worker','1','SUCCESS',NULL,'2025-03-11 01:00:00.123456'),
('01a2c0cf-8208-7aac-9521-6b37d8d862dd','crawl-worker','1','SUCCESS',NULL,'2025-03-11 01:00:00.123456'),
('01a2c0cf-8208-7ab2-a76c-aad72daeca86','crawl-worker','1','SUCCESS',NULL,'2025-03-11 01:00:00.123456'),
('01a2c0cf-8208-7ab6-b013-625f4c405b0d','crawl-worker','1','SUCCESS',NULL,'2025-03-11 01:00:00.123456'),
('01a2c0cf-8208-7aba-aea4-ff45bf39b89c','crawl-worker','1','SUCCESS',NULL,'2025-03-11 01:00:00.123456'),
('01a2c0cf-8208-7abd-832a-5803f963560d','crawl-worker','1','SUCCESS',NULL,'2025-03-11 01:00:00.123456'),
('01a2c0cf-82ae-75a2-955c-bf87bc8d7fc8','crawl-worker','1','SUCCESS',NULL,'2025-03-11 01:00:00.123456'),
('01a2c0cf-82df-72d7-8a0f-fc23714bbccb','crawl-worker','1','SUCCESS',NULL,'2025-03-11 01:00:00.123456'),
('01a2c0cf-8313-74a3-80ea-e2c29a20f643','crawl-worker','1','SUCCESS',NULL,'2025-03-11 01:00:00.123456'),
('01a2c0cf-8313-74ac-bb32-bce6b83673de','crawl-worker','1','SUCCESS',NULL,'2025-03-11 01:00:00.123456'),
('01a2c0cf-83fb-77d3-a13c-a0f2ecf83ff1','notification.user.created','1','SUCCESS',NULL,'2025-03-11 01:00:00.123456'),
('01a2c0cf-841b-769f-8b9d-d67691d2bac4','notification.user.updated','1','SUCCESS',NULL,'2025-03-11 01:00:00.123456'),
('01a2c0cf-8473-7ab8-8860-35b9bafdd5aa','order.store.created','1','SUCCESS',NULL,'2025-03-11 01:00:00.123456'),
('01a2c0cf-8473-7ab8-8860-35b9bafdd5aa','product.store.created','1','SUCCESS',NULL,'2025-03-11 01:00:00.123456'),
('01a2c0cf-848f-72ab-9aa4-4cdbb943bf29','order.product.created','1','SUCCESS',NULL,'2025-03-11 01:00:00.123456'),
('01a2c0cf-8514-713e-b64c-7fcb28bb255c','notification.user.created','1','SUCCESS',NULL,'2025-03-11 01:00:00.123456'),
('01a2c0cf-857e-7dcf-8cc7-b1e7c4fd28da','product.order.created','1','SUCCESS',NULL,'2025-03-11 01:00:00.123456'),
('01a2c0cf-8586-7446-8697-b61d7729fd81','order.stock.reserved','1','SUCCESS',NULL,'2025-03-11 01:00:00.123456'),
('01a2c0cf-8594-7ae9-96d6-70d42e798739','notification.order.confirmed','1','SUCCESS',NULL,'2025-03-11 01:00:00.123456'),
('01a2c0cf-8594-7ae9-96d6-70d42e798739','payment.order.confirmed','1','SUCCESS',NULL,'2025-03-11 01:00:00.123456'),
('01a2c0cf-85a3-707a-a616-65709cc93e86','notification.payment.created','1','SUCCESS',NULL,'2025-03-11 01:00:00.123456'),
('01a2c0cf-85a3-707a-a616-65709cc93e86','order.payment.created','1','SUCCESS',NULL,'2025-03-11 01:00:00.123456'),
('01a2c0cf-85c6-7cbd-b7c6-64eee92e7692','product.order.created','1','SUCCESS',NULL,'2025-03-11 01:00:00.123456'),
('01a2c0cf-85d3-720f-955c-77108a35d234','order.stock.reserved','1','SUCCESS',NULL,'2025-03-11 01:00:00.123456'),
('01a2c0cf-85ea-7ba8-a3e0-0b41641626a3','notification.order.confirmed','1','SUCCESS',NULL,'2025-03-11 01:00:00.123456'),
('01a2c0cf-85ea-7ba8-a3e0-0b41641626a3','payment.order.confirmed','1','SUCCESS',NULL,'2025-03-11 01:00:00.123456'),
('01a2c0cf-85fa-7069-b03c-29eaa4360645','notification.payment.created','1','SUCCESS',NULL,'2025-03-11 01:00:00.123456'),
('01a2c0cf-85fa-7069-b03c-29eaa4360645','order.payment.created','1','SUCCESS',NULL,'2025-03-11 01:00:00.123456'),
('01a2c0cf-861e-790f-afe8-9c49fdf31214','payment.payment.check.requested','1','SUCCESS',NULL,'2025-03-11 01:00:00.123456'),
('01a2c0cf-8637-74c6-a3cd-543520a97aa9','notification.payment.completed','1','SUCCESS',NULL,'2025-03-11 01:00:00.123456'),
('01a2c0cf-8637-74c6-a3cd-543520a97aa9','order.payment.completed','1','SUCCESS',NULL,'2025-03-11 01:00:00.123456'),
('01a2c0cf-8648-7de3-9756-c026b645d296','payment.order.stock.confirmed','1','SUCCESS',NULL,'2025-03-11 01:00:00.123456'),
('01a2c0cf-8648-7de3-9756-c026b645d296','product.order.stock.confirmed','1','SUCCESS',NULL,'2025-03-11 01:00:00.123456'),
('01a2c0cf-8674-72f9-8957-559d95dc1e09','payment.payment.check.requested','1','SUCCESS',NULL,'2025-03-11 01:00:00.123456'),
('01a2c0cf-8692-7667-914e-06432ffd1484','notification.payment.completed','1','SUCCESS',NULL,'2025-03-11 01:00:00.123456'),
('01a2c0cf-8692-7667-914e-06432ffd1484','order.payment.completed','1','SUCCESS',NULL,'2025-03-11 01:00:00.123456'),
('01a2c0cf-86aa-7668-a046-0eeb43401ef5','payment.order.stock.confirmed','1','SUCCESS',NULL,'2025-03-11 01:00:00.123456'),
('01a2c0cf-86aa-7668-a046-0eeb43401ef5','product.order.stock.confirmed','1','SUCCESS',NULL,'2025-03-11 01:00:00.123456'),
('01a2c0cf-86c7-79db-9685-741317c484b3','notification.order.cancelled','1','SUCCESS',NULL,'2025-03-11 01:00:00.123456'),
('01a2c0cf-86c7-79db-9685-741317c484b3','payment.order.cancelled','1','SUCCESS',NULL,'2025-03-11 01:00:00.123456'),
('01a2c0cf-86c7-79db-9685-741317c484b3','product.order.cancelled','1','SUCCESS',NULL,'2025-03-11 01:00:00.123456'),
('01a2c0cf-86d6-7bdc-b18e-fd58b76dba04','payment.payment.check.requested','1','SUCCESS',NULL,'2025-03-11 01:00:00.123456'),
('01a2c0cf-86d6-7c0f-bf74-eafd52b408e1','order.payment.balance.changed','1','SUCCESS',NULL,'2025-03-11 01:00:00.123456'),
('01a2c0cf-8706-7324-931e-8417d8f58c6c','order.payment.balance.changed','1','SUCCESS',NULL,'2025-03-11 01:00:00.123456'),
('01a2c0cf-8706-7963-aa3e-41382c796bdc','notification.payment.cancelled','1','SUCCESS',NULL,'2025-03-11 01:00:00.123456'),
('01a2c0cf-8706-7963-aa3e-41382c796bdc','order.payment.cancelled','1','SUCCESS',NULL,'2025-03-11 01:00:00.123456'),
('01a2c0cf-874e-78c9-98a3-93e42d352fdc','job.crawl-sweep','1','SUCCESS',NULL,'2025-03-12 01:00:00.123456'),
('01a2c0cf-875c-7674-96fe-ca7ebb06a5ae','job.crawl-prune','1','SUCCESS',NULL,'2025-03-12 01:00:00.123456'),
('01a2c0cf-8770-7f2e-aa8d-a9cb05cf8acd','job.news-collect','1','SUCCESS',NULL,'2025-03-12 01:00:00.123456'),
('01a2c0cf-8783-7600-bc3a-8c87bd749770','job.news-prune','1','SUCCESS',NULL,'2025-03-12 01:00:00.123456'),
('01a2c0cf-8798-79b5-9649-da8cd9829b87','job.notification-prune','1','SUCCESS',NULL,'2025-03-12 01:00:00.123456'),
('01a2c0cf-879d-7deb-8a81-566d3883f657','news-sweeper','1','SUCCESS',NULL,'2025-03-12 01:00:00.123456'),
('01a2c0cf-87aa-753f-aa5a-c6de7d82d4ef','job.order-expiry','1','SUCCESS',NULL,'2025-03-12 01:00:00.123456'),
('01a2c0cf-87c6-763e-bcbf-8f0c471bcde0','job.prune','1','SUCCESS',NULL,'2025-03-12 01:00:00.123456'),
('01a2c0cf-87dc-790f-9a4a-ae64658334d4','job.user-prune','1','SUCCESS',NULL,'2025-03-12 01:00:00.123456'),
('01a2c0cf-87f6-73c9-a8e8-8fd9997512dc','job.payment-reconcile','1','SUCCESS',NULL,'2025-03-12 01:00:00.123456'),
('01a2c0cf-881e-7290-9b52-5b82f8fcc0ab','job.dead-letter-replay','1','SUCCESS',NULL,'2025-03-12 01:00:00.123456'),
('01a2c0cf-8830-7df5-a12c-fe7b60b50253','job.daily-statistics','1','SUCCESS',NULL,'2025-03-12 01:00:00.123456'),
('01a2c0cf-8845-7e18-8b14-3add8f6c9427','job.stock-sync','1','SUCCESS',NULL,'2025-03-12 01:00:00.123456'),
('01a2c0cf-8864-755e-a09f-67c41064c0db','job.store-purge','1','SUCCESS',NULL,'2025-03-12 01:00:00.123456'),
('01a2c0cf-8874-7188-9a72-9d6c613fdd6f','notification.stock.sync.finished','1','SUCCESS',NULL,'2025-03-12 01:00:00.123456'),
('01a2c0cf-8874-7281-81fb-ae39e79350bb','analytics.analytics.daily.statistics','1','SUCCESS',NULL,'2025-03-12 01:00:00.123456'),
('01a2c0cf-8874-7281-81fb-ae39e79350bb','notification.analytics.daily.statistics','1','SUCCESS',NULL,'2025-03-12 01:00:00.123456'),
('01a2c0cf-888a-7695-9345-4eabac618a8f','job.audit','1','SUCCESS',NULL,'2025-03-12 01:00:00.123456'),
('01a2c0cf-8989-7b30-ab13-28b706d53a03','product.order.created','1','SUCCESS',NULL,'2025-03-12 01:00:00.123456'),
('01a2c0cf-8993-7d66-b8cc-617ce58a3c70','order.stock.reserved','1','SUCCESS',NULL,'2025-03-12 01:00:00.123456'),
('01a2c0cf-89a0-762f-a1e9-534bf536b14f','notification.order.confirmed','1','SUCCESS',NULL,'2025-03-12 01:00:00.123456'),
('01a2c0cf-89a0-762f-a1e9-534bf536b14f','payment.order.confirmed','1','SUCCESS',NULL,'2025-03-12 01:00:00.123456'),
('01a2c0cf-89aa-7423-b9f1-f07b2c24e53d','notification.payment.created','1','SUCCESS',NULL,'2025-03-12 01:00:00.123456'),
('01a2c0cf-89aa-7423-b9f1-f07b2c24e53d','order.payment.created','1','SUCCESS',NULL,'2025-03-12 01:00:00.123456'),
('01a2c0cf-89d5-789a-8182-7efc158c9e70','payment.payment.check.requested','1','SUCCESS',NULL,'2025-03-12 01:00:00.123456'),
('01a2c0cf-89ec-712e-bcee-332624bd07a1','notification.payment.completed','1','SUCCESS',NULL,'2025-03-12 01:00:00.123456'),
('01a2c0cf-89ec-712e-bcee-332624bd07a1','order.payment.completed','1','SUCCESS',NULL,'2025-03-12 01:00:00.123456'),
('01a2c0cf-8a07-77f2-b21c-2db2c68506d0','payment.order.stock.confirmed','1','SUCCESS',NULL,'2025-03-12 01:00:00.123456'),
('01a2c0cf-8a07-77f2-b21c-2db2c68506d0','product.order.stock.confirmed','1','SUCCESS',NULL,'2025-03-12 01:00:00.123456'),
('01a2c0cf-8a3b-7929-a140-d4f5f6824f35','job.payment-reconcile','1','SUCCESS',NULL,'2025-03-12 01:00:00.123456'),
('01a2c0cf-8a52-795c-9dc0-2637f70b8410','order.payment.balance.changed','1','SUCCESS',NULL,'2025-03-12 01:00:00.123456'),
('01a2c0cf-8a9b-75c9-9256-6508328fccb7','analytics.user.access.revoked','1','SUCCESS',NULL,'2025-03-12 01:00:00.123456'),
('01a2c0cf-8a9b-75c9-9256-6508328fccb7','notification.user.access.revoked','1','SUCCESS',NULL,'2025-03-12 01:00:00.123456'),
('01a2c0cf-8a9b-75c9-9256-6508328fccb7','order.user.access.revoked','1','SUCCESS',NULL,'2025-03-12 01:00:00.123456'),
('01a2c0cf-8a9b-75c9-9256-6508328fccb7','payment.user.access.revoked','1','SUCCESS',NULL,'2025-03-12 01:00:00.123456'),
('01a2c0cf-8a9b-75c9-9256-6508328fccb7','product.user.access.revoked','1','SUCCESS',NULL,'2025-03-12 01:00:00.123456'),
('01a2c0cf-8a9b-75c9-9256-6508328fccb7','store.user.access.revoked','1','SUCCESS',NULL,'2025-03-12 01:00:00.123456'),
('01a2c0cf-8b28-706c-87c0-07d325cc7524','product.order.created','1','SUCCESS',NULL,'2025-03-12 01:00:00.123456'),
('01a2c0cf-8b28-706c-87c0-07d325cc7524','webhook.1','1','FAILED','the answer was HTTP 500 Internal Server Error','2025-03-12 01:00:00.123456'),
('01a2c0cf-8b28-706c-87c0-07d325cc7524','webhook.1','2','DEAD_LETTER','the answer was HTTP 500 Internal Server Error','2025-03-12 01:01:00.123456'),
('01a2c0cf-8b31-75a1-b307-4205bac9c68a','order.stock.reserved','1','SUCCESS',NULL,'2025-03-12 01:00:00.123456'),
('01a2c0cf-8b42-73e1-9c0c-a4df3289a2c2','notification.order.confirmed','1','SUCCESS',NULL,'2025-03-12 01:00:00.123456'),
('01a2c0cf-8b42-73e1-9c0c-a4df3289a2c2','payment.order.confirmed','1','SUCCESS',NULL,'2025-03-12 01:00:00.123456'),
('01a2c0cf-8b52-795e-ab8c-4a635d350c6a','notification.payment.created','1','SUCCESS',NULL,'2025-03-12 01:00:00.123456'),
('01a2c0cf-8b52-795e-ab8c-4a635d350c6a','order.payment.created','1','SUCCESS',NULL,'2025-03-12 01:00:00.123456'),
('01a2c0cf-8b96-728d-9bcb-3e82769b8d51','job.crawl-sweep','1','SUCCESS',NULL,'2025-03-12 01:01:00.123456'),
('01a2c0cf-8c6f-7215-9ddb-b46d452b6f44','product.order.created','1','SUCCESS',NULL,'2025-03-12 01:01:04.123456'),
('01a2c0cf-8c6f-7215-9ddb-b46d452b6f44','webhook.1','1','FAILED','the answer was HTTP 500 Internal Server Error','2025-03-12 01:01:04.123456'),
('01a2c0cf-8c77-7804-9bb7-2dda7a29fb0e','order.stock.reserved','1','SUCCESS',NULL,'2025-03-12 01:01:04.123456'),
('01a2c0cf-8c7b-7b95-a3c5-5de55c80c6ff','notification.order.confirmed','1','SUCCESS',NULL,'2025-03-12 01:01:04.123456'),
('01a2c0cf-8c7b-7b95-a3c5-5de55c80c6ff','payment.order.confirmed','1','SUCCESS',NULL,'2025-03-12 01:01:04.123456'),
('01a2c0cf-8c85-7591-9908-fb2e0a859918','notification.payment.created','1','SUCCESS',NULL,'2025-03-12 01:01:04.123456'),
('01a2c0cf-8c85-7591-9908-fb2e0a859918','order.payment.created','1','SUCCESS',NULL,'2025-03-12 01:01:04.123456'),
('01a2c0cf-8cb6-7a42-b698-dd8387ef1a46','product.order.created','1','SUCCESS',NULL,'2025-03-12 01:01:04.123456'),
('01a2c0cf-8cb6-7a42-b698-dd8387ef1a46','webhook.1','1','FAILED','the answer was HTTP 500 Internal Server Error','2025-03-12 01:01:04.123456'),
('01a2c0cf-8cbd-74c6-a177-1ca32c5eeabc','order.stock.reserved','1','SUCCESS',NULL,'2025-03-12 01:01:04.123456'),
('01a2c0cf-8ccc-70d1-a43a-6b28dd06ade3','notification.order.confirmed','1','SUCCESS',NULL,'2025-03-12 01:01:04.123456'),
('01a2c0cf-8ccc-70d1-a43a-6b28dd06ade3','payment.order.confirmed','1','SUCCESS',NULL,'2025-03-12 01:01:04.123456'),
('01a2c0cf-8cd7-73df-8ed9-f90920bf8154','notification.payment.created','1','SUCCESS',NULL,'2025-03-12 01:01:04.123456'),
('01a2c0cf-8cd7-73df-8ed9-f90920bf8154','order.payment.created','1','SUCCESS',NULL,'2025-03-12 01:01:04.123456'),
('01a2c0cf-8d0d-7eb1-9b76-b29e49c6ec5a','payment.payment.check.requested','1','SUCCESS',NULL,'2025-03-12 01:01:04.123456'),
('01a2c0cf-8d63-78cd-ba78-fa22a431d7f7','news-sweeper','1','POSTPONED','the news API\'s daily quota is used up (code 22); it resets at midnight, Korean time','2025-03-12 01:01:04.123456'),
('01a2c0cf-8e55-7660-95ad-bbff245dcf81','crawl-worker','1','SUCCESS',NULL,'2025-03-12 01:01:04.123456'),
('01a2c0cf-8e6a-74ec-a760-4690287737a5','crawl-worker','1','SUCCESS',NULL,'2025-03-12 01:01:04.123456');
INSERT INTO bus_backlog (minute_at, backlog) VALUES
('2025-03-12 01:01:00.000000','10');
INSERT INTO bus_dead_letters (id, event_id, subscription, attempts, replays, replaying, permanent, last_error, created_at, updated_at) VALUES
('1','01a2c0cf-8b28-706c-87c0-07d325cc7524','webhook.1','2','0','0','0','the answer was HTTP 500 Internal Server Error','2025-03-12 01:01:00.123456','2025-03-12 01:01:00.123456');
INSERT INTO bus_deliveries (event_id, subscription, slot, due_at, lease_until, lease_token, attempts, failures, deaths, replay) VALUES
('01a2c0cf-8c6f-7215-9ddb-b46d452b6f44','webhook.1','webhook.1 01a2c0cf-8c6d-755d-b947-bd6af248c3a0 1','2025-03-12 01:02:04.123456',NULL,NULL,'1','1','0','0'),
('01a2c0cf-8cb6-7a42-b698-dd8387ef1a46','webhook.1','webhook.1 01a2c0cf-8cb3-7d53-8fb9-7cca46ca0071 1','2025-03-12 01:02:04.123456',NULL,NULL,'1','1','0','0'),
('01a2c0cf-8d26-7415-ad63-023932cc55f9','payment.payment.check.due',NULL,'2025-03-12 01:01:05.123456',NULL,NULL,'0','0','0','0'),
('01a2c0cf-8d63-78cd-ba78-fa22a431d7f7','news-sweeper','news-sweeper news 1','2025-03-12 15:00:00.000000',NULL,NULL,'1','0','0','0'),
('01a2c0cf-8e95-7aa4-a920-347cff2a3418','crawl-worker','crawl-worker 01a2c0cf-8e54-7777-a629-bc3a16366058/2 1','2025-03-12 01:01:04.123456',NULL,NULL,'0','0','0','0'),
('01a2c0cf-8e95-7ab3-a799-2073d85e3b5b','crawl-worker','crawl-worker 01a2c0cf-8e54-7777-a629-bc3a16366058/3 1','2025-03-12 01:01:04.123456',NULL,NULL,'0','0','0','0'),
('01a2c0cf-8e95-7ab9-86eb-f27940ee3169','crawl-worker','crawl-worker 01a2c0cf-8e54-7777-a629-bc3a16366058/4 1','2025-03-12 01:01:04.123456',NULL,NULL,'0','0','0','0'),
('01a2c0cf-8e95-7abe-9cbf-63b4b5334593','crawl-worker','crawl-worker 01a2c0cf-8e54-7777-a629-bc3a16366058/5 1','2025-03-12 01:01:04.123456',NULL,NULL,'0','0','0','0'),
('01a2c0cf-8ec4-74b7-8dab-26bbd8c7a985','product.order.created',NULL,'2025-03-12 01:01:04.123456',NULL,NULL,'0','0','0','0'),
('01a2c0cf-8ec4-74b7-8dab-26bbd8c7a985','webhook.1','webhook.1 01a2c0cf-8ec0-7573-9366-b2e8230edd51 1','2025-03-12 01:01:04.123456',NULL,NULL,'0','0','0','0');
INSERT INTO bus_events (event_id, topic, event_key, subject, cause_id, trace_id, span_id, created_at, received, payload) VALUES
('01a2c0cf-7f2a-7145-a430-23077e121daf','cron.crawl-sweep','crawl-sweep',NULL,NULL,NULL,NULL,'2025-03-11 01:00:00.123456',NULL,'{"eventId":"01a2c0cf-7f2a-7145-a430-23077e121daf","eventTimestamp":1741654800123,"schedule":"crawl-sweep","argument":"","slotTime":"2025-03-11T01:00:00Z"}'),
('01a2c0cf-7f3e-70a4-afb2-eea720dd13f3','cron.crawl-prune','crawl-prune',NULL,NULL,NULL,NULL,'2025-03-11 01:00:00.123456',NULL,'{"eventId":"01a2c0cf-7f3e-70a4-afb2-eea720dd13f3","eventTimestamp":1741654800123,"schedule":"crawl-prune","argument":"","slotTime":"2025-03-11T01:00:00Z"}'),
('01a2c0cf-7f50-7497-b95d-d426978036cd','cron.news-collect','news-collect',NULL,NULL,NULL,NULL,'2025-03-11 01:00:00.123456',NULL,'{"eventId":"01a2c0cf-7f50-7497-b95d-d426978036cd","eventTimestamp":1741654800123,"schedule":"news-collect","argument":"","slotTime":"2025-03-11T01:00:00Z"}'),
('01a2c0cf-7f6a-7d61-b7e7-0be412102e31','cron.news-prune','news-prune',NULL,NULL,NULL,NULL,'2025-03-11 01:00:00.123456',NULL,'{"eventId":"01a2c0cf-7f6a-7d61-b7e7-0be412102e31","eventTimestamp":1741654800123,"schedule":"news-prune","argument":"","slotTime":"2025-03-11T01:00:00Z"}'),
('01a2c0cf-7f8f-7627-a333-64fa62ce3952','cron.notification-prune','notification-prune',NULL,NULL,NULL,NULL,'2025-03-11 01:00:00.123456',NULL,'{"eventId":"01a2c0cf-7f8f-7627-a333-64fa62ce3952","eventTimestamp":1741654800123,"schedule":"notification-prune","argument":"","slotTime":"2025-03-11T01:00:00Z"}'),
('01a2c0cf-7fa1-7a86-a667-1c2f8a32a73f','news.sweep.requested','news','01a2c0cf-7f8c-7281-85da-faa3732e436e','01a2c0cf-7f50-7497-b95d-d426978036cd','01a2c0cf7f507497b95dd426978036cd','b95dd426978036cd','2025-03-11 01:00:00.123456',NULL,'{"eventId":"01a2c0cf-7fa1-7a86-a667-1c2f8a32a73f","eventTimestamp":1741654800123,"runId":"01a2c0cf-7f8c-7281-85da-faa3732e436e","startDate":"2025-03-02"}'),
('01a2c0cf-7fa4-7167-b2e7-c832890fae6e','cron.order-expiry','order-expiry',NULL,NULL,NULL,NULL,'2025-03-11 01:00:00.123456',NULL,'{"eventId":"01a2c0cf-7fa4-7167-b2e7-c832890fae6e","eventTimestamp":1741654800123,"schedule":"order-expiry","argument":"","slotTime":"2025-03-11T01:00:00Z"}'),
('01a2c0cf-7fbc-7a04-9a0d-ced87959e89d','cron.prune','prune',NULL,NULL,NULL,NULL,'2025-03-11 01:00:00.123456',NULL,'{"eventId":"01a2c0cf-7fbc-7a04-9a0d-ced87959e89d","eventTimestamp":1741654800123,"schedule":"prune","argument":"","slotTime":"2025-03-11T01:00:00Z"}'),
('01a2c0cf-7fca-71c6-b101-b30c03903b23','cron.user-prune','user-prune',NULL,NULL,NULL,NULL,'2025-03-11 01:00:00.123456',NULL,'{"eventId":"01a2c0cf-7fca-71c6-b101-b30c03903b23","eventTimestamp":1741654800123,"schedule":"user-prune","argument":"","slotTime":"2025-03-11T01:00:00Z"}'),
('01a2c0cf-7fec-7ef1-bbae-f581541fcfd2','cron.payment-reconcile','payment-reconcile',NULL,NULL,NULL,NULL,'2025-03-11 01:00:00.123456',NULL,'{"eventId":"01a2c0cf-7fec-7ef1-bbae-f581541fcfd2","eventTimestamp":1741654800123,"schedule":"payment-reconcile","argument":"","slotTime":"2025-03-11T00:17:00Z"}'),
('01a2c0cf-8006-7a8b-8282-b3b9b19b6420','cron.dead-letter-replay','dead-letter-replay',NULL,NULL,NULL,NULL,'2025-03-11 01:00:00.123456',NULL,'{"eventId":"01a2c0cf-8006-7a8b-8282-b3b9b19b6420","eventTimestamp":1741654800123,"schedule":"dead-letter-replay","argument":"","slotTime":"2025-03-11T01:00:00Z"}'),
('01a2c0cf-801b-7ea7-8f82-3a8ccef6f5f4','cron.daily-statistics','daily-statistics',NULL,NULL,NULL,NULL,'2025-03-11 01:00:00.123456',NULL,'{"eventId":"01a2c0cf-801b-7ea7-8f82-3a8ccef6f5f4","eventTimestamp":1741654800123,"schedule":"daily-statistics","argument":"","slotTime":"2025-03-10T15:00:00Z"}'),
('01a2c0cf-804d-7d72-83b4-c0dcded1ae62','cron.stock-sync','stock-sync',NULL,NULL,NULL,NULL,'2025-03-11 01:00:00.123456',NULL,'{"eventId":"01a2c0cf-804d-7d72-83b4-c0dcded1ae62","eventTimestamp":1741654800123,"schedule":"stock-sync","argument":"","slotTime":"2025-03-10T17:00:00Z"}'),
('01a2c0cf-806f-7857-a701-e0a0538021f3','cron.store-purge','store-purge',NULL,NULL,NULL,NULL,'2025-03-11 01:00:00.123456',NULL,'{"eventId":"01a2c0cf-806f-7857-a701-e0a0538021f3","eventTimestamp":1741654800123,"schedule":"store-purge","argument":"","slotTime":"2025-03-10T18:00:00Z"}'),
('01a2c0cf-8086-79fe-a7fa-77d7ee98ce32','analytics.daily.statistics','2025-03-10','2025-03-10','01a2c0cf-801b-7ea7-8f82-3a8ccef6f5f4','01a2c0cf801b7ea78f823a8ccef6f5f4','8f823a8ccef6f5f4','2025-03-11 01:00:00.123456',NULL,'{"eventId":"01a2c0cf-8086-79fe-a7fa-77d7ee98ce32","eventTimestamp":1741654800123,"date":"2025-03-10","totalOrders":0,"totalSales":0,"avgOrder":0,"topProducts":[],"revision":1}'),
('01a2c0cf-808a-788d-8cfb-8c1e8d1d2d4a','stock.sync.finished','01a2c0cf-8088-71b6-9776-fda5c9f11fab','01a2c0cf-8088-71b6-9776-fda5c9f11fab','01a2c0cf-804d-7d72-83b4-c0dcded1ae62','01a2c0cf804d7d7283b4c0dcded1ae62','83b4c0dcded1ae62','2025-03-11 01:00:00.123456',NULL,'{"eventId":"01a2c0cf-808a-788d-8cfb-8c1e8d1d2d4a","eventTimestamp":1741654800123,"runId":"01a2c0cf-8088-71b6-9776-fda5c9f11fab","mismatches":0,"ledgerMismatches":0}'),
('01a2c0cf-8093-7dd6-a755-efecb959375b','cron.audit','audit',NULL,NULL,NULL,NULL,'2025-03-11 01:00:00.123456',NULL,'{"eventId":"01a2c0cf-8093-7dd6-a755-efecb959375b","eventTimestamp":1741654800123,"schedule":"audit","argument":"","slotTime":"2025-03-10T20:00:00Z"}'),
('01a2c0cf-814c-7acd-a6c6-d1b7f9600b3c','news.sweep.requested','news','01a2c0cf-814b-7da8-90b0-408264605689',NULL,'18f5aa8e4690730d25c9295810e5809f','d5b1a299f901c989','2025-03-11 01:00:00.123456',NULL,'{"eventId":"01a2c0cf-814c-7acd-a6c6-d1b7f9600b3c","eventTimestamp":1741654800123,"runId":"01a2c0cf-814b-7da8-90b0-408264605689","startDate":"2025-03-03"}'),
('01a2c0cf-8179-7082-8fd3-c75a6c7d21de','article-events','{"article_id":"1"}','1','01a2c0cf-814c-7acd-a6c6-d1b7f9600b3c','01a2c0cf814b7da890b0408264605689','90b0408264605689','2025-03-11 01:00:00.123456',NULL,'{"before":{"article_id":"1","origin_id":"1","source_id":"yonhapnews","written_at":"2025-03-03T01:00:00.000000Z","modified_at":"2025-03-03T01:00:00.000000Z","title":"산불","content":"1보","source_url":null,"created_at":"2025-03-03T01:00:00.123456Z","updated_at":"2025-03-03T01:00:00.123456Z"},"after":{"article_id":"1","origin_id":"1","source_id":"yonhapnews","written_at":"2025-03-03T01:00:00.000000Z","modified_at":"2025-03-11T01:00:00.123456Z","title":"산불(종합)","content":"\'불길\'이 잡혔다; \\"완진\\" \\\\ 100% 🔥?","source_url":null,"created_at":"2025-03-03T01:00:00.123456Z","updated_at":"2025-03-11T01:00:00.123456Z"},"source":{"connector":"pabal","name":"pabal","table":"articles","snapshot":"false","ts_ms":1741654800123},"transaction":null,"op":"u","ts_ms":1741654800123}'),
('01a2c0cf-81b4-72a9-be3c-5feb76f98ab9','crawl.task.queued','01a2c0cf-81b3-76eb-88fd-5fd04c240793/0/list','01a2c0cf-81b3-76eb-88fd-5fd04c240793',NULL,'18f5aa8e4cb59bc189d2623c47d89d54','da5e4181d4e2b637','2025-03-11 01:00:00.123456',NULL,'{"eventId":"01a2c0cf-81b4-72a9-be3c-5feb76f98ab9","eventTimestamp":1741654800123,"crawlTaskId":1,"crawlScheduleId":1,"sellerId":1,"taskType":"META","requestUrl":"http://outside.invalid/mustit-api/facade-api/v1/search/mini-shop-search?sellerId=hanul\\u0026pageNo=0\\u0026pageSize=1\\u0026order=LATEST","idempotencyKey":"01a2c0cf-81b3-76eb-88fd-5fd04c240793/1"}'),
('01a2c0cf-81dd-70dd-87c7-9b66992f4a47','crawl.task.queued','01a2c0cf-81b3-76eb-88fd-5fd04c240793/1/list','01a2c0cf-81b3-76eb-88fd-5fd04c240793','01a2c0cf-81b4-72a9-be3c-5feb76f98ab9','18f5aa8e4cb59bc189d2623c47d89d54','da5e4181d4e2b637','2025-03-11 01:00:00.123456',NULL,'{"eventId":"01a2c0cf-81dd-70dd-87c7-9b66992f4a47","eventTimestamp":1741654800123,"crawlTaskId":2,"crawlScheduleId":1,"sellerId":1,"taskType":"MINI_SHOP","requestUrl":"http://outside.invalid/mustit-api/facade-api/v1/search/mini-shop-search?sellerId=hanul\\u0026pageNo=0\\u0026pageSize=500\\u0026order=LATEST","idempotencyKey":"01a2c0cf-81b3-76eb-88fd-5fd04c240793/2"}'),
('01a2c0cf-8201-76f6-a7cd-ad5426e03d01','crawl.product.changed','900000005','01a2c0cf-81b3-76eb-88fd-5fd04c240793','01a2c0cf-81dd-70dd-87c7-9b66992f4a47','18f5aa8e4cb59bc189d2623c47d89d54','da5e4181d4e2b637','2025-03-11 01:00:00.123456',NULL,'{"eventId":"01a2c0cf-8201-76f6-a7cd-ad5426e03d01","eventTimestamp":1741654800123,"itemNo":900000005,"sellerId":1,"type":"NEW","field":"status","old":null,"new":"LISTED","runId":"01a2c0cf-81b3-76eb-88fd-5fd04c240793","detectedAt":"2025-03-11T01:00:00.123456Z"}'),
('01a2c0cf-8201-770f-80d3-b544cf55ae31','crawl.product.changed','900000004','01a2c0cf-81b3-76eb-88fd-5fd04c240793','01a2c0cf-81dd-70dd-87c7-9b66992f4a47','18f5aa8e4cb59bc189d2623c47d89d54','da5e4181d4e2b637','2025-03-11 01:00:00.123456',NULL,'{"eventId":"01a2c0cf-8201-770f-80d3-b544cf55ae31","eventTimestamp":1741654800123,"itemNo":900000004,"sellerId":1,"type":"NEW","field":"status","old":null,"new":"LISTED","runId":"01a2c0cf-81b3-76eb-88fd-5fd04c240793","detectedAt":"2025-03-11T01:00:00.123456Z"}'),
('01a2c0cf-8201-7722-bd96-2474d47c8a0d','crawl.product.changed','900000003','01a2c0cf-81b3-76eb-88fd-5fd04c240793','01a2c0cf-81dd-70dd-87c7-9b66992f4a47','18f5aa8e4cb59bc189d2623c47d89d54','da5e4181d4e2b637','2025-03-11 01:00:00.123456',NULL,'{"eventId":"01a2c0cf-8201-7722-bd96-2474d47c8a0d","eventTimestamp":1741654800123,"itemNo":900000003,"sellerId":1,"type":"NEW","field":"status","old":null,"new":"LISTED","runId":"01a2c0cf-81b3-76eb-88fd-5fd04c240793","detectedAt":"2025-03-11T01:00:00.123456Z"}'),
('01a2c0cf-8208-7a9f-acaf-44a08d6d1005','crawl.task.queued','01a2c0cf-81b3-76eb-88fd-5fd04c240793/2','01a2c0cf-81b3-76eb-88fd-5fd04c240793','01a2c0cf-81dd-70dd-87c7-9b66992f4a47','18f5aa8e4cb59bc189d2623c47d89d54','da5e4181d4e2b637','2025-03-11 01:00:00.123456',NULL,'{"eventId":"01a2c0cf-8208-7a9f-acaf-44a08d6d1005","eventTimestamp":1741654800123,"crawlTaskId":3,"crawlScheduleId":1,"sellerId":1,"taskType":"DETAIL","requestUrl":"http://outside.invalid/mustit-api/facade-api/v1/item/900000005/detail/top","idempotencyKey":"01a2c0cf-81b3-76eb-88fd-5fd04c240793/3"}'),
('01a2c0cf-8208-7aac-9521-6b37d8d862dd','crawl.task.queued','01a2c0cf-81b3-76eb-88fd-5fd04c240793/3','01a2c0cf-81b3-76eb-88fd-5fd04c240793','01a2c0cf-81dd-70dd-87c7-9b66992f4a47','18f5aa8e4cb59bc189d2623c47d89d54','da5e4181d4e2b637','2025-03-11 01:00:00.123456',NULL,'{"eventId":"01a2c0cf-8208-7aac-9521-6b37d8d862dd","eventTimestamp":1741654800123,"crawlTaskId":4,"crawlScheduleId":1,"sellerId":1,"taskType":"OPTION","requestUrl":"http://outside.invalid/mustit-api/legacy-api/v1/auction_products/900000005/options","idempotencyKey":"01a2c0cf-81b3-76eb-88fd-5fd04c240793/4"}'),
('01a2c0cf-8208-7ab2-a76c-aad72daeca86','crawl.task.queued','01a2c0cf-81b3-76eb-88fd-5fd04c240793/4','01a2c0cf-81b3-76eb-88fd-5fd04c240793','01a2c0cf-81dd-70dd-87c7-9b66992f4a47','18f5aa8e4cb59bc189d2623c47d89d54','da5e4181d4e2b637','2025-03-11 01:00:00.123456',NULL,'{"eventId":"01a2c0cf-8208-7ab2-a76c-aad72daeca86","eventTimestamp":1741654800123,"crawlTaskId":5,"crawlScheduleId":1,"sellerId":1,"taskType":"DETAIL","requestUrl":"http://outside.invalid/mustit-api/facade-api/v1/item/900000004/detail/top","idempotencyKey":"01a2c0cf-81b3-76eb-88fd-5fd04c240793/5"}'),
('01a2c0cf-8208-7ab6-b013-625f4c405b0d','crawl.task.queued','01a2c0cf-81b3-76eb-88fd-5fd04c240793/5','01a2c0cf-81b3-76eb-88fd-5fd04c240793','01a2c0cf-81dd-70dd-87c7-9b66992f4a47','18f5aa8e4cb59bc189d2623c47d89d54','da5e4181d4e2b637','2025-03-11 01:00:00.123456',NULL,'{"eventId":"01a2c0cf-8208-7ab6-b013-625f4c405b0d","eventTimestamp":1741654800123,"crawlTaskId":6,"crawlScheduleId":1,"sellerId":1,"taskType":"OPTION","requestUrl":"http://outside.invalid/mustit-api/legacy-api/v1/auction_products/900000004/options","idempotencyKey":"01a2c0cf-81b3-76eb-88fd-5fd04c240793/6"}'),
('01a2c0cf-8208-7aba-aea4-ff45bf39b89c','crawl.task.queued','01a2c0cf-81b3-76eb-88fd-5fd04c240793/6','01a2c0cf-81b3-76eb-88fd-5fd04c240793','01a2c0cf-81dd-70dd-87c7-9b66992f4a47','18f5aa8e4cb59bc189d2623c47d89d54','da5e4181d4e2b637','2025-03-11 01:00:00.123456',NULL,'{"eventId":"01a2c0cf-8208-7aba-aea4-ff45bf39b89c","eventTimestamp":1741654800123,"crawlTaskId":7,"crawlScheduleId":1,"sellerId":1,"taskType":"DETAIL","requestUrl":"http://outside.invalid/mustit-api/facade-api/v1/item/900000003/detail/top","idempotencyKey":"01a2c0cf-81b3-76eb-88fd-5fd04c240793/7"}'),
('01a2c0cf-8208-7abd-832a-5803f963560d','crawl.task.queued','01a2c0cf-81b3-76eb-88fd-5fd04c240793/7','01a2c0cf-81b3-76eb-88fd-5fd04c240793','01a2c0cf-81dd-70dd-87c7-9b66992f4a47','18f5aa8e4cb59bc189d2623c47d89d54','da5e4181d4e2b637','2025-03-11 01:00:00.123456',NULL,'{"eventId":"01a2c0cf-8208-7abd-832a-5803f963560d","eventTimestamp":1741654800123,"crawlTaskId":8,"crawlScheduleId":1,"sellerId":1,"taskType":"OPTION","requestUrl":"http://outside.invalid/mustit-api/legacy-api/v1/auction_products/900000003/options","idempotencyKey":"01a2c0cf-81b3-76eb-88fd-5fd04c240793/8"}'),
('01a2c0cf-8299-70d8-bd28-20c3000127ea','crawl.run.finished','1','01a2c0cf-81b3-76eb-88fd-5fd04c240793','01a2c0cf-8208-7abd-832a-5803f963560d','18f5aa8e4cb59bc189d2623c47d89d54','da5e4181d4e2b637','2025-03-11 01:00:00.123456',NULL,'{"eventId":"01a2c0cf-8299-70d8-bd28-20c3000127ea","eventTimestamp":1741654800123,"runId":"01a2c0cf-81b3-76eb-88fd-5fd04c240793","crawlScheduleId":1,"sellerId":1,"status":"SUCCESS","message":null,"full":false,"retryOfTaskId":null,"progress":{"total":8,"succeeded":8,"failed":0,"cancelled":0},"requests":10,"changes":3,"rejected":1,"notFound":0,"createdAt":"2025-03-11T01:00:00.123456Z","finishedAt":"2025-03-11T01:00:00.123456Z"}'),
('01a2c0cf-82ae-75a2-955c-bf87bc8d7fc8','crawl.task.queued','01a2c0cf-82ad-725b-9539-e3f648459083/0/list','01a2c0cf-82ad-725b-9539-e3f648459083',NULL,'18f5aa8e5ba6a1bd858b6361d406ce5f','1753f5cb62ec8e9d','2025-03-11 01:00:00.123456',NULL,'{"eventId":"01a2c0cf-82ae-75a2-955c-bf87bc8d7fc8","eventTimestamp":1741654800123,"crawlTaskId":9,"crawlScheduleId":1,"sellerId":1,"taskType":"META","requestUrl":"http://outside.invalid/mustit-api/facade-api/v1/search/mini-shop-search?sellerId=hanul\\u0026pageNo=0\\u0026pageSize=1\\u0026order=LATEST","idempotencyKey":"01a2c0cf-82ad-725b-9539-e3f648459083/9"}'),
('01a2c0cf-82df-72d7-8a0f-fc23714bbccb','crawl.task.queued','01a2c0cf-82ad-725b-9539-e3f648459083/1/list','01a2c0cf-82ad-725b-9539-e3f648459083','01a2c0cf-82ae-75a2-955c-bf87bc8d7fc8','18f5aa8e5ba6a1bd858b6361d406ce5f','1753f5cb62ec8e9d','2025-03-11 01:00:00.123456',NULL,'{"eventId":"01a2c0cf-82df-72d7-8a0f-fc23714bbccb","eventTimestamp":1741654800123,"crawlTaskId":10,"crawlScheduleId":1,"sellerId":1,"taskType":"MINI_SHOP","requestUrl":"http://outside.invalid/mustit-api/facade-api/v1/search/mini-shop-search?sellerId=hanul\\u0026pageNo=0\\u0026pageSize=500\\u0026order=LATEST","idempotencyKey":"01a2c0cf-82ad-725b-9539-e3f648459083/10"}'),
('01a2c0cf-8311-7e63-92db-10c1a4b07d54','crawl.product.changed','900000005','01a2c0cf-82ad-725b-9539-e3f648459083','01a2c0cf-82df-72d7-8a0f-fc23714bbccb','18f5aa8e5ba6a1bd858b6361d406ce5f','1753f5cb62ec8e9d','2025-03-11 01:00:00.123456',NULL,'{"eventId":"01a2c0cf-8311-7e63-92db-10c1a4b07d54","eventTimestamp":1741654800123,"itemNo":900000005,"sellerId":1,"type":"PRICE","field":"price","old":327700,"new":326700,"runId":"01a2c0cf-82ad-725b-9539-e3f648459083","detectedAt":"2025-03-11T01:00:00.123456Z"}'),
('01a2c0cf-8313-74a3-80ea-e2c29a20f643','crawl.task.queued','01a2c0cf-82ad-725b-9539-e3f648459083/2','01a2c0cf-82ad-725b-9539-e3f648459083','01a2c0cf-82df-72d7-8a0f-fc23714bbccb','18f5aa8e5ba6a1bd858b6361d406ce5f','1753f5cb62ec8e9d','2025-03-11 01:00:00.123456',NULL,'{"eventId":"01a2c0cf-8313-74a3-80ea-e2c29a20f643","eventTimestamp":1741654800123,"crawlTaskId":11,"crawlScheduleId":1,"sellerId":1,"taskType":"DETAIL","requestUrl":"http://outside.invalid/mustit-api/facade-api/v1/item/900000005/detail/top","idempotencyKey":"01a2c0cf-82ad-725b-9539-e3f648459083/11"}'),
('01a2c0cf-8313-74ac-bb32-bce6b83673de','crawl.task.queued','01a2c0cf-82ad-725b-9539-e3f648459083/3','01a2c0cf-82ad-725b-9539-e3f648459083','01a2c0cf-82df-72d7-8a0f-fc23714bbccb','18f5aa8e5ba6a1bd858b6361d406ce5f','1753f5cb62ec8e9d','2025-03-11 01:00:00.123456',NULL,'{"eventId":"01a2c0cf-8313-74ac-bb32-bce6b83673de","eventTimestamp":1741654800123,"crawlTaskId":12,"crawlScheduleId":1,"sellerId":1,"taskType":"OPTION","requestUrl":"http://outside.invalid/mustit-api/legacy-api/v1/auction_products/900000005/options","idempotencyKey":"01a2c0cf-82ad-725b-9539-e3f648459083/12"}'),
('01a2c0cf-8379-7cec-8199-d80695f58947','crawl.run.finished','1','01a2c0cf-82ad-725b-9539-e3f648459083','01a2c0cf-8313-74ac-bb32-bce6b83673de','18f5aa8e5ba6a1bd858b6361d406ce5f','1753f5cb62ec8e9d','2025-03-11 01:00:00.123456',NULL,'{"eventId":"01a2c0cf-8379-7cec-8199-d80695f58947","eventTimestamp":1741654800123,"runId":"01a2c0cf-82ad-725b-9539-e3f648459083","crawlScheduleId":1,"sellerId":1,"status":"SUCCESS","message":null,"full":false,"retryOfTaskId":null,"progress":{"total":4,"succeeded":4,"failed":0,"cancelled":0},"requests":4,"changes":1,"rejected":1,"notFound":0,"createdAt":"2025-03-11T01:00:00.123456Z","finishedAt":"2025-03-11T01:00:00.123456Z"}'),
('01a2c0cf-83fb-77d3-a13c-a0f2ecf83ff1','user.created','01a2c0cf-8392-77c6-b0cd-7f094b2ce3d0','01a2c0cf-8392-77c6-b0cd-7f094b2ce3d0',NULL,'01a2c0cf839277c6b0cd7f094b2ce3d0','b0cd7f094b2ce3d0','2025-03-11 01:00:00.123456',NULL,'{"eventId":"01a2c0cf-83fb-77d3-a13c-a0f2ecf83ff1","eventTimestamp":1741654800123,"userId":"01a2c0cf-8392-77c6-b0cd-7f094b2ce3d0","email":"seller@example.com","name":"","language":"","role":"CUSTOMER","version":1}'),
('01a2c0cf-841b-769f-8b9d-d67691d2bac4','user.updated','01a2c0cf-8392-77c6-b0cd-7f094b2ce3d0','01a2c0cf-8392-77c6-b0cd-7f094b2ce3d0',NULL,'01a2c0cf839277c6b0cd7f094b2ce3d0','b0cd7f094b2ce3d0','2025-03-11 01:00:00.123456',NULL,'{"eventId":"01a2c0cf-841b-769f-8b9d-d67691d2bac4","eventTimestamp":1741654800123,"userId":"01a2c0cf-8392-77c6-b0cd-7f094b2ce3d0","email":"seller@example.com","name":"박지우","language":"","role":"OWNER","version":2}'),
('01a2c0cf-8473-7ab8-8860-35b9bafdd5aa','store.created','01a2c0cf-8473-7590-94aa-e5753ef03cbf','01a2c0cf-8473-7590-94aa-e5753ef03cbf',NULL,'01a2c0cf8473759094aae5753ef03cbf','94aae5753ef03cbf','2025-03-11 01:00:00.123456',NULL,'{"eventId":"01a2c0cf-8473-7ab8-8860-35b9bafdd5aa","eventTimestamp":1741654800123,"storeId":"01a2c0cf-8473-7590-94aa-e5753ef03cbf","ownerId":"01a2c0cf-8392-77c6-b0cd-7f094b2ce3d0","name":"달빛 찻집","version":1}'),
('01a2c0cf-848f-72ab-9aa4-4cdbb943bf29','product.created','01a2c0cf-848d-75fd-8758-ea226a904fc7','01a2c0cf-848d-75fd-8758-ea226a904fc7',NULL,'01a2c0cf848d75fd8758ea226a904fc7','8758ea226a904fc7','2025-03-11 01:00:00.123456',NULL,'{"eventId":"01a2c0cf-848f-72ab-9aa4-4cdbb943bf29","eventTimestamp":1741654800123,"productId":"01a2c0cf-848d-75fd-8758-ea226a904fc7","storeId":"01a2c0cf-8473-7590-94aa-e5753ef03cbf","name":"보성 녹차","price":18000,"status":"SELLING","version":1}'),
('01a2c0cf-8514-713e-b64c-7fcb28bb255c','user.created','01a2c0cf-8493-7526-8e61-5e9a7609a433','01a2c0cf-8493-7526-8e61-5e9a7609a433',NULL,'01a2c0cf849375268e615e9a7609a433','8e615e9a7609a433','2025-03-11 01:00:00.123456',NULL,'{"eventId":"01a2c0cf-8514-713e-b64c-7fcb28bb255c","eventTimestamp":1741654800123,"userId":"01a2c0cf-8493-7526-8e61-5e9a7609a433","email":"buyer@example.com","name":"","language":"","role":"CUSTOMER","version":1}'),
('01a2c0cf-857e-7dcf-8cc7-b1e7c4fd28da','order.created','01a2c0cf-857c-720a-a621-221c720afd3c','01a2c0cf-857c-720a-a621-221c720afd3c',NULL,'01a2c0cf857c720aa621221c720afd3c','a621221c720afd3c','2025-03-11 01:00:00.123456',NULL,'{"eventId":"01a2c0cf-857e-7dcf-8cc7-b1e7c4fd28da","eventTimestamp":1741654800123,"orderId":"01a2c0cf-857c-720a-a621-221c720afd3c","userId":"01a2c0cf-8493-7526-8e61-5e9a7609a433","storeId":"01a2c0cf-8473-7590-94aa-e5753ef03cbf","items":[{"productId":"01a2c0cf-848d-75fd-8758-ea226a904fc7","qty":2}]}'),
('01a2c0cf-8586-7446-8697-b61d7729fd81','stock.reserved','01a2c0cf-857c-720a-a621-221c720afd3c','01a2c0cf-857c-720a-a621-221c720afd3c','01a2c0cf-857e-7dcf-8cc7-b1e7c4fd28da','01a2c0cf857c720aa621221c720afd3c','a621221c720afd3c','2025-03-11 01:00:00.123456',NULL,'{"eventId":"01a2c0cf-8586-7446-8697-b61d7729fd81","eventTimestamp":1741654800123,"orderId":"01a2c0cf-857c-720a-a621-221c720afd3c","userId":"01a2c0cf-8493-7526-8e61-5e9a7609a433","reservedItems":[{"productId":"01a2c0cf-848d-75fd-8758-ea226a904fc7","qty":2,"name":"보성 녹차","price":18000}]}'),
('01a2c0cf-8594-7ae9-96d6-70d42e798739','order.confirmed','01a2c0cf-857c-720a-a621-221c720afd3c','01a2c0cf-857c-720a-a621-221c720afd3c','01a2c0cf-8586-7446-8697-b61d7729fd81','01a2c0cf857c720aa621221c720afd3c','a621221c720afd3c','2025-03-11 01:00:00.123456',NULL,'{"eventId":"01a2c0cf-8594-7ae9-96d6-70d42e798739","eventTimestamp":1741654800123,"orderId":"01a2c0cf-857c-720a-a621-221c720afd3c","userId":"01a2c0cf-8493-7526-8e61-5e9a7609a433","totalAmount":36000,"orderName":"보성 녹차","storeOwnerId":"01a2c0cf-8392-77c6-b0cd-7f094b2ce3d0","orderedAt":"2025-03-11T01:00:00.123456Z"}'),
('01a2c0cf-85a3-707a-a616-65709cc93e86','payment.created','01a2c0cf-857c-720a-a621-221c720afd3c','01a2c0cf-857c-720a-a621-221c720afd3c','01a2c0cf-8594-7ae9-96d6-70d42e798739','01a2c0cf857c720aa621221c720afd3c','a621221c720afd3c','2025-03-11 01:00:00.123456',NULL,'{"eventId":"01a2c0cf-85a3-707a-a616-65709cc93e86","eventTimestamp":1741654800123,"orderId":"01a2c0cf-857c-720a-a621-221c720afd3c","userId":"01a2c0cf-8493-7526-8e61-5e9a7609a433","paymentId":"01a2c0cf-85a2-7210-bd4c-bacc37204c5c","totalAmount":36000}'),
('01a2c0cf-85c6-7cbd-b7c6-64eee92e7692','order.created','01a2c0cf-85c4-74f7-a84e-308431daae33','01a2c0cf-85c4-74f7-a84e-308431daae33',NULL,'01a2c0cf85c474f7a84e308431daae33','a84e308431daae33','2025-03-11 01:00:00.123456',NULL,'{"eventId":"01a2c0cf-85c6-7cbd-b7c6-64eee92e7692","eventTimestamp":1741654800123,"orderId":"01a2c0cf-85c4-74f7-a84e-308431daae33","userId":"01a2c0cf-8493-7526-8e61-5e9a7609a433","storeId":"01a2c0cf-8473-7590-94aa-e5753ef03cbf","items":[{"productId":"01a2c0cf-848d-75fd-8758-ea226a904fc7","qty":2}]}'),
('01a2c0cf-85d3-720f-955c-77108a35d234','stock.reserved','01a2c0cf-85c4-74f7-a84e-308431daae33','01a2c0cf-85c4-74f7-a84e-308431daae33','01a2c0cf-85c6-7cbd-b7c6-64eee92e7692','01a2c0cf85c474f7a84e308431daae33','a84e308431daae33','2025-03-11 01:00:00.123456',NULL,'{"eventId":"01a2c0cf-85d3-720f-955c-77108a35d234","eventTimestamp":1741654800123,"orderId":"01a2c0cf-85c4-74f7-a84e-308431daae33","userId":"01a2c0cf-8493-7526-8e61-5e9a7609a433","reservedItems":[{"productId":"01a2c0cf-848d-75fd-8758-ea226a904fc7","qty":2,"name":"보성 녹차","price":18000}]}'),
('01a2c0cf-85ea-7ba8-a3e0-0b41641626a3','order.confirmed','01a2c0cf-85c4-74f7-a84e-308431daae33','01a2c0cf-85c4-74f7-a84e-308431daae33','01a2c0cf-85d3-720f-955c-77108a35d234','01a2c0cf85c474f7a84e308431daae33','a84e308431daae33','2025-03-11 01:00:00.123456',NULL,'{"eventId":"01a2c0cf-85ea-7ba8-a3e0-0b41641626a3","eventTimestamp":1741654800123,"orderId":"01a2c0cf-85c4-74f7-a84e-308431daae33","userId":"01a2c0cf-8493-7526-8e61-5e9a7609a433","totalAmount":36000,"orderName":"보성 녹차","storeOwnerId":"01a2c0cf-8392-77c6-b0cd-7f094b2ce3d0","orderedAt":"2025-03-11T01:00:00.123456Z"}'),
('01a2c0cf-85fa-7069-b03c-29eaa4360645','payment.created','01a2c0cf-85c4-74f7-a84e-308431daae33','01a2c0cf-85c4-74f7-a84e-308431daae33','01a2c0cf-85ea-7ba8-a3e0-0b41641626a3','01a2c0cf85c474f7a84e308431daae33','a84e308431daae33','2025-03-11 01:00:00.123456',NULL,'{"eventId":"01a2c0cf-85fa-7069-b03c-29eaa4360645","eventTimestamp":1741654800123,"orderId":"01a2c0cf-85c4-74f7-a84e-308431daae33","userId":"01a2c0cf-8493-7526-8e61-5e9a7609a433","paymentId":"01a2c0cf-85f9-7494-92ed-6483abc2acad","totalAmount":36000}'),
('01a2c0cf-861e-790f-afe8-9c49fdf31214','payment.check.requested','01a2c0cf-857c-720a-a621-221c720afd3c','01a2c0cf-857c-720a-a621-221c720afd3c',NULL,'01a2c0cf857c720aa621221c720afd3c','a621221c720afd3c','2025-03-11 01:00:00.123456',NULL,'{"eventId":"01a2c0cf-861e-790f-afe8-9c49fdf31214","eventTimestamp":1741654800123,"orderId":"01a2c0cf-857c-720a-a621-221c720afd3c","userId":"01a2c0cf-8493-7526-8e61-5e9a7609a433","paymentId":"01a2c0cf-85a2-7210-bd4c-bacc37204c5c"}'),
('01a2c0cf-8637-74c6-a3cd-543520a97aa9','payment.completed','01a2c0cf-857c-720a-a621-221c720afd3c','01a2c0cf-857c-720a-a621-221c720afd3c','01a2c0cf-861e-790f-afe8-9c49fdf31214','01a2c0cf857c720aa621221c720afd3c','a621221c720afd3c','2025-03-11 01:00:00.123456',NULL,'{"eventId":"01a2c0cf-8637-74c6-a3cd-543520a97aa9","eventTimestamp":1741654800123,"orderId":"01a2c0cf-857c-720a-a621-221c720afd3c","userId":"01a2c0cf-8493-7526-8e61-5e9a7609a433","paymentId":"01a2c0cf-85a2-7210-bd4c-bacc37204c5c","totalAmount":36000}'),
('01a2c0cf-8648-7de3-9756-c026b645d296','order.stock.confirmed','01a2c0cf-857c-720a-a621-221c720afd3c','01a2c0cf-857c-720a-a621-221c720afd3c','01a2c0cf-8637-74c6-a3cd-543520a97aa9','01a2c0cf857c720aa621221c720afd3c','a621221c720afd3c','2025-03-11 01:00:00.123456',NULL,'{"eventId":"01a2c0cf-8648-7de3-9756-c026b645d296","eventTimestamp":1741654800123,"orderId":"01a2c0cf-857c-720a-a621-221c720afd3c","userId":"01a2c0cf-8493-7526-8e61-5e9a7609a433","paymentId":"01a2c0cf-85a2-7210-bd4c-bacc37204c5c","confirmedItems":[{"productId":"01a2c0cf-848d-75fd-8758-ea226a904fc7","qty":2,"name":"보성 녹차","price":18000}]}'),
('01a2c0cf-8674-72f9-8957-559d95dc1e09','payment.check.requested','01a2c0cf-85c4-74f7-a84e-308431daae33','01a2c0cf-85c4-74f7-a84e-308431daae33',NULL,'01a2c0cf85c474f7a84e308431daae33','a84e308431daae33','2025-03-11 01:00:00.123456',NULL,'{"eventId":"01a2c0cf-8674-72f9-8957-559d95dc1e09","eventTimestamp":1741654800123,"orderId":"01a2c0cf-85c4-74f7-a84e-308431daae33","userId":"01a2c0cf-8493-7526-8e61-5e9a7609a433","paymentId":"01a2c0cf-85f9-7494-92ed-6483abc2acad"}'),
('01a2c0cf-8692-7667-914e-06432ffd1484','payment.completed','01a2c0cf-85c4-74f7-a84e-308431daae33','01a2c0cf-85c4-74f7-a84e-308431daae33','01a2c0cf-8674-72f9-8957-559d95dc1e09','01a2c0cf85c474f7a84e308431daae33','a84e308431daae33','2025-03-11 01:00:00.123456',NULL,'{"eventId":"01a2c0cf-8692-7667-914e-06432ffd1484","eventTimestamp":1741654800123,"orderId":"01a2c0cf-85c4-74f7-a84e-308431daae33","userId":"01a2c0cf-8493-7526-8e61-5e9a7609a433","paymentId":"01a2c0cf-85f9-7494-92ed-6483abc2acad","totalAmount":36000}'),
('01a2c0cf-86aa-7668-a046-0eeb43401ef5','order.stock.confirmed','01a2c0cf-85c4-74f7-a84e-308431daae33','01a2c0cf-85c4-74f7-a84e-308431daae33','01a2c0cf-8692-7667-914e-06432ffd1484','01a2c0cf85c474f7a84e308431daae33','a84e308431daae33','2025-03-11 01:00:00.123456',NULL,'{"eventId":"01a2c0cf-86aa-7668-a046-0eeb43401ef5","eventTimestamp":1741654800123,"orderId":"01a2c0cf-85c4-74f7-a84e-308431daae33","userId":"01a2c0cf-8493-7526-8e61-5e9a7609a433","paymentId":"01a2c0cf-85f9-7494-92ed-6483abc2acad","confirmedItems":[{"productId":"01a2c0cf-848d-75fd-8758-ea226a904fc7","qty":2,"name":"보성 녹차","price":18000}]}'),
('01a2c0cf-86c7-79db-9685-741317c484b3','order.cancelled','01a2c0cf-85c4-74f7-a84e-308431daae33','01a2c0cf-85c4-74f7-a84e-308431daae33',NULL,'01a2c0cf85c474f7a84e308431daae33','a84e308431daae33','2025-03-11 01:00:00.123456',NULL,'{"eventId":"01a2c0cf-86c7-79db-9685-741317c484b3","eventTimestamp":1741654800123,"orderId":"01a2c0cf-85c4-74f7-a84e-308431daae33","userId":"01a2c0cf-8493-7526-8e61-5e9a7609a433","items":[{"productId":"01a2c0cf-848d-75fd-8758-ea226a904fc7","qty":2}],"reason":"REQUESTED"}'),
('01a2c0cf-86d6-7bdc-b18e-fd58b76dba04','payment.check.requested','01a2c0cf-85c4-74f7-a84e-308431daae33','01a2c0cf-85c4-74f7-a84e-308431daae33','01a2c0cf-86c7-79db-9685-741317c484b3','01a2c0cf85c474f7a84e308431daae33','a84e308431daae33','2025-03-11 01:00:00.123456',NULL,'{"eventId":"01a2c0cf-86d6-7bdc-b18e-fd58b76dba04","eventTimestamp":1741654800123,"orderId":"01a2c0cf-85c4-74f7-a84e-308431daae33","userId":"01a2c0cf-8493-7526-8e61-5e9a7609a433","paymentId":"01a2c0cf-85f9-7494-92ed-6483abc2acad"}'),
('01a2c0cf-86d6-7c0f-bf74-eafd52b408e1','payment.balance.changed','01a2c0cf-85c4-74f7-a84e-308431daae33','01a2c0cf-85c4-74f7-a84e-308431daae33','01a2c0cf-86c7-79db-9685-741317c484b3','01a2c0cf85c474f7a84e308431daae33','a84e308431daae33','2025-03-11 01:00:00.123456',NULL,'{"eventId":"01a2c0cf-86d6-7c0f-bf74-eafd52b408e1","eventTimestamp":1741654800123,"orderId":"01a2c0cf-85c4-74f7-a84e-308431daae33","userId":"01a2c0cf-8493-7526-8e61-5e9a7609a433","paymentId":"01a2c0cf-85f9-7494-92ed-6483abc2acad","totalAmount":36000,"chargedAmount":36000,"refundedAmount":0}'),
('01a2c0cf-8706-7324-931e-8417d8f58c6c','payment.balance.changed','01a2c0cf-85c4-74f7-a84e-308431daae33','01a2c0cf-85c4-74f7-a84e-308431daae33','01a2c0cf-86d6-7bdc-b18e-fd58b76dba04','01a2c0cf85c474f7a84e308431daae33','a84e308431daae33','2025-03-11 01:00:00.123456',NULL,'{"eventId":"01a2c0cf-8706-7324-931e-8417d8f58c6c","eventTimestamp":1741654800123,"orderId":"01a2c0cf-85c4-74f7-a84e-308431daae33","userId":"01a2c0cf-8493-7526-8e61-5e9a7609a433","paymentId":"01a2c0cf-85f9-7494-92ed-6483abc2acad","totalAmount":36000,"chargedAmount":36000,"refundedAmount":36000}'),
('01a2c0cf-8706-7963-aa3e-41382c796bdc','payment.cancelled','01a2c0cf-85c4-74f7-a84e-308431daae33','01a2c0cf-85c4-74f7-a84e-308431daae33','01a2c0cf-86d6-7bdc-b18e-fd58b76dba04','01a2c0cf85c474f7a84e308431daae33','a84e308431daae33','2025-03-11 01:00:00.123456',NULL,'{"eventId":"01a2c0cf-8706-7963-aa3e-41382c796bdc","eventTimestamp":1741654800123,"orderId":"01a2c0cf-85c4-74f7-a84e-308431daae33","userId":"01a2c0cf-8493-7526-8e61-5e9a7609a433","paymentId":"01a2c0cf-85f9-7494-92ed-6483abc2acad","totalAmount":36000,"reason":"REQUESTED","refunded":true}'),
('01a2c0cf-874e-78c9-98a3-93e42d352fdc','cron.crawl-sweep','crawl-sweep',NULL,NULL,NULL,NULL,'2025-03-12 01:00:00.123456',NULL,'{"eventId":"01a2c0cf-874e-78c9-98a3-93e42d352fdc","eventTimestamp":1741741200123,"schedule":"crawl-sweep","argument":"","slotTime":"2025-03-12T01:00:00Z"}'),
('01a2c0cf-875c-7674-96fe-ca7ebb06a5ae','cron.crawl-prune','crawl-prune',NULL,NULL,NULL,NULL,'2025-03-12 01:00:00.123456',NULL,'{"eventId":"01a2c0cf-875c-7674-96fe-ca7ebb06a5ae","eventTimestamp":1741741200123,"schedule":"crawl-prune","argument":"","slotTime":"2025-03-12T01:00:00Z"}'),
('01a2c0cf-8770-7f2e-aa8d-a9cb05cf8acd','cron.news-collect','news-collect',NULL,NULL,NULL,NULL,'2025-03-12 01:00:00.123456',NULL,'{"eventId":"01a2c0cf-8770-7f2e-aa8d-a9cb05cf8acd","eventTimestamp":1741741200123,"schedule":"news-collect","argument":"","slotTime":"2025-03-12T01:00:00Z"}'),
('01a2c0cf-8783-7600-bc3a-8c87bd749770','cron.news-prune','news-prune',NULL,NULL,NULL,NULL,'2025-03-12 01:00:00.123456',NULL,'{"eventId":"01a2c0cf-8783-7600-bc3a-8c87bd749770","eventTimestamp":1741741200123,"schedule":"news-prune","argument":"","slotTime":"2025-03-12T01:00:00Z"}'),
('01a2c0cf-8798-79b5-9649-da8cd9829b87','cron.notification-prune','notification-prune',NULL,NULL,NULL,NULL,'2025-03-12 01:00:00.123456',NULL,'{"eventId":"01a2c0cf-8798-79b5-9649-da8cd9829b87","eventTimestamp":1741741200123,"schedule":"notification-prune","argument":"","slotTime":"2025-03-12T01:00:00Z"}'),
('01a2c0cf-879d-7deb-8a81-566d3883f657','news.sweep.requested','news','01a2c0cf-8798-7ba3-8ce8-7c9edbe1e2c0','01a2c0cf-8770-7f2e-aa8d-a9cb05cf8acd','01a2c0cf87707f2eaa8da9cb05cf8acd','aa8da9cb05cf8acd','2025-03-12 01:00:00.123456',NULL,'{"eventId":"01a2c0cf-879d-7deb-8a81-566d3883f657","eventTimestamp":1741741200123,"runId":"01a2c0cf-8798-7ba3-8ce8-7c9edbe1e2c0","startDate":"2025-03-05"}'),
('01a2c0cf-87aa-753f-aa5a-c6de7d82d4ef','cron.order-expiry','order-expiry',NULL,NULL,NULL,NULL,'2025-03-12 01:00:00.123456',NULL,'{"eventId":"01a2c0cf-87aa-753f-aa5a-c6de7d82d4ef","eventTimestamp":1741741200123,"schedule":"order-expiry","argument":"","slotTime":"2025-03-12T01:00:00Z"}'),
('01a2c0cf-87c6-763e-bcbf-8f0c471bcde0','cron.prune','prune',NULL,NULL,NULL,NULL,'2025-03-12 01:00:00.123456',NULL,'{"eventId":"01a2c0cf-87c6-763e-bcbf-8f0c471bcde0","eventTimestamp":1741741200123,"schedule":"prune","argument":"","slotTime":"2025-03-12T01:00:00Z"}'),
('01a2c0cf-87dc-790f-9a4a-ae64658334d4','cron.user-prune','user-prune',NULL,NULL,NULL,NULL,'2025-03-12 01:00:00.123456',NULL,'{"eventId":"01a2c0cf-87dc-790f-9a4a-ae64658334d4","eventTimestamp":1741741200123,"schedule":"user-prune","argument":"","slotTime":"2025-03-12T01:00:00Z"}'),
('01a2c0cf-87f6-73c9-a8e8-8fd9997512dc','cron.payment-reconcile','payment-reconcile',NULL,NULL,NULL,NULL,'2025-03-12 01:00:00.123456',NULL,'{"eventId":"01a2c0cf-87f6-73c9-a8e8-8fd9997512dc","eventTimestamp":1741741200123,"schedule":"payment-reconcile","argument":"","slotTime":"2025-03-12T00:17:00Z"}'),
('01a2c0cf-881e-7290-9b52-5b82f8fcc0ab','cron.dead-letter-replay','dead-letter-replay',NULL,NULL,NULL,NULL,'2025-03-12 01:00:00.123456',NULL,'{"eventId":"01a2c0cf-881e-7290-9b52-5b82f8fcc0ab","eventTimestamp":1741741200123,"schedule":"dead-letter-replay","argument":"","slotTime":"2025-03-12T01:00:00Z"}'),
('01a2c0cf-8830-7df5-a12c-fe7b60b50253','cron.daily-statistics','daily-statistics',NULL,NULL,NULL,NULL,'2025-03-12 01:00:00.123456',NULL,'{"eventId":"01a2c0cf-8830-7df5-a12c-fe7b60b50253","eventTimestamp":1741741200123,"schedule":"daily-statistics","argument":"","slotTime":"2025-03-11T15:00:00Z"}'),
('01a2c0cf-8845-7e18-8b14-3add8f6c9427','cron.stock-sync','stock-sync',NULL,NULL,NULL,NULL,'2025-03-12 01:00:00.123456',NULL,'{"eventId":"01a2c0cf-8845-7e18-8b14-3add8f6c9427","eventTimestamp":1741741200123,"schedule":"stock-sync","argument":"","slotTime":"2025-03-11T17:00:00Z"}'),
('01a2c0cf-8864-755e-a09f-67c41064c0db','cron.store-purge','store-purge',NULL,NULL,NULL,NULL,'2025-03-12 01:00:00.123456',NULL,'{"eventId":"01a2c0cf-8864-755e-a09f-67c41064c0db","eventTimestamp":1741741200123,"schedule":"store-purge","argument":"","slotTime":"2025-03-11T18:00:00Z"}'),
('01a2c0cf-8874-7188-9a72-9d6c613fdd6f','stock.sync.finished','01a2c0cf-8870-7286-bfe2-b8e1aa6a1934','01a2c0cf-8870-7286-bfe2-b8e1aa6a1934','01a2c0cf-8845-7e18-8b14-3add8f6c9427','01a2c0cf88457e188b143add8f6c9427','8b143add8f6c9427','2025-03-12 01:00:00.123456',NULL,'{"eventId":"01a2c0cf-8874-7188-9a72-9d6c613fdd6f","eventTimestamp":1741741200123,"runId":"01a2c0cf-8870-7286-bfe2-b8e1aa6a1934","mismatches":0,"ledgerMismatches":0}'),
('01a2c0cf-8874-7281-81fb-ae39e79350bb','analytics.daily.statistics','2025-03-11','2025-03-11','01a2c0cf-8830-7df5-a12c-fe7b60b50253','01a2c0cf88307df5a12cfe7b60b50253','a12cfe7b60b50253','2025-03-12 01:00:00.123456',NULL,'{"eventId":"01a2c0cf-8874-7281-81fb-ae39e79350bb","eventTimestamp":1741741200123,"date":"2025-03-11","totalOrders":1,"totalSales":36000,"avgOrder":36000,"topProducts":[{"productId":"01a2c0cf-848d-75fd-8758-ea226a904fc7","name":"보성 녹차","qty":2,"sales":36000}],"revision":1}'),
('01a2c0cf-888a-7695-9345-4eabac618a8f','cron.audit','audit',NULL,NULL,NULL,NULL,'2025-03-12 01:00:00.123456',NULL,'{"eventId":"01a2c0cf-888a-7695-9345-4eabac618a8f","eventTimestamp":1741741200123,"schedule":"audit","argument":"","slotTime":"2025-03-11T20:00:00Z"}'),
('01a2c0cf-8989-7b30-ab13-28b706d53a03','order.created','01a2c0cf-8988-74b4-a063-c2d8e62a9d55','01a2c0cf-8988-74b4-a063-c2d8e62a9d55',NULL,'01a2c0cf898874b4a063c2d8e62a9d55','a063c2d8e62a9d55','2025-03-12 01:00:00.123456',NULL,'{"eventId":"01a2c0cf-8989-7b30-ab13-28b706d53a03","eventTimestamp":1741741200123,"orderId":"01a2c0cf-8988-74b4-a063-c2d8e62a9d55","userId":"01a2c0cf-8493-7526-8e61-5e9a7609a433","storeId":"01a2c0cf-8473-7590-94aa-e5753ef03cbf","items":[{"productId":"01a2c0cf-848d-75fd-8758-ea226a904fc7","qty":2}]}'),
('01a2c0cf-8993-7d66-b8cc-617ce58a3c70','stock.reserved','01a2c0cf-8988-74b4-a063-c2d8e62a9d55','01a2c0cf-8988-74b4-a063-c2d8e62a9d55','01a2c0cf-8989-7b30-ab13-28b706d53a03','01a2c0cf898874b4a063c2d8e62a9d55','a063c2d8e62a9d55','2025-03-12 01:00:00.123456',NULL,'{"eventId":"01a2c0cf-8993-7d66-b8cc-617ce58a3c70","eventTimestamp":1741741200123,"orderId":"01a2c0cf-8988-74b4-a063-c2d8e62a9d55","userId":"01a2c0cf-8493-7526-8e61-5e9a7609a433","reservedItems":[{"productId":"01a2c0cf-848d-75fd-8758-ea226a904fc7","qty":2,"name":"보성 녹차","price":18000}]}'),
('01a2c0cf-89a0-762f-a1e9-534bf536b14f','order.confirmed','01a2c0cf-8988-74b4-a063-c2d8e62a9d55','01a2c0cf-8988-74b4-a063-c2d8e62a9d55','01a2c0cf-8993-7d66-b8cc-617ce58a3c70','01a2c0cf898874b4a063c2d8e62a9d55','a063c2d8e62a9d55','2025-03-12 01:00:00.123456',NULL,'{"eventId":"01a2c0cf-89a0-762f-a1e9-534bf536b14f","eventTimestamp":1741741200123,"orderId":"01a2c0cf-8988-74b4-a063-c2d8e62a9d55","userId":"01a2c0cf-8493-7526-8e61-5e9a7609a433","totalAmount":36000,"orderName":"보성 녹차","storeOwnerId":"01a2c0cf-8392-77c6-b0cd-7f094b2ce3d0","orderedAt":"2025-03-12T01:00:00.123456Z"}'),
('01a2c0cf-89aa-7423-b9f1-f07b2c24e53d','payment.created','01a2c0cf-8988-74b4-a063-c2d8e62a9d55','01a2c0cf-8988-74b4-a063-c2d8e62a9d55','01a2c0cf-89a0-762f-a1e9-534bf536b14f','01a2c0cf898874b4a063c2d8e62a9d55','a063c2d8e62a9d55','2025-03-12 01:00:00.123456',NULL,'{"eventId":"01a2c0cf-89aa-7423-b9f1-f07b2c24e53d","eventTimestamp":1741741200123,"orderId":"01a2c0cf-8988-74b4-a063-c2d8e62a9d55","userId":"01a2c0cf-8493-7526-8e61-5e9a7609a433","paymentId":"01a2c0cf-89a7-76b0-9a33-bfc59bf8e796","totalAmount":36000}'),
('01a2c0cf-89d5-789a-8182-7efc158c9e70','payment.check.requested','01a2c0cf-8988-74b4-a063-c2d8e62a9d55','01a2c0cf-8988-74b4-a063-c2d8e62a9d55',NULL,'01a2c0cf898874b4a063c2d8e62a9d55','a063c2d8e62a9d55','2025-03-12 01:00:00.123456',NULL,'{"eventId":"01a2c0cf-89d5-789a-8182-7efc158c9e70","eventTimestamp":1741741200123,"orderId":"01a2c0cf-8988-74b4-a063-c2d8e62a9d55","userId":"01a2c0cf-8493-7526-8e61-5e9a7609a433","paymentId":"01a2c0cf-89a7-76b0-9a33-bfc59bf8e796"}'),
('01a2c0cf-89ec-712e-bcee-332624bd07a1','payment.completed','01a2c0cf-8988-74b4-a063-c2d8e62a9d55','01a2c0cf-8988-74b4-a063-c2d8e62a9d55','01a2c0cf-89d5-789a-8182-7efc158c9e70','01a2c0cf898874b4a063c2d8e62a9d55','a063c2d8e62a9d55','2025-03-12 01:00:00.123456',NULL,'{"eventId":"01a2c0cf-89ec-712e-bcee-332624bd07a1","eventTimestamp":1741741200123,"orderId":"01a2c0cf-8988-74b4-a063-c2d8e62a9d55","userId":"01a2c0cf-8493-7526-8e61-5e9a7609a433","paymentId":"01a2c0cf-89a7-76b0-9a33-bfc59bf8e796","totalAmount":36000}'),
('01a2c0cf-8a07-77f2-b21c-2db2c68506d0','order.stock.confirmed','01a2c0cf-8988-74b4-a063-c2d8e62a9d55','01a2c0cf-8988-74b4-a063-c2d8e62a9d55','01a2c0cf-89ec-712e-bcee-332624bd07a1','01a2c0cf898874b4a063c2d8e62a9d55','a063c2d8e62a9d55','2025-03-12 01:00:00.123456',NULL,'{"eventId":"01a2c0cf-8a07-77f2-b21c-2db2c68506d0","eventTimestamp":1741741200123,"orderId":"01a2c0cf-8988-74b4-a063-c2d8e62a9d55","userId":"01a2c0cf-8493-7526-8e61-5e9a7609a433","paymentId":"01a2c0cf-89a7-76b0-9a33-bfc59bf8e796","confirmedItems":[{"productId":"01a2c0cf-848d-75fd-8758-ea226a904fc7","qty":2,"name":"보성 녹차","price":18000}]}'),
('01a2c0cf-8a3b-7929-a140-d4f5f6824f35','cron.payment-reconcile','payment-reconcile',NULL,NULL,'18f5aa8ecedc96e0f66b11e8bb63f149','25711b45a9def4db','2025-03-12 01:00:00.123456',NULL,'{"eventId":"01a2c0cf-8a3b-7929-a140-d4f5f6824f35","eventTimestamp":1741741200123,"schedule":"payment-reconcile","argument":"","slotTime":"2025-03-12T01:00:00.123456Z"}'),
('01a2c0cf-8a52-795c-9dc0-2637f70b8410','payment.balance.changed','01a2c0cf-8988-74b4-a063-c2d8e62a9d55','01a2c0cf-8988-74b4-a063-c2d8e62a9d55','01a2c0cf-8a3b-7929-a140-d4f5f6824f35','18f5aa8ecedc96e0f66b11e8bb63f149','25711b45a9def4db','2025-03-12 01:00:00.123456',NULL,'{"eventId":"01a2c0cf-8a52-795c-9dc0-2637f70b8410","eventTimestamp":1741741200123,"orderId":"01a2c0cf-8988-74b4-a063-c2d8e62a9d55","userId":"01a2c0cf-8493-7526-8e61-5e9a7609a433","paymentId":"01a2c0cf-89a7-76b0-9a33-bfc59bf8e796","totalAmount":36000,"chargedAmount":36000,"refundedAmount":2000}'),
('01a2c0cf-8a9b-75c9-9256-6508328fccb7','user.access.revoked','01a2c0cf-8493-7526-8e61-5e9a7609a433','01a2c0cf-8493-7526-8e61-5e9a7609a433',NULL,'01a2c0cf849375268e615e9a7609a433','8e615e9a7609a433','2025-03-12 01:00:00.123456',NULL,'{"eventId":"01a2c0cf-8a9b-75c9-9256-6508328fccb7","eventTimestamp":1741741200123,"userId":"01a2c0cf-8493-7526-8e61-5e9a7609a433","version":1,"signIn":"ee03401ebe683ccad5cb92d442b5c340c028520bcd6638ee69cd29a88084044e","until":"2025-03-13T01:15:00.123456Z"}'),
('01a2c0cf-8b28-706c-87c0-07d325cc7524','order.created','01a2c0cf-8b23-70e7-8655-443011742b21','01a2c0cf-8b23-70e7-8655-443011742b21',NULL,'01a2c0cf8b2370e78655443011742b21','8655443011742b21','2025-03-12 01:00:00.123456',NULL,'{"eventId":"01a2c0cf-8b28-706c-87c0-07d325cc7524","eventTimestamp":1741741200123,"orderId":"01a2c0cf-8b23-70e7-8655-443011742b21","userId":"01a2c0cf-8493-7526-8e61-5e9a7609a433","storeId":"01a2c0cf-8473-7590-94aa-e5753ef03cbf","items":[{"productId":"01a2c0cf-848d-75fd-8758-ea226a904fc7","qty":2}]}'),
('01a2c0cf-8b31-75a1-b307-4205bac9c68a','stock.reserved','01a2c0cf-8b23-70e7-8655-443011742b21','01a2c0cf-8b23-70e7-8655-443011742b21','01a2c0cf-8b28-706c-87c0-07d325cc7524','01a2c0cf8b2370e78655443011742b21','8655443011742b21','2025-03-12 01:00:00.123456',NULL,'{"eventId":"01a2c0cf-8b31-75a1-b307-4205bac9c68a","eventTimestamp":1741741200123,"orderId":"01a2c0cf-8b23-70e7-8655-443011742b21","userId":"01a2c0cf-8493-7526-8e61-5e9a7609a433","reservedItems":[{"productId":"01a2c0cf-848d-75fd-8758-ea226a904fc7","qty":2,"name":"보성 녹차","price":18000}]}'),
('01a2c0cf-8b42-73e1-9c0c-a4df3289a2c2','order.confirmed','01a2c0cf-8b23-70e7-8655-443011742b21','01a2c0cf-8b23-70e7-8655-443011742b21','01a2c0cf-8b31-75a1-b307-4205bac9c68a','01a2c0cf8b2370e78655443011742b21','8655443011742b21','2025-03-12 01:00:00.123456',NULL,'{"eventId":"01a2c0cf-8b42-73e1-9c0c-a4df3289a2c2","eventTimestamp":1741741200123,"orderId":"01a2c0cf-8b23-70e7-8655-443011742b21","userId":"01a2c0cf-8493-7526-8e61-5e9a7609a433","totalAmount":36000,"orderName":"보성 녹차","storeOwnerId":"01a2c0cf-8392-77c6-b0cd-7f094b2ce3d0","orderedAt":"2025-03-12T01:00:00.123456Z"}'),
('01a2c0cf-8b52-795e-ab8c-4a635d350c6a','payment.created','01a2c0cf-8b23-70e7-8655-443011742b21','01a2c0cf-8b23-70e7-8655-443011742b21','01a2c0cf-8b42-73e1-9c0c-a4df3289a2c2','01a2c0cf8b2370e78655443011742b21','8655443011742b21','2025-03-12 01:00:00.123456',NULL,'{"eventId":"01a2c0cf-8b52-795e-ab8c-4a635d350c6a","eventTimestamp":1741741200123,"orderId":"01a2c0cf-8b23-70e7-8655-443011742b21","userId":"01a2c0cf-8493-7526-8e61-5e9a7609a433","paymentId":"01a2c0cf-8b4f-7dc2-ad47-dd20e722d776","totalAmount":36000}'),
('01a2c0cf-8b96-728d-9bcb-3e82769b8d51','cron.crawl-sweep','crawl-sweep',NULL,NULL,NULL,NULL,'2025-03-12 01:01:00.123456',NULL,'{"eventId":"01a2c0cf-8b96-728d-9bcb-3e82769b8d51","eventTimestamp":1741741260123,"schedule":"crawl-sweep","argument":"","slotTime":"2025-03-12T01:01:00Z"}'),
('01a2c0cf-8c6f-7215-9ddb-b46d452b6f44','order.created','01a2c0cf-8c6d-755d-b947-bd6af248c3a0','01a2c0cf-8c6d-755d-b947-bd6af248c3a0',NULL,'01a2c0cf8c6d755db947bd6af248c3a0','b947bd6af248c3a0','2025-03-12 01:01:04.123456',NULL,'{"eventId":"01a2c0cf-8c6f-7215-9ddb-b46d452b6f44","eventTimestamp":1741741264123,"orderId":"01a2c0cf-8c6d-755d-b947-bd6af248c3a0","userId":"01a2c0cf-8493-7526-8e61-5e9a7609a433","storeId":"01a2c0cf-8473-7590-94aa-e5753ef03cbf","items":[{"productId":"01a2c0cf-848d-75fd-8758-ea226a904fc7","qty":2}]}'),
('01a2c0cf-8c77-7804-9bb7-2dda7a29fb0e','stock.reserved','01a2c0cf-8c6d-755d-b947-bd6af248c3a0','01a2c0cf-8c6d-755d-b947-bd6af248c3a0','01a2c0cf-8c6f-7215-9ddb-b46d452b6f44','01a2c0cf8c6d755db947bd6af248c3a0','b947bd6af248c3a0','2025-03-12 01:01:04.123456',NULL,'{"eventId":"01a2c0cf-8c77-7804-9bb7-2dda7a29fb0e","eventTimestamp":1741741264123,"orderId":"01a2c0cf-8c6d-755d-b947-bd6af248c3a0","userId":"01a2c0cf-8493-7526-8e61-5e9a7609a433","reservedItems":[{"productId":"01a2c0cf-848d-75fd-8758-ea226a904fc7","qty":2,"name":"보성 녹차","price":18000}]}'),
('01a2c0cf-8c7b-7b95-a3c5-5de55c80c6ff','order.confirmed','01a2c0cf-8c6d-755d-b947-bd6af248c3a0','01a2c0cf-8c6d-755d-b947-bd6af248c3a0','01a2c0cf-8c77-7804-9bb7-2dda7a29fb0e','01a2c0cf8c6d755db947bd6af248c3a0','b947bd6af248c3a0','2025-03-12 01:01:04.123456',NULL,'{"eventId":"01a2c0cf-8c7b-7b95-a3c5-5de55c80c6ff","eventTimestamp":1741741264123,"orderId":"01a2c0cf-8c6d-755d-b947-bd6af248c3a0","userId":"01a2c0cf-8493-7526-8e61-5e9a7609a433","totalAmount":36000,"orderName":"보성 녹차","storeOwnerId":"01a2c0cf-8392-77c6-b0cd-7f094b2ce3d0","orderedAt":"2025-03-12T01:01:04.123456Z"}'),
('01a2c0cf-8c85-7591-9908-fb2e0a859918','payment.created','01a2c0cf-8c6d-755d-b947-bd6af248c3a0','01a2c0cf-8c6d-755d-b947-bd6af248c3a0','01a2c0cf-8c7b-7b95-a3c5-5de55c80c6ff','01a2c0cf8c6d755db947bd6af248c3a0','b947bd6af248c3a0','2025-03-12 01:01:04.123456',NULL,'{"eventId":"01a2c0cf-8c85-7591-9908-fb2e0a859918","eventTimestamp":1741741264123,"orderId":"01a2c0cf-8c6d-755d-b947-bd6af248c3a0","userId":"01a2c0cf-8493-7526-8e61-5e9a7609a433","paymentId":"01a2c0cf-8c84-7966-80ab-a7c1fd6c9bb1","totalAmount":36000}'),
('01a2c0cf-8cb6-7a42-b698-dd8387ef1a46','order.created','01a2c0cf-8cb3-7d53-8fb9-7cca46ca0071','01a2c0cf-8cb3-7d53-8fb9-7cca46ca0071',NULL,'01a2c0cf8cb37d538fb97cca46ca0071','8fb97cca46ca0071','2025-03-12 01:01:04.123456',NULL,'{"eventId":"01a2c0cf-8cb6-7a42-b698-dd8387ef1a46","eventTimestamp":1741741264123,"orderId":"01a2c0cf-8cb3-7d53-8fb9-7cca46ca0071","userId":"01a2c0cf-8493-7526-8e61-5e9a7609a433","storeId":"01a2c0cf-8473-7590-94aa-e5753ef03cbf","items":[{"productId":"01a2c0cf-848d-75fd-8758-ea226a904fc7","qty":2}]}'),
('01a2c0cf-8cbd-74c6-a177-1ca32c5eeabc','stock.reserved','01a2c0cf-8cb3-7d53-8fb9-7cca46ca0071','01a2c0cf-8cb3-7d53-8fb9-7cca46ca0071','01a2c0cf-8cb6-7a42-b698-dd8387ef1a46','01a2c0cf8cb37d538fb97cca46ca0071','8fb97cca46ca0071','2025-03-12 01:01:04.123456',NULL,'{"eventId":"01a2c0cf-8cbd-74c6-a177-1ca32c5eeabc","eventTimestamp":1741741264123,"orderId":"01a2c0cf-8cb3-7d53-8fb9-7cca46ca0071","userId":"01a2c0cf-8493-7526-8e61-5e9a7609a433","reservedItems":[{"productId":"01a2c0cf-848d-75fd-8758-ea226a904fc7","qty":2,"name":"보성 녹차","price":18000}]}'),
('01a2c0cf-8ccc-70d1-a43a-6b28dd06ade3','order.confirmed','01a2c0cf-8cb3-7d53-8fb9-7cca46ca0071','01a2c0cf-8cb3-7d53-8fb9-7cca46ca0071','01a2c0cf-8cbd-74c6-a177-1ca32c5eeabc','01a2c0cf8cb37d538fb97cca46ca0071','8fb97cca46ca0071','2025-03-12 01:01:04.123456',NULL,'{"eventId":"01a2c0cf-8ccc-70d1-a43a-6b28dd06ade3","eventTimestamp":1741741264123,"orderId":"01a2c0cf-8cb3-7d53-8fb9-7cca46ca0071","userId":"01a2c0cf-8493-7526-8e61-5e9a7609a433","totalAmount":36000,"orderName":"보성 녹차","storeOwnerId":"01a2c0cf-8392-77c6-b0cd-7f094b2ce3d0","orderedAt":"2025-03-12T01:01:04.123456Z"}'),
('01a2c0cf-8cd7-73df-8ed9-f90920bf8154','payment.created','01a2c0cf-8cb3-7d53-8fb9-7cca46ca0071','01a2c0cf-8cb3-7d53-8fb9-7cca46ca0071','01a2c0cf-8ccc-70d1-a43a-6b28dd06ade3','01a2c0cf8cb37d538fb97cca46ca0071','8fb97cca46ca0071','2025-03-12 01:01:04.123456',NULL,'{"eventId":"01a2c0cf-8cd7-73df-8ed9-f90920bf8154","eventTimestamp":1741741264123,"orderId":"01a2c0cf-8cb3-7d53-8fb9-7cca46ca0071","userId":"01a2c0cf-8493-7526-8e61-5e9a7609a433","paymentId":"01a2c0cf-8cd5-7744-9e6a-5ef30dd0451e","totalAmount":36000}'),
('01a2c0cf-8d0d-7eb1-9b76-b29e49c6ec5a','payment.check.requested','01a2c0cf-8cb3-7d53-8fb9-7cca46ca0071','01a2c0cf-8cb3-7d53-8fb9-7cca46ca0071',NULL,'01a2c0cf8cb37d538fb97cca46ca0071','8fb97cca46ca0071','2025-03-12 01:01:04.123456',NULL,'{"eventId":"01a2c0cf-8d0d-7eb1-9b76-b29e49c6ec5a","eventTimestamp":1741741264123,"orderId":"01a2c0cf-8cb3-7d53-8fb9-7cca46ca0071","userId":"01a2c0cf-8493-7526-8e61-5e9a7609a433","paymentId":"01a2c0cf-8cd5-7744-9e6a-5ef30dd0451e"}'),
('01a2c0cf-8d26-7415-ad63-023932cc55f9','payment.check.due','','01a2c0cf-8cb3-7d53-8fb9-7cca46ca0071','01a2c0cf-8d0d-7eb1-9b76-b29e49c6ec5a','01a2c0cf8cb37d538fb97cca46ca0071','8fb97cca46ca0071','2025-03-12 01:01:04.123456',NULL,'{"eventId":"01a2c0cf-8d26-7415-ad63-023932cc55f9","eventTimestamp":1741741264123,"orderId":"01a2c0cf-8cb3-7d53-8fb9-7cca46ca0071","userId":"01a2c0cf-8493-7526-8e61-5e9a7609a433","paymentId":"01a2c0cf-8cd5-7744-9e6a-5ef30dd0451e"}'),
('01a2c0cf-8d63-78cd-ba78-fa22a431d7f7','news.sweep.requested','news','01a2c0cf-8d63-73b7-a701-c7ba4c2e026e',NULL,'18f5aa8efea223221da27358cc7005c3','d05fed15a1b32dab','2025-03-12 01:01:04.123456',NULL,'{"eventId":"01a2c0cf-8d63-78cd-ba78-fa22a431d7f7","eventTimestamp":1741741264123,"runId":"01a2c0cf-8d63-73b7-a701-c7ba4c2e026e","startDate":"2025-03-12"}'),
('01a2c0cf-8d92-7a9f-a811-b2cb59b3be1d','article-events','{"article_id":"301"}','301','01a2c0cf-8d63-78cd-ba78-fa22a431d7f7','01a2c0cf8d6373b7a701c7ba4c2e026e','a701c7ba4c2e026e','2025-03-12 01:01:04.123456',NULL,'{"before":null,"after":{"article_id":"301","origin_id":"301","source_id":"yonhapnews","written_at":"2025-03-12T01:01:04.000000Z","modified_at":"2025-03-12T01:01:04.000000Z","title":"대설","content":"첫 줄\\n둘째 줄","source_url":null,"created_at":"2025-03-12T01:01:04.123456Z","updated_at":"2025-03-12T01:01:04.123456Z"},"source":{"connector":"pabal","name":"pabal","table":"articles","snapshot":"false","ts_ms":1741741264123},"transaction":null,"op":"c","ts_ms":1741741264123}'),
('01a2c0cf-8d92-7aaa-9c87-cc99b65712a5','article-events','{"article_id":"302"}','302','01a2c0cf-8d63-78cd-ba78-fa22a431d7f7','01a2c0cf8d6373b7a701c7ba4c2e026e','a701c7ba4c2e026e','2025-03-12 01:01:04.123456',NULL,'{"before":null,"after":{"article_id":"302","origin_id":"302","source_id":"yonhapnews","written_at":"2025-03-12T01:01:04.000000Z","modified_at":"2025-03-12T01:01:04.000000Z","title":"대설","content":"첫 줄\\n둘째 줄","source_url":null,"created_at":"2025-03-12T01:01:04.123456Z","updated_at":"2025-03-12T01:01:04.123456Z"},"source":{"connector":"pabal","name":"pabal","table":"articles","snapshot":"false","ts_ms":1741741264123},"transaction":null,"op":"c","ts_ms":1741741264123}'),
('01a2c0cf-8e55-7660-95ad-bbff245dcf81','crawl.task.queued','01a2c0cf-8e54-7777-a629-bc3a16366058/0/list','01a2c0cf-8e54-7777-a629-bc3a16366058',NULL,'18f5aa8f0d72366b9889f6327a8d796a','4a6eb0da818fa6db','2025-03-12 01:01:04.123456',NULL,'{"eventId":"01a2c0cf-8e55-7660-95ad-bbff245dcf81","eventTimestamp":1741741264123,"crawlTaskId":13,"crawlScheduleId":2,"sellerId":2,"taskType":"META","requestUrl":"http://outside.invalid/mustit-api/facade-api/v1/search/mini-shop-search?sellerId=dal\\u0026pageNo=0\\u0026pageSize=1\\u0026order=LATEST","idempotencyKey":"01a2c0cf-8e54-7777-a629-bc3a16366058/13"}'),
('01a2c0cf-8e6a-74ec-a760-4690287737a5','crawl.task.queued','01a2c0cf-8e54-7777-a629-bc3a16366058/1/list','01a2c0cf-8e54-7777-a629-bc3a16366058','01a2c0cf-8e55-7660-95ad-bbff245dcf81','18f5aa8f0d72366b9889f6327a8d796a','4a6eb0da818fa6db','2025-03-12 01:01:04.123456',NULL,'{"eventId":"01a2c0cf-8e6a-74ec-a760-4690287737a5","eventTimestamp":1741741264123,"crawlTaskId":14,"crawlScheduleId":2,"sellerId":2,"taskType":"MINI_SHOP","requestUrl":"http://outside.invalid/mustit-api/facade-api/v1/search/mini-shop-search?sellerId=dal\\u0026pageNo=0\\u0026pageSize=500\\u0026order=LATEST","idempotencyKey":"01a2c0cf-8e54-7777-a629-bc3a16366058/14"}'),
('01a2c0cf-8e90-743b-b1a5-2133b1efe523','crawl.product.changed','900000002','01a2c0cf-8e54-7777-a629-bc3a16366058','01a2c0cf-8e6a-74ec-a760-4690287737a5','18f5aa8f0d72366b9889f6327a8d796a','4a6eb0da818fa6db','2025-03-12 01:01:04.123456',NULL,'{"eventId":"01a2c0cf-8e90-743b-b1a5-2133b1efe523","eventTimestamp":1741741264123,"itemNo":900000002,"sellerId":2,"type":"NEW","field":"status","old":null,"new":"LISTED","runId":"01a2c0cf-8e54-7777-a629-bc3a16366058","detectedAt":"2025-03-12T01:01:04.123456Z"}'),
('01a2c0cf-8e90-7453-834c-a6f64cf29016','crawl.product.changed','900000001','01a2c0cf-8e54-7777-a629-bc3a16366058','01a2c0cf-8e6a-74ec-a760-4690287737a5','18f5aa8f0d72366b9889f6327a8d796a','4a6eb0da818fa6db','2025-03-12 01:01:04.123456',NULL,'{"eventId":"01a2c0cf-8e90-7453-834c-a6f64cf29016","eventTimestamp":1741741264123,"itemNo":900000001,"sellerId":2,"type":"NEW","field":"status","old":null,"new":"LISTED","runId":"01a2c0cf-8e54-7777-a629-bc3a16366058","detectedAt":"2025-03-12T01:01:04.123456Z"}'),
('01a2c0cf-8e95-7aa4-a920-347cff2a3418','crawl.task.queued','01a2c0cf-8e54-7777-a629-bc3a16366058/2','01a2c0cf-8e54-7777-a629-bc3a16366058','01a2c0cf-8e6a-74ec-a760-4690287737a5','18f5aa8f0d72366b9889f6327a8d796a','4a6eb0da818fa6db','2025-03-12 01:01:04.123456',NULL,'{"eventId":"01a2c0cf-8e95-7aa4-a920-347cff2a3418","eventTimestamp":1741741264123,"crawlTaskId":15,"crawlScheduleId":2,"sellerId":2,"taskType":"DETAIL","requestUrl":"http://outside.invalid/mustit-api/facade-api/v1/item/900000002/detail/top","idempotencyKey":"01a2c0cf-8e54-7777-a629-bc3a16366058/15"}'),
('01a2c0cf-8e95-7ab3-a799-2073d85e3b5b','crawl.task.queued','01a2c0cf-8e54-7777-a629-bc3a16366058/3','01a2c0cf-8e54-7777-a629-bc3a16366058','01a2c0cf-8e6a-74ec-a760-4690287737a5','18f5aa8f0d72366b9889f6327a8d796a','4a6eb0da818fa6db','2025-03-12 01:01:04.123456',NULL,'{"eventId":"01a2c0cf-8e95-7ab3-a799-2073d85e3b5b","eventTimestamp":1741741264123,"crawlTaskId":16,"crawlScheduleId":2,"sellerId":2,"taskType":"OPTION","requestUrl":"http://outside.invalid/mustit-api/legacy-api/v1/auction_products/900000002/options","idempotencyKey":"01a2c0cf-8e54-7777-a629-bc3a16366058/16"}'),
('01a2c0cf-8e95-7ab9-86eb-f27940ee3169','crawl.task.queued','01a2c0cf-8e54-7777-a629-bc3a16366058/4','01a2c0cf-8e54-7777-a629-bc3a16366058','01a2c0cf-8e6a-74ec-a760-4690287737a5','18f5aa8f0d72366b9889f6327a8d796a','4a6eb0da818fa6db','2025-03-12 01:01:04.123456',NULL,'{"eventId":"01a2c0cf-8e95-7ab9-86eb-f27940ee3169","eventTimestamp":1741741264123,"crawlTaskId":17,"crawlScheduleId":2,"sellerId":2,"taskType":"DETAIL","requestUrl":"http://outside.invalid/mustit-api/facade-api/v1/item/900000001/detail/top","idempotencyKey":"01a2c0cf-8e54-7777-a629-bc3a16366058/17"}'),
('01a2c0cf-8e95-7abe-9cbf-63b4b5334593','crawl.task.queued','01a2c0cf-8e54-7777-a629-bc3a16366058/5','01a2c0cf-8e54-7777-a629-bc3a16366058','01a2c0cf-8e6a-74ec-a760-4690287737a5','18f5aa8f0d72366b9889f6327a8d796a','4a6eb0da818fa6db','2025-03-12 01:01:04.123456',NULL,'{"eventId":"01a2c0cf-8e95-7abe-9cbf-63b4b5334593","eventTimestamp":1741741264123,"crawlTaskId":18,"crawlScheduleId":2,"sellerId":2,"taskType":"OPTION","requestUrl":"http://outside.invalid/mustit-api/legacy-api/v1/auction_products/900000001/options","idempotencyKey":"01a2c0cf-8e54-7777-a629-bc3a16366058/18"}'),
('01a2c0cf-8ec4-74b7-8dab-26bbd8c7a985','order.created','01a2c0cf-8ec0-7573-9366-b2e8230edd51','01a2c0cf-8ec0-7573-9366-b2e8230edd51',NULL,'01a2c0cf8ec075739366b2e8230edd51','9366b2e8230edd51','2025-03-12 01:01:04.123456',NULL,'{"eventId":"01a2c0cf-8ec4-74b7-8dab-26bbd8c7a985","eventTimestamp":1741741264123,"orderId":"01a2c0cf-8ec0-7573-9366-b2e8230edd51","userId":"01a2c0cf-8493-7526-8e61-5e9a7609a433","storeId":"01a2c0cf-8473-7590-94aa-e5753ef03cbf","items":[{"productId":"01a2c0cf-848d-75fd-8758-ea226a904fc7","qty":2}]}');
INSERT INTO bus_lanes (lane, joined, finished) VALUES
('crawl-worker 01a2c0cf-8e54-7777-a629-bc3a16366058/2','1','0'),
('crawl-worker 01a2c0cf-8e54-7777-a629-bc3a16366058/3','1','0'),
('crawl-worker 01a2c0cf-8e54-7777-a629-bc3a16366058/4','1','0'),
('crawl-worker 01a2c0cf-8e54-7777-a629-bc3a16366058/5','1','0'),
('news-sweeper news','1','0'),
('webhook.1 01a2c0cf-8c6d-755d-b947-bd6af248c3a0','1','0'),
('webhook.1 01a2c0cf-8cb3-7d53-8fb9-7cca46ca0071','1','0'),
('webhook.1 01a2c0cf-8ec0-7573-9366-b2e8230edd51','1','0');
INSERT INTO bus_pruned_ids (event_id, pruned_at) VALUES
('01a2c0cf-9021-73c3-b721-b38ad5bd8c92','2025-03-12 01:01:04.123456');
INSERT INTO bus_subscriptions (name, topic, ordered, remote) VALUES
('analytics.analytics.daily.statistics','analytics.daily.statistics','0','0'),
('analytics.user.access.revoked','user.access.revoked','0','0'),
('crawl-worker','crawl.task.queued','1','0'),
('job.audit','cron.audit','1','0'),
('job.cache-warm','cron.cache-warm','1','0'),
('job.crawl-prune','cron.crawl-prune','1','0'),
('job.crawl-sweep','cron.crawl-sweep','1','0'),
('job.crawl-trigger','cron.crawl-trigger','1','0'),
('job.daily-statistics','cron.daily-statistics','1','0'),
('job.dead-letter-replay','cron.dead-letter-replay','1','0'),
('job.news-collect','cron.news-collect','1','0'),
('job.news-prune','cron.news-prune','1','0'),
('job.notification-prune','cron.notification-prune','1','0'),
('job.order-expiry','cron.order-expiry','1','0'),
('job.payment-reconcile','cron.payment-reconcile','1','0'),
('job.prune','cron.prune','1','0'),
('job.stock-sync','cron.stock-sync','1','0'),
('job.store-purge','cron.store-purge','1','0'),
('job.user-prune','cron.user-prune','1','0'),
('news-indexer','news.index.requested','1','0'),
('news-sweeper','news.sweep.requested','1','0'),
('notification.analytics.daily.statistics','analytics.daily.statistics','0','0'),
('notification.order.cancelled','order.cancelled','0','0'),
('notification.order.confirmed','order.confirmed','0','0'),
('notification.order.expiration.notification','order.expiration.notification','0','0'),
('notification.payment.cancelled','payment.cancelled','0','0'),
('notification.payment.completed','payment.completed','0','0'),
('notification.payment.created','payment.created','0','0'),
('notification.payment.failed','payment.failed','0','0'),
('notification.payment.refunded','payment.refunded','0','0'),
('notification.stock.sync.alert','stock.sync.alert','0','0'),
('notification.stock.sync.finished','stock.sync.finished','0','0'),
('notification.store.deleted','store.deleted','0','0'),
('notification.user.access.revoked','user.access.revoked','0','0'),
('notification.user.created','user.created','0','0'),
('notification.user.updated','user.updated','0','0'),
('order.order.day.changed','order.day.changed','0','0'),
('order.payment.balance.changed','payment.balance.changed','0','0'),
('order.payment.cancelled','payment.cancelled','0','0'),
('order.payment.completed','payment.completed','0','0'),
('order.payment.created','payment.created','0','0'),
('order.payment.failed','payment.failed','0','0'),
('order.product.created','product.created','0','0'),
('order.product.updated','product.updated','0','0'),
('order.stock.reservation.failed','stock.reservation.failed','0','0'),
('order.stock.reserved','stock.reserved','0','0'),
('order.store.created','store.created','0','0'),
('order.store.deletion.undone','store.deletion.undone','0','0'),
('order.store.restored','store.restored','0','0'),
('order.user.access.revoked','user.access.revoked','0','0'),
('payment.order.cancelled','order.cancelled','0','0'),
('payment.order.confirmed','order.confirmed','0','0'),
('payment.order.stock.confirm.failed','order.stock.confirm.failed','0','0'),
('payment.order.stock.confirmed','order.stock.confirmed','0','0'),
('payment.payment.check.due','payment.check.due','0','0'),
('payment.payment.check.hinted','payment.check.hinted','0','0'),
('payment.payment.check.requested','payment.check.requested','1','0'),
('payment.payment.check.search','payment.check.search','0','0'),
('payment.user.access.revoked','user.access.revoked','0','0'),
('product.order.cancelled','order.cancelled','0','0'),
('product.order.created','order.created','0','0'),
('product.order.stock.confirmed','order.stock.confirmed','0','0'),
('product.product.announcement.due','product.announcement.due','0','0'),
('product.store.created','store.created','0','0'),
('product.store.deleted','store.deleted','0','0'),
('product.store.restored','store.restored','0','0'),
('product.user.access.revoked','user.access.revoked','0','0'),
('store.store.deletion.lapsed','store.deletion.lapsed','0','0'),
('store.user.access.revoked','user.access.revoked','0','0'),
('webhook.1','order.created','1','0');
INSERT INTO bus_throughput (minute_at, subscription, handled) VALUES
('2025-03-12 01:01:00.000000','analytics.analytics.daily.statistics','2'),
('2025-03-12 01:01:00.000000','analytics.user.access.revoked','1'),
('2025-03-12 01:01:00.000000','crawl-worker','12'),
('2025-03-12 01:01:00.000000','job.audit','2'),
('2025-03-12 01:01:00.000000','job.crawl-prune','2'),
('2025-03-12 01:01:00.000000','job.crawl-sweep','3'),
('2025-03-12 01:01:00.000000','job.daily-statistics','2'),
('2025-03-12 01:01:00.000000','job.dead-letter-replay','2'),
('2025-03-12 01:01:00.000000','job.news-collect','2'),
('2025-03-12 01:01:00.000000','job.news-prune','2'),
('2025-03-12 01:01:00.000000','job.notification-prune','2'),
('2025-03-12 01:01:00.000000','job.order-expiry','2'),
('2025-03-12 01:01:00.000000','job.payment-reconcile','4'),
('2025-03-12 01:01:00.000000','job.prune','2'),
('2025-03-12 01:01:00.000000','job.stock-sync','2'),
('2025-03-12 01:01:00.000000','job.store-purge','2'),
('2025-03-12 01:01:00.000000','job.user-prune','2'),
('2025-03-12 01:01:00.000000','news-indexer','1'),
('2025-03-12 01:01:00.000000','news-sweeper','5'),
('2025-03-12 01:01:00.000000','notification.analytics.daily.statistics','2'),
('2025-03-12 01:01:00.000000','notification.order.cancelled','1'),
('2025-03-12 01:01:00.000000','notification.order.confirmed','6'),
('2025-03-12 01:01:00.000000','notification.payment.cancelled','1'),
('2025-03-12 01:01:00.000000','notification.payment.completed','3'),
('2025-03-12 01:01:00.000000','notification.payment.created','6'),
('2025-03-12 01:01:00.000000','notification.stock.sync.finished','2'),
('2025-03-12 01:01:00.000000','notification.user.access.revoked','1'),
('2025-03-12 01:01:00.000000','notification.user.created','2'),
('2025-03-12 01:01:00.000000','notification.user.updated','1'),
('2025-03-12 01:01:00.000000','order.payment.balance.changed','3'),
('2025-03-12 01:01:00.000000','order.payment.cancelled','1'),
('2025-03-12 01:01:00.000000','order.payment.completed','3'),
('2025-03-12 01:01:00.000000','order.payment.created','6'),
('2025-03-12 01:01:00.000000','order.product.created','1'),
('2025-03-12 01:01:00.000000','order.stock.reserved','6'),
('2025-03-12 01:01:00.000000','order.store.created','1'),
('2025-03-12 01:01:00.000000','order.user.access.revoked','1'),
('2025-03-12 01:01:00.000000','payment.order.cancelled','1'),
('2025-03-12 01:01:00.000000','payment.order.confirmed','6'),
('2025-03-12 01:01:00.000000','payment.order.stock.confirmed','3'),
('2025-03-12 01:01:00.000000','payment.payment.check.requested','5'),
('2025-03-12 01:01:00.000000','payment.user.access.revoked','1'),
('2025-03-12 01:01:00.000000','product.order.cancelled','1'),
('2025-03-12 01:01:00.000000','product.order.created','6'),
('2025-03-12 01:01:00.000000','product.order.stock.confirmed','3'),
('2025-03-12 01:01:00.000000','product.store.created','1'),
('2025-03-12 01:01:00.000000','product.user.access.revoked','1'),
('2025-03-12 01:01:00.000000','store.user.access.revoked','1');
INSERT INTO crawl_attempts (task_id, attempt, status, http_status, message, reply, started_at, ended_at) VALUES
('1','1','SUCCESS','200',NULL,NULL,'2025-03-11 01:00:00.123456','2025-03-11 01:00:00.123456'),
('10','1','SUCCESS','200',NULL,NULL,'2025-03-11 01:00:00.123456','2025-03-11 01:00:00.123456'),
('11','1','SUCCESS','200',NULL,NULL,'2025-03-11 01:00:00.123456','2025-03-11 01:00:00.123456'),
('12','1','SUCCESS','200',NULL,NULL,'2025-03-11 01:00:00.123456','2025-03-11 01:00:00.123456'),
('13','1','SUCCESS','200',NULL,NULL,'2025-03-12 01:01:04.123456','2025-03-12 01:01:04.123456'),
('14','1','SUCCESS','200',NULL,NULL,'2025-03-12 01:01:04.123456','2025-03-12 01:01:04.123456'),
('2','1','SUCCESS','200',NULL,NULL,'2025-03-11 01:00:00.123456','2025-03-11 01:00:00.123456'),
('3','1','SUCCESS','200',NULL,NULL,'2025-03-11 01:00:00.123456','2025-03-11 01:00:00.123456'),
('4','1','SUCCESS','200',NULL,NULL,'2025-03-11 01:00:00.123456','2025-03-11 01:00:00.123456'),
('5','1','SUCCESS','200',NULL,NULL,'2025-03-11 01:00:00.123456','2025-03-11 01:00:00.123456'),
('6','1','SUCCESS','200',NULL,NULL,'2025-03-11 01:00:00.123456','2025-03-11 01:00:00.123456'),
('7','1','SUCCESS','200',NULL,NULL,'2025-03-11 01:00:00.123456','2025-03-11 01:00:00.123456'),
('8','1','SUCCESS','200',NULL,NULL,'2025-03-11 01:00:00.123456','2025-03-11 01:00:00.123456'),
('9','1','SUCCESS','200',NULL,NULL,'2025-03-11 01:00:00.123456','2025-03-11 01:00:00.123456');
INSERT INTO crawl_changes (id, item_no, seller_id, change_type, field, old_value, new_value, run_id, detected_at, option_label) VALUES
('1','900000005','1','NEW','status','null','"LISTED"','01a2c0cf-81b3-76eb-88fd-5fd04c240793','2025-03-11 01:00:00.123456',NULL),
('2','900000004','1','NEW','status','null','"LISTED"','01a2c0cf-81b3-76eb-88fd-5fd04c240793','2025-03-11 01:00:00.123456',NULL),
('3','900000003','1','NEW','status','null','"LISTED"','01a2c0cf-81b3-76eb-88fd-5fd04c240793','2025-03-11 01:00:00.123456',NULL),
('4','900000005','1','PRICE','price','327700','326700','01a2c0cf-82ad-725b-9539-e3f648459083','2025-03-11 01:00:00.123456',NULL),
('5','900000002','2','NEW','status','null','"LISTED"','01a2c0cf-8e54-7777-a629-bc3a16366058','2025-03-12 01:01:04.123456',NULL),
('6','900000001','2','NEW','status','null','"LISTED"','01a2c0cf-8e54-7777-a629-bc3a16366058','2025-03-12 01:01:04.123456',NULL);
INSERT INTO crawl_pace (id, last_turn_at, paused_until, halvings, limit_steps, refusals, idle_ns, swept_at) VALUES
('1',NULL,NULL,'0','0','0','0','2025-03-12 01:01:00.123456');
INSERT INTO crawl_products (item_no, seller_id, status, created_at, updated_at, detail_checked_at, options_checked_at, name, brand_name, price, normal_price, search_text, images, options, selling_price, stock, sold_out, category, shipping, item_condition, origin, detail_images, offers, description, missed, absences, last_known, options_renumbered_at, long_search_text) VALUES
('900000001','2','LISTED','2025-03-12 01:01:04.123456','2025-03-12 01:01:04.123456',NULL,NULL,'퀼런앤펜 남성 새벽 레더 토트백(아이보리) PB000001','Quillon & Fenn','312100','511000','900000001 quillon & fenn 퀼런앤펜 남성 새벽 레더 토트백(아이보리) pb000001','["https://images.example/items/900000001/1.jpeg","https://images.example/items/900000001/2.jpeg"]',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'0',NULL,NULL,NULL,NULL),
('900000002','2','LISTED','2025-03-12 01:01:04.123456','2025-03-12 01:01:04.123456',NULL,NULL,'베스프리니 여성 Harbor 레더 토트백(올리브) PB000002','VESPRINI','1717600','2870000','900000002 vesprini 베스프리니 여성 harbor 레더 토트백(올리브) pb000002','["https://images.example/items/900000002/1.jpeg","https://images.example/items/900000002/2.jpeg"]',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'0',NULL,NULL,NULL,NULL),
('900000003','1','LISTED','2025-03-11 01:00:00.123456','2025-03-11 01:00:00.123456','2025-03-11 01:00:00.123456','2025-03-11 01:00:00.123456','아틀리에 달무리 여성 새벽 메리노 카디건(카멜) PB000003','Atelier Dalmuri','781800','1253000','900000003 atelier dalmuri 아틀리에 달무리 여성 새벽 메리노 카디건(카멜) pb000003','["https://images.example/items/900000003/1.jpeg"]','[{"optionNo":5000000020,"color":"카멜","size":"S","stock":1},{"optionNo":5000000021,"color":"카멜","size":"M","stock":1},{"optionNo":5000000022,"color":"카멜","size":"L","stock":1}]','814400','3','0','여성 > 의류 > 니트','{"type":"DOMESTIC","fee":0,"feeType":"FREE"}','새상품','포르투갈','["https://images.example/items/900000003/1.jpeg"]','[{"itemNo":1200000003,"mustItSellerName":"second-moon","price":469000,"condition":"USED","shippingType":"국내배송","shippingFee":"무료"},{"itemNo":1000000003,"mustItSellerName":"velvet-attic","price":773900,"condition":"NEW","shippingType":"국내배송","shippingFee":"무료"},{"itemNo":1100000003,"mustItSellerName":"harbor-lux","price":899000,"condition":"NEW","shippingType":"국내배송","shippingFee":"무료"}]','<p>아틀리에 달무리의 새벽 메리노 카디건입니다.</p>
<p>Comes with a dust bag.</p>','0',NULL,NULL,NULL,NULL),
('900000004','1','LISTED','2025-03-11 01:00:00.123456','2025-03-11 01:00:00.123456','2025-03-11 01:00:00.123456','2025-03-11 01:00:00.123456','누아르 하늘 남성 Signature 캐시미어 더블 코트(버건디) PB000004','Noir Haneul','270000','363000','900000004 noir haneul 누아르 하늘 남성 signature 캐시미어 더블 코트(버건디) pb000004','["https://images.example/items/900000004/1.jpeg","https://images.example/items/900000004/2.jpeg"]','[{"optionNo":5000000030,"color":"","size":"44","stock":3},{"optionNo":5000000031,"color":"","size":"46","stock":2},{"optionNo":5000000032,"color":"","size":"48","stock":3},{"optionNo":5000000033,"color":"","size":"50","stock":2}]','290400','10','0','남성 > 의류 > 코트','{"type":"DOMESTIC","fee":3000,"feeType":"PREPAID"}','새상품','포르투갈','["https://images.example/items/900000004/1.jpeg","https://images.example/items/900000004/2.jpeg"]','[{"itemNo":1200000004,"mustItSellerName":"second-moon","price":162000,"condition":"USED","shippingType":"국내배송","shippingFee":"무료"},{"itemNo":1000000004,"mustItSellerName":"velvet-attic","price":270000,"condition":"NEW","shippingType":"국내배송","shippingFee":"무료"},{"itemNo":1100000004,"mustItSellerName":"harbor-lux","price":310500,"condition":"NEW","shippingType":"국내배송","shippingFee":"무료"}]','<p>누아르 하늘의 Signature 캐시미어 더블 코트입니다.</p>
<p>Comes with a dust bag.</p>','0',NULL,NULL,NULL,NULL),
('900000005','1','LISTED','2025-03-11 01:00:00.123456','2025-03-11 01:00:00.123456','2025-03-11 01:00:00.123456','2025-03-11 01:00:00.123456','퀼런앤펜 남성 Signature 레더 토트백(카멜) PB000005','Quillon & Fenn','326700','569000','900000005 quillon & fenn 퀼런앤펜 남성 signature 레더 토트백(카멜) pb000005','["https://images.example/items/900000005/1.jpeg"]','[{"optionNo":5000000040,"color":"","size":"MINI","stock":2},{"optionNo":5000000041,"color":"","size":"MEDIUM","stock":4},{"optionNo":5000000042,"color":"","size":"LARGE","stock":1}]','341400','7','0','남성 > 가방 > 토트백','{"type":"DOMESTIC","fee":0,"feeType":"FREE"}','새상품','프랑스','["https://images.example/items/900000005/1.jpeg"]','[{"itemNo":1200000005,"mustItSellerName":"second-moon","price":196600,"condition":"USED","shippingType":"국내배송","shippingFee":"무료"},{"itemNo":1000000005,"mustItSellerName":"velvet-attic","price":330900,"condition":"NEW","shippingType":"국내배송","shippingFee":"무료"},{"itemNo":1100000005,"mustItSellerName":"harbor-lux","price":376800,"condition":"NEW","shippingType":"국내배송","shippingFee":"무료"}]','<p>퀼런앤펜의 Signature 레더 토트백입니다.</p>
<p>Comes with a dust bag.</p>','0',NULL,NULL,NULL,NULL);
INSERT INTO crawl_rejects (id, run_id, task_id, item_no, reason, excerpt) VALUES
('1','01a2c0cf-81b3-76eb-88fd-5fd04c240793','2','900000004','the item is listed twice','{"itemNo":900000004,"imageUrlList":["https://images.example/items/900000004/1.jpeg","https://images.example/items/900000004/2.jpeg"],"brandName":"Noir Haneul","landingUrl":"https://market.example/product/900000004","name":"누아르 하늘 남성 Signature 캐시미어 더블 코트(버건디) PB000'),
('2','01a2c0cf-82ad-725b-9539-e3f648459083','10','900000004','the item is listed twice','{"itemNo":900000004,"imageUrlList":["https://images.example/items/900000004/1.jpeg","https://images.example/items/900000004/2.jpeg"],"brandName":"Noir Haneul","landingUrl":"https://market.example/product/900000004","name":"누아르 하늘 남성 Signature 캐시미어 더블 코트(버건디) PB000');
INSERT INTO crawl_runs (id, seller_id, schedule_id, busy_seller_id, status, message, full_refresh, refresh_after_ns, retry_of_task_id, tasks_total, tasks_succeeded, tasks_failed, tasks_cancelled, requests, changes, rejected, not_found, listing, pruning, created_at, progress_at, finished_at) VALUES
('01a2c0cf-81b3-76eb-88fd-5fd04c240793','1','1',NULL,'SUCCESS',NULL,'0','21600000000000',NULL,'8','8','0','0','10','3','1','0','{"open":0,"failed":0,"count":3,"countMoved":false,"seen":3,"priced":3,"nameless":0,"malformed":0,"foreign":0,"details":3,"fields":{"brandName":{"given":3,"absent":0},"category":{"given":3,"absent":0},"condition":{"given":3,"absent":0},"description":{"given":3,"absent":0},"detailImages":{"given":3,"absent":0},"images":{"given":3,"absent":0},"normalPrice":{"given":3,"absent":0},"origin":{"given":3,"absent":0},"price":{"given":3,"absent":0},"sellingPrice":{"given":3,"absent":0},"shipping":{"given":3,"absent":0},"soldOut":{"given":3,"absent":0},"stock":{"given":3,"absent":0}},"known":0,"doubted":false,"missing":0,"wrongLogin":false,"rereading":false,"distinct":3,"pass":1,"pageSize":500,"pages":1,"longestPage":4,"namelessInPass":0,"beforePass":0,"beforeRound":0,"lastRows":4,"extent":4}','0','2025-03-11 01:00:00.123456','2025-03-11 01:00:00.123456','2025-03-11 01:00:00.123456'),
('01a2c0cf-82ad-725b-9539-e3f648459083','1','1',NULL,'SUCCESS',NULL,'0','21600000000000',NULL,'4','4','0','0','4','1','1','0','{"open":0,"failed":0,"count":3,"countMoved":false,"seen":3,"priced":3,"nameless":0,"malformed":0,"foreign":0,"details":1,"fields":{"brandName":{"given":3,"absent":0},"category":{"given":1,"absent":0},"condition":{"given":1,"absent":0},"description":{"given":1,"absent":0},"detailImages":{"given":1,"absent":0},"images":{"given":3,"absent":0},"normalPrice":{"given":3,"absent":0},"origin":{"given":1,"absent":0},"price":{"given":3,"absent":0},"sellingPrice":{"given":1,"absent":0},"shipping":{"given":1,"absent":0},"soldOut":{"given":1,"absent":0},"stock":{"given":1,"absent":0}},"known":3,"doubted":false,"missing":0,"wrongLogin":false,"rereading":false,"distinct":3,"pass":1,"pageSize":500,"pages":1,"longestPage":4,"namelessInPass":0,"beforePass":0,"beforeRound":0,"lastRows":4,"extent":4}','0','2025-03-11 01:00:00.123456','2025-03-11 01:00:00.123456','2025-03-11 01:00:00.123456'),
('01a2c0cf-8e54-7777-a629-bc3a16366058','2','2','2','RUNNING',NULL,'0','21600000000000',NULL,'6','2','0','0','4','2','0','0','{"open":0,"failed":0,"count":2,"countMoved":false,"seen":2,"priced":2,"nameless":0,"malformed":0,"foreign":0,"details":0,"fields":{"brandName":{"given":2,"absent":0},"images":{"given":2,"absent":0},"normalPrice":{"given":2,"absent":0},"price":{"given":2,"absent":0}},"known":0,"doubted":false,"missing":0,"wrongLogin":false,"rereading":false,"distinct":2,"pass":1,"pageSize":500,"pages":1,"longestPage":2,"namelessInPass":0,"beforePass":0,"beforeRound":0,"lastRows":2,"extent":2}','0','2025-03-12 01:01:04.123456','2025-03-12 01:01:04.123456',NULL);
INSERT INTO crawl_schedules (id, seller_id, name, cron_expression, timezone, refresh_after_ns, status, created_at, updated_at) VALUES
('1','1','hanul','0 4 1 1 *','Asia/Seoul',NULL,'ACTIVE','2025-03-11 01:00:00.123456','2025-03-11 01:00:00.123456'),
('2','2','dal','0 4 1 1 *','Asia/Seoul',NULL,'ACTIVE','2025-03-11 01:00:00.123456','2025-03-11 01:00:00.123456');
INSERT INTO crawl_sellers (id, login, folded_login, name, consecutive_failures, listed_nothing, last_success_at, created_at, updated_at, login_changed_at) VALUES
('1','hanul','hanul','지어낸 가게','0','0','2025-03-11 01:00:00.123456','2025-03-11 01:00:00.123456','2025-03-11 01:00:00.123456',NULL),
('2','dal','dal','지어낸 가게','0','0',NULL,'2025-03-11 01:00:00.123456','2025-03-11 01:00:00.123456',NULL);
INSERT INTO crawl_sightings (run_id, item_no, readable, reread, claim) VALUES
('01a2c0cf-8e54-7777-a629-bc3a16366058','900000001','1','0',NULL),
('01a2c0cf-8e54-7777-a629-bc3a16366058','900000002','1','0',NULL);
INSERT INTO crawl_tasks (id, run_id, schedule_id, seller_id, task_type, status, item_no, page_no, page_size, request_url, event_id, attempts, retry_count, manual_retries, deaths, created_at, updated_at) VALUES
('1','01a2c0cf-81b3-76eb-88fd-5fd04c240793','1','1','META','SUCCESS',NULL,'0','1','http://outside.invalid/mustit-api/facade-api/v1/search/mini-shop-search?sellerId=hanul&pageNo=0&pageSize=1&order=LATEST','01a2c0cf-81b4-72a9-be3c-5feb76f98ab9','1','0','0','0','2025-03-11 01:00:00.123456','2025-03-11 01:00:00.123456'),
('10','01a2c0cf-82ad-725b-9539-e3f648459083','1','1','MINI_SHOP','SUCCESS',NULL,'0','500','http://outside.invalid/mustit-api/facade-api/v1/search/mini-shop-search?sellerId=hanul&pageNo=0&pageSize=500&order=LATEST','01a2c0cf-82df-72d7-8a0f-fc23714bbccb','1','0','0','0','2025-03-11 01:00:00.123456','2025-03-11 01:00:00.123456'),
('11','01a2c0cf-82ad-725b-9539-e3f648459083','1','1','DETAIL','SUCCESS','900000005','0','0','http://outside.invalid/mustit-api/facade-api/v1/item/900000005/detail/top','01a2c0cf-8313-74a3-80ea-e2c29a20f643','1','0','0','0','2025-03-11 01:00:00.123456','2025-03-11 01:00:00.123456'),
('12','01a2c0cf-82ad-725b-9539-e3f648459083','1','1','OPTION','SUCCESS','900000005','0','0','http://outside.invalid/mustit-api/legacy-api/v1/auction_products/900000005/options','01a2c0cf-8313-74ac-bb32-bce6b83673de','1','0','0','0','2025-03-11 01:00:00.123456','2025-03-11 01:00:00.123456'),
('13','01a2c0cf-8e54-7777-a629-bc3a16366058','2','2','META','SUCCESS',NULL,'0','1','http://outside.invalid/mustit-api/facade-api/v1/search/mini-shop-search?sellerId=dal&pageNo=0&pageSize=1&order=LATEST','01a2c0cf-8e55-7660-95ad-bbff245dcf81','1','0','0','0','2025-03-12 01:01:04.123456','2025-03-12 01:01:04.123456'),
('14','01a2c0cf-8e54-7777-a629-bc3a16366058','2','2','MINI_SHOP','SUCCESS',NULL,'0','500','http://outside.invalid/mustit-api/facade-api/v1/search/mini-shop-search?sellerId=dal&pageNo=0&pageSize=500&order=LATEST','01a2c0cf-8e6a-74ec-a760-4690287737a5','1','0','0','0','2025-03-12 01:01:04.123456','2025-03-12 01:01:04.123456'),
('15','01a2c0cf-8e54-7777-a629-bc3a16366058','2','2','DETAIL','PUBLISHED','900000002','0','0','http://outside.invalid/mustit-api/facade-api/v1/item/900000002/detail/top','01a2c0cf-8e95-7aa4-a920-347cff2a3418','0','0','0','0','2025-03-12 01:01:04.123456','2025-03-12 01:01:04.123456'),
('16','01a2c0cf-8e54-7777-a629-bc3a16366058','2','2','OPTION','PUBLISHED','900000002','0','0','http://outside.invalid/mustit-api/legacy-api/v1/auction_products/900000002/options','01a2c0cf-8e95-7ab3-a799-2073d85e3b5b','0','0','0','0','2025-03-12 01:01:04.123456','2025-03-12 01:01:04.123456'),
('17','01a2c0cf-8e54-7777-a629-bc3a16366058','2','2','DETAIL','PUBLISHED','900000001','0','0','http://outside.invalid/mustit-api/facade-api/v1/item/900000001/detail/top','01a2c0cf-8e95-7ab9-86eb-f27940ee3169','0','0','0','0','2025-03-12 01:01:04.123456','2025-03-12 01:01:04.123456'),
('18','01a2c0cf-8e54-7777-a629-bc3a16366058','2','2','OPTION','PUBLISHED','900000001','0','0','http://outside.invalid/mustit-api/legacy-api/v1/auction_products/900000001/options','01a2c0cf-8e95-7abe-9cbf-63b4b5334593','0','0','0','0','2025-03-12 01:01:04.123456','2025-03-12 01:01:04.123456'),
('2','01a2c0cf-81b3-76eb-88fd-5fd04c240793','1','1','MINI_SHOP','SUCCESS',NULL,'0','500','http://outside.invalid/mustit-api/facade-api/v1/search/mini-shop-search?sellerId=hanul&pageNo=0&pageSize=500&order=LATEST','01a2c0cf-81dd-70dd-87c7-9b66992f4a47','1','0','0','0','2025-03-11 01:00:00.123456','2025-03-11 01:00:00.123456'),
('3','01a2c0cf-81b3-76eb-88fd-5fd04c240793','1','1','DETAIL','SUCCESS','900000005','0','0','http://outside.invalid/mustit-api/facade-api/v1/item/900000005/detail/top','01a2c0cf-8208-7a9f-acaf-44a08d6d1005','1','0','0','0','2025-03-11 01:00:00.123456','2025-03-11 01:00:00.123456'),
('4','01a2c0cf-81b3-76eb-88fd-5fd04c240793','1','1','OPTION','SUCCESS','900000005','0','0','http://outside.invalid/mustit-api/legacy-api/v1/auction_products/900000005/options','01a2c0cf-8208-7aac-9521-6b37d8d862dd','1','0','0','0','2025-03-11 01:00:00.123456','2025-03-11 01:00:00.123456'),
('5','01a2c0cf-81b3-76eb-88fd-5fd04c240793','1','1','DETAIL','SUCCESS','900000004','0','0','http://outside.invalid/mustit-api/facade-api/v1/item/900000004/detail/top','01a2c0cf-8208-7ab2-a76c-aad72daeca86','1','0','0','0','2025-03-11 01:00:00.123456','2025-03-11 01:00:00.123456'),
('6','01a2c0cf-81b3-76eb-88fd-5fd04c240793','1','1','OPTION','SUCCESS','900000004','0','0','http://outside.invalid/mustit-api/legacy-api/v1/auction_products/900000004/options','01a2c0cf-8208-7ab6-b013-625f4c405b0d','1','0','0','0','2025-03-11 01:00:00.123456','2025-03-11 01:00:00.123456'),
('7','01a2c0cf-81b3-76eb-88fd-5fd04c240793','1','1','DETAIL','SUCCESS','900000003','0','0','http://outside.invalid/mustit-api/facade-api/v1/item/900000003/detail/top','01a2c0cf-8208-7aba-aea4-ff45bf39b89c','1','0','0','0','2025-03-11 01:00:00.123456','2025-03-11 01:00:00.123456'),
('8','01a2c0cf-81b3-76eb-88fd-5fd04c240793','1','1','OPTION','SUCCESS','900000003','0','0','http://outside.invalid/mustit-api/legacy-api/v1/auction_products/900000003/options','01a2c0cf-8208-7abd-832a-5803f963560d','1','0','0','0','2025-03-11 01:00:00.123456','2025-03-11 01:00:00.123456'),
('9','01a2c0cf-82ad-725b-9539-e3f648459083','1','1','META','SUCCESS',NULL,'0','1','http://outside.invalid/mustit-api/facade-api/v1/search/mini-shop-search?sellerId=hanul&pageNo=0&pageSize=1&order=LATEST','01a2c0cf-82ae-75a2-955c-bf87bc8d7fc8','1','0','0','0','2025-03-11 01:00:00.123456','2025-03-11 01:00:00.123456');
INSERT INTO cron_schedules (name, job, argument, expression, timezone, next_at, last_slot_at, last_event_id) VALUES
('audit','audit','','0 5 * * *','Asia/Seoul','2025-03-12 20:00:00.000000','2025-03-11 20:00:00.000000','01a2c0cf-888a-7695-9345-4eabac618a8f'),
('cache-warm','cache-warm','','0 4 * * *','Asia/Seoul','2025-03-12 19:00:00.000000',NULL,NULL),
('crawl-prune','crawl-prune','','*/10 * * * *','Asia/Seoul','2025-03-12 01:10:00.000000','2025-03-12 01:00:00.000000','01a2c0cf-875c-7674-96fe-ca7ebb06a5ae'),
('crawl-schedule-1','crawl-trigger','1','0 4 1 1 *','Asia/Seoul','2025-12-31 19:00:00.000000',NULL,NULL),
('crawl-schedule-2','crawl-trigger','2','0 4 1 1 *','Asia/Seoul','2025-12-31 19:00:00.000000',NULL,NULL),
('crawl-sweep','crawl-sweep','','* * * * *','Asia/Seoul','2025-03-12 01:02:00.000000','2025-03-12 01:01:00.000000','01a2c0cf-8b96-728d-9bcb-3e82769b8d51'),
('daily-statistics','daily-statistics','','0 0 * * *','Asia/Seoul','2025-03-12 15:00:00.000000','2025-03-11 15:00:00.000000','01a2c0cf-8830-7df5-a12c-fe7b60b50253'),
('dead-letter-replay','dead-letter-replay','','0 * * * *','Asia/Seoul','2025-03-12 02:00:00.000000','2025-03-12 01:00:00.000000','01a2c0cf-881e-7290-9b52-5b82f8fcc0ab'),
('news-collect','news-collect','','*/10 * * * *','Asia/Seoul','2025-03-12 01:10:00.000000','2025-03-12 01:00:00.000000','01a2c0cf-8770-7f2e-aa8d-a9cb05cf8acd'),
('news-prune','news-prune','','*/10 * * * *','Asia/Seoul','2025-03-12 01:10:00.000000','2025-03-12 01:00:00.000000','01a2c0cf-8783-7600-bc3a-8c87bd749770'),
('notification-prune','notification-prune','','*/10 * * * *','Asia/Seoul','2025-03-12 01:10:00.000000','2025-03-12 01:00:00.000000','01a2c0cf-8798-79b5-9649-da8cd9829b87'),
('order-expiry','order-expiry','','*/10 * * * *','Asia/Seoul','2025-03-12 01:10:00.000000','2025-03-12 01:00:00.000000','01a2c0cf-87aa-753f-aa5a-c6de7d82d4ef'),
('payment-reconcile','payment-reconcile','','17 * * * *','Asia/Seoul','2025-03-12 01:17:00.000000','2025-03-12 01:00:00.123456','01a2c0cf-8a3b-7929-a140-d4f5f6824f35'),
('prune','prune','','*/10 * * * *','Asia/Seoul','2025-03-12 01:10:00.000000','2025-03-12 01:00:00.000000','01a2c0cf-87c6-763e-bcbf-8f0c471bcde0'),
('stock-sync','stock-sync','','0 2 * * *','Asia/Seoul','2025-03-12 17:00:00.000000','2025-03-11 17:00:00.000000','01a2c0cf-8845-7e18-8b14-3add8f6c9427'),
('store-purge','store-purge','','0 3 * * *','Asia/Seoul','2025-03-12 18:00:00.000000','2025-03-11 18:00:00.000000','01a2c0cf-8864-755e-a09f-67c41064c0db'),
('user-prune','user-prune','','*/10 * * * *','Asia/Seoul','2025-03-12 01:10:00.000000','2025-03-12 01:00:00.000000','01a2c0cf-87dc-790f-9a4a-ae64658334d4');
INSERT INTO idempotency_keys (key_hash, fingerprint, answer, created_at) VALUES
('cc442ab9578ad823122f8958e195117c5adf05c369da963b1753885c7ac98998','77aa4b3069fc8faafb1a704d0d4a8df49c62f569b18fe15e83be962cf109f1a5','{"value":{"orderId":"01a2c0cf-8c6d-755d-b947-bd6af248c3a0","userId":"01a2c0cf-8493-7526-8e61-5e9a7609a433","storeId":"01a2c0cf-8473-7590-94aa-e5753ef03cbf","status":"ORDER_CREATED","refunding":false,"totalAmount":null,"paymentId":null,"cancelledReason":null,"history":[{"status":"ORDER_CREATED","cause":"customer","at":"2025-03-12T01:01:04.123456Z"}],"createdAt":"2025-03-12T01:01:04.123456Z","updatedAt":"2025-03-12T01:01:04.123456Z","items":[{"productId":"01a2c0cf-848d-75fd-8758-ea226a904fc7","qty":2,"name":null,"price":null}],"cancelledReasonText":null,"expiresAt":"2025-03-12T01:31:04.123456Z","refundedAmount":0,"refundPending":false}}','2025-03-12 01:01:04.123456');
INSERT INTO imported_stock_edits (export_id, product_id, difference, applied) VALUES
('HSYL4JPE77NI','01a2c0cf-848d-75fd-8758-ea226a904fc7','14','14');
INSERT INTO news_coverage (id, mark, owed_from, first_run_at, last_success_at) VALUES
('1','2025-03-11','','2025-03-03 01:00:00.123456','2025-03-12 01:00:00.123456');
INSERT INTO news_index_postings (code_point, segment_id, positions) VALUES
('48','1',x'0A07010708080808080808081057575757575757575507014C4C4C4C4C4C4C'),
('48372','1',x'0407080808080808080808080708080808080808080808070808080808080808080807080808080808080808080708080808080808080808070808080808080808080807080808080808080808080708080808080808080808070808080808080808080807080808080808080808080607080707070707070707070607070707070707070707060707070707070707070706070707070707070707070607070707070707070707060707070707070707070706070707070707070707070607070707070707070707'),
('48520','1',x'0106071818181F18181F181818071818181F18181F181818071818181F18181F181818071818182415151B151515061515151B15151B151515061515151B15151B1515'),
('49','1',x'0306070802060808080808080808010601070101060107010701070107010701070107010707080206080808080808080807080206080808080808080807080206080808080808080807080206080808080808080807080206080808080808080807080206080808080808080807080206080808080808080807080206080808080808081E4C4C4C4C4C4C4C'),
('49328','1',x'0006071818181F18181F181818071818181F18181F181818071818181F18181F181818071818182415151B151515061515151B15151B151515061515151B15151B1515'),
('50','1',x'22573F0708080107080808080808205757575757573E0607080701060707070707071C4C4C4C4C4C4C'),
('50864','1',x'16181818071818181F18181F181818071818181F18181F181818071818181F18181F18181806071615151B15151B151515061515151B15151B151515061515151B1515'),
('51','1',x'2A57573707080808010708080808082857575757575A300607070701060707070707234C4C4C4C4C'),
('51648','1',x'1D18181F181818071818181F18181F181818071818181F18181F181818071818181F181825151515061515151B15151B151515061515151B15151B15151506151515'),
('51652','1',x'1E18181F181818071818181F18181F181818071818181F18181F181818071818181F181825151515061515151B15151B151515061515151B15151B15151506151515'),
('52','1',x'325757572F07080808080107080808083057575757594C2906070707070106070707072A4C4C4C4C'),
('53','1',x'3A5757575727070808080808010708080838575757584C4C220607070707070106070707314C4C4C'),
('54','1',x'4257575757571F0708080808080801070808405757574C4C4C1B0607070707070701060707384C4C'),
('54840','1',x'15181818071818181F18181F181818071818181F18181F181818071818181F18181F18181806071615151B15151B151515061515151B15151B151515061515151B1515'),
('55','1',x'4A5757575757571707080808080808080107084857564C4C4C4C1406070707070707070106073F4C'),
('56','1',x'52575757575757570F070808080808080808010750554C4C4C4C4C0D060707070707070707010646'),
('57','1',x'5A5757575757575757070708080808080808080801544C4C4C4C4C4C060607070707070707070701');
INSERT INTO news_index_segments (id, documents) VALUES
('1',x'06000180908FCFB5D997063107000280908FCFB5D99706313008000380908FCFB5D9970631303008000380908FCFB5D9970631303108000380908FCFB5D9970631303208000380908FCFB5D9970631303308000380908FCFB5D9970631303408000380908FCFB5D9970631303508000380908FCFB5D9970631303608000380908FCFB5D9970631303708000380908FCFB5D9970631303808000380908FCFB5D9970631303907000280908FCFB5D99706313108000380908FCFB5D9970631313008000380908FCFB5D9970631313108000380908FCFB5D9970631313208000380908FCFB5D9970631313308000380908FCFB5D9970631313408000380908FCFB5D9970631313508000380908FCFB5D9970631313608000380908FCFB5D9970631313708000380908FCFB5D9970631313808000380908FCFB5D9970631313907000280908FCFB5D99706313208000380908FCFB5D9970631323008000380908FCFB5D9970631323108000380908FCFB5D9970631323208000380908FCFB5D9970631323308000380908FCFB5D9970631323408000380908FCFB5D9970631323508000380908FCFB5D9970631323608000380908FCFB5D9970631323708000380908FCFB5D9970631323808000380908FCFB5D9970631323907000280908FCFB5D99706313308000380908FCFB5D9970631333008000380908FCFB5D9970631333108000380908FCFB5D9970631333208000380908FCFB5D9970631333308000380908FCFB5D9970631333408000380908FCFB5D9970631333508000380908FCFB5D9970631333608000380908FCFB5D9970631333708000380908FCFB5D9970631333808000380908FCFB5D9970631333907000280908FCFB5D99706313408000380908FCFB5D9970631343008000380908FCFB5D9970631343108000380908FCFB5D9970631343208000380908FCFB5D9970631343308000380908FCFB5D9970631343408000380908FCFB5D9970631343508000380908FCFB5D9970631343608000380908FCFB5D9970631343708000380908FCFB5D9970631343808000380908FCFB5D9970631343907000280908FCFB5D99706313508000380908FCFB5D9970631353008000380908FCFB5D9970631353108000380908FCFB5D9970631353208000380908FCFB5D9970631353308000380908FCFB5D9970631353408000380908FCFB5D9970631353508000380908FCFB5D9970631353608000380908FCFB5D9970631353708000380908FCFB5D9970631353808000380908FCFB5D9970631353907000280908FCFB5D99706313608000380908FCFB5D9970631363008000380908FCFB5D9970631363108000380908FCFB5D9970631363208000380908FCFB5D9970631363308000380908FCFB5D9970631363408000380908FCFB5D9970631363508000380908FCFB5D9970631363608000380908FCFB5D9970631363708000380908FCFB5D9970631363808000380908FCFB5D9970631363907000280908FCFB5D99706313708000380908FCFB5D9970631373008000380908FCFB5D9970631373108000380908FCFB5D9970631373208000380908FCFB5D9970631373308000380908FCFB5D9970631373408000380908FCFB5D9970631373508000380908FCFB5D9970631373608000380908FCFB5D9970631373708000380908FCFB5D9970631373808000380908FCFB5D9970631373907000280908FCFB5D99706313808000380908FCFB5D9970631383008000380908FCFB5D9970631383108000380908FCFB5D9970631383208000380908FCFB5D9970631383308000380908FCFB5D9970631383408000380908FCFB5D9970631383508000380908FCFB5D9970631383608000380908FCFB5D9970631383708000380908FCFB5D9970631383808000380908FCFB5D9970631383907000280908FCFB5D99706313908000380908FCFB5D9970631393008000380908FCFB5D9970631393108000380908FCFB5D9970631393208000380908FCFB5D9970631393308000380908FCFB5D9970631393408000380908FCFB5D9970631393508000380908FCFB5D9970631393608000380908FCFB5D9970631393708000380908FCFB5D9970631393808000380908FCFB5D9970631393906000180908FCFB5D997063207000280908FCFB5D99706323008000380908FCFB5D9970632303007000280908FCFB5D99706323107000280908FCFB5D99706323207000280908FCFB5D99706323307000280908FCFB5D99706323407000280908FCFB5D99706323507000280908FCFB5D99706323607000280908FCFB5D99706323707000280908FCFB5D99706323807000280908FCFB5D99706323906000180908FCFB5D997063307000280908FCFB5D99706333007000280908FCFB5D99706333107000280908FCFB5D99706333207000280908FCFB5D99706333307000280908FCFB5D99706333407000280908FCFB5D99706333507000280908FCFB5D99706333607000280908FCFB5D99706333707000280908FCFB5D99706333807000280908FCFB5D99706333906000180908FCFB5D997063407000280908FCFB5D99706343007000280908FCFB5D99706343107000280908FCFB5D99706343207000280908FCFB5D99706343307000280908FCFB5D99706343407000280908FCFB5D99706343507000280908FCFB5D99706343607000280908FCFB5D99706343707000280908FCFB5D99706343807000280908FCFB5D99706343906000180908FCFB5D997063507000280908FCFB5D99706353007000280908FCFB5D99706353107000280908FCFB5D99706353207000280908FCFB5D99706353307000280908FCFB5D99706353407000280908FCFB5D99706353507000280908FCFB5D99706353607000280908FCFB5D99706353707000280908FCFB5D99706353807000280908FCFB5D99706353906000180908FCFB5D997063607000280908FCFB5D99706363007000280908FCFB5D99706363107000280908FCFB5D99706363207000280908FCFB5D99706363307000280908FCFB5D99706363407000280908FCFB5D99706363507000280908FCFB5D99706363607000280908FCFB5D99706363707000280908FCFB5D99706363807000280908FCFB5D99706363906000180908FCFB5D997063707000280908FCFB5D99706373007000280908FCFB5D99706373107000280908FCFB5D99706373207000280908FCFB5D99706373307000280908FCFB5D99706373407000280908FCFB5D99706373507000280908FCFB5D99706373607000280908FCFB5D99706373707000280908FCFB5D99706373807000280908FCFB5D99706373906000180908FCFB5D997063807000280908FCFB5D99706383007000280908FCFB5D99706383107000280908FCFB5D99706383207000280908FCFB5D99706383307000280908FCFB5D99706383407000280908FCFB5D99706383507000280908FCFB5D99706383607000280908FCFB5D99706383707000280908FCFB5D99706383807000280908FCFB5D99706383906000180908FCFB5D997063907000280908FCFB5D99706393007000280908FCFB5D99706393107000280908FCFB5D99706393207000280908FCFB5D99706393307000280908FCFB5D99706393407000280908FCFB5D99706393507000280908FCFB5D99706393607000280908FCFB5D99706393707000280908FCFB5D99706393807000280908FCFB5D997063939');
INSERT INTO news_rejects (id, digest, origin_id, reason, run_id, created_at, raw) VALUES
('1','1d92aa486563b13cc14e278d5be116ebe873804ad94189e9219695a763fe4ee5','201','the content (YNA_CN) is blank','01a2c0cf-814b-7da8-90b0-408264605689','2025-03-11 01:00:00.123456','{"YNA_NO":201,"YNA_TTL":"본문 없음","YNA_CN":"","YNA_WRTR_NM":"","YNA_YMD":"2025-03-03 10:00:00","CRT_DT":"2025/03/03 10:00:00.123456000"}');
INSERT INTO news_revisions (article_id, revision, modified_at, replaced_at, title, content) VALUES
('1','1','2025-03-03 01:00:00.000000','2025-03-11 01:00:00.123456','산불','1보');
INSERT INTO news_runs (id, kind, start_date, open_name, event_id, status, message, added, updated, unchanged, rejected, calls, reading, paused_until, created_at, finished_at) VALUES
('01a2c0cf-7f8c-7281-85da-faa3732e436e','REGULAR','2025-03-02',NULL,'01a2c0cf-7fa1-7a86-a667-1c2f8a32a73f','SUCCESS',NULL,'0','0','200','0','1','{"total":200,"distinct":200,"passes":0,"lastFull":0,"doubtedCap":0,"pass":{"pageSize":200,"done":[1],"failed":null,"error":"","rounds":0,"extra":0,"overflows":true,"rows":200,"distinct":200,"fresh":200,"again":0}}',NULL,'2025-03-11 01:00:00.123456','2025-03-11 01:00:00.123456'),
('01a2c0cf-814b-7da8-90b0-408264605689','BACKFILL','2025-03-03',NULL,'01a2c0cf-814c-7acd-a6c6-d1b7f9600b3c','SUCCESS',NULL,'0','1','199','1','1','{"total":201,"distinct":201,"passes":0,"lastFull":0,"doubtedCap":0,"pass":{"pageSize":201,"done":[1],"failed":null,"error":"","rounds":0,"extra":0,"overflows":true,"rows":201,"distinct":201,"fresh":201,"again":0}}',NULL,'2025-03-11 01:00:00.123456','2025-03-11 01:00:00.123456'),
('01a2c0cf-8798-7ba3-8ce8-7c9edbe1e2c0','REGULAR','2025-03-05',NULL,'01a2c0cf-879d-7deb-8a81-566d3883f657','SUCCESS',NULL,'0','0','0','0','1','{"total":0,"distinct":0,"passes":0,"lastFull":0,"doubtedCap":0,"pass":{"pageSize":1,"done":[1],"failed":null,"error":"","rounds":0,"extra":0,"overflows":false,"rows":0,"distinct":0,"fresh":0,"again":0}}',NULL,'2025-03-12 01:00:00.123456','2025-03-12 01:00:00.123456'),
('01a2c0cf-8d63-73b7-a701-c7ba4c2e026e','BACKFILL','2025-03-12','2025-03-12','01a2c0cf-8d63-78cd-ba78-fa22a431d7f7','RUNNING','the API\'s quota for today is used up; the sweep goes on at midnight in Korea','2','0','0','0','2','{"total":4,"distinct":2,"passes":0,"lastFull":0,"doubtedCap":0,"pass":{"pageSize":2,"done":[1],"failed":null,"error":"","rounds":0,"extra":0,"overflows":false,"rows":2,"distinct":2,"fresh":2,"again":0}}','2025-03-12 15:00:00.000000','2025-03-12 01:01:04.123456',NULL);
INSERT INTO news_sightings (run_id, row_key, pass) VALUES
('01a2c0cf-8d63-73b7-a701-c7ba4c2e026e','301 2025-03-12','1'),
('01a2c0cf-8d63-73b7-a701-c7ba4c2e026e','302 2025-03-12','1');
INSERT INTO news_versions (article_id, revisions, registered_at, in_index) VALUES
('1','1','2025-03-03 01:00:00.123456','0'),
('10','0','2025-03-03 01:00:00.123456','1'),
('100','0','2025-03-03 01:00:00.123456','1'),
('101','0','2025-03-03 01:00:00.123456','1'),
('102','0','2025-03-03 01:00:00.123456','1'),
('103','0','2025-03-03 01:00:00.123456','1'),
('104','0','2025-03-03 01:00:00.123456','1'),
('105','0','2025-03-03 01:00:00.123456','1'),
('106','0','2025-03-03 01:00:00.123456','1'),
('107','0','2025-03-03 01:00:00.123456','1'),
('108','0','2025-03-03 01:00:00.123456','1'),
('109','0','2025-03-03 01:00:00.123456','1'),
('11','0','2025-03-03 01:00:00.123456','1'),
('110','0','2025-03-03 01:00:00.123456','1'),
('111','0','2025-03-03 01:00:00.123456','1'),
('112','0','2025-03-03 01:00:00.123456','1'),
('113','0','2025-03-03 01:00:00.123456','1'),
('114','0','2025-03-03 01:00:00.123456','1'),
('115','0','2025-03-03 01:00:00.123456','1'),
('116','0','2025-03-03 01:00:00.123456','1'),
('117','0','2025-03-03 01:00:00.123456','1'),
('118','0','2025-03-03 01:00:00.123456','1'),
('119','0','2025-03-03 01:00:00.123456','1'),
('12','0','2025-03-03 01:00:00.123456','1'),
('120','0','2025-03-03 01:00:00.123456','1'),
('121','0','2025-03-03 01:00:00.123456','1'),
('122','0','2025-03-03 01:00:00.123456','1'),
('123','0','2025-03-03 01:00:00.123456','1'),
('124','0','2025-03-03 01:00:00.123456','1'),
('125','0','2025-03-03 01:00:00.123456','1'),
('126','0','2025-03-03 01:00:00.123456','1'),
('127','0','2025-03-03 01:00:00.123456','1'),
('128','0','2025-03-03 01:00:00.123456','1'),
('129','0','2025-03-03 01:00:00.123456','1'),
('13','0','2025-03-03 01:00:00.123456','1'),
('130','0','2025-03-03 01:00:00.123456','1'),
('131','0','2025-03-03 01:00:00.123456','1'),
('132','0','2025-03-03 01:00:00.123456','1'),
('133','0','2025-03-03 01:00:00.123456','1'),
('134','0','2025-03-03 01:00:00.123456','1'),
('135','0','2025-03-03 01:00:00.123456','1'),
('136','0','2025-03-03 01:00:00.123456','1'),
('137','0','2025-03-03 01:00:00.123456','1'),
('138','0','2025-03-03 01:00:00.123456','1'),
('139','0','2025-03-03 01:00:00.123456','1'),
('14','0','2025-03-03 01:00:00.123456','1'),
('140','0','2025-03-03 01:00:00.123456','1'),
('141','0','2025-03-03 01:00:00.123456','1'),
('142','0','2025-03-03 01:00:00.123456','1'),
('143','0','2025-03-03 01:00:00.123456','1'),
('144','0','2025-03-03 01:00:00.123456','1'),
('145','0','2025-03-03 01:00:00.123456','1'),
('146','0','2025-03-03 01:00:00.123456','1'),
('147','0','2025-03-03 01:00:00.123456','1'),
('148','0','2025-03-03 01:00:00.123456','1'),
('149','0','2025-03-03 01:00:00.123456','1'),
('15','0','2025-03-03 01:00:00.123456','1'),
('150','0','2025-03-03 01:00:00.123456','1'),
('151','0','2025-03-03 01:00:00.123456','1'),
('152','0','2025-03-03 01:00:00.123456','1'),
('153','0','2025-03-03 01:00:00.123456','1'),
('154','0','2025-03-03 01:00:00.123456','1'),
('155','0','2025-03-03 01:00:00.123456','1'),
('156','0','2025-03-03 01:00:00.123456','1'),
('157','0','2025-03-03 01:00:00.123456','1'),
('158','0','2025-03-03 01:00:00.123456','1'),
('159','0','2025-03-03 01:00:00.123456','1'),
('16','0','2025-03-03 01:00:00.123456','1'),
('160','0','2025-03-03 01:00:00.123456','1'),
('161','0','2025-03-03 01:00:00.123456','1'),
('162','0','2025-03-03 01:00:00.123456','1'),
('163','0','2025-03-03 01:00:00.123456','1'),
('164','0','2025-03-03 01:00:00.123456','1'),
('165','0','2025-03-03 01:00:00.123456','1'),
('166','0','2025-03-03 01:00:00.123456','1'),
('167','0','2025-03-03 01:00:00.123456','1'),
('168','0','2025-03-03 01:00:00.123456','1'),
('169','0','2025-03-03 01:00:00.123456','1'),
('17','0','2025-03-03 01:00:00.123456','1'),
('170','0','2025-03-03 01:00:00.123456','1'),
('171','0','2025-03-03 01:00:00.123456','1'),
('172','0','2025-03-03 01:00:00.123456','1'),
('173','0','2025-03-03 01:00:00.123456','1'),
('174','0','2025-03-03 01:00:00.123456','1'),
('175','0','2025-03-03 01:00:00.123456','1'),
('176','0','2025-03-03 01:00:00.123456','1'),
('177','0','2025-03-03 01:00:00.123456','1'),
('178','0','2025-03-03 01:00:00.123456','1'),
('179','0','2025-03-03 01:00:00.123456','1'),
('18','0','2025-03-03 01:00:00.123456','1'),
('180','0','2025-03-03 01:00:00.123456','1'),
('181','0','2025-03-03 01:00:00.123456','1'),
('182','0','2025-03-03 01:00:00.123456','1'),
('183','0','2025-03-03 01:00:00.123456','1'),
('184','0','2025-03-03 01:00:00.123456','1'),
('185','0','2025-03-03 01:00:00.123456','1'),
('186','0','2025-03-03 01:00:00.123456','1'),
('187','0','2025-03-03 01:00:00.123456','1'),
('188','0','2025-03-03 01:00:00.123456','1'),
('189','0','2025-03-03 01:00:00.123456','1'),
('19','0','2025-03-03 01:00:00.123456','1'),
('190','0','2025-03-03 01:00:00.123456','1'),
('191','0','2025-03-03 01:00:00.123456','1'),
('192','0','2025-03-03 01:00:00.123456','1'),
('193','0','2025-03-03 01:00:00.123456','1'),
('194','0','2025-03-03 01:00:00.123456','1'),
('195','0','2025-03-03 01:00:00.123456','1'),
('196','0','2025-03-03 01:00:00.123456','1'),
('197','0','2025-03-03 01:00:00.123456','1'),
('198','0','2025-03-03 01:00:00.123456','1'),
('199','0','2025-03-03 01:00:00.123456','1'),
('2','0','2025-03-03 01:00:00.123456','1'),
('20','0','2025-03-03 01:00:00.123456','1'),
('200','0','2025-03-03 01:00:00.123456','1'),
('21','0','2025-03-03 01:00:00.123456','1'),
('22','0','2025-03-03 01:00:00.123456','1'),
('23','0','2025-03-03 01:00:00.123456','1'),
('24','0','2025-03-03 01:00:00.123456','1'),
('25','0','2025-03-03 01:00:00.123456','1'),
('26','0','2025-03-03 01:00:00.123456','1'),
('27','0','2025-03-03 01:00:00.123456','1'),
('28','0','2025-03-03 01:00:00.123456','1'),
('29','0','2025-03-03 01:00:00.123456','1'),
('3','0','2025-03-03 01:00:00.123456','1'),
('30','0','2025-03-03 01:00:00.123456','1'),
('301','0','2025-03-12 01:01:04.123456','0'),
('302','0','2025-03-12 01:01:04.123456','0'),
('31','0','2025-03-03 01:00:00.123456','1'),
('32','0','2025-03-03 01:00:00.123456','1'),
('33','0','2025-03-03 01:00:00.123456','1'),
('34','0','2025-03-03 01:00:00.123456','1'),
('35','0','2025-03-03 01:00:00.123456','1'),
('36','0','2025-03-03 01:00:00.123456','1'),
('37','0','2025-03-03 01:00:00.123456','1'),
('38','0','2025-03-03 01:00:00.123456','1'),
('39','0','2025-03-03 01:00:00.123456','1'),
('4','0','2025-03-03 01:00:00.123456','1'),
('40','0','2025-03-03 01:00:00.123456','1'),
('41','0','2025-03-03 01:00:00.123456','1'),
('42','0','2025-03-03 01:00:00.123456','1'),
('43','0','2025-03-03 01:00:00.123456','1'),
('44','0','2025-03-03 01:00:00.123456','1'),
('45','0','2025-03-03 01:00:00.123456','1'),
('46','0','2025-03-03 01:00:00.123456','1'),
('47','0','2025-03-03 01:00:00.123456','1'),
('48','0','2025-03-03 01:00:00.123456','1'),
('49','0','2025-03-03 01:00:00.123456','1'),
('5','0','2025-03-03 01:00:00.123456','1'),
('50','0','2025-03-03 01:00:00.123456','1'),
('51','0','2025-03-03 01:00:00.123456','1'),
('52','0','2025-03-03 01:00:00.123456','1'),
('53','0','2025-03-03 01:00:00.123456','1'),
('54','0','2025-03-03 01:00:00.123456','1'),
('55','0','2025-03-03 01:00:00.123456','1'),
('56','0','2025-03-03 01:00:00.123456','1'),
('57','0','2025-03-03 01:00:00.123456','1'),
('58','0','2025-03-03 01:00:00.123456','1'),
('59','0','2025-03-03 01:00:00.123456','1'),
('6','0','2025-03-03 01:00:00.123456','1'),
('60','0','2025-03-03 01:00:00.123456','1'),
('61','0','2025-03-03 01:00:00.123456','1'),
('62','0','2025-03-03 01:00:00.123456','1'),
('63','0','2025-03-03 01:00:00.123456','1'),
('64','0','2025-03-03 01:00:00.123456','1'),
('65','0','2025-03-03 01:00:00.123456','1'),
('66','0','2025-03-03 01:00:00.123456','1'),
('67','0','2025-03-03 01:00:00.123456','1'),
('68','0','2025-03-03 01:00:00.123456','1'),
('69','0','2025-03-03 01:00:00.123456','1'),
('7','0','2025-03-03 01:00:00.123456','1'),
('70','0','2025-03-03 01:00:00.123456','1'),
('71','0','2025-03-03 01:00:00.123456','1'),
('72','0','2025-03-03 01:00:00.123456','1'),
('73','0','2025-03-03 01:00:00.123456','1'),
('74','0','2025-03-03 01:00:00.123456','1'),
('75','0','2025-03-03 01:00:00.123456','1'),
('76','0','2025-03-03 01:00:00.123456','1'),
('77','0','2025-03-03 01:00:00.123456','1'),
('78','0','2025-03-03 01:00:00.123456','1'),
('79','0','2025-03-03 01:00:00.123456','1'),
('8','0','2025-03-03 01:00:00.123456','1'),
('80','0','2025-03-03 01:00:00.123456','1'),
('81','0','2025-03-03 01:00:00.123456','1'),
('82','0','2025-03-03 01:00:00.123456','1'),
('83','0','2025-03-03 01:00:00.123456','1'),
('84','0','2025-03-03 01:00:00.123456','1'),
('85','0','2025-03-03 01:00:00.123456','1'),
('86','0','2025-03-03 01:00:00.123456','1'),
('87','0','2025-03-03 01:00:00.123456','1'),
('88','0','2025-03-03 01:00:00.123456','1'),
('89','0','2025-03-03 01:00:00.123456','1'),
('9','0','2025-03-03 01:00:00.123456','1'),
('90','0','2025-03-03 01:00:00.123456','1'),
('91','0','2025-03-03 01:00:00.123456','1'),
('92','0','2025-03-03 01:00:00.123456','1'),
('93','0','2025-03-03 01:00:00.123456','1'),
('94','0','2025-03-03 01:00:00.123456','1'),
('95','0','2025-03-03 01:00:00.123456','1'),
('96','0','2025-03-03 01:00:00.123456','1'),
('97','0','2025-03-03 01:00:00.123456','1'),
('98','0','2025-03-03 01:00:00.123456','1'),
('99','0','2025-03-03 01:00:00.123456','1');
INSERT INTO notification_devices (id, user_id, token, registration) VALUES
('1d481b898e30132246172e3f569f47fb','01a2c0cf-8493-7526-8e61-5e9a7609a433','an-invented-device','01a2c0cf-856f-7285-89bf-e2a71e86d73c');
INSERT INTO notification_notices (id, reader, kind, about, facts, revision, created_at) VALUES
('01a2c0cf-80a5-7325-a8f4-3c8e182a9641','admins','DAILY_REPORT','2025-03-10','{"day":{"date":"2025-03-10","totalOrders":0,"totalSales":0,"avgOrder":0,"topProducts":[],"revision":1}}','1','2025-03-11 01:00:00.123456'),
('01a2c0cf-85a8-71d0-8fad-dfdb8468964b','01a2c0cf-8493-7526-8e61-5e9a7609a433','ORDER_CONFIRMED','01a2c0cf-857c-720a-a621-221c720afd3c','{"name":"보성 녹차","amount":36000}','0','2025-03-11 01:00:00.123456'),
('01a2c0cf-85ae-7bf5-861c-29bb31429dec','01a2c0cf-8493-7526-8e61-5e9a7609a433','PAYMENT_REQUESTED','01a2c0cf-857c-720a-a621-221c720afd3c','{"amount":36000}','0','2025-03-11 01:00:00.123456'),
('01a2c0cf-85f9-7593-99db-43ed1c8e4271','01a2c0cf-8493-7526-8e61-5e9a7609a433','ORDER_CONFIRMED','01a2c0cf-85c4-74f7-a84e-308431daae33','{"name":"보성 녹차","amount":36000}','0','2025-03-11 01:00:00.123456'),
('01a2c0cf-8608-7a81-95b9-1be3e6793ca3','01a2c0cf-8493-7526-8e61-5e9a7609a433','PAYMENT_REQUESTED','01a2c0cf-85c4-74f7-a84e-308431daae33','{"amount":36000}','0','2025-03-11 01:00:00.123456'),
('01a2c0cf-8644-717f-84e6-4293d395f70d','01a2c0cf-8493-7526-8e61-5e9a7609a433','PAYMENT_COMPLETED','01a2c0cf-857c-720a-a621-221c720afd3c','{"amount":36000}','0','2025-03-11 01:00:00.123456'),
('01a2c0cf-86a6-7b56-820b-6ff6ebe291df','01a2c0cf-8493-7526-8e61-5e9a7609a433','PAYMENT_COMPLETED','01a2c0cf-85c4-74f7-a84e-308431daae33','{"amount":36000}','0','2025-03-11 01:00:00.123456'),
('01a2c0cf-86d1-7e72-84c2-c411b0a39c0f','01a2c0cf-8493-7526-8e61-5e9a7609a433','ORDER_CANCELLED','01a2c0cf-85c4-74f7-a84e-308431daae33','{"cancelReason":"REQUESTED"}','0','2025-03-11 01:00:00.123456'),
('01a2c0cf-8719-7e73-a211-ce53f22e7050','01a2c0cf-8493-7526-8e61-5e9a7609a433','REFUNDED','01a2c0cf-85c4-74f7-a84e-308431daae33','{"amount":36000}','0','2025-03-11 01:00:00.123456'),
('01a2c0cf-8885-734a-85db-aba48ec097fb','admins','DAILY_REPORT','2025-03-11','{"day":{"date":"2025-03-11","totalOrders":1,"totalSales":36000,"avgOrder":36000,"topProducts":[{"productId":"01a2c0cf-848d-75fd-8758-ea226a904fc7","name":"보성 녹차","qty":2,"sales":36000}],"revision":1}}','1','2025-03-12 01:00:00.123456'),
('01a2c0cf-89aa-7c90-b470-0f69cf7b961b','01a2c0cf-8493-7526-8e61-5e9a7609a433','ORDER_CONFIRMED','01a2c0cf-8988-74b4-a063-c2d8e62a9d55','{"name":"보성 녹차","amount":36000}','0','2025-03-12 01:00:00.123456'),
('01a2c0cf-89bb-767b-a328-77cbdc6798a6','01a2c0cf-8493-7526-8e61-5e9a7609a433','PAYMENT_REQUESTED','01a2c0cf-8988-74b4-a063-c2d8e62a9d55','{"amount":36000}','0','2025-03-12 01:00:00.123456'),
('01a2c0cf-89f6-7baf-a4c6-ba1cd9e00b4b','01a2c0cf-8493-7526-8e61-5e9a7609a433','PAYMENT_COMPLETED','01a2c0cf-8988-74b4-a063-c2d8e62a9d55','{"amount":36000}','0','2025-03-12 01:00:00.123456'),
('01a2c0cf-8b55-7cc8-99ec-dcfd1eb2bc2d','01a2c0cf-8493-7526-8e61-5e9a7609a433','ORDER_CONFIRMED','01a2c0cf-8b23-70e7-8655-443011742b21','{"name":"보성 녹차","amount":36000}','0','2025-03-12 01:00:00.123456'),
('01a2c0cf-8b62-775f-9f6a-5dcb2696786f','01a2c0cf-8493-7526-8e61-5e9a7609a433','PAYMENT_REQUESTED','01a2c0cf-8b23-70e7-8655-443011742b21','{"amount":36000}','0','2025-03-12 01:00:00.123456'),
('01a2c0cf-8c85-7647-9724-81529aa09fd8','01a2c0cf-8493-7526-8e61-5e9a7609a433','ORDER_CONFIRMED','01a2c0cf-8c6d-755d-b947-bd6af248c3a0','{"name":"보성 녹차","amount":36000}','0','2025-03-12 01:01:04.123456'),
('01a2c0cf-8c92-7baa-87b1-f8d9c2bc0e3c','01a2c0cf-8493-7526-8e61-5e9a7609a433','PAYMENT_REQUESTED','01a2c0cf-8c6d-755d-b947-bd6af248c3a0','{"amount":36000}','0','2025-03-12 01:01:04.123456'),
('01a2c0cf-8cdc-7692-97b3-9bbd6ce0e192','01a2c0cf-8493-7526-8e61-5e9a7609a433','ORDER_CONFIRMED','01a2c0cf-8cb3-7d53-8fb9-7cca46ca0071','{"name":"보성 녹차","amount":36000}','0','2025-03-12 01:01:04.123456'),
('01a2c0cf-8cee-7664-a5c1-3093ebaa7754','01a2c0cf-8493-7526-8e61-5e9a7609a433','PAYMENT_REQUESTED','01a2c0cf-8cb3-7d53-8fb9-7cca46ca0071','{"amount":36000}','0','2025-03-12 01:01:04.123456');
INSERT INTO notification_orders (id, stage, created_at) VALUES
('01a2c0cf-857c-720a-a621-221c720afd3c','1','2025-03-11 01:00:00.123456'),
('01a2c0cf-85c4-74f7-a84e-308431daae33','2','2025-03-11 01:00:00.123456'),
('01a2c0cf-8988-74b4-a063-c2d8e62a9d55','1','2025-03-12 01:00:00.123456'),
('01a2c0cf-8b23-70e7-8655-443011742b21','0','2025-03-12 01:00:00.123456'),
('01a2c0cf-8c6d-755d-b947-bd6af248c3a0','0','2025-03-12 01:01:04.123456'),
('01a2c0cf-8cb3-7d53-8fb9-7cca46ca0071','0','2025-03-12 01:01:04.123456');
INSERT INTO notification_users (id, email, language, version) VALUES
('01a2c0cf-8392-77c6-b0cd-7f094b2ce3d0','seller@example.com','','2'),
('01a2c0cf-8493-7526-8e61-5e9a7609a433','buyer@example.com','','1');
INSERT INTO operator_sessions (secret_hash, token_hash, expires_at) VALUES
('793d233ddf041bafcf4617c5a4d59a0603c6d832dc9d28c248e12de00ec8f162','4a4ec9641e0005f9439627e2f7a65756442ed8e14c8e1a455f1d541f46609ad9','2025-03-12 02:01:04.123456');
INSERT INTO operator_tokens (id, name, scope, secret_hash, first_admin, created_at, revoked_at) VALUES
('1','invented read','read','5c13d81cd37c550a60ee004c2865b2d3cac9ea80997846b6e345a11d918b61fc',NULL,'2025-03-03 01:00:00.123456',NULL),
('2','invented trigger','trigger','1d5fc9e230299ab15f9c7344f2f005a32e7782e2c765934a7427bd45c85805a9',NULL,'2025-03-03 01:00:00.123456',NULL),
('3','invented feed','feed','e425ea49150f699da7b3ff3e0cc0dd0dc8a7cc2e46a3b0269bb599fe17b2134a',NULL,'2025-03-03 01:00:00.123456',NULL),
('4','invented metrics','metrics','978e69e7862e6b098edd4eebcc139524acc073b42199da44ca53499d3fbd56cb',NULL,'2025-03-03 01:00:00.123456',NULL),
('5','revoked','read','e66ee68fe8b276985c9049f5b54a5dec0cc2c02e16a60eeb39410ae5d33c14b3',NULL,'2025-03-03 01:00:00.123456','2025-03-03 01:00:00.123456'),
('6','invented admin','admin','4a4ec9641e0005f9439627e2f7a65756442ed8e14c8e1a455f1d541f46609ad9',NULL,'2025-03-03 01:00:00.123456',NULL);
INSERT INTO order_customers (id, last_order_at) VALUES
('01a2c0cf-8493-7526-8e61-5e9a7609a433','2025-03-12 01:01:04.123456');
INSERT INTO order_days (day, stale, readings, published, figures) VALUES
('2025-03-10','0','1','1','{"date":"2025-03-10","totalOrders":0,"totalSales":0,"avgOrder":0,"topProducts":[],"revision":1}'),
('2025-03-11','0','1','1','{"date":"2025-03-11","totalOrders":1,"totalSales":36000,"avgOrder":36000,"topProducts":[{"productId":"01a2c0cf-848d-75fd-8758-ea226a904fc7","name":"보성 녹차","qty":2,"sales":36000}],"revision":1}');
INSERT INTO order_lines (order_id, line_no, product_id, qty, price, name) VALUES
('01a2c0cf-857c-720a-a621-221c720afd3c','0','01a2c0cf-848d-75fd-8758-ea226a904fc7','2','18000','보성 녹차'),
('01a2c0cf-85c4-74f7-a84e-308431daae33','0','01a2c0cf-848d-75fd-8758-ea226a904fc7','2','18000','보성 녹차'),
('01a2c0cf-8988-74b4-a063-c2d8e62a9d55','0','01a2c0cf-848d-75fd-8758-ea226a904fc7','2','18000','보성 녹차'),
('01a2c0cf-8b23-70e7-8655-443011742b21','0','01a2c0cf-848d-75fd-8758-ea226a904fc7','2','18000','보성 녹차'),
('01a2c0cf-8c6d-755d-b947-bd6af248c3a0','0','01a2c0cf-848d-75fd-8758-ea226a904fc7','2','18000','보성 녹차'),
('01a2c0cf-8cb3-7d53-8fb9-7cca46ca0071','0','01a2c0cf-848d-75fd-8758-ea226a904fc7','2','18000','보성 녹차');
INSERT INTO order_products (id, store_id, name, price, status, version) VALUES
('01a2c0cf-848d-75fd-8758-ea226a904fc7','01a2c0cf-8473-7590-94aa-e5753ef03cbf','보성 녹차','18000','SELLING','1');
INSERT INTO order_stores (id, owner_id, closed, version) VALUES
('01a2c0cf-8473-7590-94aa-e5753ef03cbf','01a2c0cf-8392-77c6-b0cd-7f094b2ce3d0','0','1');
INSERT INTO orders (id, user_id, store_id, store_owner_id, status, unpaid, refunding, items, total_amount, payment_id, cancelled_reason, history, created_at, updated_at, charged_amount, refunded_amount, refund_pending) VALUES
('01a2c0cf-857c-720a-a621-221c720afd3c','01a2c0cf-8493-7526-8e61-5e9a7609a433','01a2c0cf-8473-7590-94aa-e5753ef03cbf','01a2c0cf-8392-77c6-b0cd-7f094b2ce3d0','PAYMENT_COMPLETED','0','0','[{"productId":"01a2c0cf-848d-75fd-8758-ea226a904fc7","qty":2}]','36000','01a2c0cf-85a2-7210-bd4c-bacc37204c5c',NULL,'[{"status":"ORDER_CREATED","cause":"customer","at":"2025-03-11T01:00:00.123456Z"},{"status":"ORDER_CONFIRMED","cause":"stock.reserved","at":"2025-03-11T01:00:00.123456Z"},{"status":"PAYMENT_WAIT","cause":"payment.created","at":"2025-03-11T01:00:00.123456Z"},{"status":"PAYMENT_COMPLETED","cause":"payment.completed","at":"2025-03-11T01:00:00.123456Z"}]','2025-03-11 01:00:00.123456','2025-03-11 01:00:00.123456','0','0','0'),
('01a2c0cf-85c4-74f7-a84e-308431daae33','01a2c0cf-8493-7526-8e61-5e9a7609a433','01a2c0cf-8473-7590-94aa-e5753ef03cbf','01a2c0cf-8392-77c6-b0cd-7f094b2ce3d0','ORDER_CANCELLED','0','0','[{"productId":"01a2c0cf-848d-75fd-8758-ea226a904fc7","qty":2}]','36000','01a2c0cf-85f9-7494-92ed-6483abc2acad','REQUESTED','[{"status":"ORDER_CREATED","cause":"customer","at":"2025-03-11T01:00:00.123456Z"},{"status":"ORDER_CONFIRMED","cause":"stock.reserved","at":"2025-03-11T01:00:00.123456Z"},{"status":"PAYMENT_WAIT","cause":"payment.created","at":"2025-03-11T01:00:00.123456Z"},{"status":"PAYMENT_COMPLETED","cause":"payment.completed","at":"2025-03-11T01:00:00.123456Z"},{"status":"ORDER_CANCELLED","cause":"store","by":"user 01a2c0cf-8392-77c6-b0cd-7f094b2ce3d0","at":"2025-03-11T01:00:00.123456Z"}]','2025-03-11 01:00:00.123456','2025-03-11 01:00:00.123456','36000','36000','0'),
('01a2c0cf-8988-74b4-a063-c2d8e62a9d55','01a2c0cf-8493-7526-8e61-5e9a7609a433','01a2c0cf-8473-7590-94aa-e5753ef03cbf','01a2c0cf-8392-77c6-b0cd-7f094b2ce3d0','PAYMENT_COMPLETED','0','0','[{"productId":"01a2c0cf-848d-75fd-8758-ea226a904fc7","qty":2}]','36000','01a2c0cf-89a7-76b0-9a33-bfc59bf8e796',NULL,'[{"status":"ORDER_CREATED","cause":"customer","at":"2025-03-12T01:00:00.123456Z"},{"status":"ORDER_CONFIRMED","cause":"stock.reserved","at":"2025-03-12T01:00:00.123456Z"},{"status":"PAYMENT_WAIT","cause":"payment.created","at":"2025-03-12T01:00:00.123456Z"},{"status":"PAYMENT_COMPLETED","cause":"payment.completed","at":"2025-03-12T01:00:00.123456Z"}]','2025-03-12 01:00:00.123456','2025-03-12 01:00:00.123456','36000','2000','0'),
('01a2c0cf-8b23-70e7-8655-443011742b21','01a2c0cf-8493-7526-8e61-5e9a7609a433','01a2c0cf-8473-7590-94aa-e5753ef03cbf','01a2c0cf-8392-77c6-b0cd-7f094b2ce3d0','PAYMENT_WAIT','1','0','[{"productId":"01a2c0cf-848d-75fd-8758-ea226a904fc7","qty":2}]','36000','01a2c0cf-8b4f-7dc2-ad47-dd20e722d776',NULL,'[{"status":"ORDER_CREATED","cause":"customer","at":"2025-03-12T01:00:00.123456Z"},{"status":"ORDER_CONFIRMED","cause":"stock.reserved","at":"2025-03-12T01:00:00.123456Z"},{"status":"PAYMENT_WAIT","cause":"payment.created","at":"2025-03-12T01:00:00.123456Z"}]','2025-03-12 01:00:00.123456','2025-03-12 01:00:00.123456','0','0','0'),
('01a2c0cf-8c6d-755d-b947-bd6af248c3a0','01a2c0cf-8493-7526-8e61-5e9a7609a433','01a2c0cf-8473-7590-94aa-e5753ef03cbf','01a2c0cf-8392-77c6-b0cd-7f094b2ce3d0','PAYMENT_WAIT','1','0','[{"productId":"01a2c0cf-848d-75fd-8758-ea226a904fc7","qty":2}]','36000','01a2c0cf-8c84-7966-80ab-a7c1fd6c9bb1',NULL,'[{"status":"ORDER_CREATED","cause":"customer","at":"2025-03-12T01:01:04.123456Z"},{"status":"ORDER_CONFIRMED","cause":"stock.reserved","at":"2025-03-12T01:01:04.123456Z"},{"status":"PAYMENT_WAIT","cause":"payment.created","at":"2025-03-12T01:01:04.123456Z"}]','2025-03-12 01:01:04.123456','2025-03-12 01:01:04.123456','0','0','0'),
('01a2c0cf-8cb3-7d53-8fb9-7cca46ca0071','01a2c0cf-8493-7526-8e61-5e9a7609a433','01a2c0cf-8473-7590-94aa-e5753ef03cbf','01a2c0cf-8392-77c6-b0cd-7f094b2ce3d0','PAYMENT_WAIT','1','0','[{"productId":"01a2c0cf-848d-75fd-8758-ea226a904fc7","qty":2}]','36000','01a2c0cf-8cd5-7744-9e6a-5ef30dd0451e',NULL,'[{"status":"ORDER_CREATED","cause":"customer","at":"2025-03-12T01:01:04.123456Z"},{"status":"ORDER_CONFIRMED","cause":"stock.reserved","at":"2025-03-12T01:01:04.123456Z"},{"status":"PAYMENT_WAIT","cause":"payment.created","at":"2025-03-12T01:01:04.123456Z"}]','2025-03-12 01:01:04.123456','2025-03-12 01:01:04.123456','0','0','0'),
('01a2c0cf-8ec0-7573-9366-b2e8230edd51','01a2c0cf-8493-7526-8e61-5e9a7609a433','01a2c0cf-8473-7590-94aa-e5753ef03cbf','01a2c0cf-8392-77c6-b0cd-7f094b2ce3d0','ORDER_CREATED','1','0','[{"productId":"01a2c0cf-848d-75fd-8758-ea226a904fc7","qty":2}]',NULL,NULL,NULL,'[{"status":"ORDER_CREATED","cause":"customer","at":"2025-03-12T01:01:04.123456Z"}]','2025-03-12 01:01:04.123456','2025-03-12 01:01:04.123456','0','0','0');
INSERT INTO payment_reconciliations (key_fingerprint, began_at, read_up_to, compared_at, agreed_at) VALUES
('b1734f5df2b6deb6fb1ee99474cc53ba','2025-03-03 01:00:00.123456','2025-03-12 01:00:00.123456','2025-03-12 01:00:00.123456','2025-03-12 01:00:00.123456');
INSERT INTO payment_unknown_charges (payment_key, order_id, held_amount, transactions, alert_id, found_at) VALUES
('tbox_FRF7PQXBUIPAHJS5BDQ5OANRZ2','an-order-of-another-system','5000','tbox_FRF7PQXBUIPAHJS5BDQ5OANRZ2_0
','4','2025-03-12 01:00:00.123456');
INSERT INTO payments (id, order_id, user_id, store_owner_id, order_name, amount, status, presented_key, payment_key, method, cancel_reason, unsettled, failure_reason, toss_code, toss_message, approved_amount, approved_at, refunded_at, refund_note, stock_confirmed_at, problem, pursuit, check_at, ordered_at, created_at, updated_at, refunded_amount, accepted_refund, recorded_by, refund_late_at) VALUES
('01a2c0cf-85a2-7210-bd4c-bacc37204c5c','01a2c0cf-857c-720a-a621-221c720afd3c','01a2c0cf-8493-7526-8e61-5e9a7609a433','01a2c0cf-8392-77c6-b0cd-7f094b2ce3d0','보성 녹차','36000','PAYMENT_COMPLETED','tbox_ANQMB7ZJDCWWJHMBVLI2546BTM','tbox_ANQMB7ZJDCWWJHMBVLI2546BTM','카드',NULL,'0',NULL,NULL,NULL,'36000','2025-03-11 01:00:00.000000',NULL,NULL,'2025-03-11 01:00:00.123456',NULL,'{"asked":1,"begun":1,"ended":1,"confirms":{"sent":true},"since":"2025-03-11T01:00:00.123456Z","lastConfirmAt":"2025-03-11T01:00:00.123456Z","giveUpAt":"2025-03-11T01:02:00.123456Z","transactions":"tbox_ANQMB7ZJDCWWJHMBVLI2546BTM_0\\n"}',NULL,'2025-03-11 01:00:00.123456','2025-03-11 01:00:00.123456','2025-03-11 01:00:00.123456','0','0',NULL,NULL),
('01a2c0cf-85f9-7494-92ed-6483abc2acad','01a2c0cf-85c4-74f7-a84e-308431daae33','01a2c0cf-8493-7526-8e61-5e9a7609a433','01a2c0cf-8392-77c6-b0cd-7f094b2ce3d0','보성 녹차','36000','PAYMENT_CANCELLED','tbox_PF2E2FKEKYHSSVWXLMAVN27JBV','tbox_PF2E2FKEKYHSSVWXLMAVN27JBV','카드','REQUESTED','0',NULL,NULL,NULL,'36000','2025-03-11 01:00:00.000000','2025-03-11 01:00:00.123456',NULL,'2025-03-11 01:00:00.123456',NULL,'{"asked":2,"begun":2,"ended":2,"confirms":{"sent":true},"refunds":{"sent":true},"since":"2025-03-11T01:00:00.123456Z","lastConfirmAt":"2025-03-11T01:00:00.123456Z","giveUpAt":"2025-03-11T01:02:00.123456Z","transactions":"tbox_PF2E2FKEKYHSSVWXLMAVN27JBV_0\\ntbox_PF2E2FKEKYHSSVWXLMAVN27JBV_1\\n","published":{"charged":36000,"refunded":36000}}',NULL,'2025-03-11 01:00:00.123456','2025-03-11 01:00:00.123456','2025-03-11 01:00:00.123456','36000','0',NULL,NULL),
('01a2c0cf-89a7-76b0-9a33-bfc59bf8e796','01a2c0cf-8988-74b4-a063-c2d8e62a9d55','01a2c0cf-8493-7526-8e61-5e9a7609a433','01a2c0cf-8392-77c6-b0cd-7f094b2ce3d0','보성 녹차','36000','PAYMENT_COMPLETED','tbox_CJFKXKQXAP32DTBF2YOFTUFVXE','tbox_CJFKXKQXAP32DTBF2YOFTUFVXE','카드',NULL,'0',NULL,NULL,NULL,'36000','2025-03-12 01:00:00.000000',NULL,NULL,'2025-03-12 01:00:00.123456',NULL,'{"asked":1,"begun":1,"ended":1,"confirms":{"sent":true},"since":"2025-03-12T01:00:00.123456Z","lastConfirmAt":"2025-03-12T01:00:00.123456Z","giveUpAt":"2025-03-12T01:02:00.123456Z","transactions":"tbox_CJFKXKQXAP32DTBF2YOFTUFVXE_0\\ntbox_CJFKXKQXAP32DTBF2YOFTUFVXE_1\\n","published":{"charged":36000,"refunded":2000}}',NULL,'2025-03-12 01:00:00.123456','2025-03-12 01:00:00.123456','2025-03-12 01:00:00.123456','2000','2000','token 6 (invented admin)',NULL),
('01a2c0cf-8b4f-7dc2-ad47-dd20e722d776','01a2c0cf-8b23-70e7-8655-443011742b21','01a2c0cf-8493-7526-8e61-5e9a7609a433','01a2c0cf-8392-77c6-b0cd-7f094b2ce3d0','보성 녹차','36000','PAYMENT_WAIT',NULL,NULL,NULL,NULL,'0',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{}',NULL,'2025-03-12 01:00:00.123456','2025-03-12 01:00:00.123456','2025-03-12 01:00:00.123456','0','0',NULL,NULL),
('01a2c0cf-8c84-7966-80ab-a7c1fd6c9bb1','01a2c0cf-8c6d-755d-b947-bd6af248c3a0','01a2c0cf-8493-7526-8e61-5e9a7609a433','01a2c0cf-8392-77c6-b0cd-7f094b2ce3d0','보성 녹차','36000','PAYMENT_WAIT',NULL,NULL,NULL,NULL,'0',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{}',NULL,'2025-03-12 01:01:04.123456','2025-03-12 01:01:04.123456','2025-03-12 01:01:04.123456','0','0',NULL,NULL),
('01a2c0cf-8cd5-7744-9e6a-5ef30dd0451e','01a2c0cf-8cb3-7d53-8fb9-7cca46ca0071','01a2c0cf-8493-7526-8e61-5e9a7609a433','01a2c0cf-8392-77c6-b0cd-7f094b2ce3d0','보성 녹차','36000','PAYMENT_REQUEST','tbox_ZODH7YVNROX3ATZMIA3Q5SWWBJ',NULL,NULL,NULL,'0',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"asked":1,"begun":1,"ended":1,"confirms":{"sent":true},"since":"2025-03-12T01:01:04.123456Z","lastConfirmAt":"2025-03-12T01:01:04.123456Z","giveUpAt":"2025-03-12T01:03:04.123456Z","stuckSince":"2025-03-12T01:01:04.123456Z"}','2025-03-12 01:01:05.123456','2025-03-12 01:01:04.123456','2025-03-12 01:01:04.123456','2025-03-12 01:01:04.123456','0','0',NULL,NULL);
INSERT INTO product_stores (id, owner_id, deleted, version) VALUES
('01a2c0cf-8473-7590-94aa-e5753ef03cbf','01a2c0cf-8392-77c6-b0cd-7f094b2ce3d0','0','1');
INSERT INTO products (id, store_id, owner_id, sku, name, search_text, price, stock, movements, status, hidden, retired, version, created_at, updated_at) VALUES
('01a2c0cf-848d-75fd-8758-ea226a904fc7','01a2c0cf-8473-7590-94aa-e5753ef03cbf','01a2c0cf-8392-77c6-b0cd-7f094b2ce3d0','001','보성 녹차','보성 녹차
001','18000','54','9','SELLING','0','0','1','2025-03-11 01:00:00.123456','2025-03-12 01:01:04.123456');
INSERT INTO reservations (order_id, status, items, created_at, updated_at) VALUES
('01a2c0cf-857c-720a-a621-221c720afd3c','CONFIRMED','[{"productId":"01a2c0cf-848d-75fd-8758-ea226a904fc7","qty":2,"name":"보성 녹차","price":18000}]','2025-03-11 01:00:00.123456','2025-03-11 01:00:00.123456'),
('01a2c0cf-85c4-74f7-a84e-308431daae33','RELEASED','[{"productId":"01a2c0cf-848d-75fd-8758-ea226a904fc7","qty":2,"name":"보성 녹차","price":18000}]','2025-03-11 01:00:00.123456','2025-03-11 01:00:00.123456'),
('01a2c0cf-8988-74b4-a063-c2d8e62a9d55','CONFIRMED','[{"productId":"01a2c0cf-848d-75fd-8758-ea226a904fc7","qty":2,"name":"보성 녹차","price":18000}]','2025-03-12 01:00:00.123456','2025-03-12 01:00:00.123456'),
('01a2c0cf-8b23-70e7-8655-443011742b21','RESERVED','[{"productId":"01a2c0cf-848d-75fd-8758-ea226a904fc7","qty":2,"name":"보성 녹차","price":18000}]','2025-03-12 01:00:00.123456','2025-03-12 01:00:00.123456'),
('01a2c0cf-8c6d-755d-b947-bd6af248c3a0','RESERVED','[{"productId":"01a2c0cf-848d-75fd-8758-ea226a904fc7","qty":2,"name":"보성 녹차","price":18000}]','2025-03-12 01:01:04.123456','2025-03-12 01:01:04.123456'),
('01a2c0cf-8cb3-7d53-8fb9-7cca46ca0071','RESERVED','[{"productId":"01a2c0cf-848d-75fd-8758-ea226a904fc7","qty":2,"name":"보성 녹차","price":18000}]','2025-03-12 01:01:04.123456','2025-03-12 01:01:04.123456');
INSERT INTO schema_alert (id, version_id, is_applied, tstamp) VALUES
('1','0','1','2026-12-29 07:59:09'),
('2','1','1','2026-12-29 07:59:10');
INSERT INTO schema_analytics (id, version_id, is_applied, tstamp) VALUES
('1','0','1','2026-12-29 07:59:10'),
('2','1','1','2026-12-29 07:59:13');
INSERT INTO schema_audit (id, version_id, is_applied, tstamp) VALUES
('1','0','1','2026-12-29 07:59:09'),
('2','1','1','2026-12-29 07:59:10');
INSERT INTO schema_bus (id, version_id, is_applied, tstamp) VALUES
('1','0','1','2026-12-29 07:59:09'),
('2','1','1','2026-12-29 07:59:10');
INSERT INTO schema_crawl (id, version_id, is_applied, tstamp) VALUES
('1','0','1','2026-12-29 07:59:09'),
('2','1','1','2026-12-29 07:59:11'),
('3','2','1','2026-12-29 07:59:11');
INSERT INTO schema_cron (id, version_id, is_applied, tstamp) VALUES
('1','0','1','2026-12-29 07:59:09'),
('2','1','1','2026-12-29 07:59:10');
INSERT INTO schema_news (id, version_id, is_applied, tstamp) VALUES
('1','0','1','2026-12-29 07:59:09'),
('2','1','1','2026-12-29 07:59:11');
INSERT INTO schema_notification (id, version_id, is_applied, tstamp) VALUES
('1','0','1','2026-12-29 07:59:10'),
('2','1','1','2026-12-29 07:59:13');
INSERT INTO schema_once (id, version_id, is_applied, tstamp) VALUES
('1','0','1','2026-12-29 07:59:09'),
('2','1','1','2026-12-29 07:59:10');
INSERT INTO schema_order (id, version_id, is_applied, tstamp) VALUES
('1','0','1','2026-12-29 07:59:09'),
('2','1','1','2026-12-29 07:59:12'),
('3','2','1','2026-12-29 07:59:12');
INSERT INTO schema_payment (id, version_id, is_applied, tstamp) VALUES
('1','0','1','2026-12-29 07:59:09'),
('2','1','1','2026-12-29 07:59:12'),
('3','2','1','2026-12-29 07:59:13');
INSERT INTO schema_product (id, version_id, is_applied, tstamp) VALUES
('1','0','1','2026-12-29 07:59:09'),
('2','1','1','2026-12-29 07:59:12'),
('3','2','1','2026-12-29 07:59:12');
INSERT INTO schema_store (id, version_id, is_applied, tstamp) VALUES
('1','0','1','2026-12-29 07:59:09'),
('2','1','1','2026-12-29 07:59:12');
INSERT INTO schema_token (id, version_id, is_applied, tstamp) VALUES
('1','0','1','2026-12-29 07:59:09'),
('2','1','1','2026-12-29 07:59:10'),
('3','2','1','2026-12-29 07:59:10');
INSERT INTO schema_user (id, version_id, is_applied, tstamp) VALUES
('1','0','1','2026-12-29 07:59:09'),
('2','1','1','2026-12-29 07:59:12'),
('3','2','1','2026-12-29 07:59:12');
INSERT INTO schema_webhook (id, version_id, is_applied, tstamp) VALUES
('1','0','1','2026-12-29 07:59:09'),
('2','1','1','2026-12-29 07:59:10'),
('3','2','1','2026-12-29 07:59:10');
INSERT INTO stock_ledger (product_id, seq, kind, delta, stock_after, order_id, user_id, reason, created_at) VALUES
('01a2c0cf-848d-75fd-8758-ea226a904fc7','1','OPENING','50','50',NULL,'01a2c0cf-8392-77c6-b0cd-7f094b2ce3d0',NULL,'2025-03-11 01:00:00.123456'),
('01a2c0cf-848d-75fd-8758-ea226a904fc7','2','RESERVE','-2','48','01a2c0cf-857c-720a-a621-221c720afd3c',NULL,NULL,'2025-03-11 01:00:00.123456'),
('01a2c0cf-848d-75fd-8758-ea226a904fc7','3','RESERVE','-2','46','01a2c0cf-85c4-74f7-a84e-308431daae33',NULL,NULL,'2025-03-11 01:00:00.123456'),
('01a2c0cf-848d-75fd-8758-ea226a904fc7','4','RELEASE','2','48','01a2c0cf-85c4-74f7-a84e-308431daae33',NULL,NULL,'2025-03-11 01:00:00.123456'),
('01a2c0cf-848d-75fd-8758-ea226a904fc7','5','RESERVE','-2','46','01a2c0cf-8988-74b4-a063-c2d8e62a9d55',NULL,NULL,'2025-03-12 01:00:00.123456'),
('01a2c0cf-848d-75fd-8758-ea226a904fc7','6','ADJUSTMENT','14','60',NULL,'00000000-0000-0000-0000-000000000000','import','2025-03-12 01:00:00.123456'),
('01a2c0cf-848d-75fd-8758-ea226a904fc7','7','RESERVE','-2','58','01a2c0cf-8b23-70e7-8655-443011742b21',NULL,NULL,'2025-03-12 01:00:00.123456'),
('01a2c0cf-848d-75fd-8758-ea226a904fc7','8','RESERVE','-2','56','01a2c0cf-8c6d-755d-b947-bd6af248c3a0',NULL,NULL,'2025-03-12 01:01:04.123456'),
('01a2c0cf-848d-75fd-8758-ea226a904fc7','9','RESERVE','-2','54','01a2c0cf-8cb3-7d53-8fb9-7cca46ca0071',NULL,NULL,'2025-03-12 01:01:04.123456');
INSERT INTO stores (id, owner_id, name, status, version, created_at, deleted_at) VALUES
('01a2c0cf-8473-7590-94aa-e5753ef03cbf','01a2c0cf-8392-77c6-b0cd-7f094b2ce3d0','달빛 찻집','ACTIVE','1','2025-03-11 01:00:00.123456',NULL);
INSERT INTO token_revocations (subject, version, expires_at) VALUES
('01a2c0cf-8493-7526-8e61-5e9a7609a433','1','2025-03-13 01:15:00.123456'),
('ee03401ebe683ccad5cb92d442b5c340c028520bcd6638ee69cd29a88084044e','9223372036854775807','2025-03-13 01:15:00.123456');
INSERT INTO user_refresh_tokens (token_hash, user_id, expires_at, sign_in) VALUES
('9e11de971e8295998753bc30c1c76e6dbd6d00609cb2a45d28511cfe9c374441','01a2c0cf-8493-7526-8e61-5e9a7609a433','2025-04-11 01:00:00.123456','2e7936735ec9340f7d5eec0ff6490140adaca3a2a8f3319b85109f7fbf517e1d'),
('a84a0cf1dbeb455630b088d70605afec74630d8605fb556c65fa76eda1203d7d','01a2c0cf-8493-7526-8e61-5e9a7609a433','2025-04-10 01:00:00.123456','c6a1c2dd488350f627831967c09752f6447add514faeea9d090fd54f3ae18bd5'),
('bda5a48595281a424819761e43e58b8b4ae1d27b54d2b111e43d72b1e5ca7910','01a2c0cf-8392-77c6-b0cd-7f094b2ce3d0','2025-04-10 01:00:00.123456','be21621fe15b075d09a1114d8d55fae113a492650190c8b3668149908389e003');
INSERT INTO users (id, email, password_hash, name, language, role, version, created_at, demoted) VALUES
('01a2c0cf-8392-77c6-b0cd-7f094b2ce3d0','seller@example.com','$argon2id$v=19$m=19456,t=2,p=1$i/cKkEROu6LwZNNSnBYSiA$b8u99wyrkmze79bL/NfJl3qJHTqbl3l1++DQokmdF08','박지우','','OWNER','2','2025-03-11 01:00:00.123456','0'),
('01a2c0cf-8493-7526-8e61-5e9a7609a433','buyer@example.com','$argon2id$v=19$m=19456,t=2,p=1$E0fA/go1tM59lGMhuHwENA$FKiCojYWqmroh5tjXDPTDuXAoklwlFi/QAqKk5uxSH0','','','CUSTOMER','1','2025-03-11 01:00:00.123456','0');
INSERT INTO webhooks (id, url, secret, topics, status, paused_until, last_error, last_success_at, created_at, name) VALUES
('1','http://outside.invalid/hook','whsec_eVcfyGg/PuF7XV2Afv/Lt8p4vd1/YJUFUYW+ysE6rUI=','["order.created"]','ACTIVE',NULL,'the answer was HTTP 500 Internal Server Error',NULL,'2025-03-12 01:00:00.123456',NULL);
