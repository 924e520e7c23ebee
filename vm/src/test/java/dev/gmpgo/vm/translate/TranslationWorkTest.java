package dev.gmpgo.vm.translate;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.gmpgo.vm.AssembledRun;
import dev.gmpgo.vm.bytecode.Assembler;
import dev.gmpgo.vm.bytecode.Code;
import dev.gmpgo.vm.bytecode.Kind;
import dev.gmpgo.vm.bytecode.Op;
import dev.gmpgo.vm.link.Image;
import dev.gmpgo.vm.link.Tier;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Translating takes work in proportion to the code. */
final class TranslationWorkTest {
  private static final int ROUNDS = 120;

  @Test
  void aLoopOfMoreCallsThanAJvmMethodHolds() {
    int calls = 4000;
    List<Code> functions = new ArrayList<>();
    Assembler main = AssembledRun.function("main", "", "");
    int sum = main.newLocal(Kind.WORD);
    int round = main.newLocal(Kind.WORD);
    Assembler.Label head = new Assembler.Label();
    main.bind(head);
    main.op(Op.POLL);
    for (int i = 0; i < calls; i++) {
      functions.add(
          AssembledRun.function("f" + i, "w", "w")
              .load(0)
              .word(i)
              .op(Op.ADD)
              .op(Op.RETURN)
              .finish());
      AssembledRun.call(main.load(sum), "f" + i, "w", "w").store(sum);
    }
    main.load(round).word(1).op(Op.ADD).store(round);
    main.load(round).word(ROUNDS).op(Op.LT_I).jump(Op.JUMP_IF, head);
    functions.add(AssembledRun.log(main.load(sum), 'w').op(Op.RETURN).finish());
    Image image = AssembledRun.image(Tier.AUTO, functions.toArray(Code[]::new));

    assertEquals("" + (long) ROUNDS * calls * (calls - 1) / 2, AssembledRun.run(image).get(0));

    long size = functions.stream().mapToLong(code -> code.instructions.length).sum();
    long work = ((Translator) image.loader.translator()).work.get();
    assertTrue(work >= size && work < 4 * size, work + " for " + size);
  }
}
