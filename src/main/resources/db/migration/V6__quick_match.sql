-- The game, mode and options, while a quick match waits for its second player. Being unique, it makes two players who
-- ask in the same instant meet: one opens the room, and the other fails to and joins it.
ALTER TABLE room ADD COLUMN waits_for VARCHAR(255);
CREATE UNIQUE INDEX room_by_waits_for ON room (waits_for);

-- Each request to create that was answered with a room already there, so that a resend finds the same one.
CREATE TABLE answered_create (
    player_id  VARCHAR(32) NOT NULL,
    request_id VARCHAR(64) NOT NULL,
    room_id    VARCHAR(32) NOT NULL,
    PRIMARY KEY (player_id, request_id)
);
