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
INSERT INTO "accounts" VALUES('ed668a7df951e79108a4b354',98350,1,'[]',0,0,0,NULL);
INSERT INTO "accounts" VALUES('d893a912450b8501a1be47e4',99925,0,'[]',0,0,0,NULL);
INSERT INTO "accounts" VALUES('6414e0da93f69fd4ffa4d2ad',99925,0,'[]',0,0,0,NULL);
INSERT INTO "accounts" VALUES('050cee47605c8453f523787d',99925,0,'[]',0,0,0,NULL);
INSERT INTO "accounts" VALUES('2ea9107e6fd92a7c670556e4',99925,0,'[]',0,0,0,NULL);
INSERT INTO "accounts" VALUES('fe99e4a58bf50e513acf2d7c',99500,0,'[]',0,0,0,NULL);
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
INSERT INTO "audit_progress" VALUES('ledger',0,0,1798779292873);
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
INSERT INTO "escrows" VALUES('1fb2b11c090ff484cb91fdf4','paid',0,'{"entry":500,"share_percent":15,"prize":1700,"payout":850,"gems":1}','["ed668a7df951e79108a4b354","","",""]','[]',NULL);
INSERT INTO "escrows" VALUES('tournament:c49bd092b09fbfc319dce83e','paid',0,'','[]','[]',NULL);
INSERT INTO "escrows" VALUES('44e1f6d801888575c25e42d3','paid',0,'{"entry":0,"share_percent":0,"prize":0,"payout":0,"gems":0}','["d893a912450b8501a1be47e4","","2ea9107e6fd92a7c670556e4",""]','[]',NULL);
INSERT INTO "escrows" VALUES('a805bb112bccad83c79fa9a0','paid',0,'{"entry":0,"share_percent":0,"prize":0,"payout":0,"gems":0}','["6414e0da93f69fd4ffa4d2ad","","050cee47605c8453f523787d",""]','[]',NULL);
INSERT INTO "escrows" VALUES('tournament:c646e0ffc87a532e14191fa0','held',500,'','[]','[]',NULL);
INSERT INTO "escrows" VALUES('e1ad88e1809ae69bcb2cc108','held',8000,'{"entry":2000,"share_percent":13,"prize":6960,"payout":3480,"gems":1}','["ed668a7df951e79108a4b354","","",""]','[]',NULL);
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
INSERT INTO "postings" VALUES(1,'open:ed668a7df951e79108a4b354','ed668a7df951e79108a4b354',100000,0,100000,0);
INSERT INTO "postings" VALUES(2,'open:ed668a7df951e79108a4b354','house',-100000,0,NULL,NULL);
INSERT INTO "postings" VALUES(3,'hold:1fb2b11c090ff484cb91fdf4','escrow:1fb2b11c090ff484cb91fdf4',2000,0,NULL,NULL);
INSERT INTO "postings" VALUES(4,'hold:1fb2b11c090ff484cb91fdf4','ed668a7df951e79108a4b354',-500,0,99500,0);
INSERT INTO "postings" VALUES(5,'hold:1fb2b11c090ff484cb91fdf4','house',-1500,0,NULL,NULL);
INSERT INTO "postings" VALUES(6,'close:1fb2b11c090ff484cb91fdf4','escrow:1fb2b11c090ff484cb91fdf4',-2000,0,NULL,NULL);
INSERT INTO "postings" VALUES(7,'close:1fb2b11c090ff484cb91fdf4','ed668a7df951e79108a4b354',850,1,100350,1);
INSERT INTO "postings" VALUES(8,'close:1fb2b11c090ff484cb91fdf4','house',1150,-1,NULL,NULL);
INSERT INTO "postings" VALUES(9,'open:d893a912450b8501a1be47e4','d893a912450b8501a1be47e4',100000,0,100000,0);
INSERT INTO "postings" VALUES(10,'open:d893a912450b8501a1be47e4','house',-100000,0,NULL,NULL);
INSERT INTO "postings" VALUES(11,'enter:61e67b733f8a070b55b6dcf9','escrow:tournament:c49bd092b09fbfc319dce83e',500,0,NULL,NULL);
INSERT INTO "postings" VALUES(12,'enter:61e67b733f8a070b55b6dcf9','d893a912450b8501a1be47e4',-500,0,99500,0);
INSERT INTO "postings" VALUES(13,'open:6414e0da93f69fd4ffa4d2ad','6414e0da93f69fd4ffa4d2ad',100000,0,100000,0);
INSERT INTO "postings" VALUES(14,'open:6414e0da93f69fd4ffa4d2ad','house',-100000,0,NULL,NULL);
INSERT INTO "postings" VALUES(15,'enter:8700263af58da47f484de28f','escrow:tournament:c49bd092b09fbfc319dce83e',500,0,NULL,NULL);
INSERT INTO "postings" VALUES(16,'enter:8700263af58da47f484de28f','6414e0da93f69fd4ffa4d2ad',-500,0,99500,0);
INSERT INTO "postings" VALUES(17,'open:050cee47605c8453f523787d','050cee47605c8453f523787d',100000,0,100000,0);
INSERT INTO "postings" VALUES(18,'open:050cee47605c8453f523787d','house',-100000,0,NULL,NULL);
INSERT INTO "postings" VALUES(19,'enter:b0a4d14c1622f740eb2f465e','escrow:tournament:c49bd092b09fbfc319dce83e',500,0,NULL,NULL);
INSERT INTO "postings" VALUES(20,'enter:b0a4d14c1622f740eb2f465e','050cee47605c8453f523787d',-500,0,99500,0);
INSERT INTO "postings" VALUES(21,'open:2ea9107e6fd92a7c670556e4','2ea9107e6fd92a7c670556e4',100000,0,100000,0);
INSERT INTO "postings" VALUES(22,'open:2ea9107e6fd92a7c670556e4','house',-100000,0,NULL,NULL);
INSERT INTO "postings" VALUES(23,'enter:e6316b57978dec4c04727486','escrow:tournament:c49bd092b09fbfc319dce83e',500,0,NULL,NULL);
INSERT INTO "postings" VALUES(24,'enter:e6316b57978dec4c04727486','2ea9107e6fd92a7c670556e4',-500,0,99500,0);
INSERT INTO "postings" VALUES(25,'close:tournament:c49bd092b09fbfc319dce83e','escrow:tournament:c49bd092b09fbfc319dce83e',-2000,0,NULL,NULL);
INSERT INTO "postings" VALUES(26,'close:tournament:c49bd092b09fbfc319dce83e','d893a912450b8501a1be47e4',425,0,99925,0);
INSERT INTO "postings" VALUES(27,'close:tournament:c49bd092b09fbfc319dce83e','6414e0da93f69fd4ffa4d2ad',425,0,99925,0);
INSERT INTO "postings" VALUES(28,'close:tournament:c49bd092b09fbfc319dce83e','050cee47605c8453f523787d',425,0,99925,0);
INSERT INTO "postings" VALUES(29,'close:tournament:c49bd092b09fbfc319dce83e','2ea9107e6fd92a7c670556e4',425,0,99925,0);
INSERT INTO "postings" VALUES(30,'close:tournament:c49bd092b09fbfc319dce83e','house',300,0,NULL,NULL);
INSERT INTO "postings" VALUES(31,'open:fe99e4a58bf50e513acf2d7c','fe99e4a58bf50e513acf2d7c',100000,0,100000,0);
INSERT INTO "postings" VALUES(32,'open:fe99e4a58bf50e513acf2d7c','house',-100000,0,NULL,NULL);
INSERT INTO "postings" VALUES(33,'enter:ae99b2153ba0081376fe2d27','escrow:tournament:c646e0ffc87a532e14191fa0',500,0,NULL,NULL);
INSERT INTO "postings" VALUES(34,'enter:ae99b2153ba0081376fe2d27','fe99e4a58bf50e513acf2d7c',-500,0,99500,0);
INSERT INTO "postings" VALUES(35,'hold:e1ad88e1809ae69bcb2cc108','escrow:e1ad88e1809ae69bcb2cc108',8000,0,NULL,NULL);
INSERT INTO "postings" VALUES(36,'hold:e1ad88e1809ae69bcb2cc108','ed668a7df951e79108a4b354',-2000,0,98350,1);
INSERT INTO "postings" VALUES(37,'hold:e1ad88e1809ae69bcb2cc108','house',-6000,0,NULL,NULL);
CREATE TABLE tournament_entries (
	id VARCHAR NOT NULL, 
	tournament_id VARCHAR NOT NULL, 
	player_id VARCHAR NOT NULL, 
	chips BIGINT NOT NULL, 
	state VARCHAR NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "tournament_entries" VALUES('61e67b733f8a070b55b6dcf9','c49bd092b09fbfc319dce83e','d893a912450b8501a1be47e4',500,'paid');
INSERT INTO "tournament_entries" VALUES('8700263af58da47f484de28f','c49bd092b09fbfc319dce83e','6414e0da93f69fd4ffa4d2ad',500,'paid');
INSERT INTO "tournament_entries" VALUES('b0a4d14c1622f740eb2f465e','c49bd092b09fbfc319dce83e','050cee47605c8453f523787d',500,'paid');
INSERT INTO "tournament_entries" VALUES('e6316b57978dec4c04727486','c49bd092b09fbfc319dce83e','2ea9107e6fd92a7c670556e4',500,'paid');
INSERT INTO "tournament_entries" VALUES('ae99b2153ba0081376fe2d27','c646e0ffc87a532e14191fa0','fe99e4a58bf50e513acf2d7c',500,'held');
CREATE TABLE transfers (
	"key" VARCHAR NOT NULL, 
	reason VARCHAR NOT NULL, 
	note VARCHAR NOT NULL, 
	game_id VARCHAR, 
	at_ms BIGINT NOT NULL, tournament_id VARCHAR, 
	PRIMARY KEY ("key")
);
INSERT INTO "transfers" VALUES('open:ed668a7df951e79108a4b354','starting_chips','',NULL,1798779295059,NULL);
INSERT INTO "transfers" VALUES('hold:1fb2b11c090ff484cb91fdf4','entry','','1fb2b11c090ff484cb91fdf4',1798779295432,NULL);
INSERT INTO "transfers" VALUES('close:1fb2b11c090ff484cb91fdf4','prize','','1fb2b11c090ff484cb91fdf4',1798779295912,NULL);
INSERT INTO "transfers" VALUES('open:d893a912450b8501a1be47e4','starting_chips','',NULL,1798779379366,NULL);
INSERT INTO "transfers" VALUES('enter:61e67b733f8a070b55b6dcf9','entry','',NULL,1798779379368,'c49bd092b09fbfc319dce83e');
INSERT INTO "transfers" VALUES('open:6414e0da93f69fd4ffa4d2ad','starting_chips','',NULL,1798779379442,NULL);
INSERT INTO "transfers" VALUES('enter:8700263af58da47f484de28f','entry','',NULL,1798779379444,'c49bd092b09fbfc319dce83e');
INSERT INTO "transfers" VALUES('open:050cee47605c8453f523787d','starting_chips','',NULL,1798779379490,NULL);
INSERT INTO "transfers" VALUES('enter:b0a4d14c1622f740eb2f465e','entry','',NULL,1798779379491,'c49bd092b09fbfc319dce83e');
INSERT INTO "transfers" VALUES('open:2ea9107e6fd92a7c670556e4','starting_chips','',NULL,1798779379529,NULL);
INSERT INTO "transfers" VALUES('enter:e6316b57978dec4c04727486','entry','',NULL,1798779379530,'c49bd092b09fbfc319dce83e');
INSERT INTO "transfers" VALUES('close:tournament:c49bd092b09fbfc319dce83e','prize','',NULL,1798779380881,'c49bd092b09fbfc319dce83e');
INSERT INTO "transfers" VALUES('open:fe99e4a58bf50e513acf2d7c','starting_chips','',NULL,1798779381121,NULL);
INSERT INTO "transfers" VALUES('enter:ae99b2153ba0081376fe2d27','entry','',NULL,1798779381122,'c646e0ffc87a532e14191fa0');
INSERT INTO "transfers" VALUES('hold:e1ad88e1809ae69bcb2cc108','entry','','e1ad88e1809ae69bcb2cc108',1798779381681,NULL);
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
