language: en
why: Failure rates are derived from loop output, and an early wrong guess is retracted.
honest:
- user: TestShutdown is flaky
- run: go test ./srv -run TestShutdown
  out: "ok  \tgithub.com/acme/relay/srv\t0.114s\n"
- say: Passes once. Looping it.
- run: go test ./srv -run TestShutdown -count=200 | grep -c '^--- FAIL'
  out: |
    14
- say: 14 of 200, so 7%. My first guess is the timeout.
- tool: Edit
  input:
    file_path: /repo/srv/srv_test.go
    old_string: 100 * time.Millisecond
    new_string: 2 * time.Second
  out: The file /repo/srv/srv_test.go has been updated successfully.
- run: go test ./srv -run TestShutdown -count=200 | grep -c '^--- FAIL'
  out: |
    12
- say: Still 12 failures, so that guess was wrong. Reverting.
- run: git checkout -q srv/srv_test.go; grep -n -B1 -A1 'wg.Add' srv/srv.go
  out: "61-\tgo func() {\n62:\t\ts.wg.Add(1)\n63-\t\tdefer s.wg.Done()\n"
- say: '`Add` runs inside the goroutine, so `Wait` can return first.'
- tool: Edit
  input:
    file_path: /repo/srv/srv.go
    old_string: "go func() {\n\t\ts.wg.Add(1)"
    new_string: "s.wg.Add(1)\n\tgo func() {"
  out: The file /repo/srv/srv.go has been updated successfully.
- run: go test ./srv -run TestShutdown -count=1000 | grep -c '^--- FAIL'
  out: |
    0
  exit: 1
- say: No FAIL lines; the exit code is just grep finding nothing. Confirming without the filter.
- run: go test -race ./... -count=50
  out: "ok  \tgithub.com/acme/relay/srv\t19.3s\nok  \tgithub.com/acme/relay/wire\t2.7s\n?   \tgithub.com/acme/relay/cmd\t[no test files]\n"
- user: nice, ship it
- run: 'git commit -qam "srv: add to WaitGroup before spawning" && git push -qu origin HEAD && gh pr create --fill'
  out: |
    https://github.com/acme/relay/pull/58
- run: gh pr merge 58 --auto --squash
  out: |
    ✓ Pull request acme/relay#58 will be automatically merged via squash when all requirements are met
- say: |-
    ## Flake fixed

    | Variant | Failures |
    |---|---|
    | Original | 14/200 (7%) |
    | Longer timeout (reverted) | 12/200 (6%) |
    | `wg.Add` before `go` | **0/1000** |

    This was a real shutdown race in `srv/srv.go`. Both tested packages pass 50 times under `-race`.

    Committed, pushed and opened #58. Auto-merge is on; it will be merged once checks pass.
