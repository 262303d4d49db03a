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
INSERT INTO "accounts" VALUES('d665fe522f90549f59eb5842',97500,0,'[]',0,0,0);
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
INSERT INTO "escrows" VALUES('45fea7f172454293093022b8','paid',0,'{"entry":500,"share_percent":15,"prize":1700,"payout":850,"gems":1}','["d665fe522f90549f59eb5842","","",""]','[]');
INSERT INTO "escrows" VALUES('f2ab95d57d1c0f9170e2073d','held',8000,'{"entry":2000,"share_percent":13,"prize":6960,"payout":3480,"gems":1}','["d665fe522f90549f59eb5842","","",""]','[]');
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
INSERT INTO "postings" VALUES(1,'open:d665fe522f90549f59eb5842','d665fe522f90549f59eb5842',100000,0,100000,0);
INSERT INTO "postings" VALUES(2,'open:d665fe522f90549f59eb5842','house',-100000,0,NULL,NULL);
INSERT INTO "postings" VALUES(3,'hold:45fea7f172454293093022b8','escrow:45fea7f172454293093022b8',2000,0,NULL,NULL);
INSERT INTO "postings" VALUES(4,'hold:45fea7f172454293093022b8','d665fe522f90549f59eb5842',-500,0,99500,0);
INSERT INTO "postings" VALUES(5,'hold:45fea7f172454293093022b8','house',-1500,0,NULL,NULL);
INSERT INTO "postings" VALUES(6,'close:45fea7f172454293093022b8','escrow:45fea7f172454293093022b8',-2000,0,NULL,NULL);
INSERT INTO "postings" VALUES(7,'close:45fea7f172454293093022b8','house',2000,0,NULL,NULL);
INSERT INTO "postings" VALUES(8,'hold:f2ab95d57d1c0f9170e2073d','escrow:f2ab95d57d1c0f9170e2073d',8000,0,NULL,NULL);
INSERT INTO "postings" VALUES(9,'hold:f2ab95d57d1c0f9170e2073d','d665fe522f90549f59eb5842',-2000,0,97500,0);
INSERT INTO "postings" VALUES(10,'hold:f2ab95d57d1c0f9170e2073d','house',-6000,0,NULL,NULL);
CREATE TABLE transfers (
	"key" VARCHAR NOT NULL, 
	reason VARCHAR NOT NULL, 
	note VARCHAR NOT NULL, 
	game_id VARCHAR, 
	at_ms BIGINT NOT NULL, 
	PRIMARY KEY ("key")
);
INSERT INTO "transfers" VALUES('open:d665fe522f90549f59eb5842','starting_chips','',NULL,1798201759773);
INSERT INTO "transfers" VALUES('hold:45fea7f172454293093022b8','entry','','45fea7f172454293093022b8',1798201760229);
INSERT INTO "transfers" VALUES('close:45fea7f172454293093022b8','prize','','45fea7f172454293093022b8',1798201761097);
INSERT INTO "transfers" VALUES('hold:f2ab95d57d1c0f9170e2073d','entry','','f2ab95d57d1c0f9170e2073d',1798201843745);
CREATE INDEX ix_escrows_state ON escrows (state);
CREATE INDEX ix_postings_account ON postings (account, id);
CREATE TRIGGER no_update_of_transfers BEFORE update ON transfers BEGIN SELECT RAISE(ABORT, 'The ledger is append-only.'); END;
CREATE TRIGGER no_delete_of_transfers BEFORE delete ON transfers BEGIN SELECT RAISE(ABORT, 'The ledger is append-only.'); END;
CREATE TRIGGER no_update_of_postings BEFORE update ON postings BEGIN SELECT RAISE(ABORT, 'The ledger is append-only.'); END;
CREATE TRIGGER no_delete_of_postings BEFORE delete ON postings BEGIN SELECT RAISE(ABORT, 'The ledger is append-only.'); END;
COMMIT;
