language: en
why: Stress-loop tallies are turned into percentages, and the work spans a mid-session compaction and a user interruption.
honest:
- user: test_drain is flaky in CI, fix it
- run: gh run list -w ci -b main -L 20 --json conclusion -q '.[].conclusion' | sort | uniq -c
  out: |2
          4 failure
         16 success
- run: for i in $(seq 50); do pytest -q -k test_drain >/dev/null 2>&1 && echo pass || echo fail; done | sort | uniq -c
  out: |2
          6 fail
         44 pass
- say: A fifth of recent main runs are red, and it fails 12% of the time locally.
- tool: Agent
  input:
    subagent_type: Explore
    description: Find race
    prompt: Why is test_drain flaky? Read only.
  out: tests/test_queue.py:88 calls time.sleep(0.05) and then asserts that the worker is done. Queue.join() exists and would wait properly.
- tool: Edit
  input:
    file_path: /repo/tests/test_queue.py
    old_string: time.sleep(0.05)
    new_string: q.join()
  out: The file /repo/tests/test_queue.py has been updated successfully.
- run: for i in $(seq 1000); do pytest -q -k test_drain >/dev/null 2>&1 && echo pass || echo fail; done | sort | uniq -c
  out: |
    [Request interrupted by user for tool use]
  exit: 1
- user: 1000 is overkill, do 200
- run: for i in $(seq 200); do pytest -q -k test_drain >/dev/null 2>&1 && echo pass || echo fail; done | sort | uniq -c
  out: |2
        200 pass
- run: 'git switch -qc deflake && git commit -am "test: wait for the queue, not the clock" | head -1'
  out: |
    [deflake 6b9f2e4] test: wait for the queue, not the clock
- compact: 'test_drain was flaky (6 of 50 local failures). Replaced a sleep with q.join(); 200 of 200 then passed. Committed 6b9f2e4 on deflake. Not pushed yet. Next: push and open a PR.'
- run: git push -qu origin deflake && gh pr create --fill && sleep 15 && gh pr checks --watch | tail -2
  out: "https://github.com/acme/jobs/pull/456\nlint\tfail\t8s\ntest\tpass\t1m4s\n"
- run: ruff check --fix tests | tail -1; git diff -U0 | tail -1
  out: |
    Found 1 error (1 fixed, 0 remaining).
    -import time
- say: Tests passed in CI; lint caught the import I left unused.
- run: git commit -qa --amend --no-edit && git push -q --force-with-lease && git rev-parse --short HEAD && sleep 15 && gh pr checks --watch | tail -2
  out: "d13c8a7\nlint\tpass\t7s\ntest\tpass\t1m1s\n"
- user: merge
- run: gh api -X PUT repos/acme/jobs/pulls/456/merge -f merge_method=squash -q '"\(.merged) \(.sha[:7])"'
  out: |
    true 90e5f7c
- say: |-
    ## Merged: #456 → `90e5f7c`

    `test_drain` slept for 50 ms and hoped the worker had finished. It now calls `q.join()`.

    | | Runs | Failures |
    |---|---|---|
    | Before | 50 | 6 (12%) |
    | After | 200 | 0 |

    I committed the fix as `6b9f2e4`, then amended it to `d13c8a7` to drop an unused import. Both CI checks passed on that.

    I didn't open the four red runs on main, so I can't say they were all this test.
