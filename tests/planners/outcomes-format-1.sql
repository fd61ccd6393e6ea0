CREATE TABLE counts (
    robot TEXT NOT NULL, affordance TEXT NOT NULL, kind TEXT NOT NULL, object TEXT NOT NULL,
    result TEXT NOT NULL, count REAL NOT NULL, PRIMARY KEY (robot, affordance, kind, object, result));
CREATE TABLE revision AS SELECT 7 AS token;
INSERT INTO counts VALUES
    ('default', 'open by push bar', 'push bar', 'door/bar', 'door is accessible; door is open', 1),
    ('default', 'open by push bar', 'push bar', 'door/bar', '(failed)', 3),
    ('default', 'open by push bar', 'push bar', 'door/bar', '(excused)', 2);
PRAGMA user_version = 1;
