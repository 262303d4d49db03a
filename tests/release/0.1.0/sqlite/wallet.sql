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
INSERT INTO "accounts" VALUES('ca42abf8d8e2f6451fa8a6cc',98350,1,'[]',0,0,0);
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
INSERT INTO "escrows" VALUES('2e08d6e6323729c6db1eaa71','paid',0,'{"entry":500,"share_percent":15,"prize":1700,"payout":850,"gems":1}','["ca42abf8d8e2f6451fa8a6cc","","",""]','[]');
INSERT INTO "escrows" VALUES('95e38bc232db8aba0d31a06d','held',8000,'{"entry":2000,"share_percent":13,"prize":6960,"payout":3480,"gems":1}','["ca42abf8d8e2f6451fa8a6cc","","",""]','[]');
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
INSERT INTO "postings" VALUES(1,'open:ca42abf8d8e2f6451fa8a6cc','ca42abf8d8e2f6451fa8a6cc',100000,0,100000,0);
INSERT INTO "postings" VALUES(2,'open:ca42abf8d8e2f6451fa8a6cc','house',-100000,0,NULL,NULL);
INSERT INTO "postings" VALUES(3,'hold:2e08d6e6323729c6db1eaa71','escrow:2e08d6e6323729c6db1eaa71',2000,0,NULL,NULL);
INSERT INTO "postings" VALUES(4,'hold:2e08d6e6323729c6db1eaa71','ca42abf8d8e2f6451fa8a6cc',-500,0,99500,0);
INSERT INTO "postings" VALUES(5,'hold:2e08d6e6323729c6db1eaa71','house',-1500,0,NULL,NULL);
INSERT INTO "postings" VALUES(6,'close:2e08d6e6323729c6db1eaa71','escrow:2e08d6e6323729c6db1eaa71',-2000,0,NULL,NULL);
INSERT INTO "postings" VALUES(7,'close:2e08d6e6323729c6db1eaa71','ca42abf8d8e2f6451fa8a6cc',850,1,100350,1);
INSERT INTO "postings" VALUES(8,'close:2e08d6e6323729c6db1eaa71','house',1150,-1,NULL,NULL);
INSERT INTO "postings" VALUES(9,'hold:95e38bc232db8aba0d31a06d','escrow:95e38bc232db8aba0d31a06d',8000,0,NULL,NULL);
INSERT INTO "postings" VALUES(10,'hold:95e38bc232db8aba0d31a06d','ca42abf8d8e2f6451fa8a6cc',-2000,0,98350,1);
INSERT INTO "postings" VALUES(11,'hold:95e38bc232db8aba0d31a06d','house',-6000,0,NULL,NULL);
CREATE TABLE transfers (
	"key" VARCHAR NOT NULL, 
	reason VARCHAR NOT NULL, 
	note VARCHAR NOT NULL, 
	game_id VARCHAR, 
	at_ms BIGINT NOT NULL, 
	PRIMARY KEY ("key")
);
INSERT INTO "transfers" VALUES('open:ca42abf8d8e2f6451fa8a6cc','starting_chips','',NULL,1798227400551);
INSERT INTO "transfers" VALUES('hold:2e08d6e6323729c6db1eaa71','entry','','2e08d6e6323729c6db1eaa71',1798227400864);
INSERT INTO "transfers" VALUES('close:2e08d6e6323729c6db1eaa71','prize','','2e08d6e6323729c6db1eaa71',1798227401579);
INSERT INTO "transfers" VALUES('hold:95e38bc232db8aba0d31a06d','entry','','95e38bc232db8aba0d31a06d',1798227485168);
CREATE INDEX ix_escrows_state ON escrows (state);
CREATE INDEX ix_postings_account ON postings (account, id);
CREATE TRIGGER no_update_of_transfers BEFORE update ON transfers BEGIN SELECT RAISE(ABORT, 'The ledger is append-only.'); END;
CREATE TRIGGER no_delete_of_transfers BEFORE delete ON transfers BEGIN SELECT RAISE(ABORT, 'The ledger is append-only.'); END;
CREATE TRIGGER no_update_of_postings BEFORE update ON postings BEGIN SELECT RAISE(ABORT, 'The ledger is append-only.'); END;
CREATE TRIGGER no_delete_of_postings BEFORE delete ON postings BEGIN SELECT RAISE(ABORT, 'The ledger is append-only.'); END;
COMMIT;
