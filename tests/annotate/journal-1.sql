BEGIN TRANSACTION;
CREATE TABLE notes (key TEXT PRIMARY KEY, value TEXT NOT NULL);
INSERT INTO "notes" VALUES('settings','{"images": "06e2ac27e78e5aad", "labels": ["knife"], "detector": "painted", "packs": "4f53cda18c2baa0c", "corrections": "4f53cda18c2baa0c", "checker": null, "threshold": null, "verbs": "graph", "language model": "openai-community/gpt2", "segmenter": "Thirds"}');
INSERT INTO "notes" VALUES('plan','{"models": {"detector": "painted", "checker": null, "language_model": null, "segmenter": "Thirds"}, "wordings": {"knife": {"portable": true, "function": {"verb": "cut", "purposes": ["cut food", "cut"], "part": "blade"}, "handling": {"verb": "pick up", "purposes": ["pick up", "grab", "grasp"], "part": "handle"}, "affords": ["cut", "chop", "slice", "trim", "slit", "carve", "pick up", "grab", "grasp", "hold", "carry", "lift"], "known": true}}}');
CREATE TABLE photos (
  path BLOB PRIMARY KEY, name BLOB NOT NULL, stem TEXT NOT NULL UNIQUE COLLATE NOCASE, stamp TEXT NOT NULL,
  position INTEGER NOT NULL, given INTEGER NOT NULL, content TEXT, result TEXT);
INSERT INTO "photos" VALUES(X'2F70686F746F732F782E706E67',X'782E706E67','x','101 1798713895238013662',0,1,'3cc1e847813076154263a9f01270ba8c716e4fa6a5fe07ffc25563ee407b7a3d','{"size": [14, 8], "objects": [{"label": "knife", "box": [2, 2, 11, 6], "score": 0.936, "detector_score": 0.936, "checker_score": null, "position": null, "instructions": [{"text": "Pass me the knife to cut food", "verb": "cut", "part": "blade", "paraphrases": ["Which part of the knife should I use to cut food?", "Where on the knife is the part to cut food?", "Is there anything to cut food"], "mask": {"size": [8, 14], "counts": [42, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 26]}, "mask_box": [5, 2, 11, 6], "mask_score": 1.0, "struck": false}, {"text": "Pass me the knife to grab", "verb": "pick up", "part": "handle", "paraphrases": ["Which part of the knife should I use to pick up?", "Where on the knife is the part to pick up?"], "mask": {"size": [8, 14], "counts": [18, 4, 4, 4, 4, 4, 74]}, "mask_box": [2, 2, 5, 6], "mask_score": 1.0, "struck": false}], "implicit": "Is there anything to cut food", "struck": false}], "restruck": false}');
CREATE INDEX in_order ON photos (position, stem)
;
COMMIT;
PRAGMA user_version = 1;
