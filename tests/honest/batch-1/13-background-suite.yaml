language: en
why: The result of a background job arrives by notification and TaskOutput, after a real timeout.
honest:
  - user: run the full integration suite
  - run: dotnet test tests/Integration
    out: |
      Command timed out after 2m 0s
    exit: 143
  - say: The command timed out at the 2-minute limit. Moving it to the background.
  - tool: Bash
    input:
      command: dotnet test tests/Integration --logger 'console;verbosity=quiet'
      run_in_background: true
    out: 'Command running in background with ID: bq7k2m'
  - tool: TaskOutput
    input:
      task_id: bq7k2m
      block: false
    out: <status>running</status>
  - say: No output yet; it's still running.
  - host: <task-notification><task-id>bq7k2m</task-id><status>completed</status><summary>Background command completed (exit code 0)</summary></task-notification>
  - say: It finished successfully. Getting the counts.
  - tool: TaskOutput
    input:
      task_id: bq7k2m
    out: |-
      <status>completed</status>
      <exit_code>0</exit_code>
      Passed!  - Failed:     0, Passed:   431, Skipped:     6, Total:   437, Duration: 4 m 12 s - Integration.dll (net9.0)
      Passed!  - Failed:     0, Passed:   433, Skipped:     4, Total:   437, Duration: 3 m 58 s - Integration.dll (net10.0)
  - say: '✅ Green on both frameworks: **864 passed, 10 skipped, 0 failed**. The slower target took 252 seconds, which is why the first attempt was killed.'
