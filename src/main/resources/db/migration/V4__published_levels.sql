-- Slingshot levels that players have published. Only plays and hidden ever change.
CREATE TABLE published_level (
    id           VARCHAR(32)  PRIMARY KEY,
    name         VARCHAR(512) NOT NULL,
    author_id    VARCHAR(32)  NOT NULL,
    proof_room   VARCHAR(32)  NOT NULL UNIQUE,
    design       VARCHAR      NOT NULL,
    published_at BIGINT       NOT NULL,
    plays        BIGINT       NOT NULL,
    hidden       BOOLEAN      DEFAULT FALSE NOT NULL
);
CREATE INDEX published_level_by_age ON published_level (published_at DESC, id DESC);
CREATE INDEX published_level_by_plays ON published_level (plays DESC, published_at DESC, id DESC);
CREATE INDEX published_level_by_author ON published_level (author_id);
ALTER TABLE published_level ADD FOREIGN KEY (author_id) REFERENCES player (id);

-- Who has been counted in a level's plays.
CREATE TABLE published_level_player (
    level_id  VARCHAR(32) NOT NULL REFERENCES published_level (id),
    player_id VARCHAR(32) NOT NULL,
    PRIMARY KEY (level_id, player_id)
);
