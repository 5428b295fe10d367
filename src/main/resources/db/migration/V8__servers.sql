-- When each of several servers was last up. One that is up here but silent on Redis may have players that nobody hears of.
CREATE TABLE server (
    id      VARCHAR(32) PRIMARY KEY,
    beat_at BIGINT      NOT NULL
);

-- The row is there from the start, so that servers which start together can lock it.
INSERT INTO heartbeat (id, beat_at) SELECT 1, 0 WHERE NOT EXISTS (SELECT 1 FROM heartbeat);
