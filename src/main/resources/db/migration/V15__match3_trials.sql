-- The boards of match-3's weekly festivals. A week is written as its Monday, 2027-01-04. Of two servers that draw at
-- once, the first to store its draw wins, and the other reads it.
CREATE TABLE match3_trial (
    in_week VARCHAR(10) NOT NULL,
    trial   INTEGER     NOT NULL,
    seed_0  BIGINT      NOT NULL,
    seed_1  BIGINT      NOT NULL,
    -- JSON: the board, its terms, and the swaps that win it.
    deal    VARCHAR     NOT NULL,
    PRIMARY KEY (in_week, trial)
);
