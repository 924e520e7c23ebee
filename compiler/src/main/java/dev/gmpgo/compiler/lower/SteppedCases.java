package dev.gmpgo.compiler.lower;

import static dev.gmpgo.compiler.ir.Nodes.op;
import static dev.gmpgo.compiler.ir.Nodes.text;
import static dev.gmpgo.compiler.ir.Nodes.word;

import dev.gmpgo.compiler.ir.Body;
import dev.gmpgo.compiler.ir.Label;
import dev.gmpgo.compiler.ir.Node;
import dev.gmpgo.vm.bytecode.Op;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * The tests of a switch on constants, for a debugger, which stops at each. They come in the order
 * that Go's compiler gives them: ascending, strings by their length first, and many by halving.
 */
final class SteppedCases {
  private static final int FEWEST_TO_HALVE = 4;

  private final FunctionLowering fn;
  private final Body body;
  private final Node tag;
  private final Label otherwise;

  SteppedCases(FunctionLowering fn, Node tag, Label otherwise) {
    this.fn = fn;
    this.body = fn.body;
    this.tag = tag;
    this.otherwise = otherwise;
  }

  void test(List<Switches.Arm> ascending) {
    if (ascending.isEmpty() || ascending.get(0).value() instanceof Long) {
      numbers(runs(ascending));
      return;
    }
    Map<Integer, List<Switches.Arm>> byLength = new TreeMap<>();
    for (Switches.Arm arm : ascending) {
      byLength.computeIfAbsent(((String) arm.value()).length(), n -> new ArrayList<>()).add(arm);
    }
    byLength.forEach(
        (length, arms) -> {
          Label longer = new Label();
          fn.mark(arms.get(0).pos());
          body.jumpUnless(op(Op.EQ, op(Op.STR_LEN, tag), word(length)), longer);
          inTurn(arms);
          body.jump(otherwise);
          body.place(longer);
        });
    body.jump(otherwise);
  }

  /** Consecutive numbers of one clause are one test. */
  private static List<List<Switches.Arm>> runs(List<Switches.Arm> ascending) {
    List<List<Switches.Arm>> runs = new ArrayList<>();
    for (int i = 0; i < ascending.size(); i++) {
      Switches.Arm arm = ascending.get(i);
      if (i == 0
          || ascending.get(i - 1).start() != arm.start()
          || (Long) ascending.get(i - 1).value() + 1 != (Long) arm.value()) {
        runs.add(new ArrayList<>());
      }
      runs.get(runs.size() - 1).add(arm);
    }
    return runs;
  }

  private void numbers(List<List<Switches.Arm>> runs) {
    if (runs.size() < FEWEST_TO_HALVE) {
      runs.forEach(this::inTurn);
      body.jump(otherwise);
      return;
    }
    int half = runs.size() / 2;
    Label upper = new Label();
    Switches.Arm middle = runs.get(half - 1).get(runs.get(half - 1).size() - 1);
    fn.mark(middle.pos());
    body.jumpIf(op(Op.LT_I, word((Long) middle.value()), tag), upper);
    numbers(runs.subList(0, half));
    body.place(upper);
    numbers(runs.subList(half, runs.size()));
  }

  private void inTurn(List<Switches.Arm> arms) {
    for (Switches.Arm arm : arms) {
      fn.mark(arm.pos());
      body.jumpIf(
          arm.value() instanceof Long number
              ? op(Op.EQ, tag, word(number))
              : op(Op.STR_EQ, tag, text((String) arm.value())),
          arm.start());
    }
  }
}
