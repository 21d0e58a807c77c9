# Servers for the tests, in place of scripts/servers. They ask for no password, so they listen on loopback alone.
#
#   docker compose -f deploy/compose.yaml up --detach --wait
#   source deploy/test.env && go test ./...
name: pabal-test

services:
  postgres:
    image: postgres:18
    command: [postgres, -c, max_connections=400, -c, wal_level=logical]
    environment:
      POSTGRES_HOST_AUTH_METHOD: trust
      POSTGRES_INITDB_ARGS: --encoding=UTF8 --locale=C --locale-provider=builtin --builtin-locale=C.UTF-8
    ports: ["127.0.0.1:5432:5432"]
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1]
      interval: 2s
      retries: 60

  mysql:
    image: mysql:8.4
    command: [--max-connections=400, --mysqlx=OFF]
    environment:
      MYSQL_ALLOW_EMPTY_PASSWORD: "yes"
    ports: ["127.0.0.1:3306:3306"]
    healthcheck:
      test: [CMD, mysqladmin, --host=127.0.0.1, ping]
      interval: 2s
      retries: 60

  valkey:
    image: valkey/valkey:9
    command: [valkey-server, --save, ""]
    ports: ["127.0.0.1:6379:6379"]

  mailpit:
    image: axllent/mailpit:latest
    command: [--smtp-auth-accept-any, --smtp-auth-allow-insecure, --smtp-disable-rdns, --disable-version-check]
    ports: ["127.0.0.1:1025:1025", "127.0.0.1:8025:8025"]

  opensearch:
    image: opensearchproject/opensearch:3
    environment:
      discovery.type: single-node
      cluster.routing.allocation.disk.threshold_enabled: "false"
      DISABLE_SECURITY_PLUGIN: "true"
      DISABLE_INSTALL_DEMO_CONFIG: "true"
      OPENSEARCH_JAVA_OPTS: -Xms512m -Xmx512m
    ports: ["127.0.0.1:9200:9200"]
    healthcheck:
      test: [CMD, curl, --fail, --silent, "http://127.0.0.1:9200/_cluster/health"]
      interval: 5s
      retries: 60

  kafka:
    image: apache/kafka:4.4.0
    environment:
      KAFKA_NODE_ID: 1
      KAFKA_PROCESS_ROLES: broker,controller
      KAFKA_LISTENERS: PLAINTEXT://:9092,CONTROLLER://127.0.0.1:9093
      KAFKA_ADVERTISED_LISTENERS: PLAINTEXT://127.0.0.1:9092
      KAFKA_LISTENER_SECURITY_PROTOCOL_MAP: PLAINTEXT:PLAINTEXT,CONTROLLER:PLAINTEXT
      KAFKA_CONTROLLER_LISTENER_NAMES: CONTROLLER
      KAFKA_CONTROLLER_QUORUM_VOTERS: 1@127.0.0.1:9093
      KAFKA_AUTO_CREATE_TOPICS_ENABLE: "false"
      KAFKA_OFFSETS_TOPIC_REPLICATION_FACTOR: 1
      KAFKA_TRANSACTION_STATE_LOG_REPLICATION_FACTOR: 1
      KAFKA_TRANSACTION_STATE_LOG_MIN_ISR: 1
      KAFKA_OFFSETS_TOPIC_NUM_PARTITIONS: 2
      KAFKA_GROUP_INITIAL_REBALANCE_DELAY_MS: 0
      KAFKA_GROUP_MIN_SESSION_TIMEOUT_MS: 1000
    ports: ["127.0.0.1:9092:9092"]
    healthcheck:
      test: [CMD, /opt/kafka/bin/kafka-topics.sh, --bootstrap-server, "127.0.0.1:9092", --list]
      interval: 15s
      timeout: 15s
      retries: 10

  moto:
    image: motoserver/moto:5.1.22
    ports: ["127.0.0.1:5555:5000"]
