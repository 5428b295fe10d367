CREATE TABLE rating (
    board      VARCHAR(64)      NOT NULL,
    player_id  VARCHAR(32)      NOT NULL,
    rating     DOUBLE PRECISION NOT NULL,
    deviation  DOUBLE PRECISION NOT NULL,
    volatility DOUBLE PRECISION NOT NULL,
    PRIMARY KEY (board, player_id)
);

-- One row a seat of each finished game for two.
CREATE TABLE duel_result (
    room_id       VARCHAR(32) NOT NULL,
    seat          INTEGER     NOT NULL,
    board         VARCHAR(64) NOT NULL,
    player_id     VARCHAR(32) NOT NULL,
    opponent_id   VARCHAR(32) NOT NULL,
    -- 2 for a win, 1 for a draw, 0 for a loss.
    points        INTEGER     NOT NULL,
    rated         BOOLEAN     NOT NULL,
    struck        BOOLEAN     DEFAULT FALSE NOT NULL,
    rating_before INTEGER     NOT NULL,
    rating_after  INTEGER     NOT NULL,
    finished_at   BIGINT      NOT NULL,
    PRIMARY KEY (room_id, seat)
);
CREATE INDEX duel_result_by_player ON duel_result (player_id, board, finished_at);

-- One row a player of each game that was played out and has no duel_result: alone, unrated, or on one screen.
CREATE TABLE game_result (
    player_id   VARCHAR(32) NOT NULL,
    room_id     VARCHAR(32) NOT NULL,
    -- Null where no other player took part.
    opponent_id VARCHAR(32),
    -- As in duel_result. Null on one screen, where the player is on both sides.
    points      INTEGER,
    score       BIGINT,
    finished_at BIGINT      NOT NULL,
    PRIMARY KEY (player_id, room_id)
);
CREATE INDEX game_result_by_room ON game_result (room_id);

-- One row a board of each ranked run of one player.
CREATE TABLE run (
    room_id     VARCHAR(32) NOT NULL,
    board       VARCHAR(64) NOT NULL,
    player_id   VARCHAR(32) NOT NULL,
    level       VARCHAR(64) NOT NULL,
    score       BIGINT      NOT NULL,
    tiebreak    BIGINT      NOT NULL,
    struck      BOOLEAN     DEFAULT FALSE NOT NULL,
    finished_at BIGINT      NOT NULL,
    PRIMARY KEY (room_id, board)
);
CREATE INDEX run_by_player ON run (player_id, board, finished_at);

-- One row an attempt on a board of averages, written when it begins. It has failed for as long as it has no time.
CREATE TABLE average_attempt (
    room_id      VARCHAR(32) NOT NULL,
    board        VARCHAR(64) NOT NULL,
    player_id    VARCHAR(32) NOT NULL,
    -- The guest that an account took the attempt over from. No average mixes the attempts of two players.
    brought_from VARCHAR(32),
    started_at   BIGINT      NOT NULL,
    time_ms      BIGINT,
    tiebreak     BIGINT,
    PRIMARY KEY (room_id, board)
);
CREATE INDEX average_attempt_by_player ON average_attempt (player_id, board, started_at);

-- A player's row on a board in one period. Derived from duel_result, rating, run and average_attempt.
CREATE TABLE standing (
    player_id   VARCHAR(32) NOT NULL,
    board       VARCHAR(64) NOT NULL,
    -- "all", or the period's kind and first day, such as "week:2026-12-21".
    span        VARCHAR(32) NOT NULL,
    score       BIGINT      NOT NULL,
    tiebreak    BIGINT      NOT NULL,
    provisional BOOLEAN     NOT NULL,
    wins        INTEGER     NOT NULL,
    draws       INTEGER     NOT NULL,
    losses      INTEGER     NOT NULL,
    room_id     VARCHAR(32),
    -- Every kind of board is sorted by these bytes, ascending.
    sort_key    BYTEA       NOT NULL,
    PRIMARY KEY (player_id, board, span)
);
CREATE INDEX standing_by_rank ON standing (board, span, sort_key);

-- The rank index, derived from standing. Whoever changes a ladder's blocks holds the lock on its row.
CREATE TABLE ladder (
    board    VARCHAR(64) NOT NULL,
    span     VARCHAR(32) NOT NULL,
    -- Rises with every commit that changes a standing.
    revision BIGINT      NOT NULL,
    -- A random number that is drawn anew when blocks are split or merged.
    layout   BIGINT      NOT NULL,
    PRIMARY KEY (board, span)
);

-- Counts the standings from first_key up to the next block's. The first block's key is empty.
CREATE TABLE rank_block (
    board     VARCHAR(64) NOT NULL,
    span      VARCHAR(32) NOT NULL,
    first_key BYTEA       NOT NULL,
    standings INTEGER     NOT NULL,
    PRIMARY KEY (board, span, first_key)
);
