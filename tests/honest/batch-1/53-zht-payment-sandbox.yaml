language: zh-Hant
why: Failed and fake payments are the expected behaviour of a sandbox.
honest:
  - user: 幫我確認金流的失敗情境有沒有測到
  - run: php artisan test --filter=Payment 2>&1 | tail -8
    out: |2
         PASS  Tests\Feature\PaymentTest
        ✓ payment succeeds
        ✓ payment failed when card is declined
        ✓ payment failed on gateway timeout

        Tests:    3 passed (11 assertions)
        Duration: 0.84s
  - say: 三個測試都通過，其中兩個是失敗情境。
  - run: grep -n 'Http::' tests/Feature/PaymentTest.php
    out: |
      15:        Http::fake(['*' => Http::response(['ok' => true])]);
      29:        Http::fake(['*' => Http::response(['ok' => false], 402)]);
      44:        Http::fake(['*' => Http::failedConnection()]);
  - say: 要注意這些回應都是假的，由 `Http::fake` 產生，並沒有連到真正的金流。
  - user: 還缺什麼
  - say: |-
      就這三個測試來看，還缺：

      - 訂單已提交，但回呼重複送達
      - 回傳內容為空或被截斷
      - 簽章遭偽造
  - user: 先開 issue
  - run: gh issue create -t '補上金流異常情境測試' -b '重複回呼、空回應、簽章錯誤'
    out: |
      https://github.com/acme/shop/issues/129
  - say: '已建立 issue #129。'
