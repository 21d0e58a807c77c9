# Unit tests of prometheus-alerts.yaml: promtool test rules prometheus-alerts.test.yaml
rule_files: [prometheus-alerts.yaml]
evaluation_interval: 1m

tests:
  - name: a restart is not an outage, and other jobs are not ours
    interval: 1m
    input_series:
      - {series: 'up{job="pabal", instance="a"}', values: 1 0 1 0x10}
      - {series: 'up{job="node", instance="c"}', values: 0x13}
    alert_rule_test:
      - {alertname: PabalDown, eval_time: 1m}
      - alertname: PabalDown
        eval_time: 6m
        exp_alerts:
          - exp_labels: {severity: critical, job: pabal, instance: a}
            exp_annotations:
              summary: "a gives no metrics: the process or its database is down, or the token is revoked. Run `pabal doctor` there."

  - name: nothing is scraped
    interval: 1m
    input_series:
      - {series: 'up{job="shop", instance="a"}', values: 1x10}
    alert_rule_test:
      - {alertname: PabalNotScraped, eval_time: 1m}
      - alertname: PabalNotScraped
        eval_time: 6m
        exp_alerts:
          - exp_labels: {severity: critical}
            exp_annotations:
              summary: "No job's name starts with pabal, so none of these rules can fire. Mend scrape_configs."

  - name: one process loses the database
    interval: 1m
    input_series:
      - {series: 'pabal_database_up{job="pabal", instance="a"}', values: 1 1 0x5}
      - {series: 'pabal_database_up{job="pabal", instance="b"}', values: 1x7}
    alert_rule_test:
      - {alertname: PabalDatabaseDown, eval_time: 2m}
      - alertname: PabalDatabaseDown
        eval_time: 4m
        exp_alerts:
          - exp_labels: {severity: critical, job: pabal, instance: a}
            exp_annotations:
              summary: "a cannot read its database. Run `pabal doctor` there; work resumes by itself."

  - name: a standby answers and takes no write, and one that is down is told of once
    interval: 1m
    input_series:
      - {series: 'pabal_database_up{job="pabal", instance="a"}', values: 1x7}
      - {series: 'pabal_database_writable{job="pabal", instance="a"}', values: 1 0x6}
      - {series: 'pabal_database_up{job="pabal", instance="b"}', values: 0x7}
      - {series: 'pabal_database_writable{job="pabal", instance="b"}', values: 0x7}
    alert_rule_test:
      - {alertname: PabalDatabaseNotWritable, eval_time: 3m}
      - alertname: PabalDatabaseNotWritable
        eval_time: 5m
        exp_alerts:
          - exp_labels: {severity: critical, job: pabal, instance: a}
            exp_annotations:
              summary: "a cannot write to its database, which may be a standby, read-only or full. Run `pabal doctor` there."

  - name: two processes tell of one backlog, and a long crawl is none
    interval: 1m
    input_series:
      - {series: 'pabal_bus_overdue_seconds{job="pabal", instance="a", subscription="job.prune"}', values: 0+60x20}
      - {series: 'pabal_bus_overdue_seconds{job="pabal", instance="b", subscription="job.prune"}', values: 0+60x20}
      - {series: 'pabal_bus_overdue_seconds{job="pabal", instance="a", subscription="crawl-worker"}', values: 0+60x20}
    alert_rule_test:
      - {alertname: PabalBacklogOld, eval_time: 10m}
      - alertname: PabalBacklogOld
        eval_time: 12m
        exp_alerts:
          - exp_labels: {severity: critical, job: pabal, subscription: job.prune}
            exp_annotations:
              summary: "Messages for job.prune have waited 12m 0s for a worker. Start a process with its role, or more of them."

  - name: only a broker's messages count by their age
    interval: 1m
    input_series:
      - {series: 'pabal_bus_oldest_age_seconds{job="pabal", instance="a", subscription="kafka"}', values: 0+60x20}
      - {series: 'pabal_bus_oldest_age_seconds{job="pabal", instance="a", subscription="job.prune"}', values: 0+60x20}
    alert_rule_test:
      - {alertname: PabalBrokerBacklogOld, eval_time: 10m}
      - alertname: PabalBrokerBacklogOld
        eval_time: 12m
        exp_alerts:
          - exp_labels: {severity: critical, job: pabal, subscription: kafka}
            exp_annotations:
              summary: "Messages for kafka have not reached their broker for 12m 0s. Run `pabal doctor`; they are kept."

  - name: dead letters
    interval: 1m
    input_series:
      - {series: 'pabal_bus_dead_letters{job="pabal", instance="a", subscription="kafka"}', values: 0x9 2x10}
    alert_rule_test:
      - {alertname: PabalDeadLetters, eval_time: 9m}
      - alertname: PabalDeadLetters
        eval_time: 16m
        exp_alerts:
          - exp_labels: {severity: warning, job: pabal, subscription: kafka}
            exp_annotations:
              summary: "kafka has dead letters (2). See `pabal dead list`, mend the cause, then `pabal dead retry`."

  - name: open alerts
    interval: 1m
    input_series:
      - {series: 'pabal_alerts_open{job="pabal", instance="a"}', values: 0x9 3x10}
    alert_rule_test:
      - {alertname: PabalAlertsOpen, eval_time: 9m}
      - alertname: PabalAlertsOpen
        eval_time: 16m
        exp_alerts:
          - exp_labels: {severity: warning, job: pabal}
            exp_annotations:
              summary: "Pabal has open alerts (3). Read them at /console/alerts?status=OPEN."

  - name: 5xx count, but not refusals or health checks
    interval: 1m
    input_series:
      - {series: 'pabal_http_request_duration_seconds_count{job="pabal", instance="a", route="GET /api/v1/products", status="200"}', values: 0+90x20}
      - {series: 'pabal_http_request_duration_seconds_count{job="pabal", instance="a", route="GET /api/v1/products", status="500"}', values: 0+10x20}
      - {series: 'pabal_http_request_duration_seconds_count{job="pabal", instance="b", route="GET /api/v1/products", status="404"}', values: 0+100x20}
      - {series: 'pabal_http_request_duration_seconds_count{job="pabal", instance="b", route="GET /readyz", status="503"}', values: 0+100x20}
    alert_rule_test:
      - {alertname: PabalServerErrors, eval_time: 5m}
      - alertname: PabalServerErrors
        eval_time: 15m
        exp_alerts:
          - exp_labels: {severity: critical, job: pabal, instance: a}
            exp_annotations:
              summary: "a answers 10% of requests with a 5xx. Read its log, and run `pabal doctor` there."

  - name: a slow route, but not a fast one or one that waits on purpose
    interval: 1m
    input_series:
      - {series: 'pabal_http_request_duration_seconds_bucket{job="pabal", instance="a", route="GET /api/v1/products", le="1"}', values: 0+50x25}
      - {series: 'pabal_http_request_duration_seconds_bucket{job="pabal", instance="a", route="GET /api/v1/products", le="5"}', values: 0+100x25}
      - {series: 'pabal_http_request_duration_seconds_bucket{job="pabal", instance="a", route="GET /api/v1/products", le="+Inf"}', values: 0+100x25}
      - {series: 'pabal_http_request_duration_seconds_bucket{job="pabal", instance="a", route="GET /api/v1/stores", le="1"}', values: 0+99x25}
      - {series: 'pabal_http_request_duration_seconds_bucket{job="pabal", instance="a", route="GET /api/v1/stores", le="5"}', values: 0+100x25}
      - {series: 'pabal_http_request_duration_seconds_bucket{job="pabal", instance="a", route="GET /api/v1/stores", le="+Inf"}', values: 0+100x25}
      - {series: 'pabal_http_request_duration_seconds_bucket{job="pabal", instance="a", route="GET /api/v1/orders/{orderId}", le="1"}', values: 0+0x25}
      - {series: 'pabal_http_request_duration_seconds_bucket{job="pabal", instance="a", route="GET /api/v1/orders/{orderId}", le="5"}', values: 0+100x25}
      - {series: 'pabal_http_request_duration_seconds_bucket{job="pabal", instance="a", route="GET /api/v1/orders/{orderId}", le="+Inf"}', values: 0+100x25}
    alert_rule_test:
      - {alertname: PabalSlowRequests, eval_time: 10m}
      - alertname: PabalSlowRequests
        eval_time: 20m
        exp_alerts:
          - exp_labels: {severity: warning, job: pabal, route: GET /api/v1/products}
            exp_annotations:
              summary: "One in twenty calls of GET /api/v1/products takes over 2 s. Check the database's load and database.max_connections, or add processes."

  - name: a day without a crawl is usual, three are not
    interval: 1m
    input_series:
      - {series: 'pabal_crawl_staleness_seconds{job="pabal", instance="a"}', values: 86400x19 259200x20}
    alert_rule_test:
      - {alertname: PabalCrawlStale, eval_time: 19m}
      - alertname: PabalCrawlStale
        eval_time: 36m
        exp_alerts:
          - exp_labels: {severity: warning, job: pabal}
            exp_annotations:
              summary: "A scheduled seller has had no successful crawl for 3d 0h 0m 0s. Run `pabal doctor`, and read /console/crawl/runs."

  - name: stale news
    interval: 1m
    input_series:
      - {series: 'pabal_news_staleness_seconds{job="pabal", instance="a"}', values: 0+60x90}
    alert_rule_test:
      - {alertname: PabalNewsStale, eval_time: 70m}
      - alertname: PabalNewsStale
        eval_time: 80m
        exp_alerts:
          - exp_labels: {severity: warning, job: pabal}
            exp_annotations:
              summary: "No news sweep has succeeded for 1h 20m 0s. Run `pabal doctor`, which tries the key."

  - name: a payment that needs a person fires at once
    interval: 1m
    input_series:
      - {series: 'pabal_payments_needing_person{job="pabal", instance="a"}', values: 0 0 1}
    alert_rule_test:
      - {alertname: PabalPaymentsNeedPerson, eval_time: 1m}
      - alertname: PabalPaymentsNeedPerson
        eval_time: 2m
        exp_alerts:
          - exp_labels: {severity: critical, job: pabal}
            exp_annotations:
              summary: "Payments (1) may hold a customer's money. Settle each of /console/shop/payments?show=person at Toss."
