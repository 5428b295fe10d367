-- Its one row names this database, and so the players' cookie. The first start draws the id.
CREATE TABLE site (
    one SMALLINT PRIMARY KEY,
    id  VARCHAR(16)
);
INSERT INTO site (one) VALUES (1);

-- The last rated game, since when the deviation grows.
ALTER TABLE rating ADD COLUMN played_at BIGINT;
UPDATE rating SET played_at = (
    SELECT MAX(finished_at) FROM duel_result
    WHERE duel_result.player_id = rating.player_id AND duel_result.board = rating.board AND rated
);

-- For working the opponent's rating out again. Null in games from before this column.
ALTER TABLE duel_result ADD COLUMN deviation_before DOUBLE PRECISION;

-- A player's results in order, whatever their board.
CREATE INDEX duel_result_by_time ON duel_result (player_id, finished_at, room_id);
CREATE INDEX game_result_by_time ON game_result (player_id, finished_at, room_id);

-- What a player's older results add up to, as JSON. Derived: a player's rows may be deleted together at any time.
CREATE TABLE summary (
    player_id VARCHAR(32)  NOT NULL,
    subject   VARCHAR(128) NOT NULL,
    body      VARCHAR      NOT NULL,
    PRIMARY KEY (player_id, subject)
);
