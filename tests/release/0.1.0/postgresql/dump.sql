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
INSERT INTO engine.games VALUES ('32a76a7994351f98610162c6', 94, 'finished', 1, '{"rules":{"game":"pairs","mode":"standard","players":4,"target":300,"nil":true,"blind_nil":false,"hand_limit":1,"open_draft":false},"terms":{"entry":500,"share_percent":15,"prize":1700,"payout":850,"gems":1},"turn_seconds":15,"private":false,"bot_level":"expert"}', '[{"id":"cdfe1771a0ed332c2d01e44f","name":"Eager Rabbit 62","avatar":"rabbit","bot":false},{"id":"bot-willow","name":"Willow Bot","avatar":"whale","bot":true},{"id":"bot-rowan","name":"Rowan Bot","avatar":"pig","bot":true},{"id":"bot-fern","name":"Fern Bot","avatar":"frog","bot":true}]', NULL, 'EY2WPQ', '\x475b8532b5a9ce51f9a43b0712dd85b576aa0d011d4a9a9cffe28f6c23f60e57', 1798226073497, 1798226074160, true, '[[1, "deal", 0, "24e867cb43a1fe1c49deb2edfa537a40,,,"],[2, "act", 0, "3"],[3, "auto", 1, "1"],[4, "auto", 2, "5"],[5, "auto", 3, "3"],[6, "act", 0, "AC"],[7, "auto", 1, "3C"],[8, "auto", 2, "4C"],[9, "auto", 3, "8C"],[10, "act", 0, "AH"],[11, "auto", 1, "3H"],[12, "auto", 2, "7H"],[13, "auto", 3, "4H"],[14, "act", 0, "AD"],[15, "auto", 1, "4D"],[16, "auto", 2, "2D"],[17, "auto", 3, "3D"],[18, "act", 0, "2H"],[19, "auto", 1, "TH"],[20, "auto", 2, "JH"],[21, "auto", 3, "KH"],[22, "auto", 3, "KD"],[23, "act", 0, "9D"],[24, "auto", 1, "7D"],[25, "auto", 2, "6D"],[26, "auto", 3, "5D"],[27, "act", 0, "2S"],[28, "auto", 1, "8D"],[29, "auto", 2, "TD"],[30, "act", 0, "QH"],[31, "auto", 1, "5S"],[32, "auto", 2, "9H"],[33, "auto", 3, "5H"],[34, "auto", 1, "7C"],[35, "auto", 2, "KC"],[36, "auto", 3, "JC"],[37, "act", 0, "2C"],[38, "auto", 2, "AS"],[39, "auto", 3, "4S"],[40, "act", 0, "7S"],[41, "auto", 1, "6S"],[42, "auto", 2, "3S"],[43, "auto", 3, "KS"],[44, "act", 0, "5C"],[45, "auto", 1, "TS"],[46, "auto", 3, "6H"],[47, "act", 0, "6C"],[48, "auto", 1, "TC"],[49, "auto", 2, "8S"],[50, "auto", 2, "QS"],[51, "auto", 3, "JS"],[52, "act", 0, "9C"],[53, "auto", 1, "JD"],[54, "auto", 2, "9S"],[55, "auto", 3, "8H"],[56, "act", 0, "QC"],[57, "auto", 1, "QD"]]');
INSERT INTO engine.games VALUES ('9eaab9cd2f7da6feade58a56', 176, 'live', 1, '{"rules":{"game":"pairs","mode":"standard","players":4,"target":300,"nil":true,"blind_nil":false,"hand_limit":2,"open_draft":false},"terms":{"entry":2000,"share_percent":13,"prize":6960,"payout":3480,"gems":1},"turn_seconds":15,"private":false,"bot_level":"expert"}', '[{"id":"cdfe1771a0ed332c2d01e44f","name":"Eager Rabbit 62","avatar":"rabbit","bot":false},{"id":"bot-fern","name":"Fern Bot","avatar":"frog","bot":true},{"id":"bot-hazel","name":"Hazel Bot","avatar":"panda","bot":true},{"id":"bot-clover","name":"Clover Bot","avatar":"bear","bot":true}]', NULL, 'MB6WV5', '\x4a813c56129b080b8619494353580cecca4eb814bcd179a85a1a07a719561734', 1798226157688, NULL, false, '');
INSERT INTO engine.instances VALUES ('e47f3497c676fc8ece44774e', 1798226080964, true);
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
INSERT INTO engine.steps VALUES ('9eaab9cd2f7da6feade58a56', 1, 'deal', 0, '9892d6fc93ed20ab5ef4aa8bd5c2e97c,,,');
INSERT INTO engine.steps VALUES ('9eaab9cd2f7da6feade58a56', 2, 'auto', 2, '5');
INSERT INTO engine.steps VALUES ('9eaab9cd2f7da6feade58a56', 3, 'auto', 3, '2');
INSERT INTO engine.steps VALUES ('9eaab9cd2f7da6feade58a56', 4, 'act', 0, '3');
INSERT INTO engine.steps VALUES ('9eaab9cd2f7da6feade58a56', 5, 'auto', 1, '4');
INSERT INTO engine.steps VALUES ('9eaab9cd2f7da6feade58a56', 6, 'auto', 2, 'AH');
INSERT INTO engine.steps VALUES ('9eaab9cd2f7da6feade58a56', 7, 'auto', 3, '2H');
INSERT INTO engine.steps VALUES ('9eaab9cd2f7da6feade58a56', 8, 'act', 0, '4H');
INSERT INTO engine.steps VALUES ('9eaab9cd2f7da6feade58a56', 9, 'auto', 1, '5H');
INSERT INTO engine.steps VALUES ('9eaab9cd2f7da6feade58a56', 10, 'auto', 2, '7H');
INSERT INTO engine.steps VALUES ('9eaab9cd2f7da6feade58a56', 11, 'auto', 3, '3H');
INSERT INTO lobby.alembic_version VALUES ('0002');
INSERT INTO lobby.careers VALUES ('cdfe1771a0ed332c2d01e44f', 'pairs', 1, 1, '{"hands":1,"contracts":1,"contracts_made":1,"nils":0,"nils_made":0,"bags":1}', 0, 25, 8.333333333333334, NULL, false);
INSERT INTO lobby.hosted_tables VALUES (1, 'EY2WPQ', '{"id":"EY2WPQ","setup":{"rules":{"game":"pairs","mode":"standard","players":4,"target":300,"nil":true,"blind_nil":false,"hand_limit":1,"open_draft":false},"terms":{"entry":500,"share_percent":15,"prize":1700,"payout":850,"gems":1},"turn_seconds":15,"private":false,"bot_level":"expert"},"chairs":[{"player":{"id":"cdfe1771a0ed332c2d01e44f","name":"Eager Rabbit 62","avatar":"rabbit","bot":false},"absent_since_ms":null,"kept_since_ms":1798226074169},{"player":{"id":"bot-willow","name":"Willow Bot","avatar":"whale","bot":true},"absent_since_ms":null,"kept_since_ms":null},{"player":{"id":"bot-rowan","name":"Rowan Bot","avatar":"pig","bot":true},"absent_since_ms":null,"kept_since_ms":null},{"player":{"id":"bot-fern","name":"Fern Bot","avatar":"frog","bot":true},"absent_since_ms":null,"kept_since_ms":null}],"host_id":"cdfe1771a0ed332c2d01e44f","state":"open","game_id":null,"version":7}', 7, 'open', false, 'pairs', 'standard', 4, 500);
INSERT INTO lobby.hosted_tables VALUES (2, 'MB6WV5', '{"id":"MB6WV5","setup":{"rules":{"game":"pairs","mode":"standard","players":4,"target":300,"nil":true,"blind_nil":false,"hand_limit":2,"open_draft":false},"terms":{"entry":2000,"share_percent":13,"prize":6960,"payout":3480,"gems":1},"turn_seconds":15,"private":false,"bot_level":"expert"},"chairs":[{"player":{"id":"cdfe1771a0ed332c2d01e44f","name":"Eager Rabbit 62","avatar":"rabbit","bot":false},"absent_since_ms":null,"kept_since_ms":null},{"player":{"id":"bot-fern","name":"Fern Bot","avatar":"frog","bot":true},"absent_since_ms":null,"kept_since_ms":null},{"player":{"id":"bot-hazel","name":"Hazel Bot","avatar":"panda","bot":true},"absent_since_ms":null,"kept_since_ms":null},{"player":{"id":"bot-clover","name":"Clover Bot","avatar":"bear","bot":true},"absent_since_ms":null,"kept_since_ms":null}],"host_id":"cdfe1771a0ed332c2d01e44f","state":"playing","game_id":"9eaab9cd2f7da6feade58a56","version":6}', 6, 'playing', false, 'pairs', 'standard', 4, 2000);
INSERT INTO lobby.participations VALUES (1, 'cdfe1771a0ed332c2d01e44f', '32a76a7994351f98610162c6', 0, 'won', 850, 1798226074169, true, 'pairs', false, '[81,40]', NULL, NULL);
INSERT INTO lobby.players VALUES ('cdfe1771a0ed332c2d01e44f', 'Eager Rabbit 62', 'rabbit', 'keeper', 'keeper', '$argon2id$v=19$m=65536,t=3,p=4$5apkeRhdFLJwCQquys5Nsw$pjT9iMdbIC+P62SPhWvComUqrdqRHeV64IiH6deGSMg', '{}', '[]', false, 1798226072869);
INSERT INTO lobby.seats VALUES ('cdfe1771a0ed332c2d01e44f', 'MB6WV5', '9eaab9cd2f7da6feade58a56', true);
INSERT INTO lobby.sessions VALUES ('ed97688a64f60208a413a1deadfefb70e2ddf08d28344334cb4c767143e540a2', 'cdfe1771a0ed332c2d01e44f', 1798226072873);
INSERT INTO lobby.starts VALUES ('32a76a7994351f98610162c6', 'ended', '{"rules":{"game":"pairs","mode":"standard","players":4,"target":300,"nil":true,"blind_nil":false,"hand_limit":1,"open_draft":false},"terms":{"entry":500,"share_percent":15,"prize":1700,"payout":850,"gems":1},"turn_seconds":15,"private":false,"bot_level":"expert"}', '[{"id":"cdfe1771a0ed332c2d01e44f","name":"Eager Rabbit 62","avatar":"rabbit","bot":false},{"id":"bot-willow","name":"Willow Bot","avatar":"whale","bot":true},{"id":"bot-rowan","name":"Rowan Bot","avatar":"pig","bot":true},{"id":"bot-fern","name":"Fern Bot","avatar":"frog","bot":true}]', NULL, 'EY2WPQ', '{}', NULL, NULL);
INSERT INTO lobby.starts VALUES ('9eaab9cd2f7da6feade58a56', 'started', '{"rules":{"game":"pairs","mode":"standard","players":4,"target":300,"nil":true,"blind_nil":false,"hand_limit":2,"open_draft":false},"terms":{"entry":2000,"share_percent":13,"prize":6960,"payout":3480,"gems":1},"turn_seconds":15,"private":false,"bot_level":"expert"}', '[{"id":"cdfe1771a0ed332c2d01e44f","name":"Eager Rabbit 62","avatar":"rabbit","bot":false},{"id":"bot-fern","name":"Fern Bot","avatar":"frog","bot":true},{"id":"bot-hazel","name":"Hazel Bot","avatar":"panda","bot":true},{"id":"bot-clover","name":"Clover Bot","avatar":"bear","bot":true}]', NULL, 'MB6WV5', '{}', NULL, 1798226157691);
INSERT INTO matchmaker.alembic_version VALUES ('0001');
INSERT INTO wallet.accounts VALUES ('cdfe1771a0ed332c2d01e44f', 98350, 1, '[]', 0, 0, 0);
INSERT INTO wallet.alembic_version VALUES ('0001');
INSERT INTO wallet.escrows VALUES ('32a76a7994351f98610162c6', 'paid', 0, '{"entry":500,"share_percent":15,"prize":1700,"payout":850,"gems":1}', '["cdfe1771a0ed332c2d01e44f","","",""]', '[]');
INSERT INTO wallet.escrows VALUES ('9eaab9cd2f7da6feade58a56', 'held', 8000, '{"entry":2000,"share_percent":13,"prize":6960,"payout":3480,"gems":1}', '["cdfe1771a0ed332c2d01e44f","","",""]', '[]');
INSERT INTO wallet.postings VALUES (1, 'open:cdfe1771a0ed332c2d01e44f', 'cdfe1771a0ed332c2d01e44f', 100000, 0, 100000, 0);
INSERT INTO wallet.postings VALUES (2, 'open:cdfe1771a0ed332c2d01e44f', 'house', -100000, 0, NULL, NULL);
INSERT INTO wallet.postings VALUES (3, 'hold:32a76a7994351f98610162c6', 'escrow:32a76a7994351f98610162c6', 2000, 0, NULL, NULL);
INSERT INTO wallet.postings VALUES (4, 'hold:32a76a7994351f98610162c6', 'cdfe1771a0ed332c2d01e44f', -500, 0, 99500, 0);
INSERT INTO wallet.postings VALUES (5, 'hold:32a76a7994351f98610162c6', 'house', -1500, 0, NULL, NULL);
INSERT INTO wallet.postings VALUES (6, 'close:32a76a7994351f98610162c6', 'escrow:32a76a7994351f98610162c6', -2000, 0, NULL, NULL);
INSERT INTO wallet.postings VALUES (7, 'close:32a76a7994351f98610162c6', 'cdfe1771a0ed332c2d01e44f', 850, 1, 100350, 1);
INSERT INTO wallet.postings VALUES (8, 'close:32a76a7994351f98610162c6', 'house', 1150, -1, NULL, NULL);
INSERT INTO wallet.postings VALUES (9, 'hold:9eaab9cd2f7da6feade58a56', 'escrow:9eaab9cd2f7da6feade58a56', 8000, 0, NULL, NULL);
INSERT INTO wallet.postings VALUES (10, 'hold:9eaab9cd2f7da6feade58a56', 'cdfe1771a0ed332c2d01e44f', -2000, 0, 98350, 1);
INSERT INTO wallet.postings VALUES (11, 'hold:9eaab9cd2f7da6feade58a56', 'house', -6000, 0, NULL, NULL);
INSERT INTO wallet.transfers VALUES ('open:cdfe1771a0ed332c2d01e44f', 'starting_chips', '', NULL, 1798226073123);
INSERT INTO wallet.transfers VALUES ('hold:32a76a7994351f98610162c6', 'entry', '', '32a76a7994351f98610162c6', 1798226073476);
INSERT INTO wallet.transfers VALUES ('close:32a76a7994351f98610162c6', 'prize', '', '32a76a7994351f98610162c6', 1798226074173);
INSERT INTO wallet.transfers VALUES ('hold:9eaab9cd2f7da6feade58a56', 'entry', '', '9eaab9cd2f7da6feade58a56', 1798226157680);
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
