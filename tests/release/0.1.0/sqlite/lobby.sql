BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0002');
CREATE TABLE allowances (
	"key" VARCHAR NOT NULL, 
	used INTEGER NOT NULL, 
	until_ms BIGINT NOT NULL, 
	PRIMARY KEY ("key")
);
CREATE TABLE careers (
	player_id VARCHAR NOT NULL, 
	game VARCHAR NOT NULL, 
	games INTEGER NOT NULL, 
	wins INTEGER NOT NULL, 
	feats_json VARCHAR NOT NULL, 
	rated_games INTEGER NOT NULL, 
	mu FLOAT NOT NULL, 
	sigma FLOAT NOT NULL, 
	rating INTEGER, 
	established BOOLEAN NOT NULL, 
	PRIMARY KEY (player_id, game)
);
INSERT INTO "careers" VALUES('ca42abf8d8e2f6451fa8a6cc','pairs',1,1,'{"hands":1,"contracts":1,"contracts_made":1,"nils":1,"nils_made":1,"bags":0}',0,25.0,8.33333333333333392545e+00,NULL,0);
CREATE TABLE hosted_tables (
	number INTEGER NOT NULL, 
	id VARCHAR NOT NULL, 
	table_json VARCHAR NOT NULL, 
	version INTEGER NOT NULL, 
	state VARCHAR NOT NULL, 
	listed BOOLEAN NOT NULL, 
	game VARCHAR NOT NULL, 
	mode VARCHAR NOT NULL, 
	players INTEGER NOT NULL, 
	entry BIGINT NOT NULL, 
	PRIMARY KEY (number), 
	UNIQUE (id)
);
INSERT INTO "hosted_tables" VALUES(1,'TQCMR7','{"id":"TQCMR7","setup":{"rules":{"game":"pairs","mode":"standard","players":4,"target":300,"nil":true,"blind_nil":false,"hand_limit":1,"open_draft":false},"terms":{"entry":500,"share_percent":15,"prize":1700,"payout":850,"gems":1},"turn_seconds":15,"private":false,"bot_level":"expert"},"chairs":[{"player":{"id":"ca42abf8d8e2f6451fa8a6cc","name":"Sharp Koala 28","avatar":"koala","bot":false},"absent_since_ms":null,"kept_since_ms":1798227401574},{"player":{"id":"bot-juniper","name":"Juniper Bot","avatar":"lion","bot":true},"absent_since_ms":null,"kept_since_ms":null},{"player":{"id":"bot-willow","name":"Willow Bot","avatar":"whale","bot":true},"absent_since_ms":null,"kept_since_ms":null},{"player":{"id":"bot-alder","name":"Alder Bot","avatar":"fox","bot":true},"absent_since_ms":null,"kept_since_ms":null}],"host_id":"ca42abf8d8e2f6451fa8a6cc","state":"open","game_id":null,"version":7}',7,'open',0,'pairs','standard',4,500);
INSERT INTO "hosted_tables" VALUES(2,'JR83ZK','{"id":"JR83ZK","setup":{"rules":{"game":"pairs","mode":"standard","players":4,"target":300,"nil":true,"blind_nil":false,"hand_limit":2,"open_draft":false},"terms":{"entry":2000,"share_percent":13,"prize":6960,"payout":3480,"gems":1},"turn_seconds":15,"private":false,"bot_level":"expert"},"chairs":[{"player":{"id":"ca42abf8d8e2f6451fa8a6cc","name":"Sharp Koala 28","avatar":"koala","bot":false},"absent_since_ms":null,"kept_since_ms":null},{"player":{"id":"bot-cedar","name":"Cedar Bot","avatar":"cat","bot":true},"absent_since_ms":null,"kept_since_ms":null},{"player":{"id":"bot-rowan","name":"Rowan Bot","avatar":"pig","bot":true},"absent_since_ms":null,"kept_since_ms":null},{"player":{"id":"bot-willow","name":"Willow Bot","avatar":"whale","bot":true},"absent_since_ms":null,"kept_since_ms":null}],"host_id":"ca42abf8d8e2f6451fa8a6cc","state":"playing","game_id":"95e38bc232db8aba0d31a06d","version":6}',6,'playing',0,'pairs','standard',4,2000);
CREATE TABLE maintenance (
	id VARCHAR NOT NULL, 
	reason VARCHAR NOT NULL, 
	PRIMARY KEY (id)
);
CREATE TABLE participations (
	id INTEGER NOT NULL, 
	player_id VARCHAR NOT NULL, 
	game_id VARCHAR NOT NULL, 
	seat INTEGER NOT NULL, 
	ending VARCHAR NOT NULL, 
	payout BIGINT NOT NULL, 
	ended_ms BIGINT NOT NULL, 
	result_seen BOOLEAN NOT NULL, 
	game VARCHAR NOT NULL, 
	private BOOLEAN NOT NULL, 
	scores_json VARCHAR NOT NULL, 
	rating INTEGER, 
	rating_change INTEGER, 
	PRIMARY KEY (id), 
	CONSTRAINT one_seat_in_a_game UNIQUE (game_id, player_id)
);
INSERT INTO "participations" VALUES(1,'ca42abf8d8e2f6451fa8a6cc','2e08d6e6323729c6db1eaa71',0,'won',850,1798227401574,1,'pairs',0,'[140,90]',NULL,NULL);
CREATE TABLE players (
	id VARCHAR NOT NULL, 
	name VARCHAR NOT NULL, 
	avatar VARCHAR NOT NULL, 
	username VARCHAR, 
	username_key VARCHAR, 
	password_hash VARCHAR, 
	preferences_json VARCHAR NOT NULL, 
	muted_ids_json VARCHAR NOT NULL, 
	banned BOOLEAN NOT NULL, 
	created_ms BIGINT NOT NULL, 
	PRIMARY KEY (id), 
	UNIQUE (username_key)
);
INSERT INTO "players" VALUES('ca42abf8d8e2f6451fa8a6cc','Sharp Koala 28','koala','keeper','keeper','$argon2id$v=19$m=65536,t=3,p=4$NuE/kxralUHMqC+00QIsSA$v1HCLJr9Va8qAy0R8dZp2JKXKlfBsDqiSIzNDXpQYlM','{}','[]',0,1798227400305);
CREATE TABLE reports (
	id INTEGER NOT NULL, 
	player_id VARCHAR NOT NULL, 
	category VARCHAR NOT NULL, 
	note VARCHAR NOT NULL, 
	game_id VARCHAR, 
	turn INTEGER, 
	created_ms BIGINT NOT NULL, 
	closed_ms BIGINT, about_player_id VARCHAR, 
	PRIMARY KEY (id)
);
CREATE TABLE seats (
	player_id VARCHAR NOT NULL, 
	table_id VARCHAR, 
	game_id VARCHAR, 
	playing BOOLEAN NOT NULL, 
	PRIMARY KEY (player_id)
);
INSERT INTO "seats" VALUES('ca42abf8d8e2f6451fa8a6cc','JR83ZK','95e38bc232db8aba0d31a06d',1);
CREATE TABLE sessions (
	id VARCHAR NOT NULL, 
	player_id VARCHAR NOT NULL, 
	used_ms BIGINT NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "sessions" VALUES('775df4943a623d302056ff05e2c6fd297b3c306fdbf7b1902bf3fd45dbf54fb4','ca42abf8d8e2f6451fa8a6cc',1798227400308);
CREATE TABLE starts (
	game_id VARCHAR NOT NULL, 
	state VARCHAR NOT NULL, 
	setup_json VARCHAR NOT NULL, 
	players_json VARCHAR NOT NULL, 
	queue VARCHAR, 
	table_id VARCHAR, 
	obstacles_json VARCHAR NOT NULL, 
	resume_ms BIGINT, 
	listed_ms BIGINT, 
	PRIMARY KEY (game_id)
);
INSERT INTO "starts" VALUES('2e08d6e6323729c6db1eaa71','ended','{"rules":{"game":"pairs","mode":"standard","players":4,"target":300,"nil":true,"blind_nil":false,"hand_limit":1,"open_draft":false},"terms":{"entry":500,"share_percent":15,"prize":1700,"payout":850,"gems":1},"turn_seconds":15,"private":false,"bot_level":"expert"}','[{"id":"ca42abf8d8e2f6451fa8a6cc","name":"Sharp Koala 28","avatar":"koala","bot":false},{"id":"bot-juniper","name":"Juniper Bot","avatar":"lion","bot":true},{"id":"bot-willow","name":"Willow Bot","avatar":"whale","bot":true},{"id":"bot-alder","name":"Alder Bot","avatar":"fox","bot":true}]',NULL,'TQCMR7','{}',NULL,NULL);
INSERT INTO "starts" VALUES('95e38bc232db8aba0d31a06d','started','{"rules":{"game":"pairs","mode":"standard","players":4,"target":300,"nil":true,"blind_nil":false,"hand_limit":2,"open_draft":false},"terms":{"entry":2000,"share_percent":13,"prize":6960,"payout":3480,"gems":1},"turn_seconds":15,"private":false,"bot_level":"expert"}','[{"id":"ca42abf8d8e2f6451fa8a6cc","name":"Sharp Koala 28","avatar":"koala","bot":false},{"id":"bot-cedar","name":"Cedar Bot","avatar":"cat","bot":true},{"id":"bot-rowan","name":"Rowan Bot","avatar":"pig","bot":true},{"id":"bot-willow","name":"Willow Bot","avatar":"whale","bot":true}]',NULL,'JR83ZK','{}',NULL,1798227485181);
CREATE TABLE traces (
	id INTEGER NOT NULL, 
	at_ms BIGINT NOT NULL, 
	operator VARCHAR NOT NULL, 
	change VARCHAR NOT NULL, 
	reason VARCHAR NOT NULL, 
	outcome VARCHAR NOT NULL, 
	PRIMARY KEY (id)
);
CREATE INDEX ix_careers_ranking ON careers (game, established, rating, player_id);
CREATE INDEX ix_hosted_tables_listed ON hosted_tables (listed, number);
CREATE INDEX ix_hosted_tables_state ON hosted_tables (state);
CREATE INDEX ix_participations_player ON participations (player_id, id);
CREATE INDEX ix_participations_unseen ON participations (player_id, result_seen);
CREATE INDEX ix_reports_player_id ON reports (player_id);
CREATE INDEX ix_seats_game_id ON seats (game_id);
CREATE INDEX ix_starts_listed_ms ON starts (listed_ms);
CREATE INDEX ix_starts_resume_ms ON starts (resume_ms);
CREATE INDEX ix_sessions_player_id ON sessions (player_id);
CREATE INDEX ix_sessions_used_ms ON sessions (used_ms);
COMMIT;
