PRAGMA user_version = 1;
CREATE TABLE goals (latest INTEGER PRIMARY KEY AUTOINCREMENT, key TEXT NOT NULL UNIQUE, times INTEGER NOT NULL, request TEXT NOT NULL);
INSERT INTO goals VALUES (1, 'a', 3, '{"goal":"unbar the door","scene":{"objects":[{"id":"door","label":"door"}]},"robot":{"hands":1}}');
