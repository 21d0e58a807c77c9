# The shop as seven services with a database each, behind one address: http://127.0.0.1:8080.
# Make the three secrets once, and keep them: the databases remember their password.
#
#   (umask 077; for name in POSTGRES_PASSWORD PABAL_AUTH_SECRET PABAL_ADMIN_TOKEN; do
#     echo "$name=$(openssl rand -hex 32)"; done > deploy/.env)
#   docker compose -f deploy/compose.split.yaml up --build --detach
name: pabal

x-service: &service
  build: {context: .., dockerfile: deploy/Dockerfile}
  restart: unless-stopped
  read_only: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  stop_grace_period: 30s
  depends_on:
    postgres: {condition: service_healthy}
    kafka: {condition: service_healthy}

x-settings: &settings
  PABAL_LISTEN: 0.0.0.0:8080
  PABAL_AUTH_SECRET: ${PABAL_AUTH_SECRET:?see the top of compose.split.yaml}
  PABAL_ADMIN_TOKEN: ${PABAL_ADMIN_TOKEN:?see the top of compose.split.yaml}
  PABAL_KAFKA_BROKERS: kafka:9092
  PABAL_HTTP_TRUSTED_PROXIES: 172.29.80.2

services:
  proxy:
    image: nginx:stable-alpine
    restart: unless-stopped
    ports: ["127.0.0.1:8080:8080"]
    volumes: ["./nginx.conf:/etc/nginx/conf.d/default.conf:ro"]
    networks:
      default: {ipv4_address: 172.29.80.2}

  user:
    <<: *service
    environment:
      <<: *settings
      PABAL_ROLES: user
      PABAL_DATABASE_URL: postgres://pabal:${POSTGRES_PASSWORD}@postgres/pabal_user?sslmode=disable
      # It serves the storefront and the seller's desk, whose pages call the others.
      PABAL_PUBLIC_URL: ${PABAL_PUBLIC_URL:-http://127.0.0.1:8080}
      PABAL_SHOP_STORE_URL: http://store:8080
      PABAL_SHOP_PRODUCT_URL: http://product:8080
      PABAL_SHOP_ORDER_URL: http://order:8080
      PABAL_SHOP_PAYMENT_URL: http://payment:8080

  store:
    <<: *service
    environment:
      <<: *settings
      PABAL_ROLES: store
      PABAL_DATABASE_URL: postgres://pabal:${POSTGRES_PASSWORD}@postgres/pabal_store?sslmode=disable
      PABAL_SHOP_USER_URL: http://user:8080
      PABAL_SHOP_ORDER_URL: http://order:8080

  product:
    <<: *service
    environment:
      <<: *settings
      PABAL_ROLES: product
      PABAL_DATABASE_URL: postgres://pabal:${POSTGRES_PASSWORD}@postgres/pabal_product?sslmode=disable
      PABAL_SHOP_STORE_URL: http://store:8080
      PABAL_REDIS_URL: redis://redis:6379/0

  order:
    <<: *service
    environment:
      <<: *settings
      PABAL_ROLES: order
      PABAL_DATABASE_URL: postgres://pabal:${POSTGRES_PASSWORD}@postgres/pabal_order?sslmode=disable
      PABAL_SHOP_STORE_URL: http://store:8080
      PABAL_SHOP_PRODUCT_URL: http://product:8080
      PABAL_REDIS_URL: redis://redis:6379/0

  payment:
    <<: *service
    environment:
      <<: *settings
      PABAL_ROLES: payment
      PABAL_DATABASE_URL: postgres://pabal:${POSTGRES_PASSWORD}@postgres/pabal_payment?sslmode=disable
      PABAL_SHOP_TOSS_SECRET_KEY: ${PABAL_SHOP_TOSS_SECRET_KEY:-}
      PABAL_SHOP_TOSS_CLIENT_KEY: ${PABAL_SHOP_TOSS_CLIENT_KEY:-}

  notification:
    <<: *service
    environment:
      <<: *settings
      PABAL_ROLES: notification
      PABAL_DATABASE_URL: postgres://pabal:${POSTGRES_PASSWORD}@postgres/pabal_notification?sslmode=disable

  analytics:
    <<: *service
    environment:
      <<: *settings
      PABAL_ROLES: analytics
      PABAL_DATABASE_URL: postgres://pabal:${POSTGRES_PASSWORD}@postgres/pabal_analytics?sslmode=disable
      PABAL_PEERS: http://user:8080,http://store:8080,http://product:8080,http://order:8080,http://payment:8080,http://notification:8080
    # The operator's way in, which the proxy does not offer.
    ports: ["127.0.0.1:8081:8080"]

  # One server holds the seven databases. Any of them can move by a change of its URL.
  postgres:
    image: postgres:18
    restart: unless-stopped
    command: [postgres, -c, max_connections=200]
    environment:
      POSTGRES_USER: pabal
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?see the top of compose.split.yaml}
    volumes:
      - postgres:/var/lib/postgresql
      - ./databases.sql:/docker-entrypoint-initdb.d/databases.sql:ro
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=pabal]
      interval: 5s
      retries: 30

  # One node, so its disk holds the only copy of the events on their way.
  kafka:
    image: apache/kafka:4.4.0
    restart: unless-stopped
    environment:
      KAFKA_NODE_ID: 1
      KAFKA_PROCESS_ROLES: broker,controller
      KAFKA_LISTENERS: PLAINTEXT://:9092,CONTROLLER://127.0.0.1:9093
      KAFKA_ADVERTISED_LISTENERS: PLAINTEXT://kafka:9092
      KAFKA_LISTENER_SECURITY_PROTOCOL_MAP: PLAINTEXT:PLAINTEXT,CONTROLLER:PLAINTEXT
      KAFKA_CONTROLLER_LISTENER_NAMES: CONTROLLER
      KAFKA_CONTROLLER_QUORUM_VOTERS: 1@127.0.0.1:9093
      KAFKA_AUTO_CREATE_TOPICS_ENABLE: "false"
      KAFKA_OFFSETS_TOPIC_REPLICATION_FACTOR: 1
      KAFKA_TRANSACTION_STATE_LOG_REPLICATION_FACTOR: 1
      KAFKA_TRANSACTION_STATE_LOG_MIN_ISR: 1
      KAFKA_LOG_DIRS: /var/lib/kafka/data
    volumes: ["kafka:/var/lib/kafka/data"]
    healthcheck:
      test: [CMD, /opt/kafka/bin/kafka-topics.sh, --bootstrap-server, "127.0.0.1:9092", --list]
      interval: 15s
      timeout: 15s
      retries: 10

  redis:
    image: valkey/valkey:9
    restart: unless-stopped
    command: [valkey-server, --save, "", --maxmemory, 256mb, --maxmemory-policy, allkeys-lru]

networks:
  default:
    ipam:
      # The proxy's address lies outside the range that is handed out.
      config: [{subnet: 172.29.80.0/24, ip_range: 172.29.80.128/25, gateway: 172.29.80.1}]

volumes:
  postgres:
  kafka:
