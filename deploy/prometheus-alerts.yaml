# What an operator must hear of. Each database is one job whose name starts with pabal, as in prometheus.yaml.
# All its processes report the same stored figures, so those are taken once for each job.
# After a change: promtool test rules prometheus-alerts.test.yaml
groups:
  - name: pabal
    rules:
      # A stored token cannot be checked without the database, so an outage of that can also show here.
      - alert: PabalDown
        expr: up{job=~"pabal.*"} == 0
        for: 2m
        labels: {severity: critical}
        annotations:
          summary: "{{ $labels.instance }} gives no metrics: the process or its database is down, or the token is revoked. Run `pabal doctor` there."

      - alert: PabalNotScraped
        expr: absent(up{job=~"pabal.*"})
        for: 5m
        labels: {severity: critical}
        annotations:
          summary: "No job's name starts with pabal, so none of these rules can fire. Mend scrape_configs."

      - alert: PabalDatabaseDown
        expr: pabal_database_up == 0
        for: 1m
        labels: {severity: critical}
        annotations:
          summary: "{{ $labels.instance }} cannot read its database. Run `pabal doctor` there; work resumes by itself."

      # Such a database cannot store Pabal's own alerts. A large import may keep writes waiting for a while.
      - alert: PabalDatabaseNotWritable
        expr: pabal_database_writable == 0 unless pabal_database_up == 0
        for: 3m
        labels: {severity: critical}
        annotations:
          summary: "{{ $labels.instance }} cannot write to its database, which may be a standby, read-only or full. Run `pabal doctor` there."

      # Not the age of the oldest message, as retries and payment checks wait on purpose.
      # Crawl tasks wait for crawl.rate, and have PabalCrawlStale.
      - alert: PabalBacklogOld
        expr: max by (job, subscription) (pabal_bus_overdue_seconds{subscription!="crawl-worker"}) > 300
        for: 5m
        labels: {severity: critical}
        annotations:
          summary: "Messages for {{ $labels.subscription }} have waited {{ $value | humanizeDuration }} for a worker. Start a process with its role, or more of them."

      - alert: PabalBrokerBacklogOld
        expr: max by (job, subscription) (pabal_bus_oldest_age_seconds{subscription=~"kafka|crawl-relay"}) > 300
        for: 5m
        labels: {severity: critical}
        annotations:
          summary: "Messages for {{ $labels.subscription }} have not reached their broker for {{ $value | humanizeDuration }}. Run `pabal doctor`; they are kept."

      - alert: PabalDeadLetters
        expr: max by (job, subscription) (pabal_bus_dead_letters) > 0
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: "{{ $labels.subscription }} has dead letters ({{ $value }}). See `pabal dead list`, mend the cause, then `pabal dead retry`."

      - alert: PabalAlertsOpen
        expr: max by (job) (pabal_alerts_open) > 0
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: "Pabal has open alerts ({{ $value }}). Read them at /console/alerts?status=OPEN."

      - alert: PabalServerErrors
        expr: >
          sum by (job, instance) (rate(pabal_http_request_duration_seconds_count{status=~"5..", route!~"GET /(healthz|readyz|metrics)"}[5m]))
          / sum by (job, instance) (rate(pabal_http_request_duration_seconds_count{route!~"GET /(healthz|readyz|metrics)"}[5m])) > 0.05
        for: 10m
        labels: {severity: critical}
        annotations:
          summary: "{{ $labels.instance }} answers {{ $value | humanizePercentage }} of requests with a 5xx. Read its log, and run `pabal doctor` there."

      # Left out are the routes that wait on purpose: for Toss, for an order, for an audit or a whole file.
      - alert: PabalSlowRequests
        expr: >
          histogram_quantile(0.95, sum by (job, route, le) (rate(pabal_http_request_duration_seconds_bucket{
            route!~"POST /api/v1/payments/.*|GET /api/v1/orders/.orderId.|.*/(audit|export|import).*"}[5m]))) > 2
        for: 15m
        labels: {severity: warning}
        annotations:
          summary: "One in twenty calls of {{ $labels.route }} takes over 2 s. Check the database's load and database.max_connections, or add processes."

      # Two days suit daily schedules. Raise it above your slowest.
      - alert: PabalCrawlStale
        expr: max by (job) (pabal_crawl_staleness_seconds) > 2 * 86400
        for: 15m
        labels: {severity: warning}
        annotations:
          summary: "A scheduled seller has had no successful crawl for {{ $value | humanizeDuration }}. Run `pabal doctor`, and read /console/crawl/runs."

      - alert: PabalNewsStale
        expr: max by (job) (pabal_news_staleness_seconds) > 3600
        for: 15m
        labels: {severity: warning}
        annotations:
          summary: "No news sweep has succeeded for {{ $value | humanizeDuration }}. Run `pabal doctor`, which tries the key."

      - alert: PabalPaymentsNeedPerson
        expr: max by (job) (pabal_payments_needing_person) > 0
        labels: {severity: critical}
        annotations:
          summary: "Payments ({{ $value }}) may hold a customer's money. Settle each of /console/shop/payments?show=person at Toss."
