-- "new" until the clean-up has looked at the finished room. Then "kept" for a ranked one, and "gone" for another.
-- A room that is gone loses its steps, and keeps this row and its seats only if a profile lists it.
ALTER TABLE room ADD COLUMN replay VARCHAR(8) DEFAULT 'new' NOT NULL;
CREATE INDEX room_by_replay ON room (replay, finished_at);

-- The rooms that are gone, until their rows have been deleted, a few at a time.
CREATE TABLE room_to_erase (
    room_id VARCHAR(32) PRIMARY KEY,
    due_at  BIGINT      NOT NULL
);
CREATE INDEX room_to_erase_by_due_at ON room_to_erase (due_at);

-- When the player was last known to be of use, to within a day or two: by a visit, or by what refers to them. 0 at first.
ALTER TABLE player ADD COLUMN used_at BIGINT DEFAULT 0 NOT NULL;
CREATE INDEX player_by_use ON player (used_at, created_at);

-- H2 indexes a foreign key by itself, but PostgreSQL does not.
CREATE INDEX seat_by_player ON seat (player_id);
CREATE INDEX published_level_by_author ON published_level (author_id);

CREATE INDEX game_result_by_room ON game_result (room_id);
CREATE INDEX daily_attempt_by_room ON daily_attempt (room_id);
CREATE INDEX answered_create_by_room ON answered_create (room_id);
