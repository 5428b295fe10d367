# docker compose up                           one container with its embedded database, on port 8080
# docker compose --profile cluster up proxy   nginx, two servers, PostgreSQL and Valkey, on port 8080
#
# The second needs PARLOR_DATABASE_PASSWORD and PARLOR_REDIS_PASSWORD, in the environment or in a .env file.

x-site: &site
  # The address that invitations carry. A container cannot see its host's.
  PARLOR_PUBLIC_URL: ${PARLOR_PUBLIC_URL:-}
  PARLOR_TIME_ZONE: ${PARLOR_TIME_ZONE:-UTC}
  PARLOR_ADMIN_PASSWORD: ${PARLOR_ADMIN_PASSWORD:-}
  PARLOR_TRUSTED_PROXIES: ${PARLOR_TRUSTED_PROXIES:-}

x-server: &server
  profiles: [cluster]
  build: .
  environment:
    <<: *site
    SPRING_PROFILES_ACTIVE: cluster
    SPRING_DATASOURCE_URL: jdbc:postgresql://postgres/parlor
    SPRING_DATASOURCE_USERNAME: parlor
    SPRING_DATASOURCE_PASSWORD: ${PARLOR_DATABASE_PASSWORD:-}
    SPRING_DATA_REDIS_HOST: valkey
    SPRING_DATA_REDIS_PASSWORD: ${PARLOR_REDIS_PASSWORD:-}
    # Only nginx can reach these servers, from whichever private address Docker gives it.
    PARLOR_TRUSTED_PROXIES: 10.0.0.0/8,172.16.0.0/12,192.168.0.0/16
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
    environment: *site
    volumes:
      - data:/data
    restart: unless-stopped

  proxy:
    profiles: [cluster]
    image: nginx:stable-alpine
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
      test: [CMD, wget, -q, --spider, "http://127.0.0.1:8080/actuator/health"]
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
    user: valkey
    environment:
      REDISCLI_AUTH: ${PARLOR_REDIS_PASSWORD:-}
    command: [sh, -c, 'exec valkey-server --save "" --requirepass "$${REDISCLI_AUTH:?set PARLOR_REDIS_PASSWORD}"']
    healthcheck:
      test: [CMD-SHELL, "valkey-cli ping | grep -q PONG"]
      interval: 5s
    restart: unless-stopped

volumes:
  data:
  database:
  cache-1:
  cache-2:
