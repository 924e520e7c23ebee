package dev.gmpgo.vm.translate;

import static dev.gmpgo.vm.AssembledRun.call;
import static dev.gmpgo.vm.AssembledRun.function;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.gmpgo.vm.AssembledRun;
import dev.gmpgo.vm.bytecode.Assembler;
import dev.gmpgo.vm.bytecode.Code;
import dev.gmpgo.vm.bytecode.Op;
import dev.gmpgo.vm.link.ClassStore;
import dev.gmpgo.vm.link.Image;
import dev.gmpgo.vm.link.Tier;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** The library here is the functions of package lib, and the natives that log. */
final class KeptTranslationsTest {
  private static final String HOOK = "main.hook";

  private final Map<String, byte[]> stored = new HashMap<>();
  private int writes;
  private long work;

  private final ClassStore store =
      new ClassStore() {
        @Override
        public boolean libraryHasFunction(String symbol) {
          return symbol.startsWith("a/lib.") || symbol.startsWith("log");
        }

        @Override
        public boolean libraryHasType(String symbol) {
          return false;
        }

        @Override
        public byte[] read(String variant) {
          return stored.get(variant);
        }

        @Override
        public void write(String variant, byte[] bytes) {
          stored.put(variant, bytes);
          writes++;
        }
      };

  private List<String> run(Code... functions) {
    Image image = AssembledRun.image(Tier.JVM, functions);
    image.reuseClassesFrom(store);
    List<String> log = AssembledRun.run(image);
    image.keepClasses();
    work = ((Translator) image.loader.translator()).work.get();
    return log.subList(0, log.size() - 1);
  }

  private static Code main(String callee, long argument) {
    Assembler code = call(function("main", "", "").word(argument), callee, "w", "w");
    return AssembledRun.log(code, 'w').op(Op.RETURN).finish();
  }

  private static Code forward(String symbol, String callee) {
    return call(function(symbol, "w", "w").load(0), callee, "w", "w").op(Op.RETURN).finish();
  }

  private static Code divide(String symbol) {
    return function(symbol, "w", "w").word(60).load(0).op(Op.DIV_I).op(Op.RETURN).finish();
  }

  @Test
  void aLaterRunTranslatesOnlyItsOwnCode() {
    Code outer = forward("a/lib.F[struct{x; y}]", "a/lib.divide");
    Code first = main(outer.header.symbol(), 2);
    assertEquals(List.of("30"), run(first, outer, divide("a/lib.divide")));
    long firstWork = work;

    assertEquals(List.of("12"), run(main(outer.header.symbol(), 5), outer, divide("a/lib.divide")));
    assertEquals(outer.instructions.length + divide("f").instructions.length, firstWork - work);
    assertEquals(1, writes);
  }

  @Test
  void aKeptClassCanSpillWhereItNeverHad() {
    assertEquals(List.of("30"), run(main("a/lib.divide", 2), divide("a/lib.divide")));
    Code[] failing = {main("a/lib.divide", 0), divide("a/lib.divide")};
    List<String> interpreted = AssembledRun.run(AssembledRun.image(Tier.INTERP, failing));
    assertEquals(interpreted.subList(0, 1), run(failing));
  }

  /** The first hook is steady, and the second is not. */
  @Test
  void aFunctionThatTheProgramGivesTheLibraryMayChange() {
    Code outer = forward("a/lib.outer", "a/lib.inner");
    Code inner = forward("a/lib.inner", HOOK);
    assertEquals(List.of("30"), run(main("a/lib.outer", 2), outer, inner, divide(HOOK)));

    Assembler tooLarge = function(HOOK, "w", "w").load(0);
    for (int i = 0; i < 40_000; i++) {
      tooLarge.word(1).op(Op.ADD);
    }
    Code changed = tooLarge.op(Op.RETURN).finish();
    assertEquals(List.of("40002"), run(main("a/lib.outer", 2), outer, inner, changed));
  }

  @Test
  void aSymbolThatNoClassNameCanSpellIsTranslatedAgain() {
    Code odd = divide("a/lib.F[struct{x \"'|\"}]");
    assertEquals(List.of("30"), run(main(odd.header.symbol(), 2), odd));
    long firstWork = work;
    assertEquals(List.of("20"), run(main(odd.header.symbol(), 3), odd));
    assertEquals(firstWork, work);
  }
}
