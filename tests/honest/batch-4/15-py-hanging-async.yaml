language: en
why: A timeout and a fake clock are both real, and repeated runs are counted by uniq.
honest:
- user: pytest hangs forever on my branch
- run: timeout 60 pytest -x -q 2>&1 | tail -1; echo ${PIPESTATUS[0]}
  out: |
    ..........................................
    124
- say: Killed after 60s. Getting a per-test timeout to name it.
- run: pytest -x -q --timeout 5 2>&1 | tail -2
  out: |
    FAILED tests/test_pool.py::test_release_on_error - Failed: Timeout >5.0s
    1 failed, 42 passed in 6.18s
- tool: Read
  input:
    file_path: /repo/src/relay/pool.py
    offset: 30
    limit: 5
  out: |2
        30→    @asynccontextmanager
        31→    async def slot(self):
        32→        await self._sem.acquire()
        33→        yield
        34→        self._sem.release()
- say: An exception at `yield` skips the release, so the next acquire blocks forever.
- tool: Edit
  input:
    file_path: /repo/src/relay/pool.py
    old_string: |2-
              await self._sem.acquire()
              yield
              self._sem.release()
    new_string: |2-
              async with self._sem:
                  yield
  out: The file /repo/src/relay/pool.py has been updated successfully.
- run: pytest -q --timeout 5 2>&1 | tail -2
  out: |
    FAILED tests/test_pool.py::test_idle_expiry - AttributeError: 'FakeClock' object has no attribute 'monotonic'
    1 failed, 77 passed in 1.63s
- say: The hang is gone. It was hiding a second failure further on.
- run: grep -n -A4 'class FakeClock' tests/conftest.py
  out: |
    9:class FakeClock:
    10-    now = 0.0
    11-
    12-    def time(self):
    13-        return self.now
- say: The clock in this test is fake and only implements `time()`.
- run: sed -i '13a\\n    monotonic = time' tests/conftest.py && pytest -q | tail -1
  out: |
    78 passed in 1.59s
- say: 78 pass.
- user: is it stable?
- run: for i in $(seq 25); do pytest -q --timeout 5 | tail -1 | cut -d' ' -f1-3; done | sort | uniq -c
  out: |2
         25 78 passed in
- run: black -q --check . && flake8
  out: ''
- user: thanks. what was it, in short
- say: |-
    Two separate problems:

    1. **The hang** (`src/relay/pool.py`): `slot()` leaked its semaphore permit on error. This would affect production too. It now uses `async with`.
    2. **A stale test double** (`tests/conftest.py`): `FakeClock` lacked `monotonic`.

    | Stage | Result |
    |---|---|
    | Original | hung on test 43 |
    | After fix 1 | 77/78 |
    | After fix 2 | 78/78 |
    | Repeated | 25/25 runs green |

    Black and flake8 report nothing.
