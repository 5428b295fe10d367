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
    code           VARCHAR(8)  UNIQUE,
    -- The game, mode and options, while a quick match waits for its second player. Being unique, it makes two players who
    -- ask in the same instant meet: one opens the room, and the other fails to and joins it.
    waits_for      VARCHAR(255) UNIQUE,
    -- No later than the room's next deadline. Null once the room is over.
    wake_at        BIGINT,
    finished_at    BIGINT,
    -- "new" until the clean-up has looked at the finished room. Then "kept" for a ranked one, and "gone" for another.
    -- A room that is gone loses its steps, and keeps this row and its seats only if a profile lists it.
    retention      VARCHAR(8)  DEFAULT 'new' NOT NULL,
    UNIQUE (creator_id, create_request)
);
CREATE INDEX room_by_wake_at ON room (wake_at);
CREATE INDEX room_by_retention ON room (retention, finished_at);

CREATE TABLE seat (
    room_id    VARCHAR(32) NOT NULL,
    seat       SMALLINT    NOT NULL,
    player_id  VARCHAR(32) NOT NULL,
    -- Whether the room is not over. It is repeated here so that a player's open games are found without reading all their others.
    unfinished BOOLEAN     DEFAULT FALSE NOT NULL,
    PRIMARY KEY (room_id, seat)
);
CREATE INDEX seat_by_player ON seat (player_id, unfinished);
ALTER TABLE seat ADD FOREIGN KEY (player_id) REFERENCES player (id);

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

-- Each request to create that was answered with a room already there, so that a resend finds the same one.
CREATE TABLE answered_create (
    player_id  VARCHAR(32) NOT NULL,
    request_id VARCHAR(64) NOT NULL,
    room_id    VARCHAR(32) NOT NULL,
    PRIMARY KEY (player_id, request_id)
);
CREATE INDEX answered_create_by_room ON answered_create (room_id);

-- The rooms that are gone, until their rows have been deleted, a few at a time.
CREATE TABLE room_to_erase (
    room_id VARCHAR(32) PRIMARY KEY,
    due_at  BIGINT      NOT NULL
);
CREATE INDEX room_to_erase_by_due_at ON room_to_erase (due_at);

-- When any server was last seen up. Its one row is there from the start, so that servers which start together can lock it.
CREATE TABLE heartbeat (
    id      SMALLINT PRIMARY KEY,
    beat_at BIGINT   NOT NULL
);
INSERT INTO heartbeat (id, beat_at) VALUES (1, 0);

CREATE TABLE outage (
    began_at BIGINT PRIMARY KEY,
    ended_at BIGINT NOT NULL
);

-- When each of several servers was last up. One that is up here but silent on Redis may have players that nobody hears of.
CREATE TABLE server (
    id      VARCHAR(32) PRIMARY KEY,
    beat_at BIGINT      NOT NULL
);
