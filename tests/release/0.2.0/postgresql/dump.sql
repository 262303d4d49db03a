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
    log_json character varying NOT NULL,
    plays_from_json character varying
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
CREATE TABLE engine.server (
    id character varying NOT NULL,
    all_ids character varying NOT NULL
);
CREATE TABLE engine.shared_seeds (
    series character varying NOT NULL,
    number integer NOT NULL,
    seed bytea NOT NULL,
    sealed boolean NOT NULL,
    experts_hands_json character varying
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
    established boolean NOT NULL,
    finished_games integer DEFAULT 0 NOT NULL
);
CREATE TABLE lobby.club_games (
    number bigint NOT NULL,
    club_id character varying NOT NULL,
    game_id character varying NOT NULL,
    season integer,
    scores_json character varying NOT NULL,
    ended_ms bigint NOT NULL
);
CREATE SEQUENCE lobby.club_games_number_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE lobby.club_games_number_seq OWNED BY lobby.club_games.number;
CREATE TABLE lobby.club_members (
    club_id character varying NOT NULL,
    player_id character varying NOT NULL,
    state character varying NOT NULL,
    since_ms bigint NOT NULL
);
CREATE TABLE lobby.club_standings (
    club_id character varying NOT NULL,
    season integer NOT NULL,
    player_id character varying NOT NULL,
    games integer NOT NULL,
    wins integer NOT NULL
);
CREATE TABLE lobby.clubs (
    id character varying NOT NULL,
    name character varying NOT NULL,
    by_approval boolean NOT NULL,
    rules_json character varying NOT NULL,
    season integer NOT NULL
);
CREATE TABLE lobby.daily_attempts (
    day integer NOT NULL,
    player_id character varying NOT NULL,
    game_id character varying NOT NULL,
    ended_ms bigint,
    margin integer,
    hands_json character varying NOT NULL
);
CREATE TABLE lobby.forfeits (
    player_id character varying NOT NULL,
    game_id character varying NOT NULL,
    at_ms bigint NOT NULL,
    excused boolean NOT NULL,
    partner_id character varying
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
    entry bigint NOT NULL,
    preset character varying,
    club_id character varying
);
CREATE SEQUENCE lobby.hosted_tables_number_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE lobby.hosted_tables_number_seq OWNED BY lobby.hosted_tables.number;
CREATE TABLE lobby.invitations (
    recipient_id character varying NOT NULL,
    sender_id character varying NOT NULL,
    kind character varying NOT NULL,
    code character varying NOT NULL,
    until_ms bigint NOT NULL
);
CREATE TABLE lobby.latecomers (
    player_id character varying NOT NULL,
    game_id character varying NOT NULL
);
CREATE TABLE lobby.maintenance (
    id character varying NOT NULL,
    reason character varying NOT NULL
);
CREATE TABLE lobby.name_updates (
    player_id character varying NOT NULL,
    id character varying NOT NULL,
    after_game_id character varying NOT NULL,
    due_ms bigint NOT NULL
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
    rating_change integer,
    taken_back boolean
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
    created_ms bigint NOT NULL,
    recovery_hashes_json character varying,
    banned_until_ms bigint,
    role character varying
);
CREATE TABLE lobby.presets (
    player_id character varying NOT NULL,
    name_key character varying NOT NULL,
    name character varying NOT NULL,
    rules_json character varying NOT NULL
);
CREATE TABLE lobby.relations (
    player_id character varying NOT NULL,
    other_id character varying NOT NULL,
    kind character varying NOT NULL,
    since_ms bigint NOT NULL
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
    about_player_id character varying,
    about_club_id character varying,
    about_tournament_id character varying,
    reported_name character varying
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
    reserved_by character varying,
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
    obstacles_json character varying NOT NULL,
    resume_ms bigint,
    listed_ms bigint,
    origin_kind character varying NOT NULL,
    origin_id character varying NOT NULL,
    aborted_ms bigint,
    claimed_ms bigint,
    party_seats_json character varying
);
CREATE TABLE lobby.steady_time (
    id character varying NOT NULL,
    epoch_ms bigint NOT NULL
);
CREATE TABLE lobby.tournament_entrants (
    id character varying NOT NULL,
    tournament_id character varying NOT NULL,
    player_id character varying NOT NULL,
    state character varying NOT NULL,
    partner_id character varying,
    proven boolean NOT NULL,
    side integer,
    prize bigint NOT NULL,
    entered_ms bigint NOT NULL,
    resume_ms bigint
);
CREATE TABLE lobby.tournament_tables (
    tournament_id character varying NOT NULL,
    round integer NOT NULL,
    number integer NOT NULL,
    sides_json character varying NOT NULL,
    seat_at_ms bigint,
    game_id character varying,
    result_json character varying,
    hands_json character varying NOT NULL
);
CREATE TABLE lobby.tournaments (
    id character varying NOT NULL,
    name character varying NOT NULL,
    plan_json character varying NOT NULL,
    organiser_id character varying,
    club_id character varying,
    public boolean NOT NULL,
    share_percent integer NOT NULL,
    stake_limit_chips bigint NOT NULL,
    state character varying NOT NULL,
    version integer NOT NULL,
    due_ms bigint,
    scheduled_ms bigint,
    starts_at_ms bigint,
    weekly boolean NOT NULL,
    weeks_missed integer NOT NULL,
    next_id character varying,
    side_count integer NOT NULL,
    rounds integer NOT NULL,
    round integer NOT NULL,
    ended_round integer NOT NULL,
    unsealed_round integer NOT NULL,
    next_round_ms bigint NOT NULL,
    extra_break_ms bigint NOT NULL,
    delayed_ms bigint NOT NULL,
    cancel_reason character varying,
    created_ms bigint NOT NULL
);
CREATE TABLE lobby.traces (
    id bigint NOT NULL,
    at_ms bigint NOT NULL,
    operator character varying NOT NULL,
    change character varying NOT NULL,
    reason character varying NOT NULL,
    outcome character varying NOT NULL,
    report_id bigint,
    staff_id character varying
);
CREATE SEQUENCE lobby.traces_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE lobby.traces_id_seq OWNED BY lobby.traces.id;
CREATE TABLE lobby.winnings (
    player_id character varying NOT NULL,
    opponent_id character varying NOT NULL,
    game_id character varying NOT NULL,
    chips bigint NOT NULL,
    at_quick_seat boolean NOT NULL,
    at_ms bigint NOT NULL
);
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
    not_before_ms bigint NOT NULL,
    address character varying,
    left_partner_ids character varying,
    unproven boolean,
    avoids_unproven boolean,
    session_id character varying,
    blocked_ids character varying,
    rating integer
);
CREATE TABLE wallet.accounts (
    player_id character varying NOT NULL,
    chips bigint NOT NULL,
    gems bigint NOT NULL,
    unlocked_json character varying NOT NULL,
    last_bonus_day integer NOT NULL,
    bonus_streak integer NOT NULL,
    topped_up_ms bigint NOT NULL,
    streak_kept_ms bigint,
    CONSTRAINT account_in_credit CHECK (((chips >= 0) AND (gems >= 0)))
);
CREATE TABLE wallet.alembic_version (
    version_num character varying(32) NOT NULL
);
CREATE TABLE wallet.audit_progress (
    id character varying NOT NULL,
    new_id bigint NOT NULL,
    old_id bigint NOT NULL,
    succeeded_ms bigint NOT NULL
);
CREATE TABLE wallet.escrows (
    game_id character varying NOT NULL,
    state character varying NOT NULL,
    chips bigint NOT NULL,
    terms_json character varying NOT NULL,
    player_ids_json character varying NOT NULL,
    short_player_ids_json character varying NOT NULL,
    found_barred_ms bigint,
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
CREATE TABLE wallet.tournament_entries (
    id character varying NOT NULL,
    tournament_id character varying NOT NULL,
    player_id character varying NOT NULL,
    chips bigint NOT NULL,
    state character varying NOT NULL
);
CREATE TABLE wallet.transfers (
    key character varying NOT NULL,
    reason character varying NOT NULL,
    note character varying NOT NULL,
    game_id character varying,
    at_ms bigint NOT NULL,
    tournament_id character varying
);
ALTER TABLE ONLY lobby.club_games ALTER COLUMN number SET DEFAULT nextval('lobby.club_games_number_seq'::regclass);
ALTER TABLE ONLY lobby.hosted_tables ALTER COLUMN number SET DEFAULT nextval('lobby.hosted_tables_number_seq'::regclass);
ALTER TABLE ONLY lobby.participations ALTER COLUMN id SET DEFAULT nextval('lobby.participations_id_seq'::regclass);
ALTER TABLE ONLY lobby.reports ALTER COLUMN id SET DEFAULT nextval('lobby.reports_id_seq'::regclass);
ALTER TABLE ONLY lobby.traces ALTER COLUMN id SET DEFAULT nextval('lobby.traces_id_seq'::regclass);
ALTER TABLE ONLY wallet.postings ALTER COLUMN id SET DEFAULT nextval('wallet.postings_id_seq'::regclass);
INSERT INTO engine.alembic_version VALUES ('0005');
INSERT INTO engine.games VALUES ('fcd732e53f0ef4ea6a728893', 59, 'finished', 2, '{"rules":{"game":"pairs","mode":"standard","players":4,"target":300,"nil":true,"blind_nil":false,"hand_limit":1,"open_draft":false},"terms":{"entry":500,"share_percent":15,"prize":1700,"payout":850,"gems":1},"turn_seconds":15,"private":false,"bot_level":"expert","hints":false,"rated":false}', '[{"id":"1a0e986ca56a9a9ca993859d","name":"Lucky Fox 32","avatar":"fox","bot":false},{"id":"bot-alder","name":"Alder Bot","avatar":"fox","bot":true},{"id":"bot-hazel","name":"Hazel Bot","avatar":"panda","bot":true},{"id":"bot-clover","name":"Clover Bot","avatar":"bear","bot":true}]', NULL, 'NEXQMF', '\x4a4e97cf1440e07f92d0514f16aacb66bcb374702d3e2652647f10170cc31334', 1798779308772, 1798779309078, true, '[[1, "deal", 0, "e3d6b5a251668150f592431821c8c6d4,,,"],[2, "auto", 2, "4"],[3, "auto", 3, "nil"],[4, "act", 0, "4"],[5, "auto", 1, "7"],[6, "auto", 2, "AD"],[7, "auto", 3, "9D"],[8, "act", 0, "4D"],[9, "auto", 1, "7D"],[10, "auto", 2, "2D"],[11, "auto", 3, "6D"],[12, "act", 0, "KD"],[13, "auto", 1, "QD"],[14, "act", 0, "8D"],[15, "auto", 1, "2S"],[16, "auto", 2, "3D"],[17, "auto", 3, "AH"],[18, "auto", 1, "AC"],[19, "auto", 2, "2C"],[20, "auto", 3, "QC"],[21, "act", 0, "7S"],[22, "act", 0, "QH"],[23, "auto", 1, "2H"],[24, "auto", 2, "4S"],[25, "auto", 3, "JH"],[26, "auto", 2, "3C"],[27, "auto", 3, "4C"],[28, "act", 0, "KH"],[29, "auto", 1, "7C"],[30, "auto", 1, "KC"],[31, "auto", 2, "5C"],[32, "auto", 3, "8C"],[33, "act", 0, "JS"],[34, "act", 0, "9H"],[35, "auto", 1, "3S"],[36, "auto", 2, "6S"],[37, "auto", 3, "8H"],[38, "auto", 2, "TC"],[39, "auto", 3, "6C"],[40, "act", 0, "QS"],[41, "auto", 1, "9C"],[42, "act", 0, "3H"],[43, "auto", 1, "5S"],[44, "auto", 2, "AS"],[45, "auto", 3, "7H"],[46, "auto", 2, "5D"],[47, "auto", 3, "6H"],[48, "act", 0, "TD"],[49, "auto", 1, "KS"],[50, "auto", 1, "TS"],[51, "auto", 2, "JC"],[52, "auto", 3, "8S"],[53, "act", 0, "TH"],[54, "auto", 1, "9S"],[55, "auto", 2, "JD"],[56, "auto", 3, "4H"],[57, "act", 0, "5H"]]', NULL);
INSERT INTO engine.games VALUES ('6cba7b929be1bfd88137aad2', 0, 'finished', 2, '{"rules":{"game":"pairs","mode":"standard","players":4,"target":1000,"nil":true,"blind_nil":false,"hand_limit":1,"open_draft":false},"terms":{"entry":0,"share_percent":0,"prize":0,"payout":0,"gems":0},"turn_seconds":15,"private":true,"bot_level":"standard","hints":false,"rated":false,"tournament":{"id":"08a716d49530b65c04805827","round":1,"duplicate":true}}', '[{"id":"80e43bdd4cfbaec46d825021","name":"Keen Owl 27","avatar":"owl","bot":false},{"id":"bot-hazel","name":"Hazel Bot","avatar":"panda","bot":true},{"id":"ce21d9b11e491d9806d9113f","name":"Merry Rabbit 71","avatar":"rabbit","bot":false},{"id":"bot-olive","name":"Olive Bot","avatar":"koala","bot":true}]', NULL, NULL, '\x740f2668cf25ef65291f7d82f2dc569f20b3d0876f21fe11de3bc018ccdf48a3', 1798779392797, 1798779393106, false, '', NULL);
INSERT INTO engine.games VALUES ('af495b69767a17620aee2b44', 84, 'finished', 2, '{"rules":{"game":"pairs","mode":"standard","players":4,"target":1000,"nil":true,"blind_nil":false,"hand_limit":1,"open_draft":false},"terms":{"entry":0,"share_percent":0,"prize":0,"payout":0,"gems":0},"turn_seconds":15,"private":true,"bot_level":"standard","hints":false,"rated":false,"tournament":{"id":"08a716d49530b65c04805827","round":1,"duplicate":true}}', '[{"id":"c7372859a1a27e9caa74ae6f","name":"Lucky Bear 73","avatar":"bear","bot":false},{"id":"bot-olive","name":"Olive Bot","avatar":"koala","bot":true},{"id":"7789dfe286855bb1bd303457","name":"Swift Owl 54","avatar":"owl","bot":false},{"id":"bot-laurel","name":"Laurel Bot","avatar":"rabbit","bot":true}]', NULL, NULL, '\x740f2668cf25ef65291f7d82f2dc569f20b3d0876f21fe11de3bc018ccdf48a3', 1798779392798, 1798779393106, false, '', NULL);
INSERT INTO engine.games VALUES ('765a567ea9fd12e17ad13514', 41, 'live', 2, '{"rules":{"game":"pairs","mode":"standard","players":4,"target":300,"nil":true,"blind_nil":false,"hand_limit":2,"open_draft":false,"trumps":"deuces","nil_pass":1,"bag_rule":"five"},"terms":{"entry":2000,"share_percent":13,"prize":6960,"payout":3480,"gems":1},"turn_seconds":15,"private":false,"bot_level":"expert","hints":false,"rated":false}', '[{"id":"1a0e986ca56a9a9ca993859d","name":"Lucky Fox 32","avatar":"fox","bot":false},{"id":"bot-hazel","name":"Hazel Bot","avatar":"panda","bot":true},{"id":"bot-birch","name":"Birch Bot","avatar":"owl","bot":true},{"id":"bot-cedar","name":"Cedar Bot","avatar":"cat","bot":true}]', NULL, 'EQFQSD', '\xb824c22734d68e87ac2e5e9fbe9171937cf40152f61fa66c4897505931b53448', 1798779394080, NULL, false, '', NULL);
INSERT INTO engine.instances VALUES ('ac600ec15b991c645c13866f', 1798779316813, true);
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
INSERT INTO engine.shared_seeds VALUES ('08a716d49530b65c04805827', 1, '\x740f2668cf25ef65291f7d82f2dc569f20b3d0876f21fe11de3bc018ccdf48a3', false, NULL);
INSERT INTO engine.steps VALUES ('af495b69767a17620aee2b44', 1, 'deal', 0, ',,,');
INSERT INTO engine.steps VALUES ('6cba7b929be1bfd88137aad2', 1, 'deal', 0, ',,,');
INSERT INTO engine.steps VALUES ('af495b69767a17620aee2b44', 2, 'act', 2, '5');
INSERT INTO engine.steps VALUES ('6cba7b929be1bfd88137aad2', 2, 'act', 2, '5');
INSERT INTO engine.steps VALUES ('af495b69767a17620aee2b44', 3, 'auto', 3, '3');
INSERT INTO engine.steps VALUES ('6cba7b929be1bfd88137aad2', 3, 'auto', 3, '3');
INSERT INTO engine.steps VALUES ('af495b69767a17620aee2b44', 4, 'act', 0, 'nil');
INSERT INTO engine.steps VALUES ('6cba7b929be1bfd88137aad2', 4, 'act', 0, 'nil');
INSERT INTO engine.steps VALUES ('af495b69767a17620aee2b44', 5, 'auto', 1, '5');
INSERT INTO engine.steps VALUES ('6cba7b929be1bfd88137aad2', 5, 'auto', 1, '5');
INSERT INTO engine.steps VALUES ('af495b69767a17620aee2b44', 6, 'act', 2, 'AC');
INSERT INTO engine.steps VALUES ('6cba7b929be1bfd88137aad2', 6, 'act', 2, 'AC');
INSERT INTO engine.steps VALUES ('af495b69767a17620aee2b44', 7, 'auto', 3, '6C');
INSERT INTO engine.steps VALUES ('6cba7b929be1bfd88137aad2', 7, 'auto', 3, '6C');
INSERT INTO engine.steps VALUES ('af495b69767a17620aee2b44', 8, 'act', 0, 'KC');
INSERT INTO engine.steps VALUES ('6cba7b929be1bfd88137aad2', 8, 'act', 0, 'KC');
INSERT INTO engine.steps VALUES ('af495b69767a17620aee2b44', 9, 'auto', 1, '3C');
INSERT INTO engine.steps VALUES ('6cba7b929be1bfd88137aad2', 9, 'auto', 1, '3C');
INSERT INTO engine.steps VALUES ('af495b69767a17620aee2b44', 10, 'act', 2, 'KH');
INSERT INTO engine.steps VALUES ('6cba7b929be1bfd88137aad2', 10, 'act', 2, 'KH');
INSERT INTO engine.steps VALUES ('af495b69767a17620aee2b44', 11, 'auto', 3, '2H');
INSERT INTO engine.steps VALUES ('6cba7b929be1bfd88137aad2', 11, 'auto', 3, '2H');
INSERT INTO engine.steps VALUES ('af495b69767a17620aee2b44', 12, 'act', 0, 'JH');
INSERT INTO engine.steps VALUES ('6cba7b929be1bfd88137aad2', 12, 'act', 0, 'JH');
INSERT INTO engine.steps VALUES ('af495b69767a17620aee2b44', 13, 'auto', 1, 'TH');
INSERT INTO engine.steps VALUES ('6cba7b929be1bfd88137aad2', 13, 'auto', 1, 'TH');
INSERT INTO engine.steps VALUES ('af495b69767a17620aee2b44', 14, 'act', 2, 'QD');
INSERT INTO engine.steps VALUES ('6cba7b929be1bfd88137aad2', 14, 'act', 2, 'QD');
INSERT INTO engine.steps VALUES ('af495b69767a17620aee2b44', 15, 'auto', 3, '5D');
INSERT INTO engine.steps VALUES ('6cba7b929be1bfd88137aad2', 15, 'auto', 3, '5D');
INSERT INTO engine.steps VALUES ('af495b69767a17620aee2b44', 16, 'act', 0, 'JD');
INSERT INTO engine.steps VALUES ('6cba7b929be1bfd88137aad2', 16, 'act', 0, 'JD');
INSERT INTO engine.steps VALUES ('af495b69767a17620aee2b44', 17, 'auto', 1, 'KD');
INSERT INTO engine.steps VALUES ('6cba7b929be1bfd88137aad2', 17, 'auto', 1, 'KD');
INSERT INTO engine.steps VALUES ('af495b69767a17620aee2b44', 18, 'auto', 1, '2D');
INSERT INTO engine.steps VALUES ('6cba7b929be1bfd88137aad2', 18, 'auto', 1, '2D');
INSERT INTO engine.steps VALUES ('af495b69767a17620aee2b44', 19, 'act', 2, '9D');
INSERT INTO engine.steps VALUES ('6cba7b929be1bfd88137aad2', 19, 'act', 2, '9D');
INSERT INTO engine.steps VALUES ('af495b69767a17620aee2b44', 20, 'auto', 3, 'TD');
INSERT INTO engine.steps VALUES ('6cba7b929be1bfd88137aad2', 20, 'auto', 3, 'TD');
INSERT INTO engine.steps VALUES ('af495b69767a17620aee2b44', 21, 'act', 0, '7D');
INSERT INTO engine.steps VALUES ('6cba7b929be1bfd88137aad2', 21, 'act', 0, '7D');
INSERT INTO engine.steps VALUES ('af495b69767a17620aee2b44', 22, 'auto', 3, '5H');
INSERT INTO engine.steps VALUES ('6cba7b929be1bfd88137aad2', 22, 'auto', 3, '5H');
INSERT INTO engine.steps VALUES ('af495b69767a17620aee2b44', 23, 'act', 0, '3H');
INSERT INTO engine.steps VALUES ('6cba7b929be1bfd88137aad2', 23, 'act', 0, '3H');
INSERT INTO engine.steps VALUES ('af495b69767a17620aee2b44', 24, 'auto', 1, '2S');
INSERT INTO engine.steps VALUES ('6cba7b929be1bfd88137aad2', 24, 'auto', 1, '2S');
INSERT INTO engine.steps VALUES ('af495b69767a17620aee2b44', 25, 'act', 2, '4H');
INSERT INTO engine.steps VALUES ('6cba7b929be1bfd88137aad2', 25, 'act', 2, '4H');
INSERT INTO engine.steps VALUES ('af495b69767a17620aee2b44', 26, 'auto', 1, '6D');
INSERT INTO engine.steps VALUES ('6cba7b929be1bfd88137aad2', 26, 'auto', 1, '6D');
INSERT INTO engine.steps VALUES ('af495b69767a17620aee2b44', 27, 'act', 2, '8D');
INSERT INTO engine.steps VALUES ('6cba7b929be1bfd88137aad2', 27, 'act', 2, '8D');
INSERT INTO engine.steps VALUES ('af495b69767a17620aee2b44', 28, 'auto', 3, '6S');
INSERT INTO engine.steps VALUES ('6cba7b929be1bfd88137aad2', 28, 'auto', 3, '6S');
INSERT INTO engine.steps VALUES ('af495b69767a17620aee2b44', 29, 'act', 0, 'AD');
INSERT INTO engine.steps VALUES ('6cba7b929be1bfd88137aad2', 29, 'act', 0, 'AD');
INSERT INTO engine.steps VALUES ('af495b69767a17620aee2b44', 30, 'auto', 3, '7H');
INSERT INTO engine.steps VALUES ('6cba7b929be1bfd88137aad2', 30, 'auto', 3, '7H');
INSERT INTO engine.steps VALUES ('af495b69767a17620aee2b44', 31, 'act', 0, '6H');
INSERT INTO engine.steps VALUES ('6cba7b929be1bfd88137aad2', 31, 'act', 0, '6H');
INSERT INTO engine.steps VALUES ('af495b69767a17620aee2b44', 32, 'auto', 1, '4S');
INSERT INTO engine.steps VALUES ('6cba7b929be1bfd88137aad2', 32, 'auto', 1, '4S');
INSERT INTO engine.steps VALUES ('af495b69767a17620aee2b44', 33, 'act', 2, '8H');
INSERT INTO engine.steps VALUES ('6cba7b929be1bfd88137aad2', 33, 'act', 2, '8H');
INSERT INTO engine.steps VALUES ('af495b69767a17620aee2b44', 34, 'auto', 1, '4C');
INSERT INTO engine.steps VALUES ('6cba7b929be1bfd88137aad2', 34, 'auto', 1, '4C');
INSERT INTO engine.steps VALUES ('af495b69767a17620aee2b44', 35, 'act', 2, '9C');
INSERT INTO engine.steps VALUES ('6cba7b929be1bfd88137aad2', 35, 'act', 2, '9C');
INSERT INTO engine.steps VALUES ('af495b69767a17620aee2b44', 36, 'auto', 3, 'JC');
INSERT INTO engine.steps VALUES ('6cba7b929be1bfd88137aad2', 36, 'auto', 3, 'JC');
INSERT INTO engine.steps VALUES ('af495b69767a17620aee2b44', 37, 'act', 0, '7C');
INSERT INTO engine.steps VALUES ('6cba7b929be1bfd88137aad2', 37, 'act', 0, '7C');
INSERT INTO engine.steps VALUES ('af495b69767a17620aee2b44', 38, 'auto', 3, '8C');
INSERT INTO engine.steps VALUES ('6cba7b929be1bfd88137aad2', 38, 'auto', 3, '8C');
INSERT INTO engine.steps VALUES ('af495b69767a17620aee2b44', 39, 'act', 0, '2C');
INSERT INTO engine.steps VALUES ('6cba7b929be1bfd88137aad2', 39, 'act', 0, '2C');
INSERT INTO engine.steps VALUES ('af495b69767a17620aee2b44', 40, 'auto', 1, 'TC');
INSERT INTO engine.steps VALUES ('6cba7b929be1bfd88137aad2', 40, 'auto', 1, 'TC');
INSERT INTO engine.steps VALUES ('af495b69767a17620aee2b44', 41, 'act', 2, '3S');
INSERT INTO engine.steps VALUES ('6cba7b929be1bfd88137aad2', 41, 'act', 2, '3S');
INSERT INTO engine.steps VALUES ('af495b69767a17620aee2b44', 42, 'act', 2, 'AS');
INSERT INTO engine.steps VALUES ('6cba7b929be1bfd88137aad2', 42, 'act', 2, 'AS');
INSERT INTO engine.steps VALUES ('af495b69767a17620aee2b44', 43, 'auto', 3, '8S');
INSERT INTO engine.steps VALUES ('6cba7b929be1bfd88137aad2', 43, 'auto', 3, '8S');
INSERT INTO engine.steps VALUES ('af495b69767a17620aee2b44', 44, 'act', 0, 'AH');
INSERT INTO engine.steps VALUES ('6cba7b929be1bfd88137aad2', 44, 'act', 0, 'AH');
INSERT INTO engine.steps VALUES ('af495b69767a17620aee2b44', 45, 'auto', 1, '7S');
INSERT INTO engine.steps VALUES ('6cba7b929be1bfd88137aad2', 45, 'auto', 1, '7S');
INSERT INTO engine.steps VALUES ('af495b69767a17620aee2b44', 46, 'act', 2, '4D');
INSERT INTO engine.steps VALUES ('6cba7b929be1bfd88137aad2', 46, 'act', 2, '4D');
INSERT INTO engine.steps VALUES ('af495b69767a17620aee2b44', 47, 'auto', 3, '9S');
INSERT INTO engine.steps VALUES ('6cba7b929be1bfd88137aad2', 47, 'auto', 3, '9S');
INSERT INTO engine.steps VALUES ('af495b69767a17620aee2b44', 48, 'act', 0, '3D');
INSERT INTO engine.steps VALUES ('6cba7b929be1bfd88137aad2', 48, 'act', 0, '3D');
INSERT INTO engine.steps VALUES ('af495b69767a17620aee2b44', 49, 'auto', 1, '5C');
INSERT INTO engine.steps VALUES ('6cba7b929be1bfd88137aad2', 49, 'auto', 1, '5C');
INSERT INTO engine.steps VALUES ('af495b69767a17620aee2b44', 50, 'auto', 3, 'QH');
INSERT INTO engine.steps VALUES ('6cba7b929be1bfd88137aad2', 50, 'auto', 3, 'QH');
INSERT INTO engine.steps VALUES ('af495b69767a17620aee2b44', 51, 'act', 0, '9H');
INSERT INTO engine.steps VALUES ('6cba7b929be1bfd88137aad2', 51, 'act', 0, '9H');
INSERT INTO engine.steps VALUES ('af495b69767a17620aee2b44', 52, 'auto', 1, 'TS');
INSERT INTO engine.steps VALUES ('6cba7b929be1bfd88137aad2', 52, 'auto', 1, 'TS');
INSERT INTO engine.steps VALUES ('af495b69767a17620aee2b44', 53, 'act', 2, 'JS');
INSERT INTO engine.steps VALUES ('6cba7b929be1bfd88137aad2', 53, 'act', 2, 'JS');
INSERT INTO engine.steps VALUES ('af495b69767a17620aee2b44', 54, 'act', 2, '5S');
INSERT INTO engine.steps VALUES ('6cba7b929be1bfd88137aad2', 54, 'act', 2, '5S');
INSERT INTO engine.steps VALUES ('af495b69767a17620aee2b44', 55, 'auto', 3, 'QS');
INSERT INTO engine.steps VALUES ('6cba7b929be1bfd88137aad2', 55, 'auto', 3, 'QS');
INSERT INTO engine.steps VALUES ('af495b69767a17620aee2b44', 56, 'act', 0, 'QC');
INSERT INTO engine.steps VALUES ('6cba7b929be1bfd88137aad2', 56, 'act', 0, 'QC');
INSERT INTO engine.steps VALUES ('af495b69767a17620aee2b44', 57, 'auto', 1, 'KS');
INSERT INTO engine.steps VALUES ('6cba7b929be1bfd88137aad2', 57, 'auto', 1, 'KS');
INSERT INTO engine.steps VALUES ('765a567ea9fd12e17ad13514', 1, 'deal', 0, '15f1e41dd900047d5c28865d6ae00fe1,,,');
INSERT INTO engine.steps VALUES ('765a567ea9fd12e17ad13514', 2, 'auto', 1, '3');
INSERT INTO engine.steps VALUES ('765a567ea9fd12e17ad13514', 3, 'auto', 2, 'nil');
INSERT INTO engine.steps VALUES ('765a567ea9fd12e17ad13514', 4, 'auto', 3, '3');
INSERT INTO engine.steps VALUES ('765a567ea9fd12e17ad13514', 5, 'act', 0, '4');
INSERT INTO engine.steps VALUES ('765a567ea9fd12e17ad13514', 6, 'auto', 2, '2S');
INSERT INTO engine.steps VALUES ('765a567ea9fd12e17ad13514', 7, 'act', 0, '3D');
INSERT INTO engine.steps VALUES ('765a567ea9fd12e17ad13514', 8, 'auto', 1, 'AC');
INSERT INTO engine.steps VALUES ('765a567ea9fd12e17ad13514', 9, 'auto', 2, 'KC');
INSERT INTO engine.steps VALUES ('765a567ea9fd12e17ad13514', 10, 'auto', 3, '5C');
INSERT INTO engine.steps VALUES ('765a567ea9fd12e17ad13514', 11, 'act', 0, '6C');
INSERT INTO engine.steps VALUES ('765a567ea9fd12e17ad13514', 12, 'auto', 1, '4C');
INSERT INTO engine.steps VALUES ('765a567ea9fd12e17ad13514', 13, 'auto', 2, '3C');
INSERT INTO engine.steps VALUES ('765a567ea9fd12e17ad13514', 14, 'auto', 3, 'TC');
INSERT INTO lobby.alembic_version VALUES ('0024');
INSERT INTO lobby.allowances VALUES ('86f9e34651525db4cdf3c447aa4861c180093aa8f5dd59ca9ce44aab6602da0c', 1, 1798782991513);
INSERT INTO lobby.allowances VALUES ('3155a9e1dbb4b832147fa804c800b7923b72cfb1154587e95058d4b1270e65dc', 1, 1798865791516);
INSERT INTO lobby.allowances VALUES ('2dc3c7a6cf60a88f6361aae902ec36fcfecc7f4b2d0871225abe3af50a0ad032', 1, 1798865791579);
INSERT INTO lobby.allowances VALUES ('6db8afca5e4ced79b8f56afca26701649ec27cc8ff1dbae85b8c6252264e8728', 1, 1798865791744);
INSERT INTO lobby.allowances VALUES ('f4bceb5aea61763b110fb68f3f24aa7f1af6abf130c0a17daba5b5910a9d7d46', 1, 1798865791834);
INSERT INTO lobby.allowances VALUES ('b7165ec41d3f9e14823a2c52c0931381aafea188f7adef72c82190ec0659efd9', 1, 1798865792265);
INSERT INTO lobby.allowances VALUES ('b554eeda31bf295fe90d8f5176828b06db9bb33944834546528e64c6e9174a94', 1, 1798865792508);
INSERT INTO lobby.allowances VALUES ('e158f1704acdd0a4655f0226c4840ca06d1aebc63e9f89bd5c21682807c42760', 1, 1798865792556);
INSERT INTO lobby.allowances VALUES ('fe43cfc4c223d42f0c4e760218003f6e56d5418aeb8bdb1cf6abf76edf342f25', 1, 1798865792597);
INSERT INTO lobby.allowances VALUES ('3822c89426c85e449a77d1edc723621e4a96f4b153778654c7121706bc894f0f', 1, 1798865792640);
INSERT INTO lobby.allowances VALUES ('e48b22fdb6d03dd42a7e21e4b1604da0ba6a18ace5e11aa3427161da1790692c', 1, 1798865793447);
INSERT INTO lobby.allowances VALUES ('0ccc62d37aca275ff02801a25ade3931a002e51fb4bf5513cae6ac1fe606142b', 1, 1798865793521);
INSERT INTO lobby.careers VALUES ('1a0e986ca56a9a9ca993859d', 'pairs', 1, 1, '{"hands":1,"contracts":1,"contracts_made":1,"nils":0,"nils_made":0,"bags":0}', 0, 25, 8.333333333333334, NULL, false, 0);
INSERT INTO lobby.careers VALUES ('7789dfe286855bb1bd303457', 'pairs', 1, 1, '{"hands":1,"contracts":1,"contracts_made":1,"nils":0,"nils_made":0,"bags":0}', 0, 25, 8.333333333333334, NULL, false, 0);
INSERT INTO lobby.careers VALUES ('80e43bdd4cfbaec46d825021', 'pairs', 1, 1, '{"hands":1,"contracts":1,"contracts_made":1,"nils":1,"nils_made":1,"bags":0}', 0, 25, 8.333333333333334, NULL, false, 0);
INSERT INTO lobby.careers VALUES ('c7372859a1a27e9caa74ae6f', 'pairs', 1, 1, '{"hands":1,"contracts":1,"contracts_made":1,"nils":1,"nils_made":1,"bags":0}', 0, 25, 8.333333333333334, NULL, false, 0);
INSERT INTO lobby.careers VALUES ('ce21d9b11e491d9806d9113f', 'pairs', 1, 1, '{"hands":1,"contracts":1,"contracts_made":1,"nils":0,"nils_made":0,"bags":0}', 0, 25, 8.333333333333334, NULL, false, 0);
INSERT INTO lobby.club_members VALUES ('b23c16fb4ce79d0ac3d31275', '1a0e986ca56a9a9ca993859d', 'owner', 1798779391735);
INSERT INTO lobby.club_members VALUES ('b23c16fb4ce79d0ac3d31275', 'eb96243cedfdb48df60e413a', 'member', 1798779391846);
INSERT INTO lobby.clubs VALUES ('b23c16fb4ce79d0ac3d31275', 'Keepers', false, '{"game":"pairs","mode":"standard","players":4,"target":300,"nil":true,"blind_nil":false,"hand_limit":50,"open_draft":false,"trumps":"deuces","nil_pass":1,"bag_rule":"five"}', 1);
INSERT INTO lobby.hosted_tables VALUES (1, 'NEXQMF', '{"id":"NEXQMF","setup":{"rules":{"game":"pairs","mode":"standard","players":4,"target":300,"nil":true,"blind_nil":false,"hand_limit":1,"open_draft":false},"terms":{"entry":500,"share_percent":15,"prize":1700,"payout":850,"gems":1},"turn_seconds":15,"private":false,"bot_level":"expert","hints":false,"rated":false},"seats":[{"player":{"id":"1a0e986ca56a9a9ca993859d","name":"Lucky Fox 32","avatar":"fox","bot":false},"absent_since_ms":null,"kept_since_ms":1798779309093},{"player":{"id":"bot-alder","name":"Alder Bot","avatar":"fox","bot":true},"absent_since_ms":null,"kept_since_ms":null},{"player":{"id":"bot-hazel","name":"Hazel Bot","avatar":"panda","bot":true},"absent_since_ms":null,"kept_since_ms":null},{"player":{"id":"bot-clover","name":"Clover Bot","avatar":"bear","bot":true},"absent_since_ms":null,"kept_since_ms":null}],"host_id":"1a0e986ca56a9a9ca993859d","state":"open","game_id":null,"version":7,"removed_ids":[],"waiting_since_ms":null,"company_since_ms":null,"first_host_id":"1a0e986ca56a9a9ca993859d","club_id":null}', 7, 'open', false, 'pairs', 'standard', 4, 500, 'classic', NULL);
INSERT INTO lobby.hosted_tables VALUES (2, 'EQFQSD', '{"id":"EQFQSD","setup":{"rules":{"game":"pairs","mode":"standard","players":4,"target":300,"nil":true,"blind_nil":false,"hand_limit":2,"open_draft":false,"trumps":"deuces","nil_pass":1,"bag_rule":"five"},"terms":{"entry":2000,"share_percent":13,"prize":6960,"payout":3480,"gems":1},"turn_seconds":15,"private":false,"bot_level":"expert","hints":false,"rated":false},"seats":[{"player":{"id":"1a0e986ca56a9a9ca993859d","name":"Lucky Fox 32","avatar":"fox","bot":false},"absent_since_ms":null,"kept_since_ms":null},{"player":{"id":"bot-hazel","name":"Hazel Bot","avatar":"panda","bot":true},"absent_since_ms":null,"kept_since_ms":null},{"player":{"id":"bot-birch","name":"Birch Bot","avatar":"owl","bot":true},"absent_since_ms":null,"kept_since_ms":null},{"player":{"id":"bot-cedar","name":"Cedar Bot","avatar":"cat","bot":true},"absent_since_ms":null,"kept_since_ms":null}],"host_id":"1a0e986ca56a9a9ca993859d","state":"playing","game_id":"765a567ea9fd12e17ad13514","version":6,"removed_ids":[],"waiting_since_ms":null,"company_since_ms":null,"first_host_id":"1a0e986ca56a9a9ca993859d","club_id":null}', 6, 'playing', false, 'pairs', 'standard', 4, 2000, NULL, NULL);
INSERT INTO lobby.participations VALUES (1, '1a0e986ca56a9a9ca993859d', 'fcd732e53f0ef4ea6a728893', 0, 'won', 850, 1798779309093, true, 'pairs', false, '[80,30]', NULL, NULL, false);
INSERT INTO lobby.participations VALUES (2, '80e43bdd4cfbaec46d825021', '6cba7b929be1bfd88137aad2', 0, 'won', 0, 1798779393129, true, 'pairs', true, '[150,80]', NULL, NULL, false);
INSERT INTO lobby.participations VALUES (3, 'ce21d9b11e491d9806d9113f', '6cba7b929be1bfd88137aad2', 2, 'won', 0, 1798779393129, true, 'pairs', true, '[150,80]', NULL, NULL, false);
INSERT INTO lobby.participations VALUES (4, 'c7372859a1a27e9caa74ae6f', 'af495b69767a17620aee2b44', 0, 'won', 0, 1798779393129, true, 'pairs', true, '[150,80]', NULL, NULL, false);
INSERT INTO lobby.participations VALUES (5, '7789dfe286855bb1bd303457', 'af495b69767a17620aee2b44', 2, 'won', 0, 1798779393129, true, 'pairs', true, '[150,80]', NULL, NULL, false);
INSERT INTO lobby.players VALUES ('1a0e986ca56a9a9ca993859d', 'Lucky Fox 32', 'fox', 'keeper', 'keeper', '$argon2id$v=19$m=65536,t=3,p=4$XLbCSD1BpEj0C+8GGJNTfg$QqoWXX7u0TYIeqve/yOr8KieQ5GpxaV5mDeo6SP7rWU', '{}', '[]', false, 1798779307055, '["ecbf5ff136e6515e0aa16fe69dc5e983c1b3a6dcd60eadc5ed9636b5e667a1ed","e27e5db63fd55b8a9c13a734dc446e4ddd17001f9a54a8ca53c5698fc776ac6f","5b02b01f972aabc9edb3aa3b542837d7819166a959c08a74337bbca8f2c87495","dfa3f8d3f57a88058b70d8b83fc95c9c9f7b22554115ffbdb100b2ef0f877b55","a35b2a3e8e107ed9d17bca435d7f8cc0ba4df2b1f3b72fdae09e3d826b216c00","669e419dea11c126a4cc655014770fb3cc010e23119211807b23b2c792e3c124","a8b6a100fcfd134f611f8746d97142c5089b50953be17e05a85fbca24fbf2753","9a1019834c2d8182e954ccbbfdf9c462789ee218af720a356e4863b4906a4f7b"]', NULL, NULL);
INSERT INTO lobby.players VALUES ('eb96243cedfdb48df60e413a', 'Eager Frog 53', 'frog', NULL, NULL, NULL, '{}', '[]', false, 1798779391469, NULL, NULL, NULL);
INSERT INTO lobby.players VALUES ('95e857ed202665f5075d7acb', 'Lucky Whale 49', 'whale', NULL, NULL, NULL, '{}', '[]', false, 1798779391484, NULL, NULL, NULL);
INSERT INTO lobby.players VALUES ('9fce98716edfc03943333107', 'Lucky Panda 35', 'panda', '851bfbfc0876514f', '851bfbfc0876514f', '$argon2id$v=19$m=65536,t=3,p=4$6F831Ha91O/aRyBRb44ybg$jpwGt+GQUfZrlqq5CHQ/rDQ6XdxD5Wbvn7r6JKbSeho', '{}', '[]', false, 1798779391867, '["9d81bf83410d2ec666be2d536f00c2de45d4ea51ddfe1323b757c7e70ca0abf7","61a1bb7570f346daaf5a80211477c718a164ae404788fa15af8886c1376429b9","efbe11f6d550182a0261a6a1e9faf2addf2bf501833a45aac190d8a3bbd18a73","fd83fce2fa8d465592e9da304bd3eb0c38e2404618119bc75cc4f32fe8d65b1c","a49c9da0b1fcaf1625c157a6e1c6d75974e8d16f63b3e6be97cccd118675fcf9","56eef4737b6ab1b80fba9ed9fcef57a6a13046653ab786387c974964f76219f4","72af939ff61fc359832ca85e70e501afa2b7d96688a162d12a75fe681fdb362c","4c80d32376284257a9d8561b7e3366325dea8eaa4e8bacf8d2e67ddffc209589"]', NULL, NULL);
INSERT INTO lobby.players VALUES ('c7372859a1a27e9caa74ae6f', 'Lucky Bear 73', 'bear', NULL, NULL, NULL, '{}', '[]', false, 1798779392334, NULL, NULL, NULL);
INSERT INTO lobby.players VALUES ('7789dfe286855bb1bd303457', 'Swift Owl 54', 'owl', NULL, NULL, NULL, '{}', '[]', false, 1798779392397, NULL, NULL, NULL);
INSERT INTO lobby.players VALUES ('80e43bdd4cfbaec46d825021', 'Keen Owl 27', 'owl', NULL, NULL, NULL, '{}', '[]', false, 1798779392442, NULL, NULL, NULL);
INSERT INTO lobby.players VALUES ('ce21d9b11e491d9806d9113f', 'Merry Rabbit 71', 'rabbit', NULL, NULL, NULL, '{}', '[]', false, 1798779392468, NULL, NULL, NULL);
INSERT INTO lobby.presets VALUES ('1a0e986ca56a9a9ca993859d', 'ours', 'Ours', '{"game":"pairs","mode":"standard","players":4,"target":300,"nil":true,"blind_nil":false,"hand_limit":50,"open_draft":false,"trumps":"deuces","nil_pass":1,"bag_rule":"five"}');
INSERT INTO lobby.relations VALUES ('1a0e986ca56a9a9ca993859d', 'eb96243cedfdb48df60e413a', 'friend', 1798779391503);
INSERT INTO lobby.relations VALUES ('eb96243cedfdb48df60e413a', '1a0e986ca56a9a9ca993859d', 'friend', 1798779391546);
INSERT INTO lobby.relations VALUES ('1a0e986ca56a9a9ca993859d', '95e857ed202665f5075d7acb', 'block', 1798779391573);
INSERT INTO lobby.seats VALUES ('1a0e986ca56a9a9ca993859d', 'EQFQSD', '765a567ea9fd12e17ad13514', true);
INSERT INTO lobby.sessions VALUES ('a32c957518a6ab9da8c996a1273eca039ba00e16768ee313b7670a4c2b336aa7', '1a0e986ca56a9a9ca993859d', 1798779307060);
INSERT INTO lobby.sessions VALUES ('6f0f85ae97eb5a1a2536556dd6d22802ad5833ad0bef6565f05febf1fd19b924', 'eb96243cedfdb48df60e413a', 1798779391471);
INSERT INTO lobby.sessions VALUES ('b3461093ec24ffe3d1228a2d806fa0ec3b11a1babeb35d79459042d0ac7c82dd', '95e857ed202665f5075d7acb', 1798779391487);
INSERT INTO lobby.sessions VALUES ('3f5492d408cfa4be80af1eaa8c0297ea6d460c51b72aa49dbac9edd9beb7dcde', '9fce98716edfc03943333107', 1798779391870);
INSERT INTO lobby.sessions VALUES ('1c4f0154d46e30241fcff112cceef00b021455bcb462e0df2c0f1e50466e227d', 'c7372859a1a27e9caa74ae6f', 1798779392341);
INSERT INTO lobby.sessions VALUES ('f758335f9197bde986f83297e1b92e90115b263064c1e93c9c6e593f63d93ef4', '7789dfe286855bb1bd303457', 1798779392399);
INSERT INTO lobby.sessions VALUES ('faeed8dc90729a4256f9c573fec45846ce1effe71a89a9bd53895d3830b3cbe4', '80e43bdd4cfbaec46d825021', 1798779392445);
INSERT INTO lobby.sessions VALUES ('3b4800c500b15de14dd29cb49efa9eaffd69b33571c3c41f049d2767b90a243e', 'ce21d9b11e491d9806d9113f', 1798779392470);
INSERT INTO lobby.starts VALUES ('6cba7b929be1bfd88137aad2', 'ended', '{"rules":{"game":"pairs","mode":"standard","players":4,"target":1000,"nil":true,"blind_nil":false,"hand_limit":1,"open_draft":false},"terms":{"entry":0,"share_percent":0,"prize":0,"payout":0,"gems":0},"turn_seconds":15,"private":true,"bot_level":"standard","hints":false,"rated":false,"tournament":{"id":"08a716d49530b65c04805827","round":1,"duplicate":true}}', '[{"id":"80e43bdd4cfbaec46d825021","name":"Keen Owl 27","avatar":"owl","bot":false},{"id":"bot-hazel","name":"Hazel Bot","avatar":"panda","bot":true},{"id":"ce21d9b11e491d9806d9113f","name":"Merry Rabbit 71","avatar":"rabbit","bot":false},{"id":"bot-olive","name":"Olive Bot","avatar":"koala","bot":true}]', '{}', NULL, NULL, 'tournament', '08a716d49530b65c04805827', NULL, 1798779392713, '[]');
INSERT INTO lobby.starts VALUES ('fcd732e53f0ef4ea6a728893', 'ended', '{"rules":{"game":"pairs","mode":"standard","players":4,"target":300,"nil":true,"blind_nil":false,"hand_limit":1,"open_draft":false},"terms":{"entry":500,"share_percent":15,"prize":1700,"payout":850,"gems":1},"turn_seconds":15,"private":false,"bot_level":"expert","hints":false,"rated":false}', '[{"id":"1a0e986ca56a9a9ca993859d","name":"Lucky Fox 32","avatar":"fox","bot":false},{"id":"bot-alder","name":"Alder Bot","avatar":"fox","bot":true},{"id":"bot-hazel","name":"Hazel Bot","avatar":"panda","bot":true},{"id":"bot-clover","name":"Clover Bot","avatar":"bear","bot":true}]', '{}', NULL, NULL, 'table', 'NEXQMF', NULL, 1798779308080, '[]');
INSERT INTO lobby.starts VALUES ('af495b69767a17620aee2b44', 'ended', '{"rules":{"game":"pairs","mode":"standard","players":4,"target":1000,"nil":true,"blind_nil":false,"hand_limit":1,"open_draft":false},"terms":{"entry":0,"share_percent":0,"prize":0,"payout":0,"gems":0},"turn_seconds":15,"private":true,"bot_level":"standard","hints":false,"rated":false,"tournament":{"id":"08a716d49530b65c04805827","round":1,"duplicate":true}}', '[{"id":"c7372859a1a27e9caa74ae6f","name":"Lucky Bear 73","avatar":"bear","bot":false},{"id":"bot-olive","name":"Olive Bot","avatar":"koala","bot":true},{"id":"7789dfe286855bb1bd303457","name":"Swift Owl 54","avatar":"owl","bot":false},{"id":"bot-laurel","name":"Laurel Bot","avatar":"rabbit","bot":true}]', '{}', NULL, NULL, 'tournament', '08a716d49530b65c04805827', NULL, 1798779392713, '[]');
INSERT INTO lobby.starts VALUES ('765a567ea9fd12e17ad13514', 'started', '{"rules":{"game":"pairs","mode":"standard","players":4,"target":300,"nil":true,"blind_nil":false,"hand_limit":2,"open_draft":false,"trumps":"deuces","nil_pass":1,"bag_rule":"five"},"terms":{"entry":2000,"share_percent":13,"prize":6960,"payout":3480,"gems":1},"turn_seconds":15,"private":false,"bot_level":"expert","hints":false,"rated":false}', '[{"id":"1a0e986ca56a9a9ca993859d","name":"Lucky Fox 32","avatar":"fox","bot":false},{"id":"bot-hazel","name":"Hazel Bot","avatar":"panda","bot":true},{"id":"bot-birch","name":"Birch Bot","avatar":"owl","bot":true},{"id":"bot-cedar","name":"Cedar Bot","avatar":"cat","bot":true}]', '{}', NULL, 1798779394088, 'table', 'EQFQSD', NULL, 1798779394043, '[]');
INSERT INTO lobby.steady_time VALUES ('first', 1798779306432);
INSERT INTO lobby.steady_time VALUES ('platform', 1798779306454);
INSERT INTO lobby.tournament_entrants VALUES ('141d890e939643502005ff09', '08a716d49530b65c04805827', 'ce21d9b11e491d9806d9113f', 'entered', NULL, false, 1, 425, 1798779392635, NULL);
INSERT INTO lobby.tournament_entrants VALUES ('1d6cfae4a448e0095b0d9c64', '08a716d49530b65c04805827', '80e43bdd4cfbaec46d825021', 'entered', NULL, false, 1, 425, 1798779392591, NULL);
INSERT INTO lobby.tournament_entrants VALUES ('89283eb38b0f6b6732331fa1', '08a716d49530b65c04805827', 'c7372859a1a27e9caa74ae6f', 'entered', NULL, false, 0, 425, 1798779392494, NULL);
INSERT INTO lobby.tournament_entrants VALUES ('eebcfb5d78b25691559d6660', '08a716d49530b65c04805827', '7789dfe286855bb1bd303457', 'entered', NULL, false, 0, 425, 1798779392550, NULL);
INSERT INTO lobby.tournament_entrants VALUES ('ef13602b4ebde4c58ca69ef6', '7ddaaa7ade591de9a8d0ddf8', 'eb96243cedfdb48df60e413a', 'entered', NULL, false, NULL, 0, 1798779393513, NULL);
INSERT INTO lobby.tournament_tables VALUES ('08a716d49530b65c04805827', 1, 1, '[1,null]', NULL, '6cba7b929be1bfd88137aad2', '{"scores":[150,80],"deals":[[150,80]],"forfeited":[]}', '[{"bids":["nil","5","5","3"],"tricks":[0,4,5,4],"sides":[{"contract":5,"contract_tricks":5,"new_bags":0,"contract_points":50,"overtrick_points":0,"nil_points":100,"bag_points":0,"points":150,"bags":0},{"contract":8,"contract_tricks":8,"new_bags":0,"contract_points":80,"overtrick_points":0,"nil_points":0,"bag_points":0,"points":80,"bags":0}],"standing":{"scores":[150,80],"bags":[0,0]}}]');
INSERT INTO lobby.tournament_tables VALUES ('08a716d49530b65c04805827', 1, 0, '[0,null]', NULL, 'af495b69767a17620aee2b44', '{"scores":[150,80],"deals":[[150,80]],"forfeited":[]}', '[{"bids":["nil","5","5","3"],"tricks":[0,4,5,4],"sides":[{"contract":5,"contract_tricks":5,"new_bags":0,"contract_points":50,"overtrick_points":0,"nil_points":100,"bag_points":0,"points":150,"bags":0},{"contract":8,"contract_tricks":8,"new_bags":0,"contract_points":80,"overtrick_points":0,"nil_points":0,"bag_points":0,"points":80,"bags":0}],"standing":{"scores":[150,80],"bags":[0,0]}}]');
INSERT INTO lobby.tournaments VALUES ('08a716d49530b65c04805827', 'Tuesday night', '{"format":"duplicate","rules":{"game":"pairs","mode":"standard","players":4,"target":300,"nil":true,"blind_nil":false,"hand_limit":50,"open_draft":false},"rounds":1,"hands":1,"entry":500,"turn_seconds":15,"break_seconds":5,"private":true,"time_zone":"UTC"}', '9fce98716edfc03943333107', NULL, false, 15, 100000, 'finished', 13, NULL, NULL, 1798779392675, false, 0, NULL, 2, 1, 1, 1, 1, 1798779393256, 0, 0, NULL, 1798779392257);
INSERT INTO lobby.tournaments VALUES ('7ddaaa7ade591de9a8d0ddf8', 'Next week', '{"format":"swiss","rules":{"game":"pairs","mode":"standard","players":4,"target":300,"nil":true,"blind_nil":false,"hand_limit":50,"open_draft":false},"rounds":3,"hands":4,"entry":500,"turn_seconds":15,"break_seconds":5,"private":true,"time_zone":"UTC"}', '1a0e986ca56a9a9ca993859d', 'b23c16fb4ce79d0ac3d31275', false, 15, 100000, 'open', 2, 1801371393438, NULL, NULL, false, 0, NULL, 0, 0, 0, 0, 0, 0, 0, 0, NULL, 1798779393438);
INSERT INTO matchmaker.alembic_version VALUES ('0006');
INSERT INTO wallet.accounts VALUES ('7789dfe286855bb1bd303457', 99925, 0, '[]', 0, 0, 0, NULL);
INSERT INTO wallet.accounts VALUES ('80e43bdd4cfbaec46d825021', 99925, 0, '[]', 0, 0, 0, NULL);
INSERT INTO wallet.accounts VALUES ('c7372859a1a27e9caa74ae6f', 99925, 0, '[]', 0, 0, 0, NULL);
INSERT INTO wallet.accounts VALUES ('ce21d9b11e491d9806d9113f', 99925, 0, '[]', 0, 0, 0, NULL);
INSERT INTO wallet.accounts VALUES ('eb96243cedfdb48df60e413a', 99500, 0, '[]', 0, 0, 0, NULL);
INSERT INTO wallet.accounts VALUES ('1a0e986ca56a9a9ca993859d', 98350, 1, '[]', 0, 0, 0, NULL);
INSERT INTO wallet.alembic_version VALUES ('0005');
INSERT INTO wallet.audit_progress VALUES ('ledger', 0, 0, 1798779306329);
INSERT INTO wallet.escrows VALUES ('fcd732e53f0ef4ea6a728893', 'paid', 0, '{"entry":500,"share_percent":15,"prize":1700,"payout":850,"gems":1}', '["1a0e986ca56a9a9ca993859d","","",""]', '[]', NULL);
INSERT INTO wallet.escrows VALUES ('6cba7b929be1bfd88137aad2', 'paid', 0, '{"entry":0,"share_percent":0,"prize":0,"payout":0,"gems":0}', '["80e43bdd4cfbaec46d825021","","ce21d9b11e491d9806d9113f",""]', '[]', NULL);
INSERT INTO wallet.escrows VALUES ('af495b69767a17620aee2b44', 'paid', 0, '{"entry":0,"share_percent":0,"prize":0,"payout":0,"gems":0}', '["c7372859a1a27e9caa74ae6f","","7789dfe286855bb1bd303457",""]', '[]', NULL);
INSERT INTO wallet.escrows VALUES ('tournament:08a716d49530b65c04805827', 'paid', 0, '', '[]', '[]', NULL);
INSERT INTO wallet.escrows VALUES ('tournament:7ddaaa7ade591de9a8d0ddf8', 'held', 500, '', '[]', '[]', NULL);
INSERT INTO wallet.escrows VALUES ('765a567ea9fd12e17ad13514', 'held', 8000, '{"entry":2000,"share_percent":13,"prize":6960,"payout":3480,"gems":1}', '["1a0e986ca56a9a9ca993859d","","",""]', '[]', NULL);
INSERT INTO wallet.postings VALUES (1, 'open:1a0e986ca56a9a9ca993859d', '1a0e986ca56a9a9ca993859d', 100000, 0, 100000, 0);
INSERT INTO wallet.postings VALUES (2, 'open:1a0e986ca56a9a9ca993859d', 'house', -100000, 0, NULL, NULL);
INSERT INTO wallet.postings VALUES (3, 'hold:fcd732e53f0ef4ea6a728893', 'escrow:fcd732e53f0ef4ea6a728893', 2000, 0, NULL, NULL);
INSERT INTO wallet.postings VALUES (4, 'hold:fcd732e53f0ef4ea6a728893', '1a0e986ca56a9a9ca993859d', -500, 0, 99500, 0);
INSERT INTO wallet.postings VALUES (5, 'hold:fcd732e53f0ef4ea6a728893', 'house', -1500, 0, NULL, NULL);
INSERT INTO wallet.postings VALUES (6, 'close:fcd732e53f0ef4ea6a728893', 'escrow:fcd732e53f0ef4ea6a728893', -2000, 0, NULL, NULL);
INSERT INTO wallet.postings VALUES (7, 'close:fcd732e53f0ef4ea6a728893', '1a0e986ca56a9a9ca993859d', 850, 1, 100350, 1);
INSERT INTO wallet.postings VALUES (8, 'close:fcd732e53f0ef4ea6a728893', 'house', 1150, -1, NULL, NULL);
INSERT INTO wallet.postings VALUES (9, 'open:c7372859a1a27e9caa74ae6f', 'c7372859a1a27e9caa74ae6f', 100000, 0, 100000, 0);
INSERT INTO wallet.postings VALUES (10, 'open:c7372859a1a27e9caa74ae6f', 'house', -100000, 0, NULL, NULL);
INSERT INTO wallet.postings VALUES (11, 'enter:89283eb38b0f6b6732331fa1', 'escrow:tournament:08a716d49530b65c04805827', 500, 0, NULL, NULL);
INSERT INTO wallet.postings VALUES (12, 'enter:89283eb38b0f6b6732331fa1', 'c7372859a1a27e9caa74ae6f', -500, 0, 99500, 0);
INSERT INTO wallet.postings VALUES (13, 'open:7789dfe286855bb1bd303457', '7789dfe286855bb1bd303457', 100000, 0, 100000, 0);
INSERT INTO wallet.postings VALUES (14, 'open:7789dfe286855bb1bd303457', 'house', -100000, 0, NULL, NULL);
INSERT INTO wallet.postings VALUES (15, 'enter:eebcfb5d78b25691559d6660', 'escrow:tournament:08a716d49530b65c04805827', 500, 0, NULL, NULL);
INSERT INTO wallet.postings VALUES (16, 'enter:eebcfb5d78b25691559d6660', '7789dfe286855bb1bd303457', -500, 0, 99500, 0);
INSERT INTO wallet.postings VALUES (17, 'open:80e43bdd4cfbaec46d825021', '80e43bdd4cfbaec46d825021', 100000, 0, 100000, 0);
INSERT INTO wallet.postings VALUES (18, 'open:80e43bdd4cfbaec46d825021', 'house', -100000, 0, NULL, NULL);
INSERT INTO wallet.postings VALUES (19, 'enter:1d6cfae4a448e0095b0d9c64', 'escrow:tournament:08a716d49530b65c04805827', 500, 0, NULL, NULL);
INSERT INTO wallet.postings VALUES (20, 'enter:1d6cfae4a448e0095b0d9c64', '80e43bdd4cfbaec46d825021', -500, 0, 99500, 0);
INSERT INTO wallet.postings VALUES (21, 'open:ce21d9b11e491d9806d9113f', 'ce21d9b11e491d9806d9113f', 100000, 0, 100000, 0);
INSERT INTO wallet.postings VALUES (22, 'open:ce21d9b11e491d9806d9113f', 'house', -100000, 0, NULL, NULL);
INSERT INTO wallet.postings VALUES (23, 'enter:141d890e939643502005ff09', 'escrow:tournament:08a716d49530b65c04805827', 500, 0, NULL, NULL);
INSERT INTO wallet.postings VALUES (24, 'enter:141d890e939643502005ff09', 'ce21d9b11e491d9806d9113f', -500, 0, 99500, 0);
INSERT INTO wallet.postings VALUES (25, 'close:tournament:08a716d49530b65c04805827', 'escrow:tournament:08a716d49530b65c04805827', -2000, 0, NULL, NULL);
INSERT INTO wallet.postings VALUES (26, 'close:tournament:08a716d49530b65c04805827', '7789dfe286855bb1bd303457', 425, 0, 99925, 0);
INSERT INTO wallet.postings VALUES (27, 'close:tournament:08a716d49530b65c04805827', '80e43bdd4cfbaec46d825021', 425, 0, 99925, 0);
INSERT INTO wallet.postings VALUES (28, 'close:tournament:08a716d49530b65c04805827', 'c7372859a1a27e9caa74ae6f', 425, 0, 99925, 0);
INSERT INTO wallet.postings VALUES (29, 'close:tournament:08a716d49530b65c04805827', 'ce21d9b11e491d9806d9113f', 425, 0, 99925, 0);
INSERT INTO wallet.postings VALUES (30, 'close:tournament:08a716d49530b65c04805827', 'house', 300, 0, NULL, NULL);
INSERT INTO wallet.postings VALUES (31, 'open:eb96243cedfdb48df60e413a', 'eb96243cedfdb48df60e413a', 100000, 0, 100000, 0);
INSERT INTO wallet.postings VALUES (32, 'open:eb96243cedfdb48df60e413a', 'house', -100000, 0, NULL, NULL);
INSERT INTO wallet.postings VALUES (33, 'enter:ef13602b4ebde4c58ca69ef6', 'escrow:tournament:7ddaaa7ade591de9a8d0ddf8', 500, 0, NULL, NULL);
INSERT INTO wallet.postings VALUES (34, 'enter:ef13602b4ebde4c58ca69ef6', 'eb96243cedfdb48df60e413a', -500, 0, 99500, 0);
INSERT INTO wallet.postings VALUES (35, 'hold:765a567ea9fd12e17ad13514', 'escrow:765a567ea9fd12e17ad13514', 8000, 0, NULL, NULL);
INSERT INTO wallet.postings VALUES (36, 'hold:765a567ea9fd12e17ad13514', '1a0e986ca56a9a9ca993859d', -2000, 0, 98350, 1);
INSERT INTO wallet.postings VALUES (37, 'hold:765a567ea9fd12e17ad13514', 'house', -6000, 0, NULL, NULL);
INSERT INTO wallet.tournament_entries VALUES ('141d890e939643502005ff09', '08a716d49530b65c04805827', 'ce21d9b11e491d9806d9113f', 500, 'paid');
INSERT INTO wallet.tournament_entries VALUES ('1d6cfae4a448e0095b0d9c64', '08a716d49530b65c04805827', '80e43bdd4cfbaec46d825021', 500, 'paid');
INSERT INTO wallet.tournament_entries VALUES ('89283eb38b0f6b6732331fa1', '08a716d49530b65c04805827', 'c7372859a1a27e9caa74ae6f', 500, 'paid');
INSERT INTO wallet.tournament_entries VALUES ('eebcfb5d78b25691559d6660', '08a716d49530b65c04805827', '7789dfe286855bb1bd303457', 500, 'paid');
INSERT INTO wallet.tournament_entries VALUES ('ef13602b4ebde4c58ca69ef6', '7ddaaa7ade591de9a8d0ddf8', 'eb96243cedfdb48df60e413a', 500, 'held');
INSERT INTO wallet.transfers VALUES ('open:1a0e986ca56a9a9ca993859d', 'starting_chips', '', NULL, 1798779307724, NULL);
INSERT INTO wallet.transfers VALUES ('hold:fcd732e53f0ef4ea6a728893', 'entry', '', 'fcd732e53f0ef4ea6a728893', 1798779308744, NULL);
INSERT INTO wallet.transfers VALUES ('close:fcd732e53f0ef4ea6a728893', 'prize', '', 'fcd732e53f0ef4ea6a728893', 1798779309092, NULL);
INSERT INTO wallet.transfers VALUES ('open:c7372859a1a27e9caa74ae6f', 'starting_chips', '', NULL, 1798779392519, NULL);
INSERT INTO wallet.transfers VALUES ('enter:89283eb38b0f6b6732331fa1', 'entry', '', NULL, 1798779392521, '08a716d49530b65c04805827');
INSERT INTO wallet.transfers VALUES ('open:7789dfe286855bb1bd303457', 'starting_chips', '', NULL, 1798779392570, NULL);
INSERT INTO wallet.transfers VALUES ('enter:eebcfb5d78b25691559d6660', 'entry', '', NULL, 1798779392571, '08a716d49530b65c04805827');
INSERT INTO wallet.transfers VALUES ('open:80e43bdd4cfbaec46d825021', 'starting_chips', '', NULL, 1798779392611, NULL);
INSERT INTO wallet.transfers VALUES ('enter:1d6cfae4a448e0095b0d9c64', 'entry', '', NULL, 1798779392612, '08a716d49530b65c04805827');
INSERT INTO wallet.transfers VALUES ('open:ce21d9b11e491d9806d9113f', 'starting_chips', '', NULL, 1798779392650, NULL);
INSERT INTO wallet.transfers VALUES ('enter:141d890e939643502005ff09', 'entry', '', NULL, 1798779392652, '08a716d49530b65c04805827');
INSERT INTO wallet.transfers VALUES ('close:tournament:08a716d49530b65c04805827', 'prize', '', NULL, 1798779393288, '08a716d49530b65c04805827');
INSERT INTO wallet.transfers VALUES ('open:eb96243cedfdb48df60e413a', 'starting_chips', '', NULL, 1798779393535, NULL);
INSERT INTO wallet.transfers VALUES ('enter:ef13602b4ebde4c58ca69ef6', 'entry', '', NULL, 1798779393537, '7ddaaa7ade591de9a8d0ddf8');
INSERT INTO wallet.transfers VALUES ('hold:765a567ea9fd12e17ad13514', 'entry', '', '765a567ea9fd12e17ad13514', 1798779394068, NULL);
SELECT pg_catalog.setval('lobby.club_games_number_seq', 1, false);
SELECT pg_catalog.setval('lobby.hosted_tables_number_seq', 2, true);
SELECT pg_catalog.setval('lobby.participations_id_seq', 5, true);
SELECT pg_catalog.setval('lobby.reports_id_seq', 1, false);
SELECT pg_catalog.setval('lobby.traces_id_seq', 1, false);
SELECT pg_catalog.setval('wallet.postings_id_seq', 37, true);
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
ALTER TABLE ONLY engine.server
    ADD CONSTRAINT server_pkey PRIMARY KEY (id);
ALTER TABLE ONLY engine.shared_seeds
    ADD CONSTRAINT shared_seeds_pkey PRIMARY KEY (series, number);
ALTER TABLE ONLY engine.steps
    ADD CONSTRAINT steps_pkey PRIMARY KEY (game_id, seq);
ALTER TABLE ONLY lobby.alembic_version
    ADD CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num);
ALTER TABLE ONLY lobby.allowances
    ADD CONSTRAINT allowances_pkey PRIMARY KEY (key);
ALTER TABLE ONLY lobby.careers
    ADD CONSTRAINT careers_pkey PRIMARY KEY (player_id, game);
ALTER TABLE ONLY lobby.club_games
    ADD CONSTRAINT club_games_game_id_key UNIQUE (game_id);
ALTER TABLE ONLY lobby.club_games
    ADD CONSTRAINT club_games_pkey PRIMARY KEY (number);
ALTER TABLE ONLY lobby.club_members
    ADD CONSTRAINT club_members_pkey PRIMARY KEY (club_id, player_id);
ALTER TABLE ONLY lobby.club_standings
    ADD CONSTRAINT club_standings_pkey PRIMARY KEY (club_id, season, player_id);
ALTER TABLE ONLY lobby.clubs
    ADD CONSTRAINT clubs_pkey PRIMARY KEY (id);
ALTER TABLE ONLY lobby.daily_attempts
    ADD CONSTRAINT daily_attempts_pkey PRIMARY KEY (day, player_id);
ALTER TABLE ONLY lobby.forfeits
    ADD CONSTRAINT forfeits_pkey PRIMARY KEY (player_id, game_id);
ALTER TABLE ONLY lobby.hosted_tables
    ADD CONSTRAINT hosted_tables_id_key UNIQUE (id);
ALTER TABLE ONLY lobby.hosted_tables
    ADD CONSTRAINT hosted_tables_pkey PRIMARY KEY (number);
ALTER TABLE ONLY lobby.invitations
    ADD CONSTRAINT invitations_pkey PRIMARY KEY (recipient_id, sender_id);
ALTER TABLE ONLY lobby.latecomers
    ADD CONSTRAINT latecomers_pkey PRIMARY KEY (player_id, game_id);
ALTER TABLE ONLY lobby.maintenance
    ADD CONSTRAINT maintenance_pkey PRIMARY KEY (id);
ALTER TABLE ONLY lobby.name_updates
    ADD CONSTRAINT name_updates_pkey PRIMARY KEY (player_id);
ALTER TABLE ONLY lobby.tournament_entrants
    ADD CONSTRAINT one_entry_each UNIQUE (tournament_id, player_id);
ALTER TABLE ONLY lobby.participations
    ADD CONSTRAINT one_seat_in_a_game UNIQUE (game_id, player_id);
ALTER TABLE ONLY lobby.participations
    ADD CONSTRAINT participations_pkey PRIMARY KEY (id);
ALTER TABLE ONLY lobby.players
    ADD CONSTRAINT players_pkey PRIMARY KEY (id);
ALTER TABLE ONLY lobby.players
    ADD CONSTRAINT players_username_key_key UNIQUE (username_key);
ALTER TABLE ONLY lobby.presets
    ADD CONSTRAINT presets_pkey PRIMARY KEY (player_id, name_key);
ALTER TABLE ONLY lobby.relations
    ADD CONSTRAINT relations_pkey PRIMARY KEY (player_id, other_id);
ALTER TABLE ONLY lobby.reports
    ADD CONSTRAINT reports_pkey PRIMARY KEY (id);
ALTER TABLE ONLY lobby.seats
    ADD CONSTRAINT seats_pkey PRIMARY KEY (player_id);
ALTER TABLE ONLY lobby.sessions
    ADD CONSTRAINT sessions_pkey PRIMARY KEY (id);
ALTER TABLE ONLY lobby.starts
    ADD CONSTRAINT starts_pkey PRIMARY KEY (game_id);
ALTER TABLE ONLY lobby.steady_time
    ADD CONSTRAINT steady_time_pkey PRIMARY KEY (id);
ALTER TABLE ONLY lobby.tournament_entrants
    ADD CONSTRAINT tournament_entrants_pkey PRIMARY KEY (id);
ALTER TABLE ONLY lobby.tournament_tables
    ADD CONSTRAINT tournament_tables_game_id_key UNIQUE (game_id);
ALTER TABLE ONLY lobby.tournament_tables
    ADD CONSTRAINT tournament_tables_pkey PRIMARY KEY (tournament_id, round, number);
ALTER TABLE ONLY lobby.tournaments
    ADD CONSTRAINT tournaments_pkey PRIMARY KEY (id);
ALTER TABLE ONLY lobby.traces
    ADD CONSTRAINT traces_pkey PRIMARY KEY (id);
ALTER TABLE ONLY lobby.winnings
    ADD CONSTRAINT winnings_pkey PRIMARY KEY (player_id, opponent_id, game_id);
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
ALTER TABLE ONLY wallet.audit_progress
    ADD CONSTRAINT audit_progress_pkey PRIMARY KEY (id);
ALTER TABLE ONLY wallet.escrows
    ADD CONSTRAINT escrows_pkey PRIMARY KEY (game_id);
ALTER TABLE ONLY wallet.postings
    ADD CONSTRAINT postings_pkey PRIMARY KEY (id);
ALTER TABLE ONLY wallet.tournament_entries
    ADD CONSTRAINT tournament_entries_pkey PRIMARY KEY (id);
ALTER TABLE ONLY wallet.transfers
    ADD CONSTRAINT transfers_pkey PRIMARY KEY (key);
CREATE INDEX ix_games_state ON engine.games USING btree (state, packed, shard);
CREATE INDEX ix_careers_ranking ON lobby.careers USING btree (game, established, rating, player_id);
CREATE INDEX ix_club_games_club ON lobby.club_games USING btree (club_id, number);
CREATE INDEX ix_club_members_player_id ON lobby.club_members USING btree (player_id);
CREATE INDEX ix_daily_attempts_margin ON lobby.daily_attempts USING btree (day, margin);
CREATE INDEX ix_hosted_tables_club_id ON lobby.hosted_tables USING btree (club_id);
CREATE INDEX ix_hosted_tables_listed ON lobby.hosted_tables USING btree (listed, number);
CREATE INDEX ix_hosted_tables_state ON lobby.hosted_tables USING btree (state);
CREATE INDEX ix_invitations_sender_id ON lobby.invitations USING btree (sender_id);
CREATE INDEX ix_participations_player ON lobby.participations USING btree (player_id, id);
CREATE INDEX ix_participations_recent ON lobby.participations USING btree (player_id, ended_ms);
CREATE INDEX ix_participations_unseen ON lobby.participations USING btree (player_id, result_seen);
CREATE INDEX ix_players_banned_until_ms ON lobby.players USING btree (banned_until_ms);
CREATE INDEX ix_players_role ON lobby.players USING btree (role);
CREATE INDEX ix_relations_other_id ON lobby.relations USING btree (other_id);
CREATE INDEX ix_reports_about_player_id ON lobby.reports USING btree (about_player_id);
CREATE INDEX ix_reports_player_id ON lobby.reports USING btree (player_id);
CREATE INDEX ix_seats_game_id ON lobby.seats USING btree (game_id);
CREATE INDEX ix_sessions_player_id ON lobby.sessions USING btree (player_id);
CREATE INDEX ix_sessions_used_ms ON lobby.sessions USING btree (used_ms);
CREATE INDEX ix_starts_aborted_ms ON lobby.starts USING btree (aborted_ms);
CREATE INDEX ix_starts_listed_ms ON lobby.starts USING btree (listed_ms);
CREATE INDEX ix_starts_resume_ms ON lobby.starts USING btree (resume_ms);
CREATE INDEX ix_tournament_entrants_player_id ON lobby.tournament_entrants USING btree (player_id);
CREATE INDEX ix_tournament_entrants_resume_ms ON lobby.tournament_entrants USING btree (resume_ms);
CREATE INDEX ix_tournament_tables_seat_at_ms ON lobby.tournament_tables USING btree (seat_at_ms);
CREATE INDEX ix_tournaments_club_id ON lobby.tournaments USING btree (club_id);
CREATE INDEX ix_tournaments_due_ms ON lobby.tournaments USING btree (due_ms);
CREATE INDEX ix_tournaments_organiser_id ON lobby.tournaments USING btree (organiser_id);
CREATE INDEX ix_tickets_game_id ON matchmaker.tickets USING btree (game_id);
CREATE INDEX ix_tickets_queue ON matchmaker.tickets USING btree (queue, queued_ms);
CREATE INDEX ix_tickets_session_id ON matchmaker.tickets USING btree (session_id);
CREATE INDEX ix_escrows_state ON wallet.escrows USING btree (state);
CREATE INDEX ix_postings_account ON wallet.postings USING btree (account, id);
CREATE INDEX ix_postings_transfer ON wallet.postings USING btree (transfer_key);
CREATE INDEX ix_tournament_entries_player ON wallet.tournament_entries USING btree (player_id, state);
CREATE INDEX ix_tournament_entries_tournament_id ON wallet.tournament_entries USING btree (tournament_id);
CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON wallet.postings FOR EACH STATEMENT EXECUTE FUNCTION wallet.refuse_change();
CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON wallet.transfers FOR EACH STATEMENT EXECUTE FUNCTION wallet.refuse_change();
ALTER TABLE ONLY lobby.club_games
    ADD CONSTRAINT club_games_club_id_fkey FOREIGN KEY (club_id) REFERENCES lobby.clubs(id) ON DELETE CASCADE;
ALTER TABLE ONLY lobby.club_members
    ADD CONSTRAINT club_members_club_id_fkey FOREIGN KEY (club_id) REFERENCES lobby.clubs(id) ON DELETE CASCADE;
ALTER TABLE ONLY lobby.club_members
    ADD CONSTRAINT club_members_player_id_fkey FOREIGN KEY (player_id) REFERENCES lobby.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY lobby.club_standings
    ADD CONSTRAINT club_standings_club_id_fkey FOREIGN KEY (club_id) REFERENCES lobby.clubs(id) ON DELETE CASCADE;
ALTER TABLE ONLY lobby.invitations
    ADD CONSTRAINT invitations_recipient_id_fkey FOREIGN KEY (recipient_id) REFERENCES lobby.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY lobby.invitations
    ADD CONSTRAINT invitations_sender_id_fkey FOREIGN KEY (sender_id) REFERENCES lobby.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY lobby.presets
    ADD CONSTRAINT presets_player_id_fkey FOREIGN KEY (player_id) REFERENCES lobby.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY lobby.relations
    ADD CONSTRAINT relations_other_id_fkey FOREIGN KEY (other_id) REFERENCES lobby.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY lobby.relations
    ADD CONSTRAINT relations_player_id_fkey FOREIGN KEY (player_id) REFERENCES lobby.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY lobby.sessions
    ADD CONSTRAINT sessions_player_id_fkey FOREIGN KEY (player_id) REFERENCES lobby.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY lobby.tournament_entrants
    ADD CONSTRAINT tournament_entrants_tournament_id_fkey FOREIGN KEY (tournament_id) REFERENCES lobby.tournaments(id);
ALTER TABLE ONLY lobby.tournament_tables
    ADD CONSTRAINT tournament_tables_tournament_id_fkey FOREIGN KEY (tournament_id) REFERENCES lobby.tournaments(id);
ALTER TABLE ONLY wallet.postings
    ADD CONSTRAINT postings_transfer_key_fkey FOREIGN KEY (transfer_key) REFERENCES wallet.transfers(key);
