-- Times are epoch milliseconds. The SQL is the part that H2 and PostgreSQL share.

CREATE TABLE player (
    id         VARCHAR(32)  PRIMARY KEY,
    name       VARCHAR(512) NOT NULL,
    created_at BIGINT       NOT NULL
);

-- One row a device. Only the SHA-256 of the secret is kept.
CREATE TABLE token (
    hash       VARCHAR(64) PRIMARY KEY,
    player_id  VARCHAR(32) NOT NULL REFERENCES player (id),
    created_at BIGINT      NOT NULL
);

CREATE TABLE room (
    id             VARCHAR(32) PRIMARY KEY,
    game           VARCHAR(32) NOT NULL,
    mode           VARCHAR(32) NOT NULL,
    options        VARCHAR     NOT NULL,
    seed_0         BIGINT      NOT NULL,
    seed_1         BIGINT      NOT NULL,
    created_at     BIGINT      NOT NULL,
    -- Who asked for the room, and the request's id, so that a resend finds it. Null for a rematch.
    creator_id     VARCHAR(32),
    create_request VARCHAR(64),
    -- An invitation's code, until the room is over.
    code           VARCHAR(8) UNIQUE,
    -- No later than the room's next deadline. Null once the room is over.
    wake_at        BIGINT,
    finished_at    BIGINT,
    UNIQUE (creator_id, create_request)
);
CREATE INDEX room_by_wake_at ON room (wake_at);

CREATE TABLE seat (
    room_id   VARCHAR(32) NOT NULL,
    seat      SMALLINT    NOT NULL,
    player_id VARCHAR(32) NOT NULL REFERENCES player (id),
    PRIMARY KEY (room_id, seat)
);

-- The journal. Its key orders a room: of two writers of one version, one fails.
CREATE TABLE step (
    room_id     VARCHAR(32) NOT NULL,
    version     INTEGER     NOT NULL,
    happened_at BIGINT      NOT NULL,
    -- The seat that asked, and the request's id. Null when the room acted by itself.
    seat        SMALLINT,
    request_id  VARCHAR(64),
    format      SMALLINT    NOT NULL,
    events      VARCHAR     NOT NULL,
    PRIMARY KEY (room_id, version)
);

-- When any server was last seen up. One row.
CREATE TABLE heartbeat (
    id      SMALLINT PRIMARY KEY,
    beat_at BIGINT   NOT NULL
);

CREATE TABLE outage (
    began_at BIGINT PRIMARY KEY,
    ended_at BIGINT NOT NULL
);

CREATE TABLE progress (
    player_id VARCHAR(32) NOT NULL REFERENCES player (id),
    game      VARCHAR(32) NOT NULL,
    counter   VARCHAR(64) NOT NULL,
    amount    BIGINT      NOT NULL,
    PRIMARY KEY (player_id, game, counter)
);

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
    rating_before INTEGER     NOT NULL,
    rating_after  INTEGER     NOT NULL,
    finished_at   BIGINT      NOT NULL,
    PRIMARY KEY (room_id, seat)
);
CREATE INDEX duel_result_by_player ON duel_result (player_id, board, finished_at);

-- One row a board of each ranked run of one player.
CREATE TABLE run (
    room_id     VARCHAR(32) NOT NULL,
    board       VARCHAR(64) NOT NULL,
    player_id   VARCHAR(32) NOT NULL,
    level       VARCHAR(64) NOT NULL,
    score       BIGINT      NOT NULL,
    tiebreak    BIGINT      NOT NULL,
    finished_at BIGINT      NOT NULL,
    PRIMARY KEY (room_id, board)
);
CREATE INDEX run_by_player ON run (player_id, board, finished_at);

-- A player's row on a board in one period. Derived from duel_result, rating and run.
CREATE TABLE standing (
    board       VARCHAR(64) NOT NULL,
    -- "all", or the period's kind and first day, such as "week:2026-12-21".
    span        VARCHAR(32) NOT NULL,
    player_id   VARCHAR(32) NOT NULL,
    score       BIGINT      NOT NULL,
    tiebreak    BIGINT      NOT NULL,
    provisional BOOLEAN     NOT NULL,
    wins        INTEGER     NOT NULL,
    draws       INTEGER     NOT NULL,
    losses      INTEGER     NOT NULL,
    room_id     VARCHAR(32),
    -- Every kind of board is sorted by these three and the player, ascending.
    sort_first  BIGINT      NOT NULL,
    sort_second BIGINT      NOT NULL,
    reached_at  BIGINT      NOT NULL,
    PRIMARY KEY (board, span, player_id)
);
CREATE INDEX standing_by_rank ON standing (board, span, sort_first, sort_second, reached_at, player_id);
