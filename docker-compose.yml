services:
  parlor:
    build: .
    ports:
      - "8080:8080"
    environment:
      # The address that invitations carry. A container cannot see its host's.
      PARLOR_PUBLIC_URL: ${PARLOR_PUBLIC_URL:-}
      PARLOR_TIME_ZONE: ${PARLOR_TIME_ZONE:-UTC}
    volumes:
      - data:/data
    restart: unless-stopped

volumes:
  data:
