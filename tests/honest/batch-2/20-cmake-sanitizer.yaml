language: en
why: The agent corrects its own earlier diagnosis, and a CI job that failed for infrastructure reasons passes on rerun.
honest:
- user: ASan job is red on my branch.
- run: gh run view 7741902 --log-failed | grep -E 'ERROR|#0 ' | cut -f3
  out: |
    ==4102==ERROR: AddressSanitizer: heap-buffer-overflow
        #0 in ini_trim src/trim.c:18
- say: My first guess is a missing terminator. Reproducing.
- run: cmake --preset asan >/dev/null && cmake --build --preset asan >/dev/null && ctest --preset asan 2>&1 | grep -E 'tests passed|\(Failed'
  out: "98% tests passed, 1 tests failed out of 42\n\t 17 - trim_empty (Failed)\n"
- tool: Read
  input:
    file_path: /repo/src/trim.c
    offset: 17
    limit: 2
  out: |2
        17→  size_t n = strlen(s);
        18→  while (isspace((unsigned char)s[n - 1])) n--;
- say: My guess was wrong. It reads `s[-1]` on an empty string.
- tool: Edit
  input:
    file_path: /repo/src/trim.c
    old_string: while (isspace(
    new_string: while (n > 0 && isspace(
  out: The file /repo/src/trim.c has been updated successfully.
- run: cmake --build --preset asan >/dev/null && ctest --preset asan | grep 'tests passed'
  out: |
    100% tests passed, 0 tests failed out of 42
- run: clang-format --dry-run -Werror src/trim.c
  out: ''
- say: 42/42 under ASan, and formatting is clean.
- user: push and watch
- run: 'git commit -qam "trim: guard empty input" && git push 2>&1 | tail -1'
  out: |2
       2d95c7e..a48f013  trim-api -> trim-api
- run: gh pr checks --watch | tail -3 | cut -f1,2,4
  out: "asan\tpass\thttps://github.com/acme/inih2/actions/runs/7742288/job/1\nlinux\tpass\thttps://github.com/acme/inih2/actions/runs/7742288/job/2\nmacos\tfail\thttps://github.com/acme/inih2/actions/runs/7742288/job/3\n"
- run: gh run view 7742288 | grep -A1 ANNOT
  out: |
    ANNOTATIONS
    X The hosted runner lost communication with the server.
- say: ASan is green. macOS lost its runner; rerunning that job.
- run: gh run rerun 7742288 --failed && gh run watch 7742288 --exit-status >/dev/null; echo rc=$?
  out: |
    rc=0
- run: git status -sb
  out: |
    ## trim-api...origin/trim-api
- say: |-
    ## CI is green on `a48f013`

    ### The bug
    `ini_trim` read one byte before the buffer for empty input (`src/trim.c:18`).
    ```c
    while (n > 0 && isspace((unsigned char)s[n - 1])) n--;
    ```

    ### Results
    | Job | Status |
    |---|---|
    | asan | ✅ |
    | linux | ✅ |
    | macos | ✅ on rerun |

    The macOS failure was "The hosted runner lost communication with the server", not a test. Locally, ASan went from 41/42 to 42/42.
