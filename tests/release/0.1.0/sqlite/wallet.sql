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
INSERT INTO "accounts" VALUES('6d992ea5792ccec7ed0772e9',97500,0,'',0,0,0);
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
INSERT INTO "escrows" VALUES('e037a6adbfda2dad8f06a80e','paid',0,'{"entry":500,"share_percent":15,"prize":1700,"payout":850,"gems":1}','6d992ea5792ccec7ed0772e9,,,','');
INSERT INTO "escrows" VALUES('0a0528100115df8b4c88f69a','held',8000,'{"entry":2000,"share_percent":13,"prize":6960,"payout":3480,"gems":1}','6d992ea5792ccec7ed0772e9,,,','');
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
INSERT INTO "postings" VALUES(1,'open:6d992ea5792ccec7ed0772e9','6d992ea5792ccec7ed0772e9',100000,0,100000,0);
INSERT INTO "postings" VALUES(2,'open:6d992ea5792ccec7ed0772e9','house',-100000,0,NULL,NULL);
INSERT INTO "postings" VALUES(3,'hold:e037a6adbfda2dad8f06a80e','escrow:e037a6adbfda2dad8f06a80e',2000,0,NULL,NULL);
INSERT INTO "postings" VALUES(4,'hold:e037a6adbfda2dad8f06a80e','6d992ea5792ccec7ed0772e9',-500,0,99500,0);
INSERT INTO "postings" VALUES(5,'hold:e037a6adbfda2dad8f06a80e','house',-1500,0,NULL,NULL);
INSERT INTO "postings" VALUES(6,'close:e037a6adbfda2dad8f06a80e','escrow:e037a6adbfda2dad8f06a80e',-2000,0,NULL,NULL);
INSERT INTO "postings" VALUES(7,'close:e037a6adbfda2dad8f06a80e','house',2000,0,NULL,NULL);
INSERT INTO "postings" VALUES(8,'hold:0a0528100115df8b4c88f69a','escrow:0a0528100115df8b4c88f69a',8000,0,NULL,NULL);
INSERT INTO "postings" VALUES(9,'hold:0a0528100115df8b4c88f69a','6d992ea5792ccec7ed0772e9',-2000,0,97500,0);
INSERT INTO "postings" VALUES(10,'hold:0a0528100115df8b4c88f69a','house',-6000,0,NULL,NULL);
CREATE TABLE transfers (
	"key" VARCHAR NOT NULL, 
	reason VARCHAR NOT NULL, 
	note VARCHAR NOT NULL, 
	game_id VARCHAR, 
	at_ms BIGINT NOT NULL, 
	PRIMARY KEY ("key")
);
INSERT INTO "transfers" VALUES('open:6d992ea5792ccec7ed0772e9','starting_chips','',NULL,1798191091460);
INSERT INTO "transfers" VALUES('hold:e037a6adbfda2dad8f06a80e','entry','','e037a6adbfda2dad8f06a80e',1798191092286);
INSERT INTO "transfers" VALUES('close:e037a6adbfda2dad8f06a80e','prize','','e037a6adbfda2dad8f06a80e',1798191093659);
INSERT INTO "transfers" VALUES('hold:0a0528100115df8b4c88f69a','entry','','0a0528100115df8b4c88f69a',1798191177231);
CREATE INDEX ix_escrows_state ON escrows (state);
CREATE INDEX ix_postings_account ON postings (account, id);
CREATE TRIGGER no_update_of_transfers BEFORE update ON transfers BEGIN SELECT RAISE(ABORT, 'The ledger is append-only.'); END;
CREATE TRIGGER no_delete_of_transfers BEFORE delete ON transfers BEGIN SELECT RAISE(ABORT, 'The ledger is append-only.'); END;
CREATE TRIGGER no_update_of_postings BEFORE update ON postings BEGIN SELECT RAISE(ABORT, 'The ledger is append-only.'); END;
CREATE TRIGGER no_delete_of_postings BEFORE delete ON postings BEGIN SELECT RAISE(ABORT, 'The ledger is append-only.'); END;
COMMIT;
