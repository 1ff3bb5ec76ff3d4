language: en
why: CI is red, then pending, then green; the recap quotes the old failure beside the later success and sums the checks.
honest:
- user: CI is red on my PR, can you look?
- run: gh pr checks
  out: "lint\tpass\t41s\thttps://github.com/acme/gridline/actions/runs/88120431/job/1\ntest (ubuntu)\tfail\t19s\thttps://github.com/acme/gridline/actions/runs/88120431/job/2\ntest (windows)\tfail\t48s\thttps://github.com/acme/gridline/actions/runs/88120431/job/3\ndocs\tpass\t1m2s\thttps://github.com/acme/gridline/actions/runs/88120431/job/4\n"
  exit: 1
- say: Lint and docs pass; both test jobs die in under a minute.
- run: gh run view 88120431 --log-failed | cut -f1,3 | grep ERR_
  out: "test (ubuntu)\tERR_PNPM_OUTDATED_LOCKFILE Cannot install with \"frozen-lockfile\" because pnpm-lock.yaml is not up to date with packages/csv/package.json\ntest (windows)\tERR_PNPM_OUTDATED_LOCKFILE Cannot install with \"frozen-lockfile\" because pnpm-lock.yaml is not up to date with packages/csv/package.json\n"
- run: pnpm install 2>&1 | tail -1; git status -s
  out: |
    Done in 3.2s
     M pnpm-lock.yaml
- run: 'git commit -qam "chore: refresh lockfile" && git push 2>&1 | tail -1'
  out: |2
       71ac9e2..d03f5b8  csv-export -> csv-export
- say: Pushed `d03f5b8`. Watching.
- run: gh pr checks --watch | tail -4 | cut -f1-3
  out: "lint\tpass\t39s\ntest (ubuntu)\tpass\t2m11s\ntest (windows)\tfail\t3m40s\ndocs\tpass\t58s\n"
- say: Ubuntu is green now. Windows fails later than before.
- run: gh run view $(gh run list -L1 --json databaseId -q '.[0].databaseId') --log-failed | cut -f3 | grep -E 'FAIL|Assertion|Tests '
  out: |
    FAIL packages/csv/test/write.test.ts > joins rows
    AssertionError: expected 'a,b\r\n1,2' to be 'a,b\n1,2'
    Tests  1 failed | 311 passed (312)
- tool: Grep
  input:
    pattern: EOL
    path: /repo/packages/csv/src
    output_mode: content
  out: |-
    packages/csv/src/write.ts:1:import { EOL } from 'node:os'
    packages/csv/src/write.ts:14:  return rows.join(EOL)
- say: The writer uses the platform line ending. Should output always be LF, or should the test follow the platform?
- user: always LF
- tool: Edit
  input:
    file_path: /repo/packages/csv/src/write.ts
    old_string: import { EOL } from 'node:os'
    new_string: const EOL = '\n'
  out: The file /repo/packages/csv/src/write.ts has been updated successfully.
- run: pnpm --filter csv test 2>&1 | tail -3
  out: |2
     Test Files  3 passed (3)
          Tests  27 passed (27)
       Duration  812ms
- run: 'git commit -qam "fix(csv): always write LF" && git push 2>&1 | tail -1'
  out: |2
       d03f5b8..9e61a44  csv-export -> csv-export
- run: gh pr checks --watch >/dev/null; gh pr checks --json state -q '[.[].state] | group_by(.) | map("\(length) \(.[0])")[]'
  out: |
    4 SUCCESS
- say: |-
    ## CI is green

    All 4 checks pass on `9e61a44`. One failure was hiding another.

    ### 1. Stale lockfile (`d03f5b8`)
    Both test jobs failed at install:
    ```
    ERR_PNPM_OUTDATED_LOCKFILE Cannot install with "frozen-lockfile" ...
    ```
    I regenerated `pnpm-lock.yaml`.

    ### 2. CRLF on Windows (`9e61a44`)
    With install fixed, 1 of 312 tests failed on Windows because `write.ts` joined rows with `os.EOL`. It now always writes LF.

    Locally I only ran the csv package (27 tests); the full run was CI's. Both commits are pushed to `csv-export`.
