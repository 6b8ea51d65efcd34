# A queue and three workers. Untested: this project's checks have no container engine.
#
#   export DATAX_CLUSTER_KEY=$(openssl rand -hex 32)
#   docker compose up --build --detach
#   docker compose run --rm submit run /jobs/job.json --mode distribute --resume

x-datax: &datax
  build: ../..
  environment:
    DATAX_QUEUE: redis://queue:6379
    DATAX_CLUSTER_KEY: ${DATAX_CLUSTER_KEY:?set it to a long random text}
    # For "password": "${env:DB_PASSWORD}" in a job.
    DB_PASSWORD:
  depends_on:
    queue:
      condition: service_healthy

services:
  queue:
    image: redis:7
    command: [redis-server, --save, "", --maxmemory-policy, noeviction]
    healthcheck:
      test: [CMD, redis-cli, ping]
      interval: 2s
    restart: unless-stopped

  worker:
    <<: *datax
    command: [worker, --channels, "2"]
    deploy:
      replicas: 3
    # Time to end the open slices after SIGTERM.
    stop_grace_period: 5m
    restart: unless-stopped

  submit:
    <<: *datax
    profiles: [submit]
    volumes:
      - ./jobs:/jobs:ro
      # --resume needs the state of the earlier run.
      - state:/home/node/.datax

volumes:
  state:
