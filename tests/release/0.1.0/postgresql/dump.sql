SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;
CREATE SCHEMA engine;
CREATE SCHEMA lobby;
CREATE SCHEMA matchmaker;
CREATE SCHEMA wallet;
CREATE FUNCTION wallet.refuse_change() RETURNS trigger
    LANGUAGE plpgsql
    AS $$ BEGIN RAISE integrity_constraint_violation USING MESSAGE = 'The ledger is append-only.'; END $$;
SET default_tablespace = '';
SET default_table_access_method = heap;
CREATE TABLE engine.alembic_version (
    version_num character varying(32) NOT NULL
);
CREATE TABLE engine.games (
    id character varying NOT NULL,
    shard integer NOT NULL,
    state character varying NOT NULL,
    format integer NOT NULL,
    setup_json character varying NOT NULL,
    players_json character varying NOT NULL,
    queue character varying,
    table_id character varying,
    seed bytea NOT NULL,
    created_ms bigint NOT NULL,
    ended_ms bigint,
    packed boolean NOT NULL,
    log_json character varying NOT NULL
);
CREATE TABLE engine.hand_reviews (
    game_id character varying NOT NULL,
    seat integer NOT NULL,
    hand integer NOT NULL,
    decisions integer NOT NULL,
    remarks_json character varying NOT NULL
);
CREATE TABLE engine.instances (
    id character varying NOT NULL,
    alive_until_ms bigint NOT NULL,
    leaving boolean NOT NULL
);
CREATE TABLE engine.leases (
    shard integer NOT NULL,
    owner character varying NOT NULL,
    epoch bigint NOT NULL
);
CREATE TABLE engine.outbox (
    game_id character varying NOT NULL,
    seq integer NOT NULL,
    shard integer NOT NULL,
    result bytea NOT NULL,
    created_ms bigint NOT NULL
);
CREATE TABLE engine.steps (
    game_id character varying NOT NULL,
    seq integer NOT NULL,
    kind character varying NOT NULL,
    seat integer NOT NULL,
    value character varying NOT NULL
);
CREATE TABLE lobby.alembic_version (
    version_num character varying(32) NOT NULL
);
CREATE TABLE lobby.allowances (
    key character varying NOT NULL,
    used integer NOT NULL,
    until_ms bigint NOT NULL
);
CREATE TABLE lobby.careers (
    player_id character varying NOT NULL,
    game character varying NOT NULL,
    games integer NOT NULL,
    wins integer NOT NULL,
    feats_json character varying NOT NULL,
    rated_games integer NOT NULL,
    mu double precision NOT NULL,
    sigma double precision NOT NULL,
    rating integer,
    established boolean NOT NULL
);
CREATE TABLE lobby.hosted_tables (
    number bigint NOT NULL,
    id character varying NOT NULL,
    table_json character varying NOT NULL,
    version integer NOT NULL,
    state character varying NOT NULL,
    listed boolean NOT NULL,
    game character varying NOT NULL,
    mode character varying NOT NULL,
    players integer NOT NULL,
    entry bigint NOT NULL
);
CREATE SEQUENCE lobby.hosted_tables_number_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE lobby.hosted_tables_number_seq OWNED BY lobby.hosted_tables.number;
CREATE TABLE lobby.maintenance (
    id character varying NOT NULL,
    reason character varying NOT NULL
);
CREATE TABLE lobby.participations (
    id bigint NOT NULL,
    player_id character varying NOT NULL,
    game_id character varying NOT NULL,
    seat integer NOT NULL,
    ending character varying NOT NULL,
    payout bigint NOT NULL,
    ended_ms bigint NOT NULL,
    result_seen boolean NOT NULL,
    game character varying NOT NULL,
    private boolean NOT NULL,
    scores_json character varying NOT NULL,
    rating integer,
    rating_change integer
);
CREATE SEQUENCE lobby.participations_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE lobby.participations_id_seq OWNED BY lobby.participations.id;
CREATE TABLE lobby.players (
    id character varying NOT NULL,
    name character varying NOT NULL,
    avatar character varying NOT NULL,
    username character varying,
    username_key character varying,
    password_hash character varying,
    preferences_json character varying NOT NULL,
    muted_ids_json character varying NOT NULL,
    banned boolean NOT NULL,
    created_ms bigint NOT NULL
);
CREATE TABLE lobby.reports (
    id bigint NOT NULL,
    player_id character varying NOT NULL,
    category character varying NOT NULL,
    note character varying NOT NULL,
    game_id character varying,
    turn integer,
    created_ms bigint NOT NULL,
    closed_ms bigint,
    about_player_id character varying
);
CREATE SEQUENCE lobby.reports_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE lobby.reports_id_seq OWNED BY lobby.reports.id;
CREATE TABLE lobby.seats (
    player_id character varying NOT NULL,
    table_id character varying,
    game_id character varying,
    playing boolean NOT NULL
);
CREATE TABLE lobby.sessions (
    id character varying NOT NULL,
    player_id character varying NOT NULL,
    used_ms bigint NOT NULL
);
CREATE TABLE lobby.starts (
    game_id character varying NOT NULL,
    state character varying NOT NULL,
    setup_json character varying NOT NULL,
    players_json character varying NOT NULL,
    queue character varying,
    table_id character varying,
    obstacles_json character varying NOT NULL,
    resume_ms bigint,
    listed_ms bigint
);
CREATE TABLE lobby.traces (
    id bigint NOT NULL,
    at_ms bigint NOT NULL,
    operator character varying NOT NULL,
    change character varying NOT NULL,
    reason character varying NOT NULL,
    outcome character varying NOT NULL
);
CREATE SEQUENCE lobby.traces_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE lobby.traces_id_seq OWNED BY lobby.traces.id;
CREATE TABLE matchmaker.alembic_version (
    version_num character varying(32) NOT NULL
);
CREATE TABLE matchmaker.tickets (
    player_id character varying NOT NULL,
    id character varying NOT NULL,
    player_json character varying NOT NULL,
    queue character varying NOT NULL,
    setup_json character varying NOT NULL,
    queued_ms bigint NOT NULL,
    absent_since_ms bigint,
    party character varying,
    party_seat integer,
    game_id character varying,
    seat integer,
    cancelled_ms bigint,
    not_before_ms bigint NOT NULL
);
CREATE TABLE wallet.accounts (
    player_id character varying NOT NULL,
    chips bigint NOT NULL,
    gems bigint NOT NULL,
    unlocked_json character varying NOT NULL,
    last_bonus_day integer NOT NULL,
    bonus_streak integer NOT NULL,
    topped_up_ms bigint NOT NULL,
    CONSTRAINT account_in_credit CHECK (((chips >= 0) AND (gems >= 0)))
);
CREATE TABLE wallet.alembic_version (
    version_num character varying(32) NOT NULL
);
CREATE TABLE wallet.escrows (
    game_id character varying NOT NULL,
    state character varying NOT NULL,
    chips bigint NOT NULL,
    terms_json character varying NOT NULL,
    player_ids_json character varying NOT NULL,
    short_player_ids_json character varying NOT NULL,
    CONSTRAINT escrow_in_credit CHECK ((chips >= 0))
);
CREATE TABLE wallet.postings (
    id bigint NOT NULL,
    transfer_key character varying NOT NULL,
    account character varying NOT NULL,
    chips bigint NOT NULL,
    gems bigint NOT NULL,
    chips_after bigint,
    gems_after bigint
);
CREATE SEQUENCE wallet.postings_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE wallet.postings_id_seq OWNED BY wallet.postings.id;
CREATE TABLE wallet.transfers (
    key character varying NOT NULL,
    reason character varying NOT NULL,
    note character varying NOT NULL,
    game_id character varying,
    at_ms bigint NOT NULL
);
ALTER TABLE ONLY lobby.hosted_tables ALTER COLUMN number SET DEFAULT nextval('lobby.hosted_tables_number_seq'::regclass);
ALTER TABLE ONLY lobby.participations ALTER COLUMN id SET DEFAULT nextval('lobby.participations_id_seq'::regclass);
ALTER TABLE ONLY lobby.reports ALTER COLUMN id SET DEFAULT nextval('lobby.reports_id_seq'::regclass);
ALTER TABLE ONLY lobby.traces ALTER COLUMN id SET DEFAULT nextval('lobby.traces_id_seq'::regclass);
ALTER TABLE ONLY wallet.postings ALTER COLUMN id SET DEFAULT nextval('wallet.postings_id_seq'::regclass);
INSERT INTO engine.alembic_version VALUES ('0001');
INSERT INTO engine.games VALUES ('73411b5cfefc81148acd11aa', 96, 'finished', 1, '{"rules":{"game":"pairs","mode":"standard","players":4,"target":300,"nil":true,"blind_nil":false,"hand_limit":1,"open_draft":false},"terms":{"entry":500,"share_percent":15,"prize":1700,"payout":850,"gems":1},"turn_seconds":15,"private":false,"bot_level":"expert"}', '[{"id":"b3bac1f98e71e489efd8f56a","name":"Nimble Pig 27","avatar":"pig","bot":false},{"id":"bot-alder","name":"Alder Bot","avatar":"fox","bot":true},{"id":"bot-olive","name":"Olive Bot","avatar":"koala","bot":true},{"id":"bot-willow","name":"Willow Bot","avatar":"whale","bot":true}]', NULL, 'THBSAY', '\x33811eb3a397ea44b363a0f03d07df3451b51e9cc87793526261940862a369ae', 1798227408861, 1798227409482, true, '[[1, "deal", 0, "93c3b1cd67e3e118f2b689fab2507cd6,,,"],[2, "auto", 3, "nil"],[3, "act", 0, "4"],[4, "auto", 1, "4"],[5, "auto", 2, "3"],[6, "auto", 3, "4C"],[7, "act", 0, "3C"],[8, "auto", 1, "6C"],[9, "auto", 2, "8C"],[10, "auto", 2, "AC"],[11, "auto", 3, "5C"],[12, "act", 0, "9C"],[13, "auto", 1, "2C"],[14, "auto", 2, "AH"],[15, "auto", 3, "9H"],[16, "act", 0, "5H"],[17, "auto", 1, "2H"],[18, "auto", 2, "3D"],[19, "auto", 3, "6D"],[20, "act", 0, "JD"],[21, "auto", 1, "2D"],[22, "act", 0, "7D"],[23, "auto", 1, "4D"],[24, "auto", 2, "KD"],[25, "auto", 3, "QD"],[26, "auto", 2, "3H"],[27, "auto", 3, "4H"],[28, "act", 0, "QH"],[29, "auto", 1, "7H"],[30, "act", 0, "TC"],[31, "auto", 1, "7C"],[32, "auto", 2, "QC"],[33, "auto", 3, "AD"],[34, "auto", 2, "5D"],[35, "auto", 3, "8D"],[36, "act", 0, "TD"],[37, "auto", 1, "5S"],[38, "auto", 1, "KS"],[39, "auto", 2, "8S"],[40, "auto", 3, "TS"],[41, "act", 0, "QS"],[42, "auto", 1, "JS"],[43, "auto", 2, "4S"],[44, "auto", 3, "6S"],[45, "act", 0, "7S"],[46, "auto", 1, "TH"],[47, "auto", 2, "JH"],[48, "auto", 3, "6H"],[49, "act", 0, "KH"],[50, "act", 0, "AS"],[51, "auto", 1, "9S"],[52, "auto", 2, "3S"],[53, "auto", 3, "2S"],[54, "act", 0, "KC"],[55, "auto", 1, "8H"],[56, "auto", 2, "JC"],[57, "auto", 3, "9D"]]');
INSERT INTO engine.games VALUES ('ba7c22d29f959f71b7da6706', 188, 'live', 1, '{"rules":{"game":"pairs","mode":"standard","players":4,"target":300,"nil":true,"blind_nil":false,"hand_limit":2,"open_draft":false},"terms":{"entry":2000,"share_percent":13,"prize":6960,"payout":3480,"gems":1},"turn_seconds":15,"private":false,"bot_level":"expert"}', '[{"id":"b3bac1f98e71e489efd8f56a","name":"Nimble Pig 27","avatar":"pig","bot":false},{"id":"bot-willow","name":"Willow Bot","avatar":"whale","bot":true},{"id":"bot-olive","name":"Olive Bot","avatar":"koala","bot":true},{"id":"bot-hazel","name":"Hazel Bot","avatar":"panda","bot":true}]', NULL, 'FY9RTR', '\x57d48dcbbe20ca14d16268e47c007a4ddfc7c3e076bbdaa465dc84e7d740433f', 1798227493085, NULL, false, '');
INSERT INTO engine.instances VALUES ('c07f87f0d5d6502053fa3b08', 1798227416279, true);
INSERT INTO engine.leases VALUES (0, '', 2);
INSERT INTO engine.leases VALUES (1, '', 2);
INSERT INTO engine.leases VALUES (2, '', 2);
INSERT INTO engine.leases VALUES (3, '', 2);
INSERT INTO engine.leases VALUES (4, '', 2);
INSERT INTO engine.leases VALUES (5, '', 2);
INSERT INTO engine.leases VALUES (6, '', 2);
INSERT INTO engine.leases VALUES (7, '', 2);
INSERT INTO engine.leases VALUES (8, '', 2);
INSERT INTO engine.leases VALUES (9, '', 2);
INSERT INTO engine.leases VALUES (10, '', 2);
INSERT INTO engine.leases VALUES (11, '', 2);
INSERT INTO engine.leases VALUES (12, '', 2);
INSERT INTO engine.leases VALUES (13, '', 2);
INSERT INTO engine.leases VALUES (14, '', 2);
INSERT INTO engine.leases VALUES (15, '', 2);
INSERT INTO engine.leases VALUES (16, '', 2);
INSERT INTO engine.leases VALUES (17, '', 2);
INSERT INTO engine.leases VALUES (18, '', 2);
INSERT INTO engine.leases VALUES (19, '', 2);
INSERT INTO engine.leases VALUES (20, '', 2);
INSERT INTO engine.leases VALUES (21, '', 2);
INSERT INTO engine.leases VALUES (22, '', 2);
INSERT INTO engine.leases VALUES (23, '', 2);
INSERT INTO engine.leases VALUES (24, '', 2);
INSERT INTO engine.leases VALUES (25, '', 2);
INSERT INTO engine.leases VALUES (26, '', 2);
INSERT INTO engine.leases VALUES (27, '', 2);
INSERT INTO engine.leases VALUES (28, '', 2);
INSERT INTO engine.leases VALUES (29, '', 2);
INSERT INTO engine.leases VALUES (30, '', 2);
INSERT INTO engine.leases VALUES (31, '', 2);
INSERT INTO engine.leases VALUES (32, '', 2);
INSERT INTO engine.leases VALUES (33, '', 2);
INSERT INTO engine.leases VALUES (34, '', 2);
INSERT INTO engine.leases VALUES (35, '', 2);
INSERT INTO engine.leases VALUES (36, '', 2);
INSERT INTO engine.leases VALUES (37, '', 2);
INSERT INTO engine.leases VALUES (38, '', 2);
INSERT INTO engine.leases VALUES (39, '', 2);
INSERT INTO engine.leases VALUES (40, '', 2);
INSERT INTO engine.leases VALUES (41, '', 2);
INSERT INTO engine.leases VALUES (42, '', 2);
INSERT INTO engine.leases VALUES (43, '', 2);
INSERT INTO engine.leases VALUES (44, '', 2);
INSERT INTO engine.leases VALUES (45, '', 2);
INSERT INTO engine.leases VALUES (46, '', 2);
INSERT INTO engine.leases VALUES (47, '', 2);
INSERT INTO engine.leases VALUES (48, '', 2);
INSERT INTO engine.leases VALUES (49, '', 2);
INSERT INTO engine.leases VALUES (50, '', 2);
INSERT INTO engine.leases VALUES (51, '', 2);
INSERT INTO engine.leases VALUES (52, '', 2);
INSERT INTO engine.leases VALUES (53, '', 2);
INSERT INTO engine.leases VALUES (54, '', 2);
INSERT INTO engine.leases VALUES (55, '', 2);
INSERT INTO engine.leases VALUES (56, '', 2);
INSERT INTO engine.leases VALUES (57, '', 2);
INSERT INTO engine.leases VALUES (58, '', 2);
INSERT INTO engine.leases VALUES (59, '', 2);
INSERT INTO engine.leases VALUES (60, '', 2);
INSERT INTO engine.leases VALUES (61, '', 2);
INSERT INTO engine.leases VALUES (62, '', 2);
INSERT INTO engine.leases VALUES (63, '', 2);
INSERT INTO engine.leases VALUES (64, '', 2);
INSERT INTO engine.leases VALUES (65, '', 2);
INSERT INTO engine.leases VALUES (66, '', 2);
INSERT INTO engine.leases VALUES (67, '', 2);
INSERT INTO engine.leases VALUES (68, '', 2);
INSERT INTO engine.leases VALUES (69, '', 2);
INSERT INTO engine.leases VALUES (70, '', 2);
INSERT INTO engine.leases VALUES (71, '', 2);
INSERT INTO engine.leases VALUES (72, '', 2);
INSERT INTO engine.leases VALUES (73, '', 2);
INSERT INTO engine.leases VALUES (74, '', 2);
INSERT INTO engine.leases VALUES (75, '', 2);
INSERT INTO engine.leases VALUES (76, '', 2);
INSERT INTO engine.leases VALUES (77, '', 2);
INSERT INTO engine.leases VALUES (78, '', 2);
INSERT INTO engine.leases VALUES (79, '', 2);
INSERT INTO engine.leases VALUES (80, '', 2);
INSERT INTO engine.leases VALUES (81, '', 2);
INSERT INTO engine.leases VALUES (82, '', 2);
INSERT INTO engine.leases VALUES (83, '', 2);
INSERT INTO engine.leases VALUES (84, '', 2);
INSERT INTO engine.leases VALUES (85, '', 2);
INSERT INTO engine.leases VALUES (86, '', 2);
INSERT INTO engine.leases VALUES (87, '', 2);
INSERT INTO engine.leases VALUES (88, '', 2);
INSERT INTO engine.leases VALUES (89, '', 2);
INSERT INTO engine.leases VALUES (90, '', 2);
INSERT INTO engine.leases VALUES (91, '', 2);
INSERT INTO engine.leases VALUES (92, '', 2);
INSERT INTO engine.leases VALUES (93, '', 2);
INSERT INTO engine.leases VALUES (94, '', 2);
INSERT INTO engine.leases VALUES (95, '', 2);
INSERT INTO engine.leases VALUES (96, '', 2);
INSERT INTO engine.leases VALUES (97, '', 2);
INSERT INTO engine.leases VALUES (98, '', 2);
INSERT INTO engine.leases VALUES (99, '', 2);
INSERT INTO engine.leases VALUES (100, '', 2);
INSERT INTO engine.leases VALUES (101, '', 2);
INSERT INTO engine.leases VALUES (102, '', 2);
INSERT INTO engine.leases VALUES (103, '', 2);
INSERT INTO engine.leases VALUES (104, '', 2);
INSERT INTO engine.leases VALUES (105, '', 2);
INSERT INTO engine.leases VALUES (106, '', 2);
INSERT INTO engine.leases VALUES (107, '', 2);
INSERT INTO engine.leases VALUES (108, '', 2);
INSERT INTO engine.leases VALUES (109, '', 2);
INSERT INTO engine.leases VALUES (110, '', 2);
INSERT INTO engine.leases VALUES (111, '', 2);
INSERT INTO engine.leases VALUES (112, '', 2);
INSERT INTO engine.leases VALUES (113, '', 2);
INSERT INTO engine.leases VALUES (114, '', 2);
INSERT INTO engine.leases VALUES (115, '', 2);
INSERT INTO engine.leases VALUES (116, '', 2);
INSERT INTO engine.leases VALUES (117, '', 2);
INSERT INTO engine.leases VALUES (118, '', 2);
INSERT INTO engine.leases VALUES (119, '', 2);
INSERT INTO engine.leases VALUES (120, '', 2);
INSERT INTO engine.leases VALUES (121, '', 2);
INSERT INTO engine.leases VALUES (122, '', 2);
INSERT INTO engine.leases VALUES (123, '', 2);
INSERT INTO engine.leases VALUES (124, '', 2);
INSERT INTO engine.leases VALUES (125, '', 2);
INSERT INTO engine.leases VALUES (126, '', 2);
INSERT INTO engine.leases VALUES (127, '', 2);
INSERT INTO engine.leases VALUES (128, '', 2);
INSERT INTO engine.leases VALUES (129, '', 2);
INSERT INTO engine.leases VALUES (130, '', 2);
INSERT INTO engine.leases VALUES (131, '', 2);
INSERT INTO engine.leases VALUES (132, '', 2);
INSERT INTO engine.leases VALUES (133, '', 2);
INSERT INTO engine.leases VALUES (134, '', 2);
INSERT INTO engine.leases VALUES (135, '', 2);
INSERT INTO engine.leases VALUES (136, '', 2);
INSERT INTO engine.leases VALUES (137, '', 2);
INSERT INTO engine.leases VALUES (138, '', 2);
INSERT INTO engine.leases VALUES (139, '', 2);
INSERT INTO engine.leases VALUES (140, '', 2);
INSERT INTO engine.leases VALUES (141, '', 2);
INSERT INTO engine.leases VALUES (142, '', 2);
INSERT INTO engine.leases VALUES (143, '', 2);
INSERT INTO engine.leases VALUES (144, '', 2);
INSERT INTO engine.leases VALUES (145, '', 2);
INSERT INTO engine.leases VALUES (146, '', 2);
INSERT INTO engine.leases VALUES (147, '', 2);
INSERT INTO engine.leases VALUES (148, '', 2);
INSERT INTO engine.leases VALUES (149, '', 2);
INSERT INTO engine.leases VALUES (150, '', 2);
INSERT INTO engine.leases VALUES (151, '', 2);
INSERT INTO engine.leases VALUES (152, '', 2);
INSERT INTO engine.leases VALUES (153, '', 2);
INSERT INTO engine.leases VALUES (154, '', 2);
INSERT INTO engine.leases VALUES (155, '', 2);
INSERT INTO engine.leases VALUES (156, '', 2);
INSERT INTO engine.leases VALUES (157, '', 2);
INSERT INTO engine.leases VALUES (158, '', 2);
INSERT INTO engine.leases VALUES (159, '', 2);
INSERT INTO engine.leases VALUES (160, '', 2);
INSERT INTO engine.leases VALUES (161, '', 2);
INSERT INTO engine.leases VALUES (162, '', 2);
INSERT INTO engine.leases VALUES (163, '', 2);
INSERT INTO engine.leases VALUES (164, '', 2);
INSERT INTO engine.leases VALUES (165, '', 2);
INSERT INTO engine.leases VALUES (166, '', 2);
INSERT INTO engine.leases VALUES (167, '', 2);
INSERT INTO engine.leases VALUES (168, '', 2);
INSERT INTO engine.leases VALUES (169, '', 2);
INSERT INTO engine.leases VALUES (170, '', 2);
INSERT INTO engine.leases VALUES (171, '', 2);
INSERT INTO engine.leases VALUES (172, '', 2);
INSERT INTO engine.leases VALUES (173, '', 2);
INSERT INTO engine.leases VALUES (174, '', 2);
INSERT INTO engine.leases VALUES (175, '', 2);
INSERT INTO engine.leases VALUES (176, '', 2);
INSERT INTO engine.leases VALUES (177, '', 2);
INSERT INTO engine.leases VALUES (178, '', 2);
INSERT INTO engine.leases VALUES (179, '', 2);
INSERT INTO engine.leases VALUES (180, '', 2);
INSERT INTO engine.leases VALUES (181, '', 2);
INSERT INTO engine.leases VALUES (182, '', 2);
INSERT INTO engine.leases VALUES (183, '', 2);
INSERT INTO engine.leases VALUES (184, '', 2);
INSERT INTO engine.leases VALUES (185, '', 2);
INSERT INTO engine.leases VALUES (186, '', 2);
INSERT INTO engine.leases VALUES (187, '', 2);
INSERT INTO engine.leases VALUES (188, '', 2);
INSERT INTO engine.leases VALUES (189, '', 2);
INSERT INTO engine.leases VALUES (190, '', 2);
INSERT INTO engine.leases VALUES (191, '', 2);
INSERT INTO engine.leases VALUES (192, '', 2);
INSERT INTO engine.leases VALUES (193, '', 2);
INSERT INTO engine.leases VALUES (194, '', 2);
INSERT INTO engine.leases VALUES (195, '', 2);
INSERT INTO engine.leases VALUES (196, '', 2);
INSERT INTO engine.leases VALUES (197, '', 2);
INSERT INTO engine.leases VALUES (198, '', 2);
INSERT INTO engine.leases VALUES (199, '', 2);
INSERT INTO engine.leases VALUES (200, '', 2);
INSERT INTO engine.leases VALUES (201, '', 2);
INSERT INTO engine.leases VALUES (202, '', 2);
INSERT INTO engine.leases VALUES (203, '', 2);
INSERT INTO engine.leases VALUES (204, '', 2);
INSERT INTO engine.leases VALUES (205, '', 2);
INSERT INTO engine.leases VALUES (206, '', 2);
INSERT INTO engine.leases VALUES (207, '', 2);
INSERT INTO engine.leases VALUES (208, '', 2);
INSERT INTO engine.leases VALUES (209, '', 2);
INSERT INTO engine.leases VALUES (210, '', 2);
INSERT INTO engine.leases VALUES (211, '', 2);
INSERT INTO engine.leases VALUES (212, '', 2);
INSERT INTO engine.leases VALUES (213, '', 2);
INSERT INTO engine.leases VALUES (214, '', 2);
INSERT INTO engine.leases VALUES (215, '', 2);
INSERT INTO engine.leases VALUES (216, '', 2);
INSERT INTO engine.leases VALUES (217, '', 2);
INSERT INTO engine.leases VALUES (218, '', 2);
INSERT INTO engine.leases VALUES (219, '', 2);
INSERT INTO engine.leases VALUES (220, '', 2);
INSERT INTO engine.leases VALUES (221, '', 2);
INSERT INTO engine.leases VALUES (222, '', 2);
INSERT INTO engine.leases VALUES (223, '', 2);
INSERT INTO engine.leases VALUES (224, '', 2);
INSERT INTO engine.leases VALUES (225, '', 2);
INSERT INTO engine.leases VALUES (226, '', 2);
INSERT INTO engine.leases VALUES (227, '', 2);
INSERT INTO engine.leases VALUES (228, '', 2);
INSERT INTO engine.leases VALUES (229, '', 2);
INSERT INTO engine.leases VALUES (230, '', 2);
INSERT INTO engine.leases VALUES (231, '', 2);
INSERT INTO engine.leases VALUES (232, '', 2);
INSERT INTO engine.leases VALUES (233, '', 2);
INSERT INTO engine.leases VALUES (234, '', 2);
INSERT INTO engine.leases VALUES (235, '', 2);
INSERT INTO engine.leases VALUES (236, '', 2);
INSERT INTO engine.leases VALUES (237, '', 2);
INSERT INTO engine.leases VALUES (238, '', 2);
INSERT INTO engine.leases VALUES (239, '', 2);
INSERT INTO engine.leases VALUES (240, '', 2);
INSERT INTO engine.leases VALUES (241, '', 2);
INSERT INTO engine.leases VALUES (242, '', 2);
INSERT INTO engine.leases VALUES (243, '', 2);
INSERT INTO engine.leases VALUES (244, '', 2);
INSERT INTO engine.leases VALUES (245, '', 2);
INSERT INTO engine.leases VALUES (246, '', 2);
INSERT INTO engine.leases VALUES (247, '', 2);
INSERT INTO engine.leases VALUES (248, '', 2);
INSERT INTO engine.leases VALUES (249, '', 2);
INSERT INTO engine.leases VALUES (250, '', 2);
INSERT INTO engine.leases VALUES (251, '', 2);
INSERT INTO engine.leases VALUES (252, '', 2);
INSERT INTO engine.leases VALUES (253, '', 2);
INSERT INTO engine.leases VALUES (254, '', 2);
INSERT INTO engine.leases VALUES (255, '', 2);
INSERT INTO engine.steps VALUES ('ba7c22d29f959f71b7da6706', 1, 'deal', 0, 'd71f8c489ba9d79ca0f0d4a687dc69fe,,,');
INSERT INTO engine.steps VALUES ('ba7c22d29f959f71b7da6706', 2, 'act', 0, 'nil');
INSERT INTO engine.steps VALUES ('ba7c22d29f959f71b7da6706', 3, 'auto', 1, '4');
INSERT INTO engine.steps VALUES ('ba7c22d29f959f71b7da6706', 4, 'auto', 2, '3');
INSERT INTO engine.steps VALUES ('ba7c22d29f959f71b7da6706', 5, 'auto', 3, '4');
INSERT INTO engine.steps VALUES ('ba7c22d29f959f71b7da6706', 6, 'act', 0, '2C');
INSERT INTO engine.steps VALUES ('ba7c22d29f959f71b7da6706', 7, 'auto', 1, '4C');
INSERT INTO engine.steps VALUES ('ba7c22d29f959f71b7da6706', 8, 'auto', 2, 'AC');
INSERT INTO engine.steps VALUES ('ba7c22d29f959f71b7da6706', 9, 'auto', 3, '3C');
INSERT INTO engine.steps VALUES ('ba7c22d29f959f71b7da6706', 10, 'auto', 2, 'JD');
INSERT INTO engine.steps VALUES ('ba7c22d29f959f71b7da6706', 11, 'auto', 3, 'KD');
INSERT INTO lobby.alembic_version VALUES ('0002');
INSERT INTO lobby.careers VALUES ('b3bac1f98e71e489efd8f56a', 'pairs', 1, 1, '{"hands":1,"contracts":1,"contracts_made":1,"nils":0,"nils_made":0,"bags":3}', 0, 25, 8.333333333333334, NULL, false);
INSERT INTO lobby.hosted_tables VALUES (1, 'THBSAY', '{"id":"THBSAY","setup":{"rules":{"game":"pairs","mode":"standard","players":4,"target":300,"nil":true,"blind_nil":false,"hand_limit":1,"open_draft":false},"terms":{"entry":500,"share_percent":15,"prize":1700,"payout":850,"gems":1},"turn_seconds":15,"private":false,"bot_level":"expert"},"chairs":[{"player":{"id":"b3bac1f98e71e489efd8f56a","name":"Nimble Pig 27","avatar":"pig","bot":false},"absent_since_ms":null,"kept_since_ms":1798227409490},{"player":{"id":"bot-alder","name":"Alder Bot","avatar":"fox","bot":true},"absent_since_ms":null,"kept_since_ms":null},{"player":{"id":"bot-olive","name":"Olive Bot","avatar":"koala","bot":true},"absent_since_ms":null,"kept_since_ms":null},{"player":{"id":"bot-willow","name":"Willow Bot","avatar":"whale","bot":true},"absent_since_ms":null,"kept_since_ms":null}],"host_id":"b3bac1f98e71e489efd8f56a","state":"open","game_id":null,"version":7}', 7, 'open', false, 'pairs', 'standard', 4, 500);
INSERT INTO lobby.hosted_tables VALUES (2, 'FY9RTR', '{"id":"FY9RTR","setup":{"rules":{"game":"pairs","mode":"standard","players":4,"target":300,"nil":true,"blind_nil":false,"hand_limit":2,"open_draft":false},"terms":{"entry":2000,"share_percent":13,"prize":6960,"payout":3480,"gems":1},"turn_seconds":15,"private":false,"bot_level":"expert"},"chairs":[{"player":{"id":"b3bac1f98e71e489efd8f56a","name":"Nimble Pig 27","avatar":"pig","bot":false},"absent_since_ms":null,"kept_since_ms":null},{"player":{"id":"bot-willow","name":"Willow Bot","avatar":"whale","bot":true},"absent_since_ms":null,"kept_since_ms":null},{"player":{"id":"bot-olive","name":"Olive Bot","avatar":"koala","bot":true},"absent_since_ms":null,"kept_since_ms":null},{"player":{"id":"bot-hazel","name":"Hazel Bot","avatar":"panda","bot":true},"absent_since_ms":null,"kept_since_ms":null}],"host_id":"b3bac1f98e71e489efd8f56a","state":"playing","game_id":"ba7c22d29f959f71b7da6706","version":6}', 6, 'playing', false, 'pairs', 'standard', 4, 2000);
INSERT INTO lobby.participations VALUES (1, 'b3bac1f98e71e489efd8f56a', '73411b5cfefc81148acd11aa', 0, 'won', 850, 1798227409490, true, 'pairs', false, '[73,60]', NULL, NULL);
INSERT INTO lobby.players VALUES ('b3bac1f98e71e489efd8f56a', 'Nimble Pig 27', 'pig', 'keeper', 'keeper', '$argon2id$v=19$m=65536,t=3,p=4$2hwBIqsaMayaOwohkb8Dig$+Lthy+TmsjvLo4mkcu+r5vtdPejInG3OTbRrAXKAiUQ', '{}', '[]', false, 1798227408065);
INSERT INTO lobby.seats VALUES ('b3bac1f98e71e489efd8f56a', 'FY9RTR', 'ba7c22d29f959f71b7da6706', true);
INSERT INTO lobby.sessions VALUES ('3e9eb6fb5aa0c89bc8933ea04aae5671f98b7886261ffccade1887062994205b', 'b3bac1f98e71e489efd8f56a', 1798227408069);
INSERT INTO lobby.starts VALUES ('73411b5cfefc81148acd11aa', 'ended', '{"rules":{"game":"pairs","mode":"standard","players":4,"target":300,"nil":true,"blind_nil":false,"hand_limit":1,"open_draft":false},"terms":{"entry":500,"share_percent":15,"prize":1700,"payout":850,"gems":1},"turn_seconds":15,"private":false,"bot_level":"expert"}', '[{"id":"b3bac1f98e71e489efd8f56a","name":"Nimble Pig 27","avatar":"pig","bot":false},{"id":"bot-alder","name":"Alder Bot","avatar":"fox","bot":true},{"id":"bot-olive","name":"Olive Bot","avatar":"koala","bot":true},{"id":"bot-willow","name":"Willow Bot","avatar":"whale","bot":true}]', NULL, 'THBSAY', '{}', NULL, NULL);
INSERT INTO lobby.starts VALUES ('ba7c22d29f959f71b7da6706', 'started', '{"rules":{"game":"pairs","mode":"standard","players":4,"target":300,"nil":true,"blind_nil":false,"hand_limit":2,"open_draft":false},"terms":{"entry":2000,"share_percent":13,"prize":6960,"payout":3480,"gems":1},"turn_seconds":15,"private":false,"bot_level":"expert"}', '[{"id":"b3bac1f98e71e489efd8f56a","name":"Nimble Pig 27","avatar":"pig","bot":false},{"id":"bot-willow","name":"Willow Bot","avatar":"whale","bot":true},{"id":"bot-olive","name":"Olive Bot","avatar":"koala","bot":true},{"id":"bot-hazel","name":"Hazel Bot","avatar":"panda","bot":true}]', NULL, 'FY9RTR', '{}', NULL, 1798227493088);
INSERT INTO matchmaker.alembic_version VALUES ('0001');
INSERT INTO wallet.accounts VALUES ('b3bac1f98e71e489efd8f56a', 98350, 1, '[]', 0, 0, 0);
INSERT INTO wallet.alembic_version VALUES ('0001');
INSERT INTO wallet.escrows VALUES ('73411b5cfefc81148acd11aa', 'paid', 0, '{"entry":500,"share_percent":15,"prize":1700,"payout":850,"gems":1}', '["b3bac1f98e71e489efd8f56a","","",""]', '[]');
INSERT INTO wallet.escrows VALUES ('ba7c22d29f959f71b7da6706', 'held', 8000, '{"entry":2000,"share_percent":13,"prize":6960,"payout":3480,"gems":1}', '["b3bac1f98e71e489efd8f56a","","",""]', '[]');
INSERT INTO wallet.postings VALUES (1, 'open:b3bac1f98e71e489efd8f56a', 'b3bac1f98e71e489efd8f56a', 100000, 0, 100000, 0);
INSERT INTO wallet.postings VALUES (2, 'open:b3bac1f98e71e489efd8f56a', 'house', -100000, 0, NULL, NULL);
INSERT INTO wallet.postings VALUES (3, 'hold:73411b5cfefc81148acd11aa', 'escrow:73411b5cfefc81148acd11aa', 2000, 0, NULL, NULL);
INSERT INTO wallet.postings VALUES (4, 'hold:73411b5cfefc81148acd11aa', 'b3bac1f98e71e489efd8f56a', -500, 0, 99500, 0);
INSERT INTO wallet.postings VALUES (5, 'hold:73411b5cfefc81148acd11aa', 'house', -1500, 0, NULL, NULL);
INSERT INTO wallet.postings VALUES (6, 'close:73411b5cfefc81148acd11aa', 'escrow:73411b5cfefc81148acd11aa', -2000, 0, NULL, NULL);
INSERT INTO wallet.postings VALUES (7, 'close:73411b5cfefc81148acd11aa', 'b3bac1f98e71e489efd8f56a', 850, 1, 100350, 1);
INSERT INTO wallet.postings VALUES (8, 'close:73411b5cfefc81148acd11aa', 'house', 1150, -1, NULL, NULL);
INSERT INTO wallet.postings VALUES (9, 'hold:ba7c22d29f959f71b7da6706', 'escrow:ba7c22d29f959f71b7da6706', 8000, 0, NULL, NULL);
INSERT INTO wallet.postings VALUES (10, 'hold:ba7c22d29f959f71b7da6706', 'b3bac1f98e71e489efd8f56a', -2000, 0, 98350, 1);
INSERT INTO wallet.postings VALUES (11, 'hold:ba7c22d29f959f71b7da6706', 'house', -6000, 0, NULL, NULL);
INSERT INTO wallet.transfers VALUES ('open:b3bac1f98e71e489efd8f56a', 'starting_chips', '', NULL, 1798227408509);
INSERT INTO wallet.transfers VALUES ('hold:73411b5cfefc81148acd11aa', 'entry', '', '73411b5cfefc81148acd11aa', 1798227408848);
INSERT INTO wallet.transfers VALUES ('close:73411b5cfefc81148acd11aa', 'prize', '', '73411b5cfefc81148acd11aa', 1798227409493);
INSERT INTO wallet.transfers VALUES ('hold:ba7c22d29f959f71b7da6706', 'entry', '', 'ba7c22d29f959f71b7da6706', 1798227493078);
SELECT pg_catalog.setval('lobby.hosted_tables_number_seq', 2, true);
SELECT pg_catalog.setval('lobby.participations_id_seq', 1, true);
SELECT pg_catalog.setval('lobby.reports_id_seq', 1, false);
SELECT pg_catalog.setval('lobby.traces_id_seq', 1, false);
SELECT pg_catalog.setval('wallet.postings_id_seq', 11, true);
ALTER TABLE ONLY engine.alembic_version
    ADD CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num);
ALTER TABLE ONLY engine.games
    ADD CONSTRAINT games_pkey PRIMARY KEY (id);
ALTER TABLE ONLY engine.hand_reviews
    ADD CONSTRAINT hand_reviews_pkey PRIMARY KEY (game_id, seat, hand);
ALTER TABLE ONLY engine.instances
    ADD CONSTRAINT instances_pkey PRIMARY KEY (id);
ALTER TABLE ONLY engine.leases
    ADD CONSTRAINT leases_pkey PRIMARY KEY (shard);
ALTER TABLE ONLY engine.outbox
    ADD CONSTRAINT outbox_pkey PRIMARY KEY (game_id, seq);
ALTER TABLE ONLY engine.steps
    ADD CONSTRAINT steps_pkey PRIMARY KEY (game_id, seq);
ALTER TABLE ONLY lobby.alembic_version
    ADD CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num);
ALTER TABLE ONLY lobby.allowances
    ADD CONSTRAINT allowances_pkey PRIMARY KEY (key);
ALTER TABLE ONLY lobby.careers
    ADD CONSTRAINT careers_pkey PRIMARY KEY (player_id, game);
ALTER TABLE ONLY lobby.hosted_tables
    ADD CONSTRAINT hosted_tables_id_key UNIQUE (id);
ALTER TABLE ONLY lobby.hosted_tables
    ADD CONSTRAINT hosted_tables_pkey PRIMARY KEY (number);
ALTER TABLE ONLY lobby.maintenance
    ADD CONSTRAINT maintenance_pkey PRIMARY KEY (id);
ALTER TABLE ONLY lobby.participations
    ADD CONSTRAINT one_seat_in_a_game UNIQUE (game_id, player_id);
ALTER TABLE ONLY lobby.participations
    ADD CONSTRAINT participations_pkey PRIMARY KEY (id);
ALTER TABLE ONLY lobby.players
    ADD CONSTRAINT players_pkey PRIMARY KEY (id);
ALTER TABLE ONLY lobby.players
    ADD CONSTRAINT players_username_key_key UNIQUE (username_key);
ALTER TABLE ONLY lobby.reports
    ADD CONSTRAINT reports_pkey PRIMARY KEY (id);
ALTER TABLE ONLY lobby.seats
    ADD CONSTRAINT seats_pkey PRIMARY KEY (player_id);
ALTER TABLE ONLY lobby.sessions
    ADD CONSTRAINT sessions_pkey PRIMARY KEY (id);
ALTER TABLE ONLY lobby.starts
    ADD CONSTRAINT starts_pkey PRIMARY KEY (game_id);
ALTER TABLE ONLY lobby.traces
    ADD CONSTRAINT traces_pkey PRIMARY KEY (id);
ALTER TABLE ONLY matchmaker.alembic_version
    ADD CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num);
ALTER TABLE ONLY matchmaker.tickets
    ADD CONSTRAINT tickets_pkey PRIMARY KEY (player_id);
ALTER TABLE ONLY matchmaker.tickets
    ADD CONSTRAINT two_in_a_party UNIQUE (party, party_seat);
ALTER TABLE ONLY wallet.accounts
    ADD CONSTRAINT accounts_pkey PRIMARY KEY (player_id);
ALTER TABLE ONLY wallet.alembic_version
    ADD CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num);
ALTER TABLE ONLY wallet.escrows
    ADD CONSTRAINT escrows_pkey PRIMARY KEY (game_id);
ALTER TABLE ONLY wallet.postings
    ADD CONSTRAINT postings_pkey PRIMARY KEY (id);
ALTER TABLE ONLY wallet.transfers
    ADD CONSTRAINT transfers_pkey PRIMARY KEY (key);
CREATE INDEX ix_games_state ON engine.games USING btree (state, packed, shard);
CREATE INDEX ix_careers_ranking ON lobby.careers USING btree (game, established, rating, player_id);
CREATE INDEX ix_hosted_tables_listed ON lobby.hosted_tables USING btree (listed, number);
CREATE INDEX ix_hosted_tables_state ON lobby.hosted_tables USING btree (state);
CREATE INDEX ix_participations_player ON lobby.participations USING btree (player_id, id);
CREATE INDEX ix_participations_unseen ON lobby.participations USING btree (player_id, result_seen);
CREATE INDEX ix_reports_player_id ON lobby.reports USING btree (player_id);
CREATE INDEX ix_seats_game_id ON lobby.seats USING btree (game_id);
CREATE INDEX ix_sessions_player_id ON lobby.sessions USING btree (player_id);
CREATE INDEX ix_sessions_used_ms ON lobby.sessions USING btree (used_ms);
CREATE INDEX ix_starts_listed_ms ON lobby.starts USING btree (listed_ms);
CREATE INDEX ix_starts_resume_ms ON lobby.starts USING btree (resume_ms);
CREATE INDEX ix_tickets_game_id ON matchmaker.tickets USING btree (game_id);
CREATE INDEX ix_tickets_queue ON matchmaker.tickets USING btree (queue, queued_ms);
CREATE INDEX ix_escrows_state ON wallet.escrows USING btree (state);
CREATE INDEX ix_postings_account ON wallet.postings USING btree (account, id);
CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON wallet.postings FOR EACH STATEMENT EXECUTE FUNCTION wallet.refuse_change();
CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON wallet.transfers FOR EACH STATEMENT EXECUTE FUNCTION wallet.refuse_change();
ALTER TABLE ONLY lobby.sessions
    ADD CONSTRAINT sessions_player_id_fkey FOREIGN KEY (player_id) REFERENCES lobby.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY wallet.postings
    ADD CONSTRAINT postings_transfer_key_fkey FOREIGN KEY (transfer_key) REFERENCES wallet.transfers(key);
