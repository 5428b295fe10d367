CREATE TABLE party (
    id         VARCHAR(32) PRIMARY KEY,
    code       VARCHAR(8)  NOT NULL UNIQUE,
    name       VARCHAR     NOT NULL,
    host_id    VARCHAR(32) NOT NULL,
    -- That of its last step.
    version    INTEGER     NOT NULL,
    -- No later than when it next acts by itself. Null while no round or programme is under way.
    wake_at    BIGINT,
    changed_at BIGINT      NOT NULL
);
CREATE INDEX party_by_host ON party (host_id);
CREATE INDEX party_by_wake_at ON party (wake_at);
CREATE INDEX party_by_change ON party (changed_at);

-- A party's events, which name members by their numbers. Of two writers of one version, one fails.
CREATE TABLE party_step (
    party_id    VARCHAR(32) NOT NULL,
    version     INTEGER     NOT NULL,
    happened_at BIGINT      NOT NULL,
    events      VARCHAR     NOT NULL,
    PRIMARY KEY (party_id, version)
);

CREATE TABLE party_member (
    party_id  VARCHAR(32) NOT NULL,
    -- From 0, in the order of first joining.
    member    INTEGER     NOT NULL,
    player_id VARCHAR(32) NOT NULL,
    -- What this party calls them.
    name      VARCHAR     NOT NULL,
    PRIMARY KEY (party_id, member)
);
CREATE INDEX party_member_by_player ON party_member (player_id);

-- How a party's game stands, written with the room's steps. The row goes once a step of the party holds the game's end.
CREATE TABLE party_game (
    room_id  VARCHAR(32) PRIMARY KEY,
    party_id VARCHAR(32) NOT NULL,
    report   VARCHAR     NOT NULL,
    ended    BOOLEAN     NOT NULL
);
CREATE INDEX party_game_by_party ON party_game (party_id);
