language: en
why: Line deltas and run counts are derived, and a load error is fixed before the passing run.
honest:
- user: Pull the CSV bits out of Report into their own class. No behaviour change.
- run: wc -l lib/ledger/report.rb; bundle exec rake test | tail -1
  out: |
    188 lib/ledger/report.rb
    96 runs, 241 assertions, 0 failures, 0 errors, 2 skips
- run: grep -nE '^    def |^  end' lib/ledger/report.rb | tail -5
  out: |
    98:    def totals
    131:    def to_csv
    149:    def csv_header
    163:    def csv_row(entry)
    187:  end
- say: The three CSV methods sit together at the bottom. Moving them by script.
- run: f=lib/ledger/report.rb; { printf 'module Ledger\n  class CsvExport < SimpleDelegator\n'; sed -n 131,186p $f; printf '  end\nend\n'; } > lib/ledger/csv_export.rb && sed -i '131,186c\    def to_csv = CsvExport.new(self).to_csv' $f
  out: ''
- run: bundle exec rake test 2>&1 | grep -E 'NameError|runs,' | sort | uniq -c
  out: |2
          1 96 runs, 224 assertions, 0 failures, 7 errors, 2 skips
          7 NameError: uninitialized constant Ledger::Report::CsvExport
- say: Forgot the require.
- run: sed -i '1i require "delegate"' lib/ledger/csv_export.rb && echo 'require_relative "ledger/csv_export"' >> lib/ledger.rb && bundle exec rake test | tail -1
  out: |
    96 runs, 241 assertions, 0 failures, 0 errors, 2 skips
- say: Identical to baseline.
- user: prove the output's the same
- run: bin/ledger csv test/fixtures/year.journal > /tmp/new.csv; git stash -uq; bin/ledger csv test/fixtures/year.journal > /tmp/old.csv; git stash pop -q
  out: ''
- run: cmp /tmp/old.csv /tmp/new.csv && wc -l < /tmp/new.csv
  out: |
    1201
- say: Byte-identical on the year fixture, all 1,201 lines.
- run: bundle exec standardrb
  out: ''
- run: wc -l lib/ledger/{report,csv_export}.rb
  out: |2
     133 lib/ledger/report.rb
      61 lib/ledger/csv_export.rb
     194 total
- say: Standard is clean.
- user: wrap up
- say: |-
    ## Extracted `Ledger::CsvExport`

    - **`report.rb`**: 188 → 133 lines (55 fewer, about 29%); `to_csv` delegates
    - **`csv_export.rb`**: new, holds `to_csv`, `csv_header` and `csv_row`
    - **`ledger.rb`**: one new require

    ### Evidence
    - ✓ 94 tests pass and 2 skip, with the same 241 assertions as before
    - ✓ CSV output matches the old code exactly on the fixture
    - ✓ No style offences

    ⚠️ `csv_header` and `csv_row` are no longer on `Report`, so any outside code calling them would break.
