-- Each day's challenge in each game. A day is written 2026-12-25. Of two servers that draw at once, the first to store
-- its draw wins, and the other reads it.
CREATE TABLE daily_draw (
    on_day VARCHAR(10) NOT NULL,
    game   VARCHAR(32) NOT NULL,
    seed_0 BIGINT      NOT NULL,
    seed_1 BIGINT      NOT NULL,
    -- JSON, in the game's own form.
    deal   VARCHAR     NOT NULL,
    PRIMARY KEY (on_day, game)
);

-- A player's first attempt, which commits with its room. The key keeps two requests at once from both being the first.
CREATE TABLE daily_attempt (
    player_id  VARCHAR(32) NOT NULL REFERENCES player (id),
    on_day     VARCHAR(10) NOT NULL,
    game       VARCHAR(32) NOT NULL,
    room_id    VARCHAR(32) NOT NULL,
    started_at BIGINT      NOT NULL,
    -- playing, completed or given-up
    status     VARCHAR(16) NOT NULL,
    -- The result's score, once completed.
    score      BIGINT,
    PRIMARY KEY (player_id, on_day, game)
);
CREATE INDEX daily_attempt_by_room ON daily_attempt (room_id);
