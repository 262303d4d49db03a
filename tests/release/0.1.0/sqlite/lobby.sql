BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0001');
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
INSERT INTO "careers" VALUES('f7c742bb5bc71a9efecf02e1','pairs',1,1,'{"hands":1,"contracts":1,"contracts_made":1,"nils":0,"nils_made":0,"bags":1}',0,25.0,8.33333333333333392545e+00,NULL,0);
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
INSERT INTO "hosted_tables" VALUES(1,'JESD28','{"id":"JESD28","setup":{"rules":{"game":"pairs","mode":"standard","players":4,"target":300,"nil":true,"blind_nil":false,"hand_limit":1,"open_draft":false},"terms":{"entry":500,"share_percent":15,"prize":1700,"payout":850,"gems":1},"turn_seconds":15,"private":false,"bot_level":"expert"},"chairs":[{"player":{"id":"f7c742bb5bc71a9efecf02e1","name":"Lucky Penguin 95","avatar":"penguin","bot":false},"absent_since_ms":null,"kept_since_ms":1798194958372},{"player":{"id":"bot-juniper","name":"Juniper Bot","avatar":"lion","bot":true},"absent_since_ms":null,"kept_since_ms":null},{"player":{"id":"bot-hazel","name":"Hazel Bot","avatar":"panda","bot":true},"absent_since_ms":null,"kept_since_ms":null},{"player":{"id":"bot-olive","name":"Olive Bot","avatar":"koala","bot":true},"absent_since_ms":null,"kept_since_ms":null}],"host_id":"f7c742bb5bc71a9efecf02e1","state":"open","game_id":null,"version":7}',7,'open',0,'pairs','standard',4,500);
INSERT INTO "hosted_tables" VALUES(2,'PTCJGW','{"id":"PTCJGW","setup":{"rules":{"game":"pairs","mode":"standard","players":4,"target":300,"nil":true,"blind_nil":false,"hand_limit":2,"open_draft":false},"terms":{"entry":2000,"share_percent":13,"prize":6960,"payout":3480,"gems":1},"turn_seconds":15,"private":false,"bot_level":"expert"},"chairs":[{"player":{"id":"f7c742bb5bc71a9efecf02e1","name":"Lucky Penguin 95","avatar":"penguin","bot":false},"absent_since_ms":null,"kept_since_ms":null},{"player":{"id":"bot-laurel","name":"Laurel Bot","avatar":"rabbit","bot":true},"absent_since_ms":null,"kept_since_ms":null},{"player":{"id":"bot-cedar","name":"Cedar Bot","avatar":"cat","bot":true},"absent_since_ms":null,"kept_since_ms":null},{"player":{"id":"bot-juniper","name":"Juniper Bot","avatar":"lion","bot":true},"absent_since_ms":null,"kept_since_ms":null}],"host_id":"f7c742bb5bc71a9efecf02e1","state":"playing","game_id":"b3fd15b9b413ee1b303ec6ae","version":6}',6,'playing',0,'pairs','standard',4,2000);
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
INSERT INTO "participations" VALUES(1,'f7c742bb5bc71a9efecf02e1','27f09e3393358ee1cf4557ea',0,'won',850,1798194958372,1,'pairs',0,'[61,51]',NULL,NULL);
CREATE TABLE players (
	id VARCHAR NOT NULL, 
	name VARCHAR NOT NULL, 
	avatar VARCHAR NOT NULL, 
	username VARCHAR, 
	username_key VARCHAR, 
	password_hash VARCHAR, 
	preferences_json VARCHAR NOT NULL, 
	muted_ids VARCHAR NOT NULL, 
	banned BOOLEAN NOT NULL, 
	created_ms BIGINT NOT NULL, 
	PRIMARY KEY (id), 
	UNIQUE (username_key)
);
INSERT INTO "players" VALUES('f7c742bb5bc71a9efecf02e1','Lucky Penguin 95','penguin','keeper','keeper','$argon2id$v=19$m=65536,t=3,p=4$Cdy/siM0DXcTNUmrc6OdfQ$N0CQHwhsqVGQNngoCL9Aw1rUyN7KHKkzttoffCKHK9w','{}','',0,1798194956981);
CREATE TABLE reports (
	id INTEGER NOT NULL, 
	player_id VARCHAR NOT NULL, 
	category VARCHAR NOT NULL, 
	note VARCHAR NOT NULL, 
	game_id VARCHAR, 
	turn INTEGER, 
	created_ms BIGINT NOT NULL, 
	closed_ms BIGINT, 
	PRIMARY KEY (id)
);
CREATE TABLE seats (
	player_id VARCHAR NOT NULL, 
	table_id VARCHAR, 
	game_id VARCHAR, 
	playing BOOLEAN NOT NULL, 
	PRIMARY KEY (player_id)
);
INSERT INTO "seats" VALUES('f7c742bb5bc71a9efecf02e1','PTCJGW','b3fd15b9b413ee1b303ec6ae',1);
CREATE TABLE sessions (
	id VARCHAR NOT NULL, 
	player_id VARCHAR NOT NULL, 
	used_ms BIGINT NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "sessions" VALUES('c48f56103123cbc5031a7d16d951f7d6c6ff42a1e2f75273e3cf50c12cace489','f7c742bb5bc71a9efecf02e1',1798194956986);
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
INSERT INTO "starts" VALUES('27f09e3393358ee1cf4557ea','ended','{"rules":{"game":"pairs","mode":"standard","players":4,"target":300,"nil":true,"blind_nil":false,"hand_limit":1,"open_draft":false},"terms":{"entry":500,"share_percent":15,"prize":1700,"payout":850,"gems":1},"turn_seconds":15,"private":false,"bot_level":"expert"}','[{"id":"f7c742bb5bc71a9efecf02e1","name":"Lucky Penguin 95","avatar":"penguin","bot":false},{"id":"bot-juniper","name":"Juniper Bot","avatar":"lion","bot":true},{"id":"bot-hazel","name":"Hazel Bot","avatar":"panda","bot":true},{"id":"bot-olive","name":"Olive Bot","avatar":"koala","bot":true}]',NULL,'JESD28','{}',NULL,NULL);
INSERT INTO "starts" VALUES('b3fd15b9b413ee1b303ec6ae','started','{"rules":{"game":"pairs","mode":"standard","players":4,"target":300,"nil":true,"blind_nil":false,"hand_limit":2,"open_draft":false},"terms":{"entry":2000,"share_percent":13,"prize":6960,"payout":3480,"gems":1},"turn_seconds":15,"private":false,"bot_level":"expert"}','[{"id":"f7c742bb5bc71a9efecf02e1","name":"Lucky Penguin 95","avatar":"penguin","bot":false},{"id":"bot-laurel","name":"Laurel Bot","avatar":"rabbit","bot":true},{"id":"bot-cedar","name":"Cedar Bot","avatar":"cat","bot":true},{"id":"bot-juniper","name":"Juniper Bot","avatar":"lion","bot":true}]',NULL,'PTCJGW','{}',NULL,1798195041755);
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
