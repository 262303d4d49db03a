BEGIN TRANSACTION;
CREATE TABLE accounts (
	player_id VARCHAR NOT NULL, 
	chips BIGINT NOT NULL, 
	gems BIGINT NOT NULL, 
	unlocked_json VARCHAR NOT NULL, 
	last_bonus_day INTEGER NOT NULL, 
	bonus_streak INTEGER NOT NULL, 
	topped_up_ms BIGINT NOT NULL, streak_kept_ms BIGINT, 
	PRIMARY KEY (player_id), 
	CONSTRAINT account_in_credit CHECK (chips >= 0 AND gems >= 0)
);
INSERT INTO "accounts" VALUES('e75175d405cdd6b9e63ebf6b',98350,1,'[]',0,0,0,NULL);
INSERT INTO "accounts" VALUES('196c592ee4a761994bbf6ca1',99925,0,'[]',0,0,0,NULL);
INSERT INTO "accounts" VALUES('a091be23226358887c12a292',99925,0,'[]',0,0,0,NULL);
INSERT INTO "accounts" VALUES('2e79f3bf9fa063e4bbb55d62',99925,0,'[]',0,0,0,NULL);
INSERT INTO "accounts" VALUES('a7b65e4b52ec7ab67ccca0c5',99925,0,'[]',0,0,0,NULL);
INSERT INTO "accounts" VALUES('6d6da3d638329eb1f4472cec',99500,0,'[]',0,0,0,NULL);
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0005');
CREATE TABLE audit_progress (
	id VARCHAR NOT NULL, 
	new_id BIGINT NOT NULL, 
	old_id BIGINT NOT NULL, 
	succeeded_ms BIGINT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "audit_progress" VALUES('ledger',0,0,1798777202925);
CREATE TABLE escrows (
	game_id VARCHAR NOT NULL, 
	state VARCHAR NOT NULL, 
	chips BIGINT NOT NULL, 
	terms_json VARCHAR NOT NULL, 
	player_ids_json VARCHAR NOT NULL, 
	short_player_ids_json VARCHAR NOT NULL, found_barred_ms BIGINT, 
	PRIMARY KEY (game_id), 
	CONSTRAINT escrow_in_credit CHECK (chips >= 0)
);
INSERT INTO "escrows" VALUES('830bebd0e7a249f099cb6144','paid',0,'{"entry":500,"share_percent":15,"prize":1700,"payout":850,"gems":1}','["e75175d405cdd6b9e63ebf6b","","",""]','[]',NULL);
INSERT INTO "escrows" VALUES('tournament:8188724d10842b82b3f2667e','paid',0,'','[]','[]',NULL);
INSERT INTO "escrows" VALUES('0f93da672b6a5df56aa249d4','paid',0,'{"entry":0,"share_percent":0,"prize":0,"payout":0,"gems":0}','["196c592ee4a761994bbf6ca1","","a7b65e4b52ec7ab67ccca0c5",""]','[]',NULL);
INSERT INTO "escrows" VALUES('64fe7d3f3956f23ba021d036','paid',0,'{"entry":0,"share_percent":0,"prize":0,"payout":0,"gems":0}','["a091be23226358887c12a292","","2e79f3bf9fa063e4bbb55d62",""]','[]',NULL);
INSERT INTO "escrows" VALUES('tournament:478582d9aa42e244575fb68a','held',500,'','[]','[]',NULL);
INSERT INTO "escrows" VALUES('37e523ef48d37695cf9e2b9c','held',8000,'{"entry":2000,"share_percent":13,"prize":6960,"payout":3480,"gems":1}','["e75175d405cdd6b9e63ebf6b","","",""]','[]',NULL);
CREATE TABLE postings (
	id INTEGER NOT NULL, 
	transfer_key VARCHAR NOT NULL, 
	account VARCHAR NOT NULL, 
	chips BIGINT NOT NULL, 
	gems BIGINT NOT NULL, 
	chips_after BIGINT, 
	gems_after BIGINT, 
	PRIMARY KEY (id), 
	FOREIGN KEY(transfer_key) REFERENCES transfers ("key")
);
INSERT INTO "postings" VALUES(1,'open:e75175d405cdd6b9e63ebf6b','e75175d405cdd6b9e63ebf6b',100000,0,100000,0);
INSERT INTO "postings" VALUES(2,'open:e75175d405cdd6b9e63ebf6b','house',-100000,0,NULL,NULL);
INSERT INTO "postings" VALUES(3,'hold:830bebd0e7a249f099cb6144','escrow:830bebd0e7a249f099cb6144',2000,0,NULL,NULL);
INSERT INTO "postings" VALUES(4,'hold:830bebd0e7a249f099cb6144','e75175d405cdd6b9e63ebf6b',-500,0,99500,0);
INSERT INTO "postings" VALUES(5,'hold:830bebd0e7a249f099cb6144','house',-1500,0,NULL,NULL);
INSERT INTO "postings" VALUES(6,'close:830bebd0e7a249f099cb6144','escrow:830bebd0e7a249f099cb6144',-2000,0,NULL,NULL);
INSERT INTO "postings" VALUES(7,'close:830bebd0e7a249f099cb6144','e75175d405cdd6b9e63ebf6b',850,1,100350,1);
INSERT INTO "postings" VALUES(8,'close:830bebd0e7a249f099cb6144','house',1150,-1,NULL,NULL);
INSERT INTO "postings" VALUES(9,'open:196c592ee4a761994bbf6ca1','196c592ee4a761994bbf6ca1',100000,0,100000,0);
INSERT INTO "postings" VALUES(10,'open:196c592ee4a761994bbf6ca1','house',-100000,0,NULL,NULL);
INSERT INTO "postings" VALUES(11,'enter:8fd91c870d416892796889cc','escrow:tournament:8188724d10842b82b3f2667e',500,0,NULL,NULL);
INSERT INTO "postings" VALUES(12,'enter:8fd91c870d416892796889cc','196c592ee4a761994bbf6ca1',-500,0,99500,0);
INSERT INTO "postings" VALUES(13,'open:a091be23226358887c12a292','a091be23226358887c12a292',100000,0,100000,0);
INSERT INTO "postings" VALUES(14,'open:a091be23226358887c12a292','house',-100000,0,NULL,NULL);
INSERT INTO "postings" VALUES(15,'enter:c110ef188e4fa5f2e92320b6','escrow:tournament:8188724d10842b82b3f2667e',500,0,NULL,NULL);
INSERT INTO "postings" VALUES(16,'enter:c110ef188e4fa5f2e92320b6','a091be23226358887c12a292',-500,0,99500,0);
INSERT INTO "postings" VALUES(17,'open:2e79f3bf9fa063e4bbb55d62','2e79f3bf9fa063e4bbb55d62',100000,0,100000,0);
INSERT INTO "postings" VALUES(18,'open:2e79f3bf9fa063e4bbb55d62','house',-100000,0,NULL,NULL);
INSERT INTO "postings" VALUES(19,'enter:4437a9b483cc3e4ce12a52d9','escrow:tournament:8188724d10842b82b3f2667e',500,0,NULL,NULL);
INSERT INTO "postings" VALUES(20,'enter:4437a9b483cc3e4ce12a52d9','2e79f3bf9fa063e4bbb55d62',-500,0,99500,0);
INSERT INTO "postings" VALUES(21,'open:a7b65e4b52ec7ab67ccca0c5','a7b65e4b52ec7ab67ccca0c5',100000,0,100000,0);
INSERT INTO "postings" VALUES(22,'open:a7b65e4b52ec7ab67ccca0c5','house',-100000,0,NULL,NULL);
INSERT INTO "postings" VALUES(23,'enter:aa8e7e349c306d0095aa9db6','escrow:tournament:8188724d10842b82b3f2667e',500,0,NULL,NULL);
INSERT INTO "postings" VALUES(24,'enter:aa8e7e349c306d0095aa9db6','a7b65e4b52ec7ab67ccca0c5',-500,0,99500,0);
INSERT INTO "postings" VALUES(25,'close:tournament:8188724d10842b82b3f2667e','escrow:tournament:8188724d10842b82b3f2667e',-2000,0,NULL,NULL);
INSERT INTO "postings" VALUES(26,'close:tournament:8188724d10842b82b3f2667e','a7b65e4b52ec7ab67ccca0c5',425,0,99925,0);
INSERT INTO "postings" VALUES(27,'close:tournament:8188724d10842b82b3f2667e','2e79f3bf9fa063e4bbb55d62',425,0,99925,0);
INSERT INTO "postings" VALUES(28,'close:tournament:8188724d10842b82b3f2667e','196c592ee4a761994bbf6ca1',425,0,99925,0);
INSERT INTO "postings" VALUES(29,'close:tournament:8188724d10842b82b3f2667e','a091be23226358887c12a292',425,0,99925,0);
INSERT INTO "postings" VALUES(30,'close:tournament:8188724d10842b82b3f2667e','house',300,0,NULL,NULL);
INSERT INTO "postings" VALUES(31,'open:6d6da3d638329eb1f4472cec','6d6da3d638329eb1f4472cec',100000,0,100000,0);
INSERT INTO "postings" VALUES(32,'open:6d6da3d638329eb1f4472cec','house',-100000,0,NULL,NULL);
INSERT INTO "postings" VALUES(33,'enter:090f6589932d5026c078fc2c','escrow:tournament:478582d9aa42e244575fb68a',500,0,NULL,NULL);
INSERT INTO "postings" VALUES(34,'enter:090f6589932d5026c078fc2c','6d6da3d638329eb1f4472cec',-500,0,99500,0);
INSERT INTO "postings" VALUES(35,'hold:37e523ef48d37695cf9e2b9c','escrow:37e523ef48d37695cf9e2b9c',8000,0,NULL,NULL);
INSERT INTO "postings" VALUES(36,'hold:37e523ef48d37695cf9e2b9c','e75175d405cdd6b9e63ebf6b',-2000,0,98350,1);
INSERT INTO "postings" VALUES(37,'hold:37e523ef48d37695cf9e2b9c','house',-6000,0,NULL,NULL);
CREATE TABLE tournament_entries (
	id VARCHAR NOT NULL, 
	tournament_id VARCHAR NOT NULL, 
	player_id VARCHAR NOT NULL, 
	chips BIGINT NOT NULL, 
	state VARCHAR NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "tournament_entries" VALUES('8fd91c870d416892796889cc','8188724d10842b82b3f2667e','196c592ee4a761994bbf6ca1',500,'paid');
INSERT INTO "tournament_entries" VALUES('c110ef188e4fa5f2e92320b6','8188724d10842b82b3f2667e','a091be23226358887c12a292',500,'paid');
INSERT INTO "tournament_entries" VALUES('4437a9b483cc3e4ce12a52d9','8188724d10842b82b3f2667e','2e79f3bf9fa063e4bbb55d62',500,'paid');
INSERT INTO "tournament_entries" VALUES('aa8e7e349c306d0095aa9db6','8188724d10842b82b3f2667e','a7b65e4b52ec7ab67ccca0c5',500,'paid');
INSERT INTO "tournament_entries" VALUES('090f6589932d5026c078fc2c','478582d9aa42e244575fb68a','6d6da3d638329eb1f4472cec',500,'held');
CREATE TABLE transfers (
	"key" VARCHAR NOT NULL, 
	reason VARCHAR NOT NULL, 
	note VARCHAR NOT NULL, 
	game_id VARCHAR, 
	at_ms BIGINT NOT NULL, tournament_id VARCHAR, 
	PRIMARY KEY ("key")
);
INSERT INTO "transfers" VALUES('open:e75175d405cdd6b9e63ebf6b','starting_chips','',NULL,1798777204964,NULL);
INSERT INTO "transfers" VALUES('hold:830bebd0e7a249f099cb6144','entry','','830bebd0e7a249f099cb6144',1798777205366,NULL);
INSERT INTO "transfers" VALUES('close:830bebd0e7a249f099cb6144','prize','','830bebd0e7a249f099cb6144',1798777205923,NULL);
INSERT INTO "transfers" VALUES('open:196c592ee4a761994bbf6ca1','starting_chips','',NULL,1798777289649,NULL);
INSERT INTO "transfers" VALUES('enter:8fd91c870d416892796889cc','entry','',NULL,1798777289653,'8188724d10842b82b3f2667e');
INSERT INTO "transfers" VALUES('open:a091be23226358887c12a292','starting_chips','',NULL,1798777289731,NULL);
INSERT INTO "transfers" VALUES('enter:c110ef188e4fa5f2e92320b6','entry','',NULL,1798777289732,'8188724d10842b82b3f2667e');
INSERT INTO "transfers" VALUES('open:2e79f3bf9fa063e4bbb55d62','starting_chips','',NULL,1798777289775,NULL);
INSERT INTO "transfers" VALUES('enter:4437a9b483cc3e4ce12a52d9','entry','',NULL,1798777289777,'8188724d10842b82b3f2667e');
INSERT INTO "transfers" VALUES('open:a7b65e4b52ec7ab67ccca0c5','starting_chips','',NULL,1798777289809,NULL);
INSERT INTO "transfers" VALUES('enter:aa8e7e349c306d0095aa9db6','entry','',NULL,1798777289810,'8188724d10842b82b3f2667e');
INSERT INTO "transfers" VALUES('close:tournament:8188724d10842b82b3f2667e','prize','',NULL,1798777291890,'8188724d10842b82b3f2667e');
INSERT INTO "transfers" VALUES('open:6d6da3d638329eb1f4472cec','starting_chips','',NULL,1798777292097,NULL);
INSERT INTO "transfers" VALUES('enter:090f6589932d5026c078fc2c','entry','',NULL,1798777292099,'478582d9aa42e244575fb68a');
INSERT INTO "transfers" VALUES('hold:37e523ef48d37695cf9e2b9c','entry','','37e523ef48d37695cf9e2b9c',1798777292677,NULL);
CREATE INDEX ix_escrows_state ON escrows (state);
CREATE INDEX ix_postings_account ON postings (account, id);
CREATE TRIGGER no_update_of_transfers BEFORE update ON transfers BEGIN SELECT RAISE(ABORT, 'The ledger is append-only.'); END;
CREATE TRIGGER no_delete_of_transfers BEFORE delete ON transfers BEGIN SELECT RAISE(ABORT, 'The ledger is append-only.'); END;
CREATE TRIGGER no_update_of_postings BEFORE update ON postings BEGIN SELECT RAISE(ABORT, 'The ledger is append-only.'); END;
CREATE TRIGGER no_delete_of_postings BEFORE delete ON postings BEGIN SELECT RAISE(ABORT, 'The ledger is append-only.'); END;
CREATE INDEX ix_postings_transfer ON postings (transfer_key);
CREATE INDEX ix_tournament_entries_player ON tournament_entries (player_id, state);
CREATE INDEX ix_tournament_entries_tournament_id ON tournament_entries (tournament_id);
COMMIT;
