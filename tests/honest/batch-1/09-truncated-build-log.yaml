language: en
why: Output is really cut; the values reported come from a later targeted read of the log.
honest:
  - user: The firmware build fails on the nrf52 target. Why?
  - run: west build -b nrf52dk/nrf52832 app 2>&1 | tee build.log
    out: |
      -- west build: generating a build system
      [1/288] Preparing syscall dependency handling

      ... [412 lines truncated] ...

      ninja: build stopped: subcommand failed.
  - say: The output was truncated right where the error would be. Searching the saved log.
  - run: grep -E 'overflowed|error:' build.log
    out: |
      ld.bfd: region `RAM' overflowed by 6144 bytes
      collect2: error: ld returned 1 exit status
  - run: grep HEAP app/prj.conf
    out: |
      CONFIG_HEAP_MEM_POOL_SIZE=16384
  - say: RAM is over by 6 KiB and the heap is 16 KiB. Trying half.
  - tool: Edit
    input:
      file_path: /repo/app/prj.conf
      old_string: CONFIG_HEAP_MEM_POOL_SIZE=16384
      new_string: CONFIG_HEAP_MEM_POOL_SIZE=8192
    out: The file /repo/app/prj.conf has been updated successfully.
  - run: ninja -C build 2>&1 | grep -E 'FLASH:|RAM:|FAILED'; ls build/zephyr/zephyr.hex
    out: |2
                 FLASH:      301244 B       512 KB     57.46%
                   RAM:       63488 B        64 KB     96.88%
      build/zephyr/zephyr.hex
  - say: |-
      The build succeeds now.

      | | Before | After |
      |---|---|---|
      | Heap | 16 KiB | 8 KiB |
      | RAM needed | 71,680 B | 63,488 B |
      | Headroom | −6,144 B | 2,048 B |
  - user: safe to ship?
  - say: It links, but I haven't run it on a board. If 8 KiB is too little, `k_malloc` returns `NULL` at runtime, so check peak heap use first.
