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
INSERT INTO "careers" VALUES('0cf93fc06b64792e81ef4280','pairs',1,0,'{"hands":1,"contracts":1,"contracts_made":0,"nils":0,"nils_made":0,"bags":0}',0,25.0,8.33333333333333392545e+00,NULL,0);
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
INSERT INTO "hosted_tables" VALUES(1,'4HM628','{"id":"4HM628","setup":{"rules":{"game":"pairs","mode":"standard","players":4,"target":300,"nil":true,"blind_nil":false,"hand_limit":1,"open_draft":false},"terms":{"entry":500,"share_percent":15,"prize":1700,"payout":850,"gems":1},"turn_seconds":15,"private":false,"bot_level":"expert"},"chairs":[{"player":{"id":"0cf93fc06b64792e81ef4280","name":"Clever Rabbit 16","avatar":"rabbit","bot":false},"absent_since_ms":null,"kept_since_ms":1798226532564},{"player":{"id":"bot-rowan","name":"Rowan Bot","avatar":"pig","bot":true},"absent_since_ms":null,"kept_since_ms":null},{"player":{"id":"bot-juniper","name":"Juniper Bot","avatar":"lion","bot":true},"absent_since_ms":null,"kept_since_ms":null},{"player":{"id":"bot-maple","name":"Maple Bot","avatar":"penguin","bot":true},"absent_since_ms":null,"kept_since_ms":null}],"host_id":"0cf93fc06b64792e81ef4280","state":"open","game_id":null,"version":7}',7,'open',0,'pairs','standard',4,500);
INSERT INTO "hosted_tables" VALUES(2,'Q86VXC','{"id":"Q86VXC","setup":{"rules":{"game":"pairs","mode":"standard","players":4,"target":300,"nil":true,"blind_nil":false,"hand_limit":2,"open_draft":false},"terms":{"entry":2000,"share_percent":13,"prize":6960,"payout":3480,"gems":1},"turn_seconds":15,"private":false,"bot_level":"expert"},"chairs":[{"player":{"id":"0cf93fc06b64792e81ef4280","name":"Clever Rabbit 16","avatar":"rabbit","bot":false},"absent_since_ms":null,"kept_since_ms":null},{"player":{"id":"bot-laurel","name":"Laurel Bot","avatar":"rabbit","bot":true},"absent_since_ms":null,"kept_since_ms":null},{"player":{"id":"bot-olive","name":"Olive Bot","avatar":"koala","bot":true},"absent_since_ms":null,"kept_since_ms":null},{"player":{"id":"bot-fern","name":"Fern Bot","avatar":"frog","bot":true},"absent_since_ms":null,"kept_since_ms":null}],"host_id":"0cf93fc06b64792e81ef4280","state":"playing","game_id":"3397d9ea4b1e26302065898d","version":6}',6,'playing',0,'pairs','standard',4,2000);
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
INSERT INTO "participations" VALUES(1,'0cf93fc06b64792e81ef4280','25da65e77abedd2a4148f996',0,'lost',0,1798226532564,1,'pairs',0,'[40,53]',NULL,NULL);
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
INSERT INTO "players" VALUES('0cf93fc06b64792e81ef4280','Clever Rabbit 16','rabbit','keeper','keeper','$argon2id$v=19$m=65536,t=3,p=4$uXTmZOu0bFNrzIJ/kriD3A$LqxpkLv9gQ/LVv3f0zZXkcr69NTVK8zVOAwYdYqcgME','{}','[]',0,1798226531417);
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
INSERT INTO "seats" VALUES('0cf93fc06b64792e81ef4280','Q86VXC','3397d9ea4b1e26302065898d',1);
CREATE TABLE sessions (
	id VARCHAR NOT NULL, 
	player_id VARCHAR NOT NULL, 
	used_ms BIGINT NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "sessions" VALUES('1f717da57895ebf0b047120156109b38ee47067a53239e35984f9639f24ea947','0cf93fc06b64792e81ef4280',1798226531421);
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
INSERT INTO "starts" VALUES('25da65e77abedd2a4148f996','ended','{"rules":{"game":"pairs","mode":"standard","players":4,"target":300,"nil":true,"blind_nil":false,"hand_limit":1,"open_draft":false},"terms":{"entry":500,"share_percent":15,"prize":1700,"payout":850,"gems":1},"turn_seconds":15,"private":false,"bot_level":"expert"}','[{"id":"0cf93fc06b64792e81ef4280","name":"Clever Rabbit 16","avatar":"rabbit","bot":false},{"id":"bot-rowan","name":"Rowan Bot","avatar":"pig","bot":true},{"id":"bot-juniper","name":"Juniper Bot","avatar":"lion","bot":true},{"id":"bot-maple","name":"Maple Bot","avatar":"penguin","bot":true}]',NULL,'4HM628','{}',NULL,NULL);
INSERT INTO "starts" VALUES('3397d9ea4b1e26302065898d','started','{"rules":{"game":"pairs","mode":"standard","players":4,"target":300,"nil":true,"blind_nil":false,"hand_limit":2,"open_draft":false},"terms":{"entry":2000,"share_percent":13,"prize":6960,"payout":3480,"gems":1},"turn_seconds":15,"private":false,"bot_level":"expert"}','[{"id":"0cf93fc06b64792e81ef4280","name":"Clever Rabbit 16","avatar":"rabbit","bot":false},{"id":"bot-laurel","name":"Laurel Bot","avatar":"rabbit","bot":true},{"id":"bot-olive","name":"Olive Bot","avatar":"koala","bot":true},{"id":"bot-fern","name":"Fern Bot","avatar":"frog","bot":true}]',NULL,'Q86VXC','{}',NULL,1798226616345);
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
