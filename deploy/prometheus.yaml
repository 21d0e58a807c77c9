# An example for Prometheus, with prometheus-alerts.yaml beside it. /metrics needs a token; one of scope metrics opens nothing else:
#   (umask 077; pabal tokens create prometheus --scope metrics > pabal-token)
# Tokens belong to a database, so with a database for each service, repeat the scrape_config for each,
# with its own token and a job_name that starts with pabal.
global:
  scrape_interval: 30s
  evaluation_interval: 30s

rule_files:
  - prometheus-alerts.yaml

scrape_configs:
  - job_name: pabal
    authorization:
      credentials_file: pabal-token
    static_configs:
      - targets: ["127.0.0.1:8080"] # Each process, not a load balancer.
