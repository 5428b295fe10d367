CREATE TABLE analysis (
    room_id VARCHAR(32) PRIMARY KEY REFERENCES room (id) ON DELETE CASCADE,
    -- The JSON that the route answers with.
    body    VARCHAR     NOT NULL
);

-- Who has beaten the ghost of a run, and so is not announced again.
CREATE TABLE beaten_ghost (
    room_id   VARCHAR(32) NOT NULL REFERENCES room (id) ON DELETE CASCADE,
    player_id VARCHAR(32) NOT NULL,
    PRIMARY KEY (room_id, player_id)
);
CREATE INDEX beaten_ghost_by_player ON beaten_ghost (player_id);

-- A level of the house has no author.
ALTER TABLE published_level ALTER COLUMN author_id DROP NOT NULL;

-- Has every ranked player counted on the overall board. Here room_id holds the player.
INSERT INTO pending_result (kind, room_id, happened_at)
SELECT DISTINCT 'overall', player_id, 0 FROM standing WHERE span = 'all';
