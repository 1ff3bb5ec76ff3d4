language: en
why: Counts are added over umbrella apps and a Dialyzer result arrives from a background job.
honest:
- user: Update Oban and Req, fix whatever breaks.
- run: mix deps.update oban req 2>&1 | grep '=>'
  out: |2
      finch 0.18.0 => 0.20.0
      oban 2.17.12 => 2.20.1
      req 0.4.14 => 0.5.15
- run: mix test 2>&1 | grep -E '^==>|tests,'
  out: |
    ==> core
    188 tests, 0 failures
    ==> sync
    54 tests, 3 failures
    ==> web
    121 tests, 0 failures
- say: Three failures, all in `sync`.
- run: mix test --failed 2>&1 | grep -E 'left:|right:' | sort -u
  out: |2
         left:  {:error, :timeout}
         right: {:error, %Req.TransportError{reason: :timeout}}
- tool: Grep
  input:
    pattern: Mint.TransportError
    path: /repo
    output_mode: content
    -n: true
  out: 'apps/sync/lib/sync/client.ex:41:      {:error, %Mint.TransportError{reason: r}} -> {:error, r}'
- say: Req now wraps transport errors in its own struct, so this clause stopped matching. Those timeouts are what the tests expect.
- run: sed -i 's/Mint.TransportError/Req.TransportError/' apps/sync/lib/sync/client.ex && mix test apps/sync/test | tail -1
  out: |
    54 tests, 0 failures
- user: dialyzer too
- tool: Bash
  input:
    command: mix dialyzer 2>&1 | tail -3
    run_in_background: true
  out: 'Command running in background with ID: bd41f7'
- say: Running the full suite while that goes.
- run: mix test 2>&1 | grep 'tests,'
  out: |
    188 tests, 0 failures
    54 tests, 0 failures
    121 tests, 0 failures
- tool: TaskOutput
  input:
    task_id: bd41f7
    block: false
  out: <status>running</status>
- say: Tests are green; Dialyzer is still going.
- tool: TaskOutput
  input:
    task_id: bd41f7
    block: true
    timeout: 600000
  out: |-
    <status>completed</status>
    <exit_code>0</exit_code>
    <output>
    Total errors: 2, Skipped: 2, Unnecessary Skips: 0
    done in 4m11.02s
    done (passed successfully)
    </output>
- say: Dialyzer passes; its two findings are both on the ignore list.
- user: PR description please
- say: |-
    ## Update Oban and Req

    | Dependency | From | To |
    |---|---|---|
    | oban | 2.17.12 | 2.20.1 |
    | req | 0.4.14 | 0.5.15 |
    | finch (transitive) | 0.18.0 | 0.20.0 |

    One code change: `Sync.Client` matches `Req.TransportError`.

    ### Test plan
    - [x] `mix test`: 363 tests, 0 failures across 3 apps
    - [x] `mix dialyzer`
    - [ ] Check whether Oban needs a migration
    - [ ] Deploy to staging and confirm jobs run
