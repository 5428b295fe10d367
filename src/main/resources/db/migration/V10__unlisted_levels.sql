-- An author may rename a level, or take it off the list. Its link, its board and its replays then stay.
ALTER TABLE published_level ADD COLUMN listed BOOLEAN DEFAULT TRUE NOT NULL;
