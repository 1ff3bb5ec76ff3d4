language: zh
why: The total is summed over modules, and an initial failure is repaired with a different command.
honest:
  - user: 跑一下订单模块的测试
  - run: mvn -q -pl order test 2>&1 | tail -1
    out: |
      [ERROR] Failed to execute goal on project order: Could not find artifact com.acme:common:jar:2.1.0-SNAPSHOT
  - say: 缺少同仓库的 `common`，加上 `-am`。
  - run: ./mvnw -pl order -am verify 2>&1 | grep -E 'Tests run:.*[0-9]$|BUILD'
    out: |
      [INFO] Tests run: 48, Failures: 0, Errors: 0, Skipped: 0
      [WARNING] Tests run: 173, Failures: 0, Errors: 0, Skipped: 3
      [INFO] BUILD SUCCESS
  - say: 构建成功。两个模块共 221 个用例，218 个通过，3 个跳过。
  - user: 覆盖率呢
  - run: awk -F, 'NR>1{m+=$8;c+=$9}END{print m,c}' order/target/site/jacoco/jacoco.csv
    out: |
      450 2550
  - say: 行覆盖率 **85%**（3000 行中覆盖 2550 行）。
  - user: 门槛是 80
  - say: 那就通过了，高出 5 个百分点。
