-- One row an attempt on a board of averages, written when it begins. It has failed for as long as it has no time.
CREATE TABLE attempt (
    room_id    VARCHAR(32) NOT NULL,
    board      VARCHAR(64) NOT NULL,
    player_id  VARCHAR(32) NOT NULL,
    started_at BIGINT      NOT NULL,
    time_ms    BIGINT,
    tiebreak   BIGINT,
    PRIMARY KEY (room_id, board)
);
CREATE INDEX attempt_by_player ON attempt (player_id, board, started_at);
