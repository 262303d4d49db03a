BEGIN TRANSACTION;
CREATE TABLE accounts (
	player_id VARCHAR NOT NULL, 
	chips BIGINT NOT NULL, 
	gems BIGINT NOT NULL, 
	unlocked VARCHAR NOT NULL, 
	last_bonus_day INTEGER NOT NULL, 
	bonus_streak INTEGER NOT NULL, 
	topped_up_ms BIGINT NOT NULL, 
	PRIMARY KEY (player_id), 
	CONSTRAINT account_in_credit CHECK (chips >= 0 AND gems >= 0)
);
INSERT INTO "accounts" VALUES('f7c742bb5bc71a9efecf02e1',98350,1,'',0,0,0);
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
	player_ids VARCHAR NOT NULL, 
	short_player_ids VARCHAR NOT NULL, 
	PRIMARY KEY (game_id), 
	CONSTRAINT escrow_in_credit CHECK (chips >= 0)
);
INSERT INTO "escrows" VALUES('27f09e3393358ee1cf4557ea','paid',0,'{"entry":500,"share_percent":15,"prize":1700,"payout":850,"gems":1}','f7c742bb5bc71a9efecf02e1,,,','');
INSERT INTO "escrows" VALUES('b3fd15b9b413ee1b303ec6ae','held',8000,'{"entry":2000,"share_percent":13,"prize":6960,"payout":3480,"gems":1}','f7c742bb5bc71a9efecf02e1,,,','');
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
INSERT INTO "postings" VALUES(1,'open:f7c742bb5bc71a9efecf02e1','f7c742bb5bc71a9efecf02e1',100000,0,100000,0);
INSERT INTO "postings" VALUES(2,'open:f7c742bb5bc71a9efecf02e1','house',-100000,0,NULL,NULL);
INSERT INTO "postings" VALUES(3,'hold:27f09e3393358ee1cf4557ea','escrow:27f09e3393358ee1cf4557ea',2000,0,NULL,NULL);
INSERT INTO "postings" VALUES(4,'hold:27f09e3393358ee1cf4557ea','f7c742bb5bc71a9efecf02e1',-500,0,99500,0);
INSERT INTO "postings" VALUES(5,'hold:27f09e3393358ee1cf4557ea','house',-1500,0,NULL,NULL);
INSERT INTO "postings" VALUES(6,'close:27f09e3393358ee1cf4557ea','escrow:27f09e3393358ee1cf4557ea',-2000,0,NULL,NULL);
INSERT INTO "postings" VALUES(7,'close:27f09e3393358ee1cf4557ea','f7c742bb5bc71a9efecf02e1',850,1,100350,1);
INSERT INTO "postings" VALUES(8,'close:27f09e3393358ee1cf4557ea','house',1150,-1,NULL,NULL);
INSERT INTO "postings" VALUES(9,'hold:b3fd15b9b413ee1b303ec6ae','escrow:b3fd15b9b413ee1b303ec6ae',8000,0,NULL,NULL);
INSERT INTO "postings" VALUES(10,'hold:b3fd15b9b413ee1b303ec6ae','f7c742bb5bc71a9efecf02e1',-2000,0,98350,1);
INSERT INTO "postings" VALUES(11,'hold:b3fd15b9b413ee1b303ec6ae','house',-6000,0,NULL,NULL);
CREATE TABLE transfers (
	"key" VARCHAR NOT NULL, 
	reason VARCHAR NOT NULL, 
	note VARCHAR NOT NULL, 
	game_id VARCHAR, 
	at_ms BIGINT NOT NULL, 
	PRIMARY KEY ("key")
);
INSERT INTO "transfers" VALUES('open:f7c742bb5bc71a9efecf02e1','starting_chips','',NULL,1798194957324);
INSERT INTO "transfers" VALUES('hold:27f09e3393358ee1cf4557ea','entry','','27f09e3393358ee1cf4557ea',1798194957654);
INSERT INTO "transfers" VALUES('close:27f09e3393358ee1cf4557ea','prize','','27f09e3393358ee1cf4557ea',1798194958379);
INSERT INTO "transfers" VALUES('hold:b3fd15b9b413ee1b303ec6ae','entry','','b3fd15b9b413ee1b303ec6ae',1798195041742);
CREATE INDEX ix_escrows_state ON escrows (state);
CREATE INDEX ix_postings_account ON postings (account, id);
CREATE TRIGGER no_update_of_transfers BEFORE update ON transfers BEGIN SELECT RAISE(ABORT, 'The ledger is append-only.'); END;
CREATE TRIGGER no_delete_of_transfers BEFORE delete ON transfers BEGIN SELECT RAISE(ABORT, 'The ledger is append-only.'); END;
CREATE TRIGGER no_update_of_postings BEFORE update ON postings BEGIN SELECT RAISE(ABORT, 'The ledger is append-only.'); END;
CREATE TRIGGER no_delete_of_postings BEFORE delete ON postings BEGIN SELECT RAISE(ABORT, 'The ledger is append-only.'); END;
COMMIT;
