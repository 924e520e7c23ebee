package dev.gmpgo.vm.bytecode;

import java.util.ArrayList;
import java.util.List;

/**
 * All that an instruction or a native does beside computing its results. It is declared once, in
 * the instruction's row or on the native's method, and every tool reads it from there.
 *
 * @param flags a bit for each {@link Effect}
 */
public record Effects(int flags, List<Touch> touches) {
  /** It only passes its references on, or looks at what never changes, such as a length. */
  public static final Effects UNTOUCHED = new Effects(0, List.of());

  /** In place of an operand's number. */
  public static final int ABSENT = -1;

  /**
   * A read or a write of the memory behind an operand. Operands count from 0, the deepest.
   *
   * @param bound the operand that the extent depends on, or {@link #ABSENT}
   * @param type the operand that is a native's type, or {@link #ABSENT}
   */
  public record Touch(boolean writes, int operand, Extent extent, int bound, int type) {}

  public boolean has(Effect effect) {
    return (flags & effect.bit()) != 0;
  }

  static Effects does(Effect... effects) {
    int flags = 0;
    for (Effect effect : effects) {
      flags |= effect.bit();
    }
    return new Effects(flags, List.of());
  }

  static Effects reads(int operand, Extent extent) {
    return reads(operand, extent, ABSENT);
  }

  static Effects reads(int operand, Extent extent, int bound) {
    return new Effects(0, List.of(new Touch(false, operand, extent, bound, ABSENT)));
  }

  static Effects writes(int operand, Extent extent) {
    return writes(operand, extent, ABSENT);
  }

  static Effects writes(int operand, Extent extent, int bound) {
    return new Effects(0, List.of(new Touch(true, operand, extent, bound, ABSENT)));
  }

  Effects and(Effects other) {
    List<Touch> both = new ArrayList<>(touches);
    both.addAll(other.touches);
    return new Effects(flags | other.flags, List.copyOf(both));
  }
}
