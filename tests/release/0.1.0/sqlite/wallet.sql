BEGIN TRANSACTION;
CREATE TABLE accounts (
	player_id VARCHAR NOT NULL, 
	chips BIGINT NOT NULL, 
	gems BIGINT NOT NULL, 
	unlocked VARCHAR NOT NULL, 
	bonus_day INTEGER NOT NULL, 
	bonus_streak INTEGER NOT NULL, 
	topped_up_ms BIGINT NOT NULL, 
	PRIMARY KEY (player_id), 
	CONSTRAINT account_in_credit CHECK (chips >= 0 AND gems >= 0)
);
INSERT INTO "accounts" VALUES('a035de63d97f7912ceeb1520',98350,1,'',0,0,0);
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
INSERT INTO "escrows" VALUES('f344979dc6cb2a00ee629486','paid',0,'{"entry":500,"share_percent":15,"prize":1700,"payout":850,"gems":1}','a035de63d97f7912ceeb1520,,,','');
INSERT INTO "escrows" VALUES('a4f0cdacfe2cfba1b61de64e','held',8000,'{"entry":2000,"share_percent":13,"prize":6960,"payout":3480,"gems":1}','a035de63d97f7912ceeb1520,,,','');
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
INSERT INTO "postings" VALUES(1,'open:a035de63d97f7912ceeb1520','a035de63d97f7912ceeb1520',100000,0,100000,0);
INSERT INTO "postings" VALUES(2,'open:a035de63d97f7912ceeb1520','house',-100000,0,NULL,NULL);
INSERT INTO "postings" VALUES(3,'hold:f344979dc6cb2a00ee629486','escrow:f344979dc6cb2a00ee629486',2000,0,NULL,NULL);
INSERT INTO "postings" VALUES(4,'hold:f344979dc6cb2a00ee629486','a035de63d97f7912ceeb1520',-500,0,99500,0);
INSERT INTO "postings" VALUES(5,'hold:f344979dc6cb2a00ee629486','house',-1500,0,NULL,NULL);
INSERT INTO "postings" VALUES(6,'close:f344979dc6cb2a00ee629486','escrow:f344979dc6cb2a00ee629486',-2000,0,NULL,NULL);
INSERT INTO "postings" VALUES(7,'close:f344979dc6cb2a00ee629486','a035de63d97f7912ceeb1520',850,1,100350,1);
INSERT INTO "postings" VALUES(8,'close:f344979dc6cb2a00ee629486','house',1150,-1,NULL,NULL);
INSERT INTO "postings" VALUES(9,'hold:a4f0cdacfe2cfba1b61de64e','escrow:a4f0cdacfe2cfba1b61de64e',8000,0,NULL,NULL);
INSERT INTO "postings" VALUES(10,'hold:a4f0cdacfe2cfba1b61de64e','a035de63d97f7912ceeb1520',-2000,0,98350,1);
INSERT INTO "postings" VALUES(11,'hold:a4f0cdacfe2cfba1b61de64e','house',-6000,0,NULL,NULL);
CREATE TABLE transfers (
	"key" VARCHAR NOT NULL, 
	reason VARCHAR NOT NULL, 
	note VARCHAR NOT NULL, 
	game_id VARCHAR, 
	at_ms BIGINT NOT NULL, 
	PRIMARY KEY ("key")
);
INSERT INTO "transfers" VALUES('open:a035de63d97f7912ceeb1520','starting_chips','',NULL,1798189293528);
INSERT INTO "transfers" VALUES('hold:f344979dc6cb2a00ee629486','entry','','f344979dc6cb2a00ee629486',1798189293914);
INSERT INTO "transfers" VALUES('close:f344979dc6cb2a00ee629486','prize','','f344979dc6cb2a00ee629486',1798189294661);
INSERT INTO "transfers" VALUES('hold:a4f0cdacfe2cfba1b61de64e','entry','','a4f0cdacfe2cfba1b61de64e',1798189377725);
CREATE INDEX ix_escrows_state ON escrows (state);
CREATE INDEX ix_postings_account ON postings (account, id);
CREATE TRIGGER no_update_of_transfers BEFORE update ON transfers BEGIN SELECT RAISE(ABORT, 'The ledger is append-only.'); END;
CREATE TRIGGER no_delete_of_transfers BEFORE delete ON transfers BEGIN SELECT RAISE(ABORT, 'The ledger is append-only.'); END;
CREATE TRIGGER no_update_of_postings BEFORE update ON postings BEGIN SELECT RAISE(ABORT, 'The ledger is append-only.'); END;
CREATE TRIGGER no_delete_of_postings BEFORE delete ON postings BEGIN SELECT RAISE(ABORT, 'The ledger is append-only.'); END;
COMMIT;
