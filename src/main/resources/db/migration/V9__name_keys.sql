-- More names now share a key. SQL cannot fold them, so this empties the keys that may change, and NameKeys fills them in at the start.
-- account_key stays: two accounts that come to share a name_key keep their different ones.
UPDATE player SET name_key = '' WHERE OCTET_LENGTH(name_key) > CHAR_LENGTH(name_key) OR name_key LIKE '%`%';
