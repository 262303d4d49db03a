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
INSERT INTO "allowances" VALUES('e0ec862af8c0351c0970831f96120cf0a236805d0b7292ff5d9120671cf29fbb',1,1798780888481);
INSERT INTO "allowances" VALUES('cc8d44db57e5913cf6d6de42243ebb37a9a014721a1ace21009af3cee5b6c14c',1,1798863688489);
INSERT INTO "allowances" VALUES('c2a767020a0401ebdc47f9482b453e5abb6616bb602cb89e7a87c1a4ef030883',1,1798863688600);
INSERT INTO "allowances" VALUES('91ae199ea1aee8c52b31486a37d2d8402fb110893033cf18902e4c62783524e6',1,1798863688748);
INSERT INTO "allowances" VALUES('6089a311138acb16f74d8301b494db264ed42e2b41e3191049a29a67c571bb11',1,1798863688845);
INSERT INTO "allowances" VALUES('6b94414d660912fd709eeaf3c0e0a24cdb1d4f39638a6a8f17abbbe56a99b156',1,1798863689275);
INSERT INTO "allowances" VALUES('c4c070c645bc2dc4b9e021c6689e6cb7718822fdc33dc7f8d57045baa5355b14',1,1798863689619);
INSERT INTO "allowances" VALUES('e7464790acfd40df13f16e29ec1ab123498c4b371d42b7fb3b00c439591c232b',1,1798863689714);
INSERT INTO "allowances" VALUES('ce5f6aad6fcbf0bf02c52bbe12250dbf110c55c781a7bf49e9f89afdab97df89',1,1798863689763);
INSERT INTO "allowances" VALUES('6705407ccd48d5f3100dd60550509fed131411766b95e13d9285954c92887fba',1,1798863689800);
INSERT INTO "allowances" VALUES('78df1e105e6ab0a250c4253ff4ce552a1c15bc118acb0e471a517adae79260e2',1,1798863691979);
INSERT INTO "allowances" VALUES('00a09b8afe0dd45a64625fb4919eac811537eb44a294770cefc3da3bee8082ea',1,1798863692081);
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
INSERT INTO "careers" VALUES('e75175d405cdd6b9e63ebf6b','pairs',1,1,'{"hands":1,"contracts":1,"contracts_made":1,"nils":0,"nils_made":0,"bags":1}',0,25.0,8.33333333333333392545e+00,NULL,0,0);
INSERT INTO "careers" VALUES('196c592ee4a761994bbf6ca1','pairs',1,1,'{"hands":1,"contracts":1,"contracts_made":1,"nils":0,"nils_made":0,"bags":1}',0,25.0,8.33333333333333392545e+00,NULL,0,0);
INSERT INTO "careers" VALUES('a7b65e4b52ec7ab67ccca0c5','pairs',1,1,'{"hands":1,"contracts":1,"contracts_made":1,"nils":0,"nils_made":0,"bags":1}',0,25.0,8.33333333333333392545e+00,NULL,0,0);
INSERT INTO "careers" VALUES('2e79f3bf9fa063e4bbb55d62','pairs',1,1,'{"hands":1,"contracts":1,"contracts_made":1,"nils":0,"nils_made":0,"bags":1}',0,25.0,8.33333333333333392545e+00,NULL,0,0);
INSERT INTO "careers" VALUES('a091be23226358887c12a292','pairs',1,1,'{"hands":1,"contracts":1,"contracts_made":1,"nils":0,"nils_made":0,"bags":1}',0,25.0,8.33333333333333392545e+00,NULL,0,0);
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
INSERT INTO "club_members" VALUES('90a5d00a8d611a959bfbf9f4','e75175d405cdd6b9e63ebf6b','owner',1798777288745);
INSERT INTO "club_members" VALUES('90a5d00a8d611a959bfbf9f4','6d6da3d638329eb1f4472cec','member',1798777288855);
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
INSERT INTO "clubs" VALUES('90a5d00a8d611a959bfbf9f4','Keepers',0,'{"game":"pairs","mode":"standard","players":4,"target":300,"nil":true,"blind_nil":false,"hand_limit":50,"open_draft":false,"trumps":"deuces","nil_pass":1,"bag_rule":"five"}',1);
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
INSERT INTO "hosted_tables" VALUES(1,'89GN2V','{"id":"89GN2V","setup":{"rules":{"game":"pairs","mode":"standard","players":4,"target":300,"nil":true,"blind_nil":false,"hand_limit":1,"open_draft":false},"terms":{"entry":500,"share_percent":15,"prize":1700,"payout":850,"gems":1},"turn_seconds":15,"private":false,"bot_level":"expert","hints":false,"rated":false},"seats":[{"player":{"id":"e75175d405cdd6b9e63ebf6b","name":"Calm Koala 44","avatar":"koala","bot":false},"absent_since_ms":null,"kept_since_ms":1798777205918},{"player":{"id":"bot-juniper","name":"Juniper Bot","avatar":"lion","bot":true},"absent_since_ms":null,"kept_since_ms":null},{"player":{"id":"bot-hazel","name":"Hazel Bot","avatar":"panda","bot":true},"absent_since_ms":null,"kept_since_ms":null},{"player":{"id":"bot-rowan","name":"Rowan Bot","avatar":"pig","bot":true},"absent_since_ms":null,"kept_since_ms":null}],"host_id":"e75175d405cdd6b9e63ebf6b","state":"open","game_id":null,"version":7,"removed_ids":[],"waiting_since_ms":null,"company_since_ms":null,"first_host_id":"e75175d405cdd6b9e63ebf6b","club_id":null}',7,'open',0,'pairs','standard',4,500,'classic',NULL);
INSERT INTO "hosted_tables" VALUES(2,'FDAZNF','{"id":"FDAZNF","setup":{"rules":{"game":"pairs","mode":"standard","players":4,"target":300,"nil":true,"blind_nil":false,"hand_limit":2,"open_draft":false,"trumps":"deuces","nil_pass":1,"bag_rule":"five"},"terms":{"entry":2000,"share_percent":13,"prize":6960,"payout":3480,"gems":1},"turn_seconds":15,"private":false,"bot_level":"expert","hints":false,"rated":false},"seats":[{"player":{"id":"e75175d405cdd6b9e63ebf6b","name":"Calm Koala 44","avatar":"koala","bot":false},"absent_since_ms":null,"kept_since_ms":null},{"player":{"id":"bot-cedar","name":"Cedar Bot","avatar":"cat","bot":true},"absent_since_ms":null,"kept_since_ms":null},{"player":{"id":"bot-fern","name":"Fern Bot","avatar":"frog","bot":true},"absent_since_ms":null,"kept_since_ms":null},{"player":{"id":"bot-birch","name":"Birch Bot","avatar":"owl","bot":true},"absent_since_ms":null,"kept_since_ms":null}],"host_id":"e75175d405cdd6b9e63ebf6b","state":"playing","game_id":"37e523ef48d37695cf9e2b9c","version":6,"removed_ids":[],"waiting_since_ms":null,"company_since_ms":null,"first_host_id":"e75175d405cdd6b9e63ebf6b","club_id":null}',6,'playing',0,'pairs','standard',4,2000,NULL,NULL);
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
INSERT INTO "participations" VALUES(1,'e75175d405cdd6b9e63ebf6b','830bebd0e7a249f099cb6144',0,'won',850,1798777205918,1,'pairs',0,'[61,51]',NULL,NULL,0);
INSERT INTO "participations" VALUES(2,'196c592ee4a761994bbf6ca1','0f93da672b6a5df56aa249d4',0,'won',0,1798777291466,1,'pairs',1,'[81,-60]',NULL,NULL,0);
INSERT INTO "participations" VALUES(3,'a7b65e4b52ec7ab67ccca0c5','0f93da672b6a5df56aa249d4',2,'won',0,1798777291466,1,'pairs',1,'[81,-60]',NULL,NULL,0);
INSERT INTO "participations" VALUES(4,'a091be23226358887c12a292','64fe7d3f3956f23ba021d036',0,'won',0,1798777291547,1,'pairs',1,'[81,-60]',NULL,NULL,0);
INSERT INTO "participations" VALUES(5,'2e79f3bf9fa063e4bbb55d62','64fe7d3f3956f23ba021d036',2,'won',0,1798777291547,1,'pairs',1,'[81,-60]',NULL,NULL,0);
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
INSERT INTO "players" VALUES('e75175d405cdd6b9e63ebf6b','Calm Koala 44','koala','keeper','keeper','$argon2id$v=19$m=65536,t=3,p=4$ha2UpnT3PIwjYmV/kohiHQ$mh675801vzA3SKNw8H0pGiDDc1fDjA1E4Tv0pN5tV6E','{}','[]',0,1798777204474,'["5452a3733efda055a9d605adb341f856c19e3ab8c5e6717ee3eeefe441f536e6","289941e70b1dacbb6aaf8e50d8a3ce0b480141f948de08f4d2ccb6cf25f3c9b6","b6e73f4034023454a6b49da9e8ad08db575b0bdfc5abd44f000ec99ebcd716c3","e054c0c579bf26dca65ff4759fd4261a4cd0f3ca7565ac59b126b943b6309853","41ec16c74bbbd8a4f130d6e7c225d813f1e0320ccde92869c062341c24b222d1","95242e39df9415fe60a6a0bfa7084b03aaa1a8908a2992d1858387e878464e29","8be495dedae2c59fcb1e22fcc406c8c8670d5c45cb651deeb8148f34e2ce7db0","0fd4c0382614f8a036b523807894014d613aaae7b8d4ab17941be51d3d31fe34"]',NULL,NULL);
INSERT INTO "players" VALUES('6d6da3d638329eb1f4472cec','Keen Rabbit 97','rabbit',NULL,NULL,NULL,'{}','[]',0,1798777288373,NULL,NULL,NULL);
INSERT INTO "players" VALUES('4eb4e46acf53b8d261c1d304','Nimble Bear 57','bear',NULL,NULL,NULL,'{}','[]',0,1798777288410,NULL,NULL,NULL);
INSERT INTO "players" VALUES('3609c26422d05ca5a3fd3ac7','Bright Fox 13','fox','a4ac6a4d99f6a0b0','a4ac6a4d99f6a0b0','$argon2id$v=19$m=65536,t=3,p=4$ii42+nWE+1d7hyq4mFRftw$9UMTHzolNOD/ycEdt5i5UE7vmAhVGp/z3+HA6jnhUeQ','{}','[]',0,1798777288889,'["da51493c075e4d22ab077c1696fc2af1948c5f7458a92d7a27d1f5352bcb6085","5d380538ef5dfe14ba086940cae83288b1fb1289668b6adf77bfc8319412a6b7","ca1041b2d7b2569262b06e84d7396a78b611e6a60134256a40210ade4b61c768","1b26dbfd98141d0843f0088cb33c15397e82e38d9cbbaff3225acb5481c3399f","ae42a5b053d0a374b874c730d2a7c300b6f5ad08a7a108c1b8c5c3a12e4c7552","0b1ab59c4ca726a8284275913cb42373cbce1f9a3f4e7dc5472050c3038f0e82","0a37ca57ba904abc28bf709eadb46281c4872996bf0ed2ca710e69ccd02b632c","6b9e67efdb1a9d96c48ad111bb00fd87be489894d29d682d74add0fb6968e30b"]',NULL,NULL);
INSERT INTO "players" VALUES('196c592ee4a761994bbf6ca1','Swift Lion 84','lion',NULL,NULL,NULL,'{}','[]',0,1798777289363,NULL,NULL,NULL);
INSERT INTO "players" VALUES('a091be23226358887c12a292','Sunny Koala 91','koala',NULL,NULL,NULL,'{}','[]',0,1798777289419,NULL,NULL,NULL);
INSERT INTO "players" VALUES('2e79f3bf9fa063e4bbb55d62','Quiet Lion 15','lion',NULL,NULL,NULL,'{}','[]',0,1798777289492,NULL,NULL,NULL);
INSERT INTO "players" VALUES('a7b65e4b52ec7ab67ccca0c5','Cosy Fox 14','fox',NULL,NULL,NULL,'{}','[]',0,1798777289547,NULL,NULL,NULL);
CREATE TABLE presets (
	player_id VARCHAR NOT NULL, 
	name_key VARCHAR NOT NULL, 
	name VARCHAR NOT NULL, 
	rules_json VARCHAR NOT NULL, 
	PRIMARY KEY (player_id, name_key), 
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "presets" VALUES('e75175d405cdd6b9e63ebf6b','ours','Ours','{"game":"pairs","mode":"standard","players":4,"target":300,"nil":true,"blind_nil":false,"hand_limit":50,"open_draft":false,"trumps":"deuces","nil_pass":1,"bag_rule":"five"}');
CREATE TABLE relations (
	player_id VARCHAR NOT NULL, 
	other_id VARCHAR NOT NULL, 
	kind VARCHAR NOT NULL, 
	since_ms BIGINT NOT NULL, 
	PRIMARY KEY (player_id, other_id), 
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE, 
	FOREIGN KEY(other_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "relations" VALUES('e75175d405cdd6b9e63ebf6b','6d6da3d638329eb1f4472cec','friend',1798777288468);
INSERT INTO "relations" VALUES('6d6da3d638329eb1f4472cec','e75175d405cdd6b9e63ebf6b','friend',1798777288532);
INSERT INTO "relations" VALUES('e75175d405cdd6b9e63ebf6b','4eb4e46acf53b8d261c1d304','block',1798777288576);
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
INSERT INTO "seats" VALUES('e75175d405cdd6b9e63ebf6b','FDAZNF','37e523ef48d37695cf9e2b9c',1);
CREATE TABLE sessions (
	id VARCHAR NOT NULL, 
	player_id VARCHAR NOT NULL, 
	used_ms BIGINT NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(player_id) REFERENCES players (id) ON DELETE CASCADE
);
INSERT INTO "sessions" VALUES('991915ca76daa5b15bd68e0c512e317772d6f86344f96e292b39cc18bd987d75','e75175d405cdd6b9e63ebf6b',1798777204478);
INSERT INTO "sessions" VALUES('f2f7a0a80626c6f860c5bf3ed7a8acd88217a8830737afec613da5a457424314','6d6da3d638329eb1f4472cec',1798777288379);
INSERT INTO "sessions" VALUES('36bb4f8d95a1c16da0815998bd7c71f12a1ecc001de23aa524f27ef6b9b537de','4eb4e46acf53b8d261c1d304',1798777288429);
INSERT INTO "sessions" VALUES('06e3f0050452ae26f67ada241c56b99cedb31996422b2d5c3dec23f78fc01700','3609c26422d05ca5a3fd3ac7',1798777288890);
INSERT INTO "sessions" VALUES('e6d27b7719420d3f560e84e9e5bc7c310a4b140a2446435e880efe207557193a','196c592ee4a761994bbf6ca1',1798777289366);
INSERT INTO "sessions" VALUES('690e7aa271b3c9cdf48ec3a9abfd9bb9faaa9b72e21b74af02afaf837f3a1406','a091be23226358887c12a292',1798777289425);
INSERT INTO "sessions" VALUES('139eb9030466211ce9b6138b81b69d87afaef7fe718c70432f28d42fbef2e1dd','2e79f3bf9fa063e4bbb55d62',1798777289496);
INSERT INTO "sessions" VALUES('83977567a70e0e4357658cb780e3317dcd6ffb2df7060ce45ccf69b50c9ede9a','a7b65e4b52ec7ab67ccca0c5',1798777289550);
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
INSERT INTO "starts" VALUES('830bebd0e7a249f099cb6144','ended','{"rules":{"game":"pairs","mode":"standard","players":4,"target":300,"nil":true,"blind_nil":false,"hand_limit":1,"open_draft":false},"terms":{"entry":500,"share_percent":15,"prize":1700,"payout":850,"gems":1},"turn_seconds":15,"private":false,"bot_level":"expert","hints":false,"rated":false}','[{"id":"e75175d405cdd6b9e63ebf6b","name":"Calm Koala 44","avatar":"koala","bot":false},{"id":"bot-juniper","name":"Juniper Bot","avatar":"lion","bot":true},{"id":"bot-hazel","name":"Hazel Bot","avatar":"panda","bot":true},{"id":"bot-rowan","name":"Rowan Bot","avatar":"pig","bot":true}]','{}',NULL,NULL,'table','89GN2V',NULL,1798777205322,'[]');
INSERT INTO "starts" VALUES('0f93da672b6a5df56aa249d4','ended','{"rules":{"game":"pairs","mode":"standard","players":4,"target":1000,"nil":true,"blind_nil":false,"hand_limit":1,"open_draft":false},"terms":{"entry":0,"share_percent":0,"prize":0,"payout":0,"gems":0},"turn_seconds":15,"private":true,"bot_level":"standard","hints":false,"rated":false,"tournament":{"id":"8188724d10842b82b3f2667e","round":1,"duplicate":true}}','[{"id":"196c592ee4a761994bbf6ca1","name":"Swift Lion 84","avatar":"lion","bot":false},{"id":"bot-willow","name":"Willow Bot","avatar":"whale","bot":true},{"id":"a7b65e4b52ec7ab67ccca0c5","name":"Cosy Fox 14","avatar":"fox","bot":false},{"id":"bot-birch","name":"Birch Bot","avatar":"owl","bot":true}]','{}',NULL,NULL,'tournament','8188724d10842b82b3f2667e',NULL,1798777289869,'[]');
INSERT INTO "starts" VALUES('64fe7d3f3956f23ba021d036','ended','{"rules":{"game":"pairs","mode":"standard","players":4,"target":1000,"nil":true,"blind_nil":false,"hand_limit":1,"open_draft":false},"terms":{"entry":0,"share_percent":0,"prize":0,"payout":0,"gems":0},"turn_seconds":15,"private":true,"bot_level":"standard","hints":false,"rated":false,"tournament":{"id":"8188724d10842b82b3f2667e","round":1,"duplicate":true}}','[{"id":"a091be23226358887c12a292","name":"Sunny Koala 91","avatar":"koala","bot":false},{"id":"bot-fern","name":"Fern Bot","avatar":"frog","bot":true},{"id":"2e79f3bf9fa063e4bbb55d62","name":"Quiet Lion 15","avatar":"lion","bot":false},{"id":"bot-cedar","name":"Cedar Bot","avatar":"cat","bot":true}]','{}',NULL,NULL,'tournament','8188724d10842b82b3f2667e',NULL,1798777289869,'[]');
INSERT INTO "starts" VALUES('37e523ef48d37695cf9e2b9c','started','{"rules":{"game":"pairs","mode":"standard","players":4,"target":300,"nil":true,"blind_nil":false,"hand_limit":2,"open_draft":false,"trumps":"deuces","nil_pass":1,"bag_rule":"five"},"terms":{"entry":2000,"share_percent":13,"prize":6960,"payout":3480,"gems":1},"turn_seconds":15,"private":false,"bot_level":"expert","hints":false,"rated":false}','[{"id":"e75175d405cdd6b9e63ebf6b","name":"Calm Koala 44","avatar":"koala","bot":false},{"id":"bot-cedar","name":"Cedar Bot","avatar":"cat","bot":true},{"id":"bot-fern","name":"Fern Bot","avatar":"frog","bot":true},{"id":"bot-birch","name":"Birch Bot","avatar":"owl","bot":true}]','{}',NULL,1798777292708,'table','FDAZNF',NULL,1798777292644,'[]');
CREATE TABLE steady_time (
	id VARCHAR NOT NULL, 
	epoch_ms BIGINT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "steady_time" VALUES('platform',1798777203559);
INSERT INTO "steady_time" VALUES('first',1798777203543);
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
INSERT INTO "tournament_entrants" VALUES('8fd91c870d416892796889cc','8188724d10842b82b3f2667e','196c592ee4a761994bbf6ca1','entered',NULL,0,0,425,1798777289586,NULL);
INSERT INTO "tournament_entrants" VALUES('c110ef188e4fa5f2e92320b6','8188724d10842b82b3f2667e','a091be23226358887c12a292','entered',NULL,0,1,425,1798777289708,NULL);
INSERT INTO "tournament_entrants" VALUES('4437a9b483cc3e4ce12a52d9','8188724d10842b82b3f2667e','2e79f3bf9fa063e4bbb55d62','entered',NULL,0,1,425,1798777289758,NULL);
INSERT INTO "tournament_entrants" VALUES('aa8e7e349c306d0095aa9db6','8188724d10842b82b3f2667e','a7b65e4b52ec7ab67ccca0c5','entered',NULL,0,0,425,1798777289797,NULL);
INSERT INTO "tournament_entrants" VALUES('090f6589932d5026c078fc2c','478582d9aa42e244575fb68a','6d6da3d638329eb1f4472cec','entered',NULL,0,NULL,0,1798777292063,NULL);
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
INSERT INTO "tournament_tables" VALUES('8188724d10842b82b3f2667e',1,0,'[0,null]',NULL,'0f93da672b6a5df56aa249d4','{"scores":[81,-60],"deals":[[81,-60]],"forfeited":[]}','[{"bids":["3","2","5","4"],"tricks":[4,1,5,3],"sides":[{"contract":8,"contract_tricks":9,"new_bags":1,"contract_points":80,"overtrick_points":1,"nil_points":0,"bag_points":0,"points":81,"bags":1},{"contract":6,"contract_tricks":4,"new_bags":0,"contract_points":-60,"overtrick_points":0,"nil_points":0,"bag_points":0,"points":-60,"bags":0}],"standing":{"scores":[81,-60],"bags":[1,0]}}]');
INSERT INTO "tournament_tables" VALUES('8188724d10842b82b3f2667e',1,1,'[1,null]',NULL,'64fe7d3f3956f23ba021d036','{"scores":[81,-60],"deals":[[81,-60]],"forfeited":[]}','[{"bids":["3","2","5","4"],"tricks":[4,1,5,3],"sides":[{"contract":8,"contract_tricks":9,"new_bags":1,"contract_points":80,"overtrick_points":1,"nil_points":0,"bag_points":0,"points":81,"bags":1},{"contract":6,"contract_tricks":4,"new_bags":0,"contract_points":-60,"overtrick_points":0,"nil_points":0,"bag_points":0,"points":-60,"bags":0}],"standing":{"scores":[81,-60],"bags":[1,0]}}]');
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
INSERT INTO "tournaments" VALUES('8188724d10842b82b3f2667e','Tuesday night','{"format":"duplicate","rules":{"game":"pairs","mode":"standard","players":4,"target":300,"nil":true,"blind_nil":false,"hand_limit":50,"open_draft":false},"rounds":1,"hands":1,"entry":500,"turn_seconds":15,"break_seconds":5,"private":true,"time_zone":"UTC"}','3609c26422d05ca5a3fd3ac7',NULL,0,15,100000,'finished',13,NULL,NULL,1798777289830,0,0,NULL,2,1,1,1,1,1798777291840,0,0,NULL,1798777289263);
INSERT INTO "tournaments" VALUES('478582d9aa42e244575fb68a','Next week','{"format":"swiss","rules":{"game":"pairs","mode":"standard","players":4,"target":300,"nil":true,"blind_nil":false,"hand_limit":50,"open_draft":false},"rounds":3,"hands":4,"entry":500,"turn_seconds":15,"break_seconds":5,"private":true,"time_zone":"UTC"}','e75175d405cdd6b9e63ebf6b','90a5d00a8d611a959bfbf9f4',0,15,100000,'open',2,1801369291971,NULL,NULL,0,0,NULL,0,0,0,0,0,0,0,0,NULL,1798777291971);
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
