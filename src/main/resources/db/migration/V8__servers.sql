-- When each of several servers was last up. One that is up here but silent on Redis may have players that nobody hears of.
CREATE TABLE server (
    id      VARCHAR(32) PRIMARY KEY,
    beat_at BIGINT      NOT NULL
);

-- The row is there from the start, so that servers which start together can lock it.
INSERT INTO heartbeat (id, beat_at) SELECT 1, 0 WHERE NOT EXISTS (SELECT 1 FROM heartbeat);

-- When a player last got a new name or mark, or lost a token. Other servers look for these, and forget what they cached.
ALTER TABLE player ADD COLUMN changed_at BIGINT;
CREATE INDEX player_by_change ON player (changed_at);
