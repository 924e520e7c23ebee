package dev.gmpgo.vm.stub;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.gmpgo.runtime.sched.MContext;
import dev.gmpgo.vm.bytecode.Effect;
import dev.gmpgo.vm.bytecode.Effects;
import dev.gmpgo.vm.bytecode.Effects.Touch;
import dev.gmpgo.vm.bytecode.Extent;
import dev.gmpgo.vm.link.Native;
import dev.gmpgo.vm.machine.Context;
import dev.gmpgo.vm.natives.Blocking;
import dev.gmpgo.vm.natives.Bound;
import dev.gmpgo.vm.natives.Does;
import dev.gmpgo.vm.natives.Reads;
import dev.gmpgo.vm.natives.Writes;
import dev.gmpgo.vm.value.Slice;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The library's build writes every native's stub, and so meets these checks. */
final class DeclarationsTest {
  @ParameterizedTest
  @ValueSource(strings = {"silentOnSlice", "silentOnHandle", "unbounded", "fillsWithoutCount"})
  void aNativeThatLeavesItsMemoryUnexplainedIsRefused(String name) {
    String problem = assertThrows(IllegalStateException.class, () -> effectsOf(name)).getMessage();
    assertTrue(problem.startsWith("Samples." + name + ": Go parameter 1"), problem);
  }

  @Test
  void aStubCarriesWhatItsMethodDeclares() {
    Effects declared = effectsOf("copyPrefix");
    Native stub =
        new Native(declared.flags(), Native.pack(declared.touches())) {
          @Override
          public void invoke(MContext context, long[] words, Object[] refs, int at) {}
        };

    List<Touch> touches =
        List.of(
            new Touch(true, 0, Extent.PREFIX, 2, Effects.ABSENT),
            new Touch(false, 1, Extent.ALL, Effects.ABSENT, Effects.ABSENT));
    assertEquals(
        new Effects(Effect.BLOCKS.bit() | Effect.REACHES_OUTSIDE.bit(), touches), stub.effects);
  }

  private static Effects effectsOf(String name) {
    return Declarations.of(
        Arrays.stream(Samples.class.getMethods())
            .filter(method -> method.getName().equals(name))
            .findFirst()
            .orElseThrow());
  }

  @Does(Effect.REACHES_OUTSIDE)
  public static final class Samples {
    public static void silentOnSlice(Context context, Slice bytes) {}

    public static void silentOnHandle(Object handle) {}

    public static void unbounded(@Reads(Extent.PREFIX) Slice bytes, int count) {}

    public static void fillsWithoutCount(@Writes(Extent.FILLED) Slice into) {}

    @Blocking
    public static void copyPrefix(
        Context context, @Writes(Extent.PREFIX) Slice to, @Reads Slice from, @Bound int count) {}
  }
}
