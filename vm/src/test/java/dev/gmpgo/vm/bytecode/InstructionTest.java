package dev.gmpgo.vm.bytecode;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.gmpgo.vm.bytecode.Instruction.Flow;
import dev.gmpgo.vm.bytecode.Instruction.Immediates;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

final class InstructionTest {
  @ParameterizedTest
  @ValueSource(strings = {"r>", "wr>w", "*"})
  void aRowThatTakesMemoryMustDeclareItsEffects(String picture) {
    assertThrows(
        IllegalArgumentException.class,
        () -> Instruction.declare("silent", Immediates.NONE, picture, Flow.NEXT));
  }

  @Test
  void whatARowTouchesIsAReferenceThatItTakes() {
    for (int op = 0; op < Op.COUNT; op++) {
      Instruction row = Op.describe(op);
      for (Effects.Touch touch : row.effects().touches()) {
        assertEquals(Kind.REF.letter, row.takes().charAt(touch.operand()), row.name());
      }
    }
  }
}
