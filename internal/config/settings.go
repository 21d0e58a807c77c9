package config

import "slices"

// settings declares every setting, bound to its field of c.
func (c *Config) settings() []setting {
	return slices.Concat(c.generalSettings(), c.Bus.settings(), c.Cron.settings(), c.Crawl.settings(), c.News.settings())
}

func (c *Config) generalSettings() []setting {
	return []setting{
		declare("listen", "127.0.0.1:8080", &c.Listen, listenAddress,
			"Address that the HTTP server listens on").shownInHelp(),
		declareList("roles", roleAll, &c.Roles, roles,
			"What this process runs: any of "+alternatives(roleNames())).shownInHelp(),
		declare("timezone", "Asia/Seoul", &c.Timezone, timezone,
			"Time zone of schedules, typed dates and daily figures"),
		declareSecret("admin_token", "", &c.AdminToken, token,
			"Operator token with the admin scope; without it, one is made at first start and shown once"),
		declare("shutdown_timeout", "10s", &c.ShutdownTimeout, durationOrZero,
			"How long running work may take to finish at shutdown"),
		declare("retention", "7d", &c.Retention, duration,
			"How long finished events, runs, resolved alerts and idempotency keys are kept"),
		declare("log.level", "info", &c.Log.Level, logLevel,
			"Least severe level that is logged: debug, info, warn or error").shownInHelp(),
		declare("log.format", "text", &c.Log.Format, oneOf("text", "json"),
			"Form of log lines: text or json"),
		declareSecret("database.url", "sqlite:pabal.db", &c.Database.URL, databaseURL,
			"The database: sqlite:FILE, postgres://... or mysql://...").shownInHelp(),
		declare("database.max_connections", "16", &c.Database.MaxConnections, between(2, 10_000),
			"Most connections that one process opens; at least 2"),
		declare("http.max_in_flight", "512", &c.HTTP.MaxInFlight, between(1, 1_000_000),
			"Most requests served at once; further ones are refused"),
		declare("http.timeout", "30s", &c.HTTP.Timeout, duration,
			"Time allowed for serving one request"),
		declare("trace.otlp_endpoint", "", &c.Trace.OTLPEndpoint, optionalHTTPURL,
			"OTLP/HTTP URL that traces are exported to"),
	}
}

func (b *Bus) settings() []setting {
	return []setting{
		declare("bus.lease", "15s", &b.Lease, duration,
			"How long a dead worker's messages wait for another worker; renewed while a handler runs"),
		declare("bus.poll_interval", "100ms", &b.PollInterval, duration,
			"How often an idle worker looks for other processes' messages"),
		declare("bus.batch_size", "256", &b.BatchSize, between(1, 4096),
			"Most deliveries handled in one transaction"),
		declare("bus.handler_timeout", "30s", &b.HandlerTimeout, duration,
			"Time allowed for one handler; passing it is a failure"),
		declareList("bus.retry_delays", "0s,1s,2s", &b.RetryDelays, delays,
			"Wait before each retry of a failed message, or none for no retries"),
		declare("bus.max_deaths", "20", &b.MaxDeaths, between(1, 1000),
			"Lapsed leases before a message becomes a dead letter"),
		declare("bus.max_replays", "3", &b.MaxReplays, between(0, 1000),
			"Automatic replays of a dead letter before it is a permanent failure"),
		declare("bus.replay_batch", "10", &b.ReplayBatch, between(1, 4096),
			"Dead letters replayed at a time"),
		declare("bus.replay_cron", "0 * * * *", &b.ReplayCron, schedule,
			"When dead letters are replayed"),
		declare("bus.prune_cron", "*/10 * * * *", &b.PruneCron, schedule,
			"When records older than the retention are deleted"),
	}
}

func (c *Cron) settings() []setting {
	return []setting{
		declare("cron.poll_interval", "500ms", &c.PollInterval, duration,
			"How often the scheduler looks for slots that are due"),
		declare("cron.grace", "1m", &c.Grace, duration,
			"How late a slot may fire before it counts as missed"),
	}
}

func (c *Crawl) settings() []setting {
	return []setting{
		declare("crawl.base_url", "https://m.web.mustit.co.kr", &c.BaseURL, httpURL,
			"Address of the site"),
		declare("crawl.rate", "1", &c.Rate, rate,
			"Requests a second, for all workers together; 0 lifts the limit"),
		declare("crawl.obey_robots", "true", &c.ObeyRobots, boolean,
			"Whether the site's robots.txt is obeyed"),
		declare("crawl.concurrency", "4", &c.Concurrency, between(1, 1024),
			"Requests that one process has under way at once"),
		declare("crawl.timeout", "15s", &c.Timeout, duration,
			"Time allowed for one request to the site"),
		declare("crawl.retry_delay", "5s", &c.RetryDelay, durationOrZero,
			"Wait before a task's first retry; it doubles each time"),
		declare("crawl.user_agent", "Pabal/1 (catalogue tracker)", &c.UserAgent, headerValue,
			"User-Agent sent to the site"),
		declare("crawl.max_retries", "3", &c.MaxRetries, between(0, 30),
			"Automatic retries of a failed task"),
		declare("crawl.max_manual_retries", "3", &c.MaxManualRetries, between(0, 1000),
			"Times that an operator may retry one task"),
		declare("crawl.max_deaths", "10", &c.MaxDeaths, between(1, 1000),
			"Deaths of its worker before a task fails"),
		declare("crawl.page_size", "500", &c.PageSize, between(1, 10_000),
			"Items asked for in one page of a listing"),
		declare("crawl.max_passes", "3", &c.MaxPasses, between(1, 100),
			"Readings of a listing that comes up short"),
		declare("crawl.lanes", "16", &c.Lanes, between(1, 1024),
			"Tasks of one run that may be in work at once; raised to crawl.concurrency if lower"),
		declare("crawl.refresh_after", "6h", &c.RefreshAfter, durationOrZero,
			"Age at which an unchanged item's detail and options are fetched again"),
		declare("crawl.stall_after", "2h", &c.StallAfter, duration,
			"Time without progress after which a run fails and raises an alert"),
		declare("crawl.max_pause", "1h", &c.MaxPause, duration,
			"Longest Retry-After that is obeyed"),
		declare("crawl.recover_after", "1m", &c.RecoverAfter, duration,
			"Quiet time after which a halved pace doubles again"),
		declare("crawl.failures_before_alert", "3", &c.FailuresBeforeAlert, between(1, 1000),
			"Failed runs in a row of one seller before an alert is raised"),
		declare("crawl.sweep_cron", "* * * * *", &c.SweepCron, schedule,
			"When stranded tasks are published again"),
		declare("crawl.list_path", "/mustit-api/facade-api/v1/search/mini-shop-search", &c.ListPath, urlPath,
			"Path of a shop's listing"),
		declare("crawl.detail_path", "/mustit-api/facade-api/v1/item/{itemNo}/detail/top", &c.DetailPath, itemPath,
			"Path of an item's detail; must contain {itemNo}"),
		declare("crawl.options_path", "/mustit-api/legacy-api/v1/auction_products/{itemNo}/options", &c.OptionsPath, itemPath,
			"Path of an item's options; must contain {itemNo}"),
		declare("crawl.seller_param", "sellerId", &c.SellerParam, parameterName,
			"The listing's query parameter for the seller"),
		declare("crawl.page_param", "pageNo", &c.PageParam, parameterName,
			"The listing's query parameter for the page number"),
		declare("crawl.size_param", "pageSize", &c.SizeParam, parameterName,
			"The listing's query parameter for the page size"),
		declare("crawl.order_param", "order", &c.OrderParam, parameterName,
			"The listing's query parameter for the sort order"),
	}
}

func (n *News) settings() []setting {
	return []setting{
		declare("news.base_url", "https://www.safetydata.go.kr", &n.BaseURL, httpURL,
			"Address of the news API"),
		declareSecret("news.api_key", "", &n.APIKey, pastedKey,
			"Service key from safetydata.go.kr; without it, the collector is off").alsoFrom("SAFETYDATA_API_KEY"),
		declare("news.timeout", "15s", &n.Timeout, duration,
			"Time allowed for one call to the API"),
		declare("news.retry_delay", "2s", &n.RetryDelay, durationOrZero,
			"Wait before a page's first retry; it doubles each time"),
		declare("news.max_retries", "3", &n.MaxRetries, between(0, 30),
			"Retries of a failed page in each round"),
		declare("news.rounds", "2", &n.Rounds, between(1, 100),
			"Rounds that a failing page gets before its run fails"),
		declare("news.max_passes", "4", &n.MaxPasses, between(1, 100),
			"Readings of a sweep that comes up short"),
		declare("news.page_size", "1000", &n.PageSize, between(1, 1000),
			"Articles asked for in one page; at most 1000"),
		declare("news.concurrency", "5", &n.Concurrency, between(1, 64),
			"Pages fetched at once"),
		declare("news.collect_cron", "*/10 * * * *", &n.CollectCron, schedule,
			"When new articles are collected"),
		declare("news.stale_after", "1h", &n.StaleAfter, duration,
			"Time without a successful sweep after which an alert is raised"),
		declare("news.track_updates", "true", &n.TrackUpdates, boolean,
			"Whether a changed article is updated, with its earlier text kept as a revision"),
		declare("news.publish", "true", &n.Publish, boolean,
			"Whether new and changed articles are published as events"),
		declare("news.topic", "article-events", &n.Topic, topicName,
			"Topic of the article events"),
	}
}
