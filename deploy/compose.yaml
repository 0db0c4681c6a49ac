# A cluster on one machine. Put POSTGRES_PASSWORD and RABBITMQ_PASSWORD, of letters and digits, in deploy/.env.
name: caifeng

x-caifeng: &caifeng
  build: ..
  restart: unless-stopped
  stop_grace_period: 60s
  environment:
    CAIFENG_DATABASE: postgres://caifeng:${POSTGRES_PASSWORD:?set it in deploy/.env}@postgres/caifeng
    CAIFENG_BROKER: amqp://caifeng:${RABBITMQ_PASSWORD:?set it in deploy/.env}@rabbitmq
    CAIFENG_PUBLIC_URL: ${CAIFENG_PUBLIC_URL:-http://127.0.0.1:8710}
    CAIFENG_TIMEZONE: ${CAIFENG_TIMEZONE:-UTC}
  depends_on:
    postgres: { condition: service_healthy }
    rabbitmq: { condition: service_healthy }

services:
  app:
    <<: *caifeng
    command: [start]
    ports: ["127.0.0.1:8710:8710"]

  worker:
    <<: *caifeng
    command: [worker]
    deploy: { replicas: 2 }

  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: caifeng
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes: ["postgres:/var/lib/postgresql/data"]
    healthcheck:
      test: [CMD, pg_isready, -h, 127.0.0.1, -U, caifeng]
      interval: 5s
      retries: 20

  rabbitmq:
    image: rabbitmq:4
    # RabbitMQ keeps its data under its host name.
    hostname: rabbitmq
    restart: unless-stopped
    environment:
      RABBITMQ_DEFAULT_USER: caifeng
      RABBITMQ_DEFAULT_PASS: ${RABBITMQ_PASSWORD}
    volumes: ["rabbitmq:/var/lib/rabbitmq"]
    healthcheck:
      test: [CMD, gosu, rabbitmq, rabbitmq-diagnostics, -q, check_port_connectivity]
      interval: 10s
      retries: 20

volumes:
  postgres:
  rabbitmq:
