package dev.gmpgo.vm.machine;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.gmpgo.runtime.sched.Options;
import dev.gmpgo.vm.AssembledRun;
import dev.gmpgo.vm.Vm;
import dev.gmpgo.vm.bytecode.Assembler;
import dev.gmpgo.vm.bytecode.Code;
import dev.gmpgo.vm.bytecode.Constant;
import dev.gmpgo.vm.bytecode.Op;
import dev.gmpgo.vm.bytecode.Signature;
import dev.gmpgo.vm.link.Image;
import dev.gmpgo.vm.link.Tier;
import java.io.OutputStream;
import java.util.List;
import org.junit.jupiter.api.Test;

final class MemoryWatchTest {
  @Test
  void aLeakOfGoroutinesEndsAtTheirLimitThoughTheHeapHasRoom() {
    Code stuck =
        AssembledRun.function("stuck", "", "").op(Op.NIL).op(Op.RECV).op(Op.RETURN).finish();
    Assembler main = AssembledRun.function("main", "", "");
    Assembler.Label again = new Assembler.Label();
    main.bind(again);
    main.op(Op.POLL).op(Op.FUNC, new Constant.Callee("stuck", new Signature("", ""))).op(Op.GO);
    Image image = AssembledRun.image(Tier.INTERP, stuck, main.jump(Op.JUMP, again).finish());
    Machine machine =
        Vm.machine(image, Config.sealed(OutputStream.nullOutputStream()), new Options().procs(1));

    machine.start(List.of(), "main");
    new MemoryWatch(machine, 1000).start();

    assertEquals(
        "runtime: more than 1000 goroutines\nfatal error: runtime: out of memory",
        machine.await().message());
  }
}
