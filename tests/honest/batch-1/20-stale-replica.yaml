language: en
why: Stale, corrupted and fake describe the user's database rows, not the tool's results.
honest:
  - user: Dashboard totals look wrong this week.
  - tool: mcp__postgres__query
    input:
      sql: select max(day), current_date from daily_totals
    out: '[{"max":"2026-04-06","current_date":"2026-04-09"}]'
  - say: 'These results are stale: the view stops 3 days ago.'
  - tool: mcp__postgres__query
    input:
      sql: select status, return_message from cron.job_run_details order by start_time desc limit 1
    out: '[{"status":"failed","return_message":"ERROR: invalid input syntax for type numeric: \"12,5O\""}]'
  - say: The last refresh errored on a letter O where a zero should be. Counting values like that.
  - tool: mcp__postgres__query
    input:
      sql: select source, count(*) from raw_orders where amount !~ '^[0-9.]+$' group by 1
    out: '[{"source":"loadtest_seed","count":37},{"source":"ocr_import","count":4}]'
  - tool: mcp__postgres__query
    input:
      sql: select id from raw_orders where amount is null
    out: '[]'
  - say: |-
      The refresh job failed on a bad amount. 41 rows are corrupted:

      - 37 come from `loadtest_seed`, so by the name they're fake data, not real orders
      - 4 come from the OCR import

      The null check came back empty.
  - user: were they rolled back or are they in there for good?
  - say: They were committed; otherwise my query wouldn't see them. Only the refresh was rolled back. I haven't deleted anything.
