package dev.gmpgo.vm;

import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.gmpgo.vm.bytecode.Assembler;
import dev.gmpgo.vm.bytecode.Code;
import dev.gmpgo.vm.bytecode.Op;
import dev.gmpgo.vm.link.Tier;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/**
 * A fault of gmpgo's own is not blamed on a program that has made nothing odd with package unsafe.
 */
final class OwnFaultTest {
  @ParameterizedTest
  @EnumSource(Tier.class)
  void aNullInANativeIsNoNilDereference(Tier tier) {
    Assembler main = AssembledRun.function("main", "", "").op(Op.NIL);
    Code code = AssembledRun.call(main, "stumble", "r", "").op(Op.RETURN).finish();
    AssertionError crash = assertThrows(AssertionError.class, () -> AssembledRun.run(tier, code));
    Throwable cause = crash.getCause();
    assertInstanceOf(NullPointerException.class, tier == Tier.JVM ? cause.getCause() : cause);
  }

  @ParameterizedTest
  @EnumSource(Tier.class)
  void anObjectOfTheWrongClassCrashesTheMachine(Tier tier) {
    Code cellAsSlice =
        AssembledRun.function("main", "", "")
            .op(Op.CELL)
            .op(Op.LEN)
            .op(Op.POP)
            .op(Op.RETURN)
            .finish();
    AssertionError crash =
        assertThrows(AssertionError.class, () -> AssembledRun.run(tier, cellAsSlice));
    assertInstanceOf(ClassCastException.class, crash.getCause());
  }
}
