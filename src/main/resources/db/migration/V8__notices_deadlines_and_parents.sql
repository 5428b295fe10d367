-- Deadlines of anything but a room.
CREATE TABLE deadline (
    owner       VARCHAR(32) NOT NULL,
    subject     VARCHAR(64) NOT NULL,
    due_at      BIGINT      NOT NULL,
    -- Downtime since then puts the deadline off. Null for a moment of the calendar.
    counts_from BIGINT,
    detail      VARCHAR     NOT NULL,
    PRIMARY KEY (owner, subject)
);
CREATE INDEX deadline_by_due_at ON deadline (owner, due_at);

CREATE TABLE notice (
    id         VARCHAR(32) PRIMARY KEY,
    player_id  VARCHAR(32) NOT NULL,
    kind       VARCHAR(32) NOT NULL,
    -- What it is about, by which it is withdrawn.
    subject    VARCHAR(64) NOT NULL,
    -- The JSON that the player gets.
    body       VARCHAR     NOT NULL,
    -- When it was sent or withdrawn. Other servers look for these.
    changed_at BIGINT      NOT NULL,
    -- 0 once it is withdrawn.
    expires_at BIGINT      NOT NULL
);
CREATE INDEX notice_by_player ON notice (player_id, changed_at);
CREATE INDEX notice_by_subject ON notice (subject);
CREATE INDEX notice_by_change ON notice (changed_at);

-- The only player who may take the free seat.
ALTER TABLE room ADD COLUMN kept_for VARCHAR(32);
-- Who hears of the room's end, as "<kind>:<id>".
ALTER TABLE room ADD COLUMN parent VARCHAR(96);
