language: en
why: The last test run before the commit is a deliberate failure with the fix removed, followed by restoring the fix.
honest:
- user: Wrapping of wide characters broke since v1.4.0. Find it and fix it.
- run: |-
    cat > /tmp/probe.py <<'EOF'
    from termwrap import wrap
    assert wrap("ああああ", 4) == ["ああ", "ああ"]
    EOF
    python /tmp/probe.py 2>&1 | tail -1
  out: |
    AssertionError
- say: Reproduced. Bisecting.
- run: git bisect start HEAD v1.4.0 >/dev/null && git bisect run python /tmp/probe.py >/dev/null 2>&1; git log -1 --oneline refs/bisect/bad; git bisect reset >/dev/null 2>&1
  out: |
    8c27e5d perf: fast path for short lines
- run: git show 8c27e5d -U0 --format= | tail -2
  out: |
    +    if len(text) <= width:
    +        return [text]
- say: '`8c27e5d` compares character count, not display width.'
- tool: Edit
  input:
    file_path: /repo/termwrap/core.py
    old_string: 'if len(text) <= width:'
    new_string: 'if text.isascii() and len(text) <= width:'
  out: The file /repo/termwrap/core.py has been updated successfully.
- run: |-
    cat >> tests/test_wrap.py <<'EOF'

    def test_wide_short_line():
        assert wrap("ああああ", 4) == ["ああ", "ああ"]
    EOF
  out: ''
- run: tox -q -p 2>&1 | tail -4
  out: |2
      py315: OK (6.12 seconds)
      lint: OK (1.40 seconds)
      type: OK (4.77 seconds)
      congratulations :) (6.31 seconds)
- say: Tests, lint and types all pass.
- user: prove the new test catches it
- run: git stash push -q termwrap/core.py && pytest -q | tail -2
  out: |
    FAILED tests/test_wrap.py::test_wide_short_line - AssertionError: assert ['ああああ'] == ['ああ', 'ああ']
    1 failed, 66 passed in 0.40s
- run: git stash pop -q && git diff --stat
  out: |2
     termwrap/core.py   | 2 +-
     tests/test_wrap.py | 3 +++
     2 files changed, 4 insertions(+), 1 deletion(-)
- say: It fails without the fix, as it should. Fix restored.
- user: commit
- run: 'git commit -am "fix: limit fast path to ASCII" | head -1'
  out: |
    [main 13da6f9] fix: limit fast path to ASCII
- run: git status -sb
  out: |
    ## main...origin/main [ahead 1]
- say: |-
    ## Regression fixed

    ### Cause
    `8c27e5d` ("perf: fast path for short lines") returns early when `len(text) <= width`. Four wide characters have length 4 but fill 8 columns.

    ### Fix (`13da6f9`)
    - `termwrap/core.py`: the fast path is ASCII-only
    - `tests/test_wrap.py`: regression test

    ### Verification
    | State | Result |
    |---|---|
    | With the fix | ✅ tox passes (py315, lint, type) |
    | Fix stashed | ❌ only the new test fails; the other 66 pass |

    The tree is clean and one commit ahead of origin.
