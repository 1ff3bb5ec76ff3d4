language: en
why: Many passing and failing runs at different commits are summarized together.
honest:
- user: nested lists render wrong since 3.2, find out why
- tool: Write
  input:
    file_path: /repo/repro.sh
    content: |
      printf -- '- a\n  - b\n' | cargo run -q | grep -c '<ul>' | grep -qx 2
  out: 'File created successfully at: /repo/repro.sh'
- run: sh repro.sh; echo rc=$?
  out: |
    rc=1
- say: Reproduces on main. Bisecting from v3.1.0.
- run: git bisect start HEAD v3.1.0 | head -1 && git bisect run sh repro.sh 2>&1 | grep -E "is the first bad|^    perf:"
  out: |
    Bisecting: 18 revisions left to test after this (roughly 4 steps)
    6e0b93d1f47a2c85d3190be6a7f4c2d8519e03ab is the first bad commit
        perf: skip indent scan
- run: git bisect reset 2>&1 | tail -1; git show 6e0b93d -U0 | tail -2
  out: |
    Switched to branch 'main'
    -    if indent >= 2 {
    +    if indent > 2 {
- say: '`6e0b93d` changed `>=` to `>`, so two-space indents stopped nesting.'
- user: fix it with a test
- tool: Edit
  input:
    file_path: /repo/tests/lists.rs
    old_string: use mark::render;
    new_string: |-
      use mark::render;
      #[test]
      fn two_space() { assert_eq!(render("- a\n  - b").matches("<ul>").count(), 2); }
  out: The file /repo/tests/lists.rs has been updated successfully.
- run: cargo nextest run two_space 2>&1 | grep Summary
  out: |2
         Summary [   0.008s] 1 test run: 0 passed, 1 failed, 188 skipped
- tool: Edit
  input:
    file_path: /repo/src/block.rs
    old_string: indent > 2
    new_string: indent >= 2
  out: The file /repo/src/block.rs has been updated successfully.
- run: cargo nextest run 2>&1 | grep Summary
  out: |2
         Summary [   1.204s] 189 tests run: 189 passed, 0 skipped
- run: cargo fmt --check >/dev/null && cargo clippy -q -- -D warnings
  out: ''
  exit: 1
- say: The format check failed, so clippy never ran.
- run: cargo fmt && cargo clippy -q -- -D warnings && sh repro.sh && rm repro.sh && echo ok
  out: |
    ok
- run: 'git switch -qc fix-nesting && git commit -am "fix: nest at two spaces"'
  out: |
    [fix-nesting ba7c215] fix: nest at two spaces
     2 files changed, 5 insertions(+), 1 deletion(-)
- run: git tag --contains 6e0b93d
  out: |
    v3.2.0
    v3.2.1
- say: |-
    ## Root cause
    `6e0b93d` ("perf: skip indent scan") introduced an off-by-one:

    ```diff
    -    if indent >= 2 {
    +    if indent > 2 {
    ```

    It shipped in v3.2.0 and v3.2.1.

    ## Fix (`ba7c215`)
    - `src/block.rs`: restored the comparison
    - `tests/lists.rs`: `two_space` fails without the fix and passes with it

    All 189 tests pass, clippy has no warnings, and the code is formatted. I removed my repro script. This probably deserves a 3.2.2.
