-- In every migration, times are epoch milliseconds, and the SQL is the part that H2 and PostgreSQL share.

CREATE TABLE player (
    id          VARCHAR(32)  PRIMARY KEY,
    name        VARCHAR(512) NOT NULL,
    -- The name without its case and its invisible characters. An account's is in account_key too, and so is unique.
    name_key    VARCHAR      DEFAULT '' NOT NULL,
    account_key VARCHAR      UNIQUE,
    bot         BOOLEAN      DEFAULT FALSE NOT NULL,
    banned      BOOLEAN      DEFAULT FALSE NOT NULL,
    -- The row stays, nameless, so that the opponents' games stay whole.
    deleted     BOOLEAN      DEFAULT FALSE NOT NULL,
    created_at  BIGINT       NOT NULL,
    -- When they last got a new name or mark, or lost a token. Other servers look for these, and forget what they cached.
    changed_at  BIGINT,
    -- When they were last known to be of use, to within a day or two: by a visit, or by what refers to them. 0 at first.
    used_at     BIGINT       DEFAULT 0 NOT NULL
);
CREATE INDEX player_by_name ON player (name_key);
CREATE INDEX player_by_change ON player (changed_at);
CREATE INDEX player_by_use ON player (used_at, created_at);

-- One row a device. Only the SHA-256 of the secret is kept.
CREATE TABLE token (
    hash       VARCHAR(64) PRIMARY KEY,
    player_id  VARCHAR(32) NOT NULL,
    created_at BIGINT      NOT NULL
);
-- The index comes before the foreign key, for which H2 would else make a second. PostgreSQL makes none.
CREATE INDEX token_by_player ON token (player_id);
ALTER TABLE token ADD FOREIGN KEY (player_id) REFERENCES player (id);

CREATE TABLE account (
    player_id     VARCHAR(32)  PRIMARY KEY REFERENCES player (id),
    password_hash VARCHAR(256) NOT NULL,
    recovery_hash VARCHAR(64)  NOT NULL,
    created_at    BIGINT       NOT NULL
);

-- A player's one link that signs another browser in, until it is used.
CREATE TABLE sign_in_link (
    player_id  VARCHAR(32) PRIMARY KEY REFERENCES player (id),
    hash       VARCHAR(64) NOT NULL UNIQUE,
    expires_at BIGINT      NOT NULL
);

CREATE TABLE progress (
    player_id VARCHAR(32) NOT NULL REFERENCES player (id),
    game      VARCHAR(32) NOT NULL,
    counter   VARCHAR(64) NOT NULL,
    amount    BIGINT      NOT NULL,
    PRIMARY KEY (player_id, game, counter)
);
