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
INSERT INTO "accounts" VALUES('0cf93fc06b64792e81ef4280',97500,0,'[]',0,0,0);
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
INSERT INTO "escrows" VALUES('25da65e77abedd2a4148f996','paid',0,'{"entry":500,"share_percent":15,"prize":1700,"payout":850,"gems":1}','["0cf93fc06b64792e81ef4280","","",""]','[]');
INSERT INTO "escrows" VALUES('3397d9ea4b1e26302065898d','held',8000,'{"entry":2000,"share_percent":13,"prize":6960,"payout":3480,"gems":1}','["0cf93fc06b64792e81ef4280","","",""]','[]');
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
INSERT INTO "postings" VALUES(1,'open:0cf93fc06b64792e81ef4280','0cf93fc06b64792e81ef4280',100000,0,100000,0);
INSERT INTO "postings" VALUES(2,'open:0cf93fc06b64792e81ef4280','house',-100000,0,NULL,NULL);
INSERT INTO "postings" VALUES(3,'hold:25da65e77abedd2a4148f996','escrow:25da65e77abedd2a4148f996',2000,0,NULL,NULL);
INSERT INTO "postings" VALUES(4,'hold:25da65e77abedd2a4148f996','0cf93fc06b64792e81ef4280',-500,0,99500,0);
INSERT INTO "postings" VALUES(5,'hold:25da65e77abedd2a4148f996','house',-1500,0,NULL,NULL);
INSERT INTO "postings" VALUES(6,'close:25da65e77abedd2a4148f996','escrow:25da65e77abedd2a4148f996',-2000,0,NULL,NULL);
INSERT INTO "postings" VALUES(7,'close:25da65e77abedd2a4148f996','house',2000,0,NULL,NULL);
INSERT INTO "postings" VALUES(8,'hold:3397d9ea4b1e26302065898d','escrow:3397d9ea4b1e26302065898d',8000,0,NULL,NULL);
INSERT INTO "postings" VALUES(9,'hold:3397d9ea4b1e26302065898d','0cf93fc06b64792e81ef4280',-2000,0,97500,0);
INSERT INTO "postings" VALUES(10,'hold:3397d9ea4b1e26302065898d','house',-6000,0,NULL,NULL);
CREATE TABLE transfers (
	"key" VARCHAR NOT NULL, 
	reason VARCHAR NOT NULL, 
	note VARCHAR NOT NULL, 
	game_id VARCHAR, 
	at_ms BIGINT NOT NULL, 
	PRIMARY KEY ("key")
);
INSERT INTO "transfers" VALUES('open:0cf93fc06b64792e81ef4280','starting_chips','',NULL,1798226531636);
INSERT INTO "transfers" VALUES('hold:25da65e77abedd2a4148f996','entry','','25da65e77abedd2a4148f996',1798226531927);
INSERT INTO "transfers" VALUES('close:25da65e77abedd2a4148f996','prize','','25da65e77abedd2a4148f996',1798226532569);
INSERT INTO "transfers" VALUES('hold:3397d9ea4b1e26302065898d','entry','','3397d9ea4b1e26302065898d',1798226616330);
CREATE INDEX ix_escrows_state ON escrows (state);
CREATE INDEX ix_postings_account ON postings (account, id);
CREATE TRIGGER no_update_of_transfers BEFORE update ON transfers BEGIN SELECT RAISE(ABORT, 'The ledger is append-only.'); END;
CREATE TRIGGER no_delete_of_transfers BEFORE delete ON transfers BEGIN SELECT RAISE(ABORT, 'The ledger is append-only.'); END;
CREATE TRIGGER no_update_of_postings BEFORE update ON postings BEGIN SELECT RAISE(ABORT, 'The ledger is append-only.'); END;
CREATE TRIGGER no_delete_of_postings BEFORE delete ON postings BEGIN SELECT RAISE(ABORT, 'The ledger is append-only.'); END;
COMMIT;
