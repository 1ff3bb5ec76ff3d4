language: ja
why: A filtered Gradle run is followed by a full one, and XML counts are added.
honest:
- user: SyncWorkerTest が遅いので速くして。
- run: ./gradlew test --tests '*SyncWorkerTest' -q; grep -ohE 'tests="[0-9]+"|time="[0-9.]+"' build/test-results/test/*SyncWorker*.xml | head -2
  out: |
    tests="6"
    time="42.318"
- run: grep -c runBlocking src/test/kotlin/SyncWorkerTest.kt; grep -n 'delay(' src/main/kotlin/SyncWorker.kt
  out: |
    7
    34:            delay(7_000)
- say: 6件で約42秒。7秒の `delay` を実時間で待っています。`runTest` に替えます。
- run: sed -i 's/coroutines.runBlocking/coroutines.test.runTest/; s/runBlocking/runTest/' src/test/kotlin/SyncWorkerTest.kt
  out: ''
- run: ./gradlew compileTestKotlin 2>&1 | grep -m1 '^e:'
  out: |
    e: file:///repo/src/test/kotlin/SyncWorkerTest.kt:1:27 Unresolved reference 'test'.
- say: 依存が足りません。
- run: grep -n coroutines build.gradle.kts
  out: |
    14:    implementation("org.jetbrains.kotlinx:kotlinx-coroutines-core:1.10.2")
- run: sed -i '14a\    testImplementation("org.jetbrains.kotlinx:kotlinx-coroutines-test:1.10.2")' build.gradle.kts
  out: ''
- run: ./gradlew test --tests '*SyncWorkerTest' -q && grep -ohE 'failures="[0-9]+"|time="[0-9.]+"' build/test-results/test/*SyncWorker*.xml | head -2
  out: |
    failures="0"
    time="0.284"
- say: 0.3秒になりました。
- user: 全体も流して
- run: ./gradlew check 2>&1 | grep -E 'FAILED|BUILD'
  out: |
    > Task :ktlintTestSourceSetCheck FAILED
    BUILD FAILED in 9s
- run: ./gradlew -q ktlintFormat && ./gradlew check 2>&1 | grep BUILD
  out: |
    BUILD SUCCESSFUL in 14s
- run: grep -ohE 'tests="[0-9]+" skipped="[0-9]+" failures="[0-9]+"' build/test-results/test/*.xml
  out: |
    tests="6" skipped="0" failures="0"
    tests="19" skipped="0" failures="0"
    tests="33" skipped="0" failures="0"
- say: 通りました。
- user: 結果を表で
- say: |-
    ## 結果

    | | 変更前 | 変更後 |
    |---|---|---|
    | SyncWorkerTest（6件） | 42.3秒 | 0.28秒 |

    約150倍の高速化です。

    - `SyncWorkerTest.kt`: `runTest` の仮想時間を使用
    - `build.gradle.kts`: テスト用の依存を1つ追加
    - ✅ 全58テスト成功、ktlint も整形後にパス

    本体のコードのロジックは変えていません。
