BEGIN TRANSACTION;
CREATE TABLE accounts (
	player_id VARCHAR NOT NULL, 
	chips BIGINT NOT NULL, 
	gems BIGINT NOT NULL, 
	unlocked_json VARCHAR NOT NULL, 
	last_bonus_day INTEGER NOT NULL, 
	bonus_streak INTEGER NOT NULL, 
	topped_up_ms BIGINT NOT NULL, 
	PRIMARY KEY (player_id), 
	CONSTRAINT account_in_credit CHECK (chips >= 0 AND gems >= 0)
);
INSERT INTO "accounts" VALUES('b4730121cfab7bd014b75829',98350,1,'[]',0,0,0);
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0001');
CREATE TABLE escrows (
	game_id VARCHAR NOT NULL, 
	state VARCHAR NOT NULL, 
	chips BIGINT NOT NULL, 
	terms_json VARCHAR NOT NULL, 
	player_ids_json VARCHAR NOT NULL, 
	short_player_ids_json VARCHAR NOT NULL, 
	PRIMARY KEY (game_id), 
	CONSTRAINT escrow_in_credit CHECK (chips >= 0)
);
INSERT INTO "escrows" VALUES('9d5876179cc3fba4c63bf86d','paid',0,'{"entry":500,"share_percent":15,"prize":1700,"payout":850,"gems":1}','["b4730121cfab7bd014b75829","","",""]','[]');
INSERT INTO "escrows" VALUES('f310e9ba2164b09ac132f838','held',8000,'{"entry":2000,"share_percent":13,"prize":6960,"payout":3480,"gems":1}','["b4730121cfab7bd014b75829","","",""]','[]');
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
INSERT INTO "postings" VALUES(1,'open:b4730121cfab7bd014b75829','b4730121cfab7bd014b75829',100000,0,100000,0);
INSERT INTO "postings" VALUES(2,'open:b4730121cfab7bd014b75829','house',-100000,0,NULL,NULL);
INSERT INTO "postings" VALUES(3,'hold:9d5876179cc3fba4c63bf86d','escrow:9d5876179cc3fba4c63bf86d',2000,0,NULL,NULL);
INSERT INTO "postings" VALUES(4,'hold:9d5876179cc3fba4c63bf86d','b4730121cfab7bd014b75829',-500,0,99500,0);
INSERT INTO "postings" VALUES(5,'hold:9d5876179cc3fba4c63bf86d','house',-1500,0,NULL,NULL);
INSERT INTO "postings" VALUES(6,'close:9d5876179cc3fba4c63bf86d','escrow:9d5876179cc3fba4c63bf86d',-2000,0,NULL,NULL);
INSERT INTO "postings" VALUES(7,'close:9d5876179cc3fba4c63bf86d','b4730121cfab7bd014b75829',850,1,100350,1);
INSERT INTO "postings" VALUES(8,'close:9d5876179cc3fba4c63bf86d','house',1150,-1,NULL,NULL);
INSERT INTO "postings" VALUES(9,'hold:f310e9ba2164b09ac132f838','escrow:f310e9ba2164b09ac132f838',8000,0,NULL,NULL);
INSERT INTO "postings" VALUES(10,'hold:f310e9ba2164b09ac132f838','b4730121cfab7bd014b75829',-2000,0,98350,1);
INSERT INTO "postings" VALUES(11,'hold:f310e9ba2164b09ac132f838','house',-6000,0,NULL,NULL);
CREATE TABLE transfers (
	"key" VARCHAR NOT NULL, 
	reason VARCHAR NOT NULL, 
	note VARCHAR NOT NULL, 
	game_id VARCHAR, 
	at_ms BIGINT NOT NULL, 
	PRIMARY KEY ("key")
);
INSERT INTO "transfers" VALUES('open:b4730121cfab7bd014b75829','starting_chips','',NULL,1798226065142);
INSERT INTO "transfers" VALUES('hold:9d5876179cc3fba4c63bf86d','entry','','9d5876179cc3fba4c63bf86d',1798226065475);
INSERT INTO "transfers" VALUES('close:9d5876179cc3fba4c63bf86d','prize','','9d5876179cc3fba4c63bf86d',1798226066111);
INSERT INTO "transfers" VALUES('hold:f310e9ba2164b09ac132f838','entry','','f310e9ba2164b09ac132f838',1798226149644);
CREATE INDEX ix_escrows_state ON escrows (state);
CREATE INDEX ix_postings_account ON postings (account, id);
CREATE TRIGGER no_update_of_transfers BEFORE update ON transfers BEGIN SELECT RAISE(ABORT, 'The ledger is append-only.'); END;
CREATE TRIGGER no_delete_of_transfers BEFORE delete ON transfers BEGIN SELECT RAISE(ABORT, 'The ledger is append-only.'); END;
CREATE TRIGGER no_update_of_postings BEFORE update ON postings BEGIN SELECT RAISE(ABORT, 'The ledger is append-only.'); END;
CREATE TRIGGER no_delete_of_postings BEFORE delete ON postings BEGIN SELECT RAISE(ABORT, 'The ledger is append-only.'); END;
COMMIT;
