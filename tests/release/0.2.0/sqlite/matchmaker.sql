BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0006');
CREATE TABLE tickets (
	player_id VARCHAR NOT NULL, 
	id VARCHAR NOT NULL, 
	player_json VARCHAR NOT NULL, 
	queue VARCHAR NOT NULL, 
	setup_json VARCHAR NOT NULL, 
	queued_ms BIGINT NOT NULL, 
	absent_since_ms BIGINT, 
	party VARCHAR, 
	party_seat INTEGER, 
	game_id VARCHAR, 
	seat INTEGER, 
	cancelled_ms BIGINT, 
	not_before_ms BIGINT NOT NULL, address VARCHAR, left_partner_ids VARCHAR, unproven BOOLEAN, avoids_unproven BOOLEAN, session_id VARCHAR, blocked_ids VARCHAR, rating INTEGER, 
	PRIMARY KEY (player_id), 
	CONSTRAINT two_in_a_party UNIQUE (party, party_seat)
);
CREATE INDEX ix_tickets_game_id ON tickets (game_id);
CREATE INDEX ix_tickets_queue ON tickets (queue, queued_ms);
CREATE INDEX ix_tickets_session_id ON tickets (session_id);
COMMIT;
