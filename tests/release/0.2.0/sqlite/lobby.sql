BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0024');
CREATE TABLE allowances (
	"key" VARCHAR NOT NULL, 
	used INTEGER NOT NULL, 
	until_ms BIGINT NOT NULL, 
	PRIMARY KEY ("key")
);
INSERT INTO "allowances" VALUES('1eb889663d754a39392f56506b983dd631e9c8523874fa009ca09f77a2097d54',1,1798782978359);
INSERT INTO "allowances" VALUES('b679412d0d96baf78205b57b0624ed89ca82d4b878333943ae387770770157f3',1,1798865778362);
INSERT INTO "allowances" VALUES('643a6dd1b232753714ee178498aeb3878e3768f4cca148102585c84df2f4dd82',1,1798865778437);
INSERT INTO "allowances" VALUES('f28fdbfab9f4de064d86f4686bc80ddef6a47c04317154eb47ea652647459eec',1,1798865778616);
INSERT INTO "allowances" VALUES('7a66316b7c46e8d3442dcfd1cccf12cd21d11d06d1664883f8ffe3d938e9d0e1',1,1798865778717);
INSERT INTO "allowances" VALUES('a4012bc3ce6a5807531fa80b05589d18f8f09fd841499a00034a8e3799a70549',1,1798865779139);
INSERT INTO "allowances" VALUES('dada7b1bbc1477d276ee46e6161daaaa36d4af39c89f74b31d81d1ab3fa2a695',1,1798865779349);
INSERT INTO "allowances" VALUES('187835955fac76eb5d3b9e1dc2320eb4a66becf589815c2f9a45f62a00131b64',1,1798865779416);
INSERT INTO "allowances" VALUES('7c481f27f06a22fd575f13b39f6a195c3295695afd8f8682969ae171b52c7688',1,1798865779476);
INSERT INTO "allowances" VALUES('a769e634f1ba1ec4247929660847f46298ed96b4b2d14e1ccff5e2ff645be3d5',1,1798865779519);
INSERT INTO "allowances" VALUES('6c57e7c22de979501371ab42c125d1999a54fb90481713ecf0423e6b918ef9ea',1,1798865781028);
INSERT INTO "allowances" VALUES('7d7862aae1d1b8d85ec812875f4781d79fcf355bf95a39d4126afd6f1477075d',1,1798865781110);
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
	established BOOLEAN NOT NULL, finished_games INTEGER DEFAULT '0' NOT NULL, 
	PRIMARY KEY (player_id, game)
);
INSERT INTO "careers" VALUES('ed668a7df951e79108a4b354','pairs',1,1,'{"hands":1,"contracts":1,"contracts_made":1,"nils":0,"nils_made":0,"bags":0}',0,25.0,8.33333333333333392545e+00,NULL,0,0);
INSERT INTO "careers" VALUES('050cee47605c8453f523787d','pairs',1,0,'{"hands":1,"contracts":1,"contracts_made":1,"nils":0,"nils_made":0,"bags":0}',0,25.0,8.33333333333333392545e+00,NULL,0,0);
INSERT INTO "careers" VALUES('2ea9107e6fd92a7c670556e4','pairs',1,0,'{"hands":1,"contracts":1,"contracts_made":1,"nils":0,"nils_made":0,"bags":0}',0,25.0,8.33333333333333392545e+00,NULL,0,0);
INSERT INTO "careers" VALUES('6414e0da93f69fd4ffa4d2ad','pairs',1,0,'{"hands":1,"contracts":1,"contracts_made":1,"nils":0,"nils_made":0,"bags":0}',0,25.0,8.33333333333333392545e+00,NULL,0,0);
INSERT INTO "careers" VALUES('d893a912450b8501a1be47e4','pairs',1,0,'{"hands":1,"contracts":1,"contracts_made":1,"nils":0,"nils_made":0,"bags":0}',0,25.0,8.33333333333333392545e+00,NULL,0,0);
CREATE TABLE club_games (
	number INTEGER NOT NULL, 
	club_id VARCHAR NOT NULL, 
	game_id VARCHAR NOT NULL, 
	season INTEGER, 
	scores_json VARCHAR NOT NULL, 
	ended_ms BIGINT NOT NULL, 
	PRIMARY KEY (number), 
	FOREIGN KEY(club_id) REFERENCES clubs (id) ON DELETE CASCADE, 
	UNIQUE (game_id)
);
CREATE TABLE club_members (
	club_id VARCHAR NOT NULL, 
	player_id VARCHAR NOT NULL, 
	state VARCHAR NOT NULL, 
	since_ms BIGINT NOT NULL, 
	PRIMARY KEY (club_id, player_id), 
	FOREIGN KEY(club_id) REFERENCES clubs (id) ON DELETE CASCADE, 
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "club_members" VALUES('ff1f694a7ff5381e7e5efe23','ed668a7df951e79108a4b354','owner',1798779378614);
INSERT INTO "club_members" VALUES('ff1f694a7ff5381e7e5efe23','fe99e4a58bf50e513acf2d7c','member',1798779378720);
CREATE TABLE club_standings (
	club_id VARCHAR NOT NULL, 
	season INTEGER NOT NULL, 
	player_id VARCHAR NOT NULL, 
	games INTEGER NOT NULL, 
	wins INTEGER NOT NULL, 
	PRIMARY KEY (club_id, season, player_id), 
	FOREIGN KEY(club_id) REFERENCES clubs (id) ON DELETE CASCADE
);
CREATE TABLE clubs (
	id VARCHAR NOT NULL, 
	name VARCHAR NOT NULL, 
	by_approval BOOLEAN NOT NULL, 
	rules_json VARCHAR NOT NULL, 
	season INTEGER NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "clubs" VALUES('ff1f694a7ff5381e7e5efe23','Keepers',0,'{"game":"pairs","mode":"standard","players":4,"target":300,"nil":true,"blind_nil":false,"hand_limit":50,"open_draft":false,"trumps":"deuces","nil_pass":1,"bag_rule":"five"}',1);
CREATE TABLE daily_attempts (
	day INTEGER NOT NULL, 
	player_id VARCHAR NOT NULL, 
	game_id VARCHAR NOT NULL, 
	ended_ms BIGINT, 
	margin INTEGER, 
	hands_json VARCHAR NOT NULL, 
	PRIMARY KEY (day, player_id)
);
CREATE TABLE forfeits (
	player_id VARCHAR NOT NULL, 
	game_id VARCHAR NOT NULL, 
	at_ms BIGINT NOT NULL, 
	excused BOOLEAN NOT NULL, 
	partner_id VARCHAR, 
	PRIMARY KEY (player_id, game_id)
);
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
	entry BIGINT NOT NULL, preset VARCHAR, club_id VARCHAR, 
	PRIMARY KEY (number), 
	UNIQUE (id)
);
INSERT INTO "hosted_tables" VALUES(1,'86YY9Q','{"id":"86YY9Q","setup":{"rules":{"game":"pairs","mode":"standard","players":4,"target":300,"nil":true,"blind_nil":false,"hand_limit":1,"open_draft":false},"terms":{"entry":500,"share_percent":15,"prize":1700,"payout":850,"gems":1},"turn_seconds":15,"private":false,"bot_level":"expert","hints":false,"rated":false},"seats":[{"player":{"id":"ed668a7df951e79108a4b354","name":"Lucky Whale 72","avatar":"whale","bot":false},"absent_since_ms":null,"kept_since_ms":1798779295911},{"player":{"id":"bot-maple","name":"Maple Bot","avatar":"penguin","bot":true},"absent_since_ms":null,"kept_since_ms":null},{"player":{"id":"bot-birch","name":"Birch Bot","avatar":"owl","bot":true},"absent_since_ms":null,"kept_since_ms":null},{"player":{"id":"bot-juniper","name":"Juniper Bot","avatar":"lion","bot":true},"absent_since_ms":null,"kept_since_ms":null}],"host_id":"ed668a7df951e79108a4b354","state":"open","game_id":null,"version":7,"removed_ids":[],"waiting_since_ms":null,"company_since_ms":null,"first_host_id":"ed668a7df951e79108a4b354","club_id":null}',7,'open',0,'pairs','standard',4,500,'classic',NULL);
INSERT INTO "hosted_tables" VALUES(2,'VZCDRP','{"id":"VZCDRP","setup":{"rules":{"game":"pairs","mode":"standard","players":4,"target":300,"nil":true,"blind_nil":false,"hand_limit":2,"open_draft":false,"trumps":"deuces","nil_pass":1,"bag_rule":"five"},"terms":{"entry":2000,"share_percent":13,"prize":6960,"payout":3480,"gems":1},"turn_seconds":15,"private":false,"bot_level":"expert","hints":false,"rated":false},"seats":[{"player":{"id":"ed668a7df951e79108a4b354","name":"Lucky Whale 72","avatar":"whale","bot":false},"absent_since_ms":null,"kept_since_ms":null},{"player":{"id":"bot-willow","name":"Willow Bot","avatar":"whale","bot":true},"absent_since_ms":null,"kept_since_ms":null},{"player":{"id":"bot-rowan","name":"Rowan Bot","avatar":"pig","bot":true},"absent_since_ms":null,"kept_since_ms":null},{"player":{"id":"bot-maple","name":"Maple Bot","avatar":"penguin","bot":true},"absent_since_ms":null,"kept_since_ms":null}],"host_id":"ed668a7df951e79108a4b354","state":"playing","game_id":"e1ad88e1809ae69bcb2cc108","version":6,"removed_ids":[],"waiting_since_ms":null,"company_since_ms":null,"first_host_id":"ed668a7df951e79108a4b354","club_id":null}',6,'playing',0,'pairs','standard',4,2000,NULL,NULL);
CREATE TABLE invitations (
	recipient_id VARCHAR NOT NULL, 
	sender_id VARCHAR NOT NULL, 
	kind VARCHAR NOT NULL, 
	code VARCHAR NOT NULL, 
	until_ms BIGINT NOT NULL, 
	PRIMARY KEY (recipient_id, sender_id), 
	FOREIGN KEY(recipient_id) REFERENCES players (id) ON DELETE CASCADE, 
	FOREIGN KEY(sender_id) REFERENCES players (id) ON DELETE CASCADE
);
CREATE TABLE latecomers (
	player_id VARCHAR NOT NULL, 
	game_id VARCHAR NOT NULL, 
	PRIMARY KEY (player_id, game_id)
);
CREATE TABLE maintenance (
	id VARCHAR NOT NULL, 
	reason VARCHAR NOT NULL, 
	PRIMARY KEY (id)
);
CREATE TABLE name_updates (
	player_id VARCHAR NOT NULL, 
	id VARCHAR NOT NULL, 
	after_game_id VARCHAR NOT NULL, 
	due_ms BIGINT NOT NULL, 
	PRIMARY KEY (player_id)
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
	rating_change INTEGER, taken_back BOOLEAN, 
	PRIMARY KEY (id), 
	CONSTRAINT one_seat_in_a_game UNIQUE (game_id, player_id)
);
INSERT INTO "participations" VALUES(1,'ed668a7df951e79108a4b354','1fb2b11c090ff484cb91fdf4',0,'won',850,1798779295911,1,'pairs',0,'[60,-80]',NULL,NULL,0);
INSERT INTO "participations" VALUES(2,'d893a912450b8501a1be47e4','44e1f6d801888575c25e42d3',0,'lost',0,1798779380442,1,'pairs',1,'[50,71]',NULL,NULL,0);
INSERT INTO "participations" VALUES(3,'2ea9107e6fd92a7c670556e4','44e1f6d801888575c25e42d3',2,'lost',0,1798779380442,1,'pairs',1,'[50,71]',NULL,NULL,0);
INSERT INTO "participations" VALUES(4,'6414e0da93f69fd4ffa4d2ad','a805bb112bccad83c79fa9a0',0,'lost',0,1798779380442,1,'pairs',1,'[50,71]',NULL,NULL,0);
INSERT INTO "participations" VALUES(5,'050cee47605c8453f523787d','a805bb112bccad83c79fa9a0',2,'lost',0,1798779380442,1,'pairs',1,'[50,71]',NULL,NULL,0);
CREATE TABLE players (
	id VARCHAR NOT NULL, 
	name VARCHAR NOT NULL, 
	avatar VARCHAR NOT NULL, 
	username VARCHAR, 
	username_key VARCHAR, 
	password_hash VARCHAR, 
	preferences_json VARCHAR NOT NULL, 
	muted_ids_json VARCHAR NOT NULL, 
	banned BOOLEAN NOT NULL, 
	created_ms BIGINT NOT NULL, recovery_hashes_json VARCHAR, banned_until_ms BIGINT, role VARCHAR, 
	PRIMARY KEY (id), 
	UNIQUE (username_key)
);
INSERT INTO "players" VALUES('ed668a7df951e79108a4b354','Lucky Whale 72','whale','keeper','keeper','$argon2id$v=19$m=65536,t=3,p=4$HIuoyXDFrNTKansC4r0bgg$uOOZwuNmuIg14VuYqMC8yGzd30vpiiEJNzdLNEJYmP4','{}','[]',0,1798779294479,'["e5d2b173877787c06eed1c9f1519c5476892c6a905a64b33851749811a553f79","78f953f6b638f8cc6533b77dede9da5e532edd41a449ec8853550bf2384c84d8","d8d9fc0f24593a9a4057d9e2109726fa471f935788fdedf3d87beac8f0fe75ea","bcce6e0808935796698878eaea9d7609377c961dcb6f8fb9c50512a613faab28","cee8d76a5abd5ea80a09b4972f6f257444ccf5db191e7d69fdb867e0acd84746","53918d427b8daa5d097e6043fdb79c430c6c87a6f21869b1b7b227eeb0670c7f","0781f90fc787683c72f31644a290932029f1e154ffac68d7b256c4bde3e0fba9","1ef26a4dcb3be4d2c467ec626761bf1f09652e15c0d73e5a0f10b490c3e8dd6c"]',NULL,NULL);
INSERT INTO "players" VALUES('fe99e4a58bf50e513acf2d7c','Daring Cat 75','cat',NULL,NULL,NULL,'{}','[]',0,1798779378328,NULL,NULL,NULL);
INSERT INTO "players" VALUES('ecb4f919fa88fbd0ca814d87','Bright Panda 51','panda',NULL,NULL,NULL,'{}','[]',0,1798779378339,NULL,NULL,NULL);
INSERT INTO "players" VALUES('a6a778b9dca994568fecf39f','Clever Lion 31','lion','ad1b4766d5acdb27','ad1b4766d5acdb27','$argon2id$v=19$m=65536,t=3,p=4$07Qxw23XZkO9945YmKljuA$BZP0vHuqutGBpyY98zp1PmJ7jbajtf0G5r6rKkL05Yk','{}','[]',0,1798779378739,'["87f6f8d106beed6bfd42bf6af043e27a9f7f6721650ebd8c918175c22522b76a","6ada129cb3975f65f87aad6d66365cce16f04718aeb4d72d7d516ec532da0db3","357b370d6c9305fcaf874151674dee0cd64bda125bea217b30fe66f28b93bdfc","c265eb0f4fbdc267c6c86afb5b949d9ced4902401ccb8ceb5501a5bd3682f409","d2b1a921b91886d09724f55d5128615618fb0fa2ec67051a6dff1219a02aff91","4e17c773b206fb4e950b1c9db60670f267b73c6b9af4a2e7e727444f05ad160a","bd8a4b48a9aee66f822da11f7391112e2bd98fe1b3be813956150cefef5e79f0","09b9730129786f4c5b510b832a1667cd0751fd778cdf1f685c32660782b8e6bb"]',NULL,NULL);
INSERT INTO "players" VALUES('d893a912450b8501a1be47e4','Gentle Pig 65','pig',NULL,NULL,NULL,'{}','[]',0,1798779379214,NULL,NULL,NULL);
INSERT INTO "players" VALUES('6414e0da93f69fd4ffa4d2ad','Swift Panda 96','panda',NULL,NULL,NULL,'{}','[]',0,1798779379243,NULL,NULL,NULL);
INSERT INTO "players" VALUES('050cee47605c8453f523787d','Quiet Frog 58','frog',NULL,NULL,NULL,'{}','[]',0,1798779379275,NULL,NULL,NULL);
INSERT INTO "players" VALUES('2ea9107e6fd92a7c670556e4','Daring Fox 60','fox',NULL,NULL,NULL,'{}','[]',0,1798779379307,NULL,NULL,NULL);
CREATE TABLE presets (
	player_id VARCHAR NOT NULL, 
	name_key VARCHAR NOT NULL, 
	name VARCHAR NOT NULL, 
	rules_json VARCHAR NOT NULL, 
	PRIMARY KEY (player_id, name_key), 
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "presets" VALUES('ed668a7df951e79108a4b354','ours','Ours','{"game":"pairs","mode":"standard","players":4,"target":300,"nil":true,"blind_nil":false,"hand_limit":50,"open_draft":false,"trumps":"deuces","nil_pass":1,"bag_rule":"five"}');
CREATE TABLE relations (
	player_id VARCHAR NOT NULL, 
	other_id VARCHAR NOT NULL, 
	kind VARCHAR NOT NULL, 
	since_ms BIGINT NOT NULL, 
	PRIMARY KEY (player_id, other_id), 
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE, 
	FOREIGN KEY(other_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "relations" VALUES('ed668a7df951e79108a4b354','fe99e4a58bf50e513acf2d7c','friend',1798779378354);
INSERT INTO "relations" VALUES('fe99e4a58bf50e513acf2d7c','ed668a7df951e79108a4b354','friend',1798779378401);
INSERT INTO "relations" VALUES('ed668a7df951e79108a4b354','ecb4f919fa88fbd0ca814d87','block',1798779378428);
CREATE TABLE reports (
	id INTEGER NOT NULL, 
	player_id VARCHAR NOT NULL, 
	category VARCHAR NOT NULL, 
	note VARCHAR NOT NULL, 
	game_id VARCHAR, 
	turn INTEGER, 
	created_ms BIGINT NOT NULL, 
	closed_ms BIGINT, about_player_id VARCHAR, about_club_id VARCHAR, about_tournament_id VARCHAR, reported_name VARCHAR, 
	PRIMARY KEY (id)
);
CREATE TABLE seats (
	player_id VARCHAR NOT NULL, 
	reserved_by VARCHAR, 
	game_id VARCHAR, 
	playing BOOLEAN NOT NULL, 
	PRIMARY KEY (player_id)
);
INSERT INTO "seats" VALUES('ed668a7df951e79108a4b354','VZCDRP','e1ad88e1809ae69bcb2cc108',1);
CREATE TABLE sessions (
	id VARCHAR NOT NULL, 
	player_id VARCHAR NOT NULL, 
	used_ms BIGINT NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "sessions" VALUES('0338c67aef4c9010543750c3f33e32dcc825c64e8318d0366d5ae1997f25d7f6','ed668a7df951e79108a4b354',1798779294483);
INSERT INTO "sessions" VALUES('fa34286360fbd24e5361483c2a2ca43e52ceff897cb363b875e0e3ad887c6e9c','fe99e4a58bf50e513acf2d7c',1798779378329);
INSERT INTO "sessions" VALUES('68c7e6695ebacea71139e9bca5ea267510f203678e8974055630ef68c1bd6328','ecb4f919fa88fbd0ca814d87',1798779378340);
INSERT INTO "sessions" VALUES('d028bac78a2da9b3bbad3e5c4cfeccdbc616615fe5c04f4a30100773a586867a','a6a778b9dca994568fecf39f',1798779378741);
INSERT INTO "sessions" VALUES('d56342513105a3bc3b506729809d383005c4c6c1b2d0b0bb4ca72e39c3b3c188','d893a912450b8501a1be47e4',1798779379216);
INSERT INTO "sessions" VALUES('ed526d463adf827f4a9df854c581275edd296780a9de5327d8edd05fa5612892','6414e0da93f69fd4ffa4d2ad',1798779379244);
INSERT INTO "sessions" VALUES('3aa54c8e576577d5291f74d80c661d3e8f5a279c9a0ef84ee06781ff9bfd891b','050cee47605c8453f523787d',1798779379279);
INSERT INTO "sessions" VALUES('de622b75246fc89b02d4336652796d5ddd5529e1ef9fa1b3e34a32247f787e92','2ea9107e6fd92a7c670556e4',1798779379308);
CREATE TABLE "starts" (
	game_id VARCHAR NOT NULL, 
	state VARCHAR NOT NULL, 
	setup_json VARCHAR NOT NULL, 
	players_json VARCHAR NOT NULL, 
	obstacles_json VARCHAR NOT NULL, 
	resume_ms BIGINT, 
	listed_ms BIGINT, 
	origin_kind VARCHAR NOT NULL, 
	origin_id VARCHAR NOT NULL, 
	aborted_ms BIGINT, claimed_ms BIGINT, party_seats_json VARCHAR, 
	PRIMARY KEY (game_id)
);
INSERT INTO "starts" VALUES('1fb2b11c090ff484cb91fdf4','ended','{"rules":{"game":"pairs","mode":"standard","players":4,"target":300,"nil":true,"blind_nil":false,"hand_limit":1,"open_draft":false},"terms":{"entry":500,"share_percent":15,"prize":1700,"payout":850,"gems":1},"turn_seconds":15,"private":false,"bot_level":"expert","hints":false,"rated":false}','[{"id":"ed668a7df951e79108a4b354","name":"Lucky Whale 72","avatar":"whale","bot":false},{"id":"bot-maple","name":"Maple Bot","avatar":"penguin","bot":true},{"id":"bot-birch","name":"Birch Bot","avatar":"owl","bot":true},{"id":"bot-juniper","name":"Juniper Bot","avatar":"lion","bot":true}]','{}',NULL,NULL,'table','86YY9Q',NULL,1798779295386,'[]');
INSERT INTO "starts" VALUES('44e1f6d801888575c25e42d3','ended','{"rules":{"game":"pairs","mode":"standard","players":4,"target":1000,"nil":true,"blind_nil":false,"hand_limit":1,"open_draft":false},"terms":{"entry":0,"share_percent":0,"prize":0,"payout":0,"gems":0},"turn_seconds":15,"private":true,"bot_level":"standard","hints":false,"rated":false,"tournament":{"id":"c49bd092b09fbfc319dce83e","round":1,"duplicate":true}}','[{"id":"d893a912450b8501a1be47e4","name":"Gentle Pig 65","avatar":"pig","bot":false},{"id":"bot-birch","name":"Birch Bot","avatar":"owl","bot":true},{"id":"2ea9107e6fd92a7c670556e4","name":"Daring Fox 60","avatar":"fox","bot":false},{"id":"bot-willow","name":"Willow Bot","avatar":"whale","bot":true}]','{}',NULL,NULL,'tournament','c49bd092b09fbfc319dce83e',NULL,1798779379600,'[]');
INSERT INTO "starts" VALUES('a805bb112bccad83c79fa9a0','ended','{"rules":{"game":"pairs","mode":"standard","players":4,"target":1000,"nil":true,"blind_nil":false,"hand_limit":1,"open_draft":false},"terms":{"entry":0,"share_percent":0,"prize":0,"payout":0,"gems":0},"turn_seconds":15,"private":true,"bot_level":"standard","hints":false,"rated":false,"tournament":{"id":"c49bd092b09fbfc319dce83e","round":1,"duplicate":true}}','[{"id":"6414e0da93f69fd4ffa4d2ad","name":"Swift Panda 96","avatar":"panda","bot":false},{"id":"bot-olive","name":"Olive Bot","avatar":"koala","bot":true},{"id":"050cee47605c8453f523787d","name":"Quiet Frog 58","avatar":"frog","bot":false},{"id":"bot-maple","name":"Maple Bot","avatar":"penguin","bot":true}]','{}',NULL,NULL,'tournament','c49bd092b09fbfc319dce83e',NULL,1798779379600,'[]');
INSERT INTO "starts" VALUES('e1ad88e1809ae69bcb2cc108','started','{"rules":{"game":"pairs","mode":"standard","players":4,"target":300,"nil":true,"blind_nil":false,"hand_limit":2,"open_draft":false,"trumps":"deuces","nil_pass":1,"bag_rule":"five"},"terms":{"entry":2000,"share_percent":13,"prize":6960,"payout":3480,"gems":1},"turn_seconds":15,"private":false,"bot_level":"expert","hints":false,"rated":false}','[{"id":"ed668a7df951e79108a4b354","name":"Lucky Whale 72","avatar":"whale","bot":false},{"id":"bot-willow","name":"Willow Bot","avatar":"whale","bot":true},{"id":"bot-rowan","name":"Rowan Bot","avatar":"pig","bot":true},{"id":"bot-maple","name":"Maple Bot","avatar":"penguin","bot":true}]','{}',NULL,1798779381712,'table','VZCDRP',NULL,1798779381659,'[]');
CREATE TABLE steady_time (
	id VARCHAR NOT NULL, 
	epoch_ms BIGINT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "steady_time" VALUES('platform',1798779293596);
INSERT INTO "steady_time" VALUES('first',1798779293569);
CREATE TABLE tournament_entrants (
	id VARCHAR NOT NULL, 
	tournament_id VARCHAR NOT NULL, 
	player_id VARCHAR NOT NULL, 
	state VARCHAR NOT NULL, 
	partner_id VARCHAR, 
	proven BOOLEAN NOT NULL, 
	side INTEGER, 
	prize BIGINT NOT NULL, 
	entered_ms BIGINT NOT NULL, 
	resume_ms BIGINT, 
	PRIMARY KEY (id), 
	FOREIGN KEY(tournament_id) REFERENCES tournaments (id), 
	CONSTRAINT one_entry_each UNIQUE (tournament_id, player_id)
);
INSERT INTO "tournament_entrants" VALUES('61e67b733f8a070b55b6dcf9','c49bd092b09fbfc319dce83e','d893a912450b8501a1be47e4','entered',NULL,0,1,425,1798779379340,NULL);
INSERT INTO "tournament_entrants" VALUES('8700263af58da47f484de28f','c49bd092b09fbfc319dce83e','6414e0da93f69fd4ffa4d2ad','entered',NULL,0,0,425,1798779379403,NULL);
INSERT INTO "tournament_entrants" VALUES('b0a4d14c1622f740eb2f465e','c49bd092b09fbfc319dce83e','050cee47605c8453f523787d','entered',NULL,0,0,425,1798779379466,NULL);
INSERT INTO "tournament_entrants" VALUES('e6316b57978dec4c04727486','c49bd092b09fbfc319dce83e','2ea9107e6fd92a7c670556e4','entered',NULL,0,1,425,1798779379514,NULL);
INSERT INTO "tournament_entrants" VALUES('ae99b2153ba0081376fe2d27','c646e0ffc87a532e14191fa0','fe99e4a58bf50e513acf2d7c','entered',NULL,0,NULL,0,1798779381104,NULL);
CREATE TABLE tournament_tables (
	tournament_id VARCHAR NOT NULL, 
	round INTEGER NOT NULL, 
	number INTEGER NOT NULL, 
	sides_json VARCHAR NOT NULL, 
	seat_at_ms BIGINT, 
	game_id VARCHAR, 
	result_json VARCHAR, 
	hands_json VARCHAR NOT NULL, 
	PRIMARY KEY (tournament_id, round, number), 
	FOREIGN KEY(tournament_id) REFERENCES tournaments (id), 
	UNIQUE (game_id)
);
INSERT INTO "tournament_tables" VALUES('c49bd092b09fbfc319dce83e',1,0,'[0,null]',NULL,'a805bb112bccad83c79fa9a0','{"scores":[50,71],"deals":[[50,71]],"forfeited":[]}','[{"bids":["2","5","3","2"],"tricks":[2,5,3,3],"sides":[{"contract":5,"contract_tricks":5,"new_bags":0,"contract_points":50,"overtrick_points":0,"nil_points":0,"bag_points":0,"points":50,"bags":0},{"contract":7,"contract_tricks":8,"new_bags":1,"contract_points":70,"overtrick_points":1,"nil_points":0,"bag_points":0,"points":71,"bags":1}],"standing":{"scores":[50,71],"bags":[0,1]}}]');
INSERT INTO "tournament_tables" VALUES('c49bd092b09fbfc319dce83e',1,1,'[1,null]',NULL,'44e1f6d801888575c25e42d3','{"scores":[50,71],"deals":[[50,71]],"forfeited":[]}','[{"bids":["2","5","3","2"],"tricks":[2,5,3,3],"sides":[{"contract":5,"contract_tricks":5,"new_bags":0,"contract_points":50,"overtrick_points":0,"nil_points":0,"bag_points":0,"points":50,"bags":0},{"contract":7,"contract_tricks":8,"new_bags":1,"contract_points":70,"overtrick_points":1,"nil_points":0,"bag_points":0,"points":71,"bags":1}],"standing":{"scores":[50,71],"bags":[0,1]}}]');
CREATE TABLE tournaments (
	id VARCHAR NOT NULL, 
	name VARCHAR NOT NULL, 
	plan_json VARCHAR NOT NULL, 
	organiser_id VARCHAR, 
	club_id VARCHAR, 
	public BOOLEAN NOT NULL, 
	share_percent INTEGER NOT NULL, 
	stake_limit_chips BIGINT NOT NULL, 
	state VARCHAR NOT NULL, 
	version INTEGER NOT NULL, 
	due_ms BIGINT, 
	scheduled_ms BIGINT, 
	starts_at_ms BIGINT, 
	weekly BOOLEAN NOT NULL, 
	weeks_missed INTEGER NOT NULL, 
	next_id VARCHAR, 
	side_count INTEGER NOT NULL, 
	rounds INTEGER NOT NULL, 
	round INTEGER NOT NULL, 
	ended_round INTEGER NOT NULL, 
	unsealed_round INTEGER NOT NULL, 
	next_round_ms BIGINT NOT NULL, 
	extra_break_ms BIGINT NOT NULL, 
	delayed_ms BIGINT NOT NULL, 
	cancel_reason VARCHAR, 
	created_ms BIGINT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "tournaments" VALUES('c49bd092b09fbfc319dce83e','Tuesday night','{"format":"duplicate","rules":{"game":"pairs","mode":"standard","players":4,"target":300,"nil":true,"blind_nil":false,"hand_limit":50,"open_draft":false},"rounds":1,"hands":1,"entry":500,"turn_seconds":15,"break_seconds":5,"private":true,"time_zone":"UTC"}','a6a778b9dca994568fecf39f',NULL,0,15,100000,'finished',13,NULL,NULL,1798779379561,0,0,NULL,2,1,1,1,1,1798779380833,0,0,NULL,1798779379133);
INSERT INTO "tournaments" VALUES('c646e0ffc87a532e14191fa0','Next week','{"format":"swiss","rules":{"game":"pairs","mode":"standard","players":4,"target":300,"nil":true,"blind_nil":false,"hand_limit":50,"open_draft":false},"rounds":3,"hands":4,"entry":500,"turn_seconds":15,"break_seconds":5,"private":true,"time_zone":"UTC"}','ed668a7df951e79108a4b354','ff1f694a7ff5381e7e5efe23',0,15,100000,'open',2,1801371381015,NULL,NULL,0,0,NULL,0,0,0,0,0,0,0,0,NULL,1798779381015);
CREATE TABLE traces (
	id INTEGER NOT NULL, 
	at_ms BIGINT NOT NULL, 
	operator VARCHAR NOT NULL, 
	change VARCHAR NOT NULL, 
	reason VARCHAR NOT NULL, 
	outcome VARCHAR NOT NULL, report_id BIGINT, staff_id VARCHAR, 
	PRIMARY KEY (id)
);
CREATE TABLE winnings (
	player_id VARCHAR NOT NULL, 
	opponent_id VARCHAR NOT NULL, 
	game_id VARCHAR NOT NULL, 
	chips BIGINT NOT NULL, 
	at_quick_seat BOOLEAN NOT NULL, 
	at_ms BIGINT NOT NULL, 
	PRIMARY KEY (player_id, opponent_id, game_id)
);
CREATE INDEX ix_careers_ranking ON careers (game, established, rating, player_id);
CREATE INDEX ix_hosted_tables_listed ON hosted_tables (listed, number);
CREATE INDEX ix_hosted_tables_state ON hosted_tables (state);
CREATE INDEX ix_participations_player ON participations (player_id, id);
CREATE INDEX ix_participations_unseen ON participations (player_id, result_seen);
CREATE INDEX ix_reports_player_id ON reports (player_id);
CREATE INDEX ix_seats_game_id ON seats (game_id);
CREATE INDEX ix_sessions_player_id ON sessions (player_id);
CREATE INDEX ix_sessions_used_ms ON sessions (used_ms);
CREATE INDEX ix_participations_recent ON participations (player_id, ended_ms);
CREATE INDEX ix_starts_listed_ms ON starts (listed_ms);
CREATE INDEX ix_starts_resume_ms ON starts (resume_ms);
CREATE INDEX ix_starts_aborted_ms ON starts (aborted_ms);
CREATE INDEX ix_relations_other_id ON relations (other_id);
CREATE INDEX ix_invitations_sender_id ON invitations (sender_id);
CREATE INDEX ix_club_members_player_id ON club_members (player_id);
CREATE INDEX ix_club_games_club ON club_games (club_id, number);
CREATE INDEX ix_hosted_tables_club_id ON hosted_tables (club_id);
CREATE INDEX ix_tournaments_club_id ON tournaments (club_id);
CREATE INDEX ix_tournaments_due_ms ON tournaments (due_ms);
CREATE INDEX ix_tournaments_organiser_id ON tournaments (organiser_id);
CREATE INDEX ix_tournament_entrants_player_id ON tournament_entrants (player_id);
CREATE INDEX ix_tournament_entrants_resume_ms ON tournament_entrants (resume_ms);
CREATE INDEX ix_tournament_tables_seat_at_ms ON tournament_tables (seat_at_ms);
CREATE INDEX ix_daily_attempts_margin ON daily_attempts (day, margin);
CREATE INDEX ix_players_banned_until_ms ON players (banned_until_ms);
CREATE INDEX ix_players_role ON players (role);
CREATE INDEX ix_reports_about_player_id ON reports (about_player_id);
COMMIT;
