package dev.gmpgo.vm;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.gmpgo.vm.bytecode.Assembler;
import dev.gmpgo.vm.bytecode.Code;
import dev.gmpgo.vm.bytecode.Kind;
import dev.gmpgo.vm.bytecode.Op;
import dev.gmpgo.vm.link.Tier;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** Code that passes a limit of the JVM's still runs, and our own loops stay within them. */
class TranslationLimitsTest {
  private static final int HOTSPOT_HUGE_METHOD_BYTES = 8_000;

  @Test
  void aFunctionTooLongForOneMethodRuns() {
    Assembler sum = AssembledRun.function("sum", "w", "w").load(0);
    for (int i = 0; i < 40_000; i++) {
      sum.load(0).op(Op.ADD);
    }
    Assembler main =
        AssembledRun.call(AssembledRun.function("main", "", "").word(2), "sum", "w", "w");

    assertEquals("80002", firstLogged(sum.op(Op.RETURN).finish(), main));
  }

  @Test
  void aFunctionWithTooManyParametersRuns() {
    String params = "w".repeat(200);
    Code last = AssembledRun.function("last", params, "w").load(199).op(Op.RETURN).finish();
    Assembler main = AssembledRun.function("main", "", "");
    for (int i = 0; i < 200; i++) {
      main.word(i);
    }

    assertEquals("199", firstLogged(last, AssembledRun.call(main, "last", params, "w")));
  }

  @Test
  void aFunctionWithManyLiveLocalsRuns() {
    Code one = AssembledRun.function("one", "", "w").word(1).op(Op.RETURN).finish();
    Assembler main = AssembledRun.function("main", "", "");
    for (int i = 0; i < 300; i++) {
      AssembledRun.call(main, "one", "", "w").store(main.newLocal(Kind.WORD));
    }
    main.word(0);
    for (int i = 0; i < 300; i++) {
      main.load(i).op(Op.ADD);
    }

    assertEquals("300", firstLogged(one, main));
  }

  @ParameterizedTest
  @ValueSource(strings = {"Interpreter", "ValueInstructions"})
  void hotSpotWillCompileTheInterpreter(String name) throws Exception {
    Class<?> loop = Class.forName("dev.gmpgo.vm.interp." + name);
    List<Label> ends = new ArrayList<>();
    new ClassReader(loop.getName())
        .accept(
            new ClassVisitor(Opcodes.ASM9, new ClassWriter(0)) {
              @Override
              public MethodVisitor visitMethod(
                  int access, String name, String descriptor, String signature, String[] thrown) {
                return new MethodVisitor(
                    Opcodes.ASM9, super.visitMethod(access, name, descriptor, signature, thrown)) {
                  @Override
                  public void visitMaxs(int stack, int locals) {
                    ends.add(new Label());
                    visitLabel(ends.get(ends.size() - 1));
                  }
                };
              }
            },
            0);

    int longest = ends.stream().mapToInt(Label::getOffset).max().orElseThrow();
    assertTrue(longest < HOTSPOT_HUGE_METHOD_BYTES, longest + " bytes");
  }

  /** Ends main by logging the word on its stack. */
  private static String firstLogged(Code callee, Assembler main) {
    return AssembledRun.run(Tier.JVM, callee, AssembledRun.log(main, 'w').op(Op.RETURN).finish())
        .get(0);
  }
}
