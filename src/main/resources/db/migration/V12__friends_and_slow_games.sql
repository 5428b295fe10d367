-- The code of the avatar that the player picked. Null for a generated one.
ALTER TABLE player ADD COLUMN avatar VARCHAR(40);

-- What one player has made of another. It is one-sided.
CREATE TABLE contact (
    player_id  VARCHAR(32) NOT NULL,
    other_id   VARCHAR(32) NOT NULL,
    -- A friend, unless blocked.
    blocked    BOOLEAN     NOT NULL,
    created_at BIGINT      NOT NULL,
    PRIMARY KEY (player_id, other_id)
);
CREATE INDEX contact_by_other ON contact (other_id, created_at);

-- One row for each player of a game of days in play, so that a list of such games loads no room. Derived from the steps.
CREATE TABLE slow_turn (
    room_id     VARCHAR(32) NOT NULL,
    player_id   VARCHAR(32) NOT NULL,
    opponent_id VARCHAR(32) NOT NULL,
    game        VARCHAR(32) NOT NULL,
    own_turn    BOOLEAN     NOT NULL,
    began_at    BIGINT      NOT NULL,
    -- Downtime since began_at is still to be added.
    due_at      BIGINT      NOT NULL,
    PRIMARY KEY (room_id, player_id)
);
CREATE INDEX slow_turn_by_player ON slow_turn (player_id);

-- An end that a player was not there to see, until they have read of it.
CREATE TABLE missed_end (
    player_id   VARCHAR(32) NOT NULL,
    room_id     VARCHAR(32) NOT NULL,
    game        VARCHAR(32) NOT NULL,
    kind        VARCHAR(32) NOT NULL,
    reason      VARCHAR(32) NOT NULL,
    other_id    VARCHAR(32) NOT NULL,
    happened_at BIGINT      NOT NULL,
    PRIMARY KEY (player_id, room_id)
);
CREATE INDEX missed_end_by_time ON missed_end (happened_at);

-- Up to when a player has read their news.
CREATE TABLE news_mark (
    player_id VARCHAR(32) PRIMARY KEY,
    read_at   BIGINT      NOT NULL
);

-- The site's own key pair for Web Push, made when it is first needed.
CREATE TABLE push_key (
    one         SMALLINT PRIMARY KEY,
    public_key  VARCHAR  NOT NULL,
    private_key VARCHAR  NOT NULL
);

CREATE TABLE push_subscription (
    id         VARCHAR(32)   PRIMARY KEY,
    player_id  VARCHAR(32)   NOT NULL,
    -- The device that subscribed. The subscription ends with its token.
    token_hash VARCHAR(64)   NOT NULL,
    endpoint   VARCHAR(2048) NOT NULL UNIQUE,
    p256dh     VARCHAR(128)  NOT NULL,
    auth       VARCHAR(64)   NOT NULL,
    locale     VARCHAR(16)   NOT NULL,
    -- The site's address, by which it names itself to the push service.
    site_url   VARCHAR       NOT NULL,
    created_at BIGINT        NOT NULL
);
CREATE INDEX push_subscription_by_player ON push_subscription (player_id);
