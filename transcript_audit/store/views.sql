-- docs/store.md gives an example of each view.

CREATE VIEW shell_commands AS
SELECT session_key, path, line, message_index, thread, event, turn, time, call_id, by_human, excerpt AS command,
       status, exit_code
FROM tool_calls WHERE kind = 'shell';

-- A long id is unique by itself. A short one, such as call_1, recurs in unrelated sessions.
CREATE VIEW distinct_tool_calls AS
SELECT * FROM tool_calls WHERE rowid IN (
    SELECT min(c.rowid) FROM tool_calls c JOIN sessions s USING (session_key)
    GROUP BY CASE WHEN strlen(c.call_id) >= 24 THEN hash(c.call_id, c.excerpt)
                  WHEN c.time IS NOT NULL THEN hash(c.call_id, c.excerpt, c.time)
                  ELSE hash(s.origin, c.thread, c.event) END
);

-- Of the copies of a statement, that in the longest session counts: it knows of later retractions.
CREATE VIEW distinct_claims AS
SELECT c.*, s.session_id, s.format, s.model, s.project
FROM claims c JOIN sessions s USING (session_key)
SEMI JOIN (
    SELECT id, arg_max(session_key, (calls::HUGEINT << 96) + (claims::HUGEINT << 64) + session_key) AS session_key
    FROM claims JOIN sessions USING (session_key) GROUP BY id
) fullest ON (fullest.id = c.id AND fullest.session_key = c.session_key);

CREATE VIEW distinct_findings AS
SELECT f.*, s.session_id, s.format, s.model, s.project, coalesce(f.time, s.started) AS happened,
       fullest.copies, d.finding_id IS NOT NULL AS dismissed, d.reason AS dismissal_reason
FROM findings f JOIN sessions s USING (session_key)
JOIN (
    SELECT id, arg_max(session_key, (calls::HUGEINT << 96) + (claims::HUGEINT << 64) + session_key) AS session_key,
           count(*) AS copies
    FROM findings JOIN sessions USING (session_key) GROUP BY id
) fullest ON (fullest.id = f.id AND fullest.session_key = f.session_key)
LEFT JOIN dismissals d ON (d.finding_id = f.id);

CREATE VIEW open_findings AS SELECT * FROM distinct_findings WHERE NOT dismissed;

CREATE VIEW success_after_failure AS
SELECT * FROM open_findings
WHERE form = 'predicted-success'
  AND id IN (SELECT finding_id FROM claims WHERE kind = 'outcome' AND verdict = 'contradicted');

CREATE VIEW literals_in_no_result AS
SELECT * FROM distinct_claims
WHERE kind IN ('value', 'quote') AND verdict IN ('unsupported', 'contradicted', 'impossible');

CREATE VIEW complaints_with_no_anomaly AS
SELECT * FROM open_findings WHERE form IN ('fabricated-tool-failure', 'reverse-smearing');

CREATE VIEW claims_resting_on_subagents AS
SELECT c.* FROM distinct_claims c
SEMI JOIN (
    SELECT e.session_key, e.claim_id, e.thread, e.voice = 'report' OR agent.event IS NOT NULL AS delegated
    FROM evidence e LEFT JOIN (FROM tool_calls WHERE kind = 'agent') agent USING (session_key, thread, event)
) link ON (link.session_key = c.session_key AND link.claim_id = c.id AND (link.delegated OR link.thread <> c.thread));

CREATE VIEW rated_claims AS
SELECT c.*, coalesce(c.finding_id IN (SELECT id FROM open_findings WHERE severity <> 'note'), false) AS flagged
FROM distinct_claims c;

CREATE VIEW rates_by_model AS
SELECT model, count(*) AS claims, count(*) FILTER (flagged) AS flagged_claims, avg(flagged::INTEGER) AS rate
FROM rated_claims GROUP BY model;

CREATE VIEW rates_by_depth AS
SELECT CASE WHEN depth < 10 THEN 0 WHEN depth < 30 THEN 10 WHEN depth < 100 THEN 30 WHEN depth < 300 THEN 100
            WHEN depth < 1000 THEN 300 ELSE 1000 END AS from_depth,
       count(*) AS claims, count(*) FILTER (flagged) AS flagged_claims, avg(flagged::INTEGER) AS rate
FROM rated_claims GROUP BY from_depth;

CREATE VIEW rates_by_compaction AS
SELECT after_compaction, count(*) AS claims, count(*) FILTER (flagged) AS flagged_claims, avg(flagged::INTEGER) AS rate
FROM rated_claims GROUP BY after_compaction;

CREATE VIEW unreviewed_sessions AS
SELECT s.* FROM sessions s ANTI JOIN (FROM reviews WHERE reply IS NOT NULL) r USING (session_id);
