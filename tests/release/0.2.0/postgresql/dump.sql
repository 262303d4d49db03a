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
INSERT INTO engine.games VALUES ('78828602caa4dd7813c87ddc', 52, 'finished', 2, '{"rules":{"game":"pairs","mode":"standard","players":4,"target":300,"nil":true,"blind_nil":false,"hand_limit":1,"open_draft":false},"terms":{"entry":500,"share_percent":15,"prize":1700,"payout":850,"gems":1},"turn_seconds":15,"private":false,"bot_level":"expert","hints":false,"rated":false}', '[{"id":"97e84a633c0cc5b348418fed","name":"Lucky Bear 50","avatar":"bear","bot":false},{"id":"bot-cedar","name":"Cedar Bot","avatar":"cat","bot":true},{"id":"bot-willow","name":"Willow Bot","avatar":"whale","bot":true},{"id":"bot-maple","name":"Maple Bot","avatar":"penguin","bot":true}]', NULL, '8NXA9H', '\xd509dd247b0f1ee52c806ceb3810616584185b88a38ac8d751a87af25520f688', 1798777218690, 1798777218899, true, '[[1, "deal", 0, "5ec1a176f0ae55676e1556761bbf9f11,,,"],[2, "act", 0, "5"],[3, "auto", 1, "2"],[4, "auto", 2, "4"],[5, "auto", 3, "2"],[6, "act", 0, "AC"],[7, "auto", 1, "2C"],[8, "auto", 2, "8C"],[9, "auto", 3, "3C"],[10, "act", 0, "KH"],[11, "auto", 1, "3H"],[12, "auto", 2, "5H"],[13, "auto", 3, "2H"],[14, "act", 0, "AH"],[15, "auto", 1, "6H"],[16, "auto", 2, "9H"],[17, "auto", 3, "4H"],[18, "act", 0, "7H"],[19, "auto", 1, "JH"],[20, "auto", 2, "6S"],[21, "auto", 3, "TH"],[22, "auto", 2, "2D"],[23, "auto", 3, "AD"],[24, "act", 0, "4S"],[25, "auto", 1, "6D"],[26, "act", 0, "8H"],[27, "auto", 1, "2S"],[28, "auto", 2, "7S"],[29, "auto", 3, "QH"],[30, "auto", 2, "5D"],[31, "auto", 3, "JD"],[32, "act", 0, "5S"],[33, "auto", 1, "7D"],[34, "act", 0, "5C"],[35, "auto", 1, "4C"],[36, "auto", 2, "TC"],[37, "auto", 3, "KC"],[38, "auto", 3, "9C"],[39, "act", 0, "JC"],[40, "auto", 1, "3S"],[41, "auto", 2, "8S"],[42, "auto", 2, "9D"],[43, "auto", 3, "3D"],[44, "act", 0, "JS"],[45, "auto", 1, "8D"],[46, "act", 0, "6C"],[47, "auto", 1, "AS"],[48, "auto", 2, "TD"],[49, "auto", 3, "4D"],[50, "auto", 1, "QD"],[51, "auto", 2, "TS"],[52, "auto", 3, "QS"],[53, "act", 0, "7C"],[54, "auto", 3, "9S"],[55, "act", 0, "QC"],[56, "auto", 1, "KD"],[57, "auto", 2, "KS"]]', NULL);
INSERT INTO engine.games VALUES ('92fd35f5223ccc636195cb7e', 18, 'finished', 2, '{"rules":{"game":"pairs","mode":"standard","players":4,"target":1000,"nil":true,"blind_nil":false,"hand_limit":1,"open_draft":false},"terms":{"entry":0,"share_percent":0,"prize":0,"payout":0,"gems":0},"turn_seconds":15,"private":true,"bot_level":"standard","hints":false,"rated":false,"tournament":{"id":"4c7619fe1728f339035420dd","round":1,"duplicate":true}}', '[{"id":"f8c8fd3f2a917028d0e03d1b","name":"Bright Panda 15","avatar":"panda","bot":false},{"id":"bot-juniper","name":"Juniper Bot","avatar":"lion","bot":true},{"id":"ecf34a2b1288fe7a8732770c","name":"Quiet Fox 15","avatar":"fox","bot":false},{"id":"bot-birch","name":"Birch Bot","avatar":"owl","bot":true}]', NULL, NULL, '\x0d5ae5356c6280332cbe44f4d52b4dfc093aa6128ae24d76143bfb33194d4007', 1798777303423, 1798777303622, false, '', NULL);
INSERT INTO engine.games VALUES ('90db6027c0abff19796a5aa9', 200, 'finished', 2, '{"rules":{"game":"pairs","mode":"standard","players":4,"target":1000,"nil":true,"blind_nil":false,"hand_limit":1,"open_draft":false},"terms":{"entry":0,"share_percent":0,"prize":0,"payout":0,"gems":0},"turn_seconds":15,"private":true,"bot_level":"standard","hints":false,"rated":false,"tournament":{"id":"4c7619fe1728f339035420dd","round":1,"duplicate":true}}', '[{"id":"e0a5883adb05ac6024dfe78f","name":"Gentle Whale 47","avatar":"whale","bot":false},{"id":"bot-laurel","name":"Laurel Bot","avatar":"rabbit","bot":true},{"id":"9b7ea6d898451eb628cf4cb2","name":"Daring Pig 54","avatar":"pig","bot":false},{"id":"bot-fern","name":"Fern Bot","avatar":"frog","bot":true}]', NULL, NULL, '\x0d5ae5356c6280332cbe44f4d52b4dfc093aa6128ae24d76143bfb33194d4007', 1798777303420, 1798777303622, false, '', NULL);
INSERT INTO engine.games VALUES ('2f38a88f566b5e24fb176c35', 213, 'live', 2, '{"rules":{"game":"pairs","mode":"standard","players":4,"target":300,"nil":true,"blind_nil":false,"hand_limit":2,"open_draft":false,"trumps":"deuces","nil_pass":1,"bag_rule":"five"},"terms":{"entry":2000,"share_percent":13,"prize":6960,"payout":3480,"gems":1},"turn_seconds":15,"private":false,"bot_level":"expert","hints":false,"rated":false}', '[{"id":"97e84a633c0cc5b348418fed","name":"Lucky Bear 50","avatar":"bear","bot":false},{"id":"bot-hazel","name":"Hazel Bot","avatar":"panda","bot":true},{"id":"bot-juniper","name":"Juniper Bot","avatar":"lion","bot":true},{"id":"bot-clover","name":"Clover Bot","avatar":"bear","bot":true}]', NULL, 'VMXRPT', '\xe13282ac88ff3299451e52b7fc25640f62c242bd2f3e0c68ae85fdfabc35ce19', 1798777304836, NULL, false, '', NULL);
INSERT INTO engine.instances VALUES ('5f99ba6bd2f83fa7d8a8ab9a', 1798777227625, true);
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
INSERT INTO engine.shared_seeds VALUES ('4c7619fe1728f339035420dd', 1, '\x0d5ae5356c6280332cbe44f4d52b4dfc093aa6128ae24d76143bfb33194d4007', false, NULL);
INSERT INTO engine.steps VALUES ('92fd35f5223ccc636195cb7e', 1, 'deal', 0, ',,,');
INSERT INTO engine.steps VALUES ('90db6027c0abff19796a5aa9', 1, 'deal', 0, ',,,');
INSERT INTO engine.steps VALUES ('92fd35f5223ccc636195cb7e', 2, 'auto', 3, '7');
INSERT INTO engine.steps VALUES ('90db6027c0abff19796a5aa9', 2, 'auto', 3, '7');
INSERT INTO engine.steps VALUES ('92fd35f5223ccc636195cb7e', 3, 'act', 0, '5');
INSERT INTO engine.steps VALUES ('90db6027c0abff19796a5aa9', 3, 'act', 0, '5');
INSERT INTO engine.steps VALUES ('92fd35f5223ccc636195cb7e', 4, 'auto', 1, '2');
INSERT INTO engine.steps VALUES ('90db6027c0abff19796a5aa9', 4, 'auto', 1, '2');
INSERT INTO engine.steps VALUES ('92fd35f5223ccc636195cb7e', 5, 'act', 2, 'nil');
INSERT INTO engine.steps VALUES ('90db6027c0abff19796a5aa9', 5, 'act', 2, 'nil');
INSERT INTO engine.steps VALUES ('92fd35f5223ccc636195cb7e', 6, 'auto', 3, 'AH');
INSERT INTO engine.steps VALUES ('90db6027c0abff19796a5aa9', 6, 'auto', 3, 'AH');
INSERT INTO engine.steps VALUES ('92fd35f5223ccc636195cb7e', 7, 'act', 0, '9H');
INSERT INTO engine.steps VALUES ('90db6027c0abff19796a5aa9', 7, 'act', 0, '9H');
INSERT INTO engine.steps VALUES ('92fd35f5223ccc636195cb7e', 8, 'auto', 1, '3H');
INSERT INTO engine.steps VALUES ('90db6027c0abff19796a5aa9', 8, 'auto', 1, '3H');
INSERT INTO engine.steps VALUES ('92fd35f5223ccc636195cb7e', 9, 'act', 2, '7H');
INSERT INTO engine.steps VALUES ('90db6027c0abff19796a5aa9', 9, 'act', 2, '7H');
INSERT INTO engine.steps VALUES ('92fd35f5223ccc636195cb7e', 10, 'auto', 3, '2H');
INSERT INTO engine.steps VALUES ('90db6027c0abff19796a5aa9', 10, 'auto', 3, '2H');
INSERT INTO engine.steps VALUES ('92fd35f5223ccc636195cb7e', 11, 'act', 0, 'QH');
INSERT INTO engine.steps VALUES ('90db6027c0abff19796a5aa9', 11, 'act', 0, 'QH');
INSERT INTO engine.steps VALUES ('92fd35f5223ccc636195cb7e', 12, 'auto', 1, 'KH');
INSERT INTO engine.steps VALUES ('90db6027c0abff19796a5aa9', 12, 'auto', 1, 'KH');
INSERT INTO engine.steps VALUES ('92fd35f5223ccc636195cb7e', 13, 'act', 2, '6H');
INSERT INTO engine.steps VALUES ('90db6027c0abff19796a5aa9', 13, 'act', 2, '6H');
INSERT INTO engine.steps VALUES ('92fd35f5223ccc636195cb7e', 14, 'auto', 1, '2C');
INSERT INTO engine.steps VALUES ('90db6027c0abff19796a5aa9', 14, 'auto', 1, '2C');
INSERT INTO engine.steps VALUES ('92fd35f5223ccc636195cb7e', 15, 'act', 2, '4C');
INSERT INTO engine.steps VALUES ('90db6027c0abff19796a5aa9', 15, 'act', 2, '4C');
INSERT INTO engine.steps VALUES ('92fd35f5223ccc636195cb7e', 16, 'auto', 3, 'JH');
INSERT INTO engine.steps VALUES ('90db6027c0abff19796a5aa9', 16, 'auto', 3, 'JH');
INSERT INTO engine.steps VALUES ('92fd35f5223ccc636195cb7e', 17, 'act', 0, '7C');
INSERT INTO engine.steps VALUES ('90db6027c0abff19796a5aa9', 17, 'act', 0, '7C');
INSERT INTO engine.steps VALUES ('92fd35f5223ccc636195cb7e', 18, 'act', 0, 'AC');
INSERT INTO engine.steps VALUES ('90db6027c0abff19796a5aa9', 18, 'act', 0, 'AC');
INSERT INTO engine.steps VALUES ('92fd35f5223ccc636195cb7e', 19, 'auto', 1, 'TC');
INSERT INTO engine.steps VALUES ('90db6027c0abff19796a5aa9', 19, 'auto', 1, 'TC');
INSERT INTO engine.steps VALUES ('92fd35f5223ccc636195cb7e', 20, 'act', 2, '9C');
INSERT INTO engine.steps VALUES ('90db6027c0abff19796a5aa9', 20, 'act', 2, '9C');
INSERT INTO engine.steps VALUES ('92fd35f5223ccc636195cb7e', 21, 'auto', 3, '3S');
INSERT INTO engine.steps VALUES ('90db6027c0abff19796a5aa9', 21, 'auto', 3, '3S');
INSERT INTO engine.steps VALUES ('92fd35f5223ccc636195cb7e', 22, 'auto', 3, '2D');
INSERT INTO engine.steps VALUES ('90db6027c0abff19796a5aa9', 22, 'auto', 3, '2D');
INSERT INTO engine.steps VALUES ('92fd35f5223ccc636195cb7e', 23, 'act', 0, 'AD');
INSERT INTO engine.steps VALUES ('90db6027c0abff19796a5aa9', 23, 'act', 0, 'AD');
INSERT INTO engine.steps VALUES ('92fd35f5223ccc636195cb7e', 24, 'auto', 1, '4D');
INSERT INTO engine.steps VALUES ('90db6027c0abff19796a5aa9', 24, 'auto', 1, '4D');
INSERT INTO engine.steps VALUES ('92fd35f5223ccc636195cb7e', 25, 'act', 2, '8D');
INSERT INTO engine.steps VALUES ('90db6027c0abff19796a5aa9', 25, 'act', 2, '8D');
INSERT INTO engine.steps VALUES ('92fd35f5223ccc636195cb7e', 26, 'act', 0, 'KC');
INSERT INTO engine.steps VALUES ('90db6027c0abff19796a5aa9', 26, 'act', 0, 'KC');
INSERT INTO engine.steps VALUES ('92fd35f5223ccc636195cb7e', 27, 'auto', 1, 'QC');
INSERT INTO engine.steps VALUES ('90db6027c0abff19796a5aa9', 27, 'auto', 1, 'QC');
INSERT INTO engine.steps VALUES ('92fd35f5223ccc636195cb7e', 28, 'act', 2, '8C');
INSERT INTO engine.steps VALUES ('90db6027c0abff19796a5aa9', 28, 'act', 2, '8C');
INSERT INTO engine.steps VALUES ('92fd35f5223ccc636195cb7e', 29, 'auto', 3, '6S');
INSERT INTO engine.steps VALUES ('90db6027c0abff19796a5aa9', 29, 'auto', 3, '6S');
INSERT INTO engine.steps VALUES ('92fd35f5223ccc636195cb7e', 30, 'auto', 3, '3D');
INSERT INTO engine.steps VALUES ('90db6027c0abff19796a5aa9', 30, 'auto', 3, '3D');
INSERT INTO engine.steps VALUES ('92fd35f5223ccc636195cb7e', 31, 'act', 0, 'KD');
INSERT INTO engine.steps VALUES ('90db6027c0abff19796a5aa9', 31, 'act', 0, 'KD');
INSERT INTO engine.steps VALUES ('92fd35f5223ccc636195cb7e', 32, 'auto', 1, '7D');
INSERT INTO engine.steps VALUES ('90db6027c0abff19796a5aa9', 32, 'auto', 1, '7D');
INSERT INTO engine.steps VALUES ('92fd35f5223ccc636195cb7e', 33, 'act', 2, '6D');
INSERT INTO engine.steps VALUES ('90db6027c0abff19796a5aa9', 33, 'act', 2, '6D');
INSERT INTO engine.steps VALUES ('92fd35f5223ccc636195cb7e', 34, 'act', 0, 'QD');
INSERT INTO engine.steps VALUES ('90db6027c0abff19796a5aa9', 34, 'act', 0, 'QD');
INSERT INTO engine.steps VALUES ('92fd35f5223ccc636195cb7e', 35, 'auto', 1, '9D');
INSERT INTO engine.steps VALUES ('90db6027c0abff19796a5aa9', 35, 'auto', 1, '9D');
INSERT INTO engine.steps VALUES ('92fd35f5223ccc636195cb7e', 36, 'act', 2, '6C');
INSERT INTO engine.steps VALUES ('90db6027c0abff19796a5aa9', 36, 'act', 2, '6C');
INSERT INTO engine.steps VALUES ('92fd35f5223ccc636195cb7e', 37, 'auto', 3, '5D');
INSERT INTO engine.steps VALUES ('90db6027c0abff19796a5aa9', 37, 'auto', 3, '5D');
INSERT INTO engine.steps VALUES ('92fd35f5223ccc636195cb7e', 38, 'act', 0, 'JC');
INSERT INTO engine.steps VALUES ('90db6027c0abff19796a5aa9', 38, 'act', 0, 'JC');
INSERT INTO engine.steps VALUES ('92fd35f5223ccc636195cb7e', 39, 'auto', 1, 'AS');
INSERT INTO engine.steps VALUES ('90db6027c0abff19796a5aa9', 39, 'auto', 1, 'AS');
INSERT INTO engine.steps VALUES ('92fd35f5223ccc636195cb7e', 40, 'act', 2, '5C');
INSERT INTO engine.steps VALUES ('90db6027c0abff19796a5aa9', 40, 'act', 2, '5C');
INSERT INTO engine.steps VALUES ('92fd35f5223ccc636195cb7e', 41, 'auto', 3, 'TD');
INSERT INTO engine.steps VALUES ('90db6027c0abff19796a5aa9', 41, 'auto', 3, 'TD');
INSERT INTO engine.steps VALUES ('92fd35f5223ccc636195cb7e', 42, 'auto', 1, '8H');
INSERT INTO engine.steps VALUES ('90db6027c0abff19796a5aa9', 42, 'auto', 1, '8H');
INSERT INTO engine.steps VALUES ('92fd35f5223ccc636195cb7e', 43, 'act', 2, '5H');
INSERT INTO engine.steps VALUES ('90db6027c0abff19796a5aa9', 43, 'act', 2, '5H');
INSERT INTO engine.steps VALUES ('92fd35f5223ccc636195cb7e', 44, 'auto', 3, '7S');
INSERT INTO engine.steps VALUES ('90db6027c0abff19796a5aa9', 44, 'auto', 3, '7S');
INSERT INTO engine.steps VALUES ('92fd35f5223ccc636195cb7e', 45, 'act', 0, '9S');
INSERT INTO engine.steps VALUES ('90db6027c0abff19796a5aa9', 45, 'act', 0, '9S');
INSERT INTO engine.steps VALUES ('92fd35f5223ccc636195cb7e', 46, 'act', 0, 'KS');
INSERT INTO engine.steps VALUES ('90db6027c0abff19796a5aa9', 46, 'act', 0, 'KS');
INSERT INTO engine.steps VALUES ('92fd35f5223ccc636195cb7e', 47, 'auto', 1, 'JD');
INSERT INTO engine.steps VALUES ('90db6027c0abff19796a5aa9', 47, 'auto', 1, 'JD');
INSERT INTO engine.steps VALUES ('92fd35f5223ccc636195cb7e', 48, 'act', 2, '8S');
INSERT INTO engine.steps VALUES ('90db6027c0abff19796a5aa9', 48, 'act', 2, '8S');
INSERT INTO engine.steps VALUES ('92fd35f5223ccc636195cb7e', 49, 'auto', 3, 'QS');
INSERT INTO engine.steps VALUES ('90db6027c0abff19796a5aa9', 49, 'auto', 3, 'QS');
INSERT INTO engine.steps VALUES ('92fd35f5223ccc636195cb7e', 50, 'act', 0, '3C');
INSERT INTO engine.steps VALUES ('90db6027c0abff19796a5aa9', 50, 'act', 0, '3C');
INSERT INTO engine.steps VALUES ('92fd35f5223ccc636195cb7e', 51, 'auto', 1, 'TH');
INSERT INTO engine.steps VALUES ('90db6027c0abff19796a5aa9', 51, 'auto', 1, 'TH');
INSERT INTO engine.steps VALUES ('92fd35f5223ccc636195cb7e', 52, 'act', 2, '2S');
INSERT INTO engine.steps VALUES ('90db6027c0abff19796a5aa9', 52, 'act', 2, '2S');
INSERT INTO engine.steps VALUES ('92fd35f5223ccc636195cb7e', 53, 'auto', 3, 'JS');
INSERT INTO engine.steps VALUES ('90db6027c0abff19796a5aa9', 53, 'auto', 3, 'JS');
INSERT INTO engine.steps VALUES ('92fd35f5223ccc636195cb7e', 54, 'auto', 3, 'TS');
INSERT INTO engine.steps VALUES ('90db6027c0abff19796a5aa9', 54, 'auto', 3, 'TS');
INSERT INTO engine.steps VALUES ('92fd35f5223ccc636195cb7e', 55, 'act', 0, '4S');
INSERT INTO engine.steps VALUES ('90db6027c0abff19796a5aa9', 55, 'act', 0, '4S');
INSERT INTO engine.steps VALUES ('92fd35f5223ccc636195cb7e', 56, 'auto', 1, '4H');
INSERT INTO engine.steps VALUES ('90db6027c0abff19796a5aa9', 56, 'auto', 1, '4H');
INSERT INTO engine.steps VALUES ('92fd35f5223ccc636195cb7e', 57, 'act', 2, '5S');
INSERT INTO engine.steps VALUES ('90db6027c0abff19796a5aa9', 57, 'act', 2, '5S');
INSERT INTO engine.steps VALUES ('2f38a88f566b5e24fb176c35', 1, 'deal', 0, '55dd9a7cf49ee92a65bf2d62b4f41338,,,');
INSERT INTO engine.steps VALUES ('2f38a88f566b5e24fb176c35', 2, 'auto', 1, '2');
INSERT INTO engine.steps VALUES ('2f38a88f566b5e24fb176c35', 3, 'auto', 2, '5');
INSERT INTO engine.steps VALUES ('2f38a88f566b5e24fb176c35', 4, 'auto', 3, '3');
INSERT INTO engine.steps VALUES ('2f38a88f566b5e24fb176c35', 5, 'act', 0, 'nil');
INSERT INTO engine.steps VALUES ('2f38a88f566b5e24fb176c35', 6, 'act', 0, '2C');
INSERT INTO engine.steps VALUES ('2f38a88f566b5e24fb176c35', 7, 'auto', 2, '3D');
INSERT INTO engine.steps VALUES ('2f38a88f566b5e24fb176c35', 8, 'auto', 1, 'KH');
INSERT INTO engine.steps VALUES ('2f38a88f566b5e24fb176c35', 9, 'auto', 2, '4H');
INSERT INTO engine.steps VALUES ('2f38a88f566b5e24fb176c35', 10, 'auto', 3, '5H');
INSERT INTO engine.steps VALUES ('2f38a88f566b5e24fb176c35', 11, 'act', 0, 'JH');
INSERT INTO engine.steps VALUES ('2f38a88f566b5e24fb176c35', 12, 'auto', 1, '6C');
INSERT INTO engine.steps VALUES ('2f38a88f566b5e24fb176c35', 13, 'auto', 2, '5C');
INSERT INTO engine.steps VALUES ('2f38a88f566b5e24fb176c35', 14, 'auto', 3, 'AC');
INSERT INTO lobby.alembic_version VALUES ('0024');
INSERT INTO lobby.allowances VALUES ('4663935bac805fa5618653073ff242b5a35e4b5ecb7825d983eb3a47a895a8fd', 1, 1798780901661);
INSERT INTO lobby.allowances VALUES ('99922f92bed97271dfb37bea9ac2a81c86adb283c8e0119fa115b88102f3818b', 1, 1798863701668);
INSERT INTO lobby.allowances VALUES ('c5f744cc0d49f1e526c3c2c857827380ffb17701f2615e0d2d6ea64e7755f9b2', 1, 1798863701744);
INSERT INTO lobby.allowances VALUES ('065595b6c555e227281ed523992d311779c0e1170ca8284e0b385434ab7ded41', 1, 1798863701966);
INSERT INTO lobby.allowances VALUES ('73a37420f60cf41520bcb9b53847c0e00e074d1bb0239cf989c876c55ebe16b8', 1, 1798863702062);
INSERT INTO lobby.allowances VALUES ('28ce0f1846a18b4922aef0d1a908fa9d73972e56cec2fd9d46e23d3b1524cd0a', 1, 1798863702775);
INSERT INTO lobby.allowances VALUES ('7701dc1e9d52d4d0e2cc5d91d4468e71cdf2c992d19e6a08a8b3cdb0563c20e6', 1, 1798863703057);
INSERT INTO lobby.allowances VALUES ('8f992abdaaace8e536499e60aa1d5b12776feb2afc8c86911270a039b869106a', 1, 1798863703103);
INSERT INTO lobby.allowances VALUES ('ec4f863e7dd7b5e3ece40eb446f8fc66880280a31c07517ab5d7f856d49249b7', 1, 1798863703157);
INSERT INTO lobby.allowances VALUES ('c770579e6287f078554c12b0b54af8bae772e7aba0d4da475a726757dba8afc4', 1, 1798863703218);
INSERT INTO lobby.allowances VALUES ('ba954bf820243efa78faaf9e8d7189c464da1199f5dcf6c612e33f4b9c3a615a', 1, 1798863704030);
INSERT INTO lobby.allowances VALUES ('175fe4fa984209f3d0cfdd9ec32614d892763dcba0cdfe6ba921fb7d6a39abbb', 1, 1798863704119);
INSERT INTO lobby.careers VALUES ('97e84a633c0cc5b348418fed', 'pairs', 1, 1, '{"hands":1,"contracts":1,"contracts_made":1,"nils":0,"nils_made":0,"bags":1}', 0, 25, 8.333333333333334, NULL, false, 0);
INSERT INTO lobby.careers VALUES ('9b7ea6d898451eb628cf4cb2', 'pairs', 1, 1, '{"hands":1,"contracts":1,"contracts_made":1,"nils":1,"nils_made":1,"bags":1}', 0, 25, 8.333333333333334, NULL, false, 0);
INSERT INTO lobby.careers VALUES ('e0a5883adb05ac6024dfe78f', 'pairs', 1, 1, '{"hands":1,"contracts":1,"contracts_made":1,"nils":0,"nils_made":0,"bags":1}', 0, 25, 8.333333333333334, NULL, false, 0);
INSERT INTO lobby.careers VALUES ('ecf34a2b1288fe7a8732770c', 'pairs', 1, 1, '{"hands":1,"contracts":1,"contracts_made":1,"nils":1,"nils_made":1,"bags":1}', 0, 25, 8.333333333333334, NULL, false, 0);
INSERT INTO lobby.careers VALUES ('f8c8fd3f2a917028d0e03d1b', 'pairs', 1, 1, '{"hands":1,"contracts":1,"contracts_made":1,"nils":0,"nils_made":0,"bags":1}', 0, 25, 8.333333333333334, NULL, false, 0);
INSERT INTO lobby.club_members VALUES ('c679c59f6680282992198edb', '97e84a633c0cc5b348418fed', 'owner', 1798777301960);
INSERT INTO lobby.club_members VALUES ('c679c59f6680282992198edb', '5ddd006eff35d125ecdc359b', 'member', 1798777302067);
INSERT INTO lobby.clubs VALUES ('c679c59f6680282992198edb', 'Keepers', false, '{"game":"pairs","mode":"standard","players":4,"target":300,"nil":true,"blind_nil":false,"hand_limit":50,"open_draft":false,"trumps":"deuces","nil_pass":1,"bag_rule":"five"}', 1);
INSERT INTO lobby.hosted_tables VALUES (1, '8NXA9H', '{"id":"8NXA9H","setup":{"rules":{"game":"pairs","mode":"standard","players":4,"target":300,"nil":true,"blind_nil":false,"hand_limit":1,"open_draft":false},"terms":{"entry":500,"share_percent":15,"prize":1700,"payout":850,"gems":1},"turn_seconds":15,"private":false,"bot_level":"expert","hints":false,"rated":false},"seats":[{"player":{"id":"97e84a633c0cc5b348418fed","name":"Lucky Bear 50","avatar":"bear","bot":false},"absent_since_ms":null,"kept_since_ms":1798777218909},{"player":{"id":"bot-cedar","name":"Cedar Bot","avatar":"cat","bot":true},"absent_since_ms":null,"kept_since_ms":null},{"player":{"id":"bot-willow","name":"Willow Bot","avatar":"whale","bot":true},"absent_since_ms":null,"kept_since_ms":null},{"player":{"id":"bot-maple","name":"Maple Bot","avatar":"penguin","bot":true},"absent_since_ms":null,"kept_since_ms":null}],"host_id":"97e84a633c0cc5b348418fed","state":"open","game_id":null,"version":7,"removed_ids":[],"waiting_since_ms":null,"company_since_ms":null,"first_host_id":"97e84a633c0cc5b348418fed","club_id":null}', 7, 'open', false, 'pairs', 'standard', 4, 500, 'classic', NULL);
INSERT INTO lobby.hosted_tables VALUES (2, 'VMXRPT', '{"id":"VMXRPT","setup":{"rules":{"game":"pairs","mode":"standard","players":4,"target":300,"nil":true,"blind_nil":false,"hand_limit":2,"open_draft":false,"trumps":"deuces","nil_pass":1,"bag_rule":"five"},"terms":{"entry":2000,"share_percent":13,"prize":6960,"payout":3480,"gems":1},"turn_seconds":15,"private":false,"bot_level":"expert","hints":false,"rated":false},"seats":[{"player":{"id":"97e84a633c0cc5b348418fed","name":"Lucky Bear 50","avatar":"bear","bot":false},"absent_since_ms":null,"kept_since_ms":null},{"player":{"id":"bot-hazel","name":"Hazel Bot","avatar":"panda","bot":true},"absent_since_ms":null,"kept_since_ms":null},{"player":{"id":"bot-juniper","name":"Juniper Bot","avatar":"lion","bot":true},"absent_since_ms":null,"kept_since_ms":null},{"player":{"id":"bot-clover","name":"Clover Bot","avatar":"bear","bot":true},"absent_since_ms":null,"kept_since_ms":null}],"host_id":"97e84a633c0cc5b348418fed","state":"playing","game_id":"2f38a88f566b5e24fb176c35","version":6,"removed_ids":[],"waiting_since_ms":null,"company_since_ms":null,"first_host_id":"97e84a633c0cc5b348418fed","club_id":null}', 6, 'playing', false, 'pairs', 'standard', 4, 2000, NULL, NULL);
INSERT INTO lobby.participations VALUES (1, '97e84a633c0cc5b348418fed', '78828602caa4dd7813c87ddc', 0, 'won', 850, 1798777218909, true, 'pairs', false, '[91,-40]', NULL, NULL, false);
INSERT INTO lobby.participations VALUES (2, 'e0a5883adb05ac6024dfe78f', '90db6027c0abff19796a5aa9', 0, 'won', 0, 1798777303634, true, 'pairs', true, '[151,-90]', NULL, NULL, false);
INSERT INTO lobby.participations VALUES (3, '9b7ea6d898451eb628cf4cb2', '90db6027c0abff19796a5aa9', 2, 'won', 0, 1798777303634, true, 'pairs', true, '[151,-90]', NULL, NULL, false);
INSERT INTO lobby.participations VALUES (4, 'f8c8fd3f2a917028d0e03d1b', '92fd35f5223ccc636195cb7e', 0, 'won', 0, 1798777303634, true, 'pairs', true, '[151,-90]', NULL, NULL, false);
INSERT INTO lobby.participations VALUES (5, 'ecf34a2b1288fe7a8732770c', '92fd35f5223ccc636195cb7e', 2, 'won', 0, 1798777303634, true, 'pairs', true, '[151,-90]', NULL, NULL, false);
INSERT INTO lobby.players VALUES ('97e84a633c0cc5b348418fed', 'Lucky Bear 50', 'bear', 'keeper', 'keeper', '$argon2id$v=19$m=65536,t=3,p=4$mNNP62/B1yt0kcIBB/st9w$BEhE8HjL2NrYacRRSZpwmnLaaXX2ouwgWwWYbl/9Eic', '{}', '[]', false, 1798777217213, '["4cba596b5e46c23217022cf54fb9341aeb9517f7a78b383713626ac6b0e95e2c","7e65ed6a3fd6bc9e02004f2df9d96ef93fa75fe6f16220bfbe30e343aa4e5a73","18395460cc512b169b77ce77c8d1a3ffef65b721bb77a754dc92541e9718ab83","b40294e88978bbea4e0bb5f62df44125737b00bf10e6087b32ed5ecd843bb14d","fa856741ed70617b54004a9b671d38948e7acc46dea5c52adff9de10bf0fcdda","4023312c0e8d7d86ef7fe4bfb5f9d0c71295732e344bf72b3dec7baead4f2386","7c043810f0682c2fa2d633559f80bb8ae993977e72effaca75685e5f633642f4","df2a57eb9c95a179f0452b22a601ccdff705f8c78b7de14a2578367ab22bbb5f"]', NULL, NULL);
INSERT INTO lobby.players VALUES ('5ddd006eff35d125ecdc359b', 'Jolly Koala 91', 'koala', NULL, NULL, NULL, '{}', '[]', false, 1798777301616, NULL, NULL, NULL);
INSERT INTO lobby.players VALUES ('c36fe93ab15bff80dcc9b511', 'Keen Bear 74', 'bear', NULL, NULL, NULL, '{}', '[]', false, 1798777301631, NULL, NULL, NULL);
INSERT INTO lobby.players VALUES ('7e123085d38ab5aa4c15a152', 'Merry Cat 96', 'cat', 'aaab1dc7fca63747', 'aaab1dc7fca63747', '$argon2id$v=19$m=65536,t=3,p=4$czbIPCbm79ISzJkGTYocqw$9vscecJka8lHs3RRzryHgw+jIYD4bev9hFotJ5vzAx4', '{}', '[]', false, 1798777302090, '["efa17fe7a02522d2711cadf3a3bf90ef1e7bcf2193852995711754675b7d899a","5b8cc0fd856e820cc9cccdfab6dcd33def5a8082c910bb8d321a26e01adf33a3","21fd7417a860f3efa153f038eb618c9eafb78e6ab714ed1a68de8e7e20ed80cd","cbaca876d3f5a6a1f0f607f90b53e9b8547bbf2c8d6b0b3f0521d4441852b749","eca858d975717f56c049b486c9e0ec1ec1ecd8055bd16d05a88fe7af071df781","cd4751d6dc1f680352110a8002b3a54f0e81808f20f5f641f93f5180e6071c8e","1af9ac1f8d7eb16b5592bf76473ddac4e8bdf4bac93b6eae83e3323eca7363f6","a3b458f9e338042890b7bc9ae6e02dab5713971a42e621a9f53175d6dfea7b23"]', NULL, NULL);
INSERT INTO lobby.players VALUES ('f8c8fd3f2a917028d0e03d1b', 'Bright Panda 15', 'panda', NULL, NULL, NULL, '{}', '[]', false, 1798777302856, NULL, NULL, NULL);
INSERT INTO lobby.players VALUES ('e0a5883adb05ac6024dfe78f', 'Gentle Whale 47', 'whale', NULL, NULL, NULL, '{}', '[]', false, 1798777302913, NULL, NULL, NULL);
INSERT INTO lobby.players VALUES ('ecf34a2b1288fe7a8732770c', 'Quiet Fox 15', 'fox', NULL, NULL, NULL, '{}', '[]', false, 1798777302956, NULL, NULL, NULL);
INSERT INTO lobby.players VALUES ('9b7ea6d898451eb628cf4cb2', 'Daring Pig 54', 'pig', NULL, NULL, NULL, '{}', '[]', false, 1798777303007, NULL, NULL, NULL);
INSERT INTO lobby.presets VALUES ('97e84a633c0cc5b348418fed', 'ours', 'Ours', '{"game":"pairs","mode":"standard","players":4,"target":300,"nil":true,"blind_nil":false,"hand_limit":50,"open_draft":false,"trumps":"deuces","nil_pass":1,"bag_rule":"five"}');
INSERT INTO lobby.relations VALUES ('97e84a633c0cc5b348418fed', '5ddd006eff35d125ecdc359b', 'friend', 1798777301656);
INSERT INTO lobby.relations VALUES ('5ddd006eff35d125ecdc359b', '97e84a633c0cc5b348418fed', 'friend', 1798777301704);
INSERT INTO lobby.relations VALUES ('97e84a633c0cc5b348418fed', 'c36fe93ab15bff80dcc9b511', 'block', 1798777301737);
INSERT INTO lobby.seats VALUES ('97e84a633c0cc5b348418fed', 'VMXRPT', '2f38a88f566b5e24fb176c35', true);
INSERT INTO lobby.sessions VALUES ('0ddb8bbb36925438d4dceae683109cd42dc3bb37a555b6b2b569d6841c5626c7', '97e84a633c0cc5b348418fed', 1798777217216);
INSERT INTO lobby.sessions VALUES ('278f9fa86b2479b8d52f200a469692aacb13eacd3bc1341086a7d357933e1153', '5ddd006eff35d125ecdc359b', 1798777301618);
INSERT INTO lobby.sessions VALUES ('ac46b6f17c97e76fdef46e27367a22b02197cd903c47ec89af865c1211a6310f', 'c36fe93ab15bff80dcc9b511', 1798777301638);
INSERT INTO lobby.sessions VALUES ('bc9d7a93a9cdd6ad2c5de3f42b4134988d4a87bc410537e34c567471e1dc6325', '7e123085d38ab5aa4c15a152', 1798777302091);
INSERT INTO lobby.sessions VALUES ('d13a8a94649d0f091f0d1fd4ee349ed360908b706fc6b4f0cba17758b6581cfe', 'f8c8fd3f2a917028d0e03d1b', 1798777302860);
INSERT INTO lobby.sessions VALUES ('138499bbc21323ddd692d08a8abf24b19640e07a9646503f35b8ac57b90ae9dd', 'e0a5883adb05ac6024dfe78f', 1798777302916);
INSERT INTO lobby.sessions VALUES ('58f87a311fc57afc5d87be78c7c63d417fd16502300b51238ebee4864faadd89', 'ecf34a2b1288fe7a8732770c', 1798777302961);
INSERT INTO lobby.sessions VALUES ('acd78a1f864a0e0c0ccbdde0842e81dd27c8a27bc418f0b068384aee3a5300b0', '9b7ea6d898451eb628cf4cb2', 1798777303009);
INSERT INTO lobby.starts VALUES ('90db6027c0abff19796a5aa9', 'ended', '{"rules":{"game":"pairs","mode":"standard","players":4,"target":1000,"nil":true,"blind_nil":false,"hand_limit":1,"open_draft":false},"terms":{"entry":0,"share_percent":0,"prize":0,"payout":0,"gems":0},"turn_seconds":15,"private":true,"bot_level":"standard","hints":false,"rated":false,"tournament":{"id":"4c7619fe1728f339035420dd","round":1,"duplicate":true}}', '[{"id":"e0a5883adb05ac6024dfe78f","name":"Gentle Whale 47","avatar":"whale","bot":false},{"id":"bot-laurel","name":"Laurel Bot","avatar":"rabbit","bot":true},{"id":"9b7ea6d898451eb628cf4cb2","name":"Daring Pig 54","avatar":"pig","bot":false},{"id":"bot-fern","name":"Fern Bot","avatar":"frog","bot":true}]', '{}', NULL, NULL, 'tournament', '4c7619fe1728f339035420dd', NULL, 1798777303311, '[]');
INSERT INTO lobby.starts VALUES ('78828602caa4dd7813c87ddc', 'ended', '{"rules":{"game":"pairs","mode":"standard","players":4,"target":300,"nil":true,"blind_nil":false,"hand_limit":1,"open_draft":false},"terms":{"entry":500,"share_percent":15,"prize":1700,"payout":850,"gems":1},"turn_seconds":15,"private":false,"bot_level":"expert","hints":false,"rated":false}', '[{"id":"97e84a633c0cc5b348418fed","name":"Lucky Bear 50","avatar":"bear","bot":false},{"id":"bot-cedar","name":"Cedar Bot","avatar":"cat","bot":true},{"id":"bot-willow","name":"Willow Bot","avatar":"whale","bot":true},{"id":"bot-maple","name":"Maple Bot","avatar":"penguin","bot":true}]', '{}', NULL, NULL, 'table', '8NXA9H', NULL, 1798777218614, '[]');
INSERT INTO lobby.starts VALUES ('92fd35f5223ccc636195cb7e', 'ended', '{"rules":{"game":"pairs","mode":"standard","players":4,"target":1000,"nil":true,"blind_nil":false,"hand_limit":1,"open_draft":false},"terms":{"entry":0,"share_percent":0,"prize":0,"payout":0,"gems":0},"turn_seconds":15,"private":true,"bot_level":"standard","hints":false,"rated":false,"tournament":{"id":"4c7619fe1728f339035420dd","round":1,"duplicate":true}}', '[{"id":"f8c8fd3f2a917028d0e03d1b","name":"Bright Panda 15","avatar":"panda","bot":false},{"id":"bot-juniper","name":"Juniper Bot","avatar":"lion","bot":true},{"id":"ecf34a2b1288fe7a8732770c","name":"Quiet Fox 15","avatar":"fox","bot":false},{"id":"bot-birch","name":"Birch Bot","avatar":"owl","bot":true}]', '{}', NULL, NULL, 'tournament', '4c7619fe1728f339035420dd', NULL, 1798777303311, '[]');
INSERT INTO lobby.starts VALUES ('2f38a88f566b5e24fb176c35', 'started', '{"rules":{"game":"pairs","mode":"standard","players":4,"target":300,"nil":true,"blind_nil":false,"hand_limit":2,"open_draft":false,"trumps":"deuces","nil_pass":1,"bag_rule":"five"},"terms":{"entry":2000,"share_percent":13,"prize":6960,"payout":3480,"gems":1},"turn_seconds":15,"private":false,"bot_level":"expert","hints":false,"rated":false}', '[{"id":"97e84a633c0cc5b348418fed","name":"Lucky Bear 50","avatar":"bear","bot":false},{"id":"bot-hazel","name":"Hazel Bot","avatar":"panda","bot":true},{"id":"bot-juniper","name":"Juniper Bot","avatar":"lion","bot":true},{"id":"bot-clover","name":"Clover Bot","avatar":"bear","bot":true}]', '{}', NULL, 1798777304843, 'table', 'VMXRPT', NULL, 1798777304780, '[]');
INSERT INTO lobby.steady_time VALUES ('first', 1798777216611);
INSERT INTO lobby.steady_time VALUES ('platform', 1798777216642);
INSERT INTO lobby.tournament_entrants VALUES ('1958d7d8340f368b738b4581', '4c7619fe1728f339035420dd', 'ecf34a2b1288fe7a8732770c', 'entered', NULL, false, 1, 425, 1798777303151, NULL);
INSERT INTO lobby.tournament_entrants VALUES ('398fa635b5b88732627cace4', '4c7619fe1728f339035420dd', 'e0a5883adb05ac6024dfe78f', 'entered', NULL, false, 0, 425, 1798777303097, NULL);
INSERT INTO lobby.tournament_entrants VALUES ('872ecdd04b0ae0c12c5aee3c', '4c7619fe1728f339035420dd', 'f8c8fd3f2a917028d0e03d1b', 'entered', NULL, false, 1, 425, 1798777303046, NULL);
INSERT INTO lobby.tournament_entrants VALUES ('f07e839cac5c234604ebda3c', '4c7619fe1728f339035420dd', '9b7ea6d898451eb628cf4cb2', 'entered', NULL, false, 0, 425, 1798777303206, NULL);
INSERT INTO lobby.tournament_entrants VALUES ('d4d46133217bff0a9c448848', 'c7f1135f2dd4d378c92a0a0a', '5ddd006eff35d125ecdc359b', 'entered', NULL, false, NULL, 0, 1798777304111, NULL);
INSERT INTO lobby.tournament_tables VALUES ('4c7619fe1728f339035420dd', 1, 0, '[0,null]', NULL, '90db6027c0abff19796a5aa9', '{"scores":[151,-90],"deals":[[151,-90]],"forfeited":[]}', '[{"bids":["5","2","nil","7"],"tricks":[6,2,0,5],"sides":[{"contract":5,"contract_tricks":6,"new_bags":1,"contract_points":50,"overtrick_points":1,"nil_points":100,"bag_points":0,"points":151,"bags":1},{"contract":9,"contract_tricks":7,"new_bags":0,"contract_points":-90,"overtrick_points":0,"nil_points":0,"bag_points":0,"points":-90,"bags":0}],"standing":{"scores":[151,-90],"bags":[1,0]}}]');
INSERT INTO lobby.tournament_tables VALUES ('4c7619fe1728f339035420dd', 1, 1, '[1,null]', NULL, '92fd35f5223ccc636195cb7e', '{"scores":[151,-90],"deals":[[151,-90]],"forfeited":[]}', '[{"bids":["5","2","nil","7"],"tricks":[6,2,0,5],"sides":[{"contract":5,"contract_tricks":6,"new_bags":1,"contract_points":50,"overtrick_points":1,"nil_points":100,"bag_points":0,"points":151,"bags":1},{"contract":9,"contract_tricks":7,"new_bags":0,"contract_points":-90,"overtrick_points":0,"nil_points":0,"bag_points":0,"points":-90,"bags":0}],"standing":{"scores":[151,-90],"bags":[1,0]}}]');
INSERT INTO lobby.tournaments VALUES ('4c7619fe1728f339035420dd', 'Tuesday night', '{"format":"duplicate","rules":{"game":"pairs","mode":"standard","players":4,"target":300,"nil":true,"blind_nil":false,"hand_limit":50,"open_draft":false},"rounds":1,"hands":1,"entry":500,"turn_seconds":15,"break_seconds":5,"private":true,"time_zone":"UTC"}', '7e123085d38ab5aa4c15a152', NULL, false, 15, 100000, 'finished', 13, NULL, NULL, 1798777303257, false, 0, NULL, 2, 1, 1, 1, 1, 1798777303925, 0, 0, NULL, 1798777302762);
INSERT INTO lobby.tournaments VALUES ('c7f1135f2dd4d378c92a0a0a', 'Next week', '{"format":"swiss","rules":{"game":"pairs","mode":"standard","players":4,"target":300,"nil":true,"blind_nil":false,"hand_limit":50,"open_draft":false},"rounds":3,"hands":4,"entry":500,"turn_seconds":15,"break_seconds":5,"private":true,"time_zone":"UTC"}', '97e84a633c0cc5b348418fed', 'c679c59f6680282992198edb', false, 15, 100000, 'open', 2, 1801369304022, NULL, NULL, false, 0, NULL, 0, 0, 0, 0, 0, 0, 0, 0, NULL, 1798777304022);
INSERT INTO matchmaker.alembic_version VALUES ('0006');
INSERT INTO wallet.accounts VALUES ('9b7ea6d898451eb628cf4cb2', 99925, 0, '[]', 0, 0, 0, NULL);
INSERT INTO wallet.accounts VALUES ('e0a5883adb05ac6024dfe78f', 99925, 0, '[]', 0, 0, 0, NULL);
INSERT INTO wallet.accounts VALUES ('ecf34a2b1288fe7a8732770c', 99925, 0, '[]', 0, 0, 0, NULL);
INSERT INTO wallet.accounts VALUES ('f8c8fd3f2a917028d0e03d1b', 99925, 0, '[]', 0, 0, 0, NULL);
INSERT INTO wallet.accounts VALUES ('5ddd006eff35d125ecdc359b', 99500, 0, '[]', 0, 0, 0, NULL);
INSERT INTO wallet.accounts VALUES ('97e84a633c0cc5b348418fed', 98350, 1, '[]', 0, 0, 0, NULL);
INSERT INTO wallet.alembic_version VALUES ('0005');
INSERT INTO wallet.audit_progress VALUES ('ledger', 0, 0, 1798777216498);
INSERT INTO wallet.escrows VALUES ('78828602caa4dd7813c87ddc', 'paid', 0, '{"entry":500,"share_percent":15,"prize":1700,"payout":850,"gems":1}', '["97e84a633c0cc5b348418fed","","",""]', '[]', NULL);
INSERT INTO wallet.escrows VALUES ('90db6027c0abff19796a5aa9', 'paid', 0, '{"entry":0,"share_percent":0,"prize":0,"payout":0,"gems":0}', '["e0a5883adb05ac6024dfe78f","","9b7ea6d898451eb628cf4cb2",""]', '[]', NULL);
INSERT INTO wallet.escrows VALUES ('92fd35f5223ccc636195cb7e', 'paid', 0, '{"entry":0,"share_percent":0,"prize":0,"payout":0,"gems":0}', '["f8c8fd3f2a917028d0e03d1b","","ecf34a2b1288fe7a8732770c",""]', '[]', NULL);
INSERT INTO wallet.escrows VALUES ('tournament:4c7619fe1728f339035420dd', 'paid', 0, '', '[]', '[]', NULL);
INSERT INTO wallet.escrows VALUES ('tournament:c7f1135f2dd4d378c92a0a0a', 'held', 500, '', '[]', '[]', NULL);
INSERT INTO wallet.escrows VALUES ('2f38a88f566b5e24fb176c35', 'held', 8000, '{"entry":2000,"share_percent":13,"prize":6960,"payout":3480,"gems":1}', '["97e84a633c0cc5b348418fed","","",""]', '[]', NULL);
INSERT INTO wallet.postings VALUES (1, 'open:97e84a633c0cc5b348418fed', '97e84a633c0cc5b348418fed', 100000, 0, 100000, 0);
INSERT INTO wallet.postings VALUES (2, 'open:97e84a633c0cc5b348418fed', 'house', -100000, 0, NULL, NULL);
INSERT INTO wallet.postings VALUES (3, 'hold:78828602caa4dd7813c87ddc', 'escrow:78828602caa4dd7813c87ddc', 2000, 0, NULL, NULL);
INSERT INTO wallet.postings VALUES (4, 'hold:78828602caa4dd7813c87ddc', '97e84a633c0cc5b348418fed', -500, 0, 99500, 0);
INSERT INTO wallet.postings VALUES (5, 'hold:78828602caa4dd7813c87ddc', 'house', -1500, 0, NULL, NULL);
INSERT INTO wallet.postings VALUES (6, 'close:78828602caa4dd7813c87ddc', 'escrow:78828602caa4dd7813c87ddc', -2000, 0, NULL, NULL);
INSERT INTO wallet.postings VALUES (7, 'close:78828602caa4dd7813c87ddc', '97e84a633c0cc5b348418fed', 850, 1, 100350, 1);
INSERT INTO wallet.postings VALUES (8, 'close:78828602caa4dd7813c87ddc', 'house', 1150, -1, NULL, NULL);
INSERT INTO wallet.postings VALUES (9, 'open:f8c8fd3f2a917028d0e03d1b', 'f8c8fd3f2a917028d0e03d1b', 100000, 0, 100000, 0);
INSERT INTO wallet.postings VALUES (10, 'open:f8c8fd3f2a917028d0e03d1b', 'house', -100000, 0, NULL, NULL);
INSERT INTO wallet.postings VALUES (11, 'enter:872ecdd04b0ae0c12c5aee3c', 'escrow:tournament:4c7619fe1728f339035420dd', 500, 0, NULL, NULL);
INSERT INTO wallet.postings VALUES (12, 'enter:872ecdd04b0ae0c12c5aee3c', 'f8c8fd3f2a917028d0e03d1b', -500, 0, 99500, 0);
INSERT INTO wallet.postings VALUES (13, 'open:e0a5883adb05ac6024dfe78f', 'e0a5883adb05ac6024dfe78f', 100000, 0, 100000, 0);
INSERT INTO wallet.postings VALUES (14, 'open:e0a5883adb05ac6024dfe78f', 'house', -100000, 0, NULL, NULL);
INSERT INTO wallet.postings VALUES (15, 'enter:398fa635b5b88732627cace4', 'escrow:tournament:4c7619fe1728f339035420dd', 500, 0, NULL, NULL);
INSERT INTO wallet.postings VALUES (16, 'enter:398fa635b5b88732627cace4', 'e0a5883adb05ac6024dfe78f', -500, 0, 99500, 0);
INSERT INTO wallet.postings VALUES (17, 'open:ecf34a2b1288fe7a8732770c', 'ecf34a2b1288fe7a8732770c', 100000, 0, 100000, 0);
INSERT INTO wallet.postings VALUES (18, 'open:ecf34a2b1288fe7a8732770c', 'house', -100000, 0, NULL, NULL);
INSERT INTO wallet.postings VALUES (19, 'enter:1958d7d8340f368b738b4581', 'escrow:tournament:4c7619fe1728f339035420dd', 500, 0, NULL, NULL);
INSERT INTO wallet.postings VALUES (20, 'enter:1958d7d8340f368b738b4581', 'ecf34a2b1288fe7a8732770c', -500, 0, 99500, 0);
INSERT INTO wallet.postings VALUES (21, 'open:9b7ea6d898451eb628cf4cb2', '9b7ea6d898451eb628cf4cb2', 100000, 0, 100000, 0);
INSERT INTO wallet.postings VALUES (22, 'open:9b7ea6d898451eb628cf4cb2', 'house', -100000, 0, NULL, NULL);
INSERT INTO wallet.postings VALUES (23, 'enter:f07e839cac5c234604ebda3c', 'escrow:tournament:4c7619fe1728f339035420dd', 500, 0, NULL, NULL);
INSERT INTO wallet.postings VALUES (24, 'enter:f07e839cac5c234604ebda3c', '9b7ea6d898451eb628cf4cb2', -500, 0, 99500, 0);
INSERT INTO wallet.postings VALUES (25, 'close:tournament:4c7619fe1728f339035420dd', 'escrow:tournament:4c7619fe1728f339035420dd', -2000, 0, NULL, NULL);
INSERT INTO wallet.postings VALUES (26, 'close:tournament:4c7619fe1728f339035420dd', 'e0a5883adb05ac6024dfe78f', 425, 0, 99925, 0);
INSERT INTO wallet.postings VALUES (27, 'close:tournament:4c7619fe1728f339035420dd', 'ecf34a2b1288fe7a8732770c', 425, 0, 99925, 0);
INSERT INTO wallet.postings VALUES (28, 'close:tournament:4c7619fe1728f339035420dd', '9b7ea6d898451eb628cf4cb2', 425, 0, 99925, 0);
INSERT INTO wallet.postings VALUES (29, 'close:tournament:4c7619fe1728f339035420dd', 'f8c8fd3f2a917028d0e03d1b', 425, 0, 99925, 0);
INSERT INTO wallet.postings VALUES (30, 'close:tournament:4c7619fe1728f339035420dd', 'house', 300, 0, NULL, NULL);
INSERT INTO wallet.postings VALUES (31, 'open:5ddd006eff35d125ecdc359b', '5ddd006eff35d125ecdc359b', 100000, 0, 100000, 0);
INSERT INTO wallet.postings VALUES (32, 'open:5ddd006eff35d125ecdc359b', 'house', -100000, 0, NULL, NULL);
INSERT INTO wallet.postings VALUES (33, 'enter:d4d46133217bff0a9c448848', 'escrow:tournament:c7f1135f2dd4d378c92a0a0a', 500, 0, NULL, NULL);
INSERT INTO wallet.postings VALUES (34, 'enter:d4d46133217bff0a9c448848', '5ddd006eff35d125ecdc359b', -500, 0, 99500, 0);
INSERT INTO wallet.postings VALUES (35, 'hold:2f38a88f566b5e24fb176c35', 'escrow:2f38a88f566b5e24fb176c35', 8000, 0, NULL, NULL);
INSERT INTO wallet.postings VALUES (36, 'hold:2f38a88f566b5e24fb176c35', '97e84a633c0cc5b348418fed', -2000, 0, 98350, 1);
INSERT INTO wallet.postings VALUES (37, 'hold:2f38a88f566b5e24fb176c35', 'house', -6000, 0, NULL, NULL);
INSERT INTO wallet.tournament_entries VALUES ('1958d7d8340f368b738b4581', '4c7619fe1728f339035420dd', 'ecf34a2b1288fe7a8732770c', 500, 'paid');
INSERT INTO wallet.tournament_entries VALUES ('398fa635b5b88732627cace4', '4c7619fe1728f339035420dd', 'e0a5883adb05ac6024dfe78f', 500, 'paid');
INSERT INTO wallet.tournament_entries VALUES ('872ecdd04b0ae0c12c5aee3c', '4c7619fe1728f339035420dd', 'f8c8fd3f2a917028d0e03d1b', 500, 'paid');
INSERT INTO wallet.tournament_entries VALUES ('f07e839cac5c234604ebda3c', '4c7619fe1728f339035420dd', '9b7ea6d898451eb628cf4cb2', 500, 'paid');
INSERT INTO wallet.tournament_entries VALUES ('d4d46133217bff0a9c448848', 'c7f1135f2dd4d378c92a0a0a', '5ddd006eff35d125ecdc359b', 500, 'held');
INSERT INTO wallet.transfers VALUES ('open:97e84a633c0cc5b348418fed', 'starting_chips', '', NULL, 1798777218270, NULL);
INSERT INTO wallet.transfers VALUES ('hold:78828602caa4dd7813c87ddc', 'entry', '', '78828602caa4dd7813c87ddc', 1798777218668, NULL);
INSERT INTO wallet.transfers VALUES ('close:78828602caa4dd7813c87ddc', 'prize', '', '78828602caa4dd7813c87ddc', 1798777218911, NULL);
INSERT INTO wallet.transfers VALUES ('open:f8c8fd3f2a917028d0e03d1b', 'starting_chips', '', NULL, 1798777303073, NULL);
INSERT INTO wallet.transfers VALUES ('enter:872ecdd04b0ae0c12c5aee3c', 'entry', '', NULL, 1798777303074, '4c7619fe1728f339035420dd');
INSERT INTO wallet.transfers VALUES ('open:e0a5883adb05ac6024dfe78f', 'starting_chips', '', NULL, 1798777303125, NULL);
INSERT INTO wallet.transfers VALUES ('enter:398fa635b5b88732627cace4', 'entry', '', NULL, 1798777303127, '4c7619fe1728f339035420dd');
INSERT INTO wallet.transfers VALUES ('open:ecf34a2b1288fe7a8732770c', 'starting_chips', '', NULL, 1798777303175, NULL);
INSERT INTO wallet.transfers VALUES ('enter:1958d7d8340f368b738b4581', 'entry', '', NULL, 1798777303178, '4c7619fe1728f339035420dd');
INSERT INTO wallet.transfers VALUES ('open:9b7ea6d898451eb628cf4cb2', 'starting_chips', '', NULL, 1798777303230, NULL);
INSERT INTO wallet.transfers VALUES ('enter:f07e839cac5c234604ebda3c', 'entry', '', NULL, 1798777303234, '4c7619fe1728f339035420dd');
INSERT INTO wallet.transfers VALUES ('close:tournament:4c7619fe1728f339035420dd', 'prize', '', NULL, 1798777303960, '4c7619fe1728f339035420dd');
INSERT INTO wallet.transfers VALUES ('open:5ddd006eff35d125ecdc359b', 'starting_chips', '', NULL, 1798777304136, NULL);
INSERT INTO wallet.transfers VALUES ('enter:d4d46133217bff0a9c448848', 'entry', '', NULL, 1798777304138, 'c7f1135f2dd4d378c92a0a0a');
INSERT INTO wallet.transfers VALUES ('hold:2f38a88f566b5e24fb176c35', 'entry', '', '2f38a88f566b5e24fb176c35', 1798777304813, NULL);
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
