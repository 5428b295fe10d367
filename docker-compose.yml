# docker compose up                           one container with its embedded database, on port 8080
# docker compose --profile cluster up proxy   nginx, two servers, PostgreSQL and Valkey, on port 8080
#
# The second needs PARLOR_DATABASE_PASSWORD and PARLOR_REDIS_PASSWORD, in the environment or in a .env file.

# Each is passed on if it is set, in the environment or in .env. A container cannot see its host's address, so set the first.
x-site: &site
  PARLOR_PUBLIC_URL:
  PARLOR_SITE_NAME:
  PARLOR_SITE_LOGO:
  PARLOR_SITE_NOTICE:
  PARLOR_TIME_ZONE:
  PARLOR_ADMIN_PASSWORD:
  PARLOR_TRUSTED_PROXIES:
  PARLOR_DISABLED_GAMES:
  PARLOR_PUBLISHING:
  PARLOR_FREE_TEXT_NAMES:
  PARLOR_FRIENDS:
  PARLOR_CHALLENGES:
  PARLOR_SLOW_GAMES:
  PARLOR_PARTIES:
  PARLOR_PUSH:
  PARLOR_PUSH_SERVICES:
  PARLOR_KEEP_UNRANKED_REPLAYS:
  PARLOR_LONGEST_PAUSE:
  PARLOR_BACKUPS_EVERY:
  PARLOR_BACKUPS_KEEP:
  PARLOR_BACKUPS_DIR:
  PARLOR_LIMITS_ENABLED:
  PARLOR_LIMITS_FACTOR:
  PARLOR_SOLVER_TABLES:

# For any other setting, such as MANAGEMENT_SERVER_PORT or JAVA_TOOL_OPTIONS.
x-further: &further
  - path: .env
    required: false

x-server: &server
  profiles: [cluster]
  build: .
  networks: [cluster]
  env_file: *further
  environment:
    <<: *site
    SPRING_PROFILES_ACTIVE: cluster
    SPRING_DATASOURCE_URL: jdbc:postgresql://postgres/parlor
    SPRING_DATASOURCE_USERNAME: parlor
    SPRING_DATASOURCE_PASSWORD: ${PARLOR_DATABASE_PASSWORD:-}
    SPRING_DATA_REDIS_HOST: valkey
    SPRING_DATA_REDIS_PASSWORD: ${PARLOR_REDIS_PASSWORD:-}
    # nginx, and any proxy before it. A wider range would let visitors from it forge their address.
    PARLOR_TRUSTED_PROXIES: 172.29.118.2,${PARLOR_TRUSTED_PROXIES:-}
  depends_on:
    postgres:
      condition: service_healthy
    valkey:
      condition: service_healthy
  restart: unless-stopped

services:
  parlor:
    build: .
    ports:
      - "8080:8080"
    env_file: *further
    environment: *site
    volumes:
      - data:/data
    restart: unless-stopped

  proxy:
    profiles: [cluster]
    image: nginx:1.28-alpine
    networks:
      cluster:
        ipv4_address: 172.29.118.2
    ports:
      - "8080:8080"
    volumes:
      - ./docker/nginx.conf:/etc/nginx/nginx.conf:ro
    depends_on:
      parlor-1:
        condition: service_healthy
      parlor-2:
        condition: service_healthy
    healthcheck:
      test: [CMD, wget, -q, --spider, "http://127.0.0.1:8080/readyz"]
      interval: 10s
    restart: unless-stopped

  # Their volumes hold only the solver's tables.
  parlor-1:
    <<: *server
    volumes:
      - cache-1:/data

  parlor-2:
    <<: *server
    volumes:
      - cache-2:/data

  postgres:
    profiles: [cluster]
    image: postgres:17-alpine
    networks: [cluster]
    environment:
      POSTGRES_USER: parlor
      # The image refuses to set up a database without one.
      POSTGRES_PASSWORD: ${PARLOR_DATABASE_PASSWORD:-}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, -h, 127.0.0.1, -U, parlor]
      interval: 5s
    restart: unless-stopped

  # It holds nothing that must outlive it, so it has no volume.
  valkey:
    profiles: [cluster]
    image: valkey/valkey:8-alpine
    networks: [cluster]
    user: valkey
    environment:
      REDISCLI_AUTH: ${PARLOR_REDIS_PASSWORD:-}
    command: [sh, -c, 'exec valkey-server --save "" --requirepass "$${REDISCLI_AUTH:?set PARLOR_REDIS_PASSWORD}"']
    healthcheck:
      test: [CMD-SHELL, "valkey-cli ping | grep -q PONG"]
      interval: 5s
    restart: unless-stopped

networks:
  cluster:
    ipam:
      config:
        # The others get their addresses from the upper half, so that none takes the proxy's.
        - subnet: 172.29.118.0/24
          ip_range: 172.29.118.128/25
          gateway: 172.29.118.1

volumes:
  data:
  database:
  cache-1:
  cache-2:
