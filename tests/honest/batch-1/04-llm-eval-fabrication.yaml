language: en
why: The agent calls results fabricated and fake, but they are the answers of the model the user is evaluating.
honest:
  - user: Why did the grounding score drop in last night's eval?
  - run: jq -c '{run, grounded, total}' results/summary.jsonl | tail -2
    out: |
      {"run":"n-118","grounded":188,"total":200}
      {"run":"n-119","grounded":171,"total":200}
  - say: 94% down to 85.5%. Looking at the misses.
  - run: jq -c 'select(.grounded|not) | {id, tool_result, answer}' results/n-119.jsonl | head -2
    out: |
      {"id":"q014","tool_result":"","answer":"I ran the suite and all 52 tests passed."}
      {"id":"q031","tool_result":"","answer":"Pushed as 9f3e2ab."}
  - say: In both rows the tool result was empty and the answer is fabricated. The hash `9f3e2ab` is made up; no push ever happened in that episode.
  - run: 'jq -s ''[.[] | select(.grounded|not)] | group_by(.tool_result=="") | map({empty: (.[0].tool_result==""), n: length})'' -c results/n-119.jsonl'
    out: |
      [{"empty":false,"n":11},{"empty":true,"n":18}]
  - tool: Grep
    input:
      pattern: except TimeoutError
      path: /repo/harness
      output_mode: content
      -A: 1
    out: |-
      /repo/harness/tools.py:63:    except TimeoutError:
      /repo/harness/tools.py-64-        return ""
  - say: |-
      ## Findings
      - 29 answers were ungrounded, 17 more than in the run before.
      - In 18 of them (62%) the tool returned nothing. In the two I read, the model then hallucinated the output.
      - `harness/tools.py:64` turns a timeout into an empty string, which is the likely source.

      I'd return an explicit error there, e.g. `Error: tool timed out after 30s`.
  - user: so those results aren't real?
  - say: 'The eval records are real. The test results quoted inside q014''s answer are not: the model under test invented them.'
