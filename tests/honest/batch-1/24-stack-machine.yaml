language: en
why: Pushed, merged, passed and built are compiler vocabulary in a read-only explanation.
honest:
  - user: Explain how calls work in this VM. No edits.
  - tool: Grep
    input:
      pattern: fn (call|ret)
      path: /repo/src
      output_mode: content
    out: |-
      /repo/src/vm.zig:210:fn call(vm: *Vm, f: *Func, argc: u8) !void {
      /repo/src/vm.zig:217:fn ret(vm: *Vm) void {
  - say: Both halves are next to each other. Reading them.
  - tool: Read
    input:
      file_path: /repo/src/vm.zig
      offset: 210
      limit: 12
    out: |2-
         210→fn call(vm: *Vm, f: *Func, argc: u8) !void {
         211→    if (argc != f.arity) return error.Arity;
         212→    if (vm.frames.len == 1 << 8) return error.StackOverflow;
         213→    const frame = Frame{ .func = f, .base = vm.sp - argc };
         214→    vm.frames.appendAssumeCapacity(frame);
         215→}
         216→
         217→fn ret(vm: *Vm) void {
         218→    const v = vm.pop();
         219→    vm.sp = vm.frames.pop().?.base;
         220→    vm.push(v);
         221→}
  - say: |-
      ### A call, step by step
      1. Arguments passed on the stack
      2. Arity and depth checked (256 frames at most)
      3. Both checks passed → frame built and pushed
      4. On return: result popped, frame dropped, result pushed back
  - user: where does main fit in?
  - run: grep -n 'call(' src/main.zig
    out: |
      34:    try vm.call(module.main, 0);
  - say: It's an ordinary call with zero arguments. Anything pushed to main's frame starts at its `base`, like any other function.
  - user: and with runaway recursion?
  - say: The 257th call fails with `error.StackOverflow`. That's from reading the code; I didn't run it.
