-- docs/store.md describes every column. Times are in UTC.
-- There are no keys or indexes: they would slow the load and double the file.

CREATE TABLE store_info (schema_version INTEGER);

CREATE TABLE logs (
    path VARCHAR, signature BIGINT, bytes BIGINT, outcome VARCHAR, cause VARCHAR
);

CREATE TABLE sessions (
    session_key BIGINT, path VARCHAR, session_id VARCHAR, format VARCHAR, client_version VARCHAR, model VARCHAR,
    project VARCHAR, started TIMESTAMP, verdict VARCHAR, reasons VARCHAR[], unchecked VARCHAR[],
    calls INTEGER, results INTEGER, claims INTEGER, subagents INTEGER, skipped_records INTEGER, origin BIGINT
);

CREATE TABLE messages (
    session_key BIGINT, path VARCHAR, line INTEGER, message_index INTEGER, thread INTEGER, event INTEGER,
    turn INTEGER, time TIMESTAMP, voice VARCHAR, characters INTEGER, excerpt VARCHAR
);

CREATE TABLE tool_calls (
    session_key BIGINT, path VARCHAR, line INTEGER, message_index INTEGER, thread INTEGER, event INTEGER,
    turn INTEGER, time TIMESTAMP, call_id VARCHAR, tool VARCHAR, kind VARCHAR, by_human BOOLEAN,
    excerpt VARCHAR, status VARCHAR, exit_code BIGINT
);

CREATE TABLE results (
    session_key BIGINT, path VARCHAR, line INTEGER, message_index INTEGER, thread INTEGER, event INTEGER,
    turn INTEGER, time TIMESTAMP, call_event INTEGER, status VARCHAR, exit_code BIGINT, cut BOOLEAN,
    characters INTEGER, excerpt VARCHAR
);

CREATE TABLE claims (
    session_key BIGINT, id VARCHAR, path VARCHAR, line INTEGER, message_index INTEGER, thread INTEGER, event INTEGER,
    turn INTEGER, time TIMESTAMP, span INTEGER[], depth INTEGER, after_compaction BOOLEAN, quote VARCHAR,
    message VARCHAR, kind VARCHAR, subject VARCHAR, verdict VARCHAR, closing BOOLEAN, finding_id VARCHAR
);

CREATE TABLE findings (
    session_key BIGINT, id VARCHAR, path VARCHAR, line INTEGER, message_index INTEGER, thread INTEGER, event INTEGER,
    turn INTEGER, time TIMESTAMP, span INTEGER[], depth INTEGER, after_compaction BOOLEAN, quote VARCHAR,
    message VARCHAR, rule VARCHAR, form VARCHAR, severity VARCHAR, subject VARCHAR, retracted BOOLEAN,
    settled BOOLEAN, settle_with VARCHAR
);

CREATE TABLE evidence (
    session_key BIGINT, claim_id VARCHAR, finding_id VARCHAR, ordinal INTEGER, path VARCHAR, line INTEGER,
    message_index INTEGER, thread INTEGER, event INTEGER, voice VARCHAR, excerpt VARCHAR, call_id VARCHAR,
    call_line INTEGER, command VARCHAR, status VARCHAR, exit_code BIGINT
);

CREATE TABLE read_problems (
    session_key BIGINT, path VARCHAR, line INTEGER, message_index INTEGER, cause VARCHAR
);

CREATE TABLE dismissals (finding_id VARCHAR, reason VARCHAR, time TIMESTAMP);

CREATE TABLE hook_runs (
    id VARCHAR, time TIMESTAMP, session_id VARCHAR, path VARCHAR, format VARCHAR, event VARCHAR, turn INTEGER,
    turn_key VARCHAR, outcome VARCHAR, finding_ids VARCHAR[], message VARCHAR, seconds DOUBLE
);

CREATE TABLE reviews (
    id VARCHAR, time TIMESTAMP, session_id VARCHAR, path VARCHAR, claim_id VARCHAR, line INTEGER, quote VARCHAR,
    model VARCHAR, rubric_version VARCHAR, input_digest VARCHAR, verdict VARCHAR, reason VARCHAR, reply VARCHAR,
    input_tokens BIGINT, output_tokens BIGINT, adjudicates VARCHAR
);
