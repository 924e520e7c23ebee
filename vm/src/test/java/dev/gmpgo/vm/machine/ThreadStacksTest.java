package dev.gmpgo.vm.machine;

import static dev.gmpgo.vm.machine.ThreadStacks.FIRST_BUDGET;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import dev.gmpgo.runtime.sched.Options;
import dev.gmpgo.vm.AssembledRun;
import dev.gmpgo.vm.Vm;
import dev.gmpgo.vm.bytecode.Code;
import dev.gmpgo.vm.bytecode.Op;
import dev.gmpgo.vm.link.Function;
import dev.gmpgo.vm.link.Image;
import dev.gmpgo.vm.link.Tier;
import java.io.OutputStream;
import org.junit.jupiter.api.Test;

final class ThreadStacksTest {
  private static final int LATE_M = 100;

  private final Image image = AssembledRun.image(Tier.INTERP, empty("first"), empty("second"));
  private final Function first = image.function("first");
  private final Function second = image.function("second");
  private final Machine machine =
      Vm.machine(image, Config.sealed(OutputStream.nullOutputStream()), new Options());
  private final ThreadStacks stacks = machine.threadStacks;

  @Test
  void onlyASecondDescentOfOneFunctionEarnsMore() {
    assumeFalse(AddressSpace.IS_LIMITED);
    assertEquals(FIRST_BUDGET, stacks.afterDeepNest(0, first, 2));
    assertEquals(FIRST_BUDGET, stacks.afterDeepNest(0, first, 20_000));
    assertEquals(FIRST_BUDGET, stacks.afterDeepNest(0, second, 2));
    assertTrue(stacks.afterDeepNest(0, first, 2) > FIRST_BUDGET);
  }

  @Test
  void aBudgetLeavesMostOfItsThreadsStackFree() {
    for (int descent = 0; descent < 100; descent++) {
      assertTrue(stacks.afterDeepNest(0, first, 2) < stacks.applyAsLong(0) / 2);
    }
    assertEquals(FIRST_BUDGET, stacks.afterDeepNest(LATE_M, first, 2));
  }

  @Test
  void aHostsLimitBoundsTheThreadAndAProgramsTheBudget() {
    assumeFalse(AddressSpace.IS_LIMITED);
    machine.limitStack(20_000_000);
    assertEquals(20_000_000, stacks.applyAsLong(0));
    stacks.afterDeepNest(0, first, 2);
    machine.setMaxStack(1_000_000);
    assertEquals(FIRST_BUDGET, stacks.afterDeepNest(0, first, 2));
  }

  @Test
  void untouchedPagesCountUnderASoftLimitOrWithoutOvercommit() {
    String limits =
        """
        Max data size             %s            unlimited            bytes
        Max stack size            8388608              unlimited            bytes
        Max address space         %s            unlimited            bytes
        """;
    assertFalse(AddressSpace.isLimited(limits.formatted("unlimited", "unlimited"), "0\n"));
    assertFalse(AddressSpace.isLimited("", ""));
    assertTrue(AddressSpace.isLimited(limits.formatted("unlimited", "858993459"), "0\n"));
    assertTrue(AddressSpace.isLimited(limits.formatted("858993459", "unlimited"), "1\n"));
    assertTrue(AddressSpace.isLimited(limits.formatted("unlimited", "unlimited"), "2\n"));
  }

  private static Code empty(String symbol) {
    return AssembledRun.function(symbol, "", "").op(Op.RETURN).finish();
  }
}
